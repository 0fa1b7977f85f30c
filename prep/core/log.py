"""The `log` section of a route file. `prep log` writes it, so that a day once logged is never played again."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from prep.core.fields import Model, Name, Text


def _without_empty_keys(data: Any) -> Any:
    return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


_FILLED = BeforeValidator(_without_empty_keys)


class LoggedDay(Model):
    turn: Name
    """Its leg or stage and its turn there, such as `2/3`."""
    title: Name
    was: Annotated[dict[str, Text], _FILLED]
    """What it came to, by the keys of `roll --json`."""
    dice: dict[str, Any] = Field(default_factory=dict)
    """On a turn's first day: every die that the turn rolled, as an override would give it."""
    choices: dict[str, Any] = Field(default_factory=dict)
    words: Annotated[dict[str, Text | tuple[Text, ...]], _FILLED] = Field(default_factory=dict)
    """The fields of its framing."""


class Log(Model):
    next: Name = ""
    """Where `prep log` goes on from."""
    route: dict[str, Any] = Field(default_factory=dict)
    """The keys that the rules read, as they stood when a day was last logged. It lets an error name an edit."""
    days: Annotated[dict[str, LoggedDay], _FILLED] = Field(default_factory=dict)
    """By day number."""
