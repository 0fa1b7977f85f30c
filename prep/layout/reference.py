"""The parts of a reference page that are the same in every system."""

from collections.abc import Mapping, Sequence

from prep.layout.parts import Pair, Para, Section, bold


def two_columns(title: str, hint: str, entries: Mapping[str, str]) -> Section:
    paras = [Para([bold(term), f" {text}"], "rule") for term, text in entries.items()]
    half = _middle([len(term) + len(text) + 50 for term, text in entries.items()])
    return Section(title, hint, [Pair(paras[:half], paras[half:])])


def rulings(used: Mapping[int, str]) -> Section:
    hint = "ours, where the game leaves it to you; change any that you like"
    return two_columns("Rulings used", hint, {str(number): text for number, text in used.items()})


def _middle(lengths: Sequence[int]) -> int:
    return min(range(len(lengths) + 1), key=lambda at: abs(sum(lengths[:at]) - sum(lengths[at:])))
