- title: The walking dune
  opening: A dune as high as a windmill has been creeping across the gap in the cliffs ahead, with sand blowing off the crest.
  thanks_to:
    pace: you arrive before the gap closes
    watch: you pick out its firm side
    outfitting: you have mats for soft sand
    knowledge: you know how this dune travels
    transport: you take the slope at a slant
  for_want_of:
    pace: the gap closes while you forage
    watch: you start up the loose side
    outfitting: you have nothing to lay on sand
    knowledge: you count on the gap being open
    transport: you slide back two steps in three
  results:
    1: The dune has built a firm ramp right to the top of the cliffs. It takes you up onto level rock, and spares you the whole winding gorge.
    2: The dune has not quite closed the gap. You pass along the foot of the cliff, with sand whispering down beside you, and come out on the other side.
    3:
      text: The dune is uncovering what it buried years ago. A stone house sticks out of its far side, with the shutters closed and the door barred from outside.
      missed: You slip past the toe of the dune with your eyes shut against the sand. When you open them, the gap is well behind you.
      clue: A house in the dune, barred from outside
      points: A tax collector was shut in here, along with everything he had collected.
    4:
      text: A woman is measuring the dune with a knotted string. Her house is under it, and she wants help figuring out when the roof will reappear.
      who:
        name: "{woman}"
        seen: A woman measuring the dune
        wants: Help with her measuring and her sums
        offers: A firm path over the top
    5:
      text: The dune has filled the gap from cliff to cliff. The slope is so loose that any load slides back to the bottom.
      options:
        delay: carry the load over in small lots
        harder_route: climb the cliff by a steep crack
      ending: You take the dune in long, shallow zigzags, and your load reaches the crest without slipping.
    6:
      text: The dune has buried a field of boulders, and left hollows between them. The sand drops away in one place after another, closer and closer to you.
      options:
        delay: feel out a path from boulder to boulder
        hp: sprint across and drop between the rocks
      ending: You keep to the crest, where the sand lies deepest, and the hollows open far below.
    7:
      text: The gap funnels the wind, and the dune starts to blow away. Sand comes at you in a blast that takes the paint off metal.
      options:
        delay: wait outside the gap for the wind to turn
        gear: force the gap and have your gear scoured raw
      ending: You wrap everything in canvas and go through, and the blast wears out nothing but the wrapping.
    8:
      text: A tongue of sand slips off the dune and buries the baggage. Grit is forcing its way into every bag, and mixing with your food.
      options:
        rations: throw out the grittiest of the food
        delay: dig it all out and winnow it clean
      ending: You shake the food through a loosely woven patch, and the grit falls out below.
    9:
      text: The dune has left only a narrow passage, and four robbers have been waiting beside it. They stand up along the crest and draw their bows.
      where: 30 paces, above; digging at the dune's foot would bring the crest down
      who:
        name: "{man}"
        seen: Four robbers with bows
        wants: A price for the passage
        offers: To run if anyone gains the crest
    10:
      text: A caravan tried to slip past the dune, and the sand has come down at both ends. The travelers are trapped against the cliff, and more sand is pouring in.
      stakes: Sixteen people, and the only way through.
      worsens: The sand reaches their waists.
      ways:
      - Lift them out from the top of the cliff
      - Cut a trench in, under the sliding face

- title: The fallen pipe
  opening: A pipeline of the old age has rolled off its supports, and lies across the desert ahead, twice as tall as a door.
  thanks_to:
    pace: you reach it before the metal heats
    watch: you spot a break from far off
    outfitting: you have tackle to hoist a load
    knowledge: you know where the pipe has burst
    transport: you can range along it quickly
  for_want_of:
    pace: you reach it when it is scorching
    watch: you miss the nearest break
    outfitting: you have nothing to hoist with
    knowledge: you follow it the wrong way
    transport: every break is a long walk away
  results:
    1: The pipe has split open at a bend, and from there it runs your way. The inside is cool and smooth, and you pass straight through miles of dunes.
    2: A drift of sand makes an easy ramp over the pipe. The metal booms softly as you cross, and the echo takes a full minute to come back.
    3:
      text: A small door has been cut in the pipe, and hung on leather hinges. There is a doormat in front, and a row of tally marks on the metal.
      missed: You follow the pipe to a break, and pass through. It dwindles behind you all afternoon, like a line ruled on the sand.
      clue: A door and doormat in the pipe
      points: A runaway engineer lives inside, and has mapped where the pipe leads.
    4:
      text: A man is walking along the top of the pipe, tapping it with a hammer. His family has inspected it for nine generations, and he has nobody to report to.
      who:
        name: "{man}"
        seen: A man inspecting the pipe
        wants: His report delivered to anyone in charge
        offers: Every crossing and leak for fifty miles
    5:
      text: The pipe runs unbroken to both horizons. It is too smooth to haul a load over, and it lies on solid rock, so there is no digging under.
      options:
        delay: pile up stones for a ramp on each side
        cargo: scramble over, leaving what keeps sliding back
      ending: One of the fallen supports leans on the pipe, and makes a ramp that takes you over.
    6:
      text: The pipe has been leaking tar for lifetimes, and blown sand has hidden the pool. The ground turns soft, and starts to cling to you.
      options:
        delay: pull free and trudge miles around the tar
        gear: wade on and foul your gear with tar
      ending: You cross on the pipe's old concrete footings, which stand just clear of the tar.
    7:
      text: The sun heats the pipe until brown fumes jet from its seams. They roll along the ground toward you, stinging your eyes and throat.
      options:
        delay: draw off until the pipe cools at dusk
        supplies: run through, though the fumes taint your food
      ending: You jam patches into the nearest seams, and get by before they blow out.
    8:
      text: A seam in the pipe spits oil over the baggage as you pass. The oil is creeping through the wrappings, and your food is starting to stink.
      options:
        rations: toss whatever smells of oil
        gear: mop up the oil with your blankets
      ending: You strip off the oily wrappings, and do the food up again in clean canvas.
    9:
      text: Claws rattle inside the pipe. A pack of wild dogs pours from a rust hole, and spreads out to pin you against the steel.
      where: 15 paces; a fallen support leads up to the top of the pipe
      who:
        seen: Wild dogs from the pipe
        wants: Meat for the pups inside
        offers: To run home if the pipe is hammered
    10:
      text: A mile of the pipe breaks loose and starts to roll again. Herders are camped in its shade, on the downhill side.
      stakes: Three families, who can't run around it.
      worsens: The pipe crushes the first tent and gathers speed.
      ways:
      - Jam it with boulders and broken supports
      - Get everyone flat in a shallow gully

- title: Stone in the slot
  comic: true
  opening: The canyon narrows to a slot, and a round boulder as big as a hut is wedged between the walls ahead.
  thanks_to:
    pace: you have daylight to find a way
    watch: you see the gap beneath it
    outfitting: you have line and pulleys
    knowledge: you know the trick of this slot
    transport: you can try the side canyon quickly
  for_want_of:
    pace: you reach the slot at dusk
    watch: you are under it before you look
    outfitting: you have nothing to lift with
    knowledge: you picked the wrong canyon
    transport: you have to drag every bundle
  results:
    1: The boulder hangs well overhead, and has caught all the rubble from the floods. Beyond it the canyon is swept clean, and takes you straight through the mesa.
    2: There is plenty of room under the boulder. Earlier travelers have propped the huge stone up with hundreds of little twigs, just in case.
    3:
      text: The boulder is too round to be natural. Where the walls have scraped its crust away, you can see bright metal and the edge of a hatch.
      missed: You duck under the boulder as quickly as you can, without looking up. Beyond it the canyon widens, and the going is easy.
      clue: A metal ball with a hatch, crusted in stone
      points: An escape pod of the old age, with a sleeper still inside.
    4:
      text: A stout peddler is stuck fast in the gap under the boulder. He has been there since breakfast, and asks, with dignity, to be pulled by the feet.
      who:
        name: "{man}"
        seen: A peddler stuck under the boulder
        wants: To be pulled free
        offers: Your pick of his pack
    5:
      text: The boulder plugs the slot like a cork. Only a cat could get under it, and the walls are too smooth to haul a load over the top.
      options:
        delay: dig out the floor beneath the boulder
        cargo: climb over with only what you can wear
      ending: You drag flood timber into a ramp against the boulder, and take your load over that.
    6:
      text: Floods have dug a deep pit below the boulder, and filled it with mud. The dry skin on top looks just like the canyon floor, until it splits under you.
      options:
        delay: fill the pit with stones and driftwood
        gear: wallow across, packing your gear with mud
      ending: You keep to a lip of rock along one wall, and the mud gets none of you.
    7:
      text: The afternoon wind comes down the canyon, and squeezes through the cracks around the boulder. It comes screaming out at you, full of grit.
      options:
        delay: wait in a side crack for the evening calm
        motivation: crawl on into the shrieking grit
      ending: You stuff the worst crack with canvas, and the scream drops to a whistle.
    8:
      text: The way past the boulder is a tight squeeze, and the rock is like a rasp. It tears the food bags open, and your stores are dropping into the cracks.
      options:
        rations: squeeze on through and leave what fell
        delay: fish every piece out of the cracks
      ending: You pad the rock with folded canvas, and patch the bags before more than crumbs can fall.
    9:
      text: A leopard lies on top of the boulder, right above the only way through. Its tail stops twitching, and it gets ready to spring.
      where: 5 paces, above; it cannot leap at anyone under the nearby overhang
      who:
        seen: A leopard on the boulder
        wants: Whatever passes underneath
        offers: To leave if the slot rings with noise
    10:
      text: Water is spurting around the boulder, which is holding back a whole flood. A family is filling jars at the leak, and the stone has begun to shift.
      stakes: Six people and you, in a slot with sheer walls.
      worsens: The boulder shifts, and the jets double.
      ways:
      - Wedge it while the family runs
      - Get everyone up the wall to a ledge

- title: Rolling thorns
  opening: Balls of dead thornbush are rolling past you on the wind, dozens at a time, all toward the same notch in the rocks.
  thanks_to:
    pace: you beat most of them there
    watch: you see them coming and dodge
    outfitting: you have gloves and thick covers
    knowledge: you know where the thorns pile up
    transport: you outrun the thickest of them
  for_want_of:
    pace: the heap grows while you forage
    watch: they catch you from behind
    outfitting: you have nothing to turn a thorn
    knowledge: you follow them into the trap
    transport: you are down among the thorns
  results:
    1: The thornbushes roll right through the notch, and show you a pass where the ridge looked solid. You follow them, with the same wind pushing you along.
    2: The thornbushes bounce by on either side like a flock of sheep. A small one keeps you company for a while, then hurries after the rest.
    3:
      text: Several of the thornbushes have strips of red cloth tied to them. One stops beside you, and the writing on its cloth begs for help at the split mesa.
      missed: You dodge thornbushes all morning, and get quite good at it. The wind drops at noon, and they all stop where they are.
      clue: A plea for help at the split mesa
      points: A prisoner at a secret Shard mine has been sending them for a year.
    4:
      text: A woman with a pitchfork is chasing the thornbushes, which are her winter fuel. Her stack has blown apart, and she yells at you to head them off.
      who:
        name: "{woman}"
        seen: A woman chasing thornbushes
        wants: Her fuel rounded up
        offers: A hot meal and a fire tonight
    5:
      text: The notch is the only way through, and the thornbushes have packed it solid. The heap is higher than a barn, and more arrive every minute.
      options:
        delay: drag the bushes out faster than they come
        supplies: shove through while the thorns rip your food bags
      ending: You knock out the one snag that holds the heap, and the wind clears the notch for you.
    6:
      text: The thornbushes have filled a deep ravine in front of the notch, and sand has blown over them. What looks like level ground is sinking beneath you.
      options:
        delay: back out and find where the ravine ends
        hp: sink through the thorns and climb out bleeding
      ending: You pull back, see where the sand does not quiver, and cross there on solid rock.
    7:
      text: The thornbushes were only the first things that the wind could lift. Now the gravel is flying too, and you can hardly stay upright.
      options:
        delay: lie behind the rocks until the gravel stops flying
        gear: stagger on while the gravel batters your gear
      ending: You tie a few thornbushes together with cord, cover them with canvas, and shelter behind.
    8:
      text: A big thornbush hooks a food bag out of the baggage and rolls away. Food is flying out at every bounce.
      options:
        rations: wave that bag goodbye
        delay: chase the bush for miles, gathering as you go
      ending: You lasso the bush with cord on its second bounce, and get the bag back.
    9:
      text: The next thornbushes to come by are on fire. Three raiders are lighting them upwind, and running in behind the smoke with spears.
      where: 40 paces, upwind; a rock to one side splits the stream of fire
      who:
        name: "{woman}"
        seen: Three raiders lighting thornbushes
        wants: You driven off without your load
        offers: To give up if the wind turns
    10:
      text: The thornbushes are piling up around a camp in the notch, and one rolls through the cooking fire. The whole heap bursts into flame, with the people trapped behind it.
      stakes: Ten travelers, and the only pass.
      worsens: More thornbushes arrive to feed the fire.
      ways:
      - Drag a path open through the burning heap
      - Climb the rocks and lift them out

- title: The stranded train
  comic: true
  opening: A train of the old age stands across the plain ahead, hundreds of iron boxcars long, sunk to its axles in sand.
  thanks_to:
    pace: you have time to find a gap
    watch: you spot an open wagon
    outfitting: you have tools for rusted doors
    knowledge: you know which end is nearer
    transport: you can run along its length
  for_want_of:
    pace: you reach it late and tired
    watch: you pass the only open door
    outfitting: you have nothing to force a door
    knowledge: you turn toward the far end
    transport: the end is too far to walk
  results:
    1: Beyond the train, a side track curves off in your direction. It stands clear of the sand, and gives you hard, level ground for miles.
    2: One boxcar has both its doors open, and sand has made a ramp on each side. You pass straight through the train, under a row of sleeping owls.
    3:
      text: Every boxcar is rusted through except one. That one is white and spotless, with a sealed door, and it is cold to the touch.
      missed: One rusty boxcar is much like the next. You find a gap between two of them, and leave the train to the wind.
      clue: One white, cold boxcar in a rusted train
      points: Medicine of the old age, kept chilled by a failing Magcell.
    4:
      text: A woman in a very old cap leans out of the train and asks for your ticket. She was born aboard, and has never had a passenger.
      who:
        name: "{woman}"
        seen: A woman in a conductor's cap
        wants: A passenger, if only for tea
        offers: The key to the crossing wagon
    5:
      text: The boxcars are rusted shut, and jammed tight against each other. The train makes an iron wall, with no end in sight either way.
      options:
        delay: hammer at the doors until a pair gives way
        cargo: leave some freight of your own and climb over
      ending: One hard pull tears the doors off the rustiest boxcar, and you take your load straight through.
    6:
      text: The sand beside the train covers more boxcars, lying on their sides. Their rusted panels are thin as paper, and one buckles under you.
      options:
        delay: knock on every panel before you cross it
        hp: run across and go through the jagged rust
      ending: You follow the lines of rivets, where the beams run underneath, and nothing more buckles.
    7:
      text: The wind gets into the open boxcars, which are full of powdered ore. A black cloud rolls off the whole length of the train, and swallows you.
      options:
        delay: shelter in an empty boxcar until it clears
        supplies: grope onward while black dust gets into your food
      ending: You wrap your face and your food in canvas, and beat the black dust out of it afterward.
    8:
      text: The train once carried grain, and the weevils have never left. They drop from the boxcars onto your baggage, and start boring into the food.
      options:
        rations: toss the weevily bags into a boxcar
        delay: sort your stores in the sun, weevil by weevil
      ending: You brush the weevils off, and patch every pinhole before the rest can follow.
    9:
      text: Doors slide open along the train. A gang of looters jumps down on both sides of you, swinging iron bars.
      where: 10 paces, on both sides; a ladder leads up to a boxcar roof
      who:
        name: "{man}"
        seen: Looters with iron bars
        wants: Your Shards and Magcells
        offers: To take a fare and let you through
    10:
      text: Salvagers have put a Magcell in the engine, and the train lurches out of the sand. Their families live in the boxcars, and the rails end at a canyon.
      stakes: Thirty people, and every home they have.
      worsens: The train drags free and picks up speed.
      ways:
      - Reach the engine and pull the Magcell
      - Board it and uncouple the boxcars

- title: Watering day
  needs:
  - people
  opening: Fruit growers have opened their floodgates, and water is spreading through the date palms on the only level ground between the dunes.
  thanks_to:
    pace: you get in ahead of the water
    watch: you see which floodgate opens next
    outfitting: your load is wrapped against wet
    knowledge: you know the growers' watering days
    transport: you splash through before it deepens
  for_want_of:
    pace: the water gets there first
    watch: nobody hears the floodgate bell
    outfitting: nothing you carry is waterproof
    knowledge: you come on the wrong day
    transport: you must wade with everything
  results:
    1: The main channel is full for once, and the growers are sending barges of fruit down it. They take you aboard with everything, and the palms slide quickly by.
    2: You pass along a dry path in the shade of the palms. Frogs have started up on both sides, and children are racing leaf boats in the ditches.
    3:
      text: In one corner of the grove, the water is swirling down a hole. It has washed the earth off a flight of tiled steps.
      missed: You hurry through the palms just ahead of the water. The smell of wet earth follows you a long way into the dunes.
      clue: Water draining down tiled steps in the grove
      points: A rich neighbor's secret cistern, which has been stealing the village's water.
    4:
      text: Two growers are quarreling over whose turn it is for the water. The older one asks you to time their turns, since you are related to neither.
      who:
        name: "{woman}"
        seen: A date grower in a quarrel
        wants: A stranger to time the water
        offers: A basket of her best dates
    5:
      text: The groves have become a mile of deep mud, from one dune to the other. A cart is already stuck to its axles, and the growers have only just begun.
      options:
        delay: wait for the groves to drain
        price: pay the growers to shut the gates awhile
      ending: You take the load along the top of a ditch bank, a few inches above the mud.
    6:
      text: The water has soaked into the bank that you are on. It slumps toward the main channel, and the palms along it start to lean.
      options:
        delay: help the growers shore up the bank
        gear: slide into the channel with all your gear
      ending: You get across the nearest sluice gate just before the bank goes into the channel.
    7:
      text: The sun beats on the flooded groves, and the air turns to steam. Sweat won't dry in it, and clouds of biting gnats rise from the mud.
      options:
        delay: wait on the dry dunes for evening
        motivation: slog through the steam, eaten alive
      ending: You fray canvas into veils against the gnats, and make a fan from what is left.
    8:
      text: A side gate opens without warning, and a gush of brown ditch water hits the baggage. It is pouring in among your stores.
      options:
        rations: shut the gate and dump the sodden food
        cargo: dam the gush with your goods, soaking them
      ending: You slap canvas across the gate, and the water's own weight holds it there.
    9:
      text: Somebody has been stealing water, and the growers are hunting the thief. They see your tracks, and come splashing at you with their pruning hooks.
      where: 30 paces; a floodgate beside you would turn the water on them
      who:
        name: "{man}"
        seen: Growers with pruning hooks
        wants: Whoever cut their bank
        offers: An apology, if shown the real thief
    10:
      text: The main floodgate bursts, and the oasis begins to empty. A whole year's water is rushing through the groves, straight at the mud houses of the village.
      stakes: The village, and all its water.
      worsens: The first house melts and falls.
      ways:
      - Wade in and block the gate with palm trunks
      - Cut the bank and spill it into the dunes

- title: The valley of jars
  opening: The wind has stripped the sand from the valley ahead, and uncovered thousands of clay burial jars, standing in crowded rows.
  thanks_to:
    pace: you arrive before the sand shifts again
    watch: you pick out the lanes between the jars
    outfitting: your load is narrow and well padded
    knowledge: you know how these people laid their dead
    transport: you can try both sides of the valley
  for_want_of:
    pace: the wind uncovers more while you linger
    watch: you are among the jars before you know it
    outfitting: your load swings wide and loose
    knowledge: you don't know which jars are sealed
    transport: you must carry everything between them
  results:
    1: The wind has also uncovered the paved way that the funerals took. It runs through the jars and on through the cliffs, level and straight, for many miles.
    2: Each jar has a face painted on it, and no two are alike. You pass along the foot of the cliff, and by evening the sand is covering them again.
    3:
      text: One jar among the ancient thousands is new, and its wax is still soft. It bears the name and seal of a governor who is said to be alive.
      clue: A new burial jar with a living governor's seal
      points: The governor died in secret, and a double now rules in his place.
      missed: You edge along the cliff, and touch none of the jars. The wind hums in their cracks until you are out of the valley.
    4:
      text: A man is going from jar to jar with a basket of sand, covering them again. These are his ancestors, and at this rate it will take him eleven years.
      who:
        name: "{man}"
        seen: A man reburying his ancestors
        wants: Help covering the children's jars before dark
        offers: To lead you through by the mourners' path
    5:
      text: The jars stand chest high and barely a foot apart. A traveler might edge between them sideways, but a load would break them open.
      options:
        delay: move the jars aside gently, one by one
        harder_route: haul everything up and along the cliff top
      ending: You find a long bank of sand that the wind has missed, and take your load over it.
    6:
      text: The sand that looked like a path lies over a deeper layer of jars. They begin to burst under your weight, and the broken edges are as sharp as knives.
      options:
        delay: back out, and pack the path with sand
        hp: wade on through the broken clay
      ending: You feel the first lid give, and shift your load onto the rock at the cliff's foot.
    7:
      text: The wind returns, and lifts the lids from a thousand jars. The air fills with the gray dust of the dead, and every jar is moaning.
      options:
        delay: retreat upwind until the valley is quiet
        motivation: press on, with grave dust between your teeth
      ending: You bind canvas over your mouth and the load, and carry none of the dust away with you.
    8:
      text: A tall jar crumbles as you pass, and pours its contents over your baggage. Burial salts and powdered bone are sifting down toward both your food and your trade goods.
      options:
        rations: save the goods, and throw out the dusted food
        cargo: pull the food clear while salt eats your goods
      ending: You catch the worst in a sheet of canvas, and tie it up as a decent shroud.
    9:
      text: Many of the jars are freshly smashed. Six grave robbers straighten up among them, with hammers in their hands, and the penalty for their trade is death.
      who:
        name: "{woman}"
        seen: Six grave robbers with hammers
        wants: No witnesses
        offers: A share of the gold, to make you guilty too
      where: 25 paces; the jars hide anyone who crouches, and slow any charge
    10:
      text: Someone is knocking inside one of the jars. A frantic woman says that her son hid in it from raiders, and the sand is now pouring back into the valley.
      stakes: A boy, shut in one jar among thousands.
      worsens: The sand reaches the lids, and the knocking weakens.
      ways:
      - Follow the sound and break him out
      - Work out from his tracks which jar he chose
