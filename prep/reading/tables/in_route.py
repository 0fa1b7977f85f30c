"""Read the Threat tables that a route names, or holds as pasted text, into the route."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path, PurePath, PurePosixPath
from typing import TYPE_CHECKING

from pydantic_core import PydanticCustomError

from prep.core.english import listing, printable, spoken
from prep.core.errors import BadInputError, Fault, KeyPath, Notice, Problem, place
from prep.core.fields import LONGEST_NAME, errors_in, invalid_value, quote_value
from prep.files.document import Document, decode
from prep.files.tree import BOM, Node
from prep.reading.companions import Companion, companions, linked_file, threats_keys
from prep.route.forks import AnyGraph
from prep.route.model import Part, Site
from prep.route.part_list import MOST_PARTS
from prep.route.threat_table import ThreatTable, WrittenRow, build_table
from prep.route.threats import Threats

if TYPE_CHECKING:
    from prep.reading.tables.choosing import Choice, Contents
    from prep.reading.tables.markup import Reference

Beside = Callable[[str], "Contents | None"]
"""Gives the tables of a file in the same folder as a table's, by its name with no suffix."""

_MOST_NAMED = 30
_MOST_TOLD_MISSING = 5

ReadCompanion = Callable[[str, int], bytes]
"""Gives the content of a file, by its role and the largest size allowed."""
ReadIfThere = Callable[[Companion, int], bytes | None]
"""The same for a file that only a table names, and that may not exist."""


def with_tables(
    graph: AnyGraph,
    document: Document,
    folder: Path,
    read: ReadCompanion,
    is_past: bool = False,
    read_if_there: ReadIfThere = lambda file, limit: None,
) -> AnyGraph:
    """The route with a table behind every `threats`. Every faulty one is reported.

    A journey that `is_past`, in whole or in part, opens whatever its tables hold. A fault in one is then a notice.
    """
    found: dict[KeyPath, Threats] = {}
    problems: list[Problem] = []
    for key, threats in threats_keys(graph).items():
        try:
            content = _content(graph, document, key, read) if threats.file else b""
        except BadInputError as error:
            problems += error.problems
            continue
        try:
            if threats.file:
                found[key] = _from_file(graph, document, key, folder, content, read_if_there)
            elif threats.text:
                found[key] = _from_text(graph, document, key)
        except BadInputError as error:
            if is_past:
                found[key] = _left_to_the_gm(threats, error.problems[0])
            else:
                problems += error.problems
    if problems:
        raise BadInputError(*dict.fromkeys(problems))
    return _with(graph, found)


def _left_to_the_gm(threats: Threats, problem: Problem) -> Threats:
    entry = f"Your own roll on {threats.file}" if threats.file else threats.text
    fault = f"{place(problem.file, problem.line)}: {problem.cause} {problem.remedy}"
    notice = f"Logged days stand, but the cards leave this table for you to roll until it is mended. {fault}"
    return threats._replace(tables=(_one_entry(entry),), notices=(notice,))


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


def table_notices(graph: AnyGraph) -> list[Notice]:
    """Each once, at the first key that it is true of."""
    keys = {text: key for key, threats in reversed(threats_keys(graph).items()) for text in reversed(threats.notices)}
    return [Notice(text, key) for text, key in reversed(keys.items())]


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


def _content(graph: AnyGraph, document: Document, key: KeyPath, read: ReadCompanion) -> bytes:
    from prep.reading.tables.finding import LARGEST_TABLE_FILE, SUFFIXES

    threats = threats_keys(graph)[key]
    suffix = PurePath(threats.file).suffix.lower()
    if suffix not in SUFFIXES:
        remedy = f"Save it as {listing(SUFFIXES, 'or')}. A spreadsheet has CSV UTF-8 under Save As or Download."
        raise document.error(
            [Fault(key, f"{quote_value(threats.file)} is not a kind of file that prep reads.", remedy)]
        )
    role = next(file.role for file in companions(graph) if file.is_table and file.name == threats.file)
    return read(role, LARGEST_TABLE_FILE)


def _from_file(
    graph: AnyGraph, document: Document, key: KeyPath, folder: Path, content: bytes, read_if_there: ReadIfThere
) -> Threats:
    from prep.reading.tables.finding import LARGEST_TABLE_FILE

    file = PurePosixPath(threats_keys(graph)[key].file.replace("\\", "/"))
    linked: list[str] = []

    def beside(stem: str) -> "Contents | None":
        """A note with no table in it is as good as none."""
        if stem == file.stem:
            return contents
        if not re.fullmatch(r"[^\\/:]{1,80}", stem):
            return None
        name = str(file.with_name(stem + file.suffix))
        other = next((each for each in companions(graph) if each.name == name), linked_file(name, key))
        if (found := read_if_there(other, LARGEST_TABLE_FILE)) is not None:
            with suppress(PydanticCustomError):
                tables = _file_contents(str(folder / name), found)
                linked.append(name)
                return tables
        return None

    with errors_in(str(folder / file)):
        contents = _file_contents(str(folder / file), content)
        return _rolled_on(graph, document, key, contents, beside)._replace(linked=tuple(linked))


def _file_contents(name: str, content: bytes) -> "Contents":
    suffix = PurePath(name).suffix.lower()
    try:
        text, _ = decode(name, content)
    except BadInputError as error:
        if suffix != ".csv":
            raise
        remedy = 'In Excel, choose Save As, and then "CSV UTF-8" in place of plain CSV.'
        raise BadInputError(error.problems[0]._replace(advice=remedy)) from None
    return _contents(text, suffix, name)


def _from_text(graph: AnyGraph, document: Document, key: KeyPath) -> Threats:
    from prep.reading.tables.lists import has_run_together

    threats = threats_keys(graph)[key]
    node = _node_at(document.root, (*key, "rows"))
    with errors_in(document.name, lambda line: node.line + line if node.style == "|" else node.line):
        if "\n" in threats.text:
            return _rolled_on(graph, document, key, _contents(threats.text, ".txt", ""), lambda stem: None)
        typed = [
            line.strip() for line in document.text.lstrip(BOM)[node.start : node.end].lstrip(">-").strip().splitlines()
        ]
        was_a_list = len(typed) > 1 and all(line[:1].isupper() or line[:1].isdigit() for line in typed)
        if was_a_list or has_run_together(threats.text) or threats.die or threats.column:
            remedy = "Write `threats: |` or `rows: |`, and paste the table below it, indented, with a row to a line."
            raise invalid_value("this table has all run together on one line.", remedy, (0,))
    notice = f"Every Threat here is {quote_value(threats.text)}. If that is meant, put it in [brackets]."
    notice += " For a table, list its entries, or give a file's whole name, such as moor.csv."
    return threats._replace(tables=(_one_entry(threats.text),), notices=(notice,))


@lru_cache(maxsize=MOST_PARTS + 1)  # A route is checked again after every answer in the log.
def _contents(text: str, suffix: str, file: str) -> "Contents":
    from prep.reading.tables.choosing import Contents
    from prep.reading.tables.finding import find_tables

    return Contents(find_tables(text, suffix), file)


def _rolled_on(graph: AnyGraph, document: Document, key: KeyPath, contents: "Contents", beside: Beside) -> Threats:
    from prep.reading.tables.linking import with_its_neighbors

    threats = threats_keys(graph)[key]
    source, notices = threats.file or "this text", []
    choices = contents.named(threats.column) if threats.column else contents.likeliest
    if not choices:
        cause = f"{source} has no column {quote_value(threats.column)}."
        remedy = f"Use one of its headings: {_names(contents.choices)}."
        has_headings = len(contents.choices) > 1 or contents.choices[0].table.heading
        raise document.error([Fault((*key, "column"), cause, remedy if has_headings else "Remove this key.")])
    picks = _picks(graph, document, key, contents, choices) if len(choices) > 1 else None
    used = choices if picks is None else list(dict.fromkeys(picks.values()))
    if picks is None and not threats.column and (rivals := contents.rivals_of(used[0])):
        remedy = f"Write `{_with_a_column(threats)}`, with {_names([*used, *rivals])}."
        if any(rival.seems_meant_more_than(used[0]) for rival in rivals):
            raise document.error([Fault(key, f"{source} has more than one thing that could be the table.", remedy)])
        notices.append(f"In {source}, {_names(used)} is taken as the table, and not {_names(rivals)}. {remedy}")
    tables, missing, beside = [], dict["Reference", None](), cache(beside)
    is_one_of_several = threats.column or len(used) > 1 or len(contents.roots) > 1
    for choice in used:
        table, not_found = with_its_neighbors(contents, choice, threats.die, beside)
        tables.append(table._replace(column=choice.title if is_one_of_several else ""))
        missing |= dict.fromkeys(not_found)
    notices += [_not_found(reference, threats) for reference in list(missing)[:_MOST_TOLD_MISSING]]
    if len(missing) > _MOST_TOLD_MISSING:
        notices.append(f"In all, {source} rolls on {len(missing):,} tables that weren't found.")
    by_terrain = None if picks is None else tuple((terrain, used.index(choice)) for terrain, choice in picks.items())
    return threats._replace(tables=tuple(tables), by_terrain=by_terrain, notices=tuple(notices))


def _not_found(reference: "Reference", threats: Threats) -> str:
    file = f"{reference.file}{PurePath(threats.file).suffix}"
    where = f"{threats.file}, or in a file {quote_value(file)} beside it" if threats.file else "this text"
    return f"There is no table {quote_value(reference.words)} in {where}. The card leaves that roll to you."


def _node_at(node: Node, path: KeyPath) -> Node:
    """The last value along the path that exists."""
    for step in path:
        if isinstance(node.value, dict) and isinstance(step, str):
            node = node.value.get(step, node)
        elif isinstance(node.value, list) and isinstance(step, int):
            node = node.value[step]
    return node.target or node


def _picks(
    graph: AnyGraph, document: Document, key: KeyPath, contents: "Contents", choices: Sequence["Choice"]
) -> dict[str | None, "Choice"]:
    """The table for each terrain that the route rolls in."""
    route, threats = graph.route, threats_keys(graph)[key]
    picks: dict[str | None, Choice] = {}
    for site, part in graph.parts.items():
        if (part.threats or route.threats) is not threats:
            continue
        for terrain in (*part.threat_terrains, *part.detour_terrains):
            if choice := picks.get(terrain) or contents.for_terrain(terrain, choices):
                picks[terrain] = choice
            elif terrain in part.threat_terrains:
                where = "" if route.region else f"{route.part_noun} {site}"
                raise document.error([_none_is_picked(key, threats, choices, terrain, where)])
    return picks


def _none_is_picked(
    key: KeyPath, threats: Threats, choices: Sequence["Choice"], terrain: str | None, where: str
) -> Fault:
    from prep.reading.tables.headings import names_a_terrain

    source, by_name = threats.file or "this text", f"`{_with_a_column(threats)}`, with {_names(choices)}."
    if not any(names_a_terrain(choice.name) or any(map(names_a_terrain, choice.table.above[1:])) for choice in choices):
        return Fault(key, f"{source} has more than one thing that could be the table.", f"Write {by_name}")
    if not where:
        cause = f"{source} has a table for each terrain, but none for {spoken(terrain or '')}."
        return Fault(key, cause, f"Add one. Or name one for all the ground: {by_name}")
    why = f"is {spoken(terrain)}, which picks none" if terrain else "has no terrain to pick one"
    return Fault(key, f"{source} has several tables, and {where} {why}.", f"Give {where} {by_name}")


def _with_a_column(threats: Threats) -> str:
    return f"threats: {{{f'file: {threats.file}' if threats.file else 'rows: …'}, column: …}}"


def _names(choices: Sequence["Choice"]) -> str:
    titles = Counter(choice.title for choice in choices)
    names = [f'"{printable(each.title if titles[each.title] == 1 else each.name)[:LONGEST_NAME]}"' for each in choices]
    return listing([*names[:_MOST_NAMED], "another"] if len(names) > _MOST_NAMED else names, "or")
