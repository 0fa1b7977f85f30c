# Edit it as you would any route. Print it with: prep packet THIS-FILE
version: 3
system: axx
title: To Mast Island
from_camp: true
seed: 8-3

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
  rations: 85

stages:
- name: To Tern Quay (1 of 2)
  terrain: hills
  miles: 10
  played:
    1: {check: 19}
- name: To Tern Quay (2 of 2)
  to: Tern Quay
  hexes: plain
  hex_miles: 18
- name: The Tern's run
  to: Mast Island
  miles: 18
  road: sea
  carriers:
  - name: The Tern
    kind: ship

# What the players have heard so far. It is secret.
memory:
- journey: To Gallowmere
  situations: [The stranded bell, The flax pool, The hatching, No lilies there]
  names: [Oswin]
- journey: To Kettleford
  situations: [The scattered flock]
  names: [Oswin]

# The date, the map and the ground that was covered. Leave it alone.
region: |
  {"first_day": 8, "parts": [{"likeness": ["fwmiusd", "mg32nxj"], "points": [[3.4641, 1.9444], [3.4641, 2.5]], "passages": [{"link": {"start": "0401", "end": "0402"}, "miles": 10, "start": "4/9"}], "visits": [2]}, {"likeness": ["dezvrxi", "zwfaxqv"], "to": "Tern Quay", "points": [[3.4641, 2.5], [4.3301, 3.0]], "passages": [{"link": {"start": "0402", "end": "0503"}, "miles": 18}]}, {"likeness": ["mp35h52", "54ja7xv"], "to": "Mast Island", "points": [[4.3301, 3.0], [6.0622, 4.0]], "passages": [{"link": {"start": "Tern Quay", "end": "Mast Island", "road": "The Tern's run"}, "miles": 18}]}], "map": {"places": [{"name": "Gallowmere", "at": [3.4641016151377544, 3.5], "kind": "village"}, {"name": "Kettleford", "at": [0.8660254037844386, 1.0], "kind": "town"}, {"name": "Mast Island", "at": [6.06217782649107, 4.0], "kind": "tower"}, {"name": "Tern Quay", "at": [4.330127018922193, 3.0], "kind": "town"}], "roads": [{"line": "sea", "points": [[4.330127018922193, 3.0], [6.06217782649107, 4.0]], "name": "The Tern's run", "terrain": "sea"}, {"line": "road", "points": [[0.866, 1.0], [1.7321, 1.5], [2.5981, 1.0], [3.4641, 1.5], [4.3301, 2.0], [4.3301, 3.0]], "name": "The Coast Road"}], "hexes": [[1, 1, "plain"], [1, 2, "plain"], [1, 3, "forest"], [1, 4, "forest"], [2, 1, "plain"], [2, 2, "hills"], [2, 3, "forest"], [2, 4, "swamp"], [3, 1, "hills"], [3, 2, "mountains"], [3, 3, "swamp"], [3, 4, "swamp"], [4, 1, "plain"], [4, 2, "hills"], [4, 3, "swamp"], [4, 4, "sea"], [5, 1, "plain"], [5, 2, "plain"], [5, 3, "plain"], [5, 4, "sea"], [6, 1, "forest"], [6, 2, "sea"], [6, 3, "sea"], [6, 4, "sea"], [7, 1, "sea"], [7, 2, "sea"], [7, 3, "sea"], [7, 4, "hills"]]}, "past": [{"journey": 1, "first_day": 1, "last_day": 2, "passages": [{"link": {"start": "0101", "end": "0201"}, "miles": 18}, {"link": {"start": "0201", "end": "0301"}, "miles": 18}, {"link": {"start": "0301", "end": "0401"}, "miles": 18}, {"link": {"start": "0401", "end": "0502"}, "miles": 18}, {"link": {"start": "0502", "end": "0503"}, "miles": 18}], "points": [[0.866, 1.0], [1.7321, 1.5], [2.5981, 1.0], [3.4641, 1.5], [4.3301, 2.0], [4.3301, 3.0]], "reached": "Tern Quay"}, {"journey": 1, "first_day": 3, "last_day": 4, "passages": [{"link": {"start": "0503", "end": "0403"}, "miles": 18}], "points": [[4.3301, 3.0], [3.4641, 3.5]], "reached": "Gallowmere"}, {"journey": 2, "first_day": 7, "last_day": 7, "passages": [{"link": {"start": "0403", "end": "0402"}, "miles": 18}, {"link": {"start": "0402", "end": "0401"}, "miles": 10, "end": "5/9"}], "points": [[3.4641, 3.5], [3.4641, 2.5], [3.4641, 1.9444]]}], "positions": {"Gallowmere": [3.4641016151377544, 3.5], "Kettleford": [0.8660254037844386, 1.0], "Mast Island": [6.06217782649107, 4.0], "Tern Quay": [4.330127018922193, 3.0]}, "handed_over": {"days": "1", "place": "62 to go in The Coast Road", "travelers": "Maren, Oswin and Pike", "hirelings": "0", "pacas": "0", "guide": "Maren", "carriers": "Dapple, Tom and Bess", "rations": "85", "rent a day": "0"}, "way": "By Tern Quay", "as_written": "4nrd6d2"}
played:
  checklist: {pace: steady, aid: false}
log: |
  {"next": "3/1", "parts": {"1": {"name": "fwmiusd", "ground": "mg32nxj"}, "2": {"name": "dezvrxi", "ground": "zwfaxqv"}, "3": {"name": "mp35h52", "ground": "54ja7xv"}}, "words_drawn": "gprdmjqy3ukaazlo527itgkg7gbf4lvvmynnjduxsn4rlkfvjch4m5t2a6llymninenlkhaydylc3qy43lb533qpclhhcgpzmkieabqslgjfngsx57cbivvlcsrwqxzvor4tgsrwfiauujpmr3pjklbsdrp36kfgdwevr5wwquqriodtgodl", "behind": {"party travelers": "Maren, Oswin, Pike", "party guide name": "Maren", "party guide str": "2", "party guide wis": "1", "party aid": "False", "party carriers 1 name": "Dapple", "party carriers 1 kind": "mount", "party carriers 2 name": "Tom", "party carriers 2 kind": "mount", "party carriers 3 name": "Bess", "party carriers 3 kind": "mount", "supplies rations": "85", "order": "1, 2", "stage 1 ground": "10 miles of hills, its end", "stage 1 pace": "steady", "stage 2 ground": "18 miles of plain, its end", "stage 2 pace": "steady"}, "start": {"day": 0, "part": -1, "done": null, "party": {"travelers": {"size": 3, "names": ["Maren", "Oswin", "Pike"]}, "carriers": [{"name": "Dapple", "kind": "mount"}, {"name": "Tom", "kind": "mount"}, {"name": "Bess", "kind": "mount"}], "guide": {"name": "Maren", "str": 2, "wis": 1}, "stocks": {"rations": 85}}, "trip": {}}}
  {"part_key": "1", "place": {"part": 0, "name": "1"}, "dice": {"check": [19], "encounter": [6]}, "choices": {"change": {}, "safe": false, "mounts needed": null, "walk": false, "pace": "steady", "guide": {}, "aid": false, "progress": null, "night": null, "rest": 0, "end": false}, "days": [{"day": 1, "part": 0, "slot": "1/1", "number": 1, "scene": "1/1/day 1", "natural": 19, "result": 21, "event": "clean", "title": "Clean", "outcome": "on to the end of stage 2", "progress": 28, "remaining": 0, "rations": 82, "rations_used": 3, "hungry": false, "note": "", "learned": false, "facts": {"stage": 1, "leg": 1, "roll": 1, "lost_day": false, "terrain": "hills", "guide": "Maren", "pace": "steady", "wind": null, "storm": false, "encounter": false, "threat": null, "specials": [], "marks": null, "count_fills": false, "feed": null, "weakened": [], "carriers_lost": [], "purse": null}, "runs_on_to": [1, 0]}], "after": {"day": 1, "part": 1, "done": null, "party": {"travelers": {"size": 3, "names": ["Maren", "Oswin", "Pike"]}, "carriers": [{"name": "Dapple", "kind": "mount"}, {"name": "Tom", "kind": "mount"}, {"name": "Bess", "kind": "mount"}], "guide": {"name": "Maren", "str": 2, "wis": 1}, "stocks": {"rations": 82}}, "trip": {}, "used": {"rations": 3}}, "typed": {"check": [19]}, "words": [{"opening": "A tiny green shoot is poking out through the side of a food bag.", "body": "Maren opens the bag, and pulls out a few sprouting weeds before their roots can spread. The food is still good.", "situation": "The sprouting supper"}], "told": [{"opening": "A tiny green shoot is poking out through the side of a food bag.", "body": "Maren opens the bag, and pulls out a few sprouting weeds before their roots can spread. The food is still good.", "situation": "The sprouting supper"}]}
