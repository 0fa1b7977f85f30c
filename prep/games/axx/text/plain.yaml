situations:
  lost:
    - title: The other tree
      opening: Your only landmark today is a lone tree on the horizon, and it sinks from sight at every dip.
      pass: "{guide} notes which way the tree leans. When a second one rises out of the grass, leaning the other way, you ignore it."
      alone: You note which way the tree leans. When a second one rises out of the grass, leaning the other way, you ignore it.
      fail: You reach the tree at sunset. From under it you can see five more just like it, and any of them could be your landmark.
      lost_day: You spend a day traveling to another tree, and it is no help at all.
      more_days: Today's tree has the ashes of a camp under it, left by somebody else who was lost.
    - title: Steering by the wind
      opening: Clouds hide the sun, and there is nothing to steer by but the wind on your left cheek.
      pass: The old grass lies one way and the wind now blows another. {guide} sees that the wind has shifted, and steers by the grass.
      alone: The old grass lies one way and the wind now blows another. You see that the wind has shifted, and steer by the grass.
      fail: The wind slowly shifts all day, and your course bends with it. When the clouds open at last, the sun is setting in the wrong place.
      lost_day: You cross a day's worth of blank grass, trying to undo the curve that the wind gave you.
      more_days: The sky is still one gray sheet, and now there is no wind at all.
    - title: Over your head
      opening: The grass was knee high at dawn, and now its seed heads are brushing your face.
      pass: "{guide} ties a knot in the grass every few paces, and keeps the knots in a row. You come out exactly on course."
      alone: You tie a knot in the grass every few paces, and keep the knots in a row. You come out exactly on course.
      fail: The grass closes overhead. Hours later you come to a freshly trampled lane, and find that you trampled it yourself.
      lost_day: For a whole day you see nothing but stalks and a scrap of sky.
      more_days: You have made so many lanes through the tall grass that they now form a maze.
  weather_turns:
    - title: The hanging cloud
      opening: The air is sticky and still, and one cloud in the southwest has a lump hanging under it.
      pass: "{guide} watches the lump begin to turn, and leads you sharply aside. A whirlwind crosses the plain miles away, as thin as a string."
      alone: You watch the lump begin to turn, and swing sharply aside. A whirlwind crosses the plain miles away, as thin as a string.
      fail: The lump reaches down to the ground and becomes a whirlwind. It misses you, but the storm behind it arrives full of flying sod.
      options:
        press_on: struggle on through the flying sod
        shelter: lie in a gully until the whirlwinds are done
      lost_day: Squalls follow the whirlwind all day, and drop thistles and small frogs on you.
      more_days: More clouds build by noon, each with the same lump beneath it, and the wind rises again.
    - title: The blue north
      opening: The morning is warm, but a dark blue line has been drawn along the northern horizon.
      pass: "{guide} has seen that line before, and leads you into a creek bed that runs your way. A freezing wind howls by overhead."
      alone: You know what that line means, and climb down into a creek bed that runs your way. A freezing wind howls by overhead.
      fail: The blue line climbs the sky, and winter arrives in the space of ten breaths. Sleet blows sideways across the plain with nothing to stop it.
      options:
        press_on: march on with the sleet freezing to you
        shelter: burrow into deep grass, out of the north wind
      lost_day: The north wind howls all day. Even the wild cattle give up and stand with their tails to it.
      more_days: The grass is frozen flat, all pointing south, and the wind has not dropped.
    - title: The tallest thing
      opening: Lightning flickers on the horizon, and nothing on the whole plain stands taller than you do.
      pass: Counting between flash and thunder, {guide} works out the storm's path. You slip behind it, over wet and sweet smelling grass.
      alone: Counting between flash and thunder, you work out the storm's path. You slip behind it, over wet and sweet smelling grass.
      fail: The storm catches you in the open. Bolts strike the grass on either side, and then the rain comes down like gravel.
      options:
        press_on: hurry on, bent double, through the pelting rain
        shelter: lie low in a dip until the lightning leaves
      lost_day: Storm after storm marches over the plain, and a day is lost in the gaps between them.
      more_days: The thunder has gone around in a circle, and it is coming back.
  breakdown:
    - title: Spear grass
      opening: The grass here has seeds like tiny corkscrews, and they are collecting in the seams of your boots.
      pass: "{guide} has the seeds picked out before they can twist in, and finds a strip of clover to walk on."
      alone: You pick the seeds out before they can twist in, and find a strip of clover to walk on.
      fail: The seeds work inward with every step, cutting the stitches. By afternoon one of your boots has opened like a pea pod.
      options:
        mend: unscrew the seeds and lace the seam with grass
      lost_day: You sit for a day with a boot in your lap, drawing out seeds one at a time.
      more_days: The split boot scoops up fresh seeds at every step, and stopping to empty it costs another day.
    - title: The badger's roof
      opening: Heaps of fresh earth dot the turf, and one of your boots has already sunk to the ankle.
      pass: "{guide} sees that badgers have been digging in the sandy soil, and leads you onto clay. The ground there is solid."
      alone: You see that badgers have been digging in the sandy soil, and move over onto clay. The ground there is solid.
      fail: Your foot breaks through into a burrow, and an angry badger grabs your boot. By the time you pull free, the leather is badly torn.
      options:
        mend: back away and patch what the badger tore
      lost_day: You spend a whole day trying to patch your torn boot, well away from any badger holes.
      more_days: The torn boot keeps filling with dirt, and the horizon comes no nearer.
    - title: The rolling weeds
      opening: Tumbleweeds as big as barrels are rolling across the plain, and one has just bumped your pack.
      pass: "{guide} leads you behind a long, low ridge. The tumbleweeds leap off the top and sail over your head."
      alone: You get behind a long, low ridge. The tumbleweeds leap off the top and sail over your head.
      fail: The biggest tumbleweed hooks your pack and spins you around. Both straps rip out, and the pack goes rolling away downwind.
      options:
        mend: chase down the pack and refasten both straps
      lost_day: You find the pack at noon under a heap of tumbleweeds, and work on its straps until dark.
      more_days: The wind tugs at the broken pack all day, and you keep stopping to tie it on again.
    - title: The wild herd
      needs: [mount]
      opening: Wild horses are grazing far out on the plain, and your mount has not been itself since seeing them.
      pass: "{guide} puts a long, low hill between you and the herd. Your mount sighs and settles to its work."
      alone: You put a long, low hill between you and the herd. Your mount sighs and settles to its work.
      fail: The herd trots along beside you for miles, and your mount strains to keep up. Then something goes badly wrong with its stride.
      lost_day: You spend a day tending your mount, while the wild herd looks on from the skyline.
      more_days: The herd has moved on to new grass, but your mount keeps you here another day.
    - title: Easy miles
      needs: [mount]
      opening: The ground is flat and easy, yet your mount seems to be struggling.
      pass: "{guide} calls a halt, strips off the harness and lets the animal roll in the grass. It gets up as good as new."
      alone: You halt, strip off the harness and let the animal roll in the grass. It gets up as good as new.
      fail: The easy miles go by, and the animal gets no better. In the very middle of the plain, it shudders and misses a step.
      lost_day: You spend a day tending your mount, with no shade but the shadow it casts.
      more_days: Your mount needs another day, and by now you know every tuft of grass around it.
  not_alone:
    - title: Against the wind
      opening: The wind bends all the grass one way, except for a narrow streak that is moving across it.
      pass: "{guide} keeps you still until the streak has crossed ahead. It goes on toward the horizon, and never turns."
      alone: You keep still until the streak has crossed ahead. It goes on toward the horizon, and never turns.
      fail: The streak stops, and then comes straight toward you. Ten paces off, the tall grass begins to open.
      lost_day: Every ripple in the grass now needs watching, and a day goes by with hardly a mile made.
    - title: Larks going up
      opening: Far ahead, larks are bursting out of the grass one after another, each a little nearer than the last.
      pass: "{guide} sees where the next lark will rise, and leads you aside into a dip. Whatever is startling them passes by."
      alone: You see where the next lark will rise, and turn aside into a dip. Whatever is startling them passes by.
      fail: One lark flies up a hundred paces away, and another at fifty. The next flies from just behind the low rise in front of you.
      lost_day: The encounter has put you far off course, and larks sing overhead through the day you spend getting back.
    - title: The staring herd
      opening: A herd of antelope has stopped grazing, and every head is turned toward the same shallow hollow.
      pass: "{guide} trusts the antelope, and keeps the herd between you and the hollow. You never learn what was in it."
      alone: You trust the antelope, and keep the herd between you and the hollow. You never learn what was in it.
      fail: Your way runs right along the edge of the hollow. The antelope bolt all together, and below you something stirs.
      lost_day: Every hollow on the plain now needs a second look, and the looking uses up a day.
  the_ground_turns:
    - title: Where swallows vanish
      opening: The plain looks level to the horizon, but swallows keep diving into it and not coming up.
      pass: Swallows nest in cliffs, so {guide} turns aside early. You pass the end of a deep ravine without losing a step.
      alone: Swallows nest in cliffs, so you turn aside early. You pass the end of a deep ravine without losing a step.
      fail: The grass stops at the edge of a ravine, sixty feet deep, with crumbling walls. It runs out of sight in both directions.
      options:
        cross: climb down one crumbling wall and up the other
        go_round: follow the ravine until it shallows out
      lost_day: The far side is only a stone's throw away, but the ravine costs you a whole day.
      more_days: You come to a side branch of the ravine, and must go around that too.
    - title: The smoldering turf
      opening: Flakes of burned grass are drifting down on you from somewhere ahead.
      pass: "{guide} finds a creek that has stopped a grass fire, and you follow its green bank past miles of black ground."
      alone: You find a creek that has stopped a grass fire, and follow its green bank past miles of black ground.
      fail: A fire has swept the plain ahead, and the turf is still burning underneath. A mile of thin black crust lies across your way.
      options:
        cross: race across the crust before it burns through
        go_round: take the long way, on unburned grass
      lost_day: By the end of a day on the edge of the burned ground, you are gray with ash.
      more_days: You are still skirting the fire, which keeps creeping outward through the roots.
    - title: A mile wide
      opening: A river shines ahead, a mile wide and so shallow that birds are standing in the middle.
      pass: "{guide} looks for the place where wild cattle have gone in and also come out. The bottom there is firm all the way."
      alone: You look for the place where wild cattle have gone in and also come out. The bottom there is firm all the way.
      fail: At the water's edge the sand quivers like jelly. The riverbed is quicksand, and farther out the top half of a wagon sticks up from it.
      options:
        cross: wade the quicksand without once standing still
        go_round: go far upriver to find a gravel bottom
      lost_day: You spend a day prodding wet sand, beside a river that would barely cover your ankles.
      more_days: The river's channels have moved in the night, and so has the quicksand.
  spoiled_stores:
    - title: The glittering cloud
      opening: A low brown cloud is coming over the plain, and it glitters where the sun strikes it.
      pass: "{guide} sees that it is a swarm of locusts, and has the food buried deep in the baggage. They pass over and get nothing."
      alone: You see that it is a swarm of locusts, and bury the food deep in the baggage. They pass over and get nothing.
      fail: The cloud is locusts, and they settle on everything. They eat through the food bags first, and then start on what is inside.
      lost_day: You spend a day shaking locusts out of your stores, on a plain eaten down to the dirt.
    - title: Bitterweed in bloom
      opening: The plain ahead is yellow with small flowers, and no animal has touched a single one.
      pass: "{guide} tastes one petal, spits, and takes you upwind of the whole yellow field."
      alone: You taste one petal, spit, and go upwind of the whole yellow field.
      fail: Pollen rises around you and sifts into the food bags. At supper, whatever it has touched is so bitter that it will not stay down.
      lost_day: Scraping the yellow dust off your stores is a day's work, and even your fingers taste bitter.
    - title: A mouse year
      opening: The grass is alive with mice, and hawks are sitting on the ground, too full to fly.
      pass: At every halt {guide} sets the food bags out among the hawks. Not one mouse comes near them.
      alone: At every halt you set the food bags out among the hawks. Not one mouse comes near them.
      fail: In the evening one of the food bags is squeaking. The mice got in at noon, and have eaten or fouled everything in it.
      lost_day: You search every bag and bundle, and it takes a day to find the last mouse.
  hard_going:
    - title: A sea of tussocks
      opening: The smooth grass ahead turns out to grow in clumps, each as big as a cabbage and very wobbly.
      pass: "{guide} picks out a line of paler grass, where gravel lies under the turf. The footing there is as firm as a street."
      alone: You pick out a line of paler grass, where gravel lies under the turf. The footing there is as firm as a street.
      fail: The clumps are too loose to step on and too close to step between. Hours of jolting and stumbling wrench every joint.
      lost_day: After another day among the clumps of grass, you can still see the place where they began.
    - title: Black clay
      opening: Last night's shower has left the black soil shining, and it sticks to whatever touches it.
      pass: "{guide} keeps to the thickest sod, where the roots hold the clay down. By noon the ground is dry."
      alone: You keep to the thickest sod, where the roots hold the clay down. By noon the ground is dry.
      fail: The clay builds up in lumps as big as loaves, and must be pried off every hundred paces. It is work that leaves the arms shaking.
      lost_day: The clay dries as hard as brick, and you lose a day chipping it off everything.
    - title: No shade anywhere
      opening: The sun is already hot, and nothing between here and the horizon casts a shadow.
      pass: "{guide} finds a dry creek with one overhanging bank. You rest under it through noon, and make your miles in the long evening."
      alone: You find a dry creek with one overhanging bank. You rest under it through noon, and make your miles in the long evening.
      fail: The sun beats on the open grass for twelve hours. It brings a pounding headache, and then a chill that is worse than the heat.
      lost_day: The next day is just as bright, and you creep through it with more halts than miles.
  a_find:
    - title: The red kite
      opening: A red paper kite hangs high over the empty plain, well off to one side of your course.
      pass: "{guide} knows better than to steer by something that moves. The kite sinks slowly behind you through the afternoon."
      alone: You know better than to steer by something that moves. The kite sinks slowly behind you through the afternoon.
      fail: With nothing else to steer by, you drift toward the kite. A herdswoman has been flying it for nine days, to guide her lost brother home.
      lost_day: The kite has drawn you far out of your way, and it is still in sight a day later.
      who: {name: "{woman}", seen: A herdswoman flying a kite, wants: Any word of her brother, offers: "Cheese, and where the fresh water is"}
      gain: Cheese, and where to find fresh water, for any word of her brother
    - title: Streets of grass
      opening: Stripes of darker grass run across the plain here, perfectly straight, and meet at square corners.
      pass: The stripes look like roads, but {guide} steers by the sun and cuts across them. Within an hour they fade out.
      alone: The stripes look like roads, but you steer by the sun and cut across them. Within an hour they fade out.
      fail: The widest stripe leads you astray, to a low mound. A fox has dug there, and thrown out a heap of blue roof tiles.
      lost_day: The straight green lines keep turning you aside, and it is a day before you are clear of them.
      clue: Blue roof tiles dug from a mound
      points: A town lies buried here. The fox has broken into the temple's attic.
      gain: A buried town to delve, by a fox's hole into the temple attic
    - title: A mast inland
      opening: Something tall and thin stands on the skyline, with a crosspiece near the top.
      pass: "{guide} is sure that it does not mark your route, and keeps it well to the left. By noon it is out of sight."
      alone: You are sure that it does not mark your route, and keep it well to the left. By noon it is out of sight.
      fail: It looks like a signpost, and draws you miles off course. It is the mast of a ship, sitting in the grass with wet seaweed on its anchor.
      lost_day: The ship lies far from your route, and you spend a day coming back, with gulls following.
      clue: A ship in the grass, its anchor wet
      points: A sea witch flung it here last week. What it stole is still aboard.
      gain: A stranded ship to search, still holding what it stole from a sea witch
encounters:
  - name: Five lionesses
    text: A lioness flicks one ear in the grass. Once you have seen her, you can see four more, all around you.
    wants: The slowest thing in sight
    number: 5
    where: 30 paces, in a ring in the grass
    doing: Closing the ring
    mood: Intent; they break off if one is hurt
  - name: Outriders of a horse clan
    text: Six riders with bows circle you at a canter. One plants a spear in the ground across your path.
    wants: A gift for crossing their grass
    number: 6
    where: Circling at 50 paces
    doing: Marking where the party must stop
    mood: Haughty, but bound by custom
    people: true
  - name: An old wild bull
    text: What looked like a boulder gets to its feet, shakes a pair of horns six feet wide, and paws the turf.
    wants: The whole plain to himself
    number: 1
    where: 40 paces, with no cover near
    doing: Warning the party off
    mood: Short-tempered and short-sighted
  - name: A walking scarecrow
    text: A scarecrow comes striding through the grass, many miles from any field, turning its sack head from side to side.
    wants: Something to guard
    number: 1
    where: 60 paces, in open grass
    doing: Looking for a field
    mood: Anxious to be of use
  - name: A centaur and her sons
    text: A gray centaur trots up with two half grown sons behind her. She is holding a snare, and she is angry.
    wants: Whoever has been setting the snares
    number: 3
    where: 10 paces, in open grass
    doing: Pulling up snares
    mood: Angry, but she will listen
  - name: A giant running bird
    text: A bird twice your height runs up on legs like fence posts, and tilts its hooked beak to study you.
    wants: To swallow anything that shines
    number: 1
    where: 5 paces
    doing: Looking over buckles and blades
    mood: Curious, and quite fearless
  - name: The ghost of a standard bearer
    text: A soldier holds up a torn banner in the empty grass. You can see the horizon right through him.
    wants: To be told who won
    number: 1
    where: 30 paces, on an old battlefield
    doing: Holding his post
    mood: Steadfast, and longing for news
  - name: Gnoll bone pickers
    text: Three gnolls are dragging a sled of bones through the grass. They stop, point at you, and begin to giggle.
    wants: A full sled, by trade or otherwise
    number: 3
    where: 40 paces, in long grass
    doing: Gathering bones
    mood: Gleeful, and cowardly
safe:
  - Cloud shadows slide over the grass and overtake you, one after another, all day long.
  - The turf is short and springy, and smells of wild herbs wherever it is crushed.
  - You can see your stopping place from the moment you set out. By evening you are there.
  - Wild geese go over in long lines, heading the same way as you. Nothing else moves but the grass.
