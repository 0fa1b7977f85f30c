# An AX&X campaign. See where they can go with: prep ways. Set out with: prep go PLACE
# Only system, party, start, and hexes or roads are needed. Put "quotes" around text that has a colon or a # in it.
system: axx
title: The Gull Coast
seed: 1                         # With a journey's number, it gives that journey's dice.
paper: letter                   # letter | a4
start: Netherby

party:                          # As they first set out. After that, the journeys keep count.
  travelers: [Ada, Bram, Cora]
  guide: {name: Ada, str: 2, int: 1, wis: 1}
supplies: {rations: 36}

events:                         # Secret, unless you add public: true. Add a calendar to give them dates.
  - {name: The lamp's oil runs out, day: 8, place: Gull Light, public: true}

cast:
  - {name: Hob the pilot, place: Cockle Quay, wants: His boat back}

hex_miles: 6
hexes: |                        # Column and row, terrain, and any settlement with its name. Other labels are hidden.
  0101 forest
  0102 plain town "Netherby"
  0103 plain
  0104 hills
  0201 forest
  0202 forest
  0203 hills
  0204 mountains
  0301 plain
  0302 forest ruin "The wreckers' camp"
  0303 forest
  0304 hills village "Highfold"
  0401 plain
  0402 swamp
  0403 plain
  0404 hills
  0501 water
  0502 plain
  0503 plain port "Cockle Quay"
  0504 plain
  0601 water
  0602 water
  0603 water
  0604 water
  0701 water
  0702 hills tower "Gull Light"
  0703 water
  0704 water
  0102-0103-0304-0403-0503 road "The Fold Road"

places:                         # More about a labelled hex, or a new place with its hex.
  - {name: Cockle Quay, text: "Every boat is drawn up on the shingle, and nobody will say why."}  # Read on first arriving.
  - {name: The wreckers' camp, text: False lanterns hang in the trees., notes: They sleep by day.}

roads:                          # Each takes a stage's keys, and can be traveled both ways.
  - {name: The sound, between: [Cockle Quay, Gull Light], road: sea, miles: 36}
