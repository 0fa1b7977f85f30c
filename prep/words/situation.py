"""What the library is made of: situations, the scenes in them, and where each may be used."""

from collections.abc import Mapping
from typing import NamedTuple

from prep.core.run import CastNote, Encounter, Framing, Option


class Conditions(NamedTuple):
    """What is true of a leg and the party on it."""

    terrain: str
    facts: frozenset[str]
    slots: Mapping[str, str]
    """What `{way}` and the like stand for there."""
    part: int | None = None
    """The leg or stage, from 0."""


class Needs(NamedTuple):
    """Where some words may be used."""

    terrains: tuple[str, ...] = ()
    """Any one of these. None at all means anywhere."""
    facts: tuple[str, ...] = ()
    """All of these. `not cart` asks that a fact doesn't hold."""
    part: int | None = None
    """The one leg or stage that they were written for."""

    def are_met(self, conditions: Conditions) -> bool:
        if self.part not in (None, conditions.part):
            return False
        if self.terrains and conditions.terrain not in self.terrains:
            return False
        for need in self.facts:
            fact = need.removeprefix("not ")
            if (fact in conditions.facts) != (fact == need):
                return False
        return True


class Scene(NamedTuple):
    """Words to read aloud, and the GM's notes to them."""

    text: str = ""
    advice: str = ""
    name: str = ""
    seen: str = ""
    """Who is met, as the players hear it. `name` may be a secret."""
    wants: str = ""
    offers: str = ""
    clue: str = ""
    """What is found, as the players hear it. What it `points` to is a secret."""
    points: str = ""
    stakes: str = ""
    worsens: str = ""
    ways: tuple[str, ...] = ()
    endings: Mapping[str, str] = {}
    """A last sentence for some of the ways that it can turn out, such as `prepared`. `missed` replaces the text."""
    options: tuple[Option, ...] = ()
    """As they were written. Each game's `options_offered` says which of them a party really has."""
    where: str = ""
    """For the GM: how far off a foe is, and something on the ground to use."""
    gain: str = ""
    """For the GM: what is there to be had."""
    needs: Needs = Needs()
    own_scene: str = ""
    """As a `Framing` has it."""
    has_people: bool = False
    """Those who are met are people, so that one of the cast could be among them, or behind them."""
    encounters: tuple[Encounter, ...] = ()
    """What a table gives here: one, or one for each ground that the card may be played on.

    It is on a caravan Hostile Encounter row, and in AX&X on a Not Alone's `failed` and on each of `encounters`.
    """
    cast: CastNote | None = None
    """`prep.layout.meetings` sets out both of these."""
    stands_alone: bool = False
    """Read without the opening of its card, which is about something else."""

    @property
    def identity(self) -> str:
        return self.text

    def framing(self, opening: str = "", situation: str = "") -> Framing:
        """The scene as a day's words."""
        notes = {field: getattr(self, field) for field in (*NOTES, "ways", "own_scene", "cast")}
        opening, situation = ("", "") if self.stands_alone else (opening, situation)
        return Framing(opening=opening, body=self.text, situation=situation, **notes)


NOTES = ("advice", "name", "seen", "wants", "offers", "clue", "points", "stakes", "worsens")
"""The fields of a scene that are one line of text for the GM."""


class Situation(NamedTuple):
    """One subject for one card: an opening, and a scene for each way that the dice can take it."""

    title: str
    opening: str
    scenes: Mapping[str, Scene]
    """By branch: a result such as `7`, or `pass` and `fail`."""
    thanks_to: Mapping[str, str] = {}
    """For each check, how being well prepared made it better."""
    for_want_of: Mapping[str, str] = {}
    needs: Needs = Needs()
    is_comic: bool = False

    @property
    def identity(self) -> str:
        return self.title
