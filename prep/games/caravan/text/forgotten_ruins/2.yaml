- title: A tower of swifts
  opening: Thousands of chimney swifts are flying in and out of the top windows of a tower forty floors high.
  thanks_to:
    pace: you pass while the birds are calm
    watch: you notice how the birds fly
    outfitting: you have canvas to cover everything
    knowledge: you know this tower's habits
    transport: you are soon out from under
  for_want_of:
    pace: you linger to hunt for eggs
    watch: nobody heeds the birds
    outfitting: nothing you carry is covered
    knowledge: you take it for a safe landmark
    transport: you trudge right along its foot
  results:
    1: A stream of swifts dives into an arch at the tower's foot and does not come back. The arch opens on a clear, straight passage through the ruins.
    2: The swifts come down to hunt around you, so close that you hear their beaks click. Not one fly bothers you.
    3:
      text: The swifts fly through every window except one. That one still has its glass, and a green lamp is burning behind it.
      missed: The swifts scream and wheel overhead as you pass the tower's foot. You can still hear them faintly when you stop for the evening.
      clue: One glass window with a green lamp
      points: A sealed room where a machine still records the weather.
    4:
      text: A nest gatherer calls down from among the swifts. Her ladder has fallen, and she has been sitting on a ledge since yesterday.
      who:
        name: "{woman}"
        seen: A nest gatherer on a ledge
        wants: Her ladder put back
        offers: What she saw from the ledge
    5:
      text: The weight of old nests has brought down one side of the tower. The heap fills the street, too steep and soft to get a load over.
      options:
        delay: dig a trench through the old nests
        supplies: wade over, dragging the food through the filth
      ending: You make a quick circuit of the block, and pick up the street beyond the heap.
    6:
      text: The ground below the swifts is a gray crust of old droppings. The crust hides open cellars, and it is cracking under you.
      options:
        delay: prod the crust to find each cellar
        hp: run across, and drop hard into a cellar
      ending: You follow the line of the buried curb, where your load has solid street beneath it.
    7:
      text: The swifts all rush indoors, just ahead of a squall. The tower turns the wind straight down on you, full of sleet and old nests.
      options:
        delay: follow the swifts indoors until it blows over
        motivation: trudge on, pelted with sleet and filthy nests
      ending: You slant canvas from the tower wall, and the sleet and nests slide off into the gutter.
    8:
      text: The whole flock wheels overhead, and droppings fall like rain. The mess is soaking through the tops of the food bags.
      options:
        rations: throw out the top of every bag
        cargo: spread your trade goods over the food
      ending: You strip off the fouled flaps and tie on clean canvas, and nothing has soaked through.
    9:
      text: The swifts scatter from a hawk as wide as a barn door. The hawk misses them, circles the tower once, and dives at you.
      where: 80 paces up, diving; the tower's doorway is too narrow for its wings
      who:
        seen: A hawk as wide as a door
        wants: Slower prey than swifts
        offers: To leave if thrown meat
    10:
      text: The swifts leave all at once, and a crack runs up the tower. Nest gatherers are still dangling from the wall on ropes, right above you.
      stakes: Six climbers, and the street you are in.
      worsens: The top floor folds into the one below.
      ways:
      - Lower the climbers from their ground winch
      - Pile up brush for them to jump into

- title: The cat's prints
  opening: A line of paw prints runs along the ancient paving, left by a cat on the day that the paving was poured.
  thanks_to:
    pace: you pass with hardly a glance
    watch: you look up from the prints
    outfitting: your kit is sealed and sound
    knowledge: you know where the prints end
    transport: you cover the paving quickly
  for_want_of:
    pace: you dawdle along after them
    watch: all eyes are on the ground
    outfitting: your thin bags keep nothing out
    knowledge: you mistake them for a waymark
    transport: you tread wherever the cat trod
  results:
    1: The cat knew a shortcut. Its tracks slip behind a pillar and onto a hidden ramp, which runs clear over the rubble.
    2: The paw prints wander on for a while, and end at a round dent where the cat sat down. Next to it is the print of a workman's knee.
    3:
      text: The paw prints go straight under a blank wall. Along the foot of that wall is a thin crack, with warm air blowing out.
      missed: You keep company with the ancient cat for a street or two. Then moss covers the paving, and you go on through the quiet afternoon.
      clue: Cat's prints pass under a drafty wall
      points: A door disguised in the old age, with a furnished home behind it.
    4:
      text: An old man is setting a scrap of fish beside the last print. This cat is sacred to his people, and he asks if you will give something too.
      who:
        name: "{man}"
        seen: An old man with an offering
        wants: A morsel for the holy cat
        offers: A blessing, and a safe sleeping place
    5:
      text: The paw prints lead into a lane that narrows and narrows between two walls. At the far end is a gap that would just suit a cat.
      options:
        delay: widen the gap, brick by brick
        harder_route: back out and climb over the fallen houses
      ending: You back out briskly and try the next lane, which was built for something larger than cats.
    6:
      text: Farther on, the cat's prints look fresh, and so do your own tracks. The paving here has never hardened, and you are sinking into it.
      options:
        delay: work free slowly, and lay a path of rubble
        gear: wrench loose, leaving your boots and straps caked solid
      ending: You keep the load moving too fast to sink, and leave your own tracks for the ages.
    7:
      text: The paw prints fill with rain, and then vanish. A cloudburst is sweeping the open pavement, and there is no roof for a mile.
      options:
        delay: turn back to the last roof and wait
        supplies: cross the open mile, and let the food soak
      ending: You make your own roof out of canvas, and watch the paw prints overflow.
    8:
      text: Each paw print holds a nest of tiny red ants. They boil out as you pass, and swarm up into the food bags.
      options:
        rations: leave the ants the bags they have taken
        delay: spread out the food and pick it clean
      ending: You shake the bags out over canvas, flick the ants away, and tie every neck with cord.
    9:
      text: A second set of prints joins the old ones, wet and as wide as plates. The panther that made them is crouching on the wall ahead.
      where: 15 paces ahead, on the wall; a low culvert offers cover from above
      who:
        seen: A panther on a wall
        wants: An easy kill
        offers: To back away from fire
    10:
      text: The paw prints end at a fresh hole, where the paving has dropped into a flooded cellar. Two travelers are treading water below, and the edge is sagging under you.
      stakes: Two swimmers, and the ground under your load.
      worsens: Another slab tips in, and the wave swamps them.
      ways:
      - Haul them up from the sagging edge
      - Find the cellar stair and swim in

- title: The drinking fountain
  opening: In a city square as wide as a lake, a small steel fountain of the old age is still bubbling.
  thanks_to:
    pace: you are gone before it changes
    watch: you hear the pipes knock
    outfitting: your stores are packed watertight
    knowledge: you know this fountain's moods
    transport: you cross the square in minutes
  for_want_of:
    pace: you stay to pick cress
    watch: nobody minds the square
    outfitting: your bags soak up every drop
    knowledge: you expect nothing of a fountain
    transport: the square takes ages on foot
  results:
    1: The fountain's overflow has kept one long gutter washed clear of rubble. The gutter is as wide as a road, and runs just where you are headed.
    2: The water is cold and sweet. A wren is bathing in the fountain, and goes right on while you pass.
    3:
      text: The fountain hiccups and spits out a little glass tube. There is a rolled note inside, and the ink looks new.
      missed: You drink, splash your face, and set off across the square. It takes most of an hour, and you have it all to yourself.
      clue: A fresh note spat from the fountain
      points: Someone is locked in the pump house, a mile beneath the square.
    4:
      text: A woman is filling forty jars from the fountain, and has only finished nine. She will let you go first in return for some news.
      who:
        name: "{woman}"
        seen: A woman with forty jars
        wants: News from outside the ruins
        offers: Which other waters here are safe
    5:
      text: The fountain has been running for a thousand years, and its drain is blocked. The only street out of the square is flooded higher than your head.
      options:
        delay: dig the drain clear by hand
        supplies: swim the street with the food in tow
      ending: One strong pull tears the choked grating off the drain, and the street empties in minutes.
    6:
      text: The fountain's pipe has washed away the earth beneath the square. The slabs rock as you cross, and pebbles drop a long way between them.
      options:
        delay: test each slab before you cross it
        detour: go around by the edge of the square
      ending: You follow the line of an old wall under the square, where no slab rocks.
    7:
      text: The little fountain coughs, and a hundred huge fountains wake all around the square. The wind drives their icy spray over you in sheets.
      options:
        delay: sit in a doorway until the fountains stop
        exposure: run the whole square through the icy spray
      ending: You cross under a canvas hood, and get the finest view of the fountains in a thousand years.
    8:
      text: The fountain's cap flies off as you pass. A jet of rusty water hits the baggage, and is forcing its way into the food.
      options:
        rations: pour away whatever the rust has reached
        gear: ram a tool down the spout, ruining it
      ending: You bind a patch over the spout with cord, and the jet sinks to a dribble.
    9:
      text: A wild bull has claimed the fountain as his own. He lifts his dripping muzzle and scrapes the pavement with one hoof.
      where: 25 paces, at the fountain; the wet slabs around it make him skid
      who:
        seen: A wild bull
        wants: The water to himself
        offers: To stop once you leave the square
    10:
      text: Thirty travelers lie groaning around the fountain, poisoned by its water. One gasps that the rest of their people have gone on to drink at the next square.
      stakes: Thirty sick, and more about to drink.
      worsens: The youngest of the sick stops answering.
      ways:
      - Race ahead and shut the main valve
      - Stay and burn charcoal for a cure

- title: The slow echo
  comic: true
  opening: Under a dome big enough to cover a town, every sound you make comes back to you a full minute later.
  thanks_to:
    pace: you are out before the echo builds
    watch: you listen to what comes back
    outfitting: your load is padded and quiet
    knowledge: you know how this dome carries sound
    transport: you cross the floor quickly
  for_want_of:
    pace: you potter about, making noise
    watch: nobody listens to the echo
    outfitting: everything you carry rattles
    knowledge: you cannot tell echo from answer
    transport: every footstep adds to the din
  results:
    1: The echo returns from every side but one. In that direction you find a tall gap in the dome, and an open avenue beyond it.
    2: You leave the dome with the sound of your own arrival still going on behind you. A pigeon coos, waits a minute, and is delighted to get an answer.
    3:
      text: One echo comes back that you never made. It is the sound of a heavy lock turning, and it comes from under the middle of the floor.
      missed: You cross the great floor with your own footsteps following a minute behind. They are still coming when you step out into the daylight.
      clue: A lock turning under the dome's floor
      points: A timed vault that unlocks for one hour each year.
    4:
      text: A man under the dome is shouting a marriage proposal, then waiting to hear how it sounds. He asks you to listen to his next try, and be honest.
      who:
        name: "{man}"
        seen: A man shouting a marriage proposal
        wants: Better words for his proposal
        offers: All he has overheard under the dome
    5:
      text: The echoes shake a long rib of the dome loose. It crashes down across the far doorway, and leaves only a gap to crawl through.
      options:
        delay: dig out the floor beneath the fallen rib
        cargo: crawl through, and leave the big bundles
      ending: You haul on one end of the fallen rib, and it swings clear of the doorway.
    6:
      text: The echo turns hollow as you near the middle. The floor here is as thin as a drumskin, and cracks are spreading out from you.
      options:
        delay: lie flat and inch back to the wall
        hp: run on, and fall as the floor shatters
      ending: You veer toward the wall, where the echo is solid, and take your load around the rim.
    7:
      text: Thunder breaks outside, and the dome catches it. Each clap comes around again louder, until the air itself is beating on you.
      options:
        delay: crouch in an alcove until the thunder stops
        motivation: cross the dome with your head ringing
      ending: You wad patches over your ears and bind them with cord, and the thunder becomes a murmur.
    8:
      text: The echoes gather into one shrill note. Corks pop and seams split all through your stores, and things begin to spill.
      options:
        rations: run for the door and let things spill
        shards: hold the food shut while your Shard bag splits
      ending: You wrap the stores tightly in canvas, which deadens the note, and patch the seams.
    9:
      text: Your echo comes back mixed with squeaks. Bats the size of dogs are dropping from the dome, and they know exactly where you are.
      where: 40 paces overhead; a loud noise will confuse them a minute later
      who:
        seen: Bats the size of dogs
        wants: Whatever is making the noise
        offers: To lose you if you keep silent
    10:
      text: A herd of cattle panics at the echo and stampedes around the dome. The noise is bringing the roof down, and the herder has fallen.
      stakes: The herder, and everyone under the dome.
      worsens: Each lap of the herd shakes down bigger pieces.
      ways:
      - Turn the herd out through a doorway
      - Snatch up the herder and run between laps

- title: A drift of letters
  opening: The ground is covered in small square buttons, millions of them, each marked with one letter of the old age.
  thanks_to:
    pace: you are soon past the drifts
    watch: you see the drifts shifting
    outfitting: your bags close tight
    knowledge: you know where they lie shallow
    transport: you plow through with ease
  for_want_of:
    pace: you stop to sift through them
    watch: nobody watches the drifts
    outfitting: your bags gape at every seam
    knowledge: you head into the deepest part
    transport: you wade in to the knees
  results:
    1: The buttons have filled every hole in the rubble and packed down hard. You rattle along over ground that should have taken hours to climb.
    2: The buttons click pleasantly under you for a mile. A magpie is sorting through them, and seems to want only the letter shaped like a ring.
    3:
      text: On a flat stone, nine buttons have been glued down in a row. An arrow scratched beside them points to a door with a lettered lock.
      missed: You crunch over the buttons for an hour, and they spell nothing at all. That evening you shake a few out of your boots.
      clue: Nine glued letters and a lettered lock
      points: The password to a clerks' strongroom, left by a finder who never returned.
    4:
      text: A woman is sifting the buttons into sacks. She means to start a school with them, and has found every letter but one.
      who:
        name: "{woman}"
        seen: A woman sifting buttons
        wants: Help finding the last letter
        offers: A lesson in the old warning signs
    5:
      text: The buttons have drifted as high as the roofs in the street ahead. Any load that starts up the slope slides straight back down.
      options:
        delay: scoop a lane through the drift
        cargo: lighten the load until it will climb
      ending: You take a long run at the drift's low corner, and clatter over in a spray of letters.
    6:
      text: Ahead of you the buttons are turning slowly in a wide ring. They are draining into some hole below, and the ground is going with them.
      options:
        delay: wait at the edge until the hole fills
        position: ride the buttons down, and come out somewhere else
      ending: You cut across the ring's outer edge, and its turning slings your load onto firm pavement.
    7:
      text: A gale comes down the avenue and lifts the buttons by the ton. They hit like hail, and you cannot face into the wind.
      options:
        delay: shelter in a stairwell until the gale drops
        gear: back into it, with your packs taking the beating
      ending: You hold up a canvas shield, and a whole library of letters rattles off it.
    8:
      text: The buttons crumble to a bitter powder as you pass. It is sifting into the food bags, and turning everything in them gray.
      options:
        rations: tip the gray food out among the buttons
        cargo: use your goods as dust covers, and stain them
      ending: You sheathe the bags in canvas and cord the seams, and the powder can't get in.
    9:
      text: A long bulge moves through the buttons toward you. Out of it rises a centipede as long as a boat, with letters pouring off its back.
      where: 15 paces and closing; the top of a buried wall gives firm footing
      who:
        seen: A centipede as long as a boat
        wants: Whatever rattles the buttons
        offers: To chase a thrown stone instead
    10:
      text: The buttons are leaking from a huge storehouse, and now its wall bursts. A wave of buttons buries a camp of diggers, and pours in around you.
      stakes: Five buried diggers, with little air.
      worsens: The storehouse's upper floor begins to empty too.
      ways:
      - Dig toward the tips of their tent poles
      - Open a drain and let the buttons out

- title: The woman of light
  comic: true
  needs:
  - high_magik
  opening: A woman made of pale light steps out of an ancient doorway, and offers you an empty tray.
  thanks_to:
    pace: you pass before she insists
    watch: you notice her flicker
    outfitting: your stores are well sealed
    knowledge: you know the polite refusal
    transport: she cannot keep up with you
  for_want_of:
    pace: you linger like a customer
    watch: nobody sees whom she signals
    outfitting: you look in need of service
    knowledge: you give her the wrong answer
    transport: she easily keeps pace with you
  results:
    1: The woman of light bows and glides ahead of you. Doors that have been shut for ages open for her, one after another, straight through the ruins.
    2: She follows you to the corner with her tray, and wishes you something pleasant in a dead language. Then she offers the tray to a pigeon.
    3:
      text: She flickers, and for a moment there is a key on the tray. She looks hard at a loose tile by the door, then smiles again.
      missed: You nod to her, and she nods back and returns to her doorway. The rest of the street is dark and still.
      clue: A key shown, and a loose tile
      points: Under the tile is the key to the room that holds her mind.
    4:
      text: A young man comes out after her, blushing. He has courted the woman of light for a year, and asks if you know what she is saying.
      who:
        name: "{man}"
        seen: A blushing young man
        wants: To know what her words mean
        offers: A dry room and a charged Magcell
    5:
      text: The woman of light frowns at your baggage and points to a sign. A wall of hard blue light springs up across the street.
      options:
        delay: wait for the blue wall to run down
        price: put a payment on her tray
      ending: The sign shows an arrow to the freight entrance, and you take your load around that way.
    6:
      text: She beckons you across a fine marble floor. Then she flickers, and so does the floor, and you see the pit that is really there.
      options:
        delay: map the real floor, flicker by flicker
        hp: drop into the pit and climb out beyond
      ending: You pull up at the brink, and take your load around by the strip that never flickers.
    7:
      text: She decides that you look too warm, and waves a hand. Magik pours from the walls, and frost races down the street toward you.
      options:
        delay: hide indoors until she loses interest
        exposure: walk on down the freezing street
      ending: You bundle up in canvas and shiver at her pointedly, and she waves the frost away.
    8:
      text: The woman of light has found something to serve. Your food is appearing on her tray, a piece at a time, and she is dumping it down a hole.
      options:
        rations: hurry off while she goes on serving
        shards: heap her tray with Shards to keep it full
      ending: You put a spare part on her tray, and she carries it proudly indoors.
    9:
      text: A demand for payment appears on her tray, and she turns from pale to red. An iron doorman unfolds from the wall and comes to collect, fists raised.
      where: 10 paces, at the wall; he can't go beyond this stretch of street
      who:
        seen: An iron doorman
        wants: The bill paid
        offers: To accept one Crystal Shard
    10:
      text: Shutters slam down at both ends of the street. Behind the woman of light are a dozen starving travelers, who have been served empty trays for days.
      stakes: A dozen captives, and your own freedom.
      worsens: She begins sealing the vents for the night.
      ways:
      - Convince her that the party is over
      - Find and break the lamp that casts her
