"""Hands out the GM's own openings and scenes to the AX&X cards."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from prep.core.rules import TurnPlace
from prep.games.axx import tables
from prep.words.narrator import Narrator
from prep.words.situation import Conditions, Scene

_SELDOM_HEARD = (*tables.FALTERS, "gave_up", "nursing", "balking", "repairs")
"""Lists that go on every card that can use them, since few of those cards will get so far."""


class PlacedScene(NamedTuple):
    """One of the GM's scenes, and where it is printed."""

    list_name: str
    scene: Scene
    places: list[TurnPlace | None]
    """None is the run sheet, or a stage's heading."""


class OwnScenes:
    """Each piece goes on the earliest card that can use it. Where the GM's replace ours, they come round again."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.own = narrator, narrator.own
        self.places: dict[tuple[str, int | None, str], list[TurnPlace | None]] = defaultdict(list)
        self.uses: Counter[tuple[str, int | None, str]] = Counter()

    def for_other_parts(self) -> "OwnScenes":
        """To hand out what is left among parts that only some itineraries have, and take nothing from the others."""
        crossing = OwnScenes(self.narrator)
        crossing.uses, crossing.places = self.uses.copy(), self.places
        return crossing

    def take(
        self, key: str, lists: Sequence[str], here: Conditions, place: TurnPlace | None, section: str = "scenes"
    ) -> Scene | None:
        """The next piece from the first of these lists that has one."""
        for name in lists:
            fitting = {_id(name, scene): scene for scene in self.own.fitting(section, name, here)}
            least_used = min(fitting, key=self.uses.__getitem__, default=None)
            comes_round = name in _SELDOM_HEARD or (section, name) in self.own.replaced
            if least_used and (comes_round or not self.uses[least_used]):
                self.uses[least_used] += 1
                self.places[least_used].append(place)
                return self.narrator.fill(key, fitting[least_used], here)
        return None

    def every_one(self, key: str, countries: Sequence[Conditions]) -> list[PlacedScene]:
        """All the scenes for this route's terrains, so that those which found no card can still be printed."""
        return [
            PlacedScene(name, self.narrator.fill(f"{key}/{scene.own_scene}", scene, here), self._places(name, scene))
            for name, scene, here in self.own.to_print(["scenes", "openings"], countries)
        ]

    def _places(self, name: str, scene: Scene) -> list[TurnPlace | None]:
        return self.places[_id(name, scene)]


def _id(name: str, scene: Scene) -> tuple[str, int | None, str]:
    return name, scene.needs.part, scene.text
