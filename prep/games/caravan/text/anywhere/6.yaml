- title: Like a drum
  opening: The ground has begun to sound hollow beneath you, and every bump comes back as an echo.
  thanks_to:
    pace: you are across before it weakens
    watch: you hear where the note changes
    outfitting: your load is padded and tied
    knowledge: you know where it is thick
    transport: you are quickly over the thin part
  for_want_of:
    pace: your weight rests on it too long
    watch: nobody listens to the echo
    outfitting: your load bangs and rattles
    knowledge: you cross at its thinnest
    transport: every step strikes the same line
  results:
    1: You are on top of some huge pipe of the old age. It runs dead straight and dead level, and the echo tells you whenever you stray off it.
    2: For half a mile you make a noise like a marching band. Then the ground turns solid again, and the day seems very quiet.
    3:
      text: One echo comes back as a clang. Just there is a steel hatch, with a glass pane, and far below it you can see rows of parked machines.
      clue: A hatch above rows of parked machines
      points: A sunken cargo hold of the old age. One crawler would still start.
      missed: You go as lightly as you can, and do not linger to listen. After a mile the echo stops, and you breathe more easily.
    4:
      text: A woman is crawling along with a mallet, stopping now and then to listen. She is mapping the thin places, and needs someone to pound the ground.
      who: {name: "{woman}", seen: A woman with a mallet, wants: An hour of thumping, offers: A copy of her chart}
    5:
      text: A little farther on, the ground has already caved in. The hole lies right in your path, and the rim on either side is too narrow for a load.
      options:
        delay: circle the hole, far out on solid ground
        cargo: edge along the rim without your wider bundles
      ending: The fallen ground has made a ramp on each side, and you take your load down and up.
    6:
      text: The booming changes to a crackle. A piece the size of a door drops out just beside you, and leaves a black hole with cracks running from it.
      options:
        delay: crawl clear, and sound out a safer way
        position: run wherever the ground sounds solid
      ending: You steer for the dullest echo, and reach solid footing with the crackle well behind you.
    7:
      text: The ground caves in behind you, and forces out all the stale air from below. The blast stinks of rot, and leaves nothing fit to breathe.
      options:
        delay: lie still until fresh air drifts back
        motivation: stagger on, with the stench clinging to you
      ending: You breathe the clean air trapped under a canvas until the blast has gone by.
    8:
      text: A hole opens in the ground, right under your baggage. Your food bags are wedged in it, upside down, and you can hear things dropping out of them.
      options:
        rations: haul the bags out, half empty
        delay: climb down and gather it all in the dark
      ending: You work a canvas under the bags, and lift them out with everything caught in it.
    9:
      text: Something below has been following the sound. The ground bursts upward, and a blind white bear hauls itself out, swinging its head to listen.
      who: {seen: A blind white bear, wants: Whatever has been drumming, offers: To chase any louder noise}
      where: 8 paces; it hunts by ear, and anything thrown will boom where it lands
    10:
      text: Voices come up through the ground, begging you to stop moving. People live in a sunken hull down there, and your weight has cracked its main beam.
      stakes: Twenty people below, and you above.
      worsens: The ground sags a foot, and the beam groans.
      ways: [Lie flat and slide your load off piecemeal, Drop through and help them prop the beam]

- title: The shivers
  opening: Everything in your baggage starts to rattle, and the rattling goes on after you have stopped.
  thanks_to:
    pace: you are gone before the big shock
    watch: you feel each shock coming
    outfitting: everything is packed in padding
    knowledge: you know where the ground is steady
    transport: you reach steady ground quickly
  for_want_of:
    pace: you are there for every shock
    watch: you miss the first small warnings
    outfitting: everything is packed loose
    knowledge: you stop on the worst of it
    transport: the shocks throw you off your feet
  results:
    1: The ground gives one great shrug, and the jumble ahead of you settles flat. What would have been hours of picking your way is now a straight run.
    2: The tremor lasts about as long as a yawn. When it is over, your load has shaken down and sits better than it ever has.
    3:
      text: The tremor pushes something up out of the ground, an inch at a time. It is the head of a bronze statue, with a keyhole in its forehead.
      clue: A bronze head with a keyhole
      points: The statue is a safe, holding the deeds and seal of a lost town.
      missed: You keep your eyes on the baggage and hold it steady until the rattling stops. Nothing is broken, and the day goes on calmly.
    4:
      text: A man runs up with a bowl of water, watching the ripples in it. He has been predicting this earthquake for eleven years, and he needs a witness.
      who: {name: "{man}", seen: A man with a bowl of water, wants: A signed statement that it happened, offers: The hour of the next one}
    5:
      text: With a bang, the ground ahead jumps ten feet and stays there. A sheer new step now runs across the {way}, as far as you can see.
      options:
        delay: break down the edge to make a ramp
        cargo: climb the step, leaving what you cannot hoist
      ending: One stretch of the step slumps as you watch, and you go straight up the slope.
    6:
      text: The ground starts to roll like a shaken rug. Cracks are opening and clapping shut all around you, and one is running your way.
      options:
        delay: sit tight until the last tremor is over
        hp: run across the cracks as they clap shut
      ending: You cross between one wave and the next, and the crack runs by behind you.
    7:
      text: The tremor bursts a rusty tank of the old age nearby. Sour white fumes roar out, and close over you until you cannot see your hands.
      options:
        delay: crouch low until the tank has emptied
        supplies: grope out while the fumes sour your food
      ending: You get under canvas with the stores, and the fumes soon roar themselves out.
    8:
      text: The shaking loosens every cork and knot in your stores. Wet things are running into dry things, and both are running onto the ground.
      options:
        rations: let the mess run, and save what is dry
        cargo: rescue the food while the leaks soak your goods
      ending: You wrap the corks in patches and jam them home, before much has mixed.
    9:
      text: The shaking comes from a wild bull the size of a hay barn, with a whole herd behind it. The bull has seen you, and lowered its head.
      who: {seen: An enormous wild bull, wants: Everything out of its herd's way, offers: To swerve from fire}
      where: 60 paces; he is too big to turn quickly, and the herd follows him
    10:
      text: An earthquake brings down an old steel tower on a camp just ahead. People are pinned under it, and the ground is starting to shake again.
      stakes: Eight people pinned, with more shocks coming.
      worsens: Each new shock rolls the tower a little farther.
      ways: [Lever it up between shocks, Crawl under and drag them out]

- title: The black shine
  opening: Black oil is welling up from some sunken tank of the old age, and the ground ahead shines with it.
  thanks_to:
    pace: you pass before it spreads
    watch: you see where the shine ends
    outfitting: your stores are wrapped in oilcloth
    knowledge: you know the dry way around
    transport: you stay up out of it
  for_want_of:
    pace: it has spread across your path
    watch: you are in it before you notice
    outfitting: nothing you have is sealed
    knowledge: you take it for water
    transport: you must wade through it
  results:
    1: The edge of the spill has set hard, like the paving of the old age. It makes a smooth black road, which runs your way for miles.
    2: The oil is only a film, with rainbows sliding about in it. You leave a neat black trail for a mile, and every squeak in your gear stops.
    3:
      text: A line of barefoot human tracks comes out of the middle of the oil and heads off into the distance. No tracks lead in.
      clue: Oily footprints that only lead out
      points: A man-shaped machine has climbed from the tank, and is looking for its owner.
      missed: You keep well upwind, and go around the spill without getting a spot on you. The smell is gone by afternoon.
    4:
      text: A woman, oily to the eyebrows, is filling jars with a ladle. She has struck it rich, and has run out of things to put the oil in.
      who: {name: "{woman}", seen: A woman ladling oil, wants: "Any jar, pot or bottle", offers: "Lamp oil, and a share"}
    5:
      text: The oil has filled a long dip right across the {way}. It is waist deep and thick as glue, and no load would come out of it.
      options:
        delay: follow the dip to where the oil ends
        supplies: wade across, and let oil into your food
      ending: The top of the sunken tank lies just an inch down, and you cross on that.
    6:
      text: The oil has made the ground too slick to stand on, and everything here slopes toward the hole that it came from. You have begun to slide.
      options:
        delay: scrape a dry track, a yard at a time
        gear: dig in your tools until they bend
      ending: You turn the slide into a long curve, and it carries you out onto dry footing.
    7:
      text: Far off, the oil has caught fire. The smoke comes over low and heavy, turns the day to dusk, and begins dropping hot soot on you.
      options:
        delay: wait under cover for the oil to burn out
        exposure: march on under the falling, burning soot
      ending: You carry a canvas overhead, and shake the embers off it until daylight returns.
    8:
      text: A bubble as big as a haystack swells in the oil and bursts. Oil spatters your baggage, and the stink is already creeping through to the food.
      options:
        rations: throw away whatever smells of oil
        delay: scrub every bag and air out the stores
      ending: You strip off the spattered covers and replace them with canvas, ahead of the stink.
    9:
      text: A lean, spotted cat lives off whatever sticks in the oil. It knows all the dry spots, and is coming across them toward you in long bounds.
      who: {seen: "A lean, spotted cat", wants: Prey that cannot run, offers: To leave if splashed}
      where: 25 paces; it must land on the dry spots, so its path is plain
    10:
      text: A family is stuck knee deep in the middle of the oil, with their Paca. They have dropped their lantern, and it is floating beside them, still burning.
      stakes: Four people and a Paca, in a lake of fuel.
      worsens: The lantern tilts as it settles.
      ways: [Crawl out over your baggage to the lantern, Haul them out first and outrun the fire]

- title: The ground breathes
  comic: true
  opening: The ground here is dotted with round holes, and they are all breathing slowly in and out.
  thanks_to:
    pace: you cross between two breaths
    watch: you learn the timing of the holes
    outfitting: your load is tied down tight
    knowledge: you know which holes are safe
    transport: you clear the holes quickly
  for_want_of:
    pace: you are there for the deep breath
    watch: nobody counts the breaths
    outfitting: your load has loose flaps
    knowledge: you pick the thickest patch
    transport: you must step between the holes
  results:
    1: The holes behind you all breathe out as the ones ahead breathe in. The draft takes hold of your load, and hurries you along for mile after mile.
    2: The breath is warm and dry, and smells faintly of toast. By the time you are past, everything damp that you own has been aired.
    3:
      text: One hole breathes out a slip of paper, and sucks it back in. On the next breath you can read it, and it is a lunch menu with today's date.
      clue: Today's lunch menu, blown from a hole
      points: A sunken canteen still cooks every day, for a staff long dead.
      missed: You pass between the holes as softly as you can, and soon you are breathing in time. By evening the ground is quiet again.
    4:
      text: A man is drying laundry over the holes, and one of them has just sucked down his pants. He asks from behind a shirt whether you have a hook.
      who: {name: "{man}", seen: A man behind a shirt, wants: His trousers fished out, offers: The timing of the holes}
    5:
      text: Farther on, the holes are as wide as rooms and almost touching. The rims between them are a few inches across, and no load could be balanced there.
      options:
        delay: go around the whole field of holes
        harder_route: climb down and up through hole after hole
      ending: One line of holes has choked shut, and it makes a lane between the rest.
    6:
      text: Each breath eats a little more from the edges of the holes. Now they are running together, and the piece that you are on is becoming an island.
      options:
        delay: wait for the breathing to stop, then climb out
        hp: jump the gap, and crash onto the far rim
      ending: You take the last neck of ground with your whole load, one breath before it goes.
    7:
      text: The holes draw one very long breath, and let it out. The air comes up as hot as an oven, and it keeps on coming.
      options:
        delay: draw back until the long breath ends
        supplies: hurry through while the heat shrivels your food
      ending: You peg canvas over the nearest holes, and pass while it swells like a sail.
    8:
      text: The nearest hole breathes in hard and pulls your baggage open. Food is hopping along the ground and vanishing down it, piece by piece.
      options:
        rations: let the hole swallow what it has
        shards: grab the food, and let it inhale your Shards
      ending: You clap a canvas over the hole, and gather up your food while it chokes.
    9:
      text: Each hole has a sleeper in it, and the breathing has just stopped. Whiskered heads rise all around you, each with a pair of yellow tusks.
      who: {seen: Tusked beasts in holes, wants: Trespassers off their roofs, offers: To settle if all goes quiet}
      where: 5 paces, all around; they are groggy, and slow to leave their holes
    10:
      text: The breathing falters and stops. A woman crawls out of a hole, gasping that the great fan has jammed, and that sixty people are asleep down there.
      stakes: Sixty sleepers, and no fresh air.
      worsens: She faints before saying which hole leads to the fan.
      ways: [Climb down and free the blades, Go below and wake everyone you can]

- title: The ground bites
  opening: Blue sparks are crawling over the ground ahead, where a thick black cable of the old age has worked its way to the surface.
  thanks_to:
    pace: you pass between two surges
    watch: you see where the sparks stop
    outfitting: you have dry canvas to lay down
    knowledge: you know which side is dead
    transport: you are over it in a moment
  for_want_of:
    pace: the next surge finds you there
    watch: you stray in among the sparks
    outfitting: you have nothing dry or padded
    knowledge: you take the live side
    transport: you touch the ground at every step
  results:
    1: The cable feeds a moving walkway, which jerks into life as you reach it. It is wide enough for any load, and carries you along for miles.
    2: The sparks do no more than tickle. Your hair stands straight up for the next hour, and small scraps of fluff follow you along the ground.
    3:
      text: A thin new wire has been clipped to the cable. It runs off, carefully hidden, into a wrecked crawler whose windows have been painted black.
      clue: A new wire from the cable to a wreck
      points: A forger's den, where dead Magcells are charged just enough to sell.
      missed: You keep a long way from the cable, with your eyes on the sparks. Your skin stops prickling after a mile or so.
    4:
      text: A woman in thick rubber boots is charging Magcells from the cable, using tongs. She has dropped her best one among the sparks, and her tongs are too short.
      who: {name: "{woman}", seen: A woman in rubber boots, wants: Her best Magcell fished out, offers: A charge for anything you carry}
    5:
      text: Farther on, the cable rises in great loops, like a fence, all across the {way}. Sparks leap the gaps, and would jump to any load carried through.
      options:
        delay: follow the cable until the loops lie down
        cargo: crawl through, leaving all your metal goods
      ending: You count the beats between sparks, and take your whole load through in one pause.
    6:
      text: The cable has charged the ground itself, in patches that look like all the rest. A bird lands just ahead of you, and drops dead.
      options:
        delay: toss scraps of metal ahead to find each patch
        hp: run straight across, and take the shocks
      ending: You notice that the live patches hum, and steer your load between them.
    7:
      text: The sparks climb into the air, and the clouds answer. Lightning starts coming down all along the cable, and the air tastes of metal.
      options:
        delay: lie low, far from the cable, till it stops
        gear: cast off everything metal, and run
      ending: You wrap all your metal in dry canvas, and the lightning keeps to its cable.
    8:
      text: A spark jumps to a buckle on your baggage and stays there, buzzing. Inside the bags, your stores are beginning to scorch.
      options:
        rations: pull out what is burnt, and toss it
        gear: hack off the buckle, straps and all
      ending: You snatch the buckle off with a dry patch, and fit a spare in its place.
    9:
      text: A repair machine comes scuttling along the cable, looking for whatever did the damage. It decides that you are to blame, and raises a white-hot cutter.
      who: {seen: A repair machine with a cutter, wants: The cause of the fault removed, offers: To stop and mend any fresh break}
      where: 20 paces; it never leaves the cable by more than its own length
    10:
      text: Five travelers are huddled on top of their wagon, with sparks all around them. The wagon has begun to smolder, and the cable's switch is on the far side.
      stakes: Five people on a burning wagon.
      worsens: The cable surges, and the sparks spread toward you.
      ways: [Cross to the switch on stepping stones of baggage, Chop through the cable and take the shock]

- title: The slow wheel
  opening: The country ahead seems to be sliding left, until you see that a huge piece of the ground is turning like a wheel.
  thanks_to:
    pace: you cross before it speeds up
    watch: you spot the rim in time
    outfitting: nothing in your load can shift
    knowledge: you know when the wheel rests
    transport: you can cross it in one rush
  for_want_of:
    pace: it has time to gather speed
    watch: you are on it before you know
    outfitting: your load shifts and slides
    knowledge: you lose track of your heading
    transport: you barely gain on it
  results:
    1: The wheel is miles across, and you are on its rim. It carries you smoothly around to the far side, faster than you could ever have gone.
    2: The wheel takes you once around, gently, and shows you the view in every direction. Then it leaves you just where you meant to go.
    3:
      text: At the hub stands a brass pointer, which does not turn. It aims at a ring of numbers, and the number coming up has been painted red.
      clue: A brass pointer nearing a red number
      points: The wheel is a time lock. The hub opens in nine days.
      missed: Watching the wheel makes you dizzy, so you keep your eyes ahead and go around it. The country holds still after that.
    4:
      text: A man has pitched camp on the wheel without noticing. He has set out due north every morning for a week, and he is close to tears.
      who: {name: "{man}", seen: A man camped on the wheel, wants: To be shown true north, offers: Everything he has seen in all directions}
    5:
      text: The wheel fills the {way}, and its rim is a chest-high wall, going by at a run. Any load lifted onto it would be flung straight off.
      options:
        delay: wait for the wheel to run down
        cargo: vault aboard, and let it fling off your goods
      ending: The wheel pauses once in every turn, and you use the pauses to get on and off.
    6:
      text: You are on the wheel already, and it is speeding up. At the rim, where you must get off, the ground is being chewed to pieces.
      options:
        delay: sit at the hub until it slows
        position: jump off dizzy, facing who knows where
      ending: You head against the spin, and leave the rim at the one spot that is still whole.
    7:
      text: The wheel spins faster and drags the air around with it. A roaring whirlwind stands up from the hub, and leans toward you.
      options:
        delay: back away and let the wheel spin itself out
        gear: run past, and let the whirlwind maul your packs
      ending: You lash everything together under canvas, and the whirlwind finds nothing loose to lift.
    8:
      text: A trailing strap catches in the gap at the rim. The wheel is winding your food bags in after it, and grinding the first one like a millstone.
      options:
        rations: cut away the bag that is being ground
        gear: jam the gap with your stoutest tool
      ending: You cut the strap, haul the bags back with cord, and patch the one that was chewed.
    9:
      text: The wheel is bringing something around to you. It is a gun turret of the old age, and its barrel has already found you.
      who: {seen: A gun turret on the wheel, wants: A clear field of fire, offers: A safe minute on every turn}
      where: 50 paces, and circling; the wheel will soon carry it away again
    10:
      text: The wheel is a lid, and it is screwing itself down into the ground. A herder and her children are going down with it, and cannot climb out.
      stakes: Four people, sinking down a shaft.
      worsens: The rim starts caving in on top of them.
      ways: [Lower a line and catch them as they pass, Jump down and jam the works at the hub]

- title: One foot at a time
  needs: [paca]
  opening: Your Paca has started testing the ground with one foot before each step, and humming unhappily.
  thanks_to:
    pace: it is soon past the bad patch
    watch: you notice which spots it avoids
    outfitting: its harness leaves it free to feel
    knowledge: you know to trust a humming Paca
    transport: it has strength to spare for this
  for_want_of:
    pace: it has hours to get frightened
    watch: nobody heeds the humming
    outfitting: its bad harness distracts it
    knowledge: you take it for stubbornness
    transport: you are too footsore to help
  results:
    1: Your Paca finds what it was feeling for, a seam of hard, sound ground. It stops humming and sets off along the seam at a fine pace.
    2: Your Paca shakes its foot, and a bent tack falls out. It looks around to make sure that nobody is laughing, and walks on.
    3:
      text: Your Paca stops and paws at one spot until it uncovers a corner of canvas. Under the canvas is a row of pack saddles, still loaded.
      clue: Loaded pack saddles buried under canvas
      points: A driver faked a robbery, and is coming back for the goods.
      missed: You let your Paca take its time, and coax it along. After a mile it forgets its worry, and the humming stops.
    4:
      text: An old Paca breeder stops to admire the performance. She says that only one Paca in a thousand can feel bad ground, and she would like to borrow yours.
      who: {name: "{woman}", seen: An old Paca breeder, wants: Your Paca to lead her herd across, offers: A cure for any Paca ailment}
    5:
      text: Your Paca tries left, right and center, then sits down. The ground ahead is only a thin shell, and would break under a full load.
      options:
        delay: let your Paca find the long way around
        cargo: lighten the load until the shell will bear it
      ending: You give your Paca its head, and on the fourth try it finds a solid rib.
    6:
      text: Your Paca's foot goes straight through, and the other three follow. The animal is in up to its belly, and cracks are spreading toward you.
      options:
        delay: dig your Paca out, a leg at a time
        hp: plunge in and heave it out by force
      ending: Your Paca answers your call with one great lunge, and follows you clear of the cracks.
    7:
      text: Your Paca was feeling thunder through the ground. It kneels with its tail to the west, just before the storm bursts over you from that side.
      options:
        delay: kneel beside your Paca until the storm ends
        motivation: drag a miserable Paca on through the storm
      ending: You stretch canvas from your Paca's back to the ground, and sit out the worst beneath it.
    8:
      text: One spot gives way, and your Paca jumps so hard that the food bags split. Now it is trampling what falls out.
      options:
        rations: let your Paca trample until it calms down
        paca: drag your Paca aside, wrenching its leg
      ending: You blindfold your Paca with canvas until it stands still, then sew up the bags.
    9:
      text: Your Paca taps once more, and the ground flips up like a lid. Under it is a spider as big as a calf, with its front legs spread.
      who: {seen: A spider under a lid, wants: Your Paca, offers: To stay in if its lid is weighted}
      where: 3 paces; the lid can be slammed on it and weighted
    10:
      text: Ahead, a whole caravan has ignored its own Pacas, and is sinking through the ground. Yours is the only creature here that can find a safe path to them.
      stakes: Ten people, their beasts, and your Paca.
      worsens: The path behind you starts to give way.
      ways: [Let your Paca lead you out to them, Lay a causeway of baggage from firm ground]
