situations:
  lost:
    - title: The elephants' road
      opening: A broad, beaten path opens through the jungle, running almost the way you want to go.
      pass: "{guide} sees that elephants made the path. You use it for a mile, and leave it the moment it starts to bend."
      alone: You see that elephants made the path. You use it for a mile, and leave it the moment it starts to bend.
      fail: The path bends too gently to notice, and ends at a mud wallow. Elephants made it, and nine more of their paths lead away.
      lost_day: You spend a day on the elephants' paths, which visit every fruit tree for miles.
      more_days: Today's path is the broadest yet, and it brings you back to the wallow.
    - title: The wandering waterfall
      opening: You can see ten paces at most, and are steering by the sound of a distant waterfall.
      pass: The sound seems to shift, but {guide} knows it is an echo and keeps going straight. At noon you feel the spray.
      alone: The sound seems to shift, but you know it is an echo and keep going straight. At noon you feel the spray.
      fail: The roar grows all day, until you come up against a bare, dry cliff. You have been following the echo.
      lost_day: All day you hear the waterfall on one side and then another, and never see a drop.
      more_days: You find a waterfall at last, and it is much too small to be the right one.
    - title: Bars of bamboo
      opening: You leave the trees and enter a bamboo thicket, where every stem is exactly like every other.
      pass: "{guide} drags a very long pole, which jams among the stems at the slightest turn. It keeps you going straight until you are through."
      alone: You drag a very long pole, which jams among the stems at the slightest turn. It keeps you going straight until you are through.
      fail: Each clump turns you a little aside. By evening the bamboo looks the same in all directions, and knocks together as if amused.
      lost_day: You wander for a day in green light, among stems that hide the sun.
      more_days: New shoots have come up waist high overnight, and hidden the way you came.
  weather_turns:
    - title: A sound like surf
      opening: A roar like surf is coming through the treetops, and the monkeys are all hugging the trunks.
      pass: "{guide} knows the sound of rain, and cuts leaves as big as doors for cover. You keep moving, and the downpour soon passes."
      alone: You know the sound of rain, and pull down a leaf as big as a door. You keep moving under it until the downpour passes.
      fail: The roar is rain, and it arrives like a river standing on end. It strips the leaves off the trees, and you must bow your head to breathe.
      options:
        press_on: bow your head and flounder through the downpour
        shelter: thatch a roof of giant leaves and wait
      lost_day: The downpour lasts a day, and small fish go by across the forest floor.
      more_days: The rain stops at dawn, as if to draw breath, and then comes harder.
    - title: The jungle steams
      opening: Not a leaf is stirring, and steam has begun to rise from the ground.
      pass: "{guide} finds a cold stream coming down from the heights, and you travel in the cool air above its bed."
      alone: You find a cold stream coming down from the heights, and travel in the cool air above its bed.
      fail: By noon it is like breathing through a hot, wet cloth. Sweat pours and will not dry, and even the insects fall silent.
      options:
        press_on: sweat your way onward through the steam
        shelter: lie still in deep shade until the heat breaks
      lost_day: You get almost nowhere in a day of that heat, and the night is no cooler.
      more_days: One leaf moves at noon, and you watch it hopefully, but it is only a beetle.
    - title: Seabirds inland
      opening: Through a gap in the leaves you see white seabirds, very far from any sea, all flying one way.
      pass: "{guide} knows they are fleeing a hurricane, and leads you down into a deep ravine. You travel along it all day while the storm passes above."
      alone: You know they are fleeing a hurricane, and climb down into a deep ravine. You travel along it all day while the storm passes above.
      fail: The birds are fleeing a hurricane, and it tears the roof off the jungle. Trees roped together by vines go down in rows, and the rain tastes salty.
      options:
        press_on: battle through the salt rain and toppling trees
        shelter: ride out the hurricane between great tree roots
      lost_day: The hurricane rages for a day, and the air is green with shredded leaves.
      more_days: There is an hour of blue sky, and then the wind returns from the other side.
  breakdown:
    - title: Leaf cutters
      opening: A line of ants is marching past your resting place, each carrying a neat piece of leaf.
      pass: "{guide} spots one ant with a neat piece of leather, and snatches your pack off the ground just in time."
      alone: You spot one ant with a neat piece of leather, and snatch your pack off the ground just in time.
      fail: After a while, the pieces going by are leather. The ants have carried off the whole bottom of your pack.
      options:
        mend: weave the pack a new bottom of palm leaves
      lost_day: You spend a day trying to weave a new bottom for the pack out of palm leaves.
      more_days: Things keep dropping through the pack, and the undergrowth hides them at once.
    - title: Milky sap
      opening: The vines underfoot bleed white sap when you step on them, and it is spotting your boots.
      pass: "{guide} sees the spots begin to smoke, and has the boots plastered with wet clay. The leather is saved."
      alone: You see the spots begin to smoke, and plaster your boots with wet clay. The leather is saved.
      fail: Every spot turns black, and then becomes a hole. By afternoon one of your boots looks like lace, and tears like it too.
      options:
        mend: scrub off the sap and patch with bark
      lost_day: You scrub off the sap and bind the boot with bark, and by then the day is over.
      more_days: The holes are still spreading, and you dare not put that foot down without looking.
    - title: Hooked vines
      opening: Thin green vines hang across the way, covered in tiny hooks that catch at your pack.
      pass: "{guide} knows the trick, which is to stop and take one step back. The hooks let go every time."
      alone: You learn the trick, which is to stop and take one step back. The hooks let go every time.
      fail: One vine catches, stretches, and springs back. It rips the pack off your shoulders and leaves it swinging overhead with both straps torn.
      options:
        mend: pull the pack down and braid vine straps
      lost_day: Getting the pack down takes the morning, and the torn straps take the rest of the day.
      more_days: The knots in your straps catch on every vine, and you spend the day unhooking yourself.
    - title: A bad night
      needs: [mount]
      opening: Bats fluttered around your mount all night, and today it is sluggish one minute and jumpy the next.
      pass: "{guide} finds two small bites behind its ear, and covers them with a chewed leaf. The animal brightens within the hour."
      alone: You find two small bites behind its ear, and cover them with a chewed leaf. The animal brightens within the hour.
      fail: The animal blunders along all morning, hardly looking where it goes. Among the roots of a giant fig tree, it suddenly pitches forward.
      lost_day: You tend your mount for a day beside the fig tree, and keep the bats off it all night.
      more_days: The animal keeps you here another day, and a vine has begun to climb the baggage.
    - title: Strange country
      needs: [mount]
      opening: Your mount dislikes everything about the jungle, and today it is sweating before the first mile is done.
      pass: "{guide} finds a shallow stream going your way. With cool water on its legs and open air overhead, the animal recovers."
      alone: You find a shallow stream going your way. With cool water on its legs and open air overhead, the animal recovers.
      fail: The animal struggles on through vines and mud until afternoon. Then, under a tree full of monkeys, it reels and almost falls.
      lost_day: You tend your mount for a day, with a row of monkeys watching everything you do.
      more_days: The monkeys have begun to copy the way you look the animal over each morning.
  not_alone:
    - title: The shy plants
      opening: The little ferns here fold up at a touch, and a line of them ahead is already folded.
      pass: "{guide} touches a fern, and sees how quickly it opens again. Whatever brushed the others is very close, so you go another way."
      alone: You touch a fern, and see how quickly it opens again. Whatever brushed the others is very close, so you go another way.
      fail: The line of folded ferns curves off into the undergrowth. Then the ferns on your other side begin closing, one after another, toward you.
      lost_day: The ferns keep folding behind you, pointing out your trail, and getting clear of them takes a day.
    - title: A private shower
      opening: The rain stopped an hour ago, but off to your right something keeps shaking drops from the leaves.
      pass: "{guide} waits for the cicadas to start up, and leads you away under cover of their din. The dripping fades behind you."
      alone: You wait for the cicadas to start up, and slip away under cover of their din. The dripping fades behind you.
      fail: The shaking passes you, and stops just ahead. A great leaf in front of you tips out its water and starts to lift.
      lost_day: You end up only a few steps off your route, but in this jungle finding it again takes a day.
    - title: The monkeys look down
      opening: The monkeys overhead have stopped throwing sticks at you, and are throwing them at something else.
      pass: Watching where the sticks fall, {guide} takes you around that spot. The monkeys keep their target busy until you are gone.
      alone: You watch where the sticks fall, and go around that spot. The monkeys keep their target busy until you are gone.
      fail: The sticks fall nearer and nearer, until they are landing on you again. Then the wall of leaves beside you bulges.
      lost_day: The monkeys are telling the whole jungle where you are, and losing them takes a day.
  the_ground_turns:
    - title: Treetops at your feet
      opening: The bushes ahead are covered in flowers that grow only at the very tops of trees.
      pass: "{guide} sees that the bushes are treetops, growing up out of a gorge. A fallen trunk nearby makes a bridge as wide as a street."
      alone: You see that the bushes are treetops, growing up out of a gorge. A fallen trunk nearby makes a bridge as wide as a street.
      fail: The bushes are treetops, and you are on the lip of a hidden gorge. Nothing crosses it but a sagging tangle of vines.
      options:
        cross: go hand over hand along the sagging vines
        go_round: push along the rim until the gorge ends
      lost_day: The gorge costs you a day, with parrots flying to and fro below you.
      more_days: You are still pushing along the rim of the gorge, and can hear its river but never see it.
    - title: Everything is leaving
      opening: Beetles, spiders and mice are all hurrying past you in the opposite direction.
      pass: "{guide} knows that army ants are coming, and takes you up the middle of a stream while both banks turn black."
      alone: You know that army ants are coming, and go up the middle of a stream while both banks turn black.
      fail: The ground ahead is black and moving. A river of army ants, sixty paces wide, is pouring across your way with no end in sight.
      options:
        cross: sprint sixty paces through the biting ants
        go_round: trek back along the column to its tail
      lost_day: The ants hold you up for a day, and long afterward you are still finding them in your clothes.
      more_days: The ants have changed their line of march, and it lies across yours again.
    - title: Mud on the trunks
      opening: Every trunk here is stained with mud to twice your height, and water is starting to seep between the roots.
      pass: Seeing how high the river comes, {guide} turns uphill at once. You pass along a ridge with water spreading below.
      alone: Seeing how high the river comes, you turn uphill at once. You pass along a ridge with water spreading below.
      fail: A river has left its bed and come into the forest. Brown water slides between the trunks ahead, deep and fast.
      options:
        cross: swim the current from trunk to trunk
        go_round: go around by high ground, above the mud stains
      lost_day: You lose a day to the drowned forest, where fish are eating fruit off the branches.
      more_days: The water has climbed another foot up the trunks, and pushed you farther out of your way.
  spoiled_stores:
    - title: An attentive audience
      comic: true
      opening: Small gray monkeys are following you, and they watch very closely whenever a food bag is tied.
      pass: "{guide} ties up a bundle of fiery wild peppers, and lets the monkeys steal it. Soon you have the jungle to yourself."
      alone: You tie up a bundle of fiery wild peppers, and let the monkeys steal it. Soon you have the jungle to yourself.
      fail: By noon they have learned the knot. A food bag goes up into the trees, and its contents come down a bite at a time.
      lost_day: You spend a day under the monkeys' trees, collecting whatever they drop.
    - title: Ripe and stinking
      comic: true
      opening: Big, spiky fruits hang from the branches ahead, so ripe that they smell like a sewer.
      pass: "{guide} looks at the splattered ground, and picks a way where nothing has landed. You hear the fruit thudding down on both sides."
      alone: You look at the splattered ground, and pick a way where nothing has landed. You hear the fruit thudding down on both sides.
      fail: One fruit drops squarely on your baggage and splits. Its juice runs into a food bag, and nobody could swallow what is in there now.
      lost_day: You lose a day washing the fruit out of the baggage, surrounded by drunken butterflies.
    - title: Sleepy fish
      opening: Pink blossoms are falling into the stream where you stop for water, and the fish are swimming on their sides.
      pass: "{guide} leaves the stream alone, and cuts a thick vine instead. Clean water pours out of it."
      alone: You leave the stream alone, and break a thick vine instead. Clean water pours out of it.
      fail: The blossoms are poisonous, and they have tainted all the water you carry. One sip makes the lips go numb.
      lost_day: You spend a day rinsing everything, and catching clean water as it drips from the leaves.
    - title: White threads
      opening: White mold has smothered every tree in this hollow, and its threads creep over the ground fast enough to see.
      pass: "{guide} allows no halt, and lets nothing touch the ground until the trees are green again. The food stays sound."
      alone: You make no halt, and let nothing touch the ground until the trees are green again. The food stays sound.
      fail: A food bag rests on the ground for one minute, and has to be torn loose. Inside, everything is bound into a single warm, white lump.
      lost_day: It takes a day to coax a fire from wet wood, and smoke the threads out of your baggage.
  hard_going:
    - title: The perfect leaves
      opening: Every plant here has been chewed by insects, except for one kind with soft, heart shaped leaves.
      pass: "{guide} will not touch a plant that the insects avoid. You thread your way through without brushing a leaf."
      alone: You will not touch a plant that the insects avoid, and you thread your way through without brushing a leaf.
      fail: The soft leaves sting like boiling water, and they grow thickly for a mile. The pain settles in the joints and will not fade.
      lost_day: A day is lost trying remedies on the stings. Mud does nothing, and cold water makes them worse.
    - title: Red soap
      opening: The way tilts up a long slope of wet red clay, as slick as soap.
      pass: "{guide} finds a place where fig roots cross the clay like stairs, and you go up them to the top."
      alone: You find a place where fig roots cross the clay like stairs, and go up them to the top.
      fail: Each stretch has to be climbed three times, and the only handholds have thorns. Hours of it leave muscles twitching and hands too sore to grip.
      lost_day: The far side is the same red clay, and getting down it in one piece takes a day.
    - title: The green wall
      opening: A great tree fell here some years ago, and the growth in its place is as dense as a hedge.
      pass: "{guide} turns back under the tall trees, where it is too dark for undergrowth. The longer way turns out to be much quicker."
      alone: You turn back under the tall trees, where it is too dark for undergrowth. The longer way turns out to be much quicker.
      fail: One thicket leads to another, and a path must be torn through each one. In this heat, the work brings on cramps and ringing ears.
      lost_day: After another day in the thicket, you have made a tunnel about three hundred paces long.
  a_find:
    - title: The parrot's message
      comic: true
      opening: A green parrot lands above you, squawks at you to follow it, and flies off to the left.
      pass: "{guide} does not take directions from parrots. The bird tries twice more, calls you something rude, and gives up."
      alone: You do not take directions from parrots. The bird tries twice more, calls you something rude, and gives up.
      fail: The parrot leads you far astray, to a mapmaker in a hammock with his leg in splints. He has taught thirty birds to fetch help.
      lost_day: It takes a day to get back on course, with parrots on every side telling you to follow them.
      who: {name: "{man}", seen: A mapmaker with a splinted leg, wants: Help getting out of the jungle, offers: The only true map of it}
      gain: The only true map of this jungle, for getting its maker out
    - title: Square stones
      opening: The stones among the roots have square corners here, and they lie in a row.
      pass: "{guide} sees that the stones are an old road going the wrong way, and crosses over. The jungle soon hides them again."
      alone: You see that the stones are an old road going the wrong way, and cross over. The jungle soon hides them again.
      fail: The stones are an old road, which leads you astray to a ruined temple. Its doorway is a carved mouth, whose tongue has just been swept.
      lost_day: Old streets lead away from the temple in all directions, and you try them for a whole day.
      clue: A ruined temple with a freshly swept doorway
      points: Apes keep up the rites they once watched, and the god has begun to answer.
      gain: A temple to delve, where a god has begun answering the prayers of apes
    - title: Drums without rhythm
      opening: A slow, hollow knocking comes through the jungle, like a drum with long gaps between the beats.
      pass: "{guide} knows how sound bends among these trees, and does not steer by it. By afternoon the knocking has faded."
      alone: You know how sound bends among these trees, and do not steer by it. By afternoon the knocking has faded.
      fail: The knocking draws you off course, to a woman hollowing an enormous canoe. There is no river near, but she has dreamed that one is coming.
      lost_day: You spend a day finding your way again, with the knocking going steadily on behind you.
      who: {name: "{woman}", seen: A woman hollowing a huge canoe, wants: Her village warned of the flood, offers: What she dreamed about the travelers}
      gain: Warning of a flood, and her dream about them, if they alert her village
encounters:
  - name: A jaguar on a branch
    text: A spotted tail hangs down across your path. The rest of the jaguar is lying on the branch above, wide awake.
    wants: Someone to pass underneath
    number: 1
    where: 5 paces ahead, and overhead
    doing: Waiting to drop
    mood: Calm; it leaves if stared down
  - name: A giant python
    text: A thick root across your path begins to slide. It is a python, and neither end of it is in sight.
    wants: One meal to last the month
    number: 1
    where: Underfoot
    doing: Drawing a loop around the path
    mood: Slow and hungry
  - name: Hunters with blowpipes
    text: A tiny dart appears in the trunk beside you. Six hunters step from the leaves, and one waves you back.
    wants: Strangers kept away from their burial trees
    number: 6
    where: 15 paces, half hidden in leaves
    doing: Turning strangers back
    mood: Grave; the first dart was a warning
    people: true
  - name: An old gray ape
    text: A huge gray ape tears up a sapling and beats the ground with it. Smaller faces peer from behind him.
    wants: A show of respect
    number: 1
    where: 20 paces, in front of his family
    doing: Making a show of strength
    mood: Angry, but he would rather not fight
  - name: A hungry flower
    text: A red flower as wide as a wagon wheel turns to face you. Its tendrils are already creeping through the dead leaves.
    wants: Something to come and smell it
    number: 1
    where: 5 paces; its tendrils reach 10
    doing: Feeling for ankles
    mood: Mindless
  - name: Feverish treasure seekers
    text: Five ragged people in rusty breastplates hack their way out of the leaves, and accuse you of following them.
    wants: The golden city, all to themselves
    number: 5
    where: 10 paces, in a lane that they have cut
    doing: Going in circles
    mood: Feverish and suspicious
    people: true
  - name: A stone guardian
    text: A mossy statue pulls one foot free of the roots and holds up a hand. The gate it guards fell long ago.
    wants: The password, or to be relieved
    number: 1
    where: 10 paces, between two fallen gateposts
    doing: Challenging all who pass
    mood: Dutiful, and very tired
  - name: A serpent priestess
    text: A woman in a feather cloak rises out of the ferns, and goes on rising. Below the waist she is a snake.
    wants: Her stolen egg
    number: 1
    where: 10 paces, in deep ferns
    doing: Searching every traveler's packs
    mood: Coldly furious
safe:
  - The great trees shut out the undergrowth, and you travel all day across a dim, open floor.
  - A clear stream with a sandy bed runs your way. Blue butterflies as big as hands go along it with you.
  - The rain comes at noon, and leaves politely an hour later. There are ripe figs where you stop to rest.
  - All day the jungle shrieks, whoops and rustles around you, and none of it has anything to do with you.
