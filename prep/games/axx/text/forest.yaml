situations:
  lost:
    - title: The wrong blazes
      opening: Fresh ax marks show white on the trunks ahead, one every thirty paces or so.
      pass: "{guide} notices that only the best oaks are marked. These are trees chosen for cutting, so you ignore them and hold your course."
      alone: You notice that only the best oaks are marked. These are trees chosen for cutting, so you ignore them and hold your course.
      fail: The marks lead you on for hours, until every tree in sight has one. They never showed a path, only which trees to cut down.
      lost_day: You go from one marked oak to another all day, and never find the one where you started.
      more_days: The ax marks have run out at last, in a part of the forest you have never seen.
    - title: Moss on every side
      opening: The branches close over the sun, and the moss here grows all the way around the trunks.
      pass: Ignoring the moss, {guide} lines up three trees at a time, always picking a new one ahead. You come out just where you should.
      alone: You ignore the moss and line up three trees at a time, always picking a new one ahead. You come out just where you should.
      fail: At noon you pass a mossy stump shaped like a kneeling bear. Toward evening you pass it again.
      lost_day: All day you go through the same green gloom, and you pass the stump twice more.
      more_days: You have worn a path in the moss by now, and it leads to the stump.
    - title: The sinking brook
      opening: The brook that you are following through the trees is getting smaller instead of larger.
      pass: When the brook sinks among the roots, {guide} follows the ferns that grow over it. A mile on, it bubbles up again.
      alone: When the brook sinks among the roots, you follow the ferns that grow over it. A mile on, it bubbles up again.
      fail: The brook sinks away under a root. You soon find running water again, and only at dusk do you learn that it is a different brook.
      lost_day: You splash back up the wrong brook for a day, and it forks at every turn.
      more_days: This forest is full of brooks, and the one you try today is running the wrong way too.
  weather_turns:
    - title: Roaring in the crowns
      opening: The air is still where you are, but high overhead the treetops have begun to roar.
      pass: "{guide} takes you out of the old timber and through young birches. They thrash all day, but have nothing heavy to drop."
      alone: You get out of the old timber and go through young birches. They thrash all day, but have nothing heavy to drop.
      fail: The gale breaks through to the ground, bringing cold rain. Limbs as thick as a man come crashing down between the trunks.
      options:
        press_on: hurry on through cold rain and falling limbs
        shelter: sit out the gale beneath a fallen trunk
      lost_day: The gale blows all day. Every few minutes, somewhere near or far, a tree falls.
      more_days: The wind is still up, and the ground heaves over the roots of the biggest trees.
    - title: Snow on the boughs
      opening: A few big, wet snowflakes come wandering down between the branches.
      pass: "{guide} leads you under a long stand of fir trees, so thick that the ground stays brown and dry for miles."
      alone: You go in under a long stand of fir trees, so thick that the ground stays brown and dry for miles.
      fail: The snow thickens until the trees bow under it. They drop it on you by the armful, and it melts through to the skin.
      options:
        press_on: shoulder through the snowy branches, soaked to the skin
        shelter: build a den of boughs until the snow stops
      lost_day: Wet snow falls for a day, and bent saplings close every gap in the forest.
      more_days: The snow has turned to slush, and it is still sliding off the branches.
    - title: Raining twice
      opening: You can hear rain pattering on the leaves above, though none has reached you yet.
      pass: While the leaves still hold off the rain, {guide} hurries you over a wooded ridge. The far side is in sunshine.
      alone: While the leaves still hold off the rain, you hurry over a wooded ridge. The far side is in sunshine.
      fail: The leaves fill up and let it all go at once. Icy water pours from every branch, and there is not a dry twig in the forest.
      options:
        press_on: slog on under the icy, streaming branches
        shelter: hole up in a hollow tree to dry
      lost_day: It is a wet, wasted day. Whenever the rain stops, the trees go right on dripping.
      more_days: It is still raining, and toadstools have come up on everything that lies still.
  breakdown:
    - title: Pine pitch
      opening: The pines here are dripping sticky sap, and your boots make a kissing sound at every step.
      pass: "{guide} has you scuff through dry dust until your boots are coated, and nothing sticks after that."
      alone: You scuff through dry dust until your boots are coated, and nothing sticks after that.
      fail: You stand a moment too long in a puddle of sap. When you pull free, the sole of one boot tears off.
      options:
        mend: glue the sole back on with pine sap
      lost_day: You work on the boot for a day, and everything you touch sticks to your fingers.
      more_days: The bad boot has gathered a great ball of pine needles, and walking is slow.
    - title: Dead spruce spikes
      opening: The spruces stand close here, and their dead lower branches keep plucking at your pack.
      pass: "{guide} finds a path that the stags use. Their antlers have cleared it to just the width you need."
      alone: You find a path that the stags use. Their antlers have cleared it to just the width you need.
      fail: One sharp branch digs in as you duck beneath it, and slits your pack from top to bottom.
      options:
        mend: lace the slit pack shut with spruce roots
      lost_day: Your things are scattered under the spruces. Gathering them and working on the pack fills a day.
      more_days: The torn pack keeps shedding things, and you keep going back for them.
    - title: The forgotten snares
      opening: A loop of rusty wire hangs from a bent sapling, and more saplings are bent ahead.
      pass: They are old snares, and {guide} springs each one with a long stick. You follow close behind, hardly slowing down.
      alone: They are old snares, and you spring each one with a long stick, hardly slowing down.
      fail: A snare catches your foot, and the sapling whips your boot into the air. By the time it comes down, the wire has cut it nearly in half.
      options:
        mend: stitch the boot together with the snare's own wire
      lost_day: You spend a day trying to lace the boot together with the wire that ruined it.
      more_days: The cut boot gapes at every step, and you limp through very little forest.
    - title: Under the yews
      needs: [mount]
      opening: Your mount has been restless ever since you came in under these dark old yew trees.
      pass: "{guide} leads the animal and talks to it all the way through. Back in the daylight, it calms down."
      alone: You lead the animal and talk to it all the way through. Back in the daylight, it calms down.
      fail: The trees go on for miles, and the animal breaks into a sweat. In the darkest part of the woods, it suddenly staggers sideways.
      lost_day: You tend your mount for a day, in the first clearing you can find among the dark trees.
      more_days: Your mount needs another day, and the trees stand around the clearing as black as ever.
    - title: Deep in leaves
      needs: [mount]
      opening: Your mount is wading through deep fallen leaves, and it seems to like them less with every mile.
      pass: "{guide} leads the way up onto a bank that the wind has swept bare. The animal snorts once and walks on happily."
      alone: You move up onto a bank that the wind has swept bare. The animal snorts once and walks on happily.
      fail: The leaves get deeper, until they reach the animal's chest. All at once it gives a great heave, and you know that something is wrong.
      lost_day: You clear a patch of ground among the leaves, and spend a day there tending your mount.
      more_days: Fresh leaves have settled on the baggage while you go on tending the animal.
  not_alone:
    - title: Scolding jays
      opening: Jays are screaming at something off among the trees, and the noise is slowly moving.
      pass: The jays tell {guide} just where the trouble is, and you keep a wooded hill between it and you.
      alone: The jays tell you just where the trouble is, and you keep a wooded hill between it and you.
      fail: The screaming circles around and gets ahead of you. Now the jays are right above the next holly thicket, all looking down.
      lost_day: Now the jays follow you, screaming, and it takes a day to shake them off.
    - title: No more cobwebs
      opening: You have been breaking cobwebs with your face all morning, but here they are already broken.
      pass: The spiders have hardly begun their mending, so {guide} knows that something is just ahead. You take another way through the trees.
      alone: The spiders have hardly begun their mending, so you must be close behind something. You take another way through the trees.
      fail: The broken webs lead to a stand of huge oaks, and beyond it they are whole again. Whatever broke them is among those trunks.
      lost_day: You come away from the great oaks in the wrong direction, and need a day to find your bearings.
    - title: One twig too many
      opening: A twig snaps somewhere behind you, and a good while later, so does another.
      pass: "{guide} takes you up the bed of a stream for half a mile. The next twig you hear is very far away."
      alone: You go up the bed of a stream for half a mile. The next twig you hear is very far away.
      fail: The snapping stops, and for an hour you hear nothing. Then a branch is pushed aside, almost at your elbow.
      lost_day: You lose a day doubling back to be sure that nothing else is following.
  the_ground_turns:
    - title: Too much daylight
      opening: There is a great deal of daylight ahead, in a place where the forest should be thickest.
      pass: "{guide} guesses that a storm has flattened the trees there, and turns early. You pass along the edge of the wreckage."
      alone: You guess that a storm has flattened the trees there, and turn early. You pass along the edge of the wreckage.
      fail: A storm has laid half a mile of forest flat. The trunks lie across each other three deep, and some are still settling.
      options:
        cross: clamber over the trunks as they settle
        go_round: keep to standing timber, all around the wreckage
      lost_day: You lose a day to the fallen timber, and finish it with bark in your hair.
      more_days: The storm's track is longer than it looked, and you are still passing upturned roots.
    - title: Pointed stumps
      opening: All the young trees here have been cut off at knee height, and the stumps are pointed.
      pass: "{guide} knows that beavers mean a pond, and heads downstream. You cross below their dam, where the water is only a trickle."
      alone: You know that beavers mean a pond, and head downstream. You cross below their dam, where the water is only a trickle.
      fail: Beavers have drowned the whole valley. The only way straight over is the top of their dam, which is long, narrow and leaking.
      options:
        cross: edge along the top of the leaking dam
        go_round: head up the valley, past the last beaver pond
      lost_day: The pond holds you up all day, while the beavers swim alongside and slap their tails.
      more_days: Above the first pond there is a second, and above that a third.
    - title: Dimples in the leaves
      opening: The forest floor is dimpled with round hollows, each with a heap of rusty stones beside it.
      pass: "{guide} recognizes the hollows as old iron mines, and follows the miners' own raised path between them."
      alone: You know old iron mines when you see them, and follow the miners' own raised path between them.
      fail: The leaves in one hollow slide away down a black shaft. These are old mine pits, and hundreds more lie ahead, all roofed with leaves.
      options:
        cross: prod out a path between the hidden shafts
        go_round: make a wide circuit of the old diggings
      lost_day: You spend a day among the old pits, poking every drift of leaves with a stick.
      more_days: The old diggings go on for miles, and the way around is full of holes too.
  spoiled_stores:
    - title: Plowed by pigs
      opening: The ground under the oaks has been freshly rooted up, and there is a strong smell of pig.
      pass: When you stop, {guide} hangs the food from a high branch. A sow and nine piglets stand under it awhile, then give up.
      alone: When you stop, you hang the food from a high branch. A sow and nine piglets stand under it awhile, then give up.
      fail: While you rest, a litter of striped piglets rushes through the baggage. They drag off a food bag, and trample what they cannot eat.
      lost_day: You follow pig tracks all day, from one muddy scrap of your stores to the next.
    - title: A glade of puffballs
      comic: true
      opening: Brown puffball mushrooms as big as pillows cover the floor of the glade ahead.
      pass: "{guide} tosses a stick at one, sees how far its brown dust spreads, and takes you around the glade."
      alone: You toss a stick at one, see how far its brown dust spreads, and go around the glade.
      fail: One bursts, and sets off the rest. By evening, little puffballs are sprouting from the food wherever their brown dust got in.
      lost_day: The food bags have to hang in wood smoke for a day before they stop sprouting.
    - title: The hungry weasel
      opening: A big weasel is following you from branch to branch, with its nose pointed at your stores.
      pass: "{guide} smears a little grease deep inside a split log. The weasel is still digging for it when you are miles away."
      alone: You smear a little grease deep inside a split log. The weasel is still digging for it when you are miles away.
      fail: That evening you find the weasel asleep in a food bag. It has taken one bite of everything, and left its stink on what remains.
      lost_day: You lose a day at a stream, scrubbing the smell of weasel out of your bags.
  hard_going:
    - title: The blackthorn belt
      opening: The big trees end here, and ahead are thorn bushes with spines as long as fingers.
      pass: "{guide} remembers that thorns need light, and follows a line of tall beech trees. The ground beneath them is bare."
      alone: Thorns need light, so you follow a line of tall beech trees. The ground beneath them is bare.
      fail: A path has to be cleared by hand. The thorn tips snap off under the skin, and each one swells and throbs.
      lost_day: It takes another day to get out of the thorns, and you leave threads on every bush.
    - title: Caterpillars in line
      opening: A line of hairy caterpillars is crossing your path nose to tail, and the oaks ahead are hung with silk.
      pass: "{guide} will not go under those oaks for anything. You keep among the pines, where the air is clean."
      alone: You know better than to go under those oaks. You keep among the pines, where the air is clean.
      fail: The caterpillars' hairs drift down for miles, and work in under clothing. They raise a rash that burns like fire and allows no sleep.
      lost_day: You spend a day rinsing caterpillar hairs out of every stitch you own.
    - title: Logs upon logs
      opening: Nobody has ever gathered wood in this forest, and a fallen trunk lies across the way every ten paces.
      pass: Most of the trunks point the same way, and {guide} finds a lane between them. You cross hardly a dozen all day.
      alone: Most of the trunks point the same way, and you find a lane between them. You cross hardly a dozen all day.
      fail: The load has to be heaved over each slimy trunk. After two hundred of them, arms will no longer lift and knees begin to buckle.
      lost_day: The next day brings more logs, and you need a rest at each of them.
  a_find:
    - title: Bees with streamers
      opening: A bee flies past with a tiny white feather tied to it, and then comes another.
      pass: A narrow path goes off after the bees, but {guide} sees that it bends the wrong way. You leave the smell of honey behind.
      alone: A narrow path goes off after the bees, but you see that it bends the wrong way. You leave the smell of honey behind.
      fail: You stray after the bees, and meet the honey hunter who marked them. She has found their hollow elm, but something inside is talking in its sleep.
      lost_day: The paths here only run from tree to tree, and getting clear of them takes a day.
      who: {name: "{woman}", seen: A honey hunter at a hollow elm, wants: Someone else to look inside first, offers: Honey that closes wounds}
      gain: Honey that closes wounds, for being first to look inside the elm
    - title: The sword oak
      opening: A faint clinking comes through the trees whenever the wind blows.
      pass: It sounds like pots in a camp, but {guide} will not be drawn off course. The clinking fades away on your right.
      alone: It sounds like pots in a camp, but you hold your course. The clinking fades away on your right.
      fail: The sound draws you astray, to an oak hung with forty rusty swords. One more hangs among them, bright and freshly oiled.
      lost_day: Finding your way back takes a day, and the clinking seems to come from every side.
      clue: One oiled sword among forty rusty ones
      points: An outlaw band disbanded here. Its last member is waiting to call the muster.
      gain: Word of an outlaw muster, from the last member, who oils that sword
    - title: Washing in the treetops
      opening: Far off through the forest, a row of shirts is drying sixty feet above the ground.
      pass: "{guide} says that people who live so high do not want visitors. You keep your course, and the leaves hide the shirts again."
      alone: People who live so high do not want visitors. You keep your course, and the leaves hide the shirts again.
      fail: A deer path leads you right under the laundry. A man calls down from a tree house to ask whether the old duke is dead yet.
      lost_day: The tree house was built to be hard to find, and getting back to your route takes a day.
      who: {name: "{man}", seen: A man in a tree house, wants: To know if he can go home, offers: A secret way into the duke's castle}
      gain: A secret way into the duke's castle, in return for news of him
encounters:
  - name: A boar with a broken spear
    text: A gray boar backs out of a thicket and turns to face you. Half a hunting spear sticks out of its shoulder.
    wants: To hurt whoever is nearest
    number: 1
    where: 15 paces, with a thicket behind it
    doing: Getting ready to charge
    mood: Mad with pain
  - name: Three poachers
    text: Three people with soot on their faces freeze in midstep. They are carrying a dead deer with a silver collar.
    wants: No witnesses, or else partners
    number: 3
    where: 20 paces, among close trunks
    doing: Carrying off the lord's pet deer
    mood: Frightened, and so dangerous
    people: true
  - name: An owlbear and her cub
    text: A ball of fur and feathers tumbles out in front of you and hoots. Something much larger hoots back.
    wants: Her cub, with nobody near it
    number: 2
    where: The cub at 3 paces, the mother at 40
    doing: Calling to each other
    mood: Playful, and then furious
  - name: A dryad
    text: A woman's face opens its eyes in the bark of an ash tree, and asks what you burned last night.
    wants: A seed planted far from here
    number: 1
    where: 5 paces, in her tree
    doing: Sniffing for woodsmoke
    mood: Suspicious, and slow to forgive
  - name: Two giant spiders
    text: Sticky cords are strung between the trunks ahead. Two spiders as big as calves are waiting above them.
    wants: Something to blunder in
    number: 2
    where: 10 paces ahead, and high up
    doing: Holding their trip lines
    mood: Patient; they flee from flame
  - name: The lord's foresters
    text: Five archers in green step from behind five trees. Their captain asks who gave you permission to be in these woods.
    wants: A poacher to bring home
    number: 5
    where: 20 paces, each with a tree for cover
    doing: Hunting for poachers
    mood: Officious, and hard to bribe
    people: true
  - name: A headless huntsman
    text: A huntsman with no head comes through the undergrowth on his hands and knees, patting the leaves.
    wants: Help with the search
    number: 1
    where: 10 paces, in the undergrowth
    doing: Searching for his head
    mood: Embarrassed, and grateful for help
    if_serious:
      name: A dead huntsman
      text: A gray huntsman stands among the trees, with an arrow through his back. He lifts his horn, and no sound comes.
      wants: His killer named
      number: 1
      where: 20 paces, among the trunks
      doing: Calling hounds that are long dead
      mood: Grim, but he harms only the guilty
  - name: An old woman gathering sticks
    text: A tiny old woman is carrying a whole dead tree on her back. She asks if you would take one end.
    wants: To test the manners of strangers
    number: 1
    where: 10 paces, on the path
    doing: Hauling firewood home
    mood: Mild, until someone is rude
    people: true
safe:
  - The beech trees stand far apart, like pillars in a hall, and you pass between them all day on dry leaves.
  - A woodpecker is at work ahead of you in the morning, and behind you by noon. Nothing else disturbs the forest.
  - A deer path runs exactly your way, with wild raspberries along it.
  - Sunlight falls through the branches in long beams. A doe looks up as you pass, and goes on eating.
