"""Puts the GM's own scenes, openings, turns and endings on the caravan cards."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from prep.core.english import run_on
from prep.core.rules import TurnPlace
from prep.games.caravan.cards import SUMS, RollCard, Row
from prep.games.caravan.endings import NOTHING_FOUND
from prep.games.caravan.tables import DISCOVERY, EVENTS, HOSTILE, NO_COST, ROAD_ENCOUNTER
from prep.words.narrator import Narrator
from prep.words.situation import Conditions, Scene, Situation


class PlacedScene(NamedTuple):
    """One of the GM's scenes, and the rows that it took."""

    event: str
    scene: Scene
    rows: list[tuple[TurnPlace, int]]


class OwnScenes:
    """Each piece goes on the earliest row that gives its event, once for every Standing Modifier.

    So whatever the players tick, their first Road Encounter is the GM's first, and their second is the GM's second.
    """

    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.own = narrator, narrator.own
        self.sums_covered: dict[object, set[int]] = defaultdict(set)
        self.rows_taken: dict[object, list[tuple[TurnPlace, int]]] = defaultdict(list)

    def for_other_parts(self) -> "OwnScenes":
        """To hand out what is left among parts that only some itineraries have, and take nothing from the others."""
        way = OwnScenes(self.narrator)
        way.sums_covered, way.rows_taken = deepcopy(self.sums_covered), self.rows_taken
        return way

    def put_on(self, key: str, card: RollCard, situation: Situation, here: Conditions) -> Situation:
        if not (self.own.scenes or self.own.in_the_route or self.own.situations):
            return situation
        scenes = dict(situation.scenes)
        own_rows = []
        for row in card.rows:
            scene = scenes.get(str(row.result), Scene())
            if own := self._own_scene(card, row, here):
                scene = self.narrator.fill(key, own, here)
                own_rows.append(str(row.result))
            scenes[str(row.result)] = self._with_turn_and_endings(key, card, row, scene, here)
        own = self._next("openings", [str(card.natural)], SUMS, here)
        own_opening = self.narrator.fill_text(key, own.text, here) if own else ""
        if len(own_rows) == len(card.rows):
            return Situation("", own_opening, scenes)
        # Our rows are about our opening's subject, and the GM's are not.
        for result in own_rows:
            scenes[result] = scenes[result]._replace(text=run_on(own_opening, scenes[result].text), stands_alone=True)
        return situation._replace(opening=run_on(own_opening, situation.opening), scenes=scenes)

    def every_one(self, key: str, legs: Sequence[Conditions]) -> list[PlacedScene]:
        """All the scenes for this route's terrains, so that those which found no row can still be printed."""
        return [
            PlacedScene(event, self.narrator.fill(f"{key}/{scene.own_scene}", scene, here), self.rows_taken[_id(scene)])
            for event, scene, here in self.own.to_print(["scenes"], legs)
        ]

    def _own_scene(self, card: RollCard, row: Row, here: Conditions) -> Scene | None:
        lists = [EVENTS[row.result].key]
        if (card.natural, row.result) == (HOSTILE, ROAD_ENCOUNTER):
            lists.insert(0, "parley")
        scene = self._next("scenes", lists, row.sums, here)
        if scene:
            self.rows_taken[_id(scene)].append((card.place, row.result))
        return scene

    def _with_turn_and_endings(self, key: str, card: RollCard, row: Row, scene: Scene, here: Conditions) -> Scene:
        event = EVENTS[row.result]
        turns = [f"{card.natural}_to_{row.result}"]
        if card.natural != row.result:
            turns.append(f"any_to_{row.result}")
        if turn := self._next("turns", turns, row.sums, here):
            scene = scene._replace(text=run_on(self.narrator.fill_text(key, turn.text, here), scene.text))
        endings = dict(scene.endings)
        for cost in (*event.costs, NO_COST):
            if ending := self._next("costs", [f"{event.key}_{cost}"], row.sums, here):
                text = self.narrator.fill_text(key, ending.text, here)
                if cost == "missed":  # It follows the words, where a scene's own `missed` replaces them.
                    endings.setdefault("unprepared", text)
                else:
                    endings[cost] = text
                if cost == NO_COST and not scene.own_scene:
                    endings.pop("prepared", None)
        if row.result == DISCOVERY and "unprepared" not in endings:
            endings.setdefault("missed", NOTHING_FOUND)
        return scene._replace(endings=endings)

    def _next(self, section: str, lists: Sequence[str], sums: range, here: Conditions) -> Scene | None:
        """The first piece that such a party hasn't heard. Where the GM's replace ours, they come round again."""
        for name in lists:
            pieces = self.own.fitting(section, name, here)
            unheard = [piece for piece in pieces if self.sums_covered[_id(piece)].isdisjoint(sums)]
            if not unheard and (section, name) in self.own.replaced:
                for piece in pieces:
                    self.sums_covered[_id(piece)] -= set(sums)
                unheard = pieces
            if unheard:
                self.sums_covered[_id(unheard[0])] |= set(sums)
                return unheard[0]
        return None


def _id(piece: Scene) -> tuple[int | None, str]:
    """The same words on two legs are two pieces."""
    return piece.needs.part, piece.text
