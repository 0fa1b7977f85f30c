situations:
  lost:
    - title: Tracks going your way
      opening: A line of fresh tracks comes in from one side, and runs on ahead in your direction.
      pass: "The tracks start to bend away from your course, and {guide} leaves them at once. Whoever made them is going in circles."
      alone: You check the tracks against the sun, and leave them when they start to bend. Whoever made them is going in circles.
      fail: The tracks lead you on for hours, until a second set joins them. The new ones are your own, and whoever you are following is lost too.
      lost_day: You spend a day untangling the stranger's tracks from yours, looking for the place where you met them.
      more_days: There are so many of your own tracks about by now that they lead everywhere.
    - title: A sky without sun
      opening: A flat white haze has covered the sky, and nothing casts a shadow.
      pass: By standing a twig on a thumbnail, {guide} finds the ghost of a shadow. It is enough to keep you on course all day.
      alone: You stand a twig on your thumbnail, and find the ghost of a shadow. It is enough to keep you on course all day.
      fail: At sunset the haze turns red, on the side that you had taken for east. You have been going astray for hours.
      lost_day: You go back under the same blank sky, and nothing looks as it did from the other side.
      more_days: The haze hides the sun again, and you can be sure of your direction only at dawn and dusk.
    - title: The tied rags
      opening: Some earlier traveler has left a strip of blue rag tied at every doubtful turn.
      pass: "{guide} uses the rags only while they agree with your heading. At noon they go off to the left, and you keep straight on."
      alone: You use the rags only while they agree with your heading. At noon they go off to the left, and you keep straight on.
      fail: The rags lead you on for miles, and end at a lonely grave with one last rag on it. They were never marking your route.
      lost_day: You follow the rags backward for a day, trying to recall which was the last good one.
      more_days: The wind has taken some of the rags, and you have to search around at every gap.
    - title: The early start
      opening: The day's travel begins before dawn, in darkness so thick that every direction looks the same.
      pass: "{guide} scratched an arrow on the ground last night, and finds it again by touch. Sunrise shows you well on your way."
      alone: You scratched an arrow on the ground last night, and find it again by touch. Sunrise shows you well on your way.
      fail: Clouds hide the sunrise, and you make good time until noon. Only then is it plain that you set off the wrong way in the dark.
      lost_day: A whole day of searching only brings you back to the place that you left in the dark.
      more_days: You start in full daylight this time, but the true route is still not where you look for it.
  weather_turns:
    - title: Ants moving house
      opening: All along the {way}, ants are carrying their eggs up out of the ground.
      pass: "{guide} takes the ants at their word, and cuts the midday halt short. The downpour falls on the miles behind you."
      alone: You take the ants at their word, and cut the midday halt short. The downpour falls on the miles behind you.
      fail: The ants knew what was coming. Rain falls so hard that it bounces knee high, and it shows no sign of stopping.
      lost_day: Rainwater pours across your path wherever it can, and a whole day goes by with nothing gained.
      more_days: It is still raining, and a raft of ants floats past, making better time than you.
    - title: The red sunrise
      opening: The sun comes up as red as a coal, under long clouds combed out by a high wind.
      pass: That sky means a gale, so {guide} uses every scrap of shelter along the {way}. The wind roars overhead and hardly slows you.
      alone: That sky means a gale, so you use every scrap of shelter along the {way}. The wind roars overhead and hardly slows you.
      fail: By noon that high wind has come down to the ground as a gale. It blows straight in your face, and flings anything loose at you.
      lost_day: The gale blows for a whole day, and anything that you put down has to be chased.
      more_days: The wind drops just long enough to raise hopes, and then comes back harder.
    - title: The ringed moon
      opening: There was a wide ring around the moon last night, and this morning the air has a raw edge.
      pass: "Expecting a cold rain, {guide} has you moving early with everything buttoned. You are past the worst ground before the rain arrives."
      alone: You expect the cold, and start early with everything buttoned. You are past the worst ground before the rain arrives.
      fail: The wind turns cold, and brings a thin, steady rain. The wet finds every seam, and soon fingers are too numb to work a buckle.
      lost_day: The cold rain lasts all day, and every small task takes three tries.
      more_days: The cold rain has not let up, and by now there is not a dry stitch in the baggage.
    - title: Darkness at noon
      opening: The daylight is turning brown, and the birds have begun their evening noises at midday.
      pass: "{guide} hears thunder in that gloom, and times your halts to let the storm cross ahead. You travel on through its melting hailstones."
      alone: You hear thunder in that gloom, and time your halts to let the storm cross ahead. You travel on through its melting hailstones.
      fail: It grows as dark as a cellar, and then a storm breaks overhead. Each flash of lightning shows hailstones bouncing all around you.
      lost_day: The thunder goes away and comes back all day, and it never gets fully light.
      more_days: Another storm piles up where the last one stood, and again the daylight is gone by noon.
  breakdown:
    - title: The talking boot
      opening: One boot has started to make a small clapping sound at every step.
      pass: "{guide} traces the sound to a loose sole, and has it stitched during the midday halt. The afternoon is much quieter."
      alone: You find the sole coming loose, and stitch it during the midday halt. The afternoon is much quieter.
      fail: The sole peels back from toe to heel, and folds under at the next step. The stitching has rotted all the way around.
      lost_day: You spend a day playing shoemaker, with a stone for a hammer.
      more_days: The other boot has taken up the same clapping, and needs a day of its own.
    - title: A trail of belongings
      opening: The baggage feels a little lighter than it did this morning, which is pleasant.
      pass: "Taking a closer look, {guide} finds a pack seam opening, with a spoon halfway out. A few stitches close it."
      alone: You take a closer look, and find a pack seam opening, with a spoon halfway out. A few stitches close it.
      fail: A pack has been splitting along the bottom, and now it gives way altogether. Small belongings lie scattered as far back as you can see.
      lost_day: You go back for a day with your eyes on the ground, and spend the evening working on the pack.
      more_days: The cloth of the pack is so worn that it tears beside every new stitch.
    - title: Gnawed in the night
      opening: There are tiny tooth marks on the pack straps this morning, wherever sweat has salted the leather.
      pass: "Before the start, {guide} tugs every strap and finds the one that is nearly chewed through. A good knot fixes it."
      alone: You tug every strap before the start, and find the one that is nearly chewed through. A good knot fixes it.
      fail: Hours later, two gnawed straps snap at once, and a pack hits the ground. What is left of the leather looks like lace.
      lost_day: You spend the day braiding new straps out of whatever can be spared.
      more_days: Whatever chewed the straps came back in the night, and liked the repairs even better.
    - title: Too near the fire
      opening: A pair of boots was left to dry beside last night's fire, and the leather smells faintly of toast.
      pass: "{guide} works grease into the scorched leather before anyone sets out. It softens, and bends all day without a crack."
      alone: You work grease into the scorched leather before setting out. It softens, and bends all day without a crack.
      fail: The leather has baked as hard as a crust. After a few miles one boot cracks right across, and a toe pokes out.
      lost_day: You spend a day soaking the burnt boots and cutting patches for them.
      more_days: The scorched leather crumbles wherever a needle goes in, and the patches need patches.
    - title: Ears laid back
      needs: [mount]
      opening: Your mount has had its ears back since morning, and keeps looking around at you.
      pass: "{guide} goes over the animal from nose to tail, and finds a burr under the harness. The ears come forward at once."
      alone: You go over the animal from nose to tail, and find a burr under the harness. The ears come forward at once.
      fail: It has been trying to tell you something for hours. Now it tosses its head and breaks stride.
      lost_day: You spend a day tending the animal, which looks at you as if to say it told you so.
      more_days: The animal's trouble takes another day, and its ears follow you wherever you go.
    - title: The untouched breakfast
      needs: [mount]
      opening: Your mount hardly touched its breakfast, and has been hanging its head ever since.
      pass: "For the first hour {guide} sets an easy pace, with a halt for water. By noon the animal is trying to eat your sleeve."
      alone: You set an easy pace for the first hour, with a halt for water. By noon the animal is trying to eat your sleeve.
      fail: The miles go on, and the animal grows more and more out of sorts. In the middle of the afternoon, it suddenly falters.
      lost_day: You spend the day tending the animal, and trying to tempt it with one mouthful after another.
      more_days: You lose another day tending the animal, and by now you know every sound that it makes.
    - title: The slipping load
      needs: [mount]
      opening: The load on your mount has crept to one side, and the animal keeps shrugging under it.
      pass: "At the next halt, {guide} shifts two bags and tightens a strap. The animal sighs, and walks on evenly."
      alone: You shift two bags and tighten a strap. The animal sighs, and walks on evenly.
      fail: The animal goes crookedly for miles, growing hot and fretful. Then, on a perfectly easy stretch, it lurches.
      lost_day: Everything comes off the animal's back, and you spend the day tending it and sorting the load.
      more_days: The baggage lies in heaps for another day, while you work out what the animal can carry.
    - title: A restless night
      needs: [mount]
      opening: Your mount stamped and circled all night, and has worn a ring in the ground where it was tied.
      pass: "{guide} rubs the animal down and talks nonsense to it until it relaxes. It travels happily all day."
      alone: You rub the animal down and talk nonsense to it until it relaxes. It travels happily all day.
      fail: The animal starts the day tired and gets no better. Toward noon a shudder runs through it, and it misses a step.
      lost_day: You stay with the animal through a day and a night, and get little more sleep than it does.
      more_days: You spend another day looking after the animal, on the same trampled patch of ground.
    - title: The wandering wheel
      needs: [cart]
      opening: One wheel of the cart is leaving a wavy track, while the other side runs straight.
      pass: "{guide} checks the wheel, and finds its pin about to fall out. One blow with a stone knocks the pin back in."
      alone: You check the wheel, and find its pin about to fall out. One blow with a stone knocks the pin back in.
      fail: The wheel comes off and rolls on ahead by itself. The cart thinks about it for a moment, then crashes down on one corner.
      lost_day: You spend the day unloading the cart, raising it, and hunting for a pin the size of a finger.
      more_days: The hub cracked when the cart fell, and it needs another day of whittling and binding.
    - title: The squealing axle
      needs: [cart]
      opening: The cart has begun to squeak, and over the morning the squeak grows into a squeal.
      pass: "{guide} finds the axle running hot and dry, and packs it with grease. The quiet afterward is wonderful."
      alone: You find the axle running hot and dry, and pack it with grease. The quiet afterward is wonderful.
      fail: The squealing stops, and smoke curls from under the cart. Then the charred axle snaps, and the whole load sits down with a bump.
      lost_day: You spend a day on your back under the cart, with soot from the axle falling in your eyes.
      more_days: The axle needs a solid piece of wood, and the search for one takes all day.
    - title: The ringing rim
      needs: [cart]
      opening: The iron rim on one cart wheel has started to clink as it goes around.
      pass: "{guide} taps a few wedges in under the iron, without even unloading. The rim grips tight and goes quiet."
      alone: You tap a few wedges in under the iron, without even unloading. The rim grips tight and goes quiet.
      fail: The rim slips off and falls over with a clang. Within one turn the bare wheel starts shedding its spokes.
      lost_day: You spend a day fitting spokes into the wheel, where each one that goes in pushes another out.
      more_days: The iron rim has to be heated before it will fit, and the fire is never quite hot enough.
    - title: The sagging floor
      needs: [cart]
      opening: The load seems to be sitting lower in the cart than it did this morning.
      pass: "One look underneath shows {guide} that the floorboards are sagging. Once the heavy things are moved over the axle, the boards straighten."
      alone: You look underneath, and see the floorboards sagging. Once the heavy things are moved over the axle, the boards straighten.
      fail: At the next bump the floor drops out. The cart goes on for several yards, leaving the load in a neat pile behind it.
      lost_day: You spend the day trying to make a new floor out of boards from the cart's sides.
      more_days: The beams under the cart's floor are rotten too, and every nail has to be straightened and used again.
  not_alone:
    - title: Still warm
      opening: You come upon a flattened place where something has been lying, with a good view of your approach.
      pass: "The ground there is still warm, and {guide} sees which way the thing went. You go quietly by on the other side."
      alone: You feel that the ground is still warm, and see which way the thing went. You go quietly by on the other side.
      fail: A mile on there is another such place, and then a third, still warm. From just beyond it comes the sound of something shifting its weight.
      lost_day: Every bit of cover now looks like another hiding place, and the slow going costs you a day.
    - title: The rising flies
      opening: A cloud of flies hangs over one spot ahead, and it moves a little whenever you do.
      pass: "{guide} watches the flies to see where the thing beneath them is heading, and waits. The cloud drifts across your path and is gone."
      alone: You watch the flies to see where the thing beneath them is heading, and wait. The cloud drifts across your path and is gone.
      fail: The flies come toward you, hovering over something that you cannot yet see. Now you can hear them buzzing, and under the buzzing, something moving.
      lost_day: The meeting has left you a day off your route, and the flies follow you all the way back.
    - title: Prints over yours
      opening: The {way} loops back within sight of your own tracks, and something has already stepped on them.
      pass: "{guide} lays a false trail, and brings you back to your route without leaving a mark. Nothing follows you after that."
      alone: You lay a false trail, and come back to your route without leaving a mark. Nothing follows you after that.
      fail: For the next hour, small sounds behind you stop whenever you stop. Then you stop once more, and the sounds keep coming.
      lost_day: Your tracks now run every which way, and finding where you left the route takes a day.
    - title: On the wind
      opening: The breeze brings a rank, stale smell from somewhere ahead, and then takes it away again.
      pass: "Keeping the breeze in front of you, {guide} circles around the smell. Whatever it belongs to never learns that you were there."
      alone: You keep the breeze in your face, and circle around the smell. Whatever it belongs to never learns that you were there.
      fail: The breeze swings around and blows from you toward the smell. There is a short silence, and then a stirring, much nearer than you thought.
      lost_day: You spend a day getting back to your route, and that rank smell seems to cling to everything.
  the_ground_turns:
    - title: The shaken ground
      opening: The ground gives a small shiver, and a low rumble passes somewhere deep beneath you.
      pass: "{guide} spots a thin new crack across your path, and hurries you over. When the real earthquake comes, the crack gapes open behind you."
      alone: You spot a thin new crack across your path, and hurry over. When the real earthquake comes, the crack gapes open behind you.
      fail: The next shock is a real earthquake. When it ends, a deep crack runs across your route, with crumbling edges and no end in sight.
      lost_day: Smaller shocks keep coming for a day, and all the ground near the crack has to be tested.
      more_days: The earthquake has left lesser cracks for miles, and you must find a way past each one.
    - title: The tar seep
      opening: There is a smell of tar in the air, and black beads are oozing up through the ground.
      pass: "Tossing pebbles ahead, {guide} goes only where they bounce. You pass a lake of tar without a spot on you."
      alone: You toss pebbles ahead, and go only where they bounce. You pass a lake of tar without a spot on you.
      fail: A lake of tar has welled up across your route, under a crust that looks like firm ground. Halfway over, a pair of horns sticks out.
      lost_day: Even the edges of the tar cling like glue, and you lose a day to wading and scraping.
      more_days: More tar lies in pools all around the lake, and each looks just like solid ground.
    - title: Someone else's rain
      opening: A thin tongue of muddy water slides across the {way} ahead, pushing a line of froth.
      pass: "A flood is coming, but {guide} gets you across while the water is ankle deep. Soon a river is roaring behind you."
      alone: You know that a flood is coming, and get across while the water is ankle deep. Soon a river is roaring behind you.
      fail: It has rained hard somewhere far away. Within minutes a brown river is running across your route, fast enough to knock down an ox.
      lost_day: The flood has spread deep mud over everything near it, and getting clear takes a day.
      more_days: The flood has split into several channels, and there is always one more in front of you.
    - title: The deadly hollow
      opening: Ahead of you lies a wide, shallow hollow where nothing is moving, not even an insect.
      pass: Bad air fills the hollow, and a line of dead moths marks its edge. {guide} leads you by, just outside the line.
      alone: Bad air fills the hollow, and a line of dead moths marks its edge. You go by just outside the line.
      fail: Bad air is seeping from the ground and has filled the hollow like a pond. Your route runs straight through it, past one dead bird after another.
      lost_day: Even a whiff from the hollow makes heads swim, and a day goes by in short moves and long rests.
      more_days: The bad air has crept into every dip nearby, and each must be tested before you enter it.
  spoiled_stores:
    - title: The ticking bag
      opening: One of the food bags is making a faint ticking noise.
      pass: "The bag is emptied at once, and {guide} finds two beetles just getting started. They are put out to walk."
      alone: You empty the bag at once, and find two beetles just getting started. You put them out to walk.
      fail: At supper the bag is opened, and beetles pour over the rim. What they have left is mostly husks and more beetles.
      lost_day: You spend a day searching every bag and seam, and finding one more beetle each time.
    - title: A taste of pond
      opening: The drinking water has a faint taste of pond this morning.
      pass: "The taste comes from a slimy stopper, and {guide} scrapes it clean before the rot can spread. The water itself is good."
      alone: The taste comes from a slimy stopper, and you scrape it clean before the rot can spread. The water itself is good.
      fail: By afternoon it pours out green, in strings, and smells of rotten eggs. Small things are swimming in it.
      lost_day: You spend a day hunting for clean water, and scouring the green slime out of every container.
    - title: Small bright eyes
      opening: At dusk a small, bright-eyed animal sits up at the edge of your camp, looking charming.
      pass: "{guide} glances behind you, and catches the animal's family creeping up on the food bags. The food spends the night well out of reach."
      alone: You glance behind you, and catch the animal's family creeping up on the food bags. The food spends the night well out of reach.
      fail: It washes its face and turns a somersault. Meanwhile its whole family has been behind you, emptying the food bags.
      lost_day: The little thieves have dragged the bags off in all directions, and finding them takes a day.
    - title: The sweating bundle
      opening: One bundle of food was packed a little damp, and this morning it feels warm to the touch.
      pass: "{guide} opens it up and ties the food on top of the load to air. By noon it is dry and good to eat."
      alone: You open it up and tie the food on top of the load to air. By noon it is dry and good to eat.
      fail: By evening the bundle has grown a coat of gray fur, and the mold has spread to the bundles beside it.
      lost_day: You stop for a day to spread out the stores, and scrape whatever can be scraped.
  hard_going:
    - title: Hooked burrs
      opening: A low, gray weed grows thickly along this stretch, and every stem is loaded with little hooked burrs.
      pass: "{guide} finds a strip that some animal has trampled flat, and follows it through. You come out with three burrs in all."
      alone: You find a strip that some animal has trampled flat, and follow it through. You come out with three burrs in all.
      fail: The burrs work inside cuffs and collars, and saw at the skin with every movement. By nightfall, wrists and necks are rubbed raw.
      lost_day: You spend a day picking burrs out of your clothes, and then out of the blankets.
    - title: The hatching
      opening: Thousands of tiny flies are crawling out of the ground and drying their wings.
      pass: "They will be flying within the hour, so {guide} sets a brisk pace. You see the swarm rise like smoke behind you."
      alone: You know that they will be flying within the hour, and set a brisk pace. You see the swarm rise like smoke behind you.
      fail: They all take off together, and they all bite. The swarm stays with you for hours, swelling eyelids shut and bringing on a fever.
      lost_day: The flies are just as thick the next day, and swatting them leaves little time for travel.
    - title: Honeycombed ground
      opening: Small round burrows begin to appear along the {way}, a few at first and then by the dozen.
      pass: "{guide} picks out a band of harder ground where nothing has dug. Whiskered heads pop up on both sides to watch you pass."
      alone: You pick out a band of harder ground where nothing has dug. Whiskered heads pop up on both sides to watch you pass.
      fail: The ground is tunneled for miles, and gives way every few yards. Knees and backs are wrenched by all the stumbling and climbing out.
      lost_day: It takes another day to get clear of the burrows, testing the ground a yard at a time.
    - title: The heavy air
      opening: The morning air is perfectly still, and so heavy that breathing it feels like work.
      pass: "On the advice of {guide}, you rest through the worst hours and make up the miles after sunset, when a breeze picks up."
      alone: You halt through the worst hours, and make up the miles after sunset, when a breeze picks up.
      fail: No breeze comes, and each mile takes the effort of three. It brings on cramps, a pounding headache, and spots before the eyes.
      lost_day: The air lies just as heavy the next day, and the rests grow longer than the traveling.
  a_find:
    - title: The red thread
      opening: A red thread crosses the {way} at knee height, and runs out of sight in both directions.
      pass: "{guide} gets you past without touching it, and you go on. Behind you the thread twitches twice."
      alone: You cross the thread without touching it, and go on. Behind you the thread twitches twice.
      fail: The thread looks like a trail marker, and leads you far off your route. At last it runs down a stone stairway, where something tugs it twice.
      lost_day: You follow the red thread back for a day, and it has wandered a great deal.
      clue: A red thread, tugged from down a stairway
      points: A treasure hunter is lost in the maze below, and holds the other end.
    - title: The buried chimney
      opening: A wisp of smoke is rising some way off your route, and it smells of baking bread.
      pass: "Using the smoke as a landmark, {guide} holds your course. The smell follows you for a mile."
      alone: You use the smoke as a landmark, and hold your course. The smell follows you for a mile.
      fail: You stray toward the smoke, and find a chimney sticking out of the ground. Beside it a ladder goes down, and a voice below is counting loaves.
      lost_day: It takes a day to find your route again, and the smell of bread keeps turning you around.
      clue: A buried chimney, and a voice counting loaves
      points: A baker is feeding a hidden army that waits underground for its signal.
    - title: The door carrier
      opening: Off to one side you glimpse a green front door, standing upright and moving slowly along.
      pass: "{guide} makes out a pair of legs beneath it, and sees that they are not going your way. The door plods out of sight."
      alone: You make out a pair of legs beneath it, and see that they are not going your way. The door plods out of sight.
      fail: You drift off your route and meet the door. The woman carrying it says that her house walked off one night, and she caught only the door.
      lost_day: The door was heading nowhere near your route, and getting back takes a day.
      who: {name: "{woman}", seen: A woman carrying her front door, wants: News of a house that walks, offers: A bed in that house for life}
      guest: You drift off your route and meet the door. It is lowered to the ground, and {guest} steps out from behind it.
    - title: The measuring wheel
      opening: A little bell is ringing somewhere off to the side, once every hundred heartbeats or so.
      pass: "{guide} does not let the sound pull you off course. It crosses behind you and fades away."
      alone: You do not let the sound pull you off course. It crosses behind you and fades away.
      fail: You stray toward the sound, and meet a mapmaker pushing a measuring wheel. He says that this country is a mile wider than it was last year.
      lost_day: It takes a day to regain your route, which does seem farther off than it should be.
      who: {name: "{man}", seen: A mapmaker with a measuring wheel, wants: A witness to the extra mile, offers: His map with the new ground marked}
      guest: You stray toward the sound, and find a measuring wheel with a bell on its rim. Standing beside it is {guest}.
gave_up:
  - You give up {carrier}, and at that price the trouble passes you by.
  - You take what can be carried and leave {carrier} behind. The trouble follows you no farther.
  - Getting clear costs you {carrier}. You repack the load and go on, with no other harm done.
beasts:
  thrown_shoe:
    - Something clinks on the ground, and {mount} lifts a foot with no shoe on it.
    - A shoe twists on its last nail and drops off as {mount} steps forward.
    - "{mount} treads on its own heel and wrenches a shoe right off."
    - "{mount} has worn a shoe right through, and it falls off in two halves."
  pulled_up_lame:
    - "{mount} holds one leg off the ground, and the joint is already swelling."
    - "{mount} has gone lame, and dips its head at every second step."
    - A bruised foot has {mount} limping badly, even at the gentlest pace.
    - "{mount} has strained a hind leg, and will put only the tip of that foot down."
  spooked:
    - Something small darts underfoot, and {mount} rears so high that the baggage starts to slip.
    - "{mount} shies at nothing you can see, and the bags fly out on their straps."
    - A bird bursts up from the ground, and {mount} bolts with the load coming loose.
    - A strange smell sends {mount} spinning in terror, with a bundle swinging by one cord.
  winded:
    - "{mount} stands with its head low and its sides heaving, and has no speed left."
    - Every breath that {mount} takes has a whistle in it.
    - "{mount} is trembling and panting hard, still willing but good for nothing faster than a walk."
    - You can hear {mount} fighting for breath from ten paces away.
  colic_or_fever:
    - "{mount} kicks at its own belly and tries to lie down, load and all."
    - "{mount} is burning hot to the touch, and its eyes have gone dull."
    - Shivering with fever, {mount} turns its head away from water.
    - "{mount} groans and paws the ground, with its belly as tight as a drum."
  foundered:
    - "{mount} folds its legs and sinks to the ground, and will go no farther."
    - No coaxing will get another step from {mount}, whose legs have given out.
    - "{mount} rocks back on feet too sore to bear it, and its journey is over."
    - "{mount} tries one more step for you, then goes down on its knees and stays there."
