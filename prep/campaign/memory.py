"""What the next route keeps of an archived journey, and of all those before it."""

from collections.abc import Container, Iterator
from textwrap import shorten
from typing import Any

from prep.core.english import run_on
from prep.core.fields import one_or_many
from prep.core.run import RETURNING, Day, Framing, cast_met, is_upstaged, met_beside
from prep.games.bookkeeping import without_blanks
from prep.reading.record import Record
from prep.reading.route_file import RouteFile
from prep.route.cast import in_the_cast, person_in_line, with_what_is_remembered
from prep.route.model import Route
from prep.route.scenes import OwnScene
from prep.words.library import names
from prep.words.names import names_in
from prep.words.own import scene_of

LONGEST_NOTE = 300
REMEMBERED = ("npcs", "clues", "finds")
"""The fields of the Arrival State that the memory keeps."""


def memory_after(last: RouteFile, record: Record) -> list[dict[str, Any]]:
    """The next route's `memory`."""
    earlier = last.document.root.data().get("memory") or []
    return [*one_or_many(earlier), _past_journey(last, record)]


def cast_carried_on(last: RouteFile) -> list[dict[str, Any]]:
    """Those whom the GM wanted met, and who were not. A foe stays until the GM takes them out."""
    assert last.archive
    met = {
        name.casefold() for day, framing in last.archive.record.days_heard for name in (framing.name, *day.others_met)
    }
    return [
        member.given()
        for member in last.route.cast
        if member.name.casefold() not in met or with_what_is_remembered(member, last.route.memory).foe
    ]


def scenes_unplayed(last: RouteFile) -> dict[str, list[Any]]:
    """Those of the whole route that were never read out. A leg's or a stage's belong to that place."""
    assert last.archive
    heard = [framing for _, framing in last.archive.record.days_heard]

    def was_played(scene: OwnScene) -> bool:
        fingerprint = scene_of(scene).own_scene
        return any(framing.own_scene == fingerprint or scene.text in framing.aloud for framing in heard)

    def as_written(scene: OwnScene) -> Any:
        keys = scene.model_dump(mode="json", exclude_defaults=True)
        return keys if len(keys) > 1 else scene.text

    lists = (last.route.scenes or {}).items()
    return without_blanks({name: [as_written(s) for s in scenes or () if not was_played(s)] for name, scenes in lists})


def scenes_unheard(typed: Any, heard: Container[str]) -> dict[str, list[Any]]:
    """Of `scenes` as a file has them. `heard` are the memory's fingerprints."""
    lists = {name: one_or_many(scenes) for name, scenes in (typed or {}).items() if scenes}
    return without_blanks(
        {
            name: [scene for scene in scenes if scene_of(OwnScene.model_validate(scene)).own_scene not in heard]
            for name, scenes in lists.items()
        }
    )


def _past_journey(last: RouteFile, record: Record) -> dict[str, Any]:
    days_heard = record.days_heard
    heard = [framing for _, framing in days_heard]
    # Many a journey is played from the paper and never logged. Its planned words are best not drawn again soon.
    unlogged = [record.script[day.scene] for day in record.days_told[record.days_logged :]]
    people = [person for day, framing in days_heard for person in _people(last.route, day, framing)]
    people = _with_those_written_on_arrival(last.route, people, len(record.days_told))
    clues = [
        _clue(last.graph.along_taken_ways().route, day, framing)
        for day, framing in days_heard
        if framing.clue and day.learned
    ]
    written = (line for key in ("clues", "finds") for line in _written(last.route, key))
    clues += [
        {"clue": line, "day": len(record.days_told)} for line in written if all(line != each["clue"] for each in clues)
    ]
    used = names_in([last.document.root.data(), heard, unlogged], skipping=frozenset({"memory", "log", "region"}))
    first_names = {name.text.split()[0] for table in names().values() for name in table}
    return without_blanks(
        {
            "journey": last.route.title,
            "situations": _once_each(framing.situation for framing in heard),
            "unlogged": _once_each(framing.situation for framing in unlogged),
            "own_scenes": _once_each(framing.own_scene for framing in heard),
            "names": sorted((used & first_names) - names_in(people)),
            "people": people,
            "clues": clues,
        }
    )


def _clue(route: Route, day: Day, framing: Framing) -> dict[str, Any]:
    found = {"clue": framing.clue, "day": day.day, "place": route.part_as_a_place(day.part)}
    return without_blanks(found | {"points": framing.points, "left": _left(day)})


def _written(route: Route, key: str) -> list[str]:
    return list(filter(None, map(str.strip, str(route.written_arrival.get(key) or "").splitlines())))


def _with_those_written_on_arrival(route: Route, met: list[dict[str, Any]], last_day: int) -> list[dict[str, Any]]:
    """A line such as `Old Pell (told her son is dead)` says how things were left with Old Pell."""
    people = list(met)
    known = [*(member.name for member in route.cast), *(person.name for past in route.memory for person in past.people)]
    for line in _written(route, "npcs"):
        name, left = person_in_line(
            line, [*known, *(person[key] for person in met for key in ("name", "seen") if key in person)]
        )
        theirs = [at for at, person in enumerate(people) if name in (person["name"], person.get("seen"))]
        if theirs and left:
            earlier = people[theirs[-1]]
            people[theirs[-1]] = earlier | {"left": run_on(earlier.get("left", ""), left), "settled": True}
        elif not theirs:
            member = in_the_cast(name, route.cast, route.memory)
            person = {"name": name, **(member.as_remembered if member else {}), "day": last_day, "left": left}
            people.append(without_blanks(person | {"returns": False, "settled": bool(left) or None}))
    return people


def _once_each(texts: Iterator[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))


def _people(route: Route, day: Day, framing: Framing) -> Iterator[dict[str, Any]]:
    def written_of(name: str) -> dict[str, Any]:
        member = in_the_cast(name, route.cast, route.memory)
        return member.as_remembered if member else {}

    when = {"day": day.day, "left": _left(day)}
    noted = cast_met(day, framing)
    if framing.name and not noted:
        is_a_stranger = framing.role in ("", RETURNING) and not framing.own_scene and framing.seen
        about = {"seen": "" if framing.role else framing.seen, "wants": framing.wants, "offers": framing.offers}
        person = {"name": framing.name, **about, **written_of(framing.name), **when}
        if is_upstaged(day, framing):
            person |= {"left": "", "returns": False}
        elif not (is_a_stranger and day.learned):
            person["returns"] = False
        yield without_blanks(person)
    for other in met_beside(day, framing):
        if noted and noted.role == RETURNING and noted.name.casefold() == other.casefold():
            yield without_blanks({"name": noted.name, "wants": noted.wants, "offers": noted.offers, **when})
        else:
            yield without_blanks({"name": other, **written_of(other), **when, "returns": False})


def _left(day: Day) -> str:
    return shorten(day.how_it_was_left, LONGEST_NOTE, placeholder="…")
