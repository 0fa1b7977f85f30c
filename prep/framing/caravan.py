"""The words of a caravan journey: an opening for the natural die, its turn into the result, a scene and an ending."""

from collections.abc import Mapping, Sequence

from prep.core.journey import Framing
from prep.core.rules import Slot, Step
from prep.core.words import fold
from prep.engine.play import Deal
from prep.framing.library import Piece, Setting, Vocabulary
from prep.framing.teller import Teller
from prep.systems.caravan import tables
from prep.systems.caravan.recount import told
from prep.systems.caravan.reserve import reserve
from prep.systems.caravan.route import Leg, Route
from prep.systems.caravan.step import Outcome
from prep.systems.caravan.tables import EVENTS
from prep.systems.caravan.terms import terms

NO_REPEATS_FOR = 15
"""Days. Within them a framing goes without a turn, rather than use one twice."""
SPARES = (3, 4, 9, 10)
"""The results that are hard to make up at the table, for which the reference page has a scene in hand."""

_BOOKS = ("anywhere", "turns", "costs", "settings")
_COLOR = ("way", "threat", "population", "magik")
_MAGIK = dict(zip(tables.LEVELS, ("low_magik", "low_magik", "some_magik", "high_magik", "high_magik"), strict=True))
_PEOPLE = dict(zip(tables.LEVELS, ("empty", "empty", "people", "people", "people"), strict=True))
_TICKED = ("cart", "mounted", "on_foot", "guide", "driver", "map")

VOCABULARY = Vocabulary(
    pools={
        "openings": [str(natural) for natural in EVENTS],
        "turns": [f"{start}_to_{end}" for start in (*range(2, 10), "any") for end in EVENTS if start != end],
        "scenes": [event.key for event in EVENTS.values()],
        "costs": [f"{event.key}_{cost}" for event in EVENTS.values() for cost in event.costs[1:]],
        "settings": ["terrain", *_COLOR],
    },
    facts=[
        *tables.TERRAIN,
        *("friendly", "everyday", "hostile", "low_magik", "some_magik", "high_magik", "empty", "people"),
        *(*_TICKED, "paca", "hireling", "group"),
    ],
    slots=["way"],
)


def setting_of(route: Route, leg: Leg, ticks: Mapping[str, str]) -> Setting:
    """A column or a whole cell is no fact: only a named option is."""
    party, flavor = route.party, leg.flavor
    facts = {leg.terrain, leg.threat.replace("standard", "everyday"), *set(ticks.values()).intersection(_TICKED)}
    facts |= {_MAGIK.get(flavor.magik or "", ""), _PEOPLE.get(flavor.population or "", "")}
    present = {"paca": party.pacas.size, "hireling": party.hirelings.size, "group": party.travelers.size - 1}
    facts |= {fact for fact, number in present.items() if number}
    way = "way" if leg.terrain == "wilderness" else leg.terrain
    return Setting(_BOOKS, fold(flavor.type), frozenset(facts - {""}), (("way", way),))


def narrate(route: Route, deal: Deal, steps: Sequence[Step], teller: Teller) -> dict[str, Framing]:
    script = {}
    for index, leg in enumerate(route.legs):
        key, setting = deal.keys[index], setting_of(route, leg, terms(route, leg).ticks)
        colors = [teller.pick(key, setting, f"settings/{part}", fresh=True) for part in ("terrain", *_COLOR)]
        script[f"{index + 1}/setting"] = teller.framing(key, setting, {}, *(c.get("text", "") for c in colors))
        mine = [(day, step) for day, step in enumerate(steps, 1) if step.slot.part == index]
        # Every card takes its first words before any is retold, so that retelling one leaves the others alone.
        for retold in (False, True):
            for day, step in mine:
                if not retold or step.pins.get("retell"):
                    words = _key(deal, step.slot, step.pins.get("retell", 0) * retold)
                    script[str(step.slot)] = _day(route, step, words, teller, day <= NO_REPEATS_FOR)
        for step in reserve(route, deal, index, steps):
            words = _key(deal, step.slot, step.pins.get("retell", 0))
            opening = teller.pick(words, setting, f"openings/{step.face('roll')}", heard=False)
            own = step.pins.get("text")
            script[str(step.slot)] = Framing(body=own) if own else teller.framing(words, setting, opening, heard=False)
    return script | _spares(route, deal, teller)


def _key(deal: Deal, slot: Slot, retell: int) -> str:
    return f"{deal.keys[slot.part]}/{slot.name}/{retell}"


def _day(route: Route, step: Step, key: str, teller: Teller, early: bool) -> Framing:
    fact, natural = told(step), step.face("roll")
    setting = setting_of(route, route.legs[step.slot.part], fact.terms.ticks)
    if fact.special:
        special = fact.special.special
        return Framing(body=step.pins.get("text") or special.text or special.title, secret=True)
    if natural is None:
        scene = teller.pick(key, setting, "scenes/uneventful")
        framing = teller.framing(key, setting, {}, scene["text"])
    else:
        framing = compose(teller, key, setting, natural, fact.outcome, early)
    return Framing(body=step.pins["text"]) if step.pins.get("text") else framing


def compose(teller: Teller, key: str, setting: Setting, natural: int, outcome: Outcome, early: bool = True) -> Framing:
    """The framing of one rolled day."""
    assert outcome.result
    result = outcome.result
    opening = teller.pick(key, setting, f"openings/{natural}")
    turn: Piece = {}
    if natural != result:
        turn = teller.pick(key, setting, f"turns/{natural}_to_{result}", f"turns/any_to_{result}", fresh=early)
    scene = teller.pick(key, setting, f"scenes/{EVENTS[result].key}")
    ending = _ending(teller, key, setting, scene, outcome, early)
    return teller.framing(key, setting, opening, turn.get("text", ""), scene["text"], ending, notes=scene)


def _ending(teller: Teller, key: str, setting: Setting, scene: Piece, outcome: Outcome, early: bool) -> str:
    """A scene's own endings are for no cost and for the first cost. Any other cost has endings in common."""
    event = EVENTS[outcome.result or 0]
    piece: Piece = {}
    if event.key == "uneventful":
        piece = teller.pick(f"{key}/color", setting, *(f"settings/{part}" for part in _COLOR[::-1]), fresh=True)
    elif outcome.result == tables.HOSTILE:
        return str(scene.get("prepared" if outcome.prepared else "unprepared", ""))
    elif outcome.cost == tables.NO_COST:
        # The ending of a 7 or an 8 offers a kit, which is no use to a party that got by without one.
        return str(scene.get("prepared", "")) if outcome.kit or outcome.result not in tables.KIT_EVENTS else ""
    elif event.costs and outcome.cost == event.costs[0]:
        return str(scene.get("unprepared", ""))
    elif "unprepared" in scene:
        piece = teller.pick(key, setting, f"costs/{event.key}_{outcome.cost}", fresh=early)
    return str(piece.get("text", ""))


def _spares(route: Route, deal: Deal, teller: Teller) -> dict[str, Framing]:
    """Scenes that hold on every leg, and whatever is ticked."""
    settings = [setting_of(route, leg, {}) for leg in route.legs]
    terrains, ways = {setting.terrain for setting in settings}, {setting.slots for setting in settings}
    common = Setting(
        _BOOKS,
        terrains.pop() if len(terrains) == 1 else "",
        frozenset.intersection(*(setting.facts for setting in settings)),
        ways.pop() if len(ways) == 1 else (("way", "way"),),
        doubtful=frozenset.union(*(setting.facts for setting in settings)),
    )
    spares = {}
    for event in (EVENTS[result] for result in SPARES):
        key = f"{deal.keys[0]}/spare/{event.key}"
        scene = teller.pick(key, common, f"scenes/{event.key}", heard=False)
        spares[f"spare/{event.key}"] = teller.framing(key, common, {}, scene["text"], notes=scene, heard=False)
    return spares
