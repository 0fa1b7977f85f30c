- title: The green parrots
  comic: true
  opening: A gang of green mountain parrots has landed on the rocks, and they are taking a close interest in your buckles.
  thanks_to:
    pace: you give them no time to work
    watch: you catch the first one at it
    outfitting: your fastenings defeat them
    knowledge: you know to give them a toy
    transport: your load keeps moving
  for_want_of:
    pace: they have all day to study
    watch: nobody guards the baggage
    outfitting: your bags are only tied shut
    knowledge: you think they are charming
    transport: you put your packs down to rest
  results:
    1: The parrots lose interest, and go hopping off down a cleft in the rocks. It is wide, dry and downhill, and saves you a long trip around the mountain.
    2: The parrots try one buckle, and find it dull. They go off to slide down a snowbank on their backs, screaming with joy.
    3:
      text: One parrot looks you in the eye and recites five numbers, in a woman's voice. Then it says to turn left twice, and flies off toward a cave.
      missed: The parrots follow you from rock to rock, muttering among themselves. At the snow line they give up, and you still have every buckle.
      clue: A parrot's five numbers, and a cave
      points: The combination of a dead prospector's safe, hidden in the cave.
    4:
      text: A man comes groping over the rocks after the parrots. They have stolen his spectacles, and he asks if you can see which bird is wearing them.
      who: {name: "{man}", seen: A man without his spectacles, wants: His spectacles back from the parrots, offers: All the lost things in their nest}
    5:
      text: The parrots have been practicing on an old rope bridge just ahead. Every knot is undone, and the one strand that is left will not carry a load.
      options:
        delay: knot the whole bridge together again
        cargo: swing along the strand with a light pack
      ending: You take your load up the ravine to a ford, with the parrots jeering overhead.
    6:
      text: The parrots have pried the moss from between the stones of this ledge, hunting for grubs. Nothing holds the stones now, and they roll out from under you.
      options:
        delay: reset the stones one at a time
        gear: skid down, with your packs taking the knocks
      ending: The parrots have missed the stones nearest the cliff, and those stay firm under your load.
    7:
      text: The parrots give up on the buckles and cram themselves into the baggage for shelter. A moment later, a squall of sleet comes over the ridge.
      options:
        delay: hole up with the parrots until it clears
        motivation: slog through the sleet, heckled from your own baggage
      ending: You put up canvas against the sleet, and the parrots come out to admire the knots.
    8:
      text: One parrot dances in front of you while the rest undo the food bags. They are throwing out whatever they don't like, and flying off with the remainder.
      options:
        rations: let the parrots fly off with their pick
        shards: throw shiny Shards for them to chase
      ending: You give the parrots a cord full of knots to undo, and repack while they are busy.
    9:
      text: The parrots fly up and circle you, screaming the word for dinner. They have been trained, and the robbers who trained them are coming over the rocks.
      where: 35 paces, among the rocks; the parrots will follow any food that is thrown
      who: {name: "{woman}", seen: Robbers with trained parrots, wants: Everything that shines, offers: A truce if one bird is caught}
    10:
      text: The parrots leave you for something better. Three climbers hang asleep in hammocks on the cliff above, and the birds have started on the knots.
      stakes: Three sleepers, who must not wake with a start.
      worsens: One end of a hammock drops a foot.
      ways: [Climb up quietly and retie the knots, Lure the flock down with your own stores]

- title: The swelling stores
  comic: true
  opening: As you climb into thinner air, every sealed jar and waterskin in the baggage has begun to swell and creak.
  thanks_to:
    pace: you are over the top in time
    watch: you hear the first creak
    outfitting: your stoppers are wired down
    knowledge: you know to let the air out
    transport: the stores ride without jolting
  for_want_of:
    pace: they have hours to swell
    watch: nobody checks the stoppers
    outfitting: your stoppers are only rags
    knowledge: you tighten them instead
    transport: every step shakes them up
  results:
    1: The creaking stops, and the swelling goes down, though the ground still looks level. You have found a hidden downhill way, and it leads quickly around the summit.
    2: One stopper lets out a long, rude noise, and a marmot answers it. After that the stores settle down and give no more trouble.
    3:
      text: A stopper pops, flies off and rings against something in the snow. It has hit a row of steel jars from the old age, each marked with a red hand.
      missed: You ease each stopper in turn, and the stores sigh and go quiet. The rest of the climb passes without a sound.
      clue: Steel jars marked with a red hand
      points: Medicine left for an army that never came over the pass.
    4:
      text: A brewer hears your stores creaking, and calls out that his are worse. He has twelve kegs about to burst, and only two thumbs.
      who: {name: "{man}", seen: A brewer with swelling kegs, wants: Help easing twelve bungs at once, offers: A small keg of his best}
    5:
      text: The swollen stores have made your load much wider than before. The {way} now enters a slot in the rock, and the load will not go in.
      options:
        delay: unpack, vent and reseal every last jar
        supplies: puncture the fattest stores and push through
      ending: You shift the swollen stores to the top of the load, where the slot is wider.
    6:
      text: A jar goes off with a crack like a whip. The snow slope under you answers with a deep thump, and splits from side to side.
      options:
        delay: tiptoe back and go around the snow
        hp: jump off the splitting snow onto the rocks
      ending: Bare rock is only yards away, and your load is on it before the snow lets go.
    7:
      text: The stores swell faster still, even when you stop climbing. The pressure is dropping ahead of a great storm, and its first gust comes howling over the pass.
      options:
        delay: retreat below the pass until the storm is over
        supplies: race the storm while the jars burst
      ending: You bind the jars with cord and tie canvas over all, and the storm finds nothing loose.
    8:
      text: The stoppers start to blow, one after another. Oil and pickle juice are foaming out, and running down into the dry food.
      options:
        rations: dump whatever is swimming in pickle juice
        cargo: point the foaming jars at your goods instead
      ending: You tie a patch over each jar, loose enough to breathe, and the foaming stops.
    9:
      text: A jar bursts with a bang. Some nervous smugglers in the rocks above take it for a gunshot, and their leader shouts to shoot back.
      where: 45 paces above; another swollen jar, thrown, would bang somewhere else
      who: {name: "{woman}", seen: Nervous smugglers in the rocks, wants: To get the first real shot in, offers: To make peace on seeing the broken jar}
    10:
      text: A driver ahead has the same trouble, but her swelling barrels hold explosives. She is stuck on a ledge, with a line of porters backed up behind her.
      stakes: The porters, the driver and the ledge.
      worsens: A rivet shoots out of the nearest drum.
      ways: [Ease each cap open by hand, Clear the ledge and tip the cart over]

- title: Rock like a rasp
  opening: The {way} squeezes between walls of granite so full of sharp crystals that they pluck threads from the baggage.
  thanks_to:
    pace: you are soon out of the squeeze
    watch: you see the first frayed corner
    outfitting: your load is wrapped in canvas
    knowledge: you know the wider fork
    transport: your load rides above the worst
  for_want_of:
    pace: your foraging bags stick out
    watch: nobody looks at the seams
    outfitting: you have no patches
    knowledge: you take the narrowest fork
    transport: your packs scrape at every step
  results:
    1: Threads from older loads hang along one fork of the passage, and none along the other. The threads lead you through the heart of the ridge in an hour.
    2: The walls draw apart before any harm is done. Sun strikes into the gap, and the crystals cover you with dancing spots of light.
    3:
      text: Among the threads on the crystals hangs a long strip of purple silk. More scraps of it lead up a side crack, where no trader would go.
      missed: You keep your elbows in and your eyes on the baggage. The walls part at last, and you come out only a little fuzzier.
      clue: Purple silk leading up a side crack
      points: A runaway heir is hiding in a cave at the top.
    4:
      text: A woman is winding the snagged threads off the walls, and her coat is woven from a hundred caravans. She asks if you have anything red.
      who: {name: "{woman}", seen: A thread gatherer, wants: A scrap of something red, offers: Who has passed and what they carried}
    5:
      text: The walls close in until the crystals nearly meet, like the teeth of a trap. A person can slip through sideways, but a load sticks fast.
      options:
        delay: hammer the teeth off the narrowest part
        supplies: haul through, and let the food bags shred
      ending: You restack the load tall and narrow, and it passes with a finger's width to spare.
    6:
      text: Broken crystals cover the floor of the passage. They stand with their points up on a steep slope, where any slip would be a bad one.
      options:
        delay: clear the points from each foothold
        gear: lay down your bedding and tread on that
      ending: A dry stream has left sand along one wall, and you take your load down on that.
    7:
      text: Wind comes whistling through the passage, and strips loose crystal off the walls. The air fills with glittering grit that scours any bare skin.
      options:
        delay: back out and wait for still air
        exposure: push through with the grit scouring your face
      ending: You wrap every inch of skin in canvas, which comes out polished on the far side.
    8:
      text: One long crystal has slit the food bags as neatly as a knife. A trail of spilled food runs back along the passage, and is getting longer.
      options:
        rations: pinch the slit shut and leave the trail
        delay: go back and pick up every crumb
      ending: You sew a long patch over the slit, and scoop the spill back in with canvas.
    9:
      text: Where the sharp walls leave no room to turn, men in thick leather drop into the passage. They carry broad shields, for shoving people against the rock.
      where: 10 paces, ahead and behind; the crystals would cut their shield straps too
      who: {name: "{man}", seen: Men in leather with broad shields, wants: Your load without a scratch on it, offers: To let you back out empty-handed}
    10:
      text: The mountain shudders, and the sharp walls move a few inches closer together. A caravan is jammed in the passage ahead, with its drivers trapped among the beasts.
      stakes: Four drivers, their Pacas, and you.
      worsens: Another tremor, and crystals start to snap against the loads.
      ways: [Cut their loads off and drive everyone through, Wedge the walls apart with fallen blocks]

- title: Behind the waterfall
  comic: true
  opening: A waterfall drops a thousand feet from the snows, and the only way on is a ledge that runs behind it.
  thanks_to:
    pace: you pass before the melt swells it
    watch: you time the gusts of spray
    outfitting: the food is under oilcloth
    knowledge: you know the dry side
    transport: you are through in moments
  for_want_of:
    pace: you arrive at full flood
    watch: nobody sees the water swing
    outfitting: your bags soak up every drop
    knowledge: you pick the wettest hour
    transport: you inch through under your packs
  results:
    1: Behind the water is a wide cave that the stream once used. It slopes up through the cliff, and brings you out on top with the climb already done.
    2: The wind holds the water out from the cliff like a curtain. You pass behind it perfectly dry, with a rainbow at your elbow.
    3:
      text: Behind the water, a steel wheel of the old age is still spinning. A wire runs from it through a small door, and you can hear music inside.
      missed: The water thunders past your shoulder, and the spray keeps your eyes half shut. You come out damp, and dry off in the sun.
      clue: A spinning wheel and music behind the waterfall
      points: A station that has broadcast the same warning for three centuries.
    4:
      text: A monk sits behind the waterfall, where he has spent a year to cure himself of talking. The year ended this morning, and he is eager for news.
      who: {name: "{man}", seen: A monk behind the waterfall, wants: A whole year's news, offers: All he has overheard from travelers}
    5:
      text: The falls have brought down a whole pine, and driven it upright into the ledge. Its branches fill the space behind the water, and no load can pass.
      options:
        delay: hack off the branches in the spray
        supplies: swing the food bags around through the falls
      ending: You rock the trunk until it leans outward, and the falls take it away again.
    6:
      text: Behind the water the ledge tilts outward, and is coated in green slime. The falls suck at the air, and pull everything toward the edge.
      options:
        delay: scrape the slime from every foothold
        hp: crawl through, with the falls pounding your back
      ending: You find a gutter worn along the back wall, and it holds your load like a rail.
    7:
      text: The wind turns, and blows the whole waterfall in against the ledge. That water was snow an hour ago, and it is cold enough to stop your breath.
      options:
        delay: stand off until the wind turns back
        exposure: plunge through the snow water
      ending: You go through under a roof of corded canvas, with the whole waterfall drumming on it.
    8:
      text: A hidden spout behind the falls catches the baggage squarely. The food bags are filling like buckets, and their seams are starting to give.
      options:
        rations: slit the bags and let the slop out
        cargo: block the spout with a bundle of your goods
      ending: You turn the spout aside with canvas, drain the bags, and bind their seams with cord.
    9:
      text: The roar of the falls hides every other sound. A salamander as long as a canoe is sliding out of the wet rock, with its mouth already open.
      where: 6 paces along the ledge; the falls would sweep off anything pushed outward
      who: {seen: A giant salamander, wants: Whatever crosses its ledge, offers: To shrink from salt or fire}
    10:
      text: The waterfall stops dead, because ice has jammed the stream above. Some herders cheer and lead their animals into the empty basin, while the ice groans overhead.
      stakes: Nine herders, and the ledge you need.
      worsens: A block of ice tumbles over the lip.
      ways: [Go down and hurry them out, Climb up and let the water off slowly]

- title: The sunless side
  opening: Your route turns under the north face of the mountain, where the sun never comes, and frost starts to grow on the baggage.
  thanks_to:
    pace: you are soon back in the sun
    watch: you see the frost take hold
    outfitting: the stores are wrapped in felt
    knowledge: you know where the shade is shortest
    transport: you cross the shade quickly
  for_want_of:
    pace: you hunt for food where nothing grows
    watch: nobody feels the jars
    outfitting: nothing is wrapped against the cold
    knowledge: you take the long way through it
    transport: you trudge in the shade for hours
  results:
    1: In this endless shade, the bogs and streams are frozen as hard as iron. You go straight across them all, on the fastest ground in the range.
    2: The frost grows into tiny white ferns on every strap. When you come out into the sun, they all vanish in one puff of steam.
    3:
      text: Nothing ever thaws in this shade. Two hundred hams hang in a crack in the rock, each one stamped with an army's mark and next spring's date.
      missed: You keep moving to stay warm, with your hood pulled close. Late in the day you round a corner, and there is the sun.
      clue: Two hundred army hams dated next spring
      points: Supplies laid in secret for an invasion over the pass.
    4:
      text: A hunter sits in the frost with her hands in her armpits. Her firewood is stacked and ready, but her fingers are too numb to light it.
      who: {name: "{woman}", seen: A hunter with numb hands, wants: Her fire lit, offers: Half a wild sheep}
    5:
      text: Snow never melts on this side of the mountain, and many winters of it lie across the {way}. It is so powdery that a full load would sink.
      options:
        delay: stamp out a track, yard by yard
        cargo: lighten the load until the powder bears it
      ending: Wind has packed a hard strip along the cliff's foot, and it bears your load the whole way.
    6:
      text: The cold has split the rocks here into thin plates, and coated them with frost. They skate away over one another at a touch.
      options:
        delay: kick the plates away down to solid rock
        detour: swing out to the edge of the sunlight
      ending: You take the plates slowly and squarely, and your load's weight pins each one in place.
    7:
      text: The cold deepens until your breath freezes in the air. Then a wind starts along the base of the cliff, and your fingers begin to turn white.
      options:
        delay: stop and thaw out over a fire
        exposure: hurry on with your fingers going dead
      ending: You stitch thick mittens out of patches, and the feeling comes prickling back.
    8:
      text: The frost has gotten into the stores. Jars are splitting one after another, and the food is freezing solid and turning black.
      options:
        rations: leave the blackened food in the snow
        gear: burn your tool handles to thaw the stores
      ending: You bundle the stores in layers of canvas, and no more jars split.
    9:
      text: White hounds live in this shade, and frost grows on their coats too. You can see them only by their breath, and it is rising on three sides.
      where: 20 paces, on three sides; the cliff guards the fourth
      who: {seen: White hounds coated in frost, wants: Warm meat, offers: Never to follow into sunlight}
    10:
      text: A lost family is stumbling along under the north face, dropping their coats because they feel so warm. They are freezing to death, and they run from you.
      stakes: Five people, with an hour to live.
      worsens: The grandfather lies down in the frost.
      ways: [Catch them and build a fire here, Herd them toward the nearest sunlight]

- title: The creeping load
  comic: true
  needs: [paca]
  opening: The climb is so steep that everything on your Paca's back is creeping toward its tail.
  thanks_to:
    pace: you top the climb in time
    watch: you see the girth slipping
    outfitting: you have a spare chest strap
    knowledge: you know where to stop and tighten
    transport: the harness is made for hills
  for_want_of:
    pace: the straps slacken at every halt
    watch: nobody looks behind the saddle
    outfitting: it is all held on with string
    knowledge: you take the slope head on
    transport: you are too winded to help
  results:
    1: Your Paca dislikes the feeling, and picks its own route across the slope. It finds a gentle ramp that gets you to the ridge in half the time.
    2: Your Paca sighs, gives one practiced hop, and bounces everything back into place. It looks around to see whether you noticed.
    3:
      text: As the saddle slides back, it uncovers a patch of shaved wool. A map of these very peaks is inked on your Paca's skin, with one summit circled.
      missed: You stop every so often to push it all forward again. Your Paca bears this patiently, and at the top the ground levels out.
      clue: A map inked under the Paca's saddle
      points: A former owner's cache of Shards, on the circled summit.
    4:
      text: An old packer watches your Paca's load slip until she can't bear it. She will teach you a better knot, if you will find her own lost Paca.
      who: {name: "{woman}", seen: An old packer, wants: Her strayed Paca found, offers: A hitch that never slips}
    5:
      text: The load reaches your Paca's tail, and the Paca sits down in the steepest part of the gully. The animal fills the gap completely, and will not be moved.
      options:
        delay: wait until your Paca feels like standing
        cargo: throw off baggage until your Paca gets up
      ending: You know this mood, so you slide the load forward and scratch one ear, and up it gets.
    6:
      text: The slipping weight drags your Paca back onto the soft edge of a drop. The edge is breaking off under its hind feet, and under you.
      options:
        delay: unload piece by piece, and carry it all up
        hp: brace yourself under the Paca and heave
      ending: One word from you and your Paca lunges forward, bringing you and the load onto firm ground.
    7:
      text: You are halted on the open slope, with your Paca's load hanging loose, when sleet comes over the ridge. The wet straps freeze as stiff as sticks.
      options:
        delay: shelter beside your Paca until the straps thaw
        gear: force the frozen straps until they crack
      ending: You lash the load with dry cord and throw canvas over it, and climb on.
    8:
      text: The load swings around under your Paca's belly, and the food bags open. Onions and crackers are bounding down the slope you have just climbed.
      options:
        rations: right the load and let the onions go
        paca: wrench the load upright, straining your Paca's back
      ending: You sling canvas under your Paca to catch the spill, and rig a chest strap from cord.
    9:
      text: A mountain lion has been waiting for a beast in trouble. As the slipping load tangles your Paca's hind legs, the lion starts down the rocks.
      where: 25 paces above; one cut strap sends the load rolling and frees the Paca
      who: {seen: A mountain lion, wants: Your Paca, offers: To give up once the Paca stands free}
    10:
      text: The load slides over the edge, and drags your Paca half after it. The Paca hangs by its front legs, directly above a family climbing the bend below.
      stakes: Your Paca, your load, and the people beneath.
      worsens: The root under the Paca's knees starts to tear.
      ways: [Shout a warning and cut the load loose, Haul up Paca and load together]

- title: Seven fords
  opening: Your route crosses the same glacier stream seven times, and at each ford the gray water comes closer to your food bags.
  thanks_to:
    pace: you cross before the afternoon melt
    watch: you see the water rising
    outfitting: your bags are oiled and tied high
    knowledge: you know the shallow line at each ford
    transport: your load rides above the water
  for_want_of:
    pace: you reach the last ford at its highest
    watch: nobody marks the waterline
    outfitting: your bags soak through
    knowledge: you cross at the deepest places
    transport: you wade with everything on your back
  results:
    1: Cloud covers the glacier, and the stream shrinks to a trickle. You forget the other fords, and go straight up its smooth, empty bed.
    2: The seventh ford turns out to be the shallowest. On the far bank is a sunny slab, where everything is dry within the hour.
    3:
      text: At the fifth ford, a mail bag is wedged between two boulders. Its strap has been cut, and every letter inside is addressed to the same fort.
      missed: You count off the fords, with no feeling left in your feet. After the seventh, the way climbs into dry grass.
      clue: A cut mail bag, wedged in a ford
      points: Someone is keeping a mountain fort from hearing that it is to be attacked.
    4:
      text: A girl is pacing the bank at the sixth ford, clutching a bottle of medicine. She has been knocked down twice, and her village is beyond the seventh.
      who: {name: "{woman}", seen: A soaked girl with a medicine bottle, wants: To be brought over the last two fords, offers: A fire and a dry bed at her home}
    5:
      text: The seventh ford is gone. The stream has scoured it into a chute deeper than you are tall, and no load can be carried through.
      options:
        delay: wait for the night frost to lower the stream
        supplies: swim the chute, towing your food behind you
      ending: You push on upstream to where the water splits in five, and cross each branch easily.
    6:
      text: Halfway over the fourth ford, you hear knocking under the water. The current has begun to roll boulders, and you cannot see them coming.
      options:
        delay: turn back and bridge the stream with driftwood
        hp: wade on, with stones slamming into your legs
      ending: You are quickly up the far bank, and the boulders go grinding by behind you.
    7:
      text: You come out of the sixth ford wet to the chest, just as a wind drops off the glacier. Your clothes are freezing stiff.
      options:
        delay: gather driftwood and dry out by a fire
        exposure: take the last ford in your frozen clothes
      ending: You wring out your clothes behind a canvas screen, and go on bundled in the dry cloth.
    8:
      text: At the last ford, the water goes over the bags. It is thick with grit, and the current is dragging the lowest bag out of its straps.
      options:
        rations: let the stream have the lowest bag
        shards: grab the bag, and let your Shards wash away
      ending: You get a turn of cord around the bag, and land it with the inside still dry.
    9:
      text: Robbers have let you tire yourself on six fords. Now, when you are halfway over the seventh, they stand up on the far bank and bend their bows.
      where: 20 paces, on the far bank; a boulder in midstream gives cover
      who: {name: "{man}", seen: Archers at the seventh ford, wants: Your load passed up the bank, offers: A hand out of the water}
    10:
      text: A surge of ice and water traps you on a gravel bar between two fords. A herder and his son are there too, and the bar is washing away.
      stakes: A herder, his son, and you.
      worsens: The bar shrinks to the size of a table.
      ways: [Link arms and wade for the near bank, Roll a stranded pine across the channel]

- title: The wind gap
  opening: Wind howls through the notch ahead, and the rocks all around it are hung with rags torn from other travelers' baggage.
  thanks_to:
    pace: you reach the notch in the morning lull
    watch: you time the gusts
    outfitting: everything you carry is double lashed
    knowledge: you know the sheltered side
    transport: your load is too heavy to lift
  for_want_of:
    pace: you arrive when it blows hardest
    watch: nobody sees the rags snap straight
    outfitting: your lashings are old and thin
    knowledge: you take the notch down the middle
    transport: your pack catches the wind like a sail
  results:
    1: The rags all swing around as you reach them. The wind puts its whole strength at your back, through the notch and for miles beyond.
    2: The wind drops as you enter the notch, and a thousand rags hang still. It does not begin again until you are far down the other side.
    3:
      text: One of the rags is a strip of shirt, and it is covered in writing. So are five more, all in the same hand, and all asking for help.
      missed: You go through the notch bent double, with your eyes screwed shut. Your ears are still ringing when you reach the trees.
      clue: Pleas for help, written on windblown rags
      points: A prisoner in a tower upwind lets one fly every day.
    4:
      text: A man is crawling from rock to rock, turning over the rags. His daughter set out this way in the fall, and he asks you to watch for yellow wool.
      who: {name: "{man}", seen: A father searching the rags, wants: Any sign of a yellow coat, offers: The hour when the wind drops}
    5:
      text: Years of torn tents and ropes have blown into the narrowest part of the notch. They have frozen into one plug, twice your height.
      options:
        delay: hack through the frozen tents and ropes
        cargo: climb over with only what the wind can't catch
      ending: You hook one trailing rope to your load and pull, and the wind does the rest.
    6:
      text: The wind has scoured the floor of the notch to bare ice. A gust catches you, and you start sliding backward toward the cliff.
      options:
        delay: lie flat and chip handholds all the way
        gear: dig in with your tools until they bend
      ending: You keep your load hard against the wall, where blown gravel gives a grip.
    7:
      text: The wind in the notch doubles, and fills with needles of ice. It snatches the breath from your mouth, and your cheeks have gone numb.
      options:
        delay: wedge yourself behind a rock until dawn
        motivation: crawl through, deafened and weeping with cold
      ending: You cut a mask from canvas and cord it tight, and the ice rattles off it.
    8:
      text: The wind gets under a flap, and rips your baggage open. Food is flying off over the rocks, and the next seam has started to go.
      options:
        rations: run for shelter and let the food fly
        cargo: throw yourself on the load, crushing your goods
      ending: You wind cord around and around the load, and the wind finds nothing more to lift.
    9:
      text: Scavengers live on what the wind strips from travelers, and today they will not wait. They come through the notch with the gale behind them, swinging hooks.
      where: 25 paces upwind; anyone who leaves the rock wall is blown over
      who: {name: "{woman}", seen: Scavengers dressed in rags, wants: Whatever you carry, offers: Their rope through the notch for one bag}
    10:
      text: One of the rags is a woman, blown off the path and hanging by her cloak. The cloth is tearing, and the gusts are starting to lift you too.
      stakes: Her life, and your own hold on the mountain.
      worsens: The cloak rips to its hem.
      ways: [Knot the rags into a line for her, Crawl out to her between gusts]
