- title: The red spot
  opening: A spot of red light slides across the paving, climbs onto your baggage, and stays there.
  thanks_to:
    pace: you are nearly out of range
    watch: you see where it comes from
    outfitting: you have canvas to hide under
    knowledge: you know the sentries' limits
    transport: you are a fast target
  for_want_of:
    pace: it has time to take aim
    watch: nobody notices the spot
    outfitting: you have nothing to hide under
    knowledge: you cross the old warning line
    transport: you are a slow target
  results:
    1: The red spot turns green, and moves off ahead of you. It leads you through the gates of an ancient fortress, by the shortest way across.
    2: The red spot trembles, and high on a wall an ancient gun clicks, empty. It clicks at you hopefully until you are out of sight.
    3:
      text: The red spot leaves your baggage and circles a drain cover, again and again. The light comes from a broken guard machine, which points with its one arm.
      missed: The spot rides along on your baggage for a hundred paces, then winks out. Nothing else happens, though your neck prickles until noon.
      clue: A broken guard machine points at a drain
      points: Its last officer hid the armory key there, and never came back.
    4:
      text: The spot comes from a little rod in an old man's hand. His leg is caught under a beam, and he has lost his voice from shouting.
      who:
        name: "{man}"
        seen: An old man with a light rod
        wants: The beam lifted off his leg
        offers: The rod that makes the spot
    5:
      text: The red spot scans your load from end to end, and a horn sounds. A steel barrier rises out of the street, twice your height.
      options:
        delay: wait for the barrier to sink again
        cargo: set down goods until the barrier drops
      ending: The spot finds that you are freight, and a freight gate opens politely beside the barrier.
    6:
      text: More red spots appear on the ground, each marking a small metal lid. A crow lands on one, and vanishes with a bang.
      options:
        delay: mark every lid, and creep between them
        gear: throw your gear ahead to set them off
      ending: The spots show you exactly where not to go, and you thread your load between them.
    7:
      text: The red spot blinks, and small hatches open along the walls. The street fills with a white smoke that burns your eyes and throat.
      options:
        delay: retreat until the hatches run empty
        motivation: run through the smoke, weeping and retching
      ending: You stuff the nearest hatches with patches, and go through the gap in the smoke.
    8:
      text: Smoke curls up from under the red spot. It is burning a slow line across the food bags, and the bags are falling open.
      options:
        rations: snatch up the bags and leave what falls
        shards: scatter the beam with a flung handful of Shards
      ending: You hang a polished spare part in the beam's way, and stitch up the bags behind it.
    9:
      text: The red spot comes from an iron guard, rolling out of its booth. The machine barks one ancient word, and its gun begins to spin.
      where: 25 paces, at its booth; its wheels can't climb the steps nearby
      who:
        seen: An iron guard with a gun
        wants: A password nobody remembers
        offers: To stop at a faded yellow line
    10:
      text: Red spots settle on everything that moves, and guns wake on every wall. A family is crouched behind a fountain nearby, and the father is about to run.
      stakes: The family, and anyone who moves.
      worsens: The guns start chipping the fountain away.
      ways:
      - Draw their fire with something thrown
      - Crawl to the guardhouse and pull the Magcell

- title: The old arena
  opening: Your route crosses the floor of an arena that could seat a nation, and a lion is roaring somewhere under the seats.
  thanks_to:
    pace: you cross before the pride stirs
    watch: you see which tunnel they use
    outfitting: your food is sealed against noses
    knowledge: you know the lions' hours
    transport: you are quickly over the sand
  for_want_of:
    pace: you are still there at dusk
    watch: nobody watches the tunnels
    outfitting: your stores can be smelled afar
    knowledge: you pass right by the den
    transport: you look like easy prey
  results:
    1: The roar sends a herd of antelope bolting through a gate that you had not seen. Beyond it, a parade road runs straight out of the district.
    2: The arena makes the most of any sound. The lion turns out to be one cub, practicing, and it falls over when it sees you.
    3:
      text: The same roar comes again, with the same cough at the end. It is coming from a brass horn, over a door marked with a gold cup.
      missed: You cross the sand quickly, under all those empty seats. The lion stays where it is, and you leave by the far gate.
      clue: A false roar guarding a marked door
      points: Smugglers use the noise to guard their store in the trophy room.
    4:
      text: A woman comes out from under the seats with a bucket. The lion is old and has a bad tooth, and she needs someone to hold the lamp.
      who:
        name: "{woman}"
        seen: A lion keeper with a bucket
        wants: A steady hand with the lamp
        offers: Safe conduct among the lions
    5:
      text: Earlier travelers have walled up the far gate to keep the lion in. They used stone benches, and they did a very good job.
      options:
        delay: tear down the wall of stone benches
        harder_route: climb out over a hundred rows of seats
      ending: You drag one bench out of the wall, take your load through, and push the bench back.
    6:
      text: The roar is coming up through the sand. The arena floor is all rotten trapdoors, and the one beneath you has begun to sag.
      options:
        delay: probe the sand for the beams between trapdoors
        position: drop into the maze beneath the arena
      ending: You pull your load onto the stone track around the edge, and the trapdoor drops empty.
    7:
      text: The lion has the sense to stay in the shade. The stone bowl holds the sun and shuts out the wind, and the heat on the sand is unbearable.
      options:
        delay: find shade of your own until evening
        exposure: cross the burning sand at noon
      ending: You cross under a canvas awning, like an emperor, and the heat stays off.
    8:
      text: While the lion roars, three cubs have crept up on your baggage. They have dragged down a food bag, and are shaking it all over the sand.
      options:
        rations: leave the cubs their prize
        gear: toss them a good leather pack to kill
      ending: You throw the cubs a ball of canvas and cord, and sweep up while they kill it.
    9:
      text: The lion roars again, and three lionesses answer from a tunnel behind you. They come out low and fast, spreading across the sand.
      where: 35 paces behind; the lowest seats are a short climb up the wall
      who:
        seen: Three lionesses
        wants: Meat for the pride
        offers: To stop for a thrown carcass
    10:
      text: The gates crash down, and bandits cheer from the seats. They push two captives out on the sand beside you, and start cranking open the lion's door.
      stakes: Two captives, and your own lives.
      worsens: A second door begins to rise.
      ways:
      - Win the crowd and claim your freedom
      - Climb the wall and seize the gate winch

- title: The claw overhead
  opening: An iron claw hangs from a rail high above an ancient freight yard, and it has begun to follow you.
  thanks_to:
    pace: it can hardly keep up
    watch: you see it start to drop
    outfitting: you have canvas to hide under
    knowledge: you know where its rail ends
    transport: you can outrun it
  for_want_of:
    pace: it has time to line up
    watch: nobody watches the claw
    outfitting: your load is all loose loops
    knowledge: you stay right under its rail
    transport: you are easy to pick up
  results:
    1: The claw runs on ahead, and starts lifting wreckage out of your way. It clears a straight lane across the yard as fast as you can follow.
    2: The claw comes down well behind you, closes on empty air, and carefully carries that away. It seems to have been doing this for a long time.
    3:
      text: The claw sets a sealed crate in front of you, and waits. On the lid is a glowing panel in the shape of a hand.
      missed: The claw trails you to the end of its rail, and stops with a clank. It is still swinging there when you leave the yard.
      clue: A delivered crate with a glowing panel
      points: A crate of Magcells, whose owner is told who signs for it.
    4:
      text: The claw comes down with a note in it, begging for food. A woman waves from the cab high above, where she has been stuck since her ladder fell.
      who:
        name: "{woman}"
        seen: A woman in the claw's cab
        wants: Food sent up in the claw
        offers: Your load lifted over any wall
    5:
      text: The claw hurries past you, and stacks iron slabs across the only gate. It lines them up neatly, and goes back for more.
      options:
        delay: lever the slabs off faster than it stacks
        cargo: leave goods for the claw to stack instead
      ending: While the claw is away for more, you bump your load over the first few slabs.
    6:
      text: The claw drops like a stone, and punches through the paving just behind you. The ground is hollow underneath, and the whole yard starts to cave in.
      options:
        delay: freeze until the ground has finished falling
        hp: ride the claw clear, and drop from a height
      ending: You swing your load onto the old freight tracks, which hold like a bridge as the yard falls.
    7:
      text: The claw is only being blown along its rail. The gale behind it sweeps the open yard, and brings sleet and coal dust with it.
      options:
        delay: sit out the gale in an empty freight car
        motivation: trudge across, black with wet coal dust
      ending: You lash canvas to the windward side of the load, and cross the yard clean and dry.
    8:
      text: The claw dips and pinches up your food bags. It has a poor grip, and is shaking them out across the yard.
      options:
        rations: grab the bags back and leave the spill
        delay: follow the claw around, gathering every scrap
      ending: You throw cord around the claw's release lever, and catch the bags in canvas.
    9:
      text: The claw has mistaken you for scrap metal. It opens as wide as a room and comes down, and at the end of its rail a crusher starts up.
      where: 10 paces, overhead; it can reach only the ground under its rail
      who:
        seen: An iron claw on a rail
        wants: Scrap for its crusher
        offers: To take any big piece of iron
    10:
      text: The claw swings past you and snatches up a wagon with a family inside. It carries them toward a furnace, and a second claw is coming for you.
      stakes: The family, and your own load.
      worsens: The furnace lid swings open.
      ways:
      - Ride the second claw up to the cab
      - Topple a pylon to break the rail

- title: One statue too many
  comic: true
  opening: Gray statues stand along both sides of the ancient gallery, and one of them has just blinked.
  thanks_to:
    pace: you pass before they are ready
    watch: you see which ones breathe
    outfitting: you look well able to fight
    knowledge: you know how many statues belong
    transport: you can outrun them
  for_want_of:
    pace: they have time to take their places
    watch: nobody looks at the statues
    outfitting: you look like easy pickings
    knowledge: you cannot tell false from real
    transport: you walk within arm's reach
  results:
    1: The statue is a robber in gray paint, and he loses his nerve. He bolts through a hidden door, and leaves it open, revealing a fine shortcut.
    2: The blink was a gray moth, resting on the statue's eye. The moth opens its wings once more, and flutters off down the gallery.
    3:
      text: The statue has an eye of glass, with a tiny shutter. A wire runs from the statue's heel, along the wall and under a locked door.
      missed: You stare at the statue, and it stares back as statues do. The light is tricky in here, and the gallery ends without a sound.
      clue: A statue's glass eye, wired to a room
      points: Someone in that room sells news of travelers to robbers.
    4:
      text: The statue is a woman in gray paint, who climbs down with a sigh. Her gang left her here as a lookout three days ago, and never came back.
      who:
        name: "{woman}"
        seen: A lookout in gray paint
        wants: A meal and an honest job
        offers: Where the gang hides its takings
    5:
      text: The statue is a man in gray paint, who leaps down and shoves the next statue. A whole line of them topples, and blocks the gallery from wall to wall.
      options:
        delay: drag the broken statues aside
        price: pay the gray man to show another door
      ending: You pick the place where only heads have fallen, and bump your load over them.
    6:
      text: The statue is a man in gray paint, staring at the floor ahead of you. The slabs there have been loosened over a pit, and are already tipping.
      options:
        delay: back off and reset the slabs
        hp: leap the pit, and land hard beyond it
      ending: You keep your load to the side that he isn't watching, where the slabs are firm.
    7:
      text: The blink was only dust, trickling down the statue's face. A gale is getting into the gallery, and soon you are lost in a choking gray storm.
      options:
        delay: crouch behind a pedestal until it blows out
        supplies: grope on, with gray dust filling the food
      ending: You drape yourself in canvas like a statue in storage, until the gust has blown through.
    8:
      text: The statue stays perfectly still as you go by. The next one has its arm deep in your food bags.
      options:
        rations: let the statue keep its armful
        gear: pull the bags away, snapping every strap
      ending: You loop cord around the gray wrist, and the statue sheepishly lets go.
    9:
      text: Six of the statues step down from their places. They are robbers in gray paint, and their hammers are real.
      where: 10 paces, on both sides; the real statues topple at a push
      who:
        name: "{man}"
        seen: Six robbers in gray paint
        wants: Your load, and no noise
        offers: To let you buy your way out
    10:
      text: The statue is a living traveler, crusted over by a gray spray from the roof. Others are blinking farther on, and the nozzles above you have begun to hiss.
      stakes: Five travelers, hardening where they stand.
      worsens: The spray reaches your baggage and starts to harden.
      ways:
      - Chip them free and drag them out
      - Climb up and smash the spraying engine

- title: The drowned streets
  opening: The streets here are flooded, and something long and white is gliding through the water beside the ledge you are following.
  thanks_to:
    pace: you leave the water behind quickly
    watch: you keep its wake in sight
    outfitting: your stores are sealed and dry
    knowledge: you know where the ledge runs high
    transport: you are soon clear of the water
  for_want_of:
    pace: you stop to fish
    watch: nobody watches the water
    outfitting: your bags drip a trail of scent
    knowledge: you follow the lowest ledge
    transport: your ankles are at the waterline
  results:
    1: The white thing is an empty ferryboat of the old age, gliding just underwater. It rises beside you and lowers a ramp, ready to go your way.
    2: The long white shape breaks up into ten thousand little fish. They turn together in a sunken doorway, and go indoors.
    3:
      text: The white thing is an eel, with a metal collar. It swims to a sunken door, which lights up, opens for it and shuts again.
      missed: The white shape sinks slowly out of sight. You follow the ledge past rows of drowned windows, and reach dry streets by afternoon.
      clue: A collared eel opens a sunken door
      points: An ancient water garden, dry inside, whose machines still feed their pets.
    4:
      text: The white shape is a diver in an ancient suit. He surfaces with a rope in his hand, and asks for help hauling up a safe.
      who:
        name: "{man}"
        seen: A diver in a white suit
        wants: Help raising a sunken safe
        offers: Something from the drowned shops
    5:
      text: The white thing is a huge eel, and it bumps the pillars as it turns. The ledge ahead slides into the water, leaving a gap too wide for any load.
      options:
        delay: bridge the gap with doors and beams
        supplies: swim the gap quickly, with the food in tow
      ending: You turn your load in at a tall window, and come out on the ledge beyond the gap.
    6:
      text: The white thing slips into a burrow right beneath you. The ledge is riddled with holes like that, and it is breaking up under your weight.
      options:
        delay: edge back and find a way over the roofs
        gear: drop into the water, packs and all
      ending: You get your load onto a stone balcony, and the ledge crumbles into the water behind you.
    7:
      text: The white thing dives as the first rain hits. A squall comes down the flooded street, and throws cold waves right over the ledge.
      options:
        delay: climb in at a window until it passes
        exposure: cling to the wall and take the waves
      ending: You run cord along the window bars and wrap up in canvas, and the waves only splash.
    8:
      text: A blunt white head rises and gently takes hold of a food bag. The creature starts dragging the bag into the water.
      options:
        rations: let the creature take the bag under
        shards: pelt it with Shards until it lets go
      ending: You cord the bag to a pillar, and the creature tugs twice and gives up.
    9:
      text: The white thing is an eel as long as the street is wide. It rears out of the water, taller than a door, and sways toward you.
      where: 6 paces, in the water; an open window leads off the ledge
      who:
        seen: A giant white eel
        wants: One mouthful from the ledge
        offers: To follow a splash elsewhere
    10:
      text: The white thing is a giant eel, and it rams a raft of salvagers. They scramble onto your ledge, which cracks loose and starts to sink.
      stakes: Five salvagers, and the only dry footing.
      worsens: The eel coils around the ledge's last pillar.
      ways:
      - Break in through a window above
      - Lure the eel off with your food

- title: The scrap pits
  needs:
  - hostile
  opening: Raiders force their captives to dig in these ruins, and from just ahead comes the steady clink of many pickaxes.
  thanks_to:
    pace: you slip by between patrols
    watch: you spot their sentries first
    outfitting: you could pass for buyers
    knowledge: you know where the guards stand
    transport: you can outrun a press gang
  for_want_of:
    pace: their patrols cross your trail
    watch: a sentry sees you first
    outfitting: you look like runaways
    knowledge: you head straight for the pit
    transport: you are easy to round up
  results:
    1: The captives have cleared a hauling road right through the ruins. The guards are all away at the pit, and the digging covers any noise that you make.
    2: The captives stop for a meal, and the guards start a dice game. A heap of rubble hides the way past them, and nobody looks up.
    3:
      text: A captive's broken pick lies in your path, with a rag tied to it. On the rag is a map of the pit, and a date.
      missed: You keep a line of walls between yourself and the sound. The clinking fades behind you, and nobody has seen you pass.
      clue: A map of the pit, and a date
      points: The captives mean to rise that night, and need a diversion.
    4:
      text: A man in an iron collar whispers from behind a pillar. He has slipped away from the work gang, and will be missed at the evening count.
      who:
        name: "{man}"
        seen: A captive in an iron collar
        wants: The collar off before evening
        offers: Where every sentry stands
    5:
      text: The captives have been made to dig a deep pit right across your route. The only way over is the raiders' plank bridge, and it is drawn up.
      options:
        delay: wait for dark, and lower the bridge yourself
        price: bribe a raider to let the bridge down
      ending: You come up like one more haul of scrap, and a bored guard lets the bridge down.
    6:
      text: The sound of the picks is coming from under you. The captives have tunneled below the whole street, with no supports, and it is starting to collapse.
      options:
        delay: draw back and find a street without tunnels
        position: drop into the tunnels and find some way out
      ending: You get your load across at a rush, and the street settles gently behind you.
    7:
      text: The picks break into something, and the raiders run. A cloud of bitter green dust boils out of the pit and rolls over you.
      options:
        delay: lie in a sealed cellar until it settles
        exposure: run through the burning dust while the guards flee
      ending: You mask yourself in wet canvas, and pass the empty guard posts under cover of the cloud.
    8:
      text: Your route squeezes past a fence, with starving captives behind it. Thin arms reach through to your food bags, and have already torn one open.
      options:
        rations: let the captives have the food
        cargo: pass them goods to trade to their guards instead
      ending: You pass them canvas and a spare part that will cut wire, and they let the bag go.
    9:
      text: The raiders are short of diggers. An overseer and five guards come around a heap of rubble toward you, carrying open iron collars.
      where: 20 paces ahead; the captives nearby have picks, and would join a fight
      who:
        name: "{woman}"
        seen: An overseer and five guards
        wants: More hands for the pit
        offers: To take Shards in your place
    10:
      text: The picks break into a water main, and the pit ahead starts to fill. The guards flee toward you with the keys, leaving thirty captives chained at the bottom.
      stakes: Thirty captives, and your own freedom.
      worsens: The water covers the lowest row's knees.
      ways:
      - Take the keys from the guards
      - Climb down and break the main chain
