"""A region file as the server holds it: read again only when it changes, with the plan for its next journey."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from prep.core.english import fingerprint
from prep.files import disk
from prep.files.document import LARGEST_FILE
from prep.region.campaign import Campaign, Standing
from prep.region.folder import number_of
from prep.region.positions import settled
from prep.region.region import Region
from prep.region.region_file import hex_file, open_region
from prep.web.rewriting import Outdated, outdated


class OpenRegion:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.plan: dict[str, str] = {}
        """What is chosen and typed on the Travel screen, by the field. No file has it until the party sets out."""
        self._read: tuple[Region, Region] | None = None
        """As it is written, and settled."""
        self._hex_file_stamp = ""
        self._campaign: tuple[str, Campaign] | None = None
        self._outdated: tuple[Campaign, Outdated | None] | None = None
        self._journeys_at_last_visit: str | None = None

    def as_written(self) -> Region:
        return self._as_it_is_now()[0]

    def placed(self) -> Region:
        """With a position for every place, which the file may not have yet."""
        return self._as_it_is_now()[1]

    def _as_it_is_now(self) -> tuple[Region, Region]:
        content = disk.read(self.path, LARGEST_FILE)
        if not self._read or (self._read[0].document.content, self._hex_file_stamp) != (content, self._hexes_now()):
            return self.keep(open_region(self.path))
        return self._read

    def keep(self, region: Region) -> tuple[Region, Region]:
        """One that has just been read or saved."""
        self._read = region, settled(region)
        self._hex_file_stamp = self._hexes_now()
        return self._read

    def _hexes_now(self) -> str:
        file = hex_file(self.path, self._read[0].keys) if self._read else None
        return _stamp_of([file] if file else [])

    def _journeys_now(self) -> str:
        return _stamp_of(sorted(path for path in self.path.parent.iterdir() if number_of(path) is not None))

    def campaign(self) -> Campaign:
        """For looking at. What writes files starts from the region as it is written."""
        region, stamp = self.placed(), self._journeys_now()
        if not self._campaign or self._campaign[0] != stamp or self._campaign[1].region is not region:
            self._campaign = stamp, Campaign(region)
        return self._campaign[1]

    def standing(self) -> Standing:
        return self.campaign().standing

    def outdated(self) -> Outdated | None:
        campaign = self.campaign()
        if not self._outdated or self._outdated[0] is not campaign:
            self._outdated = campaign, outdated(campaign)
        return self._outdated[1]

    def note_a_visit(self) -> None:
        self._journeys_at_last_visit = self._journeys_now()

    @property
    def is_visited(self) -> bool:
        """Whether the GM has come to one of its screens since any journey last changed."""
        return self._journeys_at_last_visit == self._journeys_now()

    def change_plan(self, typed: Mapping[str, str]) -> None:
        self.plan = {key: text for key, text in (self.plan | dict(typed)).items() if text.strip()}

    @property
    def stamp(self) -> str:
        """It changes with all that a region's screens show, beside the file itself."""
        return fingerprint(repr((self._journeys_now(), self._hexes_now(), self.plan)))


def _stamp_of(paths: list[Path]) -> str:
    stamps = []
    for path in paths:
        with suppress(OSError):
            found = path.stat()
            stamps.append((path.name, found.st_mtime_ns, found.st_size, found.st_ino))
    return repr(stamps)
