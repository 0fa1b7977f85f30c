"""YAML as a tree that knows where each value was typed.

Every scalar stays the text that was typed, so `No`, `007` and `2027-01-02` are never taken for something else.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from prep.core import command_line
from prep.core.english import fold
from prep.core.errors import BadInputError, KeyPath, MachineError, Problem, refusal
from prep.core.fields import QUOTE_IT, Commented, Folded, quote_value
from prep.core.group_text import Quoted
from prep.files.syntax import explain, misread_item, misread_key
from prep.route.model import turn_name

DEEPEST = 20
MOST_VALUES = 200_000
MOST_CHARACTERS = 4_000_000
"""Each limit counts an alias at its full size."""

BOM = "\ufeff"

# `Cell #9` and `Room # 3` are text cut short. `Ford # a note` and `Ford  #note` are comments.
CUT_SHORT = re.compile(r" #[^\s#]|[ \t]+#\d| # \d+[ \t]*(?:[\r\n]|$)")
_GOES_ON = re.compile(r"(?:and|but|or|so|yet|then|though|while|because|which|who|with|not|as|an?|the) \S")
_CUT_WHOLE = re.compile(r"[ \t]+#\d")


class Node:
    """A value, and the span of text that it came from, counted from after any byte order mark."""

    __slots__ = ("children", "column", "end", "keys", "line", "start", "style", "target", "value")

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
        self.children: list[Node] = []
        """The items, or keys and values by turns, that were typed inside this span."""
        self.target: Node | None = None
        """What an alias stands for."""

    @property
    def is_alias(self) -> bool:
        return self.target is not None

    def leaves(self) -> Iterator["Node"]:
        """The scalars, aliases and empty brackets in this span, in order."""
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()

    def data(self) -> Any:
        """Plain dicts, lists and text, with the keys folded. An empty key beside a `<<` takes the merged one away."""
        if isinstance(self.value, dict):
            keeps_empty = "<<" not in self.keys
            return {key: node.data() for key, node in self.value.items() if keeps_empty or node.value is not None}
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
    if not yaml.__with_libyaml__:
        remedy = command_line.REINSTALL_PYYAML
        raise MachineError(f"this copy of PyYAML was built without libyaml, which prep needs. {remedy}")
    builder = _Builder(name, text.lstrip(BOM))
    try:
        documents = [node for node in builder.documents() if node.value is not None]
    except yaml.YAMLError as error:
        raise BadInputError(*builder.problems, explain(name, builder.text, error)) from None
    if len(documents) > 1:
        raise refusal(name, "a second document starts here.", "Remove the --- line above it.", documents[1].line)
    return next(iter(documents), None), [*builder.problems, *builder.unused.values()]


def identity(key: str) -> str:
    """The same for every spelling of a key, as `Roll 1` and `1` are one turn."""
    return turn_name(fold(key)) or fold(key)


def _without_surrogates(text: str) -> str:
    """JSON escapes an emoji as two halves, which libyaml refuses. This masks them, and moves nothing."""
    masked, pairs = re.subn(r"(?i)\\ud[89ab]\w\w\\ud[c-f]\w\w", "_" * 12, text)
    with suppress(ValueError, RecursionError):
        if pairs and json.loads(text):
            return masked
    return text


class _Anchor(NamedTuple):
    node: Node
    values: int
    characters: int
    height: int


class _Builder:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        masked = _without_surrogates(text)
        self.is_masked = masked != text
        self.events: Iterator[Any] = iter(yaml.parse(masked, Loader=yaml.CBaseLoader))
        self.anchors: dict[str, _Anchor] = {}
        self.problems: list[Problem] = []
        self.unused: dict[str, Problem] = {}
        """An anchor on text that no alias uses was probably its first word."""
        self.values = self.characters = self.deepest = 0

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.node(next(self.events), 0)

    def report(self, node: Node, cause: str, remedy: str) -> None:
        self.problems.append(Problem(self.name, node.line, cause, remedy))

    def count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST:
            cause, remedy = f"this is nested more than {DEEPEST} deep.", "Check the brackets and aliases."
        elif self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES:,} values" if self.values > MOST_VALUES else f"{MOST_CHARACTERS:,} characters"
            cause = f"with any aliases spelled out, this file has more than {limit}."
            remedy = "Use fewer aliases, or split the file."
        else:
            return
        raise refusal(self.name, cause, remedy, event.start_mark.line + 1)

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        self.count(event, 1, len(getattr(event, "value", "")), depth)
        node = self.scalar(event) if isinstance(event, yaml.ScalarEvent) else self.collection(event, depth)
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq)", event.tag):
            self.report(node, "a value can't start with a !.", QUOTE_IT)
        if event.anchor:
            size = self.values - values, self.characters - characters, self.deepest - depth
            self.anchors[event.anchor] = _Anchor(node, *size)
            if isinstance(event, yaml.ScalarEvent) and not event.style and not event.value.isdigit():
                cause = f"YAML takes &{event.anchor} for an anchor, and no alias uses it."
                self.unused[event.anchor] = Problem(
                    self.name, node.line, cause, f"Remove it. If it is text: {QUOTE_IT}"
                )
        self.deepest = max(self.deepest, deepest)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        if not (anchor := self.anchors.get(event.anchor)):
            cause = f"*{event.anchor} is an alias, and no finished &{event.anchor} comes before it."
            raise refusal(self.name, cause, f"If it is text: {QUOTE_IT}", event.start_mark.line + 1)
        self.count(event, anchor.values, anchor.characters, depth + anchor.height)
        self.unused.pop(event.anchor, None)
        node = Node(anchor.node.value, event)
        node.target, node.keys = anchor.node, anchor.node.keys
        return node

    def scalar(self, event: Any) -> Node:
        node = Node(event.value, event, event.style or "")
        if not node.style:
            if (CUT_SHORT if event.value else _CUT_WHOLE).match(self.text, node.end):
                node.value = Commented(event.value)
            elif event.value in ("", "~", "null"):
                node.value = None
            elif event.end_mark.line > event.start_mark.line:
                node.value = Folded(event.value)
        elif node.style in ("'", '"'):
            node.value = Quoted(json.loads(self.text[node.start : node.end]) if self.is_masked else event.value)
        return node

    def collection(self, event: Any, depth: int) -> Node:
        node = Node(None, event, "flow" if event.flow_style else "")
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            node.children.append(self.node(inner, depth + 1))
            if event.flow_style and isinstance(event, yaml.MappingStartEvent) and len(node.children) % 2 == 0:
                self.mend_sentence(node.children)
        node.end = (Node(None, inner) if event.flow_style else node.children[-1]).end
        node.value = self.sequence(node) if isinstance(event, yaml.SequenceStartEvent) else self.mapping(node)
        return node

    def mend_sentence(self, entries: list[Node]) -> None:
        """Between braces a comma ends a value. Words such as `and charge for water` can only be the rest of it."""
        if len(entries) < 4:
            return
        text, rest, nothing = entries[-3:]
        is_plain = all(isinstance(node.value, str) and not (node.style or node.is_alias) for node in (text, rest))
        is_next = (
            re.fullmatch(r",\s+", self.text[text.end : rest.start]) and ":" not in self.text[rest.start : nothing.end]
        )
        if is_plain and is_next and _GOES_ON.match(str(rest.value)):
            kind = Commented if isinstance(rest.value, Commented) else str
            text.value, text.end = kind(f"{text.value}, {rest.value}"), rest.end
            del entries[-2:]

    def sequence(self, node: Node) -> list[Node]:
        """A dash with nothing after it is no item."""
        for item in node.children:
            is_plain = isinstance(item.value, str) and not item.style
            if is_plain and (slip := misread_item(self.text[item.start : item.end], node.style == "flow")):
                self.report(item, *slip)
        return [item for item in node.children if item.value is not None or item.end > item.start]

    def mapping(self, node: Node) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for key, value in zip(node.children[::2], node.children[1::2], strict=True):
            if not isinstance(key.value, str):
                self.report(key, "this has a colon or braces but no key.", QUOTE_IT)
            elif slip := misread_key(key.value, ":" in self.text[key.end : value.start]):
                self.report(key, *slip)
            elif first := node.keys.get(name := fold(key.value) if key.value[:1] != "-" else key.value):
                cause = f"{quote_value(key.value)} is given twice, on line {first.line} and on line {key.line}."
                self.report(key, cause, "Keep one, or start a new item with a dash.")
            else:
                node.keys[name], own[name] = key, value
        if merge := own.pop("<<", None):
            for source in merge.value if isinstance(merge.value, list) else [merge]:
                if isinstance(source.value, dict):
                    taken = set(map(identity, own))
                    own = {name: item for name, item in source.value.items() if identity(name) not in taken} | own
                else:
                    self.report(merge, "<< has no keys to merge.", "Use <<: *anchor.")
        return own
