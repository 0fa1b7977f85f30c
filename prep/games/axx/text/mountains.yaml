situations:
  lost:
    - title: Two notches
      opening: There are two notches in the ridge above you, and only one of them is the pass.
      pass: "{guide} watches a line of geese come through the higher notch, and climbs to that one. A long valley opens beyond it."
      alone: You watch a line of geese come through the higher notch, and climb to that one. A long valley opens beyond it.
      fail: You reach the lower notch late in the day. Its far side is a sheer drop, into a valley that you have never heard of.
      lost_day: You spend a day giving back all the height you gained, and from below there are now three notches.
      more_days: Another gully leads to another notch, with nothing behind it but air.
    - title: Inside the cloud
      opening: Cloud is welling up from the valley, and the peaks that you steer by are going out one by one.
      pass: Before the last peak goes, {guide} notes how the layers in the rock run. You follow them through the cloud and come out right.
      alone: Before the last peak goes, you note how the layers in the rock run. You follow them through the cloud and come out right.
      fail: You follow the ridge through the cloud for hours. When it clears, you are far out on a side spur, with the true ridge across a gulf.
      lost_day: A day goes in feeling your way back along the spur, as the cloud comes and goes.
      more_days: The peaks show for a moment, and you do not know any of them from this side.
    - title: Too many cairns
      opening: A line of small cairns leads off up the slope, set much closer together than waymarks usually are.
      pass: "{guide} sees that each cairn is about as long as a person. You leave the graves in peace, and find the real way lower down."
      alone: You see that each cairn is about as long as a person. You leave the graves in peace, and find the real way lower down.
      fail: The cairns lead you high into a blind valley. The last has a helmet on it, and you see that you have been following graves.
      lost_day: You spend a day searching for a way out of the valley, as those soldiers must have done.
      more_days: One more slope ends under a cliff, and there is a cairn there too.
  weather_turns:
    - title: The peak's banner
      opening: A long white banner of snow is streaming from the highest peak, though the air is calm down here.
      pass: "{guide} cuts every halt short, and you are over the shoulder and down among the pines when the blizzard closes the heights."
      alone: You cut every halt short, and are over the shoulder and down among the pines when the blizzard closes the heights.
      fail: By noon that wind has come down to you, and brought the snow along. You cannot see your own hand at arm's length.
      lost_day: The blizzard takes a day, and packs snow into every fold of your clothes.
      more_days: The wind drops for an hour, turns around, and brings all the same snow back.
    - title: The humming ridge
      opening: The rocks along the ridge have begun to buzz like bees, and your hair is lifting.
      pass: "{guide} gets you off the crest at once. You go along a shelf far below, while lightning hammers the place where you were."
      alone: You get off the crest at once. You go along a shelf far below, while lightning hammers the place where you were.
      fail: Blue fire stands on every point of rock, and then the storm breaks around you. The thunder comes from below as well as above, with freezing rain.
      lost_day: The storm is caught between the peaks, and goes around and around them for a day.
      more_days: Each time you look toward the crest, the rocks begin to buzz again.
    - title: Ice in the air
      opening: The air glitters with ice, and a false sun stands on each side of the real one.
      pass: Knowing what cold that means, {guide} keeps to the sunny side of the valley. You are low down and sheltered before it bites.
      alone: Knowing what cold that means, you keep to the sunny side of the valley. You are low down and sheltered before it bites.
      fail: The mountain's shadow reaches you, and the cold comes with it. Your eyelashes freeze together, and a waterfall nearby slowly goes silent.
      lost_day: A day is lost to the cold, in which every knot and buckle takes ten minutes.
      more_days: The three suns rise again, and there is no warmth in any of them.
  breakdown:
    - title: Boots of ice
      opening: Your boots got wet in a stream, and as you climb they are starting to stiffen.
      pass: "{guide} stops at a sunny rock, and has the boots stuffed with dry moss until they steam. They give no more trouble."
      alone: You stop at a sunny rock, and stuff the boots with dry moss until they steam. They give no more trouble.
      fail: The boots freeze as hard as wood. You kick a step in the snow, and one sole snaps across like a biscuit.
      lost_day: You spend a day thawing the boot inside your clothes, and working on it with numb fingers.
      more_days: The broken sole will not grip, and every slope has to be taken sideways.
    - title: A tight squeeze
      opening: The way up leads through a cleft in the rock, and your pack is brushing both walls.
      pass: "{guide} has the load passed through piece by piece, and it comes out at the top without a mark."
      alone: You pass your load through piece by piece, and it comes out at the top without a mark.
      fail: The pack jams. You give one good heave, and come out of the cleft wearing nothing of it but the straps.
      lost_day: It takes a day to work the pack loose and see what can be done about the straps.
      more_days: You need a hand for the pack now, and these slopes call for two.
    - title: A slope of knives
      opening: The slope ahead is all broken slate, standing on edge and ringing under your boots.
      pass: "{guide} finds a tongue of old snow lying down the slope, and you walk on that instead."
      alone: You find a tongue of old snow lying down the slope, and walk on that instead.
      fail: The slate shaves a little leather at every step. At the bottom, you can put a finger through the sole of either boot.
      lost_day: You lose a day trying to cut new soles from whatever you can spare.
      more_days: You pick your way from one smooth stone to the next, and get almost nowhere.
    - title: Above the trees
      needs: [mount]
      opening: Since you passed the last trees, your mount has been stopping more and more often.
      pass: "{guide} sets a rule of fifty steps and a rest. The animal learns it quickly, and climbs that way to the top."
      alone: You set a rule of fifty steps and a rest. The animal learns it quickly, and climbs that way to the top.
      fail: Each time it is harder to start again. On a bare slope of stones, the animal tries one more step and makes a bad job of it.
      lost_day: You spend a day behind a boulder with your mount, sharing what warmth there is.
      more_days: The animal needs another day, and the pass looks no nearer than it did.
    - title: The outside edge
      needs: [mount]
      opening: The path narrows to a ledge, and you can feel a tremor running through your mount.
      pass: "{guide} leads the animal along on foot, a step at a time. It reaches the far end steady and sound."
      alone: You get down and lead the animal, a step at a time. It reaches the far end steady and sound.
      fail: The tremor grows all along the ledge. Just as the path widens again, the animal lurches hard against the rock wall.
      lost_day: You tend your mount for a day, on a shelf of rock not much bigger than a stall.
      more_days: An eagle has taken to coming by each morning, to see how your mount is doing.
  not_alone:
    - title: Whistling marmots
      opening: Marmots are whistling the alarm far up the valley, much too far off for you to be the cause.
      pass: "{guide} follows the alarm as it moves down one side of the valley, and takes you up the other."
      alone: You listen to the alarm moving down one side of the valley, and go up the other.
      fail: The whistling comes down the valley to meet you. The marmot on the nearest boulder looks behind it, shrieks, and dives.
      lost_day: The meeting drives you high up the valley side, and it takes a day to get down again.
    - title: A late echo
      opening: The cliffs send back every sound you make, along with a few that you did not.
      pass: "{guide} throws a stone far down a side gully. The other sounds go after it, and you slip quietly on."
      alone: You throw a stone far down a side gully. The other sounds go after it, and you slip quietly on.
      fail: In the narrowest part of the gorge, your own echoes die away. The other sounds keep coming, from just around the corner.
      lost_day: Afterward you lose a day in the gorge, stopping at every echo to be sure that it is yours.
    - title: Marks in the snow
      opening: A line of tracks crosses the snow ahead, too blurred by the wind to tell what made them.
      pass: From the way the snow is kicked, {guide} can tell which way they lead. You cross the ridge well away from there.
      alone: From the way the snow is kicked, you can tell which way they lead. You cross the ridge well away from there.
      fail: You meet the tracks again higher up, going in under an overhang beside your path. None come out, and now an icicle falls.
      lost_day: By the time it is over, the snow has gone soft, and you must wait a day to cross it.
  the_ground_turns:
    - title: Little snowballs
      opening: Small balls of snow are rolling down the slope above you, all by themselves.
      pass: "{guide} takes you up a rib of bare rock. From the top you watch the whole slope let go, and feel the wind of it."
      alone: You climb a rib of bare rock. From the top you watch the whole slope let go, and feel the wind of it.
      fail: The slope lets go just ahead of you. It buries your way under blocks of snow and broken pines, and more is still hanging above.
      lost_day: The avalanche costs you a day, and all that time you are listening for the next.
      more_days: Fresh slides have come down in the night, and the way around is longer by a valley.
    - title: Blue stripes
      opening: The snowfield ahead looks smooth, except for some faint blue stripes that run across it.
      pass: "{guide} knows what lies under those stripes, and keeps you on the rubble at the side of the glacier."
      alone: You know what lies under those stripes, and keep to the rubble at the side of the glacier.
      fail: One stripe falls in, and shows a crack in the ice as deep as a tower. A single arch of snow is left across it.
      lost_day: You lose a day to the glacier, which groans beneath you from morning to night.
      more_days: Every crack that you follow to its end has another lying behind it.
    - title: The afternoon river
      opening: The sun is hot on the snows, and the stream you must cross higher up is growing louder.
      pass: "{guide} crosses at once, while it is only knee deep, and goes up the other bank. By afternoon it is rolling boulders."
      alone: You cross at once, while it is only knee deep, and go up the other bank. By afternoon it is rolling boulders.
      fail: When you reach the crossing, the stream is a gray torrent. The stepping stones are under water, and you can hear boulders knocking along the bottom.
      lost_day: A day goes to the torrent, in spray so cold that it makes your teeth ache.
      more_days: The warm weather holds, and every side stream on the way around is in flood too.
  spoiled_stores:
    - title: The bone dropper
      opening: A huge vulture is circling with a bone in its claws, above flat rocks littered with splinters.
      pass: "{guide} sees what the flat rocks are used for, and halts somewhere else. You hear the bone smash while you eat."
      alone: You see what the flat rocks are used for, and halt somewhere else. You hear the bone smash while you eat.
      fail: The flat rocks make a fine table, until the bone arrives from three hundred feet. It bursts a food bag, and scatters the contents over the cliff.
      lost_day: You spend a day clambering after scraps of food, and the vulture gets to most of them first.
    - title: A rattle of ice
      opening: Your water has stopped sloshing as you climb, and has begun to rattle.
      pass: "{guide} has it all moved to the middle of the load, wrapped in spare clothes. By the next halt it sloshes again."
      alone: You move it all to the middle of the load, wrapped in spare clothes. By the next halt it sloshes again.
      fail: The water freezes solid and splits what holds it. You find out on the sunny side of the ridge, when it all drips away.
      lost_day: A day goes in stopping the leaks, and melting snow a handful at a time.
    - title: The warm hollow
      opening: Just off your way is a warm hollow with no snow in it, and yellow crusts on the stones.
      pass: "{guide} holds out a coin, watches it turn black, and picks a colder place to rest."
      alone: You see a dead beetle on every warm stone, and pick a colder place to rest.
      fail: It is a fine warm place for a halt, but its fumes seep into the bags. The food comes out gray and reeking of bad eggs.
      lost_day: You spread your stores in the wind for a day, to learn which of them will recover.
  hard_going:
    - title: Not enough air
      opening: The sky has turned a very dark blue, and each breath seems to have less in it.
      pass: "{guide} finds a lower saddle, and sets a pace as slow as a funeral. It gets you over without a single halt."
      alone: You find a lower saddle, and keep a pace as slow as a funeral. It gets you over without a single halt.
      fail: The way stays high for hours. The thin air brings a splitting head and a heaving stomach, and turns lips blue.
      lost_day: You creep along the heights for a day, with three breaths to every step.
    - title: White glare
      opening: The sun comes out over a wide field of new snow, and it is too bright to look at.
      pass: "{guide} hands around soot to smear under the eyes, and keeps you in the shadow of the cliffs."
      alone: You tie a strip of cloth over your eyes, and keep to the shadow of the cliffs.
      fail: The crossing takes five hours. By night the glare has done its work, and eyes stream and burn as if full of hot sand.
      lost_day: You lose a day waiting for cloud, since even a glimpse of the snow hurts.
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
      fail: The best worn path ends under the basket. A hermit leans from his cave and shouts that he has finally thought of the answer.
      lost_day: The hermit's path goes nowhere else, and you are a day climbing back to your own.
      who: {name: "{man}", seen: A hermit in a cliff cave, wants: His answer carried to a queen, offers: All he has seen cross the pass}
      guest: The best worn path ends under the cliff, just as the basket touches the ground. {guest} climbs out of it.
    - title: Light in the ice
      opening: A spot of yellow light shows in the wall of the glacier, far off to one side.
      pass: "{guide} is sure that no hut stands there, and keeps on up the valley. A shoulder of rock hides the light."
      alone: You are sure that no hut stands there, and keep on up the valley. A shoulder of rock hides the light.
      fail: It looks like a hut window, and draws you miles aside. Deep in the clear ice stands a table laid for dinner, with its candles burning.
      lost_day: The way back from the ice wall is all loose rubble, and takes a day.
      clue: A dinner table in the ice, candles burning
      points: A wizard stopped time in her hall to escape poison. The glacier carried it off.
    - title: Tapping overhead
      opening: The tap of a small hammer comes down from the crags, and bits of clear crystal lie in the scree.
      pass: Steps have been cut toward the sound, but {guide} sees that they miss the pass. You leave the tapping behind.
      alone: Steps have been cut toward the sound, but you see that they miss the pass. You leave the tapping behind.
      fail: Cut steps lead you up the wrong gully, to a crystal hunter. She has freed a stone as big as a calf, and cannot get it down.
      lost_day: The cut steps are far worse going down, and you spend a day on them.
      who: {name: "{woman}", seen: A crystal hunter with a huge stone, wants: Help lowering it in one piece, offers: "A share, or a tunnel through the ridge"}
      guest: Cut steps lead you up the wrong gully, to a cave lined with crystals. {guest} is inside, tapping at the wall.
encounters:
  - name: A snow leopard
    text: A patch of gray rock above the path opens its eyes, and the tip of a long tail begins to twitch.
    wants: The last in line, or the smallest
  - name: Smugglers with a mule train
    text: Six mules with rags tied over their hooves come around the bend. The people leading them reach inside their coats.
    wants: To be sure they were never seen
  - name: A stone giant at bowls
    text: A round boulder rumbles past you and stops beside another. Up the slope, a gray giant is waving you aside.
    wants: A judge for a close throw
  - name: A nesting wyvern
    text: A wyvern rears up from a nest of whole pine trees, and its sting curls forward over its head.
    wants: Everyone off its mountain
  - name: A frozen traveler
    text: A man white with frost gets up from beside the path and asks the way down. No breath shows when he speaks.
    wants: To be led below the snow
  - name: Dwarf boundary wardens
    text: Four dwarves are stretching a measuring chain across the path. One informs you that you are standing on their roof.
    wants: A fee, and a lighter tread
  - name: Three harpies
    text: Sweet singing comes from a ledge across the gorge, where three winged women sit. The rocks below are littered with packs.
    wants: Someone to step nearer the edge
  - name: A ram on the ledge
    text: A wild ram fills the narrow path from wall to drop. He looks at you, and takes three steps backward.
    wants: The right of way
safe:
  - The path climbs in easy zigzags, and at every turn another row of peaks has risen behind you.
  - You cross a high meadow full of small blue flowers, with the clouds lying below you like a lake.
  - The snow is firm and the air is still. An eagle goes by at about the level of your knees.
  - A stream keeps you company all the way from the pass. The peaks stay pink long after the valley is dark.
