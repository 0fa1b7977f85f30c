- title: Somebody is frying onions
  comic: true
  opening: The wind brings you a smell of frying onions, and a voice singing out of tune.
  thanks_to:
    pace: you arrive while the pan is hot
    watch: you see the cook first
    outfitting: your stores are sealed and covered
    knowledge: you know who cooks out here
    transport: you look like a paying customer
  for_want_of:
    pace: the smell has time to spread
    watch: you follow your nose blindly
    outfitting: you look like a beggar
    knowledge: you don't know this cook's name
    transport: you come up slow and hungry
  results:
    1: The cook feeds wagon drivers for a living, and hears of every shortcut. Without looking up from her pan, she points out the best one with her spoon.
    2: A man with a frying pan waves to you from a distance, and sings on. The song stays in your head until evening.
    3:
      text: The smell and the song both come out of a pipe that sticks up from the ground. There is no door anywhere near it.
      clue: A pipe with cooking and singing below
      points: A family lives in a sunken hull, believing that the surface is poison.
      missed: The wind shifts, and takes both the smell and the song with it. You go on, hungrier than before, and think of onions until evening.
    4:
      text: A woman is tending a pan as wide as a shield. She has forty pounds of onions and nothing else, and will trade for anything that is not an onion.
      who: {name: "{woman}", seen: A woman with a huge pan, wants: Any food but onions, offers: "Hot onions, and news of the way"}
    5:
      text: The singer is cooking his own cargo, since it is going nowhere. His three wagons have overturned across the {way}, and sacks of onions fill every gap.
      options:
        delay: help the cook right his three wagons
        price: buy enough of his onions to make a gap
      ending: You help the cook rock one wagon back onto its wheels, and that leaves room enough.
    6:
      text: The cook breaks off his song to yell at you to stop. The ground here swallowed his wagon this morning, and now it is cracking under you.
      options:
        delay: let the cook talk you across, inch by inch
        gear: throw down your packs and scramble over them
      ending: You pull up at his first yell, and pass behind his fire, where the ground is sound.
    7:
      text: The song ends in a yelp as the cook's fire spreads to a whole load of pepper. The smoke rolls over you, and you can hardly see or breathe.
      options:
        delay: retreat upwind until the pepper has burned
        motivation: blunder through, sneezing and weeping
      ending: You smother the pepper under canvas, and the cook thanks you between sneezes.
    8:
      text: The cook hurries over to offer you a taste, and trips. A panful of burning fat lands on your food bags, and they start to smoke.
      options:
        rations: kick the burning bag clear, and let it go
        gear: beat out the fat with your bedding
      ending: You stifle the flames under a canvas, patch the scorch, and still get your taste.
    9:
      text: The cook stops singing and bangs his pan twice. Supper is here, he calls, and five big sons get up with cleavers, looking at your stores.
      who: {name: "{man}", seen: A cook and five big sons, wants: Something to go with the onions, offers: To let you go for half}
      where: 12 paces; a pan of hot fat sits between you and them
    10:
      text: The singer is cooking for thirty sick travelers, and is the only one still standing. She greets you, hands over the spoon, and falls down.
      stakes: Thirty people with fever, and nobody to nurse them.
      worsens: The delirious ones begin wandering off.
      ways: ["Stay and nurse them, and risk the fever", Race to fetch the healer she sent for]

- title: The long box
  comic: true
  opening: Far ahead of you, a small figure is dragging a coffin along on a rope.
  thanks_to:
    pace: you soon catch up with it
    watch: you notice how the coffin rides
    outfitting: you have cord and covers handy
    knowledge: you know the burial customs here
    transport: you can draw alongside or keep clear
  for_want_of:
    pace: you trail it for hours
    watch: you don't look closely at it
    outfitting: you have nothing to patch with
    knowledge: you blunder into the rites
    transport: you are stuck in its track
  results:
    1: The coffin has pressed a smooth groove for miles, and the widow who pulls it has picked the easiest route. You speed along her track and soon pass her.
    2: The figure is a carpenter making a delivery. He sits on the lid to eat his lunch, and says that the customer is feeling better.
    3:
      text: The figure sees you, drops the rope and runs. The coffin has air holes in it, and a row of small green lights along one side.
      clue: A coffin with air holes and green lights
      points: A sleeper from the old age, stolen for sale, and due to wake soon.
      missed: You hang back out of respect, and the figure slowly bears off to one side. By afternoon there is nobody in sight.
    4:
      text: An old woman is taking her late husband to see the world, as she always promised. She asks if there is anything near here that he should not miss.
      who: {name: "{woman}", seen: An old woman dragging a coffin, wants: Sights to show her husband, offers: "His good coat, and a year's news"}
    5:
      text: The figure adds the coffin to a row of hundreds, laid end to end across the {way}. It is holy ground, she calls, and no load may cross it.
      options:
        delay: go around the far end of the coffins
        price: pay her to bless your load for crossing
      ending: You offer to haul her next coffin, and she agrees that a hearse may cross holy ground.
    6:
      text: The coffin tips on end and slides into the ground, and the figure leaps clear. Cracks are running back along its track, straight toward you.
      options:
        delay: retreat, and test a new line step by step
        hp: dive clear of the cracks, and wrench a shoulder
      ending: You swing off the coffin's track, and the cracks run by without you.
    7:
      text: The figure looks at the sky, climbs into the coffin and shuts the lid. A moment later the windstorm hits you, and you have no lid.
      options:
        delay: lie behind the coffin until the wind drops
        exposure: push on with nothing between you and the wind
      ending: You make a lid of canvas and cord, and lie as snug as your neighbor.
    8:
      text: As you catch up, the bottom drops out of the coffin. Rats have gnawed through it, and now they run straight for your food bags.
      options:
        rations: toss the rats a bag and hurry on
        cargo: stamp them out among your breakable goods
      ending: You bundle the food in double canvas, and the rats prefer their coffin after all.
    9:
      text: The man pulling the coffin waits until you are close, then kicks off the lid. His sister sits up inside with a shotgun, and tells you to stand still.
      who: {name: "{woman}", seen: "A woman in a coffin, armed", wants: Your Crystal Shards, offers: To trade her brother for her freedom}
      where: 4 paces; a pull on the rope would tip her out
    10:
      text: The man pulling the coffin is deaf, and cannot hear the knocking from inside. Before you can reach him, he tips it into a deep hole full of water.
      stakes: His wife, who was never dead.
      worsens: The bubbles slow, and he fights anyone who interferes.
      ways: [Dive down and break the lid, "Make him understand, and haul on the rope together"]

- title: A trail of letters
  opening: A sealed letter lies on the ground, and another beyond it, and far ahead a figure trudges on under a leaking sack.
  thanks_to:
    pace: you soon overtake the carrier
    watch: you read the signs along the trail
    outfitting: your own sacks are sound
    knowledge: you know the carrier's round
    transport: you can run the letters down
  for_want_of:
    pace: the letters have time to scatter
    watch: you only look at the letters
    outfitting: your sacks are no better
    knowledge: you don't know where the mail goes
    transport: you are always a mile behind
  results:
    1: The mail carrier has walked this route for thirty years, and never takes a needless step. The dropped letters mark every one of his shortcuts for you.
    2: The mail carrier notices, and comes back gathering them up with a spike. She thanks you for not reading any, and says that they are mostly bills.
    3:
      text: The mail carrier is gone before you can catch up. Every letter has the same address, in the same writing, and the dates on them are all next year.
      clue: Letters to one address, all dated next year
      points: A dying woman wrote them ahead, so her enemy will think her alive.
      missed: Other people's mail is no business of yours, and the wind soon scatters it. The figure draws ahead, and is gone by noon.
    4:
      text: The mail carrier turns and sees what has happened. He cannot read the addresses, and he had all the letters packed in order.
      who: {name: "{man}", seen: A carrier with a leaking sack, wants: The letters read out and sorted, offers: "Who lives where, for fifty miles"}
    5:
      text: The mail carrier has stopped at a wide crack that was not here last month. She can throw her sack across, but your load is another matter.
      options:
        delay: help her search for the end of the crack
        cargo: throw across what you can, and leave the rest
      ending: The mail carrier spots a place where the sides have caved in, and you cross there together.
    6:
      text: The mail carrier suddenly sinks to his waist, and the letters around him start sliding into the hole. The ground under you is sliding with them.
      options:
        delay: dig in your heels and work him slowly free
        gear: fling him your straps, and haul till they snap
      ending: You back away with the mail carrier clinging to your load, and everyone comes out on firm ground.
    7:
      text: All the letters rise at once, and the mail carrier throws herself flat. A gale comes howling at you, thick with other people's news.
      options:
        delay: lie down beside her until the gale ends
        motivation: struggle on, slapped by one letter after another
      ending: You raise a canvas against the gale, and it catches most of the mail as well.
    8:
      text: The hole in the sack was made by silverfish, and every letter is alive with them. They have already found your baggage, and are swarming into the food.
      options:
        rations: dump the food that is already crawling
        cargo: shake the silverfish out, all over your goods
      ending: You shake out the bags and patch every seam, so that nothing even that thin gets in.
    9:
      text: The letters are blank, and they have led you into a hollow. The carrier drops her sack and whistles, and three men with clubs appear along the rim.
      who: {name: "{woman}", seen: A false carrier and three men, wants: "Your load, and your papers", offers: A stolen letter worth far more}
      where: 15 paces, above you on the rim; the carrier is down here, within reach
    10:
      text: The mail carrier falls, with an arrow in his back. He gasps that one of the dropped letters is a pardon, and that the hanging is at dawn.
      stakes: An innocent woman, due to hang.
      worsens: The archers come into sight, burning each letter they find.
      ways: [Search the scattered letters under fire, Seize the archers' leader and make him confess]

- title: Stuck in the suit
  comic: true
  opening: A bulky iron suit of the old age stands ahead with one leg in the air, and a muffled voice is coming from it.
  thanks_to:
    pace: you come before its power fails
    watch: you see which way it will lurch
    outfitting: you have oil and tools
    knowledge: you know where the catch is
    transport: you can keep out of its way
  for_want_of:
    pace: it has had time to overheat
    watch: nobody hears the muffled warning
    outfitting: you have nothing to fix it with
    knowledge: you don't know what these suits do
    transport: you can't dodge it quickly
  results:
    1: The leg comes down at last, and the woman inside whoops. She stamps off ahead of you, flattening everything, and leaves you a perfect road.
    2: The suit is empty, and the voice is a recording about lifting with the knees. A small bird has built a nest on the raised foot.
    3:
      text: The suit is empty, and the voice keeps repeating that it is forty paces from the pay wagon. It is facing a low, square wreck with no windows.
      clue: An empty suit, facing an old pay wagon
      points: The wages are still aboard. The door opens only to the suit's glove.
      missed: You cannot make out a word, and keep well clear of the raised foot. The mumbling fades behind you, and the day passes quietly.
    4:
      text: A man's face is pressed to the suit's little window. He found the thing yesterday and tried it on, and the catch is on the outside.
      who: {name: "{man}", seen: A man in an iron suit, wants: To be let out, offers: "The suit's Magcell, and good riddance"}
    5:
      text: The voice is apologizing. The suit broke down while towing a string of huge iron tanks, and they stretch across the {way}, coupled too tightly to pass between.
      options:
        delay: uncouple two tanks, bolt by rusty bolt
        supplies: crawl under, while the tanks drip on your food
      ending: You give the suit a shove, and its one last step pulls a coupling apart.
    6:
      text: The voice is telling you to stop. The woman inside is afraid to lower her foot, because the ground has cracked all around her, and all around you.
      options:
        delay: test every crack while she holds still
        hp: bolt across the cracks as her foot comes down
      ending: You back your load off the cracks, then call out where she can safely put her foot.
    7:
      text: The voice is shouting that the suit is about to vent. Scalding, stinking steam bursts from its shoulders and spreads all around you.
      options:
        delay: keep back until the boiler is empty
        exposure: run through the scalding steam
      ending: You throw a canvas over the suit's shoulders, and the steam goes out the other way.
    8:
      text: The suit jerks to life, with the man inside yelling that he can't stop it. It was built for unloading, and it starts hurling your food bags over its shoulder.
      options:
        rations: duck, and leave what it has thrown
        cargo: hand the suit your goods to throw instead
      ending: You hobble the suit's arms with cord, and patch the one bag that flew.
    9:
      text: The foot comes down, and the voice becomes a laugh. The woman inside has finally found the controls, and she means to try them out on you.
      who: {name: "{woman}", seen: A woman in an iron suit, wants: "Your goods, and some practice", offers: To give up if tipped over}
      where: 10 paces; the suit turns slowly, and its catch is on the outside
    10:
      text: The boy inside says that the suit is counting backward and getting hot. His whole family is tugging at the hatch, and will not leave him.
      stakes: The boy, and everyone within a hundred paces.
      worsens: The count skips from ninety to forty.
      ways: [Reach into the hot works for the Magcell, Drag the family clear and talk him through it]

- title: The fire carrier
  opening: A traveler is coming toward you very slowly, carrying a clay pot with a small flame in it.
  thanks_to:
    pace: you meet while the flame is strong
    watch: you see the flame change
    outfitting: you have canvas for a windbreak
    knowledge: you know the fire carriers' ways
    transport: you can give the pot room
  for_want_of:
    pace: you meet as it is guttering
    watch: nobody watches the flame
    outfitting: your baggage is dry and bare
    knowledge: you give the wrong greeting
    transport: you brush close by the pot
  results:
    1: She has spent weeks finding the smoothest way, where she could not possibly trip. The line of soot behind her shows it to you, mile after easy mile.
    2: He nods without taking his eyes off the flame, and whispers good day. You feel a little warmth on your cheek as he goes by.
    3:
      text: As she passes a crack in the ground, the flame leans over and points straight into it. She says that it only does that for Crystal Shards.
      clue: A flame that points into a crack
      points: A smuggler's box of Shards is wedged there, with the owner's name on it.
      missed: You stand aside, so as not to make a draft. The traveler and the little flame creep past, and you go your separate ways.
    4:
      text: The flame is from her family's hearth, and has not been out in two hundred years. She is taking it to her new home, and has not slept for days.
      who: {name: "{woman}", seen: A woman carrying a flame, wants: The flame minded while she sleeps, offers: A place at that hearth forever}
    5:
      text: Behind him come six families, hauling their houses along just as slowly as he walks. The houses fill the {way} from side to side, and cannot back up.
      options:
        delay: wait for all six houses to creep by
        price: pay a family to haul one house aside
      ending: You hail each family in turn, and they open their front and back doors to let you through.
    6:
      text: She holds the pot low, and the flame is sucked downward. There is nothing solid under this spot, she says, just as the ground begins to crack.
      options:
        delay: follow her flame, inch by inch, to solid ground
        gear: drop your packs across the crack, and clamber out
      ending: You move to where the flame stands upright, and your load is safe before the ground falls.
    7:
      text: The flame turns green and grows a foot tall. The traveler shouts that there is poison on the wind. Already your head is beginning to swim.
      options:
        delay: wait beside her until the flame burns yellow
        exposure: hold your breath and run through the poison
      ending: You mask every face with folded canvas, and keep it on until the flame shrinks.
    8:
      text: A spark jumps from the pot as she passes, and she does not notice. Soon afterward, smoke is curling out of your food bags.
      options:
        rations: throw away the smoldering bag
        shards: dump everything out, Shards too, to find the spark
      ending: You smother the spark in a wad of canvas, and patch the hole it made.
    9:
      text: He stops ten paces off and takes out a bottle with a rag in its neck. He holds the rag near the flame, and asks how well your baggage burns.
      who: {name: "{man}", seen: A man with a fire bottle, wants: Payment not to throw it, offers: To run if the flame goes out}
      where: 10 paces; one splash or a hard gust would put out his flame
    10:
      text: She stumbles, and the flame races off along a seep of old fuel. It is heading for a row of rusty tanks, where her people have made camp.
      stakes: Thirty people camped against the tanks.
      worsens: The fire splits and takes a second, shorter path.
      ways: [Smother the seep with your own baggage, Outrun the flame and clear the camp]

- title: Dog in a red coat
  comic: true
  opening: A dog in a neatly buttoned red coat trots up to you, barks once, and looks back the way it came.
  thanks_to:
    pace: you keep up with the dog
    watch: you see what it is looking at
    outfitting: your stores are dog proof
    knowledge: you know what the red coat means
    transport: you can follow it with ease
  for_want_of:
    pace: the dog tires of waiting
    watch: nobody heeds the bark
    outfitting: your bags are easy to open
    knowledge: you misread the dog
    transport: you fall behind the dog
  results:
    1: The dog's owner was a guide, and has retired, but the dog is still working. It takes you briskly through the worst of the country, and will accept no pay.
    2: A whistle sounds far off. The dog gives you an apologetic look, having mistaken you for somebody else, and races home.
    3:
      text: The dog leads you to a neat camp with a cold stove. It sits down beside a rope that runs down through the hatch of an old wreck.
      clue: A dog waiting by a rope down a hatch
      points: Its mistress found a lit library inside, and has lost track of time.
      missed: You tell the dog that it looks very smart, and keep to your course. It watches you for a while, then trots off.
    4:
      text: A tailor comes puffing after the dog, with a pack of samples. The dog is his advertisement, he says, and you are the first customer in nine days.
      who: {name: "{man}", seen: A tailor with a pack of samples, wants: "One order, however small", offers: "Mending, and his customers' secrets"}
    5:
      text: The dog leads you to its owner's wrecked freight crawler, lying on its side across the {way}. The only gap is just the right size for a dog.
      options:
        delay: pry at the wreck until the gap widens
        cargo: leave whatever the dog's gap won't take
      ending: You pull down the crawler's loading ramp, and take your load right over the wreck.
    6:
      text: A warning to keep back is stitched on the dog's coat. By the time you can read it, the ground is giving way beneath you.
      options:
        delay: creep after the dog, testing each pawprint
        hp: fling your weight backward, and land in a heap
      ending: You wheel about and follow the dog, which knows exactly where the firm ground starts.
    7:
      text: The dog is dressed for bad weather, and with good reason. Back the way it came, the sky has turned black, and a stinging wind is almost on you.
      options:
        delay: curl up with the dog until it blows over
        exposure: face the wind, worse dressed than the dog
      ending: You cut a coat of your own from canvas, and the dog seems to approve of the fit.
    8:
      text: While the dog holds your attention, a second dog in a blue coat has slipped behind you. It is backing away with a food bag in its teeth.
      options:
        rations: let the two dogs keep the prize
        delay: chase the blue coat for miles
      ending: You snag the blue coat with a loop of cord, and patch the tooth holes in the bag.
    9:
      text: The bark was a signal. Four bounty hunters in matching red coats come up at a run, and their leader tells the dog that it is a good boy.
      who: {name: "{woman}", seen: Four bounty hunters in red coats, wants: Somebody to hand in, offers: To leave for a better lead}
      where: 30 paces, and running; they will not risk hurting the dog beside you
    10:
      text: The dog leads you to a family of circus performers, pinned under their collapsed wagon. The lion's cage has cracked open, and the lion has noticed.
      stakes: Six trapped performers, and a hungry lion.
      worsens: The lion gets its head and one paw out.
      ways: [Lift the wagon before the cage gives, Hold the cage shut while they dig free]

- title: The great footrace
  comic: true
  needs: [people]
  opening: A runner with a number painted on his chest pounds past you, and you can hear a crowd somewhere ahead.
  thanks_to:
    pace: you stay ahead of the pack
    watch: you see the other runners coming
    outfitting: your load can take a jostling
    knowledge: you know the course and its rules
    transport: nobody takes you for a runner
  for_want_of:
    pace: the whole race catches up
    watch: nobody looks behind
    outfitting: your load is easily knocked open
    knowledge: you stray onto the course
    transport: you are taken for a runner
  results:
    1: The villages have cleared and rolled ten miles of ground for their yearly race. The judges wave you onto the course, and people cheer you all the way.
    2: Forty more runners follow, and long after them a grandmother, walking. She gets the loudest cheer, and she wishes you a good trip.
    3:
      text: A minute later the same runner passes you again, quite fresh, with the same number. He came out of a barrel beside the course.
      clue: The same runner twice, once from a barrel
      points: Twins are cheating, to win back the home that their father gambled away.
      missed: You keep clear of the course and let the runners have it. A last cheer goes up far behind you, so somebody must have won.
    4:
      text: The race ends too close to call, and two villages are ready to fight. An official begs you to judge, since everyone else has a cousin in the race.
      who: {name: "{woman}", seen: An official of the race, wants: A stranger to name the winner, offers: The winning village's hospitality}
    5:
      text: The course crosses the {way}, and is walled on both sides with stalls and benches. The race lasts until tomorrow, and the officials refuse to move anything.
      options:
        delay: take a bench and watch the race out
        price: pay a stall keeper to let you through
      ending: You offer to haul water for the runners, and the officials wave your load in and across.
    6:
      text: The runner leaps over what looks like solid ground. The villagers have hidden every hole here under thin mats to liven up the race, and you are right among them.
      options:
        delay: lift every mat before you go near it
        hp: leap where the runner leaped, and sometimes miss
      ending: You follow the judges' own lane between the mats, and your load never touches one.
    7:
      text: The crowd greets the leader by lighting a hundred pots of colored smoke. The wind brings all of it down on you, thick enough to choke on.
      options:
        delay: wait for the last pot to burn out
        supplies: push through, and get your food smoked purple
      ending: You breathe through damp patches, and come out of the smoke in six colors but unharmed.
    8:
      text: The next thirty runners take your baggage for the refreshment stand. Each one grabs some food in passing, and there are many more to come.
      options:
        rations: let the runners help themselves
        shards: snatch the bags away, and send Shards flying
      ending: You lash canvas over the food, and the runners look elsewhere for their lunch.
    9:
      text: The runner looks back at you, trips, and loses his lead. A man who had bet his house on the race is coming for you, with six large friends.
      who: {name: "{man}", seen: A ruined gambler and six friends, wants: "His losses, out of your load", offers: To go double or nothing}
      where: 25 paces; the next pack of runners is about to come between you
    10:
      text: The cheering turns to screams. The grandstand at the finish line has collapsed under half a village, and its top deck hangs by one post.
      stakes: Dozens of people under the timbers.
      worsens: Rescuers swarm onto the wreck, and the post bends.
      ways: [Prop the deck and crawl in beneath it, Take command and turn the runners into a chain]

- title: Hand on shoulder
  opening: A file of soldiers is shuffling toward you with bandaged eyes, and each has one hand on the shoulder of the one in front.
  thanks_to:
    pace: you meet them early in the day
    watch: you see them before they hear you
    outfitting: you have clean cloth to spare
    knowledge: you know where they were fighting
    transport: you can give them a wide berth
  for_want_of:
    pace: you meet them when they are worn out
    watch: you startle them at close range
    outfitting: you have nothing ready for such a meeting
    knowledge: you have not heard what blinded them
    transport: your footsteps sound like infantry
  results:
    1: Their sergeant has counted every step since the battle, and recites the firm ground to you, turn by turn. Her count is perfect, and saves you many miles.
    2: They pass close by, singing under their breath to keep in step. The last one turns his face toward you, and asks if it is a fine day.
    3:
      text: One soldier drops a tin as they pass, and does not hear it fall. It still reeks of poison smoke, and it bears the same badge as their coats.
      clue: A poison tin with the soldiers' own badge
      points: Their general tested the smoke on them, and has a thousand more tins.
      missed: You stand aside, and the soldiers go by without a word. You hear their dragging boots long after they are out of sight.
    4:
      text: The sergeant hears you, and halts the file. The boy who was leading them died two days ago, and she asks you, quietly, whether they are still heading for home.
      who: {name: "{woman}", seen: A blinded sergeant and her soldiers, wants: "To be set on the right way, without alarming the rest", offers: The password of the army's outposts}
    5:
      text: They have just crossed a deep gap on one plank, too cracked to bear a load. Several of them lean on stout poles, which they might sell.
      options:
        delay: hunt for something to bridge the gap with
        price: buy the soldiers' poles to brace the plank
      ending: You scout along the gap, and soon find the easy crossing that they had no way to see.
    6:
      text: The soldiers are cut to the knees, and soon you see why. They have come through a field of shattered metal, and it lies right across your own way.
      options:
        delay: clear a lane through the metal, scrap by scrap
        gear: lay your bedding over the edges and cross
      ending: You follow their bloody prints to the worst of it, and steer your load around that stretch.
    7:
      text: The soldiers sniff the air, and begin to moan. The yellow smoke that took their sight is drifting after them, thinner now, and your own eyes start to burn.
      options:
        delay: retreat with them until the smoke breaks up
        supplies: run through, and let it taint your food
      ending: You hold damp patches to your eyes, and share a canvas with the soldiers while the smoke passes.
    8:
      text: The soldiers smell your food, and the file breaks apart. They have not eaten for five days, and twenty pairs of hands are feeling their way over your baggage.
      options:
        rations: stand back and let them eat
        cargo: wrench the load away, and let your goods fall
      ending: You give them canvas for shelter and a cord to follow, and their sergeant calls them off.
    9:
      text: The leader lifts his bandage, and looks straight at you. All down the file the others do the same, and draw short swords from under their blankets.
      who: {name: "{man}", seen: Swordsmen posing as blinded soldiers, wants: "Your load, and clothes that are not uniforms", offers: To spare you if you swear silence}
      where: 10 paces, still in single file; only the first can reach you at once
    10:
      text: The leader steps over a hidden edge, and drags two more after him. They hang above deep water, and the rest, hearing screams, are pushing forward to help.
      stakes: Twenty blind soldiers, and a crumbling edge.
      worsens: A fourth goes over, and the first loses his grip.
      ways: [Take command and talk the file backward, Crawl to the edge and haul them up]

- title: Under the ban
  opening: A woman with a shaved head is walking alone ahead of you, wearing a board that forbids anyone to feed her or speak to her.
  thanks_to:
    pace: you overtake her where nobody sees
    watch: you see who is watching her
    outfitting: you need nothing from her people
    knowledge: you know the limits of such a ban
    transport: nobody could think that she is with you
  for_want_of:
    pace: you are in her company for hours
    watch: you never ask who else is looking
    outfitting: your ragged load makes you look like an outcast
    knowledge: you don't know the law that she broke
    transport: you seem to be walking with her
  results:
    1: She has been barred from every path, and has had to find better ones. Without a word, she leads you along one that saves you many miles.
    2: She steps aside, and turns her face away so that you need not. When you look back, she is sitting in the sun, mending a shoe.
    3:
      text: She turns the board over as you pass. On the back she has scratched the plan of a storehouse, with a false wall, and many sacks drawn behind it.
      clue: A storehouse plan on the back of an outcast's board
      points: Her village elder hid grain through a famine, and banished her for knowing.
      missed: She keeps her eyes down as you draw level, and you pass in silence. By afternoon she is a speck behind you.
    4:
      text: She speaks to the air, so that you will break no law. She says that she has a daughter, who turns six tomorrow, and that she has carved a doll.
      who: {name: "{woman}", seen: An outcast with a carved doll, wants: The doll carried to her daughter, offers: Where to find clean water and shelter ahead}
    5:
      text: Her people have built a barrier across the only crossing, to keep her from coming back. Its keepers saw you near her, and will not open for your load.
      options:
        delay: sit through the keepers' day of cleansing
        price: pay the fine for walking in her shadow
      ending: You show the keepers that your load is honest freight, none of it hers, and they open up.
    6:
      text: The ban keeps her to ground that nobody else will use, and you have followed her onto it. It will bear one starved woman, but it is sagging under you.
      options:
        delay: unload, and creep back a bundle at a time
        position: follow her weaving path, wherever it comes out
      ending: She points once, without turning around, and you swing your load onto the firm strip that she means.
    7:
      text: Freezing rain sweeps over, and she crouches under the board, which is all the roof that she is allowed. There is no other cover in sight.
      options:
        delay: huddle beside her until the rain ends
        motivation: trudge on, soaked, and leave her crouching there
      ending: You pitch canvas against the rain, wide enough that she happens to be under it too.
    8:
      text: She stumbles against your baggage, and a warden who has been trailing her comes running. By their law, every bag that she touched must be burned.
      options:
        rations: hand over the food bags that she touched
        cargo: claim that she touched only your trade goods
      ending: You give the warden the outer wrappings to burn, and cover everything again in new canvas.
    9:
      text: Her ban ends tomorrow, and four men have come to see that she never gets home. They rise from cover with clubs, and their leader says to leave no witnesses.
      who: {name: "{man}", seen: Four men hunting an outcast, wants: "The woman dead, and nobody to tell of it", offers: "Your lives, if you walk on and forget her"}
      where: 30 paces; her board is thick enough to serve as a shield
    10:
      text: She falls to her knees, and you see that she is about to give birth. Armed wardens are watching from a distance, sworn to kill anyone who helps her.
      stakes: A mother, her child, and your own lives.
      worsens: The birth goes badly, and the wardens string their bows.
      ways: [Deliver the child while holding off the wardens, Persuade them that the child is under no ban]
