"""Whether a journey that isn't over is still what its region would write."""

from typing import NamedTuple

from prep.core.errors import BadInputError
from prep.region.campaign import Campaign
from prep.region.going import Order, prepare_to_go
from prep.region.past import Renamed
from prep.region.route_text import is_as_written
from prep.region.spot import UnknownPlaceError


class Outdated(NamedTuple):
    order: Order
    """It writes the journey again, with the same way, wait and shopping. Once a day is logged, it turns them aside."""
    has_edits: bool
    """The GM's own, which the new file would lack."""
    error: BadInputError | None
    """Why it can't be written again."""


def outdated(campaign: Campaign) -> Outdated | None:
    """None if the newest journey is over, or would be written just as it was."""
    newest = campaign.newest
    if not newest or newest.is_over or not (written := newest.route.region) or not written.parts:
        return None
    goal = written.parts[-1].to
    order = Order(Renamed(written, campaign.region).place(goal) or goal, unfinished="replace")
    found = Outdated(
        order._replace(unfinished="turn_aside") if newest.played else order, not is_as_written(newest.source), None
    )
    try:
        fresh = prepare_to_go(campaign, order).route.route
    except UnknownPlaceError:  # The GM said where it starts, and no file has that answer.
        return None
    except BadInputError as error:
        return found._replace(error=error)
    if newest.played and fresh.region and fresh.start_keys != newest.source.route.start_keys:
        written = written._replace(as_written=fresh.region.as_written)  # It is too late for another party to set out.
    return None if fresh.region == written else found
