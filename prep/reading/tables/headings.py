"""What a heading says of its table: which terrain it is for, which hours, and whether it is of encounters at all."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from prep.core.terrain import SYNONYMS, TERRAIN_NAMED
from prep.route.die import NOTATION
from prep.route.threat_table import Hours

_OF_ENCOUNTERS = (
    r"(?i)\b(?:encounter|threat|monster|creature|beast|foes?\b|enem|meet|met\b|who\b|wandering"
    r"|begegnung|rencontre|encuentro|incontr)"
)
_OF_OTHER_THINGS = r"(?i)\b(?:weather|treasure|loot|rumou?rs?|reactions?)\b"
_ASIDE = r"(?i)to.?dos?|tasks|see also|sources?|links|references|credits|(?:table of )?contents"
_HOURS = (
    r"(?i)(?:\b(?:by|at|during(?: the)?|in the) )?"
    r"\b(?:(?P<day>day|tag|jour|día)|night|nacht|nuit|noche)(?:[ -]?time)?\b"
)
_DIE = rf"\(?(?<!\w){NOTATION}(?!\w)\)?"


@lru_cache(maxsize=10_000)
def _words(heading: str) -> frozenset[str]:
    return frozenset(re.sub(r"(?<=sh)es$|s$", "", word) for word in re.findall(r"[^\W_]+", heading.casefold()))


_FILLER = _words("random encounters table the")
_TERRAIN_OF = {word: terrain for name, terrain in TERRAIN_NAMED.items() if "_" not in name for word in _words(name)}
_CLOSE_NAMES = _words(" ".join([*SYNONYMS, *TERRAIN_NAMED.values()]))


def is_about_encounters(heading: str) -> bool:
    return bool(re.search(_OF_ENCOUNTERS, heading))


def is_about_other_things(heading: str) -> bool:
    return bool(re.search(_OF_OTHER_THINGS, heading)) and not is_about_encounters(heading)


def is_an_aside(heading: str) -> bool:
    return bool(re.fullmatch(_ASIDE, heading))


def is_a_terrain(heading: str) -> bool:
    return any(is_just(name, heading) for name in TERRAIN_NAMED)


def names_a_terrain(heading: str) -> bool:
    return not _words(heading).isdisjoint(_TERRAIN_OF)


def without_die(heading: str) -> str:
    return _tidy(re.sub(_DIE, "", heading))


def hours_in(heading: str) -> tuple[Hours, str]:
    """`Hills by night (d6)` is for the night, and the rest of it is `Hills`."""
    found = list(re.finditer(_HOURS, heading))
    if len(found) != 1:
        return "any", heading
    return "day" if found[0]["day"] else "night", without_die(re.sub(_HOURS, "", heading))


def _tidy(heading: str) -> str:
    return " ".join(heading.replace("()", "").split()).strip(" ,:-–—")


def is_just(terrain: str, heading: str) -> bool:
    """Whether the heading says no more than the terrain, as `Forest encounters (d20)` does."""
    return _words(without_die(heading)) - _FILLER == _words(terrain)


def column_for(terrain: str | None, headings: Sequence[str]) -> int | None:
    """The one heading that is this terrain, or else has it among its words, or else has a name for the like."""
    if not terrain:
        return None
    wanted, columns = _words(terrain), list(map(_words, headings))
    same, alike = wanted | (_names_like(wanted & _CLOSE_NAMES) & _CLOSE_NAMES), _names_like(wanted)
    for matches in (
        [at for at, words in enumerate(columns) if words == wanted],
        [at for at, heading in enumerate(headings) if is_just(terrain, heading)],
        [at for at, words in enumerate(columns) if words >= wanted],
        [at for at, words in enumerate(columns) if words & same],
        [at for at, words in enumerate(columns) if words & alike],
    ):
        if matches:
            return matches[0] if len(matches) == 1 else None
    return None


def _names_like(words: Collection[str]) -> set[str]:
    terrains = {_TERRAIN_OF.get(word) for word in words}
    return {name for name, terrain in _TERRAIN_OF.items() if terrain in terrains}
