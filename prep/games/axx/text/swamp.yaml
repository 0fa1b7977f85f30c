situations:
  lost:
    - title: A lantern ahead
      opening: A small light is bobbing through the mist ahead, like a lantern carried by someone who knows the way.
      pass: "{guide} notices that the light has no reflection in the water, and ignores it. It sulks along behind you for a mile."
      alone: You notice that the light has no reflection in the water, and ignore it. It sulks along behind you for a mile.
      fail: The light leads you on for hours. Then it drifts over open water and goes out, with a sound like a giggle.
      lost_day: You spend a day hunting for your own tracks, but the mud has closed over them all.
      more_days: There are three lights in the mist today, each offering a different way.
    - title: The drifting landmark
      comic: true
      opening: You are steering by a little island with one dead willow on it, and the wind is picking up.
      pass: Checking the willow against a far treetop, {guide} sees that the island is afloat. You let it sail off, and steer by the treetop.
      alone: Checking the willow against a far treetop, you see that the island is afloat. You let it sail off, and steer by the treetop.
      fail: At dusk you finally draw near the island, and watch it drift past you. It is afloat, and has been leading you sideways all day.
      lost_day: You lose a day looking for any landmark that is fixed to the bottom.
      more_days: The dead willow goes by again, in the other direction.
    - title: Lanes in the reeds
      opening: The reeds stand twice your height here, and narrow lanes of shallow water wander off among them.
      pass: At each fork {guide} drops a bit of fluff on the water. It drifts on a faint current, which leads you through the reeds.
      alone: At each fork you drop a bit of fluff on the water. It drifts on a faint current, which leads you through the reeds.
      fail: Each lane looks better than the last, until one ends in a wall of reeds. Behind you are four openings, all alike.
      lost_day: All day you try one lane after another, while a marsh bird calls somewhere, never twice in the same place.
      more_days: You come across a reed that you broke to mark your way, and it has begun to sprout.
  weather_turns:
    - title: The yellow mist
      opening: A yellow mist is gathering on the pools, and the herons are all leaving.
      pass: "{guide} follows the herons to a long, wooded ridge. You travel with your head above the mist, in clean air."
      alone: You follow the herons to a long, wooded ridge, and travel with your head above the mist, in clean air.
      fail: The mist rises over your head, clammy and smelling of old graves. Every breath of it brings on a fit of shivering.
      options:
        press_on: wade on, breathing the foul yellow mist
        shelter: wait on a wooded ridge above the mist
      lost_day: The yellow mist lies on the swamp for a day, without a breath of wind to move it.
      more_days: The mist thins enough to show you a dead tree, and then takes it away again.
    - title: Snails climbing
      opening: Every snail in the swamp is climbing a reed, under a low and heavy sky.
      pass: Seeing how high the snails go, {guide} heads for a ridge of old shells. A downpour passes, and you never leave firm ground.
      alone: Seeing how high the snails go, you head for a ridge of old shells. A downpour passes, and you never leave firm ground.
      fail: The snails were climbing to escape the rain. It comes down cold, so hard that you cannot tell air from water, and the swamp starts to rise.
      options:
        press_on: slosh on through the cold, rising water
        shelter: copy the snails and wait somewhere high
      lost_day: It rains for a day, and every patch of high ground is crowded with wet mice and snakes.
      more_days: The snails have reached the tops of the reeds, and it is still raining.
    - title: The reeds lie down
      opening: Far across the marsh the reeds are turning silver, as a wind lays them flat.
      pass: "{guide} gets you in behind a long belt of willows. A gale tears at their far side, and you keep moving."
      alone: You get in behind a long belt of willows. A gale tears at their far side, and you keep moving.
      fail: The wind grows to a gale, with nothing to slow it. It lifts the water off the pools and throws it over you in freezing sheets.
      options:
        press_on: drive on through the sheets of freezing spray
        shelter: bundle reeds into a windbreak and stay there
      lost_day: For a whole day the gale fills the air with spray and reed fluff.
      more_days: The wind has whipped the pools into waves, and shows no sign of tiring.
  breakdown:
    - title: The greedy mud
      comic: true
      opening: The mud here is gray and smooth, and it lets go of each boot more slowly than the last.
      pass: "{guide} shows you how to lift the heel first and twist. The mud smacks its lips, but gets nothing."
      alone: You learn to lift the heel first and twist. The mud smacks its lips, but gets nothing.
      fail: You pull hard, and your foot comes up wearing only the top of the boot. The rest of it is somewhere deep in the mud.
      options:
        mend: dig out the sole and bind it with rushes
      lost_day: You spend a day groping in the mud, and find the bottoms of three boots, one of which is yours.
      more_days: The mud keeps sucking at the bad boot, and you keep stopping to dig it out.
    - title: Green stitches
      opening: Your pack has not been dry since you entered the swamp, and its stitches have turned green.
      pass: When you stop to rest, {guide} hangs the pack in the smoke of a small fire. The green dies off, and the thread holds.
      alone: When you stop to rest, you hang the pack in the smoke of a small fire. The green dies off, and the thread holds.
      fail: The rotten thread gives way all at once. Your pack comes apart into its separate pieces, and your belongings float gently off.
      options:
        mend: catch the pieces and sew them with willow bark
      lost_day: You sit on a mound of grass for a day, trying to sew with strips of willow bark.
      more_days: As fast as one seam is tied up, the next one rots.
    - title: Mussel beds
      opening: Something under the brown water crunches at every step, and scrapes along your boots.
      pass: "{guide} reaches down, finds shells as sharp as razors, and moves over to the soft side of the channel."
      alone: You reach down, find shells as sharp as razors, and move over to the soft side of the channel.
      fail: You have been wading over sharp shells. When you next lift a boot clear, water pours out of a dozen slits.
      options:
        mend: plug the slits with tightly twisted rushes
      lost_day: You plug the slit boot with rushes and test it in a puddle, over and over, until dark.
      more_days: The slit boot fills with grit every hundred steps, and has to be emptied.
    - title: A halo of flies
      needs: [mount]
      opening: Big gray flies have gathered around your mount, and it is growing fretful.
      pass: "{guide} crushes some bitter leaves and rubs the animal down with them. The flies fall back, and your mount plods on in peace."
      alone: You crush some bitter leaves and rub the animal down with them. The flies fall back, and your mount plods on in peace.
      fail: The animal stomps and tosses its head for miles, and never watches its footing. At last it plunges sideways, and something is plainly wrong.
      lost_day: You spend a day tending your mount, in the smoke of a fire built to keep off flies.
      more_days: Your mount needs another day, and word of it has spread among the flies.
    - title: Belly deep
      needs: [mount]
      opening: Your mount has been in black water since morning, and it has started to grunt at every step.
      pass: "{guide} finds a bank of firm ground, and gives the animal a rest and a rubdown. It wades on willingly."
      alone: You find a bank of firm ground, and give the animal a rest and a rubdown. It wades on willingly.
      fail: The water goes on for hours. Just as the animal heaves itself out onto a bank, it falters.
      lost_day: You lose a day on the muddy bank, scraping your mount clean and doing what you can for it.
      more_days: The bank is trampled to soup, and you are still there, looking after the animal.
  not_alone:
    - title: The frogs stop
      opening: The frogs are deafening, except in one patch of the swamp, and that patch of silence is moving.
      pass: "{guide} steers by ear, and keeps you where the frogs are loudest. The silence goes by on the left."
      alone: You steer by ear, and keep to where the frogs are loudest. The silence goes by on the left.
      fail: The silence spreads toward you, pool by pool. The last frog stops, right beside you, and the reeds lean apart.
      lost_day: Every frog that pauses for breath now sounds like a warning, and a day goes by in false alarms.
    - title: Parted duckweed
      opening: A black lane has been pushed through the green duckweed ahead, and it has not yet closed.
      pass: "{guide} waits until the lane has closed and stayed closed, and then takes you across, well away from the place."
      alone: You wait until the lane has closed and stayed closed, and then cross well away from the place.
      fail: The lane curves away behind a clump of willows, and then curves back. Ripples are coming from under the branches nearest you.
      lost_day: The duckweed has closed over every trace of your route, and finding it again takes a day.
    - title: Clouded water
      opening: The slow water has been clear all morning, but now clouds of stirred mud come drifting toward you.
      pass: Something upstream is stirring that mud, so {guide} changes to another channel. The water there stays as clear as tea.
      alone: Something upstream is stirring that mud, so you change to another channel. The water there stays as clear as tea.
      fail: The mud gets thicker, and bits of broken reed come with it. From behind a curtain of hanging moss you hear a splash.
      lost_day: The channels are now too muddy to show their depth, and you lose a day while they clear.
  the_ground_turns:
    - title: The lovely lawn
      opening: After miles of mud, a smooth and bright green lawn opens ahead of you.
      pass: "{guide} stomps once, and a ripple runs right across the lawn. It is afloat, so you keep to the mud at its edge."
      alone: You stomp once, and a ripple runs right across the lawn. It is afloat, so you keep to the mud at its edge.
      fail: The lawn sags under you, and bushes sway thirty paces away. It is a skin of moss over a deep lake, and it gets thinner ahead.
      options:
        cross: spread your weight and crawl over the moss
        go_round: trudge through the mud around the hidden lake
      lost_day: The floating moss costs you a day, and solid ground seems to sway for hours afterward.
      more_days: You are still working around the hidden lake, whose edge looks just like its middle.
    - title: The log road
      opening: An ancient road of logs runs your way across the swamp, a little lower with every mile.
      pass: When the logs go under, {guide} spots the stakes that once held them, and feels out the road from one to the next.
      alone: When the logs go under, you spot the stakes that once held them, and feel out the road from one to the next.
      fail: The road ends in black ooze, and starts again forty paces on. A few loose logs lie between, turning slowly over.
      options:
        cross: hop across on the turning logs
        go_round: circle the ooze to rejoin the log road
      lost_day: The gap in the log road costs you a day, and coats you in ooze to the neck.
      more_days: You keep glimpsing the log road as you go around, always with more ooze in between.
    - title: No lilies there
      opening: Lily pads cover the shallows ahead, except for one wide strip where none grow.
      pass: Lilies cannot root in deep water, so {guide} looks for a place where they grow right across. There it is only knee deep.
      alone: Lilies cannot root in deep water, so you look for a place where they grow right across. There it is only knee deep.
      fail: The bare strip is a river, running through the swamp without any banks. The water is far over your head, and the current is strong.
      options:
        cross: swim hard for the lilies on the far side
        go_round: follow the river to where it runs shallow
      lost_day: You lose a day to the hidden river, with nowhere dry to put anything down.
      more_days: The river loops back on itself, and you meet it for the third time.
  spoiled_stores:
    - title: A green glow
      opening: The rotten logs here glow green in the shadows, and a smear of that glow is on a food bag.
      pass: "{guide} scrapes off the smear and scorches the place with a burning twig. That night, nothing of yours shines."
      alone: You scrape off the smear and scorch the place with a burning twig. That night, nothing of yours shines.
      fail: At dusk the whole bag is shining like a lantern. The glowing rot has got into the food, and turned it as soft as the logs.
      lost_day: You lose a day sorting the food piece by piece under a blanket, where the bad shows by its glow.
    - title: Little mud chimneys
      comic: true
      opening: The only dry bank for miles is covered with little chimneys of mud, each with a hole in it.
      pass: "{guide} sees a claw in one of the holes, and hangs the food on a branch while you rest. Crayfish come out and wave at it."
      alone: You see a claw in one of the holes, and hang the food on a branch while you rest. Crayfish come out and wave at it.
      fail: While you rest, crayfish climb out of the chimneys. They snip holes in your food bags, and drag what they can down into the mud.
      lost_day: Patching the bags takes a day, and there is still a crayfish in one of them.
    - title: Deeper than it looks
      opening: The water is creeping higher as you go, and is now only inches below your stores.
      pass: "{guide} has the food and drink lashed on top of the load. At the deepest place, they stay dry by an inch."
      alone: You lash the food and drink on top of the load. At the deepest place, they stay dry by an inch.
      fail: The bottom drops away for just three steps. That is enough to let the swamp into your drinking water, which now pours out black.
      lost_day: You spend a day straining water through a sleeve and boiling it, a cup at a time.
  hard_going:
    - title: Waving leeches
      opening: Small black threads stand up on the wet grass ahead, and they all lean toward you.
      pass: "{guide} sees that they are leeches, and leads you along a bare gravel bar where they have no grass to climb."
      alone: You see that they are leeches, and follow a bare gravel bar where they have no grass to climb.
      fail: The threads are leeches, and they creep in at every seam. Their bites do not hurt at all, but miles of them leave a traveler pale and dizzy.
      lost_day: You lose a day sitting on a fallen tree, searching your clothes and finding more leeches.
    - title: The whining smoke
      opening: Columns of what looks like smoke stand over the pools ahead, and you can hear them whining.
      pass: "The smoke is mosquitoes, so {guide} keeps to the windy side of the pools, where they get blown away."
      alone: The smoke is mosquitoes, so you keep to the windy side of the pools, where they get blown away.
      fail: The smoke is mosquitoes, and it settles on you for the day. Faces swell until the eyes close, and a dull fever follows.
      lost_day: The mosquitoes stay for another day, and you do more slapping than traveling.
    - title: Thick as porridge
      opening: The water is getting shallower, but the mud beneath it is getting deeper.
      pass: Where trees grow there are roots to stand on, and {guide} leads you from one clump to the next.
      alone: Where trees grow there are roots to stand on, and you go from one clump to the next.
      fail: Soon the mud is thigh deep, and everything must be hauled through by hand. A mile of that wears out the strongest legs.
      lost_day: It takes another day to reach firm ground, which was in plain sight the whole time.
  a_find:
    - title: The tall walker
      comic: true
      opening: Far off in the mist, a figure twelve feet tall is stalking across the marsh on very thin legs.
      pass: "{guide} says that it is only someone on stilts, wading where you would drown. You keep to your own path."
      alone: You see that it is only someone on stilts, wading where you would drown. You keep to your own path.
      fail: You stray after the figure into deeper water. It is a shepherd on stilts, who stops knitting to ask if you have seen his sheep.
      lost_day: The way back is a short stroll on stilts, but wading it takes you a whole day.
      who: {name: "{man}", seen: A shepherd on stilts, wants: Help finding the island his sheep are on, offers: "Spare stilts, and the firm ways ahead"}
      gain: Spare stilts and word of firm ground ahead, for finding his sheep's island
    - title: The low weather vane
      opening: A gilded weather vane is turning in the distance, only just above the tops of the reeds.
      pass: No village could be out there, so {guide} holds your course. The weather vane flashes behind you until noon.
      alone: No village could be out there, so you hold your course. The weather vane flashes behind you until noon.
      fail: You stray toward it, and find a steeple sunk deep in the swamp. Inside, the stairs go down below the waterline, and they are perfectly dry.
      lost_day: You spend a day wading back, and now and then you trip over a chimney.
      clue: Dry stairs going down a sunken steeple
      points: The last priest's prayer still holds the water out. Someone must keep it going.
      gain: A sunken church to delve, dry while someone keeps up the priest's prayer
    - title: A line of traps
      comic: true
      opening: Wicker eel traps are staked along a side channel, each one tied with a red rag.
      pass: The rags look like trail markers, but {guide} knows that they lead only to more traps. You stay in the main channel.
      alone: The rags look like trail markers, but you know that they lead only to more traps. You stay in the main channel.
      fail: The rags lead you astray, to an old woman in a boat. She has caught an eel that wears a gold ring, and it is pleading with her.
      lost_day: Every channel here ends at an eel trap, and it takes a day to find one that does not.
      who: {name: "{woman}", seen: An old eel catcher in a boat, wants: Advice on whether to believe the eel, offers: "Smoked eels, or the one that talks"}
      gain: Smoked eels, or a talking one with a gold ring, for good advice
    - title: The face in the peat
      opening: A black bank of peat has slumped into the water, and a row of old stakes leads toward the fresh scar.
      pass: "{guide} knows that such stakes mark a place of sacrifice, not a path. You leave them to the mist."
      alone: You know that such stakes mark a place of sacrifice, not a path. You leave them to the mist.
      fail: The stakes lead you astray, to a dead woman in the peat, brown as leather and perfectly whole. She wears a crown, and has a map tattooed on one arm.
      lost_day: The bank slumps again behind you, and finding firm ground takes the rest of the day.
      clue: A crowned body in the peat, with a map on her arm
      points: A queen drowned by her own priests. The map shows the island where she hid her treasury.
      gain: A map to a drowned queen's island treasury, which is there to delve
encounters:
  - name: An old crocodile
    text: A mossy log is drifting toward you against the current. It has nostrils, and a crocodile's yellow eyes.
    wants: One good mouthful
    number: 1
    where: 15 paces, in deep water
    doing: Drifting into reach
    mood: Patient; it is slow on land
  - name: Lizardfolk fishers
    text: Five scaly heads rise from the water, and then five spears. You seem to be standing in their net.
    wants: The price of the net
    number: 5
    where: 10 paces, in water to their necks
    doing: Hauling in their net
    mood: Annoyed, but ready to trade
  - name: A hag doing laundry
    text: An old woman with green skin is beating clothes on a stump. The shirt she holds up looks exactly like yours.
    wants: A bargain, before she wrings it out
    number: 1
    where: 20 paces, across a pool
    doing: Washing the clothes of those about to die
    mood: Sly, and pleased to have company
  - name: A man from the peat
    text: A man as flat as old leather peels himself out of the bog. He has a braided cord around his neck.
    wants: To know if the harvest came
    number: 1
    where: 10 paces, on quaking ground
    doing: Asking after his village
    mood: Solemn, and easily grieved
  - name: A giant toad
    text: A toad the size of a haystack opens two golden eyes, and shuffles around to face you.
    wants: Whatever will fit in its mouth
    number: 1
    where: 10 paces, just within reach of its tongue
    doing: Taking aim
    mood: Placid and greedy
  - name: Runaways in a reed boat
    text: Four people with broken chains on their ankles crouch in a sinking boat. Far off, dogs are baying.
    wants: A file, and a false trail
    number: 4
    where: 20 paces, in the reeds
    doing: Bailing, and trying to keep quiet
    mood: Terrified
    people: true
  - name: A swarm of stirges
    text: The gray bundles hanging from a dead tree unfold their wings, one by one, and lift their long beaks.
    wants: A drink of something warm
    number: 12
    where: 25 paces, on a dead tree
    doing: Waking to the smell of blood
    mood: Thirsty; smoke drives them off
  - name: A leech gatherer
    text: A very pale man stands in a pool, picking leeches off his shins into a jar. He eyes your legs hopefully.
    wants: The loan of a fresh pair of legs
    number: 1
    where: 10 paces, knee deep in a pool
    doing: Filling his jar
    mood: Friendly, and a little faint
    people: true
    if_serious:
      name: A fever outcast
      text: A hollow-cheeked man stands on a hummock, ringing a wooden bell. He calls to you to come no closer.
      wants: Food, and word taken to his family
      number: 1
      where: 20 paces, across a pool
      doing: Warning travelers off
      mood: Resigned, and lonely
      people: true
safe:
  - A low bank of firm clay winds through the swamp, and for once it goes your way all day.
  - The water is shallow and the bottom is sand. Dragonflies go ahead of you, clearing the air of gnats.
  - Turtles drop off their logs one at a time as you pass, and climb back up behind you.
  - You reach a dry island before dusk, and watch ten thousand starlings pour down into the reeds.
