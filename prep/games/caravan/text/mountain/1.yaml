- title: The snow ramp
  opening: Last winter's avalanches have filled the gorge ahead from wall to wall.
  results:
    1: The snow has packed as hard as a floor, and makes one straight ramp to the pass. You go up it with the river grumbling far underneath.

- title: The green shelf
  opening: Just where the {way} should drop to the river, a strip of grass leads off along the side of the mountain.
  results:
    1: The grass runs dead level around the whole head of the valley. You look down on a long descent and a longer climb, and need make neither.

- title: The toothed rail
  opening: A toothed rail of the old age runs straight up the mountain, and a flat car waits at the bottom.
  results:
    1: A tank at the summit is filling with meltwater, and its weight will pull the car up. There is ample time to board, and the ride beats every zigzag.

- title: The lake that left
  opening: The lake that should fill this high valley has drained away overnight, through a hole in its glacier.
  results:
    1: Its bed is firm gravel, with small icebergs standing about on it. You go straight up the middle, and miss miles of cliffs along the shore.

- title: The long slide
  opening: Beyond the pass, one unbroken sheet of old snow runs all the way down to the meadows.
  results:
    1: It is smooth, gentle and free of rocks, and your load glides as if it were greased. A whole afternoon's descent goes by in a few glorious minutes.

- title: Gravel set like mortar
  opening: It drizzled at dusk and froze at midnight, and this morning a huge slope of loose gravel stands above you.
  results:
    1: The frost has glued every pebble to the mountain. A slope that should slide back with each step takes you up as easily as a paved street.

- title: The fallen needle
  opening: A needle of rock has toppled from the crags, so lately that its dust still lies on the snow.
  results:
    1: It has come down clean across the ravine, flat side up and as wide as a barn floor. You cross in a minute, and miss miles of winding.

- title: Daylight through the mountain
  opening: The stream you are following comes out of a tall cave, and there is a speck of daylight at the far end.
  results:
    1: The cave has a broad gravel floor and runs right through the ridge. You come out blinking in the next valley, with the whole climb left undone overhead.

- title: Half your weight
  needs: [high_magik]
  opening: A shimmer of Magik rolls up the valley, and the waterfalls slow to a drift as it passes.
  results:
    1: It takes half the weight out of everything, you and your load included. You go up the mountain in long, slow bounds, and never once lose your breath.
