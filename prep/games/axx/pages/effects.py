"""What a leg's dice mean for the party, put into words for the GM."""

from collections.abc import Sequence

from prep.core.english import count, number, sentence, signed, spoken
from prep.games.axx import tables
from prep.games.axx.cards import ByColumn
from prep.games.axx.ground import Crossing, Ground
from prep.games.axx.mishaps import Check, Falter, Mishap, Setting
from prep.games.axx.override import Guide
from prep.games.axx.pages import labels
from prep.games.axx.route import Route

STORM_FAILED = {
    "sea": "a plank or sail is damaged, and all aboard make a Dodge save or are swept over",
    "air": "height is lost, and those on deck make a Dodge save or fall",
}
SECOND_FAILED = {
    "overland": "one more day",
    "sea": "one more day (or the crew balks at the next hard leg)",
    "air": "a day of repairs (or they land and go on overland)",
}
_MARKS = {
    "once": " and a mark",
    "stacked": " and a mark (two on a natural 1, and one more for each lost night in the open)",
    "natural_one": ", and a mark on a natural 1",
}


def _roll(check: Check | None) -> str:
    assert check
    return labels.check(check.ability, check.must_show)


def failed_check(route: Route) -> str:
    """What any failed Travel Check costs, before its Mishap."""
    return f"The miles are made, for a lost day{_MARKS[route.house_rules.count] if route.count else ''}."


def storm_damage(setting: Setting) -> str:
    return f"{sentence(STORM_FAILED[setting.ground.road_name])}." if setting.storm else ""


def second_check(ground: Ground, check: Check | None) -> str:
    return f"{_roll(check)}, or {SECOND_FAILED[ground.road_name]}."


def mending(roll: str) -> str:
    return f"{roll} mends it, or the stage’s next leg makes {labels.slowed()}."


def mishap(route: Route, setting: Setting, mishap: Mishap, not_alone: ByColumn) -> str:
    ground = setting.ground
    match mishap.kind:
        case "lost":
            return f"One more day. Then {second_check(ground, mishap.second)}" if mishap.second else "One more day."
        case "weather_turns":
            return _weather(ground, mishap)
        case "breakdown" if mishap.falter:
            return falter(mishap.falter)
        case "breakdown":
            return second_check(ground, mishap.second) if mishap.second else mending(_roll(mishap.check))
        case "not_alone":
            return threat(not_alone)
        case "the_ground_turns":
            mark = " and one more mark" if route.count else ""
            return f"{_roll(mishap.check)} gets across, or going round takes one more day{mark}."
        case "spoiled_stores":
            return f"{count(len(setting.travelers), 'ration')} lost, or the water."
        case "hard_going":
            return f"{mishap.traveler} is Weakened until a safe rest, or a hireling tests morale."
    return "Help, a rumor or a side delve."


def _weather(ground: Ground, mishap: Mishap) -> str:
    if ground.overland:
        return "They press on, Weakened through the next leg, or shelter for one more day."
    if not mishap.check:
        return "It is this same storm, and adds nothing."
    check = mishap.check
    roll = f"a Travel Check at {signed(tables.STORM)}, {labels.check(check.ability, check.must_show)} as planned"
    crew = f" After the storm, either way: {second_check(ground, mishap.second)}" if mishap.second else ""
    return f"A storm: {roll}. If that fails, they lose one more day, {STORM_FAILED[ground.road_name]}.{crew}"


def falter(falter: Falter, who: str = "") -> str:
    match falter.result:
        case "thrown_shoe":
            effect = "it is led until it is shod, or they halt"
        case "pulled_up_lame":
            effect = f"{labels.slowed()} for {count(falter.lame_legs, 'leg')}, or it becomes a pack animal"
        case "spooked":
            lost = f", or they lose {count(falter.gear_lost, 'slot')} of gear" if falter.gear_lost else ""
            effect = f"{_roll(falter.check)} catches it{lost}"
        case "winded":
            effect = "no Forced March until a later day without travel, or a halt"
        case "colic_or_fever":
            effect = f"{_roll(falter.check)} or a Remedy cures it, or they lose a day"
        case _:
            effect = "it goes no farther; share out its load"
    return f"{who or falter.mount}, {tables.FALTERS[falter.result].lower()}: {effect}."


def further_falters(falters: Sequence[Falter], is_all: bool) -> str:
    """For the second mount to fail its save, and those after it. The reference page has each result's effect."""
    results = [
        tables.FALTERS[each.result].lower() + (f" for {count(each.lame_legs, 'leg')}" if each.lame_legs else "")
        for each in falters
    ]
    return f"Next to fail: {', then '.join(results)}{'' if is_all else ', then roll'}." if results else ""


def threat(met: ByColumn) -> str:
    entries = []
    for column, meeting in met.items():
        where = f" in {spoken(column)}" if column else ""
        if meeting.row:
            note = f" ({meeting.row.note.rstrip('.')})" if meeting.row.note else ""
            entries.append(f"Threat{where}: {meeting.row.text.rstrip('.')}{note}.")
        else:
            entries.append(f"From our list{where}, as you gave no table for this ground.")
    return " ".join(entries)


def night(route: Route, crossing: Crossing, grounds: Sequence[Ground]) -> str:
    """Rulings 5 and 6, for a day that ends on this stage. It is empty where no such night fills a mark."""
    if not (route.count and any(ground.open_nights for ground in grounds)):
        return ""
    return f"A night on this stage {_fills(route, crossing, grounds)}."


def _fills(route: Route, crossing: Crossing, grounds: Sequence[Ground]) -> str:
    in_the_open = [ground.open_nights for ground in grounds]
    if not any(in_the_open):
        return "is no mark"
    where = "" if all(in_the_open) else " if it is off the road"
    if crossing.index + 1 == len(route.stages):
        return f"is a mark{where}, unless the journey ends"
    return f"is a mark{where}, but not at {crossing.ends_at}" if crossing.ends_at else f"is a mark{where}"


def spare_miles(onward: Sequence[tuple[Route, Crossing, Crossing | None]]) -> str:
    """Ruling 2. It is given the stage with each one that may follow it, and the route by that way."""
    carried = [
        f"{_carried_into(crossing, following)}{_night_there(route, following)}."
        for route, crossing, following in onward
        if following and not crossing.halts
    ]
    if carried:
        otherwise = ["By any other way they are lost."] if len(carried) < len(onward) else []
        return " ".join([*carried, *otherwise])
    return f"Spare {'points' if onward[0][1].is_mixed else 'miles'} are lost at the stage’s end."


def _carried_into(crossing: Crossing, following: Crossing) -> str:
    here, there = crossing.stretches[-1].ground, following.stretches[0].ground
    if crossing.is_mixed:
        cost = "" if following.is_mixed else f", at {there.points_a_mile} a mile"
        return f"Spare points carry into stage {following.site}{cost}"
    if following.is_mixed:
        return f"Spare miles carry into stage {following.site}, as {here.points_a_mile} points each"
    rate = here.miles(there.usual_distance("steady")) / here.miles(here.usual_distance("steady"))
    return f"Spare miles{'' if rate == 1 else f' × {rate}'} carry into stage {following.site}"


def _night_there(route: Route, crossing: Crossing) -> str:
    return f"; a night there {_fills(route, crossing, crossing.grounds)}" if route.count else ""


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
