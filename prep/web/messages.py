"""What a screen tells the GM of the last thing that they did."""

from collections.abc import Sequence
from typing import NamedTuple

PUT_BACK = "put back"
"""The action that gives up what a screen could not save."""


class Message(NamedTuple):
    lines: Sequence[str]
    is_error: bool = False
    links: Sequence[tuple[str, str]] = ()
    """Each as its label and its address."""
    offer: tuple[str, str] | None = None
    """A button's label and action."""
    on_close: str = ""
    """The action that Close sends, where it does more than hide the message."""


def question(lines: Sequence[str], label: str, action: str) -> Message:
    """Nothing is saved until the GM presses its button."""
    return Message(lines, True, offer=(label, action), on_close=PUT_BACK)
