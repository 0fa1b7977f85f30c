- title: A following of jays
  opening: A gray jaybird drops from the spruces onto your baggage, looks it over, and calls to a great many friends.
  thanks_to:
    pace: you leave their patch of forest
    watch: you shoo off the first few
    outfitting: your bags have buckled flaps
    knowledge: you know never to feed them
    transport: they can't settle on a moving load
  for_want_of:
    pace: your foraging draws more of them
    watch: nobody guards the baggage
    outfitting: your food is wrapped in cloth
    knowledge: you take them for tame
    transport: you have no hand free for them
  results:
    1: The jays are used to travelers, and flit ahead to wait for you at the next good halt. Following them, you find a much shorter route through the spruces.
    2: The jays find one old crust stuck in a fold, and hold a long meeting about it. Then they see you politely to the edge of their woods.
    3:
      text: One jay drops a Crystal Shard from its beak, to make room for a crumb. The other jays are bringing more Shards from a hollow stump.
      clue: Jays carrying Crystal Shards from a stump
      points: A dead courier's pay chest lies broken open beneath it.
    4:
      text: A hermit comes after the jays, calling each by name. They have been her only company for years, and she asks if you can spare them some bacon fat.
      who:
        name: "{woman}"
        seen: A hermit who names the jays
        wants: A little fat for her birds
        offers: What the jays have seen ahead
      guest: The jays have been following {guest}, who sits just ahead with three on one shoulder and not a crumb of lunch left.
    5: The jays gather here because every traveler has to stop. Just ahead, a slide of rocks and spruce trunks has buried the {way}.
    6: The jays mob you on a narrow bank above a creek. The bank is only moss laid over spruce roots, and it is tearing loose under the commotion.
    7: The jays snatch what they can in a great hurry, and vanish into the thickest spruce. Minutes later the snow arrives, thick and blinding.
    8: Forty jays come down together, and one of them knows how to undo a knot. They are flying your food off into the spruces and coming straight back for more.
    9:
      text: The jays' noise tells the whole forest where there is food. A grizzled bear has learned to listen for it, and is coming through the spruces at a lope.
      who:
        seen: A grizzled bear
        wants: Whatever the jays have found
        offers: To stop for a dropped food bag
      guest: All the jays turn and scream at one spruce. From behind it steps {guest}, who was hoping to get closer before attacking.
    10:
      text: A plea for help is tied to the jay's leg. The flock leads you to a caved-in cabin, where someone is knocking under the snow.
      stakes: Two trappers, buried for three days.
      worsens: The roof beam cracks, and the knocking slows.
      ways:
        - Tunnel in under the sagging roof
        - Go down the chimney after them

- title: Toadstools on the baggage
  opening: Nothing ever dries under these mossy trees, and this morning a small orange toadstool is growing out of your baggage.
  thanks_to:
    pace: you soon reach drier woods
    watch: you catch the first spots
    outfitting: your food is sealed in wax
    knowledge: you know this mold and its cure
    transport: your load stays off the wet moss
  for_want_of:
    pace: you pack damp mushrooms with your food
    watch: nobody checks inside the bags
    outfitting: your sacks soak up the damp
    knowledge: you keep to the dankest hollows
    transport: your packs rest on wet moss
  results:
    1: The same toadstools grow wherever old planks lie under the moss. They mark out a buried boardwalk, still sound, which takes you quickly through the wettest woods.
    2: The toadstool is the only one, and it does no harm. It rides along all day like a small passenger under an umbrella.
    3:
      text: The toadstool has sprouted from a seam that you never noticed. It has pushed the stitches apart, and there is a folded paper hidden inside.
      clue: A paper sewn into your own baggage
      points: A smuggler's list of buyers, which someone will try to collect in town.
    4:
      text: A mushroom gatherer stops dead and stares at your baggage. She has hunted that toadstool for eleven years, and asks what you would take for it.
      who:
        name: "{woman}"
        seen: A mushroom gatherer
        wants: "The toadstool, and the patch it grows on"
        offers: A powder that stops all mold
      guest: On a mossy log, {guest} is scraping the same orange toadstools off a hat, and asks if you have found any cure.
    5: The log that spans the ravine ahead is covered in toadstools too. It breaks under its own weight as you arrive, and there is no other crossing.
    6: The ground ahead is thick with toadstools like yours, and is nothing but rotten logs under moss. It starts to give way like wet cake.
    7: Thousands more toadstools cover the trunks ahead, and at noon they all burst. The air turns orange with spores that burn the eyes and clog the chest.
    8: The toadstool is only the part that shows. Inside the baggage, white threads are spreading from one food bag to the next, and the bread is already fuzzy with mold.
    9:
      text: A slug as long as a boat has smelled the toadstool. It comes down a mossy trunk toward your load, and the bark smokes where it has passed.
      who:
        seen: A slug as long as a boat
        wants: The toadstool and all beneath it
        offers: To shrink away from salt
      guest: One mound of moss has no toadstools on it at all. It is a cloak, and {guest} throws it off and attacks.
    10:
      text: You come on a camp where the same toadstools cover the tents, the blankets and the sleepers' hair. The people are alive, but white threads bind them to the ground.
      stakes: Five sleepers, and your own load.
      worsens: The threads reach a sleeper's mouth.
      ways:
        - Cut them loose and carry them into sunlight
        - Find the parent fungus and burn it

- title: The raccoons' washing day
  opening: A raccoon sits in the creek under the sycamores, carefully washing a piece of food that came out of your baggage.
  thanks_to:
    pace: you leave before its family wakes
    watch: you spot the very first theft
    outfitting: your bags have locks on them
    knowledge: you know what raccoons can open
    transport: your load is out of their reach
  for_want_of:
    pace: you linger by their creek
    watch: nobody is minding the bags
    outfitting: your knots are no puzzle to them
    knowledge: you halt under their home tree
    transport: your packs lie where they can reach
  results:
    1: The raccoon drops its prize and runs off up the creek, barely wetting its feet. The creek bed is smooth, flat rock, and makes a fast road through the woods.
    2: The food is only a stale crumb, which melts away in the water. The raccoon feels around for it, then stares at two empty paws.
    3:
      text: The raccoon leaves the food on a stone, and goes back to washing something better. It is a gold badge, and more are glinting under the bank.
      clue: Gold badges under a creek bank
      points: A whole company of wardens threw them away here, and turned outlaw.
    4:
      text: A woman wades in, takes the food from the raccoon, and returns it with an apology. She trained the animal to pick pockets, and is trying to reform it.
      who:
        name: "{woman}"
        seen: A woman with a thieving raccoon
        wants: To test it on your pockets
        offers: To have it open any one lock
      guest: On the far bank, {guest} is watching a second raccoon wash a sock, and calls across to ask what you have lost.
    5: The raccoon escapes over the creek on a thin branch, which is the only crossing. Below it the water runs deep and fast between sheer banks.
    6: The raccoon darts into a hole right beneath you. The creek has eaten far in under this bank, and the whole shelf is tipping toward the water.
    7: The raccoon finds the creek suddenly up to its chin, and bolts for a tree. Then the cloudburst arrives from upstream, cold and blinding.
    8: Eleven more raccoons have pried the baggage open. They are carrying your food down to the creek, and washing it until there is nothing left.
    9:
      text: The raccoon is snatched under with hardly a splash. A snapping turtle as wide as a table comes up in its place, and starts up the bank at you.
      who:
        seen: A huge snapping turtle
        wants: Whatever comes near its pool
        offers: To clamp on a stick and stay clamped
      guest: The raccoon stares past you, drops the food and runs. It has seen {guest}, who is coming through the sycamores with a club.
    10:
      text: More raccoons have raided a camp upstream, and carried off a sick woman's medicine. The bottle is high in a dead sycamore, and little hands are working the cork.
      stakes: Her life, and the only dose for miles.
      worsens: The cork squeaks and comes halfway out.
      ways:
        - Climb the rotten tree after it
        - Lay out your best food as a trade

- title: Dripping pitch
  opening: The sun is hot on the pitch pines, and long strings of resin are dripping from their branches onto your load.
  thanks_to:
    pace: you pass in the cool of morning
    watch: you steer between the drips
    outfitting: you have covers you can spare
    knowledge: you know which pines drip worst
    transport: you are soon out from under
  for_want_of:
    pace: you dawdle through the hottest hours
    watch: nobody sees where it is landing
    outfitting: it falls straight on your food
    knowledge: you pick the oldest, stickiest grove
    transport: needles clog your sticky soles
  results:
    1: Years of dripping resin have glued the sand and needles into a hard brown pavement. It runs on under the pines for miles, and you go swiftly over it.
    2: The resin falls just where your load was wearing thin, and seals it nicely. Everything you own smells clean for the first time in days.
    3:
      text: A lump of old resin as big as a barrel hangs on one pine. Inside it is a small metal bird, and its eye follows you.
      clue: A living metal bird trapped in resin
      points: A messenger of the old age, which will speak its message once freed.
    4:
      text: A resin tapper dozed off against a pine, and woke up stuck to it by his hair and shirt. He asks for butter to loosen himself.
      who:
        name: "{man}"
        seen: A resin tapper stuck to a pine
        wants: "To be unstuck, with his hair"
        offers: A pot of pitch and six torches
      guest: Under the dripping pines you meet {guest}, stuck all over with needles like a hedgehog, and glad to see a friendly face.
    5: A split pine has fallen across the only gap in the rocks, and is oozing resin. Any load that touches it sticks fast.
    6: The resin has pooled in a hollow, under a skin of fallen needles. The ground there stretches and clings, and a deer's antlers stick up from the middle.
    7: The heat builds until the resin boils on the bark. The air under the pines shimmers with turpentine fumes, and it is like breathing in an oven.
    8: The hot resin is soaking through the food bags. It creeps farther in by the minute, and leaves the food tasting of turpentine.
    9:
      text: Three men step out among the dripping pines, and one holds a lit torch. He remarks on how well your sticky load would burn.
      who:
        name: "{man}"
        seen: Three men with a lit torch
        wants: Payment for not dropping the torch
        offers: To back off if the wind turns
      guest: Your load is soaked in resin now. Through the pines comes {guest}, with a lit torch drawn back to throw.
    10:
      text: A pitch kettle boils over, and fire runs up the resin from pine to pine. Six resin tappers are cut off, and your own load is coated in the stuff.
      stakes: Six tappers, and all that you carry.
      worsens: Burning drops begin to fall around you.
      ways:
        - Leave the load and go in for them
        - Break their water tank to open a path

- title: Toothmarks in the night
  opening: Something has gnawed the salty straps of your baggage overnight, and left a few long quills under the hemlock trees.
  thanks_to:
    pace: you leave the porcupines behind
    watch: you hear the gnawing early
    outfitting: you have spare straps
    knowledge: you know that porcupines crave salt
    transport: your load is kept out of reach
  for_want_of:
    pace: you camp twice in their wood
    watch: nobody stirs while they chew
    outfitting: you have no strap to spare
    knowledge: you camp under their den tree
    transport: your sweaty pack straps draw them
  results:
    1: The porcupine's trail leads to a salt lick, where deer paths come in from all sides. The widest of them runs your way, smooth and straight.
    2: The straps will hold. The porcupine is asleep on a hemlock bough overhead, with all four legs hanging down, and does not wake up as you leave.
    3:
      text: The trail of quills leads to a hollow hemlock, full of things that the porcupine has dragged home. Among them is an officer's belt, with keys still on it.
      clue: An officer's belt and keys in a den
      points: The keys open a pay chest, buried by a patrol that never came back.
    4:
      text: A woman comes along picking up the quills, which she sews into fine boxes. She needs fifty more, and asks to use your baggage as bait.
      who:
        name: "{woman}"
        seen: A woman gathering quills
        wants: Your baggage as bait for an hour
        offers: "New straps, beautifully stitched"
      guest: Under the next hemlock sits {guest}, pulling quills out of one shin, having met the same porcupine in the dark.
    5: Porcupines have killed a whole stand of hemlocks by eating the bark. The trees have fallen across the {way}, bristling with dead branches.
    6: The porcupine's trail leads on over broken rocks, where hemlock needles hide the cracks. Every ledge is loose, and every handhold is littered with old quills.
    7: Sleet comes slashing through the hemlocks, and the chewed straps snap in the first gust. The wind tears at the loose baggage, and the cold cuts to the bone.
    8: The chewed straps all give way together, on a slope. Your food bags go bounding down through the hemlocks, and porcupines are waddling out to meet them.
    9:
      text: The porcupine comes back for more, and it is the size of a haystack. It turns its back on you, rattles its quills, and comes at you tail first.
      who:
        seen: A porcupine as big as a haystack
        wants: Everything that tastes of salt
        offers: To follow a thrown lump of salt
      guest: The quills were left to fool you, for those straps were cut. Now {guest} comes through the hemlocks to finish the job.
    10:
      text: Porcupines have also gnawed the rope that spans the gorge ahead. Two trappers are halfway across in a hanging basket, and the strands are snapping.
      stakes: Two lives, and the only crossing.
      worsens: Another strand snaps, and the basket drops a foot.
      ways:
        - Haul the basket in before the rope goes
        - Climb out and splice the gnawed place

- title: The itchy Paca
  needs: [paca]
  opening: Your Paca has picked up a coat full of forest burrs, and keeps sidling up to trees to scratch.
  thanks_to:
    pace: it has no time to scratch
    watch: you head it off from each tree
    outfitting: you have a comb and spare girth
    knowledge: you know where the burrs grow
    transport: it is under a firm hand
  for_want_of:
    pace: it browses in every burr patch
    watch: nobody sees it choose a tree
    outfitting: you have nothing to comb it with
    knowledge: you lead it into more burrs
    transport: you can't hold it from the ground
  results:
    1: Your Paca smells a lake beyond the trees, and wants a bath more than anything. It sets the best pace of its life, and in just the right direction.
    2: Your Paca finds the perfect stump, and works on it with its eyes shut and its lip trembling. The burrs come off in one mat.
    3:
      text: Your Paca rubs a sheet of moss off what you took for a stump. Underneath is a pillar of black glass, and a map lights up inside it.
      clue: A glass pillar with a lighted map
      points: A forest guidepost of the old age, showing a shelter that still has power.
    4:
      text: A wool gatherer is picking your Paca's tufts off the bark behind you. She offers to comb out every burr, if she can keep the loose wool.
      who:
        name: "{woman}"
        seen: A wool gatherer
        wants: The combings from your Paca
        offers: "A thorough grooming, and warm socks"
      guest: Your Paca scratches against a tree, and wakes {guest} on the other side. Cones shower down, and you get a sleepy greeting.
    5: Your Paca pushes between two oaks to scratch both sides at once, and sticks fast. It is plugging the only gap wide enough for a load.
    6: Your Paca leans hard on a dead tree at the edge of a gully. The tree goes over, and the bank beneath you starts to go with it.
    7: Your Paca scratches against a dead pine that is covered in dry fungus. Brown spores pour off the trunk in clouds, and every breath burns.
    8: Your Paca gives up on trees, and rolls on the nearest rough thing, which is your food. The bags are bursting, and the animal is about to roll again.
    9:
      text: Your Paca has chosen a tree that belongs to a bull bison, who scratches there daily. He comes through the bushes with his head down.
      who:
        seen: A bull bison
        wants: His scratching tree back
        offers: To stop once the Paca moves off
      guest: Your Paca scratches so hard that it shakes {guest} out of the branches, weapon in hand and ready to use it.
    10:
      text: Your Paca rubs against a post, which was holding up a woodcutters' stack. The logs begin rolling, with your Paca among them and the woodcutters' tents below.
      stakes: Your Paca, and four people at their dinner.
      worsens: The top tier of the stack starts to shift.
      ways:
        - Jam the stack before the rest goes
        - Pull the Paca clear and shout a warning
