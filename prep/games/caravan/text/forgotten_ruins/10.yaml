- title: The sinking quarter
  opening: All the ancient towers around you are growing slowly shorter, and water is welling up between the paving stones.
  results:
    10:
      text: The whole district floats on tanks, and salvagers have cut one open. The crew is still down there, and the bridge to solid ground is tearing loose.
      stakes: Six salvagers, and your only way off.
      worsens: The street tilts, and fish swim in the gutters.
      ways:
      - Go below and shut the flood doors
      - Chain the bridge and get everyone across

- title: The last cable
  opening: A tower sixty floors high leans over your route, held up by ancient cables, and one cable has just snapped.
  results:
    10:
      text: A salvager cut the cable for its copper, and brought a wall down on his crew. You are all under the tower, and the last cable is fraying.
      stakes: Four trapped salvagers, and everything in the shadow.
      worsens: Furniture starts sliding out of the top windows.
      ways:
      - Dig the crew out before it falls
      - Winch the cut cable tight again

- title: The pleasure wheel
  opening: An ancient wheel stands taller than the towers, with little cabins all around its rim, and it has begun to lean.
  results:
    10:
      text: The wheel drops off its axle and starts rolling down the avenue toward you. Families live in those cabins, and the avenue ends at a cliff.
      stakes: Five families, and whatever is in the wheel's path.
      worsens: The wheel reaches the steeper part of the slope.
      ways:
      - Hook its trailing cable around a tower
      - Pull people out as each cabin comes down

- title: The digger wakes
  opening: A hill of rust ahead of you shakes off its trees, and begins to turn a towering wheel of buckets.
  results:
    10:
      text: The hill is a digging machine, and it is eating the only road through the flooded ruins. You are on that road, with a party of limping pilgrims.
      stakes: The pilgrims, and the only dry way across.
      worsens: The machine shifts into a higher gear.
      ways:
      - Climb aboard and pull its Magcells
      - Steer it aside with its own marker flags

- title: The loose pendulum
  opening: Inside the shell of an ancient clock tower, a pendulum as big as a house has begun to swing.
  results:
    10:
      text: Each swing knocks out more of the walls. A fallen beam has blocked the door behind you, and a repairman is hanging in the gears overhead.
      stakes: The clock mender, and everyone inside the tower.
      worsens: The great bell tears loose from one bolt.
      ways:
      - Climb up and jam the clockwork
      - Steer the pendulum to smash a way out

- title: The moving shelves
  opening: Your route runs down an aisle between steel shelves a mile long, and somewhere a motor has started.
  results:
    10:
      text: The shelves on both sides are rolling together. A scholar lies ahead with a broken ankle, and neither end of the aisle is near enough to reach.
      stakes: The scholar, your load and your lives.
      worsens: The aisle narrows to the width of a door.
      ways:
      - Wedge the rails with ancient crates
      - Haul her up the shelves to the top

- title: The filling lock
  opening: As you cross the dry floor of a huge canal lock, the iron gates at both ends begin to swing.
  results:
    10:
      text: The gates boom shut, and water bursts from the walls. A goatherd and her flock are caught with you, and the only ladder ends high overhead.
      stakes: The goatherd, her flock and your whole load.
      worsens: A second row of spouts opens.
      ways:
      - Reach the ladder and work the gate lever
      - Build a raft from the wreckage

- title: The burning archive
  opening: Scraps of burning paper are drifting down over the ruins, each one covered in the print of the old age.
  results:
    10:
      text: A library a mile long is on fire, and its halls are your only way through. Three scribes are trapped on a balcony, still throwing books to safety.
      stakes: Three copyists, and books that exist nowhere else.
      worsens: The fire reaches the stairs below the balcony.
      ways:
      - Burst the ancient water tank on the roof
      - Get the copyists down and abandon the books

- title: Market under the arch
  needs:
  - people
  opening: A busy market fills the shade of an ancient arch, and a thin stream of grit is falling on the awnings.
  results:
    10:
      text: The top stone of the arch slips, and everyone runs for one narrow gate. The crowd jams there, with you in the middle of it.
      stakes: Three hundred people, and you among them.
      worsens: Stones as big as loaves begin to fall.
      ways:
      - Break a second way out through the wall
      - Calm the crowd and unblock the gate
