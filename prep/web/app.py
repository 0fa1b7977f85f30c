"""The Flask application: who is let in, which address leads where, and how errors are shown."""

import secrets
from importlib.resources import files
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, g, render_template, request, send_from_directory
from flask.typing import ResponseReturnValue
from jinja2 import ChoiceLoader, FileSystemLoader, StrictUndefined
from werkzeug.exceptions import HTTPException

from prep.core.english import count, listing, sentence
from prep.core.errors import BadInputError, MachineError
from prep.layout.parts import paragraphs
from prep.layout.party import wounds_line
from prep.layout.scenes import own_note
from prep.web import edit, home, play, players, prepare, route_pages, travel
from prep.web.folder import Folder, served_folder
from prep.web.pictures import on_screen

LARGEST_REQUEST = 60_000_000
HTTP_PORT = 80
"""A browser leaves this one out of an address."""

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "strict-origin",  # An address holds a key. With no-referrer, our posts may lose their Origin.
    "X-Content-Type-Options": "nosniff",
}
_ASSET_TYPES = {".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
"""Python would take these from the Windows registry, which may call a script plain text."""
_OPEN_TO_PLAYERS = ("asset", "players.window", "players.picture")
_FOR_THE_GM = "This address opens nothing. Use the one that `prep serve` printed when it last started.\n"
_FOR_THE_PLAYERS = "This window has closed. To open it again, the GM presses Players’ window, on the GM’s own screen.\n"


def create_app(folder: Folder, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(FOLDER=folder, PORT=port, MAX_CONTENT_LENGTH=LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=None)
    loader = ChoiceLoader([FileSystemLoader(_package(name)) for name in ("prep.web.templates", "prep.templates")])
    app.jinja_options = {"loader": loader, "undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(kind=lambda part: type(part).__name__.lower())
    app.jinja_env.filters.update(sentence=sentence, count=count, listing=listing)
    app.jinja_env.globals.update(on_screen=on_screen, paragraphs=paragraphs, own_note=own_note, wounds_line=wounds_line)

    for module in (home, route_pages, prepare, play, travel, edit, players):
        app.register_blueprint(module.pages, url_prefix="/<token>")
    app.add_url_rule("/<token>/assets/<file>", view_func=asset)
    app.url_value_preprocessor(_take_token)
    app.url_defaults(lambda endpoint, values: _give_token(values))
    app.before_request(lambda: _admit(port))
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, _refused)
    for error in (BadInputError, MachineError):
        app.register_error_handler(error, route_pages.trouble_page)
    return app


def _package(name: str) -> Path:
    return Path(str(files(name)))


def asset(file: str) -> Response:
    ending = Path(file).suffix
    if ending not in _ASSET_TYPES:
        abort(404)
    folder = _package("prep.fonts" if ending == ".ttf" else "prep.web.static")
    return send_from_directory(folder, file, mimetype=_ASSET_TYPES[ending], max_age=3600)


def _take_token(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.token = values.pop("token", "") if values else ""


def _give_token(values: dict[str, Any]) -> None:
    values.setdefault("token", g.token)


def _admit(port: int) -> None:
    """Another site's page can send a request here, under its own origin or under a name that leads to this machine."""
    host = request.headers.get("Host")
    ending = "" if port == HTTP_PORT else f":{port}"
    if host not in (f"127.0.0.1{ending}", f"localhost{ending}"):
        abort(403)
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403)
    g.is_gm = secrets.compare_digest(g.token.encode(), served_folder().token.encode())
    if not (g.is_gm or (g.token in served_folder().players_routes and request.endpoint in _OPEN_TO_PLAYERS)):
        abort(403)


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.blueprint == "players":  # Whichever page opened this window, it is cut off from that page.
        response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _refused(error: HTTPException) -> ResponseReturnValue:
    if not g.get("is_gm"):
        first, _, rest = request.path.lstrip("/").partition("/")
        is_players = first in served_folder().players_routes or rest.partition("/")[0] == "players"
        return Response(_FOR_THE_PLAYERS if is_players else _FOR_THE_GM, error.code, mimetype="text/plain")
    return render_template("missing.html", error=error), error.code or 500
