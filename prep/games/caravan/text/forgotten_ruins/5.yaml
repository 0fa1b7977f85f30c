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
      clue: A silver card in a glass case
      points: A warden's pass that opens every gate in this wall.
    4:
      text: A tinker has gotten through the door, but half his goods are still on your side. He begs you to hand them across while there is still a gap.
      who:
        name: "{man}"
        seen: A tinker parted from his goods
        wants: His bundles passed through
        offers: A pot, and news of the far side
      guest: In the narrowing gateway stands {guest}, who calls out that there is still time.
    5: The door stops with a gap no wider than your hand. You can see your route going on beyond it, and the wall runs out of sight both ways.
    6: The door drags the paving along with it. Slabs are rearing up and snapping all across the gateway, over a slot too deep to see into.
    7: As the gap narrows, the wind is squeezed through harder and harder. It comes screaming at you, full of gravel.
    8: You are through, but the door closes on the end of your baggage. A food bag is caught, and is slowly being squeezed open.
    9:
      text: Two robbers are cranking the door shut to trap you against the wall. The rest of the gang is spreading out behind you with iron bars.
      who:
        name: "{woman}"
        seen: A gang with iron bars
        wants: Your load, with no chase
        offers: To open the door for Shards
      guest: With the door closing, {guest} steps into the last of the gap and turns to fight you.
    10:
      text: A grass fire is coming up behind you, and a line of families is pushing through the closing door ahead. Their wagon has just jammed in the gap.
      stakes: Forty people, on the fire's side of the wall.
      worsens: The wagon's frame cracks, and the door closes another foot.
      ways:
      - Climb to the engine and stop the door
      - Prop the gap and pass people through

- title: The tireless bricklayer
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
      clue: The same map stamped on every brick
      points: A survivor trapped below has altered the mold to call for help.
    4:
      text: A man is laying out string ahead of the machine, to trick it into building him a house. So far he has nine walls and no corner.
      who:
        name: "{man}"
        seen: A man with pegs and string
        wants: Help turning the machine
        offers: Where its walls have gaps
      guest: On top of the new wall sits {guest}, who has been keeping just ahead of the wet mortar.
    5: The machine turns a corner and builds straight across your route. The wall is twice your height when you reach it, and the mortar is already hard.
    6: The machine has spread its spare mortar over the street, cellars and all. It looks like solid pavement, but it is wet and very deep.
    7: The machine opens its kiln to bake more bricks. Heat and cinders roll along the new wall, and there is no getting out of their way.
    8: The machine has run short of clay. A long arm comes over the wall, and starts scooping your food into the mixer.
    9:
      text: The machine has found a gap in its wall, and you are about the right size. It rolls toward you with its tongs open.
      who:
        seen: A bricklaying machine
        wants: Something to fill a gap
        offers: To take any large stone instead
      guest: The slap of bricks covers the sound of running feet. {guest} is racing along the top of the wall, ready to leap on you.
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
      clue: A staircase of drawers holding seeds
      points: A seed store of the old age, with grain that needs no rain.
    4:
      text: A pilgrim is climbing one step a day, with a prayer on each. She has dropped her blanket three steps down, and is forbidden to turn back.
      who:
        name: "{woman}"
        seen: A pilgrim on the great staircase
        wants: Her blanket brought up
        offers: Who has passed her this month
      guest: Several steps up sits {guest}, legs dangling, watching you size up the climb.
    5: The ramp beside the staircase has collapsed. There are two hundred steps, and your load would have to be lifted up each one.
    6: The great steps have come loose from the hill behind them. Each one tips outward under any weight, and those above it grind forward.
    7: A cloudburst breaks on the heights, and the staircase becomes a waterfall a mile wide. Wind and icy spray come down ahead of the flood.
    8: At the first great step, a strap on the baggage gives way. A food bag bursts on the stone, and another is slipping after it.
    9:
      text: A ram with a broken horn owns these steps. He comes down them in great bounds, with his head low and his herd behind him.
      who:
        seen: A wild ram and his herd
        wants: You off his staircase
        offers: To stop for anyone lying flat
      guest: A block of stone comes bounding down the stairs. Above you, {guest} is already prying another loose.
    10:
      text: The whole staircase starts to move, sliding down into iron teeth at the bottom. Nine pilgrims are riding down, and the pavement under you is being dragged in too.
      stakes: Nine pilgrims, and your own load.
      worsens: The staircase gathers speed.
      ways:
      - Jam the teeth with a fallen column
      - Drag everyone sideways onto the wall

- title: Ship in the street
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
      clue: A plaque showing the ship among stars
      points: It was a sky ship, and its lifeboat is still aboard.
    4:
      text: A man in a homemade captain's hat calls down from the rail. He has the ship nearly ready, and asks if you have seen any sign of the tide.
      who:
        name: "{man}"
        seen: A man in a captain's hat
        wants: News of the sea
        offers: Leave to pass through his hold
      guest: A porthole squeaks open above you, and {guest} looks out of it.
    5: Both ends of the ship are buried in the buildings along the avenue. The hull in between is a sheer iron cliff.
    6: Oil has been seeping from the ship for centuries. The whole avenue is slick with it, and slopes toward the pit under the keel.
    7: The sun beats on the iron hull until the metal is as hot as a stove. Not a breath of wind gets past the ship.
    8: The ship's rats have not seen a cargo in a very long time. They come down the anchor chain in a stream, straight into your stores.
    9:
      text: Ropes drop from the ship's rail, and pirates slide down with knives in their teeth. They have never seen the sea, but they keep up the old customs.
      who:
        name: "{woman}"
        seen: Pirates sliding down ropes
        wants: Your cargo and your surrender
        offers: To honor a formal parley
      guest: From the ship's rail, {guest} comes sliding down a rope to attack you.
    10:
      text: The wall that props up the ship is crumbling, and the hull has begun to roll toward you. People who live aboard are screaming from the deck.
      stakes: A dozen people aboard, and the avenue below.
      worsens: Deck cargo starts crashing into the street.
      ways:
      - Drop the far anchor to hold the ship
      - Get them down the chain and run

- title: A mountain of chairs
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
      clue: A dented steel door behind the chairs
      points: The city's last people shut something in, and it has since died.
    4:
      text: An innkeeper has found five chairs that match, and has just spotted a sixth. It is near the bottom of the heap, and she asks you to help pull.
      who:
        name: "{woman}"
        seen: An innkeeper hunting for chairs
        wants: The sixth chair, without an avalanche
        offers: A seat at her table, any time
      guest: "{guest} has picked out a very grand chair at the foot of the heap, and invites you to choose your own."
    5: The chairs fill the only street from wall to wall, and their legs have rusted together. You could wriggle through, but no load could follow.
    6: The heap goes on underground. You are on a thin layer of moss, and the chairs beneath it are folding.
    7: A storm comes over the towers, and its lightning goes straight for the steel heap. Sparks jump from leg to leg, and out across the street toward you.
    8: One chair tumbles from the top of the heap, and spears the baggage with its legs. Food is running out through four neat holes.
    9:
      text: The heap of chairs is a nest. A magpie as tall as a door drops one more on top, sees you, and dives with its claws out.
      who:
        seen: A magpie as tall as a door
        wants: You away from its nest
        offers: To chase anything shiny
      guest: A chair smashes on the paving beside you. High on the heap, {guest} is already lifting another.
    10:
      text: A scrap picker tugs out one chair too many, and the heap starts to slide. The falling chairs trap his partner, and block the street behind you.
      stakes: A trapped scrap picker, and your own way out.
      worsens: The chairs around her buckle, one leg at a time.
      ways:
      - Prop a tunnel and crawl in to her
      - Topple the top of the heap the other way

- title: The black mirrors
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
      clue: A hidden room behind one mirror
      points: A watch room, whose glass can show everyone who ever passed.
    4:
      text: One of the thousand Pacas is real, and has fallen in love with its reflection. A herder tugs at its halter, and asks if your Paca could lead the way.
      who:
        name: "{man}"
        seen: A herder with a lovesick Paca
        wants: Your Paca to lead his out
        offers: A bag of good fodder
      guest: Among the thousand Pacas appear a thousand figures. The real one is {guest}, who calls out to you.
    5: Your Paca will not push into such a crowd. It folds its legs and lies down in the narrow entrance, and nothing can get past it.
    6: Your Paca was right to stop. The floor is black mirror too, and some of the squares that look most solid are really holes.
    7: The sun finds the end of the passage, and every mirror blazes. Your Paca cries out, and the heat and glare close around you.
    8: Your Paca sees a thousand rivals eyeing the food. It tears open the nearest bag, and starts eating as fast as it can.
    9:
      text: Your Paca screams. Behind every one of its reflections crouches a leopard, and you cannot tell which is the real one.
      who:
        seen: A leopard among the mirrors
        wants: Your Paca
        offers: To flee from breaking glass
      guest: Behind every mirrored Paca, {guest} is creeping closer, and you cannot tell from which side.
    10:
      text: Your Paca charges its reflection, and cracks race through the whole passage. The animal stands dazed under a sagging glass roof, and other travelers are shouting farther in.
      stakes: Your Paca, three travelers and the only passage.
      worsens: Long blades of glass begin to drop.
      ways:
      - Go in under a door held overhead
      - Prop the roof and call them all out
