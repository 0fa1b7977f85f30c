- title: The sliding door
  opening: A wall as high as a cliff crosses the ruins, and the steel door in its only gateway is creeping shut.
  thanks_to:
    pace: you reach it while it is wide
    watch: you see it start to move
    outfitting: you have wedges and grease
    knowledge: you know the door's timing
    transport: you cover the last stretch fast
  for_want_of:
    pace: you come to it late
    watch: nobody sees the gap shrinking
    outfitting: you have nothing to wedge it
    knowledge: you do not know its timing
    transport: the last stretch is slow on foot
  results:
    1: As the great door slides, it uncovers a ramp in the ground behind it. The ramp leads to a straight tunnel, under the wall and miles of ruins.
    2: The door stops halfway, thinks better of it, and slides open again. It chimes politely as you go through.
    3:
      text: The door's movement has uncovered a strip of wall that was hidden for ages. Set into it is a glass case, with a silver card inside.
      missed: You get through with room to spare, and don't stop to look back. The door booms shut when you are half a mile on.
      clue: A silver card in a glass case
      points: A warden's pass that opens every gate in this wall.
    4:
      text: A tinker has gotten through the door, but half his goods are still on your side. He begs you to hand them across while there is still a gap.
      who:
        name: "{man}"
        seen: A tinker parted from his goods
        wants: His bundles passed through
        offers: A pot, and news of the far side
    5:
      text: The door stops with a gap no wider than your hand. You can see your route going on beyond it, and the wall runs out of sight both ways.
      options:
        delay: lever the door open, inch by inch
        harder_route: climb the wall by its broken buttresses
      ending: You hitch onto the edge of the door, and one steady pull drags it open again.
    6:
      text: The door drags the paving along with it. Slabs are rearing up and snapping all across the gateway, over a slot too deep to see into.
      options:
        delay: let the door stop, then bridge the slot
        hp: jump the slot among the snapping slabs
      ending: You race for the far side of the gateway, and cross while the paving there is still flat.
    7:
      text: As the gap narrows, the wind is squeezed through harder and harder. It comes screaming at you, full of gravel.
      options:
        delay: stand aside until the wind changes
        gear: force the gap, with gravel shredding your packs
      ending: You go through behind a shield of doubled canvas, and beyond the wall the air is calm.
    8:
      text: You are through, but the door closes on the end of your baggage. A food bag is caught, and is slowly being squeezed open.
      options:
        rations: cut the bag off and leave it
        gear: pry at the door until your tools snap
      ending: You wedge a spare part in the door, ease the bag out, and patch it.
    9:
      text: Two robbers are cranking the door shut to trap you against the wall. The rest of the gang is spreading out behind you with iron bars.
      where: Gang 25 paces behind, crank 10 ahead; the gap is still passable
      who:
        name: "{woman}"
        seen: A gang with iron bars
        wants: Your load, with no chase
        offers: To open the door for Shards
    10:
      text: A grass fire is coming up behind you, and a line of families is pushing through the closing door ahead. Their wagon has just jammed in the gap.
      stakes: Forty people, on the fire's side of the wall.
      worsens: The wagon's frame cracks, and the door closes another foot.
      ways:
      - Climb to the engine and stop the door
      - Prop the gap and pass people through

- title: The tireless bricklayer
  comic: true
  opening: A brand new wall runs through the ancient ruins, and somewhere ahead a machine is still slapping down bricks.
  thanks_to:
    pace: you get ahead of the bricks
    watch: you see where it will build next
    outfitting: you have a pick and covers
    knowledge: you know the machine's rounds
    transport: you can outrun the wall
  for_want_of:
    pace: it builds while you forage
    watch: nobody sees the wall turn
    outfitting: you have no tool for brickwork
    knowledge: you follow the wrong side
    transport: it builds faster than you walk
  results:
    1: The machine has used up all the rubble for miles to make its bricks. Beside the new wall, the ground is as clear as a table.
    2: The machine finishes its wall with a handsome arch, just in time for you to pass through. Then it starts taking the whole thing down again.
    3:
      text: Every brick in the new wall is stamped with the same little map. It shows a room deep underground, and a figure with both arms raised.
      missed: You follow the new wall for a mile, admiring the neat work. The slap of bricks fades behind you, as steady as a clock.
      clue: The same map stamped on every brick
      points: A survivor trapped below has altered the mold to call for help.
    4:
      text: A man is laying out string ahead of the machine, to trick it into building him a house. So far he has nine walls and no corner.
      who:
        name: "{man}"
        seen: A man with pegs and string
        wants: Help turning the machine
        offers: Where its walls have gaps
    5:
      text: The machine turns a corner and builds straight across your route. The wall is twice your height when you reach it, and the mortar is already hard.
      options:
        delay: chisel a doorway through the new wall
        supplies: climb over, dropping the food from the top
      ending: You follow the wall until the machine stops for more bricks, and slip around the unfinished end.
    6:
      text: The machine has spread its spare mortar over the street, cellars and all. It looks like solid pavement, but it is wet and very deep.
      options:
        delay: wait for the mortar to set
        gear: wade through, and let it harden on your kit
      ending: You follow the machine's own tracks, which show exactly where the street will bear a load.
    7:
      text: The machine opens its kiln to bake more bricks. Heat and cinders roll along the new wall, and there is no getting out of their way.
      options:
        delay: lie in a ditch until the bricks are baked
        exposure: run the length of the wall through the heat
      ending: You crouch under soaked canvas, and the cinders hiss out on it until the kiln shuts.
    8:
      text: The machine has run short of clay. A long arm comes over the wall, and starts scooping your food into the mixer.
      options:
        rations: let it bake your supper into bricks
        cargo: feed the mixer some of your goods instead
      ending: You heap mud on a sheet of canvas and offer that, and the arm takes it gladly.
    9:
      text: The machine has found a gap in its wall, and you are about the right size. It rolls toward you with its tongs open.
      where: 20 paces along the wall; stacks of loose bricks, which it stops to tidy
      who:
        seen: A bricklaying machine
        wants: Something to fill a gap
        offers: To take any large stone instead
    10:
      text: The machine has walled in a diggers' camp, and now closes the ring behind you. It starts building a roof, and is leaving no holes for air.
      stakes: Ten diggers and you, sealed in.
      worsens: The patch of sky shrinks to a tabletop.
      ways:
      - Break out where the mortar is wettest
      - Climb up and choke its hopper

- title: Stairs for giants
  opening: Your route leads to the foot of an ancient staircase a mile wide, where every step is as high as your chest.
  thanks_to:
    pace: you reach it fresh and early
    watch: you spot the ramp in time
    outfitting: your load is lashed for climbing
    knowledge: you know where the ramp is
    transport: you soon reach the easy end
  for_want_of:
    pace: you reach it late and tired
    watch: nobody looks up the steps
    outfitting: your load is loosely tied
    knowledge: you start up the worst part
    transport: you must lift every pack yourself
  results:
    1: A smooth freight ramp runs up the middle of the staircase. From the top it goes on as a raised road, high over the ruins.
    2: Beside the great staircase runs a gentle ramp, built for people of your own size. Wildflowers grow all the way up.
    3:
      text: Seen up close, the great steps are really huge drawers. One has been left a little open, and it is packed with seeds in thousands of labeled jars.
      missed: You find a crack full of rubble that serves for smaller stairs. The climb takes all morning, and there is a fine breeze on top.
      clue: A staircase of drawers holding seeds
      points: A seed store of the old age, with grain that needs no rain.
    4:
      text: A pilgrim is climbing one step a day, with a prayer on each. She has dropped her blanket three steps down, and is forbidden to turn back.
      who:
        name: "{woman}"
        seen: A pilgrim on the great staircase
        wants: Her blanket brought up
        offers: Who has passed her this month
    5:
      text: The ramp beside the staircase has collapsed. There are two hundred steps, each too high for a load to climb.
      options:
        delay: lift it all, one step at a time
        cargo: leave the heavy goods at the bottom
      ending: You soon reach the side of the staircase, where a grassy bank goes all the way up.
    6:
      text: The great steps have come loose from the hill behind them. Each one tips outward under any weight, and those above it grind forward.
      options:
        delay: wedge each step before you climb it
        detour: climb the bare hill beside the stairs
      ending: At the very edge a wall pins the steps, and fallen rubble makes a ramp up them.
    7:
      text: A cloudburst breaks on the heights, and the staircase becomes a waterfall a mile wide. Wind and icy spray come down ahead of the flood.
      options:
        delay: get up on a pedestal until the flood passes
        supplies: climb through the water, soaking your stores
      ending: You rig canvas from the lip of a step, and the flood shoots clean over you.
    8:
      text: At the first great step, a strap on the baggage gives way. A food bag bursts on the stone, and another is slipping after it.
      options:
        rations: catch the second bag and leave the mess
        delay: stop to gather the spill and resew every strap
      ending: You catch the slipping bag, gather the spill in canvas, and replace the strap with cord.
    9:
      text: A ram with a broken horn owns these steps. He comes down them in great bounds, with his head low and his herd behind him.
      where: 30 paces above, bounding; he overshoots anyone crouched against a step
      who:
        seen: A wild ram and his herd
        wants: You off his staircase
        offers: To stop for anyone lying flat
    10:
      text: The whole staircase starts to move, sliding down into iron teeth at the bottom. Nine pilgrims are riding down, and the pavement under you is being dragged in too.
      stakes: Nine pilgrims, and your own load.
      worsens: The staircase gathers speed.
      ways:
      - Jam the teeth with a fallen column
      - Drag everyone sideways onto the wall

- title: Ship in the street
  comic: true
  opening: An iron ship lies across the avenue ahead, taller than the buildings, with no water anywhere in sight.
  thanks_to:
    pace: you have time to find a gap
    watch: you see how the hull leans
    outfitting: you have lamps and covers
    knowledge: you know the way through her
    transport: you soon get around the bow
  for_want_of:
    pace: you reach her as the light goes
    watch: nobody looks up at the rail
    outfitting: you have no lamp or cover
    knowledge: you try the wrong end
    transport: it is a long walk around
  results:
    1: The ship plowed a furrow through the city when it came. A gap under the hull lets you into that furrow, which runs straight and smooth for miles.
    2: A hole has rusted clean through the hull, and you pass in at one side and out at the other. Poppies are growing in the hold.
    3:
      text: Through a split in the hull you see a brass plaque, bright as new. It shows this same ship sailing among the stars.
      missed: You go around by the stern, under a rudder as big as a barn. The ship stays on the skyline behind you until dusk.
      clue: A plaque showing the ship among stars
      points: It was a sky ship, and its lifeboat is still aboard.
    4:
      text: A man in a homemade captain's hat calls down from the rail. He has the ship nearly ready, and asks if you have seen any sign of the tide.
      who:
        name: "{man}"
        seen: A man in a captain's hat
        wants: News of the sea
        offers: Leave to pass through his hold
    5:
      text: Both ends of the ship are buried in the buildings along the avenue. The hull in between is a sheer iron cliff.
      options:
        delay: batter a hole through the rusted hull
        cargo: climb the anchor chain with a light pack
      ending: You put your shoulder to the rustiest plate, and it falls in like a drawbridge.
    6:
      text: Oil has been seeping from the ship for centuries. The whole avenue is slick with it, and slopes toward the pit under the keel.
      options:
        delay: spread rubble and sand across the oil
        gear: slither across, and soak your kit in oil
      ending: You keep to the high side of the avenue, where weeds give your load a grip.
    7:
      text: The sun beats on the iron hull until the metal is as hot as a stove. Not a breath of wind gets past the ship.
      options:
        delay: wait in a cellar for the cool of night
        exposure: pass along the hull in the full heat
      ending: You hang wet canvas between yourself and the iron, and get by before it dries.
    8:
      text: The ship's rats have not seen a cargo in a very long time. They come down the anchor chain in a stream, straight into your stores.
      options:
        rations: leave the rats a bag and run
        cargo: guard the food while they gnaw your goods
      ending: You lash a spare plate around the anchor chain, and the stream of rats backs up.
    9:
      text: Ropes drop from the ship's rail, and pirates slide down with knives in their teeth. They have never seen the sea, but they keep up the old customs.
      where: 20 paces, at the hull; the ship's huge anchor gives cover
      who:
        name: "{woman}"
        seen: Pirates sliding down ropes
        wants: Your cargo and your surrender
        offers: To honor a formal parley
    10:
      text: The wall that props up the ship is crumbling, and the hull has begun to roll toward you. People who live aboard are screaming from the deck.
      stakes: A dozen people aboard, and the avenue below.
      worsens: Deck cargo starts crashing into the street.
      ways:
      - Drop the far anchor to hold the ship
      - Get them down the chain and run

- title: A mountain of chairs
  comic: true
  opening: Every chair in this dead city seems to have been thrown on one heap, which rises ahead of you, bristling with steel legs.
  thanks_to:
    pace: you have time to find a gap
    watch: you see which chairs are loose
    outfitting: your load has nothing to snag
    knowledge: you know the way through the heap
    transport: you can soon try another street
  for_want_of:
    pace: you reach the heap late
    watch: nobody sees the top chairs rocking
    outfitting: your loose straps catch on every leg
    knowledge: you try the thickest part
    transport: the next street is a long walk
  results:
    1: Some patient traveler has woven a tunnel through the chairs. It is wide and straight, and comes out on a clear avenue that nobody else uses.
    2: There is room to pass beside the heap. One armchair has been pulled out and set in a sheltered corner, and a fox is asleep in it.
    3:
      text: Through the tangle of legs you can see what the chairs were piled against. It is a round steel door, dented from the other side.
      missed: You borrow a chair for your midday rest, and put it back afterward. It is the most comfortable you have been in days.
      clue: A dented steel door behind the chairs
      points: The city's last people shut something in, and it has since died.
    4:
      text: An innkeeper has found five chairs that match, and has just spotted a sixth. It is near the bottom of the heap, and she asks you to help pull.
      who:
        name: "{woman}"
        seen: An innkeeper hunting for chairs
        wants: The sixth chair, without an avalanche
        offers: A seat at her table, any time
    5:
      text: The chairs fill the only street from wall to wall, and their legs have rusted together. You could wriggle through, but no load could follow.
      options:
        delay: break a lane through the rusted chairs
        cargo: wriggle through, leaving whatever snags on the legs
      ending: You hook on to one chair and pull, and a whole rusted block slides out like a drawer.
    6:
      text: The heap goes on underground. You are on a thin layer of moss, and the chairs beneath it are folding.
      options:
        delay: crawl back and skirt the whole heap
        hp: flounder on among the steel legs
      ending: You spot a row of buried tables, and take your load across on those.
    7:
      text: A storm comes over the towers, and its lightning goes straight for the steel heap. Sparks jump from leg to leg, and out across the street toward you.
      options:
        delay: keep well back until the storm moves on
        gear: throw your metal gear aside to draw the sparks
      ending: You bind your boots and baggage in dry canvas, and the sparks skitter past.
    8:
      text: One chair tumbles from the top of the heap, and spears the baggage with its legs. Food is running out through four neat holes.
      options:
        rations: pull the chair out and let it run
        gear: cut up your bedding to plug the holes
      ending: You pull out the chair, and put on four neat patches.
    9:
      text: The heap of chairs is a nest. A magpie as tall as a door drops one more on top, sees you, and dives with its claws out.
      where: 40 paces, atop the heap; it will swerve for anything shiny
      who:
        seen: A magpie as tall as a door
        wants: You away from its nest
        offers: To chase anything shiny
    10:
      text: A scrap picker tugs out one chair too many, and the heap starts to slide. The falling chairs trap his partner, and block the street behind you.
      stakes: A trapped scrap picker, and your own way out.
      worsens: The chairs around her buckle, one leg at a time.
      ways:
      - Prop a tunnel and crawl in to her
      - Topple the top of the heap the other way

- title: The black mirrors
  comic: true
  needs:
  - paca
  opening: The only passage ahead is lined with ancient black mirrors, and your Paca has stopped dead at the sight of a thousand other Pacas.
  thanks_to:
    pace: your Paca has no time to think
    watch: you see its ears go back
    outfitting: you have cloth for a blindfold
    knowledge: you know the trick of this passage
    transport: your Paca is used to being steered
  for_want_of:
    pace: your Paca has time to brood
    watch: nobody minds the Paca
    outfitting: you have nothing to cover its eyes
    knowledge: the mirrors fool you too
    transport: you can only tug from the ground
  results:
    1: Your Paca decides that it is leading the greatest herd in the world. It sets off through the mirrors at a pace you have never seen from it.
    2: Your Paca hums at its reflections, and they all seem to agree. The animal goes through with its head high, much refreshed by the company.
    3:
      text: Your Paca sniffs at the one panel where no Paca appears. Behind that glass is a small room, with a chair facing the passage.
      missed: You cover your Paca's eyes and lead it through. A thousand others are led through with it, and only one comes out.
      clue: A hidden room behind one mirror
      points: A watch room, whose glass can show everyone who ever passed.
    4:
      text: One of the thousand Pacas is real, and has fallen in love with its reflection. A herder tugs at its halter, and asks if your Paca could lead the way.
      who:
        name: "{man}"
        seen: A herder with a lovesick Paca
        wants: Your Paca to lead his out
        offers: A bag of good fodder
    5:
      text: Your Paca will not push into such a crowd. It folds its legs and lies down in the narrow entrance, and nothing can get past it.
      options:
        delay: smear mud over every mirror in the passage
        supplies: lure it through by crumbling food along the floor
      ending: You know your Paca's ways, and it goes through quite happily once you turn it around backward.
    6:
      text: Your Paca was right to stop. The floor is black mirror too, and some of the squares that look most solid are really holes.
      options:
        delay: tap every square before you step on it
        gear: slide your gear ahead to find the holes
      ending: You let your Paca choose the way, and it steps on none but the solid squares.
    7:
      text: The sun finds the end of the passage, and every mirror blazes. Your Paca cries out, and the heat and glare close around you.
      options:
        delay: back out and wait for sunset
        exposure: lead your Paca through the scorching glare
      ending: You make canvas blinkers for your Paca and a hood for yourself, and pass through in shade.
    8:
      text: Your Paca sees a thousand rivals eyeing the food. It tears open the nearest bag, and starts eating as fast as it can.
      options:
        rations: let your Paca finish the bag
        paca: drag your Paca off, gashing it on the mirrors
      ending: You drop canvas over your Paca's head, the rivals vanish, and you patch the bag.
    9:
      text: Your Paca screams. Behind every one of its reflections crouches a leopard, and you cannot tell which is the real one.
      where: 10 paces behind the Paca; a thrown stone will crack any false leopard
      who:
        seen: A leopard among the mirrors
        wants: Your Paca
        offers: To flee from breaking glass
    10:
      text: Your Paca charges its reflection, and cracks race through the whole passage. The animal stands dazed under a sagging glass roof, and other travelers are shouting farther in.
      stakes: Your Paca, three travelers and the only passage.
      worsens: Long blades of glass begin to drop.
      ways:
      - Go in under a door held overhead
      - Prop the roof and call them all out

- title: The melted city
  opening: Some ancient weapon melted the towers here, and their stone has run across the streets ahead and hardened in great black waves.
  thanks_to:
    pace: you cross before the stone heats up
    watch: you spot the dips between the waves
    outfitting: you have padding and spare soles
    knowledge: you know which streets were spared
    transport: you can try several streets quickly
  for_want_of:
    pace: noon finds you on the black stone
    watch: nobody looks over the next wave
    outfitting: you have nothing to pad the load
    knowledge: you head for where the weapon struck
    transport: you must climb every wave on foot
  results:
    1: The melted stone found the old river, and filled it from bank to bank. It makes a level black road, all the way through the ruins.
    2: Rain has gathered between the black waves, and water lilies have found it. You pass from pool to pool, and hear nothing all day but frogs.
    3:
      text: One small house stands untouched, and the melted stone has parted around it in a perfect circle. Something is still humming under its floor.
      missed: One black wave is much like the next. You wind between them in silence, and are glad to see square corners again by evening.
      clue: One humming house that the melting spared
      points: The house hides a working shield, and somebody is rebuilding the weapon.
    4:
      text: A pilgrim is pouring water on the black stone, a cup at a time. Her people have cooled the dead here for forty generations, and her jar has just cracked.
      who:
        name: "{woman}"
        seen: A pilgrim pouring water on the stone
        wants: Water enough to finish the rite
        offers: Her people's path between the waves
    5:
      text: The last wave stands twice your height, and seals the avenue from side to side. Its long slope is too smooth to give a grip.
      options:
        delay: chip a stairway up the black wave
        harder_route: climb through the slumped towers beside it
      ending: You spread grit up the black slope, and take your load over in one long pull.
    6:
      text: The stone boiled before it hardened, and is full of bubbles as big as rooms. The one beneath you is cracking like an eggshell.
      options:
        delay: back off and tap out a solid path
        hp: leap for the rim, over the razor edges
      ending: You are across before the shell falls in, and keep to the solid crests after that.
    7:
      text: The sun comes out, and the black waves begin to bake. There is no shade left in the melted streets, and every breath burns.
      options:
        delay: crawl into a crack and wait for dark
        supplies: keep going while your food turns in the heat
      ending: You carry a canvas shade over yourself and your stores, and cross in its shadow.
    8:
      text: The melted stone hangs over the street in drips as sharp as needles. They have raked your baggage, and food is running out into the cracks.
      options:
        rations: push through before more bags are slit
        gear: smash the needles off, chipping your tools
      ending: You patch the slits, and pad the load with canvas until the needles are behind you.
    9:
      text: A war machine was caught to its waist in the melted stone, and has never been told that the war ended. It turns, and raises its one good arm.
      where: 40 paces, stuck fast; the dips between the waves hide you from its aim
      who:
        seen: A war machine half sunk in stone
        wants: To hold this street
        offers: To stand down on an officer's order
    10:
      text: A red light opens in the sky, and the black waves begin to soften again. Ahead of you, a line of pilgrims is already stuck by the feet.
      stakes: A dozen pilgrims, and your own way off the stone.
      worsens: The nearest wave sags and begins to flow.
      ways:
      - Lay a path of rubble and lead them off
      - Smash the beacon that is calling the weapon

- title: The road on pillars
  opening: Your route climbs onto an ancient road that runs on pillars high above the ruins, and some of the pillars ahead stand bare.
  thanks_to:
    pace: you are off each span quickly
    watch: you see which spans are missing
    outfitting: your load is lashed for the height
    knowledge: you know which ramps still stand
    transport: you can double back without loss
  for_want_of:
    pace: you are up there all day
    watch: nobody looks beyond the next span
    outfitting: your load is loosely tied
    knowledge: you pass the last ramp down
    transport: every ramp is an hour's walk
  results:
    1: The bare pillars belonged to another road. Yours sweeps on unbroken, above miles of rubble that would have taken a day to cross.
    2: A ramp takes you gently down before the road runs out. Storks have nested on the bare pillars, and they watch you pass beneath.
    3:
      text: The road did not fall from those pillars by itself. The broken edge is lined with fresh drill holes, and there are more in the span that you stand on.
      missed: You take the first ramp down, well short of the bare pillars. Their shadows lie across your way for the rest of the afternoon.
      clue: Fresh drill holes in the high road
      points: Someone is practicing to bring down a bridge that is still in use.
    4:
      text: A man sits where the road breaks off, beside one wagon wheel. His brother drove over the edge in the dark, and he cannot climb down to him alone.
      who:
        name: "{man}"
        seen: A carter at the broken edge
        wants: Help reaching and burying his brother
        offers: Whatever is whole in the wagon
    5:
      text: The road ends in the air, a hundred feet up. One steel beam runs on to the next span, and it is no wider than a boot.
      options:
        delay: go back for miles to the last ramp
        cargo: walk the steel beam, leaving your heavy goods behind
      ending: You cover the miles back to the last ramp at speed, and pass beneath the gap by noon.
    6:
      text: The pillar under you has rotted down to its iron rods. The whole span tips slowly sideways, and loose stones go skating past you over the edge.
      options:
        delay: cling to the rail until the span settles
        gear: slide down to a roof on your packs
      ending: You rush your load onto the next span, and hear the last one fall behind you.
    7:
      text: A gale finds you on the high road, where the railings fell off long ago. Each gust is full of sleet, and shoves you nearer the edge.
      options:
        delay: lie flat in the gutter until it passes
        exposure: crawl on along the middle, through the sleet
      ending: You run a cord from one lamppost to the next, and follow it with canvas against the sleet.
    8:
      text: The road is broken into steps, and the jolt of the last one snaps a strap. A food bag slides to the brink, and hangs by a thread.
      options:
        rations: let the bag fall to the streets below
        shards: dive for it, spilling Shards over the edge
      ending: You drop a loop of cord over the bag, draw it in, and fit a new strap.
    9:
      text: Robbers have waited until you are between the broken edge and the last ramp. Now they are climbing onto the road behind you, with long poles for pushing.
      where: 30 paces behind; a fallen steel sign narrows the road to single file
      who:
        name: "{woman}"
        seen: Robbers with long poles
        wants: Your load left on the road
        offers: The use of their ladder down
    10:
      text: Another span drops, and the pillars start to go down one after another, toward you. Between you and the ramp, a wagon full of children has lost a wheel.
      stakes: Seven children, their driver, and you.
      worsens: The next span falls, and the road jumps under you.
      ways:
      - Carry the children to the ramp
      - Get everyone onto the one thick pillar
