- title: Beaver country
  opening: The aspens here have all been gnawed down to pointed stumps, and water is shining between the trees ahead.
  thanks_to:
    pace: you cross before the water rises
    watch: you spot the dam from afar
    outfitting: your stores are wrapped in oilcloth
    knowledge: you know where the beavers build
    transport: your load rides above the water
  for_want_of:
    pace: you potter along the pond's edge
    watch: you miss the dry way around
    outfitting: nothing you carry is waterproof
    knowledge: you come at the widest part
    transport: you must wade with your packs
  results:
    1: The beavers' dam is old, broad and grown over with turf. It takes you straight across a valley that you would have had to go around.
    2: The pond lies well off to one side. A beaver tows a leafy branch across it, and slaps the water once to let you know who owns the place.
    3:
      text: The beavers have built their dam with whatever they could find. Woven in among the sticks is a long metal arm, with a locked case chained to its wrist.
      missed: You keep to the dry side of the pond, past one gnawed stump after another. Ducks go up, circle once, and settle behind you.
      clue: A metal arm and locked case in the dam
      points: A courier machine's last delivery, six Magcells and an address.
    4:
      text: A woman sits on the roof of her cabin, in the middle of the beavers' new pond. She would be grateful for help in getting her stove ashore.
      who:
        name: "{woman}"
        seen: A woman on a flooded cabin
        wants: Her stove brought to dry land
        offers: Smoked fish and a way around the pond
    5:
      text: Beavers have drowned the valley from side to side. The {way} goes down into brown water, too deep to ford and too full of snags for a raft.
      options:
        delay: breach the dam and let the valley drain
        harder_route: climb the valley wall, over stumps and scree
      ending: The beavers' dam is broad and packed with mud, and you cross the valley along its top.
    6:
      text: The beavers have tunneled all through the bank of their pond. The ground caves in just ahead of you, and is sagging on both sides.
      options:
        delay: pack each tunnel with sticks before you cross
        detour: swing uphill, just past the sagging ground
      ending: You turn straight away from the water, and a few yards take you beyond the longest tunnel.
    7:
      text: As the sun drops, a freezing mist spreads from the beaver pond. It soaks through everything, and there is not a dry stick left to burn.
      options:
        delay: go back uphill for dry wood, and thaw out
        exposure: go on through the mist, wet to the skin
      ending: You burn a few dry patches to get a fire started, and warm up behind a canvas screen.
    8:
      text: A half-gnawed aspen topples as you pass, and sweeps your food bags into the beaver pond. They are drifting away, and getting lower in the water.
      options:
        rations: grab the nearest bags and let the others sink
        shards: dive after them, with Shards slipping from your pockets
      ending: You throw a loop of cord around the bags, and tow them in before they sink.
    9:
      text: The beaver that felled these trees is the size of a bull. It heaves itself out of the pond, grinding its orange teeth, and comes at you.
      where: 20 paces; a half-gnawed aspen needs only a push to fall
      who:
        seen: A beaver as big as a bull
        wants: You away from its lodge
        offers: To rush off if its dam leaks
    10:
      text: The beaver dam is twice your height, and it is bulging. You are right below it, and so is a camp of trappers who are still asleep.
      stakes: Five trappers, and all your baggage.
      worsens: A jet of water bursts through the middle.
      ways:
        - Wake the camp and climb the bank
        - Tear open one end to ease the dam

- title: The blackthorn wood
  comic: true
  opening: Blackthorn bushes have begun to crowd in under the trees, with spines as long as a finger.
  thanks_to:
    pace: you are through before it thickens
    watch: you spot the gaps early
    outfitting: you have thick canvas and a billhook
    knowledge: you know where the thorn thins
    transport: your load rides clear of the spines
  for_want_of:
    pace: you go in after the sloes
    watch: you miss the last way out
    outfitting: you have only thin cloth
    knowledge: you head for the thickest part
    transport: the spines are at your own height
  results:
    1: The blackthorn arches overhead into a long tunnel, kept open by wild cattle. It is dry and level inside, and runs straight through the worst of the forest.
    2: The blackthorn keeps its distance after all. It is in full bloom, and for an hour you travel through petals drifting down like warm snow.
    3:
      text: Some bird has been hanging its prizes on the thorns. Among the dead beetles are scraps of a torn map, and one of them is marked with a red X.
      missed: You watch your sleeves and keep to the middle of the gaps. By afternoon the blackthorn has thinned out, without costing you a scratch.
      clue: Scraps of a map stuck on thorns
      points: A surveyor tore it up to hide a Crystal Shard mine from her partner.
    4:
      text: A man in a fine coat is caught in the blackthorn by both sleeves. He has been there since breakfast, and asks you to free him without harming the coat.
      who:
        name: "{man}"
        seen: A man caught by his fine coat
        wants: To be freed with the coat whole
        offers: A flask of sloe gin
    5:
      text: The blackthorn closes into a wall, higher than a house and too deep to see through. A rabbit might get through, but your baggage will not.
      options:
        delay: cut a tunnel through the blackthorn
        cargo: shed some baggage and wriggle through like a rabbit
      ending: You follow the wall to a great beech, and pass beneath it, where no blackthorn will grow.
    6:
      text: A flood has flattened the blackthorn and covered it with leaves. The ground ahead is a bed of hidden spines, hard enough to go through boot leather.
      options:
        delay: clear the spines from every foothold
        hp: press on and pull the spines out afterward
      ending: You follow the strip of sand that the flood left, which lies deep over the spines.
    7:
      text: A bitter east wind picks up, and the blackthorn thrashes on every side. Then sleet begins, and the only shelter is full of spines.
      options:
        delay: hollow out a den among the thorns
        gear: push on while the thrashing thorns shred your gear
      ending: You throw canvas over a bush, where the spines pin it fast, and shelter in its lee.
    8:
      text: The blackthorn has been picking at your load for a mile. The food bags are leaking from a dozen small holes, and sparrows are following you.
      options:
        rations: leave the sparrows what is leaking out
        delay: stop and darn every little hole
      ending: You go over the bags with a handful of patches, and the sparrows soon lose interest.
    9:
      text: The blackthorn narrows to a lane, and a gate of thorns is dragged shut behind you. Ahead stand four robbers, padded from head to foot in thick leather.
      where: 15 paces ahead; the thorn gate behind is only tied, and would burn
      who:
        name: "{woman}"
        seen: Four robbers in thick leather
        wants: "Your load, left in the lane"
        offers: "The way out, for a third of it"
    10:
      text: Herders have set fire to the blackthorn, not knowing that anyone was in it. You can hear berry pickers calling to each other, lost in the maze ahead.
      stakes: Six pickers, and your own way out.
      worsens: Smoke fills the lane that you came in by.
      ways:
        - Hack straight through to the pickers
        - Call them to you and find the stream

- title: The log jam
  opening: The forest river that you must cross has shrunk to a trickle, and from upstream comes a groaning of timber.
  thanks_to:
    pace: you cross while the logs hold
    watch: you hear the timber shifting
    outfitting: you have lashings and dry wraps
    knowledge: you know where this river jams
    transport: you are over the riverbed quickly
  for_want_of:
    pace: you stop for the stranded fish
    watch: nobody heeds the groaning
    outfitting: you have no line or oilcloth
    knowledge: you cross at the worst place
    transport: you clamber along under your packs
  results:
    1: A jam of fallen trees is holding back the whole river. The empty riverbed below is firm sand, and makes a fine open road through the forest.
    2: A few drift logs are rubbing together at the bend, with turtles asleep on top. You cross on dry stones, and none of the turtles wakes.
    3:
      text: Fallen trees have dammed the river. In the drained pool below them is a flight of tiled steps, leading down to a round steel door.
      missed: You cross the riverbed briskly, with an ear on the groaning upstream. Nothing comes of it, and you are soon among the trees again.
      clue: A steel door in the drained riverbed
      points: A pump house of the old age, dry inside, and reachable until the jam breaks.
    4:
      text: A logger sits staring at a great jam of timber. She has worked out which log holds back all the rest, and needs a hand on the lever.
      who:
        name: "{woman}"
        seen: A logger studying the jam
        wants: Help prying out the key log
        offers: Her spiked boots and river lore
    5:
      text: You cross easily, but the far bank is a cliff with just one gap. Logs from a jam upstream have packed that gap higher than a barn.
      options:
        delay: clear the gap, one log at a time
        cargo: clamber over with only what you can lift
      ending: You hitch onto the bottom log and pull, and the whole pile rolls out of the gap.
    6:
      text: The riverbed is bottomless mud, so the only crossing is over the log jam upstream. The mossy logs roll beneath you, and gaps open on black water.
      options:
        delay: wedge each log still before you trust it
        hp: run the rolling logs and get a leg pinched
      ending: You pick out one giant trunk that is jammed at both ends, and cross on that.
    7:
      text: Rain comes down in sheets, and the river starts to spill around a jam of logs. Icy water spreads through the woods on both sides, rising fast.
      options:
        delay: sit out the flood on a knoll
        supplies: wade out waist deep, with your food awash
      ending: You wrap the stores in canvas, string cord from tree to tree, and follow it to high ground.
    8:
      text: A log shoots out of a pileup upstream, and a wave comes down behind it. The water drags a food bag loose, and is tugging at the rest.
      options:
        rations: let that bag go and hold the rest
        cargo: chase the bag while the wave batters your goods
      ending: You run a cord through every bag and around a root, and the wave takes nothing.
    9:
      text: Timber thieves have jammed the river to steal the logs as they come down. They run at you across the heap with their long iron hooks.
      where: 25 paces; one loose log would set the whole heap rolling under them
      who:
        name: "{man}"
        seen: Timber thieves with iron hooks
        wants: Nobody to carry tales downriver
        offers: A share if you help them haul
    10:
      text: A wall of jammed logs is holding back a lake, and the logs have begun to move. Just downstream, families are out on the riverbed gathering stranded fish.
      stakes: Eleven people in the river's path.
      worsens: The top logs start tumbling down the face.
      ways:
        - Run down the bed and drive everyone out
        - Wedge the key log for a few minutes

- title: The great game fence
  opening: A steel fence of the old age runs through the forest beside you, taller than the trees that have grown through it.
  thanks_to:
    pace: you soon reach a gap
    watch: you spot where the mesh is torn
    outfitting: you have cutters and spare cord
    knowledge: you know where the gates are
    transport: you can follow it for miles
  for_want_of:
    pace: you forage along the wrong side
    watch: you go right past the gap
    outfitting: you have nothing that cuts steel
    knowledge: you don't know what it kept in
    transport: every mile of fence is on foot
  results:
    1: A paved patrol road runs along the foot of the fence, and no tree has cracked it. The road speeds you on for most of the day.
    2: The fence comes to a gate, still firmly locked. The next hundred yards of fence have rusted away altogether, and you pass through with a family of deer.
    3:
      text: A sign on the fence shows an animal that you have never seen, and a feeding time. The trough below it was filled this morning.
      missed: The fence runs on beside you for miles, ticking in the sun. Then it turns away, and you go straight on through quiet woods.
      clue: A freshly filled trough at the old fence
      points: A family of keepers still feeds the last of the old age's great beasts.
    4:
      text: A man is patching the fence with twisted twigs, as his family always has. He does not know what lives behind it, and asks if you have seen anything.
      who:
        name: "{man}"
        seen: A man patching the fence
        wants: To learn what the fence is for
        offers: The way to the nearest gate
    5:
      text: The fence turns a corner and runs straight across your way. There is one hole, big enough to crawl through, and far too small for a load.
      options:
        delay: bend the steel mesh until the hole is bigger
        cargo: crawl through and leave what will not fit
      ending: The corner post has rusted through, and one shove lays a whole panel flat for you.
    6:
      text: A deep concrete ditch runs along the fence, hidden under fallen branches and leaves. You have come out on top of it, and the branches are starting to crack.
      options:
        delay: creep back and follow the ditch to its end
        hp: lunge for the far lip and hit concrete
      ending: You shift onto a fallen trunk among the branches, and it bears everything to the other side.
    7:
      text: A gale rises, and the miles of fence begin to howl. Dead branches that have hung in the mesh for years come flying down all around you.
      options:
        delay: shelter far from the fence until the howling stops
        motivation: keep on beside it, flinching at every shriek
      ending: You lash canvas to the mesh as a lean-to, and the flying branches skid off it.
    8:
      text: An elephant puts its trunk through the fence and feels its way into your baggage. The animal starts helping itself to your food, a bundle at a time.
      options:
        rations: back out of reach while it chews
        gear: play tug of war until your straps snap
      ending: You dangle a knotted ball of canvas, and move the food while the elephant plays with that.
    9:
      text: The fence has been torn open from the inside. In the gap stands a bird twice your height, with a beak like an ax, and it starts toward you.
      where: 25 paces; a tight stand of young trees is too narrow for it
      who:
        seen: A giant bird with an ax beak
        wants: Anything that runs from it
        offers: To retreat from the feeding bell
    10:
      text: A falling tree flattens the fence, and huge striped cats begin stepping through. Some mushroom pickers are strolling toward the gap, singing, and have noticed nothing.
      stakes: Nine pickers, and every traveler after them.
      worsens: Another cat comes through the gap.
      ways:
        - Drive the cats back and raise the fence
        - Get everyone up into the trees

- title: The smothering vine
  opening: One broad-leaved vine has spread over the whole forest ahead, so that the trees look like furniture under green sheets.
  thanks_to:
    pace: you pass before it closes in
    watch: you notice the shapes beneath it
    outfitting: you have blades and tight covers
    knowledge: you know a way under the vine
    transport: you break through the runners easily
  for_want_of:
    pace: it grows while you linger
    watch: you never look under the leaves
    outfitting: you have nothing to cut it with
    knowledge: you push into its very heart
    transport: the runners catch at your ankles
  results:
    1: Under its roof of leaves the vine has killed every bush and bramble. You pass quickly through one cool green hall after another.
    2: The vine is in bloom, and the air smells of grapes. The {way} slips along the edge of the forest, in pleasant shade.
    3:
      text: Some shapes under the vine are too square for trees. Through the leaves you can see a row of wagons, still loaded, with the harnesses laid out neatly.
      missed: You pass among the green humps all day, with big leaves flapping in the breeze. Toward evening the trees shake free of the vine.
      clue: Loaded wagons hidden under the vine
      points: A lost caravan, whose master hid it and claimed that it was robbed.
    4:
      text: A goatherd is peering under the edge of the vine. Her forty goats ate their way in two days ago, and she can still hear the bells.
      who:
        name: "{woman}"
        seen: A goatherd with no goats
        wants: Help fetching her goats out
        offers: "Cheese, and the tunnel they have eaten"
    5:
      text: The vine hangs across the {way} in a curtain many yards thick. Its stems are as tough as cable, and knotted together all the way down.
      options:
        delay: saw through the stems one at a time
        harder_route: climb over the top, on the swaying vine
      ending: You prop up the hem of the curtain with forked sticks, and take the load underneath.
    6:
      text: The vine runs on ahead as level as a lawn. Through a gap in the leaves you see treetops below, because the vine has grown right across a ravine.
      options:
        delay: trace the ravine's edge to where it ends
        gear: climb down the stems, dropping your gear ahead
      ending: You notice a line where the leaves do not stir, and cross on the rock arch beneath.
    7:
      text: No air moves under the vine, and the sun beats on it all day. The forest underneath grows as hot as a steam bath, until breathing is hard.
      options:
        delay: lie still until the sun is off the leaves
        supplies: sweat onward while your food steams and sours
      ending: You haul the leaves apart with cord, and cool air pours down through the hole.
    8:
      text: The vine grows fast enough to watch. During a short halt it threads itself into your load, and now it is splitting the food bags open.
      options:
        rations: rip the load free, leaving the split bags
        cargo: slash at the vine, right through your goods
      ending: You pinch off the shoots, and wrap the bags in canvas too tight for another to enter.
    9:
      text: One thick stem of the vine has scales. It is a green snake as long as a tree is tall, and it is lowering its head toward you.
      where: 10 paces, overhead; the mat of stems is tough enough to tangle it
      who:
        seen: A huge green snake
        wants: "One large, warm meal"
        offers: To let go if touched with fire
    10:
      text: The vine's weight is pulling the dead trees down, each dragging the next. The whole green roof is sinking on you, and on a camp of root diggers.
      stakes: Seven diggers, and your way out.
      worsens: Another trunk snaps, and the roof drops a yard.
      ways:
        - Prop a passage and bring them through
        - Cut the main stem to free the trees

- title: The ribboned yew
  needs: [road]
  opening: An ancient yew tree stands beside the road, hung with travelers' ribbons, and today it is leaning badly.
  thanks_to:
    pace: you get by before it shifts
    watch: you see the roots lifting
    outfitting: you have cord and props to spare
    knowledge: you know the custom of the ribbons
    transport: you are quickly past the trunk
  for_want_of:
    pace: you arrive as it gives way
    watch: nobody sees how far it leans
    outfitting: you have no cord, even for ribbons
    knowledge: you don't know that it is holy
    transport: you creep along beneath it
  results:
    1: The road keepers have opened their own private lane, to lead traffic around the tree. The lane skips a long loop of the road, and is beautifully smooth.
    2: Travelers have propped up the old tree with hundreds of walking sticks. The props hold, and the ribbons brush gently over you as you pass beneath.
    3:
      text: The leaning tree's roots have lifted a slab out of the road. Underneath is a stone box, tied up with the oldest ribbon of all.
      missed: You keep to the far side of the road, and the old tree stays up. Its ribbons flutter behind you until the next bend.
      clue: A ribboned stone box under the tree's roots
      points: The road's first charter, which forbids every toll now charged on it.
    4:
      text: A road worker stands under the tree with a saw. He has orders to cut it down, but his mother's ribbon is up there, and he cannot climb.
      who:
        name: "{man}"
        seen: A road worker with a saw
        wants: His mother's ribbon brought down
        offers: Word of every hazard on this road
    5:
      text: The old tree sinks down across the road as you watch, ribbons and all. Pilgrims hurry to sit on the trunk, and swear that nobody will cut a twig.
      options:
        delay: wait while the pilgrims pray and lift it clear
        price: pay the pilgrims to help you over the trunk
      ending: You ask the pilgrims nicely, and they hold the branches aside while your load goes around the crown.
    6:
      text: The leaning tree's roots have torn open a hollow beneath the road. The paving still looks whole, but stones are dropping out of it one by one.
      options:
        delay: pack the hollow with stones before you cross
        detour: step off the road and around behind the yew
      ending: You keep to the curb, which rests on solid footings, and the paving falls in behind you.
    7:
      text: A gale comes howling down the road, and the old tree thrashes. Ribbons and broken branches fly at you, with cold rain close behind.
      options:
        delay: crouch in the ditch until the gale blows out
        motivation: lean into the rain, whipped by wet ribbons
      ending: You rig canvas against the roadside bank, and leave a scrap on the yew when the wind drops.
    8:
      text: The leaning tree's branches drag across your load and tear the covers open. Poisonous needles are sifting down into the food.
      options:
        rations: bury any food that a needle has touched
        delay: sort it crumb by crumb on the roadside
      ending: You slide fresh canvas under the torn covers, and it catches every needle.
    9:
      text: Five pilgrims have decided that somebody's wickedness is making the tree lean. Their leader points down the road at you, and they pick up stones.
      where: 30 paces; they will not throw at anyone standing under the ribbons
      who:
        name: "{woman}"
        seen: Five pilgrims with stones
        wants: Someone to blame for the leaning tree
        offers: Peace if you help prop it up
    10:
      text: The old tree comes down on a passing coach, ribbons and all. The roof is slowly caving in, and the animals are kicking to get free.
      stakes: Six passengers, and the only road.
      worsens: The team lunges, and the coach twists.
      ways:
        - Cut the holy tree, whoever objects
        - Calm the team and pry up the trunk
