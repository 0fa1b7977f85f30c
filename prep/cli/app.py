"""The `prep` command: its group, and how errors are shown.

Each command imports what it needs when it runs, so that `--help` and the commands that print nothing answer at once.
"""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import Any

import click

from prep import __version__
from prep.cli import (
    archive,
    atlas,
    book,
    check,
    go,
    log,
    new,
    odds,
    packet,
    roll,
    schema,
    serve,
    sheets,
    simulate,
    ways,
)
from prep.cli.terminal import explain, say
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
        except MemoryError:
            click.echo("error: there is not enough memory. Close other programs and try again.", err=True)
            ctx.exit(1)


@click.group(
    cls=_Prep,
    commands=[
        module.command
        for module in (
            new,
            serve,
            check,
            roll,
            packet,
            odds,
            simulate,
            sheets,
            log,
            archive,
            ways,
            go,
            atlas,
            book,
            schema,
        )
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
    # Most of a short run is imports, which make many objects and free none. See docs/speed.md for what this saves.
    gc.set_threshold(200_000, 10, 10)
    _prepare_streams()
    sys.unraisablehook = _interrupt_again
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _exit_tidily)
    try:
        cli(prog_name="prep")
    except OSError as error:
        with suppress(OSError):
            say(f"error: {explain(error)}")
        for stream in (sys.stdout, sys.stderr):  # Python would try again at exit to write what a full disk refused.
            with suppress(OSError):
                stream.close()
        sys.exit(1)
    finally:
        gc.freeze()  # Spares the collections at exit.


def _prepare_streams() -> None:
    """A stream that is closed acts as an empty one, and no character is too strange to show.

    What goes to a file or a pipe is UTF-8. Windows would use a code page there that has no arrow.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_redirected = stream is not sys.stdin and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if is_redirected else None, errors="replace")


def _exit_tidily(number: int, frame: object) -> None:
    """Unwind, as Ctrl-C does, so that workers, drafts and temporary files all go."""
    sys.exit(128 + number)


def _interrupt_again(ignored: "sys.UnraisableHookArgs") -> None:
    """Python ignores a Ctrl-C that comes while it frees an object, as it does after each import."""
    if ignored.exc_type is KeyboardInterrupt:
        from threading import Timer

        Timer(0.01, signal.raise_signal, [signal.SIGINT]).start()
    else:
        sys.__unraisablehook__(ignored)
