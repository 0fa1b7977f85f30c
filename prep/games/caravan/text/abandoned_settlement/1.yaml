- title: The racecourse
  opening: White rails curve away behind the last houses of an empty town, past a grandstand full of pigeons.
  results:
    1: The rails mark the town's racetrack, which is still firm and level. Its longest stretch takes you right across a marsh that would have taken hours.

- title: The milk round
  opening: The whole side of a shuttered dairy is painted with a map of the town, with one red line running through it.
  results:
    1: The line is the milkman's route, and he knew every back alley there was. It takes you across town without a single dead end.

- title: Burned hedges
  opening: A grass fire has recently swept across the deserted farms, and the black ground is cold.
  results:
    1: The fire took the brambles, the hedges and the fences with it. You cross farm after farm in a straight line, past plows left standing in the ash.

- title: The miller's ferry
  opening: Beside an empty lakeside mill, something broad and flat is tied up under a tarred cover.
  results:
    1: It is a cable ferry, greased and oiled by an owner who meant to come back. It runs straight across the lake, sparing you the whole long shore.

- title: The ropewalk
  opening: The doors have fallen off a rope maker's shed so long that its far end is only a dot of daylight.
  results:
    1: The shed's floor is dry and level, and it runs straight through a mile of wrecked streets. You come out in open fields, smelling of tar.

- title: The sawmill flume
  opening: A raised wooden channel leads away from a deserted sawmill, and water is still running along it, the way you are going.
  results:
    1: The loggers' flat boats are stacked beside the channel, with room for all you have. Mile after mile of stumps and empty camps goes gliding by below.

- title: Sheep in the suburbs
  opening: Sheep that have not been sheared in years are grazing in the front yards of an empty town.
  results:
    1: The flock has eaten every weed and briar from here to the last house. The streets are as smooth as a lawn, and you make wonderful time.

- title: The brewery hoist
  opening: At the foot of a bluff, a small green lamp is still burning on the loading dock of a deserted brewery.
  results:
    1: The barrel hoist has a little life left in its Magcell. It will lift you and your load straight up the bluff, and save you a whole morning of climbing.

- title: A ring of keys
  needs: [friendly]
  opening: On the gate of an empty town hangs a ring of keys, with a note from your allies inviting you to use them.
  results:
    1: Your friends have oiled every lock and numbered every key. Mill yards, parks and a private bridge open in turn, and you cross the town in a straight line.
