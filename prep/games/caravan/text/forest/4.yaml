- title: Buckets on the maples
  opening: Wooden buckets hang on the maples all around you, and sap is dripping into them from freshly cut spouts.
  thanks_to:
    pace: you pass before the thaw deepens
    watch: you spot the sugar camp early
    outfitting: your stores are covered and dry
    knowledge: you know the sugar season's ways
    transport: you keep to the sled track
  for_want_of:
    pace: you are seen near the buckets
    watch: you blunder among the buckets
    outfitting: nothing you carry is covered
    knowledge: you don't know whose trees these are
    transport: you slog through the slush
  results:
    1: The sap gatherers have packed down a sled track that runs right through the woods. It is frozen hard, and you make good time on it.
    2: Each bucket drips on a different note, so that the whole forest seems to be tuning up. The music follows you for a mile.
    3:
      text: The sap in one bucket is bright blue, and gives off a little light. That tree's roots go down through a crack in a buried stone roof.
      clue: One maple with glowing blue sap
      points: Its roots have broken into a vault of Crystal Shards.
    4:
      text: A sugar maker stands swaying over her kettle. She has been boiling sap for three nights alone, and begs you to stir while she sleeps an hour.
      who:
        name: "{woman}"
        seen: A worn-out sugar maker
        wants: "An hour's sleep, with the kettle stirred"
        offers: A cake of maple sugar
      guest: You find {guest} under one of the maples, drinking from a bucket, and not at all ashamed to be caught.
    5: The sap gatherers' sled has broken down in a narrow gully, loaded with a huge vat. The runners have frozen to the ground, and the vat touches both banks.
    6: The thaw that set the sap running has also hollowed out the snow. The crust between the maples starts to break, and there is a stream rushing underneath.
    7: All at once the buckets stop dripping. The thaw is over, and a wind comes through the bare maples that is cold enough to freeze wet cloth stiff.
    8: A full bucket comes off its spout as you pass, and empties over the baggage. Sour sap is running down into the food.
    9:
      text: Five men are going along the maples, stealing every bucket and kettle. Their leader catches you watching, and picks up an ax.
      who:
        name: "{man}"
        seen: Five kettle thieves
        wants: No witnesses
        offers: "A kettle, to buy your silence"
      guest: A bucket falls behind you with a clatter. It was knocked down by {guest}, who gives up creeping and rushes at you.
    10:
      text: The buckets lead to a boiling shed, just as its chimney catches fire. The roof sags across the door, and the sugar maker's family is inside.
      stakes: Four people, and a year's living.
      worsens: The great kettle begins to boil over.
      ways:
        - Break in through the back wall
        - Fight the fire with the buckets of sap

- title: The truffle pig
  opening: A spotted pig in a red collar trots out from among the oaks, dragging a leash, and falls in beside you.
  thanks_to:
    pace: it can barely keep up
    watch: you keep an eye on the pig
    outfitting: your food is sealed from its nose
    knowledge: you know a truffle pig's worth
    transport: your load is above its snout
  for_want_of:
    pace: your foraging excites it
    watch: nobody sees what it is up to
    outfitting: it can smell everything you carry
    knowledge: you trust the pig to lead
    transport: its leash tangles your legs
  results:
    1: The pig is going home to supper, and knows the shortest way through the oaks. It happens to be your way too, and the pig sets a brisk pace.
    2: The pig keeps you company for a mile, grunting agreeably. Then a whistle sounds far off, and it leaves without a backward look.
    3:
      text: The pig stops and digs hard between two roots. Its snout turns up the lid of a tin trunk, tied shut with a priest's sash.
      clue: A buried trunk tied with a priest's sash
      points: A temple's silver, hidden by the one who was trusted to guard it.
    4:
      text: A truffle hunter comes panting up. His pig has left him for you, he says bitterly, and he would like some help in winning it back.
      who:
        name: "{man}"
        seen: A panting truffle hunter
        wants: Help coaxing his pig back
        offers: A truffle as big as a fist
      guest: After the pig comes {guest}, who was asked to hold the leash for just one minute, and is very glad to see you.
    5: The pig has been rooting here for days. It has dug all the soil out from under an oak, and the tree now lies squarely across the {way}.
    6: The pig trots ahead over a stretch of rotted leaves, which barely holds its weight. Under anything heavier, the stuff shakes and opens into deep bog.
    7: The pig sniffs the air, and wedges itself into a hollow log. Minutes later, hail comes ripping down through the oaks.
    8: The pig has the best nose in the forest, and it has smelled your stores. It gets its head into a food bag and starts eating at great speed.
    9:
      text: Three foresters with clubs come running after the pig. Their leader shouts that the animal is worth more than a house, and that she knows what to do with thieves.
      who:
        name: "{woman}"
        seen: Three foresters with clubs
        wants: "The pig, and a thief to punish"
        offers: Peace for the pig and an apology
      guest: The pig was turned loose to sniff you out. Close behind it comes {guest}, with a weapon already drawn.
    10:
      text: The pig runs squealing to a fresh hole under an oak. Its owner has dug too deep and lies buried to the chin, and the tree is tipping over him.
      stakes: The truffle hunter's life.
      worsens: Another root snaps, and more earth slides in.
      ways:
        - Dig him out from beneath the tree
        - Brace the oak before anyone digs

- title: Chips on the stream
  opening: Fresh cedar chips are floating down the forest stream beside you, and you can hear someone chopping steadily up ahead.
  thanks_to:
    pace: you arrive before the tree falls
    watch: you place the chopping early
    outfitting: your bundles are wrapped against water
    knowledge: you know the boat makers here
    transport: you can take the higher bank
  for_want_of:
    pace: you idle along the stream
    watch: you pay the chopping no mind
    outfitting: your bags let in the wet
    knowledge: you come up the wrong bank
    transport: you must keep to the water's edge
  results:
    1: The chopping brings down a huge cedar, right across the stream's gorge. The trunk makes a broad bridge, and spares you the long way around.
    2: The chopping stops, and a new canoe comes floating down among the chips. The old man in it lifts his paddle to you and drifts on.
    3:
      text: The chopping stops, and you find a cedar with a wedge cut out of it and nobody near. Deep in the cut is the corner of a glass box.
      clue: A glass box deep inside a cedar
      points: It holds a Magcell and a recorded voice, which scared the woodcutter away.
    4:
      text: A woman is putting the finishing touches on a cedar canoe. After a month's work, she has just realized that she cannot drag it to the water.
      who:
        name: "{woman}"
        seen: A canoe maker
        wants: Help launching her canoe
        offers: "A fine adz, and news from upriver"
      guest: The chopping stops as you come near. On a cedar stump sits {guest}, who nods to you while picking out a splinter.
    5: The chopping ends in a long crash. A cedar thicker than you are tall now lies across both stream and banks, right in your way.
    6: Cedar chips have piled up on a still pool, and look just like solid ground. They start to sink under you, with deep water below.
    7: The woodcutter is burning a heap of green cedar branches. The wind turns, and the smoke rolls down the stream bed, thick enough to blind and choke.
    8: The chopping stops, and a cedar lands flat in the stream. The wave goes right over your load, and muddy water is working into the food.
    9:
      text: The chopping comes from a dozen raiders, who are building war canoes in secret. Their captain sees you, and they turn around with their axes still in hand.
      who:
        name: "{man}"
        seen: A dozen raiders with axes
        wants: Their canoes kept secret
        offers: To free you on an oath of silence
      guest: The chopping was meant to draw you up the stream. Beside a notched cedar waits {guest}, who turns on you, ax in hand.
    10:
      text: The chopping is frantic. A cedar has rolled onto a canoe maker in the stream, and his daughter is hacking at the trunk as the water rises toward his face.
      stakes: A man's life, in minutes.
      worsens: The water reaches his chin.
      ways:
        - Lever the log off his legs
        - Dig a channel to let the water down

- title: Smoke in the bee tree
  opening: Thin smoke is curling from a hole high up in a chestnut tree, and the air around it is loud with bees.
  thanks_to:
    pace: you pass while the bees are drowsy
    watch: you see the swarm gathering
    outfitting: you have netting and tight lids
    knowledge: you know how honey hunters work
    transport: you can outrun a bee
  for_want_of:
    pace: you stay, hoping for honey
    watch: you stray under the hive
    outfitting: you have nothing to keep bees off
    knowledge: you don't know to stay upwind
    transport: you can't outwalk the bees
  results:
    1: Honey hunters are at work here, and have cut a clean path from one bee tree to the next. It takes you through miles of thicket with ease.
    2: The smoke does its work, and the bees settle to a sleepy hum. An arm waves from the leaves, and a piece of honeycomb drops onto your load.
    3:
      text: Whoever smoked the bees has left a slab of honeycomb at the foot of the tree. Sealed inside the wax is a steel key with a numbered tag.
      clue: A numbered steel key sealed in honeycomb
      points: It opens a locker in a wardens' station of the old age, upstream.
    4:
      text: A honey hunter calls down through the smoke. She has both arms full of honeycomb and cannot climb down, and asks you to catch what she drops.
      who:
        name: "{woman}"
        seen: A honey hunter
        wants: Her honeycomb caught as it falls
        offers: "A share, and salve for stings"
      guest: Down the trunk slides {guest}, sticky to the elbows and with one eye swollen shut, to offer you some honeycomb.
    5: The smoking limb breaks off, hive and all, and drops into the only gap in the rocks. It lies there chest high, crawling with angry bees.
    6: Honey hunters have dug out ground nests all around the chestnut. The holes are waist deep, and the low smoke hides them completely.
    7: The smoke thickens, because the hollow chestnut tree has caught fire. The trunk roars like a chimney, and hot ash and burning wax rain down around you.
    8: The smoked bees leave their tree and settle on your load. They are packing into the food bags by the thousand, and fouling everything with soot and wax.
    9:
      text: A honey hunter drops from the tree and runs. A bear has come for the hive, and now, stung and furious, it sees only you.
      who:
        seen: A stung and furious bear
        wants: "Honey, and something to hit"
        offers: To leave for anything sweet
      guest: Under the smoke stands {guest}, with a long pole raised to the hive, about to knock it down on top of you.
    10:
      text: The smoke turns to flame, and burns through a honey hunter's rope. He is trapped seventy feet up, between the fire and the bees.
      stakes: His life, and the wood around you.
      worsens: The limb he sits on starts to smolder.
      ways:
        - Reach him from the next tree
        - Stop the hole with mud to smother the fire

- title: The peeled willows
  opening: Strips of bark have been neatly peeled from the willows along your way, and the bare wood is still wet.
  thanks_to:
    pace: you soon overtake the peeler
    watch: you see how fresh the cuts are
    outfitting: you carry soap and clean wraps
    knowledge: you know what willow bark is for
    transport: you keep above the wet ground
  for_want_of:
    pace: you grub about among the willows
    watch: you miss what the peeling means
    outfitting: you have no remedies or wraps
    knowledge: you follow them into the swamp
    transport: you wade from willow to willow
  results:
    1: Whoever peeled them knows the one dry route through this swampy forest. The white patches mark it like lamps, and you follow them quickly to the far side.
    2: Each peeled willow has been bandaged with moss, and has a bit of bread tucked in its branches as thanks. You never see who did it.
    3:
      text: On one willow, words have been scratched in the bare wood. They say that a fever is spreading from the mill's well, and that the miller knows it.
      clue: A message blaming fever on a mill's well
      points: The miller is hiding a leaking tank of the old age in his cellar.
    4:
      text: You catch up with an old fever doctor, bent under a load of willow bark. She has run out of salt, and has heard no news since spring.
      who:
        name: "{woman}"
        seen: An old fever doctor
        wants: "Salt, and any news"
        offers: Fever powder and a frank opinion
      guest: At the last peeled willow sits {guest}, chewing a strip of bark for a toothache and mumbling a greeting.
    5: The bigger willows have been cut down for their bark. They lie tangled across the only firm ground, with swamp on either side.
    6: The peeled willows lead out onto a mat of floating roots. It was strong enough for one bark gatherer, but now it is tilting and letting black water through.
    7: Willow bark is a cure for fever, and this is fever country. A warm, stinking mist rises among the trees, and mosquitoes come with it in clouds.
    8: Wet strips of the bark have been hung overhead to dry. They drip bitter brown juice on your load, and the stain is spreading through the food.
    9:
      text: The bark was peeled by deserters with fever in their camp. Six of them stumble out of the willows with spears, sure that you must have medicine.
      who:
        name: "{man}"
        seen: Six feverish deserters with spears
        wants: Any medicine you carry
        offers: To stand down if their sick are tended
      guest: The peeled strips have been twisted into a snare, which just misses you. Holding the other end is {guest}, who drops it and attacks.
    10:
      text: The peeled willows end at a camp where twenty people lie in fever, and their doctor has just collapsed. The river is rising among the beds.
      stakes: Twenty sick people, and your own health.
      worsens: Water puts out the fire under the medicine.
      ways:
        - Carry them all to higher ground
        - Rouse the doctor and bank up the camp

- title: Fetching the maypole
  needs: [people]
  opening: Drums and fiddles are coming through the birches, where a whole village has turned out to fetch home its maypole.
  thanks_to:
    pace: you get ahead of the procession
    watch: you see which way they are hauling
    outfitting: your load is lashed and covered
    knowledge: you know the custom here
    transport: you can pull around the crowd
  for_want_of:
    pace: the crowd catches up with you
    watch: you blunder into the middle
    outfitting: your bundles are open to all
    knowledge: you break a custom unawares
    transport: you are swept along on foot
  results:
    1: The villagers have cleared and smoothed a wide lane for dragging their pole. They wave you onto it with a cheer, and it runs for miles your way.
    2: The pole goes by on forty shoulders, with a grandmother riding on top. She throws a garland, which lands on your baggage.
    3:
      text: The tree falls, and the music stops as everyone stares at the stump. One of the growth rings, near the center, is pure silver.
      clue: One silver ring in the maypole's stump
      points: It marks the year a machine fell nearby, which still lies under the grove.
    4:
      text: The village headwoman hurries over to you. By custom a stranger must choose the tree, and two rival families are already glaring at you.
      who:
        name: "{woman}"
        seen: The village headwoman
        wants: A tree chosen without starting a feud
        offers: Supper and beds at the feast
      guest: Among the dancers is {guest}, crowned with birch leaves, who breaks out of the ring and comes over to you.
    5: The maypole is ninety feet long, and the villagers have jammed it across the only gap in the trees. They let nobody climb over it, for fear of bad luck.
    6: The villagers have wet and greased the hillside to slide their pole down. You come onto the slope halfway up, and there is no grip on it anywhere.
    7: The villagers light bonfires of wet branches all through the birches, to smoke out the winter. The smoke settles over you, and you can hardly see or breathe.
    8: By custom, all food in the woods today belongs to the feast. Laughing villagers are already unbuckling your bags and handing the contents around.
    9:
      text: The next village has sent its young men to steal the pole, and they think you are guarding it. They charge out of the birches with sticks.
      who:
        name: "{man}"
        seen: Young men with sticks
        wants: "The maypole, and a good brawl"
        offers: A truce if you change sides
      guest: One masked dancer leaves the procession and comes at you, swinging a heavy stick. The mask slips, and it is {guest}.
    10:
      text: A drag rope snaps, and the maypole starts to slide down the hill. Men are tangled in the other ropes, and the rest of the village is dancing below.
      stakes: Six haulers, and the crowd beneath them.
      worsens: The last rope begins to unravel.
      ways:
        - Snub the rope around a tree and hold
        - Cut the men free and clear the slope
