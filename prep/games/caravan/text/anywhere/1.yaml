- title: A shove from behind
  opening: The wind, which has been in your face since dawn, drops for a moment and then taps you on the back.
  results:
    1: The wind stays behind you and pushes, steady as a hand. Your load seems to weigh half what it did, and the miles go by without being counted.

- title: Bright enough to read
  opening: The moon is up before the sun is down, full and very large.
  results:
    1: Night never quite comes. Every dip and bump ahead stands out in silver, and the miles go by as easily as they did at noon.

- title: Going back empty
  opening: A freight walker of the old age overtakes you on six long legs, with nothing on its deck.
  results:
    1: It stops, kneels and lets down a ramp wide enough for all you have. It is going exactly your way, at three times your speed.

- title: Keep up, then
  opening: A courier trots past with a satchel on her hip, then looks back and asks why you are going the long way.
  results:
    1: She shows you the couriers' shortcut, and sets the pace for hours. When she waves goodbye, a great loop of the journey lies behind you.

- title: Three knots in red
  opening: A red rag with three knots in it flutters on a stake ahead, and there is another beyond it.
  results:
    1: Whoever tied them had tried every wrong turn already. The rags lead you between one bad stretch and the next, and you never once have to slow down.

- title: Turn left ahead
  comic: true
  opening: A cracked little box lying on the ground lights up as you pass, and politely tells you to turn left.
  results:
    1: The box is hundreds of years old, and it is still right. To the left, the going is clear and level, and you fairly fly along.

- title: The porters' song
  opening: A line of porters comes up behind you, singing a song that has a verse for every mile.
  results:
    1: They are going home unloaded, and they lend their backs to your load just for the exercise. The verses go by faster and faster.

- title: A chart, much corrected
  opening: A sheet of oiled paper blows along the ground and wraps itself around a corner of your baggage.
  results:
    1: It is a chart of this very stretch, with the usual way angrily crossed out and a shorter one inked in. The angry traveler turns out to be right.

- title: A pleat in the world
  needs: [high_magik]
  opening: The air prickles with Magik, and the country ahead begins to wrinkle like a cloth pushed across a table.
  results:
    1: Two of the wrinkles touch just as you reach them. When the land pulls smooth again, the place where you stood a moment ago is miles behind you.

- title: The Paca knows better
  needs: [paca]
  opening: Your Paca stops, sniffs the air, and looks hard at something off to the right.
  results:
    1: Your Paca has smelled a wild herd's trail, smooth and straight and going your way. The animal leads you along at a brisk pace, and is smug until evening.
