- title: Wire in the bark
  opening: A copper wire runs from tree to tree at head height, so old that the bark has grown over it.
  thanks_to:
    pace: you reach its end in good light
    watch: you keep the wire in sight
    outfitting: you have cutters and gloves
    knowledge: you have heard where the wire runs
    transport: you can follow it a long way
  for_want_of:
    pace: you wander back and forth beneath it
    watch: you lose it among the branches
    outfitting: you have nothing to cut it with
    knowledge: you follow it the wrong way
    transport: it keeps catching your packs
  results:
    1: Whoever strung the wire chose the shortest, driest route through these woods. You follow it for miles without once having to hunt for the way.
    2: The wire ends at a white china knob on an ash tree. A row of finches sits along the last stretch, and shuffles over as you pass.
    3:
      text: The wire leads to an iron box on an oak. A paper ribbon is creeping out of it, printed with the same three numbers over and over.
      missed: The wire hums faintly beside you for an hour, then wanders off uphill. You keep to your own course, through quiet woods.
      clue: An iron box printing the same three numbers
      points: The numbers locate a wardens' station, whose machines are calling for repair.
    4:
      text: A man is winding the wire onto a spool. He has just felt somebody tug the other end, and would like company while he goes to see.
      who:
        name: "{man}"
        seen: A man winding up wire
        wants: Company to the wire's far end
        offers: A coil of good copper
    5:
      text: The wire is joined by dozens more, all dragged down by a fallen steel tower. They fill the {way} from side to side, like a huge bedspring.
      options:
        delay: bend the wires aside, strand by strand
        cargo: wriggle through, leaving whatever gets tangled
      ending: You lay dead boughs across the wires, and your load presses the whole tangle flat.
    6:
      text: The wire dips, and runs on through the tops of sunken trees. The whole forest floor has dropped here, and the edge you are on is crumbling.
      options:
        delay: follow the rim for miles, well back
        hp: jump for the sunken treetops and crash through them
      ending: You pull back in time, and find a tilted slab of forest floor that makes a ramp.
    7:
      text: Thunder rolls overhead, and the wire begins to spit blue sparks. It is drawing the lightning down, all along the line of trees where you stand.
      options:
        delay: lie in a hollow until the storm is spent
        gear: throw down your metal gear to draw the bolts
      ending: You hook a spare metal rod from the wire to the ground, and the sparks drain away.
    8:
      text: A broken end of the wire hooks into the baggage as you pass. It slits a food bag open, and your stores start dropping out behind you.
      options:
        rations: unhook the wire and leave what has dropped
        delay: go back and sift the leaves for every scrap
      ending: You catch the slit at once, and lace it shut with cord.
    9:
      text: A repair machine comes swinging along the wire on six thin arms. It finds you beside a break in the line, and opens its shears.
      where: 15 paces, overhead; it travels by the wire, which can be cut
      who:
        seen: A six-armed repair machine
        wants: To stop whoever cut its wire
        offers: To lose interest once the wire is joined
    10:
      text: The wire is still live, and has fallen into a flooded hollow. Three salvagers are stranded there on a sinking log, with dead frogs floating all around.
      stakes: Three lives, and the only way across.
      worsens: The log rolls and settles a little lower.
      ways:
        - Climb a tree and cut the live wire
        - Push dry poles out to make a bridge

- title: A wing in the treetops
  opening: High above you, a flying machine of the old age hangs in the branches of three oaks, trailing ivy from its wings.
  thanks_to:
    pace: you are quickly out from under
    watch: you notice how it is hanging
    outfitting: you have cord and covers
    knowledge: you have heard of this wreck
    transport: you can swing wide of it
  for_want_of:
    pace: you forage right beneath it
    watch: nobody keeps an eye overhead
    outfitting: you have nothing for wreck work
    knowledge: you know nothing of such machines
    transport: you take the short way, beneath it
  results:
    1: The machine plowed a long slot through the forest as it came down, and only grass has grown there since. The slot points exactly your way.
    2: Doves have taken over the flying machine, one pair to each window. They look out at you like passengers as you go by.
    3:
      text: A ladder of knotted seat belts hangs from the flying machine. At the top, behind the pilot's window, a green light is blinking.
      missed: The old machine creaks a little as you pass beneath it. You can see one wingtip above the trees for the next mile.
      clue: A green light blinking in the treetop wreck
      points: Its chart still works, and marks an airfield that nobody has looted.
    4:
      text: A woman leans out of the flying machine, where she seems to live. Her rope ladder fell two days ago, and she asks you to toss it back up.
      who:
        name: "{woman}"
        seen: A woman living in the wreck
        wants: Her ladder thrown back up
        offers: A dry bunk and a long view
    5:
      text: The machine's tail has dropped across the {way}, between two banks. It is a smooth metal wall twice your height, without a handhold anywhere.
      options:
        delay: heap up earth and logs for a ramp
        supplies: hurl your food bags over, bursting some
      ending: The rudder still swings on its hinge, and it opens for you like a gate.
    6:
      text: The ground under the machine is littered with torn metal. The pieces stand on edge just beneath the leaves, as sharp as the day they fell.
      options:
        delay: rake the leaves off a path, yard by yard
        gear: lay your gear over the edges and cross
      ending: You see that the metal all fell in one long streak, and pass along the side of it.
    7:
      text: The wind picks up, and the oaks begin to rock the machine. A stinging white dust shakes out of its belly and blows down over you.
      options:
        delay: retreat upwind until the oaks stop rocking
        supplies: dash through, though the dust gets in your food
      ending: You pass beneath a sheet of canvas, and shake the white dust off it on the far side.
    8:
      text: The machine shifts, and a tank in its wing bursts. Black, oily water pours down on your load and starts soaking through to the food.
      options:
        rations: pull clear and throw out the oily food
        cargo: let your goods catch the oil instead
      ending: You whip canvas over the load, and the black water sheets off onto the leaves.
    9:
      text: A hatch drops open under the machine, and four robbers come sliding down on ropes. Their leader wears the pilot's cap.
      where: 10 paces; the robbers are helpless while still on their ropes
      who:
        name: "{man}"
        seen: "Four robbers, one in a pilot's cap"
        wants: Your Magcells and Crystal Shards
        offers: Safe passage for one live Magcell
    10:
      text: One of the oaks cracks, and the machine tips nose down above you. A family of salvagers is trapped in the wreck, and hands are beating on the windows.
      stakes: Five people, sixty feet above the ground.
      worsens: The second oak begins to split.
      ways:
        - Climb up and force the rear door
        - Lash the tail to a sound tree

- title: Pears among the pines
  opening: Old pear trees begin to appear among the wild pines, and they are standing in perfectly straight rows.
  thanks_to:
    pace: you are soon down the rows
    watch: you mark what lies between the rows
    outfitting: your stores are well wrapped
    knowledge: you know whose orchard this was
    transport: the rows suit you well
  for_want_of:
    pace: you stop at every tree
    watch: you see only the pears
    outfitting: you have nothing to keep them off
    knowledge: every row looks alike to you
    transport: you slog through the fallen fruit
  results:
    1: The pear trees were planted on either side of a broad farm road. The road is still hard under the moss, and runs your way for miles.
    2: The pears are small, freckled and very sweet. The orchard ends after half a mile, and the pines close in again.
    3:
      text: All the rows of pear trees lead to one mound of ivy with a chimney on top. Through the leaves you can see a key in a door.
      missed: You pass down one long row, with wasps droning in the fallen fruit. Then the pines take over again, and last until evening.
      clue: A chimney, door and key under the ivy
      points: The forest wardens' lost lodge, with their surveys still in its map room.
    4:
      text: An old woman is cutting twigs from the pear trees and packing them in wet moss. The trees are the last of their kind, and she needs cuttings carried elsewhere.
      who:
        name: "{woman}"
        seen: An old woman cutting pear twigs
        wants: Cuttings carried to any good gardener
        offers: Dried pears and a gardeners' password
    5:
      text: Farther on, the pear trees were once tied flat along wires, and their branches have grown together. The living fence runs right across your route.
      options:
        delay: unpick the branches and wires to make a gate
        harder_route: go around its end, over steep, broken terraces
      ending: You find the orchard's old gateway under the ivy, still wide enough for a load.
    6:
      text: Brick drains run under the pear trees, and the roots have cracked them open. The ground caves in beside you, showing black water far below.
      options:
        delay: sound the ground between every pair of trees
        position: veer off blindly into the trackless pines
      ending: The drains run midway between the rows, so you hug the trunks and stay on solid earth.
    7:
      text: The pear trees lead down into a hollow where the cold collects. A bitter frost settles there, hard enough to split the fruit on the branch.
      options:
        delay: burn pear wood until the frost lifts
        supplies: hurry through and let your stores freeze
      ending: You wrap up in canvas, stores and all, and climb out of the hollow before the frost bites.
    8:
      text: Rotten pears drop on your load all down the row, and burst. The juice is soaking into the food bags, and it is already starting to ferment.
      options:
        rations: dump the food that has begun to fizz
        gear: wring the bags out until the seams split
      ending: You move the food into dry canvas before the juice can reach it.
    9:
      text: A pruning machine with long, rusty legs still tends the pear trees. It stops, finds that you are out of line, and raises its saws.
      where: 20 paces; it ignores anything standing exactly in line with a row
      who:
        seen: A long-legged pruning machine
        wants: Everything in straight rows
        offers: To ignore whatever stands in a row
    10:
      text: A spraying machine wakes among the pear trees and rolls down the rows, pouring out yellow poison. Families are up in the trees picking, and you are downwind.
      stakes: Fourteen pickers, and your own lungs.
      worsens: The machine turns into the pickers' row.
      ways:
        - Board it and pull out its Magcell
        - Lead everyone across the rows to clean air

- title: Pegs up the fir
  opening: A line of wooden pegs climbs the trunk of a giant fir tree, and goes out of sight among the branches.
  thanks_to:
    pace: you are past before anything stirs
    watch: you study the treetop first
    outfitting: you have line and spare covers
    knowledge: you know who used that tree
    transport: you need not stop beneath it
  for_want_of:
    pace: you dawdle at its foot
    watch: nobody wonders who is up there
    outfitting: you have no line or cover
    knowledge: you take it for a good landmark
    transport: you rest your packs against it
  results:
    1: The pegs lead to an old lookout, and a map of the view is carved at the bottom. It shows a shortcut, which turns out to be a good one.
    2: A squirrel comes down the pegs one at a time, like an old man on the stairs. It looks you over and goes back up to bed.
    3:
      text: A bucket hangs beside the pegs on a long cord. In it is a logbook of everyone who has passed, and the last entry describes you.
      missed: Nothing stirs up there but the wind. The great fir stands above the forest behind you for most of a peaceful afternoon.
      clue: A logbook that already describes you
      points: A lookout is paid by a town merchant to report every load that passes.
    4:
      text: A pine cone picker is clinging to the pegs far above you. He has lost his nerve after thirty years of climbing, and asks you to talk him down.
      who:
        name: "{man}"
        seen: "A cone picker, stuck up the fir"
        wants: "To be talked down, peg by peg"
        offers: What he saw from the top
    5:
      text: The pegs led to a timber watchtower, which has recently fallen out of the tree. Its beams choke the gully ahead from one side to the other.
      options:
        delay: take the wreck apart, beam by beam
        cargo: crawl between the beams, abandoning any bundle that jams
      ending: The tower's plank floor has landed on a slant, and you take the load up it and over.
    6:
      text: The tree with the pegs stands at the lip of a hidden cliff. The ground here is only a mat of roots and needles, and it sags.
      options:
        delay: crawl back and seek a way down elsewhere
        gear: hurl your gear onto the rocks, then jump clear
      ending: You follow one root as thick as a barrel, and it brings you back to solid rock.
    7:
      text: This is the tallest tree for miles, and the pegs lead up past old lightning scars. A black cloud is settling overhead, and the air starts to crackle.
      options:
        delay: go back downhill until the cloud moves off
        exposure: run on past the fir, into the icy downpour
      ending: You pitch canvas in a dip well away from the fir, and watch it take the lightning.
    8:
      text: A hook on a line comes quietly down beside the pegs. It catches in one of your food bags, which begins rising into the branches.
      options:
        rations: let the bag go and guard the rest
        gear: hang on until the straps tear off your pack
      ending: You loop cord from the bag to a root, and the line above snaps.
    9:
      text: A whistle sounds from the top of the pegs, and an arrow strikes the ground before you. Three archers have a platform up there, and a clear shot.
      where: 20 paces, straight up; they cannot shoot anyone pressed against the trunk
      who:
        name: "{woman}"
        seen: Three archers on a platform
        wants: Your valuables sent up in a basket
        offers: A truce if their tree is threatened
    10:
      text: A fire watcher scrambles down the pegs, slips, and hangs by one ankle. She screams that the forest is burning to the west, and that someone must ring her bell.
      stakes: Her life, and three camps that suspect nothing.
      worsens: The peg that holds her begins to turn.
      ways:
        - Get her down before doing anything else
        - Climb past her and ring the bell

- title: The numbered poplars
  comic: true
  opening: Every poplar in this part of the forest is exactly alike, and each wears a metal tag stamped with a number.
  thanks_to:
    pace: you are soon through the plantation
    watch: you keep track of the numbers
    outfitting: your gear is proof against them
    knowledge: you know how the numbers run
    transport: you cover the long rows quickly
  for_want_of:
    pace: you hunt for food in barren rows
    watch: nobody reads the tags
    outfitting: you have nothing to cut or cover
    knowledge: the numbers mean nothing to you
    transport: the rows seem endless on foot
  results:
    1: The numbers count down toward the far side of the forest. With a signpost on every trunk, you go straight through without one wrong turn.
    2: The numbers run up to nine thousand and six. The next tree is a crooked little hawthorn with no tag at all, and a thrush is singing in it.
    3:
      text: One poplar's tag has an arrow scratched beside the number. It points down, to where the roots are wrapped around a steel case.
      missed: One poplar follows another all day, and the tags tinkle in the breeze. It is restful, and a little like not moving at all.
      clue: A steel case in one poplar's roots
      points: Seeds of the old age, which grow into full trees in a week.
    4:
      text: A young man is going from tag to tag with an old deed. He has inherited one of these poplars, and has been looking for it for nine days.
      who:
        name: "{man}"
        seen: A young man with a deed
        wants: Help finding tree number 4412
        offers: Half of what is buried under it
    5:
      text: As the numbers rise, the poplars stand closer together. At last they are only a hand's width apart, like the bars of a cage across your route.
      options:
        delay: work your way around the whole plantation
        cargo: bend two trunks apart, leaving whatever won't pass
      ending: You spot a gap in the numbers, where one row was never planted, and follow it through.
    6:
      text: The tagged poplars are thirsty trees, and have sucked the clay dry. The ground has split into cracks as deep as a well, half hidden by leaves.
      options:
        delay: bridge each crack with fallen poles
        position: zigzag among the cracks until every row looks alike
      ending: The cracks all run one way, so you pick a strip of sound clay and stay on it.
    7:
      text: All the poplars let go of their seed in the same minute. White fluff fills the air so thickly that you can hardly see, and every breath draws it in.
      options:
        delay: sit with eyes shut until the fluff settles
        motivation: plod on, spitting fluff for miles
      ending: You fray patches into a fine mesh to breathe through, and the fluff stays out of your lungs.
    8:
      text: Seeds from the tagged poplars have blown into your stores, and are sprouting unnaturally fast. White roots are spreading through the food while you watch.
      options:
        rations: tear out the rooted food and toss it
        delay: pick through your stores for every last seed
      ending: You roll the stores tight in dark canvas, and the sprouts wither as fast as they came.
    9:
      text: A tall machine is moving along the poplars, checking tags. It finds no number on you, announces that you are a weed, and lights its burner.
      where: 20 paces; a tag pulled off any poplar would pass its check
      who:
        seen: A tall tag-checking machine
        wants: To burn out every weed
        offers: To pass anything that wears a tag
    10:
      text: The poplars were all planted together, and now they are all dying together. One row topples into the next, falling toward you and a camp of basket makers.
      stakes: Eight basket makers, and everything you carry.
      worsens: The falling trees are only two rows away.
      ways:
        - Hurry everyone into an old stone drain
        - Fell a gap to stop the toppling

- title: Writing on the leaves
  comic: true
  needs: [high_magik]
  opening: Magik has seeped into these beech trees, and every leaf is printed with words that were once spoken beneath it.
  thanks_to:
    pace: you pass before they quote you
    watch: you read the warnings in time
    outfitting: your covers keep the ink off
    knowledge: you know which trees to believe
    transport: you are soon past the wordiest trees
  for_want_of:
    pace: you give them plenty to overhear
    watch: the warnings go unread
    outfitting: you have nothing to keep leaves out
    knowledge: you believe the wrong tree
    transport: you trudge through heaps of old talk
  results:
    1: The leaves of one tree record two hunters arguing about the best shortcut. The winner was right, and that route saves you miles.
    2: Most of the leaves carry remarks about the weather. All along one branch, somebody is trying to remember the second verse of a song.
    3:
      text: The newest leaves on one tree all carry the same whisper. It says to bury the box by the split rock, and tell the captain that it sank.
      missed: You read a few leaves in passing, and get only greetings and complaints about sore feet. Your own remarks are budding as you leave.
      clue: A box buried by the split rock
      points: Two soldiers stole their company's pay in Shards, and return for it soon.
    4:
      text: An old woman is searching the branches for the day that her late husband proposed. She never learned to read, and asks if you would look.
      who:
        name: "{woman}"
        seen: An old widow who cannot read
        wants: Her husband's proposal found and read aloud
        offers: A leaf that writes down what it hears
    5:
      text: The leaves ahead are covered in curses, in many different voices. Just beyond them, a gorge with sheer sides cuts right across the {way}.
      options:
        delay: follow the gorge until its sides drop
        harder_route: take the goat ledge that the worst curses mention
      ending: One leaf says, "Oh, there's a bridge," and just past that tree you find it.
    6:
      text: Every leaf on the next tree carries half of a shouted warning. The slope beneath you is wet clay, and it is starting to slide.
      options:
        delay: scramble back and wait for the clay to settle
        hp: jump for the tree and slam into it
      ending: You need only half a warning, and have the load on firm ground when the slope goes.
    7:
      text: A gale strips the trees, and each leaf shouts its words as it tears loose. A century of talk roars around you, loud enough to split your head.
      options:
        delay: stop your ears and wait for bare branches
        motivation: press on through a hundred years of bickering
      ending: You stuff your ears with scraps of patching, and the roar sinks to a murmur.
    8:
      text: Fallen leaves have worked into your stores, and the ink is running. Somebody's old quarrel is spreading through the food, black and very bitter.
      options:
        rations: cut away the food that the quarrel has reached
        cargo: blot the ink with your goods, staining them black
      ending: You blot the ink with patches, and the quarrel stops in the middle of a word.
    9:
      text: Three women are tearing down leaves that tell of a murder. Their leader sees how close you have come, and all three draw knives.
      where: 15 paces; the leaves that they want most hang within your reach
      who:
        name: "{woman}"
        seen: Three women tearing down leaves
        wants: Nobody alive who has read those leaves
        offers: Peace for anyone who seems unable to read
    10:
      text: One tree is sprouting new leaves, each printed with a cry for help. A family is trapped in a cave under the roots, and the roof is sinking.
      stakes: Four people, running out of air.
      worsens: The newest leaves come out blank.
      ways:
        - Dig down between the roots
        - Read the leaves to find their way in
