"""The screen for preparing a journey: the route's form, beside the map, the odds and the cards."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

from prep.core.english import listing, percent, sentence
from prep.core.errors import BadInputError, Fault, Notice
from prep.layout import run_sheet
from prep.layout.packet import Selection
from prep.layout.parts import Tile, Tiles
from prep.layout.route_map import RouteMap
from prep.layout.way_odds import ways_compared
from prep.play.journey import Journey
from prep.play.notices import notices
from prep.printing.gm_file import for_the_gm, one_way_packet
from prep.recording.consequences import consequences_of_amending
from prep.route.forks import Choices
from prep.route.model import Site
from prep.web import editing
from prep.web.controls import Box, Control
from prep.web.folder import served_folder
from prep.web.messages import question
from prep.web.pictures import gm_map, other_sheets
from prep.web.route_form import RouteForm
from prep.web.route_pages import RouteScreen, picture_stamp, print_packet
from prep.web.screens import Outcome, add_screen
from prep.web.wording import notice_in_words

pages = Blueprint("prepare", __name__)

_AMEND = "amend"
"""Alone or before an action, it says that the logged days may be rewritten."""


class Tab(NamedTuple):
    """The cards of one leg, stage or way."""

    number: str
    position: int
    choices: Choices


class Prepare(RouteScreen):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.route_form = RouteForm(self.journey.source)
        self.form = self.route_form.box

    def act(self, action: str, typed: Mapping[str, str]) -> Outcome:
        old, controls = self.journey, self.form.controls
        may_amend, action = action.startswith(_AMEND), action.removeprefix(_AMEND).strip()
        journey, unsaved, faults = editing.with_fields(old, controls, typed)
        amended = editing.with_logged_days_rewritten(old, editing.setting(controls, typed)) if faults else None
        if amended and may_amend:
            self.save(amended, typed, "rewriting the logged days")
            return Outcome()
        saved = {name: text for name, text in typed.items() if name not in unsaved}
        if faults:
            self.save(journey, saved)
            return self._asking_to_amend(amended, unsaved) if amended else Outcome(None, unsaved, faults)
        try:
            tab = _open_tab(journey)
            pressed = editing.apply_button(journey, self.route_form, action, tab.choices if tab else None)
        except BadInputError:
            change = self.route_form.actions.get(action)
            amended = change and editing.with_logged_days_rewritten(journey, change)
            if not (amended and may_amend):
                self.save(journey, saved)
            if not amended:
                raise
            if not may_amend:
                lines = [f"{self._said(action)} changes days that were already played:", *self._effects(amended)]
                return Outcome(question(lines, "Do it, and rewrite those days", f"{_AMEND} {action}"))
            pressed = amended
        self.save(pressed, saved, "" if pressed is journey else self._said(action))
        return Outcome(print_packet(self.path) if action == "print" else None)

    def _said(self, action: str) -> str:
        verb, _, place = action.partition(" ")
        return self.route_form.said.get(action) or (f"{sentence(verb)} (card {place})" if place else "the new seed")

    def _effects(self, amended: Journey) -> list[str]:
        return consequences_of_amending(self.journey.route, self.journey.log, amended).lines

    def _asking_to_amend(self, amended: Journey, unsaved: Mapping[str, str]) -> Outcome:
        controls = self.form.controls
        alone = [
            name
            for name, text in unsaved.items()
            if editing.with_logged_days_rewritten(self.journey, editing.setting(controls, {name: text}))
        ]
        causes = [controls[name] for name in alone or unsaved]
        warning = f"Changing {listing(map(self.form.label_of, causes))} changes days that were already played:"
        faults = [Fault(cause.path, "this changes days that were already played.", "") for cause in causes]
        message = question([warning, *self._effects(amended)], "Save it, and rewrite those days", _AMEND)
        return Outcome(message, unsaved, faults)

    def shown(self) -> tuple[str, dict[str, Any]]:
        journey, values = self.journey, self.of_the_route()
        if tab := _open_tab(journey):
            cards = one_way_packet(journey.along(tab.choices), (), Selection(parts=frozenset({tab.position})))
            values |= {"cards": journey.game.pages.card_page(cards), "logged": {turn.place for turn in journey.played}}
        else:
            told = [(notice_in_words(notice), _control_for(notice, self.form)) for notice in notices(journey)]
            values |= {"map": gm_map(journey), "notices": told, "picture_stamp": picture_stamp(journey)}
        return "prepare.html", values | {"tab": tab, "tabs": list(_tabs(journey)), "is_played": journey.is_played}


add_screen(pages, Prepare)


def _control_for(notice: Notice, form: Box) -> Control | None:
    """The field that a notice is about, or the first of several."""
    within = (each for each in form.controls.values() if notice.path and each.path[: len(notice.path)] == notice.path)
    nearest = form.nearest(notice.path)
    return nearest if isinstance(nearest, Control) else next(within, None)


def _tabs(journey: Journey) -> Iterator[Tab]:
    """One for each leg or stage, and one for each way of a fork that is still ahead."""
    graph, ahead = journey.graph, {fork.position: fork for fork in journey.forks_ahead}
    for position, way in dict.fromkeys((site.position, site.way) for site in journey.route.sites):
        if fork := ahead.get(position):
            for nth in range(len(fork.ways)):
                yield Tab(fork.way_number(nth), position, graph.choices_with(fork, nth))
        else:
            yield Tab(str(Site(position, way)), position, graph.choices)


def _open_tab(journey: Journey) -> Tab | None:
    """None for the map and the odds."""
    return next((tab for tab in _tabs(journey) if tab.number == request.args.get("cards")), None)


@pages.get("/odds/<path:name>")
def odds(name: str) -> str:
    """They, and a long map's other sheets, can be slow, so the page asks for them once it is shown."""
    journey = served_folder().open(name)
    packet = for_the_gm(journey, (), Selection())
    forecast = packet.odds
    tiles = [
        Tile("This run", f"{len(journey.run.days)} days", f"{forecast.mean_days:.1f} on average"),
        *([run_sheet.food_tile(packet)] if packet.has_food else []),
        Tile("Dangers", f"{forecast.dangers:.1f}", "met on an average journey"),
    ]
    chances = [
        (label, percent(forecast.events[key]), forecast.events[key]) for key, label in journey.game.odds.labels.items()
    ]
    return render_template(
        "odds.html",
        is_over=journey.is_over,
        tiles=Tiles(tiles),
        ways=ways_compared(packet),
        more_of_the_map=other_sheets(drawn) if isinstance(drawn := gm_map(journey).drawing, RouteMap) else "",
        chart=run_sheet.chart(packet),
        chances=sorted((each for each in chances if each[2]), key=lambda each: -each[2]),
    )
