"""The GM's own Threat table."""

import re
from collections import Counter
from typing import Annotated

from prep.core.english import listing
from prep.core.fields import read_text, shown, typed, wrong

MOST_SIDES = 100


def _read(value: object) -> tuple[str, ...]:
    """A list, or ranges such as `1-3: Wolves`, as the entry for each face of the die."""
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        rows = [row for item in value for row in item.items()]
        if not all(_span(key) for key, _ in rows):
            raise wrong("an entry has a colon in it.", 'Quote it: - "Wolves: thin and bold".')
    elif isinstance(value, dict):
        rows = list(value.items())
    else:
        entries = value if isinstance(value, list) else [value]
        rows = [(str(face), entry) for face, entry in enumerate(entries, 1)]
    faces: list[tuple[int, str]] = []
    for key, entry in rows:
        if not (span := _span(key)):
            cause = f"{shown(key.replace('_', '-'))} is not a roll of a die."
            raise wrong(cause, f"Use a number or a rising range such as 1-3, up to {MOST_SIDES}.", (key,))
        if not entry:
            raise wrong("this entry is empty.", "Say what they meet.", (key,))
        faces += [(face, read_text(entry)) for face in span]
    times = Counter(face for face, _ in faces)
    gaps = [face for face in range(1, max(times, default=0)) if face not in times]
    twice = sorted(face for face in times if times[face] > 1)
    faults = [f"no {listing(gaps, 'or')}"] * bool(gaps) + [f"{listing(twice)} twice"] * bool(twice)
    if faults:
        raise wrong(f"the Threat table has {', and '.join(faults)}.", "Give each roll from 1 up exactly one entry.")
    return tuple(entry for _, entry in sorted(faces))


def _span(key: str) -> range:
    found = re.fullmatch(r"(\d{1,3})(?:_(?:to_)?(\d{1,3}))?", key)
    low, high = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    return range(low, high + 1) if low >= 1 and high <= MOST_SIDES else range(0)


Threats = Annotated[tuple[str, ...], typed(_read, {"type": ["array", "object"]})]
