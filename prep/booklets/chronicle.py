"""A journey after the game: the GM's archive, and the recap that is safe for players.

Both are built from the record and never from the rules, so that they stay as they were.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

from prep.core.english import count
from prep.core.route import Route
from prep.core.run import Day, Value
from prep.files.record import Record, days_lived, without_signs
from prep.games.game import AnyGame
from prep.layout import scenes
from prep.layout.map_blocks import map_blocks
from prep.layout.parts import (
    Block,
    Booklet,
    Column,
    Content,
    Heading,
    Line,
    Page,
    Para,
    Row,
    Section,
    Tile,
    Tiles,
    aside,
    band,
    bold,
    grid,
    paragraphs,
    soft,
)

LONGEST_FIGURE = 7
"""Characters that fit in one of the Arrival State's boxes."""


def status(record: Record) -> str:
    return "as played" if record.is_played else "as planned"


def archive_booklet(game: AnyGame, route: Route, record: Record, jpeg: bytes | None, paper: str) -> Booklet:
    footer = f"{route.title} · archive, {status(record)} · for the GM only · seed {record.seed}"
    page = archive_page(game, route, record, jpeg)
    return Booklet(f"{route.title} (archive, {status(record)})", footer, paper, route.language, [page])


def archive_page(game: AnyGame, route: Route, record: Record, jpeg: bytes | None) -> Page:
    first_turns = {turn.part: turn.choices for turn in reversed(record.turns)}
    begun = game.as_begun(route, [first_turns.get(part, {}) for part in range(len(route.parts))])
    kicker = f"The archive · {status(record)} · {count(len(record.journey.days), 'day')}"
    blocks: list[Block] = [
        Heading(kicker, route.title, route.title, paragraphs(route.description, "lede")),
        *scenes.own_note(route.notes),
        *map_blocks(game.route_map(route), jpeg),
        *game.route_card(route),
        *game.as_settled(begun),
        *([_against_the_plan(route, record)] if record.is_played else []),
    ]
    for part, days in groupby(record.journey.days, lambda day: day.part):
        entries = [block for day in days for block in _entry(game, route, record, day)]
        blocks.append(
            Section(route.part_title(part), "", [*scenes.own_note(route.parts[part].notes), *entries], "days")
        )
    arrival = _arrival(game, record.journey.arrival, record.plan.arrival if record.is_played else None)
    return Page("chronicle", [*blocks, arrival])


def recap_booklet(game: AnyGame, whole: Route, record: Record, jpeg: bytes | None, paper: str) -> Booklet:
    """What was read aloud, and what the players counted for themselves. Dice, results and notes stay with the GM."""
    route = whole.public()
    lived = days_lived(whole, record)
    has_arrived = len(lived) == len(record.journey.days)
    kicker = f"The journey{f', {status(record)}' if has_arrived else ' so far'} · {count(len(lived), 'day')}"
    blocks: list[Block] = [
        Heading(kicker, route.title, route.title, paragraphs(route.description, "lede")),
        *map_blocks(game.route_map(route), jpeg),
        *game.route_card(route),
    ]
    for part, days in groupby(lived, lambda day: day.part):
        entries: list[Block] = []
        for day in days:
            entries += [
                Para([bold(f"Day {day.day}"), soft(f"\u2003{_food(day)}" + "; hungry" * day.hungry)], "day"),
                *_lived(whole, record, day),
            ]
        blocks.append(Section(route.part_title(part), "", entries, "days"))
    # Whether an arrival is hot may turn on a secret Count, so it is told only if the GM has written it down.
    forecast = {blank.key for blank in game.arrival if blank.either} - whole.written_arrival.keys()
    if has_arrived:
        blocks.append(_arrival(game, {k: v for k, v in record.journey.arrival.items() if k not in forecast}, None))
    title = f"{route.title} (recap, {status(record)})"
    return Booklet(title, title, paper, route.language, [Page("recap", blocks)])


def _lived(route: Route, record: Record, day: Day) -> list[Para]:
    """A Special goes by its title alone, unless the GM has logged a text of what happened."""
    framing = record.script[day.scene]
    logged = route.parts[day.part].played.get(day.slot.partition("/")[2])
    if framing.secret and not (logged and logged.text):
        return [Para([day.title.removeprefix("Special: ")], "aloud")]
    return scenes.aloud(without_signs(framing, record.script))


def _food(day: Day) -> str:
    return f"{count(day.food, 'ration')} {'used' if day.rations is None else 'left'}"


def _entry(game: AnyGame, route: Route, record: Record, day: Day) -> list[Block]:
    framing = record.script[day.scene]
    facts = [f"die {day.die}" if day.die else "", day.outcome, f"{day.to_go} to go", _food(day)]
    facts += [f"{column.label}\xa0{day.facts[column.key]}" for column in game.stocks(route)]
    facts += ["told anew"] * (day.scene in record.retold)
    head = Para([bold(f"Day {day.day} · {day.title}"), soft("\u2003" + " · ".join(filter(None, facts)))], "day")
    behind = [Line("Behind it", notes, "tail") for notes in [scenes.notes_in_brief(framing)] if notes]
    note = "\n".join([game.prepared_note(route, day), day.note])
    return [head, *scenes.aloud(framing), *behind, *scenes.own_note(note)]


def _against_the_plan(route: Route, record: Record) -> Section:
    """Turn beside turn, and not day beside day, so that one delay doesn't put every later row out of step."""
    side = [Column("To go", 13, "n"), Column("Rations" if record.plan.days[0].rations is not None else "Used", 16, "n")]
    columns = [Column("Day", 12, "n"), Column("Planned"), *side, Column("Day", 12, "n write"), Column("Played"), *side]
    rows: list[Sequence[Content] | Row] = []
    for part in range(len(route.parts)):
        rows += [band(columns, route.part_title(part))] * (len(route.parts) > 1)
        plan, real = (_by_turn(journey.days, part) for journey in (record.plan, record.journey))
        for slot in real | plan:
            before, after = plan.get(slot, []), real.get(slot, [])
            rows.append([*_cells(before, False), *_cells(after, _gist(before) != _gist(after))])
    hint = "what went otherwise is in bold" + "; a day “told anew” below has words that were not in the packet" * bool(
        record.retold
    )
    return Section("Planned against real", hint, [grid(columns, rows, "brief")])


def _by_turn(days: Sequence[Day], part: int) -> dict[str, list[Day]]:
    return {slot: list(turn) for slot, turn in groupby((d for d in days if d.part == part), lambda day: day.slot)}


def _gist(turn: Sequence[Day]) -> tuple[str, str]:
    """Hunger is left out, as the rations show it, and it would mark turns that went just as planned."""
    if not turn:
        return "", ""
    words = [word for word in turn[0].outcome.split("; ") if word not in ("", "hungry", "no feed")]
    return turn[0].title, "; ".join(words + [f"{count(len(turn) - 1, 'day')} lost"] * (len(turn) > 1))


def _cells(turn: Sequence[Day], differs: bool) -> list[Content]:
    if not turn:
        return ["–", None, None, None]
    (title, outcome), last = _gist(turn), turn[-1]
    span = "–".join(map(str, dict.fromkeys((turn[0].day, last.day))))
    return [span, [bold(title) if differs else title, soft(f" {outcome}")], last.to_go, last.food]


def _arrival(game: AnyGame, real: Mapping[str, Value], plan: Mapping[str, Value] | None) -> Section:
    """As on the players' sheet: figures in boxes, and words in rows below."""
    tiles: list[Tile] = []
    rows: list[Sequence[Content]] = []
    for blank in game.arrival:
        label, value = blank.reading(real)
        planned_label, planned = blank.reading(plan or {})
        differs = planned and not blank.lines and planned_label == label and planned != value
        note = f"planned: {planned}" if differs else ""
        if blank.lines or len(value) > LONGEST_FIGURE:
            rows.append([[bold(label)], [value or "–", aside(note)]])
        else:
            tiles.append(Tile(label, value or "–", note if len(planned) <= LONGEST_FIGURE else ""))
    table = grid([Column("", 68), Column("", 0, "kept")], rows, "brief")
    return Section(
        "Arrival State", "", [Tiles([tile._replace(note=tile.note or "\xa0") for tile in tiles]), table], "whole tail"
    )
