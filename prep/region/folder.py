"""A campaign is a folder: the region file, and the numbered journeys beside it."""

import re
from pathlib import Path

from prep.core.errors import refusal
from prep.core.remedies import Advice
from prep.files import disk
from prep.files.document import LARGEST_FILE, decode

REGION_FILE = Path("region.yaml")
_NUMBERED = re.compile(r"([0-9]{2,4})-(to-)?.*\.ya?ml", re.IGNORECASE)


def number_of(journey: Path) -> int | None:
    found = _NUMBERED.fullmatch(journey.name)
    return int(found[1]) if found else None


def journeys_beside(region: Path) -> dict[int, Path]:
    """By number, in order. One that is named as we name them counts whatever it holds, so that none is passed over."""
    found: dict[int, Path] = {}
    for path in sorted(region.parent.iterdir()):
        named = _NUMBERED.fullmatch(path.name)
        if named and path.name != region.name and disk.is_file(path) and (named[2] or _has_key(path, "region")):
            if other := found.get(int(named[1])):
                remedy = "Move the one that isn't part of the campaign to another folder."
                raise refusal(path, f"this and {other.name} are both journey {int(named[1])}.", remedy)
            found[int(named[1])] = path
    return dict(sorted(found.items()))


def newest_journey(region: Path) -> Path:
    if not (journeys := journeys_beside(region)):
        raise refusal(region, "this campaign has no journey yet.", Advice.GO_SOMEWHERE)
    return journeys[max(journeys)]


def is_a_region(path: Path) -> bool:
    """By its keys. A route has no `start`, `places` or `roads`."""
    return disk.is_file(path) and not disk.starts_with(path, b"%PDF-") and _has_key(path, "start|places|roads")


def _has_key(path: Path, names: str) -> bool:
    text, _ = decode(str(path), disk.read(path, LARGEST_FILE))
    return bool(re.search(rf"""(?im)^\ufeff?(?:{names})[ \t]*:|\A\W*\{{(?s:.*)"(?:{names})"\s*:""", text))
