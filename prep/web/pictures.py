"""Drawings as SVG inside the page, where they can use its fonts."""

from collections.abc import Sequence
from functools import lru_cache
from xml.etree import ElementTree

from markupsafe import Markup

from prep.core.region_map import RegionMap
from prep.core.run import Day
from prep.games.game import AnyGame
from prep.layout.journey_view import sheet_heights, stretches_in_region
from prep.layout.map_blocks import DayEnd, map_blocks
from prep.layout.map_rows import rows_by_sheet
from prep.layout.parts import Chart, Die, Map, Picture, RouteStrip, Ruler
from prep.layout.route_map import RouteMap
from prep.play.journey import Journey
from prep.play.journey_map import route_map
from prep.recording.logbook import Logbook
from prep.render import drawings
from prep.render.map.labels import Label
from prep.render.map.sheet import Sheet, marks_over, sheets
from prep.render.map.svg import svg
from prep.route.forks import AnyGraph

MOST_DAYS_NAMED = 8


def on_screen(picture: Picture) -> Markup:
    """Of a map that has several sheets, this is the one that the party is on."""
    drawing = picture.drawing
    assert not isinstance(drawing, Map), "The GM's own picture has an address of its own."
    if isinstance(drawing, RegionMap):
        return _framed("drawn-map", picture.alt, _land(drawing, 0)[1])
    if isinstance(drawing, RouteMap):
        return _framed("drawn-map", picture.alt, _sheet(drawing, _party_sheet(drawing)))
    return _framed(picture.style, picture.alt, _die(drawing) if isinstance(drawing, Die) else _drawing(drawing))


def names_on(region: RegionMap) -> Sequence[Label]:
    return _land(region, 0)[0].labels


def other_sheets(route_map: RouteMap) -> Markup:
    """Those that `on_screen` leaves out."""
    others = (nth for nth in range(len(sheet_heights(route_map))) if nth != _party_sheet(route_map))
    return Markup().join(_framed("drawn-map", f"Sheet {nth + 1} of the map.", _sheet(route_map, nth)) for nth in others)


def _framed(style: str, alt: str, drawn: Markup) -> Markup:
    return Markup('<div class="drawing {}" role="img" aria-label="{}">{}</div>').format(style, alt, drawn)


def _party_sheet(route_map: RouteMap) -> int:
    last = next((mark for mark in reversed(route_map.marks) if mark.kind != "special"), None)
    for nth, rows in enumerate(rows_by_sheet(route_map) if last and not stretches_in_region(route_map) else ()):
        pieces = (piece for row in rows for span in row for lane in span.lanes for piece in lane)
        if last and any(piece.stretch.part == last.part and piece.to_go[-1] <= last.to_go for piece in pieces):
            return nth
    return 0


@lru_cache(maxsize=16)
def _sheet(route_map: RouteMap, nth: int) -> Markup:
    """The days are laid over the rest, so that the land stays still from one to the next."""
    specials = tuple(mark for mark in route_map.marks if mark.kind == "special")
    sheet, land = _land(route_map._replace(marks=specials), nth)
    if not (days := [mark for mark in route_map.marks if mark.kind != "special"]):
        return land
    over = Markup('<div class="days">{}</div>').format(_inline(svg(marks_over(sheet, days, MOST_DAYS_NAMED))))
    return land + over


@lru_cache(maxsize=64)
def _land(drawn: RouteMap | RegionMap, nth: int) -> tuple[Sheet, Markup]:
    (sheet,) = sheets(drawn, only=[nth])
    return sheet, _inline(svg(sheet))


def _drawing(drawing: Die | Chart | RouteStrip | Ruler) -> Markup:
    return _inline(drawings.svg(drawing))


_die = lru_cache(maxsize=64)(_drawing)


def _inline(file: bytes) -> Markup:
    """ReportLab gives every drawing the same ids and a title, which won't do for several in one page."""
    root = ElementTree.fromstring(file)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib.pop("id", None)
        if "clip-path" in element.get("style", ""):
            del element.attrib["style"]
    root[:] = root.findall("g")
    root.set("preserveAspectRatio", "xMidYMid")
    *_, width, height = root.attrib["viewBox"].split()
    root.set("style", f"max-width: calc(100cqh * {width} / {height})")  # No taller than its container, or the screen.
    return Markup(ElementTree.tostring(root, encoding="unicode"))


def journey_map(game: AnyGame, graph: AnyGraph, days: Sequence[Day | DayEnd], is_under_way: bool) -> Picture:
    """The map of a route, public or not, with the days so far marked on it."""
    (picture,) = map_blocks(route_map(game, graph), days=days, is_under_way=is_under_way)
    assert isinstance(picture, Picture)
    return picture


def gm_map(journey: Journey) -> Picture:
    """It is drawn from the plan, as the paper's is, so that a change of pace doesn't move the hills."""
    graph, days = journey.source.graph.along(journey.graph.choices), Logbook(journey).days_confirmed
    return journey_map(journey.game, graph, days, not journey.is_over)
