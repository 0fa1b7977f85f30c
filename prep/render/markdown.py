"""A booklet as a Markdown note, with its map in files beside it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, assert_never
from urllib.parse import quote

from prep.core.english import number, percent, sentence
from prep.core.region_map import RegionMap
from prep.layout.parts import (
    Block,
    Booklet,
    Card,
    Chart,
    Die,
    Entry,
    Grid,
    Heading,
    Input,
    Line,
    Map,
    Pair,
    Para,
    Picture,
    Rich,
    RouteStrip,
    Row,
    Ruler,
    Section,
    Tiles,
    aside,
    bold,
)
from prep.layout.route_map import RouteMap
from prep.render.map.sheet import sheets
from prep.render.map.svg import svg
from prep.render.markdown_text import escaped, one_line, paragraphs

_READ_ALOUD = {"aloud", "lede"}
_LABELS = {"event": "Row", "words": "Read aloud"}
"""By a cell's style. Paper leaves a card's columns without labels, but a Markdown table always has a row for them."""
_PLANNED = "▸ "


class Note(NamedTuple):
    text: str
    pictures: dict[str, bytes]
    """By the names that the text links to."""


def render_markdown(booklet: Booklet, file_name: Callable[[str], str]) -> Note:
    """`file_name` gives the name for a picture's file from its ending, such as `-map.svg`."""
    writer = _Writer(file_name)
    blocks = [text for page in booklet.pages for text in writer.blocks(page.blocks, level=2)]
    return Note("\n\n".join([*blocks, "---", *paragraphs([booklet.footer])]) + "\n", writer.pictures)


class _Writer:
    def __init__(self, file_name: Callable[[str], str]) -> None:
        self.pictures: dict[str, bytes] = {}
        self._file_name = file_name
        self._titles: set[str] = set()

    def blocks(self, blocks: Iterable[Block], level: int) -> list[str]:
        """`level` is that of a heading among them. Quotes that follow one another are one quote."""
        texts: list[str] = []
        for text in filter(None, (text for block in blocks for text in self._block(block, level))):
            if texts and texts[-1].startswith(">") and text.startswith(">"):
                texts[-1] += f"\n>\n{text}"
            else:
                texts.append(text)
        return texts

    def _block(self, block: Block, level: int) -> Sequence[str]:
        match block:
            case Heading():
                under = paragraphs([block.kicker, aside(block.tally)])
                title = block.bookmark if block.title in self._titles else block.title  # For a notes app's outline.
                self._titles.add(block.title)
                return [_heading(title, 1), *under, *self.blocks(block.lede, level)]
            case Section():
                hint = [f"*{escaped(block.hint)}*"] if block.hint else []
                return [_heading(block.title, level), *hint, *self.blocks(block.blocks, level + bool(block.title))]
            case Card():
                return list(self._card(block, level))
            case Pair():
                return self.blocks([*block.left, *block.right], level)
            case Para() | Entry():
                texts = paragraphs(block.content)
                return list(map(_quoted, texts)) if _READ_ALOUD.intersection(block.style.split()) else texts
            case Line():
                return paragraphs([bold(f"{block.label}:"), " ", *block.content] if block.label else block.content)
            case Grid():
                return [_grid(block)]
            case Tiles():
                return [_tiles(block)]
            case Picture():
                return self._picture(block)
        assert_never(block)

    def _card(self, card: Card, level: int) -> Iterator[str]:
        yield _heading(" · ".join(filter(None, [card.kicker, card.title])), level)
        yield from paragraphs([card.tag])
        yield from self.blocks([*card.body, *card.below], level + 1)

    def _picture(self, picture: Picture) -> list[str]:
        match drawing := picture.drawing:
            case RouteMap() | RegionMap():
                alts = iter([picture.alt])
                drawn = (svg(sheet, background="white") for sheet in sheets(drawing))  # The app's theme may be dark.
                return [self._linked(content, "svg", next(alts, "The map goes on.")) for content in drawn]
            case Map():
                return [self._linked(drawing.jpeg, "jpg", picture.alt)]
            case Chart():
                days = [one_line([f"{_PLANNED}{n}" if n == drawing.marked else str(n)]) for n in drawing.bars]
                return [_table(["Days", *days], [["Chance", *map(escaped, map(percent, drawing.bars.values()))]])]
            case Ruler():
                return [_ruler(drawing)]
            case Die() | RouteStrip():
                return paragraphs([picture.alt])
        assert_never(drawing)

    def _linked(self, content: bytes, suffix: str, alt: str) -> str:
        name = self._file_name(f"-map-{len(self.pictures) + 1}.{suffix}" if self.pictures else f"-map.{suffix}")
        self.pictures[name] = content
        return f"![{escaped(alt)}]({quote(name, errors='surrogateescape')})"


def _ruler(ruler: Ruler) -> str:
    """A row for each run of ground, since a note can't be drawn on."""
    rows = []
    for run in ruler.runs:
        here = (mark for mark in ruler.marks if run.begins < mark.at <= run.ends or mark.at == run.begins == 0)
        marks = ", ".join(f"{mark.label} at {number(mark.at)}" for mark in here)
        extent = run.cells[0] if len(run.cells) == 1 else f"{run.cells[0]}–{run.cells[-1]}"
        rows.append([number(run.begins), number(run.ends), escaped(run.label), escaped(extent), escaped(marks)])
    shown = 5 if ruler.marks else 4
    return _table(["From tick", "To tick", "Ground", "Where", "Marked"][:shown], (row[:shown] for row in rows))


def _heading(title: str, level: int) -> str:
    return f"{'#' * level} {escaped(title)}" if title else ""


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))


def _table(labels: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (labels, ["---"] * len(labels), *rows))


def _grid(grid: Grid) -> str:
    if not grid.rows:
        return ""
    labels = [escaped(sentence(column.label)) for column in grid.columns]
    if not any(labels) and len(grid.rows[0].cells) == len(labels):
        labels = [_LABELS.get(cell.style.rpartition(" ")[2], "") for cell in grid.rows[0].cells]
    return _table(labels, (_row(grid, row) for row in grid.rows))


def _row(grid: Grid, row: Row) -> list[str]:
    """Markdown has no cell across several columns, so its words go in the widest of them."""
    texts: list[str] = []
    for cell in row.cells:
        widths = [column.width or float("inf") for column in grid.columns[len(texts) :][: cell.span]]
        spread = [""] * cell.span
        is_band = "band" in row.style.split()
        content: Rich = [bold(run) if is_band and isinstance(run, str) else run for run in cell.content]
        mark = _PLANNED if "plan" in cell.style.split() else ""
        spread[widths.index(max(widths)) if widths else 0] = mark + _cell(content)
        texts += spread
    if "planned" in row.style.split():
        texts[0] = _PLANNED + texts[0]
    return texts


def _cell(content: Rich) -> str:
    """A cell that is one blank is left empty, to be typed in."""
    match content:
        case [Input(kind=kind, value="")] if kind != "tick":
            return ""
    return one_line(content)


def _tiles(tiles: Tiles) -> str:
    if not tiles.tiles:
        return ""
    figures = [_cell([tile.figure if isinstance(tile.figure, Input) else bold(tile.figure)]) for tile in tiles.tiles]
    notes = [escaped(tile.note) for tile in tiles.tiles]
    return _table([escaped(tile.label) for tile in tiles.tiles], [figures, notes] if any(notes) else [figures])
