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
      clue: A collar whose arrow points to one peak
      points: A station where a machine still breeds and releases lost animals.
    4:
      text: The tail is sewn to a herder's fur hat. She has lain up there three nights, watching for the cat that kills her goats, and she badly needs sleep.
      who: {name: "{woman}", seen: A herder in a spotted hat, wants: Someone to watch while she sleeps, offers: Goat cheese and the safe ledges}
      guest: The spotted tail vanishes because the snow cat has heard someone else. {guest} comes around the rocks, unaware of the danger.
    5: The snow cat bounds away, and kicks loose the stone that held up its ledge. The whole shelf comes down across the {way}, too high for any load.
    6: The snow cat crosses the slope above you, as light as smoke. The crust cracks along the line of its prints, and everything below begins to slide.
    7: The snow cat has gone into its den at midday, and you soon see why. Snow comes whirling over the ledge, so thick that the cliff disappears.
    8: The snow cat is a mother, and her three cubs are already in your stores. They are shredding the food bags, and dragging the meat under a rock.
    9:
      text: Grit falls from a different ledge, much closer. The snow cat is there with its hind feet gathered, and the tip of its tail has stopped moving.
      who: {seen: A snow cat, wants: One kill to drag uphill, offers: To leave if thrown meat}
      guest: The snow cat has been scared off its ledge. {guest} is up there in its place, and about to drop on you.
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
      clue: Caravan masters' names chalked on the boulders
      points: A ruined trader is killing the partners who cheated her.
    4:
      text: An old man peers down between the boulders. He has guarded this gap for forty years against an enemy who never came, and asks if he may stop.
      who: {name: "{man}", seen: An old man guarding the boulders, wants: Someone to relieve him of duty, offers: His hidden stair over the ridge}
      guest: "{guest} is standing just out of reach of the boulders, looking up, and asks what you make of them."
    5: One boulder has already been sent down, and you soon meet it. It is jammed in the neck of the gully, and no load will get past.
    6: Years of practice with those boulders have smashed the ledge beneath the cliff. It is cracked through in a dozen places, and shifts under your weight.
    7: Two boulders go over by themselves, and burst on the chalky slope. The dust boils down the gully, and leaves you blind and choking.
    8: One boulder falls, misses you, and shatters on the rocks. Its splinters riddle the food bags, which start to leak from a dozen holes.
    9:
      text: A figure stands up at every pole. Their chief calls down that you can leave your load, or see how well you dodge, and the first boulder tips.
      who: {name: "{woman}", seen: Robbers at the boulder poles, wants: Your load in one piece, offers: To take a third and hold fire}
      guest: One of the boulders begins to rock. {guest} is leaning on the pole behind it, and looking straight down at you.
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
      clue: A bank's strongbox in the eagle's nest
      points: The missing money for which an honest courier is in prison.
    4:
      text: A woman in a huge leather glove is whistling at the eagle. She raised it from an egg, and she has no meat left to lure it down.
      who: {name: "{woman}", seen: A falconer with a huge glove, wants: Meat to call her eagle down, offers: To fly one message anywhere}
      guest: "{guest} is lying under an overhang until the great eagle has gone, and whispers that there is room for more."
    5: The eagle is building its nest on the very ledge you need. Whole pine trees are woven across the {way}, too tightly for any load to pass.
    6: The eagle drops bones on this slope to crack them, and has done so for years. The bones lie deep and loose above a cliff, and roll at every step.
    7: The eagle is riding the front of a storm, and sails off as the wind arrives. The first gust tears the snow from the peak and flings it over you.
    8: The eagle sweeps past and hooks a food bag with one claw. The strap has caught on a rock, and the bag is ripping as the bird pulls.
    9:
      text: The shadow stops circling and starts to grow. The eagle is coming down with its wings half shut, and its claws are swinging forward.
      who: {seen: A giant eagle, wants: Something to feed two chicks, offers: To take any meat left in the open}
      guest: As the eagle's shadow sweeps over you, {guest} uses the moment of dark to rush out from the rocks.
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
      clue: A machine laying flowers at a cliff door
      points: Its crew lie inside the border post, with their pay and last orders.
    4:
      text: A six-legged machine comes down the cliff, with a woman riding on it. She has gotten it to carry her, but can't make it stop, and asks you to try.
      who: {name: "{woman}", seen: A woman riding a climbing machine, wants: The switch under its belly pulled, offers: One of its two Magcells}
      guest: "{guest} is sitting by the lowest holes, timing the metal climber's rounds, and holds up a hand for you to wait."
    5: The climber is a border machine of the old age, and it is stringing wire. It has fenced the pass from cliff to cliff, too closely for any load.
    6: The machine above has drilled the same rock for centuries, and left it like a sponge. The ledge you are on is crumbling along the rows of holes.
    7: The machine reaches the top, and fires a rocket into the clouds to close the pass. Within minutes, the snow is falling too thickly to see.
    8: The climber is a six-legged machine, painting a border line up the cliff. It drops its bucket, and yellow paint starts soaking into your food bags.
    9:
      text: A six-legged machine comes head first down the cliff, and announces that you are invading. A gun unfolds from its back, and it starts counting down from ten.
      who: {seen: A six-legged machine with a gun, wants: The invasion turned back, offers: To accept a formal surrender}
      guest: The clicking is the sound of steel spikes. {guest} has climbed above you by the holes, and is about to spring.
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
      clue: A whistling machine, and a lamp in a shaft
      points: A prospector, trapped with plenty of food beside a rich seam.
    4:
      text: A young man comes out of the gully and throws down the whistle. Robbers make him blow it as bait, he says, and they are asleep just now.
      who: {name: "{man}", seen: A young man with a whistle, wants: To get away from the robbers, offers: Where they sleep and keep their loot}
      guest: "{guest} has heard the whistle too, and stands at the mouth of the gully, asking whether you believe it."
    5: While the whistle sounds on one side, there is a crash on the other. Unseen hands have rolled logs across the {way}, too high for a load.
    6: The whistling is air, forced out of one crack after another. The whole side of the gully is settling, and the ground beneath you is going with it.
    7: The whistle is the wind, blowing across holes in the rock. The six blasts run together into one shriek, and a freezing gale bursts out of the gully.
    8: The whistle is there to hold your attention. Behind you, two ragged figures have slit the food bags and are filling their shirts.
    9:
      text: The whistle gives one short blast, and six people with clubs stand up around you. They make their living by robbing kindhearted travelers.
      who: {name: "{woman}", seen: Six false callers with clubs, wants: Your load and your coats, offers: To scatter if she loses her whistle}
      guest: The whistling stops. {guest} steps out of the gully behind you, unhurt, and drops the whistle to free both hands for a fight.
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
      clue: An enemy message giving the hour you set out
      points: Someone who saw you off is their spy, and is still reporting.
    4:
      text: An enemy signaler climbs down with her mirror under her arm. She has just reported that she saw only goats, and in return she wants help running away.
      who: {name: "{woman}", seen: An enemy signaler, wants: To cross the mountains in your company, offers: Her mirror and the code}
      guest: "{guest} is hiding from the same mirrors, and beckons you into the one strip of shadow that neither peak can see."
    5: The mirror ahead flashes twice, and you hear axes. The enemy's log bridge drops into the ravine, and leaves no crossing for a load.
    6: The only ground that neither mirror can see is a steep gully, and the {way} leads into it. Its rock is rotten, and comes away in armfuls.
    7: Both mirrors turn on you, and then a dozen more. Their glare comes off the snow from every side, until your eyes stream and your skin burns.
    8: The mirror ahead is a huge one from the old age, and it narrows its beam onto your stores. The food bags begin to smoke.
    9:
      text: The mirrors have been guiding a patrol to you. Eight enemy soldiers come over the rise on skis, and unsling their bows without slowing.
      who: {name: "{man}", seen: Eight enemy soldiers on skis, wants: Prisoners to question, offers: To turn back at a recall signal}
      guest: The mirrors have been guiding someone to you. {guest} comes over the rise, glances at the last flash, and attacks.
    10:
      text: The mirrors are signaling to a huge cannon. Its first shot just misses a line of wounded soldiers in the valley, and the mirrors start correcting its aim.
      stakes: Fifty wounded, on the way that you must take.
      worsens: The next shot lands half as far from them.
      ways: [Storm the nearer mirror post, Flash a false correction of your own]
