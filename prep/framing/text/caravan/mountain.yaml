settings:
  terrain:
    - "The grass gives way to stones, and ridge rises behind ridge all the way to the snow."
    - "Mountains fill the sky ahead, and every mile from here is either up or down."
    - "The pines shrink to shoulder height, then to knee height, and above them the mountains are bare rock."
    - "Gray walls close in on either hand, streaked with water that was snow yesterday."
openings:
  "1":
    - "The morning air is so clear that you can count the gullies on a peak three valleys off."
    - "The morning's first climb is over almost before it has begun."
    - "A light frost has glued every loose stone to the mountain."
    - "Sun reaches the slope early and finds the rock already dry."
    - "The peaks stand without a thread of cloud, and the morning is mild for such a height."
    - "For once the valley ahead runs in just the direction you need."
    - {text: "The road has been swept of fallen rock as far up as you can see.", needs: [road]}
    - {text: "Your packs hang oddly light this morning, as if the mountain had loosened its pull.", needs: [high_magik]}
    - {text: "White rags fly from the farm roofs below the pass, the local signal that all is clear above.", needs: [people]}
    - {text: "Trackless as they are, the slopes ahead look as plain and easy as a staircase.", needs: [wilderness]}
  "2":
    - "Meltwater mutters along somewhere under the stones, never showing itself."
    - "The shadow of one peak slides slowly down the face of the next."
    - "Pink flowers no bigger than shirt buttons grow in the lee of every boulder."
    - "A marmot lies spread on a flat rock with its chin over the edge."
    - "The cliff across the valley is folded in stripes of red and gray."
    - "Juniper grows flat to the slope here, smelling of gin wherever it is bruised."
    - {text: "Goat bells carry up from farms too far below to pick out.", needs: [people]}
    - {text: "The lichen on these rocks has grown as wide as tabletops without a boot to scuff it.", needs: [empty]}
    - {text: "A thin waterfall runs up the cliff beside you, as many do in these heights.", needs: [high_magik]}
    - {text: "The road climbs in tidy bends, each with a stone gutter and a ledge for resting loads.", needs: [road]}
  "3":
    - "Something on the slope above keeps glinting, always from the same spot."
    - "A chip of green pottery lies among ten thousand gray stones."
    - "A boulder up ahead has a hole drilled in it, just wide enough for a thumb."
    - "A fresh wood shaving comes floating down the stream, from far above the last trees."
    - "Among the mossy stones on the slope, one has been turned upside down."
    - "A strip of yellow cloth has been knotted around the root of a dwarf pine."
    - {text: "A pebble hangs in the air at knee height, turning slowly, its sharp end always tilted uphill.", needs: [high_magik]}
    - {text: "Far above the last hearth in these mountains, there is a smear of soot under an overhang.", needs: [empty]}
    - {text: "Three steps, cut long ago, leave the {way} and go up behind a rock.", needs: [not wilderness]}
    - {text: "The herders' walls run dead straight across this mountain, except for one wide swerve around nothing you can see.", needs: [people]}
  "4":
    - "A scrap of song echoes off the cliffs from somewhere ahead."
    - "The flat stones by the spring are still wet where someone filled a bottle."
    - "Fresh boot prints cross a patch of old snow, heading the way you are."
    - "From somewhere higher up comes the steady click of an iron-tipped staff."
    - "A smell of toasted barley drifts down from beyond the next shoulder."
    - "Someone has only just got up from this ledge, for the moss is still springing back."
    - {text: "The cairn beside the {way} has a new stone on top, with the earth still damp on it.", needs: [not wilderness]}
    - {text: "After so much bare rock and silence, a human cough carries down the slope.", needs: [empty]}
    - {text: "Someone just ahead has left a stack of dry sticks for the next comer, as is the custom in these hills.", needs: [friendly]}
    - {text: "Puffs of someone's breath still hang in the mountain air, a whole line of them leading uphill.", needs: [high_magik]}
  "5":
    - "Two lines of prints cross the snow patch, one going up and the same boots coming down."
    - "A broken staff has been wedged between two boulders, the mountain sign for no way through."
    - "On a slab facing you, somebody has scratched an arrow that bends back on itself."
    - "Even the wild goats have been turning around here, to judge by the trampled gravel."
    - "A heavy oak chest sits empty on the mountainside, carried this far and no farther."
    - "A charcoal scrawl under an overhang advises anyone with a load to try another pass."
    - {text: "The road menders have hung a red board at the foot of the next climb, their sign for a blocked road.", needs: [road]}
    - {text: "Cheeses meant for the next valley are stacked under a tarp, left by farmers who could not get them through.", needs: [people]}
    - {text: "Grass is coming up in the trail beyond this bend, though it is worn bare behind you.", needs: [trail]}
    - {text: "The trackless valley narrows ahead, and the deer prints in it all turn back.", needs: [wilderness]}
  "6":
    - "The wild sheep cross this slope one at a time, as if they did not trust it."
    - "A broken crutch stands upright in a cairn, as a warning about the slope ahead."
    - "From somewhere inside the mountainside comes a single low knock."
    - "A row of small cairns overlooks the next stretch, each with a name scratched on it."
    - "A line of small holes crosses the slope, where someone tested the ground with a stick before every step."
    - "A frayed safety rope hangs from a spike, beside a slope that looks perfectly harmless."
    - {text: "The herders have walled off the next slope as unsafe, good grass and all.", needs: [people]}
    - {text: "A painted board by the {way} tells travelers to spread out and keep their voices down.", needs: [not wilderness]}
    - {text: "The stones on this slope tremble in their beds, each giving off a thin blue light from beneath.", needs: [high_magik]}
    - {text: "The game tracks, your only hint of a way, all climb far out of line to avoid the ground ahead.", needs: [wilderness]}
  "7":
    - "A smooth cap of cloud has settled over the farthest summit, a sure sign of bad weather."
    - "High over the peaks, long streaks of cloud are racing in ahead of bad weather."
    - "The ravens are leaving the peaks in pairs, as they do before bad weather."
    - "The far peaks look much too near this morning, as they do before bad weather."
    - "A distant ridge has begun to hum with a wind that has not come down yet."
    - "All across the slope, the little blue flowers are closing up against a change in the weather."
    - {text: "On the farms far below, every haystack has been roped down for bad weather.", needs: [people]}
    - {text: "A violet stain is spreading in the sky behind the peaks, as it does here before the weather turns.", needs: [high_magik]}
    - {text: "Far up the road, the flag on the pass has been changed to black, the signal for bad weather.", needs: [road]}
    - {text: "The sky is thickening beyond the range, over country without a single roof in it.", needs: [empty]}
  "8":
    - "Each time the slope changes, something in the baggage shifts an inch and stops."
    - "Scraping against granite has frayed the corners of the packs."
    - "In the dry cold of the heights, the pack straps have begun to creak."
    - "A knot on the baggage that was tight at the foot of the climb has started to slip."
    - "The baggage has picked up a small rattle, loud enough to echo off the cliffs."
    - "A loose thread from one of the packs is streaming in the mountain wind, and getting longer."
    - {text: "The cart has picked up a groan that it makes only on the downhill bends.", needs: [cart]}
    - {text: "{transport}'s load keeps creeping toward its tail on the climbs.", needs: [paca]}
    - {text: "Wherever the rock is veined with crystal, the buckles on the baggage buzz and work a little looser.", needs: [high_magik]}
    - {text: "So much scrambling over unmarked rock has pulled the packs out of shape.", needs: [wilderness]}
  "9":
    - "A trickle of pebbles comes off the ledge above you, and again off the next ledge, keeping pace."
    - "Marmots are whistling in alarm at something hidden in the rocks ahead."
    - "One of the boulders on the skyline ducks out of sight when you look at it."
    - "Behind a rock with a view of your whole climb, the moss is pressed flat and still warm."
    - "Ravens keep scolding something that is hiding where the cliffs close in ahead."
    - "Whenever you stop, something on the rocks behind you takes a few more steps."
    - {text: "Torn packs lie at the bottom of the gully, one of them quite new, and something moves on the rocks above.", needs: [hostile]}
    - {text: "The high farms have brought in their flocks, and every dog is barking at one crag above your route.", needs: [people]}
    - {text: "Something keeps peering down at the {way} from the ledges, and drawing back when you look.", needs: [not wilderness]}
    - {text: "The cliffs here echo sounds before they are made, and just now you heard something charging at you.", needs: [high_magik]}
  "10":
    - "A herder comes down the mountain at a run, white-faced, and passes you without a glance."
    - "An alarm horn sounds far up the valley until whoever is blowing it runs out of breath."
    - "Every bird on the next slope goes up at once, and the cliffs echo with shouting."
    - "Bundles, pots and a child's shoe lie strewn down the slope, all dropped at a run."
    - "A mirror is flashing from a far ridge, the same three flashes for help, over and over."
    - "From beyond the next ridge comes a long cry, taken up by a second voice and then a third."
    - {text: "One after another, the villages down the valley start ringing their bells.", needs: [people]}
    - {text: "The Magik in these cliffs is throwing back a cry for help, louder with each echo.", needs: [high_magik]}
    - {text: "A travelers' hut on the mountain road stands open and empty, with soup on the table and the benches knocked over.", needs: [road]}
    - {text: "The beacons that call for help are burning on three summits, though they will draw every raider in the range.", needs: [hostile]}
scenes:
  tailwind:
    - text: "Old snow has filled the gorge from wall to wall, packed as hard as a floor. It makes a straight ramp to the pass, and saves you a whole day of zigzags."
      advice: "Let them hear the river running far below the snow, then move on."
    - text: "A grassy shelf runs level around the mountain, sparing you the drop to the river and the climb back out. Evening finds you where you expected to be tomorrow night."
      advice: "Show them the valley they skipped, and ask what they do with the easy hours."
    - text: "A tunnel of the old age opens in the mountainside, dry and straight, with a dot of daylight at the far end. An hour inside saves a full day over the top."
      advice: "The tunnel is safe. Say so early if they start testing every yard."
    - text: "A mountain lake has shrunk for the season, leaving a rim of firm gravel under the cliffs. Along that beach you make two days' distance before dark."
      advice: "Mention the high-water mark, since they may come back in another season."
    - text: "The far side of the ridge is one smooth slope of turf, tilted gently downhill for mile after mile. You cover two days' ground with breath left over for talk."
      advice: "Use the spare breath: ask them for a story from an earlier contract."
    - text: "A quarry crew waves you onto the empty platform of their cable hoist, with all that you have. Ten swaying minutes up the cliff save you a whole day's climb."
      needs: [people]
      advice: "The ride is free. The crew only wants news from below."
    - text: "A tide of Magik rolls up the valley and takes half the weight out of everything in it. You go up the pass in long, slow bounds, two days' climb in one."
      needs: [high_magik]
      advice: "Let them play with the lightness, and bring the weight back at Camp."
    - text: "A new bridge carries the road straight across the gorge, its timbers still sticky with tar. The old way around would have taken a full day longer."
      needs: [road]
      advice: "No toll is set yet. Word of the bridge is worth a drink anywhere."
  uneventful:
    - text: "A split stone at the top of the climb holds a perfect seashell, two miles above any sea."
      advice: "Let them pocket it and argue over how it got here."
    - text: "A yellow-billed crow rides the updraft beside you for an hour, catching any crumb that is tossed over the edge."
      advice: "If they name the bird, bring it back on the next pass."
    - text: "A warm spring fills a rock basin the size of a bathtub, with a view of eleven peaks."
      advice: "The water is harmless. Ask whether they stop for a soak."
    - text: "A rock hare has laid out its winter hay to dry on a slab, sorted by kind of flower."
      advice: "The owner scolds them from a crack if they touch a stem."
    - text: "On the crest of the ridge, a puddle drains from both ends, one trickle for each side of the mountains."
      advice: "Ask which way they would send a floating twig."
    - text: "A herder's shelf by a spring holds a crock of cold buttermilk, a cup and a note saying to rinse the cup."
      needs: [people]
      advice: "It is a gift. Ask whether they leave anything in return."
    - text: "The icicles under one ledge have soaked up old birdsong, which they let out a note at a time as they drip."
      needs: [high_magik]
      advice: "A snapped icicle sings for them until it has melted."
    - text: "A wild baby goat falls in behind {transport} for half a mile, trying hard to copy its walk."
      needs: [paca]
      advice: "Its mother calls it off once they have had their fun."
  discovery:
    - text: "A line of iron rings climbs the cliff, each one rubbed bright by rope."
      prepared: "You have heard that smugglers haul their goods up a cliff on this route, so their storehouse must be at the top."
      unprepared: "The rings pass over a bulge and out of sight, with no hint of who uses them."
      points: "A smugglers' cave above the cliff, stocked and visited every few nights."
      advice: "If they wait and watch, a rope comes down at dusk."
    - text: "A metal wing as long as a barn sticks out of the foot of a glacier."
      prepared: "From what you know of this ice, the rest of the wreck lies one bend higher and should be melting clear about now."
      unprepared: "It rings when struck, but where it came from is anyone's guess."
      points: "A flying machine of the old age, thawing out with its hold still shut."
      advice: "Let them pry off a numbered plate that a collector would recognize."
    - text: "A side stream comes down the mountain milky green, staining every stone it touches."
      prepared: "You know of just one mine up that valley, and it is meant to be closed, so someone is working it in secret."
      unprepared: "The water smells of metal, but nothing here tells you why."
      points: "A closed mine, secretly reopened by people who do not own it."
      advice: "Decide who holds the deed, and what that person would pay to hear this."
    - text: "A stone slab stands upright on the ridge, with a round hole drilled through it at eye level."
      prepared: "Knowing the peaks by name, you can tell which notch the hole is aimed at: a second pass, lower than the one everyone uses."
      unprepared: "The hole shows one more piece of mountain, much like all the others."
      points: "A forgotten low pass that stays open after the main one closes."
      advice: "Save the low pass for a day when they must cross unseen."
    - text: "A row of red stakes crosses the mountainside, straight at both ends but sagging downhill in the middle."
      prepared: "You have heard that a surveyor set them straight only last spring, so this whole slope must be creeping toward the valley."
      unprepared: "Each stake bears a number, but the numbers make no sense to you."
      points: "A slope that will fall within the year, and the surveyor nobody believed."
      advice: "Name someone they care about who uses the valley below."
    - text: "One crag throws its shadow the wrong way, a long dark finger pointing toward the sun."
      prepared: "In these mountains such shadows are said to point at Crystal Shards, so the tip is the place to dig."
      unprepared: "The shadow is bitterly cold, but nothing shows what has turned it around."
      needs: [high_magik]
      points: "An unclaimed seam of Crystal Shards under the scree."
      advice: "A sample is easy to get. Working the seam would take a crew."
    - text: "A stone hut clings under the ridge, its door tied shut from outside with a braid of blue wool."
      prepared: "Your guide reads the braid at a glance: the owner is dead, and whoever carries the news to her kin inherits the hut."
      unprepared: "The braid is knotted in some careful pattern that nobody present can read."
      needs: [guide]
      points: "A hermit's family in the next settlement, who have not spoken of her in years."
      advice: "If they go in, give them one keepsake that the family will know."
    - text: "Every goat on the high pastures has a fresh black ring painted over its owner's mark."
      prepared: "You know that ring as the sign of a lowland lender, who must now hold the debts of the whole valley."
      unprepared: "The nearest herder sees you looking and drives the flock off without a word."
      needs: [people]
      points: "A lender buying up the valley in order to control its pass."
      advice: "Put the same black ring on a door at their destination."
  road_encounter:
    - text: "A woman with a block of glacier ice dripping on her back gives her name as {woman}, and says she is losing money by the minute. For a blanket to wrap the ice in, she will tell you where to find a dry cave."
      name: "{woman}, an ice carrier"
      wants: "A blanket or bedroll to keep her ice from melting."
      offers: "The way to a dry cave with firewood in it."
      advice: "Keep the ice dripping while they haggle."
    - text: "A man with a rag over his eyes turns toward the sound of you and says that the glare off the snow has blinded him. If you lead him to shade and water, the garnets in his pocket are yours."
      name: "{man}, a snow-blind prospector"
      wants: "To be led to shade and water until his sight returns."
      offers: "A pocketful of rough garnets, but not where he found them."
      advice: "He asks them often who else is in sight."
    - text: "A young woman with a rope over her shoulder opens her coat to show you a live eagle chick. For a little meat to feed it, she will tell you everything she saw from the top of the cliff."
      name: "{woman}, a falconer's climber"
      wants: "A few scraps of meat to keep the chick alive."
      offers: "An eagle's view of the next day's country and who is in it."
      advice: "She keeps glancing up. The mother eagle is looking for her."
    - text: "An old man with a clay urn says he is {man}, and that he promised to scatter his wife's ashes from the summit. His knees have given out, so he offers her climbing spikes to anyone who will carry the urn up."
      name: "{man}, too old for the summit"
      wants: "Her ashes scattered from the nearest top, an hour's climb away."
      offers: "Her climbing spikes, and forty years' knowledge of these slopes."
      advice: "He will be watching from below, so he will know if they cheat."
    - text: "A woman loaded with brass instruments asks whether you would climb a nearby rock and hold a striped pole. She needs one more measurement to prove this the tallest peak in the range, and she pays in scrip."
      name: "{woman}, a measurer of mountains"
      wants: "Someone to hold her pole steady on a windy knob."
      offers: "A little scrip, and a copy of her sketch of the passes."
      advice: "If they help, the peak measures nine feet short. She begs for silence."
    - text: "A warden of the pass hails you by holding up a kettle, and introduces himself as {man}. He has hot tea and a fresh report on the snow for anyone who will take his letters down the other side."
      needs: [friendly]
      name: "{man}, a pass warden"
      wants: "A winter's worth of letters carried to the next settlement."
      offers: "Tea, the state of the snow, and his good word with other wardens."
      advice: "All the letters are to one person, who will question them closely."
    - text: "A woman in a soldier's coat with the badges cut off shows you her empty hands. Let her cross the mountains with you, and she will tell you where every enemy lookout is posted."
      needs: [hostile]
      name: "{woman}, a deserter from the heights"
      wants: "To pass for a Contractor until she is over the mountain."
      offers: "Where the lookouts are posted, and when they change."
      advice: "Her facts are good, but the lookouts know her face."
    - text: "A man carrying a sack of corked jugs explains that he bottles echoes, which keep for years at this height. Give him a good loud shout, and he will give you a jug that holds the roar of a rockslide."
      needs: [high_magik]
      name: "{man}, an echo bottler"
      wants: "A few words shouted into a jug in a new voice."
      offers: "A jug that plays the roar of a rockslide once."
      advice: "Write down what they shout. Somebody else will uncork it."
  transport_obstacle:
    - text: "A boulder as big as a hay wagon has dropped into the neck of the gorge, where it sits rocking slightly."
      prepared: "With a rope around the top and {transport} pulling, it should roll aside at the first try."
      unprepared: "Nothing you have will shift it, and passing the baggage over by hand will take until dark."
      advice: "If they topple it, let them choose which way it falls."
    - text: "A torrent of snowmelt cuts across the slope, thigh deep and loud with rolling stones."
      prepared: "Just downstream it runs wide and shallow, and {transport} can take the load through there."
      unprepared: "Nobody could stand in that under a pack, and it will not drop until the evening chill stops the melt."
      advice: "Make them shout or use hand signs for as long as they are near it."
    - text: "Last winter's avalanche has left the valley floor heaped with snapped pines, all tangled in dirty snow."
      prepared: "Three trunks hold the heap together at its thin end, and {transport} can drag them out to open a gap."
      unprepared: "The packs must be lifted over every trunk by hand, and that will use up the day."
      advice: "Offer them all the firewood they can carry."
    - text: "A slide has stripped the next climb to bare rock, half a mile long and as steep as a barn roof."
      prepared: "By climbing in long zigzags, {transport} can bring everything to the top in good time."
      unprepared: "You can manage it with only a third of your load at a time, so the climb will take the rest of the day."
      advice: "Ask what goes up first, and what waits at the bottom."
    - text: "A drift of soft old snow fills the notch of the pass, waist deep for three hundred yards."
      prepared: "{transport} has the weight to go first and break a lane through."
      unprepared: "With all you own on your back you sink at every step, and trampling a lane will take the daylight that is left."
      advice: "Any lane they break will show others exactly where they went."
    - text: "The mountain road makes a bend so tight that the cart's outer wheel would pass over thin air."
      prepared: "Once it is unhitched, the cart can be swung around by hand and be rolling again in minutes."
      unprepared: "The load will have to go around the bend by the armful, a job that will last until sundown."
      needs: [road, cart]
      advice: "Ask who goes to look over the edge."
    - text: "Two thousand sheep are coming down from the high pastures, filling the gorge from wall to wall."
      prepared: "The flock parts for anything the size of {transport}, and the herders wave you up the middle."
      unprepared: "Anyone on foot with a pack would be swept back down, and the last sheep will not be past before dusk."
      needs: [people]
      advice: "The herders shout gossip in passing, one sentence each."
    - text: "A band of blue rock crosses the pass, and its Magik makes everything on it three times as heavy."
      prepared: "It is only forty paces wide, and with {transport} taking the strain the load can be drawn over in one pull."
      unprepared: "A full pack would pin you flat there, so the baggage must cross a few pounds at a time until nightfall."
      needs: [high_magik]
      advice: "Show it first with a bird that lands and has to walk out."
  terrain_hazard:
    - text: "A slope of loose stones lies across your way, sliding at a touch toward the edge of a cliff."
      prepared: "With the load carried for you, it is a short climb to higher ground, where the stones are big and steady."
      unprepared: "Under a pack you would slide over with them, and digging safe steps will take the rest of the day."
      advice: "Send one stone over, and count aloud until they hear it land."
    - text: "The snowfield ahead is striped with long, shallow dips, and one has fallen in to show a deep blue crack beneath."
      prepared: "Your hands are free of baggage, so you can probe ahead and mark a firm line for the load to follow."
      unprepared: "With a pack on you must crawl over each dip on a rope, and that will take until evening."
      advice: "Ask who goes first, and what the rope is tied to."
    - text: "Stones are breaking off the heights every minute or so, and whizzing down a gully that cuts across your way."
      prepared: "With nothing on your back to slow you, there is time to get everything across between one fall and the next."
      unprepared: "Nobody can sprint under a full pack, and the stones will keep coming until the heights freeze at sundown."
      advice: "Tap the table for each fall, and let them call the moment."
    - text: "A trickle of water has frozen across the ledge ahead, leaving twenty yards of clear ice that slopes toward the drop."
      prepared: "There is gravel close by, and {transport} can bring enough in one trip to cover the ice."
      unprepared: "Chipping footholds deep enough for you and a pack will take the rest of the day."
      advice: "Let something small and worthless skate off the edge first."
    - text: "A flat green meadow between two peaks turns out to be a mat of weeds floating on a deep lake."
      prepared: "The stony rim is three times as far, but with the load off your back that costs hardly an hour."
      unprepared: "The weeds will not hold anyone with a pack, and the scramble around the rim will take until dusk."
      advice: "A pole pushed through the weeds finds no bottom."
    - text: "The {way} crosses a cliff on a shelf of planks, and the props beneath it are soft with rot."
      prepared: "Two fallen pines lie close by, and {transport} can drag them up to brace the worst stretch."
      unprepared: "The planks will not bear you and a pack together, so hauling everything over by rope will take until dark."
      needs: [not wilderness]
      advice: "Let them glimpse the river between the planks, very small."
    - text: "The ridge ahead is capped with overhanging snow, and no track shows where the rock ends beneath it."
      prepared: "With the baggage hauled for you, it is easy to keep to the bare rocks, well back from the edge."
      unprepared: "The only safe line is over the bare rocks lower down, and with a pack on that will take until dark."
      needs: [wilderness]
      advice: "Once they are past, let them look back at how far it overhangs."
    - text: "Magik has lifted a whole field of boulders high into the air ahead, and every so often one comes crashing down."
      prepared: "With no pack to weigh you down, you can watch for the stones that wobble and steer wide of them."
      unprepared: "Bent under a pack you could never dodge in time, and the last of them will not be down before dark."
      needs: [high_magik]
      advice: "Have each stone shiver and shed grit just before it falls."
  weather:
    - text: "Snow comes over the ridge sideways, wiping out first the peaks and then the next rock."
      prepared: "The canvas in a Road Kit would cut into hoods and leggings good enough to press on in."
      unprepared: "There is a hollow under a boulder close by, and no going beyond it today."
      advice: "Describe only what is within their arm's reach."
    - text: "Cloud pours through the pass and settles on you, so thick that you cannot see where the mountainside drops away."
      prepared: "Cord from a Road Kit, paid out from rock to rock, would let you feel your way safely down into clear air."
      unprepared: "One wrong step could be your last, and the cloud will not lift before tomorrow."
      advice: "Let them hear ordinary things, and be slow to say what they are."
    - text: "A thunderstorm breaks over the ridge, flinging hail that bounces waist high off the rocks."
      prepared: "A Road Kit would give you canvas to stretch overhead while you push on along the low side of the ridge."
      unprepared: "Storm follows storm until evening, and a nearby overhang is the only cover."
      advice: "Ask what they do with their metal when the lightning comes close."
    - text: "A gale drops off the summit hard enough to blow the waterfalls back up their cliffs."
      prepared: "With a Road Kit you could lash everything down, rig a safety line and work your way around to the sheltered side."
      unprepared: "Nothing can stay upright on the open slope, and the wind will not drop before night."
      advice: "Let the wind snatch something worthless and send it into the next valley."
    - text: "A fine rain begins to freeze as it lands, casing the rocks, the straps and your sleeves in glass."
      prepared: "A Road Kit has cord and wire to wrap your boots for grip, which would keep you moving."
      unprepared: "Within minutes the mountain is too slick to stand on, and it will stay so until tomorrow."
      advice: "Have their clothes crackle whenever they move."
    - text: "A Magik squall rolls down from the peaks, shedding green flakes that burn cold through skin and wool."
      prepared: "The flakes slide off waxed canvas, and a Road Kit holds enough to cover you on the move."
      unprepared: "Nothing you are wearing keeps the stuff off, so a crack in the cliff is as far as you can get today."
      needs: [high_magik]
      advice: "The flakes leave fern-shaped marks on them that fade by morning."
    - text: "Sleet sweeps up the valley and soaks {transport}, freezing in its wool in clattering lumps."
      prepared: "A coat cut from a Road Kit's canvas would keep a beast warm enough to go on."
      unprepared: "The chilled beast kneels and will not get up, so you can go no farther today."
      needs: [paca]
      advice: "A sheltered Paca is the warmest thing on the mountain. Let them discover that."
    - text: "A lid of cold air settles on the valley, trapping the smoke of every village smelter in a yellow, choking layer."
      prepared: "Wet patches from a Road Kit, tied over nose and mouth, would get you through to the clean heights."
      unprepared: "Climbing in this brings on a cough that doubles you over, and no breeze will clear it before night."
      needs: [people]
      advice: "Have a local insist, between coughs, that the smoke does no harm."
  resource_strain:
    - text: "Marmots get at the baggage during a halt, chewing through everything that tastes of sweat."
      prepared: "The holes are small as yet, and a Road Kit has patches for all of them."
      unprepared: "By the time the last fat rump is down its burrow, a day's food has gone with it."
      advice: "The marmots sit up just out of reach, waiting for the next halt."
    - text: "A strap snaps on a steep climb, and one pack bounces down the slope until it snags on a bush above a cliff."
      prepared: "The cord in a Road Kit would fish it back with nothing lost, and replace the strap too."
      unprepared: "The flap falls open as you watch, and a day's meals go over the edge one after another."
      advice: "Ask whose pack it is before you describe the drop."
    - text: "A gust swings a waterfall across the ledge, dumping the whole weight of it on the baggage."
      prepared: "Rewrapped at once in dry canvas from a Road Kit, everything would come through unharmed."
      unprepared: "When the packs have drained, a day's food is gray paste at the bottom."
      advice: "Give them a rainbow in the spray while they wring things out."
    - text: "A razor edge of slate has slit the side of the baggage in passing, without a sound."
      prepared: "Nothing has worked through the slit so far, and a Road Kit would close it in ten minutes."
      unprepared: "Far down the slope behind you, a line of happy crows marks where a day's food went."
      advice: "Let them take a shard of the slate. It will shave hair."
    - text: "Snow that sifted into the baggage has thawed and frozen again, swelling until the seams gape."
      prepared: "Knock the ice out now, and a Road Kit would close the seams before anything spoils."
      unprepared: "A day's worth of food comes out with the ice, crushed and sodden past eating."
      advice: "Have them name the first thing they check."
    - text: "The cart's brake block splits on a long descent, and the whole load slams forward against the boards."
      prepared: "A Road Kit has parts to mend the brake, and cord to catch the load before it topples."
      unprepared: "The cart fetches up against a rock, with a day's food burst and ground into the gravel behind it."
      needs: [cart]
      advice: "Let the cart come to rest a yard short of something much worse."
    - text: "{transport} shies at an eagle's shadow and grinds its load along the cliff for twenty yards."
      prepared: "The pack covers are worn almost through, but a Road Kit would patch them in time."
      unprepared: "A day's food is now a long smear on the rock."
      needs: [paca]
      advice: "Ask how they calm the beast, and let it work."
    - text: "Needles of Magik crystal are sprouting all over the baggage, and pushing in through the cloth as you watch."
      prepared: "They grow only in the light, so a cover of Road Kit canvas would stop them before they do harm."
      unprepared: "Before they stop growing, a day's food is shot through with glassy splinters."
      needs: [high_magik]
      advice: "The needles are pretty and worthless. A fool might buy them."
  hostile_encounter:
    - text: "Four robbers in sheepskins wait on a ledge above the gorge, ready to tip a stack of boulders over the edge."
      prepared: "You are still short of where the boulders would land, and an overhang ahead would shield you most of the way past."
      unprepared: "The first boulder smashes down behind you, and a voice above tells you to drop your packs."
      name: "{woman}, once a quarry boss"
      wants: "The baggage, left in a heap, with no climbing down to fight for it."
      offers: "Passage for a share. She has only the one stack of stones."
      advice: "Let them see that the robbers have no second stack ready."
    - text: "A gray mountain cat as long as a bench is creeping along the rocks above the {way}."
      prepared: "It needs a high place to spring from, and you have time to reach the open slope on your right."
      unprepared: "Before you can turn, it lands among the baggage with its ears flat."
      name: "Old Smoke, a crag cat"
      wants: "One easy kill to drag up to her cubs."
      offers: "She will settle for thrown meat, and will not cross open ground."
      advice: "She goes for whoever is smallest or farthest from the rest."
    - text: "A wild ram the height of a door has been following you along the crags, and now he jumps down onto the ledge ahead."
      prepared: "There is a deep crack in the rock beside you, and time to get into it before he charges."
      unprepared: "He charges before you are ready, with the cliff on one side of you and a long drop on the other."
      name: "The Bailiff, a rogue ram"
      wants: "Every upright thing off his ledge."
      offers: "He ignores anything lying flat, and will follow salt anywhere."
      advice: "Sketch the ledge, and ask exactly where they stand."
    - text: "Five miners with picks and one crossbow have left their secret mine and are hunting you across the slope."
      prepared: "A heap of their rubble gives you cover, and a moment to choose whether to call out or slip away."
      unprepared: "They close in from both sides, the oldest saying that you have seen too much to go on."
      name: "{man}, who struck silver on another's land"
      wants: "Nobody to reach a settlement with news of the strike."
      offers: "A share in the hole, since partners have a reason to keep quiet."
      advice: "The youngest miner wants no killing, and shows it if they speak to him."
    - text: "Three vultures with wings as wide as a roof are following you along the cliff, waiting to knock you off the edge."
      prepared: "You see them start to circle, and there is time to get a rope around a spike of rock."
      unprepared: "A wing claps past your head, driving you toward the brink as the second bird lines up."
      name: "The Shovers, bone vultures"
      wants: "Something heavy to fall a long way."
      offers: "They follow any bundle thrown down. Earlier victims' goods lie at the cliff's foot."
      advice: "Make it about keeping their footing more than trading blows."
    - text: "A dozen herders, friendly on any other day, are creeping along a pasture wall with slings, muttering about sheep thieves."
      prepared: "You are just out of their range, with a stone pen for cover and time to call out who you are."
      unprepared: "A slingstone cracks on the rock beside you, and they come over the wall too angry to listen."
      needs: [friendly]
      name: "{woman}, head of the summer pasture"
      wants: "Sixty stolen sheep back, and someone to punish."
      offers: "Shamefaced hospitality, once it is shown that she has the wrong people."
      advice: "Any blood drawn here will be known in every valley by next week."
    - text: "Enemy soldiers, warned by their scouts, are waiting at the top of the pass with a Magcell gun on a tripod."
      prepared: "The gun cannot tilt far enough to cover the stream bed, which begins a few yards from you."
      unprepared: "The gun whines awake, pointing at your chest, as a squad rises from the rocks at your back."
      needs: [hostile]
      name: "{man}, a frostbitten captain"
      wants: "Prisoners to question about what is gathering below."
      offers: "He would look away for food and dry socks. His relief is weeks late."
      advice: "The gun is nearly drained, and only the captain knows it."
    - text: "A heap of loose rock has pulled itself together around a glowing crystal and is prowling after you on five legs."
      prepared: "It sheds stones whenever it touches running water, and there is a stream within easy reach."
      unprepared: "Gravel slides out from under you, and the whole heap rears up over your head."
      needs: [high_magik]
      name: "The Rattler, a walking rockslide"
      wants: "More crystal, from any pack or pocket."
      offers: "It chases a thrown shard. The crystal at its heart is worth taking."
      advice: "Have it grow on loose ground and dwindle on bare rock."
  crisis:
    - text: "A wall of ice holds back a lake at the head of the valley, and water has begun to spurt from its foot. Below it thirty pilgrims are strung out along the stream, and only the last few have seen it and begun to scream."
      stakes: "Thirty pilgrims, and the only way up the valley."
      worsens: "The spurt becomes an arch, then blocks of ice start to go."
      ways:
        - "Run down and drive the pilgrims uphill, leaving the baggage to the flood."
        - "Break open a side channel, standing on the failing ice to do it."
      advice: "Give them three warnings from the ice, then let it go."
    - text: "An avalanche has just buried a salt caravan, leaving poles and harness sticking out of the snow. Voices are calling from underneath, and on the slope above, more snow hangs ready to fall."
      stakes: "Nine drovers with less than an hour of air."
      worsens: "The voices stop one by one as the crack above lengthens."
      ways:
        - "Dig at once, in silence, under snow that may bury the diggers."
        - "First send the hanging snow down a side gully, losing those buried deepest."
      advice: "Mark where each voice is, and make them choose an order."
    - text: "Fire is racing up the pine slopes toward you, driving four families of woodcutters ahead of it. The only safety is the bare rock at the top of a cliff, and their children cannot climb it."
      stakes: "Four families caught between the fire and the cliff."
      worsens: "Sparks light the brush along the foot of the cliff."
      ways:
        - "Rope the children up one by one, with no time left for the baggage."
        - "Burn a refuge in the brush and lie in it, risking the smoke."
      advice: "Tell them how many children there are, and keep the count aloud."
    - text: "Poison air is pouring out of a mine and sliding downhill, dropping birds from the bushes as it goes. Twenty miners lie senseless in the camp below, while their cook screams for help from a roof."
      stakes: "Twenty miners, and everything living farther down the valley."
      worsens: "The bad air reaches the cook's roof, then spills toward the party."
      ways:
        - "Drag them out on held breath, risking collapse with every trip."
        - "Blast the mine shut with the camp's powder, sealing in the shift still underground."
      advice: "Show them the level of the bad air by where the moths fall."
    - text: "Forty travelers are stranded on a crumbling ledge below you, shouting that their guides have robbed them and pulled up the rope. The thieves are still in sight, carrying the only rope long enough to get everyone out."
      stakes: "Forty people on a ledge that will be gone by evening."
      worsens: "A crack splits the crowd in two, and some start to jump."
      ways:
        - "Chase the thieves for the long rope, while the ledge goes on falling."
        - "Climb down with a short rope and lift them singly, risking the same fall."
      advice: "If they catch up with the thieves, the rope is for sale."
    - text: "A crack has opened across the mountain above a village, and it is widening as you watch. A girl runs up to say that the elders will not leave without their grain, and begs you to get everyone out."
      needs: [people]
      stakes: "Two hundred villagers, and the grain that must see them through winter."
      worsens: "The springs turn to mud, then boulders start landing in the terraces."
      ways:
        - "Raise a false alarm of raiders, emptying the village but losing the grain."
        - "Help cart the grain out so the elders yield, and be last to leave."
      advice: "Give the chief elder a good reason: the last false alarm starved them."
    - text: "Magik has torn the top off the next peak, and it is drifting over the valley, dropping rocks the size of barns. It is following a crew of diggers, who will not let go of the great crystal they are dragging."
      needs: [high_magik]
      stakes: "The diggers, the party, and wherever that crystal is taken next."
      worsens: "The peak sinks lower and gathers speed."
      ways:
        - "Smash the crystal and outrun the fall, making enemies of a ruined crew."
        - "Haul it up an empty side valley, with the peak directly overhead."
      advice: "Use a book held over the table to show them where the shadow is."
    - text: "Hundreds of refugees are crowding onto the only bridge over a gorge, with a war band climbing the pass behind them. The bridge keeper holds out an ax and begs you to choose when to cut the ropes."
      needs: [hostile, not wilderness]
      stakes: "Three hundred refugees, and the country on the far side of the bridge."
      worsens: "The band's scouts reach the tail of the column."
      ways:
        - "Hold the last bend until all are over, against far greater numbers."
        - "Cut the bridge early, saving most and stranding the slowest."
      advice: "Let them speak with someone at the very back of the column."
