"""The players' window. Its page is made from a `View` or an `Atlas`, which hold only what they know and have lived."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from flask import Blueprint, Response, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from prep.campaign.pages.recap import words_of
from prep.campaign.public_record import PublicDay, public_days
from prep.core.errors import BadInputError, MachineError
from prep.core.hidden import without_hidden
from prep.core.played import PlayedTurn
from prep.core.public import without_hidden_text
from prep.core.run import Framing
from prep.games.game import AnyGame
from prep.layout.parts import Block, Picture
from prep.layout.party import wounds_line
from prep.play.journey import Journey
from prep.reading.map_picture import read_map
from prep.reading.record import OVER, Status
from prep.recording.logbook import Logbook
from prep.recording.stops import FINISHED
from prep.region.atlas import atlas_map
from prep.region.campaign import Standing
from prep.region.folder import is_a_region, journeys_beside
from prep.region.spot import UnknownPlaceError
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


class Atlas(NamedTuple):
    """What the window shows between a region's journeys."""

    title: str
    when: str
    map: Picture


def _atlas(standing: Standing) -> Atlas:
    return Atlas(without_hidden(standing.region.keys.title), standing.when, atlas_map(standing, True))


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


def _followed() -> Journey | Standing:
    """A region's window follows its newest journey, until that is over and the GM has finished it or left it."""
    folder = served_folder()
    name = folder.players_routes.get(g.token) or abort(404)
    with folder.lock:
        if not is_a_region(path := folder.route(name)):
            return folder.open(name)
        if not (journeys := journeys_beside(path)):
            return folder.region(name).standing()
        newest = folder.open(folder.name_of(journeys[max(journeys)]))
        if newest.is_over and (folder.region(name).is_visited or Logbook(newest).stop == FINISHED):
            with suppress(UnknownPlaceError):
                return folder.region(name).standing()
        return newest


@pages.get("/players")
def window() -> ResponseReturnValue:
    """An error may quote the route, so the players are never shown one."""
    try:
        shown = _followed()
        view = _atlas(shown) if isinstance(shown, Standing) else public_view(shown)
    except (BadInputError, MachineError):
        view = None
    revision = blake2b(repr(view).encode(), digest_size=12).hexdigest()
    if "seen" in request.args and (view is None or request.args["seen"] == revision):
        return "", 204
    template = "players_atlas.html" if isinstance(view, Atlas) else "players.html"
    return render_template(template, view=view, revision=revision, words_of=words_of, over=OVER)


@pages.get("/players/picture")
def picture() -> Response:
    try:
        shown = _followed()
        content = None if isinstance(shown, Standing) else read_map(shown.source)
        return Response(content or abort(404), mimetype="image/jpeg")
    except (BadInputError, MachineError):
        abort(404)
