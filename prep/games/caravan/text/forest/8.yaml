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
      missed: The jays follow you from tree to tree, and find nothing loose. One by one they give up, and the spruces are quiet again.
      clue: Jays carrying Crystal Shards from a stump
      points: A dead courier's pay chest lies broken open beneath it.
    4:
      text: A hermit comes after the jays, calling each by name. They have been her only company for years, and she asks if you can spare them some bacon fat.
      who:
        name: "{woman}"
        seen: A hermit who names the jays
        wants: A little fat for her birds
        offers: What the jays have seen ahead
    5:
      text: The jays gather here because every traveler has to stop. Just ahead, a slide of rocks and spruce trunks has buried the {way}.
      options:
        delay: clear the slide, rock by rock
        supplies: scramble over while the jays raid your bags
      ending: Earlier travelers have packed down a track over the slide, and it is just wide enough for you.
    6:
      text: The jays mob you on a narrow bank above a creek. The bank is only moss laid over spruce roots, and it is tearing loose under the commotion.
      options:
        delay: retreat and find another way along the creek
        hp: jump for the creek and hit its stones
      ending: You ignore the jays and keep the load moving, and the bank falls away just behind you.
    7:
      text: The jays snatch what they can in a great hurry, and vanish into the thickest spruce. Minutes later the snow arrives, thick and blinding.
      options:
        delay: follow the jays into the spruce and wait
        exposure: plow on into the teeth of the snow
      ending: You wall in the skirts of a spruce with canvas, and stay warm until the flurry passes.
    8:
      text: Forty jays come down together, and one of them knows how to undo a knot. They are flying your food off into the spruces and coming straight back for more.
      options:
        rations: toss them one bag and escape with the rest
        shards: throw glittering Shards to draw them off
      ending: You lace the bags with fresh cord, in a knot that the clever jay has never seen.
    9:
      text: The jays' noise tells the whole forest where there is food. A grizzled bear has learned to listen for it, and is coming through the spruces at a lope.
      where: 40 paces and closing; the jays, and the bear, follow any thrown food
      who:
        seen: A grizzled bear
        wants: Whatever the jays have found
        offers: To stop for a dropped food bag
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
      missed: You flick the toadstool off and think no more about it. The day goes by in green gloom, with moss muffling every sound.
      clue: A paper sewn into your own baggage
      points: A smuggler's list of buyers, which someone will try to collect in town.
    4:
      text: A mushroom gatherer stops dead and stares at your baggage. She has hunted that toadstool for eleven years, and asks what you would take for it.
      who:
        name: "{woman}"
        seen: A mushroom gatherer
        wants: "The toadstool, and the patch it grows on"
        offers: A powder that stops all mold
    5:
      text: The log that spans the ravine ahead is covered in toadstools too. It breaks under its own weight as you arrive, and there is no other bridge.
      options:
        delay: climb down the ravine and up the other side
        cargo: swing across on vines, leaving what you can't hold
      ending: The broken log has wedged itself just below the rim, and makes a lower, sounder bridge.
    6:
      text: The ground ahead is thick with toadstools like yours, and is nothing but rotten logs under moss. It starts to give way like wet cake.
      options:
        delay: test each log before you put weight on it
        detour: skirt the patch where the toadstools grow
      ending: You keep to wherever the toadstools do not grow, and find solid earth there every time.
    7:
      text: Thousands more toadstools cover the trunks ahead, and at noon they all burst. The air turns orange with spores that burn the eyes and clog the chest.
      options:
        delay: draw back until the spores have settled
        supplies: hurry through and let the spores take your bread
      ending: You make masks and a food cover from canvas, and come out orange only on the outside.
    8:
      text: The toadstool is only the part that shows. Inside the baggage, white threads are spreading from one food bag to the next, and the bread is already fuzzy with mold.
      options:
        rations: throw away every bag that has threads in it
        gear: bake everything by a fire until your gear cracks
      ending: You move the sound food into clean canvas, and the white threads have nowhere left to go.
    9:
      text: A slug as long as a boat has smelled the toadstool. It comes down a mossy trunk toward your load, and the bark smokes where it has passed.
      where: 15 paces; it is slow, and follows the toadstool wherever that is thrown
      who:
        seen: A slug as long as a boat
        wants: The toadstool and all beneath it
        offers: To shrink away from salt
    10:
      text: You come on a camp where the same toadstools cover the tents, the blankets and the sleepers' hair. The people are alive, but white threads bind them to the ground.
      stakes: Five sleepers, and your own load.
      worsens: The threads reach a sleeper's mouth.
      ways:
        - Cut them loose and carry them into sunlight
        - Find the parent fungus and burn it

- title: The raccoons' washing day
  comic: true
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
      missed: The raccoon eats its scrap, rinses its paws and ambles off. You check your buckles, and follow the creek through an easy afternoon.
      clue: Gold badges under a creek bank
      points: A whole company of wardens threw them away here, and turned outlaw.
    4:
      text: A woman wades in, takes the food from the raccoon, and returns it with an apology. She trained the animal to pick pockets, and is trying to reform it.
      who:
        name: "{woman}"
        seen: A woman with a thieving raccoon
        wants: To test it on your pockets
        offers: To have it open any one lock
    5:
      text: The raccoon escapes over the creek on a thin branch, which is the only crossing. Below it the water runs deep and fast between sheer banks.
      options:
        delay: follow the creek until its banks drop
        supplies: swim the creek with your food bags in tow
      ending: You pull a dead sycamore down across the creek, and take your whole load over on its trunk.
    6:
      text: The raccoon darts into a hole right beneath you. The creek has eaten far in under this bank, and the whole shelf is tipping toward the water.
      options:
        delay: crawl clear and circle far back from the creek
        gear: jump clear while your gear crashes into the creek
      ending: You swing the load behind a sycamore, whose roots hold while the rest of the shelf drops.
    7:
      text: The raccoon finds the creek suddenly up to its chin, and bolts for a tree. Then the cloudburst arrives from upstream, cold and blinding.
      options:
        delay: take to high ground until the creek falls
        supplies: splash on, with rain pouring into your food
      ending: You sling canvas between two sycamores, high on the bank, and watch the creek go roaring by.
    8:
      text: Eleven more raccoons have pried the baggage open. They are carrying your food down to the creek, and washing it until there is nothing left.
      options:
        rations: close the baggage and let them finish washing
        shards: give them Shards to wash instead
      ending: You toss them a few shiny spare parts to wash, and take back the food while they work.
    9:
      text: The raccoon is snatched under with hardly a splash. A snapping turtle as wide as a table comes up in its place, and starts up the bank at you.
      where: 10 paces; it cannot climb the steep roots of the sycamores
      who:
        seen: A huge snapping turtle
        wants: Whatever comes near its pool
        offers: To clamp on a stick and stay clamped
    10:
      text: More raccoons have raided a camp upstream, and carried off a sick woman's medicine. The bottle is high in a dead sycamore, and little hands are working the cork.
      stakes: Her life, and the only dose for miles.
      worsens: The cork squeaks and comes halfway out.
      ways:
        - Climb the rotten tree after it
        - Lay out your best food as a trade

- title: Dripping pitch
  comic: true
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
      missed: You keep your head down and dodge what drips you can. The day cools, the resin hardens, and it all flakes off by evening.
      clue: A living metal bird trapped in resin
      points: A messenger of the old age, which will speak its message once freed.
    4:
      text: A resin tapper dozed off against a pine, and woke up stuck to it by his hair and shirt. He asks for butter to loosen himself.
      who:
        name: "{man}"
        seen: A resin tapper stuck to a pine
        wants: "To be unstuck, with his hair"
        offers: A pot of pitch and six torches
    5:
      text: A split pine has fallen across the only gap in the rocks, and is oozing resin. Any load that touches it sticks fast.
      options:
        delay: coat the whole trunk with dirt, handful by handful
        cargo: climb over and leave what sticks to it
      ending: You throw armfuls of dry needles over the resin, and the load slides across without sticking.
    6:
      text: The resin has pooled in a hollow, under a skin of fallen needles. The ground there stretches and clings, and a deer's antlers stick up from the middle.
      options:
        delay: wait for the night to harden the resin
        gear: wade through, gumming up all your gear
      ending: You take the antlers as a warning, and keep to the stony rim of the hollow.
    7:
      text: The heat builds until the resin boils on the bark. The air under the pines shimmers with turpentine fumes, and it is like breathing in an oven.
      options:
        delay: lie up among rocks until the heat breaks
        exposure: press on, scorched and reeling from the fumes
      ending: You hold up a canvas shade and breathe through damp patches, until the pines thin out.
    8:
      text: The hot resin is soaking through the food bags. It creeps farther in by the minute, and leaves the food tasting of turpentine.
      options:
        rations: throw out whatever tastes of turpentine
        gear: rip your sticky bags apart to free the food
      ending: You slip patches between the resin and the food, and they stick there and seal it out.
    9:
      text: Three men step out among the dripping pines, and one holds a lit torch. He remarks on how well your sticky load would burn.
      where: 10 paces; resin drips just as thickly on the man with the torch
      who:
        name: "{man}"
        seen: Three men with a lit torch
        wants: Payment for not dropping the torch
        offers: To back off if the wind turns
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
      missed: You knot the worst strap and set off, and it holds. The hemlocks are dark and cool, and nothing else troubles you all day.
      clue: An officer's belt and keys in a den
      points: The keys open a pay chest, buried by a patrol that never came back.
    4:
      text: A woman comes along picking up the quills, which she sews into fine boxes. She needs fifty more, and asks to use your baggage as bait.
      who:
        name: "{woman}"
        seen: A woman gathering quills
        wants: Your baggage as bait for an hour
        offers: "New straps, beautifully stitched"
    5:
      text: Porcupines have killed a whole stand of hemlocks by eating the bark. The trees have fallen across the {way}, bristling with dead branches.
      options:
        delay: break off the branches and clear a lane
        supplies: force through while the snags rip your food bags
      ending: You go around by the root ends, where the trunks are bare and lie well apart.
    6:
      text: The porcupine's trail leads on over broken rocks, where hemlock needles hide the cracks. Every ledge is loose, and every handhold is littered with old quills.
      options:
        delay: sweep each ledge and handhold as you go
        hp: climb straight on and get handfuls of quills
      ending: You leave the porcupine's trail, and find a smooth slab that slopes past all the broken rock.
    7:
      text: Sleet comes slashing through the hemlocks, and the chewed straps snap in the first gust. The wind tears at the loose baggage, and the cold cuts to the bone.
      options:
        delay: pile up the baggage and shelter behind it
        supplies: go on while sleet fills the food bags
      ending: You replace the straps with cord, and pull canvas tight against the sleet.
    8:
      text: The chewed straps all give way together, on a slope. Your food bags go bounding down through the hemlocks, and porcupines are waddling out to meet them.
      options:
        rations: save the nearest bags and forget the others
        cargo: fling down your breakables and race the porcupines
      ending: You beat the porcupines to the bags, and tie them back on with unsalted cord.
    9:
      text: The porcupine comes back for more, and it is the size of a haystack. It turns its back on you, rattles its quills, and comes at you tail first.
      where: 15 paces; it cannot see behind, and its quills would stick in a hemlock
      who:
        seen: A porcupine as big as a haystack
        wants: Everything that tastes of salt
        offers: To follow a thrown lump of salt
    10:
      text: Porcupines have also gnawed the rope that spans the gorge ahead. Two trappers are halfway across in a hanging basket, and the strands are snapping.
      stakes: Two lives, and the only crossing.
      worsens: Another strand snaps, and the basket drops a foot.
      ways:
        - Haul the basket in before the rope goes
        - Climb out and splice the gnawed place

- title: The itchy Paca
  comic: true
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
      missed: You steer your Paca away from one tree after another, and pick out burrs as you go. By evening it has stopped fidgeting.
      clue: A glass pillar with a lighted map
      points: A forest guidepost of the old age, showing a shelter that still has power.
    4:
      text: A wool gatherer is picking your Paca's tufts off the bark behind you. She offers to comb out every burr, if she can keep the loose wool.
      who:
        name: "{woman}"
        seen: A wool gatherer
        wants: The combings from your Paca
        offers: "A thorough grooming, and warm socks"
    5:
      text: Your Paca pushes between two oaks to scratch both sides at once, and sticks fast. It is plugging the only gap wide enough for a load.
      options:
        delay: trim its matted coat until it slides free
        cargo: force it through, scraping off part of the load
      ending: You scratch your Paca just above the tail, and it stretches out thin and pops through.
    6:
      text: Your Paca leans hard on a dead tree at the edge of a gully. The tree goes over, and the bank beneath you starts to go with it.
      options:
        delay: haul your Paca back and seek the gully's head
        hp: push your Paca to safety and tumble in
      ending: You get your Paca back as the bank goes, and the fallen tree bridges the gully.
    7:
      text: Your Paca scratches against a dead pine that is covered in dry fungus. Brown spores pour off the trunk in clouds, and every breath burns.
      options:
        delay: move upwind and beat the spores from its coat
        motivation: travel on beside a Paca that puffs burning dust
      ending: You throw wet canvas over your Paca, spores and all, and the air soon clears.
    8:
      text: Your Paca gives up on trees, and rolls on the nearest rough thing, which is your food. The bags are bursting, and the animal is about to roll again.
      options:
        rations: save what you can and let it roll
        paca: shove your Paca off, into a thornbush
      ending: You knot some cord into a rough brush, and your Paca gets up at once to be scratched.
    9:
      text: Your Paca has chosen a tree that belongs to a bull bison, who scratches there daily. He comes through the bushes with his head down.
      where: 25 paces; he wants the tree, and others stand close enough to dodge behind
      who:
        seen: A bull bison
        wants: His scratching tree back
        offers: To stop once the Paca moves off
    10:
      text: Your Paca rubs against a post, which was holding up a woodcutters' stack. The logs begin rolling, with your Paca among them and the woodcutters' tents below.
      stakes: Your Paca, and four people at their dinner.
      worsens: The top tier of the stack starts to shift.
      ways:
        - Jam the stack before the rest goes
        - Pull the Paca clear and shout a warning

- title: The starving herd
  needs: [rations]
  opening: Deer have gnawed the bark from every cedar in this snowbound forest, and now thin shapes are following the smell of your food.
  thanks_to:
    pace: you soon leave the weak herd behind
    watch: you see them closing in
    outfitting: your food is sealed against the smell
    knowledge: you know where deer gather in winter
    transport: your bags ride above their reach
  for_want_of:
    pace: you have been digging up their last forage
    watch: nobody sees how close they have come
    outfitting: your bags leak a trail of meal
    knowledge: you lead them on without knowing it
    transport: you flounder in the snow as they do
  results:
    1: The deer have trampled a web of hard paths through the drifts. They fall back as you reach the widest, and it carries you for miles at a summer pace.
    2: A cedar bough breaks under its snow, and comes down green. The deer turn aside to it, and you leave them feeding, with no sound but their chewing.
    3:
      text: One doe among the starving deer is sleek and fat, with wheat chaff on her muzzle. Her tracks come from a cleft in the rocks, where warm air is rising.
      clue: A fat doe's tracks, from a warm cleft
      points: A storehouse of the old age has split open, with grain for whole villages.
      missed: The deer follow for a mile, and then have no strength to go farther. They stand in your tracks and watch you out of sight.
    4:
      text: A woman on snowshoes is cutting down cedar boughs for the deer. She has kept sixty alive since midwinter, and now she can hardly lift the ax.
      who:
        name: "{woman}"
        seen: A woman feeding the deer
        wants: An hour's work with her ax
        offers: A warm hut, and a spare pair of snowshoes
    5:
      text: The rest of the herd is lying in the one trodden path ahead, too weak to rise. On either side, the drifts would swallow a load whole.
      options:
        delay: dig a new path around the deer
        supplies: scatter food to coax them to their feet
      ending: You lay cedar boughs over the drift, and your load goes by without making one deer get up.
    6:
      text: The deer stop all together, and will not follow you onto the smooth snow ahead. It is only a crust over a ravine full of brush, and it is cracking.
      options:
        delay: crawl back, and trace the ravine to its head
        hp: drop through, and climb out among the snags
      ending: You back your load off the crust, and cross higher up, where the old deer tracks run.
    7:
      text: The deer leave you, and press together under the thickest cedar. The cold that they felt coming arrives at dusk, so hard that the stripped trunks split like gunshots.
      options:
        delay: build a fire and feed it until noon
        exposure: keep walking all night so as not to freeze
      ending: You wall in the foot of a cedar with canvas, and the deer's warmth reaches you through it.
    8:
      text: Hunger has made the deer fearless. They crowd in with their ribs showing, and tear at the food bags, and more are floundering toward you through the trees.
      options:
        rations: throw them a bag and get away
        cargo: force through, with hooves trampling your goods
      ending: You pull green boughs down with a cord, and lace the bags shut while the deer feed.
    9:
      text: The thin shapes are not deer, for the deer have all been eaten. Seven wolves come out onto the crust, which holds their weight but not yours.
      who:
        seen: Seven starving wolves
        wants: Any meat at all
        offers: To stop and fight over thrown food
      where: 30 paces; the ground is firm and bare under the biggest cedar
    10:
      text: The shapes are people, from a village that has eaten its deer and then its bark. Their elder says that forty more lie at home, too weak to stand.
      stakes: A starving village, and the food that you need yourself.
      worsens: The young men begin to circle your load.
      ways:
        - Share out your stores and lead a hunt
        - Break a trail to fetch help from the valley
