"""Start a folder's region file."""

from pathlib import Path

from flask import abort, request

from prep.campaign.next_route import starter
from prep.core.english import printable
from prep.files import saving
from prep.files.document import Document
from prep.files.edit import dump, with_values_set
from prep.games.game import AnyGame
from prep.region.folder import REGION_FILE
from prep.region.maps.importing import region_from_map
from prep.region.region_file import read_region
from prep.web.folder import served_folder
from prep.web.messages import Message
from prep.web.wording import with_keys_as_fields

_FIRST_PLACE = "Home"
_OF_THE_SAMPLES_LAND = ("title", "start", "calendar", "events", "cast", "places", "roads", "hexes", "hex_miles")


def start_region(game: AnyGame, source: str, title: str) -> Path:
    """`source` is `sample`, `empty` or `map`, which comes with the request."""
    folder = served_folder()
    path, remarks = folder.path / REGION_FILE, list[str]()
    match source:
        case "sample":
            text = starter(game.name, "region")
        case "empty":
            text = _empty(game)
        case "map" if file := request.files.get(f"map-{game.name}"):
            text, remarks = region_from_map(game, printable(file.filename or "the map"), file.read())
        case _:
            abort(400)
    document = Document.read(str(path), text.encode())
    region = read_region(path, with_values_set(document, {("title",): title}) if title else document)
    saving.create(path, region.document.content)
    if remarks:
        folder.news[path.name] = Message(list(map(with_keys_as_fields, remarks)))
    return path


def _empty(game: AnyGame) -> str:
    """The sample's party, at the only place."""
    sample = Document.read("the sample", starter(game.name, "region").encode()).root.data()
    single = {key: value for key, value in sample.items() if isinstance(value, str) and key not in _OF_THE_SAMPLES_LAND}
    party = {key: value for key, value in sample.items() if key not in (*single, *_OF_THE_SAMPLES_LAND)}
    heading = dump({"system": game.name, "title": "A new region", **single, "start": _FIRST_PLACE}, flow=False)
    return f"{heading}\n{dump(party)}\nplaces:\n  - {{name: {_FIRST_PLACE}, kind: village, at: [0, 0]}}\n"
