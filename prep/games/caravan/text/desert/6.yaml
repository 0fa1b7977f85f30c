- title: Thin white crust
  opening: A salt flat lies across the {way}, dazzling white, with black mud oozing up through the cracks.
  thanks_to:
    pace: you cross while the crust is cold
    watch: you hear the crust change its note
    outfitting: you have boards to spread the weight
    knowledge: you know where the salt is thick
    transport: you can go round by the shore
  for_want_of:
    pace: the crust softens while you dawdle
    watch: nobody listens to the salt
    outfitting: you have nothing to spread your weight
    knowledge: you head for the thin middle
    transport: your weight is all on your heels
  results:
    1: The mud oozes only at the edges. Down the middle the salt is a yard thick and smooth as a table, and you race across it.
    2: The salt creaks and ticks beneath you, but it holds. Halfway over, you pass one flamingo standing in the only puddle.
    3:
      text: A metal wing sticks up through the salt. Beside it lies the roof of a sunken flying machine of the old age, with its hatch still sealed.
      missed: You keep your eyes on the cracks and away from the glare. The crust holds, and you reach the far shore by afternoon.
      clue: A flying machine sunk under the salt
      points: The brine has preserved it whole, with a cargo of Magcells.
    4:
      text: A man comes over the salt with a plank tied to each foot. He is testing the crust, and has run out of rags to mark the safe path.
      who:
        name: "{man}"
        seen: A man with planks on his feet
        wants: Bright cloth for his markers
        offers: To lead you over the thick salt
    5:
      text: The salt has buckled into plates that stand on edge, chest high. They run in rows from shore to shore, like dishes in a rack.
      options:
        delay: break down the rows, plate by plate
        harder_route: take to the jagged rocks along the shore
      ending: You push over the first plate, and it knocks down a whole lane of them.
    6:
      text: Far from the shore, the crust is no thicker than a plate. It bends, then breaks, and the black mud underneath begins to suck at you.
      options:
        delay: crawl back and go around by the shore
        hp: wade on, cutting your legs on the crust
      ending: You steer for the ridges where the salt plates meet, and they are thick enough to bear you.
    7:
      text: A wind rises and strips the loose salt off the flat. The stuff drives at you like a blizzard, and burns in every crack of your skin.
      options:
        delay: crouch behind the load until the wind dies
        exposure: go on with salt burning in every cut
      ending: You bind hands and face with strips of canvas, and the salt finds no way in.
    8:
      text: At a halt, black water seeps up through the salt into the baggage. The stain is climbing the food bags, and what it touches turns bitter.
      options:
        rations: cut away everything below the stain
        cargo: raise the food on your goods, soaking those instead
      ending: You slide a double sheet of canvas under the bags, and the stain stops climbing.
    9:
      text: A long bulge rises in the salt, and travels toward you. The crust bursts, and a mud eel as thick as a barrel rears out with its jaws open.
      where: 10 paces; a ridge of thick salt nearby is too hard for it
      who:
        seen: A giant mud eel
        wants: Whatever treads on its roof
        offers: To chase stones skimmed over the salt
    10:
      text: A wagon has broken through the salt ahead, with a family on its roof. Each time they move, the wagon sinks a little, and the cracks spread toward you.
      stakes: Five people, and the crust you stand on.
      worsens: The mud closes over the wagon's sides.
      ways:
      - Crawl out and slide them back one by one
      - Lay a path with your own baggage

- title: The green glass plain
  opening: Some ancient fire has melted the desert ahead into green glass, which glitters all the way to the horizon.
  thanks_to:
    pace: you cross before the glass heats
    watch: you pick out the unbroken sheets
    outfitting: you have thick wraps and padding
    knowledge: you know the sandy lanes through it
    transport: you can skirt the broken part
  for_want_of:
    pace: you are still on it at noon
    watch: nobody sees the cracks
    outfitting: you have nothing to pad against it
    knowledge: you strike out across the worst
    transport: only shoe leather protects you
  results:
    1: The glass has set in one smooth sheet, dusted with just enough sand for traction. It is the easiest traveling that you have had in this desert.
    2: The glass chimes faintly as it warms. A lane of sand leads you through, with green light rippling over you like water.
    3:
      text: Deep in the glass, you can see a street with its lamps still standing. A shaft has been chipped down toward one of the doors.
      missed: The glitter is too bright to look at for long. You cross with your eyes half shut, and are glad of plain sand again.
      clue: A shaft dug toward a street under glass
      points: A thief got within a yard of the city's vault, then vanished.
    4:
      text: A woman in thick clogs is chipping knife blades from the glass. She has gashed her right hand, and can't tie a bandage with her left.
      who:
        name: "{woman}"
        seen: A woman chipping glass blades
        wants: Her hand cleaned and bound
        offers: A glass knife, sharper than steel
    5:
      text: The glass hardened in the shape of a great wave. It curls across the {way}, three times your height, and as slick as a bottle.
      options:
        delay: chip steps up the back of the wave
        cargo: slither over, leaving what you cannot drag
      ending: You travel along inside the curl, in green light, and come out through a crack.
    6:
      text: The glass here is all bubbles, some as big as rooms. They shatter under any weight, and leave edges like razors.
      options:
        delay: tap out a path between the bubbles
        hp: crunch straight across and get cut
      ending: You keep to the dark streaks, where the glass is solid all the way down.
    7:
      text: The sun climbs, and the glass throws all its heat back up at you. The air scorches from below, where no shade can help.
      options:
        delay: wait on a patch of sand for nightfall
        gear: hurry over while the heat cracks your gear
      ending: You wrap your feet and legs in layers of canvas, and get across before they scorch through.
    8:
      text: The wind has filled the folds of your baggage with splinters of glass. They are working through the cloth, and into the food.
      options:
        rations: throw away any food that glitters
        delay: go through it all, splinter by splinter
      ending: You move the food into fresh canvas before a single splinter has worked through.
    9:
      text: What looked like a heap of broken glass gets up. It is a great lizard with splinters grown into its hide, and it rushes you, tail swinging.
      where: 20 paces; a thin glass bubble between you would not bear its weight
      who:
        seen: A great lizard covered in glass
        wants: Its basking place to itself
        offers: To attack its own reflection instead
    10:
      text: A crack runs across the glass with a noise like thunder. A whole sheet tilts, and a party of pilgrims starts sliding down it toward a pit of broken edges.
      stakes: Eleven pilgrims with nothing to hold.
      worsens: The sheet tips a little steeper.
      ways:
      - Throw sand down the slope to give them grip
      - Climb on the high end to tip it back

- title: Funnels in the sand
  opening: The sand ahead is dimpled with wide funnels, and each is draining slowly away at the bottom, like an hourglass.
  thanks_to:
    pace: you are through before they widen
    watch: you see which ones are growing
    outfitting: you have line and stakes
    knowledge: you know the rock ribs between them
    transport: you can take the long way round
  for_want_of:
    pace: they spread while you linger
    watch: nobody sees the rims creeping
    outfitting: you have nothing to anchor to
    knowledge: you steer into the thick of them
    transport: you must creep along the rims
  results:
    1: The funnels have drained the dunes off a long spine of rock. The rock runs on ahead like a raised road, and takes you quickly across.
    2: There is plenty of firm ground between the funnels. You watch a dead bush slide into one, go around twice, and vanish with a small gulp.
    3:
      text: One funnel has run dry. At the bottom is a broken skylight, and through it you can see the head of a huge statue.
      missed: You give every funnel a wide berth, and keep your eyes on your footing. The soft hiss of them fades behind you by noon.
      clue: A statue under a skylight, down a funnel
      points: The sand is draining into a museum of the old age, never looted.
    4:
      text: A man is fishing in one of the funnels with a hook and line. His pack went down it, and he has hooked something too heavy to land alone.
      who:
        name: "{man}"
        seen: A man fishing in a funnel
        wants: Help hauling in his line
        offers: Half of whatever comes up
    5:
      text: The funnels have run together into one long trough across the {way}. Its sides never stop sliding, and they drag back any load that slows on them.
      options:
        delay: follow the trough until it closes
        cargo: claw up the far slope, shedding baggage
      ending: You take the trough at a run, and your speed carries the load up the far slope.
    6:
      text: A new funnel opens right beneath you. The sand tilts and starts to turn, carrying everything on it toward the hole.
      options:
        delay: spiral slowly out and retreat from the field
        gear: use your gear as an anchor, bending it
      ending: You go with the turn of the sand, gather speed, and swing out over the rim.
    7:
      text: The funnels stop draining. Then air from the caves below blows out fountains of choking dust, until the sun goes brown.
      options:
        delay: wait for the caves to stop blowing
        motivation: dodge among the fountains, choking as you go
      ending: You breathe through folded patches, and slip through between one blast and the next.
    8:
      text: A food bag slips from the load and rolls into the nearest funnel. It is circling toward the hole, spilling as it goes.
      options:
        rations: watch the bag go down the hole
        shards: slide in after it, spilling Shards from your pouch
      ending: You cast a loop of cord, and catch the bag on its last time around.
    9:
      text: Sand spits up from the nearest funnel, and the rim starts to crumble. At the bottom, a pair of jaws as long as scythes opens wide.
      where: 10 paces, below; it cannot leave its funnel, and big stones lie near
      who:
        seen: Huge jaws in a funnel
        wants: Whatever slides down
        offers: To be busy with anything rolled in
    10:
      text: The funnels are joining into one vast pit. A diggers' camp is sliding toward the middle, tents and all, and the rim is racing your way.
      stakes: A dozen diggers, and the ground beneath you.
      worsens: Another tent goes down the hole.
      ways:
      - Make a chain of tent ropes and haul
      - Ride the sand down and seek a way out

- title: City of sand rats
  opening: Thousands of sand rats are sitting up beside their holes, all over the plain ahead, and they are all looking at you.
  thanks_to:
    pace: you are across before they grow bold
    watch: you heed their whistles
    outfitting: your bags are rat proof
    knowledge: you know where the burrows end
    transport: you can go round the warren
  for_want_of:
    pace: you stop to dig for their seed
    watch: nobody heeds their whistling
    outfitting: your bags are easy to gnaw
    knowledge: you cut through the heart of it
    transport: your feet find every hole
  results:
    1: One long strip has no rat holes, because an old road lies under the dust. It runs your way, and you speed along it.
    2: The rats duck as you come near, and pop up again behind you. They whistle warnings to each other all the way across the plain.
    3:
      text: The heaps beside the rats' holes are glittering. In one corner of the colony, the rats have been kicking out tiny chips of Crystal Shard.
      missed: You cross the plain under all those eyes, minding the holes. Not one rat moves until you are gone.
      clue: Shard chips dug up by sand rats
      points: An unclaimed seam of Crystal Shards lies six feet down.
    4:
      text: A woman lies among the rats with her arm down a hole. A rat has taken her wedding ring, and she needs somebody to guard the other exit.
      who:
        name: "{woman}"
        seen: A woman reaching down a rat hole
        wants: Help getting her ring back
        offers: Smoked rat, and a firm way across
    5:
      text: The rats have undermined a tall clay bank, and brought it down across the {way}. The clay lies in a heap of crumbling blocks that break under any weight.
      options:
        delay: pound the blocks down into a track
        harder_route: climb what is left of the bank
      ending: The blocks crumble as you go, and pack down under you into a fair road.
    6:
      text: The rats have left only a thin roof over their tunnels. It is breaking all around you, into holes deep enough to snap a leg.
      options:
        delay: stamp in the tunnels ahead of every step
        detour: cut sideways to the nearest stony ground
      ending: You keep to the strips where no rats are sitting, and find solid ground under each.
    7:
      text: The rats all dive at once, and plug their holes behind them. Then the wind arrives, and sweeps their heaps of dirt into a blinding cloud.
      options:
        delay: scrape a hole and lie there until dusk
        supplies: push on while the dirt blows into your food
      ending: You stake canvas over a dip and plug the edges, as tight as any rat.
    8:
      text: The rats have made up their minds. They come from all sides, and are stuffing their cheeks from your food bags and running home for more.
      options:
        rations: grab the bags and run with what remains
        delay: dig up the burrows and take it all back
      ending: You lace the bags inside stiff canvas, and the rats go home with empty cheeks.
    9:
      text: The rats shriek and vanish. A cobra twenty feet long has come to hunt them, and it rears up in front of you with its hood spread.
      where: 5 paces; it follows movement, and would strike at a waved cloth
      who:
        seen: A giant cobra
        wants: You out of its hunting ground
        offers: To strike at any cloth waved aside
    10:
      text: The rats pour from their holes and flee, as all their tunnels cave in. A herder and her flock drop out of sight, and the collapse is spreading toward you.
      stakes: The herder, sixty goats, and your own footing.
      worsens: Her panicking goats bring down more of the edge.
      ways:
      - Go down and dig her out
      - Break a ramp and drive the flock up it

- title: The trembling riverbed
  comic: true
  opening: A dry riverbed crosses the desert ahead, and its smooth sand quivers like jelly when a bird lands on it.
  thanks_to:
    pace: you cross in the cool, firm hours
    watch: you see where the sand stays still
    outfitting: you have mats and a sounding pole
    knowledge: you know the stony ford
    transport: you can seek a ford upstream
  for_want_of:
    pace: you linger to dig for water
    watch: nobody sees the sand shake
    outfitting: you have nothing to test it with
    knowledge: you take it for dry ground
    transport: you sink deeper under your packs
  results:
    1: The sand is soft only in the middle. Along the bank it is damp and firm, and makes a cool, fast road going your way.
    2: A row of flat stones takes you over the quivering sand. The bird hops along beside you, and drinks from its own footprints.
    3:
      text: The quivering sand is slowly pushing something up. It is a strongbox, with a broken chain on it and a judge's seal over the lock.
      missed: You take the bird's warning, and cross higher up, where the bed is stony. The day goes by without a wet foot.
      clue: A judge's strongbox rising from the quicksand
      points: Evidence that would free a prisoner, sunk here by the real culprit.
    4:
      text: A man is lying on his back in the riverbed, half sunk and very calm. He has floated there since yesterday, and wonders if you are in a hurry.
      who:
        name: "{man}"
        seen: A man floating in quicksand
        wants: To be pulled out slowly
        offers: Exactly where not to cross
    5:
      text: The riverbed is too soft to hold a load anywhere. There was a stony crossing here once, but floods have carried it off.
      options:
        delay: go upstream until the bed turns to rock
        cargo: crawl across, leaving everything heavy
      ending: You lay a mat of brushwood over the sand, and whisk your load across before it sinks.
    6:
      text: The quicksand reaches much farther than the riverbed does. What looked like the bank turns to mush, and starts to pull you down.
      options:
        delay: lie back and work loose, inch by inch
        hp: wrench your legs out by brute force
      ending: You make for a clump of tamarisk, whose roots hold you up until the ground is firm.
    7:
      text: The sun draws the hidden water up out of the riverbed. A wet, smothering heat fills the valley, and every breath is like soup.
      options:
        delay: climb out of the valley until evening
        supplies: cross now, while the wet heat rots your food
      ending: You rig a canvas shade on the bank, where it funnels the only breeze, and cool off.
    8:
      text: The bank crumbles under a corner of the baggage, and the food bags slide onto the quivering sand. They are settling into it as you watch.
      options:
        rations: snatch the nearest bag and let the others go
        cargo: reach them by laying your goods in the muck
      ending: You spread canvas on the quivering sand, crawl out over it, and bring back every bag.
    9:
      text: The bird vanishes with a snap. A crocodile has been sleeping through the drought under the sand, and now it heaves itself up the bank at you.
      where: 10 paces; it is slow on the steep, stony ground behind you
      who:
        seen: A crocodile from under the sand
        wants: Its first full meal in a year
        offers: To stay near the wet sand
    10:
      text: Around the bend, a string of Pacas has walked into the quivering sand, with their drivers roped among them. The beasts are thrashing, and dragging the people under.
      stakes: Four drivers and nine Pacas.
      worsens: The lead driver sinks to her chin.
      ways:
      - Crawl out and cut the drivers loose
      - Calm the beasts and lay a path of brush

- title: Iron in the sand
  needs:
  - hostile
  opening: The enemy has buried land mines in this desert, and the wind has uncovered the rim of one just ahead.
  thanks_to:
    pace: you cross before the sand covers them
    watch: you spot each rim in time
    outfitting: you have probes and marking pegs
    knowledge: you know the pattern that they use
    transport: you can go round the whole field
  for_want_of:
    pace: you wander off the line to forage
    watch: nobody sees the second one
    outfitting: you have nothing to probe with
    knowledge: you can't tell where the field ends
    transport: every step is your own
  results:
    1: The wind has uncovered every mine, and the enemy's own safe lane shows clearly. It is unguarded, and spares you a long detour.
    2: The mine is dead, and so are the rest. Sand has jammed the triggers, and a lark is nesting on top of one.
    3:
      text: The mine is brand new, and a maker's tag is still wired to it. The tag names a workshop in a town that is supposed to be friendly.
      missed: You back away along your own tracks, and go by on bare rock. You do not breathe easily until evening, but nothing goes off.
      clue: A friendly town's tag on an enemy mine
      points: A trusted merchant is selling arms to both sides.
    4:
      text: An enemy deserter is kneeling among the mines, lifting them one by one. He laid them himself, and will clear you a path if you speak for him afterward.
      who:
        name: "{man}"
        seen: A deserter lifting mines
        wants: A good word when he surrenders
        offers: A safe path, and the patrol times
    5:
      text: The mines run from cliff to cliff, with a zigzag path one foot wide between them. No load could be taken along it without brushing one.
      options:
        delay: lift the mines until the path is wide enough
        cargo: thread the path with only what you can hold
      ending: You send a boulder rolling to set off the mines, and take your load along its track.
    6:
      text: A gust uncovers more rims, on both sides of you and behind. You are already deep among the mines, and the sand is drifting over them again.
      options:
        delay: probe your way out on hands and knees
        hp: set mines off with stones, taking the flying iron
      ending: You mark every rim before the sand can hide it, and wind safely out between them.
    7:
      text: The noon heat starts setting off the mines, far out across the field. Their dust and yellow smoke roll down on you, too thick to breathe.
      options:
        delay: lie still until the field cools
        exposure: skirt the field through the burning smoke
      ending: You breathe through damp canvas until the smoke thins, and never stir from safe ground.
    8:
      text: A jackrabbit sets off a mine nearby, and scraps of hot iron rip through the baggage. The food bags are torn, and starting to smolder.
      options:
        rations: fling the burning bags away
        gear: smother them with your blankets
      ending: You beat out the sparks with canvas, and patch the holes that the iron made.
    9:
      text: An enemy patrol has been waiting for the mines to stop somebody. Six soldiers rise from a trench, and come down their own safe lane with weapons ready.
      where: 40 paces; they must come in single file, and dare not step aside
      who:
        name: "{woman}"
        seen: Six enemy soldiers
        wants: Prisoners to question
        offers: The safe lane, if she is taken
    10:
      text: A column of refugees has wandered in among the mines, and stands frozen. One man has felt a click under his foot, and enemy dust is rising behind them.
      stakes: Forty people who dare not move.
      worsens: A frightened goat breaks loose among the mines.
      ways:
      - Probe a lane and lead them out
      - Pin the man's mine while the rest backtrack
