settings:
  terrain:
    - "The last hayfield tips up into stones, with ridge behind ridge above it to the snow."
    - "You come in under the mountains, where a mile is counted by how much of it is uphill."
    - "The pines shrink to shoulder height, then to knee height, then leave the climb to you."
    - "Gray walls close in on either hand, streaked with water that was snow yesterday."
openings:
  "1":
    - "The morning air is so clear that you can count the gullies on a peak three valleys off."
    - "The first short climb of the morning puts the worst of the ridge below you."
    - "A light frost has glued every loose stone to the mountain."
    - "Sun reaches the slope early and finds the rock already dry."
    - "The peaks stand without a thread of cloud, and a mild breeze is going your way."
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
    - "Something on the slope above winks in the sun at the same spot, whatever angle you see it from."
    - "A chip of green glaze lies among ten thousand gray stones."
    - "A boulder up ahead has a hole drilled in it, just wide enough for a thumb."
    - "The stream brings down a curl of planed wood from well above the last trees."
    - "One stone in the scree lies with its lichen side down."
    - "A twist of copper wire has been wound around the root of a dwarf pine."
    - {text: "A pebble hangs in the air at knee height, turning slowly, its sharp end always tilted uphill.", needs: [high_magik]}
    - {text: "Far above the last hearth in these mountains, there is a smear of soot under an overhang.", needs: [empty]}
    - {text: "Three steps, cut long ago, leave the {way} and go up behind a rock.", needs: [not wilderness]}
    - {text: "The herders' walls run straight over everything on this mountain, except for one wide swerve just ahead.", needs: [people]}
  "4":
    - "A scrap of song comes around the mountain, handed from cliff to cliff."
    - "The flat stones by the spring are still wet where someone filled a bottle."
    - "Fresh boot prints cross a patch of old snow, heading the way you are."
    - "From somewhere higher up comes the steady click of an iron-tipped staff."
    - "A smell of toasted barley drifts down from beyond the next shoulder."
    - "Someone has rested on this ledge so lately that the moss is still rising."
    - {text: "The cairn beside the {way} has a new stone on top, with the earth still damp on it.", needs: [not wilderness]}
    - {text: "After so much bare rock and silence, a human cough carries down the slope.", needs: [empty]}
    - {text: "Someone just ahead has left a stack of dry sticks for the next comer, as is the custom in these hills.", needs: [friendly]}
    - {text: "Puffs of someone's breath hang unfading in the mountain air, one to every third step, leading on uphill.", needs: [high_magik]}
  "5":
    - "Two lines of prints cross the snow patch, one going up and the same boots coming down."
    - "A broken staff has been wedged across the gap between two boulders, at chest height."
    - "On a slab facing you, somebody has scratched an arrow that bends back on itself."
    - "Even the wild goats have been turning around here, to judge by the trampled gravel."
    - "An iron stove sits alone on the mountainside, carried this far and no farther."
    - "A charcoal scrawl under an overhang advises anyone with a load to try another pass."
    - {text: "The road menders have hung a red board at the foot of the next climb.", needs: [road]}
    - {text: "Cheeses meant for the far side of the pass are stacked under a tarp on this one.", needs: [people]}
    - {text: "Grass is coming up in the trail beyond this bend, though it is worn bare behind you.", needs: [trail]}
    - {text: "The trackless valley narrows ahead, and the deer prints in it all turn back.", needs: [wilderness]}
  "6":
    - "The wild sheep cross this slope one at a time, as if they did not trust it."
    - "A broken crutch stands upright in a cairn, as a warning about the slope ahead."
    - "From somewhere inside the mountainside comes a single low knock."
    - "A row of small cairns overlooks the next stretch, each with a name scratched on it."
    - "Someone has crossed here before you, jabbing a stick into the ground ahead of every step."
    - "A frayed end of rope hangs from a spike, at a place that looks as if it should need none."
    - {text: "The herders have walled off the next slope as unsafe, good grass and all.", needs: [people]}
    - {text: "A painted board by the {way} tells travelers to spread out and keep their voices down.", needs: [not wilderness]}
    - {text: "The stones on this slope tremble in their beds, each giving off a thin blue light from beneath.", needs: [high_magik]}
    - {text: "The game tracks, your only hint of a way, all climb far out of line to avoid the ground ahead.", needs: [wilderness]}
  "7":
    - "A smooth lid of cloud has settled over the farthest summit."
    - "High overhead, long streaks are racing the opposite way to the breeze down here."
    - "The ravens are leaving the tops in pairs, as they do before bad weather."
    - "The far peaks look much too near this morning, as they do before bad weather."
    - "A distant ridge has begun to hum with a wind that has not come down yet."
    - "All across the slope the gentians are closing against a change in the weather."
    - {text: "On the farms far below, every hayrick has been roped down and every shutter barred.", needs: [people]}
    - {text: "Violet light is pooling in the sky behind the range, a little deeper each time you look.", needs: [high_magik]}
    - {text: "The weather flag at the head of the road, a speck from here, has been changed to black.", needs: [road]}
    - {text: "The sky is thickening beyond the range, over country without a single roof in it.", needs: [empty]}
  "8":
    - "Each time the slope changes, something in the baggage shifts an inch and stops."
    - "Brushing against granite has raised a fur on the corners of the packs."
    - "In the dry cold of the heights, the pack straps have begun to creak."
    - "A knot on the baggage that was tight at the foot of the climb now has daylight in it."
    - "The cliffs keep handing back a small rattle that the baggage did not have yesterday."
    - "A thread from one of the pack seams is streaming in the updraft, longer than it was."
    - {text: "The cart has picked up a groan that it makes only on the downhill bends.", needs: [cart]}
    - {text: "A Paca's load keeps creeping toward its tail on the climbs.", needs: [paca]}
    - {text: "Wherever the rock is veined with crystal, the buckles on the baggage buzz and work a little looser.", needs: [high_magik]}
    - {text: "So much scrambling over unmarked rock has pulled the packs out of shape.", needs: [wilderness]}
  "9":
    - "A trickle of pebbles comes off the ledge above you, and again off the next ledge, keeping pace."
    - "The marmots are whistling their alarm well before you get near them."
    - "There was one more boulder on that skyline a moment ago."
    - "Behind a rock with a view of the whole climb, the frost is melted in the shape of something lying flat."
    - "Something is lying in wait in the next narrows, to judge by the ravens that keep scolding it."
    - "The echo of your passing goes on a few steps too long whenever you stop."
    - {text: "Torn packs lie at the bottom of the gully, one of them quite new, and something moves on the rocks above.", needs: [hostile]}
    - {text: "The high farms have brought their flocks in and turned every dog loose, all barking at one crag.", needs: [people]}
    - {text: "Something keeps peering down at the {way} from the ledges, and drawing back when you look.", needs: [not wilderness]}
    - {text: "The cliff ahead echoes sounds before they are made, and just now it gave back a rush and a scream.", needs: [high_magik]}
  "10":
    - "A herder comes down the mountain at a run, passing you without a glance."
    - "An alarm horn sounds far up the valley until whoever is blowing it runs out of breath."
    - "Every bird on the next slope goes up at once, and the cliffs echo with shouting."
    - "Bundles, pots and a child's shoe lie strewn down the slope, all dropped at a run."
    - "A mirror is flashing from a far ridge, the same three flashes for help, over and over."
    - "From beyond the next ridge comes a long cry, taken up by a second voice and then a third."
    - {text: "One after another, the villages down the valley start ringing their bells.", needs: [people]}
    - {text: "The Magik in these cliffs is throwing back a cry for help, louder with each echo.", needs: [high_magik]}
    - {text: "The shelter on the pass road stands open, with soup on the table and the benches knocked over.", needs: [road]}
    - {text: "The beacons that call for help are burning on three summits, though they will draw every raider in the range.", needs: [hostile]}
scenes:
  tailwind:
    - text: "A long tongue of old snow has filled the gorge from wall to wall, packed as hard as a floor. It carries you straight up where everyone else must wind, and saves you a whole day."
      advice: "Let them hear the river running far below the snow, then move on."
    - text: "A grassy shelf runs level around the mountain, sparing you the drop to the river and the climb back out. Evening finds you where you expected to be tomorrow night."
      advice: "Show them the valley they skipped, and ask what they do with the easy hours."
    - text: "A tunnel of the older age opens in the mountainside, dry and straight, with a dot of daylight at the far end. An hour inside saves a full day over the top."
      advice: "The tunnel is safe. Say so early if they start testing every yard."
    - text: "A mountain lake has drawn down for the season, baring a rim of firm gravel under the cliffs. That beach carries you two days' distance before the sun goes behind the peaks."
      advice: "Mention the high-water mark, since they may come back in another season."
    - text: "The far side of the ridge is one smooth slope of turf, tilted gently downhill for mile after mile. You cover two days' ground with breath left over for talk."
      advice: "Use the spare breath: ask them for a story from an earlier contract."
    - text: "A quarry crew is running its cable hoist up the cliff empty, and waves you onto the platform with all you have. Ten swaying minutes take the place of a day of bends."
      needs: [people]
      advice: "The ride is free. The crew only wants news from below."
    - text: "A tide of Magik rolls up the valley and takes half the weight out of everything in it. You go up the pass in long, slow bounds, two days' climb in one."
      needs: [high_magik]
      advice: "Let them play with the lightness, and bring the weight back at Camp."
    - text: "A new bridge carries the road straight across the gorge, its timbers still weeping pitch. The old way around, a full day longer, dwindles off to your left."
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
    - text: "On the crest a puddle drains from both ends, one trickle for each side of the range."
      advice: "Ask which way they would send a floating twig."
    - text: "A herder's shelf by a spring holds a crock of cold buttermilk, a cup and a note saying to rinse the cup."
      needs: [people]
      advice: "It is a gift. Ask whether they leave anything in return."
    - text: "The icicles under one ledge have soaked up old birdsong, which they let out a note at a time as they drip."
      needs: [high_magik]
      advice: "A snapped icicle sings for them until it has melted."
    - text: "A wild mountain kid falls in behind a Paca for half a mile, trying hard to copy its walk."
      needs: [paca]
      advice: "Its mother calls it off once they have had their fun."
  discovery:
    - text: "A line of iron rings climbs the cliff, each one bright on the inside from recent rope."
      prepared: "No honest route that you know of crosses that ridge, which makes this the smugglers' hoist, with their store at the top."
      unprepared: "The rings pass over a bulge and out of sight, with no hint of who uses them."
      points: "A smugglers' cave above the cliff, stocked and visited every few nights."
      advice: "If they wait and watch, a rope comes down at dusk."
    - text: "A metal wing as long as a barn sticks out of the foot of a glacier."
      prepared: "From what you know of this ice, the rest of the wreck lies one bend higher and should be melting clear about now."
      unprepared: "It rings when struck, but where it came from is anyone's guess."
      points: "A flying machine of the older age, thawing out with its hold still shut."
      advice: "Let them pry off a numbered plate that a collector would recognize."
    - text: "A side stream comes down the mountain milky green, staining every stone it touches."
      prepared: "You know of just one mine up that valley, supposedly sealed, so someone is washing ore there on the quiet."
      unprepared: "The water tastes of pennies and tells you nothing more."
      points: "A closed mine, secretly reopened by people who do not own it."
      advice: "Decide who holds the deed, and what that person would pay to hear this."
    - text: "A slab stands on end on the ridge, with a round hole bored through it at eye level."
      prepared: "Knowing the peaks by name, you can tell which notch the hole is aimed at: a second pass, lower than the one everyone uses."
      unprepared: "The hole shows one more piece of mountain, much like all the others."
      points: "A forgotten low pass that stays open after the main one closes."
      advice: "Save the low pass for a day when they must cross unseen."
    - text: "A row of red stakes crosses the mountainside, straight at both ends and bowed downhill in the middle."
      prepared: "By all accounts the row was set straight only last spring, which means this slope is creeping down on the valley behind you."
      unprepared: "Each stake bears a number, but the numbers make no sense to you."
      points: "A slope that will fall within the year, and the surveyor nobody believed."
      advice: "Name someone they care about who uses the valley below."
    - text: "One crag throws its shadow toward the sun, a long dark finger laid across the scree."
      prepared: "The lore of this range is that shadows lean toward raw crystal, so the tip of that finger is the place to dig."
      unprepared: "The shadow is bitterly cold to stand in, and keeps its reasons to itself."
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
    - text: "A woman with a block of glacier ice dripping on her back gives her name as {woman}, and says she is losing money by the minute. She will trade the secret of a dry cave ahead for anything to wrap it in."
      name: "{woman}, an ice carrier"
      wants: "A blanket or bedroll to keep her ice from melting."
      offers: "The way to a dry cave with firewood in it."
      advice: "Keep the ice dripping while they haggle."
    - text: "A man with a rag over his eyes turns toward the sound of you and says that the glare on the snowfield has blinded him. If you lead him as far as shade and water, the garnets in his pocket are yours."
      name: "{man}, a snow-blind prospector"
      wants: "To be led to shade and water until his sight returns."
      offers: "A pocketful of rough garnets, but not where he found them."
      advice: "He asks them often who else is in sight."
    - text: "A young woman with a rope over her shoulder opens her coat to show you a live eagle chick. She needs meat for it right now, and can tell you everything she saw from the top of the cliff."
      name: "{woman}, a falconer's climber"
      wants: "A few scraps of meat to keep the chick alive."
      offers: "An eagle's view of the next day's country and who is in it."
      advice: "She keeps glancing up. Let them work out why."
    - text: "An old man with a clay urn in his arms says he is {man}, and that he promised to scatter his wife's ashes from the summit. His knees have given out, and her climbing irons will go to anyone who carries her the last stretch."
      name: "{man}, too old for the summit"
      wants: "Her ashes scattered from the nearest top, an hour's climb away."
      offers: "Her climbing irons, and forty years' knowledge of these slopes."
      advice: "He will be watching from below, so he will know if they cheat."
    - text: "A woman hung about with brass instruments asks whether you would stand on that knob of rock and hold a striped pole. She is one sighting short of proving this the tallest peak in the range, and pays in scrip."
      name: "{woman}, a measurer of mountains"
      wants: "Someone to hold her pole steady on a windy knob."
      offers: "A little scrip, and a copy of her sketch of the passes."
      advice: "The peak comes out nine feet short. She asks them to say nothing."
    - text: "A warden of the pass hails you by holding up a kettle, and introduces himself as {man}. He has hot tea and a fresh report on the snow for anyone who will take his letters down the other side."
      needs: [friendly]
      name: "{man}, a pass warden"
      wants: "A winter's worth of letters carried to the next settlement."
      offers: "Tea, the state of the snow, and his good word with other wardens."
      advice: "All the letters are to one person, who will question them closely."
    - text: "A woman in a soldier's coat with the badges cut off shows you both palms. She asks to cross the pass as one of your party, in return for the place of every lookout on it."
      needs: [hostile]
      name: "{woman}, a deserter from the heights"
      wants: "To pass for a Contractor until she is over the mountain."
      offers: "Where the lookouts are posted, and when they change."
      advice: "Her facts are good, but the lookouts know her face."
    - text: "A man carrying a sack of corked jugs explains that he bottles echoes, which keep for years at this height. He wants a good loud shout from a stranger, and will swap you a jug with a rockslide in it."
      needs: [high_magik]
      name: "{man}, an echo bottler"
      wants: "A few words shouted into a jug in a new voice."
      offers: "A jug that plays the roar of a rockslide once."
      advice: "Write down what they shout. Somebody else will uncork it."
  transport_obstacle:
    - text: "A boulder as big as a hay wagon has dropped into the neck of the gorge, where it rocks a little on its point."
      prepared: "With a rope around the top and {transport} pulling, it should roll aside at the first try."
      unprepared: "Nothing you have will shift it, and passing the baggage over by hand will take until dark."
      advice: "If they topple it, let them choose which way it falls."
    - text: "A torrent of snowmelt cuts across the slope, thigh deep and loud with rolling stones."
      prepared: "At the wide place just below, {transport} can take the load through high and dry."
      unprepared: "Nobody could stand in that under a pack, and it will not drop until the evening chill stops the melt."
      advice: "Make them shout or use hand signs for as long as they are near it."
    - text: "Last winter's avalanche has left the valley floor heaped with snapped pines, all tangled in dirty snow."
      prepared: "Three trunks hold the heap together at its thin end, and {transport} can draw them out."
      unprepared: "Every trunk means packs off, over and packs on again, enough to use up the day."
      advice: "Offer them all the firewood they can carry."
    - text: "A slide has stripped the next climb to bare rock, half a mile long and as steep as a barn roof."
      prepared: "Since the weight is not on your shoulders, a few long slants will bring everything to the top in good order."
      unprepared: "It can be climbed with a third of a load at a time, which means three trips and no more miles today."
      advice: "Ask what goes up first, and what waits at the bottom."
    - text: "A drift of soft old snow fills the notch of the pass, waist deep for three hundred yards."
      prepared: "{transport} has the weight to go first and break a lane through."
      unprepared: "With all you own on your back you sink at every step, and trampling a lane will take the daylight that is left."
      advice: "Any lane they break will show others exactly where they went."
    - text: "The road turns on itself in a bend so tight that the cart's outer wheel would pass over thin air."
      prepared: "Unhitched and swung by its tail, the cart can be turned on the spot and drawn on up."
      unprepared: "With no pull to spare, the load must go around the bend by the armful, a job that will last until sundown."
      needs: [road, cart]
      advice: "Ask who goes to look over the edge."
    - text: "Two thousand sheep are coming down from the high pastures, filling the defile from wall to wall."
      prepared: "The flock parts for anything the size of {transport}, and the herders wave you up the middle."
      unprepared: "Anyone on foot with a pack would be swept back down, and the last ewe will not be by before dusk."
      needs: [people]
      advice: "The herders shout gossip in passing, one sentence each."
    - text: "A band of blue ore crosses the pass, where Magik makes everything weigh three times what it should."
      prepared: "It is only forty paces wide, and with {transport} taking the strain the load can be drawn over in one pull."
      unprepared: "A full pack would pin you flat there, so the baggage must cross a few pounds at a time until nightfall."
      needs: [high_magik]
      advice: "Show it first with a bird that lands and has to walk out."
  terrain_hazard:
    - text: "A fan of loose scree lies across your line, sliding at a touch toward the lip of a cliff."
      prepared: "With the load carried for you, it is a short climb to the top of the fan, where the stones are big and settled."
      unprepared: "Under a pack you would ride it over the edge, unless you give the rest of the day to kicking steps."
      advice: "Send one stone over, and count aloud until they hear it land."
    - text: "The snowfield ahead is striped with long, faint sags, one of which has fallen in to show blue depths."
      prepared: "Your hands are free of baggage, so you can probe ahead and mark a firm line for the load to follow."
      unprepared: "Laden as you are, each sag must be crawled on a rope, and there are enough to last until evening."
      advice: "Ask who goes first, and what the rope is tied to."
    - text: "Stones are coming down a gully every minute or so, thawed off the heights and humming as they pass."
      prepared: "With nothing on your back to slow you, there is time to get everything across between one fall and the next."
      unprepared: "Nobody can sprint under a full pack, and the stones will keep coming until the heights freeze at sundown."
      advice: "Tap the table for each fall, and let them call the moment."
    - text: "A seep has frozen across a tilted ledge, leaving twenty yards of clear ice that slopes toward the drop."
      prepared: "{transport} can bring up enough gravel from the last stream to grit the whole ledge in one trip."
      unprepared: "Chipping footholds that will bear you and a pack is work for all the hours that remain."
      advice: "Let something small and worthless skate off the edge first."
    - text: "A flat green meadow between two peaks turns out to be a skin of moss on a lake, rippling for yards at a touch."
      prepared: "The stony rim is three times as far, but with the load off your back that costs hardly an hour."
      unprepared: "The moss will not hold a laden traveler, which leaves a scramble around the rim that will end at dusk."
      advice: "A pole pushed through the moss finds no bottom."
    - text: "The {way} crosses a cliff on a gallery of planks, whose outer props have rotted to sponge."
      prepared: "{transport} can drag up two sound pines to shore the worst span before you trust it."
      unprepared: "It might bear you or your pack but not both, so everything must be inched over by rope until the light goes."
      needs: [not wilderness]
      advice: "Let them glimpse the river between the planks, very small."
    - text: "The only ridge that goes your way wears a lip of overhanging snow, with no track to show where the rock ends beneath it."
      prepared: "With the baggage hauled for you, the rough windward side is no hardship and keeps you well back from the edge."
      unprepared: "The windward rocks are the one safe line, and with a pack on they will take all afternoon and evening."
      needs: [wilderness]
      advice: "Once they are past, let them look back at how far it overhangs."
    - text: "Magik has lifted a whole boulder field a few feet off the mountain, and here and there a stone drops back."
      prepared: "With nothing on your back to bend you, you can watch for the stones that wobble and steer wide of them."
      unprepared: "Bent under a pack you could never dodge in time, and the last of them will not be down before dark."
      needs: [high_magik]
      advice: "Have each stone shiver and shed grit just before it falls."
  weather:
    - text: "Snow comes over the ridge sideways, wiping out first the peaks and then the next rock."
      prepared: "The canvas in a Road Kit would cut into hoods and leggings good enough to press on in."
      unprepared: "There is a hollow under a boulder close by, and no going beyond it today."
      advice: "Describe only what is within their arm's reach."
    - text: "Cloud pours through the pass and settles on you, so thick that the drop on your left is only a sound of water."
      prepared: "Cord from a Road Kit, paid out from rock to rock, would let you feel your way safely down into clear air."
      unprepared: "One wrong step here is the last, so the day's travel ends where you stand."
      advice: "Let them hear ordinary things, and be slow to say what they are."
    - text: "A thunderstorm breaks level with you, flinging hail that bounces waist high off the rocks."
      prepared: "A Road Kit would give you canvas to stretch overhead while you push on along the low side of the ridge."
      unprepared: "Storm follows storm until evening, pinning you under the nearest overhang."
      advice: "Ask what they do with their metal when the lightning comes close."
    - text: "A gale drops off the summit hard enough to blow the waterfalls back up their cliffs."
      prepared: "With a Road Kit you could lash everything flat, rig a handline and work your way on into the lee."
      unprepared: "Nothing can stay upright on the open slope, and the wind has the rest of the day to blow."
      advice: "Take an unfastened hat from them and send it into the next valley."
    - text: "A fine rain begins to freeze as it lands, casing the rocks, the straps and your sleeves in glass."
      prepared: "A Road Kit has the cord and wire to bind every foot for grip, which would keep you climbing."
      unprepared: "Within minutes the mountain is too slick to stand on, and it will stay so until tomorrow."
      advice: "Have their clothes crackle whenever they move."
    - text: "A Magik squall rolls down from the peaks, shedding green flakes that burn cold through skin and wool."
      prepared: "The flakes slide off waxed canvas, and a Road Kit holds enough to cover you on the move."
      unprepared: "Only solid rock keeps the stuff off, so a crack in the cliff is as far as you get today."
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
      advice: "The locals have a fond nickname for the smoke, and deny it does harm."
  resource_strain:
    - text: "Marmots get at the baggage during a halt, chewing through everything that tastes of sweat."
      prepared: "The holes are small as yet, and a Road Kit has patches for all of them."
      unprepared: "By the time the last fat rump is down its burrow, a day's food has gone with it."
      advice: "The marmots sit up just out of reach, waiting for the next halt."
    - text: "A strap parts on a steep pitch, sending one pack bounding down the slope to hang by a thread from a juniper."
      prepared: "A Road Kit's cord would fish it back whole, with a spare strap to keep it there."
      unprepared: "It tips as you watch, and a day's meals go over the cliff one after another."
      advice: "Ask whose pack it is before you describe the drop."
    - text: "A gust swings a waterfall across the ledge, dumping the whole weight of it on the baggage."
      prepared: "Rewrapped at once in dry canvas from a Road Kit, everything would come through unharmed."
      unprepared: "When the packs have drained, a day's food is gray paste at the bottom."
      advice: "Give them a rainbow in the spray while they wring things out."
    - text: "A fin of slate, sharp as a razor, has opened the side of the baggage in passing without a sound."
      prepared: "Nothing has worked through the slit so far, and a Road Kit would close it in ten minutes."
      unprepared: "Far down the slope behind you, a line of happy crows marks where a day's food went."
      advice: "Let them take a shard of the slate. It will shave hair."
    - text: "Snow that sifted into the baggage has thawed and frozen again, swelling until the seams gape."
      prepared: "Knock the ice out now, and the thread and wax in a Road Kit would make all tight again."
      unprepared: "A day's worth of food comes out with the ice, crushed and sodden past eating."
      advice: "Have them name the first thing they check."
    - text: "The cart's brake block splits on a long descent, and the whole load slams forward against the boards."
      prepared: "There is a spare block in a Road Kit, with cord to catch the load before it topples."
      unprepared: "The cart fetches up against a rock, with a day's food burst and ground into the gravel behind it."
      needs: [cart]
      advice: "Let the cart come to rest a yard short of something much worse."
    - text: "A Paca shies at an eagle's shadow and grinds its load along the cliff for twenty yards."
      prepared: "The covers are worn to lace but holding, and a Road Kit would make them whole."
      unprepared: "A day's food is now a long smear on the rock."
      needs: [paca]
      advice: "Ask how they calm the beast, and let it work."
    - text: "Magik has seeded the baggage with mountain quartz, which is sprouting through the cloth in needles as you watch."
      prepared: "It grows only where light gets in, so a layer of Road Kit canvas would stop it short of the contents."
      unprepared: "Before it stops growing, a day's food is shot through with glassy splinters."
      needs: [high_magik]
      advice: "The needles are pretty and worthless. A fool might buy them."
  hostile_encounter:
    - text: "Four robbers in sheepskins hold a ledge above the narrows, beside a stack of boulders with a pole under it."
      prepared: "You are still short of where the stack would land, with an overhang running most of the way beneath them."
      unprepared: "The first boulder smashes down behind you, and a voice above tells you to drop your packs."
      name: "{woman}, once a quarry boss"
      wants: "The baggage, left in a heap, with no climbing down to fight for it."
      offers: "Passage for a share. She has only the one stack of stones."
      advice: "Let them notice that the stack takes all day to rebuild."
    - text: "A gray cat as long as a bench has crept along a rib of rock until it is just above your line."
      prepared: "It needs height to spring from, and there is open scree to your right where it would have none."
      unprepared: "You see it only when it lands among the baggage with its ears flat."
      name: "Old Smoke, a crag cat"
      wants: "One easy kill to drag up to her cubs."
      offers: "She will settle for thrown meat, and will not cross open ground."
      advice: "She goes for whoever is smallest or farthest from the rest."
    - text: "A wild ram the height of a door has been shadowing you along the crags, and now he drops onto the only ledge."
      prepared: "There is a niche in the rock just ahead, and time to reach it before he lowers his head."
      unprepared: "You see him only as he charges, with the wall on one side of you and nothing on the other."
      name: "The Bailiff, a rogue ram"
      wants: "Every upright thing off his ledge."
      offers: "He ignores anything lying flat, and will follow salt anywhere."
      advice: "Sketch the ledge, and ask exactly where they stand."
    - text: "Five miners with picks and one crossbow have left a half-hidden dig and are tracking you across the slope."
      prepared: "Their own spoil heap gives you cover, and a moment to choose between a hail and a wide way around."
      unprepared: "They close in from both sides, the oldest saying that you have seen too much to go on."
      name: "{man}, who struck silver on another's land"
      wants: "Nobody to reach a settlement with news of the strike."
      offers: "A share in the hole, since partners have a reason to keep quiet."
      advice: "The youngest miner wants no killing, and shows it if they speak to him."
    - text: "Three vultures with wings as wide as a roof have been following you from ledge to ledge, waiting for the narrowest place."
      prepared: "They kill by knocking things off edges, and you have time to get a rope around a horn of rock."
      unprepared: "A wing claps past your head, driving you toward the brink as the second bird lines up."
      name: "The Shovers, bone vultures"
      wants: "Something heavy to fall a long way."
      offers: "They follow any bundle thrown down. Earlier victims' goods lie on the slab."
      advice: "Make it about keeping their footing more than trading blows."
    - text: "A dozen herders with slings have crept along the pasture wall, friends on any other day, but muttering now about a stolen flock."
      prepared: "You are just beyond a stone's throw, with a sheepfold for cover and time to call out who you are."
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
    - text: "A heap of scree has pulled itself together around a glowing crystal and is prowling after you on five legs."
      prepared: "It sheds stones whenever it touches running water, and there is a stream within easy reach."
      unprepared: "Gravel slides out from under you to join it, as the whole heap rears overhead."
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
    - text: "An avalanche has just buried a salt caravan, leaving poles and harness sticking out of the snow across a hundred yards. Voices are coming from under it, while the other half of the slope still hangs above."
      stakes: "Nine drovers with less than an hour of air."
      worsens: "The voices stop one by one as the crack above lengthens."
      ways:
        - "Dig at once, in silence, under snow that may bury the diggers."
        - "Bring the rest down a side gully first, losing the deepest buried."
      advice: "Mark where each voice is, and make them choose an order."
    - text: "Fire is climbing the pine slopes below you faster than a dog can run, driving a camp of woodcutters ahead of it. Bare rock and safety lie at the top of a cliff that their children cannot climb."
      stakes: "Four families caught between the fire and the cliff."
      worsens: "Sparks light the brush along the foot of the cliff."
      ways:
        - "Rope the children up one by one, with no time left for the baggage."
        - "Burn a refuge in the brush and lie in it, risking the smoke."
      advice: "Count the children aloud each time one reaches safety."
    - text: "A mine mouth on the slope above is breathing out bad air, which slides downhill and drops the birds from the bushes. Twenty miners lie senseless in the hollow where it is pooling, while their cook screams for help from a roof."
      stakes: "Twenty miners, and everything living farther down the valley."
      worsens: "The hollow fills to the roof, then spills over toward the party."
      ways:
        - "Drag them out on held breath, risking collapse with every trip."
        - "Blast the mine shut with their powder, sealing in the shift still underground."
      advice: "Show them the level of the bad air by where the moths fall."
    - text: "Forty travelers are stranded on a shelf above a gorge, where the men they hired to lead them have cut the ropes and taken the food. The shelf is breaking away by the yard, and the thieves are still in sight with the only long line."
      stakes: "Forty people on a shelf that will be gone by evening."
      worsens: "A crack splits the crowd in two, and some start to jump."
      ways:
        - "Chase the thieves for the long line, while the shelf goes on falling."
        - "Climb down with a short rope and lift them singly, risking the same fall."
      advice: "The thieves will sell the line if they are caught up with and asked."
    - text: "A crack has opened across the mountain above a village, widening by a hand's breadth while you watch. The elders will not order anyone out with the harvest half in, and a girl is begging you to make them."
      needs: [people]
      stakes: "Two hundred villagers, and the grain that must see them through winter."
      worsens: "The springs turn to mud, then boulders start landing in the terraces."
      ways:
        - "Raise a false alarm of raiders, emptying the village but losing the grain."
        - "Help cart the grain out so the elders yield, and be last to leave."
      advice: "Give the chief elder a good reason: the last false alarm starved them."
    - text: "Magik has torn the top off the next peak, which is drifting over the valley and dropping rocks the size of barns. A crew of shard diggers is running before its shadow, still dragging the great crystal that it follows."
      needs: [high_magik]
      stakes: "The diggers, the party, and wherever that crystal is taken next."
      worsens: "The peak sinks lower and gathers speed."
      ways:
        - "Smash the crystal and outrun the fall, making enemies of a ruined crew."
        - "Haul it up an empty side valley, with the peak directly overhead."
      advice: "Use a book held over the table to show them where the shadow is."
    - text: "A war band is climbing toward the pass, an hour behind a column of refugees who have only begun to cross its one bridge. The keeper holds out an ax and begs you to choose when to cut the bridge down."
      needs: [hostile, not wilderness]
      stakes: "Three hundred refugees, and the country on the far side of the bridge."
      worsens: "The band's scouts reach the tail of the column."
      ways:
        - "Hold the last bend until all are over, against far greater numbers."
        - "Cut the bridge early, saving most and stranding the slowest."
      advice: "Let them speak with someone at the very back of the column."
