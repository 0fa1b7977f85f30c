title: The Salt Country
system: caravan
seed: 31
start: Harrow Ford

party: {travelers: [Ilsa, Brannoch, Teo, Wren], pacas: [Biscuit]}
supplies: {rations: 60, alcohol: 16, purse: 140}
checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}

calendar:
  months: {Reaping: 30, Fallow: 30, Frost: 30}
  start: 21 Reaping
events:
  - {name: The autumn fair, date: 1 Fallow, place: Vessen, public: true}
  - {name: Crake takes the wells, day: 16, text: "Her riders chain the pumps at Two Wells, and charge for water."}

cast:
  - {name: Provost Crake, foe: true, wants: The jars, notes: She never fights in person.}
  - {name: Old Pell, place: Ashwell, wants: News of her son}

places:
  - {name: Harrow Ford, kind: town, at: [0, 2], description: A toll town on the last good river.}
  - name: Two Wells
    kind: village
    at: [3, 2]
    text: Two stone pumps face each other across the street, and each has its own queue.
  - {name: Ashwell, kind: village, at: [3, 5]}
  - {name: Vessen, kind: city, at: [8, 3], notes: The assay house is watched.}
  - {name: The Glass Stair, kind: ruin, at: [6, 0], hidden: true}

roads:
  - name: The Oak Trail
    between: [Harrow Ford, Two Wells]
    distance: standard
    terrain: trail
    threat: standard
    flavor: {type: forest}
    specials: [{title: The Toll That Isn't, day: 2, text: Three deserters have rebuilt the old toll gate.}]
  - {name: The Pans, between: [Two Wells, Vessen], distance: standard, terrain: wilderness, threat: hostile, flavor: {type: desert}}
  - {name: The Drove Road, between: [Harrow Ford, Ashwell], distance: standard, terrain: road, threat: friendly, flavor: {type: forest}}
  - {name: The Ore Tramway, between: [Ashwell, Vessen], distance: long, terrain: trail, threat: standard, flavor: {type: forgotten ruins}}
  - {between: [Ashwell, Two Wells], distance: short, terrain: trail, threat: standard, flavor: {type: mountain}}
  - {between: [Two Wells, The Glass Stair], distance: short, terrain: wilderness, threat: standard, flavor: {type: desert}}
