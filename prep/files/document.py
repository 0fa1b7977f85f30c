"""A YAML file that a user wrote, read and checked against a model with every error reported at once."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from prep.core.english import listing
from prep.core.errors import BadInputError, Fault, KeyPath, Problem, refusal
from prep.core.fields import Commented, Group, Model, Unknown, nearest, quote_value, read_number
from prep.core.remedies import AddTheKey, Advice
from prep.files.tree import BOM, Node, parse

M = TypeVar("M", bound=BaseModel)

LARGEST_FILE = 2_000_000
MOST_PROBLEMS = 100


class Document(NamedTuple):
    name: str
    text: str
    encoding: str
    root: Node
    problems: list[Problem]

    @classmethod
    def read(cls, name: str, content: bytes) -> "Document":
        text, encoding = decode(name, content)
        try:
            root, problems = parse(name, text)
        except BadInputError as error:
            raise _at_most(error.problems) from None
        if root is None or not isinstance(root.value, dict):
            cause = "this file is empty." if root is None else "this file has no keys, such as `party:`."
            raise refusal(name, cause, Advice.START_FROM_A_NEW_ROUTE, 1)
        return cls(name, text, encoding, root, problems)

    @property
    def content(self) -> bytes:
        return self.text.encode(self.encoding)

    def validate(self, model: type[M], **defaults: Any) -> M:
        data = self.root.data()
        for key, value in defaults.items():
            if data.get(key) in (None, "") and not isinstance(data.get(key), Commented):
                data[key] = value
        try:
            found = model.model_validate(data)
        except ValidationError as error:
            raise self.error(faults_in(error)) from None
        if self.problems:
            raise self.error(())
        return found

    def error(self, faults: Iterable[Fault]) -> BadInputError:
        faults = tuple(faults)
        found = [Problem(self.name, self.root.line_of(f.path), f"{_label(f.path)}{f.cause}", f.advice) for f in faults]
        error = _at_most([*self.problems, *found])
        error.faults = faults
        return error


def decode(name: str, content: bytes) -> tuple[str, str]:
    """A file's text, and the encoding that gives the same bytes back."""
    encoding: str = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise refusal(name, "this file is not in UTF-8 or UTF-16.", "Save it as UTF-8 text.", line) from None
    if text.encode(encoding) != content:  # Python writes UTF-16 in one byte order unless it is told the other.
        text, encoding = BOM + text, f"{encoding}-be"
    if text.startswith(r"{\rtf"):
        raise refusal(name, "this file is rich text (RTF).", "Save it as plain text, in UTF-8.", 1)
    return text, encoding


def _at_most(problems: Iterable[Problem]) -> BadInputError:
    """Each problem once, in the file's order, and a word if there are too many to show."""
    listed = sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)
    if len(listed) > MOST_PROBLEMS:
        more = listed[MOST_PROBLEMS]._replace(cause="there are more errors.", advice=Advice.MEND_THOSE_ABOVE)
        listed[MOST_PROBLEMS:] = [more]
    return BadInputError(*listed)


def _label(path: KeyPath) -> str:
    """The key that a message is about, which tells apart the values on one line."""
    return next((f"{step}: " for step in reversed(path) if isinstance(step, str) and step.isidentifier()), "")


def faults_in(error: ValidationError) -> Iterator[Fault]:
    details = error.errors(include_url=False)[: 10 * MOST_PROBLEMS]
    unknown = [detail for detail in details if detail["type"] == "extra_forbidden"]
    misspelled = {(*d["loc"][:-1], nearest(str(d["loc"][-1]), d["input"].known)) for d in unknown}
    for detail in details:
        # A list whose items all failed is reported through them.
        explained = detail["type"] == "too_short" and detail["input"]
        if not explained and not (detail["type"] == "missing" and detail["loc"] in misspelled):
            yield _fault(detail)


def _fault(detail: ErrorDetails) -> Fault:
    path = tuple(step for step in detail["loc"] if step != "[key]")
    context, value = detail.get("ctx", {}), detail["input"]
    match detail["type"]:
        case "prep":
            return Fault((*path, *context["at"]), context["cause"], context["remedy"])
        case "missing":
            return Fault(path, "this key is missing.", AddTheKey(str(path[-1])))
        case "extra_forbidden":
            return Fault(path, *_unknown_key(str(path[-1]), value))
        case "too_short":
            return Fault(path, "this list is empty.", Advice.ADD_AN_ITEM)
        case "too_long":
            return Fault(path, "this list is too long.", f"The limit is {context['max_length']}.")
    return Fault(path, f"this should be a set of keys, and is {quote_value(value)}.", "Write {key: value, key: value}.")


def _unknown_key(key: str, unknown: Unknown) -> tuple[str, str]:
    cause = f"there is no key {quote_value(key)} here."
    if guess := nearest(key, unknown.known):
        return cause, f"Did you mean {guess}?"
    return cause, f"Check its indent. The keys here are {listing(unknown.known)}."


def named_groups(route: Model, document: Document) -> Iterator[tuple[KeyPath, Group, str | list[str]]]:
    """Each group that was typed in words, and not as a number."""
    data = document.root.data()
    for section, model in route.given().items():
        if isinstance(model, Model) and isinstance(data.get(section), dict):
            for key, group in model.given().items():
                if isinstance(group, Group) and read_number(typed := data[section][key]) is None:
                    yield (section, key), group, typed
