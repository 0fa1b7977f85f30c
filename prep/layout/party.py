"""The party as it stands, on any page."""

from collections.abc import Iterable, Sequence
from math import ceil

from prep.core.english import number
from prep.core.party import Party, wounds_in_words
from prep.core.sheets import PURSE, Blank
from prep.layout.parts import Block, Line, Tile, Tiles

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
