- title: A passenger with feathers
  opening: A small brown bird lands on top of your baggage, shakes out its feathers, and settles down to ride.
  thanks_to:
    pace: the bird enjoys the speed
    watch: you notice where the bird looks
    outfitting: your covers are proof against beaks
    knowledge: you know this bird's habits
    transport: it rides high and sees far
  for_want_of:
    pace: it has time to call friends
    watch: nobody heeds the bird
    outfitting: your bags lie open to it
    knowledge: you take it for a pet
    transport: your plodding keeps it on edge
  results:
    1: The bird flits ahead, waits for you, and flits again. It keeps this up for hours, and every turn that it takes proves to be a shortcut.
    2: The bird rides for six miles with its eyes shut. Then it sings four notes, as if paying its fare, and flies off.
    3:
      text: The bird has a twist of gold wire in its beak. It flits to a rusty pipe nearby, where its whole nest is woven of the stuff.
      clue: A bird's nest woven of gold wire
      points: The pipe belongs to a wrecked engine, wound with gold.
      missed: The bird dozes through the afternoon, swaying with the load. When you next think to look, it has gone, and it is time to camp.
    4:
      text: A man with an open cage comes panting up. The bird is his partner in the fortune-telling trade, he says, and they have quarreled.
      who: {name: "{man}", seen: A man with an open cage, wants: His bird coaxed back, offers: "A free fortune, and real gossip"}
    5:
      text: The bird gets off at a wall of old netting, where hundreds like it are perched. The net is twice your height and runs far out to either side.
      options:
        delay: unpick the netting, knot by knot
        cargo: wriggle under, leaving the bundles that snag
      ending: You drag the foot of the net until it sags, and cross in a cloud of indignant birds.
    6:
      text: The bird hops down to drink from a dent in the ground, and even that small weight starts a crack. The crack runs back underneath you.
      options:
        delay: back off, and trace the crack to its end
        hp: jump the crack, and turn an ankle
      ending: You are off the cracking patch with your whole load before the bird has finished drinking.
    7:
      text: The bird burrows under a flap and will not come out. Minutes later the sky turns the color of slate, and a gale hits you broadside.
      options:
        delay: copy the bird, and burrow until the gale ends
        exposure: stagger on with the gale in your ribs
      ending: You pull canvas over your head and your load, and the bird sleeps through everything.
    8:
      text: The bird pecks a hole in a food bag and gives one sharp call. Two hundred of its relatives drop out of the sky.
      options:
        rations: leave the pecked bag to the relatives
        shards: shake out the baggage, birds and Shards together
      ending: You patch the hole and throw canvas over all, and two hundred relatives find nothing to eat.
    9:
      text: The bird was hiding. The thing that hunts it has wings as wide as a barn door, and is now diving at you instead.
      who: {seen: A hunter with huge wings, wants: Something bigger than a small bird, offers: To sheer off from anything flapping}
      where: 60 paces up, and diving; it cannot turn sharply, and the baggage is cover
    10:
      text: The bird wears a salvage crew's tag, and flies to the open hatch of a huge wreck. Four salvagers lie inside in bad air, and only one is moving.
      stakes: Four salvagers, with minutes of breath left.
      worsens: The flame of their lamp shrinks and goes out.
      ways: [Climb down on one breath and tie them on, Work their broken bellows by hand for hours]

- title: The whistling load
  opening: The wind has found a gap somewhere in your baggage, and is playing one sweet note on it.
  thanks_to:
    pace: you leave the listeners behind
    watch: you hear what answers the note
    outfitting: a scrap of cloth stops it
    knowledge: you know what this wind means
    transport: the note is soon far away
  for_want_of:
    pace: the note lingers in one place
    watch: you hear nothing but the note
    outfitting: you have nothing to plug it
    knowledge: you think the note is harmless
    transport: it whistles right in your ear
  results:
    1: The note climbs as the wind swings around behind you and freshens. You are blown along all afternoon, whistling like a kettle.
    2: The note rises and falls with every gust, and once it very nearly makes a tune. At sunset the wind drops and the concert ends.
    3:
      text: A steel locker, lying on its back nearby, answers with the same note. Then its door slides open, as though you had given the password.
      clue: A steel locker that opened to one note
      points: A musician's flutes lie inside, and each is the key to another old door.
      missed: The note keeps you company for miles, until you hear nothing else. At camp you find the gap, and stuff a sock in it.
    4:
      text: A blind woman comes toward the sound with her cane held out. She has been lost since yesterday, and yours is the first human noise she has heard.
      who: {name: "{woman}", seen: A blind woman with a cane, wants: To be set on her way again, offers: All she has overheard this month}
    5:
      text: Deeper notes join in from up ahead. The same wind is blowing through a heap of huge old pipes, which lie across the {way} higher than a house.
      options:
        delay: roll the pipes aside, one at a time
        cargo: crawl through a pipe, leaving what won't fit
      ending: You pick the pipe with the deepest note, and it is wide enough for your whole load.
    6:
      text: Your note is answered from below, where the wind is blowing across a hundred small holes. The ground here is like a sponge, and it is giving way.
      options:
        delay: find a way where the ground doesn't whistle
        gear: flounder across, snagging your packs in every hole
      ending: You steer by ear for the silent ground, and it bears you all the way.
    7:
      text: The note rises to a shriek and stays there. The wind is becoming a gale, and it is getting hard to stand or breathe.
      options:
        delay: lie low until the note drops again
        motivation: fight on with that shriek in your ears
      ending: You patch the gap and wrap up in canvas, and the gale blows itself out in silence.
    8:
      text: The note turns to a flutter, then a rip. The gap was a split seam in the food bags, and the wind is scooping out your stores.
      options:
        rations: let the wind empty that bag
        delay: chase your food for miles downwind
      ending: You turn the seam out of the wind, and sew it shut with cord.
    9:
      text: The note sounds just like a hunter's whistle. Five huge hounds come bounding up, find that you are not their master, and bare their teeth.
      who: {seen: Five huge hounds, wants: "Their master, or else a meal", offers: To lie down if firmly ordered}
      where: 10 paces; the right note from your baggage might call them off
    10:
      text: A herd of wild oxen takes the note for a calf in pain, and charges. Between you and the oxen, a family is just sitting down to eat.
      stakes: A family of six, and then you.
      worsens: The oxen spread out too wide to run around.
      ways: [Run wide with the whistling bag to draw them, Stop the note and face them down with fire]

- title: A hat going by
  comic: true
  opening: A wide green hat comes rolling along on its brim, passes you, and keeps going.
  thanks_to:
    pace: you keep up with the hat
    watch: you see where it came from
    outfitting: your own things are tied down
    knowledge: you know who wears such hats
    transport: you can easily run it down
  for_want_of:
    pace: the hat gets far ahead
    watch: you only watch the hat
    outfitting: nothing of yours is tied down
    knowledge: the hat tells you nothing
    transport: you trail far behind it
  results:
    1: The hat takes the smoothest line, as a rolling thing must. It shows you a lane of level ground that you would have missed, and you make fine time.
    2: The hat wobbles, circles twice and lies down in front of you. It is a perfectly good hat, and might well fit.
    3:
      text: The hat falls over and shows its lining. Stitched inside is a little map of this country, with one spot marked by a pearl button.
      clue: A map in a hat, marked with a button
      points: A dead smuggler's Crystal Shards lie under the marked spot.
      missed: You watch the hat until it is a green speck, and then nothing. No one comes after it, and the day rolls on as well.
    4:
      text: A bald man limps into sight, a long way behind the hat. He has chased it for two days, because his life's savings are in the lining.
      who: {name: "{man}", seen: A bald man with a limp, wants: His hat caught, offers: A tenth of what is in it}
    5:
      text: The hat comes to rest against an old barbed wire fence, along with years of windblown trash. The fence is six coils deep and has no gate.
      options:
        delay: cut and bend back all six coils
        supplies: force through, shredding the food bags on barbs
      ending: You heap the trash on the wire until it lies flat, and take your load across.
    6:
      text: The hat rolls onto a smooth gray patch, stops dead, and is slowly sucked under. The same gray stuff lies on both sides of you.
      options:
        delay: probe for the edges of the gray stuff
        gear: wade straight out, and let it take your boots
      ending: You back out along your own track, and pass the gray patches with room to spare.
    7:
      text: After the hat comes a shirt, and after the shirt a whole tent. Then the squall that took them hits you from behind.
      options:
        delay: sit on your baggage until the weather clears
        gear: run on, and let the squall shred your bedding
      ending: You tie down everything you own with cord, and the squall goes on with nothing of yours.
    8:
      text: The hat doubles back on a gust and lodges in your baggage. It is crawling with weevils, and they are pouring off it into the food.
      options:
        rations: throw out the hat and the food it touched
        delay: sieve your stores for every last weevil
      ending: You bag the hat in canvas, weevils and all, and send it on its way.
    9:
      text: A crossbow bolt pins the hat to the ground. The woman who shot it bows to her three friends, reloads, and takes aim at you.
      who: {name: "{woman}", seen: A crossbow woman and three friends, wants: "Your valuables, and some applause", offers: To wager it all on one shot}
      where: 30 paces; she is shooting into the wind, and loves a contest
    10:
      text: The hat was thrown as a call for help. Behind you, its owner lies at the lip of a deep hole, holding up two friends by one strap.
      stakes: Three lives on one strap.
      worsens: He slides forward until his shoulders are over the edge.
      ways: [Grab his legs and risk going in too, Climb down and take the weight from below]

- title: The little sweeper
  comic: true
  opening: A machine of the old age, no bigger than a loaf of bread, rolls up behind you and starts sweeping away your tracks.
  thanks_to:
    pace: it can barely keep up
    watch: you notice its warning light
    outfitting: you have spares to distract it
    knowledge: you have heard of these sweepers
    transport: you stay out of its reach
  for_want_of:
    pace: it has time to be thorough
    watch: nobody sees what it is doing
    outfitting: your shabby gear offends it
    knowledge: you misread its beeping
    transport: it keeps getting underfoot
  results:
    1: The sweeper beeps, darts past you, and starts on the ground ahead instead. It clears away every lump and snag, and you only have to keep up.
    2: The sweeper follows you for a mile, sighing now and then. At some boundary that only it knows, it turns around and goes back.
    3:
      text: The sweeper fills up and goes off to empty itself on a heap. Among the sweepings are dozens of brass badges, all alike.
      clue: A heap of matching brass badges
      points: Staff passes for a sealed depot nearby, whose doors still honor them.
      missed: The sweeper follows you for an hour, and then falls behind. Looking back, you would never know that you had come this way.
    4:
      text: A woman hurries up and asks to travel just in front of you. She is being tracked, and has been looking for this machine for days.
      who: {name: "{woman}", seen: A woman who is being tracked, wants: Her trail swept away with yours, offers: The secret she is hunted for}
    5:
      text: The sweeper has been emptying itself in one place for a very long time. You come to the pile, a bank of loose trash thirty feet high, across the {way}.
      options:
        delay: shovel a pass through centuries of trash
        harder_route: climb the sliding heap, load and all
      ending: The sweeper has its own ramp up the pile, spotless and firm, and you follow it over.
    6:
      text: The sweeper has had ages to polish the ground ahead. It shines like a plate, gives no grip at all, and slopes toward a drop.
      options:
        delay: scuff a rough path across the polish
        hp: slide for it, and crash short of the drop
      ending: One dull strip has escaped the polishing, and it gives you a grip all the way across.
    7:
      text: The sweeper clogs, shudders and bursts its bag. A century of fine dust goes up in a choking cloud, and there is no wind to move it.
      options:
        delay: sit with your eyes shut until it settles
        supplies: grope out, with old dust in all your food
      ending: You tie a canvas over the sweeper for a new bag, and it sucks the cloud back in.
    8:
      text: The sweeper traces a crumb back to your baggage and decides to deal with the source. It has its nozzle in the food bags and is sucking hard.
      options:
        rations: let the sweeper fill itself with your food
        gear: jam the nozzle with your best tool
      ending: You feed the nozzle a patch, and tie the bags shut while the sweeper chokes on it.
    9:
      text: The sweeper gives up on your tracks and calls for help. What answers is the size of a shed, has spinning blades, and has orders to sweep you up.
      who: {seen: A shed-sized machine with blades, wants: The dirt removed, offers: To ignore whatever stands quite still}
      where: 25 paces; it stops to clean up anything dropped in its path
    10:
      text: The sweeper wipes out every track it finds, and it has been busy. A frantic mother runs up, crying that her lost son's footprints have been swept away.
      stakes: A lost boy, with a cold night coming.
      worsens: The sweeper finds his last few prints and starts on them.
      ways: [Spread out and search until dark, Open the sweeper and make it retrace its path]

- title: Geese going over
  opening: A long, ragged line of geese passes high overhead, all talking at once.
  thanks_to:
    pace: you keep the geese in sight
    watch: you see the line swerve
    outfitting: your gear is under good covers
    knowledge: you know where geese come down
    transport: you can follow where they fly
  for_want_of:
    pace: you dawdle under their path
    watch: nobody looks up for long
    outfitting: your stores lie uncovered
    knowledge: their flight means nothing to you
    transport: you can't get out from under
  results:
    1: The geese fly dead straight, and show you how far your own course has been bending. You follow them, and skip a long detour.
    2: One goose is far behind the rest and complaining about it. You watch until it catches up, and a single feather comes spinning down to you.
    3:
      text: The line of geese splits around a piece of empty sky. Looking hard, you can make out a mast of clear glass, with rungs going up.
      clue: A glass mast that geese fly around
      points: A hidden lookout of the old age, whose spyglass still sees fifty miles.
      missed: You listen to the geese until they are out of hearing. The sky stays empty after that, and you make an ordinary day's distance.
    4:
      text: A woman runs along under the geese, counting aloud and writing on her sleeve. She has lost her place, and begs you to count the back half.
      who: {name: "{woman}", seen: A woman counting geese, wants: Help with the count, offers: The weather for a week ahead}
    5:
      text: The geese come down ahead to join ten thousand more. They cover the {way} for a mile, and they hiss and bite at any load that tries to pass.
      options:
        delay: wait for the flock to fly at dawn
        supplies: push through while they peck at your food
      ending: You advance without slowing, and the geese give way to something bigger than themselves.
    6:
      text: The geese land just ahead, and even their weight sets the ground bobbing like a raft. It is only a thin crust, and you are already on it.
      options:
        delay: keep still until the geese leave, then creep off
        gear: spread your bedding on the crust and crawl
      ending: You move in time with the bobbing, and reach solid footing without cracking the crust.
    7:
      text: More geese follow, lower and faster, and none of them stops to feed. They are fleeing a black storm, and now it breaks over you.
      options:
        delay: make camp and let the storm follow the geese
        exposure: press on under the black, freezing sky
      ending: You are under tight canvas in moments, and the storm hurries on after the geese.
    8:
      text: The geese come down all around you, starved from their long flight. In a moment there are a dozen necks inside the food bags.
      options:
        rations: let the starving birds eat until they are full
        cargo: wade in swinging, and trample your own goods
      ending: You flap a canvas until the necks come out, then lace it over the bags.
    9:
      text: A gun goes off, and a goose falls right beside you. Three hungry hunters run up reloading, and their leader shouts that he shoots thieves too.
      who: {name: "{man}", seen: Three hungry hunters, wants: "The goose, and your food too", offers: Peace for a shared supper}
      where: 40 paces; their guns are still empty, and the goose is in your reach
    10:
      text: A gun tower of the old age takes the geese for an air raid and opens fire. Its shells are falling on a herders' camp, and the geese keep coming.
      stakes: Fifteen herders under the falling shells.
      worsens: The geese fly lower, and the gun follows them down.
      ways: [Climb the tower and pull its Magcell, Scare the geese onto another line]

- title: Ring around the sun
  opening: A thin white ring has formed around the sun, with a spot of rainbow on either side.
  thanks_to:
    pace: you make use of the light
    watch: you keep your eyes on the ground
    outfitting: your gear suits any sky
    knowledge: you know what the ring foretells
    transport: you are soon out from under it
  for_want_of:
    pace: you linger while the sky changes
    watch: you look only at the sky
    outfitting: you have no shade or cover
    knowledge: you read the omen backward
    transport: you are slow in the open
  results:
    1: The haze that makes the ring takes all the glare out of the day. The best way forward is always easy to see, and you never need to halt.
    2: The ring hangs there for an hour, and grows a second ring to keep it company. Then both fade, having foretold nothing at all.
    3:
      text: One of the rainbow spots stays behind when the ring fades. It is a silver globe, hanging in the air, with a cable running down to the ground nearby.
      clue: A silver globe on a long cable
      points: An old weather station, which can be winched down and still forecasts truly.
      missed: You go on with your eyes lowered against the white glare. By midafternoon the ring has faded, and the day ends like any other.
    4:
      text: An old man kneels facing the ring, with his goods laid out around him. The ring means the end of the world, he says, and he would like company.
      who: {name: "{man}", seen: An old man kneeling, wants: Company until the world ends, offers: "His goods, which he may want back"}
    5:
      text: A band of pilgrims has stopped dead at the sight of the ring. Their wagons are jammed across the {way}, and their faith forbids moving them until it fades.
      options:
        delay: sit with the pilgrims until the ring fades
        price: pay the pilgrims to lift your load over
      ending: The pilgrims see no harm in lowering two tailgates, and you pass straight through an empty wagon.
    6:
      text: The ringed sun gives a flat light with no shadows in it. The ground ahead is full of holes and sudden drops, and all of it looks level.
      options:
        delay: wait for shadows to show you the holes
        hp: go on, and find the drops by falling
      ending: You toss scraps ahead to see which ones vanish, and steer your load between the holes.
    7:
      text: The ring thickens into a gray lid, and the sun goes out behind it. The ring was a storm warning, and the stinging wind arrives all at once.
      options:
        delay: heed the warning, and camp where you are
        motivation: plod on, stung and sunless
      ending: You pull on a canvas hood, and the wind stings that instead until the sun returns.
    8:
      text: The ring is a sign of damp air, and the damp has found your stores. Spots of mold are spreading over the food as you look.
      options:
        rations: throw away whatever has spots
        delay: unpack, scrape and dry every bit of food
      ending: You wipe off the first spots, and seal the stores in dry canvas.
    9:
      text: Six people with white rings painted on their faces come toward you, carrying cords. When the sun wears its crown, their priestess cries, it must be given a stranger.
      who: {name: "{woman}", seen: Six people with painted faces, wants: A stranger to give the sun, offers: To accept a better omen}
      where: 25 paces; they stop to bow whenever the ring brightens
    10:
      text: Some wanderers see the ring as a sign that their chief must die, and are building her pyre. Her son runs to you, since only strangers may object.
      stakes: The chief's life, and her people's goodwill.
      worsens: They tie her to the pyre, and light a torch.
      ways: [Argue that the ring means something else, Take her place until the ring fades]

- title: The travelers' cake tin
  comic: true
  needs: [friendly]
  opening: A cake tin hangs from a post ahead, with a note from your allies inviting travelers to take a piece and leave some news.
  thanks_to:
    pace: you get there while it's fresh
    watch: you look before you reach in
    outfitting: you have wrappings to spare
    knowledge: you know the custom of the tin
    transport: you are early at the post
  for_want_of:
    pace: the news is stale by now
    watch: nobody looks around the post
    outfitting: you have nothing to seal food in
    knowledge: you can't read the local shorthand
    transport: you come late to the post
  results:
    1: The newest note in the tin tells of a shortcut, just opened by your allies. It is exactly where the note says, and beautifully marked.
    2: The cake has plums in it. The news is that a woman two days from here has had twins, and that everyone is well.
    3:
      text: Under the cake is a letter addressed to you, dated a week before you set out. A small iron key is pinned to it.
      clue: A key, left for you before you set out
      points: An ally foresaw this journey, and has stocked a locker at its end.
      missed: You take a slice, leave a line about the weather, and close the lid. The cake lasts you most of a pleasant mile.
    4:
      text: The baker herself is waiting behind the post. Nobody has ever left a word about the cake, and she wants to know what is wrong with it.
      who: {name: "{woman}", seen: The baker of the cake, wants: An honest opinion, offers: All the news ever left here}
    5:
      text: A message in the tin apologizes for the bridge. Just past the post you find a gap ten feet wide, and your allies' half-built bridge has fallen into it.
      options:
        delay: finish your allies' bridge for them
        cargo: toss your lighter goods over, and leave the rest
      ending: You haul the fallen span up by one end, and it just reaches across.
    6:
      text: So many travelers have stopped at the tin that the ground there is worn thin. The post tips over as you come near, and a hole starts widening around it.
      options:
        delay: stay and shore up the hole's crumbling sides
        detour: back away and swing wide of the post
      ending: You veer off the worn patch in time, and even catch the tin as it falls.
    7:
      text: Every message in the tin warns you to be under cover by midafternoon, when the great wind comes. It is midafternoon now, and the sky has begun to roar.
      options:
        delay: hang on to the post until it is over
        gear: run on while the wind strips your packs
      ending: You lash canvas to the post, and eat cake beneath it while the wind goes over.
    8:
      text: The tin is full of mice, grown fat and fearless on cake. They pour down the post as you pass and straight into your food bags.
      options:
        rations: abandon a bag to the mice
        gear: smoke the mice out, and scorch your packs
      ending: You tie the bags tight with cord, and the mice go back to their cake.
    9:
      text: A shaggy beast as big as a bear has learned which day the tin is filled. It rises up behind the post, and takes you for a rival.
      who: {seen: A shaggy beast behind the post, wants: "The cake, all of it", offers: To follow the tin if thrown}
      where: 5 paces, behind the post; it will chase the tin if that is thrown
    10:
      text: A new message in the tin says that rat poison got into the flour by mistake. Half the cake is gone, and the tracks of a large family lead onward.
      stakes: A family carrying poisoned cake for supper.
      worsens: Far ahead, the smoke of a supper fire goes up.
      ways: [Drop your load and race after them, Signal from here and brew a purge]
