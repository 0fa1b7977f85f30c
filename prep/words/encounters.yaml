# The GM's prompts for an entry of a table. Each is drawn apart from the others, so it must suit any of them, and be
# true of a beast or a person, one or many. Those for land hold on any terrain, and those for the sea in any vessel.

when:
  by_day:
    - At first light
    - Soon after sunrise
    - Early in the morning
    - In the middle of the morning
    - Late in the morning
    - At noon
    - Just after the midday meal
    - Early in the afternoon
    - In the middle of the afternoon
    - Late in the afternoon
    - An hour before sunset
    - At sunset
  by_night:
    - At dusk
    - During the evening meal
    - In the first watch
    - Near midnight
    - In the last hour of the night
  # For one that follows a scene, which may have set its own hour.
  in_a_scene:
    - At once
    - A few breaths later
    - The moment that anyone moves
    - As soon as the party starts on again
    - While the party is still taking stock
    - While the party is deciding what to do
    - Just as things seem to have settled
    - Just as the party has stopped to listen

land:
  where:
    - 10 paces off, and hidden until now
    - 15 paces off, in a dip in the ground
    - 20 paces off, with cover for both sides
    - 20 paces off, where the footing is bad
    - 30 paces off, with nothing in between
    - 30 paces off, and downwind
    - 40 paces off, on the only easy ground
    - 40 paces off, beside the ashes of an old fire
    - 50 paces off, and half hidden
    - 50 paces off, across a deep cut in the ground
    - 60 paces off, on higher ground
    - 60 paces off, on lower ground
    - 70 paces off, by a heap of old stones
    - 80 paces off, and upwind
    - 80 paces off, where two trails cross
    - 100 paces off, right on the party's route
    - 100 paces off, back the way that the party came
    - 120 paces off, and heard before being seen
    - 150 paces off, with a hidden way to get closer
    - 200 paces off, with room to go around
  doing:
    - Dragging something home
    - Eating, and in no hurry
    - Looking for water
    - Following a scent or a trail
    - Digging something up
    - Burying something
    - Nursing a fresh wound
    - Running from something worse
    - Standing over a carcass
    - Picking through a dropped pack
    - Lying in wait for other prey
    - Making a place to shelter
    - Going the rounds of a territory
    - Searching for a lost companion
    - Calling, and listening for an answer
    - Struggling with an old snare
    - Resting after a long chase
    - Heading the same way as the party
    - Guarding something small
    - Casting about, far from home
    - Coming away from a fight
    - Watching something that the party can't see
  # For one that a scene has brought close.
  near:
    - A few paces off, and still half hidden
    - A few paces off, with a clear way back for the party
    - A few paces off, where the footing is bad
    - Close enough to touch with a spear
    - One rush away, with cover to one side
    - One rush away, and across the party's route
    - Close by, with no room to get past
    - Close by, and with no easy way out

sea:
  where:
    - Alongside, and unseen until now
    - An oar's length off the stern
    - 20 paces off, in the trough of a swell
    - 30 paces off the bow
    - 40 paces astern, in the wake
    - 50 paces off, among floating wreckage
    - 60 paces off, in a patch of mist
    - 60 paces off, at the edge of a mat of weed
    - 80 paces to windward
    - 80 paces to leeward
    - 100 paces off, beyond a line of broken water
    - 100 paces ahead, right on the course
    - 150 paces off, and heard before being seen
    - 200 paces off, by a rock that barely shows
    - 300 paces off, with room to steer clear
  doing:
    - Chasing a shoal of fish
    - Picking over what is left of a wreck
    - Struggling with a drifting net
    - Drifting with the current
    - Running from something worse
    - Holding the same course as the party
    - Circling one patch of water
    - Making slow way, after a fight
    - Towing something heavy
    - Searching for a lost companion
    - Lying in wait for other prey
    - Calling, and listening for an answer
    - Making for shelter before the weather turns
    - Following a trail of scraps
    - Going the rounds of home waters
    - Casting about, far from home
  near:
    - Alongside, where the side is lowest
    - An oar's length off, and to windward
    - An oar's length off, with open water the other way
    - Close in, and half hidden by the swell
    - Close in, where few aboard can reach
    - Near enough to come aboard with the next wave

air:
  where:
    - Just under the hull, and unseen until now
    - 20 paces off the rail
    - 30 paces above, and hidden by the gasbag
    - 40 paces astern
    - 50 paces below, and rising
    - 60 paces off, at the edge of a cloud
    - 60 paces above, and sinking
    - 80 paces to windward
    - 80 paces to leeward
    - 100 paces ahead, right on the course
    - 100 paces off, in rough air
    - 150 paces off, and heard before being seen
    - 200 paces off, with a cloud between to hide in
    - 300 paces off, with room to steer clear
  doing:
    - Climbing on a rising wind
    - Carrying something home
    - Chasing a flock of birds
    - Running from something worse
    - Holding the same course as the party
    - Circling over something far below
    - Losing height, after a fight
    - Looking for somewhere to come down
    - Searching for a lost companion
    - Waiting for other prey
    - Calling, and listening for an answer
    - Racing ahead of bad weather
    - Trailing a length of broken rope
    - Going the rounds of a stretch of sky
    - Laboring against the wind
    - Casting about, far from home
  near:
    - A few paces from the deck, and still half hidden
    - Within reach of the rigging
    - Close in, where a stray shot would hit the gasbag
    - Close in, where few aboard can reach
    - One leap from the deck
    - Close by, with clear air the other way

mood:
  - Wary, and not yet aware of the party
  - Intent, and easy to slip past
  - Curious, and coming closer
  - Curious, but keeping a distance
  - Hungry, and easily bought with food
  - Hungry enough to take a risk
  - Frightened, and dangerous if cornered
  - Startled, and ready to bolt
  - Worn out, and wanting no trouble
  - Bold, and testing for weakness
  - Angry, and looking for a fight
  - Hostile, but waiting for a better moment
  - Jealous of this place; a retreat ends it
  - Calm, unless crowded
  - Indifferent, unless provoked
  - Noisy and threatening, but bluffing
  - Desperate, and open to help
  - Ready to follow whoever seems strongest

# What a scene has brought close knows that the party is there.
near:
  doing:
    - Sizing the party up
    - Edging toward the food
    - Looking for a way past
    - Keeping the party away from something
    - Following, to see where the party goes
    - Waiting for the party to move first
    - Picking out the weakest
    - Taking the party for someone else
    - Keeping close, for fear of something worse
    - Working around to one side
    - Making a show of strength
    - Coming in for a better look
  mood:
    - Wary, and quick to back off
    - Curious, and not yet unfriendly
    - Hungry, and easily bought with food
    - Hungry enough to take a risk
    - Frightened, and dangerous if cornered
    - Bold, and used to being feared
    - On edge; any sudden move starts a fight
    - Hostile, but in no hurry
    - Tired, and short of temper
    - Unsure, and easily impressed

# For one that the rules say is an attack. It is on land.
attack:
  where:
    - 10 paces; there is loose dirt to throw
    - 10 paces; the packs would make a low wall
    - 15 paces; a narrow place lets only one through at a time
    - 15 paces; stones lie ready to hand
    - 20 paces; a steep bank would guard the party's backs
    - 20 paces; the ground between is bad for running
    - 20 paces; a deep rut would trip a charge
    - 25 paces; there is cover a few steps to one side
    - 30 paces; the party has the higher ground
    - 30 paces; a hollow nearby would hide one person
    - 30 paces; the wind would carry smoke or dust that way
    - 40 paces; the way back is still open
  doing:
    - Cutting off the way back
    - Making straight for the food
    - Picking out the weakest
    - Working around to one side
    - Rushing in, with no plan
    - Driving the party toward worse ground
    - Feinting, to see who flinches
    - Keeping the party away from a lair
    - Going for whoever is in front
    - Going for whoever carries the most
    - Closing in slowly, from cover to cover
    - Trying to seize one thing and run
  mood:
    - Starving, and past caring
    - Bold, until first blood
    - Furious, and careless with it
    - Cold and patient
    - Frightened of something farther off
    - Hurt already, and quick to give up
    - Sure of an easy win
    - Desperate, but ready to be bought off
    - Wary of fire and noise
    - Stubborn, and sure to follow
