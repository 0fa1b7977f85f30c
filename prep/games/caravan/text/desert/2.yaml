- title: Beetles on their heads
  opening: A dawn fog lies on the dunes, and hundreds of black beetles are standing on their heads along the crest.
  thanks_to:
    pace: you are there while it is cool
    watch: you notice which way they face
    outfitting: your stores are shut against beetles
    knowledge: you know that they are only drinking
    transport: you cover ground before the fog lifts
  for_want_of:
    pace: you linger until the beetles stir
    watch: nobody heeds the beetles
    outfitting: your bags lie open to the damp
    knowledge: you can't read the fog
    transport: you trudge right through them
  results:
    1: The beetles stand only where the fog has packed the sand hard. They mark out firm ground from crest to crest, and you make good time.
    2: Fog gathers on each beetle's back and runs down into its mouth. When they have all had their drink, they tip upright and stroll off.
    3:
      text: In one place the beetles form a perfect square. The sand inside it is ice cold, and a metal handle pokes up at one corner.
      missed: You go carefully, so as not to crush any. The fog burns off, the beetles dig in, and the day is plain sand and sun.
      clue: A square of cold sand, with a handle
      points: A cold store of the old age, still running, full of seeds.
    4:
      text: A woman is copying the beetles, with a net strung up to catch the fog. One of her poles has snapped, and she asks you to hold the corner.
      who:
        name: "{woman}"
        seen: A woman catching fog in a net
        wants: Her net held up until sunrise
        offers: The first jug, and the trick of it
    5:
      text: Past the beetles, the fog thins to show that the wind has cut the dune away. The far side is a cliff of damp sand, too sheer to go down.
      options:
        delay: wait for the cliff to dry and slump
        supplies: drop your food over the edge, bursting some bags
      ending: You push in the lip of the cliff, and the damp sand packs into a ramp.
    6:
      text: All at once the beetles run from the crest. The overhanging sand is heavy with damp, and a crack is opening right beside you.
      options:
        delay: slide back down and take the long, low way
        gear: jump clear and let your gear take the fall
      ending: You go the way the beetles went, and the overhang drops off with nothing on it.
    7:
      text: The beetles dig themselves in as the fog turns thick and bitterly cold. The damp soaks through your clothes, and you can't tell one dune from the next.
      options:
        delay: stay put until the fog burns away
        exposure: keep moving, damp and chilled to the bone
      ending: You wrap up in dry canvas, and the fog beads on it and runs off.
    8:
      text: The beetles have found something wetter than fog. They are pouring into your food bags in a shiny black stream, and chewing as they go.
      options:
        rations: tip out the beetles and the chewed food
        shards: shake every bag empty, scattering Shards down the dune
      ending: You lay out a wet patch of canvas, and the beetles leave the food to drink from it.
    9:
      text: A monitor lizard as long as a canoe is working along the crest, eating the beetles. It tastes the air, and turns toward a bigger breakfast.
      where: 25 paces, along the crest; still sluggish with cold, and the edge crumbles
      who:
        seen: A huge monitor lizard
        wants: A bigger meal than beetles
        offers: To be outrun, while it is still cold
    10:
      text: Below the beetles, some travelers are roped together in the fog. The people in front have walked into a salt bog, and are dragging the rest in after them.
      stakes: Twenty people, all roped together.
      worsens: The rope drags the next beast into the bog.
      ways:
      - Get down there and cut the rope
      - Turn the rear around and haul the leaders out

- title: The wandering stones
  comic: true
  opening: Stones lie scattered over the dry lake ahead, and each has left a long track, as though it had crawled there.
  thanks_to:
    pace: you cross before the stones stir
    watch: you see which tracks are fresh
    outfitting: your load is packed to take knocks
    knowledge: you know what moves the stones
    transport: you are soon off the lake bed
  for_want_of:
    pace: you are still there when they move
    watch: nobody looks back at the stones
    outfitting: you have nothing for slick clay
    knowledge: you follow the wrong tracks
    transport: you are hardly faster than they are
  results:
    1: The biggest stone has been heading your way for centuries. Its track is as wide as a lane and polished smooth, and you make good time along it.
    2: Not one stone moves while you are looking. When you glance back from the far shore, a small one seems to have followed you partway.
    3:
      text: All the tracks curve toward one spot, where the stones that have arrived are pressed in a ring. In the middle stands an iron post, humming softly.
      missed: You cross one track after another, and never catch a stone moving. By afternoon the dry lake is behind you.
      clue: Stones gathered around a humming iron post
      points: A buried Shard engine draws them, and its hatch is under the ring.
    4:
      text: A man has waited six years to see a stone move, but it always happens while he sleeps. He begs you to watch while he takes a nap.
      who:
        name: "{man}"
        seen: A man watching the stones
        wants: The stones watched for one hour
        offers: Cool water, and word of everyone who passed
    5:
      text: All the tracks lead to the one gap in the hills, and the biggest stones got there first. They have packed it from side to side, higher than your head.
      options:
        delay: roll the stones out of the gap
        harder_route: go over the hills by a goat track
      ending: You wet the clay under one big stone, and it glides aside at a push.
    6:
      text: The stones slide because the clay is wet just under the surface. The ground turns as slick as soap beneath you, and slopes toward a deep crack.
      options:
        delay: keep still until the sun bakes the clay hard
        hp: throw yourself against a stone to stop the skid
      ending: You keep to the ground that has no tracks on it, where the clay is dry right through.
    7:
      text: You soon learn what moves the stones. A freezing gale comes across the lake bed, and the smaller ones start skating past you.
      options:
        delay: shelter on the shore until the gale drops
        exposure: lean into the freezing wind and keep going
      ending: You peg canvas behind a stone too big to budge, and the small ones skate by.
    8:
      text: During a halt, one of the stones slides quietly onto a food bag. The stone keeps going, smearing your stores along its track.
      options:
        rations: tug the bag free and leave the smeared food
        gear: lever the stone off, snapping some of your gear
      ending: You loop cord around the stone, steer it off the bag, and patch the scrape.
    9:
      text: The largest stone puts out four legs and a hooked beak. It is a tortoise the size of a hut, and it comes at you much faster than it should.
      where: 20 paces; slick clay lies to one side, and it cannot turn there
      who:
        seen: A tortoise the size of a hut
        wants: You away from its young
        offers: To pull its head in at loud noises
    10:
      text: A gale rises, and all the boulders begin to slide over the slick clay. They are bearing down on you, and on a family whose wagon has lost a wheel.
      stakes: Five people, and your own load.
      worsens: A boulder smashes the back of the wagon.
      ways:
      - Lead them out between the moving stones
      - Wedge one boulder and shelter behind it

- title: Seashells in the gravel
  opening: The desert gravel here is full of stone seashells, perfect in every detail, with no water in sight.
  thanks_to:
    pace: you cross the old seabed early
    watch: you trace the line of the shells
    outfitting: your gear is proof against sharp edges
    knowledge: you know where the old shore ran
    transport: you go easily over the shells
  for_want_of:
    pace: you wander deep into the shell beds
    watch: nobody looks past the shells
    outfitting: you have no padding against them
    knowledge: you miss the old shoreline
    transport: the shells slow every step
  results:
    1: The shells mark the beach of a vanished sea. The old shore is firm and level, and carries you quickly around miles of broken ground.
    2: You pass stone clams, stone snails and one stone starfish. A lizard has moved into the biggest snail, and watches you from its door.
    3:
      text: Among the shells lies a chain with links as long as your arm. It rises out of the gravel, and disappears into the side of a dune, pulled tight.
      missed: The shells crunch beneath you for miles, and one soon looks much like another. By evening the gravel is only gravel again.
      clue: A giant chain running into a dune
      points: An anchor chain. The ship is under the dune, its hold still sealed.
    4:
      text: A woman with a small hammer is sorting the shells into rows. Other scholars laugh at her for saying that this was a sea, and she needs a witness.
      who:
        name: "{woman}"
        seen: A woman sorting stone shells
        wants: A signature on her account of the shells
        offers: Her careful map of the old seabed
    5:
      text: The shells grow thicker until they join into a reef of stone coral. It stands across the {way}, twice your height and as rough as a grater.
      options:
        delay: knock a notch in the coral, lump by lump
        supplies: drag your food bags over the rasping top
      ending: An old tide channel winds through the reef, and you follow its floor of smooth sand.
    6:
      text: The shells give way to a bed of stone oysters, all standing on edge. They are as sharp as knives, and they cover a long, steep slope.
      options:
        delay: break the edges off, all the way down
        hp: go down now and get your shins sliced
      ending: You follow a tongue of blown sand that covers the oysters from top to bottom.
    7:
      text: The wind rises over the old seabed and lifts a white dust of crushed shells. It burns your eyes and throat.
      options:
        delay: lie face down until the dust has passed
        motivation: tramp on with raw eyes and a burning throat
      ending: You tie strips of canvas over eyes and mouth, and the shell dust cakes on those instead.
    8:
      text: A razor-sharp shell has slit a food bag during a halt. Your stores are dribbling out behind you, and the slit is getting longer.
      options:
        rations: knot the bag and leave what has dribbled out
        delay: go back and glean your food from the gravel
      ending: You stop the slit with two stitches of cord, and lay a patch over it.
    9:
      text: One of the biggest shells stands up. The land crab inside it is as broad as a door, and comes at you sideways with both claws open.
      where: 15 paces; a ridge of stone coral is too steep for it
      who:
        seen: A giant crab in a stone shell
        wants: Anything soft and wet
        offers: To hide if its shell is struck hard
    10:
      text: Diggers have been quarrying the shells, and their pit has broken into an underground sea. Salt water is roaring up around them, and their ladder has fallen.
      stakes: Seven diggers in a pit with sheer sides.
      worsens: The water eats away the ledge that they stand on.
      ways:
      - Climb down and raise the ladder
      - Throw in their timbers to float them up

- title: The desert in flower
  opening: Rain must have passed here a week ago, because the stony plain is covered from edge to edge in small purple flowers.
  thanks_to:
    pace: you cross before the petals open
    watch: you see where the flowers thin
    outfitting: you have veils and tight lids
    knowledge: you know what follows desert rain
    transport: you pass above the pollen
  for_want_of:
    pace: you stay among them gathering seed
    watch: all eyes are on the flowers
    outfitting: nothing keeps the pollen out
    knowledge: you have never seen the desert bloom
    transport: you wade through them for hours
  results:
    1: The roots of the flowers have bound the loose ground into something like a lawn. The air is cool above it, and the miles go quickly.
    2: The flowers smell of honey, and turn to follow the sun. By evening they are already dropping their petals, and nobody else may ever see them.
    3:
      text: In one place the flowers grow white, in the shape of an arrow fifty paces long. It points at a lone black rock.
      missed: You travel all day through purple, with the bees for company. It is the pleasantest going that you have had in a long while.
      clue: An arrow of white flowers, pointing to a rock
      points: A smuggler sowed it, to find her cache again after the next rain.
    4:
      text: A man is hurrying through the flowers with a beehive on his back. He has waited six years for this bloom, and his other hives are a mile behind.
      who:
        name: "{man}"
        seen: A man carrying a beehive
        wants: Help bringing up his hives
        offers: A comb of rare desert honey
    5:
      text: The rain that brought the flowers also cut a gully through them. It lies right across the {way}, with sheer clay banks that crumble at a touch.
      options:
        delay: cut the banks down into ramps
        cargo: scramble through, leaving heavy things in the gully
      ending: You follow the gully a short way to where it fans out, and cross on flat gravel.
    6:
      text: The flowers are thickest where the soil is still wet. The ground wobbles and splits open, and there is deep mud underneath.
      options:
        delay: pave a path over the mud with stones
        detour: veer out to where the flowers thin
      ending: You steer for the most stunted flowers, and the ground is dry and hard beneath them.
    7:
      text: At noon every flower opens wide, and the pollen rises like yellow smoke. It swells the eyes shut, and makes each breath a wheeze.
      options:
        delay: wait for the flowers to close at dusk
        motivation: wheeze your way across with swollen eyes
      ending: You pull on canvas hoods, and peer out through the weave until the flowers end.
    8:
      text: An army of striped caterpillars has hatched among the flowers. They have climbed into the baggage by the hundred, and are eating their way through your stores.
      options:
        rations: dump the bags that are crawling
        delay: unpack on bare rock and pick off every caterpillar
      ending: You shake out the caterpillars, and tie each bag's neck too tight for them with cord.
    9:
      text: A wild bull camel has claimed the flowers, after years of eating thorns. He charges at you, roaring, with foam flying from his lips.
      where: 30 paces; a patch of deep, wet mud lies just off his line
      who:
        seen: A wild bull camel
        wants: All the grazing for himself
        offers: To stop at the edge of the flowers
    10:
      text: The scent of the flowers is making your head swim. Far out among them a whole caravan lies fast asleep with no shade, and it is almost noon.
      stakes: Thirty sleepers who won't survive the afternoon.
      worsens: The heat makes the scent stronger.
      ways:
      - Hold your breath and drag them out
      - Burn the flowers upwind and risk the fire

- title: The humming dune
  comic: true
  opening: A tall dune beside the {way} has begun to hum, on one deep note that you can feel in your teeth.
  thanks_to:
    pace: you pass before it grows loud
    watch: you see which slope is slipping
    outfitting: everything is lashed down tight
    knowledge: you know why dunes sing
    transport: you are soon out of earshot
  for_want_of:
    pace: you spend hours in its shadow
    watch: nobody looks for the cause
    outfitting: your load is loosely tied
    knowledge: you take the wrong side of it
    transport: you plod along right under it
  results:
    1: The hum is the sound of sand sliding. The dune's whole shoulder slips away as you watch, and leaves a low, firm gap that spares you a long detour.
    2: A second dune joins in, a little higher. The two of them sing together until the sand cools, then mutter and fall quiet.
    3:
      text: The hum breaks into three short notes and three long ones. Near the top of the dune, sand is puffing from the mouth of a brass horn.
      missed: The note goes on and on, until you stop hearing it. You only notice the quiet some miles later, when the dune is far behind.
      clue: A brass horn sounding from inside a dune
      points: A buried shelter's distress horn, set off from inside this morning.
    4:
      text: A woman comes sliding down the dune on a tray, making the sand roar. She is writing down the note of every dune, and needs somebody to listen from below.
      who:
        name: "{woman}"
        seen: A woman sliding on a tray
        wants: A listener for three more slides
        offers: A song that names every dune ahead
    5:
      text: The hum rises to a roar, and half the dune comes down across the {way}. It lies there as high as a house, too loose to carry a load over.
      options:
        delay: tramp a firm track up the loose sand
        cargo: flounder over with half the load
      ending: You cross at the very tip of the slide, where the sand lies only ankle deep.
    6:
      text: The hum is shaking the sand around you until it flows like water. Stones sink out of sight, and you are starting to follow them.
      options:
        delay: lie spread out until the humming stops
        gear: climb out on your gear, grinding it under
      ending: You make for a rib of rock before the sand can grip, and follow it out of earshot.
    7:
      text: The dune hums because a gale is pouring over its top. Now the wind comes down to your level, and brings the top of the dune with it.
      options:
        delay: dig in until the dune falls quiet
        supplies: struggle on while sand fills your food bags
      ending: You stake a sheet of canvas on a slant, and the sand pours over it and past you.
    8:
      text: The hum sets all your baggage buzzing. Corks work their way out and knots shake loose, and your stores begin to spill on the sand.
      options:
        rations: hurry out of earshot, spilling food behind you
        shards: clutch the food while your Shard pouches shake open
      ending: You wrap every cork in a patch and double every knot, and the buzzing does no more harm.
    9:
      text: The hum has covered the sound of four robbers sliding down the dune on their shields. They reach the bottom with clubs in their hands.
      where: 10 paces; their shields lie behind them, and the loose slope blocks retreat
      who:
        name: "{man}"
        seen: Four robbers sliding on shields
        wants: Your water and your Shards
        offers: To leave for one full waterskin
    10:
      text: The humming dune is sliding toward a camp at its foot. The herders there have heard the sound all their lives, and haven't even looked up.
      stakes: Three families, and their only well.
      worsens: The first wave of sand flattens the goat pen.
      ways:
      - Rush in and get the people out
      - Start a slide that turns the sand aside

- title: A Paca's dust bath
  comic: true
  needs:
  - paca
  opening: Your Paca has spotted a hollow full of fine desert dust, and is pulling toward it with a dreamy look.
  thanks_to:
    pace: you give it no time to dawdle
    watch: you see its knees begin to bend
    outfitting: your bags are packed to take knocks
    knowledge: you know a Paca's love of dust
    transport: it is well in hand
  for_want_of:
    pace: it has all day to roll
    watch: nobody is minding the Paca
    outfitting: your bags are barely tied shut
    knowledge: you don't know that look
    transport: you can't catch up with it
  results:
    1: One good roll in the dust rids your Paca of a week's itching. The animal springs up like a colt, and sets its best pace yet.
    2: Your Paca kneels and rubs its neck in the dust, groaning with joy. It gets up a different color, sneezes, and is ready to go on.
    3:
      text: Your Paca paws at the dust, and uncovers a sheet of thick glass. There is a room below it, with one small green light burning.
      missed: You coax your Paca past the hollow. It sighs, looks back twice, and sulks for the rest of an easy day.
      clue: A lit room under glass, beneath the dust
      points: The skylight of a buried clinic, where one Magcell still runs.
    4:
      text: Another Paca is already rolling in the hollow, while a woman pleads with it. She has been here since dawn, and hopes that her animal might follow yours.
      who:
        name: "{woman}"
        seen: A woman with a stubborn Paca
        wants: Her Paca lured back on its feet
        offers: A bag of the sweets that Pacas love
    5:
      text: The hollow is the start of a whole basin of dust, chest deep from cliff to cliff. Your Paca is delighted, but there is no getting a load through.
      options:
        delay: go back and around the cliffs
        harder_route: edge along a broken ledge above the dust
      ending: You let your Paca wallow ahead, and bring the load along the trench that it plows.
    6:
      text: The dust is far deeper than it looks. Your Paca sinks to its belly at the first step, and the rim is crumbling under you too.
      options:
        delay: dig a ramp and coax your Paca up it
        hp: heave your Paca out, wrenching your back
      ending: You catch your Paca before its second step, and back it out onto the gravel.
    7:
      text: A hot wind reaches the hollow before your Paca does, and lifts all the dust at once. The air turns brown, and too thick to breathe.
      options:
        delay: kneel behind your Paca until the air clears
        motivation: drag a balking Paca through the choking dust
      ending: You tie canvas over every nose, your Paca's too, and go on through the brown air.
    8:
      text: Your Paca throws itself into the dust so hard that it knocks the food bags open. Now it is rolling back and forth over your dinner.
      options:
        rations: let your Paca finish flattening your dinner
        paca: yank your Paca up, twisting its leg
      ending: You flip a canvas under the spilling food, and drag it clear between one roll and the next.
    9:
      text: The hollow is a lion's bed, and the lion is the same color as the dust. It rises and crouches, with its eyes fixed on your Paca.
      where: 15 paces; the dust is fine enough to blind it if thrown
      who:
        seen: A dust-colored lion
        wants: Your Paca
        offers: To back away from fire
    10:
      text: Your Paca's roll breaks the roof of a cistern hidden under the dust. The animal hangs by its front legs, and people below scream as stones rain down.
      stakes: Your Paca, and four water carriers beneath it.
      worsens: Another slab of the roof drops away.
      ways:
      - Crawl out and haul the Paca clear
      - Go below and prop the roof first

- title: The only tree
  opening: One thorn tree stands alone on the gravel plain, many days from any other, and travelers have built a low wall around it.
  thanks_to:
    pace: you reach its shade before noon
    watch: you look up into the branches
    outfitting: you need nothing from the tree
    knowledge: you know the customs of this tree
    transport: you can stay outside its wall
  for_want_of:
    pace: you arrive long after the shade is any use
    watch: you have eyes only for the shade
    outfitting: you come to it short of everything
    knowledge: you don't know what is owed here
    transport: you arrive too footsore to take care
  results:
    1: Every caravan that passed has cut an arrow in the wall, toward its own best route. The deepest arrow points your way, over hard ground and through a hidden gap.
    2: Nobody has ever broken a twig from it, though many must have wanted a fire. Its small leaves stir above you, and you go on cooler than you came.
    3:
      text: One root has lifted a stone in the wall, and you see what the tree drinks. The root runs into a buried pipe, which is cold and humming.
      clue: A cold, humming pipe beneath the only tree
      points: It runs to a full reservoir of the old age, two days south.
      missed: You rest a while in the thin shade, as everyone does. The tree stays on the horizon behind you until evening.
    4:
      text: A girl is pouring half of her water onto the roots. Her family has done so every week for six generations, and now she is the only one left.
      who:
        name: "{woman}"
        seen: The last keeper of the tree
        wants: Someone to carry word to her cousins
        offers: The place where her family draws its water
    5:
      text: The wall is only the innermost of many. Pilgrims have ringed the tree with knee-high rows of holy stones for miles, right across the {way}.
      options:
        delay: lift the stones aside, and put each one back
        harder_route: skirt the rings through the broken hills
      ending: You find the lane that the wall builders used for hauling, and it takes your load straight through.
    6:
      text: The tree lives on a buried stream, which has eaten away the ground beneath the plain. Gravel starts to pour into a crack beside the wall, and the crack widens.
      options:
        delay: creep away, sounding the gravel at every step
        hp: jump the crack, and land hard on the stones
      ending: You keep your load over the great roots, which hold the ground together until you reach solid rock.
    7:
      text: The tree folds its leaves, all at once. A wind like the breath of a kiln comes over the plain, and the little wall is the only shelter for miles.
      options:
        delay: lie behind the wall until the night cools
        exposure: go on into the wind with cracking lips
      ending: You stretch canvas from the wall to the ground, and the worst of the heat blows over it.
    8:
      text: The ground in its shade is paved with fallen thorns, as long as nails. They have pierced every bag that you set down, and food is leaking out.
      options:
        rations: snatch up the bags, and let the food spill
        delay: draw every thorn and darn every hole
      ending: You slide canvas under the bags before lifting them, and put a patch on each hole.
    9:
      text: Everything that crosses this plain comes to the tree, and a leopard has learned to wait. It is lying along the lowest branch, and its tail has stopped moving.
      who:
        seen: A lean old leopard
        wants: The first creature to sit in the shade
        offers: To stay in the tree if you leave it
      where: 6 paces, and above you; it hates to step onto the scorching gravel
    10:
      text: A stranded caravan is chopping at the tree, for fuel to boil water for its sick. The desert people have seen, and are riding in to kill them all.
      stakes: Twenty sick travelers, and the one landmark of the plain.
      worsens: The ax bites, and the first rider lowers his lance.
      ways:
      - Find other fuel and stop the ax
      - Stand between the two sides and make terms
