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
      clue: A warm steel grating under the loose stones
      points: The air shaft of a workshop of the old age, still running.
    4:
      text: At the edge of the stones, a man is fishing with a hook and line. His pack lies out in the middle, and slips lower with every cast.
      who: {name: "{man}", seen: A man fishing for his pack, wants: His pack fetched off the slope, offers: The brandy that is in it}
      guest: The trickle swells to a rattle, and {guest} comes sliding down the loose stones, stopping almost at your feet.
    5: The stones have poured over the {way} and buried it deep. Anything with a load on sinks in, and slides back to where it started.
    6: You are halfway over when the whisper becomes a roar. The whole slope is moving, and it ends at a cliff.
    7: The sun beats on the bare stones until the air shakes. There is no shade for a mile, and the heat is enough to make you dizzy.
    8: A stream of sliding stones catches the baggage and drags a food bag loose. The bag is slipping downhill, and slowly being buried.
    9:
      text: The whisper is the sound of snakes. Gray vipers are sliding out from under the warm stones, and the nearest have drawn back to strike.
      who: {seen: Gray vipers among the stones, wants: Their nesting slope left alone, offers: To draw back from smoke or cold water}
      guest: A fresh trickle of stones runs past you. {guest} started it, and is plunging down the slope to attack.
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
      clue: Steps down to shelves inside the glacier
      points: A poisoner's cold store, with each jar labeled for its buyer.
    4:
      text: A polite voice speaks from a hole in one of the dips. A mail carrier is wedged ten feet down, unhurt, and asks you to take the letters first.
      who: {name: "{woman}", seen: A mail carrier stuck in the ice, wants: The mail saved and then herself, offers: Free postage and the safe line across}
      guest: "{guest} is crossing the dips toward you, very slowly, prodding the snow before every step."
    5: The widest dip has collapsed, and left a blue crack from one side of the glacier to the other. It could be jumped, but never with a load.
    6: Each dip is a lid of snow over a crack in the ice. One falls in behind you without a sound, and the snow beneath you starts to sag.
    7: Wind sweeps the glacier and lifts the fresh snow higher than your head. The dips vanish, then the peaks, and the cold cuts through everything.
    8: The edge of a dip gives way under the baggage. The food bags are dangling in a crack by one strap, and emptying into the dark.
    9:
      text: One of the dips is moving. A white worm as long as a boat is plowing along under the snow, and it has turned toward your warmth.
      who: {seen: A white ice worm, wants: Anything warm, offers: To follow a hot coal thrown aside}
      guest: "{guest} rises out of the nearest dip and rushes you, knowing that you have nowhere safe to run."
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
      clue: A freshly patched steam pipe leading to green leaves
      points: Runaways are growing lemons in a heated cavern.
    4:
      text: A sulfur digger is boiling eggs in one of the steam holes. His cough has grown too bad for the climb down, and his baskets are due tomorrow.
      who: {name: "{man}", seen: A coughing sulfur digger, wants: One basket carried down, offers: Hot eggs and where the crust is thin}
      guest: The steam parts, and there sits {guest}, soaking both feet in a warm pool.
    5: The heat has melted a pit in the snow, and you are in it. On the far side is an overhanging wall of ice that no load can climb.
    6: The yellow ground is only a crust, and it bends as you cross. A piece breaks off nearby, and sinks into boiling mud.
    7: The breeze drops, and the steam settles over you. It stinks of rotten eggs, and each breath makes your head swim a little more.
    8: A new jet of steam bursts out right beside the baggage. Your food is being cooked in its bags, and is turning yellow with sulfur.
    9:
      text: A troop of big gray monkeys owns this one warm spot. They come out of the steam with their fangs bared, and they have picked up stones.
      who: {seen: A troop of gray monkeys, wants: The warm ground for themselves, offers: To let you go by on the snow}
      guest: "{guest} has been keeping warm here while waiting for you, and comes out of the steam to attack."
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
      clue: A hidden bed, spyglass and list of caravans
      points: A raiders' lookout, who has underlined next week's Shard convoy.
    4:
      text: A painter has set up her easel on the very lip of the wave. She has just noticed what is under her, and asks quietly what she should do.
      who: {name: "{woman}", seen: A painter on the overhang, wants: To be talked back to safety, offers: Her sketches of the valleys ahead}
      guest: "{guest} is coming along the ridge, keeping well back from the wave of snow, and calls to you to do the same."
    5: The wave curls right over the only gully down. It makes a drop as high as a house, with nothing solid to lower a load from.
    6: A hole opens in the flat snow beside you, and through it you see the valley floor. You are out on the overhang, and it is cracking.
    7: The wind that built the wave starts up again. It drives a solid sheet of snow across the ridge, and shoves you toward the edge.
    8: A piece of the wave breaks off beside you, and takes a food bag along. The bag lies open on a shelf below, and the wind is emptying it.
    9:
      text: Three men are sawing through the wave of snow, and you are on the part that will fall. They stop with a foot to go, and shout for your load.
      who: {name: "{man}", seen: Three men with a snow saw, wants: Your load tossed onto the rock, offers: To stop if the load would fall too}
      guest: "{guest} appears on the safe side of the ridge, and advances to force you out onto the wave of snow."
    10:
      text: A crack runs along the whole wave, and it sags. Directly underneath, a wedding party is climbing toward the pass, and the drummer is getting ready to play.
      stakes: Thirty people under a hill of snow.
      worsens: The drum starts, and the crack widens with each beat.
      ways: [Slide down and hush them, Cut the wave loose in small pieces]

- title: The shining slabs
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
      clue: A strip of glass leading to a hole
      points: A weapon of the old age, still aimed from the next range.
    4:
      text: A peddler lies spread flat on the icy slabs, holding on by his fingertips. He says good morning, and that he has not dared move for an hour.
      who: {name: "{man}", seen: A peddler flat on the ice, wants: Anything to hold on to, offers: Your pick of his pots and needles}
      guest: "{guest} slides down the shining slabs in a sitting position, turning slowly, and stops just in front of you."
    5: The slabs are coated in clear ice, and your route goes up them. Any load hauled a few yards up comes gliding back to the bottom.
    6: The shine is ice, and it reaches farther than it seemed to. You are already on it and starting to slip, and the slabs steepen toward a gorge.
    7: The fine rain that glazed the slabs sweeps back over the ridge. It freezes where it lands, and is building a shell on you and your load.
    8: A food bag touches the icy slab and sets off by itself. It spins away downhill with its top open, and a second is starting after it.
    9:
      text: The slabs have been watered on purpose, and left to freeze. Robbers in spiked boots are strolling across the ice toward you, in no hurry at all.
      who: {name: "{woman}", seen: Robbers in spiked boots, wants: Whatever you drop when you fall, offers: Their spikes if they are beaten}
      guest: "{guest} waits until you are out on the slippery slabs, then comes at you along a strip of scattered grit."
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
      clue: Stones gathered around bright metal on the cliff
      points: An engine of the old age that makes its own down.
    4:
      text: A woman is standing on the cliff as if it were a floor. She was born up there, and cannot climb down to get the ax that she dropped.
      who: {name: "{woman}", seen: A woman standing on the cliff, wants: Her ax thrown back, offers: A pebble that always falls sideways}
      guest: "{guest} comes walking down the cliff beside the sideways waterfall, and greets you from a very odd angle."
    5: Where the sideways pull begins, the level ground becomes a sheer wall. It still looks flat, but any load put on it falls straight back at you.
    6: The ground stays where it is, but everything starts falling to the left. Stones begin dropping past you toward the open sky, and you are sliding after them.
    7: The sideways waterfall swings with the wind, and comes down the valley at you. It arrives as a level storm of icy water that no roof would stop.
    8: The sideways pull takes hold of the food bags, and they stand straight out from the baggage. Your food is falling away across the valley.
    9:
      text: A wildcat as big as a pony crouches on the trunk of a sideways pine. It knows just how things fall here, and it is about to spring at you.
      who: {seen: A huge wildcat on a sideways pine, wants: To knock its prey off the mountain, offers: To stay where the pull is crooked}
      guest: "{guest} lets go of a sideways pine and comes falling straight across the valley at you, ready to strike."
    10:
      text: The sideways pull is spreading, and has reached a herders' camp. Their tents have fallen off into the sky, and the families are hanging from the pines.
      stakes: Three families, and the ground beneath you.
      worsens: The roots of the first pine begin to tear out.
      ways: [Climb from tree to tree and fetch them, Smash the glowing crystal behind the waterfall]
