- title: The gasworks
  opening: The great iron tank of a deserted gas plant is slowly sinking in its frame, and the street smells of rotten eggs.
  results:
    10:
      text: Gas is pouring into the streets around you. Just beyond the fence, where the gas will soon reach, a family of scrap pickers is trying to light a stove.
      stakes: Six scrap pickers, and every street around you.
      worsens: The wind swings toward the stove, and the tinder starts to smoke.
      ways: [Race around the fence and stop them, Wade into the gas and close the valve]

- title: The grain tower
  opening: A woman is waving her coat from the top of an old grain tower, and screaming for anyone at all.
  results:
    10:
      text: Her brother has fallen into the old wheat inside, and has sunk to his ribs. The tower's wall is bulging out over the only street.
      stakes: A man's life, and the only street through town.
      worsens: He sinks to the chin, and rivets start to pop.
      ways: [Climb in and haul him out from above, Open the chute and catch him in the flood]

- title: The untended dam
  opening: Above the empty mill town, water is squirting from the face of a dam that has had no keeper for thirty years.
  results:
    10:
      text: A stone shoots out of the dam, and then another. You are in the bottom of the valley, and so is a herder with her children and eighty cattle.
      stakes: A herder's family, her herd and everything you carry.
      worsens: A crack runs from the leak to the top.
      ways: [Force the rusted sluice to lower the lake, Get everyone onto the roof of the mill]

- title: The town bell
  opening: The alarm bell of a town with no townsfolk is ringing as hard as it can be pulled.
  results:
    10:
      text: Three peddlers are trapped in the bell tower by hundreds of farm hogs gone wild. The bell is bringing more hogs down every street, including the one behind you.
      stakes: Three peddlers, and your own way out of town.
      worsens: The hogs break the tower door and find the stairs.
      ways: [Lure the herd into the old stockyard, Fight through and lead everyone over the roofs]

- title: The wrecking machine
  comic: true
  opening: One after another, the houses of an empty street are falling down, in the order of their numbers.
  results:
    10:
      text: A wrecking machine of the old age has reached number eight. Rubble cuts off your retreat, and from number twelve a midwife shouts that a baby is coming.
      stakes: A mother, her baby and the midwife.
      worsens: The machine finishes one house and squares up to the next.
      ways: [Climb its arm and pull the Magcell, Change the house numbers to send it elsewhere]

- title: The last dance
  opening: Fiddle music is coming from the dance hall of a deserted town, until it stops with a long, splintering crash.
  results:
    10:
      text: The old townsfolk came back for one last dance, and the floor has dropped them into a flooded cellar. The hall's front wall is leaning out over you.
      stakes: Thirty old people in cold, deep water.
      worsens: The roof sags, and a lit chandelier starts to slip.
      ways: [Prop the walls while they climb out, Break in through the coal chute and swim]

- title: The runaway windmill
  opening: The sails of an abandoned windmill are whirling much too fast, and smoke is pouring from its roof.
  results:
    10:
      text: A squatter has released the brake, and his wife is clinging to one of the sails. Burning slats are flying into the dry fields all around you.
      stakes: A woman's life, and miles of dry grass.
      worsens: The shaft catches fire, and a sail starts to split.
      ways: [Climb inside and jam the great gear, "Haul the cap around, out of the wind"]

- title: The water tower
  opening: With a bang that echoes down the empty streets, one leg of the town water tower folds at the knee.
  results:
    10:
      text: The tank is full, and it is tilting over the walled market where you stand. A pilgrim camp lies right beneath it, with half its people too sick to walk.
      stakes: Twenty pilgrims, in a square with one narrow gate.
      worsens: A second leg bends, and water slops over the rim.
      ways: [Carry the sick out through the gate, Climb up and hole the tank's far side]

- title: Torches for the fever town
  needs: [people]
  opening: People from the nearby villages stand all around the empty town, a few paces apart, and each holds a lit torch.
  results:
    10:
      text: They blame the town for a fever, and are setting fire to it with you inside. The sick families that they drove out are hiding in these cellars.
      stakes: Four outcast families, and you, inside a ring of fire.
      worsens: The flames jump a street, and the ring tightens.
      ways: [Talk the villagers into opening a gap, Lead everyone out through the town drain]
