"""A booklet as HTML, through our templates or the GM's own."""

import traceback
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from prep.core.errors import BadInputError, refusal
from prep.files import disk
from prep.layout.parts import Booklet, Chart, Die, Map, RouteStrip
from prep.render import drawings
from prep.render.job import Job

_LOADABLE = (".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".woff2")
_LARGEST_RESOURCE = 30_000_000


@cache
def _environment(own: Path | None) -> Environment:
    folders = [*([own] if own else []), Path(str(files("prep.templates")))]
    kind = SandboxedEnvironment if own else Environment
    # Without `auto_reload`, --watch would go on using a template that the GM has since changed.
    environment = kind(
        loader=ChoiceLoader([FileSystemLoader(folder, encoding="utf-8-sig") for folder in folders]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=own is not None,
    )
    environment.filters["kind"] = lambda part: type(part).__name__.lower()
    return environment


def job(booklet: Booklet, own: Path | None = None) -> Job:
    resources = {
        path.name: disk.read(path, _LARGEST_RESOURCE)
        for path in (own.iterdir() if own else ())
        if path.suffix.lower() in _LOADABLE
    }
    names: dict[object, str] = {}

    def source(drawing: Die | Chart | RouteStrip | Map) -> str:
        key = drawing.jpeg if isinstance(drawing, Map) else repr(drawing)
        if key not in names:
            names[key] = name = f"drawing-{len(names)}.{'jpg' if isinstance(drawing, Map) else 'svg'}"
            resources[name] = drawing.jpeg if isinstance(drawing, Map) else drawings.svg(drawing)
        return names[key]

    environment = _environment(own)
    try:
        html = environment.get_template("booklet.html").render(booklet=booklet, source=source)
        css = "\n".join(_text(environment, name) for name in ("style.css", "custom.css"))
    except Exception as error:
        if own is None:
            raise
        raise _in_template(own, error) from None
    return Job(html, css, resources, is_form=bool(booklet.mark))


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
