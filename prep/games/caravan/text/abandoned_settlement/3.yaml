- title: One clean pane
  opening: In a whole street of filthy windows, a single upstairs windowpane has been wiped clean.
  thanks_to:
    pace: you pass before anyone is ready
    watch: you see what the window overlooks
    outfitting: you carry what the job needs
    knowledge: you know who uses this street
    transport: you are soon out of its view
  for_want_of:
    pace: you linger in full view
    watch: nobody looks up a second time
    outfitting: you have no gear for this
    knowledge: you can't tell what it overlooks
    transport: you plod right under it
  results:
    1: An arrow is drawn in soap on the clean glass. It points down an alley that you would have missed, which runs straight out to open country.
    2: A branch of lilac swings in the wind and brushes the glass, back and forth. It has been cleaning that one window for years.
    3:
      text: Behind the clean window stands a spyglass on a tripod, aimed along your route. An open notebook hangs from it on a string.
      clue: A spyglass and notebook aimed along your route
      points: A rival firm logs every load that passes, and expects yours.
      missed: The pane flashes once in the sun as you go under it. Nothing stirs in that street or the next, and you leave in peace.
    4:
      text: The clean window opens, and a woman leans out with a paintbrush in her teeth. She is painting the street as it used to be, and needs someone to pose.
      who: {name: "{woman}", seen: A painter at the window, wants: You to pose for an hour, offers: A sketch of every street ahead}
    5:
      text: The clean window was a lookout post. Just around the bend, a barricade of stoves and bed frames closes the street from wall to wall.
      options:
        delay: take the barricade apart, stove by stove
        supplies: drag your food bags through the jagged bedsprings
      ending: You haul out one bed frame near the wall, and your load just clears the gap.
    6:
      text: The window is washed by spray from a burst water main. The same leak has eaten away the ground, and the cobbles are sinking under you in rows.
      options:
        delay: dam the leak and let the ground drain
        gear: splash through the sinkhole with your tools underwater
      ending: You keep moving just ahead of the sinking rows, and reach dry stone with everything.
    7:
      text: Rain starts to streak the clean glass with black. The downpour that follows is full of soot from the dead mills, and stings wherever it touches skin.
      options:
        delay: watch from a doorway until the rain runs clear
        supplies: run for it while soot soaks your food
      ending: You go on under a sheet of canvas, and the black rain runs off its edges.
    8:
      text: A fishing line comes down from the clean window, quite silently. Its hook is already in one of your food bags, and the bag is going up.
      options:
        rations: let the bag go up
        gear: grab the straps and pull until something snaps
      ending: You loop cord around the bag and tie it down, and the fishing line parts.
    9:
      text: The clean window swings open, and a crossbow slides out over the sill. The woman behind it tells you to drop your load, and starts counting to three.
      who: {name: "{woman}", seen: A woman with a crossbow, wants: Your load left in the street, offers: To admit she has only one bolt}
      where: 12 paces, at an upstairs window; she cannot aim at her own doorstep
    10:
      text: A girl presses her face to the clean glass and points frantically down. The stairs have fallen on her father, and the front wall is tipping toward you.
      stakes: A girl upstairs, and her father under the wreckage.
      worsens: The crack widens, and the window drops out whole.
      ways: [Shore up the front and dig for him, Cross from the next roof and lower both]

- title: Blue millstones
  opening: Every well in this empty village has been capped with a millstone, and every millstone is painted blue.
  thanks_to:
    pace: you are through the village quickly
    watch: you notice which stone has shifted
    outfitting: your stores are sealed tight
    knowledge: you know what blue means here
    transport: you keep well clear of the wells
  for_want_of:
    pace: you go looking for water here
    watch: nobody listens at the stones
    outfitting: your stores lie open to it
    knowledge: the blue means nothing to you
    transport: you walk from well to well
  results:
    1: The blue stones were dragged here from a mill, and they flattened a broad, hard track on the way. The track runs on for miles in your direction.
    2: A wren has nested in the hole of the nearest millstone. Far below, clean water drips with a peaceful sound.
    3:
      text: A chain runs down through the hole in one millstone, and something heavy hangs on the end. The padlock on the chain is freshly oiled.
      clue: An oiled chain down a capped well
      points: Smugglers faked the bad water, and store Magcells in the wells.
      missed: You count nine blue stones on your way through the village, and leave them all where they lie. The afternoon is warm and still.
    4:
      text: A woman with a case of little bottles is straining at one of the millstones. If the water is clean again, her people can move home.
      who: {name: "{woman}", seen: A woman with little bottles, wants: Help shifting a millstone, offers: To test your water and name safe springs}
    5:
      text: The spare millstones were left on a wagon in the village's one lane. The wagon has collapsed, and the stones lie jammed between the houses, higher than your head.
      options:
        delay: lever the millstones out of the lane
        cargo: scramble over with only what you can lift
      ending: You knock out one wedge, and a millstone rolls clear, leaving room for all your load.
    6:
      text: With the wells plugged, the water has come up everywhere else. The village square wobbles like jelly, and you are already sinking at its edge.
      options:
        delay: dig a ditch to drain the square
        detour: back out and skirt it by the gardens
      ending: An old wall lies buried along the square's edge, and it bears you all the way around.
    7:
      text: The millstones begin to whistle, one after another. Bad air is rising through their holes, and it spreads along the street in a low, choking mist.
      options:
        delay: plug each millstone and let the air clear
        exposure: wade through the mist, breathing what you must
      ending: You stuff the nearest holes with canvas, and pass while the air is still fit to breathe.
    8:
      text: The nearest well belches, and a jet of foul water shoots up through the hole in its millstone. It rains down on your food bags, and is soaking in.
      options:
        rations: throw away whatever smells of the well
        delay: boil and dry everything that got splashed
      ending: You fling canvas over the bags, and the foul water sheets off into the street.
    9:
      text: One millstone grinds aside, pushed from below. A white salamander as long as a boat slithers over the rim, and comes toward you with its mouth open.
      who: {seen: A giant white salamander, wants: Anything warm to drag below, offers: To shrink back from fire}
      where: 15 paces, at the well; a loose millstone stands on edge, ready to roll
    10:
      text: Thirsty settlers have rolled one stone away, and three lie unconscious beside the well. Poison air is flooding the hollow around you, and more settlers are coming with buckets.
      stakes: Three settlers, and everyone else in the hollow.
      worsens: Another settler runs in to help, and drops.
      ways: [Hold your breath and roll the stone back, Drag the fallen uphill and warn the rest]

- title: The raised flag
  opening: The red flag is standing up on a tin mailbox, though the farm behind it fell down years ago.
  thanks_to:
    pace: you pass before the box is checked
    watch: you spot the tracks around it
    outfitting: your bags are buckled and covered
    knowledge: you know the old mail route
    transport: you keep to the carrier's firm track
  for_want_of:
    pace: you poke about the farm gate
    watch: nobody wonders who raised the flag
    outfitting: your bags hang open
    knowledge: you know nothing of the mail route
    transport: you tramp through the weeds beside it
  results:
    1: A mail machine of the old age rolls up, checks the box and rolls on. It has worn a perfect path between the farms, and you follow it for miles.
    2: A vine has climbed the post and pushed the flag up. The only thing in the mailbox is a sleeping mouse.
    3:
      text: The mailbox hangs open, and inside is a clean, dry parcel. It is addressed to the place where you are going, with a Crystal Shard tied on for postage.
      clue: A parcel for your destination, postage paid
      points: A farmer believed dead is sending his daughter proof of who ruined him.
      missed: The tin flag squeaks in the wind as you go by. One fallen farm follows another, and the lane is quiet until evening.
    4:
      text: An old postman comes limping toward the mailbox. He has kept walking his route without pay, but his knees will not manage the last six farms today.
      who: {name: "{man}", seen: A limping old postman, wants: Six letters left along your way, offers: The key to every post hut}
    5:
      text: A notice on the mailbox says that the mail can go no farther. Just ahead, the lane ends at a creek with steep banks and no bridge.
      options:
        delay: cut ramps down both banks of the creek
        supplies: slide down and wade, wetting the food bags
      ending: The old mail ford lies just under the willows, and you cross high and dry.
    6:
      text: As you watch, the mailbox sinks up to its flag. The farm's drains have collapsed, and the ground is opening in long trenches on both sides of you.
      options:
        delay: fill the trenches with fence rails
        position: zigzag between the trenches, wherever they send you
      ending: You hold to the strip between two drains, and it carries you clear of the field.
    7:
      text: The flag starts to buzz, and blue sparks crawl over the tin box. Your hair lifts, and lightning hits the next mailbox down the lane.
      options:
        delay: lie in the ditch until the storm moves off
        motivation: creep down the lane, flinching at every strike
      ending: You drag everything metal behind you on a long cord, and the lightning leaves you alone.
    8:
      text: A farm goat gone wild still comes running when the flag is up, hoping for paper. It finds the mailbox empty, and starts on your food bags.
      options:
        rations: buy the goat off with a bagful
        cargo: let it chew the wrappings off your goods instead
      ending: You offer the goat a square of canvas, and tie up the bags while it chews.
    9:
      text: The flag is a signal that travelers are coming. Four men with pitchforks are climbing out of the farm's storm cellar to answer it.
      who: {name: "{man}", seen: Four men with pitchforks, wants: Whatever you are delivering, offers: To name who raises the flag}
      where: 25 paces, at the storm cellar; its heavy hatch can be slammed on them
    10:
      text: The mailbox holds a ransom. Kidnappers rise from one ditch with their captive, his armed family rises from the other, and they all think you came to steal it.
      stakes: The captive, and you between two lines of bows.
      worsens: A nervous cousin lets an arrow fly.
      ways: [Act as go-between and make the trade, Grab the captive and dive for the cellar]

- title: Orange pegs
  opening: New wooden pegs with orange heads have been driven in at the corners of all the best empty farms.
  thanks_to:
    pace: you are ahead of the work
    watch: you see where the pegs lead
    outfitting: you have tools for string and wire
    knowledge: you can read a surveyor's marks
    transport: you soon cross the pegged land
  for_want_of:
    pace: you forage on the claimed land
    watch: you blunder across the line
    outfitting: you have nothing to cut wire with
    knowledge: you misread what the pegs mark
    transport: you cross every field on foot
  results:
    1: Whoever set the pegs also cut a path through the hedges. The path runs for miles, as straight as a ruler and just wide enough.
    2: The crows have taken a liking to the orange pegs. They are pulling them up one by one and dropping them in a horse trough.
    3:
      text: A map case hangs forgotten on one of the pegs. The map inside shows all these farms colored blue, with a boat drawn over the church.
      clue: A map showing these farms under water
      points: A company plans a dam, and is hiding it from the heirs.
      missed: The pegs keep you company for a few miles, and then stop. Beyond them the farms are poorer, and the day ends quietly.
    4:
      text: A woman is pulling up the pegs as fast as she can. This was her mother's farm, and she needs a witness to say that she still lives here.
      who: {name: "{woman}", seen: A woman pulling up pegs, wants: A witness to her claim, offers: "Free grazing and a bed, for life"}
    5:
      text: Farther on, the pegs lead to tall posts strung with new wire. The fence runs out of sight both ways, tight and barbed, without a gate.
      options:
        delay: follow the fence until it ends
        supplies: drag everything under, snagging the food on barbs
      ending: You rock one new post out of its hole, and take your load over the flattened wire.
    6:
      text: The pegs mark where prospectors dug test pits, and tall grass has closed over every one. The edge of the first is crumbling under you.
      options:
        delay: mow the long grass to uncover every pit
        hp: charge through, and tumble into a pit or two
      ending: You pull back from the edge, and steer wide of every peg until the grass thins.
    7:
      text: The land between the pegs has been stripped of its hedges and turf. The wind gets under the bare soil, and whole fields rise up and blow into your face.
      options:
        delay: crouch behind a barn until the soil settles
        supplies: push on, with grit blowing into your food
      ending: You rig canvas against the grit, and somebody's wheat field blows harmlessly past.
    8:
      text: A fine wire runs from peg to peg, and it whips up into the baggage. It has sliced a food bag open, and everything is spilling out.
      options:
        rations: leave what has spilled in the dirt
        delay: comb the field for every spilled scrap
      ending: You pinch the cut shut and patch it, and lose no more than a crumb.
    9:
      text: Three guards in orange sashes come striding along the line of pegs. Their leader says that you are trespassing on company land, and lifts his club.
      who: {name: "{man}", seen: Three guards in orange sashes, wants: A fine for every field you crossed, offers: To forget you for a drink}
      where: 40 paces, along the pegs; an overgrown hedge hides a way into the farm
    10:
      text: Each peg marks a buried blasting charge, laid to clear the farms. A warning horn sounds far away, and a shepherd is asleep among the pegs with his flock.
      stakes: A shepherd, his flock and you, among the charges.
      worsens: The farthest farmhouse goes up, and then the next.
      ways: [Find the firing wire and cut it, Wake him and run for the pond]

- title: Twelve headstones
  opening: In the graveyard of an empty town, twelve headstones in a row all bear the same date.
  thanks_to:
    pace: you are soon past the graveyard
    watch: you look behind the stones
    outfitting: your stores are well wrapped
    knowledge: you have heard about that day
    transport: you keep to the hearse road
  for_want_of:
    pace: you linger to gather graveyard plums
    watch: you have eyes only for the date
    outfitting: you have nothing to keep it out
    knowledge: the date means nothing to you
    transport: you cut across the graves on foot
  results:
    1: The stones say that these twelve died digging a tunnel. The finished tunnel opens just behind the graveyard, and takes you straight through the hill.
    2: The twelve stones turn out to be a mason's samples, with nobody under them. His prices are carved on the back.
    3:
      text: Rain has washed out one of the twelve graves and opened the corner of a coffin. The coffin is packed with account books.
      clue: A coffin packed with account books
      points: Twelve councilors faked their deaths, and now prosper at your destination.
      missed: You pass the twelve stones without stopping, and the graveyard gate creaks behind you. The rest of the town is just as quiet.
    4:
      text: An old woman is laying a flower at each of the twelve stones. She overslept the day her workmates died, and asks you to carry their names with you.
      who: {name: "{woman}", seen: An old woman with flowers, wants: Twelve names carried to the living, offers: Her pass key to the works}
    5:
      text: The stones say that the twelve were on the town bridge when it fell. Beyond the graveyard you come to the gap, which nobody stayed to mend.
      options:
        delay: rebuild a span from the fallen timbers
        harder_route: climb down the gorge and up the other side
      ending: The bridge builders' old ramp leads you down to a gravel ford, and up the other side.
    6:
      text: The twelve were never dug out of the mine, and their stones stand right over it. The turf is cracking along the row, and it slumps beneath you.
      options:
        delay: crawl back and stake out the firm turf
        hp: throw your weight clear, against the headstones
      ending: You gain the graveyard's gravel path just as the twelve stones bow and sink together.
    7:
      text: The stones say that the twelve were lost in the marsh fog, within sight of home. That same fog is coming over the graveyard wall, wet and bitterly cold.
      options:
        delay: keep a fire going until the fog lifts
        motivation: grope on, thinking of the twelve
      ending: Wrapped in canvas, you follow the graveyard wall, and come out of the fog still warm.
    8:
      text: Mourners used to leave cakes on these twelve graves, and the crows have not forgotten. They drop onto your food bags and start tearing at the ties.
      options:
        rations: leave the crows an offering on the graves
        shards: lure the crows away with glittering Shards
      ending: You bind the necks of the bags with hard cord, and the crows return to their wall.
    9:
      text: You hear spades scraping behind the twelve stones, and then silence. Three grave robbers climb out and come for you, because you have seen their faces.
      who: {name: "{woman}", seen: Three grave robbers with spades, wants: No witnesses, offers: "A share, if you will dig"}
      where: 10 paces, behind the headstones; an open grave lies between you and them
    10:
      text: The stones say that the twelve died shutting down the town's Shard furnace. Now the furnace is glowing again, and the salvagers who lit it are screaming for help.
      stakes: Four salvagers, and everything within a mile.
      worsens: The furnace's hum climbs, and the headstones start to shake.
      ways: [Go in and rake out the Shards, Open the millrace and flood the furnace]

- title: Shadows moving house
  needs: [high_magik]
  opening: Magik has kept the shadows of the townsfolk, and they are filing along the walls of the empty street with boxes in their arms.
  thanks_to:
    pace: you keep ahead of the crowd
    watch: you see where the shadows turn
    outfitting: your lamps hold them off
    knowledge: you know how the town was left
    transport: you outpace the walking shadows
  for_want_of:
    pace: the whole procession catches up
    watch: nobody watches the walls
    outfitting: you have no light to spare
    knowledge: you follow the wrong shadows
    transport: you are caught among them on foot
  results:
    1: The shadows know the quickest way out of their own town. They lead you through one courtyard after another, and a child's shadow waves goodbye at the last wall.
    2: The last shadow in line runs back for the shadow of a cat. Then a cloud covers the sun, and the walls are bare.
    3:
      text: One shadow looks around, leaves the line and pushes its box into the wall. At that spot, a real brick is sticking out.
      clue: A loose brick where a shadow hid something
      points: The town's relief fund, stolen on the day that everyone left.
      missed: You stand aside, and let the shadows get on with their moving. At the edge of town they fade into the grass.
    4:
      text: A man with no shadow is hurrying beside the line. His own shadow has been in there since he was six, and he asks you to help coax it out.
      who: {name: "{man}", seen: A man with no shadow, wants: Help coaxing his shadow off the wall, offers: A charged Magcell}
    5:
      text: The shadows pile their boxes across the street, up to the eaves. The heap is only darkness, but nothing solid can be pushed through it.
      options:
        delay: wait for night to dissolve the heap
        cargo: squeeze through a window, leaving your bigger bundles
      ending: You line up your own shadow with the heap and push, and the boxes topple.
    6:
      text: The shadows spill off the walls and cover the street, hiding every broken drain and open cellar. The ground drops away somewhere just in front of you.
      options:
        delay: feel out every yard of the blackened street
        hp: stride ahead blind, and take the fall
      ending: You stop short of the drop, and follow the rut in the cobbles safely through the dark.
    7:
      text: More shadows come out of every door, until they crowd out the daylight. The street goes black, and frost starts to form on your clothes.
      options:
        delay: light a fire and outwait the shadows
        exposure: push through the crowd of shadows, freezing
      ending: You twist cord and canvas into torches, and the shadows and their frost draw back.
    8:
      text: The shadows are packing up everything in town, and they have reached your baggage. Whenever they lift the shadow of some food, the real food fades away.
      options:
        rations: let the shadows take what they have packed
        cargo: fling the baggage, breakables too, into a dark cellar
      ending: You spread canvas above the baggage, and in its shade the food has no shadow to steal.
    9:
      text: The shadow of the town constable takes you for a looter. It peels itself off the wall, and the club in its hand cracks a real cobblestone.
      who: {seen: The shadow of a constable, wants: Looters out of its town, offers: To let you pass with empty hands}
      where: 8 paces, by the wall; it thins to nothing in the sunlit square
    10:
      text: Your own shadow picks up a box and joins the line. Ahead of it go the shadows of three travelers, who lie in the street growing pale and cold.
      stakes: Three strangers' lives, and your own shadow.
      worsens: The head of the line passes out through the gate.
      ways: [Light a blaze that drives the shadows back, Convince the mayor's shadow to call the roll]
