"""One roll on the page. An open card has a row for each modifier, and a settled one a row for each pace."""

from collections.abc import Iterable, Iterator, Sequence

from prep.core.english import count, listing, sentence, signed
from prep.games.caravan import tables
from prep.games.caravan.cards import SUMS, RollCard, Row
from prep.games.caravan.pages import labels
from prep.games.caravan.pages.rows import Known, RowWords
from prep.games.caravan.tables import EVENTS, NO_COST
from prep.layout import cards, meetings, parts, scenes
from prep.layout.parts import Block, Card, Line
from prep.words.situation import Scene, Situation

FEWEST_ROWS_TO_SPLIT = 6
"""Two such cards don't fit on a page, so they may run on to the next, between rows."""


def open_card(card: RollCard, situation: Situation, cues: Sequence[Block]) -> Card:
    """A card that few parties reach has words only for the modifiers that may reach it, and the others by name."""
    rows = [
        cards.row(
            _sums(row),
            EVENTS[row.result].title,
            RowWords(card, row, situation).in_brief(),
            is_large=len(card.rows) == 1,
            is_planned=row == card.planned_row and len(card.rows) > 1,
        )
        for row in card.rows_with_words
    ]
    if others := [row for row in card.rows if row not in card.rows_with_words]:
        names = " · ".join(f"{_sums(row)} {EVENTS[row.result].short}".replace(" ", "\xa0") for row in others)
        met = (each for row in others for each in situation.scenes.get(str(row.result), Scene()).encounters)
        notes = [cards.note(names), *(parts.Below(meetings.encounter_in_brief(each)) for each in met)]
        rows.append(cards.row("Others", "", notes))
    blanks = _blanks(RowWords(card, row, situation) for row in card.rows_with_words)
    return _card(card, situation, rows, cues, blanks, "open splits" if len(rows) >= FEWEST_ROWS_TO_SPLIT else "open")


def settled_card(card: RollCard, situation: Situation, known: Known, cues: Sequence[Block]) -> Card:
    """The row that applies comes first, and is large."""
    rows = []
    for row, paces in rows_by_pace(card, known).items():
        event = EVENTS[row.result].title
        words = RowWords(card, row, situation, known)
        named = "Any pace" if len(paces) == len(tables.LETTERS) else listing(paces, "or")
        if row == card.planned_row:
            rows.append(cards.row(named, event, words.in_full(), is_large=True, is_planned=True))
        else:
            rows.append(cards.row(f"If {named}", event, words.in_brief()))
    blanks = _blanks(RowWords(card, row, situation, known) for row in rows_by_pace(card, known))
    return _card(card, situation, rows, cues, blanks)


def rows_by_pace(card: RollCard, known: Known) -> dict[Row, list[str]]:
    """The rows that a settled party can reach, with the planned one first, and the paces that give each."""
    without_pace = card.planned_sum - known.columns["pace"]
    found: dict[Row, list[str]] = {card.planned_row: []}
    for pace in tables.CHECKS["pace"]:
        found.setdefault(next(row for row in card.rows if without_pace + pace.column in row.sums), []).append(
            pace.label
        )
    return found


def _blanks(rows: Iterable[RowWords]) -> Sequence[str]:
    """Where a cost is in rations, the blank for them says how a short stock pays it (ruling 9)."""
    to_go, rations = labels.BLANKS
    return (
        (to_go, f"{rations} (if short, pay what is left)") if any(row.may_cost_food for row in rows) else labels.BLANKS
    )


def _card(
    card: RollCard,
    situation: Situation,
    rows: Sequence[parts.Row],
    cues: Sequence[Block],
    blanks: Sequence[str],
    style: str = "",
) -> Card:
    kicker, notes = f"Roll {card.place.name} · die {card.natural}", list(_for_the_gm(card))
    printed = cards.turn_card(kicker, situation.title, situation.opening, rows, blanks, card.place, notes)
    return printed._replace(body=[*cues, *printed.body], style=f"{printed.style} {style}".strip())


def _for_the_gm(card: RollCard) -> Iterator[Block]:
    yield from scenes.own_note(card.note)
    if planned := _planned_choices(card):
        yield Line("The plan", [sentence(listing(planned)) + "."], "own")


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
        cost = "nothing" if outcome.cost == NO_COST else tables.cost_label(outcome.cost, outcome.result)
        choices.append(f"the cost is {cost}")
    if outcome.fled:
        choices.append("they flee")
    if "progress" in given:
        choices.append(f"progress is {count(outcome.progress, 'day')}")
    return choices


def _sums(row: Row) -> str:
    """The modifiers that give a row."""
    if row.sums == SUMS:
        return "Any modifier"
    if len(row.sums) == 1:
        return signed(row.sums[0])
    return f"{signed(row.sums[-1])} or less" if row.sums[0] == SUMS[0] else f"{signed(row.sums[0])} or more"
