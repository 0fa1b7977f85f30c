"""What the GM should hear about an AX&X route that the rules allow all the same."""

from collections.abc import Iterator, Sequence

from prep.core.english import count, listing
from prep.core.errors import KeyPath, Notice
from prep.core.rules import Totals, rations_needed_before
from prep.games.axx import tables
from prep.games.axx.carriers import Wear
from prep.games.axx.changes import absent_after
from prep.games.axx.ground import Crossing
from prep.games.axx.ledger import AxxLedger
from prep.games.axx.ledger_words import too_few_mounts
from prep.games.axx.route import Carrier, Route
from prep.games.axx.rules import AxxRules, LegReport
from prep.games.axx.schedule import perfect_run


def notices(route: Route) -> Iterator[Notice]:
    party, rules = route.party, AxxRules(route)
    legs = list(perfect_run(rules))
    yield from _count_notices(route, legs)
    if party.aid and party.travelers.size == 1:
        yield Notice("Aid needs a helper, and the guide travels alone.", ("party", "aid"))
    known = {name.casefold() for name in party.travelers.names}
    for name in dict.fromkeys(crossing.guide.name for crossing in rules.crossings):
        if name and known and name.casefold() not in known:
            yield Notice(f"The guide {name} is not among the travelers, so eats no rations.", ("party", "travelers"))
    for name in dict.fromkeys(_lost_guides(rules.crossings)):
        text = f"{name} is lost, so an unnamed guide rolls at +0. To name one, log `guide NAME` on the next leg."
        yield Notice(text, ("party", "guide"))
    yield from _wear_notices(route)
    for crossing in rules.crossings:
        is_new_herd = (
            crossing.index == 0 or crossing.grounds[0].mounts != rules.crossings[crossing.index - 1].grounds[0].mounts
        )
        wear = rules.start.wear if crossing.index == 0 else Wear()
        if is_new_herd and (text := too_few_mounts(crossing.grounds[0], wear, party.travelers.size)):
            owner = ("party",) if crossing.stage.carriers is None else route.part_path(crossing.index)
            remedy = "" if crossing.grounds[0].can_ride(Wear()) else " If a mount takes more than one, give it carries."
            yield Notice(f"Stage {route.part_number(crossing.index)}: {text}{remedy}", (*owner, "carriers"))
        for key, text in _stage_notices(crossing):
            yield Notice(f"Stage {route.part_number(crossing.index)}: {text}", (*route.part_path(crossing.index), key))
    need = _rations_needed(route, [stage for stage, _ in legs])
    if (stock := AxxLedger(route).first_rations) is not None and stock < need:
        text = f"{count(stock, 'ration')} won’t last even if nothing goes wrong, which takes {need}."
        yield Notice(text, ("supplies", "rations"))


def _lost_guides(stages: Sequence[Crossing]) -> Iterator[str]:
    """Those who would guide what is left of the journey, but for being logged as lost."""
    latest = max((crossing.index for crossing in stages if crossing.stage.played), default=0)
    successor, absent = None, frozenset[str]()
    for crossing in stages:
        for leg in (crossing.stage.played[name] for name in sorted(crossing.stage.played, key=int)):
            if leg.guide.given():
                successor = leg.guide
            absent = absent_after(leg.change.given() if leg.change else {}, absent)
        guide = successor or crossing.guide
        if crossing.index >= latest and guide.name.casefold() in absent:
            yield guide.name
        if not crossing.keeps_guide:
            successor = None


def _wear_notices(route: Route) -> Iterator[Notice]:
    setting_out = [each for each in route.carriers(route.stages[0]) if each.kind == "mount"]
    lists: dict[KeyPath, Sequence[Carrier]] = {("party",): route.party.carriers}
    lists |= {route.part_path(index): stage.carriers or () for index, stage in enumerate(route.stages)}
    for path, carriers in lists.items():
        for index, carrier in enumerate(carriers):
            at = (*path, "carriers", index)
            if (carrier.lame or not carrier.shod or carrier.winded or carrier.led) and carrier not in setting_out:
                text = "lame, shod, winded and led count only for a mount that sets out on the first stage"
                yield Notice(f"{carrier.title}: {text}, so they change nothing.", at)
            if carrier.carries > 1 and carrier.kind != "mount":
                yield Notice(f"{carrier.title}: carries counts only for a mount, so it changes nothing.", at)


def _rations_needed(route: Route, stage_of_each_leg: Sequence[int]) -> int:
    need = gained = 0
    for index, stage in reversed(list(enumerate(route.stages))):
        if days := stage_of_each_leg.count(index):
            need = rations_needed_before(Totals(days, route.party.travelers.size, 0, gained, frozenset()), need)
            gained = stage.resupply.rations or 0
    return need


def _count_notices(route: Route, legs: Sequence[tuple[int, LegReport]]) -> Iterator[Notice]:
    if not route.count:
        return
    marks, usual = route.count.marks, tables.USUAL_MARKS
    if marks not in usual:
        yield Notice(
            f"The game gives a Count {usual[0]} to {usual[-1]} marks, and this one has {marks}.", ("count", "marks")
        )
    for day, (_, report) in enumerate(legs, 1):
        if "count_fills" in report.outcome.events:
            text = f"The Count must fill, by day {day} even on perfect rolls, since each night in the open is a mark."
            remedy = "To give the party a chance, add marks, or give a stage nights: sheltered."
            yield Notice(f"{text} {remedy}", ("count", "marks"), is_before_leaving=True)


def _stage_notices(crossing: Crossing) -> Iterator[tuple[str, str]]:
    stage, ground = crossing.stage, crossing.grounds[0]
    if crossing.pace == "forced_march" and not ground.can_force(Wear(), stage.wind):
        yield "pace", "a Forced March works only overland and under oars (our ruling 10), so the pace here is Steady."
    if ground.can_ride(Wear()):
        mounts_speed = min(mount.speed for mount in ground.mounts)
        if slower := dict.fromkeys(carrier.title for carrier in ground.movers if carrier.speed < mounts_speed):
            text = f"the slowest sets the pace (our ruling 8), so the riders are held back by {listing(slower)}."
            yield "carriers", f"{text} If that is wrong, give it a factor."
    if stage.wind and stage.road != "sea":
        yield "wind", "wind counts only at sea, so it changes nothing here."
    if stage.terrain and not ground.overland:
        yield "terrain", "terrain counts only overland, so it changes nothing here."
    if stage.wild and not ground.overland:
        yield "wild", "the encounter die is rolled only overland, so wild changes nothing here."
    if "beneath" in stage.model_fields_set and stage.road != "air":
        yield "beneath", "beneath counts only in the air, so it changes nothing here."
    if "hex_miles" in stage.model_fields_set and not stage.hexes:
        yield "hex_miles", "there are no hexes, so hex_miles changes nothing here."
    if not isinstance(stage.safe, bool) and (both := sorted(stage.safe & stage.storms)):
        yield "safe", f"leg {listing(both)} is listed as safe and as a storm. The storm stands."
