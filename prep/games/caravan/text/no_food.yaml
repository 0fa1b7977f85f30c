# Resource Strain for a party that has no food. A situation's own row spoils food, so one of these stands alone in its place.
# Each must be true on any ground, and with any Transport.
- text: The pouch that holds your Crystal Shards has worn through. They are dribbling out, and a few glint in your tracks behind you.
  options:
    shards: knot the pouch and leave what has fallen
    delay: go back over your tracks for every shard
  ending: You patch the pouch at once, and find every shard within a few steps.
- text: A strap snaps, and two bags tumble toward a deep crack in the ground. One holds Crystal Shards, and the other is full of gear.
  options:
    shards: dive for the bag of gear
    gear: catch the shards as the gear crashes down
  ending: You snare both bags with a loop of cord, and sew the strap back together.
- text: The bottom seam of your heaviest bag is giving way, stitch by stitch. Crystal Shards are working out through the gap.
  options:
    shards: pinch the leaking seam shut as you go
    cargo: cram it all in on top of your other goods
  ending: You sew a double patch over the seam before anything falls through.
- text: A buckle breaks as you cross a patch of loose stones. A bag falls open, and Crystal Shards slide toward the gaps between them.
  options:
    shards: snatch up the few that you can reach
    delay: lift the stones one by one
  ending: You throw canvas under the spill in time, and fit a spare buckle.
