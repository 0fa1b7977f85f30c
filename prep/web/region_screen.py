"""What both screens of a region share."""

from typing import Any

from flask import request

from prep.web.route_pages import players_address
from prep.web.screens import Screen


class RegionScreen(Screen):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.opened = self.folder.region(name)
        self.content, self.region = self.opened.as_written().document.content, self.opened.placed()
        if "seen" not in request.args:  # A tab that only keeps itself up to date is not where the GM is.
            self.opened.note_a_visit()

    def of_the_region(self) -> dict[str, Any]:
        """The values that `region.html` needs."""
        return {
            "region": self.region,
            "region_name": None,
            "players_address": players_address(self.name),
            "place_names": sorted(self.region.stops.values()),
            "address": self.address,
        }
