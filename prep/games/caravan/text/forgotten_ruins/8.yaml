- title: The ripening lamps
  needs: [rations]
  opening: Rows of pink lamps still burn in an ancient indoor farm, and under them your food has begun to smell very ripe.
  thanks_to:
    pace: you are soon out of the light
    watch: you catch the smell early
    outfitting: your stores are under thick canvas
    knowledge: you know which aisles are dark
    transport: you cross the hall quickly
  for_want_of:
    pace: you linger to pick fruit
    watch: nobody checks the food
    outfitting: the light goes through your bags
    knowledge: you take the brightest aisle
    transport: you walk for hours under the lamps
  results:
    1: The lamps speed up everything beneath them, and that includes you. You cross miles of hall, and find that the sun outside has hardly moved.
    2: The lamps ripen your stores just enough, and no more. Even the oldest scrap in the bags comes out tasting as it should.
    3:
      text: Your food smells strongest near one lamp, which is small enough to carry. Under it, a seed becomes a bean vine while you watch.
      missed: You pick up your pace through the pink light, and the smell fades at the far door. Supper is none the worse.
      clue: A small lamp that grows beans in moments
      points: It could feed a village, but ages whoever tends it.
    4:
      text: A white-haired woman is ripening cheeses under the lamps. She says that she is twenty and has just had a nap here, and asks if she looks any different.
      who:
        name: "{woman}"
        seen: A white-haired woman ripening cheeses
        wants: The truth, told kindly
        offers: A very fine cheese
    5:
      text: The lamps ripen more than food. Gourds as big as huts have swelled across the aisle ahead, and are wedged tight from wall to wall.
      options:
        delay: carve a tunnel through the gourds
        supplies: climb over, so near the lamps that food rots
      ending: The biggest gourd is overripe, and your load bursts through it in a shower of seeds.
    6:
      text: Fruit has been ripening and dropping under these lamps for ages. The floor ahead is a deep pit of pulp, with only a thin skin on top.
      options:
        delay: lay a walkway of old planting trays
        gear: wade the pulp, and let it rot your straps
      ending: You follow the raised edge of a planting bed, and your load never touches the pulp.
    7:
      text: The lamps grow brighter than the noon sun. Hot mist hisses from the roof, and the hall becomes a steam bath.
      options:
        delay: lie under a bench until the lamps dim
        exposure: sweat your way down the whole hall
      ending: You make a parasol of canvas and spare rods, and keep in its shade to the door.
    8:
      text: Your food is going from ripe to rotten under the lamps. Juice drips from the top bags, and mold is spreading as you watch.
      options:
        rations: dump the top bags before it spreads
        gear: hurl your tools at the lamps to break them
      ending: You cover the stores with doubled canvas, and in the shade the rot stops short.
    9:
      text: The smell of your food has reached the plants. A vine lets itself down from among the lamps, and opens a blossom full of teeth.
      where: 5 paces, overhead; it goes limp wherever a lamp is broken
      who:
        seen: A vine with a toothed blossom
        wants: Anything that smells ripe
        offers: To go limp in the dark
    10:
      text: The lamps flare, and thorns shoot up across every door. Some fruit pickers are trapped in the hall with you, and their hair is turning gray.
      stakes: The pickers, and years of your own lives.
      worsens: Your nails grow long enough to curl.
      ways:
      - Climb up and cut the lamps' cable
      - Hack out through the growing thorns

- title: The baggage hall
  comic: true
  opening: Conveyor belts run all over the floor of an ancient hall, and one of them jerks into motion as your baggage comes near.
  thanks_to:
    pace: you cross before the rest wake
    watch: you see which belts are moving
    outfitting: your bags are strapped together
    knowledge: you know which belts to avoid
    transport: your load stays above the belts
  for_want_of:
    pace: you set things down to forage
    watch: nobody minds the baggage
    outfitting: your bags hang by loose string
    knowledge: you cross the busiest belt
    transport: you rest your packs on one
  results:
    1: The belt is as wide as a lane, and runs out through a hole in the wall. It offers a smooth ride under miles of wreckage, going your way.
    2: The belt brings one small yellow bag out of the wall, carries it around the hall, and takes it back in. Nobody has claimed the bag yet.
    3:
      text: The belt delivers a steel trunk, and stops. The label is a thousand years old, and has a picture on it of someone very like you.
      missed: The belt squeaks along beside you, empty, and stops again when you have passed. You leave the hall with everything that you brought.
      clue: A steel trunk labeled with your likeness
      points: An ancestor's luggage, with the key to a house that still stands.
    4:
      text: A peddler is staring at the hole where the belt goes in. Her pack went through two days ago, and she is sure that it will come around again.
      who:
        name: "{woman}"
        seen: A peddler waiting by the belt
        wants: Someone to go in after her pack
        offers: Any one thing from the pack
    5:
      text: The belt starts bringing out all the luggage that the old age left behind. Trunks pile up in the only exit until it is packed solid.
      options:
        delay: haul every last trunk out of the exit
        cargo: crawl over the top with hand luggage only
      ending: You shove the end of the belt around, and it carries all the trunks back in.
    6:
      text: All the other belts start up too, each in a different direction. The whole floor is moving, and steel rollers spin in the gaps.
      options:
        delay: sit on a counter until the belts stop
        position: ride a belt out, wherever it goes
      ending: You pick the one wide belt that runs your way, and it delivers you and your load.
    7:
      text: The belt has not run for ages, and it begins to burn. Thick black smoke spreads under the roof and comes down around you.
      options:
        delay: go back outside until the fire dies
        supplies: crawl through, and let the smoke into your food
      ending: You smother the burning stretch with canvas, and the belt grinds to a stop.
    8:
      text: A padded arm lifts your food bags neatly onto the belt. The bags are riding away toward a flap in the wall.
      options:
        rations: let the bags ride off through the flap
        delay: wait for the bags to come around again
      ending: You hook the bags with a spare part on a cord, and reclaim them at the very flap.
    9:
      text: The belt brings out a row of trunks, and their lids fly open. There is a robber in each, and they have clearly done this before.
      where: 10 paces, riding nearer; the lids latch from the outside
      who:
        name: "{man}"
        seen: Robbers riding in trunks
        wants: Your baggage, on the belt
        offers: Their way through the hall, if beaten
    10:
      text: The belt sweeps you and your load down a chute, into a steel bin where two other travelers are shouting. The walls of the bin begin pressing inward.
      stakes: Two travelers, your load and your lives.
      worsens: The trunks beneath you start to burst.
      ways:
      - Brace the walls with steel trunks
      - Climb back up the running belt

- title: Monkeys on the terraces
  comic: true
  opening: Gray monkeys line the overgrown terraces of an ancient palace, and every one of them is looking at your food bags.
  thanks_to:
    pace: you pass before they get bold
    watch: you spot the boldest one
    outfitting: your bags have proper fastenings
    knowledge: you know not to meet their eyes
    transport: your load goes by too fast
  for_want_of:
    pace: you are picking their fruit
    watch: nobody guards the bags
    outfitting: your bags are only knotted
    knowledge: you do not know their tricks
    transport: your packs are easy to reach
  results:
    1: The monkeys race ahead to beg at the far gate, and that shows you the way. Their route runs straight through the palace, instead of miles around it.
    2: The figs are ripe, and the monkeys are too full to move. One of them drops you a fig, apparently out of pity.
    3:
      text: The oldest monkey wears a glowing bracelet of the old age. When he leans on a certain wall, it opens for him.
      missed: You keep one hand on the food and go by without stopping. Hundreds of heads turn slowly to follow, and that is all.
      clue: A monkey whose bracelet opens a wall
      points: The bracelet is the key to the palace's private rooms.
    4:
      text: A scholar in his underclothes is pleading with the monkeys. They have his robe and a year of notes, and will only trade for food.
      who:
        name: "{man}"
        seen: A scholar in his underclothes
        wants: Food to ransom his notes
        offers: A translation of any old writing
    5:
      text: The monkeys have learned how to stop travelers. They have filled the only gateway with palace furniture, and now sit back to wait.
      options:
        delay: shift the furniture, piece by piece
        price: pay the monkeys in trinkets to clear it
      ending: You tip over one throne, the whole pile follows, and the monkeys watch your load go by.
    6:
      text: The monkeys keep off the terrace that you are crossing. Roots have split it from the palace, and it is starting to lean outward.
      options:
        delay: creep back and go around the palace
        hp: jump down to the next terrace
      ending: You hurry your load to the inner side, where the monkeys sit, and the outer half falls away.
    7:
      text: The monkeys leap through the flowering vines to keep up with you. Pollen comes down in a thick orange cloud, and your eyes begin swelling shut.
      options:
        delay: bathe your eyes and wait for the swelling
        motivation: blunder on, sneezing, while the monkeys jeer
      ending: You tie on a wide canvas hat and veil, and the pollen settles on those.
    8:
      text: One monkey falls over in front of you, and lies there groaning. Meanwhile six others have opened the food bags, and are handing your supplies up the wall.
      options:
        rations: give up what has gone over the wall
        shards: trade them shiny Shards for your own food
      ending: You dangle a shiny spare part on a cord, and the monkeys drop everything to chase it.
    9:
      text: The small monkeys fall back, and the big males come down. They have fangs as long as your thumb, and they are done with begging.
      where: 15 paces, one terrace up; a gatehouse with a single door stands near
      who:
        seen: Big male monkeys
        wants: The food bags
        offers: To scatter if their leader is beaten
    10:
      text: The monkeys raid a fruit picker's camp, and scatter her fire among the dry vines. Flames run all around you, and she is trapped on the top terrace.
      stakes: The picker, and your way out of the palace.
      worsens: Burning vines drop across the gateway.
      ways:
      - Break open the roof cistern
      - Bring her down by the monkeys' route

- title: The sour drip
  opening: Your route runs under miles of ancient pipes, and the drops that fall from them are leaving pale spots on your baggage.
  thanks_to:
    pace: few drops have time to land
    watch: you see the spots early
    outfitting: your oilcloth sheds the drops
    knowledge: you know which pipes leak
    transport: you are soon out from under
  for_want_of:
    pace: you spend hours beneath them
    watch: nobody notices the smell
    outfitting: your bags are bare cloth
    knowledge: you follow the worst pipe
    transport: you trudge through every drip
  results:
    1: The dripping has killed every root and bramble under the pipes. It has left a bare lane through the thickets, as straight as a ruler, and you hurry along.
    2: The drops are only chalky water. Farther on they have hung the pipes with white stone icicles, which chime in the wind.
    3:
      text: Where the drops land on a rip in your baggage, the cloth mends itself. Those drops all come from one thin gold pipe.
      missed: You keep to the dry side of the street where you can. The pipes turn off at last, leaving your baggage only a little freckled.
      clue: Drops from a gold pipe mend cloth
      points: A vat of mending fluid, nearly empty, lies at the pipe's head.
    4:
      text: An engraver in a hat full of holes is catching the drops in jars. The best leak is just out of his reach, and he asks for a boost.
      who:
        name: "{man}"
        seen: An engraver with jars
        wants: A boost up to the best leak
        offers: A jar that eats through locks
    5:
      text: The drops have eaten through the brackets, and the pipes have come down. They lie across your route in a hissing tangle as high as a house.
      options:
        delay: wait for the pipes to drain, then shift them
        supplies: thread through, with the drip eating at your food
      ending: You follow the wreck briskly to the next sound bracket, and pass underneath with room to spare.
    6:
      text: The drops have rotted the paving into something like sponge. It crumbles under you, and the pools below it are smoking.
      options:
        delay: lay fallen pipes across the rotten paving
        gear: splash through, and let it eat your boots
      ending: You swing your load out from under the pipes, where the paving has stayed hard.
    7:
      text: The wind rises and whips the drops into a fine mist. It stings the skin and the eyes, and it is blowing your way.
      options:
        delay: shelter behind a wall until the wind falls
        exposure: hurry through the mist with your skin smarting
      ending: You cover up in canvas, which comes through as thin as lace, but has done its work.
    8:
      text: The pale spots are turning into holes. The liquid has eaten through the top of the baggage, and is fizzing its way into the food.
      options:
        rations: throw out everything that fizzes
        gear: soak up the liquid with your spare clothes
      ending: You blot up the liquid with patches, and tie three layers of canvas over the holes.
    9:
      text: Some of the drops are drool. A slug as long as a wagon is hanging from the pipes, and it is lowering itself toward you.
      where: 6 paces, overhead and slow; the pools of sour drip would burn it
      who:
        seen: A slug as long as a wagon
        wants: Leather, cloth and whoever wears them
        offers: To shrink from salt
    10:
      text: The biggest pipe splits, and a smoking flood spreads across the street. It cuts you off on a shrinking island of rubble, with two frightened salvagers.
      stakes: Two salvagers, and the ground under you.
      worsens: The rubble fizzes and sinks another foot.
      ways:
      - Climb the pipes and close the valve
      - Topple a mast to make a bridge

- title: Grit in the lashings
  opening: The streets here are drifted with powdered glass, and it glitters in every cord and seam of your baggage.
  thanks_to:
    pace: the grit has little time to work
    watch: you spot the first frayed strand
    outfitting: you have spare cord
    knowledge: you know the streets that stay clear
    transport: your load rides above the grit
  for_want_of:
    pace: the grit grinds away for hours
    watch: nobody checks the lashings
    outfitting: you have no cord to spare
    knowledge: you go through the deepest drifts
    transport: every step kicks up more
  results:
    1: Farther on, some ancient heat has melted the powdered glass into one smooth sheet. It covers all the rubble, and you cross it with ease.
    2: A short shower rinses the glass away. Until then, your baggage looks as if it were covered in diamonds.
    3:
      text: Some of the grit in your seams is glowing blue. A thin streak of the same blue runs across the drifts, from under a broken door.
      missed: You go slowly, so as not to raise the dust. Beyond the last drift you shake everything out, and the evening is clear.
      clue: Glowing blue grit leading to a door
      points: A Shard cutter's workshop, its floor deep in valuable chips.
    4:
      text: A glassblower is shoveling the powder into sacks, and the grit has cut through all her twine. She asks if you have any to sell.
      who:
        name: "{woman}"
        seen: A glassblower with burst sacks
        wants: A length of sound cord
        offers: A bottle that will not break
    5:
      text: The powdered glass has blown into a dune that buries the street. The stuff flows like water, and shreds any load that is dragged up it.
      options:
        delay: pave the dune with old doors and planks
        supplies: drag the load over, shredding the food bags
      ending: You find the side where the wind has swept the street bare, and take your load around.
    6:
      text: Under the powder lie whole sheets of glass, tilted every way. They shoot out from beneath you, and long splinters stand up where they break.
      options:
        delay: uncover each sheet and move it aside
        hp: pick your way over, and take the cuts
      ending: You find a buried walkway where no sheets have fallen, and follow it through the powder.
    7:
      text: The wind picks up, and lifts the powdered glass. The air turns to a glittering haze that is not safe to breathe or look into.
      options:
        delay: seal yourself in a room until the air clears
        gear: wrap your head in your bedding, and ruin it
      ending: You cover your face with close-woven canvas, and follow the curb by touch until the haze thins.
    8:
      text: The grit has sawed through the straps. A food bag drops and splits, and your supper is sliding out toward the powdered glass.
      options:
        rations: kick away whatever touches the glass
        shards: tip out the Shard bag to catch your supper
      ending: You whisk canvas under the spill, and replace the straps with clean cord.
    9:
      text: Your baggage flashes like a beacon, and it has been seen. Raiders in thick felt leggings are wading toward you, with glass-tipped spears.
      where: 40 paces, wading slowly; they have no masks against flung powder
      who:
        name: "{woman}"
        seen: Raiders with glass-tipped spears
        wants: The treasure they saw glittering
        offers: To leave if shown it is glass
    10:
      text: A hill of powdered glass collapses, and pours into the street ahead and behind. A trader is buried to the waist, and is afraid to move.
      stakes: The trader, and your only way forward.
      worsens: The drift rises to his chest.
      ways:
      - Wall off the flow with old doors
      - Wrap up well and dig him out

- title: The blue salt
  needs:
  - paca
  opening: A crust of blue salt grows on the ancient walls here, and your Paca keeps dragging the baggage over to lick it.
  thanks_to:
    pace: your Paca gets only a taste
    watch: you catch it at the first lick
    outfitting: you have spare straps and salt
    knowledge: you know what the blue salt does
    transport: your Paca is kept well in hand
  for_want_of:
    pace: your Paca licks its fill
    watch: nobody minds the Paca
    outfitting: your straps are already worn
    knowledge: you think it is common salt
    transport: you cannot haul it away on foot
  results:
    1: The blue salt does your Paca a world of good. The animal trots off like a colt, and keeps up that pace for the rest of the day.
    2: Your Paca has its fill and comes away content. It spends the rest of the day showing off a bright blue tongue.
    3:
      text: Your Paca licks a patch of wall completely clean. Under the crust is a small window, and behind that are shelves of blue jars.
      missed: You tug your Paca away from one wall after another. Where the salt ends it gives a long sigh, and behaves itself until evening.
      clue: Blue jars behind a salt-covered window
      points: A beast doctor's store, leaking a tonic that drovers would pay for.
    4:
      text: A herder warns you that her own Pacas have licked this wall for three days, and will not leave. She thinks that they might follow yours.
      who:
        name: "{woman}"
        seen: A herder with stubborn Pacas
        wants: Your Paca to lead hers away
        offers: Fleece, and a cure for sore feet
    5:
      text: Your Paca follows the salt into a narrow gateway, and gets stuck. The crust has grown so thick that no load can pass.
      options:
        delay: chip the crust off both gateposts
        cargo: strip off the widest bundles and leave them
      ending: Your Paca is happy to lick the gateway wider, and soon strolls through with room to spare.
    6:
      text: Your Paca pulls you out onto a floor made of the same blue crust. It starts to crack, and there is deep brine underneath.
      options:
        delay: coax your Paca back, a step at a time
        gear: plunge through, and let brine ruin your kit
      ending: You call your Paca sharply onto a buried wall, and follow it across without a splash.
    7:
      text: A hot wind strips the blue crust from the walls. Your Paca sneezes, and then the salt is everywhere, parching your lips and eyes.
      options:
        delay: shelter in a cellar until the wind drops
        motivation: trudge on with cracked lips and a sneezing Paca
      ending: You tie damp canvas over your face and your Paca's, and the salt crusts on the outside.
    8:
      text: The salt has given your Paca a raging thirst. The animal has chewed open your water supply, and is spilling far more than it drinks.
      options:
        rations: quench its thirst with your juiciest food
        paca: wrench your Paca's head away, tearing its lip
      ending: You patch the hole, and give your Paca a measured drink from a canvas bucket.
    9:
      text: Grazing animals come here for the salt, and a bear has learned to wait for them. The bear rises from the rubble, right behind your Paca.
      where: 5 paces behind the Paca; the salt crust breaks off in throwable lumps
      who:
        seen: A bear waiting by the salt
        wants: Your Paca
        offers: To settle for a bag of food
    10:
      text: Your Paca staggers and falls, foaming blue, against a wall that begins to crack. A passing herder shouts that the beast will die unless it gets medicine at once.
      stakes: Your Paca's life, and whoever stays beside it.
      worsens: The wall leans, and salt showers down.
      ways:
      - Drag it clear before treating it
      - Prop the wall while the herder doses it

- title: The thirsty towers
  opening: Ancient towers still suck water from the air here to fill a dead city's tanks, and your waterskins have begun to shrivel.
  thanks_to:
    pace: you are past before they drink much
    watch: you notice the first skin go slack
    outfitting: your stores are sealed with wax
    knowledge: you know how far the towers reach
    transport: you soon leave the towers behind
  for_want_of:
    pace: they have all day to drink
    watch: nobody checks the water
    outfitting: your skins and bags are unsealed
    knowledge: you rest right under a tower
    transport: you plod from tower to tower
  results:
    1: The towers have drunk a whole marsh dry. You cross its hard bed in a straight line, where the old route took a day to go around.
    2: The towers fall silent at noon, with their tanks full. One overflows in a thin, cold stream, and there is more than you have lost.
    3:
      text: The marks on the nearest tank show that it fills every day, and is drained every night. Beside it, a new pipe runs off under the rubble.
      missed: You keep moving, with cracked lips and your head down. By evening the air is soft again, and there is dew on the stones.
      clue: A new pipe at the towers' tanks
      points: The water is supplying an army that is hidden in the ruins.
    4:
      text: A woman with split lips is beating on one tower with a hammer. No rain has reached her village since the towers woke, and she has barely dented it.
      who:
        name: "{woman}"
        seen: A woman hammering at a tower
        wants: The towers stopped
        offers: Her last full jar and her village's help
    5:
      text: The towers' tanks have been overflowing for centuries. The water has cut a gorge across the avenue, and runs chest deep at the bottom.
      options:
        delay: find the valve and let the gorge drain
        supplies: wade across and let your food get wet
      ending: You follow the gorge to the great pipe that spans it, and take your load over that.
    6:
      text: The towers have dried the ground itself to powder. The paving has nothing left to rest on, and it is sinking with you into the dust.
      options:
        delay: lay slab after slab ahead of you
        detour: turn aside along the line of a damp pipe
      ending: You keep your load moving, and each slab sinks only after you have left it.
    7:
      text: The towers open all their vents, and a parching wind rushes in from every side. Your eyes dry between blinks, and your nose begins to bleed.
      options:
        delay: shut yourself in a cellar until the vents close
        gear: go on while your leather dries and splits
      ending: You hood yourself in canvas, which holds in your own damp breath until you are clear.
    8:
      text: The towers have started on your food. Threads of mist are rising from the bags, and whatever gives up its mist crumbles like ash.
      options:
        rations: hurry on and lose the outermost bags
        cargo: shield the food with goods that warp and crack
      ending: You seal the bags in tight layers of canvas, and the threads of mist break off.
    9:
      text: A machine that gathers water for the towers has sensed how much there is in you. It stalks out from among them, uncoiling a hose with a needle tip.
      where: 25 paces, between two towers; it turns aside for any spilled water
      who:
        seen: A machine with a needle-tipped hose
        wants: Every drop that it can find
        offers: To go home once its tank is full
    10:
      text: The towers roar up to full strength, and your tongue sticks to your teeth. A salvage crew has collapsed under the nearest one, with mist pouring from their skin.
      stakes: Five salvagers, and the water in your own blood.
      worsens: Your sight blurs, and one salvager stops moving.
      ways:
      - Climb up and jam the fans
      - Break a tank open and drag them into the water
