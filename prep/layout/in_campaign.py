"""What a journey's pages say of the campaign around it: dates, events, and what is known of the ground."""

from collections.abc import Sequence

from prep.core.calendar import Calendar, date_or_day
from prep.core.english import run_on, with_full_stop
from prep.core.run import Framing
from prep.engine.forecast import covering
from prep.layout import scenes
from prep.layout.packet import AnyPacket
from prep.layout.parts import Block, Card, Line, Section, bold, paragraphs, prose
from prep.route.in_region import Event, InRegion, Visit
from prep.route.model import Route
from prep.route.region_parts import parts_in_region, words_on_arrival
from prep.words.cast import meetings_with, note_on, residents

MOST_PEOPLE, MOST_COMING_UP = 4, 3


def day_and_date(route: Route, day: int) -> str:
    return f"Day {day} ({route.region.date(day)})" if route.region else f"Day {day}"


def dated(packet: AnyPacket, card: Card) -> Card:
    """A card that the planned run reaches has that day's date."""
    day = next((day.day for day in packet.run.days if day.place == card.place), None) if packet.route.region else None
    return card._replace(kicker=f"{card.kicker} · {packet.route.region.date(day)}") if day else card


def _named(event: Event) -> str:
    return f"{event.name}, at {event.place}" if event.place else event.name


def events_of_the_day(route: Route, day: int) -> list[tuple[str, str]]:
    """Each with its label. The players' route has only the public ones, without their text."""
    if not (region := route.region):
        return []
    return [
        (
            "Today" if event.day >= region.first_day else "While they waited",
            run_on(with_full_stop(_named(event)), event.text),
        )
        for event in region.events_on(day)
    ]


def events_on_the_way(packet: AnyPacket) -> list[Block]:
    """Those that come before all but one journey in a hundred is over."""
    region: InRegion | None = packet.route.region
    if not (region and region.events):
        return []
    days = len(packet.run.days) if packet.is_over else max(covering(packet.odds.days, 0.99), len(packet.run.days))
    lines: list[Block] = []
    for day in range(len(packet.so_far.days) + 1 if packet.so_far else 1, days + 1):
        for event in region.events_on(day):
            when = date_or_day(region.calendar, event.day)
            about = f" ({when}{'' if event.is_public else '; secret'}). "
            label = f"Day {day}" if event.day >= region.first_day else "In town"
            lines.append(Line(label, [bold(_named(event)), about, prose(event.text)], "wide"))
    return lines


def coming_up(route: Route, day: int) -> list[Block]:
    """For the players, whose route has only the public events."""
    if not (region := route.region):
        return []
    ahead = [event for event in region.events if event.day >= region.campaign_day(day)][:MOST_COMING_UP]
    words = [
        f"{_named(event)}: {date_or_day(region.calendar, event.day)}, which is day {event.day - region.first_day + 1}"
        " of this journey."
        for event in ahead
    ]
    return [Line("Coming up", [" ".join(words)], "wide")] if words else []


def dates_of(visits: Sequence[Visit], calendar: Calendar | None) -> str:
    return " to ".join(dict.fromkeys(date_or_day(calendar, day) for day in (visits[0].first_day, visits[-1].last_day)))


def _visits(route: Route, part: int) -> list[Visit]:
    ground = parts_in_region(route)[part] if route.region else None
    past = route.region.past if route.region else ()
    return [past[nth] for nth in ground.visits if 0 <= nth < len(past)] if ground else []


def last_time_here(route: Route, part: int) -> list[Block]:
    if not (route.region and (visits := _visits(route, part))):
        return []
    last = [visit for visit in visits if visit.journey == visits[-1].journey]
    dates = dates_of(last, route.region.calendar)
    what = " ".join(happening for visit in last for happening in visit.happenings) or "Nothing of note."
    return [Line("Last time", [bold(f"Journey {last[0].journey}, {dates}. "), prose(what)], "own")]


def people_here(route: Route, part: int) -> list[Block]:
    """The cast who live here, and the last few people who were met here."""
    lines: list[Block] = []
    for member in residents(route, part):
        note = note_on(member, route.memory)
        about = scenes.notes_in_brief(
            Framing(wants=note.wants, offers=note.offers, advice=note.notes, before=note.before)
        )
        where = "" if member.place == route.parts[part].name else f", at {member.place}"
        lines.append(Line("Lives here", [bold(f"{member.name}{where}. "), *about], "own"))
    met = list(dict.fromkeys(name for visit in reversed(_visits(route, part)) for name in visit.people))
    for name in met[:MOST_PEOPLE]:
        if before := meetings_with(name, route.memory):
            lines.append(Line("Met here", [bold(f"{name}. "), prose(before)], "own"))
    return lines


def at_its_end(route: Route, part: int) -> list[Block]:
    words = words_on_arrival(route, part)
    return (
        [Section("On arrival", "read this at the end of the last day", paragraphs(words, "aloud"), "whole")]
        if words
        else []
    )
