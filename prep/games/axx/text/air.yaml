situations:
  lost:
    - title: The white floor
      opening: A floor of cloud slides in beneath the airship, and hides the world from one horizon to the other.
      pass: "Through every small hole in the cloud, {guide} measures your drift. When the floor breaks up, you are right on course."
      alone: You watch through every small hole in the cloud, and measure your drift. When the floor breaks up, you are right on course.
      fail: The cloud has been moving, and the airship with it. When it breaks up hours later, nothing below you matches the chart.
      lost_day: You fly long zigzags under the cloud, while every spare eye hunts for something that is on the chart.
      more_days: The cloud keeps closing beneath you, and each glimpse of the world starts a new argument.
    - title: Three suns
      opening: Three suns are shining side by side in the high haze, and at a glance they all look alike.
      pass: "Two of the suns have red edges, so {guide} steers by the third. The false ones fade by noon."
      alone: You see that two of the suns have red edges, and steer by the third. The false ones fade by noon.
      fail: Clouds cover two of them, and the helmsman steers for hours by the third. Then that one fades, and the real sun comes out somewhere else.
      lost_day: You spend a day flying back from wherever the false sun led you.
      more_days: There is only one sun today, but the mate still cannot work out where you are.
    - title: Following the geese
      opening: A long line of geese draws level with the airship, and seems to be going exactly your way.
      pass: "{guide} checks the geese against the compass, and catches them veering north. You part company with a good deal of honking."
      alone: You check the geese against the compass, and catch them veering north. You part company with a good deal of honking.
      fail: The helmsman falls in behind them and stops watching the compass. At dusk the geese settle down for the night, far from your route.
      lost_day: You fly back all day along the way that the geese led you, meeting more geese.
      more_days: The mate is still guessing where the geese began to turn, and each guess takes hours to try.
    - title: The flapping chart
      opening: The chart is spread on deck under four mugs, and one corner keeps lifting in the wind.
      pass: "Just as the mugs tip over, {guide} slaps a hand down. The chart has a new brown stain, but your course is still on it."
      alone: You slap a hand down just as the mugs tip over. The chart has a new brown stain, but your course is still on it.
      fail: The cook collects the mugs, and the chart sails over the rail. The mate steers from memory for hours before admitting that nothing looks right.
      lost_day: The crew draw a new chart from memory, and you spend a day finding out where it is wrong.
      more_days: An older chart turns up in a locker, and you wander about looking for anything that it shows.
    - title: The lashed wheel
      opening: The night air is so calm that the helmsman has tied the wheel and pulled up a stool.
      pass: "{guide} notices the stars sliding slowly across the bow, and wakes the helmsman. The airship has barely begun to turn."
      alone: You notice the stars sliding slowly across the bow, and wake the helmsman. The airship has barely begun to turn.
      fail: The helmsman wakes to see the sun rising in the wrong place. The knot has slipped, and the airship has been slowly turning all night.
      lost_day: You spend the day trying to undo that long, slow turn. The stool has been thrown overboard.
      more_days: Nobody knows at what hour the knot slipped, so you search one stretch of sky after another.
  weather_turns:
    - title: The anvil cloud
      opening: A small, puffy cloud ahead has doubled its height since breakfast, and its top is starting to flatten.
      pass: "{guide} gives the cloud five miles of room. From there you watch it grow into a thunderhead, lit from inside like a lamp."
      alone: You give the cloud five miles of room. From there you watch it grow into a thunderhead, lit from inside like a lamp.
      fail: The cloud grows faster than you can fly past it. A cold draft takes hold of the airship and pulls it into the storm.
      lost_day: The storm breeds others all around it, and you spend a day picking your way between them.
      more_days: New thunderheads keep sprouting along your course, and the airship must back away from each.
    - title: The humming wires
      opening: The wires that hold the deck to the gasbag have begun to hum, and the note is rising.
      pass: "{guide} takes the airship lower until the humming stops. High overhead, a gale tears the clouds to ribbons."
      alone: You take the airship lower until the humming stops. High overhead, a gale tears the clouds to ribbons.
      fail: The hum climbs to a scream. A gale hits the airship broadside, and the deck swings like a bell.
      lost_day: The airship hangs nose to the wind for a day, while the crew tighten every stretched wire.
      more_days: The wires are still singing, and the engine can barely hold you in one place.
    - title: Hail from below
      opening: A single hailstone comes up over the rail from below, and rolls across the deck.
      pass: "After one look at a green cloud below, {guide} calls for full speed. A hailstorm bursts up through the air behind you."
      alone: You look down, see a green cloud boiling up, and call for full speed. A hailstorm bursts up through the air behind you.
      fail: A storm is boiling up directly beneath you. It swallows the keel and then the deck, and hail flies in every direction at once.
      lost_day: The airship idles for a day while the crew shovel ice and search the gasbag for holes.
      more_days: More hail clouds are rising ahead, and the airship waits for a gap between them.
    - title: The rolling cloud
      opening: A long gray cloud lies across the sky behind you, turning over and over like a rolling pin.
      pass: "{guide} takes the airship up just in time. The cloud rolls by underneath with a storm at its back, and only rocks the lanterns."
      alone: You take the airship up just in time. The cloud rolls by underneath with a storm at its back, and only rocks the lanterns.
      fail: It is the front edge of a storm, and it is faster than the engine. The stern lifts, the sky darkens, and the rain arrives sideways.
      lost_day: Behind the rolling cloud comes a day of rain, which soaks the airship until it can hardly fly.
      more_days: The rain goes on, and the sodden airship plods through it at the pace of a cow.
    - title: Two storms meeting
      opening: There is a storm far to the left and another far to the right, with clear sky between.
      pass: The gap is closing, so {guide} calls for all the speed the engine has. The two storms crash together just behind the rudder.
      alone: You see the gap closing, and call for all the speed the engine has. The two storms crash together just behind the rudder.
      fail: The clear lane narrows as you fly down it. Lightning jumps across from one storm to the other, and both close in on the airship.
      lost_day: The two storms wrestle over the same stretch of sky all day, and the airship gains nothing.
      more_days: The storms have joined into one, and it has settled across your course like a dog in a doorway.
  breakdown:
    - title: A smell of frying
      opening: A smell of frying drifts along the deck, though the cook has not lit the stove.
      pass: "The smell leads to a dry bearing in the engine, and {guide} empties the oil can over it. The metal hisses and cools."
      alone: You follow the smell to a dry bearing in the engine, and empty the oil can over it. The metal hisses and cools.
      fail: A bearing in the engine has run dry and is glowing red. It jams with a shriek, and suddenly you can hear the wind.
      lost_day: The airship drifts while the engineer grinds down the burnt bearing, tries it, and grinds it again.
      more_days: The bearing still runs hot, and the engine must rest for longer than it works.
    - title: The slapping belt
      opening: The engine's great leather belt has begun to make a slapping sound, once on every turn.
      pass: "{guide} spots a loose stitch flicking past on the belt. The engineer has it tied off before the airship has even slowed."
      alone: You spot a loose stitch flicking past on the belt. The engineer has it tied off before the airship has even slowed.
      fail: The belt snaps, lashes across the deck and goes over the side. The engine races wildly, and the propeller winds down to a stop.
      lost_day: The crew spend a day stitching their own belts together, and holding up their trousers.
      more_days: The homemade belt stretches as soon as it is tried, and has to be sewn all over again.
    - title: Swifts in the engine
      opening: Two little swifts keep flying in behind the engine with their beaks full of fluff.
      pass: "Reaching in after them, {guide} lifts half a nest out of the engine's air pipe. The birds start over in the captain's spare hat."
      alone: You follow them, and lift half a nest out of the engine's air pipe. The birds start over in the captain's spare hat.
      fail: The birds have been building in an air pipe. The engine sucks in their empty nest, coughs out a cloud of burnt fluff, and dies.
      lost_day: The engine lies in pieces all day while fluff is picked out of it. The swifts scold from the rail.
      more_days: There is more of the nest deeper in the engine, baked as hard as brick.
    - title: The shivering tea
      opening: The tea is trembling in every cup aboard, and the spoons have begun to creep along the table.
      pass: "{guide} traces the shaking to a rag wrapped around one propeller blade, and hooks it off with a pole. The cups go still."
      alone: You trace the shaking to a rag wrapped around one propeller blade, and hook it off with a pole. The cups go still.
      fail: The shaking grows until a propeller blade flies off, whirring into the distance. The engine nearly tears itself from the deck before it can be stopped.
      lost_day: The airship drifts for a day while the engineer tries to carve a propeller blade out of the cabin door.
      more_days: The propeller still does not balance, and shavings trail away behind the drifting airship.
    - title: The spare bolt
      opening: A small brass bolt is lying on the deck beside the engine, and nobody knows where it belongs.
      pass: "Going over the engine inch by inch, {guide} finds one empty hole. The gear beside it had just begun to wobble."
      alone: You go over the engine inch by inch, and find one empty hole. The gear beside it had just begun to wobble.
      fail: An hour later, everyone finds out. A gear leaps from the engine and rolls down the deck, and all the other gears stop.
      lost_day: The engine is put together three times that day, and each time a different piece is left over.
      more_days: The engine is laid out on a blanket again, and nobody is allowed to sneeze.
  not_alone:
    - title: The second shadow
      opening: The airship's shadow is sliding over the clouds below, and another patch of shadow is following it.
      pass: "{guide} takes the airship down into the cloud, and turns there. When you come out, your shadow is alone."
      alone: You take the airship down into the cloud, and turn there. When you come out, your shadow is alone.
      fail: The second shadow catches up and joins your own. Whatever casts it is right above the gasbag, and coming down around the side.
      lost_day: The airship's shadow is alone again, but you are a day's flight off course.
    - title: The twitching rope
      opening: The long mooring rope has come uncoiled, and is trailing down into the mist beneath you.
      pass: "At a shout from {guide}, the crew wind it in. The last yard comes up frayed, as if it had been snatched at and missed."
      alone: You have it wound in at once. The last yard comes up frayed, as if it had been snatched at and missed.
      fail: The rope pulls tight, and the deck dips. Something has hold of the far end, and tug by tug it is drawing nearer through the mist.
      lost_day: The captain stops the engine for a day, and has the airship searched from top to keel.
    - title: Dents in the gasbag
      opening: The airship is flying a little lower than it should, as though it had taken on weight.
      pass: "{guide} has the airship swung hard left, then right. Something slithers off the top, and you bob up like a cork."
      alone: You have the airship swung hard left, then right. Something slithers off the top, and you bob up like a cork.
      fail: Dents appear in the gasbag overhead, one after another. They move down its curve, and stop at the top of a ladder to the deck.
      lost_day: The crew spend a day on top of the gasbag, patching every place where the cloth was pressed in.
    - title: A furrowed cloud
      opening: A fresh furrow runs across the top of the clouds, as if something had just plowed through them.
      pass: "One end of the furrow is still curling, so {guide} steers the other way. You have the sky to yourself."
      alone: You see which end of the furrow is still curling, and steer the other way. You have the sky to yourself.
      fail: The furrow bends, and you see that it makes a ring around the airship. Close beside the rail, the cloud begins to bulge.
      lost_day: The encounter has left the airship deep in cloud, and groping back to your course takes a day.
    - title: The late echo
      opening: The airship's bell is struck in thick cloud, and a moment later an answering cry comes back.
      pass: "{guide} muffles the bell and has the engine stopped. You glide on in silence, and the cries move off in another direction."
      alone: You muffle the bell and have the engine stopped. You glide on in silence, and the cries move off in another direction.
      fail: The ship's boy rings again, to be sure. This time the answer comes from just off the bow, where the cloud is starting to thin.
      lost_day: For a whole day, the airship creeps along with its engine low and its bell wrapped in blankets.
  the_ground_turns:
    - title: Falling ash
      opening: Fine gray grit is settling on the rail, and the air smells of a burning mountain somewhere far off.
      pass: "Beneath the drifting ash, {guide} finds a layer of clean air. You fly for hours under a brown ceiling, and come out only dusty."
      alone: You find a layer of clean air beneath the ash. You fly for hours under a brown ceiling, and come out only dusty.
      fail: A curtain of ash hangs right across your course, with red lightning in its folds. It runs for many miles, and is thin in only one place.
      lost_day: The airship crawls through the day under a load of ash, with the whole crew sweeping.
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
      alone: You see that the ribbon is made of birds, and wait for it to ripple upward. You slip underneath through a light snow of feathers.
      fail: It is a river of migrating birds, a mile deep and with no end in sight. They have long, sharp beaks, and the gasbag is only cloth.
      lost_day: Tired birds settle on the airship by the hundred, and their weight slows it to a crawl all day.
      more_days: More flocks keep crossing your course, and the airship has to give way to each.
    - title: The freezing mist
      opening: A shining mist lies ahead, and the first wisps of it leave white frost on the ropes.
      pass: "{guide} tests the air at one height after another, and finds a warm layer. You drip your way through without gathering any ice."
      alone: You test the air at one height after another, and find a warm layer. You drip your way through without gathering any ice.
      fail: The mist stands higher than you can climb, and it turns to ice on whatever it touches. The bow is already glazed, and starting to droop.
      lost_day: The airship sags along for a day, while the crew knock the ice off with brooms.
      more_days: The cold from that mist has frozen the steering cables, and they are thawed a yard at a time.
  spoiled_stores:
    - title: The hanging larder
      opening: A net full of food hangs under the deck, and it is creaking more than it did yesterday.
      pass: "Looking over the side, {guide} sees that the net's rope is down to two strands. The food is hauled aboard just in time."
      alone: You look over the side and see that the net's rope is down to two strands. The food is hauled aboard just in time.
      fail: One corner of the net lets go. You reach the rail in time to watch a ham dwindle to a dot, with loaves following it down.
      lost_day: The airship circles low for a day, in search of anything that survived the fall.
    - title: Rising corks
      opening: The airship is climbing into thin air, and the corks in the food jars have begun to creep upward.
      pass: "{guide} eases each cork until it sighs, then ties it down with string. Not so much as a pickle is lost."
      alone: You ease each cork until it sighs, then tie it down with string. Not so much as a pickle is lost.
      fail: The corks go off one after another, and the jars leap from their shelf. Stew, pickles and broken glass slide together across the floor.
      lost_day: The airship drifts for a day while the rest of the food is picked over for splinters of glass.
    - title: Feathered stowaways
      opening: A crow walks out of the hold with oatmeal on its beak, and tries to look like a sailor.
      pass: "{guide} finds where it got in, and nails a board over the hole. Outside, a whole line of crows is waiting to get in."
      alone: You find where it got in, and nail a board over the hole. Outside, a whole line of crows is waiting to get in.
      fail: The cook lifts the hatch, and forty more crows fly out in his face. They have fouled whatever they did not eat.
      lost_day: The airship hangs idle while the hold is scrubbed, and the crows are chased from one perch to another.
    - title: Black drips
      opening: A thread of engine oil is creeping along a crack in the deck, toward the food locker.
      pass: "{guide} blocks the oil with a rag, and traces the trickle to a loose tap. One turn stops the leak."
      alone: You block the oil with a rag, and trace the trickle to a loose tap. One turn stops the leak.
      fail: By supper the oil has been dripping into the locker for hours. The bread shines black, and tastes like a hot hinge.
      lost_day: The engine is stopped for a day while the oil leak is hunted down and the locker is scoured.
    - title: The wrong sacks
      opening: The new deckhand has stacked the food sacks beside the ballast sacks, and they look very much alike.
      pass: "{guide} marks each food sack with chalk. When the captain calls for ballast to be dropped, only sand goes overboard."
      alone: You mark each food sack with chalk. When the captain calls for ballast to be dropped, only sand goes overboard.
      fail: The captain calls for ballast to be dropped, and the deckhand is wonderfully quick. A long plume of flour and dried peas spreads out astern.
      lost_day: The captain halts the airship for a day, and has every sack aboard opened, labeled and stowed again.
  hard_going:
    - title: Thin blue air
      opening: Warm air is lifting the airship higher and higher, and the sky overhead is turning dark blue.
      pass: "{guide} notices the helmsman giggling, and pulls the valve cord. The airship sinks back into air that is fit to breathe."
      alone: You notice the helmsman giggling, and pull the valve cord. The airship sinks back into air that is fit to breathe.
      fail: The valve freezes shut, and you hang for hours where there is hardly any air. It turns lips blue, and leaves a headache like a driven nail.
      lost_day: The airship sinks back by inches all day, with the crew lying around the deck and gasping.
    - title: The following smoke
      opening: The wind has moved behind you, and the engine's fumes are starting to drift forward along the deck.
      pass: "The cook gives up his stovepipe, and {guide} rigs a chimney. The fumes go over the side, and you eat a cold lunch in clean air."
      alone: You rig a chimney out of the cook's stovepipe. The fumes go over the side, and you eat a cold lunch in clean air.
      fail: The airship travels for hours inside its own yellow fumes. They sting the eyes, sour the stomach, and leave a cough that will not settle.
      lost_day: The engine is stopped for a day, and every hatch is opened to air out the ship.
    - title: Cobbled sky
      opening: The sky ahead is covered in small, lumpy clouds, laid as close as cobblestones.
      pass: "{guide} takes the airship up above the lumps, where the air is smooth. A full cup stands on the rail all afternoon without spilling."
      alone: You take the airship up above the lumps, where the air is smooth. A full cup stands on the rail all afternoon without spilling.
      fail: The deck drops and jolts under every cloud, for hours on end. The pounding bruises hips and elbows, and no meal stays down.
      lost_day: The captain slows to a crawl to soften the bumps, and a day goes by that way.
    - title: The hand pump
      opening: The gasbag has gone slack at the nose, and is starting to wrinkle like an old apple.
      pass: "A thin whistle leads {guide} to a valve held open by a twist of cord. Once it is shut, the wrinkles smooth out."
      alone: You hear a thin whistle, and find a valve held open by a twist of cord. Once it is shut, the wrinkles smooth out.
      fail: The nose folds in, and only a hand pump will fill it again. The pumping goes on all night, until palms blister and shoulders lock.
      lost_day: The airship dares not push its soft nose into the wind, and drifts for a day while the pump thumps.
    - title: Flying spiders
      opening: Threads of silk are drifting past on the wind, each with a tiny spider riding at the end.
      pass: "{guide} sees where the glittering threads are thickest, and flies lower. You pass under a silver roof a mile wide."
      alone: You see where the glittering threads are thickest, and fly lower. You pass under a silver roof a mile wide.
      fail: The airship flies into millions of them. They get into collars and blankets, and their bites bring on an aching, sleepless fever.
      lost_day: It takes a day to unwind the silk from the propeller and sweep the spiders overboard.
  a_find:
    - title: The flying cellar
      opening: A lump of earth as big as a barn is hanging in the sky ahead, trailing roots.
      pass: "{guide} sees how the wind curls in behind it, and steers wide. The lump drifts away, dropping a little soil."
      alone: You see how the wind curls in behind it, and steer wide. The lump drifts away, dropping a little soil.
      fail: An eddy pulls the airship in among the roots. Set in the earth beside you is a cellar door, with lamplight under it.
      lost_day: The roots are tangled all through the airship's ropes, and cutting free takes a day.
      clue: A lamplit cellar door in floating earth
      points: A wizard's cellar, torn loose long ago, where the apprentice still waits for orders.
    - title: Stairs to nowhere
      opening: Something thin and straight slants up through the clouds ahead, like a pencil line on the sky.
      pass: "{guide} takes no chances with it, and stays a mile off. It looks a lot like a staircase, and then the clouds close."
      alone: You take no chances with it, and stay a mile off. It looks a lot like a staircase, and then the clouds close.
      fail: The airship blunders against a stone staircase that stands on nothing. At the top is a blue door, with a pair of boots left outside.
      lost_day: The airship is snagged on the stone banister, and the crew need a day to work it loose.
      clue: Boots outside a door atop a floating stair
      points: The house of the west wind, who is away and has left a prisoner.
    - title: The frosted airship
      opening: High above you hangs another airship, white all over and perfectly still.
      pass: "An updraft is rising toward the white airship, so {guide} steers clear. You leave it far behind, glittering with frost."
      alone: You feel an updraft rising toward the white airship, and steer clear. You leave it far behind, glittering with frost.
      fail: Rising air carries you up alongside. The other airship is silent and covered in years of frost, except for one cabin window, which is warm and dripping.
      lost_day: Your ropes freeze to the old airship's rail, and it takes a day to chip loose and come down.
      clue: One warm window on a frozen airship
      points: Its cargo was a phoenix egg, and it is nearly ready to hatch.
    - title: The kite rider
      opening: A huge yellow kite is tumbling along on the wind, trailing a great length of cut string.
      pass: "{guide} dips the airship under the string. The kite steadies, and glides away as though it knew where it was going."
      alone: You dip the airship under the string. The kite steadies, and glides away as though it knew where it was going.
      fail: The string winds into the propeller and reels the kite in. An army lookout is strapped to it, and he asks politely what country this is.
      lost_day: The airship drifts for a day while a mile of kite string is picked out of the propeller.
      who: {name: "{man}", seen: An army lookout strapped to a kite, wants: To learn who cut his string, offers: What he saw that he should not have}
      guest: The string winds into the propeller and reels the kite in. Hanging on to it with both hands is {guest}.
    - title: The sky fisher
      opening: A patched balloon is drifting ahead, with dozens of fishing lines hanging from its basket.
      pass: "Hooks glint on the lines, and {guide} takes you well above them. A hand comes out of the basket and waves."
      alone: You see hooks glinting on the lines, and pass well above. A hand comes out of the basket and waves.
      fail: The airship runs into the lines and drags the balloon alongside. An old woman looks out, and says that she was only fishing for birds.
      lost_day: Three hundred small hooks have to be eased out of the gasbag, and that takes a day.
      who: {name: "{woman}", seen: An old woman fishing for birds, wants: A tow into a better wind, offers: A letter that she took from a pigeon}
      guest: The airship runs into the lines and drags the balloon alongside. {guest} looks at you over the edge of the basket.
encounters:
  - name: Sky pirates on gliders
    text: Five canvas gliders drop out of a cloud, one behind another. Each rider has a hooked pole and an empty sack.
    wants: The airship, with no holes in it
  - name: A nesting roc
    text: A bird with wings longer than the airship slides alongside. It carries a whole tree, and it is eyeing your ropes.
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
    text: A clear, pulsing jellyfish as big as a house sinks toward you. Dead birds hang in its long threads.
    wants: The warmth of the engine
  - name: A fallen sailor's ghost
    text: A pale sailor falls past the rail without a sound. A minute later he falls past again, holding out his hand.
    wants: To be caught
safe:
  - On this busy route, every wind is charted and blows as the chart says.
  - The air is so smooth that the crew paint the rail, and the wet paint is the day's only danger.
  - New pilots learn their trade on this stretch, where there is nothing to hit. The lookout has brought some knitting.
  - The engine thumps along from dawn to dusk, and the world unrolls below you just as the chart shows it.
storms:
  - title: Inside the thunderhead
    opening: Thunderclouds stand across the whole sky like a mountain range, and the crew are tying themselves to the rail.
    pass: "{guide} finds a canyon between the clouds, and follows it by lightning flashes. You come out on course, with every hair standing up."
    alone: You find a canyon between the clouds, and follow it by lightning flashes. You come out on course, with every hair standing up.
    fail: Lightning strikes the rudder and spins the airship around. It dives through the darkness, with the deck as steep as a roof.
    lost_day: You spend a day climbing back to your height and heading, with a scorched smell following you.
  - title: The howling gale
    opening: Torn clouds begin to race past, and soon the wind is so loud that you cannot hear the engine.
    pass: "By timing the gusts, {guide} gains ground in every lull. The airship bends and creaks, but stays on course."
    alone: You learn the rhythm of the gusts, and gain ground in every lull. The airship bends and creaks, but stays on course.
    fail: A gust gets under the bow and sweeps the airship away downwind. It drops and rolls until the rail is beneath your feet.
    lost_day: The airship plods back all day over the miles that the gale took in an hour.
  - title: Snow on the gasbag
    opening: The sky ahead turns a dirty yellow, and the first flakes of a blizzard whirl across the deck.
    pass: "{guide} has the airship rocked from side to side, so that the snow slides off. You come through the blizzard still on course."
    alone: You have the airship rocked from side to side, so that the snow slides off. You come through the blizzard still on course.
    fail: Snow piles on the gasbag and forces the airship down and off course. Then the whole load slides to one side, and the deck tips over.
    lost_day: The crew shovel snow all day, and the airship rises a little higher with every shovelful.
  - title: The great funnel
    opening: The clouds ahead turn green and begin to circle, and a roaring funnel lowers itself out of them.
    pass: "{guide} holds the airship at the very rim of the whirling wind. It slings you past the funnel and out along your course."
    alone: You hold the airship at the very rim of the whirling wind. It slings you past the funnel and out along your course.
    fail: The funnel catches the airship by the tail, and whirls her around and down. The deck swings outward, and everything loose flies off it.
    lost_day: The funnel leaves you low and far astray, with every rope twisted. Fixing all that takes a day.
  - title: The cloudburst
    opening: A blue-black cloud spreads overhead, sagging in the middle, and the first drops hit the gasbag like drumbeats.
    pass: "{guide} has the drains knocked open and keeps the bow high. The storm pours off the stern in a waterfall, and you fly on."
    alone: You knock the drains open and keep the bow high. The storm pours off the stern in a waterfall, and you fly on.
    fail: The rain falls in one solid sheet, and beats the airship down and off course. The stern drops, and a flood races down the deck.
    lost_day: The airship is too sodden to climb, and drips for a day before it can get back on course.
gave_up:
  - You give up the airship, and the trouble goes with it. The crew set you down on the nearest firm ground, and from here you walk.
  - The airship sinks toward land, and you go down the ladder with your baggage. The trouble drifts off with the ship, and you walk.
