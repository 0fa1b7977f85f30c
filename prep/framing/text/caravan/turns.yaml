turns:
  "1 to 1":
    - "The miles go by faster than you can count them."
    - "An hour on, you are still waiting for the hard part."
    - "The time for your first rest comes and goes, and you are still fresh."
    - "You fall into a long, easy rhythm, and nothing breaks it."
    - "Not a strap slips, and not a stone turns."
    - "It is the sort of day that carriers brag about for years."
  "2 to 1":
    - "With nothing to stop for, you are soon well ahead of your reckoning."
    - "One easy mile runs into the next, each a little quicker than the last."
    - "You settle into a pace that eats up ground and costs no breath."
  "2 to 2":
    - "The miles go by without trouble of any kind."
    - "Your longest halt all day is the one you take to eat."
    - "It is an easy day, with time to look around."
    - "The going stays steady from one halt to the next."
    - "The hours slide past, one much like another."
    - "The worst you have to put up with all day is one stubborn fly."
    - {text: "The road is so well kept that the day's miles give no trouble at all.", needs: [road]}
    - {text: "The road's mile posts go by, one after another, with nothing to hold you up.", needs: [road]}
    - {text: "The trail is rough, but it stays easy to follow and brings no trouble.", needs: [trail]}
    - {text: "Old paint marks lead you along the trail all day without a wrong turn.", needs: [trail]}
    - {text: "Even with no track to follow, you hold your line all day without trouble.", needs: [wilderness]}
    - {text: "You go from landmark to landmark across trackless country, and nothing goes wrong.", needs: [wilderness]}
    - {text: "This is friendly country, and nobody gives you a moment's worry all day.", needs: [friendly]}
    - {text: "Your allies keep good order here, so the day passes in peace.", needs: [friendly]}
    - {text: "For all this country's bad name, nothing comes after you today.", needs: [hostile]}
    - {text: "You pass the ashes of a raided camp, long cold, but the raiders are somewhere else today.", needs: [hostile]}
    - {text: "The local people wave as you pass, and nobody holds you up.", needs: [people]}
    - {text: "The day goes by peacefully, never far from a barking dog or somebody's cooking fire.", needs: [people]}
    - {text: "You travel all day without trouble, and without passing a single house.", needs: [empty]}
    - {text: "Hardly anyone lives out here, so there is nobody to hold you up.", needs: [empty]}
    - {text: "With so little Magik in the land, the day is as plain and safe as it looks.", needs: [low_magik]}
    - {text: "There is no tang of Magik in the air, and no other trouble either.", needs: [low_magik]}
    - {text: "A little Magik prickles on your skin now and then, but it does no harm.", needs: [some_magik]}
    - {text: "Apart from a few blue sparks of Magik on your buckles, the day is a calm one.", needs: [some_magik]}
    - {text: "The Magik is thick enough to make your teeth hum, but today it leaves you alone.", needs: [high_magik]}
    - {text: "Magik trails from everything that moves, like violet smoke, and does no harm at all.", needs: [high_magik]}
  "2 to 3":
    - "The day is so quiet that you have time to notice things along your route."
    - "Hours pass quietly, until one spot catches your eye."
    - "You are easing your shoulders at a halt when something close by catches your eye."
  "2 to 4":
    - "The day is so quiet that a stranger hears you coming from a long way off, and waits."
    - "You have gone some quiet miles when a voice calls out."
    - "After some easy miles, you find that you have company."
  "2 to 5":
    - "The going stays easy right up to the place where it stops."
    - "You make good time for some miles, and then find the way blocked."
    - "The miles go by so easily that you are almost on top of the trouble before you see it."
  "2 to 6":
    - "The going is so easy that you are at the edge of a dangerous stretch before you notice it."
    - "After miles of safe going, the country changes without warning."
    - "No post or cairn marks the place, a few miles on, where the safe going ends."
  "2 to 7":
    - "All stays quiet until you are out in the open, and then the air changes."
    - "It is such an easy day that you miss the first signs of a change in the air."
    - "A few quiet hours later, you are out in the open when the weather changes."
  "2 to 8":
    - "The day is so easy that the baggage goes unchecked for hours."
    - "Nothing in the country troubles you, but trouble has been riding along in the packs."
    - "For mile after quiet mile, the load gives no hint that anything is wrong."
  "2 to 9":
    - "It is quiet country, and quiet country suits anything that hunts."
    - "A few miles on, all the small noises of the day stop at once."
    - "You have gone miles without cause to look behind you when the back of your neck prickles."
  "2 to 10":
    - "The peace lasts right up to the first scream."
    - "After hours of quiet, you come straight into a disaster."
    - "You take the noise ahead for birds, until you hear words in it."
  "3 to 1":
    - "The puzzle leads nowhere, but just past it the going turns easy."
    - "Nothing more turns up to slow you, and the miles begin to fly."
    - "No answer turns up, but a stretch of fine going does."
  "3 to 2":
    - "You see nothing else like it, and the rest of the day is plain travel."
    - "If there was ever more to find here, it was carried off long ago."
    - "No second clue turns up, and the miles go by quietly."
  "3 to 3":
    - "Once you have noticed that, you start to notice everything."
    - "That makes you look about, and something else catches your eye."
    - "Within the mile you come on something stranger."
    - "Anyone in a hurry would have missed that, and what lies past it."
    - "That is hardly behind you when the next oddity comes in sight."
    - "You are still wondering about that when something else comes in sight."
  "3 to 4":
    - "Before any answer turns up, a voice calls out behind you."
    - "There is nothing more to find, but while you are looking, somebody notices you."
    - "You have hardly taken that in when a stranger hails you."
  "3 to 5":
    - "You are still looking about for more clues when you find the way ahead blocked."
    - "If there is more to find, it lies farther on, and getting there with a load will be hard."
    - "The puzzle holds your eye so long that you miss the easy way through the next stretch."
  "3 to 6":
    - "With your eye out for more clues, you come to the very edge of a dangerous stretch."
    - "If something is hidden near here, you soon see why nobody has come to collect it."
    - "No answer turns up, and a little farther on the safe ground runs out."
  "3 to 7":
    - "The puzzle keeps your eyes off the sky, and the weather turns before you notice."
    - "Before you can work out what that means, the air changes."
    - "There may be more to find here, but the weather gives you no time to look."
  "3 to 8":
    - "That puzzle leads nowhere, and meanwhile trouble has found the baggage."
    - "The next miles bring no more clues, only trouble with the packs."
    - "Nothing more turns up, but the puzzle draws your eye away from the baggage."
  "3 to 9":
    - "While that holds your eye, an enemy has time to get close."
    - "You are still looking about for more clues when you find that you are not alone."
    - "Before you can find out more, you have dangerous company."
  "3 to 10":
    - "Before you can make sense of that, screams break out ahead."
    - "The puzzle will have to keep, because the next mile brings you in sight of a disaster."
    - "There is no time to look for more, because people up ahead are shouting for their lives."
  "4 to 1":
    - "Whoever is ahead turns off before you meet, leaving you a clear run."
    - "You pass the strangers with no more than a wave, and beyond them the going turns easy."
    - "The people ahead stand aside to let you by, calling out that you are in for good going."
  "4 to 2":
    - "Whoever it was has turned off somewhere, and you never meet."
    - "You glimpse one figure a long way off, who raises an arm and goes on."
    - "The strangers stay ahead of you all day, and you never catch up."
  "4 to 3":
    - "The people ahead have moved on, but their tracks show where they stopped to stare at something."
    - "You keep an eye out for the strangers, and spot something else instead."
    - "Whoever it was is gone by the time you come up, but the place is worth a look."
  "4 to 5":
    - "The people ahead soon come back past you, calling out that the way is blocked."
    - "Whoever is ahead has got through a place that will be hard going for your load."
    - "You never meet whoever is ahead, but you find the place that made them turn aside."
  "4 to 6":
    - "A far voice shouts back a warning, and a moment later you see why."
    - "The tracks of whoever is ahead turn sharply aside, and you soon see why."
    - "Whoever is ahead may know a safe way through the next stretch, but is gone before you can ask."
  "4 to 7":
    - "Whoever is ahead has hurried off to find shelter, and you soon learn why."
    - "You glimpse a far figure who stops, sniffs the air and runs for shelter."
    - "Before you can catch up with the strangers, the weather turns."
  "4 to 8":
    - "You never catch up with the strangers, and with your eyes on the way ahead, the baggage goes unwatched."
    - "The people ahead shout something and point at your packs, but they are gone before you understand."
    - "Whoever it is stays out of reach for miles, and in all that time nobody checks the load."
  "4 to 9":
    - "Whoever was ahead has dropped everything and run, and you are coming up on the reason."
    - "The travelers in front get through safely, but they have stirred up trouble for whoever comes next."
    - "Someone ahead yells a warning and runs, leaving you to meet the danger."
  "4 to 10":
    - "The first stranger you see is running, and does not stop to say why."
    - "You are almost within hail when the screaming starts."
    - "Before you can catch up with anyone, an uproar breaks out ahead."
  "5 to 1":
    - "Whatever blocked the way has been cleared, and you are among the first to go through."
    - "The warning comes in time to swing wide, and the way around proves better than the way through."
    - "You find the gap that everyone else has missed, and beyond it the going is the best yet."
  "5 to 2":
    - "Whatever blocked the way is gone now, and you pass with room to spare."
    - "Whatever turned the others back, there is little left of it now, and you are soon past."
    - "Somebody has since cleared a gap ahead, so you lose no time at all."
  "5 to 3":
    - "You find an easy way around, through a spot that few travelers see."
    - "The way is blocked, but a short detour gets you by, and along it you notice something."
    - "The holdup lasts only a few minutes, just long enough for a look around."
  "5 to 4":
    - "The way is open after all, and someone else has just come through it."
    - "One narrow gap is still open, and you meet someone at the end of it."
    - "The way proves to be open, but a voice stops you all the same."
  "5 to 5":
    - "For one more mile the going stays good, as if to prove the warning wrong."
    - "You get just far enough to make turning back a long business."
    - "The going narrows, a little at a time, until there is only one line to take."
    - "Half a mile farther, you come to where everyone before you has had to stop."
    - "To left and right, the country offers nothing better."
    - "The last clear stretch runs out within the hour."
  "5 to 6":
    - "There is a way around, and you soon see why so few have taken it."
    - "Nothing bars the way after all, but you soon see why travelers shun it."
    - "Getting through proves easy, but the ground on the far side is another matter."
  "5 to 7":
    - "Finding a way around takes an hour, and in that hour the weather turns."
    - "You have only just found a way through when the air changes."
    - "The way proves to be open after all, but then the weather turns."
  "5 to 8":
    - "You get through, but the baggage is badly dragged and jolted on the way."
    - "Finding a way through takes all your attention, leaving none for the packs."
    - "There is a way through after all, but the packs take every knock."
  "5 to 9":
    - "Just one gap is open, and it lets you out within reach of an enemy."
    - "You get through by a gap too tight for a quick retreat, and find that you are not alone."
    - "The way is open after all, but an enemy has got there first."
  "5 to 10":
    - "You are still looking for a way through when you hear screaming on the far side."
    - "You squeeze through a gap and find something far worse on the other side."
    - "You are barely through the one gap when the shouting reaches you."
  "6 to 1":
    - "Your route swings wide of the bad stretch, onto the best going you have met in days."
    - "The bad ground turns out to be only a few yards across, and beyond it everything goes your way."
    - "You find a safe line at the first try, and it runs straight where you want to go."
  "6 to 2":
    - "The ground holds after all, and you cross without a slip."
    - "The danger lies well off to one side, and you are soon past it."
    - "The next stretch is better than it looks, and you come through with no harm done."
  "6 to 3":
    - "You swing wide of the unsafe ground, through a spot that most travelers miss."
    - "The doubtful ground holds, and going slowly over it gives you time to look around."
    - "You find a safe line through, and at the end of it something catches your eye."
  "6 to 4":
    - "You get through the bad stretch unhurt, and find company on the far side."
    - "You find one strip of safe ground, and at the far end of it somebody is waiting."
    - "The ground holds, and you have just reached the end of the doubtful part when a voice hails you."
  "6 to 5":
    - "You steer clear of the unsafe ground, but the safer line has its own problem."
    - "The ground holds after all, but a little farther on the way is blocked."
    - "You are past the dangerous part without a slip when you find the way blocked."
  "6 to 6":
    - "From there on, every step needs care."
    - "The firm footing shrinks to patches, with longer and longer gaps between."
    - "You get safely past that spot, but the next is worse."
    - "For half a mile the footing gets worse by the yard."
    - "The strip of safe ground narrows, and then it ends."
    - "Even the animal tracks give out before the next stretch."
  "6 to 7":
    - "The bad ground makes for such slow going that the weather catches up with you."
    - "You get over the unsafe stretch, but with your eyes on the ground you miss the change in the sky."
    - "You have just picked your way across the doubtful ground when the air changes."
  "6 to 8":
    - "You get over the bad ground unhurt, but the baggage is not so lucky."
    - "For a long, doubtful stretch, all your care goes to the footing and none to the load."
    - "The ground holds, but you are so busy watching it that nobody watches the packs."
  "6 to 9":
    - "You find the one strip of safe ground, but an enemy knows about it too."
    - "You come through the bad stretch unhurt, only to find an enemy waiting beyond it."
    - "While you are watching the ground, a worse danger gets close."
  "6 to 10":
    - "You have just got clear of the bad ground when an uproar breaks out ahead."
    - "You reach safe footing, look up for the first time in a mile, and see a disaster unfolding."
    - "The ground holds for you, but there are people ahead in far worse trouble."
  "7 to 1":
    - "The bad weather slides off to the north and leaves you the best traveling day in weeks."
    - "You stay ahead of the weather at a fine pace, and it never does catch up."
    - "The weather breaks far behind you, leaving you a fine day for covering ground."
  "7 to 2":
    - "The bad weather stays in the distance and falls on somebody else."
    - "The weather builds for an hour, then breaks up without ever reaching you."
    - "All that reaches you in the end is one gust, barely enough to lift a strap."
  "7 to 3":
    - "The bad weather passes you by, and in the clear light behind it something catches your eye."
    - "You keep an eye out for shelter that you never need, and spot something else instead."
    - "The weather holds off, which leaves you time to look around."
  "7 to 4":
    - "The bad weather passes wide, and soon afterward you meet someone."
    - "The weather clears before it reaches you, and you find that you have company."
    - "The weather comes to nothing, and as the sky clears a voice hails you."
  "7 to 5":
    - "The bad weather stays in the distance, and what stops you is on the ground."
    - "You stay well ahead of the weather until you are brought to a dead stop."
    - "The weather holds off, but a few miles on you find the way blocked."
  "7 to 6":
    - "The bad weather misses you, but dodging it has brought you to a dangerous stretch."
    - "You outrun the weather, only to find that the next stretch is not safe."
    - "The weather passes wide, but you are still watching it when you reach a dangerous stretch."
  "7 to 7":
    - "About an hour later, the weather is on you."
    - "You get a few more miles in before the weather arrives."
    - "For a mile or two the air holds perfectly still."
    - "The weather travels faster than you do."
    - "You are out in the open when the weather catches up."
    - "Each time you look up, the sky looks a little worse."
  "7 to 8":
    - "The weather misses you, but you are so busy watching the sky that nobody watches the packs."
    - "You stay ahead of the weather, but the load pays for every hurried mile."
    - "The weather passes wide, and the day's real trouble turns out to be in the baggage."
  "7 to 9":
    - "The weather holds off, but while you are watching the sky, an enemy gets close."
    - "Your route bends away from the bad weather and into the path of something worse."
    - "The bad weather passes wide, but as the sky clears you find that you have company."
  "7 to 10":
    - "The weather is still a long way off when you hear screaming much closer."
    - "Your route bends away from the bad weather, toward something far worse."
    - "The weather holds off, but there are people ahead in far worse trouble."
  "8 to 1":
    - "A minute's work puts the baggage right, and after that everything goes your way."
    - "You catch the fault early, and the load rides better afterward than it ever has."
    - "It takes only a moment to put right, and you do not have to stop again."
  "8 to 2":
    - "It takes only a minute to put right, and nothing is lost."
    - "The fault gets no worse, and the load gives no more trouble all day."
    - "A few minutes at the next halt are enough to see to it."
  "8 to 3":
    - "The load needs only a minute's care, but that stops you at a spot you might have missed."
    - "That is quickly seen to, and as you look up from the baggage, something catches your eye."
    - "A short halt puts the load right and gives you time to look around."
  "8 to 4":
    - "The load needs only a minute's care, and a stranger takes the chance to speak."
    - "It is soon put right, and you look up from the packs to find that you have company."
    - "You have just finished checking the load when a voice hails you."
  "8 to 5":
    - "That is soon put right, but a mile on there is something in the way."
    - "The baggage gets no worse, but the going soon comes to a dead stop."
    - "The baggage holds together, but a few miles on you find the way blocked."
  "8 to 6":
    - "The baggage holds, but you are still glancing back at it when you reach a dangerous stretch."
    - "The load holds, which is as well, because the next stretch is not safe."
    - "Before there is a good spot to check the load, you come to dangerous ground."
  "8 to 7":
    - "It is a small matter, but while you are bent over the packs, the weather turns."
    - "Stopping to see to the load costs you just enough time for the weather to catch up."
    - "The baggage holds together, and it is the weather that gives you trouble instead."
  "8 to 8":
    - "That looks as if it can wait, but the baggage has more trouble in store."
    - "That turns out to be the least of the trouble with the packs."
    - "The load holds out for some miles before it gives real trouble."
    - "A load that has come this far seldom has just one thing wrong with it."
    - "Before there is a good place to stop and see to it, something worse goes wrong."
    - "That small fault gets all the attention, while a bigger one gets none."
  "8 to 9":
    - "It is a small matter, but it draws your eye just as an enemy comes near."
    - "The baggage holds, but while it has your attention, an enemy gets close."
    - "You have just seen to that when you notice how quiet it has become."
  "8 to 10":
    - "You are about to see to it when you hear cries for help."
    - "The baggage holds, and within the hour you have far more to worry about."
    - "That small worry lasts until you come in sight of a disaster."
  "9 to 1":
    - "You swing wide of the ambush, onto a better line than the one you left."
    - "Whatever is after you cannot match your pace, and once it drops behind, the day gets better still."
    - "The watcher sees that you are ready for it and slinks off, leaving you a clear run."
  "9 to 2":
    - "Whatever is watching takes a long look at you and goes off to wait for someone easier."
    - "You come to the place where the ambush lay, and find it given up."
    - "Something keeps level with you for a mile, then drops back and lets you go."
  "9 to 3":
    - "The watcher slips away as you come near, and close to its hiding place you notice something else."
    - "No attack comes, but with your eye on every bit of cover, you spot something that others have missed."
    - "You swing wide of the ambush, through a spot that few travelers see."
  "9 to 4":
    - "It is an ambush, but you spot it in time, and the ambushers stand up with their hands open."
    - "You stop just short of the trap, and after some angry whispering, the people who set it come out to talk."
    - "The ambushers can see that you are ready for them, so they lower their weapons and call for a parley."
  "9 to 5":
    - "You shake off the watcher by a side route, and then find out why nobody uses it."
    - "You spot the ambush in time to go around, but the way around is blocked."
    - "The watcher gives up and slinks away, just before you are brought to a dead stop."
  "9 to 6":
    - "Whatever is after you stops short and turns back, because it knows what lies ahead."
    - "You swing wide of the ambush, but that takes you to the edge of a dangerous stretch."
    - "You shake off the watcher, only to find that the next stretch is not safe either."
  "9 to 7":
    - "Whatever is watching you gives up and runs for shelter, and you soon learn why."
    - "You are so busy watching for an attack that it is the weather that creeps up on you."
    - "The attack never comes, because the weather turns first."
  "9 to 8":
    - "You give the watcher the slip, by a rough route that is hard on the packs."
    - "No attack comes, but for miles you are so busy watching for one that nobody watches the packs."
    - "The watcher gives up at last, but meanwhile trouble has found the baggage."
  "9 to 9":
    - "For the next mile, every shadow is big enough to hide something."
    - "Nothing sings or stirs along the stretch ahead."
    - "The back of your neck prickles, and it goes on prickling."
    - "You come to a place that might have been made for an ambush."
    - "Somewhere close by, a pebble rolls and comes to rest."
    - "It is not long before the danger takes shape."
  "9 to 10":
    - "Whatever was watching you breaks cover and bolts, just as shouting starts up ahead."
    - "The ambush never springs, because an uproar ahead has scared the watcher off."
    - "You get clear of the watcher and run straight into something far worse."
  "10 to 10":
    - "Within the mile, you come on the trouble itself."
    - "Half a mile on, you see what is wrong."
    - "The next few minutes bring you to the heart of it."
    - "A few minutes on, you are close enough to see the whole of it."
    - "A few hundred yards more, and the trouble is right in front of you."
    - "You are not left guessing for long."
  "any to 1":
    - "That is soon behind you, and so are a surprising number of miles."
    - "Nothing comes of it, and you lose no time at all."
    - "You leave that behind and fall into the best pace you have made in days."
    - "It does not slow you down, and the day only gets better."
    - "An hour later that is far behind, and you have hardly broken a sweat."
    - "It costs you no time, on a day when nothing else does either."
  "any to 2":
    - "Nothing comes of it, and the day passes quietly."
    - "That is soon behind you, and the rest is plain travel."
    - "No trouble follows, then or later."
    - "It leads to nothing, and the miles go by in peace."
    - "You pass on, and nothing holds you up all day."
    - "By the next halt, that is only something to talk about."
  "any to 3":
    - "Nothing comes of that, but farther on something else catches your eye."
    - "That is well behind you when you come to a spot worth a look."
    - "It comes to nothing, and at the next halt you have time to look around."
    - "You pass on without trouble, and an hour later you notice something odd."
    - "No harm follows, and a quiet mile leaves you free to use your eyes."
    - "A mile or two past that, you come on something stranger."
  "any to 4":
    - "Nothing comes of that, and a few miles on you have company."
    - "That is well behind you when a voice calls out."
    - "You pass on without trouble, until somebody stops you to talk."
    - "No harm follows, and a little later a stranger waves you down."
    - "It comes to nothing, and the next thing you hear is a greeting."
    - "An hour past that, your route crosses a stranger's."
  "any to 5":
    - "Nothing comes of that, but a few miles on you are brought to a stop."
    - "That is well behind you when you find the way blocked."
    - "You pass on without trouble, until you reach a hard place to get a load through."
    - "You pass that without a pause, but a mile on the way is blocked."
    - "No harm follows, and you make fair time for as long as the way is open."
    - "An hour past that, the easy going comes to an end."
  "any to 6":
    - "Nothing comes of that, but a few miles on the going turns dangerous."
    - "That is well behind you when the safe footing runs out."
    - "You pass on without trouble, into a stretch that has hurt travelers before."
    - "It comes to nothing, and the day's real danger lies farther on."
    - "No harm follows, but farther on the ground itself is a danger."
    - "An hour past that, you reach a place that needs great care."
  "any to 7":
    - "Nothing comes of that, but a few miles on the weather turns."
    - "That is well behind you when the air changes."
    - "You pass on without trouble, until the weather catches you between one shelter and the next."
    - "It comes to nothing, and by then the birds have all gone to cover."
    - "No harm follows, but the fair weather does not last."
    - "An hour past that, the light starts to look wrong."
  "any to 8":
    - "Nothing comes of that, but every mile is wearing on the baggage."
    - "That is well behind you when something goes wrong with the load."
    - "You pass on, and it is a long while before anyone checks the packs."
    - "It comes to nothing, and the day's real trouble is in your own baggage."
    - "No harm comes to you, but the packs are not so lucky."
    - "An hour past that, your luck with the load runs out."
  "any to 9":
    - "Nothing comes of that, but farther on the birds go quiet."
    - "That is well behind you when you come within reach of something that means harm."
    - "You pass on without trouble, into a stretch where travelers get attacked."
    - "It comes to nothing, and the day's real danger is waiting a mile ahead."
    - "No harm follows for some miles, until the back of your neck starts to prickle."
    - "An hour past that, you run into bad company."
  "any to 10":
    - "Within the hour, you have far more than that to think about."
    - "That is well behind you when the screaming starts."
    - "You pass on, and a few miles later you come upon a disaster."
    - "Nothing comes of that, but there are people ahead in terrible trouble."
    - "There is no time to think about it, because an uproar breaks out ahead."
    - "An hour past that, you hear many voices shouting at once."
