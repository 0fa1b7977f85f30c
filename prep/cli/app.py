"""The `prep` command: its group, and how errors are shown.

Each command imports what it needs when it runs, so that `--help` and the commands that print nothing answer at once.
"""

import gc
import io
import os
import sys
from typing import Any

import click

from prep import __version__
from prep.cli import archive, book, check, log, new, odds, packet, roll, schema, sheets, simulate
from prep.core.errors import BadInputError, MachineError


class _Prep(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInputError as error:
            click.echo(str(error), err=True)
            ctx.exit(2)
        except MachineError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(1)


@click.group(
    cls=_Prep,
    commands=[
        module.command for module in (new, check, roll, packet, odds, simulate, sheets, log, archive, book, schema)
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="prep")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """Roll a tabletop journey from a short route file, and print it ready to run.

    \b
    Example:
      prep new trip.yaml
      prep packet trip.yaml --open
    """
    if os.environ.get("NO_COLOR"):
        ctx.color = False


def main() -> None:
    # Most of a short run is imports, which make many objects and free none.
    gc.set_threshold(200_000, 10, 10)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        cli(prog_name="prep")
    finally:
        gc.freeze()  # Spares the collections at exit.
