"""The options that an AX&X Mishap offers a party. Each has the key of a choice in place of a cost."""

from prep.core.run import Option
from prep.games.axx.ground import Ground
from prep.games.axx.mishaps import Falter, Mishap, Setting
from prep.words.situation import Scene

PLAIN_ACTIONS = {
    "press_on": "press on through the weather",
    "shelter": "take shelter until it clears",
    "cross": "pick a way across",
    "go_round": "go the long way around",
    "mend": "set about mending it",
    "repair": "make repairs aloft",
    "land": "set the airship down",
}
"""For a choice that the scene has no words for."""


def options_offered(setting: Setting, mishap: Mishap, scene: Scene) -> tuple[Option, ...]:
    """For a Fail, with the planned one first. A Mishap that gives no choice has none, and a mending has only one."""
    if mishap.falter:
        return falter_options(mishap.falter)
    choices = _choices(setting.ground, mishap)
    if setting.house_rules.weather == "shelter" and "shelter" in choices:  # Ruling 12.
        choices = choices[::-1]
    return tuple(Option(actions_in(scene)[choice], choice) for choice in choices)


def actions_in(scene: Scene) -> dict[str, str]:
    """The words for every choice: the scene's own, where it has any."""
    return PLAIN_ACTIONS | {option.cost: option.action for option in scene.options}


def falter_options(falter: Falter) -> tuple[Option, ...]:
    """Only a lame mount gives a choice. The party may be riding or on foot."""
    if falter.result != "pulled_up_lame":
        return ()
    mount = falter.mount or "the mount"
    return Option(f"slow down for {mount}", "ride"), Option(f"make {mount} a pack animal", "unload")


def _choices(ground: Ground, mishap: Mishap) -> tuple[str, ...]:
    if mishap.given_up:
        return ()
    match mishap.kind:
        case "weather_turns" if ground.overland:
            return "press_on", "shelter"
        case "the_ground_turns":
            return "cross", "go_round"
        case "breakdown" if mishap.second:  # They choose only once the engine's Check has failed.
            return () if mishap.second.passed else ("repair", "land")
        case "breakdown":
            return ("mend",)
    return ()
