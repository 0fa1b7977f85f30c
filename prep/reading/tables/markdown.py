"""The Threat tables in a Markdown note. The prose around them is skipped."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from prep.reading.tables.grids import GridRow, grid_tables
from prep.reading.tables.lists import Line, WrittenTable, bulleted_list, die_in, numbered_list

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_FRONT_MATTER = r"\A---[ \t]*\n(?s:.*?)\n---[ \t]*\n"
_WIKI_LINK = r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]"


class _Section(NamedTuple):
    heading: Line
    blocks: list[SyntaxTreeNode]


def markdown_tables(text: str) -> list[WrittenTable]:
    """Tables and numbered lists go by the heading above them. Bullets count only in a note that has neither."""
    text = re.sub(_FRONT_MATTER, lambda found: "\n" * found[0].count("\n"), text)
    text = re.sub(_WIKI_LINK, r"\1", text)
    source = text.split("\n")
    with_rolls: list[WrittenTable] = []
    bulleted: list[WrittenTable] = []
    for section in _sections(text):
        if tables := list(_tables(section)):
            with_rolls += tables
            continue
        lines = _lines(section, source)
        if table := numbered_list(lines):
            with_rolls.append(_under(section.heading, table))
        elif table := bulleted_list(lines):
            bulleted.append(_under(section.heading, table))
    return _told_apart(with_rolls or bulleted)


def _sections(text: str) -> list[_Section]:
    sections = [_Section(Line(1, ""), [])]
    for block in SyntaxTreeNode(_MARKDOWN.parse(text)).children:
        if block.type == "heading":
            sections.append(_Section(Line(_line_of(block), _words(block.to_tokens())), []))
        else:
            sections[-1].blocks.append(block)
    return sections


def _tables(section: _Section) -> Iterator[WrittenTable]:
    for table in (node for block in section.blocks for node in block.walk() if node.type == "table"):
        rows = [node for node in table.walk() if node.type == "tr"]
        found = grid_tables([GridRow(_line_of(row), [_words(c.to_tokens()) for c in row.children]) for row in rows])
        yield from [_under(section.heading, found[0])] if len(found) == 1 else found


def _lines(section: _Section, source: Sequence[str]) -> list[Line]:
    """Line by line, since Markdown sees no item in `3-4. Bailiffs`."""
    spans = [block.map for block in section.blocks if block.map and block.type not in ("hr", "table", "fence")]
    lines = []
    for start, end in spans:
        for at in range(start, end):
            text = re.sub(r"^(?:> ?)+", "", source[at])
            indent = text[: len(text) - len(text.lstrip())]
            lines.append(Line(at + 1, indent + _words(_MARKDOWN.parseInline(text.strip()))))
        lines.append(Line(end, ""))
    return lines


def _under(heading: Line, table: WrittenTable) -> WrittenTable:
    return table._replace(heading=heading.text or table.heading, die=table.die or die_in([heading]))


def _told_apart(tables: Sequence[WrittenTable]) -> list[WrittenTable]:
    """Tables under one heading are numbered, so that `column` can name each."""
    in_all, so_far = Counter(table.heading for table in tables), Counter[str]()
    named = []
    for table in tables:
        so_far[table.heading] += 1
        number = so_far[table.heading] if in_all[table.heading] > 1 else ""
        named.append(table._replace(heading=f"{table.heading} {number}".strip()))
    return named


def _words(tokens: Sequence[Token]) -> str:
    """The text without its emphasis, links and pictures."""
    inline = [child for token in tokens for child in token.children or ()]
    text = "".join(child.content for child in inline if child.type in ("text", "code_inline"))
    return re.sub(r"(?i)<br ?/?>", " ", text)


def _line_of(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 1
