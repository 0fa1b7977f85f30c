- title: The icicle curtain
  opening: Ahead, the {way} follows a ledge under an overhang, where icicles as thick as tree trunks hang from the rim.
  thanks_to:
    pace: you pass before the sun hits them
    watch: you see which ones are dripping
    outfitting: you have tools and covers ready
    knowledge: you know the hour to pass
    transport: you are quickly through
  for_want_of:
    pace: you arrive in the afternoon thaw
    watch: nobody looks overhead
    outfitting: you have nothing to chip ice with
    knowledge: you take the wrong side of them
    transport: your packs knock against them
  results:
    1: The icicles have walled off the wind and snow, and the ledge behind them is bare and dry. It takes you quickly around the whole mountain.
    2: There is room to pass behind the icicles. The sun shines through them, and you travel for a while in green and gold light.
    3:
      text: One icicle is bright red, and smells of wine. It hangs from a small pipe, which comes out of the solid rock.
      missed: You keep your head down and your eyes on the ledge. The icicles drip steadily, and soon you are out in the sun again.
      clue: A wine icicle on a pipe in the rock
      points: A rich man's refuge of the old age, its cellar leaking at last.
    4:
      text: A man is tapping the icicles with a mallet, and has tuned nearly all of them. He needs someone to strike the low note at the far end.
      who: {name: "{man}", seen: A man playing the icicles, wants: The low note struck on time, offers: Which ice ahead is about to fall}
    5:
      text: Halfway along, the icicles have grown down to the ledge like the bars of a cage. A person might squeeze between them, but a load will not.
      options:
        delay: chip through the bars of ice
        cargo: squeeze between them with only the slim bundles
      ending: One icicle is rotten with dripping, and a single kick opens a gate for your load.
    6:
      text: The drip from the icicles has built the ledge into a smooth hump of ice. It slopes outward to the drop, with nothing at all to hold.
      options:
        delay: hack a level track across the hump
        gear: use your tools as spikes, and bend them
      ending: You hug the back wall, where no drip lands, and your load passes on dry rock.
    7:
      text: A freezing wind rises and sweeps under the overhang. It snaps off the thin icicles by the thousand, and drives the splinters along the ledge at you.
      options:
        delay: back into a nook until the wind tires
        exposure: face the freezing splinters and keep going
      ending: You hold doubled canvas on the windward side, and the splinters tinkle off it.
    8:
      text: An icicle drops and spears the baggage. Meltwater is pouring from the stump above, straight through the hole and into the food.
      options:
        rations: pull the baggage clear and dump the mush
        gear: stuff your bedding into the hole, ruining it
      ending: You pull out the icicle and patch the hole, and the water drums on it harmlessly.
    9:
      text: A woman stands on the rim with a sledgehammer, right over the biggest icicle. Her partners step onto the ledge and tell you to unload.
      where: Partners 15 paces ahead, hammer overhead; the back wall is safe from ice
      who: {name: "{woman}", seen: A robber with a sledgehammer, wants: Your load left on the ledge, offers: To hold off while her partners are underneath}
    10:
      text: A row of icicles crashes down, and traps a caravan on the ledge. The drivers are shouting, and all the ice above them is coming loose.
      stakes: Five drivers, their Pacas, and the ledge itself.
      worsens: Water spurts from behind the hanging ice.
      ways: [Hack a door through the fallen ice, Climb up and drop the sheet outward]

- title: The tunnel door
  opening: Your route leads to a tunnel of the old age, with a steel door hanging partway down over its mouth.
  thanks_to:
    pace: you get there before it drops
    watch: you see the door tremble
    outfitting: you have a light and a wedge
    knowledge: you know how the door works
    transport: you are through in one dash
  for_want_of:
    pace: it has all day to sink
    watch: nobody watches the door
    outfitting: you have no light or lever
    knowledge: you can't read the warning signs
    transport: you are slow getting under
  results:
    1: The door rises politely as you come near, and lamps light up one after another. The tunnel takes you straight under the worst of the range.
    2: There is plenty of room under the door. The tunnel is short and dry, and swallows have nested all along its roof.
    3:
      text: Travelers have scratched their names inside the door. One name appears forty times, in the same handwriting, with dates that cover three hundred years.
      missed: You duck under the door into cool darkness. The tunnel is straight and level, and lets you out into the afternoon sun.
      clue: One name signed for three hundred years
      points: The tunnel's keeper, a machine, still walks its rounds and remembers everyone.
    4:
      text: A tinker is holding the door up with a jack. Her cart is inside, she can't let go of the handle, and she has been here since breakfast.
      who: {name: "{woman}", seen: A tinker holding up the door, wants: Someone to take the handle, offers: The jack and a lamp for the tunnel}
    5:
      text: The door groans and drops to within a foot of the ground. You could wriggle under, but no load will follow, and the mountain above is sheer.
      options:
        delay: dig out the ground beneath the door
        cargo: wriggle under with whatever lies flat
      ending: You find the door's old chain, and one long pull raises it just far enough.
    6:
      text: Beyond the door, a stream has eaten away the ground beneath the tunnel floor. The paving stones tip under any weight, and black water rushes below.
      options:
        delay: grope through the dark for the sound stones
        gear: hop across, dunking your packs in the black water
      ending: You keep your load along the tunnel wall, where the paving still rests on rock.
    7:
      text: A storm on the far side of the range is forcing its way through the tunnel. It blasts out under the door, cold enough to numb your face at once.
      options:
        delay: camp beside the mouth until the blast dies
        exposure: lean into the freezing tunnel and go
      ending: You hang canvas across the gap behind you, and the blast drops to a chilly draft.
    8:
      text: The door slips a notch as you pass under, and pins the food bags. It is still pressing down, and the seams are starting to burst.
      options:
        rations: cut the pinned bags loose and leave them
        gear: jam your tools under the door, and pull
      ending: You prop the door on a stack of spare parts, and slide the bags out whole.
    9:
      text: The door slams down behind you. Lanterns light up along the tunnel, and a gang of robbers closes in. They have used this trap before.
      where: 30 paces down the tunnel; their lanterns are the only light
      who: {name: "{man}", seen: A gang with lanterns, wants: Every Shard you carry, offers: The door's secret if he is cornered}
    10:
      text: Smoke rolls out under the door, which is sinking by inches. A caravan's Shard wagon is on fire inside, and people are stumbling toward you through the dark.
      stakes: Eighteen people, and the only tunnel through the range.
      worsens: The door sinks to waist height.
      ways: [Prop the door and guide them out, Go in and smother the burning wagon]

- title: A lake overnight
  comic: true
  opening: A landslide has dammed the valley, and a new lake lies ahead with green pines standing up out of it.
  thanks_to:
    pace: you get there before it fills
    watch: you see the water creeping up
    outfitting: your stores are packed to float
    knowledge: you know a higher way around
    transport: you get through the shallows fast
  for_want_of:
    pace: it rises while you fish
    watch: nobody marks the waterline
    outfitting: you have nothing watertight
    knowledge: you follow the drowned route
    transport: you must wade with your packs
  results:
    1: The dam has a broad, flat top, and joins the two sides of the valley. It takes you straight across, and spares you a long trip around the gorge.
    2: An easy shore leads around the lake. Trout are swimming through the branches of the pines, where the birds were last week.
    3:
      text: The landslide has stripped the mountain above the lake, and uncovered a row of windows. One of them has a light on.
      missed: You pick your way along the new shore, watching the mud underfoot. Beyond the lake, the valley goes on as it always did.
      clue: A lit window in the landslide's scar
      points: A shelter of the old age, sealed with all its stores.
    4:
      text: A man sits on a roof in the middle of the lake, with a goat and a clock. He calls out that he can't swim, and neither can the goat.
      who: {name: "{man}", seen: A man on a drowned roof, wants: To get ashore with his goat, offers: The clock and a way around the lake}
    5:
      text: The {way} runs down into the lake and continues along the bottom. Cliffs drop straight to the water on both sides, with no shore for a load.
      options:
        delay: build a raft from the drowned pines
        supplies: swim for it, towing the food bags
      ending: You turn back to a shelf above the cliffs, and take your load high over the lake.
    6:
      text: The only way past is over the dam, which is all mud and loose boulders. It quivers under you, and swallows a fallen pine as you watch.
      options:
        delay: lay a path of branches over the mud
        hp: scramble across the shifting boulders
      ending: You pick a line of the biggest boulders, and your load is over before they settle.
    7:
      text: The broken slope above the lake is still shedding dust. The afternoon wind lifts it all at once, and the valley goes brown and choking.
      options:
        delay: wait by the water for the evening calm
        supplies: press on, with grit sifting into the food
      ending: You dip canvas in the lake and drape it over yourself and the stores, and breathe clean air.
    8:
      text: A last piece of the mountain drops into the lake. The wave runs up the shore, and draws back with your food bags floating on it.
      options:
        rations: save what washes back and leave the rest
        shards: swim after the bags as your Shards wash away
      ending: You cast a cord weighted with a spare part, and reel in the bags before they soak.
    9:
      text: The lake has flooded a wolf pack out of its den and driven off all its prey. The wolves are spreading out to pin you against the water.
      where: 35 paces, in a half ring; drowned pines stand a short wade out
      who: {seen: Wolves flooded from their den, wants: Food for their cubs, offers: To leave with any meat thrown}
    10:
      text: The lake has reached the top of the dam, and a trickle is cutting through. Gold panners have crowded into the dry riverbed below, and are cheering their luck.
      stakes: Fifteen panners, and the valley you must travel.
      worsens: The trickle is now too wide to jump.
      ways: [Get the panners out of the riverbed, Dig a side channel to ease the lake]

- title: The hanging cabin
  opening: The {way} ends at a chasm, where a passenger cabin of the old age hangs from a thick steel cable.
  thanks_to:
    pace: you cross before the wind rises
    watch: you spot the frayed strands
    outfitting: you have grease and spare parts
    knowledge: you know which lever to pull
    transport: your load goes aboard in one piece
  for_want_of:
    pace: others have used it first
    watch: nobody checks the far side
    outfitting: you have nothing to mend it with
    knowledge: the levers are a mystery
    transport: your packs go over piece by piece
  results:
    1: The cabin is roomy, and its Magcell still holds a charge. It carries you over the chasm, and then goes right on over the next two ridges.
    2: The cabin takes you and your load across at a gentle pace. A voice in the roof points out the peaks, by names that nobody uses now.
    3:
      text: Halfway over, the cabin stops by itself and opens its door. A narrow steel walkway leads from there to a hole in a pillar of rock.
      missed: The cabin creaks across with you and your load, and bumps against the far rim. From there it is downhill until evening.
      clue: The cabin stops at a walkway in midair
      points: A secret stop, serving a vault of Magcells inside the pillar.
    4:
      text: A woman has been sitting beside the cabin for two days with her bag packed. She must get across, and can't bring herself to do it alone.
      who: {name: "{woman}", seen: A woman afraid to cross, wants: Company and talk on the way over, offers: A bed at her sister's house}
    5:
      text: The cabin has no floor, and its wheels are rusted to the cable. A climber might go over hand by hand, but never with a load.
      options:
        delay: climb down the chasm and up the far side
        cargo: go hand over hand, without the heavy goods
      ending: You floor the cabin with wreckage, knock its wheels free, and glide across with your whole load.
    6:
      text: The cable has been tugging at its anchor for centuries, and has cracked the whole rim. The ground where you stand is leaning into the chasm.
      options:
        delay: retreat and look for another crossing
        gear: fling your packs into the cabin and jump
      ending: You have your load aboard and moving before the rim settles, and the anchor holds.
    7:
      text: You are well out over the chasm when the wind hits. The cabin swings like a bell, and sleet drives in through its empty windows.
      options:
        delay: set the brake and hang there until calm
        motivation: ride it out, drenched and horribly seasick
      ending: You lace canvas over the windows and cord down the load, and swing across dry.
    8:
      text: The cabin lurches, and a hatch in its floor falls open. The food bags are sliding toward the hole, one after another.
      options:
        rations: hang on and let the first bags drop
        shards: grab the food, and let the Shards slide
      ending: You pull the hatch shut with a loop of cord, and tie it fast.
    9:
      text: A second cabin is gliding over from the far side, full of robbers with axes. They are already climbing out on the roof to jump.
      where: 40 paces out, closing; the cable's brake lever is on this side
      who: {name: "{man}", seen: Robbers with axes, wants: Your load and no fuss, offers: To talk if you threaten the cable}
    10:
      text: The cabin is stuck out over the middle, and hands are waving from its windows. Beside you the cable is snapping, a strand at a time.
      stakes: Seven passengers, and the only crossing.
      worsens: Another strand parts, and the cabin drops a yard.
      ways: [Crank the cabin in by hand, Go out along the cable and bring them back]

- title: Oxen on the ledge
  opening: Clumps of long black hair cling to the cliff, and around the next bend you can hear wild mountain oxen grunting.
  thanks_to:
    pace: you reach the narrows first
    watch: you see the bull in time
    outfitting: you have salt to lure them off
    knowledge: you know how to move them
    transport: you look big enough to respect
  for_want_of:
    pace: they have time to settle
    watch: you blunder in among them
    outfitting: you have nothing to flap at them
    knowledge: you look the bull in the eye
    transport: they think nothing of a walker
  results:
    1: The oxen are moving your way, and plowing through the drifts shoulder to shoulder. You follow over the pass in a trench as firm as a street.
    2: The oxen stand aside on a patch of grass, steaming and chewing. A calf like a small haystack watches you go.
    3:
      text: One of the wild oxen wears the remains of a fine pack saddle. A locked mail pouch still hangs from the saddle, ready to drop.
      missed: The oxen hear you coming, and lumber off up the mountain. They leave you an empty ledge and a strong smell of wet wool.
      clue: A locked mail pouch on a wild ox
      points: A peace offer that never arrived, in a feud that still goes on.
    4:
      text: A woman is creeping along behind the oxen, gathering their wool. The best of it is on the bull, and she asks if you would distract him.
      who: {name: "{woman}", seen: A wool gatherer, wants: The bull kept busy for a minute, offers: The warmest mittens in the range}
    5:
      text: Thirty oxen have lain down along the ledge to chew, with their backs against the cliff and their noses over the drop. No load can get past.
      options:
        delay: wait for the oxen to finish chewing
        harder_route: climb the crags above the dozing herd
      ending: You come on steadily, looking as big as any ox, and one by one they get up.
    6:
      text: The oxen have just crossed the ledge ahead, and their weight has cracked it. Pieces of rock are still dropping into the gorge.
      options:
        delay: pack the cracks with stones before crossing
        hp: dash across, and take a tumble as it breaks
      ending: The hoofprints show where the ledge bore the heaviest ox, and it bears your load too.
    7:
      text: The oxen are packing into a ring with the calves inside. They have felt a killing cold on its way, and now it pours down the cliff onto you.
      options:
        delay: huddle against the oxen until the cold lifts
        exposure: leave the warm herd and push on
      ending: You stuff canvas with shed ox hair and cord it around you, and hardly feel the cold.
    8:
      text: The oxen shove past you in single file, and one horn hooks a food bag. The beast walks on, trailing your food along the ledge.
      options:
        rations: let the ox wander off with the bag
        gear: hang on until your pack straps rip apart
      ending: You lasso the bag off the horn with a length of cord, and patch the hole.
    9:
      text: The bull comes around the bend alone, and fills the ledge from side to side. He lifts his tail like a flag and lowers his horns.
      where: 15 paces along the ledge; a crack in the cliff, too narrow for him
      who: {seen: A wild mountain bull, wants: The ledge cleared for his herd, offers: To stop if you climb out of sight}
    10:
      text: Hunters have lit fires to drive the oxen over the cliff. The herd is stampeding toward you, and a line of porters is on the ledge too.
      stakes: Eight porters and you, with nowhere to step aside.
      worsens: The oxen in front break into a gallop.
      ways: [Boost everyone up onto the cliff, Turn the herd back through the thin flames]

- title: The walled pass
  needs: [hostile]
  opening: The enemy has built a stone wall across the top of the pass, and their flag is flying over it.
  thanks_to:
    pace: you come before they are ready
    watch: you learn the sentries' rounds
    outfitting: you could pass for their suppliers
    knowledge: you know the wall's weak end
    transport: you cross the open slope quickly
  for_want_of:
    pace: they have had days to prepare
    watch: the sentries see you first
    outfitting: you have nothing to climb with
    knowledge: you make straight for the gate
    transport: you toil up in plain view
  results:
    1: The garrison has gone raiding and left the gate ajar. Their new supply track runs down the far side, straighter than anything the mountain had before.
    2: The sentries on the wall are coats stuffed with straw. The garrison has gone down for the season, and the gate is only tied with string.
    3:
      text: The wall is empty, with supper still on the tables. All its spikes and arrow slits face the other way, toward the enemy's own country.
      missed: You slip around the far end of the wall in the morning mist. No shout follows you, and the flag is soon out of sight.
      clue: The enemy's wall faces their own country
      points: They are fleeing something at home, and it has reached the pass.
    4:
      text: One frostbitten sentry holds the whole wall, and has not been relieved in two months. He calls down to ask whether the war is still on.
      who: {name: "{man}", seen: A forgotten enemy sentry, wants: News and a hot meal, offers: The gate opened and the password}
    5:
      text: The builders have filled in the gateway with boulders, and marched away. The wall runs from cliff to cliff, and is far too high to lift a load over.
      options:
        delay: unpick the gateway, boulder by boulder
        cargo: scale the wall with what you can wear
      ending: You drag out the bottom boulder, and the whole heap rolls clear of the gateway.
    6:
      text: The slope below the wall has been dug into pits and flooded. Now it is one sheet of ice, with sharpened poles along the bottom.
      options:
        delay: chip steps across the ice, out of sight
        hp: slide down and take the poles as they come
      ending: You find the garrison's own sanded path, and take your load along it between the pits.
    7:
      text: The garrison is burning sulfur in pots along the wall, to keep the pass closed. The wind brings the yellow smoke down on you.
      options:
        delay: lie low until the pots burn out
        supplies: sneak through, and let sulfur taint the food
      ending: You mask yourself with wet patches and wrap the stores, and the smoke hides your crossing.
    8:
      text: A bored sentry shoots one flaming arrow from the wall, without even aiming. It lands in your stores, and the food bags begin to burn.
      options:
        rations: kick the burning bags away from the rest
        cargo: beat out the flames with your trade goods
      ending: You smother the fire under snowy canvas, and the sentry does not trouble to shoot again.
    9:
      text: A horn sounds on the wall, and the gate swings open. Ten enemy soldiers come down the snow at a run, with a sergeant shouting to take you alive.
      where: 70 paces uphill; deep drifts lie on both sides of their beaten track
      who: {name: "{woman}", seen: An enemy sergeant and ten soldiers, wants: Prisoners to finish the wall, offers: To look away for a bribe}
    10:
      text: Sixty refugees are huddled under the wall, and snow is coming. The commander will open the gate only if they hand over one woman, who is hiding behind you.
      stakes: Sixty lives, hers, and your own way through.
      worsens: The refugees begin to look in your direction.
      ways: [Scale the wall and unbar the gate, Convince the commander that she is dead]
