"""Every source of a journey's past, read into one list of played turns: the log, and days that are typed by hand."""

from collections.abc import Sequence

from prep.core.english import listing, spoken
from prep.core.errors import BadInputError, Fault
from prep.core.played import PlayedTurn, turn_id
from prep.core.remedies import UndoOrAmend
from prep.play import older_journeys
from prep.play.corrections import Difference, LacksADie, apply_edits_to_log, replay_turns_from
from prep.play.edits import Edit, describe_edit
from prep.play.road import Road
from prep.reading.log_text import Log
from prep.reading.route_file import RouteFile

MOST_EDITS_NAMED = 4


def saved_log(source: RouteFile, seed: str) -> Log:
    """The log as it was saved, in whatever format."""
    return older_journeys.with_logged_turns(source, seed) if source.format < 3 else source.log


def log_under_edited_route(road: Road, log: Log, lacks_a_die: LacksADie) -> tuple[Log, Sequence[Edit]]:
    """The log under the route as it now is, and the edits that made any of its days be worked out again."""
    log, edits = apply_edits_to_log(road, log, lacks_a_die)
    return log._replace(
        turns=tuple(turn if turn.is_set_aside else road.with_end_marked(turn) for turn in log.turns)
    ), edits


def run_on_into_the_way_taken(road: Road, log: Log, lacks_a_die: LacksADie) -> Log:
    """A turn that stopped at a fork is played to its end once the party has chosen."""
    turns = log.on_the_road
    if turns and (fork := road.fork_waited_at(turns[-1])) and fork.is_chosen:
        return replay_turns_from(road, log, len(turns) - 1, lacks_a_die)
    return log


def entries_under_played(road: Road, only_lived: bool = False) -> list[str]:
    """The turns that have any, on every way."""
    return [
        turn_id(road.graph.key_of(site), name)
        for site, part in road.graph.parts.items()
        for name, entry in part.played.items()
        if entry.is_lived or not only_lived
    ]


def with_days_typed_by_hand(road: Road, log: Log) -> Log:
    """Every turn up to the last that the GM typed under `played` counts as played. A draft doesn't."""
    typed = set(entries_under_played(road, only_lived=True)) - {*log.drafts, *(turn.name for turn in log.turns)}
    if not typed:
        return log
    start = log.start if log.on_the_road and log.start else road.ledger.start
    evening = log.on_the_road[-1].after if log.on_the_road else start
    played: list[PlayedTurn] = []
    count = 0
    while typed or count == len(played):
        if not (rolled := road.play_for_the_record(evening)):
            break
        played.append(rolled.value)
        if rolled.value.name in typed or (count and count == len(played) - 1 and rolled.value.is_quiet):
            count = len(played)
        typed.discard(rolled.value.name)
        evening = rolled.value.after
    told = {turn.name: turn.told for turn in log.turns}
    taken_in = {turn.name: turn._replace(told=told.get(turn.name)) for turn in played[:count]}
    earlier = (turn for turn in log.turns if turn.name not in taken_in)
    return log._replace(start=start, turns=(*earlier, *taken_in.values()))


def contradiction(source: RouteFile, edits: Sequence[Edit], first: Difference) -> BadInputError:
    """For an edit to the route that would change a logged day."""
    named = [describe_edit(edit, source.route) for edit in edits[:MOST_EDITS_NAMED]]
    if len(edits) > MOST_EDITS_NAMED:
        named.append(f"{len(edits) - MOST_EDITS_NAMED} more keys differ")
    turn = first.before or first.after
    assert turn
    day = f"day {turn.days[0].day} ({turn.days[0].title})"
    if first.counts:
        key, then, now = first.counts[0]
        effect = f"{day} would change: its {spoken(key)} would be {now}, and it was logged as {then}"
    else:
        effect = f"{day} would no longer be played where it was logged"
    cause = f"since it was logged, {listing(named)}. So {effect}."
    return source.document.error([Fault(edits[0].path, cause, UndoOrAmend(source.path))])
