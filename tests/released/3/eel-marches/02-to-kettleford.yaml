# Edit it as you would any route. Print it with: prep packet THIS-FILE
version: 3
system: axx
title: To Kettleford
from: Gallowmere
seed: 8-2

# As they set out. What is blank is the players' to settle.
party:
  travelers: [Maren, Oswin, Pike]
  guide: {name: Maren, str: 2, wis: 1}
  aid: false
  carriers:
  - {name: Dapple, kind: mount}
  - {name: Tom, kind: mount}
  - {name: Bess, kind: mount}

supplies:
  rations: 88

# It ended when they arrived. To run it on, remove the #.
# count: {name: The provost's riders, marks: 6, kind: pursuit, filled: 2}

stages:
- name: The Coast Road
  to: Kettleford
  hexes: hills, plain, road, road, road
  hex_miles: 18
  played:
    1: {check: 12}

# What the players have heard so far. It is secret.
memory:
- journey: To Gallowmere
  situations: [The stranded bell, The flax pool, The hatching, No lilies there]
  names: [Oswin]

# The date, the map and the ground that was covered. Leave it alone.
region: |
  {"first_day": 7, "parts": [{"likeness": ["3kpeuyo", "kekkmbb"], "to": "Kettleford", "points": [[3.4641, 3.5], [3.4641, 2.5], [3.4641, 1.5], [2.5981, 1.0], [1.7321, 1.5], [0.866, 1.0]], "passages": [{"link": {"start": "0403", "end": "0402"}, "miles": 18}, {"link": {"start": "0402", "end": "0401"}, "miles": 18}, {"link": {"start": "0401", "end": "0301"}, "miles": 18}, {"link": {"start": "0301", "end": "0201"}, "miles": 18}, {"link": {"start": "0201", "end": "0101"}, "miles": 18}], "visits": [0]}], "map": {"places": [{"name": "Gallowmere", "at": [3.4641016151377544, 3.5], "kind": "village"}, {"name": "Kettleford", "at": [0.8660254037844386, 1.0], "kind": "town"}, {"name": "Mast Island", "at": [6.06217782649107, 4.0], "kind": "tower"}, {"name": "Tern Quay", "at": [4.330127018922193, 3.0], "kind": "town"}], "roads": [{"line": "sea", "points": [[4.330127018922193, 3.0], [6.06217782649107, 4.0]], "name": "The Tern's run", "terrain": "sea"}, {"line": "road", "points": [[0.866, 1.0], [1.7321, 1.5], [2.5981, 1.0], [3.4641, 1.5], [4.3301, 2.0], [4.3301, 3.0]], "name": "The Coast Road"}], "hexes": [[1, 1, "plain"], [1, 2, "plain"], [1, 3, "forest"], [1, 4, "forest"], [2, 1, "plain"], [2, 2, "hills"], [2, 3, "forest"], [2, 4, "swamp"], [3, 1, "hills"], [3, 2, "mountains"], [3, 3, "swamp"], [3, 4, "swamp"], [4, 1, "plain"], [4, 2, "hills"], [4, 3, "swamp"], [4, 4, "sea"], [5, 1, "plain"], [5, 2, "plain"], [5, 3, "plain"], [5, 4, "sea"], [6, 1, "forest"], [6, 2, "sea"], [6, 3, "sea"], [6, 4, "sea"], [7, 1, "sea"], [7, 2, "sea"], [7, 3, "sea"], [7, 4, "hills"]]}, "past": [{"journey": 1, "first_day": 1, "last_day": 2, "passages": [{"link": {"start": "0101", "end": "0201"}, "miles": 18}, {"link": {"start": "0201", "end": "0301"}, "miles": 18}, {"link": {"start": "0301", "end": "0401"}, "miles": 18}, {"link": {"start": "0401", "end": "0502"}, "miles": 18}, {"link": {"start": "0502", "end": "0503"}, "miles": 18}], "points": [[0.866, 1.0], [1.7321, 1.5], [2.5981, 1.0], [3.4641, 1.5], [4.3301, 2.0], [4.3301, 3.0]], "reached": "Tern Quay"}, {"journey": 1, "first_day": 3, "last_day": 4, "passages": [{"link": {"start": "0503", "end": "0403"}, "miles": 18}], "points": [[4.3301, 3.0], [3.4641, 3.5]], "reached": "Gallowmere"}], "positions": {"Gallowmere": [3.4641016151377544, 3.5], "Kettleford": [0.8660254037844386, 1.0], "Tern Quay": [4.330127018922193, 3.0]}, "handed_over": {"days": "4", "place": "Gallowmere", "marks": "2", "travelers": "Maren, Oswin and Pike", "hirelings": "0", "pacas": "0", "guide": "Maren", "carriers": "Dapple, Tom and Bess", "rations": "78", "rent a day": "0"}, "changes": ["rations +10"], "waited": 2, "way": "By The Coast Road", "as_written": "op6xv6j"}
played:
  checklist: {pace: steady, aid: false}
log: |
  {"parts": {"1": {"name": "3kpeuyo", "ground": "kekkmbb"}}, "words_drawn": "vztttw5kk2yzfslnvzwvl45evinmalphawiogrrzuei7lo3qk6jrark4agllydbqxgkdvmw5j6lncqjoo6xsotvnvlveghotuhfbkff6ldjt3xlmpmr3pjklto3mfx3xlxxn2yr", "behind": {"party travelers": "Maren, Oswin, Pike", "party guide name": "Maren", "party guide str": "2", "party guide wis": "1", "party aid": "False", "party carriers 1 name": "Dapple", "party carriers 1 kind": "mount", "party carriers 2 name": "Tom", "party carriers 2 kind": "mount", "party carriers 3 name": "Bess", "party carriers 3 kind": "mount", "supplies rations": "88", "order": "1", "stage 1 ground": "18 miles of hills, 10 miles of plain", "stage 1 pace": "steady"}, "start": {"day": 0, "part": -1, "done": null, "party": {"travelers": {"size": 3, "names": ["Maren", "Oswin", "Pike"]}, "carriers": [{"name": "Dapple", "kind": "mount"}, {"name": "Tom", "kind": "mount"}, {"name": "Bess", "kind": "mount"}], "guide": {"name": "Maren", "str": 2, "wis": 1}, "stocks": {"rations": 88}}, "trip": {}}, "turned_aside_after": "1/1"}
  {"part_key": "1", "place": {"part": 0, "name": "1"}, "dice": {"check": [12], "encounter": [3]}, "choices": {"change": {}, "safe": false, "mounts needed": null, "walk": false, "pace": "steady", "guide": {}, "aid": false, "progress": null, "night": null, "rest": 0, "end": false}, "days": [{"day": 1, "part": 0, "slot": "1/1", "number": 1, "scene": "1/1/day 1", "natural": 12, "result": 14, "event": "clean", "title": "Clean", "outcome": "", "progress": 28, "remaining": 62, "rations": 85, "rations_used": 3, "hungry": false, "note": "", "learned": false, "facts": {"stage": 1, "leg": 1, "roll": 1, "lost_day": false, "terrain": "hills", "guide": "Maren", "pace": "steady", "wind": null, "storm": false, "encounter": false, "threat": null, "specials": [], "marks": null, "count_fills": false, "feed": null, "weakened": [], "carriers_lost": [], "purse": null}}], "after": {"day": 1, "part": 0, "done": 28, "party": {"travelers": {"size": 3, "names": ["Maren", "Oswin", "Pike"]}, "carriers": [{"name": "Dapple", "kind": "mount"}, {"name": "Tom", "kind": "mount"}, {"name": "Bess", "kind": "mount"}], "guide": {"name": "Maren", "str": 2, "wis": 1}, "stocks": {"rations": 85}}, "trip": {}, "turns": 1, "used": {"rations": 3}}, "typed": {"check": [12]}, "words": [{"opening": "Sheep come pouring over the hill ahead, and run past on both sides without a glance at you.", "body": "Maren turns with the sheep, and goes around the bottom of the hill. Whatever is on top stays there.", "situation": "The scattered flock"}], "told": [{"opening": "Sheep come pouring over the hill ahead, and run past on both sides without a glance at you.", "body": "Maren turns with the sheep, and goes around the bottom of the hill. Whatever is on top stays there.", "situation": "The scattered flock"}]}
