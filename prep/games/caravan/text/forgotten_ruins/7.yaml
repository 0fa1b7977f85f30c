- title: The red wind
  opening: A dry wind is stripping the rust from a thousand towers, and the sky behind you has turned the color of brick.
  thanks_to:
    pace: you keep ahead of the worst
    watch: you see it coming early
    outfitting: you have veils and covers ready
    knowledge: you know which vaults stay clear
    transport: you reach shelter fast
  for_want_of:
    pace: it finds you out foraging
    watch: nobody looks behind
    outfitting: you have nothing over your face
    knowledge: you turn into the thick of it
    transport: you cannot outwalk it
  results:
    1: The rust passes high overhead, and only the wind comes down. It pushes at your back all day, along an avenue that it has swept bare.
    2: The rust blows by to the north. It leaves you a sunset so red that the dead towers look lit from inside.
    3:
      text: The wind scours one wall down to bright metal. An engraved plan of the city appears, with a ring around one small building.
      missed: You keep your head down and your back to the wind. It drops by evening, and you brush the red dust from your shoulders.
      clue: An engraved plan with one building ringed
      points: The city's Magcell works, which no salvager has yet found.
    4:
      text: A cloth dyer is spreading wet sheets to catch the rust as it falls. The wind has caught the biggest sheet, and she is losing her grip.
      who:
        name: "{woman}"
        seen: A dyer wrestling a sheet
        wants: Help pegging down her cloth
        offers: A red cloak, and her shelter
    5:
      text: The wind drops its rust behind the towers. A red dune now closes the street, too steep and loose to take a load up.
      options:
        delay: dig the street out down to the paving
        harder_route: climb through the towers' broken upper floors
      ending: The wind has swept the next street bare, and you take your load that way instead.
    6:
      text: Rust settles over the street like red snow, hiding every drain and open shaft. Just ahead of you, a patch of it pours away into the dark.
      options:
        delay: sweep the street ahead of you as you go
        hp: stride on, and tumble into whatever is there
      ending: You hold your load to the crown of the street, where the builders put no drains.
    7:
      text: The red cloud comes down on you, and every flake is sharp. You can hardly see, and each breath tastes of blood.
      options:
        delay: hole up in a tower until the sky clears
        gear: push on while the rust scours your kit
      ending: You wrap yourself in canvas to the eyes, and the sharp flakes whisper off it.
    8:
      text: The rust is as fine as flour, and finds every seam. Your water is turning red, and grit is working into the food.
      options:
        rations: throw out the gritty food and red water
        delay: stop to sift and strain it all
      ending: You patch every seam, and strain the water clear through a fold of canvas.
    9:
      text: Figures in goggles are moving up inside the red cloud, roped together. They hunt in this weather, and they have found your tracks.
      where: 30 paces behind, half seen; one rope joins them all, and could be snagged
      who:
        name: "{man}"
        seen: Roped hunters in goggles
        wants: Your water and your Shards
        offers: Their goggles, if they are beaten
    10:
      text: The rust is so thick that it catches fire, and a wall of sparks rolls down the avenue. Ahead of you, blinded travelers are groping the wrong way.
      stakes: Eight travelers, and your own life.
      worsens: The sparks leap to the next street too.
      ways:
      - Herd everyone into a flooded cellar
      - Drag a vault door shut behind you all

- title: The mirror towers
  opening: The clouds are breaking up, and the towers ahead of you are covered in mirrors from top to bottom.
  thanks_to:
    pace: you are through before noon
    watch: you see where the light gathers
    outfitting: you have an awning to rig
    knowledge: you know the shady side
    transport: you cross the bright ground fast
  for_want_of:
    pace: noon finds you among them
    watch: nobody tracks the bright spots
    outfitting: you have no shade to carry
    knowledge: you take the brightest street
    transport: you plod through the glare
  results:
    1: The mirrors show you the streets around every corner. You can see each dead end before you come to it, and never once turn back.
    2: The sun comes out mildly, and the towers fill with sky. For an hour you seem to travel among clouds.
    3:
      text: All the mirrors throw their light on one small door, high in a wall. As the door warms, it slowly swings open.
      missed: The sun comes and goes, and you pass between the towers with your eyes lowered. A crowd of your own reflections sees you out.
      clue: A high door opened by sunlight
      points: A sun furnace, with a crop of new Crystal Shards inside.
    4:
      text: A man has pried a mirror off one tower, as a gift for his bride. It is much heavier than he thought, and he cannot set it down without help.
      who:
        name: "{man}"
        seen: A man holding a huge mirror
        wants: Help lowering it unbroken
        offers: A hand mirror, and a wedding invitation
    5:
      text: The towers gather the sun into one white spot, right in the only gateway. The stone there is bubbling, and nothing can be carried past.
      options:
        delay: wait for sunset, and for the stone to cool
        harder_route: climb the rubble of the wall beside the gate
      ending: A cloud crosses the sun, and you rush your load through along the gateway's cooler edge.
    6:
      text: As the mirrors warm they crack and drop. The street below is knee deep in blades of glass, which slide at a touch.
      options:
        delay: rake a lane through the glass
        gear: pad your legs with your bedding and wade
      ending: You take your load along a covered sidewalk, where no glass has fallen.
    7:
      text: The sun strikes the towers, and the mirrors throw its light back and forth across the street. Weeds begin to smoke, and there is no shade on any side.
      options:
        delay: hide in a cellar until the clouds return
        exposure: run the length of the blazing street
      ending: You go through under soaked canvas, which is just starting to smoke as you get clear.
    8:
      text: A spot of light slides off a tower and settles on your baggage. Smoke curls up from the food bags.
      options:
        rations: throw off the bags that are burning
        gear: turn the beam with a pan until it melts
      ending: You flash the light away with a bright spare part, and patch the scorched bags.
    9:
      text: One mirror swings on a pivot, and the glare blinds you. Somewhere behind the light, a woman orders her gang to attack.
      where: 25 paces, behind the glare; one thrown stone would break the mirror
      who:
        name: "{woman}"
        seen: A woman's gang behind the glare
        wants: Your load, without being seen
        offers: To run once their faces are known
    10:
      text: The mirrors all turn together, and a beam starts melting its way up the street. It is driving you toward a dead end, where some pilgrims are already trapped.
      stakes: The pilgrims, and everyone in the dead end.
      worsens: The beam cuts off the last side alley.
      ways:
      - Turn the beam back with a fallen mirror
      - Break through the end wall

- title: The yellow fume
  opening: The wind has died, and a yellow gas is creeping up the steps of every cellar in the ruins.
  thanks_to:
    pace: you pass while it lies low
    watch: you see how fast it rises
    outfitting: you have cloth and charcoal for masks
    knowledge: you know the high streets
    transport: you are soon on higher ground
  for_want_of:
    pace: it rises while you forage
    watch: nobody sees it close behind you
    outfitting: you have nothing to breathe through
    knowledge: you take the lowest street
    transport: you are down in it on foot
  results:
    1: The gas settles into every hole and low place, and leaves one level street standing clear. You hurry along it, with every pitfall marked in yellow.
    2: The gas gets as far as the top step, and a breeze takes it away. All that is left is a smell of boiled eggs.
    3:
      text: One cellar alone is sucking the gas back in. At the bottom of its steps a fan is turning, beside a clean white door.
      missed: You keep to the middle of the street and don't linger. A breeze gets up before the gas does, and the afternoon is clear.
      clue: A working fan beside a white door
      points: A sealed workshop, with breathing masks still on their hooks.
    4:
      text: A woman in a long-nosed mask is bottling the gas to sell for killing lice. Her corks have rolled down a drain.
      who:
        name: "{woman}"
        seen: A masked woman with bottles
        wants: Anything that will stop a bottle
        offers: A spare mask
    5:
      text: Your route dips under an ancient bridge, and the gas has filled the dip to the brim. The only way over is a narrow ladder.
      options:
        delay: wait for a wind to empty the dip
        cargo: climb the ladder, leaving what you can't shoulder
      ending: The dip is short, and you get your load through it on one held breath.
    6:
      text: The gas spreads ankle deep and hides the ground. The street is full of open drains, and you can no longer see where they are.
      options:
        delay: feel for the drains a step at a time
        hp: hurry on, and plunge down a hidden drain
      ending: The gas swirls a little over each open drain, and you steer your load between the swirls.
    7:
      text: The gas fills the street and climbs past your chest. Your eyes stream, and sparrows are dropping from the ledges.
      options:
        delay: climb to a roof until the gas sinks
        exposure: hold your breath and wade, with your skin burning
      ending: You sew a tight mask from layers of damp patches, and wade out with clear lungs.
    8:
      text: A wisp of the gas curls around the baggage. Wherever it touches, the food is turning yellow and bitter.
      options:
        rations: drop the bitter food down the cellar steps
        cargo: raise the food, and let your goods tarnish underneath
      ending: You fan the wisp away with canvas, then tie the stores up too tightly for another.
    9:
      text: The gas is driving out whatever lives below. A blind white boar comes up the nearest steps, coughing and furious, and swings toward the sound of you.
      where: 10 paces, on the steps; it hunts by ear, and loose stones lie about
      who:
        seen: A blind white boar
        wants: Clean air, and something to blame
        offers: To rush past if you keep quiet
    10:
      text: The gas rises on every side, and leaves you on a shrinking heap of rubble. Across the street, a family of diggers is stranded on a low roof.
      stakes: Six diggers, and the air you breathe.
      worsens: The gas spills over the edge of their roof.
      ways:
      - Bridge the gap to a taller ruin
      - Light a great fire to draw it off

- title: Weather indoors
  opening: You enter a hall so vast that clouds have gathered under its roof, and they are getting darker.
  thanks_to:
    pace: you cross before the clouds ripen
    watch: you keep an eye on the roof
    outfitting: your rain gear is on top
    knowledge: you know when it rains in here
    transport: you soon reach the far door
  for_want_of:
    pace: you stop to gather mushrooms
    watch: nobody expects weather indoors
    outfitting: you have nothing to keep rain off
    knowledge: you trust the roof to shelter you
    transport: the far door is hours on foot
  results:
    1: The clouds rain themselves out ahead of you, and wash the silt from the floor. You go swiftly down miles of clean, level tile.
    2: A soft shower falls, and a sunbeam comes through a hole in the roof. You leave the hall under an indoor rainbow.
    3:
      text: The clouds part for a moment. Above them, a whole airship hangs from the roof, with a rope ladder trailing down.
      missed: The clouds grumble under the roof, but hold their rain. You cross the hall in a gray twilight, and come out to better weather.
      clue: An airship hanging above the indoor clouds
      points: An unfinished airship, lacking only its Magcells.
    4:
      text: A farmer has grown barley on the floor of the hall, and must get it cut before those clouds break. He holds out a spare sickle.
      who:
        name: "{man}"
        seen: A farmer with an indoor field
        wants: An hour's help with the harvest
        offers: A sack of barley
    5:
      text: Ages of indoor rain have cut a river across the floor. It runs in a steep trench from wall to wall, and it is rising.
      options:
        delay: bridge the trench with fallen roof beams
        supplies: ford it now, with the food half under
      ending: You find a fallen roof slab across the trench, and are over before the water covers it.
    6:
      text: These clouds have drizzled for centuries, and the floor is coated in green slime. You are starting to slide toward a drain as wide as a pond.
      options:
        delay: scrape a path across the slime
        position: slide down the drain, and come out somewhere strange
      ending: You steer your load onto a strip of ribbed tiles, and they grip all the way across.
    7:
      text: Thunder cracks under the roof, and the storm breaks indoors. The rain is icy, and the wind goes around and around with no way out.
      options:
        delay: shelter under a staircase until it rains itself out
        motivation: slog on, soaked to the skin indoors
      ending: You carry a canvas roof under the stone one, and reach the far door dry.
    8:
      text: The clouds are full of soot from the roof. Their rain falls as black as ink, and it is seeping into your food.
      options:
        rations: pour the inky food out on the floor
        cargo: make a roof of your goods, and stain them
      ending: You spread canvas over the stores, and it will never be white again, but the food is clean.
    9:
      text: Gray shapes are circling in the indoor clouds. They are bald, long-beaked birds as tall as a man, and the first one tips into a dive.
      where: 45 paces up, diving; a low balcony runs along the wall for cover
      who:
        seen: Huge bald birds
        wants: Anything caught on the open floor
        offers: To keep away from the pillars
    10:
      text: The clouds burst, and the hall begins filling like a bathtub. The current is pushing the doors shut, trapping you and a camp of mushroom pickers.
      stakes: The pickers, and your whole load.
      worsens: The water lifts the tents off the floor.
      ways:
      - Dive and clear the great drain
      - Get everyone up onto the old crane

- title: The singing towers
  opening: The wind is rising, and the hollow towers around you have begun to hum, each on its own deep note.
  thanks_to:
    pace: you pass before the wind peaks
    watch: you hear the note change
    outfitting: you have wax and wadding
    knowledge: you know what each note foretells
    transport: you are soon out of earshot
  for_want_of:
    pace: you are still there at full gale
    watch: nobody heeds the rising note
    outfitting: you have nothing to stop your ears
    knowledge: the notes tell you nothing
    transport: you walk for hours in the noise
  results:
    1: Blocked streets sound dull, and open ones ring. You can hear which way is clear between the towers, and you make good time.
    2: The notes blend into one slow harmony. The music follows you for miles, and dies away with the wind at evening.
    3:
      text: One tower keeps changing its note, and plays the same short tune. Near its top, shutters are opening and closing in order.
      missed: The hum gets into your head, and you travel in time to it. You catch yourself humming the same note at supper.
      clue: One tower playing a tune with shutters
      points: The tune unlocks a music hall that was sealed with its treasures.
    4:
      text: A woman with a sack of rags is tuning the towers by plugging their windows. One tower is still off key, and she needs someone to listen from below.
      who:
        name: "{woman}"
        seen: A woman tuning the towers
        wants: A good ear for an hour
        offers: Which note means a storm
    5:
      text: One tower hums so hard that its whole front wall shakes loose. The pieces fill the street to the second floor.
      options:
        delay: clear a way through the fallen wall
        cargo: clamber over with only the lighter goods
      ending: A side street is still clear, and you rejoin your route with the dust rising behind you.
    6:
      text: The deepest note sets the rubble trembling. The stones flow like water beneath you, and you are starting to sink.
      options:
        delay: cling to a lamppost until the note changes
        gear: lie on your packs and paddle across the stones
      ending: You keep your load moving fast, and skim over the trembling stones to solid paving.
    7:
      text: The wind becomes a gale, and the towers bellow. The noise shakes your teeth and blurs your sight, and the gusts come from every side.
      options:
        delay: go underground until the towers are quiet
        motivation: reel onward with your skull buzzing
      ending: You plug your ears with patches and cord yourself to the load, and hold a straight course.
    8:
      text: The low note is shaking every knot in your baggage loose. The food bags sag open, and begin to empty themselves along the street.
      options:
        rations: clutch the bags shut and leave the spill
        shards: save the food while your Shard pouch comes undone
      ending: You stitch the bags shut with cord, which leaves no knots to shake loose.
    9:
      text: Something answers the towers on the same note. A huge horned beast shoulders out of an archway, looking for its rival, and finds you.
      where: 30 paces, in the archway; it will charge whichever tower hums loudest
      who:
        seen: A huge horned beast
        wants: To drive off a rival
        offers: To charge any louder noise
    10:
      text: The towers find the same note, and start shaking one another apart. A woman screams that her people are sheltering in the middle one, and cannot hear her.
      stakes: Her people, and every street around you.
      worsens: The first tower sheds its roof.
      ways:
      - Open a tower's shutters to break the note
      - Run in and lead her people out

- title: Fire on the masts
  needs:
  - high_magik
  opening: Violet fire is gathering on the tips of some ancient steel masts, and your hair has begun to lift.
  thanks_to:
    pace: you pass before the Magik peaks
    watch: you see which masts light first
    outfitting: your metal is wrapped and stowed
    knowledge: you know the safe line between masts
    transport: you are soon beyond the masts
  for_want_of:
    pace: the Magik builds while you forage
    watch: nobody watches the masts
    outfitting: your metal is all bare
    knowledge: you go right between the tallest
    transport: you are slow among the masts
  results:
    1: The fire leaps from mast to mast, and wakes an ancient cable ferry. Its broad deck waits beside you, humming, and the cable runs your way.
    2: The fire drifts down in soft flakes that do not burn. For an hour, everything you own has a faint violet edge.
    3:
      text: The fire from every mast runs down to the same iron hut. Through its window you can see racks of Magcells, starting to glow.
      missed: You give the masts plenty of room. The violet fire flickers for an hour and goes out, and your hair lies down again.
      clue: A hut of glowing Magcells
      points: A charging house that fills any Magcell during a Magik storm.
    4:
      text: A man is flying a kite among the masts to charge his Magcells. The plan has worked too well, and he cannot let go of the string.
      who:
        name: "{man}"
        seen: A man stuck to a kite string
        wants: The string cut from a distance
        offers: Two freshly charged Magcells
    5:
      text: The fire joins up from mast to mast, and drops to the ground like a curtain. It hangs right across your route, and chars whatever touches it.
      options:
        delay: wait for the curtain to burn itself out
        supplies: dash through, and let the food bags char
      ending: One fallen mast has left a gap in the curtain, and your load passes through unsinged.
    6:
      text: The fire runs down the masts and into the ground. The paving crawls with sparks, and a weed that leans onto it goes up in a flash.
      options:
        delay: stay on a dry block until the sparks die
        hp: run across the sparks, jolt after jolt
      ending: You find a strip of black rubber paving where no spark crawls, and take your load along it.
    7:
      text: The Magik storm breaks. Violet bolts walk down the avenue, and the air is so charged that every breath burns.
      options:
        delay: lie low in a vault until it passes
        exposure: walk between the bolts, with your lungs burning
      ending: You plant a spare rod well away from you, and the bolts all go to that.
    8:
      text: The fire jumps to your baggage, and the Magik gets into the food. Everything that ever had a seed is sprouting through the bags.
      options:
        rations: weed out whatever has sprouted
        shards: draw off the Magik by spilling Shards around it
      ending: You wrap the bags in thick canvas, and in the dark the sprouting stops.
    9:
      text: A ball of the fire drops from a mast and lands on four legs. It sniffs the air, and bounds toward you, crackling.
      where: 20 paces, bounding; a wide puddle lies close by, and it shuns water
      who:
        seen: A beast of violet fire
        wants: Shards, Magcells or bright metal
        offers: To chase a thrown Shard
    10:
      text: The masts pour their fire into a cracked crystal as big as a barn, and it starts to scream. Miners are still digging for Shards in a tunnel underneath.
      stakes: The miners, and everything within a mile.
      worsens: A crack spreads, and loose stones begin to float.
      ways:
      - Topple a mast to break the flow
      - Fetch the miners and find deep cover
