scenes:
  count_early:
    - "Later on, a few birds pass a long way off, flying hard and all in one direction."
    - "For a moment the air turns colder, for no reason that you can see."
    - "Far off, a thin smoke goes up where there was none yesterday."
    - "The daylight is spent sooner than it has any right to be."
    - "Later the sky takes on a color that it did not have yesterday."
    - "Out of nowhere comes one breath of air that smells of another season."
    - "At one point everything goes quiet together, as a room does when a door opens."
    - "Late on, one black feather comes down out of an empty sky and settles on your sleeve."
    - "The next time you think to look, the day is much further gone than you had supposed."
    - "Now and then there is a mutter from beyond the horizon, too faint to put a name to."
    - "Once, very far off, there is a sound like a heavy door being shut."
    - "Through it all, the hours trickle away like meal from a holed sack."
    - "As the day wears on, a faint smell of cold ashes comes and goes."
    - "Just once you catch one note of a far-off horn, or something like one."
    - "For a little while the light has a tarnished look, like an old coin."
    - "Meanwhile a lone dark bird goes over, in a hurry to be somewhere before you."
    - "By now the day has a hush on it, as if it were waiting for news."
    - text: "There is still time in hand, though less than when you last laced your boots."
      needs: [public_count]
    - text: "With that, another piece of the time you had to spare is gone."
      needs: [public_count]
    - text: "By your own tally you are not late yet, but the margin has been nibbled."
      needs: [public_count]
    - text: "What you are racing has had this day too, and has not wasted it."
      needs: [public_count]
    - text: "The days in hand still look like plenty, so long as there are not many like this."
      needs: [public_count]
    - text: "It is one more notch on the tally, with some bare wood left below."
      needs: [public_count]
  count_late:
    - text: "Birds are passing in whole flocks now, without a call, none of them stopping."
      needs: [not public_count]
    - text: "Three times a far-off rumble comes, each time sooner than the last."
      needs: [not public_count]
    - text: "Everything has drawn tight, as it does between the flash and the thunder."
      needs: [not public_count]
    - text: "A low note has crept in under every other sound, too deep to say where from."
      needs: [not public_count]
    - text: "The hours are going by very fast now, like the last water out of a basin."
      needs: [not public_count]
    - text: "Twice the light dips and recovers, like a lamp short of oil."
      needs: [not public_count]
    - text: "The days you can still afford to lose could be counted on your thumbs."
      needs: [public_count]
    - text: "After today, your spare time is worn down to a few threads."
      needs: [public_count]
    - text: "However you work the figures, there is hardly room in them for another delay."
      needs: [public_count]
    - text: "What you are racing is close now, and gains on you at every pause."
      needs: [public_count]
    - text: "Every minute that goes now comes out of the last of your time."
      needs: [public_count]
  count_full:
    - text: "Then a stillness falls, as if something a long way off had finished what it was doing."
      needs: [not public_count]
    - text: "A shiver goes through the air and is gone, leaving everything slightly changed."
      needs: [not public_count]
    - text: "Far away, at the very edge of hearing, something tolls once."
      needs: [not public_count]
    - text: "One long, cold breath of wind goes by, and after it the quiet is of a different kind."
      needs: [not public_count]
    - text: "You count the days once more, finger by finger, and this time there are none left over."
      needs: [public_count]
    - text: "Somewhere between one swallow of water and the next, it becomes too late."
      needs: [public_count]
    - text: "The hour you were racing arrives quietly, with nobody to announce it."
      needs: [public_count]
    - text: "With that the last of your time runs out, and you are still on the way."
      needs: [public_count]
  lost_day:
    - "By dusk, one more whole day has been added to the journey."
    - "There is little to show for it when the light goes."
    - "Evening comes with hardly a mile to set against the hours."
    - "On a map, today and yesterday would share a single dot."
    - "In the end only the sun gets where it was going today."
    - "Yesterday's reckoning will very nearly do for tonight as well."
    - "At nightfall the journey's end looks no closer than it did."
    - "So a day goes by that was never in the plan."
    - "A bird bound your way gains more in a minute than you do all day."
    - "The daylight is used up before any good can come of it."
    - "The water goes down by a day's drinking, and the miles ahead hardly at all."
    - "Night finds you not far from where the last one did."
    - "The place you meant to reach today is now the place you mean to reach tomorrow."
    - "Told afterward, the whole day will take one breath."
    - "By dark you have gained little but experience."
    - "A snail on the right heading would have given you a close race."
    - "Added up at nightfall, the day's progress is not worth writing down."
    - "One more day's dirt works into your cuffs, with next to no distance to account for it."
    - "Tomorrow will have to do today's work as well as its own."
    - "The dark comes on with the day's miles still ahead of you."
    - "It is the kind of day that gets left out of songs."
    - "The first star is out before you are ready for it."
    - "That is the whole of the day, and it will not come again."
    - "By evening it has cost all the effort of a good day, for none of the gain."
