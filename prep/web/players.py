"""The players' window. Its page is made from a `View` alone, which holds only what they know and have lived."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from flask import Blueprint, Response, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from prep.booklets.public_record import PublicDay, public_day
from prep.booklets.record import Status
from prep.core.errors import BadInputError, MachineError
from prep.core.route import Route
from prep.core.run import Value
from prep.journey.journey import Journey
from prep.journey.logbook import Logbook
from prep.journey.picture import read_map
from prep.layout import scenes
from prep.layout.parts import Picture
from prep.web.folder import served
from prep.web.pictures import journey_map

pages = Blueprint("players", __name__)


class View(NamedTuple):
    route: Route
    status: Status
    days: Sequence[PublicDay]
    stocks: Sequence[tuple[str, Value]]
    map: Picture
    has_picture: bool


def public_view(journey: Journey) -> View:
    """The route lies along the ways that were taken, and along the first of each fork that is still ahead."""
    game, route, lived = journey.game, journey.route.public(), Logbook(journey).days_accepted
    for fork in journey.forks_behind:
        route = route.along_way(fork, fork.followed)
    days = [public_day(day, journey.script[day.scene]) for day in lived]
    stocks: list[tuple[str, Value]] = []
    if lived:
        last = lived[-1]
        stocks = [
            ("Day", last.day),
            ("To go", last.to_go),
            ("Rations used" if last.rations is None else "Rations", last.food),
        ]
        stocks += [(stock.label, last.facts[stock.key]) for stock in game.stocks(route)]
    elif (rations := game.rations(route)) is not None:
        stocks = [("Rations", rations)]
    status = journey.status if len(lived) == len(journey.run.days) else "under_way"
    drawn = journey_map(journey, journey.source.route.public().along(route.choices), days)
    return View(route, status, days, stocks, drawn, bool(journey.route.map))


def _name() -> str:
    return served().players_routes.get(g.token) or abort(404)


@pages.get("/players")
def window() -> ResponseReturnValue:
    """An error may quote the route, so the players are never shown one."""
    try:
        view = public_view(served().open(_name()))
    except (BadInputError, MachineError):
        view = None
    revision = blake2b(repr(view).encode(), digest_size=12).hexdigest()
    if "seen" in request.args and (view is None or request.args["seen"] == revision):
        return "", 204
    return render_template("players.html", view=view, revision=revision, aloud=scenes.aloud)


@pages.get("/players/picture")
def picture() -> Response:
    try:
        return Response(read_map(served().open(_name()).source) or abort(404), mimetype="image/jpeg")
    except (BadInputError, MachineError):
        abort(404)
