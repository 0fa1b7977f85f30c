"""A correction to an earlier journey never reaches into a later one. This says what differs."""

from collections.abc import Iterator

from prep.campaign.next_route import party_in_words
from prep.core.english import distance, listing, spoken
from prep.core.errors import BadInputError, Notice
from prep.play.journey import Journey
from prep.play.opening import open_route
from prep.region.folder import journeys_beside, number_of
from prep.region.past import places_found_on


def how_it_ended(journey: Journey) -> dict[str, str]:
    last, route = journey.played[-1].days[-1] if journey.played else None, journey.route
    where = f"{distance(last.left)} to go in {route.part_name(last.ends_in)}" if last and last.left else ""
    ending = {
        "days": str(journey.days_logged),
        "place": where or (route.place_after(last.ends_in) if last else route.origin),
        "found": listing(places_found_on(journey)),
        "marks": str(journey.now.party.marks or ""),
    }
    return {key: value for key, value in (ending | party_in_words(journey.final_party)).items() if value}


def notices_for_the_next(journey: Journey) -> Iterator[Notice]:
    number = number_of(journey.source.path)
    if not (journey.route.region and number):
        return
    try:
        path = journeys_beside(journey.source.path.with_name("-")).get(number + 1)
        following = path and open_route(path).route.region
    except BadInputError:  # Whatever is wrong with the next journey is reported when that one is opened.
        return
    then, now = dict(following.handed_over) if following else {}, how_it_ended(journey)
    differing = [key for key in then | now if then and then.get(key) != now.get(key)]
    if path and differing:
        lines = (f"{spoken(key)} {then.get(key, 'none')} → {now.get(key, 'none')}" for key in differing)
        yield Notice(
            f"This journey now ends otherwise than when {path.name} set out from it: {listing(lines)}.",
            advice="Later journeys stay as they are. If the difference matters, log it in the newest.",
        )
