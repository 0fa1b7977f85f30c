- title: The oiled wheel
  comic: true
  opening: In a mile of rusted machinery, one iron wheel on the wall has been freshly oiled.
  thanks_to:
    pace: you arrive ahead of its hour
    watch: you see the wheel start to move
    outfitting: you have tools and rags handy
    knowledge: you know what the wheel works
    transport: you are quickly clear of the machinery
  for_want_of:
    pace: you are still there when it turns
    watch: nobody keeps an eye on it
    outfitting: you have nothing to wedge it with
    knowledge: you cannot read its warning plate
    transport: you are slow among the gears
  results:
    1: The wheel spins by itself, and a ramp swings down from the wall. It leads to a broad walkway that runs straight over all the machinery, going your way.
    2: The wheel turns once, and high above you a tin bird comes out and whistles the hour. It is very nearly right.
    3:
      text: Behind the oiled wheel is the outline of a hatch. Tally marks are scratched beside it, one for each week, going back thirty years.
      missed: The smell of oil follows you a little way. After that it is rust on both sides until the machinery ends, and then open sky.
      clue: An oiled hatch, and thirty years' tally
      points: A lone keeper winds the pump that stops these ruins from flooding.
    4:
      text: A stooped woman with an oilcan comes around the corner. She must turn the wheel every day, she says, and her wrists have grown too weak.
      who:
        name: "{woman}"
        seen: A stooped woman with an oilcan
        wants: The wheel given ten turns
        offers: A flask of oil that never dries
    5:
      text: The wheel whirls, and an iron bridge ahead of you rises on end. A deep trench full of gears now lies across your route.
      options:
        delay: crank the bridge back down by hand
        harder_route: climb through the trench, among the gears
      ending: Farther along the trench a second bridge has rusted in place, and your load crosses on that.
    6:
      text: The wheel clicks around, and the floor plates begin to slide apart and together. Great cogs are turning in the gaps.
      options:
        delay: wait for the works to run down
        gear: jam the cogs with one of your tools
      ending: You count the beat of the plates, and rush your load over while they are together.
    7:
      text: The wheel turns, and a row of fans as tall as trees roars into life. The blast of air is full of grit and bitterly cold.
      options:
        delay: wait behind a boiler for the fans to stop
        exposure: claw your way forward through the cold blast
      ending: You feed a length of cord into the drive belt, and the fans shudder to a halt.
    8:
      text: A nozzle above the wheel squirts more oil, and then swings toward you. It starts oiling your food bags, very thoroughly.
      options:
        rations: discard whatever has been oiled
        cargo: give it your other goods to oil instead
      ending: You tie a patch over the nozzle, and it swells up and gives a small, defeated gurgle.
    9:
      text: The wheel was oiled so that it would turn without a sound. It drops a net that just misses you, and four robbers jump down.
      where: 8 paces, on both sides; their net lies on the floor within reach
      who:
        name: "{man}"
        seen: Four robbers with a net
        wants: Your Shards and your load
        offers: To settle for any tools you have
    10:
      text: The wheel turns, and the whole mile of machinery starts up around you. A man with an oilcan is caught by his coat, and is being drawn toward the gears.
      stakes: The oiler, and your own way out.
      worsens: A second bank of pistons begins to swing.
      ways:
      - Force the wheel back against the engine
      - Cut him loose and dodge through the works

- title: The map in tiles
  comic: true
  opening: A wall of colored tiles shows a tangle of lines and dots, and one dot has been rubbed pale by long-dead fingers.
  thanks_to:
    pace: you have daylight to study it
    watch: you notice the draft from below
    outfitting: you have lamps and good covers
    knowledge: you know how the lines run
    transport: you soon reach the next dot
  for_want_of:
    pace: you reach it in failing light
    watch: everyone's back is to the stairs
    outfitting: you have no lamp or covers
    knowledge: you read the map upside down
    transport: each dot is a long walk
  results:
    1: The tiles are a map of tunnels, and the pale dot is where you stand. The blue line runs your way, dry and level under all the rubble.
    2: The tiles are a map of places that no longer exist. A snail is making its way along the yellow line, and has just reached a dot.
    3:
      text: One dot on the tile map has no line leading to it. It is made of real gold, and has a keyhole in the middle.
      missed: You add your own fingerprint to the pale dot, as everyone else has. Then you go on through the ruins by the sun.
      clue: A gold dot with a keyhole
      points: The keyhole opens a private line to the old rulers' shelter.
    4:
      text: A man is peering at the pale dot. He knows that it shows where he is, he says, because he has come back to it every day this week.
      who:
        name: "{man}"
        seen: A lost man at the map
        wants: Directions out of the ruins
        offers: A list of the dead ends
    5:
      text: Every line on the tile map passes through one hall, just ahead. The entrance to that hall is barred by a row of rusted turnstiles, floor to ceiling.
      options:
        delay: break out a turnstile, bar by bar
        cargo: squeeze through, leaving whatever jams in the bars
      ending: You set your load's weight against the rustiest turnstile, and it tears out of the floor.
    6:
      text: The lines on the map are tunnels, and six of them cross under this spot. The street has begun to sag into them.
      options:
        delay: study the map, and trace a way between tunnels
        gear: slide through the sinkhole on your packs
      ending: You hurry your load onto the sidewalk, and the middle of the street sinks without you.
    7:
      text: The tiles are a map of tunnels, and one of those opens right beside you. A freezing, wet wind pours out of it, and thickens into fog.
      options:
        delay: stay by the map until the fog clears
        motivation: grope on, clammy and chilled to the heart
      ending: You hang canvas over the tunnel's mouth, and the fog thins away.
    8:
      text: Black mold grows between the tiles, and puffs out as you pass. Spots of it are already spreading on your food bags.
      options:
        rations: leave the spotted bags behind
        gear: singe the mold off, and your straps with it
      ending: You cut out each spot before it goes through, and patch the holes.
    9:
      text: Everyone stops at this map, and the wild dogs have learned that. A dozen of them are coming up the stairs beside it.
      where: 12 paces, down the stairs; a rusty gate could close the stairhead
      who:
        seen: A dozen wild dogs
        wants: Whatever stands still
        offers: To fight over thrown food
    10:
      text: The map lights up, and a red spark races along one line. An ancient train is coming, and families have pitched camp on the tracks just below you.
      stakes: Three families camped on the tracks.
      worsens: The spark passes the next to last dot.
      ways:
      - Clear the camp off the tracks
      - Find the lever that turns the train aside

- title: The brass planets
  comic: true
  opening: Brass planets as big as barns hang on long metal arms above the ruins, and one planet has just moved.
  thanks_to:
    pace: you pass between two swings
    watch: you see which arm is moving
    outfitting: your gear is strapped down tight
    knowledge: you know how the planets run
    transport: you are soon outside their circle
  for_want_of:
    pace: you are still under them at noon
    watch: nobody watches the arms
    outfitting: your load is loose and uncovered
    knowledge: you cannot tell where they will swing
    transport: their circle takes hours on foot
  results:
    1: The planet comes down beside you with a wide door open, and room inside for your load. Its next swing will cross miles of rubble, in just your direction.
    2: The planet moves a yard and stops, and a small brass moon goes once around it. That seems to be all for this year.
    3:
      text: The planet has moved into line with the rest. Their shadows all fall on one paving stone, which rises with a click.
      missed: You pass beneath the planets with your neck craned. They creak a little in the breeze, and hang behind you on the skyline until dusk.
      clue: A stone raised by the planets' shadows
      points: The star watchers' vault, with a warning about next year's comet.
    4:
      text: A fortune teller is hauling the planet along with a rope. Her daughter marries next week, and she wants the planets lined up for luck.
      who:
        name: "{woman}"
        seen: A fortune teller with a rope
        wants: Her planet pulled ten more yards
        offers: Your fortune, and some true gossip
    5:
      text: The planet drops off its arm and rolls down the street ahead. It stops between two walls, as snug as a cork in a bottle.
      options:
        delay: knock a hole in the wall beside it
        cargo: wriggle under its curve with the small bundles
      ending: You knock out the one brick that holds the planet, and it rolls on down the street.
    6:
      text: The gears that drive the planets lie just under the paving. As they turn, the slabs around you heave up and drop into the machinery.
      options:
        delay: stand still until the planets come to rest
        hp: leap from slab to heaving slab
      ending: You follow close behind the moving planet, where the slabs have just settled, and cross on level ground.
    7:
      text: The planets are moving because a gale has caught them. The wind reaches the street a moment later, thick with choking green dust from the brass.
      options:
        delay: shut yourself in a cellar until it clears
        supplies: press on, with green dust getting in the food
      ending: You mask your face and cover the stores with canvas, which turns a beautiful green.
    8:
      text: The planet tips as it passes over you. It is full of stinking old rainwater, which comes pouring down on your food.
      options:
        rations: tip out everything that stinks
        gear: catch the foul water in your bedding
      ending: You get canvas over the stores just in time, and a planet's worth of rain runs off.
    9:
      text: The planet moved because something inside woke up. A great ape swings down the brass arm, roaring, with a length of pipe in its fist.
      where: 30 paces, above; a low brass moon could be swung at it
      who:
        seen: A great ape with a pipe
        wants: You out from under its nest
        offers: To calm down if you bow low
    10:
      text: The planets whirl faster and lower, and begin smashing through the walls around you. A stargazer is clinging to one planet, screaming that he only pulled one lever.
      stakes: The stargazer, and everything inside the circle.
      worsens: A moon flies off and flattens a tower.
      ways:
      - Dodge inward and throw the lever back
      - Catch him and shelter in a drain

- title: The odd giant out
  opening: Stone giants line the avenue, all facing east, but one of them has been turned to face north.
  thanks_to:
    pace: you reach it in good light
    watch: you spot the marks at its base
    outfitting: you have cord and covers ready
    knowledge: you know why it was turned
    transport: you are soon past its feet
  for_want_of:
    pace: you idle in its shadow
    watch: nobody looks where it looks
    outfitting: you have no gear for this
    knowledge: its meaning is lost on you
    transport: you plod right beneath it
  results:
    1: The giant was turned to point the way. It faces a side street with no rubble, and that street leads quickly back to your route.
    2: That giant is looking at a stone woman on a distant roof, and she has been turned to face him. You pass quietly between them.
    3:
      text: The giant stares at one bricked-up window. Cut into the giant's heel are the names of twelve explorers, and eleven have been crossed out.
      missed: You pass the giants one by one, no taller than their ankles. The avenue is long, and their shadows keep you cool all the way.
      clue: A bricked-up window, and twelve explorers' names
      points: A lost expedition's cache, with the last survivor's journal.
    4:
      text: A man with a long lever has turned the giant a little every day since boyhood. He wants the statue to see a sunset, but today it is stuck.
      who:
        name: "{man}"
        seen: A man with a long lever
        wants: Help getting the giant moving again
        offers: What he found under its base
    5:
      text: One arm broke off when the giant was turned. The arm lies across the avenue from wall to wall, higher than your head.
      options:
        delay: heap up a ramp against the stone arm
        cargo: climb over, leaving what you can't hoist
      ending: The giant's hand has landed open, and your load passes neatly between finger and thumb.
    6:
      text: The giant has turned because the ground here is twisting as it sinks. The pavement has broken into slabs, which tilt under you.
      options:
        delay: wedge rubble under every tilting slab
        detour: slip around behind the row of statues
      ending: You keep close along the giants' feet, where the deep foundations hold the pavement still.
    7:
      text: The giant was turned to warn of the north wind. That wind now comes howling between the statues, with ice in it.
      options:
        delay: camp in the lee of the giant's foot
        exposure: go on down the avenue through the flying ice
      ending: You string canvas between the giant's ankles, and the worst of the wind soon blows by.
    8:
      text: That giant's hollow head is full of crows. They drop on the baggage in a mob, and start tugging the food out.
      options:
        rations: let the crows carry off what they have
        shards: fling a handful of bright Shards to distract them
      ending: You whirl a spare part on a cord until the crows retreat, then lace the baggage tight.
    9:
      text: That giant is hollow, and robbers with slings are hiding in its head. One stone hits the pavement beside you, and they are already whirling the next.
      where: 35 paces, overhead; they can't aim at the ground between its feet
      who:
        name: "{woman}"
        seen: Robbers with slings in the giant's head
        wants: A bag of food left behind
        offers: Safe passage down the avenue
    10:
      text: Treasure hunters have turned the giant too far, and it is tipping toward its neighbor. The statues are about to topple, one after another, onto you and the hunters' camp.
      stakes: The camp, and everyone in the avenue.
      worsens: The first giant strikes the second.
      ways:
      - Wedge the base before it goes over
      - Rush everyone into the gap between two giants

- title: The warm stripe
  opening: The dew has dried in one narrow stripe across the ancient paving, as though something warm ran underneath.
  thanks_to:
    pace: you arrive while it still shows
    watch: you see the stripe change
    outfitting: your stores are packed against heat
    knowledge: you know what runs under here
    transport: you spend little time on it
  for_want_of:
    pace: it fades while you forage
    watch: nobody notices it widening
    outfitting: nothing shields your stores
    knowledge: you mistake it for a path
    transport: you feel it through your soles
  results:
    1: No brambles will grow on the warm stripe. It makes a bare, dry lane through miles of overgrown ruins, and you go quickly along it.
    2: Lizards lie nose to tail along the whole warm stripe. Each one moves aside for you, and then goes back to its place.
    3:
      text: The stripe ends at a steel lid, too hot to touch. From underneath comes the smell of baking bread.
      missed: The sun soon dries the rest of the dew, and the stripe is gone. You travel on over plain gray paving until dusk.
      clue: A hot lid that smells of bread
      points: An ancient kitchen still bakes every morning for workers long dead.
    4:
      text: A woman has set three dozen eggs along the warm stripe to hatch. The chicks are all coming out at once, and she needs help catching them.
      who:
        name: "{woman}"
        seen: A woman hatching eggs
        wants: Help catching her chicks
        offers: A hen, or a warm sleeping place
    5:
      text: The stripe is a buried pipe, and ahead it rears out of the ground. It crosses the street chest high, too hot to lift a load over.
      options:
        delay: bury the hot pipe under a ramp of rubble
        supplies: slide the food over, and let it scorch
      ending: You soon reach the place where the pipe dives underground again, and cross it there.
    6:
      text: The stripe widens, and the paving over it turns soft. A dull red glow shows through the cracks on both sides of you.
      options:
        delay: back off and lay a path of cold rubble
        gear: dash across, and char your boots and packs
      ending: You speed your load over the soft paving before it has time to take a print.
    7:
      text: The warmth spreads out from the stripe until all the dew is steaming. Soon the street is full of scalding fog, and it is hard to draw breath.
      options:
        delay: climb above the fog until it lifts
        exposure: hurry through the scalding steam
      ending: You soak canvas in a cold puddle and go through beneath it, only a little pink.
    8:
      text: The stripe turns as hot as a griddle just as your baggage passes over it. The food bags are scorching, and one has started to smoke.
      options:
        rations: cut the smoking bag loose
        cargo: shove your other goods underneath to take the heat
      ending: You smother the bag in wet canvas, and patch the scorched place before it gives.
    9:
      text: The warm stripe has attracted a python as thick as a barrel. The snake has been basking since dawn, and is now quick and hungry.
      where: 10 paces, along the stripe; it slows quickly on the cold paving
      who:
        seen: A python as thick as a barrel
        wants: One large meal
        offers: To give up on cold ground
    10:
      text: The stripe leads to a buried boiler, swollen and shrieking. Several families have built their huts on top for the warmth, and the rivets are starting to fly.
      stakes: The families, and the whole street.
      worsens: A seam opens and steam cuts off one stairway.
      ways:
      - Crawl below and free the safety valve
      - Get everyone behind the nearest thick wall

- title: The turning dish
  needs:
  - empty
  opening: Far from any living soul, one great metal dish on an ancient tower is slowly turning.
  thanks_to:
    pace: you pass between its sweeps
    watch: you notice where it stops
    outfitting: your gear is well wrapped
    knowledge: you know what the dish follows
    transport: you are soon out of its sight
  for_want_of:
    pace: it has hours to find you
    watch: nobody sees it swing your way
    outfitting: nothing you carry is shielded
    knowledge: you cross right in front of it
    transport: you crawl across its view
  results:
    1: The dish stops, and a thin beam of light points from it across the empty ruins. Along that line lies an old service road, whole and clear.
    2: The dish is only following the sun. A stork has built her nest in it, and rides around all day in the warmth.
    3:
      text: The dish stops, facing a valley where nobody lives. From a box on the tower, a living voice reads out a list of numbers and coughs.
      missed: The dish goes around with a faint, steady creak. It is the only sound all day, and it follows you for miles.
      clue: A living voice from an empty valley
      points: A hidden people have kept the old machines running.
    4:
      text: A hermit is cranking the dish by hand, listening for anyone else in the world. She is so intent that you are beside her before she sees you.
      who:
        name: "{woman}"
        seen: A hermit cranking the dish
        wants: Proof that other people are left
        offers: All that the dish has overheard
    5:
      text: The dish makes one turn too many, and drops off its tower. It wedges across the street, and there is nobody for miles to help move it.
      options:
        delay: unbolt the dish, panel by panel
        harder_route: climb through the gutted buildings beside it
      ending: The dish has landed on its rim, and one good pull rolls it aside like a hoop.
    6:
      text: The dish is driven by gears under the ground. With nobody to repair them, they have broken the street into slabs that slowly grind together.
      options:
        delay: wait for the dish to finish its turn
        hp: scramble across as the slabs nip at you
      ending: The slabs stop whenever the dish does, and you get your load across in one pause.
    7:
      text: The dish turns to face you, and stops. The air around you begins to shimmer, and grows as hot as an oven.
      options:
        delay: hide behind a wall until it turns away
        exposure: walk out of the beam, baking all the way
      ending: You hang metal spare parts on a canvas screen, and the air behind it stays cool.
    8:
      text: Each time the dish sweeps past, something pops in the baggage. Your stores are cooking in their wrappings.
      options:
        rations: throw away whatever has burst
        gear: shield the food with your pans, until they warp
      ending: You pack the stores in wet canvas behind metal spare parts, and the popping stops.
    9:
      text: You are the first thing that the dish has found in centuries. A hatch opens on the tower, and a flying machine with a barbed nose darts out.
      where: 50 paces, at the tower; it loses anyone whom the dish can't see
      who:
        seen: A flying machine with a barbed nose
        wants: To bring down whatever moves
        offers: To lose you under any roof
    10:
      text: The dish points straight up, and a star appears in the daylight. It is calling something down on this spot, and there is nobody but you to stop it.
      stakes: Your lives, and miles of ruins.
      worsens: The star grows a tail, and you hear it.
      ways:
      - Climb the tower and aim the dish away
      - Break into the shelter under the tower

- title: The field of spikes
  opening: Black stone spikes as tall as trees jut from the ground ahead, and each is carved with the same warning in forty dead languages.
  thanks_to:
    pace: you are among the spikes only briefly
    watch: you see where nothing grows
    outfitting: you have wraps for skin and stores
    knowledge: you know what the warning means
    transport: you can skirt the worst of the field
  for_want_of:
    pace: you linger among the spikes
    watch: nobody notices the dead birds
    outfitting: you have nothing to keep dust off
    knowledge: you take it for a monument
    transport: you must cut through the middle
  results:
    1: The builders wanted people gone from here quickly. Every spike points toward a broad, smooth road, which runs straight out of the ruins in your direction.
    2: Whatever the spikes warned of has died of old age. Larks are nesting in the carved letters, and the grass is thick all the way across.
    3:
      text: At the center of the spikes, a stone lid has been dragged off a shaft. Twelve round sockets lie inside, and one of them is empty.
      missed: You cannot read a word of it, but the meaning is plain. You keep to the edge, and the spikes are behind you by dusk.
      clue: An open shaft among the spikes, with one socket empty
      points: A jar of ancient poison is on its way to market as a relic.
    4:
      text: A mason with bleeding gums is carving the warning again, in your own language. She says that she will not live to finish, and holds out her chisel.
      who:
        name: "{woman}"
        seen: A dying mason among the spikes
        wants: The last line carved for her
        offers: Her chart of the poisoned ground
    5:
      text: The spikes were set to keep wagons out. They crowd closer and closer, until they cross like fingers, with gaps too tight for a load.
      options:
        delay: chip away at the spikes until one falls
        cargo: slip between them and leave whatever is wide
      ending: You swing along the edge to where one spike has toppled, and pass through the gap.
    6:
      text: The vaults under the spikes are caving in. One black point after another tilts toward you, and the ground splits at its root.
      options:
        delay: retreat and go around the whole field
        hp: dodge through as the stone points shatter
      ending: You get your load onto the roof of a sound vault, and follow it to safety.
    7:
      text: The wind lifts a gray dust from between the spikes. It tastes of metal, and your skin reddens wherever it settles.
      options:
        delay: keep upwind until the air is still
        supplies: hurry across with the dust settling on your food
      ending: You cross wrapped in canvas, and bury the canvas on the far side.
    8:
      text: The warning shows a picture of a loaf, crossed out. The food bag that brushed against a spike has grown warm, and it glows faintly in the shade.
      options:
        rations: bury the bag that glows
        gear: pare away the taint, and ruin your knives
      ending: You cut away the tainted cloth before the glow sinks in, and patch the hole.
    9:
      text: A hairless bear, covered in sores, has made its den under the spikes. It comes out blind with pain, and turns toward your scent.
      where: 25 paces ahead; the spikes stand too close for it to turn quickly
      who:
        seen: A hairless bear covered in sores
        wants: An end to its pain
        offers: To lose you if you get downwind
    10:
      text: Diggers have taken the warning for a sign of treasure. They are levering up a lid among the spikes, and blue light is spilling out toward you.
      stakes: Eight diggers, you, and everyone downwind.
      worsens: The lid slips wider, and the nearest digger falls.
      ways:
      - Convince them to drop the lid
      - Topple a spike across the opening

- title: Black wheat
  opening: Tall black wheat, of a kind that no living farmer has seen, is growing from a crack in a windowless ancient wall.
  thanks_to:
    pace: you pass before the ears burst
    watch: you see how far it has spread
    outfitting: your stores are closely sewn
    knowledge: you know how the ancients kept seed
    transport: you get through the stalks easily
  for_want_of:
    pace: you stay to glean
    watch: nobody looks past the stalks
    outfitting: seed gets into everything you own
    knowledge: you treat it like common wheat
    transport: you wade through it on foot
  results:
    1: The wheat has seeded itself along a buried road, and nowhere else. You follow the black stripe through the rubble, on level ground all day.
    2: The wheat has waited a thousand years for this one summer. It nods in the sun as you pass, and a finch is feeding on it.
    3:
      text: Cold air flows from the crack behind the wheat. Inside, shelves of sealed jars run back into the dark, each with a picture of a different plant.
      missed: The black ears rustle as you go by. The wall runs on for another mile, and after that there is only rubble until evening.
      clue: Shelves of sealed jars behind the black wheat
      points: A store of every lost crop, whose cold will fail within the year.
    4:
      text: A farmer is kneeling by the wheat, counting grains into a sock. Blight has taken three harvests from his village, and he is too weak to walk home alone.
      who:
        name: "{man}"
        seen: A farmer gathering black wheat
        wants: The seed brought home before sowing time
        offers: A share of every harvest
    5:
      text: Around the corner, the wheat has filled the street from wall to wall. Its stalks are as tough as wire, and they wind around any load.
      options:
        delay: reap a lane through the black wheat
        harder_route: climb over the broken roofs beside it
      ending: You quickly circle the block, and find a street that the wheat has not yet reached.
    6:
      text: Grain has spilled from the wall and filled a sunken street, under a thin skin of sprouts. It gives way like water, and you start to sink.
      options:
        delay: crawl out and go around the whole district
        gear: kick free, tearing your boots and straps
      ending: You have just enough speed to reach a ledge of the wall, and the grain closes behind you.
    7:
      text: A hot wind shakes the wheat, and every ear bursts into black chaff. The cloud rolls over you, full of barbs that catch in the eyes and throat.
      options:
        delay: crouch behind the wall until the wind drops
        motivation: push on with barbs working under your clothes
      ending: You tie a patch across your face and bind your cuffs, and the barbs blow past.
    8:
      text: The wheat was bred to grow in anything. Seeds that fell on your baggage have sprouted already, and their roots are spreading through your food.
      options:
        rations: throw out everything that the roots have reached
        cargo: tear the roots out through your packed goods
      ending: You pull the sprouts while they are short, and cover the bags with canvas against more seed.
    9:
      text: Five thin people rise out of the wheat with sickles. They have killed to keep this crop a secret, and you have seen it.
      where: 15 paces, in the wheat; the stalks are tall enough to hide you
      who:
        name: "{woman}"
        seen: Five thin people with sickles
        wants: Nobody else to learn of the wheat
        offers: Your life for a binding oath
    10:
      text: A gleaner's cooking fire catches in the wheat, and runs both toward you and into the crack. She screams that her son is in there, with all the seed.
      stakes: A boy, the last seed of the old age, and you.
      worsens: Jars start to burst inside the wall.
      ways:
      - Tear up the wheat to starve the fire
      - Squeeze in and bring out the boy and some jars
