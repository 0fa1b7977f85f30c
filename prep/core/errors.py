"""What can go wrong that is not a bug, in a form that can be shown to the user."""

from collections.abc import Callable
from typing import NamedTuple

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a YAML file."""

Tell = Callable[[str], object]
"""Passes a line on to the GM: a notice, a warning, or where a file was kept."""


class Problem(NamedTuple):
    """One thing wrong with the user's input."""

    file: str
    line: int | None
    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{place(self.file, self.line)}: error: {self.cause} {self.remedy}"


class Fault(NamedTuple):
    """A problem whose line is yet to be looked up."""

    path: KeyPath
    cause: str
    remedy: str


class Notice(NamedTuple):
    """Something that the GM should hear about, and that stops nothing."""

    text: str
    path: KeyPath = ()
    is_before_leaving: bool = False
    """It is advice on the plan, and comes too late once a day is logged."""


class BadInputError(Exception):
    """The user can mend this by changing their input. Exit status 2."""

    faults: tuple[Fault, ...] = ()
    """The keys that are wrong, where the input is a YAML file. A form shows each beside its field."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class MachineError(Exception):
    """The input is good, but this computer can't do the work. Exit status 1."""


def refusal(file: object, cause: str, remedy: str, line: int | None = None) -> BadInputError:
    """The error for a file with one problem."""
    return BadInputError(Problem(str(file), line, cause, remedy))


def place(file: str, line: int | None) -> str:
    """`file:line`, as editors and terminals understand it."""
    return f"{file}:{line}" if line else file
