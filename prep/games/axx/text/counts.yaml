pursuit:
  - title: Seen behind you
    overland:
      - Far back along the {way}, birds fly up in alarm from ground that you have already crossed.
      - For a moment you have a long view behind you, and there is movement on your trail.
      - You catch a glimpse of what is chasing you, still small with distance, but gaining.
      - The pursuit has you in sight now, and is coming on faster.
      - You can hear the pursuit now, crossing ground that you left only minutes ago.
    sea:
      - A speck shows on the horizon astern, and is gone when you look again.
      - There is a speck on the sea behind you, and it turns whenever you turn.
      - The pursuit is no longer a speck on the horizon, and you can begin to make out its shape.
      - The pursuit has you in plain sight, and the water between you is narrowing by the hour.
      - The pursuit is right in your wake, so close that you can hear it above the waves.
    air:
      - Far astern, a speck crosses a gap between two clouds.
      - A speck hangs in the sky behind you, and it climbs whenever you climb.
      - The pursuit comes out of a cloud astern, close enough for you to make out its shape.
      - The pursuit has you in plain sight, and is climbing to get above the airship.
      - The pursuit is so close astern that you can hear it above the engine.
  - title: Heard after dark
    overland:
      - In the dead of night, one faint sound carries from far back the way you came.
      - The night wind brings a sound of pursuit, from about where you were at noon.
      - Long after dark you can hear the pursuit still moving, so it must be resting less than you.
      - Tonight you can hear the pursuit searching from side to side for your trail, and then finding it.
      - All night the pursuit has been growing louder, and now, very near, it goes quiet.
    sea:
      - In the dead of night, one faint sound carries over the water from far astern.
      - After dark, in the hush between two waves, you can just hear that you are being followed.
      - The sound of pursuit comes over the water all night, and is louder at dawn than at dusk.
      - Tonight you can hear the pursuit crossing and recrossing your wake, searching the dark for you.
      - The pursuit is so near tonight that its ripples come out of the dark and slap your hull.
    air:
      - In the dead of night, the lookout hears something far astern, just once.
      - The engine is stopped for oiling after dark, and in the silence you can hear that you are being followed.
      - The sound of pursuit hangs astern all night, and is louder at dawn than at dusk.
      - Tonight you can hear the pursuit going from cloud to cloud, searching each one.
      - The pursuit is so near tonight that it blots out stars, and the crew speak in whispers.
  - title: Birds that follow hunts
    overland:
      - Far behind you a few black birds are circling, the kind that follow a hunt for the scraps.
      - Carrion birds are keeping pace with whatever hunts you, and they are over ground that you crossed this morning.
      - Black birds wheel above the pursuit, and they are now near enough to count.
      - You can hear the carrion birds that travel with the pursuit, already quarreling over their shares.
      - Carrion birds fly on ahead of the pursuit, and settle beside the {way} to wait.
    sea:
      - Far astern a few gulls are circling, the way they do over anything that may leave scraps.
      - A flock of gulls is keeping pace with whatever hunts you, over water that you crossed this morning.
      - Gulls wheel above the pursuit, and they are now near enough to count.
      - You can hear the gulls that travel with the pursuit, already quarreling over their shares.
      - Gulls fly on ahead of the pursuit, and settle on the water around you to wait.
    air:
      - Far astern a few ravens are circling, the kind that follow a hunt for the scraps.
      - Ravens are keeping pace with whatever hunts you, above clouds that you passed this morning.
      - Ravens wheel around the pursuit, and the lookout can now count them.
      - Even over the engine, you can hear the ravens that travel with the pursuit.
      - Ravens fly on ahead of the pursuit, and settle along your rail to wait.
season:
  - title: The creatures leave
    overland:
      - A few birds pass overhead, the first to leave before the season turns.
      - Flocks go over all day, getting out of this country before the weather changes.
      - Small animals cross your path in broad daylight, too busy preparing for the change of season to fear you.
      - You pass empty nests and sealed burrows, and only a few stragglers are still hurrying away.
      - Nothing sings or stirs, because every creature that can escape the coming season has gone.
    sea:
      - A few birds pass low over the waves, the first to leave before the season turns.
      - Flocks cross the water all day, getting away before the weather changes.
      - Great schools of fish stream past beneath you, all leaving these waters before the season turns.
      - One late whale goes by, swimming hard to get away before the season turns.
      - There is not a fin or a wing in sight, because everything has left ahead of the coming season.
    air:
      - A few birds pass below the airship, the first to leave before the season turns.
      - Flocks stream past the rail all day, getting away before the weather changes.
      - Birds racing the change of season drop onto the deck to rest, too tired to fear the crew.
      - One last bird labors past the airship, very late in leaving before the season turns.
      - The sky is empty of wings, because everything that can outfly the coming season has gone.
  - title: The season's wind
    overland:
      - One breath of air smells of the coming season, and then it is gone.
      - The wind that brings the new season blows for an hour today, and then dies away.
      - The wind has shifted, and even the plants along the {way} are making ready for the change of season.
      - The new season's wind blows all day now, and the old weather comes back only at dawn.
      - Upwind of you the sky has changed color, and the season could turn at any hour.
    sea:
      - One breath of air off the water smells of the coming season, and then it is gone.
      - For an hour the wind feels like next season's, and a strange ripple runs across the swell.
      - The sea has changed color, as it does each year shortly before the season turns.
      - A long swell has set in, pushed ahead of the weather that the new season will bring.
      - The new season's weather stands along the whole horizon, and could be over you at any hour.
    air:
      - The airship passes through one streak of air that smells of the coming season.
      - The wind that brings the new season nudges the airship for an hour, and then lets go.
      - The clouds are taking on the shapes of the next season, and the crew point them out.
      - The new season's wind now fills the upper sky, and the airship has to stay beneath it.
      - From the deck you can see the edge of the new season, sweeping over the world toward you.
  - title: The warning star
    overland:
      - Just before dawn you glimpse a faint red star, which is said to brighten as the season turns.
      - The red star that warns of the changing season is easy to find tonight.
      - The red star that marks the change of season now outshines its neighbors, and wise travelers are heading home.
      - The season is so near turning that its herald, a red star, shows even before sunset.
      - A red star burns overhead like a coal, as it does only in the last nights of the season.
    sea:
      - Just before dawn a faint red star shows over the sea, the one that warns sailors of the turning season.
      - The red star that warns of the changing season is easy to find tonight, even through the spray.
      - The red star that marks the change of season now outshines its neighbors, and wise sailors are heading for harbor.
      - The season is so near turning that its herald, a red star, casts a streak of light on the water.
      - A red star turns the wave tops crimson, as it does only in the last nights of the season.
    air:
      - From this height you glimpse a faint red star, which is said to brighten as the season turns.
      - The lookout points out the red star that warns of the changing season, and says that it has grown.
      - The red star that marks the change of season now outshines its neighbors, and the crew talk of landing.
      - The season is so near turning that its herald, a red star, lights the side of the gasbag.
      - The mate takes one look at a blazing red star, and says that the season could turn tonight.
stores:
  - title: Less to carry
    overland:
      - The supply that you depend on is down a little, but it still makes a comforting weight.
      - Your supply packs away more easily this morning, with room to spare around it.
      - Your load is growing lighter, and what is missing is the one thing that you cannot do without.
      - Your supply has shrunk so far that it takes a moment to find it in the baggage.
      - All that is left of your supply could be carried in one hand.
    sea:
      - The supply that you depend on is down a little, but it still sits snug and heavy in its place.
      - Your supply has gone down enough to slide about with every wave.
      - There is more room aboard than there was, and all of it is where your supply used to be.
      - Your supply has shrunk so far that it is easy to find a dry corner for it.
      - All that is left of your supply could be held clear of the spray in one hand.
    air:
      - The mate weighs the supply that you depend on, and finds it only a little lighter.
      - The straps around your supply have to be tightened, and the crew notice.
      - So much of your supply is gone that the mate no longer counts it when balancing the airship.
      - Your supply has shrunk so far that the captain keeps it under lock and key.
      - The mate sets the last of your supply on the scales, and they barely move.
  - title: Faster than reckoned
    overland:
      - When you stop to rest, there is a little less of your supply than there should be.
      - Your supply is going down faster than it should, with many miles still to go.
      - More than half of your supply is gone, and there is no more to be found along the {way}.
      - What is left of your supply would not outlast a couple of wrong turns.
      - You are down to the very end of your supply, and it will hardly last until the next camp.
    sea:
      - After a day on the water, there is a little less of your supply than there should be.
      - Your supply dwindles with every tide, whether you make headway or not.
      - More than half of your supply is gone, and there is only open water on every side.
      - What is left of your supply would not outlast a couple of days adrift.
      - You are down to the very end of your supply, and it will hardly last until the next tide.
    air:
      - The mate works out how long your supply will last, frowns, and works it out again.
      - Your supply dwindles as steadily as the engine beats, hour after hour.
      - More than half of your supply is gone, and there is none to be had in the sky.
      - The mate reckons that your supply would not outlast a couple of days of headwind.
      - You are down to the very last of your supply, and the engineer is giving you every scrap of speed.
  - title: None to be had
    overland:
      - A passing peddler has none of what you are running short of, but thinks there is plenty farther on.
      - A passing trader says that she has just sold the last of what you need, for twice its price.
      - You meet travelers who are hunting for the very thing that you are running out of.
      - You pass an old storage chest that once held what you are running out of, broken open and scraped clean.
      - A stranger catches sight of how little is left of your supply, and quietly takes off his hat.
    sea:
      - A passing fisherman has none of what you are running short of, but thinks the next boat may have some.
      - A trader calls across the water that she sold the last of what you need, for twice its price.
      - A boat rows a long way to meet you, begging for the very thing that you are running out of.
      - A crate floats by, marked as holding what you are running out of, and it is empty.
      - A castaway's raft drifts by, and scratched on it is a plea for the very thing you are almost out of.
    air:
      - A passing mail pilot has none of what you are running short of, but thinks other pilots will have some.
      - A balloon trader shouts that she sold the last of what you need, for twice its price.
      - Another airship signals from afar, begging for the very thing that you are running out of.
      - You pass a drifting supply balloon that once held what you need, and its basket is stripped bare.
      - The crew have seen how little is left of your supply, and they have stopped singing.
deadline:
  - title: What day it is
    overland:
      - A passing traveler mentions what day it is, and you still have time to spare.
      - A peddler wishes you a happy feast day, which means that your deadline is closer than it seemed.
      - A messenger hurries by, grumbling about the date, and by her count over half your time is gone.
      - An old wanderer counts off the date on his fingers, and it leaves you very few days to spare.
      - A stranger calls out the date in passing, and the day that you are due is almost here.
    sea:
      - A fisherman calls out a greeting and the date, and you still have time to spare.
      - A boat goes by flying holiday flags, which means that your deadline is closer than it seemed.
      - A passing skipper shouts the date across the water, and by his count over half your time is gone.
      - An old fisherwoman grumbles about the date as you pass, and it leaves you very few days to spare.
      - A voice from a passing boat gives the date, and the day that you are due is almost here.
    air:
      - The captain writes the date in the log, and says that you still have time to spare.
      - The cook serves a feast day dinner, which means that your deadline is closer than it seemed.
      - The captain looks hard at the date, and has the engine run flat out through the dinner hour.
      - The appointed day is so near that the crew are throwing furniture overboard for speed.
      - The captain has not left the wheel since yesterday, because the appointed day is almost here.
  - title: The tally of days
    overland:
      - Another day goes on the tally, and the one that matters is still a good way off.
      - The tally of days is growing faster than the miles go by, and your deadline has not moved.
      - By this evening's tally, there are more days behind you than remain before you are due.
      - The days that you can still afford to lose could be counted on one hand, with fingers left over.
      - However the days are counted, forward or back, the appointed one is almost here.
    sea:
      - Another day at sea goes on the tally, and you can still afford a slow tide or two.
      - The days are adding up toward the one when you are due, and the horizon has not changed.
      - The days at sea run together, but the tally says that over half of your time is gone.
      - The tally of days before you are due has no room left in it for a storm.
      - Tide by tide the days have drained away, and the appointed one is almost here.
    air:
      - The helmsman starts notching a stick with the days until you are due, and there is plenty of room.
      - The helmsman cuts a notch for one more day gone, and glances at the chart.
      - So many days have gone that the crew are laying bets on whether you will be in time.
      - The mate tallies the days until you are due, and finds no room left for a headwind.
      - The crew have stopped counting the days until you are due, and have started counting the hours.
  - title: Dreams of being late
    overland:
      - That night you dream of the appointed day, and you arrive with time to wash off the dirt.
      - You dream that the appointed day has come, and you are running the last mile.
      - You dream of the appointed day, and the {way} grows longer as fast as you travel it.
      - You dream that the appointed day is ending, with your goal in sight and your legs sunk in the ground.
      - You dream that you came too late, and wake to find the appointed day almost here.
    sea:
      - Rocked by the sea, you dream of the appointed day, and you step ashore with time to spare.
      - You dream that the appointed day has come, and you are still looking for a place to land.
      - You dream of the appointed day, and the shore slides away as fast as you near it.
      - You dream that the appointed day is ending, with your goal in sight and the tide carrying you out.
      - You dream that you landed too late, and wake on the water with the appointed day almost here.
    air:
      - Lulled by the engine, you dream of the appointed day, and you come down with time to spare.
      - You dream that the appointed day has come, and you are still hunting for a gap in the clouds.
      - You dream of the appointed day, and the airship hangs still no matter how the engine races.
      - You dream that the appointed day is ending right below you, and the ladder will not reach.
      - You dream that you came down too late, and wake aloft with the appointed day almost here.
any:
  - title: Small delays
    overland:
      - A stubborn knot holds up the morning's start, but for now you have time to spare.
      - The {way} makes a long, needless bend, and a little more of your time goes with it.
      - A bundle slips and has to be tied again, and such small delays are starting to add up.
      - Even a halt for water now takes time that you can hardly afford.
      - So little time is left that a dropped glove may not be worth turning back for.
    sea:
      - A patch of seaweed slows you for a while, but for now you have time to spare.
      - The tide runs against you for an hour, and a little more of your time goes with it.
      - There is bailing to be done again, and such small delays are starting to add up.
      - Even steering around a drifting log now takes time that you can hardly afford.
      - So little time is left that every wave against the bow seems to take some of it.
    air:
      - The engine is slow to start this morning, but for now you have time to spare.
      - The airship swings wide around a cloud, and a little more of your time goes with it.
      - The engineer stops to tighten something again, and such small delays are starting to add up.
      - Time is now so short that the engineer oils the engine while it is still running.
      - So little time is left that the captain's hat blows overboard, and nobody even turns to look.
  - title: Racing the sun
    overland:
      - Sunset catches you a mile short of where you meant to be, though there is still time to spare.
      - The shadows lengthen before the day's miles are done, and more of your spare time goes with them.
      - Another sun goes down on your journey, and you have now used more time than you have left.
      - The evening light drains off the land, and there is hardly room for one more delay.
      - The sun drops out of sight, taking almost the last of your time with it.
    sea:
      - The sun goes into the sea a little sooner than you expected, though there is still time to spare.
      - Another sunset spreads over the same wide water, and more of your spare time goes with it.
      - The sun sinks in the sea again, and you have now used more time than you have left.
      - The last light slides off the waves, and there is hardly room for one more delay.
      - The sun touches the water, taking almost the last of your time down with it.
    air:
      - Night covers the world below while the deck is still sunlit, and there is still time to spare.
      - The edge of night overtakes the airship again, and more of your spare time goes with it.
      - The mate logs another sunset, and says that you have used more time than you have left.
      - The airship climbs to keep the daylight a little longer, since there is hardly room for another delay.
      - The sun slips below the keel, taking almost the last of your time with it.
  - title: The margin
    overland:
      - By the evening's reckoning, you could lose your way more than once and still be in time.
      - Your time still allows for some bad luck, but no longer for idling.
      - Half of your spare time is gone, a little here and a little there.
      - By any reckoning, you will be in time only if the ground is kind from here on.
      - Your time is so nearly gone that one wrong turn would finish it.
    sea:
      - By the evening's reckoning, you could sit out a storm or two and still be in time.
      - Your time still allows for some bad luck, but no longer for drifting.
      - Half of your spare time is gone, a little with every tide.
      - By any reckoning, you will be in time only if the sea is kind from here on.
      - Your time is so nearly gone that one bad tide would finish it.
    air:
      - The mate chalks your spare time on a slate, and it is a comfortably large number.
      - The mate erases your spare time from a slate, and writes a smaller number.
      - The mate counts up your spare time twice, and both times finds half of it gone.
      - The mate says that you will be in time only if the engine never misses a beat.
      - Your time is so nearly gone that the mate has turned the ship's clock to the wall.
