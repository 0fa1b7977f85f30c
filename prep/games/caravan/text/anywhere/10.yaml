- title: The dragging anchor
  opening: A shadow slides over you, and a rope with an anchor on it comes bouncing along the ground.
  results:
    10:
      text: The anchor hangs from a cargo balloon, which is coming down in long, smashing bounds with its burner on fire. The crew scream to you to tie the rope down.
      stakes: Four fliers, and medicine for a whole district.
      worsens: The bag catches fire, and the basket lifts again.
      ways: [Seize the anchor and be dragged until it bites, Break their fall and let the medicine burn]

- title: The girl with the wrench
  opening: A dozen salvagers run past you without their tools, and not one of them stops to say why.
  results:
    10:
      text: They have hauled up a bomb as long as a boat, and it has rolled onto their foreman and started ticking. His daughter holds out a wrench to you.
      stakes: The foreman, his daughter, and everyone within half a mile.
      worsens: The ticking quickens each time the casing shifts.
      ways: [Open the casing and jam the works, Lever it off him and run]

- title: Two for the road
  opening: A man runs toward you with his sleeves rolled up, asking if you have ever delivered a baby.
  results:
    10:
      text: His wife is in labor under a tarp, and it is going badly. The wolves that took their Paca have come back, and are sitting in a ring around her.
      stakes: A mother, a child, and a long night.
      worsens: The fire burns low, and the ring draws in.
      ways: [Hold off the wolves and talk him through it, Tend her yourself and give the wolves your stores]

- title: The early risers
  opening: A row of glass lids has pushed up out of the ground ahead, and they are misting over from the inside.
  results:
    10:
      text: Twelve sleepers of the old age are waking, and the lids have jammed. A voice says that there is power to open five, and asks you to choose.
      stakes: Twelve people, with minutes of air.
      worsens: The voice corrects itself, and says four.
      ways: [Feed it every Shard and Magcell you can find, Smash the other lids and risk the sleepers]

- title: Room in the row
  opening: You come upon a halted caravan, where the merchants are kneeling in a row and their own guards are tying their hands.
  results:
    10:
      text: The guards' captain calls out that there is a share for you if you saw nothing, and room in the row if you did. Her youngest guard looks sick.
      stakes: Nine merchants, and your own good name.
      worsens: The captain tells you to prove yourself by tying the last knot.
      ways: [Turn the doubtful guards against her, Buy the merchants' lives with goods and an oath]

- title: The doctor will see you
  comic: true
  opening: A white machine with many thin arms is hurrying across the country, sounding a little bell.
  results:
    10:
      text: It is a surgeon of the old age, with five healthy travelers strapped to its back, awaiting operations. It takes one look at you and says that you are urgent.
      stakes: Five captives, and your own insides.
      worsens: It lays out its knives and starts on the first.
      ways: [Pose as a senior doctor and overrule it, "Let it take you, and pull its Magcell"]

- title: Ten on one chain
  opening: You hear a crack like a gunshot, and then many voices shouting and a rattle of chain.
  results:
    10:
      text: A prison wagon is sliding into a hole, and dragging ten chained convicts in after it. The guard with the key has run to a safe distance.
      stakes: Ten convicts, most of them harmless.
      worsens: The first in line goes over the edge.
      ways: [Run down the guard and get the key, Take hold of the chain and hammer it through]

- title: Both sides are right
  opening: Two bands of herders are drawn up on either side of the {way}, with bows bent, shouting about a stolen boy.
  results:
    10:
      text: From where you are, you can see a small arm waving from a crack in the ground, right between them. Neither side can hear you over the shouting.
      stakes: The boy, and a feud that would last for years.
      worsens: One arrow flies, and both lines start forward.
      ways: [Run out between the bows to reach him, Stand hostage to one chief to win a truce]

- title: One for one
  needs: [hostile]
  opening: Two white flags stand a hundred paces apart, with your side's soldiers at one and the enemy's at the other.
  results:
    10:
      text: Both captains call on you to lead an exchange of prisoners. From where you are, you can see enemy gunners lying hidden under gray sheets.
      stakes: Twenty prisoners, with you in the crossfire.
      worsens: A prisoner sees the gunners too, and starts to run.
      ways: [Keep the enemy's prisoners around you as a shield, Call out the trick and get everyone flat]

- title: The call of the herd
  needs: [paca]
  opening: Your Paca lifts its head, gives a cry that you have never heard it make, and bolts.
  results:
    10:
      text: It leaps into a ring of wagons where forty stolen Pacas are penned. The owners are closing in, and the rustlers mean to set the wagons on fire.
      stakes: Your Paca, and forty more.
      worsens: A rustler gets a torch alight.
      ways: [Drag one wagon aside and start a stampede, Bargain with the rustlers for their escape]
