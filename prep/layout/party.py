"""The party and its supplies, as they stand or to fill in."""

from collections.abc import Iterable, Sequence
from math import ceil

from prep.core.english import number
from prep.core.party import Party
from prep.layout.parts import Block, Column, Content, Input, Line, Section, Tile, Tiles, aside, bold, grid
from prep.route import sheets
from prep.route.sheets import PURSE, Blank, field_name
from prep.words.effects import wounds_in_words

MOST_TILES_IN_A_ROW = 6


def stock_tiles(party: Party, carried: Iterable[Blank]) -> list[Tile]:
    """What is declared, and the purse."""
    tiles = [Tile(blank.label, str(party.stocks[blank.key])) for blank in carried if blank.key in party.stocks]
    return tiles if party.purse is None else [*tiles, Tile(PURSE.label, number(party.purse))]


def in_rows(tiles: Sequence[Tile]) -> list[Block]:
    size = ceil(len(tiles) / ceil(len(tiles) / MOST_TILES_IN_A_ROW))
    return [Tiles(tiles[at : at + size]) for at in range(0, len(tiles), size)]


def wounds_line(party: Party) -> list[Block]:
    wounds = wounds_in_words(party)
    return [Line("Wounds", [" · ".join(wounds)], "wide")] if wounds else []


def declaration(lines: Sequence[tuple[str, str, str, Sequence[tuple[str, str]]]]) -> Section:
    """The party's Supply Declaration. A line is its label, a hint, the plan, and the key and label of each blank."""
    columns = [Column("Carried", 52), Column("Planned", 24, "n"), Column("Declared", 38, "write")]
    rows: list[list[Content]] = []
    for label, hint, planned, blanks in lines:
        style = "half" if len(blanks) > 1 else ""
        inputs = [Input(field_name(sheets.DECLARED, key), name, style=style) for key, name in blanks]
        carrier = Input(field_name("carrier", blanks[0][0]), f"{label}: who carries it")
        rows.append([[bold(label), aside(hint)], planned, inputs, [carrier]])
    table = grid([*columns, Column("Who carries it", 0, "write")], rows, "form")
    return Section(
        "Supply Declaration", "for the whole party; what is not written down was left behind", [table], "whole"
    )
