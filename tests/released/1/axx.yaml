# Route format 1. Never edit this file: every release must open it and give the same journey.
version: 1
system: axx
title: The Long Water
seed: 314
house_rules: {count: stacked, weather: shelter}
party:
  travelers: [Maren, Pike, Sefa]
  guide: {name: Maren, str: 1, dex: 2, wis: 1, cha: -1, body: 1}
  aid: true
  carriers: [{name: Mules, kind: mount, factor: 1.5, number: 3}]
supplies: {rations: 50, feed: 12}
count: {name: The flood, marks: 6, text: The ford is gone.}
threats: {1-4: Jackals, 5-6: Salt raiders}
stages:
  - {name: The flats, terrain: desert, miles: 36, pace: forced_march, overrides: {1: {check: 2, mishap: breakdown}}}
  - {name: The gulf, road: sea, miles: 144, storms: [2], resupply: {rations: 9}, played: {1: {check: 3, note: Bad luck.}}}
  - {name: The lift, road: air, miles: 180, pace: cautious, safe: [1], seed: lift}
arrival: {wounds: Pike, safe: false}
