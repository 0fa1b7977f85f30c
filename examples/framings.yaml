# Framings of your own. A route uses them with:  framings: framings.yaml
tables:
  clan: [Reed, Otter, Heron]

openings:
  7:
    - text: The frogs stop all at once, from one edge of the marsh to the other.
      terrain: marsh

scenes:
  road_encounter:
    - text: "{woman} of the {clan} clan poles a flat boat out of the reeds. She will trade smoked eel for news."
      terrain: marsh
      name: "{woman}, an eel catcher"
      wants: Word of who is draining the north fen.
      offers: A day's food, and a dry place to sleep.
      advice: Let her ask two questions for each that she answers.
  weather:
    - text: Fog stands up out of the water until you can't see your own hand.
      terrain: marsh
      needs: [not road]
      prepared: Cord from a Road Kit would keep you on the firm ground.
      unprepared: One wrong step here is a swim, and it won't lift today.

replace: [scenes road_encounter]
