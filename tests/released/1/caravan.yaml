# Route format 1. Never edit this file: every release must open it and give the same journey.
version: 1
title: The Glass Pass
description: Take the lenses over before the thaw.
notes: One lens is cracked already.
seed: Lantern 7
paper: a4
house_rules: {unprepared: drawn, flee: first_chance, trip: leg, alcohol_per_camp: 2}
party: {travelers: [Ада, Bram], hirelings: 1, pacas: [Moss, Tuft]}
supplies:
  rations: 40
  alcohol: 12
  shards: 9
  ammunition: 20
  magcells: 3
  cargo: {used: 6, capacity: 10}
  rentals: [{name: Driver, per_day: 2.5}]
checklist: {pace: medium, watch: driver, outfitting: none, knowledge: C, transport: Mounted / Cart / Hired}
legs:
  - name: Up
    distance: long
    terrain: trail
    threat: standard
    flavor: {type: mountain, magik: high, population: very low}
    specials: [{title: The hermit, day: 2, text: He wants a lens.}]
    overrides: {1: {reroll: 1}, 2: {retell: 1, note: Slow down here.}}
    played: {3: {roll: 8, cost: shards, note: They dropped the box.}, 4: {checklist: {pace: slow}}}
  - name: Down
    distance: standard
    terrain: road
    threat: standard
    low_touch: true
    seed: down
    modifier: -1
    resupply: {rations: 10}
arrival: {shards: 2, wounds: "Bram, frostbite", npcs: [The hermit]}
