"""The screen for making a region: its map, beside the form for one place, one road, or one section of the file."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count
from math import isfinite
from typing import Any
from urllib.parse import parse_qs, urlsplit

from flask import Blueprint, abort, g, request, url_for

from prep.core.english import listing
from prep.core.errors import BadInputError, Fault, NotUnderstoodError, refusal
from prep.core.hexes import Hex, Position
from prep.core.hidden import without_hidden
from prep.files import saving
from prep.files.document import Document
from prep.games.forms import Field
from prep.region.campaign import standing_after
from prep.region.past import Renamed
from prep.region.positions import settled
from prep.region.region import Region, Road, nearest_names, the_one_called
from prep.region.region_file import read_region
from prep.web import editing, region_edits
from prep.web.controls import Box, Control, name_of
from prep.web.messages import Message
from prep.web.region_form import SECTIONS, Part, RegionForm
from prep.web.region_map import MapOnScreen
from prep.web.region_screen import RegionScreen
from prep.web.screens import Outcome, add_screen
from prep.web.wording import notice_in_words

pages = Blueprint("edit", __name__)

_FIND = Field("find", "Find a place", "place", blank="Find a place by name")
_JOIN = Field("join", "A new road, to", "place", blank="Any place, or a new name")
_TRAVELERS = ("party", "travelers")


class Edit(RegionScreen):
    """What is open has a key, which is in the address: a section's, `places.2`, `roads.0` or `label.A name`.

    A place is known by its entry, so that its form stays open as it is renamed. One that has none is a hex's label.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        key = g.get("open", self._key_asked_for())
        self.section, self.part = key if key in SECTIONS else "", self._part_called(key) or self.region.start
        self.region_form = RegionForm(self.region, self.section, self.part)
        self.find, self.join = (Control(each, (each.key,), "") for each in (_FIND, _JOIN))
        self.form = Box("keys", (), "", [*self.region_form.box.children, self.find, self.join])
        self.place = self.part if isinstance(self.part, str) and not self.section else ""
        self.key = self.section or self.key_of(self.part)
        self.stop = name_of(("places", region_edits.entry_of(self.region, self.place))) if self.place else self.key

    def _key_asked_for(self) -> str:
        """A form that holds something unsaved stays open until that is mended or put back."""
        if request.method == "GET" and (held := self.desk.unsaved.get(self.title)):
            return parse_qs(urlsplit(held.address).query)["open"][0]
        return request.args.get("open", "")

    def _part_called(self, key: str) -> Part | None:
        kind, _, which = key.partition(".")
        if kind == "label":
            return which if which in self.region.places else None
        parts: list[Part] = list(self.region.roads if kind == "roads" else self.region.places)
        return next((part for nth, part in enumerate(parts) if str(nth) == which), None)

    def key_of(self, part: Part) -> str:
        if isinstance(part, Road):
            return f"roads.{part.entry}"
        has_an_entry = region_edits.has_an_entry(self.region, part)
        return f"places.{region_edits.entry_of(self.region, part)}" if has_an_entry else f"label.{part}"

    @property
    def address(self) -> str:
        return url_for("edit.page", name=self.name, open=self.key)

    @cached_property
    def map(self) -> MapOnScreen:
        """Of the region as it is written, with no journeys."""
        focus = self.part.link.start if isinstance(self.part, Road) else self.part
        return MapOnScreen(standing_after(self.region, None, 0), focus, shows_the_party=False)

    def act(self, action: str, typed: Mapping[str, str]) -> Outcome:
        asked = {name: text.strip() for name, text in typed.items() if name in ("find", "join")}
        fields = {name: text for name, text in typed.items() if name not in asked}
        region, unsaved, faults = editing.with_sound_fields(
            self.region, self.region.document, self._with_fields, self.form.controls, fields
        )
        if region is not self.region:
            self._save(region, {name: text for name, text in fields.items() if name not in unsaved})
            g.open = self.stop
        if faults:
            return Outcome(None, {**unsaved, **asked}, faults)
        screen = self if region is self.region else Edit(self.name)
        for name, text in asked.items():
            try:
                if text:
                    return screen.look_for(text) if name == "find" else screen.join_to(text)
            except BadInputError as error:
                return Outcome(None, asked, [Fault((name,), each.cause, each.advice) for each in error.problems[:1]])
        return screen.press(action)

    def _with_fields(self, typed: Mapping[str, str]) -> Region:
        region = self._read(self.region_form.with_fields_set(typed))
        self.region_form.samples(region)
        return region

    def _read(self, document: Document) -> Region:
        region = settled(read_region(self.path, document))
        self._check_the_past_is_kept(region)
        return region

    def _check_the_past_is_kept(self, new: Region) -> None:
        """The journeys know a place by its name or else by its position, so it may not lose both."""
        old, written = self.region, None
        if len(new.places) < len(old.places) or all(
            name in new.places and new.position(name) == old.position(name) for name in old.places
        ):
            return
        with suppress(BadInputError):  # Travel reports what is wrong with a journey.
            newest = self.opened.campaign().newest
            written = newest.route.region if newest else None
        if written:
            before, after = Renamed(written, old), Renamed(written, new)
            if lost := [name for name in written.positions if before.place(name) and not after.place(name)]:
                cause = f"the journeys so far would no longer know {listing(lost)}, with a new name and a new position."
                raise refusal(self.path, cause, "Make this change once the party has next set out.")

    def _save(self, region: Region, typed: Mapping[str, str], button: str = "") -> None:
        saving.update(self.path, self.content, region.document.content)
        self.opened.keep(region)
        self.record(region.document.content, typed, button)

    def _do(self, document: Document, said: str) -> None:
        self._save(self._read(document), {}, said)

    def look_for(self, typed: str) -> Outcome:
        if not (place := the_one_called(typed, self.region.places)):
            fault = Fault(("find",), "there is no such place.", nearest_names(typed, self.region.places))
            return Outcome(None, {"find": typed}, [fault])
        g.open = self.key_of(place)
        return Outcome()

    def join_to(self, typed: str) -> Outcome:
        region, end = self.region, the_one_called(typed, self.region.places)
        document = region.document if end else region_edits.with_place_added(region, typed, self._room())
        end = end or without_hidden(typed)
        self._do(region_edits.with_road_added(region, document, self.place, end), f"adding the road to {end}")
        g.open = f"roads.{len(region.roads)}"
        return Outcome()

    def _room(self) -> Hex | Position:
        anchor = self.region.position(self.place or self.region.start)
        assert anchor
        at = self.map.room_near(anchor)
        return self.map.hex_at(at) if self.map.drawn.hexes else at

    def press(self, action: str) -> Outcome:
        region, form, (verb, _, subject) = self.region, self.region_form, action.partition(" ")
        match verb:
            case _ if action in form.actions:
                self._do(form.actions[action](region.document), form.said[action])
            case "open":
                g.open = subject
            case "join":
                raise NotUnderstoodError("First type the name of the place that the road leads to.")
            case "new":
                name = next(name for nth in count(2) if not the_one_called(name := f"Place {nth}", region.places))
                self._do(region_edits.with_place_added(region, name, self._room()), "adding a place")
                g.open = f"places.{len(region.keys.places)}"
            case "move":
                self._move(subject)
            case "discard" if subject == self.key:
                return self._remove()
        return Outcome()

    def _move(self, sent: str) -> None:
        try:
            key, across, down = sent.rsplit(" ", 2)
            place, shares = self._part_called(key), (float(across), float(down))
        except ValueError:
            abort(400)
        if not (isinstance(place, str) and all(map(isfinite, shares))):
            abort(400)
        at, cell = self.map.position(*shares), self.region.places[place].hex
        where = self.map.hex_at(at) if cell else at
        if cell and where != cell and (other := self.region.stops.get(self.map.hex_at(at))):
            raise NotUnderstoodError(f"{other} is on hex {where} already.")
        if where != cell:
            self._do(region_edits.with_place_moved(self.region, place, where), f"moving {place}")
            g.open = f"label.{self.place}" if self.place else self.key

    def _remove(self) -> Outcome:
        part, region = self.part, self.region
        if isinstance(part, Road):
            self._do(region_edits.without_road(region, part), f"removing {part.label}")
            g.open, gone = f"label.{part.link.start}", [part.label]
        else:
            self._do(region_edits.without_place(region, part), f"removing {part}")
            g.open, gone = "", [part, *(["its roads"] if self._roads else [])]
        return Outcome(Message([f"Removed {listing(gone)}."], offer=("Undo", "undo")))

    @property
    def _roads(self) -> list[Road]:
        return region_edits.roads_at(self.region, self.place)

    def _of_the_party(self) -> dict[str, Any]:
        """How far a change to it reaches, and what the game has to say about who travels."""
        journeys, notices = self.opened.campaign().journeys, []
        has_begun = bool(journeys)
        with suppress(BadInputError):  # Travel reports what is wrong with a journey.
            if list(journeys) == [1] and (first := self.opened.campaign().newest):
                has_begun = bool(first.played)
        with suppress(BadInputError):
            for sample in self.region_form.samples(self.region)[:1]:
                notices = [each for each in sample.game.file.notices(sample.route) if each.path == _TRAVELERS]
        return {"has_journeys": bool(journeys), "has_begun": has_begun, "notices": list(map(notice_in_words, notices))}

    def shown(self) -> tuple[str, dict[str, Any]]:
        road = self.part if isinstance(self.part, Road) and not self.section else None
        points = self.region.positions_of(road.link) if road else None
        return "edit.html", self.of_the_region() | {
            "sections": SECTIONS,
            "section": self.section,
            "party": self._of_the_party() if self.section == "party" else None,
            "place": self.place,
            "road": road,
            "key": self.key,
            "key_of": self.key_of,
            "fields": Box("keys", (), "", self.region_form.box.children, error=self.form.error),
            "find": self.find,
            "join": self.join,
            "roads": [(each, self.region.geography.look(each.model)[2]) for each in self._roads],
            "map": self.map,
            "chosen": self.place,
            "lines": self.map.lines([(points, road.link.road or "")] if road and points else []),
        }


add_screen(pages, Edit)
