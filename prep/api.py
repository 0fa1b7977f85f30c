"""The Python API, which `prep.load` opens. See docs/python.md."""

import logging
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from prep.core.errors import Tell, refusal
from prep.odds.report import Odds, forecasts_by_way, odds_of
from prep.play.opening import journey_to_show, open_with_companions, outlook_of, outlooks_by_way, with_a_saved_seed
from prep.play.report import Roll, RolledDay, roll_of
from prep.printing.gm_file import selection_of

if TYPE_CHECKING:
    from prep.printing.printer import Printer
    from prep.region.campaign import Campaign
    from prep.region.going import Unfinished
    from prep.region.ways import Ways

__all__ = ["JourneyFile", "Odds", "RegionFile", "Roll", "RolledDay"]

AnyPath = str | PathLike[str]
PAPERS = ("a4", "letter")
FORMATS = ("pdf", "md")


class JourneyFile:
    """A route or an archive, as it was when it was loaded. Each method does what the command of its name does."""

    def __init__(self, path: AnyPath, tell: Tell | None = None) -> None:
        self._source = open_with_companions(Path(path))
        self._tell = tell or logging.getLogger("prep").warning

    def __repr__(self) -> str:
        return f"prep.load({str(self._source.path)!r})"

    def roll(self, seed: int | str | None = None, *, keep: bool = False, plan: bool = False) -> Roll:
        """The journey day by day. `seed` tries another, `keep` saves it, and `plan` leaves out what was played."""
        journey = journey_to_show(self._source, None if seed is None else str(seed), keep, plan, self._tell)
        self._source = journey.source
        return roll_of(journey)

    def odds(self, *, plan: bool = False) -> Odds:
        """The odds over every seed, from where the party is. `plan` leaves out what was played."""
        outlook = outlook_of(self._source, plan)
        return odds_of(outlook, *forecasts_by_way(outlook, outlooks_by_way(self._source, plan)))

    def packet(
        self,
        folder: AnyPath = "output",
        *,
        brief: bool = False,
        legs: str | int | Iterable[int] | None = None,
        paper: str | None = None,
        templates: AnyPath | None = None,
        format: str = "pdf",
    ) -> tuple[Path, Path]:
        """Print the GM's file and the players', and give their paths. `legs` is `2`, `"2-3"` or `[1, 3]`."""
        if legs is not None:
            legs = str(legs) if isinstance(legs, str | int) else ",".join(map(str, legs))
        printer = _printer(self._tell, paper, templates, format)
        selection = selection_of(self._source, brief, legs)
        self._source = with_a_saved_seed(self._source, self._tell)
        ((gm, players),) = printer.packets([self._source], [selection], Path(folder))
        return gm.path, players.path

    def archive(
        self,
        folder: AnyPath = "output",
        *,
        replace: bool = False,
        paper: str | None = None,
        templates: AnyPath | None = None,
        format: str = "pdf",
    ) -> tuple[Path, Path]:
        """Print the archive and the players' recap, and give their paths."""
        printer = _printer(self._tell, paper, templates, format)
        self._source = with_a_saved_seed(self._source, self._tell)
        archive, recap = printer.archive(self._source, Path(folder), replace)
        return archive.path, recap.path


class RegionFile:
    """A campaign. Each method reads the folder afresh, and does what the command of its name does."""

    def __init__(self, path: AnyPath, tell: Tell | None = None) -> None:
        self._path, self._tell = Path(path).absolute(), tell or logging.getLogger("prep").warning
        self._campaign()

    def __repr__(self) -> str:
        return f"prep.load_region({str(self._path)!r})"

    def _campaign(self) -> "Campaign":
        from prep.region.campaign import Campaign
        from prep.region.region_file import open_region

        return Campaign(open_region(self._path))

    def ways(self, place: str | None = None, *, via: str | Iterable[str] = (), arrived: bool = False) -> "Ways":
        """The nearest places, or the ways to one."""
        from prep.region.ways import report_of, ways_to

        standing = self._campaign().on_arrival if arrived else self._campaign().standing
        return report_of(standing, ways_to(standing, place, _each(via)) if place else None)

    def go(
        self,
        place: str,
        folder: AnyPath = "output",
        *,
        via: str | Iterable[str] = (),
        way: int | None = None,
        wait: int | None = None,
        change: str | Iterable[str] | None = None,
        unfinished: "Unfinished | None" = None,
        brief: bool = False,
        paper: str | None = None,
        templates: AnyPath | None = None,
    ) -> tuple[Path, Path, Path]:
        """Give the paths of the new route, the GM's file and the players'.

        If the last journey is `unfinished`, say whether they `arrived`, or `turn_aside`, or this is to `replace` it.
        """
        from prep.printing.campaign_files import print_the_step
        from prep.region.going import Order, prepare_to_go

        printer = _printer(self._tell, paper, templates)
        order = Order(place, _each(via), way, wait, None if change is None else _each(change), unfinished)
        going = prepare_to_go(self._campaign(), order)
        gm, players, *_ = print_the_step(printer, going, Path(folder), brief)
        return going.route.path, gm.path, players.path

    def atlas(
        self, folder: AnyPath = "output", *, paper: str | None = None, templates: AnyPath | None = None
    ) -> tuple[Path, Path]:
        """Print the GM's atlas and the players', and give their paths."""
        from prep.printing.campaign_files import print_the_atlas

        gm, players = print_the_atlas(_printer(self._tell, paper, templates), self._campaign(), Path(folder))
        return gm.path, players.path


def _each(given: str | Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _printer(tell: Tell, paper: str | None, templates: AnyPath | None, format: str = "pdf") -> "Printer":
    from prep.printing.printer import Printer, render_here

    if format.lower() not in FORMATS:
        raise refusal("format", f'"{format}" is not a choice here.', "Use pdf or md.")
    if paper and paper.lower() not in PAPERS:
        raise refusal("paper", f'"{paper}" is not a choice here.', "Use a4 or letter.")
    if templates and not Path(templates).is_dir():
        raise refusal(templates, "there is no such folder of templates.", "Check its name.")
    own = Path(templates) if templates else None
    return Printer(render_here, tell, paper and paper.lower(), own, format.lower())
