"""A hex map in Text Mapper's lines: `0306 soil keep "The Keep"`, and `0005-0506 trail "The Old Way"`."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from prep.core.english import fold, listing
from prep.core.fields import LONGEST_NAME, invalid_value, quote_value
from prep.core.hexes import Hex, hex_numbered, hexes_between
from prep.core.terrain import TERRAIN_NAMED
from prep.route.region_keys import MOST_HEXES

USUAL_TERRAIN = "plain"
SETTLEMENTS = {
    **{kind: kind for kind in ("city", "town", "village", "port", "castle", "tower", "temple", "inn")},
    **dict.fromkeys(("thorp", "hamlet", "house"), "village"),
    **dict.fromkeys(("keep", "fort", "fortress", "palace"), "castle"),
    **dict.fromkeys(("shrine", "law", "chaos"), "temple"),
    **dict.fromkeys(("capital", "metropolis"), "city"),
}
_SITES = {
    **dict.fromkeys(("ruin", "ruined", "abandoned"), "ruin"),
    **dict.fromkeys(("cave", "dungeon"), "cave"),
    **dict.fromkeys(("hidden", "secret"), "landmark"),
    "camp": "camp",
}
_TERRAINS = {
    **{name: terrain for name, terrain in TERRAIN_NAMED.items() if terrain != "air"},
    **dict.fromkeys(("clear", "empty", "brushland", "flats", "snow", "island"), "plain"),
    "rocks": "hills",
}
_LINES = {"road": "road", "highway": "road", "trail": "trail", "path": "trail", "track": "trail", "river": "river"}

_NUMBER = r"(?:-?[0-9]{1,4}\.-?[0-9]{1,4}(?:\.[0-9]{2})?|-?[0-9]{2}-?[0-9]{2}(?:[0-9]{2})?)"
"""In either form, a hex's number and perhaps its level."""
_ENTRY = re.compile(rf"(?P<numbers>{_NUMBER}(?:-{_NUMBER})*+)(?:\s+(?P<rest>.*))?")
_NEXT_NUMBER = re.compile(r"(-?[0-9]+\.-?[0-9]+|-?[0-9]{2}-?[0-9]{2})\.?([0-9]{2})?-?")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x9f]")
_LABEL = re.compile(r'(?:\b(?P<tag>[a-z]++)=)?["“](?P<text>[^"“”]*+)["”](?:\s*+[0-9]++%?)?(?:\s*+[a-z]++\([^()]*+\))*+')
"""It may have a size and a transform. One with a tag other than `name` is a figure, such as the number of people."""


class Marked(NamedTuple):
    """A hex that has a label, a settlement or a site."""

    cell: Hex
    label: str
    kind: str
    is_settled: bool


class HexLine(NamedTuple):
    kind: str
    """`road`, `trail` or `river`."""
    name: str
    hexes: Sequence[Hex]


class HexMap(NamedTuple):
    terrains: Mapping[Hex, str] = {}
    marked: Sequence[Marked] = ()
    lines: Sequence[HexLine] = ()
    unknown: Mapping[Hex, str] = {}
    """The words of each hex that has no terrain among them."""
    passed_over: Sequence[str] = ()
    """What it has that means nothing here, such as `its border lines`."""


def read_hex_map(text: str, layout: str) -> HexMap:
    """An error's `at` is its line. Styles and includes are passed over, so nothing is fetched."""
    words_on: dict[Hex, list[str]] = {}
    labels: dict[Hex, str] = {}
    lines, drawn, other_lines, has_levels = list[HexLine](), 0.0, dict[str, None](), False
    for number, cells, words, label in _entries(text):
        if not cells:
            has_levels = True
        elif len(cells) == 1:
            words_on.setdefault(cells[0], []).extend(words.split())
            labels |= {cells[0]: label} if label else {}
        elif kind := next((_LINES[word] for word in map(fold, words.split()) if word in _LINES), ""):
            drawn += sum(dist(*pair) for pair in pairwise(cells))
            runs = (hexes_between(*pair, layout)[1:] for pair in pairwise(cells) if drawn <= MOST_HEXES)
            lines.append(HexLine(kind, label, [cells[0], *(cell for run in runs for cell in run)]))
        else:
            other_lines |= dict.fromkeys(words.split()[:1])
        if max(len(words_on), drawn) > MOST_HEXES:
            what = "hexes" if drawn <= MOST_HEXES else "hexes of roads and rivers"
            raise invalid_value(f"this map has more than {MOST_HEXES:,} {what}.", "Use a part of it.", (number,))
    passed_over = [f"its {listing(map(quote_value, list(other_lines)[:6]))} lines"] if other_lines else []
    meanings = {cell: _meaning(" ".join(words)) for cell, words in words_on.items()}
    return HexMap(
        {cell: each.terrain or USUAL_TERRAIN for cell, each in meanings.items()},
        [
            Marked(cell, labels.get(cell, ""), kind, is_settled)
            for cell, (_, kind, is_settled, _) in meanings.items()
            if kind or cell in labels
        ],
        lines,
        {cell: " ".join(words_on[cell]) for cell, each in meanings.items() if not each.is_understood},
        [*passed_over, *(["its lower levels"] if has_levels else [])],
    )


def _entries(text: str) -> Iterator[tuple[int, list[Hex], str, str]]:
    """An entry on a lower level has no hexes."""
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if _CONTROL.search(line) and not line.startswith("#"):
            raise invalid_value("this line has a control character.", "Type it again.", (number,))
        if not (entry := _ENTRY.fullmatch(line)):
            if re.match(r"-?[0-9]", line):
                remedy = 'Write a hex as 0306 forest "Its name", and a road as 0306-0508 road.'
                raise invalid_value(f"{quote_value(line)} is neither a hex nor a line of hexes.", remedy, (number,))
            continue
        numbers = _NEXT_NUMBER.findall(entry["numbers"])
        cells = [] if any(int(level or 0) for _, level in numbers) else [hex_numbered(each) for each, _ in numbers]
        words, label = entry["rest"] or "", ""
        if any(mark in words for mark in '"“”'):
            words, label = _without_label(words, number)
        yield number, list(filter(None, cells)), words.partition("#")[0], label


def _without_label(words: str, number: int) -> tuple[str, str]:
    """Text Mapper takes a label's markup as SVG. Here it stays as it is typed. In Obsidian, it may be `link|label`."""
    if not (found := list(_LABEL.finditer(words))):
        raise invalid_value("this label's quotes aren't closed.", 'Write it as "Its name".', (number,))
    typed = next((each["text"] for tag in ("name", None) for each in found if each["tag"] == tag), "")
    label = unicodedata.normalize("NFC", " ".join(typed.rpartition("|")[2].split()))
    if len(label) > LONGEST_NAME - 20:
        raise invalid_value("this label is too long.", "Shorten it.", (number,))
    return _LABEL.sub(" ", words), label


def with_no_label_on(text: str, cell: Hex) -> str:
    """Every other line stays as it is."""
    own = {number for number, cells, _, label in _entries(text) if label and cells == [cell]}
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    return "\n".join(" ".join(_LABEL.sub(" ", line).split()) if number in own else line for number, line in lines)


def terrain_in(words: str) -> str:
    """Empty if they name none."""
    return _meaning(words).terrain


class _Meaning(NamedTuple):
    terrain: str
    kind: str
    is_settled: bool
    is_understood: bool
    """It has a terrain, or no word but those for its place."""


@lru_cache(4096)
def _meaning(text: str) -> _Meaning:
    """A later word is drawn over an earlier one."""
    words = [_parts(word) for word in reversed(text.split())]
    parts = [part for word in words for part in word]
    terrain = next((_TERRAINS[part] for part in parts if part in _TERRAINS), "")
    site = next((_SITES[part] for part in parts if part in _SITES), "")
    settlement = next((SETTLEMENTS[part] for part in parts if part in SETTLEMENTS), "")
    is_only_a_place = words and all(any(part in _SITES or part in SETTLEMENTS for part in word) for word in words)
    return _Meaning(terrain, site or settlement, bool(settlement and not site), bool(terrain or is_only_a_place))


def _parts(word: str) -> list[str]:
    """Each set of icons has its own names, such as `swamp2` and `rocky_deserts`. The last part says the most.

    A `sea-cave` is not in the water.
    """
    last, *others = reversed(fold(word).rstrip("0123456789_").split("_"))
    parts = [last, *(part for part in others if _TERRAINS.get(part) != "sea")]
    return [form for part in parts for form in (part, part.removesuffix("s"))]
