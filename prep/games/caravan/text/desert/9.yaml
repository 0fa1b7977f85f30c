- title: Riders on the dune
  opening: Six riders have kept level with you since morning, always just behind the next dune, so that you see only their lances.
  thanks_to:
    pace: they can't get ahead of you
    watch: they see that they are seen
    outfitting: you look like a hard prize
    knowledge: you know their clan's sign
    transport: you could outrun them
  for_want_of:
    pace: they have time to send for more
    watch: they pick their moment
    outfitting: you look half beaten
    knowledge: you are on their holy ground
    transport: you can't get away
  results:
    1: The riders think better of it and race for home. Their tracks lead you quickly over hard ground, by a route that you would never have found.
    2: Toward evening one rider stands on the crest and looks you over, twice. Then the lances turn away north.
    3:
      text: The riders go, and you cross the hollow where they rested. Scratched in the clay is a plan of your route, with an X marked one day ahead.
      missed: You keep a steady pace and do not stop. Some time in the afternoon you look again, and the lances are gone.
      clue: Your route scratched in clay, marked with an X
      points: Somebody told them when you would leave.
    4:
      text: One rider comes down without her lance. They meant to rob you, she says, but her brother is sick, and she hopes that you know some healing.
      who:
        name: "{woman}"
        seen: A rider without her lance
        wants: Medicine before night
        offers: Her clan's token for the wells
    5:
      text: The riders have gone ahead and dragged thorn trees into the only gap in the dunes. Now they sit far off, waiting to see what you will abandon.
      options:
        delay: drag the thorn trees out, keeping watch
        cargo: leave them some goods and squeeze by
      ending: You haul one tree out by its trunk, and take everything through while the riders watch.
    6:
      text: The riders crowd you eastward, a little at a time, and now you see why. The ground here is a thin crust, with black mud under it.
      options:
        delay: hold your ground until the riders tire
        gear: flounder through, fouling your gear with black mud
      ending: You pick out a line of firm gravel across the crust, and the riders dare not follow.
    7:
      text: The lances vanish all at once, and then you see what the riders ran from. A wall of sand stands across half the sky, and is coming fast.
      options:
        delay: dig in behind the dune until it passes
        exposure: use the storm to lose them, and get flayed
      ending: You have canvas staked down before it hits, and afterward there is no sign of the riders.
    8:
      text: One rider dashes past and drags the point of his lance along your baggage. Your stores begin to pour out on the sand.
      options:
        rations: stand guard and let the food run out
        shards: fling Shards to busy the riders while you scoop
      ending: You clamp a patch over the slash and lace it tight, before the rider has even turned.
    9:
      text: The lances dip, and all six riders come over the crest in a line. They charge with the low sun behind them.
      where: 60 paces, uphill; soft sand to one side would break the charge
      who:
        name: "{man}"
        seen: Six riders with lances
        wants: The load without a death
        offers: To take half and go
    10:
      text: The six riders were scouts. Forty more sit around the only well, and have left its keeper and her husband tied up in the sun.
      stakes: The two captives, and your water.
      worsens: A dead goat is dragged toward the well.
      ways:
      - Fight their champion for it
      - Cut their mounts loose after dark

- title: Laughter on the gravel
  opening: Striped hyenas are loping along behind you over the gravel, led by a big female with half an ear.
  thanks_to:
    pace: you tire them out first
    watch: they never catch you looking away
    outfitting: you have fire and tight bags
    knowledge: you know where their range ends
    transport: you look too big to pull down
  for_want_of:
    pace: they have time to gather
    watch: they creep closer unseen
    outfitting: you reek of open food
    knowledge: you pass right by their den
    transport: you look like easy meat
  results:
    1: The hyenas lose interest, and turn off down a path of their own. It drops through the cliffs by an easy ramp, and saves you a long detour.
    2: The big female comes close enough for one long sniff, and sneezes. She leads the pack off to lie in the shade.
    3:
      text: The hyenas turn aside to their den, which is the doorway of a buried building. Among the bones outside lies a surveyor's case, chewed but still locked.
      missed: The hyenas follow for some miles, hoping that something will drop. Nothing does, and at last they trail away.
      clue: A locked surveyor's case at the hyenas' den
      points: The missing surveyor is alive, barricaded in the rooms behind the den.
    4:
      text: A man whistles, and the hyenas all sit. He raised them from cubs, and needs help holding the big one while he pulls her bad tooth.
      who:
        name: "{man}"
        seen: A man who keeps hyenas
        wants: Help pulling a hyena's tooth
        offers: The pack as an escort tonight
    5:
      text: The hyenas hang back, because they know where this valley goes. It ends at a dry waterfall, forty feet high and polished smooth.
      options:
        delay: go back past the hyenas to another valley
        cargo: climb the falls, leaving what you cannot lift
      ending: You spot a slanting ledge beside the falls, and leave the hyenas staring up from below.
    6:
      text: The hyenas fan out, and crowd you onto a slope of loose slabs above a ravine. They sit down to wait as the first slab starts to slide.
      options:
        delay: keep dead still until the hyenas lose interest
        hp: ride the slab down and crash into the ravine
      ending: You cross on the biggest slabs, which are bedded deep, and the hyenas wait for nothing.
    7:
      text: The hyenas stop, sniff the air, and run for their holes. The sky has gone the color of brass, and a scorching, dusty wind comes over the gravel.
      options:
        delay: den up like the hyenas until the wind drops
        exposure: gain ground on them through the scorching wind
      ending: You wedge canvas between two boulders, and wait out the worst in better comfort than the hyenas.
    8:
      text: A young hyena darts in and gets a food bag in its jaws. The big female seizes the other end, and the bag begins to tear.
      options:
        rations: let them fight over it while you leave
        gear: beat them off, and get your gear bitten through
      ending: You throw them a greasy roll of canvas to fight over, and pick up the bag.
    9:
      text: The big female gives one low whoop, and the pack spreads into a ring. They come in from every side with their fur bristling.
      where: 15 paces, all around; a heap of boulders would guard the rear
      who:
        seen: A pack of striped hyenas
        wants: To pull down whoever lags
        offers: To leave if their leader is hurt
    10:
      text: The hyenas race past you toward easier prey. A woman is giving birth under a broken cart, and her husband stands over her with a stick, as the light fails.
      stakes: A mother, a father and a newborn.
      worsens: A second pack answers from the dark.
      ways:
      - Ring the cart with fire until dawn
      - Go after the big female and break the pack

- title: Tracks like stitching
  opening: Scorpion tracks cross the dune ahead of you, quite fresh, and they are as far apart as the wheels of a wagon.
  thanks_to:
    pace: you pass while it sleeps
    watch: you see where the tracks end
    outfitting: you have a lamp and long poles
    knowledge: you know that it hunts by tremor
    transport: you are gone before it digs out
  for_want_of:
    pace: you are still here at dusk
    watch: nobody sees the tracks stop
    outfitting: you have nothing to hold it off
    knowledge: you tramp right past its pit
    transport: your footfalls sound like prey
  results:
    1: The giant scorpion has gone far ahead, and its weight has packed the sand hard. The trail takes you through the dunes at a fine pace.
    2: The tracks end at an empty skin, split down the back and as light as paper. The wind rolls it gently away over the dunes.
    3:
      text: The tracks lead past an empty burrow, lined with things that the scorpion couldn't eat. Among the buckles and helmets, a small box is blinking.
      missed: You note which way the tracks go, and take care to go another. The dunes stay empty for the rest of the day.
      clue: A blinking box in a giant scorpion's burrow
      points: A rich traveler's beacon. Her family still offers a reward for it.
    4:
      text: A hunter is measuring the scorpion's tracks with her spear. Its venom would pay off her debts, and she only needs somebody to be the bait.
      who:
        name: "{woman}"
        seen: A scorpion hunter
        wants: Somebody to act as bait
        offers: A third of the venom money
    5:
      text: The scorpion has dug its burrow in the only gap between the dunes. The boulders that it threw out are heaped right across your route.
      options:
        delay: shift the boulders, very quietly
        harder_route: climb the steep face of the dune instead
      ending: You draw one boulder softly aside, and take the load past the burrow without a sound.
    6:
      text: The tracks go down a tunnel, which doubles back right beneath you. Its sandy roof is sagging, and starting to pour in.
      options:
        delay: creep back and go miles around the scorpion's dune
        hp: jump clear, and tumble down the stony side
      ending: You turn straight across the line of the tunnel, and are off it before the roof falls.
    7:
      text: The scorpion was in a hurry to get underground. A gale wipes out its tracks as you look at them, and then the sand comes flying at you.
      options:
        delay: shelter where you are until the gale ends
        motivation: go on blind, dreading what is underfoot
      ending: You peg canvas well away from any hole, and sit tight until the sand stops flying.
    8:
      text: The scorpion has left hundreds of babies along the trail, each as long as a thumb. They are swarming into your food bags, fouling whatever they touch.
      options:
        rations: drop the fouled bags and back away
        delay: pick them out one by one with sticks
      ending: You prop up a shady fold of canvas, and the little scorpions all scuttle under that instead.
    9:
      text: The tracks end at a smooth patch of sand, which bursts upward. A scorpion the length of a rowboat comes at you with its tail raised.
      where: 10 paces; it hunts by tremors, and a slab of bare rock is near
      who:
        seen: A giant scorpion
        wants: Whatever shakes the sand
        offers: To chase thrown stones
    10:
      text: The tracks lead to a rock where five travelers are stranded, with the scorpion circling below. One has been stung, and the medicine is in their packs on the sand.
      stakes: Five travelers, and one has only an hour.
      worsens: The scorpion finds a foothold on the rock.
      ways:
      - Draw it off by drumming on the sand
      - Creep in for the medicine

- title: The three-legged sentry
  comic: true
  opening: A sentry machine of the old age is stalking over the dunes on three tall legs, guarding a fence that is long gone.
  thanks_to:
    pace: you cross between its rounds
    watch: you learn the timing of its patrol
    outfitting: you have covers to hide your metal
    knowledge: you know where the fence once ran
    transport: you can outpace its stride
  for_want_of:
    pace: you are inside when it comes round
    watch: nobody sees it turn
    outfitting: your bare metal catches its eye
    knowledge: you stray over its line
    transport: it takes one step to your ten
  results:
    1: The sentry decides that you are a lost visitor, and must be escorted out. It marches you straight across its territory on a paved road, at a very brisk pace.
    2: The sentry stops, opens a gate that isn't there, and waits for you to pass. Then it carefully shuts the gate behind you.
    3:
      text: The sentry walks in a perfect square. In the middle stands a concrete hut, with a steel door that has never been opened.
      missed: You wait until its back is turned, and cross briskly. For miles you can see it on the skyline, still pacing.
      clue: An unopened hut inside the sentry's square
      points: An elevator inside goes down to an armory, with its Magcells still racked.
    4:
      text: A woman is walking in the sentry's shadow, where it can't see her. She has been stuck there for two days, and begs you to distract it.
      who:
        name: "{woman}"
        seen: A woman hiding under the sentry
        wants: A distraction, so that she can run
        offers: The password that she overheard too late
    5:
      text: The sentry has been rebuilding its fence out of wrecks and boulders. The finished part runs right across the {way}, and it is three times your height.
      options:
        delay: follow the fence to its unfinished end
        cargo: crawl through a wreck, leaving your biggest bundles
      ending: The sentry has built a gate as well, and you slip through while its back is turned.
    6:
      text: The machine has paced here for ages, and pounded the ground to powder. Its path looks like any other sand, but you start to sink as you cross.
      options:
        delay: back out and go around its whole beat
        gear: plow across, choking your gear with powder
      ending: You follow the line of old fence posts, where the machine never treads and the ground is hard.
    7:
      text: The sentry sounds a siren, and hatches pop open along the old fence line. Yellow smoke rolls over the dunes, and burns in your eyes and lungs.
      options:
        delay: fall back until the hatches run empty
        exposure: run through the smoke with burning lungs
      ending: You tie canvas over the nearest hatch, and cross in the clean air behind it.
    8:
      text: The sentry announces that no food may cross the fence. It lowers a claw into your baggage, and begins dropping your stores into a burner.
      options:
        rations: let it burn enough to be satisfied
        delay: take your food the long way around the fence
      ending: You sew the stores into a canvas bale, and the sentry passes it as laundry.
    9:
      text: The sentry halts above you, and demands the password in a cracked voice. It starts counting down from ten, and swings a gun toward you.
      where: 5 paces, overhead; its gun cannot aim straight down between its legs
      who:
        seen: A three-legged sentry machine
        wants: Everyone off its ground
        offers: To stop at the old fence line
    10:
      text: The sentry has found herders camped on its land, digging a well. The machine gives them five minutes to leave, but two diggers are still at the bottom.
      stakes: Three families, and the well that they dug.
      worsens: The sentry fires a warning shot through a tent.
      ways:
      - Climb a leg and pull its Magcell
      - Move the fence markers to put the well outside

- title: Barking on the cliffs
  comic: true
  opening: Baboons are gathering along both rims of the canyon, and their barking spreads ahead of you from ledge to ledge.
  thanks_to:
    pace: you are through before the troop gathers
    watch: you keep the big males in sight
    outfitting: they can't see or smell your food
    knowledge: you know not to meet their eyes
    transport: you look too large to rob
  for_want_of:
    pace: you are picking their figs
    watch: they get above and behind you
    outfitting: your food hangs in plain view
    knowledge: you stare back at their leader
    transport: you are just their size
  results:
    1: The baboons are heading home, and they file down into a side canyon. It turns out to be a level passage that skips a long loop of the gorge.
    2: The baboons bark until you are past their fig tree, then go back to grooming. A baby rides by on its mother's back, staring at you upside down.
    3:
      text: The biggest baboon is wearing an officer's cap. Others have brass buttons and spoons, and they keep bringing more out of a square opening in the cliff.
      missed: You keep to the middle of the canyon and meet nobody's eye. The barking sees you all the way out, and then stops.
      clue: Baboons bringing brass buttons from a square opening
      points: A lost garrison's quarters, with the pay chest too heavy for baboons.
    4:
      text: The baboons are barking at a man on a ledge. They have stolen his glasses, and he can't see to climb either up or down.
      who:
        name: "{man}"
        seen: A man stuck on a ledge
        wants: His glasses back from the baboons
        offers: His notes on every spring in the canyon
    5:
      text: The baboons roll stones off the rim to warn you away, and start a rockslide. It chokes the canyon ahead with jagged blocks piled halfway to the rim.
      options:
        delay: build a path over the blocks
        supplies: climb over while the baboons raid your food
      ending: The slide has left a gap under the overhanging wall, and you pass through, safe from more stones.
    6:
      text: The baboons have loosened every stone on these slopes, hunting for grubs. The whole bank that you are crossing starts to roll toward a drop.
      options:
        delay: crawl back and go around by the canyon floor
        hp: sprint across while the rolling stones batter you
      ending: You cross to a bare rib of rock, and let the bank rattle past on either side.
    7:
      text: The baboons bark once more, and crowd into their caves. A dust storm pours over the rim behind them, and fills the canyon like brown water.
      options:
        delay: find an empty cave and wait
        motivation: grope along the wall, choking, while the baboons jeer
      ending: You hang canvas across a hollow in the cliff, and the dust flows by outside.
    8:
      text: A young baboon drops onto the baggage, and neatly unties a bag. Now it is tossing your food up to its friends, piece by piece.
      options:
        rations: chase it off and leave them what they caught
        shards: trade them shiny Shards for the food
      ending: You toss up a jingling string of spare parts, and the baboons drop the food to grab it.
    9:
      text: The barking stops. A dozen big male baboons drop to the canyon floor and rush you, showing teeth as long as fingers.
      where: 20 paces; a narrow cleft in the wall admits only one at a time
      who:
        seen: A dozen big baboons
        wants: Your food, and you gone
        offers: To fall back if their leader does
    10:
      text: A baboon has snatched a baby from a herders' camp, and cradles it on a high ledge. The child's father is drawing his bow, and the other baboons are screaming.
      stakes: The baby, and the herders under the cliff.
      worsens: The baboon edges out onto a thinner ledge.
      ways:
      - Climb up and offer it a trade
      - Hold the father back and lure the troop down

- title: The red sail
  needs:
  - hostile
  opening: A red sail is moving along the edge of the salt flats, where the raiders of this desert hunt in ships on wheels.
  thanks_to:
    pace: you cross before it can turn
    watch: you see them first
    outfitting: your covers match the salt
    knowledge: you know where its wheels can't go
    transport: you reach broken ground first
  for_want_of:
    pace: it has time to get upwind
    watch: nobody sees it change course
    outfitting: your load shows dark for miles
    knowledge: you keep to the open flats
    transport: you are slow on the open salt
  results:
    1: The ship is empty, and rolls to a stop beside you with its sail flapping. It has room for everything, and the wind is blowing your way.
    2: The wind drops, and the red sail hangs limp. The last you see of the raiders, they have all climbed down and are pushing.
    3:
      text: The ship stops far off, and the raiders bury something before sailing on. They leave an oar standing in the salt, with a red rag on it.
      missed: You lie flat until the sail has dropped below the horizon. Then you cross quickly, and see no more of it.
      clue: An oar marking something that the raiders buried
      points: The captain's private share, hidden from her own chief.
    4:
      text: A man drops off the back of the ship, and lies flat until it has gone. He was the raiders' cook, and asks to be taken anywhere else.
      who:
        name: "{man}"
        seen: The raiders' runaway cook
        wants: To be taken out of this desert
        offers: Which wells the raiders watch
    5:
      text: The ship is dragging a plow. It cuts a deep, flooding trench right across the {way}, and then sails off to fetch the fleet.
      options:
        delay: hide, then fill the trench after dark
        supplies: wade it now, with brine soaking your food
      ending: You find the spot where the plow jumped a rock, and are across before the fleet comes.
    6:
      text: The ship swerves, and will not follow you any farther. The raiders know that the salt here is thin, and it is already cracking beneath you.
      options:
        delay: lie still until night hides your retreat
        hp: crash on through the sharp crust, away from them
      ending: You follow a seam of thick salt, too narrow for the ship, and leave the raiders behind.
    7:
      text: The raiders haul down their sail in a great hurry. The squall that they saw comes over the flats, and hits you with a wall of stinging salt.
      options:
        delay: lie flat until the squall is spent
        exposure: slip past the raiders in the stinging salt
      ending: You go on wrapped in canvas, and are far away before the red sail rises again.
    8:
      text: The ship sweeps past without slowing, and a hook flies from its rail. Your food bags go bouncing away on the line, splitting as they go.
      options:
        rations: let the raiders sail off with the bags
        gear: snag the line with your gear, which splinters
      ending: You catch the bags with a cord made fast to a rock, and the hook tears free.
    9:
      text: The red sail swings around and races toward you. The ship has a gun at the front, and raiders are crouched along the rail, ready to jump.
      where: 100 paces and closing fast; broken salt ridges nearby would wreck its wheels
      who:
        name: "{woman}"
        seen: Raiders in a ship on wheels
        wants: Cargo, and captives worth a ransom
        offers: Her pennant as safe conduct, for a price
    10:
      text: The ship flips over at full speed, and catches fire. Captives are chained in its hold, and two more red sails have appeared on the horizon.
      stakes: Ten captives, and your own freedom.
      worsens: The fire creeps toward the ship's powder.
      ways:
      - Break into the hold and cut the chain
      - Bargain for the key with the pinned captain

- title: Dry as paper
  opening: A wild camel lies on the dune ahead, as dry and light as a wasps' nest, though its tracks are not an hour old.
  thanks_to:
    pace: you are gone while it is still full
    watch: you see the damp patch moving
    outfitting: your water is tightly sealed
    knowledge: you know what drinks like that
    transport: you can outrun it on sand
  for_want_of:
    pace: you are still here when it thirsts again
    watch: nobody watches the sand
    outfitting: your water leaves a trail of scent
    knowledge: you blame the sun
    transport: your sweat draws it on
  results:
    1: Whatever drank the camel has gone off full, and left a broad track of damp, hard sand. It makes a perfect road over the dunes, and goes your way.
    2: The wind lifts the camel, and rolls it gently away over the crest. You watch the sand all day, but whatever did this has had enough.
    3:
      text: A brass tube is sticking from the camel's side, snapped off short. It bears the stamp of a water company, and the number three hundred and twelve.
      clue: A numbered brass tube in a drained camel
      points: Machines of the old age still gather water, for a cistern nearby.
      missed: You give the carcass plenty of room, and keep to the high sand. Nothing stirs on the dunes for the rest of the day.
    4:
      text: A hunter comes over the dune, smeared from head to foot with grease. The thing that did this took her brother, and she has followed it for a month.
      who:
        name: "{woman}"
        seen: A hunter covered in grease
        wants: Some of your water, to use as bait
        offers: Grease that hides the smell of sweat
    5:
      text: The rest of the herd lies beyond it, hundreds of them, blown into a heap that fills the only gap in the dunes. Their ribs would snag any load.
      options:
        delay: carry the husks aside, one after another
        harder_route: drag your load over the highest dune
      ending: You push your load into the thinnest part of the heap, and the husks crumble before it.
    6:
      text: Even the dune has been drained, of the deep damp that held it together. It slumps like flour beneath you, and the whole face starts to pour downhill.
      options:
        delay: work back to sound sand on your belly
        position: ride the slide down into an unknown hollow
      ending: You turn your load onto the darker sand, which still holds, and watch the dune pour away.
    7:
      text: The thing that killed it is a wind, and it is coming around again. Your eyes dry open, and the skin splits across your knuckles.
      options:
        delay: bury yourself in sand until it moves on
        exposure: run across its path with your skin cracking
      ending: You lace yourself and your water inside double canvas, and the wind finds nothing to drink.
    8:
      text: White threads rise from the sand around the carcass, and slip into your baggage. The food shrivels to dust where they touch, and they are feeling for your water.
      options:
        rations: leave them the food, and escape with the water
        gear: hack them off, cutting through your own straps
      ending: You tie off the threads in one bundle, cut them below the knot, and patch the holes.
    9:
      text: A patch of wet sand slides out from under the carcass. It rears up into a thing like a huge, clear leech, with the camel's water still sloshing inside.
      who:
        seen: A huge, clear leech
        wants: Every drop in you and your stores
        offers: To turn aside for spilled water
      where: 15 paces; it cannot cross the patch of salt at the dune's foot
    10:
      text: Damp trails lead from the carcass toward a herders' camp, where everyone is asleep through the noon heat. You count nine trails, and the nearest has almost reached a tent.
      stakes: Four sleeping families, and all their water.
      worsens: The camp dog barks once, and stops.
      ways:
      - Run in and get the herders onto bare rock
      - Spill water to draw the things toward you
