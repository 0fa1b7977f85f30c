situations:
  lost:
    - title: The cook's cleaver
      comic: true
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
    - title: The homesick helmsman
      comic: true
      opening: The helmsman has been humming a sad song from home all day, and gazing off to one side.
      pass: "{guide} notices that he steers wherever he looks, and finds him a job below. A more cheerful sailor brings the ship back on course."
      alone: You notice that he steers wherever he looks, and ask for a fresh helmsman. A more cheerful sailor brings the ship back on course.
      fail: Without meaning to, he steers a little more toward home with every verse. By morning the ship is in waters that nobody aboard knows.
      lost_day: You spend a day hunting for your course, while the helmsman peels onions and blames them for his tears.
      more_days: The ship is still astray, and now half the crew are humming the helmsman's song.
    - title: Pegs in a board
      comic: true
      opening: The helmsman records the course with pegs in a board, and the cook's boy has been admiring the pegs.
      pass: "{guide} copies the board onto a slate before lunch. When the boy borrows the pegs for a game, no harm is done."
      alone: You copy the board onto a slate before lunch. When the boy borrows the pegs for a game, no harm is done.
      fail: The boy borrows the pegs for a game, and puts them back in a prettier pattern. The ship is steered by that pattern until dark.
      lost_day: The ship wanders for a day, while three helmsmen try to remember where the pegs used to be.
      more_days: The mate makes a new guess at the pegs, and it leads you to more empty sea.
    - title: The three sisters
      opening: The chart says to turn at three tall rocks, but the lookout can see only two.
      pass: "{guide} points to a patch of foam where the third rock has fallen into the sea. This is the place, and the ship turns."
      alone: You spot a patch of foam where the third rock has fallen into the sea. This is the place, and you call for the turn.
      fail: The ship carries on, looking for three rocks together. Long after dark, an old sailor remembers hearing that one of them fell down last winter.
      lost_day: You are far past the turn, and spend a day hunting for the two rocks that still stand.
      more_days: The lookout has found one rock alone and five in a row, but no sign of the pair.
    - title: Splitting the difference
      comic: true
      opening: The captain and the mate have each marked the ship's place on the chart, and the marks are far apart.
      pass: "Going through both sets of figures, {guide} finds that the captain forgot to carry a one. The ship quietly takes the mate's course."
      alone: You go through both sets of figures, and find that the captain forgot to carry a one. The ship quietly takes the mate's course.
      fail: To keep the peace, they steer from a spot halfway between. By sunset it is clear that the ship is nowhere near either mark.
      lost_day: The ship tries the captain's course all morning and the mate's all afternoon, and gains nothing by either.
      more_days: The captain and the mate now speak only through the cook, and the chart has six marks on it.
    - title: Foreign miles
      comic: true
      opening: The mate has brought out a handsome new chart, lettered in a language that nobody aboard can read.
      pass: "{guide} compares it with the old chart, and finds that its miles are twice as long as yours. The course is corrected in time."
      alone: You compare it with the old chart, and find that its miles are twice as long as yours. The course is corrected in time.
      fail: Nobody guesses until evening that the chart's miles are twice as long as yours. By then the ship has made four careful turns, all in the wrong places.
      lost_day: It takes a day to measure the foreign chart again with string, and to undo all those turns.
      more_days: The mate now suspects that the top of the foreign chart is not north.
    - title: Man overboard
      opening: Just as night falls there is a splash, and a sailor is left swimming in the ship's wake.
      pass: "While the ship circles to pick him up, {guide} keeps track of every turn. You are back on course before he is dry."
      alone: While the ship circles to pick him up, you keep track of every turn. You are back on course before he is dry.
      fail: The ship zigzags through the dark for hours, following his shouts. He is hauled aboard safe and well, but the ship is thoroughly lost.
      lost_day: Nobody counted the turns during the rescue, and finding the course again takes a day.
      more_days: The ship is still astray, and the rescued sailor has apologized to everyone twice.
    - title: The mumbled course
      comic: true
      opening: The helmsman hands over to the next man, and tells him the course through a mouthful of biscuit.
      pass: "{guide} asks the new man to repeat what he heard. It is quite wrong, and is put right before the ship has gone a mile."
      alone: You ask the new man to repeat what he heard. It is quite wrong, and is put right before the ship has gone a mile.
      fail: The new man is too shy to ask again, so he guesses. He passes his guess to the next helmsman, who steers by it all night.
      lost_day: You spend a day turning back, and the captain forbids all eating at the helm.
      more_days: No two helmsmen agree on what they steered that night, and the ship tries each story in turn.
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
      comic: true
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
    - title: The fleet runs home
      opening: A whole fishing fleet comes hurrying past you toward land, with its nets only half hauled in.
      pass: "{guide} calls across to the last boat, and learns where a storm is brewing. You curve around it, and meet only a little rain."
      alone: You call across to the last boat, and learn where a storm is brewing. You curve around it, and meet only a little rain.
      fail: The fishermen shout and point, but their words do not carry. An hour later, the gale that they were running from reaches you.
      lost_day: The ship is tossed about all day on the empty fishing grounds, among lost baskets and floats.
      more_days: The weather is still foul, and not one fishing boat has come back out.
    - title: The whistler
      comic: true
      opening: A young sailor is whistling at his work, and the older hands have all turned to stare at him.
      pass: "Whistling calls up storms, so {guide} hands him a sticky toffee. A dark cloud on the horizon hesitates, and goes away."
      alone: Whistling calls up storms, so you hush him in the middle of a note. A dark cloud on the horizon hesitates, and goes away.
      fail: He finishes the tune, and something in the sky whistles it back. The sound swells to a shriek, and a storm comes racing over the water.
      lost_day: The storm howls the same tune around the ship all day, and nobody will sit next to the whistler.
      more_days: The gale has started on a second verse, and the ship can make no headway against it.
    - title: The black basket
      opening: On a distant watchtower, a tiny figure is hauling a black basket to the top of a pole.
      pass: "{guide} knows that the basket warns of a gale, and takes a sheltered channel behind the tower. The wind roars by high overhead."
      alone: You know that the basket warns of a gale, and take a sheltered channel behind the tower. The wind roars by high overhead.
      fail: None of the crew can read the signal, and a second basket goes up. Then a gale blots out the tower, and comes straight for you.
      lost_day: The ship fights all day to stay off the shore, and the tower's warning basket never comes down.
      more_days: Through a gap in the rain you see the watchtower again, with three baskets on its pole.
    - title: Too fine a view
      opening: The air has turned so clear that you can count the trees on an island many miles away.
      pass: "Such clear air comes before a storm, so {guide} hurries the crew along. When rain swallows the island, you are far beyond it."
      alone: You know that such clear air comes before a storm, and hurry the crew along. When rain swallows the island, you are far beyond it.
      fail: While the crew admire the view, all those trees bend flat at once. You can see the storm cross every mile between the island and the ship.
      lost_day: For a day the rain is so thick that the helmsman cannot see the bow, let alone the island.
      more_days: The island appears for a moment between two squalls, no nearer and no farther than before.
    - title: The broken rainbow
      opening: A short stump of rainbow is standing on the horizon, and the mate spits when he sees it.
      pass: "{guide} knows that a squall stands behind such a rainbow, and steers wide. You watch it trample an empty stretch of sea."
      alone: You know that a squall stands behind such a rainbow, and steer wide. You watch it trample an empty stretch of sea.
      fail: The colors go out one by one, as a black cloud swallows them. The cloud spreads over half the sky, and the first gust throws the ship sideways.
      lost_day: Squalls beat the ship back all day, each with its own scrap of rainbow.
      more_days: Another stump of rainbow appears at dawn, and this time the whole crew spit.
    - title: Wind off the mountain
      opening: The ship is passing a mountainous island, and dark patches of ripples are darting out from the shore.
      pass: "Gusts are falling off the mountain, so {guide} heads farther out. Behind you, the sea by the island turns white."
      alone: Gusts are falling off the mountain, so you head farther out. Behind you, the sea by the island turns white.
      fail: They are the first gusts of a storm piled up behind the island. Now the storm spills over the mountain, and drops on the ship.
      lost_day: Wind pours off the mountain all day, and the ship has all it can do to stay in one place.
      more_days: The steep island is still in sight, and fresh storm clouds keep sliding down its side.
    - title: The smoking sea
      opening: Wisps of steam are rising from the sea all around, and the air has a sudden bite.
      pass: "The steam is thickest where freezing air is pouring in, so {guide} steers the other way. Only a few snowflakes reach you."
      alone: The steam is thickest where freezing air is pouring in, so you steer the other way. Only a few snowflakes reach you.
      fail: The steam thickens, then tears away in long rags. Behind it comes a screaming snowstorm, and the waves leap up to meet it.
      lost_day: The ship labors through snow and steam all day, and ends about where it began.
      more_days: The sea is still smoking with cold, and each snow squall is followed by another.
  breakdown:
    - title: A knock astern
      opening: Something under the stern knocks once each time the ship turns.
      pass: "Leaning out over the stern, {guide} sees a rudder pin working loose. Three blows of a mallet knock it back in."
      alone: You lean out over the stern and see a rudder pin working loose. Three blows of a mallet knock it back in.
      fail: The knocking ends in a crack. The rudder hangs by its last pin, and the ship begins a slow, wide circle.
      options:
        mend: hang over the stern and pin the rudder back
      lost_day: The crew take turns hanging from a rope to work on the rudder, and every wave dunks them.
      more_days: The rudder needs more work, and the ship drifts with its bow pointing anywhere it likes.
    - title: The coughing pump
      opening: The bilge pump has started to cough, and brings up less water with every stroke.
      pass: "The pump is opened at once, and {guide} draws out a long wool stocking. Nobody claims it, and the water flows again."
      alone: You have the pump opened at once, and draw out a long wool stocking. Nobody claims it, and the water flows again.
      fail: A sailor throws his weight on the handle, and the pump splits down its length. Below, the water starts to creep over the floorboards.
      options:
        mend: bind the split pump tight with tarred cord
      lost_day: The ship lies low and sluggish for a day, while buckets go from hand to hand up the ladder.
      more_days: There is still too much water in the hold, and the bailing goes on.
    - title: Shipworm
      opening: Below deck, a faint, steady rasping is coming from inside the planks of the hull.
      pass: "{guide} taps along the planks until one sounds hollow, eaten out by worms. The carpenter braces it with oak before it can break."
      alone: You tap along the planks until one sounds hollow, eaten out by worms. The carpenter braces it with oak before it can break.
      fail: The carpenter pokes one plank, and his thumb goes through. Worms have hollowed out the wood, and the sea comes in like ale from a tap.
      options:
        mend: fasten sound oak over the wormy plank
      lost_day: Everything heavy is dragged to one side, and the ship lies tilted all day to keep the wormy plank dry.
      more_days: The carpenter has found worms in the next plank too, and the ship waits while he works.
    - title: The swinging anchor
      opening: The big anchor shifts whenever the bow dips, and the rope that holds it has started to fray.
      pass: "Just as the old rope breaks, {guide} gets a fresh one tied on. The anchor drops an inch and stays there."
      alone: You get a fresh rope around the anchor just as the old one breaks. The anchor drops an inch and stays there.
      fail: The rope snaps, and the anchor swings out and back like a battering ram. It punches a hole in the bow, just above the water.
      options:
        mend: catch the anchor and board up the bow
      lost_day: The ship waits with its stern to the waves, while the crew work on the hole the anchor made.
      more_days: The bow still lets in water at any speed, so the hammering goes on.
    - title: The lost net
      opening: A long row of slimy fishing floats is bobbing on the water ahead, with no boat in sight.
      pass: "{guide} sees an old net hanging beneath the floats, and steers around the end of it. The last float bobs harmlessly past."
      alone: You see an old net hanging beneath the floats, and steer around the end of it. The last float bobs harmlessly past.
      fail: The ship runs over the floats, and half a mile of old net wraps around the rudder. The steering gear groans, and something in it snaps.
      options:
        mend: cut the net free and splice the steering gear
      lost_day: The net comes aboard in stinking armfuls all day, as divers cut their way down to the rudder.
      more_days: The ship drifts while the steering gear is taken apart, and there is net in every joint.
    - title: Daylight through the sail
      needs: [ship]
      opening: A thin line of daylight shows along one seam of the mainsail.
      pass: "While the gap is still short, {guide} sends a sailor up with a needle. The seam is sewn shut in minutes."
      alone: You point it out while the gap is still short, and a sailor goes up with a needle. The seam is soon sewn shut.
      fail: The seam opens from top to bottom with a noise like a whip. The two halves of the mainsail thrash overhead, and the ship slows.
      options:
        mend: haul down the mainsail and sew the seam
      lost_day: The mainsail covers the whole deck for a day, with sailors sitting along the tear and stitching.
      more_days: The old canvas tears beside each new stitch, and the sailmaker is cutting up hammocks for patches.
    - title: The groaning oar beam
      needs: [galley]
      opening: The long beam that carries the oars on one side has begun to groan against its bolts.
      pass: "{guide} finds the two bolts that have rusted thin, and has the beam bound tight with wet rope. The groaning stops."
      alone: You find the two bolts that have rusted thin, and have the beam bound tight with wet rope. The groaning stops.
      fail: The beam tears away from the hull and drags a dozen oars into the sea. The galley swings around like a duck with one foot.
      options:
        mend: hoist the oar beam back and bolt it on
      lost_day: The rowers spend a day fishing for oars and holding the beam up for the carpenter.
      more_days: The carpenter is still drilling holes along the oar beam, and the rowers have run out of advice.
    - title: The swordfish
      comic: true
      opening: A big swordfish is chasing mackerel around the ship, and cutting closer to the hull on every pass.
      pass: "{guide} has a bucket of crumbs flung far out to one side. The mackerel go after the crumbs, and the swordfish goes after the mackerel."
      alone: You have a bucket of crumbs flung far out to one side. The mackerel go after the crumbs, and the swordfish goes after the mackerel.
      fail: The mackerel dodge under the keel, and the swordfish hits the hull at full speed. It wrenches itself free, leaving a split plank that spouts water.
      options:
        mend: drive wedges into the split that the swordfish left
      lost_day: The ship lies still for a day, while the carpenter works on the plank and curses all swordfish.
      more_days: The crack from the swordfish runs farther than anyone thought, and another plank has to come out.
    - title: The standing log
      opening: A round black stump pokes out of the water ahead, and then slowly sinks from sight.
      pass: "{guide} knows that it is a whole tree floating upright, and calls for a turn. The stump rises again, well off to one side."
      alone: You know that it is a whole tree floating upright, and call for a turn. The stump rises again, well off to one side.
      fail: It is the top of a whole tree, floating upright. It comes up again directly under the ship, and you hear timbers break.
      options:
        mend: prop the broken timbers from inside the hold
      lost_day: The crew spend a day dragging tarred hides under the hull, trying to cover the hole that the tree made.
      more_days: The tree broke more timbers than anyone knew, and the patch washes off whenever the ship moves.
    - title: The nodding lady
      comic: true
      opening: The carved lady on the bow has begun to nod at every wave, and the crew say that means luck.
      pass: "{guide} climbs out to her, and finds that her bolts are working loose. A few turns of chain hold her still."
      alone: You climb out to her, and find that her bolts are working loose. A few turns of chain hold her still.
      fail: She gives one last nod and dives into the sea. Her bolts take the ends of four planks with them, and the next wave comes inside.
      options:
        mend: nail cabin doors where the carved lady stood
      lost_day: The ship drifts all day, while cabin doors are nailed over the gap where the carved lady stood.
      more_days: The bow still leaks, and the crew say that no patch will hold without their lady.
    - title: The helpful deckhand
      comic: true
      opening: A long strand of tarred rope is trailing from the ship's side, and a deckhand has started pulling it in.
      pass: "{guide} shouts to him to stop, because that rope is the stuffing between two planks. It is hammered back in and sealed."
      alone: You shout to him to stop, because that rope is the stuffing between two planks. It is hammered back in and sealed.
      fail: He has a fine big coil before anyone notices. It was the stuffing from between two planks, and the ship now leaks from bow to stern.
      options:
        mend: hammer the deckhand's coil back into the seam
      lost_day: The ship waits a day while the stuffing is hammered back, inch by inch, mostly by the deckhand.
      more_days: The new stuffing will not stay in the wet seam, and the crew are unpicking more rope.
    - title: Streaks of rust
      opening: Orange streaks are running down the ship's side, one from every nail in a row of planks.
      pass: "{guide} has one nail pulled, and finds it rusted thin as a straw. The carpenter pegs the whole row before any plank can move."
      alone: You have one nail pulled, and find it rusted thin as a straw. The carpenter pegs the whole row before any plank can move.
      fail: The rusty nails snap one after another, like buttons off a coat. A long plank springs out from the hull, and starts scooping in the sea.
      options:
        mend: bend the sprung plank back and peg it
      lost_day: The ship stops for a day, while the crew pull nails from the furniture to fasten the plank.
      more_days: Every nail that the carpenter tests breaks off, and all hands are now whittling pegs.
    - title: The sticking door
      opening: The cabin door sticks whenever the ship is on top of a wave, and swings free in between.
      pass: "{guide} sees that the whole hull is bending, and has a cable stretched tight from bow to stern. The door shuts sweetly again."
      alone: You see that the whole hull is bending, and have a cable stretched tight from bow to stern. The door shuts sweetly again.
      fail: The whole hull has been bending. On the next big wave a main beam cracks, and a gap as wide as a hand opens across the deck.
      options:
        mend: winch the deck shut and splint the beam
      lost_day: The ship lies still for a day, while the cracked beam is splinted like a leg.
      more_days: The gap in the deck still opens and closes, and more rope is being wound around the hull.
    - title: The runaway grindstone
      comic: true
      opening: The carpenter's great grindstone is rocking on the deck, and one of the wedges under it has slipped out.
      pass: "Between one roll of the ship and the next, {guide} kicks the wedge back in. The crew chain the stone down."
      alone: Between one roll of the ship and the next, you kick the wedge back in. The crew chain the stone down.
      fail: The stone breaks loose and rolls down the deck, scattering sailors. It smashes the helm to kindling, and goes out through the rail.
      options:
        mend: rig a spare spar for the smashed helm
      lost_day: The ship drifts for a day, while the carpenter sorts through what his grindstone left of the helm.
      more_days: The new helm is coming along slowly, because the carpenter has no way to sharpen his tools.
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
    - title: Marks on the rail
      opening: Dawn shows deep, fresh scratches on the rail, where something took hold of the ship during the night.
      pass: "{guide} sees which side it came from, and steers away, with lookouts all along that rail. Nothing takes hold again."
      alone: You see which side it came from, and steer away, with lookouts all along that rail. Nothing takes hold again.
      fail: The crew crowd around the scratches, arguing about what made them. Behind their backs, something scrapes along the other side of the hull.
      lost_day: The crew will not go on until every foot of the hull is checked for scratches, which takes a day.
    - title: The growling dog
      opening: The mate's little dog is standing at the stern, growling at what looks like empty sea.
      pass: "{guide} trusts the dog, and keeps the ship headed away from wherever its nose points. By noon the dog is asleep."
      alone: You trust the dog, and keep the ship headed away from wherever its nose points. By noon the dog is asleep.
      fail: The dog moves slowly along the rail, following something hidden by the waves. Halfway to the bow it stops growling, and backs away with its tail down.
      lost_day: The dog barks at every wave for a day afterward, and the nervous crew change course each time.
    - title: Missing stars
      opening: Low in the night sky, a few stars go out and come back, as something dark crosses them.
      pass: "{guide} tracks the shape by the stars that it hides, and has the ship slip quietly past. Soon the whole sky is shining again."
      alone: You track the shape by the stars that it hides, and have the ship slip quietly past. Soon the whole sky is shining again.
      fail: More stars go out, higher up and closer. You can hear water dripping from something, and the mate lifts a lantern over the side.
      lost_day: Dawn finds the ship far off course after the night's alarm, and getting back takes a day.
    - title: The sea cave
      opening: Your course passes a cave in an island cliff, and ripples are spreading out from its mouth.
      pass: "{guide} keeps a line of rocks between the ship and the cave. The ripples grow stronger, but by then you are past."
      alone: You keep a line of rocks between the ship and the cave. The ripples grow stronger, but by then you are past.
      fail: Just as you pass, the cook drops a pot, and the cave rings with the echo. The ripples become waves, pushed ahead of whatever is coming out.
      lost_day: The ship ends up among the rocks below the cave, and easing it out takes a day.
    - title: A tug from below
      opening: A sailor is measuring the depth with a weighted line, and he says that something just tugged it twice.
      pass: "{guide} has the line drawn up very gently, and signals for quiet. The ship moves softly on, leaving a few bubbles behind it."
      alone: You have the line drawn up very gently, and signal for quiet. The ship moves softly on, leaving a few bubbles behind it.
      fail: Before anyone can stop him, he tugs back. The whole line is snatched out of his hands, and the water beside the ship begins to stir.
      lost_day: With its measuring line gone, the ship spends a day creeping through water of unknown depth.
    - title: Everyone is pointing
      opening: A passing merchant ship turns sharply away, with its whole crew pointing at something behind you.
      pass: "{guide} wastes no time looking back, and follows the merchant ship through a gap in some rocks. Nothing comes through after you."
      alone: You waste no time looking back, and follow the merchant ship through a gap in some rocks. Nothing comes through after you.
      fail: You can see nothing but one tall swell. The merchant's crew stop pointing and hide, as something starts to come over the top of it.
      lost_day: Your crew, like the merchant's, insist on giving that stretch of sea a wide berth, which takes a day.
    - title: The towed boat
      opening: The ship's boat is being towed astern through the dusk, and its rope has started to jerk and shiver.
      pass: "{guide} has the boat hauled in and hoisted at once. Something circles the place where it was, and is left behind in the dark."
      alone: You have the boat hauled in and hoisted at once. Something circles the place where it was, and is left behind in the dark.
      fail: The rope goes slack, and the empty boat drifts up alongside, pushed from behind. Whatever is pushing it is just coming into the lantern light.
      lost_day: The ship's boat breaks adrift in the confusion, and finding it again takes a day.
  the_ground_turns:
    - title: The white line
      opening: A thin white line lies along the horizon ahead, and you can hear a far, steady booming.
      pass: "From the colors of the water, {guide} finds a dark blue lane through a reef. Surf thunders on both sides as you pass."
      alone: You read the colors of the water and find a dark blue lane through a reef. Surf thunders on both sides as you pass.
      fail: It is surf, breaking on a reef that runs right across your course. The only gap is barely wider than the ship.
      options:
        cross: thread the one gap in the surf
        go_round: run along the reef until the surf ends
      lost_day: You spend a day within sound of the reef, with a sailor in the bow calling out the depth.
      more_days: Jagged rocks lie scattered for miles around the reef, and the ship creeps among them.
    - title: The tide race
      opening: Two bare islands rise ahead, and the water between them is starting to wrinkle and swirl.
      pass: "Thanks to {guide}, you slip between the islands just as the tide is turning, and hear the water start to roar behind you."
      alone: You have judged the tide to the minute. You slip between the islands while the water is calm, and hear it start roaring behind you.
      fail: You arrive as the tide starts to pour through. A whirlpool opens in the channel, and a whole tree goes around it twice and vanishes.
      options:
        cross: shoot the channel along the whirlpool's rim
        go_round: take the long way outside both islands
      lost_day: The tides around the two islands push the ship back and forth for a whole day.
      more_days: The two islands are still in sight, and each outgoing tide takes back most of what you gained.
    - title: Floating stones
      opening: Gray stones are floating past the ship, light as bread and still warm.
      pass: "{guide} has a bucket dipped every few minutes, and steers for cooler water. Far to one side, a new island rises in steam."
      alone: You dip a bucket every few minutes, and steer for cooler water. Far to one side, a new island rises in steam.
      fail: The sea ahead begins to boil. A volcano is pushing up across your course, with one steaming channel left between its black rocks.
      options:
        cross: run the steaming channel between the black rocks
        go_round: steer far around the volcano, in cooler water
      lost_day: The ship spends a day shoving through floating stone, with a noise like a mill.
      more_days: The floating stones stretch for miles around the volcano, and have to be raked away from the bow.
    - title: The brown meadow
      opening: Clumps of brown seaweed are drifting by, each larger than the last, with small crabs riding on them.
      pass: "From high above the deck, {guide} sees the lanes of open water and calls out each turn. The seaweed never touches the hull."
      alone: You climb high enough to see the lanes of open water, and call out each turn. The seaweed never touches the hull.
      fail: The clumps join into a meadow of seaweed that reaches the horizon. One narrow lane leads in, past the wreck of a ship that tried it.
      options:
        cross: take the narrow lane past the wreck
        go_round: skirt the seaweed all the way to the horizon
      lost_day: Seaweed gathers on the bow and rudder all day, and the crew cut it off by the cartload.
      more_days: Long streamers of seaweed still lie across your course, and the crabs have moved aboard.
    - title: Wandering ice
      opening: The air turns suddenly cold, and a lump of clear ice goes tinkling along the hull.
      pass: "{guide} spots a white glare on the clouds, and steers for darker sky. A fleet of icebergs slides by, miles off."
      alone: You spot a white glare on the clouds, and steer for darker sky. A fleet of icebergs slides by, miles off.
      fail: A fleet of icebergs has strayed across your course, grinding together as they melt. The gaps between them open and close like jaws.
      options:
        cross: slip between the icebergs as a gap opens
        go_round: go around behind the last of the ice
      lost_day: You creep along for a day, with the crew at the rail pushing off loose ice with poles.
      more_days: The icebergs are drifting the same way as you, and stragglers keep getting in front.
    - title: The drowned forest
      opening: A bare branch is sticking out of the sea ahead, and it does not move with the waves.
      pass: "{guide} sees a sunken forest below, and finds the old riverbed that winds through it. You pass between the treetops without a scratch."
      alone: You see a sunken forest below, and find the old riverbed that winds through it. You pass between the treetops without a scratch.
      fail: The tide drops, and a whole drowned forest rises across your course. Its trunks are hard as iron, and many are broken off just below the surface.
      options:
        cross: steer between the trunks, watching for sunken stumps
        go_round: head out to water too deep for trees
      lost_day: Stray trees stand for miles around the drowned forest, and the ship spends a day feeling for them.
      more_days: Every low tide uncovers more dead trees, just where the water had looked clear.
    - title: The fizzing sea
      opening: Tiny bubbles are rising all around the ship, and the sea hisses like new cider.
      pass: "{guide} tosses a cork into the thickest bubbles, and it sinks. The ship keeps to the dark, quiet water at the edge."
      alone: You toss a cork into the thickest bubbles, and it sinks. You keep the ship to the dark, quiet water at the edge.
      fail: Ahead, a wide belt of sea has turned white with bubbles. A floating log drifts into the froth, and drops out of sight like a stone.
      options:
        cross: rush the froth where it looks thinnest
        go_round: follow dark water to where the bubbles end
      lost_day: Fresh patches of bubbles keep breaking out, and the ship spends a day stopping and starting.
      more_days: The sea is still fizzing in places, and a sailor throws wood chips ahead to see if they float.
    - title: The falling cliffs
      opening: Your course runs between two high chalk cliffs, and the water below them is cloudy as milk.
      pass: "{guide} sees fresh scars on one cliff, and hugs the other. Behind you, a slab as big as a house slides into the sea."
      alone: You see fresh scars on one cliff, and hug the other. Behind you, a slab as big as a house slides into the sea.
      fail: A piece of cliff leans out and crashes into the channel ahead. There is still room to pass, but stones are trickling down on both sides.
      options:
        cross: squeeze past the fallen chalk before more comes down
        go_round: back out and go around the headland
      lost_day: Fallen chalk has made new shallows all along this coast, and you spend a day picking among them.
      more_days: The water is still too white to show what lies under it, so the ship barely moves.
    - title: The sea drains away
      opening: The tide is running out very fast, and far ahead a heron is standing in what should be open sea.
      pass: "{guide} follows the strongest flow, which marks the deepest channel. Miles of mud rise on both sides, and the ship slides between them."
      alone: You follow the strongest flow, which marks the deepest channel. Miles of mud rise on both sides, and the ship slides between them.
      fail: Within the hour, miles of shining mud lie across your course. One crooked creek leads through, and it is narrowing as you watch.
      options:
        cross: race the tide through the crooked creek
        go_round: follow deep water around the miles of mud
      lost_day: The ship spends a day beside the mud flats, waiting for enough water and then losing it again.
      more_days: The tide gives you a mile or two, then leaves you among the herons once more.
    - title: The lodestone rock
      opening: A black rock stands up ahead, and every hanging iron pot aboard has begun to lean toward it.
      pass: "{guide} hangs a nail on a thread, and steers away whenever the nail swings. The rock goes by far off, bristling with old anchors."
      alone: You hang a nail on a thread, and steer away whenever the nail swings. The rock goes by far off, bristling with old anchors.
      fail: The straight course runs right under the rock, which is covered in anchors and swords. The cook's ladle flies across the water to join them.
      options:
        cross: hold your course against the rock's pull
        go_round: swing so wide that the pots hang straight
      lost_day: Even from miles off, the black rock drags at the ship's nails, and pulling free takes a day.
      more_days: The pots still lean astern, and each night the rock draws the ship a little way back.
    - title: Left from the war
      opening: A row of black stakes pokes from the water ahead, each tipped with a rusty iron point.
      pass: "Whoever planted them left a gap for their own ships, and {guide} finds it. The points slide by on either hand."
      alone: Whoever planted them left a gap for their own ships, and you find it. The points slide by on either hand.
      fail: They were planted in some old war, and they run from one island to the next. A warship still hangs on them, beside the only gap.
      options:
        cross: ease through the gap beside the impaled warship
        go_round: go around the island where the stakes end
      lost_day: More stakes lurk just under the water, and the ship follows a sailor in a rowboat all day.
      more_days: The rowboat has found yet another line of stakes. Whoever built these defenses was thorough.
    - title: The ships' graveyard
      opening: The rotten stern of a ship is sticking out of the water ahead, and there is another beyond it.
      pass: "Each wreck marks a hidden rock, so {guide} steers through the widest gaps. You pass thirty lost ships without touching anything."
      alone: Each wreck marks a hidden rock, so you steer through the widest gaps. You pass thirty lost ships without touching anything.
      fail: Soon there are wrecks right across your course, each on its own hidden rock. There may be a way between them, but those captains all thought so too.
      options:
        cross: pick a channel, using the wrecks as markers
        go_round: keep well outside the farthest wreck
      lost_day: The ship spends a day within sight of the wrecks, stopping at every shadow in the water.
      more_days: You are still passing wrecks, and the crew have begun to recognize some of the names.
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
      comic: true
      opening: A crumb of biscuit on the cabin table gets up and walks away.
      pass: "It is a weevil, and {guide} follows it to a single old crust. Both go overboard, and the biscuit sacks are still clean."
      alone: It is a weevil, and you follow it to a single old crust. Both go overboard, and the biscuit sacks are still clean.
      fail: It is a weevil, and the biscuit sack that it came from is full of dust and more weevils. The next sack is rustling.
      lost_day: All work stops for a day while the biscuits are spread on deck and checked, one by one.
    - title: A smell of paint
      comic: true
      opening: Something is rolling to and fro in the hold, and there is a growing smell of paint.
      pass: "{guide} goes below and stops a rolling keg of paint just short of the food. The keg has only begun to leak."
      alone: You go below and stop a rolling keg of paint just short of the food. The keg has only begun to leak.
      fail: The rolling ends in a crunch. A keg of red paint has burst among the stores, and it is soaking into the cheeses.
      lost_day: The ship waits while the hold is emptied and scrubbed, and red footprints spread over the deck.
    - title: The birthday pudding
      comic: true
      opening: The cook has built his fire much higher than usual, to boil a pudding for the captain's birthday.
      pass: "Seeing a big wave on its way, {guide} shouts to the cook to shut the stove. The pudding is a great success."
      alone: You see a big wave coming, and shout to the cook to shut the stove. The pudding is a great success.
      fail: The ship rolls, and hot coals skate across the floor into the pantry. What the fire spares is drowned by the buckets of seawater that follow.
      lost_day: The ship drifts for a day while charred boards are pulled up in search of embers. Nobody mentions the birthday.
    - title: Dinner on a rope
      comic: true
      opening: The cook is towing a net of salt beef behind the ship, to soak some of the salt out.
      pass: "{guide} spots a fin in the wake, and calls for help on the rope. The beef comes over the rail just ahead of the shark."
      alone: You spot a fin in the wake, and call for help on the rope. The beef comes over the rail just ahead of the shark.
      fail: A fin slides up the wake, and the rope gives one hard jerk. The cook hauls in a few strings of net and a shark's tooth.
      lost_day: The ship stops for a day while the crew fish for the shark, which has no appetite left.
    - title: The sea's share
      comic: true
      opening: An old sailor has dreamed that the sea is hungry, and he keeps glancing toward the food stores.
      pass: "{guide} persuades him that the sea only wants a snack. He solemnly drops one crumb overboard, and goes off to sleep."
      alone: You persuade him that the sea only wants a snack. He solemnly drops one crumb overboard, and goes off to sleep.
      fail: In the night you hear a splash, and then several more. The old sailor has been feeding the sea, and he began with the hams.
      lost_day: The ship goes back along its wake for a day, looking for any food that floated.
    - title: The swelling beans
      comic: true
      opening: The bean barrel has started to creak, and there is a wet patch on the planks above it.
      pass: "{guide} pries up the lid, and scoops out the few beans that the drip has reached. The barrel is rolled somewhere dry."
      alone: You pry up the lid, and scoop out the few beans that the drip has reached. The barrel is rolled somewhere dry.
      fail: Seawater has been dripping in, and the beans have swollen. The barrel bursts with a bang, and sprays them into the filthy water under the floor.
      lost_day: Beans have clogged every pump and drain, and the ship waits a day while they are dug out.
    - title: Supper that shines
      comic: true
      opening: When the lamp is put out, a faint green light shines from the barrel of pickled fish.
      pass: "Rotting fish can glow, so {guide} lifts the lid and picks out the one bad herring. Fresh brine saves all the rest."
      alone: Rotting fish can glow, so you lift the lid and pick out the one bad herring. Fresh brine saves all the rest.
      fail: The lid comes off, and the fish are bright enough to read by. The brine leaked out long ago, and the whole barrel is rotten.
      lost_day: The ship stops for a day to catch fresh fish, but nothing will bite near that smell.
    - title: The loose hoop
      opening: An iron hoop has slipped down one of the water casks, and is jingling on the floor of the hold.
      pass: "The casks have dried and shrunk, so {guide} has every hoop hammered tight. Hardly a cupful is lost."
      alone: The casks have dried and shrunk, so you have every hoop hammered tight. Hardly a cupful is lost.
      fail: The next hoop slips too, and the cask opens like a flower. The casks stacked on it tumble and burst, and your drinking water runs away.
      lost_day: The ship lies idle for a day, while the carpenter works out which boards belong to which cask.
    - title: The captain's pig
      comic: true
      opening: The captain's pig is usually squealing for breakfast by now, but this morning its pen is quiet.
      pass: "{guide} goes straight to the pantry, and finds the pig working at the latch. It is led away, protesting."
      alone: You go straight to the pantry, and find the pig working at the latch. It is led away, protesting.
      fail: The pig is found at noon, asleep in the pantry. It has opened every sack, and rolled in whatever it could not finish.
      lost_day: The pig escapes again and goes over the side, and the captain spends a day getting it back.
    - title: The sliding soap
      comic: true
      opening: A big block of yellow soap is sliding to and fro on the shelf above the cook's stewpot.
      pass: "{guide} catches the soap in midair, an inch above the gravy. The stew is excellent."
      alone: You catch the soap in midair, an inch above the gravy. The stew is excellent.
      fail: At noon the stew climbs out of the pot in a tower of bubbles. The whole day's meat and barley were in there with the soap.
      lost_day: The crew are hungry enough to try the stew, and the ship drifts for a day while they recover.
    - title: Weak brine
      opening: One barrel of salt meat has begun to weep at the seams, and the drip has no taste of salt.
      pass: "{guide} has every barrel opened and packed with fresh salt. The meat is caught just before it turns."
      alone: You have every barrel opened and packed with fresh salt. The meat is caught just before it turns.
      fail: When the lid comes off, the meat beneath is gray and soft. Whoever sold it saved on salt, and the next barrel is the same.
      lost_day: Two sailors have already eaten some, and the ship lies still for a day while they are nursed.
    - title: The choked pump
      opening: The pump has been bringing up less water each hour, though the ship feels no lighter.
      pass: "{guide} has the pump drawn up, and pulls a wad of old rope from it. By evening the bottom of the ship is nearly dry."
      alone: You have the pump drawn up, and pull a wad of old rope from it. By evening the bottom of the ship is nearly dry.
      fail: The foul water has been rising under the floor of the hold. One long roll of the ship sends it washing through the flour sacks.
      lost_day: The crew pass buckets up the ladder for a day, and the ruined sacks go over the side.
    - title: Rats on deck
      opening: Rats are coming up on deck in broad daylight, and some of them can hardly walk.
      pass: "{guide} traces them to one moldy sack of rye, and has it thrown overboard. The other sacks are still clean."
      alone: You trace them to one moldy sack of rye, and have it thrown overboard. The other sacks are still clean.
      fail: By evening the rats are dead. You find more in the hold, lying in the grain that killed them, which is black with mold.
      lost_day: The ship drifts for a day while the crew, with cloths over their faces, scrub the hold with vinegar.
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
    - title: A beard of barnacles
      opening: The ship feels heavy and slow, and each roll shows a thick crust of barnacles below the waterline.
      pass: "{guide} has a chain looped under the hull and dragged from bow to stern. The barnacles come off in sheets as you go."
      alone: You have a chain looped under the hull and dragged from bow to stern. The barnacles come off in sheets as you go.
      fail: They have to be scraped off by hand, in dive after dive. The work shreds knuckles, and the cold water sinks into the bones.
      lost_day: One side of the hull is clean, and the other side takes a whole day more.
    - title: A smell from below
      opening: Something has stirred up the old water in the bottom of the ship, and the smell is climbing the ladder.
      pass: "{guide} has every hatch opened, and clean seawater flushed through the hold. Within the hour the air is fit to breathe."
      alone: You have every hatch opened, and clean seawater flushed through the hold. Within the hour the air is fit to breathe.
      fail: Years of black sludge have to be scooped out and carried up in buckets. The fumes tarnish buckles, make heads swim, and bring on a shaking sickness.
      lost_day: The ship lies open to the air for a day, while the hold is washed down with vinegar.
    - title: The stuck anchor
      opening: After a short stop in shallow water, the crew go to raise the anchor, and it will not budge.
      pass: "{guide} has the ship brought around to pull from the other side. The anchor slips out from under its rock at the first heave."
      alone: You have the ship brought around to pull from the other side. The anchor slips out from under its rock at the first heave.
      fail: It has hooked a sunken wreck, and every hand aboard is called to haul. Hours of heaving win a few yards, and leave arms too weak to lift.
      lost_day: The anchor comes up wrapped in half a wreck, and chopping it clear takes a day.
    - title: Company in bed
      comic: true
      opening: A sailor has bought some very cheap blankets, and everyone who sleeps near him has started to scratch.
      pass: "{guide} has the blankets tied to a rope and towed astern. The fleas drown before they can spread through the ship."
      alone: You have the blankets tied to a rope and towed astern. The fleas drown before they can spread through the ship.
      fail: By midnight there are fleas in every bed aboard. Their bites burn for hours, and make it impossible to lie still or sleep.
      lost_day: The ship drifts for a day with sulfur burning below, while the whole crew sit on deck and scratch.
    - title: The red tide
      opening: A wide stain the color of brick lies on the sea ahead, and the lookout has started coughing.
      pass: "{guide} steers around the stain, keeping to where the air is clean. The lookout's cough is gone within the hour."
      alone: You steer around the stain, keeping to where the air is clean. The lookout's cough is gone within the hour.
      fail: The ship plows into the red water, and the air above it stings like pepper. It makes eyes stream, and brings on a cough that bruises ribs.
      lost_day: The crew are too short of breath to work, and the ship takes a day to leave the red water.
    - title: The dripping deck
      opening: Spray has been coming over the bow since dawn, and the first drip has found its way into the cabin.
      pass: "{guide} has a few heavy casks rolled toward the stern. The bow lifts, the spray falls short, and the beds stay dry."
      alone: You have a few heavy casks rolled toward the stern. The bow lifts, the spray falls short, and the beds stay dry.
      fail: Soon there is not a dry bed or shirt aboard, and the stove is out. The wet cold stiffens joints, and brings on shivers that will not stop.
      lost_day: The ship turns its stern to the spray for a day, with wet bedding hung from every rope.
    - title: The flying fish
      comic: true
      opening: At dusk a flying fish shoots over the rail, and smacks into the side of a lantern.
      pass: "Light draws flying fish, so {guide} has every lantern covered. A great shoal skims harmlessly past the bow."
      alone: Light draws flying fish, so you have every lantern covered. A great shoal skims harmlessly past the bow.
      fail: Thousands more follow, and they hit like thrown shoes. Shoveling them overboard takes all night, and it is slippery, bruising, backbreaking work.
      lost_day: The deck is too slick with scales to stand on, and scouring it takes a day.
  a_find:
    - title: The hanging chain
      opening: A mile off the bow, a thin dark line runs straight up from the sea into the clouds.
      pass: "{guide} sees a current pulling toward it, and steers wide. From a distance the line looks a lot like an anchor chain."
      alone: You see a current pulling toward it, and steer wide. From a distance the line looks a lot like an anchor chain.
      fail: A current sweeps you against the line. It is an anchor chain, with links big enough to climb, and far overhead a bell is ringing for help.
      lost_day: The rudder has jammed in one of the great links, and working it free takes a day.
      clue: A chain into the clouds, and a bell ringing
      points: A cloud giant's ship has fouled her anchor, and her crew dare not get wet.
      gain: A climb to a cloud giant's ship, whose crew need their anchor freed
    - title: Table laid for twelve
      opening: A merchant ship is wandering across the sea ahead, turning this way and that with nobody at the helm.
      pass: "{guide} guesses where it will turn next, and steers behind it. The strange ship wanders off toward the horizon, with a door banging."
      alone: You guess where it will turn next, and steer behind it. The strange ship wanders off toward the horizon, with a door banging.
      fail: It swings into your ship and gets stuck. Its deck is empty, its table is set for twelve, and its hold is barred from the inside.
      lost_day: It takes the crew a day to cut the two ships apart, and they do it without singing.
      clue: An empty ship's hold, barred from the inside
      points: Its crew are hiding below from their passenger, who has just changed ships.
      gain: "A barred hold to open, and its crew's warning: their passenger has changed ships"
    - title: Chained to a turtle
      opening: A small green island lies ahead, and something on top of it is flashing in the light.
      pass: "The island is moving, so {guide} keeps well away. It turns out to be a giant turtle, which lifts its head and swims on."
      alone: You notice that the island is moving, and keep well away. It turns out to be a giant turtle, which lifts its head and swims on.
      fail: The ship runs gently aground, and the island turns out to be a sleeping turtle. Chained to its shell is a brass chest, stamped with a crown.
      lost_day: The turtle sleeps for a whole day with the ship on its back, and nobody dares make a sound.
      clue: A crowned brass chest chained to a turtle
      points: An exiled queen hid her seal here, and her heirs are hunting the turtle.
      gain: An exiled queen's seal, which her heirs would give much to have
    - title: The unlit lighthouse
      opening: A lighthouse stands on a lone rock ahead, with laundry hanging from its balcony.
      pass: "{guide} spots a current circling the rock, and stays well outside it. A small figure watches you from the tower."
      alone: You spot a current circling the rock, and stay well outside it. A small figure watches you from the tower.
      fail: An eddy sweeps the ship up against the rock. The lighthouse keeper calls down that her oil is a month late, and she is burning the furniture.
      lost_day: The eddy holds the ship beside the lighthouse until the next day's tide.
      who: {name: "{woman}", seen: A lighthouse keeper burning her furniture, wants: Oil for one more week of nights, offers: Her log of every ship that passed}
      gain: A look at her log of every passing ship, for a week's oil
    - title: The washtub
      comic: true
      opening: Far off to one side, something round is bobbing on the waves, with a shirt flying from a stick.
      pass: "A fishing boat is already heading for it, so {guide} holds the course. The shirt is hauled down as you pass."
      alone: You see a fishing boat already heading for it, and hold the course. The shirt is hauled down as you pass.
      fail: The ship drifts off course and nearly runs over a washtub. The man in it says that he was a captain until three days ago.
      lost_day: Swerving to miss the tub puts the ship in a bad current, and getting out takes a day.
      who: {name: "{man}", seen: A captain adrift in a washtub, wants: His ship back from the mutineers, offers: The cove where they hide their plunder}
      gain: The cove where mutineers hide their plunder, for help in retaking his ship
    - title: Petals on the water
      opening: Pink petals are floating on the sea, though the chart shows no land for many miles.
      pass: "The petals could be hiding rocks, so {guide} steers around them. The ship smells of apple blossom until evening."
      alone: The petals could be hiding rocks, so you steer around them. The ship smells of apple blossom until evening.
      fail: The ship follows them into a mist, and runs aground on a tiny island. One apple tree grows there, with a silver key hanging from every branch.
      lost_day: The ship sits beside the apple tree for a day, filling with petals, until a high tide lifts it.
      clue: An island apple tree hung with silver keys
      points: Each key opens a cell in the sea king's prison. He counts them nightly.
      gain: Keys to the sea king's prison cells, until he counts them tonight
    - title: Bottles in a line
      opening: A green bottle floats past the ship, and then another, and then a third.
      pass: "{guide} sees that they mark a strong current, and keeps the ship out of it. The line of bottles curves away over the horizon."
      alone: You see that they mark a strong current, and keep the ship out of it. The line of bottles curves away over the horizon.
      fail: The ship strays into a current full of bottles, and the cook nets a few. Each holds a drawing of a fort, with one window circled.
      lost_day: The current carries the ship along with the clinking bottles, and getting back takes a day.
      clue: Bottled drawings of a fort, one window circled
      points: A royal mapmaker is locked in an island fort for charting a forbidden coast.
      gain: A royal mapmaker to rescue from a fort, who knows a forbidden coast
    - title: The king's last voyage
      opening: A long black boat is drifting far ahead, with shields along its sides and scorch marks on its bow.
      pass: "{guide} recognizes a funeral boat, and steers respectfully wide. The crew take off their caps until it is out of sight."
      alone: You see that it is a funeral boat, and steer respectfully wide. The crew take off their caps until it is out of sight.
      fail: The ship strays alongside. It is a king's funeral boat that failed to burn, and where the body should be there are only gnawed ropes.
      lost_day: The crew refuse to go on until the funeral boat has had a full day of prayers.
      clue: A king's empty funeral boat, and gnawed ropes
      points: His brother sent him off drugged and bound. He swam ashore, and wants allies.
      gain: Word that the king lives, betrayed by his brother, and is seeking allies
    - title: The floating shop
      comic: true
      opening: A fat little barge lies far off your course, hung all over with pots, boots and strings of onions.
      pass: "{guide} keeps the helmsman's mind on his steering, and the barge drops astern. You can hear prices being shouted, lower and lower."
      alone: You keep the helmsman's mind on his steering, and the barge drops astern. You can hear prices being shouted, lower and lower.
      fail: The helmsman lets the ship wander over to the barge. A woman lays a shop counter across your rail, and says that she also buys secrets.
      lost_day: Every sailor aboard has something to haggle over, and the ship stays beside the barge for a day.
      who: {name: "{woman}", seen: A barge trader who buys secrets, wants: One secret that she has not heard, offers: What the last captain told her}
      gain: The last captain's secret, in trade for one that is new to her
    - title: The long swim
      opening: Far from any land, the lookout reports someone swimming steadily across the open sea.
      pass: "The swimmer waves you on, so {guide} holds the course. An hour later you can still see the tiny splashes, as regular as ever."
      alone: The swimmer waves you on, so you hold the course. An hour later you can still see the tiny splashes, as regular as ever.
      fail: The ship goes miles off course to the swimmer, who refuses rescue. She says she is a seal, and is chasing the man who stole her skin.
      lost_day: The swimmer has led you into a tangle of currents, and the ship needs a day to get out.
      who: {name: "{woman}", seen: A swimmer who claims she's a seal, wants: Her skin back from a fur trader, offers: The way to a wreck full of silver}
      gain: Directions to a wreck full of silver, for getting her sealskin back
    - title: The diving bell
      opening: An empty raft is anchored ahead, with a big winch on it and a chain running down into the sea.
      pass: "{guide} steers wide of the raft and its chain. Looking back, you see a rowboat pull up to it, and the winch begin to turn."
      alone: You steer wide of the raft and its chain. Looking back, you see a rowboat pull up to it, and the winch begin to turn.
      fail: The rudder snags the chain, and the crew winch up a huge brass bell. A gasping man crawls from under it, asking where his partner has gone.
      lost_day: The diver's chain has taken three turns around the rudder, and unwinding it takes a day.
      who: {name: "{man}", seen: A diver left under a brass bell, wants: The partner who rowed off with the gold, offers: A trip down to the second chest}
      gain: A dive to a second chest, for help in catching his partner
    - title: The house on stilts
      comic: true
      opening: A little wooden house stands on tall stilts in the open sea, with smoke coming from its chimney.
      pass: "Stilts mean shallow water, so {guide} gives the house plenty of room. A curtain twitches as you go by."
      alone: Stilts mean shallow water, so you give the house plenty of room. A curtain twitches as you go by.
      fail: The ship sticks fast in the shallows beside the house. An old man calls down that this was his farm, and you are on his turnips.
      lost_day: You wait a day beneath the house on stilts, until the tide is high enough to leave.
      who: {name: "{man}", seen: An old farmer living on stilts, wants: A sack of real earth, offers: Word of the wizard who sank his farm}
      gain: Word of a wizard who can sink land, for one sack of earth
encounters:
  - name: Pirates in a patched longboat
    text: A low boat comes rowing toward you, crowded with ragged people. A man in the bow is swinging a grappling hook.
    wants: The cargo, and anyone who can navigate
    number: 12
    where: 80 paces off, and closing
    doing: Coming in to grapple
    mood: Hungry and reckless
    people: true
  - name: A young sea serpent
    text: Three green coils rise alongside, each as thick as a barrel. A narrow head follows, and looks the ship over lovingly.
    wants: Something to wrap itself around
    number: 1
    where: Alongside, within reach of an oar
    doing: Measuring the hull
    mood: Playful; it doesn't know its strength
    if_serious:
      name: A sea serpent
      text: Three green coils rise alongside, each as thick as a barrel. A narrow head follows, with a broken oar in its teeth.
      wants: Its waters to itself
      number: 1
      where: Alongside, within reach of an oar
      doing: Testing the hull
      mood: Angry, but it dives from fire
  - name: Merfolk toll takers
    text: Six merfolk surface in a row, holding spears of narwhal horn. The eldest lifts an empty shell like a begging bowl.
    wants: A toll in iron or glass
    number: 6
    where: 15 paces off the bow
    doing: Collecting their toll
    mood: Formal, and unbending
  - name: A drowned crew
    text: Sailors with seaweed in their hair are treading water all around you, without breathing. One of them reaches up a hand.
    wants: Passage to any home port
    number: 9
    where: All around, an oar's length off
    doing: Asking to be taken aboard
    mood: Humble, until they are refused
  - name: A giant squid
    text: An eye as wide as a shield opens under the water. The tip of a red tentacle comes feeling over the side.
    wants: Whatever smells of fish
    number: 1
    where: Right under the hull
    doing: Feeling about for food
    mood: Curious; it lets go if it is cut
  - name: Three sirens on a wreck
    text: Three women with gulls' wings sit on a floating mast. One hums a note, and the other two join in.
    wants: A song that they have never heard
    number: 3
    where: 60 paces off, among wreckage
    doing: Beginning their song
    mood: Jaded, and eager for anything new
  - name: A customs cutter
    text: A black patrol boat cuts across your course. An officer with a ledger stands at the rail, beside a dozen crossbowmen.
    wants: A runaway, or failing that a bribe
    number: 13
    where: 50 paces off the bow
    doing: Ordering the party to heave to
    mood: Officious and greedy
    people: true
  - name: An old harpooned whale
    text: A scarred whale surfaces ahead, trailing ropes from three rusty harpoons. It turns slowly until it faces you.
    wants: The irons out, or revenge
    number: 1
    where: 100 paces ahead
    doing: Making up its mind to ram
    mood: In pain, and slow to trust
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
