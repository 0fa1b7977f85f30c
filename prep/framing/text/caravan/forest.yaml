settings:
  terrain:
    - "The trees close over you a few at a time, until the sky is only scraps between the leaves."
    - "Past a fringe of hazel and bramble the forest begins in earnest, cool and smelling of wet bark."
    - "Oaks too wide to get a rope around stand on every side, with old gray masonry gripped in their roots."
    - "Under the first pines the wind drops away, leaving you a long green dusk to travel in."
openings:
  "1":
    - "The trunks stand farther apart this morning, with hardly a bramble between them."
    - "The wind has swept the dead leaves aside and left the ground bare and firm."
    - "Sun comes down through the branches early, lighting the wood a long way ahead."
    - "The dew is off the ferns early, and the ground beneath them is dry and springy."
    - "Thrushes are singing all through the wood, and the first mile is over before they finish."
    - "The tangled roots sink out of sight ahead, leaving the forest floor smooth."
    - {text: "All along the {way}, the ferns are curling back of their own accord to give you room.", needs: [high_magik]}
    - {text: "The boughs over the road have been freshly lopped, and every hole is filled with gravel.", needs: [road]}
    - {text: "Villagers after kindling have picked this wood clean to the height of your chin.", needs: [people]}
    - {text: "Trackless as this forest is, daylight shows a long way between the trees ahead.", needs: [wilderness]}
  "2":
    - "A woodpecker works its way up a dead birch, trying each spot twice."
    - "Shelves of orange fungus climb the shaded side of the beeches."
    - "The morning smells of leaf mold and wild garlic."
    - "Scraps of pine cone patter down from a squirrel's breakfast."
    - "Every spiderweb in the holly hangs low with dew."
    - "Seedlings stand in a row along a rotten log, each no taller than a spoon."
    - {text: "The moss on the oaks still holds a little of the blue glow it gives off at night.", needs: [high_magik]}
    - {text: "Cut hazel poles lean in tidy bundles at the edge of a village woodlot.", needs: [people]}
    - {text: "Nobody comes to cut wood here, so the trees die standing, bearded with lichen.", needs: [empty]}
    - {text: "Acorns have rolled into the ruts of the road and lie there in two long lines.", needs: [road]}
  "3":
    - "A twist of copper wire sticks out of an oak, deep in the bark that has grown around it."
    - "Off among the trunks, something flashes once, like metal or glass."
    - "Seven birches grow in a line too straight for chance."
    - "A square of moss has been cut from a boulder and put back upside down."
    - "Among the acorns on the ground lies a single glass bead."
    - "A flake of yellow paint is stuck in the side of an anthill."
    - {text: "One leaf hangs in the air at eye level, a yard from the nearest twig.", needs: [high_magik]}
    - {text: "An arrow scratched low on a roadside stump points off into the trees.", needs: [road]}
    - {text: "Far from any garden, a white rose is climbing a pine.", needs: [empty]}
    - {text: "In all this pathless wood, one stump has been sawn off flat.", needs: [wilderness]}
  "4":
    - "A thread of cooking smoke comes through the trees from somewhere ahead."
    - "Boot prints cross a patch of black mud, so new that water is still seeping into them."
    - "Somewhere beyond the next stand of firs, a tune is being whistled badly."
    - "An apple core sits on a stump, not yet brown."
    - "The dew has been knocked off the bracken ahead by someone going your way."
    - "A sneeze carries through the wood and puts up a pigeon."
    - {text: "A fresh sprig of holly is tucked in a forked stick, the local sign that company is welcome.", needs: [friendly]}
    - {text: "Someone just ahead has been sweeping out their tracks with a pine bough, and has missed a heel.", needs: [hostile]}
    - {text: "Pipe ash lies on a mossy milestone, still warm.", needs: [road]}
    - {text: "Handprints shine on the trunks where someone has lately leaned, each brighter than the last.", needs: [high_magik]}
  "5":
    - "Old boot prints lead on through the dead leaves, and the same prints come back."
    - "Two dead branches have been lashed in a cross and hung squarely in your line of travel."
    - "Deer tracks run ahead of you through the trees, then stop, mill about and turn back."
    - "Someone has stripped a patch of bark from an elm and written NO WAY THROUGH in charcoal."
    - "An iron stove sits rusting in the ferns, left by someone who could get it no farther."
    - "Snapped poles and frayed rope lie dumped under a fir, where someone gave up on getting a load through."
    - {text: "The road is scarred with half circles where wagons have backed into the bushes to turn around.", needs: [road]}
    - {text: "From here on, seedlings stand untrodden in the middle of the trail.", needs: [trail]}
    - {text: "A board nailed to an oak by the nearest village warns that loads cannot pass ahead.", needs: [people]}
    - {text: "Leaves blowing along ahead of you stop in midair, as if at a wall, and drift back.", needs: [high_magik]}
  "6":
    - "The trees here lean every which way, as if their roots had nothing to hold."
    - "A pine cone drops near you, and the ground answers with a hollow knock."
    - "A long stick stands planted in the leaves, muddy from someone testing the ground with it."
    - "A fox's tracks go ahead in short, careful steps, skirting patches of ground that look like all the rest."
    - "A thin crack runs through the moss, with root hairs stretched tight across it."
    - "The ferns ten feet away tremble whenever you move."
    - {text: "Stakes tipped with red rags warn of bad ground where the road runs on into the trees.", needs: [road]}
    - {text: "A swineherd's sign on an oak warns that the ground in this wood has swallowed six pigs.", needs: [people]}
    - {text: "Roots are slowly drawing themselves up out of the soil here, as if they did not trust it.", needs: [high_magik]}
    - {text: "The bones of an elk lie in the untracked brush, both forelegs broken.", needs: [wilderness]}
  "7":
    - "The aspens are showing the pale sides of their leaves, as they do before bad weather."
    - "Through a gap in the branches, the far edge of the sky looks thick and yellowish."
    - "The birds feed hard and early, then hide in the ivy as they do before bad weather."
    - "Through a break in the trees, you can see the far hills going dim under a darkening sky."
    - "The air under the trees is heavy this morning, the way it gets before bad weather."
    - "Wood ants are stopping up the doors of their mound against a change in the weather."
    - {text: "Pale sparks crawl on the tips of the firs, as they do here before the weather breaks.", needs: [high_magik]}
    - {text: "Far off through the trees, one farm after another starts ringing its weather bell.", needs: [people]}
    - {text: "Down the long slot that the road cuts through the forest, the sky is turning a bad color.", needs: [road]}
    - {text: "Deer that have never learned to fear people file past you, making for shelter under a dulling sky.", needs: [empty]}
  "8":
    - "Something in the baggage has begun to creak like an old branch."
    - "Twigs have been plucking at the packs all morning, and one seam is starting to fray."
    - "A faint musty smell comes off the packs, which never quite dry under these trees."
    - "One strap, green with bark stain, needs tightening for the second time today."
    - "Pine needles have worked in under a pack flap that used to close tight."
    - "A knot in the baggage has swollen with dew and no longer sits as it was tied."
    - {text: "The cart has a new squeak, which you hear at every tree root.", needs: [cart]}
    - {text: "{transport} keeps sidling up to trees to rub at its girth.", needs: [paca]}
    - {text: "Overnight the wooden toggles on the packs have put out tiny buds.", needs: [high_magik]}
    - {text: "Mile after mile of pushing through brush has scuffed the corners of the packs thin.", needs: [wilderness]}
  "9":
    - "A twig snaps off to your left, and a long, careful quiet follows it."
    - "The bracken is pressed flat where something lay a good while with a clear view of your approach."
    - "A wren scolds at something in the undergrowth that is keeping pace with you."
    - "The leaves rustle behind you whenever you move, and go quiet a moment after you stop."
    - "Something has just ducked out of sight ahead, leaving one low branch swinging."
    - "Crows are scolding something in the brush behind you, and it never falls any farther back."
    - {text: "Three looted packs lie in the brambles, and something shifts in the shade beyond them.", needs: [hostile]}
    - {text: "Where the road narrows between hollies, a dark shape draws back out of sight.", needs: [road]}
    - {text: "The leaves of one thicket have flushed red, as they do here when something inside means harm.", needs: [high_magik]}
    - {text: "Far from any house, you hear something breathing softly behind a screen of firs.", needs: [empty]}
  "10":
    - "A woodsman crashes past you through the trees, going the other way, too winded to speak."
    - "Birds go up from the treetops ahead, and under their noise you hear shouting."
    - "Axes, coats and a half-eaten meal lie among the trees, all dropped at a run."
    - "A scream comes through the forest from a long way ahead, and then several more."
    - "Far off among the trees a horn blows the alarm, over and over, until it cracks."
    - "Someone far ahead is beating on a hollow log, fast, the forest signal for help."
    - {text: "The trees are passing a cry for help from leaf to leaf, as they can where the Magik is thick.", needs: [high_magik]}
    - {text: "Bells are ringing in all the forest villages, with no tune and no pause.", needs: [people]}
    - {text: "Dropped bundles and odd shoes litter the road as far as you can see between the trees.", needs: [road]}
    - {text: "Signal drums start up across the wooded hills, beating the call for help.", needs: [hostile]}
scenes:
  tailwind:
    - text: "An embankment of the old age runs your way through the forest, level as a shelf and too stony for trees. It carries you over two days of gullies in one."
      advice: "Mention the rusted rails, and let them guess what ran here."
    - text: "An old forest fire has cleared the country ahead, leaving miles of short grass where there should be thicket. By evening you reach the place you meant to reach tomorrow."
      advice: "Ask what each of them does with the first wide sky in a while."
    - text: "A herd of elk has trampled a lane through thickets that you would have had to go around. In their wake, two days' travel takes only one."
      advice: "Let them glimpse the last of the herd at dusk."
    - text: "A long forest lake that should have barred your way has shrunk to a trickle. The shortcut over its gravel bed saves you a whole day."
      advice: "Give them one small thing that lay on the lake bottom."
    - text: "You come up onto a ridge of great beech trees, where nothing grows in the shade to slow you. It runs your way for so many miles that you gain a day by dusk."
      advice: "Keep it brief, and ask who is first to start singing."
    - text: "Raftsmen taking logs down the forest river wave you aboard, baggage and all. They put you ashore at sundown, two days' journey from where you started."
      needs: [people]
      advice: "The raftsmen want only news, so ask what they tell."
    - text: "You pass behind one huge oak and come out from behind another, many miles on. A full day of the journey is simply gone."
      needs: [high_magik]
      advice: "If they circle the second oak, it is only a tree."
    - text: "Your guide finds an old logging track, hidden behind a curtain of ivy. It goes straight through the wooded hills and takes a day off the trip."
      needs: [guide]
      advice: "Let the guide be smug, and ask whether they note the place."
  uneventful:
    - text: "A shed antler lies in the moss, its tips nibbled blunt by mice."
      advice: "Whoever picks it up may say what they will make of it."
    - text: "Wild raspberries have taken over a clearing, more than the wasps can eat."
      advice: "Ask who stops to pick and who wants to get on."
    - text: "A fallen nest lies at the foot of an ash, woven entirely from colored wire of the old age."
      advice: "It is worth nothing, but let them keep it."
    - text: "A young owl on a low branch turns its head nearly upside down to watch you pass."
      advice: "Act out the owl, then move on."
    - text: "A spring wells up between the roots of an alder, with a birch bark cup left beside it."
      advice: "The water is good, so ask what they talk about while resting."
    - text: "{transport} comes out from under the branches wearing a yard of honeysuckle, and starts eating it from one end."
      needs: [paca]
      advice: "Ask them what this Paca is called, and why."
    - text: "Maple seeds are spinning slowly upward from the ground, each one back to its own twig."
      needs: [high_magik]
      advice: "A caught seed tugs gently upward for the rest of the day."
    - text: "Children have built a village of bark and acorn cups between two roots, complete with a jail."
      needs: [people]
      advice: "Ask whether they add anything to it."
  discovery:
    - text: "One tree after another carries the same carved mark, a ring with notches under it."
      prepared: "You know it for a smugglers' sign, and the notches count the streams between here and a hidden storehouse."
      unprepared: "The notches are plainly a count of something, but nothing here says of what."
      points: "A smugglers' store in a hollow oak, three streams to the east."
      advice: "Sketch the mark for them, and use it again in the next town."
    - text: "A long metal hull hangs high in the fork of an oak, with ivy trailing from its seams."
      prepared: "Accounts of this route tell of a flying machine whose tail fell a little to the north, with its lockers still shut."
      unprepared: "Nothing on the ground says what it was or how it got up there."
      points: "The tail of an old flying machine, with unopened lockers, in a ravine."
      advice: "The hull itself was stripped long ago, so keep any climb short."
    - text: "Every pine on one slope has had its bark raked off, higher up than you can reach."
      prepared: "From what you know of these woods, a great bear marks its range this way, and it never comes below these trees."
      unprepared: "The bare wood gives no hint of what did it, or why."
      points: "The den of a huge old bear, at the top of the slope."
      advice: "Keep the cause out of sight today unless they go uphill."
    - text: "Apple trees stand in rows among the wild oaks, around a mound of ivy."
      prepared: "You have heard of a lost wardens' lodge with just such an orchard, and its map room should be under that ivy."
      unprepared: "The apples are small and sour, and give no hint of who planted them."
      points: "A buried room holding the wardens' surveys of the whole forest."
      advice: "Decide on one place that the surveys show and newer maps leave out."
    - text: "A stream runs out from under the ferns as red as brick, staining every root it touches."
      prepared: "You know of only one red stream on this route, and it drains an old tunnel that goes clear through the ridge."
      unprepared: "Its source is lost in thicket, and the color could mean anything."
      points: "A rusting tunnel under the ridge, useful on a later trip."
      advice: "If they taste the water, it is bitter but does no harm."
    - text: "In one round glade it is deep winter, with snow on the branches and green leaves all about its rim."
      needs: [high_magik]
      prepared: "Travelers on this route say that such glades form over Crystal Shards, which lie where the snow is deepest."
      unprepared: "The cold stops at a line as sharp as a doorstep, for no reason you can find."
      points: "A seam of Crystal Shards under the roots at the glade's center."
      advice: "Let them test the edge with a hand or a stick."
    - text: "Bands of blue paint circle the best oaks beside the road, each stamped with a small key."
      needs: [road]
      prepared: "You recognize the stamp of a timber company, which has no right to a single tree on this side of the forest."
      unprepared: "The paint is still tacky, but the stamp is none that you know."
      points: "A company agent in the next town, selling woods that belong to others."
      advice: "Tie the key stamp to a faction they have already met."
    - text: "A ladder of wooden pegs climbs a giant fir, many miles from the nearest roof."
      needs: [empty]
      prepared: "This must be the old fire lookout you have heard of, whose keeper wrote down the name of everyone who passed."
      unprepared: "The pegs give out partway up, and the needles hide whatever they once led to."
      points: "A lookout's logbook, naming a traveler who was thought to be dead."
      advice: "Take the name in the logbook from someone's past."
  road_encounter:
    - text: "A woman with soot to her elbows gives her name as {woman}, charcoal burner. Her woodpile is burning too fast, and she offers a sack of charcoal for help shoveling earth over it."
      name: "{woman}, a charcoal burner"
      wants: "An hour's shoveling before a week's work burns up."
      offers: "A sack of charcoal, and word of who has passed lately."
      advice: "She keeps glancing back at the smoke while they talk it over."
    - text: "A man with an empty leash asks if you have seen a spotted pig among the oaks. He is {man}, truffle hunter, and there is a pound of truffles for whoever finds her."
      name: "{man}, a truffle hunter"
      wants: "His sow back before something eats her."
      offers: "Truffles that any town cook would pay well for."
      advice: "The sow is close by, and comes to anyone who unwraps food."
    - text: "A woman in climbing spurs gives her name as {woman} and points up at her satchel, snagged on a thin pine branch. Lend her your rope, and she will share the hawk eggs inside."
      name: "{woman}, a nest robber"
      wants: "A rope, since her own broke on the way down."
      offers: "One of three hawk eggs, and a falconer's name."
      advice: "If anyone climbs, have the parent hawks come back halfway up."
    - text: "A thin man with a bow lays it down in the ferns and says that he is {man}, a poacher who has had enough. He offers half a deer if you will carry his plea for pardon to the next town."
      name: "{man}, a poacher"
      wants: "A letter delivered, so that he can go home."
      offers: "Fresh venison, and the places where his snares are set."
      advice: "He could not write the letter himself, and asks them to check what it says."
    - text: "An old woman with a basket of willow bark looks you over and announces herself as {woman}, fever doctor. She will trade a dose of her fever powder for salt, or for any news less than a month old."
      name: "{woman}, a bark doctor"
      wants: "Salt, and news from beyond the trees."
      offers: "Fever powder, and a frank opinion of everyone's health."
      advice: "She interrupts their news to correct it, always wrongly."
    - text: "A warden in a green hood raises a hand, gives his name as {man}, and asks you to help count young oaks as you go. In return he offers the key to the wardens' huts."
      needs: [friendly]
      name: "{man}, a forest warden"
      wants: "A tally of saplings, left at the next hut."
      offers: "A key to dry bunks and stacked firewood."
      advice: "He trusts them at once, and will remember how they leave the huts."
    - text: "A scout with leaves stitched over her coat whispers that her name is {woman}, and that she has deserted. Let her pose as your cook, and she will point out every enemy sentry in these woods."
      needs: [hostile]
      name: "{woman}, a runaway scout"
      wants: "Cover until she is clear of the forest."
      offers: "The posts and passwords of her old company."
      advice: "She tells the truth, but one of her passwords is out of date."
    - text: "A man with twigs budding from his wrists says that he is {man}, and that he napped under the wrong tree. He will give a Crystal Shard to anyone with a steady hand who will prune his back."
      needs: [high_magik]
      name: "{man}, a sprouting shard picker"
      wants: "To be trimmed, so that he can reach a healer before he roots."
      offers: "A Crystal Shard, and a warning about which tree."
      advice: "Play him as embarrassed, and have him shift his feet often."
  transport_obstacle:
    - text: "A fallen oak lies across the {way}, chest high, with both ends buried in thorns."
      prepared: "With a rope and {transport} to pull, one great limb can be dragged clear to open a gap."
      unprepared: "Cutting through the thorns and handing each pack over the trunk will use up the daylight."
      advice: "Ask how they go about it before you mention any check."
    - text: "Beavers have dammed a brook and flooded the wood ahead, leaving the trees waist deep in brown water."
      prepared: "The bottom is firm, and {transport} can take the load across by the shallows without wetting it."
      unprepared: "Everything must go across on your head, a bundle at a time, which will take until dark."
      advice: "Have a beaver slap the water at the worst moment."
    - text: "Floodwater has torn a ravine across the {way}, its sides steep and slick with leaves."
      prepared: "A little way along, the banks have slumped into ramps, and {transport} can take the load down and up again."
      unprepared: "Lowering each pack by rope and hauling it up the far side will be the rest of the day's work."
      advice: "Let them look along the rim in both directions before they commit."
    - text: "A wire fence of the old age has sagged across the {way}, twice your height and woven solid with vines."
      prepared: "One post has rusted through, and {transport} could pull a whole panel flat."
      unprepared: "You have nothing strong enough to pull it down, and picking a hole by hand will take until evening."
      advice: "Ask them which side they think the fence was built to protect."
    - text: "An old storm has bent a whole stand of young firs across the {way}, with their branches locked together."
      prepared: "They are thinner along a stream to the left, where {transport} can push straight through with the load."
      unprepared: "A pack snags at every step, so hacking a way through will take until dusk."
      advice: "Let one bent fir spring upright while they look for a way."
    - text: "A plank bridge over a forest creek has lost its middle to a falling elm."
      needs: [road]
      prepared: "The old ford beside it is deep, but with your load carried for you it can be crossed at once."
      unprepared: "The creek is too deep to wade with a pack, and cutting poles to span the gap will take what is left of today."
      advice: "If they mend or mark the bridge, let a later traveler thank them."
    - text: "A stack of logs has broken loose and rolled across the {way}, and the woodcutters have all gone home."
      needs: [people]
      prepared: "Their drag chain lies handy, and {transport} can draw three logs aside to let you pass."
      unprepared: "Levering the logs aside by hand, inch by inch, will keep you here until sundown."
      advice: "Every log bears an owner's mark, in case they think of taking one."
    - text: "A wall of briar is knitting itself from tree to tree ahead, closing every gap as you watch."
      needs: [high_magik]
      prepared: "The far end is still thin, and {transport} can rush the load through before it closes."
      unprepared: "You are too laden to outrun it, and such growth does not slacken until the sun goes down."
      advice: "Let a cut stem grow back while they are still holding the knife."
  terrain_hazard:
    - text: "A level green glade opens ahead, but the moss is only a skin afloat on black water."
      prepared: "A rim of hard ground runs around by the alders, and with your load carried for you it costs hardly any time."
      unprepared: "Under a full pack you must test every step with a pole, which will take the rest of the day."
      advice: "Let them throw something in, and describe how slowly it goes under."
    - text: "The wooded hillside ahead is slowly sliding, and you can hear the roots snapping underground."
      prepared: "With no weight on your shoulders, you can climb to the solid rock above it and lose nothing."
      unprepared: "Laden as you are, the only safe line is far down by the stream, and it will be dark before you are past."
      advice: "Tap the table now and then for a root giving way."
    - text: "Under the dead leaves ahead lies the roof of some buried hall, rusted through in holes that drop into darkness."
      prepared: "A row of birches marks the top of a buried wall, wide and solid enough to take you across, load and all."
      unprepared: "The one safe way over is to crawl, dragging each pack behind you, from now until dusk."
      advice: "If they look down a hole, show rows of seats far below."
    - text: "An old fire is still burning in the peat beneath these pines, leaving pits of hot ash under a crust of needles."
      prepared: "A stony creek bed leads through, and with the load off your back you can be out before the smoke gets to you."
      unprepared: "On foot and burdened, you will need all the remaining light to feel out a cool way across."
      advice: "Green ferns mark the cool ground, if they think to look."
    - text: "Dead trees cover the slope ahead, so rotten at the root that any heavy tread could bring one down."
      prepared: "Living trees stand off to one side, and with no pack to carry you can swing through them and lose no time."
      unprepared: "Going around is too far on foot, and creeping through with one pack at a time will take until nightfall."
      advice: "Drop one trunk at a distance while they are deciding."
    - text: "The roots ahead are heaving in and out of the soil, opening gaps that close hard enough to crack stones."
      needs: [high_magik]
      prepared: "They rest between heaves, just long enough to get across with no pack on your back."
      unprepared: "With a pack on, you can only dash from one boulder to the next, and that will take the rest of the day."
      advice: "Count the rhythm aloud, and let them call the moment."
    - text: "A stretch of the road is laid on logs over a swamp, and the logs have rotted soft under their moss."
      needs: [road]
      prepared: "Beside the logs runs a bar of firm gravel, where {transport} can take the load across."
      unprepared: "Under a pack you must keep moving the few good logs forward to stand on, which will take until evening."
      advice: "Let a log crumble in the hand of whoever tests it."
    - text: "Moss has grown over a field of boulders in the trackless wood, hiding gaps deep enough to break a leg."
      needs: [wilderness]
      prepared: "A strip of bare earth winds up one side, steep but no trouble with your load hauled for you."
      unprepared: "Top-heavy under a pack, you must peel back the moss before each step, and that will take all day."
      advice: "Ask who goes first, and what they test the ground with."
  weather:
    - text: "Rain breaks through the leaves all at once, running down every trunk and filling the hollows between the roots."
      prepared: "Canvas from a Road Kit would cover you and the load well enough to press on."
      unprepared: "There is no going on in it today, but a big spruce close by is still dry underneath."
      advice: "Ask what each of them covers first."
    - text: "A gale gets into the treetops and starts flinging down cones, bark and stinging twigs."
      prepared: "With a Road Kit you could rig a thick hood, lash everything down and keep moving."
      unprepared: "Whole limbs soon follow, leaving nothing for it but to sit out the day under a rock ledge."
      advice: "Make them raise their voices to be heard."
    - text: "Cold fog fills the wood until each trunk shows only when you are near enough to touch it."
      prepared: "The cord in a Road Kit, run from tree to tree, would hold you to a straight line."
      unprepared: "There is no holding a straight line in this, and it will not lift before tomorrow."
      advice: "Let ordinary sounds come from the wrong direction."
    - text: "Freezing rain glazes the forest, bowing the birches to the ground under sleeves of ice."
      prepared: "A Road Kit has cord to wrap your boots for grip and canvas to shed the ice, if you want to keep going."
      unprepared: "Nothing can keep its footing on this before tomorrow, though the bent trees would make a roof of sorts."
      advice: "Ask how they mean to get a fire lit."
    - text: "A hot wind shakes the pines, and pollen rolls out of them in yellow clouds too thick to breathe."
      prepared: "Wet masks made from a Road Kit would get you through without stopping."
      unprepared: "Travel is over for the day, and the only clean air lies low along a creek bed."
      advice: "Everything they own is yellow afterward, and townsfolk will remark on it."
    - text: "A green Magik squall sweeps through the branches, and moss springs up wherever a drop lands, on cloth or skin."
      needs: [high_magik]
      prepared: "Nothing will grow on the waxed canvas in a Road Kit, so you could travel on under that."
      unprepared: "You can go no farther until it passes tonight, but a hollow trunk nearby has room to wait in."
      advice: "The moss peels off harmlessly, though they need not know that yet."
    - text: "Wet snow starts to fall, sliding off the boughs in armloads and soaking {transport} until it shivers."
      needs: [paca]
      prepared: "Blankets cut from a Road Kit would keep the worst off and the pace up."
      unprepared: "The beast will not go another step today, and the nearest shelter is a clump of firs."
      advice: "Ask who dries the Paca's wool before seeing to themselves."
    - text: "The wind dies, and smoke from the village charcoal kilns settles among the trees until your eyes stream."
      needs: [people]
      prepared: "A Road Kit would furnish hoods and face cloths enough to push on through the reek."
      unprepared: "It will not lift before night, so the day ends at whatever clear knoll you can find."
      advice: "Let them hear coughing from farms they cannot see."
  resource_strain:
    - text: "A column of wood ants finds the baggage during a halt and pours in at one corner."
      prepared: "Shake the packs out now and seal them with patches from a Road Kit, and you would lose nothing."
      unprepared: "By the time the last ant is brushed off, a day's food is spoiled or carried away."
      advice: "Ask whose pack was set down nearest the mound."
    - text: "A broken branch hooks the baggage in passing and rips a hole as long as your arm."
      prepared: "Everything is still inside for the moment, and a Road Kit would close the tear."
      unprepared: "About a day's food has tumbled into the leaf muck, past all saving."
      advice: "Ask what private thing shows through the tear."
    - text: "Gray mold from the forest damp has furred the inside of the packs and is spreading along the folds."
      prepared: "Fresh wrappings from a Road Kit would stop it before it reaches anything that matters."
      unprepared: "When everything is laid out on a log, a day's meals are fit only to bury."
      advice: "Lead with the smell, and ask who does the sorting."
    - text: "A lashing snags on a branch and snaps, sending half the baggage down a ferny bank to the edge of a stream."
      prepared: "The cord in a Road Kit would fetch it up and tie it fast before anything slides in."
      unprepared: "You can reach most of it, but a day's food is already bobbing off under the alders."
      advice: "Ask who tied that knot, and let them argue."
    - text: "A porcupine gets at the baggage while you rest, chewing through straps and flaps for the salt."
      prepared: "It has not reached anything inside yet, and a Road Kit would replace all that it has chewed."
      unprepared: "It waddles off in its own good time, having eaten or fouled a day's provisions."
      advice: "Let them work out how to move a porcupine."
    - text: "A hidden stump catches the cart from below and splits a board under the load."
      needs: [cart]
      prepared: "A splint and a patch from a Road Kit would hold it before anything works through."
      unprepared: "A day's food has dropped through the gap and gone under the wheel."
      advice: "Someone has to crawl underneath, so ask who."
    - text: "A grouse bursts from the ferns, and {transport} bolts between two trees, through a gap narrower than its load."
      needs: [paca]
      prepared: "The packs hang by a few threads, but a Road Kit would mend them before they spill."
      unprepared: "About a day's food flies out and is trampled into the mud."
      advice: "Have them calm the Paca before they look at the load."
    - text: "Set down for a moment on the forest floor, the packs take root, and white threads start feeling their way inside."
      needs: [high_magik]
      prepared: "Cut the packs loose and line them with canvas from a Road Kit, and nothing would be lost."
      unprepared: "Inside, a day's food has already turned to black soil."
      advice: "Let a sapling stand on the spot if they ever come back."
  hostile_encounter:
    - text: "Five robbers with bark tied over their faces are strung out through the hazels ahead, carrying bows."
      prepared: "You see them before they can draw, and a sunken stream bed beside you would give cover."
      unprepared: "An arrow thuds into the tree beside your head, and a woman's voice tells you to drop the packs."
      name: "{woman}, chief of the Barkfaces"
      wants: "Boots, food and anything that can be sold."
      offers: "Free passage, for news of a richer party."
      advice: "She has few arrows and hates to lose any."
    - text: "A pack of gaunt wolves is coming down through the firs, led by a female with one white leg."
      prepared: "You have time to reach the upturned roots of a fallen tree, where nothing could get behind you."
      unprepared: "Two are already at your back when the leader drops her head and runs in."
      name: "Stocking, a she-wolf"
      wants: "One easy kill for a starving pack."
      offers: "The pack turns aside for thrown meat, or from fire."
      advice: "The wolves test whoever is smallest or farthest from help."
    - text: "A boar as big as a hay bale has been circling you through the oaks, with a broken spear festering in its shoulder."
      prepared: "It has yet to make up its mind, and a ledge on your right is higher than it can climb."
      unprepared: "It comes through the bracken at a full run before you have a hand free."
      name: "Old Spit, a wounded boar"
      wants: "To drive everything out of its oak grove."
      offers: "It will not chase beyond the oaks, and the spearhead is fine old steel."
      advice: "It charges straight and turns badly, so let them use the trees."
    - text: "A long, spotted wildcat has slipped ahead through the trees and is crouching on a branch above the {way}."
      prepared: "You are still well short of its leap, with an open glade to one side where it would have no cover."
      unprepared: "Bark sifts onto your shoulder, and the cat is already dropping as you look up."
      name: "The Lodger, a tree cat"
      wants: "Something it can drag up a trunk."
      offers: "It hates open ground, and its larder tree holds a dead courier's bag."
      advice: "Have it go back up into the branches whenever it is pressed."
    - text: "A gang from a logging camp, out to seize new workers, is closing in through the trees with clubs, nets and chains."
      prepared: "A thick stand of holly lies between you and them, giving you a moment to hide, run or speak first."
      unprepared: "A net drops over the baggage, and the foreman steps out, already sizing you up for work."
      name: "{man}, a logging foreman"
      wants: "Strong backs to replace the ones who ran off."
      offers: "He takes scrip in place of labor, and knows every haul route."
      advice: "His gang wants them unhurt, and half of it was pressed too."
    - text: "Three drunk woodcutters have been trailing you with their axes, growling about a stolen saw."
      needs: [friendly]
      prepared: "A stack of cordwood stands between you, which leaves time to choose your words or slip away."
      unprepared: "The biggest has hold of your baggage before you know it, roaring that the saw is inside."
      name: "{man}, a drunken woodcutter"
      wants: "His saw, and somebody to blame."
      offers: "Shame and a hot supper, if the saw turns up."
      advice: "The saw is stuck in a tree nearby, where he left it."
    - text: "An enemy patrol, warned by its scout, is waiting behind a log barricade with a marksman on a platform overhead."
      needs: [hostile]
      prepared: "Thick trunks still screen you from the platform, and a ferny gully runs past the end of the logs."
      unprepared: "Soldiers rise from the ferns on both sides of you, while their sergeant starts counting down from five."
      name: "{woman}, a patrol sergeant"
      wants: "Prisoners to question about the country they have come through."
      offers: "She will trade passage for medicine for her wounded."
      advice: "Let them hear someone groaning behind the barricade."
    - text: "A stag with crystal grown through its skull is stalking you through the wood, scorching each tree that its antlers touch."
      needs: [high_magik]
      prepared: "A brook runs just beside you, and you have time to notice that none of the burns cross water."
      unprepared: "Your hair lifts and your buckles spark as it breaks from the thicket, head down, ten yards off."
      name: "Candlehead, a Magik-struck stag"
      wants: "To break the burning weight off its head against anything that moves."
      offers: "It will not cross water, and its antlers shed Crystal Shards."
      advice: "Show that it is in pain, since they may try to help."
  crisis:
    - text: "Fire is coming through the treetops on a front a mile wide. There is a lake downhill to your left, but from the trees on your right someone is screaming for help."
      stakes: "Their lives, their load, and a trapper pinned under a limb."
      worsens: "Sparks start new fires between them and the lake."
      ways:
        - "Run for the lake with everything, and leave the trapper."
        - "Free the trapper and shelter in a creek, losing baggage to the flames."
      advice: "Move the fire closer each time the talk goes in a circle."
    - text: "A jam of dead trees has dammed the river above you, and the logs are starting to give way. Below it lies a camp of basket makers, who are screaming for their children to get away from the water."
      stakes: "Twenty people in the camp, and the only crossing for miles."
      worsens: "Water spouts through the jam, then the whole face begins to lean."
      ways:
        - "Run the children uphill, and let the flood take the camp and the baggage."
        - "Climb the jam and open a side channel, at the risk of going with it."
      advice: "Show them the one log that holds the rest."
    - text: "A logging machine of the old age, as tall as the trees, has woken and is mowing a lane through the forest. Straight ahead of it stands a great oak, with a family's house in the branches."
      stakes: "A family with a bedridden grandfather, and everything they own."
      worsens: "A falling tree takes away the ladder to the house."
      ways:
        - "Board the machine and pull its Magcell, passing close to the blades."
        - "Lower the family by rope, and give up the house and their winter stores."
      advice: "Count down the trees left between the machine and the oak."
    - text: "A dozen loggers come stumbling through the pines, gray with fever, carrying those who cannot stand. Behind them come their own workmates with torches, shouting at you to stand clear or burn with the sick."
      stakes: "A dozen sick people, and whether the fever leaves the forest."
      worsens: "The torch bearers begin firing the brush in a ring."
      ways:
        - "Stand between them and nurse the sick, spending food and risking the fever."
        - "Talk the sick into a guarded camp, where some will die untended."
      advice: "Give the leader of the torches a brother among the sick."
    - text: "Hundreds of bison are stampeding down the wooded valley toward you, snapping young trees as they come. A line of pilgrims is caught in their path, and the only rock high enough to climb will not hold everyone."
      stakes: "Thirty pilgrims, and the party's own place of safety."
      worsens: "The pilgrims begin to fight for the rock as the first bulls break cover."
      ways:
        - "Split the herd with a fire, burning their own gear to feed it."
        - "Take the rock with those who fit, and answer to the survivors."
      advice: "Have a pilgrim hand them a child before anything is settled."
    - text: "A wave of Magik is rolling through the forest, turning every leaf, bird and trunk to glass. A cave mouth gapes close by, but two shard pickers are running ahead of the wave and will not reach it in time."
      needs: [high_magik]
      stakes: "Two lives, and anything left outside the cave."
      worsens: "Glass trees start to topple and shatter across the way to shelter."
      ways:
        - "Throw out any Crystal Shards or Magcells to draw the wave aside, losing them all."
        - "Dash out and drag the pickers in, risking a hand or foot turned to glass."
      advice: "Let a glass bird fall and break at their feet."
    - text: "Raiders have ringed a forest village and are piling brushwood against its stockade. A girl who has crawled out through the drain begs you to come back in with her, or to run for the wardens."
      needs: [people]
      stakes: "Sixty villagers, and the only safe stop in these woods."
      worsens: "The brushwood is lit on the windward side."
      ways:
        - "Go in by the drain and hold the wall, sharing the village's danger."
        - "Fetch the wardens, who will arrive after half the houses have burned."
      advice: "The girl knows how many raiders there are and where their leader sits."
    - text: "A convoy is trapped on the road between two felled trees, and its own hired guards are dragging the drivers down. Their captain sees you and offers you a share of the loot to look away."
      needs: [road]
      stakes: "Nine drivers, a town's medicine, and the good name of Contractors."
      worsens: "The guards start leading the drivers off into the trees, one at a time."
      ways:
        - "Side with the drivers against bad odds, and make a lasting enemy."
        - "Take the share and bargain for the drivers' lives, then be named as accomplices."
      advice: "One young guard is sick of this, and they can see it."
