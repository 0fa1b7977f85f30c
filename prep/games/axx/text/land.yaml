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
    - title: Whose left hand
      comic: true
      opening: An old man hurries past you going the other way, and shouts that the best route lies to the left.
      pass: "{guide} thinks to ask whose left the old man means. It is his own, so you bear right, and find easy going all day."
      alone: From the arm that he waves, you see that he means his own left. You bear right, and find easy going all day.
      fail: Your course bends left all afternoon, into country that looks more and more wrong. The old man was facing you, and his left was your right.
      lost_day: You spend a day looking for the spot where you met the old man, with nobody else to ask.
      more_days: You find the old man's footprints, but they wander so much that you lose another day.
    - title: Half a map
      opening: Half of a torn map lies beside the {way}, and it seems to show the country ahead.
      pass: "The map shows a fine shortcut, but {guide} notices that none of the distances agree. You keep to your own route."
      alone: The map shows a fine shortcut, but you notice that none of the distances agree. You keep to your own route.
      fail: The map fits the land just well enough to lead you miles astray. Where it promises a harbor, there is no sea at all.
      lost_day: You spend a day working back from memory, and your memory keeps getting mixed up with the map.
      more_days: Every landmark looks like something on that map, and you lose another day heading for the wrong ones.
    - title: Little detours
      opening: Small patches of bad ground keep forcing you aside, and the way around is always to the right.
      pass: "{guide} keeps count of the detours, and makes up for each one by bearing left. At dusk you are exactly on course."
      alone: You keep count of the detours, and make up for each one by bearing left. At dusk you are exactly on course.
      fail: No single detour amounts to much, but there are dozens of them. By evening they have turned you so far that you are facing the way you came.
      lost_day: You spend a day cutting across toward your route, and the bad ground keeps nudging you off again.
      more_days: You have made up for the detours too well, and are now somewhere on the other side of your route.
    - title: Pilgrim's finger
      opening: A small white flower called pilgrim's finger grows here, and people say that it always points north.
      pass: "{guide} checks the flowers against the sun, and finds that they point nowhere near north. You ignore them, and hold your course."
      alone: You check the flowers against the sun, and find that they point nowhere near north. You ignore them, and hold your course.
      fail: The flowers lead you on for hours, and end in a ring around a pilgrim's grave. They have been pointing at it all along.
      lost_day: You hunt all day for your route, past hundreds of white flowers that all point back to the grave.
      more_days: Another day of searching ends at another pilgrim's grave, with the same white flowers around it.
    - title: Fairy mischief
      comic: true
      opening: You pass through a neat ring of white pebbles, and hear a very small giggle.
      pass: "{guide} knows the cure for fairy tricks, and travels the next mile with pockets turned inside out. Something tiny swears, and lets you go."
      alone: You know the cure for fairy tricks, and travel the next mile with your pockets turned inside out. Something tiny swears, and lets you go.
      fail: You travel dead straight for three hours, and arrive at the same ring of pebbles. The country around it has changed, and the giggling is louder.
      lost_day: Every direction brings you back to the pebbles that day, until the giggling sounds quite worn out.
      more_days: The fairies have grown bored and gone, but they have left you a long way from your route.
    - title: The missed turn
      opening: Your route should turn somewhere along here, just where the going has become easy for once.
      pass: "{guide} has been counting the miles, and stops at a spot with nothing to mark it. You turn there, and it proves exactly right."
      alone: You have been counting the miles, and stop at a spot with nothing to mark it. You turn there, and it proves exactly right.
      fail: The miles slip by so pleasantly that the turn slips by with them. At sunset the easy going ends, and nothing around you is where it should be.
      lost_day: You go back for a day in search of the turn, and a dozen places all look equally likely.
      more_days: You try one more promising turn, and it takes half the day to prove wrong.
  weather_turns:
    - title: Ants moving house
      opening: All along the {way}, ants are carrying their eggs up out of the ground.
      pass: "{guide} takes the ants at their word, and cuts the midday halt short. The downpour falls on the miles behind you."
      alone: You take the ants at their word, and cut the midday halt short. The downpour falls on the miles behind you.
      fail: The ants knew what was coming. Rain falls so hard that it bounces knee high, and it shows no sign of stopping.
      options:
        press_on: splash on, drenched, through the bouncing rain
        shelter: follow the ants uphill and wait out the downpour
      lost_day: Rainwater pours across your path wherever it can, and a whole day goes by with nothing gained.
      more_days: It is still raining, and a raft of ants floats past, making better time than you.
    - title: The red sunrise
      opening: The sun comes up as red as a coal, under long clouds combed out by a high wind.
      pass: That sky means a gale, so {guide} uses every scrap of shelter along the {way}. The wind roars overhead and hardly slows you.
      alone: That sky means a gale, so you use every scrap of shelter along the {way}. The wind roars overhead and hardly slows you.
      fail: By noon that high wind has come down to the ground as a gale. It blows straight in your face, and flings anything loose at you.
      options:
        press_on: lean into the gale and take its blows
        shelter: weigh down your baggage and lie flat behind it
      lost_day: The gale blows for a whole day, and anything that you put down has to be chased.
      more_days: The wind drops just long enough to raise hopes, and then comes back harder.
    - title: The ringed moon
      opening: There was a wide ring around the moon last night, and this morning the air has a raw edge.
      pass: "Expecting a cold rain, {guide} has you moving early with everything buttoned. You are past the worst ground before the rain arrives."
      alone: You expect the cold, and start early with everything buttoned. You are past the worst ground before the rain arrives.
      fail: The wind turns cold, and brings a thin, steady rain. The wet finds every seam, and soon fingers are too numb to work a buckle.
      options:
        press_on: plod on with numb fingers and dripping seams
        shelter: rig a cover and nurse your fingers warm
      lost_day: The cold rain lasts all day, and every small task takes three tries.
      more_days: The cold rain has not let up, and by now there is not a dry stitch in the baggage.
    - title: Darkness at noon
      opening: The daylight is turning brown, and the birds have begun their evening noises at midday.
      pass: "{guide} hears thunder in that gloom, and times your halts to let the storm cross ahead. You travel on through its melting hailstones."
      alone: You hear thunder in that gloom, and time your halts to let the storm cross ahead. You travel on through its melting hailstones.
      fail: It grows as dark as a cellar, and then a storm breaks overhead. Each flash of lightning shows hailstones bouncing all around you.
      options:
        press_on: push through the hail from flash to flash
        shelter: crouch beneath your baggage until the daylight returns
      lost_day: The thunder goes away and comes back all day, and it never gets fully light.
      more_days: Another storm piles up where the last one stood, and again the daylight is gone by noon.
    - title: Beads on everything
      opening: Tiny beads of water are forming on your sleeves, and the air ahead has a milky look.
      pass: "{guide} sees where the fog will settle, and keeps you on slightly higher ground. You travel all day along the edge of it."
      alone: You see where the fog will settle, and keep to slightly higher ground. You travel all day along the edge of it.
      fail: Fog closes in until you cannot see the ground. It soaks through clothing as surely as rain, and turns every breath into a cough.
      options:
        press_on: cough your way onward through the wet fog
        shelter: stay wrapped up until you can see the ground
      lost_day: The fog sits on you for a day, and the only sound is the dripping of the baggage.
      more_days: The fog thins enough to show a pale sun, and then thickens again until dark.
    - title: Rust from the sky
      opening: A single raindrop lands on the baggage, and leaves a spot as red as brick.
      pass: "{guide} spots one dirty red cloud among the gray, and hurries you out from under it. Only a few more drops reach you."
      alone: You spot one dirty red cloud among the gray, and hurry out from under it. Only a few more drops reach you.
      fail: The clouds are full of dust from some far country, and it comes down as red mud. It stings the eyes and makes every surface slick.
      options:
        press_on: slither on with red mud in your eyes
        shelter: keep under cover until the rain runs clean
      lost_day: Red mud falls for most of a day, until you and the baggage look like unfired pottery.
      more_days: Clean rain follows the red, and sets all that mud sliding across your path.
    - title: The wailing wind
      opening: A thin, high note has been sounding in the air since dawn, like a wet finger on a glass.
      pass: "{guide} knows which wind makes that note, and sets a course to keep it behind you. When the gale comes, it only hurries you along."
      alone: You know which wind makes that note, and set a course to keep it behind you. When the gale comes, it only hurries you along.
      fail: The note swells into a scream as the wind arrives. It shoves from one side and then the other, and the noise is enough to make teeth ache.
      options:
        press_on: stagger on through the screaming gusts
        shelter: plug your ears and lie low in a hollow
      lost_day: The wind screams for a day and a night, and even shouting cannot be heard over it.
      more_days: The wind has sunk to a moan, but it still blows too hard for any real travel.
    - title: A faraway burning
      opening: The wind has changed, and it carries a faint smell of burning from a long way off.
      pass: "{guide} works out where the smoke will blow, and gets you clear before it arrives. Behind you the whole country turns gray."
      alone: You work out where the smoke will blow, and get clear before it arrives. Behind you the whole country turns gray.
      fail: The fire is many miles away, but the wind brings all its smoke to you. Eyes stream, throats close, and you can barely see ten paces.
      options:
        press_on: force your way, choking, through the smoke
        shelter: lie below the smoke until the wind shifts
      lost_day: The smoke hangs over you for a day, and all your food and water taste of it.
      more_days: The wind holds in the same direction, and the faraway fire has found more to burn.
    - title: Hair on end
      opening: The hair on your arms is standing up, and every buckle gives a little spark when touched.
      pass: "Those sparks mean lightning, so {guide} leads you along the lowest ground. The bolts all strike somewhere else."
      alone: Those sparks mean lightning, so you keep to the lowest ground. The bolts all strike somewhere else.
      fail: Lightning begins without a drop of rain. One bolt strikes close enough to make the ground jump, and the next is only moments behind it.
      options:
        press_on: run between the bolts until your legs shake
        shelter: shed your metal and wait out the lightning
      lost_day: Lightning walks about the country all day, and your ears ring long after the last bolt.
      more_days: The sparks are back on the buckles at dawn, and by midmorning so is the lightning.
    - title: Seeing your breath
      opening: Your breath is suddenly as thick as smoke, and the air is growing colder by the minute.
      pass: "{guide} has you wrap up in every spare scrap of cloth before the real cold arrives. You look ridiculous, but stay warm all day."
      alone: You wrap up in every spare scrap of cloth before the real cold arrives. You look ridiculous, but stay warm all day.
      fail: A freak frost comes down, the hardest here in a lifetime. Metal sticks to skin, and the cold cuts through every layer of clothing.
      options:
        press_on: keep moving and let the frost bite
        shelter: bundle up in camp until the frost breaks
      lost_day: The frost holds for a day, and every meal has to be thawed under an arm.
      more_days: The cold has deepened overnight, and the blankets are stiff enough to stand up by themselves.
  breakdown:
    - title: The talking boot
      opening: One boot has started to make a small clapping sound at every step.
      pass: "{guide} traces the sound to a loose sole, and has it stitched during the midday halt. The afternoon is much quieter."
      alone: You find the sole coming loose, and stitch it during the midday halt. The afternoon is much quieter.
      fail: The sole peels back from toe to heel, and folds under at the next step. The stitching has rotted all the way around.
      options:
        mend: lace the flapping sole on through its old holes
      lost_day: You spend a day playing shoemaker, with a stone for a hammer.
      more_days: The other boot has taken up the same clapping, and needs a day of its own.
    - title: A trail of belongings
      opening: The baggage feels a little lighter than it did this morning, which is pleasant.
      pass: "Taking a closer look, {guide} finds a pack seam opening, with a spoon halfway out. A few stitches close it."
      alone: You take a closer look, and find a pack seam opening, with a spoon halfway out. A few stitches close it.
      fail: A pack has been splitting along the bottom, and now it gives way altogether. Small belongings lie scattered as far back as you can see.
      options:
        mend: gather the pack's split bottom into a knot
      lost_day: You go back for a day with your eyes on the ground, and spend the evening working on the pack.
      more_days: The cloth of the pack is so worn that it tears beside every new stitch.
    - title: Gnawed in the night
      opening: There are tiny tooth marks on the pack straps this morning, wherever sweat has salted the leather.
      pass: "Before the start, {guide} tugs every strap and finds the one that is nearly chewed through. A good knot fixes it."
      alone: You tug every strap before the start, and find the one that is nearly chewed through. A good knot fixes it.
      fail: Hours later, two gnawed straps snap at once, and a pack hits the ground. What is left of the leather looks like lace.
      options:
        mend: braid the gnawed scraps into one sound strap
      lost_day: You spend the day braiding new straps out of whatever can be spared.
      more_days: Whatever chewed the straps came back in the night, and liked the repairs even better.
    - title: Too near the fire
      opening: A pair of boots was left to dry beside last night's fire, and the leather smells faintly of toast.
      pass: "{guide} works grease into the scorched leather before anyone sets out. It softens, and bends all day without a crack."
      alone: You work grease into the scorched leather before setting out. It softens, and bends all day without a crack.
      fail: The leather has baked as hard as a crust. After a few miles one boot cracks right across, and a toe pokes out.
      options:
        mend: soften the baked leather and bind the crack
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
      comic: true
      needs: [cart]
      opening: One wheel of the cart is leaving a wavy track, while the other side runs straight.
      pass: "{guide} checks the wheel, and finds its pin about to fall out. One blow with a stone knocks the pin back in."
      alone: You check the wheel, and find its pin about to fall out. One blow with a stone knocks the pin back in.
      fail: The wheel comes off and rolls on ahead by itself. The cart thinks about it for a moment, then crashes down on one corner.
      options:
        mend: heave the cart up and pin the wheel on
      lost_day: You spend the day unloading the cart, raising it, and hunting for a pin the size of a finger.
      more_days: The hub cracked when the cart fell, and it needs another day of whittling and binding.
    - title: The squealing axle
      needs: [cart]
      opening: The cart has begun to squeak, and over the morning the squeak grows into a squeal.
      pass: "{guide} finds the axle running hot and dry, and packs it with grease. The quiet afterward is wonderful."
      alone: You find the axle running hot and dry, and pack it with grease. The quiet afterward is wonderful.
      fail: The squealing stops, and smoke curls from under the cart. Then the charred axle snaps, and the whole load sits down with a bump.
      options:
        mend: cut away the char and splint the axle
      lost_day: You spend a day on your back under the cart, with soot from the axle falling in your eyes.
      more_days: The axle needs a solid piece of wood, and the search for one takes all day.
    - title: The ringing rim
      needs: [cart]
      opening: The iron rim on one cart wheel has started to clink as it goes around.
      pass: "{guide} taps a few wedges in under the iron, without even unloading. The rim grips tight and goes quiet."
      alone: You tap a few wedges in under the iron, without even unloading. The rim grips tight and goes quiet.
      fail: The rim slips off and falls over with a clang. Within one turn the bare wheel starts shedding its spokes.
      options:
        mend: reseat the spokes and wedge the rim back on
      lost_day: You spend a day fitting spokes into the wheel, where each one that goes in pushes another out.
      more_days: The iron rim has to be heated before it will fit, and the fire is never quite hot enough.
    - title: The sagging floor
      comic: true
      needs: [cart]
      opening: The load seems to be sitting lower in the cart than it did this morning.
      pass: "One look underneath shows {guide} that the floorboards are sagging. Once the heavy things are moved over the axle, the boards straighten."
      alone: You look underneath, and see the floorboards sagging. Once the heavy things are moved over the axle, the boards straighten.
      fail: At the next bump the floor drops out. The cart goes on for several yards, leaving the load in a neat pile behind it.
      options:
        mend: refloor the cart with its own side boards
      lost_day: You spend the day trying to make a new floor out of boards from the cart's sides.
      more_days: The beams under the cart's floor are rotten too, and every nail has to be straightened and used again.
    - title: The last knot
      opening: A bootlace snaps, for the third time since morning.
      pass: "{guide} finds a sharp eyelet that has been sawing at the lace, and rubs the edge smooth. With one more knot, the lace holds."
      alone: You find a sharp eyelet that has been sawing at the lace, and rub the edge smooth. With one more knot, the lace holds.
      fail: The lace is knotted again and pulled hard, and this time the leather tears instead. The boot flops open from ankle to toe.
      options:
        mend: punch fresh lace holes behind the tear
      lost_day: You spend a day punching new holes in the boot, and cutting laces that come out too short.
      more_days: The new holes tear through one after another, and the boot has to be started over.
    - title: The creaking frame
      opening: The wooden frame of one pack has begun to creak, like a chair with too much on it.
      pass: "{guide} finds a crack just starting in the wood, and binds a spoon across it as a splint. The frame holds beautifully."
      alone: You find a crack just starting in the wood, and bind a spoon across it as a splint. The frame holds beautifully.
      fail: The frame snaps at a sudden jolt, and the whole pack folds in half. A splintered end pokes out through the cloth.
      options:
        mend: overlap the frame's broken ends and bind them
      lost_day: You spend a day whittling and lashing, and trying on one lopsided frame after another.
      more_days: The other side of the frame has been taking all the weight, and now it cracks as well.
    - title: The swiveling heel
      opening: The heel of one boot has worked loose, and it turns a little at every step.
      pass: "{guide} has the boot off at once, and drives the pegs back in with a knife handle. The heel stays where it belongs."
      alone: You have the boot off at once, and knock the pegs back in. The heel stays where it belongs.
      fail: The heel twists off altogether, and takes a piece of the sole with it. Every second step now lands on nothing but sock.
      options:
        mend: pound the heel back on with its own pegs
      lost_day: You spend a day carving a new heel, which is first too tall and then too short.
      more_days: There is little left of the sole to hold a heel, and building it up takes another day.
    - title: One loose thread
      opening: A long thread is hanging from a pack, just where the shoulder strap is sewn on.
      pass: "{guide} sees that this one thread holds the whole strap, and ties it off before it can run. The strap never shifts."
      alone: You see that this one thread holds the whole strap, and tie it off before it can run. The strap never shifts.
      fail: The thread snags on something, and quietly unravels for thirty paces. Then the strap comes away, and the pack drops like a sack of turnips.
      options:
        mend: reattach the strap with the unraveled thread
      lost_day: You spend a day winding up the thread and pushing it back through the same tiny holes.
      more_days: The old thread keeps breaking, and another day goes by in knotting the pieces together.
    - title: Too full of itself
      comic: true
      needs: [mount]
      opening: Your mount is in wild spirits this morning, and keeps prancing sideways for no reason.
      pass: "{guide} lets the animal run off its foolishness on a safe stretch. After that it settles into a good, steady pace."
      alone: You let the animal run off its foolishness on a safe stretch. After that it settles into a good, steady pace.
      fail: The animal capers for miles, and works itself into a lather. Then, in the middle of one more fancy step, it falters.
      lost_day: You spend a day looking after the animal, which has no prancing left in it at all.
      more_days: The animal needs another day of care, all for one morning of showing off.
    - title: A stolen mouthful
      needs: [mount]
      opening: Your mount snatched at some plant in passing, and is chewing it with a guilty look.
      pass: "{guide} hooks the whole green wad out of its mouth, and throws it well away. The animal sulks, but travels soundly."
      alone: You hook the whole green wad out of its mouth, and throw it well away. The animal sulks, but travels soundly.
      fail: Whatever it was goes down in one gulp. For an hour the animal pays no attention to where it is going, and then it stops short.
      lost_day: You tend the animal for a day, and clear away every leaf within its reach.
      more_days: Another day goes to caring for the animal, which still stretches its neck toward the same plant.
    - title: A good roll
      needs: [mount]
      opening: Your mount had a long, happy roll at the morning halt, and got up rather awkwardly.
      pass: "{guide} finds that the roll has twisted the harness, and sets it straight. The animal shakes itself, and goes on as good as new."
      alone: You find that the roll has twisted the harness, and set it straight. The animal shakes itself, and goes on as good as new.
      fail: The animal has not moved quite right since that roll. Late in the day it grunts, and swerves hard to one side.
      lost_day: You spend a day going over the animal inch by inch, and brushing out the dirt from its roll.
      more_days: You lose another day to the animal, and to keeping it from rolling again.
    - title: Unusually well behaved
      comic: true
      needs: [mount]
      opening: Your mount has done everything asked of it today without any argument, which is not like it.
      pass: "{guide} distrusts such good manners, and finds a strap buckled far too tight. Once it is loosened, the animal cheerfully tries to bite."
      alone: You look for the reason, and find a strap buckled far too tight. Once it is loosened, the animal cheerfully tries to bite.
      fail: The animal plods on meekly for hours, and never once complains. Late in the afternoon, its stride suddenly breaks.
      lost_day: You spend a day at the animal's side, watching for any sign of its old bad temper.
      more_days: The animal takes another day of tending, and puts up with it far too politely.
    - title: The switching tail
      needs: [mount]
      opening: Your mount keeps switching its tail and twitching its skin, even when no flies are near.
      pass: "Feeling along the animal's belly, {guide} finds a tick as fat as a grape. Once that is off, the twitching stops."
      alone: You feel along the animal's belly, and find a tick as fat as a grape. Once that is off, the twitching stops.
      fail: The twitching spreads until the animal can think of nothing else. It kicks out at the empty air, and comes down badly.
      lost_day: You spend a day seeing to the animal, and get its tail across your face more than once.
      more_days: The animal needs a further day of care, and fidgets through every minute of it.
    - title: A bad start
      needs: [mount]
      opening: Your mount did not want to be caught this morning, and it groaned when the load went on.
      pass: "{guide} takes everything off again, and finds a hard fold in the blanket underneath. With that smoothed out, the animal goes willingly."
      alone: You take everything off again, and find a hard fold in the blanket underneath. With that smoothed out, the animal goes willingly.
      fail: The animal has to be urged through every mile. In the afternoon it is urged once too often, and it plunges forward and stumbles.
      lost_day: You spend the day making peace with the animal, and doing what you can for it.
      more_days: You lose another day with the animal, which turns its back whenever it sees the harness.
    - title: The bending shaft
      needs: [cart]
      opening: The cart is pulling to one side, and the shaft gives a little tick at every bump.
      pass: "{guide} finds a split beginning at a knot in the shaft, and wraps it tightly with cord. The cart runs straight again."
      alone: You find a split beginning at a knot in the shaft, and wrap it tightly with cord. The cart runs straight again.
      fail: The shaft breaks with a bang. The cart swings around, digs the broken end into the ground, and tips slowly onto its side.
      options:
        mend: right the cart and splice the broken shaft
      lost_day: You spend a day righting the cart, and trying to splice two ends that no longer match.
      more_days: The first splice gives way under the load, and making a better one takes from dawn until dark.
    - title: A wooden peg
      comic: true
      needs: [cart]
      opening: A wooden peg drops from somewhere under the cart, and nothing seems any the worse for it.
      pass: "{guide} crawls underneath, finds the empty hole, and knocks the peg back in. That one peg was holding all the other joints tight."
      alone: You crawl underneath, find the empty hole, and knock the peg back in. That one peg was holding all the other joints tight.
      fail: Another peg drops, and then several together. The cart leans to the left, leans to the right, and folds flat between its wheels.
      options:
        mend: find the pegs and knock the cart back together
      lost_day: You spend a day putting the cart together in different ways, and always have one piece left over.
      more_days: The peg holes have worn too wide, and every peg has to be whittled anew.
  not_alone:
    - title: Still warm
      opening: You come upon a flattened place where something has been lying, with a good view of your approach.
      pass: "The ground there is still warm, and {guide} sees which way the thing went. You go quietly by on the other side."
      alone: You feel that the ground is still warm, and see which way the thing went. You go quietly by on the other side.
      fail: A mile on there is another such place, and then a third, still warm. From just beyond it comes a stealthy sound of movement.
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
    - title: Slow breathing
      opening: From somewhere out of sight, close beside the {way}, comes a low, uneven sound like breathing.
      pass: "{guide} muffles everything that might clink, and moves you on a few steps at a time. The sound fades behind you."
      alone: You muffle everything that might clink, and move on a few steps at a time. The sound fades behind you.
      fail: Something in the baggage shifts with a loud clank. The breathing stops short, and then you hear movement, coming your way.
      lost_day: Afterward you creep along for a day, stopping to listen at every place where something might be hiding.
    - title: An unfinished meal
      opening: The remains of a meal lie scattered across the {way}, so fresh that no insect has found them.
      pass: "Whatever was eating will be back for the rest, so {guide} hurries you past. You are far away when it returns."
      alone: Whatever was eating will be back for the rest, so you hurry past. You are far away when it returns.
      fail: You are right in the middle of the scraps when you hear movement close by. Whatever was eating here has come back for the rest.
      lost_day: You lose a day getting well clear, past the scraps of several older meals.
    - title: Circled in the night
      opening: At dawn you find a ring of scuffed ground all around your camp, about twenty paces out.
      pass: "{guide} finds where the night's visitor left the ring, and leads you out on the opposite side. It does not find you again."
      alone: You find where the night's visitor left the ring, and set out from the opposite side. It does not find you again.
      fail: That evening you hear whatever made the ring, going around your new camp in the dusk. Each circle is smaller than the last.
      lost_day: That visit costs you a night's sleep, and the next day is gone before you are fit to travel.
    - title: The long shadow
      opening: The low sun throws long shadows across the {way}, and the glare hides whatever is casting them.
      pass: "{guide} watches the shadows until they turn and slide away. Then you go quickly by, and never see what cast them."
      alone: You watch the shadows until they turn and slide away. Then you go quickly by, and never see what cast them.
      fail: The shadows are too stretched to show what they belong to. As you come near, there is movement among them, and it is toward you.
      lost_day: That meeting drives you well off your route, and the shadows are long again before you are back on it.
    - title: A pair of glints
      opening: As the light fails, you catch a glint ahead of you, like the shine of eyes.
      pass: "{guide} keeps you perfectly still until the eyes turn to look at something else. You slip by in the dusk."
      alone: You keep perfectly still until the eyes turn to look at something else. You slip by in the dusk.
      fail: The glint goes out, and shows again at half the distance. Whatever is watching you is starting to stand out from the dark.
      lost_day: Morning finds you well off your route after that meeting in the dark, and getting back takes the day.
    - title: The drag mark
      opening: Something heavy has been dragged across the {way}, and the mark has wiped out the tracks of whatever dragged it.
      pass: "One close look tells {guide} which way the mark leads. You pass at a good distance, and hear only a faint scraping."
      alone: One close look tells you which way the mark leads. You pass at a good distance, and hear only a faint scraping.
      fail: The mark curves around and meets your route again, and you hear scraping just ahead. Then the burden drops with a thud. You have been noticed.
      lost_day: The drag mark winds all over this country, and keeping clear of it after that meeting takes a day.
  the_ground_turns:
    - title: The shaken ground
      opening: The ground gives a small shiver, and a low rumble passes somewhere deep beneath you.
      pass: "{guide} spots a thin new crack across your path, and hurries you over. When the real earthquake comes, the crack gapes open behind you."
      alone: You spot a thin new crack across your path, and hurry over. When the real earthquake comes, the crack gapes open behind you.
      fail: The next shock is a real earthquake. When it ends, a deep crack runs across your route, with crumbling edges and no end in sight.
      options:
        cross: leap the crack where its edges look firmest
        go_round: follow the crack for miles until it closes
      lost_day: Smaller shocks keep coming for a day, and all the ground near the crack has to be tested.
      more_days: The earthquake has left lesser cracks for miles, and you must find a way past each one.
    - title: The tar seep
      opening: There is a smell of tar in the air, and black beads are oozing up through the ground.
      pass: "Tossing pebbles ahead, {guide} goes only where they bounce. You pass a lake of tar without a spot on you."
      alone: You toss pebbles ahead, and go only where they bounce. You pass a lake of tar without a spot on you.
      fail: A lake of tar has welled up across your route, under a crust that looks like firm ground. Halfway over, a pair of horns sticks out.
      options:
        cross: hurry across the crust before the tar grips
        go_round: skirt the whole shore of the tar lake
      lost_day: Even the edges of the tar cling like glue, and you lose a day to wading and scraping.
      more_days: More tar lies in pools all around the lake, and each looks just like solid ground.
    - title: Someone else's rain
      opening: A thin tongue of muddy water slides across the {way} ahead, pushing a line of froth.
      pass: "A flood is coming, but {guide} gets you across while the water is ankle deep. Soon a river is roaring behind you."
      alone: You know that a flood is coming, and get across while the water is ankle deep. Soon a river is roaring behind you.
      fail: It has rained hard somewhere far away. Within minutes a brown river is running across your route, fast enough to knock down an ox.
      options:
        cross: lean against the current and ford the flood
        go_round: trek downstream until the flood spreads thin
      lost_day: The flood has spread deep mud over everything near it, and getting clear takes a day.
      more_days: The flood has split into several channels, and there is always one more in front of you.
    - title: The deadly hollow
      opening: Ahead of you lies a wide, shallow hollow where nothing is moving, not even an insect.
      pass: Bad air fills the hollow, and a line of dead moths marks its edge. {guide} leads you by, just outside the line.
      alone: Bad air fills the hollow, and a line of dead moths marks its edge. You go by just outside the line.
      fail: Bad air is seeping from the ground and has filled the hollow like a pond. Your route runs straight through it, past one dead bird after another.
      options:
        cross: hold your breath and race through the hollow
        go_round: circle the hollow, well above the dead birds
      lost_day: Even a whiff from the hollow makes heads swim, and a day goes by in short moves and long rests.
      more_days: The bad air has crept into every dip nearby, and each must be tested before you enter it.
    - title: A hollow sound
      opening: The ground has begun to sound hollow beneath you, like the lid of a barrel.
      pass: "{guide} goes ahead, thumping the ground and listening, and finds a solid strip. It carries you across like a hidden bridge."
      alone: You thump the ground and listen, and soon find a solid strip. It carries you across like a hidden bridge.
      fail: Just ahead, a stretch of ground as big as a village drops into the dark. One narrow rib of earth is left standing across the hole.
      options:
        cross: balance along the narrow rib of earth
        go_round: go miles around, until the ground sounds solid
      lost_day: The ground sounds hollow for miles around the hole, and you spend a day moving very gently.
      more_days: Another piece of ground falls in overnight, exactly where your route was to go.
    - title: An old war's ditch
      opening: Rusty arrowheads lie about on the ground, more of them with every mile.
      pass: "{guide} works out where an army once stood, and finds the gap in its defenses. You pass between two ditches full of stakes."
      alone: You work out where an army once stood, and find the gap in its defenses. You pass between two ditches full of stakes.
      fail: Some forgotten army dug a ditch here, miles long and right across your route. Its sides are steep, and the iron stakes at the bottom are still sharp.
      options:
        cross: climb down and up between the iron stakes
        go_round: march to where the old army stopped digging
      lost_day: The old soldiers also scattered iron spikes everywhere, and you spend a day picking your way among them.
      more_days: Behind the first ditch lies a second, and by then the diggers had gotten better at the work.
    - title: The boiling springs
      opening: The ground is growing warm, and somewhere ahead there is a plopping sound like porridge on a fire.
      pass: "Hot springs lie ahead, and {guide} feels out the coolest ground between them. Mud boils on either side, and none of it touches you."
      alone: Hot springs lie ahead, and you feel out the coolest ground between them. Mud boils on either side, and none of it touches you.
      fail: Pools of boiling mud stretch across your route, with only thin crusts between them. Every few minutes one of the pools spouts higher than a house.
      options:
        cross: dash over the thin crusts between spouts
        go_round: swing wide until the ground feels cool
      lost_day: Steam from the springs hides the ground, and you lose a day waiting for glimpses of it.
      more_days: A new spring bursts out ahead of you, and sends scalding water across the only firm ground.
    - title: A knot of snakes
      opening: A snake slides across the {way}, and then two more, all heading for the same place.
      pass: "{guide} sees where the snakes are heading, and steers you past the edge of their gathering. Hundreds lie knotted together, and not one looks up."
      alone: You see where the snakes are heading, and slip past the edge of their gathering. Hundreds lie knotted together, and not one looks up.
      fail: Every snake in the country has gathered here to breed. They cover the ground across your route for half a mile, and the whole place hisses.
      options:
        cross: sweep a lane through the hissing tangle
        go_round: detour far out of earshot of the hissing
      lost_day: Latecomers are still arriving from all sides, and you spend a day stopping to let snakes go by.
      more_days: The gathering is breaking up, and now there are snakes in every direction.
    - title: Where wizards fought
      opening: Splinters of black glass glitter on the ground, and they get bigger as you go.
      pass: "Wizards once fought here, and melted the land to glass. {guide} finds a strip where the sharp edges are buried, and takes you safely through."
      alone: Wizards once fought here, and melted the land to glass. You find a strip where the sharp edges are buried, and go safely through.
      fail: Two wizards once fought here, and melted a mile of country into glass. It lies across your route in frozen waves, with edges like razors.
      options:
        cross: pad your hands and climb the glass waves
        go_round: travel around the rim of the melted country
      lost_day: Broken glass lies all around the battlefield, and you spend a day sweeping a path through it.
      more_days: The wizards fought a running battle, and you come to another place where they stopped to argue.
    - title: The endless wall
      opening: You glimpse a long gray line ahead, too straight and level to be natural.
      pass: "It is an ancient wall, and {guide} follows an animal track to a wide gap in it. You pass through without slowing."
      alone: It is an ancient wall, and you follow an animal track to a wide gap in it. You pass through without slowing.
      fail: It is an ancient wall as high as a barn, running for miles across your route. The only gateway has collapsed into a steep, shifting heap.
      options:
        cross: scramble over the heap in the fallen gateway
        go_round: follow the wall in search of a breach
      lost_day: Fallen blocks lie thick on both sides of the wall, and threading through them takes a day.
      more_days: The wall doubles back on itself, and you find it standing in front of you again.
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
      comic: true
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
    - title: The sprouting supper
      comic: true
      opening: A tiny green shoot is poking out through the side of a food bag.
      pass: "{guide} opens the bag, and pulls out a few sprouting weeds before their roots can spread. The food is still good."
      alone: You open the bag, and pull out a few sprouting weeds before their roots can spread. The food is still good.
      fail: By evening the bag has a green beard. Stray weed seeds have sprouted inside, and their bitter roots have grown through all the food.
      lost_day: You spend a day weeding your own stores, one thin white root at a time.
    - title: A stray spark
      opening: The breakfast fire is miles behind you, but the smell of its smoke has come along.
      pass: "{guide} sniffs over the baggage, and finds a spark smoldering in the fold of a food bag. One wet thumb puts it out."
      alone: You sniff over the baggage, and find a spark smoldering in the fold of a food bag. One wet thumb puts it out.
      fail: A spark has been smoldering in a food bag all morning. A puff of wind finds it, and the bag bursts into flame.
      lost_day: You spend a day sorting the charred food from the merely smoky, and patching the holes in the baggage.
    - title: The little stinker
      comic: true
      opening: A small striped animal has crawled in among the food bags at the halt, and gone to sleep.
      pass: "{guide} knows what those stripes mean, and lays a trail of crumbs leading away. The animal wakes, eats its way along, and is gone."
      alone: You know what those stripes mean, and lay a trail of crumbs leading away. The animal wakes, eats its way along, and is gone.
      fail: A bag topples, and the animal wakes in a fright and lifts its tail. The stink soaks into the food, and no one could swallow it now.
      lost_day: You spend a day scrubbing and airing the bags, and standing upwind of them whenever you can.
    - title: One slow drip
      opening: Something in the baggage is dripping, one slow drop at a time.
      pass: "It takes {guide} only a moment to trace the drip to your drinking water. The stopper is loose, and one twist cures it."
      alone: You trace the drip to your drinking water. The stopper is loose, and one twist cures it.
      fail: The drip is your drinking water, and it goes on all morning. By the noon halt there is nothing left but gritty dregs.
      lost_day: You spend a day stopping the leak, and searching for water that is fit to drink.
    - title: The hungry shrine
      comic: true
      opening: Beside the {way} squats a little stone idol, with a wide mouth and an empty bowl.
      pass: "{guide} drops a crumb in the bowl, as the custom is. The idol looks a little fatter as you leave, and your supper tastes wonderful."
      alone: You know the custom, and drop a crumb in the bowl. The idol looks a little fatter as you leave, and your supper tastes wonderful.
      fail: You pass by, and the bowl stays empty. At supper the food crumbles to dust at a touch, and far behind you something burps.
      lost_day: You spend a day testing your stores bite by bite, to learn what the idol has left you.
    - title: Silver trails
      opening: Thin silver trails cross the ground around your evening camp, and more appear as the light fades.
      pass: "{guide} ties the food bags shut with extra care. In the morning they are covered with disappointed snails, all on the outside."
      alone: You tie the food bags shut with extra care. In the morning they are covered with disappointed snails, all on the outside.
      fail: By morning all the trails lead into one food bag. It is full of small white snails, and everything they have touched is slimy and bitter.
      lost_day: The slime only spreads when it is wiped, and getting the bags clean takes a day.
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
    - title: The sneezing miles
      opening: Every plant here has flowered at once, and a fine yellow dust is settling on your sleeves.
      pass: "{guide} has you breathe through damp cloth until the flowers are behind you. You come out yellow all over, without a single sneeze."
      alone: You breathe through a damp cloth until the flowers are behind you. You come out yellow all over, without a single sneeze.
      fail: The pollen gets into eyes, nose and chest. The sneezing goes on for hours, until ribs ache and every breath is a wheeze.
      lost_day: The pollen is in all the baggage, and you spend a day beating it out between sneezes.
    - title: The night chorus
      opening: As you look for a place to camp, one insect starts up a noise like a saw on a nail.
      pass: "{guide} knows that thousands more will join in, and moves you on another mile. You sleep in perfect quiet."
      alone: You know that thousands more will join in, and move on another mile. You sleep in perfect quiet.
      fail: Thousands more join in, and they keep it up until dawn. Sleep is impossible, and the morning's miles pass in an aching blur.
      lost_day: The insects start up again wherever you halt, and finding a place quiet enough for sleep takes a day.
    - title: Acres of cobweb
      opening: Gray spider silk lies over everything ahead, and the first strand you touch twangs instead of breaking.
      pass: "{guide} notices that the silk sticks only when it is clean. You throw dirt ahead of you, and pass over without a snag."
      alone: You notice that the silk sticks only when it is clean. You throw dirt ahead of you, and pass over without a snag.
      fail: The spiders are long gone, but their webs go on for miles. Every yard has to be torn clear, until hands are raw and shoulders burn.
      lost_day: You come out wrapped like a cocoon, and spend a day peeling the silk off everything.
    - title: Heavy iron
      opening: The ground here is streaked with black ore, and every iron thing you carry is tugging gently downward.
      pass: "{guide} holds out a buckle, and steers wherever it feels lightest. You pass between the worst patches of ore with hardly any trouble."
      alone: You hold out a buckle, and steer wherever it feels lightest. You pass between the worst patches of ore with hardly any trouble.
      fail: The pull grows until a buckle weighs as much as a brick. Hours under that weight are enough to strain the strongest back.
      lost_day: Crossing the last of the black ore takes a day, with every iron thing hauled over separately.
    - title: Drowsy blue flowers
      opening: Drifts of blue flowers lie ahead, and the bees on them all seem to be asleep.
      pass: "{guide} keeps you upwind of the flowers, and sings loudly and badly until they are past. You get by with one yawn."
      alone: You keep upwind of the flowers, so that their scent blows away from you. You get by with one yawn.
      fail: The scent makes limbs as heavy as wet sand. Staying awake is a fight for every yard, and it leaves a sick, dizzy weakness behind.
      lost_day: Sleep catches up with you just beyond the flowers, and it lasts for a whole day.
    - title: Tripwire creeper
      opening: A thin, tough creeper covers the ground ahead, growing in loops just the size of a foot.
      pass: "{guide} sees that the loops all lean one way, like fur, and takes you through in that direction. They flatten harmlessly as you pass."
      alone: You see that the loops all lean one way, like fur, and go through in that direction. They flatten harmlessly as you pass.
      fail: The loops catch every foot that comes near, and have to be pulled off by hand. Hours of stooping and tugging leave fingers blistered and knees shaking.
      lost_day: You spend another day bent double in the creeper, and gain hardly a mile.
  a_find:
    - title: The red thread
      opening: A red thread crosses the {way} at knee height, and runs out of sight in both directions.
      pass: "{guide} gets you past without touching it, and you go on. Behind you the thread twitches twice."
      alone: You cross the thread without touching it, and go on. Behind you the thread twitches twice.
      fail: The thread looks like a trail marker, and leads you far off your route. At last it runs down a stone stairway, where something tugs it twice.
      lost_day: You follow the red thread back for a day, and it has wandered a great deal.
      clue: A red thread, tugged from down a stairway
      points: A treasure hunter is lost in the maze below, and holds the other end.
      gain: A maze to delve, with the thread leading straight to a lost treasure hunter
    - title: The buried chimney
      opening: A wisp of smoke is rising some way off your route, and it smells of baking bread.
      pass: "Using the smoke as a landmark, {guide} holds your course. The smell follows you for a mile."
      alone: You use the smoke as a landmark, and hold your course. The smell follows you for a mile.
      fail: You stray toward the smoke, and find a chimney sticking out of the ground. Beside it a ladder goes down, and a voice below is counting loaves.
      lost_day: It takes a day to find your route again, and the smell of bread keeps turning you around.
      clue: A buried chimney, and a voice counting loaves
      points: A baker is feeding a hidden army that waits underground for its signal.
      gain: Fresh bread, and word of a hidden army, whose numbers the loaves give away
    - title: The door carrier
      comic: true
      opening: Off to one side you glimpse a green front door, standing upright and moving slowly along.
      pass: "{guide} makes out a pair of legs beneath it, and sees that they are not going your way. The door plods out of sight."
      alone: You make out a pair of legs beneath it, and see that they are not going your way. The door plods out of sight.
      fail: You drift off your route and meet the door. The woman carrying it says that her house walked off one night, and she caught only the door.
      lost_day: The door was heading nowhere near your route, and getting back takes a day.
      who: {name: "{woman}", seen: A woman carrying her front door, wants: News of a house that walks, offers: A bed in that house for life}
      gain: A bed for life in a walking house, if they send word of it
    - title: The measuring wheel
      opening: A little bell is ringing somewhere off to the side, once every hundred heartbeats or so.
      pass: "{guide} does not let the sound pull you off course. It crosses behind you and fades away."
      alone: You do not let the sound pull you off course. It crosses behind you and fades away.
      fail: You stray toward the sound, and meet a mapmaker pushing a measuring wheel. He says that this country is a mile wider than it was last year.
      lost_day: It takes a day to regain your route, which does seem farther off than it should be.
      who: {name: "{man}", seen: A mapmaker with a measuring wheel, wants: A witness to the extra mile, offers: His map with the new ground marked}
      gain: The only map that shows the new mile, for vouching that it exists
    - title: A trail of coins
      comic: true
      opening: An old copper coin lies on the ground, and another is shining a few yards off your route.
      pass: "{guide} remarks that nobody drops money so neatly, and keeps you on course. The coins wind away out of sight."
      alone: The coins are spaced too neatly to have been dropped, and you keep on course. They wind away out of sight.
      fail: One coin leads to the next, until your route is far behind. The trail ends at an open trapdoor, with a gold coin on the top step.
      lost_day: The coins have all vanished behind you, and finding your route without them takes a day.
      clue: Coins leading to an open trapdoor
      points: A lonely young dragon is spending its hoard to get visitors.
      gain: A lair to visit, where a young dragon pays in gold for company
    - title: The stone picnic
      opening: Off to one side, several gray figures are sitting in a circle, keeping very still.
      pass: "{guide} sees a bird perch on one of their heads, and decides that they are statues. You keep to your route."
      alone: A bird perches on one of their heads, so they must be statues. You keep to your route.
      fail: You stray closer, and find five stone travelers around a real kettle. All five are looking over their shoulders at the same hole in the ground.
      lost_day: You spend a day finding your route again, and pass two stone rabbits on the way.
      clue: Five stone travelers, all looking at one hole
      points: A basilisk dens there. One of its tears would wake all five.
      gain: A basilisk's den to delve; one of its tears wakes five grateful travelers
    - title: The giant's glove
      opening: Something like a huge leather tent lies off to one side, with five long flaps spread on the ground.
      pass: "{guide} sees no smoke and no path to it, and holds your course. From farther on, it looks oddly like a hand."
      alone: You see no smoke and no path to it, and hold your course. From farther on, it looks oddly like a hand.
      fail: You drift off course, and the tent proves to be a glove as big as a cottage. Inside the cuff is a brass key, six feet long.
      lost_day: Getting back to your route takes a day, in and out of some very large footprints.
      clue: A giant's glove, holding a huge brass key
      points: The key opens a giant's pantry, where three merchants are being kept for winter.
      gain: The key to a giant's pantry, and three merchants to rescue before winter
    - title: Geese on the march
      comic: true
      opening: A great honking comes from somewhere off your route, and white feathers are blowing across the {way}.
      pass: "{guide} knows the sound of geese on the move, and keeps you well out of their path. The honking fades behind you."
      alone: You know the sound of geese on the move, and keep well out of their path. The honking fades behind you.
      fail: You stray into forty geese, marching in perfect ranks. The woman driving them says that they were soldiers until last week, and she is their cook.
      lost_day: The geese sweep you along with them for miles, and getting back to your route takes a day.
      who: {name: "{woman}", seen: An army cook driving forty geese, wants: To find the witch who did it, offers: Forty grateful soldiers once they are cured}
      gain: Forty soldiers in their debt, if they track down the witch
    - title: The tattered banner
      comic: true
      opening: A faded, tattered banner is flying from a pole, some way off your route.
      pass: "{guide} has no wish to learn whose banner it is, and takes you quietly past. Far off, a hopeful voice calls out once."
      alone: You keep to your route, and go quietly past the banner. Far off, a hopeful voice calls out once.
      fail: You stray toward the banner, and an old knight jumps up. He has waited eleven years for a duel, and asks hopefully if you are his opponent.
      lost_day: The banner stands in the middle of nowhere, and it takes a day to get back to your route.
      who: {name: "{man}", seen: An old knight awaiting a duel, wants: Word of the rival who never came, offers: News of everyone who has passed here}
      gain: Eleven years of news about who passed here, for word of his rival
    - title: A yell overhead
      comic: true
      opening: Something whooshes overhead with a long yell, and lands with a thump far off to one side.
      pass: "{guide} keeps you on your heading, and lets the thing go about its business. Soon there is another yell, rising and fading away."
      alone: You keep to your heading, and let the thing go about its business. Soon there is another yell, rising and fading away.
      fail: You stray toward the thump, and find a young woman balancing on one leg. Her other foot is stuck in a boot that goes seven leagues a step.
      lost_day: That thump drew you a long way off your route, and getting back takes a day.
      who: {name: "{woman}", seen: A young woman on one leg, wants: Help pulling off a magic boot, offers: News from six countries she crossed today}
      gain: This morning's news from six countries, for one good pull on a boot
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
