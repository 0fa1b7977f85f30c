- title: The day they left
  opening: Wagons stand end to end along the main street, still loaded with furniture from the day that everyone tried to leave.
  thanks_to:
    pace: you have time to try side streets
    watch: you spot a gap in the line
    outfitting: you have tools to shift them
    knowledge: you know where the jam ends
    transport: you can take the long way around
  for_want_of:
    pace: you pick through every wagon
    watch: nobody looks ahead down the line
    outfitting: you have nothing to lever with
    knowledge: you follow the line to its worst
    transport: you must climb with your load
  results:
    1: The drivers all pulled to one side that day, to let a doctor through. The lane they left is still open, and it runs straight out of town.
    2: There is room to pass beside the wagons. A grandfather clock on one of them strikes once as you go by, and a pigeon flies out.
    3:
      text: One wagon faces the other way, into town. Under its rotten cover are crates of medicine, every one still sealed.
      clue: Sealed medicine on a wagon facing into town
      points: The cure arrived in time, and an official held it back.
      missed: You go by wagon after wagon of warped tables and rusty beds. The line ends at the town gate, and the way beyond is empty.
    4:
      text: A man is searching the wagons for a fiddle that he left behind as a boy. He remembers only that his family's wagon was green, and asks for your help.
      who: {name: "{man}", seen: A man searching the wagons, wants: Help finding a green wagon, offers: Anything else his family packed}
    5:
      text: At the town gate, three wagons tried to go through at once. They are still there, with their wheels tangled, and the rest are jammed solid behind them.
      options:
        delay: dismantle the three wagons where they stand
        cargo: clamber over, adding your own goods to the wagons
      ending: You haul the middle wagon backward, and the other two fall apart to let you through.
    6:
      text: The wagons have been sinking for years, and the ones ahead are in up to their seats. The street is a bog, with a skin of cobbles on top.
      options:
        delay: lay a causeway of tabletops
        gear: wade the bog, with mud working into everything
      ending: You take to the raised sidewalk, and pass the sunken wagons without breaking the skin.
    7:
      text: The wind rises and rips open the rotten mattresses on every wagon. Moldy feathers fill the street like a blizzard, and each breath brings a mouthful.
      options:
        delay: shelter in a shop until the feathers settle
        motivation: plod on, gagging on moldy feathers
      ending: You tie on a canvas veil, and not one feather reaches your mouth.
    8:
      text: One wagon's axle gives way as you pass, and a kitchen stove topples onto your baggage. Food is spilling out from under it.
      options:
        rations: pull free and leave what the stove crushed
        gear: pry the stove up with your best tools
      ending: You hoist the stove with cord over a wagon rail, and patch the bag beneath.
    9:
      text: Big cupboards swing open on three of the wagons. The robbers who have been waiting inside jump down around you with hatchets.
      who: {name: "{woman}", seen: Robbers hiding in wardrobes, wants: Goods that have not rotted, offers: To trade furniture if you stand firm}
      where: 5 paces, all around; there is room to roll under the wagons
    10:
      text: Uphill, a scavenger releases a brake, and the whole line starts rolling toward you. His partner is under one of the wagons, and there are no side streets.
      stakes: A scavenger, and everyone downhill of forty wagons.
      worsens: Each wagon knocks the next one loose.
      ways: [Overturn one wagon to stop the rest, Drag her clear and break into a house]

- title: The mill chimney
  opening: The great chimney of a deserted cotton mill has fallen, and its bricks lie scattered far along your way.
  thanks_to:
    pace: you are by before it shifts
    watch: you see where the bricks are loose
    outfitting: you have canvas against the soot
    knowledge: you know the mill's back lane
    transport: you can circle the whole mill
  for_want_of:
    pace: you are hours among the bricks
    watch: nobody looks at what still stands
    outfitting: you have nothing against the soot
    knowledge: you head for the deepest rubble
    transport: you stumble over every brick
  results:
    1: The chimney fell across the millpond and filled it from bank to bank. It makes a broad brick causeway, and saves you the long way around.
    2: The chimney fell neatly alongside your route. The mill owner's name is spelled out in white bricks, and you pass it one letter at a time.
    3:
      text: The base of the chimney has broken open. There is a small room inside, with a cot, a desk and an iron box.
      clue: A hidden room in the chimney's base
      points: The mill owner's second ledger, showing the wages that he kept.
      missed: You pick your way among the bricks for most of an hour. After that there is only the canal, and a quiet afternoon beside it.
    4:
      text: A woman is loading the chimney's bricks onto two patient Pacas. She is building a school, and asks if you can work out how many bricks she needs.
      who: {name: "{woman}", seen: A woman loading bricks onto Pacas, wants: To know how many bricks to take, offers: A hot meal and the way through}
    5:
      text: The thickest part of the chimney lies right across the street, from the mill wall to the canal. It is round, smooth and twice as high as a door.
      options:
        delay: knock a passage through the chimney's side
        supplies: wade around by the canal, dunking your food
      ending: You heap loose bricks into a ramp, and your load goes over the curve without a slip.
    6:
      text: The falling chimney has cracked a water tunnel that runs under the street. Bricks shift beneath you and drop through into fast, black water.
      options:
        delay: bridge the crack with beams from the mill
        hp: run for it, barking your shins on brick
      ending: You follow the tunnel's solid side wall, and the water roars harmlessly alongside.
    7:
      text: The wind blows in one end of the fallen chimney, and sixty years of soot comes out the other. The day turns black around you.
      options:
        delay: wait in the mill for the chimney to empty
        supplies: pass the opening, and get soot in your food
      ending: You tie canvas over the windward end, and the chimney stops smoking for good.
    8:
      text: A heap of bricks slides as you pass, and half buries the baggage. Something is crunching in the food bags, and more bricks are coming.
      options:
        rations: drag out what you can reach, and go
        cargo: let the bricks fall on your goods instead
      ending: You peg up a canvas to turn the sliding bricks, and patch the bags where they have split.
    9:
      text: A wild boar has made its den in the fallen chimney. It bursts out of the broken end, black with soot, and charges.
      who: {seen: A boar black with soot, wants: You away from its den, offers: To stop once you are off the bricks}
      where: 20 paces, at the broken end; loose brick heaps give high footing
    10:
      text: The chimney fell only minutes ago, and voices are calling from under it. The mill has a second chimney, which is swaying over the same street.
      stakes: Three buried brick pickers, and whoever digs for them.
      worsens: Bricks start to drop from the second chimney.
      ways: [Dig them out before it falls, Bring it down the other way first]

- title: The fever fence
  opening: A high plank fence runs around the empty town, with a yellow quarantine flag still nailed to every tenth post.
  thanks_to:
    pace: you soon reach the next gate
    watch: you spot the loose planks
    outfitting: you have masks and a pry bar
    knowledge: you know where the gates were
    transport: you can skirt the fence quickly
  for_want_of:
    pace: you straggle along it for hours
    watch: nobody looks through the cracks
    outfitting: you have nothing to cover your face
    knowledge: you follow it the wrong way
    transport: you must walk its whole length
  results:
    1: The guards who watched the fence laid a plank road along the outside. It is still sound, and it whisks you around the town and all its rubble.
    2: Bean vines have climbed the fence, and its gate has fallen flat. You pass through a quiet town full of butterflies.
    3:
      text: One plank of the fence swings on a greased hinge. Behind it is a basket holding today's bread, and a list of names.
      clue: Fresh bread behind a hinged plank
      points: Seven survivors still live inside, never told that the quarantine ended.
      missed: You keep a healthy distance from the planks, and follow them around. The last yellow flag drops out of sight before evening.
    4:
      text: An old sentry is patrolling the fence in what is left of a uniform. Nobody ever came to relieve him, and he asks if you have brought the order.
      who: {name: "{man}", seen: An old sentry, wants: To be told he can go home, offers: The gate key and his ration store}
    5:
      text: The fence runs down to a river on one side and a cliff on the other. Its only gate has been nailed shut and buried in dirt.
      options:
        delay: dig out the gate and draw its nails
        harder_route: scale the cliff to get around the fence
      ending: You push hard on one rotten post, and a whole length of fence lies down.
    6:
      text: A ditch of quicklime was dug along the fence, and grass has hidden it. The crust breaks under you, and the wet paste beneath starts to steam.
      options:
        delay: fill the ditch with earth, and cross later
        hp: scramble out through the burning paste
      ending: You are over before the paste can stick, and rinse off the splashes at a puddle.
    7:
      text: The old flags lift, and a wind comes over the fence from the town. It carries the sulfur that was spread on every street, and your eyes begin to stream.
      options:
        delay: withdraw until the wind changes
        exposure: follow the fence, with sulfur searing your lungs
      ending: You bind a wet patch over your face, and pass the town smelling nothing but damp cloth.
    8:
      text: A spraying machine at the fence gate wakes up and does its duty. It is drenching your food bags in something that smells of tar.
      options:
        rations: throw out whatever tastes of tar
        gear: ram a tool down the spraying nozzle
      ending: You cap the nozzle with a patch and cord, and the machine sprays its own insides.
    9:
      text: Three wardens in waxed masks come along the fence with long hooked poles. They say that you have come too close, and must be put inside for good.
      who: {name: "{woman}", seen: Three wardens in waxed masks, wants: You inside the fence, offers: To accept any doctor's paper}
      where: 25 paces, along the fence; a loose plank hides a narrow gap
    10:
      text: A caravan has shut its sick people inside the old fence, and is piling firewood against it. The caravan master orders his guards to throw you in too.
      stakes: Nine sick travelers, and your own freedom.
      worsens: A torch is lit, and passed to the front.
      ways: [Prove that the sickness is not the fever, Break the far fence and get them out]

- title: Hops gone wild
  opening: Around an abandoned brewery, fields of hops have grown wild, and the vines have swallowed the poles, wires and barns.
  thanks_to:
    pace: you are through before you drowse
    watch: you notice the wires overhead
    outfitting: you have blades for the vines
    knowledge: you know the pickers' lanes
    transport: you push through the thin growth
  for_want_of:
    pace: you linger picking hop shoots
    watch: nobody sees the wires sagging
    outfitting: you have only your hands
    knowledge: every green aisle looks the same
    transport: the vines wrap around your legs
  results:
    1: The vines have made a roof over the old lane, and shaded out every weed. You hurry for miles down a cool green tunnel with a bare floor.
    2: The hops hang clear of your way, and rustle as you pass. For the rest of the day, everything you own smells faintly of beer.
    3:
      text: Deep among the hops, one barn door has been kept clipped free. A copper pipe comes out above it, dripping and warm.
      clue: A warm copper pipe on a hidden barn
      points: A secret brewery, which supplies half the inns at your destination.
      missed: The hops wall you in on both sides, green and all alike. You come out beyond the brewery with nothing worse than sticky hands.
    4:
      text: A man on tall stilts is picking hops above your head. One stilt is tangled in the vines, and he has been up there since breakfast.
      who: {name: "{man}", seen: A hop picker on stilts, wants: To be cut loose without falling, offers: "A keg, and the view from above"}
    5:
      text: The poles ahead have gone down under the weight of the hops. Vines and wire lie across your way in a springy mat, higher than your head.
      options:
        delay: cut through the mat, wire by wire
        cargo: bounce across the top without your heavy goods
      ending: You haul on the top wire, and the whole mat rolls aside like a rug.
    6:
      text: The hops have grown flat across the brewery's sunken vats, and they look like a green field. The vines start to sag beneath you like a hammock.
      options:
        delay: crawl back, and uncover every vat before crossing
        gear: cut the vines, and drop onto your packs
      ending: You back off the sagging vines, and find the brick lane that runs between the vats.
    7:
      text: The sun beats on the ripe hops, and the air under them grows thick with sleepy fumes. Your eyelids droop, and there are miles still to go.
      options:
        delay: give in, and doze under the hops till morning
        motivation: fight off sleep for mile after dreary mile
      ending: You tie a wet patch over your nose, and stay awake to the last pole.
    8:
      text: The hop vines are as rough as sandpaper, and they scrape your baggage all the way. A food bag wears through, and starts leaving a trail.
      options:
        rations: keep moving, and leave the trail for birds
        delay: go back and glean every dropped morsel
      ending: You patch the worn place, and sheathe the bags in canvas for the vines to scrape instead.
    9:
      text: Some of the strands between the hop poles are not wire. A spider as wide as a barrel is running down one of them toward you.
      who: {seen: A spider as wide as a barrel, wants: Something to wrap and hang, offers: To retreat if its lines are cut}
      where: 20 paces, up a strand; a leaning pole holds its whole web taut
    10:
      text: An anchor wire snaps, and the poles topple one after another. Acres of vines are coming down like a net, over you and a family of pickers.
      stakes: Seven pickers and you, under tons of vine.
      worsens: The next row of poles goes down.
      ways: [Tie off the main wire to hold it, Cut a hole and pull everyone through]

- title: The iron drawbridge
  opening: The iron drawbridge of a dead canal town was left raised, and you can see it standing above the roofs.
  thanks_to:
    pace: you reach it with daylight to spare
    watch: you see the state of the chains
    outfitting: you have grease and a lever
    knowledge: you know about the lock gates
    transport: you can try the next crossing
  for_want_of:
    pace: you reach it late and tired
    watch: nobody looks at the chains
    outfitting: you have nothing to work it with
    knowledge: you know of no other crossing
    transport: the next crossing is too far
  results:
    1: The bridge still has a live Magcell, and it lowers itself politely as you come near. Beyond it, the towpath runs straight and level for miles.
    2: The canal under the raised bridge has dried to a strip of daisies. You cross beneath it, while swallows fly in and out of the gears.
    3:
      text: From below, you can see a steel case strapped to the underside of the raised bridge. Nobody could have seen it with the bridge down.
      clue: A steel case strapped under the bridge
      points: A blasting charge from the last war, with six good Magcells.
      missed: You never come close to the bridge, for a lock gate takes you over the canal. Its iron arm stands on the skyline until dusk.
    4:
      text: A woman with a loaded Paca is waiting across the canal. She shouts that she has the crank for the bridge, but the winch is on your side.
      who: {name: "{woman}", seen: A woman across the canal, wants: You to catch the crank and wind, offers: Everything she knows of the way ahead}
    5:
      text: The bridge has rusted solid, pointing at the sky. The canal below it is deep, with sheer brick sides and no steps.
      options:
        delay: follow the canal to the next crossing
        cargo: swim over, leaving whatever will not float
      ending: You swing an old coal barge across the canal, and its high deck serves for a bridge.
    6:
      text: The weight of the raised bridge has been cracking its foundations for years. The whole street tilts as you reach it, and starts sliding toward the canal.
      options:
        delay: retreat, and seek sound ground beyond the town
        gear: dig your tools into the paving to stop
      ending: You turn uphill at the first lurch, and watch the street pour into the canal without you.
    7:
      text: The raised bridge is the tallest thing for miles, and a storm is overhead. Lightning strikes the iron twice, and runs crackling along the wet street toward you.
      options:
        delay: keep to a dry loft until the storm ends
        exposure: strike out into the downpour, away from the iron
      ending: You stand on dry, folded canvas until the crackling stops, then go on beneath it.
    8:
      text: A gutter on the raised bridge bursts just above you. Years of rusty water and pigeon droppings come pouring down onto your food bags.
      options:
        rations: tip the fouled food into the canal
        cargo: pile your goods on top to take the filth
      ending: You snap a canvas out over the bags, and the muck slides off into the canal.
    9:
      text: The bridge is kept raised to trap travelers against the canal. Six bargemen with boat hooks are spreading out across the street behind you.
      who: {name: "{man}", seen: Six bargemen with boat hooks, wants: Your load for their barge, offers: To ferry you over for half}
      where: 20 paces behind you; a ladder climbs the raised bridge, one at a time
    10:
      text: A family has moored its houseboat under the raised bridge, and one of the bridge's two chains has snapped. The broken end is whipping the ground around you.
      stakes: A family afloat, and the only crossing.
      worsens: A link of the last chain starts to open.
      ways: [Wedge the gears and lower it slowly, Jump aboard and pole the boat clear]

- title: The barrel works
  comic: true
  needs: [road]
  opening: An empty barrel comes rolling down the road toward you, from the gate of a barrel factory that closed years ago.
  thanks_to:
    pace: you pass before the stacks go
    watch: you see the stacks leaning
    outfitting: your load is padded and lashed
    knowledge: you know the road menders' bypass
    transport: you can get off the road fast
  for_want_of:
    pace: you are below the yard too long
    watch: nobody looks up the road
    outfitting: your load has no padding
    knowledge: you keep to the road regardless
    transport: you can't outrun a barrel
  results:
    1: A road crew has been rolling the old barrels down to the marsh, to make a floating bridge. It is finished, and saves you a long detour.
    2: The barrel trundles past, keeping neatly to its own side of the road. It bumps to a stop at a milestone, and a hedgehog walks out.
    3:
      text: The barrel rolls to a stop beside you. Inside, someone has chalked tomorrow's date, the number of a milestone and a drawing of the mail coach.
      clue: A date, milestone and coach chalked in a barrel
      points: Robbers pass orders downhill this way, and mean to take the mail.
      missed: The barrel wanders off into the ditch before it reaches you. You pass the factory gate, and meet nothing else on the road until evening.
    4:
      text: A road worker comes running after the barrel. She needs twenty of them for a new culvert, and cannot both roll them and catch them.
      who: {name: "{woman}", seen: A road worker chasing a barrel, wants: A catcher at the foot of the hill, offers: A pass for the next toll}
    5:
      text: The rest of the barrels have already come down. Thousands of them fill the road from bank to bank, and they roll whenever anything climbs on them.
      options:
        delay: roll the barrels off the road, one by one
        cargo: wobble across, dropping what you cannot balance
      ending: You nudge out the one barrel that holds the rest, and follow them all down the road.
    6:
      text: The barrel leaves a trail of tar, from a leak that has soaked the whole hill. The paving slides and sinks under you, and the tar is deep.
      options:
        delay: spread sand over the tar until it bears
        gear: slog through, and tar everything you carry
      ending: You take the gravel shoulder at a good clip, and the tar never gets a grip.
    7:
      text: The barrel was blown out by the first gust of a gale. Now the wind is stripping the whole yard, and barrel slats come flying down the road like spears.
      options:
        delay: lie behind the wall until the yard is bare
        gear: crouch behind your packs, and let them be speared
      ending: You lash slats and canvas into a shield, and the rest clatter off it.
    8:
      text: The barrel hits a stone, leaps and lands square on your baggage. The food bags have split, and things are rolling away down the road.
      options:
        rations: let it all roll away downhill
        shards: dive after the food, and let the Shards roll
      ending: You fling canvas across the road to catch it all, and sew the bags up again.
    9:
      text: That barrel was a practice shot. Four highwaymen at the gate have lined up a row of full ones, and their leader has his foot on the first.
      who: {name: "{man}", seen: Four highwaymen with barrels, wants: Your purse left on the milestone, offers: To give up once the barrels run out}
      where: 40 paces uphill, at the gate; a roadside ditch would swallow the barrels
    10:
      text: Behind it, a stack of barrels as high as a church is starting to topple. The road runs between walls here, and a crowded coach is just behind you.
      stakes: Eleven passengers, and you, on a walled road.
      worsens: The top rows spill and come bounding down.
      ways: [Turn the coach sideways as a shield, Run up and shut the works' gates]
