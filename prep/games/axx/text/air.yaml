situations:
  lost:
    - title: The white floor
      opening: A floor of cloud slides in beneath the airship, and hides the world from one horizon to the other.
      pass: "Through every small hole in the cloud, {guide} measures your drift. When the floor breaks up, you are right on course."
      alone: You watch through every small hole in the cloud, and measure your drift. When the floor breaks up, you are right on course.
      fail: The cloud has been moving, and the airship with it. When it breaks up hours later, nothing below you matches the chart.
      lost_day: You fly long zigzags under the cloud, while every spare eye hunts for something that is on the chart.
      more_days: The cloud keeps closing beneath you, and each glimpse of the world starts a new argument.
    - title: Three suns
      opening: Three suns are shining side by side in the high haze, and at a glance they all look alike.
      pass: "Two of the suns have red edges, so {guide} steers by the third. The false ones fade by noon."
      alone: You see that two of the suns have red edges, and steer by the third. The false ones fade by noon.
      fail: Clouds cover two of them, and the helmsman steers for hours by the third. Then that one fades, and the real sun comes out somewhere else.
      lost_day: You spend a day flying back from wherever the false sun led you.
      more_days: There is only one sun today, but the mate still cannot work out where you are.
    - title: Following the geese
      comic: true
      opening: A long line of geese draws level with the airship, and seems to be going exactly your way.
      pass: "{guide} checks the geese against the compass, and catches them veering north. You part company with a good deal of honking."
      alone: You check the geese against the compass, and catch them veering north. You part company with a good deal of honking.
      fail: The helmsman falls in behind them and stops watching the compass. At dusk the geese settle down for the night, far from your route.
      lost_day: You fly back all day along the way that the geese led you, meeting more geese.
      more_days: The mate is still guessing where the geese began to turn, and each guess takes hours to try.
    - title: The flapping chart
      comic: true
      opening: The chart is spread on deck under four mugs, and one corner keeps lifting in the wind.
      pass: "Just as the mugs tip over, {guide} slaps a hand down. The chart has a new brown stain, but your course is still on it."
      alone: You slap a hand down just as the mugs tip over. The chart has a new brown stain, but your course is still on it.
      fail: The cook collects the mugs, and the chart sails over the rail. The mate steers from memory for hours before admitting that nothing looks right.
      lost_day: The crew draw a new chart from memory, and you spend a day finding out where it is wrong.
      more_days: An older chart turns up in a locker, and you wander about looking for anything that it shows.
    - title: The lashed wheel
      comic: true
      opening: The night air is so calm that the helmsman has tied the wheel and pulled up a stool.
      pass: "{guide} notices the stars sliding slowly across the bow, and wakes the helmsman. The airship has barely begun to turn."
      alone: You notice the stars sliding slowly across the bow, and wake the helmsman. The airship has barely begun to turn.
      fail: The helmsman wakes to see the sun rising in the wrong place. The knot has slipped, and the airship has been slowly turning all night.
      lost_day: You spend the day trying to undo that long, slow turn. The stool has been thrown overboard.
      more_days: Nobody knows at what hour the knot slipped, so you search one stretch of sky after another.
    - title: The speaking tube
      comic: true
      opening: The captain has a heavy cold, and is giving the course from bed through a long brass tube.
      pass: "The last order sounds odd, so {guide} goes to the cabin to ask. It turns out that the captain only sneezed."
      alone: The last order sounds odd, so you go to the cabin to ask. It turns out that the captain only sneezed.
      fail: The helmsman obeys every croak as best he can. At sunset the captain comes out in a blanket, looks around, and asks where you are.
      lost_day: The captain writes each order on a slate, and you spend a day hunting for your course.
      more_days: The helmsman is still trying to remember all the turns that he thought he heard.
    - title: The damp sandglass
      opening: The mate is timing each stretch of the course with a sandglass, and the morning seems very long.
      pass: "{guide} sees that the sand is damp and keeps sticking. You tell the time by the sun instead, and turn at the right moment."
      alone: You see that the sand is damp and keeps sticking. You tell the time by the sun instead, and turn at the right moment.
      fail: The sand is damp, and has been running at half speed. The airship has made every turn far too late, and flown right off the chart.
      lost_day: The sandglass dries on the stove while you spend a day looking for the turns that you missed.
      more_days: No two hours by that glass were the same length, and the mate's sums keep coming out wrong.
    - title: The pink cloud
      comic: true
      opening: A small pink cloud lies just ahead, and the breeze from it smells of poppies.
      pass: "A bird flies out of it upside down, and {guide} takes the hint. You steer well clear, with no more than a yawn."
      alone: You see a bird fly out of it upside down, and take the hint. You steer well clear, with no more than a yawn.
      fail: The cloud rolls over the deck, and it seems only a moment before it clears. Now it is night, and the helmsman cannot remember steering anywhere.
      lost_day: You cast about all day for your course. The log shows nothing but a drawing of a rabbit.
      more_days: The helmsman's memory is coming back in scraps, and each scrap sends you a different way.
    - title: The drifting beacon
      opening: A striped balloon shows ahead, one of the markers that pilots anchor along their routes.
      pass: "Through the spyglass, {guide} sees that the marker's cable is hanging loose. You pay it no more attention, and hold your course."
      alone: Through the spyglass, you see that the marker's cable is hanging loose. You pay it no more attention, and hold your course.
      fail: The helmsman turns at the marker, as pilots always do. Hours later the same balloon blows past, trailing a broken cable. It could have come from anywhere.
      lost_day: You search all day for a marker that is still tied to something.
      more_days: You find another striped balloon, but that one has broken loose as well.
    - title: Green curtains
      opening: Curtains of green light are rippling across the night sky, and the compass needle has begun to sway with them.
      pass: "{guide} drops a hat over the compass, and steers by one bright star. The rest of the night is only beautiful."
      alone: You drop a hat over the compass, and steer by one bright star. The rest of the night is only beautiful.
      fail: The lights wander around the sky all night, and the needle follows them. So does the helmsman. At dawn there is nothing in sight that anyone knows.
      lost_day: The needle is still giddy, and you spend a day feeling your way back by the sun.
      more_days: The green lights return after dark, and lead the needle astray all over again.
    - title: Washing day
      comic: true
      opening: The crew have washed every blanket aboard, and hung them all along one side of the airship.
      pass: "The blankets are filling like sails, so {guide} has them taken in to dry by the engine. The airship flies straight."
      alone: You see the blankets filling like sails, and have them taken in to dry by the engine. The airship flies straight.
      fail: The blankets catch the wind, and push you sideways from morning to night. They are beautifully dry, and nobody knows where you are.
      lost_day: With the blankets folded away, you spend a day edging back toward where your course ought to be.
      more_days: The mate hangs the blankets out again to measure the drift, and is none the wiser.
    - title: The old mail run
      comic: true
      opening: This airship carried the mail for twenty years, and today the wheel keeps tugging gently to the left.
      pass: "{guide} takes a firm grip, and holds on until the old mail route is behind you. The airship sighs, and behaves."
      alone: You take a firm grip, and hold on until the old mail route is behind you. The airship sighs, and behaves.
      fail: Little by little, the airship slips back onto its old mail route. By the time the helmsman notices, you are hours into strange sky.
      lost_day: You hunt for your own route all day, while the airship tries to stop wherever it once left letters.
      more_days: Whenever the helmsman looks away, the airship sneaks back to its old mail route.
  weather_turns:
    - title: The anvil cloud
      opening: A small, puffy cloud ahead has doubled its height since breakfast, and its top is starting to flatten.
      pass: "{guide} gives the cloud five miles of room. From there you watch it grow into a thunderhead, lit from inside like a lamp."
      alone: You give the cloud five miles of room. From there you watch it grow into a thunderhead, lit from inside like a lamp.
      fail: The cloud grows faster than you can fly past it. A cold draft takes hold of the airship and pulls it into the storm.
      lost_day: The storm breeds others all around it, and you spend a day picking your way between them.
      more_days: New thunderheads keep sprouting along your course, and the airship must back away from each.
    - title: The humming wires
      opening: The wires that hold the deck to the gasbag have begun to hum, and the note is rising.
      pass: "{guide} takes the airship lower until the humming stops. High overhead, a gale tears the clouds to ribbons."
      alone: You take the airship lower until the humming stops. High overhead, a gale tears the clouds to ribbons.
      fail: The hum climbs to a scream. A gale hits the airship broadside, and the deck swings like a bell.
      lost_day: The airship hangs nose to the wind for a day, while the crew tighten every stretched wire.
      more_days: The wires are still singing, and the engine can barely hold you in one place.
    - title: Hail from below
      opening: A single hailstone comes up over the rail from below, and rolls across the deck.
      pass: "After one look at a green cloud below, {guide} calls for full speed. A hailstorm bursts up through the air behind you."
      alone: You look down, see a green cloud boiling up, and call for full speed. A hailstorm bursts up through the air behind you.
      fail: A storm is boiling up directly beneath you. It swallows the keel and then the deck, and hail flies in every direction at once.
      lost_day: The airship idles for a day while the crew shovel ice and search the gasbag for holes.
      more_days: More hail clouds are rising ahead, and the airship waits for a gap between them.
    - title: The rolling cloud
      opening: A long gray cloud lies across the sky behind you, turning over and over like a rolling pin.
      pass: "{guide} takes the airship up just in time. The cloud rolls by underneath with a storm at its back, and only rocks the lanterns."
      alone: You take the airship up just in time. The cloud rolls by underneath with a storm at its back, and only rocks the lanterns.
      fail: It is the front edge of a storm, and it is faster than the engine. The stern lifts, the sky darkens, and the rain arrives sideways.
      lost_day: Behind the rolling cloud comes a day of rain, which soaks the airship until it can hardly fly.
      more_days: The rain goes on, and the sodden airship plods through it at the pace of a cow.
    - title: Two storms meeting
      opening: There is a storm far to the left and another far to the right, with clear sky between.
      pass: The gap is closing, so {guide} calls for all the speed the engine has. The two storms crash together just behind the rudder.
      alone: You see the gap closing, and call for all the speed the engine has. The two storms crash together just behind the rudder.
      fail: The clear lane narrows as you fly down it. Lightning jumps across from one storm to the other, and both close in on the airship.
      lost_day: The two storms wrestle over the same stretch of sky all day, and the airship gains nothing.
      more_days: The storms have joined into one, and it has settled across your course like a dog in a doorway.
    - title: The falling glass
      opening: The captain taps the weather glass, frowns at the clear blue sky, and taps it again.
      pass: "{guide} trusts the glass, and edges south until its reading improves. By evening the whole northern sky is black with storm."
      alone: You trust the glass, and edge south until its reading improves. By evening the whole northern sky is black with storm.
      fail: The captain decides that the glass is broken. Within the hour the blue turns to slate, and a storm breaks on every side at once.
      lost_day: The airship makes no headway all day, and the captain comes back to the weather glass every few minutes.
      more_days: The glass has sunk below its lowest mark, and the wind is rising again.
    - title: A rain of herring
      comic: true
      opening: A live herring drops out of the sky, and lies flapping on the deck.
      pass: "Only a whirlwind could lift a fish so high, and {guide} soon spots one. You pass miles from it, with the herring in a pan."
      alone: Only a whirlwind could lift a fish so high, and you soon spot one. You pass miles from it, with the herring in a pan.
      fail: Hundreds more follow, along with seaweed and an oar. Then the storm that tore them from the sea comes howling down on the airship.
      lost_day: Salt rain and squalls hold you back for a day, while the crew shovel fish over the side.
      more_days: The storm is still blowing across your course, and now it is dropping crabs.
    - title: Three knots
      opening: A bored deckhand is picking at a knotted cord that the captain bought from a weather witch.
      pass: "{guide} snatches the cord away with only one knot undone. A pleasant breeze slips out, and the next knot growls to itself."
      alone: You snatch the cord away with only one knot undone. A pleasant breeze slips out, and the next knot growls to itself.
      fail: The first knot lets out a breeze, and the second a gale. The third comes undone by itself, and a full storm bursts over the deck.
      lost_day: The freed winds chase each other around the airship all day, and it gets nowhere.
      more_days: That storm was tied up for years, and it is in no hurry to stop.
    - title: Giants at play
      comic: true
      opening: Far ahead, two huge figures are standing knee deep in the clouds, and one is rolling up his sleeves.
      pass: "{guide} takes you around behind them, keeping low. They begin throwing thunderbolts at each other, and never notice you."
      alone: You steer around behind them, keeping low. They begin throwing thunderbolts at each other, and never notice you.
      fail: The giants begin to throw thunderclouds at each other, like snowballs. One throw goes wide, and a whole storm bursts over the airship.
      lost_day: The giants' game lasts all day, and stray squalls drive you back as fast as you can fly.
      more_days: The losing giant has demanded another game, and the thunder starts again.
    - title: A ball of lightning
      opening: A fizzing ball of light, as big as a cabbage, floats out of a cloud and along the rail.
      pass: "{guide} sees more of them glowing in the cloud, and swings away. The ball bursts astern, and thunder answers from where you would have been."
      alone: You see more of them glowing in the cloud, and swing away. The ball bursts astern, and thunder answers from where you would have been.
      fail: It bursts with a bang, and the whole cloud lights up in answer. Wind and rain pour out, and lightning forks past on both sides.
      lost_day: Balls of lightning roam the storm all day, and the airship has to back away from every one.
      more_days: The clouds ahead are still full of drifting lights, and the thunder has not stopped.
    - title: The storm turns back
      opening: A storm has been shrinking into the distance all morning, but now it seems a little bigger.
      pass: "{guide} sees that it is swinging around in a circle, and cuts across the middle. You meet nothing but its leftover drizzle."
      alone: You see that it is swinging around in a circle, and cut across the middle. You meet nothing but its leftover drizzle.
      fail: It has turned around, and it has grown while it was away. The crew are still running to close the hatches when it hits.
      lost_day: The storm circles you for a day, and every time the airship sets off, it comes around again.
      more_days: The same storm is back once more, and by now the crew have given it a name.
    - title: Desert in the sky
      opening: The sun has turned the color of brick, and a hot wind is blowing red sand across the deck.
      pass: "Dropping ballast, {guide} lifts you into clean blue air. A sandstorm from some far desert boils along beneath the keel."
      alone: You drop ballast, and rise into clean blue air. A sandstorm from some far desert boils along beneath the keel.
      fail: A sandstorm two miles high rolls over the airship. The bow vanishes, the ropes shriek, and the wind starts stripping the paint.
      lost_day: The airship wallows in red gloom for a day, with small dunes forming on its deck.
      more_days: The sand is still blowing, and noon is no brighter than a dying fire.
  breakdown:
    - title: A smell of frying
      opening: A smell of frying drifts along the deck, though the cook has not lit the stove.
      pass: "The smell leads to a dry bearing in the engine, and {guide} empties the oil can over it. The metal hisses and cools."
      alone: You follow the smell to a dry bearing in the engine, and empty the oil can over it. The metal hisses and cools.
      fail: A bearing in the engine has run dry and is glowing red. It jams with a shriek, and suddenly you can hear the wind.
      options:
        repair: cool the jammed bearing and grind it smooth
        land: drift down, trailing smoke, and continue overland
      lost_day: The airship drifts while the engineer grinds down the burnt bearing, tries it, and grinds it again.
      more_days: The bearing still runs hot, and the engine must rest for longer than it works.
    - title: The slapping belt
      comic: true
      opening: The engine's great leather belt has begun to make a slapping sound, once on every turn.
      pass: "{guide} spots a loose stitch flicking past on the belt. The engineer has it tied off before the airship has even slowed."
      alone: You spot a loose stitch flicking past on the belt. The engineer has it tied off before the airship has even slowed.
      fail: The belt snaps, lashes across the deck and goes over the side. The engine races wildly, and the propeller winds down to a stop.
      options:
        repair: stitch the crew's belts into one for the engine
        land: ground the beltless airship and finish the trip below
      lost_day: The crew spend a day stitching their own belts together, and holding up their trousers.
      more_days: The homemade belt stretches as soon as it is tried, and has to be sewn all over again.
    - title: Swifts in the engine
      comic: true
      opening: Two little swifts keep flying in behind the engine with their beaks full of fluff.
      pass: "Reaching in after them, {guide} lifts half a nest out of the engine's air pipe. The birds start over in the captain's spare hat."
      alone: You follow them, and lift half a nest out of the engine's air pipe. The birds start over in the captain's spare hat.
      fail: The birds have been building in an air pipe. The engine sucks in their empty nest, coughs out a cloud of burnt fluff, and dies.
      options:
        repair: pick the burnt nest out of the engine
        land: land and leave the airship to the swifts
      lost_day: The engine lies in pieces all day while fluff is picked out of it. The swifts scold from the rail.
      more_days: There is more of the nest deeper in the engine, baked as hard as brick.
    - title: The shivering tea
      opening: The tea is trembling in every cup aboard, and the spoons have begun to creep along the table.
      pass: "{guide} traces the shaking to a rag wrapped around one propeller blade, and hooks it off with a pole. The cups go still."
      alone: You trace the shaking to a rag wrapped around one propeller blade, and hook it off with a pole. The cups go still.
      fail: The shaking grows until a propeller blade flies off, whirring into the distance. The engine nearly tears itself from the deck before it can be stopped.
      options:
        repair: carve a propeller blade from the cabin door
        land: set down and leave the broken propeller behind
      lost_day: The airship drifts for a day while the engineer tries to carve a propeller blade out of the cabin door.
      more_days: The propeller still does not balance, and shavings trail away behind the drifting airship.
    - title: The spare bolt
      comic: true
      opening: A small brass bolt is lying on the deck beside the engine, and nobody knows where it belongs.
      pass: "Going over the engine inch by inch, {guide} finds one empty hole. The gear beside it had just begun to wobble."
      alone: You go over the engine inch by inch, and find one empty hole. The gear beside it had just begun to wobble.
      fail: An hour later, everyone finds out. A gear leaps from the engine and rolls down the deck, and all the other gears stop.
      options:
        repair: catch the gear and bolt it where it belongs
        land: land and go on, keeping the bolt for luck
      lost_day: The engine is put together three times that day, and each time a different piece is left over.
      more_days: The engine is laid out on a blanket again, and nobody is allowed to sneeze.
    - title: The engineer's scarf
      comic: true
      opening: The engineer is leaning over the engine in a new scarf, which is nearly three yards long.
      pass: "{guide} catches the end of the scarf an inch from the gears. The engineer turns pale, and tucks it all in."
      alone: You catch the end of the scarf an inch from the gears. The engineer turns pale, and tucks it all in.
      fail: The gears catch the fringe, and the engineer spins free just in time. The engine swallows the whole scarf and groans to a halt.
      options:
        repair: turn the gears backward and unwind the scarf
        land: land and leave the engineer mourning the scarf
      lost_day: The airship drifts for a day while red wool is pulled from the engine, one strand at a time.
      more_days: The wool has wound itself around the main shaft, where no hand can reach it.
    - title: Bargain fuel
      comic: true
      opening: The crew have opened a barrel of fuel that the captain got very cheaply, and the engine has hiccups.
      pass: "{guide} dips a cup in the barrel, and finds a tadpole. The engine is switched to the old fuel, and soon settles down."
      alone: You dip a cup in the barrel, and find a tadpole. The engine is switched to the old fuel, and soon settles down.
      fail: Below the first few inches, the barrel holds mostly pond water. The engine gargles, spits mud across the deck, and stops.
      options:
        repair: drain the pond water from every pipe
        land: land and leave the captain with the bad fuel
      lost_day: Every pipe in the engine has to be drained, and the fuel is strained all day through a shirt.
      more_days: The engine fires twice, blows a muddy bubble, and has to be drained again.
    - title: A small improvement
      comic: true
      opening: The engineer has fitted a new invention to the engine, and promises that it will double your speed.
      pass: "Seeing it start to smoke, {guide} asks to have it taken off for a closer look. It explodes harmlessly in a bucket."
      alone: You see it start to smoke, and ask to have it taken off for a closer look. It explodes harmlessly in a bucket.
      fail: For one glorious minute, it does. Then the invention shoots over the rail, and takes a good piece of the engine with it.
      options:
        repair: rebuild the engine without the improvement
        land: land and get away before the next invention
      lost_day: The airship floats idle for a day, while the engineer tries to remember how the engine used to be.
      more_days: The engine is still in pieces, and the engineer has been forbidden to have any more ideas.
    - title: The whirling weights
      comic: true
      opening: Two brass weights spin on top of the engine to steady its speed, and one has started to droop.
      pass: "{guide} sees its pin sliding out, and has the engine slowed. A bent nail replaces the pin, and the weights whirl on."
      alone: You see its pin sliding out, and have the engine slowed. A bent nail replaces the pin, and the weights whirl on.
      fail: The weight flies off through the cabin wall. With nothing to hold it back, the engine runs faster and faster until something inside it snaps.
      options:
        repair: replace the snapped part and match the lost weight
        land: float down and abandon the wrecked engine
      lost_day: The engineer spends the day inside the engine, and sends for everything aboard that weighs exactly two pounds.
      more_days: A doorknob is tried in place of the lost weight, and the engine runs away again.
    - title: An icicle of oil
      opening: The night is so cold that the oil dripping from the engine has stiffened into a brown icicle.
      pass: "{guide} has hot pans from the stove packed around the oil tank. The engine purrs until sunrise, smelling faintly of onions."
      alone: You pack hot pans from the stove around the oil tank. The engine purrs until sunrise, smelling faintly of onions.
      fail: The oil inside is stiffening too. The engine turns slower and slower, like a spoon in toffee, until a rod bends and it stops.
      options:
        repair: thaw the oil and hammer the rod straight
        land: sink to warmer ground and travel on from there
      lost_day: You drift for a day while the engine is thawed with candles, and the bent rod is hammered.
      more_days: The rod is still not quite straight, and the engine sticks at the same place on every turn.
    - title: Tiny handprints
      comic: true
      opening: There are oily handprints all over the engine this morning, each no bigger than a thumbnail.
      pass: "{guide} leaves the cook's broken clock beside the engine. By noon a gremlin has taken the clock apart, and fallen asleep among the springs."
      alone: You leave the cook's broken clock beside the engine. By noon a gremlin has taken the clock apart, and fallen asleep among the springs.
      fail: A gremlin hops over the rail, laughing, with its arms full of screws. Behind it, the engine sags and falls quietly apart.
      options:
        repair: wire the engine together without its screws
        land: take your chances on the ground, away from gremlins
      lost_day: The engineer spends a day tying the engine together with wire, and setting mousetraps all around it.
      more_days: The gremlin seems to have swapped some of the pipes, for now the engine only whistles.
    - title: The walking engine
      comic: true
      opening: A strip of clean, pale deck has appeared beside the engine, where there was none yesterday.
      pass: "The engine is creeping across the deck, and {guide} drives wedges in around it. It stays put while the bolts are tightened."
      alone: You see that the engine is creeping across the deck, and drive wedges in around it. It stays put while the bolts are tightened.
      fail: The engine has shaken its bolts loose. It tears free of the propeller shaft, hops across the deck, and falls over against the rail.
      options:
        repair: lever the engine back and bolt it down
        land: land and get off before the engine does
      lost_day: It takes the whole crew a day, with ropes and levers, to drag the engine back to its place.
      more_days: The old bolt holes are too torn to grip, and new ones are being bored by hand.
    - title: The cracked blade
      opening: A thin whistle has crept into the sound of the propeller, once on every turn.
      pass: "{guide} has the engine stopped, and finds a crack in one blade. A tight binding of wire holds it."
      alone: You have the engine stopped, and find a crack in one blade. A tight binding of wire holds it.
      fail: Half a blade tears loose and goes spinning away. The stump shakes the whole airship until the engineer can reach the lever.
      options:
        repair: climb out and fit a blade cut from planks
        land: let out gas, and go on by land
      lost_day: The airship drifts for a day while a sailor on a rope saws the broken blade clean.
      more_days: The new blade is heavier than the others, and must come off again to be shaved down.
    - title: The steering cable
      opening: The wheel has grown slack, and the airship answers it a little later each time.
      pass: "{guide} follows the steering cable aft, and finds it worn to three strands. A new length is in place before they part."
      alone: You follow the steering cable aft, and find it worn to three strands. A new length is in place before they part.
      fail: The steering cable parts, and whips across the deck. The rudder slams over, and the airship begins to turn in a slow, helpless circle.
      options:
        repair: crawl out along the tail and splice the cable
        land: circle down to the ground and leave the airship
      lost_day: It takes a day to catch the swinging rudder and lash it straight.
      more_days: The spliced cable jams in its pulleys, and has to be drawn out and threaded again.
    - title: The bulging pipe
      opening: A pipe on the engine has swollen like a bruise, and the paint is flaking off it.
      pass: "{guide} has the pressure let off, and an iron collar bolted around the pipe. The swelling grows no worse."
      alone: You have the pressure let off, and an iron collar bolted around the pipe. The swelling grows no worse.
      fail: The pipe bursts, and scalding steam fills the stern. When it clears, the engine is silent and the engineer is clutching one arm.
      options:
        repair: patch the pipe while the engineer talks you through
        land: bring the airship down and take to the ground
      lost_day: The airship drifts for a day, until the engine is cool enough to touch.
      more_days: The patch blows off as soon as the pressure rises, and the work begins again.
  not_alone:
    - title: The second shadow
      opening: The airship's shadow is sliding over the clouds below, and another patch of shadow is following it.
      pass: "{guide} takes the airship down into the cloud, and turns there. When you come out, your shadow is alone."
      alone: You take the airship down into the cloud, and turn there. When you come out, your shadow is alone.
      fail: The second shadow catches up and joins your own. Whatever casts it is right above the gasbag, and coming down around the side.
      lost_day: The airship's shadow is alone again, but you are a day's flight off course.
    - title: The twitching rope
      opening: The long mooring rope has come uncoiled, and is trailing down into the mist beneath you.
      pass: "At a shout from {guide}, the crew wind it in. The last yard comes up frayed, as if it had been snatched at and missed."
      alone: You have it wound in at once. The last yard comes up frayed, as if it had been snatched at and missed.
      fail: The rope pulls tight, and the deck dips. Something has hold of the far end, and tug by tug it is drawing nearer through the mist.
      lost_day: The captain stops the engine for a day, and has the airship searched from top to keel.
    - title: Dents in the gasbag
      opening: The airship is flying a little lower than it should, as though it had taken on weight.
      pass: "{guide} has the airship swung hard left, then right. Something slithers off the top, and you bob up like a cork."
      alone: You have the airship swung hard left, then right. Something slithers off the top, and you bob up like a cork.
      fail: Dents appear in the gasbag overhead, one after another. They move down its curve, and stop at the top of a ladder to the deck.
      lost_day: The crew spend a day on top of the gasbag, patching every place where the cloth was pressed in.
    - title: A furrowed cloud
      opening: A fresh furrow runs across the top of the clouds, as if something had just plowed through them.
      pass: "One end of the furrow is still curling, so {guide} steers the other way. You have the sky to yourself."
      alone: You see which end of the furrow is still curling, and steer the other way. You have the sky to yourself.
      fail: The furrow bends, and you see that it makes a ring around the airship. Close beside the rail, the cloud begins to bulge.
      lost_day: The encounter has left the airship deep in cloud, and groping back to your course takes a day.
    - title: The late echo
      opening: The airship's bell is struck in thick cloud, and a moment later an answering cry comes back.
      pass: "{guide} muffles the bell and has the engine stopped. You glide on in silence, and the cries move off in another direction."
      alone: You muffle the bell and have the engine stopped. You glide on in silence, and the cries move off in another direction.
      fail: The ship's boy rings again, to be sure. This time the answer comes from just off the bow, where the cloud is starting to thin.
      lost_day: For a whole day, the airship creeps along with its engine low and its bell wrapped in blankets.
    - title: The stubborn cloud
      opening: All the clouds are drifting east, except for one small one that is keeping level with the airship.
      pass: "{guide} heads for a wide stretch of empty blue. The little cloud stops at the edge of it, and comes no farther."
      alone: You head for a wide stretch of empty blue. The little cloud stops at the edge of it, and comes no farther.
      fail: The cloud sidles closer until it touches the rail. There is dark movement inside it, and the mist is beginning to peel away.
      lost_day: Afterward the helmsman swerves around every cloud in the sky, and that wastes a day.
    - title: One lantern less
      opening: Six lanterns hang along the rail tonight, and the farthest one has just gone out.
      pass: "{guide} has the rest put out at once, and changes course in the dark. Something brushes the rudder, and is left behind."
      alone: You put out the rest at once, and change course in the dark. Something brushes the rudder, and is left behind.
      fail: The next goes out, and the next, each one nearer to you. At the edge of the last lantern's light, a plank creaks.
      lost_day: The wheel is left to spin during the night's trouble, and getting back on course takes a day.
    - title: Breath on the window
      opening: A patch of mist keeps appearing on the cabin window and fading again, on the outside of the glass.
      pass: "{guide} quietly bars the shutter, and calls for full speed. There is a long scrape down the hull, and then only the wind."
      alone: You quietly bar the shutter, and call for full speed. There is a long scrape down the hull, and then only the wind.
      fail: It comes and goes as steadily as breathing. Then it stops, and something moves along the outside of the wall, toward the cabin door.
      lost_day: The airship stands still for a day while sailors on ropes look over every foot of the hull.
    - title: Scraps from above
      comic: true
      opening: A freshly gnawed bone falls out of the cloud overhead, and bounces on the bow.
      pass: "{guide} has the engine hushed, and lets the airship sink away. More bones fall behind you, as the meal goes on undisturbed."
      alone: You have the engine hushed, and let the airship sink away. More bones fall behind you, as the meal goes on undisturbed.
      fail: The cook shouts up at the cloud to be more careful. There is a short silence, and then something starts coming down through the mist.
      lost_day: The captain takes a day's detour, so as never to pass under that cloud again.
    - title: The silent lookout
      opening: The lookout, who sings all day in a basket under the bow, has suddenly gone quiet.
      pass: "{guide} leans over, sees the lookout pointing left, and turns hard right. Some miles later, the song starts again, a little shakily."
      alone: You lean over, see the lookout pointing left, and turn hard right. Some miles later, the song starts again, a little shakily.
      fail: The lookout scrambles onto the deck, too frightened to speak, and runs for the stern. Down below, the basket sags under a new weight.
      lost_day: None of the crew will go back into the basket, and without a lookout the airship crawls all day.
    - title: The dipping bucket
      opening: The airship is hovering low to fill its water tanks, and the first bucket comes up badly dented.
      pass: "{guide} has the bucket kept aboard, and takes the airship straight up. Below you, rings spread across the water from several places."
      alone: You keep the bucket aboard, and take the airship straight up. Below you, rings spread across the water from several places.
      fail: A sailor lets down the ladder to have a look, then comes back up very fast. Below him, the ladder is still jerking, one rung at a time.
      lost_day: The tanks still need filling, and it takes a day to find quieter water.
    - title: Small passengers
      opening: Dozens of small birds drop onto the deck all at once, and creep under the benches without a sound.
      pass: "The birds all came from the north, so {guide} bears south. An hour later they come out of hiding, and start to sing."
      alone: You notice that the birds all came from the north, and bear south. An hour later they come out of hiding, and start to sing.
      fail: One last bird tumbles aboard with no tail feathers. Whatever has been chasing the flock is now rising just beyond the rail.
      lost_day: By the time the birds dare to leave, the airship has been driven a day off its course.
  the_ground_turns:
    - title: Falling ash
      opening: Fine gray grit is settling on the rail, and the air smells of a burning mountain somewhere far off.
      pass: "Beneath the drifting ash, {guide} finds a layer of clean air. You fly for hours under a brown ceiling, and come out only dusty."
      alone: You find a layer of clean air beneath the ash. You fly for hours under a brown ceiling, and come out only dusty.
      fail: A curtain of ash hangs right across your course, with red lightning in its folds. It runs for many miles, and is thin in only one place.
      options:
        cross: steer through the thin place in the ash
        go_round: fly far upwind of the burning mountain
      lost_day: The airship crawls through the day under a load of ash, with the whole crew sweeping.
      more_days: The ash has spread on the wind, and the engine must be stopped and cleaned every few miles.
    - title: A waterfall of air
      opening: The clouds ahead are sliding toward one long edge and pouring over it, like water over a dam.
      pass: "{guide} finds where the falling air bounces up again, and rides it. The airship is tossed neatly over the whole thing."
      alone: You find where the falling air bounces up again, and ride it. The airship is tossed neatly over the whole thing.
      fail: A wall of falling air stands across your course, miles from end to end. A bird flies into it and is slapped down out of sight.
      options:
        cross: climb high and charge through the falling air
        go_round: follow the downdraft for miles to its end
      lost_day: All the air near that great downdraft is sinking, and you spend a day winning back your height.
      more_days: The airship keeps meeting smaller downdrafts, and each drop costs an hour of climbing.
    - title: The floating reef
      opening: A pebble drifts past at the height of the rail, turning slowly, with moss on it.
      pass: "Bigger stones follow small ones, so {guide} orders a climb. A whole reef of floating boulders passes under the keel."
      alone: You know that bigger stones follow small ones, and climb. A whole reef of floating boulders passes under the keel.
      fail: After the pebbles come boulders, thousands of them, hanging in the air and knocking together. One crooked lane leads through the swarm.
      options:
        cross: weave along the crooked lane between the boulders
        go_round: circle out beyond the last floating pebble
      lost_day: The crew spend a day along the rails, pushing stray rocks away with padded poles.
      more_days: The floating rocks trail on for miles, and the airship noses past the stragglers at a walk.
    - title: A river of birds
      opening: A dark ribbon is winding across the sky ahead, and it makes a sound like a distant crowd.
      pass: "The ribbon is made of birds, and {guide} waits for it to ripple upward. You slip underneath through a light snow of feathers."
      alone: You see that the ribbon is made of birds, and wait for it to ripple upward. You slip underneath through a light snow of feathers.
      fail: It is a river of migrating birds, a mile deep and with no end in sight. They have long, sharp beaks, and the gasbag is only cloth.
      options:
        cross: dart through a gap between the sharp beaks
        go_round: fly back along the flock until it thins
      lost_day: Tired birds settle on the airship by the hundred, and their weight slows it to a crawl all day.
      more_days: More flocks keep crossing your course, and the airship has to give way to each.
    - title: The freezing mist
      opening: A shining mist lies ahead, and the first wisps of it leave white frost on the ropes.
      pass: "{guide} tests the air at one height after another, and finds a warm layer. You drip your way through without gathering any ice."
      alone: You test the air at one height after another, and find a warm layer. You drip your way through without gathering any ice.
      fail: The mist stands higher than you can climb, and it turns to ice on whatever it touches. The bow is already glazed, and starting to droop.
      options:
        cross: race through before the ice drags you down
        go_round: keep to clear air, all around the freezing mist
      lost_day: The airship sags along for a day, while the crew knock the ice off with brooms.
      more_days: The cold from that mist has frozen the steering cables, and they are thawed a yard at a time.
    - title: Clouds with corners
      opening: One of the white clouds ahead has a sharp corner, and it has not changed shape all morning.
      pass: "{guide} sees that it is really snow, and takes the airship up. You clear a lonely ridge, and startle a goat."
      alone: You see that it is really snow, and take the airship up. You clear a lonely ridge, and startle a goat.
      fail: It is a snowy ridge that the chart leaves out, and it stands higher than you can fly. The only gap is barely wider than the gasbag.
      options:
        cross: ease the gasbag through the gap in the ridge
        go_round: follow the ridge until it drops low enough
      lost_day: Gusts from the ridge shove the airship about all day, and it gains hardly a mile.
      more_days: Another spur of the mountain looms out of the clouds, and you must feel your way along it.
    - title: Sky whales
      opening: A deep, slow song is coming from a line of gray shapes in the sky ahead.
      pass: "They are sky whales, and {guide} finds the gap behind the last calf. An eye as big as a door watches you pass."
      alone: They are sky whales, and you find the gap behind the last calf. An eye as big as a door watches you pass.
      fail: A herd of sky whales is grazing right across your course, for miles. They mean no harm, but one flick of a tail would break the airship.
      options:
        cross: slip between the whales, watching every tail
        go_round: fly wide around the whole grazing herd
      lost_day: A whale calf takes the airship for its mother, and nudges it off course all day.
      more_days: The herd has drifted in front of you again, and it cannot be hurried.
    - title: Stone needles
      opening: A thin spike of rock slides out of the mist below, and passes a few yards under the keel.
      pass: "{guide} drops ballast at once. From above, you see hundreds more standing in the mist, like pins in a cushion."
      alone: You drop ballast at once. From above, you see hundreds more standing in the mist, like pins in a cushion.
      fail: The next spike is taller than the airship, and hundreds more stand beyond it. The wind twists between them, and their edges are as sharp as flint.
      options:
        cross: ride the twisting wind between the spikes
        go_round: back off and skirt the whole field of spikes
      lost_day: Stray spikes keep looming out of the mist, and the airship creeps all day with poles held out.
      more_days: The mist has thickened around the last of the rocks, and the captain dares not move.
    - title: Where stars fall
      opening: A shooting star goes by in broad daylight, close enough for you to hear it sizzle.
      pass: "More stars are falling ahead in bursts, and {guide} times the gaps. You dash through in a lull, with one scorch on the rail."
      alone: More stars are falling ahead in bursts, and you time the gaps. You dash through in a lull, with one scorch on the rail.
      fail: Ahead of you, stars are falling by the hundred, in a band many miles long. Each is a glowing stone, and the airship is a large target.
      options:
        cross: dash across between bursts of falling stars
        go_round: detour past the end of the burning band
      lost_day: Sparks from the falling stars drift for miles, and the airship idles all day while the crew wet the gasbag.
      more_days: The stars have begun to fall farther along your course, and you wait for them to thin.
    - title: Air that burns
      opening: The air smells of bad eggs, and the flame in the cook's stove has turned tall and blue.
      pass: "{guide} has every flame put out, and the engine stopped. The airship coasts through a streak of gas that one spark would have lit."
      alone: You have every flame put out, and the engine stopped. The airship coasts through a streak of gas that one spark would have lit.
      fail: A bank of yellow gas has risen across your course. A spark from the engine drifts into a stray wisp, which explodes like a thunderclap.
      options:
        cross: douse every spark and coast through the gas
        go_round: fly far around, where the air smells clean
      lost_day: The gas clings in every corner of the airship, and for a day nobody dares to run the engine.
      more_days: A test candle still burns blue when it is lowered over the side, so the engine stays cold.
    - title: The old web
      opening: A gray strand as thick as a rope is stretched across the sky, with dew hanging from it.
      pass: "{guide} follows the strand to an enormous web, and finds where something has torn a hole. The airship fits through with a yard to spare."
      alone: You follow the strand to an enormous web, and find where something has torn a hole. The airship fits through with a yard to spare.
      fail: It belongs to an abandoned web, miles wide, slung between the clouds. The strands are still sticky, and the wreck of another airship hangs among them.
      options:
        cross: aim for the hole that the wreck tore
        go_round: fly out past the web's farthest strand
      lost_day: Loose strands of the web blow across the deck, and the crew spend a day sawing them off.
      more_days: Rags of old web are drifting all over this sky, and the rudder is gummed up again.
    - title: The slow whirlpool
      comic: true
      opening: Leaves, feathers and an old hat sail past the bow, and a while later they sail past again.
      pass: "The air ahead is turning in a great ring, and {guide} picks the side that goes your way. The hat lands on deck."
      alone: The air ahead is turning in a great ring, and you pick the side that goes your way. The hat lands on deck.
      fail: A whirlpool of air, ten miles wide, lies across your course. Everything that it has ever caught is still going around in it, including whole trees.
      options:
        cross: ride the whirlpool halfway around and break free
        go_round: stay in calm air, miles outside the circling trees
      lost_day: Eddies from the whirlpool keep turning the airship around, and you spend a day mostly facing backward.
      more_days: The whirlpool has wandered into your path again, and here comes the hat.
  spoiled_stores:
    - title: The hanging larder
      comic: true
      opening: A net full of food hangs under the deck, and it is creaking more than it did yesterday.
      pass: "Looking over the side, {guide} sees that the net's rope is down to two strands. The food is hauled aboard just in time."
      alone: You look over the side and see that the net's rope is down to two strands. The food is hauled aboard just in time.
      fail: One corner of the net lets go. You reach the rail in time to watch a ham dwindle to a dot, with loaves following it down.
      lost_day: The airship circles low for a day, in search of anything that survived the fall.
    - title: Rising corks
      comic: true
      opening: The airship is climbing into thin air, and the corks in the food jars have begun to creep upward.
      pass: "{guide} eases each cork until it sighs, then ties it down with string. Not so much as a pickle is lost."
      alone: You ease each cork until it sighs, then tie it down with string. Not so much as a pickle is lost.
      fail: The corks go off one after another, and the jars leap from their shelf. Stew, pickles and broken glass slide together across the floor.
      lost_day: The airship drifts for a day while the rest of the food is picked over for splinters of glass.
    - title: Feathered stowaways
      comic: true
      opening: A crow walks out of the hold with oatmeal on its beak, and tries to look like a sailor.
      pass: "{guide} finds where it got in, and nails a board over the hole. Outside, a whole line of crows is waiting to get in."
      alone: You find where it got in, and nail a board over the hole. Outside, a whole line of crows is waiting to get in.
      fail: The cook lifts the hatch, and forty more crows fly out in his face. They have fouled whatever they did not eat.
      lost_day: The airship hangs idle while the hold is scrubbed, and the crows are chased from one perch to another.
    - title: Black drips
      opening: A thread of engine oil is creeping along a crack in the deck, toward the food locker.
      pass: "{guide} blocks the oil with a rag, and traces the trickle to a loose tap. One turn stops the leak."
      alone: You block the oil with a rag, and trace the trickle to a loose tap. One turn stops the leak.
      fail: By supper the oil has been dripping into the locker for hours. The bread shines black, and tastes like a hot hinge.
      lost_day: The engine is stopped for a day while the oil leak is hunted down and the locker is scoured.
    - title: The wrong sacks
      comic: true
      opening: The new deckhand has stacked the food sacks beside the ballast sacks, and they look very much alike.
      pass: "{guide} marks each food sack with chalk. When the captain calls for ballast to be dropped, only sand goes overboard."
      alone: You mark each food sack with chalk. When the captain calls for ballast to be dropped, only sand goes overboard.
      fail: The captain calls for ballast to be dropped, and the deckhand is wonderfully quick. A long plume of flour and dried peas spreads out astern.
      lost_day: The captain halts the airship for a day, and has every sack aboard opened, labeled and stowed again.
    - title: The creaking cask
      comic: true
      opening: Frost is forming on the deck, and the cask of drinking water has started to creak.
      pass: "{guide} has the cask rolled up against the warm engine. The creaking stops, and there is water for tea."
      alone: You roll the cask up against the warm engine. The creaking stops, and there is water for tea.
      fail: The water freezes and bursts the hoops. A great lump of ice slides gracefully down the deck, and out through the rail.
      lost_day: The airship wanders from cloud to cloud for a day, with sheets hung out to catch the damp.
    - title: Very light bread
      comic: true
      opening: A gas pipe is hissing behind the pantry wall, and the loaves seem lighter than they did.
      pass: "{guide} binds up the pipe, and throws a net over the shelves. By supper the bread has come down again."
      alone: You bind up the pipe, and throw a net over the shelves. By supper the bread has come down again.
      fail: The food has soaked up the lifting gas. When the cook opens the pantry, loaves and cheeses float out past him and away into the sky.
      lost_day: You spend a day chasing cheeses across the sky, and never get near enough to catch one.
    - title: Fresh varnish
      opening: The gasbag was varnished yesterday, and now a light rain is running down it toward the drinking tank.
      pass: "{guide} spots varnish swirling in the drips, and claps a lid on the tank. The tainted rain runs harmlessly overboard."
      alone: You spot varnish swirling in the drips, and clap a lid on the tank. The tainted rain runs harmlessly overboard.
      fail: The rain carries the varnish in with it. By evening the drinking water has grown a skin, and it glues the cups to the table.
      lost_day: The tank is scraped out, and you lose a day looking for a clean shower to fill it.
    - title: The copper wire
      comic: true
      opening: The cook has hung the sausages on a handy copper wire, which runs down from the top of the airship.
      pass: "That wire is there to carry off lightning, and {guide} takes the sausages down. Minutes later the wire flashes white from end to end."
      alone: You know that the wire is there to carry off lightning, and take the sausages down. Minutes later the wire flashes white.
      fail: The wire is there to carry off lightning, and that afternoon lightning strikes. The airship is unharmed, but the sausages are a row of cinders.
      lost_day: The captain stops for a day to replace the melted wire, and to ask where the other food is hanging.
    - title: Cloud in the hold
      comic: true
      opening: A hatch has been left open, and a wisp of cloud is curling down among the food sacks.
      pass: "{guide} opens a second hatch, and lets the wind blow through. The cloud is swept out before the sacks are even damp."
      alone: You open a second hatch, and let the wind blow through. The cloud is swept out before the sacks are even damp.
      fail: The cloud is shut in overnight, and it rains down there until morning. The flour is paste, and the biscuits have to be served with a ladle.
      lost_day: The airship lingers in a patch of sun all day, with the rest of the food spread out to dry.
    - title: Dinner on deck
      comic: true
      opening: The cook has laid the whole day's food on a table outside, just as the helmsman starts a turn.
      pass: "{guide} calls for a gentler hand on the wheel. The dishes slide to the very edge of the table, and stop."
      alone: You call for a gentler hand on the wheel. The dishes slide to the very edge of the table, and stop.
      fail: The deck tilts, and the table glides to the rail. The table stops there, but everything on it keeps going.
      lost_day: The cook and the helmsman quarrel, the crew take sides, and nobody flies the airship for a day.
    - title: Moths in the oats
      opening: A few white moths have ridden up on the warm air, and they are crawling into the oat sacks.
      pass: "{guide} hangs a lantern from a pole at dusk. The moths stream out to it, and the wind carries them off."
      alone: You hang a lantern from a pole at dusk. The moths stream out to it, and the wind carries them off.
      fail: The rest of the swarm arrives after dark. By morning the oats are a gray mat of wings and dust, and the smell turns the cook green.
      lost_day: The airship hangs still for a day while the hold is smoked out, and every sack is shaken.
    - title: Frost in the locker
      opening: The airship has climbed into bitter air, and white frost is growing on the hinges of the food locker.
      pass: "{guide} has the jars and roots moved next to the engine. They come through the night unharmed."
      alone: You have the jars and roots moved next to the engine. They come through the night unharmed.
      fail: In the night you hear the jars cracking, one after another. By morning the food is frozen solid, and full of broken glass.
      lost_day: The airship sinks to warmer air and waits a day, while everything that thaws is searched for splinters.
    - title: A weeping ballast tank
      opening: The airship is riding a little higher each hour, and there is a sound of trickling under the deck.
      pass: "{guide} lifts a plank, and finds an open seam in the ballast tank. It is plugged before the water reaches the stores."
      alone: You lift a plank, and find an open seam in the ballast tank. It is plugged before the water reaches the stores.
      fail: A seam in the ballast tank gives way. Stale green water pours through the storeroom, and leaves the sacks coated in slime.
      lost_day: Without its ballast the airship will not stay level, and finding water to refill the tank takes a day.
    - title: A leak in the hold
      opening: The sailor who went down to fetch the bread has come back dizzy, and without it.
      pass: "{guide} has the hatches thrown open, and finds a split gas pipe. It is bound up before the food is tainted."
      alone: You have the hatches thrown open, and find a split gas pipe. It is bound up before the food is tainted.
      fail: Gas has been seeping into the hold for hours. The food down there has a yellow film on it, and one taste burns the tongue.
      lost_day: No flame may be lit until the hold is aired, so the engine stands cold for a day.
  hard_going:
    - title: Thin blue air
      opening: Warm air is lifting the airship higher and higher, and the sky overhead is turning dark blue.
      pass: "{guide} notices the helmsman giggling, and pulls the valve cord. The airship sinks back into air that is fit to breathe."
      alone: You notice the helmsman giggling, and pull the valve cord. The airship sinks back into air that is fit to breathe.
      fail: The valve freezes shut, and you hang for hours where there is hardly any air. It turns lips blue, and leaves a headache like a driven nail.
      lost_day: The airship sinks back by inches all day, with the crew lying around the deck and gasping.
    - title: The following smoke
      opening: The wind has moved behind you, and the engine's fumes are starting to drift forward along the deck.
      pass: "The cook gives up his stovepipe, and {guide} rigs a chimney. The fumes go over the side, and you eat a cold lunch in clean air."
      alone: You rig a chimney out of the cook's stovepipe. The fumes go over the side, and you eat a cold lunch in clean air.
      fail: The airship travels for hours inside its own yellow fumes. They sting the eyes, sour the stomach, and leave a cough that will not settle.
      lost_day: The engine is stopped for a day, and every hatch is opened to air out the ship.
    - title: Cobbled sky
      opening: The sky ahead is covered in small, lumpy clouds, laid as close as cobblestones.
      pass: "{guide} takes the airship up above the lumps, where the air is smooth. A full cup stands on the rail all afternoon without spilling."
      alone: You take the airship up above the lumps, where the air is smooth. A full cup stands on the rail all afternoon without spilling.
      fail: The deck drops and jolts under every cloud, for hours on end. The pounding bruises hips and elbows, and no meal stays down.
      lost_day: The captain slows to a crawl to soften the bumps, and a day goes by that way.
    - title: The hand pump
      opening: The gasbag has gone slack at the nose, and is starting to wrinkle like an old apple.
      pass: "A thin whistle leads {guide} to a valve held open by a twist of cord. Once it is shut, the wrinkles smooth out."
      alone: You hear a thin whistle, and find a valve held open by a twist of cord. Once it is shut, the wrinkles smooth out.
      fail: The nose folds in, and only a hand pump will fill it again. The pumping goes on all night, until palms blister and shoulders lock.
      lost_day: The airship dares not push its soft nose into the wind, and drifts for a day while the pump thumps.
    - title: Flying spiders
      opening: Threads of silk are drifting past on the wind, each with a tiny spider riding at the end.
      pass: "{guide} sees where the glittering threads are thickest, and flies lower. You pass under a silver roof a mile wide."
      alone: You see where the glittering threads are thickest, and fly lower. You pass under a silver roof a mile wide.
      fail: The airship flies into millions of them. They get into collars and blankets, and their bites bring on an aching, sleepless fever.
      lost_day: It takes a day to unwind the silk from the propeller and sweep the spiders overboard.
    - title: Sparks from everything
      opening: The air has turned very dry, and a spark snaps from the rail whenever anyone touches it.
      pass: "{guide} steers through a damp little cloud. The whole airship gives one long crackle, and after that it is safe to touch."
      alone: You steer through a damp little cloud. The whole airship gives one long crackle, and after that it is safe to touch.
      fail: By night every latch and spoon gives a shock like a mule's kick. The jolts leave arms numb and twitching, and make sleep impossible.
      lost_day: The crew will not touch the engine or the wheel, and you drift for a day until the sparks fade.
    - title: Popping ears
      opening: The new helmsman cannot hold the airship level, and it has begun to climb and dive in long swoops.
      pass: "{guide} hangs a spoon on a string beside the wheel, and tells him to keep the string straight. The swoops flatten out."
      alone: You hang a spoon on a string beside the wheel, and tell him to keep the string straight. The swoops flatten out.
      fail: You rise and fall a thousand feet at a time, all day long. Each dive sends a sharp pain through the ears, and leaves the head spinning.
      lost_day: Half the crew are too dizzy to stand, so the airship rests for a day at one height.
    - title: Heavy in the tail
      comic: true
      opening: The bow is pointing a little higher every hour, and loose things are gathering at the stern.
      pass: "{guide} finds rainwater pooled in a fold above the tail, and tips it out with a pole. The deck comes level."
      alone: You find rainwater pooled in a fold above the tail, and tip it out with a pole. The deck comes level.
      fail: Nobody can find the cause, so the ballast must be carried forward, up the sloping deck. Two hundred sandbags leave backs aching and knees weak.
      lost_day: Now the bow is too heavy, and it takes a day to carry half the sandbags back.
    - title: No fire allowed
      opening: The captain smells leaking gas and orders the stove put out, just as a bitter night comes on.
      pass: "With a brush and soapy water, {guide} finds the leak by its bubbles. It is patched, and the stove is lit again by supper."
      alone: With a brush and soapy water, you find the leak by its bubbles. It is patched, and the stove is lit again by supper.
      fail: The leak cannot be found in the dark. All night the cold comes up through the planks, stiffening joints and shaking the strength out of every limb.
      lost_day: The crew's fingers are too numb for ropes, and the airship lies in the sun for a day.
    - title: The stuck horn
      comic: true
      opening: The mate sounds the foghorn, and it goes on for a little while after the cord is let go.
      pass: "{guide} finds the sticking valve, and rubs it with butter. The next blast stops when it should."
      alone: You find the sticking valve, and rub it with butter. The next blast stops when it should.
      fail: The next blast does not stop at all. It bellows through the evening and the night, until teeth ache and skulls ring.
      lost_day: The crew are too deaf to hear orders, and the airship goes nowhere useful for a day.
    - title: The stiff wheel
      opening: A steady side wind is leaning on the rudder, and the helmsman has put one foot against the wheel.
      pass: "{guide} rigs a pulley and a sandbag to take the strain. After that, the wheel can be held with two fingers."
      alone: You rig a pulley and a sandbag to take the strain. After that, the wheel can be held with two fingers.
      fail: Soon every pair of hands aboard is needed to hold it. Hour after hour the spokes wrench at wrists, and drag shoulders half out of joint.
      lost_day: Nobody has the strength left to steer, and the wind has its way with the airship for a day.
    - title: The oven overhead
      opening: The wind is keeping exact pace with the airship, so not a breath stirs on the sunny deck.
      pass: "{guide} takes you higher, until the flag begins to flutter. A cool breeze runs along the deck for the rest of the day."
      alone: You take the airship higher, until the flag begins to flutter. A cool breeze runs along the deck for the rest of the day.
      fail: The gasbag heats up like an oven roof, and tar drips from the ropes. The dead, hot air brings cramps, cracked lips and fainting.
      lost_day: The airship hides in the shadow of a cloud all day, and the cloud is going nowhere.
  a_find:
    - title: The flying cellar
      opening: A lump of earth as big as a barn is hanging in the sky ahead, trailing roots.
      pass: "{guide} sees how the wind curls in behind it, and steers wide. The lump drifts away, dropping a little soil."
      alone: You see how the wind curls in behind it, and steer wide. The lump drifts away, dropping a little soil.
      fail: An eddy pulls the airship in among the roots. Set in the earth beside you is a cellar door, with lamplight under it.
      lost_day: The roots are tangled all through the airship's ropes, and cutting free takes a day.
      clue: A lamplit cellar door in floating earth
      points: A wizard's cellar, torn loose long ago, where the apprentice still waits for orders.
      gain: A wizard's cellar to delve, with an apprentice who is ready to take orders
    - title: Stairs to nowhere
      opening: Something thin and straight slants up through the clouds ahead, like a pencil line on the sky.
      pass: "{guide} takes no chances with it, and stays a mile off. It looks a lot like a staircase, and then the clouds close."
      alone: You take no chances with it, and stay a mile off. It looks a lot like a staircase, and then the clouds close.
      fail: The airship blunders against a stone staircase that stands on nothing. At the top is a blue door, with a pair of boots left outside.
      lost_day: The airship is snagged on the stone banister, and the crew need a day to work it loose.
      clue: Boots outside a door atop a floating stair
      points: The house of the west wind, who is away and has left a prisoner.
      gain: The west wind's house to explore while it's out, and a prisoner to free
    - title: The frosted airship
      opening: High above you hangs another airship, white all over and perfectly still.
      pass: "An updraft is rising toward the white airship, so {guide} steers clear. You leave it far behind, glittering with frost."
      alone: You feel an updraft rising toward the white airship, and steer clear. You leave it far behind, glittering with frost.
      fail: Rising air carries you up alongside. The other airship is silent and covered in years of frost, except for one cabin window, which is warm and dripping.
      lost_day: Your ropes freeze to the old airship's rail, and it takes a day to chip loose and come down.
      clue: One warm window on a frozen airship
      points: Its cargo was a phoenix egg, and it is nearly ready to hatch.
      gain: A frozen airship to search, with a phoenix egg about to hatch aboard
    - title: The kite rider
      comic: true
      opening: A huge yellow kite is tumbling along on the wind, trailing a great length of cut string.
      pass: "{guide} dips the airship under the string. The kite steadies, and glides away as though it knew where it was going."
      alone: You dip the airship under the string. The kite steadies, and glides away as though it knew where it was going.
      fail: The string winds into the propeller and reels the kite in. An army lookout is strapped to it, and he asks politely what country this is.
      lost_day: The airship drifts for a day while a mile of kite string is picked out of the propeller.
      who: {name: "{man}", seen: An army lookout strapped to a kite, wants: To learn who cut his string, offers: What he saw that he should not have}
      gain: A secret that he saw from above, for learning who cut his string
    - title: The sky fisher
      comic: true
      opening: A patched balloon is drifting ahead, with dozens of fishing lines hanging from its basket.
      pass: "Hooks glint on the lines, and {guide} takes you well above them. A hand comes out of the basket and waves."
      alone: You see hooks glinting on the lines, and pass well above. A hand comes out of the basket and waves.
      fail: The airship runs into the lines and drags the balloon alongside. An old woman looks out, and says that she was only fishing for birds.
      lost_day: Three hundred small hooks have to be eased out of the gasbag, and that takes a day.
      who: {name: "{woman}", seen: An old woman fishing for birds, wants: A tow into a better wind, offers: A letter that she took from a pigeon}
      gain: Someone else's letter, taken from a pigeon, for a tow into better wind
    - title: A flock of books
      comic: true
      opening: A flock of square brown birds is flapping along ahead, and one of them drops a page.
      pass: "{guide} slows to let them cross. They are books, and they fly off in good order, with the big ones in front."
      alone: You slow to let them cross. They are books, and they fly off in good order, with the big ones in front.
      fail: They are books, and they come down to roost all over the airship. One is chained shut, and the others will not perch near it.
      lost_day: The airship cannot climb under the weight of a library, and shooing the books off takes a day.
      clue: A chained flying book that the others avoid
      points: It ate their librarian, who is still alive in chapter nine.
      gain: A delve inside the chained book, to bring a librarian out of chapter nine
    - title: Top of the beanstalk
      comic: true
      opening: A beanstalk as thick as a tower pokes up through the clouds ahead, with leaves like sails.
      pass: "{guide} sees its tendrils groping about, and keeps out of reach. One bean drops as you pass, and falls for a very long time."
      alone: You see its tendrils groping about, and keep out of reach. One bean drops as you pass, and falls for a very long time.
      fail: A tendril curls around the rail and draws you in. On the nearest leaf lies a small golden harp, and a line of huge footprints crosses the cloud.
      lost_day: The tendrils grow almost as fast as the crew can chop, and getting loose takes a day.
      clue: A golden harp, and huge footprints on cloud
      points: The harp's thief is hiding in a bean pod, and the giant is searching.
      gain: A golden harp, and the thanks of its thief or the searching giant
    - title: A window in nothing
      opening: Something square is flashing in the empty sky ahead, at just the height of the deck.
      pass: "{guide} squints into the glare, and steers around it. It is a window with no house, and from the side it cannot be seen at all."
      alone: You squint into the glare, and steer around it. It is a window with no house, and from the side it cannot be seen at all.
      fail: It is a window, and the airship bumps into the invisible wall around it. Through the glass you see a desk, and a model of your own airship.
      lost_day: The crew spend a day throwing handfuls of flour, to find where the unseen walls end.
      clue: A model of our airship, behind a window
      points: A hidden tower, whose owner wrecks airships by dropping their models.
      gain: An invisible tower to delve, and their airship's model to take before it's dropped
    - title: The flying bed
      comic: true
      opening: A bed with four tall posts is sailing along below you, with its curtains drawn.
      pass: "{guide} has the engine hushed, and passes well above it. A faint snore drifts up, and the bed sails on."
      alone: You have the engine hushed, and pass well above it. A faint snore drifts up, and the bed sails on.
      fail: The bed rises suddenly and wedges itself under the rudder. A man in a nightcap parts the curtains, looks down, and asks for a ladder.
      lost_day: The bed kicks whenever it is touched, and freeing the rudder takes a day.
      who: {name: "{man}", seen: A man in a flying bed, wants: The word that makes the bed land, offers: A key found under the pillow}
      gain: A key from under his pillow, for the word that lands the bed
    - title: The balding broom
      comic: true
      opening: A trail of twigs is drifting down the wind, and far ahead a black speck is flying in jerks.
      pass: "{guide} gives the speck plenty of room. It is someone on a broom, who wobbles off into a cloud, shaking a fist."
      alone: You give the speck plenty of room. It is someone on a broom, who wobbles off into a cloud, shaking a fist.
      fail: A witch on a nearly bald broom swerves into the gasbag, and slides down onto the deck. She stands up and asks who was steering.
      lost_day: The broom has torn a long gash in the gasbag, and sewing it up takes a day.
      who: {name: "{woman}", seen: A witch on a nearly bald broom, wants: Bristles enough to get home, offers: A charm against falling that works once}
      gain: A charm that stops one fall, for enough bristles to fly her home
    - title: The cloud shepherd
      comic: true
      opening: Forty small, woolly clouds are crossing ahead in single file, and the first one wears a bell.
      pass: "{guide} waits for the last one, and slips by behind it. Far back, a figure with a crook lifts a hand in thanks."
      alone: You wait for the last one, and slip by behind it. Far back, a figure with a crook lifts a hand in thanks.
      fail: The propeller scatters the little clouds far and wide. A woman with a long crook comes striding across the air, counting them.
      lost_day: The frightened clouds huddle around the airship, and for a day the helmsman cannot see to steer.
      who: {name: "{woman}", seen: A woman with a long crook, wants: Her black cloud back before it thunders, offers: Rain on any place that you name}
      gain: Rain wherever they ask for it, if they round up her black cloud
    - title: Wax and feathers
      comic: true
      opening: White feathers are fluttering down past the airship, each with a blob of warm wax on the end.
      pass: "{guide} looks up, and moves the airship aside. Someone with ragged wings spirals past, levels out, and flaps away."
      alone: You look up, and move the airship aside. Someone with ragged wings spirals past, levels out, and flaps away.
      fail: A man with half a pair of wings hits the gasbag, bounces, and lands in the ropes. He asks if anyone saw how high he got.
      lost_day: Melted wax has sealed the gas valves shut, and scraping them clean takes a day.
      who: {name: "{man}", seen: A man with half his wings, wants: Candles and pillows for another try, offers: The way to a castle that he glimpsed}
      gain: The way to a castle glimpsed from on high, for candles and pillows
encounters:
  - name: Sky pirates on gliders
    text: Five canvas gliders drop out of a cloud, one behind another. Each rider has a hooked pole and an empty sack.
    wants: The airship, with no holes in it
    number: 5
    where: 100 paces above, and diving
    doing: Lining up to hook the rigging
    mood: Greedy, and careful of the prize
    people: true
  - name: A nesting roc
    text: A bird with wings longer than the airship slides alongside. It carries a whole tree, and it is eyeing your ropes.
    wants: Something soft to line its nest
    number: 1
    where: A wing's length off the rail
    doing: Picking out a rope to pull
    mood: Busy, and hardly aware of the crew
  - name: A flock of harpies
    text: Seven harpies settle in the ropes, with their filthy wings spread. They are loudly discussing which of the crew looks fattest.
    wants: Dinner, and compliments
    number: 7
    where: In the rigging, just out of reach
    doing: Choosing whom to carry off
    mood: Spiteful and vain
    if_serious:
      name: A flock of carrion harpies
      text: Seven harpies settle in the ropes, and fold their stained wings. They watch the deck in silence, as crows watch a sick ewe.
      wants: The weakest aboard
      number: 7
      where: In the rigging, just out of reach
      doing: Waiting for someone to be alone
      mood: Patient and cruel
  - name: A griffin rider on patrol
    text: A knight on a gray griffin swings across your bow, and points her lance firmly downward.
    wants: To search the hold for stolen eggs
    number: 1
    where: 40 paces off the bow
    doing: Ordering the airship down
    mood: Stern, but fair
    people: true
  - name: A young wyvern
    text: A wyvern circles the airship with its throat puffed out, hissing at the gasbag and lashing its barbed tail.
    wants: This fat rival out of its sky
    number: 1
    where: Circling at 50 paces
    doing: Working up to a strike at the gasbag
    mood: Jealous, and all bluster so far
  - name: A playful air spirit
    text: A small whirlwind steps over the rail, wearing the cook's hat. It begins to untie the nearest knot.
    wants: A game that it can win
    number: 1
    where: On deck, a few steps away
    doing: Undoing every knot in reach
    mood: Gleeful; it sulks if ignored
    if_serious:
      name: A storm spirit
      text: The air beside the rail thickens into a tall, gray shape. Frost spreads along every rope that it touches.
      wants: An offering, thrown overboard
      number: 1
      where: At the rail, a few steps away
      doing: Icing the rigging
      mood: Cold, and used to being feared
  - name: A drifting sky jellyfish
    text: A clear, pulsing jellyfish as big as a house sinks toward you. Dead birds hang in its long threads.
    wants: The warmth of the engine
    number: 1
    where: 30 paces above the gasbag
    doing: Sinking toward the engine
    mood: Mindless
  - name: A fallen sailor's ghost
    text: A pale sailor falls past the rail without a sound. A minute later he falls past again, holding out his hand.
    wants: To be caught
    number: 1
    where: An arm's length beyond the rail
    doing: Falling, over and over
    mood: Desperate
safe:
  - On this busy route, every wind is charted and blows as the chart says.
  - The air is so smooth that the crew paint the rail, and the wet paint is the day's only danger.
  - New pilots learn their trade on this stretch, where there is nothing to hit. The lookout has brought some knitting.
  - The engine thumps along from dawn to dusk, and the world unrolls below you just as the chart shows it.
storms:
  - title: Inside the thunderhead
    opening: Thunderclouds stand across the whole sky like a mountain range, and the crew are tying themselves to the rail.
    pass: "{guide} finds a canyon between the clouds, and follows it by lightning flashes. You come out on course, with every hair standing up."
    alone: You find a canyon between the clouds, and follow it by lightning flashes. You come out on course, with every hair standing up.
    fail: Lightning strikes the rudder and spins the airship around. It dives through the darkness, with the deck as steep as a roof.
    lost_day: You spend a day climbing back to your height and heading, with a scorched smell following you.
  - title: The howling gale
    opening: Torn clouds begin to race past, and soon the wind is so loud that you cannot hear the engine.
    pass: "By timing the gusts, {guide} gains ground in every lull. The airship bends and creaks, but stays on course."
    alone: You learn the rhythm of the gusts, and gain ground in every lull. The airship bends and creaks, but stays on course.
    fail: A gust gets under the bow and sweeps the airship away downwind. It drops and rolls until the rail is beneath your feet.
    lost_day: The airship plods back all day over the miles that the gale took in an hour.
  - title: Snow on the gasbag
    opening: The sky ahead turns a dirty yellow, and the first flakes of a blizzard whirl across the deck.
    pass: "{guide} has the airship rocked from side to side, so that the snow slides off. You come through the blizzard still on course."
    alone: You have the airship rocked from side to side, so that the snow slides off. You come through the blizzard still on course.
    fail: Snow piles on the gasbag and forces the airship down and off course. Then the whole load slides to one side, and the deck tips over.
    lost_day: The crew shovel snow all day, and the airship rises a little higher with every shovelful.
  - title: The great funnel
    opening: The clouds ahead turn green and begin to circle, and a roaring funnel lowers itself out of them.
    pass: "{guide} holds the airship at the very rim of the whirling wind. It slings you past the funnel and out along your course."
    alone: You hold the airship at the very rim of the whirling wind. It slings you past the funnel and out along your course.
    fail: The funnel catches the airship by the tail, and whirls her around and down. The deck swings outward, and everything loose flies off it.
    lost_day: The funnel leaves you low and far astray, with every rope twisted. Fixing all that takes a day.
  - title: The cloudburst
    opening: A blue-black cloud spreads overhead, sagging in the middle, and the first drops hit the gasbag like drumbeats.
    pass: "{guide} has the drains knocked open and keeps the bow high. The storm pours off the stern in a waterfall, and you fly on."
    alone: You knock the drains open and keep the bow high. The storm pours off the stern in a waterfall, and you fly on.
    fail: The rain falls in one solid sheet, and beats the airship down and off course. The stern drops, and a flood races down the deck.
    lost_day: The airship is too sodden to climb, and drips for a day before it can get back on course.
gave_up:
  - You give up the airship, and the trouble goes with it. The crew set you down on the nearest firm ground, and from here you walk.
  - The airship sinks toward land, and you go down the ladder with your baggage. The trouble drifts off with the ship, and you walk.
