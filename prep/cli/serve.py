"""`prep serve`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.terminal import say
from prep.core.english import argument
from prep.core.errors import refusal
from prep.files.elsewhere import away_from_current_folder

USUAL_PORT = 8417


@click.command("serve")
@click.argument("route", metavar="[FILE]", type=options.FILE, required=False)
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), default=USUAL_PORT, help="The port to try first.")
@click.option("--no-open", is_flag=True, help="Give the address, and open no browser.")
def command(route: Path | None, port: int, no_open: bool) -> None:
    """Prepare and play a journey, or a region's campaign, in your browser.

    With no file, it opens this folder's region, or lists its routes and can start either.
    Only this computer can connect.

    \b
    Example:
      prep serve trip.yaml
    """
    import threading
    import webbrowser

    from prep.files import disk
    from prep.web.folder import ROUTE_ENDINGS
    from prep.web.server import Server

    if route and not disk.is_file(route):
        raise refusal(route, "there is no such file.", "Check its name, or run `prep serve` alone to start a route.")
    path = disk.real_path(route) if route else None
    if route and path and path.suffix.lower() not in ROUTE_ENDINGS:
        remedy = f"To get an archive's route back, run `prep log {argument(route)}`."
        raise refusal(route, "the browser opens route files, which end in .yaml, .yml or .json.", remedy)
    server = Server(path.parent if path else Path.cwd(), port)
    address = server.address(path.name if path else None)
    click.echo(address)
    say("Leave this running while you use the browser. Ctrl-C stops it, and every change is already saved.")
    with away_from_current_folder():
        if not no_open:  # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
