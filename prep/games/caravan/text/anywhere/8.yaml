- title: The loose thread
  comic: true
  opening: A thread has come loose from one of your food bags, and it trails behind you farther than you can see.
  thanks_to:
    pace: the bag has less time to unravel
    watch: you notice the thread early
    outfitting: you have needle and twine
    knowledge: you know this cheap stitching
    transport: you can go back along it quickly
  for_want_of:
    pace: it has been unraveling for hours
    watch: nobody looks behind
    outfitting: you have nothing to sew with
    knowledge: you trusted the wrong sack maker
    transport: every step has tugged at it
  results:
    1: The thread lies behind you in a great curve, and shows that you have been drifting to the left. You straighten out, and gain miles by it.
    2: The thread was only the maker's fancy trim, and the bag is sound. Far behind you, a small bird is gathering up the best nest lining it has ever found.
    3:
      text: The thread has snagged on something a short way back. It is the iron handle of a chest, sunk almost out of sight.
      clue: A sunken chest, snagged by your thread
      points: A carriers' secret store, with an honor box and a list of debtors.
      missed: You snap off the thread and tie a knot in the end. The bag holds, and you think no more about it.
    4:
      text: An old woman comes up behind you, knitting. She has been following the thread since breakfast, and would like to know if there is enough for a second sock.
      who: {name: "{woman}", seen: An old woman knitting, wants: The rest of the thread, offers: To sew the bag up properly}
    5:
      text: The thread was plucked loose by a stray barb of old wire. Ahead lies the rest of that wire, in rusty heaps that would shred any load dragged through.
      options:
        delay: drag the wire aside, heap by heap
        supplies: pull through, and let the barbs shred the bags
      ending: You hook one heap and tow it clear, and your load passes without losing another thread.
    6:
      text: The thread goes taut, pointing straight down. The ground that you have just crossed is dropping away, piece after piece, and the collapse is catching up.
      options:
        delay: get clear, and scout every step from here
        position: flee in whatever direction is still standing
      ending: You put on speed with your whole load, and the collapse gives up before you do.
    7:
      text: The whole length of the thread lifts off the ground and stands out sideways, humming. The gale that lifted it reaches you next, hard enough to knock you down.
      options:
        delay: stay down until the thread lies still
        gear: fight on while the gale unravels your packs
      ending: You lash everything down with cord that will not unravel, and crouch behind it until the gale eases.
    8:
      text: The last stitch lets go, and the bottom of the bag opens like a mouth. Your food is pouring out, and the next bag was sewn with the same thread.
      options:
        rations: save the second bag, and let the first go
        delay: gather it all up and resew every bag
      ending: You catch the spill in canvas, and restitch both bags with honest cord.
    9:
      text: The thread twitches, and twitches again. A long gray wolf is following it with its nose, and has very nearly reached your end.
      who: {seen: A long gray wolf, wants: What the thread smells of, offers: To take the bag and go}
      where: 15 paces behind you; it follows the thread, wherever that is tied
    10:
      text: The thread jerks, and voices call from a fog behind you. A lost family is following it hand over hand, but the thread has blown across some very bad ground.
      stakes: Five people who trust your thread.
      worsens: The fog reaches you, and the thread begins to fray.
      ways: [Run back along it and stop them, Shift your end to steer them around the danger]

- title: The stowaway
  comic: true
  opening: One of your food bags is moving by itself, and a small, whiskered face has just looked out of it.
  thanks_to:
    pace: it has had little time to eat
    watch: you catch it at the first nibble
    outfitting: your food is in stout tins
    knowledge: you know how to lure it out
    transport: the bags ride out of easy reach
  for_want_of:
    pace: it joined you while you foraged
    watch: it has been there for days
    outfitting: your food is in thin cloth
    knowledge: you don't know what it is
    transport: the bags are set down so often
  results:
    1: A weasel jumps out of the bag and runs for home, through a gap that you would never have noticed. Beyond the gap, the going is clear for miles.
    2: It is a weasel, and it has eaten nothing but the mice that you didn't know you had. It yawns, thanks nobody, and leaves.
    3:
      text: It is a ferret in a tiny harness. Tucked under the strap is a wax copy of a key, and a note that says to come on the new moon.
      clue: A ferret carrying a wax key and note
      points: A prisoner's escape plan, meant for a locksmith at your journey's end.
      missed: The face ducks back inside, and something slips out the far end and is gone. Nothing has been eaten, and you go on.
    4:
      text: It is a ferret, and its owner is not far behind, calling it terrible names. He is a rat catcher, and cannot work without the animal.
      who: {name: "{man}", seen: A rat catcher, wants: "His ferret back, unharmed", offers: To clear your baggage of pests}
    5:
      text: It is a weasel, and it bolts home into a great heap of wreckage across the {way}. The gaps in the heap would suit a weasel, but never a load.
      options:
        delay: pull the wreckage apart, piece by piece
        cargo: squeeze after the weasel, leaving whatever jams
      ending: You haul away one long sheet of wreckage, and there is a wide gap behind it.
    6:
      text: The creature takes one look at the ground, and scrambles to the very top of your baggage. A moment later, you start to sink.
      options:
        delay: unload, and work your way out by inches
        gear: throw your bedding down and stand on it
      ending: You turn back the moment the creature climbs, and are on firm footing before you sink an inch.
    7:
      text: The creature sniffs the air, squeaks, and digs to the very bottom of the bag. It has smelled bad weather, and within minutes a howling storm hits you.
      options:
        delay: lie as low as your stowaway until morning
        supplies: push on, and let the storm into your food
      ending: You have canvas pegged down by the first gust, thanks to the squeak.
    8:
      text: Six smaller faces appear beside the first. The family has tunneled through one bag, fouling whatever it didn't eat, and is moving into the next.
      options:
        rations: leave the family the bag it has fouled
        delay: unpack everything and evict them one by one
      ending: You move the good food into new canvas, and patch the tunnel shut behind the family.
    9:
      text: It is a cub, and it begins to cry. Its mother answers from close behind you, and she is as big as a hog and coming very fast.
      who: {seen: The cub's mother, wants: Her cub, offers: To leave once she has it}
      where: 20 paces behind you; she will go wherever the cub goes
    10:
      text: It is a white rat with a numbered tag. Masked hunters run up, shouting that it carries plague, and that they must burn everything it has touched, including you.
      stakes: Your lives and load, or a plague let loose.
      worsens: The rat bolts toward a herders' camp.
      ways: [Catch the rat and prove it healthy, Give up the baggage and submit to quarantine]

- title: A pull to the left
  comic: true
  opening: Every scrap of metal in your baggage has begun leaning to the left, tugged by something that you cannot see.
  thanks_to:
    pace: you are quickly past the pull
    watch: you see the buckles lift
    outfitting: your load is double strapped
    knowledge: you know to keep right here
    transport: you have the strength to pull away
  for_want_of:
    pace: the pull works on you for hours
    watch: nobody notices the straps straining
    outfitting: your load is tied with string
    knowledge: you veer toward it
    transport: you are dragged off your stride
  results:
    1: The pull swings around until it is dead ahead. Some great magnet of the old age draws your load along for miles, and you only have to keep up.
    2: The pull lasts for a hundred paces, and then lets go with a clank. Your buckles cling fondly together for the rest of the day.
    3:
      text: The pull comes from a black pillar, covered with all the metal it has ever caught. Among the nails and knives is a steel dispatch case, still locked.
      clue: A locked case stuck to a black pillar
      points: It holds a treaty that never arrived, and could still end a feud.
      missed: You lean to the right and keep going. The tugging weakens mile by mile, until everything hangs straight again.
    4:
      text: The pull comes from a black pillar, and a woman in armor is stuck to it, a yard off the ground. She asks you, with dignity, to undo some straps.
      who: {name: "{woman}", seen: A woman stuck to a pillar, wants: Help out of her armor, offers: Her sword arm for a day}
    5:
      text: The pull has gathered every scrap of iron for miles into one long, bristling bank. It lies across the {way}, and holds fast to any load that touches it.
      options:
        delay: go around, beyond the reach of the pull
        cargo: climb over, leaving whatever sticks to the bank
      ending: The pull comes and goes in slow beats, and you get everything over during a lull.
    6:
      text: The pull is dragging old iron up through the ground. Spikes and blades are rising all around you, and sliding slowly to the left.
      options:
        delay: wait until the last blade has slid by
        hp: dodge through the moving spikes
      ending: You fall in behind a broad iron plate, and follow the lane that it sweeps clear.
    7:
      text: The pull has drawn a red cloud from some far-off scrap heap. It comes scouring across you from the right, a storm of rust and iron filings.
      options:
        delay: turn your back until the cloud has passed
        supplies: keep going, with iron filings in your food
      ending: You hang canvas along your right side, and the filings rattle harmlessly against it.
    8:
      text: A buckle tears free and flies off, and then another. Your food bags are ripping open one by one, as everything metal inside them forces its way out.
      options:
        rations: let the bags tear, and hurry out of range
        gear: unpack your pots and tools, and let them fly
      ending: You bind each bag with cord in place of buckles, and patch where the spoons got out.
    9:
      text: The pull comes from a scrap machine of the old age, with a magnet on a long arm. It is rolling toward you, and its crusher is warming up.
      who: {seen: A scrap machine with a magnet, wants: "All your metal, with you attached", offers: To chase any bigger piece of iron}
      where: 30 paces, to the left; thrown metal would clog its magnet or crusher
    10:
      text: A giant magnet has switched on, and is dragging in a tinkers' caravan. The tinkers are tangled in their own chains and pans, and knives are flying past them.
      stakes: Nine tinkers, about to be crushed against it.
      worsens: The pull doubles, and your own load starts sliding.
      ways: [Strip off all metal and go for the switch, Break their chains as they slide past]

- title: Moths in the baggage
  opening: A few soft gray moths flutter out of your baggage, and the cloth where they sat is full of tiny holes.
  thanks_to:
    pace: you leave the swarm behind
    watch: you find the first few early
    outfitting: your bags are waxed against moths
    knowledge: you know what drives them off
    transport: the moving air blows them away
  for_want_of:
    pace: they have had time to breed
    watch: they have been there all night
    outfitting: your bags are plain sacking
    knowledge: you don't know where they swarm
    transport: they keep up with you easily
  results:
    1: The moths join a stream of others, all flying low along one line. They are following a sheltered, level passage that you would have missed, and it speeds you on.
    2: The moths have eaten nothing but an old rag. They have turned it into rather fine lace, and they leave without asking for payment.
    3:
      text: The moths fly to a wrecked freight crawler, where thousands more are going in and out. Each one comes out with a wisp of purple silk.
      clue: Moths carrying purple silk from a wreck
      points: A lost cargo of fine cloth. The innermost bales are still perfect.
      missed: You shake out the cloth, and the moths blow away on the wind. The holes are small, and you find no more.
    4:
      text: A woman with a net cries out to you not to swat them. They are her silk moths, and they have escaped with her whole livelihood.
      who: {name: "{woman}", seen: A woman with a net, wants: Her moths caught alive, offers: New silk bags for your stores}
    5:
      text: The moths come from just ahead, where their caterpillars have spun a wall of silk across the {way}. It is yards thick, and clings to any load like glue.
      options:
        delay: cut through the silk, layer by layer
        cargo: push through, leaving whatever the silk holds
      ending: You hook the edge of the silk and haul, and it peels back like a curtain.
    6:
      text: Earlier travelers laid thick mats over the bad ground here, and the moths have been eating those too. The mats tear under you, and you start to sink.
      options:
        delay: patch a path from the soundest mats
        gear: flounder through, with your packs dragging under
      ending: The mats are doubled where they overlap, and that strip holds you all the way across.
    7:
      text: The rest of the swarm arrives like a gray blizzard. The dust from their wings fills the air, and it burns your eyes and closes your throat.
      options:
        delay: cover your face until the swarm has gone
        exposure: push through, breathing the burning dust
      ending: You set a twist of cord burning off to one side, and the swarm goes to that.
    8:
      text: The grubs are still inside, and they have finished the lining. Food is sifting out of a thousand holes, and the bags are coming apart like wet paper.
      options:
        rations: carry what you can, and let the rest sift
        cargo: strip the wrappings off your goods for new bags
      ending: You sew new bags from canvas, and leave the old ones to the grubs.
    9:
      text: Something snaps up the moths in midair, and lands. It is a bat as tall as a man, and it is ready for a bigger meal.
      who: {seen: A bat as tall as a man, wants: More than moths, offers: To flee from a shrill whistle}
      where: 6 paces; it is clumsy on the ground, and hates loud noise
    10:
      text: The main swarm has settled on a camp ahead, and eaten the tents, the blankets and the clothes. Thirty people stand wrapped in scraps, with a bitter night coming on.
      stakes: Thirty people, and every thread you own.
      worsens: The swarm rises and turns toward your baggage.
      ways: [Share your cloth and smoke the moths off, Dig everyone in and burn your load for warmth]

- title: Something is brewing
  comic: true
  needs: [rations]
  opening: A warm, beery smell is coming from your stores, and one of the bags has begun to burp.
  thanks_to:
    pace: it has had little time to work
    watch: you catch the first whiff
    outfitting: your stores are packed separately
    knowledge: you know this wild yeast
    transport: the bags hang cool and airy
  for_want_of:
    pace: your foraged food has started it
    watch: nobody checks the bags
    outfitting: everything is packed in together
    knowledge: you don't know how fast it spreads
    transport: your own back has kept it warm
  results:
    1: A passing peddler catches the smell, and says that it is just like her mother's kitchen. She is so cheered that she shows you her private shortcut.
    2: One forgotten piece of fruit has turned itself into a mouthful of brandy. Nothing else is touched, and the baggage smells festive all day.
    3:
      text: The same smell is blowing from an iron tank ahead, as big as a barn. It gurgles softly, and its door has a picture of a foaming mug.
      clue: An iron tank marked with a foaming mug
      points: A brewery of the old age has been running by itself, and is very full.
      missed: You loosen the bag's neck and let it breathe. It burps twice more, and behaves itself for the rest of the day.
    4:
      text: A monk comes up with his nose in the air. His order lost its holy yeast in a fire, and he has been sniffing travelers' baggage for six years.
      who: {name: "{man}", seen: A monk with a keen nose, wants: A spoonful from that bag, offers: A flask of his order's best}
    5:
      text: Wild yeast is in the air. Up ahead, a spilled load of wet flour has been rising for weeks. Dough lies across the {way}, ten feet deep.
      options:
        delay: carve a passage through the dough
        supplies: wade through, with dough oozing into your stores
      ending: You give the dough one good punch, and it sinks flat with a sigh.
    6:
      text: A whole cargo of grain was spilled here, and is fermenting too, under a crust that looks like ground. A huge blister is swelling right beneath you.
      options:
        delay: prick the blister and wait for it to settle
        hp: run for it, and be thrown when it bursts
      ending: You are down the far side of the blister before it bursts, and only the smell catches you.
    7:
      text: Wild yeast is in the air, and it thickens to a warm, sour fog. Every breath is like a strong drink, and the whole world has begun to spin.
      options:
        delay: lie down until the world stops spinning
        motivation: weave on, and wake with a dreadful head
      ending: You strain each breath through a damp patch, and leave the fog almost sober.
    8:
      text: The bag bursts, and gray froth crawls out over the rest. Whatever food it touches starts to bubble too.
      options:
        rations: fling away everything that bubbles
        gear: shut the froth in your pot, which bursts
      ending: You bundle the burst bag in canvas and cord, and the froth gets no farther.
    9:
      text: The smell has reached a bear with a taste for drink. It comes toward you at a lopsided gallop, already in an ugly mood.
      who: {seen: A bear with a taste for drink, wants: The bag that burps, offers: To fall asleep once it has it}
      where: 30 paces; it would go after the burping bag, if that were thrown
    10:
      text: Just ahead, a caravan's grain is fermenting too, and its sealed iron bins are about to burst. The crew is sitting on the lids.
      stakes: Eight carriers, and a district's winter grain.
      worsens: Rivets start shooting out of the nearest bin.
      ways: [Climb up and pierce each bin in turn, Get the crew away and let the grain go]

- title: Anything to declare
  comic: true
  opening: A thin machine in an officer's cap rises from a booth of the old age, and asks whether you are carrying any food.
  thanks_to:
    pace: it barely has time to ask
    watch: you see its stamp coming out
    outfitting: your stores are neatly sealed
    knowledge: you know the right answer
    transport: it takes you for official traffic
  for_want_of:
    pace: your foraged food alarms it
    watch: it is in your bags already
    outfitting: nothing you carry is labeled
    knowledge: you give the wrong answer
    transport: it searches walkers most thoroughly
  results:
    1: The machine takes one look and decides that your load is perishable. It opens a gate marked for urgent freight, and behind it is a clear, straight lane.
    2: The machine does not wait for an answer. It stamps your baggage, welcomes you to a country that no longer exists, and hopes you enjoy your stay.
    3:
      text: The machine's arm falls off as it speaks, and a ring of keys rolls out. One key has a tag that says confiscated goods.
      clue: A key tagged for confiscated goods
      points: The booth's locker holds three centuries of confiscated knives, drink and Magcells.
      missed: You mumble something and keep moving. The machine is still asking its question when you pass out of hearing.
    4:
      text: A man sitting beside the booth whispers to you to say no. He admitted to one apple, and has been waiting nine days for the supervisor.
      who: {name: "{man}", seen: A man detained over an apple, wants: Someone to pose as the supervisor, offers: "The apple, and what he has overheard"}
    5:
      text: The machine says that the border is closed to goods, and a steel fence springs up for miles each way. There is a turnstile, too narrow for any load.
      options:
        delay: fill out the forms for an import permit
        price: pay the machine its duty on your goods
      ending: You declare your whole load to be personal luggage, and the machine salutes and lowers the fence.
    6:
      text: The machine directs you to the scales, and you find that you are already on them. The platform has rusted through, and is tipping you into the gears beneath.
      options:
        delay: hang on until the machine finishes weighing you
        gear: throw your tools into the gears to jam them
      ending: You shift your load to the sound end, and the platform tips back and prints your weight.
    7:
      text: The machine announces that all arrivals must be cleansed. Pipes rise around you and pump out a bitter white fog that blisters the skin.
      options:
        delay: withdraw until the pipes run dry
        exposure: submit to the cleansing, and blister
      ending: You tie patches over the nearest pipes, and the machine declares you clean.
    8:
      text: The machine searches your bags, finds the food, and declares it forbidden. It is dropping your stores into a furnace, and writing a receipt for each item.
      options:
        rations: take your receipts and go
        delay: demand an appeal, and wait to be heard
      ending: You sew the rest up in canvas and declare it to be luggage, which is allowed.
    9:
      text: The machine sniffs your baggage and calls you a smuggler. Its cap lifts on a stalk, and under the cap is a gun.
      who: {seen: A machine in a peaked cap, wants: The smuggler under arrest, offers: To accept any stamped paper}
      where: 5 paces, in the booth; it cannot fire while a form is pending
    10:
      text: Behind the booth is a cage of travelers who gave the wrong answer. The machine announces that unclaimed goods are burned at noon, and it has listed them as goods.
      stakes: Seven travelers, and minutes until noon.
      worsens: The burners under the cage begin to click.
      ways: [Claim them as your cargo and pay the duty, Break the cage while it is busy with forms]

- title: Beggars' Day
  comic: true
  needs: [people]
  opening: A crowd of villagers in rags and paper noses comes dancing toward you, all holding out spoons.
  thanks_to:
    pace: you slip by before the crowd grows
    watch: you see the hands behind the spoons
    outfitting: your bags are laced up tight
    knowledge: you know the rhyme that excuses you
    transport: your stores are hard to reach
  for_want_of:
    pace: the whole village has time to come
    watch: you watch only the dancing
    outfitting: your bags come open at a touch
    knowledge: you don't know the custom
    transport: they surround you with ease
  results:
    1: It is Beggars' Day, and the first stranger to arrive is treated like royalty. The villagers pick up your load and run with it for miles, singing.
    2: It is Beggars' Day, and this year the spoons are full. Everyone wants you to taste a different pudding, and then they dance away.
    3:
      text: One dancer presses her spoon into your hand and whirls off. Scratched on the handle are the words help us, and a drawing of a cellar door.
      clue: A spoon scratched with a plea for help
      points: Robbers hold the village's elders in a cellar, and have ordered the feast kept.
      missed: You show them empty hands, and they whirl past, laughing. You hear the spoons clacking long after the last dancer is out of sight.
    4:
      text: It is Beggars' Day, when the rich must beg. The mayor draws you aside, and admits behind her paper nose that this year the village really is starving.
      who: {name: "{woman}", seen: A mayor in a paper nose, wants: Word taken quietly to a grain merchant, offers: Any favor the village can do}
    5:
      text: It is Beggars' Day, and they have laid their feast on tables right across the {way}. By custom, no load may pass until the last pot is scraped.
      options:
        delay: sit down and help scrape the pots
        price: give alms enough to have a table moved
      ending: You offer to carry off the dirty pots, and your load is waved through with them.
    6:
      text: The dancers circle you and stamp in time, on ground that was never fit for such a crowd. It bounces, bounces again, and starts to give.
      options:
        delay: stop the dance, and lead everyone off singly
        hp: shove through the stamping dancers, and get trampled
      ending: You move off in time with the beat, and the whole dance follows you onto firm ground.
    7:
      text: It is Beggars' Day, when strangers are blessed with ashes. The dancers empty sack after sack into the wind, and the choking cloud rolls over you.
      options:
        delay: stay for the whole blessing, and wash afterward
        supplies: hurry through, with ash sifting into your food
      ending: You take the blessing under a canvas, and the villagers agree that it still counts.
    8:
      text: It is Beggars' Day, when everyone may take one spoonful from a traveler's stores. They are already in your bags, and there are three hundred more in line.
      options:
        rations: honor the custom, all three hundred spoons
        shards: scatter Shards, and leave during the scramble
      ending: You hand out patches for their rags instead, and the beggars are delighted.
    9:
      text: The real villagers hang back, and six of the dancers keep coming. Their spoons have been ground to an edge, and their leader asks for everything you have.
      who: {name: "{man}", seen: Six dancers with sharpened spoons, wants: "Your goods, under cover of the feast", offers: To run if unmasked before the village}
      where: 8 paces; the real villagers would help, if anyone called on them
    10:
      text: The dancers are weeping, and they gasp that they cannot stop. There was something in the feast bread, and the dance is heading straight for the village bonfire.
      stakes: Sixty villagers, dancing toward the flames.
      worsens: The oldest begin to fall, and are dragged along.
      ways: [Take the lead and turn the dance, "Trip and tie them, one at a time"]

- title: The cracked Shard
  opening: One of your Crystal Shards splits with a sharp click, and white frost begins to spread from it across your baggage.
  thanks_to:
    pace: the frost has little time to spread
    watch: you hear the very first crack
    outfitting: your Shards are packed apart
    knowledge: you know how a Shard fails
    transport: the load rides clear of your body
  for_want_of:
    pace: the frost works inward for hours
    watch: nobody finds which Shard it is
    outfitting: your Shards lie loose beside the food
    knowledge: you take it for a harmless flaw
    transport: the frozen load is on your own back
  results:
    1: The cold pours down off your load, and hardens the soft ground ahead. You go straight over miles of mire that you would have had to go around.
    2: The frost draws a few perfect ferns across the bags, and stops. The Shard has only shed a flake, and by noon the ferns have melted.
    3:
      text: The frost grows on one side only, in long needles that all point the same way. They lead you to a buried crystal, taller than you are, and faintly ringing.
      clue: A great crystal that made your Shard crack
      points: The tip of an unclaimed seam, which cracks small crystals for miles around.
      missed: You move the Shard away from the others, and brush off the frost. It makes no more, and the day passes quietly.
    4:
      text: A man with a feverish child on his back sees the frost, and breaks into a run. He has been searching since last night for anything cold.
      who: {name: "{man}", seen: A father with a feverish child, wants: To lay the child against your frozen bags, offers: "To bind the Shard, as he learned in the mines"}
    5:
      text: The frost runs down to the ground, and freezes your load to it as soon as you pause. The ice is already a hand thick, and as hard as iron.
      options:
        delay: chip the load free, an inch at a time
        cargo: cut the top bundles free, and leave the rest
      ending: You throw all your pulling power into one heave, and the whole load cracks free of the ice.
    6:
      text: The frost races out over the ground, and coats the slope ahead in clear ice. You are at the top, and have already started to slide.
      options:
        delay: dig in, and cut steps all the way down
        hp: slide, and take the blow at the bottom
      ending: You swing your load sideways onto rough ground, and get down ahead of the spreading ice.
    7:
      text: The Shard is drawing the warmth out of the air. A freezing fog gathers around your baggage and travels with it, and your eyelashes are sticking together.
      options:
        delay: drop the baggage, and wait outside the fog
        exposure: carry your own winter along with you
      ending: You smother the Shard in fold after fold of canvas, and the warmth slowly comes back.
    8:
      text: The frost reaches the food, which turns black and crumbles wherever it is touched. The cracked Shard has frozen to a dozen sound ones, deep inside the pouch.
      options:
        rations: pry the cracked Shard loose while the food blackens
        shards: fling the whole frozen lump away
      ending: You loop a cord around the cracked Shard, jerk it free, and seal it in thick patches.
    9:
      text: Something has felt the Shard break. A long, pale beast with crystals growing from its spine is coming over the ground, licking up the frost that you have left behind.
      who: {seen: A pale beast with a crystal spine, wants: To eat every Shard that you carry, offers: To follow a thrown Shard instead of you}
      where: 40 paces behind; it is blind, and hunts by the trail of frost
    10:
      text: The crack leaps to the next Shard, and the whole pouch begins to scream. A passing family runs to help, and the frost locks their feet to the ground.
      stakes: Nine people, held fast beside Shards that will burst.
      worsens: The ice climbs to the children's knees.
      ways: [Part the Shards by hand before they burst, Tear the pouch loose and run it clear]

- title: Dead among the crumbs
  needs: [rations]
  opening: Three small birds come down for the crumbs from your meal, and before you have finished packing, all three are lying dead.
  thanks_to:
    pace: you have barely opened that bag
    watch: you saw which crumbs they took
    outfitting: each bag is sealed from the rest
    knowledge: you know the common poisons
    transport: your food rides clear of the ground
  for_want_of:
    pace: you have mixed wild pickings with your stores
    watch: nobody saw what they ate
    outfitting: all your food is packed together
    knowledge: you can't tell one poison from another
    transport: your bags have been set down everywhere
  results:
    1: Your food is sound, for the birds had been eating poisoned bait. The trapper who laid it has cleared a long, straight trail, and it runs exactly your way.
    2: Their beaks are stained with some wild berry, and your food is not to blame. A fourth bird eats the same crumbs, and sings over you as you leave.
    3:
      text: The birds ignored your crumbs, and ate blue grain that was already lying here. A thin line of it leads away, leaked from a sack whose torn label is nearby.
      clue: A trail of poisoned blue grain, and a label
      points: The sack is on its way to an orphanage, sent as a gift.
      missed: You go through your food piece by piece, and find nothing wrong. The day goes by, and you feel no worse for your meal.
    4:
      text: A thin woman kneels, and smells each bird. She was a lord's food taster until she fled, and says that she can tell you which of your bags are safe.
      who: {name: "{woman}", seen: A runaway food taster, wants: Company as far as the next border, offers: "To test all your food, and teach you how"}
    5:
      text: The birds had been drinking from a green seep, which widens into a channel across the {way}. It is waist deep, and would poison anything that it soaked.
      options:
        delay: follow the channel up to its source
        supplies: wade over, and throw out whatever gets wet
      ending: You find a narrow place where the load can be kept high, and not a drop touches it.
    6:
      text: It was not the crumbs. Bad air is seeping from the ground, ankle deep and rising, and every dip between you and safety is already full of it.
      options:
        delay: climb onto a rise until the wind clears it
        hp: stumble through the dips with your lungs burning
      ending: You rush your load through each dip on one held breath, and come out into clean air.
    7:
      text: More birds drop, out of the open sky. A fine gray dust is sifting down over everything, and it tastes of metal, and your lips are going numb.
      options:
        delay: cover your face and wait for clean air
        supplies: hurry on while the dust sifts into your food
      ending: You cover your face with a patch and the load with canvas, and soon leave the dust behind.
    8:
      text: A black mold has crept into the bag that you opened today, and fine threads of it have reached the next. There is no telling how far it has gone.
      options:
        rations: burn every bag that the threads have touched
        delay: sort and scald it all, morsel by morsel
      ending: You move the clean food into new canvas before the threads can reach it.
    9:
      text: The poison was meant for you, but only the birds ate that piece. Two strangers stroll up with empty sacks, and draw knives when they see you still standing.
      who: {name: "{woman}", seen: Two poisoners with empty sacks, wants: "Your goods, without a fight if possible", offers: "Their antidote, and who else they have robbed"}
      where: 35 paces; they will put their knives away if you seem to collapse
    10:
      text: A boy runs up, sees the birds, and turns white. His camp bought its flour where you bought your food, and thirty people are just sitting down to eat.
      stakes: Thirty people, and a meal already served.
      worsens: The youngest were fed first, and start to shake.
      ways: [Outrun the boy and stop the meal, Work out the poison from the birds and treat it]

- title: One more share
  needs: [rations]
  opening: You wake to find a share of your food laid out neatly on the ground, beside a hollow where someone has been sitting.
  thanks_to:
    pace: you leave that camp far behind
    watch: you saw who came in the night
    outfitting: your stores are tied with hard knots
    knowledge: you know what the unburied ask for
    transport: whatever it is cannot keep up
  for_want_of:
    pace: you linger where it died
    watch: nobody was awake to see
    outfitting: your bags open at a touch
    knowledge: you don't know the rite for it
    transport: it can easily walk beside you
  results:
    1: The food is untouched, and footprints are forming, one by one, ahead of you. Whoever died here knew the country, and leads you by a far shorter way.
    2: Not a crumb has been eaten. It seems that someone only wanted to sit at a meal again, and the hollow slowly fills as the sun comes up.
    3:
      text: A wedding ring lies in the hollow, left as payment. Tiny words inside it beg you to tell the owner's wife that he was coming home.
      clue: A ring left in payment, with a message
      points: His widow lives at your journey's end, and believes that he deserted her.
      missed: The food is still good, and goes back in its bag. Nothing follows you from that camp, and the day is an ordinary one.
    4:
      text: An old man comes back for his stick, and is ashamed. He lays out a meal for his dead wife every night, and yesterday he had none of his own.
      who: {name: "{man}", seen: A widower with no food, wants: "One meal a day for his wife, until he reaches her grave", offers: "To keep watch, since he no longer sleeps"}
    5:
      text: Whoever sat there has climbed unseen onto the load, and wants to be carried home. The baggage now weighs as much as a tombstone, and will not shift.
      options:
        delay: find your guest's bones and bury them
        cargo: leave behind the bundle that your guest sits on
      ending: You make room for one more, and bear the weight until it slips off at a lonely marker.
    6:
      text: Wet footprints lead from the hollow to the spot where your guest once drowned. The same thin crust stretches all around your camp, and it has begun to quiver.
      options:
        delay: probe for the way that you came in
        gear: lay out your bedding and crawl across it
      ending: You keep your load wide of the wet footprints, and the crust holds all the way out.
    7:
      text: Whoever sat there froze to death on this spot, and has brought that night along. The dawn goes dark again, and snow begins to drive through the camp.
      options:
        delay: sit out the long night beside the hollow
        motivation: push through the snow, with sobbing at your back
      ending: You wrap canvas around the empty place, and then around yourself, and the snow thins and stops.
    8:
      text: The food crumbles to ash, and unseen hands begin laying out another share. Your guest starved to death here, and is opening the bags one after another.
      options:
        rations: let it eat until it is satisfied
        shards: circle the food with Shards, which crack and dim
      ending: You tie every bag with a mourner's knot of new cord, and the hands fall still.
    9:
      text: The hollow is deep, and has claw marks at its edge. A gaunt gray thing stands up beyond your baggage, steps over the untouched food, and comes for you.
      who: {seen: A gaunt gray thing with claws, wants: Living meat, offers: "To honor the law of guests, if invited to sit"}
      where: 8 paces, behind your baggage; it flinches from the rising sun
    10:
      text: More hollows appear, dozens of them, in a ring. A whole caravan starved here, and its dead have a living girl among them, whom they will not let leave.
      stakes: A lost girl, and your own way out of the ring.
      worsens: The girl begins to eat their food, and grows faint as mist.
      ways: [Hold a funeral feast for the whole caravan, Break through the ring and carry her out]
