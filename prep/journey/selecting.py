"""Which legs or stages to print, as a GM types them: `2`, `2-3` or `1,3`."""

import re

from prep.core.english import count
from prep.core.errors import refusal
from prep.core.fields import shown
from prep.journey.route_file import RouteFile
from prep.layout.packet import Selection


def selection_of(source: RouteFile, brief: bool, legs: str | None) -> Selection:
    if legs is None:
        return Selection(brief)
    total, noun = source.route.item_count, source.route.part_noun
    parts: set[int] = set()
    for piece in legs.split(","):
        if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", piece)):
            remedy = "Give one number, a range or a list, as in 2, or 2-3, or 1,3."
            raise refusal("--legs", f"{shown(legs)} doesn't say which {noun}s to print.", remedy)
        first, last = sorted((int(found[1]), int(found[2] or found[1])))
        for number in (first, last):
            if not 1 <= number <= total:
                cause = f"there is no {noun} {number}: this route has {count(total, noun)}."
                raise refusal(source.path, cause, f"Give --legs {'1' if total == 1 else f'from 1 to {total}'}.")
        parts.update(range(first - 1, last))
    return Selection(brief, frozenset(parts))
