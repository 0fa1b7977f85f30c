- title: Numbers in chalk
  opening: The pillars of this endless hall have been numbered in chalk, so recently that the dust still lies below each number.
  thanks_to:
    pace: you catch up with the chalk
    watch: you notice the numbers change
    outfitting: you have covers and spare cord
    knowledge: you know the hall's plan
    transport: the pillars go by quickly
  for_want_of:
    pace: you fall far behind the chalk
    watch: nobody reads the numbers
    outfitting: your stores lie open to everything
    knowledge: one pillar looks like another
    transport: you trudge from pillar to pillar
  results:
    1: The chalk numbers count down toward the way out. By following them you cross the hall in one straight line, without a wrong turn.
    2: The numbers stop at nine thousand and six. Below the last one lies a stub of chalk, and a note saying that this is quite enough.
    3:
      text: The numbering skips one pillar. That one is painted to look like stone, and a line of small hinges runs up one side.
      missed: You count along with the pillars until the numbers blur together. Late in the day there is daylight ahead, and the hall ends after all.
      clue: An unnumbered pillar with hinges
      points: A hidden stair to a sealed floor above the hall.
    4:
      text: You catch up with a surveyor, white to the elbows. She has counted the pillars twice and gotten different totals, and wants someone to check a row.
      who:
        name: "{woman}"
        seen: A surveyor white with chalk
        wants: One row of pillars counted
        offers: A copy of her plan
    5:
      text: The next twenty numbers are chalked on fallen pillars. They lie jumbled in your path, each one too thick to get a load over.
      options:
        delay: roll the fallen pillars aside in pieces
        cargo: climb all twenty without your heaviest goods
      ending: The pillars have fallen in a zigzag, and you weave your load around the end of each.
    6:
      text: The next pillars have chalk warnings instead of numbers. Here the floor has sunk away from their bases, and it is still sinking under you.
      options:
        delay: retreat and find a row with no warnings
        hp: leap from base to base above the sinking floor
      ending: You swing your load into the next aisle, where the pillars still have plain numbers.
    7:
      text: The far numbers fade from sight. A wind is wearing away the crumbly pillars, and filling the hall with white dust that burns the throat.
      options:
        delay: lie behind a pillar until the dust settles
        motivation: cough your way from number to number
      ending: You tie a damp patch over your mouth, and the dust cakes on that instead.
    8:
      text: The chalk is mixed with rat poison, and it has driven the rats out of every pillar. They swarm over your baggage and start chewing their way in.
      options:
        rations: dump whatever the poisoned rats have touched
        gear: club the rats until your tools break
      ending: You hoist the food up a pillar on a cord, and the rats pour on past.
    9:
      text: The numbers were put there to lead travelers in a circle. Back at number one, three men with clubs are getting to their feet.
      where: 15 paces, at pillar one; endless pillars to dodge and hide behind
      who:
        name: "{man}"
        seen: Three men with clubs
        wants: Your load, once you are tired
        offers: The true way out, if beaten
    10:
      text: The numbers show the order in which the pillars will be blown up. A salvage crew has just lit the fuse, and you are deep inside the hall.
      stakes: Your lives, under a mile of roof.
      worsens: Pillar number one goes, far behind you.
      ways:
      - Outrun the spark and cut the fuse
      - Break through the floor into a drain

- title: Talk in the pipe
  comic: true
  opening: A pipe as tall as a house runs beside you, and from somewhere far along it comes the sound of a human voice.
  thanks_to:
    pace: you soon close on the voice
    watch: you make out the words
    outfitting: your stores are covered and tight
    knowledge: you know where the pipe comes out
    transport: you can keep up with the sound
  for_want_of:
    pace: the voice has long to wait
    watch: nobody listens to the words
    outfitting: you have nothing to keep it off
    knowledge: you cannot tell where it comes from
    transport: you are slow along the pipe
  results:
    1: The voice is telling someone about a shortcut, turn by turn. You never see the speaker, but the directions are perfect.
    2: The voice is giving a recipe for plum dumplings, to somebody miles away. You hear the whole thing, down to the last pinch of sugar.
    3:
      text: The voice says the same few words again and again. Through a split in the pipe you see a small silver box, with a gloved skeleton holding it.
      missed: The pipe blurs the words to a friendly mumble. It keeps you company for a mile, until the pipe goes underground.
      clue: A talking box in a skeleton's hand
      points: An engineer's last message, telling how to open the waterworks.
    4:
      text: A man has his head in a hatch, calling to his sister, who lives ten miles down the pipe. She has not answered since yesterday.
      who:
        name: "{man}"
        seen: A man calling down the pipe
        wants: Someone to look in on his sister
        offers: Word of you sent ahead by pipe
    5:
      text: The voice is shouting a warning to turn back. Around the next bend, the pipe has rolled off its supports and across the whole street.
      options:
        delay: dig a way under the pipe
        harder_route: scramble around the pipe over the smashed houses
      ending: You heed the voice, and a side street brings your load out beyond the fallen pipe.
    6:
      text: The voice comes through a long crack, where water is leaking out. The ground beside the pipe has turned into a deep, quaking bog.
      options:
        delay: lay a causeway of broken paving
        gear: wade through, and let mud clog your kit
      ending: You keep your load on the pipe's stone footings, and the bog quakes harmlessly beside you.
    7:
      text: The voice cries that the wind is coming, and a hatch slams. Then every joint of the pipe blasts you with freezing, gritty air.
      options:
        delay: crouch between two joints until it stops
        exposure: run past every freezing joint in turn
      ending: You carry a wall of canvas on the pipe side, and each blast only bellies it out.
    8:
      text: The voice calls out to stand clear. A valve opens above you, and gray sludge comes slopping down over the food bags.
      options:
        rations: scrape off the sludge, and the food under it
        delay: find clean water and wash every bag
      ending: You snap canvas open over the bags, and the sludge slides off into the street.
    9:
      text: The voice is describing you, down to the size of your load. Hatches open ahead and behind, and a woman leads her robbers out of the pipe.
      where: 20 paces, ahead and behind; the hatches can be barred from outside
      who:
        name: "{woman}"
        seen: Robbers climbing from the pipe
        wants: Everything their lookout described
        offers: To take a third and go
    10:
      text: The voice is screaming that the water is rising. A salvage crew is trapped inside the pipe, and their only hatch is rusted shut, right above you.
      stakes: Seven people, and the street if it bursts.
      worsens: The knocking moves to the very top of the pipe.
      ways:
      - Force the hatch and brave the flood
      - Run upstream and drop the sluice

- title: The red string
  comic: true
  opening: A red string is tied to a railing, and runs off through the ancient halls, twitching now and then.
  thanks_to:
    pace: you soon gain on its owner
    watch: you see the string go slack
    outfitting: you have cord of your own
    knowledge: you know these halls without it
    transport: you cover its length quickly
  for_want_of:
    pace: the string is paid out far ahead
    watch: nobody sees it tighten
    outfitting: you have no cord to spare
    knowledge: you have only the string to trust
    transport: you follow it step by step
  results:
    1: Whoever laid the string has already tried all the dead ends. It leads you through the maze of halls by the one good way.
    2: The string ends at a young weasel, which has stolen the whole ball and is having the best day of its life.
    3:
      text: The string runs under a sealed steel door, thick with old dust. Something on the other side gives it three gentle tugs.
      missed: The string turns off down a side passage, twitching in the draft. Your own way lies straight on, and brings you out by evening.
      clue: String tugged from behind a sealed door
      points: An explorer found another way in, and cannot find it again.
    4:
      text: The string ends at a woman in half a red sweater. She has been unraveling it to mark her way, and is getting cold.
      who:
        name: "{woman}"
        seen: A woman in half a sweater
        wants: More string, or something warm
        offers: A lens she found farther in
    5:
      text: The string leads on for a mile, and then up through a hole in the ceiling. That hole is the only way forward, and the stairs have collapsed.
      options:
        delay: rebuild the stairs out of their own rubble
        cargo: climb up with what you can carry one-handed
      ending: You drag a fallen slab under the hole, and it makes a fine ramp for your load.
    6:
      text: The string slants down through a hole in the floor. All around the hole the tiles are sagging, and you are already on them.
      options:
        delay: crawl back and search the halls without the string
        position: drop through the hole into unknown passages
      ending: You back your load off the sagging tiles, and pass along the wall where the beams are.
    7:
      text: The string begins to hum. A storm has found its way into the halls, and comes roaring toward you, thick with ancient dust.
      options:
        delay: shut yourself in a side room until it passes
        motivation: follow the string blind, eating dust
      ending: You seal an alcove with canvas, and the storm roars by in a few minutes.
    8:
      text: The string is a fishing line, and its hook is in your baggage. One of the food bags is rising smoothly toward a balcony.
      options:
        rations: let the unseen angler land the bag
        gear: hang on while the hook rips your pack apart
      ending: You tie the line off to a pillar with cord, unhook the bag, and hear distant swearing.
    9:
      text: The string is being reeled in, to draw you along. At the end of it sits a pale ape, twice your size, among many empty packs.
      where: 12 paces, at the string's end; the string could trip or tangle it
      who:
        seen: A huge pale ape
        wants: Whatever follows the string
        offers: To be distracted by anything shiny
    10:
      text: The string leads to a shaft, where two explorers are hanging from a bent pipe. Their weight is pulling down the floor beneath you.
      stakes: Two explorers, and the floor you are on.
      worsens: The pipe bends, and they drop a yard.
      ways:
      - Haul them up from the tipping floor
      - Reach them from the level below

- title: The swept steps
  comic: true
  opening: Among miles of rubble, the steps of one ancient building have been swept, and the broom marks are still sharp.
  thanks_to:
    pace: you arrive in opening hours
    watch: you see who holds the broom
    outfitting: you look like proper visitors
    knowledge: you know the custom of this door
    transport: you arrive looking important
  for_want_of:
    pace: you come after closing time
    watch: nobody watches the doorway
    outfitting: you look like vagrants
    knowledge: you break a rule unawares
    transport: you track dirt up the steps
  results:
    1: The swept path goes on through the building and out the back. For miles beyond, one lane has been kept clear of every stone.
    2: A broom leans at the top of the steps, beside a bowl of pears. A drawing on the bowl shows a traveler taking one.
    3:
      text: The broom marks go carefully around one slab. That slab has a brass ring, and a fresh flower laid on top.
      missed: You rest a moment on the clean steps, and are careful to leave no crumbs. Then it is rubble again until evening.
      clue: A ringed slab with a fresh flower
      points: The last governor lies below, with the master key to the city.
    4:
      text: An old woman puts down her broom and asks for your pass. Her family has guarded this door for thirty generations, and no visitor has ever had a pass.
      who:
        name: "{woman}"
        seen: An old doorkeeper with a broom
        wants: To be shown any pass at all
        offers: Clean water, and an unexplained key
    5:
      text: Generations of sweepings have all been dumped in one place. They make a soft gray hill that blocks the street from side to side.
      options:
        delay: shovel a cutting through the sweepings
        supplies: plow through, and let dust fill the food
      ending: The sweeper's barrow has packed a firm track up the hill, and your load follows it over.
    6:
      text: Centuries of sweeping have polished the steps and the whole slope below them. The stone is as slick as ice, and it tilts toward an open shaft.
      options:
        delay: scatter grit ahead of you, yard by yard
        hp: slide, and crash into the rim of the shaft
      ending: You take your load along the one strip that the broom has always missed.
    7:
      text: The dust from the steps has been swept into heaps as high as the roofs. Now the wind rises, and brings it all down the street at you.
      options:
        delay: wait indoors until the heaps have blown away
        motivation: plod through a thousand years of dirt
      ending: You pull canvas over everything, and afterward shake it out well away from the steps.
    8:
      text: At the foot of the steps, an old man with a broom mistakes your baggage for trash. He is already emptying a food bag into his wheelbarrow.
      options:
        rations: let him wheel that bagful away
        cargo: give him some goods to throw out instead
      ending: You wrap the baggage in clean canvas and tie it neatly, and he gives everything back.
    9:
      text: Eight sweepers march down the steps with blades bound to their brooms. Their leader shouts that you have brought dirt to a holy place.
      where: 20 paces, up the steps; they can't bear to leave thrown dirt unswept
      who:
        name: "{man}"
        seen: Eight sweepers with bladed brooms
        wants: The insult washed away
        offers: Pardon for an hour's sweeping
    10:
      text: At the top of the steps, two ancient doors are opening at last. Green smoke rolls out toward you, and twenty kneeling sweepers start to collapse in it.
      stakes: Twenty sweepers, and the air of the street.
      worsens: The doors swing wider, and the smoke reaches you.
      ways:
      - Force the doors shut again
      - Persuade their elder to lead them away

- title: The painted face
  opening: A faded picture of a woman's face covers one side of an ancient tower, and the lips are wet with new paint.
  thanks_to:
    pace: you pass while the work is quiet
    watch: you spot the scaffold overhead
    outfitting: you have covers to throw on
    knowledge: you know the face as a landmark
    transport: you are soon out from under
  for_want_of:
    pace: you linger below the scaffold
    watch: nobody looks up at the ropes
    outfitting: your stores lie uncovered
    knowledge: you know nothing of the face
    transport: you pass slowly under the drips
  results:
    1: The painters have cleared a wide lane, so that the face can be admired from afar. The lane runs straight through the ruins, in your direction.
    2: Whoever did the painting has gone home. The great face smiles after you for miles, beside a painted bottle of something that must have been very good.
    3:
      text: Between the red lips, one tooth is whiter than the rest. It is a small door, and a rope ladder hangs from it.
      missed: The great face watches you come, and watches you go. The smell of fresh paint stays with you for a street or two.
      clue: A door in the face's tooth
      points: The painter has found a sealed floor, and paints to explain the scaffold.
    4:
      text: A painter slides down a rope. He has never been far enough away to see the whole face, and asks you if he got the smile right.
      who:
        name: "{man}"
        seen: A painter on a rope
        wants: An honest opinion of the smile
        offers: What he has seen from the scaffold
    5:
      text: The scaffold that was used to paint the lips has come down. Its poles and planks lie tangled across the street, roof high and spattered with red.
      options:
        delay: untangle the scaffold, pole by pole
        cargo: thread through it with only the narrow bundles
      ending: You tug the bottom pole loose, and the whole tangle folds flat enough to cross.
    6:
      text: The red for those lips is clay, dug from under this street. Far too much has been taken, and the paving is starting to sag beneath you.
      options:
        delay: shore up the sagging paving with rubble
        position: drop into the clay tunnels and wander out
      ending: You steer wide of the red stains between the stones, and your load stays on solid street.
    7:
      text: A wind gets under the old paint, and the great face begins to peel. Flakes and bitter dust whirl down until you cannot see or breathe.
      options:
        delay: wait inside the tower until the face is gone
        supplies: push on, with paint flakes sifting into the food
      ending: You hood yourself and the stores in canvas, and come out covered in bits of smile.
    8:
      text: A bucket falls from a plank under the huge mouth. Red paint bursts over the baggage, and is soaking down toward the food.
      options:
        rations: give up the food that the paint has reached
        cargo: mop it up with your trade goods
      ending: You slide canvas in between the paint and the food, and not a drop gets by.
    9:
      text: The people who paint the face worship it, and you have passed without kneeling. They are coming out of the tower with red hands and long knives.
      where: 25 paces, at the tower door; they will do anything to protect the face
      who:
        name: "{woman}"
        seen: Worshipers with red hands
        wants: An offering to the face
        offers: Pardon for anyone who kneels
    10:
      text: The whole painted wall is coming away from the tower, and leaning out over you. Four painters are clinging to a plank just under the great mouth.
      stakes: Four painters, and the street beneath the face.
      worsens: A crack runs across the face from ear to ear.
      ways:
      - Swing the painters in through a window
      - Lower them fast and run for it

- title: The scrap barge
  needs:
  - people
  opening: A horn sounds along the ancient canal, and a scrap pickers' barge comes into view, hung with laundry and piled with copper.
  thanks_to:
    pace: you meet it at a good landing
    watch: you hail the crew early
    outfitting: your stores are packed for wet
    knowledge: you know the bargees' ways
    transport: you keep pace along the bank
  for_want_of:
    pace: you miss the good landing
    watch: nobody heeds the horn
    outfitting: your stores are open to the wet
    knowledge: you do not know their signals
    transport: you are stuck on the narrow towpath
  results:
    1: The barge is going your way with the current behind it. The crew swings out a plank, and the captain says that there is room for you and your load.
    2: The barge slides by with a fiddle playing. Three generations of pickers wave from the roof, and a goose shouts at you from the bow.
    3:
      text: On top of the scrap lies a bright metal door, deeply clawed on one side. A note in chalk says where the door was found.
      missed: The barge goes by low in the water, smelling of soap and wood smoke. Its ripples fade, and you have the canal to yourself.
      clue: A clawed door, chalked with a place
      points: The pickers opened a vault upstream, and something has left it.
    4:
      text: The barge's captain holds up a humming silver egg. Her crew is arguing over whether to keep it aboard, and she wants a stranger's opinion.
      who:
        name: "{woman}"
        seen: A barge captain with a silver egg
        wants: A ruling on the egg
        offers: The egg, or a ride
    5:
      text: The crew cranks the only bridge open to let the barge through. The bridge sticks that way, and your route lies on the other side of the canal.
      options:
        delay: free the bridge's rusted gears
        price: pay the pickers to ferry you over
      ending: You spot the brick that has jammed the gears, and the bridge groans shut again.
    6:
      text: Waves from the barge slap the canal wall, where pickers have stripped out all the iron braces. The path beneath you starts sliding into the water.
      options:
        delay: scramble back and go around by the streets
        gear: slide in with your packs, and swim out
      ending: You turn your load up an old boat ramp, just as the path slips into the canal.
    7:
      text: The pickers are on deck, burning the coating off old cable. The black smoke fills the canal from wall to wall, and stings your eyes and throat.
      options:
        delay: wait upwind until the burning is done
        supplies: go through, and let the smoke taint your food
      ending: You wet canvas in the canal and pass beneath it, and the pickers wave.
    8:
      text: The barge's towrope sweeps along the bank and catches your baggage. The food bags are being dragged toward the water.
      options:
        rations: cut loose the bags that are caught
        shards: haul them back, tearing open your Shard bag
      ending: You cord the baggage to a mooring post, and the towrope twangs up and over it.
    9:
      text: The barge bumps the bank, and the pickers come ashore with boathooks. They say that everything in these ruins is salvage, and that includes your load.
      where: 10 paces, on the bank; their barge is untied, and would drift if pushed
      who:
        name: "{man}"
        seen: Pickers with boathooks
        wants: Your load as salvage
        offers: To accept a finder's fee
    10:
      text: The overloaded barge strikes a sunken girder and starts to roll. Families are below deck, and the towrope has whipped around your baggage.
      stakes: Fifteen people, and your load.
      worsens: The copper slides across the cabin hatch.
      ways:
      - Make the rope fast and hold the barge upright
      - Jump aboard and heave the copper off

- title: The diver's hose
  opening: Beside a flooded ancient stairwell, a boy is working an air pump with both arms, and its hose runs down into the black water.
  thanks_to:
    pace: you come while he still has strength
    watch: you keep an eye on the bubbles
    outfitting: you have patches and oiled covers
    knowledge: you know how the divers work
    transport: you can stay wide of the water
  for_want_of:
    pace: you come when he is nearly spent
    watch: nobody watches the water
    outfitting: nothing you own is waterproof
    knowledge: you don't know how far the flood runs
    transport: you must edge along the brink
  results:
    1: The boy's mother surfaces in a copper helmet, and says that she has opened a drain. A flooded avenue empties before you, saving miles of rubble.
    2: The hose jerks twice, and a diver climbs the steps with a bag of copper. She takes off her helmet, and rubs the boy's arms until he can bend them.
    3:
      text: The diver sends up a slate on a float, and the boy cannot stop to read it. It says that there are lit windows down there, with people behind them.
      missed: The boy is counting strokes, and does not look up. The thump of his pump follows you for a long way through the ruins.
      clue: A diver's slate that tells of lit windows
      points: A sealed district still lives under the flood, and its air is failing.
    4:
      text: The boy says that his mother went down at dawn, and he dares not stop. His palms are bleeding, and he asks you to take the handle.
      who:
        name: "{man}"
        seen: A boy at an air pump
        wants: Someone to pump while he goes down to look
        offers: The pick of a season's salvage
    5:
      text: The pump and its hose take up the only dry ledge. A load would crush the hose, and the boy cannot move it while his mother is below.
      options:
        delay: wait for the diver to finish her work
        supplies: wade around, with your food under water
      ending: You lay slabs on both sides of the hose, and your load crosses without touching it.
    6:
      text: The diver has pried something loose below. Huge bubbles burst in the stairwell, and the paving on your side starts to slide into the water.
      options:
        delay: draw back and lay a causeway of rubble
        hp: scramble up the slabs as they tilt
      ending: You haul your load onto the footing where the pump stands, and it holds.
    7:
      text: The diver has stirred up centuries of rot. A foul gas boils out of the stairwell, and the boy pumps on, retching, as it spreads over you.
      options:
        delay: stay and fan the gas away from the boy
        exposure: walk on through the thick of the gas
      ending: You rig canvas to turn the breeze down the street, and it sweeps the gas away.
    8:
      text: The hose splits, and the boy screams for anything airtight. He has already seized your waxed food bag, and is about to empty it into the flood.
      options:
        rations: let him empty the bag to bind the hose
        gear: cut up your own rain gear for him
      ending: You bind the split with a patch and cord, and the bubbles rise steadily again.
    9:
      text: The hose goes slack, and its end floats up, bitten through. A blind white crab as wide as a door climbs the steps, and comes past the boy at you.
      where: 10 paces, on the steps; the loose hose could tangle its legs
      who:
        seen: A huge blind crab
        wants: Whatever makes the ground shake
        offers: To turn on the pump if it keeps thumping
    10:
      text: The bell on the hose rings wildly, which means that the diver is trapped. The boy faints across the handle, and the whole ledge starts to sink.
      stakes: The diver, her son, and your footing.
      worsens: Water reaches the pump, and the bell rings slower.
      ways:
      - Keep the air going and haul on her line
      - Follow the hose down and free her

- title: The iron nurse
  opening: A tall, rusted machine is limping toward you through the ruins, leading a small, living girl by the hand.
  thanks_to:
    pace: you pass before it takes alarm
    watch: you see how it guards her
    outfitting: you have cloth and parts to spare
    knowledge: you know the old nursing machines
    transport: you can give the pair wide room
  for_want_of:
    pace: you stay near the child too long
    watch: nobody sees its eyes change color
    outfitting: you have nothing that it needs
    knowledge: you don't know what alarms it
    transport: you must pass within its reach
  results:
    1: The machine has spent years clearing paths smooth enough for a child. The girl points you to one, and it runs clean through the ruins.
    2: The machine moves the girl to its far side, and tells her to say good morning. She does, in an accent that died a thousand years ago.
    3:
      text: The girl stares at you as they pass. Her dress is cut from a baby's blanket, and it still shows the crest of a ruling family.
      missed: The machine draws the girl into a doorway until you have gone by. For a while afterward, you can hear it singing to her.
      clue: A ruling family's crest on a small girl's dress
      points: She is an heir, left here to die by the uncle who now rules.
    4:
      text: The machine says that it has nine days of power left, and has been searching for people. It asks whether you are kind, and pushes the girl gently forward.
      who:
        seen: A failing machine and a small girl
        wants: A home for her within nine days
        offers: All it knows of these ruins
    5:
      text: The machine's bad leg locks in the middle of a narrow bridge. It weighs as much as an ox, and no load can get past it.
      options:
        delay: work the rust out of its knee
        cargo: duck under its arm without your bulky goods
      ending: You tow the machine to the end of the bridge, and the jolt frees its knee.
    6:
      text: The machine snatches up the girl, and calls out that the floor is unsafe. Cracks are racing from under its iron feet toward you.
      options:
        delay: follow its slow directions, slab by slab
        position: bolt down the nearest dark passage
      ending: You make it to the row of pillars where it points, just before the floor drops.
    7:
      text: The machine looks up, and folds itself over the girl like a tent. Then the hail begins, knocking glass out of the towers above you.
      options:
        delay: crawl in beside the girl until it ends
        gear: run on with your pack over your head
      ending: You stretch doubled canvas from the machine's shoulders, and the ice and glass slide off.
    8:
      text: The machine announces that the child has not eaten for three days. It takes hold of your food bag, and you cannot move its fingers.
      options:
        rations: let go of the bag for her sake
        shards: give it Shards to buy her food with
      ending: You knot a fishing net from cord, and the machine lets go of the bag to take it.
    9:
      text: The last travelers who came here tried to steal the girl. The machine sets her on a wall, tells her to shut her eyes, and charges you.
      where: 20 paces ahead; its bad leg cannot manage the stairs beside you
      who:
        seen: A rusted machine guarding a girl
        wants: No stranger near the child
        offers: To stop if she tells it to
    10:
      text: Smoke bursts from the machine's chest, and it warns you that its Magcell will explode. Its hand has locked shut around the girl's wrist.
      stakes: The girl, the only parent she knows, and you.
      worsens: Its chest glows red, and it begins saying goodbye.
      ways:
      - Take its hand apart and run with her
      - Open its chest and pull the Magcell
