"""Threat tables as they were read, so that a misreading is seen before the game."""

from collections.abc import Iterable

import click

from prep.core.english import count
from prep.route.threat_table import Row, ThreatTable
from prep.route.threats import Threats

_WIDTH = 100
_MOST_ROWS = 100
_LONGEST_ENTRY, _LONGEST_NOTE = 60, 30


def show_tables(all_threats: Iterable[Threats]) -> None:
    """Each table that is rolled on, once."""
    tables = {
        (threats.file, each): None
        for threats in all_threats
        for table in threats.tables
        for each in table.with_its_others()
    }
    for file, table in tables:
        click.secho(_title(file, table), bold=True)
        click.echo(_rows(table))


def _title(file: str, table: ThreatTable) -> str:
    name = ", ".join(filter(None, (file or "Typed table", table.column)))
    again = ", rolled again on a gap" if table.die.rolled_again else ""
    return f"{name}: {table.die.name}{again}, {count(len(table.rows), 'row')}"


def _rows(table: ThreatTable) -> str:
    """As many to a line as fit whole."""
    rows = list(map(_row, table.rows))
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS - 1 : -1] = ["…"]
    lines = [f"  {rows[0]}"]
    for row in rows[1:]:
        if len(joined := f"{lines[-1]} | {row}") <= _WIDTH:
            lines[-1] = joined
        else:
            lines.append(f"  {row}")
    return "\n".join(lines)


def _row(row: Row) -> str:
    note = f" [{_cut(row.note, _LONGEST_NOTE)}]" if row.note else ""
    return f"{row.rolls}: {_cut(row.text, _LONGEST_ENTRY)}{note}"


def _cut(text: str, longest: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"
