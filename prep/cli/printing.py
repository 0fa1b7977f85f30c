"""What the commands that write PDFs share."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from prep.cli.terminal import say
from prep.core.english import count
from prep.core.errors import refusal
from prep.files import disk
from prep.journey.route_file import RouteFile
from prep.render.job import Pdf


def stems(sources: Sequence[RouteFile]) -> list[str]:
    """What each route's files are named after. Routes with one stem are told apart by their folders or endings."""
    names = [source.stem for source in sources]
    for marks in ([s.path.resolve().parent.name for s in sources], [s.path.suffix.lstrip(".") for s in sources]):
        groups: dict[str, set[str]] = defaultdict(set)
        for name, mark in zip(names, marks, strict=True):
            groups[name.casefold()].add(mark)
        names = [f"{n}-{mark}" if len(groups[n.casefold()]) > 1 else n for n, mark in zip(names, marks, strict=True)]
    seen: dict[str, Path] = {}
    for source, name in zip(sources, names, strict=True):
        if (other := seen.setdefault(name.casefold(), source.path)) != source.path:
            raise refusal(source.path, f"its PDFs would overwrite those of {other}.", "Rename one of the two.")
    return names


def deliver(pdfs: Mapping[Path, Pdf], inputs: Iterable[Path] = ()) -> None:
    """Write files that belong together, all or none, and name them."""
    for path in inputs:
        if any(disk.is_file(target) and os.path.samefile(target, path) for target in pdfs):  # noqa: PTH121
            raise refusal(path, "this file would be overwritten by what is printed from it.", "Choose another -o.")
    disk.write({path: pdf.pdf for path, pdf in pdfs.items()})
    for warning in dict.fromkeys(warning for pdf in pdfs.values() for warning in pdf.warnings):
        say(f"warning: {warning}")
    for path, pdf in pdfs.items():
        click.echo(f"{path} ({count(pdf.pages, 'page')})")


def show(paths: Iterable[Path]) -> None:
    for path in paths:
        if click.launch(str(path.resolve())):
            say(f"No viewer could be started for {path}.")
