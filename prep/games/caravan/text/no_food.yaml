# Resource Strain for a party that carries no food. A situation's own row spoils food, so one of these stands alone in its place.
- text: The pouch that holds your Crystal Shards has worn through. They are dribbling out behind you, and have been for some time.
  options:
    shards: knot the pouch and write off the rest
    delay: go back over your tracks, picking them up
  ending: You patch the pouch at once, and find that only a few steps' worth have fallen.
- text: A strap parts on a steep slope, and two bags go tumbling. One is scattering Crystal Shards, and the other is full of gear.
  options:
    shards: dive for the bag of gear
    gear: catch the glittering bag, and let the other crash
  ending: You snare both bags with a loop of cord, and sew the strap back on.
- text: The bottom seam of your heaviest bag is giving way, stitch by stitch. Crystal Shards are working out through the gap.
  options:
    shards: hold it shut as you go, and let some slip
    cargo: cram everything in on top of the other goods
  ending: You sew a double patch over the seam before anything falls through.
- text: A buckle snaps as you cross a bed of loose stones. A bag bursts open, and Crystal Shards slide toward the cracks.
  options:
    shards: snatch up those that you can still see
    delay: lift the stones one by one
  ending: You throw canvas under the spill in time, and fit a spare buckle.
