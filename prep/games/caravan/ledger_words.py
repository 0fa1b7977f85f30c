"""What the ledger has counted, in words for the GM and for the players."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.changes import GroupChange
from prep.core.english import count
from prep.core.party import Party
from prep.core.run import Day
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.rules import CaravanTurn, DayReport
from prep.words.effects import describe_change, describe_loss, wounds_in_words

KIT_SPENT, DAY_LOST = "you spent a Road Kit", "you lost the day"

_LASTING_COSTS = {"wounds": ("hp", "exposure"), "gear": ("gear", "cargo"), "shards": ("shards",), "pacas": ("paca",)}


class DayEffects(NamedTuple):
    """What only the ledger knows of a day, beside the rules' report."""

    rations_lost: int
    change: Mapping[str, Any]
    """As much of the GM's change as could be made."""
    was_on_foot: bool
    """They walked the day before, for want of a Paca."""


def worded(day: Day, turn: CaravanTurn, effects: DayEffects) -> Day:
    outcome = [*_change_of_transport(turn.report, effects.was_on_foot), *_summary(turn, effects, day.hungry)]
    return day._replace(title=_title(turn.report), outcome="; ".join(outcome), deeds="; ".join(_deeds(turn, effects)))


def _title(report: DayReport) -> str:
    if report.special:
        return f"Special: {report.special.special.title}"
    return "On the way" if report.outcome.result is None else tables.EVENTS[report.outcome.result].title


def _change_of_transport(report: DayReport, was_on_foot: bool) -> Iterator[str]:
    """One that comes of losing or gaining a Paca, and not of a changed check."""
    if report.terms.is_left_on_foot and not was_on_foot:
        yield "now On Foot"
    elif was_on_foot and report.terms.columns["transport"] != tables.C and "transport" not in report.changed_checks:
        yield "no longer On Foot"


def _summary(turn: CaravanTurn, effects: DayEffects, is_hungry: bool) -> list[str]:
    """What came of a day, in a few words, for the GM."""
    report, outcome, events = turn.report, turn.report.outcome, turn.totals.events
    words = [f"{check} changes" for check in report.changed_checks]
    if "kit_lacking" in events:
        words.append("no kit left")
    if outcome.kit:
        words.append("the last kit is spent" if "kits_run_out" in events else "a kit is spent")
    if report.threat:
        words.append(report.threat.text.rstrip("."))
    if outcome.result == tables.HOSTILE:
        words.append("not surprised" if outcome.prepared else "surprised")
    if outcome.fled:
        words.append("they flee")
    elif turn.totals.lost:
        words.append(describe_loss(effects.rations_lost))
    elif outcome.cost != tables.NO_COST:
        words.append(tables.cost_label(outcome.cost, outcome.result))
    elif outcome.prepared and not words:
        words.append("prepared")
    if outcome.progress > tables.PROGRESS:
        words.append(f"{outcome.progress} days’ progress")
    elif not outcome.progress and not outcome.fled and outcome.cost not in tables.DELAYS:
        words.append("no progress")
    if report.previewed:
        words.append("the preview is spent")
    words += describe_change(effects.change, tables.NOUNS)
    if is_hungry:
        words.append("hungry")
    return words


def _deeds(turn: CaravanTurn, effects: DayEffects) -> Iterator[str]:
    """What the players did and paid. That they missed or misread a Discovery would be news to them."""
    report, outcome = turn.report, turn.report.outcome
    if report.terms.is_left_on_foot and not effects.was_on_foot:
        yield "you went on foot"
    if "pace" in report.changed_checks:
        yield f"you changed to a {cell(report.terms.ticks, 'pace').label} pace"
    if report.previewed:
        yield "you scouted ahead"
    if outcome.kit:
        yield KIT_SPENT
    if outcome.fled:
        yield "you fled"
    if turn.totals.lost:
        yield describe_loss(effects.rations_lost)
    elif outcome.cost not in (tables.NO_COST, *tables.DELAYS, *tables.EVENTS[tables.DISCOVERY].costs):
        yield tables.cost_label(outcome.cost, outcome.result)
    if not outcome.progress:
        yield DAY_LOST
    elif outcome.progress > tables.PROGRESS and report.remaining + tables.PROGRESS < turn.before.remaining:
        yield f"you made {count(turn.before.remaining - report.remaining, 'day')} in one"
    yield from describe_change(effects.change, tables.NOUNS)


def paca_note(day: Day, change: GroupChange) -> str:
    return f"Day {day.day}: {', '.join(describe_change({'pacas': change}))}"


def arrival_notes(days: Sequence[Day], party: Party, paca_notes: Sequence[str]) -> dict[str, str | None]:
    """The rules give no amounts for wounds, gear, shards or Pacas, so those fields say on which day to look."""
    noted = {
        key: [
            f"Day {day.day}: {tables.cost_label(str(day.facts['cost']), day.result)}"
            for day in days
            if day.facts["cost"] in costs
        ]
        for key, costs in _LASTING_COSTS.items()
    }
    noted["wounds"] = [*wounds_in_words(party), *noted["wounds"]]
    noted["pacas"] += paca_notes
    return {key: "\n".join(lines) or None for key, lines in noted.items()}
