"""What the GM should hear about an AX&X route that the rules allow all the same."""

from collections.abc import Iterator
from math import ceil

from prep.core.english import count, listing
from prep.core.errors import Notice
from prep.core.food import needed
from prep.core.rules import Totals
from prep.games.axx.ground import Ground, Wear, first_rations, grounds
from prep.games.axx.route import Route


def notices(route: Route) -> Iterator[Notice]:
    party, stages = route.party, grounds(route)
    if route.count and not 4 <= route.count.marks <= 6:
        yield Notice(f"The game gives a Count 4 to 6 marks, and this one has {route.count.marks}.", ("count", "marks"))
    if party.aid and party.travelers.size == 1:
        yield Notice("Aid needs a helper, and the guide travels alone.", ("party", "aid"))
    known = {name.casefold() for name in party.travelers.names}
    for name in dict.fromkeys(ground.guide.name for ground in stages):
        if name and known and name.casefold() not in known:
            yield Notice(f"The guide {name} is not among the travelers, so eats no rations.", ("party", "travelers"))
    for index, ground in enumerate(stages):
        for key, text in _stage_notices(ground):
            yield Notice(f"Stage {index + 1}: {text}", ("stages", index, key))
    need = gained = 0
    for ground in reversed(stages):
        need = needed(Totals(fewest_legs(ground), party.travelers.size, 0, gained, frozenset()), need)
        gained = ground.stage.resupply.rations or 0
    if (stock := first_rations(route)) is not None and stock < need:
        text = f"{count(stock, 'ration')} won’t last even if nothing goes wrong, which takes {need}."
        yield Notice(text, ("supplies", "rations"))


def fewest_legs(ground: Ground) -> int:
    """The legs in a stage at its own pace, with the best wind that it can have and nothing broken."""
    wind = ground.stage.wind or (("cross" if ground.stage.safe is True else "fair") if ground.under_sail else None)
    return ceil(ground.length / ground.movement(Wear(), ground.pace, wind).distance)


def _stage_notices(ground: Ground) -> Iterator[tuple[str, str]]:
    stage = ground.stage
    if ground.movement(Wear(), ground.pace, stage.wind).pace != ground.pace:
        yield "pace", "a Forced March works only overland and under oars (our ruling 10), so the pace here is Steady."
    if stage.wind and stage.road != "sea":
        yield "wind", "wind counts only at sea, so it changes nothing here."
    if stage.terrain and not ground.overland:
        yield "terrain", "terrain counts only overland, so it changes nothing here."
    if stage.wild and not ground.overland:
        yield "wild", "the encounter die is rolled only overland, so wild changes nothing here."
    if not isinstance(stage.safe, bool) and (both := sorted(stage.safe & stage.storms)):
        yield "safe", f"leg {listing(both)} is listed as safe and as a storm. The storm stands."
