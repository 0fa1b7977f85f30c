"""What the players know of an AX&X journey: its public route, and what they have lived of it."""

from collections.abc import Sequence
from fractions import Fraction

from prep.core.played import Checkpoint, PlayedTurn
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import crossings, crossings_in
from prep.games.axx.ledger import AxxLedger
from prep.games.axx.route import Route
from prep.games.axx.standing import Standing, standings
from prep.route.model import Overview, Site


def keys_learned(route: Route, turns: Sequence[PlayedTurn]) -> dict[int, dict[str, str]]:
    """The terrain beneath an airship is secret until it has set them down there."""
    stages = crossings(route)
    flown = ((stages[turn.place.part], turn.after.trip.wear) for turn in turns)
    return {
        crossing.index: {"beneath": crossing.stage.beneath}
        for crossing, wear in flown
        if crossing.stage.road == "air" and crossing.vessels <= wear.gone
    }


def stages_at_the_end(overview: Overview[Route], turns: Sequence[PlayedTurn]) -> dict[Site, Standing]:
    """A stage that they traveled has the carriers that were left after its last leg."""

    def at_the_start_of_its_stage(turn: PlayedTurn) -> Checkpoint:
        trip = turn.after.trip._replace(wear=Wear(turn.after.trip.wear.gone))
        return turn.after._replace(part=turn.place.part, done=Fraction(), trip=trip, gave_up=False)

    route = overview.route
    found, ledger = stages_ahead(overview, at_the_start_of_its_stage(turns[-1])), AxxLedger(route)
    for site, turn in {route.sites[turn.place.part]: turn for turn in turns}.items():
        found[site] = standings(ledger.rules, ledger.state(at_the_start_of_its_stage(turn)))[site]
    return found


def stages_ahead(overview: Overview[Route], evening: Checkpoint | None) -> dict[Site, Standing]:
    """For every stage in view. One that is behind the party is as the route has it."""
    found: dict[Site, Standing] = {}
    for along, index in overview.parts:
        if along.sites[index] not in found and not (evening and evening.has_reached_the_end_of(index)):
            ledger = AxxLedger(along)
            if morning := ledger.morning_after(evening or ledger.start):
                found = standings(ledger.rules, ledger.state(morning)) | found
    return {
        site: found.get(site) or Standing(crossing, crossing.guide, Wear(), crossing.length)
        for site, crossing in crossings_in(overview).items()
    }
