"""A path through the region as the legs or stages of a route."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from prep.core.english import listing, with_full_stop
from prep.core.fields import LONGEST_NAME, one_or_many
from prep.core.hexes import Hex
from prep.games.bookkeeping import without_blanks
from prep.games.geography import Piece, Run, Waiting
from prep.region.network import Network, Path
from prep.region.past import Past, passages_within
from prep.region.region import Road
from prep.region.spot import Step
from prep.route.in_region import Passage, SpecialInRegion
from prep.route.region_keys import JUNCTION, Place

_MIDDLE = Fraction(1, 2)


class PartOfPath(NamedTuple):
    keys: dict[str, Any]
    passages: Sequence[Passage]
    specials: Sequence[SpecialInRegion]
    road: Road | None
    """Its first, to point to if something is wrong."""

    @property
    def to(self) -> str:
        return str(self.keys.get("to", ""))

    @property
    def in_words(self) -> str:
        name = str(self.keys["name"])
        return f"{name} to {self.to}" if self.to and not name.startswith(f"To {self.to}") else name


def parts_along(network: Network, past: Past, path: Path, goal: str) -> list[PartOfPath]:
    """`past` has the whole region, and `network` only what the party may use."""
    region, placed, parts = past.region, set(past.specials_played), list[PartOfPath]()
    hidden = [place for name, place in region.places.items() if name not in network.region.places]
    runs = network.by_stop(path)
    for nth, steps in enumerate(runs):
        pieces = [_with_the_past(network.piece(step), step, past, hidden, placed, network) for step in steps]
        run = Run(pieces, None if nth else network.spot.broken_off)
        passages = [Passage(step.link, piece.miles, step.start) for step, piece in zip(steps, pieces, strict=True)]
        to = goal if steps is runs[-1] else network.region.stops[network.end_of(steps[-1])]
        cuts, start = region.geography.cut(run), Fraction()
        for cut in cuts:
            own = passages_within(passages, start / run.miles, cut.end / run.miles)
            keys = {"name": "", "to": to if cut is cuts[-1] else "", **cut.keys} | {
                "name": (cut.keys.get("name") or f"To {to}")[: LONGEST_NAME - 20]
            }
            entered = {each.link.end for each in own if each.link.road is None and each.end > _MIDDLE}
            missed = [
                p.name for p in hidden if str(p.hex) in entered and SpecialInRegion(p.name) in past.specials_played
            ]
            notes = [
                keys.get("notes"),
                missed and f"They pass {listing(missed)} again, which they didn't find last time.",
                cut is cuts[-1] and region.places[to].notes and f"{to}: {region.places[to].notes}",
            ]
            keys["notes"] = "\n\n".join(note for note in notes if isinstance(note, str) and note)
            parts.append(PartOfPath(without_blanks(keys), own, cut.specials, region.road_of(own[0].link)))
            start = cut.end
    return _told_apart(parts)


def _told_apart(parts: Sequence[PartOfPath]) -> list[PartOfPath]:
    names = [part.keys["name"] for part in parts]
    return [
        part._replace(keys=part.keys | {"name": f"{name} ({names[: nth + 1].count(name)} of {names.count(name)})"})
        if names.count(name) > 1
        else part
        for nth, (part, name) in enumerate(zip(parts, names, strict=True))
    ]


def _with_the_past(
    piece: Piece, step: Step, past: Past, hidden: Sequence[Place], placed: set[SpecialInRegion], network: Network
) -> Piece:
    """With the Specials that wait on it. They join `placed`, since a way may cross its own track."""
    near, far = sorted((piece.start, piece.end))
    ahead = [
        special
        for special in (*_on_the_road(piece, step, past), *_in_the_hex(piece, network.end_of(step), hidden))
        if special.known_as not in placed and near <= special.at <= far
    ]
    placed.update(special.known_as for special in ahead)
    return piece._replace(specials=ahead, was_traveled=past.was_traveled(step.link))


def _on_the_road(piece: Piece, step: Step, past: Past) -> Iterator[Waiting]:
    typed, seen = piece.keys.get("specials") or [], Counter[str]()
    for special, keys, at in zip(
        piece.road.specials, one_or_many(typed), past.region.geography.specials_at(piece.road), strict=True
    ):
        known_as = SpecialInRegion(special.title, past.region.as_written(step.link), seen[special.title])
        yield Waiting(at, without_blanks(keys) if isinstance(keys, dict) else {"title": keys}, known_as)
        seen[special.title] += 1


def _in_the_hex(piece: Piece, end: Hex | str, hidden: Sequence[Place]) -> Iterator[Waiting]:
    """A hidden place is a Special in the middle of its hex."""
    for place in (place for place in hidden if piece.is_hex and place.hex == end and place.kind != JUNCTION):
        text = (
            place.text or place.description or with_full_stop(f"You come upon {place.name.removesuffix(f' ({end})')}")
        )
        keys = without_blanks({"title": place.name, "text": text, "notes": place.notes})
        yield Waiting(
            _MIDDLE if piece.start < _MIDDLE else (piece.start + 1) / 2,
            keys,
            SpecialInRegion(place.name),
        )
