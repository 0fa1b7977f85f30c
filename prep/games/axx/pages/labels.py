"""How an AX&X route is put into words on any page."""

from prep.core.english import count, listing, number, sentence, spoken
from prep.games.axx import tables
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Crossing, Ground
from prep.games.axx.override import Guide
from prep.games.axx.route import Carrier, Route
from prep.games.axx.standing import Standing
from prep.layout.parts import box

MOST_MARKS_DRAWN = 8
MOST_TERRAINS_NAMED = 3


def ground_name(ground: Ground) -> str:
    return sentence(spoken(ground.name))


def country(crossing: Crossing) -> str:
    if len(crossing.grounds) > MOST_TERRAINS_NAMED:
        return f"{len(crossing.stage.hexes)} hexes of mixed ground"
    return sentence(listing(spoken(ground.name) for ground in crossing.grounds))


def carriers(route: Route, crossing: Crossing) -> str:
    def named(carrier: Carrier) -> str:
        details = [carrier.kind] if carrier.name else []
        if carrier.kind == "mount" and carrier.carries > 1:
            details.append(f"carries {carrier.carries}")
        if carrier.load:
            details.append(f"load {carrier.load}")
        return f"{carrier.title} ({', '.join(details)})" if details else carrier.title

    return ", ".join(dict.fromkeys(map(named, route.carriers(crossing.stage)))) or "On foot"


def carried_by(route: Route, standing: Standing) -> str:
    """The carriers that the party still has, and what ails them."""
    crossing, wear, ground = standing.crossing, standing.wear, standing.grounds[0]
    names = [each.name for each in crossing.carriers if each.name not in wear.gone]
    if ground.in_boats:
        found = [", with ".join(filter(None, ["The boats", listing(names)]))]
    elif names and (standing.has_lost_its_vessel or ground.mounts) and not ground.can_ride(wear, standing.travelers):
        found = [f"On foot, with {listing(names)}"]
    elif len(names) < len(crossing.carriers):
        found = [", ".join(names) or "On foot"]
    else:
        found = [carriers(route, crossing)]
    found += [f"{name} is unshod" for name in names if name in wear.unshod]
    found += [f"{name} is lame, and led" for name in names if name in wear.unloaded]
    found += [f"{name} is winded" for name in names if name in wear.winded]
    if wear.lame:
        found += [f"{name} is lame for {count(wear.lame, 'leg')}" for name in names if name in wear.lamed]
    return "; ".join(found)


def face(must_show: int | None) -> str:
    """What a d20 must show."""
    return "no roll" if must_show is None else "any roll" if must_show == 1 else f"{must_show}+"


def check(ability: str, must_show: int | None) -> str:
    """A Check or save, with its bonus already counted."""
    name = "Body" if ability == "body" else ability.upper()
    return f"{name}, needing {must_show}+" if must_show else f"{name}, which no die passes"


def guides_check(guide: Guide, ability: str) -> str:
    return check(ability, tables.must_show(tables.other_check(getattr(guide, ability))))


def needs(ground: Ground, guide: Guide, pace: str, aid: bool, storm: bool = False) -> str:
    """What the d20 of a Travel Check must show."""
    return face(tables.must_show(tables.travel_check(ground.check_bonus(guide, pace, aid, storm))))


def miles(ground: Ground, pace: str, wind: str | None, wear: Wear, travelers: int | None) -> str:
    return number(ground.miles(ground.distance(wear, pace, wind, ground.can_ride(wear, travelers))))


def miles_a_leg(ground: Ground, pace: str, wear: Wear, travelers: int | None = None) -> str:
    """Under sail, with a fair wind and with a crosswind."""
    if ground.under_sail and not ground.stage.wind:
        return " or ".join(miles(ground, pace, wind, wear, travelers) for wind in ("fair", "cross"))
    return miles(ground, pace, ground.stage.wind, wear, travelers)


def paces(ground: Ground, wind: str | None, wear: Wear) -> list[str]:
    """Those that work there."""
    return [pace for pace in tables.PACES if pace != "forced_march" or ground.can_force(wear, wind)]


def slowed() -> str:
    """The distance of a lame mount, or after a Breakdown that is not mended."""
    return f"{'half' if 2 * tables.SLOWED == 1 else tables.SLOWED} distance"


def marks_at_the_start(route: Route) -> int:
    return route.count.filled if route.count else 0


def count_boxes(filled: int, marks: int) -> str:
    return "".join(box(mark <= filled) for mark in range(1, marks + 1))
