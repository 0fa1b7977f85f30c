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
    4:
      text: A man is searching the wagons for a fiddle that he left behind as a boy. He remembers only that his family's wagon was green, and asks for your help.
      who: {name: "{man}", seen: A man searching the wagons, wants: Help finding a green wagon, offers: Anything else his family packed}
      guest: "{guest} is sitting in an armchair on top of one of the wagons, and hails you from there."
    5: At the town gate, three wagons tried to go through at once. They are still there, with their wheels tangled, and the rest are jammed solid behind them.
    6: The wagons have been sinking for years, and the ones ahead are in up to their seats. The street is a bog, with a skin of cobbles on top.
    7: The wind rises and rips open the rotten mattresses on every wagon. Moldy feathers fill the street like a blizzard, and each breath brings a mouthful.
    8: One wagon's axle gives way as you pass, and a kitchen stove topples onto your baggage. Food is spilling out from under it.
    9:
      text: Big cupboards swing open on three of the wagons. The robbers who have been waiting inside jump down around you with hatchets.
      who: {name: "{woman}", seen: Robbers hiding in wardrobes, wants: Goods that have not rotted, offers: To trade furniture if you stand firm}
      guest: A big cupboard swings open on the nearest wagon, and {guest} springs out of it at you.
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
    4:
      text: A woman is loading the chimney's bricks onto two patient Pacas. She is building a school, and asks if you can work out how many bricks she needs.
      who: {name: "{woman}", seen: A woman loading bricks onto Pacas, wants: To know how many bricks to take, offers: A hot meal and the way through}
      guest: "{guest} is climbing over the fallen chimney from the other side, and stops on top to greet you."
    5: The thickest part of the chimney lies right across the street, from the mill wall to the canal. It is round, smooth and twice as high as a door.
    6: The falling chimney has cracked a water tunnel that runs under the street. Bricks shift beneath you and drop through into fast, black water.
    7: The wind blows in one end of the fallen chimney, and sixty years of soot comes out the other. The day turns black around you.
    8: A heap of bricks slides as you pass, and half buries the baggage. Something is crunching in the food bags, and more bricks are coming.
    9:
      text: A wild boar has made its den in the fallen chimney. It bursts out of the broken end, black with soot, and charges.
      who: {seen: A boar black with soot, wants: You away from its den, offers: To stop once you are off the bricks}
      guest: "{guest} rises from behind the fallen chimney with a brick in each hand, and throws the first."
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
    4:
      text: An old sentry is patrolling the fence in what is left of a uniform. Nobody ever came to relieve him, and he asks if you have brought the order.
      who: {name: "{man}", seen: An old sentry, wants: To be told he can go home, offers: The gate key and his ration store}
      guest: "{guest} has one eye to a knothole in the fence, and beckons you over to look."
    5: The fence runs down to a river on one side and a cliff on the other. Its only gate has been nailed shut and buried in dirt.
    6: A ditch of quicklime was dug along the fence, and grass has hidden it. The crust breaks under you, and the wet paste beneath starts to steam.
    7: The old flags lift, and a wind comes over the fence from the town. It carries the sulfur that was spread on every street, and your eyes begin to stream.
    8: A spraying machine at the fence gate wakes up and does its duty. It is drenching your food bags in something that smells of tar.
    9:
      text: Three wardens in waxed masks come along the fence with long hooked poles. They say that you have come too close, and must be put inside for good.
      who: {name: "{woman}", seen: Three wardens in waxed masks, wants: You inside the fence, offers: To accept any doctor's paper}
      guest: A plank bursts out of the fence, and {guest} comes through the gap at you.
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
    4:
      text: A man on tall stilts is picking hops above your head. One stilt is tangled in the vines, and he has been up there since breakfast.
      who: {name: "{man}", seen: A hop picker on stilts, wants: To be cut loose without falling, offers: "A keg, and the view from above"}
      guest: The hop vines thrash and part, and {guest} stumbles out in front of you, trailing leaves.
    5: The poles ahead have gone down under the weight of the hops. Vines and wire lie across your way in a springy mat, higher than your head.
    6: The hops have grown flat across the brewery's sunken vats, and they look like a green field. The vines start to sag beneath you like a hammock.
    7: The sun beats on the ripe hops, and the air under them grows thick with sleepy fumes. Your eyelids droop, and there are miles still to go.
    8: The hop vines are as rough as sandpaper, and they scrape your baggage all the way. A food bag wears through, and starts leaving a trail.
    9:
      text: Some of the strands between the hop poles are not wire. A spider as wide as a barrel is running down one of them toward you.
      who: {seen: A spider as wide as a barrel, wants: Something to wrap and hang, offers: To retreat if its lines are cut}
      guest: "{guest} bursts through the curtain of hops with a long knife, and charges at you."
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
    4:
      text: A woman with a loaded Paca is waiting across the canal. She shouts that she has the crank for the bridge, but the winch is on your side.
      who: {name: "{woman}", seen: A woman across the canal, wants: You to catch the crank and wind, offers: Everything she knows of the way ahead}
      guest: "{guest} is sitting at the foot of the raised bridge, fishing in the canal, and nods to you."
    5: The bridge has rusted solid, pointing at the sky. The canal below it is deep, with sheer brick sides and no steps.
    6: The weight of the raised bridge has been cracking its foundations for years. The whole street tilts as you reach it, and starts sliding toward the canal.
    7: The raised bridge is the tallest thing for miles, and a storm is overhead. Lightning strikes the iron twice, and runs crackling along the wet street toward you.
    8: A gutter on the raised bridge bursts just above you. Years of rusty water and pigeon droppings come pouring down onto your food bags.
    9:
      text: The bridge is kept raised to trap travelers against the canal. Six bargemen with boat hooks are spreading out across the street behind you.
      who: {name: "{man}", seen: Six bargemen with boat hooks, wants: Your load for their barge, offers: To ferry you over for half}
      guest: "{guest} has been waiting in the winch house of the raised bridge, and comes out swinging the crank."
    10:
      text: A family has moored its houseboat under the raised bridge, and one of the bridge's two chains has snapped. The broken end is whipping the ground around you.
      stakes: A family afloat, and the only crossing.
      worsens: A link of the last chain starts to open.
      ways: [Wedge the gears and lower it slowly, Jump aboard and pole the boat clear]

- title: The barrel works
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
    4:
      text: A road worker comes running after the barrel. She needs twenty of them for a new culvert, and cannot both roll them and catch them.
      who: {name: "{woman}", seen: A road worker chasing a barrel, wants: A catcher at the foot of the hill, offers: A pass for the next toll}
      guest: "{guest} comes down the road after the barrel, well out of breath, and is glad of a reason to stop."
    5: The rest of the barrels have already come down. Thousands of them fill the road from bank to bank, and they roll whenever anything climbs on them.
    6: The barrel leaves a trail of tar, from a leak that has soaked the whole hill. The paving slides and sinks under you, and the tar is deep.
    7: The barrel was blown out by the first gust of a gale. Now the wind is stripping the whole yard, and barrel slats come flying down the road like spears.
    8: The barrel hits a stone, leaps and lands square on your baggage. The food bags have split, and things are rolling away down the road.
    9:
      text: That barrel was a practice shot. Four highwaymen at the gate have lined up a row of full ones, and their leader has his foot on the first.
      who: {name: "{man}", seen: Four highwaymen with barrels, wants: Your purse left on the milestone, offers: To give up once the barrels run out}
      guest: "{guest} stands in the gate of the factory, and kicks a second, heavier barrel straight at you."
    10:
      text: Behind it, a stack of barrels as high as a church is starting to topple. The road runs between walls here, and a crowded coach is just behind you.
      stakes: Eleven passengers, and you, on a walled road.
      worsens: The top rows spill and come bounding down.
      ways: [Turn the coach sideways as a shield, Run up and shut the works' gates]
