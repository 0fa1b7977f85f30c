"""What the tests share: sample routes, and ways to run a route or a command."""

import json
from pathlib import Path

from click.testing import CliRunner

from prep.cli.app import cli
from prep.files.document import Document
from prep.play import opening
from prep.play.report import roll_of
from prep.printing.players_file import players_booklet, players_view
from prep.reading.route_file import read_route

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
ROUTES = ROOT / "tests" / "routes"


def source_of(route):
    """Open a route given as YAML text or as a dict."""
    text = route if isinstance(route, str) else json.dumps(route, ensure_ascii=False)
    return read_route(Path("route.yaml"), Document.read("route.yaml", text.encode()), "route")


def journey_of(route):
    source = source_of(route)
    return opening.journey_of(source, source.route.seed or "1")


def rolled(route):
    """What `prep roll --json` gives for a route."""
    return roll_of(journey_of(route)).as_json()


def prep(*args, input=None):
    """Run the command line in this process. A traceback fails the test."""
    return CliRunner().invoke(cli, [str(arg) for arg in args], input=input, catch_exceptions=False)


def players_file(journey):
    return players_booklet(journey.game, players_view(journey), None, "a4")
