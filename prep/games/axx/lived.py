"""What the players know of an AX&X journey: its public route, and what they have lived of it."""

from collections.abc import Sequence

from prep.core.forks import Site
from prep.core.public import as_shown
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import every_way
from prep.games.axx.route import Route, Stage
from prep.games.axx.rules import AxxRules, AxxTurn, State
from prep.games.axx.standing import Standing, standings


def public_route(whole: Route, turns: Sequence[AxxTurn]) -> Route:
    """It lies along the ways that they took, and has the terrain on which any airship set them down."""
    set_down_on = {
        whole.sites[turn.place.part]: turn.report.setting.ground.stage.beneath
        for turn in turns
        if turn.report.setting.ground.stage.road == "air" and _has_no_airship(turn)
    }

    def as_seen(site: Site, stage: Stage) -> Stage:
        return stage.model_copy(update={"beneath": set_down_on[site]}) if site in set_down_on else stage

    return whole.public_so_far(turns[-1].place.part).with_parts(as_seen)


def _has_no_airship(turn: AxxTurn) -> bool:
    ground = turn.report.setting.ground
    return ground.overland or all(vessel.name in turn.report.outcome.wear.gone for vessel in ground.movers)


def stages_at_the_end(route: Route, turns: Sequence[AxxTurn]) -> dict[Site, Standing]:
    """For a journey that is over. A stage that they traveled has the carriers that were left after its last leg."""

    def that_evening(turn: AxxTurn) -> State:
        return as_shown(turn.before._replace(wear=Wear(turn.report.outcome.wear.gone), bought=turn.report.bought))

    found, rules = stages_ahead(route, that_evening(turns[-1]), turns[-1].place.part), AxxRules(route)
    for site, turn in {route.sites[turn.place.part]: turn for turn in turns}.items():
        found[site] = standings(rules, that_evening(turn))[site]
    return found


def stages_ahead(route: Route, now: State | None, last_stage: int | None) -> dict[Site, Standing]:
    """For every stage of every way. One that is behind the party, or was passed up, is as the route has it."""
    found: dict[Site, Standing] = {}
    for along, index in route.parts_in_view(last_stage):
        if along.sites[index] not in found and (now is None or index >= now.stage):
            rules = AxxRules(along)
            found = standings(rules, as_shown(now) or rules.start) | found
    return {
        site: found.get(site) or Standing(way, way.guide, Wear(), way.length) for site, way in every_way(route).items()
    }
