costs:
  "discovery misread":
    - "To a stranger in these parts, the whole thing looks like a trap for the curious."
    - "With nothing else to go on, the easy guess is that none of it matters to a traveler."
    - "At a guess, it all points to treasure buried close by."
    - "There is an old story about something like this, and in the story it meant plague nearby."
    - "At first sight it all suggests robbers close by, and a reason to hurry on."
  "discovery late":
    - "The meaning is slow to come, and scuffed ground shows that someone quicker has already acted on it."
    - "Fresh boot prints close by show that someone who understood this got here first."
    - "There is something to be learned here, but a cold campfire shows that others learned it days ago."
    - "You are too late to be the first here, for someone has already searched all around and gone on ahead."
    - "Trampled ground and a dropped glove show that another party has been here, and has a head start."
  "discovery time_lost":
    - "There is an answer to be had here, but getting at it will take all the daylight you have left."
    - "Making sense of this means searching all around, with no more miles made today."
    - "Someone who knew these parts could read this at a glance, but for you it is the rest of the day's work."
    - "There are enough clues here to work out the meaning, if you stay until dark."
    - "You can get to the bottom of this or you can make today's miles, but not both."
  "transport_obstacle none":
    - "With your rope and a little planning, you can be past within the hour."
    - "You came ready for this sort of thing, and a little rope work will see everything past."
    - "A careful look shows how earlier travelers got by, and the same trick will do for your load."
    - "A short search turns up an awkward way past, and an hour's work will see the baggage through it."
    - "There is a rough way around, and with a little repacking it will cost only a short stop."
    - "It will take some hard work, but the whole load can be past in an hour with nothing lost."
  "transport_obstacle delay":
    - "There is no quick way past with a load, and the slow way will take until dark."
    - "Everything will have to be unloaded and carried past in pieces, which will take the rest of the day."
    - "The nearest way around is so long that it will use up today's miles."
    - "Getting the load past is a job of many hours, and you will go no farther today."
    - "You can be on the other side by nightfall, but no sooner."
  "transport_obstacle cargo":
    - "You can be past this within the hour, but not with everything you are carrying."
    - "There is a quick way past with a lighter load, which means leaving something here."
    - "The light things will make it past and the heaviest will not, so what gets left?"
    - "The last travelers got by only after dumping some of their load, and you face the same choice."
    - "However the load is split and retied, there is always one bundle too many to get past."
  "transport_obstacle price":
    - "A stranger turns up who knows a quick way past, and names a price in scrip before you can ask."
    - "Two passing porters offer to get your load to the other side, for a steep fee."
    - "An old woman camped nearby knows a way around, and will show it to anyone who pays."
    - "Some salvagers offer to have you past in no time, in return for their pick of one thing from your packs."
    - "A man strolls up with his palm out, offering to show you an easier way."
  "transport_obstacle supplies":
    - {text: "There is a quick way past, but it is so rough that about a day's food will be crushed.", needs: [rations]}
    - {text: "You can force a way past at once, at the cost of a burst food bag and a day's meals.", needs: [rations]}
    - {text: "Getting past in good time means dragging the packs, and a day's food will not survive that.", needs: [rations]}
    - {text: "At the first try a bundle falls and bursts, spilling about a day's food, but the rest can be got past.", needs: [rations]}
    - {text: "You can get past, but a waterskin splits as the load is shifted, ruining a day's meals.", needs: [rations]}
    - {text: "There is a quick way past, rough enough to ruin any scrap of food in the packs.", needs: [not rations]}
    - {text: "Forcing a way past will crush the food bag, so it is as well that there is so little in it.", needs: [not rations]}
    - {text: "You can drag the packs past in good time, though nothing fit to eat would survive the trip.", needs: [not rations]}
  "transport_obstacle harder_route":
    - "There is another route off to one side, no longer than this one but a great deal rougher."
    - "You can keep your load and your pace only by taking a route that other travelers have plainly shunned."
    - "The one quick way around is a narrow passage, with no room to turn if anything meets you in it."
    - "A side route will get you by in good time, though it leaves you in full view of anything nearby."
    - "There is a back way, unmarked and badly broken, that will take all your strength."
  "terrain_hazard none":
    - "You have seen the danger in good time, and can pick a safe line past it."
    - "Someone has marked a safe way past with stakes, and it will cost you no time."
    - "There is just room to skirt the danger and still make your miles."
    - "You came ready for bad going, and with a rope and some care you can pass unhurt."
    - "A few minutes' study shows how earlier travelers got by unhurt, and you can do the same."
    - "By testing the way as you go, you can be safely past within the hour."
  "terrain_hazard delay":
    - "The only safe way past is a slow one, and it will take the rest of the day."
    - "Getting everything by unhurt means going a yard at a time until dark."
    - "There is a safe way around, so long that you will make no other miles today."
    - "It cannot be hurried, and the far side is as far as you will get by nightfall."
    - "Finding a line that is safe for the load will use all the light that is left."
  "terrain_hazard hp":
    - "You can be past it quickly, but not without getting hurt."
    - "There is no quick way around, and nobody will get a load through unhurt."
    - "With the load to manage, a quick crossing is bound to end in injury."
    - "A quick crossing will keep you on time, at the price of a wound that needs tending."
    - "You can keep your pace by going straight through, but it is going to hurt."
  "terrain_hazard gear":
    - "You can get through unhurt, but some piece of your gear will take the harm instead."
    - "A quick crossing is possible, though something hanging from your pack will be wrecked on the way."
    - "As you pull up short, a pack swings loose and lands with the crack of a breaking tool."
    - "You can pass safely by using some of your gear to test the way, but it will be little use afterward."
    - "A strap lets go right at the edge, and a piece of your gear is badly damaged in the fall."
  "terrain_hazard position":
    - "The safe line twists about so much that you will come out unsure which way you are facing."
    - "There is a way through, but it comes out far from your route, with none of your landmarks in sight."
    - "Going only where it is safe will land you well off your line, with the danger at your back."
    - "The only safe way past ends in a low spot, where anything could come at you unseen."
    - "You can skirt the danger, but only by losing sight of the way you meant to go."
  "terrain_hazard detour":
    - "There is a way around, which swings through country you know nothing about before it rejoins your route."
    - "Skirting the danger will mean a wide loop and no rests, if you are to end the day where you meant to."
    - "Safe ground lies off to one side, leading away from your route for a mile or two before it bends back."
    - "A line of old markers shows a way around, without saying what else it passes."
    - "You can go around and still make your distance, at the cost of missing whatever lies along the direct line."
  "weather none":
    - "The worst is over in minutes, and you can go on with no harm done."
    - "It eases almost as fast as it came, leaving the way open."
    - "You are only at the edge of it, and a short push will take you clear."
  "weather motivation":
    - "You can keep moving through it, but this is the kind of going that wears the heart out of a traveler."
    - "The miles can still be made, though every one of them will be a misery."
    - "It will not stop you, but it goes on and on, enough to sour anyone on the job."
    - "You can press on, but it means hours of this with no rest."
    - "Pushing on is possible, at the price of whatever good humor you set out with."
  "weather exposure":
    - "You can hold your pace, but you have too little protection, and your health will suffer for it."
    - "You can go on through it, at the cost of a pounding head and shaking hands by evening."
    - "You can finish today's miles in this, but they will leave you sore and sick."
    - "Travelers who press on through this get where they are going, and are often ill by the time they do."
    - "There is no need to stop, but a whole afternoon of this will take its toll on your body."
  "weather supplies":
    - {text: "You can keep moving, but the food has no more shelter than you do, and about a day's worth will spoil.", needs: [rations]}
    - {text: "You can keep going, but in the confusion a food bag spills, and a day's meals are lost.", needs: [rations]}
    - {text: "You can press on, though a day's food from the top of the packs will not be fit to eat afterward.", needs: [rations]}
    - {text: "You can keep your pace, but there is no protecting all the food, and a day's supply will be lost.", needs: [rations]}
    - {text: "Going on will cost you no time, but about a day's food will be spoiled by evening.", needs: [rations]}
    - {text: "You can keep moving, but any scrap of food in the packs will be ruined by evening.", needs: [not rations]}
    - {text: "You can keep going, but in the confusion the food bag spills its last few crumbs.", needs: [not rations]}
    - {text: "You can press on, though the last scraps of your food will be spoiled.", needs: [not rations]}
  "weather gear":
    - "You can come through it on time, but one piece of your gear will need repair afterward."
    - "You can press on, though whatever hangs on the outside of the packs will be the worse for it."
    - "You can push on, but in the rush something that you rely on will be dropped and damaged."
    - "You can stumble on through it, but some piece of your gear will be dropped and broken before it clears."
    - "There is wrapping enough to protect all your gear but one piece, so which goes without?"
  "resource_strain none":
    - "You catch it just in time, and nothing is lost."
    - "A few minutes' quick work will save everything."
    - "By good luck, nothing that matters has come to harm."
  "resource_strain rations":
    - {text: "There was next to no food left to lose, and now even the crumbs are gone.", needs: [not rations, not foraging]}
    - {text: "The food bag takes the worst of it, but it was already empty.", needs: [not rations, not foraging]}
    - {text: "The last scrapings of your food are lost, leaving the bag quite empty.", needs: [not rations, not foraging]}
    - {text: "With your rations already gone, the only loss is the sack that held them.", needs: [not rations, not foraging]}
    - {text: "The food that you have gathered along the way is ruined, and more will have to be found.", needs: [not rations, foraging]}
    - {text: "You have been living off the land, and what you had put by from it is lost.", needs: [not rations, foraging]}
    - {text: "The morning's foraging is spoiled, so supper is still out there somewhere.", needs: [not rations, foraging]}
    - {text: "Your small store of wild food takes the worst of it, and none is fit to eat.", needs: [not rations, foraging]}
  "resource_strain shards":
    - "In the scramble to save things a pouch flies open, and any Crystal Shards in it go rolling away."
    - "One pack also has a hole in the bottom, just big enough for Crystal Shards to have slipped through."
    - "In the confusion a bag tips over, and any Crystal Shards in it scatter into cracks in the ground."
    - "The food and gear can be saved, but if you packed Crystal Shards, some are now lost in the dirt."
    - "A small pocket tears in the confusion, spilling whatever Crystal Shards you kept there."
  "resource_strain cargo":
    - "The worst of the harm falls on the biggest bundle, and on whatever goods you packed in it."
    - "Your everyday things come off lightly, but anything that you meant to sell or deliver is damaged."
    - "In the scramble to save things, one bundle is dropped, and something inside it breaks."
    - "Part of the load is now worth about half what it was when you set out."
    - "The harm to one bundle of goods could be hidden with careful packing, but it cannot be undone."
  "resource_strain gear":
    - "In the scramble to save things, one piece of gear is snapped in two."
    - "Most of your things can be saved, but one tool is past any mending you can do out here."
    - "When everything is laid out, the only real harm is to one piece of gear, which is ruined."
    - "Something that you use every day is trodden on in the confusion, and will not work again."
    - "Sorting out the mess turns up a small part, snapped off some piece of your gear."
  "resource_strain paca":
    - {text: "In the scramble to save things, a rope whips tight and burns a Paca's leg raw.", needs: [paca]}
    - {text: "In all the fuss a Paca steps back, comes down badly, and stands with one foot held off the ground.", needs: [paca]}
    - {text: "While the baggage is being sorted, a Paca tangles a leg in the loose lines and comes out limping.", needs: [paca]}
    - {text: "The load can be saved, but it shifts as you work, and a buckle gouges a Paca's flank.", needs: [paca]}
    - {text: "As the packs are turned out, a Paca treads on something sharp and will not put its weight down afterward.", needs: [paca]}
  "resource_strain delay":
    - "Nothing need be lost if every bundle is emptied, checked and packed again, which will take until dark."
    - "It can all be put right with what you have on hand, but not in time to go any farther today."
    - "Everything can be saved, but only by giving the rest of the day to the baggage."
    - "The load cannot go another mile as it is, and putting it right will take the rest of the day."
    - "Saving your things means spreading them out right here and giving up on today's miles."
