"""Page models for the AX&X system."""

from prep.engine.forecast import Forecast
from prep.pages.axx import cards, players, reference, run_sheet
from prep.pages.layouts import Layouts
from prep.pages.parts import Page
from prep.systems.axx.ground import grounds
from prep.systems.axx.notices import fewest_legs
from prep.systems.axx.route import Route
from prep.trip.trip import Trip


def _gm(trip: Trip, odds: Forecast) -> list[Page]:
    route = trip.route
    assert isinstance(route, Route)
    return [run_sheet.page(trip, route, odds), cards.page(trip, route), reference.page(route)]


LAYOUTS = Layouts(
    gm=_gm,
    reference=lambda: reference.page(None),
    first_page="The way, the pace and the roles",
    route_card=players.route_card,
    departure=players.departure,
    as_settled=players.as_settled,
    ledger=players.LEDGER,
    ledger_days=lambda route: 3 * sum(map(fewest_legs, grounds(route))),
)
