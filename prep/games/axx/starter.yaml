# An AX&X journey. Print it with: prep packet THIS-FILE
# Only system, party and stages are needed. Put "quotes" around text that has a colon or a # in it.
version: 3
system: axx
title: The Way to Gull Light
from: Netherby                                              # The place they leave, for the map.
description: Reach the lighthouse before its oil runs out.  # The players see this.
notes: The keeper left a week ago.                          # Notes are for the GM alone.
seed: 1                                                     # Another seed is another journey.
paper: letter                                               # letter | a4

party:
  travelers: [Ada, Bram, Cora]                  # Names, or a number.
  guide: {name: Ada, str: 2, int: 1, wis: 1}    # Bonuses: str, dex, int, wis, cha, body.
  aid: true

supplies:                       # What you leave out prints blank, for the players to declare.
  rations: 30

pace: steady                    # forced_march | steady | cautious

count:                          # What is running out. It is secret unless you add public: true.
  name: The light goes out
  marks: 5

threats:                        # Your own table, for encounters and Not Alone.
  1-3: Smugglers
  4-5: Something hungry
  6: A press gang

stages:
  - name: The coast woods
    to: Cockle Quay             # The place where this stage ends.
    road: overland              # overland | sea | air
    terrain: forest             # road | trail | plain | forest | hills | mountains | desert | swamp | jungle
    miles: 24
    # carriers: [{name: Ponies, kind: mount}]   # mount | pack | cart | ship | galley | airship
  - name: The sound
    to: Gull Light
    road: sea
    miles: 72
    # storms: [1]               # By leg number.
    # overrides:
    #   1: {check: 4, mishap: lost}
