"""All that the GM should hear about a journey: the game's notices, and overrides that nothing uses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from prep.core.english import count, listing, plural, sentence, spoken
from prep.core.errors import KeyPath, Notice
from prep.core.played import turn_id
from prep.core.remedies import Advice
from prep.core.rules import Turn, TurnPlace
from prep.games.game import AnyGame
from prep.play.journey import Journey
from prep.play.typing_notices import typing_notices
from prep.reading.log_text import Log
from prep.reading.tables.in_route import table_notices
from prep.route.model import Override, Route

_SEEDS_TRIED = 20
_CHANGES = frozenset({"change", "wounds"})
_ALWAYS_USED = ("text", "note", "recap", "met", "heard", "change", "wounds", "rent", "supplies", "ticked")


def notices(journey: Journey) -> list[Notice]:
    found = [*typing_notices(journey), *journey.game.file.notices(journey.route), *table_notices(journey.graph)]
    if journey.seed and journey.status == "under_way":
        found = _from_here(journey, found)
    elif journey.seed and journey.is_over:
        found = [notice for notice in found if not _is_of_the_departure(notice, journey.route)]
    found += _of_other_ways(journey)
    if journey.source.archive:
        return found
    if not journey.seed:
        # Until the route has a seed, only what goes unused under any dice is worth a word.
        plans = (Journey(journey.source, str(seed), journey.plan.graph, Log(), None) for seed in range(_SEEDS_TRIED))
        runs = [list(_unused(plan, "overrides")) for plan in plans]
        always = set.intersection(*({notice.path for notice in run} for run in runs))
        return found + [notice for notice in runs[0] if notice.path in always]
    found += [*_unused(journey.plan, "overrides"), *_of_a_day_left_half_answered(journey)]
    return [*found, *(_unused(journey, "played") if journey.is_played else ()), *_of_changes(journey)]


def _of_a_day_left_half_answered(journey: Journey) -> Iterator[Notice]:
    """Format 2 counted such a day as played."""
    if journey.source.format == 2 and journey.ahead and (turn := journey.ahead[0].value).name in journey.log.drafts:
        text = f"Day {turn.days[0].day} has answers, but was never confirmed."
        yield Notice(text, (*journey.route.part_path(turn.place.part), "played"), advice=Advice.CONFIRM_THE_DAY)


def _of_changes(journey: Journey) -> Iterator[Notice]:
    """The log refuses a change that can't be, but one may be typed by hand, or be left by a correction."""
    route = journey.route
    overrides = (each for part in route.parts for each in part.overrides.values())
    plans_a_change = any(each.model_fields_set & _CHANGES for each in overrides)
    played = map(journey.set_up_again, range(len(journey.played)))
    for rolled in (*played, *(journey.ahead if plans_a_change else ())):
        part, name = rolled.value.place
        path = (*route.part_path(part), "played" if rolled.value.typed else "overrides", name.replace(" ", "_"))
        for fault in rolled.faults:
            yield Notice(f"{_where(route, part, [name])}: {fault.cause}", path, advice=fault.advice)
        if rolled.notice and (rolled.value.typed or rolled.turn.overrides.keys() & _CHANGES):
            where = f"{sentence(route.part_noun)} {route.part_number(part)}"
            yield Notice(f"{where}: after {route.turn_noun} {name} {rolled.notice}", path)


def _where(route: Route, part: int, names: Sequence[str]) -> str:
    """Such as `Leg 2, rolls 1 and 3`."""
    numbers = [name for name in names if name.isdecimal()]
    turns = [f"{plural(route.turn_noun, len(numbers))} {listing(numbers)}"] if numbers else []
    turns += [name for name in names if name not in numbers]
    return f"{sentence(route.part_noun)} {route.part_number(part)}, {listing(turns)}"


def _of_other_ways(journey: Journey) -> list[Notice]:
    """What would be said only if the party took another way at a fork that is ahead."""
    route, found = journey.route, list[Notice]()
    usual = list(journey.game.file.notices(route)) if journey.graph.forks else []
    for fork in journey.forks_ahead:
        for way, along in zip(fork.ways, journey.by_each_way(fork), strict=True):
            if along is journey:
                continue
            paths = [site.path(route.parts_key) for site in way.sites]
            unused = _unused(along.plan, "overrides") if journey.seed and not journey.source.archive else ()
            found += [notice for notice in unused if _is_within(notice, paths)]
            for notice in journey.game.file.notices(along.route):
                if _is_within(notice, paths):
                    found.append(notice)
                elif notice not in usual and not journey.played:
                    found.append(notice._replace(text=f"By {way.name}: {notice.text}"))
    return found


def _is_within(notice: Notice, paths: Sequence[KeyPath]) -> bool:
    return any(notice.path[: len(path)] == path for path in paths)


def _is_of_the_departure(notice: Notice, route: Route) -> bool:
    return notice.is_before_leaving or _is_within(notice, [(key,) for key in route.departure_model().model_fields])


def _from_here(journey: Journey, found: list[Notice]) -> list[Notice]:
    """Notices about the departure and the parts behind the party give way to one about the food that it has now."""
    route, outlook, days = journey.route, journey.outlook, journey.run.days
    behind = [route.part_path(index) for index in range(days[outlook.days_so_far].part)]
    ahead = [
        notice for notice in found if not (_is_of_the_departure(notice, journey.route) or _is_within(notice, behind))
    ]
    if hungry := next((day for day in days[outlook.days_so_far :] if day.hungry), None):
        left = count(outlook.rations or 0, "ration")
        ahead.append(
            Notice(
                f"With {left} left, the plan has them go hungry on day {hungry.day}.",
                ("supplies", "rations"),
            )
        )
    return ahead


def _unused(journey: Journey, section: str) -> Iterator[Notice]:
    route = journey.route
    turns = {turn.place: turn for turn in journey.turns} if any(getattr(part, section) for part in route.parts) else {}
    kept = {turn.name for turn in journey.log.turns if turn.is_set_aside}
    pins = cache(
        lambda: journey.game.story.keys_used_on_cards(journey.game.story.cards(route, journey.dice, journey.turns))
    )

    def is_on_a_card(place: TurnPlace, keys: Iterable[str]) -> bool:
        """What is prepared for a branch that the plan doesn't take is there for the players who do."""
        return section == "overrides" and not pins().get(place, frozenset()).isdisjoint(keys)

    for index, part in enumerate(route.parts):
        entries: dict[str, Override] = getattr(part, section)
        for name, override in entries.items():
            place = TurnPlace(index, name)
            path: KeyPath = (*route.part_path(index), section, name.replace(" ", "_"))
            where = _where(route, index, [name])
            if place not in turns:
                is_kept = section == "played" and turn_id(route.identity(index).key, name) in kept
                if override.given() and not (is_kept or is_on_a_card(place, override.given())):
                    run = "planned run" if section == "overrides" else "journey as played"
                    yield Notice(f"{where}: the {run} never gets there, so this override is not used.", path)
                continue
            for key in override.given():
                if key == "reroll" and journey.nth_played(place) is not None:
                    continue  # The log holds what it drew.
                if (reason := why_unused(journey.game, turns[place], key)) and not is_on_a_card(place, [key]):
                    yield Notice(f"{where}: the override of {key} is not used. {reason}", (*path, key))


def why_unused(game: AnyGame, turn: Turn[Any, Any], key: str) -> str | None:
    """Why one of a turn's overrides had no effect, if it had none. To decline what isn't offered is harmless."""
    value = turn.overrides.get(key)
    if key in turn.used or key in _ALWAYS_USED or (not value and key != "progress"):
        return None
    if key == "retell":
        return "Those words are your own." if turn.overrides.get("text") or "special" in turn.totals.events else None
    if key == "end":
        return "The journey ends there anyway."
    if reason := game.prompts.why_unused(turn, key):
        return reason
    if key in turn.choices:
        return f"The choices there are {listing(turn.choices[key].options, 'or')}."
    if key in turn.faces:
        return "The die has no such face."
    if key == "reroll" and turn.faces:
        return "What it would draw again is already given."
    asked = [spoken(name) for name in (*turn.faces, *turn.choices) if " " not in name and name != "change"]
    return f"It doesn’t come up on that day; what does is {listing(asked)}."
