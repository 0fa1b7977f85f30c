situations:
  lost:
    - title: After the cattle
      opening: A big herd of cattle has been driven along here, and has trampled the {way} fifty paces wide.
      pass: "{guide} keeps to the edge of the trampled ground, and sees the true {way} slip off to the left while the hoofprints go right."
      alone: You keep to the edge of the trampled ground, and see the true {way} slip off to the left while the hoofprints go right.
      fail: The hoofprints lead you on all afternoon, and end at a ring of empty pens. The cattle left the {way} miles ago, and so did you.
      lost_day: You spend a day going back through the dung and flies, looking for the place where the herd turned off.
      more_days: Cattle paths run in every direction here, and the one you try today ends at a pond.
    - title: The loose signpost
      comic: true
      opening: At a fork in the {way}, an old signpost creaks in the wind.
      pass: One push from {guide} spins the signpost all the way around. You choose your branch by the sun instead, and it is the correct one.
      alone: The signpost spins all the way around at a touch. You choose your branch by the sun instead, and it is the correct one.
      fail: You go where the sign points, for hours. At dusk you reach the same fork from another side, just as a gust swings the signpost around.
      lost_day: You follow another branch for a whole day, and it dwindles into a rabbit trail.
      more_days: You are back at the signpost again. Today it is pointing at a bush.
    - title: The better branch
      opening: The {way} divides, and one branch is much broader than the other, with white dust in its ruts.
      pass: "{guide} feels the dust, and can tell that the broad branch leads only to a stone quarry. You take the narrow one."
      alone: You feel the dust, and can tell that the broad branch leads only to a stone quarry. You take the narrow one.
      fail: The broad branch gives you the easiest travel in days. It ends in a deserted quarry, at the feet of a half carved king.
      lost_day: A dozen tracks leave the quarry, and it takes a day to learn which one you came in by.
      more_days: Another white track brings you to another pit, with green water in the bottom.
  weather_turns:
    - title: Rain that freezes
      opening: A thin, cold rain begins, and the pebbles in the {way} take on an odd shine.
      pass: Seeing ice on the pebbles, {guide} hurries you down to where the {way} runs lower. There the rain is only rain.
      alone: You see ice on the pebbles, and hurry down to where the {way} runs lower. There the rain is only rain.
      fail: The rain freezes wherever it lands. Soon the {way} is a ribbon of glass, and your clothes crackle when you move.
      options:
        press_on: skid onward in your crackling, frozen clothes
        shelter: get under cover and wait for the thaw
      lost_day: The ice lasts all day. Every twig along the {way} is coated with it, and they clink together.
      more_days: The ice softens at noon, and by evening it has frozen smoother than before.
    - title: Grit in the wind
      opening: Little spirals of dust keep rising from the {way} and running toward you.
      pass: "{guide} finds an older track, sunk between high banks. A gale arrives, but the dust blows over your head all afternoon."
      alone: You find an older track, sunk between high banks. A gale arrives, but the dust blows over your head all afternoon.
      fail: Then a gale lifts the whole dry surface of the {way} and flings it in your face. You can hardly open your eyes.
      options:
        press_on: push on, half blind, into the grit
        shelter: sit behind a bank until the dust settles
      lost_day: The dust blows for a day, and gets into your ears, your seams and your bread.
      more_days: The wind has swept the {way} down to bare stones, and it is still blowing.
    - title: The dripping peddler
      opening: A peddler hurries by the other way, streaming wet, though the sun is shining where you are.
      pass: "{guide} asks the peddler where the rain is heading, and stops for an early meal. By the time you move on, only puddles are left."
      alone: The peddler tells you where the rain is heading, and you stop for an early meal. When you move on, only puddles are left.
      fail: A mile on, you meet the rain that soaked the peddler. It is as cold as well water, and soon the {way} is running like a brook.
      options:
        press_on: splash on until you're as wet as the peddler
        shelter: turn back and camp short of the cold rain
      lost_day: It pours for a whole day, and sticks and drowned beetles make better time on the {way} than you do.
      more_days: The rain stops just long enough for you to wring things out, and begins again.
  breakdown:
    - title: A trail of nails
      opening: Something small and bright drops from your boot and rings on the hard {way}.
      pass: "It is a boot nail, and {guide} taps it back in with a stone, along with six more that were coming loose."
      alone: It is a boot nail, and you tap it back in with a stone, along with six more that were coming loose.
      fail: It was a nail, and the rest follow it one by one. In the afternoon you step forward and the bottom of your boot stays behind.
      options:
        mend: peg the sole back on with whittled twigs
      lost_day: You lose a day beside the {way}, hunting for boot nails and straightening them on a rock.
      more_days: The bad boot still sets your pace, and you feel every pebble through it.
    - title: The ticking buckle
      opening: A buckle on your pack has begun to tick in time with your steps.
      pass: At the first halt {guide} finds the buckle worn almost through, and ties off the strap with a tight knot. It holds all day.
      alone: At the first halt you find the buckle worn almost through, and tie off the strap with a tight knot. It holds all day.
      fail: After ten miles of ticking, the buckle snaps. Your pack swings off one shoulder and bursts its seam on the {way}.
      options:
        mend: whittle a wooden buckle and close the seam
      lost_day: Nothing by the {way} is quite the shape of a buckle, and you try things until dark.
      more_days: The pack rides crooked, and has to be set down and loaded again every mile.
    - title: The stray dog
      comic: true
      opening: A stray dog falls in behind you on the {way}, and takes a great interest in your pack.
      pass: "{guide} sees what the dog is after, and scours the old grease off your straps with sand. The dog loses interest."
      alone: You see what the dog is after, and scour the old grease off your straps with sand. The dog loses interest.
      fail: At the noon halt the dog lies down quietly behind your pack. When you lift the load, both straps have been chewed through.
      options:
        mend: shoo the dog and splice the chewed straps
      lost_day: You spend a day knotting wet scraps of strap together, while the dog watches from a safe distance.
      more_days: The chewed straps are still giving trouble, and the dog has brought a friend.
    - title: The grassy edge
      needs: [mount]
      opening: Your mount keeps drifting to the edge of the {way}, however often it is brought back.
      pass: "{guide} says to let the animal have its wish. After an hour on the soft grass, it is going as well as ever."
      alone: You let the animal have its wish. After an hour on the soft grass, it is going as well as ever.
      fail: The grass along the edge runs out, and there is only hard stone for miles. Halfway across, the animal tosses its head and breaks stride.
      lost_day: You lose a day tending your mount, on the first patch of grass beside the {way}.
      more_days: Another day goes by on the same stretch of the {way}, and the animal needs every hour of it.
    - title: Out of step
      needs: [mount]
      opening: The ground is so firm that you can hear every step your mount takes, and the rhythm has changed.
      pass: "{guide} listens for a hundred paces, then shifts the load and loosens a strap. The old steady beat comes back."
      alone: You listen for a hundred paces, then shift the load and loosen a strap. The old steady beat comes back.
      fail: The beat grows more ragged with every mile. At the foot of a long rise it breaks altogether, and the animal lurches.
      lost_day: You look your mount over from nose to tail, and then again, until the day is gone.
      more_days: The long rise is still ahead of you, and your mount takes up another day.
  not_alone:
    - title: Dust behind you
      opening: A smudge of dust hangs over the {way} behind you, and it is nearer than it was.
      pass: "{guide} takes you off over stony ground and cuts across a long bend. When you rejoin the {way}, the air behind is clear."
      alone: You turn off over stony ground and cut across a long bend. When you rejoin the {way}, the air behind is clear.
      fail: The dust gains on you all afternoon. Now it is rising just beyond the last bend, and whatever is raising it has not slowed down.
      lost_day: You lose a day well off the {way}, watching it for more dust.
    - title: Dropped in a hurry
      opening: You pass a hat lying in the {way}, then a basket, and then one shoe.
      pass: From how the things fell, {guide} works out where their owner got scared. You go around that spot and meet nothing.
      alone: From how the things fell, you work out where their owner got scared. You go around that spot and meet nothing.
      fail: The last thing is a walking stick, at the spot where its owner turned and ran. The bushes beside it begin to part.
      lost_day: Every bush along the {way} now seems to be moving, and a day's travel comes to almost nothing.
    - title: The sunken lane
      opening: The {way} sinks between high banks, and a little earth trickles down from the top of one.
      pass: "{guide} leads you quietly back out, and around behind the other bank. Whatever is up there goes on watching an empty lane."
      alone: You back quietly out and go along behind the other bank. Whatever is up there goes on watching an empty lane.
      fail: More earth falls, keeping pace with you, until the banks are too steep to climb. Then there is a scrambling, right above you.
      lost_day: You have ended up outside the sunken lane, and finding a way back down takes a day.
  the_ground_turns:
    - title: Planks in the stream
      opening: A wooden plank floats by on the stream beside the {way}, and soon there is another.
      pass: "{guide} guesses that a bridge ahead has collapsed, and takes you across where the water is shallow. Later you pass the broken bridge."
      alone: You guess that a bridge ahead has collapsed, and cross where the water is shallow. Later you pass the broken bridge.
      fail: The {way} turns to cross the stream, and the bridge is gone. One wet beam is left, over deep, fast water.
      options:
        cross: inch across the one wet beam
        go_round: search far upstream for a ford
      lost_day: The missing bridge costs you a day, most of it spent among wet willows on the bank.
      more_days: Upstream the banks only get steeper, and you have yet to see a place to cross.
    - title: Everyone turned back
      opening: Every set of footprints on this stretch of the {way} goes forward, and then comes back again.
      pass: "{guide} finds where the returning prints turn off, and follows them up a side path. It takes you neatly around a fallen cliff."
      alone: You find where the returning prints turn off, and follow them up a side path. It takes you neatly around a fallen cliff.
      fail: You reach the spot where everyone turned back. A cliff has fallen across the {way}, in blocks as big as haystacks, and some are still wobbling.
      options:
        cross: climb the fallen blocks, testing each for wobble
        go_round: turn back too and circle behind the cliff
      lost_day: You lose a day to the fallen cliff, and pebbles patter down from it the whole time.
      more_days: The footprints that you are following around the rockfall have just turned back again.
    - title: A lengthening crack
      opening: The {way} runs along a high bank, and a thin crack runs down the middle of it.
      pass: "{guide} drops a pebble into the crack and never hears it land. You leave the bank at once, and rejoin the {way} farther on."
      alone: You drop a pebble into the crack and never hear it land. You leave the bank at once, and rejoin the {way} farther on.
      fail: The crack widens until it is as big as a ditch. Ahead of you, sixty paces of the {way} slide off the bank, leaving slick clay.
      options:
        cross: kick steps across the slick clay
        go_round: leave the bank and detour through the thickets
      lost_day: After a day of struggling near the fallen bank, everything you own is yellow with clay.
      more_days: The way around leads through thickets, and the broken bank is still in sight.
  spoiled_stores:
    - title: The flax pool
      opening: The spring where you stop for water has a few pale stalks floating in it.
      pass: "{guide} follows the stalks back to a pool of rotting flax, and draws your water farther upstream."
      alone: You follow the stalks back to a pool of rotting flax, and draw your water farther upstream.
      fail: The water seems fine until the sun warms it. The stalks were rotting flax, and now every drop you carry stinks too badly to drink.
      lost_day: You spend a day finding a clean spring, and scalding everything that held the flax water.
    - title: Magpies in waiting
      comic: true
      opening: A row of very fat magpies sits above the only good stopping place on this stretch of the {way}.
      pass: "{guide} asks how birds get so fat out here, and you eat on the move. The magpies jeer until you are out of sight."
      alone: No bird gets that fat on beetles, so you eat on the move. The magpies jeer until you are out of sight.
      fail: When you stop, one magpie limps around in front of you, trailing a wing. Meanwhile the rest untie your food bags and ruin what is inside.
      lost_day: You pick over the food for beak marks all day, while the magpies shout advice.
    - title: The lime carrier's leak
      opening: A line of white powder runs along the {way}, spilled from some load ahead of you.
      pass: A pinch of it stings, and {guide} recognizes it as quicklime. You stay upwind until the line of powder turns aside.
      alone: A pinch of it stings, and you recognize it as quicklime. You stay upwind until the line of powder turns aside.
      fail: The wind sifts the powder over your baggage all day. It is quicklime, and the food it has reached burns the tongue.
      lost_day: You lose a day beating the powder out of the bags, with a cloth tied over your face.
  hard_going:
    - title: Ruts like iron
      opening: Something heavy came along the {way} in wet weather, and its ruts have since baked hard.
      pass: "{guide} spots a smooth little path behind the bushes, worn by people who hated the ruts. It runs beside them all day."
      alone: You spot a smooth little path behind the bushes, worn by people who hated the ruts. It runs beside them all day.
      fail: The ruts go on for miles, knee deep and never straight. It is one long jolt, the kind that leaves a back too sore to straighten.
      lost_day: The ruts last another whole day, and you cover them at a crawl.
    - title: Stones like eggs
      opening: Ahead, the {way} drops into a dry stream bed full of smooth, round stones.
      pass: "{guide} finds a path along the top of the bank, and you look down on the stones from firm turf."
      alone: You find a path along the top of the bank, and look down on the stones from firm turf.
      fail: The stream bed serves as the {way} for nine miles, and every stone rolls. The endless slipping leaves legs trembling and teeth sore.
      lost_day: You spend a day getting to the end of the stones, with a rest at every bend.
    - title: Nettles to the eyes
      opening: Few people have used the {way} this year, and nettles are leaning in from both sides.
      pass: "{guide} knows that nettles hate dry ground, and leads you along a gravel rise until the {way} is clear again."
      alone: Nettles hate dry ground, so you follow a gravel rise until the {way} is clear again.
      fail: The nettles meet in the middle, and then overhead. They sting through cloth for hours, and leave hands too swollen to close.
      lost_day: You beat a passage through the last of the nettles, and it takes all day.
  a_find:
    - title: The stranded bell
      opening: A single deep note, like a temple bell, sounds from somewhere off the {way}.
      pass: Wheel marks turn off toward the sound, but {guide} can tell that they are not your route. The bell tolls twice more, farther behind.
      alone: Wheel marks turn off toward the sound, but you can tell that they are not your route. The bell tolls twice more, farther behind.
      fail: A wrong turn brings you to a huge bell on a wagon stuck in a bog. The woman who made it has been ringing for help since yesterday.
      lost_day: The ground around the bell is all bog, and it takes a day to get back to the {way}.
      who: {name: "{woman}", seen: A bell maker with a stuck wagon, wants: Help to lever her wagon out, offers: A welcome at the temple that ordered it}
      gain: A welcome at the temple that awaits the bell, for freeing the wagon
    - title: Beggars' chalk
      opening: Small chalk marks begin to appear on the stones beside the {way}, each with an arrow.
      pass: "{guide} recognizes them as beggars' signs, which have nothing to do with your route. When the arrows turn off, you keep straight on."
      alone: You recognize them as beggars' signs, which have nothing to do with your route. When the arrows turn off, you keep straight on.
      fail: The arrows lead you off the {way} to a burned farm. Its cellar door is new, and has a crown chalked on it.
      lost_day: No arrows point back from the burned farm, and finding the {way} again takes a day.
      clue: A new cellar door, chalked with a crown
      points: The beggars' king holds court below, and buys and sells news of every road.
      gain: An audience with the beggars' king, who sells news of every road
    - title: The late messenger
      comic: true
      opening: Somewhere down a side track, a horn is being blown badly, with long pauses.
      pass: "{guide} pays the horn no attention, and keeps to the main {way}. The last sour note fades behind you."
      alone: You pay the horn no attention, and keep to the main {way}. The last sour note fades behind you.
      fail: The horn draws you down the wrong branch, to an old man in a messenger's faded coat. He has been trying to deliver one letter for years.
      lost_day: The side track winds like a dropped string, and it is a day before you regain the {way}.
      who: {name: "{man}", seen: An old messenger with one letter, wants: Someone to take the letter on, offers: Every wrong turn for fifty miles}
      gain: Warning of every wrong turn for fifty miles, for taking on his letter
encounters:
  - name: Four false toll keepers
    text: Four men have laid a pole across the {way}. Their sign demands a toll, and the paint is still wet.
    wants: A coin a head, and no questions
    number: 4
    where: 20 paces, behind their pole
    doing: Taking a toll that isn't theirs
    mood: Blustering; they run from real trouble
    people: true
  - name: A runaway bull
    text: A black bull stands in the middle of the {way}, with most of a gate hanging from one horn.
    wants: To be rid of the gate
    number: 1
    where: 25 paces, between the ditches
    doing: Trying to shake off the gate
    mood: Maddened
  - name: A recruiting sergeant and six pikemen
    text: A sergeant with a drum halts her six pikemen, and looks you up and down as if guessing your size.
    wants: One more recruit, willing or not
    number: 7
    where: 15 paces, in marching order
    doing: Making up their numbers
    mood: Hearty, and deaf to refusals
    people: true
  - name: The hanged man's ghost
    text: A gray man with a rope around his neck falls in beside you. His feet do not quite reach the {way}.
    wants: His name cleared in the next town
    number: 1
    where: At arm's length
    doing: Telling his side of the story
    mood: Earnest and aggrieved
  - name: A pack of masterless hounds
    text: Nine hunting hounds in fine collars spread out across the {way}. Their ribs show, and no huntsman follows.
    wants: Meat, or a new master
    number: 9
    where: 20 paces, from ditch to ditch
    doing: Working up the nerve to rush
    mood: Starving, but they still know commands
  - name: A knight under a vow
    text: A knight in rusty armor gets up from a camp stool, and asks politely who will be fighting her.
    wants: Her hundredth bout, so she can go home
    number: 1
    where: 15 paces, beside her tent
    doing: Challenging all comers
    mood: Courteous and weary
    people: true
  - name: Goblins with a stolen coach
    text: A gilded carriage comes wobbling along, pulled by a dozen goblins. Another leans out of the window in a wig.
    wants: To be bowed to
    number: 13
    where: 40 paces, and weaving
    doing: Playing at lords and ladies
    mood: Giddy, and quick to take offense
    if_serious:
      name: Goblins at a wrecked coach
      text: A carriage lies on its side, with a dozen goblins stripping it. Someone is still knocking from within.
      wants: The plunder, and time to carry it off
      number: 12
      where: 40 paces, around the wreck
      doing: Prying at the door
      mood: Vicious, but quick to scatter
  - name: An escaped dancing bear
    text: A bear in a ragged clown collar shuffles up to you, rises on its hind legs and turns slowly around.
    wants: Its pay, in food, at once
    number: 1
    where: 5 paces
    doing: Going through its act
    mood: Hopeful, and then angry
    if_serious:
      name: An escaped baiting bear
      text: A scarred bear stands in the {way}, dragging a length of chain. It flinches when you move, and then shows its teeth.
      wants: Never to be caught again
      number: 1
      where: 15 paces
      doing: Looking for a way past
      mood: Frightened, and so dangerous
safe:
  - The {way} is dry and easy to follow, and your shadow swings slowly from one side of it to the other.
  - A wagon driver going the other way lifts one finger in greeting. Nothing more exciting happens all day.
  - Generations of travelers have thrown their apple cores beside this {way}, and you go for miles in the shade of the trees.
  - You reach the stopping place well before dark. Some earlier traveler has left dry wood stacked beside a ring of stones.
