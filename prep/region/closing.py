"""The two ways to end a journey whose log stops short: they arrived as planned, or they turn aside."""

from prep.core.english import sentence, with_full_stop
from prep.core.errors import KeyPath
from prep.core.played import PlayedTurn, turn_id
from prep.core.run import Framing
from prep.games.ledger import change_in
from prep.play.journey import Journey
from prep.play.opening import journey_of
from prep.recording.log_writing import played_path, with_log_written
from prep.words.effects import describe_change


def arrived_as_planned(journey: Journey) -> Journey:
    """The days that are left are logged as the plan has them. Being assumed, they tell the players nothing."""
    route, die, assumed = journey.route, journey.dice.rules.main_die, [each.value for each in journey.ahead]
    changes: dict[KeyPath, object] = {
        (route.parts_key, fork.position, "taken"): fork.ways[fork.followed].name for fork in journey.forks_ahead
    }
    for turn in (turn for turn in assumed if not turn.is_quiet or turn is assumed[-1]):
        path = played_path(route, turn.place)
        changes |= {(*path, die): turn.dice[die][0]} if die in turn.dice and "reroll" not in turn.typed else {}
        changes |= {} if "heard" in turn.typed or turn.is_quiet else {(*path, "heard"): "no"}
    source = journey.source.with_keys_set(changes)
    typed = journey_of(source._replace(log=source.log._replace(drafts=())))
    logged = {turn.name for turn in journey.played}
    turns = tuple(turn if turn.name in logged or turn.is_set_aside else _untold(turn) for turn in _to_the_end(typed))
    return with_log_written(typed, turns, "")


def _to_the_end(journey: Journey) -> list[PlayedTurn]:
    """Days without a roll have no entry to be taken in by."""
    return [*journey.history, *map(journey.with_words_and_told, journey.ahead)]


def _untold(turn: PlayedTurn) -> PlayedTurn:
    if turn.typed.get("heard", "no") != "no":
        return turn
    return turn._replace(days=tuple(day._replace(deeds="") for day in turn.days), told=(Framing(),) * len(turn.days))


def turned_aside(journey: Journey) -> Journey:
    """It ends with its last logged day, which stays as it was played."""
    log = journey.log._replace(turned_aside_after=journey.played[-1].name)
    return with_log_written(journey.with_log(log), tuple(journey.history), "")


def unlogged_answers(journey: Journey) -> str:
    """In a line for the GM: what was typed for any day that was never confirmed, but for its dice and choices."""
    graph, lines = journey.road.graph, list[str]()
    for site, part in graph.parts.items():
        for name, entry in part.played.items():
            if entry.is_lived and turn_id(graph.key_of(site), name) in journey.log.drafts:
                changes = "; ".join(describe_change(change_in(entry.given_as_plain_data())))
                lines += [entry.note, entry.recap, entry.text, entry.met and f"Met {entry.met}", sentence(changes)]
    return " ".join(with_full_stop(line) for line in lines if line)
