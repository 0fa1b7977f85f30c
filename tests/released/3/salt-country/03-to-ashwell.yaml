# Edit it as you would any route. Print it with: prep packet THIS-FILE
version: 3
system: caravan
title: To Ashwell
from_camp: true
seed: 31-3

# As they set out. What is blank is the players' to settle.
party:
  travelers: [Ilsa, Brannoch, Teo, Wren]
  pacas: [Biscuit]

supplies:
  rations: 50
  alcohol: 4
  road_kits: 1
  purse: 140

checklist:
  pace: medium
  watch: casual
  outfitting: basic
  knowledge: map
  transport: cargo_paca

legs:
- name: The Pans
  to: Two Wells
  distance: short
  travel_days: 1
  terrain: wilderness
  threat: hostile
  flavor:
    type: desert
  played:
    1: {roll: 5}
- name: To Ashwell
  to: Ashwell
  distance: short
  terrain: trail
  threat: standard
  flavor:
    type: mountain

# Those who live on this way, those not yet met, and foes.
cast:
- {name: Provost Crake, wants: The jars, notes: She never fights in person., foe: true}
- {name: Old Pell, wants: News of her son, place: Ashwell}

# What the players have heard so far. It is secret.
memory:
- journey: To Two Wells
  situations: [The doctor will see you, The numbered poplars]
  clues:
  - clue: A steel case in one poplar’s roots
    day: 3
    place: Harrow Ford – Two Wells (forest)
    points: "Seeds of the old age, which grow into full trees in a week."
- journey: To Vessen
  situations: [The blue cord]
  clues:
  - {clue: A knotted blue cord on a buried lid, day: 1, place: Two Wells – Vessen (desert), points: 'A cache of water and letters, shared by two lovers from feuding clans.'}

# The date, the map and the ground that was covered. Leave it alone.
region: |
  {"first_day": 7, "calendar": {"months": [["Reaping", 30], ["Fallow", 30], ["Frost", 30]], "start": 20}, "events": [{"name": "The autumn fair", "day": 11, "place": "Vessen", "is_public": true}, {"name": "Crake takes the wells", "day": 16, "text": "Her riders chain the pumps at Two Wells, and charge for water."}], "parts": [{"likeness": ["wklz6oy", "fq727vx"], "to": "Two Wells", "points": [[4.0, 2.2], [3.0, 2.0]], "passages": [{"link": {"start": "Vessen", "end": "Two Wells", "road": "The Pans"}, "miles": "72/5", "start": "4/5"}], "visits": [1]}, {"likeness": ["o2xqmv5", "yhbtfe4"], "to": "Ashwell", "points": [[3.0, 2.0], [3.0, 5.0]], "passages": [{"link": {"start": "Two Wells", "end": "Ashwell", "road": ""}, "miles": 48}]}], "map": {"places": [{"name": "Ashwell", "at": [3.0, 5.0], "kind": "village"}, {"name": "Harrow Ford", "at": [0.0, 2.0], "kind": "town"}, {"name": "Two Wells", "at": [3.0, 2.0], "kind": "village"}, {"name": "Vessen", "at": [8.0, 3.0], "kind": "city"}], "roads": [{"line": "trail", "points": [[0.0, 2.0], [3.0, 2.0]], "name": "The Oak Trail", "terrain": "forest"}, {"line": "wilderness", "points": [[3.0, 2.0], [8.0, 3.0]], "name": "The Pans", "terrain": "desert"}, {"line": "road", "points": [[0.0, 2.0], [3.0, 5.0]], "name": "The Drove Road", "terrain": "forest"}, {"line": "trail", "points": [[3.0, 5.0], [8.0, 3.0]], "name": "The Ore Tramway", "terrain": "ruins"}, {"line": "trail", "points": [[3.0, 5.0], [3.0, 2.0]], "terrain": "mountains"}]}, "past": [{"journey": 1, "first_day": 1, "last_day": 3, "passages": [{"link": {"start": "Harrow Ford", "end": "Two Wells", "road": "The Oak Trail"}, "miles": 72}], "points": [[0.0, 2.0], [3.0, 2.0]], "reached": "Two Wells", "happenings": ["Crisis (The doctor will see you).", "Special: The Toll That Isn't."], "specials": [{"title": "The Toll That Isn't", "link": {"start": "Harrow Ford", "end": "Two Wells", "road": "The Oak Trail"}}]}, {"journey": 2, "first_day": 6, "last_day": 6, "passages": [{"link": {"start": "Two Wells", "end": "Vessen", "road": "The Pans"}, "miles": "72/5", "end": "1/5"}], "points": [[3.0, 2.0], [4.0, 2.2]]}], "positions": {"Ashwell": [3.0, 5.0], "Harrow Ford": [0.0, 2.0], "Two Wells": [3.0, 2.0], "Vessen": [8.0, 3.0]}, "handed_over": {"days": "1", "place": "4 to go in The Pans", "travelers": "Ilsa, Brannoch, Teo and Wren", "hirelings": "0", "pacas": "Biscuit", "rations": "50", "alcohol": "4", "road_kits": "1", "purse": "140", "rent a day": "0"}, "way": "By Two Wells", "as_written": "un4ce5i"}
played:
  checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}
log: |
  {"next": "2/1", "parts": {"1": {"name": "wklz6oy", "ground": "fq727vx"}, "2": {"name": "o2xqmv5", "ground": "yhbtfe4"}}, "words_drawn": "lqhgysjgwyu4azlfoszgfnne3gnrflkhmw4ljnem5u3flc2s6xls7z2q5onluhjsgiq3kspbdqlj7yr56xz4th5aqr6b2krej726gbbmrklg2lk7v4pxjp2rcivv25hbpzfnf5lclpvwudaz32wpjlyrxmc4ctxzuuygl5sxe6msc747g5xl5w2hza7xxaoovxlfp3fjrmc426p3nlgpcx5gtqwzdaamrbknccuwwtywpw7loytkzr7lxa5k2clozgasshsexpczplpxhc7ofh4ej5tylnffsmcfsz2qkz3ruusmfmp6uzxaoel27yulllfdmzoegl7x4gtgnliuzd5jln2kv2c6qbbcvw5ljjesrdzae3wiajl4iiu5346vqlbk3lpgl2zj2st5fkzolrz6dibfkgfmhdulhj546rah22zp7ur7wvexcjbulfncoroubdwbmudydmewrl64ff4sj3tsdctr657jejzi5pjiktrnokb4liakr6cktrv5av45dzkirvnjrg2cod5beiltpqwrb7mselhyvkec2xrtvbvqrjdutdw4irby53kbdzg3tuz3rk5q2lhvsz2qkz3li3nybc3mrgttyvl5flforviid6oyhlrbbb4vuqwzdaamlbjjby2pfysg5pdll27jzvebpzfnf5lyczkoyr5uvy42alsgdtfyegj2z3dylfb77mkic747g5xrqj3mdq7damv2zilhia3nynwy3yvr5ljihhialc747g5xrjil3brujtjvaprlfwnebgcxvpyygklq6a7mocsz2qkz3rw6sebpuqhxteprl5iblcfvqwzdaamrxkgnhksyv34cvolvgnwvu5qwzdaamrocmv4kntuwitp6lnvczy24mdb5yfolsnrr67xsz2qkz3rbliudwbrmrqmdrlloifqnmc747g5xriqfi4rld43tme3lrkxw25nyloplmhlw6usvnac747g5xrcnc6ty3l7lt46plgu7twxwsz2qkz3rtkrklsvbcb5utjlrlw5vdwja7xp6sluy4mllafhevtyjlw6aesf2bi5zdyzlgvgb3tvqwzdaamr2igkltrlskcvlylgr5ikouqagzvpcsrhzxtxqqagzvpcsgnuitp3qagzvpcskkervj3qagzvpcsz4zt4gnqagzvpcsgzmce7jqagzvpcs3zohfliqagzvpcs", "behind": {"party travelers": "Ilsa, Brannoch, Teo, Wren", "party pacas": "Biscuit", "supplies rations": "50", "supplies alcohol": "4", "supplies road_kits": "1", "supplies purse": "140", "checklist pace": "medium", "checklist watch": "casual", "checklist outfitting": "basic", "checklist knowledge": "map", "checklist transport": "cargo_paca", "order": "1", "leg 1 distance": "short", "leg 1 terrain": "wilderness", "leg 1 threat": "hostile", "leg 1 travel_days": "1"}, "start": {"day": 0, "part": -1, "done": null, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 50, "alcohol": 4, "road_kits": 1}, "purse": 140}, "trip": {}}}
  {"part_key": "1", "place": {"part": 0, "name": "1"}, "dice": {"roll": [5]}, "choices": {"checklist": {}, "kit": false, "cost": "none", "progress": 1, "rest": 0, "end": false}, "days": [{"day": 1, "part": 0, "slot": "1/1", "number": 1, "scene": "1/1", "natural": 5, "result": 5, "event": "transport_obstacle", "title": "Transport Obstacle", "outcome": "prepared", "progress": 1, "remaining": 0, "rations": 45, "rations_used": 5, "hungry": false, "note": "", "learned": false, "facts": {"leg": 1, "roll": 1, "modifier": 0, "prepared": true, "cost": null, "kit": false, "fled": false, "threat": null, "road_kits": 1, "alcohol": 0, "rent": null, "purse": 140}}], "after": {"day": 1, "part": 0, "done": null, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 45, "alcohol": 0, "road_kits": 1}, "purse": 140}, "trip": {}, "turns": 1, "used": {"rations": 5, "alcohol": 4}}, "typed": {"roll": 5}, "words": [{"opening": "An enemy supply column is crawling across your path, wagon after wagon, with spearmen walking on both sides.", "body": "A horn blows, and the column halts for the night where it stands. The wagons are chained into a wall a mile long, right across the way.", "situation": "The enemy’s baggage train", "ending": {"text": "You fall in like one more supply party, and a sentry unhooks a chain to let you through."}}], "told": [{"opening": "An enemy supply column is crawling across your path, wagon after wagon, with spearmen walking on both sides.", "body": "A horn blows, and the column halts for the night where it stands. The wagons are chained into a wall a mile long, right across the way.", "situation": "The enemy’s baggage train", "ending": {"text": "You fall in like one more supply party, and a sentry unhooks a chain to let you through."}}]}
