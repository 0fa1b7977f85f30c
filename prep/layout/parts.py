"""The parts that every page is made of. Each block has a macro of its own name in `parts.html`."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from prep.core.hidden import shown_and_hidden
from prep.core.region_map import RegionMap
from prep.core.rules import TurnPlace
from prep.layout.prose import Bullets, Passage, line_ends, plain, read_paragraphs, run_together
from prep.layout.route_map import Mark, RouteMap, Stretch

TAIL = 6
"""Lines that fill enough of a page to be worth the paper."""
LINES_ON_A_PAGE = 42


class Span(NamedTuple):
    """Some words in a style."""

    text: str
    style: str


class Input(NamedTuple):
    """A blank that can be typed into. `kind` is `text`, `lines` or `tick`."""

    name: str
    label: str
    kind: str = "text"
    style: str = ""
    height: float = 0
    """In millimeters, if not that of one line."""
    value: str = ""
    """What it starts with."""


class Below(NamedTuple):
    """Notes in small type, on a line of their own under the words before them."""

    content: "Rich"
    style: str = ""

    @property
    def has_list(self) -> bool:
        return any(isinstance(run, Prose) and run.has_list for run in self.content)


class Prose(NamedTuple):
    """A GM's words that have emphasis, paragraphs or lists."""

    passage: Passage
    style: str = ""

    @property
    def has_list(self) -> bool:
        return any(isinstance(run, Bullets) for run in self.passage)


Rich = Sequence[str | Span | Input | Below | Prose]


def prose(text: str, style: str = "") -> str | Span | Prose:
    """Words that a GM may have typed, with the form that they gave them. Names don't go through this."""
    return _as_run(run_together(read_paragraphs(text)), style)


def _as_run(passage: Passage, style: str = "") -> str | Span | Prose:
    if not all(isinstance(run, str) for run in passage):
        return Prose(passage, style)
    text = "".join(map(str, passage))
    return Span(text, style) if style else text


def bold(text: object) -> Span:
    return Span(str(text), "bold")


def soft(text: str) -> Span:
    return Span(text, "soft")


def aside(text: str) -> Span:
    """A smaller line below the words before it."""
    return Span(text, "aside")


def box(is_ticked: bool) -> str:
    return "☑" if is_ticked else "☐"


def boxes(options: Iterable[tuple[str, bool]]) -> list[str | Span | Input]:
    """Boxes to tick in pencil, with the planned one in bold. An option doesn't break across lines."""
    runs: list[str | Span | Input] = []
    for label, planned in options:
        text = f"☐ {label}".replace(" ", "\xa0")
        runs += [bold(text) if planned else text, "\u2003"]
    return runs[:-1]


class Cell(NamedTuple):
    content: Rich
    style: str = ""
    span: int = 1


class Row(NamedTuple):
    cells: Sequence[Cell]
    style: str = ""


class Column(NamedTuple):
    label: str
    width: float = 0
    """In millimeters. Columns without one share what is left."""
    style: str = ""


class Grid(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Row]
    style: str = ""
    row_height: float = 0
    """In millimeters: the room for a pencil that each row has at least."""


Content = Cell | Rich | str | int | None


def grid(columns: Sequence[Column], rows: Iterable[Sequence[Content] | Row], style: str = "") -> Grid:
    """A table whose cells take the style of their column."""

    def cell(content: Content, column: Column) -> Cell:
        if isinstance(content, Cell):
            return content
        runs = [] if content in (None, "") else [str(content)] if isinstance(content, str | int) else content
        return Cell(runs or [], column.style)

    def row(contents: Sequence[Content]) -> Row:
        padded = [*contents, *[None] * (len(columns) - len(contents))]
        return Row([cell(content, column) for content, column in zip(padded, columns, strict=True)])

    return Grid(columns, [contents if isinstance(contents, Row) else row(contents) for contents in rows], style)


def row_with_description(columns: Sequence[Column], cells: Sequence[Content], text: str) -> list[Row]:
    """A row with a description under it, across the table."""
    (row,) = grid(columns, [cells]).rows
    return [row._replace(style="above"), Row([Cell([prose(text)], span=len(columns))], "story")] if text else [row]


def with_long_tail(table: Grid) -> Grid:
    """Keep the last rows together, so that a page is never begun for one or two."""
    tail = [row._replace(style=f"{row.style} tail") for row in table.rows[-TAIL:]]
    return table._replace(rows=[*table.rows[:-TAIL], *tail])


def band(columns: Sequence[Column], text: str) -> Row:
    """A subheading across a table."""
    return Row([Cell([bold(text)], span=len(columns))], "band")


class Para(NamedTuple):
    content: Rich
    style: str = ""


def paragraphs(text: str, style: str) -> list[Para]:
    """A GM's prose, where it has blocks to itself. What a notes app hides is set after any words to read aloud."""
    shown, hidden = (text, []) if {"aloud", "lede"}.isdisjoint(style.split()) else shown_and_hidden(text)
    asides = [Para([Span("Secret", "key"), " ", " ".join(passage.split())], "fine") for passage in hidden]
    return [*(Para([_as_run(paragraph)], style) for paragraph in read_paragraphs(shown)), *asides]


class Line(NamedTuple):
    """A label, and what it introduces."""

    label: str
    content: Rich
    style: str = ""


class Tile(NamedTuple):
    label: str
    figure: str | Input
    note: str = ""


class Tiles(NamedTuple):
    tiles: Sequence[Tile]


class Die(NamedTuple):
    sides: int
    face: int | None


class Chart(NamedTuple):
    """The chance of each number of days, with one marked."""

    bars: Mapping[int, float]
    marked: int


class RouteStrip(NamedTuple):
    stretches: Sequence[Stretch]
    party: Mark | None = None


class RulerRun(NamedTuple):
    """One kind of ground, between two points that are measured in ticks."""

    label: str
    begins: float
    ends: float
    cells: tuple[str, ...]
    """The names of its equal parts."""


class RulerMark(NamedTuple):
    label: str
    at: float


class Ruler(NamedTuple):
    """A way drawn to time, from one whole tick to another."""

    first: int
    last: int
    in_a_row: int
    runs: tuple[RulerRun, ...]
    marks: tuple[RulerMark, ...] = ()

    @property
    def rows(self) -> int:
        return ceil((self.last - self.first) / self.in_a_row)


class Map(NamedTuple):
    jpeg: bytes


class Picture(NamedTuple):
    drawing: Die | Chart | RouteStrip | Ruler | RouteMap | RegionMap | Map
    alt: str
    style: str = ""


class Card(NamedTuple):
    kicker: str
    title: str
    tag: str
    body: Sequence["Block"]
    style: str = ""
    below: Sequence["Block"] = ()
    """Blocks across the card's whole width."""
    place: TurnPlace | None = None
    """The turn that it is for, if its die and its words can be drawn again."""

    @property
    def may_split(self) -> bool:
        """Only if it could be longer than a page. A paragraph is reckoned at 90 characters a line."""
        return _lines([*self.body, *self.below]) > LINES_ON_A_PAGE


class Section(NamedTuple):
    """One without a title only holds its blocks together, for its style."""

    title: str
    hint: str
    blocks: Sequence["Block"]
    style: str = ""


class Pair(NamedTuple):
    """Two columns, which stay on one page."""

    left: Sequence["Block"]
    right: Sequence["Block"]
    style: str = ""


class Entry(NamedTuple):
    """A line of a book's contents or index, which ends in the number of the page that it points to."""

    content: Rich
    anchor: str
    style: str = ""


class Heading(NamedTuple):
    kicker: str
    title: str
    bookmark: str
    lede: Sequence[Para] = ()
    running: str = ""
    """For the top of each page, until the next heading."""
    tally: str = ""
    """Boxes to tick, beside it."""


Block = Grid | Para | Line | Tiles | Picture | Card | Section | Pair | Entry | Heading


def _lines(blocks: Sequence[Block]) -> int:
    def characters(content: Rich) -> int:
        return sum(map(length, content))

    def length(run: str | Span | Input | Below | Prose) -> int:
        if isinstance(run, Prose):
            return len(plain(run.passage)) + 90 * line_ends(run.passage)
        return characters(run.content) if isinstance(run, Below) else len(run if isinstance(run, str) else run[0])

    texts = [block.content for block in blocks if isinstance(block, Para | Line)]
    texts += [row.cells[-1].content for block in blocks if isinstance(block, Grid) for row in block.rows]
    return sum(1 + characters(text) // 90 for text in texts)


def word_count(part: object) -> int:
    """Of some blocks, or any part of one. The names of styles count too, so it errs on the high side."""
    if isinstance(part, str):
        return len(part.split())
    if isinstance(part, Span | Cell | Para):
        return word_count(part[0])
    return sum(map(word_count, part)) if isinstance(part, list | tuple) else 0


class Page(NamedTuple):
    """Starts on a fresh sheet and runs on as it needs. `name` is its CSS class, and its template if there is one."""

    name: str
    blocks: Sequence[Block]
    anchor: str = ""
    style: str = ""


class Booklet(NamedTuple):
    """One PDF."""

    title: str
    footer: str
    paper: str
    language: str
    pages: Sequence[Page]
    mark: str = ""
    """The name of a hidden field that says which journey a form belongs to. Without one it is no form."""
    stamp: str = ""
    """That field's value."""
    advice: str = ""
    """For the top of the first page."""
