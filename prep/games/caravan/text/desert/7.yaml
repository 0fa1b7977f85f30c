- title: The brown wall
  opening: A brown wall of blowing sand stands along the southern horizon, and it is taller each time you look.
  thanks_to:
    pace: you slip past the edge of it
    watch: you call the storm early
    outfitting: you have veils and a lifeline
    knowledge: you know where to shelter
    transport: you reach the rocks in time
  for_want_of:
    pace: it catches you out foraging
    watch: nobody sees how fast it comes
    outfitting: you have nothing over your face
    knowledge: you turn into its path
    transport: you can't outwalk it
  results:
    1: The sandstorm crosses well ahead of you, and sweeps the loose drifts away with it. It leaves bare, hard clay, and you make wonderful time.
    2: The sandstorm slides by far to the south. All you get from it is a little dust on your sleeves, and a sunset the color of plums.
    3:
      text: The storm passes ahead of you, and takes a whole dune with it. Where the dune was stands a row of stone lions, leading to a door.
      missed: You keep one eye on the south, and hurry. The storm never quite arrives, and by evening the sky is clean.
      clue: Stone lions and a door, uncovered by the storm
      points: A governor's tomb, which the next storm will bury again.
    4:
      text: A herder is fighting to stake her tent down before the sand arrives. She shouts that there is room inside for anyone who will grab a corner.
      who:
        name: "{woman}"
        seen: A herder staking down her tent
        wants: Help before the storm hits
        offers: Shelter, tea and news of the wells
    5:
      text: The storm misses you, and drops its sand in the gorge ahead. The drift runs from wall to wall, as soft as powder and higher than a house.
      options:
        delay: dig a trench through the drift
        harder_route: climb out and follow the gorge's broken rim
      ending: You find that the wind has packed one edge of the drift hard, and cross along it.
    6:
      text: The storm has crossed here already, and smoothed fresh sand over a field of deep cracks in the rock. The first crack opens under you.
      options:
        delay: poke for the cracks, one pace at a time
        hp: stride on and drop in to the hip
      ending: You notice where the new sand dimples over each crack, and weave between the lines.
    7:
      text: The wall of sand arrives, and blots out the sun. You can't see your own hand, and every breath is half grit.
      options:
        delay: lie down and let it blow over
        gear: grope on while the sand chews up your gear
      ending: You lie under canvas tied down with cord, and dig out unharmed when the sun comes back.
    8:
      text: Only the edge of the storm reaches you, but its dust is as fine as flour. It is sifting through every seam, and into your food.
      options:
        rations: scrape off the gritty layer and toss it
        cargo: rewrap the food, leaving your goods to the grit
      ending: You seal the seams with patches, and the dust settles harmlessly on top.
    9:
      text: Five veiled riders are traveling just in front of the wall of sand. They draw their swords and swerve toward you, with the storm to cover their tracks.
      where: 50 paces; the edge of the storm would hide anyone who entered it
      who:
        name: "{man}"
        seen: Five veiled riders
        wants: Whatever can be snatched in one pass
        offers: To break off when the sand arrives
    10:
      text: The sandstorm is almost on you when a caravan's beasts stampede past. The owners are scattering after them, on foot and with no water.
      stakes: Twenty people about to be lost in the storm.
      worsens: The sand closes in, and their shouts drift apart.
      ways:
      - Go out and gather them by hand
      - Stay put and make a noise to steer by

- title: The white sky
  opening: An hour after dawn the desert sky has already turned white, and the stones are too hot to touch.
  thanks_to:
    pace: you make your miles before noon
    watch: you spot shade a long way off
    outfitting: you have an awning and head cloths
    knowledge: you know where the shade lies
    transport: you are spared the burning ground
  for_want_of:
    pace: noon finds you in the open
    watch: nobody notices the signs of sunstroke
    outfitting: you have no shade at all
    knowledge: you pass the last shade unknowing
    transport: the heat comes through your soles
  results:
    1: The heat has dried up a great mud flat that travelers usually have to go around. It is hard as brick today, and you go straight over.
    2: The white in the sky thickens into a thin, high cloud. The stones cool, a breeze picks up, and the lizards come back out.
    3:
      text: Among all the scorching stones, one slab is beaded with water. Cold air hisses from under one edge, and lizards are crowded on top.
      missed: You go from one scrap of shade to the next, and think of nothing but evening. It comes at last, and the stones cool.
      clue: One cold, wet slab among the hot stones
      points: It covers an ice cellar, kept by a machine of the old age.
    4:
      text: A letter carrier is lying in the only strip of shade for miles. The heat has made her too dizzy to stand, but she shifts her feet to make room.
      who:
        name: "{woman}"
        seen: A letter carrier, dizzy with heat
        wants: Water, and one letter carried on
        offers: Her shade, and the next spring's location
    5:
      text: The heat splits a slab off the canyon wall, with a crack like a gunshot. The slab falls across the {way}, too high to cross and too hot to handle.
      options:
        delay: wait for night to cool the slab
        cargo: squeeze behind the hot slab, abandoning what won't follow
      ending: You splash a little water on the hot slab, and it cracks into pieces that you can cross.
    6:
      text: The heat has melted a bed of tar that lies under the gravel. The stones start sinking beneath you, and scalding black bubbles rise between them.
      options:
        delay: wait on a rock until the tar sets
        hp: run across and get your ankles scalded
      ending: You swing onto a ledge of pale rock, and follow it past the last black bubble.
    7:
      text: By noon the air hurts to breathe. Sweat dries before it shows, black spots swim in front of you, and the heat is still climbing.
      options:
        delay: crawl under a rock until sundown
        exposure: stagger on through the worst of noon
      ending: You rig two layers of canvas with air between, and rest in cool shade through the worst hour.
    8:
      text: The heat is cooking your stores inside their bags. Grease is dripping from the bottom seam, and something in there has begun to swell.
      options:
        rations: throw out whatever has swollen
        delay: bury the stores in cool sand until dark
      ending: You wrap the stores in damp canvas, and they cool as it dries.
    9:
      text: The heat has driven a wild boar mad with thirst. It smells your water, and comes over the hot stones with its tusks low.
      where: 25 paces; it would turn aside for any water poured out
      who:
        seen: A boar mad with thirst
        wants: Your water
        offers: To stop for a puddle poured out
    10:
      text: A line of pilgrims has sworn to walk without shade, and the heat is dropping them one by one. Their leader strides on, and the rest keep following.
      stakes: Thirty pilgrims, who won't last until evening.
      worsens: Those who stop to help begin falling too.
      ways:
      - Talk their leader out of the vow
      - Drag the fallen to shade, against their will

- title: Dust devils
  comic: true
  opening: Three tall dust devils are wandering about the gravel flats ahead, bowing and swaying like dancers.
  thanks_to:
    pace: you cross before they multiply
    watch: you call each turn that they make
    outfitting: everything is roped down
    knowledge: you know the paths that they favor
    transport: you can dodge between them
  for_want_of:
    pace: you are out there all afternoon
    watch: one comes up behind you
    outfitting: your load is all loose ends
    knowledge: you cross at their favorite hour
    transport: you are too slow to dodge
  results:
    1: The dust devils move off ahead of you, sucking up the deep dust as they go. They leave a clean, hard track, and you hurry along it.
    2: The smallest dust devil comes over, tugs at your sleeve, and falls to pieces. It leaves a feather and a warm smell of sage.
    3:
      text: One dust devil is full of paper. It drops a page in front of you, covered in columns of names, and more pages are streaming from a half-buried wagon.
      missed: You stop now and then to let one go by, holding on to everything loose. By afternoon all three have spun themselves out.
      clue: Pages of names, blowing from a buried wagon
      points: A slaver's ledger, which says where every captive was sold.
    4:
      text: A man is running after the tallest dust devil, in nothing but his shirt. His tent and trousers are whirling around near the top, and he begs for your help.
      who:
        name: "{man}"
        seen: A man in only his shirt
        wants: His tent and trousers back
        offers: A Shard from the trouser pocket
    5:
      text: The dust devils topple a steel tower of the old age. It comes down across the {way} in a snarl of girders and cable a hundred yards long.
      options:
        delay: drag the cables clear, one by one
        cargo: climb through the girders, leaving what the cables catch
      ending: The tower's legs have stayed propped on their footings, and you take the load under them.
    6:
      text: The dust devils are feeding on hot air from a coal fire that burns under the flats. The gravel here is only a thin crust, and is starting to sag.
      options:
        delay: back off and go miles around the buried fire
        gear: run across, scorching your boots and gear
      ending: You keep to the ground that the dust devils avoid, which is cool and solid.
    7:
      text: The three dust devils join into one, as wide as a barn, and it turns your way. Stones the size of eggs are flying around in it.
      options:
        delay: hide in a gully until the whirlwind dies
        gear: run, with your gear raised against the stones
      ending: You lie in a dip under canvas pegged flat, and the whirlwind goes roaring over.
    8:
      text: A dust devil walks right over the baggage, and whips the bags open. Your food is going up in a spiral, and coming down all over the flats.
      options:
        rations: shut the bags and forget what flew
        delay: comb the flats for every scrap
      ending: You throw canvas over the open bags and lie on it, until the dust devil wanders off.
    9:
      text: One of the dust devils has a machine inside it, hovering on spinning blades. It fixes a red eye on you, tilts, and comes in low.
      where: 30 paces, in the air; cord or cloth would foul its blades
      who:
        seen: A machine on spinning blades
        wants: The flats cleared of anything moving
        offers: To lose sight of whoever lies still
    10:
      text: The dust devils tear through a herders' camp, and one picks up the cooking fire. The whirlwind becomes a pillar of flame, and starts wandering from tent to tent.
      stakes: Four families, and their water cart.
      worsens: A second dust devil catches fire.
      ways:
      - Run in and pull the tents down
      - Lead the people out between the whirlwinds

- title: Cold on the sand
  opening: The sun drops behind the dunes in a clear green sky, and within minutes you can see your breath.
  thanks_to:
    pace: you keep warm by moving
    watch: you notice the frost in time
    outfitting: you have blankets and fuel
    knowledge: you know that cold pools in hollows
    transport: you soon reach the warm rocks
  for_want_of:
    pace: dark finds you far from shelter
    watch: nobody notices the numbness
    outfitting: you are dressed only for heat
    knowledge: you stop in the coldest hollow
    transport: you are worn out before the cold
  results:
    1: The frost binds the loose sand as hard as pavement. Under a bright moon, you cover more ground in three hours than you did all afternoon.
    2: The cold never gets worse than a chill. A south-facing rock gives back the day's warmth all night, under more stars than you have ever seen.
    3:
      text: Frost whitens every dune, except for one long, straight stripe. The sand there is warm, and the stripe ends at a small iron chimney.
      missed: You wrap up and keep your chin down until it is time to stop. The night is long and cold, and perfectly quiet.
      clue: A warm stripe of sand, and a chimney
      points: A buried workshop, where a machine has never stopped making something.
    4:
      text: A man in thin silk comes shivering over the sand. Nobody told him that deserts get cold, and he offers a fine ring for a night's warmth.
      who:
        name: "{man}"
        seen: A shivering man in silk
        wants: A fire or a blanket
        offers: A ring, and his rich uncle's thanks
    5:
      text: The sudden cold freezes a trickle of water on the only rock ramp out of the dunes. The ramp is all ice, and any load slides straight back down.
      options:
        delay: wait for tomorrow's sun to melt the ramp
        cargo: leave some baggage below and creep up the ice
      ending: You throw sand over the ice until it grips, and the load goes up at the first try.
    6:
      text: The cold is cracking the sun-baked rock that lies between the dunes. Slabs burst with a bang all around, and the ledge beneath you splits.
      options:
        delay: keep off the rock until the cracking ends
        hp: dash over it through the flying splinters
      ending: You get off the ledge onto soft sand, and let the rock burst behind you.
    7:
      text: A wind comes over the dunes, and the cold turns savage. Ice forms in your water, and your fingers will no longer close.
      options:
        delay: dig in, and thaw out well into tomorrow
        exposure: keep moving all night on frozen feet
      ending: You line a hollow with canvas and roof it over, and the warm sand does the rest.
    8:
      text: The cold draws every mouse in the dunes to your baggage, which is still warm from the sun. They burrow in, and start on the food.
      options:
        rations: let them have the bag that they are in
        shards: shake them out in the dark, scattering Shards
      ending: You turn out the mice, and give them a warm heap of patches to nest in instead.
    9:
      text: The cold brings the desert wolves out early. Seven small clouds of breath show along the nearest crest, and then they all start down toward you.
      where: 50 paces, uphill; a dead thornbush beside you would burn at once
      who:
        seen: Seven desert wolves
        wants: A kill before the night deepens
        offers: To keep back from a good fire
    10:
      text: In the bitter dusk you find some travelers who have been robbed of everything but their shirts. There is nothing to burn, and the oldest have already stopped shivering.
      stakes: Fifteen people, and a long night.
      worsens: One of them wanders off, saying that he feels warm.
      ways:
      - Burn your own gear to warm them
      - Dig them into the warm sand and keep watch

- title: Rain far away
  opening: You are deep in a dry canyon under a blue sky, but black rain clouds hang over the high ground upstream.
  thanks_to:
    pace: you are out before the water comes
    watch: you hear the first rumble
    outfitting: your load is sealed against water
    knowledge: you know the ways up the wall
    transport: you reach high ground fast
  for_want_of:
    pace: you are still on the canyon floor
    watch: nobody listens upstream
    outfitting: nothing you carry will stand a wetting
    knowledge: you pass the last way up
    transport: you can't outrun water
  results:
    1: The rain sends down just enough water to wet the canyon's deep sand. The damp ground is firm, and you double your pace.
    2: An hour later the rain arrives as a stream two fingers deep, pushing a line of foam. Small toads dig themselves out to sing about it.
    3:
      text: A little of the rainwater reaches you, running bright blue. It comes out of one side canyon, and carries a miner's cap along with it.
      missed: You keep near the high ledges and listen for water. The clouds rain themselves out, and the canyon stays dry all day.
      clue: Blue water and a cap from a side canyon
      points: A secret mine has flooded, and its owners will tell nobody.
    4:
      text: A woman is frantically piling stones across the canyon floor. She has one chance this year to steer rainwater onto her beans, and the water is coming now.
      who:
        name: "{woman}"
        seen: A woman building a stone dam
        wants: More hands before the water comes
        offers: Beans, and a ladder out of the canyon
    5:
      text: The rainwater comes down a side canyon ahead of you, and pours across the {way}. It is chest deep, and fast enough to carry off any load.
      options:
        delay: wait for the water to run itself out
        supplies: ford it anyway, with your food under water
      ending: You find where the flood spreads over a gravel fan, and cross it no more than knee deep.
    6:
      text: Water from the distant rain is rising through the canyon floor from below. The sand darkens, shines, and turns to quicksand all around you.
      options:
        delay: climb to a ledge until the floor drains
        gear: flounder to the wall, clogging your gear with sand
      ending: You get the load onto the fallen rock along the wall, and follow that out.
    7:
      text: The storm follows the canyon down, and bursts right above you. Waterfalls leap off both rims, and the freezing rain is too thick to see through.
      options:
        delay: sit under an overhang until the falls dry up
        exposure: feel your way on through the freezing rain
      ending: You hang canvas across a high ledge, and stay dry behind it while the storm goes by.
    8:
      text: A knee-high wave of red water comes around the bend during a halt. It lifts the food bags, and starts off down the canyon with them.
      options:
        rations: save the bags in reach and climb
        cargo: chase the food and let your goods soak
      ending: You stretch cord across the narrows, and the bags fetch up against it.
    9:
      text: A mountain lion has taken the only ledge above flood level, and has her cubs there. As the water starts to rise, she comes snarling down at you.
      where: 15 paces, above; a lower boulder would keep you dry, away from her cubs
      who:
        seen: A mountain lion with cubs
        wants: The ledge for her cubs
        offers: To let you be at its far end
    10:
      text: The rain sends a wall of mud and boulders down the canyon. Just ahead, a caravan is scrambling for the one narrow ramp, where a beast has fallen.
      stakes: Fifteen drovers, and your own way out.
      worsens: Water reaches your knees, and the roar grows.
      ways:
      - Cut the beast's load loose and clear the ramp
      - Climb the wall and haul people up

- title: The second sun
  comic: true
  needs:
  - high_magik
  opening: Magik has raised a second sun over the desert, small and violet, and every stone now has two shadows.
  thanks_to:
    pace: you are far along before it climbs
    watch: you track where both shadows fall
    outfitting: you have shade for two sides
    knowledge: you know how long false suns last
    transport: you get out from under it
  for_want_of:
    pace: you are under it all day
    watch: nobody sees it growing
    outfitting: you have no cover from either sun
    knowledge: you steer by the wrong one
    transport: you crawl along beneath both
  results:
    1: The violet sun gives no heat, and stays up after the true one sets. You travel on through the cool of the night, with light to see every stone.
    2: The two suns cross the sky together. Your second shadow lags a little and looks around at the scenery, until the violet sun pops like a bubble.
    3:
      text: The violet light casts shadows of things that aren't there. One is the shadow of a tower, and where its door should be, a key lies on the sand.
      missed: The doubled shadows make your eyes ache, so you watch the horizon instead. The violet sun sets first, and the evening is an ordinary one.
      clue: A key at the shadow of a missing tower
      points: The tower is real, but can be entered only under the violet sun.
    4:
      text: A young woman is chasing the second sun with an empty lantern. She let that sun out by mistake, and must get it back before her teacher wakes.
      who:
        name: "{woman}"
        seen: A young woman with an empty lantern
        wants: Help luring the sun down
        offers: A spark of it in a bottle
    5:
      text: The shadows cast by the violet sun are solid. The shadow of a tall rock lies across the {way} like a wall of black glass.
      options:
        delay: wait for the violet sun to set
        supplies: climb the sharp shadow, slitting your food bags
      ending: You time it well, and take the load through as a wisp of cloud dims the violet sun.
    6:
      text: Wherever the violet sun casts a shadow, there is no ground. Pebbles roll into the dark patches and keep falling, and the patches are lengthening toward you.
      options:
        delay: stand on a bright hilltop until it sets
        position: dodge the dark patches until you lose all direction
      ending: You head straight toward the violet sun, so that your own shadows fall safely behind you.
    7:
      text: The violet sun swells until it matches the true one. Between them they burn away every scrap of shade, and your skin starts to blister.
      options:
        delay: burrow into the sand until one sun sets
        exposure: go on under both suns and blister
      ending: You rig one sheet of canvas for each sun, and travel where the two shadows cross.
    8:
      text: Under the violet sun, food ages a week in an hour. Your stores are shriveling and going green, starting with whatever the light can reach.
      options:
        rations: throw out the top layer of everything
        delay: bury the food until the violet sun is gone
      ending: You cover the stores with your thickest canvas, and in the dark they stop aging.
    9:
      text: Your second shadow stops copying you. It peels itself off the sand, picks up a stone, and comes at you.
      where: 3 paces; it fades wherever a rock blocks the violet light
      who:
        seen: Your own second shadow
        wants: To take your place
        offers: To vanish in any full shade
    10:
      text: The violet sun is sinking straight down toward a spring where herders are camped. The palms have begun to smoke, and a crystal spire nearby is pulling the sun closer.
      stakes: The herders, and the only spring for days.
      worsens: The spring starts to boil.
      ways:
      - Cross the hot ground and break the spire
      - Lure the sun away with Crystal Shards
