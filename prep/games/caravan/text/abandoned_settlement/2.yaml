- title: The climbing rose
  opening: A red climbing rose has grown in through the kitchen window of an empty house, and out through the chimney.
  thanks_to:
    pace: you pass before the thorns catch
    watch: you see how far it has spread
    outfitting: you have gloves and a hook
    knowledge: you know which lanes it has taken
    transport: you keep above the worst thorns
  for_want_of:
    pace: you linger to pick roses
    watch: nobody sees how far it reaches
    outfitting: you have nothing to cut it with
    knowledge: you head into the thick of it
    transport: the thorns drag at your legs
  results:
    1: The rose has pulled down the garden wall, and the next wall too. Through the gaps, a straight back lane leads right out of town.
    2: Petals are drifting down the stairs and out the front door. The scent follows you to the end of the street.
    3:
      text: One stem of the rose has grown through a wedding ring. A tiny key is tied to the ring with wire.
      clue: A ring and tiny key on a rose stem
      points: The key opens a dowry box under the kitchen hearth.
      missed: You pass with the scent of roses all about you. The other houses are bare and gray, and by evening they are far behind.
    4:
      text: An old man stands under the rose with a pair of shears. He planted the bush for his wife, and asks if you can reach the best bloom for her.
      who: {name: "{man}", seen: An old man with shears, wants: The bloom beside the chimney, offers: The dry way through his old town}
    5:
      text: Around the corner, the same rose has crossed the street and climbed the other side. Its stems are as thick as wrists, and no load will push through.
      options:
        delay: saw through the stems one by one
        cargo: crawl under the thorns without your bulkiest bundles
      ending: You haul down the rotten trellis that holds the stems, and cross on top of it.
    6:
      text: The roots of the rose have pried apart the drain under the street. Paving stones tip as you cross them, and one drops into the dark.
      options:
        delay: sound every paving stone before you trust it
        hp: leap from one tipping stone to the next
      ending: You keep to the thickest root, which holds the stones firm all the way across.
    7:
      text: The rose covers every roof beyond, and the wind is shaking out its pollen. Yellow clouds roll over you, swelling your eyes and tightening your chest.
      options:
        delay: stay indoors until the pollen settles
        motivation: trudge on, wheezing and weeping yellow tears
      ending: You tie damp patches over nose and mouth, and come through yellow but breathing freely.
    8:
      text: A long, thorny branch whips across the baggage and hooks a food bag. The cloth rips, and your supper goes bouncing down the street.
      options:
        rations: let your supper roll while you unhook the thorns
        gear: wrench the baggage free, and snap its straps
      ending: You slap a patch over the rip, and tie the branch back with cord.
    9:
      text: The whole rose shakes, from the window to the chimney. A bear has been eating the blossoms, and she backs out of the kitchen and turns on you.
      who: {seen: A bear in the rose, wants: The roses to herself, offers: To be drawn off by anything sweet}
      where: 10 paces, at the kitchen door; thorny stems hang thick enough to snare her
    10:
      text: The rose is all that holds the house up, and a traveler has just chopped through the stem. Her family is asleep upstairs, and the walls lean over you.
      stakes: A sleeping family, and the street you stand in.
      worsens: Another stem snaps, and the chimney comes through the roof.
      ways: [Brace the wall while they come down, Climb the rose and lower them out]

- title: The starling's call
  opening: On the roof of an empty barn, a starling is calling the cows home in the voice of a farmer long gone.
  thanks_to:
    pace: you are gone before anything answers
    watch: you see what answers the call
    outfitting: you have pans to drown it out
    knowledge: you have heard of these birds
    transport: you soon leave the farmyard behind
  for_want_of:
    pace: you are still gleaning the yard
    watch: nobody looks to see what answers
    outfitting: you have nothing to scare it with
    knowledge: you take it for a real farmer
    transport: you are slow crossing the yard
  results:
    1: A few wild cows still come to the starling's call. The path they have worn runs dead straight through miles of overgrown farms, in just your direction.
    2: No cows come. The starling imitates a creaking gate and a bad cough, and then flies off to its supper.
    3:
      text: The starling changes to a whisper. Over and over, it says that the money is under the third trough, and that the brother must never know.
      clue: A starling says money is under the third trough
      points: Two brothers sold the farm, and one hid half the price.
      missed: You leave the bird to its calling, and go on between the weedy fields. The farmer's voice fades behind you well before dusk.
    4:
      text: A woman stands in the yard, staring up at the starling. That is her father's voice, she says, and she asks you to help her catch the bird.
      who: {name: "{woman}", seen: A woman staring at the starling, wants: "The bird, alive and unhurt", offers: Two Crystal Shards and her father's farm}
    5:
      text: Wild cattle answer the starling by the hundred. They pack the lane from wall to wall, waiting at a gate that nobody is going to open.
      options:
        delay: wait for the herd to give up at nightfall
        supplies: shove through while the cattle slobber on your food
      ending: You swing the gate open from the side, and follow the herd through at a stately pace.
    6:
      text: The starling calls you on across the farmyard, which looks firm enough. It is only a crust over the old manure pit, and it quakes under you.
      options:
        delay: strip the barn for boards, and floor the yard
        gear: wallow out, dragging your packs through the manure
      ending: You back off before the crust breaks, and cross on the pit's stone rim.
    7:
      text: The starling starts shouting to bring in the laundry. Sure enough, a wall of cold rain comes across the fields at you.
      options:
        delay: sit out the rain in the barn
        exposure: cross the open fields, soaked to the skin
      ending: You have canvas over everything before the starling finishes shouting, and the rain runs off.
    8:
      text: The starling gives the call for feeding time, and its whole flock pours out of the hayloft. They settle on your food bags and start stabbing holes.
      options:
        rations: scatter some food to draw the flock off
        cargo: beat the birds off, thumping the goods beneath
      ending: You lash canvas over the bags, and the starlings blunt their beaks on it and leave.
    9:
      text: The starling whistles for the dogs as well, and they come. Six sheepdogs gone wild spread out around you, low to the ground, with their teeth showing.
      who: {seen: Six wild sheepdogs, wants: To cut one traveler out for supper, offers: To drop flat at the right whistle}
      where: 20 paces, in a loose ring; a ladder leads up to the hayloft
    10:
      text: The starling's call brings a whole wild herd at a run. They are pouring into the walled lane behind you, and a tinker's wagon is stuck across the end.
      stakes: A tinker's family, and everyone else in the lane.
      worsens: The lead cows break into a gallop.
      ways: [Heave the wagon over to open the lane, Outshout the starling and turn the herd]

- title: A game of checkers
  opening: Outside a boarded-up barbershop, a game of checkers sits half played, with a note asking each passerby to make one move.
  thanks_to:
    pace: you hardly pause at the board
    watch: you watch the street as well
    outfitting: your stores are shut up tight
    knowledge: you know the custom of this board
    transport: you pass well clear of the porch
  for_want_of:
    pace: you dawdle around the shop
    watch: every eye is on the board
    outfitting: your bags are tied with string
    knowledge: you have never heard of the game
    transport: you pass right along the porch
  results:
    1: Travelers who stopped at the board have penciled their advice all over the table. The newest note gives a shortcut through the stable yards, and it saves you miles.
    2: The note says that the game began eleven years ago, and red is winning. A sparrow hops across the board and leaves the pieces where they are.
    3:
      text: One of the black checkers is thicker than the rest, and has a seam around its edge. A corner of thin paper is sticking out.
      clue: A hollow checker with paper inside
      points: Two spies trade messages here, and the next is due tomorrow.
      missed: You leave the next move to somebody else. The barber's street runs on between shuttered shops, and lets you out into the fields by evening.
    4:
      text: A peddler is frowning over the board. She has played the same stranger here for nine years, and asks you to find out who it is.
      who: {name: "{woman}", seen: A peddler frowning over the board, wants: The name of her unknown opponent, offers: "Needles, soap and news of the way"}
    5:
      text: Under the note is a second one, saying that there is plenty of time to play. Just past the shop, a fallen hotel fills the street to the rooftops.
      options:
        delay: clear a way through the hotel's rubble
        cargo: climb through the bedrooms, leaving your heaviest goods
      ending: The hotel's coach arch is still standing, and it leads you right through beneath the wreck.
    6:
      text: The checkers begin to slide off the board by themselves. The table, the porch and the street beneath you are all tilting into a hole.
      options:
        delay: prop up the porch and edge along it
        hp: jump the widening hole, and land on broken brick
      ending: You are on level paving with all your load before the last checker drops.
    7:
      text: A white piece lands on the board, and then three more. They are hailstones, and the next ones are big enough to break the barber's windows.
      options:
        delay: wait under the porch until the hail is spent
        gear: run, and let the hail batter your pans
      ending: You stretch doubled canvas overhead, and the hailstones bounce off it into the gutter.
    8:
      text: Raccoons have learned that travelers slow down at this board. Four of them are already on your baggage, passing food down to a fifth.
      options:
        rations: let the raccoons go with what they have
        delay: chase the thieves from attic to attic
      ending: You lash a canvas over the bags, and the startled raccoons drop everything and run.
    9:
      text: The checkerboard is bait. On the barber's roof, three men stand up with a weighted net, and swing it back to throw.
      who: {name: "{man}", seen: Three men with a net, wants: "Your load, without a scratch on it", offers: To play a game for it instead}
      where: 5 paces, and one floor up; the porch roof would catch the net
    10:
      text: The red pieces are laid out as an arrow, pointing to five captives behind the cellar bars. Slavers' wagons are rolling in from both ends of the street.
      stakes: Five captives, and your own freedom.
      worsens: The wagons stop, and men climb down with chains.
      ways: [Free the captives and flee by the yards, Pose as buyers and bargain for them]

- title: Hens at the bank
  comic: true
  opening: Hens gone wild are scratching along the marble steps of the town bank, and going in and out between its pillars.
  thanks_to:
    pace: you pass before the flock gathers
    watch: you notice what the hens notice
    outfitting: your grain is in tight tins
    knowledge: you know about this town's hens
    transport: your load is above their reach
  for_want_of:
    pace: you stop to hunt for eggs
    watch: nobody minds what the hens do
    outfitting: your food bags leak a trail
    knowledge: you take them for harmless
    transport: you wade through them on foot
  results:
    1: The hens scatter through the bank and out the back, where the wall has fallen. Beyond is a clear avenue that takes you past all the tangled old streets.
    2: A brown hen comes out and cackles proudly to the whole empty street. She has laid an egg in the tray marked for deposits.
    3:
      text: One of the hens is pecking at something blue. It is a chip of Crystal Shard, and more chips glitter along her path from the cellar stairs.
      clue: Shard chips on the bank's cellar stairs
      points: The vault has cracked, and one strongbox of Shards was never collected.
      missed: The hens grumble and make room, and you go on past the bank. You hear nothing but clucking from there to the edge of town.
    4:
      text: A man runs out of the bank after a hen, with feathers in his beard. He needs six to start a farm, and so far he has none.
      who: {name: "{man}", seen: A man chasing hens, wants: Help catching six hens, offers: A hatful of eggs and a dry camp}
    5:
      text: The hens slip easily through the iron railings that were put up when the bank failed. The railings cross the whole street, and the gate is rusted solid.
      options:
        delay: file through the hinges of the gate
        cargo: leave whatever won't fit between the bars
      ending: You give the gate one heavy shove, and its rusty bolt snaps like a twig.
    6:
      text: The hens have been digging under the steps for years, and the stones rest on almost nothing. The pavement tips beneath you, and marble starts to slide.
      options:
        delay: wedge the slabs with rubble, then creep across
        gear: jam your tools under the sliding marble
      ending: You swing out to the crown of the street, and the steps slide past behind you.
    7:
      text: A hot wind blows through the bank and lifts twenty years of dried droppings and feathers. The cloud fills the street, and it burns to breathe.
      options:
        delay: hole up in the vault until the wind drops
        supplies: hurry through while the filth sifts into your food
      ending: You wrap your head and your food in canvas, and shake off the feathers at the next corner.
    8:
      text: One hen finds a loose seam in a food bag and calls the rest. They come down the steps by the hundreds, and the seam is giving way.
      options:
        rations: dump the leaking bag and run
        cargo: rescue the bag while hens foul your goods
      ending: You stitch the seam shut with cord, and hundreds of hens skid to a disappointed halt.
    9:
      text: The hens all bolt indoors at once. A wildcat that hunts them is crouched above the bank's door, and it takes you for a rival.
      who: {seen: A wildcat above the door, wants: Its hens left alone, offers: To let you back away slowly}
      where: 8 paces, on the ledge over the door; the pillars block its leap
    10:
      text: The hens pour out, followed by smoke. An egg hunter's lamp has set fire to the old paper money, and the vault door has swung shut on him.
      stakes: A man in the vault, and a tinder-dry street.
      worsens: Burning banknotes drift onto the roofs around you.
      ways: [Hold back the fire and work the lock, Dig through to him from next door]

- title: The hatter's window
  opening: In a street of gutted shops, the hatter's window is unbroken, and every hat is still on its stand.
  thanks_to:
    pace: you are past the shop in moments
    watch: you look behind the hats
    outfitting: your bags are proof against it
    knowledge: you know why the shop was spared
    transport: you keep well away from the shop
  for_want_of:
    pace: you hang about the shopfronts
    watch: you see only the hats
    outfitting: you have no covers for anything
    knowledge: you never heard about the hatter
    transport: you pass right under the window
  results:
    1: A card among the hats shows customers the quickest way in from the country. You follow the directions in reverse, and leave town by a fine paved lane.
    2: Your reflection passes along the glass and wears each hat in turn. The last one is big and green, with a feather.
    3:
      text: All the hats are gray with dust except one. It is a courier's cap, wet with last night's rain, and an envelope is tucked in the band.
      clue: A wet courier's cap holding an envelope
      points: A hunted courier hid her dispatch here and never came back.
      missed: You pass the hats with the sun glaring on the glass. The rest of the street is soot and bare shelves, and soon behind you.
    4:
      text: A young man is gazing at the hats. He is on his way to his wedding, bareheaded, and asks you if taking one would be stealing.
      who: {name: "{man}", seen: A young man at the window, wants: An honest way to get a hat, offers: Seats at his wedding feast}
    5:
      text: The window was saved by a wall of sandbags, which runs all the way across the street. The bags have set as hard as stone, well over head high.
      options:
        delay: chip a gap in the hardened sandbags
        harder_route: haul everything over the shops' broken roofs
      ending: You lay a shop door against the sandbags, and take your load up and over.
    6:
      text: Silver beads are oozing from under the hatter's door. The mercury he used has eaten into the ground, and the street sags and crumbles wherever you put weight on it.
      options:
        delay: floor the street with shutters as you go
        position: cut through the gutted shops, turning every which way
      ending: You keep to the far curb, where no silver shows, and it bears your whole load.
    7:
      text: The sun is beating on the hatter's window, and at last the glass cracks. Fumes from his old glue pots roll out, and the street swims before your eyes.
      options:
        delay: retreat upwind until the shop has aired
        motivation: stagger past, and nurse a splitting headache
      ending: You plaster patches over the crack, and the fumes stay in with the hats.
    8:
      text: The hats crumble as you pass, and a cloud of moths comes out under the door. They settle on your food bags, and start eating their way in.
      options:
        rations: toss out whatever the moths have reached
        cargo: smoke the moths out, and blacken your goods
      ending: You patch each hole as it opens, and wrap the bags in canvas too tough for moths.
    9:
      text: Now you see why the window is unbroken. A steel mannequin steps out of the door, its Magcell humming, and raises a pair of hatter's shears.
      who: {seen: A steel mannequin with shears, wants: No loitering near the window, offers: To bow to anyone who pays}
      where: 6 paces, in the doorway; it will not risk breaking the window
    10:
      text: Behind the hats, a woman is beating on the glass. The shop's burglar trap has sealed her in and is filling it with gas, and shutters are closing the street.
      stakes: A trapped woman, and your way out of the street.
      worsens: She sinks to her knees, and gas seeps under the door.
      ways: [Find the trap's Magcell in the cellar, Break in through the roof and lift her]

- title: The third stall
  needs: [paca]
  opening: Your Paca stops dead outside a deserted livery stable, and hums at it as though greeting an old friend.
  thanks_to:
    pace: it has no time to settle
    watch: you read its ears in time
    outfitting: you have a good strong halter
    knowledge: you know this stable's story
    transport: you keep it well in hand
  for_want_of:
    pace: it has all day to dawdle
    watch: nobody sees it slip inside
    outfitting: you have nothing to lead it with
    knowledge: you can't guess what it remembers
    transport: you can't keep up with it
  results:
    1: Your Paca was born here, and it remembers the way to the summer pasture. It sets off briskly through the back lanes, never once taking a wrong turn.
    2: Your Paca walks into the third stall, stands there a moment and sighs. Then it comes out again, quite ready to go on.
    3:
      text: Your Paca goes straight to the third stall and paws at a loose board. Under it is a book, with a drawing of your Paca on the cover.
      clue: A hidden book with a drawing of your Paca
      points: The breeder's stud book, which shows that your Paca is worth a fortune.
      missed: Your Paca hums a while longer, gets no answer, and lets you lead it on. It looks back twice before you leave town.
    4:
      text: An old stable hand comes out of the stable and calls your Paca by a name that you never gave it. She asks if she may brush it once more.
      who: {name: "{woman}", seen: An old stable hand, wants: An hour with the Paca she raised, offers: The whistle that always brings it running}
    5:
      text: Your Paca has decided that it is home. It wedges itself in the stable arch, the only way through the block, and lies down.
      options:
        delay: let your Paca sleep off its homesickness
        cargo: shed baggage until it agrees to get up
      ending: You know just where to scratch, and your Paca is up and through the arch before it thinks.
    6:
      text: Your Paca hurries across the stable yard, just as it used to. The planks over the cistern have rotted since then, and the whole yard is caving in.
      options:
        delay: bridge the cistern with stall doors
        hp: dive across the splintering planks after your Paca
      ending: One sharp call turns your Paca, and you reach the cobbles together as the planks drop.
    7:
      text: Your Paca has smelled snow, and it remembers a roof here. The roof is gone, and the first freezing gust is already coming down the street.
      options:
        delay: huddle in the stalls until the snow passes
        exposure: lead your Paca on into the freezing wind
      ending: You roof the old stall with canvas, and the worst of the snow blows over in an hour.
    8:
      text: Your Paca was always fed at this door, and will not wait any longer. It rips open a food bag, and starts eating.
      options:
        rations: let your Paca finish its meal
        paca: drag your Paca off by its tender mouth
      ending: You tie a canvas muzzle on your Paca, and patch the rip while it sulks.
    9:
      text: The humming brings a woman to the hayloft door, with a crossbow. She says that your Paca was stolen from her, and her two sons are barring the gate.
      who: {name: "{woman}", seen: A woman and her two sons, wants: Your Paca back, offers: To take a fair price instead}
      where: 15 paces, up in the hayloft; the stable arch is out of her sight
    10:
      text: Dozens of Pacas hum back, and yours bolts in to join them. Rustlers are hiding a herd there, and in the crush a lantern has fallen into the straw.
      stakes: Your Paca, forty others and the groom who tends them.
      worsens: Fire reaches the hayloft over the only door.
      ways: [Go in and lead them out blindfolded, Get the rustlers to break the back wall]
