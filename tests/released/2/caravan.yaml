# Route format 2. Never edit this file: every release must open it and give the same journey.
version: 2
title: The Ferry or the Ridge
from: Lantern Cross
description: Bring the *seed corn* home.
seed: 2027
party: {travelers: [Ада, Bram], hirelings: [Odo], pacas: [Moss, Tuft]}
supplies: {rations: 60, alcohol: 12, shards: 9, rentals: [{name: Cart, per_day: 2}]}
checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cart}
threats: {die: 2d6, rows: {2-6: Jackals, 7-12: Toll men}}
cast: [{name: Widow Tansy, wants: A ride, offers: The ferryman's price}]
legs:
  - name: The low woods
    to: The split oak
    distance: standard
    terrain: trail
    threat: standard
    flavor: forest
    specials: [{title: The hermit, day: 2, text: He wants a cup of corn.}]
    scenes: {discovery: [A scarecrow points the way.]}
    played:
      1: {recap: Bram shot a deer, roll: 5, change: {rations: +4}}
      special 1: {note: He lied, heard: yes}
      2: {change: {pacas: -Tuft}, rest: 1, met: Old Tam, roll: 10}
  - either:
      - {name: The ferry, to: Home Farm, distance: standard, terrain: road, threat: friendly}
      - {name: The ridge, to: Home Farm, distance: short, terrain: wilderness, threat: hostile, flavor: mountain, played: {1: {roll: 9}, 2: {roll: 10}, 3: {roll: 9}, 4: {roll: 5}}}
    take: The ferry
    taken: The ridge
played:
  checklist: {watch: none, pace: medium, outfitting: basic, knowledge: map, transport: cart}
  supplies: {rations: 50}
log:
  next: finished
  days:
    1: {turn: 1/1, title: Transport Obstacle, was: {event: transport_obstacle, natural: 5, result: 5, progress: 1, remaining: 2, rations: 49, rations_used: 5, leg: 1, roll: 1, modifier: 0, prepared: true, road_kits: 2, alcohol: 10, rent: 2}, dice: {roll: 5}, choices: {kit: false, cost: none, progress: 1, change: {rations: 4}, rest: 0, end: false}, words: {opening: "One broad-leaved vine has spread over the whole forest ahead, so that the trees look like furniture under green sheets.", body: "The vine hangs across the trail in a curtain many yards thick. Its stems are as tough as cable, and knotted together all the way down.", situation: The smothering vine, heard: false}}
    2: {turn: 1/special 1, title: "Special: The hermit", was: {event: special, progress: 1, remaining: 1, rations: 44, rations_used: 10, leg: 1, modifier: 0, road_kits: 2, alcohol: 8, rent: 2}, choices: {kit: false, progress: 1, rest: 0, end: false}, words: {body: He wants a cup of corn.}}
    3: {turn: 1/2, title: Crisis, was: {event: crisis, natural: 10, result: 10, progress: 1, remaining: 0, rations: 39, rations_used: 15, leg: 1, roll: 2, modifier: 0, road_kits: 2, alcohol: 6, rent: 2}, dice: {roll: 10}, words: {opening: "A horn sounds three times from far up the wooded gorge, and the stream beside you begins to rise.", body: "Loggers have opened their dam, and hundreds of logs are coming down on the flood. You are between sheer walls, along with a party of women washing wool.", stakes: "Seven women, and all that you carry.", worsens: The first log comes end over end around the bend., ways: [Haul everyone up by the hanging roots, Shelter behind a boulder and hold on], situation: The loggers’ dam}, choices: {kit: false, cost: none, progress: 1, change: {pacas: [-Tuft]}, rest: 1, end: false}}
    4: {turn: 1/2, title: Rest, was: {event: rest, progress: 0, remaining: 0, rations: 35, rations_used: 19, leg: 1, modifier: 0, road_kits: 2, alcohol: 4, rent: 2}}
    5: {turn: 2/1, title: Hostile Encounter, was: {event: hostile_encounter, natural: 9, result: 9, progress: 1, remaining: 3, rations: 31, rations_used: 23, leg: 2, roll: 1, modifier: 0, threat: Toll men, road_kits: 2, alcohol: 2, rent: 2}, dice: {roll: 9, threat: 12}, choices: {kit: false, flee: false, progress: 1, rest: 0, end: false}, words: {opening: "A row of round boulders stands along the cliff top ahead, evenly spaced, and each has a pole wedged under it.", body: "That is not the only danger here. Something else is nearer, and it is coming for you.", situation: Boulders in a row}}
    6: {turn: 2/2, title: Crisis, was: {event: crisis, natural: 10, result: 10, progress: 1, remaining: 2, rations: 27, rations_used: 27, leg: 2, roll: 2, modifier: 0, road_kits: 2, alcohol: 0, rent: 2}, dice: {roll: 10}, choices: {kit: false, cost: none, progress: 1, rest: 0, end: false}, words: {opening: "On a tower of the old age, a rusty gun swings around and fires a shell into a snowy slope.", body: "The gun was built to start avalanches, and is working along the valley slope by slope. The fourth slope hangs over you, and over a camp of herders.", stakes: "Three families, their flocks, and you.", worsens: "The gun fires again, and swings to the next slope.", ways: [Climb the tower and pull its Magcell, Rush everyone onto a slope already cleared], situation: The gun that clears snow}}
    7: {turn: 2/3, title: Hostile Encounter, was: {event: hostile_encounter, natural: 9, result: 9, progress: 1, remaining: 1, rations: 23, rations_used: 31, leg: 2, roll: 3, modifier: 0, threat: Toll men, road_kits: 2, alcohol: 0, rent: 2}, dice: {roll: 9, threat: 8}, choices: {kit: false, flee: false, progress: 1, rest: 0, end: false}, words: {opening: "An enemy mirror flashes from the peak behind you, and another answers from the peak ahead.", body: "Before anything comes of that, a different danger shows itself, right in your path.", situation: Mirrors on the peaks}}
    8: {turn: 2/4, title: Transport Obstacle, was: {event: transport_obstacle, natural: 5, result: 5, progress: 1, remaining: 0, rations: 19, rations_used: 35, leg: 2, roll: 4, modifier: 0, prepared: true, road_kits: 2, alcohol: 0, rent: 2}, dice: {roll: 5}, choices: {kit: false, cost: none, progress: 1, rest: 0}, words: {opening: "The enemy has built a stone wall across the top of the pass, and their flag is flying over it.", body: "The builders have filled in the gateway with boulders, and marched away. The wall runs from cliff to cliff, and is far too high to lift a load over.", situation: The walled pass}}
  route:
    seed: 2027
    party: {travelers: [Ада, Bram], hirelings: [Odo], pacas: [Moss, Tuft]}
    supplies: {rations: 60, alcohol: 12, shards: 9, rentals: [{name: Cart, per_day: 2}]}
    checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cart}
    threats: {die: 2d6, rows: {2_6: Jackals, 7_12: Toll men}}
    legs: [{name: The low woods, distance: standard, terrain: trail, threat: standard, specials: [{day: 2}], played: {1: {roll: 5, change: {rations: +4}}, 2: {change: {pacas: -Tuft}, rest: 1, roll: 10}}}, {either: [{name: The ferry, distance: standard, terrain: road, threat: friendly}, {name: The ridge, distance: short, terrain: wilderness, threat: hostile, played: {1: {roll: 9}, 2: {roll: 10}, 3: {roll: 9}, 4: {roll: 5}}}], take: The ferry, taken: The ridge}]
    played: {checklist: {watch: none, pace: medium, outfitting: basic, knowledge: map, transport: cart}, supplies: {rations: 50}}
