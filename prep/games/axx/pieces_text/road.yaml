openings:
  leg:
    - "The {way} is worn deep here, and nettles lean over it from both banks."
    - "A leaning post marks the start of this stretch, its top rubbed smooth by passing hands."
    - "Sparrows are picking over the {way} for whatever the last travelers dropped."
    - "Old hoofprints and boot marks crowd the {way}, about as many coming as going."
    - text: "You set out along the {way} with a thorn hedge on your left and rough pasture on your right."
      needs: [not wild]
    - "Someone has left a heel of bread at the little shrine beside the {way}."
    - "From the top of a low rise you can see three bends of the {way}, each smaller than the last."
    - "Past a row of poplars, the {way} crosses a brook on one flat stone."
    - "Dandelions grow along the edges of the {way}, as close in as they dare."
    - "The morning's first mile takes you by a boulder where generations of travelers have scratched their names."
    - text: "Your mount finds the middle of the {way} without being asked."
      needs: [mount]
    - text: "With a knock and a creak, the cart drops into the ruts of the {way}."
      needs: [cart]
    - text: "You take the {way} at a pace that sets the gear rattling."
      needs: [forced_march]
    - "Two magpies strut ahead of you down the {way}, in no hurry to fly."
    - text: "An old boot hangs on the first fence post beside the {way}."
      needs: [not wild]
    - text: "Barley stands on one side of the {way} and thistles on the other."
      needs: [not wild]
    - "The {way} bends around a great oak, too big to cut down."
    - "A hare sits up in the middle of the {way}, looks you over and leaves."
    - text: "Across the fields a rooster is crowing as you take to the {way}."
      needs: [not wild]
    - "Snails have drawn silver lines across the {way} in the night."
    - "A ditch full of last year's leaves runs beside the {way}."
    - text: "You start past an empty sheep pen, with tufts of wool on every rail."
      needs: [not wild]
    - "Elder bushes lean over the first bend, dropping petals on the {way}."
    - text: "A line of washing is already out behind the first cottage on the {way}."
      needs: [not wild]
    - text: "Cows on their way to milking cross the {way} ahead of you, one at a time."
      needs: [not wild]
    - text: "The smell of new bread follows you along the {way} from some kitchen you never see."
      needs: [not wild]
    - text: "A scarecrow beside the {way} is wearing a better hat than most travelers."
      needs: [not wild]
    - text: "Someone is whetting a scythe in the first field along the {way}."
      needs: [not wild]
    - text: "A row of straw beehives hums on a wall above the {way}."
      needs: [not wild]
scenes:
  clean:
    - text: "A miller's lad lets you cross by the mill dam, which saves a long loop down to the bridge."
      needs: [not wild]
      advice: "He wants to hear where they have come from."
    - text: "The ferry is waiting on your side of the river, with its rope already taut."
      needs: [not wild]
      advice: "Let the ferryman complain about his last passengers."
    - text: "Reapers resting by the {way} pass you their jug and point out a cut across the stubble."
      needs: [not wild]
      advice: "Ask what news they give in return."
    - text: "The whole district has gone to market, leaving you a clear {way} for miles."
      needs: [not wild]
      advice: "Let one late seller hurry past with a goose."
    - text: "Steering by a far bell tower, {guide} finds the way through a whole tangle of lanes."
      needs: [not wild]
      advice: "Ring the bell as they pass under it."
    - text: "An innkeeper sweeping her step warns you off the low fork, which has been under water all week."
      needs: [not wild]
      advice: "She hopes they will stop on the way back."
    - text: "At an unmarked fork, {guide} can tell the true {way} by the wear on its stones."
      advice: "Ask the guide who taught them that."
    - text: "Somebody has lately filled the holes in the {way} with gravel, mile after mile of it."
      advice: "Keep it brief, and ask what they think about while traveling."
    - text: "A broad new bridge, still smelling of pitch, carries the {way} over the day's only river."
      advice: "Carve a local ruler's name on the rail for later use."
    - text: "At the top of a long climb, a pipe in the bank pours cold water into a trough beside the {way}."
      advice: "Let them wash, drink and plan what lies ahead."
    - text: "From a drover's chalk sign on a gatepost, {guide} learns which side of the next meadow is dry."
      needs: [not wild]
      advice: "Let the guide describe the sign."
    - text: "For most of the afternoon the {way} tilts gently downhill, and the miles slip by."
      advice: "Move on quickly unless they want a scene."
    - text: "A passing peddler calls out which turnings to ignore, and is right about every one."
      advice: "Allow one shouted question before the peddler is gone."
    - text: "Every gate across the {way} stands open today, with the cattle off in some other field."
      needs: [not wild]
      advice: "Ask whether they shut the gates behind them."
    - text: "The waymarks turn up one after another, each exactly where {guide} said it would be."
      advice: "Tell them plainly how far is left to go."
    - text: "Old chestnut trees line the {way}, sheltering you for mile after easy mile."
      advice: "Invite them to share a memory of home."
    - text: "A strip of turf runs beside the {way} all afternoon, and your mount takes gladly to it."
      needs: [mount]
      advice: "Ask a rider what their mount is called."
    - text: "The {way} runs so broad and smooth that you can travel side by side and talk for miles."
      needs: [group]
      advice: "Ask who talks most, and about what."
    - text: "A farm wife waves you through her yard, cutting a long loop off the {way}."
      needs: [not wild]
      advice: "She asks only that they mind the hens."
    - text: "At a ford with a bad name, the water barely covers the stones today."
      advice: "Mention the flood marks high on the bank."
    - text: "A toll bar stands raised, with its keeper asleep and a cat on the cash box."
      needs: [not wild]
      advice: "See whether they leave a coin."
    - text: "Farther on, the {way} takes to the top of a dike for miles, dry and dead level."
      advice: "Describe one thing they see from up there."
    - text: "A flock that fills the {way} turns in at a gate just before you reach it."
      needs: [not wild]
      advice: "Let the shepherd wish them good day."
    - text: "Plums hang over a wall at just the right height, on an afternoon of easy miles."
      needs: [not wild]
      advice: "Ask whether they help themselves."
    - text: "Workers have just mended the steepest part of the {way}, and stand back to let you try it."
      needs: [not wild]
      advice: "The workers would like to be praised."
    - text: "A boy on a gate tells you which fork is the quick one, and he saves you an hour."
      needs: [not wild]
      advice: "He hopes for a coin but won't ask."
  lost:
    - text: "Since noon the {way} has been narrowing. Now it ends at the lip of an old clay pit, with nothing beyond."
      advice: "Ask how they will pick out the turning they missed."
    - text: "You come to a marker stone that names the place you want. The arrow underneath points back the way you came."
      advice: "Let them work out which fork fooled them."
    - text: "In the afternoon you come to a crossroads with a mossy signpost. Not one of the places it names is on your route."
      advice: "Name two of the places, and ask which they have heard of."
    - text: "Some miles past a fork, the {way} fades into long grass and saplings. Nobody has come this far in years."
      advice: "This is the old route. Ask how they seek the new."
  weather_turns:
    - text: "Rain comes up the {way} to meet you, filling every rut. A hay barn stands open in the next field."
      needs: [not wild]
      advice: "Put it simply: a dry day lost, or wet miles."
    - text: "Hail starts bouncing off the {way}, with black cloud stacked up behind it. There is room to wait under the arch of an old lime kiln."
      advice: "Drum on the table while they make up their minds."
    - text: "The wind swings around and drives sleet straight down the {way} into your face. Just ahead is a wayfarers' hut with most of its roof."
      advice: "Earlier guests left dry kindling. Mention it if they look in."
    - text: "A cold drizzle thickens until it has found every seam in your clothes. Beside the {way}, a disused chapel offers a deep, dry porch."
      advice: "Be clear that this will not blow over soon."
  breakdown:
    - text: "By afternoon the hard {way} has worn clean through the sole of a boot. Gravel is getting in at every step."
      needs: [on_foot]
      advice: "Ask what they can spare for a patch."
    - text: "A pack buckle snaps, dumping its load across the {way}. The strap will not stay up without it."
      needs: [on_foot]
      advice: "Ask what rolls farthest, and then how they fix it."
    - text: "An iron rim works loose from the cart and rolls off down the {way}. The bare wheel is already starting to split."
      needs: [cart, not mount]
      advice: "Let them chase it down before talking repairs."
    - text: "On a level piece of the {way}, your mount breaks stride and veers toward the ditch."
      needs: [mount]
      advice: "Ask whether they get down."
    - text: "After some hours, your mount's steady stride on the {way} turns ragged."
      needs: [mount]
      advice: "Tap out the rhythm, and let it break."
  not_alone:
    - text: "On a lonely part of the {way}, a gate you passed a minute ago rattles as something comes over it."
      needs: [not wild]
      advice: "Give them one minute to prepare, and count it aloud."
      name: "{man}, footsore and dogged"
      wants: "Company as far as the next crossing."
      offers: "Word of who else is traveling."
    - text: "Crows burst from the trees beyond the next bend of the {way}. Then more go up, from trees much closer to you."
      advice: "Ask whether they stay in the open or hide."
      name: "{woman}, in a hurry"
      wants: "To know what lies behind them."
      offers: "A warning about the miles ahead."
    - text: "You come on a bundle dropped in the {way}, and the tracks of someone running. Something is coming toward you through the bushes."
      advice: "Note whether they touch the bundle before anything appears."
      name: "{man}, first to claim"
      wants: "The bundle, unopened."
      offers: "Free passage and no hard feelings."
    - text: "Where the {way} sinks between high banks, crumbs of earth trickle down on your left. Whatever is up there is working toward the gap ahead."
      advice: "Sketch the banks and the gap, then ask for positions."
      name: "{woman}, the bank watcher"
      wants: "A toll, in food or news."
      offers: "A name that is feared farther on."
  the_ground_turns:
    - text: "The {way} comes to a broken bridge, just two beams over fast water. The next crossing lies far upstream."
      advice: "Ask what goes over first, and how it is secured."
    - text: "Some miles on, a whole bank has slumped across the {way} in a heap of wet clay, still creeping. You could climb it, or circle by the back lanes."
      needs: [not wild]
      advice: "Let a bush slide past while they talk."
    - text: "After midday the {way} dips into a ford, where floodwater has nearly covered the marker post. A side track climbs off toward a distant mill bridge."
      needs: [not wild]
      advice: "Have a branch go by to show the current's speed."
    - text: "Farther on, the {way} has fallen into an old mine, leaving one cracked ledge to cross by. Warning stakes mark a long loop around the hollow ground."
      advice: "A dropped stone takes a long time to land."
  spoiled_stores:
    - text: "The food you open beside the {way} is sound on top. Under that, a full day's worth is moving with weevils."
      advice: "Ask where they bought it."
    - text: "Some miles along the {way}, your drinking water begins to stink. Held to the light, it is full of gray threads."
      advice: "Ask where they will look for clean water."
    - text: "During a short halt, a stray pig comes out of the ditch and gets her head into your food. She gulps a day's meals in moments."
      needs: [not wild]
      advice: "Play it for laughs. Her owner may be nearby."
    - text: "Grit from the {way} has been sifting in through a loose flap for miles. A day's food is now too full of it to eat."
      advice: "Ask how they will stow the rest."
  hard_going:
    - text: "Farther on, the {way} turns to broken flint that jars your spine at every yard. By afternoon it hurts even to stand still."
      advice: "Ask where it hurts most."
    - text: "You reach a stretch where cattle have churned the {way} to deep mud for miles. Hours of slithering and hauling leave every muscle aching."
      needs: [not wild]
      advice: "Ask what they would give for a bath."
    - text: "For hours the {way} goes straight up and over one steep hill after another. On the ninth hill, the cramps begin."
      advice: "Ask what they do for cramp."
    - text: "White dust lifts off the {way} and settles in your throat. What starts as a tickle is a racking cough by midafternoon."
      advice: "Have the cough interrupt the next conversation."
  a_find:
    - text: "A tinker beside the {way} gives her name as {woman}. She asks whether you have seen any square coins around here."
      advice: "Let her hand one over. It is very cold."
      points: "A plowed-up vault two fields off, where the coins come from."
      name: "{woman}, traveling tinker"
      wants: "To learn whether the coins are cursed."
      offers: "Small repairs and directions to the vault."
    - text: "One flat stone at the edge of the {way} rocks as you pass. Through the gap beneath it you see steps going down."
      advice: "Let them look down before they commit to anything."
      points: "A smugglers' cellar, with a tunnel toward the nearest inn."
    - text: "A notice nailed up beside the {way} offers a reward for a missing courier. In the brambles just behind it hangs a leather satchel."
      advice: "The letters are still sealed. Ask if they open one."
      points: "A shuttered farmhouse, named in the courier's last note."
    - text: "An old man clearing the ditch introduces himself as {man}. Last week, he says, a lane that nobody built appeared beside this {way}."
      needs: [not wild]
      advice: "Play him as annoyed about the extra work."
      points: "A lane to a manor that burned down long ago."
      name: "{man}, ditch mender"
      wants: "Someone to see where the lane goes."
      offers: "His hut, his kettle and local gossip."
  encounter:
    - text: "Toward dusk, dogs start barking somewhere back along the {way}, farm after farm, as something passes them heading for you."
      needs: [not wild]
      advice: "Ask whether they wait or get out of sight."
      name: "{woman}, a late traveler"
      wants: "To pass without being remembered."
      offers: "The truth about what lies ahead."
    - text: "As the light goes, a shape that you took for part of the hedge moves out into the middle of the {way}."
      needs: [not wild]
      advice: "Let them speak first, if they will."
      name: "{man}, long kept waiting"
      wants: "News of someone long overdue."
      offers: "A safe place to stop."
    - text: "Late in the day, something begins to climb out of a hollow beside the {way}, just ahead."
      advice: "Ask how close they come before it is out."
      name: "{woman}, out of the hollow"
      wants: "Something to eat, tonight."
      offers: "What she overheard from the last travelers."
    - text: "Near evening, the hedge beside the {way} starts to bulge and crack as something forces a path through."
      needs: [not wild]
      advice: "Allow them one quick action."
      name: "{man}, off his route"
      wants: "To be told where this leads."
      offers: "A warning of what is behind him."
    - text: "At sundown, you glimpse something on the {way} far behind you, and soon it is only one bend back."
      advice: "Ask what they do before it rounds the bend."
      name: "{woman}, catching up"
      wants: "A fire to share until morning."
      offers: "What she passed along the way."
    - text: "With the light nearly gone, you find fresh tracks leading off the {way} into a thicket, where something stirs."
      advice: "Ask how wide a berth they give the thicket."
      name: "{man}, lying low"
      wants: "To know who sent them."
      offers: "A dry, hidden place to sleep."
  safe:
    - text: "This part of the {way} is patrolled and well kept, with a roof in sight from nearly every bend."
      advice: "Count off the food and move on."
    - text: "This stretch of the {way} is so safe that small children drive geese along it alone."
      advice: "A good place to drop a harmless rumor."
