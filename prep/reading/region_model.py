"""The model of a game's region files."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field, create_model

from prep.core.fields import LIST
from prep.games.game import AnyGame
from prep.route.region_keys import MOST_ROADS, RegionKeys

_OF_ONE_JOURNEY = ("origin", "from_camp", "played", "arrival", "log", "region", "spent")


@cache
def region_model(game: AnyGame) -> type[RegionKeys]:
    assert game.geography
    route, road = game.file.model, game.geography.road_model
    fields: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in route.model_fields.items()
        if name not in (*_OF_ONE_JOURNEY, route.parts_key)
    }
    roads: Any = tuple[road, ...]  # type: ignore[valid-type]
    fields["roads"] = (Annotated[roads, Field(max_length=MOST_ROADS), LIST], ())
    return create_model(f"{game.name.title()}Region", __base__=RegionKeys, **fields)
