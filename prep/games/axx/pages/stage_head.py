"""What is true of every card of a stage. It stands above or below them on each page, so that no page is turned back."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, floor
from string import ascii_uppercase
from typing import NamedTuple

from prep.core.english import count, listing, number, sentence, spoken, with_full_stop
from prep.core.rules import TurnPlace
from prep.games.axx import tables
from prep.games.axx.cards import LegCard
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Ground
from prep.games.axx.pages import effects, labels, strip
from prep.games.axx.pages.specials import PlacedSpecial, in_the_head, short_ones
from prep.games.axx.paths import Path
from prep.games.axx.route import Route, Special
from prep.games.axx.standing import Standing
from prep.games.axx.words import StageWords
from prep.layout.cards import key, large_figure, read_aloud
from prep.layout.heights import height
from prep.layout.parts import (
    Block,
    Cell,
    Column,
    Content,
    Grid,
    Line,
    Pair,
    Para,
    Picture,
    Rich,
    Ruler,
    RulerMark,
    Section,
    bold,
    grid,
)
from prep.route.model import Site

MOST_MOUNTS_NAMED = 8
LONGEST_WHOLE_STRIP = 34
"""In ticks. Of a longer one, a page has only the stretch that its cards can reach."""
MOST_ROWS_SHARED = 2
MOST_SHARED = 128
"""In millimeters. A taller head leaves room for only one leg on a page, so each may as well have its own."""
MOST_WITH_A_CARD = 235
"""In millimeters. The strip is drawn closer if the page would be fuller than this."""
MOST_REPEATED = 178
"""In millimeters, as `height` reckons them. Whatever would take more of each page is printed only once."""


def _rulers(blocks: Sequence[Block]) -> list[Ruler]:
    return [each.drawing for each in blocks if isinstance(each, Picture) and isinstance(each.drawing, Ruler)]


class StageHead(NamedTuple):
    route: Route
    standing: Standing
    paths: Mapping[Site, Path]
    words: StageWords
    signs: Sequence[str]
    marks: int
    """Those that are sure to be filled before the first of the cards."""
    first_leg: int
    """The one that `standing` is about."""
    placed: Sequence[PlacedSpecial] = ()
    cards_after: Mapping[str, TurnPlace] = {}
    """The leg that each long Special follows, by its letter."""

    def over(self, legs: Sequence[LegCard], cards: Sequence[Block]) -> list[Block]:
        """`legs` are those that the cards are for."""
        foot = list(self._evening(legs))
        numbers: list[Block] = [self._numbers(legs), self._moving(legs), *self._mounts()]
        for most_rows in range(strip.ROWS_IN_A_PICTURE, 1, -1):
            drawn = list(self._strip(legs, most_rows))
            if height([*drawn, *numbers, *foot]) <= min(MOST_REPEATED, MOST_WITH_A_CARD - height(cards[:1])):
                break
        before: list[Block] = []
        after: list[Block] = []
        if height([*drawn, *numbers, *foot]) > MOST_REPEATED:
            before, drawn = list(self._strip(legs, strip.ROWS_IN_A_PICTURE)), []
        if height([*numbers, *foot]) > MOST_REPEATED:
            after, foot = foot, []
        repeated = [Section("", "", [*drawn, *numbers], "page-head"), *cards, Section("", "", foot, "page-foot")]
        return [*before, Section("", "", repeated, "headed"), *after]

    def is_too_tall_to_share(self, legs: Sequence[LegCard]) -> bool:
        drawn = list(self._strip(legs, strip.ROWS_IN_A_PICTURE))
        has_a_long_strip = sum(ruler.rows for ruler in _rulers(drawn)) > MOST_ROWS_SHARED
        rest = [self._numbers(legs), self._moving(legs), *self._mounts(), *self._evening(legs)]
        return has_a_long_strip or (bool(drawn) and height([*drawn, *rest]) > MOST_SHARED)

    @property
    def path(self) -> Path | None:
        return self.paths.get(self.standing.crossing.site)

    @property
    def _ground(self) -> Ground:
        return self.standing.grounds[0]

    @property
    def specials(self) -> dict[str, Special]:
        """Those that are still ahead, in order, each by the letter that marks it."""
        stage = self.standing.crossing.stage
        ahead = (each for each in sorted(stage.specials, key=stage.mile_of) if not self.standing.has_passed(each))
        return {ascii_uppercase[nth % 26] * (1 + nth // 26): special for nth, special in enumerate(ahead)}

    def place_specials(self, legs: Sequence[LegCard]) -> list[PlacedSpecial]:
        """`legs` are all that are ahead."""
        short = short_ones(self.specials)
        return [
            PlacedSpecial(
                letter, each, self._whereabouts(each), frozenset(self._may_reach(each, legs)), letter in short
            )
            for letter, each in self.specials.items()
        ]

    def _may_reach(self, special: Special, legs: Sequence[LegCard]) -> Iterator[TurnPlace]:
        ground, crossing, a_leg = self._ground, self.standing.crossing, self._every_distance(legs)
        if path := self.path:
            ahead = self._tick_of(path, special) - strip.tick_now(path, self.standing)
        else:
            ahead = Fraction(crossing.stage.mile_of(special) - ground.miles(crossing.length - self.standing.left))
        ahead = max(ahead, Fraction(0))
        run_on = 1 if self.path and crossing.index else 0
        for before, leg in enumerate(leg for leg in legs if leg.morning.reach):
            if before * min(a_leg) <= ahead <= (before + 1 + run_on) * max(a_leg):
                yield leg.place

    def _every_distance(self, legs: Sequence[LegCard]) -> list[Fraction]:
        """That one of these legs can make, in ticks or else in miles."""
        ground = self._ground
        measure = ground.ticks if self.path else ground.miles
        return [
            Fraction(measure(ground.distance(wear, pace, wind, rides)))
            for _, wear, wind, rides in self._ways_of_going(legs)
            for pace in tables.PACES
        ]

    def _whereabouts(self, special: Special) -> str:
        if self.path:
            return f"tick {strip.ticks(self._tick_of(self.path, special))}"
        return f"mile {number(self.standing.crossing.stage.mile_of(special))}"

    def _tick_of(self, path: Path, special: Special) -> Fraction:
        crossing = path.crossing
        return path.tick_at(crossing.length - crossing.stage.mile_of(special) * crossing.scale)

    def _stretch(self, path: Path, legs: Sequence[LegCard]) -> tuple[int, int] | None:
        """From the least that the party can have come before these legs, to the most after them."""
        first, last = floor(path.first_tick), ceil(path.last_tick)
        if last - first <= LONGEST_WHOLE_STRIP or not legs:
            return None
        now, a_leg = strip.tick_now(path, self.standing), self._every_distance(legs)
        before, through = (int(leg.place.name) - self.first_leg for leg in (legs[0], legs[-1]))
        run_on = 1 if path.crossing.index else 0  # A leg of the last stage may have run on into this one.
        least, most = now + before * min(a_leg), now + (through + 1 + run_on) * max(a_leg)
        return min(floor(least), last - strip.FEWEST_IN_A_ROW), min(ceil(most), last)

    def _strip(self, legs: Sequence[LegCard], most_rows: int) -> Iterator[Block]:
        if path := self.path:
            marks = [RulerMark(letter, float(self._tick_of(path, each))) for letter, each in self.specials.items()]
            marks = [*strip.party_mark(path, self.standing), *marks]
            drawn = strip.pictures([path], marks, self._stretch(path, legs), most_rows)
            yield from map(strip.with_fewer_numbers, drawn)
        yield from in_the_head(self.placed, legs, self.cards_after)

    def _numbers(self, legs: Sequence[LegCard]) -> Pair:
        return Pair([self._distances(legs)], [self._needs()], "numbers")

    def _distances(self, legs: Sequence[LegCard]) -> Grid:
        """Ways of going that come to the same share a row."""
        ground, alike = self._ground, dict[tuple[str, ...], list[str]]()

        def reach(pace: str, wear: Wear, wind: str | None, rides: bool) -> str:
            if pace not in labels.paces(ground, wind, wear):
                return "–"
            distance = ground.distance(wear, pace, wind, rides)
            return strip.ticks(ground.ticks(distance)) if self.path else number(ground.miles(distance))

        for name, wear, wind, rides in self._ways_of_going(legs):
            alike.setdefault(tuple(reach(pace, wear, wind, rides) for pace in tables.PACES), []).append(name)
        columns = [
            Column("Ticks a leg" if self.path else "Miles a leg"),
            *(Column(pace.title.partition(" ")[0], 13, "n") for pace in tables.PACES.values()),
        ]
        rows: list[list[Content]] = [
            [sentence(", or ".join(names)), *([bold(each)] if not nth else each for each in figures)]
            for nth, (figures, names) in enumerate(alike.items())
        ]
        return grid(columns, rows)

    def _ways_of_going(self, legs: Sequence[LegCard]) -> Iterator[tuple[str, Wear, str | None, bool]]:
        ground, travelers, sound = self._ground, self.standing.travelers, Wear(self.standing.wear.gone)
        slowed = sound._replace(unmended=True)
        if ground.overland:
            gaits = {"riding": True} if ground.can_ride(sound, travelers) else {}
            gaits["walking"] = False
            for gait, rides in gaits.items():
                yield gait, sound, None, rides
            for gait, rides in gaits.items():
                yield f"{gait} slowed", slowed, None, rides
            for title in dict.fromkeys(each.title for each in ground.movers if each.name not in sound.gone):
                without = Wear(sound.gone | {each.name for each in ground.movers if each.title == title})
                rides = ground.can_ride(without, travelers)
                if ground.distance(without, "steady", None, rides) != ground.distance(sound, "steady", None, rides):
                    yield f"without {title}", without, None, rides
            return
        blowing = {leg.morning.wind for leg in legs if leg.morning.reach}
        winds: list[str | None] = [wind for wind in tables.WINDS if wind in blowing]
        for wind in [*winds, None] if None in blowing or not winds else winds:
            name = "flying" if ground.road_name == "air" else "rowing"
            if wind or ground.under_sail:
                name = tables.WINDS[wind or "cross"].lower()
            yield name, sound, wind, False
            if ground.road_name == "sea":
                yield f"{name} slowed", slowed, wind, False

    def _needs(self) -> Grid:
        """The plan's row is first, and large."""
        guide, is_cautious, has_aid = (
            self.standing.guide,
            self.standing.crossing.pace == "cautious",
            self.standing.crossing.aid,
        )
        cases: dict[str, tuple[Ground, bool]] = {"": (self._ground, False), "storm": (self._ground, True)}
        if self._ground.overland:
            by_check: dict[int, list[Ground]] = {}
            for ground in self.standing.grounds:
                by_check.setdefault(-ground.check_bonus(guide, "steady", False, False), []).append(ground)
            cases = {
                ", ".join(spoken(ground.name) for ground in alike): (alike[0], False)
                for _, alike in sorted(by_check.items())
            }
        rows: list[list[Content]] = []
        for aid in (has_aid, not has_aid):
            for cautious in (is_cautious, not is_cautious):
                pace = "cautious" if cautious else "steady"
                faces = [labels.needs(ground, guide, pace, aid, storm) for ground, storm in cases.values()]
                name = f"{'With' if aid else 'No'} Aid{', Cautious' if cautious else ''}"
                rows.append([name, *(Cell([face if rows else large_figure(face)], "n") for face in faces)])
        title = f"{guide.name or 'Guide'}’s d20 ({self._ground.road.ability.upper()})"
        return grid([Column(title, 28), *(Column(sentence(name or "no storm"), 0, "n") for name in cases)], rows)

    def _moving(self, legs: Sequence[LegCard]) -> Para:
        ways = self._ways_of_going(legs)
        can_force = all(self._ground.can_force(wear, wind) for _, wear, wind, _ in ways)
        instead = "" if can_force else " Where Forced has a dash, they go Steady."
        return Para([self._progress(legs), f"{instead} Each day takes {self._upkeep()}"], "every-leg")

    def _mounts(self) -> Iterator[Block]:
        """What ails each is kept in pencil."""
        wear = self.standing.wear
        mounts = [mount for mount in self._ground.mounts if mount.name not in wear.gone]
        if not mounts:
            return
        ailing = {
            "led": wear.unshod | wear.unloaded,
            "winded": wear.winded,
            f"lame {count(wear.lame, 'leg')}": wear.lamed if wear.lame else frozenset(),
        }
        blanks = []
        for nth, mount in enumerate(mounts):
            ails = [f"{ailment}," for ailment, names in ailing.items() if mount.name in names]
            name = mount.called or mount.name
            carries = [f"(carries {mount.carries})"] if mount.carries > 1 else []
            if ails or nth < MOST_MOUNTS_NAMED:
                blanks.append(" ".join([name, *carries, *ails, "_" * 12]).replace(" ", "\xa0"))
        blanks += [f"Others\xa0{'_' * 24}"] if len(blanks) < len(mounts) else []
        yield Para([bold("Mounts"), " (copy forward)\u2002", "\u2002 ".join(blanks)], "every-leg")
        lasting: Rich = [
            key("Led"),
            " until shod or a halt. ",
            key("Winded"),
            " until a later leg loses a day, or a rest or halt.",
        ]
        yield Para([*lasting, " If a card’s mount is gone, take the next." if mounts[1:] else ""], "every-leg")

    def _progress(self, legs: Sequence[LegCard]) -> str:
        standing, crossing = self.standing, self.standing.crossing
        if path := self.path:
            by_ground = " Roll for the ground at dawn; on a line, the ground ahead." if crossing.is_mixed else ""
            start = f"The stage begins at tick {strip.ticks(path.first_tick)}."
            if standing.left < crossing.length:
                start = f"They are at tick {strip.ticks(strip.tick_now(path, standing))}."
            elif path.first_tick:
                start = "They count on from the last stage."
            start = "" if legs and int(legs[0].place.name) > self.first_leg else f" {start}"
            return f"Pass or fail, add each leg’s ticks.{start}{by_ground} {strip.ending(path, self.paths)}"
        made = self._ground.miles(crossing.length - standing.left)
        so_far = f", starting from {number(made)}" if made else ""
        return (
            f"Pass or fail, add each leg’s miles{so_far}. The stage ends at mile {number(crossing.stage.total_miles)}."
        )

    def _upkeep(self) -> str:
        standing, grounds, gone = self.standing, self.standing.grounds, self.standing.wear.gone
        travelers = len(self._ground.travelers) if standing.travelers is None else standing.travelers
        words = count(travelers, "ration")
        if barren := [each for each in grounds if each.feed(gone)]:
            where = (
                "" if barren == grounds else f" if the leg began in {listing((spoken(g.name) for g in barren), 'or')}"
            )
            rates = {beast.feed for beast in barren[0].carriers if beast.name not in gone} - {0}
            feed = f"{count(barren[0].feed(gone), 'slot')} of feed ({listing(map(str, sorted(rates)), 'or')} a beast)"
            words += f", and {feed}{where}"
        return f"{words}."

    def _evening(self, legs: Sequence[LegCard]) -> Iterator[Block]:
        """The end of a leg, and the words that no card has."""
        standing, ground, words = self.standing, self._ground, self.words
        if any(leg.branches and leg.branches.march for leg in legs):
            yield Line("Forced March", [effects.forced_march(standing)], "brief")
        yield from self._other_lost_days(legs)
        if ground.overland and not standing.wear.gave_up:
            yield from (Line("If given up", [read_aloud(text)], "brief") for text in words.gave_up.values())
        journey_count = self.route.count
        if not journey_count or self.marks >= journey_count.marks:
            return
        night = effects.night(self.route, standing.crossing, standing.grounds)
        if ground.mounts and any(each.open_nights for each in standing.grounds):  # Ruling 5.
            night += " So does a day lost to a Forced March."
        yield Line("The night", [night, " Read only the newest mark, after any lost days."], "brief")
        for mark, sign in enumerate(self.signs[:-1], 1):
            if sign and mark > self.marks:
                yield Line(f"At mark {mark}", [read_aloud(sign)], "brief")
        aloud = read_aloud(" ".join(filter(None, [*self.signs[-1:], journey_count.text])))
        full = bold(with_full_stop(journey_count.name or "The Count is full"))
        yield Line(f"At mark {journey_count.marks}", [full, " ", aloud], "brief")
        check = labels.guides_check(standing.guide, ground.road.second)
        yield Line("Then roll", [f"{check}, or one more day: ", read_aloud(words.lost_to_the_count)], "brief")

    def _other_lost_days(self, legs: Sequence[LegCard]) -> Iterator[Block]:
        words = self.words
        has_colic = any(
            each.result == "colic_or_fever" for leg in legs if leg.branches for each in leg.branches.falters
        )
        shares_the_line = has_colic and words.nursing == words.other_day
        when = "From a Forced March, or with no row above" if shares_the_line else "After a Pass, or with no row above"
        yield Line("Other lost day", [f"{when}: ", read_aloud(words.other_day)], "brief")
        if has_colic and not shares_the_line:
            yield Line("Lost to colic", ["Only from a Forced March: ", read_aloud(words.nursing)], "brief")
