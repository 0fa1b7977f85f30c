"""`without_hidden`, for every text inside a value."""

from typing import Any, TypeVar, cast

from prep.core.fields import Model
from prep.core.hidden import without_hidden

T = TypeVar("T")


def without_hidden_text(value: T) -> T:
    """It looks inside models, tuples, lists, frozen sets and the values of dicts."""
    return cast(T, _without_hidden_text(value))


def _without_hidden_text(value: Any) -> Any:
    match value:
        case str():
            return without_hidden(value)
        case Model():
            changed = {key: shown for key, old in value.given().items() if (shown := _without_hidden_text(old)) != old}
            return value.model_copy(update=changed) if changed else value
        case dict():
            return {key: _without_hidden_text(item) for key, item in value.items()}
        case tuple() | list() | frozenset():
            return getattr(value, "_make", type(value))(map(_without_hidden_text, value))
    return value
