# A few sentences to open each leg: one is drawn from each list.
terrain:
  - text: "The fields turn to thistle, and then the houses begin, street after street with the curtains still up."
    terrain: [abandoned_settlement]
  - text: "You pass a town sign on which the number of people has been crossed out and lowered four times."
    terrain: [abandoned_settlement]
  - text: "Ahead lie miles of farms, mills and shops whose owners locked up one year and never came back."
    terrain: [abandoned_settlement]
  - text: "Chimneys stand thick across the country before you, with a jackdaw's nest in every one."
    terrain: [abandoned_settlement]
  - text: "The last grass gives out in tufts, and beyond it sand and stone run to the edge of the sky."
    terrain: [desert]
  - text: "Dry air cracks your lips as the desert opens ahead, red and flat and very quiet."
    terrain: [desert]
  - text: "Dunes rise in front of you, one behind another, with the tips of old towers poking from their backs."
    terrain: [desert]
  - text: "You come down into a country of salt and gravel, where the only shade is what you bring."
    terrain: [desert]
  - text: "The trees close over you a few at a time, until the sky is only scraps between the leaves."
    terrain: [forest]
  - text: "Past a fringe of hazel and bramble the forest begins in earnest, cool and smelling of wet bark."
    terrain: [forest]
  - text: "Oaks too wide to get a rope around stand on every side, with old gray masonry gripped in their roots."
    terrain: [forest]
  - text: "Under the first pines the wind drops away, leaving you a long green dusk to travel in."
    terrain: [forest]
  - text: "What you took for a line of hills has windows in it, thousands of them, in rows."
    terrain: [forgotten_ruins]
  - text: "You pass under an arch built for something far taller than people, and see nothing beyond it but broken towers."
    terrain: [forgotten_ruins]
  - text: "The soil thins until the floor of the older age shows through, gray and level to the horizon."
    terrain: [forgotten_ruins]
  - text: "From here on every cliff is a wall, every cave a pipe, and nobody knows what any of it was for."
    terrain: [forgotten_ruins]
  - text: "The grass gives way to stones, and ridge rises behind ridge all the way to the snow."
    terrain: [mountain]
  - text: "Mountains fill the sky ahead, and every mile from here is either up or down."
    terrain: [mountain]
  - text: "The pines shrink to shoulder height, then to knee height, and above them the mountains are bare rock."
    terrain: [mountain]
  - text: "Gray walls close in on either hand, streaked with water that was snow yesterday."
    terrain: [mountain]
way:
  - text: "The road is kept up, with newer stone showing wherever the old has failed."
    needs: [road]
  - text: "Numbered posts count off the miles along a road wide enough for two loads to pass."
    needs: [road]
  - text: "Your road runs on a bed laid in an older age, patched since with whatever came to hand."
    needs: [road]
  - text: "The road is raised in the middle, with a clean ditch down each side."
    needs: [road]
  - text: "Whoever built this road disliked bends and went to great trouble to avoid them."
    needs: [road]
  - text: "Heaps of gravel stand ready beside the road, each with a mender's mark on a stake."
    needs: [road]
  - text: "The trail is passable, which is the most that anyone who knows it will say."
    needs: [trail]
  - text: "Daubs of old paint mark the trail, each just in sight of the one before."
    needs: [trail]
  - text: "Nobody built this trail, but years of passing travelers have worn it in."
    needs: [trail]
  - text: "Now and then the trail frays into three or four strands that join up again farther on."
    needs: [trail]
  - text: "Where the trail is worst, earlier travelers have thrown down whatever was handy to fill the holes."
    needs: [trail]
  - text: "The trail goes around everything, at the cost of a great many bends."
    needs: [trail]
  - text: "There is no track here, only a direction and whatever lies along it."
    needs: [wilderness]
  - text: "Your route has to be picked a hundred yards at a time, from one landmark to the next."
    needs: [wilderness]
  - text: "Anything that looks like a track in this country gives out within a stone's throw."
    needs: [wilderness]
  - text: "No one has marked a way through here, or even agreed on where it would go."
    needs: [wilderness]
  - text: "Behind you, the marks of your own passing are the nearest thing to a road."
    needs: [wilderness]
  - text: "With no beaten way to hold to, every mile forward takes half a mile of going sideways."
    needs: [wilderness]
threat:
  - text: "This is friendly country, where a traveler's weapon can rust in its wrappings."
    needs: [friendly]
  - text: "A dropped glove has been set up on a stick, and nobody but its owner will take it."
    needs: [friendly]
  - text: "The old camping spots lie right out in the open, chosen for comfort with no thought of defense."
    needs: [friendly]
  - text: "Small creatures barely trouble to get out of your way, having little here to run from."
    needs: [friendly]
  - text: "The sign of your allies turns up every few miles, and nobody has defaced it."
    needs: [friendly]
  - text: "The worst crime that anyone remembers along this stretch is the theft of a cheese."
    needs: [friendly]
  - text: "Most who come this way get through without trouble, though few do it unarmed."
    needs: [everyday]
  - text: "It is the usual sort of country, safe enough for a traveler who sleeps with the packs in reach."
    needs: [everyday]
  - text: "The old campfires here are small ones, tucked where they would not be seen from far off."
    needs: [everyday]
  - text: "A weathered notice offers a modest reward for a petty thief."
    needs: [everyday]
  - text: "You pass just one traveler's grave, and it is an old one."
    needs: [everyday]
  - text: "No one keeps the peace along here, but no one makes a trade of breaking it either."
    needs: [everyday]
  - text: "This is country where travelers eat cold food rather than show a fire."
    needs: [hostile]
  - text: "The graves along this route are shallow, dug by people who did not care to linger."
    needs: [hostile]
  - text: "Every old halting place you pass has been walled around with whatever could be lifted."
    needs: [hostile]
  - text: "A pack lies where it was cut from someone's back, too long ago to be worth searching."
    needs: [hostile]
  - text: "Contractors ask double to come this way, and they ask for it in advance."
    needs: [hostile]
  - text: "Even the wild things here feed in snatches, with their heads up between bites."
    needs: [hostile]
population:
  - text: "People live close by, near enough that a dog's bark reaches you now and then."
    needs: [people]
  - text: "Local people have been over this ground with baskets, and have left little worth gathering."
    needs: [people]
  - text: "Boundary marks divide up even the land that nobody could want."
    needs: [people]
  - text: "Somewhere off to one side, a bell is calling a household in."
    needs: [people]
  - text: "You are seldom long without a whiff of somebody's cooking."
    needs: [people]
  - text: "Children have been playing here, to judge by the hopscotch squares scratched on a flat stone."
    needs: [people]
  - text: "Goat droppings and a snapped tether say that there is a village not far off."
    needs: [people]
  - text: "Every source of water hereabouts has an owner, a name and a dipper on a string."
    needs: [people]
  - text: "Hardly anyone lives out here, so the sound of a voice is rare."
    needs: [empty]
  - text: "You could travel for days here without seeing smoke from a chimney."
    needs: [empty]
  - text: "Useful scrap lies in plain view, with nobody for many miles to pick it up."
    needs: [empty]
  - text: "If the places you pass have names, hardly anyone is left who knows them."
    needs: [empty]
  - text: "Hours go by in which the loudest thing is your own baggage."
    needs: [empty]
  - text: "A person could shout here for a week without bothering a neighbor."
    needs: [empty]
  - text: "Nearly everyone who tried to make a living in these parts gave it up long ago."
    needs: [empty]
  - text: "You could count on one hand the households between here and the end of your route."
    needs: [empty]
magik:
  - text: "Magik runs so thin here that you could travel for days without feeling a prickle of it."
    needs: [low_magik]
  - text: "A Crystal Shard would lie as dull as bottle glass in these parts."
    needs: [low_magik]
  - text: "You pass a crystal lamp of the old age, gone dark with no Magik left to feed it."
    needs: [low_magik]
  - text: "Nobody has bothered to hang a charm along this route, since there is so little Magik to ward off."
    needs: [low_magik]
  - text: "The air has none of the tang of Magik, and water tastes only of what it was carried in."
    needs: [low_magik]
  - text: "So little Magik reaches this country that people come here to get a dreamless night's sleep."
    needs: [low_magik]
  - text: "There is enough Magik about to lift the hair on your arms from time to time."
    needs: [some_magik]
  - text: "Buckles give off a small blue spark when touched, as they do wherever a little Magik gathers."
    needs: [some_magik]
  - text: "Magik lies here in patches, and each one sets your ears ringing for a few yards."
    needs: [some_magik]
  - text: "Once in a while the Magik here catches a sound and repeats it a moment later."
    needs: [some_magik]
  - text: "A faint taste of copper comes and goes with the Magik in the air."
    needs: [some_magik]
  - text: "Here and there a crack in a stone is lined with crystal, too fine to be worth the scraping."
    needs: [some_magik]
  - text: "The Magik is so thick here that a dropped crumb takes its time about falling."
    needs: [high_magik]
  - text: "There is so much Magik in this country that water stands at a slant in the cup."
    needs: [high_magik]
  - text: "The Magik here grows crystals on anything that keeps still, and has made a start on your buckles."
    needs: [high_magik]
  - text: "The ground hums with Magik, on a low note that you can feel in your back teeth."
    needs: [high_magik]
  - text: "In Magik this strong, your own words sometimes reach your ears before you say them."
    needs: [high_magik]
  - text: "Magik pools in every hollow, and gives off enough light to read by."
    needs: [high_magik]
  - text: "Anything that moves leaves a smear of violet Magik on the air for a breath or two."
    needs: [high_magik]
  - text: "The loose end of your rope keeps rising on the Magik, like weed in a stream."
    needs: [high_magik]
  - text: "Scraps of old machinery twitch as you pass, fed by nothing but the Magik in the land."
    needs: [high_magik]
  - text: "The Magik bends the light here, so that far things look close until you blink."
    needs: [high_magik]
