- title: One smoking chimney
  opening: Out of the two hundred chimneys in this deserted town, one has smoke coming from it.
  thanks_to:
    pace: you arrive while the fire is small
    watch: you study the smoke from afar
    outfitting: you have cloths and covers ready
    knowledge: you know who stayed behind here
    transport: you can circle that street easily
  for_want_of:
    pace: the fire has hours to grow
    watch: nobody keeps an eye on the smoke
    outfitting: you have nothing to keep smoke out
    knowledge: you can't guess whose fire it is
    transport: you must walk right past the door
  results:
    1: The smoke comes from the home of the last street sweeper, who has never stopped work. Every street on his route is clear, right to the edge of town.
    2: The smoke thins and stops before you reach it. You find a swept hearth, still warm, with dry wood stacked for whoever comes next.
    3:
      text: The house with the smoke is empty, and its back door is swinging. In the fireplace, a bundle of army maps has only just begun to burn.
      clue: Army maps burning in an empty house
      points: A scout has been measuring this town as a base for invasion.
      missed: You lose sight of the smoke among the roofs, and keep to your own street. By dusk the whole town lies behind you.
    4:
      text: An old man comes out of that house and says that he is the mayor. The town will lose its charter unless one more person signs up as a citizen.
      who: {name: "{man}", seen: The town's old mayor, wants: One more name on the town roll, offers: The deed to any house you like}
    5:
      text: Whoever keeps that fire has been pulling down houses for fuel. The beams are stacked across the whole street, higher than the door tops.
      options:
        delay: carry the whole stack of beams aside
        price: pay the fire's keeper to show you through
      ending: You drag three beams down to make a ramp, and take your load over the top.
    6:
      text: That chimney is venting a fire in the cellars, which has spread beneath the whole street. The hot pavement is breaking up under you.
      options:
        delay: douse a path with water from the pump
        gear: dash across, scorching your boots and straps
      ending: You cross by the stone gutter, too quickly for the heat to bite.
    7:
      text: The smoke turns yellow and rolls down off the roof. Old paint cans are burning in that fireplace, and the fumes fill the street and claw at your throat.
      options:
        delay: back off until the paint burns out
        supplies: hurry through and let the fumes taint your food
      ending: You soak canvas at a trough, and breathe through it until the air is clean.
    8:
      text: The chimney coughs out a shower of burning soot as you pass. It settles on the baggage, and brown holes begin to spread across the food bags.
      options:
        rations: pitch the smoldering bags into a trough
        cargo: save the food while your goods scorch
      ending: You smother the soot under canvas, and patch the holes before anything falls through.
    9:
      text: The fire was lit to draw travelers in. When you reach that street, doors open on both sides, and five people come out with pokers and cleavers.
      who: {name: "{woman}", seen: Five people with pokers and cleavers, wants: Enough food to last the winter, offers: "Peace, for a share of your stores"}
      where: 10 paces, on both sides; a woodpile of house beams can be toppled
    10:
      text: The chimney spouts flame, and the wind carries it along the dry roofs on both sides of you. An old woman at the upstairs window refuses to leave her home.
      stakes: The last resident, and your way out of town.
      worsens: Fire closes one end of the street.
      ways: [Talk her down and run for the river, Pull down a house to break the fire]

- title: Served in absence
  comic: true
  opening: A fresh court paper is pasted to every door in this empty street, and the paste is still wet.
  thanks_to:
    pace: you are gone before it matters
    watch: you read the small print
    outfitting: you have papers and covers in order
    knowledge: you know about the lawsuit
    transport: you plainly don't live here
  for_want_of:
    pace: you look as though you live here
    watch: nobody reads beyond the heading
    outfitting: you look like a squatter
    knowledge: you never heard of the case
    transport: you go door to door on foot
  results:
    1: Whoever pasted up the papers had to hack a path to every door in the district. You follow the fresh path through streets that would have taken hours.
    2: Each paper orders the owner to cut the grass or be fined. A snail has already eaten the judge's signature off the nearest one.
    3:
      text: The paper on the last door is a summons with your name on it. It calls you as a witness to a crime that is dated next week.
      clue: A summons for you, dated next week
      points: A crime is planned at your destination, with you as the alibi.
      missed: You have no business with the court, and leave its papers unread. The smell of paste follows you to the end of town.
    4:
      text: You catch up with a clerk carrying a paste pot. He cannot go home until a witness signs to say that nobody answered at any of the sixty doors.
      who: {name: "{man}", seen: A clerk with a paste pot, wants: A signature on sixty forms, offers: His book of where everyone moved}
    5:
      text: The papers say that the whole street has been seized for debt. At the far end, debt collectors have chained every wagon in town into one solid wall.
      options:
        delay: work the chains loose, wagon by wagon
        cargo: crawl under, leaving your big goods to the court
      ending: One wagon is chained only by its tailgate, and you haul it out of your way.
    6:
      text: Each paper charges the owner with digging for coal under the street. The charge must be true, because the cobblestones start dropping away on either side of you.
      options:
        delay: shore up the street with front doors
        position: flee down whichever side alleys are still whole
      ending: You hold to the middle, the one strip that no householder could reach with a pick.
    7:
      text: A gust strips the wet papers off every door at once. Next comes a gale that fills the street with flying shingles.
      options:
        delay: break into a house until the gale ends
        gear: shield your head with your pack, and go
      ending: You pad a hood with folded canvas, and the shingles slap against it and fall.
    8:
      text: The paste has drawn cockroaches out of every house, and they have eaten nearly all of it. Now they are streaming off the doors and into your food bags.
      options:
        rations: abandon the bags that are already crawling
        delay: sift all your food, roach by roach
      ending: You smear a patch with paste and toss it aside, then tie the bags while they feast.
    9:
      text: Four deputies come around the corner, carrying clubs and one last paper. They need somebody to arrest for the town's debts, and they have seen you.
      who: {name: "{woman}", seen: Four deputies, wants: Somebody to pay the town's debts, offers: To take a receipt and a bribe}
      where: 20 paces, at the corner; a full paste bucket stands on a doorstep
    10:
      text: The papers give notice that the town will be flooded today. Water is already sliding up the street, and the squatters hiding in these houses cannot read.
      stakes: Five families, and the low street you are on.
      worsens: The water covers the doorsteps and starts to pull.
      ways: [Rouse every house and make for the hill, Reach the sluice crew and make them stop]

- title: Half a waltz
  opening: Somewhere among the empty houses, a badly tuned piano plays half a waltz, stops, and begins again.
  thanks_to:
    pace: you are past before the tune ends
    watch: you work out where it comes from
    outfitting: your gear is strapped and quiet
    knowledge: you have heard about the piano
    transport: you are soon out of earshot
  for_want_of:
    pace: you hear it a dozen times over
    watch: the music covers every other sound
    outfitting: your rattling gear gives you away
    knowledge: the echoes lead you astray
    transport: you trudge right up to it
  results:
    1: The piano is in a hotel on the far edge of town. With its sound to steer by, you go through the maze of lanes without one wrong turn.
    2: It is a player piano, running down on the last of its Magcell. As you pass the window, it finally gets to the end of the waltz.
    3:
      text: The piano is playing itself from a paper roll. It stops each time at the same place, where a row of numbers has been punched in by hand.
      clue: Numbers punched by hand in a piano roll
      points: The combination of the safe in the mill owner's office.
      missed: The waltz comes and goes between the houses, never any nearer. You are still humming your half of it when you make camp.
    4:
      text: You find a woman at the piano, in a parlor with no roof. She learned only half the waltz before her family left, and asks if you know the rest.
      who: {name: "{woman}", seen: A woman at the piano, wants: The second half of the waltz, offers: "Supper, and the safe way through town"}
    5:
      text: The piano is playing itself, on top of a furniture wagon wedged in the town's only gate. Dressers and mattresses fill every gap.
      options:
        delay: unload the furniture wagon, piano and all
        supplies: squeeze between the dressers, crushing your food
      ending: You haul the wagon backward out of the gate, with the piano still playing.
    6:
      text: The piano is somewhere below you, in a music hall built under the square. With each low note, the paving sags a little more.
      options:
        delay: wait for the piano to run down
        hp: sprint between low notes, over jagged paving
      ending: You time it well, and bring your load across the square during the pause.
    7:
      text: The piano plays itself, and its cracked Magcell is leaking into the air. Each note hums in your teeth, and the whole street begins to shimmer with heat.
      options:
        delay: keep your distance until the Magcell dies
        gear: pass close, and let the heat warp your tools
      ending: You bind the cracked Magcell in patches, and the air cools as the piano plays on.
    8:
      text: The player is a monkey from an old street show. Two more monkeys have come to collect payment, and are already pulling food from your bags.
      options:
        rations: pay the monkeys in food
        shards: distract them with a handful of shining Shards
      ending: You pay each monkey with a shiny spare buckle, and tie the bags while they admire them.
    9:
      text: The waltz stops for good, and that is the signal. Men with lengths of piano wire step out of the doorways ahead of you and behind.
      who: {name: "{man}", seen: Men with piano wire, wants: Your purse and your coat, offers: To scatter if the pianist is caught}
      where: 10 paces, ahead and behind; a parlor window stands open beside you
    10:
      text: A salvager is pinned under the piano, reaching up to play for help. The floor is tipping, and the whole house leans over your only way through.
      stakes: A salvager's life, and the way through town.
      worsens: The piano rolls a little nearer the broken edge.
      ways: [Crawl out and lever it off her, Prop the floor from the room below]

- title: New grafts
  opening: All through an abandoned orchard, the old trees have been freshly pruned, and bandaged with wax and clean rags.
  thanks_to:
    pace: you are through the rows quickly
    watch: you see who is among the trees
    outfitting: your stores are boxed and lidded
    knowledge: you know who works these orchards
    transport: you keep to the hard cart lane
  for_want_of:
    pace: you stay to gather windfalls
    watch: nobody looks down the rows
    outfitting: your bags smell of food
    knowledge: you wander among the rows
    transport: you push through the grass on foot
  results:
    1: Whoever bandaged the trees has also mowed between them. One clear path leads into the next, and you go through miles of old orchards at your best pace.
    2: Every cut has healed, and green buds are showing above the rags. One old tree is going to bear five kinds of apple.
    3:
      text: Each rag has a number inked on it. One marks a twig with silver leaves, and a tiny Crystal Shard is forming where its fruit should be.
      clue: A grafted twig growing a Crystal Shard
      points: A runaway scholar has learned to grow Shards, and is being hunted.
      missed: You go down the long rows in a smell of wax and sap. The orchard ends at a wall, and the day soon after.
    4:
      text: A woman with a knife and a pot of wax looks down from a ladder. She is saving the old apples, and needs a bundle of cuttings carried onward.
      who: {name: "{woman}", seen: A woman grafting apple trees, wants: Cuttings kept damp and delivered, offers: "Cider, and her cousin's spare room"}
    5:
      text: All the wood cut from the trees has been thrown into the sunken lane. The tangled branches fill it to the top for a hundred paces.
      options:
        delay: drag the branches out of the lane
        harder_route: climb the bank and struggle over the terraces
      ending: The weight of your load presses the springy branches flat, and you cross on top of them.
    6:
      text: The trees too old to save have been pulled up by the roots. The holes are full of soft mud and hidden by leaves, and you are in among them.
      options:
        delay: rake the leaves aside to find each hole
        gear: flounder on, with mud filling your boots and packs
      ending: The holes lie in rows like the trees, and you steer neatly down the aisle between.
    7:
      text: Smoke pots stand ready under the bandaged trees, and you soon learn why. A killing frost rolls down the slope and turns the grass white around you.
      options:
        delay: light the smoke pots and tend them till morning
        supplies: hurry on and let your food freeze
      ending: You bandage your limbs and your stores in canvas, like the trees, and the frost finds nothing tender.
    8:
      text: The sweet wax has drawn ants to every tree. They drop from the branches onto your baggage, and are soon carrying your food away in a line.
      options:
        rations: leave the ants the bag they have found
        gear: scald the ants off, and shrivel your straps
      ending: You smear cord with sticky wax and ring each bag, and no ant will cross it.
    9:
      text: Whoever bandaged the trees has left a guard on them. A mastiff rises snarling from under the nearest one, and its chain is not fastened to anything.
      who: {seen: A mastiff with a loose chain, wants: Nobody near the trees, offers: To stop at the orchard wall}
      where: 15 paces, under a tree; its trailing chain could be hooked around a trunk
    10:
      text: The woman who bandaged the trees has woken an old picking machine, which cannot tell heads from apples. It has her cornered, and more machines are starting up around you.
      stakes: The orchard keeper, and your own head.
      worsens: A second machine closes off the orchard gate.
      ways: [Crawl to the shed and pull the Magcell, Keep the arms busy with thrown fruit]

- title: No doorknobs
  comic: true
  opening: Every door in this deserted street has lost its knob, and the screws lie bright on the steps.
  thanks_to:
    pace: you are past before more goes
    watch: you notice what else is missing
    outfitting: you carry spare buckles and pins
    knowledge: you know how the brass pickers work
    transport: you outpace anyone with a barrow
  for_want_of:
    pace: you give the pickers time
    watch: nobody minds your own brass
    outfitting: you have no spare fastenings
    knowledge: you trust what has been stripped
    transport: you are no faster than a barrow
  results:
    1: Whoever took the knobs took the hinges too, and every gate in town has fallen flat. You go straight through yards that would have turned you back.
    2: You find all the knobs on the last garden wall, set out in order of size. Each one holds a tiny, shining picture of you going by.
    3:
      text: One door still has its knob. A wheelbarrow full of the other knobs stands outside, and a screwdriver lies on the step.
      clue: One knob left, and a wheelbarrow of others
      points: The picker fell through a trapdoor into a forger's workshop, and is alive.
      missed: With no knobs to turn, you try no doors. The street takes you through the town and out again, without a sound but your own.
    4:
      text: A man with a wheelbarrow of doorknobs is gazing up at the weather vane on the meeting house. He asks whether you would hold a very long ladder.
      who: {name: "{man}", seen: A man with a wheelbarrow of doorknobs, wants: A steady hand on his ladder, offers: The best house to sleep in}
    5:
      text: Whoever took the knobs also took the brass wheel that works the canal bridge. The bridge is stuck open, and there is nothing left to close it with.
      options:
        delay: carve a wooden wheel to work the bridge
        supplies: float everything over the canal on leaky doors
      ending: You ease your load onto the bridge's raised end, and its weight brings the span gently down.
    6:
      text: The drain covers have been stolen along with the knobs. Weeds hide the open shafts, and the rim of one is giving way beneath you.
      options:
        delay: cut back the weeds to bare every shaft
        hp: dive clear, onto the sharp cobbles
      ending: You pull clear of the rim, and steer around every patch where the weeds grow greenest.
    7:
      text: With no latches left, the doors all fly open at the first gust. The wind scours out years of plaster dust, and you can neither see nor breathe.
      options:
        delay: wait in a cellar for the plaster to settle
        motivation: blunder on, caked and spitting plaster
      ending: You tie the nearest doors shut with cord, and breathe through a patch until the dust thins.
    8:
      text: A thief with a sack of doorknobs darts away, and he has taken the buckles off your baggage too. The food bags are spilling into the gutter.
      options:
        rations: leave what has landed in the gutter
        delay: hunt the thief through town for your buckles
      ending: You fit spare buckles from the kit, and the bags are shut before the thief turns the corner.
    9:
      text: A doorknob smashes the window beside your head. Three scrap pickers on a roof are loading more knobs into their slings.
      who: {name: "{woman}", seen: Three scrap pickers with slings, wants: Every bit of metal you carry, offers: Safe passage for your brass alone}
      where: 30 paces, on a roof; any loose door would make a shield
    10:
      text: The man who took the knobs has just unscrewed the reservoir's brass valve. Water is blasting down the street at you, and has pinned him against a railing.
      stakes: The brass picker, and everything you carry.
      worsens: The pipe splits wider, and the water reaches your waist.
      ways: [Fight upstream and screw the valve back, Break doors open to let the flood through]

- title: A house on rollers
  comic: true
  needs: [people]
  opening: A whole house is creeping down the middle of the dead town, hauled on log rollers by people from a nearby village.
  thanks_to:
    pace: you get ahead of the house
    watch: you see which way it leans
    outfitting: you have tackle to lend
    knowledge: you know the side streets here
    transport: you can swing wide around it
  for_want_of:
    pace: you are stuck behind it for hours
    watch: nobody watches the rollers
    outfitting: you have no tackle of your own
    knowledge: you know no other street
    transport: you must squeeze by on foot
  results:
    1: The villagers have laid planks for the house, all the way to their village. They wave you on ahead, down the smoothest road you have seen all year.
    2: The house goes by with a grandmother knitting at its upstairs window. She wishes you good morning, and is still in sight to wish you good afternoon.
    3:
      text: The house has left its cellar open to the sky. Down there is a steel door that the haulers have hastily covered with a rug.
      clue: A steel door in the uncovered cellar
      points: The village is moving the house to get at a shelter beneath it.
      missed: The haulers have no breath to spare for talk. You slip by on the other side, and hear their chant behind you for an hour.
    4:
      text: A young woman drops her rope and runs over. The house is her wedding present, the wedding is tomorrow, and her cousins are too tired to pull.
      who: {name: "{woman}", seen: A bride hauling a house, wants: More hands on the rope, offers: "A feast, and a village of friends"}
    5:
      text: The house sticks fast between the bank and the chapel. It fills the street exactly, and the haulers have sat down to argue.
      options:
        delay: take a rope and help work it free
        price: pay the haulers to carry your load through it
      ending: You show the haulers which corner is caught, and the house pops free like a cork.
    6:
      text: The weight of the house has crushed the sewer all along its track. The street behind it is breaking into slabs, and they tilt under you.
      options:
        delay: borrow the haulers' logs and rebuild the street
        detour: duck down a side street and rejoin farther on
      ending: You keep to the edge that the rollers missed, and pass the house on sound paving.
    7:
      text: The house scrapes a wall, and fifty years of soot and plaster shake loose. The wind brings it all down the street in a black, choking cloud.
      options:
        delay: hang back until the house has left town
        supplies: overtake it, with soot sifting into your stores
      ending: You throw canvas over your head and baggage, and come out cleaner than any of the haulers.
    8:
      text: A roller shoots out from under the house and slams into your baggage. Food is spilling across the street, right where the house is coming.
      options:
        rations: jump clear and let the house flatten your food
        gear: chock the rollers with your own tools
      ending: You sweep the food onto a canvas, and whisk it aside just ahead of the house.
    9:
      text: The haulers think that you own the house, and have come back to claim it. They drop the ropes and close in with their crowbars.
      who: {name: "{man}", seen: House haulers with crowbars, wants: No claim made on the house, offers: "Peace, if you swear it isn't yours"}
      where: 15 paces, by the ropes; one kicked chock would set the house rolling
    10:
      text: At the top of the hill, the main rope snaps. The house starts rolling down toward you and twenty haulers, with a grandmother still at the upstairs window.
      stakes: Twenty haulers, one grandmother and you.
      worsens: The house sheds its porch and gathers speed.
      ways: [Jam the rollers with whatever you have, Clear the street and jump aboard for her]

- title: Home from the war
  opening: A soldier with a bedroll is going through the empty town ahead of you, knocking at every door and calling for his mother.
  thanks_to:
    pace: you are by before he despairs
    watch: you keep the soldier in sight
    outfitting: you carry covers and cord
    knowledge: you know where the townsfolk went
    transport: you soon leave his street behind
  for_want_of:
    pace: you trail him from door to door
    watch: nobody sees where he has gone
    outfitting: your stores are poorly wrapped
    knowledge: you know no more than he does
    transport: you must walk in his footsteps
  results:
    1: The soldier stops knocking long enough to point out a lane that he ran down as a boy. It cuts off the whole bend of the river.
    2: At the last house, the soldier finds a message chalked on the door. He reads it twice, wipes his eyes, and sets off south at a run.
    3:
      text: After the soldier has moved on, a slip of paper slides out under one door. It says that he must not be told who lives here.
      clue: A note from behind a door that the soldier tried
      points: His mother is hiding. She sold the town's well to the enemy.
      missed: The soldier turns up a side street, and you keep straight on. You can still hear him calling from the fields beyond the town.
    4:
      text: The soldier sees you, and takes off his cap. He cannot read, and asks whether his mother's name is on the list nailed to the chapel door.
      who: {name: "{man}", seen: A soldier who cannot read, wants: To hear whether she is listed as dead or as moved, offers: All he knows of the patrols ahead}
    5:
      text: The soldier decides that his mother is under the fallen schoolhouse, and starts to dig. The last wall comes down behind him, and fills the street with brick.
      options:
        delay: clear the bricks alongside the soldier
        cargo: climb the heap without your heaviest goods
      ending: You take your load around by the schoolyard, where only a few bricks have reached.
    6:
      text: The soldier hammers on one door too hard, and the rotten house front peels away. It pulls its neighbors after it, and the collapse is coming your way.
      options:
        delay: back away and search out a sounder street
        hp: run the street under the falling timbers
      ending: You reach the open square ahead of the timbers, and the soldier stumbles out after you.
    7:
      text: Freezing rain begins, and still the soldier knocks. Not one of these houses has a roof left, and ice is forming on your clothes.
      options:
        delay: share a cellar with him until the thaw
        motivation: trudge on, soaked, with his calls following you
      ending: You roof a corner with canvas, and share it with the soldier until the rain passes.
    8:
      text: The soldier is weak with hunger, and clutches your baggage as his legs give way. A food bag rips, and he starts eating off the ground.
      options:
        rations: leave him all that has spilled
        shards: wrench the baggage free, bursting your Shard pouch
      ending: You patch the bag before much is out, and give him cord to set snares.
    9:
      text: The soldier comes out of the last house holding a torn shawl. He takes you for the looters who did this, and draws his sword.
      who: {name: "{man}", seen: A soldier with a torn shawl, wants: Someone to answer for his mother, offers: To stop at proof that you just arrived}
      where: 15 paces, on a doorstep; a stone trough stands between you and him
    10:
      text: A voice answers the soldier from a cellar, and he jumps down. The house settles on top of him, and its tall chimney starts to lean over you.
      stakes: The soldier, whoever answered him, and you.
      worsens: The cellar beams crack, and one voice stops.
      ways: [Prop the chimney and dig from above, Break through from the cellar next door]
