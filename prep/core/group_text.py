"""People and beasts as a GM writes them in words: `Ana, Bo and Cy`, `3 guards`, `Odo, the guide` or `none`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty"
)
_NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
_NOBODY = re.compile(r"(?i:none|nobody|no[ -]one|n/a|[-–—])\.?|no|nil|zero|[Nn]o [a-z]+s|[Nn]one yet")
_SEPARATOR = re.compile(r"(\s*[,;\n\uff0c\u3001]\s*(?:and\s|&\s)?|\s(?:and|&|\+|plus)\s)(?![^()]*\))")
_ARTICLE = re.compile(r"(?i)(the|an?|our|my|his|her|their)\s")
_VAGUE = re.compile(
    r"(?i:\b(some|several|many|few|dozen|pair|couple|twins|or|with|twenty|thirty|forty|fifty|hundred)\b)"
    rf"|^(?i:{'|'.join(_NUMBER_WORDS)}) [A-Z]|^\d+\W|\(\d+\)|\([^)]*$|^none$|\w/\w|^(the )?[a-z]+[^\Wsu]s$"
)
"""What may stand for more than one, without saying plainly how many."""
_AMOUNT = re.compile(r"(?i)\d+ (years?|days?|shards?|gold|[gschx]p|per|a|an|each)\b")
"""As in `Odo, 3 shards a day`, which is not three more people."""
_MOST_COUNTED = 10_000


class Quoted(str):
    """Text that was typed between quotes. As an item of a party's list, it is never split."""


class Reading(NamedTuple):
    names: tuple[str, ...]
    """One for each head."""
    doubtful: tuple[str, ...]
    """What was typed in a way that could mean another number."""


def read_party(items: Sequence[str]) -> Reading:
    """The items of a list. Text that is no list is one item."""
    if len(items) == 1 and _NOBODY.fullmatch(items[0]):
        return Reading((), ())
    names: list[str] = []
    doubtful: list[str] = []
    for before, item in zip(["", *items], items, strict=False):
        reading = _read_item(item)
        # Among other items, `Ana, Fighter` is as likely to be one person as two.
        is_one_of_several = len(items) > 1 and item.count(",") == 1 and len(reading.names) == 2
        if not reading.names and not item[:1].isdigit():
            names.append(item)  # A place kept for somebody who has no name yet.
        elif is_one_of_several or (isinstance(item, Quoted) and _SEPARATOR.search(item)):
            names.append(Quoted(" ".join(item.split())))
            if len(reading.names) > 1:
                doubtful.append(item)
        else:
            names += reading.names
            # Between brackets, YAML itself splits `Odo, the guide` in two.
            is_cut_off = before[:1].isupper() and item.startswith("the ") and not isinstance(item, Quoted)
            if reading.doubtful or is_cut_off:
                doubtful.append(item)
    return Reading(tuple(names), tuple(doubtful))


def number_in_words(text: str) -> int | None:
    return _NUMBER_WORDS.get(text.casefold())


def _read_item(item: str) -> Reading:
    names: list[str] = []
    descriptions: list[str] = []
    is_vague = False
    for separator, piece in _pieces(item):
        if counted := _counted(piece):
            size, noun = counted
            names += [noun] if size == 1 else [f"{noun} ({place} of {size})" for place in range(1, size + 1)]
        elif names and _describes(names[-1], separator, piece):
            names[-1] += f"{separator}{piece}"
            descriptions.append(piece)
        else:
            names.append(piece)
            is_vague = is_vague or bool(_VAGUE.search(piece))
    is_one_with_a_title = len(names) == 1 and all(text.casefold().startswith("the ") for text in descriptions)
    is_doubtful = is_vague or (descriptions and not is_one_with_a_title)
    return Reading(tuple(names), (item,) if is_doubtful else ())


def _pieces(item: str) -> Iterator[tuple[str, str]]:
    """Each stretch between commas or `and`, after the separator that comes before it."""
    parts = ["", *_SEPARATOR.split(item.removeprefix("and "))]  # As in [Ana, Bo, and Cy].
    for separator, piece in zip(parts[::2], parts[1::2], strict=True):
        if piece.strip():
            yield re.sub(r"\s+", " ", separator), " ".join(piece.split())


def _counted(piece: str) -> tuple[int, str] | None:
    """The number and the noun of `3 guards`, `three guards` or `guard x3`. `Seven of Nine` is a name."""
    if _AMOUNT.match(piece):
        return None
    if found := re.fullmatch(r"(?P<size>0|[1-9]\d{0,8})(?: ?[x×])? (?!(?:of|or|to) )(?P<noun>[^\W\d].*)", piece):
        return min(int(found["size"]), _MOST_COUNTED), found["noun"]
    if found := re.fullmatch(r"(?P<noun>.+?) \(?[x×] ?(?P<size>\d{1,9})\)?", piece):
        return min(int(found["size"]), _MOST_COUNTED), found["noun"]
    word, _, noun = piece.partition(" ")
    size = number_in_words(word)
    if size and noun[:1].islower() and noun.split()[0] not in ("of", "or", "to", "dozen", "hundred", *_NUMBER_WORDS):
        return size, noun
    return None


def _describes(name: str, separator: str, piece: str) -> bool:
    """Whether a piece says more of the name before it, as in `Odo, the guide`, and is not somebody else."""
    if not name[:1].isupper() or _ARTICLE.match(name):
        return False
    if separator.strip() == ",":
        return (
            piece[:1].islower()
            or piece[:1].isdigit()
            or piece.startswith("The ")
            or piece in ("Jr.", "Sr.", "Jr", "Sr")
        )
    is_after_a_description = name.split()[-1].islower()
    return (
        separator.strip() in ("and", "&") and is_after_a_description and piece.islower() and not _ARTICLE.match(piece)
    )
