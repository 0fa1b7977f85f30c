- title: The whispering scree
  opening: A mile of loose gray stones slants across your route, and it trickles and whispers with nobody on it.
  thanks_to:
    pace: you cross while frost holds it
    watch: you see where it is moving
    outfitting: you have poles and cord
    knowledge: you know the firm line across
    transport: your weight is well spread
  for_want_of:
    pace: the sun has loosened it
    watch: nobody watches the slope above
    outfitting: you have nothing to brace with
    knowledge: you cross at the loosest part
    transport: you sink at every step
  results:
    1: The stones are small and deep, and they are sliding just the way you need to go. They carry you gently down a thousand feet in minutes.
    2: The whispering is only little mountain rabbits, running around under the stones with mouthfuls of flowers. The slope holds firm all the way across.
    3:
      text: The stones are all trickling toward one spot, and dropping out of sight. They fall through a steel grating, and warm air comes up.
      missed: You cross with your eyes on each step, and the stones go on whispering behind you. By noon there is grass underfoot again.
      clue: A warm steel grating under the loose stones
      points: The air shaft of a workshop of the old age, still running.
    4:
      text: At the edge of the stones, a man is fishing with a hook and line. His pack lies out in the middle, and slips lower with every cast.
      who: {name: "{man}", seen: A man fishing for his pack, wants: His pack fetched off the slope, offers: The brandy that is in it}
    5:
      text: The stones have poured over the {way} and buried it deep. Anything with a load on sinks in, and slides back to where it started.
      options:
        delay: dig out the buried way and wall it
        cargo: shed weight until you stop sinking
      ending: You take the stones on a long slant without stopping, and your load never has time to sink.
    6:
      text: You are halfway over when the whisper becomes a roar. The whole slope is moving, and it ends at a cliff.
      options:
        delay: cling to an outcrop until the slope settles
        hp: run sideways through the tumbling stones
      ending: You angle your load across the flow, and come off onto turf well above the cliff.
    7:
      text: The sun beats on the bare stones until the air shakes. There is no shade for a mile, and the heat is enough to make you dizzy.
      options:
        delay: lie under your packs until the evening cool
        exposure: cross the baking mile without a stop
      ending: You rig a canvas sunshade, and carry your own patch of shadow all the way across.
    8:
      text: A stream of sliding stones catches the baggage and drags a food bag loose. The bag is slipping downhill, and slowly being buried.
      options:
        rations: let the stones have the bag
        gear: dig it out, wrecking your tools on the stones
      ending: You snag the bag with a noose of cord, and draw it up out of the stones.
    9:
      text: The whisper is the sound of snakes. Gray vipers are sliding out from under the warm stones, and the nearest have drawn back to strike.
      where: 3 paces, on all sides; a bare boulder stands one jump away
      who: {seen: Gray vipers among the stones, wants: Their nesting slope left alone, offers: To draw back from smoke or cold water}
    10:
      text: A boulder as big as a house is creeping down the loose stones. A herder lies trapped in its path, and her two sons will not leave her.
      stakes: A herder and her sons, under the boulder's path.
      worsens: Every stone dug away makes the boulder slide faster.
      ways: [Dig her out before it arrives, Climb to the boulder and lever it aside]

- title: Stripes on the glacier
  opening: Your way lies over a glacier, where long, faint dips cross the fresh snow like stripes.
  thanks_to:
    pace: you cross while the crust is hard
    watch: you read the shadows in the snow
    outfitting: you have poles to probe with
    knowledge: you know where the ice splits
    transport: you are over each crack quickly
  for_want_of:
    pace: the crust softens while you linger
    watch: nobody sees the snow sag
    outfitting: you have nothing to probe with
    knowledge: you take the dips for paths
    transport: all your weight is on two feet
  results:
    1: The dips are old cracks, packed solid, and they run your way. One makes a smooth, sheltered lane down the whole length of the glacier.
    2: The dips are only ripples left by the wind. The glacier ticks and gurgles to itself, and lets you cross without complaint.
    3:
      text: One dip has fallen in, and shows a crack in the ice. Steps have been cut down into it, and a row of shelves glints at the bottom.
      missed: You step wide over each dip, and the snow holds. It is a bright, quiet crossing, and you are off the ice by afternoon.
      clue: Steps down to shelves inside the glacier
      points: A poisoner's cold store, with each jar labeled for its buyer.
    4:
      text: A polite voice speaks from a hole in one of the dips. A mail carrier is wedged ten feet down, unhurt, and asks you to take the letters first.
      who: {name: "{woman}", seen: A mail carrier stuck in the ice, wants: The mail saved and then herself, offers: Free postage and the safe line across}
    5:
      text: The widest dip has collapsed, and left a blue crack from one side of the glacier to the other. It could be jumped, but never with a load.
      options:
        delay: pack the crack with snow to make a bridge
        cargo: jump the blue crack, leaving your heavy goods behind
      ending: You topple a pillar of ice into the crack, and it wedges there firmly enough for any load.
    6:
      text: Each dip is a lid of snow over a crack in the ice. One falls in behind you without a sound, and the snow beneath you starts to sag.
      options:
        delay: lie flat and probe your way off
        gear: spread your weight on your packs, crushing them
      ending: You cross each dip squarely and at speed, and your load is gone before the snow knows it.
    7:
      text: Wind sweeps the glacier and lifts the fresh snow higher than your head. The dips vanish, then the peaks, and the cold cuts through everything.
      options:
        delay: dig a snow hole and stay in it
        motivation: shuffle on blind, dreading every step
      ending: You wrap up in canvas, and toss a weighted cord ahead to find each dip.
    8:
      text: The edge of a dip gives way under the baggage. The food bags are dangling in a crack by one strap, and emptying into the dark.
      options:
        rations: haul up gently, however much falls out
        cargo: yank the bags up, smashing goods against the ice
      ending: You drop a loop of cord around the open bags, pull it tight, and haul them up.
    9:
      text: One of the dips is moving. A white worm as long as a boat is plowing along under the snow, and it has turned toward your warmth.
      where: 30 paces, under the snow; it can't burrow into a nearby rock island
      who: {seen: A white ice worm, wants: Anything warm, offers: To follow a hot coal thrown aside}
    10:
      text: A dip opens under a roped party ahead, and four of them drop in. The fifth has dug in her ax, and is being dragged toward the edge.
      stakes: Five lives on one rope.
      worsens: She draws her knife and looks at the rope.
      ways: [Cross the hidden cracks and anchor her, Climb down and bring them onto a shelf]

- title: Where no snow lies
  opening: High on the white mountainside is one bare yellow patch, where steam leaks from the ground and your route runs straight through.
  thanks_to:
    pace: you cross between two blasts
    watch: you time the spouts
    outfitting: you have wet cloth and thick wraps
    knowledge: you know which colors bear weight
    transport: you are soon off the hot ground
  for_want_of:
    pace: you linger in the warmth
    watch: nobody sees the ground swell
    outfitting: nothing keeps the steam out
    knowledge: you trust the smoothest crust
    transport: you feel the heat through your soles
  results:
    1: The warm ground goes on as a bare strip, all the way to the pass. You climb dry and fast, with deep drifts on both sides.
    2: The yellow ground is firm, and as warm as a hearth. Gray monkeys sit up to their chins in a steaming pool, and barely open their eyes.
    3:
      text: The steam comes from a split pipe of the old age. It has been patched with fresh rawhide, and runs on to a cave with green leaves showing inside.
      missed: You hold your nose and cross the yellow ground, which is warm underfoot. Then it is back into the snow until evening.
      clue: A freshly patched steam pipe leading to green leaves
      points: Runaways are growing lemons in a heated cavern.
    4:
      text: A sulfur digger is boiling eggs in one of the steam holes. His cough has grown too bad for the climb down, and his baskets are due tomorrow.
      who: {name: "{man}", seen: A coughing sulfur digger, wants: One basket carried down, offers: Hot eggs and where the crust is thin}
    5:
      text: The heat has melted a pit in the snow, and you are in it. On the far side is an overhanging wall of ice that no load can climb.
      options:
        delay: carve a ramp up the ice wall
        harder_route: back out and flounder around through the drifts
      ending: Warm runoff has melted a tunnel under the wall, and you take your load out through that.
    6:
      text: The yellow ground is only a crust, and it bends as you cross. A piece breaks off nearby, and sinks into boiling mud.
      options:
        delay: tap your way back and circle through the snow
        hp: sprint over the crust as the mud spatters
      ending: The gray streaks in the crust are old and thick, and they carry you over the mud.
    7:
      text: The breeze drops, and the steam settles over you. It stinks of rotten eggs, and each breath makes your head swim a little more.
      options:
        delay: retreat to the snow until the breeze returns
        motivation: stagger through, retching at the stink
      ending: You breathe through a patch packed with snow, and come out with a clear head.
    8:
      text: A new jet of steam bursts out right beside the baggage. Your food is being cooked in its bags, and is turning yellow with sulfur.
      options:
        rations: throw out all that smells of eggs
        gear: cap the jet with a pot, which splits
      ending: You drag the bags clear with cord, and rewrap the food in cool canvas.
    9:
      text: A troop of big gray monkeys owns this one warm spot. They come out of the steam with their fangs bared, and they have picked up stones.
      where: 15 paces, in the steam; they won't follow far into the cold snow
      who: {seen: A troop of gray monkeys, wants: The warm ground for themselves, offers: To let you go by on the snow}
    10:
      text: The bare patch is spreading as you watch, and the snow above it is turning to mud. Sulfur diggers are at work in the gully below, right in its path.
      stakes: A dozen diggers, and your way down.
      worsens: The first wave of hot mud fills the gully ankle deep.
      ways: [Go down and lead the diggers out, Topple a crag to turn the mud]

- title: The curling ridge
  opening: The wind has built the snow on this ridge into a long, curling wave, and its top looks as flat as a street.
  thanks_to:
    pace: you cross before the sun softens it
    watch: you spot the crack along the top
    outfitting: you have a line and stakes
    knowledge: you know where the rock ends
    transport: you are soon past the worst
  for_want_of:
    pace: you are on it in the thaw
    watch: nobody sees the overhang
    outfitting: you have nothing to anchor with
    knowledge: you take the flattest part
    transport: every step punches through
  results:
    1: The wave has solid rock beneath it, and has smoothed over every notch in the ridge. You travel along the top of the mountains as fast as on flat ground.
    2: A safe strip of gravel runs along behind the wave. Snow streams off the crest in the sun, and makes a small rainbow that keeps pace with you.
    3:
      text: Under the curl of the wave is a hollow with a bed in it, and a spyglass. Every caravan of the season is listed on a slate.
      missed: You keep well back from the curling edge, on the stony side. The wind is light, and the view goes on all afternoon.
      clue: A hidden bed, spyglass and list of caravans
      points: A raiders' lookout, who has underlined next week's Shard convoy.
    4:
      text: A painter has set up her easel on the very lip of the wave. She has just noticed what is under her, and asks quietly what she should do.
      who: {name: "{woman}", seen: A painter on the overhang, wants: To be talked back to safety, offers: Her sketches of the valleys ahead}
    5:
      text: The wave curls right over the only gully down. It makes a drop as high as a house, with nothing solid to lower a load from.
      options:
        delay: tunnel down through the wave to the gully
        supplies: toss the food down and jump after it
      ending: You break off the lip of the wave, and it falls into a ramp for your load.
    6:
      text: A hole opens in the flat snow beside you, and through it you see the valley floor. You are out on the overhang, and it is cracking.
      options:
        delay: crawl back and take the slope below the ridge
        position: roll off the windward side, into unknown country
      ending: You turn your load back onto rock, and a house-sized piece of the wave drops away.
    7:
      text: The wind that built the wave starts up again. It drives a solid sheet of snow across the ridge, and shoves you toward the edge.
      options:
        delay: burrow into the wave until the wind quits
        exposure: crawl along the ridge through the driving snow
      ending: You cord yourself to one rock after another, with canvas at your back, and cross safely.
    8:
      text: A piece of the wave breaks off beside you, and takes a food bag along. The bag lies open on a shelf below, and the wind is emptying it.
      options:
        rations: leave the bag to the wind
        delay: cut steps down to the shelf and back
      ending: You bend a spare part into a hook, and fish up the bag on a cord.
    9:
      text: Three men are sawing through the wave of snow, and you are on the part that will fall. They stop with a foot to go, and shout for your load.
      where: 12 paces, on solid ground; the saw cut can still be jumped
      who: {name: "{man}", seen: Three men with a snow saw, wants: Your load tossed onto the rock, offers: To stop if the load would fall too}
    10:
      text: A crack runs along the whole wave, and it sags. Directly underneath, a wedding party is climbing toward the pass, and the drummer is getting ready to play.
      stakes: Thirty people under a hill of snow.
      worsens: The drum starts, and the crack widens with each beat.
      ways: [Slide down and hush them, Cut the wave loose in small pieces]

- title: The shining slabs
  comic: true
  opening: The mountainside ahead is all smooth granite slabs, and this morning they shine as though they had been varnished.
  thanks_to:
    pace: you catch the hour of sun
    watch: you tell the ice from the wet
    outfitting: you have spikes and grit
    knowledge: you know the one rough seam
    transport: your load stays low and steady
  for_want_of:
    pace: the shade gets there first
    watch: nobody tests the shine
    outfitting: you have nothing that grips
    knowledge: you take the steepest slab
    transport: your packs throw you off balance
  results:
    1: The shine is only polish left by an ancient glacier, and the slabs are dry. They make miles of open pavement, and you cross them at top speed.
    2: The shine is a skin of ice, and the sun is already melting it. It slides off in thin sheets, tinkling, and leaves the rock bare and dry.
    3:
      text: The granite here has been melted to glass, in a strip as straight as a ruler. The strip ends at a round hole that goes clean through the peak.
      missed: The shine dulls as the sun climbs. You cross the slabs with your eyes narrowed, and reach the pines by the middle of the afternoon.
      clue: A strip of glass leading to a hole
      points: A weapon of the old age, still aimed from the next range.
    4:
      text: A peddler lies spread flat on the icy slabs, holding on by his fingertips. He says good morning, and that he has not dared move for an hour.
      who: {name: "{man}", seen: A peddler flat on the ice, wants: Anything to hold on to, offers: Your pick of his pots and needles}
    5:
      text: The slabs are coated in clear ice, and your route goes up them. Any load hauled a few yards up comes gliding back to the bottom.
      options:
        delay: wait for the sun to strip the ice
        harder_route: fight up through the thorn scrub alongside
      ending: A gravelly crack slants up the slabs, and gives your load a grip all the way.
    6:
      text: The shine is ice, and it reaches farther than it seemed to. You are already on it and starting to slip, and the slabs steepen toward a gorge.
      options:
        delay: inch back, chipping a hold at a time
        gear: brake with your tools, grinding them blunt
      ending: You steer your load onto a strip of rough moss, and follow that off the ice.
    7:
      text: The fine rain that glazed the slabs sweeps back over the ridge. It freezes where it lands, and is building a shell on you and your load.
      options:
        delay: get under an overhang until the rain ends
        gear: keep going, and hammer the ice off your kit
      ending: You drape everything in canvas, and shake off the ice in sheets as it forms.
    8:
      text: A food bag touches the icy slab and sets off by itself. It spins away downhill with its top open, and a second is starting after it.
      options:
        rations: stop the second bag and forget the first
        shards: dive after both, with Shards flying from your pockets
      ending: You fling canvas over both bags, and it sticks to the ice and holds them.
    9:
      text: The slabs have been watered on purpose, and left to freeze. Robbers in spiked boots are strolling across the ice toward you, in no hurry at all.
      where: 40 paces across the ice; their spikes are clumsy on the dry rock behind
      who: {name: "{woman}", seen: Robbers in spiked boots, wants: Whatever you drop when you fall, offers: Their spikes if they are beaten}
    10:
      text: A wagon is sliding down the icy slabs toward a gorge, with its Pacas scrabbling. The driver will not jump, because her old father is lying in the back.
      stakes: The driver, her father, and their team.
      worsens: The wagon swings sideways and gathers speed.
      ways: [Throw gravel and baggage under the wheels, Leap aboard and drag them both off]

- title: Down is sideways
  needs: [high_magik]
  opening: On the mountain ahead, the pines grow sideways and a waterfall pours straight out from the cliff, as level as a shelf.
  thanks_to:
    pace: you cross before the pull shifts
    watch: you see which way pebbles roll
    outfitting: everything you own is tied on
    knowledge: you know where down is here
    transport: you are quickly over the bend
  for_want_of:
    pace: the pull shifts while you forage
    watch: nobody watches the falling water
    outfitting: nothing is tied down
    knowledge: you trust your eyes
    transport: your packs swing you around
  results:
    1: Magik has tipped the pull of the earth here, and the cliff is now a floor. You travel straight up its face, as if crossing a meadow.
    2: The sideways pull barely reaches you. Your hair leans gently to the left for a mile, and a pine cone falls past on its way to the horizon.
    3:
      text: The sideways pines all point their roots toward one spot. There, fallen stones have gathered into a ball, and a corner of bright metal sticks out.
      missed: You pass well below the waterfall, where down is still down. A little spray goes by sideways, and the rest of the day is ordinary.
      clue: Stones gathered around bright metal on the cliff
      points: An engine of the old age that makes its own down.
    4:
      text: A woman is standing on the cliff as if it were a floor. She was born up there, and cannot climb down to get the ax that she dropped.
      who: {name: "{woman}", seen: A woman standing on the cliff, wants: Her ax thrown back, offers: A pebble that always falls sideways}
    5:
      text: Where the sideways pull begins, the level ground becomes a sheer wall. It still looks flat, but any load put on it falls straight back at you.
      options:
        delay: haul everything up the flat ground, piece by piece
        cargo: climb the level ground without your heavy goods
      ending: You turn onto the cliff, which is now the floor, and your load goes along it nicely.
    6:
      text: The ground stays where it is, but everything starts falling to the left. Stones begin dropping past you toward the open sky, and you are sliding after them.
      options:
        delay: grab a pine and wait for down to return
        position: let go, and land on some other mountainside
      ending: You swing your load onto a rock face as it becomes the floor, and carry on along it.
    7:
      text: The sideways waterfall swings with the wind, and comes down the valley at you. It arrives as a level storm of icy water that no roof would stop.
      options:
        delay: shelter behind a boulder until the water swings away
        supplies: push into the flying water, soaking the food
      ending: You pitch your canvas on its side, like a wall, and the water roars past.
    8:
      text: The sideways pull takes hold of the food bags, and they stand straight out from the baggage. Your food is falling away across the valley.
      options:
        rations: reel in the bags, half empty by now
        shards: clutch the food while your Shards fall sideways
      ending: You cord the bags shut, and tow them along beside you like kites.
    9:
      text: A wildcat as big as a pony crouches on the trunk of a sideways pine. It knows just how things fall here, and it is about to spring at you.
      where: 20 paces off; anything thrown at it curves sharply to the left
      who: {seen: A huge wildcat on a sideways pine, wants: To knock its prey off the mountain, offers: To stay where the pull is crooked}
    10:
      text: The sideways pull is spreading, and has reached a herders' camp. Their tents have fallen off into the sky, and the families are hanging from the pines.
      stakes: Three families, and the ground beneath you.
      worsens: The roots of the first pine begin to tear out.
      ways: [Climb from tree to tree and fetch them, Smash the glowing crystal behind the waterfall]
