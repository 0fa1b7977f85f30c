"""How an AX&X route is put into words on any page."""

from prep.core.dice import Table
from prep.core.english import number, sentence, signed, spoken
from prep.games.axx import tables
from prep.games.axx.ground import Ground, Wear
from prep.games.axx.route import Carrier


def country(ground: Ground) -> str:
    return sentence(spoken(ground.stage.terrain or "")) if ground.overland else sentence(ground.stage.road)


def carriers(ground: Ground) -> str:
    def named(carrier: Carrier) -> str:
        details = [carrier.kind] * bool(carrier.name) + [f"load {carrier.load}"] * bool(carrier.load)
        return carrier.title + (f" ({', '.join(details)})" if details else "")

    return ", ".join(map(named, ground.carriers)) or "On foot"


def face(must_show: int | None) -> str:
    """What a d20 must show."""
    return "no roll" if must_show is None else "any roll" if must_show == 1 else f"{must_show}+"


def test(ability: str, must_show: int | None) -> str:
    """A Check or save, with its bonus already counted."""
    name = "Body" if ability == "body" else ability.upper()
    return f"{name} (die {must_show}+)" if must_show else f"{name} (no die is enough)"


def needs(check: Table[str]) -> str:
    return face(tables.must_show(check))


def check_sum(ground: Ground, pace: str, aid: bool, storm: bool = False) -> str:
    return ", ".join(f"{name} {signed(amount)}" for name, amount in ground.addends(pace, aid, storm))


def miles(ground: Ground, pace: str, wind: str | None = None, wear: Wear | None = None) -> str:
    return number(ground.miles(ground.movement(wear or Wear(), pace, wind).distance))


def miles_a_leg(ground: Ground, pace: str) -> str:
    """Under sail, with a fair wind and with a crosswind."""
    if ground.under_sail and not ground.stage.wind:
        return f"{miles(ground, pace, 'fair')} or {miles(ground, pace, 'cross')}"
    return miles(ground, pace, ground.stage.wind)


def paces(ground: Ground) -> list[str]:
    """Those that work on this stage."""
    return [pace for pace in tables.PACES if ground.movement(Wear(), pace, ground.stage.wind).pace == pace]


def track(marks: int, full: int) -> str:
    return "●" * marks + "○" * (full - marks) if full <= 8 else f"{marks} of {full}"


def each_pace(ground: Ground, aid: bool) -> str:
    """A leg's miles at each pace, and what its die must show outside a storm."""
    checks = {pace: needs(ground.travel_check(pace, aid, storm=False)) for pace in paces(ground)}
    return "; ".join(f"{tables.PACES[p].title} {miles_a_leg(ground, p)} mi, {die}" for p, die in checks.items()) + "."
