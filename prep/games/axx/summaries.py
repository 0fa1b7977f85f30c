"""An AX&X journey's stages, paces and supplies in plain words, for its record and for the log."""

from collections.abc import Sequence

from prep.core.english import count, listing, number
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.run import Day, Summary
from prep.games.axx import tables
from prep.games.axx.ground import Crossing, crossings, crossings_in
from prep.games.axx.ledger import names_in
from prep.games.axx.pages import labels
from prep.games.axx.route import Route
from prep.games.axx.rules import AxxTurn
from prep.route.model import Overview


def summaries(overview: Overview[Route], start: Checkpoint, turns: Sequence[PlayedTurn]) -> list[Summary]:
    route, days = overview.route, [day for turn in turns for day in turn.days]
    stages, settled = [], []
    every = crossings_in(overview)
    for along, index in overview.parts:
        crossing = every[along.sites[index]]
        lived = [day for day in days if route.sites[day.part] == crossing.site]
        stages.append(
            (
                along.part_full_name(index),
                labels.country(crossing),
                "; ".join([_carried_by(route, crossing, days), *_joined(route, crossing, turns)]),
                number(crossing.stage.total_miles),
            )
        )
        paces = dict.fromkeys(str(day.facts["pace"]) for day in lived if day.number) or [crossing.pace]
        guides = dict.fromkeys(str(day.facts["guide"]) for day in lived if day.facts.get("guide")) or [
            crossing.guide.name
        ]
        aided = [turn.choices.get("aid") for turn in turns if route.sites[turn.place.part] == crossing.site]
        aid = listing(dict.fromkeys("Yes" if each else "No" for each in aided or [crossing.aid]))
        settled.append((str(crossing.site), listing(tables.PACES[pace].title for pace in paces), listing(guides), aid))
    size, names = route.party.travelers
    given = route.supplies.given()
    carried = tuple(str(given.get(line.key, "not declared")) for line in tables.CARRIED)
    found = [
        Summary("The way", "", ("Stage", "Way", "Carried by", "Miles"), tuple(stages), is_public=True),
        Summary(
            "Pace and roles",
            ", ".join(names) or count(size, "traveler"),
            ("Stage", "Pace", "Guide", "Aid"),
            tuple(settled),
        ),
        Summary("Supply Declaration", "", tuple(line.label for line in tables.CARRIED), (carried,)),
    ]
    if route.count:
        marks = (turns[-1].after if turns else start).party.marks
        row = (route.count.name, f"{marks} of {route.count.marks} marks")
        found.append(Summary("The Journey Count", "", ("Running out", "Filled"), (row,), route.count.public))
        if route.count.text:
            found.append(Summary("What the Count brings", "secret", ("When it is full",), ((route.count.text,),)))
    return found


def _carried_by(route: Route, crossing: Crossing, days: Sequence[Day]) -> str:
    """Those that were lost before the stage are left out, and those lost on it are marked."""
    lost_on = {name: day for day in days for name in names_in(day, "carriers_lost")}
    sites = {name: route.sites[day.part] for name, day in lost_on.items()}
    gone = {
        each.name
        for each in crossing.carriers
        if each.is_known and each.name in lost_on and sites[each.name] < crossing.site
    }
    here = [f"{name} lost on day {day.day}" for name, day in lost_on.items() if sites[name] == crossing.site]
    if not gone:
        return "; ".join([labels.carriers(route, crossing), *here])
    return "; ".join([", ".join(each.name for each in crossing.carriers if each.name not in gone) or "On foot", *here])


def _joined(route: Route, crossing: Crossing, turns: Sequence[PlayedTurn]) -> list[str]:
    """The beasts that were gained on this stage, or before it."""
    first_seen: dict[str, int] = {}
    for turn in turns:
        if route.sites[turn.place.part] <= crossing.site:
            for name, _ in turn.after.trip.bought:
                first_seen.setdefault(name, turn.after.day)
    return [f"{title} joined on day {day}" for title, day in first_seen.items()]


def departure_lines(overview: Overview[Route]) -> list[str]:
    route = overview.route
    paces = [tables.PACES[crossing.pace].title for crossing in crossings(route)]
    pace = paces[0] if len(set(paces)) == 1 else ", then ".join(paces)
    given = route.supplies.given()
    carried = ", ".join(f"{line.key} {given.get(line.key, 'not declared')}" for line in tables.CARRIED)
    carried += f", purse {number(given['purse'])}" if "purse" in given else ""
    return [f"Pace: {pace}. Aid: {'yes' if route.party.aid else 'no'}", f"Supplies: {carried}"]


def reason_for_die(route: Route, die: str) -> tuple[str, str] | None:
    return (route.count.title_when_full, route.count.text) if route.count and die == "count_check" else None


def verdict(turn: AxxTurn) -> str:
    check = turn.report.happenings.check
    return "" if check is None else "Pass" if check.passed else "Fail"


def subject(turn: AxxTurn, key: str) -> str:
    wear = turn.before.wear
    return listing(sorted({"healed": wear.lamed, "shod": wear.unshod}.get(key, ())))


def target(turn: AxxTurn) -> str:
    setting = turn.report.setting
    if turn.face("check") is None:
        return ""
    return f"needs {labels.needs(setting.ground, setting.guide, setting.pace, setting.aid, setting.storm)}"
