"""Change values in a YAML file by splicing its text, so that comments, order and layout stay as they were."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

import yaml

from prep.core.english import fold
from prep.core.errors import BadInputError, KeyPath, refusal
from prep.core.fields import Commented
from prep.core.group_text import Quoted
from prep.files.document import Document
from prep.files.tree import BOM, CUT_SHORT, Node, identity, parse
from prep.route.model import turn_name


class Lines(str):
    """Printable lines that are written as a block, one below the other."""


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
_Dumper.add_representer(Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))


def as_yaml_scalars(value: Any) -> Any:
    """A value as `tree` would read it: dicts, lists and text."""
    if isinstance(value, Mapping):
        return {str(key): as_yaml_scalars(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_yaml_scalars(item) for item in value]
    if isinstance(value, Quoted | Lines):
        return value
    return str(value).lower() if isinstance(value, bool) else None if value is None else str(value)


def dump(data: Any, flow: bool | None = None) -> str:
    """YAML in the style of our examples: the innermost collections on one line."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 2**30}
    return str(yaml.dump(as_yaml_scalars(data), Dumper=_Dumper, default_flow_style=flow, **options))


def with_values_set(document: Document, changes: Mapping[KeyPath, Any]) -> Document:
    """The document with a value set at each path, and every other value as it was.

    None empties a key that has a line of its own, and removes a turn or a key between braces.
    It mends a few differences at a time and reads the result back, which also catches what an alias carries elsewhere.
    """
    wanted = document.root.data()
    for path, value in changes.items():
        put(wanted, path, as_yaml_scalars(value))
    text = document.text.lstrip(BOM)
    mark = document.text.removesuffix(text)
    root: Node | None = document.root
    problems = document.problems
    with suppress(BadInputError):
        for _ in range(len(str(wanted)) + len(text)):
            if root is None or len(problems) > len(document.problems):
                break
            editor = _Editor(text, root)
            if not (splices := editor.next_splices(wanted)):
                return document._replace(text=mark + text, root=root)
            if (text := editor.applied(*splices)) == editor.text:
                break
            root, problems = parse(document.name, text)
    raise refusal(document.name, "this file's layout is one that prep can't update.", "Add the values by hand.")


def put(data: Any, path: KeyPath, value: Any) -> None:
    """Set a value in plain data, making the mappings on the way to it."""
    holder: Any = None
    place: str | int = 0
    for step in path:
        if data is None:
            data = holder[place] = {}
        if isinstance(data, list):
            holder, place, data = data, step, data[int(step)]
        elif step != 0:  # A list's only item may stand without its dash.
            place = next((key for key in data if identity(key) == identity(str(step))), str(step))
            holder, data = data, data.get(place)
    holder[place] = value


def _paired(found: Mapping[str, Any], wanted: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each key, spelled as in `found` if it is there, with the value wanted. Those to be emptied come last."""
    spelled = {identity(key): key for key in found}
    pairs = {spelled.get(identity(key), key): value for key, value in wanted.items()}
    yield from pairs.items()
    yield from ((key, None) for key in found if key not in pairs)


def _same(found: Any, wanted: Any) -> bool:
    if found == wanted:
        return True
    if isinstance(wanted, dict) and (isinstance(found, dict) or (found is None and wanted)):
        return all(_same((found or {}).get(key), value) for key, value in _paired(found or {}, wanted))
    if isinstance(found, list) and isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_same, found, wanted))
    return isinstance(found, str) and isinstance(wanted, str) and found.strip() == wanted.strip()


def _filled(keys: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    return ((key, value) for key, value in keys.items() if not _same(None, value))


def _quoted(text: str) -> str:
    """In double quotes, as both YAML and JSON read them."""
    unsafe = r"[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
    return re.sub(unsafe, lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(text, ensure_ascii=False))


class _Editor:
    def __init__(self, text: str, root: Node) -> None:
        self.text, self.root = text, root
        self.is_json = root.style == "flow" and all(key.style == '"' for key in root.keys.values())

    def next_splices(self, wanted: Any) -> list[_Splice]:
        """One or, in a file with no aliases, all that follow one another on lines of their own."""
        found: list[_Splice] = []
        has_aliases = any(leaf.is_alias for leaf in self.root.leaves())
        for splice in self.splices(self.root, wanted):
            if found and (has_aliases or "\n" not in self.text[found[-1].end : splice.start]):
                break
            found.append(splice)
        return found

    def applied(self, splice: _Splice, *later: _Splice) -> str:
        """The text after some splices, with any alias spelled out whose anchor the first cuts away."""
        orphans = [
            _Splice(leaf.start, leaf.end, self.inline(leaf.data()))
            for leaf in self.root.leaves()
            if leaf.target and splice.start <= leaf.target.start < splice.end <= leaf.start
        ]
        text, newline = self.text, re.search(r"\r\n?|\n", self.text)
        for start, end, new in reversed([splice, *orphans, *later]):
            text = text[:start] + re.sub(r"\r\n?|\n", newline[0] if newline else "\n", new) + text[end:]
        return text

    def splices(self, node: Node, wanted: Any) -> Iterator[_Splice]:
        """Edits that bring a node nearer to what is wanted. Only the first is sure to apply."""
        if _same(node.data(), wanted):
            return
        if not self.is_mendable(node, wanted):
            yield self.replacing(node, node.start, node.column, self.inline(wanted))
        elif node.is_alias:
            yield _Splice(node.start, node.end, f"{{<<: {self.text[node.start : node.end]}}}")
        elif isinstance(node.value, dict):
            for key, value in _paired(node.value, wanted):
                yield from self.entry(node, node.value.get(key), key, value)
        elif isinstance(node.value, list):
            for item, value in zip(node.value, wanted, strict=True):
                yield from self.splices(item, value)

    def is_mendable(self, node: Node, wanted: Any) -> bool:
        """Whether a collection can be changed an item at a time."""
        if isinstance(node.value, list) and isinstance(wanted, list):
            return len(node.value) == len(wanted) and not node.is_alias
        return isinstance(node.value, dict) and isinstance(wanted, dict) and bool(node.value)

    def entry(self, parent: Node, node: Node | None, key: str, wanted: Any) -> Iterator[_Splice]:
        if _same(node and node.data(), wanted):
            return
        if node is None or key not in parent.keys:
            yield self.adding(parent, key, wanted)
        elif self.is_mendable(node, wanted) and (node.style or not _same(None, wanted or None)):
            yield from self.splices(node, wanted)
        elif wanted is None and (parent.style or turn_name(key)):
            yield self.removing(parent, parent.keys[key], node)
        else:
            beside, below = self.value(parent, key, wanted)
            yield self.replacing(node, parent.keys[key].end, parent.keys[key].column + 2, f":{beside}", below)

    def adding(self, parent: Node, key: str, wanted: Any) -> _Splice:
        entry = f"{self.key(key)}:{''.join(self.value(parent, key, wanted))}"
        values = parent.children[1::2]
        if parent.style:
            last_key, end = parent.children[-2], self.end_of(values[-1])
            if not (indent := re.search(r"[\r\n]([ \t]*)\Z", self.text[parent.start : last_key.start])):
                return _Splice(end, end, f", {entry}")
            rest = self.match(r"(?:[ \t]*(,?)[ \t]*(?:#[^\r\n]*)?(?=[\r\n]))?", end)
            return _Splice(end, rest.end(), f"{'' if rest[1] else ','}{rest[0]}\n{indent[1]}{entry}{rest[1] or ''}")
        first = parent.children[0]
        if key in ("seed", "version"):  # It goes with the title and the other single values at the top.
            values = list(takewhile(lambda value: not isinstance(value.value, list | dict), values))
            if not values:
                return _Splice(first.start, first.start, f"{entry}\n{' ' * first.column}")
        # Comments that are indented under the entry above stay with it.
        end = self.match(rf"[^\r\n]*(?:[\r\n]+ {{{first.column + 1},}}#[^\r\n]*)*", self.end_of(values[-1])).end()
        return _Splice(end, end, f"\n{' ' * first.column}{entry}")

    def removing(self, parent: Node, key: Node, node: Node) -> _Splice:
        start, end = key.start, self.end_of(node)
        comments = self.comments(node, key.end, key.column).lstrip()
        if not parent.style:
            end = self.match(r"[ \t]*", end).end()
            if not comments and end == self.line_end(end):
                start = len(self.text[:start].rstrip(" ").removesuffix("\n").removesuffix("\r"))
        elif (comma := self.match(r"(?:\s*((?:#[^\r\n]*[\r\n]\s*)*),\s*)?", end))[0]:
            comments, end = comments + comma[1], comma.end()
        elif not comments and (place := parent.children.index(key)):  # The last entry takes the comma before it.
            previous = self.end_of(parent.children[place - 1])
            start = start if "#" in self.text[previous:start] else previous
        return _Splice(start, end, comments)

    def value(self, parent: Node, key: str, wanted: Any) -> tuple[str, str]:
        """What goes beside a key's colon, and what below. Keys get a line each, but a turn's share one."""
        if parent.style:
            return f" {self.inline(wanted)}", ""
        indent = "\n" + " " * (parent.children[0].column + 2)
        if isinstance(wanted, Lines):
            return " |", "".join(indent + line for line in wanted.strip().split("\n"))
        if isinstance(wanted, dict) and wanted and not turn_name(fold(key)):
            return "", "".join(f"{indent}{self.key(k)}: {self.inline(v, False)}" for k, v in _filled(wanted))
        if isinstance(wanted, list) and any(isinstance(item, dict) for item in wanted):
            return "", "".join(f"{indent}- {self.inline(item, False)}" for item in wanted)
        return "" if wanted is None else f" {self.inline(wanted, False)}", ""

    def key(self, key: str) -> str:
        key = turn_name(key) or key
        return _quoted(key) if self.is_json else self.inline(key)

    def inline(self, value: Any, in_brackets: bool = True) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self.key(key)}: {self.inline(item)}" for key, item in _filled(value)) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if value is None:
            return "null"
        if self.is_json:
            is_bare = re.fullmatch(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{0,5}[1-9])?|true|false", value)
        else:
            is_bare = re.fullmatch(rf"[+-]?\w[^#:\[\]{{}}{',?' * in_brackets}]*(?<! )", value)
        return str(value) if is_bare and value.isprintable() and value.lower() != "null" else _quoted(value)

    def replacing(self, node: Node, start: int, column: int, beside: str, below: str = "") -> _Splice:
        """New text from `start` to the end of a node. Comments stay, and one beside a key stays beside it."""
        end, line_end = self.end_of(node), self.line_end(self.end_of(node))
        comments, rest = self.comments(node, start, column), self.text[end:line_end]
        bare = re.search(r"\A(:? ?)([+-]?\w.*)", beside)
        if bare and CUT_SHORT.match(comments or rest) and not isinstance(node.value, Commented):
            beside = bare[1] + _quoted(bare[2])  # Or the comment would look like the rest of the text.
        if below:
            return _Splice(start, line_end, beside + (comments + rest).rstrip() + below)
        return _Splice(start, end, beside + comments)

    def comments(self, node: Node, start: int, column: int) -> str:
        """The comments from `start` to the end of a node that is to be replaced, laid out to follow the new value."""
        between, end = "", self.end_of(node)
        for leaf in node.leaves():
            if isinstance(leaf.value, str) or leaf.is_alias:
                is_block = leaf.style in ("|", ">")  # Its first line may hold a comment.
                between += self.text[start : leaf.start]
                between += self.text[leaf.start : self.line_end(leaf.start)] + "\n" if is_block else "_"
                start = min(leaf.end, end)
        lines = re.split(r"[\r\n]", between + self.text[start:end])
        found = [(row, comment[0]) for row, line in enumerate(lines) if (comment := re.search(r"[ \t]*#.*", line))]
        indent = "\n" + " " * column
        kept = "".join(indent + comment.lstrip() if row else comment for row, comment in found)
        return kept + indent * bool(kept and self.text[end : self.line_end(end)].strip())

    def end_of(self, node: Node) -> int:
        """A block scalar's span takes in the line breaks after it, which must stay."""
        return (
            node.start + len(self.text[node.start : node.end].rstrip(" \t\r\n")) if node.end > node.start else node.end
        )

    def line_end(self, position: int) -> int:
        return self.match(r"[^\r\n]*", position).end()

    def match(self, pattern: str, position: int) -> re.Match[str]:
        """For patterns that match anywhere, if only the empty string."""
        found = re.compile(pattern).match(self.text, position)
        assert found
        return found
