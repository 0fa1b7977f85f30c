# Edit it as you would any route. Print it with: prep packet THIS-FILE
version: 3
system: caravan
title: To Two Wells
from: Harrow Ford
seed: 31-1

# As they set out. What is blank is the players' to settle.
party:
  travelers: [Ilsa, Brannoch, Teo, Wren]
  pacas: [Biscuit]

supplies:
  rations: 60
  alcohol: 16
  purse: 140

checklist:
  pace: medium
  watch: casual
  outfitting: basic
  knowledge: map
  transport: cargo_paca

legs:
- name: The Oak Trail
  to: Two Wells
  distance: standard
  terrain: trail
  threat: standard
  flavor:
    type: forest
  specials:
  - title: The Toll That Isn't
    day: 2
    text: Three deserters have rebuilt the old toll gate.
  played:
    1: {roll: 10}
    special 1: {}
    2: {roll: 3}

# Those who live on this way, those not yet met, and foes.
cast:
- {name: Provost Crake, wants: The jars, notes: She never fights in person., foe: true}

# The date, the map and the ground that was covered. Leave it alone.
region: |
  {"first_day": 1, "calendar": {"months": [["Reaping", 30], ["Fallow", 30], ["Frost", 30]], "start": 20}, "events": [{"name": "The autumn fair", "day": 11, "place": "Vessen", "is_public": true}, {"name": "Crake takes the wells", "day": 16, "text": "Her riders chain the pumps at Two Wells, and charge for water."}], "parts": [{"likeness": ["m5ispfh", "plnple4"], "to": "Two Wells", "points": [[0.0, 2.0], [3.0, 2.0]], "passages": [{"link": {"start": "Harrow Ford", "end": "Two Wells", "road": "The Oak Trail"}, "miles": 72}], "specials": [{"title": "The Toll That Isn't", "link": {"start": "Harrow Ford", "end": "Two Wells", "road": "The Oak Trail"}}], "on_arrival": "Two stone pumps face each other across the street, and each has its own queue."}], "map": {"places": [{"name": "Harrow Ford", "at": [0.0, 2.0], "kind": "town"}, {"name": "Two Wells", "at": [3.0, 2.0], "kind": "village"}], "roads": [{"line": "trail", "points": [[0.0, 2.0], [3.0, 2.0]], "name": "The Oak Trail", "terrain": "forest"}, {"line": "wilderness", "points": [[3.0, 2.0], [8.0, 3.0]], "name": "The Pans", "terrain": "desert"}, {"line": "road", "points": [[0.0, 2.0], [3.0, 5.0]], "name": "The Drove Road", "terrain": "forest"}, {"line": "trail", "points": [[3.0, 5.0], [8.0, 3.0]], "name": "The Ore Tramway", "terrain": "ruins"}, {"line": "trail", "points": [[3.0, 5.0], [3.0, 2.0]], "terrain": "mountains"}]}, "positions": {"Harrow Ford": [0.0, 2.0], "Two Wells": [3.0, 2.0]}, "way": "By The Oak Trail", "as_written": "yodenx3"}
played:
  checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}
log: |
  {"next": "arrival travel_days", "parts": {"1": {"name": "m5ispfh", "ground": "plnple4"}}, "words_drawn": "zhcqece3ih4bl7laj473mzmwpotsklnkvcxbxau2rar5l5w3djb4p2qdieelhpa5jnsuzp2kd4lahwb5ocrbjwj45l5wrmknes7ipvcsrcawvegnutrkwt2r4fopa2rnjkmdbbrgj6rztzbpzfnf5lnrwqrxpe4zzi75lz6m6i3ysz2qkz3lwopitmbjzk2rq4ldmkwc5mwy3yvr5lgixzgysc747g5xrxufrtics5q7o6dl5gue5jnqwzdaamrvuos4nuc3kyp2jlqaurptqtidnmmwlb4uohvuqagzvpcsfoz67f7qagzvpcs56mlz2iqagzvpcsgrmeyufqagzvpcs", "behind": {"party travelers": "Ilsa, Brannoch, Teo, Wren", "party pacas": "Biscuit", "supplies rations": "60", "supplies alcohol": "16", "supplies purse": "140", "checklist pace": "medium", "checklist watch": "casual", "checklist outfitting": "basic", "checklist knowledge": "map", "checklist transport": "cargo_paca", "order": "1", "leg 1 distance": "standard", "leg 1 terrain": "trail", "leg 1 threat": "standard"}, "start": {"day": 0, "part": -1, "done": null, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 60, "alcohol": 16, "road_kits": 1}, "purse": 140}, "trip": {}}}
  {"part_key": "1", "place": {"part": 0, "name": "1"}, "dice": {"roll": [10]}, "choices": {"checklist": {}, "kit": false, "cost": "none", "progress": 1, "rest": 0, "end": false}, "days": [{"day": 1, "part": 0, "slot": "1/1", "number": 1, "scene": "1/1", "natural": 10, "result": 10, "event": "crisis", "title": "Crisis", "outcome": "", "progress": 1, "remaining": 2, "rations": 55, "rations_used": 5, "hungry": false, "note": "", "learned": false, "facts": {"leg": 1, "roll": 1, "modifier": 0, "prepared": null, "cost": null, "kit": false, "fled": false, "threat": null, "road_kits": 1, "alcohol": 12, "rent": null, "purse": 140}}], "after": {"day": 1, "part": 0, "done": 1, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 55, "alcohol": 12, "road_kits": 1}, "purse": 140}, "trip": {}, "turns": 1, "used": {"rations": 5, "alcohol": 4}}, "typed": {"roll": 10}, "words": [{"opening": "A white machine with many thin arms is hurrying across the country, sounding a little bell.", "body": "It is a surgeon of the old age, with five healthy travelers strapped to its back, awaiting operations. It takes one look at you and says that you are urgent.", "stakes": "Five captives, and your own insides.", "worsens": "It lays out its knives and starts on the first.", "ways": ["Pose as a senior doctor and overrule it", "Let it take you, and pull its Magcell"], "situation": "The doctor will see you"}], "told": [{"opening": "A white machine with many thin arms is hurrying across the country, sounding a little bell.", "body": "It is a surgeon of the old age, with five healthy travelers strapped to its back, awaiting operations. It takes one look at you and says that you are urgent.", "stakes": "Five captives, and your own insides.", "worsens": "It lays out its knives and starts on the first.", "ways": ["Pose as a senior doctor and overrule it", "Let it take you, and pull its Magcell"], "situation": "The doctor will see you"}]}
  {"part_key": "1", "place": {"part": 0, "name": "special 1"}, "dice": {}, "choices": {"checklist": {}, "kit": false, "progress": 1, "rest": 0, "end": false}, "days": [{"day": 2, "part": 0, "slot": "1/special 1", "number": null, "scene": "1/special 1", "natural": null, "result": null, "event": "special", "title": "Special: The Toll That Isn't", "outcome": "", "progress": 1, "remaining": 1, "rations": 50, "rations_used": 10, "hungry": false, "note": "", "learned": false, "facts": {"leg": 1, "roll": null, "modifier": 0, "prepared": null, "cost": null, "kit": false, "fled": false, "threat": null, "road_kits": 1, "alcohol": 8, "rent": null, "purse": 140}}], "after": {"day": 2, "part": 0, "done": 2, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 50, "alcohol": 8, "road_kits": 1}, "purse": 140}, "trip": {"specials_played": ["special 1"]}, "turns": 1, "used": {"rations": 10, "alcohol": 8}}, "words": [{"prepared": "Three deserters have rebuilt the old toll gate."}], "told": [{}]}
  {"part_key": "1", "place": {"part": 0, "name": "2"}, "dice": {"roll": [3]}, "choices": {"checklist": {}, "kit": false, "cost": "none", "progress": 1, "rest": 0}, "days": [{"day": 3, "part": 0, "slot": "1/2", "number": 2, "scene": "1/2", "natural": 3, "result": 3, "event": "discovery", "title": "Discovery", "outcome": "prepared", "progress": 1, "remaining": 0, "rations": 45, "rations_used": 15, "hungry": false, "note": "", "learned": true, "facts": {"leg": 1, "roll": 2, "modifier": 0, "prepared": true, "cost": null, "kit": false, "fled": false, "threat": null, "road_kits": 1, "alcohol": 8, "rent": null, "purse": 140}}], "after": {"day": 3, "part": 0, "done": null, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 45, "alcohol": 8, "road_kits": 1}, "purse": 140}, "trip": {"specials_played": ["special 1"]}, "turns": 2, "used": {"rations": 15, "alcohol": 8}}, "typed": {"roll": 3}, "words": [{"opening": "Every poplar in this part of the forest is exactly alike, and each wears a metal tag stamped with a number.", "body": "One poplar’s tag has an arrow scratched beside the number. It points down, to where the roots are wrapped around a steel case. You arrive at Two Wells. Two stone pumps face each other across the street, and each has its own queue.", "points": "Seeds of the old age, which grow into full trees in a week.", "situation": "The numbered poplars", "clue": "A steel case in one poplar’s roots"}], "told": [{"opening": "Every poplar in this part of the forest is exactly alike, and each wears a metal tag stamped with a number.", "body": "One poplar’s tag has an arrow scratched beside the number. It points down, to where the roots are wrapped around a steel case. You arrive at Two Wells. Two stone pumps face each other across the street, and each has its own queue.", "points": "Seeds of the old age, which grow into full trees in a week.", "situation": "The numbered poplars", "clue": "A steel case in one poplar’s roots"}]}
