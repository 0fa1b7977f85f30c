- title: The glass meadow
  opening: The meadow ahead is perfectly flat, and bare patches show that the grass is growing on a glass roof.
  thanks_to:
    pace: you cross before the sun weakens it
    watch: you spot the cracked panes
    outfitting: you have cord and spare canvas
    knowledge: you know where the beams run
    transport: your weight is over quickly
  for_want_of:
    pace: you wander it picking greens
    watch: nobody listens for cracks
    outfitting: you have no line to trust
    knowledge: you cannot tell beam from pane
    transport: every step is a new risk
  results:
    1: A stripe of daisies marks the main beam under the glass. The beam is as broad as a road, and takes you straight over a whole buried district.
    2: The glass is a yard thick and would hold an army. Far below, you can see small birds flying among the tops of pale trees.
    3:
      text: Through a clear patch of glass you see an orchard far below, in neat rows. A ladder leans on one tree, with a full basket at its foot.
      missed: You keep to the thick grass, and try not to think about what holds it up. Larks sing over you the whole way across.
      clue: A tended orchard under the glass
      points: Garden machines still harvest here, and the storerooms are full.
    4:
      text: A man is lying in the meadow, fishing through a hole in the glass. He has hooked something heavy in the hall below, and cannot lift it alone.
      who:
        name: "{man}"
        seen: A man fishing through the roof
        wants: Help hauling up his catch
        offers: Half of whatever it is
    5:
      text: Halfway over, a whole strip of the glass has fallen in. Only one steel beam crosses the gap, and it is no wider than your hand.
      options:
        delay: go back and around the whole roof
        cargo: walk the beam with only what you can balance
      ending: You slide a thick, loose pane across the gap, and take your load over on that.
    6:
      text: Something cracks under the grass, and the sound spreads in every direction. Just ahead, a square of meadow drops out of sight.
      options:
        delay: crawl along, feeling for the beams
        hp: sprint for the edge over breaking glass
      ending: You turn onto a line of greener grass, and a steel beam runs under it all the way.
    7:
      text: Hot, wet air bursts up through cracks in the glass roof. It covers the meadow in a fog so thick that you can hardly breathe.
      options:
        delay: sit still until the glass stops steaming
        supplies: push through, and let the damp mold your food
      ending: You lay canvas over the nearest cracks, and move along in a pocket of clear air.
    8:
      text: A sheet of glass tips under the baggage like a trapdoor. Your food bags are hanging through the hole by one strap, and emptying into the dark.
      options:
        rations: pull up the bags with whatever is left
        shards: lunge through the hole, and spill your Shards
      ending: You noose the bags shut with cord, and haul them back into the daylight.
    9:
      text: Something is following you along the underside of the glass. A lizard as long as a tree squeezes up through a gap and opens its mouth.
      where: 15 paces, half through the gap; the thin glass nearby won't bear it
      who:
        seen: A lizard as long as a tree
        wants: The shadows that cross its roof
        offers: To lose you if you keep still
    10:
      text: A shepherd has driven her whole flock onto the glass, and the weight is too much. The roof sags like a hammock, under her and under you.
      stakes: The shepherd, her flock and your own footing.
      worsens: The frightened sheep bunch together in the middle.
      ways:
      - Scatter the flock toward the edges
      - Get her to a beam and leave them

- title: The hills of bottles
  opening: Ahead lie whole hills of clear, flimsy bottles, thrown away in the old age, with a thin skin of grass on top.
  thanks_to:
    pace: you cross before the heaps shift
    watch: you hear the hollow places
    outfitting: you have canvas to spread your weight
    knowledge: you know the packed ridges
    transport: you can take the firm way around
  for_want_of:
    pace: you wander about picking through them
    watch: nobody listens to the crackling
    outfitting: you have no line or canvas
    knowledge: you head over the loosest hill
    transport: your feet punch through the grass
  results:
    1: Along one ridge, the sun has melted the bottles together. They make a smooth, springy road that runs high over the ruins.
    2: The hills crackle under you, but they hold your weight. In each bottle near the top, one tiny fern is growing.
    3:
      text: On one slope, every bottle has its cap on and a paper inside. All of the papers show the same drawing of a tower with a flag.
      missed: The hills squeak and crunch under you all morning. By afternoon you are back on honest stone, which seems very quiet.
      clue: Bottled drawings of a flagged tower
      points: A prisoner in that tower drops one into the drains each day.
    4:
      text: A man is tying bottles together by the thousand, to make himself a floating island. He has nearly finished, and asks if you have any cord.
      who:
        name: "{man}"
        seen: A man tying up bottles
        wants: Any cord you can spare
        offers: Floats enough for a river crossing
    5:
      text: One hill has burst its skin and poured across your route. The bottles lie roof high, and roll away underfoot.
      options:
        delay: stamp the bottles flat to make a track
        harder_route: climb over the steep hills that are still whole
      ending: Your load is heavy enough to crush the bottles flat, and it makes its own road.
    6:
      text: The grass tears, and the bottles underneath begin to swallow you. There is nothing to push against, and the heap is deeper than a well.
      options:
        delay: lie flat and work slowly back to the turf
        gear: climb out over your packs, trampling them
      ending: You scramble onto a ridge where the bottles have melted together, and it bears your load easily.
    7:
      text: Deep in the hills, the bottles are smoldering. The wind turns, and blows the sweet, choking smoke right over you.
      options:
        delay: retreat until the wind turns again
        motivation: stumble on, sick from the sweet smoke
      ending: You pack a patch with damp moss and breathe through it until you are past the fires.
    8:
      text: Some of the bottles are still full, and they burst as you pass. A black, sticky froth is spraying into the food bags.
      options:
        rations: leave the sticky food among the bottles
        cargo: put your goods outermost to take the froth
      ending: You skirt the bags with canvas, and the froth dries on it like varnish.
    9:
      text: The hills are full of tunnels. Rats as big as terriers break out of the grass on every side, with a noise like hail.
      where: 8 paces, on every side; torn turf would drop them back among the bottles
      who:
        seen: Rats as big as terriers
        wants: Anything that can be eaten
        offers: To scatter from fire
    10:
      text: Floodwater lifts the hills of bottles, and they start to break up under you. On the next hill, a family of pickers is drifting toward a huge drain.
      stakes: The pickers, and your own footing.
      worsens: Their hill splits in two.
      ways:
      - Lash bottles into a raft and fetch them
      - Reach the drain and drop its grating

- title: The breathing gratings
  opening: Iron gratings are set all over the plaza ahead, and now and then one of them lets out a puff of steam.
  thanks_to:
    pace: you cross in a single lull
    watch: you work out the pattern
    outfitting: your stores are wrapped in oilcloth
    knowledge: you know the order of the vents
    transport: you are over between blasts
  for_want_of:
    pace: you are caught halfway over
    watch: nobody counts the puffs
    outfitting: nothing you have keeps steam out
    knowledge: you guess at the pattern
    transport: no lull is long enough on foot
  results:
    1: The gratings puff one last time and fall quiet. Most travelers have to go around this plaza, but you go straight across.
    2: The steam is no hotter than a bath. You come out on the far side warm, damp and cleaner than you have been for days.
    3:
      text: One grating puffs in a pattern, three short and three long. Under its bars, a ladder goes down toward a light.
      missed: You wind your way between the gratings, and none of them catches you. The plaza is still puffing gently when you look back.
      clue: A grating that signals, over a ladder
      points: A trapped mending machine has been calling for help for centuries.
    4:
      text: A cook is steaming dumplings over a grating, for a crew of diggers. The crew should have been back yesterday, and she cannot leave her pots to go searching.
      who:
        name: "{woman}"
        seen: A cook steaming dumplings
        wants: Someone to look for her crew
        offers: All the dumplings you can eat
    5:
      text: At the only way out of the plaza, one grating blows without stopping. The jet fills the gateway, and would cook anything carried through.
      options:
        delay: choke the grating with rubble, stone by stone
        supplies: rush through, and let the food cook
      ending: You haul a fallen steel door over the jet, and pass through in a warm mist.
    6:
      text: The puffs become blasts, now here and now there. A grating beside you flies into the air, and the one under you begins to rattle.
      options:
        delay: get clear and learn the order of the blasts
        hp: run straight across, scalds and all
      ending: Each grating rattles before it blows, so you steer your load by the quiet ones.
    7:
      text: All the gratings open together, and the steam meets a cold wind. It comes down as freezing drizzle, and coats everything in ice.
      options:
        delay: wait under an arch for the thaw
        exposure: skate on, with ice stiffening your clothes
      ending: You wear canvas against the drizzle and wind cord around your boots, and cross without a slip.
    8:
      text: A grating blasts steam right under the baggage. The food bags are dripping hot, and everything dry in them is swelling into paste.
      options:
        rations: dump the paste and save the rest
        delay: spread it thin and bake it dry again
      ending: You sling the bags clear on a cord, and tip the food onto dry canvas in time.
    9:
      text: Between one puff and the next, five figures in wet leather masks have climbed out of a grating. They carry hooks, and they are coming fast.
      where: 20 paces, running; each puff of steam hides everyone for a moment
      who:
        name: "{man}"
        seen: Five figures in leather masks
        wants: Fresh food from the surface
        offers: The pattern of the vents, if beaten
    10:
      text: The puffing stops, and the whole plaza begins to bulge. A digger runs up to say that his crew has shut the wrong valve, and is still down there.
      stakes: The crew below, and the plaza under you.
      worsens: Gratings start shooting off like corks.
      ways:
      - Go down and reopen the valve
      - Pry up gratings to let the steam out

- title: The tipping plaza
  opening: A round plaza half a mile across lies ahead, and the puddles on it are all slowly running to one side.
  thanks_to:
    pace: you cross before it swings
    watch: you read the puddles
    outfitting: your load is lashed down hard
    knowledge: you know where it balances
    transport: you reach the middle quickly
  for_want_of:
    pace: you linger near the rim
    watch: nobody watches the puddles
    outfitting: your load is free to slide
    knowledge: you take it for solid ground
    transport: you toil uphill as it tips
  results:
    1: The plaza is balanced on a pivot, and it dips just the way you are going. You cross it downhill all the way, and come off on a clear street.
    2: The plaza rocks by about an inch, as it has for centuries. A lost ball rolls past you, and a while later it rolls back.
    3:
      text: As the plaza tips, its rim lifts and shows a row of lighted windows underneath. Then it settles and hides them again.
      missed: You keep an eye on the puddles and go straight across the middle. The far rim meets the street with a gentle bump.
      clue: Lighted windows under the plaza's rim
      points: The plaza is the lid of a shelter, still stocked and warm.
    4:
      text: A salvager at the rim shouts for you to stay just where you are. Your weight has tipped the plaza enough for her to reach the tools she dropped underneath.
      who:
        name: "{woman}"
        seen: A salvager at the plaza's rim
        wants: You to stand still a minute
        offers: First pick of what she finds
    5:
      text: The plaza tips until its far rim has sunk deep into the ground, and there it sticks. The street you need is now at the top of a sheer wall.
      options:
        delay: pile up stones until the plaza tips back
        cargo: climb the wall, leaving the heavy goods below
      ending: You take your load back across the center, and its weight jolts the plaza level again.
    6:
      text: The whole plaza is tilting under you. Loose stones begin to slide past, toward a black gap that is opening at the rim.
      options:
        delay: crawl to the center until the tilting stops
        position: slide through the gap into the streets below
      ending: You hurry your load uphill, and its weight brings the plaza back to level.
    7:
      text: A rising wind is rocking the plaza. The gusts hit you far out in the open, and fling every puddle at you in freezing sheets.
      options:
        delay: lie flat at the center until the wind drops
        exposure: splash on, drenched by every gust
      ending: You wrap up in canvas with your back to the gusts, and the puddles burst on that.
    8:
      text: The plaza tips, and all the puddles arrive together. A brown wave breaks over the baggage, and starts floating your food away.
      options:
        rations: let the wave have what it has taken
        shards: splash after it, with Shards washing from your pockets
      ending: You drag canvas through the wave like a net, and land everything still in its wrappings.
    9:
      text: Robbers are rolling a boulder along the rim of the plaza, to tip you toward them. More of them wait at the low side with nets and clubs.
      where: 60 paces, down the slope; running uphill shifts the balance against them
      who:
        name: "{man}"
        seen: Robbers with nets and clubs
        wants: Whatever slides down to them
        offers: To level the plaza for a fee
    10:
      text: The plaza has slipped off its pivot, and only your weight is keeping it level. On the far side, a family with a wagon is heading for the edge.
      stakes: The family and you, on one balance.
      worsens: Their ox panics and pulls for the rim.
      ways:
      - Bring both parties to the middle together
      - Pile up rubble to take your place

- title: The iron deck
  opening: You come out onto a wide deck of rusty iron plates, and a cold draft rises through holes in the metal.
  thanks_to:
    pace: you are off it quickly
    watch: you hear the thin plates ring
    outfitting: you have patches and good cord
    knowledge: you know to follow the rivets
    transport: you can take the long sound way
  for_want_of:
    pace: you stray about on the plates
    watch: nobody listens to the iron
    outfitting: you have nothing to tie on with
    knowledge: every plate looks alike to you
    transport: you tramp across the thinnest part
  results:
    1: The deck is solid, and it spans a pit that would have taken hours to go around. You cross straight over, with the iron booming beneath you.
    2: Each plate rings with a different note as you cross. By the far side you have played most of a tune.
    3:
      text: Through one hole you see the tip of a white tower, standing in a pit. The tower has fins, and a walkway leads to its open door.
      missed: You step around the holes and keep your eyes on the far side. The iron clangs for a mile, and then there is earth again.
      clue: A finned white tower under the deck
      points: A ship built to leave the world, fueled and never launched.
    4:
      text: A man is lowering a lamp through the deck, to learn how deep the pit below is. His line has run out, and he asks if you have more.
      who:
        name: "{man}"
        seen: A man measuring the pit
        wants: Any cord to add to his line
        offers: A chart of the sound plates
    5:
      text: The deck is really two huge sliding doors, and they are partly open. The gap between them is ten paces wide, and runs right across your route.
      options:
        delay: wind the doors shut with their rusty crank
        cargo: edge along the door's rail with a light pack
      ending: You follow the gap to its end, and cross on the broad sill where the doors run.
    6:
      text: The plates have rusted as thin as leaves. One crumbles just beside you, and you never hear the pieces land.
      options:
        delay: sound every plate before you trust it
        detour: back off and follow the rim of the deck
      ending: You keep your load on the lines of rivets, where girders run beneath the rust.
    7:
      text: The draft swells to a gale, blowing straight up. The wind is bitterly cold, and it drives flakes of rust into your face.
      options:
        delay: lie on a whole plate until it eases
        exposure: cross with the freezing rust in your face
      ending: You lay canvas over the holes ahead, weighted with spare parts, and cross in still air.
    8:
      text: The draft carries up a cloud of white moths. They settle on the baggage, and start eating through the bags to the food.
      options:
        rations: shake out the moths, and the food with them
        gear: spread out your blankets for the moths to eat
      ending: You sew the stores into heavy canvas, and the moths find it too tough to chew.
    9:
      text: Something is knocking its way along the underside of the deck. A repair machine climbs out, mistakes you for rust, and starts its grinding wheel.
      where: 15 paces across the deck; it stops to grind any rustier thing
      who:
        seen: A machine with a grinding wheel
        wants: The deck scoured clean
        offers: To ignore anything wet with oil
    10:
      text: The deck splits down the middle and starts to slide open. You are far from solid ground, and so is a driver with a string of loaded Pacas.
      stakes: The driver, six Pacas and your own load.
      worsens: The plates begin to slope toward the gap.
      ways:
      - Race everyone to the nearest rim
      - Climb down and jam the great cog

- title: Where stones fall slowly
  comic: true
  needs:
  - high_magik
  opening: A brick drops from an ancient wall ahead of you, and drifts down as gently as a feather.
  thanks_to:
    pace: you cross while the Magik is steady
    watch: you watch how the dust falls
    outfitting: everything you own is tied down
    knowledge: you know where the weight returns
    transport: your load holds you to the ground
  for_want_of:
    pace: the Magik shifts while you dawdle
    watch: nobody sees things rising
    outfitting: nothing of yours is tied down
    knowledge: you blunder into the lightest part
    transport: each step throws you off the ground
  results:
    1: The Magik here has taken half the weight out of everything. Your load is no burden, and you cross the rubble in long, easy bounds.
    2: The brick lands without a sound. For the next mile you feel as light as a child, and a rabbit goes by in slow, astonished leaps.
    3:
      text: The brick curves as it falls, and joins a ring of others. They are circling a black ball the size of a plum.
      missed: You step around the brick while it is still on its way down. A street later, things weigh what they should again.
      clue: Bricks circling a small black ball
      points: The heart of a lifting engine, which lightens whatever holds it.
    4:
      text: Above the brick floats a woman who jumped too hard. She has been coming down since yesterday, and the breeze keeps lifting her again.
      who:
        name: "{woman}"
        seen: A woman adrift in the air
        wants: To be pulled down
        offers: A stone that weighs less than nothing
    5:
      text: The rest of the wall is coming down just as slowly. It fills the street with tumbling blocks, and will be falling for hours.
      options:
        delay: wait for the last block to land
        supplies: dodge through, and let the blocks squash the food
      ending: You nudge the drifting blocks aside with one hand, and they float off like bubbles.
    6:
      text: The brick drifts sideways, then slams down and shatters. In places, the ground ahead pulls hard enough to break bones, and those places look like any other.
      options:
        delay: toss pebbles ahead to test every step
        hp: walk straight on, and bear the crushing weight
      ending: You follow the tall weeds, which grow only where the pull is gentle, and your load passes safely.
    7:
      text: Rain falls as slowly as the brick here. A week's worth of cold water hangs in the street ahead, and the wind is pushing it onto you.
      options:
        delay: wait upstairs until the water has landed
        exposure: swim through a week of cold rain
      ending: You hold canvas before you like a plow, and the hanging rain parts on both sides.
    8:
      text: Your stores have grown even lighter than the brick. Food is floating out of the bags and rising, one piece after another, toward the rooftops.
      options:
        rations: shut the bags and watch the rest rise
        shards: leap after it, while your Shards float off
      ending: You throw canvas over the rising food, and pull it down again by the corners.
    9:
      text: The brick was knocked loose by a wolf. The pack has learned to hunt here, and comes sailing at you from the rooftops.
      where: 25 paces, in the air; they can't change course once they have leaped
      who:
        seen: Wolves leaping from the rooftops
        wants: Prey that cannot find its footing
        offers: To stop where the weight returns
    10:
      text: The brick stops and starts to rise, and so does everything else. You are leaving the ground, along with a whole camp of shouting diggers.
      stakes: Everyone in the street, falling upward.
      worsens: The last rooftops slip past.
      ways:
      - Link everyone together and catch a spire
      - Reach the glowing engine and ease it down
