"""The JSON Schema of a route file or a region file, made from the models that check one."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from prep import games
from prep.files.seal import blank_seal, sealed
from prep.reading.region_model import region_model


class _ForEditors(GenerateJsonSchema):
    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """A key with a default may be left empty. The defaults themselves are Python values."""
        inner = self.generate_inner(schema["schema"])
        return {"anyOf": self.get_flattened_anyof([inner, {"type": "null"}]).get("anyOf", [inner])}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def route_schema() -> dict[str, Any]:
    routes = {name: games.load(name).file.model for name in games.NAMES}
    regions = {name: region_model(game) for name in games.NAMES if (game := games.load(name)).geography}
    refs, shared = models_json_schema(
        [(model, "validation") for model in (*routes.values(), *regions.values())], schema_generator=_ForEditors
    )

    def by_system(models: Mapping[str, Any]) -> JsonSchemaValue:
        default, *others = models
        choice = refs[models[default], "validation"]
        for name in others:
            is_named = {"properties": {"system": {"const": name}}, "required": ["system"]}
            choice = {"if": is_named, "then": refs[models[name], "validation"], "else": choice}
        return choice

    return {
        "$schema": _ForEditors.schema_dialect,
        "title": "A travel-prep route or region",
        "properties": {"system": {"enum": list(games.NAMES)}},
        "if": {"required": ["start"]},
        "then": by_system(regions),
        "else": by_system(routes),
        **shared,
    }


def schema_file() -> bytes:
    text = json.dumps(route_schema() | {"$comment": blank_seal("schema")}, indent=1)
    return sealed(f"{text}\n".encode())
