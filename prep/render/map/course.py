"""Where the way runs on a sheet, and where its stones and places lie."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil, cos, pi, sin, tau
from random import Random
from typing import NamedTuple

from prep.layout.map_rows import LANE_HEIGHT, ROW_WIDTH, SIDE, Lanes, Row, StretchInRow, row_height
from prep.layout.map_view import WIDTH
from prep.layout.route_map import Stretch
from prep.render.map.geometry import Line, Point

STONE_RADIUS = 8.6
CLOSEST_STONES = 2 * STONE_RADIUS + 2
TURN_BULGE = 30
FORK_MOUTH = 78
"""About how far a fork's ways run before they are fully apart."""


class Track(NamedTuple):
    """A piece of the route, and the line that it takes."""

    piece: StretchInRow
    line: Line
    is_upper: bool = False
    """It is on the upper side of a fork, so its name belongs above it."""
    lead_in: float = 0
    """The share of its line that comes before its own ground: a turn of the row, or the mouth of a fork."""
    lead_out: float = 0
    bend: Sequence[Point] = ()
    """The turn of the row that leads to it. All the ways of a fork share one, though it is in only one's `line`."""
    has_the_bend: bool = False

    @property
    def stretch(self) -> Stretch:
        return self.piece.stretch

    def share(self, to_go: float) -> float:
        """How far along the line it is that so much is left to go."""
        stops = self.piece.to_go
        for nth, (before, after) in enumerate(pairwise(stops)):
            if to_go >= after:
                steps = nth + max(before - to_go, 0) / (before - after)
                own = 1 - self.lead_in - self.lead_out
                return self.lead_in + own * steps / (len(stops) - 1) if steps else 0
        return 1

    def point(self, to_go: float) -> Point:
        return self.line.at(1 if to_go <= self.piece.to_go[-1] else self.share(to_go))

    def passes(self, point: Point) -> bool:
        return any(abs(point - own) < 4 for own in self.line.every(4))

    def retraces(self, other: "Track") -> bool:
        return self.passes(other.line.at(0.5)) or other.passes(self.line.at(0.5))

    def terrain(self, share: float) -> str:
        to_go = self.stretch.length
        for country in self.stretch.countries:
            to_go -= country.length
            if share <= self.share(to_go):
                break
        return country.terrain


class Stone(NamedTuple):
    at: Point
    to_go: float


class Settlement(NamedTuple):
    at: Point
    name: str
    is_terminus: bool = False


class Course(NamedTuple):
    tracks: list[Track]
    places: list[Settlement]
    stones: list[Stone]

    @property
    def stops(self) -> list[Point]:
        return [stone.at for stone in self.stones] + [place.at for place in self.places]


class _Spine:
    """The middle line of a row, which wanders."""

    def __init__(self, y: float, sway: float, random: Random) -> None:
        self._y, self._sway = y, sway
        self._wavelength = random.uniform(330, 520)
        self._phases = random.uniform(0, tau), random.uniform(0, tau)

    def at(self, x: float) -> Point:
        sweep = self._sway * sin(tau * x / self._wavelength + self._phases[0])
        return Point(x, self._y + sweep + (2 + self._sway / 7) * sin(x / 21 + self._phases[1]))


def lay_course(rows: Sequence[Row], height: float, start: str, is_first: bool, is_last: bool, random: Random) -> Course:
    """Rows run left to right and back again. `is_first` and `is_last` tell whether the route's ends are here."""
    spare = (height - sum(map(row_height, rows))) / len(rows)
    tracks: list[Track] = []
    places: list[Settlement] = []
    top = height
    for nth, row in enumerate(rows):
        room = row_height(row) + spare
        spine = _Spine(top - room / 2 - 3, min(3 + spare / 3.4, 32), random)
        top -= room
        edges = _divide(SIDE, ROW_WIDTH, [span.width for span in row])
        if nth % 2:
            edges = [WIDTH - x for x in edges]
        turn = _turn(tracks[-1].line.at(1), spine.at(edges[0])) if tracks else []
        for span, (left, right) in zip(row, pairwise(edges), strict=True):
            laid = list(_lay_span(span, spine, left, right, turn, random))
            tracks += laid
            places += _places(span, laid)
            turn = []
    if is_last:
        places[-1] = places[-1]._replace(is_terminus=True)
    first = tracks[0]
    if first.piece.to_go[0] == first.stretch.length:
        places.insert(0, Settlement(first.line.at(0), start, is_first))
    return Course(tracks, places, lay_stones(tracks, [place.at for place in places]))


def _divide(start: float, length: float, weights: Sequence[float]) -> list[float]:
    return [start + length * reached / sum(weights) for reached in accumulate(weights, initial=0)]


def _turn(start: Point, end: Point) -> list[Point]:
    """Half an oval in the margin, from the end of one row to just before the start of the next."""
    bulge = TURN_BULGE if start.real > WIDTH / 2 else -TURN_BULGE
    middle, half = (start + end) / 2, (start - end) / 2
    return [middle + half * cos(pi * step / 24) + bulge * sin(pi * step / 24) ** 0.8 for step in range(24)]


def _lay_span(
    span: Lanes, spine: _Spine, start: float, end: float, turn: list[Point], random: Random
) -> Iterator[Track]:
    is_fork = len(span.lanes) > 1
    # One of a fork's ways takes the turn for them all: by land, if any does.
    turning = min(span.lanes, key=lambda lane: lane[0].stretch.line in ("sea", "air"))
    for nth, lane in enumerate(span.lanes):
        offset, phase = LANE_HEIGHT * ((len(span.lanes) - 1) / 2 - nth), random.uniform(0, tau)
        mouth = min(FORK_MOUTH + abs(offset) * 0.7, abs(end - start) / 2)
        weights = [piece.width for piece in lane]
        if is_fork:
            weights[0] += FORK_MOUTH / 2
            weights[-1] += FORK_MOUTH / 2
        for piece, (left, right) in zip(lane, pairwise(_divide(start, end - start, weights)), strict=True):
            steps = ceil(abs(right - left) / 5)
            points = [spine.at(left + (right - left) * step / steps) for step in range(steps + 1)]
            if is_fork:
                for at, point in enumerate(points):
                    apart = _apart(min(abs(point.real - start), abs(point.real - end)) / mouth)
                    points[at] += 1j * apart * (offset + 3 * sin(point.real / 17 + phase))
            is_first, is_last = piece is lane[0], piece is lane[-1]
            own = Line(points)
            bend, has_the_bend = turn if is_first else [], is_first and lane is turning
            line = Line([*bend, *points]) if has_the_bend else own
            lead_in = lead_out = 0.0
            if is_fork:
                crowded = min(FORK_MOUTH / 4, own.length / 4)
                lead_in = (line.length - own.length + crowded) / line.length if is_first else 0
                lead_out = crowded / line.length if is_last else 0
            yield Track(piece, line, offset > 0, lead_in, lead_out, bend, has_the_bend)


def _apart(through_mouth: float) -> float:
    """0 where a fork's ways meet, rising smoothly to 1 where they run side by side."""
    along = min(through_mouth, 1)
    return (sin(along * pi / 2) + along * along * (3 - 2 * along)) / 2


def _places(span: Lanes, tracks: Sequence[Track]) -> list[Settlement]:
    """A fork's ways all end at one place, which has the first name that any of them gives it."""
    ends = [lane[-1] for lane in span.lanes]
    places = [Settlement(track.line.at(1), track.stretch.to) for track in tracks if track.piece not in ends]
    if ends[0].to_go[-1] == 0:
        places.append(Settlement(tracks[-1].line.at(1), next((end.stretch.to for end in ends if end.stretch.to), "")))
    return places


def lay_stones(tracks: Sequence[Track], stops: Sequence[Point]) -> list[Stone]:
    """A stone is left out if it would lie on another, or on one of these stops."""
    taken = list(stops)
    stones = []
    for track in tracks:
        most, least = track.piece.to_go[0], track.piece.to_go[-1]
        for to_go in (to_go for to_go in track.stretch.stones if least <= to_go <= most):
            at = track.point(to_go)
            if 0 < to_go < track.stretch.length and all(abs(at - other) >= CLOSEST_STONES for other in taken):
                taken.append(at)
                stones.append(Stone(at, to_go))
    return stones
