"""The sentence that closes an AX&X choice, as the choice and its Check went."""

from collections.abc import Sequence

from prep.core.run import Ending, Option
from prep.games.axx.ledger_words import WEAKENED_BY_THE_WEATHER
from prep.games.axx.mishaps import Falter, Mishap
from prep.games.axx.options import actions_in, falter_options
from prep.words.situation import Scene

_ANOTHER_DAY = "lose an extra day"


def mishap_ending(mishap: Mishap, scene: Scene, offered: Sequence[Option]) -> Ending:
    """It is empty for a Mishap that leaves them nothing to do."""
    action = actions_in(scene)
    if mishap.kind == "breakdown" and mishap.second and mishap.second.passed:
        return Ending(f"You {action['repair']}, and are soon under way again.")
    if not offered:
        return Ending()
    passed = bool(mishap.check and mishap.check.passed)
    match mishap.kind:
        case "weather_turns" if mishap.weakens:
            return Ending(f"You {action['press_on']}, and are left Weakened.", (WEAKENED_BY_THE_WEATHER,))
        case "weather_turns":
            return Ending(f"You {action['shelter']}, and {_ANOTHER_DAY}.")
        case "the_ground_turns" if not mishap.check:
            return Ending(f"You {action['go_round']}, and {_ANOTHER_DAY}.")
        case "the_ground_turns" if passed:
            return Ending(f"You {action['cross']}, and come through safely.")
        case "the_ground_turns":
            return Ending(f"You try to {action['cross']}, but must go around after all, and {_ANOTHER_DAY}.")
    if mishap.lands:
        return Ending(f"You {action['land']}, and leave the airship behind.")
    if mishap.second:
        return Ending(f"You {action['repair']}, and {_ANOTHER_DAY}.")
    if passed:
        return Ending(f"You {action['mend']}, and the repair holds.")
    return Ending(f"You try to {action['mend']}, but the repair fails, and you go on at half speed.")


def falter_ending(falter: Falter) -> Ending:
    if not (options := falter_options(falter)):
        return Ending()
    ride, unload = options
    if falter.is_unloaded:
        return Ending(f"You {unload.action}, and lead it on.")
    return Ending(f"You {ride.action}, and go on at half speed.")
