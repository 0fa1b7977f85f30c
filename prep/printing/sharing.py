"""Which files may be given to the players. It goes by how a name ends, since a route may be called anything."""

import re
from pathlib import Path

from prep.core.errors import refusal

_PLAYERS_ENDING = re.compile(r"(?i)-(?:players|recap)(?:\.pdf|\.md|-map(?:-\d+)?\.(?:svg|jpg))$")


def is_named_for_players(path: Path) -> bool:
    return bool(_PLAYERS_ENDING.search(path.name))


def check_named_for_gm(path: Path, remedy: str) -> None:
    """For a file with secrets in it, whose name the GM chose."""
    if is_named_for_players(path):
        raise refusal(path, "this file would hold secrets, and its name ends like one for the players.", remedy)
