- title: The long pale line
  opening: Someone has cleared away the desert's dark stones to make a long, pale line, curving like part of a giant drawing.
  thanks_to:
    pace: you soon see the whole shape
    watch: you notice where the line is leading
    outfitting: you have the gear for open ground
    knowledge: you have heard of the great drawings
    transport: you can see farther along it
  for_want_of:
    pace: you wander through every loop
    watch: you cross the line without noticing
    outfitting: you have no cover on the plain
    knowledge: you take it for a road
    transport: you see nothing from ground level
  results:
    1: The drawing is a heron, and this line is its neck. It straightens out and runs your way for miles, without one stone to slow you.
    2: From a low rise you can see the whole drawing. It is a cat half a mile long, and you have just come up its tail.
    3:
      text: The line is the arm of a huge figure, and ends in a pointing finger. Just beyond the fingertip lies a round stone lid with a copper handle.
      missed: The line curves away to the left, and you keep straight on. From down here there is no telling what it was meant to be.
      clue: A stone lid at a giant drawing's fingertip
      points: Gifts stored for sky visitors who never came, including a jar of Shards.
    4:
      text: A woman is sweeping the line, as her family always has. She has never seen what it is a picture of, and asks you to climb a hill and look.
      who:
        name: "{woman}"
        seen: A woman sweeping the line
        wants: To know what the drawing shows
        offers: Water from her hidden jars
    5:
      text: All the stones from the drawing had to go somewhere. They are heaped in a loose wall across the only way off the plain, twice your height.
      options:
        delay: throw stones aside until there is a gap
        cargo: dump some baggage and clamber over the loose stones
      ending: You find the ramp that the builders carried their stones up, and another down the far side.
    6:
      text: The dark stones were all that held the ground together. Along the cleared line, the soil has crumbled to deep powder, and the edge is collapsing under you.
      options:
        delay: lay stones back over the powder to cross on
        position: follow the firm edge through all its bewildering loops
      ending: You pull back onto the dark stones, and cross where the line is at its thinnest.
    7:
      text: The wind rises, and lifts the pale dust out of every line at once. The whole drawing floats into the air, then comes down on you, thick and choking.
      options:
        delay: cover up until the drawing has settled
        motivation: trudge on, caked white and coughing
      ending: You sit under canvas while the picture comes down, then shake it off and go on.
    8:
      text: The line leads to the mouth of a giant face, where pilgrims leave food. The ravens there mistake your bags for an offering, and start tearing them open.
      options:
        rations: leave the ravens an offering after all
        shards: scatter bright Shards to distract the ravens
      ending: You tie canvas over the torn bags, and the ravens go back to what the pilgrims left.
    9:
      text: Five keepers of the drawing come running, with flat pads tied to their feet. Their leader points at your tracks, and the others load their slings.
      where: 40 paces; they will not fight anywhere that it would scuff the line
      who:
        name: "{man}"
        seen: Five keepers with slings
        wants: You punished for marking the drawing
        offers: Peace if every track is swept away
    10:
      text: The drawing is a target, and an ancient flying machine is circling in to bomb it. Pilgrims are gathered at the center, waving joyfully at the sky.
      stakes: Forty pilgrims, and you inside the outer ring.
      worsens: Doors open in the belly of the machine.
      ways:
      - Persuade the pilgrims to run
      - Break the line to spoil the machine's aim

- title: The blue cord
  opening: The wind has uncovered a few feet of blue cord, pulled tight, with both ends running under the sand.
  thanks_to:
    pace: you pass before the sand shifts
    watch: you see the cord twitch
    outfitting: you have cord and stakes to spare
    knowledge: you know how desert folk use cord
    transport: you can trace it quickly
  for_want_of:
    pace: you poke about right beside it
    watch: you are on it before you know
    outfitting: you have nothing to cut or tie
    knowledge: the color means nothing to you
    transport: you stumble right over it
  results:
    1: The cord was laid to mark a safe route through the dunes. It shows again in every hollow, and leads you across without one wasted step.
    2: A gust lifts the cord clear, and a child's kite flaps up out of the sand on one end. The kite is still flying when you look back.
    3:
      text: The cord runs to a clay lid under an inch of sand, and is tied through the handle. The cord has seven knots, and the last is new.
      missed: You leave the cord alone, and the sand is already covering it again. Nothing else breaks the dunes before evening.
      clue: A knotted blue cord on a buried lid
      points: A cache of water and letters, shared by two lovers from feuding clans.
    4:
      text: A woman comes over the dune, following the cord hand over hand. The glare has blinded her, and she asks if you can see her camp at the other end.
      who:
        name: "{woman}"
        seen: A sun-blind woman following a cord
        wants: To be led to her tent
        offers: Water, and a pair of slit goggles
    5:
      text: The cord is the edge of an enormous net, laid to hold the dunes still. It has torn loose, and lies across your route in huge, tangled heaps.
      options:
        delay: cut through the net, mesh by mesh
        cargo: crawl through, leaving whatever snags
      ending: You find the net's edge and peel it back, and the load passes over clean sand.
    6:
      text: The cord snaps as you pass. It was holding a wall of buried boards, and the whole slope that you are on begins to slide.
      options:
        delay: run back and find a way around the dune
        hp: slide down among the tumbling boards
      ending: You cut across the slide to a stretch where the boards still hold, and watch the rest go.
    7:
      text: The cord starts to hum, and then to howl. The wind that uncovered it is coming back much harder, and sand is already stinging your face.
      options:
        delay: burrow in and wait for the howling to stop
        exposure: face the wind and let it flay you
      ending: You tie canvas to the blue cord, which makes the firmest tent line you ever had.
    8:
      text: The cord is a gazelle snare, and it whips up around your food bags. The bags swing from a springy pole, torn open and spilling.
      options:
        rations: cut down the bags and keep what is left
        gear: drag the pole down, tearing your straps
      ending: You spread canvas beneath the bags to catch the spill, and then get them down and patched.
    9:
      text: The cord jerks, and a bell rings behind the dune. Three net throwers come running over the top to see what they have caught.
      where: 25 paces; the blue cord lies across their path, ready to pull tight
      who:
        name: "{woman}"
        seen: Three net throwers
        wants: Captives to dig for them
        offers: To take a ransom in Shards
    10:
      text: The cord gives three hard tugs. Two salvagers are on the other end, deep in a buried house, and their way out has just filled with sand.
      stakes: Two lives at the end of the cord.
      worsens: The tugs grow weaker and farther apart.
      ways:
      - Dig down along the cord
      - Find the chimney and go in after them

- title: Twelve saddles
  opening: Twelve pack saddles lie in a neat line on the sand, still buckled, with nothing under them.
  thanks_to:
    pace: you don't stop where they stopped
    watch: you read the ground around them
    outfitting: you carry what their owners lacked
    knowledge: you know the tale of this caravan
    transport: you get through where they could not
  for_want_of:
    pace: you halt just where they did
    watch: nobody wonders what happened here
    outfitting: you are no better equipped than they
    knowledge: you repeat their mistake
    transport: you are slower than they were
  results:
    1: The saddles were laid out as a pointer, by a caravan that had found a better way. The line leads you to a hidden ramp straight up the cliffs.
    2: A wren has nested in the fifth saddle, and a lizard suns itself on the ninth. Whatever happened here was over long ago.
    3:
      text: Every saddle bears the brand of a mining company. The first has been staked down, and the corner of an iron box shows beneath it.
      missed: You pass down the line without stopping, and the wind stirs a strap or two. The rest of the day is empty sand.
      clue: An iron box under a mining company's saddle
      points: A lost payroll. The miners' families have never stopped asking for it.
    4:
      text: A man is going down the line, oiling each saddle. His Pacas slipped loose and ran, he says, and he is afraid to go home without the animals.
      who:
        name: "{man}"
        seen: A man oiling the saddles
        wants: Word of twelve runaway Pacas
        offers: His best saddle, and a Paca call
    5:
      text: Just past the saddles, you see why they were left. The route ahead squeezes through a crack in the cliffs, too narrow for any load.
      options:
        delay: carry everything through, piece by piece
        cargo: leave your widest goods beside the saddles
      ending: You follow the cliffs a little way, and find a wider crack that the others missed.
    6:
      text: The saddles are floating on quicksand, which has swallowed everything heavier. The ground gives a slow shiver all around you.
      options:
        delay: crawl back and trace the quicksand's edge for miles
        gear: wade out, dragging your gear through the wet sand
      ending: You stop at the first shiver, and get by on a strip of dry gravel to one side.
    7:
      text: The saddles are scoured white on one side only. The wind that did it is rising again, and the first gust is full of stinging grit.
      options:
        delay: stack the saddles for a wall and wait
        gear: go on and let the grit scour your gear
      ending: You stretch canvas over the saddles, and lie behind them until the gusts are spent.
    8:
      text: The stuffing of the saddles is alive with hungry mice. They come over the sand in a gray rush, and swarm into your stores.
      options:
        rations: drop a bag for the mice and run
        cargo: beat them off, smashing your own goods
      ending: You sweep the mice off, and roll the stores in three thicknesses of canvas.
    9:
      text: The saddles tip over, one after another. There is a pit under each, and robbers are climbing out with short spears.
      where: 10 paces; the robbers are still waist deep, and the saddles are heavy
      who:
        name: "{man}"
        seen: Twelve robbers from under the saddles
        wants: Your whole load
        offers: To let you pass if he is beaten
    10:
      text: The saddles' owners lie behind the next dune, shaking with fever. They have set their beasts free, and the last woman standing croaks at you to keep back.
      stakes: Nine sick drovers, and your own health.
      worsens: The last one on her feet collapses.
      ways:
      - Go in and nurse them, risking the fever
      - Catch their beasts and send them toward help

- title: Rings of stone
  opening: A row of low stone rings marches away across the desert, each around a dark hole that breathes cool air.
  thanks_to:
    pace: you are soon past the worst stretch
    watch: you count the rings and keep clear
    outfitting: you have line to sound the holes
    knowledge: you know a water tunnel's air shafts
    transport: you can range along the row
  for_want_of:
    pace: you poke along from hole to hole
    watch: nobody listens at the holes
    outfitting: you have nothing to probe with
    knowledge: you travel right over the tunnel
    transport: you are weary, and keep too close
  results:
    1: The rings are air shafts for a water tunnel, and they follow the flattest ground. You move quickly from ring to ring, with a cool breeze at each.
    2: Far down each hole, water is gurgling along in the dark. The cool air smells of mint, and you have it with you for an hour.
    3:
      text: The ninth ring has steps inside it. At the bottom, a small boat is tied up on an underground stream, with a fresh candle in its bow.
      missed: You pass ring after ring, glad of each cool breath. Then the row bends off toward the hills, and the heat closes in again.
      clue: A boat with a candle, below the ninth ring
      points: Smugglers use the stream to pass under a town wall.
    4:
      text: A muddy woman pokes her head out of the nearest ring. She cleans the water tunnel below, and has dropped her only lamp a long way from home.
      who:
        name: "{woman}"
        seen: A muddy tunnel cleaner
        wants: A light of any kind
        offers: Cold water, and which shafts have steps
    5:
      text: A tunnel runs under the rings, and farther on it has caved in for miles. A deep, steep trench now runs right across the {way}.
      options:
        delay: follow the trench to where the tunnel still stands
        supplies: climb through, soaking your food in the stream below
      ending: You break down both lips of the trench, and take your load across on the fallen earth.
    6:
      text: Some of the holes have lost their rings, and are hidden by a crust of sand. One drops open right beside you, and the rest could be anywhere.
      options:
        delay: tap the crust ahead of every step
        position: swing far out into the featureless plain
      ending: You sight along the rings that remain, and keep well to one side of that line.
    7:
      text: The air from the holes turns foul, and smells of rotten eggs. With no wind to move it, the gas spreads over the plain and makes your head pound.
      options:
        delay: wait on high ground for a breeze
        motivation: cross the plain with a splitting headache
      ending: You cap the nearest holes with canvas and stones, and the air clears enough to pass.
    8:
      text: The damp air from the holes has started mold growing in your stores. Gray fuzz is spreading over the food, fast enough to watch.
      options:
        rations: cut off the mold and a good deal more
        delay: spread everything out to bake in the sun
      ending: You wipe the food clean, and move it out of the damp bags into dry canvas.
    9:
      text: Long, pale legs unfold from the nearest ring. A cave spider the size of a calf pulls itself out of the hole, and runs at you.
      where: 10 paces; it is dazzled by daylight, and the ring's stones are loose
      who:
        seen: A huge, pale cave spider
        wants: Something to drag down its shaft
        offers: To flee from bright light
    10:
      text: Shouts come up from the rings. A water tunnel below has caved in, and the water is backing up on the repair crew.
      stakes: Six workers, and the water for a distant oasis.
      worsens: The nearest hole stops breathing.
      ways:
      - Go down and break through the fall
      - Widen a shaft and lift them out

- title: Red hands
  opening: Hundreds of red handprints cover the canyon wall beside you, from the height of your knee to far overhead.
  thanks_to:
    pace: you are through the canyon early
    watch: you notice which prints are fresh
    outfitting: you are equipped for canyon work
    knowledge: you can read the clans' marks
    transport: you pass the wall quickly
  for_want_of:
    pace: you forage where you should not
    watch: nobody looks above the prints
    outfitting: you come with no gear for canyons
    knowledge: you miss what the hands mean
    transport: you spend hours under the wall
  results:
    1: Farther on, all the painted hands turn to point the same way. They lead you up a hidden ramp, and out of the canyon miles early.
    2: Every passing traveler has left a handprint. At the end of the wall are a bowl of red clay and a clear space for one more.
    3:
      text: One family's handprints have each been crossed out in black. The same prints begin again, small and low, and lead into a side canyon.
      missed: The hands go by in their hundreds, too many to look at. Then the wall is bare again, and the canyon leads you quietly on.
      clue: Crossed-out handprints leading into a side canyon
      points: An outcast family hides there, and knows who really poisoned the clan's well.
    4:
      text: An old man is matching his palm to the prints. He is looking for his mother's print, which has six fingers, and asks you to check higher up.
      who:
        name: "{man}"
        seen: An old man searching the prints
        wants: His mother's six-fingered print found
        offers: The way to his clan's hidden spring
    5:
      text: The highest prints were made from a ledge that has since collapsed. The rubble fills the canyon from wall to wall, in blocks the size of cottages.
      options:
        delay: go back and try another canyon
        cargo: scale the blocks, abandoning whatever you can't hoist
      ending: Two of the great blocks lean together, and you take the load through the gap beneath.
    6:
      text: The painted hands were a warning to stop. Just past the last one, the canyon floor is a thin shelf over a deep pit, and it cracks beneath you.
      options:
        delay: creep back and climb around by the rim
        hp: leap for the far side and crash onto rock
      ending: You press close to the painted wall, where the shelf is thickest, and it holds.
    7:
      text: The sun reaches the painted wall, and the canyon turns into an oven. Heat beats off the red rock until the hands seem to wave.
      options:
        delay: lie under an overhang until the shade returns
        exposure: go on between the scorching walls
      ending: You carry a screen of canvas between you and the wall, and pass in its shade.
    8:
      text: The red paint is mixed with fat, and it draws flies by the thousand. They leave the wall for your food bags, and are crawling in at every fold.
      options:
        rations: throw out whatever the flies have reached
        cargo: smoke the flies out, blackening your goods
      ending: You smear a patch with the red paint and toss it aside, and the flies go with it.
    9:
      text: Some of the red hands move. Five warriors, painted to match the wall, step away from it with their spears leveled at you.
      where: 10 paces; they will not throw a spear toward the painted wall
      who:
        name: "{woman}"
        seen: Five warriors painted like the wall
        wants: Strangers out of their ancestors' canyon
        offers: Passage for a gift to the dead
    10:
      text: A clan has gathered to watch its young people add the highest prints. The scaffold tears away from the wall as you arrive, and hangs by one peg.
      stakes: Four climbers, and the crowd beneath them.
      worsens: The ropes begin to snap.
      ways:
      - Climb the wall and pass them down
      - Get under the scaffold and hold it up

- title: The upside-down town
  comic: true
  needs:
  - high_magik
  opening: Magik has hung a mirage of a town upside down above the dunes, so clear that you can count its windows.
  thanks_to:
    pace: you pass under before it sinks
    watch: you watch what moves in its streets
    outfitting: your gear is tied down and covered
    knowledge: you know the tales of this town
    transport: you get out from under it fast
  for_want_of:
    pace: you are still beneath it at noon
    watch: nobody keeps an eye overhead
    outfitting: nothing you carry is tied down
    knowledge: you take it for a common mirage
    transport: you creep along under its roofs
  results:
    1: The mirage shows streets that still lie just under the sand. You follow the widest one, and have hard pavement beneath you right across the dunes.
    2: It is market day in the town overhead. A small boy spots you hanging in his sky, and waves until the mirage fades.
    3:
      text: The town's tallest spire reaches down to touch one dune. At that very spot, a real brass weather vane is sticking out of the sand.
      missed: You travel beneath its streets for an hour, with a crick in your neck. Then the town wavers, and there is only sky.
      clue: A real weather vane below the mirage's spire
      points: The town lies buried here, and can be entered through its bell tower.
    4:
      text: A woman leans from a window of the mirage, just above your head. She has dropped her door key into your desert, and asks you to toss it back.
      who:
        name: "{woman}"
        seen: A woman in an upside-down window
        wants: Her key thrown back up
        offers: A hot loaf from a long-dead bakery
    5:
      text: The mirage sinks until its rooftops rest on the sand, and turns solid. Its towers block the {way}, packed as close as the teeth of a comb.
      options:
        delay: wait for the town to fade at sunset
        cargo: edge between the towers, leaving anything too wide
      ending: You find a bell tower with arches on both sides, and take the load through, past the bell.
    6:
      text: Under the mirage, the ground forgets which way is down. Whole sheets of sand peel off and fall toward the town, and the one beneath you is lifting.
      options:
        delay: hug a rock until the mirage drifts off
        hp: jump from the rising sand and fall hard
      ending: The weight of your load pins the sand down, and you get out from under the town.
    7:
      text: A winter storm is blowing in the town overhead, and it spills out into the desert. Sleet and roof tiles come whirling down around you.
      options:
        delay: wait out the town's winter behind a dune
        exposure: go through the sleet in your desert clothes
      ending: You pitch canvas tight as a drum, and the sleet and tiles bounce off into the sand.
    8:
      text: The town's pigeons drop out of the mirage, flying upside down. They are real enough to tear into your food, and are carrying it home.
      options:
        rations: let the pigeons take home what they have
        delay: stand guard with a stick until the town fades
      ending: You knot cord into a net over the food, and the pigeons fall back up to their roofs.
    9:
      text: The town's guards have seen you. Four of them slide headfirst down ropes from the mirage, swinging real axes.
      where: 10 paces, overhead; they hang upside down, and their ropes can be swung
      who:
        name: "{man}"
        seen: Four upside-down guards
        wants: The spies in their sky arrested
        offers: To go home if paid a fine
    10:
      text: The town in the mirage is on fire. Its people crowd onto the roofs, see your desert above them, and begin jumping toward it.
      stakes: Scores of people, escaping a fire from long ago.
      worsens: The mirage begins to rise, and the drop grows.
      ways:
      - Heap soft sand and guide them onto it
      - Climb the lowest spire and hand them down
