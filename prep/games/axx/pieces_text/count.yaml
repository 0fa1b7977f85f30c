scenes:
  count_early:
    - "Later on, a few birds pass a long way off, flying hard and all in one direction."
    - "For a moment the air turns colder, for no reason that you can see."
    - "Far off, a thin smoke goes up where there was none yesterday."
    - "The daylight starts to fade sooner than it should."
    - "Later, the sky takes on a color you have never seen there."
    - "Out of nowhere comes one breath of air that smells of another season."
    - "At one point everything goes quiet together, as a room does when a door opens."
    - "Later, a single black thread drifts down out of the sky and settles on your sleeve."
    - "The next time you look up, far more of the day has gone than you thought."
    - "Now and then a faint rumble comes from beyond the horizon."
    - "Once, very far off, there is a sound like a heavy door being shut."
    - "Through it all, the hours trickle away like grain from a torn sack."
    - "As the day wears on, a faint smell of cold ashes comes and goes."
    - "Just once you catch one note of a far-off horn, or something like one."
    - "For a little while the light has a tarnished look, like an old coin."
    - "Meanwhile a lone dark bird goes over, in a hurry to be somewhere before you."
    - "Later a hush falls, as if the world were waiting for news."
    - text: "You still have time to spare, though less than when you last laced your boots."
      needs: [public_count]
    - text: "With that, another piece of the time you had to spare is gone."
      needs: [public_count]
    - text: "By your own tally you are not late yet, but your margin is shrinking."
      needs: [public_count]
    - text: "Whatever you are racing has not wasted the day."
      needs: [public_count]
    - text: "You still have days to spare, as long as there are not many like this one."
      needs: [public_count]
    - text: "That is one more notch on the tally, with room left for more."
      needs: [public_count]
  count_late:
    - text: "Whole flocks of birds are passing now, silent and flying hard."
      needs: [not public_count]
    - text: "Three times a far-off rumble comes, each time sooner than the last."
      needs: [not public_count]
    - text: "The air feels tight, as it does between the flash and the thunder."
      needs: [not public_count]
    - text: "A low hum has crept in under every other sound, and it does not stop."
      needs: [not public_count]
    - text: "The hours are going by very fast now, like the last water out of a basin."
      needs: [not public_count]
    - text: "Twice the light dips and recovers, like a lamp short of oil."
      needs: [not public_count]
    - text: "You have almost no days left to lose."
      needs: [public_count]
    - text: "After today, your spare time is worn down to a few threads."
      needs: [public_count]
    - text: "However you work the figures, there is hardly room in them for another delay."
      needs: [public_count]
    - text: "Whatever you are racing is close now, and gains on you at every pause."
      needs: [public_count]
    - text: "Every minute lost now is one that you can hardly spare."
      needs: [public_count]
  count_full:
    - text: "Then a stillness falls, as if something a long way off had finished what it was doing."
      needs: [not public_count]
    - text: "A shiver goes through the air and is gone, leaving everything slightly changed."
      needs: [not public_count]
    - text: "Far away, at the very edge of hearing, a bell tolls once."
      needs: [not public_count]
    - text: "One long, cold breath of air goes by, as if a great door had closed somewhere."
      needs: [not public_count]
    - text: "You count the days once more, finger by finger, and this time there are none left over."
      needs: [public_count]
    - text: "Somewhere along this stretch, your time quietly runs out."
      needs: [public_count]
    - text: "Your deadline comes and goes, with nobody to announce it."
      needs: [public_count]
    - text: "With that the last of your time runs out, and you are still on the way."
      needs: [public_count]
  lost_day:
    - "By dusk, one more whole day has been added to the journey."
    - "There is little to show for it when the light goes."
    - "Evening comes with hardly a mile to show for the hours."
    - "On a map, today and yesterday would share a single dot."
    - "In the end only the sun gets where it was going today."
    - "Last night's mark on the map will do for tonight as well."
    - "At nightfall the journey's end looks no closer than it did."
    - "So a day goes by that was never in the plan."
    - "A bird going your way gains more in a minute than you do all day."
    - "The daylight is used up before any good can come of it."
    - "Sunset comes, and the miles ahead are hardly fewer."
    - "Night finds you not far from where the last one did."
    - "The place you meant to reach today is now the place you mean to reach tomorrow."
    - "In the story of this journey, today gets one line."
    - "By dark you have gained little but experience."
    - "A snail going your way would have given you a close race."
    - "Added up at nightfall, the day's progress is not worth writing down."
    - "One more day's dirt works into your cuffs, with next to no distance to account for it."
    - "Tomorrow will have to do today's work as well as its own."
    - "The dark comes on with the day's miles still ahead of you."
    - "It is the kind of day that gets left out of songs."
    - "The first star is out before you are ready for it."
    - "That is the whole of the day, and it will not come again."
    - "By evening a whole day is gone, with nothing gained."
