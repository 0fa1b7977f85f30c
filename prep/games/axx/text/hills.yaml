situations:
  lost:
    - title: Made by sheep
      comic: true
      opening: Your path across the hillside has split into six, all equally narrow and all dotted with wool.
      pass: "{guide} picks the only path with a step cut in it, since sheep do not cut steps. That path leads you safely through."
      alone: You pick the only path with a step cut in it, since sheep do not cut steps. That path leads you safely through.
      fail: The likeliest path winds around three hills and ends at a rock where sheep scratch themselves. An old ram stares as if you had no business there.
      lost_day: You try one sheep path after another for a day, and each leads to more grass.
      more_days: The same ram is watching you again, from what may be a different hill.
    - title: One valley over
      opening: Three valleys fall away from this hilltop, side by side and as alike as fingers.
      pass: Before going down, {guide} studies each valley to its farthest bend. Only the middle one keeps going your way.
      alone: Before going down, you study each valley to its farthest bend. Only the middle one keeps going your way.
      fail: Your valley starts well, then bends a little with every mile. By evening it is heading back the way you came, between steep walls.
      lost_day: You spend a day climbing out of the wrong valley, and from the top you can see five more.
      more_days: Another ridge is behind you, and the stream below it is running the wrong way again.
    - title: Counting the stones
      opening: Standing stones line the ridge, and an arrow scratched on the first says to turn at the seventh.
      pass: "{guide} spots a fallen stone under the heather and counts that too. You turn off at the right place."
      alone: You spot a fallen stone under the heather and count that too. You turn off at the right place.
      fail: You turn at the seventh, and end up among the wrong hills. There were eight stones on that ridge, but when you look back there are eleven.
      lost_day: It takes a day to climb back and count the stones again, and this time there are nine.
      more_days: You have now turned off at three different stones, and seen three wrong valleys.
  weather_turns:
    - title: The white hill
      opening: A black cloud passes over a distant hill, and leaves it white.
      pass: "{guide} sees which hills are next in line, and crosses to another ridge. You stay in sunshine while a hailstorm goes by."
      alone: You see which hills are next in line, and cross to another ridge. You stay in sunshine while a hailstorm goes by.
      fail: The next hill turns white, and then it is your turn. Hailstones as big as walnuts come bounding down the slope, with more clouds behind.
      options:
        press_on: cover your head and run on through the hail
        shelter: crouch under a bank until the hail clouds pass
      lost_day: Hail comes and goes all day, and lies in the hollows like heaps of salt.
      more_days: The hills have barely turned green again when the next black cloud comes over.
    - title: Sheep coming down
      opening: All the sheep are walking down off the hilltops in single file, with nobody driving them.
      pass: Taking the hint, {guide} follows them down. You make your miles along the valley while sleet hides the hilltops.
      alone: You take the hint and follow them down. You make your miles along the valley while sleet hides the hilltops.
      fail: You are on the highest ground when you learn what the sheep knew. Sleet comes over the crest on a wind that takes your breath.
      options:
        press_on: fight over the crest into the sleet
        shelter: go down and wait among the sheep
      lost_day: It sleets until the next night, and every sheltered spot you see already has a sheep in it.
      more_days: The sheep are still down in the valley, and the sleet is still driving over the hilltops.
    - title: The hill's cap
      opening: The highest hill has put on a cap of gray cloud, and is pulling it steadily lower.
      pass: "{guide} takes you around on the side away from the wind. The cloud drops all its rain on the other slope."
      alone: You go around on the side away from the wind. The cloud drops all its rain on the other slope.
      fail: The cloud comes down over you, full of fine, cold rain. It blows upward as well as down, and soaks through everything in minutes.
      options:
        press_on: climb on through the cloud, wet and chilled
        shelter: tuck in behind a rock until the cloud lifts
      lost_day: For a day the world is ten paces of wet grass, and your fingers are too cold for knots.
      more_days: The cloud lifts as far as the next rock, and settles again.
  breakdown:
    - title: Always on a slant
      opening: You have been crossing the same steep slope for hours, and your downhill boot is bulging at the side.
      pass: "{guide} crosses to the other side of the valley, where the slope leans the opposite way. The boot soon straightens out."
      alone: You cross to the other side of the valley, where the slope leans the opposite way. The boot soon straightens out.
      fail: The seam bursts, and your foot slides out through the side of the boot. The heel goes bouncing away down the hill.
      options:
        mend: fetch the heel and bind up the burst seam
      lost_day: You spend half a day finding the heel, and the other half trying to make it stay on.
      more_days: Every slope in these hills seems to put your weight on the bad boot.
    - title: Wall after wall
      opening: Old stone walls cross these hills every few hundred paces, and your pack scrapes on each one.
      pass: "{guide} finds the gaps that the shepherds once used, and you pass the rest of the walls without touching a stone."
      alone: You find the gaps that the shepherds once used, and pass the rest of the walls without touching a stone.
      fail: At the twentieth wall a strap catches as you jump down. It rips loose, and pulls part of the wall down on your pack.
      options:
        mend: dig out the pack and reattach its strap
      lost_day: You sit out of the wind behind the wall, and work on the crushed pack for a day.
      more_days: The pack has to be eased over every wall now, and there are many more walls.
    - title: Wiry heather
      opening: The heather here is old and wiry, and it rasps across your boots at every step.
      pass: "{guide} finds a strip that was burned last year, and you walk for miles on soft new shoots."
      alone: You find a strip that was burned last year, and walk for miles on soft new shoots.
      fail: The heather saws through your laces, and then through the stitches at the toe. One boot falls open like a mouth.
      options:
        mend: sew the boot shut with tough heather roots
      lost_day: You pick wool off the heather all day, and try twisting it into thread for the boot.
      more_days: The open toe catches on every stem, and you cross only one hill before dark.
    - title: The third climb
      needs: [mount]
      opening: Your mount took the first two hills well, but it hangs back at the foot of the third.
      pass: "{guide} finds a long, easy slant around the shoulder of the hill. The animal is cheerful again by the far side."
      alone: You find a long, easy slant around the shoulder of the hill. The animal is cheerful again by the far side.
      fail: Your mount climbs in fits and starts, with stones rattling away behind. Just short of the top, it scrambles and nearly goes down.
      lost_day: You spend a day on the windy hilltop, doing what you can for your mount.
      more_days: You know the view from this hill very well now, and the animal still needs your care.
    - title: The old ramparts
      needs: [mount]
      opening: As you near the grassy banks of an old hill fort, your mount begins to act strangely.
      pass: "{guide} keeps well outside the lowest ditch. Whatever was troubling the animal fades as the fort drops behind."
      alone: You keep well outside the lowest ditch. Whatever was troubling the animal fades as the fort drops behind.
      fail: Your way goes through the fort, over bank after bank. In the gap where the gate once stood, the animal cries out and falters.
      lost_day: You lose a day inside the old ramparts with your mount. At least they keep off the wind.
      more_days: The animal keeps you at the fort another day, and there are old arrowheads wherever you sit.
  not_alone:
    - title: The scattered flock
      opening: Sheep come pouring over the hill ahead, and run past on both sides without a glance at you.
      pass: "{guide} turns with the sheep, and goes around the bottom of the hill. Whatever is on top stays there."
      alone: You turn with the sheep, and go around the bottom of the hill. Whatever is on top stays there.
      fail: The last lamb goes by, and the hillside is very quiet. Then you hear something coming up the other side of the crest.
      lost_day: You end up on the wrong hill, like most of the sheep, and getting back takes a day.
    - title: One rock more
      opening: There are more rocks on the skyline than there were when you last looked.
      pass: Pretending not to notice, {guide} leads you down into a gully and out of sight. You come up two hills away.
      alone: Pretending not to notice, you go down into a gully and out of sight. You come up two hills away.
      fail: When you look again, the count is back to what it was. The ferns below the rocks are shaking, in a line that comes straight down toward you.
      lost_day: To avoid more watchers, your route dips below every skyline, and all the winding takes an extra day.
    - title: Turned stones
      opening: Flat stones have been flipped over all along this hillside, and their undersides are still wet.
      pass: "{guide} sees that the stones get wetter toward the east, and takes the west side of the hill. You meet nothing but a rabbit."
      alone: You see that the stones get wetter toward the east, and take the west side of the hill. You meet nothing but a rabbit.
      fail: Under the next stone, the beetles are still running for cover. Then you hear another stone flip over, just behind a ruined wall.
      lost_day: The meeting at the ruined wall has put you off your route, and finding it again takes a day.
  the_ground_turns:
    - title: Brown water
      opening: The stream beside you has been running browner all morning, though it has not rained here.
      pass: "{guide} smells a flood coming, and takes you up onto the sheep paths. At noon the valley floor goes under, well below you."
      alone: You smell a flood coming, and climb to the sheep paths. At noon the valley floor goes under, well below you.
      fail: At noon a flood comes around the bend, as high as your chest, carrying a chicken coop. Your route lies across the water.
      options:
        cross: wade the flood, chest deep, dodging the wreckage
        go_round: climb around the head of the flooded valley
      lost_day: The flood takes a day from you, and leaves a line of straw along both sides of the valley.
      more_days: The water has dropped by the length of a thumb, and the far bank is still a long way around.
    - title: The broken pavement
      opening: Bare white rock is showing through the turf, split by cracks with ferns growing in them.
      pass: "{guide} follows a line of thorn trees, which need soil, and so keeps you on turf right across the hilltop."
      alone: You follow a line of thorn trees, which need soil, and so stay on turf right across the hilltop.
      fail: Soon the whole hilltop is covered in loose slabs, with cracks between them deep enough to swallow a leg. There is a mile of it ahead.
      options:
        cross: jump the cracks, from one loose slab to another
        go_round: drop down and circle below the white rock
      lost_day: You lose a day to the cracked white rock, with water gurgling somewhere far beneath it.
      more_days: The way around runs under a low white cliff, which goes on and on.
    - title: Leaning thorn trees
      opening: The thorn trees on the slope ahead all lean different ways, and the turf is wrinkled like a blanket.
      pass: "{guide} says that the slope is about to slide, and takes you over the rocky top. Soon you hear a landslide below."
      alone: You can see that the slope is about to slide, and cross the rocky top instead. Soon you hear a landslide below.
      fail: The turf tears open, and the hillside slides across your way with the trees still standing on it. The mud is deep, and it is still moving.
      options:
        cross: wade the moving mud from tree to tree
        go_round: climb the long way over, above the landslide
      lost_day: The landslide costs you a day. One of the thorn trees travels farther than you do.
      more_days: The landslide has blocked a stream, and now there is a lake to go around as well.
  spoiled_stores:
    - title: The clearest spring
      opening: You stop for water at a beautifully clear spring, under a heap of gray stones where nothing grows.
      pass: "{guide} finds a miner's broken pick in the heap, and will not touch the water. Farther on, you find a clean stream."
      alone: You find a miner's broken pick in the heap, and leave the water alone. Farther on, you find a clean stream.
      fail: A mile later you pass the old lead mine that feeds the spring. All your water now has a sweet, metallic taste, and is unsafe to drink.
      lost_day: You spend a day going from valley to valley, looking for a stream with something alive in it.
    - title: A long way down
      comic: true
      opening: The only place for the noon halt is a smooth, steep hillside, high above a pond.
      pass: "{guide} wedges the food bags behind a rock before anything else. A loose stone rolls off instead, and you wait a long time for the splash."
      alone: You wedge the food bags behind a rock before anything else. A loose stone rolls off instead, and you wait a long time for the splash.
      fail: A food bag tips over, and begins to roll. It bounces over a wall, bursts in the air, and comes down all over the pond.
      lost_day: Going down to see what can be saved, and climbing back again, takes a whole day.
    - title: Friendly goats
      comic: true
      opening: A band of half wild goats has attached itself to you, and seems very glad of the company.
      pass: "{guide} puts a stream between you and the goats before any food comes out. They watch you eat, and complain."
      alone: You put a stream between you and the goats before any food comes out. They watch you eat, and complain.
      fail: While an old billy goat blocks your path, the rest are busy behind you. They empty a food bag, and then eat the bag.
      lost_day: You lose a day driving off goats, and sorting the food that they chewed from the rest.
    - title: The failed barley
      opening: The barley has rotted on every farm in these hills, and thin children are following you behind the stone walls.
      pass: "{guide} shows the eldest which wild roots are good to eat. When you look back, they are all on the hillside, digging."
      alone: You show the eldest which wild roots are good to eat. When you look back, they are all on the hillside, digging.
      fail: They creep up while you rest, and drag off a food bag. You find it in a ditch, turned inside out and licked clean.
      lost_day: You lose a day going from one bare farm to the next, and nobody has a crumb to sell.
  hard_going:
    - title: Never the top
      opening: The top of the hill looks to be only a few minutes above you.
      pass: "{guide} does not trust that hilltop, and goes around by the stream. From the far side you see how much more hill there was."
      alone: You do not trust that hilltop, and go around by the stream. From the far side you see how much more hill there was.
      fail: There is another top behind it, and another behind that. Hours of such climbing leave lungs raw and legs like wet string.
      lost_day: The way down is just as long, and stiff knees make a whole day of it.
    - title: Gorse in flower
      opening: The next hill is bright yellow with prickly gorse bushes, and smells as sweet as a bakery.
      pass: Following some droppings, {guide} finds the lane that wild ponies keep open through the gorse. You get through without a scratch.
      alone: Following some droppings, you find the lane that wild ponies keep open through the gorse. You get through without a scratch.
      fail: The gaps in the gorse narrow, and then close. Forcing a way through takes hours, and leaves skin on fire with a thousand prickles.
      lost_day: Gorse spines have gotten into everything, and picking them out is a whole day's work.
    - title: Across the grain
      opening: The ridges here lie one behind another like furrows, and your way runs straight across them.
      pass: "{guide} notices a heron flying low, and follows it to a river gap that cuts through every ridge."
      alone: You notice a heron flying low, and follow it to a river gap that cuts through every ridge.
      fail: You climb ridge after ridge, and lose all the height again each time. The last slope brings on cramps that will not let go.
      lost_day: There are five more ridges, and they take the whole of the next day.
  a_find:
    - title: The chalk giant
      opening: The figure of a giant has been carved into a distant chalk hill, with one arm pointing.
      pass: "{guide} knows that the giant was not put there to direct travelers. You keep your own course until the figure is out of sight."
      alone: You doubt that the giant was put there to direct travelers, and keep your own course until the figure is out of sight.
      fail: The pointing arm draws you off course, into a dead end. There is a stone door in the hillside, with a keyhole a yard high.
      lost_day: It takes a day to get back, and from this side the giant seems to be laughing.
      clue: A stone door where the chalk giant points
      points: The giant's own tomb. The key is buried under the figure's other hand.
      gain: A giant's tomb to delve; the key lies under the figure's other hand
    - title: Holes in the hill
      opening: Dozens of fresh holes have been dug along the hillside, with a trodden path running between them.
      pass: "{guide} sees that the path only goes from hole to hole, and leaves it. The sound of a shovel dies away behind you."
      alone: You see that the path only goes from hole to hole, and leave it. The sound of a shovel dies away behind you.
      fail: The path ends at the newest hole, where a muddy man stands holding a dowsing rod. The rod swings around and points at your baggage.
      lost_day: The path has wandered all over the hills, and it takes a day to retrace it.
      who: {name: "{man}", seen: A muddy man with a dowsing rod, wants: To see what his rod has found, offers: To dowse for one thing they seek}
      gain: His dowsing for one thing they seek, for a look in their baggage
    - title: The steaming hill
      opening: One round hill is greener than all the others, and a little steam hangs over it.
      pass: An easy slope leads down toward that hill, but {guide} stays on high ground. You pass a mile from the steam.
      alone: An easy slope leads down toward that hill, but you stay on high ground. You pass a mile from the steam.
      fail: You stray off course, and end up at the foot of the steaming hill. A cave there breathes out warm air, and then slowly breathes in.
      lost_day: Every slope here runs down toward the green hill, and climbing away from it takes a day.
      clue: A cave that breathes warm air
      points: A young dragon sleeps inside, on a small hoard it has counted exactly.
      gain: A sleeping young dragon's cave to delve; it has counted every coin
encounters:
  - name: Three hill wolves
    text: Three thin wolves trot along the skyline, and stop when you stop.
    wants: Whatever falls behind
    number: 3
    where: 200 paces, on the skyline
    doing: Keeping pace, and waiting for dark
    mood: Hungry, but cautious
  - name: A hill giant herding boulders
    text: A giant with a shepherd's crook is counting the boulders on the slope. When his count reaches you, he starts over.
    wants: The count to come out right
    number: 1
    where: 80 paces, up the slope
    doing: Counting his flock again
    mood: Puzzled, and growing cross
    if_serious:
      name: A starving hill giant
      text: A giant sits against the hillside, with every rib showing. He sees you, and reaches for an uprooted tree.
      wants: Meat, of any kind
      number: 1
      where: 80 paces, up the slope
      doing: Getting slowly to his feet
      mood: Desperate, and weaker than he looks
  - name: Cattle raiders going home
    text: Eight riders are hurrying thirty cows along the valley, and they keep looking over their shoulders.
    wants: Their pursuers sent the wrong way
    number: 8
    where: 150 paces, down in the valley
    doing: Driving off stolen cattle
    mood: Jumpy, and in a hurry
    people: true
  - name: A barrow wight
    text: A dry, brown figure in a gold collar sits on a grave mound, beside a hole that robbers have dug.
    wants: Its cup back, or another as good
    number: 1
    where: 30 paces, on top of the mound
    doing: Watching for the robbers
    mood: Bitter, but it keeps its word
  - name: A shepherd and two mastiffs
    text: Two dogs in spiked collars head you off. Behind them comes a shepherd, with a stone ready in her sling.
    wants: Whoever took six of her ewes
    number: 3
    where: The dogs at 10 paces, and she at 40
    doing: Tracking her stolen ewes
    mood: Angry, and quick to accuse
    people: true
  - name: A griffin on its kill
    text: A griffin spreads its wings over a dead ram, right beside your path, and hisses like a kettle.
    wants: To eat in peace
    number: 1
    where: 15 paces, just off the path
    doing: Guarding its kill
    mood: Fierce, but it won't give chase
  - name: Kobold tin miners
    text: A square of turf lifts, and five kobolds with candles on their heads look out. They clearly meant to come up elsewhere.
    wants: Directions, and their tunnel kept secret
    number: 5
    where: 5 paces, in a hole
    doing: Arguing over a map
    mood: Flustered, and quick to duck
    if_serious:
      name: Kobolds from a fallen mine
      text: Five kobolds are digging at a fallen tunnel with bleeding hands. They snatch up their picks when they see you.
      wants: Their kin dug out
      number: 5
      where: 15 paces, at the mouth of a mine
      doing: Digging toward a faint knocking
      mood: Frantic and distrustful
  - name: A fiddler from under the hill
    text: A small man in a green coat sits on a rock, tuning a fiddle. Your feet have already begun to twitch.
    wants: A partner for just one dance
    number: 1
    where: 20 paces, on a rock
    doing: Striking up a tune
    mood: Merry, and not to be trusted
safe:
  - You follow one long green ridge all day, with the country spread out on both sides.
  - Each valley has a stream small enough to step over, and each hilltop has a breeze.
  - Sheep move out of your way at the last moment, and close in again behind you.
  - An old grassy track curves around the hills instead of over them. Whoever made it disliked climbing.
