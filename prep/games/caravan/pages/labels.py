"""How a caravan route is put into words on any page."""

from collections.abc import Mapping

from prep.core.english import count, listing, plural, sentence, signed, spoken
from prep.core.fields import Group
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.route import Leg, Party, Route
from prep.games.caravan.terms import kits_if_ticked
from prep.layout.parts import Below, Line, Span, prose
from prep.words.situation import Scene

BLANKS = ("To go", "Rations")
"""On each card, for the GM's pencil."""


def flavor(leg: Leg) -> str:
    kind, magik, population = leg.flavor.type, leg.flavor.magik, leg.flavor.population
    parts = [
        spoken(kind) if kind in tables.TERRAIN_TYPES else kind,
        magik and f"{spoken(magik)} Magik",
        population and f"{spoken(population)} population",
        leg.low_touch and "Low-Touch",
    ]
    return sentence(" · ".join(part for part in parts if isinstance(part, str) and part))


def resupply(leg: Leg) -> str:
    given = leg.resupply.given()
    return ", ".join(f"{line.label} +{given[line.key]}" for line in tables.CARRIED if given.get(line.key))


def ticked(ticks: Mapping[str, str], check: str) -> str:
    """The option, or the whole cell where only a column is known."""
    if check not in ticks:
        return "open (B)"
    chosen = cell(ticks, check)
    is_named = len(chosen.options) > 1 and ticks.get(check) in chosen.options
    return spoken(ticks[check]).title() if is_named else chosen.label


def own_checks(leg: Leg, but: str = "") -> str:
    """Such as `Knowledge is Map (0)`."""
    ticks = {check: tick for check, tick in leg.checklist.given().items() if check != but}
    return listing(
        f"{check.title()} is {ticked(ticks, check)} ({signed(cell(ticks, check).column)})" for check in ticks
    )


def company(party: Party, by_name: bool = False) -> str:
    def some(group: Group, noun: str) -> str:
        return ", ".join(group.names) if by_name and group.names else count(group.size, noun)

    groups = {"traveler": party.travelers, "hireling": party.hirelings, "Paca": party.pacas}
    return ("; " if by_name else ", ").join(some(group, noun) for noun, group in groups.items() if group.size)


def names_line(party: Party, label: str = "With them") -> list[Line]:
    """The hirelings and Pacas that have names. Travelers have theirs on their slips."""
    groups = {"hireling": party.hirelings.names, "Paca": party.pacas.names}
    named = [f"{listing(names)} ({plural(noun, len(names))})" for noun, names in groups.items() if names]
    return [Line(label, ["; ".join(named)], "wide")] if named else []


def best_outfitted(route: Route) -> int:
    """The Road Kits that Comprehensive Outfitting calls for on the whole route."""
    return kits_if_ticked(route, tables.A)


def kits_by_outfitting(route: Route) -> dict[tables.ChecklistCell, int]:
    """What each tick gives at departure. It is empty if the route has settled the number, whatever they tick."""
    if route.supplies.road_kits is not None or "outfitting" in route.legs[0].checklist.given():
        return {}
    return {ticked: kits_if_ticked(route, ticked.column) for ticked in tables.CHECKS["outfitting"]}


def endings(scene: Scene, result: int | None) -> list[Below]:
    """The last sentences of a GM's own scene, each with when to read it."""
    when = {"prepared": "If prepared", "unprepared": "If unprepared", tables.NO_COST: "At no cost"}
    return [
        Below([Span(when.get(way) or f"If {tables.cost_label(way, result)}", "key"), " ", prose(text, "read")])
        for way, text in scene.endings.items()
    ]


def kit_events() -> str:
    """The results that a Road Kit can cancel a cost of."""
    return f"a result of {listing(tables.KIT_EVENTS, 'or')}"
