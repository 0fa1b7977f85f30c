"""Which ground in the region each leg or stage of a route is, however the route has been edited."""

from prep.core.english import fold, with_full_stop
from prep.route.in_region import PartInRegion
from prep.route.model import Route
from prep.route.part_keys import Likeness, find_again, likeness_of


def parts_in_region(route: Route) -> list[PartInRegion | None]:
    """None for a part that the GM added, or that now leads somewhere else."""
    if not route.region:
        return [None] * len(route.parts)
    written = route.region.parts
    was_at = find_again([Likeness(*part.likeness) for part in written], list(map(likeness_of, route.parts)))
    return [
        None if at is None or fold(written[at].to) != fold(route.place_after(index)) else written[at]
        for index, at in enumerate(was_at)
    ]


def arrival_sentence(place: str) -> str:
    return with_full_stop(f"You arrive at {place or 'your journey’s end'}")


def words_on_arrival(route: Route, part: int) -> str:
    """For the end of a part, at a place that has a `text` and is new to the party."""
    known = parts_in_region(route)[part] if route.region else None
    return f"{arrival_sentence(known.to)} {known.on_arrival}" if known and known.on_arrival else ""
