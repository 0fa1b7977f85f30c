"""What the next route keeps of an archived journey, and of all those before it."""

from collections.abc import Iterator
from textwrap import shorten
from typing import Any

from prep.core.run import RETURNING, Day, Framing
from prep.games.bookkeeping import without_blanks
from prep.journey.route_file import RouteFile
from prep.words.library import names
from prep.words.names import names_in

LONGEST_NOTE = 300


def memory_after(last: RouteFile) -> list[dict[str, Any]]:
    """The next route's `memory`."""
    earlier = last.document.root.data().get("memory") or []
    return [*(earlier if isinstance(earlier, list) else [earlier]), _past_journey(last)]


def cast_unmet(last: RouteFile) -> list[dict[str, Any]]:
    """Those whom the GM wanted met, and who were not."""
    assert last.archive
    met = {name.casefold() for day, framing in last.archive.record.days_heard for name in (framing.name, day.met)}
    return [member.given() for member in last.route.cast if member.name.casefold() not in met]


def _past_journey(last: RouteFile) -> dict[str, Any]:
    assert last.archive
    record = last.archive.record
    heard = [framing for _, framing in record.days_heard]
    # Many a journey is played from the paper and never logged. Its planned words are best not drawn again soon.
    unlogged = [record.script[day.scene] for day in record.days_told[record.days_logged :]]
    people = [person for day, framing in record.days_heard for person in _people(day, framing)]
    used = names_in([last.document.root.data(), heard, unlogged], skipping=frozenset({"memory", "log"}))
    first_names = {name.text.split()[0] for table in names().values() for name in table}
    return without_blanks(
        {
            "journey": last.route.title,
            "situations": _once_each(framing.situation for framing in heard),
            "unlogged": _once_each(framing.situation for framing in unlogged),
            "own_scenes": _once_each(framing.own_scene for framing in heard),
            "names": sorted((used & first_names) - names_in(people)),
            "people": people,
            "clues": [
                without_blanks({"clue": framing.clue, "day": day.day, "points": framing.points, "left": _left(day)})
                for day, framing in record.days_heard
                if framing.clue and day.learned
            ],
        }
    )


def _once_each(texts: Iterator[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))


def _people(day: Day, framing: Framing) -> Iterator[dict[str, Any]]:
    when = {"day": day.day, "left": _left(day)}
    if framing.name:
        is_a_stranger = framing.role in ("", RETURNING) and not framing.own_scene and framing.seen
        about = {"seen": "" if framing.role else framing.seen, "wants": framing.wants, "offers": framing.offers}
        kept_away = {} if is_a_stranger and day.learned else {"returns": False}
        yield without_blanks({"name": framing.name, **about, **when, **kept_away})
    if day.met and day.met != framing.name:
        yield without_blanks({"name": day.met, **when, "returns": False})


def _left(day: Day) -> str:
    return shorten(day.how_it_was_left, LONGEST_NOTE, placeholder="…")
