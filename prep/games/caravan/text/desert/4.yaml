- title: The well digger
  comic: true
  opening: Sand is flying out of a hole in the empty desert, one shovelful at a time, and a man is singing down there.
  thanks_to:
    pace: you come while he is still fresh
    watch: you see how his digging lies
    outfitting: you have gear that a digger needs
    knowledge: you know where the water runs
    transport: you can swing wide of his diggings
  for_want_of:
    pace: you come after he digs too far
    watch: nobody minds the flying sand
    outfitting: you have nothing to shore or cover
    knowledge: you don't know this ground is hollow
    transport: you pass right along the edge
  results:
    1: The man has dug dry wells all over this desert, and knows every inch of it. He shouts up directions to a gravel ridge that speeds you past the dunes.
    2: The song has forty verses, all about water. The digger lifts his shovel to you without missing a word, and you can hear him for a mile.
    3:
      text: The shovel clangs, and the singing stops. The man has struck the roof of a steel tank, marked with a blue drop of water and sealed by a wheel.
      missed: The man never looks up from his work, and you leave him to it. His tune stays in your head all day.
      clue: A buried steel tank with a blue drop
      points: An army's water reserve from the old age, still sweet, and worth a war.
    4:
      text: The singer is a well digger, who says that he is just three feet from water. His partner has quit, and he needs somebody to haul the bucket.
      who:
        name: "{man}"
        seen: A singing well digger
        wants: An hour's work on the bucket
        offers: A right to the well for life
    5:
      text: The man has dug for years, and thrown all the sand one way. His heap plugs the only gap in the rocks, and it slides at a touch.
      options:
        delay: move the heap aside by the armful
        price: pay the digger to shovel you a way through
      ending: You lay the digger's old mats up the heap, and the load goes over without a slip.
    6:
      text: This is only the man's newest hole. His old pits are all around you, covered with rotten mats and blown sand, and one is sagging under you now.
      options:
        delay: find and uncover each pit before you move
        hp: run for it, crashing through the rotten mats
      ending: You call out, and the digger sings you through the pits, left and right, from memory.
    7:
      text: The man stops singing, looks at the sky, and pulls a lid over his hole. A gale hits a moment later, and flings his whole sand heap in your face.
      options:
        delay: squeeze in under his lid until it passes
        motivation: stumble on with your teeth full of sand
      ending: You raise a canvas wall, and the heap piles up against it while you sit behind.
    8:
      text: The digger strikes water, and it is black and stinking. The stuff shoots out of the hole, and rains down on your food bags.
      options:
        rations: throw away the food that stinks
        gear: cover the food with your bedding, and ruin that
      ending: You get canvas over the bags in time, and leave it behind, black and reeking.
    9:
      text: The song was a signal. The digger's three brothers rise from behind the sand heap with picks, shouting that you have come to steal their well.
      where: 15 paces; the open well lies between you and them
      who:
        name: "{man}"
        seen: Three of the digger's brothers
        wants: Nobody to learn of this well
        offers: Peace for an oath of silence
    10:
      text: The song ends in a thud, as one wall of the hole falls in. The digger is buried to the chest, and the water that he wanted is rising fast.
      stakes: The digger, and the only well for days.
      worsens: The other wall begins to bulge.
      ways:
      - Go down and dig him out
      - Shore up the wall and bail the water

- title: The viper milker
  opening: A woman is crossing the dunes toward you with a pole over her shoulder, and the bags on the pole are wriggling.
  thanks_to:
    pace: you pass while the snakes are cool
    watch: you see what is in the bags
    outfitting: you have thick wraps and spare cord
    knowledge: you know a viper milker's pole
    transport: you are out of a snake's reach
  for_want_of:
    pace: you have been poking under her rocks
    watch: nobody looks twice at the bags
    outfitting: you have nothing to stop a fang
    knowledge: you blunder into her hunting ground
    transport: your ankles are in easy reach
  results:
    1: The woman catches vipers, and has just cleared them all from the gorge ahead. For once that gorge is safe, and it is by far the shortest way.
    2: The woman passes at a polite distance, and nods. Her bags hiss at you, and she tells them to mind their manners.
    3:
      text: The woman opens one bag and pulls out a steel snake with a number on its head. She points to the crack in the rocks where she caught it.
      missed: You stay well clear of those bags, and the woman passes with a nod. Soon she is a speck among the dunes.
      clue: A numbered steel snake from a crack
      points: One of sixty machines that still inspect a buried Shard store.
    4:
      text: The woman milks vipers for their venom, and has cracked her last jar. She offers a dose of snakebite cure for anything with a lid.
      who:
        name: "{woman}"
        seen: A viper milker
        wants: Anything with a tight lid
        offers: A dose of snakebite cure
    5:
      text: The woman traps snakes, and warns you of her trench. It runs across the whole valley, wide and deep, and the bottom is full of vipers.
      options:
        delay: go around by the head of the valley
        price: pay her to lay her planks across
      ending: Blown sand has already filled one stretch of the trench, and you cross there, far from any viper.
    6:
      text: The woman shouts at you to stand still. The vipers in her bags came from this slope, which is so full of holes that it is crumbling under you.
      options:
        delay: stand still until she has cleared a path
        hp: bound down the slope with vipers biting your ankles
      ending: You follow exactly in the woman's tracks, and nothing gives way or bites.
    7:
      text: The bags hold snakes, which can feel the heat coming. The woman runs for the rocks with them, just as a wind like a furnace rolls over the dunes.
      options:
        delay: share the rocks with her snakes until evening
        exposure: keep to the open dunes and bake
      ending: You dig down to cool sand and roof the hole with canvas, until the hot wind has passed.
    8:
      text: One bag bursts as the woman passes, and out pour the rats that she feeds to her snakes. They head straight into your stores.
      options:
        rations: let the rats eat while she rounds them up
        cargo: let her snakes hunt them, toppling your goods
      ending: You whisk the stores up in a canvas sling, and the woman collects her rats from underneath.
    9:
      text: The woman unhooks a bag and begins to whirl it around her head. It is full of vipers, she says, and she will throw it unless you drop your load.
      where: 10 paces; the other bags on her pole are only loosely tied
      who:
        name: "{woman}"
        seen: A woman with bags of vipers
        wants: Your load, left on the sand
        offers: The cure, if she is cornered
    10:
      text: The woman staggers and falls, bitten by one of her own vipers. Her bags burst open around her, and the bottle of cure rolls in among the snakes.
      stakes: Her life, and anyone who goes near.
      worsens: The snakes crawl into her robe for shade.
      ways:
      - Go in among the vipers for the bottle
      - Draw them off with shade, and lose precious time

- title: The star hunter
  opening: A clanking noise carries over the stony plain, where a lone figure is dragging a huge magnet on a chain.
  thanks_to:
    pace: you are by before the magnet swings
    watch: you see what it pulls toward
    outfitting: your metal is wrapped and stowed
    knowledge: you know the sky iron hunters
    transport: you can give the magnet room
  for_want_of:
    pace: you cross its path again and again
    watch: nobody sees the chain go tight
    outfitting: your buckles and pots hang loose
    knowledge: you don't know how far it reaches
    transport: you can't get clear of it
  results:
    1: The magnet has been dragged along here for years, and has worn a smooth track through the stones. You follow it at twice your usual pace.
    2: The figure stops, picks one nail off the magnet, and holds it up for you to admire. Then the clanking starts again, and slowly fades.
    3:
      text: The magnet jumps sideways and sticks to the bare ground. Under the dust is a curved black hull, scorched all over, with one round window.
      missed: The figure crosses far ahead of you, head down, and never turns. You hear the clanking long after it is out of sight.
      clue: A scorched, buried hull with a round window
      points: A craft that fell from the sky, with its last message still aboard.
    4:
      text: The woman with the magnet hunts for fallen stars. She needs water to search one more valley, and offers you her best lump of sky iron in trade.
      who:
        name: "{woman}"
        seen: A hunter of fallen stars
        wants: Water to search one more valley
        offers: A lump of sky iron
    5:
      text: The magnet has dragged up miles of buried barbed wire. The wire lies across the {way} in rusty coils, head high and ten yards deep.
      options:
        delay: untwist the coils one at a time
        supplies: crawl under while the barbs tear your food bags
      ending: You hail the magnet's owner, who drags it past once more and pulls the wire aside.
    6:
      text: The magnet drops out of sight, and its owner sits down hard. Falling stars have shattered the rock under this plain, and the ground is caving in around you too.
      options:
        delay: go back and skirt the whole shattered plain
        gear: scramble out, banging your gear on every rock
      ending: You keep to the furrow that the magnet made, where the ground has already borne its weight.
    7:
      text: Sparks begin to crawl along the magnet's chain, and its owner throws it down and runs. A dry thunderstorm is breaking, and nothing for miles stands taller than you.
      options:
        delay: lie flat until the thunder moves away
        motivation: scurry across the plain, cringing at every flash
      ending: You stand a spare rod upright in the chain, and pass well clear while it draws the lightning.
    8:
      text: The passing magnet yanks at every scrap of metal in your baggage. The bags rip open, and your stores are tumbling out among the stones.
      options:
        rations: pull away and leave the food where it fell
        gear: pry your metal off the magnet, bending it all
      ending: You toss the magnet some spare parts to hold, then gather your stores and patch the bags.
    9:
      text: The magnet hauls a war machine out of the ground. The thing is shaped like a hound, and it shakes free and charges you.
      where: 30 paces; the magnet would hold it again if it were led close
      who:
        seen: A war machine like a hound
        wants: To attack whatever is moving
        offers: To be stuck fast by the magnet
    10:
      text: The magnet has pulled up a ticking bomb of the old age. The woman dragging it is screaming, because the chain is locked around her waist.
      stakes: Her life, and everything within half a mile.
      worsens: The ticking doubles its speed.
      ways:
      - Break the chain and run for a gully
      - Open the bomb and pull its Magcell

- title: The yellow parasol
  comic: true
  opening: A big yellow parasol is bobbing along the top of the next dune, and an old man's legs show under it.
  thanks_to:
    pace: you catch him before he tires
    watch: you see which way he is turning
    outfitting: you have shade of your own
    knowledge: you know the oasis that he left
    transport: you come up with him easily
  for_want_of:
    pace: you meet in the worst heat
    watch: you watch only the parasol
    outfitting: you have no shade to match his
    knowledge: you trust him to know the way
    transport: you flounder along behind him
  results:
    1: The old man has crossed these dunes all his life, and never puts a foot on soft sand. With his parasol to steer by, you make excellent time.
    2: The old man is in full sun, holding the parasol over a small goat. He wishes you a cool evening, and the two of them walk on.
    3:
      text: The old man passes close, and you see that his parasol is made from a chart of the old age. It shows this desert, with a tower circled nearby.
      missed: The parasol bobs along beside you for a while, too far off for talk. Then it sinks behind the dune like a small sunset.
      clue: A tower circled on an old man's parasol
      points: A pump tower, buried to its roof, that could water the whole valley.
    4:
      text: The old man is shading a tiny palm tree, the last of his grove. He can't go much farther, and asks if you will carry it on to his sister.
      who:
        name: "{man}"
        seen: An old man with a tiny palm
        wants: His seedling brought to his sister alive
        offers: The parasol, and a bed at her house
    5:
      text: The old man is pacing the crest in search of a way down. The far side has blown away, and left a sheer rock face right across your route.
      options:
        delay: pace the crest with him until it drops
        cargo: climb down, leaving what needs two hands
      ending: From the crest you spot a slope of blown sand, and show the old man the way down.
    6:
      text: The parasol drops suddenly to the ground, with the old man waist deep beneath it. The whole dune is dry quicksand, and you are already on it.
      options:
        delay: lie flat and swim him slowly to firm ground
        gear: trample your gear into a path for him
      ending: You back onto firm ground, and draw the old man out after you by his parasol.
    7:
      text: The parasol blows inside out, and sails off over your head. The wind that took it comes down the dune, hot as a stove and full of sand.
      options:
        delay: sit out the wind beside the old man
        supplies: go on while the hot sand spoils your food
      ending: You raise a canvas shelter big enough for the old man too, until the wind drops.
    8:
      text: A gust snatches the parasol, and it cartwheels down the dune into your baggage. Its iron spike rips through the food bags, and your stores start pouring out.
      options:
        rations: yank out the spike and leave the spilled food
        delay: sift the sand for every grain
      ending: You patch the bags on the spot, and have a scrap left to mend the parasol.
    9:
      text: The old man snaps his parasol shut and points it at you. At that signal, six robbers come over the dune with their slings whirling.
      where: 25 paces, uphill; the old man is unarmed and nearer than his slingers
      who:
        name: "{man}"
        seen: An old man and six slingers
        wants: A tenth of all you carry
        offers: A yellow ribbon that other robbers respect
    10:
      text: The old man is leading a line of schoolchildren, and he collapses as you watch. Their oasis has failed, and only he knew the way to the next.
      stakes: Fourteen children, and their teacher.
      worsens: The oldest ones set off alone, in the wrong direction.
      ways:
      - Revive him with your own water
      - Gather the children and take them with you

- title: The salt cutters
  opening: Far out on the white salt flat, a few salt cutters are sawing slabs out of the ground and stacking them.
  thanks_to:
    pace: you cross before the day's cutting
    watch: you see where they have cut
    outfitting: your stores are sealed against salt
    knowledge: you know the cutters' markers
    transport: you can go around their workings
  for_want_of:
    pace: you arrive when the brine is up
    watch: nobody sees their warning flags
    outfitting: nothing keeps the salt out
    knowledge: you stray into their workings
    transport: you must cross right beside them
  results:
    1: The cutters drag their slabs away on sleds, and have polished a track right across the flat. They wave you onto it, and it is like traveling on marble.
    2: The cutters work in time to a slow song. One has carved a little Paca out of salt, and sets it where you will see it as you pass.
    3:
      text: The cutters have set one slab apart, and won't go near it. Sealed inside the clear salt is a leather satchel, with a courier's badge on it.
      missed: The cutters keep their heads down and go on sawing. You pass at a distance, and hear the rasp of it for miles.
      clue: A courier's satchel sealed in a salt slab
      points: It holds a peace offer that never arrived. The feud still goes on.
    4:
      text: One of the cutters limps over to you, white to the knees. The brine has eaten his boots, and he offers good salt for anything to bind his feet.
      who:
        name: "{man}"
        seen: A limping salt cutter
        wants: Leather or cloth for his feet
        offers: A slab of the best salt
    5:
      text: The cutters have sawed a channel right across the {way}. It is as wide as a street and brimming with brine, and it runs for miles.
      options:
        delay: follow the channel to its end
        price: pay the cutters to bridge it with slabs
      ending: You find the strip that the cutters left for their own sleds, and cross dry.
    6:
      text: The cutters dug here last month, and the new crust is still thin. They wave and shout as the salt bends beneath you.
      options:
        delay: inch back and go around the old diggings
        gear: break through and drag your gear through the brine
      ending: You follow the cutters' pointing arms to a ridge of old, thick salt.
    7:
      text: The cutters tie rags over their eyes and lie down behind their stacks. Then the sun gets high, and the glare off the salt is enough to blind you.
      options:
        delay: lie down with the cutters until sunset
        exposure: squint on across, burned by the glare
      ending: You cut thin slits in strips of canvas, tie them over your eyes, and go on.
    8:
      text: A stack of the cutters' slabs topples into a pool as you pass. Bitter brine drenches the baggage, and is soaking in toward your food.
      options:
        rations: throw out what the brine has reached
        shards: tip everything out, losing Shards in the salt
      ending: You get the food onto dry canvas before the brine has soaked through the bags.
    9:
      text: The cutters are convicts, and they have just gotten rid of their guard. They spread out across the salt toward you, carrying their long saws.
      where: 40 paces; the stacks of slabs give cover, and topple easily
      who:
        name: "{woman}"
        seen: Convict salt cutters with saws
        wants: Your clothes and water, for their escape
        offers: Peace, if their chains are struck off
    10:
      text: The cutters have sawed too far, and the sheet of salt under them breaks loose. It tilts in a lake of brine, and the cracks race toward you.
      stakes: Eight cutters, and your own footing.
      worsens: Their stacked slabs slide to the low side.
      ways:
      - Bridge the gap with their sledges
      - Jump across and throw the slabs off

- title: Wedding between oases
  needs:
  - people
  opening: Drums are coming over the dunes, where a wedding party is carrying a bride from one oasis village to the next.
  thanks_to:
    pace: you meet them before the drinking
    watch: you see the mood of the party
    outfitting: you look fit for a wedding
    knowledge: you know the proper greeting
    transport: you can keep pace with them
  for_want_of:
    pace: you are caught in the whole procession
    watch: you blunder in among the dancers
    outfitting: you look like beggars at the feast
    knowledge: you pass on the unlucky side
    transport: you are swallowed by the crowd
  results:
    1: Both villages have laid palm mats over the soft sand for the bride. Strangers bring luck, so you are waved onto the mats and hurried along to the drumbeat.
    2: The wedding goes by in a storm of bells and whistles. The bride lifts a corner of her curtain, and tosses you a sugared date.
    3:
      text: As the wedding passes, a bracelet drops from behind the bride's curtain. A strip of cloth is wound through it, bearing a drawing of a well and a moon.
      missed: You stand aside while the wedding goes by in a cloud of dust and ribbons. The drums are in your ears until noon.
      clue: A bracelet, and a drawn well and moon
      points: She is asking to be helped away, at the old well at moonrise.
    4:
      text: The bride's aunt halts the drums and marches up to you. Custom demands that a stranger bless the marriage, and you are the first one to come along.
      who:
        name: "{woman}"
        seen: The bride's aunt
        wants: A blessing, in a good loud voice
        offers: A welcome in both oases
    5:
      text: The wedding stops to feast in the only gap between the dunes. Carpets and cooking pits fill it from side to side, and the feast will last three days.
      options:
        delay: sit and feast until they agree to make room
        price: give a handsome wedding gift to be let through
      ending: You call a blessing on the bride, and the guests roll back a carpet to let you by.
    6:
      text: Two hundred dancers have loosened the whole side of the dune. As the wedding passes above you, the sand breaks away and comes sliding down.
      options:
        delay: draw back until the whole wedding has passed
        hp: race the slide and get bowled over
      ending: You swing the load out from the dune, and the sand stops just short of you.
    7:
      text: The wedding party has sixty animals and as many incense pots. The dust and smoke settle over you in the still heat, until you can hardly see or breathe.
      options:
        delay: drop back and let the dust settle
        motivation: travel on in the smoke, gagging and smiling
      ending: You put on veils of spare canvas, and the guests compliment you on dressing for the occasion.
    8:
      text: At a wedding here, all food is shared. Laughing guests have opened your bags, and are passing your stores from hand to hand.
      options:
        rations: smile and let your food go around
        shards: shower the bride with Shards while you repack
      ending: You present the couple with canvas and cord for their first tent, and your stores are handed back.
    9:
      text: The bride's brothers were warned that a rival would send strangers to steal her. They break from the wedding party, and ride at you with swords drawn.
      where: 40 paces; they dare not charge near the bride's litter
      who:
        name: "{man}"
        seen: The bride's brothers
        wants: Their sister kept safe
        offers: A seat at the feast, if proved wrong
    10:
      text: The groom's family meets the wedding party, and the dowry chest is opened. It is full of sand, and both sides draw knives and call on you to judge.
      stakes: The peace between two villages, and your good name.
      worsens: The bride's uncle is cut, and the drums stop.
      ways:
      - Find the thief among the guests
      - Stand between them and pledge the dowry yourself

- title: The lamp in the dunes
  opening: A lamp is burning in broad daylight on a mud tower among the dunes, and someone at the top is watching you come.
  thanks_to:
    pace: you arrive while the keeper is awake
    watch: you read the signals of the lamp
    outfitting: you come needing no charity
    knowledge: you know why the lamp is lit
    transport: you look like a proper caravan
  for_want_of:
    pace: you reach the tower at a bad hour
    watch: you miss the lamp's warning dip
    outfitting: you come with your stores ill covered
    knowledge: you take the lamp for a welcome
    transport: you come on foot, as the raiders did
  results:
    1: The keeper swings the lamp toward a gap in the dunes, and holds it there. You keep the light at your back, and have hard ground until long after dark.
    2: The watcher studies your face for a long moment, and slowly sits down again. You are not the one that the lamp is for, and you pass in peace.
    3:
      text: The tower wall lists every caravan that passed, and whether it arrived. The last five to vanish all have the same guide's mark beside them.
      clue: One guide's mark beside five lost caravans
      points: The guide sells caravans to raiders, and is hiring out again.
      missed: The watcher does not call down, and the door stays shut. You pass on, and see the light behind you well into the night.
    4:
      text: An old woman hurries down, and asks if you have passed forty camels and a man in a blue scarf. They are nineteen years late, and her oil is low.
      who:
        name: "{woman}"
        seen: The old keeper of the lamp
        wants: Oil, or true news of her husband's caravan
        offers: Her cistern, and all that she has seen from the tower
    5:
      text: The watcher shouts that the pass is gone. The tower marks the only gap in the dunes, and last night its outer wall fell and filled the gap with bricks.
      options:
        delay: help the keeper clear the fallen wall
        cargo: climb the bricks with only what you can lift
      ending: You drag a few slabs into a ramp, and take your load over the bricks in one pull.
    6:
      text: The watcher waves you off, too late. The lamp marks a basin of sand as loose as water, and the slope that you are on has started sliding into it.
      options:
        delay: lie still until the keeper can lay planks
        gear: drive your gear into the slope as a brake
      ending: You turn your load across the slope at the first slip, and reach the rock beneath the tower.
    7:
      text: The watcher starts beating a gong, and you learn why the lamp is lit by day. The sun goes brown, and then flying sand hides everything but that one flame.
      options:
        delay: make for the lamp, and shelter until morning
        motivation: turn your back on the light, and grope onward
      ending: You hood yourself in canvas, and keep the flame over one shoulder until the air clears.
    8:
      text: The lamp sputters, and the keeper comes down with a crossbow, weeping. Her oil is gone, and she must have something to burn, whether your cooking fat or your Shards.
      options:
        rations: give up all your fat and oily food
        shards: feed the lamp with Shards
      ending: You twist her a bundle of torches from canvas and cord, and she lowers the crossbow.
    9:
      text: The true keeper lies dead at the foot of the tower. The watcher whistles, and the men who have been using her lamp as bait come out of the door.
      who:
        name: "{man}"
        seen: Raiders who have taken the tower
        wants: Whatever the lamp brings them
        offers: Your lives, if you lure in the next caravan
      where: 30 paces; the narrow door lets them out only one at a time
    10:
      text: The watcher screams for help as the tower leans, and the lamp goes out. A caravan is steering by it, out among the sinking sands, with a dust storm closing.
      stakes: Sixty travelers with no light, and the keeper on the tower.
      worsens: The stair falls in, and the caravan turns the wrong way.
      ways:
      - Climb the leaning tower and relight the lamp
      - Carry fire out to the caravan yourself
