"""A Text Mapper file, or a note that has one in a `text-mapper` block."""

import re

from prep.core.errors import refusal
from prep.core.fields import errors_in
from prep.core.hexes import LAYOUTS
from prep.region.maps.shape import MapPlace, ReadMap
from prep.region.text_mapper import read_hex_map

_BLOCK = re.compile(r"^(?:```|~~~)++ *+text-mapper *+$(.*?)(?:^```|^~~~|\Z)", re.MULTILINE | re.DOTALL)


def is_text_mapper(text: str) -> bool:
    return bool(re.search(r"(?m)^[ \t]*+-?[0-9]{2,4}\.?-?[0-9]{2,4}(?:\.[0-9]{2})?[ \t]++[a-zA-Z\"“]", text))


def read_text_mapper(file_name: str, text: str) -> ReadMap:
    blocks = list(_BLOCK.finditer(text))
    if len(blocks) > 1:
        raise refusal(file_name, f"this note has {len(blocks)} maps.", "Copy one of them into a file of its own.")
    if blocks:
        text = "\n" * text.count("\n", 0, blocks[0].start()) + blocks[0][1]
    options = re.findall(r"(?m)^[ \t]*+option[ \t]++(\S+)", text)
    layout = LAYOUTS[2 * ("horizontal" in options) + ("swap-even-odd" in options)]
    with errors_in(file_name):
        found = read_hex_map(text, layout)
    places = [
        MapPlace(label, kind or "landmark", hex=cell, is_hidden=not is_settled)
        for cell, label, kind, is_settled in found.marked
    ]
    includes = ["whatever it includes from other files"] if re.search(r"(?m)^include\s", text) else []
    return ReadMap(
        "Text Mapper",
        "",
        places,
        terrains=found.terrains,
        unknown=found.unknown,
        lines=found.lines,
        layout=layout,
        left_out=[*found.passed_over, *includes],
    )
