- title: Claw marks on the pines
  opening: The bark of the pines has been raked off by claws, higher than you can reach, and the sap is still running.
  thanks_to:
    pace: you cross its range quickly
    watch: you see the bear first
    outfitting: your food gives off no smell
    knowledge: you know a bear's boundary marks
    transport: you are too big to tackle
  for_want_of:
    pace: you are picking its berries
    watch: it is close before you know
    outfitting: it can smell all your food
    knowledge: you head straight for its den
    transport: you look like easy meat
  results:
    1: The bear that did it has moved on. Its path through the thickets is as wide as a door, and you have it to yourself for miles.
    2: Far off across a clearing, you see the bear that made the marks. It is lying on its back and holding its own feet.
    3:
      text: A bear has clawed open one hollow pine. Inside hang a coat, a pair of boots and a box of Magcells, all waiting for their owner.
      missed: You make plenty of noise and keep moving. The marked pines fall behind, and you never see so much as a hair of the bear.
      clue: A coat, boots and Magcells inside a pine
      points: An escaped prisoner's friends left them, and she is due tonight.
    4:
      text: A woman is measuring the claw marks with a string. She raised the bear that made them, and wants help driving it away before the hunters come.
      who:
        name: "{woman}"
        seen: A woman who raised the bear
        wants: Help driving it to safer country
        offers: The whistle that it still obeys
    5:
      text: A bear has been pushing over dead pines to get at the grubs. The trunks lie jammed across the gully ahead, one on top of another.
      options:
        delay: roll the trunks off, starting from the top
        harder_route: climb out by the gully's steep side
      ending: The bear has clawed the lowest trunks to crumbs, and your load goes through underneath.
    6:
      text: The same claws have dug up the whole slope below the pines, hunting for marmots. Boulders are left balanced over deep holes, and they rock at a touch.
      options:
        delay: wedge each boulder before you pass below it
        hp: run the slope with rocks bounding into you
      ending: You tip one boulder from above, it brings down the rest, and you cross the settled slope.
    7:
      text: A bear was clawing off bark to line its den, and just in time. The first blizzard of the winter comes howling through the pines that afternoon.
      options:
        delay: dig in like the bear until it passes
        exposure: fight on through the snow with numb hands
      ending: You make a den of your own from canvas and fallen bark, and the worst blows over.
    8:
      text: A mother bear made the marks, but her two cubs find you first. They are shoulder deep in the food bags, flinging out whatever they dislike.
      options:
        rations: leave those bags before the mother comes
        shards: snatch up everything and run, trailing Shards
      ending: You roll a ball of canvas downhill, the cubs chase it, and you repack in a hurry.
    9:
      text: A bear rises from behind a fallen pine, taller than any man. It clacks its jaws twice, drops to all fours, and charges.
      where: 15 paces; there is room for people, but not a bear, under the log
      who:
        seen: A huge bear
        wants: You out of its range
        offers: To stop if you back away slowly
    10:
      text: The bear that did it has driven a family of berry pickers up one thin pine. The animal is rocking the trunk, and has just caught your scent.
      stakes: Four people in a breaking tree.
      worsens: A root tears out of the ground.
      ways:
        - Draw the bear off after you
        - Drive it away with fire and noise

- title: The harvester wakes
  opening: The trees ahead have been sheared off level with the ground, and somewhere in the distance a huge saw is whining.
  thanks_to:
    pace: you cross behind it in time
    watch: you see which way it is turning
    outfitting: you have bright cloth to signal with
    knowledge: you know its rounds
    transport: you can outrun the machine
  for_want_of:
    pace: you forage among the marked trees
    watch: you lose track of the sound
    outfitting: you have nothing bright to wave
    knowledge: you stray into its next strip
    transport: you are slow among the fallen tops
  results:
    1: A logging machine of the old age has cut a strip dead straight through the forest, and moved on. It leaves you miles of ground as flat as a table.
    2: The saw belongs to an old logging machine, far off and going away. You see the machine pause at a tree that holds a nest, and carefully go around.
    3:
      text: A logging machine has spared one tree in all that cleared ground. A yellow badge is nailed to the trunk, above a small locked cupboard.
      missed: You cross the cleared ground quickly, ankle deep in sawdust. The whine of the saw grows fainter all afternoon, and at last it stops.
      clue: One spared tree, with a badge and cupboard
      points: The foreman's cupboard, holding the wand that commands the machine.
    4:
      text: A man follows an old logging machine, selling the timber that it drops. Lately the machine has turned toward his own house, and he needs help steering it.
      who:
        name: "{man}"
        seen: A man following a logging machine
        wants: The machine turned from his house
        offers: "A wagonload of planks, any time"
    5:
      text: A logging machine has stacked its logs for wagons that stopped coming centuries ago. The stack crosses the {way} like a town wall, green with moss at the bottom.
      options:
        delay: go around the end of the stack, miles off
        cargo: climb the logs, leaving what you cannot haul up
      ending: Along one stretch the oldest logs have rotted to a bank of soil, and you cross there.
    6:
      text: A logging machine has churned the cleared slope into ruts as deep as graves. They are filled with mud and sawdust, and look just like solid ground.
      options:
        delay: poke out the edges of every rut
        hp: strike straight across, falling in where you must
      ending: You follow the row of sheared stumps, where the machine never set its weight.
    7:
      text: The wind swings around, with no trees left to slow it. Sawdust blows over you in a hot, choking cloud.
      options:
        delay: go back among standing trees until the wind turns
        supplies: cross now, and get sawdust all through your food
      ending: You cross behind a canvas screen, and the sawdust piles up against it instead of you.
    8:
      text: A logging machine is spitting out wood chips as hard as hail. They rake across your load, and food starts pouring from a dozen holes.
      options:
        rations: run out of range, spilling food as you go
        cargo: put your goods between the chips and the food
      ending: You duck behind a stump, and stop all twelve holes with patches.
    9:
      text: A logging machine strides out of the trees on four steel legs. It runs a red light up and down you, measuring, and swings its saw around.
      where: 20 paces; it measures only upright things, and a deep rut lies close
      who:
        seen: A four-legged logging machine
        wants: To fell everything upright
        offers: To ignore whatever lies flat
    10:
      text: A logging machine is cutting straight toward a grove where people live in the treetops. They have pulled up their ladders, and think that they are safe.
      stakes: Five families and their homes.
      worsens: The saw bites into the first tree of the grove.
      ways:
        - Climb the machine and pull its Magcell
        - Talk the families down before it arrives

- title: Cuckoos out of season
  comic: true
  opening: A cuckoo calls from the trees on your left, and another answers from the right, though it is the wrong season for cuckoos.
  thanks_to:
    pace: you slip out before they close
    watch: you know the calls for signals
    outfitting: you look too well armed
    knowledge: you know what the calls mean
    transport: they can't keep up with you
  for_want_of:
    pace: they have time to surround you
    watch: you take them for birds
    outfitting: you look like easy pickings
    knowledge: you go where the calls herd you
    transport: they can match your walking pace
  results:
    1: The cuckoos are really outlaws, who mistake you for the law and scatter. They leave their secret road unguarded, and it cuts straight through the forest.
    2: A third cuckoo joins in, very badly, and somebody tells it to shut up. After an embarrassed silence, footsteps go away through the leaves.
    3:
      text: The calls stop, and you find a clay cuckoo whistle dropped by a tree. Rolled inside it is a list of travelers and dates, with one name circled.
      missed: You keep quiet and move along briskly. The calls drop behind, and for the rest of the day you hear only real birds.
      clue: A whistle holding a list of travelers
      points: An innkeeper sells the list, and the circled traveler passes tomorrow.
    4:
      text: The cuckoos are two young outlaws, and one comes out with her hands up. They got separated from their gang on the first day, and are hungry.
      who:
        name: "{woman}"
        seen: "A young outlaw, lost and hungry"
        wants: "A meal, and some honest advice"
        offers: The band's signals and what they mean
    5:
      text: At the third call, a tree crashes down and blocks the {way} from thicket to thicket. Nobody appears, and the cuckoo calls move off.
      options:
        delay: chop through the trunk, keeping a sharp watch
        cargo: leave some goods for the cuckoos and climb over
      ending: The tree still hangs by a strip of its stump, and you swing it aside like a gate.
    6:
      text: The calls close in, and the only way clear of them is across open ground. That turns out to be a bog, which quakes all around you.
      options:
        delay: lie low in the reeds until the calls stop
        position: plunge on, twisting wherever the bog holds
      ending: You find a sunken path of logs, and are across the bog before the callers reach it.
    7:
      text: The calls turn hurried and stop, and you hear people running for cover. A moment later, a hailstorm comes smashing through the leaves.
      options:
        delay: take cover too, until the sky has cleared
        motivation: use the hail to slip away, stung and wretched
      ending: You go on under a taut square of canvas, while the cuckoos cower somewhere in the bushes.
    8:
      text: The cuckoos call louder and louder in front of you. Behind your back, a thin man has slit your food bags, and is quietly filling a sack.
      options:
        rations: shout and let him run with the sack
        delay: chase him through the woods until he drops it
      ending: You trip him with a length of cord, take back the food, and patch the slits.
    9:
      text: A third cuckoo calls from right behind you. Seven outlaws in coats of sewn leaves step out of the trees, with their bows drawn.
      where: 20 paces, all around; a dry ditch gives cover from the bows
      who:
        name: "{woman}"
        seen: Seven outlaws in leaf coats
        wants: Half of all that you carry
        offers: Safe passage for a better target
    10:
      text: The cuckoo calls are closing in on a wagon of settlers just ahead. Thirty outlaws rise from the ferns, and you are inside the ring as well.
      stakes: Two families, and everything they own.
      worsens: The outlaws start to unhitch the team.
      ways:
        - Challenge their chief in front of the band
        - Break out where the ring is thinnest

- title: The boar's wallow
  opening: The ground under the chestnuts has been torn up as if by a plow, and the mud is full of huge hoofprints.
  thanks_to:
    pace: you pass while the boar sleeps
    watch: you see where it is lying up
    outfitting: your food is hung high and sealed
    knowledge: you know to keep downwind
    transport: you stand well above its tusks
  for_want_of:
    pace: you are gathering its chestnuts
    watch: you blunder right up to its bed
    outfitting: it smells your open bags
    knowledge: you come at it from upwind
    transport: your legs are at tusk height
  results:
    1: A giant boar has torn out every bramble between here and the forest's edge. The sun has baked the trail hard, and you hurry along it.
    2: The boar that did it is asleep in its wallow, with only its snout and one ear showing. It blows a slow bubble as you go by.
    3:
      text: A wild boar has dug down to a floor of colored tiles. They make a picture of these same hills, with a gold tile set in one valley.
      missed: You pick your way over the torn ground, listening for grunts. None come, and by noon the hoofprints have turned off into the thickets.
      clue: A tiled map with one gold tile
      points: It marks a hunting lodge of the old age, sealed and fully stocked.
    4:
      text: An old hunter sits by the tracks with a broken spear. He has chased this one boar for twenty years, and wants a witness that he came close.
      who:
        name: "{man}"
        seen: An old hunter with a broken spear
        wants: "A witness, so he can go home"
        offers: All he knows of this forest
    5:
      text: A great boar has dug its wallow in the only gap between two crags. It is a pond of thick mud now, chest deep from wall to wall.
      options:
        delay: fill the wallow with stones and brush
        supplies: wade it, with mud seeping into your food
      ending: You break the wallow's lower rim, and take your load through as the mud drains away.
    6:
      text: Wild boars have rooted away everything that held the hillside together. The torn earth starts to slide under you, taking young chestnuts with it.
      options:
        delay: cling to a big chestnut until the hill settles
        position: slide with it into some unknown ravine
      ending: You cut across to a strip of turf that the boars missed, and the earth slides by.
    7:
      text: The sun heats the churned mud, and the stench rises like steam. Biting flies come up with it, so thick that they dim the light.
      options:
        delay: sit in the smoke of a fire until dusk
        motivation: plod through the stench, slapping and swearing
      ending: You set a length of cord smoldering, and the flies keep well clear of its smoke.
    8:
      text: A dozen striped piglets come squealing out of the ferns and into your baggage. They have a food bag down, and are dragging it through the mud.
      options:
        rations: let the piglets keep the muddy bag
        gear: dive for the bag while they trample your gear
      ending: You herd the piglets off with a sheet of canvas, and wipe the bag clean.
    9:
      text: A boar as high as your chest backs out of a thicket, with old spearheads rusting in its hide. It lowers its tusks and charges.
      where: 20 paces; a deep wallow to one side would bog down a charge
      who:
        seen: A huge old boar
        wants: Its chestnut wood to itself
        offers: To rush on past anyone who climbs
    10:
      text: Hunters have wounded the boar that did this, and it has turned on them. Two men lie hurt in the open near you, and the boar is circling back.
      stakes: Two wounded hunters who cannot run.
      worsens: One hunter tries to crawl, and the boar sees.
      ways:
        - Take up their spear and stand
        - Hoist them both into a chestnut tree

- title: Threads between the trunks
  opening: A single thread as thick as a bowstring is stretched between two elms, and a dead pigeon hangs from it, wrapped in silk.
  thanks_to:
    pace: you pass while the spiders sleep
    watch: you spot each thread in time
    outfitting: you have oil and a ready flame
    knowledge: you know which threads are alarms
    transport: you snap the threads with ease
  for_want_of:
    pace: you are still there at dusk
    watch: you blunder into the alarm line
    outfitting: you have nothing to burn webs with
    knowledge: you go deeper into the webs
    transport: one thread is enough to hold you
  results:
    1: The spiders are long gone, but their old webs span the ravine ahead, matted with leaves. They make a bridge as firm as planks, and save you a long detour.
    2: The thread is old, and the pigeon is as dry as paper. A wren is picking off bits of the silk to line its nest.
    3:
      text: More bundles hang beyond the pigeon. One is square, and through the silk you can see a brass-bound case with a lamp still glowing on it.
      missed: You duck under the thread without touching it, and go on very quietly. Nothing comes down from the elms, then or later.
      clue: A glowing case wrapped in spider silk
      points: A surveyor's Crystal Shard finder, which still points to the nearest seam.
    4:
      text: A woman in an oiled coat is reeling in the thread, to sell for bowstrings. She needs someone to twitch the far end and keep the spider busy.
      who:
        name: "{woman}"
        seen: A silk reeler in an oiled coat
        wants: The spider distracted for five minutes
        offers: Fifty feet of silk line
    5:
      text: The threads multiply until they close every gap between the elms. The spiders are not at home, but any load that touches the web is held fast.
      options:
        delay: pick the web apart, one thread at a time
        cargo: push through and leave the spiders what sticks
      ending: You cut the three threads that anchor the web, and it folds up like a curtain.
    6:
      text: Silk runs under the fallen leaves as well. The ground ahead is only a sheet of it, stretched over a deep gully, and it is beginning to sag.
      options:
        delay: inch back and hunt for ground without silk
        hp: slit the silk and drop to the bottom
      ending: You keep to the thick main cable of the web, which bears your load without a tremor.
    7:
      text: A warm wind rises, and all the young spiders take to the air on their threads. Silk falls like wet snow, clogging your eyes and mouth.
      options:
        delay: wait under a bush until the spiders have flown
        gear: push on until silk has gummed up your gear
      ending: You hold canvas up before you like a sail, and it gathers all the silk.
    8:
      text: A second thread drops from the elms and sticks to your stores. The food bags are being drawn up into the leaves, one after another.
      options:
        rations: cut the thread and keep what is left
        cargo: haul the bags down, crashing onto your goods
      ending: You tie the bags to a root with cord, and the thread stretches until it snaps.
    9:
      text: The thread twitches. A spider as wide as a wagon wheel comes down the nearest elm, and two more are lowering themselves behind you.
      where: 10 paces ahead, two more behind; the dry silk would burn in a flash
      who:
        seen: Three spiders as wide as wagon wheels
        wants: Something bigger than a pigeon
        offers: To flee if their webs are burned
    10:
      text: Beyond the pigeon hang five much larger bundles, and one is calling for help. The spiders are coming home through the treetops on every side.
      stakes: Five travelers, still alive in the silk.
      worsens: A spider starts hauling the first bundle higher.
      ways:
        - Climb up and cut them down
        - Burn the webs and catch whoever drops

- title: Hounds in the timber
  needs: [hostile]
  opening: The enemy patrols these woods with hounds, and you can hear the pack baying somewhere behind you among the trees.
  thanks_to:
    pace: your scent is cold when they come
    watch: you hear them a long way off
    outfitting: you have pepper for your trail
    knowledge: you know the patrol's beat
    transport: you leave no footprints of your own
  for_want_of:
    pace: your scent is on every bush
    watch: you hear them far too late
    outfitting: you have nothing to foil the scent
    knowledge: you run toward their kennels
    transport: you can't outrun a hound
  results:
    1: The hounds go off after a stag, and the whole patrol goes after the hounds. That leaves the enemy's own forest road unguarded, and you make good speed on it.
    2: The baying swings away to the north, and fades. One fat old hound turns up alone, wags its tail at you, and lies down in the shade.
    3:
      text: One hound runs up alone, quite friendly, with a message tube on its collar. The seal on the tube is the enemy commander's.
      missed: You keep to a stream for a mile to drown your scent. The baying falls away, and you finish the day without seeing a hound.
      clue: A hound carrying a sealed enemy message
      points: Orders to pull every patrol off the north ford in three days.
    4:
      text: The enemy's kennel man reaches you first, with the hounds on a leash. He hates this work, and will lead them astray if you deliver his letter.
      who:
        name: "{man}"
        seen: The enemy's kennel man
        wants: A letter carried to his wife
        offers: To lead the hounds astray
    5:
      text: The hounds are still far off when you meet the enemy's barrier. Felled trees lie in a long row with their branches sharpened, all pointing at you.
      options:
        delay: hide until dark, then pull the barrier apart
        cargo: slip between the points, leaving the hounds some baggage
      ending: You find the gap that the patrols use themselves, and close it behind you.
    6:
      text: The only way clear of the hounds is down a wooded ravine. Its sides are wet clay and loose stones, and they are already starting to slide.
      options:
        delay: go to ground until the hunt moves on
        hp: slide down with the stones, bruising as you go
      ending: You slant down along a rib of tree roots, and the slide behind you buries your scent.
    7:
      text: The hounds cannot find you, so their masters light damp fires upwind to drive you out. The smoke comes through the trees in a low, choking wall.
      options:
        delay: lie in a ditch until the fires die
        exposure: break out through the thickest smoke, lungs burning
      ending: You breathe through wet canvas, and slip away in the smoke, where no hound can smell you.
    8:
      text: Two young hounds outrun the pack, and forget their duty at the smell of your stores. They have torn a food bag open, and are gulping all they can.
      options:
        rations: leave them the bag to keep them quiet
        gear: give them your leather gear to chew instead
      ending: You leash both hounds to a tree with cord, patch the bag, and are gone.
    9:
      text: Eight hounds pour over a fallen tree, with the enemy's rangers running behind. A sergeant sees you, and lifts her horn.
      where: 30 paces; a stream just behind you would break the scent
      who:
        name: "{woman}"
        seen: Enemy rangers with eight hounds
        wants: Prisoners to question
        offers: To look away for a good bribe
    10:
      text: The hounds are hunting a dozen escaped prisoners, who stumble out of the trees and into you. They are chained in pairs, and now your scent is mixed with theirs.
      stakes: Twelve prisoners' freedom, and your own.
      worsens: A second horn answers from up ahead.
      ways:
        - Lay a false trail while they hide
        - Hold the stream bank against the patrol
