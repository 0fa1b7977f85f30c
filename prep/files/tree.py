"""YAML as a tree that knows where each value was typed.

Every scalar stays the text that was typed, so `No`, `007` and `2027-01-02` are never taken for something else.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from prep.core.errors import BadInputError, KeyPath, Problem, refusal
from prep.core.fields import Commented, shown
from prep.core.words import fold
from prep.files.syntax import QUOTE_IT, explain

DEEPEST = 20
MOST_VALUES = 200_000
"""With every alias counted at its full size."""

# `Cell #9` and `Room # 3` are text cut short. `Ford # a note` and `Ford  #note` are comments.
_CUT_SHORT = re.compile(r" #[^\s#]|[ \t]+#\d| # \d+[ \t]*(?:\r?\n|$)")
_CUT_WHOLE = re.compile(r"[ \t]+#\d")


class Node:
    """A value, and the span of text that it came from."""

    __slots__ = ("column", "end", "is_alias", "keys", "line", "size", "start", "style", "value")

    def __init__(self, value: "str | list[Node] | dict[str, Node] | None", event: Any, style: str = "") -> None:
        self.value = value
        self.style = style
        """A scalar's quote or block sign, or `flow` for a collection in brackets."""
        self.line: int = event.start_mark.line + 1
        self.column: int = event.start_mark.column
        self.start: int = event.start_mark.index
        self.end: int = event.end_mark.index
        self.keys: dict[str, Node] = {}
        """A mapping's own keys. One that is in `value` alone came from a `<<` merge."""
        self.is_alias = False
        self.size = 1

    def data(self) -> Any:
        """Plain dicts, lists and text, with the keys folded."""
        if isinstance(self.value, dict):
            return {key: node.data() for key, node in self.value.items()}
        return [node.data() for node in self.value] if isinstance(self.value, list) else self.value

    def line_of(self, path: KeyPath) -> int:
        """The line of the last key along the path that exists."""
        node, line = self, self.line
        for step in path:
            if isinstance(node.value, dict) and isinstance(step, str) and step in node.value:
                line, node = node.keys.get(step, node.value[step]).line, node.value[step]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.line
            elif step != 0:  # A list's only item may stand without its dash.
                break
        return line


def parse(name: str, text: str) -> tuple[Node | None, list[Problem]]:
    """The one document in a text, and those problems that don't stop the rest from being checked."""
    builder = _Builder(name, text)
    try:
        documents = [node for node in builder.documents() if node.value is not None]
    except yaml.YAMLError as error:
        raise BadInputError(*builder.problems, explain(name, text, error)) from None
    if len(documents) > 1:
        raise refusal(name, "a second document starts here.", "Remove the --- line above it.", documents[1].line)
    return next(iter(documents), None), builder.problems


class _Builder:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.events: Iterator[Any] = iter(yaml.parse(text, Loader=yaml.CBaseLoader))
        self.anchors: dict[str, Node] = {}
        self.problems: list[Problem] = []
        self.values = 0

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.node(next(self.events), 0)

    def node(self, event: Any, depth: int) -> Node:
        before, line = self.values, event.start_mark.line + 1
        if depth > DEEPEST:
            raise refusal(self.name, f"this is nested more than {DEEPEST} deep.", "Check the brackets.", line)
        if isinstance(event, yaml.AliasEvent):
            node = self.alias(event)
        else:
            self.values += 1
            if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq)", event.tag):
                self.problems.append(Problem(self.name, line, "a value can't start with a !.", QUOTE_IT))
            node = self.scalar(event) if isinstance(event, yaml.ScalarEvent) else self.collection(event, depth)
            node.size = self.values - before
            if event.anchor:
                self.anchors[event.anchor] = node
        if self.values > MOST_VALUES:
            cause = f"with its aliases spelled out, this file has more than {MOST_VALUES:,} values."
            raise refusal(self.name, cause, "Use fewer aliases, or split the file.", line)
        return node

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            cause = f"*{event.anchor} is an alias, and no finished &{event.anchor} comes before it."
            raise refusal(self.name, cause, f"If it is text: {QUOTE_IT}", event.start_mark.line + 1)
        target = self.anchors[event.anchor]
        node = Node(target.value, event)
        node.is_alias, node.keys = True, target.keys
        self.values += target.size
        return node

    def scalar(self, event: Any) -> Node:
        value = event.value
        if not event.style:
            if (_CUT_SHORT if value else _CUT_WHOLE).match(self.text, event.end_mark.index):
                value = Commented(value)
            elif value in ("", "~", "null"):
                value = None
        return Node(value, event, event.style or "")

    def collection(self, event: Any, depth: int) -> Node:
        node = Node(None, event, "flow" if event.flow_style else "")
        children = []
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(inner, depth + 1))
        node.end = inner.end_mark.index if event.flow_style else children[-1].end
        if isinstance(event, yaml.SequenceStartEvent):
            node.value = [child for child in children if child.value is not None]
        else:
            node.value = self.mapping(node, zip(children[::2], children[1::2], strict=True))
        return node

    def mapping(self, node: Node, pairs: Iterator[tuple[Node, Node]]) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for key, value in pairs:
            if not isinstance(key.value, str):
                self.problems.append(Problem(self.name, key.line, "this has a colon or braces but no key.", QUOTE_IT))
            elif first := node.keys.get(name := fold(key.value) if key.value[:1] != "-" else key.value):
                cause = f"{shown(key.value)} is given twice, on line {first.line} and on line {key.line}."
                self.problems.append(Problem(self.name, key.line, cause, "Keep one, or start a new item with a dash."))
            else:
                node.keys[name], own[name] = key, value
        if merge := own.pop("<<", None):
            for source in merge.value if isinstance(merge.value, list) else [merge]:
                if isinstance(source.value, dict):
                    own = source.value | own
                else:
                    self.problems.append(Problem(self.name, merge.line, "<< has no keys to merge.", "Use <<: *anchor."))
        return own
