"""How commands speak: results on standard output, and everything else on standard error."""

import errno
import json
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

T = TypeVar("T")


def say(message: str) -> None:
    click.echo(message, err=True)


def explain(error: OSError) -> str:
    """What the system refused, where no command has better words for it."""
    cause = error.strerror or str(error)
    if error.filename:
        cause = f"{error.filename}: {cause}"
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"{cause}. Make room on the disk that holds the output or the temporary folder, and try again."
    return f"{cause}. The system refused this, so the command could not finish."


def heading(text: str) -> None:
    click.secho(text, bold=True)


def show_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def show_table(header: Sequence[str], rows: Iterable[Sequence[object] | str], left: Collection[int] = ()) -> None:
    """Columns are set to the right, but for those in `left`. A row that is one string is a subheading."""
    lines = [row if isinstance(row, str) else ["" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [
        max(map(len, column)) for column in zip(header, *(row for row in lines if isinstance(row, list)), strict=True)
    ]

    def line(cells: Sequence[str]) -> str:
        pairs = enumerate(zip(cells, widths, strict=True))
        return "  ".join(cell.ljust(width) if at in left else cell.rjust(width) for at, (cell, width) in pairs).rstrip()

    click.secho(line(header), dim=True)
    for row in lines:
        click.echo(click.style(row, bold=True) if isinstance(row, str) else line(row))


def progress(items: Iterable[T], length: int, label: str, is_long: bool) -> Iterator[T]:
    """The items, with a bar on a terminal if they will take a while."""
    if not (is_long and sys.stderr.isatty()):
        yield from items
        return
    steps = max(length // 200, 1)
    with click.progressbar(items, length, label, file=sys.stderr, update_min_steps=steps) as bar:
        yield from bar


@contextmanager
def progress_bar(length: int, label: str) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and the function that moves it on by some steps."""
    with click.progressbar(length=length, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield bar.update


def ask(question: str, default: str = "") -> str:
    answer: str = click.prompt(question, default, show_default=bool(default), err=True)
    return answer.strip()
