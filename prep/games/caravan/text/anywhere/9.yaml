- title: A poor likeness
  comic: true
  opening: A notice nailed to a stake offers a large reward for a traveler, dead or alive, and the face looks rather like yours.
  thanks_to:
    pace: you are ahead of the news
    watch: you see who watches the stake
    outfitting: you look too respectable for it
    knowledge: you know who is really wanted
    transport: you don't match the description
  for_want_of:
    pace: everyone has had time to read it
    watch: you stand reading it too long
    outfitting: you look just like an outlaw
    knowledge: you don't know who posted it
    transport: the wanted traveler was walking too
  results:
    1: The outlaw in the picture is dreaded here. A gang that keeps a shortcut to itself takes one look at you, and politely waves you through.
    2: A second notice, a mile on, says that the villain has been caught. It apologizes to everyone with an ordinary sort of face.
    3:
      text: There is a message penciled on the back of the notice. It apologizes for the resemblance, and says that there is something for your trouble under the stake.
      clue: An outlaw's apology, and something under the stake
      points: A stolen seal is hidden there, planted to complete the frame.
      missed: You pull your collar up and go by without stopping. Nobody is about to compare faces, and the day passes quietly.
    4:
      text: The artist is sitting nearby with a stack of copies. She has never seen the outlaw, and just draws a face that she once noticed in a market.
      who: {name: "{woman}", seen: The artist of the notice, wants: A different face to draw, offers: To take the other notices down}
    5:
      text: Bounty hunters have read the notice too, and built a barricade across the {way}. They have gone off to lunch and left it chained shut.
      options:
        delay: hide until they come back and move on
        cargo: scramble over at once, and leave them your goods
      ending: You drag the barricade aside, chain and all, and are gone before lunch is over.
    6:
      text: The notice was put there to draw travelers close. All the ground around the stake is a lid of slats and canvas, and it is snapping under you.
      options:
        delay: lie flat and work back, slat by slat
        hp: drop into the pit and climb out again
      ending: You back your load off the lid as the first slat goes, and pass wide of the stake.
    7:
      text: Small print on the notice says that the outlaw is to be smoked out today. A line of tar pots flares upwind, and the fumes come rolling over you.
      options:
        delay: lie low until the tar pots burn out
        exposure: run through the fumes with your face hidden
      ending: You tie canvas over your face, which keeps out the fumes and spoils the likeness.
    8:
      text: Two nervous deputies have read the notice, and are afraid to touch you. They have seized your food bags as evidence instead, and are running off with them.
      options:
        rations: let them keep the evidence
        delay: follow them and prove who you are not
      ending: You trip the deputies with a thrown cord, and patch the evidence while they run.
    9:
      text: A bounty hunter steps out with a copy in one hand and a noose in the other. She says your face is close enough, and her two trackers move in.
      who: {name: "{woman}", seen: A bounty hunter and two trackers, wants: "The reward, for any likely face", offers: To be outbid}
      where: 10 paces; the stake pulls loose, and would snag her noose
    10:
      text: Just ahead, a posse is about to hang a stranger who looks even less like the picture. Their captain glances at you, and then glances again.
      stakes: An innocent man's neck, or yours.
      worsens: The captain calls for a second rope.
      ways: [Claim to be the outlaw and lead them off, Prove that the notice fits half the posse]

- title: The eye in the air
  comic: true
  opening: A flying machine no bigger than a plate has been hanging behind you for an hour, watching with one red eye.
  thanks_to:
    pace: it struggles to keep up
    watch: you see it signal to something
    outfitting: your covered load tells it nothing
    knowledge: you know what these eyes serve
    transport: you can shake it off
  for_want_of:
    pace: it gets a long, good look
    watch: you miss its signals
    outfitting: it can count all you carry
    knowledge: you don't know whose it is
    transport: you can't get away from it
  results:
    1: The red eye turns green, and the machine announces that it has been sent to rescue you. It flies ahead and leads you on by the very quickest way.
    2: The machine flashes once, and drops a small, shiny picture of you looking tired. Then it buzzes off to find another customer.
    3:
      text: The machine tires, and wobbles down to a box on an iron post. Inside are a dozen more machines, and a screen showing the land from above.
      clue: A box of flying eyes, with a screen
      points: The screen shows whatever the eyes have seen in the past month.
      missed: You give the machine nothing interesting to watch. In the afternoon it drops farther and farther back, until you lose sight of it.
    4:
      text: A woman's voice comes out of the machine and asks you not to throw anything. She cannot leave her bed, and this is how she travels.
      who: {name: "{woman}", seen: A woman's voice from the machine, wants: To come along and be talked to, offers: A look at the way ahead}
    5:
      text: The machine says that you are nearing a closed area, and gives a whistle. Coils of bright wire spring out of the ground, and block the {way} for a mile.
      options:
        delay: apply to the machine for a pass, and wait
        supplies: crawl through the coils, slitting your food bags
      ending: One coil has failed to spring, and you are through the gap before the machine notices.
    6:
      text: The machine finally speaks, to say that this ground is condemned and that it has been trying to tell you. Cracks are spreading out around you.
      options:
        delay: follow the machine's slow safety drill to the letter
        hp: ignore its advice and jump the cracks
      ending: You follow its red light to the nearest exit, and the ground holds until you are off.
    7:
      text: The machine decides that you are a fire. It calls in a much larger one, which opens its belly and drops a pond's worth of freezing water and foam.
      options:
        delay: stop and dry out everything you own
        exposure: go on, soaked and shivering
      ending: You get a canvas overhead just in time, and the machine reports the fire out.
    8:
      text: The machine swoops, sinks a claw into your food bags, and labors upward. One bag is tearing open, and more machines are on their way.
      options:
        rations: give up the torn bag before the others come
        gear: swat it down with a pan, wrecking both
      ending: You net the machine in canvas, and patch the bag before its friends arrive.
    9:
      text: The red eye starts to blink, and something answers. Three steel hounds of the old age come loping along your trail, with the machine guiding them in.
      who: {seen: Three steel hounds, wants: Whatever the eye points out, offers: To go blind if the eye is downed}
      where: 50 paces behind you; the hounds are blind without the flying eye
    10:
      text: The machine marks you with a spot of red light, and shells from a far-off gun start landing closer and closer. Just ahead is a camp full of pilgrims.
      stakes: You, and thirty pilgrims if you go on.
      worsens: The next shell lands half as far away.
      ways: [Bring down the eye before the gun corrects, "Lead it away from the camp, dodging shells"]

- title: The belled beast
  opening: A small bell is tinkling somewhere behind you, of the kind that hunters tie on a man-eater so that people can hear it coming.
  thanks_to:
    pace: the bell falls behind you
    watch: you always know where the bell is
    outfitting: your stores give off no scent
    knowledge: you know this beast's range
    transport: you are too much trouble to catch
  for_want_of:
    pace: the bell has all day to close
    watch: you lose track of the bell
    outfitting: your bags reek of food
    knowledge: you are heading into its den
    transport: you look like its usual meal
  results:
    1: Everything that might have delayed you hears the bell too, and runs away. The beast never shows itself, and the going has never been so clear or so quick.
    2: The bell comes closer and closer, and at last you see its wearer. It is a goat, which has been enjoying a great deal of respect.
    3:
      text: The bell is hanging from a stake, and ringing in the wind. The beast's huge collar has been unbuckled, and human footprints lead away beside the paw marks.
      clue: An unbuckled collar, with footprints beside paw marks
      points: A hermit has tamed the man-eater, and sets it on tax collectors.
      missed: You keep moving, and do not go back to look. The tinkling grows fainter through the afternoon, and by camp it has stopped.
    4:
      text: A peddler comes up with the bell around his own neck. It keeps robbers off wonderfully, he says, but he has had nobody to talk to for a year.
      who: {name: "{man}", seen: A peddler wearing the bell, wants: An hour of conversation, offers: The loan of a spare bell}
    5:
      text: Ahead of you stands the fence that the hunters built to keep the beast in. It is twelve feet of sharpened iron, and you are on the inside.
      options:
        delay: work an iron stake loose, listening all the while
        cargo: climb the spikes, leaving your heavier goods inside
      ending: You find the hunters' own gate, get your load through, and latch it very carefully.
    6:
      text: The bell keeps its distance, because the beast knows this ground. The hunters have covered it with steel traps, and one snaps shut just beside you.
      options:
        delay: spring every trap ahead of you, one by one
        gear: push your packs ahead to take the jaws
      ending: You follow the paw marks, which miss every trap, and bring your load through untouched.
    7:
      text: The bell hurries off, as the beast runs for its den. It smelled a storm coming, and now the lightning and the wind are on top of you.
      options:
        delay: hole up, like the beast, until it passes
        exposure: use the storm to get far away
      ending: You rig canvas against the wind and press on, glad of anything that frightens the beast.
    8:
      text: There is a rush and a jingle, and a huge gray shape goes by with your food bags in its jaws. It stops nearby and starts tearing the bags open.
      options:
        rations: back away and let it eat
        gear: bang your pots to pieces to scare it off
      ending: You crack a canvas like a gunshot, the beast bolts, and you patch the tooth holes.
    9:
      text: The tinkling stops. A huge old cat is creeping toward you with the bell held in its mouth, so that it cannot ring.
      who: {seen: A huge old cat with a bell, wants: One more traveler, offers: To give way before fire}
      where: 15 paces; it must drop the bell to bite, and hates the sound
    10:
      text: The bell passes you by and heads for a herders' camp, where wedding bells are ringing. Nobody there will hear the beast coming.
      stakes: A wedding party, with children playing at its edge.
      worsens: The tinkling speeds up.
      ways: [Race the beast to the camp, Draw it back onto yourself]

- title: Your own cough
  opening: You cough, and a moment later the very same cough comes back from somewhere off to your left, and then from closer.
  thanks_to:
    pace: it gets little chance to study you
    watch: you work out where it is
    outfitting: your tight load makes no noise
    knowledge: you know never to answer it
    transport: it can't keep up with you
  for_want_of:
    pace: it has time to learn your voice
    watch: you take it for an echo
    outfitting: your rattling gear draws it on
    knowledge: you answer it
    transport: it easily keeps level with you
  results:
    1: It is a mimic bird, and next it imitates the last travelers who passed. It repeats their directions to a shortcut, and they turn out to be right.
    2: It is a plain little bird with a gift. It imitates your cough, the creak of your load and the rumble of your stomach, then waits for applause.
    3:
      text: It is a mimic bird, and next it copies a man's whisper. The voice says that the box is under the third post, and that nobody saw.
      clue: A bird's whisper about the third post
      points: A murdered paymaster's box lies under the third of some old posts nearby.
      missed: You keep very quiet after that, and so does whatever it was. The rest of the day passes without so much as a sneeze.
    4:
      text: A woman steps out and apologizes in your own voice. She is a traveling mimic, out of practice, and badly in need of new people to imitate.
      who: {name: "{woman}", seen: A traveling mimic, wants: Some new voices to learn, offers: To teach you any voice she knows}
    5:
      text: It is an echo, and you soon meet its cause. A wall of clear glass from the old age runs across the {way}, too high and smooth for any load.
      options:
        delay: feel along the glass until it ends
        harder_route: hoist everything over the slippery glass by hand
      ending: You cough your way along the wall until no echo comes, and there is the gap.
    6:
      text: The cough is coming back out of holes in the ground, one after another. They are all around you, with thin, overhanging edges, and the nearest edge is breaking.
      options:
        delay: sound out each hole before you move
        hp: jump from the breaking edge to the next
      ending: You steer wherever the echoes are fewest, and your load stays on solid ground.
    7:
      text: The coughs come from other travelers, stumbling toward you with scarves over their faces. Behind them is the brown, biting haze that you have just begun to taste.
      options:
        delay: turn back with them until the haze lifts
        exposure: go on into the haze, coughing
      ending: You cut a mask from canvas, thicker than any scarf, and come through with a clear chest.
    8:
      text: The cough came from one mimic bird, to make you look left. On your right, the rest of the flock has the food bags open and is emptying them.
      options:
        rations: admit the trick, and let them eat
        cargo: drive them off, knocking your goods about
      ending: You fling canvas over the bags and lace it down, while the flock repeats your curses.
    9:
      text: The thing that coughed rises on four long legs, with a mouth as wide as its head. It asks you to hold still, in the voice of its last victim.
      who: {seen: A long-legged mimic beast, wants: To get within one leap, offers: To flee from its own cry}
      where: 12 paces; it stops to copy any sound that it has never heard
    10:
      text: It is a beast that steals voices, and it moves off using yours to call for help. A family is hurrying to the rescue, straight toward the beast's pack.
      stakes: Five kind people, lured by your voice.
      worsens: It tells them that your real shouts are the trick.
      ways: [Reach the pack before the family does, Shout something that only a person could]

- title: The traveling bump
  opening: A low bump is moving along under the ground, as long as a rowboat, and it turns when you turn.
  thanks_to:
    pace: you stay ahead of the bump
    watch: you never lose sight of it
    outfitting: your load makes little noise
    knowledge: you know what it hunts by
    transport: you can outdistance it
  for_want_of:
    pace: it has time to circle you
    watch: you lose sight of the bump
    outfitting: your load thumps and clanks
    knowledge: you do just what attracts it
    transport: your footsteps call to it
  results:
    1: The bump loses interest and goes on ahead. The ground settles behind it into a smooth, firm lane, with every obstacle shouldered aside.
    2: A pink nose as big as a bucket breaks the surface, and sniffs you. It sneezes, seems embarrassed, and goes back down.
    3:
      text: The bump stops, and shoves up a heap of junk from far below. In the heap are blue floor tiles, and a spoon marked with a crown.
      clue: Blue tiles and a crowned spoon, dug up
      points: The creature's tunnel runs through a sunken palace.
      missed: You stand quite still until the bump loses you and wanders off. For the rest of the day you go very softly.
    4:
      text: A lid opens in the bump, and a man in goggles looks out. He has been steering this digging machine by sound for a week, and asks where he is.
      who: {name: "{man}", seen: A man in a digging machine, wants: His bearings, offers: Word of what lies underground}
    5:
      text: The bump crosses in front of you and dives, and the ground falls in behind it. That leaves a deep, sheer gap across the {way}, getting longer every minute.
      options:
        delay: wait for the digging to stop, and go around
        harder_route: climb down the sheer side and up the other
      ending: You race the bump to the end of the gap, and get your load across ahead of it.
    6:
      text: The bump goes around you three times, and then leaves. It has undermined the whole circle, and the ground inside it is starting to drop.
      options:
        delay: go down with it, and cut a ramp out
        hp: leap for the rim as the circle drops
      ending: You are over the ring with everything you own before the middle goes down.
    7:
      text: The bump rams a sunken pipe of the old age. A column of freezing gas roars up, and falls back over you as a stinging, choking frost.
      options:
        delay: back off until the pipe has emptied
        supplies: run through, and let the frost burn your food
      ending: You go through wrapped in canvas, and crack the frost off it on the other side.
    8:
      text: A long gray tongue shoots up beside your baggage and wraps around a food bag. It is pulling the bag underground, and the others are tied to it.
      options:
        rations: cut that bag loose from the others
        gear: haul back until your straps give way
      ending: You cinch cord around the tongue until it lets go, and patch the slimy bag.
    9:
      text: The bump speeds up and splits open. Out comes a beetle with jaws like a pair of plows, heading straight for you.
      who: {seen: A giant burrowing beetle, wants: Whatever makes footsteps, offers: To chase any steady thumping}
      where: 15 paces; it turns toward the heaviest thump on the ground
    10:
      text: The bump leaves you for a louder target. A salvage crew is hammering posts into the ground ahead, and six more bumps are closing on them.
      stakes: Twelve workers who can't hear you over the hammers.
      worsens: The first worker drops out of sight.
      ways: [Run in and get them onto their wagons, Out-drum the hammers and draw the bumps away]

- title: The hammer folk
  comic: true
  opening: A machine of the old age lies freshly beaten flat, and up ahead you can hear a gang of smashers hammering another.
  thanks_to:
    pace: you pass while they are busy
    watch: you see them before they finish
    outfitting: your gear is hidden under covers
    knowledge: you know the smashers' greeting
    transport: you can keep well wide of them
  for_want_of:
    pace: they finish and look for more
    watch: you blunder in among them
    outfitting: your metal is in plain view
    knowledge: you don't know what they forbid
    transport: you can't outwalk them
  results:
    1: The smashers have flattened every wreck for miles, and laid the pieces end to end. Without meaning to, they have built an excellent road.
    2: The smashers are two old men, who do it for the exercise. They wish you a good day, and argue about whose turn it is.
    3:
      text: The smashers move on, but they have missed something. Inside the flattened machine a small voice is still talking, and it offers a secret to anyone who will hide it.
      clue: A voice in the wreck, offering a secret
      points: The machine's mind fits in a pocket, and knows an unopened armory.
      missed: You give the wreck and the hammering a wide berth. The clanging goes on behind you all afternoon, a little fainter every mile.
    4:
      text: One of the smashers drops behind and shows you a music box, hidden in her sleeve. She was told to break it, and she can't bring herself to do it.
      who: {name: "{woman}", seen: A smasher with a music box, wants: The box carried somewhere safe, offers: The words that satisfy her people}
    5:
      text: The hammering ends in a cheer and a long crash. The smashers have felled a giant crane, and it lies across the {way} in a thicket of girders.
      options:
        delay: work a path through the girders
        price: pay the smashers to hammer you a gap
      ending: You take your load down the hollow middle of the crane's arm, and out at the hook.
    6:
      text: The smashers have been at this for years, and the ground is deep in slivers of glass and steel. It shifts under you, and every piece has an edge.
      options:
        delay: rake a path clear of slivers
        gear: crunch across, and cut your boots to ribbons
      ending: You cross on the machines that they have beaten flat, and never touch a sliver.
    7:
      text: The hammers break into something that should have stayed shut. The smashers run, and a green, glittering smoke spreads after them and over you.
      options:
        delay: run with the smashers, and wait for clean air
        exposure: keep your course through the glittering smoke
      ending: You lie under tight canvas, and shake the glitter off it when the smoke has gone.
    8:
      text: The smashers run up, beg your pardon, and explain that your food was milled by machines. They have already begun hammering the bags flat.
      options:
        rations: let them flatten what they have started on
        gear: offer them your tools to smash instead
      ending: You hand over the kit's spare parts, and they happily smash those instead.
    9:
      text: The hammering stops. Seven people with ash on their faces are looking at the metal in your baggage, and their preacher says that whoever carries it must be broken too.
      who: {name: "{man}", seen: Seven smashers and their preacher, wants: "Every relic broken, and its owner", offers: A blessing for smashing something yourself}
      where: 20 paces; they cannot resist any machine or metal thrown their way
    10:
      text: The smashers are hammering at a machine that breathes for a sick man inside it. His daughter has thrown herself across the lid, and they are dragging her off.
      stakes: A man who cannot breathe without it.
      worsens: A hammer cracks the bellows.
      ways: [Stand between the hammers and the lid, Offer them a greater relic to break]

- title: The watcher's basket
  needs: [hostile]
  opening: An enemy balloon hangs on a long rope ahead, and the watcher in its basket is swinging a spyglass toward you.
  thanks_to:
    pace: you are past before they signal
    watch: you freeze whenever the glass turns
    outfitting: your covers match the ground
    knowledge: you know the enemy's flag signals
    transport: you are soon out of its sight
  for_want_of:
    pace: they have hours to study you
    watch: you keep moving in plain view
    outfitting: your load shines for miles
    knowledge: you can't read their flags
    transport: you crawl across their view
  results:
    1: The watcher takes you for an enemy courier, and signals the sentries to clear the way. You go straight through the enemy's lines without a halt.
    2: The spyglass passes over you and settles on a bird. The watcher follows it for a long time, and appears to be making a sketch.
    3:
      text: The watcher fumbles, and a notebook comes fluttering down almost at your feet. It is full of neat drawings of camps, with numbers beside them.
      clue: The watcher's notebook of camps and numbers
      points: It shows every enemy post in the district, and one unguarded gap.
      missed: You freeze until the spyglass has swung past, then slip away with your head down. By dusk the balloon is out of sight.
    4:
      text: A note comes down in a tin can. The watcher's ground crew deserted two days ago, and she will surrender to anyone who can work the winch.
      who: {name: "{woman}", seen: An enemy watcher in a balloon, wants: To be wound down, offers: All that she has seen}
    5:
      text: The watcher waves a flag, and far ahead a work party drags spiked barriers across the {way}. They chain them together and march off.
      options:
        delay: wait for dark, and work the chains loose
        supplies: climb the barriers, spiking your food bags
      ending: You drag the end barrier around on its chain, and are through before the next flag.
    6:
      text: The watcher signals a distant gun, which fires a few rounds and gives up. The shells have shattered the ground ahead, and it is sliding into the craters.
      options:
        delay: lie low until the craters stop sliding
        position: dodge through the craters, any way you can
      ending: You keep to the ridges between the craters, and are across before the gun reloads.
    7:
      text: The watcher tips a sack over the side. It is full of white powder, and the wind spreads it into a burning cloud that comes down all around you.
      options:
        delay: fall back out of range until the powder settles
        exposure: run beneath the balloon, through the burning cloud
      ending: You go on under canvas, which turns white with powder and lets none of it through.
    8:
      text: The watcher lets down a grappling hook, with great skill. It has caught your food bags, and they are being hauled into the air.
      options:
        rations: let the enemy have that haul
        gear: wrestle the hook until your packs rip apart
      ending: You tie a bundle of canvas to the hook, and slip your own bags off it.
    9:
      text: The watcher drops a red streamer in your direction. Six enemy lancers set out from under the balloon, steered toward you by flags from above.
      who: {name: "{man}", seen: Six enemy lancers, wants: A prisoner to question, offers: To turn back if the flags stop}
      where: 200 paces; they lose you whenever the watcher cannot see you
    10:
      text: The spyglass moves past you and stops. Behind you, fifty refugees are creeping across open ground, and the watcher is reaching for a flag to signal the guns.
      stakes: Fifty refugees in the open.
      worsens: The first flag goes up, and a far gun answers.
      ways: [Rush the winch and cut the balloon loose, Make yourself the more tempting target]

- title: The ranging shot
  opening: A long black arrow drops out of the sky and stands quivering ten paces ahead of you, and you can see no archer anywhere.
  thanks_to:
    pace: you are soon out of range
    watch: you see where the arrow rose from
    outfitting: your load is packed thick and tight
    knowledge: you know what a black arrow means
    transport: you make a fast-moving target
  for_want_of:
    pace: you are within range for hours
    watch: nobody saw which way it came
    outfitting: your thin packs would stop nothing
    knowledge: you don't know whose ground this is
    transport: you make a slow, steady target
  results:
    1: A second arrow lands farther on, and then a third. Someone wants you off this ground quickly, and marks the shortest way out for you, mile after mile.
    2: A dead hawk tumbles down after it, shot clean through. Far away, a hunter raises one hand in apology, and waits for you to pass.
    3:
      text: A strip of cloth is wound around the shaft. It says, in blood, that six are still alive in the tower, and that this is their last arrow.
      clue: A plea for help, wound around an arrow
      points: A border post, given up for lost, is still holding out nearby.
      missed: You keep low, and wait for a second arrow. None comes, and you go on through a long and empty afternoon.
    4:
      text: A gray-haired archer rises from hiding, and asks how close that was. She guards this border alone, and has told nobody that her eyes are failing.
      who: {name: "{woman}", seen: A border archer with failing eyes, wants: Someone to spot for her until dusk, offers: "A black arrow, which other wardens honor as a pass"}
    5:
      text: More arrows fall, in a line across the {way}. A distant voice calls that your load must pay a toll, or wait for the chief, who is away.
      options:
        delay: camp behind the arrows until the chief returns
        price: leave a toll beside the first arrow
      ending: You turn along the line at a good pace, and round its end well beyond bowshot.
    6:
      text: The arrow slowly sinks, until even the feathers are gone. It was shot as a warning, but it came late, and the ground is softening under you too.
      options:
        delay: back out, and sound every yard of the edge
        gear: throw down your bedding and scramble over it
      ending: You halt your load on the instant, and draw it back along your own tracks.
    7:
      text: The arrow was carried here from miles away, by a wind that has not yet touched the ground. Now it comes down, full of grit, and knocks you flat.
      options:
        delay: lie flat beside the arrow until the wind dies
        exposure: crawl on with the grit flaying your face
      ending: You lash canvas over yourself and the load, and the grit wears itself out on that.
    8:
      text: The next arrow is burning, and it strikes your baggage. Pitch runs from its head, and the flames are spreading toward both the food and the trade goods.
      options:
        rations: drag the goods clear, and let the food burn
        cargo: snatch out the food while your trade goods scorch
      ending: You smother the arrow under spare canvas, and patch the hole once you are out of range.
    9:
      text: A second arrow lands ten paces behind you. Now that they have the range, five archers stand up from their hiding places, and bend their bows.
      who: {name: "{woman}", seen: Five archers with black arrows, wants: Your load left where it stands, offers: To let you walk away with what you wear}
      where: 120 paces; a dip just to your left is out of their sight
    10:
      text: Hundreds more follow it. Two armies have begun a battle on either side of you, and a family of peddlers is crouching in the open, under one thin blanket.
      stakes: Five peddlers, and you, between two armies.
      worsens: A horn sounds, and one side begins to charge.
      ways: [Rush them to cover between volleys, Raise a white cloth and walk to the nearer captain]
