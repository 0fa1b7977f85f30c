"""The GM's corrections to days that are logged: the days worked out again, and what changed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from prep.core.english import listing, number, spoken
from prep.core.fields import as_plain_data
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.run import Day
from prep.play.edits import REMARKS, WORDING, Edit, KeyEdited, edits_behind, edits_to_a_turn, leaves, path_in_words
from prep.play.road import Road, Rolled
from prep.reading.log_text import Log

LacksADie = Callable[[Rolled], object]


# The days worked out again.


def apply_edits_to_log(road: Road, log: Log, lacks_a_die: LacksADie) -> tuple[Log, Sequence[Edit]]:
    """The log as the route now has it, and the edits for which any days had to be worked out again."""
    if edits := edits_behind(road.graph, log):
        if any(edit.part is None for edit in edits):
            return replay_turns_from(road, log._replace(start=_start_after(edits, road, log)), 0, lacks_a_die), edits
        part = min(edit.part for edit in edits if edit.part is not None)
        untouched = sum(not turn.after.has_reached_the_end_of(part - 1) for turn in log.on_the_road)
        return replay_turns_from(road, log, untouched, lacks_a_die), edits
    evenings = [log.start or road.ledger.start, *(turn.after for turn in log.on_the_road)]
    by_turn = [edits_to_a_turn(road, turn, evening) for turn, evening in zip(log.on_the_road, evenings, strict=False)]
    log = log._replace(turns=tuple(turn if turn.is_set_aside else _with_new_remarks(road, turn) for turn in log.turns))
    first = next((nth for nth, edits in enumerate(by_turn) if edits), None)
    if first is None:
        return log, []
    return replay_turns_from(road, log, first, lacks_a_die), [edit for edits in by_turn for edit in edits]


def _start_after(edits: Sequence[Edit], road: Road, log: Log) -> Checkpoint:
    """A stock that the rules dealt out was packed for the road as it then was, however that has grown since."""
    start = road.ledger.start
    keys = [edit.key.words for edit in edits if isinstance(edit, KeyEdited) and edit.part is None]
    if not log.start or any(words[0] not in ("party", "supplies") for words in keys):  # It may decide what is dealt.
        return start
    edited = {word for words in keys for word in words}
    packed = {key: amount for key, amount in log.start.party.stocks.items() if key not in edited}
    return start._replace(party=start.party._replace(stocks={**start.party.stocks, **packed}))


def _with_new_remarks(road: Road, turn: PlayedTurn) -> PlayedTurn:
    """Other words wait to be told. Only a `heard` that is new tells them."""
    typed = road.typed_for(turn.place)
    edited = {key for key in REMARKS | WORDING if typed.get(key) != turn.typed.get(key)}
    if not edited:
        return turn
    kept = {key: value for key, value in turn.typed.items() if key not in edited}
    return road.with_remarks(turn)._replace(
        typed=kept | {key: typed[key] for key in edited & typed.keys()},
        words=() if edited & WORDING else turn.words,
        told=None if "heard" in edited & typed.keys() else turn.told,
    )


def replay_turns_from(road: Road, log: Log, first: int, lacks_a_die: LacksADie) -> Log:
    """The log with its turns from the `first` on played under today's route and rules, with the dice that they had.

    It stops where the road comes to a turn that was never confirmed, or that now calls for a player's die.
    The turns that it doesn't get to are set aside, and come back if it ever does.
    """
    turns = log.on_the_road[:first]
    waiting = {turn.name: turn for turn in log.turns}
    evening = turns[-1].after if turns else log.start or road.ledger.start
    while (rolled := road.play_for_the_record(evening)) and not lacks_a_die(rolled):
        old = waiting.get(rolled.value.name)
        if not (old or rolled.value.is_quiet):
            break
        turns.append(_in_place_of(old, rolled) if old else rolled.value._replace(told=()))
        evening = rolled.value.after
    if all(turn.is_quiet for turn in turns):
        turns = []
    return log._replace(turns=with_those_set_aside(turns, log.turns))


def with_those_set_aside(turns: Sequence[PlayedTurn], before: Sequence[PlayedTurn]) -> tuple[PlayedTurn, ...]:
    """Each turn from before that is no longer among them stays after the one that it followed."""
    following: dict[str, list[PlayedTurn]] = {"": [], **{turn.name: [] for turn in turns}}
    last = ""
    for turn in before:
        if turn.name in following:
            last = turn.name
        else:
            following[last].append(turn._replace(is_set_aside=True))
    return (*following[""], *(each for turn in turns for each in (turn, *following[turn.name])))


def _in_place_of(old: PlayedTurn, rolled: Rolled) -> PlayedTurn:
    """What was told stays. So do the card's words, where the same things still happen."""
    new = rolled.value._replace(told=old.told)
    is_retyped = any(old.typed.get(key) != new.typed.get(key) for key in (*WORDING, "reroll"))
    is_the_same = old.dice == new.dice and list(map(_story, old.days)) == list(map(_story, new.days))
    if is_retyped or not is_the_same or not old.words:
        return new
    if any(
        deed not in day.deeds.split("; ")
        for day, words in zip(new.days, old.words, strict=True)
        for deed in words.ending.deeds
    ):
        return new  # Its ending is no longer true.
    return new._replace(words=old.words)


def _story(day: Day) -> tuple[object, ...]:
    """Days that agree in this much are told in the same words."""
    return day.event, day.natural, day.result, *map(day.facts.get, ("encounter", "specials", "count_fills", "cost"))


# What changed.


class Difference(NamedTuple):
    """A logged turn before a correction, and after it. None is a turn that isn't on the road."""

    before: PlayedTurn | None
    after: PlayedTurn | None

    @property
    def counts(self) -> list[tuple[str, object, object]]:
        """Each thing that is counted otherwise, on the first of its days where any is."""
        before, after = self
        if not (before and after):
            return []
        # The road ahead may have grown since, so what is left of it counts only if they end up somewhere else.
        is_in_the_same_place = (before.after.part, before.after.done) == (after.after.part, after.after.done)
        may_differ = ("remaining",) if is_in_the_same_place else ()
        for then, now in zip(map(counted_on, before.days), map(counted_on, after.days), strict=False):
            if keys := [key for key in then | now if then.get(key) != now.get(key) and key not in may_differ]:
                return [(key, then.get(key, "none"), now.get(key, "none")) for key in keys]
        if len(before.days) != len(after.days):
            return [("days", len(before.days), len(after.days))]
        told = (f"“{listing(day.deeds for day in turn.days if day.deeds)}”" for turn in (before, after))
        was, now_is = (text.replace("“”", "empty") for text in told)
        return [("line for the players", was, now_is)] if was != now_is else []


def counted_on(day: Day) -> dict[str, object]:
    """What is nothing or no is left out."""
    counted = {key: getattr(day, key) for key in ("event", "natural", "result", "progress", "remaining", "rations")}
    counted |= {"rations_used": day.rations_used, "hungry": day.hungry, **day.facts}
    return {
        key: number(value) if isinstance(value, float) else "yes" if value is True else value
        for key, value in counted.items()
        if value is not None and value is not False and not isinstance(value, list)
    }


def differences(before: Log, after: Log) -> list[Difference]:
    then, now = ({turn.name: turn for turn in log.on_the_road} for log in (before, after))
    pairs = (Difference(then.get(name), now.get(name)) for name in then | now if then.get(name) != now.get(name))
    return [pair for pair in pairs if not (pair.before and pair.after) or pair.counts]


def describe_difference(difference: Difference) -> str:
    before, after = difference
    if not before:
        assert after
        return f"Day {after.days[0].day}, {after.days[0].title}: is on the road again"
    day = before.days[0]
    if not after:
        typed = [f"{spoken(path_in_words(path))} {value}" for path, value in leaves(as_plain_data(before.typed), ())]
        return f"Day {day.day}, {day.title}: comes off the log" + (f" (you typed {listing(typed)})" if typed else "")
    if day.title != after.days[0].title:
        return f"Day {day.day}: {day.title} → {after.days[0].title}"
    counts = (f"{spoken(key)} {then} → {now}" for key, then, now in difference.counts)
    return f"Day {day.day}, {day.title}: {', '.join(counts)}"
