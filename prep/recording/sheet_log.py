"""Takes what the players' sheets say into the log."""

from collections.abc import Iterator

from prep.games.bookkeeping import only_tick
from prep.recording.filled_sheets import Filled
from prep.recording.log_writing import Changes, played_path
from prep.recording.logbook import Logbook, arrival_entry
from prep.route.sheets import PURSE, way_row


def with_sheets(book: Logbook, filled: Filled) -> Logbook:
    """A sheet speaks of the day when it was printed: the departure, or the evening of the last day then logged."""
    journey = book.journey
    game, as_typed = journey.game, journey.source.graph.along_taken_ways().overview()
    route, reader = as_typed.route, game.prompts.sheets
    counted_after = [turn for turn in journey.played if turn.after.day <= filled.day][-1:]
    parts_begun = counted_after[0].after.part + 1 if counted_after else 0
    totals = {} if counted_after else filled.totals
    read = reader.for_departure(as_typed, totals, filled.ticks, parts_begun) if reader else {}
    changes: Changes = {("played", *path): value for path, value in read.items()}

    supplies = (*played_path(route, counted_after[0].place), "supplies") if counted_after else ("played", "supplies")
    if counted_after:
        stocks = [blank.key for blank in (*game.rules.carried, PURSE)]
        changes |= {(*supplies, key): total for key, total in filled.totals.items() if key in stocks}
    changes |= {(*supplies, "slips", owner): slip for owner, slip in filled.slips.items()}
    book = book.with_keys_edited(changes)

    for fork in journey.graph.forks:
        ticked = only_tick(filled.ticks, way_row(fork))
        # A box was ticked before they left, and a logged day says where they really went.
        has_days_beyond = any(route.sites[turn.place.part].position >= fork.position for turn in journey.played)
        if ticked and not has_days_beyond and (way := fork.way_called(ticked)) is not None:
            book = book.with_keys_edited({(route.parts_key, fork.position, "taken"): fork.ways[way].name})

    ticked_so_far: Changes = {}
    while own := next(_own_ticks(book, filled, parts_begun, ticked_so_far), None):
        book, ticked_so_far = book.with_keys_edited(own), ticked_so_far | own
    return book.with_keys_edited({("arrival", key): arrival_entry(value) for key, value in filled.arrival.items()})


def _own_ticks(book: Logbook, filled: Filled, parts_begun: int, done: Changes) -> Iterator[Changes]:
    """What the departure can't hold goes on single turns. Each may change which turns come after it."""
    journey, parts_seen = book.journey, set(range(parts_begun))
    if not (reader := journey.game.prompts.sheets):
        return
    for turn, value in zip(journey.turns, journey.course, strict=True):
        is_first = turn.place.part not in parts_seen
        parts_seen.add(turn.place.part)
        if value.after.day > filled.day:
            own = reader.for_turn(journey.route, turn, is_first, filled.ticks, parts_begun)
            changes = {(*played_path(journey.route, turn.place), *key): tick for key, tick in own.items()}
            if changes.keys() - done.keys():
                yield changes
