"""What the log asks about, in order, and where among those it stands."""

from typing import NamedTuple

from prep.core.rules import Place
from prep.core.sheets import Blank
from prep.journey import history
from prep.journey.journey import Journey

DEPARTURE, FINISHED = "departure", "finished"


class WhichWay(NamedTuple):
    """The stop at a fork."""

    position: int
    """The fork's, among the items of `legs` or `stages`."""

    def __str__(self) -> str:
        return f"fork {self.position + 1}"


Stop = str | WhichWay | Place | Blank
"""What the log is asking about: `DEPARTURE`, a fork, a turn, a field of the Arrival State, or `FINISHED`."""


def name_of(stop: Stop) -> str:
    """As the log's `next` gives it."""
    return f"arrival {stop.key}" if isinstance(stop, Blank) else str(stop)


def stops_of(journey: Journey) -> list[Stop]:
    return [DEPARTURE, *_on_the_road(journey), *journey.game.arrival, FINISHED]


def stop_in_hand(journey: Journey) -> Stop:
    """Where the log was left, but never past the first turn that is still to be logged."""
    log, stops = journey.route.log, stops_of(journey)
    if log:
        done = {day.turn for day in history.logged_days(journey.route)}
    elif journey.logged_turns:
        done = {str(turn.place) for turn in journey.logged_turns}
    else:
        return DEPARTURE
    done |= {str(WhichWay(fork.position)) for fork in journey.forks_behind}
    still_open = [stop for stop in _on_the_road(journey) if str(stop) not in done]
    furthest = still_open[0] if still_open else FINISHED
    for stop in stops[: stops.index(furthest) + 1]:
        if log and name_of(stop) == log.next:
            return stop
    return furthest if still_open else journey.game.arrival[0]


def _on_the_road(journey: Journey) -> list[WhichWay | Place]:
    """The turns, and each fork that the journey gets to before the first turn beyond it."""
    route, last = journey.route, journey.turns[-1]
    ahead = [WhichWay(fork.position) for fork in route.forks]
    stops: list[WhichWay | Place] = []
    for turn in journey.turns:
        while ahead and ahead[0].position <= route.sites[turn.place.part].position:
            stops.append(ahead.pop(0))
        if history.needs_logging(turn):
            stops.append(turn.place)
    return stops if last.gives_up else [*stops, *ahead]
