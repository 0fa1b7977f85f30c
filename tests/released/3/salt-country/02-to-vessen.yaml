# Edit it as you would any route. Print it with: prep packet THIS-FILE
version: 3
system: caravan
title: To Vessen
from: Two Wells
seed: 31-2

# As they set out. What is blank is the players' to settle.
party:
  travelers: [Ilsa, Brannoch, Teo, Wren]
  pacas: [Biscuit]

supplies:
  rations: 55
  alcohol: 8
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
  to: Vessen
  distance: standard
  terrain: wilderness
  threat: hostile
  flavor:
    type: desert
  notes: 'Vessen: The assay house is watched.'
  played:
    1: {roll: 3}

# Those who live on this way, those not yet met, and foes.
cast:
- {name: Provost Crake, wants: The jars, notes: She never fights in person., foe: true}

# What the players have heard so far. It is secret.
memory:
- journey: To Two Wells
  situations: [The doctor will see you, The numbered poplars]
  clues:
  - {clue: A steel case in one poplar’s roots, day: 3, place: Harrow Ford – Two Wells (forest), points: 'Seeds of the old age, which grow into full trees in a week.'}

# The date, the map and the ground that was covered. Leave it alone.
region: |
  {"first_day": 6, "calendar": {"months": [["Reaping", 30], ["Fallow", 30], ["Frost", 30]], "start": 20}, "events": [{"name": "The autumn fair", "day": 11, "place": "Vessen", "is_public": true}, {"name": "Crake takes the wells", "day": 16, "text": "Her riders chain the pumps at Two Wells, and charge for water."}], "parts": [{"likeness": ["wklz6oy", "m4mn4uq"], "to": "Vessen", "points": [[3.0, 2.0], [8.0, 3.0]], "passages": [{"link": {"start": "Two Wells", "end": "Vessen", "road": "The Pans"}, "miles": 72}]}], "map": {"places": [{"name": "Two Wells", "at": [3.0, 2.0], "kind": "village"}, {"name": "Vessen", "at": [8.0, 3.0], "kind": "city"}], "roads": [{"line": "trail", "points": [[0.0, 2.0], [3.0, 2.0]], "name": "The Oak Trail", "terrain": "forest"}, {"line": "wilderness", "points": [[3.0, 2.0], [8.0, 3.0]], "name": "The Pans", "terrain": "desert"}, {"line": "road", "points": [[0.0, 2.0], [3.0, 5.0]], "name": "The Drove Road", "terrain": "forest"}, {"line": "trail", "points": [[3.0, 5.0], [8.0, 3.0]], "name": "The Ore Tramway", "terrain": "ruins"}, {"line": "trail", "points": [[3.0, 5.0], [3.0, 2.0]], "terrain": "mountains"}]}, "past": [{"journey": 1, "first_day": 1, "last_day": 3, "passages": [{"link": {"start": "Harrow Ford", "end": "Two Wells", "road": "The Oak Trail"}, "miles": 72}], "points": [[0.0, 2.0], [3.0, 2.0]], "reached": "Two Wells", "happenings": ["Crisis (The doctor will see you).", "Special: The Toll That Isn't."], "specials": [{"title": "The Toll That Isn't", "link": {"start": "Harrow Ford", "end": "Two Wells", "road": "The Oak Trail"}}]}], "positions": {"Harrow Ford": [0.0, 2.0], "Two Wells": [3.0, 2.0], "Vessen": [8.0, 3.0]}, "handed_over": {"days": "3", "place": "Two Wells", "travelers": "Ilsa, Brannoch, Teo and Wren", "hirelings": "0", "pacas": "Biscuit", "rations": "45", "alcohol": "8", "road_kits": "1", "purse": "140", "rent a day": "0"}, "changes": ["rations +10"], "waited": 2, "way": "By The Pans", "as_written": "fvt2ovc"}
played:
  checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}
log: |
  {"parts": {"1": {"name": "wklz6oy", "ground": "m4mn4uq"}}, "words_drawn": "mbtul2pmvjzollledwu4gekxgwf6ely4b3y5unem5u3fl2ufcs5pv7manmllyzo2emrampiyi3lbbbsmet22viqqtl5e4avxj3kspbdqlgkfyuvxxj676vmla3kyd2cf6pa6g3lyjwejvgpi7biicrnd3xure7u7gqtqrjplgd4zh6zggg2rlb5qnevwpbghy2r74t7i5z6qo4kkqrhtns66dqwzdaaml77gpaq4m67a3nsl2ygirrqsz2qkz3lznsdlfosywxtbblrws7klubpzfnf5lxwwehcjbcb5utjlvc4enxdzgzqnckluaspfybc747g5xl72tur5lfcozazkle7kfu24tmxdtkwlgltnsafqwzdaamrtfdezjzrsbfw5olhg4li3cfkiff7llkreiwbkbpzfnf5rlujrjdf6vm63n6lchqrltkwi4g6zjljkw33zpqagzvpcsfmv24uyqagzvpcsil32tnsqagzvpcs3t5ngfdqagzvpcs", "behind": {"party travelers": "Ilsa, Brannoch, Teo, Wren", "party pacas": "Biscuit", "supplies rations": "55", "supplies alcohol": "8", "supplies road_kits": "1", "supplies purse": "140", "checklist pace": "medium", "checklist watch": "casual", "checklist outfitting": "basic", "checklist knowledge": "map", "checklist transport": "cargo_paca", "order": "1"}, "start": {"day": 0, "part": -1, "done": null, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 55, "alcohol": 8, "road_kits": 1}, "purse": 140}, "trip": {}}, "turned_aside_after": "1/1"}
  {"part_key": "1", "place": {"part": 0, "name": "1"}, "dice": {"roll": [3]}, "choices": {"checklist": {}, "kit": false, "cost": "none", "progress": 1, "rest": 0, "end": false}, "days": [{"day": 1, "part": 0, "slot": "1/1", "number": 1, "scene": "1/1", "natural": 3, "result": 3, "event": "discovery", "title": "Discovery", "outcome": "prepared", "progress": 1, "remaining": 4, "rations": 50, "rations_used": 5, "hungry": false, "note": "", "learned": true, "facts": {"leg": 1, "roll": 1, "modifier": 0, "prepared": true, "cost": null, "kit": false, "fled": false, "threat": null, "road_kits": 1, "alcohol": 4, "rent": null, "purse": 140}}], "after": {"day": 1, "part": 0, "done": 1, "party": {"travelers": {"size": 4, "names": ["Ilsa", "Brannoch", "Teo", "Wren"]}, "pacas": {"size": 1, "names": ["Biscuit"]}, "stocks": {"rations": 50, "alcohol": 4, "road_kits": 1}, "purse": 140}, "trip": {}, "turns": 1, "used": {"rations": 5, "alcohol": 4}}, "typed": {"roll": 3}, "words": [{"opening": "The wind has uncovered a few feet of blue cord, pulled tight, with both ends running under the sand.", "body": "The cord runs to a clay lid under an inch of sand, and is tied through the handle. The cord has seven knots, and the last is new.", "points": "A cache of water and letters, shared by two lovers from feuding clans.", "situation": "The blue cord", "clue": "A knotted blue cord on a buried lid"}], "told": [{"opening": "The wind has uncovered a few feet of blue cord, pulled tight, with both ends running under the sand.", "body": "The cord runs to a clay lid under an inch of sand, and is tied through the handle. The cord has seven knots, and the last is new.", "points": "A cache of water and letters, shared by two lovers from feuding clans.", "situation": "The blue cord", "clue": "A knotted blue cord on a buried lid"}]}
