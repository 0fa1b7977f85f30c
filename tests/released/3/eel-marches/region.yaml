title: The Eel Marches
system: axx
seed: 8
start: Kettleford

party:
  travelers: [Maren, Oswin, Pike]
  guide: {name: Maren, str: 2, wis: 1}
  carriers: [{name: Dapple, kind: mount}, {name: Tom, kind: mount}, {name: Bess, kind: mount}]
supplies: {rations: 90}
count: {name: The provost's riders, kind: pursuit, marks: 6}

hex_miles: 18
hexes: |
  0101 plain town "Kettleford"
  0102 plain
  0103 forest
  0104 forest
  0201 plain
  0202 hills
  0203 forest
  0204 swamp
  0301 hills
  0302 mountain
  0303 swamp
  0304 swamp
  0401 plain
  0402 hills
  0403 swamp village "Gallowmere"
  0404 water
  0501 plain
  0502 plain
  0503 plain town "Tern Quay"
  0504 water
  0601 forest
  0602 water
  0603 water
  0604 water
  0701 water
  0702 water
  0703 water
  0704 hills tower "Mast Island"
  0101-0401-0503 road "The Coast Road"

places:
  - {name: Gallowmere, text: The houses stand on stilts and lean on each other.}
  - {name: The burned mill, hex: "0203", hidden: true, text: Smoke still rises from the wheelhouse.}

roads:
  - {name: The Tern's run, between: [Tern Quay, Mast Island], road: sea, miles: 18, carriers: [{name: The Tern, kind: ship}]}
