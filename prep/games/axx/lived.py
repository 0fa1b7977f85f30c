"""What the players know of an AX&X journey: its public route, and what they have lived of it."""

from collections.abc import Sequence
from fractions import Fraction

from prep.core.played import Checkpoint, PlayedTurn
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import every_way
from prep.games.axx.ledger import AxxLedger
from prep.games.axx.route import Route, Stage
from prep.games.axx.standing import Standing, standings
from prep.games.ledger import morning_after
from prep.route.forks import Site


def public_route(whole: Route, turns: Sequence[PlayedTurn]) -> Route:
    """It lies along the ways that they took, and has the terrain on which any airship set them down."""
    ways = every_way(whole)
    flown = ((ways[whole.sites[turn.place.part]], turn.after.trip.wear) for turn in turns)
    set_down_on = {
        way.site: way.stage.beneath for way, wear in flown if way.stage.road == "air" and way.vessels <= wear.gone
    }

    def as_seen(site: Site, stage: Stage) -> Stage:
        return stage.model_copy(update={"beneath": set_down_on[site]}) if site in set_down_on else stage

    return whole.public_so_far(turns[-1].place.part).with_parts(as_seen)


def stages_at_the_end(route: Route, turns: Sequence[PlayedTurn]) -> dict[Site, Standing]:
    """For a journey that is over. A stage that they traveled has the carriers that were left after its last leg."""

    def at_the_start_of_its_stage(turn: PlayedTurn) -> Checkpoint:
        trip = turn.after.trip._replace(wear=Wear(turn.after.trip.wear.gone))
        return turn.after._replace(part=turn.place.part, done=Fraction(), trip=trip, gave_up=False)

    found, ledger = stages_ahead(route, at_the_start_of_its_stage(turns[-1])), AxxLedger(route)
    for site, turn in {route.sites[turn.place.part]: turn for turn in turns}.items():
        found[site] = standings(ledger.rules, ledger.state(at_the_start_of_its_stage(turn)))[site]
    return found


def stages_ahead(route: Route, evening: Checkpoint | None) -> dict[Site, Standing]:
    """For every stage of every way. One that is behind the party, or was passed up, is as the route has it."""
    found: dict[Site, Standing] = {}
    for along, index in route.parts_in_view(evening.part if evening else None):
        if along.sites[index] not in found and not (evening and evening.has_reached_the_end_of(index)):
            ledger = AxxLedger(along)
            if morning := morning_after(ledger, evening or ledger.start):
                found = standings(ledger.rules, ledger.state(morning)) | found
    return {
        site: found.get(site) or Standing(way, way.guide, Wear(), way.length) for site, way in every_way(route).items()
    }
