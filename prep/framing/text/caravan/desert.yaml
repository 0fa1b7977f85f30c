settings:
  terrain:
    - "The last grass gives out in tufts, and beyond it sand and stone run to the edge of the sky."
    - "Dry air cracks your lips as the desert opens ahead, red and flat and very quiet."
    - "Dunes rise in front of you, one behind another, with the tips of old towers poking from their backs."
    - "You come down into a country of salt and gravel, where the only shade is what you bring."
openings:
  "1":
    - "The sand has a hard crust this morning, firm enough to take your weight without a mark."
    - "A high, thin cloud has drawn across the sun and taken the sting out of the morning."
    - "The first dunes of the morning are low, and still firm with dew."
    - "The sand is still cool from the night, and in no hurry to warm."
    - "The air is so clear at dawn that the far mesas look an hour away."
    - "Loose sand thins out early, showing good hard ground beneath."
    - {text: "The sand ahead is smoothing out its own ripples, in a strip just wide enough for you.", needs: [high_magik]}
    - {text: "Overnight the wind has lifted every drift off the road.", needs: [road]}
    - {text: "The well keepers have run up white flags all across the plain, their signal for good going.", needs: [people]}
    - {text: "There is no track here, but the desert lies firm and open just the way you want to go.", needs: [wilderness]}
  "2":
    - "A beetle has stitched a neat line of tracks over the nearest dune."
    - "The rocks tick softly as the night's cold goes out of them."
    - "Each thornbush sits on its own small hill of sand, well apart from the rest."
    - "A lizard on a flat stone lifts its feet two at a time to cool them."
    - "Bands of rust, cream and violet run level through the distant cliffs."
    - "Bent by the wind, a dry grass stem has drawn a perfect circle in the sand."
    - {text: "The pebbles here float a finger's width off the sand at dawn, and settle as they warm.", needs: [high_magik]}
    - {text: "Dates lie drying on the flat roofs of a far-off mud village.", needs: [people]}
    - {text: "The desert is so empty this morning that a single beetle counts as traffic.", needs: [empty]}
    - {text: "Tar posts mark the road across the gravel, each with a little tail of sand.", needs: [road]}
  "3":
    - "A point of light winks from the side of a dune, always in the same spot."
    - "One black stone sits on a plain where all the rest are red."
    - "The wind has uncovered a few inches of blue cord, pulled tight, with both ends under the sand."
    - "A brass screw lies on the gravel, scoured as bright as the day it was made."
    - "Among the curves of the dunes, one shadow has a square corner."
    - "A shard of painted tile has been stood on edge in the sand and wedged with pebbles."
    - {text: "A thin stream of sand is running uphill, away to your left.", needs: [high_magik]}
    - {text: "One of the road's marker stones has been turned to face the open desert.", needs: [road]}
    - {text: "A long way from the nearest door, a key hangs on a thornbush.", needs: [empty]}
    - {text: "Out here where no track has ever run, three flat stones are stacked in the sand.", needs: [wilderness]}
  "4":
    - "Footprints cross the dune ahead, their edges not yet softened by the wind."
    - "The smell of scorched flatbread drifts to you over the sand."
    - "In the shade of a boulder, a ring of damp shows where someone has just set down a waterskin."
    - "A few notes of a reed pipe come from behind the next rise of gravel."
    - "Date pits lie scattered along the {way}, so fresh that the ants have not found them."
    - "Someone has just kicked sand over a small cooking fire, and a wisp of smoke is still leaking out."
    - {text: "Someone a little way ahead has drawn an open hand in the sand, the greeting of these parts.", needs: [friendly]}
    - {text: "New boot prints keep to the hollows ahead, left by someone who does not want to be seen in this country.", needs: [hostile]}
    - {text: "Dust from someone's passing still hangs over the next bend of the road.", needs: [road]}
    - {text: "The sand gives back scraps of talk as you cross it, spoken here not an hour ago.", needs: [high_magik]}
  "5":
    - "Old tracks go out across the sand ahead, and the same tracks come trudging back."
    - "A thorn branch lies across a heap of stones, the desert sign that the way ahead is blocked."
    - "Crates lie bleaching on the gravel, dumped by someone who could get them no farther."
    - "TURN BACK has been spelled out on the sand in white stones."
    - "Antelope tracks that have run straight for miles split here, as if something blocked the way ahead."
    - "A worn-out shovel stands upright in the sand, with an arrow on its blade pointing back the way you came."
    - {text: "The ruts of the road end in a wide loop, where driver after driver has turned in the dust.", needs: [road]}
    - {text: "The trail's next marker pole has been pulled from the sand and laid across the way as a warning.", needs: [trail]}
    - {text: "Chalk on the wall of a village well says that the last three loads to go this way came back.", needs: [people]}
    - {text: "A mirage hangs over the {way}, showing a line of travelers stopped by something you cannot make out.", needs: [high_magik]}
  "6":
    - "The desert floor has begun to sound like a drum beneath you."
    - "Sand is trickling away down a hole no wider than a finger."
    - "A gazelle's tracks bunch close together here, as if it tested the ground at every step."
    - "Hairline cracks run out through the dry ground a little ahead of you."
    - "A boulder has lately shifted in its bed, leaving a rim of darker sand."
    - "A pole for testing the ground lies snapped on the gravel, next to one dried-out boot."
    - {text: "One edge of the road has sagged into the sand, tipping its marker posts.", needs: [road]}
    - {text: "The local herders have set goat skulls on sticks here, as they do around ground they will not cross.", needs: [people]}
    - {text: "Slow rings spread across the sand wherever a pebble falls, as if it were water.", needs: [high_magik]}
    - {text: "Nothing marks a safe line over this waste, and the ground ahead has a bad, sunken look.", needs: [wilderness]}
  "7":
    - "The sun stands over the dunes with a dirty ring around it, a sign of bad weather."
    - "One by one, the far mesas are vanishing under a darkening sky."
    - "The morning wind dies, then starts again from the far side of the desert, where the sky is growing dark."
    - "Every lizard has gone to ground early, as they do before bad weather."
    - "A low, dark band lies along the horizon, a little thicker each time you look."
    - "The desert air has the tinny taste that comes before bad weather."
    - {text: "Violet light flickers under the far dunes, as it does here when the sky is about to turn.", needs: [high_magik]}
    - {text: "Across the plain, the herders' black tents have been pegged down tight for bad weather.", needs: [people]}
    - {text: "The weather vanes along the road have all swung toward one dark corner of the desert sky.", needs: [road]}
    - {text: "The sky is thickening at the far end of a plain with not one roof on it.", needs: [empty]}
  "8":
    - "Grit has got into the buckles, which grind whenever the baggage shifts."
    - "The dry air has raised fine cracks along a pack strap."
    - "A smell of hot leather and stale grease is coming off the baggage."
    - "Where the sun strikes the packs all day, the stitching has faded and begun to fuzz."
    - "A pinch of sand falls out of a pack that was supposed to be shut tight."
    - "The lashings have worked loose in the dry air, and something in the load is knocking softly."
    - {text: "The cart's boards have shrunk in the desert air, and chatter over every stone.", needs: [cart]}
    - {text: "Sand has worked under {transport}'s saddle blanket, and the load keeps creeping to one side.", needs: [paca]}
    - {text: "The knots on the baggage are squirming in the desert Magik, slowly working themselves loose.", needs: [high_magik]}
    - {text: "Jolting over trackless stone has rubbed a pale patch on the underside of a pack.", needs: [wilderness]}
  "9":
    - "Something is peering over the crest of a dune, and is gone when you look again."
    - "Something has circled you under cover of the dunes, dragging the sand smooth behind it."
    - "Pebbles rattle down from a ledge above you, and then from the next ledge along."
    - "A low smear of dust keeps level with you, stopping whenever you do."
    - "Vultures have settled on the rocks ahead, as they do when something is about to make a kill."
    - "Something is crouching behind a boulder ahead, and only its shadow gives it away."
    - {text: "Picked bones lie in every patch of shade here, and in the shade just ahead, something moves.", needs: [hostile]}
    - {text: "A hollow has been scraped behind a drift beside the road, still warm from whatever lay watching there.", needs: [road]}
    - {text: "Your shadow keeps flinching away from the dunes on your left, as if it had seen something there.", needs: [high_magik]}
    - {text: "Nothing should be living in this waste, yet something has picked up your tracks and is keeping just out of sight.", needs: [empty]}
  "10":
    - "A lone runner staggers past you over the sand, pointing back and too dry to speak."
    - "Vultures are crossing the desert from every side, all toward one place ahead."
    - "From beyond the next dunes comes a sound like surf, which turns out to be people shouting."
    - "Red distress rockets climb from beyond the dunes, one after another, until there are no more."
    - "A runaway pack beast pounds past you over the sand, wild-eyed and trailing a torn rein."
    - "Across miles of desert, signal mirrors are flashing the same frantic call for help."
    - {text: "A mirage of people waving for help hangs over the sand ahead, and the Magik carries their screams with it.", needs: [high_magik]}
    - {text: "Black smoke, the call for every hand, is going up from each well tower on the plain.", needs: [people]}
    - {text: "Full water jars lie all along the road, dropped by people running for their lives.", needs: [road]}
    - {text: "Someone is sending up smoke for help, in a desert where smoke brings raiders.", needs: [hostile]}
scenes:
  tailwind:
    - text: "A dry lake stretches ahead, baked as hard as tile from shore to shore. You cross it at twice your usual pace and gain a whole day."
      advice: "Ask who is first to turn it into a race."
    - text: "The dunes part on a lane of firm gravel that runs straight where you want to go. With nothing to climb, you are a day ahead by sunset."
      advice: "Describe the walls of sand going by, and keep it short."
    - text: "A rock basin brims with sweet water, sparing you the long detour to the next spring. That cuts a full day from the crossing."
      advice: "Give them a moment to wash, and ask who drinks first."
    - text: "An empty canal of the old age leads your way, its floor smooth and one wall always in shade. Needing no halt for the heat, you put two days behind you in one."
      advice: "Mention the old waterline, far above their heads."
    - text: "The wind has uncovered miles of black pavement that lay under the sand for lifetimes. On that hard surface you make two days' distance by dusk."
      advice: "The sand is already closing over it behind them."
    - text: "A mirage shows you the cliffs that you should reach tomorrow, and for once it stays put as you come near. The rock is real, and you have gained a whole day."
      needs: [high_magik]
      advice: "If they look back, their tracks begin ten paces away."
    - text: "Miners with an empty sand barge wave you aboard with all that you have. Under its patched sail, two days of desert slide by before supper."
      needs: [people]
      advice: "Let one of them take the tiller for a while."
    - text: "A stretch of firm, cool sand suits {transport}'s soft feet better than any paving. The long, swinging stride lasts until dark and saves you a day."
      needs: [paca]
      advice: "Ask how they reward such a day's work."
  uneventful:
    - text: "A stone seashell lies on the gravel, perfect to the last rib, with no sea in any direction."
      advice: "Ask each of them how they think it got here."
    - text: "A fox with enormous ears sits at the mouth of its burrow and yawns as you go by."
      advice: "It will take a scrap from anyone patient enough."
    - text: "One squat cactus has put out a pink flower bigger than itself."
      advice: "Ask whether anyone picks it, and for whom."
    - text: "A twig of rough glass sticks out of a dune where lightning once struck."
      advice: "It is hollow, and whistles if they blow across it."
    - text: "A steel bench of the old age stands alone on the sand, facing a fine view of more sand."
      advice: "Ask who sits down, and what is on their mind."
    - text: "A small fish swims past through the air, following a river that dried up long ago."
      needs: [high_magik]
      advice: "A hand held near it comes away cool."
    - text: "Your guide digs under a withered stalk and comes up with a fat white root, cold and dripping, for you to try."
      needs: [guide]
      advice: "It tastes of soap, and the guide is waiting to see their faces."
    - text: "A clay jar of water stands in a niche beside the road, with a saucer set below it for the birds."
      needs: [road]
      advice: "Custom says to drink a little and leave a little."
  discovery:
    - text: "A row of low stone rings marches away across the desert, each around a hole no wider than a plate."
      prepared: "From what you know of the route, these are air shafts for a buried water channel, and the ninth has steps beside it."
      unprepared: "A dropped pebble makes no sound, and the row runs on out of sight without explaining itself."
      points: "An underground channel, still flowing, that leads beneath a walled town."
      advice: "Note whether they mark the place, since it will matter on a drier day."
    - text: "A white metal dish as wide as a house leans out of a dune, aimed at the sky."
      prepared: "This is the landmark called the Ear, whose shadow at sunset is said to touch a buried door."
      unprepared: "It has no hatch and no writing, only the sound of sand sliding off its rim."
      points: "A sealed station under the dune, with Magcells still in their racks."
      advice: "A whisper at the dish's center carries a long way, if they try it."
    - text: "Red handprints cover the underside of a sandstone arch, and the newest have a bar painted through them."
      prepared: "You know enough of the desert clans to read it: one family has been cast out, and is camped nearby in need of friends."
      unprepared: "Some of the hands are children's, but what the bar means is anyone's guess."
      points: "An outcast family camped in the canyons, looking to hire Contractors."
      advice: "Show the same barred hand later, on a stranger's tent."
    - text: "A pool lies clear and still among the rocks, with not one track in the sand around it."
      prepared: "You have heard of this poisoned pool, called False Mercy, and of good water behind the split crag to the north."
      unprepared: "Nothing you can see tells you why the animals keep away."
      points: "A poisoned pool, fed by leaking drums in a cave above it."
      advice: "If they go to drink, let a drop numb the lips first."
    - text: "Twelve pack saddles lie in a neat line on the sand, still buckled, with nothing under them."
      prepared: "You know their brand from the tale of a lost pay caravan, whose master always buried his money under the first saddle."
      unprepared: "They carry a brand that you have never seen, and the wind has taken every other clue."
      points: "A buried pay chest, and heirs in the next town who still want it."
      advice: "Decide what became of the caravan before they ask."
    - text: "A town hangs upside down above the dunes, so clear that you can count its windows."
      needs: [high_magik]
      prepared: "Travelers on this route say that the real town lies buried right below, its tallest roof only a spade's depth down."
      unprepared: "It fades from the rooftops inward, leaving no hint of where or when it was."
      points: "A buried town, entered through the top of its bell tower."
      advice: "Put one moving figure at a window."
    - text: "Dark stones have been raked aside to make a pale line, which curves away over the empty plain for miles."
      needs: [empty]
      prepared: "You have heard of this line, part of a giant drawing of a bird whose beak points to a gap in the far cliffs."
      unprepared: "From the ground it makes no shape at all, and there is nobody out here to ask."
      points: "A hidden pass through the cliffs, unknown to any toll keeper."
      advice: "Draw only the piece of the line that they can see."
    - text: "A village well stands capped with a new iron lid, sealed in green wax."
      needs: [people]
      prepared: "You know that green seal: it belongs to a moneylender, who must be seizing wells for unpaid debts."
      unprepared: "The seal means nothing to you, and the villagers turn away when you look at it."
      points: "A lender in the next town, quietly buying every well on the route."
      advice: "Let them see someone carrying water from a long way off."
  road_encounter:
    - text: "A man gray with dust croaks that he is {man}, a well digger, and only one yard short of water. Haul his bucket for an hour, and the first drink is yours."
      name: "{man}, a well digger"
      wants: "Someone on the rope, since his partner gave up."
      offers: "Water now, and a right to the well for life."
      advice: "He has been one yard short for a month, but today he is right."
    - text: "A woman with wriggling bags hung from a pole stops at a polite distance and gives her name as {woman}. She milks sand vipers, and will trade a dose of snakebite cure for any jar with a lid."
      name: "{woman}, a viper milker"
      wants: "Something to hold venom, her last jar having cracked."
      offers: "A dose of snakebite cure, and a lesson in where not to sit."
      advice: "Partway through the bargain, she notices that one bag is empty."
    - text: "A man crusted white to the knees says that he is {man}, a salt cutter, and that the brine has eaten his boots. He offers a slab of salt for anything to bind his feet with."
      name: "{man}, a salt cutter"
      wants: "Leather or cloth enough to get him back to his crew."
      offers: "A slab of good salt, and friends among the cutters."
      advice: "He praises every boot in sight, with real longing."
    - text: "A woman dragging a magnet on a chain introduces herself as {woman}, collector of fallen stars. She would give her best lump of sky iron for two days' water."
      name: "{woman}, a sky iron hunter"
      wants: "Enough water to search one more valley."
      offers: "A lump of iron that any smith would covet."
      advice: "She ought to turn back, and they may be able to persuade her."
    - text: "An old man under a huge parasol bows, gives his name as {man}, and shows you a date seedling that he has carried across half the desert. If you will take it on to town, the parasol is yours."
      name: "{man}, a worn-out gardener"
      wants: "The last seedling of his grove brought to his sister, alive."
      offers: "His parasol, and a bed at the sister's house."
      advice: "The seedling needs a cup of water a day, which he mentions last."
    - text: "A herder with a kettle in her hand gives her name as {woman}, and says that nobody passes her without tea. She wants a stranger to judge a quarrel over a goat, and pays in cheese."
      needs: [friendly]
      name: "{woman}, a goat herder"
      wants: "A ruling from someone who is nobody's cousin."
      offers: "Hard cheese, and her name to use at the wells."
      advice: "The goat was born to her herd, but on her brother's land."
    - text: "A veiled man holds his spear point down and says that he is {man}, who carries water for the raiders. For a promise to take his son out of this desert, he will tell you which wells are watched."
      needs: [hostile]
      name: "{man}, a raiders' water carrier"
      wants: "His boy taken to a town before the band makes a fighter of him."
      offers: "Which wells are watched, and on what days."
      advice: "The boy is hiding nearby and does not want to go."
    - text: "A woman who casts no shadow says that she is {woman}, and asks if you have seen it go by. She offers a charged Magcell for help in cornering it among the rocks."
      needs: [high_magik]
      name: "{woman}, a dune surveyor"
      wants: "Her shadow, which came loose in a Magik storm."
      offers: "A charged Magcell, and a look at her survey."
      advice: "Her shadow is hiding inside one of their shadows."
  transport_obstacle:
    - text: "A dune as high as a windmill has drifted across the {way}, its face too loose to climb."
      prepared: "One side is firmer, and {transport} can take the load up it on a long slant in good time."
      unprepared: "Under a pack you slide back two steps in three, so getting over will take the rest of the day."
      advice: "Give them the view from the top as a reward."
    - text: "A flood has cut a gully across the {way}, dry now, with sheer clay banks twice your height."
      prepared: "With a rope, {transport} can pull down a loose slab of each bank to make a ramp."
      unprepared: "Steps must be dug in both banks and every bundle passed by hand, a job that will last until dark."
      advice: "Mention the driftwood lodged high up, and let them wonder."
    - text: "A pipeline of the old age has rolled off its supports and lies across the {way}, smooth and twice your height."
      prepared: "A burst section shows far to the left, no great distance when you are not carrying your own load."
      unprepared: "The nearest break is too far to carry a pack, and digging underneath will take until sundown."
      advice: "If they knock on the pipe, let the echo run for miles."
    - text: "Dead thornbush has blown into the only gap in a sandstone ridge and packed it solid."
      prepared: "With a rope around the heart of the tangle, {transport} could pull it out like a cork."
      unprepared: "It will have to come out by hand, branch by branch, for as long as the light lasts."
      advice: "If they try fire, warn them that the embers would block the gap too."
    - text: "A basin of dust as fine as flour lies between the cliffs ahead, knee deep from side to side."
      prepared: "The floor beneath is hard, so you can plow straight through with your load riding above the dust."
      unprepared: "Wading it with everything on your back, and stopping to breathe, will eat the remainder of the day."
      advice: "They come out all one color, so ask who laughs first."
    - text: "An abandoned wagon lies on its side where the road squeezes between two dunes, its load of bricks spilled all around."
      needs: [road]
      prepared: "With a rope on the axle, {transport} can drag the wagon far enough aside for you to pass."
      unprepared: "With only your own strength, shifting enough bricks to get the packs by will take till evening."
      advice: "The bricks have an owner, who will ask about it in town."
    - text: "Date growers have flooded their groves, turning the only level ground between the dunes into a mile of mud."
      needs: [people]
      prepared: "The mud is shallow between the palms, where {transport} can take the load straight through."
      unprepared: "Anyone under a pack sticks fast, and the growers say it will not be dry before nightfall."
      advice: "The growers are friendly until someone treads on a seedling."
    - text: "A river of sand is flowing across the {way} with no wind to drive it, fast enough to roll stones."
      needs: [high_magik]
      prepared: "{transport} is heavy enough to ford it and break the current for you."
      unprepared: "It would sweep a laden walker away, and there is no crossing until it slows with the evening cool."
      advice: "Float something odd past, from far upstream."
  terrain_hazard:
    - text: "A salt flat lies ahead, its white crust no thicker than a plate, with black mud oozing at the cracks."
      prepared: "An old gravel shoreline curves around it, and makes for quick going with your load carried for you."
      unprepared: "With a pack on you would break through, so sliding everything across a little at a time will take until dusk."
      advice: "Thick crust rings and thin crust thuds, if they think to tap it."
    - text: "The sand ahead is dimpled with wide funnels, each draining slowly into some hollow far below."
      prepared: "A spine of rock runs between them, broad and steady enough to take your whole load in one trip."
      unprepared: "With a pack on you can only creep between them on a rope, and that will take the rest of the day."
      advice: "Let a bush tip over a rim and go around twice before it vanishes."
    - text: "Some ancient heat has melted the desert here to green glass, now broken into blades that would open a boot."
      prepared: "Drifted sand makes a winding lane through it, deep but easy with no weight on your shoulders."
      unprepared: "One fall under a pack could kill you, and clearing a safe path will take the rest of the day."
      advice: "A piece makes a fine scraper, if they wrap one end."
    - text: "The desert drops away ahead in a long slope of split rock, where each slab rests loose on the next."
      prepared: "With the load off your back, you can follow a wide, solid ledge around it and lose no time."
      unprepared: "Letting the packs down by rope, slab by slab, will bring you to the bottom at nightfall."
      advice: "Send one stone down first, and let it take many with it."
    - text: "A riverbed that looks bone dry quivers from bank to bank, with quicksand under an inch of dust."
      prepared: "A line of bushes marks a stony crossing upstream, an easy detour with your load carried for you."
      unprepared: "To cross with weight on your back you must lay a mat of brush, and gathering it will take until dark."
      advice: "If someone goes in, ask what they let go of first."
    - text: "Lightning is trapped in the dunes ahead, jumping from crest to crest whenever the sand slips."
      needs: [high_magik]
      prepared: "The troughs are quiet, and with your load carried you can thread them without touching a slope."
      unprepared: "A laden step sets the sand moving, so you must wait out each flash and will be at it until night."
      advice: "Their hair rises just before each flash, which is warning enough."
    - text: "Old floods have eaten the ground from under the road, leaving a shell of paving over a dry gulch."
      needs: [road]
      prepared: "A haulers' bypass dips through the gulch, steep but simple with something to pull the load."
      unprepared: "The paving will not bear you and a pack together, and roping things over will fill the day."
      advice: "Ask whether they leave a warning for the next traveler."
    - text: "Sand rats have tunneled under the plain for miles, leaving a thin crust over holes deep enough to break a leg."
      needs: [wilderness]
      prepared: "A stony stream bed loops around the burrows, and with your load carried for you the detour costs no time."
      unprepared: "With a pack on you would break through at every step, so getting across unhurt will take until dark."
      advice: "Have hundreds of rats sit up to watch them."
  weather:
    - text: "A brown wall of sand comes over the dunes and puts out the sun."
      prepared: "With veils and a lifeline made from a Road Kit, you could keep going through it."
      unprepared: "Nothing will move in this before tomorrow, and one boulder is all the shelter in reach."
      advice: "Ask what each of them grabs before the light goes."
    - text: "The whole sky turns white, and heat settles on the desert until the buckles burn your fingers and sweat dries before it shows."
      prepared: "A Road Kit would make a traveling awning, enough shade to carry on under."
      unprepared: "To go farther today would kill you, but there is a strip of shadow under a nearby ledge."
      advice: "Speak slowly, and ask who is keeping track of the water."
    - text: "A year's rain falls on the desert at once, sheeting off ground too hard to drink it."
      prepared: "Canvas and cord from a Road Kit would keep the load dry while you push on along the high ground."
      unprepared: "Every gully ahead is in flood, so the nearest high ground is as far as you can go today."
      advice: "Tomorrow, tell them that the desert is covered in tiny flowers."
    - text: "A bitter wind pours off the high desert, cold enough to put ice in the neck of a waterskin."
      prepared: "Wrapped in the canvas of a Road Kit, you could stay warm enough to travel."
      unprepared: "There is no facing it today, though a dry gully close by has shelter and dead thorn to burn."
      advice: "Ask what they put on that was never meant to be worn."
    - text: "White dust lifts off a dead lake and drifts over you, stinging like lye wherever it finds skin."
      prepared: "A Road Kit has patches enough to close every cuff and collar, if you mean to press on."
      unprepared: "Until it settles tonight, all that can be done is to lie up behind the rocks with covered faces."
      advice: "Washing helps, so ask how much water they will spare for it."
    - text: "A Magik glare spreads across the sky until light comes from every side, and no rock in the desert has a shadow."
      needs: [high_magik]
      prepared: "A strip of Road Kit canvas, slit and tied over the eyes, would let you see enough to go on."
      unprepared: "It shines through closed eyelids, and there is no going on until it fades tonight."
      advice: "Whoever looks straight at it sees their own bones for an hour."
    - text: "Whirlwinds come marching over the flats by the dozen, clawing at the cart and rocking it on its wheels."
      needs: [cart]
      prepared: "Roped down tight with cord from a Road Kit, the cart could roll on between them."
      unprepared: "The cart will tip over if it moves today, and needs rocks piled against the wheels just to stay upright."
      advice: "Let something light go up, and come down a mile away."
    - text: "Hailstones as big as walnuts sweep across the open gravel, miles from any wall or roof."
      needs: [empty]
      prepared: "Doubled canvas from a Road Kit, held taut overhead, would let you keep your pace."
      unprepared: "Squall follows squall until evening, and the only cover is the hollow under a gully bank."
      advice: "Hail is drinking water, if they think of it."
  resource_strain:
    - text: "Fine sand has sawed through the stitching of the packs and is sifting in through every seam."
      prepared: "The inner wrappings still hold, and a Road Kit would close the seams in time."
      unprepared: "A day's food is now too full of grit to eat."
      advice: "Ask what each of them finds on turning out a pack."
    - text: "Locusts come down on the baggage in a rattling crowd, chewing at cloth, cord and leather alike."
      prepared: "Spare canvas from a Road Kit, thrown over and tied, would shut them out before they get through."
      unprepared: "By the time the swarm lifts off across the sand, it has eaten a day's food."
      advice: "Locusts can be roasted, should anyone want revenge."
    - text: "The desert heat has cracked the pack covers wide open, leaving everything inside to bake."
      prepared: "A fresh cover from a Road Kit would keep the heat off before any harm is done."
      unprepared: "The smell tells you, before you look, that a day's food has gone rancid."
      advice: "Ask who is willing to taste the doubtful parts."
    - text: "A sun-rotted strap lets go on a dune crest, and a bundle of your baggage cartwheels all the way to the bottom."
      prepared: "It has split but not yet spilled, and a Road Kit would bind it up whole."
      unprepared: "A day's meals are scattered down the slope, where the sand is already covering them."
      advice: "Someone has to go down and climb back, so ask who."
    - text: "The ground at your resting place looked dry, but salt water has been soaking up from it into the packs."
      prepared: "Only the bottom layer is wet so far, and fresh lining from a Road Kit would keep the rest dry."
      unprepared: "It has soaked a day's food, which is now too bitter to swallow."
      advice: "The packs dry stiff and white, and stay that way."
    - text: "{transport} lies down for a dust bath, load and all, and rolls over twice before it can be stopped."
      needs: [paca]
      prepared: "The pack frame is cracked, but parts from a Road Kit would set it right with nothing spilled."
      unprepared: "The Paca gets up well pleased, leaving a day's food ground into the sand."
      advice: "Play the Paca as entirely without shame."
    - text: "A cart wheel, shrunk by the desert air, loses its iron rim and gives the whole load a crashing jolt."
      needs: [cart]
      prepared: "Wedges and cord from a Road Kit would fix the wheel before anything slides off."
      unprepared: "A sack goes over the side and bursts on the stones, and with it a day's food."
      advice: "The rim rolls a long way, and someone must fetch it."
    - text: "A patch of Magik shimmers over the baggage, and the wrappings begin turning to sand from the corners in."
      needs: [high_magik]
      prepared: "Trim the wrappings now and patch them from a Road Kit, and nothing inside would be lost."
      unprepared: "Before it stops, a day's food has crumbled into sand as well."
      advice: "Let one strap keep its shape until somebody touches it."
  hostile_encounter:
    - text: "Six water thieves in dust-colored robes are creeping along a dry gully, carrying slings and empty waterskins."
      prepared: "You have the higher bank, and a few breaths to use it before they are in range."
      unprepared: "They are over the bank and around you at once, one with a knife already laid against your waterskin."
      name: "{woman}, a water thief"
      wants: "Every drop they carry."
      offers: "She will settle for half, or for the way to a spring."
      advice: "Her people will not risk any blow that might spill water."
    - text: "A pack of striped hyenas is spread across the gravel ahead, led by a big female with half a jaw."
      prepared: "A knob of rock with only one way up is nearer to you than they are."
      unprepared: "One snatches at the baggage from behind, and the rest close in while your head is turned."
      name: "Widow Grin, a hyena"
      wants: "To run them ragged and pull down whoever lags."
      offers: "The pack leaves if she does, and she will leave for meat."
      advice: "Have the hyenas dart in by turns, never from the front."
    - text: "A scorpion the length of a rowboat lies buried just ahead, with only its stinger above the sand."
      prepared: "You are still out of its reach, next to a shelf of bare rock where it could not feel you move."
      unprepared: "The sand bursts upward beside you, and a claw cuts off the way you came."
      name: "The Ferryman, a giant scorpion"
      wants: "Whatever shakes the sand near its pit."
      offers: "It chases thrown stones, and its pit is lined with lost gear."
      advice: "It hunts by tremor, so ask exactly how they move."
    - text: "A sentry machine of the old age is stalking you over the dunes on three legs, guarding a fence that has long since blown away."
      prepared: "A line of concrete stumps shows where its patrol ends, and you have time to get past them."
      unprepared: "It looms over you, and a cracked voice demands a password as its gun swings down."
      name: "Old Tripod, a sentry machine"
      wants: "Everyone off ground that it was told to hold."
      offers: "It stops at the old fence line, and it runs on a good Magcell."
      advice: "It always gives its warning twice before it fires."
    - text: "Armed salvagers are dragging two dead men away from a pit in the sand, and their lookout is scanning the dunes for witnesses."
      prepared: "The lookout has not spotted you yet, and a heap of dug sand gives you cover."
      unprepared: "A crossbow clicks behind you, and a voice asks how much you have seen."
      name: "{man}, a claim jumper"
      wants: "Nobody left to say whose dig this was."
      offers: "A cut of the find, to make them as guilty as he is."
      advice: "His diggers did not sign on for killing, and it shows."
    - text: "An old bull antelope with horns like spears, the one terror of this quiet desert, is stalking you for coming near his water hole."
      needs: [friendly]
      prepared: "A clump of palms stands close by, too tight for him to charge through, and you have time to reach it."
      unprepared: "He comes out of his own dust with both horns level, almost on top of you."
      name: "The Mayor, a bull antelope"
      wants: "Every rival away from his water."
      offers: "He quiets if his eyes are covered, and the herders would be grateful."
      advice: "Play it for laughs until he connects."
    - text: "A raiders' ship on wheels is sailing toward you over the sand, with hooks along its rail and a gun at the front."
      needs: [hostile]
      prepared: "It must turn once more to reach you, and there is broken ground nearby where its wheels cannot go."
      unprepared: "It sweeps up beside you, and raiders are dropping from the rail before it has stopped."
      name: "{woman}, a sand ship captain"
      wants: "Cargo, and captives worth a ransom."
      offers: "Her pennant as a safe conduct, at a steep price."
      advice: "Tell them where the wind is, since her ship depends on it."
    - text: "A tall figure made of heat shimmer is following you over the sand, and each cactus it passes shrivels to a husk."
      needs: [high_magik]
      prepared: "It swerves from every patch of shade, and you are only a few steps from a deep overhang."
      unprepared: "Your tongue dries in your mouth as the air beside you bends and reaches out."
      name: "The Thirst, a walking mirage"
      wants: "The water in their skins, then the water in them."
      offers: "It stops to drink whatever is poured out, and cannot enter shade."
      advice: "Shade of their own making works too, if they think of it."
  crisis:
    - text: "A flood from some far-off storm is coming down a dry canyon, pushing boulders in front of it. On the canyon floor just below you, a caravan is scrambling for the one narrow ramp that leads out."
      stakes: "Fifteen drovers, their beasts, and a year's earnings."
      worsens: "A laden beast falls on the ramp and blocks it."
      ways:
        - "Go down and cut the loads loose, risking the water and the owner's anger."
        - "Haul people up by rope from the rim, and let the beasts drown."
      advice: "Give them the sound first, then ankle water, then the wall."
    - text: "Two caravans have reached the same failing well, and it holds only enough water for one. Blades are already out when both leaders turn and call on you to take a side."
      stakes: "Eighty lives, and the party's own next drink."
      worsens: "Someone holds a dead goat over the shaft and threatens to drop it."
      ways:
        - "Go down and dig the well deeper, under walls that are caving in."
        - "Back one caravan for a share, and send the other out to die or take revenge."
      advice: "Make both leaders decent people with children behind them."
    - text: "The desert is pouring into a buried hall of the old age, in a pit that widens as you watch. A diggers' camp is sliding toward the middle, tents, people and all, and the rim is coming your way."
      stakes: "A dozen diggers, their water, and the ground the party stands on."
      worsens: "The rock that would anchor a rope begins to tilt."
      ways:
        - "Rope out as many as they can, abandoning baggage to the pit."
        - "Ride the sand down with the diggers, and seek another exit in the dark."
      advice: "Take one tent under each time they hesitate."
    - text: "An old fuel pipe has burst and caught fire, sending a river of flame down between the dunes. It is closing around three families of herders, and the wheel that would shut it off stands beyond the smoke."
      stakes: "Three families, their flock, and the only pass through these dunes."
      worsens: "The fire creeps toward a half-buried tank."
      ways:
        - "Soak themselves in their drinking water and run for the wheel."
        - "Bring the families over the dune crest, leaving the flock and the pass to burn."
      advice: "Let them see the tank early."
    - text: "Hundreds of people come stumbling out of the dunes, crying that their own guards have stolen their water. The thieves' dust still shows on the skyline, but the strongest in the crowd are already running at your waterskins."
      stakes: "A whole uprooted town, and the party's own water."
      worsens: "The weakest start lying down, and the crowd stops listening."
      ways:
        - "Share out everything and lead them on, going thirsty with the rest."
        - "Chase the armed guards for the stolen casks, while some here die waiting."
      advice: "Give the crowd one calm voice for them to deal with."
    - text: "Magik has pinned the sun in place, and the sand is starting to smoke around a spire of crystal. Travelers huddled in its shadow scream to you that it is still growing."
      needs: [high_magik]
      stakes: "Everyone within miles, in a day that will not end."
      worsens: "The sand nearest the spire melts, cutting off the travelers."
      ways:
        - "Cross the hot ground and break the spire, taking burns and the blast."
        - "Lead the travelers out past the glare, leaving every heavy thing behind."
      advice: "Let hours pass in the telling, and never move the shadows."
    - text: "A dune has broken through the wall of an oasis village and is swallowing it a house at a time. Half the people are digging for a buried school, while the rest shout for help to save the well."
      needs: [people]
      stakes: "Eleven children, and the only water for days around."
      worsens: "The school's roof beams begin to crack as sand reaches the well's lip."
      ways:
        - "Dig for the children, and let the village lose its well."
        - "Wall off the well with their own gear, leaving too few to dig out the school."
      advice: "Let them hear tapping from under the sand."
    - text: "Raiders are storming a fort that guards the only water on this road, and they are battering at the gate. From the wall, the keeper shouts to you that she will poison the water before she gives it up."
      needs: [road]
      stakes: "The garrison, and the water that keeps this road open."
      worsens: "The gate splits, and the keeper carries a sack to the cistern's edge."
      ways:
        - "Strike the raiders at the gate from behind, and draw the whole band onto themselves."
        - "Broker a surrender that spares the water but hands raiders the road."
      advice: "The raiders are out of water too, and cannot afford to leave."
