"""What the players may be told of a journey: only what they have lived. Their recap is built from this alone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prep.core.public import without_hidden_text
from prep.core.run import MET, REST, Day, Framing, Summary, Value, is_on_the_card
from prep.layout.map_blocks import DayEnd
from prep.layout.route_map import RouteMap
from prep.reading.record import OVER, Record, Status
from prep.route.forks import AnyGraph
from prep.route.model import Route
from prep.route.sheets import Blank


class PublicDay(NamedTuple):
    day: int
    part: int
    end: DayEnd
    told: tuple[Framing, ...]
    """The words alone, and none of their notes."""
    deeds: str
    """But for those that the ending has told."""
    recap: str
    rations: int | None
    rations_used: int | None
    hungry: bool
    names: tuple[str, ...] = ()
    """Those whom the GM says that they met, and any whose name was read out."""
    told_afterward: tuple[Framing, ...] = ()
    """Of days that a correction has since taken off the log."""
    in_the_words: tuple[str, ...] = ()
    """Those of `names` whom the told words are about."""
    is_rest: bool = False


class PublicRecord(NamedTuple):
    route: Route
    status: Status
    summaries: Sequence[Summary]
    route_map: RouteMap | None
    days: Sequence[PublicDay]
    arrival: Mapping[str, Value] | None
    """None until the journey is over."""


def public_record(graph: AnyGraph, record: Record, blanks: Sequence[Blank]) -> PublicRecord:
    days = public_days(record.journey.days, record.told)
    is_over = record.status in OVER and record.days_logged == len(record.journey.days)
    # Whether an arrival is hot may turn on a secret, so it is told only if the GM has written it down.
    told = [blank.key for blank in blanks if not blank.either or blank.key in graph.route.written_arrival]
    # They ate whether or not they declared their food, but may never have had any other stock that wasn't declared.
    arrival = {key: record.journey.arrival.get(key) for key in (*told, "rations_used")}
    return PublicRecord(
        route=graph.without_secrets(days[-1].end.ends_in if days else None).route,
        status=record.status if is_over else "under_way",
        summaries=[without_hidden_text(summary) for summary in record.summaries if summary.is_public],
        route_map=record.route_map and without_hidden_text(record.route_map._replace(marks=())),
        days=days,
        arrival=without_hidden_text(arrival) if is_over else None,
    )


def public_days(days: Sequence[Day], told: Sequence[Sequence[Framing]]) -> list[PublicDay]:
    """Only a logged day has anything `told`."""
    return [without_hidden_text(_public_day(day, words)) for day, words in zip(days, told, strict=False)]


def _public_day(day: Day, told: Sequence[Framing]) -> PublicDay:
    named_aloud = [words.name for words in told if words.role == MET or (words.role and words.body)]
    said = told[0].ending.deeds if told else ()
    names = tuple(dict.fromkeys([*named_aloud, *day.others_met]))
    with_words = [words for words in told if words.body]
    return PublicDay(
        day=day.day,
        part=day.part,
        end=DayEnd(day.day, day.ends_in, day.left),
        told=_words_alone(told[:1]),
        deeds="; ".join(deed for deed in day.deeds.split("; ") if deed not in said),
        recap=day.recap,
        rations=day.rations,
        rations_used=day.rations_used,
        hungry=day.hungry,
        names=names,
        told_afterward=_words_alone(told[1:]),
        in_the_words=tuple(name for name in names if any(is_on_the_card(name, words) for words in with_words)),
        is_rest=day.event == REST,
    )


def _words_alone(told: Sequence[Framing]) -> tuple[Framing, ...]:
    alone = (Framing(words.opening, words.body, ending=words.ending, later=words.later) for words in told)
    return tuple(words for words in alone if words.aloud)
