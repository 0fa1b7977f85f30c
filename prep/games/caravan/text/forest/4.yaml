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
      missed: You thread your way among the buckets without upsetting one. The air smells faintly sweet until the last maple is behind you.
      clue: One maple with glowing blue sap
      points: Its roots have broken into a vault of Crystal Shards.
    4:
      text: A sugar maker stands swaying over her kettle. She has been boiling sap for three nights alone, and begs you to stir while she sleeps an hour.
      who:
        name: "{woman}"
        seen: A worn-out sugar maker
        wants: "An hour's sleep, with the kettle stirred"
        offers: A cake of maple sugar
    5:
      text: The sap gatherers' sled has broken down in a narrow gully, loaded with a huge vat. The runners have frozen to the ground, and the vat touches both banks.
      options:
        delay: thaw the runners free with small fires
        supplies: climb over the vat, dunking your food in sap
      ending: One sharp knock cracks the runners free, and the sled slides out of the gully by itself.
    6:
      text: The thaw that set the sap running has also hollowed out the snow. The crust between the maples starts to break, and there is a stream rushing underneath.
      options:
        delay: wait for night to freeze the crust hard
        gear: wade the icy stream, banging your gear on rocks
      ending: You follow the sap gatherers' sled track, where the snow is packed as hard as a road.
    7:
      text: All at once the buckets stop dripping. The thaw is over, and a wind comes through the bare maples that is cold enough to freeze wet cloth stiff.
      options:
        delay: build a fire and dry out every stitch
        exposure: march on in your frozen clothes
      ending: You tie dry canvas over your damp clothes, and the wind cannot get its teeth in.
    8:
      text: A full bucket comes off its spout as you pass, and empties over the baggage. Sour sap is running down into the food.
      options:
        rations: pour off the sap and the food it soured
        shards: upend the baggage, scattering Shards in the snow
      ending: You mop up the sap with patches, and move the food onto dry canvas.
    9:
      text: Five men are going along the maples, stealing every bucket and kettle. Their leader catches you watching, and picks up an ax.
      where: 25 paces; full buckets hang on every tree, ready to throw
      who:
        name: "{man}"
        seen: Five kettle thieves
        wants: No witnesses
        offers: "A kettle, to buy your silence"
    10:
      text: The buckets lead to a boiling shed, just as its chimney catches fire. The roof sags across the door, and the sugar maker's family is inside.
      stakes: Four people, and a year's living.
      worsens: The great kettle begins to boil over.
      ways:
        - Break in through the back wall
        - Fight the fire with the buckets of sap

- title: The truffle pig
  comic: true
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
      missed: The pig trots along with you for an hour, sniffing at this and that. Then it flops down in a puddle, and you go on.
      clue: A buried trunk tied with a priest's sash
      points: A temple's silver, hidden by the one who was trusted to guard it.
    4:
      text: A truffle hunter comes panting up. His pig has left him for you, he says bitterly, and he would like some help in winning it back.
      who:
        name: "{man}"
        seen: A panting truffle hunter
        wants: Help coaxing his pig back
        offers: A truffle as big as a fist
    5:
      text: The pig has been rooting here for days. It has dug all the soil out from under an oak, and the tree now lies squarely across the {way}.
      options:
        delay: dig a passage under the fallen oak
        harder_route: follow the pig up through the brambles
      ending: The pig has dug so deep that your load fits under the trunk, along its trench.
    6:
      text: The pig trots ahead over a stretch of rotted leaves, which barely holds its weight. Under anything heavier, the stuff shakes and opens into deep bog.
      options:
        delay: lay a causeway of dead branches
        hp: flounder through, gashing your shins on sunken snags
      ending: You let the pig go its own way, and cross where a line of oaks marks firm ground.
    7:
      text: The pig sniffs the air, and wedges itself into a hollow log. Minutes later, hail comes ripping down through the oaks.
      options:
        delay: copy the pig and hole up until evening
        gear: hold your gear overhead and let it be battered
      ending: You string canvas from the log to an oak, and sit dry while the pig snores.
    8:
      text: The pig has the best nose in the forest, and it has smelled your stores. It gets its head into a food bag and starts eating at great speed.
      options:
        rations: give up that bag and move the rest
        cargo: wrestle the pig out while it tramples your goods
      ending: You tie its leash to an oak with cord, and patch the bag well out of reach.
    9:
      text: Three foresters with clubs come running after the pig. Their leader shouts that the animal is worth more than a house, and that she knows what to do with thieves.
      where: 30 paces; the pig's leash is in reach, and they won't risk hurting it
      who:
        name: "{woman}"
        seen: Three foresters with clubs
        wants: "The pig, and a thief to punish"
        offers: Peace for the pig and an apology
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
      missed: The chopping has stopped by the time you round the bend. You follow the stream all afternoon, with the smell of cedar for company.
      clue: A glass box deep inside a cedar
      points: It holds a Magcell and a recorded voice, which scared the woodcutter away.
    4:
      text: A woman is putting the finishing touches on a cedar canoe. After a month's work, she has just realized that she cannot drag it to the water.
      who:
        name: "{woman}"
        seen: A canoe maker
        wants: Help launching her canoe
        offers: "A fine adz, and news from upriver"
    5:
      text: The chopping ends in a long crash. A cedar thicker than you are tall now lies across both stream and banks, right in your way.
      options:
        delay: backtrack and take the next valley
        supplies: swim under the trunk, food bags and all
      ending: The cedar's limbs prop one end clear of the bank, and your load just fits beneath.
    6:
      text: Cedar chips have piled up on a still pool, and look just like solid ground. They start to sink under you, with deep water below.
      options:
        delay: back out and probe your way around the pool
        gear: swim for it, dragging your gear through the water
      ending: You back up at the first wet chip, and cross on the gravel bar below the pool.
    7:
      text: The woodcutter is burning a heap of green cedar branches. The wind turns, and the smoke rolls down the stream bed, thick enough to blind and choke.
      options:
        delay: wait downstream until the heap burns out
        motivation: grope up the stream bed, blind and coughing
      ending: You dip canvas in the stream and breathe through it, until the burning heap is behind you.
    8:
      text: The chopping stops, and a cedar lands flat in the stream. The wave goes right over your load, and muddy water is working into the food.
      options:
        rations: save the dry food and ditch the muddy
        delay: rinse it all and dry it over a fire
      ending: You tip the food onto spare canvas, and drain the bags before the mud gets in.
    9:
      text: The chopping comes from a dozen raiders, who are building war canoes in secret. Their captain sees you, and they turn around with their axes still in hand.
      where: 30 paces; a finished canoe lies on the bank, with paddles in it
      who:
        name: "{man}"
        seen: A dozen raiders with axes
        wants: Their canoes kept secret
        offers: To free you on an oath of silence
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
      missed: You give the bees plenty of room, and not one follows you. Their hum fades, and the chestnut woods are warm and quiet until dusk.
      clue: A numbered steel key sealed in honeycomb
      points: It opens a locker in a wardens' station of the old age, upstream.
    4:
      text: A honey hunter calls down through the smoke. She has both arms full of honeycomb and cannot climb down, and asks you to catch what she drops.
      who:
        name: "{woman}"
        seen: A honey hunter
        wants: Her honeycomb caught as it falls
        offers: "A share, and salve for stings"
    5:
      text: The smoking limb breaks off, hive and all, and drops into the only gap in the rocks. It lies there chest high, crawling with angry bees.
      options:
        delay: wait for the bees to quit the limb
        cargo: drop whatever slows you and vault the limb
      ending: You heap green leaves on the smoking end, and roll the limb aside while the bees drowse.
    6:
      text: Honey hunters have dug out ground nests all around the chestnut. The holes are waist deep, and the low smoke hides them completely.
      options:
        delay: sit tight until the smoke has cleared
        hp: blunder through, tumbling into a hole or two
      ending: You circle to the windward side, where the smoke is thin and every hole shows plainly.
    7:
      text: The smoke thickens, because the hollow chestnut tree has caught fire. The trunk roars like a chimney, and hot ash and burning wax rain down around you.
      options:
        delay: fall back and let the chestnut burn itself out
        gear: run past while burning wax spatters your gear
      ending: You hurry by under wet canvas, and peel the wax off it afterward.
    8:
      text: The smoked bees leave their tree and settle on your load. They are packing into the food bags by the thousand, and fouling everything with soot and wax.
      options:
        rations: give the fouled bags up to the bees
        delay: smoke them gently out, one bag after another
      ending: You hang up a hollow roll of canvas, and the swarm moves into that instead.
    9:
      text: A honey hunter drops from the tree and runs. A bear has come for the hive, and now, stung and furious, it sees only you.
      where: 15 paces; the hunter's smoke pot lies at the foot of the tree
      who:
        seen: A stung and furious bear
        wants: "Honey, and something to hit"
        offers: To leave for anything sweet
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
      missed: The peeled trunks end at a bend in the brook, and you meet nobody. You go on through green shade, with frogs plopping ahead.
      clue: A message blaming fever on a mill's well
      points: The miller is hiding a leaking tank of the old age in his cellar.
    4:
      text: You catch up with an old fever doctor, bent under a load of willow bark. She has run out of salt, and has heard no news since spring.
      who:
        name: "{woman}"
        seen: An old fever doctor
        wants: "Salt, and any news"
        offers: Fever powder and a frank opinion
    5:
      text: The bigger willows have been cut down for their bark. They lie tangled across the only firm ground, with swamp on either side.
      options:
        delay: haul the willows off the firm ground
        supplies: wade the swamp, though it soaks your food
      ending: The peeled trunks are so slippery that one good push slides them off into the swamp.
    6:
      text: The peeled willows lead out onto a mat of floating roots. It was strong enough for one bark gatherer, but now it is tilting and letting black water through.
      options:
        delay: crawl back and trace the swamp's far shore
        position: dodge from tussock to tussock, wherever they lead
      ending: You keep close to the biggest willows, whose roots go right down to the bottom.
    7:
      text: Willow bark is a cure for fever, and this is fever country. A warm, stinking mist rises among the trees, and mosquitoes come with it in clouds.
      options:
        delay: climb to dry ground until the mist clears
        exposure: push on, bitten and breathing the fever mist
      ending: You make canvas hoods, tie your cuffs with cord, and leave the mosquitoes nothing to bite.
    8:
      text: Wet strips of the bark have been hung overhead to dry. They drip bitter brown juice on your load, and the stain is spreading through the food.
      options:
        rations: throw away everything that has turned brown
        cargo: cover the food with goods that take the stain
      ending: You bind patches over the wet places, and the stain goes no farther.
    9:
      text: The bark was peeled by deserters with fever in their camp. Six of them stumble out of the willows with spears, sure that you must have medicine.
      where: 15 paces; they are too weak to follow through the soft mud nearby
      who:
        name: "{man}"
        seen: Six feverish deserters with spears
        wants: Any medicine you carry
        offers: To stand down if their sick are tended
    10:
      text: The peeled willows end at a camp where twenty people lie in fever, and their doctor has just collapsed. The river is rising among the beds.
      stakes: Twenty sick people, and your own health.
      worsens: Water puts out the fire under the medicine.
      ways:
        - Carry them all to higher ground
        - Rouse the doctor and bank up the camp

- title: Fetching the maypole
  comic: true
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
      missed: You edge past the crowd, and somebody tucks a green sprig into your baggage. The fiddles follow you faintly for miles.
      clue: One silver ring in the maypole's stump
      points: It marks the year a machine fell nearby, which still lies under the grove.
    4:
      text: The village headwoman hurries over to you. By custom a stranger must choose the tree, and two rival families are already glaring at you.
      who:
        name: "{woman}"
        seen: The village headwoman
        wants: A tree chosen without starting a feud
        offers: Supper and beds at the feast
    5:
      text: The maypole is ninety feet long, and the villagers have jammed it across the only gap in the trees. They let nobody climb over it, for fear of bad luck.
      options:
        delay: help them heave until the pole comes free
        price: buy a luck charm from them, then climb over
      ending: You show the villagers which end is caught, and follow the pole through the gap to cheers.
    6:
      text: The villagers have wet and greased the hillside to slide their pole down. You come onto the slope halfway up, and there is no grip on it anywhere.
      options:
        delay: scatter dirt over the grease, yard by yard
        hp: slide down ahead of the pole, into the birches
      ending: You cross in the groove that last year's pole left, which nobody has thought to grease.
    7:
      text: The villagers light bonfires of wet branches all through the birches, to smoke out the winter. The smoke settles over you, and you can hardly see or breathe.
      options:
        delay: wait at the edge until winter is declared gone
        supplies: go straight through, smoking your food bitter
      ending: You flap a sheet of canvas to clear the air, and the villagers take it for a dance.
    8:
      text: By custom, all food in the woods today belongs to the feast. Laughing villagers are already unbuckling your bags and handing the contents around.
      options:
        rations: give the feast its share with good grace
        delay: earn it back by working at the feast
      ending: You give them canvas and cord for a feast tent, and they hand back every crumb.
    9:
      text: The next village has sent its young men to steal the pole, and they think you are guarding it. They charge out of the birches with sticks.
      where: 30 paces; the pole lies unguarded, and they would rather have that
      who:
        name: "{man}"
        seen: Young men with sticks
        wants: "The maypole, and a good brawl"
        offers: A truce if you change sides
    10:
      text: A drag rope snaps, and the maypole starts to slide down the hill. Men are tangled in the other ropes, and the rest of the village is dancing below.
      stakes: Six haulers, and the crowd beneath them.
      worsens: The last rope begins to unravel.
      ways:
        - Snub the rope around a tree and hold
        - Cut the men free and clear the slope
