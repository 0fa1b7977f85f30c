# A route in a terrain of the GM's own, told partly from framings.yaml.
title: Through the Eel Marsh
from: Sallow Hythe
seed: 12
framings: framings.yaml
party: {travelers: 3}
legs:
  - to: Heron Stairs
    distance: standard
    terrain: trail
    threat: standard
    flavor: {type: marsh}
    overrides: {1: {roll: 4}, 2: {roll: 7}}
