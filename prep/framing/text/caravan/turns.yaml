turns:
  "2 to 1":
    - "The quiet holds, with so little to stop for that the miles begin to come cheap."
    - "Nothing in this country wants anything from you today, least of all the ground, which gets kinder as you go."
    - "What began as an ordinary day's travel finds a stride of its own and keeps lengthening it."
  "2 to 3":
    - "With so little else to look at, your eye has time for things it would skip on a busier day."
    - "One mile is so much like the next that the first spot to break the pattern stands out at once."
    - "A dull stretch brings you to a place that nobody in a hurry would look at twice."
  "2 to 4":
    - "Small sounds carry on a day this quiet, which is how a stranger comes to hear you and call out."
    - "You have the {way} to yourself for so long that it is odd to hear another throat being cleared."
    - "An easy day puts travelers in a mood to talk, including one whose route now crosses yours."
  "2 to 5":
    - "The {way} gives no trouble for miles, having saved it all for one spot."
    - "Nobody has left a word of warning along this peaceful stretch about what lies at the end of it."
    - "It would be a day with nothing to tell, if only the way through stayed open."
  "2 to 6":
    - "The country goes on looking harmless well past the point where it stops being so."
    - "After so many sound miles, the ground changes with very little notice."
    - "There is a reason this stretch is left in peace, as you see when you reach the middle of it."
  "2 to 7":
    - "The calm lasts just long enough to draw you a good way from any shelter."
    - "So slowly does the air change that you are well out in the open before the difference shows."
    - "The quiet deepens by degrees into the kind that comes before a turn in the weather."
  "2 to 8":
    - "With nothing to force a halt, the baggage goes a long time without being looked at."
    - "The same easy sway, mile upon mile, works at every knot and flap in your load."
    - "At a rest as peaceful as the day so far, the packs lie a little too long where they were dropped."
  "2 to 9":
    - "A stretch where nothing ever happens makes good hunting, and you have come well inside it."
    - "The peace lasts right up to the edge of ground that something else counts as its own."
    - "One by one the ordinary noises of the day drop out, until what is left is not ordinary."
  "2 to 10":
    - "That is the last ordinary thing you see today."
    - "All through these quiet miles, something has been going badly wrong just out of sight."
    - "The day jogs along without a hint of trouble until it delivers you to a great deal of it."
  "3 to 1":
    - "That odd detail turns out to mark a better line through this country than the one you were on."
    - "There is nothing there to carry off, but from beside it you can see where the easy going starts."
    - "A second oddity like the first shows farther on, then a third, each on better ground than the last."
  "3 to 2":
    - "Seen from closer by, the mystery is only chance and a trick of the angle."
    - "If there was ever anything to find here, it was carried off years ago."
    - "No second clue comes to join the first, and the country goes back to being plain."
  "3 to 4":
    - "The same odd detail has caught the eye of someone else, who now takes more interest in you."
    - "Your glance has rested there only a moment when a voice asks what you make of it."
    - "Where the clue points there is no prize, only a stranger with something to say."
  "3 to 5":
    - "More hints of the same kind run along beside your route, straight up to the place where it is stopped."
    - "Any find worth having must lie farther on, behind something that will not be easy to pass."
    - "Too late the oddity makes sense: it marked the last good place to turn aside."
  "3 to 6":
    - "Nobody has come to claim whatever lies here, for a reason that the ground soon makes plain."
    - "The oddity holds your eye just long enough for the safe footing to run out."
    - "What looked like the hint of a find was the only marker on the edge of a bad stretch."
  "3 to 7":
    - "The puzzle keeps your eyes low for a long, unsheltered mile, while the air changes over your head."
    - "You are out in the open, almost near enough to tell what it means, when the day turns against you."
    - "Hints of a find trail off far from any cover, just as the air takes on a new taste."
  "3 to 8":
    - "The find proves to be junk, in a spot so cramped that every pack is scraped and squeezed in getting by."
    - "While the puzzle has your attention, the baggage has none of it."
    - "Your route passes close to the promised find, a worthless one, over ground that shakes the whole load loose."
  "3 to 9":
    - "Anything that makes travelers slow down and look is as good as bait, and this spot has been fished before."
    - "There may well be a find here, but it lies on ground that is already taken."
    - "The meaning of that small sign comes clear a little farther on: you are inside the bounds of something unfriendly."
  "3 to 10":
    - "That one small thing out of place is the loose thread of something very large."
    - "You are still in sight of the oddity when a far bigger matter drives it out of the day."
    - "Where the hints run out, in place of a find, there is trouble on a scale that none of them suggested."
  "4 to 1":
    - "You never catch up with whoever is ahead, but they know the best line and have left it plain to see."
    - "The strangers turn off before you meet, leaving nobody to hold you up and the good going all yours."
    - "Someone up ahead shouts back a word about where the going is best, and is gone before it proves true."
  "4 to 2":
    - "Whoever it was has business in another direction, and the signs of them thin out to nothing."
    - "The whole meeting comes to one arm raised a long way off."
    - "The nearest you come to meeting anyone is a scuffed patch where somebody sat."
  "4 to 3":
    - "The people ahead have moved on, though not before stopping a good while at one particular spot."
    - "Your eye is out for strangers, which is how it lands on something else altogether."
    - "Every trace of company ends at one place, with nobody there to explain it."
  "4 to 5":
    - "Whoever was ahead comes back past you at a distance, waving both arms toward the thing that turned them around."
    - "The strangers travel lighter than you do, and have slipped by a place where a load will not go so easily."
    - "You gain on the people in front right up to the spot where they gave up and went another way."
  "4 to 6":
    - "The traces of those ahead bunch up, falter and scatter at the edge of a certain stretch of ground."
    - "A far voice calls back a warning, of which only the word for danger reaches you before the bad ground does."
    - "Whoever went before you knew the trick of the next stretch and has not stayed to share it."
  "4 to 7":
    - "The people ahead have read the air and made for shelter, leaving you alone in the open."
    - "You glimpse a far figure who points upward, covers up and hurries out of sight."
    - "Before the gap between you and the strangers can close, a change in the air comes into it."
  "4 to 8":
    - "The strangers come by in a rush, with no greeting, crowding you aside so hard that the packs take the knock."
    - "Whoever was ahead has left a filthy halting place, which the baggage is dragged through before you see the state of it."
    - "Company stays just out of reach for miles, while the pace creeps up and the load goes unchecked."
  "4 to 9":
    - "Whoever was ahead has left in a hurry, and you are coming up on what they ran from."
    - "You are not the only one to have noticed that there are travelers about today."
    - "The signs promised company, but what you are closing on is nothing you would want to share a meal with."
  "4 to 10":
    - "The first stranger you see is running, and does not stop to say what from."
    - "Those ahead of you have come upon something far too big for them, as you are about to."
    - "What might have been a chat by the wayside is swept off by one long shout of alarm."
  "5 to 1":
    - "The blockage has forced others to find a way around, which turns out to be far better than the way through."
    - "Whatever stopped the last travelers has since cleared, and beyond it the going lies wide open."
    - "Just short of the trouble a gap shows to one side, cutting off both the bad spot and a long bend."
  "5 to 2":
    - "The warning is out of date, for you pass the place with room to spare."
    - "When it comes, the great obstacle is knee high and soon behind you."
    - "Somebody has been at the blockage since, and has left a way through just wide enough."
  "5 to 3":
    - "The way around the blockage takes in a corner of the country that few travelers have had cause to see."
    - "What broke the {way} here has left room to pass, and has also laid something bare."
    - "The holdup lasts only a minute, but that is a minute longer than anyone usually stands on this spot."
  "5 to 4":
    - "Someone who has just found the way around the blockage meets you there, ready for a rest and a talk."
    - "The way is only narrowed after all, to a gap where you and a stranger cannot pass without a word."
    - "Before you reach the trouble, a voice tells you which side to pass it on, then asks for a moment in return."
  "5 to 6":
    - "There is one way around the blockage, and a single look at the ground there shows why it is not popular."
    - "Nothing stands across your route after all, for what turned the others back is the ground itself."
    - "The obstacle is soon behind you, but it was all that kept travelers off the next stretch."
  "5 to 7":
    - "Getting around the blockage takes you far out from shelter, just as the air begins to turn."
    - "The obstacle costs only an hour, but it is the hour you needed to stay ahead of the weather."
    - "You find the way open and nowhere to shelter along it, for the thing that stops travelers here comes on the air."
  "5 to 8":
    - "There is a gap in the blockage, so tight that the baggage goes through with a shove and a scrape."
    - "You get past the bad spot, though every bundle is dragged, dropped or stood on end along the way."
    - "The way around is short and rough enough to undo all the care that went into the packing."
  "5 to 9":
    - "The blockage leaves just one way through, a fact well known to whatever preys on travelers here."
    - "You can get past the obstacle easily enough, but it will be at your back if you have to run."
    - "It was no break in the {way} that sent the last travelers back, but something alive."
  "5 to 10":
    - "The blocked way is only the outer edge of the trouble, as you see when the rest comes into view."
    - "Nobody has come to clear the {way}, because there is far worse to deal with just beyond."
    - "The one way around the obstacle lets you out in the middle of a much larger matter."
  "6 to 1":
    - "A strip of sound footing runs clean through the bad ground, straighter than any route you had hoped for."
    - "All that was going to give way here has already done so, and has settled into very good going."
    - "The unsafe stretch pushes your route to one side, onto a line that it should have taken from the start."
  "6 to 2":
    - "For all its bad looks, the ground bears you without a murmur."
    - "The danger lies well off to one side, where it stays until it is behind you."
    - "One small patch gives way, a long step from anything that matters, and that is the whole of it."
  "6 to 3":
    - "Doubtful ground makes for slow going and close looking, which turns up more than safe footing."
    - "A piece of the ground has lately shifted, opening a view that the last traveler did not have."
    - "The bad stretch has kept the curious away for years, but its one firm edge takes you right in."
  "6 to 4":
    - "A voice calls out to keep left, and its owner meets you where the footing is sound again."
    - "The safe ground narrows to a single strip, with somebody coming the other way along it."
    - "Someone has watched you come through the bad stretch unhurt, and judges you worth talking to."
  "6 to 5":
    - "Only one line through here is safe to put weight on, and that line is not clear."
    - "The ground holds after all, delivering you safely to a problem of a plainer kind."
    - "With bad footing on both sides, there is no swinging wide of what now shows ahead."
  "6 to 7":
    - "The safe line over the bad ground is also the barest, and you are halfway along it when the air changes."
    - "Every place that offers shelter stands on ground that will not bear you, which begins to matter as the day turns."
    - "The footing takes so much care that the weather has time to catch up."
  "6 to 8":
    - "The ground drops a hand's breadth and holds, sparing you but giving the baggage a hard jolt."
    - "For a long, doubtful stretch, all the care goes to the footing and none to the load."
    - "One lurch at the very end of the bad ground sends the packs down in a heap."
  "6 to 9":
    - "The unsafe ground herds every traveler onto the same firm strip, which saves a hunter a lot of trouble."
    - "You come through the bad stretch unhurt, into the home of something that uses it for a fence."
    - "A piece of ground gives way behind you, harming nothing but putting an end to any quiet retreat."
  "6 to 10":
    - "Bad footing is soon the least of what is wrong with this place."
    - "The last of the unsafe ground is just behind you, closing off any quick way back, when the real trouble begins."
    - "You reach firm ground, look up for the first time in a mile, and see what has been happening meanwhile."
  "7 to 1":
    - "The weather crosses well ahead of you and moves off, leaving the going better than it found it."
    - "All that threat slides by to one side, while you travel in a lane of mild air along its edge."
    - "The bad weather settles on the country behind you, too late to spoil the best going you have had yet."
  "7 to 2":
    - "The weather makes a great show in the distance and spends itself on somebody else."
    - "It builds for an hour, hangs for another, then comes apart without ever reaching you."
    - "All that arrives in the end is one stray breath of air, barely enough to lift a strap."
  "7 to 3":
    - "The weather keeps its distance, but the odd light it throws picks out things that a plain day would hide."
    - "Your eye is hunting for shelter that you turn out not to need, when it catches on something else."
    - "The worst has already been through here and gone, uncovering a thing or two as it went."
  "7 to 4":
    - "The threat of weather has driven someone else onto your route, who stays to talk once it has blown over."
    - "A stranger hails you with the opinion that it will miss, and proves to have more than weather in mind."
    - "The weather veers off just as you reach the only shelter for miles, out of which somebody is coming to meet you."
  "7 to 5":
    - "The weather sits down squarely on the easy route, leaving you the one with something in the way."
    - "You outrun the weather handily, right up to a place where nobody outruns anything."
    - "Nothing comes of the weather, though it holds your attention until you are almost on top of the real holdup."
  "7 to 6":
    - "The weather misses you, but it has been at the ground ahead, which was none too good before."
    - "The one line that stays clear of the weather runs over ground that travelers shun on better days."
    - "With the weather to keep an eye on, a change in the footing goes unseen until you are at the edge of it."
  "7 to 8":
    - "Only the fringe of the weather reaches you, just enough to find every loose flap in the baggage."
    - "You stay ahead of the weather, at a pace that the load was never packed for."
    - "The weather pins you for a few bad minutes, with the packs lying wherever they fell, then moves on."
  "7 to 9":
    - "The weather passes wide, but it has driven something out of its usual haunts and into your way."
    - "The only ground sheltered from what is building lies just ahead, and it has tenants."
    - "The weather holds off, but travelers who are busy watching it make easy prey, as the hunters of this country know."
  "7 to 10":
    - "The weather is still making up its mind when something worse gets here first."
    - "On any other day the weather would be the thing to worry about."
    - "Your route bends away from the coming weather, straight toward a trouble that no shelter would keep off."
  "8 to 1":
    - "The load shifts once and settles better than it was ever packed, just as the going turns easy."
    - "A moment's halt puts the baggage right, at the very spot from which a better line shows ahead."
    - "One hard jolt would find that weak point, but what lies ahead has hardly a jolt in it."
  "8 to 2":
    - "The trouble in the baggage turns out to be a minute's work and no loss at all."
    - "The load keeps threatening to give trouble without ever getting around to it."
    - "At the next rest everything proves sound, if a little more worn than when you set out."
  "8 to 3":
    - "The fault in the baggage is a trifle, but it stops you at a spot you would otherwise have gone straight past."
    - "A cup works loose from the load and rolls away, coming to rest where there is more to see than a cup."
    - "A glance back at the packs shows them holding, and shows the country behind from a new angle."
  "8 to 4":
    - "A stranger spots the fault in your baggage, points it out before it does harm, and takes that as an introduction."
    - "The short halt that the load demands is long enough for someone to catch up with you."
    - "Something small drops from the packs unnoticed, until a voice behind you asks if it is yours."
  "8 to 5":
    - "The baggage will hold as long as nothing has to be heaved or hauled, which is just what the next stretch has in store."
    - "Nursing the load along the gentlest ground works well until the gentlest ground is blocked."
    - "No sooner is the baggage riding properly again than you come to a place where it may all have to come off."
  "8 to 6":
    - "The ill-packed load drags a little to one side, enough over a mile to bring you off the safe line."
    - "The baggage needs a level place to be set right, and the ground around the nearest one is not to be trusted."
    - "While the packs draw your eye backward, the ground in front is changing for the worse."
  "8 to 7":
    - "The fault is harmless, but it has the packs lying open, far from cover, when the air changes."
    - "One small stop after another for the baggage leaves you well short of shelter as the day turns."
    - "The packs were only feeling a change in the air, which now grows strong enough for you to feel too."
  "8 to 9":
    - "The failing pack has been dropping crumbs for miles, a trail that anything hungry could read."
    - "The baggage forces a halt in just the sort of place where travelers get picked off."
    - "A load in poor order marks a traveler as easy pickings, and this is where the picking is done."
  "8 to 10":
    - "The baggage holds, which is as well, because there is about to be no time for it."
    - "A short stop over the packs is all that keeps you from being in the very middle of what happens next."
    - "That small worry lasts until you come in sight of a large one."
  "9 to 1":
    - "The ambush is laid on the usual route, but it shows in time, and the line that avoids it is quicker by far."
    - "Whatever is stalking you has scared everything else out of your way, and then it loses its nerve as well."
    - "Pursuit lends you speed until it drops off behind, leaving you well along and at the start of easy going."
  "9 to 2":
    - "Whatever is watching takes a long look at you and elects to wait for someone easier."
    - "You come to the place where the ambush lay and find it given up, the ground still warm."
    - "Something keeps level with you for a mile, reaches the end of its territory, and lets you go."
  "9 to 3":
    - "The watcher slips away as you come near, leaving unguarded a spot that is worth a look."
    - "Every hiding place gets a hard stare from you after that, and one holds something other than an enemy."
    - "The way around the likely ambush takes you safely through a place that the usual route misses."
  "9 to 4":
    - "The ambush is spoiled by being noticed, so someone steps out with open hands to try talking instead."
    - "Whoever has been sizing you up does the sum again, dislikes the answer, and calls out a greeting."
    - "At the very spot where the attack should come, there is a whisper, a pause, and then a polite cough."
  "9 to 5":
    - "The watcher gives up and falls back, but not before it has edged you into a corner with no easy way out."
    - "You slip past the ambush by a side route, left unguarded for a reason that is now in front of you."
    - "The watcher loses interest and goes, just short of a place where every traveler has to stop."
  "9 to 6":
    - "Whatever is trailing you stops short and turns away, knowing the ground ahead better than you do."
    - "The only line that keeps you clear of the ambush is one that nothing with sense would set foot on."
    - "No attack comes, for this hunter lets the ground do its work and calls by later for what is left."
  "9 to 7":
    - "Your watcher breaks off and goes to ground, having smelled something in the air that you have not."
    - "Open ground keeps anything from creeping up on you, but it offers no cover when the air turns."
    - "The attack is about due when a change in the weather calls it off and takes its place."
  "9 to 8":
    - "You shake off whatever is following, in a scramble that is much harder on the baggage than on you."
    - "Through miles of watching for an attack that never comes, nobody has an eye to spare for the packs."
    - "One rush comes out of cover, bowls the baggage over and is gone before you get a look at it."
  "9 to 10":
    - "Whatever had its eye on you breaks cover and bolts, with no more interest in you at all."
    - "The ambush never springs, because something far bigger has overtaken hunter and hunted alike."
    - "The watcher drops away at last, content to wait and pick over what the next hour leaves."
  "any to 1":
    - "A little farther on, the day takes your side."
    - "Within the mile, the going becomes better than you had any right to expect."
    - "Luck has to fall on some traveler, and today it falls on you."
    - "From there on, everything that might have slowed you stands aside."
    - "The next stretch is the kind that travelers boast about afterward."
    - "Before long the miles are going by with hardly any effort."
  "any to 2":
    - "The hours that follow ask nothing of you but to keep going."
    - "After that the day settles down to the plain work of covering ground."
    - "One stretch follows another with no harm in any of them."
    - "As it turns out, the country has no plans for you today."
    - "The rest is routine, a matter of miles, halts and sips of water."
    - "Good or bad, the day's big events all happen somewhere else."
  "any to 3":
    - "Some way on, a change of angle shows you what was hidden before."
    - "The next halt happens to fall at a spot that repays a look around."
    - "Later, something at the edge of your sight refuses to fit with the rest."
    - "Your route takes you close by a place with a story to it."
    - "A few yards to either side and you would miss what comes next."
    - "Not everything along this stretch has been picked over yet."
  "any to 4":
    - "Farther along, someone catches sight of you and lifts a hand."
    - "The next thing you hear is a greeting, pitched to carry."
    - "Your route and a stranger's come together a few miles on."
    - "Somebody out here has been hoping for a traveler, and you will do."
    - "A whistle, two notes and plainly meant for you, announces company."
    - "Before much more ground is covered, you have someone to talk to."
  "any to 5":
    - "You make fair progress up to a point, and this is the point."
    - "Some miles later, the way forward stops being a simple matter."
    - "The next stretch was not laid out for anyone with baggage."
    - "What brings you to a stop in the end is right in front of you."
    - "Your choices narrow as you go, down to one line with something across it."
    - "Ahead lies the sort of place that turns loaded travelers back."
  "any to 6":
    - "A few miles on, the ground itself becomes the thing to watch."
    - "Safe footing gets scarcer with every hundred yards."
    - "Your route runs on into a stretch that has hurt travelers before."
    - "Presently you reach a place where it matters very much where the weight goes."
    - "The last of the ground that you can trust ends just ahead."
    - "In the space of a few yards, the going turns from tiresome to dangerous."
  "any to 7":
    - "You are a long way from any cover when the air changes."
    - "Later on, between one breath and the next, the day feels different on your skin."
    - "The weather chooses the barest part of your route to make its move."
    - "Out on an unsheltered stretch, the light starts to look wrong."
    - "Some hours along, the air begins to smell of trouble."
    - "The last good shelter is miles behind you by the time there is a use for it."
  "any to 8":
    - "The miles that follow are hard on everything you carry."
    - "It is a long while before the baggage gets another look."
    - "All this time, the packs have been having a bad day of their own."
    - "The next halt shows what a few careless miles can do to a load."
    - "Somewhere along the next stretch, your luck with the baggage runs out."
    - "A load can be taken for granted only so long."
  "any to 9":
    - "Farther on, your route enters ground where travelers count as game."
    - "The next mile brings you within reach of something that means harm."
    - "You are not alone out here, nor is the company good."
    - "Cover crowds in on both sides, more than enough to hide an enemy."
    - "Some way along, the distance between you and real danger shrinks to a stone's throw."
    - "Trouble, when it comes, is the kind with eyes and an appetite."
  "any to 10":
    - "Within the hour, none of that matters."
    - "What comes next will be talked about for years by those who get through it."
    - "A few miles on, the whole day comes apart."
    - "You arrive at the worst possible moment, or for somebody perhaps the best."
    - "Nothing so far has given you the measure of what lies ahead."
    - "Then the journey stops being about how far you get today."
