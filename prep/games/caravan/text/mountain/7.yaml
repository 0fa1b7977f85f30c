- title: Thin air
  opening: You have climbed so high that the sky is dark blue, and each breath seems to have less in it.
  thanks_to:
    pace: you are not up here long
    watch: you notice the first signs
    outfitting: you have the bitter leaf to chew
    knowledge: you know to climb by stages
    transport: you need not carry a thing
  for_want_of:
    pace: you spend too long up high
    watch: nobody notices the blue lips
    outfitting: you have nothing for the sickness
    knowledge: you take the highest way
    transport: every pound is on your back
  results:
    1: In air this thin, you can see every fold of the land below. A straight way down stands out plainly, and you breathe better with each mile.
    2: Your breath settles into a slow rhythm, and the height does you no harm. At noon there is one star out, directly overhead.
    3:
      text: Just where breathing is hardest, steel air bottles of the old age lie in a heap. One is still hissing, and fresh tracks lead toward the summit.
      missed: You count your steps, twenty at a time, and think of nothing else. By evening you are lower down, and breathing is a pleasure again.
      clue: A hissing air bottle, and tracks toward the summit
      points: Salvagers have found a sky station too high to reach unaided.
    4:
      text: A merchant sits in the snow, giddy from the thin air, handing his money to a rock. His maid begs you to help coax him downhill.
      who: {name: "{woman}", seen: A giddy merchant's maid, wants: Her master coaxed to lower ground, offers: Whatever he has given the rock}
    5:
      text: A step of rock blocks the {way}, no higher than a door. In this air, neither person nor beast has the breath to heave a load up it.
      options:
        delay: lift it up by handfuls, resting between
        cargo: leave the heaviest goods below the step
      ending: Having carried nothing all day, you have the breath to heap a ramp of stones for the load.
    6:
      text: The thin air makes the ground seem to sway, just where the ridge is at its narrowest. The rock is loose, and drops away on both sides.
      options:
        delay: rest until the ground stops swaying
        detour: drop to the wider shelf just below
      ending: You have breath to spare, and once your head clears the ridge proves wider than it looked.
    7:
      text: The air gets so thin that you are gasping. Your vision turns gray at the edges, and there is still more climbing ahead.
      options:
        delay: stop and let your lungs get used to it
        motivation: drag yourself upward with a splitting head
      ending: You make a sled of canvas and cord for the weight, and your sight soon clears.
    8:
      text: The thin, dry air is drawing the moisture out of everything. Your food is cracking into dust, and sifting out through the seams of the bags.
      options:
        rations: shake out the dust and keep what's whole
        cargo: tear up your goods to line the bags
      ending: You wrap the bags in snow-damp canvas, and the food stops crumbling.
    9:
      text: Barrel-chested hunters have waited for the height to slow you down. Now they come running up the slope with slings, and they are not even panting.
      where: 50 paces downhill; loose boulders here need only a push
      who: {name: "{man}", seen: Highland hunters with slings, wants: Your metal and your salt, offers: Not to follow you below the snow}
    10:
      text: A whole caravan has lain down to sleep in the thin air, and their lips are blue. One driver is still awake, and can't remember which way is down.
      stakes: Fifteen sleepers, and your own failing breath.
      worsens: The last driver lies down too.
      ways: [Drag them downhill on their own tent cloths, Rouse their Pacas and tie the sleepers on]

- title: The snow eater
  opening: A wind as warm as breath has begun to blow down off the peaks, and all the snow is shining wet.
  thanks_to:
    pace: you keep ahead of the melt
    watch: you hear the water coming
    outfitting: your covers are laced tight
    knowledge: you know this wind's habits
    transport: you stay out of the slush
  for_want_of:
    pace: the thaw overtakes you
    watch: nobody heeds the dripping
    outfitting: you have nothing to keep it off
    knowledge: you take it for fine weather
    transport: you slog through the slush
  results:
    1: The warm wind eats the drifts in front of you, and dries the rock beneath. A pass that was blocked at dawn is now open, and saves you many miles.
    2: The warm wind blows for an hour, smelling of pine. Wherever the snow draws back, small purple flowers are already open underneath.
    3:
      text: The warm wind has melted a drift that outlasted many summers. Under it stand six loaded sleds in a neat row, with the harness cut.
      missed: You travel with your collar open, to the sound of dripping. The wind dies at sunset, and the snow crusts over again.
      clue: Six loaded sleds with the harness cut
      points: A lost pay convoy, whose captain came home alone and rich.
    4:
      text: A woman stands in the ruins of her snow house, which the warm wind has melted around her. She asks for help getting her furs onto dry rock.
      who: {name: "{woman}", seen: A trapper whose snow house has melted, wants: Her furs carried out of the wet, offers: A good fur and the driest route}
    5:
      text: The warm wind has turned a trickle into a brown torrent, right across the {way}. You can hear boulders rolling in it, and no load would stay upright.
      options:
        delay: wait for the night cold to shrink it
        supplies: wade in, with the food bags going under
      ending: Just upstream the torrent spreads out ankle deep, and you splash across with your load upright.
    6:
      text: The warm wind has softened the snow right down to the rock. The slope you are on slumps, wrinkles like a rug, and starts to ooze downhill.
      options:
        delay: climb to a rock and wait for frost
        position: ride the slush down into some strange gully
      ending: You keep your load moving across the slump, and reach bare ground before it gathers speed.
    7:
      text: The warm wind grows until it tears flakes of rock off the crags. It is as dry as a kiln, and comes in gusts that could throw you flat.
      options:
        delay: lie behind a ledge until the gusts end
        exposure: stagger on, parched and windburned
      ending: You cord the load down flat and wrap your face in wet canvas, and slip along between gusts.
    8:
      text: The cold has kept your food fresh until now. In this sudden warmth it is sweating in the bags, and the top layer has begun to spoil.
      options:
        rations: throw away the top layer
        delay: stop and smoke it all over a fire
      ending: You pack the food in canvas with plenty of snow, and it is soon cold again.
    9:
      text: The warm wind has flooded a bear's den and woken her months early. She comes through the slush toward you, dripping, starved and furious.
      where: 30 paces through the slush; a meltwater torrent, with one log across it
      who: {seen: A bear woken by the thaw, wants: A meal and a dry bed, offers: To stop for food left behind}
    10:
      text: The warm wind has blown a campfire into the pines below, while meltwater cuts off the valley. A crew of woodcutters is caught between the fire and the flood.
      stakes: Ten woodcutters, and the only way down.
      worsens: A gust throws fire into the trees beside them.
      ways: [Fell a pine across the flood, Turn the meltwater into the fire's path]

- title: The sea of cloud
  opening: Cloud has filled the valleys below you like milk in a bowl, and it is rising.
  thanks_to:
    pace: you climb faster than it does
    watch: you take bearings before it comes
    outfitting: you have oilcloth and a light
    knowledge: you could cross this ridge blind
    transport: you reach high ground in time
  for_want_of:
    pace: it overtakes you on the slope
    watch: nobody looks back down
    outfitting: the wet goes straight through
    knowledge: you are steering by sight alone
    transport: you can't outclimb it
  results:
    1: The cloud stops just below you, and draws a level line along every slope. It picks out one unbroken ridge that will take you across with no climbing at all.
    2: The cloud rises to your feet and stays there. Your shadow lies on it, as tall as a tower, with a rainbow around its head.
    3:
      text: The cloud covers every valley but one, where it swirls down a hole like water leaving a tub. A steel tower stands at the center.
      missed: The cloud climbs until noon, then thins and burns away. You go on along the heights, with the valleys green below you.
      clue: Cloud draining away around a steel tower
      points: A cloud catcher of the old age, filling a hidden reservoir.
    4:
      text: A head comes up out of the cloud, followed by the rest of a shepherd. His flock is still down in it, and he needs someone to stay here shouting.
      who: {name: "{man}", seen: A shepherd climbing out of the cloud, wants: A voice to steer back toward, offers: His dog to lead you over}
    5:
      text: The cloud freezes onto everything it touches. In the narrow gap ahead it has grown feathers of ice a yard long, and they leave no room for a load.
      options:
        delay: knock the ice feathers off both walls
        supplies: force through, and let ice slash the food bags
      ending: The feathers are more brittle than they look, and your load sweeps through in a shower of tinkling.
    6:
      text: The cloud rises knee high and hides the ground. This ridge is split by deep cracks, and now you can't see a single one.
      options:
        delay: sit tight until the cloud sinks again
        hp: wade on, and find the cracks with your shins
      ending: You climb to a rib of rock above the cloud, where every crack is in view.
    7:
      text: The cloud closes over you, dark and bitterly wet. You can't see your own hand, and the damp is turning to ice on your clothes.
      options:
        delay: stop and keep a fire going until it lifts
        exposure: grope onward in your stiffening clothes
      ending: A canvas cape keeps you dry, and a cord paid out behind keeps you going straight.
    8:
      text: The cloud wraps the baggage and soaks it as no rain could. Water is beading inside the food bags, and everything in them is turning to paste.
      options:
        rations: scrape out the paste and leave it
        delay: climb into the sun and dry everything
      ending: You seal the bags inside tight canvas while the food is still only damp.
    9:
      text: Spear points are cutting through the top of the cloud, like shark fins. Raiders are climbing just below the surface, and they have nearly reached you.
      where: 15 paces below; they are blind until their heads clear the cloud
      who: {name: "{woman}", seen: Raiders hidden in the cloud, wants: Your load before the cloud lifts, offers: To withdraw if the sun breaks through}
    10:
      text: Down in the cloud, a caravan is steering toward the sound of a horn. From above, you can see the man with the horn luring them over a cliff.
      stakes: Twenty travelers being lured over the edge.
      worsens: The caravan's bells quicken toward the horn.
      ways: [Go down into the cloud and stop them, Circle the cliff and silence the wrecker]

- title: The smoking peak
  opening: The tallest peak in sight has put up a thin column of gray smoke, and the top of it is leaning your way.
  thanks_to:
    pace: you get out from under the plume
    watch: you see the wind change
    outfitting: you have masks and covers
    knowledge: you know this mountain's moods
    transport: you are soon around to windward
  for_want_of:
    pace: you are under it for days
    watch: nobody keeps an eye on the peak
    outfitting: you have nothing to breathe through
    knowledge: you take the downwind side
    transport: you kick up ash at every step
  results:
    1: The peak has dusted the ice ahead with fine cinders, which give a perfect grip. You go straight over a slope that travelers always go around.
    2: The peak blows one perfect smoke ring, a mile across. After that it seems content, and the sunset is the best you have seen all year.
    3:
      text: The smoke comes in puffs, as regular as a clock. A flake of ash settles beside you, and turns out to be burned paper, covered in print.
      missed: The smoke drifts over, high and thin, and dims the sun for an hour. By evening the peak is well behind you.
      clue: Burned printed paper falling from the peak's smoke
      points: A machine inside the peak is burning an old age library, shelf by shelf.
    4:
      text: An old woman is toiling toward the smoke with a cake. She takes one to the mountain every year to keep it quiet, and this year she is late.
      who: {name: "{woman}", seen: An old woman with a cake, wants: The cake carried to the first vent, offers: The signs that come before an eruption}
    5:
      text: The smoking peak has sent a tongue of lava across the {way}. It has cooled into a bank of black blades, too high and sharp for any load.
      options:
        delay: beat a path flat through the black blades
        harder_route: climb above the lava, over loose cinders
      ending: You soon reach the tip of the tongue, and take your load around it on plain grass.
    6:
      text: Ash from the peak has drifted over the slope, and looks like firm gray sand. A stone drops through it, and the hole glows red.
      options:
        delay: test the ash ahead with stone after stone
        gear: run across, and scorch your boots and packs
      ending: You follow a line of unmelted snow, and your load crosses on cold ground.
    7:
      text: The smoke spreads over the sky, and ash begins to fall like hot snow. Noon turns to dusk, and every breath is full of grit.
      options:
        delay: wait in a cave for the ash to stop
        supplies: push on, with hot ash getting into the food
      ending: You carry a canvas roof and breathe through a patch, until you are out from under the smoke.
    8:
      text: A fine ash sifts down from the smoke, and finds every gap in the baggage. It is getting into the food, and it is as sharp as ground glass.
      options:
        rations: dump the food that crunches between your teeth
        cargo: strip your goods bare to wrap the food
      ending: You patch every gap and cord the bags tight, and the ash stays on the outside.
    9:
      text: The smoke has driven a band of outlaws out of their cave, with nothing but their knives. They come at you gray with ash, wanting everything you have.
      where: 25 paces ahead; the ash lies deep, and one kick makes a blinding cloud
      who: {name: "{man}", seen: Outlaws gray with ash, wants: A fresh start with your goods, offers: Their cave's loot for food and water}
    10:
      text: The side of the smoking peak splits, and lava runs down two gullies at once. On the ridge between them are three tents, and people running in circles.
      stakes: A herding family, and your own way past.
      worsens: The two streams of lava bend toward each other.
      ways: [Run in through the gap and lead them out, Guide them over an older crust higher up]

- title: The buzzing ridge
  opening: On the bare crest of the ridge, every bit of metal you carry begins to buzz, and your hair lifts by itself.
  thanks_to:
    pace: you are off the crest in time
    watch: you heed the first tingle
    outfitting: you can wrap the metal up
    knowledge: you know the quick way down
    transport: you cover the crest in minutes
  for_want_of:
    pace: afternoon finds you still on top
    watch: nobody sees the cloud build
    outfitting: you have nothing dry to crouch on
    knowledge: you keep to the highest line
    transport: your metal is all on your back
  results:
    1: The buzzing fades whenever you veer left. Following the quiet side brings you to a smooth gully, which drops straight to the valley you want.
    2: Small blue flames stand on the tips of the rocks, quite cold and harmless. They bend in the wind, and go out as the cloud drifts off.
    3:
      text: The buzz is loudest beside a copper spike, set in the topmost rock. A thick cable runs from it down to a hatch, and the cable is warm.
      missed: You hurry along the crest with your teeth tingling. The buzz fades as the ridge drops, and the thunder never comes.
      clue: A copper spike wired to a hatch
      points: A station of the old age that charges Magcells from lightning.
    4:
      text: A woman with no eyebrows is delighted by the buzzing. She charges dead Magcells up here, and asks for a hand raising her iron pole before the lightning strikes.
      who: {name: "{woman}", seen: A woman with no eyebrows, wants: Help raising her iron pole, offers: A freshly charged Magcell}
    5:
      text: The buzzing ends in a white crack, and lightning splits the rock tower ahead. The tower falls across the crest, and leaves no room to pass with a load.
      options:
        delay: roll the broken tower off the crest
        cargo: clamber over without your bulkiest goods
      ending: The tower has sprayed gravel down one side, and that makes a fair ramp for your load.
    6:
      text: The ridge buzzes because lightning strikes it so often. The crest has been shattered into loose, glassy splinters, sliding off on both sides.
      options:
        delay: sweep a path clear along the crest
        hp: cross the glassy splinters on all fours
      ending: You keep your load dead center, and its weight treads the splinters into a firm path.
    7:
      text: The buzz rises to a whine, and lightning hits a rock close by. Hail comes with it, and you are the tallest thing for miles.
      options:
        delay: get off the crest until the storm is spent
        gear: leave your metal gear out to draw the lightning
      ending: You bundle all your metal in dry canvas, and the lightning loses interest in you.
    8:
      text: Sparks begin to jump between the buckles on the baggage. One has set a food bag smoldering, and the wind is fanning it.
      options:
        rations: fling the smoldering bag off the ridge
        gear: rip off every buckle and stamp out the sparks
      ending: You smother the bag in canvas and wrap each buckle in a patch, and the sparking stops.
    9:
      text: The buzzing wakes a steel shape that lay among the rocks. It stands up on three legs, crackling, and stalks toward the metal you carry.
      where: 20 paces along the crest; it turns after any metal that is thrown
      who: {seen: A crackling machine on three legs, wants: All the metal on its ridge, offers: To run down when the storm passes}
    10:
      text: Twelve pilgrims are carrying an iron statue along the buzzing crest, and the statue is starting to glow blue. They have sworn never to set it down.
      stakes: Twelve pilgrims, whom one strike would kill.
      worsens: Lightning hits the ridge a stone's throw away.
      ways: [Persuade them that the saint wants a rest, Raise a taller piece of iron farther off]

- title: Snow falling upward
  needs: [high_magik]
  opening: Flake by flake, the snow is lifting off the mountainside and falling up into a violet cloud.
  thanks_to:
    pace: you pass before it thickens
    watch: you see the drifts loosen
    outfitting: your covers lace underneath too
    knowledge: you know when it comes back down
    transport: you have the weight to stay put
  for_want_of:
    pace: you are there when it peaks
    watch: nobody watches the cloud fill
    outfitting: your gear is open from below
    knowledge: you shelter under a roof
    transport: you are light and in the drifts
  results:
    1: The Magik lifts a whole winter's snow off the pass ahead. You cross on bare, dry turf, with the drifts hanging far overhead.
    2: The flakes tickle your chin on their way past. An old line of rabbit tracks goes up in one piece, and hops away into the sky.
    3:
      text: The rising snow uncovers a ring of steel posts, each tipped with a Crystal Shard. One post has been turned upside down, and recently.
      missed: You tip your head back and watch the flakes go. The violet cloud drifts off by noon, and leaves you an easy afternoon.
      clue: A ring of posts, one turned upside down
      points: A weather engine, sabotaged to steal a rival valley's water.
    4:
      text: A man is running about with a sack held upside down, catching the rising flakes. He sells them to make loads lighter, and his full sacks are floating away.
      who: {name: "{man}", seen: A man catching snow in sacks, wants: His floating sacks hauled down, offers: A sack that lifts a heavy load}
    5:
      text: The rising snow has caught under an overhang, and built a drift from the roof down. It has plugged the {way} too tightly for any load.
      options:
        delay: dig through the upside-down drift
        cargo: crawl beneath it with only your flattest bundles
      ending: You knock the drift loose from the roof, and it floats off around the overhang in lumps.
    6:
      text: The snow was all that held the boulders on this slope. As the last of it lifts away, they begin to shift and roll around you.
      options:
        delay: stand clear until the last boulder settles
        hp: dodge through the rolling boulders
      ending: You take your load up a spine of bedrock, and the boulders roll by on either side.
    7:
      text: The gentle rise becomes a blizzard from below. Snow blasts up your sleeves and into your nose, and no hood or roof is any use.
      options:
        delay: sit on bare rock until the snow runs out
        motivation: blunder on, with snow up every sleeve
      ending: You cord your cuffs shut and wear a wide canvas collar, and the snow can't get in.
    8:
      text: The Magik takes hold of anything as fine as snow. Your flour and salt are streaming up out of the bags in thin white threads.
      options:
        rations: let the flour and salt go to the cloud
        shards: empty your Shard pouch and catch them in it
      ending: You hold canvas over the bags, and scrape your flour and salt off its underside.
    9:
      text: The rising snow gathers into a shape with long arms, and stops rising. It turns a blank face toward you, and reaches down.
      where: 10 paces off, and very tall; it can't reach beneath a nearby overhang
      who: {seen: A long-armed shape of snow, wants: To carry something warm into the cloud, offers: To fall apart near a flame}
    10:
      text: A whole mountain's snow now hangs in the cloud, and the violet is fading. Underneath, herders are happily driving their flocks onto the bare grass.
      stakes: The herders and you, when it all comes down.
      worsens: A lump the size of a haystack lands nearby.
      ways: [Drive everyone into a cave, Feed Shards to the cloud until it drifts off]
