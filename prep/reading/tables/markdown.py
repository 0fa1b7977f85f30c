"""The Threat tables in a Markdown note. The prose around them is skipped."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pydantic_core import PydanticCustomError

from prep.core.fields import LONGEST_TEXT
from prep.core.hidden import comments_in
from prep.reading.tables.grids import GridRow, grid_tables, refuse_too_many_columns
from prep.reading.tables.headings import is_about_other_things, is_an_aside
from prep.reading.tables.lists import die_in, lead_in, lists_in
from prep.reading.tables.markup import HAS_PIPES, plain_words
from prep.reading.tables.written import Line, Standing, WrittenTable
from prep.route.threat_table import WrittenRow, refuse_too_many_rows

T = TypeVar("T")

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"])
_INLINE = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
_FRONT_MATTER = r"\A---[ \t]*\n(?s:.*?)\n---[ \t]*\n"
_BLOCK_ID = r"(?:^|(?<=[\s>]))\^([A-Za-z0-9-]+)[ \t]*$"


class _Note(NamedTuple):
    lines: list[Line]
    """As a reader sees them: with no front matter, comments or ids."""
    ids: dict[int, str]
    """Each `^id` that has a line to itself, by its place in `lines`."""

    def id_after(self, end: int) -> str:
        """That of the block that ends here."""
        for at in range(end, len(self.lines)):
            if at in self.ids or self.lines[at].text.strip("> \t"):
                return self.ids.get(at, "")
        return ""


class _Section(NamedTuple):
    heading: Line
    above: tuple[str, ...]
    tokens: list[Token]


def markdown_tables(text: str) -> list[WrittenTable]:
    """Every table and list, each under the heading above it."""
    note = _note(text)
    _refuse_large_tables(note.lines)
    found: list[WrittenTable] = []
    for section in _sections(note):
        tables = list(_tables(section, note))
        highest = Standing.LIST if any(table.standing == Standing.ROLLED for table in tables) else Standing.ROLLED
        found += [*tables, *(each._replace(standing=min(each.standing, highest)) for each in _lists(section, note))]
    return found


def _note(text: str) -> _Note:
    """A comment that has lines to itself leaves no empty line, which would end a table. An open one is text."""
    text = re.sub(_FRONT_MATTER, lambda found: "\n" * found[0].count("\n"), text)
    shown, position = [], 0
    for comment in (each for each in comments_in(text) if each[0][2:].endswith(("%%", "-->"))):
        shown += [text[position : comment.start()], "\n" * comment[0].count("\n")]
        position = comment.end()
    pairs = zip(text.split("\n"), "".join([*shown, text[position:]]).split("\n"), strict=True)
    note = _Note([], {})
    for number, (typed, line) in enumerate(pairs, 1):
        if typed.strip() and not line.strip():
            continue
        if block_id := re.search(_BLOCK_ID, line):
            line = line[: block_id.start()]
            if not line.strip("> \t"):
                note.ids[len(note.lines)] = block_id[1]
        note.lines.append(Line(number, line))
    return note


def _refuse_large_tables(lines: Sequence[Line]) -> None:
    """Before they are parsed, which would take seconds."""
    for is_a_table, run in groupby(lines, lambda line: "|" in line.text):
        rows = list(run)
        if is_a_table and len(rows) > 1 and re.fullmatch(r"[-|:>\s]+", rows[1].text):
            refuse_too_many_rows(len(rows) - 2, (rows[0].number,))
            refuse_too_many_columns(len(re.findall("-+", rows[1].text)), rows[0].number)


def _sections(note: _Note) -> list[_Section]:
    text = "\n".join(line.text for line in note.lines)
    tokens = iter(_BLOCKS.parse(re.sub(HAS_PIPES, lambda found: re.sub(r"\\?\|", r"\\|", found[0]), text)))
    sections, open_headings = [_Section(Line(1, ""), (), [])], dict[str, str]()
    for token in tokens:
        if token.type == "heading_open" and token.map and not token.level:
            heading = Line(note.lines[token.map[0]].number, " ".join(_words(next(tokens).content).split()))
            open_headings = {tag: words for tag, words in open_headings.items() if tag < token.tag}
            sections.append(_Section(heading, tuple(open_headings.values()), []))
            open_headings[token.tag] = heading.text
        else:
            sections[-1].tokens.append(token)
    return sections


def _tables(section: _Section, note: _Note) -> Iterator[WrittenTable]:
    grids: list[tuple[int, int, list[GridRow]]] = []
    cells: list[str] = []
    for at, token in enumerate(section.tokens):
        if token.type == "table_open" and token.map:
            grids.append((token.map[0], token.map[1], []))
        elif token.type == "tr_open" and token.map:
            cells = []
            grids[-1][2].append(GridRow(note.lines[token.map[0]].number, cells))
        elif token.type in ("th_open", "td_open"):
            cells.append(_words(section.tokens[at + 1].content))
    for start, end, rows in grids:
        above = [line._replace(text=_words(line.text)) for line in note.lines[max(start - 2, 0) : start]]
        is_a_title = len(grids) > 1 and not any(re.search(r"^#|\|", line.text) for line in above)
        label = lead_in(above, rows[0].line) if is_a_title else ""
        found = _or_its_fault(grid_tables, rows, rows[0].line)
        for table in (each._replace(block_id=note.id_after(end), label=label) for each in found):
            is_all_there_is = len(found) == 1 and not is_about_other_things(table.heading)
            yield _under(section, table, section.heading.text or table.heading if is_all_there_is else table.heading)


def _lists(section: _Section, note: _Note) -> Iterator[WrittenTable]:
    """The heading goes to the likeliest list, if there is just one."""
    found: list[WrittenTable] = []
    for lines, block_id in _prose(section, note):
        if lists := _or_its_fault(lists_in, lines, lines[0].number):
            found += [*lists[:-1], lists[-1]._replace(block_id=block_id)]
    meant = [table for table in found if not is_an_aside(table.heading)]
    best = max((table.standing for table in meant), default=None)
    likeliest = [table for table in meant if table.standing == best]
    for table in found:
        is_the_one = len(likeliest) == 1 and table is likeliest[0]
        yield _under(section, table, section.heading.text if is_the_one and section.heading.text else table.heading)


def _prose(section: _Section, note: _Note) -> Iterator[tuple[list[Line], str]]:
    """Line by line, since Markdown sees no item in `3-4. Bailiffs`. An id ends what it names."""
    lines: list[Line] = []
    for block in section.tokens:
        if block.level or not block.map or block.type in ("hr", "table_open", "fence"):
            continue
        start, end = block.map
        for at in range(start, end):
            text = re.sub(r"^(?:> ?)+", "", note.lines[at].text)
            indent = text[: len(text) - len(text.lstrip())]
            lines.append(Line(note.lines[at].number, indent + _words(text.strip())))
            if at + 1 == end or at + 1 in note.ids:
                lines.append(Line(lines[-1].number, ""))
                if block_id := note.id_after(at + 1):
                    yield lines, block_id
                    lines = []
    if lines:
        yield lines, ""


def _or_its_fault(read: Callable[[T], list[WrittenTable]], source: T, line: int) -> list[WrittenTable]:
    """What can't be read doesn't spoil the rest of the note."""
    try:
        return read(source)
    except PydanticCustomError as error:
        return [WrittenTable("", [WrittenRow("", "", at=(line,))], fault=error)]


def _under(section: _Section, table: WrittenTable, heading: str) -> WrittenTable:
    above = section.above if heading == section.heading.text else (*section.above, section.heading.text)
    die = table.die or (die_in([section.heading]) if heading == section.heading.text else None)
    return table._replace(heading=heading, above=tuple(filter(None, above)), die=die)


def _words(markdown: str) -> str:
    """The text without its emphasis, links, pictures and struck words."""
    if len(markdown) > LONGEST_TEXT:  # It is refused if it is used.
        return markdown
    pieces, struck = [], 0
    for token in _INLINE.parseInline(markdown)[0].children or ():
        struck += token.nesting if token.tag == "s" else 0
        if not struck and token.type in ("text", "code_inline"):
            pieces.append(token.content if token.type == "text" else f"`{token.content}`")
    return plain_words(re.sub(r"(?i)<br ?/?>", " ", "".join(pieces)))
