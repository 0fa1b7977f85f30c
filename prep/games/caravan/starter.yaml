# A caravan journey. Print it with: prep packet THIS-FILE
# Only party and legs are needed. Put "quotes" around text that has a colon or a # in it.
version: 3
title: The Road to Alder Cross
from: Oxley Mill                                         # The place they leave, for the map.
description: Carry the miller's letters over the ridge.  # The players see this.
notes: One of the letters is a forgery.                  # Notes are for the GM alone.
seed: 1                                                  # Another seed is another journey.
paper: letter                                            # letter | a4

party:
  travelers: [Ada, Bram, Cora]  # Names, or a number. So are hirelings and pacas.
  pacas: 1

supplies:                       # What you leave out prints blank, for the players to declare.
  rations: 24
  alcohol: 9

checklist:                      # A check that you leave out is the players' to tick.
  pace: medium                  # fast | medium | slow
  watch: casual                 # active | driver | casual | none
  outfitting: basic             # comprehensive | basic | none
  knowledge: map                # guide | prior_trip | map | directions | briefing | none
  transport: cargo_paca         # mounted | cart | hired | cargo_paca | on_foot

legs:
  - name: Over the ridge
    to: Alder Cross             # The place where this leg ends.
    distance: standard          # short | standard | long
    terrain: trail              # road | trail | wilderness
    threat: standard            # friendly | standard | hostile
    flavor:
      type: forest              # forest | desert | mountain | forgotten ruins | abandoned settlement | your own
      magik: low                # very low | low | medium | high | very high
      population: low
    # specials:                 # A prepared scene, in place of one day's roll.
    #   - {title: The ferry, day: 2, text: "The ferryman wants to read the letters."}
    # overrides:                # By roll number: pin a die, or redraw the words.
    #   1: {roll: 9}
    #   2: {retell: 1}
