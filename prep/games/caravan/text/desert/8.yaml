- title: The first locusts
  opening: A big pink locust drops out of the desert sky onto your baggage, and then three more land beside it.
  thanks_to:
    pace: you get out from under the swarm
    watch: you see the swarm behind them
    outfitting: your covers are too tough to chew
    knowledge: you know which way swarms travel
    transport: you outrun the main swarm
  for_want_of:
    pace: you are carrying fresh green forage
    watch: nobody brushes off the first ones
    outfitting: your food is barely wrapped
    knowledge: you travel along with the swarm
    transport: they settle faster than you walk
  results:
    1: The locusts are stragglers from a swarm that has eaten every thornbush in the next valley. You go straight through, where travelers usually lose hours going around.
    2: The four locusts ride along with you for a mile, cleaning their faces. Then a small hawk arrives, and all four buzz away.
    3:
      text: One of the locusts is chewing a scrap of fresh green vine leaf. They have all come from the east, where you can see nothing but sand.
      missed: You brush the locusts off, and a few more come and go through the morning. By noon the sky is empty again.
      clue: Locusts from the east, with fresh vine leaf
      points: A hidden oasis, whose people have just lost their crop.
    4:
      text: A man with a net runs up and begs you not to move. Locusts are his harvest, and they seem to like your baggage better than his bait.
      who:
        name: "{man}"
        seen: A locust catcher
        wants: To use your baggage as bait
        offers: A sack of locusts, fried with salt
    5:
      text: The rest of the locusts have settled in the gorge ahead. They fill it waist deep from wall to wall, and show no sign of moving.
      options:
        delay: wait for the swarm to move on
        supplies: wade through and let them into your food
      ending: You push the load steadily in, and the locusts boil up and part in front of you.
    6:
      text: The locusts have come here to lay eggs, as millions did before them. They have drilled the canyon rim into a honeycomb, and it crumbles beneath you.
      options:
        delay: turn from the canyon and circle the nesting ground
        hp: scramble along the rim, falling hard where it breaks
      ending: You pull back to bare stone, where no locust could drill, and follow it along the canyon.
    7:
      text: The swarm arrives behind them, and blots out the sun. Locusts hit you like hail, so thick that you can't see or open your mouth to breathe.
      options:
        delay: crouch and cover up until the swarm has gone
        motivation: plod on with locusts in your hair and clothes
      ending: You sit under canvas while they rattle on it, and the swarm soon passes over.
    8:
      text: Soon the baggage is crawling with locusts. They chew through cloth and cord, and you can hear them starting on the food.
      options:
        rations: throw them one bag and run with the others
        gear: thrash them off until your gear is in pieces
      ending: You pile on spare canvas faster than they can chew, until a gust carries them off.
    9:
      text: A flock of giant running birds is following the locusts. The birds see the insects on your baggage, and charge in with beaks like pickaxes.
      where: 40 paces; they go for whatever has the most locusts on it
      who:
        seen: Giant running birds
        wants: The locusts, and whatever is under them
        offers: To chase any bundle thrown clear
    10:
      text: The swarm behind these locusts is coming down on a tiny oasis garden. Three families are fighting back with blankets and smoke, and their fires have spread to the palms.
      stakes: A year's food for three families.
      worsens: The fire jumps to the seed store.
      ways:
      - Fight the fire and lose the crop
      - Cover the crop and let the palms burn

- title: A trail of drips
  opening: A dark spot appears on the sand beneath your water supply, and then another, a little farther on.
  thanks_to:
    pace: you have lost little so far
    watch: you notice the very first drip
    outfitting: you have wax and patches
    knowledge: you know where to refill
    transport: the water rides with little jolting
  for_want_of:
    pace: it has been dripping for hours
    watch: nobody looks back at the drips
    outfitting: you have nothing to patch it with
    knowledge: you know of no water ahead
    transport: every step squeezes out more
  results:
    1: The leak soon stops, but its last drips have washed bare a patch of flat rock. A hidden ledge runs under the sand here, and makes a fast, firm road.
    2: The drip is only a splash from around the stopper, and soon ends. A white butterfly comes from nowhere, and drinks from the last dark spot.
    3:
      text: Where one drip lands, the sand washes off a blue tile. There are more tiles around it, forming a picture of a fountain, with an arrow.
      missed: You push the stopper in tighter, and the dripping ends. You check it every mile after that, and look at little else.
      clue: A tiled picture of a fountain, with an arrow
      points: It points to a public cistern of the old age, still half full.
    4:
      text: A woman has been following your drips with a pot of glue. She mends waterskins for a living, and hasn't had a customer or a chat for nine days.
      who:
        name: "{woman}"
        seen: A mender of waterskins
        wants: News, and a little supper
        offers: Every seam you own made tight
    5:
      text: A seam is splitting, and one hard jolt will burst it. Just ahead, the {way} stops at a rock ledge twice your height.
      options:
        delay: build steps and ease everything up
        supplies: haul the water up, bursting it over your food
      ending: You find a smooth slope at the end of the ledge, and get up without a single jolt.
    6:
      text: The drips hiss and eat holes in the ground. This crust is a mineral that dissolves in water, and it is giving way beneath you.
      options:
        delay: stop the leak and let the crust harden
        hp: run for it, breaking through and gashing your shins
      ending: You catch the drips in your hands, and get the load onto real rock before more can fall.
    7:
      text: The drips start drying before they land. A scorching wind has risen, and it dries out your eyes and cracks your lips.
      options:
        delay: lie up and save your water until dusk
        motivation: go on, parched and counting every sip
      ending: You patch the leak first, then make a canvas mask to keep the wind off.
    8:
      text: The drip becomes a trickle as a seam splits. Your water is running out through the food bags, and turning everything inside to paste.
      options:
        rations: save the water and throw out the paste
        delay: spread the wet food out to dry
      ending: You pinch the seam shut and bind a patch over it, before the food is more than damp.
    9:
      text: Desert hornets have found your drips, and followed them to the source. Each is as long as a finger, and the whole nest is arriving.
      where: 10 paces and closing; they would follow a wet rag thrown aside
      who:
        seen: A nest of desert hornets
        wants: Your water
        offers: To settle on a wet rag left behind
    10:
      text: A dozen lost soldiers, half dead of thirst, have followed the drips. They want all your water, and their officer can't hold them back much longer.
      stakes: Their lives, and your water.
      worsens: One soldier knocks the officer down.
      ways:
      - Share it out and lead them to a spring
      - Back the officer and ration it by force

- title: Jumping cactus
  comic: true
  opening: The {way} leads into a forest of fuzzy golden cactus, whose spiny buds break off and cling to the baggage at a touch.
  thanks_to:
    pace: you are through before the wind rises
    watch: you steer clear of every branch
    outfitting: you have combs and leather covers
    knowledge: you know the open lanes
    transport: you can go round the thickest part
  for_want_of:
    pace: you push in deep after its fruit
    watch: nobody sees what is clinging on
    outfitting: your bags are thin cloth
    knowledge: you take a lane that closes up
    transport: you brush against every plant
  results:
    1: Wild cattle have trampled a broad lane through the cactus, just past the first few plants. It runs dead straight, and saves you a long detour.
    2: The few buds that cling come off with a stick. Toward evening the low sun lights every spine, and the whole cactus forest glows like candles.
    3:
      text: Threads of scarlet silk hang from the cactus spines. They lead off between the plants, to where a fine slipper lies beside a hole in the rocks.
      missed: You keep your elbows in and your eyes on the nearest spines. It takes all your attention, but you come out clean.
      clue: Scarlet threads and a slipper among the cactus
      points: A runaway heir is hiding in the cave, with the family seal.
    4:
      text: A man stands among the cactus with his arms held out, stuck all over with spines. He can't move, and asks if you could comb them out.
      who:
        name: "{man}"
        seen: A man covered in cactus
        wants: To be picked clean, gently
        offers: Cactus fruit, and the way out
    5:
      text: The cactus grows closer and closer, until the branches lock overhead. There is no gap ahead as wide as your load.
      options:
        delay: knock down the branches with a long stick
        cargo: sidle through without your widest bundles
      ending: You push a dead trunk ahead of your load, and it breaks a lane through the spines.
    6:
      text: Fallen cactus buds lie ankle deep on the slope ahead, hidden under dust. They roll at a touch, and their spines go straight through leather.
      options:
        delay: rake the slope clear ahead of you
        hp: head down and take the spines in your feet
      ending: You go down a chute of bare rock, too steep for any bud to rest on.
    7:
      text: A gusty wind shakes the cactus, and fills the air with spines as fine as hair. They blow into your eyes and down your collar.
      options:
        delay: wait among the rocks for still air
        motivation: go on, prickling in every fold of skin
      ending: You make canvas hoods and tie them at the neck, and the spines lodge there instead.
    8:
      text: The cactus buds are working their barbs deeper with every jolt. They have pierced your water and your food bags, and both are leaking.
      options:
        rations: rip the buds out and let the bags leak
        delay: tease out each barb and plug its hole
      ending: You flick the buds off with a loop of cord, and patch each hole as it appears.
    9:
      text: A herd of wild pigs is feeding on the cactus, spines and all. The animals clack their tusks, and charge down the narrow lane at you.
      where: 20 paces; the lane fits one pig at a time, and has side gaps
      who:
        seen: A herd of wild pigs
        wants: You away from their young
        offers: To stop for fruit knocked down
    10:
      text: A runaway Paca has carried a boy into the heart of the cactus. His mother is about to go in after him, and a grass fire is creeping up behind.
      stakes: The boy, his mother, and your way out.
      worsens: The fire reaches the first cactus, and it flares.
      ways:
      - Pad yourself with baggage and push in
      - Hold back the fire and talk him out

- title: The mirror field
  comic: true
  opening: Rows of tall mirrors from the old age stand in the sand, and one has thrown a hot spot of light on your baggage.
  thanks_to:
    pace: you are past before they turn
    watch: you smell the scorching at once
    outfitting: your covers throw off the heat
    knowledge: you know to pass behind them
    transport: you move faster than they track
  for_want_of:
    pace: you give them time to aim
    watch: nobody sees the smoke
    outfitting: your wrappings are dry as tinder
    knowledge: you pass right through their focus
    transport: they track you with ease
  results:
    1: The spot of light slides off, and shows a paved lane between the mirrors. That lane runs on for miles in the shade, as straight as a ruler.
    2: The spot of light wanders off the baggage, and does no harm. A thousand reflections of you travel along the rows, all of them in need of a bath.
    3:
      text: The spot of light blinks, long and short, over and over. It comes from the only clean mirror, which has a wire running from it into the ground.
      missed: You move on before the spot can do harm, shading your eyes. The mirrors flash behind you until the sun goes down.
      clue: One clean mirror, blinking a signal
      points: A machine below has been asking for its keeper for three hundred years.
    4:
      text: A woman swings the mirror away and calls out an apology. She bakes bread with its heat, and needs somebody to steady the frame while she turns the loaves.
      who:
        name: "{woman}"
        seen: A woman baking with a mirror
        wants: The mirror held for one batch
        offers: Hot bread, and a burning glass
    5:
      text: Farther on, the mirrors have blown down in heaps. Their frames and broken glass cover the {way} for a mile, waist deep and razor sharp.
      options:
        delay: sweep a lane through the glass
        supplies: wade through glass that slashes your food bags
      ending: You find a row that fell face down, and cross on the smooth steel backs.
    6:
      text: Other mirrors have been aimed at the ground ahead all morning. The sand there has melted under a thin gray skin, and the edge cracks beneath you.
      options:
        delay: wait for dusk, when the sand will set
        detour: duck around by the next row of mirrors
      ending: You keep to the shadows behind the mirrors, where the sand has never been hot.
    7:
      text: One after another, all the mirrors turn toward you. The light is blinding from every side, and the air grows as hot as a kiln.
      options:
        delay: lie behind a mirror until the sun sinks
        exposure: run the length of the rows, scorching
      ending: You throw canvas over the nearest mirrors, and pass through the gap in the glare.
    8:
      text: The spot of light shrinks to a point, and the baggage starts to smoke. A flame runs along the food bags.
      options:
        rations: cut the burning bag loose
        cargo: roll the load in the sand, breakables and all
      ending: You smother the flame with canvas, and patch the one scorched corner.
    9:
      text: A tall machine that cleans the mirrors sees you in the light, and mistakes you for dirt. It strides toward you, scrapers whirling.
      where: 20 paces; it stops to clean any mirror that has dirt thrown on it
      who:
        seen: A tall mirror-cleaning machine
        wants: All dirt removed, including you
        offers: To go after any mirror you smear
    10:
      text: The mirrors are waking, and swinging their light onto the tower in their midst. Salvagers are trapped at the top, and the iron stairs have begun to glow.
      stakes: Five salvagers on a heating tower.
      worsens: Another row of mirrors finds the tower.
      ways:
      - Run the rows and knock the mirrors aside
      - Cross the glare and cut the master cable

- title: Harvester ants
  opening: At your halt on the gravel, a single red ant walks out of the food bags, holding a crumb over its head.
  thanks_to:
    pace: you leave before it tells the rest
    watch: you spot the very first ant
    outfitting: your food is in tight tins
    knowledge: you know an ant nest by sight
    transport: your load is up off the ground
  for_want_of:
    pace: you halt for far too long
    watch: nobody follows the ant
    outfitting: your food is in open sacks
    knowledge: you have stopped on their doorstep
    transport: your packs are lying on the ground
  results:
    1: The ant joins a whole highway of ants, cleared of every stone and a full yard wide. It runs your way for miles, and you make good time.
    2: The ant hauls its crumb over three pebbles, drops it, and starts again. It seems to be the only ant in the desert, and it tells nobody.
    3:
      text: The ant carries its crumb to a mound that is covered in tiny gold beads. Other ants are bringing up more, and every bead has a hole drilled through it.
      missed: You let the ant keep its crumb, and move on before it can fetch its friends. The gravel goes by quietly until dusk.
      clue: Gold beads brought up by ants
      points: The nest runs through a queen's grave, an arm's length down.
    4:
      text: An old woman crawls up, following the ant. She digs seeds out of anthills to make her bread, and has lost her trowel.
      who:
        name: "{woman}"
        seen: An old woman following ants
        wants: Anything to dig with
        offers: Seed cake, and where ants find water
    5:
      text: The ant is bound for a city of clay mounds, each taller than a door. They fill the valley ahead, too close together for a load to pass.
      options:
        delay: break a lane through the mounds
        harder_route: take to the loose scree above the valley
      ending: You put your load's weight against the thinnest mounds, and they topple to make a lane.
    6:
      text: The ant goes down a hole right beside you. The ants have hollowed out this whole patch of gravel, and the ground is caving in.
      options:
        delay: back off and go around miles of nest
        hp: scramble through the nest and get bitten all over
      ending: The ants clear every plant above their nest, so you make for the bushes and find solid ground.
    7:
      text: The ant's whole nest chooses this hot, still hour to fly. Winged ants rise off the gravel like smoke, and fill your eyes, ears and mouth.
      options:
        delay: cover up until the mating flight is over
        motivation: go on, spitting out ants
      ending: You go on draped in canvas, and the ants patter on it and slide off.
    8:
      text: That ant is only the first. Soon a red ribbon of them runs from your bags to a hole in the gravel, and your food is traveling down it.
      options:
        rations: move on and let the ants keep their haul
        delay: dig up the nest and get your food back
      ending: You hang the bags from a greased cord, and the ribbon of ants breaks up.
    9:
      text: The ant comes back with the soldier ants. They are as big as terriers, and they climb out of the gravel with their jaws wide open.
      where: 10 paces; they keep to the first ant's trail, which can be scuffed out
      who:
        seen: Soldier ants as big as terriers
        wants: The food bags
        offers: To follow a trail of crumbs elsewhere
    10:
      text: The ant is one of millions, and the whole gravel plain is turning red. They are closing in on a tent, where a man with a broken leg is shouting.
      stakes: The injured man, and all your food.
      worsens: The ants cut off the last strip of bare ground.
      ways:
      - Run in and carry him out
      - Draw the ants off with your stores

- title: Turning to salt
  needs:
  - high_magik
  opening: The Magik is thick over this salt flat, and one strap of your baggage has turned white and stiff, and tastes of salt.
  thanks_to:
    pace: you cross before it spreads
    watch: you catch it at the first strap
    outfitting: you have spare wrappings
    knowledge: you know to keep your load moving
    transport: your load never touches the salt
  for_want_of:
    pace: it has hours to creep
    watch: nobody sees the white spreading
    outfitting: you have only one layer of wrapping
    knowledge: you cross where it is strongest
    transport: you keep setting your packs down
  results:
    1: The Magik stops at the strap, but it has turned a whole lake ahead to solid salt. You cross straight over, between waves that will never break.
    2: The salt goes no farther than the loose end of the strap. It snaps off cleanly, and will season your supper for a month.
    3:
      text: Nearby stands a traveler who has turned to salt, just like the strap. One white finger points down at an iron case, which has not changed at all.
      missed: You cut off the white end of the strap, and hurry across with your eyes on the shore. The salt takes nothing more.
      clue: A salt traveler pointing at an iron case
      points: The cracked device inside is what turns things to salt. It can be stopped.
    4:
      text: A man waves an arm that has turned to salt, just like your strap. He knows the cure, but can't mix it with one hand.
      who:
        name: "{man}"
        seen: A man with an arm of salt
        wants: Help mixing the cure
        offers: Enough of it to guard your load
    5:
      text: The same Magik is growing salt out of the ground ahead. Crystals as tall as spears shoot up across the {way}, as close together as a fence.
      options:
        delay: break the crystals off, one by one
        cargo: slip between them, leaving what will not fit
      ending: You pour a little water at their roots, and enough crystals topple to let the load through.
    6:
      text: The Magik has turned the rock beneath you to salt as well, and springs are melting it. Holes are dropping open on every side.
      options:
        delay: retreat to the shore and follow it around
        position: flee the holes, out onto the featureless salt
      ending: You keep to the salt that rings when it is struck, and none of it gives way.
    7:
      text: Now the air itself begins turning to salt. It falls as a stinging white snow, crusting your eyelids and caking in your throat.
      options:
        delay: keep your face covered until the salt stops falling
        supplies: push on while it turns your food bitter
      ending: You go on under a canvas roof, and knock the salt off whenever it sags.
    8:
      text: The salt creeps along the strap and into the food bags. Your stores are turning to salt, one mouthful after another.
      options:
        rations: throw out the bags that have begun to turn
        gear: cut away every strap and buckle it has touched
      ending: You cut the strap away before the salt gets any farther, and retie the bags with cord.
    9:
      text: A figure made of salt has hold of the strap, and is pulling itself up out of the ground. It reaches for you with its other hand.
      where: 2 paces; it is still half buried, and water eats into it
      who:
        seen: A figure made of salt
        wants: To make everything like itself
        offers: To shrink from a splash of water
    10:
      text: Ahead, a caravan has stopped to puzzle over its own white straps. Now its people stand rooted to the ground in boots of salt, and the whiteness is climbing.
      stakes: Twelve people, and your own way across.
      worsens: The salt reaches their knees.
      ways:
      - Melt them free with your drinking water
      - Smash the glowing crystal at the flat's center

- title: Scales at the well
  opening: The only well in this stretch of desert has been chained shut, and a large pair of scales hangs from a beam above it.
  thanks_to:
    pace: you arrive with water to spare
    watch: you see who holds the key
    outfitting: your water is stored in sound skins
    knowledge: you know the fair price of water
    transport: you could reach the next well
  for_want_of:
    pace: you arrive with your water nearly gone
    watch: nobody watches the scales
    outfitting: your water has been seeping away
    knowledge: you know of no other well
    transport: you are too dry to walk on
  results:
    1: The keeper weighs out your water, and asks only for news. In return she shows you the track by which her own supplies come, and it saves many miles.
    2: The chain has rusted through, and whoever sold water here is long gone. The well is sweet and free, and a dove is nesting in one pan of the scales.
    3:
      text: One of the weights has fallen and split. It is hollow, and hidden inside is the well's true deed, which gives the water free to all travelers forever.
      clue: The well's deed, hidden in a false weight
      points: A judge at your journey's end has been seeking it for years.
      missed: Nobody comes to unlock the well, and you have water enough to go on. The scales creak behind you in the heat.
    4:
      text: A man sits beside the scales with the key around his neck. The well has ten days of water left, and he can no longer bear choosing who gets it.
      who:
        name: "{man}"
        seen: The keeper of a failing well
        wants: Someone to go down and look for the spring
        offers: A full share of water, and the key
    5:
      text: The same chain runs on across the only gap in the rocks. The well's keepers let no load through unweighed, and they weigh one small bundle at a time.
      options:
        delay: unpack everything for the scales
        price: pay on the keepers' high guess at the weight
      ending: Your load is packed so evenly that the keepers weigh one bundle, multiply, and lower the chain.
    6:
      text: The thirsty have dug their own shafts all around the locked well, and the sand has skinned them over. One opens beside you, and its rim is giving way.
      options:
        delay: probe for every shaft between here and the rocks
        hp: leap clear, and tumble into the next shaft
      ending: You keep your load on the keepers' own beaten track, where nobody was ever allowed to dig.
    7:
      text: The keepers open the well only at sunset, and it is not yet noon. The chain is already too hot to touch, and there is no shade.
      options:
        delay: lie beside the well until they come
        exposure: go on dry through the worst of the heat
      ending: You hang canvas from the beam of the scales, and rest in its shade until noon is past.
    8:
      text: Your water is low, and the keepers come out to name their price. They are starving, and want a pound of food for each pound of water, or else Shards.
      options:
        rations: heap your food on the scales
        shards: pour out Shards until the pan sinks
      ending: Their bucket is split and their rope is rotten, so they take your cord and patches as payment.
    9:
      text: The keepers rise from behind the well with hooked poles. They have stopped selling water, and now weigh travelers, who are sold by the pound to the mines.
      who:
        name: "{man}"
        seen: Slavers who hold the well
        wants: Strong backs for the mines
        offers: To take your load in place of you
      where: 12 paces; the heavy scales can be swung into them
    10:
      text: Fifty people lie around the well, too poor to pay and too weak to leave. The keeper stands on the lid with a jar of poison, daring them to move.
      stakes: Fifty lives, and the only water for days.
      worsens: A father starts crawling toward the chain with a rock.
      ways:
      - Talk the keeper down and settle a price
      - Seize the jar before it can be poured
