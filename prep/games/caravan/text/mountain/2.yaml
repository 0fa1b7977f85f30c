- title: The fat marmot
  comic: true
  opening: A very fat marmot lies spread on a warm rock above you, with its chin hanging over the edge.
  thanks_to:
    pace: you pass while it still dozes
    watch: you see where it looks
    outfitting: your bags are too tough to gnaw
    knowledge: you know what each whistle means
    transport: you soon clear its meadow
  for_want_of:
    pace: you dig roots in its meadow
    watch: nobody heeds its whistle
    outfitting: your bags are easy chewing
    knowledge: you take its whistle for a bird's
    transport: you rest your packs by its burrow
  results:
    1: The marmot waddles off behind its rock, and shows you a gap you would have missed. Beyond it, smooth turf runs straight up to the ridge.
    2: The marmot opens one eye and considers giving the alarm. It yawns instead, and turns over to warm the other side.
    3:
      text: The marmot dives for its hole, kicking out a spray of dirt. Mixed in with the dirt are dozens of small brass keys, each with a number.
      missed: The marmot sleeps on, with one hind foot twitching. You climb through its meadow in warm sunshine, and reach the ridge by evening.
      clue: Numbered brass keys in a marmot's diggings
      points: A buried mountain hotel, with its strongroom still locked.
    4:
      text: A woman behind the next rock begs you not to startle the marmot. She predicts the winter by how fat they are, and has fifty more to check.
      who: {name: "{woman}", seen: A woman who studies marmots, wants: Help sizing up the other fifty, offers: Her forecast for the pass}
    5:
      text: The marmot's family has dug away the ledge ahead. What is left is a strip one hand wide, too narrow for any load.
      options:
        delay: build the ledge out again with stones
        cargo: leave the bulky goods and edge across
      ending: You take your load down to the terrace below, which is broad and free of burrows.
    6:
      text: The marmot has a thousand relatives, and they have hollowed out the whole slope. The turf sags under you, then starts to tear loose downhill.
      options:
        delay: test each yard of turf for burrows
        hp: jump for the rocks as the turf goes
      ending: You swing your load onto a rib of solid rock, and the turf slides away without you.
    7:
      text: The marmot sniffs the air, bolts underground and plugs its door with earth. Minutes later, the first blizzard of the season comes over the ridge.
      options:
        delay: dig in beside the burrow until it clears
        exposure: climb on into the teeth of the blizzard
      ending: You cut a storm cape from canvas, belt it with cord, and leave the marmot to its winter.
    8:
      text: While the fat marmot holds your attention, three thin ones have come up behind you. They have chewed into a food bag, and are stuffing their cheeks.
      options:
        rations: let the thin ones keep what they can carry
        cargo: thrash the baggage, breakables and all, until they bolt
      ending: You tip out three indignant marmots, and sew a thick patch over their doorway.
    9:
      text: The marmot shrieks and vanishes. A brown bear has come to dig it out, and now swings toward you as the easier meal.
      where: 25 paces uphill; the marmot's rock is tall and easy to defend
      who: {seen: A brown bear hunting marmots, wants: Fat for the winter, offers: To stop for any food thrown down}
    10:
      text: The marmot is dead of fever, like hundreds more. A trapper lies shaking with the same sickness, and says his partner is carrying the pelts down to market.
      stakes: The trapper, and every town those pelts reach.
      worsens: His partner, far below, falls in with other travelers.
      ways: [Chase down the partner and burn the pelts, Nurse the trapper and signal the valley with smoke]

- title: The sevenfold echo
  comic: true
  opening: A pebble clicks somewhere in this ring of cliffs, and the sound echoes seven times.
  thanks_to:
    pace: you are gone before it builds
    watch: you listen between the echoes
    outfitting: your gear is padded and quiet
    knowledge: you know to keep silent here
    transport: you cross the hollow quickly
  for_want_of:
    pace: you clatter about after food
    watch: nobody counts the echoes
    outfitting: your loose gear clanks
    knowledge: nobody warned you to hush
    transport: every footstep is repeated
  results:
    1: One stretch of cliff gives no echo at all. It turns out to be two walls overlapping, with a level passage between them that saves you the climb.
    2: A crow flies over and caws once. It gets seven answers, and is still arguing with them when you leave.
    3:
      text: Six of the echoes are sharp, but the last one booms like a drum. That part of the cliff is sheet metal, painted to look like rock.
      missed: The last echo dies away, and the hollow is still again. You cross it as softly as you can, and leave by the far end.
      clue: A painted metal wall that booms in the cliff
      points: A hangar of the old age, with one machine left inside.
    4:
      text: Next the echo brings a song in seven parts. The singer is a woman whose whole choir has moved away, and she badly needs someone for the low notes.
      who: {name: "{woman}", seen: A woman singing with the echo, wants: Anyone to sing the low part, offers: The call that brings herders to help}
    5:
      text: The seventh echo shakes loose a hanging pillar of ice. It shatters across the only way out, in blocks too high and slick for a load.
      options:
        delay: chip a lane through the ice blocks
        supplies: drag the food bags over the jagged ice
      ending: You spread grit on the lowest blocks, and take the load over them at one steady pull.
    6:
      text: Each echo brings down more pebbles, and each pebble starts another echo. Soon the rubble under you is shivering, and beginning to slide.
      options:
        delay: keep still until the last pebble settles
        gear: slide down the rubble on your packs
      ending: You get your load onto bedrock between one echo and the next, and the rubble goes by.
    7:
      text: A storm breaks over the cliffs, and every thunderclap comes around seven times. Sleet pours into the hollow, and the noise is enough to make you stagger.
      options:
        delay: sit out the storm deep in a crack
        motivation: trudge on with the thunder pounding your skull
      ending: With patches stuffed in your ears and canvas over your head, you cross the hollow quite comfortably.
    8:
      text: The echoes wake a cloud of cave swallows, which wheel right over your stores. Their droppings come down like rain, and are soaking through to the food.
      options:
        rations: throw out whatever the droppings have reached
        delay: unpack everything and scrub it clean
      ending: You fling canvas over the stores, and shake it clean once the swallows have gone.
    9:
      text: The echo repeats the click of a crossbow being cocked. A man's voice demands your load, and it comes from seven places at once.
      where: 40 paces off, hard to place; a thrown stone makes seven false footsteps
      who: {name: "{man}", seen: A hidden man with a crossbow, wants: Your load left where it is, offers: To bargain once he is found}
    10:
      text: The echo fills with cries for help. A family is trapped in a flooding crack in these cliffs, and their voices seem to come from everywhere.
      stakes: Five people, somewhere in a mile of cliff.
      worsens: One of the five voices stops calling.
      ways: [Search the cracks one by one, Climb up and turn the meltwater aside]

- title: Pink snow
  opening: The old snow on this slope is streaked bright pink, and smells faintly of melon.
  thanks_to:
    pace: you cross while it is firm
    watch: you notice where the color deepens
    outfitting: your stores are sealed against it
    knowledge: you know what pink snow means
    transport: you barely touch the stuff
  for_want_of:
    pace: you reach it in the noon thaw
    watch: nobody minds the darker patches
    outfitting: it gets into everything
    knowledge: you take it for harmless
    transport: you wade in it to the knees
  results:
    1: The color appears only where the snow is oldest and hardest. It marks a firm strip straight over the shoulder of the mountain, and you make fine time.
    2: The color is only a tiny plant that lives in snow. You leave rosy tracks behind you for the next half mile.
    3:
      text: From higher up, the pink streaks join into straight lines and corners. They draw the plan of a large building, with one round room at the center.
      missed: The smell of melon keeps you hungry all the way up the slope. By afternoon you are back on plain gray rock.
      clue: Pink snow in the shape of a building
      points: A buried station, whose Magcells still warm the walls.
    4:
      text: A man stained pink to the elbows is shoveling the snow into pots. He boils it down for dye, and his fire has just gone out.
      who: {name: "{man}", seen: A dyer with pink arms, wants: Fuel or a light for his fire, offers: A pot of costly dye}
    5:
      text: The pink snow has soaked up the sun and melted into blades, chest high and close as fence posts. No load will fit between them.
      options:
        delay: knock down the blades one at a time
        harder_route: climb the steep rocks beside the snowfield
      ending: You shove your load against the first blade, and a whole row goes down like dominoes.
    6:
      text: Wherever the snow is pink, it has melted underneath. A patch drops away beside you, and shows sharp rocks a long way down.
      options:
        delay: probe out a path on the white snow
        hp: run across, and crash through onto the rocks
      ending: You steer your load along the white streaks, where the snow is sound all the way down.
    7:
      text: A dry wind strips the pink crust off the slope and whirls it around you. The dust swells your eyelids and burns in your throat.
      options:
        delay: lie behind a rock until the wind drops
        motivation: grope onward, coughing and weeping pink tears
      ending: You cut a veil from canvas and wet it with snow, and the dust stays outside.
    8:
      text: The pink slush has splashed the food bags, and it is alive. A rosy stain is creeping through the food, and turning it sour.
      options:
        rations: cut away everything that has turned rosy
        gear: burn the stain off, scorching your packs
      ending: You move the food into clean canvas before the stain can get past the wrappings.
    9:
      text: One pink drift stands up and shakes itself. It is a white ape, stained from rolling in the snow, and it comes at you on its knuckles.
      where: 20 paces across the slope; the deep pink patches won't bear its weight
      who: {seen: A white ape stained pink, wants: Its snowfield to itself, offers: To let you back away downhill}
    10:
      text: Some pilgrims have been eating the pink snow for its sweetness. Twenty lie doubled up across the slope, too sick to stand, and the sun is going down.
      stakes: Twenty pilgrims who will freeze after dark.
      worsens: The shadow of the peak reaches the first of them.
      ways: [Slide them down to the trees on their cloaks, Dig a snow shelter and nurse them there]

- title: The hundred year flower
  opening: Far above the last tree stands a flower as tall as a flagpole, the kind that blooms once in a century.
  thanks_to:
    pace: you pass before the blooms open
    watch: you see the hooks on its leaves
    outfitting: thick canvas turns its hooks
    knowledge: you know to keep upwind
    transport: you pass it well clear
  for_want_of:
    pace: you stop to gather its nectar
    watch: all eyes are on the flower
    outfitting: thin cloth catches on every hook
    knowledge: you have never heard of it
    transport: you brush right through its leaves
  results:
    1: Hummingbirds stream to the flower through a low notch in the ridge. The notch is wide enough for you too, and far nearer than the pass.
    2: The stalk is in bloom from top to bottom, and loud with hummingbirds. One of them inspects your ear before going back to work.
    3:
      text: A steel label is wired to the foot of the flower. It bears the number twelve, and an arrow pointing up a side valley.
      missed: The great stalk nods in the wind as you pass. You can still smell its honey a mile farther on, where the snow begins.
      clue: A numbered label and arrow on the giant flower
      points: A mountain garden of the old age, full of lost medicines.
    4:
      text: An old woman sits under the flower, which her grandmother planted. She has waited all her life for the seed, and now she can't reach it.
      who: {name: "{woman}", seen: An old woman under the flower, wants: The seed pods from the top, offers: Sap that closes wounds}
    5:
      text: Younger plants of the same kind fill the gully from side to side. Their leaves are edged with hooks, which catch and hold any load.
      options:
        delay: cut a lane through the hooked leaves
        supplies: shove through, and let the food bags tear
      ending: The hooks all point one way, and you ease your load through along the side where they slip.
    6:
      text: The flower is dying, and so are the roots that held this steep bank together. They snap one after another as the ground takes your weight.
      options:
        delay: dig steps down to the firm clay
        detour: back off and take the next bank over
      ending: You climb where the thickest root still holds, and it parts only when your load is up.
    7:
      text: The whole plant sheds its pollen in a single gust. The air is thin enough up here already, and now each breath is half yellow dust.
      options:
        delay: go back down until the pollen settles
        supplies: push through, and let pollen cake the food
      ending: You tie a patch over your nose and mouth, and breathe easily through the yellow cloud.
    8:
      text: The tall stalk bends in the wind and pours nectar over the baggage. Big gray moths arrive by the hundred, and are crawling in among the food.
      options:
        rations: leave the sticky food out for the moths
        shards: scatter glittering Shards to draw the moths off
      ending: You wipe off the nectar and cord every bag shut, and the moths return to the flower.
    9:
      text: Four men are sawing at the flower, whose seed is worth a fortune to any thief. They see you, and spread out to make sure that you never tell.
      where: 30 paces ahead, spreading out; one shove would topple the half-sawn stalk
      who: {name: "{man}", seen: Four men with saws, wants: No witnesses to the theft, offers: A share for your silence}
    10:
      text: Two mountain clans have come for the flower, whose seed cures the lung sickness. There is only enough for one clan, and both have strung their bows.
      stakes: Two clans' sick, and you between the bows.
      worsens: A young man lights a torch and runs at the flower.
      ways: [Talk them into sharing out the seed, Climb the ridge to find a second flower]

- title: Crows on the updraft
  opening: A flock of yellow-billed crows hangs in the wind at the cliff's edge, level with your face and hardly moving a feather.
  thanks_to:
    pace: you leave the flock behind
    watch: you read the wind by them
    outfitting: nothing hangs loose to tempt them
    knowledge: you know the habits of these birds
    transport: you are soon off the edge
  for_want_of:
    pace: your gleanings draw them in
    watch: nobody sees them scatter
    outfitting: your food is barely wrapped
    knowledge: you misread their calls
    transport: you plod along the brink for hours
  results:
    1: The crows tip over one by one and drop behind a rock. Where they went, a broad ramp runs down the cliff and saves you miles.
    2: The crows take turns folding their wings, dropping like stones and riding back up. They seem to be doing it just for fun.
    3:
      text: One crow lands beside you and holds out a leg, as if trained. Tied to it is a scrap of cloth that says to look under the third waterfall.
      missed: The crows keep you company along the cliff for a mile or so. When the wind drops, they all go off to roost.
      clue: A crow's message about the third waterfall
      points: A prisoner in a cliff cell has hidden proof of her innocence there.
    4:
      text: The crows are waiting for a hermit, who comes along the cliff with an empty bowl. He has fed them daily for thirty years, and today he has nothing.
      who: {name: "{man}", seen: A hermit with an empty bowl, wants: A handful of crumbs for his crows, offers: What the crows have seen ahead}
    5:
      text: The crows are riding the wind from a fresh gap in the cliff. The ledge that you need has fallen away there, and no load can get across.
      options:
        delay: go back and climb over the cliff top
        cargo: leap the gap with what you can hold
      ending: A lower shelf runs under the gap, and you have the load along it within the hour.
    6:
      text: More crows start popping up out of holes all around you. The cliff edge is only a crust over their caves, and it is cracking.
      options:
        delay: creep inland, sounding the crust as you go
        gear: throw your packs to solid ground and dive
      ending: You swing hard away from the edge, and your load is on solid rock when the crust drops.
    7:
      text: All at once the crows are flung high into the sky. The gale that threw them comes over the edge next, full of grit and ice.
      options:
        delay: lie flat in a hollow until it passes
        gear: hold up your packs against the flying ice
      ending: You lash everything down under canvas, and the grit and ice rattle off it harmlessly.
    8:
      text: The crows drop on the baggage together. They pull food out through every gap and toss it over the cliff, where their friends catch it.
      options:
        rations: toss them a bagful and get away
        cargo: bury the food under goods they'll peck to bits
      ending: You lace canvas over every gap, and the crows below wait with their beaks open for nothing.
    9:
      text: The crows follow a wolverine for its scraps, and here it comes along the cliff edge. It shows its teeth and does not slow down.
      where: 20 paces along the edge; loose stones, and the drop at its side
      who: {seen: A wolverine followed by crows, wants: Whatever meat you carry, offers: To chase meat thrown downhill}
    10:
      text: The crows are watching something below. A wagon has gone over the cliff and lodged in one dead pine, with a family sitting very still inside.
      stakes: Four people, held up by one root.
      worsens: More crows settle on the wagon, and it tilts.
      ways: [Climb down and pass them up one by one, Make the wagon fast with its own harness]

- title: The wild kid
  comic: true
  needs: [paca]
  opening: A baby mountain goat has fallen in behind your Paca, and is trying hard to copy its walk.
  thanks_to:
    pace: the goat can't keep up for long
    watch: you keep an eye on both animals
    outfitting: a spare halter steadies your Paca
    knowledge: you know where the wild herd grazes
    transport: your Paca is kept to its work
  for_want_of:
    pace: the two have time to bond
    watch: nobody sees them wander
    outfitting: you have nothing to tether with
    knowledge: you don't know whose ground this is
    transport: you can't catch either one on foot
  results:
    1: The little goat bounces ahead, and your Paca follows it onto a broad goat track. The track goes over the ridge in half the usual distance.
    2: Your Paca puts up with this for a mile, and once even waits. Then a bleat comes from the crags, and the little goat goes home.
    3:
      text: The little goat nuzzles your Paca, and leaves a smear of blue glitter. The goat's coat is full of crystal dust, and its tracks lead from a cave.
      missed: The little goat gets the walk nearly right by noon. Then it spots a patch of clover, and forgets all about your Paca.
      clue: Crystal dust on a goat from a cave
      points: The wild herd sleeps on an unclaimed seam of Crystal Shards.
    4:
      text: A woman with a milk bottle comes panting after the goat. It won't drink for her, but she thinks it might if your Paca stood by.
      who: {name: "{woman}", seen: A woman with a milk bottle, wants: An hour's loan of your Paca, offers: A cheese and a salve for feet}
    5:
      text: The goat hops into a crack in the rock, and your Paca tries to follow. Now the Paca is wedged across the {way}, and no load can pass.
      options:
        delay: chip away the rock around your Paca
        cargo: push the Paca through, scraping off some baggage
      ending: You back the load off, give one well-aimed heave, and your Paca pops out like a cork.
    6:
      text: The little goat skips out across a steep slab, and your Paca goes after it. The slab is covered in loose flakes, and they are all sliding.
      options:
        delay: coax your Paca back an inch at a time
        hp: dive across the sharp flakes after your Paca
      ending: Your Paca knows your call, and steps back onto firm ground as the flakes clatter away.
    7:
      text: The little goat ducks under your Paca's belly and stays there. A moment later the hail begins, and you are out in the open.
      options:
        delay: join the goat in hiding until the hail ends
        exposure: lead your Paca on through the pelting ice
      ending: You stretch canvas out from your Paca's back, and there is room underneath for the goat too.
    8:
      text: The goat leaves your Paca, springs onto the baggage and finds the food. It is eating with its head inside a bag, and kicking the rest out behind.
      options:
        rations: let the little goat finish its meal
        gear: wrestle the goat while its hooves wreck your gear
      ending: You tether the goat with cord, scoop the food back in, and patch the bag.
    9:
      text: The mother goat wants her baby back, and she blames your Paca. She comes down the rocks with her horns low and the whole herd behind her.
      where: 30 paces uphill, charging; the baby stands within reach, and can be carried
      who: {seen: A mother goat and her herd, wants: Her baby, offers: To leave once her baby is shooed over}
    10:
      text: The little goat leads your Paca out onto a shelf of snow, which breaks off. Both are now on a slab that is creeping toward a cliff.
      stakes: Your Paca, and the goat beside it.
      worsens: The slab splits, and the Paca's half moves faster.
      ways: [Go out and lead the Paca back, Call the goat across so the Paca jumps too]

- title: Bones in the cliff
  opening: The stone skeleton of a sea beast lies along the cliff beside you, two hundred paces long and a mile above any sea.
  thanks_to:
    pace: you are soon past the skull
    watch: you see which bones are loose
    outfitting: your load is padded and covered
    knowledge: you know the path under the ribs
    transport: you need not climb among the bones
  for_want_of:
    pace: you linger under the bones
    watch: nobody looks up at the ribs
    outfitting: your bags have no padding
    knowledge: you trust the crumbling stone
    transport: you must clamber from bone to bone
  results:
    1: The beast's backbone slants up the cliff like a staircase. It brings you out on the ridge, far above the switchbacks.
    2: You pass the ribs one by one, and find a small skeleton curled inside them, never born. The mountain is very quiet for the rest of the day.
    3:
      text: A harpoon is lodged between two of the ribs, deep in the solid rock. Its metal is still bright, and it is warm to the touch.
      missed: It takes a long while to pass from the tail to the skull. When you look back, the evening sun has turned the bones red.
      clue: A warm harpoon among the stone ribs
      points: A weapon older than the old age, made for beasts that may wake.
    4:
      text: An old man is drawing the skeleton, bone by bone. He has given it thirty years, and now his eyes are too weak to make out the skull.
      who: {name: "{man}", seen: An old man drawing the bones, wants: The skull described to him closely, offers: His drawings of every path on this mountain}
    5:
      text: One of the ribs has fallen out of the cliff, and lies across the ledge. It is higher than your head, and polished by the wind.
      options:
        delay: heap up a ramp against the fallen rib
        cargo: wriggle under it, leaving whatever won't fit
      ending: You put your load's weight against the rib, and it rocks, slides and drops off the ledge.
    6:
      text: The ledge beneath the skeleton is an old sea floor, made all of tiny shells. It crumbles like stale bread, and starts pouring over the edge.
      options:
        delay: cut a new ledge into the soft cliff
        hp: jump for the jagged bones and hang on
      ending: You steer your load onto the beast's flipper, which lies across the bad stretch like a bridge.
    7:
      text: The bones begin to drip, and the air smells of salt. A freezing sea fog pours out from between the ribs, and soaks you to the skin.
      options:
        delay: shelter in the skull until the fog lifts
        motivation: grope onward, drenched, with something huge moaning nearby
      ending: You hang canvas between two ribs, and sit dry until the fog has drained away.
    8:
      text: The only way on leads through the beast's open jaws. Its teeth are still sharp, and one has laid a food bag open above the drop.
      options:
        rations: pull free and let the food fall
        gear: break the tooth off, and chip your tools
      ending: You lift the bag off the tooth, and have it patched before you leave the jaws.
    9:
      text: Bone hunters are sawing out the beast's teeth, each worth a farm. They take you for rivals, and come sliding down their ropes with picks.
      where: 30 paces, at the skull; the ribs give cover like a row of pillars
      who: {name: "{woman}", seen: Bone hunters with picks, wants: No word of this place to get out, offers: One small tooth for your silence}
    10:
      text: Quarrymen have cut through the beast's neck, and the skull is tearing out of the cliff. It hangs over your ledge, and over their families' tents below.
      stakes: A camp of twenty, and the ledge you are on.
      worsens: The jaw breaks off and crushes the first tent.
      ways: [Get down and clear the camp, Drive their wedges to tip the skull aside]
