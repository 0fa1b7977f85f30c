- title: The square cloud
  comic: true
  opening: A cloud with four straight sides is crossing the sky against the wind, on some schedule left over from the old age.
  thanks_to:
    pace: you keep ahead of its edge
    watch: you see it change course
    outfitting: your covers are on in time
    knowledge: you know the cloud's timetable
    transport: you can get out from under it
  for_want_of:
    pace: it passes right over you
    watch: nobody sees it turn
    outfitting: you have nothing waterproof
    knowledge: you don't know its rounds
    transport: you can't reach its edge
  results:
    1: The cloud lays a strip of perfect spring weather along the ground, a hundred paces wide. It is going your way, and traveling under it is no effort at all.
    2: The cloud stops a little way off, and rains neatly on one square of ground for ten minutes. Then it chimes and moves on.
    3:
      text: The cloud halts and waters one empty spot with great care. The rain runs away through a grating there, and green leaves are poking up between the bars.
      clue: Green leaves under a grating
      points: A sunken greenhouse of the old age, with healing plants found nowhere else.
      missed: The cloud keeps to its course, and you keep to yours. It turns a neat corner in the distance, and the day stays dry.
    4:
      text: A woman is following the cloud with a wheelbarrow full of potted cabbages. She has farmed like this for years, but today the wheel has broken.
      who: {name: "{woman}", seen: A woman with potted cabbages, wants: Her barrow mended before the cloud leaves, offers: "Cabbages, and the cloud's timetable"}
    5:
      text: The cloud stops and delivers a year's hail in one place. Your path is blocked by a square heap as high as a house, too loose to climb.
      options:
        delay: tunnel through the heap of hail
        supplies: wade through the edge, soaking your food in slush
      ending: You follow one perfectly straight side, and your load turns the corner without touching a hailstone.
    6:
      text: The cloud has been watering this same strip every day for centuries. The ground is soaked through, and begins to slide away beneath you.
      options:
        delay: retreat, and go around the whole soaked strip
        gear: slither across, with your bedding dragging in the wet
      ending: You cross the strip squarely and fast, and reach its dry edge before the slide gathers speed.
    7:
      text: The cloud stops directly above you, clicks, and lets go. The rain is icy and hard enough to bruise, and when you move, so does the cloud.
      options:
        delay: stand still until its schedule moves it on
        motivation: trudge along under your own private downpour
      ending: You hold canvas overhead until the cloud decides that you are watered, and clicks off.
    8:
      text: The cloud sprays you with a fine green mist, meant for crops. Everything in your food bags that can sprout is sprouting, and the rest is growing mold.
      options:
        rations: throw out whatever has sprouted or gone furry
        delay: pick off every sprout and dry the stores
      ending: You rub the food dry and shut it in dark canvas, and the sprouts give up.
    9:
      text: A pack of lean wolves travels under the cloud, hunting in its shade. The cloud's shadow slides over you, and the wolves close in.
      who: {seen: Lean wolves under the cloud, wants: Whatever the rain brings out, offers: To leave when the cloud does}
      where: 25 paces, inside the shadow; they will not follow into the sunlight
    10:
      text: The cloud sticks over a deep hollow, and pours without stopping. There is a camp at the bottom, and the sides are already too slick to climb.
      stakes: Fourteen people in a filling bowl.
      worsens: The water lifts the tents off their pegs.
      ways: [Haul them up the sides one by one, Find the ground beacon and send the cloud away]

- title: A star at noon
  opening: A bright star has come out in broad daylight, and beneath it a patch of fierce white light is sliding over the ground.
  thanks_to:
    pace: you are gone before it arrives
    watch: you track the patch of light
    outfitting: you have canvas for shade
    knowledge: you know the sky mirror's path
    transport: you can outflank the light
  for_want_of:
    pace: the light catches up with you
    watch: nobody sees it swing around
    outfitting: you have no shade at all
    knowledge: you move right into its path
    transport: you are too slow to dodge
  results:
    1: The star is a mirror of the old age, and its light has melted a track and left it hard and smooth. The track has cooled, and runs your way.
    2: The light passes over you, as warm as a bath, and is gone. For a moment you have two shadows, and both look well rested.
    3:
      text: The light stops on a black slab and rests there. The slab soaks up the light, hums, and slowly lifts on a hinge.
      clue: A black slab that opens in the light
      points: A Magcell charging house, open only while the mirror is overhead.
      missed: You shade your eyes and let the light go by at a distance. The star goes out in the afternoon, and leaves an ordinary sky.
    4:
      text: A baker runs ahead of the light, setting out loaves in its path. She has laid out sixty, and cannot pick them all up before they burn.
      who: {name: "{woman}", seen: A baker with sixty loaves, wants: Quick hands for ten minutes, offers: All the bread you can hold}
    5:
      text: The light crosses the {way} and burns a trench as it goes. The trench is deeper than you are tall, and still too hot to lower a load into.
      options:
        delay: wait for the trench to cool
        supplies: scramble through, and let your food scorch
      ending: The light blinks and leaves a gap in the trench, and you cross there.
    6:
      text: The light has been over this ground already, and cooked it to a brittle shell. It splinters under you, and steam spits up through the breaks.
      options:
        delay: let the steam die, and break a path
        hp: dash across through the spitting steam
      ending: The shell is thickest along its edge, and you cross there before it can crack.
    7:
      text: The patch widens until you are in the middle of it. The heat is like an open furnace, and the glare comes right through your eyelids.
      options:
        delay: lie under your baggage until the star sets
        exposure: run blind for the edge of the light
      ending: You raise a double canvas, and go in its shade until the light slides off you.
    8:
      text: The edge of the light just brushes your baggage. The fat in your stores is running out of the bags, and one corner has started to smoke.
      options:
        rations: let the melted food drain away
        cargo: smother the smoking corner under your goods
      ending: You throw canvas over the corner, and tie off the bags before the fat is lost.
    9:
      text: A huge black lizard follows the light to keep warm. It is as hot as a stove and as quick as a cat, and it has seen you.
      who: {seen: A huge black lizard, wants: A meal while it is warm, offers: To slow down if drawn into shade}
      where: 20 paces; it grows sluggish as soon as it leaves the light
    10:
      text: The light shrinks to a burning point, and turns toward a salvage camp. It is following a beeping box, and the man who found the box won't drop it.
      stakes: Twelve salvagers, and anyone near the box.
      worsens: The finder runs with the box, straight toward you.
      ways: [Wrest it from him and carry it clear, Talk him into smashing his life's best find]

- title: The old sky falls
  opening: Bright streaks are crossing the sky, dozens at a time, as some machine of the old age breaks up far overhead.
  thanks_to:
    pace: you are clear before the pieces land
    watch: you see where each will fall
    outfitting: you have thick covers to get under
    knowledge: you know where such things come down
    transport: you can run out from under it
  for_want_of:
    pace: you are there when they land
    watch: nobody keeps an eye upward
    outfitting: you have nothing over your head
    knowledge: you head into the fall
    transport: you can't outrun the pieces
  results:
    1: One huge piece comes in low, and skids away ahead of you for miles. It plows a straight, smooth lane through everything that was in your way.
    2: The streaks turn green and gold, and burn out high up, without a sound. There are enough of them for every wish you ever had.
    3:
      text: One piece floats down under three small parachutes. It is a scorched metal ball with a window, and behind the window is a living seedling.
      clue: A seedling in a ball from the sky
      points: The gardeners up there are still alive, and have sent a letter with it.
      missed: You keep one eye on the sky, but nothing comes near. The last streak fades by noon, leaving a few thin lines of smoke.
    4:
      text: A scrap dealer runs about under the streaks, wearing a pot for a helmet. He can't follow them all, and shouts to you to watch the north.
      who: {name: "{man}", seen: A scrap dealer in a pot helmet, wants: Help marking where they fall, offers: A sheet of metal that never rusts}
    5:
      text: A wing as long as a street comes down across the {way}. Its edges are like razors, and it is far too hot to drag a load over.
      options:
        delay: wait for the wing to cool
        supplies: rush over it, searing your food bags
      ending: One wingtip is propped high off the ground, and you pass safely underneath.
    6:
      text: The pieces have punched the ground ahead full of deep holes. Low smoke hides every one, and you are already in among them.
      options:
        delay: stay put until the smoke lifts
        position: weave blindly between the holes
      ending: You see that the smoke rises thickest from the holes, and steer wherever it is thin.
    7:
      text: The small pieces arrive first, as a rain of red-hot rivets. They hiss down all around you, thicker every moment.
      options:
        delay: crouch under your load until the sky is empty
        gear: run, with your cooking pot for a helmet
      ending: You pitch layers of canvas steeply overhead, and the rivets roll off before they burn through.
    8:
      text: A glowing bolt no bigger than a bean drops through the top of your baggage. You can hear it sizzling its way down through the food.
      options:
        rations: let it burn its way out the bottom
        shards: upend the baggage, Shard pouch and all
      ending: You pluck the bolt out with a thick patch, and sew up the hole it made.
    9:
      text: One piece lands close by, and unfolds eight legs. Its job was to guard the machine up there, and it has decided that you are to blame.
      who: {seen: An eight-legged machine, wants: Whoever broke its home, offers: To stand guard over any returned piece}
      where: 15 paces; it is still half tangled in its own scorched casing
    10:
      text: The biggest piece lands whole, burning at one end, and there are faces at its windows. The people inside have always lived weightless, and cannot stand up.
      stakes: Six people from the sky, too weak to crawl.
      worsens: The fire reaches a row of tanks.
      ways: [Go in and carry them out, Break off the burning end and drag it clear]

- title: The low note
  opening: A hum has crept into the air, so low that you feel it in your teeth more than you hear it.
  thanks_to:
    pace: you are soon through the worst
    watch: you can tell where it comes from
    outfitting: you have wadding for your ears
    knowledge: you know the quiet side
    transport: you are carried through it quickly
  for_want_of:
    pace: you spend hours inside it
    watch: you can't tell where it's loudest
    outfitting: you have nothing to stop your ears
    knowledge: you head straight for the source
    transport: it comes up through your feet
  results:
    1: The hum is a beacon of the old age, and it fades whenever you stray off course. By following the sound you go perfectly straight, and save miles.
    2: The hum slides up the scale, hiccups, and stops. In the quiet afterward, every small sound seems freshly washed.
    3:
      text: The hum comes from a tuning fork twice your height. The ground around it has been shaken into a pattern, like the street plan of a city.
      clue: A city plan drawn by a giant fork
      points: The fork is sounding out a sunken city, directly below.
      missed: You clench your jaw and keep going. The hum fades as slowly as it came, and by supper your teeth are your own again.
    4:
      text: A man with rags tied over his ears bellows a greeting. He has found the switch for the hum, but it takes two to turn it.
      who: {name: "{man}", seen: A man with rags over his ears, wants: A hand with the switch, offers: The Magcell that runs it}
    5:
      text: The hum comes from a row of posts across the {way}. Between them the air is shaking so hard that it throws back anything bigger than a glove.
      options:
        delay: work one post loose until it falls silent
        cargo: climb a post, leaving whatever you cannot wear
      ending: One post has gone dead, and you slip through the still air beside it.
    6:
      text: The hum has been shaking this spot for years. The ground looks solid, but it quivers and comes apart, and you are going down in it.
      options:
        delay: lie flat, and swim slowly for the edge
        gear: climb out over your own sinking packs
      ending: You keep moving too fast to sink, and reach ground that the hum has left alone.
    7:
      text: The hum swells until the air is thick with it. Everything in sight begins to blur, and the sound squeezes your skull.
      options:
        delay: retreat until the hum dies down
        motivation: press on with your skull ringing
      ending: You plug your ears with rolled patches, and the world comes back into focus.
    8:
      text: The hum finds the exact note of your stores, and starts shaking them to crumbs. A thin stream of food is running from every seam.
      options:
        rations: hurry out of range, trailing crumbs
        cargo: muffle the food with your goods, which crack instead
      ending: You bind the bags tight with cord, which changes their note, and the crumbling stops.
    9:
      text: The hum is made by wings. Five steel hornets of the old age, each as long as your arm, come in low and spread out around you.
      who: {seen: Five steel hornets, wants: Intruders driven from their hangar, offers: To lose you in any smoke}
      where: 20 paces, and spreading; any loud, steady note throws them off course
    10:
      text: The hum comes from a huge horn, and a whole caravan lies unconscious in front of it. One woman is still crawling toward the switch, and she won't make it.
      stakes: Sixteen people who may never wake.
      worsens: The horn begins to swing toward you.
      ways: [Stop your ears and run for the switch, "Drag them out of its aim, one by one"]

- title: A bite from the sun
  opening: The light turns thin and brown, and when you glance up, part of the sun is missing.
  thanks_to:
    pace: you are well along before the dark
    watch: you mark the ground before it dims
    outfitting: you have lights and warm things ready
    knowledge: you knew that it was due
    transport: you reach a safe place in time
  for_want_of:
    pace: the dark finds you foraging
    watch: you are looking at the sun
    outfitting: you have no light or cover
    knowledge: you don't know how long it lasts
    transport: you must grope your way
  results:
    1: In the brief dark you see a far beacon that daylight had hidden. It stands right on your route, and shows you a much straighter way there.
    2: The stars come out, and everything holds its breath. Then the sun returns, and the birds all start the morning over again.
    3:
      text: As the dark comes down, a line of painted arrows begins to glow on some old posts. They point to a steel hut that you had not seen.
      clue: Glowing arrows that point to a steel hut
      points: An emergency store of the old age, with lamps and blankets still sealed.
      missed: You stop where you are and wait, with your eyes on the sky. The sun comes back whole, and the day carries on.
    4:
      text: A woman is beating a pan to frighten off whatever is eating the sun. It has always worked before, she shouts, but her arm is getting tired.
      who: {name: "{woman}", seen: A woman beating a pan, wants: As much noise as you can make, offers: "Supper, and credit for saving the sun"}
    5:
      text: A vast herd of wild Pacas takes the darkness for night, and lies down across the {way}. When the light returns, they see no reason to get up.
      options:
        delay: wait for the herd to wake at dawn
        supplies: step among them while they nibble your food
      ending: You move off briskly as if it were morning, and the herd gets up to let you through.
    6:
      text: The dark catches you on a narrow strip of sound ground, with deep holes on either side. You cannot see the edges, and one of them is crumbling.
      options:
        delay: keep still, then test every foot of the strip
        hp: grope forward, and slip where the edge has gone
      ending: You hold your load dead straight in the dark, and the light finds you past the holes.
    7:
      text: Whatever has covered the sun stays there, hour after hour. The warmth drains out of the world, and a black wind rises that numbs your face and hands.
      options:
        delay: huddle in your bedding until the sun comes back
        exposure: march on through the numbing dark
      ending: You bundle up in canvas, and travel on in the dark without losing your warmth.
    8:
      text: The false night brings out a swarm of small, hungry things that never feed by day. You can hear them in the food bags, chewing.
      options:
        rations: let them feed until the light returns
        shards: shake out every bag and pouch in the dark
      ending: You shake them out by feel, and tie the bags inside a second skin of canvas.
    9:
      text: The beasts that hunt by night wake early. As the last of the sun goes, six pairs of green eyes open around you and begin to move in.
      who: {seen: Six beasts with green eyes, wants: A kill before the light returns, offers: To slink off from any flame}
      where: 15 paces, all around; they will flee when the sun returns in minutes
    10:
      text: A caravan just ahead panics in the dark, and its guards begin shooting at every sound. Its passengers are running blindly toward you, with the shots following.
      stakes: Twenty passengers, and you, in the line of fire.
      worsens: A guard swings the big gun around.
      ways: [Show a light and draw their aim, Crawl in and disarm their captain]

- title: The wandering spark
  opening: The air is heavy with thunder, and a ball of lightning the size of a melon is drifting along beside you.
  thanks_to:
    pace: you leave it bobbing behind
    watch: you see what draws it
    outfitting: your metal is all wrapped
    knowledge: you know to let it pass
    transport: you can draw away from it
  for_want_of:
    pace: it has time to gather others
    watch: nobody watches where it drifts
    outfitting: your buckles and pots are bare
    knowledge: you make just the wrong move
    transport: it keeps pace with you easily
  results:
    1: The ball drifts ahead, shying away from every bump and hollow. It picks out the flattest route there is, and you make fine time behind it.
    2: The ball looks into your baggage, circles you once, and goes out with a pop. The air feels fresh and light for the rest of the day.
    3:
      text: The ball swerves and sinks into a plain bit of ground. Something down there starts up, and small windows light up in a ring around the spot.
      clue: A ring of lit windows in the ground
      points: The spark has woken a sunken workshop, for about one hour.
      missed: You keep very still until the ball has wandered off. The thunder grumbles all afternoon, but never comes to anything.
    4:
      text: A man creeps after the ball with a glass jar and a lid. He sells these things as lamps, and he whispers to you to steer this one his way.
      who: {name: "{man}", seen: A man with a glass jar, wants: The ball driven toward him, offers: A jar of lightning}
    5:
      text: The ball drifts ahead and touches the foot of an old steel tower. There is a bang, and the whole tower comes down across the {way} in a tangle.
      options:
        delay: drag the tangled steel apart
        harder_route: climb through the wreck, girder by girder
      ending: The tower has snapped in the middle, and you take your load through the break.
    6:
      text: The ball sinks into the ground and bursts there. Everything around you heaves up in loose, smoking slabs, with gaps between them that go a long way down.
      options:
        delay: let the slabs cool, and bridge each gap
        hp: hop across the hot, rocking slabs
      ending: You pick out the biggest slabs, and they lie steady under your load.
    7:
      text: More balls roll out of the clouds, and then the storm itself breaks. The wind comes up with a howl, and lightning is striking on every side.
      options:
        delay: stop and crouch until the lightning is spent
        exposure: run on through the howling storm
      ending: You keep low under pegged canvas, with your metal bundled well away, and nothing strikes near.
    8:
      text: The ball takes a liking to your baggage, and slips in under a flap. There is a smell of burnt dinner, and it is getting stronger.
      options:
        rations: let it burn out, and lose that bag
        gear: fish it out with a pan, which melts
      ending: You lure the ball out with a spare buckle on a cord, and patch the scorched flap.
    9:
      text: The ball is on a leash of fine wire. The woman at the other end has two more, and she swings the first one back to throw at you.
      who: {name: "{woman}", seen: A woman with leashed lightning, wants: Every Magcell and Shard you have, offers: To flee if her wires are cut}
      where: 12 paces; any metal thrown across the leash will ground the ball
    10:
      text: The ball drifts on toward a broken wagon, stacked with kegs of blasting powder. The driver is pinned under one wheel, blowing at the ball with all his might.
      stakes: The driver, and everything within three hundred paces.
      worsens: A second ball comes down to join the first.
      ways: [Lure it away with something made of iron, Lift the wagon and run with him]

- title: The haze that takes words
  comic: true
  needs: [high_magik]
  opening: A violet haze of Magik is rolling toward you, and as its first wisps arrive, the labels on your stores go blank.
  thanks_to:
    pace: you cross only its thin edge
    watch: you see where it lies thickest
    outfitting: you have cloth to breathe through
    knowledge: you know a rhyme against it
    transport: you are through it in minutes
  for_want_of:
    pace: you breathe it for hours
    watch: you let it close around you
    outfitting: you have nothing to keep it out
    knowledge: you don't know what it takes
    transport: you trudge through the thick of it
  results:
    1: The haze takes away the word for distance, and the land forgets the whole idea. Places that were hours ahead of you go by one after another.
    2: The haze passes and puts all the words back, nearly right. Your salt is now labeled Thursday, and tastes just the same.
    3:
      text: The haze drops its stolen words in a hollow, where they lie in drifts like soot. One whole sentence is on top, and it tells where a fortune is hidden.
      clue: A stolen sentence about a hidden fortune
      points: It was left to a servant, who has no idea.
      missed: You hurry aside and let the haze roll by. By evening the labels have come back, a little fainter than before.
    4:
      text: A woman wanders out of the haze, pointing at herself and shrugging. She has lost her name in there, and hopes that you will help her guess it.
      who: {name: "{woman}", seen: A woman who has lost her name, wants: Names tried until one fits, offers: A word that turns the haze aside}
    5:
      text: All the words that the haze has ever taken come down ahead of you, as solid iron letters. They make a jagged bank across the {way}, higher than your head.
      options:
        delay: clear a path, letter by letter
        supplies: clamber over, with the letters tearing your food bags
      ending: You find a huge letter O standing upright, and take your load straight through it.
    6:
      text: The haze steals the word solid, and the ground becomes unsure of itself. It sags under you like a hammock, and is wearing thin.
      options:
        delay: name everything underfoot until the word comes back
        position: run wherever the ground still feels sure
      ending: You go on as though nothing were wrong, and your confidence persuades the ground.
    7:
      text: The haze closes over you, cold and sweet, and the names of things start to go. It is getting hard to think what breathing is called, or how it's done.
      options:
        delay: sit and recite your name until it passes
        motivation: stumble on, forgetting what you came for
      ending: You shut the haze out with canvas, and it takes only the word for that.
    8:
      text: Without their labels, your stores begin to forget what they are. The bread is turning into something like wool, and the change is spreading through the bags.
      options:
        rations: throw out whatever has forgotten itself
        delay: unpack each thing and remind it what it is
      ending: You sew on patches with a picture of each food, and the bread remembers.
    9:
      text: Something lives in the haze, with a long, soft snout and far too many voices. It has finished your labels, and is coming for the words in your head.
      who: {seen: A snouted thing with many voices, wants: Every word you know, offers: To leave for a book or song}
      where: 15 paces, in the haze; it stops to eat any writing thrown to it
    10:
      text: A caravan has been inside the haze all day, and its people no longer know one another. They are drawing knives, each sure that the rest are thieves.
      stakes: Twenty friends and kin, about to fight.
      worsens: You find that you cannot recall why you came.
      ways: [Lead them out with a tune they all know, Go in and disarm them by signs]
