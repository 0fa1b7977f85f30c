"""A scene of the GM's, as it is typed in a route or a framings file."""

from typing import Annotated, Any

from pydantic import Field

from prep.core.fields import LIST, Model, Name, Text

Names = Annotated[tuple[Name, ...], LIST]


class Placed(Model):
    needs: Names = ()
    terrain: Names = ()


class OwnScene(Placed):
    text: Text
    prepared: Text = ""
    unprepared: Text = ""
    ending: Text = ""
    missed: Text = ""
    options: dict[str, Name] = Field(default_factory=dict)
    where: Text = ""
    gain: Text = ""
    advice: Text = ""
    name: Text = ""
    seen: Text = ""
    wants: Text = ""
    offers: Text = ""
    clue: Text = ""
    points: Text = ""
    stakes: Text = ""
    worsens: Text = ""
    ways: Annotated[tuple[Text, ...], LIST] = ()

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        """A line of text is a scene, and the notes on a person may be gathered under `who`."""
        if isinstance(data, dict):  # A row that was copied from an earlier library has a `guest`, which nothing reads.
            data = {key: value for key, value in data.items() if key != "guest"}
        if isinstance(data, dict) and isinstance(data.get("who"), dict):
            return {key: value for key, value in data.items() if key != "who"} | data["who"]
        return {"text": data} if isinstance(data, str) else data


SceneLists = dict[str, Annotated[tuple[OwnScene, ...], LIST] | None]
