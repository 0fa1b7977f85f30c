"""All that the rest of the program knows of a rule system."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from prep.core.errors import Fault, Notice
from prep.core.journey import Journey
from prep.core.route import Override, Route
from prep.core.rules import Rules, Step
from prep.core.sheets import Blank
from prep.engine.forecast import Question

R = TypeVar("R", bound=Route)


class Column(NamedTuple):
    """One of a day's `facts` that tables show beside the rations."""

    key: str
    label: str


class Decisions(NamedTuple, Generic[R]):
    """What the party settles before it leaves, for `odds --compare`."""

    options: Mapping[str, Sequence[str]]
    current: Callable[[R], Mapping[str, str | None]]
    """The option that the route has for each, or None where its parts differ."""
    decide: Callable[[R, Mapping[str, str]], R]
    """The route with these options in force from start to end."""
    caveat: str


@dataclass(frozen=True)
class System(Generic[R]):
    name: str
    title: str
    route: type[R]
    override: type[Override]
    rules: Callable[[R], Rules]
    recount: Callable[[R, Sequence[Step]], Journey]
    """Tallies played steps into days and an Arrival State."""
    notices: Callable[[R], Iterable[Notice]]
    faults: Callable[[R], Iterable[Fault]]
    """Errors that lie between keys, which the route's model can't see one key at a time."""
    rations: Callable[[R], int | None]
    """The stock on the first morning, if it is declared."""
    rent: Callable[[R], Fraction]
    """What is paid each day."""
    columns: Callable[[R], Sequence[Column]]
    carried: Sequence[Blank]
    """The supplies that a traveler's slip declares."""
    arrival: Sequence[Blank]
    events: Mapping[str, str]
    """The name in JSON and the name in print of each thing that a day can be."""
    flags: Mapping[str, str]
    """The same for what else a turn can bring, and a forecast counts."""
    dangers: tuple[str, ...]
    assumptions: Callable[[R], Sequence[str]]
    """The choices that a forecast takes for granted."""
    decisions: Decisions[R]
    log_example: str

    @property
    def labels(self) -> dict[str, str]:
        return {**self.events, **self.flags}

    @property
    def question(self) -> Question:
        return Question(tuple(self.labels), frozenset(self.dangers))
