"""What the log asks about, in order, and where among those it stands."""

from typing import NamedTuple

from prep.core.rules import TurnPlace
from prep.play.journey import Journey
from prep.route.sheets import Blank

DEPARTURE, FINISHED = "departure", "finished"


class WhichWay(NamedTuple):
    """The stop at a fork."""

    position: int
    """The fork's, among the items of `legs` or `stages`."""

    def __str__(self) -> str:
        return f"fork {self.position + 1}"


Stop = str | WhichWay | TurnPlace | Blank
"""What the log is asking about: `DEPARTURE`, a fork, a turn, a field of the Arrival State, or `FINISHED`."""


def name_of(stop: Stop) -> str:
    """As the log's `next` gives it."""
    return f"arrival {stop.key}" if isinstance(stop, Blank) else str(stop)


def stops_of(journey: Journey) -> list[Stop]:
    return [DEPARTURE, *_on_the_road(journey), *journey.arrival_blanks, FINISHED]


def stop_in_hand(journey: Journey) -> Stop:
    """Where the log was left, but never past the first turn that is still to be confirmed."""
    left_at, stops = journey.log.next, stops_of(journey)
    if not (left_at or journey.played):
        return DEPARTURE
    done = {*(turn.place for turn in journey.played), *(WhichWay(fork.position) for fork in journey.forks_behind)}
    still_open = [stop for stop in _on_the_road(journey) if stop not in done]
    furthest = still_open[0] if still_open else FINISHED
    for stop in stops[: stops.index(furthest) + 1]:
        if name_of(stop) == left_at:
            return stop
    return furthest if still_open else journey.arrival_blanks[0]


def _on_the_road(journey: Journey) -> list[WhichWay | TurnPlace]:
    """The turns, and each fork that the journey gets to before the first turn beyond it."""
    route = journey.route
    ahead = [WhichWay(fork.position) for fork in journey.graph.forks]
    stops: list[WhichWay | TurnPlace] = []
    for turn in journey.course:
        while ahead and ahead[0].position <= route.sites[turn.place.part].position:
            stops.append(ahead.pop(0))
        if not turn.is_quiet:
            stops.append(turn.place)
    return stops if journey.course[-1].after.gave_up else [*stops, *ahead]
