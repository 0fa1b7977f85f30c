situations:
  lost:
    - title: Hills in the air
      opening: The blue hills that you are heading for look much nearer today, and a little to the left.
      pass: "{guide} sees a thread of sky underneath them, and ignores the mirage. The real hills come into view by evening, dead ahead."
      alone: You see a thread of sky underneath them, and ignore the mirage. The real hills come into view by evening, dead ahead.
      fail: You travel toward them all day. As the air cools, the hills stretch, turn upside down and vanish, leaving a bare horizon.
      lost_day: The next day offers you three ranges of hills, and the one you try is not there either.
      more_days: Today there is a lake as well, with palm trees, and still no landmark that stays put.
    - title: The buried markers
      opening: Tall poles mark the way through the dunes, but each one shows less above the sand than the last.
      pass: When the poles run out, {guide} lines up the last two and keeps straight on. At sunset the tip of another appears.
      alone: When the poles run out, you line up the last two and keep straight on. At sunset the tip of another appears.
      fail: The last pole is ankle high, and after that there are only dunes. By the time you look back, the wind has filled your tracks.
      lost_day: You spend a day climbing one dune after another, looking for the tip of a pole.
      more_days: You sight a pole at last and toil over to it, but it is a camel's rib.
    - title: The branching riverbed
      opening: The dry riverbed that you are following forks, and both branches are the same width.
      pass: "{guide} looks at the pebbles, and finds them rounder in the left branch. That is the main river, and it leads you through."
      alone: You look at the pebbles, and find them rounder in the left branch. That is the main river, and it leads you through.
      fail: Your branch forks again, and then again, between rising red walls. It ends at dusk under a dry waterfall.
      lost_day: Going back, you find twice as many forks as you remember, and they use up the day.
      more_days: Another red canyon narrows until you can touch both walls, and stops.
  weather_turns:
    - title: A copper sun
      opening: The sun has turned the color of copper, and the southern horizon looks strangely thick.
      pass: "{guide} heads for high, stony ground at once. A sandstorm rolls by below you like a brown river."
      alone: You head for high, stony ground at once. A sandstorm rolls by below you like a brown river.
      fail: The horizon stands up and becomes a wall of sand. It falls on you with a hiss, and the day turns to brown night.
      options:
        press_on: wrap your face and push into the stinging sand
        shelter: lie with your back to the sandstorm
      lost_day: The sand blows for a day, and scours every bit of metal you own as bright as new.
      more_days: The sun shows briefly, like an old coin, and the sand closes over it again.
    - title: The oven door
      opening: The dawn breeze should be cool, but today it feels like the breath of an oven.
      pass: "{guide} leads you to the foot of a long cliff, and you travel in its strip of shade until the hot wind drops."
      alone: You go to the foot of a long cliff, and travel in its strip of shade until the hot wind drops.
      fail: By midmorning the wind is too hot to breathe through an open mouth. Sweat dries before it shows, and small birds lie panting under stones.
      options:
        press_on: trudge on into the scorching wind
        shelter: dig down to cool sand and lie still
      lost_day: The hot wind blows all day, and even at midnight the rocks are too warm to lean on.
      more_days: The wind is still blowing out of the same oven, and your lips have split.
    - title: The toads know
      comic: true
      opening: Toads are digging themselves out of the dry ground all around you, and staring at the sky.
      pass: Trusting the toads, {guide} hurries you onto a gravel ridge. You catch only the cool edge of the first rain in years.
      alone: Trusting the toads, you hurry onto a gravel ridge. You catch only the cool edge of the first rain in years.
      fail: Seven years of rain arrive in one afternoon, bitterly cold and driven by a gale. The whole desert runs with water, and the toads sing.
      options:
        press_on: wade on, shivering, among the singing toads
        shelter: wait out the deluge under a high ledge
      lost_day: You lose a day shivering in the desert, wet to the skin and deafened by toads.
      more_days: It is raining again, and a green fuzz has come up over the sand.
  breakdown:
    - title: The black griddle
      opening: The ground has changed to flat black rock, and you can smell hot leather.
      pass: "{guide} leads you along the seams of pale sand between the slabs. It is cooler there, and the smell fades."
      alone: You keep to the seams of pale sand between the slabs. It is cooler there, and the smell fades.
      fail: The rock cooks your boots as you walk. One sole shrinks, curls up like bacon, and tears away from its stitches.
      options:
        mend: press the curled sole flat and tie it on
      lost_day: You spend a day beside the black rock, trying to flatten the boot's sole under a stone.
      more_days: With that boot you can cross the hot rock only at dawn, and dawn is short.
    - title: Thirsty leather
      opening: The dry air has gotten into your pack straps, and they creak like an old door.
      pass: "{guide} crushes the oily seeds of a gray bush and rubs them in. The straps soak up the oil and go quiet."
      alone: You crush the oily seeds of a gray bush and rub them in. The straps soak up the oil and go quiet.
      fail: As you swing the pack up after a halt, both straps snap like dry bread.
      options:
        mend: rework the brittle straps with strips of cloth
      lost_day: You work on the straps for a day, and the leather cracks wherever it is bent.
      more_days: The straps crack again, and the pack has to be carried in your arms like a baby.
    - title: Devil's tacks
      opening: A flat, withered vine covers the ground here, scattered with seeds that have three long spikes.
      pass: "{guide} shows you how to shuffle, pushing the seeds aside without ever stepping on one. It looks foolish, and works."
      alone: You shuffle along, pushing the seeds aside without ever stepping on one. It looks foolish, and works.
      fail: The spikes go into your boots by the dozen, and break off. Soon one sole has split, and is as prickly inside as a hedgehog.
      options:
        mend: draw the spikes and pad the split sole
      lost_day: You dig spikes out of the boot all day, and there is always one more.
      more_days: More points keep working up through the sole, and each one means a halt.
    - title: Bones by the way
      needs: [mount]
      opening: You begin to pass the bones of pack animals, and your mount's head is hanging lower than usual.
      pass: "{guide} takes the bones as a warning, and rests the animal through the worst hours. It makes up the miles at dusk."
      alone: You take the bones as a warning, and rest the animal through the worst hours. It makes up the miles at dusk.
      fail: The bones lie thickest on a long, stony rise. Halfway up it, your mount loses its stride.
      lost_day: You tend your mount for a day, in the striped shade of some larger creature's ribs.
      more_days: The animal needs another day of care, and the white bones all around are poor company.
    - title: Pulling toward shade
      needs: [mount]
      opening: Your mount tries to stop at every rock that is big enough to cast a shadow.
      pass: At the next rock {guide} lets it stop, and finds sand packed under the harness. Once that is brushed out, the animal moves on gladly.
      alone: At the next rock you let it stop, and find sand packed under the harness. Once that is brushed out, the animal moves on gladly.
      fail: Then there are no more rocks. Far out on the glaring sand, the animal swerves and stumbles, and something is clearly wrong.
      lost_day: You spend a day out in the open with your mount, moving around it as its shadow moves.
      more_days: The nearest shade is still a speck on the horizon, and the animal takes another day's care.
  not_alone:
    - title: Traveling vultures
      opening: Vultures are circling a few miles off, and their circle is moving steadily across the desert.
      pass: "{guide} works out where the vultures will cross your path, and gets you past that spot an hour ahead of them."
      alone: You work out where the vultures will cross your path, and get past that spot an hour ahead of them.
      fail: The vultures drift nearer, until their shadows are sliding over you. Whatever they have been following is just behind the next rise.
      lost_day: You need a day to find your way again, and now the vultures are following you.
    - title: Still damp
      opening: A hole has been scraped in the dry riverbed ahead, and the sand thrown out of it is still damp.
      pass: Sand dries in minutes here, so {guide} knows that the digger is close. You leave the riverbed, and slip along behind the bank.
      alone: Sand dries in minutes here, so the digger is close. You leave the riverbed at once, and go quietly along behind the bank.
      fail: A line of wet spots leads from the hole to an overhang, right beside your path. Something shifts in the shade at the back.
      lost_day: The meeting in the riverbed has turned you around, and getting back on course takes a day.
    - title: Spilling sand
      opening: Little spills of sand keep running down the dune beside you, as if something were keeping pace behind it.
      pass: "{guide} heads out across bare, flat gravel, where nothing could follow unseen. Nothing does."
      alone: You head out across bare, flat gravel, where nothing could follow unseen. Nothing does.
      fail: The dune gets lower as you go, and the spills keep coming. Ten paces ahead it ends, and you will see what is on the other side.
      lost_day: The wind has wiped out your tracks among the dunes, and finding your way again takes a day.
  the_ground_turns:
    - title: The gray salt
      opening: A dry salt lake lies across your way, white at the edges and gray toward the middle.
      pass: "{guide} keeps to where the salt has buckled into ridges, and it rings like pavement all the way over."
      alone: You keep to where the salt has buckled into ridges, and it rings like pavement all the way over.
      fail: Where the salt turns gray, it starts to bend. Black mud wells up through the cracks, and the far shore is still a mile ahead.
      options:
        cross: keep moving fast over the bending salt
        go_round: follow the white shore all around the lake
      lost_day: The salt lake costs you a day, and leaves you crusted white to the hair.
      more_days: The shore keeps opening into new bays, each of them floored with the same gray crust.
    - title: The thin black line
      opening: A thin black line runs across the bare rock ahead, as if drawn with a pen.
      pass: The tracks of wild donkeys all bend one way here, and {guide} follows them to a fallen slab that bridges a deep canyon.
      alone: The tracks of wild donkeys all bend one way here, and you follow them to a fallen slab that bridges a deep canyon.
      fail: The line is a canyon, eight feet wide and too deep to see the bottom. Both edges are rounded and slope inward.
      options:
        cross: take a run and jump the canyon
        go_round: trace the canyon across the rock to its end
      lost_day: The canyon is only eight feet wide, and it delays you for a whole day.
      more_days: The canyon winds on across the rock, always just too wide to step over.
    - title: Smooth as milk
      opening: The basin ahead is perfectly smooth, and not one stone or animal track marks it.
      pass: "{guide} tosses a stone onto it, and the stone sinks with a puff. You keep to the rocky rim."
      alone: You toss a stone onto it, and the stone sinks with a puff. You keep to the rocky rim.
      fail: The basin is full of dust as fine as flour, deep enough to drown in. A few rocks stick up out of it, a long stride apart.
      options:
        cross: spring from rock to rock above the dust
        go_round: take the long way around the basin's rim
      lost_day: The basin of dust holds you up for a day, and you cough from dawn to dark.
      more_days: The soft dust reaches far in among the rocks, and every inlet makes the way around longer.
  spoiled_stores:
    - title: Bees at the baggage
      opening: A few wild bees have found your baggage, and they keep settling on the same spot.
      pass: Desert bees come only for water, and {guide} soon finds where yours is leaking. A twist of rag stops it.
      alone: Desert bees come only for water, and you soon find where yours is leaking. A twist of rag stops it.
      fail: By evening there are hundreds, all drinking. Your water has been seeping out since dawn, and drying too fast to leave a stain.
      lost_day: You spend a day following the bees from rock to rock, in the hope that they know of more water.
    - title: The untrodden well
      opening: You stop for water at an old well, though no animal tracks lead to it.
      pass: "{guide} dries one drop on a stone and shows you the white ring it leaves. You move on, with your own water still fresh."
      alone: You dry one drop on a stone, and see the white ring it leaves. You move on, with your own water still fresh.
      fail: The well water tastes fine while it is cold. An hour later it has made all your drinking water as bitter as soap.
      lost_day: You dig among the roots of thorn trees for a day, in search of water fit to swallow.
    - title: A smell of cooking
      opening: The sun has been on the food bags all morning, and you can smell something cooking.
      pass: "{guide} buries the food in cool sand through the noon halt, and packs it again at the very middle of the load."
      alone: You bury the food in cool sand through the noon halt, and pack it again at the very middle of the load.
      fail: By night the smell has changed for the worse. The fat in your stores has melted, turned rancid and soaked into the food around it.
      lost_day: You spend a day scouring the bags with sand, attended by every fly in the desert.
  hard_going:
    - title: Two steps up
      opening: The dunes are getting taller, and their steep sides all face toward you.
      pass: "{guide} finds a lane of hard gravel that winds between the dunes, and you never climb one."
      alone: You find a lane of hard gravel that winds between the dunes, and never have to climb one.
      fail: On every dune you slide back nearly as far as you climb. Dragging the load up them sets the heart hammering and makes the sight go dark.
      lost_day: You cross eleven more dunes in a day, and end up within shouting distance of where you started.
    - title: Soda dust
      opening: The ground is coated with white powder, which rises at a touch and tastes of soap.
      pass: "{guide} keeps the breeze on one side of you, so that your dust blows away as fast as you raise it."
      alone: You keep the breeze on one side of you, so that your dust blows away as fast as you raise it.
      fail: The breeze is behind you, and you travel all day in your own cloud. It cracks lips, closes eyes and burns deep in the chest.
      lost_day: You creep on for a day, stopping every few yards to let the white dust settle.
    - title: Seeds with legs
      opening: Your way passes under some shady thorn trees, where the sand is sprinkled with small gray seeds.
      pass: "{guide} sees one of the seeds get up and walk. They are camel ticks, and you go around the trees in the clean, hot sun."
      alone: You see one of the seeds get up and walk. They are camel ticks, and you go around the trees in the clean, hot sun.
      fail: The seeds are camel ticks, and they come running from every side. Their bites bring on a fever that makes every bone ache.
      lost_day: You spend a day on a bare rock, picking ticks out of every seam.
  a_find:
    - title: The fallen star
      opening: A long, straight furrow has been plowed across the desert, and its sides are melted to glass.
      pass: "{guide} sees that the furrow runs a little off your course, and crosses it. You never learn what is at the end."
      alone: You see that the furrow runs a little off your course, and cross it. You never learn what is at the end.
      fail: The furrow makes an easy road, and leads you astray. At its end a blacksmith sits beside a fallen star, fanning it with her apron.
      lost_day: You spend a day going back along the furrow, with the glass crunching beneath you.
      who: {name: "{woman}", seen: A blacksmith beside a fallen star, wants: Water enough to quench it, offers: A knife of star iron}
      gain: A knife of star iron, for enough water to quench the star
    - title: Five pillars
      opening: Five pillars of unequal height stand close together, far out on the sand.
      pass: They look like markers for a well, but {guide} is not deceived. You hold your course, and the pillars drop out of sight.
      alone: They look like markers for a well, but you are not deceived. You hold your course, and the pillars drop out of sight.
      fail: The pillars draw you miles off course, and turn out to have fingernails. In the palm of a great stone hand, stairs lead down into the wrist.
      lost_day: The stone hand stands in soft sand, far from your route, and getting back takes a day.
      clue: Stairs leading down inside a stone hand
      points: The statue is hollow, and a king's heart is kept in its chest.
      gain: A hollow statue to delve, from its wrist to a king's heart
    - title: Doves from nowhere
      opening: A flock of doves rises out of the bare desert, a mile or two to one side.
      pass: "{guide} notes the place for another time, and holds your course. The doves wheel once and drop out of sight."
      alone: You note the place for another time, and hold your course. The doves wheel once and drop out of sight.
      fail: You stray toward the doves, and come to a round shaft. Far down are the tops of orange trees, and a ladder with its upper rungs sawed off.
      lost_day: The ground around the shaft is cut by gullies, and getting clear of them takes a day.
      clue: Orange trees down a shaft, and a sawed ladder
      points: Escaped slaves farm an old water tunnel, and fear that they have been found.
      gain: Water, oranges and a hiding place, if they win the escaped slaves' trust
encounters:
  - name: A giant scorpion
    text: A flat rock tilts, and a scorpion as long as a rowboat slides out from under it with its claws open.
    wants: Anything with moisture in it
    number: 1
    where: 10 paces, by a flat rock
    doing: Feeling for the nearest footfall
    mood: Cold and hungry
  - name: Veiled keepers of the wells
    text: Seven veiled riders approach on white camels. The eldest asks whose water you have been drinking.
    wants: Payment for every mouthful
    number: 7
    where: 60 paces, on open ground
    doing: Reckoning what is owed
    mood: Proud, and open to bargaining
    people: true
  - name: A bored sphinx
    text: A sphinx lies across the way with her chin on her paws. She says that she has run out of riddles.
    wants: A new riddle, or else dinner
    number: 1
    where: 20 paces, across the way
    doing: Waiting to be amused
    mood: Bored, and dangerous if it stays so
    if_serious:
      name: A sphinx at a tomb
      text: A sphinx lies across the way, among bones picked clean. She asks by what right you walk over her king.
      wants: A true answer
      number: 1
      where: 20 paces, across the way
      doing: Guarding a buried tomb
      mood: Grave; she knows a lie when she hears it
  - name: A jinn in a dust devil
    text: A whirl of dust stops in front of you, folds a pair of arms, and looks down its nose.
    wants: An apology for treading on its house
    number: 1
    where: 5 paces ahead
    doing: Demanding an explanation
    mood: Offended, but easily flattered
    if_serious:
      name: A bound jinn
      text: A pillar of dust halts in front of you. There is a burning face in it, and an iron ring around its throat.
      wants: The ring broken
      number: 1
      where: 5 paces ahead
      doing: Straining at the end of its bond
      mood: Bitter, and free with promises
  - name: Hyenas that call names
    text: A voice behind the rocks calls for help, twice, in exactly the same tone. Then a hyena looks out.
    wants: Someone to come and see, alone
    number: 5
    where: 40 paces, among rocks
    doing: Luring one traveler away from the rest
    mood: Sly; they won't face a fire
  - name: A caravan of the dead
    text: A string of camel skeletons plods by, still loaded. Their dried up driver asks how far it is to the well.
    wants: One drink, so that he can stop
    number: 1
    where: 15 paces, crossing the way
    doing: Walking to a well that is long dry
    mood: Patient and sad
  - name: Three thirsty deserters
    text: Three soldiers stagger toward you, dragging a chest of coins. One is trying to keep a crossbow level.
    wants: Water, at any price
    number: 3
    where: 30 paces, with no cover between
    doing: Dragging a chest that they won't leave
    mood: Desperate, and close to collapse
    people: true
  - name: A great ant lion
    text: The sand beside you slopes into a neat, round pit. At the bottom, two long jaws start flicking sand at you.
    wants: One wrong step
    number: 1
    where: At the bottom of a pit, 5 paces down
    doing: Undermining the edge
    mood: Patient; it never leaves the pit
safe:
  - The gravel is as level as a floor, and a thin haze takes the sting out of the sun.
  - You make your miles at dawn and dusk. At night the stars come right down to the ground on every side.
  - The well is just where it should be, with a lid on it and a good bucket.
  - Rain fell here some weeks ago, and you travel all day through a haze of tiny purple flowers.
