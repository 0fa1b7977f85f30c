"""The keys of a route that reach beyond one journey: its `cast`, and its `memory` of the journeys before it."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from prep.core.english import sentence
from prep.core.fields import LIST, Flag, Model, Name, Text, invalid_value, quote_value, whole

LARGEST_CAST = 100

Texts = Annotated[tuple[Text, ...], LIST]


class CastMember(Model):
    name: Name
    wants: Text = ""
    offers: Text = ""
    notes: Text = ""
    foe: Flag = False
    place: Name = ""
    """Where they are found: the name of a leg or stage, or a place at either end of one."""

    @property
    def as_remembered(self) -> dict[str, Any]:
        return {key: value for key, value in self.given().items() if key != "place"}

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


def _each_named_once(cast: Sequence[CastMember]) -> Sequence[CastMember]:
    names = [member.name.casefold() for member in cast]
    for index, member in enumerate(cast):
        if not member.name:
            raise invalid_value(
                "this member of the cast has no name.", "Give the name that you know them by.", (index,)
            )
        if names.index(names[index]) < index:
            raise invalid_value(
                f"{quote_value(member.name)} is in the cast twice.", "Put the two entries together.", (index,)
            )
    return cast


Cast = Annotated[tuple[CastMember, ...], Field(max_length=LARGEST_CAST), LIST, AfterValidator(_each_named_once)]


class Remembered(Model):
    day: Annotated[int, whole(1, 999_999)]
    left: Text = ""
    """How it was left."""


class PersonMet(Remembered):
    name: Text
    seen: Text = ""
    wants: Text = ""
    offers: Text = ""
    notes: Text = ""
    foe: Flag = False
    settled: Flag = False
    """The GM wrote how things were left, so what they wanted before is no longer taken for granted."""
    returns: Flag = True
    """Whether the dice may bring them back. A foe may be dead, and the GM's own people are the GM's to bring."""


class ClueFound(Remembered):
    clue: Text
    place: Text = ""
    """Where it was found, which is the only place where it comes back."""
    points: Text = ""


class PastJourney(Model):
    """What the players heard on one journey."""

    journey: Name
    situations: Texts = ()
    unlogged: Texts = ()
    """The situations planned for days that were never logged. They are only drawn after the other unheard ones."""
    own_scenes: Texts = ()
    """The fingerprint of each of the GM's scenes."""
    names: Texts = ()
    """Those that were used, beside the names of `people`."""
    people: Annotated[tuple[PersonMet, ...], LIST] = ()
    clues: Annotated[tuple[ClueFound, ...], LIST] = ()


Memory = Annotated[tuple[PastJourney, ...], LIST]


def with_what_is_remembered(member: CastMember, memory: Sequence[PastJourney]) -> CastMember:
    """What the cast leaves out about someone is as the memory last had it."""
    known: dict[str, Any] = {}
    for past in memory:
        for person in past.people:
            if person.name.casefold() == member.name.casefold():
                known |= {key: value for key, value in person.given().items() if key in CastMember.model_fields}
                known |= {"wants": ""} if person.settled else {}
    return member.model_copy(update=known | member.given())


def in_the_cast(name: str, cast: Sequence[CastMember], memory: Sequence[PastJourney]) -> CastMember | None:
    return next(
        (with_what_is_remembered(member, memory) for member in cast if member.name.casefold() == name.casefold()), None
    )


def person_in_line(line: str, known_names: Iterable[str]) -> tuple[str, str]:
    """Who a line of the Arrival State is about, and what it says of them: `Old Pell (told of her son)`."""
    starts = [name for name in known_names if re.match(rf"(?i){re.escape(name)}(?![\w’'])", line)]
    name = max(starts, key=len, default="") or re.split(r"\s*(?:[(:,–—]| - )", line)[0] or line
    rest = line[len(name) :].strip(" :,–—-")
    return name, sentence(rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest) else rest)
