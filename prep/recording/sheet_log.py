"""Takes what the players' sheets say into the log."""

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
    if reader:
        last = counted_after[0] if counted_after else None
        book = book.with_keys_edited(reader.for_the_road_ahead(book.journey.overview, filled.ticks, last))

    for fork in journey.graph.forks:
        ticked = only_tick(filled.ticks, way_row(fork))
        # A box was ticked before they left, and a logged day says where they really went.
        has_days_beyond = any(route.sites[turn.place.part].position >= fork.position for turn in journey.played)
        if ticked and not has_days_beyond and (way := fork.way_called(ticked)) is not None:
            book = book.with_keys_edited({(route.parts_key, fork.position, "taken"): fork.ways[way].name})

    return book.with_keys_edited({("arrival", key): arrival_entry(value) for key, value in filled.arrival.items()})
