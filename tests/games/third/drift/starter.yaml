version: 3
system: drift
title: The Long Drift
from: Ashford
seed: 1

party:
  travelers: [Ana, Bo]

legs:
  - {name: The Moor, to: Greywell, days: 4}
  - {name: The Pines, to: Northgate, days: 3}
