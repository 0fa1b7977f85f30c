"""What a leg's dice mean for the party, put into words for the GM."""

from collections.abc import Sequence

from prep.core.english import count, listing, number, sentence, spoken
from prep.games.axx import tables
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Crossing, Ground
from prep.games.axx.ledger_words import STORM_FAILED
from prep.games.axx.mishaps import Check, Falter, Mishap, Setting
from prep.games.axx.override import Guide
from prep.games.axx.pages import labels
from prep.games.axx.route import Route
from prep.games.axx.standing import Standing

SECOND_FAILED = {
    "overland": "one more day",
    "sea": "one more day (or the crew balks at the next hard leg)",
    "air": "a day of repairs (or they land and go on overland)",
}
_MARKS = {
    "once": ", and a mark",
    "stacked": ", and a mark (two on a natural 1), plus one for each night in the open",
    "natural_one": ", and a mark on a natural 1",
}


def _roll(check: Check | None) -> str:
    assert check
    return labels.check(check.ability, check.must_show)


def check_of(guide: Guide, ability: str) -> Check:
    """One that has yet to be rolled."""
    return Check(ability, tables.must_show(tables.other_check(getattr(guide, ability))), passed=False)


def failed_check(route: Route, mishap: Mishap, may_camp_in_the_open: bool) -> str:
    """What the failed Travel Check is sure to cost."""
    days = "Two days" if mishap.kind == "lost" else "A day"
    if not route.count:
        return f"{days} lost."
    rule = route.house_rules.count
    with_the_night = {"once": " (two, if the night adds one)", "natural_one": ", besides the night’s"}.get(rule, "")
    return f"{days} lost{_MARKS[rule]}{with_the_night if may_camp_in_the_open else ''}."


def storm_damage(setting: Setting) -> str:
    return f"{sentence(STORM_FAILED[setting.ground.road_name])}." if setting.storm else ""


def second_check(ground: Ground, check: Check | None) -> str:
    return f"{_roll(check)}, or {SECOND_FAILED[ground.road_name]}."


def mishap(setting: Setting, mishap: Mishap) -> str:
    """What follows the lost day. The Mishap's options, and whatever is met, are set out after it."""
    ground = setting.ground
    match mishap.kind:
        case "lost":
            return f"Then {second_check(ground, mishap.second)}" if mishap.second else ""
        case "weather_turns" if not ground.overland:
            return _storm(ground, mishap)
        case "breakdown" if mishap.falter:
            return _falter(mishap.falter)
        case "breakdown":
            return f"Then {_roll(mishap.second)}. If that fails, they choose:" if mishap.second else ""
        case "weather_turns" | "the_ground_turns":
            return "Then they choose:"
        case "spoiled_stores":
            return f"Also {count(len(setting.travelers), 'ration')} lost."
        case "hard_going":
            return f"{mishap.traveler} is Weakened until a safe rest, or a hireling tests morale."
    return ""


def option(route: Route, choice: str, mishap: Mishap) -> str:
    """The die that an option needs, and what it costs."""
    detour = f"one more day{', and a mark' if route.count else ''}"
    match choice:
        case "press_on":
            return "Weakened through the next leg"
        case "cross":
            return f"{_roll(mishap.check)}, or go round"
        case "go_round":
            return detour
        case "mend":
            return f"{_roll(mishap.check)}, or the stage’s next leg is slowed"
        case "land":
            return "they go on overland; log it, and print again"
        case "ride" if mishap.falter:
            return f"slowed for {count(mishap.falter.lame_legs, 'leg')}"
        case "unload":
            return "it is led, and can carry nobody"
    return "one more day"


def _storm(ground: Ground, mishap: Mishap) -> str:
    if not mishap.check:
        return ""
    crew = f" After it, either way: {second_check(ground, mishap.second)}" if mishap.second else ""
    failed = f"If that fails, they lose one more day, {STORM_FAILED[ground.road_name]}."
    return f"Then the guide rolls again, for the number under Storm. {failed}{crew}"


def _falter(falter: Falter) -> str:
    match falter.result:
        case "thrown_shoe":
            effect = "has thrown a shoe, and is led until it is shod or they halt."
        case "pulled_up_lame":
            effect = "is lame. They choose:"
        case "spooked":
            lost = f", or they lose {count(falter.gear_lost, 'slot')} of gear" if falter.gear_lost else ""
            effect = f"is spooked: {_roll(falter.check)}{lost}."
        case "winded":
            effect = "is winded: no Forced March until a later leg loses a day, or they rest or halt."
        case "colic_or_fever":
            effect = f"has colic or fever: a Remedy or {_roll(falter.check)}, or one more day."
        case _:
            effect = "has foundered: after this leg it goes no farther. Share out its load."
    return f"{sentence(falter.mount)} {effect}"


def falter_in_brief(falter: Falter) -> tuple[str, str]:
    """Its name and its effect, for a line that has several."""
    roll = f"{falter.check.ability.upper()} {labels.face(falter.check.must_show)}" if falter.check else ""
    return {
        "thrown_shoe": ("unshod", "led"),
        "pulled_up_lame": ("lame", f"ask: slowed {count(falter.lame_legs, 'leg')}, or led"),
        "spooked": ("spooked", f"{roll} or {count(falter.gear_lost, 'slot')}" if falter.gear_lost else roll),
        "winded": ("winded", "no forcing"),
        "colic_or_fever": ("colic", f"{roll} or a day"),
        "foundered": ("foundered", "gone"),
    }[falter.result]


def forced_march(standing: Standing) -> str:
    """Rulings 8 and 10."""
    ground, sound = standing.grounds[0], Wear(standing.wear.gone)
    on_foot = f"traveler needs {tables.TARGET} on d20 + Body, or is Weakened through the next leg."
    if not ground.can_ride(sound, standing.travelers):
        return f"Each {on_foot}"
    mounts = ground.sound_mounts(sound)
    needs = {mount.called or mount.name: tables.must_show(tables.other_check(mount.body)) for mount in mounts}
    faces = ", ".join(f"{name} {labels.face(face)}" for name, face in needs.items())
    if len(set(needs.values())) == 1:
        faces = labels.face(next(iter(needs.values())))
    has_a_spare = any(ground.can_ride(Wear(sound.gone | {mount.name}), standing.travelers) for mount in mounts)
    walking = "If those left can’t carry everyone" if has_a_spare else "With one led or gone"
    return f"Each mount needs {faces}. {walking}, they walk; then each {on_foot}"


def night(route: Route, crossing: Crossing, grounds: Sequence[Ground]) -> str:
    """Rulings 5 and 6, for a day that ends on this stage."""
    if not any(ground.open_nights for ground in grounds):
        return "No mark, on this stage."
    sheltered = [spoken(ground.name) for ground in grounds if not ground.open_nights]
    exceptions = [f"the ground last crossed is {listing(sheltered, 'or')}"] if sheltered else []
    if crossing.index + 1 == len(route.stages):
        exceptions.append("the journey ends")
    elif crossing.ends_at:
        exceptions.append(f"they stop at {crossing.ends_at}")
    unless = f", unless {listing(exceptions, 'or')}" if exceptions else ""
    leg = "a leg ending on this stage" if route.stages[1:] else "a leg"
    return f"Pass or fail, {leg} adds a mark{unless}."


def without_vessel(route: Route, crossing: Crossing, guide: Guide) -> str:
    """Ruling 22."""
    ground = crossing.without_vessel
    if ground is None:
        return ""
    miles = number(ground.miles(ground.usual_distance("steady")))
    nights = ", and nights are in the open" if route.count and ground.open_nights else ""
    if ground.in_boats:
        return f"Give up the vessel, and they row its boats, {miles} miles a leg{nights}."
    roll = f"{ground.road.ability.upper()} {labels.needs(ground, guide, 'steady', aid=False)} without Aid"
    return f"Give up the airship, and they go on over {spoken(ground.name)}, {miles} miles a leg, {roll}{nights}."
