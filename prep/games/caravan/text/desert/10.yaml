- title: One well, two caravans
  opening: Two long plumes of dust are closing in on the same lonely well, and you arrive just as they meet.
  results:
    10:
      text: The well holds enough for only one of the two caravans. Blades are already out when both leaders turn, and call on you to take a side.
      stakes: Eighty lives, and your own next drink.
      worsens: A drover threatens to cut the only well rope.
      ways:
      - Go down and dig deeper, under crumbling walls
      - Back one caravan and face the other

- title: River of fire
  opening: Black smoke is boiling up from behind the dunes, and the sand has begun to smell of oil.
  results:
    10:
      text: An old fuel tank has burst, and burning oil flows between the dunes. It is closing around you and a herders' camp, and the shutoff wheel stands beyond the smoke.
      stakes: Three families, and your own way out.
      worsens: The fire creeps toward a second tank.
      ways:
      - Cover your face and run for the wheel
      - Bring a dune down across the flames

- title: A town on the march
  opening: Hundreds of people are stumbling toward you out of the dunes, carrying empty jars.
  results:
    10:
      text: Their own guards have stolen the water wagons, and you can still see the dust on the skyline. The strongest in the crowd are already running at your baggage.
      stakes: A whole uprooted town, and your own water.
      worsens: The weakest lie down, and the crowd stops listening.
      ways:
      - Share what you have and lead them on
      - Chase down the guards and take the wagons

- title: Under the stone arch
  opening: A great stone arch spans the canyon ahead, and a thin stream of sand is falling from the middle of it.
  results:
    10:
      text: The arch is cracking, and a caravan lies asleep in its shade. One shout might bring the stone down, and seal the canyon.
      stakes: Twenty sleepers, and the only way through.
      worsens: A Paca wakes, and draws breath to bray.
      ways:
      - Creep in and wake them one by one
      - Raise the alarm and drag out whoever you can

- title: The house under sail
  opening: A wooden tower is rolling across the salt flat under a huge patched sail, with laundry flapping from its windows.
  results:
    10:
      text: A whole clan lives in the tower, and the steering has snapped. The wind is driving them toward a canyon, and they shout for you to catch a rope.
      stakes: Twenty people, and the only home they have.
      worsens: The wind picks up, and a wheel begins to smoke.
      ways:
      - Climb aboard and cut the sail down
      - Catch the line and loop it around a rock

- title: The lake comes back
  opening: You are far out on a dry lake bed when the shining mirage behind you begins to carry sticks and foam.
  results:
    10:
      text: Real water is refilling the lake faster than a person can run. A salt caravan is bogged down nearby, and the only high ground is one small rock.
      stakes: Eighteen people and you, miles from shore.
      worsens: The lake bed softens into glue.
      ways:
      - Lash their cargo frames into a raft
      - Cut the loads loose and race for the rock

- title: The iron wagon
  opening: An iron wagon stands alone on the burning gravel, with its harness cut, and fists are hammering inside.
  results:
    10:
      text: The guards have fled and left their prisoners locked in to bake. One prisoner gasps that the door is wired to a bomb, and another calls him a liar.
      stakes: Nine prisoners, some of them dangerous.
      worsens: The hammering thins as they begin to faint.
      ways:
      - Force the door and risk the bomb
      - Cool the wagon with your water and cut through

- title: The bitter spring
  opening: Dead doves lie all around the only spring in the canyon, and wet footprints lead away from it.
  results:
    10:
      text: Rusted drums are leaking poison into the spring. A caravan has just filled every waterskin here, and is already far out on the dunes.
      stakes: Thirty travelers, and everyone who comes after.
      worsens: Another drum splits, and the caravan starts pitching its awnings.
      ways:
      - Race after them and leave the spring to spoil
      - Signal from the rim, then haul out the drums

- title: The dune at the wall
  needs:
  - people
  opening: Every bell in the oasis village ahead is ringing, and a dune is leaning over the village wall.
  results:
    10:
      text: The dune breaks through and buries the school. Half the village is digging for the children, while the rest scream for help to keep the sand out of the well.
      stakes: Eleven children, and the only water for days.
      worsens: The school's roof beams begin to crack.
      ways:
      - Dig for the children and lose the well
      - Turn the sand aside with the village gates
