"""The atlas: the region's map with the journeys so far, the days between places, and a few lines on each."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist

from prep.core.calendar import date_or_day
from prep.core.english import count, listing, spoken, with_full_stop
from prep.core.hidden import without_hidden
from prep.core.region_map import PLACE_KINDS
from prep.layout import scenes
from prep.layout.heights import height
from prep.layout.in_campaign import dates_of
from prep.layout.parts import (
    Below,
    Block,
    Booklet,
    Cell,
    Column,
    Content,
    Heading,
    Line,
    Page,
    Pair,
    Para,
    Picture,
    Rich,
    Section,
    bold,
    grid,
    paragraphs,
    prose,
    soft,
)
from prep.layout.region_map import part_for_the_atlas
from prep.region.campaign import Standing
from prep.region.chart import chart_of, days_on
from prep.region.network import Network
from prep.region.region import Road, the_one_called
from prep.region.search import days_between
from prep.region.spot import Spot
from prep.route.in_region import SpecialInRegion
from prep.route.region_keys import Place

MOST_IN_THE_TABLE = 14
MOST_LISTED = 30
MOST_EVENTS = 12
TALLEST_PAIR = 150
"""In millimeters. Longer lists of places and roads go one below the other, so that they can run over a page."""


def atlas_booklet(standing: Standing, paper: str, for_players: bool) -> Booklet:
    atlas = _Atlas(standing, for_players)
    title, keys = without_hidden(standing.region.keys.title), standing.region.keys
    footer = f"{'For the players' if for_players else 'For the GM only'} · {title}"
    edition = "The players’ atlas" if for_players else "The GM’s atlas"
    lede = paragraphs(without_hidden(keys.description) if for_players else keys.description, "lede")
    heading = Heading(f"{edition} · {standing.when}", title, "The map", lede)
    gazetteer = [*([] if for_players else scenes.own_note(keys.notes)), *atlas.gazetteer()]
    pages = [Page("atlas", [heading, atlas.picture(), *atlas.events()], style="runs-on"), Page("gazetteer", gazetteer)]
    return Booklet(f"{title} ({'players’ atlas' if for_players else 'atlas'})", footer, paper, keys.language, pages)


def atlas_map(standing: Standing, for_players: bool) -> Picture:
    return _Atlas(standing, for_players).picture()


class _Atlas:
    """For the players, `region` has no secret in it, and of the past only the ground that they covered is read."""

    def __init__(self, standing: Standing, for_players: bool) -> None:
        self.standing, self.past, self.is_secret = standing, standing.past, not for_players
        self.known = standing.past.as_known()
        self.region = self.known.without_secrets() if for_players else standing.region
        self.party = standing.party
        self.days = days_on(self.region, self.party)
        by_journey = groupby(standing.past.visits, lambda visit: visit.journey)
        tracks = (tuple(point for visit in visits for point in visit.points) for _, visits in by_journey)
        whole = chart_of(self.region, self.known, self.days)._replace(
            journeys=tuple(filter(None, tracks)), party=standing.spot.at, legend=self._legend()
        )
        self.map = part_for_the_atlas(whole)
        self.is_a_part = len(self.map.places) < len(whole.places)
        self.places = [self.region.places[place.name] for place in self.map.places]

    def _legend(self) -> str:
        hexes = f"A hex is {count(self.region.keys.hex_miles, 'mile')} across." if self.region.hex_map.terrains else ""
        return hexes or "The days on each road are those if nothing goes wrong."

    def picture(self) -> Picture:
        names = [place.name for place in self.map.places]
        return Picture(self.map, f"A map of {listing(names) if len(names) <= 12 else count(len(names), 'place')}.")

    def events(self) -> list[Block]:
        today = self.standing.day
        lines: list[Block] = []
        for event in [event for event in self.region.events if event.day >= today][:MOST_EVENTS]:
            when = "today" if event.day == today else f"in {count(event.day - today, 'day')}"
            about = [f"at {event.place}" if event.place else "", when, "" if event.is_public else "secret"]
            content: Rich = [bold(event.name), f" ({', '.join(filter(None, about))}). ", prose(event.text)]
            lines.append(Line(date_or_day(self.region.calendar, event.day), content, "wide"))
        return [Section("Coming up", "", lines)] if lines else []

    def gazetteer(self) -> Iterator[Block]:
        yield from self._days_between()
        hint = "those around the party" if self.is_a_part else ""
        places = list(filter(None, map(self._place, self.places)))
        on_the_map = {place.name for place in self.places}
        near = [road for road in self.region.roads if not on_the_map.isdisjoint(road.link[:2])]
        roads = [entry for road in near if (entry := self._road(road, is_wanted=len(near) <= MOST_LISTED))]
        sections = [Section(title, hint, each) for title, each in (("Places", places), ("Roads", roads)) if each]
        pair = Pair(sections[:1], sections[1:])
        yield from [pair] if len(sections) == 2 and height([pair]) < TALLEST_PAIR else sections

    def _days_between(self) -> list[Block]:
        """By what they know of, and between the chief places where there are many."""
        here = self.standing.spot.at or (0, 0)
        places = [place for place in self.map.places if not place.is_hidden]
        nearest = sorted(places, key=lambda place: dist(place.at, here))[: MOST_IN_THE_TABLE // 3]
        chief = sorted(places, key=lambda place: ((*PLACE_KINDS, place.kind).index(place.kind), dist(place.at, here)))
        names = sorted(list(dict.fromkeys(place.name for place in (*nearest, *chief)))[:MOST_IN_THE_TABLE])
        if len(names) < 2:
            return []
        between = days_between(Network(self.known.without_secrets(), self.party, Spot(None)), names)

        def days(start: str, end: str) -> Content:
            return Cell([], "n plan") if start == end else between.get((start, end), "–")

        width = min(130 / len(names), 26)
        is_numbered = width < 20
        headings = [str(nth) if is_numbered else name for nth, name in enumerate(names, 1)]
        columns = [Column("From"), *(Column(label, width, "n") for label in headings)]
        rows: list[Sequence[Content]] = [
            [[soft(f"{nth}\u2002" * is_numbered), bold(start)], *(days(start, end) for end in names)]
            for nth, start in enumerate(names, 1)
        ]
        hint = "if nothing goes wrong" + ("; between the nearest and the largest" if len(names) < len(places) else "")
        return [Section("Days between places", hint, [grid(columns, rows, "brief")], "whole")]

    def _place(self, place: Place) -> Para | None:
        """In a large region, one that has nothing to be said of it is left to the map."""
        visits = [visit for visit in self.past.visits if visit.reached == place.name]
        facts = [spoken(place.kind), f"hex {place.hex}" if place.hex else ""]
        facts += [f"last reached on {date_or_day(self.region.calendar, visits[-1].last_day)}"] if visits else []
        facts += ["hidden"] if place.name not in self.known.places else []
        secrets = [("On arrival", place.text if place.name not in self.past.reached else ""), ("Secret", place.notes)]
        secrets += self._people_at(place.name)
        if len(self.places) > MOST_LISTED and not (visits or place.description or any(t for _, t in secrets)):
            return None
        return _entry(place.name, facts, place.description, secrets)

    def _road(self, road: Road, is_wanted: bool) -> Para | None:
        link, model = road.link, road.model
        visits = [self.past.visits[nth] for nth in self.past.visits_to(link)]
        facts = [f"{link.start} {'to' if road.one_way else '–'} {link.end}" if link.road or road.one_way else ""]
        facts += ["one way"] if road.one_way else []
        facts += [count(self.days[link], "day"), self.region.geography.look(model)[2]]
        facts += ["traveled" if self.past.was_traveled(link) else "partly traveled"] if visits else []
        facts += [] if any(link == each.link for each in self.known.roads) else ["hidden"]
        waiting = [
            each.title for each in model.specials if SpecialInRegion(each.title, link) not in self.past.specials_played
        ]
        secrets = [("Waiting", listing(waiting)), ("Secret", model.notes), *self._people_at(road.label)]
        if visits and self.is_secret:
            secrets.append(
                (f"Last time, {dates_of(visits[-1:], self.region.calendar)}", " ".join(visits[-1].happenings))
            )
        if not (is_wanted or model.description or any(text for _, text in secrets)):
            return None
        return _entry(road.label, facts, model.description, secrets)

    def _people_at(self, name: str) -> list[tuple[str, str]]:
        cast = self.region.keys.cast if self.is_secret else ()
        return [
            ("Lives here", listing(each.name for each in cast if each.place and the_one_called(each.place, [name])))
        ]


def _entry(name: str, facts: Sequence[str], description: str, secrets: Sequence[tuple[str, str]]) -> Para:
    about = " · ".join(filter(None, facts))
    notes = scenes.run_together([(label, with_full_stop(text)) for label, text in secrets if text])
    content: Rich = [
        bold(name),
        soft(f"\u2002{about}{' · ' if about and description else ''}"),
        prose(description, "read"),
        *([Below(notes)] if notes else []),
    ]
    return Para(content, "spare")
