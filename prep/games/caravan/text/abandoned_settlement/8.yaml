- title: Rats at the granary
  opening: Rats line the windowsills of an empty granary, and every nose turns to follow your food bags.
  thanks_to:
    pace: you pass before they come down
    watch: you see the first one move
    outfitting: your food is packed in tins
    knowledge: you know to avoid the granary
    transport: your stores are high and moving
  for_want_of:
    pace: you rest too near the granary
    watch: nobody watches the bags
    outfitting: your food is in thin sacks
    knowledge: you pass right under the sills
    transport: your bags are within easy reach
  results:
    1: The rats have gnawed through the granary's great doors, front and back. The animals scatter, and you go straight through to a paved road beyond.
    2: An owl shifts on the granary roof, and every windowsill is suddenly bare. The owl blinks down at you until you are safely past.
    3:
      text: One of the rats wears a tiny harness with a message tube on it. It climbs down and sits up in front of you, waiting.
      clue: A rat carrying a message tube
      points: A prisoner in the granary cellar has trained it to find help.
      missed: You keep your bags close and give the granary a wide berth. The rats watch you out of sight, and none of them follows.
    4:
      text: A rat catcher sits across from the granary with an empty cage. The rats know all her tricks, and she asks for a bit of something they have never smelled.
      who: {name: "{woman}", seen: A rat catcher with an empty cage, wants: A scrap of new bait, offers: A powder that keeps vermin off}
    5:
      text: The rats have gnawed through the granary's beams, and one wall has come down. The street is blocked by a bank of rotten wheat, higher than a wagon.
      options:
        delay: shovel a cut through the rotten wheat
        supplies: wade over, with mold getting into your stores
      ending: You lay the fallen wall's boards up the bank, and take your load over without sinking.
    6:
      text: The rats have tunneled under the whole street. It breaks up beneath you like pie crust, and the holes are deep and squirming.
      options:
        delay: stamp in the tunnels and pack them firm
        hp: plunge through, and get bitten at every hole
      ending: You hug the granary's stone footing, which even the rats could not dig through.
    7:
      text: The rats all turn and dive indoors. A moment later the wind hits the granary, and blows a choking storm of moldy chaff over you.
      options:
        delay: follow the rats indoors until it blows out
        supplies: push on while moldy chaff fills the food bags
      ending: You tie canvas over your mouth and over the bags, and the chaff blows by.
    8:
      text: The rats run out along a wire above the street, and drop onto your baggage. You can hear them chewing inside the bags already.
      options:
        rations: cut loose the bag with the most rats
        cargo: club the baggage until the rats leave
      ending: You shake the rats out, patch their holes, and double the canvas before more can drop.
    9:
      text: The rats finished the grain long ago, and your bags will not be enough. They pour down the wall in a brown wave, and come for you.
      who: {seen: A swarm of starving rats, wants: Anything that can be eaten, offers: To turn aside for fire or food}
      where: 15 paces, at the wall's foot; a brimming horse trough offers an island
    10:
      text: The whole colony pours out of the granary, and fills every street. The rats are driving you toward a settlers' camp, where a year's seed corn lies in sacks.
      stakes: The settlers' seed corn, and all your own food.
      worsens: The first rats reach the tents.
      ways: [Ring the camp with a trench of fire, Lay your food as bait toward the river]

- title: Goats on the roofs
  comic: true
  opening: Goats have taken over the roofs of this empty village, and they are following your baggage from house to house.
  thanks_to:
    pace: you leave the goats behind
    watch: you see the first one jump
    outfitting: your covers are too tough to chew
    knowledge: you know about these goats
    transport: you keep out from under the eaves
  for_want_of:
    pace: the whole herd has time to gather
    watch: nobody looks up at the eaves
    outfitting: your bags are tied with straw rope
    knowledge: you take the lane with low roofs
    transport: you pass slowly under every eave
  results:
    1: The goats hop down at the last house and trot on ahead. Their daily path to water goes through every hedge in the district by the shortest way.
    2: The goats escort you as far as the last roof. They stand in a row along it, chewing, until you are out of sight.
    3:
      text: The leading goat has a strip of shirt tied to one horn. There is writing on the cloth, and a drawing of a tower.
      clue: A written rag on a goat's horn
      points: A traveler with a broken leg is stranded in the shot tower.
      missed: Little hooves clatter along above you for a street or two. Then the goats find some moss to eat, and you leave the village alone.
    4:
      text: A man with a pail is crawling along a roof behind the goats. He has an orphaned baby to feed, and asks you to lure down a milk goat.
      who: {name: "{man}", seen: A man with a milk pail, wants: One nanny goat lured down, offers: "A cheese, and the use of his hut"}
    5:
      text: The goats crowd onto one porch roof for a better look, and bring down the whole house front. They walk away unhurt, leaving the lane choked with beams.
      options:
        delay: clear the beams while the goats look on
        harder_route: follow the goats' way, over the roofs
      ending: You drag the longest beam aside, and the rest settle flat enough for your load.
    6:
      text: The goats never come down to the street, and now you see why. The street is a crust of dried mud over the flooded village drain, and it is breaking.
      options:
        delay: pull down thatch to make a path
        gear: wade the drain, with slime filling your packs
      ending: You go from doorstep to doorstep, where the stone is sound, and the goats look disappointed.
    7:
      text: The goats suddenly file in through an attic window. Sleet comes driving over the roofs behind them, and every door in the street is nailed shut.
      options:
        delay: pry open a door and wait out the sleet
        motivation: trudge on while the goats watch, warm and dry
      ending: You stretch canvas between two eaves, and stay as dry as the goats until the sleet passes.
    8:
      text: A goat steps off a low roof onto your baggage, and puts its head in a food bag. Three more are lining up to jump.
      options:
        rations: let the goat keep the bag it is wearing
        cargo: wrestle the goat down among your breakables
      ending: You pitch canvas steeply over the baggage, and one goat after another slides off it.
    9:
      text: The biggest billy goat comes down by way of a shed and a barrel. He is the size of a pony, and he lowers his horns at you.
      who: {seen: A huge billy goat, wants: His street to himself, offers: To be bought off with salt}
      where: 10 paces, beside the barrel; a rotten door would trap his horns
    10:
      text: The goats bolt as a pack of wolves comes into the lane behind you. A goatherd runs after them across the roofs, and falls halfway through the thatch.
      stakes: A dangling goatherd, and you among the wolves.
      worsens: The rafter that she is holding starts to crack.
      ways: [Get into the house and catch her, Drive the wolves off with fire and noise]

- title: The soap works
  comic: true
  opening: A smell of violets hangs over the abandoned soap factory, and foam is creeping out from under its gates.
  thanks_to:
    pace: you pass before the foam spreads
    watch: you see where the foam is heading
    outfitting: your stores are wrapped in oilcloth
    knowledge: you know the uphill street
    transport: your load stays above the foam
  for_want_of:
    pace: the foam has time to rise
    watch: nobody notices it reach the bags
    outfitting: your bags soak up everything
    knowledge: you take the street below the factory
    transport: you wade through it with your load
  results:
    1: Years of soap have kept the factory's drain free of weeds. It is a clean, paved channel as wide as a street, leading straight out of town.
    2: The breeze lifts the foam and breaks it into bubbles. They float along with you down the empty street, each with a small bright town inside.
    3:
      text: The foam has carried a bar of soap out under the gate. Freshly pressed into the soap is the shape of a large key.
      clue: A key's shape pressed into soap
      points: Thieves camped here are copying the key to your employer's strongroom.
      missed: You step around the foam and go on down the street. The violets stay with you for miles, and nothing else happens all day.
    4:
      text: A woman is washing a mountain of laundry in the foam. She brings it from three days away for the free soap, and needs help wringing out the blankets.
      who: {name: "{woman}", seen: A woman with heaps of laundry, wants: Help wringing out blankets, offers: "Clean clothes, and everyone's gossip"}
    5:
      text: Years of soap have hardened across the street in a bank as high as a wall. Nothing can get a grip on it, and any load slides straight back.
      options:
        delay: carve a stairway in the soap
        supplies: slither over, smearing soap on all your food
      ending: You throw grit on the bank until it grips, and your load goes over at the first try.
    6:
      text: The foam has greased the cobbles all the way down the hill. You are starting to slide, and the street ends at a broken dock.
      options:
        delay: scrub a dry path down the hill
        hp: sit down and slide until you hit something
      ending: You steer into a sandy gutter, and come to a tidy stop well short of the dock.
    7:
      text: The wind whips the foam up over the rooftops and drops it on you. The harsh soap burns your eyes and skin.
      options:
        delay: hide in a doorway until the foam runs out
        motivation: squelch on, sore and smelling of violets
      ending: You hold canvas overhead, and the foam slides off it and leaves it spotless.
    8:
      text: The foam climbs your baggage and seeps in at the seams. The outer layer of food is already slick with soap, and it is soaking deeper.
      options:
        rations: peel off the soapy layer and throw it away
        delay: rinse every morsel at the town pump
      ending: You patch the seams tight, and wipe the food clean with a dry scrap of canvas.
    9:
      text: The factory's scrubbing machine comes out through the foam, with its wire brushes spinning. It has found something dirty at last, and it is you.
      who: {seen: A scrubbing machine with wire brushes, wants: Everything scoured to the bone, offers: To chase any thrown mud}
      where: 10 paces, at the gates; it turns aside for anything dirtier than you
    10:
      text: The great vat bursts, and foam fills the street to the upstairs windows. Nobody can breathe inside it, and you can hear two soap gatherers choking somewhere close.
      stakes: Two soap gatherers, and your own air.
      worsens: The foam rises, and one of the voices stops.
      ways: [Go in on a line and find them, Open the water tank and wash it down]

- title: Dry rot
  opening: Furry orange rot covers every house in this deserted town, and a spot of it has appeared on one of your food bags.
  thanks_to:
    pace: you are out before it takes hold
    watch: you catch the first spot early
    outfitting: you have vinegar and clean sacks
    knowledge: you know which streets are worst
    transport: you keep clear of the walls
  for_want_of:
    pace: it has all day to grow
    watch: nobody checks the bags again
    outfitting: you have nothing to scrub with
    knowledge: you take the dampest streets
    transport: you brush against every doorpost
  results:
    1: The spot wipes off, but the town's fences were not so lucky. The rot has left them as soft as cake, and you go straight through yard after yard.
    2: You come out into the sun at the end of the street. The orange spot on the bag curls up, dries and blows away.
    3:
      text: The spot came from a doorpost, where the rot grows in neat lines of writing. It is feeding on a message that was painted there in milk.
      clue: Rot growing in lines of writing
      points: A maid's secret note, telling where her mistress buried the silver.
      missed: You flick the spot off the bag, and touch nothing else in town. By evening the last orange roof is well behind you.
    4:
      text: A woman in a cloth mask hurries over and asks to see the spot on your bag. She makes a healing ointment from the rot, and fresh growth is best.
      who: {name: "{woman}", seen: A woman in a cloth mask, wants: The bag with the spot on it, offers: A new bag and a pot of salve}
    5:
      text: The same rot has eaten the town's wooden bridge. The bridge looks solid, but a falling leaf drops right through the planks, and the river below is deep.
      options:
        delay: build a raft from living trees
        supplies: swim the river, towing your food behind
      ending: Beside the bridge lies an older stone ford, and you cross with your load above the water.
    6:
      text: The streets here are paved with wooden blocks, and the rot has been at those too. They crush to powder beneath you, and there are cellars below.
      options:
        delay: test every block with a stick
        position: dodge away down any alley that feels solid
      ending: You follow an iron rail set in the street, and the beam beneath it bears you across.
    7:
      text: A door slams in the wind, and every house lets out a puff of spores. The air turns orange, and each breath ends in a cough.
      options:
        delay: lie low until the spores have settled
        exposure: cough your way through the orange air
      ending: You tie on a mask of damp canvas, and burn it at the edge of town.
    8:
      text: By the next corner, the spot is as big as a plate. White threads have gone through the cloth, and are spreading into the food.
      options:
        rations: burn the bag and everything in it
        gear: scorch the rot off your bags and straps
      ending: You cut out the spot with a wide margin, and sew a clean patch over the hole.
    9:
      text: Two men in masks have seen the spot, and they raise their torches. They are paid to stop the rot from spreading, by burning whatever carries it.
      who: {name: "{man}", seen: Two masked men with torches, wants: All your baggage burned, offers: To settle for the one bag}
      where: 15 paces; the rotten walls are soft enough to walk straight through
    10:
      text: The rot has finished its work, and the houses start collapsing against each other, all down the street. A mushroom picker screams from a top floor ahead of you.
      stakes: A mushroom picker, and you between the falling rows.
      worsens: The collapse jumps the street and closes in behind.
      ways: [Spread a cloth for her to jump into, Knock out one house to stop the fall]

- title: Wasps at the jam works
  opening: A deserted jam factory is humming with wasps, and the first few have found your food bags.
  thanks_to:
    pace: you leave before word gets back
    watch: you brush off the first scouts
    outfitting: your sweet things are sealed in wax
    knowledge: you know to pass it early
    transport: you outpace the swarm
  for_want_of:
    pace: you are carrying fresh-picked fruit
    watch: nobody sees them going in
    outfitting: your bags are sticky and open
    knowledge: you pass right by the nest
    transport: you can't outwalk a wasp
  results:
    1: The wasps lose interest and go home. They have chewed up every fence in the district to make their nest, and you cross the fruit farms in a straight line.
    2: The wasps are drunk on twenty-year-old plum jam. They bump gently against your bags, fall off and lie buzzing on their backs.
    3:
      text: The wasps fly back to a nest made of chewed paper. It is green and gold, and you can make out scraps of money all over it.
      clue: A wasps' nest made of money
      points: The factory's last payroll is in the loft, and half is unchewed.
      missed: You close your bags tight and pass on the far side of the street. The humming sinks behind you, and nobody is stung.
    4:
      text: A man in a beekeeper's hood wants the thousand sealed jars in that factory. He needs someone to help him smoke out the wasps.
      who: {name: "{man}", seen: A man in a beekeeper's hood, wants: Help smoking out the wasps, offers: All the jam you can carry}
    5:
      text: The wasps' nest has outgrown the factory and spread across the street. It is a gray paper wall, and the only hole in it is too small for a load.
      options:
        delay: smoke the nest until the wasps leave
        cargo: creep through the hole without your larger bundles
      ending: This end of the nest has been empty since last year, and you tear straight through.
    6:
      text: The wasps are feeding on a lake of old syrup that has leaked across the yard. It looks like brown pavement, and you are starting to sink in it.
      options:
        delay: work free, and lay crates across the syrup
        gear: pull out, leaving your boot soles behind
      ending: You keep moving too fast to stick, and come off the far side trailing brown threads.
    7:
      text: The day grows hot, and the factory's vats begin to ferment. The fumes roll down the street, so strong that the wasps drop and your head spins.
      options:
        delay: sit down upwind until the evening cools the vats
        motivation: reel onward, and suffer the hangover
      ending: You breathe through a wet patch, and go past the fallen wasps in a straight line.
    8:
      text: The first wasps bring the rest. Your bags are crawling with them, and they are carrying off your food a bite at a time.
      options:
        rations: set out your sweetest food and slip away
        shards: whirl the bags around, with Shards flying loose
      ending: You smoke the wasps off with smoldering cord, and wrap the bags in canvas.
    9:
      text: Those were only the small ones. The nest's guards come out of the factory chimney, each as long as your hand, and they dive at your face.
      who: {seen: Wasps as long as your hand, wants: You away from the nest, offers: To turn back from smoke}
      where: 30 paces, and diving; a rain tank is deep enough to duck under
    10:
      text: A man looking for jam falls through the roof, right into the nest. The swarm boils out over the street, and his daughter is running in after him.
      stakes: A man, his daughter and everyone in the street.
      worsens: The swarm thickens until it hides the door.
      ways: [Raise a thick smoke and go in, Draw the swarm off with your own stores]

- title: The cider press
  comic: true
  needs: [paca]
  opening: Your Paca has its head through the wall of an abandoned cider mill, and you can hear it drinking.
  thanks_to:
    pace: it gets only a mouthful
    watch: you catch it at the first gulp
    outfitting: you have a muzzle and spare straps
    knowledge: you know what the vats still hold
    transport: you soon have it moving again
  for_want_of:
    pace: it has time to drink deep
    watch: nobody sees how long it drinks
    outfitting: you have nothing to sober it with
    knowledge: you take it for rainwater
    transport: you can't haul it away on foot
  results:
    1: Your Paca finishes its drink, and backs out bursting with energy. It sets a pace through the old orchards that you have never seen before.
    2: It is only rainwater, with a faint taste of apples. Your Paca drinks its fill, and has the hiccups for a mile.
    3:
      text: Your Paca has nearly emptied a vat. At the bottom is a strongbox, sealed all over with wax.
      clue: A waxed strongbox in a cider vat
      points: The miller's savings in Shards, and a will that disinherits his son.
      missed: You haul your Paca back by the tail, dripping and pleased with itself. It smells of apples for the rest of a quiet day.
    4:
      text: A woman inside the mill shouts that your Paca is drinking all her cider. She will call it even if the beast will turn her press for an hour.
      who: {name: "{woman}", seen: A woman making cider, wants: Your Paca to turn her press, offers: A keg of last year's best}
    5:
      text: Your Paca totters as far as the mill's footbridge and falls asleep across it. Nothing can get by, and the stream runs deep on both sides.
      options:
        delay: let your Paca sleep it off
        supplies: tip your Paca into the stream, food and all
      ending: You know the one whistle that your Paca never sleeps through, and it weaves across with you.
    6:
      text: The bank under the mill is nothing but years of rotten apple pulp. It gives way beneath your Paca, and the slide is spreading to where you are.
      options:
        delay: dig your Paca out and firm up the bank
        hp: slide down after it, into the mill wheel
      ending: Your Paca finds its feet at your call, and follows you onto hard ground just in time.
    7:
      text: Your Paca pulls back and takes half the wall with it. Thirty years of vinegar fumes roll out over you, sharp enough to blind and choke.
      options:
        delay: retreat into the orchard until the mill airs
        supplies: rush past, and let the vinegar sour your food
      ending: You hang canvas over the hole, and get by while the fumes are bottled up.
    8:
      text: Your Paca backs out roaring drunk, and sits down on the food bags. Then it rolls over, and things begin to burst.
      options:
        rations: let your Paca finish rolling on the food
        paca: heave your Paca off, onto the hard cobbles
      ending: You work a canvas sling under your Paca, roll it gently off, and patch the seams.
    9:
      text: A bear has been drinking from the same vat as your Paca. It comes crashing through the wall, drunk and in a foul temper.
      who: {seen: A drunken bear, wants: The vat to itself, offers: To fall asleep if kept waiting}
      where: 5 paces, and unsteady; a stack of empty barrels is ready to topple
    10:
      text: Your Paca's neck is stuck, and its struggles have cracked the mill's main post. The stone press is tilting overhead, and a drifter is yelling from the loft.
      stakes: Your Paca, and the man in the loft.
      worsens: The press slips, and the wall sags onto your Paca.
      ways: [Prop the post and saw the boards away, Calm the Paca while he climbs down]

- title: The starved town
  needs: [rations]
  opening: This town starved to death in a siege, and as you pass its bare kitchens, your food bags begin to grow lighter.
  thanks_to:
    pace: you are out before mealtime
    watch: you notice the first bag sag
    outfitting: your food is sealed up tight
    knowledge: you know what the dead here want
    transport: your stores go by too quickly
  for_want_of:
    pace: you stop to eat inside the walls
    watch: nobody checks the bags
    outfitting: your food is loosely wrapped
    knowledge: you never heard of the siege
    transport: you carry food past every door
  results:
    1: The dead take one loaf's weight, and then give it back. A hidden gate swings open on the tunnel that they dug too late, straight under the hills.
    2: At the far gate, the bags grow heavy again. Nothing is missing, but every loaf bears the print of a small hand that only held it.
    3:
      text: A thin trail of your crumbs is creeping up the street to the governor's house. Behind a cracked wall there stand hundreds of grain sacks, never opened.
      clue: Full grain sacks in a town that starved
      points: The governor hoarded through the siege, and now holds office elsewhere.
      missed: You tighten the bags, and keep your eyes on the far gate. Once you are outside the walls, they weigh what they should.
    4:
      text: A gray-haired woman is setting a crust on every doorstep, and says that it keeps the dead off travelers. She lived through the siege, and her basket is nearly empty.
      who: {name: "{woman}", seen: A survivor who feeds the dead, wants: Bread for the last street, offers: "A safe way through, and the truth of the siege"}
    5:
      text: The far gate is still walled up, just as the defenders left it. The only opening is a drain, too low for a load.
      options:
        delay: take down the defenders' wall, stone by stone
        supplies: drag your food through the foul drain
      ending: You drag away the beam that props the stones, and the defenders' wall tumbles out of the gateway.
    6:
      text: The starving dug up every street in search of roots and rats. Weeds have covered their pits, and the ground is crumbling between two of the deepest.
      options:
        delay: fill the pits ahead of you with rubble
        position: turn off into the maze of back alleys
      ending: You bring your load up onto the town wall, where there was nothing to dig for.
    7:
      text: The cold of that hungry winter comes out of the kitchens after you. Every stick of wood here was burned long ago, and your fingers are turning white.
      options:
        delay: retreat outside the walls until the cold lifts
        exposure: walk the whole length of the freezing town
      ending: You wrap yourself in layers of canvas, and reach the far gate with feeling in your hands.
    8:
      text: Toothmarks are appearing in your bread, one bite after another, with no mouth to be seen. The knots on the other bags have started to pull loose.
      options:
        rations: set out a meal for the dead
        gear: let them gnaw your leather straps instead
      ending: You sew the bags shut inside fresh canvas, and the biting slows and stops.
    9:
      text: The stolen food is giving the dead their bodies back. Six thin shapes rise from the doorsteps, holding kitchen knives, and come for the rest.
      who: {seen: Six starved dead with kitchen knives, wants: To eat their fill once, offers: To rest if told that the siege is over}
      where: 15 paces, on the doorsteps; they stop for any food set on a plate
    10:
      text: The town's hunger empties one bag, then starts on living flesh. A family camped in the square is already too thin to stand, and your own wrists are shrinking.
      stakes: A family of four, and your own strength.
      worsens: The youngest stops crying, and your knees give.
      ways: [Carry them out beyond the walls, Ring the bell that means the siege is over]
