"""The step between two journeys, worked out in full before any file is touched."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from os.path import lexists
from pathlib import Path
from typing import Any, Literal, NamedTuple

from prep.campaign.archiving import attachments
from prep.campaign.memory import memory_after, scenes_unheard
from prep.core import command_line
from prep.core.calendar import date_or_day
from prep.core.english import count, listing
from prep.core.errors import BadInputError, refusal
from prep.core.fields import LONGEST_NAME, Group, one_or_many
from prep.core.remedies import Advice, SettleTheJourney
from prep.files.saving import Edits
from prep.games.bookkeeping import without_blanks
from prep.games.geography import Keys
from prep.layout.region_map import part_for_a_journey
from prep.play.journey import Journey
from prep.reading.route_file import RouteFile
from prep.region.campaign import Campaign, Standing, fitted, route_without_parts, standing_after
from prep.region.chart import chart_of
from prep.region.closing import arrived_as_planned, turned_aside, unlogged_answers
from prep.region.corrections import how_it_ended
from prep.region.in_town import after_time_in_town
from prep.region.parts import PartOfPath
from prep.region.past import Renamed, points_along
from prep.region.positions import settled, settled_in_words
from prep.region.region import Region, the_one_called
from prep.region.replacing import with_the_same_start
from prep.region.route_text import is_as_written, read_as_a_route, route_text
from prep.region.spot import Spot, spot_at
from prep.region.ways import Choice, Way, place_called, revealed_by, ways_to
from prep.route.in_region import Event, InRegion, PartInRegion, Visit
from prep.route.model import ROUTE_VERSION
from prep.route.part_keys import likeness_of

Unfinished = Literal["arrived", "turn_aside", "replace"]
"""What may be done about a journey that isn't logged to its end."""

LONGEST_WAIT = 10_000


class Order(NamedTuple):
    """What the players have decided."""

    place: str
    via: Sequence[str] = ()
    way: int | None = None
    wait: int | None = None
    changes: Sequence[str] | None = None
    """A journey that replaces another has that one's wait and changes, and to the same place its way, unless given."""
    unfinished: Unfinished | None = None
    now_at: str = ""
    """Where they are, if the last journey ends at a place that the region doesn't have."""


class Going(NamedTuple):
    route: RouteFile
    last: Journey | None
    """As it ends, to be archived."""
    files: Edits
    remarks: Sequence[str]
    replaced: str = ""
    """What the files that were printed from a replaced journey are named after."""


def prepare_to_go(campaign: Campaign, order: Order) -> Going:
    region, newest = settled(campaign.region), campaign.newest
    last, number, order = _last_journey(campaign, order)
    memory, people = _memory(region, last)
    standing = standing_after(region, last, number - 1, people, _spot_given(region, order))
    _check_the_wait(standing, order)
    choice, way, order = _way_chosen(standing, order, newest if order.unfinished == "replace" else None)

    path = region.path.with_name(f"{number:02}-to-{_slug(choice.goal)}.yaml")
    written = _in_region(standing, way, order)._replace(handed_over=how_it_ended(last) if last else {})
    unlogged = _left_unlogged(last)
    keys = _route_keys(standing, choice.goal, _with_a_first_note(way, unlogged), order, number, memory)
    text = route_text(region, keys, written, standing.lapsed)
    route = read_as_a_route(region, path, text, [part.road for part in way.parts])
    if newest and order.unfinished == "replace":
        route = with_the_same_start(route, newest.source, standing.lapsed)

    files: dict[Path, tuple[bytes | None, bytes | None]] = {path: (None, route.content)}
    remarks = [] if order.unfinished == "replace" else [*standing.remarks, *filter(None, [unlogged])]
    if done := [*([f"{count(order.wait, 'day')} in town"] if order.wait else []), *filter(None, order.changes or ())]:
        remarks.append(f"Before setting out: {'; '.join(done)}.")
    when = date_or_day(region.calendar, written.first_day)
    remarks.append(f"They leave {standing.where} on {when}: {way.in_words}.")
    if revealed := revealed_by(way, standing.past):
        remarks.append(f"The players' file shows {listing(revealed)}, which had been hidden.")
    if region is not campaign.region:
        files[region.path] = campaign.region.document.content, region.document.content
        remarks.append(settled_in_words(region.path))
    if newest and order.unfinished == "replace":
        old, before = newest.source, newest.route.region
        if dropped := [each for each in (before.changes if before else ()) if each and each not in written.changes]:
            remarks.append(f"No longer done before setting out: {'; '.join(dropped)}.")
        files[old.path] = old.content, route.content if old.path == path else None
        if not is_as_written(old):
            files[kept := _place_to_keep(old.path)] = None, old.content
            remarks.append(f"{old.path} had been edited or logged, so it is kept as {kept}")
        return Going(route, None, files, remarks, old.stem)
    if newest and last and last is not newest:
        files[newest.source.path] = newest.source.content, last.source.content
    return Going(route, last, files, remarks)


def before_going(campaign: Campaign, order: Order) -> tuple[Standing, Order]:
    """Where the ways of an order start from, and the order with anything that a replaced journey had."""
    last, number, order = _last_journey(campaign, order)
    return standing_after(campaign.region, last, number - 1, spot=_spot_given(campaign.region, order)), order


def after_town(standing: Standing, way: Way, order: Order) -> Standing:
    """Once they have waited and shopped."""
    _check_the_wait(standing, order)
    region, changes, wait = standing.region, list(filter(None, order.changes or ())), order.wait or 0
    if not (wait or changes):
        return standing
    keys = {**standing.keys, **after_time_in_town(region.game, way.outlook.route, changes, wait)}
    return standing._replace(day=standing.day + wait, keys=fitted(region, keys))


def _left_unlogged(last: Journey | None) -> str:
    typed = unlogged_answers(last) if last and last.status == "turned_aside" else ""
    return typed and f"Typed for the day after the last one logged, and not counted: {typed}"


def _with_a_first_note(way: Way, note: str) -> Way:
    first, *others = way.parts
    notes = "\n\n".join(filter(None, [note, first.keys.get("notes")]))
    return way._replace(parts=[first._replace(keys=without_blanks({**first.keys, "notes": notes})), *others])


def _spot_given(region: Region, order: Order) -> Spot | None:
    return spot_at(region, place_called(region, order.now_at)) if order.now_at else None


def _check_the_wait(standing: Standing, order: Order) -> None:
    if order.wait and not standing.spot.place:
        cause = f"the party is on the road, at {standing.where}, and waiting is for time in town."
        raise refusal(command_line.WAIT, cause, Advice.REST_ON_THE_ROAD)
    if not 0 <= (order.wait or 0) <= LONGEST_WAIT:
        raise refusal(command_line.WAIT, f"they can't wait {order.wait} days.", f"Give from 0 to {LONGEST_WAIT}.")


def _last_journey(campaign: Campaign, order: Order) -> tuple[Journey | None, int, Order]:
    """The one to go on from, the next one's number, and the order with anything that a replaced journey had."""
    newest, number = campaign.newest, campaign.last_number
    if newest is None:
        return None, 1, order
    path, written = newest.source.path, newest.route.region
    assert written
    if order.unfinished == "replace":
        if newest.is_over:
            raise refusal(path, "this journey is over, so it can't be replaced.", Advice.GO_ON_FROM_IT)
        if number > 1 and number - 1 not in campaign.journeys:
            raise refusal(path, f"journey {number - 1}, which it goes on from, isn't in this folder.", "Put it back.")
        before = campaign.journey(number - 1) if number > 1 else None
        wait, changes = order.wait, order.changes
        order = order._replace(
            wait=written.waited if wait is None else wait, changes=written.changes if changes is None else changes
        )
        return before, number, order
    if newest.is_over:
        return newest, number + 1, order
    if order.unfinished == "arrived":
        return arrived_as_planned(newest), number + 1, order
    if order.unfinished == "turn_aside" and newest.played:
        return turned_aside(newest), number + 1, order
    logged = f"is logged only to day {newest.days_logged}" if newest.played else "has no day logged"
    raise refusal(path, f"this journey {logged}.", SettleTheJourney(bool(newest.played)))


def _way_chosen(standing: Standing, order: Order, replaced: Journey | None) -> tuple[Choice, Way, Order]:
    before, name, choice = replaced and replaced.route.region, "", None
    if before and before.parts and not (order.via or order.way):
        goal = Renamed(before, standing.region).place(before.parts[-1].to)
        if goal == place_called(standing.region, order.place):
            with suppress(BadInputError):  # The region may no longer have that way.
                choice = ways_to(standing, goal, before.via)
                order, name = order._replace(via=before.via), before.way
    choice = choice or ways_to(standing, order.place, order.via)
    if order.way is None:
        return choice, next((way for way in choice.ways if way.name == name), choice.ways[0]), order
    if not 1 <= order.way <= len(choice.ways):
        names = listing((f"{nth} ({way.name})" for nth, way in enumerate(choice.ways, 1)), "or")
        raise refusal(command_line.WAY, f"there is no way {order.way} to {choice.goal}.", f"Give {names}.")
    return choice, choice.ways[order.way - 1], order


def _slug(name: str) -> str:
    return (
        "-".join(re.findall(r"[^\W_]+", name.casefold().replace("'", "").replace("’", "")))[:50].strip("-") or "place"
    )


def _place_to_keep(path: Path) -> Path:
    names = (f"replaced-{f'{nth}-' if nth > 1 else ''}{path.name}" for nth in itertools.count(1))
    return next(place for place in map(path.with_name, names) if not lexists(place))


def _memory(region: Region, last: Journey | None) -> tuple[list[Any], dict[int, list[str]]]:
    """The next route's, and by the day the people whom the last journey met. They stay where they were met."""
    people: dict[int, list[str]] = defaultdict(list)
    if last is None:
        return one_or_many(region.typed.get("memory") or []), people
    record, _ = attachments(last)
    memory, named = memory_after(last.source, record), {name for day in record.days_told for name in day.others_met}
    housed = {member.name.casefold() for member in last.route.cast if member.place or member.foe}
    for person in memory[-1].get("people", ()):
        if (person.get("returns", True) or person["name"] in named) and person["name"].casefold() not in housed:
            people[person["day"]].append(person["name"])
        person["returns"] = False
    return memory, people


def _route_keys(standing: Standing, goal: str, way: Way, order: Order, number: int, memory: list[Any]) -> Keys:
    region, keys = standing.region, after_town(standing, way, order).keys
    heard = {scene for past in memory for scene in one_or_many(past.get("own_scenes") or [])}
    parts = [
        without_blanks(part.keys | {"scenes": scenes_unheard(part.keys.get("scenes"), heard)}) for part in way.parts
    ]
    return {
        **keys,
        "version": ROUTE_VERSION,
        "system": region.game.name,
        "title": f"To {goal}"[:LONGEST_NAME],
        "from": standing.spot.place,
        "from_camp": not standing.spot.place or None,
        "seed": f"{region.keys.seed[: LONGEST_NAME - 10]}-{number}",
        region.game.file.model.parts_key: parts,
        "cast": list(_cast(standing, keys, way.parts, memory)),
        "scenes": scenes_unheard(region.typed.get("scenes"), heard),
        "memory": memory,
    }


def _cast(
    standing: Standing, keys: Keys, parts: Sequence[PartOfPath], memory: Sequence[Any]
) -> Iterator[dict[str, Any]]:
    """Someone who has a place is there every time. Anyone else is ready until they are met, and a foe for good."""
    region = standing.region
    met = {str(person.get("name")).casefold() for past in memory for person in one_or_many(past.get("people") or [])}
    party = dict(route_without_parts(region, keys))["party"]
    with_them = {name.casefold() for _, group in party if isinstance(group, Group) for name in group.names}
    on_the_way = {standing.spot.place: standing.spot.place}
    for part in reversed(parts):
        roads = (road.label for each in part.passages if (road := region.road_of(each.link)))
        on_the_way |= dict.fromkeys([*roads, part.keys["name"]], part.keys["name"]) | {part.to: part.to}
        on_the_way |= {special.title: part.keys["name"] for special in part.specials if not special.link}
    for member in (member for member in region.keys.cast if member.name.casefold() not in with_them):
        if member.place and (here := the_one_called(member.place, on_the_way)):
            yield member.given() | {"place": on_the_way[here]}
        elif not member.place and (member.foe or member.name.casefold() not in met):
            yield member.given()


def _in_region(standing: Standing, way: Way, order: Order) -> InRegion:
    region, past, seen = standing.region, standing.past, set(standing.past.reached)
    parts = []
    for part, model in zip(way.parts, way.outlook.route.parts, strict=True):
        text = region.places[part.to].text if part.to and part.to not in seen else ""
        seen.add(part.to)
        visits = sorted({nth for passage in part.passages for nth in past.visits_to(passage.link)})
        name, ground = likeness_of(model)
        points, passages = points_along(region, part.passages), tuple(part.passages)
        parts.append(PartInRegion((name, ground), part.to, points, passages, tuple(part.specials), text, tuple(visits)))
    grounds: list[PartInRegion | Visit] = [*parts, *past.visits]
    links = [passage.link for each in grounds for passage in each.passages]
    named = [*(end for link in links if link.road is not None for end in link[:2]), *seen, *past.places_found]
    named += [
        standing.spot.place,
        *(each.title for part in grounds for each in part.specials if not each.link),
    ]
    stops = [part.to for part in parts]
    known = past.as_known(stops, [region.as_written(link) for link in links]).without_secrets()
    return InRegion(
        first_day=standing.day + (order.wait or 0),
        calendar=region.calendar,
        events=tuple(_with_its_place_kept_secret(event, known) for event in region.events if event.day >= standing.day),
        parts=tuple(parts),
        map=part_for_a_journey(chart_of(known, known, {}), [point for part in parts for point in part.points]),
        past=past.visits,
        positions={name: at for name in sorted(set(named)) if name in region.places and (at := region.position(name))},
        changes=tuple(order.changes or ()),
        waited=order.wait or 0,
        via=tuple(order.via),
        way=way.name,
    )


def _with_its_place_kept_secret(event: Event, known: Region) -> Event:
    """A public event may be at a hidden place, which then moves to its secret text."""
    if not (event.is_public and event.place and event.place not in known.places):
        return event
    return event._replace(place="", text=f"At {event.place}. {event.text}".strip())
