- title: Fire in the treetops
  opening: Deer and wolves run past you side by side, and flakes of warm ash are coming down through the fir trees.
  results:
    10:
      text: Fire is leaping through the treetops faster than anything can run. Some pine cone pickers stumble up to you, carrying an old man, and ask which way to go.
      stakes: Ten pickers, and your own lives.
      worsens: The firs ahead begin to smoke.
      ways:
        - Sink everyone in the beaver pond
        - Burn a clearing and lie down in it

- title: The split beech
  opening: An ax has been ringing among the beech trees all morning, and now there is a crash, and the ax does not start again.
  results:
    10:
      text: A woodcutter lies pinned under the trunk, on a steep slope. One bent sapling keeps the log from rolling over her and down onto you.
      stakes: Her life, and the way ahead.
      worsens: The sapling splinters, and the trunk rolls an inch.
      ways:
        - Dig her out from the downhill side
        - Wedge the trunk and lever it up

- title: Houses in the branches
  opening: Rope bridges and little huts hang in the great sycamores along the river, and one of the trees is slowly tilting.
  results:
    10:
      text: The river has undercut that tree, and the ropes are dragging the others down with it. Three families are up there, and their only ladder has fallen.
      stakes: Three families, and every home they have.
      worsens: A rope bridge snaps and spills its planks.
      ways:
        - Climb up and bring everyone across
        - Cut the leaning tree loose, huts and all

- title: The bison run
  opening: The leaves are trembling on every tree, and a low rumble is growing in the forest behind you.
  results:
    10:
      text: Hundreds of wild bison are stampeding down this narrow valley, snapping saplings as they come. Just ahead of you, a family's wagon is stuck between two trees.
      stakes: Five people, and your whole load.
      worsens: The leading bulls come around the bend.
      ways:
        - Drag everyone behind the biggest oak
        - Topple a dead tree to split the herd

- title: The mushroom supper
  opening: A pot of mushrooms is boiling over in a forest camp, and the people lying on the ground do not get up.
  results:
    10:
      text: The mushrooms have poisoned them all. The cook whispers that her two sons ate as well, and wandered off toward the gorge, seeing things that are not there.
      stakes: Six people here, and two near the gorge.
      worsens: Laughter comes from the direction of the cliff.
      ways:
        - Dose the camp with charcoal first
        - Catch the sons before they fall

- title: The loggers' dam
  opening: A horn sounds three times from far up the wooded gorge, and the stream beside you begins to rise.
  results:
    10:
      text: Loggers have opened their dam, and hundreds of logs are coming down on the flood. You are between sheer walls, along with a party of women washing wool.
      stakes: Seven women, and all that you carry.
      worsens: The first log comes end over end around the bend.
      ways:
        - Haul everyone up by the hanging roots
        - Shelter behind a boulder and hold on

- title: The gray ring
  opening: The trees ahead are dropping their leaves in high summer, and the moss is turning gray as you watch.
  results:
    10:
      text: Roots have split a poison tank of the old age, and its vapor is rolling downhill. Woodcutters are camped below, and the fumes have already cut off your retreat.
      stakes: Eleven people, and the valley's water.
      worsens: The crack in the tank lengthens with a bang.
      ways:
        - Hold your breath and plug the crack
        - Lead the camp up the far slope

- title: Small tracks in the snow
  opening: Lanterns are moving among the snowy pines at dusk, and tired voices are calling one name over and over.
  results:
    10:
      text: A trapper's small son is lost, and the searchers are going the wrong way. His tracks cross right in front of you, with a wolf's tracks on top of them.
      stakes: A boy's life, before the snow hides his trail.
      worsens: Snow begins to fill the small footprints.
      ways:
        - Follow the tracks at once, without help
        - Fetch the searchers and lose precious light

- title: The elder grove
  needs: [people]
  opening: A whole village stands hand in hand around a grove of ancient oaks, facing a timber crew with axes and hired guards.
  results:
    10:
      text: A stone is thrown, and the guards level their Magcell guns. Each side holds a deed to the grove, and both demand that you judge which is true.
      stakes: Sixty lives, and a grove older than the village.
      worsens: An ax bites into the first oak.
      ways:
        - Read both deeds and expose the forgery
        - Stand with the village and face the guards
