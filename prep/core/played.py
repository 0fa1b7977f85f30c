"""A played turn as a value. Once it is confirmed, no rule, table or library is asked about it again."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from prep.core.hidden import without_hidden
from prep.core.party import Party
from prep.core.rules import TurnPlace
from prep.core.run import MET, Day, Framing


class Checkpoint(NamedTuple):
    """Where the party is between two turns, and how it stands. The rules go on from this alone."""

    day: int
    """How many days have gone by."""
    part: int
    """The leg or stage that it is on, or has just finished. Before it sets out, that is -1."""
    done: Fraction | None
    """The days or miles of that part that are behind it. None once they all are."""
    party: Party
    trip: Any
    """What else the game must remember until the journey ends, as a named tuple of its own."""
    turns: int = 0
    """The numbered turns that it has had in that part."""
    used: Mapping[str, int] = {}
    """Of each stock, since it set out."""
    gave_up: bool = False

    def has_reached_the_end_of(self, part: int) -> bool:
        return self.part > part or (self.part == part and self.done is None)


class PlayedTurn(NamedTuple):
    """One roll, Special or leg, with the days that it took."""

    part_key: str
    """By this its leg or stage is found again, however the route is edited."""
    place: TurnPlace
    dice: Mapping[str, list[int]]
    choices: Mapping[str, Any]
    days: tuple[Day, ...]
    after: Checkpoint
    is_quiet: bool = False
    """It had no roll and no scene, so it is confirmed along with the turn before it."""
    waits_at_a_fork: bool = False
    """It stops where the party has yet to choose, and will run on into the way that they take."""
    typed: Mapping[str, Any] = {}
    """What the route had for it under `played`."""
    words: tuple[Framing, ...] = ()
    """What its card gave for each day. It is empty until the turn is saved."""
    told: tuple[Framing, ...] | None = None
    """What the players were told on each day. It is None until the turn is saved."""
    is_set_aside: bool = False
    """A correction took it off the road. It is no day of the journey, but what was told stays told."""

    @property
    def name(self) -> str:
        return turn_id(self.part_key, self.place.name)


def turn_id(part_key: str, turn_name: str) -> str:
    """The same wherever the turn's leg or stage is moved to."""
    return f"{part_key}/{turn_name}"


def words_told(words: Framing, heard: str) -> Framing:
    """What the players have of a day's words, by the route's key `heard`. A secret Count's sign is never in it."""
    card = words if heard in ("yes", "card") else Framing()
    prepared = words.prepared if heard in ("yes", "special") else ""
    told = card._replace(
        opening=without_hidden(card.opening),
        body=without_hidden(card.body),
        ending=card.ending._replace(text=without_hidden(card.ending.text)),
        later=without_hidden(card.later),
        options=(),
        encounters=(),
        sign="",
        prepared="",
    )
    return told.going_on_with(without_hidden(prepared))


def told_by_day(turns: Sequence[PlayedTurn]) -> list[list[Framing]]:
    """For each day, what was told of it, and then of any days after it that a correction took away."""
    by_day: list[list[Framing]] = []
    unplaced: list[Framing] = []  # Those from before the first day go with the first.
    for turn in turns:
        told = list(turn.told or ())
        if turn.is_set_aside:
            told = list(_all_that_was_told(turn))
        else:
            by_day += [[told.pop(0) if told else Framing()] for _ in turn.days]
        unplaced += [words for words in told if words.aloud or words.role == MET]
        if by_day:
            by_day[-1] += unplaced
            unplaced = []
    return by_day


def _all_that_was_told(turn: PlayedTurn) -> Iterator[Framing]:
    """As words alone, since the turn's days are no longer there to hold any of it."""
    was_learned = any(day.learned for day in turn.days)
    yield from (words if was_learned else words._replace(seen="", clue="") for words in turn.told or ())
    for day in turn.days:
        yield Framing(body=without_hidden(day.recap))
        yield from (Framing(name=name, role=MET) for name in day.others_met)


def each_with_its_day(
    days: Sequence[Day], words: Sequence[Framing], told: Sequence[Sequence[Framing]]
) -> list[tuple[Day, Framing]]:
    """All that was told. `words` are what each day has now, which after a correction may be another situation."""
    pairs = []
    for day, now, (own, *others) in zip(days, words, told, strict=False):
        bare = day._replace(note="", recap="", met="", deeds="", learned=True)
        pairs.append((day if own.situation in ("", now.situation) else day._replace(learned=True), own))
        pairs += [(bare, each) for each in others]
    return pairs
