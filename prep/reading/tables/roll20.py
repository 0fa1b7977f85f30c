"""The chat commands in which Roll20's TableExport script writes out its tables."""

import re

from prep.reading.tables.markup import plain_words
from prep.reading.tables.written import WrittenTable, by_weight
from prep.route.threat_table import WrittenRow

COMMAND = r"(?m)^[ \t]*+!import-table-item\s"


def roll20_tables(text: str) -> list[WrittenTable]:
    """An item has its table's name, its entry and its weight, each after two dashes."""
    tables: dict[str, tuple[list[WrittenRow], list[str]]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if re.match(COMMAND, line):
            _, name, entry, weight, *_ = (field.strip() for field in [*re.split(r"\s--", line), "", "", ""])
            rows, weights = tables.setdefault(name, ([], []))
            rows.append(WrittenRow("", plain_words(_unescaped(entry)), at=(number,)))
            weights.append(weight or "1")
    return [WrittenTable(name, by_weight(rows, weights)) for name, (rows, weights) in tables.items()]


def _unescaped(entry: str) -> str:
    """The script writes `<%%91%%>` for a sign that the chat would act on."""
    return re.sub(r"<%%(\d{2,3})%%>", lambda found: chr(int(found[1])), entry)
