- title: Loose slates
  opening: The wind is rising over the empty town, and loose slate shingles have begun to rattle on a thousand roofs.
  thanks_to:
    pace: you beat the worst gusts
    watch: you see which roofs are lifting
    outfitting: you have padding for head and load
    knowledge: you know the sheltered streets
    transport: you clear the narrow streets fast
  for_want_of:
    pace: the gale finds you in town
    watch: nobody watches the roofs
    outfitting: you have nothing over your head
    knowledge: you take the windiest street
    transport: you are slow under the eaves
  results:
    1: The wind strips the roofs ahead of you, and lays the slates flat over the muddy streets. Then it swings behind you and hurries you along.
    2: The wind plays over the slates for an hour, and dies away. Just one slides down, and sticks upright in a flower bed.
    3:
      text: A gust peels the slates off one house. In the attic stands a flying machine, nearly finished, with its wings straining at their ropes.
      clue: A nearly finished flying machine in an attic
      points: It needs one Magcell, and its builder still lives nearby.
      missed: You keep your head down and stay clear of the eaves. The rattling follows you out of town, and dies away toward evening.
    4:
      text: A woman is lying flat on a roof, holding down slates with her whole body. This is the last dry house in town, and she has dropped her hammer.
      who: {name: "{woman}", seen: A woman lying on a roof, wants: Her hammer and nails passed up, offers: A dry bed out of the wind}
    5:
      text: A whole roof lifts off in one piece and lands in the street ahead. It sits there from wall to wall, steep and slick, with its chimney still on.
      options:
        delay: strip the roof and saw through its rafters
        harder_route: claw your way up and over the slates
      ending: The gable has burst at both ends, and you take your load straight through the attic.
    6:
      text: Slates from earlier gales lie knee deep on the steep street ahead. They start sliding under you, with edges like knives.
      options:
        delay: shovel the slates aside down to the cobbles
        hp: ride the sliding slates to the bottom
      ending: You let the slide run past, and go down the bare cobbles behind it.
    7:
      text: The gale arrives, and the roofs let go. Slates come spinning down the street, hard enough to stick in the doors.
      options:
        delay: take to a cellar until the gale is over
        gear: go on behind your packs, which catch the slates
      ending: You lash canvas over a fallen shutter, and carry it overhead until the roofs are behind you.
    8:
      text: A slate skims off a roof and slits a food bag from end to end. The wind gets into the slit, and starts flinging your food down the street.
      options:
        rations: let the wind have what it has taken
        gear: rip up your coat to bind the bag
      ending: You roll the slit bag in canvas and tie it like a roast, before the wind gets more.
    9:
      text: Some of the slates are coming down against the wind. Three looters are throwing them from a rooftop, and their aim is getting better.
      who: {name: "{man}", seen: Three looters on a roof, wants: You to drop your load and run, offers: To quit if their ladder is taken}
      where: 20 paces, on a rooftop; a covered passage runs beneath their own house
    10:
      text: The wind becomes a whirlwind, black with slates, and it turns up the street toward you. A peddler is out in the open, tugging at her terrified Paca.
      stakes: A peddler, her Paca and anyone above ground.
      worsens: The whirlwind takes the house at the corner.
      ways: [Break open a cellar and get everyone down, Run them across to the bank vault]

- title: A harvest of thistles
  opening: The abandoned farms are overgrown with thistles, and today the air is filling with their white fluff.
  thanks_to:
    pace: you cross before the wind rises
    watch: you see the drifts building
    outfitting: you have veils and tight covers
    knowledge: you know where the lanes run
    transport: you are above the thickest of it
  for_want_of:
    pace: you are out in it all day
    watch: nobody sees it closing in
    outfitting: you have nothing over your mouth
    knowledge: you lose the lane in the white
    transport: you wade through it on foot
  results:
    1: The fluff settles in the ruts of an old farm road, and marks it out white and straight. It is firm going, and runs just your way.
    2: The fluff rises straight up in the still air, shining. Goldfinches tumble about in it over the empty barns.
    3:
      text: Out in a bare yard, the fluff is sticking to something invisible. Little by little it takes the shape of a wagon.
      clue: Thistle fluff sticking to an invisible wagon
      points: A smuggler's wagon, hidden by a Magcell device and still loaded.
      missed: You go on through the drifting white, seeing little beyond the next hedge. At camp you are still picking fluff off your sleeves.
    4:
      text: A man white from head to foot is stuffing the fluff into sacks. He has forty pillows to fill, and needs somebody to hold the sacks open.
      who: {name: "{man}", seen: A man stuffing sacks with fluff, wants: An hour's help before the wind rises, offers: A quilt that weighs almost nothing}
    5:
      text: The thistles ahead are twice your height. They fill the farm lane from wall to wall, with stalks like spiked posts, and no load will pass.
      options:
        delay: fell the thistles like trees
        cargo: sidle between the stalks without your widest bundles
      ending: The stalks turn out to be hollow, and they snap at the root as you push through.
    6:
      text: The fluff lies over the fields like snow, hiding ditches, wells and rusty plows. The smooth white ground ahead gives way at the first touch.
      options:
        delay: beat the fluff aside before every step
        hp: plunge on, over buried plows and ditches
      ending: You follow a row of fence posts through the white, and the old lane is firm beneath.
    7:
      text: The wind rises, and the fluff comes over the fields in a warm blizzard. It blinds you, and packs your nose and throat at every breath.
      options:
        delay: sit in a barn until the fields are bare
        motivation: grope onward, sneezing and spitting fluff
      ending: You fray a patch into a veil, and breathe easily while the fluff piles up on it.
    8:
      text: The fluff is working into every opening in your baggage. Each tuft carries a bitter, barbed seed, and the seeds are burrowing into the food.
      options:
        rations: throw out the food that has turned bitter
        delay: pluck out the barbed seeds one by one
      ending: You patch every opening in the baggage, and the seeds slide off with nothing to hook.
    9:
      text: Something is plowing a furrow through the drifts of fluff, straight toward you. A wild hog bursts out, with her litter squealing behind her.
      who: {seen: A wild hog with a litter, wants: You far from her piglets, offers: To stop if you give ground}
      where: 15 paces and closing; an old hay wagon stands above the drifts
    10:
      text: A distant drift of fluff catches fire, and the flame crosses a whole farm in one breath. You are covered in the stuff, and so are five foragers nearby.
      stakes: Five foragers and you, all coated in tinder.
      worsens: The fire leaps a lane and takes the next farm.
      ways: [Get everyone into the old duck pond, Burn a patch bare and stand in it]

- title: The lime works
  opening: The roofs, trees and streets around a deserted quicklime factory are all white, and the dust stirs at the least breeze.
  thanks_to:
    pace: you pass while the air is still
    watch: you see the dust lifting
    outfitting: you have goggles and oilcloth
    knowledge: you know to keep upwind
    transport: you are soon past the kilns
  for_want_of:
    pace: the afternoon wind catches you
    watch: nobody watches the heaps
    outfitting: you have nothing over your eyes
    knowledge: you pass on the downwind side
    transport: you kick it up with every step
  results:
    1: Years of dew have set the spilled lime as hard as pavement. The old wagon road runs on white and smooth for miles, without a single weed.
    2: The breeze drops, and the dust lies still. You pass through a town that seems made of sugar, leaving the only tracks in it.
    3:
      text: Footprints cross the white dust to a cold kiln, three sets going in and two coming out. The kiln's door has been freshly bricked up.
      clue: Three went into a kiln, two came out
      points: A paymaster is walled up inside, alive for one more day.
      missed: You go gently, so as not to raise the dust, and keep wide of the factory. Little by little the trees turn green again.
    4:
      text: A woman is shoveling the white powder into baskets, with her eyes swollen shut. The dust got under her scarf, and she cannot find her way back to her camp.
      who: {name: "{woman}", seen: A woman blinded by lime dust, wants: "Her eyes washed, and help reaching camp", offers: Her spare goggles and a hot supper}
    5:
      text: A huge storage bin has burst and spilled across the street. The lime has set into a smooth white hill, too steep to get a load up.
      options:
        delay: chisel steps up the white hill
        cargo: scramble up, leaving what you cannot carry
      ending: You take the hill on a long slant, and your load holds its grip to the top.
    6:
      text: The white ground is only a crust over a pond of wet lime. It splits around you, and burning paste wells up through the cracks.
      options:
        delay: wait for the cracks to set hard again
        gear: throw down your bedding and cross on that
      ending: You keep moving and spread your weight, and reach the bank with the crust crackling behind you.
    7:
      text: The breeze becomes a wind, and whole heaps of dust rise into the air. It burns wherever it meets sweat, and it is worst in the eyes.
      options:
        delay: stay dry indoors until the dust lies down
        exposure: sweat your way through the burning dust
      ending: You tie canvas close at wrist and neck, and peer out through a slit until it passes.
    8:
      text: Lime has sifted into your baggage and found something damp. The food bags are growing hot, and one has started to steam.
      options:
        rations: hurl the steaming bag away
        cargo: dig the food out, spilling lime over your goods
      ending: You shift the food into dry canvas, and shake the hot lime out of the empty bags.
    9:
      text: Four of the white heaps stand up. They are robbers in goggles, and each has a scoop of quicklime ready to throw in your face.
      who: {name: "{man}", seen: Four robbers in goggles, wants: "Your load, while you can't see", offers: To back off from thrown water}
      where: 10 paces, in a half circle; the breeze favors whoever gets upwind
    10:
      text: Rain starts to fall on the quicklime, and the whole town begins to hiss and boil. Three drivers are stranded on their wagon in the middle of it.
      stakes: Three drivers, and your own skin.
      worsens: The wagon's wheels start to smoke.
      ways: [Reach them along the tops of the walls, Push a quarry truck out to them]

- title: The ice works
  opening: Frost is spreading from the doors of an abandoned ice factory, and something inside is still thumping away.
  thanks_to:
    pace: you pass before the cold bites
    watch: you see how fast the frost spreads
    outfitting: you have blankets for everything
    knowledge: you know which streets stay warm
    transport: you are quickly out of the cold
  for_want_of:
    pace: the cold has hours to work
    watch: nobody sees the frost creep up
    outfitting: you have nothing warm to wear
    knowledge: you go right past its doors
    transport: you trudge through the frost on foot
  results:
    1: The factory has frozen the river behind it from bank to bank. The ice is thick and gritty, and takes you straight over, saving you miles.
    2: The factory thumps, and one block of ice slides down a chute to join a puddle. The air is deliciously cool for the length of the street.
    3:
      text: A block of ice slides out of the factory as you pass. Frozen in the middle of it are a ring of keys and a note, folded small.
      clue: Keys and a note inside an ice block
      points: The last engineer locked something in the cold room, and explains why.
      missed: You cross to the sunny side of the street and hurry by. The thumping fades, and the rest of the day is mild.
    4:
      text: A man is loading ice from the factory onto a Paca. His village needs every block to fight a fever, and the machine is running out of fuel.
      who: {name: "{man}", seen: A man loading ice onto a Paca, wants: One Crystal Shard for the machine, offers: Cold meat and his village's thanks}
    5:
      text: The factory has gone on making ice with nobody to take it away. The blocks have burst the wall, and fill the street as high as the gutters.
      options:
        delay: chop a passage through the blocks
        supplies: wriggle through the meltwater, soaking your food
      ending: You shove one block and the whole row slides, leaving a slick lane for your load.
    6:
      text: Water from the factory has frozen all down the hill in one clear sheet. You are already on it, and at the bottom is an open quarry.
      options:
        delay: chip footholds all the way across the hill
        hp: slam into a wall to stop
      ending: You steer onto a strip of spilled sawdust, and it takes you safely down past the quarry.
    7:
      text: A pipe splits on the factory wall, and freezing white fog rolls out across the town. Leaves shatter on the trees, and your fingers are going numb.
      options:
        delay: keep a stove burning until the pipe runs dry
        exposure: run through the fog with freezing fingers
      ending: You bind the split pipe with patches and cord, and the fog dwindles to a wisp.
    8:
      text: The frost reaches your baggage and runs over it. Your water is freezing and splitting whatever holds it, and the food is turning black with cold.
      options:
        rations: leave the blackened food behind
        gear: thaw it all so fast that your pots crack
      ending: You bundle the stores in layers of canvas, and bind the splits before anything leaks.
    9:
      text: The thumping comes closer. The machine that cuts the ice walks out through the doors, measures you with a red light and starts its saw.
      who: {seen: An ice cutting machine, wants: Everything cut into even blocks, offers: To stop where the frost ends}
      where: 12 paces, at the doors; its feet have poor grip on the frost
    10:
      text: The thumping is a salvager, beating on the inside of the freezer door. She has set the machine running wild, and ice is closing both ends of the street.
      stakes: A freezing salvager, and your way out.
      worsens: The knocking slows, and the ice thickens over the door.
      ways: [Thaw the door open with a fire, Crawl in and pull the machine's Magcell]

- title: Colored clouds
  opening: Steam is rising from ponds of old dye behind an abandoned cloth mill, and the clouds above are turning purple and green.
  thanks_to:
    pace: you are past before it rains
    watch: you see which way the clouds drift
    outfitting: your oilskins are on in time
    knowledge: you know to give it room
    transport: you outrun the colored clouds
  for_want_of:
    pace: the clouds gather over you
    watch: nobody looks at the sky
    outfitting: you have nothing to keep it off
    knowledge: you go between the ponds
    transport: you can't outwalk the rain
  results:
    1: The rain from those clouds has killed every bramble downwind of the mill. It has left a bare purple strip across the farms, and you follow it for miles.
    2: The clouds drift off and rain on a distant hill. Later you pass some wild sheep, who are lilac on one side and do not seem to mind.
    3:
      text: One pond is clear, and gives off no steam. On its bottom lie dozens of new uniforms, weighted with stones and partly changed to another army's color.
      clue: Uniforms being dyed another army's color
      points: Mercenaries plan a raid that will be blamed on their neighbors.
      missed: You admire the clouds from well upwind of the ponds. They fade to plain gray behind you, and the evening is dry.
    4:
      text: An old woman with blue hands is setting out pans to catch the colored rain. One rare color falls only once a year, and she is short of pans.
      who: {name: "{woman}", seen: An old woman with blue hands, wants: The loan of anything that holds water, offers: A cloak of a color nobody else has}
    5:
      text: One of the dye ponds has burst its bank and cut a channel across your way. It runs deep and scalding, and bright red.
      options:
        delay: wait for the pond to empty and cool
        supplies: cross on a pipe, steaming your food red
      ending: Downstream the dye spreads thin over a paved yard, and you cross with only a red splash.
    6:
      text: The banks between the dye ponds are made of old sludge. The steam has softened them, and the one that you are on is slumping toward the water.
      options:
        delay: shore up the bank with old cloth racks
        gear: slither through the sludge, ruining what you wear
      ending: You keep your pace along the crown, and the bank slides into the dye just behind you.
    7:
      text: The clouds open, and the rain comes down purple. It stings like nettles, and it is starting to eat small holes in your clothes.
      options:
        delay: shelter in the mill until the clouds are empty
        gear: go on, and let the rain eat your clothes
      ending: You go on under canvas, which is purple lace by the time the rain stops.
    8:
      text: The colored steam settles on your baggage and soaks in. The food on top has turned green and bitter, and the color is working its way down.
      options:
        rations: throw away everything that has turned green
        delay: unpack it all and pare off the color
      ending: You slip canvas under the top layer, and the green goes no farther than the crust.
    9:
      text: Outlaws hide in the steam, and over the years it has stained them blue. Five of them wade out of the mist with long stirring poles leveled at you.
      who: {name: "{man}", seen: Five outlaws dyed blue, wants: "Your clothes, and any soap", offers: "Their loot, for a cure"}
      where: 12 paces, knee deep in a pond; the steam would hide you as well
    10:
      text: The ponds boil over, and a heavy green cloud slides down into the streets, withering whatever it touches. The cloud is right behind you, and a herders' camp lies ahead.
      stakes: A sleeping camp, and your own lungs.
      worsens: The cloud fills the side streets, one by one.
      ways: [Get everyone up the works' tower, Open the river gate to cool the ponds]

- title: The last winter
  needs: [high_magik]
  opening: A terrible winter emptied this town, and Magik has preserved that winter, so snow is falling inside the walls and nowhere else.
  thanks_to:
    pace: you cross between two snowfalls
    watch: you see the sky darken inside
    outfitting: you packed for any season
    knowledge: you know how that winter went
    transport: you break through the drifts easily
  for_want_of:
    pace: that winter's night overtakes you
    watch: nobody sees the snow thicken
    outfitting: you are dressed for the wrong season
    knowledge: you arrive on its worst day
    transport: you flounder through on foot
  results:
    1: It is a clear, cold morning of that old winter, and the snow has buried every fence and heap of rubble. You cross the town on a firm white crust.
    2: It is only the first evening of that winter, when everyone still thought the snow was pretty. The flakes melt on your sleeves as you leave by the far gate.
    3:
      text: The snow still holds the tracks of that winter's last night. They show loaded sleds going from the public granary to the priest's back door.
      clue: Sled tracks from granary to the priest's door
      points: The priest hoarded the town's grain, and is now a bishop.
      missed: You pass through with your collar up and the snow in your eyes. Outside the far gate, the weather is just as you left it.
    4:
      text: A woman is shoveling the snow from her doorstep. She thinks that only a week has passed, and asks if the relief wagons are behind you.
      who: {name: "{woman}", seen: A woman shoveling snow, wants: "The truth, gently told", offers: "Furs, and a place by her stove"}
    5:
      text: The snow has been falling for thirty years without a thaw. Past the first corner it fills the streets to the chimneys, too soft to bear a load.
      options:
        delay: tunnel through the drifts to the far gate
        cargo: crawl over the drifts, leaving whatever sinks
      ending: You take your load up onto the town wall, where the wind has kept the stones bare.
    6:
      text: The flat white square ahead is really the town's millpond. The ice booms under you, and black water spreads through the snow.
      options:
        delay: crawl back and trace the pond's buried banks
        hp: run for it, and break through near shore
      ending: You turn along the top of the milldam, and cross with stone beneath you all the way.
    7:
      text: The worst night of that winter comes around again. The sky goes dark, and a blizzard howls down the street, cold enough to split the trees.
      options:
        delay: burn furniture until that night has passed
        exposure: fight through the blizzard to the far gate
      ending: You wrap up in canvas and string cord from door to door, all the way out.
    8:
      text: Magik has kept the hunger of that winter along with the snow. Your food bags are growing lighter as you go, and everything inside them is shrinking.
      options:
        rations: hurry on while the bags dwindle
        shards: scatter Shards for the hunger to feed on
      ending: You sew the bags into canvas that never knew that winter, and the shrinking stops.
    9:
      text: The wolves that came over the wall that winter are still here, and still starving. They are loping down the street toward you through the snow.
      who: {seen: The wolves of that winter, wants: Their first meal in thirty years, offers: To stop where the snow ends}
      where: 40 paces down the street; the church door still has its bar
    10:
      text: The gates freeze shut behind you, on the last night of that winter. In the church, twenty townsfolk are still alive, and they are burning the last pew.
      stakes: Twenty townsfolk, and your return to your own year.
      worsens: The fire sinks, and the Magik begins the night again.
      ways: [Keep them all alive until dawn, Break the gate and lead them out]
