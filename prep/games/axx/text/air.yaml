situations:
  lost:
    - title: The white floor
      opening: A floor of cloud slides in beneath the airship, and hides the world from one horizon to the other.
      pass: "Through every small hole in the cloud, {guide} measures your drift. When the floor breaks up, you are right on your line."
      alone: You watch through every small hole in the cloud, and measure your drift. When the floor breaks up, you are right on your line.
      fail: The cloud has been moving, and the airship with it. When it breaks up hours later, nothing below you matches the chart.
      lost_day: You fly long zigzags under the cloud, while every spare eye hunts for something that is on the chart.
      more_days: The cloud keeps closing beneath you, and each glimpse of the world starts a new argument.
    - title: Three suns
      opening: Three suns are shining side by side in the high haze, and at a glance they all look alike.
      pass: "Two of the suns have red edges, so {guide} steers by the third. The false ones fade by noon."
      alone: You see that two of the suns have red edges, and steer by the third. The false ones fade by noon.
      fail: Cloud covers two of them, and the helmsman steers for hours by the third. Then it fades away, and the real sun comes out somewhere else.
      lost_day: You spend a day flying back from wherever the false sun led you.
      more_days: There is only one sun today, but the mate still cannot work out where you are.
    - title: Following the geese
      opening: A long line of geese draws level with the airship, and seems to be going exactly your way.
      pass: "{guide} checks the geese against the compass, and catches them bending north. You part company with a good deal of honking."
      alone: You check the geese against the compass, and catch them bending north. You part company with a good deal of honking.
      fail: The helmsman falls in behind them and stops watching the compass. At dusk the geese go down to their own business, far from your route.
      lost_day: You fly back all day along the way that the geese led you, meeting more geese.
      more_days: The mate is still guessing where the geese began to turn, and each guess takes hours to try.
    - title: The flapping chart
      opening: The chart is spread on deck under four mugs, and one corner keeps lifting in the wind.
      pass: "Just as the mugs go over, {guide} slaps a hand down. The chart has a new brown stain, but your course is still on it."
      alone: You slap a hand down just as the mugs go over. The chart has a new brown stain, but your course is still on it.
      fail: The cook collects the mugs, and the chart sails over the rail. The mate steers from memory for hours before admitting that nothing looks right.
      lost_day: The crew draw a new chart from memory, and you spend a day finding out where it is wrong.
      more_days: An older chart turns up in a locker, and you wander about looking for anything that it shows.
    - title: The lashed wheel
      opening: The night is so smooth that the helmsman has tied the wheel and pulled up a stool.
      pass: "{guide} notices the stars sliding slowly across the bow, and wakes the helmsman. The airship has barely begun to turn."
      alone: You notice the stars sliding slowly across the bow, and wake the helmsman. The airship has barely begun to turn.
      fail: The helmsman wakes with the sunrise on the wrong cheek. The knot has slipped, and the airship has been flying in a great curve all night.
      lost_day: You spend the day trying to unwind the night's curve. The stool has gone over the side.
      more_days: Nobody knows at what hour the knot slipped, so you search one stretch of sky after another.
  weather_turns:
    - title: The anvil cloud
      opening: A small, puffy cloud ahead has doubled its height since breakfast, and its top is starting to flatten.
      pass: "{guide} gives the cloud five miles of room. From there you watch it grow into a thunderhead, lit from inside like a lamp."
      alone: You give the cloud five miles of room. From there you watch it grow into a thunderhead, lit from inside like a lamp.
      fail: The cloud grows faster than you can fly past it. A cold draft takes hold of the airship and draws her into the thunder.
      lost_day: The storm breeds others all around it, and you spend a day picking your way between them.
      more_days: New thunderheads keep sprouting along your course, and the airship must back away from each.
    - title: The humming wires
      opening: The wires that hold the deck to the gasbag have begun to hum, and the note is rising.
      pass: "On a word from {guide}, the airship sinks until the humming stops. High overhead, a gale tears the clouds to ribbons."
      alone: You take the airship lower until the humming stops. High overhead, a gale tears the clouds to ribbons.
      fail: The hum climbs to a scream. A gale hits the airship broadside, and the deck swings out beneath her like a bell.
      lost_day: The airship hangs nose to the wind for a day, while the crew tighten every stretched wire.
      more_days: The wires are still singing, and the engine can barely hold you in one place.
    - title: Hail from below
      opening: A single hailstone comes up over the rail from below, and rolls across the deck.
      pass: "After one look at the green cloud below, {guide} calls for full speed. The hailstorm bursts up through the air behind you."
      alone: You look down, see the green cloud boiling up, and call for full speed. The hailstorm bursts up through the air behind you.
      fail: A storm is boiling up directly beneath you. It swallows the keel and then the deck, and hail flies in every direction at once.
      lost_day: The airship idles for a day while the crew shovel ice and search the gasbag for holes.
      more_days: More hail clouds are rising ahead, and the airship waits for a gap between them.
    - title: The rolling cloud
      opening: A long gray cloud lies across the sky behind you, turning over and over like a rolling pin.
      pass: "{guide} takes the airship up in good time. The cloud rolls by underneath with a storm at its back, and only rocks the lanterns."
      alone: You take the airship up in good time. The cloud rolls by underneath with a storm at its back, and only rocks the lanterns.
      fail: It is the front edge of a storm, and it is faster than the engine. The stern lifts, the light goes, and the rain arrives sideways.
      lost_day: Behind the rolling cloud comes a day of rain, which soaks the airship until she can hardly fly.
      more_days: The rain goes on, and the sodden airship plods through it at the pace of a cow.
    - title: Two storms meeting
      opening: There is a storm far to the left and another far to the right, with clear sky between.
      pass: The gap is closing, so {guide} calls for all the speed the engine has. The two storms crash together just behind the rudder.
      alone: You see the gap closing, and call for all the speed the engine has. The two storms crash together just behind the rudder.
      fail: The clear lane narrows as you fly down it. Lightning jumps across from one wall to the other, and both storms close on the airship.
      lost_day: The two storms wrestle over the same stretch of sky all day, and the airship gains nothing.
      more_days: The storms have joined into one, and it has settled across your course like a dog in a doorway.
  breakdown:
    - title: A smell of frying
      opening: A smell of frying drifts along the deck, though the cook has not lit the stove.
      pass: "The smell leads to a dry bearing in the engine, and {guide} empties the oil can over it. It hisses and runs cool."
      alone: You follow the smell to a dry bearing in the engine, and empty the oil can over it. It hisses and runs cool.
      fail: A bearing in the engine has run dry and is glowing red. It seizes with a shriek, and suddenly you can hear the wind.
      lost_day: The airship drifts while the engineer files the burnt bearing, tries it, and files it again.
      more_days: The bearing still runs hot, and the engine must rest for longer than it works.
    - title: The slapping belt
      opening: The engine's great leather belt has begun to make a slapping sound, once on every turn.
      pass: "{guide} spots a loose lace flicking past on the belt. The engineer has it tied off before the airship has even slowed."
      alone: You spot a loose lace flicking past on the belt. The engineer has it tied off before the airship has even slowed.
      fail: The belt snaps, lashes across the deck and goes over the side. The engine races wildly, and the propeller winds down to a stop.
      lost_day: The crew spend a day stitching their own belts together, and holding up their trousers.
      more_days: The homemade belt stretches as soon as it is tried, and has to be sewn all over again.
    - title: Swifts in the engine
      opening: Two swifts keep darting in behind the engine with their beaks full of fluff.
      pass: "Reaching in after them, {guide} lifts half a nest out of the engine's air pipe. The swifts start again in the captain's spare hat."
      alone: You follow them, and lift half a nest out of the engine's air pipe. The swifts start again in the captain's spare hat.
      fail: They have been building in the air pipe. The engine swallows the empty nest, coughs out a cloud of burnt fluff, and dies.
      lost_day: The engine lies in pieces all day while fluff is picked out of it. The swifts scold from the rail.
      more_days: There is more of the nest deeper in the engine, baked as hard as brick.
    - title: The shivering tea
      opening: Rings are shivering in every cup aboard, and the spoons have begun to creep along the table.
      pass: "{guide} traces the shaking to a rag wrapped around one propeller blade, and hooks it off with a pole. The cups go still."
      alone: You trace the shaking to a rag wrapped around one propeller blade, and hook it off with a pole. The cups go still.
      fail: The shaking grows until a propeller blade flies off, whirring into the distance. The engine half tears itself from the deck before it can be stopped.
      lost_day: The airship drifts for a day while the engineer tries to carve a propeller blade out of the cabin door.
      more_days: The propeller still does not balance, and shavings trail away behind the drifting airship.
    - title: The spare bolt
      opening: A small brass bolt is lying on the deck beside the engine, and nobody knows where it belongs.
      pass: "Going over the engine inch by inch, {guide} finds one empty hole. The wheel beside it had just begun to wobble."
      alone: You go over the engine inch by inch, and find one empty hole. The wheel beside it had just begun to wobble.
      fail: An hour later, everyone finds out. A gear wheel leaps from the engine and bowls down the deck, and all the other wheels stop.
      lost_day: The engine is put together three times that day, and each time a different piece is left over.
      more_days: The engine is laid out on a blanket again, and nobody is allowed to sneeze.
  not_alone:
    - title: The second shadow
      opening: The airship's shadow is sliding over the clouds below, and another patch of shadow is following it.
      pass: "{guide} takes the airship down into the cloud, and turns there. When you come out, your shadow is alone."
      alone: You take the airship down into the cloud, and turn there. When you come out, your shadow is alone.
      fail: The second shadow catches up and joins your own. Whatever casts it is right above the gasbag, and coming down around the side.
      lost_day: By the time your shadow is alone again, you are a day's flight off your line.
    - title: The twitching rope
      opening: The long mooring rope has come uncoiled, and is trailing down into the mist beneath you.
      pass: "At a shout from {guide}, the crew wind it in. The last yard comes up frayed, as if it had been snatched at and missed."
      alone: You have it wound in at once. The last yard comes up frayed, as if it had been snatched at and missed.
      fail: The rope pulls tight, and the deck dips. Something has hold of the far end, and tug by tug it is drawing nearer through the mist.
      lost_day: Afterward the captain stops the engine for a day, and has the airship searched from top to keel.
    - title: Dents in the gasbag
      opening: The airship is flying a little lower than she should, as though she had taken on weight.
      pass: "{guide} has the helm thrown hard over and back. There is a long slither overhead, and the airship bobs up like a cork."
      alone: You have the helm thrown hard over and back. There is a long slither overhead, and the airship bobs up like a cork.
      fail: Dents appear in the gasbag overhead, one after another. They move down its curve, and stop at the top of the ladder.
      lost_day: Afterward the crew spend a day on top of the gasbag, patching every scuff.
    - title: A furrowed cloud
      opening: A fresh furrow runs across the top of the clouds, as if something had just plowed through them.
      pass: "One end of the furrow is still curling, so {guide} steers the other way. You have the sky to yourself."
      alone: You see which end of the furrow is still curling, and steer the other way. You have the sky to yourself.
      fail: The furrow bends, and you see that it makes a ring around the airship. Close beside the rail, the cloud begins to bulge.
      lost_day: By the time it is over you are deep in cloud, and groping back to your course takes a day.
    - title: The late echo
      opening: The airship's bell is struck in thick cloud, and a moment later an answering cry comes back.
      pass: "{guide} grabs the clapper and has the engine hushed. You glide on in silence, and the cries go searching off another way."
      alone: You grab the clapper and have the engine hushed. You glide on in silence, and the cries go searching off another way.
      fail: The ship's boy rings again, to be sure. This time the answer comes from just off the bow, where the cloud is starting to thin.
      lost_day: For a day afterward, the airship creeps along with her engine low and her bell wrapped in blankets.
  the_ground_turns:
    - title: Falling ash
      opening: Fine gray grit is settling on the rail, and the air smells of a burning mountain somewhere far off.
      pass: "Beneath the drifting ash, {guide} finds a layer of clean air. You fly for hours under a brown ceiling, and come out only dusty."
      alone: You find a layer of clean air beneath the ash. You fly for hours under a brown ceiling, and come out only dusty.
      fail: A curtain of ash hangs right across your course, with red lightning in its folds. It runs for many miles, and is thin in only one place.
      lost_day: The airship crawls through the day under a load of ash, with every hand sweeping.
      more_days: The ash has spread on the wind, and the engine must be stopped and cleaned every few miles.
    - title: A waterfall of air
      opening: The clouds ahead are sliding toward one long edge and pouring over it, like water over a dam.
      pass: "{guide} finds where the falling air bounces up again, and rides it. The airship is tossed neatly over the whole thing."
      alone: You find where the falling air bounces up again, and ride it. The airship is tossed neatly over the whole thing.
      fail: A wall of falling air stands across your course, miles from end to end. A bird flies into it and is slapped down out of sight.
      lost_day: All the air near that great downdraft is sinking, and you spend a day winning back your height.
      more_days: The airship keeps meeting smaller downdrafts, and each drop costs an hour of climbing.
    - title: The floating reef
      opening: A pebble drifts past at the height of the rail, turning slowly, with moss on it.
      pass: "Bigger stones follow small ones, so {guide} orders a climb. A whole reef of floating boulders passes under the keel."
      alone: You know that bigger stones follow small ones, and climb. A whole reef of floating boulders passes under the keel.
      fail: After the pebbles come boulders, thousands of them, hanging in the air and knocking together. One crooked lane leads through the swarm.
      lost_day: The crew spend a day along the rails, pushing stray rocks away with padded poles.
      more_days: The floating rocks trail on for miles, and the airship noses past the stragglers at a walk.
    - title: A river of birds
      opening: A dark ribbon is winding across the sky ahead, and it makes a sound like a distant crowd.
      pass: "The ribbon is made of birds, and {guide} waits for it to ripple upward. You slip underneath through a light snow of feathers."
      alone: You see that the ribbon is birds, and wait for it to ripple upward. You slip underneath through a light snow of feathers.
      fail: It is a river of migrating birds, a mile deep and with no end in sight. They have long, sharp beaks, and the gasbag is only cloth.
      lost_day: Tired birds settle on the airship by the hundred, and she wallows under them for a day.
      more_days: More flocks keep crossing your course, and the airship has to give way to each.
    - title: The freezing mist
      opening: A shining mist lies ahead, and the first wisps of it leave white fur on the ropes.
      pass: "{guide} tries the air at one height after another, and finds a warm layer. You drip your way through without gathering any ice."
      alone: You try the air at one height after another, and find a warm layer. You drip your way through without gathering any ice.
      fail: The mist stands higher than you can climb, and it turns to ice on whatever it touches. The bow is already glazed, and starting to droop.
      lost_day: The airship sags along for a day, while the crew beat the ice off her with brooms.
      more_days: The cold from that mist has frozen the steering cables, and they are thawed a yard at a time.
  spoiled_stores:
    - title: The hanging larder
      opening: The net of stores that hangs under the deck is creaking more than it did yesterday.
      pass: "Looking over the side, {guide} sees the rope worn to two strands. The net is hauled aboard with everything in it."
      alone: You look over the side and see the rope worn to two strands. The net is hauled aboard with everything in it.
      fail: One corner of the net lets go. You reach the rail in time to watch a ham dwindle to a dot, with loaves following it down.
      lost_day: The airship circles low for a day, in search of anything that survived the fall.
    - title: Rising corks
      opening: The airship is climbing into thin air, and the corks in the food jars have begun to creep upward.
      pass: "{guide} eases each cork until it sighs, then ties it down with string. Not so much as a pickle is lost."
      alone: You ease each cork until it sighs, then tie it down with string. Not so much as a pickle is lost.
      fail: The corks go off one after another, and the jars leap from their shelf. Stew, pickles and broken glass slide together across the floor.
      lost_day: The airship drifts for a day while the rest of the food is picked over for splinters of glass.
    - title: Feathered stowaways
      opening: A crow walks out of the hold with oatmeal on its beak, and tries to look like crew.
      pass: "{guide} finds the loose board it came in by, and nails that shut. Outside, a whole line of crows is waiting to get in."
      alone: You find the loose board it came in by, and nail that shut. Outside, a whole line of crows is waiting to get in.
      fail: The cook lifts the hatch, and forty more crows fly out in his face. They have fouled whatever they did not eat.
      lost_day: The airship hangs idle while the hold is scrubbed, and the crows are chased from one perch to another.
    - title: Black drips
      opening: A thread of engine oil is creeping along a crack in the deck, toward the food locker.
      pass: "{guide} dams the oil with a rag, and follows it back to a loose tap. One turn stops the leak."
      alone: You dam it with a rag, and follow it back to a loose tap. One turn stops the leak.
      fail: By supper the oil has been dripping into the locker for hours. The bread shines black, and tastes like a hot hinge.
      lost_day: The engine is stopped for a day while the oil leak is hunted down and the locker is scoured.
    - title: The wrong sacks
      opening: The new deckhand has stacked the food sacks beside the ballast sacks, and they look very much alike.
      pass: "{guide} chalks a loaf on each food sack. When the captain calls for ballast to be dropped, only sand goes over."
      alone: You chalk a loaf on each food sack. When the captain calls for ballast to be dropped, only sand goes over.
      fail: The captain calls for ballast to be dropped, and the deckhand is wonderfully quick. A long plume of flour and dried peas spreads out astern.
      lost_day: The captain halts the airship for a day, and has every sack aboard opened, labeled and stowed again.
  hard_going:
    - title: Thin blue air
      opening: Warm air is lifting the airship higher and higher, and the sky overhead is turning dark blue.
      pass: "{guide} notices the helmsman giggling, and pulls the valve cord. The airship sinks back into air that is fit to breathe."
      alone: You notice the helmsman giggling, and pull the valve cord. The airship sinks back into air that is fit to breathe.
      fail: The valve freezes shut, and you hang for hours where there is hardly any air. It turns lips blue, and leaves a headache like a driven nail.
      lost_day: The airship sinks back by inches all day, with her crew lying about the deck and gasping.
    - title: The following smoke
      opening: The wind has moved behind you, and the engine's fumes are starting to drift forward along the deck.
      pass: "The cook gives up his stovepipe, and {guide} rigs a chimney. The fumes go over the side, and you eat a cold lunch in clean air."
      alone: You rig a chimney out of the cook's stovepipe. The fumes go over the side, and you eat a cold lunch in clean air.
      fail: The airship travels for hours inside her own yellow fumes. They sting the eyes, sour the stomach, and leave a cough that will not settle.
      lost_day: The engine is stopped for a day, and every hatch is opened to air the ship.
    - title: Cobbled sky
      opening: The sky ahead is covered in small, lumpy clouds, laid as close as cobblestones.
      pass: "{guide} takes the airship up above the lumps, where the air is smooth. A full cup stands on the rail all afternoon."
      alone: You take the airship up above the lumps, where the air is smooth. A full cup stands on the rail all afternoon.
      fail: The deck drops and jolts under every cloud, for hours on end. The pounding bruises hips and elbows, and no meal stays down.
      lost_day: The captain slows to a crawl to soften the bumps, and a day goes by that way.
    - title: The hand pump
      opening: The gasbag has gone slack at the nose, and is starting to wrinkle like an old apple.
      pass: "A thin whistle leads {guide} to a valve held open by a twist of cord. Once it is shut, the wrinkles smooth out."
      alone: You hear a thin whistle, and find a valve held open by a twist of cord. Once it is shut, the wrinkles smooth out.
      fail: The nose folds in, and only the hand pump will fill it out. The pumping goes on all night, until palms blister and shoulders lock.
      lost_day: The airship dares not push her soft nose into the wind, and drifts for a day while the pump thumps.
    - title: Flying spiders
      opening: Threads of silk are drifting past on the wind, each with a tiny spider riding at the end.
      pass: "{guide} sees the air glitter where they are thickest, and dips beneath it. You pass under a silver roof a mile wide."
      alone: You see the air glitter where they are thickest, and dip beneath it. You pass under a silver roof a mile wide.
      fail: The airship flies into millions of them. They get into collars and blankets, and their bites bring on an aching, sleepless fever.
      lost_day: It takes a day to unwind the silk from the propeller and sweep the spiders overboard.
  a_find:
    - title: The flying cellar
      opening: A lump of earth as big as a barn is hanging in the sky ahead, trailing roots.
      pass: "{guide} sees how the wind curls in behind it, and steers wide. It drifts away, dropping a little soil."
      alone: You see how the wind curls in behind it, and steer wide. It drifts away, dropping a little soil.
      fail: An eddy pulls the airship in among the roots. Set in the earth beside you is a cellar door, with lamplight under it.
      lost_day: The roots are tangled all through the airship's ropes, and cutting free takes a day.
      clue: A lamplit cellar door in floating earth
      points: A wizard's cellar, torn loose long ago, where the apprentice still waits for orders.
    - title: Stairs to nowhere
      opening: Something thin and straight slants up through the clouds ahead, like a pencil line on the sky.
      pass: "{guide} takes no chances with it, and stays a mile off. It looks very like a staircase, and then the clouds close."
      alone: You take no chances with it, and stay a mile off. It looks very like a staircase, and then the clouds close.
      fail: The airship blunders against a stone staircase that stands on nothing. At the top is a blue door, with a pair of boots left outside.
      lost_day: The airship is snagged on the stone banister, and the crew need a day to work her loose.
      clue: Boots outside a door atop a floating stair
      points: The house of the west wind, who is away and has left a prisoner.
    - title: The frosted airship
      opening: High above you hangs another airship, white all over and perfectly still.
      pass: "The air is rising toward her, so {guide} steers out of it. She dwindles behind you, glittering."
      alone: You feel the air rising toward her, and steer out of it. She dwindles behind you, glittering.
      fail: Rising air carries you up alongside. She is silent and white with years of frost, except for one cabin window, which is warm and dripping.
      lost_day: Your ropes freeze to the old airship's rail, and it takes a day to chip loose and come down.
      clue: One warm window on a frozen airship
      points: Her cargo was a phoenix egg, and it is nearly ready to hatch.
    - title: The kite rider
      opening: A huge yellow kite is tumbling along on the wind, trailing a great length of cut string.
      pass: "{guide} dips the airship under the string. The kite steadies, and glides away as though it knew where it was going."
      alone: You dip the airship under the string. The kite steadies, and glides away as though it knew where it was going.
      fail: The string winds into the propeller and reels the kite in. An army lookout is strapped to it, and he asks politely what country this is.
      lost_day: The airship drifts for a day while a mile of kite string is picked out of the propeller.
      who: {name: "{man}", seen: An army lookout strapped to a kite, wants: To learn who cut his string, offers: What he saw that he should not have}
      guest: The string winds into the propeller and reels the kite in. Hanging on to it with both hands is {guest}.
    - title: The sky fisher
      opening: A patched balloon is drifting ahead, with dozens of fine lines hanging from its basket.
      pass: "Hooks glint on the lines, and {guide} takes you well above them. A hand comes out of the basket and waves."
      alone: You see hooks glinting on the lines, and pass well above. A hand comes out of the basket and waves.
      fail: The airship runs into the lines and drags the balloon alongside. An old woman looks out, and says that she was only fishing for birds.
      lost_day: Three hundred small hooks have to be eased out of the gasbag, and that takes a day.
      who: {name: "{woman}", seen: An old woman fishing for birds, wants: A tow into a better wind, offers: A letter that she took from a pigeon}
      guest: The airship runs into the lines and drags the balloon alongside. {guest} looks at you over the edge of the basket.
encounters:
  - name: Sky pirates on gliders
    text: Five canvas gliders drop out of a cloud, one behind another. Each rider has a hooked pole and an empty sack.
    wants: The airship, with no holes in her
  - name: A nesting roc
    text: A bird with wings longer than the airship slides alongside. It has a whole tree in its claws, and eyes your ropes.
    wants: Something soft to line its nest
  - name: A flock of harpies
    text: Seven harpies settle in the ropes, with their filthy wings spread. They are loudly discussing which of the crew looks fattest.
    wants: Dinner, and compliments
  - name: A griffin rider on patrol
    text: A knight on a gray griffin swings across your bow, and points her lance firmly downward.
    wants: To search the hold for stolen eggs
  - name: A young wyvern
    text: A wyvern circles the airship with its throat puffed out, hissing at the gasbag and lashing its barbed tail.
    wants: This fat rival out of its sky
  - name: A playful air spirit
    text: A small whirlwind steps over the rail, wearing the cook's hat. It begins to untie the nearest knot.
    wants: A game that it can win
  - name: A drifting sky jellyfish
    text: A clear, pulsing bell as big as a house sinks toward you. Dead birds hang in its long threads.
    wants: The warmth of the engine
  - name: A fallen sailor's ghost
    text: A pale sailor falls past the rail without a sound. A minute later he falls past again, holding out his hand.
    wants: To be caught
safe:
  - This is the mail run, where every wind is charted and blows as the chart says.
  - The air is so smooth that the crew paint the rail, and the wet paint is the day's only danger.
  - New pilots learn their trade on this stretch, where there is nothing to hit. The lookout has brought some knitting.
  - The engine thumps along from dawn to dusk, and the world unrolls below you just as the chart has it.
storms:
  - title: Inside the thunderhead
    opening: Thunderclouds stand across the whole sky like a mountain range, and the crew are tying themselves to the rail.
    pass: "{guide} finds a canyon between the clouds, and follows it by the lightning. You come out on course, with every hair standing up."
    alone: You find a canyon between the clouds, and follow it by the lightning. You come out on course, with every hair standing up.
    fail: Lightning strikes the rudder and spins the airship around. She falls through the dark nose first, with her deck as steep as a roof.
    lost_day: You spend a day climbing back to your height and heading, with a scorched smell following you.
  - title: The howling gale
    opening: Torn clouds begin to race past, and soon the wind is so loud that you cannot hear the engine.
    pass: "Counting between the gusts, {guide} gains ground in every lull. The airship bends and creaks, but holds her heading."
    alone: You learn the rhythm of the gusts, and gain ground in every lull. The airship bends and creaks, but holds her heading.
    fail: A gust gets under the bow and bowls the airship away downwind. She drops, rolling, until the rail is beneath your feet.
    lost_day: The airship plods back all day over the miles that the gale took in an hour.
  - title: Snow on the gasbag
    opening: The sky ahead turns a dirty yellow, and the first flakes of a blizzard whirl across the deck.
    pass: "{guide} has the airship rocked from side to side, so that the snow slides off. She comes through the blizzard light and on course."
    alone: You have the airship rocked from side to side, so that the snow slides off. She comes through the blizzard light and on course.
    fail: Snow piles on the gasbag and presses the airship down, blind and off her heading. Then it all slides to one side, and the deck tips over.
    lost_day: The crew shovel snow all day, and the airship rises a little toward her course with every shovelful.
  - title: The great funnel
    opening: The clouds ahead turn green and begin to circle, and a roaring funnel lowers itself out of them.
    pass: "{guide} holds the airship at the very rim of the whirling wind. It slings you past the funnel and out along your course."
    alone: You hold the airship at the very rim of the whirling wind. It slings you past the funnel and out along your course.
    fail: The funnel catches the airship by the tail, and whirls her around and down. The deck swings outward, and everything loose flies off it.
    lost_day: The funnel leaves you low and far astray, with every rope twisted. Putting that right takes a day.
  - title: The cloudburst
    opening: A blue-black cloud spreads overhead, sagging in the middle, and the first drops hit the gasbag like drumbeats.
    pass: "{guide} has the drains knocked open and keeps the bow high. The storm pours off the stern in a waterfall, and you fly on."
    alone: You knock the drains open and keep the bow high. The storm pours off the stern in a waterfall, and you fly on.
    fail: The rain falls in one solid sheet, and beats the airship low and off her heading. The stern drops, and a flood races down the deck.
    lost_day: The airship is too sodden to climb, and drips for a day before she can regain her course.
gave_up:
  - You give up the airship, and her trouble goes with her. The crew set you down on the nearest firm ground, and from here you walk.
  - The airship sinks toward land, and you go down the ladder with your baggage. She drifts off with her trouble, leaving you to walk.
