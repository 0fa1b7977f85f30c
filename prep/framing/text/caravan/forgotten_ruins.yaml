settings:
  terrain:
    - "What you took for a line of hills has windows in it, thousands of them, in rows."
    - "You pass under an arch built for something far taller than people, and see nothing beyond it but broken towers."
    - "The soil thins until the floor of the older age shows through, gray and level to the horizon."
    - "From here on every cliff is a wall, every cave a pipe, and nobody knows what any of it was for."
openings:
  "1":
    - "The fallen towers ahead all point the way you are going, with clear ground between them."
    - "Morning light shows miles of ancient paving ahead, with not so much as a brick in the way."
    - "The rubble thins out early, giving way to slabs that still lie as they were laid."
    - "The old arches line up ahead of you, each one framing the next."
    - "Whoever built this place was fond of straight lines, and today the lines run your way."
    - "From the first rise of the morning, the whole plan of the ruins lies open and simple before you."
    - {text: "Dead lamps wake along the old walls as you near them, pointing out the smoothest ground.", needs: [high_magik]}
    - {text: "The road runs on an ancient bed here, without a seam or a puddle in it.", needs: [road]}
    - {text: "Every loose thing hereabouts has been carted off for scrap, leaving the ground as clear as a threshing floor.", needs: [people]}
    - {text: "Your allies have whitewashed a mark on every tenth pillar to show that all is well ahead.", needs: [friendly]}
  "2":
    - "Swifts pour in and out of the top windows of a tower forty floors high."
    - "A birch grows from the hub of a gear as wide as a pond."
    - "The gravel here is all old glass, worn as smooth as beans."
    - "Rust has run down the great walls in stripes, with ferns rooted along each one."
    - "As the morning warms, the old girders tick and stretch overhead."
    - "Lizards bask in the grooves of carved letters, each letter taller than a house."
    - {text: "Someone's beans are climbing the legs of an ancient pylon, in very neat rows.", needs: [people]}
    - {text: "Deer graze down the middle of a roofless hall, too unused to people to lift their heads.", needs: [empty]}
    - {text: "The keystones of a vanished arcade still hang in their places, with sparrows sitting on them.", needs: [high_magik]}
    - {text: "The trail goes in at the mouth of a huge iron head and comes out by the ear.", needs: [trail]}
  "3":
    - "In a wall of ten thousand rusted bolts, one has been oiled."
    - "A cable no thicker than a finger comes out of the rubble and runs off, taut, around a corner."
    - "Moss covers all the old paving except for one exact square."
    - "Deep among the dead towers, a speck of amber light blinks twice."
    - "A scrap of rubbing paper, black with charcoal, has blown against the foot of a column."
    - "The dew has dried in a narrow stripe across the slabs, as though something warm ran beneath."
    - {text: "All the rust flakes on the ground stand on edge, combed toward one spot.", needs: [not low_magik]}
    - {text: "A pencil stub lies on an ancient ledge, in country with nobody to drop it.", needs: [empty]}
    - {text: "The scrap pickers have stripped every wall in sight but one.", needs: [people]}
    - {text: "The {way} is worn wide between two old pillars, as if many people had stepped aside to look at something.", needs: [not wilderness]}
  "4":
    - "The tink of a small hammer carries through the ruins, stopping now and then for a rest."
    - "A great pipe beside you murmurs with talk from somewhere farther along it."
    - "Fresh prints cross the rust dust, with the edges still crisp."
    - "A thread of cooking smoke rises through the broken crown of a dome."
    - "Someone has been numbering the old pillars in chalk, so recently that the dust still lies on the grass."
    - "Under the vaults ahead, somebody is whistling to try the echo."
    - {text: "A sign hung on an old girder says that scrap pickers are working up ahead today.", needs: [people]}
    - {text: "A plum stone, still wet, lies on a stair that you would have sworn nobody had climbed in centuries.", needs: [empty]}
    - {text: "Far ahead the ancient floor lights up in patches, the way it does under a person's tread.", needs: [high_magik]}
    - {text: "Someone just ahead has been sweeping out their own boot prints among the columns, and has missed two.", needs: [hostile]}
  "5":
    - "A column ahead bears a chalk arrow pointing your way, struck out by a later hand."
    - "Heavy salvage lies dumped along the old paving, more of it the farther you go."
    - "The draft that blows through these galleries has stopped, as if something ahead were plugging them."
    - "Drag marks lead off between the great walls, then loop around and come back."
    - "A length of red cable has been strung across the gap between two ancient piers."
    - "Old campfires crowd the floor of one hall, as if everyone who gets this far has had to stop and think."
    - {text: "The road crew has rolled an ancient barrel into the middle of the road and painted a cross on it.", needs: [road]}
    - {text: "Not one scrap cart has come through from the far side of the ruins, on what should be a busy morning.", needs: [people]}
    - {text: "An old sign flickers awake as you pass, showing a little figure turning around.", needs: [high_magik]}
    - {text: "The deer tracks in this rubble all bend away from the direction you need to go.", needs: [wilderness]}
  "6":
    - "The old builders' warning, a black hand on yellow, shows on more and more of the walls."
    - "A long groan runs through the ground under the ruins."
    - "A fox crossing the slabs ahead takes a slow, crooked course, though nothing is in its way."
    - "A crushed helmet has been set on a stake, as a warning about the ground ahead."
    - "Good copper lies in plain view across the next courtyard, and nobody has dared go out to get it."
    - "Iron bolts with rags tied to them litter the paving, thrown ahead by someone testing the ground."
    - {text: "A little shrine stands before the next stretch of ground, hung with the crutches of local people who tried to cross.", needs: [people]}
    - {text: "Dust crawls over the ancient floor in rings, spreading from places where nothing has fallen.", needs: [high_magik]}
    - {text: "Where it enters the old works, the trail splits into a dozen faint strands, as if nobody trusted the same ground twice.", needs: [trail]}
    - {text: "The road menders have patched this stretch of ancient paving five times, in five colors, and then given up.", needs: [road]}
  "7":
    - "The tallest of the far towers has begun to moan in a wind that has not reached you yet."
    - "One by one, the spires on the horizon are losing their tops in a dirty sky."
    - "Pigeons are streaming into the old vaults by the thousand, ahead of a darkening sky."
    - "A rusted vane the size of a sail grinds slowly around to face a smudge in the west."
    - "The shafts and drains of the ruins are all breathing out, as they do before a change of weather."
    - "A brassy light lies on the distant domes, under a sky that is closing behind them."
    - {text: "Far off, pale fire is gathering on the tips of the ancient masts and leaning with the wind.", needs: [high_magik]}
    - {text: "The families who lodge in the old arches have taken in their washing and roped their doors.", needs: [people]}
    - {text: "A storm flag has been hoisted on the old pylon that serves this road as a signal mast.", needs: [road]}
    - {text: "Beyond miles of empty, roofless halls, the edge of the sky is turning the color of lead.", needs: [empty]}
  "8":
    - "Rust dust has worked into every buckle, so that the baggage squeaks as it goes."
    - "The packs have picked up a faint sour smell from the ancient floor where they were last set down."
    - "In the hush of the great halls you can hear a stitch let go somewhere in the baggage."
    - "Glass grit from the ruins sparkles in the lashings, where a few strands are standing up."
    - "One pack strap shows a shiny nick from some old edge of metal."
    - "So many ancient steps, each a little too high, have shaken the load crooked."
    - {text: "The cart clicks at every joint in the old paving, and lately between the joints too.", needs: [cart]}
    - {text: "{transport} keeps stopping to rub its load against the ancient columns.", needs: [paca]}
    - {text: "The rivets in the packs turn slowly in their holes whenever you pass one of the old machines.", needs: [high_magik]}
    - {text: "With no way cleared through the wreckage, the packs have been scraped on every side.", needs: [wilderness]}
  "9":
    - "In one of the empty windows above you, something draws back out of sight."
    - "Something is moving along inside the great pipe beside you, at just your speed."
    - "Rust sifts down from a walkway overhead, a pinch at a time, as if under careful feet."
    - "In a tilted sheet of ancient glass you catch something behind you ducking low."
    - "Pigeons burst from a tower on your left, and soon after from one on your right."
    - "Something has just been lying in the dust behind a fallen column, at a spot with a fine view of you."
    - {text: "Fresh bones lie at the foot of an old machine, and something is shifting about behind it.", needs: [hostile]}
    - {text: "The scrap pickers have pulled their ladders up into the towers this morning, and something has been trying the doors.", needs: [people]}
    - {text: "The ancient lamps light up for anything that moves, and one has just come on fifty yards behind you.", needs: [high_magik]}
    - {text: "Nobody lives in ruins this remote, yet something is scuffing through the rubble behind you, stopping whenever you stop.", needs: [empty]}
  "10":
    - "Someone ahead is cranking an ancient siren, which winds slowly up to a howl."
    - "A scrap picker runs past you without her tools, and does not look back."
    - "Bats come boiling out of the towers ahead, put up by a great noise of shouting."
    - "Somewhere ahead, many hands are beating on a girder, fast and without rhythm."
    - "Tools, dinners and a week's good salvage lie dropped across the paving, among prints that all run one way."
    - "Three distress rockets climb from deep in the old works, followed by a whole boxful together."
    - {text: "The dead lamps of the ruins flash red, one after another, toward a place where people are screaming.", needs: [high_magik]}
    - {text: "The market under the great arch is deserted, with goods on the stalls and scrip blowing about.", needs: [people]}
    - {text: "The road through the ruins is covered in fresh tracks from edge to edge, every one of them heading out.", needs: [road]}
    - {text: "Raiders hold these ruins, yet someone ahead is desperate enough to be ringing a gong for help.", needs: [hostile]}
scenes:
  tailwind:
    - text: "A dry aqueduct, broad as a street, lifts you over the rubble and runs on dead level toward your goal. When it sets you down, you are a full day ahead."
      advice: "Describe one thing far below that they are glad to have missed."
    - text: "One enormous tower lies on its side, hollow from end to end and pointing just where you are bound. Going in at the cellar and out at the roof saves you a whole day."
      advice: "Remind them that the doors they pass are in the floor and ceiling."
    - text: "The wreckage gives way to an ancient landing field, white and seamless out to the horizon. With nothing to go around, you put two days' travel behind you by dusk."
      advice: "Mention the huge painted numbers they cross, and leave them unexplained."
    - text: "A flatcar of the older age stands on rails that have never rusted, at the top of a very long slope. With room aboard for all you have, it can roll you two days' distance in one."
      advice: "If they ride it, ask who minds the brake. It works."
    - text: "The gate in a wall forty miles long has at last dropped off its hinges, right in front of you. Going through instead of around will save you a day."
      advice: "They are the first through. Let them name the gate."
    - text: "A strip of ancient floor shivers under you and begins to flow, carrying you along faster than you could travel. By evening it has taken you two days' distance."
      needs: [high_magik]
      advice: "A calm voice thanks them in a dead language as they get off."
    - text: "Scrap pickers are poling an empty barge along one of the old canals, and call out that there is room aboard. By evening they can put you a full day ahead."
      needs: [people]
      advice: "Have the crew point out each ruin and guess wrongly what it was for."
    - text: "Your guide counts pillars, stops at the ninetieth and pulls back a curtain of ivy. The service passage behind it cuts under a whole day of rubble."
      needs: [guide]
      advice: "The guide asks them never to mark the entrance."
  uneventful:
    - text: "In a mile of flawless ancient paving, one slab bears the prints of a cat that crossed it while it was wet."
      advice: "Let them take a rubbing, or just a moment."
    - text: "A drinking fountain of the older age still gives a thin, cold trickle when its button is pressed."
      advice: "The water is sweet. Filling a bottle takes them a comically long time."
    - text: "Wild bees have filled the ear of a fallen stone head, and honey is running down its neck."
      advice: "They can have what drips without troubling the bees."
    - text: "Hundreds of small square buttons have spilled out of a wall, each marked with a letter of some forgotten alphabet."
      advice: "They make good game counters. Ask what game."
    - text: "Under a broken dome there is one spot where the smallest whisper comes back to you, a slow count of five later."
      advice: "Ask what they whisper, and give it back to them slowly."
    - text: "A woman made of light stands in an alcove, offering an empty tray to everyone who passes."
      needs: [high_magik]
      advice: "If they mime taking something, she smiles."
    - text: "Children from the nearby farms have polished one fin of an ancient engine by sliding down it, and have left a sack to ride on."
      needs: [people]
      advice: "Ask whether they take a turn."
    - text: "{transport} catches its reflection in a wall of ancient black glass and stands humming at the handsome stranger."
      needs: [paca]
      advice: "Let them work out how to end the courtship."
  discovery:
    - text: "A wall of colored tiles shows a tangle of lines and dots, with one dot rubbed pale by long-dead fingers."
      prepared: "Set against what you know of the route, it is a plan of the tunnels below, with an entrance behind the next tower."
      unprepared: "It might be a family tree, a god or a game."
      points: "A dry tunnel system that runs under the ruins toward several settlements."
      advice: "Let them copy the pattern, whether or not they can read it."
    - text: "A row of stone giants all face the sunrise, except one that has been turned on its base to face north."
      prepared: "You know that the first explorers here turned statues to point at their buried supplies, and nobody has reported this one."
      unprepared: "Turning it must have taken fifty people, none of whom left a reason."
      points: "A lost expedition's supply cache, with its leader's last journal."
      advice: "Have the journal stop just short of naming a place they know."
    - text: "A ring of knee-high black posts surrounds a lawn where the grass grows thick and nothing grazes."
      prepared: "You know these posts from accounts of the route: they mark buried poison, and the spring just beyond is not safe to drink."
      unprepared: "Each post carries the same few lines of script, in a language that died with its writers."
      points: "A leaking vault, and the cause of a slow sickness downstream."
      advice: "Show them someone with the sickness at the next settlement."
    - text: "A round door in the base of a tower has been sealed with fresh lead, stamped with an open pair of calipers."
      prepared: "You recognize the stamp of a salvage guild that has sworn in public never to work these ruins."
      unprepared: "The stamp could be anyone's, and the door gives back no sound."
      points: "A guild's secret dig, and the rival who would pay for proof."
      advice: "They can cut the seal off as evidence, but it will be missed."
    - text: "A metal hand the size of a hut reaches out of the rubble, with thick frost on its fingers and none on anything else."
      prepared: "By what you know of such finds, frost means live Magcells, and the hatch will be at the wrist."
      unprepared: "Meltwater drips from the thumb, but nothing you can see explains the cold."
      points: "A buried work machine with charged Magcells, not quite dead."
      advice: "If they take anything, one finger has moved when they look back."
    - text: "A doorway standing alone among the ruins has rain falling on its far side and nowhere else."
      prepared: "You know of its twin near your journey's end, and that small things tossed through one come out of the other."
      unprepared: "A leaf blows in through the doorway and never lands on the other side."
      needs: [high_magik]
      points: "A paired door near their destination, which someone uses to pass messages."
      advice: "Nothing larger than a fist gets through. Have a note come the other way."
    - text: "A mast of the older age is hung with great metal dishes, all rusted but one, and that one is slowly turning."
      prepared: "It keeps stopping to point the same way, toward a valley where every account says that nobody lives."
      unprepared: "It stops, waits and turns back, with nobody but you to see."
      needs: [empty]
      points: "A hidden community that has kept the old machines running."
      advice: "If they touch the mast, someone comes to inspect it within the week."
    - text: "Where the road has worn through, the ancient paving beneath shows a stripe of inlaid brass slanting off to the left."
      prepared: "By every account such stripes led to the builders' storehouses, and nobody has reported one on this stretch."
      unprepared: "The stripe runs under a hill of rubble, looking like nothing but ornament."
      needs: [road]
      points: "An unlooted storehouse of tools, an hour from the road."
      advice: "Ask whether they cover the stripe before other travelers see it."
  road_encounter:
    - text: "A woman with charcoal up to her elbows says she is {woman}, and that she cannot reach the top line of an inscription. For a boost and the loan of a rope, she will teach you the old signs for danger."
      name: "{woman}, a copier of inscriptions"
      wants: "Help reaching the top line of a wall she has copied for a month."
      offers: "How to read three warning signs of the older age."
      advice: "The line turns out to forbid leaving carts here. She is thrilled anyway."
    - text: "A man holds up his right hand, which is locked inside an ancient silver canister that has lately started ticking. Get it off him, he says, and you can keep whatever he is holding in there."
      name: "{man}, an unlucky picker"
      wants: "His hand back, with all its fingers."
      offers: "The thing in his fist, which is a charged Magcell."
      advice: "It opens if he lets go of the prize. Let them think of it."
    - text: "An old woman with an oilcan and a ring of huge keys asks to see your pass, as her family has done here for thirty generations. She admits she has never seen one, so any paper would earn you water from her cistern."
      name: "{woman}, hereditary doorkeeper"
      wants: "To be shown a pass, just once in her life."
      offers: "Clean water, and one key whose door she has never found."
      advice: "Play her with dignity. She stamps whatever they hand her."
    - text: "A boy unwinding the last of a ball of string tells you that he is {man}, and that all these halls look alike. He offers an ancient lens to anyone who can show him the way out."
      name: "{man}, a picker's lost apprentice"
      wants: "A bearing out of the ruins, and something to eat."
      offers: "An ancient lens that lights tinder even under thin cloud."
      advice: "His string leads back to the vault where his master abandoned him."
    - text: "A peddler opens a coat sewn all over with ancient switches, to show you the relics for sale inside. What he really needs is water, and for a bottle of it he will tell you which relic works."
      name: "{man}, a relic peddler"
      wants: "A full bottle, since every pool he has tried was tainted."
      offers: "His one working relic, a thumb-sized lamp, at an honest price."
      advice: "He cannot help praising the fakes, even while confessing to them."
    - text: "A surveyor wearing your allies' colors gives her name as {woman} and asks which towers you have seen leaning. In exchange for a careful answer she will get you a bunk in the shelter her crew keeps ahead."
      needs: [friendly]
      name: "{woman}, a tower inspector"
      wants: "An exact account of the ruins they have passed."
      offers: "A note good for bunks and supper in a safe vault."
      advice: "Let the players invent what they saw, and treat it as true."
    - text: "A man with an iron collar and rust in the creases of his face speaks low from beside a pillar. He has run from the raiders' scrap pits, and will tell you where their sentries sit if you get the collar off."
      needs: [hostile]
      name: "{man}, an escaped digger"
      wants: "The collar off before the evening count shows him missing."
      offers: "The sentry posts, and what the raiders are digging for."
      advice: "Striking the rivet is loud. Ask them how they muffle it."
    - text: "A woman in clothes of no cut you know says that she stepped into a humming booth a moment ago, when these towers had glass in them. She wants to be told what happened, and offers to open any door that still knows her."
      needs: [high_magik]
      name: "{woman}, a clerk of the older age"
      wants: "The truth, and company as far as where her home stood."
      offers: "A palm that unlocks some ancient doors."
      advice: "She knows as little about the old machines as any clerk would."
  transport_obstacle:
    - text: "An ancient door ten yards high has slid across the only gap in a wall, and stuck a few inches open."
      prepared: "Its rollers are sound, so one steady pull from {transport} should run it back."
      unprepared: "Prying it wide enough by hand, a finger's width at a time, will take what is left of the day."
      advice: "If they get it open, ask whether they shut it behind them."
    - text: "A giant chain lies across your course, fallen from some vanished crane, with each link as high as your chest."
      prepared: "{transport} can drag up a loose deck plate to make a ramp over the lowest link."
      unprepared: "It lies in fold after fold, and heaving the packs over every one will take until sunset."
      advice: "Both ends run out of sight. Let them wonder what it lifted."
    - text: "Straight across your course rises a stair built for giants, two hundred steps, each as high as your belt."
      prepared: "A freight ramp winds up beside it, miles long but no trouble when the load is carried for you."
      unprepared: "Lifting the baggage up one step at a time will take you until the sun goes down."
      advice: "Put a row of tiny, ordinary handprints on the top step."
    - text: "A sunken plaza lies across your course, flooded waist deep for a mile with clear, cold water."
      prepared: "The floor is level all the way, and {transport} will keep the baggage above the wet."
      unprepared: "The baggage must be carried over on your head, in so many trips that the last will be after dark."
      advice: "Describe the mosaic faces that look up at them through the water."
    - text: "Miles of old cable have come down from the pylons and lie in springy coils, higher than a hedge."
      prepared: "Hook a rope to the nearest coil, set {transport} pulling, and the whole snarl will draw aside."
      unprepared: "The coils catch on every strap and buckle, so that threading a load through will eat up the day."
      advice: "The cable is dead, though they may want to test that first."
    - text: "The {way} crosses an ancient canal on a swing bridge, which someone has left swung out of reach."
      prepared: "The great winch on your side was made for hauling, and {transport} can turn it in minutes."
      unprepared: "There is a winch on your side, but cranking the bridge around by hand will take until nightfall."
      needs: [not wilderness]
      advice: "Let them wonder who swung the bridge away, and to keep out what."
    - text: "A row of ancient stone posts bars the only gap in a wall, set two inches too close for the cart to pass."
      prepared: "One post is cracked at the root, and a good pull on a rope will draw it like a tooth."
      unprepared: "The cart will have to be emptied, taken apart and rebuilt on the far side, which will take the rest of the day."
      needs: [cart]
      advice: "Paint from many other carts marks the posts. Show them that."
    - text: "An old engine has woken in the wall of the only passage, and its Magik is dragging every scrap of metal sideways."
      prepared: "With {transport} to haul against the pull, the baggage can be towed past along the far wall."
      unprepared: "Each buckle and pot must be wrestled past on its own, a task to fill the hours until dark."
      needs: [high_magik]
      advice: "The wall bristles with other people's knives. They may try for one."
  terrain_hazard:
    - text: "The field ahead is only a few inches of turf over the glass roof of a buried hall, and some panes have fallen in."
      prepared: "With the load off your back, you can find the main beam by tapping and lead everything across on it."
      unprepared: "With a pack's weight added, each pane must be tested on hands and knees, from now until dusk."
      advice: "Let them look through a gap and see treetops below."
    - text: "A tower is shedding its skin in the wind, dropping sheets of glass that stand quivering in the ground."
      prepared: "A roofed ramp curls around the far side, an easy extra mile with the baggage carried for you."
      unprepared: "You are too slow under a load to chance it, and the wind will not drop before evening."
      advice: "Each sheet flashes as it turns, giving them a moment's warning."
    - text: "Ancient tanks have leaked a lake of black tar across the ruins, dusted over so that it passes for paving."
      prepared: "{transport} can drag old wall panels into a causeway where the tar is narrowest."
      unprepared: "Laden, you would sink to the shins, so there is no crossing until the cool of night firms it."
      advice: "Show them a pair of antlers sticking out near the middle."
    - text: "An iron deck spans a pit too deep to see into, rusted so thin in places that the draft comes through."
      prepared: "The rim of the pit is sound, and with no weight on your shoulders the long way around costs little."
      unprepared: "Creeping from rivet line to rivet line, dragging the packs behind, will use the daylight up."
      advice: "Anything they drop rings off metal for a very long time."
    - text: "Steam bursts from the gratings of an old plaza, now here and now there, hot enough to have cooked the weeds."
      prepared: "There is a lull after every ninth blast, long enough to cross with no load on your back."
      unprepared: "No lull is long enough to cross with a pack, and blocking the vents one by one will take until sundown."
      advice: "Give them the pattern honestly if they stop to count."
    - text: "Magik has turned the old paving soft, so that columns are sinking into it with slow ripples."
      prepared: "It bears anything that keeps moving briskly, as you can with the baggage off your back."
      unprepared: "Slowed by a pack, you would sink to the knees, and the paving will not harden before dark."
      needs: [high_magik]
      advice: "Whatever they drop stays half sunk there for good."
    - text: "Ivy has spread an even carpet over a floor full of open shafts, and no traveler has ever marked a way across."
      prepared: "{transport} can drag a girder across one corner, tearing off the ivy to show every hole."
      unprepared: "With a pack on, you will have to prod every yard before stepping on it, which will take the rest of the day."
      needs: [wilderness]
      advice: "The ivy stirs over the shafts. Reward them for watching it."
    - text: "Local scrap pickers have tunneled for copper under the paving ahead, until the slabs rock on a few wooden props."
      prepared: "A bank of packed rubble skirts the diggings, steep but solid, and no great matter with the load hauled for you."
      unprepared: "Crossing with a full pack could bring it all down on the diggers, who will not be out until evening."
      needs: [people]
      advice: "Let them hear picks and a cough right under the slabs."
  weather:
    - text: "A dry wind strips the rust from a thousand towers and brings it down on you in a red, stinging cloud."
      prepared: "Veils cut from a Road Kit's canvas would let you keep going through it."
      unprepared: "You can neither see nor breathe in it, and the nearest vault is the only refuge for the rest of the day."
      advice: "Everything they own is orange afterward. Have people remark on it."
    - text: "Rain hits miles of ancient roof at once and pours off the edges hard enough to knock you flat."
      prepared: "Capes and a lifeline from a Road Kit would let you press on between the waterfalls."
      unprepared: "Every gap between the ruins is a torrent, and will be until well after dark."
      advice: "Let them hear the old drains, still working, roar under the floor."
    - text: "The sky clears all at once, and the sun strikes a mile of mirrored walls, which throw the heat back and forth until the weeds smoke."
      prepared: "With an awning rigged from a Road Kit, you could carry your own shade across."
      unprepared: "The shadow of one thick pillar is the only bearable place, for as long as the sun is up."
      advice: "Have a bright spot crawl across the ground toward them."
    - text: "The air goes dead still, letting a yellow fume well up from the old cellars and fill the ruins to head height."
      prepared: "A Road Kit has cloth and charcoal for masks that would last you to higher ground."
      unprepared: "You can get above it on a broken ramp, but there you must stay until the night wind comes."
      advice: "Their buckles tarnish black in moments. Show that before anyone breathes it."
    - text: "A freezing wind finds the long avenues of the ruins and comes down them with nothing to slow it, howling in every pipe."
      prepared: "Canvas from a Road Kit, laced over your clothes, would turn enough of it to travel on."
      unprepared: "Fingers go numb within a minute, so there will be no leaving the shelter of the nearest wall today."
      advice: "The pipes are so loud that they must plan in gestures."
    - text: "A Magik storm settles on the old masts and starts dropping slow ropes of lightning that wander along the ground."
      prepared: "Wire from a Road Kit, trailed behind you, would draw the lightning off while you go on."
      unprepared: "The lightning noses toward anything that moves in the open, so there is no leaving the nearest arch today."
      needs: [high_magik]
      advice: "Dead machines twitch and speak as the lightning passes them."
    - text: "Fog fills the ruins until every pillar looks the same, with no track to tell you where you have been."
      prepared: "A Road Kit's cord, stretched from each pillar to the next, would hold you to a straight line."
      unprepared: "Going on would only take you in circles, and the fog has settled in until tomorrow."
      needs: [wilderness]
      advice: "Describe one cracked pillar three times in the same words."
    - text: "A squall catches you on a mile of bare ancient paving, getting under the cart and rocking it from wheel to wheel."
      prepared: "With its load lashed flat under a Road Kit's canvas, the cart could roll on through it."
      unprepared: "The cart will go over unless it is held behind a wall, and the wind will not ease before dark."
      needs: [cart]
      advice: "Have a gust lift one wheel off the ground, and ask what they grab."
  resource_strain:
    - text: "A pipe high overhead has been dripping something green on the baggage, and the cloth is starting to smoke."
      prepared: "Cut out the spots and patch them from a Road Kit, and it will get no deeper."
      unprepared: "The stuff eats down through a day's food before it loses its bite."
      advice: "They can bottle a little, if they have anything made of glass."
    - text: "White crickets pour out of an ancient duct during a halt and disappear into the baggage by every gap."
      prepared: "Shaken out now and sealed with patches from a Road Kit, the packs would be none the worse."
      unprepared: "They leave as quickly as they came, fatter by a day of your food."
      advice: "One stays behind and chirps from their gear for days."
    - text: "An old door, balanced for centuries, picks the moment of your passing to slide shut on the baggage."
      prepared: "The spare parts in a Road Kit would make a wedge and lever to ease it out uncrushed."
      unprepared: "The packs come free, but a day's food is left on the wrong side of the door."
      advice: "The door chimes pleasantly as it closes."
    - text: "Pink fluff from inside a broken wall has blown all over the baggage, and proves to be spun glass that works through cloth."
      prepared: "A Road Kit's tight canvas would make new covers before any of it gets inside."
      unprepared: "A day's food glitters when held to the light, and nobody could safely swallow it."
      advice: "They will itch until they next wash."
    - text: "At a halt, the ledge under the baggage turns out to be part of some old machine, and still very hot."
      prepared: "Only the bottoms of the packs are scorched so far, and a Road Kit would patch them before they give way."
      unprepared: "A day's food is burned black before the smell reaches you."
      advice: "Let them boil a pot on it before they leave."
    - text: "A tiny ancient mending machine has climbed into the baggage, where Magik drives it to unpick every seam it thinks badly sewn."
      prepared: "Give it the thread and patches from a Road Kit and it would put everything back better than before."
      unprepared: "By the time it climbs out, a day's food has dribbled away among the slabs."
      needs: [high_magik]
      advice: "It follows them for a mile, eyeing their hems."
    - text: "A stub of iron rod, sticking up from the old paving, rips along the underside of the cart and springs two boards."
      prepared: "The load is sagging through but has not fallen, and a Road Kit would close the floor under it."
      unprepared: "A day's food drops through the gap and straight down an ancient drain."
      needs: [cart]
      advice: "Ask who crawls underneath, and show that person the ancient maker's mark."
    - text: "Children fishing for scrap from a balcony overhead sink a hook in the baggage and haul until it tears."
      prepared: "A Road Kit would bind up the rip before the next hook finds anything."
      unprepared: "A day's food rises into the air, turning gently, to cheers from above."
      needs: [people]
      advice: "The children are thin. They will trade gossip if nobody shouts."
  hostile_encounter:
    - text: "A sentry machine of the older age has been limping after you between the walls on three good legs, sweeping the ground with a cracked red eye."
      prepared: "The eye takes a slow count of ten to come around, which is time enough to get behind a fallen column."
      unprepared: "The eye stops on you, and the machine starts forward, barking an order in a dead language."
      name: "Limping Tom, an ancient sentry"
      wants: "Everyone out of a building that fell down centuries ago."
      offers: "It will not pass a faded yellow line. Its Magcell still holds charge."
      advice: "Let them spot the yellow line under the moss."
    - text: "Six scrap thieves in armor cut from ancient signs have crept out along a high walkway ahead, with a weighted net slung below them."
      prepared: "The net's rope is tied off at ground level, nearer to you than to them."
      unprepared: "The net thumps down across your baggage as they come sliding down the cables."
      name: "{man}, boss of a stripping crew"
      wants: "Every piece of metal the party carries."
      offers: "He would take directions to better salvage instead."
      advice: "Their armor is loud and stiff. Let that matter."
    - text: "Blind white hounds are filing out of a culvert as tall as a house, heads cocked, clicking their teeth."
      prepared: "They hunt by ear, and a sheet of old metal hangs like a gong an easy stone's throw away."
      unprepared: "A buckle clinks, and every hound comes across the slabs straight at the sound."
      name: "The Listeners, culvert hounds"
      wants: "Whatever makes a noise like food."
      offers: "A loud enough din sends them back underground."
      advice: "Treat whatever the players say aloud as heard."
    - text: "A dozen people with shaved heads and iron bars have been trailing you, chanting to a dead engine and carrying an empty stretcher with straps."
      prepared: "They kneel to pray first, which gives you a moment, and nobody is watching the passage to your left."
      unprepared: "Bars clang on the paving all around you, and their leader announces that the engine must be fed."
      name: "{woman}, who speaks for the engine"
      wants: "An offering great enough to make it run again."
      offers: "Safe conduct and awe for anyone who gets one dial to move."
      advice: "One Magcell would light a dial. Let them see the empty socket."
    - text: "A gray snake as long as a mast has slid ahead of you through the girders, and hangs among the cables of the next arch."
      prepared: "You spot it while you are still out of reach, with a side arch open on your left."
      unprepared: "It drops before you can back away, and one heavy coil is already feeling for a grip."
      name: "The Slack Line, an arch python"
      wants: "One warm meal that passes underneath."
      offers: "Smoke drives it off. Its shed skins make fine waterproofing."
      advice: "After this, mention hanging cables wherever they go."
    - text: "A hauling machine that your allies tamed for farm work has slipped its chain, and is trailing you through the ruins."
      prepared: "The stop lever is on its back, about level with a ledge that you have time to climb."
      unprepared: "It comes through the wall beside you with its claw wide open."
      needs: [friendly]
      name: "Buttercup, a runaway hauler"
      wants: "To stack everything in sight, living or not."
      offers: "It halts for its keeper's whistle. The owners will reward its return unbroken."
      advice: "Its name is painted on the front, with flowers."
    - text: "Raiders have been watching you from an ancient water tower, and now they are coming down its stair with a chain of empty iron collars."
      prepared: "The stair lets them down only one at a time, and a big dry pipe beside you runs to well past the tower."
      unprepared: "More of them step from the pillars behind you, already arguing over your collar size."
      needs: [hostile]
      name: "{woman}, a taker of diggers"
      wants: "Fresh backs for a pit that kills a digger a week."
      offers: "Freedom for anyone who can open the vault at the bottom."
      advice: "The gang wants them unhurt, and fights accordingly."
    - text: "Figures from an ancient mural have been sliding along the walls after you, flat as paper, each with a painted spear that scores the stone."
      prepared: "They can move only where the light falls, and a deep colonnade lies just to your left."
      unprepared: "One peels off the wall an arm's length away, with its spear already raised."
      needs: [high_magik]
      name: "The Thin Guard, a woken mural"
      wants: "Captives to fill the bare patch in their victory parade."
      offers: "They will accept prisoners drawn on the wall in chalk or soot."
      advice: "Some painted captives wear modern boots. Show them that last."
  crisis:
    - text: "A tower half a mile high has begun to lean, spitting rivets that whine across the ruins. Right where it will fall lies a diggers' camp, with half the crew still down a shaft."
      stakes: "Fifty diggers, and anyone else in the tower's path."
      worsens: "The rivets come faster, then whole floors start sliding out."
      ways:
        - "Work the shaft hoist until all are up, leaving minutes to run."
        - "Cut a support cable to swing the fall aside, and risk its whiplash."
      advice: "Tilt a pencil a little further each time they act."
    - text: "Ancient floodgates are grinding open one after another, letting a whole lake into the sunken quarter that you are crossing. A string of scrap haulers is floundering behind you, and the gatehouse ladder is close ahead."
      stakes: "Two dozen haulers, and the only low crossing of the ruins."
      worsens: "Each gate that opens raises the water another foot."
      ways:
        - "Climb up and jam the works, sacrificing the party's best metal gear."
        - "Go back and rope the haulers to high ground, losing whatever cannot float."
      advice: "There are seven gates. Call each one as it opens."
    - text: "A digging machine as big as a hill has woken and is eating a straight line through the ruins. In its way stands a vault where an expedition has barred itself in, sure that the door will hold."
      stakes: "Eighteen scholars and porters, and the library they have found."
      worsens: "Rubble thrown ahead of the machine starts to bury the door."
      ways:
        - "Board the machine and pull its Magcells, climbing past the turning blades."
        - "Talk them out in time, abandoning the library and earning their leader's hatred."
      advice: "The porters inside will unbar the door if given an excuse."
    - text: "Dozens of scrap pickers are stumbling from a newly opened vault, with gray mold spreading over their skin as you watch. Their boss shouts to you to stop the ones in front, who are making for home."
      stakes: "The pickers' lives, and every settlement they could reach."
      worsens: "The runners scatter, and the mold on the fallen begins to puff."
      ways:
        - "Enter the vault for the builders' cure, breathing what the pickers breathed."
        - "Hold them all here by force and burn the vault, cure included."
      advice: "Pictures beside the vault door show them that a cure is stored inside."
    - text: "A salvage boss has shut forty hired hands inside an ancient furnace hall rather than pay them, and is leaving with the key. Behind the door, over the pounding of fists, the old burners are lighting one by one."
      stakes: "Forty workers, in a hall that will be an oven within the hour."
      worsens: "The door grows too hot to touch, and the pounding moves lower."
      ways:
        - "Run down the boss and take the key from six armed guards."
        - "Crawl up the fuel duct and close the valve, coming out burned."
      advice: "The guards have not been paid either. Let them find that out."
    - text: "Magik is rebuilding the ruins in a wave of flying blocks, walling in anything that stands in the way. A band of travelers is running just ahead of the wave, which spreads from a humming pylon in plain view."
      needs: [high_magik]
      stakes: "Everyone inside the old city's plan, the party included."
      worsens: "Gaps close, roofs return, and the open ground shrinks to corridors."
      ways:
        - "Dash through the wave and overload the pylon, using any shards at hand."
        - "Lead everyone to an old plaza, and be shut inside a restored city."
      advice: "Old foundation lines show them exactly where each wall will land."
    - text: "Fire has broken out low in an ancient tower where a whole village lives, and the stairwell is drawing it upward like a chimney. People crowd the ledges twelve floors up, just out of reach of an old crane."
      needs: [people]
      stakes: "A hundred and fifty villagers above the fire."
      worsens: "The fire takes a floor every few minutes, and the ledges start to crumble."
      ways:
        - "Climb the rotten crane and swing its arm across, trusting it with everyone's weight."
        - "Burst the roof cistern, drowning the fire along with the village's only water."
      advice: "Say which floor is burning after everything they try."
    - text: "A warlord's crew has dug out a cannon of the older age, and its barrel is rising toward the country you are bound for. Their captive diggers are screaming at them to stop, and one slips away to tell you that it fires within the hour."
      needs: [hostile]
      stakes: "The settlement at the end of the route."
      worsens: "The hum climbs, and the guards notice that their captive is gone."
      ways:
        - "Steal in and reverse its Magcells, with little time to outrun the blast."
        - "Send the runaway back to spoil the aim, though it will cost his life."
      advice: "The captive will go back if they ask. Make them ask."
