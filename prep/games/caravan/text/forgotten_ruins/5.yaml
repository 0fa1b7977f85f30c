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
    1: As the great door slides, it uncovers a second gateway behind it. That one opens on a straight tunnel under the next miles of ruins.
    2: The door is closing at about an inch a year. Travelers have scratched dates along the floor, and there is room for centuries more.
    3:
      text: The door's movement has bared a strip of wall that was hidden for ages. Set into it is a glass case, with a silver card inside.
      clue: A silver card in a glass case
      points: A warden's pass that opens every gate in this wall.
    4:
      text: A tinker has got through the door, but half his goods have not. He begs you to hand them across while there is still a gap.
      who:
        name: "{man}"
        seen: A tinker parted from his goods
        wants: His bundles passed through
        offers: A pot, and news of the far side
      guest: In the narrowing gateway stands {guest}, who calls out that there is still time.
    5: The door stops with a gap no wider than your hand. You can see your route going on beyond it, and the wall runs out of sight both ways.
    6: The door drags the paving along with it. Slabs are rearing up and snapping all across the gateway, over a slot too deep to see into.
    7: As the gap narrows, all the wind of the plain is squeezed through it. It comes at you with a scream, carrying gravel.
    8: You are through, but the door nips the tail of your baggage. A food bag is caught, and is slowly being squeezed open.
    9:
      text: A gang is winding the door shut to pen you against the wall. The rest of them are spreading out behind you with iron bars.
      who:
        name: "{woman}"
        seen: A gang with iron bars
        wants: Your load, with no chase
        offers: To open the door for Shards
      guest: With the door closing, {guest} steps into the last of the gap and turns to fight you.
    10:
      text: A line of families is pushing through the closing door, with a grass fire behind them and you. A wagon has jammed in the gap.
      stakes: Forty people, on the fire's side of the wall.
      worsens: The wagon's frame cracks, and the door gains a foot.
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
    6: The machine has spread its spare mortar over the street, cellars and all. It looks like good paving, but it is wet and very deep.
    7: The machine opens its kiln to bake more bricks. Heat and cinders roll along the new wall, and there is no getting out of their way.
    8: The machine has run short of clay. A long arm comes over the wall, and starts scooping your food into the mixer.
    9:
      text: The machine has found a gap in its wall, and you are about the right size. It rolls toward you with its tongs open.
      who:
        seen: A bricklaying machine
        wants: Something to fill a gap
        offers: To take any large stone instead
      guest: The slap of bricks covers the sound of running feet. Along the top of the wall comes {guest}, to jump you.
    10:
      text: The machine has walled in a diggers' camp, and now closes the ring behind you. It begins on a roof, and it is leaving no holes for air.
      stakes: Ten diggers and you, sealed in.
      worsens: The patch of sky shrinks to a tabletop.
      ways:
      - Break out where the mortar is wettest
      - Climb up and choke its hopper

- title: Stairs for giants
  opening: Your route leads to the foot of an ancient stair a mile wide, where every step is as high as your chest.
  thanks_to:
    pace: you reach it fresh and early
    watch: you spot the ramp in time
    outfitting: your load is lashed for climbing
    knowledge: you know where the ramp is
    transport: the load is carried for you
  for_want_of:
    pace: you reach it late and tired
    watch: nobody looks up the steps
    outfitting: your load is loosely tied
    knowledge: you start up the worst part
    transport: you must lift every pack yourself
  results:
    1: A smooth freight ramp runs up the middle of the stair. From the top it goes on as a raised road, high over the ruins.
    2: Beside the great stair runs a small one with a gentle ramp, built for the servants. Wild thyme grows all the way up.
    3:
      text: The steps are drawers. One has been left a little open, and it is packed with thousands of labeled seeds in glass.
      clue: A stair of drawers holding seeds
      points: A seed store of the old age, with grain that needs no rain.
    4:
      text: A pilgrim is climbing the stair at one step a day, with a prayer on each. She has dropped her blanket three steps down, and may not turn back.
      who:
        name: "{woman}"
        seen: A pilgrim on the great stair
        wants: Her blanket brought up
        offers: Who has passed her this month
      guest: Several steps up sits {guest}, legs dangling, watching you size up the climb.
    5: The ramp that once climbed the stair has fallen in. There are two hundred steps, and no way to get a load up but to lift it.
    6: The great steps have come loose from the hill behind them. Each one tips outward under any weight, and those above it grind forward.
    7: A cloudburst breaks on the heights, and the stair becomes a waterfall a mile wide. Wind and icy spray come down ahead of the flood.
    8: Partway up, a lashing gives. One of your food bags goes bouncing down the great steps, shedding a little on each, and another is slipping.
    9:
      text: A ram with a broken horn owns these steps. He comes down them in great bounds, with his head low and the whole herd behind him.
      who:
        seen: A wild ram and his herd
        wants: You off his stair
        offers: To stop for anyone lying flat
      guest: A block of stone comes bounding down the stair. Above you, {guest} is already levering up another.
    10:
      text: With you partway up, the whole stair starts moving. The steps are sliding into iron teeth at the bottom, and carrying a band of pilgrims down with them.
      stakes: Nine pilgrims, and your own load.
      worsens: The stair gathers speed.
      ways:
      - Jam the teeth with a fallen column
      - Drag everyone sideways onto the wall

- title: Ship in the street
  opening: An iron ship lies across the avenue ahead, taller than the buildings, and there is no sea within a month's travel.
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
    1: The ship plowed a furrow through the city when it came. A gap under the bow lets you into that furrow, which runs straight and smooth for miles.
    2: A hole has rusted clean through the hull, and you pass in at one side and out at the other. Poppies are growing in the hold.
    3:
      text: The ship's anchor chain goes straight down through the street. Beside it hangs a brass plate, which shows the ship sailing among stars.
      clue: A plate showing the ship among stars
      points: It was a sky ship, and its lifeboat is still aboard.
    4:
      text: A man in a homemade captain's hat hails you from the rail. He has the ship nearly ready, and asks if you have seen any sign of the tide.
      who:
        name: "{man}"
        seen: A man in a captain's hat
        wants: News of the sea
        offers: Leave to pass through his hold
      guest: A porthole squeaks open above you, and {guest} looks out of it.
    5: The ship's bow is buried in the buildings on one side, and its stern in those on the other. The hull between is a sheer iron cliff.
    6: Oil has been seeping from the ship for centuries. The whole avenue is slick with it, and slopes toward the pit under the keel.
    7: The sun comes full on the iron hull, and it throws off heat like a stove. Not a breath of wind gets past it.
    8: The ship's rats have not seen a cargo in a very long time. They come down the anchor chain in a stream, straight into your stores.
    9:
      text: Ropes drop from the rail, and pirates come sliding down. They have never seen water, but they have kept up all the other customs.
      who:
        name: "{woman}"
        seen: Pirates sliding down ropes
        wants: Your cargo and your surrender
        offers: To honor a formal parley
      guest: From the ship's rail, {guest} comes sliding down a rope to attack you.
    10:
      text: The wall that props the ship is crumbling, and the hull has begun to roll toward you. People who live aboard are screaming from the deck.
      stakes: A dozen people aboard, and the avenue below.
      worsens: Deck cargo starts crashing into the street.
      ways:
      - Drop the far anchor to hold her
      - Get them down the chain and run

- title: The endless queue
  opening: Rusted carriages of the old age fill the avenue from wall to wall, all facing the same way, mile after mile.
  thanks_to:
    pace: you are through before it worsens
    watch: you spot the open lane
    outfitting: you have tools and stout bags
    knowledge: you know which lane goes through
    transport: your load rides above the edges
  for_want_of:
    pace: you stop to search the carriages
    watch: nobody looks between the rows
    outfitting: your thin bags catch on everything
    knowledge: you pick a lane that closes
    transport: you squeeze through with your packs
  results:
    1: Everyone was leaving, and nobody was coming in. Beyond a low wall is the other half of the avenue, perfectly empty for miles.
    2: There is just room between the rows. Each carriage has become a flowerpot, and the whole avenue hums with bees.
    3:
      text: One carriage faces the other way. It is armored and has no rust, and a steel case is chained to the seat inside.
      clue: An armored carriage facing the other way
      points: The case holds the cure that never reached the city.
    4:
      text: A woman is going from carriage to carriage, saying a short prayer at each. Her voice has worn out, and she asks you to do a few.
      who:
        name: "{woman}"
        seen: A woman praying at each carriage
        wants: Someone to finish the row
        offers: Keepsakes found on the seats
      guest: In the driver's seat of one carriage sits {guest}, who leans out to greet you.
    5: The lane between the carriages narrows and ends. Ahead they have run into one another, and are piled four high and rusted into one lump.
    6: Moss has grown over the carriage roofs, and the only way on is across them. They are as thin as pastry, with jagged iron underneath.
    7: Hail comes sweeping up the avenue. It beats on ten thousand iron roofs with a stunning noise, and then it reaches you.
    8: A broken carriage door hooks your baggage in the narrow lane. Food is pouring from the tear, and rolling away under the wrecks.
    9:
      text: One carriage lifts itself on jointed legs. A huge land crab is wearing it for a shell, and its claws are opening.
      who:
        seen: A crab wearing a carriage
        wants: Meat, living or not
        offers: To withdraw if its shell is hammered
      guest: A carriage door flies open just behind you, and {guest} springs out.
    10:
      text: A digger's campfire has reached some old fuel, and the carriages are bursting into flame one after another. He and his family are hemmed in, and so are you.
      stakes: The family, and your way out of the lanes.
      worsens: The fire jumps to the row beside you.
      ways:
      - Drag carriages aside to make a firebreak
      - Lead everyone out over the roofs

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
    2: Your Paca hums at the strangers, and they all seem to agree. It goes through with its head high, much refreshed by the company.
    3:
      text: Your Paca sniffs at the one panel where no Paca appears. Behind that glass is a small room, with a chair facing the passage.
      clue: A hidden room behind one mirror
      points: A watch room, whose glass can show everyone who ever passed.
    4:
      text: One of the Pacas is real, and a drover is hauling on its halter. It has been in love with its reflection since dawn, and might follow yours out.
      who:
        name: "{man}"
        seen: A drover with a lovesick Paca
        wants: Your Paca to lead his out
        offers: A bag of good fodder
      guest: Among the thousand Pacas appear a thousand figures. The real one is {guest}, who calls out to you.
    5: Your Paca will not push into such a crowd. It folds its legs and lies down in the narrow entrance, and nothing can get past it.
    6: Your Paca was right to stop. The floor is black mirror too, and some of the panes that look most solid are holes.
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
      text: Your Paca charges its reflection, and cracks race through the whole passage. It stands dazed under a sagging glass roof, and other travelers are shouting farther in.
      stakes: Your Paca, three travelers and the only passage.
      worsens: Long blades of glass begin to drop.
      ways:
      - Go in under a door held overhead
      - Prop the roof and call them all out
