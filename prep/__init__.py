"""travel-prep: roll a tabletop journey from a route file, and print it ready to run.

>>> import prep
>>> gm, players = prep.load("trip.yaml").packet("output")
"""

from os import PathLike
from typing import TYPE_CHECKING

from prep.core.errors import BadInputError, MachineError, Tell

if TYPE_CHECKING:
    from prep.api import JourneyFile, RegionFile

__all__ = ["BadInputError", "MachineError", "load", "load_region"]
__version__ = "3.2.0"


def load(path: str | PathLike[str], *, tell: Tell | None = None) -> "JourneyFile":
    """Open a route or an archive, or raise `BadInputError`.

    Notices and warnings go to `tell`, a line at a time, or else to the logger named `prep`.
    """
    from prep.api import JourneyFile  # Here, so that `import prep` is instant.

    return JourneyFile(path, tell)


def load_region(path: str | PathLike[str] = "region.yaml", *, tell: Tell | None = None) -> "RegionFile":
    """Open a region, with the journeys beside it, or raise `BadInputError`."""
    from prep.api import RegionFile

    return RegionFile(path, tell)
