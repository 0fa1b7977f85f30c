- title: The post that rings
  comic: true
  opening: A bell is ringing inside a yellow box of the old age, which is fixed to a leaning post ahead.
  thanks_to:
    pace: you reach it while it rings
    watch: you see what else has heard
    outfitting: your gear is packed tight
    knowledge: you know how to answer it
    transport: you are at the post quickly
  for_want_of:
    pace: it rings a long time first
    watch: you hear only the bell
    outfitting: your gear is loose and bare
    knowledge: you don't know what it warns of
    transport: you are slow to reach it
  results:
    1: A calm voice in the box says that the express lane is now open. A line of lamps lights up along the ground, marking a firm, straight way onward.
    2: A voice in the box says that your call is important, and plays a little music. It is still playing when you pass out of earshot.
    3:
      text: The ringing stops, and a living voice comes out of the box. It reads off six numbers, says that there is food for one more winter, and asks who's there.
      clue: A living voice reading six numbers
      points: People still live in a sealed shelter. The numbers open it from outside.
      missed: You decide that the call is not for you. The bell rings on behind you, fainter and fainter, until the wind covers it.
    4:
      text: An old man sits under the box with his hands over his ears. It has rung every day for forty years, and he has never dared to answer.
      who: {name: "{man}", seen: An old man under the box, wants: Someone else to answer it, offers: "A Magcell, and his supper"}
    5:
      text: The bell is a warning. A chest-high steel barrier rises from the ground beside the post, and stretches out of sight both ways.
      options:
        delay: wait by the post until the barrier drops
        cargo: climb over, leaving what you cannot lift
      ending: You bring your load up to the post, and one section sinks to let the traffic through.
    6:
      text: A voice in the box asks you to stand clear of the doors. The ground that you are on splits down the middle and begins to slide apart.
      options:
        delay: stand clear until the doors close again
        hp: leap the gap, and hit the steel edge
      ending: You get everything onto the far half, and it slides you neatly onward.
    7:
      text: A voice in the box gives a storm warning, and apologizes for the short notice. The voice is still talking when the wind hits and bends the post flat.
      options:
        delay: cling to the bent post until the storm ends
        motivation: battle on, with the apology ringing in your ears
      ending: You lash canvas over the bent post, and shelter there until the voice thanks you for waiting.
    8:
      text: The bell shakes loose a nest of beetles that have bred in the warm box. They whir down onto your baggage and start chewing toward the food.
      options:
        rations: drop the bag they have broken into, and go
        cargo: crush the beetles, and the goods beneath them
      ending: You sweep the beetles off with a fold of canvas, and patch the first small holes.
    9:
      text: The wild dogs here have learned that travelers stop for the bell, and it means dinner to them. Nine of them are trotting in from all sides.
      who: {seen: Nine wild dogs, wants: Whoever stops at the bell, offers: To scatter if the leader is hurt}
      where: 30 paces, on all sides; they lose heart if the bell stops
    10:
      text: A voice in the box gives ten minutes' notice that an old fuel tank will be set on fire. The tank stands just ahead, with twenty people camped against it.
      stakes: Twenty people who think the voice is a joke.
      worsens: Small blue flames appear at the tank's vents.
      ways: [Talk the voice into a delay, Drive the campers out by any means]

- title: Delivery from above
  comic: true
  opening: A crate is drifting down out of an empty sky, under a patched orange parachute.
  thanks_to:
    pace: you are there when it lands
    watch: you mark where it is falling
    outfitting: you have cord and covers ready
    knowledge: you have heard of these drops
    transport: you can chase it or dodge it
  for_want_of:
    pace: others have time to gather
    watch: you lose sight of it
    outfitting: you have nothing to save things with
    knowledge: you don't know what such crates hold
    transport: you can't get clear in time
  results:
    1: The crate skims the ground and drags on ahead of you for miles, pulled by its parachute. It leaves a flat, clean track that is a joy to travel.
    2: The crate lands with a bump and falls open. It holds five hundred paper party hats, and the wind scatters them far and wide.
    3:
      text: The crate lands softly, sealed and cold to the touch. Its label says that this is delivery nine thousand and six, for the hospital below.
      clue: A sealed crate for the hospital below
      points: A sunken hospital is still being supplied. Its hatch is under the crate.
      missed: The wind takes the parachute, and carries it far off course. You watch it shrink to an orange dot, and go on your way.
    4:
      text: A woman runs beneath the crate with her arms out. She has waited a year for it, and now she finds that she cannot lift it.
      who: {name: "{woman}", seen: A woman chasing the crate, wants: Help getting it open, offers: Second pick of what is inside}
    5:
      text: The crate lands on a heap of thousands like it, delivered here for centuries. They lie across the {way} in a tottering wall, laced together with parachute cord.
      options:
        delay: unlace the wall and shift it, crate by crate
        harder_route: climb the tottering crates with everything you own
      ending: You haul on one parachute cord, and a slice of the wall tumbles out of your way.
    6:
      text: The crate hits the ground ahead and goes straight through. Cracks run out from the hole, and the piece that you are on begins to tip.
      options:
        delay: balance there until you can edge off safely
        gear: hook your tools over the edge until they bend
      ending: You move your load to the high side, and the piece levels long enough to leave it.
    7:
      text: The crate bursts as it lands, and a cloud of yellow powder rolls toward you. It was meant for killing pests, and it stings your eyes from here.
      options:
        delay: retreat until the yellow cloud has thinned
        supplies: dash through, and let it poison some food
      ending: You pull canvas over your head and your stores, and the powder rolls by outside.
    8:
      text: The parachute sweeps over you, and its cords hook the food bags. The wind fills it again, and your stores go bumping away along the ground.
      options:
        rations: cut the hooked bag loose
        delay: follow the parachute until the wind drops
      ending: You snare the parachute with cord and spill its wind, then patch the scuffed bags.
    9:
      text: Five scavengers are racing for the crate with pry bars, and you are nearer to it than they are. Their boss shouts to deal with you first.
      who: {name: "{man}", seen: Five scavengers with pry bars, wants: "The crate, and no rivals", offers: To settle for first pick}
      where: 50 paces, and running; the falling parachute could be dragged over them
    10:
      text: Hundreds more crates follow, and most of their parachutes have rotted. They are smashing down in a line toward the camp of some families who came to gather them.
      stakes: Four families, and you, under falling freight.
      worsens: The next wave of crates has no parachutes at all.
      ways: [Move the beacon that the crates aim for, Get everyone into a hole and wait]

- title: Nobody at the string
  opening: A red kite is flying high overhead, and you can see nobody holding the string.
  thanks_to:
    pace: you reach the string in time
    watch: you trace the string to its end
    outfitting: your load is well lashed
    knowledge: you know what a red kite signals
    transport: you can chase the loose end
  for_want_of:
    pace: the wind has time to turn
    watch: nobody sees where the string runs
    outfitting: your load is held by little
    knowledge: you take it for a toy
    transport: you can't outpace the string
  results:
    1: The kite is a traveler's marker, tied at the mouth of a shortcut. Another flies beyond it, and you go from kite to kite without a wasted step.
    2: The string is tied to an old boot, which hops gently along the ground. Kite and boot cross your path and go on their way together.
    3:
      text: The string runs down into a crack in the ground, no wider than your hand. Something at the other end gives three slow tugs.
      clue: A kite string tugged from under the ground
      points: An old machine below flies the kite for power, and will trade for string.
      missed: You lose the thin string against the sky, and soon stop looking for it. The kite stays in sight behind you until noon.
    4:
      text: The string leads into a wrecked crawler, where a man sits with a twisted ankle. He made the kite out of his shirt, and is very glad to see you.
      who: {name: "{man}", seen: A shirtless man in a wreck, wants: "A lift out, and a splint", offers: What he found in there}
    5:
      text: The kite holds up one corner of a bird catcher's net, and more kites hold the rest. The net hangs across the {way} for half a mile, snagging everything.
      options:
        delay: haul down the kites, one after another
        supplies: tear through the net, ripping your food bags
      ending: You wait for a gust to lift the kites, and hurry your load under the net.
    6:
      text: The kite was put up to warn travelers of bad ground. Its string is tied to a stake, and all around the stake the ground is caving in.
      options:
        delay: back off and mark out the sound ground
        hp: race past the stake, and take a fall
      ending: You swerve at the stake, and the last hole opens well behind your load.
    7:
      text: Clouds pile up over the kite, and its string turns out to be wire. Lightning comes down it, thirty paces from you, and then comes down again.
      options:
        delay: keep your distance until the clouds move on
        gear: hurl your best knife to cut the wire
      ending: You lasso the wire with dry cord and jerk it free, and the kite takes the lightning away.
    8:
      text: The loose end of the string trails past, with a fishhook on it. The hook rips into a food bag and starts lifting it into the air.
      options:
        rations: wave goodbye to the flying bag
        gear: hang on until the straps tear out
      ending: You tether the bag with cord, work the hook free, and patch the rip.
    9:
      text: The kite dips twice as you pass beneath it. At that signal, four robbers throw off their gray blankets and stand up around you.
      who: {name: "{woman}", seen: Four robbers under gray blankets, wants: Whatever is light and costly, offers: To take a toll instead}
      where: 8 paces, all around; the kite string would trip or tangle them
    10:
      text: The kite is far bigger and higher than it looked, and a girl is strapped to it. Her people run up, shouting that the winch has torn loose.
      stakes: A young lookout, five hundred feet up.
      worsens: One wing of the kite starts to split.
      ways: [Catch the dragging line and haul her in, Run beneath and talk her through a landing]

- title: The tired pigeon
  comic: true
  opening: A pigeon drops onto the ground in front of you, too tired to go on, with a paper unrolling from its leg.
  thanks_to:
    pace: the news is still fresh
    watch: you see what drove it down
    outfitting: your stores are well sealed
    knowledge: you can read the sender's shorthand
    transport: you can act on it quickly
  for_want_of:
    pace: the news comes too late
    watch: nobody looks behind the pigeon
    outfitting: you have no gear to spare
    knowledge: you can't tell where it means
    transport: you can't outrun the news
  results:
    1: The paper is one trader's tip to another, about a new shortcut that must be kept quiet. The shortcut starts half a mile from where you are.
    2: The paper warns that an aunt is coming to stay, and says to hide the good cheese. The pigeon gets its breath back, and hurries on with the news.
    3:
      text: The paper says that the door is open at last, and to bring lamps and tell nobody. A sketch shows a spot that you can see from here.
      clue: A note about an opened door, with a sketch
      points: Two salvagers broke into a sealed wreck yesterday, and have not come out.
      missed: The pigeon sidles away whenever you come near. After a rest it flaps off, paper and all, and you go on as well.
    4:
      text: A young man runs up behind the pigeon, begging you not to read the paper. It is a marriage proposal, and he has thought of a better way to start.
      who: {name: "{man}", seen: A young man chasing his letter, wants: Help with the wording, offers: The loan of a homing pigeon}
    5:
      text: The paper warns that an old steel tower has fallen across the {way}. You soon reach it, a quarter mile of tangled girders that only a pigeon could cross.
      options:
        delay: clear a lane through the girders
        cargo: thread the girders with only your smallest bundles
      ending: You hook one loose girder and drag it out, and that opens a lane through the wreck.
    6:
      text: The paper is a surveyor's warning that this whole stretch is ready to cave in. As the pigeon takes off again, the spot where it stood drops away.
      options:
        delay: go around the whole stretch, as the surveyor advises
        position: run for it, dodging wherever the ground allows
      ending: You follow the safe line sketched on the paper, and nothing falls until you are past.
    7:
      text: The paper is a storm warning, and half the pigeon's tail has been blown off. The storm is only about a minute behind the bird.
      options:
        delay: take the warning and stay put till morning
        exposure: meet the storm head on, in the open
      ending: A minute is enough to rig canvas, and the pigeon shelters with you until the worst is past.
    8:
      text: The smell of your stores revives the pigeon wonderfully. It tears into a food bag, and the rest of its flock comes down to help.
      options:
        rations: let the flock finish the torn bag
        shards: beat them off, scattering feathers and Shards
      ending: You pop the pigeon under a canvas and patch the bag, and its flock loses interest.
    9:
      text: The paper gives your route and a list of what you carry. The woman it was meant for has come to meet her pigeon, with four armed friends.
      who: {name: "{woman}", seen: A woman with four armed friends, wants: Everything on the list, offers: "The sender's name, if beaten"}
      where: 20 paces; you have her pigeon within reach, and she is fond of it
    10:
      text: The paper says that eleven people are shut in an overturned hull with the air running out, and that this is their last bird. You can hear hammering nearby.
      stakes: Eleven people, and an hour of air.
      worsens: The hammering slows, and starts to miss beats.
      ways: [Cut in from above and risk a collapse, Crawl down the pigeon's vent and free the hatch]

- title: The steel hand
  opening: A steel hand as tall as a house sticks up out of the ground ahead, with one finger half raised.
  thanks_to:
    pace: you are past before it stirs
    watch: you see the finger twitch
    outfitting: your load is covered and tied
    knowledge: you know the tales of the hand
    transport: you can give it a wide berth
  for_want_of:
    pace: you linger in its shadow
    watch: nobody watches the fingers
    outfitting: your load has no protection
    knowledge: you go too close to it
    transport: you pass right under the fingers
  results:
    1: Earlier travelers have scratched their thanks all over the wrist, and say to follow the pointing finger. That way lies firm, open ground that takes miles off the journey.
    2: Small birds have nested in every knuckle. Some traveler has climbed all the way up and put a tiny knitted mitten on the fingertip.
    3:
      text: The other fingers are curled around something, and holding it with great care. Between them you can see a small room with a window and two seats.
      clue: A small cabin held in a steel hand
      points: The giant died saving its pilots. Their log and its starting key are inside.
      missed: You give the hand plenty of room, in case it should move. It never does, and by evening it is only a speck behind you.
    4:
      text: A woman sits on the thumb with a hacksaw. She has spent a month cutting off the hand's copper ring, and now her ladder has fallen.
      who: {name: "{woman}", seen: A woman with a hacksaw, wants: Her ladder put back up, offers: An armful of copper}
    5:
      text: The hand belongs to a fallen giant, which lies half sunk across the {way}. Its side is a smooth wall of steel, with no grip for hauling a load.
      options:
        delay: go around by the giant's distant feet
        harder_route: climb the fingers and creep along the arm
      ending: The crook of the giant's elbow makes a ramp, and you go up it and over.
    6:
      text: The hand belongs to a sunken giant, and you are crossing its hollow chest. The rusty plates boom, sag, and start to tear.
      options:
        delay: trace the rivets, and creep from rib to rib
        hp: sprint across the jagged, tearing plates
      ending: You keep to the giant's breastbone, which carries your whole load without a creak.
    7:
      text: The raised finger spits a spark, then a jet of old coolant. It comes down over you as a blue drizzle, so cold that it burns.
      options:
        delay: shelter under the palm until it runs dry
        supplies: hurry through, and let the coolant taint your food
      ending: You pass beneath a canvas, which freezes stiff as a board and keeps off every drop.
    8:
      text: Black oil has pooled in the palm for centuries. The hand tilts a little as you pass, and pours it over the food bags.
      options:
        rations: throw out the bags that the oil reached
        gear: sop up the oil with your blankets
      ending: You strip off the oily bags, and rewrap the food in canvas before it takes the taste.
    9:
      text: The finger straightens, and the hand drags itself out of the ground. It ends at the wrist, and it comes at you on its fingertips like a crab.
      who: {seen: A giant steel hand, wants: To grip something and never let go, offers: To stop once it holds anything big}
      where: 20 paces; the hole that it left is deep enough to trap it
    10:
      text: The hand is slowly closing. Three salvagers who were camped in the palm have jammed it with a beam, and cannot squeeze out between the fingers.
      stakes: Three salvagers in a closing fist.
      worsens: The beam splits along half its length.
      ways: [Crawl into the wrist and cut the cables, Pry up one finger with everything you carry]

- title: Dinner for eight
  comic: true
  opening: A long table stands all by itself under the sky, laid for eight with a clean white cloth.
  thanks_to:
    pace: you come before things go wrong
    watch: you look under the cloth
    outfitting: your own stores are shut tight
    knowledge: you know the custom of the table
    transport: you can pass it at a distance
  for_want_of:
    pace: you arrive at the worst moment
    watch: you have eyes only for the table
    outfitting: your bags hang open
    knowledge: you don't know whose table it is
    transport: you come up to it tired
  results:
    1: Each place card has directions home on the back, for a guest who may have drunk too much. One card gives a far quicker way to where you are going.
    2: A card says that the table is laid every year for travelers who never came home, and that those still trying are welcome. The chairs are very comfortable.
    3:
      text: Seven of the plates have been used, and seven chairs pushed back. On the eighth plate lies a sealed envelope, marked for the one who is late.
      clue: An envelope for the one who is late
      points: Seven old thieves divided their hoard. The letter locates the eighth share.
      missed: You have not been invited, so you keep a polite distance. The white cloth dwindles behind you, and that evening you eat your own supper.
    4:
      text: A butler steps forward and asks if you are the guests. The lady he serves died on the way here, and he has had no new orders.
      who: {name: "{man}", seen: A butler beside the table, wants: "Guests, or else new orders", offers: "Dinner, and perfect service"}
    5:
      text: Some stranded movers have laid the table to pass the time. Farther on, their freight crawler has overturned, and a wall of spilled furniture blocks the {way}.
      options:
        delay: help the movers restack the furniture
        price: tip the movers to carry your load across
      ending: You drag one sofa out of the wall, and your load goes through the gap it leaves.
    6:
      text: As you come near, the plates begin sliding toward one end. The table tips up and goes down into the ground, and the hole spreads toward you.
      options:
        delay: bridge the spreading cracks with the chairs
        detour: back off smartly and skirt the hole
      ending: You turn as the first plate slides, and are well clear when the last chair goes.
    7:
      text: The glasses begin to ring, and the cloth leaps into the sky. The diners ran from a whirlwind, and it is coming back around, full of forks.
      options:
        delay: stay under the table until it stops circling
        gear: run behind your packs, which fill with forks
      ending: You lash the table on its side as a shield, and listen to the forks go in.
    8:
      text: Ravens have picked the plates clean, and are waiting under the cloth for the next course. They march out and start tearing into your food bags.
      options:
        rations: serve the ravens one bag, and leave
        delay: stay and fend them off until they roost
      ending: You drop a canvas over the ravens, and patch the bags while they look for the way out.
    9:
      text: The cloth hangs down to the ground for a reason. Eight robbers crawl out from under it with carving knives, and their leader bids you welcome.
      who: {name: "{man}", seen: Eight robbers with carving knives, wants: Your goods laid on the table, offers: Safe passage for a good story}
      where: 6 paces; the laden table can be tipped on the last of them
    10:
      text: Two clans met here to make peace, and all eight elders lie poisoned behind the table, barely breathing. Their families are coming, and will find you standing over them.
      stakes: Eight lives, a war, and your own neck.
      worsens: Each clan accuses the other of hiring you.
      ways: [Find the poisoned dish and work out a cure, Unmask the cook hiding in the crowd]

- title: The door without a house
  needs: [high_magik]
  opening: A blue door stands upright in its frame with no wall around it, and lamplight shows along the bottom.
  thanks_to:
    pace: you catch it on a good hour
    watch: you see the handle turn
    outfitting: your load is strapped down hard
    knowledge: you know the manners of such doors
    transport: you can keep well back from it
  for_want_of:
    pace: it has time to notice you
    watch: nobody watches the handle
    outfitting: your load is loosely tied
    knowledge: you pass on its wrong side
    transport: you pass within its swing
  results:
    1: The door swings wide, and through it you see your own route, many miles farther on. The frame stretches politely to fit your load.
    2: Behind the door you hear plates being stacked, and a man humming. Then the lamp goes out, and the door fades away for the night.
    3:
      text: The door drifts open on a small, warm room, though there is nothing behind the frame. On the desk is a drawing of you, looking in at the door.
      clue: A room with a drawing of you
      points: Its absent owner foresees visitors, and has drawn your next three days.
      missed: You do not knock, and nobody opens the door. From the other side it looks just the same, and you leave it standing there.
    4:
      text: A woman in slippers opens the door, looks at the view, and groans. Her house has wandered off again, and she asks you where this is.
      who: {name: "{woman}", seen: A woman in slippers, wants: To know exactly where she is, offers: "A hot bath, and a letter carried"}
    5:
      text: Whichever way you turn, the door is in front of you, and unseen walls run out from its sides. The doorway is far too narrow for your load.
      options:
        delay: take your load apart and pass it through
        cargo: step through, leaving whatever is too wide
      ending: You pretend to turn for home, and the door loses interest and lets you by.
    6:
      text: The door opens on a stairwell going down, and the stairs begin spreading out past the frame. The ground around you is folding into steep, uneven steps.
      options:
        delay: climb every flight until the stairs run out
        position: take the stairwell, and come out somewhere strange
      ending: You hurry along a landing that has yet to fold, and leave the stairs behind.
    7:
      text: The door bangs open on a night of storm at sea. Wind and salt spray come roaring through, and follow you when you move.
      options:
        delay: sit tight until the far storm blows out
        supplies: go on through the spray, with your food drenched
      ending: You haul the door shut with cord, and stuff the crack with canvas.
    8:
      text: The door opens a crack, and a long, thin arm reaches out across ten yards of ground. It starts passing your food inside, one piece at a time.
      options:
        rations: let the arm take its supper
        shards: drop Shards into the hand until it withdraws
      ending: You tie the arm's wrist to its own doorknob, and lace the bags shut.
    9:
      text: The shadow of a paw shows under the door. A hound of smoke and embers shoves its way out, and takes you for a burglar.
      who: {seen: A hound of smoke and embers, wants: Strangers away from its door, offers: To stand down for anyone who knocks}
      where: 10 paces, at the door; it will not let anyone near the threshold
    10:
      text: The door opens on a burning schoolroom in some far city. A teacher is pushing children through to you, and the frame itself has caught fire.
      stakes: Twenty children, and their only way out.
      worsens: The door begins to fade from the top down.
      ways: [Go in and carry out the smallest, Hold the burning door open and beat the flames]

- title: The seated traveler
  opening: A dead woman sits ahead of you, upright against her pack, with her boots worn through and a notebook tied to her wrist.
  thanks_to:
    pace: you reach her in good light
    watch: you notice what she was facing
    outfitting: you carry what she lacked
    knowledge: you can read her route marks
    transport: you are fresher than she was
  for_want_of:
    pace: you reach her as the light fails
    watch: nobody asks what stopped her
    outfitting: you are no better stocked than she was
    knowledge: her route marks mean nothing to you
    transport: you are walking, just as she was
  results:
    1: The notebook lies open at a map of every wrong turn that she made. You take none of them, and by dusk you are far beyond where you hoped.
    2: She seems to have sat down to rest, and never woken. The open page says only that the morning was beautiful, and the rest of your day is quiet.
    3:
      text: The notebook lists twelve villages, with the same trader's mark beside them all. Eleven have a count of the sick, and the last has none yet.
      clue: A dead woman's list of sick villages
      points: The trader sells tainted medicine, and has yet to reach the twelfth village.
      missed: The weather has had her a long time, and there is nothing that you can do for her. You go quietly by.
    4:
      text: A young man stands a little way off, holding a spade. He has searched for his mother since last year, and now he cannot make himself go any closer.
      who: {name: "{man}", seen: A son with a spade, wants: "Help burying her, and her notebook read to him", offers: The safe camps that he found while searching}
    5:
      text: The open page says that she could find no way across. Just beyond her runs a deep, steep-sided channel, too wide to jump with a load.
      options:
        delay: search on from where her notes leave off
        cargo: climb down and up, leaving the heaviest goods
      ending: You range farther along the channel than she could, and find a place where both sides have slumped.
    6:
      text: One of her legs is in a splint. All around her, a thin crust hides holes as deep as your knee, and you hear it crack beneath you.
      options:
        delay: test every step until the crust ends
        hp: stride on, wrenching your legs in the holes
      ending: You spot the line of holes where she broke through, and take your load well wide of it.
    7:
      text: The open page warns of a wind that comes here without a cloud. Her hair begins to stir, and then the cold goes through your clothes like water.
      options:
        delay: dig in beside her until the wind drops
        exposure: keep moving, though your hands go dead
      ending: You rig the canvas windbreak that she never had, and the worst of the cold goes over.
    8:
      text: Her pack splits as you pass, and the beetles that emptied it come pouring out. They have had nothing for weeks, and are already in your nearest food bag.
      options:
        rations: throw that bag down beside hers
        gear: scorch them out, and burn through your straps
      ending: You shake the food out onto clean canvas, and bind it up too tightly for any beetle.
    9:
      text: She was propped there to make travelers stop. Three men throw off their covers behind you, and one of them is wearing her gloves.
      who: {name: "{man}", seen: Three robbers who use a corpse as bait, wants: Your packs and your boots, offers: To let you go in return for the food}
      where: 15 paces behind you; their spare bows still lie under the covers
    10:
      text: The open page says that she left two children in a shelter, and went for help. It is dated four days ago, and a storm is covering her tracks.
      stakes: Two children, with their food long gone.
      worsens: The older child leaves the shelter to look for her.
      ways: [Race back along her tracks before they vanish, Work out from her notes where the shelter lies]

- title: A ring of spears
  opening: Forty spears stand upright in a ring ahead, and a rusty helmet hangs on every spear but one.
  thanks_to:
    pace: you are past the ring by noon
    watch: you look over every spear
    outfitting: your load is tied down and quiet
    knowledge: you know how soldiers mark their dead
    transport: you can circle the whole ring
  for_want_of:
    pace: dusk finds you still beside the ring
    watch: you see only the helmets
    outfitting: your load hangs loose among the spears
    knowledge: you never heard of this battle
    transport: you must pass close to the spears
  results:
    1: The helmets all face one way, toward the home that these soldiers never reached. Their army's supply track still runs there, straight and firm, and it serves you all day.
    2: The helmets turn a little in the wind, and ring softly against the spears. Small birds have nested in one, and nothing else has happened here for years.
    3:
      text: A name is cut into every spear. More words are carved on the bare one, saying that this man opened the gate to the enemy, and still lives.
      clue: A bare spear, accusing a soldier who lived
      points: The traitor now holds high office, under his wife's family name.
      missed: You count the helmets as you go by, and wonder who won. The spears stay in sight behind you for a long, still hour.
    4:
      text: An old woman sits by the bare spear, with the last helmet in her lap. She comes every year to say their names, and this year she has forgotten one.
      who: {name: "{woman}", seen: An old woman holding the last helmet, wants: Help reading the worn names on the spears, offers: Every safe approach to her old fortress}
    5:
      text: The ring marks where a line was held, and the line is still there. Rows of sharpened stakes run off to either side, too close together for any load.
      options:
        delay: work the stakes loose, row after row
        harder_route: follow the attackers' path, through their old ditches
      ending: You hitch onto the rottenest stakes and drag them out, and pass where an army could not.
    6:
      text: These soldiers scattered iron spikes all around their last stand. The spikes still lie point upward, just under the surface, and you are already well in among them.
      options:
        delay: sweep a path clear on your knees
        hp: go on, and take a spike or two
      ending: You find the one clear lane that the soldiers left themselves, and bring your load along it.
    7:
      text: The sky darkens, and blue fire begins to flicker on the helmets. The spears have drawn lightning for years, and the first bolt lands close enough to dazzle you.
      options:
        delay: lie flat, well away, until the storm ends
        gear: throw down everything made of iron, and run
      ending: You bundle your iron in canvas, and tow it on a long cord until the storm passes.
    8:
      text: A rotten spear topples as you pass, and brings down its neighbors. The rusty blades rake along your baggage, and open the food bags and the Shard pouch together.
      options:
        rations: clutch the pouch, and let the food spill
        shards: hold the food in, and let the pouch empty
      ending: You slap patches over the cuts and bind them with cord, before more than a pinch is lost.
    9:
      text: The helmets lift from the spears, with nothing under them but gray air. The dead company forms a line, and takes you for the enemy that it last saw.
      who: {seen: A company of dead soldiers, wants: To hold this ground until relieved, offers: To stand down if told that the war is over}
      where: 25 paces; they cannot go more than a bowshot from the ring
    10:
      text: A crowd has tied an old man to the bare spear, and is heaping fuel around him. They say that he betrayed the rest, and he swears that he didn't.
      stakes: An old man's life, and the truth about the battle.
      worsens: A dead soldier's daughter lights the torch.
      ways: [Make the crowd hear his story and test it, Cut him loose and hold the ring against them]
