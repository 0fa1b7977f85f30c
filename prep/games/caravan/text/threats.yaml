# The Hostile Encounter row on a leg with a Threat table. The GM then names what is met, so each line must suit
# a beast or a person, one or many, and must follow from any opening.

after_other_trouble:
  - text: Just then there is a stir close by. You have been seen.
  - text: This is also a good place to lie in wait for travelers, as you now find out.
  - text: Then there is movement much closer at hand. You have company, and it is not friendly.
  - text: Real danger picks this moment to find you, and it is closing in.
  - text: Then comes a sound from another direction. It comes again, louder, and heading straight for you.
  - text: That turns out to be the least of your worries. You have been followed, and the chase ends here.

# The opening of a natural 9 has a foe of its own, which the table's entry takes over from.
after_a_hostile_sign:
  - text: But the attack comes from another side, and from something else altogether.
  - text: That is not the only danger here. Another is nearer, and it is coming for you.
  - text: Before anything comes of that, a different danger shows itself, right in your path.
