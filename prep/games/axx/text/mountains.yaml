situations:
  lost:
    - title: Two notches
      opening: There are two notches in the ridge above you, and only one of them is the pass.
      pass: "{guide} watches a line of geese come through the higher notch, and climbs to that one. A long valley opens beyond it."
      alone: You watch a line of geese come through the higher notch, and climb to that one. A long valley opens beyond it.
      fail: You reach the lower notch late in the day. Its far side is a sheer drop, into a valley that you have never heard of.
      lost_day: You spend a day climbing all the way back down, and from there you can see three notches.
      more_days: Another gully leads to another notch, with nothing behind it but air.
    - title: Inside the cloud
      opening: A cloud is welling up from the valley, and the peaks that you steer by are vanishing one by one.
      pass: Before the last peak vanishes, {guide} notes that the cracks in the rock point toward it. You follow them safely through the cloud.
      alone: Before the last peak vanishes, you note that the cracks in the rock point toward it. You follow them safely through the cloud.
      fail: You follow the ridge through the cloud for hours. When it clears, you are far out on the wrong ridge, across a gorge from your route.
      lost_day: You feel your way back along the ridge for a day, as the cloud comes and goes.
      more_days: The peaks show for a moment, and you do not know any of them from this side.
    - title: Too many cairns
      opening: A line of low stone piles leads up the slope, much closer together than trail markers usually are.
      pass: "{guide} sees that each pile is about as long as a person. You leave the graves in peace, and find the real way lower down."
      alone: You see that each pile is about as long as a person. You leave the graves in peace, and find the real way lower down.
      fail: The piles lead you high into a valley with no way through. The last has a soldier's helmet on it. You have been following graves.
      lost_day: You spend a day searching for a way out of the valley, as that soldier must have done.
      more_days: One more slope ends under a cliff, and there is a grave there too.
  weather_turns:
    - title: The peak's banner
      opening: A long white banner of snow is streaming from the highest peak, though the air is calm down here.
      pass: "{guide} cuts every halt short. You are over the ridge and down among the pines before the blizzard arrives."
      alone: You cut every halt short, and are over the ridge and down among the pines before the blizzard arrives.
      fail: By noon the wind from the peak has come down to you, and brought the snow along. You cannot see your own hand at arm's length.
      options:
        press_on: plow blindly on into the blizzard
        shelter: dig a snow hole and let the blizzard pass
      lost_day: The blizzard costs you a day, and packs snow into every fold of your clothes.
      more_days: The wind drops for an hour, turns around, and brings all the same snow back.
    - title: The backward raven
      comic: true
      opening: A raven is flapping hard toward the pass above you, and going slowly backward.
      pass: "{guide} watches the raven give up and slip through a side gully. You follow it, while a gale screams over the pass."
      alone: You watch the raven give up and slip through a side gully. You follow it, while a gale screams over the pass.
      fail: Near the pass you meet the wind that beat the raven. It is bitterly cold, it throws gravel, and it is getting stronger.
      options:
        press_on: claw over the pass through the flying gravel
        shelter: wait below the pass until the gale drops
      lost_day: The gale blows for a day, so hard that a waterfall beside you runs upward.
      more_days: The wind is still pouring over the pass. Today the raven is walking.
    - title: Ice in the air
      opening: The air glitters with specks of ice, and the morning is getting colder instead of warmer.
      pass: "{guide} knows that worse cold is coming, and keeps to the sunny side of the valley. You are low and sheltered before it bites."
      alone: You know that worse cold is coming, and keep to the sunny side of the valley. You are low and sheltered before it bites.
      fail: The mountain's shadow reaches you, and the cold comes with it. Your eyelashes freeze together, and a waterfall nearby slowly goes silent.
      options:
        press_on: climb on with your eyelashes frozen
        shelter: huddle in a cleft until the cold eases
      lost_day: In such cold every knot and buckle takes ten minutes, and a whole day slips away.
      more_days: The sun comes up again, small and white, with no more warmth in it than the moon.
  breakdown:
    - title: Boots of ice
      opening: Your boots got wet in a stream, and as you climb they are starting to stiffen.
      pass: "{guide} stops at a sunny rock, and has the boots stuffed with dry moss until they steam. They give no more trouble."
      alone: You stop at a sunny rock, and stuff the boots with dry moss until they steam. They give no more trouble.
      fail: The boots freeze as hard as wood. You kick a step in the snow, and one sole snaps in two like a cracker.
      options:
        mend: thaw the boot and splint its snapped sole
      lost_day: You spend a day thawing the boot inside your clothes, and working on it with numb fingers.
      more_days: The broken sole will not grip, and every slope has to be taken sideways.
    - title: A tight squeeze
      opening: The way up leads through a cleft in the rock, and your pack is brushing both walls.
      pass: "{guide} has the load passed through piece by piece, and it comes out at the top without a mark."
      alone: You pass your load through piece by piece, and it comes out at the top without a mark.
      fail: The pack jams, and something rips. You pop out of the cleft, and only the straps come with you.
      options:
        mend: pry the pack out and knot its straps on
      lost_day: It takes a day to work the pack loose and see what can be done about the straps.
      more_days: The pack keeps slipping, and on these slopes you have no hand to spare for it.
    - title: A slope of knives
      opening: The slope ahead is all broken slate, standing on edge and ringing under your boots.
      pass: "{guide} finds a strip of old snow running down the slope, and you walk on that instead."
      alone: You find a strip of old snow running down the slope, and walk on that instead.
      fail: The slate shaves a little leather at every step. At the bottom, you can put a finger through the sole of either boot.
      options:
        mend: line both soles with scraps from your pack
      lost_day: You lose a day trying to cut new soles from whatever you can spare.
      more_days: You pick your way from one smooth stone to the next, and get almost nowhere.
    - title: Above the trees
      needs: [mount]
      opening: Since you passed the last trees, your mount has been stopping more and more often.
      pass: "{guide} lets the animal rest after every fifty steps. It soon learns the rhythm, and climbs that way to the top."
      alone: You let the animal rest after every fifty steps. It soon learns the rhythm, and climbs that way to the top.
      fail: Each time, the animal is slower to start again. On a bare slope of stones it takes one more step, and staggers.
      lost_day: You spend a day behind a boulder with your mount, sharing what warmth there is.
      more_days: The animal needs another day, and the pass looks no nearer than it did.
    - title: The outside edge
      needs: [mount]
      opening: The path narrows to a ledge, and your mount has begun to tremble.
      pass: "{guide} leads the animal along on foot, a step at a time. It reaches the far end steady and sound."
      alone: You lead the animal along on foot, a step at a time. It reaches the far end steady and sound.
      fail: The trembling gets worse all along the ledge. Just as the path widens again, the animal lurches hard against the rock wall.
      lost_day: You tend your mount for a day, on a shelf of rock not much bigger than a stall.
      more_days: An eagle has taken to coming by each morning, to see how your mount is doing.
  not_alone:
    - title: Whistling marmots
      opening: Marmots are whistling the alarm far up the valley, much too far off for you to be the cause.
      pass: "{guide} listens to the alarm moving down one side of the valley, and takes you up the other."
      alone: You listen to the alarm moving down one side of the valley, and go up the other.
      fail: The whistling comes down the valley to meet you. The marmot on the nearest boulder looks over its shoulder, shrieks, and dives.
      lost_day: Now the marmots whistle at you, all through a day spent getting back on course.
    - title: Too many echoes
      opening: The cliffs send back every sound you make, along with a few that you did not make.
      pass: "{guide} throws a stone far down a side gully. The other sounds go after it, and you slip quietly on."
      alone: You throw a stone far down a side gully. The other sounds go after it, and you slip quietly on.
      fail: In the narrowest part of the gorge, your own echoes die away. The other sounds keep coming, from just around the corner.
      lost_day: You lose a day in the gorge, stopping at every echo to be sure that it is yours.
    - title: Marks in the snow
      opening: A line of tracks crosses the snow ahead, too blurred by the wind to tell what made them.
      pass: From how the snow is kicked up, {guide} can tell where the tracks are heading. You cross the ridge well away from there.
      alone: From how the snow is kicked up, you can tell where the tracks are heading. You cross the ridge well away from there.
      fail: You meet the tracks again higher up, going in under an overhang beside your path. No tracks come out, and something inside knocks down an icicle.
      lost_day: The snow went soft while you were at the overhang, and you must wait a day to cross it.
  the_ground_turns:
    - title: Little snowballs
      opening: Small balls of snow are rolling down the slope above you, all by themselves.
      pass: "{guide} takes you up a ridge of bare rock. From the top you watch the whole slope slide away in an avalanche."
      alone: You climb a ridge of bare rock. From the top you watch the whole slope slide away in an avalanche.
      fail: The whole slope comes down just ahead of you. It buries your way under blocks of snow and broken pines, and more is still hanging above.
      options:
        cross: scramble over the blocks before more snow falls
        go_round: descend and go around by another valley
      lost_day: The avalanche costs you a day, and all that time you are listening for the next.
      more_days: Fresh slides have come down in the night, and now you must go around by another valley.
    - title: Blue stripes
      opening: The snowfield ahead looks smooth, except for some faint blue stripes that run across it.
      pass: "{guide} knows that the stripes hide cracks in a glacier, and keeps you on the rubble along its edge."
      alone: You know that the stripes hide cracks in a glacier, and keep to the rubble along its edge.
      fail: One stripe caves in, and opens a deep crack in the glacier beneath you. Only one narrow arch of snow still crosses it.
      options:
        cross: crawl over the narrow arch of snow
        go_round: backtrack and follow the glacier's stony edge
      lost_day: You lose a day to the glacier, which groans beneath you from morning to night.
      more_days: Every crack that you follow to its end has another lying behind it.
    - title: The afternoon river
      opening: The hot sun is melting the snow, and a stream that you must cross farther up is growing louder.
      pass: "{guide} crosses at once, while the water is knee deep, and goes up the other bank. By afternoon the stream is rolling boulders along."
      alone: You cross at once, while the water is knee deep, and go up the other bank. By afternoon the stream is rolling boulders along.
      fail: When you reach the crossing, the stream is a gray torrent. The stepping stones are under water, and you can hear boulders knocking along the bottom.
      options:
        cross: feel for the stepping stones under the torrent
        go_round: climb all the way above the torrent's source
      lost_day: The torrent holds you up for a day, in spray so cold that it makes your teeth ache.
      more_days: The warm weather holds, and every side stream on the way around is flooding too.
  spoiled_stores:
    - title: The bone dropper
      opening: A huge vulture is circling with a bone in its claws, above flat rocks littered with splinters.
      pass: "{guide} sees that the vulture drops bones on those rocks, and stops somewhere else. You hear the bone smash while you eat."
      alone: You see that the vulture drops bones on those rocks, and stop somewhere else. You hear the bone smash while you eat.
      fail: You are passing the flat rocks when the bone comes down from three hundred feet. It bursts a food bag, and scatters the contents over a cliff.
      lost_day: You spend a day clambering after scraps of food, and the vulture gets to most of them first.
    - title: A rattle of ice
      opening: Your water has stopped sloshing as you climb, and has begun to rattle.
      pass: "{guide} has the water moved to the warm middle of the load. By the next halt it is sloshing again."
      alone: You move the water to the warm middle of the load. By the next halt it is sloshing again.
      fail: The water freezes solid and splits whatever holds it. On the sunny side of the ridge it thaws, and drips away behind you.
      lost_day: Stopping the leaks and melting snow, a handful at a time, takes a whole day.
    - title: The warm hollow
      opening: Your way leads toward a warm hollow with no snow in it, and yellow crusts on the stones.
      pass: "{guide} holds out a silver coin, watches the fumes turn it black, and takes you around through the snow."
      alone: You see a dead beetle on every warm stone, and go around through the snow.
      fail: The hollow is pleasantly warm, but its fumes seep into the bags as you cross. The food comes out gray and reeking of rotten eggs.
      lost_day: You spread your stores in the wind for a day, to learn which of them will recover.
  hard_going:
    - title: Not enough air
      opening: You have climbed above the last moss, and each breath seems to have less air in it.
      pass: "{guide} finds a lower pass, and sets a pace as slow as a funeral. It gets you over without a single halt."
      alone: You find a lower pass, and keep a pace as slow as a funeral. It gets you over without a single halt.
      fail: The way stays high for hours. The thin air brings a splitting headache and a heaving stomach, and turns lips blue.
      lost_day: You creep along the heights for a day, with three breaths to every step.
    - title: White glare
      opening: The sun comes out over a wide field of new snow, and it is too bright to look at.
      pass: "{guide} shows you how to smear soot under your eyes, and keeps you in the shadow of the cliffs."
      alone: You tie a strip of cloth over your eyes, and keep to the shadow of the cliffs.
      fail: The crossing takes five hours. By nightfall the glare has done its work, and eyes stream and burn as if full of hot sand.
      lost_day: You lose a day waiting for clouds, since even a glimpse of the snow hurts.
    - title: Breaking crust
      opening: The snow here has a hard crust, which is just beginning to creak in the morning sun.
      pass: "{guide} swings over to the shaded slope, where the crust stays as firm as a floor all day."
      alone: You swing over to the shaded slope, where the crust stays as firm as a floor all day.
      fail: The crust holds for two steps and breaks on the third, for miles. Floundering out again and again drains the strongest body.
      lost_day: You spend a day digging a trench to the nearest bare rock, and dragging the load along it.
  a_find:
    - title: The hanging basket
      opening: High on a distant cliff, a basket is creeping down the rock on a very long rope.
      pass: A worn path turns off toward the cliff, but {guide} knows that yours is the fainter one. The basket goes up again empty.
      alone: A worn path turns off toward the cliff, but you know that yours is the fainter one. The basket goes up again empty.
      fail: A well worn path leads you astray, to the foot of that cliff. A hermit leans from his cave, shouting that he has finally solved the queen's riddle.
      lost_day: The path to the cliff goes nowhere else, and climbing back to your route takes a day.
      who: {name: "{man}", seen: A hermit in a cliff cave, wants: His answer carried to the queen, offers: All he has seen cross the pass}
      gain: Word of everyone who has crossed the pass, for carrying the queen an answer
    - title: Light in the ice
      opening: A spot of yellow light shows in the wall of the glacier, far off to one side.
      pass: "{guide} is sure that no hut stands there, and keeps on up the valley. A shoulder of rock hides the light."
      alone: You are sure that no hut stands there, and keep on up the valley. A shoulder of rock hides the light.
      fail: It looks like a hut window, and draws you miles off course. Deep in the clear ice stands a table set for dinner, with its candles burning.
      lost_day: The way back from the ice wall is all loose rubble, and takes a day.
      clue: A dinner table in the ice, candles burning
      points: A wizard stopped time in her hall to escape poison. The glacier carried it off.
      gain: A wizard's hall to delve in the glacier, stopped just before a poisoning
    - title: Tapping overhead
      opening: The tap of a small hammer comes down from the crags, and chips of clear crystal lie among the stones.
      pass: Stone steps climb toward the sound, but {guide} sees that they lead away from your route. You leave the tapping behind.
      alone: Stone steps climb toward the sound, but you see that they lead away from your route. You leave the tapping behind.
      fail: Steps cut in the rock lead you up the wrong gully, to a crystal hunter. She has freed a stone bigger than herself, and cannot get it down.
      lost_day: The cut steps are far worse going down, and you spend a day on them.
      who: {name: "{woman}", seen: A crystal hunter with a huge stone, wants: Help lowering it in one piece, offers: "A share, or a tunnel through the ridge"}
      gain: A tunnel through the ridge, or a share of the crystal, for lowering it
encounters:
  - name: A snow leopard
    text: A snow leopard lies on the rocks above you, so still that only the twitching tip of its tail gives it away.
    wants: The last in line, or the smallest
    number: 1
    where: 20 paces, on the rocks above
    doing: Letting the party go by beneath it
    mood: Patient, and shy of noise
  - name: Smugglers with a mule train
    text: Six mules with rags tied over their hooves come around the bend. The people leading them reach inside their coats.
    wants: To be sure they were never seen
    number: 4
    where: 15 paces, on a narrow bend
    doing: Running goods over the pass
    mood: Tense, and ready to pay for silence
    people: true
  - name: A stone giant bowling
    text: A round boulder rumbles past you and stops beside another. Up the slope, a gray giant is waving you aside.
    wants: A judge for a close throw
    number: 1
    where: 100 paces, up the slope
    doing: Lining up his next throw
    mood: Friendly, and careless
    if_serious:
      name: A stone giant in mourning
      text: A gray giant is piling boulders on a grave as long as a barn. Your path runs right across it.
      wants: The grave left untrodden
      number: 1
      where: 60 paces, up the path
      doing: Burying his brother
      mood: Grieving, and terrible if crossed
  - name: A nesting wyvern
    text: A wyvern rears up from a nest of whole pine trees, and its sting curls forward over its head.
    wants: Everyone off its mountain
    number: 1
    where: 40 paces, on a crag
    doing: Covering its eggs
    mood: Furious, but it won't go far from the nest
  - name: A frozen traveler
    text: A man white with frost gets up from beside the path and asks the way down. No breath shows when he speaks.
    wants: To be led below the snow
    number: 1
    where: 5 paces, beside the path
    doing: Looking for the way down
    mood: Gentle; he doesn't know that he is dead
  - name: Dwarf boundary wardens
    text: Four dwarves are stretching a measuring chain across the path. One informs you that you are standing on their roof.
    wants: A fee, and a lighter tread
    number: 4
    where: 10 paces, across the path
    doing: Marking the bounds of their halls
    mood: Stiff, and exact about money
    people: true
    if_serious:
      name: Dwarf boundary wardens
      text: Four dwarves in mail bar the path, beside a row of fresh graves. One asks who sent you.
      wants: To know who broke into their halls
      number: 4
      where: 10 paces, across the path
      doing: Questioning all who pass
      mood: Grim, but just
      people: true
  - name: Three harpies
    text: Sweet singing comes from a ledge across the gorge, where three winged women sit. The rocks below are littered with packs.
    wants: Someone to step nearer the edge
    number: 3
    where: 50 paces, across the gorge
    doing: Singing travelers over the edge
    mood: Sweet, until they are found out
  - name: A ram on the ledge
    text: A wild ram blocks the narrow path, beside a sheer drop. He looks at you, and takes three steps backward.
    wants: The right of way
    number: 1
    where: 10 paces, on a ledge one pace wide
    doing: Taking a run-up
    mood: Stubborn
safe:
  - The path climbs in easy zigzags, and at every turn another row of peaks has risen behind you.
  - You cross a high meadow full of small blue flowers, with the clouds lying below you like a lake.
  - The snow is firm and the air is still. An eagle goes by at about the level of your knees.
  - A stream keeps you company all the way from the pass. The peaks stay pink long after the valley is dark.
