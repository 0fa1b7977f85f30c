"""The GM's file."""

from prep.engine.forecast import QUICK, forecast
from prep.pages.layouts import layouts
from prep.pages.parts import Booklet
from prep.trip.trip import Trip


def gm_booklet(trip: Trip, paper: str) -> Booklet:
    route = trip.route
    odds = forecast(trip.deal.rules, trip.system.question, QUICK)
    footer = f"{route.title} · for the GM only · seed {trip.seed}"
    return Booklet(f"{route.title} (GM)", footer, paper, route.language, layouts(trip.system.name).gm(trip, odds))
