situations:
  lost:
    - title: The stronger arm
      opening: There is nothing in sight to steer by, and one oar seems to bite deeper than the other.
      pass: "{guide} trails a thread over the stern, and corrects the stroke whenever the thread curves. The boat runs straight all day."
      alone: You trail a thread over the stern, and correct your stroke whenever the thread curves. The boat runs straight all day.
      fail: Late in the day you pass a floating branch with a crab on it. You passed the same branch, and the same crab, this morning.
      lost_day: You row for a day to get out of your own circle, counting the strokes on each side.
      more_days: The boat is going straight now, but there is no telling where the circle left you.
    - title: Adrift by night
      opening: Clouds cover the stars at nightfall, and the boat begins to swing whenever the oars rest.
      pass: "{guide} notes how the swell meets the bow, and keeps to that angle through the dark. The sun rises just where it should."
      alone: You note how the swell meets the bow, and keep to that angle through the dark. The sun rises just where it should.
      fail: You row on through the dark, making good speed. Then the sun comes up on the wrong side of the boat.
      lost_day: It takes all day to row back over what you rowed in the night.
      more_days: Another starless night has muddled the reckoning, and every wave looks like the last.
  weather_turns:
    - title: Slop over the side
      opening: The waves are growing white tips, and now and then one drops a cupful into the boat.
      pass: "Spotting a long bed of kelp, {guide} steers along its sheltered edge. The storm goes by, and the water there barely heaves."
      alone: You spot a long bed of kelp, and row along its sheltered edge. The storm goes by, and the water there barely heaves.
      fail: The cupfuls become bucketfuls. The sky darkens, the wind begins to howl, and soon you are looking up at every wave.
      lost_day: For a whole day there is more bailing than rowing.
      more_days: The waves are still too steep to row across, and all the bailing has worn a groove in the planks.
    - title: The hissing squall
      opening: A gray pillar of rain is standing on the sea, and you can hear it hiss from here.
      pass: "{guide} sees which way the rain is moving, and calls for a hard half hour at the oars. The storm passes behind the boat."
      alone: You see which way the rain is moving, and put in a hard half hour at the oars. The storm passes behind the boat.
      fail: The pillar spreads until it fills half the sky. Its first gust blows the oars out of the water, and the storm is on you.
      lost_day: One squall follows another all day, and the oars can only keep the bow pointing at them.
      more_days: The rain has not let up, and the boat fills nearly as fast as it is emptied.
  breakdown:
    - title: The creaking oar
      opening: One oar has begun to creak in the middle of every stroke.
      pass: "{guide} finds the start of a crack, and binds it with wet cord. The binding dries as tight as iron."
      alone: You find the start of a crack, and bind it with wet cord. The binding dries as tight as iron.
      fail: The oar snaps at the height of a pull. The blade floats off, and the boat swings around in a circle.
      options:
        mend: fish out the blade and splint the oar
      lost_day: You spend the day chasing the broken blade and trying ways to splint it.
      more_days: The broken oar needs binding again, and the boat drifts while it is done.
    - title: The weeping plank
      opening: There is an inch of water in the bottom of the boat, and it comes back after every bailing.
      pass: "Feeling along the planks, {guide} finds a cold trickle and plugs the leak with a rag. The boat stays dry."
      alone: You feel along the planks for a cold trickle, and plug the leak with a rag. The boat stays dry.
      fail: The end of a plank springs loose from its nails. You can see green water through the gap, and it is coming in.
      options:
        mend: force the plank home and stuff the gap
      lost_day: The oars lie idle for a day, while you switch between bailing and working on the loose plank.
      more_days: The seam beside that plank has opened too, and takes another day of stuffing and bailing.
  not_alone:
    - title: Fish beneath the boat
      opening: Hundreds of small fish have crowded into the shadow of the boat, as if they were hiding.
      pass: The fish are all avoiding one side, so {guide} steers toward the other. After a mile they scatter and begin to feed.
      alone: You see that the fish are all avoiding one side, and row toward the other. After a mile they scatter and begin to feed.
      fail: The fish vanish all at once. A ripple spreads from behind you and rocks the boat, and there is a sound of dripping, very close.
      lost_day: The boat drifted far off course during the encounter, and you spend a day rowing back.
    - title: Two waves away
      opening: From the top of a swell you glimpse something dark on the water, and then the waves hide it.
      pass: "With {guide} calling the strokes, the boat stays low between the waves, where it cannot be seen. The next glimpse is much farther off."
      alone: You keep the boat low between the waves, where it cannot be seen. The next glimpse is much farther off.
      fail: Each glimpse is closer than the last. Now only one swell lies between you, and the boat is rising toward the crest.
      lost_day: An oar went adrift in the confusion, and hunting for it among the swells takes a day.
  the_ground_turns:
    - title: Surf on the bar
      opening: The swells are growing steeper under the boat, and there is sand stirring in the water.
      pass: "{guide} counts the breakers on a sandbar ahead, and picks the right moment. The boat shoots across in the lull."
      alone: You count the breakers on a sandbar ahead, and pick your moment. The boat shoots across in the lull.
      fail: A sandbar lies across your way for miles, and the surf is breaking on it higher than your head.
      options:
        cross: row hard at the bar between two breakers
        go_round: row for miles to the sandbar's end
      lost_day: You spend a day in the shallows around the sandbar, dragging the boat as often as rowing it.
      more_days: Each low tide uncovers more of the sandbar, and leaves the boat sitting on it.
    - title: The timber raft
      opening: A cut log bumps against the boat, and there are more of them rolling in the water ahead.
      pass: "By standing on a seat, {guide} finds the edge of the drifting timber. You row past while the logs boom together."
      alone: You stand up to look, and find the edge of the drifting timber. You row past while the logs boom together.
      fail: A great timber raft has broken up across your course, and its logs cover miles of sea. They crash together with every swell, hard enough to crush boats.
      options:
        cross: dart between the logs as the swell parts them
        go_round: pull wide around the miles of drifting timber
      lost_day: All day the oars are used more for fending off logs than for rowing.
      more_days: The logs are drifting on the same current as you, and each morning they are back.
  spoiled_stores:
    - title: The knocking keg
      opening: The water keg has worked loose, and is nudging about in the bottom of the boat.
      pass: "{guide} catches the keg, finds the stopper half out, and pounds it back in. The water is still fresh."
      alone: You catch it, find the stopper half out, and pound it back in. The water is still fresh.
      fail: The keg has knocked out its own stopper and rolled in the bilge water. The next mouthful from it is as salty as the sea.
      lost_day: You row a day out of your way to chase a rain shower, which stays just ahead of you.
    - title: One bold gull
      opening: A big gull has landed on the bow, and is taking a great interest in the food bags.
      pass: "{guide} stows the bags under a seat and stares the gull down. It rides along for an hour, then leaves in disgust."
      alone: You stow the bags under your seat. The gull rides along for an hour, then leaves in disgust.
      fail: It gives one scream, and fifty more gulls drop out of the sky. They have a bag torn open before the oars can be pulled in.
      lost_day: The gulls mob the boat for a day, and guarding the food leaves no hand free to row.
  hard_going:
    - title: Salt and blisters
      opening: Salt has dried on the oar handles, and they are starting to feel like rough stone.
      pass: "{guide} scrapes the handles smooth and wraps them in rags. The rowing stays dull, but it does no harm."
      alone: You scrape the handles smooth and wrap them in rags. The rowing stays dull, but it does no harm.
      fail: Blisters rise and break, and the salt gets into them. A day of such rowing leaves hands too swollen to open.
      lost_day: The boat drifts for a day, with rowing possible only a few minutes at a time.
    - title: The same rock
      opening: A lone black rock has been beside the boat for some time now, in spite of steady rowing.
      pass: "A current is against you, but {guide} finds an eddy running the other way. The rock is soon far behind you."
      alone: You see that a current is against you, and find an eddy running the other way. The rock is soon far behind you.
      fail: A current is running against you, and resting means going backward. Getting past that rock takes six hours of backbreaking work.
      lost_day: The current carries the boat back during the night, and you spend a day passing the same rock again.
  a_find:
    - title: The sailors' buoy
      opening: A bell is clanking somewhere over the water, slowly, in time with the swell.
      pass: "Taking the bell for a warning, {guide} keeps it well to one side. It fades behind you by afternoon."
      alone: You take the bell for a warning, and keep it well to one side. It fades behind you by afternoon.
      fail: The tide carries you up against a great bell buoy. A hatch stands open in its side, and a ladder leads down a shaft, far below the waves.
      lost_day: The tide pins the boat against the buoy for a day, with the bell clanking overhead.
      clue: A bell buoy with a ladder going down
      points: Smugglers keep a dry storeroom on the seabed, with a chart of their landings.
      gain: A smugglers' storeroom to delve on the seabed, and a chart of their landings
    - title: The pearl diver
      opening: An empty canoe is anchored ahead, a very long way from any shore.
      pass: "{guide} guesses that it marks shallow water, and steers around. When you look back, a swimmer has come up beside the canoe."
      alone: You guess that it marks shallow water, and row around. When you look back, a swimmer has come up beside the canoe.
      fail: The boat scrapes onto a reef beside the canoe. A pearl diver comes up for air, and says that her anchor is caught on a door.
      lost_day: The tide drops and leaves the boat on the reef, where it sits until the next day.
      who: {name: "{woman}", seen: A pearl diver with a canoe, wants: Help in raising a sunken door, offers: Half of whatever lies under it}
      gain: Half of whatever lies under a sunken door, for helping to raise it
storms:
  - title: Hills of water
    opening: The wind rises all morning, until the waves are gray hills and the boat seems very small.
    pass: "{guide} calls out each wave as it comes, and the boat meets it head on. When the storm tires, you are still on course."
    alone: You watch each wave as it comes, and meet it head on. When the storm tires, you are still on course.
    fail: The boat swings off course and skids down a wave sideways. A plank cracks at the bottom, and the crest comes down on top of you.
    lost_day: You spend a day bailing the boat and rowing back from where the waves left you.
  - title: Thunder over open boats
    opening: Night comes early under a black sky, and lightning begins to strike the sea on every side.
    pass: Each flash shows the next big wave, and {guide} turns the bow to meet it. Morning finds the boat afloat and on course.
    alone: Each flash shows the next big wave, and you turn the bow to meet it. Morning finds the boat afloat and on course.
    fail: The wind drives you blindly off course. One flash shows a split plank, and the next shows a wave curling over the boat.
    lost_day: The thunder rolls away at dawn, and it takes the whole day to win back the lost miles.
safe:
  - The sea is smooth and the current is with you. There is nothing to do but row, rest and row again.
  - A seal keeps the boat company through a long, quiet day at the oars.
