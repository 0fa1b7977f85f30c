"""The GM's own Threat tables, for the reference page."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from prep.core.english import count, listing
from prep.layout.parts import Block, Column, Content, Pair, Section, grid, prose
from prep.route.model import Overview, Route
from prep.route.threat_table import Row, Threat, ThreatTable

R = TypeVar("R", bound=Route)

MOST_ROWS_IN_FULL = 20
_FEWEST_ROWS_TO_SPLIT = 4
_LONGEST_ROW_TO_SPLIT = 200
"""Characters. Two columns can't run over a page, so long entries are printed in one."""


def threat_tables(overview: Overview[R], rolled: Collection[Threat]) -> list[Section]:
    """Each table that the route uses, once. A long one has only the rows in `rolled`, which are those on the cards."""
    used_on: dict[ThreatTable, dict[str, None]] = {}
    for route, index in overview.parts:
        part = route.parts[index]
        for terrain in (*part.threat_terrains, *part.detour_terrains):
            if table := route.threat_table(part, terrain):
                for each in table.with_its_others():
                    used_on.setdefault(each, {})[route.part_number(index)] = None
    rows = {row for threat in rolled for row in threat.rows}
    return [_section(_title(overview.route, table, list(numbers)), table, rows) for table, numbers in used_on.items()]


def _title(route: Route, table: ThreatTable, numbers: Sequence[str]) -> str:
    column = f": {table.column}" if table.column else ""
    if len(numbers) == route.in_file.parts_in_file:
        return f"Your Threat table{column}"
    return f"Threats on {route.part_noun}{'s' if len(numbers) > 1 else ''} {listing(numbers)}{column}"


def _section(title: str, table: ThreatTable, rolled: Collection[Row]) -> Section:
    rows, hint = list(table.rows), "roll again on any other number" if table.die.rolled_again else ""
    if len(rows) > MOST_ROWS_IN_FULL:
        rows = [row for row in rows if row in rolled]
        hint = f"{table.die.name}; of its {count(len(table.rows), 'row')}, "
        hint += "only those that were rolled" if rows else "none was rolled"
    are_short = all(len(row.text + row.note) <= _LONGEST_ROW_TO_SPLIT for row in rows)
    if _FEWEST_ROWS_TO_SPLIT <= len(rows) <= MOST_ROWS_IN_FULL and are_short:
        half = (len(rows) + 1) // 2
        return Section(title, hint, [Pair([_grid(table, rows[:half])], [_grid(table, rows[half:])])])
    return Section(title, hint, [_grid(table, rows)] if rows else [])


def _grid(table: ThreatTable, rows: Sequence[Row]) -> Block:
    cells: list[list[Content]] = [
        [row.rolls, [row.text, "\u2002", prose(row.note, "soft")] if row.note else row.text] for row in rows
    ]
    return grid([Column(table.die.name, 16, "n"), Column("Threat")], cells, "rules")
