costs:
  "discovery misread":
    - "On a second look it all reads as a warning for travelers coming the other way, about ground you have already passed."
    - "The meaning is plain enough: whatever happened here is over, and has no bearing on your route."
    - "Taken together, the details point off to the left of your route, toward something worth having."
    - "It has all the marks of a lure, the kind set out to draw travelers away from the safe line."
    - "You have heard of such things, and by all accounts they look far more important than they are."
  "discovery late":
    - "The meaning comes clear only miles farther on, when the best chance to use it has gone by."
    - "There was something to be gained here, but the traces all around say that someone else worked it out first."
    - "The sense of it is not hard to get, only it would have been worth far more to you yesterday."
    - "Your route wanders so much in getting there that others have come and gone, leaving only what they overlooked."
    - "By the time the pieces fit together, the matter they point to is already well under way without you."
  "discovery time_lost":
    - "There is an answer to be had here, but getting at it will take all the daylight you have left."
    - "Making sense of this means casting about on every side, with no more miles made today."
    - "Someone who knew these parts could read it at a glance, but for you it is the rest of the day's work."
    - "Each thing you notice leads to another, enough of them to keep you here until dark."
    - "You can have the worth of this find or you can have today's miles, but not both."
  "transport_obstacle cargo":
    - "You can be past this within the hour, but not with everything you are carrying."
    - "There is a way by for a traveler with both hands free, which means that part of the load stays here."
    - "The light things will make it and the heaviest will not, so what gets left?"
    - "A heap of other people's belongings on this side shows how the last travelers managed, and there is room on it for some of yours."
    - "However the load is split and retied, there is always one bundle too many to get past."
  "transport_obstacle price":
    - "A stranger turns up who knows a quick way past, and names a price in scrip before you can ask."
    - "Two passing porters offer to get your load to the other side, at a rate that shows they know you have no other offers."
    - "An old woman has rigged a way by, out of sight to one side, and nobody uses it without paying."
    - "Some salvagers with poles and tackle will have you past in no time, in return for their pick of one thing from your packs."
    - "A man who makes his living off this spot strolls up to offer his help, palm first."
  "transport_obstacle supplies":
    - "You get past, but the food bag takes the worst of it, and about a day's meals are ground into the dirt."
    - "The quick way by is so rough on a load that a day's food will not survive it."
    - "In the heaving and shoving, a day's worth of food ends up under everything else and comes out as paste."
    - "Everything reaches the far side except one bundle, holding about a day's food, which bursts where it lands."
    - "A water skin splits in the struggle to get by, soaking a day's meals past saving."
  "transport_obstacle harder_route":
    - "Another way on shows off to one side, no longer than this one but a great deal rougher."
    - "You can keep your load and your pace only by taking a line that other travelers have plainly shunned."
    - "The one way around is a narrow, awkward scramble, with no room to turn if anything meets you in it."
    - "A side route will get you by in good time, though it leaves you in full view of anything for miles."
    - "What remains is a back way, unmarked and badly broken, that will take all your strength and attention."
  "terrain_hazard hp":
    - "You can be over it in minutes, but not with a whole skin."
    - "Three steps from safety the footing betrays you, and the fall is a hard one."
    - "With a load to manage there is no hand free to save yourself, so any crossing here will be paid for in blood and bruises."
    - "The far side is almost in reach when a knee goes one way and the weight of a pack goes the other."
    - "You come out beyond it in good time, with a gash that will need looking at."
  "terrain_hazard gear":
    - "You get across unhurt, but something in your pack takes a blow and now rattles as it never did before."
    - "One bad step throws your whole weight onto a piece of gear, which saves you and is bent for its pains."
    - "Halfway over, a pack swings loose and strikes with a crack that can only be one of your tools."
    - "The crossing can be made at speed if some piece of your gear serves as a prop, though it will not be much use afterward."
    - "A strap lets go at the worst point, and what you drag back by the end of it is badly mangled."
  "terrain_hazard position":
    - "The safe footing twists about so much that you come out on the far side unsure which way you are facing."
    - "You get through, though not where you meant to, and none of your landmarks can be seen from here."
    - "Each step has to go where the ground allows, which lands you well off your line with the bad stretch at your back."
    - "The only way off it lets you out in a low, blind spot, overlooked from every side."
    - "By the time the ground is sound again, your route is somewhere off to the left, or possibly the right."
  "terrain_hazard detour":
    - "There is a way around, which swings through country you know nothing about before it rejoins your route."
    - "Skirting it will mean a wide loop and no rests, if you are to end the day where you meant to."
    - "Sound ground lies off to one side, leading away from your route for a mile or two before it bends back."
    - "A line of old markers shows a way around, without saying what else it passes."
    - "You can go around and still make your distance, at the cost of missing whatever lies along the direct line."
  "weather motivation":
    - "You can keep moving through it, but this is the kind of going that wears the heart out of a traveler."
    - "The miles still get made, each one a little harder to see the point of than the last."
    - "It does no harm that you could show anyone, only goes on and on until no job looks worth the scrip."
    - "Hours of this lie ahead, with no talk, no view worth having and nothing to look forward to but more."
    - "Pushing on is possible, at the price of whatever good humor you set out with."
  "weather exposure":
    - "You can hold your pace, but your clothes keep out none of this, and your body will have to take it."
    - "After an hour of it your head pounds and your fingers fumble the simplest knot."
    - "With nothing between you and the worst of it, the miles go by at the cost of raw skin and a rasp in the chest."
    - "Travelers who press on through this get where they are going, and are often ill by the time they do."
    - "You are still making ground when the first dizzy spell comes, a sign that you have been out in this too long."
  "weather supplies":
    - "You keep moving, but the food has no more shelter than you do, and about a day's worth is spoiled."
    - "At the next halt, a day's meals come out of the pack smelling like nothing you should eat."
    - "The outer layer of the food takes the brunt, saving the rest at the cost of a day's eating."
    - "One food bag was not quite shut, which is all it takes in this to ruin a day's supply."
    - "Going on will cost you no time, only the day's worth of food that is already turning in its wrappings."
  "weather gear":
    - "You come through it on schedule, though one piece of your gear will not work again without repair."
    - "Whatever hangs on the outside of the packs gets the full force of it, and something there is already warping."
    - "An hour of this is enough to seize a hinge, stiffen a strap and ruin one thing that you rely on."
    - "You can stand more of this than your gear can, as a small, sharp crack from the baggage makes clear."
    - "There is wrapping enough to protect all your gear but one piece, so which goes without?"
  "resource_strain shards":
    - "A pouch has come open as well, the very one meant for Crystal Shards, and it hangs a good deal lighter."
    - "Any Crystal Shards that were packed near the bottom are now strewn along the miles behind you."
    - "As the packs are turned out, Crystal Shards scatter over the ground, some into places no finger will reach."
    - "The wrapping has failed where the Crystal Shards are kept, leaving a hole and a little bright grit."
    - "A count of your Crystal Shards is going to come up short, to judge by the glitter in the seams."
  "resource_strain cargo":
    - "The worst of it has reached the goods you are carrying, in a way that whoever receives them is sure to notice."
    - "Your own things have come off lightly, which cannot be said for the cargo."
    - "One bundle of cargo looks sound until it is turned over."
    - "Part of the load is now worth about half what it was when you set out."
    - "The harm to the cargo could be hidden with careful packing, but it cannot be undone."
  "resource_strain gear":
    - "When everything is laid out, one piece of gear comes up in two parts."
    - "Most of your things are none the worse, but one tool is past any mending you can do out here."
    - "The food has been spared at the expense of the gear packed around it, some of which is ruined."
    - "Something that you use every day looks unharmed, then gives way the moment it is tried."
    - "At the bottom of one pack lies a small broken part, and it remains to be seen what it came off."
  "resource_strain paca":
    - text: "The trouble has made the load sit crooked, and the Paca that took the strain is rubbed raw under its wool."
      needs: [paca]
    - text: "In all the fuss a Paca steps back, comes down badly, and stands with one foot held off the ground."
      needs: [paca]
    - text: "While the baggage is being sorted, a Paca tangles a leg in the loose lines and comes out limping."
      needs: [paca]
    - text: "The load can be saved, but a buckle has been turned inward by all this, and there is blood on a Paca's flank."
      needs: [paca]
    - text: "A Paca treads on something spilled from the packs, and will not put its full weight down afterward."
      needs: [paca]
  "resource_strain delay":
    - "Nothing need be lost if every bundle is emptied, checked and packed again, which will take until dark."
    - "It can all be put right with what you have on hand, but not in time to go any farther today."
    - "Each fault you find uncovers another, until the day's travel has gone into the baggage."
    - "The load cannot go another mile as it is, and makeshift mending is a job for the rest of the day."
    - "Saving your things means spreading them out right here and giving up on today's miles."
