"""The Departure Checklist, as a route file gives it."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import PlainValidator

from prep.core.english import fold
from prep.core.fields import Model, choice
from prep.games.caravan.tables import CELLS, CHECKS, LETTERS, B, ChecklistCell

_ALSO = {
    "watch": {"no_watch": "none", "no": "none"},
    "transport": {"cargo_pacas": "cargo_paca", "cargo_pacas_only": "cargo_paca", "foot": "on_foot", "wagon": "cart"},
}


def _check(name: str) -> PlainValidator:
    """An option, a whole cell as the game prints it, or a column's letter."""
    cells = CHECKS[name]
    wholes = {spelling: cell.whole for cell in cells for spelling in (LETTERS[cell.column], fold(cell.label))}
    return choice(*(option for cell in cells for option in cell.options), **wholes, **_ALSO.get(name, {}))


class Checklist(Model):
    pace: Annotated[str | None, _check("pace")] = None
    watch: Annotated[str | None, _check("watch")] = None
    outfitting: Annotated[str | None, _check("outfitting")] = None
    knowledge: Annotated[str | None, _check("knowledge")] = None
    transport: Annotated[str | None, _check("transport")] = None


def cell(ticks: Mapping[str, str], check: str) -> ChecklistCell:
    """The cell that is ticked. A check left to the players is planned as column B."""
    return CELLS[check][ticks[check]] if check in ticks else CHECKS[check][1 + B]
