pursuit:
  - title: Seen behind you
    overland:
      - Far back along your way, a flock of birds goes up from ground that you crossed yesterday.
      - For a moment you have a long view behind you, and there is movement on your trail.
      - Your pursuers come into view again, and this time they are near enough to count.
      - Your pursuers catch sight of you, and you see them quicken their pace.
      - You can hear your pursuers now, crossing ground that you left only minutes ago.
    sea:
      - A speck shows on the horizon astern, and is gone when you look again.
      - The speck astern is plain to see now, and it turns whenever you turn.
      - Your pursuers have come up over the horizon, close enough for you to make out their shape.
      - Your pursuers have you in plain sight, and white water is piling up in front of them.
      - Your pursuers are in your wake, so close that you can hear them over the sea.
    air:
      - Far astern, a speck crosses a gap between two clouds.
      - A speck hangs in the sky behind you, and it climbs whenever you climb.
      - Your pursuers come out of a cloud astern, close enough for you to make out their shape.
      - Your pursuers have seen you, and are climbing to get above the airship.
      - The shadow of your pursuers slides over the stern, and you can hear them above the engine.
  - title: Lights after dark
    overland:
      - After dark there is a faint glow on the sky, back the way you came.
      - At night a spark of light shows far behind you, about where you last slept.
      - The lights of your pursuers keep moving long after dark, so they are resting less than you.
      - Tonight the lights behind you spread out into a line, and begin to sweep the ground.
      - The lights of your pursuers are so near tonight that you can see shapes passing in front of them.
    sea:
      - After dark, one star sits lower than the rest, right on the water astern.
      - At night a light follows you over the sea, rising and falling with the swell.
      - The light of your pursuers burns astern all night, and is brighter at dawn than at dusk.
      - Tonight the light of your pursuers swings from side to side, searching the waves for you.
      - The light of your pursuers is so near tonight that it glitters on your own wake.
    air:
      - After dark, a distant cloud astern glows for a moment from the inside.
      - At night one star behind you is moving against all the others.
      - The light of your pursuers hangs astern all night, and is brighter at dawn than at dusk.
      - Tonight the light of your pursuers goes from cloud to cloud, searching each one.
      - The light of your pursuers is so near tonight that it throws your shadow on the deck.
  - title: The spying bird
    overland:
      - A black bird circles you twice, very high, and flies straight back the way you came.
      - A black bird looks you over and flies back toward your pursuers, and it returns the next morning.
      - The black bird that spies for your pursuers now needs only half a day to go and return.
      - A black bird wheels over you and screams, and from far behind, your pursuers answer.
      - The black bird that guides your pursuers settles beside the {way}, since they no longer need showing.
    sea:
      - A black land bird circles you twice, far out at sea, and flies straight back along your wake.
      - A black bird looks you over and flies off astern toward your pursuers, and it returns the next morning.
      - The black bird that spies for your pursuers comes over the water again, and it is not even tired.
      - A black bird wheels over you and screams, and an answer from your pursuers carries across the waves.
      - The black bird that guides your pursuers settles on your stern, and watches them come.
    air:
      - A black bird climbs to your height, circles the airship twice, and flies straight back along your course.
      - A black bird looks over the deck and flies off toward your pursuers, and it returns the next morning.
      - The black bird that spies for your pursuers now visits the airship twice a day.
      - A black bird wheels around the airship and screams, and your pursuers answer from the clouds astern.
      - The black bird that guides your pursuers settles on the rail, and watches them come.
season:
  - title: The creatures leave
    overland:
      - A few birds pass overhead, the first to leave before the season turns.
      - Flocks go over all day, getting out of this country ahead of the season.
      - Small animals cross your path in broad daylight, too busy fleeing the season to fear you.
      - You pass empty nests and stopped burrows, and only a few stragglers are still hurrying away.
      - Nothing sings or stirs, because every creature that can escape the coming season has gone.
    sea:
      - A few birds pass low over the waves, the first to leave before the season turns.
      - Flocks cross the water all day, getting away ahead of the season.
      - Great shoals of fish stream past beneath you, all leaving these waters before the season turns.
      - One late whale goes by, swimming hard to get clear of the coming season.
      - There is not a fin or a wing in sight, and the whole sea lies waiting for the season.
    air:
      - A few birds pass below the airship, the first to leave before the season turns.
      - Flocks stream past the rail all day, getting away ahead of the season.
      - Birds fleeing the season drop onto the deck to rest, too tired to fear the crew.
      - One last straggler labors past the airship, days behind the flocks that fled the season.
      - The sky is empty of wings, because everything that can outfly the coming season has gone.
  - title: The season's wind
    overland:
      - One breath of air smells of the coming season, and then it is gone.
      - The wind that brings the new season blows for an hour today, before the old one returns.
      - The plants along the {way} have begun to change, making ready for the season.
      - The new season's wind blows all day now, and the old weather comes back only at dawn.
      - The sky behind the wind has changed color, and the season could break at any hour.
    sea:
      - One breath of air off the water smells of the coming season, and then it is gone.
      - For an hour the air belongs to the next season, and a strange ripple runs across the swell.
      - The sea has changed color, as it does each year shortly before the season turns.
      - The new season's swell has set in, and it runs all day without a break.
      - The new season's sky stands along the whole horizon, and could be over you at any hour.
    air:
      - The airship passes through one streak of air that smells of the coming season.
      - The wind that brings the new season nudges the airship for an hour, and then lets go.
      - The clouds are taking on the shapes of the next season, and the crew point them out.
      - The new season's wind now fills the upper sky, and the airship has to stay beneath it.
      - From the deck you can see the edge of the new season, sweeping over the world toward you.
  - title: The warning star
    overland:
      - Just before dawn you glimpse a red star, whose rising warns travelers that the season will turn.
      - The red star that warns of the season now stands a hand high at dawn.
      - The season's red star is up for half the night, and wise travelers are already home.
      - The season's red star is high enough to shine straight down on your camp.
      - The red star has all but reached the top of the sky, where it stands when the season breaks.
    sea:
      - Just before dawn a red star touches the horizon, the one that warns sailors of the turning season.
      - The red star that warns of the season now stands a hand above the sea at dawn.
      - The season's red star lays a track on the water, and wise sailors are already in harbor.
      - The season's red star has climbed so high that you must lean back to find it.
      - Over the dark sea the red star nears the top of the sky, where it stands when the season breaks.
    air:
      - From this height you glimpse a red star before dawn, the one that warns of the turning season.
      - The red star that warns of the season now stands level with the rail at dawn.
      - The season's red star is up for half the night, and the crew say that other airships are laid up.
      - The season's red star has climbed so high that the gasbag nearly hides it.
      - The mate leans out to measure the red star, and says that the season could break tonight.
stores:
  - title: The knotted cord
    overland:
      - The precious supply is tallied on a knotted cord, and at today's halt there are still plenty of knots.
      - The cord that tallies the precious supply has lost enough knots to look shorter.
      - Laid along the miles still to go, the tally cord of the precious supply barely reaches.
      - The knots that tally the precious supply would all fit in the palm of one hand.
      - One knot is left on the cord that tallies the precious supply, and it is working loose.
    sea:
      - The precious supply is tallied on a knotted cord, stiff with salt, and there are still plenty of knots.
      - The cord that tallies the precious supply is clearly shorter, and the sea looks just as wide.
      - Measured against the sea still to cross, the tally cord of the precious supply barely reaches.
      - The few wet knots that tally the precious supply can be counted at a glance.
      - One knot is left on the cord that tallies the precious supply, and the spray is loosening it.
    air:
      - The precious supply is tallied on a knotted cord, which streams from the rail with plenty of knots.
      - The cord that tallies the precious supply is clearly shorter, and the crew have noticed.
      - The mate lays the tally cord of the precious supply on the chart, and it barely reaches.
      - So few knots are left to tally the precious supply that the cord hardly stirs in the wind.
      - One knot is left on the cord that tallies the precious supply, and the engine is shaking it loose.
  - title: Faster than reckoned
    overland:
      - At the halt, the reckoning shows a little less of the precious supply than there should be.
      - The precious supply is dwindling steadily, whether you travel or rest.
      - More of the precious supply is gone than remains, and there is no more beside this {way}.
      - What is left of the precious supply would not outlast a couple of wrong turns.
      - The precious supply is down to its very last, and will hardly see another camp.
    sea:
      - The day's reckoning, made on a wet knee, shows a little less of the precious supply than expected.
      - The precious supply dwindles with every tide, whether you make headway or not.
      - More of the precious supply is gone than remains, and the sea has none to give.
      - What is left of the precious supply would not outlast a couple of days adrift.
      - The precious supply is down to its very last, and will hardly see another tide.
    air:
      - The mate works out how the precious supply is lasting, frowns, and works it out again.
      - The precious supply dwindles as steadily as the engine beats, whatever height you fly at.
      - More of the precious supply is gone than remains, and there is none to be had in the sky.
      - The mate reckons that the precious supply would not outlast a couple of days of headwind.
      - The precious supply is down to its very last, and the engineer is giving you all the speed there is.
  - title: None to be had
    overland:
      - A passing peddler has none of what you are running short of, but thinks there is plenty farther on.
      - A trader on the {way} sold the last of what you need yesterday, for twice its price.
      - You meet travelers who are hunting for the very thing that you are running out of.
      - You pass a hiding place that once held what you are running out of, dug up and scraped clean.
      - A stranger hears how little of your precious supply is left, and quietly takes off his hat.
    sea:
      - A passing fisherman has none of what you are running short of, but thinks the next boat may.
      - A trader calls across the water that she sold the last of what you need, for twice its price.
      - A boat rows a long way to meet you, begging for the very thing that you are running out of.
      - A crate floats by, marked as holding what you are running out of, and it is empty.
      - A passing skipper hears how little of your precious supply is left, and lowers his flag halfway.
    air:
      - A passing mail pilot has none of what you are running short of, but thinks others will.
      - A balloon trader shouts that she sold the last of what you need, for twice its price.
      - Another airship signals from afar, begging for the very thing that you are running out of.
      - You pass a drifting supply balloon that once held what you need, and its basket is stripped bare.
      - The crew have learned how little of the precious supply is left, and they have stopped singing.
deadline:
  - title: Asking how far
    overland:
      - A traveler hears where you must be and when, and says that you should do it comfortably.
      - A peddler hears what day you must arrive, and says it can be done if you do not dawdle.
      - A messenger on the {way} hears what day you must arrive, and says that she would be hurrying.
      - An old wanderer hears what day you must arrive, counts on his fingers, and asks if you can fly.
      - A stranger hears what day you must arrive, and asks if you know how very near it is.
    sea:
      - A fisherman hears where you must be and when, and calls back that you should do it comfortably.
      - A passing skipper hears what day you must arrive, and says it can be done with kind weather.
      - A pilot boat's master hears what day you must arrive, and tells you to stop for nothing.
      - An old fisherwoman hears what day you must arrive, and offers to pray for you.
      - A passing skipper hears what day you must arrive, and shouts that it is almost here.
    air:
      - The captain hears again what day you must arrive, and says that there is time in hand.
      - The mate measures the chart against the appointed day, and says it can be done with kind winds.
      - With the appointed day in mind, the captain has the engine run through the dinner hour.
      - The appointed day is so near that the crew are throwing furniture overboard for speed.
      - The captain has not left the wheel since yesterday, because the appointed day is almost here.
  - title: The notched stick
    overland:
      - A notched stick counts the days until you are due, and a good length of it is still smooth.
      - The notches that count toward the appointed day are creeping along the stick faster than the miles go by.
      - The stick that counts the days until you are due is now more notched than smooth.
      - By the evening light, a thumb covers all the room left for notches before the appointed day.
      - The stick that counts the days is notched to its very tip, and the appointed day is almost here.
    sea:
      - A notched stick counts the days until you are due, and there is plenty of room for a slow tide.
      - The notches that count toward the appointed day are adding up, and the horizon has not changed.
      - Salt has whitened the notches that count toward the appointed day, and they cover most of the stick.
      - The stick that counts the days until you are due has no room left for a storm.
      - The stick that counts the days is notched to its tip, with the appointed day closer than the shore.
    air:
      - A notched stick by the wheel counts the days until you are due, and much of it is smooth.
      - The helmsman cuts another notch toward the appointed day, and glances at the chart.
      - The stick that counts toward the appointed day is mostly notches, and the crew are laying bets.
      - The stick that counts the days until you are due has no room left for a headwind.
      - The helmsman can barely fit another notch on the stick, and the appointed day is almost here.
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
      - You dream of the appointed day, and the airship hangs still however the engine races.
      - You dream that the appointed day is ending right below you, and the ladder will not reach.
      - You dream that you came down too late, and wake aloft with the appointed day almost here.
any:
  - title: The sandglass
    overland:
      - A little sandglass turns up in the baggage, running very slowly, with nearly all your time still in the top.
      - The strange sandglass in the baggage keeps draining your time away, whichever way up it is packed.
      - The sandglass that measures your time now has more in the bottom than in the top.
      - At the halt you can hear the sandglass hissing in the baggage, as your time runs low.
      - Only a pinch is left in the sandglass that measures your time, and every jolt shakes some through.
    sea:
      - A little sandglass washes aboard, running very slowly, with nearly all your time still in the top.
      - The strange sandglass aboard keeps draining your time away, however the waves tip it.
      - The sandglass that measures your time is past halfway, and the damp does not slow it.
      - You can hear the sandglass hissing over the sound of the sea, as your time runs low.
      - Only a pinch is left in the sandglass that measures your time, and every wave shakes some through.
    air:
      - A little sandglass turns up in your cabin, running very slowly, with nearly all your time still in the top.
      - The strange sandglass aboard keeps draining your time away, though the mate has tried it upside down.
      - The sandglass that measures your time is past halfway, and the crew will not go near it.
      - You can hear the sandglass hissing over the beat of the engine, as your time runs low.
      - Only a pinch is left in the sandglass that measures your time, and the engine is shaking it through.
  - title: Racing the sun
    overland:
      - Sunset catches you a mile short of where you meant to be, though there is still time to spare.
      - The shadows lengthen before the day's miles feel done, and more of your spare time goes with them.
      - Another sun goes down on the {way}, and you have now used more time than you have left.
      - The evening light drains off the land, and there is hardly room for one more delay.
      - The sun drops toward the land ahead, taking almost the last of your time with it.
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
      - Set against the miles ahead, your time still allows for bad luck, but no longer for idling.
      - The miles ahead and the time in hand now come out nearly even.
      - By any reckoning, you will be in time only if the ground is kind from here on.
      - Your time is so nearly gone that one wrong turn would finish it.
    sea:
      - By the evening's reckoning, you could sit out a storm or two and still be in time.
      - Set against the sea ahead, your time still allows for bad luck, but no longer for drifting.
      - The water still to cross and the time in hand now come out nearly even.
      - By any reckoning, you will be in time only if the sea is kind from here on.
      - Your time is so nearly gone that one foul tide would finish it.
    air:
      - The mate chalks your spare time on a slate, and it makes a comfortable figure.
      - The mate rubs out the spare time on the slate, and writes a smaller figure.
      - On the mate's slate, the miles ahead and the time in hand now come out nearly even.
      - The mate says that you will be in time only if the engine never misses a beat.
      - Your time is so nearly gone that the mate has turned the slate to the wall.
