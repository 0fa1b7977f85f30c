openings:
  leg:
    - "The {way} runs on between two banks of nettles, worn a little lower than the land on either side."
    - "A leaning post marks the start of this stretch, its top rubbed smooth by passing hands."
    - "Sparrows are picking over the {way} for whatever the last travelers dropped."
    - "Old hoofprints and boot marks crowd the {way}, about as many coming as going."
    - text: "You set out along the {way} with a thorn hedge on one hand and rough pasture on the other."
      needs: [not wild]
    - "Someone has left a heel of bread at the little shrine beside the {way}."
    - "From the top of a low rise you can see three bends of the {way}, each smaller than the last."
    - "Past a row of poplars, the {way} crosses a brook on one flat stone."
    - "Dock and plantain grow along the edges of the {way}, as close in as they dare."
    - "The morning's first mile takes you by a boulder where generations of travelers have scratched their names."
    - text: "Your mount finds the middle of the {way} without being asked."
      needs: [mount]
    - text: "With a knock and a creak, the cart drops into the ruts of the {way}."
      needs: [cart]
    - text: "You take the {way} at a pace that sets the gear rattling."
      needs: [forced_march]
    - "Two magpies walk ahead of you down the {way}, in no hurry to fly."
    - text: "An old boot hangs on a fence post where the morning's stretch of {way} begins."
      needs: [not wild]
    - text: "Barley stands on one side of the {way} and thistles on the other."
      needs: [not wild]
    - "The {way} bends around a great oak that was there first."
    - "A hare sits up in the middle of the {way}, looks you over and leaves."
    - text: "Somewhere across the fields a cock is crowing as you take to the {way}."
      needs: [not wild]
    - "Snails have drawn silver lines across the {way} in the night."
    - "A dry ditch keeps the {way} company, full of last year's leaves."
    - text: "You start past an empty sheep pen, with tufts of wool on every rail."
      needs: [not wild]
    - "Elder bushes lean over the first bend, dropping petals in the ruts."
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
    - text: "A miller's lad lets you over the top of the weir, which saves the long bend down to the bridge."
      needs: [not wild]
      advice: "He wants to hear where they have come from."
    - text: "The ferry is waiting on your side of the river, with its rope already taut."
      needs: [not wild]
      advice: "Let the ferryman complain about his last passengers."
    - text: "Reapers resting by the {way} pass you their jug and point out a cut across the stubble."
      needs: [not wild]
      advice: "Ask what news they give in return."
    - text: "It is market day somewhere behind you, so the {way} ahead is empty from hedge to hedge."
      needs: [not wild]
      advice: "Let one late seller hurry past with a goose."
    - text: "A bell tower shows early, and {guide} holds it dead ahead through a whole tangle of lanes."
      needs: [not wild]
      advice: "Ring the bell as they pass under it."
    - text: "An innkeeper sweeping her step warns you off the low fork, which has been under water all week."
      needs: [not wild]
      advice: "She hopes they will stop on the way back."
    - text: "At an unmarked fork, {guide} can tell the true {way} by the wear on its stones."
      advice: "Ask the guide who taught them that."
    - text: "Somebody has lately filled the holes in the {way} with gravel, mile after mile of it."
      advice: "Keep it brief, and ask what they think about while traveling."
    - text: "A new footbridge, wide as a barn door and still smelling of pitch, carries the {way} over the day's only river."
      advice: "Carve a local ruler's name on the rail for later use."
    - text: "Just where thirst sets in, a pipe in the bank pours cold water into a trough beside the {way}."
      advice: "Let them wash, drink and plan what lies ahead."
    - text: "A drover's chalk sign on a gatepost means something to {guide}, who points out the dry side of the next meadow."
      needs: [not wild]
      advice: "Let the guide describe the sign."
    - text: "For most of the afternoon the {way} tilts gently downhill, so that the miles cost almost nothing."
      advice: "Move on quickly unless they want a scene."
    - text: "A carrier going the other direction calls out which turnings to ignore, and is right about every one."
      advice: "Allow one shouted question before the carrier is gone."
    - text: "Every gate across the {way} stands open today, with the cattle off in some other field."
      needs: [not wild]
      advice: "Ask whether they shut the gates behind them."
    - text: "The waymarks turn up one after another, each exactly where {guide} said it would be."
      advice: "Tell them plainly how far is left to go."
    - text: "Old limes line the {way} for miles, planted by someone who never lived to travel under them."
      advice: "Invite them to share a memory of home."
    - text: "A strip of turf runs beside the {way} all afternoon, and your mount takes gladly to it."
      needs: [mount]
      advice: "Ask a rider what their mount is called."
    - text: "One of you starts a song that fits the pace, and it has verses enough for ten miles of {way}."
      needs: [group]
      advice: "Ask who sings, and what the song is about."
    - text: "A farm wife waves you through her yard, cutting a long loop off the {way}."
      needs: [not wild]
      advice: "She asks only that they mind the hens."
    - text: "The ford that everyone complains of is barely over the stones today."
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
    - text: "A gang of menders has just finished the worst hill, and stands back to let you try it."
      needs: [not wild]
      advice: "The menders would like to be praised."
    - text: "A boy on a gate tells you which fork is the quick one, and for once a boy is right."
      needs: [not wild]
      advice: "He hopes for a coin but won't ask."
  lost:
    - text: "Since noon the {way} has been narrowing. Now it ends at the lip of an old clay pit, where it was always going."
      advice: "Ask how they will pick out the turning they missed."
    - text: "You come to a marker with the right name cut into it. The arrow underneath points back the way you came."
      advice: "Let them work out which fork fooled them."
    - text: "At an afternoon crossing the signpost lies in the ditch, like the one you passed at noon. None of its names belongs on your route."
      advice: "Leave open whether wind or mischief felled the posts."
    - text: "Some miles past a fork, grass closes over the {way}, with a sapling growing in the middle. Nobody has come this far in years."
      advice: "This is the old route. Ask how they seek the new."
  weather_turns:
    - text: "Rain comes up the {way} to meet you, filling every rut as it comes. A hay barn stands open one field off."
      needs: [not wild]
      advice: "Put it simply: a dry day lost, or wet miles."
    - text: "Hail starts bouncing off the {way}, with black cloud stacked up behind it. There is room to wait under the arch of an old lime kiln."
      advice: "Drum on the table while they make up their minds."
    - text: "The wind swings round and drives sleet straight down the {way} into your face. Just ahead is a wayfarers' hut with most of its roof."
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
    - text: "The cart's iron tire works loose and rolls off down the {way} alone. The bare wheel is already starting to splay."
      needs: [cart, not mount]
      advice: "Let them chase it down before talking repairs."
    - text: "On a level piece of the {way}, your mount breaks stride and veers toward the ditch."
      needs: [mount]
      advice: "Ask whether they get down."
    - text: "After some hours, the steady beat of your mount on the {way} turns ragged, then stops."
      needs: [mount]
      advice: "Tap out the rhythm, and let it break."
  not_alone:
    - text: "On a lonely part of the {way}, a gate you passed a minute ago creaks open and bangs shut."
      needs: [not wild]
      advice: "Give them one minute to prepare, and count it aloud."
      name: "{man}, footsore and dogged"
      wants: "Company as far as the next crossing."
      offers: "Word of who else is traveling."
    - text: "Rooks burst from the trees around the next bend of the {way}. Then they go up from the trees on this side of it."
      advice: "Ask whether they stay in the open or hide."
      name: "{woman}, in a hurry"
      wants: "To know what lies behind them."
      offers: "A warning about the miles ahead."
    - text: "You come on a bundle dropped in the {way}, its owner's tracks leaving at a run. Something else is coming toward it through the bushes."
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
    - text: "You come to a river where the bridge that carried the {way} is down to two beams over fast water. The next crossing lies far upstream."
      advice: "Ask what goes over first, and how it is secured."
    - text: "Some miles on, a whole bank has slumped across the {way} in a heap of wet clay, still creeping. You could climb it, or circle by the back lanes."
      needs: [not wild]
      advice: "Let a bush slide past while they talk."
    - text: "After midday the {way} dips into a ford, where the depth post shows only its tip. A side track climbs off toward a distant mill bridge."
      needs: [not wild]
      advice: "Have a branch go by to show the current's speed."
    - text: "Beyond a spoil heap, old mine workings have swallowed the {way}, leaving one cracked rim to edge along. Warning stakes mark a long loop around the hollow ground."
      advice: "A dropped stone takes a long time to land."
  spoiled_stores:
    - text: "The food you open beside the {way} is sound on top. Under that, a full day's worth is moving with weevils."
      advice: "Ask where they bought it."
    - text: "Your water, topped up at a trough beside the {way}, has begun to stink. Held to the light, it is full of gray threads."
      advice: "Ask where they will look for clean water."
    - text: "During a short halt, a stray sow comes out of the ditch and gets her head into your food. A day's meals go with her."
      needs: [not wild]
      advice: "Play it for laughs. Her owner may be nearby."
    - text: "Grit from the {way} has been sifting in through a loose flap for miles. A day's food now grinds between the teeth, past saving."
      advice: "Ask how they will stow the rest."
  hard_going:
    - text: "Farther on, the {way} turns to broken flint that jars the spine at every yard. By afternoon it hurts even to stand still."
      advice: "Ask where it hurts most."
    - text: "You reach a stretch where cattle have churned the {way} to deep mud for miles. Hours of slithering and hauling leave a weariness that supper will not mend."
      needs: [not wild]
      advice: "Ask what they would give for a bath."
    - text: "For hours the {way} goes straight over every rise that a kinder builder would have gone around. Somewhere on the ninth, the cramps begin."
      advice: "Ask what they do for cramp."
    - text: "White dust lifts off the {way} and settles in the throat. What starts as a tickle is a racking cough by midafternoon."
      advice: "Have the cough interrupt the next conversation."
  a_find:
    - text: "A tinker beside the {way} gives her name as {woman}. She asks whether you too have been offered those odd square coins."
      advice: "Let her hand one over. It is very cold."
      points: "A plowed-up vault two fields off, where the coins come from."
      name: "{woman}, traveling tinker"
      wants: "To learn whether the coins are cursed."
      offers: "Small repairs and directions to the vault."
    - text: "One flat stone at the edge of the {way} rocks as you pass. Under it are an iron ring and the top of a stair."
      advice: "Let them look down before they commit to anything."
      points: "A smugglers' cellar, with a tunnel toward the nearest inn."
    - text: "A notice nailed up beside the {way} offers a reward for a missing courier. In the brambles just behind it hangs a leather satchel."
      advice: "The letters are still sealed. Ask if they open one."
      points: "A shuttered farmhouse, named in the courier's last note."
    - text: "An old man clearing the ditch introduces himself as {man}. He has tended this {way} forty years, he says, and last week it grew a new turning."
      needs: [not wild]
      advice: "Play him as annoyed about the extra work."
      points: "A lane to a manor that burned down long ago."
      name: "{man}, ditch mender"
      wants: "Someone to see where the turning goes."
      offers: "His hut, his kettle and local gossip."
  encounter:
    - text: "Toward dusk, dogs start barking somewhere back along the {way}, then all stop together as something passes them, heading for you."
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
    - text: "At sundown, something crosses the {way} two bends behind you, and a little later one bend behind."
      advice: "Ask what they do with the last bend."
      name: "{woman}, catching up"
      wants: "A fire to share until morning."
      offers: "What she passed along the way."
    - text: "With the light nearly gone, you find fresh tracks that leave the {way} beside a thicket and do not come out."
      advice: "Ask how wide a berth they give the thicket."
      name: "{man}, lying low"
      wants: "To know who sent them."
      offers: "A dry, hidden place to sleep."
  safe:
    - text: "This part of the {way} is patrolled and well kept, with a roof in sight from nearly every bend."
      advice: "Count off the food and move on."
    - text: "Children drive geese along this stretch of the {way}, which tells you all you need to know about its dangers."
      advice: "A good place to drop a harmless rumor."
