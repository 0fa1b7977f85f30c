"""Add, remove and move the items of a YAML list. Each item that stays keeps its own text, with its comments."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from prep.core.errors import BadInputError, KeyPath
from prep.files.document import Document
from prep.files.edit import as_yaml_scalars, dump, put, with_values_set
from prep.files.tree import BOM, Node

_RESPELLED = 0.6
"""How alike two names must be for one to be taken as a correction of the other."""


class Kept(NamedTuple):
    """An item that is already in the file, in this list or in another."""

    path: KeyPath


Item = Kept | str | Mapping[str, Any]
"""A new item's values may be lists of items in their turn. A tuple of names or numbers goes on one line."""


def with_items(document: Document, path: KeyPath, items: Sequence[Item]) -> Document:
    """The document with these items as the list at a path. A list that is not one item to a dash is written anew."""
    root, text = document.root, document.text.lstrip(BOM)
    plain = [_data(root, item) for item in items]
    wanted = root.data()
    put(wanted, path, plain)
    spans_at = cache(lambda at: _spans(text, node_at(root, at)))
    if items and (spans := spans_at(path)):
        newline = "\r\n" if "\r\n" in text else "\n"
        lines = [line for item in items for line in _lines(text, root, spans_at, item, spans[0].indent)]
        spliced = text[: spans[0].start] + "".join(newline + line for line in lines) + text[spans[-1].end :]
        with suppress(BadInputError):  # An alias may have lost its anchor.
            new = Document.read(document.name, (document.text.removesuffix(text) + spliced).encode(document.encoding))
            if new.root.data() == wanted and len(new.problems) <= len(document.problems):
                return new
    return with_values_set(document, {path: plain or None})


def with_names(document: Document, path: KeyPath, names: str | Sequence[str]) -> Document | None:
    """The document with these names in a list that has one to a line, or None if it has no such list there.

    A name keeps its comments when it is moved, or respelled.
    """
    node, text = node_at(document.root, path), document.text.lstrip(BOM)
    old = node.data() if node else None
    if not (node and isinstance(old, list) and all(isinstance(name, str) for name in old)):
        return None
    if isinstance(names, str) and names not in old:  # It may be a number.
        return None
    names = [names] if isinstance(names, str) else names
    if node.style:
        return _with_names_in_brackets(document, node, path, names)
    if not _spans(text, node):
        return None
    items = [name if at is None else Kept((*path, at)) for name, at in zip(names, _places_of(names, old), strict=True)]
    return with_values_set(with_items(document, path, items), {path: names})


def _places_of(names: Sequence[str], old: Sequence[str]) -> list[int | None]:
    """Where each name was in the old list, if it was there."""
    free = dict(enumerate(old))
    places: list[int | None] = [None] * len(names)
    for likeness in (1, _RESPELLED):
        for nth, name in enumerate(names):
            if places[nth] is None and (alike := get_close_matches(name, free.values(), 1, likeness)):
                places[nth] = at = next(at for at in free if free[at] == alike[0])
                del free[at]
    return places


def _with_names_in_brackets(document: Document, node: Node, path: KeyPath, names: Sequence[str]) -> Document | None:
    """Only for a list with comments between its brackets. It is given a line for each name."""
    assert isinstance(node.value, list)
    text, items = document.text.lstrip(BOM), node.value
    if node.is_alias or not items:
        return None
    starts, ends = [node.start, *(item.end for item in items)], [*(item.start for item in items), node.end]
    newline = ("\r\n" if "\r\n" in text else "\n") + " " * items[0].column
    opening, *comments = (
        newline.join(re.findall(r"#[^\r\n]*", text[start:end])) for start, end in zip(starts, ends, strict=True)
    )
    if not any(comments):
        return None
    lines = [f"[  {opening}"]
    for name, at in zip(names, _places_of(names, node.data()), strict=True):
        lines.append(f"{dump([name], flow=True).strip()[1:-1]},  {'' if at is None else comments[at]}")
    listed = newline.join([*map(str.rstrip, lines), "]"])
    spliced = document.text.removesuffix(text) + text[: node.start] + listed + text[node.end :]
    return with_values_set(Document.read(document.name, spliced.encode(document.encoding)), {path: names})


class _Span(NamedTuple):
    """From the line break before an item, and any comments above it, to the end of its last line."""

    start: int
    end: int
    indent: int


def _spans(text: str, node: Node | None) -> list[_Span]:
    if node is None or not isinstance(node.value, list) or node.style or node.is_alias:
        return []
    start = len(text[: node.start].rstrip(" ").removesuffix("\n").removesuffix("\r"))
    if all(isinstance(item.value, str) for item in node.value):  # Above a list of names, a comment is the first's.
        above = re.search(rf"(?:\r?\n {{{node.column}}}#[^\r\n]*)+\Z", text[:start])
        start = above.start() if above else start
    spans = []
    # The comments that are indented under an item are its own.
    rest = re.compile(rf"[^\r\n]*(?:[\r\n]+ {{{node.column + 1},}}#[^\r\n]*)*")
    for item in node.value:
        found = rest.match(text, len(text[: item.end].rstrip()))
        assert found
        spans.append(_Span(start, found.end(), node.column))
        start = found.end()
    return spans


def node_at(node: Node, path: KeyPath) -> Node | None:
    for step in path:
        if isinstance(node.value, list):
            node = node.value[int(step)]
        elif isinstance(node.value, dict) and step in node.value:
            node = node.value[str(step)]
        elif step != 0:  # A list's only item may stand without its dash.
            return None
    return node


def _data(root: Node, item: Item) -> Any:
    if isinstance(item, Kept):
        node = node_at(root, item.path)
        return node and node.data()
    if isinstance(item, str):
        return item
    return {
        key: [_data(root, each) for each in value] if isinstance(value, list) else as_yaml_scalars(value)
        for key, value in item.items()
    }


def _lines(text: str, root: Node, spans_at: Callable[[KeyPath], list[_Span]], item: Item, indent: int) -> list[str]:
    margin = " " * indent
    if isinstance(item, Kept):
        if not (spans := spans_at(item.path[:-1])):
            return [margin + line for line in dump([_data(root, item)]).splitlines()]
        span = spans[int(item.path[-1])]
        own = re.split(r"\r?\n", text[span.start : span.end])[1:]
        return [line and margin + line.removeprefix(" " * span.indent) for line in own]
    if isinstance(item, str):
        return [margin + dump([item], flow=False).rstrip()]
    lines = []
    for key, value in item.items():
        if isinstance(value, list):
            lines.append(f"{margin}  {key}:")
            lines += [line for each in value for line in _lines(text, root, spans_at, each, indent + 4)]
        else:
            lines.append(f"{margin}  {dump({key: value}, flow=None if isinstance(value, tuple) else False).rstrip()}")
    return [f"{margin}- {lines[0].lstrip()}", *lines[1:]]
