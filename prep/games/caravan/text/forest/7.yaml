- title: Yellow pine dust
  opening: It is spring among the pines, and every breath of wind shakes a puff of yellow pollen from their branches.
  thanks_to:
    pace: you beat the afternoon wind
    watch: you see the yellow cloud building
    outfitting: you have cloths for nose and mouth
    knowledge: you know the pollen season here
    transport: you are soon out of the pines
  for_want_of:
    pace: you shake every bough while foraging
    watch: nobody notices the wind rising
    outfitting: you have nothing to breathe through
    knowledge: you go through the thickest pines
    transport: you breathe hard under your packs
  results:
    1: The pollen settles in the ruts of a forgotten road, making two yellow lines through the pines. That road is far straighter than the route you were on.
    2: A light shower washes the pollen out of the air. There is a gold rim on every puddle, and the air smells of resin.
    3:
      text: The pollen settles on something that you could not see before. It is a dome of perfectly clear glass, as big as a barn, with the outline of a door.
      missed: The pollen makes you sneeze from morning until night, but does no worse. You come out of the pines dusted yellow all over.
      clue: A clear glass dome, revealed by pollen
      points: An old age post for watching animals, with its instruments still inside.
    4:
      text: A man is beating pollen from the pines into a sheet, to sell to bakers. He is sneezing too hard to hold the corners, and asks for help.
      who:
        name: "{man}"
        seen: A sneezing pollen gatherer
        wants: Someone to hold his sheet
        offers: Pollen cakes and a spare face cloth
    5:
      text: Pollen lies so thick ahead that it looks like a yellow meadow. It is floating on a flooded creek, deep and wide, that cuts right across your route.
      options:
        delay: follow the creek up to a ford
        supplies: swim it, and let the food get soaked
      ending: You sound the yellow crust with a branch, and find a gravel bar that keeps the load dry.
    6:
      text: The pollen lies like flour on a slope of smooth rock and pine needles. It makes the whole hillside as slippery as ice, right down to the boulders.
      options:
        delay: scrub a track down the rock with pine boughs
        hp: slither down and fetch up against the boulders
      ending: You go down where a trickle of water has washed the rock clean, and never slip.
    7:
      text: The wind rises, and all the pines drop their pollen at once. A yellow fog hides the sun, eyes swell shut, and every breath ends in a cough.
      options:
        delay: bandage your eyes until the wind drops
        motivation: shuffle on, sneezing and half blind
      ending: You bind wet patches over eyes and mouth, and they turn yellow while your lungs stay clear.
    8:
      text: The pollen is fine enough to get through any seam. It is sifting into your stores, and wherever it meets damp food it turns to a bitter paste.
      options:
        rations: throw out the damp food and keep the dry
        delay: brush every piece clean and dry it
      ending: You wrap the stores in canvas with the seams folded under, and no more pollen gets in.
    9:
      text: A bull moose blunders out of the pines with its eyes swollen by the pollen. Half blind and wild with itching, it charges toward the sound of you.
      where: 25 paces; it charges any noise, and loose stones lie ready to throw
      who:
        seen: A half-blind bull moose
        wants: To trample whatever it hears
        offers: To charge a thrown stone instead
    10:
      text: The pollen hangs so thick that a campfire makes the air burst into flame. The flash leaves six resin tappers dazzled and stumbling, and another cloud is drifting in.
      stakes: Six blinded people, and a second blast.
      worsens: The next cloud reaches the edge of the camp.
      ways:
        - Put out every flame before it arrives
        - Lead them all into the creek

- title: The glass wood
  opening: A fine, cold rain is freezing where it lands, and every twig in the forest has grown a skin of ice.
  thanks_to:
    pace: you are out before it thickens
    watch: you hear which boughs are cracking
    outfitting: you have dry canvas overhead
    knowledge: you know where the firs give shelter
    transport: you get clear of the tall trees
  for_want_of:
    pace: you are still out grubbing for food
    watch: nobody minds the boughs above
    outfitting: the ice forms on your clothes
    knowledge: you shelter under brittle trees
    transport: you can barely keep your feet
  results:
    1: The ice bends the undergrowth flat and freezes the mud beneath it. A thicket that would have taken hours is suddenly open ground, and you go straight over.
    2: The rain stops and the sun comes out. The whole forest blazes like a chandelier for an hour, and then gently drips itself dry.
    3:
      text: One tree has no ice on it at all, and its bark is steaming. A thick black cable climbs out of the ground and into a hole in its trunk.
      missed: The rain thins out by noon, and you go on with your head down. The whole forest ticks and tinkles around you until dark.
      clue: One warm tree, with a cable in it
      points: The cable runs to a buried store of Magcells that are still charged.
    4:
      text: A woman is going from bush to bush, picking up small birds too heavy with ice to fly. Her coat is full, and she asks if you have any pockets.
      who:
        name: "{woman}"
        seen: A woman rescuing iced birds
        wants: Warm pockets for a dozen finches
        offers: Her hut and stove for the night
    5:
      text: The ice bends the birches over until their tops freeze to the ground. Hundreds of them block the {way} like hoops, too low for any load.
      options:
        delay: chip the birches free, one after another
        cargo: stoop through and leave your tallest bundles
      ending: You knock the first birch loose, and it springs up and shakes the whole row free.
    6:
      text: The ice has glazed every root and stone on the hill ahead. A fallen cone slides away down the slope, and shoots over the edge of a ravine.
      options:
        delay: grit the whole hill, a handful at a time
        gear: hack footholds with your gear until it breaks
      ending: You cross beneath a belt of thick firs, where the rain never reached the ground.
    7:
      text: The freezing rain comes on harder, and coats you along with the trees. Then branches begin to break, and spears of ice crash down all around.
      options:
        delay: wait in a clearing for the thaw
        exposure: hurry on, crusted with ice
      ending: You pitch canvas in the open, clear of the branches, and knock the ice off from inside.
    8:
      text: An icy bough snaps and lands on your load. The frozen bags crack like eggs, and your food goes skittering away down the slope.
      options:
        rations: gather what is near and let the rest slide
        delay: creep down the ice after every piece
      ending: You fling canvas over the sliding food like a net, and bundle it up with cord.
    9:
      text: The ice has locked away every scrap of food in the forest. Six thin wolves come out of the trees with their claws clicking, and spread out around you.
      where: 20 paces, in a ring; a glazed slope nearby gives them no footing
      who:
        seen: Six thin wolves
        wants: Their first meal in days
        offers: To leave if thrown meat
    10:
      text: The weight of ice splits a great elm, and half of it falls on a woodcutters' hut. Voices call from underneath, and the other half is creaking overhead.
      stakes: Five people, trapped in the cold.
      worsens: A crack runs down the standing half.
      ways:
        - Crawl in and bring them out singly
        - Pull the standing half down the other way

- title: Fog in the cedars
  comic: true
  opening: Fog is sliding in among the tall cedars, and the treetops are already out of sight.
  thanks_to:
    pace: you keep ahead of the fog
    watch: you fix your bearings in time
    outfitting: you have oilskins and a lantern
    knowledge: you know how the fog lies here
    transport: you soon climb out of it
  for_want_of:
    pace: it settles while you forage
    watch: nobody marks the way you came
    outfitting: you have nothing to keep you dry
    knowledge: one cedar looks like another
    transport: you plod through the thick of it
  results:
    1: The fog stays up in the cedars, and keeps off the sun. In the cool beneath it you go on for mile after mile without needing a rest.
    2: The fog thins by noon, and long bars of sunlight come slanting down between the cedars. A wren sings somewhere very high up.
    3:
      text: The fog reveals a thin red beam of light, running dead straight between the cedars. It ends at a keyhole in the side of a rock.
      missed: You go from one gray trunk to the next, in a deep hush. The fog lifts at dusk, and you are on course.
      clue: A red beam pointing to a keyhole
      points: A surveyors' store of the old age, which opens to a mirror.
    4:
      text: A woman is feeling her way from cedar to cedar with a dish of hot pudding. She only stepped out to cool it, and now cannot find her house.
      who:
        name: "{woman}"
        seen: A lost woman with a pudding
        wants: Help finding her house
        offers: Pudding, and a seat by her stove
    5:
      text: A wall looms out of the fog. It is a fallen cedar, three times your height, and both its ends are out of sight.
      options:
        delay: feel your way along the trunk to its end
        supplies: haul your food over, crushing it against the bark
      ending: The cedar is hollow and split on both sides, so you take your load straight through it.
    6:
      text: The fog hides your footing, and the ground begins to curve away on both sides. You are on top of a rotten cedar log, high over a ravine.
      options:
        delay: stay put until you can see the log
        position: back off and wander the ravine's edge in fog
      ending: You keep to the line of seedlings along the log's spine, and it brings you safely over.
    7:
      text: The fog closes in until the nearest trunk is gone. Water gathers on the cedars and pours down on you, steady and bitterly cold.
      options:
        delay: hole up in a hollow cedar until it lifts
        motivation: drip along through the gray, hour after hour
      ending: You fold canvas into hoods and capes, and the cedars pour on you in vain.
    8:
      text: The cedars drip fog onto your load, hour after hour. The water has soaked through at last, and the bread and flour are turning to paste.
      options:
        rations: scrape out the paste and carry on
        delay: stop and bake it all into hard biscuit
      ending: You get the food into dry canvas while only the crusts are damp.
    9:
      text: A cougar has come down out of the cedars under cover of the fog. You see its tail first, twitching, and then the rest of it, crouched.
      where: 10 paces; a hollow cedar nearby has just one narrow opening
      who:
        seen: A crouching cougar
        wants: Whatever strays in the fog
        offers: To slink off from anything big and loud
    10:
      text: Loggers call a warning somewhere in the fog, and a giant cedar starts to crack. Pilgrims are filing past you, and nobody can see which way the tree leans.
      stakes: Fifteen pilgrims, and you among them.
      worsens: Twigs and cones begin raining down around you.
      ways:
        - Find the loggers and wedge the cut
        - Herd everyone behind the nearest great trunk

- title: Silk in the oaks
  opening: The oaks ahead have been stripped bare, and their branches are hung with the gray silk nests of hairy caterpillars.
  thanks_to:
    pace: you pass while the air is still
    watch: you steer clear of the nests
    outfitting: you can cover every inch of skin
    knowledge: you know that the hairs sting
    transport: you are soon through the bare oaks
  for_want_of:
    pace: you pick about under the nests
    watch: you brush right through the silk
    outfitting: your skin and stores lie bare
    knowledge: you think them harmless
    transport: you push through them on foot
  results:
    1: The caterpillars have eaten every leaf and moved on. For once you can see right through the forest, and you take the straightest line across it.
    2: The nests are empty, because the caterpillars have all turned into moths. They rise around you in a soft white cloud, and settle again behind.
    3:
      text: The caterpillars have left one oak untouched, and will not go near it. At its foot stands a small humming post.
      missed: You keep your collar up and pass quickly under the nests. The bare oaks last until noon, and after that there is shade again.
      clue: A humming post that caterpillars avoid
      points: A ward of the old age, which keeps off any insect and can be carried.
    4:
      text: A man bundled up to the eyes is gathering silk from the nests. A caterpillar has crawled down his back, and he begs you to fish it out.
      who:
        name: "{man}"
        seen: A well-wrapped silk gatherer
        wants: "A caterpillar out of his clothes, quickly"
        offers: A hank of strong silk cord
    5:
      text: The caterpillars have spun their silk from trunk to trunk, layer upon layer. It walls off the {way}, as tough as sailcloth and a great deal stickier.
      options:
        delay: cut a tunnel through the silk
        cargo: shove through and leave whatever sticks
      ending: You hook a dead branch into the silk, and one steady pull tears a doorway.
    6:
      text: The caterpillars are on the march, and cover the steep bank ahead. They make it as slick as grease, and there are sharp rocks at the bottom.
      options:
        delay: wait for the last caterpillar to pass
        hp: skid down the bank onto the rocks
      ending: You get ahead of the march, and take the load down where the bank is still dry.
    7:
      text: A hot wind tears the nests open, and the air glitters with tiny hairs. The hairs sting wherever they land, and every breath draws more of them in.
      options:
        delay: lie low until the wind drops at dusk
        motivation: push through and itch until bedtime
      ending: You cover every inch of skin with canvas, and the hairs blow past.
    8:
      text: With no leaves left, the caterpillars are letting themselves down onto your load. They are crawling into the food, and leaving stinging hairs on all they touch.
      options:
        rations: throw out all that they have crawled on
        gear: singe the hairs off, and burn your bags through
      ending: You tent the load with canvas, and the caterpillars slide off it onto the ground.
    9:
      text: Wasps as big as crows are tearing open the nests and carrying off caterpillars. Three of them leave that work, and come droning down at you.
      where: 20 paces, overhead; sheets of sticky silk hang low enough to snare wings
      who:
        seen: Three wasps as big as crows
        wants: Something large to feed their young
        offers: To keep clear of smoke
    10:
      text: A band of travelers has sheltered under the nests, and now their throats are swelling shut. They cannot see to get out, and the wind is shaking down more hairs.
      stakes: Seven people who can barely breathe.
      worsens: The youngest man drops to his knees.
      ways:
        - Cover up and lead them to the stream
        - Brew a remedy from oak bark here

- title: The dead forest
  opening: Beetles have killed every tree for miles, and the gray trunks are starting to creak in a rising wind.
  thanks_to:
    pace: you are through before the gale
    watch: you see which trunks are swaying
    outfitting: you have shelter and stout covers
    knowledge: you know the shortest way across
    transport: you cross the dead miles quickly
  for_want_of:
    pace: you hunt for food where none is
    watch: nobody watches the treetops
    outfitting: you have nothing over your head
    knowledge: you go through it the long way
    transport: you are hours among them on foot
  results:
    1: The wind swings around behind you, with no leaves to slow it. It pushes you along through the bare, open trunks at a splendid pace.
    2: The wind dies, and the dead trees fall quiet. All around their feet, thousands of little green firs are coming up, none higher than your knee.
    3:
      text: The wind strips the bark from a dead pine. The beetle tracks underneath run in straight lines and circles, and form a plan of a building.
      missed: The trunks creak and sway all day, but none of them falls. You are glad to see green needles again by evening.
      clue: A building's plan in the beetle tracks
      points: The beetles are tiny machines, drawing the factory that they want to return to.
    4:
      text: A man is going among the dead trunks, knocking on each and listening. He makes fiddles, and needs help felling the perfect tree before the wind breaks it.
      who:
        name: "{man}"
        seen: A fiddle maker
        wants: One dead spruce felled gently
        offers: "A small fiddle, or a tune"
    5:
      text: One gust lays down a whole hillside of dead trees ahead of you. They lie crossed and piled to twice your height, like a spilled box of matches.
      options:
        delay: shift the trunks off the pile, top ones first
        harder_route: toil up and over the bare ridgetop
      ending: The beetles have eaten the trunks as light as cork, and you soon toss enough aside to pass.
    6:
      text: As the dead trees rock, their rotten roots heave up the ground. Slabs of earth lift and drop all around you, over holes deep enough to swallow a leg.
      options:
        delay: hold still until the trees stop rocking
        hp: dash across as the slabs snap at your legs
      ending: You keep to a strip where the trees fell long ago, and the ground lies quiet.
    7:
      text: The wind grows to a gale, full of grit and flying bark. Dead treetops snap off on every side, and come down point first.
      options:
        delay: lie under a fallen trunk until the gale ends
        gear: run for it and let splinters skewer your gear
      ending: You close off a rock overhang with canvas, and listen to the treetops land outside.
    8:
      text: The wind shakes beetles out of the dead trees like rain. They have had nothing to eat for weeks, and they are boring straight into your food bags.
      options:
        rations: abandon the bags that the beetles have entered
        cargo: club the beetles off, smashing goods as you go
      ending: You shake the bags clean and double them in canvas, which is too tough for the beetles.
    9:
      text: The dead trunks are falling a little too neatly, one ahead and one behind. Robbers have sawed them halfway through, and now come in over the wreckage.
      where: 20 paces, ahead and behind; more half-sawed trunks would fall at a push
      who:
        name: "{woman}"
        seen: Robbers with saws
        wants: "Your load, with the wind to blame"
        offers: A clear way out for half your load
    10:
      text: The gale hits, and the dead forest starts going down in rows. A wagon train is stuck in the middle, with a fallen tree pinning the first wagon.
      stakes: Twenty people, with trees falling all around.
      worsens: A trunk smashes the last wagon in line.
      ways:
        - Lead everyone to where the trees have fallen
        - Free the team and get the wagons moving

- title: The drowsy lindens
  comic: true
  needs: [high_magik]
  opening: The blossoms on these linden trees glow with pale Magik, and the birds in the branches are all fast asleep.
  thanks_to:
    pace: you pass before the scent takes hold
    watch: you notice the yawning in time
    outfitting: you have wet cloths and smelling salts
    knowledge: you know about the sleeping lindens
    transport: you are carried on through it
  for_want_of:
    pace: you stop to pick the blossom
    watch: nobody is set to stay awake
    outfitting: you have nothing to breathe through
    knowledge: you take it for a resting place
    transport: every step makes you sleepier
  results:
    1: The scent of the lindens makes the afternoon pass like a dream. When the air clears you are many miles on, and as fresh as if you had slept.
    2: A breeze carries the scent of the lindens away. You pass a fox and a rabbit asleep in one heap, both snoring slightly.
    3:
      text: A woman in the clothes of the old age lies asleep under the biggest linden. Its roots have grown around her, and there is a key card in her hand.
      missed: You yawn your way through the grove, with your eyes half shut. Beyond the last linden the air is fresh, and you wake up again.
      clue: A sleeper from the old age, holding a card
      points: She is an engineer, and the card opens the dam that she ran.
    4:
      text: A man sits up under a linden, with moss in his beard. He lay down for a minute on the way to his wedding, and asks if he is late.
      who:
        name: "{man}"
        seen: A bridegroom with a mossy beard
        wants: "News of his bride, thirty years on"
        offers: The wedding gift he carries
    5:
      text: A herd of wild oxen has fallen asleep under the lindens, in the only gap between the thickets. They lie heaped shoulder high, and no shout will wake them.
      options:
        delay: wait for the oxen to wake by themselves
        cargo: climb over the oxen, taking only an armful
      ending: You tickle one ox until it rolls over, and that leaves just room for the load.
    6:
      text: The lindens' Magik has put the very ground to sleep. It has gone as soft as a feather bed, and whatever rests on it sinks steadily in.
      options:
        delay: crawl out and seek ground that is still awake
        gear: use your gear as stepping stones, and crush it
      ending: You keep the load moving briskly, and never rest anywhere long enough to sink.
    7:
      text: The wind drops, and the scent of the lindens comes down in a glowing haze. It weighs on your eyelids like lead, and birds begin dropping from the branches.
      options:
        delay: lie down and sleep it off
        motivation: fight off sleep with pinches, mile after mile
      ending: You plug your nostrils with bits of patching, and pass through the haze wide awake.
    8:
      text: Linden petals are drifting into your load, and melting into the food like snow. A mouse takes one bite of your bread, and drops down asleep.
      options:
        rations: throw out all that the petals have touched
        delay: eat the tainted food now and sleep until tomorrow
      ending: You spread canvas over the load before more petals land, and lose only the mouse's bite.
    9:
      text: Three thieves in beaked masks are going through the pockets of sleepers under the lindens. They see that you are still awake, and take out their clubs.
      where: 20 paces; without a mask, any thief would soon fall asleep
      who:
        name: "{woman}"
        seen: Three thieves in beaked masks
        wants: "You asleep, and your purse"
        offers: A spare mask if they are beaten
    10:
      text: A whole caravan lies asleep under the lindens, and its cook fire has spread to the first wagon. The scent is already making your own eyelids heavy.
      stakes: Eighteen sleepers, if you can stay awake.
      worsens: The fire jumps to a second wagon.
      ways:
        - Drag them out, one breath at a time
        - Burn something foul enough to wake them
