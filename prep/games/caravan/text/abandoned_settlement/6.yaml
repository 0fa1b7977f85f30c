- title: Hollow streets
  opening: The cobbles of this deserted wine town ring hollow, and cold air breathes up from between them.
  thanks_to:
    pace: you cross before the vaults give
    watch: you see where the cobbles dip
    outfitting: you have line and planks
    knowledge: you know which streets are solid
    transport: you can go around by the walls
  for_want_of:
    pace: your weight stays on it too long
    watch: nobody listens to the ground
    outfitting: you have nothing to test it with
    knowledge: you pick the street over the vaults
    transport: you feel your way on foot
  results:
    1: A wagon ramp leads down to the wine cellars, which join up under the whole town. One dry, straight passage takes you beneath all the rubble.
    2: The cellars below were built to last. They boom like a drum as you pass over, and the cool air is welcome in the heat.
    3:
      text: Through a gap in the cobbles you can see down into a wine cellar. A long table is laid there for thirteen, and the candles are new.
      clue: A cellar table laid for thirteen
      points: The exiled wine families meet here yearly to plot their return.
      missed: You keep your eyes on the way ahead, while the street booms softly below. Beyond the last house the ground is solid again.
    4:
      text: A voice comes up through the cobbles, asking what day it is. A woman went down to look for wine, and found plenty, but now she cannot find the stairs.
      who: {name: "{woman}", seen: A woman lost in the cellars, wants: To be guided to a way out, offers: Six bottles of a famous year}
    5:
      text: The street ahead has already dropped into the cellars. The hole runs from house front to house front, two floors deep and full of broken casks.
      options:
        delay: span the hole with cask staves and rafters
        harder_route: climb down through the cellars and up again
      ending: The old barrel ramps are still sound, and they lead you down and out again.
    6:
      text: The cobbles start to fall through, one at a time and then by the dozen. The cellar roof is coming apart right underneath you.
      options:
        delay: prop the cellar roof before you go farther
        position: drop into the cellars and wander for an exit
      ending: You follow the line of a cellar wall, and it holds while the cobbles fall on either side.
    7:
      text: The cold air from the cellars meets the warm day and turns to fog. It fills the streets to the eaves, and chills you to the bone.
      options:
        delay: burn old casks until the fog clears
        exposure: feel your way on through the clammy cold
      ending: You pull canvas around your shoulders, and come out of the fog dry and warm.
    8:
      text: A few cobbles drop out from under the baggage, and a food bag slips into the gap. It hangs there upside down, emptying into the cellar.
      options:
        rations: let the bag empty into the dark
        shards: lunge in headfirst, and let your Shards tumble out
      ending: You noose the bag's neck with cord, and draw it up nearly as full as before.
    9:
      text: Whoever lives in the cellars can hear every step you take. Hatches fly open along the street, and pale men climb out with mallets.
      who: {name: "{man}", seen: Pale men with mallets, wants: Any food that is not wine, offers: "Passage below, for bread"}
      where: 10 paces, on both sides; each hatch can be bolted from above
    10:
      text: The square ahead drops into the wine cellars, taking a merchant and her Pacas with it. Water is pouring in after them, and the street behind you is collapsing too.
      stakes: A trader, her six Pacas and your footing.
      worsens: The water reaches the Pacas' necks.
      ways: [Build a ramp of casks and rubble, Go down and find the cellar's wagon door]

- title: The leaning town
  opening: Every house in this abandoned salt town leans the same way, toward the spot where the mine used to be.
  thanks_to:
    pace: you cross before it slips again
    watch: you notice the lean getting worse
    outfitting: your load is lashed and waterproof
    knowledge: you know where the tunnels run
    transport: you can keep to the outskirts
  for_want_of:
    pace: you spend hours on the slope
    watch: nobody sees the cracks widen
    outfitting: your load is loose and uncovered
    knowledge: you cross right over the mine
    transport: you slither along on foot
  results:
    1: The town has sunk so evenly that its main street is one long, gentle ramp. It carries you swiftly down to a hard salt flat that runs on for miles.
    2: The houses settled long ago, and they have not moved since. In one kitchen window, a geranium has grown leaning the other way.
    3:
      text: One house stands perfectly straight among the leaning ones. The ground has dropped away around it, and you can see a buried steel tower holding it up.
      clue: One straight house, on a buried steel tower
      points: The miners broke into a vault of the old age, and hid the shaft.
      missed: After a while the leaning houses make you lean too. You keep well away from the mine, and straighten up a mile out of town.
    4:
      text: A man is measuring the tilt of a porch. The town has moved more this week than in ten years, and he needs a warning carried onward.
      who: {name: "{man}", seen: A man measuring a porch, wants: A warning carried to the next town, offers: A map of the solid ground}
    5:
      text: The houses ahead have leaned until they met the ones across the street. A dog could barely squeeze through the gap below.
      options:
        delay: prop the houses and widen the gap
        cargo: crawl through with only your smallest bundles
      ending: Two front doors have met face to face, and you take your load through the parlors behind them.
    6:
      text: With a groan, the town leans a little farther. Cracks race across the street, and the slab that you are on starts sliding toward the mine.
      options:
        delay: cling on, and wait for the ground to settle
        hp: jump the crack, onto jagged paving
      ending: The slab bumps against its neighbor, and you take everything across before they part.
    7:
      text: A dry wind comes up from the mine heaps, thick with salt. It whistles between the crooked houses, splitting your lips and crusting your eyes shut.
      options:
        delay: shelter in a crooked kitchen till dark
        motivation: press on with cracked lips and stinging eyes
      ending: You cut slits in strips of canvas for goggles, and the salt crusts on those instead.
    8:
      text: A leaning rain tank finally tips over as you pass. It is full of salt water, which is soaking into your stores.
      options:
        rations: discard the food that has turned to brine
        delay: rinse your stores and spread them to dry
      ending: You roll the stores into dry canvas before the brine gets past the outer bag.
    9:
      text: Salt thieves are working the sunken mine, and they want no company. Five of them are climbing the tilted street toward you with picks.
      who: {name: "{woman}", seen: Five salt thieves with picks, wants: Their diggings kept secret, offers: A sack of salt for your oath}
      where: 30 paces downhill; anything loose will roll straight at them
    10:
      text: The mine caves in, and the town starts sliding into it a house at a time. Two salt diggers cling to the church roof, and your own street is moving.
      stakes: Two diggers, and the ground under you.
      worsens: The next row of houses tips over the edge.
      ways: [Get a line across to the church, Lead them out over the sliding roofs]

- title: The tan yards
  opening: The empty town's tannery still stinks, and its yards stretch ahead of you under a smooth green carpet of moss.
  thanks_to:
    pace: you are soon out of the stink
    watch: you see the edges of the pits
    outfitting: your stores are sealed from it
    knowledge: you know how tan yards are laid
    transport: you stay on the wagon way
  for_want_of:
    pace: you breathe it half the day
    watch: the green all looks alike to you
    outfitting: the stink gets into everything
    knowledge: you take it for a meadow
    transport: you cross the yards on foot
  results:
    1: Under the moss is a deep bed of oak bark, spread by the tanners for their wagons. It makes a springy, level road for miles beyond the yards.
    2: A stone path leads safely across the tannery yards. Frogs plop into the pits on either side, and the wind soon takes the smell away.
    3:
      text: A new rope runs down through the moss into a tanning pit. Soaking on the end of the rope is a huge hide, covered in blue scales.
      clue: A huge blue-scaled hide soaking in a pit
      points: Poachers killed a young one nearby, and its mother is searching.
      missed: You hold your nose and take the outer wall, well away from the moss. By afternoon the air is sweet again.
    4:
      text: A woman with brown-stained arms is fishing in the tanning pits with a hook. The hides left here have cured to perfection, but she cannot lift them alone.
      who: {name: "{woman}", seen: A woman with brown-stained arms, wants: Help hauling up the hides, offers: The finest leather you ever saw}
    5:
      text: The moss hides dozens of deep tanning pits. The only way between them is a wall one brick wide, too narrow for any load.
      options:
        delay: plank over the pits with drying racks
        cargo: balance along the wall with half your goods
      ending: You drag a shed door from pit to pit as a bridge, and bring everything across.
    6:
      text: The green carpet is floating on a hundred deep pits. It tears open just in front of you, and the slimy brick underneath begins to crumble.
      options:
        delay: strip the moss to see where the walls run
        gear: wade out through a pit, pickling your boots
      ending: You back away from the tear, and cross where nettles show that there is earth beneath.
    7:
      text: The sun comes out, and the tanning pits begin to bubble. The fumes hang over the yards in a brown haze that makes you retch and stagger.
      options:
        delay: wait for the cool of night to cross
        motivation: stumble across the yards, retching all the way
      ending: You fold oak bark into a canvas mask, and smell little else until the yards are behind you.
    8:
      text: The tannery's beetles ran out of hides long ago. They swarm out of the moss and up your baggage, and start chewing into the food.
      options:
        rations: fling away the bag they like best
        gear: let the beetles have your leather straps instead
      ending: You throw the beetles your leather patches, and seal the bags while they swarm over those.
    9:
      text: The moss heaves, and a snapping turtle as wide as a table climbs out of a pit. It runs at you much faster than it should.
      who: {seen: A huge snapping turtle, wants: "Meat, or anything made of leather", offers: To settle for a thrown strap}
      where: 12 paces; narrow walls between the pits leave it no room to turn
    10:
      text: Pilgrims have mistaken the green yards for a meadow, and four have fallen into the pits beneath. The rest are crowding in panic onto the narrow wall where you stand.
      stakes: Four pilgrims in the pits, and your footing.
      worsens: The wall starts to give under the crowd.
      ways: [Calm them and form a chain, Reach the sluice and drain the pits]

- title: The warm ground
  opening: Thin smoke is rising from the lawns of an empty coal town, and the ground is warm to the touch.
  thanks_to:
    pace: you cross before the heat tells
    watch: you see where the grass is dead
    outfitting: you have water and wet cloths
    knowledge: you know which way the seam runs
    transport: you are up off the hot ground
  for_want_of:
    pace: you are on it far too long
    watch: nobody watches where the smoke rises
    outfitting: you have nothing against the heat
    knowledge: you follow the burning seam
    transport: the heat comes up through your soles
  results:
    1: A fire in the coal below has dried out the marsh beyond the town. The mud is baked as hard as a plate, and you go straight across.
    2: The fire in the coal is deep down and nearly out. Figs have sprung up in the warm gardens, and cats lie stretched on every path.
    3:
      text: An iron door is set in one of the smoking lawns, and it is white with frost. A thick cable runs under it, humming.
      clue: A frosted iron door in hot ground
      points: A Magcell cold room, where the mine's owner lies waiting to be woken.
      missed: You keep off the smoking grass, and go briskly down the middle of the street. Your feet stay warm until well past the town.
    4:
      text: A man is baking loaves in a hole in one of the lawns. He has the best oven in the world, he says, and has run out of salt.
      who: {name: "{man}", seen: A man baking in a lawn, wants: "Salt, or news of a market", offers: Hot bread and the cool way through}
    5:
      text: The burning coal has split the town in two. A trench too wide to jump runs across every street, glowing red at the bottom.
      options:
        delay: follow the trench out to its cold end
        supplies: cross on a fallen girder, roasting your food
      ending: An iron coal bridge still spans the trench, and you are over before anything singes.
    6:
      text: The hot street goes soft, and a lamppost beside you sinks out of sight in a puff of sparks. Cracks are running from the hole toward you.
      options:
        delay: retreat, and test for cool ground street by street
        hp: run across the cracks, through the sparks
      ending: You outpace the cracks with all your load, and reach cold rock at the top of the street.
    7:
      text: The wind drops, and the smoke from the lawns has nowhere to go. It thickens into a hot yellow fog, and a bird drops from the sky.
      options:
        delay: climb the church tower and wait for wind
        exposure: hurry through the fog, breathing its poison
      ending: You breathe through layers of wet canvas, and reach clean air with a clear head.
    8:
      text: A jet of steam bursts from the ground under your baggage. The fat is melting out of your stores, and the bags have started to scorch.
      options:
        rations: let the fat run, and save the rest
        gear: cap the steam jet with your cooking pot
      ending: You drag the bags clear by a cord, and rewrap them in cool canvas before the fat escapes.
    9:
      text: Vipers have come from miles around to lie on the warm ground. The heat has made them quick, and dozens are sliding toward you.
      who: {seen: Dozens of vipers, wants: The warm ground to themselves, offers: To draw back from cold water}
      where: 10 paces, across a lawn; they will not cross the cold stone fountain
    10:
      text: The coal burning below breaks through, and the lawns burst into flame all around you. Some drifters who came here for the warmth are stranded on the school roof.
      stakes: Eight drifters, and your own way out.
      worsens: One wing of the school sinks into the fire.
      ways: [Lay doors across the hot ground to them, Burst the water tank to cool a path]

- title: Acres of glass
  opening: Abandoned greenhouses cover the whole valley ahead, flashing in the sun, and broken panes glitter in the grass.
  thanks_to:
    pace: you are through before noon
    watch: you watch the panes overhead
    outfitting: you have thick wrappings and shades
    knowledge: you know the gardeners' main aisle
    transport: you are up above the splinters
  for_want_of:
    pace: you stop for wild tomatoes
    watch: nobody looks at the hanging panes
    outfitting: you have nothing thick to wear
    knowledge: you stray into the worst of it
    transport: you must tread on every splinter
  results:
    1: The middle greenhouse has kept its roof, and runs the whole length of the valley. Its brick aisle is clean and level, and you speed along it.
    2: A gravel path keeps you clear of the glass. Tomatoes have seeded themselves all along it, and hang ripe within easy reach.
    3:
      text: One greenhouse has been mended and whitewashed. Through a scratch in the paint you see rows of black poppies, with a Magcell lamp over each row.
      clue: Black poppies in a mended greenhouse
      points: A respected doctor grows a forbidden sleeping drug here.
      missed: The glare keeps your eyes on the ground, and you pass the greenhouses without a scratch. They wink behind you until sunset.
    4:
      text: A woman is easing whole panes out of the frames and wrapping them in blankets. Her village has never had windows, and she has run out of blankets.
      who: {name: "{woman}", seen: A woman wrapping panes of glass, wants: Spare cloth for padding, offers: A burning glass and a safe path}
    5:
      text: The tallest greenhouse has collapsed across the valley floor. Its iron ribs are tangled like a briar patch, and every one is edged with glass.
      options:
        delay: knock the glass from every rib in your way
        supplies: push through, and let glass slit the food bags
      ending: You drag one iron arch upright, and your whole load passes under it untouched.
    6:
      text: The ground ahead is covered in sheets of fallen glass, hidden under moss. They slide and snap beneath you, and long blades tilt up on every side.
      options:
        delay: sweep a path clear, pane by pane
        hp: press on, and let the glass cut your legs
      ending: You find a cinder path beneath the moss, and follow it out with glass tinkling on either side.
    7:
      text: Ten thousand windows catch the sun and turn it on you. The glare is blinding, and the air grows so hot that the grass begins to smoke.
      options:
        delay: lie in a potting shed until sundown
        supplies: cross the glare, and let your food cook
      ending: You raise a canvas sunshade, and carry your own patch of shadow down the valley.
    8:
      text: A sheet of glass slips from a roof and slices down the side of your baggage. Food is spilling out into grass that is full of splinters.
      options:
        rations: leave the spilled food among the splinters
        delay: pick the glass out of every mouthful
      ending: You catch the spill in a canvas before it touches the grass, and stitch up the slash.
    9:
      text: A greenhouse beside you is packed to the roof with one huge plant. It bursts out through the glass, opens a wet mouth, and sends its vines after you.
      who: {seen: A huge greenhouse plant, wants: Meat, offers: To close for hours on any mouthful}
      where: 8 paces, and rooted there; long blades of glass lie ready to hand
    10:
      text: Hail starts to fall when you are deep among the greenhouses. The roofs are bursting one after another, and a band of fruit pickers is still inside.
      stakes: A dozen pickers and you, under acres of glass.
      worsens: The breaking roofs come one house nearer.
      ways: [Get everyone down into the boiler tunnel, Run them out under the potting tables]

- title: Carpets in the street
  needs: [hostile]
  opening: The enemy held this empty town not long ago, and has left the parlor carpets spread neatly over its streets.
  thanks_to:
    pace: you pass before the trappers return
    watch: you see which carpets sag
    outfitting: you have a pole to probe with
    knowledge: you know the enemy's tricks
    transport: you can take the outer streets
  for_want_of:
    pace: the trappers have time to return
    watch: nobody notices the carpets sag
    outfitting: you have nothing to probe with
    knowledge: you trust the wrong pattern
    transport: you test each one on foot
  results:
    1: The enemy laid the carpets to move their cannons quietly, and cleared every street to do it. You go through the town fast, without making a sound.
    2: The enemy dug pits under the carpets, but rain has made each one sag and show itself. You pass easily between them, over some very fine patterns.
    3:
      text: The wind has turned back one carpet. Chalked on the pavement beneath is an enemy map of the area, with every sentry post marked.
      clue: Enemy sentry posts chalked under a carpet
      points: The enemy's line has one unwatched gap, kept for a traitor.
      missed: You trust no carpet of the enemy's, and keep to the bare doorsteps. The town lets you go without a sound.
    4:
      text: A voice calls from under a sagging carpet. An enemy soldier has fallen into a pit that he dug himself, and his company marched off without him.
      who: {name: "{man}", seen: An enemy soldier in a pit, wants: To be pulled out and let go, offers: "The password, and which carpets are safe"}
    5:
      text: The carpets have dropped into the trench that they were meant to hide. It crosses the whole street, wide and deep, with iron spikes planted in the bottom.
      options:
        delay: fill the trench with parlor furniture
        supplies: climb through, tearing food bags on the spikes
      ending: The enemy left a gangplank behind a door, and it bears you safely over the spikes.
    6:
      text: A carpet slithers away in front of you, down into a pit full of spikes. The enemy dug so many that the ground between them is collapsing too.
      options:
        delay: roll up every carpet and map the pits
        position: escape through back rooms and unfamiliar yards
      ending: You follow the enemy's own wheel marks over the carpets, and they lead safely past every pit.
    7:
      text: The enemy dusted the carpets with a blistering powder. Now the wind is lifting and flapping them, and a gray cloud blows down the street at you.
      options:
        delay: wait in a shuttered house until it blows over
        exposure: run through the cloud, and let it blister you
      ending: You cover every inch of skin with canvas, and come through without a blister.
    8:
      text: A cord under one carpet trips an enemy trap. A bucket swings down from a balcony, and lamp oil pours over your food bags.
      options:
        rations: dump everything that reeks of lamp oil
        cargo: shove your goods under the oil instead
      ending: You move the food into clean canvas before the oil has soaked through.
    9:
      text: The carpets are thrown back from below. An enemy squad has been lying in the holes underneath, and their sergeant orders them to take you alive.
      who: {name: "{woman}", seen: An enemy squad under the carpets, wants: Prisoners to question, offers: To trade you for good information}
      where: 6 paces, waist deep in holes; the heavy carpets can be thrown back over
    10:
      text: Something clicks under the carpet that you are crossing. The enemy has mined the street, and a crowd of refugees is heading this way, with a patrol close behind.
      stakes: Forty refugees, and you on a live mine.
      worsens: The first handcart rolls onto the carpets.
      ways: [Weight the trigger and mark a safe path, Halt them and lure the patrol in]
