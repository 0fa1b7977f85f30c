situations:
  lost:
    - title: The cook's cleaver
      opening: The compass has not wavered all morning, yet the sun seems to be in the wrong place.
      pass: "Trusting the sun, {guide} searches and finds the cook's cleaver lying beside the compass. Once the blade is moved, the needle swings back to north."
      alone: You trust the sun, and find the cook's cleaver lying beside the compass. When you move the blade, the needle swings back to north.
      fail: Hours later the cook comes looking for his cleaver, and picks it up from beside the compass. The needle swings a quarter of the way around.
      lost_day: The ship spends a day undoing the cleaver's work, and the cook stays below.
      more_days: The compass is honest now, but nobody can say how far it led you astray.
    - title: The low star
      opening: After dark the clouds leave only one star to steer by, low and yellow over the bow.
      pass: "The star never rises, so {guide} will not steer by it. It is the lantern of another ship, bound somewhere else."
      alone: You see that the star never rises, and have the helmsman ignore it. It is the lantern of another ship, bound somewhere else.
      fail: The helmsman follows it faithfully until dawn, when it is blown out. It was the lantern of a distant ship, bound somewhere else entirely.
      lost_day: The other ship slips over the horizon, and you spend the day guessing where its lantern has brought you.
      more_days: The mate checks one real star after another, working back toward the course you left.
    - title: The crooked wake
      opening: The bow points just where it should, but the wake trails off to one side.
      pass: "A weighted line goes over the side, and {guide} watches it slant. A current is pushing you sideways, and the helmsman corrects for it."
      alone: You drop a weighted line and watch it slant. A current is pushing you sideways, and you have the helmsman correct for it.
      fail: A current has been pushing the ship sideways for hours. The mate checks the depth, and finds muddy shallows where the chart promises deep water.
      lost_day: You crawl back across the current, checking the depth and searching the chart for those shallows.
      more_days: The ship gains only slowly against the current, and the depths still match nothing on the chart.
    - title: What the rats ate
      opening: The mate unrolls the next chart and finds that rats have eaten a hole in the middle of it.
      pass: With a ruler and a good memory, {guide} draws the missing part on a scrap of cloth. Every rock turns up where it should.
      alone: With a ruler and the ship's logbook, you draw the missing part on a scrap of cloth. Every rock turns up where it should.
      fail: At noon the ship reaches the part that the rats ate. By evening you are looking at three bare rocks that nobody aboard has ever heard of.
      lost_day: You wander from one nameless rock to the next, looking for anything that the rats left on the chart.
      more_days: The mate has begun to draw a new chart, and your track on it looks like tangled wool.
    - title: An island of cloud
      opening: The lookout spots a blue island on the horizon, a little sooner than anyone expected one.
      pass: "No birds are flying toward it, so {guide} holds your course. Within the hour the island drifts apart."
      alone: You notice that no birds are flying toward it, and hold the course. Within the hour the island drifts apart.
      fail: The ship turns toward it and travels for hours without getting closer. Then the island's highest mountain comes loose and floats away.
      lost_day: That island was only a cloud, and you spend a day searching for your course.
      more_days: More islands of cloud come and go, and the lookout no longer dares to mention them.
  weather_turns:
    - title: The long swell
      opening: Long, oily swells have begun to roll in from the south, each a little taller than the last.
      pass: "By timing the swells, {guide} works out where the storm behind them must be, and keeps well clear. You see only its lightning."
      alone: You time the swells, work out where the storm behind them must be, and keep well clear. You see only its lightning.
      fail: Soon the swells are tall enough to hide the horizon. From the top of one, you see the storm that raised them, coming on fast.
      lost_day: The wind moves on, but its great swells stay, and the ship spends a day climbing them.
      more_days: Big waves are still rolling in from the south, and the ship gains little between one crest and the next.
    - title: Storm petrels
      opening: Small black seabirds are gathering under the stern, and more arrive every minute.
      pass: "{guide} notes which way the birds came from, and steers well away from there. Behind you, that part of the sky turns black."
      alone: You note which way the birds came from, and steer well away from there. Behind you, that part of the sky turns black.
      fail: The birds come aboard and creep into the coils of rope. Then the storm they were fleeing comes over the horizon, with white water under it.
      lost_day: The ship wallows through the tail of the storm, with wet black birds huddled in every corner.
      more_days: The waves are still too steep to travel through, and the little birds show no wish to leave.
    - title: Cold blue flames
      opening: Small blue flames are flickering on every bit of iron aboard, and they give off no heat.
      pass: "Such fire comes before thunder, so {guide} steers for the palest part of the sky. One by one the flames go out."
      alone: You know that such fire comes before thunder, and steer for the palest part of the sky. One by one the flames go out.
      fail: The flames grow a foot long and begin to hiss. Lightning hits the sea close alongside, and the whole thunderstorm comes down after it.
      lost_day: Thunder circles the ship for a day, while the crew bail and keep their hands off anything iron.
      more_days: Squalls still block the way ahead, and the blue flames come back before each one.
    - title: The carpenter's knee
      opening: The ship's old carpenter is rubbing his knee and lashing down his tools, though nobody has told him to.
      pass: "{guide} takes the knee seriously, and steers along the sheltered side of some rocky islands. A gale goes by on the other side."
      alone: You take the knee seriously, and steer along the sheltered side of some rocky islands. A gale goes by on the other side.
      fail: The crew are still teasing him when the air turns cold. A gale comes out of the north, tearing the tops off the waves.
      lost_day: The gale leaves a day's work for the carpenter, who mentions his knee to everyone who passes.
      more_days: The ship waits out more foul weather, and every hour the captain asks about the carpenter's knee.
    - title: Waterspouts
      opening: A flat black cloud ahead is lowering a thin gray finger toward the sea.
      pass: "{guide} watches which way the finger leans, and takes the ship behind it. The finger becomes a waterspout, and goes roaring away."
      alone: You watch which way the finger leans, and take the ship behind it. The finger becomes a waterspout, and goes roaring away.
      fail: The sea climbs to meet it in a waterspout, and two more form alongside. Small fish patter on the deck as the storm closes over you.
      lost_day: You spend a day dodging what is left of the storm, and shoveling fish off the deck.
      more_days: More waterspouts stand along your course, and the ship hangs back until they fall.
  breakdown:
    - title: A knock astern
      opening: Something under the stern knocks once each time the ship turns.
      pass: "Leaning out over the stern, {guide} sees a rudder pin working loose. Three blows of a mallet knock it back in."
      alone: You lean out over the stern and see a rudder pin working loose. Three blows of a mallet knock it back in.
      fail: The knocking ends in a crack. The rudder hangs by its last pin, and the ship begins a slow, wide circle.
      lost_day: The crew take turns hanging from a rope to work on the rudder, and every wave dunks them.
      more_days: The rudder needs more work, and the ship drifts with its bow pointing anywhere it likes.
    - title: The coughing pump
      opening: The bilge pump has started to cough, and brings up less water with every stroke.
      pass: "The pump is opened at once, and {guide} draws out a long wool stocking. Nobody claims it, and the water flows again."
      alone: You have the pump opened at once, and draw out a long wool stocking. Nobody claims it, and the water flows again.
      fail: A sailor throws his weight on the handle, and the pump splits down its length. Below, the water starts to creep over the floorboards.
      lost_day: The ship lies low and sluggish for a day, while buckets go from hand to hand up the ladder.
      more_days: There is still too much water in the hold, and the bailing goes on.
    - title: Shipworm
      opening: Below deck, a faint, steady rasping is coming from inside the planks of the hull.
      pass: "{guide} taps along the planks until one sounds hollow, eaten out by worms. The carpenter braces it with oak before it can break."
      alone: You tap along the planks until one sounds hollow, eaten out by worms. The carpenter braces it with oak before it can break.
      fail: The carpenter pokes one plank, and his thumb goes through. Worms have hollowed out the wood, and the sea comes in like ale from a tap.
      lost_day: Everything heavy is dragged to one side, and the ship lies tilted all day to keep the wormy plank dry.
      more_days: The carpenter has found worms in the next plank too, and the ship waits while he works.
    - title: The swinging anchor
      opening: The big anchor shifts whenever the bow dips, and the rope that holds it has started to fray.
      pass: "Just as the old rope breaks, {guide} gets a fresh one tied on. The anchor drops an inch and stays there."
      alone: You get a fresh rope around the anchor just as the old one breaks. The anchor drops an inch and stays there.
      fail: The rope snaps, and the anchor swings out and back like a battering ram. It punches a hole in the bow, just above the water.
      lost_day: The ship waits with its stern to the waves, while the crew work on the hole the anchor made.
      more_days: The bow still lets in water at any speed, so the hammering goes on.
    - title: The lost net
      opening: A long row of slimy fishing floats is bobbing on the water ahead, with no boat in sight.
      pass: "{guide} sees an old net hanging beneath the floats, and steers around the end of it. The last float bobs harmlessly past."
      alone: You see an old net hanging beneath the floats, and steer around the end of it. The last float bobs harmlessly past.
      fail: The ship runs over the floats, and half a mile of old net wraps around the rudder. The steering gear groans, and something in it snaps.
      lost_day: The net comes aboard in stinking armfuls all day, as divers cut their way down to the rudder.
      more_days: The ship drifts while the steering gear is taken apart, and there is net in every joint.
    - title: Daylight through the sail
      needs: [ship]
      opening: A thin line of daylight shows along one seam of the mainsail.
      pass: "While the gap is still short, {guide} sends a sailor up with a needle. The seam is sewn shut in minutes."
      alone: You point it out while the gap is still short, and a sailor goes up with a needle. The seam is soon sewn shut.
      fail: The seam opens from top to bottom with a noise like a whip. The two halves of the mainsail thrash overhead, and the ship slows.
      lost_day: The mainsail covers the whole deck for a day, with sailors sitting along the tear and stitching.
      more_days: The old canvas tears beside each new stitch, and the sailmaker is cutting up hammocks for patches.
    - title: The groaning oar beam
      needs: [galley]
      opening: The long beam that carries the oars on one side has begun to groan against its bolts.
      pass: "{guide} finds the two bolts that have rusted thin, and has the beam bound tight with wet rope. The groaning stops."
      alone: You find the two bolts that have rusted thin, and have the beam bound tight with wet rope. The groaning stops.
      fail: The beam tears away from the hull and drags a dozen oars into the sea. The galley swings around like a duck with one foot.
      lost_day: The rowers spend a day fishing for oars and holding the beam up for the carpenter.
      more_days: The carpenter is still drilling holes along the oar beam, and the rowers have run out of advice.
  not_alone:
    - title: Out of the sun
      opening: The morning sun casts a blinding streak across the water, and something dark is keeping to the middle of it.
      pass: Squinting between two fingers, {guide} sees which way the thing is heading, and steers away. When the glare fades, you have the sea to yourself.
      alone: You squint between two fingers, see which way the thing is heading, and steer away. When the glare fades, you have the sea to yourself.
      fail: It stays hidden in the glare, and grows larger every minute. It is almost alongside when a cloud begins to slide across the sun.
      lost_day: You spend a day regaining your course, and the lookout never stops squinting toward the sun.
    - title: Splashing in the fog
      opening: Fog closes around the ship, and somewhere out in it there is a slow, regular splashing.
      pass: "At a sign from {guide} the crew fall silent, and the cook stuffs a rag in the ship's bell. The splashing crosses your wake and fades."
      alone: You signal for silence, and the cook stuffs a rag in the ship's bell. The splashing crosses your wake and fades.
      fail: A sailor sneezes. The splashing stops, then starts again much faster, and the fog beside the rail begins to darken.
      lost_day: For a whole day the ship creeps through the fog, stopping to listen for any more splashing.
    - title: Fresh wreckage
      opening: Broken planks begin to bump along the hull, and the splintered ends are still clean and white.
      pass: "{guide} sees where the wreckage is thickest, and steers around it. You never learn what smashed a ship here."
      alone: You see where the wreckage is thickest, and steer around it. You never learn what smashed a ship here.
      fail: The wreckage thickens until you are in the middle of it. Half a hull floats ahead, and there is movement on the far side.
      lost_day: Wreckage has drifted in all around the ship, and pushing clear with poles takes a day.
    - title: A glimmer astern
      opening: After dark the sea glows green wherever it is stirred, and a second glowing trail lies behind your own.
      pass: "{guide} has the lanterns covered and steers into darker water. The other trail wanders for a while, then turns away."
      alone: You have the lanterns covered and steer into darker water. The other trail wanders for a while, then turns away.
      fail: The ship turns, and the green trail turns too. Whatever is making it gains steadily, until it is just outside the light of the stern lantern.
      lost_day: Nobody watched the compass after the green trail caught up, and getting back on course takes a day.
    - title: The cut lines
      opening: The fishing lines that trail astern are hauled in, and every one has been cut off short.
      pass: "A tub of scraps is set adrift, and {guide} changes course. Far behind you, something tips the tub over."
      alone: You have a tub of scraps set adrift, and change course. Far behind you, something tips the tub over.
      fail: One more line is let out, far back into the haze. It snaps tight, then goes slack yard by yard, as something follows it toward the ship.
      lost_day: The cut fishing lines have tangled in the rudder, and picking them out takes a day.
  the_ground_turns:
    - title: The white line
      opening: A thin white line lies along the horizon ahead, and you can hear a far, steady booming.
      pass: "From the colors of the water, {guide} finds a dark blue lane through a reef. Surf thunders on both sides as you pass."
      alone: You read the colors of the water and find a dark blue lane through a reef. Surf thunders on both sides as you pass.
      fail: It is surf, breaking on a reef that runs right across your course. The only gap is barely wider than the ship.
      lost_day: You spend a day within sound of the reef, with a sailor in the bow calling out the depth.
      more_days: Jagged rocks lie scattered for miles around the reef, and the ship creeps among them.
    - title: The tide race
      opening: Two bare islands rise ahead, and the water between them is starting to wrinkle and swirl.
      pass: "Thanks to {guide}, you slip between the islands just as the tide is turning, and hear the water start to roar behind you."
      alone: You have judged the tide to the minute. You slip between the islands while the water is calm, and hear it start roaring behind you.
      fail: You arrive as the tide starts to pour through. A whirlpool opens in the channel, and a whole tree goes around it twice and vanishes.
      lost_day: The tides around the two islands push the ship back and forth for a whole day.
      more_days: The two islands are still in sight, and each outgoing tide takes back most of what you gained.
    - title: Floating stones
      opening: Gray stones are floating past the ship, light as bread and still warm.
      pass: "{guide} has a bucket dipped every few minutes, and steers for cooler water. Far to one side, a new island rises in steam."
      alone: You dip a bucket every few minutes, and steer for cooler water. Far to one side, a new island rises in steam.
      fail: The sea ahead begins to boil. A volcano is pushing up across your course, with one steaming channel left between its black rocks.
      lost_day: The ship spends a day shoving through floating stone, with a noise like a mill.
      more_days: The floating stones stretch for miles around the volcano, and have to be raked away from the bow.
    - title: The brown meadow
      opening: Clumps of brown seaweed are drifting by, each larger than the last, with small crabs riding on them.
      pass: "From high above the deck, {guide} sees the lanes of open water and calls out each turn. The seaweed never touches the hull."
      alone: You climb high enough to see the lanes of open water, and call out each turn. The seaweed never touches the hull.
      fail: The clumps join into a meadow of seaweed that reaches the horizon. One narrow lane leads in, past the wreck of a ship that tried it.
      lost_day: Seaweed gathers on the bow and rudder all day, and the crew cut it off by the cartload.
      more_days: Long streamers of seaweed still lie across your course, and the crabs have moved aboard.
    - title: Wandering ice
      opening: The air turns suddenly cold, and a lump of clear ice goes tinkling along the hull.
      pass: "{guide} spots a white glare on the clouds, and steers for darker sky. A fleet of icebergs slides by, miles off."
      alone: You spot a white glare on the clouds, and steer for darker sky. A fleet of icebergs slides by, miles off.
      fail: A fleet of icebergs has strayed across your course, grinding together as they melt. The gaps between them open and close like jaws.
      lost_day: You creep along for a day, with the crew at the rail pushing off loose ice with poles.
      more_days: The icebergs are drifting the same way as you, and stragglers keep getting in front.
  spoiled_stores:
    - title: The cat's watch
      opening: The ship's cat has sat at the hatch of the hold since dawn, and refuses to move.
      pass: "{guide} opens the hatch, and finds a small leak beside the biscuit sacks. A little tar stops it before anything gets wet."
      alone: You open the hatch, and find a small leak beside the biscuit sacks. A little tar stops it before anything gets wet.
      fail: When the cook goes down to get supper, he steps into water. The lowest sacks of biscuits have been soaking all day.
      lost_day: The ship lies still while every sack is hauled up, opened and smelled, with the cat looking on.
    - title: The second-hand cask
      opening: The morning's drinking water has a faint taste of herring.
      pass: "{guide} soon traces the taste to the dipper, which the cook has been using to scoop bait. The water itself is fine."
      alone: You trace the taste to the dipper, which the cook has been using to scoop bait. The water itself is fine.
      fail: The next cask is opened, and the crew step back. It held fish before it held water, and what is inside has turned to gray slime.
      lost_day: The ship turns aside to chase a rain cloud, and the crew spend the day scrubbing casks.
    - title: Lively biscuit
      opening: A crumb of biscuit on the cabin table gets up and walks away.
      pass: "It is a weevil, and {guide} follows it to a single old crust. Both go overboard, and the biscuit sacks are still clean."
      alone: It is a weevil, and you follow it to a single old crust. Both go overboard, and the biscuit sacks are still clean.
      fail: It is a weevil, and the biscuit sack that it came from is full of dust and more weevils. The next sack is rustling.
      lost_day: All work stops for a day while the biscuits are spread on deck and checked, one by one.
    - title: A smell of paint
      opening: Something is rolling to and fro in the hold, and there is a growing smell of paint.
      pass: "{guide} goes below and stops a rolling keg of paint just short of the food. The keg has only begun to leak."
      alone: You go below and stop a rolling keg of paint just short of the food. The keg has only begun to leak.
      fail: The rolling ends in a crunch. A keg of red paint has burst among the stores, and it is soaking into the cheeses.
      lost_day: The ship waits while the hold is emptied and scrubbed, and red footprints spread over the deck.
    - title: The birthday pudding
      opening: The cook has built his fire much higher than usual, to boil a pudding for the captain's birthday.
      pass: "Seeing a big wave on its way, {guide} shouts to the cook to shut the stove. The pudding is a great success."
      alone: You see a big wave coming, and shout to the cook to shut the stove. The pudding is a great success.
      fail: The ship rolls, and hot coals skate across the floor into the pantry. What the fire spares is drowned by the buckets of seawater that follow.
      lost_day: The ship drifts for a day while charred boards are pulled up in search of embers. Nobody mentions the birthday.
  hard_going:
    - title: A cross sea
      opening: Waves are coming from two directions at once, and a hanging lantern has begun to swing in circles.
      pass: "After trying several headings, {guide} finds an angle at which the ship rides easily. The lantern settles, and dinner stays down."
      alone: You try one heading after another, and find an angle at which the ship rides easily. The lantern settles, and dinner stays down.
      fail: The ship twists like a corkscrew for hours on end. It empties stomachs, turns knees to jelly, and sends even old sailors to the rail.
      lost_day: With too few sailors able to stand, the ship rolls through a day and gets nowhere.
    - title: The leaning deck
      opening: A dropped apple rolls across the deck to the left rail, and so does everything else.
      pass: "{guide} finds a cracked board holding back the ballast stones, and has it braced in time. Moving a few casks sets the ship level."
      alone: You find a cracked board holding back the ballast stones, and brace it in time. Moving a few casks sets the ship level.
      fail: With a rumble, the ballast slides to one side. Tons of slimy stones must be carried back by hand, in a space too low for standing.
      lost_day: The ship lies tilted and helpless for a day, while the last of the stones are carried back.
    - title: Purple bubbles
      opening: The sea ahead is dotted with what look like purple bubbles, each trailing long threads under the water.
      pass: "{guide} knows that they are jellyfish, and has every rope lifted clear of the water. You pass through them without a sting."
      alone: You know that they are jellyfish, and have every rope lifted clear of the water. You pass through them without a sting.
      fail: They are jellyfish, and a wave flings them all over the deck and the ropes. Their stings make hands swell like dough, and a fever follows.
      lost_day: The ship has to be scrubbed from end to end before anyone can work, and that takes a day.
    - title: Aground on sand
      opening: The water under the bow is turning from blue to green, and from green toward yellow.
      pass: "Just in time, {guide} calls for a hard turn toward the blue. The keel whispers over the edge of a sandbank and slides free."
      alone: You call for a hard turn toward the blue. The keel whispers over the edge of a sandbank and slides free.
      fail: The ship slides onto a sandbank and stops. Dragging it off means hours of hauling, chest deep in the sea, until palms split and backs give out.
      lost_day: Everything that was unloaded to lighten the ship has to be ferried back from the sandbank and stowed.
    - title: The singing hull
      opening: Somewhere far below, whales have begun to sing, and the hull hums with it like a fiddle.
      pass: "{guide} spots where the whales are spouting, and edges away from them. By bedtime the song is faint enough for a lullaby."
      alone: You spot where the whales are spouting, and edge away from them. By bedtime the song is faint enough for a lullaby.
      fail: The whales settle under the keel and sing all night, loud enough to rattle teeth. The noise drives off sleep and leaves a splitting headache.
      lost_day: The helmsman, sleepless from the whales, dozes off on his feet, and the ship wanders for a day.
  a_find:
    - title: The hanging chain
      opening: A mile off the bow, a thin dark line runs straight up from the sea into the clouds.
      pass: "{guide} sees a current pulling toward it, and steers wide. From a distance the line looks a lot like an anchor chain."
      alone: You see a current pulling toward it, and steer wide. From a distance the line looks a lot like an anchor chain.
      fail: A current sweeps you against the line. It is an anchor chain, with links big enough to climb, and far overhead a bell is ringing for help.
      lost_day: The rudder has jammed in one of the great links, and working it free takes a day.
      clue: A chain into the clouds, and a bell ringing
      points: A cloud giant's ship has fouled her anchor, and her crew dare not get wet.
    - title: Table laid for twelve
      opening: A merchant ship is wandering across the sea ahead, turning this way and that with nobody at the helm.
      pass: "{guide} guesses where it will turn next, and steers behind it. The strange ship wanders off toward the horizon, with a door banging."
      alone: You guess where it will turn next, and steer behind it. The strange ship wanders off toward the horizon, with a door banging.
      fail: It swings into your ship and gets stuck. Its deck is empty, its table is set for twelve, and its hold is barred from the inside.
      lost_day: It takes the crew a day to cut the two ships apart, and they do it without singing.
      clue: An empty ship's hold, barred from the inside
      points: Its crew are hiding below from their passenger, who has just changed ships.
    - title: Chained to a turtle
      opening: A small green island lies ahead, and something on top of it is flashing in the light.
      pass: "The island is moving, so {guide} keeps well away. It turns out to be a giant turtle, which lifts its head and swims on."
      alone: You notice that the island is moving, and keep well away. It turns out to be a giant turtle, which lifts its head and swims on.
      fail: The ship runs gently aground, and the island turns out to be a sleeping turtle. Chained to its shell is a brass chest, stamped with a crown.
      lost_day: The turtle sleeps for a whole day with the ship on its back, and nobody dares make a sound.
      clue: A crowned brass chest chained to a turtle
      points: An exiled queen hid her seal here, and her heirs are hunting the turtle.
    - title: The unlit lighthouse
      opening: A lighthouse stands on a lone rock ahead, with laundry hanging from its balcony.
      pass: "{guide} spots a current circling the rock, and stays well outside it. A small figure watches you from the tower."
      alone: You spot a current circling the rock, and stay well outside it. A small figure watches you from the tower.
      fail: An eddy sweeps the ship up against the rock. The lighthouse keeper calls down that her oil is a month late, and she is burning the furniture.
      lost_day: The eddy holds the ship beside the lighthouse until the next day's tide.
      who: {name: "{woman}", seen: A lighthouse keeper burning her furniture, wants: Oil for one more week of nights, offers: Her log of every ship that passed}
      guest: An eddy sweeps the ship up against the rock. A door opens at the foot of the lighthouse, and {guest} looks out.
    - title: The washtub
      opening: Far off to one side, something round is bobbing on the waves, with a shirt flying from a stick.
      pass: "A fishing boat is already heading for it, so {guide} holds the course. The shirt is hauled down as you pass."
      alone: You see a fishing boat already heading for it, and hold the course. The shirt is hauled down as you pass.
      fail: The ship drifts off course and nearly runs over a washtub. The man in it says that he was a captain until three days ago.
      lost_day: Swerving to miss the tub puts the ship in a bad current, and getting out takes a day.
      who: {name: "{man}", seen: A captain adrift in a washtub, wants: His ship back from the mutineers, offers: The cove where they hide their plunder}
      guest: The ship drifts off course and nearly runs over a washtub. Sitting in it, very wet, is {guest}.
encounters:
  - name: Pirates in a patched longboat
    text: A low boat comes rowing toward you, crowded with ragged people. A man in the bow is swinging a grappling hook.
    wants: The cargo, and anyone who can navigate
  - name: A young sea serpent
    text: Three green coils rise alongside, each as thick as a barrel. A narrow head follows, and looks the ship over lovingly.
    wants: Something to wrap itself around
  - name: Merfolk toll takers
    text: Six merfolk surface in a row, holding spears of narwhal horn. The eldest lifts an empty shell like a begging bowl.
    wants: A toll in iron or glass
  - name: A drowned crew
    text: Sailors with seaweed in their hair are treading water all around you, without breathing. One of them reaches up a hand.
    wants: Passage to any home port
  - name: A giant squid
    text: An eye as wide as a shield opens under the water. The tip of a red tentacle comes feeling over the side.
    wants: Whatever smells of fish
  - name: Three sirens on a wreck
    text: Three women with gulls' wings sit on a floating mast. One hums a note, and the other two join in.
    wants: A song that they have never heard
  - name: A customs cutter
    text: A black patrol boat cuts across your course. An officer with a ledger stands at the rail, beside a dozen crossbowmen.
    wants: A runaway, or failing that a bribe
  - name: An old harpooned whale
    text: A scarred whale surfaces ahead, trailing ropes from three rusty harpoons. It turns slowly until it faces you.
    wants: The irons out, or revenge
safe:
  - These are busy, friendly waters, with a buoy marking every rock. Fishermen wave as you pass.
  - The crew know this stretch so well that they argue about supper all the way across it.
  - Dolphins ride the bow wave for most of the day, and every landmark comes up just when the mate says.
  - The water is deep and open all day. The cook's boy is given a turn at the helm, standing on a box.
storms:
  - title: The black wall
    opening: A wall of black cloud rises out of the west, and the crew start rigging lifelines without being told.
    pass: "Hour after hour, {guide} keeps the bow into the waves. The ship climbs them all, and comes out dripping and on course."
    alone: You keep the bow into the waves, hour after hour. The ship climbs them all, and comes out dripping and on course.
    fail: The wind shoves the bow off its course, and a wave catches the ship broadside. Planks crack, and waist high water rushes across the deck.
    lost_day: The black cloud rolls away east, and the ship spends a day limping back to its course.
  - title: The white squall
    opening: The horizon turns white as milk, and a high, thin scream comes to you across the water.
    pass: "{guide} has the hatches shut and the ship turned just in time. The storm shrieks over you, and takes only the captain's hat."
    alone: You get the hatches shut and the ship turned just in time. The storm shrieks over you, and takes only the captain's hat.
    fail: The wind knocks the ship onto its side and drives it off course. The lower rail splinters, and everything on deck starts sliding toward the sea.
    lost_day: The ship comes upright miles off course, and pumping out the water and getting back takes a day.
  - title: The hurricane's eye
    opening: The sky turns the color of copper, and the clouds begin to wheel slowly around one point.
    pass: "{guide} finds the edge of the great wheel of wind, and rides it around. It flings you out on the very course you wanted."
    alone: You find the edge of the great wheel of wind, and ride it around. It flings you out on the very course you wanted.
    fail: The storm drags you into its quiet eye, then strikes from the other side. Planks burst at the stern, and the sea rushes the length of the deck.
    lost_day: The hurricane drops you in strange waters, and you spend a day returning through floating branches and stunned birds.
  - title: The ninth wave
    opening: The gale rises at dusk, and the old sailors start counting waves, because every ninth one is the worst.
    pass: All night {guide} counts with them, and turns the ship to meet each ninth wave. Dawn finds you tired, wet and on course.
    alone: All night you count with them, and turn the ship to meet each ninth wave. Dawn finds you tired, wet and on course.
    fail: They lose count in the dark. The ninth wave spins the ship around, smashes the rail, and stands over the deck as tall as a barn.
    lost_day: Dawn shows a broken rail and an empty sea, and you spend the whole day regaining your course.
  - title: The sleet gale
    opening: A bitter wind comes down from the north, and the first sleet rattles on the deck like thrown gravel.
    pass: "{guide} sets the crew to knocking off the ice as fast as it forms. The ship stays light, and holds its course through the gale."
    alone: You set the crew to knocking off the ice as fast as it forms. The ship stays light, and holds its course through the gale.
    fail: Heavy with ice, the ship can no longer be steered. It rolls until a plank cracks, and a wave comes sweeping over the glassy deck.
    lost_day: The ice drops off in slabs all day, while the ship crawls back toward its course.
gave_up:
  - You give up the ship and climb into the rowboats. The crew go their own way, and the trouble stays behind with the hull.
  - The boats are lowered, and you leave the ship and its trouble behind. The crew head for home, and from here you must row.
calm:
  - There is no wind at all. The breakfast scraps go over the side, and at supper they are still there.
  - The sea lies flat as a plate, and the ship sits all day on its own reflection.
  - The crew take turns whistling for a wind. The cook carries a candle around the deck, and the flame never bends.
  - Not a breath stirs. A turtle comes up from astern, overtakes the ship, and is out of sight by evening.
  - The ship turns slowly in place all day. The crew swim, mend their shirts, and swim again.
  - A breeze ruffles the water near the horizon, and the crew watch it until sunset. It never comes any closer.
