"""The party's Supply Declaration, to fill in."""

from collections.abc import Sequence

from prep.core import sheets
from prep.core.sheets import field_name
from prep.layout.parts import Column, Content, Input, Section, aside, bold, grid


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
