# Route format 2. Never edit this file: every release must open it and give the same journey.
version: 2
system: axx
title: Over the Hexes
from: Netherby
seed: 2027
party:
  travelers: [Maren, Pike]
  guide: {name: Maren, str: 2, wis: 1}
  carriers: [{name: Bess, kind: mount, lame: 1}, {name: Tom, kind: mount}, {name: Ash, kind: mount}]
supplies: {rations: 40, feed: 30}
count: {name: The flood, marks: 6, text: The ford is gone.}
threats: [Jackals, Salt raiders]
stages:
  - name: The marches
    hexes: [plain, plain, forest, forest, hills, swamp, swamp, hills, plain, plain]
    specials: [{title: The burned mill, hex: 3}]
    played:
      1: {recap: Pike sang, check: 15}
      2: {check: 2, mishap: breakdown, beast: foundered}
      3: {pace: forced, check: 14, change: {feed: -2}}
      4: {check: 9}
  - {name: The gulf, to: Gull Light, road: sea, miles: 144, wind: fair, played: {1: {check: 20}, 2: {check: 3}, 3: {check: 15}, 4: {check: 18}}}
played:
  checklist: {pace: cautious, aid: false}
log:
  next: finished
  days:
    1: {turn: 1/1, title: Clean, was: {event: clean, natural: 15, result: 21, progress: 10, remaining: 50, rations: 38, rations_used: 2, stage: 1, leg: 1, roll: 1, terrain: plain, guide: Maren, pace: cautious, marks: 1, feed: 30}, dice: {check: 15, encounter: 2}, choices: {safe: false, healed: false, walk: false, pace: cautious, aid: false, rest: 0, end: false}, words: {opening: "The morning is warm, but a dark blue line has been drawn along the northern horizon.", body: "Maren has seen that line before, and leads you into a creek bed that runs your way. A freezing wind howls by overhead.", situation: The blue north, sign: "Sunset catches you a mile short of where you meant to be, though there is still time to spare."}}
    2: {turn: 1/2, title: Breakdown, was: {event: breakdown, natural: 2, result: 8, progress: 12, remaining: 38, rations: 36, rations_used: 4, stage: 1, leg: 2, roll: 2, terrain: plain, guide: Maren, pace: cautious, encounter: true, threat: Salt raiders, marks: 1, feed: 30}, dice: {check: 2, mishap: 3, which: 1, beast: 6, encounter: [1, 2], threat: 2}, choices: {safe: false, walk: false, pace: cautious, aid: false, give_up: false, mount: Bess, rest: 0, end: false}, words: {opening: "Your mount snatched at some plant in passing, and is chewing it with a guilty look.", body: "Whatever it was goes down in one gulp. For an hour the animal pays no attention to where it is going, and then it stops short. Your mount tries one more step for you, then goes down on its knees and stays there.", situation: A stolen mouthful, heard: false}}
    3: {turn: 1/2, title: A day lost, was: {event: breakdown, progress: 0, remaining: 38, rations: 34, rations_used: 6, stage: 1, leg: 2, lost_day: true, terrain: plain, guide: Maren, pace: cautious, marks: 3, feed: 30}, words: {body: "You tend the animal for a day, and clear away every leaf within its reach.", situation: A stolen mouthful, heard: false, sign: "Another sun goes down on your journey, and you have now used more time than you have left."}}
    4: {turn: 1/3, title: Clean, was: {event: clean, natural: 14, result: 16, progress: 24, remaining: 14, rations: 32, rations_used: 8, stage: 1, leg: 3, roll: 3, terrain: forest, guide: Maren, pace: forced_march, marks: 4, feed: 28}, dice: {check: 14, save: 17, encounter: 2}, choices: {change: {feed: -2}, safe: false, walk: false, pace: forced_march, aid: false, saves: mounts, rest: 0, end: false}, words: {opening: Some earlier traveler has left a strip of blue rag tied at every doubtful turn., body: "Maren uses the rags only while they agree with your heading. At noon they go off to the left, and you keep straight on.", situation: The tied rags, sign: "The evening light drains off the land, and there is hardly room for one more delay."}}
    5: {turn: 1/4, title: Clean, was: {event: clean, natural: 9, result: 13, progress: 14, remaining: 0, rations: 30, rations_used: 10, stage: 1, leg: 4, roll: 4, terrain: hills, guide: Maren, pace: cautious, marks: 5, feed: 28}, dice: {check: 9, encounter: 3}, choices: {safe: false, walk: false, pace: cautious, aid: false, rest: 0, end: false}, words: {opening: "As the light fails, two small glints appear side by side ahead of you, and then they blink.", body: Maren keeps you perfectly still until the eyes turn to look at something else. You slip by in the dusk., situation: A pair of glints, sign: "The sun drops out of sight, taking almost the last of your time with it."}}
    6: {turn: 2/1, title: Clean, was: {event: clean, natural: 20, result: 23, progress: 36, remaining: 108, rations: 28, rations_used: 12, stage: 2, leg: 1, roll: 1, terrain: sea, guide: Maren, pace: cautious, wind: fair, marks: 5, feed: 26}, dice: {check: 20}, choices: {safe: false, wind: fair, pace: cautious, aid: false, rest: 0, end: false}, words: {opening: The morning’s drinking water has a faint taste of herring., body: "Maren soon traces the taste to the dipper, which the cook has been using to scoop bait. The water itself is fine.", situation: The second-hand cask}}
    7: {turn: 2/2, title: Spoiled Stores, was: {event: spoiled_stores, natural: 3, result: 6, progress: 36, remaining: 72, rations: 24, rations_used: 16, stage: 2, leg: 2, roll: 2, terrain: sea, guide: Maren, pace: cautious, wind: fair, marks: 5, feed: 24}, dice: {check: 3, mishap: 6, count_check: 12}, choices: {safe: false, wind: fair, pace: cautious, aid: false, give_up: false, rest: 0, end: false}, words: {opening: "An iron hoop has slipped down one of the water casks, and is jingling on the floor of the hold.", body: "The next hoop slips too, and the cask opens like a flower. The casks stacked on it tumble and burst, and your drinking water runs away.", situation: The loose hoop}}
    8: {turn: 2/2, title: A day lost, was: {event: spoiled_stores, progress: 0, remaining: 72, rations: 22, rations_used: 18, stage: 2, leg: 2, lost_day: true, terrain: sea, guide: Maren, pace: cautious, wind: fair, marks: 6, count_fills: true, feed: 22}, words: {body: "The ship lies idle for a day, while the carpenter works out which boards belong to which cask.", situation: The loose hoop}}
    9: {turn: 2/3, title: Clean, was: {event: clean, natural: 15, result: 18, progress: 36, remaining: 36, rations: 20, rations_used: 20, stage: 2, leg: 3, roll: 3, terrain: sea, guide: Maren, pace: cautious, wind: fair, marks: 6, feed: 20}, dice: {check: 15}, choices: {safe: false, wind: fair, pace: cautious, aid: false, rest: 0, end: false}, words: {opening: "The water under the bow is turning from blue to green, and from green toward yellow.", body: "Just in time, Maren calls for a hard turn toward the blue. The keel whispers over the edge of a sandbank and slides free.", situation: Aground on sand}}
    10: {turn: 2/4, title: Clean, was: {event: clean, natural: 18, result: 21, progress: 36, remaining: 0, rations: 18, rations_used: 22, stage: 2, leg: 4, roll: 4, terrain: sea, guide: Maren, pace: cautious, wind: fair, marks: 6, feed: 18}, dice: {check: 18}, choices: {safe: false, wind: fair, pace: cautious, aid: false, rest: 0}, words: {opening: "Orange streaks are running down the ship’s side, one from every nail in a row of planks.", body: "Maren has one nail pulled, and finds it rusted thin as a straw. The carpenter pegs the whole row before any plank can move.", situation: Streaks of rust}}
  route:
    system: axx
    seed: 2027
    party: {travelers: [Maren, Pike], guide: {name: Maren, str: 2, wis: 1}, carriers: [{name: Bess, kind: mount, lame: 1}, {name: Tom, kind: mount}, {name: Ash, kind: mount}]}
    supplies: {rations: 40, feed: 30}
    count: {name: The flood, marks: 6}
    threats: [Jackals, Salt raiders]
    stages: [{name: The marches, hexes: [plain, plain, forest, forest, hills, swamp, swamp, hills, plain, plain], specials: [{hex: 3}], played: {1: {check: 15}, 2: {check: 2, mishap: breakdown, beast: foundered}, 3: {pace: forced, check: 14, change: {feed: -2}}, 4: {check: 9}}}, {name: The gulf, road: sea, miles: 144, wind: fair, played: {1: {check: 20}, 2: {check: 3}, 3: {check: 15}, 4: {check: 18}}}]
    played: {checklist: {pace: cautious, aid: false}}
