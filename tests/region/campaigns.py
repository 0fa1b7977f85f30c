"""A campaign that is played through its files, with nothing printed."""

import json
from pathlib import Path

from prep.core.rules import TurnPlace
from prep.files import disk
from prep.files.edit import dump
from prep.play.opening import journey_of, open_route
from prep.recording.logbook import Logbook
from prep.region.campaign import Campaign
from prep.region.going import Order, prepare_to_go
from prep.region.region_file import open_region
from prep.region.ways import report_of, ways_to
from tests.support import EXAMPLES

SALT = (EXAMPLES / "salt-country" / "region.yaml").read_text(encoding="utf-8")
EELS = (EXAMPLES / "eel-marches" / "region.yaml").read_text(encoding="utf-8")


class Table:
    def __init__(self, folder: Path, region):
        folder.mkdir(exist_ok=True)
        self.folder, self.path = folder, folder / "region.yaml"
        self.path.write_text(region if isinstance(region, str) else dump(json.loads(json.dumps(region))), "utf-8")

    @property
    def campaign(self):
        return Campaign(open_region(self.path))

    @property
    def newest(self):
        return self.campaign.newest

    def edit(self, old, new, path=None):
        text = (path or self.path).read_text(encoding="utf-8")
        assert old in text
        (path or self.path).write_text(text.replace(old, new), encoding="utf-8")

    def ways(self, place=None, via=()):
        standing = self.campaign.standing
        return report_of(standing, ways_to(standing, place, via) if place else None).as_json()

    def go(self, place, **order):
        going = prepare_to_go(self.campaign, Order(place, **order))
        disk.write({path: after for path, (_, after) in going.files.items()})
        return journey_of(going.route)

    def log(self, *answers, path=None):
        """One answer for each turn, in which a `|` parts two lines. Any players' die is left to the card."""
        journey = journey_of(open_route(path)) if path else self.newest
        book = Logbook(journey)
        for answer in answers:
            while not isinstance(book.stop, TurnPlace):
                if book.journey.is_over:
                    break
                book = book.accept()
            else:
                for line in filter(None, answer.split("|")):
                    book = book.answer(book.stop, line)
                while book.die_wanted(book.stop):
                    book = book.answer(book.stop, "roll")
                book = book.accept()
        book.journey.source.save_over(journey.source)
        return book.journey

    def files(self):
        return {path.relative_to(self.folder): path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}
