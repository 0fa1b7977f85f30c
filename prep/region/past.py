"""What a campaign's journeys have left behind: the ground covered, and what was met and found on it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import dist
from textwrap import shorten
from typing import TypeVar

from prep.core.english import with_full_stop
from prep.core.hexes import Position
from prep.core.hidden import without_hidden
from prep.core.run import REST, Day
from prep.play.journey import Journey
from prep.region.region import Region, the_one_called
from prep.route.in_region import InRegion, Link, PartInRegion, Passage, SpecialInRegion, Visit
from prep.route.region_parts import parts_in_region

Ground = TypeVar("Ground", Visit, PartInRegion)

LONGEST_HAPPENING, MOST_HAPPENINGS = 240, 4
NEARER_BY = 3


class Past:
    def __init__(self, region: Region, visits: Sequence[Visit]) -> None:
        self.region, self.visits = region, tuple(visits)

    @cached_property
    def reached(self) -> set[str]:
        return {self.region.start, *(visit.reached for visit in self.visits)}

    @cached_property
    def places_found(self) -> set[str]:
        return self.reached.union(*(visit.found for visit in self.visits))

    @cached_property
    def _shares_covered(self) -> dict[Link, list[tuple[Fraction, Fraction, int]]]:
        """Of each link as it is written, each with its visit."""
        covered = defaultdict(list)
        for nth, visit in enumerate(self.visits):
            for link, _, start, end in visit.passages:
                written = self.region.as_written(link)
                covered[written].append((start, end, nth) if written.start == link.start else (1 - end, 1 - start, nth))
        return dict(covered)

    def visits_to(self, link: Link) -> list[int]:
        return [nth for _, _, nth in self._shares_covered.get(self.region.as_written(link), ())]

    def was_traveled(self, link: Link) -> bool:
        """Whether they have covered it from end to end."""
        reach = Fraction()
        for start, end, _ in sorted(self._shares_covered.get(self.region.as_written(link), ())):
            reach = max(reach, end) if start <= reach else reach
        return reach == 1

    @cached_property
    def specials_played(self) -> set[SpecialInRegion]:
        played = (special for visit in self.visits for special in visit.specials)
        return {special._replace(link=special.link and self.region.as_written(special.link)) for special in played}

    def as_known(self, places: Sequence[str] = (), roads: Sequence[Link] = ()) -> Region:
        """The region with only what is public or found, and these."""
        return self.region.with_only({*self.places_found, *places}, {*self._shares_covered, *roads})


class Renamed:
    """What a journey calls places, as the region now calls them. One that has a new name is known by its position."""

    def __init__(self, written: InRegion, region: Region) -> None:
        self._places = region.places
        gone = {name: at for name, at in written.positions.items() if name not in region.places}
        self._moved = {name: _now_at(at, written, region) for name, at in gone.items()}

    def place(self, old: str) -> str:
        """Empty if the region has none."""
        return old if not old or old in self._places else the_one_called(old, self._places) or self._moved.get(old, "")

    def _name(self, old: str) -> str:
        return self.place(old) or old

    def _link(self, old: Link) -> Link:
        return old if old.road is None else old._replace(start=self._name(old.start), end=self._name(old.end))

    def ground(self, old: Ground) -> Ground:
        specials = (
            each._replace(link=self._link(each.link)) if each.link else each._replace(title=self._name(each.title))
            for each in old.specials
        )
        passages = (each._replace(link=self._link(each.link)) for each in old.passages)
        return old._replace(passages=tuple(passages), specials=tuple(specials))

    def visit(self, old: Visit) -> Visit:
        return self.ground(old)._replace(reached=self._name(old.reached), found=tuple(map(self._name, old.found)))


def _now_at(position: Position, written: InRegion, region: Region) -> str:
    """The place with a name new to the journey that stands there, or else is public and far nearer than any other."""
    by_distance = sorted((dist(position, at), name) for name in region.places if (at := region.position(name)))
    new = [(far, name) for far, name in by_distance if name not in written.positions]
    if not new or not new[0][0]:
        return new[0][1] if new else ""
    (far, name), *others = by_distance
    known = {*written.positions, *(place.name for place in (written.map.places if written.map else ()))}
    is_clear = all(other > NEARER_BY * far for other, _ in others[:1])
    return name if is_clear and name not in known and not region.places[name].hidden else ""


def share_done(journey: Journey, part: int) -> Fraction:
    now = journey.now
    if now.has_reached_the_end_of(part):
        return Fraction(1)
    return (
        min(max((now.done or 0) / journey.route.parts[part].length, Fraction()), Fraction(1))
        if part == now.part
        else Fraction()
    )


def passages_within(passages: Sequence[Passage], start: Fraction, end: Fraction) -> tuple[Passage, ...]:
    """Between two shares of all their miles."""
    total, behind, found = sum(each.miles for each in passages), Fraction(), []
    for each in passages:
        near, far = max(start * total - behind, Fraction()), min(end * total - behind, each.miles)
        a_mile = (each.end - each.start) / each.miles
        if near < far:
            found.append(Passage(each.link, far - near, each.start + near * a_mile, each.start + far * a_mile))
        behind += each.miles
    return tuple(found)


def points_along(region: Region, passages: Sequence[Passage]) -> tuple[Position, ...]:
    points: list[Position] = []
    for link, _, start, end in passages:
        if ends := region.positions_of(link):
            near, far = (complex(*each) for each in ends)
            on_it = (near + (far - near) * float(share) for share in (start, end))
            points += [(round(point.real, 4), round(point.imag, 4)) for point in on_it]
    return (*points[:1], *(point for before, point in pairwise(points) if point != before))


def visits_on(journey: Journey, number: int, region: Region, people: Mapping[int, Sequence[str]]) -> Iterator[Visit]:
    """One for each part that the party has set foot on. `people` are those whom they met, by the day."""
    route, written = journey.route, journey.route.region
    assert written
    names, grounds = Renamed(written, region), grounds_of(journey, region)
    met = _specials_met(journey)
    days = [day for turn in journey.played for day in turn.days]
    for part, ground in enumerate(grounds[: journey.now.part + 1]):
        its_days = [day for day in days if day.part == part]
        first = (its_days or [day for day in days if day.part < part][-1:])[0]
        last = next((day for day in reversed(its_days) if day.event != REST), first)
        share, to = share_done(journey, part), route.place_after(part)
        passages = passages_within(ground.passages, Fraction(), share) if ground else ()
        specials = list(_specials_played(journey, part, ground, met)) if ground else []
        yield Visit(
            journey=number,
            first_day=written.campaign_day(first.day),
            last_day=written.campaign_day(last.day),
            passages=passages,
            points=points_along(region, passages),
            reached=names.place(to) if share == 1 else "",
            happenings=tuple(_happenings(journey, its_days))[-MOST_HAPPENINGS:],
            people=tuple(dict.fromkeys(name for day in its_days for name in people.get(day.day, ()))),
            specials=tuple(special for special, _ in specials),
            found=tuple(special.title for special, text in specials if _is_found(journey, special, text)),
        )


def _is_found(journey: Journey, special: SpecialInRegion, text: str) -> bool:
    """Whether it is a hidden place, and the players were read its words or have its name."""
    told = " ".join(words.aloud for day in journey.told for words in day)
    recaps = " ".join(without_hidden(day.recap) for turn in journey.played for day in turn.days)
    is_named = re.search(rf"(?i)(?<!\w){re.escape(special.title)}(?!\w)", recaps)
    return not special.link and bool(is_named or (text and text in told))


def places_found_on(journey: Journey) -> list[str]:
    met = _specials_met(journey)
    grounds = enumerate(parts_in_region(journey.route))
    played = (each for part, ground in grounds if ground for each in _specials_played(journey, part, ground, met))
    return [special.title for special, text in played if _is_found(journey, special, text)]


def grounds_of(journey: Journey, region: Region) -> list[PartInRegion | None]:
    assert journey.route.region
    names = Renamed(journey.route.region, region)
    return [ground and names.ground(ground) for ground in parts_in_region(journey.route)]


def _specials_met(journey: Journey) -> set[tuple[int, int]]:
    assert journey.game.geography
    return set(journey.game.geography.specials_met(journey.route, journey.played)) if journey.played else set()


def _specials_played(
    journey: Journey, part: int, ground: PartInRegion, met: set[tuple[int, int]]
) -> Iterator[tuple[SpecialInRegion, str]]:
    """Each with its words. One is known by its title or, if none was added or removed, by its place in the list."""
    now, left = getattr(journey.route.parts[part], "specials", ()), list(ground.specials)
    for nth, special in enumerate(now):
        same = [ground.specials[nth]] if len(now) == len(ground.specials) and ground.specials[nth] in left else []
        if known := next((each for each in left if each.title == special.title), None) or next(iter(same), None):
            left.remove(known)
            if (part, nth) in met:
                yield known, without_hidden(special.text)


def _happenings(journey: Journey, days: Sequence[Day]) -> Iterator[str]:
    words = {day.day: each for turn in journey.history for day, each in zip(turn.days, turn.words, strict=False)}
    for day in days:
        if day.recap or day.note or day.met or journey.game.prompts.is_played_out(day):
            subject = f" ({words[day.day].situation})" if words[day.day].situation else ""
            text = f"{with_full_stop(day.title + subject)} {day.how_it_was_left}"
            yield shorten(text, LONGEST_HAPPENING, placeholder="…")
