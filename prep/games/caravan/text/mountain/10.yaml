- title: The wall of ice
  opening: A wall of ice holds back a lake at the head of the valley, and the stream below it has suddenly turned brown.
  results:
    10:
      text: Water is spurting from the foot of the wall. Thirty pilgrims are strung out along the stream, singing as they climb, and none of them has looked up.
      stakes: Thirty pilgrims, and the valley you are standing in.
      worsens: A block as big as a barn falls from the wall.
      ways: [Drive the pilgrims up the valley side, Cut a channel to lower the lake]

- title: Poles in the snow
  opening: A long rumble comes from around the next bend, and a cloud of snow rises over the crags.
  results:
    10:
      text: An avalanche has buried a salt caravan, leaving poles and harness sticking out. Voices are calling from underneath, and the other half of the slope could fall at any moment.
      stakes: Eight people, with little air left.
      worsens: A crack creeps across the snow that is still hanging.
      ways: [Dig now beneath the hanging slope, Bring the rest down another gully first]

- title: The breath of the mine
  opening: Small birds are dropping out of the bushes below a mine on the mountainside, one bush after another.
  results:
    10:
      text: Bad air is pouring from the mine and filling the hollow you must cross. Twelve miners lie unconscious there, and their cook is screaming for help from a roof.
      stakes: Twelve miners, and the only way through.
      worsens: A lantern halfway up the cook's ladder goes out.
      ways: [Drag them out one held breath at a time, Climb around and bring down the mine's mouth]

- title: Left on the ledge
  opening: Three people hurry past you down the mountain, carrying a great deal of rope and far too many purses.
  results:
    10:
      text: They were guides, and they have left twenty travelers on a ledge below you. The ledge is crumbling, and the only rope long enough is disappearing downhill.
      stakes: Twenty travelers, on less ledge every minute.
      worsens: One end of the ledge falls, and the crowd presses together.
      ways: [Run down the guides and take the rope, Climb down and find the travelers a way up]

- title: The gun that clears snow
  opening: On a tower of the old age, a rusty gun swings around and fires a shell into a snowy slope.
  results:
    10:
      text: The gun was built to start avalanches, and is working along the valley slope by slope. The fourth slope hangs over you, and over a camp of herders.
      stakes: Three families, their flocks, and you.
      worsens: The gun fires again, and swings to the next slope.
      ways: [Climb the tower and pull its Magcell, Rush everyone onto a slope already cleared]

- title: The galloping glacier
  opening: The glacier beside you is moving fast enough to see, and pushing a roll of turf ahead of it like a rug.
  results:
    10:
      text: It is sliding across the mouth of a cave where Shard diggers are at work. The gap has shrunk to a door's width, and the diggers have not noticed.
      stakes: Nine diggers, about to be sealed in for good.
      worsens: The gap narrows until you must turn sideways.
      ways: [Go in and fetch them before it closes, Blast the ice back with their heaped Shards]

- title: The chained hut
  opening: A climbers' hut is chained to the crag above you, and one of its chains has just come rattling down the cliff.
  results:
    10:
      text: The hut swings out over the drop on the chains that are left. Seven people are sliding about inside, and the stove has tipped over among them.
      stakes: Seven people, and the ledge you are on.
      worsens: A second chain tears loose, and smoke fills the windows.
      ways: [Carry the fallen chain up and anchor it, Bring them out along a chain one by one]

- title: Howling on the pass
  opening: The snow on the pass is trampled with huge, almost human footprints, and a howling has started on the crags all around.
  results:
    10:
      text: Trappers have caged a young snow ape, and its whole tribe has closed both ends of the pass. The apes are gathering boulders, and think you are trappers too.
      stakes: The young ape, five trappers, and you.
      worsens: The first boulder smashes the trappers' sled.
      ways: [Take the cage from the trappers and open it, Hold the rocks with the trappers until dawn]

- title: The crack above the village
  needs: [people]
  opening: A crack has opened across the pasture above a mountain village, and the fence that crosses it is pulling apart.
  results:
    10:
      text: The whole slope is starting to slide. A girl runs up to say that the elders will not leave without the winter's grain, and nobody will leave without the elders.
      stakes: Eighty people, and their food until spring.
      worsens: The bell tower leans, and the bell rings by itself.
      ways: [Talk the elders into leaving the grain, Form a chain and empty the granary]
