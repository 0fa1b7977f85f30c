- title: The tipsy spruces
  comic: true
  opening: The spruces ahead lean in every direction, because the frozen ground under them is thawing for the first time in ages.
  thanks_to:
    pace: you cross before the noon thaw
    watch: you see which trees stand straight
    outfitting: you have poles and dry wraps
    knowledge: you know where the frost holds
    transport: your weight is well spread
  for_want_of:
    pace: you are there in the warmest hour
    watch: you miss the trees tilting
    outfitting: you have nothing to lay down
    knowledge: you make for the softest part
    transport: you sink at every step
  results:
    1: One line of spruces still stands straight, on a ridge of dry gravel. The ridge runs your way, high and firm, across the whole thawing forest.
    2: The ground holds well enough. The spruces lean on each other's shoulders like friends going home from a wedding, and you pass between them easily.
    3:
      text: A tipping spruce has pulled up the soil and uncovered the ice below. Frozen in it is a hairy elephant, wearing a saddle and two full bags.
      missed: The crooked trunks make you feel that you are the one leaning. The ground squelches but holds, and by evening the trees stand straight again.
      clue: A saddled, hairy elephant in the ice
      points: The bags hold an old age survey of Crystal Shard beds.
    4:
      text: A trapper's cabin is tilting along with the spruces. Its owner asks you to help him jack it up, because his soup keeps sliding off the stove.
      who:
        name: "{man}"
        seen: A trapper with a tilting cabin
        wants: Help levering his cabin level
        offers: "Soup, and where the ground is firm"
    5:
      text: The spruces have toppled into each other from both sides. Their trunks cross like laced fingers, too low for a load to go under and too high to go over.
      options:
        delay: lever the trunks apart, pair by pair
        supplies: worm under, dragging your food through the slush
      ending: You find the one spruce that holds up its neighbors, push it over, and pass through the gap.
    6:
      text: The moss between the spruces ripples like a blanket on water. Under it the ice has melted into gray mud, and a whole tree slides down out of sight.
      options:
        delay: wait for the night frost to stiffen the mud
        position: chase the firm patches until you are turned around
      ending: You steer by the spruces that still stand straight, where the ground is frozen hard.
    7:
      text: The thawing ground is letting out its old air. Foul gas bubbles up around the spruce roots and lies in the hollows, strong enough to make you dizzy.
      options:
        delay: wait on a rise for a clearing wind
        motivation: stagger through the hollows, sick and dizzy
      ending: You make a great fan of canvas, and beat the gas out of each hollow before you enter.
    8:
      text: A spruce tips over beside you, and its roots fling up a wave of gray mud. It covers your load, and is oozing into the food.
      options:
        rations: scoop out the mud, and the food with it
        shards: shake everything out fast, Shards and all
      ending: You scrape the bags down, and seal their mouths with patches before the mud gets through.
    9:
      text: Meltwater has driven a wolverine from its den among the spruce roots. The animal comes along a slanting trunk toward you, snarling, in a very bad temper.
      where: 10 paces; the spruce that it walks on would tip at a shove
      who:
        seen: A flooded-out wolverine
        wants: "Your food, and a fight"
        offers: To drag off one bag and go
    10:
      text: The whole hillside of spruces starts to flow, with the trees still standing. The mud is carrying you toward the river, along with a herders' camp.
      stakes: Three families, and all that you carry.
      worsens: The first trees tip over the riverbank.
      ways:
        - Get everyone across to a rock outcrop
        - Lash fallen trunks into a raft

- title: The badgers' hill
  opening: Heaps of yellow sand lie all over the wooded slope ahead, and beside each heap is a badger's hole.
  thanks_to:
    pace: you are over before it gives
    watch: you pick out the hollow places
    outfitting: you have planks and stout bags
    knowledge: you know how far badgers dig
    transport: you can take the long way around
  for_want_of:
    pace: you poke about among the holes
    watch: you don't see the sand sinking
    outfitting: your bags are easy to claw open
    knowledge: you cross the middle of the burrow
    transport: your feet break through at every step
  results:
    1: The badgers have used the same paths for centuries, and worn them wide and smooth. One runs right around the hill, and spares you the whole climb.
    2: An old badger backs out of a hole, dragging its bedding into the sun to air. It ignores you completely, and the slope holds firm.
    3:
      text: The badgers have been digging through something below. One sand heap is full of blue tiles and teaspoons, and warm air is blowing from the hole.
      missed: The badgers are all asleep below, and you cross their hill without waking one. You are tipping sand out of things until evening.
      clue: Tiles and teaspoons at a warm badger hole
      points: A buried hotel of the old age, with its furnace still running.
    4:
      text: A woman is sifting the badgers' sand for old coins. A cub has just dragged her purse underground, and she asks how long your arms are.
      who:
        name: "{woman}"
        seen: A woman sifting sand
        wants: Her purse out of a badger hole
        offers: Three coins of the old age
    5:
      text: The badgers have dug away the only ledge across the slope. What is left is a chute of loose sand, and any load slides straight back down it.
      options:
        delay: build the ledge up again with logs
        cargo: scramble across, letting your heaviest bundles slide away
      ending: You lay bracken thickly over the sand, and the load gets across at the first try.
    6:
      text: The badgers have dug until the whole hill is hollow. The ground drops a foot beneath you, and cracks run out to the nearest trees.
      options:
        delay: tiptoe back and take the valley below the hill
        hp: bolt for the trees as the hill falls in
      ending: You move from trunk to trunk, where the roots knit the hill together, and nothing more gives way.
    7:
      text: A dry gale sweeps the slope and scatters the badgers' heaps. The air fills with stinging sand, until you cannot see from one trunk to the next.
      options:
        delay: hunker behind a trunk and sit the gale out
        gear: push on while sand grinds into your gear
      ending: You tie on canvas hoods with narrow slits, and find your way off the slope.
    8:
      text: At your next halt a badger comes up right under the baggage. It rips a food bag open, and starts hauling the bag backward down the hole.
      options:
        rations: let the badger have its bag
        delay: dig down after it and get everything back
      ending: You get a cord around the bag, win the tug of war, and patch the rip.
    9:
      text: Poachers are digging out the badgers, with four scarred dogs standing by. The leader takes you for a game warden, and reaches down to turn the dogs loose.
      where: 25 paces, uphill; the ground between is undermined and won't bear a rush
      who:
        name: "{man}"
        seen: Poachers with four scarred dogs
        wants: No warden to hear of this
        offers: To call off the dogs for a promise
    10:
      text: The badgers' hill caves in, and takes a family's wagon down with it. Voices are calling from the bottom, and sand is pouring in on every side.
      stakes: Four people, being slowly buried.
      worsens: A tree starts to lean over the hole.
      ways:
        - Go down the sliding sand after them
        - Dig in from the side, along a tunnel

- title: Bamboo after rain
  comic: true
  opening: Last night's rain has woken the bamboo forest, and new shoots are coming up through the mud, as hard and sharp as spearheads.
  thanks_to:
    pace: you cross while the shoots are short
    watch: you see where the mud is lifting
    outfitting: you have thick mats and a blade
    knowledge: you know where the bamboo thins
    transport: you are carried above the points
  for_want_of:
    pace: they grow while you gather them
    watch: you miss the points under the leaves
    outfitting: you have nothing to lay over them
    knowledge: you head into the youngest growth
    transport: you have only your soles for armor
  results:
    1: One long strip has no shoots, because a stone road lies under the mud. That road takes you across the whole bamboo forest at a fine pace.
    2: The shoots are far apart and easy to avoid. One has come up under somebody's lost hat, and is slowly raising it to you.
    3:
      text: A clump of shoots has pushed a long metal box up out of the ground. It sits on their points at waist height, with a wax seal over the lock.
      missed: You pick your way among the shoots, eyes on the ground. The tall stems knock together overhead, and drip on you until noon.
      clue: A sealed box lifted by bamboo shoots
      points: A dead rebel's Magcell gun, and a list of those who swore to her.
    4:
      text: A man calls down from a bed, eight feet in the air. The bamboo lifted it while he slept, and he asks you to find his ladder.
      who:
        name: "{man}"
        seen: A man on a lifted bed
        wants: To be got down, with his bed
        offers: Pickled shoots and a bamboo water flask
    5:
      text: Farther on, the shoots are already over your head. They have filled the {way} like the bristles of a brush, and they creak as they grow.
      options:
        delay: cut a lane faster than it grows back
        harder_route: take to a steep, stony stream bed
      ending: You keep to the old bamboo alongside, where the stems stand wide apart and nothing is sprouting.
    6:
      text: The ground slopes away, slick with mud, and the whole hillside below bristles with bamboo points. The edge that you are on begins to slip.
      options:
        delay: back off until the sun has dried the mud
        gear: sled down on your gear, over the points
      ending: You turn along the ridge, where old bamboo roots bind the mud, and come down on rock.
    7:
      text: The sun comes out on the wet bamboo, and the forest fills with steam. No breeze can get between the stems, and the heat makes your head swim.
      options:
        delay: lie in a stream until the cool of evening
        exposure: keep going through the steam, faint with heat
      ending: You carry a wet canvas shade on bamboo poles, and it stays cool underneath.
    8:
      text: During a halt, the shoots grow straight up through the baggage. Your food bags are being lifted on the sharp points, and are spilling.
      options:
        rations: wrench the bags off and let them spill
        cargo: stand on your goods to reach, crushing them
      ending: You lift each bag off its point, and clap a patch on both holes.
    9:
      text: A black and white bear has come down for the new shoots, and brought her cub. She drops her mouthful and charges you through the stems.
      where: 15 paces; cut bamboo lies about, as long and sharp as spears
      who:
        seen: A black and white mother bear
        wants: You away from her cub
        offers: To stop if you back off quietly
    10:
      text: Robbers have left three travelers staked to the ground above the rising shoots. The captives call to you, and the robbers are still laughing somewhere close by.
      stakes: Three lives, within the hour.
      worsens: One robber starts back for his hat.
      ways:
        - Creep in and cut the captives free
        - Draw the robbers off into the shoots

- title: Drifts of leaves
  comic: true
  opening: The wind has heaped years of dead leaves into this valley, and the drifts grow deeper the farther you go.
  thanks_to:
    pace: you pass before the wind rises
    watch: you notice where the drifts dip
    outfitting: you have poles and tight fastenings
    knowledge: you know what lies under the leaves
    transport: you ride high above the drifts
  for_want_of:
    pace: you rummage in them for nuts
    watch: you hear nothing over the rustling
    outfitting: your loose bundles are easily lost
    knowledge: you can't tell drift from ground
    transport: you wade in up to your waist
  results:
    1: A great gust goes down the valley ahead of you and sweeps the leaves aside. Underneath is a paved road of the old age, running your way.
    2: The leaves get knee deep and no deeper. They make a glorious noise, and a hedgehog rolls out from under them, still fast asleep.
    3:
      text: A weather vane sticks up out of the leaves, and turns as you pass. Below it you can make out the slates of a roof, and an open attic window.
      missed: You wade and rustle through the leaves for hours, hearing nothing but your own noise. At the valley's end the ground is bare again.
      clue: A roof and attic window under the leaves
      points: A schoolhouse of the old age, with its books kept perfectly dry.
    4:
      text: A man is wading in circles and prodding the leaves with a pole. He set down his pack for one moment, he says, and that was yesterday.
      who:
        name: "{man}"
        seen: A man prodding the leaves
        wants: Help finding his pack
        offers: A good knife from inside it
    5:
      text: Where the valley narrows, the leaves are piled higher than your head. They are too wet and heavy to push through, and too soft to climb over.
      options:
        delay: burrow through the drift, an armful at a time
        harder_route: scale the bare side of the valley
      ending: You find where a brook has tunneled beneath the drift, and take your load along its bed.
    6:
      text: The leaves look level, but they hide deep holes. A fallen branch drops through just ahead of you, and you hear it land a long way down.
      options:
        delay: probe ahead with a branch at every step
        detour: sidestep to the rocks along the valley's edge
      ending: You follow a line of deer tracks over the leaves, and it weaves safely between the holes.
    7:
      text: A whirling wind gets into the valley and lifts all the leaves at once. The day goes brown and dark, and the air is thick with choking mold.
      options:
        delay: cling to a tree until the leaves come down
        supplies: forge ahead while mold blows into your food
      ending: You crawl under canvas with the stores, and the whirlwind passes on down the valley.
    8:
      text: The deep leaves have been dragging at the baggage and have pulled a bag open. Your food is dropping out piece by piece, and sinking from sight.
      options:
        rations: tie the bag shut and forget what sank
        delay: go back and grope along your whole furrow
      ending: You scoop up the last pieces before they sink, and sling the bag high with cord.
    9:
      text: Something long is moving under the leaves, in a narrowing circle. It lifts its front end to look, and it is a centipede as thick as a log.
      where: 10 paces and circling; a bare boulder stands clear of the leaves
      who:
        seen: A centipede as thick as a log
        wants: Whatever is rustling
        offers: To lose track of anything silent
    10:
      text: A campfire has spread to the leaves lower down the valley. The flames are racing toward you, and toward some nut gatherers who are wading chest deep.
      stakes: Six gatherers, and your own escape.
      worsens: Burning leaves begin to fall ahead of the fire.
      ways:
        - Haul everyone up the valley side
        - Rake a ring down to bare earth

- title: The hunters' pits
  opening: A patch of ferns ahead has wilted in a neat square, and you can see cut branches laid underneath it.
  thanks_to:
    pace: you pass them in good light
    watch: you spot each wilted square
    outfitting: you have line and a probing pole
    knowledge: you know the hunters' warning marks
    transport: you can circle the whole line
  for_want_of:
    pace: you stray among them after food
    watch: you see only the first one
    outfitting: you have nothing to probe with
    knowledge: you can't read the hunters' marks
    transport: you must thread between them on foot
  results:
    1: The ferns hide a pit, and hunters have cleared a long, smooth lane for driving deer into it. That lane speeds you on for miles.
    2: It is an old hunting pit, now only knee deep. A toad has moved in, and seems to feel that it was dug for toads.
    3:
      text: The ferns cover a hunting pit, and one corner has fallen in. Whoever dug it broke into a tiled passage, and left a lantern burning there.
      missed: You know a trap when you see one, and give it plenty of room. All the other ferns you pass today are green and honest.
      clue: A tiled passage at a pit's bottom
      points: The digger went in this morning, and is locked in a storeroom, alive.
    4:
      text: A voice under the ferns warns you to watch the edge. It belongs to a hunter who hid her pit so well that she fell in herself.
      who:
        name: "{woman}"
        seen: A hunter in her own pit
        wants: "A lift out, and nobody told"
        offers: Where all her other pits are
    5:
      text: The ferns hide one of a long row of hunting pits, joined by a high fence of stakes. The line runs right across your route.
      options:
        delay: pull up stakes until the load fits through
        cargo: edge along a pit's rim, carrying only essentials
      ending: You find the hunters' own gate, hidden behind a bush, and shut it after you.
    6:
      text: The wilted square is a hunting pit. Newer pits are hidden all around, under ferns that are still green, and something creaks beneath you.
      options:
        delay: lift every fern before you take a step
        hp: run for it, tumbling into a pit or two
      ending: You notice a small notch on the tree beside each pit, and steer between the notches.
    7:
      text: The ferns cover a hunting pit, and a cloudburst hits as you skirt it. Icy rain flattens every fern in the wood, and only comes down harder.
      options:
        delay: wait under a fir for the rain to slacken
        exposure: slog on, soaked and shaking with cold
      ending: You borrow the pit's branches for rafters, and sit out the worst under a canvas roof.
    8:
      text: The ferns hide a pit, and a snare at the edge catches your load. A sapling whips upright, and your food bags dangle over the hole, spilling as they swing.
      options:
        rations: cut the bags down, though some drop in
        gear: bend the sapling down with your straps, snapping them
      ending: You stretch canvas over the pit to catch what falls, then pull the sapling down with cord.
    9:
      text: It is a pit, and it was meant to be seen. On the only way around it, five hunters are rising from cover with nets and spears.
      where: 15 paces; the pit is right beside them, and its edge is soft
      who:
        name: "{man}"
        seen: Five hunters with nets and spears
        wants: Captives to ransom
        offers: To take Crystal Shards instead
    10:
      text: The ferns hide a line of pits, and hunters are driving wild cattle toward them. You are in the herd's path, along with a lame old woman gathering sticks.
      stakes: Her life, and yours.
      worsens: The first bulls break out of the trees.
      ways:
        - Carry her over the ledge between two pits
        - Turn the herd with fire and noise

- title: The restless roots
  comic: true
  needs: [high_magik]
  opening: The Magik is so strong in these woods that the roots are moving, sliding over one another like eels in a tub.
  thanks_to:
    pace: you are gone before they notice
    watch: you see which way they are creeping
    outfitting: you have salt and iron with you
    knowledge: you know how to soothe the trees
    transport: you keep above the groping roots
  for_want_of:
    pace: your digging has annoyed them
    watch: you miss them closing behind you
    outfitting: you have nothing that they shun
    knowledge: you tread on the eldest tree
    transport: they can feel your every step
  results:
    1: The roots all begin to ripple in one direction, which happens to be yours. They pass you along from tree to tree, load and all, faster than a trot.
    2: The roots are only getting comfortable. One pats your baggage all over, like an aunt, and then they draw politely aside.
    3:
      text: The roots are handing something along between them, with great care. It is a child's tin lunch box, and they lay it down in front of you.
      missed: The roots are busy with their own affairs, and you pass between them with care. By evening the ground has stopped wriggling.
      clue: A tin lunch box, brought by the roots
      points: Inside is the key to a buried machine that is hurting the trees.
    4:
      text: A woman is holding an apple tree on a leash. The tree ran off from her orchard to join the wild ones, and she needs help leading it home.
      who:
        name: "{woman}"
        seen: A woman with a runaway tree
        wants: Help coaxing her apple tree home
        offers: An apple that cures one fever
    5:
      text: The roots rise up ahead and weave themselves into a wall. They open a gap for a fox, but pull it tight whenever a load comes near.
      options:
        delay: keep still until the roots forget you
        cargo: drop your goods and slip through like the fox
      ending: You send the load through close behind a deer, before the roots can tell the difference.
    6:
      text: The roots have churned the soil to soup, and are now the only footing. Gaps open between them and snap shut, hard enough to crack a fallen branch.
      options:
        delay: wait for the roots to settle at nightfall
        gear: jam the gaps with your gear as you cross
      ending: You learn the rhythm of the gaps, and take everything across between one snap and the next.
    7:
      text: The roots are writhing because a surge of Magik is coming. It rolls through the forest as a green glare, which makes teeth ache and skin burn.
      options:
        delay: hide under a bank until the glare fades
        exposure: go on through it with your skin burning
      ending: You get under a double fold of canvas, and the glare washes over like a passing lantern.
    8:
      text: Thin white roots have found their way into your stores. They are drinking from the food bags, which shrivel as you watch.
      options:
        rations: leave them the shriveled bags and run
        shards: scatter Shards to lure the roots away
      ending: You tie off each root with cord, and it goes limp and drops out of the bag.
    9:
      text: An old oak draws its roots out of the ground and stands up on them. It has ax scars all down one side, and it wades toward you.
      where: 20 paces; it is slow, and cannot get a grip on nearby bare rock
      who:
        seen: A walking oak with ax scars
        wants: Revenge on anything that carries steel
        offers: Peace if every blade is laid down
    10:
      text: The whole forest has begun to walk, and the roots are plowing under everything they meet. In their path stands the hut of a blind potter, who refuses to leave.
      stakes: The potter, his life's work, and your way out.
      worsens: The roots pull down his kiln.
      ways:
        - Carry him out between the moving trunks
        - Find the eldest tree and turn it aside

- title: Bent like bows
  opening: A storm has flattened the spruces for miles ahead, and they lie across one another, many still rooted and bent like drawn bows.
  thanks_to:
    pace: you cross before the sun loosens them
    watch: you see which trunks are straining
    outfitting: you have wedges and lashings ready
    knowledge: you know how fallen timber springs
    transport: you can skirt the worst of the tangle
  for_want_of:
    pace: you are in the tangle as it shifts
    watch: nobody hears the wood ticking
    outfitting: your load snags on every branch
    knowledge: you can't tell a slack trunk from a bent one
    transport: you must clamber over every trunk
  results:
    1: The heart of the storm swept one lane clean, and threw the trees to either side. It runs straight through the forest, wider than any road, in your direction.
    2: You find standing timber along the edge, and pass in its shade. Sunlight lies on ground that has not seen it for centuries, and seedlings are already up.
    3:
      text: One spruce has torn up a great plate of earth with its roots. Under it is a flight of stone steps, going down to a door with an unbroken seal.
      clue: A sealed door under an uprooted spruce
      points: The tomb of a forest queen, whose heirs still dispute her will.
      missed: You work along the edge of the fallen timber, with the smell of sap all around. By evening you are under standing trees again.
    4:
      text: A forester sits on a stump, with her tally book shut. Her family planted every one of these trees, and she cannot find the place where her house stood.
      who:
        name: "{woman}"
        seen: A forester who has lost her forest
        wants: Help finding what is left of her house
        offers: To show you which trunks are safe to cross
    5:
      text: The trunks lie four deep across the {way}, with their branches locked together. There is a crawl space underneath, but it is far too low for a load.
      options:
        delay: cut through the pile, a trunk at a time
        cargo: crawl under with whatever you can drag
      ending: You haul one treetop aside, and find a way behind the roots that takes your whole load.
    6:
      text: A bent spruce tears loose beside you, and flings a log high into the air. The shock runs through the tangle, and trunks start to creak on every side.
      options:
        delay: slacken each bent trunk before you pass it
        hp: dash out through the whipping branches
      ending: You pick out the trunks that lie slack, and have your load clear before the next one springs.
    7:
      text: The storm is circling back, and there are no trees left to break it. Sleet comes level across the wreckage, with splinters and strips of bark flying in it.
      options:
        delay: crouch in a root hole until it passes
        exposure: climb on over the trunks in the sleet
      ending: You lash canvas between two fallen trunks, and the sleet and splinters go over the top.
    8:
      text: A pinned sapling whips upright under your baggage, and carries half of it into the air. The food bags hang from the tip, split open and spilling.
      options:
        rations: shake the baggage down, scattering the food
        gear: fell the sapling, and let your gear crash down
      ending: You throw a cord over the tip, bend the sapling gently down, and patch the bags.
    9:
      text: A bear is digging at the trunks that crushed her den, and nothing answers from inside. She turns with bleeding paws, and you are the first thing that she sees.
      who:
        seen: A bear digging at her crushed den
        wants: Something to blame
        offers: To go back to her digging if you retreat
      where: 20 paces; a bent spruce between you would spring at one cut
    10:
      text: Voices are calling from a woodcutters' hut, buried under the trunks. One bent spruce holds the whole pile off the roof, and its roots are pulling out of the ground.
      stakes: Five woodcutters under a hundred tons of timber.
      worsens: A root snaps, and the roof beam cracks.
      ways:
        - Anchor the spruce while they dig out
        - Crawl in under the pile and lead them through

- title: The blister trees
  opening: The {way} sinks into a grove of smooth gray trees, each painted with a red warning ring, and white sap lies pooled among their roots.
  thanks_to:
    pace: you are through before the sap runs
    watch: you see every wet leaf
    outfitting: you have covers for skin and load
    knowledge: you know what the red rings mean
    transport: you need not tread in the sap
  for_want_of:
    pace: the noon heat sets the sap running
    watch: you brush the leaves without noticing
    outfitting: you have nothing to cover your skin
    knowledge: you take the rings for a woodcutter's marks
    transport: you must step between the pools
  results:
    1: Nothing else can grow under these trees, and a dry ridge runs between the pools. With no undergrowth to fight, you have miles of bare, clean ground.
    2: The day is cool, and the sap has skinned over. No bird or insect lives here, and you pass through the deepest silence that you have ever heard.
    3:
      text: Someone has been tapping the ringed trees. Forty sealed jars of sap stand ready in a crate, labeled as lamp oil, and addressed to a garrison.
      clue: Jars of poison sap, labeled as lamp oil
      points: Its smoke blinds, and an attack on the garrison will follow the delivery.
      missed: You keep to the middle of the path, with your hands tucked in. The last red ring goes by, and the birds start up again.
    4:
      text: A man with scarred hands is repainting the rings. His son sheltered from the rain under one of these trees, and he means to mark every one before he dies.
      who:
        name: "{man}"
        seen: A scarred man with a pot of red paint
        wants: Help marking the trees that he can't reach
        offers: A salve for the burns, and the safe path
    5:
      text: One of the gray trees has fallen across the only dry ground, oozing from every break. No load could be dragged over it without being smeared.
      options:
        delay: bury the trunk under a ramp of earth
        supplies: drag everything over, and discard the smeared food
      ending: You hook the trunk by a dry root and tow it aside, and nothing of yours touches it.
    6:
      text: The path gives way to slick roots, with sap standing ankle deep between them. A fallen deer lies in one pool, and its legs are burned to the bone.
      options:
        delay: fetch clean branches and lay a walkway
        hp: hop from root to root, and bear the splashes
      ending: You find a gravel bank that stands clear of the pools, and take your load along it.
    7:
      text: It begins to rain, and every drop that falls through these leaves turns milky. The first one lands on your wrist, and burns like a hot coal.
      options:
        delay: run back to open ground until the leaves dry
        gear: go on under your bedding, and let it scorch
      ending: You go on under a sheet of spare canvas, and throw it away, smoking, on the far side.
    8:
      text: Small green apples have been dropping from the gray trees into your baggage. They have burst among the food, and the juice is burning through toward your trade goods.
      options:
        rations: dump the tainted food before the juice spreads
        cargo: snatch out the food, and let the goods burn
      ending: You pick out the apples with patches over your fingers, and repack everything in clean canvas.
    9:
      text: Figures in waxed hoods step from behind the ringed trunks. They dip their darts in the nearest pool, without hurry, and raise their blowpipes.
      who:
        name: "{woman}"
        seen: Hooded poisoners with blowpipes
        wants: Nobody to leave who has seen their harvest
        offers: Passage, if you carry a jar for them
      where: 20 paces; their hoods leave them blind to either side
    10:
      text: Some settlers who do not know the rings have built a fire of the gray wood. The smoke has blinded them all, and they are stumbling toward the pools.
      stakes: A dozen blinded settlers, and your own eyes.
      worsens: The wind swings the smoke toward you.
      ways:
        - Smother the fire and lead them out by hand
        - Stay upwind and steer them with your voice
