"""The GM's archive of a journey. It is built from the record and never from the rules, so it stays as it was."""

from collections.abc import Sequence
from itertools import groupby

from prep.campaign.pages.record_parts import STATUSES, arrival_state, day_heading, food, summary_section
from prep.core.english import count
from prep.core.played import words_told
from prep.core.run import Day, Stock
from prep.games.game import AnyGame
from prep.layout import meetings, scenes
from prep.layout.in_campaign import events_of_the_day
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
    band,
    bold,
    grid,
    paragraphs,
    prose,
    soft,
    with_long_tail,
)
from prep.reading.record import Record
from prep.route.forks import AnyGraph
from prep.route.model import Route, Site


def archive_booklet(game: AnyGame, graph: AnyGraph, record: Record, jpeg: bytes | None, paper: str) -> Booklet:
    route, status = graph.route, STATUSES[record.status]
    footer = f"For the GM only · archive, {status} · seed {record.seed} · {route.title}"
    page = archive_page(game, graph, record, jpeg)
    return Booklet(f"{route.title} (archive, {status})", footer, paper, route.language, [page])


def archive_page(game: AnyGame, graph: AnyGraph, record: Record, jpeg: bytes | None) -> Page:
    route, stocks = graph.route, game.rules.ledger(graph.route).stocks_and_purse
    is_logged = record.status != "planned"
    kicker = f"The archive · {STATUSES[record.status]} · {count(len(record.days_told), 'day')}"
    blocks: list[Block] = [
        Heading(kicker, route.title, route.title, paragraphs(route.description, "lede")),
        *scenes.own_note(route.notes),
        *(
            map_blocks(record.route_map, jpeg, days=record.days_told, is_under_way=record.status == "under_way")
            if record.route_map
            else ()
        ),
    ]
    for part, days in groupby(record.days_told, lambda day: day.part):
        about = [*paragraphs(route.parts[part].description, "lede"), *scenes.own_note(route.parts[part].notes)]
        entries = [block for day in days for block in _entry(game, route, record, day, stocks)]
        blocks.append(Section(route.part_title(part), "", [*about, *entries], "days"))
    blocks += map(summary_section, record.summaries)
    if is_logged:
        blocks.append(_against_the_plan(graph, record))
    if record.status == "under_way":
        written = route.written_arrival
        blocks += [arrival_state(game.rules.arrival, written, None, record.status)] if written else []
    else:
        plan = record.plan.arrival if is_logged else None
        blocks.append(arrival_state(game.rules.arrival, record.journey.arrival, plan, record.status))
    return Page("chronicle", blocks, style="keepsake")


def _entry(game: AnyGame, route: Route, record: Record, day: Day, stocks: Sequence[Stock]) -> list[Block]:
    framing = record.script[day.scene]
    facts = [
        f"die {day.die}" if day.die else "",
        day.outcome,
        f"{day.to_go} to go",
        food(day.rations, day.rations_used),
    ]
    facts += [f"{stock.label}\xa0{day.facts.get(stock.key)}" for stock in stocks]
    told = record.told[day.day - 1] if day.day <= len(record.told) else [words_told(framing, "card")]
    is_told = told[0].aloud in (words_told(framing, heard).aloud for heard in ("card", "yes"))
    if framing.aloud and not is_told:
        facts.append("the players were not told these words")
    head = Para([bold(day.title), soft("\u2003" + " · ".join(filter(None, facts)))], "outcome")
    blocks: list[Block] = [day_heading(route, day.day), head, *scenes.aloud(framing)]
    blocks += [Line(label, [prose(text)], "tail") for label, text in events_of_the_day(route, day.day)]
    other_words = [words.aloud for words in told[is_told:] if words.aloud]
    blocks += [Line("Told", [prose(text)], "tail") for text in other_words]
    if notes := scenes.notes_in_brief(framing):
        blocks.append(Line("Behind it", notes, "tail"))
    blocks += [Line("Encounter", meetings.encounter_in_brief(each), "tail") for each in framing.encounters]
    if framing.cast:
        blocks.append(Line("Behind it", meetings.cast_in_brief(framing.cast), "tail"))
    blocks += [Line(label, [prose(text)], "tail") for label, text in (("Met", day.met), ("Recap", day.recap)) if text]
    return [*blocks, *scenes.own_note("\n\n".join([framing.prepared, game.story.prepared(route, day).notes, day.note]))]


def _against_the_plan(graph: AnyGraph, record: Record) -> Section:
    """Turn beside turn, and not day beside day, so that one delay doesn't put every later row out of step."""
    first = record.plan.days[0]
    food_column = [] if first.food is None else [Column("Used" if first.rations is None else "Rations", 16, "n")]
    side = [Column("To go", 13, "n"), *food_column]
    columns = [Column("Day", 12, "n"), Column("Planned"), *side, Column("Day", 12, "n write"), Column("Played"), *side]
    rows: list[Sequence[Content] | Row] = []
    planned, route = graph.along_planned_ways().route, graph.route
    for site in sorted({*planned.sites, *route.sites}):
        if len(graph.parts) > 1:
            along, part = graph.part_at(site)
            rows.append(band(columns, along.part_title(part)))
        plan, real = _by_turn(planned, record.plan.days, site), _by_turn(route, record.days_told, site)
        for turn in real | plan:
            before, after = plan.get(turn, []), real.get(turn, [])
            halves = _cells(before, differs=False), _cells(after, _course(before) != _course(after))
            rows.append([cell for half in halves for cell in half[: len(columns) // 2]])
    table = with_long_tail(grid(columns, rows, "brief"))
    return Section("Planned against real", "what went otherwise is in bold", [table], "records")


def _by_turn(route: Route, days: Sequence[Day], site: Site) -> dict[str, list[Day]]:
    """A part's days, by the name that their turn has within it."""
    sites = route.sites
    there = (day for day in days if sites[day.part] == site)
    return {turn: list(its_days) for turn, its_days in groupby(there, lambda day: day.place.name)}


def _course(days: Sequence[Day]) -> list[tuple[object, ...]]:
    """Stocks are left out: once one turn has changed them, they would mark every turn that went as planned."""
    return [(day.event, day.progress, day.deeds) for day in days]


def _cells(days: Sequence[Day], differs: bool) -> list[Content]:
    if not days:
        return ["–", None, None, None]
    first, last = days[0], days[-1]
    span = "–".join(map(str, dict.fromkeys((first.day, last.day))))
    outcome = [first.outcome, f"{count(len(days) - 1, 'more day')}" if len(days) > 1 else ""]
    return [
        span,
        [bold(first.title) if differs else first.title, soft(" " + "; ".join(filter(None, outcome)))],
        last.to_go,
        last.food,
    ]
