- title: The baked lake
  opening: The dunes end all at once at the shore of a dry lake, flat and pale as far as you can see.
  results:
    1: The sun has baked the lake bed as hard as tile. You go straight across it, with nothing to climb and nothing to steer around.

- title: The shady canal
  opening: An empty canal of the old age cuts across the desert, and a ramp leads down to its floor.
  results:
    1: The canal runs your way, and one wall keeps it in shade. You make good time along the smooth floor, right through the heat of noon.

- title: Lane between the dunes
  opening: Two enormous dunes lie side by side ahead, with a strip of dark gravel showing between them.
  results:
    1: The gravel is firm, and runs on between the dunes as straight as a street. Mile after mile of soft sand goes by on either side.

- title: Where the donkeys go
  opening: A herd of wild donkeys trots straight at the canyon wall ahead of you, and disappears.
  results:
    1: The donkeys have gone through a gap hidden behind a fold of rock. Their path is broad and gentle, and skips the canyon's longest bend.

- title: Doves at the rock
  opening: Doves are dropping out of the morning sky in pairs, all toward the same hump of red rock.
  results:
    1: The doves have found a basin brimming with rainwater. With water here, there is no need for a long detour to find a spring.

- title: The sand sweeper
  opening: A yellow machine of the old age is crawling over the dunes ahead, throwing sand high to either side.
  results:
    1: The machine is still sweeping a highway that nobody has used for lifetimes. You follow it for hours on clean black pavement, while the sand closes in behind.

- title: A crust of dew
  opening: Heavy dew has fallen on the dunes overnight, and the sand is dark with it at sunrise.
  results:
    1: The damp sand dries to a crust that holds any weight. All morning you pass quickly over the dunes without once sinking in.

- title: The canyon ferry
  opening: At the rim of a wide, dry canyon, a steel platform hangs from a cable that slopes to the far side.
  results:
    1: The platform has room for everything, and the brakes still work. You glide across in minutes, high above a climb that would have taken hours.

- title: The mirage that stays
  needs:
  - high_magik
  opening: A mirage hangs just ahead of you, showing a line of cliffs that ought to be far beyond the horizon.
  results:
    1: For once the mirage holds still as you come near, and the cliffs are solid rock. You have crossed all those miles in about ten paces.
