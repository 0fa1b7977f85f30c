"""What to do about an error or a notice, where that is done in one way at the command line and another on screen.

`core/command_line.py` words these for the terminal and the Python API, and `web/wording.py` for the browser.
"""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Advice(Enum):
    START_FROM_A_NEW_ROUTE = auto()
    ADD_AN_ITEM = auto()
    MEND_THOSE_ABOVE = auto()
    TRY_AGAIN = auto()
    REPLACE_THE_ARCHIVE = auto()
    DELETE_THE_LINK = auto()
    PRINT_ELSEWHERE = auto()
    GIVE_A_ROUTE_OR_AN_ARCHIVE = auto()
    GIVE_THE_PLAYERS_FILE = auto()
    SAVE_THE_FORM = auto()
    GO_ONWARD = auto()
    CONFIRM_THE_DAY = auto()
    STOP_LOGGING_AND_AMEND = auto()
    GO_SOMEWHERE = auto()
    REST_ON_THE_ROAD = auto()
    GO_ON_FROM_IT = auto()
    LOG_A_DAY_FIRST = auto()
    ADD_A_ROAD = auto()


class AddTheKey(NamedTuple):
    key: str


class UndoOrAmend(NamedTuple):
    """For an edit to a route that would change a logged day."""

    route: Path


class LogTheSheet(NamedTuple):
    sheet: Path


class GoBy(NamedTuple):
    """The only way leads by these places or roads, which the party hasn't found."""

    hidden: tuple[str, ...]


class SettleTheJourney(NamedTuple):
    """The newest journey isn't logged to its end."""

    is_under_way: bool


Remedy = str | Advice | AddTheKey | UndoOrAmend | LogTheSheet | GoBy | SettleTheJourney
"""Text is for what reads the same wherever it is shown."""
