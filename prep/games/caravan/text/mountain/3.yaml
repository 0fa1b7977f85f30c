- title: Orange in the ice
  opening: Deep in the blue wall of the glacier beside you, there is something large and bright orange.
  thanks_to:
    pace: you pass before the sun loosens things
    watch: you hear the ice shifting
    outfitting: you have tools for ice
    knowledge: you know what this glacier gives up
    transport: you are soon clear of the wall
  for_want_of:
    pace: you linger under the wall
    watch: nobody looks at the ice above
    outfitting: you have nothing fit for ice
    knowledge: you pick the wrong side
    transport: you scramble right along its foot
  results:
    1: The orange thing is a marker of the old age, and you can see more ahead. They follow a smooth band of gravel straight across the glacier.
    2: The sun comes around and lights the ice like a window. The orange thing is a tent, still neatly pitched, traveling downhill at a yard a year.
    3:
      text: It is a sled of the old age, and one end has thawed free. The steel case lashed to it has a green lamp, which is still blinking.
      missed: The ice is too thick to show more than a blur. You follow the cool blue wall all morning, and leave it at a meadow.
      clue: A blinking steel case on a frozen sled
      points: Seeds from before the fall, bound for a vault under the peak.
    4:
      text: A man is chipping toward the orange thing with a spoon. He says it is an engine of the old age, and his pick broke on the second day.
      who: {name: "{man}", seen: A man chipping ice with a spoon, wants: Any real tool, offers: One of the engine's Magcells}
    5:
      text: The orange thing is a hauling machine as big as a house. It slides out as you watch, and plugs the gap between ice and cliff.
      options:
        delay: hack a passage through the ice beside it
        cargo: crawl under it, leaving whatever won't fit
      ending: The machine's ramp has dropped open, and you take your load in one end and out the other.
    6:
      text: The orange thing is a machine, and it is still warm. Its meltwater has hollowed out the ground you are crossing, and the crust is giving way.
      options:
        delay: wait for the night frost to harden the crust
        hp: drop through and wade the rocky channel
      ending: You hurry your load onto a bank of boulders, just as the crust falls in behind.
    7:
      text: The orange thing is a gas tank, and the ice has finally cracked it. White vapor pours out and rolls toward you, so cold that the stones split.
      options:
        delay: climb clear and let the tank empty itself
        gear: dash through, while your buckles freeze and snap
      ending: You slap a wet patch over the crack, where it freezes tight and stops the leak.
    8:
      text: Orange oil is seeping out from the thing in the ice, and dripping off the wall. It is landing on your baggage, and soaking into the food.
      options:
        rations: dump the food that tastes of oil
        cargo: let your goods catch the drips instead
      ending: You rig a canvas gutter, and the oil runs off it onto the stones.
    9:
      text: The orange thing moves, and the wall bursts. A digging machine of the old age crawls out with its claws turning, and heads for the nearest warm body.
      where: 10 paces, at the ice wall; it follows heat, so fire draws it
      who: {seen: An orange digging machine, wants: To dig out anything warm, offers: To turn aside toward a fire}
    10:
      text: It is a cabin of the old age, and three salvagers are pounding on its window. Their tunnel has closed behind them, and the ice is squeezing the walls.
      stakes: Three salvagers, and the air they have left.
      worsens: The cabin roof buckles, and water runs in.
      ways: [Cut straight in through the wall, Crawl down the meltwater channel behind it]

- title: Rings up the cliff
  opening: A line of iron rings climbs the cliff ahead, each one rubbed bright by rope.
  thanks_to:
    pace: you pass between hauls
    watch: you see movement at the top
    outfitting: you have cord and covers ready
    knowledge: you have heard who hauls here
    transport: you are quickly out from under
  for_want_of:
    pace: you are still here at hauling time
    watch: nobody looks to the top
    outfitting: you have no cord or covers
    knowledge: you don't know whose rings they are
    transport: you rest right underneath
  results:
    1: The rings guide a freight hoist, with a broad platform and a boulder for a counterweight. One lever will lift you and your load past hours of climbing.
    2: The rings chime as the wind swings them, each on its own note. A small red bird is working its way up them like a ladder.
    3:
      text: Beside the lowest ring is a chalk list of dates, all crossed out but the next new moon. High above, the rings end at a curtain painted like stone.
      missed: Your own route keeps to the foot of the cliff. The rings drop behind you, and the afternoon is all easy slopes and sunshine.
      clue: Chalked dates, and a painted curtain up the cliff
      points: A smugglers' store of untaxed Crystal Shards.
    4:
      text: A woman hangs in a basket halfway up the rings, shelling peas. Her rope jammed at dawn, and she wonders if you would free the end.
      who: {name: "{woman}", seen: A woman stuck in a basket, wants: Her rope freed from the bottom ring, offers: A dry night in her cliff house}
    5:
      text: The rings are there because the {way} stops at this cliff. Whoever came last pulled up the rope, and the bare rings are no use to a load.
      options:
        delay: carry everything up the rings in small bundles
        harder_route: take to the broken gullies farther along
      ending: You follow the foot of the cliff, and soon find a ramp that needs no rope.
    6:
      text: The rings have split the cliff, and slabs have been peeling off. You have to cross a heap of them, and they tip at every step.
      options:
        delay: wedge each slab before you trust it
        gear: drag your packs across the grinding slabs
      ending: You keep the weight to the middle of each slab, and they rock without going over.
    7:
      text: A black cloud settles on the cliff top, and lightning finds the rings. Bolts race down the cliff and into the ground around you, again and again.
      options:
        delay: crouch far from the rings until the cloud leaves
        motivation: creep past, flinching at every bolt
      ending: You toss metal spare parts toward the lowest ring, and the bolts go to those instead of you.
    8:
      text: A hook comes quietly down the line of rings and catches a food bag. The bag is already at head height, and rising.
      options:
        rations: let the bag go up the cliff
        gear: jam the line with a tool, which snaps
      ending: You loop cord from the bag to the lowest ring, and the hook straightens and comes up empty.
    9:
      text: Ropes whip down through the rings, and six smugglers slide down with knives in their teeth. You have found their front door.
      where: 15 paces, still sliding down; their rope ends dangle within reach
      who: {name: "{woman}", seen: Six smugglers on ropes, wants: The cliff kept secret, offers: Your life for carrying one parcel}
    10:
      text: Smoke pours from a cave at the top of the rings, where several families live. Their rope has burned through, and they are crowding to the edge.
      stakes: Fourteen people, with a fire at their backs.
      worsens: A man gets ready to jump with a bundle of bedding.
      ways: [Climb the rings with the fallen rope, Turn the clifftop stream into the cave]

- title: The green stream
  opening: A side stream comes down the mountain milky green, and has stained every stone it touches.
  thanks_to:
    pace: you cross while it runs low
    watch: you notice the dead moss
    outfitting: your stores are wrapped tight
    knowledge: you know of the mine above
    transport: you cross with barely a splash
  for_want_of:
    pace: you hunt along its banks
    watch: nobody sees it rising
    outfitting: nothing you carry is watertight
    knowledge: you take it for snowmelt
    transport: you have to wade it
  results:
    1: The green water drains from an old mine, and the miners' ramp still runs beside it. It takes you over the ridge at an easy, even slope.
    2: The green stream joins a clear one, and the two run side by side without mixing. A small bird tries a bath in each, and prefers the clear.
    3:
      text: A candle stub comes bobbing down the green water, its wax still soft. The stream flows from a mine whose door is boarded up and sealed.
      missed: You cross the green water on stepping stones, and keep your drinking for a clearer spring. The rest of the climb is dry and quiet.
      clue: A fresh candle stub from a sealed mine
      points: The mine is being worked in secret, behind its owner's back.
    4:
      text: A woman is laying old nails in the green water, and lifting out others that have turned to copper. She has run short of iron, and eyes your baggage.
      who: {name: "{woman}", seen: A woman turning nails to copper, wants: Any scrap of iron, offers: Twice its weight in copper}
    5:
      text: The green water has eaten a trench across the {way}, deep and smooth as a bathtub. Its sides are too slick to get a load down or up.
      options:
        delay: fill the trench with stones for a ford
        supplies: float the food across in the green water
      ending: A little way upstream the trench is only a groove, and your load crosses with a bump.
    6:
      text: The stream has spread a green crust over the whole slope. It breaks like eggshell, and the mud beneath it burns whatever it touches.
      options:
        delay: lay a path of flat stones across it
        hp: splash straight through the burning mud
      ending: You find a tongue of clean gravel, and take your load across without cracking the crust.
    7:
      text: Where the green stream goes over a cliff, it turns to a sour mist. The wind swings that mist onto you, and your eyes and lungs begin to sting.
      options:
        delay: wait upwind for the mist to shift
        supplies: hurry through, and let the mist sour your food
      ending: You hood yourself in damp canvas, which is bleached white by the time you reach clean air.
    8:
      text: The stream surges as you cross, and slaps against the baggage. A bitter green stain is spreading up the food bags.
      options:
        rations: dump the stained food in the stream
        delay: rinse and dry everything at a clean spring
      ending: You hoist the bags on cord and cut off the wet corners, then patch them.
    9:
      text: Men with green hands and green beards stand up along the stream, holding picks. They take you for the mine owner's spies, and start down the bank.
      where: 25 paces up the bank; the green stones between are slick as soap
      who: {name: "{man}", seen: Miners stained green, wants: No word to reach the owner, offers: Ore for an oath of silence}
    10:
      text: The stream leaks from a mine's waste pond, whose earth wall is bulging. A shepherds' camp lies right below it, and everyone there is asleep.
      stakes: The camp, and the only clean river in the valley.
      worsens: A green spout bursts from the middle of the wall.
      ways: [Run down and clear the camp, Force the rusted spillway open]

- title: The white dome
  opening: On the summit ahead sits a white dome of the old age, with a slot down one side.
  thanks_to:
    pace: you pass before it wakes
    watch: you see the slot turning
    outfitting: you are equipped for a summit
    knowledge: you know the dome's hours
    transport: you make short work of the summit
  for_want_of:
    pace: you are in its view all day
    watch: nobody sees it move
    outfitting: you have nothing to cover up with
    knowledge: you come up on the wrong side
    transport: the climb keeps you under it
  results:
    1: The dome's builders cut a gentle ramp up to it, and another down the far side. Both are still sound, and they whisk you across the range.
    2: The dome turns a little, with a purr, to follow some star that you can't see by day. Wild sheep shuffle along to stay in its shade.
    3:
      text: Inside the slot is a telescope as long as a tree. It has been cranked down from the sky, and aimed at one spot on the next mountain.
      missed: The dome stays in sight for most of the day, as white as an egg. Toward evening, a shoulder of the mountain hides it.
      clue: The dome's great telescope aims at the next mountain
      points: Something fell there from the sky, and the keeper went to look.
    4:
      text: A man in three coats hurries down from the dome. A comet is due tonight, the slot has stuck facing the wrong way, and he can't turn it alone.
      who: {name: "{man}", seen: A stargazer in three coats, wants: Help pushing the dome around, offers: A look at your route through his glass}
    5:
      text: Half of the dome has blown off, and lies across the ridge like a giant bowl. It overhangs the drop on both sides, and no load can get around.
      options:
        delay: lever the great bowl off the ridge
        cargo: climb over it without your heaviest goods
      ending: You put your load's weight on the rim, the bowl tips down, and you cross through it.
    6:
      text: The slope under the dome is littered with its fallen white tiles. They lie hidden under a dusting of snow, and each one shoots downhill when touched.
      options:
        delay: dig out every hidden tile in your path
        position: ride a tile down to wherever it stops
      ending: You stay on the windswept side, where every tile shows, and steer your load between them.
    7:
      text: The sun finds a great mirror inside the slot. A patch of glare sweeps down the mountain and settles on you, hot enough to make the snow hiss.
      options:
        delay: hide behind a boulder until the sun sets
        exposure: keep climbing in the scorching glare
      ending: You pack snow on a sheet of canvas, and travel under it until the glare slides off.
    8:
      text: The dome shrugs off its cap of wet snow as you pass beneath. The food bags are knocked loose, and are sliding away toward the edge.
      options:
        rations: save the nearest bag and let the rest go
        shards: dive for the food, bursting your Shard pouch
      ending: You throw a loop of cord over the bags, and they stop a yard from the edge.
    9:
      text: A woman with a long gun lies in the slot of the dome, and has watched you climb all morning. Her gang is coming out of the door below.
      where: Gang 60 paces uphill, gun 80; she can't aim around the dome's sides
      who: {name: "{woman}", seen: A gunwoman and her gang, wants: Your Shards and warm clothes, offers: Safe passage for a charged Magcell}
    10:
      text: The dome is spinning faster and faster, and grinding off its base. Scholars cling to the slot, and their porters are camped directly downhill.
      stakes: Three scholars, their porters, and the slope you are on.
      worsens: A bolt as long as an arm whirs past you.
      ways: [Crawl underneath and pull its Magcells, Jam the track with boulders]

- title: The stone with an eye
  opening: A tall slab has been set upright on the ridge, with a round hole drilled through it at eye level.
  thanks_to:
    pace: you arrive while the view is clear
    watch: you check what the hole faces
    outfitting: you are ready for a bare ridge
    knowledge: you know which side to look from
    transport: you cover the ridge quickly
  for_want_of:
    pace: you arrive as the light fails
    watch: nobody looks behind the slab
    outfitting: the wind gets through your gear
    knowledge: you read the stone backward
    transport: you put down your packs beside it
  results:
    1: The hole frames a low notch that you would never have picked out. It proves to be a forgotten pass, and a much shorter way.
    2: The hole frames one perfect white peak, and nothing else. It seems that whoever raised the stone simply liked the view.
    3:
      text: Through the hole you see a second slab, on a ridge miles away. Just below that one, a square black doorway opens in the cliff.
      missed: The slab makes a good windbreak for your midday rest. After that the ridge runs on, broad and easy, until evening.
      clue: The hole points to a doorway in a cliff
      points: The tomb of the woman who mapped these passes, with her maps.
    4:
      text: A young man has his arm through the hole. Mountain couples marry by joining hands there, and his bride is two days late.
      who: {name: "{man}", seen: A bridegroom waiting at the stone, wants: You to look for his bride, offers: The wedding food and his family's thanks}
    5:
      text: Ropes have worn grooves in the hole, and you soon see why. The ridge ends just behind the slab, where travelers have lowered their loads down a cliff.
      options:
        delay: hand everything down the cliff, ledge by ledge
        supplies: drop the food bags over and climb after them
      ending: Older grooves lead you aside to a slanting shelf, which takes your load down whole.
    6:
      text: The hole points the way along a narrow ledge that has weakened since the stone was raised. The rock crumbles like stale cake, with a long drop on each side.
      options:
        delay: crawl along, brushing away the rotten rock
        detour: drop back and cross below the ledge
      ending: You find the one hard seam in the ledge, and hold your load to it all the way.
    7:
      text: The hole begins to hoot, and the note climbs to a scream. The slab is a storm warning, and the wind it warns of hits the ridge moments later.
      options:
        delay: huddle behind the slab until the hooting stops
        gear: crawl on while the wind shreds your packs
      ending: You run cord through the hole and tie everything to the slab until the worst has passed.
    8:
      text: The hole is the door of a wasps' nest, built inside the slab. The wasps pour out toward your stores, and start carving up the food.
      options:
        rations: throw the wasps the sweetest of your food
        cargo: smoke them out, and singe your goods
      ending: You plug the hole with a wad of patches, and brush the stragglers off the food.
    9:
      text: The point of an arrow slides out through the hole. The archer behind the slab tells you to drop everything, and her brothers rise from the rocks.
      where: 10 paces, brothers at 20; the archer can aim only through the hole
      who: {name: "{woman}", seen: An archer and her brothers, wants: All that you carry, offers: To settle for your food}
    10:
      text: A chain runs through the hole and holds a man whose clan has left him to freeze. He swears he is innocent, but armed kinsmen watch from below.
      stakes: His life, and the clan's leave to cross their mountain.
      worsens: The sun sets, and his words begin to slur.
      ways: [Break the chain and outrun the clan, Go down and argue his case]

- title: The backward shadow
  needs: [high_magik]
  opening: One crag throws its shadow the wrong way, a long dark finger pointing toward the sun.
  thanks_to:
    pace: you are past before it swings
    watch: you see which way it creeps
    outfitting: you have warmth and light at hand
    knowledge: you know the rules of such shadows
    transport: you cross the dark in moments
  for_want_of:
    pace: it swings onto you while you forage
    watch: it creeps up unnoticed
    outfitting: you have no light to carry in
    knowledge: you take it for common shade
    transport: you plod through the dark
  results:
    1: Inside the shadow, the slope runs backward too. You go up the mountain as if it were all downhill, and at a fine speed.
    2: At noon the shadow seems to notice its mistake. It slides quickly around the crag, and lies down with all the others.
    3:
      text: The sun moves on, but the tip of the shadow stays on one flat stone. Blue light is leaking from under the edges.
      missed: Your own shadow behaves itself all day. You pass the crag in good sunlight, and are over the next ridge before dusk.
      clue: The backward shadow points to a glowing stone
      points: A shaft of raw Crystal Shards, capped by a frightened prospector.
    4:
      text: A woman sits in the shadow with a basket of mushrooms that grow nowhere else. Her own shadow has turned backward, and she is afraid to go home.
      who: {name: "{woman}", seen: A mushroom picker with a backward shadow, wants: Help turning her shadow around, offers: Mushrooms that let you see by night}
    5:
      text: The shadow lies across the {way}, and it is solid. It stands twice your height, too slick to haul a load over, and runs from cliff to cliff.
      options:
        delay: wait for sunset to melt the shadow
        cargo: scramble over, leaving what you can't throw across
      ending: The shadow goes soft whenever a cloud passes, and your load slips through it like fog.
    6:
      text: Your route goes through the shadow, and no light will show the ground there. Stones that roll into it can be heard falling for a long time.
      options:
        delay: roll stones ahead to sound out each step
        position: feel along the rock, wherever it leads you
      ending: You hug the crag, where the ground is whole, and bring your load out into daylight.
    7:
      text: The shadow swings around and covers you. Inside it is a midwinter night, with stars overhead and a cold that makes your teeth ache.
      options:
        delay: huddle over a fire until the shadow moves off
        exposure: march through the midwinter night as you are
      ending: You make a cloak of doubled canvas, and stroll under the stars until you step out into daylight.
    8:
      text: The tip of the shadow touches the baggage, and time runs backward there. Your bread is turning to dough, and the dough to green wheat.
      options:
        rations: give up whatever has gone back to wheat
        gear: rake the bags clear, turning your tools to ore
      ending: You drag the bags into the sun with a cord, and the dough rises into bread again.
    9:
      text: The finger of shadow bends at the knuckle, and four more fingers slide out from behind the crag. The whole hand comes feeling over the rocks toward you.
      where: 30 paces and groping closer; it can't feel across brightly lit snow
      who: {seen: A hand made of shadow, wants: Anything that shines, offers: To chase a thrown Crystal Shard}
    10:
      text: The shadow is drinking the daylight, and widening as it feeds. Frost races ahead of it toward a camp of diggers, who have just cut into the crag.
      stakes: The diggers, and daylight in this valley.
      worsens: The sun dims to a red coal.
      ways: [Make the diggers put their crystal back, Light a great fire at the shadow's tip]
