- title: Rails under the leaves
  opening: Two rusty rails come out from under the dead leaves, and run off between the trees in your direction.
  results:
    1: They lead onto a wide, level embankment of the old age. It carries you over one wooded gully after another, without a single climb.

- title: The elk lane
  opening: Tufts of coarse brown hair hang on the twigs, and the whole thicket smells of elk.
  results:
    1: Hundreds of elk went through in the night, heading your way. They have trampled a broad lane through brush that you would have had to go around.

- title: The empty lake
  opening: A long lake shows through the pines ahead, but there is no shine on it.
  results:
    1: The water has all drained away, leaving a bed of firm gravel. You cut straight across, and skip miles of tangled shore.

- title: Ice between the spruces
  opening: After a week of hard frost, the river that runs through the spruce forest has stopped making any sound.
  results:
    1: It has frozen thick enough to bear any load, with just enough snow on top for grip. You cover the miles quickly on that long white road.

- title: Among the redwoods
  opening: The trees grow bigger all morning, until each red trunk is as wide as a house.
  results:
    1: Nothing can grow in their shade to trip or scratch you. The ground is as clear as a barn floor, and you cross it at a fine pace.

- title: A raft for the taking
  opening: A big raft of peeled logs lies against a wooded riverbank, with words written in charcoal on its steering oar.
  results:
    1: The words say that anyone going downstream may take the raft. There is room for all you have, and the river runs your way, smooth and fast.

- title: The old burn
  opening: Black stumps begin to appear among the living trees, and there is a great deal of daylight ahead.
  results:
    1: Some years back, a fire burned off miles of the worst thicket. You travel fast over short grass, with pink fireweed blowing on either side.

- title: The glowing logs
  opening: As the sun goes down, the rotten logs on the forest floor begin to give off a soft green light.
  results:
    1: It is a glowing fungus, and it shows every root and hollow for miles. You keep up a good pace until well into the night.

- title: Through the hollow oak
  needs: [high_magik]
  opening: The {way} runs through a huge hollow oak, and though it is raining on this side, there is sunshine on the other.
  results:
    1: You come out of a different oak, many miles along your route. Far behind you, a small gray cloud is raining on the place you just left.
