"""How tall blocks will be, reckoned before they are set, so that a page can be filled and not overfilled.

Lengths are in millimeters, and follow templates/style.css. They err on the tall side. With other styles a page may
run on to another sheet, and nothing is lost.
"""

from collections.abc import Sequence
from math import ceil

from prep.core.region_map import RegionMap
from prep.layout.journey_view import sheet_heights
from prep.layout.map_view import WIDTH as MAP_WIDTH
from prep.layout.parts import (
    Below,
    Block,
    Card,
    Chart,
    Grid,
    Heading,
    Input,
    Line,
    Map,
    Pair,
    Para,
    Picture,
    Prose,
    Rich,
    Row,
    Ruler,
    Section,
    Span,
    Tiles,
)
from prep.layout.prose import Bullets, line_ends, plain
from prep.layout.region_map import atlas_view
from prep.layout.route_map import RouteMap

PAGE_HEIGHTS = {"letter": 252.0, "a4": 270.0}
NARROWEST_PAGE, WIDEST_PAGE = 190, 196
INPUT_HEIGHT = 5.4

_POINT = 25.4 / 72
_LETTER_WIDTH, _LEADING = 0.46, 1.27
"""As shares of the type's size."""
_BODY_TYPE, _SMALL_TYPE = 9.4, 8
_LEDE_GAP = 1.4
"""What a description's paragraphs have between them, beyond the space around each."""
_PARAGRAPHS = {
    "lede": (10.2, 0.8),
    "aloud": (10.4, 1.6),
    "fine": (8.4, 0),
    "every-leg": (8.4, 1),
    "track": (14, 0),
    "totals": (18, 2),
}
"""By style: the size of the type in points, and the space around it."""
_ROWS = {"run": (8.2, 0.9), "rows": (8.6, 0.6), "form": (9.4, 0.8), "choices": (9.4, 2)}
"""The same for the rows of a table."""


def height(blocks: Sequence[Block], width: float = NARROWEST_PAGE) -> float:
    return sum(_block(block, width) for block in blocks)


def room_left(blocks: Sequence[Block], paper: str) -> float:
    """On the last page that these blocks reach, if none that fits on a page is split."""
    page, used = PAGE_HEIGHTS[paper], 0.0
    for block in blocks:
        tall = height([block])
        used = used + tall if used + tall <= page else tall % page
    return page - used


def _block(block: Block, width: float) -> float:
    match block:
        case Heading() if block.running:  # Over cards, where it is set smaller.
            return 8 + _text([block.title], width, 16) + sum(_text(para.content, width, 9.6) for para in block.lede)
        case Heading():
            return 9.4 + _text([block.title], width, 20) + height(block.lede, width) + _LEDE_GAP * len(block.lede[1:])
        case Section():
            return 8.4 * bool(block.title) + height(block.blocks, width)
        case Pair():
            return max(height(side, width / 2 - 3) for side in (block.left, block.right))
        case Card():
            return 11 + height(block.body, width - 6) + height(block.below, width)
        case Tiles():
            return 10.6 + max(_text([tile.note], width / len(block.tiles) - 3, 8.4) for tile in block.tiles)
        case Picture():
            return _picture(block)
        case Grid():
            heading = 4.6 if any(column.label for column in block.columns) else 0
            return heading + sum(_row(row, block, width) for row in block.rows)
        case Line(style="brief"):
            return 0.4 + _text(block.content, width - 25, 9.4)
        case Line():
            return 1.2 + _text(block.content, width - 21, _BODY_TYPE if block.style == "own" else 8.6)
        case Para(style="first" | "cue" | "notice"):
            return 1 + _text(block.content, width - 3, 8.4)
        case Para():
            size, space = _PARAGRAPHS.get(block.style.partition(" ")[0], (_BODY_TYPE, 1.2))
            return space + _text(block.content, width, size)
    return _text(block.content, width, _BODY_TYPE)


def _picture(picture: Picture) -> float:
    match picture.drawing:
        case RouteMap() as route_map:
            return sum(map(_sheet, sheet_heights(route_map)))
        case RegionMap() as region:
            return _sheet(atlas_view(region).height)
        case Map():
            return 105
        case Chart():
            return 27
        case Ruler() as ruler:
            return 1 + ruler.rows * (16.5 if ruler.marks else 14.3)
    return 11


def _sheet(points: float) -> float:
    return 2 + WIDEST_PAGE * points / MAP_WIDTH


def _row(row: Row, table: Grid, width: float) -> float:
    size, padding = _ROWS.get(table.style.partition(" ")[0], (_BODY_TYPE, 2))
    fixed = [column.width for column in table.columns if column.width]
    share = (width - sum(fixed)) / max(len(table.columns) - len(fixed), 1)
    widths = [column.width or share for column in table.columns]
    tallest, at = 0.0, 0
    for cell in row.cells:
        tallest = max(tallest, _text(cell.content, sum(widths[at : at + cell.span]) - 2, size))
        at += cell.span
    return max(padding + tallest, table.row_height)


def _text(content: Rich, width: float, size: float) -> float:
    """The words that run together, and then what is set under them."""
    letters, under, blank = 0, 0.0, 0.0
    for run in content:
        match run:
            case Below(style="about"):
                letters += sum(len(part.text if isinstance(part, Span) else str(part)) for part in run.content)
            case Below():
                under += _text(run.content, width, _SMALL_TYPE)
            case Span(style="aside"):
                under += _text([run.text], width - 4, _SMALL_TYPE)
            case Span():
                letters += len(run.text)
            case Input(kind="tick"):
                letters += 3
            case Input():
                blank = run.height or INPUT_HEIGHT
            case Prose(passage=[Bullets(items)]):
                under += sum(_text([Prose(item.content)], width - 6, size) for item in items) + 1
            case Prose():
                letters += len(plain(run.passage))
                under += line_ends(run.passage) * (size * _POINT * _LEADING + 1)
            case str():
                letters += len(run)
    lines = ceil(letters * size * _POINT * _LETTER_WIDTH / max(width, 10))
    return max(lines * size * _POINT * _LEADING, blank) + under
