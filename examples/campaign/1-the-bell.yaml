# The first journey of a short campaign. docs/go-on.md says how one journey leads to the next.
version: 3
title: The Bell of Tarn Abbey
from: Oxley Mill
description: Carry the mended bell up to Tarn Abbey before the snow.
notes: The abbey's stolen Shards are packed inside the bell, and Captain Vey knows it.
seed: 166

party: {travelers: [Ada, Bram, Cora], pacas: [Bess]}
supplies: {rations: 70, alcohol: 30}
checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}

cast:
  - name: Captain Vey
    foe: true
    wants: The bell, unopened
    offers: Twice your fee, and no questions
    notes: She runs before she can be taken.
  - name: Brother Anselm
    wants: To reach the abbey before the bell does
    offers: The truth about what is inside it

legs:
  - name: The mill woods
    to: Alder Cross
    distance: standard
    terrain: trail
    threat: standard
    flavor: forest
    overrides: {3: {retell: 2}}  # An attack by people, so that Captain Vey can be behind it.
    scenes:
      discovery:
        - text: Just off the trail is a cold campfire, and in its ashes lies half a drawing of your bell.
          clue: A burned drawing of the bell
          points: Captain Vey had it from the bell founder.
  - either:
      - {name: The toll road, to: Tarn Abbey, distance: long, terrain: road, threat: friendly, flavor: forest}
      - {name: The goat pass, to: Tarn Abbey, distance: short, terrain: wilderness, threat: standard, flavor: mountain}
    take: The goat pass
