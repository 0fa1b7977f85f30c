settings:
  terrain:
    - "The fields turn to thistle, and then the houses begin, street after street with the curtains still up."
    - "You pass a town sign on which the number of people has been crossed out and lowered four times."
    - "Ahead lie miles of farms, mills and shops whose owners locked up one year and never came back."
    - "Chimneys stand thick across the country before you, with a jackdaw's nest in every one."
openings:
  "1":
    - "The old high street lies wide and dry ahead, with nothing on it but morning sun."
    - "The last people out of these farms left the lanes drained and the hedges trimmed."
    - "The weeds have died back between the houses, showing good cobbles underneath."
    - "Weathercocks on a dozen empty roofs all point to fair weather."
    - "The people of this district moved out in good order, and left nothing lying in the way."
    - "The morning is fresh, the ground is firm, and the steeple of the next empty village already looks close."
    - {text: "The road has been kept mown and mended, right past all the boarded doors.", needs: [road]}
    - {text: "All down the empty street, fallen slates and branches are sliding politely to the sides.", needs: [high_magik]}
    - {text: "Local shepherds graze their flocks through these empty streets, which keeps them as smooth as a lawn.", needs: [people]}
    - {text: "A friendly patrol has chalked its sign for safe going on house after house ahead.", needs: [friendly]}
  "2":
    - "A rose has gone in at a kitchen window and come out at the bedroom."
    - "Clothespins still sit along a line behind an empty cottage, gray as the posts."
    - "Hens gone wild scratch along the steps of the grain exchange."
    - "Apples lie thick in the gutters of an empty street, under trees that nobody picks."
    - "Over the cobbler's door hangs a painted boot, faded until only the heel is left."
    - "Where a house front has fallen, you can see a different wallpaper in every room."
    - {text: "Every doorframe in this row has been carted off to build the new village over the hill.", needs: [people]}
    - {text: "A doe lies chewing on the porch of the inn, with no idea that it was meant for anyone else.", needs: [empty]}
    - {text: "The wheel of a dry mill goes round and round out of habit, with a little Magik dripping from the paddles.", needs: [high_magik]}
    - {text: "The trail cuts across what were back gardens, through one gap in a fence after another.", needs: [trail]}
  "3":
    - "In a street of filthy windows, one pane has been wiped clean."
    - "A bright new nail has been driven into a rotten gatepost."
    - "The house numbers along this row skip one, though there is no gap."
    - "A key hangs on a ribbon from the handle of the town pump."
    - "Someone has cut a neat square out of a faded notice on the meeting house door."
    - "Among all the gardens gone to bramble, a single flowerpot stands upside down and free of moss."
    - {text: "Frost in the shape of a pointing hand lies on one shop window and will not melt.", needs: [high_magik]}
    - {text: "These houses have stood empty for years, but there is a smell of fresh paint.", needs: [empty]}
    - {text: "A faint line of trodden grass leaves the {way} and slips between two empty houses.", needs: [not wilderness]}
    - {text: "Local people have taken the slates off every roof in this hamlet except one.", needs: [people]}
  "4":
    - "One chimney out of two hundred has smoke coming from it."
    - "The stones under the street pump are wet, and its handle is still sinking."
    - "A few streets over, somebody is trying doors and calling a polite hello at each."
    - "The nettles along the shopfronts have been freshly slashed with a stick."
    - "A long-untuned piano plays half a dance somewhere ahead, then stops."
    - "New pear cores lie along an orchard wall, not yet brown."
    - {text: "Fresh wheelbarrow tracks come in from the nearby farms and wander ahead of you from house to house.", needs: [people]}
    - {text: "Among all these miles of houses with nobody in them, you smell onions frying.", needs: [empty]}
    - {text: "The dead streetlamps here glow for a while after anyone passes, and the next six are glowing.", needs: [high_magik]}
    - {text: "Someone ahead has left a farm gate open for you and tucked a sprig of mint in the latch.", needs: [friendly]}
  "5":
    - "A kitchen chair stands in the middle of the street, with a board on it that says to go back."
    - "Tracks turn into the high street ahead, and the same tracks come out of it again."
    - "A sign painted on a barn says THIS WAY, and in front of that someone has added the word NOT."
    - "Dressers and bedsteads lie dumped along the street, as if people moving out could get them no farther."
    - "Someone has been trying the side alleys one after another, and has chalked a cross on each."
    - "A wide loop is worn into an old front lawn, where load after load has been turned around."
    - {text: "The road keepers have nailed a detour sign to the old bakery, but its arrow has dropped off.", needs: [road]}
    - {text: "Timber wagons from the nearby farms stand parked in the dead town, as though they can get no farther.", needs: [people]}
    - {text: "The streets are lost under thicket here, and even the tracks of the wild pigs double back.", needs: [wilderness]}
    - {text: "Every painted hand on every old shop sign has swung around to point the way you came.", needs: [high_magik]}
  "6":
    - "The doors along this street all bear the same official notice, on which only the word UNSAFE has lasted."
    - "A stray cat goes the whole length of the street by the wall tops, never once touching the ground."
    - "Planks have been laid end to end across an old farmyard that looks perfectly dry."
    - "The ground quivers as you go by, rattling the cups in an empty kitchen."
    - "The houses at this end of town are cracked from step to roof, and the ground with them."
    - "A row of broom handles, each with a red warning rag, marks off the ground ahead."
    - {text: "Local people have stripped every other street, but they do not dare set foot in this one.", needs: [people]}
    - {text: "The trail hugs the house fronts here, keeping off cobbles that have begun to sink.", needs: [trail]}
    - {text: "The cobbles ahead rise and settle very slightly, like the ribs of a sleeping dog.", needs: [high_magik]}
    - {text: "A road mender's barrow stands among the empty shops, roped to a lamppost by someone who did not trust the ground.", needs: [road]}
  "7":
    - "Far across the empty town, under a darkening sky, loose shutters have started to bang."
    - "A weatherglass still hangs on the porch of the feed store, with its needle swung hard over."
    - "The swallows have gone into the deserted barns, as they do before bad weather."
    - "Behind the farthest steeple, the sky has taken on the color of old dishwater."
    - "A rusted wind pump on a distant farm shrieks, turns and sets its face the other way."
    - "The cold chimneys begin to moan, one street at a time, as a dark line spreads along the horizon."
    - {text: "Storm shutters are closing themselves on the empty houses, though the sky is troubled only at its edge.", needs: [high_magik]}
    - {text: "On the working farms beyond the empty town, a bell is calling everyone in ahead of the weather.", needs: [people]}
    - {text: "Cattle gone wild are filing into their old sheds, with their tails to a dark patch of sky.", needs: [empty]}
    - {text: "Where the road runs out between the last roofs, the sky has turned thick and dull.", needs: [road]}
  "8":
    - "The damp of these old houses has got into the packs, which have begun to smell of it."
    - "So many miles of broken cobbles have started a clink somewhere deep in the baggage."
    - "A tuft of pack cloth stays behind on a nail in a garden fence."
    - "Between the silent house fronts, one dry pack strap creaks like an old stair."
    - "Burrs from the dead gardens have matted into the lashings, which no longer pull quite tight."
    - "Your reflection in a shop window shows the baggage hanging lower on one side."
    - {text: "The cart's tailboard has begun to chatter over the neglected paving.", needs: [cart]}
    - {text: "{transport} has been reaching over every garden wall, and its girth has slackened with each stretch.", needs: [paca]}
    - {text: "The packs are fading and fraying at the edges to match the curtains in the windows.", needs: [high_magik]}
    - {text: "Forcing through overgrown garden hedges has left the packs bristling with snags.", needs: [wilderness]}
  "9":
    - "An upstairs curtain drops back into place in a house that has no door."
    - "Floorboards creak in the house beside you, and a little later in the house after that."
    - "Something is keeping level with you behind the garden walls, crossing each gap when you look elsewhere."
    - "A stray cat stares at something behind you, flattens its ears and runs."
    - "The inside of a shop window is fogged with breath, low down in one corner."
    - "A gate that you heard swing shut behind you swings shut a second time."
    - {text: "Travelers' boots lie heaped in an old sheep pen, and something is moving in the shed behind them.", needs: [hostile]}
    - {text: "Local people have posted a warning about attacks in these streets, and something has just torn it down.", needs: [people]}
    - {text: "In every window that still has glass, your reflection is looking over its shoulder.", needs: [high_magik]}
    - {text: "A slat is missing from a hayloft that overlooks the {way}, and something moves behind the gap.", needs: [not wilderness]}
  "10":
    - "The alarm bell of a town with no townsfolk is ringing as hard as it can be pulled."
    - "A woman runs across the end of the empty street, calling for anyone at all to come."
    - "A bedsheet hangs from a far steeple, with HELP daubed on it in letters still running."
    - "A big camp in a weedy stable yard has been left so fast that the kettles are still boiling."
    - "Every jackdaw in the district goes up from the chimneys in one black, shrieking cloud."
    - "From streets that have been silent for twenty years comes a scream, and then several more."
    - {text: "The Magik in the empty houses takes up a cry for help from somewhere ahead, and passes it from door to door.", needs: [high_magik]}
    - {text: "Horns are blowing in every living village around the dead one, calling out all who can carry a tool.", needs: [people]}
    - {text: "A mail wagon lies on its side in the road between the empty shops, its letters left to blow away.", needs: [road]}
    - {text: "Looters hold these streets, yet someone ahead is desperate enough to be shouting for help.", needs: [hostile]}
scenes:
  tailwind:
    - text: "The town's old canal has drained and baked hard, making a sunken lane straight through the whole district. You come up the last lock ramp with two days' distance done."
      advice: "List a few things the townsfolk dropped in the canal over the years."
    - text: "A milkman's route is still painted on the dairy wall, showing every shortcut and back alley in the district. He knew his business, and his way saves you a whole day."
      advice: "Give them his notes on the customers as they pass each door."
    - text: "A grass fire has lately cleared the bramble from the old farms, fences and all. You cross them in a straight line, doing tomorrow's miles as well as today's."
      advice: "Mention the plows and bedsprings that the fire has uncovered."
    - text: "The mill ferry still hangs on its cable, greased and covered by an owner who meant to come back. It can take you across the lake in an hour, saving a day's travel around the shore."
      advice: "A note asks them to put the cover back. See whether they do."
    - text: "Workshops, sheds and warehouses stand end to end here with all their doors gone, making miles of dry, level floor. By dusk you have come twice as far as on any common day."
      advice: "Let them tell each trade by its smell as they pass through."
    - text: "The empty street remembers being busy, and a crowd that you cannot see bears you along at its own brisk pace. It thins out at suppertime, two days' travel from where you woke."
      needs: [high_magik]
      advice: "Let them catch scraps of small talk about prices long out of date."
    - text: "Builders hauling bricks out of the dead town have knocked a straight lane through it, parlors and all. Their shortcut puts you a whole day ahead."
      needs: [people]
      advice: "Describe the hearths and stair stubs they pass on either hand."
    - text: "Toll gate after toll gate stands open on the old town road, with nobody left to search a load or stamp a paper. What was always reckoned two days' journey takes you one."
      needs: [road]
      advice: "Read them the list of tolls they are not paying."
  uneventful:
    - text: "A cottage doorpost is notched with the heights of three children, and beside the top notches someone has carved MOVING DAY."
      advice: "If they ask, give the names. Those children would be grown now."
    - text: "A game of checkers sits half played outside the barber's, with a note asking each passerby to make one move."
      advice: "Ask which side they help."
    - text: "A grapevine has taken over the schoolroom, hanging one ripe bunch above nearly every desk."
      advice: "The grapes are good. A sum on the blackboard is wrong."
    - text: "A starling on the roof of an empty barn calls the cows home, in the voice of a farmer long gone."
      advice: "It will pick up a phrase of theirs if they repeat it."
    - text: "A hatter's window still holds one enormous green hat, untouched by moths, damp or any customer."
      advice: "It fits whoever tries it first."
    - text: "Magik has kept one bakery smelling of fresh bread, though a tree is growing through the oven."
      needs: [high_magik]
      advice: "The smell clings to their clothes until Camp."
    - text: "Someone from a nearby village still comes to weed one front garden, and has left out rose cuttings for anyone to take."
      needs: [people]
      advice: "A cutting will root wherever they plant it."
    - text: "{transport} turns in at an empty stable, stands a moment in the third stall and comes out looking satisfied."
      needs: [paca]
      advice: "Let them guess at its past. Confirm nothing."
  discovery:
    - text: "The post office floor is deep in rotted mail, but one pigeonhole holds a clean, dry letter with only a number on it."
      prepared: "You know that number as a lodging house at your journey's end, so somebody there is using this place as a drop."
      unprepared: "The number means nothing to you, and there is no name or seal to help."
      points: "A spy at their destination, who collects here once a month."
      advice: "Note whether they take the letter, copy it or leave it."
    - text: "Every well in the village has been capped with a millstone, and every millstone painted blue."
      prepared: "You know what blue meant in these parts: bad water drove these people out, and the same stream runs on beside your route."
      unprepared: "It was heavy work, carefully done, by people who left no word of why."
      points: "A dye works upstream, whose vats are still leaking."
      advice: "Ask them where they next fill their bottles."
    - text: "A smithy has been stripped to the walls, except for an anvil standing on the only swept patch of floor."
      prepared: "Smiths along this route are known to have buried what they could not carry, always under the one thing nobody would steal."
      unprepared: "The anvil is cracked and far too heavy to be worth taking."
      points: "A pit of greased tools, and the smith's heir who still holds the list."
      advice: "Every tool bears a maker's mark that someone ahead will recognize."
    - text: "New pegs with orange heads have been driven at the corners of all the best empty farms."
      prepared: "You know those pegs as the mark of a land company, which can claim these farms if no heir turns up this year."
      unprepared: "The pegs carry no writing, and whoever set them has moved on."
      points: "A land company, and the scattered heirs it hopes will not hear."
      advice: "Have someone they meet later mention growing up on one of these farms."
    - text: "In the town graveyard, twelve stones in a row all bear the same date of death."
      prepared: "You know three of those names from shops farther along your route, where their owners are alive and doing well."
      unprepared: "The stones give names and ages, but not a word about what happened."
      points: "Twelve townsfolk who faked their deaths, and what they buried instead."
      advice: "If they dig, the coffins hold the town's account books."
    - text: "Shadows of people long gone cross the wall of the market hall, all carrying boxes to the same blank corner."
      prepared: "By what you know of the town's plan, a stair once went down there, to a strongroom that was bricked up and never cleared."
      unprepared: "They reach the corner, sink out of sight and begin again."
      needs: [high_magik]
      points: "The town's strongroom, with the valuables of families who meant to return."
      advice: "If they keep watching, one shadow looks around and pockets something."
    - text: "A farmhouse table, miles from any lived-in house, is laid with one clean plate and a vase of fresh poppies."
      prepared: "You have heard of one resident who refused to leave, and who will answer a question for any gift left on that plate."
      unprepared: "The stove is cold, the dust is unmarked, and there is nobody in sight."
      needs: [empty]
      points: "The last resident, who sees everyone who crosses the district."
      advice: "The resident is listening. Remember what they say here."
    - text: "A row of cottages has a small fish carved over every third door."
      prepared: "Your guide grew up on tales of those fish: they mark joined cellars, by which a person can cross the town unseen."
      unprepared: "It could be a trade, a faith or one carpenter's whim."
      needs: [guide]
      points: "A smugglers' run through the cellars, ending outside the town."
      advice: "Keep the cellars ready for the next time they need to vanish."
  road_encounter:
    - text: "A gray-haired woman holding a door key says she is {woman}, born in this town, and that with the signs gone she cannot find her own street. Help her look, and you may have whatever is in the cellar."
      name: "{woman}, come home at last"
      wants: "To find a house with a pear tree and a round window."
      offers: "Her father's plum brandy, if it is still there."
      advice: "The door has fallen in. She uses the key anyway."
    - text: "A man pushing a barrow of doorknobs asks if you would hold a ladder while he gets the weathercock off the meeting house. He has been inside every building here, and can tell you which still have a dry bed."
      name: "{man}, a brass gleaner"
      wants: "A steady hand on a very long ladder."
      offers: "The best house to sleep in, and the one to stay out of."
      advice: "He leaves a receipt in every house he strips."
    - text: "An old man wearing a gold chain welcomes you to town as its mayor, {man}, elected by one vote to none. The town loses its charter unless someone else signs on as a citizen, and he offers a free house to anyone who will."
      name: "{man}, mayor and sole citizen"
      wants: "One more name on the town roll."
      offers: "A lawful deed to any house they like."
      advice: "The deed is good. So, later, is the tax bill."
    - text: "A young woman with a baby on her hip and a crowbar in her hand asks whether you have come to turn her out. She wants help lifting a beam onto the one house she has picked, and can pay in wild honey and eggs."
      name: "{woman}, a squatter"
      wants: "A ridge beam raised, and no word of her passed on."
      offers: "Eggs, honey and a welcome whenever they come this way."
      advice: "She will not say whom she left. Let them meet that person later."
    - text: "A clerk in dusty black, who has been serving a summons on one empty house after another, asks if you will witness that nobody was home. He can pay the witness fee, and will let you read where everyone moved to."
      name: "{man}, a process server"
      wants: "A signature on sixty forms, so that he can go home."
      offers: "A small fee, and a look at his book of forwarding addresses."
      advice: "Put one name they know in his book."
    - text: "A woman with a basket of twigs calls out that she is {woman}, from one of your allies' villages. She is taking cuttings to save the old orchards, and has cider for anyone who will carry a bundle onward."
      needs: [friendly]
      name: "{woman}, a grafter"
      wants: "A damp bundle of cuttings delivered to the next settlement."
      offers: "A jug of cider, and her cousin's spare room on arrival."
      advice: "Ask them each Camp whether the bundle is still damp."
    - text: "A girl with a sack of spoons whispers that she loots for the gang in these streets, and has been keeping some back. She will show you which houses they watch from, if she can leave with you."
      needs: [hostile]
      name: "{woman}, a looters' runner"
      wants: "To get clear of the town before she is searched."
      offers: "The gang's lookouts, and its whistle for all clear."
      advice: "She has also taken something that the gang will chase."
    - text: "A man comes up with a garden gate hopping after him, sent by an empty house where he slept one night. The house will not let him go, and he offers its silver to anyone who can help him say goodbye."
      needs: [high_magik]
      name: "{man}, a tinker adopted by a house"
      wants: "To leave town without the rest of the house following."
      offers: "A drawer of silver forks that the house pressed on him."
      advice: "A promise to send it a family will do, if they mean it."
  transport_obstacle:
    - text: "A barricade of wagons, pews and iron stoves still closes the street, built by the townsfolk to keep something out."
      prepared: "One wagon has kept its wheels, and with {transport} hitched on it will roll out like a drawer."
      unprepared: "Unpicking it stove by stove, until a pack can go through, will keep you here till dark."
      advice: "Let them notice that it was never attacked."
    - text: "The brewery chimney has come down across the main street, in a bank of bricks as high as the eaves."
      prepared: "A way around by the outlying farms adds three miles, which is nothing with the load off your back."
      unprepared: "The bricks roll under anyone carrying weight, and stacking them into steps will use up the day."
      advice: "Each brick is stamped with the brewer's face."
    - text: "The garden walls on both sides have fallen into the street, bringing down a tangle of roses and blackberries a hundred yards thick."
      prepared: "An old harrow lies in the nearest yard, and {transport} could rip a lane with it."
      unprepared: "Cutting a tunnel wide enough for a pack will take every hour until sunset."
      advice: "They can eat their fill of berries as they go."
    - text: "The untended millpond has spread over the lower town, standing level with the shop counters."
      prepared: "The sluice chain is in reach, and one heave from {transport} would have the street drained in an hour."
      unprepared: "A raft of doors will float the baggage over, but building and poling it is a day's work."
      advice: "Carp are cruising in and out of the grocer's."
    - text: "A whole frame house sits across the street on log rollers, just where its owners gave up on taking it with them."
      prepared: "The tow chain is still on, and a short haul from {transport} would open a gap at the porch end."
      unprepared: "Its floors have gone, so getting a load in at the front and out at the back will last into the evening."
      advice: "The pictures inside are still hanging straight."
    - text: "The townsfolk took the planks of their bridge with them, leaving the {way} to cross on two bare beams."
      prepared: "Barn doors would deck it nicely, and {transport} can drag them down in one trip."
      unprepared: "You can straddle a beam and shove the baggage over piece by piece, finishing about when the bats come out."
      needs: [not wilderness]
      advice: "Someone has left a lantern at the near end, as a warning."
    - text: "The town gate has sagged on its posts until the arch is a foot lower than the top of the cart."
      prepared: "A rope over the beam and a good pull will bring the whole rotten thing down, safely ahead of you."
      unprepared: "Digging the street deeper by hand is the only way under, and that means no more travel today."
      needs: [cart]
      advice: "The board on the arch begs them to come again."
    - text: "Magik has sent a whole street's furniture walking off after its owners, and it has all jammed solid at the corner."
      prepared: "A single wardrobe is the cause, and once {transport} tugs it loose the rest will trot off ahead."
      unprepared: "Nobody with a pack can climb that heaving pile, which will not lie quiet until dusk."
      needs: [high_magik]
      advice: "A footstool tries to come with them."
  terrain_hazard:
    - text: "The shops on this street dug their cellars out under the paving, which now sags between the rotten joists."
      prepared: "With no load on your back, you can go ahead and find a buried wall solid enough to cross on."
      unprepared: "To cross with packs you must lay shutters down and move them forward one by one, for the rest of the day."
      advice: "Drop one cobble through, and let them hear it break bottles."
    - text: "The tall houses on both sides of the street have leaned in until a single cracked prop holds them apart."
      prepared: "From a safe distance, {transport} could pull the prop with a long rope and let the houses fall first."
      unprepared: "One brush from a pack might bring it down, and the way around over the garden walls will take until night."
      advice: "Plaster trickles whenever they raise their voices."
    - text: "Waist-high weeds cover the old tannery yard, hiding row on row of pits that are still full of lime."
      prepared: "The carters' ramp along the back wall is long and steep, but easy enough with {transport} bearing the weight."
      unprepared: "Loaded, you could never catch yourself at an edge, so the weeds must be cut ahead of you until evening."
      advice: "The weeds grow yellow around each pit, if they think to look."
    - text: "The sawmill's mountain of sawdust has been burning inside for years, leaving a crust over the yards that smokes at the cracks."
      prepared: "With the baggage carried, you can go around by the millstream bed and lose no time worth counting."
      unprepared: "With a pack on, you would break through to the embers, and feeling out a cool way across will take until dark."
      advice: "A stick pushed in comes out alight."
    - text: "The last farmer here sowed his land with spring traps before he left, and the grass has grown over every one."
      prepared: "His field roller stands by the gate, and {transport} can shove it ahead to spring a safe lane."
      unprepared: "Stooping under a pack to feel for each one, you will not reach the far hedge before sundown."
      advice: "Let them wonder what he expected, since the traps are very large."
    - text: "Magik keeps showing the street as it used to be, so that a picture of sound paving flickers over deep holes."
      prepared: "The holes show for a few breaths in every minute, time enough to steer through when you have nothing to carry."
      unprepared: "With a pack on, you can make only a step or two each time the holes show, which will take the rest of the day."
      needs: [high_magik]
      advice: "Make the false street warm, lit and inviting."
    - text: "Thicket has swallowed a whole hamlet, leaving no lane at all, only open wells and privy pits somewhere under the leaves."
      prepared: "The old plowland around it is heavy but whole, and {transport} can take the load that way."
      unprepared: "With everything on your back, prodding ahead for holes will keep you here until the owls come out."
      needs: [wilderness]
      advice: "Each lilac bush marks an old privy. Let them work that out."
    - text: "Local people have been burning the empty houses to get the nails, leaving acres of ash over hot cellars and upturned spikes."
      prepared: "An old sled lies handy, and with {transport} to drag it, a safe strip could soon be scraped clear."
      unprepared: "A pack's weight would drive those spikes through any boot, and raking a way across will fill the day."
      needs: [people]
      advice: "The burners will want any nails they pick up."
  weather:
    - text: "A gale gets under the rotten roofs and starts flinging slates down the street."
      prepared: "With cord from a Road Kit, you could turn an old door into a shield and travel under it."
      unprepared: "The old bank has the one safe roof in town, and the wind will not drop before night."
      advice: "Stick a slate in a post right beside them."
    - text: "A cloudburst falls on a town whose drains are packed solid with old leaves, turning each street into a brown river."
      prepared: "With a Road Kit to wrap the baggage and rig a line, you could wade on along the high side."
      unprepared: "There is no going on today, but somebody's upstairs bedroom is still dry."
      advice: "Float a cradle past them, empty."
    - text: "A hot wind lifts the soil off the abandoned fields and drives it through the town, thick enough to hide the houses."
      prepared: "Face cloths and covers from a Road Kit would let you grope on from fence to fence."
      unprepared: "You can barely find the nearest porch, let alone another mile today."
      advice: "Old drifts against the doors hint at why the people left."
    - text: "Wet snow comes down fast on the empty town, and one tired roof after another thuds in under it."
      prepared: "A Road Kit has the canvas to keep you dry in the open street, where it is safe to go on."
      unprepared: "Soaked through, you can get no farther today than the stone arch of a cart shed."
      advice: "Ask which roof they trust, and why."
    - text: "A warm, wet mist sets the mold blooming in a thousand shut rooms, until spores roll from the windows like smoke."
      prepared: "Patches from a Road Kit would make masks tight enough to get you through the town."
      unprepared: "Every breath down among the houses ends in retching, and the air will not clear before the night chill."
      advice: "Give each house its own color of mold."
    - text: "A Magik drizzle drifts over the rooftops, aging whatever it wets, so that paint curls and nails bleed as you watch."
      prepared: "A Road Kit's canvas would take the years in your place, and last just long enough to get you clear."
      unprepared: "One drop turns a hair white, and there will be no stepping out from under cover today."
      needs: [high_magik]
      advice: "A bottle of new wine left out in it would be worth tasting."
    - text: "Local farmers are burning off the abandoned fields, and a change of wind lays all their smoke down in the streets."
      prepared: "Hoods of wet canvas from a Road Kit would get you through to clean air."
      unprepared: "The only air fit to breathe is down in a root cellar, and the fires will burn until dusk."
      needs: [people]
      advice: "The burners are sorry afterward, and show it with supper."
    - text: "Hail sweeps over the old market gardens, smashing acres of greenhouse and sending {transport} bolting for a shed."
      prepared: "A padded hood and back cloth, made up from a Road Kit, would keep a beast moving through it."
      unprepared: "The beast will not leave shelter in that noise, and the hail keeps coming back until dark."
      needs: [paca]
      advice: "It is a very small shed. Ask how they all fit, if they use it."
  resource_strain:
    - text: "Rats from the old granary, many generations past their last good meal, find the baggage during a short halt."
      prepared: "They are only through the outer cloth, and a Road Kit would have it patched before they rally."
      unprepared: "A day's food goes away under the granary floor in hundreds of small pieces."
      advice: "The rats have no fear of people at all."
    - text: "At a halt, a rotten porch gives way under the baggage, dropping it onto a shelf in a flooded cellar."
      prepared: "A sling made from a Road Kit would lift it all out before the shelf tips."
      unprepared: "The shelf tips before anyone can reach it, sliding a day's food into the black water."
      advice: "The mat on the porch says welcome."
    - text: "A gutter that has been filling for years lets go as you pass, emptying a barrel of black sludge over the baggage."
      prepared: "Swap the covers for a Road Kit's canvas right away, and none of it will soak through."
      unprepared: "It finds its way into a day's food, which even the crows will not touch."
      advice: "Leave a small, surprised frog on top."
    - text: "Moths rise in a cloud from a tailor's shop and settle all over the baggage, the first new cloth they have met in years."
      prepared: "The wax and patches in a Road Kit would close the packs against them in time."
      unprepared: "They swarm in at every fold, and a day's food is too thick with dead moths to save."
      advice: "The bolts of cloth in the shop fall to dust at a touch."
    - text: "A strand of old fence wire, lost in the grass, whips up around the baggage and saws through the lashings."
      prepared: "New cord from a Road Kit would catch the load while it is still only leaning."
      unprepared: "Everything comes down in a farm ditch, where a day's food stays for good."
      advice: "The twang runs off along the fence for half a mile."
    - text: "Some tidy Magik left in an empty house unpacks the baggage as you pass, and starts putting things away in the cupboards."
      prepared: "It leaves wrapped parcels alone, so canvas and cord from a Road Kit would save everything."
      unprepared: "Everything can be fetched back but a day's food, which the pantry has locked away."
      needs: [high_magik]
      advice: "It has also folded their spare socks."
    - text: "A cart wheel drops through a rusted drain cover, pitching the load against a shopfront full of broken glass."
      prepared: "The covers are slashed but nothing has spilled yet, and a Road Kit would see that nothing does."
      unprepared: "A day's food is so full of splinters that nobody could eat it."
      needs: [cart]
      advice: "The shop sold wheels, and has none left."
    - text: "A local farmer's pigs, turned out to root in the dead gardens, catch wind of the baggage and knock it flat."
      prepared: "A Road Kit would bind up the burst corner before the big sow gets her nose in."
      unprepared: "The sow makes off through a parlor window with a day's food in her jaws."
      needs: [people]
      advice: "The pigs wear their owner's mark, if they want to complain."
  hostile_encounter:
    - text: "Twenty dogs, grandchildren of the town's pets, have trailed you to the market square behind a mastiff with a lapdog's curls."
      prepared: "The bandstand is a short dash away, with a rail all around and only one set of steps."
      unprepared: "More of them pour from the doorways behind you, without a single bark."
      name: "The Alderman, a pack leader"
      wants: "The party's food, and then whoever runs."
      offers: "The oldest dogs still obey a firm order to sit."
      advice: "Let them see one gray muzzle prick its ears at human speech."
    - text: "Five looters in mildewed finery have been slipping from house to house beside you, with hatchets in their sashes."
      prepared: "You spot them while they are still bunched in a doorway, and an alley beside you runs through to the next street."
      unprepared: "One in a wedding veil already has hold of your pack, and is asking what you have brought them."
      name: "{woman}, queen of the leavings"
      wants: "Fresh food and good boots, which no empty house can supply."
      offers: "Any amount of clocks and candlesticks in trade, if robbery looks costly."
      advice: "Tell the looters apart for them by their outfits."
    - text: "An old man with a long gun has followed you through the town and climbed the belfry, above a sign saying that looters will be shot."
      prepared: "The arcade along the shops is hidden from him, and near enough for a voice to carry up."
      unprepared: "A shot rings off the pump beside you, and you hear him start to reload."
      name: "{man}, the last constable"
      wants: "Every house kept just as it was until the owners return."
      offers: "An escort through town for anyone who turns out their pockets."
      advice: "He would give much for news of any former resident."
    - text: "A wild bull has been shadowing you through the back yards, and now he fills the door of the grain hall, with a gate hanging from one horn."
      prepared: "The gate blinds him on the left, where a row of stout stock pens is still standing."
      unprepared: "He comes down the steps in a crash of ironwork, straight for you."
      name: "The Landlord, a wild bull"
      wants: "The square clear while his cows are calving in the hall."
      offers: "He calms if freed of the gate, and never chases past the pump."
      advice: "They can hear the gate clanking wherever he is."
    - text: "A bear that dens in the old sweet shop has been following the smell of your packs from yard to yard."
      prepared: "You see her while she is still a street away, and the old jail beside you has an iron door that shuts."
      unprepared: "She comes through a rotten fence at your elbow, already reaching for the baggage."
      name: "The Confectioner, a town bear"
      wants: "Anything sweet, greasy or wrapped like food."
      offers: "She stops for a thrown bundle, and no looter has ever been inside her shop."
      advice: "She knows how doors work, which they should learn early."
    - text: "Young guards from an allied village have got drunk among the empty houses and are stalking you, sure that you are looters."
      prepared: "They are slow and loud, which gives you time to get behind a garden wall and spot the one who is sober."
      unprepared: "They reel out of a gateway all around you, one of them already throwing a rope over the inn sign."
      needs: [friendly]
      name: "{man}, a corporal since Tuesday"
      wants: "To go home having caught somebody."
      offers: "He wilts at the name of his captain, or his mother."
      advice: "These are their friends' children. Remind them before weapons come out."
    - text: "Enemy soldiers are working down the street toward you, searching house by house, with a wagon of captives following."
      prepared: "They mark each door once it is searched, and a lump of plaster beside you would make the same white mark."
      unprepared: "The door next to you is kicked open from inside, and a sergeant shouts back to the wagon for more rope."
      needs: [hostile]
      name: "{woman}, a forage sergeant"
      wants: "Food and laborers enough to meet her quota by dark."
      offers: "She would trade captives for the whereabouts of a full cellar."
      advice: "One of the captives will help them if given the chance."
    - text: "Magik has got into the scarecrows of a dozen dead farms, which have followed you across the fields with their scythes raised."
      prepared: "They never leave the old fields, and a strip of orchard is only a few steps away."
      unprepared: "The whole line lurches ten yards nearer, and straw rustles right behind you."
      needs: [high_magik]
      name: "The Hired Men, walking scarecrows"
      wants: "To keep all comers off a crop that was never sown."
      offers: "They lie down if someone tells them the harvest is in."
      advice: "Move them only when the players are looking at something else."
  crisis:
    - text: "Fire is running through the empty town, jumping from one dry roof to the next with nobody to fight it. Squatter families are trapped at the end of a blind street, behind a row of houses not yet alight."
      stakes: "Six families, and the party's own way out of town."
      worsens: "The fire reaches the old oil store and closes another street."
      ways:
        - "Pull down a house as a firebreak, sacrificing the rope and the families' stores."
        - "Break through the house walls and lead them out, through smoke that may kill."
      advice: "Sketch the streets, and cross off a house each time they act."
    - text: "The mill dam above the town, untended since the miller left, is bulging and spitting stones. Right below it, old residents who came back for a reunion are crying for help, many of them too frail to run."
      stakes: "Eighty people, many too old to run."
      worsens: "Water sheets over the top and starts down the street."
      ways:
        - "Force the rusted spillway from atop the dam, sending the flood through their graveyard."
        - "Carry the frail up the bell tower, leaving no time for the baggage."
      advice: "The old miller is among the guests, and knows the spillway's trick."
    - text: "The old mine under this town is caving in, swallowing one house after another along a line that is coming your way. Between you and the hole stands the schoolhouse, where a band of drovers has bedded down its sick."
      stakes: "Eleven people who cannot stand, and the ground under the party."
      worsens: "A second line of collapse opens, cutting across the way back."
      ways:
        - "Carry the sick out on doors, making the last trip over moving ground."
        - "Use the drovers' wagons, dumping the goods that their whole year depends on."
      advice: "The mine plan hangs in the company office, and shows which streets are safe."
    - text: "Settlers have broken open the town's sealed infirmary for its blankets, and the fever that emptied this place is loose among them. Half are down already, while the rest are loading wagons to flee toward where you are bound."
      stakes: "Sixty settlers, and the next town along the route."
      worsens: "The first wagon pulls out, with a coughing driver."
      ways:
        - "Search the infirmary for the last doctor's remedy, and risk catching the fever."
        - "Wreck the wagons and hold the gate, against desperate people with children."
      advice: "The doctor's notes end with a cure found one day too late."
    - text: "Two bands of settlers have been sold the same empty town, and are shooting it out across the square with their children in the cellars. One side is rolling up a keg of powder, just as the man who sold both deeds slips past you."
      stakes: "Two wagon trains of families, neither with anywhere else to go."
      worsens: "The keg reaches the wall, and someone goes for a light."
      ways:
        - "Drag the swindler into the square, under fire from both sides."
        - "Go for the keg, letting him escape with everyone's savings."
      advice: "He offers them half the money to look the other way."
    - text: "The town wants people again, and its Magik is folding the streets shut around a caravan that stopped for water. Those already indoors have begun answering to the names on the doorplates, and a door is opening for you."
      needs: [high_magik]
      stakes: "Thirty travelers' own names and lives, and soon the party's."
      worsens: "Another street closes, and the party starts to remember growing up here."
      ways:
        - "Burn the town register in the hall, freeing all but those longest inside."
        - "Find someone willing to stay for good, so that it lets the rest go."
      advice: "Hand each of them a townsperson's name, and start using it."
    - text: "Half of a nearby village was stripping the old cloth mill for timber when its floors came down on them. The one wall still standing is tipping over the wreck, and those outside are turning to you for orders."
      needs: [people]
      stakes: "Twenty-five villagers under the beams, from nearly every household."
      worsens: "The wall leans further with each timber that is moved."
      ways:
        - "Tunnel in now beneath the wall, where the rescuers may be buried too."
        - "Pull the wall outward first, while the worst hurt bleed to death."
      advice: "Have relatives tell them who is where, all at once."
    - text: "Raiders have ringed the old grain store, with a caravan shut inside, and are stacking furniture against the doors to set it alight. A boy who crawled out by the drain is begging you for help."
      needs: [hostile]
      stakes: "Thirty travelers, in a building full of dust that will explode."
      worsens: "The pile is lit, and the raiders begin searching the nearby houses."
      ways:
        - "Bring them out by the drain, one at a time, abandoning all their goods."
        - "Light stoves and ring bells to fake a garrison, drawing the raiders onto the party."
      advice: "The raiders do not know about the dust. They might be told."
