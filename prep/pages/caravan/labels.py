"""How a caravan route is put into words on any page."""

from collections.abc import Mapping

from prep.core.fields import Group
from prep.core.words import count, sentence, spoken
from prep.systems.caravan import tables
from prep.systems.caravan.checklist import cell
from prep.systems.caravan.route import Leg, Party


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
    chosen = cell(ticks, check)
    is_named = len(chosen.options) > 1 and ticks.get(check) in chosen.options
    return spoken(ticks[check]).title() if is_named else chosen.label


def company(party: Party, by_name: bool = False) -> str:
    def some(group: Group, noun: str) -> str:
        return ", ".join(group.names) if by_name and group.names else count(group.size, noun)

    groups = {"traveler": party.travelers, "hireling": party.hirelings, "Paca": party.pacas}
    return ("; " if by_name else ", ").join(some(group, noun) for noun, group in groups.items() if group.size)
