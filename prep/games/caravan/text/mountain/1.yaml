- title: The snow ramp
  opening: Last winter's avalanches have filled the gorge ahead from wall to wall.
  results:
    1: The snow has packed as hard as a floor, and makes one straight ramp to the pass. You go up it with the river grumbling far underneath.

- title: The green shelf
  opening: Just where the {way} should drop to the river, a strip of grass leads off along the side of the mountain.
  results:
    1: The grass runs dead level around the whole head of the valley. It saves you a long way down, and a longer climb back up.

- title: The toothed rail
  opening: A cog railway of the old age runs straight up the mountain, and an open car waits at the bottom.
  results:
    1: A tank at the summit is filling with meltwater, and its weight will pull the car up. There is plenty of time to board, and the ride is very quick.

- title: The lake that left
  opening: The lake that should fill this high valley has drained away overnight, through a hole in its glacier.
  results:
    1: The lake bed is firm gravel, dotted with small icebergs. You go straight up the middle, and skip miles of cliffs along the shore.

- title: The long slide
  opening: Beyond the pass, one unbroken sheet of old snow runs all the way down to the meadows.
  results:
    1: It is smooth, gentle and free of rocks, and your load glides as if it were greased. A whole afternoon's descent goes by in a few glorious minutes.

- title: Gravel set like mortar
  opening: It drizzled at dusk and froze at midnight, and this morning a huge slope of loose gravel stands above you.
  results:
    1: The frost has glued every pebble to the mountain. A slope that should slide back with each step takes you up as easily as a paved street.

- title: The fallen needle
  opening: A needle of rock has toppled from the crags, so recently that its dust still lies on the snow.
  results:
    1: The rock has landed right across the ravine, flat side up and as wide as a barn floor. You cross in a minute, and skip a long detour.

- title: Daylight through the mountain
  opening: The stream you are following comes out of a tall cave, and there is a speck of daylight at the far end.
  results:
    1: The cave has a broad gravel floor and runs right through the ridge. You come out blinking in the next valley, without having climbed at all.

- title: Half your weight
  needs: [high_magik]
  opening: A shimmer of Magik rolls up the valley, and the waterfalls slow to a drift as it passes.
  results:
    1: It takes half the weight out of everything, you and your load included. You go up the mountain in long, slow bounds, and never once lose your breath.
