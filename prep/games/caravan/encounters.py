"""Who is met in a Hostile Encounter, ready to run."""

from prep.core.rules import TurnPlace
from prep.core.run import Encounter
from prep.games.caravan.cards import LegCards
from prep.route.threat_table import Threat
from prep.words.encounters import attacking, encounter_dice, ready_to_run
from prep.words.situation import Scene


def from_the_table(threat: Threat, leg: LegCards, place: TurnPlace) -> Encounter:
    return ready_to_run(threat, attacking(), encounter_dice(leg.key, place.name, "threat"))


def in_the_scene(scene: Scene) -> tuple[Encounter, ...]:
    """A row with a foe of its own has said in its words what they are doing, so it gets no prompts but its `where`."""
    return (Encounter(scene.seen or scene.name, where=scene.where),) if scene.where else ()
