"""The first steps with a route, with what they have to say shown in the terminal."""

from collections.abc import Iterable

from prep.cli.terminal import say
from prep.core.errors import Notice
from prep.play import opening
from prep.play.journey import Journey
from prep.reading.route_file import RouteFile


def begin(source: RouteFile) -> Journey:
    return opening.begin(source, say)


def report(source: RouteFile, notices: Iterable[Notice]) -> None:
    opening.tell_notices(source, notices, say)
