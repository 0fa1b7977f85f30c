- title: A line across the world
  opening: A dark line lies across the ground ahead, and as you come closer you see that it is a crack.
  thanks_to:
    pace: you reach it while it's narrow
    watch: you spot where it pinches in
    outfitting: you have cord to sling things over
    knowledge: you know where it can be crossed
    transport: you can scout along it quickly
  for_want_of:
    pace: it has had time to widen
    watch: you come on it at its worst
    outfitting: you have nothing to span it with
    knowledge: you follow it the wrong way
    transport: every bag must be handed across
  results:
    1: The crack bends and runs off in your direction. Along its edge lies a strip as flat as a hallway, which takes you past all the rough going.
    2: The crack is about as wide as your hand. An earlier traveler has built a tiny bridge over it, with handrails, for a joke.
    3:
      text: The crack has torn open a sunken cabin of the old age. Inside you can see a shelf, a chair, and a steel cupboard with the key in it.
      clue: A steel cupboard down in a crack
      points: A surveyor's office, with charts of every wreck in this country.
      missed: The crack is narrow where you meet it, and you are over in a moment. Nothing else interrupts the day.
    4:
      text: A man sits on the far side, but his lunch and his boots are on this side. The crack opened while he was taking a nap.
      who: {name: "{man}", seen: A barefoot man across the crack, wants: "His boots thrown over, carefully", offers: Where the crack narrows}
    5:
      text: The crack is twelve feet wide, and runs out of sight both ways. A bold jumper might clear it, but never with a load.
      options:
        delay: follow the edge until the crack narrows
        cargo: jump it, and leave the heavy goods behind
      ending: A fallen slab is wedged in the crack nearby, and it makes you a steady bridge.
    6:
      text: Smaller cracks branch from the big one, and run back on both sides of you. The slab between them drops an inch, with you on it.
      options:
        delay: shift your load off the slab, piece by piece
        hp: leap for the edge as the slab drops
      ending: You are off the slab with everything you own before it drops a second inch.
    7:
      text: Foul air is pouring up out of the crack, stinking of rotten eggs. It spreads around you in a yellow fog that catches in the throat.
      options:
        delay: draw back until the crack stops breathing
        supplies: cross quickly while the fog taints your food
      ending: You lay canvas over the crack, and cross in the clean air above it.
    8:
      text: The crack is narrow, but the jolt of crossing bursts a strap. Your food bags swing down into the gap and begin emptying into the dark.
      options:
        rations: let the bags empty, and get clear
        gear: haul them up, shredding your packs on the edge
      ending: You hook the bags up with cord, and fit a spare strap.
    9:
      text: Two feelers rise out of the crack, each as long as a fishing rod. A white centipede follows them, and it keeps on coming.
      who: {seen: A huge white centipede, wants: Something warm to drag below, offers: To shrink back from bright light}
      where: 10 paces, at the crack; its back half is still wedged below
    10:
      text: The crack has opened through the middle of a camp, and is still widening. One tent hangs across it by its ropes, with people inside.
      stakes: A family of five in the hanging tent.
      worsens: A peg pulls out, and the tent swings sideways.
      ways: [Crawl out along the ropes for them, Cut one side and haul the tent up whole]

- title: The fallen airship
  opening: Acres of silver cloth lie heaving in the wind ahead, over the ribs of a fallen airship.
  thanks_to:
    pace: you arrive while the wind is low
    watch: you spot a gap between the ribs
    outfitting: you have blades and cord for it
    knowledge: you have heard of this wreck
    transport: you can skirt the whole wreck
  for_want_of:
    pace: the wind gets up first
    watch: you are in among the cables
    outfitting: you have nothing to cut it with
    knowledge: you make for its widest part
    transport: you must drag everything through
  results:
    1: The airship lies pointing your way, open at both ends. Its long, level deck takes you right over the worst ground for miles.
    2: The wind lifts the cloth into an arch, and you pass beneath in a soft silver light. The cloth settles again behind you with a sigh.
    3:
      text: The cloth blows back from the cabin, where every seat belt is still buckled and every seat is empty. The captain's logbook hangs on its chain.
      clue: An airship's empty seats, with the belts buckled
      points: The log shows the passengers vanishing one by one over a marked spot.
      missed: You keep well clear of the heaving cloth, and go around by the tail. The wreck shines behind you until sunset.
    4:
      text: A woman with shears is cutting the cloth into raincoats. She has made three hundred, and has only now begun to wonder how to get them to market.
      who: {name: "{woman}", seen: A woman making raincoats, wants: Word carried to a buyer, offers: Silver raincoats all around}
    5:
      text: The wreck lies right across the {way}, in a tangle of ribs and cables. The cloth is too tough to cut, and no gap is wide enough for a load.
      options:
        delay: unfasten cables until a gap opens
        harder_route: climb over the ribs, hauling everything after you
      ending: You drag one cable aside, and a rib rises like a gate to let your load through.
    6:
      text: The cloth spreads so far that you have to cross it. The crash left deep holes hidden underneath, and now the cloth is ripping over one of them.
      options:
        delay: crawl, feeling through the cloth for every hole
        gear: slide into the hole, and land on your packs
      ending: You follow the ridge of a rib under the cloth, and it carries you over every hole.
    7:
      text: One of the old gas bags splits with a long groan. The gas rolls over you, making your voice squeak and your sight go dim.
      options:
        delay: retreat until the gas bag hangs empty
        exposure: stumble on through the gas, gasping
      ending: You slap patches over the split, and your voice comes down a note at a time.
    8:
      text: A loose cable whips out of the cloth and slashes your baggage open. Food is tumbling out, and the cable is swinging back for another stroke.
      options:
        rations: get out of reach, and leave what fell
        gear: catch the next stroke on your pack
      ending: You catch the cable in a loop of cord, tie it off, and stitch up the slash.
    9:
      text: Looters have made their home in the wreck. They come sliding down the cloth with boat hooks, led by a man in the captain's hat.
      who: {name: "{man}", seen: Looters with boat hooks, wants: "Your load, as lawful salvage", offers: Passage for anyone who salutes him}
      where: 20 paces, and sliding; a hard tug on the cloth would spill them
    10:
      text: A gust fills the cloth, and the wreck starts to rise. The families who live in it are screaming from the windows, and only one cable still holds.
      stakes: Eighteen people in a ship nobody can steer.
      worsens: The cable's strands begin to part.
      ways: [Climb aboard and slash the gas cells, Hold the cable while they slide down]

- title: Eggs everywhere
  comic: true
  opening: The noise reaches you first, and then you see thousands of gray birds sitting on nests all over the ground ahead.
  thanks_to:
    pace: you pass while the birds are feeding
    watch: you spot a lane between the nests
    outfitting: your load is under thick covers
    knowledge: you know where the colony ends
    transport: you can swing around the colony
  for_want_of:
    pace: you meet the whole flock at home
    watch: you are among the nests too soon
    outfitting: you have nothing to cover up with
    knowledge: you head for the thick of it
    transport: you are at beak height
  results:
    1: The birds keep a bare strip down the middle for taking off, trodden flat by generations. It runs for miles, and they let you use it.
    2: The birds shuffle aside, grumbling, and close up again behind you. One chick follows you for a while, until its mother comes to get it.
    3:
      text: In the middle of the colony, one bird is sitting on an egg of polished metal. The egg is ticking, and has a keyhole.
      clue: A ticking metal egg with a keyhole
      points: A courier's strongbox from the old age, holding one flawless Crystal Shard.
      missed: You skirt the edge of the colony with your ears covered. The noise follows you for miles, and the smell a little farther.
    4:
      text: An egg collector stands among the nests with a bucket on her head. The birds have had her surrounded since yesterday, and she calls for help in a hollow voice.
      who: {name: "{woman}", seen: An egg collector wearing a bucket, wants: The birds drawn off, offers: Two dozen eggs}
    5:
      text: The nests are knee high, hard as brick, and packed edge to edge across the {way}. No load can pass, and a sharp beak jabs out of every nest.
      options:
        delay: go around the whole shrieking colony
        supplies: climb across while the beaks stab your food bags
      ending: You come on so tall and steady that the birds scatter, and your load passes over the nests.
    6:
      text: The birds have built on top of their old nests for centuries. What looks like ground is a deep, rotten heap, and it is collapsing under you.
      options:
        delay: dig out, and trample a firm path
        gear: wallow through, and let the filth rot your boots
      ending: The oldest nests have set like mortar, and you cross on those without sinking.
    7:
      text: The whole colony takes off at once, and raises a cloud of feathers and dried droppings. The cloud blots out the sun and clogs your nose and eyes.
      options:
        delay: cover up until the birds have all landed
        motivation: trudge on, plastered with droppings
      ending: You go on beneath a canvas, and are not tempted to keep it afterward.
    8:
      text: The birds have chicks to feed, and they know a food bag when they see one. They are landing on your baggage three deep.
      options:
        rations: give up one bag to feed the chicks
        cargo: guard the food while they foul your goods
      ending: You stretch canvas so tight over the bags that the birds skid off it.
    9:
      text: The gray birds are only chicks. One of the parents is landing behind you, nine feet tall, with a beak like a pickax.
      who: {seen: A bird nine feet tall, wants: You away from the chicks, offers: To spare whoever crouches and backs off}
      where: 8 paces behind you; it will not strike among its own chicks
    10:
      text: Egg hunters have lit smoke pots to clear the colony, and the nests have caught fire. The hunters are trapped, and burning straw is blowing toward you.
      stakes: Seven hunters, the colony, and your baggage.
      worsens: Panicked birds scatter the fire to new nests.
      ways: [Kick a break through the nests to reach them, Beat out the upwind side with your bedding]

- title: The great chain
  opening: A rusty chain lies across the country ahead, and each of its links is as big as a cottage.
  thanks_to:
    pace: you get there while it lies slack
    watch: you see the links shifting
    outfitting: you have tackle for the climb
    knowledge: you know which link lets travelers through
    transport: you can range along it
  for_want_of:
    pace: you get there as it tightens
    watch: nobody notices it move
    outfitting: you have no tackle at all
    knowledge: you strike it at the worst place
    transport: everything must go over by hand
  results:
    1: The chain has been dragged sideways at some time, and has scraped away everything in its path. You speed along beside it, on ground as flat as a table.
    2: One link stands on edge, and you pass through it as if through a gate. Travelers have chalked their names inside, and there is room for more.
    3:
      text: One link has been sawed almost through, and the cut is bright and new. A notice bolted beside it says that the chain must never be released.
      clue: A fresh saw cut in a giant chain
      points: A sect means to free whatever is tethered at the far end.
      missed: You duck through the first link that you come to, and go on. There is rust on your sleeves until evening.
    4:
      text: A man is walking along the top of the chain with a notebook. He has followed it for six years to find the end, and has run out of pencils.
      who: {name: "{man}", seen: A man with a notebook, wants: Anything to write with, offers: Six years of notes on the country}
    5:
      text: The links have sunk until there is no way under or through. They make a wall of flaking iron, twenty feet high, with no end in sight.
      options:
        delay: follow the chain until a link stands clear
        cargo: climb the iron, leaving what you cannot hoist
      ending: One link lies at a slant, and you go up it like a ramp and over.
    6:
      text: The chain's weight has broken the ground on either side into tilted slabs. They rock as you cross, and the gaps between them open and snap shut.
      options:
        delay: wedge each slab before you cross it
        hp: jump the snapping gaps, and risk your ankles
      ending: You keep to the middle of each slab, and your steady weight holds it still.
    7:
      text: A shiver runs down the chain and shakes off centuries of rust. It comes over you in a red cloud, sharp as ground glass.
      options:
        delay: shelter inside a link until the rust settles
        gear: push on, and let the rust scour your packs
      ending: You wrap everything in canvas, which comes out red and worn thin, with nothing beneath it scratched.
    8:
      text: The only gap between the links is lined with blades of rust. They slice the food bags as you squeeze through, and your stores start dribbling out.
      options:
        rations: squeeze on through, and leave what dribbles
        delay: back out and file down every blade
      ending: You pad the blades with canvas, and patch the cuts on the far side.
    9:
      text: There is one gap in the chain, and a gang has made its home above it. They are dropping down with iron bars, in front of you and behind.
      who: {name: "{woman}", seen: A gang with iron bars, wants: A third of all you carry, offers: Free passage for beating their best}
      where: 5 paces, ahead and behind; the gap is too tight to swing a bar
    10:
      text: Something far away has begun to pull on the chain. The links are lifting one after another, and a dozen people have made their homes in the nearest ones.
      stakes: A dozen people, and everything under the chain.
      worsens: The first home is carried up out of reach.
      ways: [Climb the rising links and hand people down, Jam two links together to gain a few minutes]

- title: The endless march
  opening: A line of iron machines is marching across the {way} ahead, nose to tail, and you can see no end to it.
  thanks_to:
    pace: you catch a gap in the line
    watch: you work out their rhythm
    outfitting: your load is strapped up tight
    knowledge: you know when the line breaks
    transport: you can dart through a gap
  for_want_of:
    pace: you just miss the gap
    watch: nobody counts the gaps
    outfitting: your load has loose ends trailing
    knowledge: you don't know their signals
    transport: you are too slow for the gaps
  results:
    1: A little farther on, the line turns in your direction. The machines have stamped out a hard, level road, and there is plenty of room alongside them.
    2: One machine halts, stops the whole line, and blinks a green lamp at you. It waits until you are across, then hurries to catch up.
    3:
      text: Each machine carries one new brick, still warm. The bricks are all stamped with the same number, and with a picture of a tower.
      clue: Machines carrying new bricks stamped with a tower
      points: They are rebuilding an old city, and one street is ready to live in.
      missed: You wait for a gap, dart through, and do not look back. The tramp of iron feet stays with you most of the afternoon.
    4:
      text: A woman is trotting beside the line, peering at each machine. She hung her bag on one of them for a moment, and they all look alike.
      who: {name: "{woman}", seen: A woman trotting beside the machines, wants: Help spotting her bag, offers: The trick of stopping one}
    5:
      text: The machines are shoulder high, and march with hardly a hand's width between them. As far back as you can see, there is no gap for a load.
      options:
        delay: wait for the end of the line
        cargo: dive under one, leaving your bulky goods
      ending: You match their pace, nudge one machine out of step, and cross as the line pulls apart.
    6:
      text: All those stamping iron feet have been too much for the ground. It heaves in time with the march, and is breaking up beneath you.
      options:
        delay: draw back until the march has passed
        position: flee along the line, wherever it is going
      ending: You match your pace to the beat, and cross each piece as it rises.
    7:
      text: Every machine trails a thread of black exhaust, and together they make a thick cloud. The wind shifts, and the choking smoke rolls over you.
      options:
        delay: wait for the wind to shift back
        supplies: keep going while the smoke fouls your food
      ending: You breathe through folded canvas, and it is black by the time you reach clean air.
    8:
      text: The machines are porters, and one of them has nothing to carry. It leans out of line, helps itself to your food bags, and marches on with them.
      options:
        rations: let the porter keep its burden
        delay: chase it down the line for miles
      ending: You offer the porter a bigger bundle, all canvas and cord, and it gladly swaps.
    9:
      text: A bigger machine patrols the line to keep it clear of pests. It swings toward you, and opens a pair of jaws like a sawmill.
      who: {seen: A guard machine with saw jaws, wants: Nothing alive near the line, offers: To ignore anything marching in step}
      where: 20 paces; it will not cut through the marching line to reach you
    10:
      text: A traveler's wagon has snagged on one machine, with his family aboard. Not far ahead of them, the line is marching steadily into a deep hole.
      stakes: Four people, dragged toward the hole.
      worsens: The wagon flips, trapping them underneath.
      ways: [Leap aboard and cut the snagged harness, Trip one machine and pile up the line]

- title: The spilled boxes
  comic: true
  opening: Steel boxes as big as barns lie tumbled across the {way}, red and blue and green, where the old age dropped them.
  thanks_to:
    pace: you have daylight to find a way
    watch: you spot the chalked arrows
    outfitting: you have gear for hoisting
    knowledge: you know the way through the boxes
    transport: you can try each opening quickly
  for_want_of:
    pace: you reach them as the light goes
    watch: you miss the chalked arrows
    outfitting: you have nothing to hoist with
    knowledge: you pick a blind alley
    transport: each dead end must be walked
  results:
    1: Earlier travelers have knocked the ends out of a whole row of boxes. It makes a dry, level tunnel, which takes you straight through miles of bad going.
    2: There is an easy lane between the boxes. One has burst and spilled a million yellow toy ducks, which squeak as you go over them.
    3:
      text: All the boxes are rusted through except one. That one is humming, and the padlock on its door has been freshly oiled.
      clue: A humming box with an oiled padlock
      points: A trader's secret cold store, running on a rack of good Magcells.
      missed: You thread your way between the boxes, and one looks much like another. By afternoon they are small and bright behind you.
    4:
      text: A man looks out of a window cut in a blue box. He has opened every box here but one, and that door needs more strength than he has.
      who: {name: "{man}", seen: A man living in a box, wants: Help with the last door, offers: Half of whatever is in it}
    5:
      text: The boxes are jammed three high, and every lane between them ends in a steel wall. You could climb over, but your load cannot.
      options:
        delay: cut through the boxes, wall by wall
        cargo: climb over, and leave the heavy goods below
      ending: You drag open a box with doors at both ends, and take your load straight through.
    6:
      text: More boxes have sunk beneath these, and what looks like ground is their lids. The lids have rusted as thin as pie crust, and one is folding under you.
      options:
        delay: tap each lid, and creep along the frames
        hp: drop through the rusty lid and climb out
      ending: Strong frames run where the boxes meet, and they carry you safely between the lids.
    7:
      text: The wind rises and is squeezed between the boxes until it screams. It comes down your lane hard enough to knock you flat, carrying flakes of steel.
      options:
        delay: shelter in a box until the screaming stops
        gear: crawl on while the flakes shred your packs
      ending: You rig canvas across the lane, and the wind goes screaming down the next one.
    8:
      text: A box overhead has been leaking soap for centuries. A big pink glob drops as you pass, and starts soaking into the food bags.
      options:
        rations: throw out everything that tastes of soap
        cargo: wipe the bags clean on your trade goods
      ending: You scrape off the glob with a patch, and move the food into fresh canvas.
    9:
      text: A door booms open, and then four more. A troop of gray apes lives in the boxes, and they are coming down with lengths of pipe.
      who: {seen: Gray apes with lengths of pipe, wants: You out of their alleys, offers: To back off from a louder noise}
      where: 15 paces, and above; an empty box nearby has a door that bars
    10:
      text: A stack topples as you watch, and one box lands door side down. Fists are beating inside it, and it is sliding toward a wide crack in the ground.
      stakes: Five salvagers shut in a sliding box.
      worsens: One end of the box tips over the edge.
      ways: [Break in through the rusted roof, Anchor it with cable and roll it over]

- title: The enemy's baggage train
  needs: [hostile]
  opening: An enemy supply column is crawling across your path, wagon after wagon, with spearmen walking on both sides.
  thanks_to:
    pace: you get ahead of the main body
    watch: you count the guards and the gaps
    outfitting: you could pass for a contractor
    knowledge: you know the enemy's passwords
    transport: you can cross in one dash
  for_want_of:
    pace: the rear guard has come up
    watch: you come on it too close
    outfitting: you look like a runaway
    knowledge: you don't know their banners
    transport: you would be slow in crossing
  results:
    1: The column passes without seeing you. It has come from where you are going, and has left the whole way trampled flat and quite empty.
    2: The spearmen are asleep on their feet. The last wagon goes by with a cook's boy on the tailboard, who sees you and only waves.
    3:
      text: A case drops from one of the wagons and lies there unnoticed. It has split, and is full of new uniforms in the colors of your own side.
      clue: Enemy cargo of your own side's uniforms
      points: A raid in disguise is planned. The place is on the packing slip.
      missed: You lie flat with your face down until the last wheel has creaked away. Then you cross their tracks quickly, and see nobody else.
    4:
      text: A driver slips away from the column and almost falls over you. He was taken from his farm at spear point, and he whispers that he is not going back.
      who: {name: "{man}", seen: A runaway driver, wants: To be hidden until they pass, offers: This week's password}
    5:
      text: A horn blows, and the column halts for the night where it stands. The wagons are chained into a wall a mile long, right across the {way}.
      options:
        delay: lie hidden until the column moves on
        price: bribe a sentry to unhook one chain
      ending: You fall in like one more supply party, and a sentry unhooks a chain to let you through.
    6:
      text: The column passes, but its weight has smashed the ground behind it. You must cross a belt of broken slabs and deep holes, all still settling.
      options:
        delay: wait for the slabs to finish settling
        hp: scramble across while they still shift and pinch
      ending: You cross where the lightest wagons went, and the slabs there hardly stir.
    7:
      text: The column lights smoke pots to hide its numbers. The greasy, blinding fumes settle over you, and there is no breathing them for long.
      options:
        delay: fall back until the column's smoke has cleared
        exposure: slip past in the smoke, breathing it
      ending: You mask your face with wet canvas, and let the enemy's own smoke hide your crossing.
    8:
      text: A supply sergeant finds your baggage and thinks that it belongs to the army. Without a glance at you, he has his men start tossing your food onto a wagon.
      options:
        rations: keep quiet, and let them load it
        shards: tip out some Shards to distract his men
      ending: You tie up your baggage in canvas like an officer's, and the sergeant hastily returns the food.
    9:
      text: An officer stands up on a wagon and points. Eight spearmen peel away from the column and come toward you at a trot.
      who: {name: "{woman}", seen: An officer and eight spearmen, wants: Spies to show her colonel, offers: "To be bribed, out of sight"}
      where: 60 paces, at a trot; they must stay in sight of the wagons
    10:
      text: Behind the wagons walk forty prisoners from your own side, roped together. One of them sees you and calls out before she can stop herself.
      stakes: Forty prisoners, and your own freedom.
      worsens: The guards drag her out and ask who she saw.
      ways: [Stampede the teams and cut the rope, Give yourself up and work from inside]
