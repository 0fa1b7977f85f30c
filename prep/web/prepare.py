"""The screen for preparing a journey: the route's form, beside the map, the odds and the cards."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from prep.core.english import listing, percent
from prep.core.errors import BadInputError, Fault, MachineError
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
from prep.web.folder import served_folder
from prep.web.pictures import gm_map, other_sheets
from prep.web.route_form import RouteForm
from prep.web.route_pages import (
    Message,
    error_message,
    is_unchanged,
    message_if_page_is_stale,
    print_packet,
    screen,
    undo,
)
from prep.web.wording import notice_in_words

pages = Blueprint("prepare", __name__)


class Tab(NamedTuple):
    """The cards of one leg, stage or way."""

    number: str
    position: int
    choices: Choices


@pages.get("/prepare/<path:name>")
def page(name: str) -> ResponseReturnValue:
    if is_unchanged(name):
        return "", 204
    news = served_folder().news.pop(name, None)
    return _page(name, served_folder().open(name), Message(news) if news else None)


@pages.post("/prepare/<path:name>")
def edit(name: str) -> ResponseReturnValue:
    """Save the fields that were sent, and then do what the button asks."""
    folder, action = served_folder(), request.form.get("do", "")
    with folder.lock:
        old = folder.open(name)
        form = RouteForm(old.source)
        controls = form.box.controls
        typed = {key: text for key, text in request.form.items() if key in controls}
        if action == "put back":
            return _page(name, old)
        if message := message_if_page_is_stale(old.source, list(typed.values())):
            return _page(name, old, message), 409
        if action == "undo":
            message = undo(old)
            return _page(name, folder.open(name), message)
        journey, unsaved, faults = editing.with_fields(old, controls, typed)
        if faults and (amended := editing.with_logged_days_rewritten(old, controls, typed)):
            lines = consequences_of_amending(old.route, old.log, amended).lines
            if action == "amend":
                journey, unsaved, faults = amended, {}, []
            else:
                alone = [
                    key
                    for key, text in unsaved.items()
                    if editing.with_logged_days_rewritten(old, controls, {key: text})
                ]
                causes = [controls[key] for key in alone or unsaved]
                warning = f"Changing {listing(map(form.box.label_of, causes))} changes days that were already played:"
                offer = ("Save it, and rewrite those days", "amend")
                message = Message([warning, *lines], True, offer=offer, on_close="put back")
                faults = [Fault(cause.path, "this changes days that were already played.", "") for cause in causes]
        try:
            if action and not faults:
                journey = editing.apply_button(
                    journey, form, action, tab.choices if (tab := _open_tab(journey)) else None
                )
            folder.save(old.source, journey, pages.name)
            if action == "print" and not faults:
                message = print_packet(journey.source.path)
        except (BadInputError, MachineError) as error:
            return _page(name, folder.open(name), error_message(error), typed), 422
    return _page(name, journey, message, unsaved, faults), 422 if faults else 200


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


def _page(
    name: str,
    journey: Journey,
    message: Message | None = None,
    unsaved: Mapping[str, str] = {},
    faults: list[Fault] | None = None,
) -> str:
    form = RouteForm(journey.source).box
    form.keep_typed(unsaved)
    form.mark(faults or ())
    tab = _open_tab(journey)
    shown: dict[str, Any]
    if tab:
        cards = one_way_packet(journey.along(tab.choices), (), Selection(parts=frozenset({tab.position})))
        shown = {"cards": journey.game.pages.card_page(cards), "logged": {turn.place for turn in journey.played}}
    else:
        shown = {"map": gm_map(journey), "notices": list(map(notice_in_words, notices(journey)))}
    shown |= {"tab": tab, "tabs": list(_tabs(journey))}
    return screen("prepare.html", name, journey, message, form=form, is_played=journey.is_played, **shown)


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
        is_over=journey.status in ("arrived", "given_up"),
        tiles=Tiles(tiles),
        ways=ways_compared(packet),
        more_of_the_map=other_sheets(drawn) if isinstance(drawn := gm_map(journey).drawing, RouteMap) else "",
        chart=run_sheet.chart(packet),
        chances=sorted((each for each in chances if each[2]), key=lambda each: -each[2]),
    )
