# The way home from 1-the-bell.yaml, as `prep new --from --back` wrote it. The cast and the hunt were added.
version: 3
system: caravan
title: Back from Tarn Abbey
from: Tarn Abbey
seed: 1
paper: letter

notes: |  # For the GM alone.
  Knowledge is set to Prior Trip.
  Rations: 70 → 46
  Alcohol: 30 → 15
  Road Kits: 2 → 1
  NPCs gained, angered, helped or abandoned: Brother Anselm
  Clues or warnings discovered: A burned drawing of the bell; The hole points to a doorway in a cliff

# As they arrived. What is blank is the players' to settle.
party:
  travelers: [Ada, Bram, Cora]
  pacas: [Bess]

supplies:
  rations: 46
  alcohol: 15
  road_kits: 1

checklist:
  pace:
  watch:
  outfitting:
  knowledge: prior_trip
  transport:

cast:
  - {name: Captain Vey, foe: true, wants: The Shards that were in the bell, offers: To call it even}

legs:
- name: The goat pass
  to: Alder Cross
  distance: short
  terrain: wilderness
  threat: standard
  flavor: mountain
- name: The mill woods
  to: Oxley Mill
  distance: standard
  terrain: trail
  threat: standard
  flavor: forest
  modifier: 1  # Captain Vey is hunting for them here.
  overrides: {1: {retell: 4}}

# What the players have heard so far. It is secret. Delete a person or a clue, and it won't come back.
memory:
- journey: The Bell of Tarn Abbey
  situations: [The steel hand, Stuck in the suit, The ranging shot, One foot at a time, The stone with an eye, Moths in the baggage]
  own_scenes: [7e050496]
  names: [Bram]
  people:
  - {name: Brother Anselm, wants: To reach the abbey before the bell does, offers: The truth about what is inside it, day: 2, returns: false}
  - {name: Captain Vey, wants: 'The bell, unopened', offers: 'Twice your fee, and no questions', day: 3, returns: false}
  clues:
  - {clue: A burned drawing of the bell, day: 1, points: Captain Vey had it from the bell founder.}
  - {clue: The hole points to a doorway in a cliff, day: 5, points: 'The tomb of the woman who mapped these passes, with her maps.'}
