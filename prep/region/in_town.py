"""What is done between two journeys: the shopping, and the days of waiting."""

from collections.abc import Sequence
from typing import Any

from prep.core import command_line
from prep.core.errors import NotUnderstoodError, refusal
from prep.core.party import EATEN, Party, apply_change
from prep.games.bookkeeping import kept_keys
from prep.games.game import AnyGame
from prep.games.geography import Keys
from prep.recording.answers import for_a_change
from prep.route.model import Route


def after_time_in_town(game: AnyGame, route: Route, changes: Sequence[str], days: int) -> Keys:
    """The keys of a route's party once it has waited, and then made these changes."""
    start = game.rules.ledger(route).start
    party = _after_waiting(start.party, days)
    for typed in changes:
        try:
            party = _changed(party, for_a_change(typed, game, party), route)
        except NotUnderstoodError as error:
            raise refusal(command_line.CHANGE, str(error), "") from None
    keys = kept_keys(game.bookkeeping.carry_on(route, party, start, False).keys, ("party", "supplies", "count"))
    return game.bookkeeping.at_a_place(keys, {}) if days else keys


def _after_waiting(party: Party, days: int) -> Party:
    """Nobody eats from the packs, and no mark is filled. A day's halt sees to all that ails a beast but lameness."""
    if not days:
        return party
    mended = (
        each._replace(lame=max(each.lame - days, 0), shod=True, winded=False, led=False) for each in party.carriers
    )
    purse = None if party.purse is None else party.purse - party.rent * days
    return party._replace(carriers=tuple(mended), purse=purse)


def _changed(party: Party, change: dict[str, Any], route: Route) -> Party:
    marks, new_guide = change.pop("marks", 0), change.pop("guide", None)
    if marks and not 0 <= party.marks + marks < getattr(getattr(route, "count", None), "marks", 0):
        raise NotUnderstoodError("the party has no Count with room for that.", "Edit the route once it is written.")
    if undeclared := next((key for key in EATEN if change.get(key) and key not in party.stocks), None):
        cause = f"the party has declared no {undeclared}, so there is nothing to add to."
        raise NotUnderstoodError(cause, "Leave it out: the players declare them on their sheet.")
    after, made, faults = apply_change(party, change)
    if faults:
        raise NotUnderstoodError(f"{faults[0].path[0]}: {faults[0].cause}", faults[0].advice)
    if not after.travelers.size:
        raise NotUnderstoodError("that leaves no traveler.", "Add those who go on first.")
    by_name = made["travelers"] if isinstance(made.get("travelers"), tuple) else ()
    guide_leaves = f"-{party.guide.get('name')}".casefold() in map(str.casefold, by_name)
    return after._replace(marks=party.marks + marks, guide=new_guide or ({} if guide_leaves else party.guide))
