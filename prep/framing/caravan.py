"""The words of a caravan journey: an opening for the natural die, its turn into the result, a scene and an ending."""

from collections.abc import Mapping, Sequence

from prep.core.food import meals
from prep.core.journey import Framing
from prep.core.rules import Slot, Step
from prep.core.words import fold
from prep.engine.keyed import draw
from prep.engine.play import Deal
from prep.framing.library import Piece, Setting, Vocabulary
from prep.framing.teller import Teller
from prep.systems.caravan import tables
from prep.systems.caravan.recount import told
from prep.systems.caravan.reserve import reserve
from prep.systems.caravan.route import Leg, Route
from prep.systems.caravan.step import Outcome
from prep.systems.caravan.tables import EVENTS
from prep.systems.caravan.terms import first_rations, terms

NO_REPEATS_FOR = 15
"""Days. Within them a framing goes without a turn, rather than use one twice."""
SPARES = range(3, 11)
"""The results for which the packet has a scene in hand."""

_BOOKS = ("anywhere", "turns", "costs", "settings")
_COLOR = ("way", "threat", "population", "magik")
_MAGIK = dict(zip(tables.LEVELS, ("low_magik", "low_magik", "some_magik", "high_magik", "high_magik"), strict=True))
_PEOPLE = dict(zip(tables.LEVELS, ("empty", "empty", "people", "people", "people"), strict=True))
_TICKED = ("cart", "mounted", "on_foot", "guide", "driver", "map")
_ONE_DAY_IN = 10
"""How often each of the leg's Magik, population, Threat and way gives the opening, in place of its landscape."""
_AMBUSH_TO_TALK = (tables.HOSTILE, 4)

VOCABULARY = Vocabulary(
    pools={
        "openings": [str(natural) for natural in EVENTS],
        "turns": ["1_to_1", *(f"{start}_to_{end}" for start in (*range(2, 10), "any") for end in EVENTS), "10_to_10"],
        "scenes": [*(event.key for event in EVENTS.values()), "parley"],
        "costs": [
            f"{event.key}_{cost}" for event in EVENTS.values() if event.costs for cost in (*event.costs, tables.NO_COST)
        ],
        "settings": ["terrain", *_COLOR],
    },
    facts=[
        *tables.TERRAIN,
        *("friendly", "everyday", "hostile", "low_magik", "some_magik", "high_magik", "empty", "people"),
        *(*_TICKED, "paca", "hireling", "group", "carried", "foraging", "rations"),
    ],
    slots=["way", "transport"],
)


def setting_of(route: Route, leg: Leg, ticks: Mapping[str, str]) -> Setting:
    """A column or a whole cell is no fact: only a named option is."""
    party, flavor = route.party, leg.flavor
    facts = {leg.terrain, leg.threat.replace("standard", "everyday"), *set(ticks.values()).intersection(_TICKED)}
    facts |= {_MAGIK.get(flavor.magik or "", ""), _PEOPLE.get(flavor.population or "", "")}
    transport = _transport(party.pacas.size, ticks.get("transport", ""))
    present = {
        "paca": party.pacas.size and "on_foot" not in facts,
        "hireling": party.hirelings.size,
        "group": party.travelers.size > 1,
        "carried": transport,
        "foraging": ticks.get("pace") == "slow",
        "rations": True,
    }
    facts |= {fact for fact, holds in present.items() if holds}
    slots = (("way", "way" if leg.terrain == "wilderness" else leg.terrain), ("transport", transport or "your party"))
    return Setting(_BOOKS, fold(flavor.type), frozenset(facts - {""}), slots)


def _transport(pacas: int, tick: str) -> str:
    """What hauls the load, in the singular, or nothing if the route names no such thing."""
    if pacas and tick != "on_foot":
        return "your Paca" if pacas == 1 else "your lead Paca"
    return {"mounted": "your mount", "cart": "the cart team", "hired": "your hired team"}.get(tick, "")


def narrate(route: Route, deal: Deal, steps: Sequence[Step], teller: Teller) -> dict[str, Framing]:
    script, stocked = {}, _stocked(route, steps)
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
                    script[str(step.slot)] = _day(route, step, words, teller, day <= NO_REPEATS_FOR, stocked[day - 1])
        for step in reserve(route, deal, index, steps):
            words = _key(deal, step.slot, step.pins.get("retell", 0))
            opening = _opening(teller, words, setting, step.face("roll") or 0, heard=False)
            own = step.pins.get("text")
            script[str(step.slot)] = Framing(body=own) if own else teller.framing(words, setting, opening, heard=False)
    return script | _spares(route, deal, teller)


def _key(deal: Deal, slot: Slot, retell: int) -> str:
    return f"{deal.keys[slot.part]}/{slot.name}/{retell}"


def _stocked(route: Route, steps: Sequence[Step]) -> list[bool]:
    """For each day, whether any rations are left to lose once the party has eaten."""
    stock, found = first_rations(route), []
    for step, meal in zip(steps, meals(stock, (step.turn for step in steps)), strict=True):
        found.append(bool(step.turn.meal) if stock is None else stock > step.turn.meal)
        stock = None if meal.left is None else meal.left + step.turn.gained
    return found


def _day(route: Route, step: Step, key: str, teller: Teller, early: bool, stocked: bool) -> Framing:
    fact, natural = told(step), step.face("roll")
    setting = setting_of(route, route.legs[step.slot.part], fact.terms.ticks)
    if fact.special:
        special = fact.special.special
        return Framing(body=step.pins.get("text") or special.text or special.title, secret=True)
    if fact.outcome.cost in tables.FOOD_COSTS:
        # The first telling stands, so that a card keeps its words when an earlier day has changed the stock.
        stocked = teller.as_first_told(f"{key}/stocked", stocked)
    if not stocked:
        setting = setting._replace(facts=setting.facts - {"rations"})
    if natural is None:
        quiet = teller.pick(key, setting, "turns/2_to_2", fresh=True)
        scene = teller.pick(key, setting, "scenes/uneventful")
        framing = teller.framing(key, setting, {}, quiet.get("text", ""), scene["text"])
    else:
        framing = compose(teller, key, setting, natural, fact.outcome, early)
    return Framing(body=step.pins["text"]) if step.pins.get("text") else framing


def compose(teller: Teller, key: str, setting: Setting, natural: int, outcome: Outcome, early: bool = True) -> Framing:
    """The framing of one rolled day."""
    assert outcome.result
    result = outcome.result
    turns, scenes = [f"turns/{natural}_to_{result}"], [f"scenes/{EVENTS[result].key}"]
    if natural != result:
        turns.append(f"turns/any_to_{result}")
    if (natural, result) == _AMBUSH_TO_TALK and scenes[0] not in teller.library.own.replaced:
        scenes.insert(0, "scenes/parley")
    opening = _opening(teller, key, setting, natural)
    turn = teller.pick(key, setting, *turns, fresh=early)
    scene = teller.pick(key, setting, *scenes)
    ending = _ending(teller, key, setting, scene, outcome, early)
    return teller.framing(key, setting, opening, turn.get("text", ""), scene["text"], ending, notes=scene)


def _opening(teller: Teller, key: str, setting: Setting, natural: int, heard: bool = True) -> Piece:
    pool, piece = f"openings/{natural}", None
    colored = setting._replace(books=("color",), terrain="")
    chances = 0 if pool in teller.library.own.pools else len(teller.library.fitting(pool, colored))
    if draw(key, "color") % _ONE_DAY_IN < chances:
        piece = teller.pick(f"{key}/color", colored, pool, heard=heard, fresh=True)
    return piece or teller.pick(key, setting, pool, heard=heard)


def _ending(teller: Teller, key: str, setting: Setting, scene: Piece, outcome: Outcome, early: bool) -> str:
    """One of the scene's own two endings where it is true of this party, or else one that all such scenes share."""
    event = EVENTS[outcome.result or 0]
    if outcome.result == tables.HOSTILE:
        return str(scene.get("prepared" if outcome.prepared else "unprepared", ""))
    if not event.costs:
        return ""
    own = _own_ending(setting, outcome)
    if own or ("prepared" if outcome.cost == tables.NO_COST else "unprepared") not in scene:
        return str(scene.get(own, ""))
    if outcome.cost == "paca":
        setting = setting._replace(facts=setting.facts | {"paca"})
    return str(teller.pick(key, setting, f"costs/{event.key}_{outcome.cost}", fresh=early).get("text", ""))


def _own_ending(setting: Setting, outcome: Outcome) -> str:
    """`prepared` counts on a kit or on something to haul the load. `unprepared` is the first cost, paid on foot."""
    event = EVENTS[outcome.result or 0]
    hauling = event.check == "transport"
    if outcome.cost == tables.NO_COST:
        able = "carried" in setting.facts if hauling else outcome.kit or outcome.result not in tables.KIT_EVENTS
        return "prepared" if able else ""
    riding = hauling and outcome.prepared
    nothing_to_lose = outcome.cost in tables.FOOD_COSTS and "rations" not in setting.facts
    return "unprepared" if outcome.cost == event.costs[0] and not riding and not nothing_to_lose else ""


def _spares(route: Route, deal: Deal, teller: Teller) -> dict[str, Framing]:
    """Scenes that hold on every leg, and whatever is ticked."""
    settings = [setting_of(route, leg, {}) for leg in route.legs]
    terrains, ways = {setting.terrain for setting in settings}, {setting.slots for setting in settings}
    common = Setting(
        _BOOKS,
        terrains.pop() if len(terrains) == 1 else "",
        frozenset.intersection(*(setting.facts for setting in settings)),
        ways.pop() if len(ways) == 1 else tuple((dict(settings[0].slots) | {"way": "way"}).items()),
        doubtful=frozenset.union(*(setting.facts for setting in settings)),
    )
    spares = {}
    for event in (EVENTS[result] for result in SPARES):
        key = f"{deal.keys[0]}/spare/{event.key}"
        scene = teller.pick(key, common, f"scenes/{event.key}", heard=False)
        spares[f"spare/{event.key}"] = teller.framing(key, common, {}, scene["text"], notes=scene, heard=False)
    return spares
