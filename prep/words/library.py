"""Our own words, read from the YAML files that come with each game. A file is read when a journey first needs it."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from prep.core.run import Option
from prep.words.situation import NOTES, Needs, Scene, Situation

_ENDINGS = {"ending": "prepared", "missed": "missed"}


@cache
def read_file(package: str, name: str) -> Any:
    """One of a package's files, such as `text/forest/7.yaml`, with its apostrophes curled."""
    text = files(package).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text.replace("'", "’"), Loader=yaml.CBaseLoader)


@cache
def names() -> dict[str, list[Scene]]:
    """The tables behind `{woman}` and `{man}`."""
    return {table: [Scene(name) for name in entries] for table, entries in read_file(__package__, "names.yaml").items()}


def scene_from(data: str | Mapping[str, Any]) -> Scene:
    """A scene as our files give it: a line of text, or `text` with its notes."""
    if isinstance(data, str):
        return Scene(data)
    given = {**data, **data.get("who", {})}
    notes: dict[str, Any] = {field: given[field] for field in NOTES if field in given}
    notes |= {field: data[field] for field in ("where", "gain") if field in data}
    notes["options"] = tuple(Option(action, cost) for cost, action in data.get("options", {}).items())
    notes["endings"] = {way: data[key] for key, way in _ENDINGS.items() if key in data}
    notes["has_people"] = given.get("name", "").strip("{}") in names()
    return Scene(data["text"], ways=tuple(data.get("ways", ())), needs=_needs_from(data), **notes)


def situation_from(data: Mapping[str, Any], scenes: Mapping[str, Scene]) -> Situation:
    return Situation(
        title=data["title"],
        opening=data["opening"],
        scenes=scenes,
        thanks_to=data.get("thanks_to", {}),
        for_want_of=data.get("for_want_of", {}),
        needs=_needs_from(data),
        is_comic="comic" in data,
    )


def _needs_from(data: Mapping[str, Any]) -> Needs:
    return Needs(tuple(data.get("terrain", ())), tuple(data.get("needs", ())))
