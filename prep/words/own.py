"""The GM's own words, as the games use them. `prep.words.framings_file` reads them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prep.words.situation import Conditions, Scene, Situation


class Vocabulary(NamedTuple):
    """What a framings file may hold in one game."""

    lists: Mapping[str, Sequence[str]]
    """For each section, the names of its lists. Those of `situations` are the subjects of cards."""
    branches: Sequence[str]
    """What a situation may have a scene for."""
    facts: Sequence[str]
    slots: Sequence[str]


class OwnWords(NamedTuple):
    scenes: Mapping[tuple[str, str], Sequence[Scene]] = {}
    """By section and list, such as `("scenes", "weather")`."""
    situations: Mapping[str, Sequence[Situation]] = {}
    """By subject: a natural die, or a Mishap."""
    replaced: frozenset[tuple[str, str]] = frozenset()
    """The lists in which the GM's words push ours out."""

    def fitting(self, section: str, name: str, conditions: Conditions) -> list[Scene]:
        return [scene for scene in self.scenes.get((section, name), ()) if scene.needs.are_met(conditions)]

    def fitting_situations(self, subject: str, conditions: Conditions) -> list[Situation]:
        return [situation for situation in self.situations.get(subject, ()) if situation.needs.are_met(conditions)]
