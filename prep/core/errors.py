"""What can go wrong that is not a bug. As a string, each is what the terminal shows."""

from collections.abc import Callable
from typing import NamedTuple

from prep.core import command_line
from prep.core.remedies import Remedy

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a YAML file."""

Tell = Callable[[str], object]
"""Passes a line on to the GM: a notice, a warning, or where a file was kept."""


class Fault(NamedTuple):
    """What is wrong with the value of a key, whether that came from a file, a form or a prompt."""

    path: KeyPath
    cause: str
    advice: Remedy


class Problem(NamedTuple):
    """What is wrong with a file."""

    file: str
    line: int | None
    cause: str
    advice: Remedy

    @property
    def remedy(self) -> str:
        """Worded for the command line."""
        return command_line.worded(self.advice)

    def __str__(self) -> str:
        return f"{place(self.file, self.line)}: error: {_in_a_line(self.cause, self.advice)}"


class Notice(NamedTuple):
    """Something that the GM should hear about, and that stops nothing."""

    text: str
    path: KeyPath = ()
    is_before_leaving: bool = False
    """It is advice on the plan, and comes too late once a day is logged."""
    advice: Remedy = ""
    place: str = ""
    """The file and line of its `path`, once those are looked up."""

    def __str__(self) -> str:
        return _in_a_line(self.place and f"{self.place}: notice:", self.text, self.advice)


class BadInputError(Exception):
    """The user can mend this by changing their input. Exit status 2."""

    faults: tuple[Fault, ...] = ()
    """The keys that are wrong, where the input is a YAML file. A form shows each beside its field."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NotUnderstoodError(Exception):
    """An answer or a sheet that the log can't take. No file needs mending, so the GM is asked again."""

    def __init__(self, *sentences: Remedy) -> None:
        super().__init__(*sentences)
        self.sentences = sentences

    def __str__(self) -> str:
        return _in_a_line(*self.sentences)


class MachineError(Exception):
    """The input is good, but this computer can't do the work. Exit status 1."""


def refusal(file: object, cause: str, advice: Remedy, line: int | None = None) -> BadInputError:
    """The error for a file with one problem."""
    return BadInputError(Problem(str(file), line, cause, advice))


def place(file: str, line: int | None) -> str:
    """`file:line`, as editors and terminals understand it."""
    return f"{file}:{line}" if line else file


def _in_a_line(*sentences: Remedy) -> str:
    return " ".join(filter(None, map(command_line.worded, sentences)))
