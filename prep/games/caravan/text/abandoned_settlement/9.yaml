- title: Dogs with collars
  opening: Dogs are gathering behind you in the empty street, all shapes and sizes, and the oldest ones still wear collars.
  thanks_to:
    pace: you leave before the pack is whole
    watch: you keep the leader in sight
    outfitting: your food gives off no scent
    knowledge: you know where their ground ends
    transport: you are too big to pull down
  for_want_of:
    pace: the whole pack has time to gather
    watch: nobody counts the dogs
    outfitting: you smell strongly of food
    knowledge: you head toward their den
    transport: you look like easy game on foot
  results:
    1: An old collie pushes to the front and looks back for you to follow. She still remembers the shepherds' shortcut, and takes you through town at a trot.
    2: The dogs follow you as far as the last house, wagging doubtfully. There they sit down in a row, and go back to waiting for their own people.
    3:
      text: One old dog comes forward and sits. A key is wired to its collar, with a tag that gives an address and begs the finder to go there.
      clue: A key and address on a dog's collar
      points: A locked house, holding a reward for whoever takes the dog in.
      missed: You do not look back, and one by one the dogs lose interest. By evening there is only your own shadow behind you.
    4:
      text: A woman in a patched coat whistles, and all the dogs sit. She stayed behind to feed them, and needs help getting a thorn out of the biggest dog's paw.
      who: {name: "{woman}", seen: A woman in a patched coat, wants: Help holding down the biggest dog, offers: "A good pup, already trained"}
    5:
      text: The pack is led by sheepdogs, and they herd you neatly into the old stockyard. The only way on is a narrow ramp built for one sheep at a time.
      options:
        delay: tear down the stockyard rails
        cargo: take the ramp, leaving whatever is too wide
      ending: You set your load against the ramp's rails and push, and they spread wide enough to pass.
    6:
      text: The dogs stop all together, and will not follow you onto the next stretch. You are on rotten planks over a drain, and they are starting to break.
      options:
        delay: back off and lay new planks
        detour: follow the dogs around by a back alley
      ending: You shift onto the beam beneath the planks, and cross while the dogs watch.
    7:
      text: The dogs begin to whine, and crawl under the porches. They heard the thunder before you did, and now the storm breaks over the street.
      options:
        delay: crawl under a porch with the dogs
        exposure: go on through the cold, drumming rain
      ending: You have canvas rigged by the second thunderclap, and one wet spaniel comes to share it.
    8:
      text: While the big dogs bark at you, a terrier has gotten into the baggage. It is dragging out a food bag, and the rest are closing in for a share.
      options:
        rations: give up the bag to the pack
        gear: play tug-of-war until the straps give way
      ending: You throw a knot of cord for the terrier, and lash the bag down while the dogs play.
    9:
      text: A scarred hound gives one bark, and the pack fans out across the street. The young ones never knew a master, and they lead the attack.
      who: {seen: A pack of town dogs, wants: Meat, offers: To falter at a firm command}
      where: 20 paces behind you; a walled yard has one narrow gate
    10:
      text: The leading dogs are staggering and foaming at the mouth. The rabid pack has cut off the street, and two peddlers are stranded on a low shed ahead.
      stakes: Two peddlers, and anyone who gets bitten.
      worsens: A dog scrambles onto the rain barrel beside the shed.
      ways: [Reach the children and take to the roofs, Lure the pack into the town pound]

- title: The prize bull
  opening: A faded sign at an abandoned farm boasts of its champion bull, and the iron gate beneath has been smashed outward.
  thanks_to:
    pace: you are off his land quickly
    watch: you see the fresh hoofprints
    outfitting: nothing on your load flaps
    knowledge: you know where the bull grazes
    transport: you can outrun a bull
  for_want_of:
    pace: you forage in his pasture
    watch: nobody looks behind the barn
    outfitting: your loose cloths flap at him
    knowledge: you cross his favorite field
    transport: you can't outrun him on foot
  results:
    1: The bull has gone through every fence for miles, in a straight line. You follow the holes across a dozen farms.
    2: You find the champion lying in the clover, very old and enormously fat. He watches you pass, with a blackbird standing on his head.
    3:
      text: The bull's bones lie just outside the smashed gate. Among the ribs is a steel dart with a number on it, still blinking.
      clue: A blinking steel dart in the bull's bones
      points: A hunting machine of the old age still patrols these farms.
      missed: You pass the broken gate quickly, with an eye on the fields. Nothing is out there but clover, and the day ends in peace.
    4:
      text: A woman with a halter is studying the smashed gate. Her village has twelve cows and no bull, and she has a plan that needs one more person.
      who: {name: "{woman}", seen: A woman with a halter, wants: Somebody to be chased into a barn, offers: "The first calf, or its price"}
    5:
      text: The bull is asleep in the sunken lane beyond the gate. He fills it from bank to bank, and you could never get a load over him quietly.
      options:
        delay: wait for the bull to wake and wander off
        cargo: tiptoe past, leaving everything that clanks
      ending: A gap in the bank lets you up into the field, and the champion snores on below.
    6:
      text: The bull and his herd have churned the ground beyond the gate into deep mud. It has a dry crust on top, which splits as you start across.
      options:
        delay: cut brush and lay it over the mud
        position: follow the cattle tracks, wherever they wander
      ending: You keep to the line of the old fence, where no hoof has been, and cross dry.
    7:
      text: The bull's wild herd is on the move beyond the gate, hundreds strong. Their dust rolls over you, thick with biting flies, and blots out the sun.
      options:
        delay: let the whole herd go by
        motivation: march on in the dust, slapping at flies
      ending: You drape canvas over every bit of skin, and the flies go back to the cattle.
    8:
      text: One of the champion's calves trots out through the gate and tries its horns on your baggage. It has hooked a food bag, and is shaking it empty.
      options:
        rations: let the calf have its trophy
        cargo: wrestle the calf while it tramples your goods
      ending: You flap a canvas, the calf drops the bag to charge it, and you patch the hole.
    9:
      text: The champion walks out from behind the barn, with a piece of the gate still on one horn. He paws the ground twice, and drops his head.
      who: {seen: The champion bull, wants: Everything off his farm, offers: To charge any flapping cloth instead}
      where: 30 paces, by the barn; a stone trough stands between you
    10:
      text: The bull has a woman pinned under her overturned wagon, and is smashing the wagon to pieces. His wild herd is closing in behind you.
      stakes: A woman's life, and your way through the herd.
      worsens: The side of the wagon caves in.
      ways: [Draw the bull into his old stone pen, Stampede the herd so that he follows]

- title: The night watchman
  opening: A lamp is moving behind the windows of a long-closed mill, and you can hear heavy metal footsteps going with it.
  thanks_to:
    pace: you pass between its rounds
    watch: you learn the timing of its round
    outfitting: you look like a proper delivery
    knowledge: you know the mill's old rules
    transport: you are off the property quickly
  for_want_of:
    pace: you loiter on mill property
    watch: nobody sees the lamp come downstairs
    outfitting: you look like a vagrant
    knowledge: you cross the line it guards
    transport: it walks as fast as you do
  results:
    1: The mill's watchman machine takes you for a late delivery. It unlocks gate after gate, and hurries you through the mill and out on the far side of town.
    2: The lamp belongs to a watchman machine. It looks you over, announces that it is nine o'clock and all is well, and goes on with its rounds.
    3:
      text: A watchman machine comes to the door and hands out a paper tape. It holds thirty years of nightly reports. The latest one lists eleven intruders.
      clue: A watchman's report of eleven intruders
      points: Deserters are storing stolen Magcells in the mill's basement.
      missed: The lamp climbs to another floor, and the footsteps go with it. You pass under the mill wall, and nobody asks your business.
    4:
      text: The lamp is carried by a man in an iron diving suit. He has been salvaging in the flooded basement, and cannot get the helmet off.
      who: {name: "{man}", seen: A man in a diving suit, wants: "His helmet unscrewed, soon", offers: A Magcell from the basement}
    5:
      text: The lamp turns red, and the mill's watchman machine throws a lever. Steel gates roll across the street ahead, and lock with a boom.
      options:
        delay: wait for the gates to open at morning shift
        harder_route: climb the coal heaps behind the mill
      ending: You draw your load up at the goods entrance, and the machine opens it for a delivery.
    6:
      text: A watchman machine stamps outside with the lamp. Years of its pacing have cracked the whole yard, and now the pavement tips you toward a deep pit.
      options:
        delay: hang on until its next round levels the yard
        gear: wedge your pack in a crack to stop
      ending: You swing your load to the high side, and the slab settles level again.
    7:
      text: A watchman machine leans out with the lamp, and sounds the fire alarm. The mill's roof pipes open, and freezing water comes down on the street like a cloudburst.
      options:
        delay: shelter under the arch until the tanks run dry
        supplies: dash through, and let your food be drenched
      ending: You pass the mill under a canvas roof, while the machine puts out a fire that isn't there.
    8:
      text: A watchman machine comes out and searches your baggage for stolen cotton. It is slitting each food bag in turn and shaking it out.
      options:
        rations: stand back and let it finish the search
        cargo: hand over your goods to be slit instead
      ending: You surrender some canvas as the stolen cotton, and patch the bags while it writes a receipt.
    9:
      text: A watchman machine walks out through the mill wall, with its lamp fixed on you. It asks for your work pass, and raises an iron club without waiting.
      who: {seen: A watchman machine with a club, wants: Trespassers off the property, offers: To obey anyone who clocks in}
      where: 12 paces, in the broken wall; it sees only what its lamp lights
    10:
      text: A watchman machine locks the yard gates behind you and announces the start of the shift. Inside, six captured travelers are chained to the looms, begging for water.
      stakes: Six captives, and your own freedom.
      worsens: The looms speed up, and it fetches more chain.
      ways: [Sound the whistle that ends the shift, Get behind it and pull its Magcell]

- title: Too many scarecrows
  opening: Nothing has been planted on these farms for twenty years, but the field ahead is full of scarecrows.
  thanks_to:
    pace: you are across before anything stirs
    watch: you count them, and count again
    outfitting: your stores are covered and tied
    knowledge: you have heard about this field
    transport: you can go around the field
  for_want_of:
    pace: you stop to glean among them
    watch: nobody looks at their faces
    outfitting: your stores are in plain view
    knowledge: you go straight through the middle
    transport: you pass within arm's reach
  results:
    1: The scarecrows all point the same way. The last farmers set them up to mark a dry path over the flooded fields, and the path is still good.
    2: The farmers left their working clothes here on poles when they went away. Each coat has a name pinned to it, and most have a nest in the pocket.
    3:
      text: One scarecrow wears an officer's coat, hardly weathered. Something square has been sewn into the lining.
      clue: A new officer's coat with something sewn inside
      points: A deserter changed clothes here, and left his sealed orders behind.
      missed: You keep to the edge of the field, with all those straw heads turned your way. None moves, and by dusk they are gone.
    4:
      text: An old man is putting up one more scarecrow. He has made one for each of his old neighbors, and has no hat for the blacksmith.
      who: {name: "{man}", seen: An old man making scarecrows, wants: "A hat, and a little company", offers: "What each neighbor buried, and where"}
    5:
      text: The scarecrows are hung on the posts of a wire fence, one behind another. The wire is barbed and rusty, and it crosses the whole valley.
      options:
        delay: unwind the wire from post after post
        supplies: squeeze between the strands, ripping your food bags
      ending: You pad the wire with the scarecrows' coats, press it down, and take your load across.
    6:
      text: Each scarecrow stands over a sinkhole, as a warning. New holes have opened since they were put up, and the turf is dropping away beside you.
      options:
        delay: borrow a pole and sound the whole field
        hp: bolt across, and fall into the shallower holes
      ending: You swing onto a stony strip along the field's edge, and the field caves in without you.
    7:
      text: The scarecrows' sleeves all lift together. A freezing wind comes over the bare fields, tearing off their straw heads, and there is no shelter for miles.
      options:
        delay: burrow into the fallen straw until it stops
        exposure: lean into the wind and cross the fields
      ending: You lace canvas between two scarecrow poles, and the worst of the wind goes around you.
    8:
      text: The crows learned long ago that the scarecrows are harmless, and they think you are harmless too. They settle on your baggage and start ripping into the food.
      options:
        rations: throw the crows enough to squabble over
        delay: stand guard, waving your arms until they roost
      ending: You string flapping patches over the baggage, and that is something the crows have never seen.
    9:
      text: Six of the scarecrows step down from their poles. They pull sickles out of their sleeves, and spread out around you.
      who: {name: "{man}", seen: Six robbers dressed as scarecrows, wants: Your food and your clothes, offers: To run if their leader is unmasked}
      where: 15 paces, and spreading out; the real scarecrows make good decoys
    10:
      text: Five of the scarecrows are living travelers, gagged and tied to the poles. The raiders who left them there are setting fire to the dry field on every side.
      stakes: Five bound travelers, and you, in a burning field.
      worsens: The fire reaches the first row of poles.
      ways: [Cut them down and run for the ditch, Rush the raiders and make a gap]

- title: The open cages
  opening: A traveling zoo was left behind in this empty town, and the doors of its painted cages are all standing open.
  thanks_to:
    pace: you leave town before feeding time
    watch: you notice the fresh tracks
    outfitting: your meat is sealed away
    knowledge: you know what still lives here
    transport: you look too big to hunt
  for_want_of:
    pace: you are here at feeding time
    watch: nobody looks on top of the cages
    outfitting: you smell like the keeper's bucket
    knowledge: you never heard what got out
    transport: you look like prey on foot
  results:
    1: The zoo's elephant still walks to the river every day. She has flattened a broad road through walls and hedges, and it goes your way.
    2: Only the parrots have stayed near the cages. They invite you to step right up, and give you a round of applause as you leave.
    3:
      text: One cage has no animal painted on it. It holds a bed and a shelf of books, and its bars have been bent from inside.
      clue: A cage with a bed, books and bent bars
      points: The show's talking beast is free nearby, and wants its papers back.
      missed: You go softly past the cages, and do not stop to look inside. Whatever lived there is elsewhere today, and the town stays quiet.
    4:
      text: An old woman in a spangled coat is sweeping out the cages. Her dancing bear still comes home to sleep, and she needs help loosening its tight collar.
      who: {name: "{woman}", seen: An old woman in a spangled coat, wants: Help unbuckling a bear's collar, offers: A whistle that the beasts all respect}
    5:
      text: The cage wagons were parked across the street to keep out those who would not pay. They are chained together, and sunk to their axles.
      options:
        delay: dig out a wagon and break its chain
        cargo: squeeze between the bars, leaving your bulky goods
      ending: One cage is open at both ends, and you take your load through without buying a ticket.
    6:
      text: The zoo's hippos have turned the square beyond the cages into a mud hole. The paving stones are only floating, and they tip under you.
      options:
        delay: lay the cages' signboards across the mud
        gear: wallow through, and let the mud ruin your bedding
      ending: The showmen's old boardwalk takes you around the square, and the hippos barely look up.
    7:
      text: The wind blows through the cages and lifts years of old straw, fur and dung. It whirls around the square in a stinking cloud that closes your throat.
      options:
        delay: wait in the ticket booth for calm
        supplies: cross the square, with dung blowing into your food
      ending: You mask your face and cover the load with canvas, and cross through the thick of it.
    8:
      text: An elephant reaches over the top of the cages and feels through your baggage. She has found the food, and is lifting it out a bag at a time.
      options:
        rations: let the elephant take her helping
        cargo: hang on to the baggage while she shakes it
      ending: You hand her a bag stuffed with canvas, and tie the real ones out of reach.
    9:
      text: A tiger is painted on the side of the biggest cage. The real one is lying on the roof, and gathering its feet to spring.
      who: {seen: A tiger on top of a cage, wants: Its dinner, offers: To sit up at a whip crack}
      where: 8 paces, on the cage roof; the open cages can be shut from inside
    10:
      text: A family has shut itself in the last cage, and is holding the door closed by hand. Five lions are circling the cage, and two have turned toward you.
      stakes: A family of four, and you in the open.
      worsens: A lion hooks one paw around the cage door.
      ways: [Ring the feeding bell and lure them off, Get inside and roll the cage away]

- title: Boots on a line
  needs: [hostile]
  opening: Raiders hold this empty town, and they have hung the boots of earlier travelers on a rope across the main street.
  thanks_to:
    pace: you pass between two patrols
    watch: you see who watches the rope
    outfitting: you look too well armed to rob
    knowledge: you know what the boots mark
    transport: you can outrun the raiders
  for_want_of:
    pace: the raiders have time to gather
    watch: every eye is on the boots
    outfitting: you look like easy pickings
    knowledge: you go right under the rope
    transport: you come in on tempting boots
  results:
    1: The raiders use the boots as a signpost, with every toe pointing to their own shortcut. It takes you swiftly through the back yards, and you meet nobody.
    2: The raiders are all away on business. Nothing moves but the boots, turning in the wind, and a robin that is raising a family in one.
    3:
      text: The heel of one hanging boot has swung open on a tiny hinge. Inside it you can see a folded paper with a red seal.
      clue: A sealed paper in a hollow boot heel
      points: A captured envoy's offer of peace, which the raiders never found.
      missed: You slip under the boots without looking up, and take the quietest streets. No raider shows, and you leave town still wearing your own.
    4:
      text: A barefoot woman is jumping to reach one pair of the boots. The raiders robbed her yesterday, and she begs you for a boost before they come back.
      who: {name: "{woman}", seen: A barefoot woman, wants: Her boots down from the rope, offers: Where the raiders post their sentries}
    5:
      text: The boots mark the edge of the raiders' ground. Just beyond them a deep ditch cuts the street, and its plank bridge is chained up on the far side.
      options:
        delay: wait for dark, and quietly fill the ditch
        price: hail a raider, and pay to use the bridge
      ending: You find the raiders' own crossing behind a stable, and take your load over unseen.
    6:
      text: Those boots were all pulled out of this street. The raiders keep it flooded under a layer of straw, and the mud is already dragging you down.
      options:
        delay: dig out slowly, without a sound
        gear: heave free, and let the mud wreck your boots
      ending: The raiders keep a plank under the straw, and you cross it with every boot accounted for.
    7:
      text: The boots start to dance as the wind rises. The raiders have burned every street upwind, and hot ash comes over you in a blinding cloud.
      options:
        delay: hide in a cellar until the ash stops
        exposure: run through the hot ash, unseen but blistering
      ending: You wet a canvas and go on beneath it, hidden from the raiders by their own ash.
    8:
      text: The raiders have hung fishhooks on long threads below the boots. Several catch in your baggage, and the food bags are ripping open.
      options:
        rations: tear loose, and leave what falls
        delay: work out every hook without shaking the rope
      ending: You snip the threads, and patch each rip with the hook still in it.
    9:
      text: There is a bell in every boot, and they all ring as you pass. Seven raiders run out with their swords drawn, and their captain is eyeing your feet.
      who: {name: "{man}", seen: Seven raiders with swords, wants: Your load and your footwear, offers: "Single combat, to amuse his men"}
      where: 25 paces; cutting the rope would drop it across their path
    10:
      text: The raiders are adding six new pairs to the rope. The barefoot owners are about to be hunted for sport, and the captain shouts that you will run too.
      stakes: Six barefoot traders, and your own life.
      worsens: The raiders bring out their hounds, and start counting.
      ways: [Challenge the captain to run against you, Lead the traders away over the roofs]
