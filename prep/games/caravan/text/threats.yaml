# The Hostile Encounter row on a leg with a Threat table. The GM then describes what is met, so each line must suit
# a beast or a person, one or many, and a party that is surprised or not. It must follow from any opening, so it says
# why the party leaves that subject, and passes no judgment on it.

after_other_trouble:
  - text: You are still taking that in when there is a stir close by. You have been seen, and not by a friend.
  - text: You get no time to look into that, because something has been lying in wait here. Now it moves.
  - text: Before you can give that more thought, there is movement off to one side. You have company, and it is not friendly.
  - text: Whatever that may mean, it will have to wait. Something else is on the move nearby, and it is closing in.
  - text: A sound from another direction takes your mind off that. It comes again, louder, and heading straight for you.
  - text: You might have made more of that, but a noise behind you turns your head. You have been followed.

# The opening of a natural 9 has a foe of its own, which the table's entry takes over from.
after_a_hostile_sign:
  - text: Nothing more comes of that, and you soon learn why. A different danger has claimed this ground, and here it comes.
  - text: That danger comes to nothing, but it is not the only one here. Another is nearer, and it is coming for you.
  - text: Before anything comes of that, a different danger shows itself, right in your path.
