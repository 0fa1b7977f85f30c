"""One roll on the page: its opening, a row for each modifier, and who to credit or blame."""

from collections.abc import Iterator, Mapping, Sequence

from prep.core.english import count, listing, sentence, signed
from prep.games.caravan import tables
from prep.games.caravan.cards import SUMS, RollCard, Row, SpecialCard
from prep.games.caravan.pages import labels
from prep.games.caravan.results import Outcome
from prep.games.caravan.tables import CRISIS, EVENTS, HOSTILE, NO_COST, TAILWIND
from prep.layout import meetings, parts, scenes
from prep.layout.parts import (
    Block,
    Card,
    Cell,
    Column,
    Die,
    Line,
    Para,
    Picture,
    Span,
    aside,
    bold,
    grid,
    paragraphs,
    prose,
)
from prep.layout.threats import threat_below
from prep.words.situation import Scene, Situation

_COLUMNS = [Column("", 10, "n sum"), Column("", 27, "event"), Column("", 0, "words")]
_UNPREPARED = {"knowledge": "No info", "transport": "On Foot", "watch": "No Watch"}


def full_card(
    specials: Sequence[SpecialCard], card: RollCard, rows: Sequence[Row], situation: Situation, brief: bool
) -> Card:
    below: list[Block] = [_table(card, rows, situation)]
    if len(card.rows) > 1:
        if not brief or card.planned_sum < 0:
            below += _reasons("Below 0, credit an A", situation.thanks_to)
        if not brief or card.planned_sum > 0:
            below += _reasons("Above 0, blame a C", situation.for_want_of)
    die = Picture(Die(10, card.natural), f"A d10 showing {card.natural}.", "die")
    body = [*paragraphs(situation.opening, "aloud opening"), *_for_the_gm(specials, card)]
    return Card(
        f"Roll {card.place.name}",
        die,
        [],
        situation.title,
        labels.TALLY,
        body,
        style="roll",
        below=below,
        place=card.place,
    )


def reserve_card(card: RollCard, rows: Sequence[Row], situation: Situation) -> Card:
    """Words for the likely results, and the others by name."""
    below: list[Block] = [_table(card, rows, situation)]
    others = [row for row in card.rows if row not in rows]
    if others:
        names = " · ".join("\xa0".join(filter(None, [*_sums(row), EVENTS[row.result].short])) for row in others)
        below.append(Para([names], "reasons"))
        if card.threat and any(row.result == HOSTILE for row in others):
            below.append(Para(threat_below(card.threat).content, "reasons"))
    body = [*paragraphs(situation.opening, "aloud opening"), *scenes.own_note(card.note)]
    kicker = f"Roll {card.place.name} · die {card.natural}"
    return Card(
        kicker, None, [], situation.title, labels.TALLY, body, style="roll compact", below=below, place=card.place
    )


def _for_the_gm(specials: Sequence[SpecialCard], card: RollCard) -> Iterator[Block]:
    yield from scenes.own_note(card.note)
    if planned := _planned_choices(card):
        yield Line("The plan", [sentence(listing(planned)) + "."], "own")
    if specials:
        cues = (f"“{special.special.special.title}” with {special.special.due} or fewer to go" for special in specials)
        yield Para([f"First, if it is due and unplayed: {'; '.join(cues)}."], "cue")


def _planned_choices(card: RollCard) -> list[str]:
    """What the GM's overrides choose on this day."""
    if not card.turn:
        return []
    report = card.turn.report
    given = {name for name, choice in card.turn.choices.items() if choice.value != choice.ruling}
    outcome = report.outcome
    choices = [
        f"{check.title()} is {labels.ticked(report.terms.ticks, check)} from today" for check in report.changed_checks
    ]
    if "kit" in given:
        choices.append("they spend a kit" if outcome.kit else "they keep the kit")
    if "cost" in given or ("kit" in given and outcome.cost != NO_COST):
        choices.append(f"the cost is {tables.COSTS.get(outcome.cost, 'nothing')}")
    if outcome.fled:
        choices.append("they flee")
    if "progress" in given:
        choices.append(f"progress is {count(outcome.progress, 'day')}")
    return choices


def _table(card: RollCard, rows: Sequence[Row], situation: Situation) -> Block:
    lines = []
    for row in rows:
        scene = situation.scenes.get(str(row.result), Scene())
        modifier, and_beyond = _sums(row)
        threat = [parts.Below(meetings.encounter_in_brief(each)) for each in scene.encounters]
        threat += [parts.Below(meetings.cast_in_brief(scene.cast))] if scene.cast else []
        cue = [Span("In place of the opening: ", "label")] if scene.stands_alone else []
        cells = [
            Cell([modifier, aside(and_beyond)], "n sum"),
            Cell([bold(EVENTS[row.result].title), aside(_costs(card, row))], "event"),
            Cell([*cue, prose(scene.text), *labels.endings(scene), *threat, *scenes.notes_below(scene)], "words"),
        ]
        is_planned = row == card.planned_row and len(card.rows) > 1
        lines.append(parts.Row(cells, "planned" if is_planned else ""))
    return grid(_COLUMNS, lines, "rows")


def _sums(row: Row) -> tuple[str, str]:
    """The row's modifier, and which way it runs on from there."""
    if row.sums == SUMS:
        return "Any", ""
    if len(row.sums) == 1:
        return signed(row.sums[0]), ""
    if row.sums[0] == SUMS[0]:
        return signed(row.sums[-1]), "or less"
    return signed(row.sums[0]), "or more"


def _costs(card: RollCard, row: Row) -> str:
    """What the row does to the party, in a few words. Where it says nothing, they pay nothing and make a day."""
    event, unprepared = EVENTS[row.result], row.unprepared
    if row.result == TAILWIND:
        return f"{count(tables.TAILWIND_PROGRESS, 'day')} of progress"
    if row.result == CRISIS:
        return "No fleeing"
    if row.result == HOSTILE:
        surprise = [f"{_UNPREPARED['watch']}: surprised"] if unprepared else []
        return "\n".join([*surprise, "Fleeing: a delay"] if row.prepared else surprise)
    if not (unprepared and event.check):
        return ""
    if row.prepared and row.prepared.kit:
        return f"A kit, or {_cost(card, unprepared)}"
    if not row.prepared:
        return sentence(_cost(card, unprepared))
    return f"{_UNPREPARED[event.check]}: {_cost(card, unprepared)}"


def _cost(card: RollCard, outcome: Outcome) -> str:
    if outcome.cost in tables.FOOD_COSTS:
        return count(tables.RATIONS_LOST * card.mouths, "ration")
    return tables.COSTS["delay" if outcome.cost in tables.DELAYS else outcome.cost]


def _reasons(label: str, by_check: Mapping[str, str]) -> list[Block]:
    content: list[str | Span] = [Span(label, "label")]
    for check, reason in by_check.items():
        content += [bold(f"\u2002{check.title()}"), f"\xa0{reason}."]
    return [Para(content, "reasons")] if by_check else []
