"""Change values in a YAML file by splicing its text, so that comments, order and layout stay as they were."""

import json
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

import yaml

from prep.core.errors import KeyPath, refusal
from prep.files.document import Document
from prep.files.tree import Node, parse


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


class _Dumper(yaml.SafeDumper):
    """Writes text unquoted wherever `tree` would read it back the same."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(("null", "merge"))]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, None if text.isprintable() else '"'),
)


def as_typed(value: Any) -> Any:
    """A value as `tree` would read it: dicts, lists and text."""
    if isinstance(value, Mapping):
        return {str(key): as_typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_typed(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else None if value is None else str(value)


def dump(data: Any, flow: bool | None = None) -> str:
    """YAML in the style of our examples: the innermost collections on one line."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 2**30}
    return str(yaml.dump(as_typed(data), Dumper=_Dumper, default_flow_style=flow, **options))


def updated(document: Document, changes: Mapping[KeyPath, Any]) -> Document:
    """The document with a value set at each path, and every other value as it was. None empties a key.

    It mends one difference at a time and reads the result back, which also catches what an alias carries elsewhere.
    """
    wanted = deepcopy(document.root.data())
    for path, value in changes.items():
        _put(wanted, path, as_typed(value))
    editor = _Editor(document)
    text = document.text
    root: Node | None = document.root
    for _ in range(10 * len(changes) + document.root.size):
        if root is None:
            break
        editor.text = text
        if (splice := next(editor.splices(root, wanted), None)) is None:
            return document._replace(text=text, root=root)
        text = text[: splice.start] + splice.text.replace("\n", editor.newline) + text[splice.end :]
        root, _ = parse(document.name, text)
    raise refusal(document.name, "this file's layout is one that prep can't update.", "Add the values by hand.")


def _put(data: Any, path: KeyPath, value: Any) -> None:
    for step in path[:-1]:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) else data
        else:
            data[step] = data = {} if data.get(step) is None else data[step]
    data[path[-1]] = value


def _same(found: Any, wanted: Any) -> bool:
    if isinstance(found, dict) and isinstance(wanted, dict):
        return all(_same(found.get(key), wanted.get(key)) for key in found.keys() | wanted.keys())
    if isinstance(found, list) and isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_same, found, wanted))
    if isinstance(found, str) and isinstance(wanted, str):
        return found.strip() == wanted.strip()
    return bool(found == wanted)


class _Editor:
    def __init__(self, document: Document) -> None:
        self.text = document.text
        self.newline = "\r\n" if "\r\n" in self.text else "\n"
        self.is_json = document.root.style == "flow" and all(key.style == '"' for key in document.root.keys.values())

    def splices(self, node: Node, wanted: Any) -> Iterator[_Splice]:
        """Edits that bring a node nearer to what is wanted. Only the first is sure to apply."""
        if _same(node.data(), wanted):
            return
        if isinstance(node.value, dict) and isinstance(wanted, dict):
            if node.is_alias:
                yield _Splice(node.start, node.end, f"{{<<: {self.text[node.start : node.end]}}}")
            for key in (*node.value, *wanted):
                yield from self.entry(node, node.value.get(key), key, wanted.get(key))
        elif isinstance(node.value, list) and isinstance(wanted, list) and len(node.value) == len(wanted):
            if node.is_alias:
                yield _Splice(node.start, node.end, self.inline(wanted))
            for item, value in zip(node.value, wanted, strict=True):
                yield from self.splices(item, value)
        else:
            yield self.replacing(node, node.start, self.inline(wanted))

    def entry(self, parent: Node, node: Node | None, key: str, wanted: Any) -> Iterator[_Splice]:
        if _same(node and node.data(), wanted):
            return
        if node is None or key not in parent.keys:
            yield self.adding(parent, key, wanted)
        elif (isinstance(node.value, dict) and isinstance(wanted, dict)) or (
            isinstance(node.value, list) and isinstance(wanted, list) and len(node.value) == len(wanted)
        ):
            yield from self.splices(node, wanted)
        else:
            written = self.value(parent, key, wanted)
            if written.startswith("\n") and node.value is None:  # Keep a comment beside the key that it was beside.
                end = self.line_end(node.end)
                yield _Splice(parent.keys[key].end, end, f":{self.text[node.end : end]}{written}")
            yield self.replacing(node, parent.keys[key].end, f":{written}")

    def replacing(self, node: Node, start: int, text: str) -> _Splice:
        """A block scalar's span takes in the line breaks after it, which must stay."""
        return _Splice(start, node.start + len(self.text[node.start : node.end].rstrip()), text)

    def adding(self, parent: Node, key: str, wanted: Any) -> _Splice:
        entry = f"{self.inline(key) if not self.is_json else json.dumps(key)}:{self.value(parent, key, wanted)}"
        if parent.style == "flow":
            assert isinstance(parent.value, dict)
            last = max((parent.value[own].end for own in parent.keys if own != "<<"), default=None)
            if last is None and parent.keys:
                first = parent.keys["<<"].start
                return _Splice(first, first, f"{entry}, ")
            return _Splice(last, last, f", {entry}") if last else _Splice(parent.end - 1, parent.end - 1, entry)
        first_key = next(iter(parent.keys.values()))
        indent = " " * first_key.column
        if key == "seed":
            before = parent.keys.get("party", first_key).start
            before = before if self.text[:before].rstrip().rsplit("\n")[-1].lstrip()[:1] != "#" else first_key.start
            return _Splice(before, before, f"{entry}\n{indent}")
        end = self.line_end(len(self.text[: parent.end].rstrip()))
        return _Splice(end, end, f"\n{indent}{entry}")

    def value(self, parent: Node, key: str, wanted: Any) -> str:
        """What follows a key's colon. A named set of keys gets a line for each, and a turn's keys share one."""
        if parent.style == "flow" or not isinstance(wanted, dict) or not wanted or re.search(r"\d", key):
            return f" {self.inline(wanted)}"
        indent = " " * (next(iter(parent.keys.values())).column + 2)
        return "".join(f"\n{indent}{self.inline(name)}: {self.inline(item)}" for name, item in wanted.items())

    def inline(self, value: Any) -> str:
        if self.is_json:
            return re.sub(r'(?<!\\)"(0|[1-9]\d*|true|false)"(?!:)', r"\1", json.dumps(value, ensure_ascii=False))
        return dump([value], flow=True).strip()[1:-1]

    def line_end(self, position: int) -> int:
        found = re.compile(r"[\r\n]|\Z").search(self.text, position)
        assert found
        return found.start()
