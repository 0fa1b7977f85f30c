# A caravan campaign. See where they can go with: prep ways. Set out with: prep go PLACE
# Only party, start, places and roads are needed. Put "quotes" around text that has a colon, a # or, in braces, a comma.
title: The Alder Country
seed: 1                         # With a journey's number, it gives that journey's dice.
paper: letter                   # letter | a4
start: Oxley Mill

party:                          # As they first set out. After that, the journeys keep count.
  travelers: [Ada, Bram, Cora]
  pacas: 1
supplies: {rations: 40, alcohol: 12, purse: 60}
checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}

calendar:                       # Leave it out, and the days are numbered from 1.
  months: {Thaw: 30, Sowing: 30, Haytime: 30}
  start: 24 Thaw
events:                         # Secret, unless you add public: true.
  - {name: The wool market, date: 1 Sowing, place: Corbel, public: true}
  - {name: The reeve closes the ferry, day: 12, text: Nobody crosses without his seal.}

cast:
  - {name: Mother Sloe, place: Alder Cross, wants: Word from her brother}

places:                         # at is [across, down]. Leave it out, and the place is put on the map for you.
  - {name: Oxley Mill, kind: village, at: [0, 2], description: A mill and nine houses.}
  - name: Alder Cross
    kind: town                  # city | town | village | port | castle | tower | temple | inn | camp | ruin | cave
    at: [3, 1]
    text: Four roads meet under one old tree, and every branch has a notice nailed to it.  # Read on first arriving.
    notes: The innkeeper reports to the reeve.                                             # For you alone.
  - {name: Fallow End, kind: village, at: [3, 4]}
  - {name: Corbel, kind: city, at: [7, 2.5]}
  - {name: The Bell Pit, kind: ruin, at: [5, -0.5], hidden: true}

roads:                          # Each takes a leg's keys, and can be traveled both ways.
  - name: The Ridgeway
    between: [Oxley Mill, Alder Cross]
    distance: standard          # short | standard | long, or give its miles
    terrain: trail              # road | trail | wilderness
    threat: standard            # friendly | standard | hostile
    flavor: {type: forest}
    specials: [{title: The ferry, day: 2, text: The ferryman wants to read your letters.}]
  - {name: The Wool Road, between: [Alder Cross, Corbel], distance: standard, terrain: road, threat: standard}
  - {between: [Oxley Mill, Fallow End], distance: standard, terrain: road, threat: friendly}
  - {name: The Scarp, between: [Fallow End, Corbel], distance: standard, terrain: trail, threat: hostile, flavor: {type: mountain}}
  - {between: [Alder Cross, The Bell Pit], distance: short, terrain: wilderness, flavor: {type: forgotten ruins}}
