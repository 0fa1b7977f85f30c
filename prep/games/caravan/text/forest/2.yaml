- title: The busy woodpecker
  opening: A black woodpecker with a red cap keeps flying on ahead of you, and hammering at each tree where it lands.
  thanks_to:
    pace: you soon leave its trees behind
    watch: you see which trunks it picks
    outfitting: your gear stands a few knocks
    knowledge: you know it favors rotten wood
    transport: you pass well clear of its trees
  for_want_of:
    pace: you forage under its rotten trees
    watch: its hammering goes unheeded
    outfitting: you have nothing stout or spare
    knowledge: you take it for a lucky sign
    transport: you trudge beneath every trunk it tries
  results:
    1: The woodpecker flies through a gap in the holly bushes that you would never have noticed. Beyond it a dry, open ridge runs straight your way.
    2: The woodpecker finds a grub at last, and pulls it out like a shoelace. You can hear the bird laughing for half a mile.
    3:
      text: On one tree the woodpecker's beak rings like a bell. That trunk is painted steel, and it has a small door near the ground.
      missed: The woodpecker keeps you company until noon, then swoops off over a clearing. The rest of the day is leaf shadow and easy miles.
      clue: A steel tree with a small door
      points: A disguised signal mast of the old age, still listening to someone far north.
    4:
      text: A woman follows the woodpecker, chalking every tree that sounds hollow. Her father hid his savings in one of them, she says, and she could use help looking.
      who:
        name: "{woman}"
        seen: A woman chalking hollow trees
        wants: Help searching eleven hollow trees
        offers: A tenth of whatever is found
    5:
      text: The woodpecker has riddled a whole stand of dead pines. Half of them have fallen across your route, in a heap of spikes and splinters twice your height.
      options:
        delay: drag the dead pines aside, one by one
        cargo: climb the heap without your bulkiest goods
      ending: You spot where one great trunk has crushed the rest flat, and cross there without a scratch.
    6:
      text: Every tree that the woodpecker tries is rotten, and so are the roots. The ground between the trunks breaks like pie crust, with deep holes underneath.
      options:
        delay: prod out a safe line between the holes
        hp: rush across, crashing through as you go
      ending: You keep to the trees that the woodpecker skipped, where the roots are sound and the ground holds.
    7:
      text: The woodpecker suddenly dives into a hole. A moment later a squall hits the forest, and the rotten treetops begin to come down.
      options:
        delay: sit out the squall in a clearing
        gear: push on while dead limbs smash into your gear
      ending: You stretch canvas between two sound young trees, and the rotten wood bounces off it.
    8:
      text: The woodpecker drops onto your load and finds it softer than oak. It has drilled through a food bag, and flour is running out of the hole.
      options:
        rations: shoo the bird and let the flour go
        cargo: cover the bag with goods, which it drills instead
      ending: You slap a patch over the hole, and the woodpecker goes off to find a proper tree.
    9:
      text: The woodpecker breaks through into a hornets' nest, and leaves in a hurry. The hornets pour out, each as long as a thumb, and head straight for you.
      where: 10 paces and closing; damp, rotten wood lies about, and would smoke well
      who:
        seen: A swarm of big hornets
        wants: To punish whoever broke the nest
        offers: To turn back from thick smoke
    10:
      text: The woodpecker flees as a huge dead elm cracks. The trunk tips toward a hut where a family lies sick, and catches on one thin birch.
      stakes: Four people too ill to walk.
      worsens: The birch bends lower and begins to split.
      ways:
        - Carry them out from under the elm
        - Prop the trunk and heave it aside

- title: A fat year for acorns
  opening: The oaks are heavy this year, and acorns come pattering down around you with every breath of wind.
  thanks_to:
    pace: you are soon out from under
    watch: you see where they lie thickest
    outfitting: your covers shed the acorns
    knowledge: you know what acorn years bring
    transport: you are carried clear of the acorns
  for_want_of:
    pace: you linger to gather them
    watch: nobody minds a few acorns
    outfitting: they drop into every open bag
    knowledge: you pick the thickest oaks
    transport: they roll under your feet
  results:
    1: Deer have come from all over for the acorns, and have worn a smooth path from oak to oak. The path takes you quickly through the woods.
    2: One acorn bounces off the baggage and lands in front of a squirrel, which looks at you as though you had finally paid a debt.
    3:
      text: One acorn lands with a clink. It has struck a round glass skylight set in the forest floor, and the room below has a neatly made bed.
      missed: The pattering goes on all day, from one grove to the next. By evening you are shaking acorns out of every fold of the baggage.
      clue: A skylight in the ground, over a bed
      points: A shelter of the old age, where an outlaw spends her winters.
    4:
      text: An old man is catching acorns in a sheet. He means to replant a burned valley, and asks if you would plant a bagful as you go.
      who:
        name: "{man}"
        seen: An old man catching acorns
        wants: A bag of acorns sown along your route
        offers: Acorn bread and the nearest good spring
    5:
      text: The weight of the acorns has split the biggest oak in two. One half lies across the {way} between steep banks, and its branches fill the gap to the top.
      options:
        delay: break a passage through, branch by branch
        supplies: drag your food bags through the snagging branches
      ending: You haul the biggest limb aside, and ease your load under the trunk with an inch to spare.
    6:
      text: The acorns lie ankle deep on a long slope of bare rock. They roll like marbles at a touch, and the slope ends in a drop.
      options:
        delay: sweep a path across the whole slope
        detour: skirt the bare rock along its upper edge
      ending: You follow a seam of turf across the rock, where the acorns sink in and cannot roll.
    7:
      text: The wind rises to a gale, and the whole crop comes down at once. Acorns sting like sling stones, and branches are starting to follow them.
      options:
        delay: crouch in a hollow oak until the gale ends
        motivation: trudge on, pelted at every step
      ending: You rig a steep roof of canvas, and the whole crop drums down it and rolls away.
    8:
      text: Mice have multiplied on all these acorns. At your first halt the mice come out of the leaves in hundreds, and start chewing into the food bags.
      options:
        rations: fling the chewed bags to the mice and go
        shards: shake out the mice, flinging Shards into the leaves
      ending: You hoist the food off the ground on a cord, and the mice go back to their acorns.
    9:
      text: A herd of wild hogs has claimed the acorns, and takes you for a rival. The big female in front drops her head and paws the ground.
      where: 20 paces; a low oak limb offers a perch above the hogs
      who:
        seen: Wild hogs led by a big female
        wants: Every acorn in the wood
        offers: To let you back away slowly
    10:
      text: Two bands of hungry gatherers have come for the same acorns. A man is down, bows are drawn on both sides, and you are right between them.
      stakes: Two bands' winter food, and many lives.
      worsens: An arrow strikes the oak beside you.
      ways:
        - Get both sides to divide the grove
        - Back one band and drive off the other

- title: Wild garlic
  opening: Wild garlic covers the forest floor in white flowers, and the smell of it rises all around you as you pass.
  thanks_to:
    pace: you are through before it clings
    watch: you look closely at the leaves
    outfitting: your stores are tightly sealed
    knowledge: you know garlic likes wet ground
    transport: you keep your load above it
  for_want_of:
    pace: you stop to pick armfuls
    watch: the flowers hide everything from you
    outfitting: your bags are open to it
    knowledge: you follow it into the wet
    transport: you wade through it knee deep
  results:
    1: One straight strip is bare of garlic, because old paving lies just under the soil. That strip runs your way, firm and fast, for miles.
    2: The garlic goes on for an easy mile, with bees working in it. Everything you own smells like a good supper, and not one gnat comes near.
    3:
      text: In the middle of the garlic is a bare patch the size of a door. The earth is freshly turned, and an iron ring sticks out of it.
      missed: The white flowers go on for miles, and thin out toward evening. The smell stays with you until long after dark.
      clue: An iron ring in freshly turned earth
      points: A smugglers' cache of Magcells, buried where dogs cannot scent it.
    4:
      text: A woman is picking garlic with her nose almost touching it. She has broken her spectacles, and asks you to check her basket for poison lilies.
      who:
        name: "{woman}"
        seen: A nearsighted woman picking garlic
        wants: Her basket checked for poison lilies
        offers: "A pot of green soup, and gossip"
    5:
      text: The garlic hides a stream until you are almost in it. The water has cut a trench right across your route, with sheer clay sides twice your height.
      options:
        delay: dig a ramp into each clay side
        supplies: climb down and wade, dunking your food bags
      ending: The clay has slumped on both sides a little way along, and you cross by the two slopes.
    6:
      text: The garlic spreads over a steep bank, and its crushed leaves are as slick as soap. At the bottom are rocks and fast water.
      options:
        delay: scrape steps in the bank, all the way down
        gear: slide down, letting your gear hit the rocks first
      ending: You slant down the bank along a band of gravel, where no garlic grows.
    7:
      text: The day turns hot and dead still, and the garlic fumes gather under the trees. They grow thick enough to make eyes stream and stomachs turn.
      options:
        delay: wait on a knoll for the evening breeze
        motivation: stumble on, weeping and retching
      ending: You tie damp patches over nose and mouth, and come through smelling little but wet cloth.
    8:
      text: Fat slugs from the garlic have been crawling onto the baggage all morning. Now they are inside the bags, and eating your food.
      options:
        rations: throw out whatever the slugs have touched
        gear: scour the bags with hot ash, scorching them through
      ending: You tip the food onto clean canvas, flick off the slugs, and tie it up tight.
    9:
      text: A bear, thin from its winter sleep, lifts its head from the garlic. It has eaten only greens for a week, and it starts toward you.
      where: 25 paces; a steep bank of slick garlic would send it sliding
      who:
        seen: A thin bear
        wants: A first real meal
        offers: To stop for any food thrown down
    10:
      text: A dozen pilgrims lie groaning in the garlic, having eaten poison lilies by mistake. The only one still standing grabs hold of your load and begs for help.
      stakes: Twelve lives, before nightfall.
      worsens: The eldest stops answering to her name.
      ways:
        - Burn charcoal and dose them all
        - Race to fetch a hermit who knows poisons

- title: Fox cubs
  comic: true
  opening: Four fox cubs are tumbling about under a beech tree ahead, fighting over something that they have found.
  thanks_to:
    pace: you pass before they grow bold
    watch: you see what they are chewing
    outfitting: your bags are buckled tight
    knowledge: you know the ways of foxes
    transport: your load is out of their reach
  for_want_of:
    pace: your foraging brings them running
    watch: nobody keeps count of the cubs
    outfitting: your bundles are tied with string
    knowledge: you blunder right over their den
    transport: your packs rest at cub height
  results:
    1: The cubs drop their prize and bolt through a curtain of ivy. Behind it is a wide cleft that leads straight through the ridge you were about to climb.
    2: The cubs' prize is a pine cone. The smallest cub wins it, carries it proudly to the top of a stump, and falls asleep on it.
    3:
      text: The cubs run off and leave their prize, a courier's leather pouch. It is badly chewed, but the letter inside still has its seal.
      missed: A sharp bark calls the cubs home, and they tumble off in a bunch. The beech woods are still for the rest of the day.
      clue: A courier's chewed pouch, with a sealed letter
      points: It warns a town's mayor that her own clerk means to rob her.
    4:
      text: The cubs have a boot. Its owner comes hopping out of the ferns, and asks if you would kindly head them off before they get it underground.
      who:
        name: "{man}"
        seen: A hopping man with one boot
        wants: His other boot back
        offers: Dry tinder and news of the country ahead
    5:
      text: The cubs vanish under a thorn hedge that stretches for miles both ways. The only gap is hardly big enough for a loaf of bread.
      options:
        delay: follow the hedge for miles to its end
        cargo: force the hedge, leaving the bundles that it hooks
      ending: One stretch of the hedge is dead and brittle, and you crunch straight through it.
    6:
      text: The cubs pop down holes on every side. Foxes have been digging in this sandy bank for a century, and the ground is starting to cave in beneath you.
      options:
        delay: back off and circle miles of fox diggings
        hp: leap for firm ground and land hard
      ending: You get onto the roots of the beech, which hold firm while the sand drops away.
    7:
      text: The mother fox appears, and hurries her cubs underground. The last one is barely inside when freezing rain comes driving through the trees.
      options:
        delay: huddle behind the beech until the rain stops
        exposure: keep going while your clothes freeze stiff
      ending: You peg canvas between the beech roots, and are soon as snug as the foxes.
    8:
      text: The thing they have found is one of your own food bags. Their mother is behind you now, tugging a second one out of the baggage.
      options:
        rations: let the foxes keep what they have taken
        shards: pelt the foxes with a handful of Shards
      ending: You snatch both bags back, patch the tooth holes, and lash everything down with cord.
    9:
      text: A lynx the size of a calf has been stalking the cubs. As they dive for their den, the cat turns its stare on you and crouches.
      where: 15 paces; the broad beech stops it from circling behind
      who:
        seen: A lynx as big as a calf
        wants: "A meal, now the cubs are gone"
        offers: To back off from fire and shouting
    10:
      text: The cubs are rolling a cracked Magcell, which bursts into flame as they flee. The dry leaves catch all around you, and there are tents just downwind.
      stakes: A sleeping camp, and your own load.
      worsens: The fire climbs into a dead holly.
      ways:
        - Bury the Magcell and beat out the flames
        - Rouse the camp and run for the stream

- title: The butterfly firs
  opening: The fir trees ahead look brown and dead, until a patch of sun touches one and thousands of orange wings open.
  thanks_to:
    pace: you pass while they still sleep
    watch: you see how the boughs sag
    outfitting: you have cloth to cover everything
    knowledge: you have heard of this roost
    transport: you get quickly clear of the swarm
  for_want_of:
    pace: you are there when they wake
    watch: all eyes are on the butterflies
    outfitting: you have no veil or cover
    knowledge: you head into the thick of them
    transport: you walk in the midst of them
  results:
    1: The butterflies rise and stream away through a low gap in the wooded hills. You would never have seen that gap without them, and it spares you a long climb.
    2: Butterflies fill the air with a sound like light rain. A few ride along on the baggage for a mile, slowly fanning their wings.
    3:
      text: The butterflies lift from one tall shape, and it is no tree. It is a steel woman, thirty feet high, with a door in her heel.
      missed: You pass through slowly, with orange wings flickering on every side. By afternoon the firs are plain green again, and the going is easy.
      clue: A steel woman with a door in her heel
      points: Stairs lead down to a seed vault, whose warmth draws the butterflies.
    4:
      text: A woman on a stool is counting the butterflies, and has reached ninety thousand. She begs you in a whisper to go around, so that they stay still.
      who:
        name: "{woman}"
        seen: A woman counting butterflies
        wants: Quiet until she finishes this tree
        offers: Her notes on every spring nearby
    5:
      text: There are so many butterflies that their weight has brought down whole boughs. The wreckage fills the only gap between the trees, and more limbs are cracking overhead.
      options:
        delay: clear the wreckage once the limbs stop falling
        harder_route: climb around the grove by the crags
      ending: You pick your moment, and get the load over the wreckage just before the next limb falls.
    6:
      text: Fallen butterflies carpet the ground under the trees. They hide a field of broken rock, full of cracks that could snap a leg.
      options:
        delay: brush the rocks bare ahead of every step
        hp: stride across and take a wrenched ankle
      ending: You see where the carpet of wings sags into the cracks, and keep to the slabs between.
    7:
      text: The sun reaches the whole grove, and every butterfly takes off. The air turns to a blinding orange blizzard, and the dust from their wings burns the throat.
      options:
        delay: lie flat until they settle at dusk
        motivation: grope onward, coughing up orange dust
      ending: You cut veils from thin canvas, and breathe freely in the middle of the orange storm.
    8:
      text: Thousands of butterflies settle on your load, looking for salt. They are crawling into the food bags, and their bitter dust spoils whatever it touches.
      options:
        rations: scrape off the dusted food and dump it
        delay: unpack it all and coax out each butterfly
      ending: You spread a sweaty sheet of canvas nearby, and the whole swarm moves over for the salt.
    9:
      text: Part of one tree does not flutter. A praying mantis as tall as a man stops eating butterflies, and swings its head toward you.
      where: 15 paces; a shaken bough throws up a blinding cloud of butterflies
      who:
        seen: A mantis as tall as a man
        wants: Something bigger than a butterfly
        offers: To lose sight of whatever keeps still
    10:
      text: Dye makers are using smoke to catch the butterflies, and have set a tree on fire. Six climbers are trapped high in its branches.
      stakes: Six dye makers, and the whole roost.
      worsens: Flames reach the foot of the only ladder.
      ways:
        - Climb up and bring them down
        - Smother the fire with earth before it climbs

- title: Beards on the larches
  comic: true
  needs: [paca]
  opening: Gray moss hangs from the larch trees in long beards, and your Paca has just discovered a taste for it.
  thanks_to:
    pace: it gets no time to browse
    watch: you see it start to stray
    outfitting: you have a stout halter
    knowledge: you know how Pacas love this moss
    transport: it is kept well in hand
  for_want_of:
    pace: it is used to feeding itself
    watch: nobody sees what it is pulling
    outfitting: you have nothing to muzzle it with
    knowledge: you think a little can't hurt
    transport: you can't keep up with it
  results:
    1: The best moss grows along a dry ridge that runs your way. Your Paca hurries from each tree to the next, and you have never made better time.
    2: Your Paca pulls down more moss than it can chew. It wears the rest on its head all afternoon, like a judge's wig.
    3:
      text: Your Paca tugs down a whole curtain of moss. Behind the moss, a sword and a wedding dress are hanging from the same branch.
      missed: Your Paca snatches a mouthful from every low branch, and chews contentedly until evening. The larches give way to birches without any trouble.
      clue: A sword and wedding dress on one branch
      points: A runaway bride left them as a sign for her sister to follow.
    4:
      text: Your Paca takes a mouthful of gray beard, and the beard yells. Its owner is an old hermit, who says that he has been meaning to get it cut.
      who:
        name: "{man}"
        seen: An old hermit with a gray beard
        wants: The other half trimmed to match
        offers: Larch gum for wounds, and a dry cave
    5:
      text: Your Paca hauls on one long beard of moss, and a dead larch comes down with it. The trunk wedges between the banks ahead, with its branches pointing every way.
      options:
        delay: snap off every branch and roll the trunk clear
        cargo: squeeze underneath, leaving whatever is too tall
      ending: The larch has snapped near its tip, and you push that end aside and lead your Paca through.
    6:
      text: Your Paca stretches for some moss that hangs out over a ravine. The turf at the edge has nothing under it, and starts tearing away beneath its feet and yours.
      options:
        delay: lie flat and inch back over the torn turf
        hp: shove your Paca clear and take the fall
      ending: You call one sharp warning, and are back on rock with your Paca when the turf drops.
    7:
      text: A freezing mist blows in, and soon all the hanging moss is dripping on you. Your Paca stops eating and starts to shiver.
      options:
        delay: stop and nurse a fire until the mist lifts
        exposure: wrap your Paca in your own clothes
      ending: You cut capes from canvas, the biggest for your Paca, and the drip runs harmlessly off.
    8:
      text: Your Paca rears up to reach some moss, and comes down on the food bags. One bursts, and the Paca is getting ready for another try.
      options:
        rations: haul your Paca off and leave the trampled food
        paca: snatch the bags away, so your Paca lands badly
      ending: You tie your Paca short with cord, and patch the burst bag before anything is lost.
    9:
      text: The moss is the winter food of a bull elk, and your Paca is eating it. The elk steps out from the larches and lowers its antlers.
      where: 20 paces; the larches stand too close for its antlers
      who:
        seen: A bull elk
        wants: Your Paca away from its moss
        offers: To charge anything flapped at it
    10:
      text: One beard of moss was bait, and your Paca drops through the ground beneath it. A bear is already down in the pit, stunned and beginning to stir.
      stakes: Your Paca's life.
      worsens: The bear gets its front legs under it.
      ways:
        - Dig a ramp and drive the Paca up
        - Climb down and hold off the bear
