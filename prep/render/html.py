"""A booklet as HTML, through our templates or the GM's own."""

import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from prep.core.errors import BadInputError, refusal
from prep.core.region_map import RegionMap
from prep.files import disk
from prep.layout.parts import Booklet, Chart, Die, Map, Page, RouteStrip, Ruler
from prep.layout.route_map import RouteMap
from prep.layout.spare_days import are_spare_days, what_to_print
from prep.render.job import Job, Piece, Style
from prep.render.map.overlay import overlaid
from prep.render.map.sheet import Sheet
from prep.render.pieces import pieces
from prep.render.scripts import with_breaks

_LOADABLE = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".ttf", ".otf", ".woff", ".woff2")
_LARGEST_RESOURCE = 30_000_000
_BASE_CSS = "@page {{ size: {paper} }} html {{ image-rendering: crisp-edges }}"
"""It comes first, so that a GM's styles can change it. PDF/A forbids pictures that ask to be smoothed."""


@cache
def _our_environment() -> Environment:
    return _environment(None)


def _environment(own: Path | None) -> Environment:
    folders = [*([own] if own else []), Path(str(files("prep.templates")))]
    kind = SandboxedEnvironment if own else Environment
    environment = kind(
        loader=ChoiceLoader([FileSystemLoader(folder, encoding="utf-8-sig") for folder in folders]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_printable,
    )
    environment.filters["kind"] = lambda part: type(part).__name__.lower()
    return environment


def _printable(value: object) -> object:
    """What a macro gives back is a subclass of `str`, and is HTML already."""
    return with_breaks(value) if type(value) is str else value


def job(booklet: Booklet, own: Path | None = None, attachments: Mapping[str, bytes] | None = None) -> Job:
    own_files = tuple(
        (path.name, disk.read(path, _LARGEST_RESOURCE))
        for path in sorted(own.iterdir() if own else ())
        if path.suffix.lower() in _LOADABLE
    )
    # A GM may add or change a template at any time, so theirs are read afresh.
    environment = _environment(own) if own else _our_environment()
    with _blaming(own):
        styles = [_text(environment, name) for name in ("style.css", "custom.css")]
        style = Style((_BASE_CSS.format(paper=booklet.paper), *styles), own_files, str(own or ""))
        cut = [booklet] if attachments else pieces(booklet, has_our_styles=own is None)
        parts = [_piece(environment, part, style) for part in cut]
    if len(parts) == 1:
        return Job([parts[0]._replace(mark=booklet.mark, attachments=attachments or {})])

    def footers(pages: Sequence[int]) -> Piece:
        in_front = sum(n for n, part in zip(pages, cut, strict=True) if not are_spare_days(part.pages[0]))
        advice = booklet.advice and what_to_print(in_front)
        blank = booklet._replace(title="", pages=[Page("blank", [])] * sum(pages), advice=advice)
        return _piece(environment, blank, style)._replace(role="footers")

    # A GM's styles may put page numbers anywhere, or treat odd and even pages differently.
    return Job([part._replace(role="part") for part in parts], None if own else footers)


def _piece(environment: Environment, booklet: Booklet, style: Style) -> Piece:
    drawings: list[Die | Chart | RouteStrip | Ruler | Map | Sheet] = []

    def source(drawing: Die | Chart | RouteStrip | Ruler | Map | Sheet) -> str:
        if drawing not in drawings:
            drawings.append(drawing)
        return f"drawing-{drawings.index(drawing)}.{'jpg' if isinstance(drawing, Map) else 'svg'}"

    def map_sheets(drawn: RouteMap | RegionMap) -> list[tuple[str, list[tuple[str, str]]]]:
        return [(source(sheet.picture), sheet.lines) for sheet in overlaid(drawn)]

    html = environment.get_template("booklet.html").render(booklet=booklet, source=source, map_sheets=map_sheets)
    by_name = {source(drawing): drawing for drawing in drawings}
    return Piece(html, style, by_name)


@contextmanager
def _blaming(own: Path | None) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if own is None:
            raise
        raise _in_template(own, error) from None


def _text(environment: Environment, name: str) -> str:
    loader: Any = environment.loader
    return str(loader.get_source(environment, name)[0])


def _in_template(own: Path, error: Exception) -> BadInputError:
    remedy = "Mend it, or remove the file to get ours back."
    if isinstance(error, TemplateSyntaxError):
        return refusal(error.filename or own, f"this template is broken: {error.message}.", remedy, error.lineno)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".html")]
    file, line = (frames[-1].filename, frames[-1].lineno) if frames else (str(own), None)
    return refusal(file, f"this template can't be filled in: {error}.", remedy, line)
