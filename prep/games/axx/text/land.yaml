situations:
  lost:
    - title: Tracks going your way
      opening: You come on fresh tracks that are going your way, and they make the route look very easy.
      pass: "The tracks start to bend away from your line, and {guide} leaves them at once. Whoever made them is going in circles."
      alone: You check the tracks against the sun, and leave them when they start to bend. Whoever made them is going in circles.
      fail: After some hours, a second set of tracks joins the first, and the new ones are your own. Whoever you are following was lost too.
      lost_day: You spend a day untangling the stranger's tracks from yours, looking for the place where you met them.
      more_days: There are so many of your own tracks about by now that they lead everywhere.
    - title: A sky without sun
      opening: A flat white haze has covered the sky, and nothing casts a shadow.
      pass: "By standing a twig on a thumbnail, {guide} finds the ghost of a shadow. It is enough to keep you true all day."
      alone: You stand a twig on your thumbnail, and find the ghost of a shadow. It is enough to keep you true all day.
      fail: At evening the haze turns red where the sun is setting, and it is on the wrong side. You went astray hours ago.
      lost_day: You go back under the same blank sky, and nothing looks as it did from the other side.
      more_days: The haze hides the sun again, and you can be sure of your direction only at dawn and dusk.
    - title: The tied rags
      opening: Some earlier traveler has tied a strip of red rag at every doubtful turn.
      pass: "{guide} uses the rags only while they agree with your heading. At noon they go off to the left, and you keep straight on."
      alone: You use the rags only while they agree with your heading. At noon they go off to the left, and you keep straight on.
      fail: The rags lead you on for miles, and end at a grave with a red rag on it. They were never marking your route.
      lost_day: You follow the rags backward for a day, trying to recall which was the last good one.
      more_days: The wind has taken some of the rags, and you cast about at every gap.
    - title: The early start
      opening: You set out before dawn, from a stopping place that looks the same on every side.
      pass: "{guide} scratched an arrow on the ground last night, and finds it again by touch. Sunrise shows you well on your way."
      alone: You scratched an arrow on the ground last night, and find it again by touch. Sunrise shows you well on your way.
      fail: You make fine speed under a clouded sky, and it is noon before the doubts add up. You set off the wrong way in the dark.
      lost_day: A day of searching brings you back to a patch of flattened ground, where you once slept.
      more_days: You start in full daylight this time, but the true route is still not where you look for it.
  weather_turns:
    - title: Ants moving house
      opening: All along the {way}, ants are carrying their eggs up out of the ground.
      pass: "{guide} takes the ants at their word, and cuts the midday halt short. The downpour falls on the miles behind you."
      alone: You take the ants at their word, and cut the midday halt short. The downpour falls on the miles behind you.
      fail: The ants knew what was coming. Rain falls so hard that it bounces knee high, and it shows no sign of stopping.
      lost_day: The rain turns every dip into a pond, and a whole day goes by with nothing gained.
      more_days: It is still raining, and a raft of ants floats past, making better time than you.
    - title: The red sunrise
      opening: The sun comes up as red as a coal, under long clouds combed out by a high wind.
      pass: "That sky means a gale, so {guide} keeps you to the lowest ground. It roars by overhead and hardly slows you."
      alone: You read a gale in that sky, and keep to the lowest ground. It roars by overhead and hardly slows you.
      fail: By noon the wind has come down to the ground, straight in your face. It snatches the breath from your mouth, and it is throwing things.
      lost_day: The gale blows for a whole day, and anything that you put down has to be chased.
      more_days: The wind drops just long enough to raise hopes, and then comes back harder.
    - title: The ringed moon
      opening: There was a wide ring around the moon last night, and this morning the air has a raw edge.
      pass: "Expecting a cold rain, {guide} has you moving early with everything buttoned. You are past the worst ground before the rain arrives."
      alone: You expect the cold, and start early with everything buttoned. You are past the worst ground before the rain arrives.
      fail: A cold wind arrives, far out of its season, with a thin rain on it. It finds every seam, and soon fingers cannot work a buckle.
      lost_day: The cold rain holds all day, and every small task takes three tries.
      more_days: The chill has not lifted, and nothing that you own has been dry since the moon wore its ring.
    - title: Darkness at noon
      opening: The daylight is turning brown, and the birds have begun their evening noises at midday.
      pass: "{guide} finds the storm by its thunder, and times your halts to let it cross ahead. You travel on over ground white with hail."
      alone: You find the storm by its thunder, and time your halts to let it cross ahead. You travel on over ground white with hail.
      fail: It grows as dark as a cellar, and then the storm breaks overhead. Lightning shows you the {way} in flashes, jumping with hail.
      lost_day: The thunder goes away and comes back all day, and it never gets properly light.
      more_days: Another storm piles up where the last one stood, and again the daylight is gone by noon.
  breakdown:
    - title: The talking boot
      opening: One boot has started to make a small clapping sound at every step.
      pass: "{guide} hears it, and has the loose sole stitched during the midday halt. The afternoon is much quieter."
      alone: You find the sole coming loose, and stitch it during the midday halt. The afternoon is much quieter.
      fail: The sole peels back from toe to heel, and folds under at the next step. The stitching has rotted all the way around.
      lost_day: You spend a day as a cobbler, with a stone for a hammer.
      more_days: The other boot has taken up the same clapping, and needs a day of its own.
    - title: A trail of belongings
      opening: The baggage feels a little lighter than it did this morning, which is pleasant.
      pass: "Taking a closer look, {guide} finds a pack seam opening, with a spoon halfway out. A few stitches close it."
      alone: You distrust that, and find a pack seam opening, with a spoon halfway out. A few stitches close it.
      fail: A pack has been splitting along the bottom, and now it gives way altogether. Small belongings dot the {way} as far back as you can see.
      lost_day: You go back for a day with your eyes on the ground, and spend the evening over the torn pack.
      more_days: The cloth of the pack is so worn that it tears beside every new stitch.
    - title: Gnawed in the night
      opening: There are tiny tooth marks on the pack straps this morning, wherever sweat has salted the leather.
      pass: "Before the start, {guide} tugs every strap and finds the one that is nearly through. A good knot makes it sound."
      alone: You tug every strap before the start, and find the one that is nearly through. A good knot makes it sound.
      fail: Hours later, two gnawed straps part together, and a pack hits the ground. What is left of the leather looks like lace.
      lost_day: The day goes in braiding new straps out of whatever can be spared.
      more_days: The gnawers have been back in the night, and they liked the repairs even better.
    - title: Too near the fire
      opening: A pair of boots was left to dry beside last night's fire, and the leather smells faintly of toast.
      pass: "{guide} works grease into the scorched leather before anyone sets out. It softens, and bends all day without a crack."
      alone: You work grease into the scorched leather before setting out. It softens, and bends all day without a crack.
      fail: The leather has baked as hard as a crust. After a few miles it cracks right across, and a sock looks out.
      lost_day: You spend a day soaking the burnt boots and cutting patches for them.
      more_days: The scorched leather crumbles wherever a needle goes in, and the patches need patches.
    - title: Ears laid back
      needs: [mount]
      opening: Your mount has had its ears back since morning, and keeps looking around at you.
      pass: "{guide} goes over the animal from nose to tail, and finds a burr under the harness. The ears come forward at once."
      alone: You go over the animal from nose to tail, and find a burr under the harness. The ears come forward at once.
      fail: It has been trying to tell you something for hours. Now it throws up its head and breaks stride.
      lost_day: You spend a day seeing to the animal, which gives you a look of having said so.
      more_days: The animal's trouble takes another day, and its ears follow you wherever you go.
    - title: The untouched breakfast
      needs: [mount]
      opening: Your mount only nosed at its breakfast, and it is not quite itself on the {way}.
      pass: "For the first hour {guide} sets an easy pace, with a halt for water. By noon the animal is trying to eat your sleeve."
      alone: You set an easy pace for the first hour, with a halt for water. By noon the animal is trying to eat your sleeve.
      fail: The miles go on, and the animal likes each one less. In the middle of the afternoon, it suddenly falters.
      lost_day: The day goes in tending the animal, and in trying to tempt it with one mouthful after another.
      more_days: You lose another day over the animal, and know by now every sound that it makes.
    - title: The slipping load
      needs: [mount]
      opening: The load on your mount has crept to one side, and the animal keeps shrugging under it.
      pass: "At the next halt, {guide} shifts two bags and takes the girth in a notch. The animal sighs, and steps out evenly."
      alone: You shift two bags and take the girth in a notch. The animal sighs, and steps out evenly.
      fail: The animal goes crookedly for miles, growing hot and fretful. Then, on a perfectly easy stretch, it lurches.
      lost_day: Everything comes off the animal's back, and the day goes in tending it and sorting the load.
      more_days: The baggage lies in heaps for another day, while you work out what the animal can bear.
    - title: A restless night
      needs: [mount]
      opening: Your mount stamped and circled all night, and has worn a ring in the ground where it was tied.
      pass: "{guide} rubs the animal down and talks nonsense to it until its head drops. It travels sweetly all day."
      alone: You rub the animal down and talk nonsense to it until its head drops. It travels sweetly all day.
      fail: The animal starts the day tired and gets no better. Toward noon a shudder runs through it, and it misses a step.
      lost_day: You stay with the animal through a day and a night, and get little more sleep than it does.
      more_days: Another day goes in looking after the animal, on the same trampled patch of ground.
    - title: The wandering wheel
      needs: [cart]
      opening: One wheel of the cart is leaving a wavy track, while the other side runs straight.
      pass: "The pin in the hub is hanging by its tip when {guide} finds it. One blow with a stone drives it home."
      alone: You look at the hub, and find the pin hanging by its tip. One blow with a stone drives it home.
      fail: The wheel comes off and rolls on ahead by itself. The cart thinks about it for a moment, then crashes down on one corner.
      lost_day: The day goes in unloading the cart, levering it up, and hunting for a pin the size of a finger.
      more_days: The hub cracked when the cart fell, and it needs another day of whittling and binding.
    - title: The squealing axle
      needs: [cart]
      opening: The cart has begun to squeak, and over the morning the squeak grows into a squeal.
      pass: "{guide} lays a hand on the hot axle, and packs it with grease. You can hear the birds again."
      alone: You lay a hand on the hot axle, and pack it with grease. You can hear the birds again.
      fail: The squealing stops, and smoke curls from under the cart. Then the charred axle snaps, and the whole load sits down on the {way}.
      lost_day: You spend a day on your back under the cart, with soot from the axle falling in your eyes.
      more_days: The axle needs a sound piece of wood, and the search for one takes all day.
    - title: The ringing rim
      needs: [cart]
      opening: The iron rim on one cart wheel has started to clink as it goes around.
      pass: "{guide} taps a few wedges in under the iron, without even unloading. The rim bites tight and goes quiet."
      alone: You tap a few wedges in under the iron, without even unloading. The rim bites tight and goes quiet.
      fail: The rim slips off and falls over with a clang. Within one turn the bare wheel starts shedding its spokes.
      lost_day: You spend a day fitting spokes into the wheel, where each one that goes in pushes another out.
      more_days: The iron rim has to be heated before it will fit, and the fire is never quite hot enough.
    - title: The sagging floor
      needs: [cart]
      opening: The load seems to be sitting lower in the cart than it did this morning.
      pass: "One look underneath shows {guide} that the floorboards are bowing. With the heavy things moved over the axle, they straighten again."
      alone: You look underneath, and see the floorboards bowing. With the heavy things moved over the axle, they straighten again.
      fail: At the next bump the floor drops out. The cart goes on for several yards, leaving the load in a neat pile behind it.
      lost_day: The day goes in pulling boards off the sides of the cart, to try them as a floor.
      more_days: The beams under the cart's floor are rotten too, and every nail has to be straightened and used again.
  not_alone:
    - title: Still warm
      opening: Beside the {way} is a flattened place where something has been lying, with a good view of your approach.
      pass: "The ground there is still warm, and {guide} sees which way the marks lead. You go quietly by on the other side."
      alone: You feel that the ground is still warm, and see which way the marks lead. You go quietly by on the other side.
      fail: A mile on there is another such place, and then a third, still warm. From just beyond it comes the sound of weight being shifted.
      lost_day: After the meeting you lose a day, going around every spot where anything could lie in wait.
    - title: The rising flies
      opening: A cloud of flies hangs over one spot ahead, and it moves a little whenever you do.
      pass: "{guide} watches the flies to see where their host is heading, and waits. The cloud drifts across the {way} and off."
      alone: You watch the flies to see where their host is heading, and wait. The cloud drifts across the {way} and off.
      fail: The flies come toward you, keeping above something that the ground still hides. Now you can hear them buzzing, and another sound underneath.
      lost_day: The meeting takes you well off your route, and the flies stay with you all the way back.
    - title: Prints over yours
      opening: A sharp bend gives you a view of your own tracks, and something has already scuffed them.
      pass: "{guide} lays a false trail, and brings you back to your route over ground that takes no mark. Nothing follows you after that."
      alone: You lay a false trail, and come back to your route over ground that takes no mark. Nothing follows you after that.
      fail: For the next hour, small sounds behind you stop whenever you stop. Then you stop once more, and the sounds keep coming.
      lost_day: The meeting leaves you far from your line, and you spend a day returning by a way that hides tracks.
    - title: On the wind
      opening: The breeze brings a rank, stale smell from somewhere ahead, and then takes it away again.
      pass: "Keeping the breeze in front of you, {guide} works around the smell. Whatever it belongs to never learns that you were there."
      alone: You keep the breeze in your face, and work around the smell. Whatever it belongs to never learns that you were there.
      fail: The breeze swings around and blows from you toward the smell. There is a short silence, and then a stirring, much nearer than you thought.
      lost_day: Afterward you are a day getting back to your route, and the smell seems to cling to everything.
  the_ground_turns:
    - title: The shaken ground
      opening: The ground gives a small shiver, and every bird for a mile around goes up at once.
      pass: "{guide} hurries you past a hairline crack that crosses the {way}. When the real earthquake comes, it opens behind you."
      alone: You hurry past a hairline crack that crosses the {way}. When the real earthquake comes, it opens behind you.
      fail: The next shock is a real earthquake. When it ends, a deep crack runs across your route, with crumbling edges and no end in sight.
      lost_day: Smaller shocks keep coming for a day, and all the ground near the crack has to be tested.
      more_days: The earthquake has left lesser cracks for miles, and each one needs its own way past.
    - title: The tar seep
      opening: There is a smell of pitch in the air, and black beads are oozing up through the ground.
      pass: "Tossing pebbles ahead, {guide} goes only where they bounce. You pass a lake of tar without a spot on you."
      alone: You toss pebbles ahead, and go only where they bounce. You pass a lake of tar without a spot on you.
      fail: A lake of tar has welled up across your route, under a skin of dust. A pair of horns sticks out of it, halfway over.
      lost_day: Even the edges of the tar cling like glue, and you lose a day to wading and scraping.
      more_days: More tar lies in pools all around the lake, and each looks just like solid ground.
    - title: Someone else's rain
      opening: A thin tongue of muddy water slides across the ground ahead, pushing a line of froth.
      pass: "A flood is following it, but {guide} gets you across while it is ankle deep. Soon it is roaring behind you."
      alone: You know that a flood is following it, and get across while it is ankle deep. Soon it is roaring behind you.
      fail: It has rained hard somewhere far away. Within minutes a brown river is running across your route, fast enough to roll stones.
      lost_day: The flood has spread mud over everything near it, and a mile of that takes a day.
      more_days: The flood has split into several channels, and there is always one more in front of you.
    - title: The deadly hollow
      opening: The {way} dips toward a wide, low place where nothing is moving, not even an insect.
      pass: "Dead moths lie in a level line on the slope, and {guide} keeps you above it. Bad air fills the hollow below."
      alone: You see dead moths lying in a level line, and keep above it. The bad air stays in its hollow, just below you.
      fail: Bad air is seeping from the ground and has filled the hollow like a pond. Dead birds lie all the way across, and so does your route.
      lost_day: Even a whiff from the hollow makes heads swim, and a day goes by in short moves and long rests.
      more_days: The bad air has crept into every dip nearby, and each must be tried before you enter it.
  spoiled_stores:
    - title: The ticking bag
      opening: One of the food bags is making a faint ticking noise.
      pass: "The bag is turned out at once, and {guide} finds two beetles just getting started. They are left beside the {way}."
      alone: You turn the bag out at once, and find two beetles just getting started. You leave them beside the {way}.
      fail: At supper the bag is opened, and beetles pour over the rim. What they have left is mostly husks and more beetles.
      lost_day: You spend a day turning out every bag and seam, and finding one more beetle each time.
    - title: A taste of pond
      opening: The drinking water has a faint taste of pond this morning.
      pass: "The taste comes from a slimy stopper, and {guide} scrapes it clean before the rot can spread. The water itself is good."
      alone: The taste comes from a slimy stopper, and you scrape it clean before the rot can spread. The water itself is good.
      fail: By afternoon it pours out green, in strings, and smells of bad eggs. Small things are swimming in it.
      lost_day: You spend a day hunting for clean water, and scouring the green out of everything that held the old.
    - title: Small bright eyes
      opening: At dusk a small, bright-eyed animal sits up at the edge of your camp, looking charming.
      pass: "{guide} looks the other way, and catches its family creeping up on the food bags. The food spends the night well out of reach."
      alone: You look the other way, and catch its family creeping up on the food bags. The food spends the night well out of reach.
      fail: It washes its face and turns a somersault. Meanwhile its whole family has been behind you, emptying the food bags.
      lost_day: You follow a trail of crumbs from one burrow to the next, and get nothing back for your day.
    - title: The sweating bundle
      opening: One bundle of food was packed a little damp, and this morning it feels warm to the touch.
      pass: "{guide} opens it up and ties the food on top of the load to air. By noon it is dry and sound."
      alone: You open it up and tie the food on top of the load to air. By noon it is dry and sound.
      fail: By evening the bundle has grown a coat of gray fur, and the mold has reached its neighbors.
      lost_day: You stop for a day to spread out the stores, and scrape whatever can be scraped.
  hard_going:
    - title: Hooked burrs
      opening: A low, gray weed grows thickly along this stretch, and every stem is loaded with little hooked burrs.
      pass: "{guide} finds a strip that some animal has grazed bare, and follows it through. You come out with three burrs in all."
      alone: You find a strip that some animal has grazed bare, and follow it through. You come out with three burrs in all.
      fail: The burrs work inside cuffs and collars, and saw at the skin with every movement. By night they have rubbed raw, burning bands.
      lost_day: You spend a day picking burrs out of your clothes, and then out of the blankets.
    - title: The hatching
      opening: Thousands of tiny flies are crawling out of the ground and drying their wings.
      pass: "They will be flying within the hour, so {guide} sets a brisk pace. You see the swarm rise like smoke behind you."
      alone: You know that they will be flying within the hour, and set a brisk pace. You see the swarm rise like smoke behind you.
      fail: They all take off together, and they all bite. Hours of it swell eyelids shut and set the blood thumping with fever.
      lost_day: You spend a day sitting in the smoke of a smoldering fire, which is the only place without flies.
    - title: Honeycombed ground
      opening: Small round burrows begin to appear along the {way}, a few at first and then by the dozen.
      pass: "{guide} picks out a band of harder ground where nothing has dug. Whiskered heads pop up on both sides to watch you pass."
      alone: You pick out a band of harder ground where nothing has dug. Whiskered heads pop up on both sides to watch you pass.
      fail: The ground is tunneled for miles, and gives way every few yards. The endless lurching and climbing out wrenches knees and backs.
      lost_day: It takes another day to get clear of the burrows, prodding the ground ahead with a stick.
    - title: The heavy air
      opening: The morning air is perfectly still, and so heavy that breathing it feels like work.
      pass: "On the advice of {guide}, you rest through the worst hours and make up the miles after sunset, when a breeze gets up."
      alone: You halt through the worst hours, and make up the miles after sunset, when a breeze gets up.
      fail: No breeze comes, and each mile takes the effort of three. It brings on cramps, a pounding head, and spots before the eyes.
      lost_day: The air lies just as heavy the next day, and the rests grow longer than the traveling.
  a_find:
    - title: The red thread
      opening: A red thread crosses the {way} at knee height, and runs out of sight in both directions.
      pass: "{guide} gets you past without touching it, and you go on. Behind you the thread twitches twice."
      alone: You cross the thread without touching it, and go on. Behind you the thread twitches twice.
      fail: The thread snags in the baggage, and untangling it draws you far aside. It ends by running down a stone stairway, where something tugs it twice.
      lost_day: You follow the red thread back for a day, and it has wandered a great deal.
      clue: A red thread, tugged from down a stairway
      points: A treasure hunter is lost in the maze below, and holds the other end.
    - title: The buried chimney
      opening: A wisp of smoke is rising some way off your route, and it smells of baking bread.
      pass: "Using the smoke as a landmark, {guide} holds to your line. The smell follows you for a mile."
      alone: You use the smoke as a landmark, and hold to your line. The smell follows you for a mile.
      fail: You stray toward it, and find a chimney sticking out of the bare ground. Iron rungs lead down inside, and someone below is counting loaves.
      lost_day: It takes a day to find your route again, and the smell of bread keeps turning you around.
      clue: A buried chimney, and a voice counting loaves
      points: A baker is feeding a hidden army that waits underground for its signal.
    - title: The door carrier
      opening: Some way off, a green front door is moving slowly across the country, upright.
      pass: "{guide} makes out a pair of legs beneath it, and sees that they are not going your way. The door dwindles into the distance."
      alone: You make out a pair of legs beneath it, and see that they are not going your way. The door dwindles into the distance.
      fail: You drift off your line and meet it. The woman carrying it says that her house walked off one night, and this is all she caught.
      lost_day: The door was heading nowhere near your route, and getting back takes a day.
      who: {name: "{woman}", seen: A woman carrying her front door, wants: News of a house that walks, offers: Shelter in it for life}
      guest: You drift off your line and meet it. The door is lowered to the ground, and from behind it steps {guest}.
    - title: The measuring wheel
      opening: A little bell is ringing somewhere off to the side, once every hundred heartbeats or so.
      pass: "{guide} does not let the sound pull you off your line. It crosses behind you and goes ringing away."
      alone: You do not let the sound pull you off your line. It crosses behind you and goes ringing away.
      fail: You stray toward it, and meet a mapmaker pushing a measuring wheel. He says that this country is a mile wider than it was last year.
      lost_day: It takes a day to regain your route, which does seem farther off than it should be.
      who: {name: "{man}", seen: A mapmaker with a measuring wheel, wants: A witness to the extra mile, offers: His map with the new ground marked}
      guest: You stray toward it, and find a measuring wheel with a bell on its rim. Standing beside it is {guest}.
gave_up:
  - You give up {carrier}, and at that price the trouble passes you by.
  - You take what can be carried and leave {carrier} behind. The trouble follows you no farther.
  - Getting clear costs you {carrier}. You repack the load and go on, with no other harm done.
beasts:
  thrown_shoe:
    - Something clinks on the ground, and {mount} lifts a foot with no shoe on it.
    - A shoe twists on its last nail and drops off as {mount} steps forward.
    - "{mount} treads on its own heel and wrenches a shoe clean away."
    - "{mount} has worn a shoe right through, and it falls off in two halves."
  pulled_up_lame:
    - "{mount} holds one leg off the ground, and the joint is already swelling."
    - "{mount} has gone lame, and dips its head at every second step."
    - A bruised foot has {mount} limping badly, however gently it is asked to go.
    - "{mount} has strained a hind leg, and will put only the tip of that foot down."
  spooked:
    - Something small darts underfoot, and {mount} rears so high that the baggage starts to slip.
    - "{mount} shies at nothing you can see, and the bags fly out on their straps."
    - A bird bursts up under its nose, and {mount} bolts with the load coming loose.
    - Some scent sends {mount} spinning in terror, with a bundle swinging by one cord.
  winded:
    - "{mount} stands with its head low and its sides heaving, and has no speed left."
    - Every breath that {mount} takes has a whistle in it.
    - "{mount} is trembling and blowing hard, still willing but good for nothing faster than a walk."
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
