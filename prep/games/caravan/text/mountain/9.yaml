- title: The long gray tail
  opening: The long, spotted tail of a snow cat hangs from a ledge above you, and is drawn slowly up out of sight.
  thanks_to:
    pace: you leave its ground before dusk
    watch: you never lose sight of it
    outfitting: your food gives off no smell
    knowledge: you know where snow cats wait
    transport: you look too big to tackle
  for_want_of:
    pace: you hunt the same game it does
    watch: nobody sees where it went
    outfitting: it can smell all you carry
    knowledge: you pass right under its den
    transport: you are just the right size
  results:
    1: The snow cat wants no company, and leaves by its own private way. Its prints lead you up a hidden ramp, and quickly over the ridge.
    2: A round gray face appears where the tail was. The snow cat looks you over, wraps its tail over its nose, and goes to sleep.
    3:
      text: The snow cat slips away, and something rolls off its ledge. It is a chewed collar of the old age, with a glowing arrow that always points to one peak.
      missed: That is all you see of the snow cat. You pass quietly under the ledge, and nothing else stirs on the mountain all day.
      clue: A collar whose arrow points to one peak
      points: A station where a machine still breeds and releases lost animals.
    4:
      text: The tail is sewn to a herder's fur hat. She has lain up there three nights, watching for the cat that kills her goats, and she badly needs sleep.
      who: {name: "{woman}", seen: A herder in a spotted hat, wants: Someone to watch while she sleeps, offers: Goat cheese and the safe ledges}
    5:
      text: The snow cat bounds away, and kicks loose the stone that held up its ledge. The whole shelf comes down across the {way}, too high for any load.
      options:
        delay: break up the fallen shelf and clear it
        harder_route: follow the cat's prints over the crags
      ending: One end of the shelf has landed like a ramp, and your load goes up and over.
    6:
      text: The snow cat crosses the slope above you, as light as smoke. The crust cracks along the line of its prints, and everything below begins to slide.
      options:
        delay: hug a boulder, then dig yourself out
        position: swim with the snow, wherever it carries you
      ending: You rush your load under the cat's ledge, and the slide pours over the top.
    7:
      text: The snow cat has gone into its den at midday, and you soon see why. Snow comes whirling over the ledge, so thick that the cliff disappears.
      options:
        delay: den up too, under a different ledge
        exposure: feel your way along the cliff through the snow
      ending: You make a coat of doubled canvas, and go through the snow as snug as the cat.
    8:
      text: The snow cat is a mother, and her three cubs are already in your stores. They are shredding the food bags, and dragging the meat under a rock.
      options:
        rations: let the cubs keep the meat
        gear: give the cubs your straps and bedding to maul
      ending: You twitch a cord across the snow, and the cubs chase it while you patch the bags.
    9:
      text: Grit falls from a different ledge, much closer. The snow cat is there with its hind feet gathered, and the tip of its tail has stopped moving.
      where: 6 paces, overhead; an overhang close by would spoil its leap
      who: {seen: A snow cat, wants: One kill to drag uphill, offers: To leave if thrown meat}
    10:
      text: The snow cat has cornered a boy who is holding her cub. He is too frightened to let go, and is backing toward the edge.
      stakes: The boy, three steps from the drop.
      worsens: The cub squeals, and its mother flattens her ears.
      ways: [Climb up and draw the cat off, Talk the boy into putting the cub down]

- title: Boulders in a row
  opening: A row of round boulders stands along the cliff top ahead, evenly spaced, and each has a pole wedged under it.
  thanks_to:
    pace: you pass before the poles are manned
    watch: you see heads behind the boulders
    outfitting: you look too well guarded
    knowledge: you know where the stones land
    transport: you are a fast target
  for_want_of:
    pace: they have time to take aim
    watch: nobody looks at the cliff top
    outfitting: you look like easy pickings
    knowledge: you take the middle of the gully
    transport: you are slow beneath the cliff
  results:
    1: Nobody is at the poles today. Earlier boulders have flattened a broad lane down through the thickets, and it takes you quickly to the valley.
    2: The poles are gray with age, and one has a nest on it. Whatever war the boulders were meant for never came this way.
    3:
      text: Each boulder has a name chalked on it, in letters you can read from below. The names all belong to caravan masters, and the first two have been crossed out.
      missed: You pass beneath the boulders without a sound, and not one of them stirs. The valley beyond is wide and peaceful.
      clue: Caravan masters' names chalked on the boulders
      points: A ruined trader is killing the partners who cheated her.
    4:
      text: An old man peers down between the boulders. He has guarded this gap for forty years against an enemy who never came, and asks if he may stop.
      who: {name: "{man}", seen: An old man guarding the boulders, wants: Someone to relieve him of duty, offers: His hidden stair over the ridge}
    5:
      text: One boulder has already been sent down, and you soon meet it. It is jammed in the neck of the gully, and no load will get past.
      options:
        delay: dig under the boulder until it rolls
        cargo: climb over it, leaving what you can't lift
      ending: The boulder's own pole came down with it, and one heave on that sends it rolling again.
    6:
      text: Years of practice with those boulders have smashed the ledge beneath the cliff. It is cracked through in a dozen places, and shifts under your weight.
      options:
        delay: prop the worst cracks with fallen poles
        detour: climb down and pass below the ledge
      ending: You take your load smartly from one sound block to the next, and none has time to tip.
    7:
      text: Two boulders go over by themselves, and burst on the chalky slope. The dust boils down the gully, and leaves you blind and choking.
      options:
        delay: back out of the gully until the dust settles
        motivation: stumble on, caked in chalk and spitting
      ending: You pull canvas over your head and breathe through a patch, and only the canvas turns white.
    8:
      text: One boulder falls, misses you, and shatters on the rocks. Its splinters riddle the food bags, which start to leak from a dozen holes.
      options:
        rations: grab the bags and run, leaking as you go
        delay: take cover and pick every splinter from the food
      ending: You have a dozen patches, and you get them on almost as fast as the holes appeared.
    9:
      text: A figure stands up at every pole. Their chief calls down that you can leave your load, or see how well you dodge, and the first boulder tips.
      where: 60 paces, straight up; boulders bounce clear over the very foot of the cliff
      who: {name: "{woman}", seen: Robbers at the boulder poles, wants: Your load in one piece, offers: To take a third and hold fire}
    10:
      text: Herders wait at the poles, thinking that they hear raiders in the gorge. From here you can see that it is really their own people, coming home.
      stakes: Thirty people, about to be crushed by their kin.
      worsens: The herders' leader lifts her arm to give the signal.
      ways: [Scale the cliff and stop the signal, Run under the boulders and halt the column]

- title: The great eagle
  opening: An eagle is circling the peak above you, and its shadow is as wide as a barn.
  thanks_to:
    pace: you are under cover between circles
    watch: you keep your eye on the sky
    outfitting: your covers match the rock
    knowledge: you know which crag it nests on
    transport: you look too heavy to lift
  for_want_of:
    pace: you wander about in the open
    watch: nobody looks into the sun
    outfitting: your meat hangs in plain sight
    knowledge: you head straight for its nest
    transport: you look easy to carry
  results:
    1: Every wild goat on the mountain bolts from the eagle by the same hidden gully. The gully leads right through the ridge, and spares you the summit.
    2: The eagle rises until it looks no bigger than a common one. A single feather drifts down, as long as an oar.
    3:
      text: The eagle settles on its nest, which is built of tent poles and wagon shafts. A strongbox is woven into the rim, with a bank's crest on it.
      missed: The shadow slides over you twice, and then moves off to another valley. You climb on under an empty sky.
      clue: A bank's strongbox in the eagle's nest
      points: The missing money for which an honest courier is in prison.
    4:
      text: A woman in a huge leather glove is whistling at the eagle. She raised it from an egg, and she has no meat left to lure it down.
      who: {name: "{woman}", seen: A falconer with a huge glove, wants: Meat to call her eagle down, offers: To fly one message anywhere}
    5:
      text: The eagle is building its nest on the very ledge you need. Whole pine trees are woven across the {way}, too tightly for any load to pass.
      options:
        delay: unpick the nest whenever the eagle flies off
        supplies: squeeze through, crushing your food between the trunks
      ending: You haul out the one trunk that locks the rest, and slip through while the eagle circles.
    6:
      text: The eagle drops bones on this slope to crack them, and has done so for years. The bones lie deep and loose above a cliff, and roll at every step.
      options:
        delay: rake a path down to bare rock
        hp: wade through the rolling, splintered bones
      ending: You keep to the top of the slope, where the bones lie thin, and crunch safely across.
    7:
      text: The eagle is riding the front of a storm, and sails off as the wind arrives. The first gust tears the snow from the peak and flings it over you.
      options:
        delay: dig in under the peak until it blows out
        gear: press on while the gusts rip at your packs
      ending: You stake canvas low with doubled cord, and the flying snow only weighs it down tighter.
    8:
      text: The eagle sweeps past and hooks a food bag with one claw. The strap has caught on a rock, and the bag is ripping as the bird pulls.
      options:
        rations: cut the strap and let the eagle have it
        gear: batter the claw with a tool until something breaks
      ending: You flap a sheet of canvas like a bigger bird, and the eagle drops the bag.
    9:
      text: The shadow stops circling and starts to grow. The eagle is coming down with its wings half shut, and its claws are swinging forward.
      where: 100 paces up, diving; a cleft nearby is too narrow for its wings
      who: {seen: A giant eagle, wants: Something to feed two chicks, offers: To take any meat left in the open}
    10:
      text: The eagle is carrying a shepherd, who is alive and shouting. It drops him into a nest on the cliff above you, where two huge chicks are waking.
      stakes: The shepherd, who has only his crook.
      worsens: The eagle's mate appears over the ridge.
      ways: [Climb to the nest and bring him down, Draw the eagles off while he climbs]

- title: The border walker
  opening: Rows of neat holes run straight up the cliff, and somewhere above you something metal is climbing, one click at a time.
  thanks_to:
    pace: you slip by between its rounds
    watch: you track it by the clicks
    outfitting: your metal is wrapped and quiet
    knowledge: you know where its border runs
    transport: you are soon over its line
  for_want_of:
    pace: you are here when it returns
    watch: nobody hears the clicking stop
    outfitting: your gear glints and rattles
    knowledge: you keep crossing its line
    transport: it climbs faster than you walk
  results:
    1: A six-legged machine of the old age has paced this border for centuries. Its feet have worn a ramp along the cliff, which takes you over by the shortest route.
    2: A six-legged machine climbs to a post on the skyline, and gives it a fresh coat of yellow paint. Then it clicks away to find the next.
    3:
      text: The climber is a six-legged machine, carrying fresh flowers. It lays them at a steel door high in the cliff, on top of a great heap of withered ones.
      missed: The clicking goes on up the cliff, and fades over the top. Your own way runs along the bottom, and is quiet all day.
      clue: A machine laying flowers at a cliff door
      points: Its crew lie inside the border post, with their pay and last orders.
    4:
      text: A six-legged machine comes down the cliff, with a woman riding on it. She has gotten it to carry her, but can't make it stop, and asks you to try.
      who: {name: "{woman}", seen: A woman riding a climbing machine, wants: The switch under its belly pulled, offers: One of its two Magcells}
    5:
      text: The climber is a border machine of the old age, and it is stringing wire. It has fenced the pass from cliff to cliff, too closely for any load.
      options:
        delay: unpick the wire, strand by strand
        cargo: slip between the wires with the small bundles
      ending: The last corner is not yet fastened, so you lift the wire and take your load under.
    6:
      text: The machine above has drilled the same rock for centuries, and left it like a sponge. The ledge you are on is crumbling along the rows of holes.
      options:
        delay: retreat and look for an undrilled ledge
        gear: ruin your tools by hammering them in as handholds
      ending: You keep your load between two rows of holes, where a solid rib of rock remains.
    7:
      text: The machine reaches the top, and fires a rocket into the clouds to close the pass. Within minutes, the snow is falling too thickly to see.
      options:
        delay: sit out the machine's snowstorm
        exposure: push over the pass before it fills
      ending: You hood yourself in canvas, and run cord from hole to hole to guide you through.
    8:
      text: The climber is a six-legged machine, painting a border line up the cliff. It drops its bucket, and yellow paint starts soaking into your food bags.
      options:
        rations: leave the painted food on the border
        delay: peel and scrape each piece before it dries
      ending: You strip off the bags before the paint soaks through, and sew new ones from canvas.
    9:
      text: A six-legged machine comes head first down the cliff, and announces that you are invading. A gun unfolds from its back, and it starts counting down from ten.
      where: 20 paces up the cliff; the border is a yellow line, 10 paces back
      who: {seen: A six-legged machine with a gun, wants: The invasion turned back, offers: To accept a formal surrender}
    10:
      text: The climber is a border machine, hauling a cage full of traders up the cliff. It means to put them across the border, which now runs through empty air.
      stakes: Four traders, and you are next.
      worsens: The machine reaches the top and swings the cage out.
      ways: [Climb after it and pull its Magcell, Move the yellow border post to safe ground]

- title: Six blasts of a whistle
  opening: Six blasts of a whistle, the signal for help, keep coming from a side gully, each time from a slightly different place.
  thanks_to:
    pace: you pass before the trap is set
    watch: you notice the caller moving
    outfitting: you need not leave your load
    knowledge: you have heard of this trick
    transport: you can look and get away
  for_want_of:
    pace: they have time to surround you
    watch: nobody watches the other side
    outfitting: you look poorly armed
    knowledge: the gully is strange to you
    transport: you are deep in it on foot
  results:
    1: The whistler is a herder, who saw you going the long way and knows no other signal. He waves you up the gully, an easy shortcut over the ridge.
    2: The whistler is a girl who is practicing to be a guide. She calls down that nobody is hurt, and asks whether it was loud enough.
    3:
      text: The whistle comes from a little rescue machine, limping about among the rocks. It keeps turning back toward a mine shaft, where a lamp is burning.
      missed: You call back, and the whistling stops. A marmot looks out of the gully, whistles once more, and leaves you to a quiet afternoon.
      clue: A whistling machine, and a lamp in a shaft
      points: A prospector, trapped with plenty of food beside a rich seam.
    4:
      text: A young man comes out of the gully and throws down the whistle. Robbers make him blow it as bait, he says, and they are asleep just now.
      who: {name: "{man}", seen: A young man with a whistle, wants: To get away from the robbers, offers: Where they sleep and keep their loot}
    5:
      text: While the whistle sounds on one side, there is a crash on the other. Unseen hands have rolled logs across the {way}, too high for a load.
      options:
        delay: roll the logs aside, one at a time
        price: pay whoever is hiding there to clear the logs
      ending: You swing the end log around like a gate, and are through before anyone shows a face.
    6:
      text: The whistling is air, forced out of one crack after another. The whole side of the gully is settling, and the ground beneath you is going with it.
      options:
        delay: climb out and wait for the ground to rest
        position: bolt down the nearest side cleft, wherever it goes
      ending: You rush your load to the gully's other side, and the whistling dies as the cracks close.
    7:
      text: The whistle is the wind, blowing across holes in the rock. The six blasts run together into one shriek, and a freezing gale bursts out of the gully.
      options:
        delay: keep behind the rocks until the shrieking ends
        motivation: cross the gale with that shriek in your ears
      ending: You plug the nearest holes with patches, and cross the gully's mouth wrapped in canvas.
    8:
      text: The whistle is there to hold your attention. Behind you, two ragged figures have slit the food bags and are filling their shirts.
      options:
        rations: let them run off with full shirts
        shards: toss them Shards to make them drop it
      ending: You offer them warm canvas for their rags, and they hand back the food and go.
    9:
      text: The whistle gives one short blast, and six people with clubs stand up around you. They make their living by robbing kindhearted travelers.
      where: 8 paces, all around; the narrow gully mouth admits only one at a time
      who: {name: "{woman}", seen: Six false callers with clubs, wants: Your load and your coats, offers: To scatter if she loses her whistle}
    10:
      text: The whistler is being swept down the gully on a raft of sliding snow, along with her whole party. The snow is lurching toward a cliff.
      stakes: Six people, a few lurches from the edge.
      worsens: The front of the snow breaks off and falls.
      ways: [Get below them and pull them off in passing, Roll boulders in to dam the gully]

- title: Mirrors on the peaks
  needs: [hostile]
  opening: An enemy mirror flashes from the peak behind you, and another answers from the peak ahead.
  thanks_to:
    pace: you outrun their reports
    watch: you move between the flashes
    outfitting: you have a mirror to answer with
    knowledge: you can read some of their code
    transport: you are never where they reported
  for_want_of:
    pace: they have time to gather
    watch: nobody sees the third mirror
    outfitting: you stand out against the snow
    knowledge: their code means nothing to you
    transport: they can plot your every step
  results:
    1: The mirrors are calling every patrol away to some alarm in the next valley. The enemy's own shortcut is left unguarded, and it takes you straight over the range.
    2: The mirrors flash back and forth for an hour, in a steady, swinging beat. The two enemy lookouts seem to be trading verses of a song.
    3:
      text: A page has blown down from one of the enemy lookouts, with the flashes spelled out in words. It gives the very hour that you set out.
      missed: You keep to the shaded side of the valley. Clouds cover the sun by noon, and that is the last you see of the mirrors.
      clue: An enemy message giving the hour you set out
      points: Someone who saw you off is their spy, and is still reporting.
    4:
      text: An enemy signaler climbs down with her mirror under her arm. She has just reported that she saw only goats, and in return she wants help running away.
      who: {name: "{woman}", seen: An enemy signaler, wants: To cross the mountains in your company, offers: Her mirror and the code}
    5:
      text: The mirror ahead flashes twice, and you hear axes. The enemy's log bridge drops into the ravine, and leaves no crossing for a load.
      options:
        delay: drag the logs back up and rebuild it
        harder_route: take the ravine's steep walls, down and up
      ending: You haul two fallen logs back into place, and are over before the mirrors find you again.
    6:
      text: The only ground that neither mirror can see is a steep gully, and the {way} leads into it. Its rock is rotten, and comes away in armfuls.
      options:
        delay: wait for dark and cross in the open
        hp: climb the gully through the falling rock
      ending: Water has scoured the gully's bed down to sound stone, and you climb that, unseen.
    7:
      text: Both mirrors turn on you, and then a dozen more. Their glare comes off the snow from every side, until your eyes stream and your skin burns.
      options:
        delay: hide your face until the sun goes down
        exposure: march on through the burning glare
      ending: You drape yourself in pale canvas with a slit to see through, and the mirrors lose you.
    8:
      text: The mirror ahead is a huge one from the old age, and it narrows its beam onto your stores. The food bags begin to smoke.
      options:
        rations: drop the smoking bags as a decoy
        cargo: put your goods between the beam and the food
      ending: You raise a screen of canvas soaked in snow, and it steams until you are out of sight.
    9:
      text: The mirrors have been guiding a patrol to you. Eight enemy soldiers come over the rise on skis, and unsling their bows without slowing.
      where: 60 paces uphill, coming fast; a band of bare rock would stop their skis
      who: {name: "{man}", seen: Eight enemy soldiers on skis, wants: Prisoners to question, offers: To turn back at a recall signal}
    10:
      text: The mirrors are signaling to a huge cannon. Its first shot just misses a line of wounded soldiers in the valley, and the mirrors start correcting its aim.
      stakes: Fifty wounded, on the way that you must take.
      worsens: The next shot lands half as far from them.
      ways: [Storm the nearer mirror post, Flash a false correction of your own]
