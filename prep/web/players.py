"""The players' window. Its page is made from a `View` alone, which holds only what they know and have lived."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from flask import Blueprint, Response, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from prep.campaign.pages.recap import words_of
from prep.campaign.public_record import PublicDay, public_days
from prep.core.errors import BadInputError, MachineError
from prep.core.played import PlayedTurn
from prep.core.public import without_hidden_text
from prep.core.run import Framing
from prep.games.game import AnyGame
from prep.layout.parts import Block, Picture
from prep.layout.party import wounds_line
from prep.play.journey import Journey
from prep.reading.map_picture import read_map
from prep.reading.record import Status
from prep.route.forks import AnyGraph
from prep.route.model import Route
from prep.web.folder import served_folder
from prep.web.pictures import journey_map
from prep.web.route_pages import picture_stamp
from prep.web.stocks import Figure, figures

pages = Blueprint("players", __name__)


class View(NamedTuple):
    route: Route
    status: Status
    days: Sequence[PublicDay]
    stocks: Sequence[Figure]
    wounds: Sequence[Block]
    map: Picture
    picture: str
    """The stamp of the GM's own map, if there is one."""


def public_view(journey: Journey) -> View:
    """The map is drawn from the route as it was typed, so that a change of pace doesn't move the hills."""
    public = journey.graph.without_secrets(journey.now.part)
    drawn_as = journey.source.graph.without_secrets().along(public.choices)
    picture = picture_stamp(journey)
    return _view(journey.game, public.route, drawn_as, journey.played, journey.told, journey.status, picture)


def _view(
    game: AnyGame,
    route: Route,
    drawn_as: AnyGraph,
    played: Sequence[PlayedTurn],
    told: Sequence[Sequence[Framing]],
    status: Status,
    picture: str,
) -> View:
    days = public_days([day for turn in played for day in turn.days], told)
    ledger = game.rules.ledger(route)
    party = without_hidden_text(played[-1].after.party) if played else ledger.start.party
    stocks = []
    if played:
        stocks = figures(game, route, played[-1].days[-1], party)
    elif (rations := ledger.first_rations) is not None:
        stocks = [Figure("Rations", rations)]
    drawn = journey_map(game, drawn_as, [day.end for day in days], status == "under_way")
    return View(route, status, days, stocks, wounds_line(party), drawn, picture)


def _name() -> str:
    return served_folder().players_routes.get(g.token) or abort(404)


@pages.get("/players")
def window() -> ResponseReturnValue:
    """An error may quote the route, so the players are never shown one."""
    try:
        view = public_view(served_folder().open(_name()))
    except (BadInputError, MachineError):
        view = None
    revision = blake2b(repr(view).encode(), digest_size=12).hexdigest()
    if "seen" in request.args and (view is None or request.args["seen"] == revision):
        return "", 204
    return render_template("players.html", view=view, revision=revision, words_of=words_of)


@pages.get("/players/picture")
def picture() -> Response:
    try:
        return Response(read_map(served_folder().open(_name()).source) or abort(404), mimetype="image/jpeg")
    except (BadInputError, MachineError):
        abort(404)
