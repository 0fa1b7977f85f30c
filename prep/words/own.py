"""The GM's own words, as the games use them. They come from the route, and from its framings file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from prep.core.english import fold
from prep.core.run import Option
from prep.route.model import Route
from prep.route.scenes import OwnScene, Placed
from prep.words.situation import NOTES, Conditions, Needs, Scene, Situation


class Choosing(NamedTuple):
    """What the GM's scene for one event may say of a choice, and of how it ends."""

    costs: Sequence[str] = ()
    """The keys of its `options`."""
    planned: str = ""
    """Set where a card offers this cost and only one other."""
    endings: Sequence[str] = ()
    """Whichever of `ending` and `missed` it can use."""


class Vocabulary(NamedTuple):
    """What a framings file may hold in one game."""

    lists: Mapping[str, Sequence[str]]
    """For each section, the names of its lists. Those of `situations` are the subjects of cards."""
    branches: Sequence[str]
    """What a situation may have a scene for."""
    facts: Sequence[str]
    slots: Sequence[str]
    choosing: Mapping[str, Choosing] = {}
    """By a list of scenes, by a situation's branch, or by its subject and branch, as in `lost fail`."""


class OwnWords(NamedTuple):
    scenes: Mapping[tuple[str, str], Sequence[Scene]] = {}
    """The framings file's, by section and list, such as `("scenes", "weather")`."""
    situations: Mapping[str, Sequence[Situation]] = {}
    """By subject: a natural die, or a kind of event."""
    replaced: frozenset[tuple[str, str]] = frozenset()
    """The lists in which the GM's words push ours out."""
    names_taken: frozenset[str] = frozenset()
    """The words that no stranger's name may have."""
    names_offered: frozenset[str] = frozenset()
    """The words in the GM's tables. A stranger may have those names from there, and never from us."""
    in_the_route: Mapping[tuple[str, str], Sequence[Scene]] = {}
    heard: frozenset[str] = frozenset()
    """The fingerprints of the scenes that were read out on earlier journeys."""

    def on(self, route: Route) -> "OwnWords":
        """With a route's own scenes, those of a leg or stage first, and with what its memory has of the file's."""
        in_the_route: dict[tuple[str, str], list[Scene]] = {}
        for part, lists in (*((index, part.scenes) for index, part in enumerate(route.parts)), (None, route.scenes)):
            for name, entries in (lists or {}).items():
                in_the_route.setdefault(("scenes", name), []).extend(scene_of(entry, part) for entry in entries or ())
        heard = frozenset(fingerprint for past in route.memory for fingerprint in past.own_scenes)
        return self._replace(in_the_route=in_the_route, heard=heard)

    def fitting(self, section: str, name: str, conditions: Conditions) -> list[Scene]:
        """The route's come first. One of the file's that was heard before is used only where ours are replaced."""
        key = section, name
        filed = sorted(self.scenes.get(key, ()), key=lambda scene: scene.own_scene in self.heard)
        if key not in self.replaced:
            filed = [scene for scene in filed if scene.own_scene not in self.heard]
        return [scene for scene in (*self.in_the_route.get(key, ()), *filed) if scene.needs.are_met(conditions)]

    def fitting_situations(self, subject: str, conditions: Conditions) -> list[Situation]:
        return [situation for situation in self.situations.get(subject, ()) if situation.needs.are_met(conditions)]

    def to_print(
        self, sections: Sequence[str], countries: Sequence[Conditions]
    ) -> Iterator[tuple[str, Scene, Conditions]]:
        """All the route's scenes, and the file's for its terrains: each with its list, and somewhere to be told."""
        for (_, name), scenes in self.in_the_route.items():
            for scene in scenes:
                yield name, scene, next((here for here in countries if here.part == scene.needs.part), countries[0])
        for (section, name), scenes in self.scenes.items():
            for scene in scenes if section in sections else ():
                if here := next((here for here in countries if Needs(scene.needs.terrains).are_met(here)), None):
                    yield name, scene, here


def fact_of(need: str) -> str:
    return fold(need).removeprefix("not_")


def needs_of(entry: Placed, part: int | None = None) -> Needs:
    facts = ("not " + fact_of(need) if fold(need) != fact_of(need) else fact_of(need) for need in entry.needs)
    return Needs(tuple(map(fold, entry.terrain)), tuple(facts), part)


def as_an_action(text: str) -> str:
    """So that "You" can go before it, and a cost after it, however the GM typed it.

    >>> as_an_action("You cut a tunnel."), as_an_action("Ask Old Tam")
    ('cut a tunnel', 'ask Old Tam')
    """
    action = re.sub(r"(?i)^you\s+", "", text).rstrip(".! ")
    return action[:1].lower() + action[1:]


def scene_of(entry: OwnScene, part: int | None = None) -> Scene:
    written = {"prepared": entry.ending or entry.prepared, "unprepared": entry.unprepared, "missed": entry.missed}
    endings = {way: text for way, text in written.items() if text}
    notes = {field: getattr(entry, field) for field in (*NOTES, "where", "gain")}
    notes["options"] = tuple(Option(as_an_action(text), fold(cost)) for cost, text in entry.options.items())
    fingerprint = sha256(entry.text.encode()).hexdigest()[:8]
    return Scene(
        entry.text, ways=entry.ways, endings=endings, needs=needs_of(entry, part), own_scene=fingerprint, **notes
    )
