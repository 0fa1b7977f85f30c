- title: Drips on dry rock
  opening: Ahead of you, a bent figure is hurrying down from the glacier with a dripping block of ice.
  thanks_to:
    pace: you catch up in the cool morning
    watch: you see where the drips fall
    outfitting: you have canvas to spare
    knowledge: you know the ice carriers' customs
    transport: you keep up with ease
  for_want_of:
    pace: you follow hours behind
    watch: nobody minds the wet rock
    outfitting: you have nothing to keep out wet
    knowledge: you don't know the carriers' rules
    transport: you tread in every drip
  results:
    1: Nobody knows a faster way down than someone whose wages are melting. The line of drips leads you through one shortcut after another.
    2: The ice carrier nods and trots on, with no time to talk. A chip of clean blue ice has been left on a rock for you.
    3:
      text: The carrier stumbles, and a corner breaks off the block. Frozen inside that corner is a small steel hand, holding a key.
      missed: The carrier trots past with a nod, and is soon a speck below you. The sun dries the drips, and you go on climbing.
      clue: A steel hand and key in glacier ice
      points: The rest of the machine guards a door under the ice quarry.
    4:
      text: The carrier says she is losing money by the minute. For anything to wrap the ice in, she will tell you where to find a dry cave.
      who: {name: "{woman}", seen: An ice carrier, wants: A wrapping for her ice, offers: The way to a cave with firewood}
    5:
      text: The carrier adds the block to a stack of hundreds, stored in a shady gap ahead. They have frozen into one wall, and no load can pass.
      options:
        delay: chop a doorway through the stacked ice
        price: pay the carrier to show you a way around
      ending: The carrier points out the loading ramp, and you take your whole load up it and over.
    6:
      text: Years of drips have frozen on the shady side of the descent. The carrier crosses in spiked boots, and leaves you facing a slope like a glass roof.
      options:
        delay: cut footholds all the way down
        hp: sit down and slide to the rocks below
      ending: You throw down gravel ahead of your load, and descend as steadily as on a stair.
    7:
      text: The carrier looks back at the glacier, drops the ice and runs. A wall of freezing wind is pouring down off the heights behind you.
      options:
        delay: run after the carrier and hole up
        exposure: keep your course with the wind freezing your back
      ending: You peg canvas between two boulders, and the freezing wind pours over the top.
    8:
      text: You are just passing the carrier when the block slips loose and slams into the baggage. Food is bouncing away down the mountain.
      options:
        rations: wave goodbye to whatever is bouncing
        delay: climb down and gather it from every ledge
      ending: You whip canvas across the slope like a net, and it catches everything but the ice.
    9:
      text: The carrier whistles, and five more come out with ice hooks raised. They say that you have come to steal their glacier.
      where: 15 paces ahead; the ice block would slide well, straight at their shins
      who: {name: "{man}", seen: Ice carriers with hooks, wants: No rivals on the glacier, offers: Peace if you carry a block down}
    10:
      text: The carrier gasps that the ice is for thirty miners who lie sick with fever below. Then the carrier collapses too, and the block goes on melting.
      stakes: Thirty miners, and the carrier at your feet.
      worsens: The block has shrunk by half in the sun.
      ways: [Rush the ice down and leave the carrier, Bring the carrier too and let the ice melt]

- title: The striped pole
  comic: true
  opening: A red and white pole is waving on a rocky knob, and a brass telescope flashes back from the next summit.
  thanks_to:
    pace: you arrive before the work begins
    watch: you catch the signals
    outfitting: you look like fellow surveyors
    knowledge: you know the survey's flags
    transport: you clear their line quickly
  for_want_of:
    pace: you dawdle into their line
    watch: nobody sees the warning wave
    outfitting: your gear is bare to the sky
    knowledge: their signals mean nothing to you
    transport: you can't get clear in time
  results:
    1: Surveyors have marked the easiest route across the mountains, for a road not yet built. Their little flags lead you past every dead end.
    2: The pole dips twice, and a thin cheer floats over from the summit. The mountain has been measured, and is apparently quite satisfactory.
    3:
      text: A page blows down from the pole holder's notebook. It gives this mountain's height for each of five years, and every figure is ten feet more than the last.
      missed: The pole and the telescope trade signals for an hour, then move on to the next summit. You have the valley to yourself.
      clue: Survey notes show the mountain is growing
      points: Something of the old age is swelling underneath it.
    4:
      text: The woman with the pole needs one more reading to prove this peak the tallest. Her arms have given out, and she asks you to take over.
      who: {name: "{woman}", seen: A surveyor with a striped pole, wants: Her pole held steady for an hour, offers: A copy of her map of the passes}
    5:
      text: The pole drops, and a blast goes off on the cliff ahead. The surveyors have cleared their view, and buried the {way} in blocks no load can cross.
      options:
        delay: shift the blasted rock by hand
        price: pay the surveyors to blast it clear
      ending: The surveyors flag you onto their own supply track, which takes your load neatly around the rubble.
    6:
      text: The pole is waving you back, a little too late. The surveyors are measuring how fast this slope is sinking, and cracks are opening all around you.
      options:
        delay: stand fast until they can flag you out
        gear: bridge the cracks with your own gear
      ending: You turn your load at the first crack, and reach firm ground while the surveyors take notes.
    7:
      text: The pole and the telescope both vanish in a great hurry. From up there the surveyors could see the snow squall, which now comes around the knob at you.
      options:
        delay: shelter under the knob until the snow stops
        motivation: plod on, plastered with wet snow
      ending: You tie on a canvas hood, and follow the surveyors' flags through the snow, warm and dry.
    8:
      text: The wind snatches the striped pole, and sends it down at you like a spear. It goes clean through a food bag, and food pours out on both sides.
      options:
        rations: pull out the pole and leave the spilled food
        delay: stop and sift the spill out of the gravel
      ending: You draw out the pole and clap a patch on each hole, with hardly a crumb gone.
    9:
      text: The pole swings down and points at you. The brass telescope is mounted on a Magcell gun, and its owners are taking aim.
      where: 300 paces, on the summit; the gun can't reach behind the knob
      who: {name: "{man}", seen: False surveyors with a Magcell gun, wants: Your load left by the pole, offers: To run once their one shot is spent}
    10:
      text: The pole is signaling for help. The survey crew has lit the fuses to blast a cliff, and has just noticed a caravan winding along underneath.
      stakes: A dozen drivers, and the only way through.
      worsens: The first charge goes off, and the beasts bolt.
      ways: [Climb to the fuses and pull them, Turn the pack train on its narrow ledge]

- title: Tracks that wander
  comic: true
  opening: A single line of fresh footprints crosses the glaring snowfield, wandering in loops like the path of a fly.
  thanks_to:
    pace: you cross before the glare peaks
    watch: you see where the loops lead
    outfitting: you have shades for your eyes
    knowledge: you know the straight way over
    transport: you soon overtake the walker
  for_want_of:
    pace: you are out here at noon
    watch: nobody looks beyond the next print
    outfitting: your eyes have no cover
    knowledge: you have only the prints to follow
    transport: you flounder through every loop
  results:
    1: The walker was testing the snow, and has found every soft place for you. After the loops, the prints run straight to the pass on a hard crust.
    2: From higher up, you can see what the walker was doing. The loops make an enormous, rather good picture of a Paca.
    3:
      text: The loops close in on one spot, where the walker has dug a pit. At the bottom is the tip of a steel tower, with a hatch in it.
      missed: You cut straight across the loops, with your eyes half shut against the glare. By afternoon the snowfield is behind you.
      clue: A hatch in a tower buried in snow
      points: A signal mast of the old age, with dry rooms far below.
    4:
      text: The prints end at a prospector with a rag over his eyes. The glare has blinded him, and he will pay in garnets to be led to shade.
      who: {name: "{man}", seen: A snow-blind prospector, wants: To be led to shade, offers: A pocketful of rough garnets}
    5:
      text: The walker was hunting for a way past a trench that the wind has cut across the snowfield. Its sides overhang, and no load can be carried through.
      options:
        delay: dig a ramp down and another up
        cargo: jump the trench, leaving the heavy goods behind
      ending: You search farther than the walker did, and cross where the trench shallows to nothing.
    6:
      text: The prints stop at a round hole, and start again beyond it on hands and knees. The snow all around you is a thin roof over running water.
      options:
        delay: go on hands and knees, testing every yard
        gear: sled across on your packs, dunking them
      ending: You listen for the water, and take your load across where the snow is silent.
    7:
      text: You soon learn why the walker wandered. The sun blazes off the snow, and red spots begin to swim before your eyes.
      options:
        delay: cover your eyes and wait for dusk
        exposure: squint and cross in the full glare
      ending: You cut slits in a patch and tie it over your eyes, and the red spots fade.
    8:
      text: The prints loop around behind you, and end at the baggage. A starved, half blind man is tearing open the food and spilling more than he eats.
      options:
        rations: let the poor man eat his fill
        cargo: wrestle him off, trampling your own goods
      ending: You wrap him in canvas and bind his sore eyes, and he lets go of the food.
    9:
      text: The loops have drawn you into deep snow, as they were meant to. Four people in white furs come running toward you on snowshoes, carrying spears.
      where: 40 paces and closing; the trodden loops are the only firm footing
      who: {name: "{woman}", seen: Four robbers in white furs, wants: Your load without a chase, offers: To keep off bare rock}
    10:
      text: The prints were left by a snow-blind guide, going for help. Her party is blinded too, and you can see them shuffling hand in hand toward a cliff.
      stakes: Eleven travelers, too far off to hear you.
      worsens: The leader hears an echo, and hurries toward it.
      ways: [Race across the soft snow to head them off, Make a noise that draws them your way]

- title: The climbing bell
  opening: Somewhere on the switchbacks above you, a very large bell is being dragged uphill, and it booms at every bump.
  thanks_to:
    pace: you overtake it on a wide bend
    watch: you keep track of it overhead
    outfitting: you have cord and wedges to hand
    knowledge: you know the passing places
    transport: you get by at the first chance
  for_want_of:
    pace: you are below it all day
    watch: nobody listens for a change
    outfitting: nothing you carry is tied down
    knowledge: you take the line beneath it
    transport: you can't step aside fast enough
  results:
    1: The haulers have leveled every step and filled every hole to get their bell up. You climb the smoothest slope in the range, and pass them near the top.
    2: The booming stops, and there is a long quiet. Then the bell rings out properly from the pass, and the whole valley hums with it.
    3:
      text: One bump has knocked a lump off the bell's rim, and it lies in your path. Under a thin skin of bronze, the metal is yellow and very heavy.
      missed: The booming keeps ahead of you all morning, bend after bend. At the pass it turns off, and you go down in silence.
      clue: The bell is yellow metal under thin bronze
      points: A stolen treasury, recast and crossing the border as a bell.
    4:
      text: A widow and her sons are hauling the bell to the pass where her husband was lost in fog. They are stuck at the last bend, and need more muscle.
      who: {name: "{woman}", seen: A widow hauling a bell, wants: Help around the last bend, offers: To ring you over in any fog}
    5:
      text: The last boom is a dull one. The bell has jammed between two rocks in the narrowest bend, and nothing wider than a cat can get by.
      options:
        delay: help the haulers work the bell loose
        harder_route: leave the switchbacks and climb straight up
      ending: You see which rock is pinching, and one well-placed pull frees the bell with a cheerful clang.
    6:
      text: The bell's weight has broken the edge of every ledge it has passed. The one you are on is peeling slowly away from the mountain.
      options:
        delay: back off and shore up the ledge
        hp: leap for the stony bend below
      ending: You rush your load around the bend, and the ledge drops away behind it.
    7:
      text: The booming shakes the loose snow off all the crags. It comes down on you as a freezing white cloud, so thick that it is hard to breathe.
      options:
        delay: hang back until the bell is over the pass
        motivation: climb on, with snow pouring down your neck
      ending: You take canvas up to the haulers to muffle the bell, and the snow stops falling.
    8:
      text: A log slips out from under the bell and comes bounding down. It hits your baggage, and your food starts rolling down the mountain.
      options:
        rations: let it roll, and dodge the next log
        delay: chase the food down every bend you have climbed
      ending: You cord the burst baggage shut at once, and a sweep of canvas gathers the strays.
    9:
      text: The bell was stolen from a shrine, and the thieves think you are chasing them. Half of them are coming back down with crowbars.
      where: Two bends up, 50 paces; only one at a time can round each corner
      who: {name: "{man}", seen: Bell thieves with crowbars, wants: A clear run to the pass, offers: The silver clapper to be let alone}
    10:
      text: A rope snaps, and the bell swings out over the edge. Six haulers are being dragged after it, and their families are on the bend below.
      stakes: The haulers, or everyone beneath them.
      worsens: The first hauler's heels reach the edge.
      ways: [Get the rope around a rock, Clear the bends so the bell can drop]

- title: Wings of patched cloth
  comic: true
  opening: What looked like an eagle on the crag above is a person, wearing a huge pair of patched cloth wings.
  thanks_to:
    pace: you arrive before the leap
    watch: you follow every swoop
    outfitting: you have canvas and cord to spare
    knowledge: you know the winds on this crag
    transport: you can keep up from below
  for_want_of:
    pace: you are under the crag for hours
    watch: nobody watches the sky
    outfitting: your load lies open from above
    knowledge: you don't know who flies here
    transport: you make a slow, easy mark
  results:
    1: The flier leaps, circles once over the ridges, and comes back pointing at a gully. It is a short, easy way up that only shows from the air.
    2: The flier runs to the edge three times, and stops each time. At last the wings are folded, and a sandwich comes out instead.
    3:
      text: The flier sails over and drops a scrap of cloth. It has a sketch of a flat summit nearby, with a row of winged machines standing on top.
      missed: The flier steps off the crag, wobbles, and glides away down the valley. You watch until the wings are a speck, then carry on.
      clue: A sketch of winged machines on a summit
      points: A landing field of the old age, with no way up on foot.
    4:
      text: The flier calls down that he has jumped nine times, and nobody has ever seen it. He needs a witness, and something to mend his left wing.
      who: {name: "{man}", seen: A man with cloth wings, wants: A patch and a witness, offers: To scout your route from the air}
    5:
      text: The flier leaps, clips a dead pine and wobbles away. The pine topples across the ledge ahead, in a tangle that no load can pass.
      options:
        delay: break up the pine, limb by limb
        supplies: drag the food bags through the sharp branches
      ending: The pine is rotten at heart, and one hard shove sends both halves off the ledge.
    6:
      text: The flier shouts down that wings are the only safe way over this slope. Just then the rock under you tilts, and the rocks around it start to slide.
      options:
        delay: let the flier scout out a solid line
        hp: bound from one sliding rock to the next
      ending: You get your load across ahead of the slide, and the flier looks a little disappointed.
    7:
      text: The flier was waiting for the afternoon gale, and is snatched away like a leaf. Then the same wind hits you, full of flying gravel.
      options:
        delay: wedge yourself behind the crag until evening
        gear: push on while the gravel batters your kit
      ending: You rig a canvas shield, and hold it carefully so as not to join the flier.
    8:
      text: The flier swoops, loses height and lands squarely in your stores. A broken wing pole has ripped the food bags, and the wind is emptying them.
      options:
        rations: help the flier up while the food blows away
        cargo: shred your best goods to bind the ripped bags
      ending: You have patches enough for the bags, and one left over for the wing.
    9:
      text: Two more pairs of wings open beside the first. All three tip off the crag and dive at you, trailing hooks on lines.
      where: 80 paces overhead, diving; a stand of pines would foul their lines
      who: {name: "{woman}", seen: Three winged raiders with hooks, wants: Anything light and costly, offers: To surrender if brought to ground}
    10:
      text: The flier leaps, and a gust pins her to the cliff by one torn wing. She shouts that she carries the only medicine for a snowbound camp.
      stakes: The flier, and the sick who wait for her.
      worsens: The cloth rips another foot.
      ways: [Climb down to her from the crag, Catch the medicine and talk her through a glide]

- title: The herds come down
  comic: true
  needs: [people]
  opening: The villages are bringing their cattle down from the high pastures today, and the lead cows wear crowns of flowers.
  thanks_to:
    pace: you meet them where it is wide
    watch: you hear the bells in time
    outfitting: your load is covered and snug
    knowledge: you know the manners of the day
    transport: the cattle make room for you
  for_want_of:
    pace: you meet the thick of the herd
    watch: they are on you around a bend
    outfitting: your food is in easy reach
    knowledge: you break a custom without knowing
    transport: you are lost among the horns
  results:
    1: Every gate on the mountain stands open for the cattle. You go straight up through pastures that travelers must go around on any other day.
    2: The cattle file by for a pleasant half hour, bells clanking. The last cow drops a blue flower at your feet.
    3:
      text: One herd wears black ribbons in place of flowers, and no herder walks with it. A door key is tied to the first cow's horn.
      missed: You stand aside while the herds go by in a cloud of dust and bells. The high pastures are very quiet afterward.
      clue: An untended herd with black ribbons and a key
      points: Their herder faked his death, and the hut shows why.
    4:
      text: One herder has no crown for her cow, because she has lost a calf. She asks you to look for it higher up, before the village finds out.
      who: {name: "{woman}", seen: A herder who has lost a calf, wants: Her calf found and sent down, offers: Her summer hut and a cheese}
    5:
      text: Two villages' herds have met in a narrow gorge, and neither lead cow will yield. Cattle are packed solid for half a mile, with no room for a load.
      options:
        delay: wait for one cow to change her mind
        price: pay one village to back its herd out
      ending: You take your load up a hay track above the gorge, and leave the cows still glaring.
    6:
      text: A thousand hooves have churned the steep pasture into slick mud. It slopes straight to a ravine, and there is nothing left to hold on to.
      options:
        delay: wait for the sun to dry the mud
        detour: skirt the pasture along its top wall
      ending: You hold your load to the stony edge, where no cow has trodden, and never slip once.
    7:
      text: The herders are hurrying, and the last cows have snow on their crowns. The storm that drove them down is right behind them.
      options:
        delay: turn back and shelter with the herds
        exposure: climb on into the snow they are fleeing
      ending: You patch the roof of an empty cow shelter with canvas, and the storm soon passes over.
    8:
      text: The lead cow smells salt in your stores and shoves her head in, flowers and all. The rest are lining up for their turn.
      options:
        rations: give up the salted food to the cows
        cargo: shoulder in while the cows trample your goods
      ending: You string a cord fence around the stores, and the cows, who know about fences, move on.
    9:
      text: Behind the cows comes the village bull, who has eaten his crown and thrown his keeper. He sees you in his way, and paws the ground.
      where: 25 paces uphill; a stone pasture wall, with a gate that shuts
      who: {seen: The village bull, wants: Nobody between him and his cows, offers: To calm down at the lead cow's bell}
    10:
      text: A firecracker goes off, and the whole herd bolts downhill. Below is the village's one steep street, lined with families waiting to cheer.
      stakes: The crowd, and the wealth of three villages.
      worsens: The band strikes up, and drowns every warning.
      ways: [Turn the lead cow into the hayfield, Cut down the slope and clear the street]

- title: Out of the burned valley
  opening: A long line of families is coming down from the snowy pass in their summer clothes, and they all smell of smoke.
  thanks_to:
    pace: you meet them below the narrows
    watch: you see who is walking among them
    outfitting: you have cloth enough to share
    knowledge: you know what they are fleeing
    transport: you can leave the path to them
  for_want_of:
    pace: you meet them at the narrowest place
    watch: nobody looks down the line
    outfitting: you have nothing to spare them
    knowledge: you have not heard of the burning
    transport: you are jostled along on foot
  results:
    1: The families have trodden the deep snow into a firm road. You climb it in an hour, and find a high path that avoids their burned valley.
    2: They pass without a word, carrying their children and little else. The last one is counting them aloud, and nobody is missing.
    3:
      text: A child in the line is playing with an arrow that came through her burning roof. Its feathers are dyed in the colors of her own lord's guard.
      missed: You stand aside until the last of them has gone by. None looks up, and by evening new snow has filled their tracks.
      clue: A lord's arrow from the burned valley
      points: He burned his own villages, to blame a neighbor and start a war.
    4:
      text: A woman steps out of the line with a baby inside her shawl. She left her father resting at the top, and asks you to see whether he still lives.
      who: {name: "{woman}", seen: A woman who fled a burned valley, wants: Her father helped down or decently covered, offers: The key to a cellar full of stores}
    5:
      text: The families have cut down the bridge behind them, so that the burners cannot follow. Its planks hang down the far wall of the gorge.
      options:
        delay: haul the bridge up and lash it again
        harder_route: climb around by the head of the gorge
      ending: One of them tells you of a hidden ford, and you reach it within the hour.
    6:
      text: Their feet have polished the path to ice. An old man falls at the top, and brings a dozen others sliding down toward you.
      options:
        delay: catch them, and cut steps for all the rest
        hp: brace yourself and take the blow
      ending: You set your load across the path, and they all come to rest against it unhurt.
    7:
      text: The smoke of their valley follows them over the pass, and turns to black sleet. It stings like lye, and is freezing as it lands.
      options:
        delay: huddle with the families until it stops
        motivation: climb on through the ashes of their homes
      ending: You raise canvas over yourself and the nearest children, and the black sleet soon blows over.
    8:
      text: They have eaten nothing for three days, and the line breaks at the sight of your bags. Nobody threatens you, but thirty hands are pulling at the cloth.
      options:
        rations: open a bag and feed the children
        shards: scatter Shards for them to buy food below
      ending: You hand out patches to wrap their frozen feet, and their elders call them off the bags.
    9:
      text: The last few in the line begin to run. The raiders who burned their homes have come over the pass, and you are now the nearest prey.
      where: 50 paces uphill; the trodden path is icy, with deep snow on both sides
      who: {name: "{man}", seen: Raiders black with soot, wants: No witnesses to reach the lowlands, offers: To spare you if you stand aside}
    10:
      text: The front of the line has strayed onto a frozen lake, and the rest are following. The ice is sagging under them, and cracks are running to where you stand.
      stakes: Three hundred people, and the ice under you.
      worsens: Water wells up, and they crowd closer together.
      ways: [Make them spread out and crawl, Find the shallows and lead them along it]

- title: Given to the birds
  opening: Vultures are gathering over a flat rock ahead, where a woman in white stands waiting beside a body wrapped in cloth.
  thanks_to:
    pace: you pass before the rite begins
    watch: you see where the birds are looking
    outfitting: your food is well covered
    knowledge: you know how mountain funerals go
    transport: you can keep a respectful distance
  for_want_of:
    pace: you arrive as the birds come down
    watch: nobody heeds her raised hand
    outfitting: your bags smell of meat
    knowledge: you blunder onto holy ground
    transport: you must pass right by the rock
  results:
    1: The woman says that a stranger at a funeral is a blessing. She shows you the stair by which the dead are carried up, and it saves a day's climb.
    2: The woman unwraps the body and steps back, singing. When you look again from the ridge, the birds are rising, and she is folding the cloth.
    3:
      text: The woman folds back the cloth, and not one vulture will land. The dead man's fingernails are bright blue, and so are her own.
      missed: You lower your eyes, and pass well below the rock. The birds are still circling when the ridge hides them from you.
      clue: Blue fingernails, and a body that vultures refuse
      points: A new mine is slowly poisoning her village's spring.
    4:
      text: The woman says that this is her husband, and that the rite needs a witness. Nobody from her village would come, and she asks you to stand with her.
      who: {name: "{woman}", seen: A widow at a mountain funeral, wants: A witness who won't ask what he did, offers: His boots and his secret way over the border}
    5:
      text: The flat rock is the only way along the ridge, and the woman bars it with her staff. No load may cross until the birds have finished.
      options:
        delay: sit with her until the rite is over
        price: pay her for the prayers that let you pass
      ending: You carry her funeral gifts up with your load, and she lets you cross as a mourner.
    6:
      text: The slope below the rock is made of old bones, from a thousand years of funerals. They roll under you, and the whole bank starts to slide.
      options:
        delay: creep across, setting each bone aside
        position: ride the slide down into an unknown ravine
      ending: You bring your load onto the bearers' paved path, and the bones rattle away below.
    7:
      text: The vultures leave all at once, and the woman lies down across the body. A wall of snow is blowing up the ridge, and there is no shelter here.
      options:
        delay: build a wall of stones and wait beside her
        exposure: cross the bare ridge in the driving snow
      ending: You peg canvas over the living and the dead, and the squall is gone within the hour.
    8:
      text: The birds have learned that any wrapped bundle here is meant for them. A dozen land on your baggage, and start ripping into the food bags.
      options:
        rations: give up a bag rather than strike holy birds
        cargo: drag the baggage away while claws rake your goods
      ending: You crack a sheet of canvas in the wind until they lift, then patch the rips.
    9:
      text: The body throws off its cloth, and sits up with a crossbow. The woman whistles, and three more robbers rise from behind the rock.
      where: 20 paces, on the rock; a shout would send the vultures flapping between you
      who: {name: "{woman}", seen: Robbers posing as a funeral, wants: Your load and your warm clothes, offers: To let you walk away with nothing}
    10:
      text: As the first vultures land, you see the wrapped body move its hand. The woman has turned away to pray, and a hundred more birds are dropping around you.
      stakes: A man who is not dead, and anyone who shields him.
      worsens: The birds tear through the cloth, and turn on you.
      ways: [Fight through and drag him off the rock, Make the woman look and call the birds away]
