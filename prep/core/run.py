"""A journey as it was lived, in terms that no rule system owns. All of it is plain data, fit for JSON."""

from collections.abc import Mapping
from typing import NamedTuple

from prep.core.english import number

Value = int | float | bool | str | list[str] | None


class Day(NamedTuple):
    """One day lived."""

    day: int
    part: int
    """The leg or stage, from 0."""
    slot: str
    """The turn that it belongs to, such as `2/3` or `1/special 1`."""
    number: int | None
    """The roll or leg number, on the first day of a turn that has one."""
    scene: str
    """The key of its framing in the script."""
    natural: int | None
    result: int | None
    event: str
    title: str
    outcome: str
    """What came of it, in a few words, for the GM's eyes."""
    progress: int | float
    remaining: int | float
    rations: int | None
    rations_used: int
    hungry: bool
    note: str
    learned: bool
    """The party came away knowing who it met, or where its find points."""
    facts: dict[str, Value]
    """What only this system counts, under its JSON key."""

    @property
    def die(self) -> str:
        return "" if self.natural is None else " → ".join(map(number, dict.fromkeys((self.natural, self.result or 0))))

    @property
    def to_go(self) -> str:
        return number(self.remaining)

    @property
    def food(self) -> int:
        """The rations left or, where none were declared, used so far."""
        return self.rations_used if self.rations is None else self.rations

    @property
    def caption(self) -> str:
        return f"{self.title} ({self.outcome})" if self.outcome else self.title


class Stock(NamedTuple):
    """One of a day's `facts` that tables show beside the rations."""

    key: str
    label: str


class Run(NamedTuple):
    """The days, and the Arrival State that follows from them."""

    days: list[Day]
    arrival: dict[str, Value]


class Framing(NamedTuple):
    """The words for one card. `opening` and `body` are read aloud; the rest is for the GM."""

    opening: str = ""
    body: str = ""
    advice: str = ""
    name: str = ""
    wants: str = ""
    offers: str = ""
    points: str = ""
    stakes: str = ""
    worsens: str = ""
    ways: tuple[str, ...] = ()
    situation: str = ""
    """The name of the situation that the words are from. It is the same wherever that one is drawn."""
    seen: str = ""
    """Who was met, as the players heard it."""
    clue: str = ""
    """What was found, as the players heard it."""
    secret: bool = False
    """The body is the GM's own preparation, which may hold more than the players were told."""
    sign: str = ""
    """Read aloud after the body. It hints at a secret, so a recap leaves it out."""

    @property
    def aloud(self) -> str:
        return " ".join(filter(None, (self.opening, self.body, self.sign)))


Script = Mapping[str, Framing]
"""Every framing of a packet, by scene key."""


def named_in(run: Run, script: Script, note: str) -> list[str]:
    """One of the framings' notes over the days lived: `name` gives who was met, and `points` the clues."""
    found = (getattr(script[day.scene], note) for day in run.days if day.learned)
    return list(dict.fromkeys(filter(None, found)))
