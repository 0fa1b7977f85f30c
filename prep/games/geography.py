"""How a game turns a region's roads and hexes into its own legs or stages."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from prep.core.errors import Fault, KeyPath
from prep.core.fields import one_or_many
from prep.core.played import Checkpoint, PlayedTurn
from prep.route.in_region import SpecialInRegion
from prep.route.model import Part, Route

R = TypeVar("R", bound=Route)

Keys = Mapping[str, Any]
"""As a file has them."""
NO_KEYS: Keys = {}


class Waiting(NamedTuple):
    """A Special that is still to be played."""

    at: Fraction
    """A share of its road, as that is written. Among a run's, the miles from the run's start."""
    keys: Keys
    known_as: SpecialInRegion


class Piece(NamedTuple):
    """A road or a step between hexes, from one share of it to another. Against the way it is written, `end` is less."""

    road: Any
    """The game's own model."""
    keys: Keys
    road_miles: Fraction
    start: Fraction = Fraction(0)
    end: Fraction = Fraction(1)
    is_hex: bool = False
    was_traveled: bool = False
    specials: Sequence[Waiting] = ()

    @property
    def miles(self) -> Fraction:
        is_whole = self.is_as_written or (self.start == 1 and self.end == 0)
        return self.road_miles if is_whole else self.road_miles * abs(self.end - self.start)

    @property
    def is_as_written(self) -> bool:
        """Only then do keys hold that count days from the road's start."""
        return self.start == 0 and self.end == 1


class BrokenOff(NamedTuple):
    """A leg or stage that the party is in the middle of."""

    part: Part
    miles: Fraction
    """All that it stood for."""


class Run(NamedTuple):
    """From one stop to the next."""

    pieces: Sequence[Piece]
    broken_off: BrokenOff | None = None

    @property
    def miles(self) -> Fraction:
        return sum((piece.miles for piece in self.pieces), Fraction())

    def specials(self) -> Iterator[Waiting]:
        behind = Fraction()
        for piece in self.pieces:
            ahead = (
                each._replace(at=behind + abs(each.at - piece.start) * piece.road_miles) for each in piece.specials
            )
            yield from sorted(ahead, key=lambda each: each.at)
            behind += piece.miles


class HexStep(NamedTuple):
    terrain: str
    line: str
    """Any `road` or `trail` there."""
    miles: Fraction
    is_afloat: bool = False
    """The party sets out from the water."""


class Cut(NamedTuple):
    """One leg or stage of a run."""

    keys: dict[str, Any]
    """All but its `to`."""
    end: Fraction
    """In miles from the run's start."""
    specials: Sequence[SpecialInRegion]


@dataclass(frozen=True, kw_only=True)
class Geography(Generic[R]):
    """A route that these are given has the party and its plans, and no parts to be read."""

    road_model: type[Part]
    """A part that has `RoadKeys` too."""
    road_faults: Callable[[Any, KeyPath], Iterable[Fault]]
    miles: Callable[[Any], Fraction]
    specials_at: Callable[[Any], Sequence[Fraction]]
    """For each of a road's Specials, the share of the road that comes before it."""
    hex_step: Callable[[R, HexStep], Keys | None]
    """The keys of a road into a hex. None is no way."""
    by_sea: Keys
    """Beside its `miles`, the keys of a road that is a sea route."""
    supplies_for: Callable[[R, int], Keys]
    """Those of the party's supplies that run out, raised to last for so many days."""
    clock: Callable[[R], Callable[[Sequence[Run]], Fraction]]
    """Gives the days that some runs take if nothing goes wrong, with any part of the last."""
    cut: Callable[[Run], list[Cut]]
    look: Callable[[Any], tuple[str, str, str]]
    """How the map draws a road: its line and its terrain; and the same in a few words."""
    specials_met: Callable[[R, Sequence[PlayedTurn]], Iterable[tuple[int, int]]]
    """Each as its part and its place among that part's, both from 0."""
    plans_after: Callable[[R, Sequence[PlayedTurn], Keys, bool], Keys]
    """What these turns leave in place of the region's own keys, for a party that has arrived or else turns aside."""
    as_left: Callable[[R, Checkpoint, Keys], Keys] = lambda route, now, road: road
    """A road's keys for a party that stands in the middle of it, having lost what it may have there."""
    fitted: Callable[[R, Keys], Keys] = lambda first, keys: keys
    """A later journey's keys, with its plans made to suit its party. `first` is the region's own party."""


def most_of(pieces: Sequence[Piece], key: Callable[[Any], Any], in_a_tie: Callable[[Any], int] = lambda _: 0) -> Any:
    """What the roads have for most of their length. A tie goes to the highest by `in_a_tie`, and then to the first."""
    values = [key(piece.road) for piece in pieces]
    if len(set(values)) == 1:
        return values[0]
    miles: dict[Any, Fraction] = {}
    for piece, value in zip(pieces, values, strict=True):
        miles[value] = miles.get(value, 0) + piece.miles
    return max(miles, key=lambda each: (miles[each], in_a_tie(each)))


def prose_of(pieces: Sequence[Piece]) -> dict[str, Any]:
    """The name, words and scenes of a leg or stage that is made of these."""
    keys: dict[str, Any] = {"name": most_of(pieces, lambda road: road.name)}
    for key in ("description", "notes"):
        keys[key] = "\n\n".join(dict.fromkeys(filter(None, (getattr(piece.road, key) for piece in pieces))))
    scenes: dict[str, list[Any]] = {}
    for piece in pieces:
        for name, listed in (piece.keys.get("scenes") or {}).items():
            scenes.setdefault(name, []).extend(one_or_many(listed or []))
    return keys | {"scenes": scenes}
