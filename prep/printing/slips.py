"""What each traveler carries: slips to cut out or, where paper is short, rows of one table."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise, zip_longest
from math import ceil

from prep.core.party import Party
from prep.layout.heights import height
from prep.layout.parts import Block, Cell, Column, Content, Heading, Input, Pair, Row, Section, aside, bold, grid
from prep.route import sheets
from prep.route.sheets import Blank, field_name, slip_owner

LEAST_GEAR, MOST_GEAR = 12, 95
"""Millimeters of room to list it in."""
SLIP_EDGES = 7
STOCKS_IN_A_ROW = 2


def to_cut_out(carried: Sequence[Blank], party: Party, room: float, page: float) -> list[Block]:
    """Two abreast, filling the `room` that is left on this page if they fit there, and else whole pages.

    An odd number of travelers leaves a spare slip.
    """
    size, names = party.travelers
    heading = Heading("One each; cut along the dashes", "What you carry", "Travelers’ slips")
    rows, above = ceil(size / 2), height([heading]) + SLIP_EDGES
    without_gear = height([_slip(carried, 1, None, LEAST_GEAR, {})]) + SLIP_EDGES - LEAST_GEAR
    lowest = without_gear + LEAST_GEAR
    if above + rows * lowest > room:
        room, rows = page, min(rows, int((page - above) // lowest))
    gear = min((room - above) / rows - without_gear, MOST_GEAR)
    slips = [
        _slip(carried, number, name, gear, _last_declared(party, number))
        for number, name in zip_longest(range(1, size + size % 2 + 1), names)
    ]
    return [heading, *(Pair([left], [right], "slips") for left, right in zip(slips[::2], slips[1::2], strict=True))]


def _last_declared(party: Party, number: int) -> Mapping[str, str]:
    """Less the traveler's share of what has been used since, so that the slips never add up to more than there is."""
    owner = slip_owner(party.travelers.names, number)
    slip = dict(party.slips.get(owner, {}))
    for key in slip.keys() & party.stocks.keys():
        amounts = sheets.figures_on(party.slips, key)
        if owner in amounts and sum(amounts.values()) > party.stocks[key]:
            slip[key] = sheets.FIGURE.sub(str(_shared_out(party.stocks[key], amounts)[owner]), slip[key])
    return slip


def _shared_out(total: int, parts: Mapping[str, int]) -> dict[str, int]:
    """In proportion, and in whole numbers that add up to the total."""
    marks = [total * so_far // sum(parts.values()) for so_far in accumulate(parts.values(), initial=0)]
    return {name: end - start for name, (start, end) in zip(parts, pairwise(marks), strict=True)}


def in_one_table(carried: Sequence[Blank], party: Party) -> Section:
    size, names = party.travelers
    columns = [
        Column("Traveler", 30),
        *(Column(line.label, 16, "n write") for line in carried),
        Column("Other gear", 0, "write"),
    ]
    rows: list[list[Content]] = []
    for number, name in zip_longest(range(1, size + 1), names):
        declared = _last_declared(party, number)
        stocks = (_blank(number, line.key, line.label, declared) for line in carried)
        who: Content = [bold(name)] if name else _blank(number, "name", "Name", declared)
        rows.append([who, *stocks, _blank(number, "other", "Other gear", declared)])
    return Section("What you carry", "a row each", [grid(columns, rows, "form carried")])


def _slip(carried: Sequence[Blank], number: int, name: str | None, gear: float, declared: Mapping[str, str]) -> Section:
    columns = [Column("", 24), Column("", 0, "write")] * STOCKS_IN_A_ROW
    stocks: list[list[Content]] = [
        [
            cell
            for line in carried[at : at + STOCKS_IN_A_ROW]
            for cell in (line.label, _blank(number, line.key, line.label, declared))
        ]
        for at in range(0, len(carried), STOCKS_IN_A_ROW)
    ]
    rows = list(grid(columns, stocks).rows)
    if not name:
        rows.insert(0, Row([Cell(["Name"]), Cell(_blank(number, "name", "Name", declared), "write", len(columns) - 1)]))
    other = Input(
        field_name(sheets.SLIP, number, "other"),
        f"Other gear, slip {number}",
        "lines",
        height=gear,
        value=declared.get("other", ""),
    )
    rows.append(Row([Cell([aside("Other gear"), other], "gear", len(columns))]))
    return Section(name or f"Traveler {number}", "", [grid(columns, rows, "form")], "slip")


def _blank(number: int, key: str, label: str, declared: Mapping[str, str]) -> list[Input]:
    return [Input(field_name(sheets.SLIP, number, key), f"{label}, slip {number}", value=declared.get(key, ""))]
