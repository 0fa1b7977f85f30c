- title: The dry aqueduct
  opening: A line of stone arches comes striding out of the ruins, and turns the way you are going.
  results:
    1: A ramp leads up to the dry channel on top, as broad as a street. It carries you smoothly over mile after mile of rubble.

- title: In at the cellar
  opening: One of the great towers lies on its side in the ruins, and you can see daylight through it from end to end.
  results:
    1: The fallen tower is hollow, and as smooth inside as a barrel. You go in through the cellar and out through the roof, past the worst of the wreckage.

- title: The landing field
  opening: The broken walls end all at once, at the edge of a white pavement that runs to the horizon.
  results:
    1: The pavement has not one crack or weed in it. With nothing to go around, you make good time across painted numbers as big as barns.

- title: The waiting flatcar
  opening: Two rails that have never rusted run down a long slope through the ruins, and a flatcar stands at the top.
  results:
    1: The car has room for all you have, and the brakes still work. The rails go your way for as far as you can see.

- title: The gate gives up
  opening: In the night you hear a long crash from the ancient wall that lies across your route.
  results:
    1: Morning shows that the wall's great gate has dropped off the hinges at last. Travelers have always gone around, and you are the first to go straight through.

- title: The green stripe
  opening: Six painted stripes run side by side along the floor of the old halls, and one by one they turn off.
  results:
    1: The green stripe keeps going your way. It leads you through a maze of rooms and ramps without one dead end, and out into the sun.

- title: The great lift
  opening: The ruins ahead rise like a cliff, and at the bottom is an iron platform as big as a barnyard.
  results:
    1: The platform is chained to a hanging tank, which has just filled with rainwater. Down goes the tank, and up you go, past hours of stairs.

- title: The mower's track
  opening: A strip ten paces wide has been shaved through the thickets that choke these ruins, and it smells of cut grass.
  results:
    1: Far ahead, an ancient machine is still mowing the edge of some vanished lawn. It is going your way, and leaves perfect ground behind it.

- title: The floor that flows
  needs:
  - high_magik
  opening: A long black strip of ancient floor shivers as you come onto it, and small lights wake along its edges.
  results:
    1: The floor begins to flow, and carries you through the ruins faster than a hound can run. At the far end, a calm voice seems to thank you.
