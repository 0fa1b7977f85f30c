"""Read the Threat tables that a route names, or holds as pasted text, into the route."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from pydantic_core import PydanticCustomError

from prep.core.english import fold, listing, spoken
from prep.core.errors import BadInputError, Fault, KeyPath, Notice, Problem, refusal
from prep.core.fields import invalid_value, quote_value
from prep.files.document import Document, decode
from prep.files.tree import BOM, Node
from prep.reading.companions import companions, threats_keys
from prep.route.die import TableDie
from prep.route.forks import AnyGraph
from prep.route.model import Part, Site
from prep.route.part_list import MOST_PARTS
from prep.route.threat_table import ThreatTable, WrittenRow, build_table
from prep.route.threats import Threats, column_for

if TYPE_CHECKING:
    from prep.reading.tables.lists import WrittenTable

ReadCompanion = Callable[[str, int], bytes]
"""Gives the content of a file, by its role and the largest size allowed."""


def with_tables(graph: AnyGraph, document: Document, folder: Path, read: ReadCompanion) -> AnyGraph:
    """The route with a table behind every `threats`. Every faulty one is reported."""
    found: dict[KeyPath, Threats] = {}
    problems: list[Problem] = []
    for key, threats in threats_keys(graph).items():
        try:
            if threats.file:
                found[key] = threats._replace(tables=_from_file(graph, document, key, folder, read))
            elif threats.text:
                found[key] = threats._replace(tables=_from_text(graph, document, key))
        except BadInputError as error:
            problems += error.problems
    if problems:
        raise BadInputError(*dict.fromkeys(problems))
    return _with(graph, found)


def with_names_as_entries(graph: AnyGraph) -> AnyGraph:
    """As version 1 read a graph, and so as its archives were played: any text is a table of one entry."""
    return _with(
        graph,
        {
            key: threats._replace(tables=(_one_entry(threats.file or threats.text),))
            for key, threats in threats_keys(graph).items()
            if not threats.tables
        },
    )


def one_entry_notices(graph: AnyGraph) -> Iterator[Notice]:
    for key, threats in threats_keys(graph).items():
        if threats.text and "\n" not in threats.text:
            text = f"Every Threat here is {quote_value(threats.text)}. If that is meant, put it in [brackets]."
            yield Notice(f"{text} For a table, list its entries, or give a file's whole name, such as moor.csv.", key)


def _with(graph: AnyGraph, found: dict[KeyPath, Threats]) -> AnyGraph:
    if not found:
        return graph
    route = graph.route

    def with_table(site: Site, part: Part) -> Part:
        return part.model_copy(update={"threats": found.get((*site.path(route.parts_key), "threats"), part.threats)})

    top_keys = route.model_copy(update={"threats": found.get(("threats",), route.threats)})
    return replace(graph.with_each_part(with_table), top_keys=top_keys)


def _one_entry(text: str) -> ThreatTable:
    return build_table([WrittenRow("", text)])


def _from_file(
    graph: AnyGraph, document: Document, key: KeyPath, folder: Path, read: ReadCompanion
) -> tuple[ThreatTable, ...]:
    from prep.reading.tables.finding import LARGEST_TABLE_FILE, SUFFIXES

    threats = threats_keys(graph)[key]
    suffix = PurePath(threats.file).suffix.lower()
    if suffix not in SUFFIXES:
        remedy = f"Save it as {listing(SUFFIXES, 'or')}. A spreadsheet has CSV UTF-8 under Save As or Download."
        raise document.error(
            [Fault(key, f"{quote_value(threats.file)} is not a kind of file that prep reads.", remedy)]
        )
    role = next(file.role for file in companions(graph) if file.is_table and file.name == threats.file)
    name = str(folder / threats.file)
    text, _ = decode(name, read(role, LARGEST_TABLE_FILE))
    with _errors_in(name, lambda line: line):
        return _tables_rolled_on(graph, document, key, text, suffix)


def _from_text(graph: AnyGraph, document: Document, key: KeyPath) -> tuple[ThreatTable, ...]:
    from prep.reading.tables.lists import has_run_together

    threats = threats_keys(graph)[key]
    node = _node_at(document.root, (*key, "rows"))
    with _errors_in(document.name, lambda line: node.line + line if node.style == "|" else node.line):
        if "\n" in threats.text:
            return _tables_rolled_on(graph, document, key, threats.text, ".txt")
        typed = [
            line.strip() for line in document.text.lstrip(BOM)[node.start : node.end].lstrip(">-").strip().splitlines()
        ]
        was_a_list = len(typed) > 1 and all(line[:1].isupper() or line[:1].isdigit() for line in typed)
        if was_a_list or has_run_together(threats.text) or threats.die or threats.column:
            remedy = "Write `threats: |` or `rows: |`, and paste the table below it, indented, with a row to a line."
            raise invalid_value("this table has all run together on one line.", remedy, (0,))
        return (_one_entry(threats.text),)


def _tables_rolled_on(
    graph: AnyGraph, document: Document, key: KeyPath, text: str, suffix: str
) -> tuple[ThreatTable, ...]:
    die = threats_keys(graph)[key].die
    wanted = _wanted(graph, document, key, [table.heading for table in _written_tables(text, suffix)])
    return tuple(_checked_table(text, suffix, nth, die)._replace(column=column) for column, nth in wanted.items())


@lru_cache(maxsize=MOST_PARTS + 1)  # A route is checked again after every answer in the log.
def _written_tables(text: str, suffix: str) -> Sequence["WrittenTable"]:
    from prep.reading.tables.finding import find_tables

    return find_tables(text, suffix)


@lru_cache(maxsize=4 * MOST_PARTS)
def _checked_table(text: str, suffix: str, nth: int, die: TableDie | None) -> ThreatTable:
    from prep.reading.tables.finding import checked_table

    return checked_table(_written_tables(text, suffix)[nth], die)


def _node_at(node: Node, path: KeyPath) -> Node:
    """The last value along the path that exists."""
    for step in path:
        if isinstance(node.value, dict) and isinstance(step, str):
            node = node.value.get(step, node)
        elif isinstance(node.value, list) and isinstance(step, int):
            node = node.value[step]
    return node.target or node


@contextmanager
def _errors_in(name: str, line_in_file: Callable[[int], int]) -> Iterator[None]:
    try:
        yield
    except PydanticCustomError as error:
        context = error.context or {}
        raise refusal(name, context["cause"], context["remedy"], line_in_file(next(iter(context["at"]), 1))) from None


def _wanted(graph: AnyGraph, document: Document, key: KeyPath, headings: Sequence[str]) -> dict[str, int]:
    """The index of each table that the route rolls on, by column. One that serves every terrain has no column."""
    threats = threats_keys(graph)[key]
    source = threats.file or "this table"
    choices = listing(map(quote_value, headings), "or")
    if threats.column:
        chosen = [nth for nth, heading in enumerate(headings) if fold(heading) == fold(threats.column)]
        if len(chosen) != 1:
            cause = f"{source} has {'more than one' if chosen else 'no'} column {quote_value(threats.column)}."
            remedy = f"Use one of its headings: {choices}." if any(headings) else "Remove this key."
            raise document.error([Fault((*key, "column"), cause, remedy)])
        return {headings[chosen[0]]: chosen[0]}
    if len(headings) == 1:
        return {"": 0}
    route, wanted = graph.route, {}
    for site, part in graph.parts.items():
        if (part.threats or route.threats) is not threats:
            continue
        for terrain in part.threat_terrains:
            if (column := column_for(terrain, headings)) is None:
                why = f"is {spoken(terrain)}, which picks none" if terrain else "has no terrain to pick one"
                cause = f"{source} has several tables, and {route.part_noun} {site} {why}."
                where = f"file: {threats.file}" if threats.file else "rows: …"
                remedy = f"Give that {route.part_noun} `threats: {{{where}, column: …}}`, with {choices}."
                raise document.error([Fault(key, cause, remedy)])
            wanted[headings[column]] = column
        for terrain in part.detour_terrains:
            if (column := column_for(terrain, headings)) is not None:
                wanted[headings[column]] = column
    return wanted
