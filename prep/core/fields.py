"""The kinds of value that a route file holds. Every scalar arrives as the text that was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from fractions import Fraction
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, WithJsonSchema, model_validator
from pydantic_core import PydanticCustomError

from prep.core.english import fold, listing
from prep.core.errors import KeyPath, refusal
from prep.core.group_text import Quoted, Reading, number_in_words, read_party
from prep.core.hidden import without_hidden

LONGEST_TEXT = 50_000
LONGEST_NAME = 400
LARGEST_PARTY = 500
LONGEST_PARTY = 10_000
LARGEST_STOCK = 1_000_000

HOW_TO_QUOTE = "in straight 'single quotes', and type any apostrophe inside it twice."
"""The one way that works for any text, even with a backslash or "speech" in it."""
QUOTE_IT = f"Quote the whole text {HOW_TO_QUOTE}"

_CURLY = "“”‘’„"
"""Quotes as a word processor types them, which YAML takes as part of the value."""


class Commented(str):
    """Unquoted text that a `#` cut short, where the rest looks more like text than like a comment."""


class Folded(str):
    """Unquoted text that was typed on several lines, which YAML has joined."""


class Unknown(NamedTuple):
    """Stands in for the value of a key that doesn't belong, so that the error can suggest one that does."""

    value: object
    known: tuple[str, ...]


class Model(BaseModel):
    """A mapping in a route file. An empty key is as good as none, and an unknown one is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _sort_keys(cls, data: Any) -> Any:
        data = cls.shorthand(data)
        known = [field.alias or name for name, field in cls.__pydantic_fields__.items()]
        if not isinstance(data, dict):
            remedy = f"Write {{key: value, key: value}}, with any of {listing(known)}."
            raise invalid_value(f"this should be a set of keys, and is {quote_value(data)}.", remedy)
        kept = {key: value for key, value in data.items() if key in known and value is not None}
        return kept | {key: Unknown(value, tuple(known)) for key, value in data.items() if key not in known}

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        """The mapping that a shorter way of writing it stands for."""
        return data

    def with_keys_from(self, other: "Model | None") -> Self:
        """A copy with another's keys laid over its own."""
        return self.model_copy(update=other.given()) if other else self

    def given(self) -> dict[str, Any]:
        """The keys that the file sets, in the model's order."""
        return {key: value for key, value in self if key in self.model_fields_set}


def as_plain_data(value: Any) -> Any:
    """Fit for JSON. A named tuple is an object without the fields that are at their defaults."""
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "_asdict"):
        usual = value._field_defaults
        value = {key: item for key, item in value._asdict().items() if key not in usual or item != usual[key]}
    elif isinstance(value, Model):
        value = value.given()
    if isinstance(value, Mapping):
        return {key: as_plain_data(item) for key, item in value.items()}
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return [as_plain_data(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]


def invalid_value(cause: str, remedy: str, at: KeyPath = ()) -> PydanticCustomError:
    """The error for a validator to raise. `at` leads from the value being checked to the part that is wrong."""
    return PydanticCustomError("prep", "wrong", {"cause": cause, "remedy": remedy, "at": at})


@contextmanager
def errors_in(name: str, line_in_file: Callable[[int], int] = int) -> Iterator[None]:
    """A reader's error knows only its line. This gives it a file."""
    try:
        yield
    except PydanticCustomError as error:
        context = error.context or {}
        raise refusal(name, context["cause"], context["remedy"], line_in_file(next(iter(context["at"]), 1))) from None


def quote_value(value: object) -> str:
    """A value as an error message quotes it."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a set of keys"
    if value is None or (isinstance(value, Commented) and not value):
        return "empty" if value is None else "a # comment"
    text = " ".join(str(value).split())
    seen = "".join(sign if sign.isprintable() else f"<U+{ord(sign):04X}>" for sign in text[:40])
    return f'"{seen}…"' if len(text) > 40 else f'"{seen}"'


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant."""
    return next(iter(get_close_matches(word[:40], list(known), n=1, cutoff=0.7)), None)


def read_text(value: object, longest: int = LONGEST_TEXT) -> str:
    if isinstance(value, Commented):
        raise invalid_value("a # starts a comment, which cuts this text short.", QUOTE_IT)
    if not isinstance(value, str):
        raise invalid_value(
            f"this should be text, and is {quote_value(value)}.", f"Quote text with a colon or brackets {HOW_TO_QUOTE}"
        )
    if len(value) > longest:
        raise invalid_value(f"this text has {len(value):,} characters.", f"Shorten it to {longest:,}.")
    if control := re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]", value):
        cause = f"this text holds the control character U+{ord(control[0]):04X}."
        raise invalid_value(cause, "Remove it. To keep a backslash as typed, use 'single quotes'.")
    return unicodedata.normalize("NFC", value).strip()


def read_name(value: object) -> str:
    return " ".join(read_text(value, LONGEST_NAME).split())


def read_number(value: object) -> Fraction | None:
    """`12`, `+2`, `−1`, `1.5` or `3/2`; None for anything else."""
    text = re.sub("[−–]", "-", str(value).strip().strip(_CURLY))
    return Fraction(text) if re.fullmatch(r"[+-]?(\d{1,12}(\.\d{1,6}|/[1-9]\d{0,2})?|\.\d{1,6})", text) else None


def _refuse_thousands(value: object, high: int) -> None:
    """`1.200` is twelve hundred in much of the world."""
    found = re.fullmatch(r"\W?([1-9]\d{0,2})\.(\d{3})\W?", str(value).strip())
    if found and (large := int(found[1] + found[2])) <= high:
        small = f"{found[1]}.{found[2]}".rstrip("0").rstrip(".")
        unmistakable = small if found[2].endswith("0") else f"{small}0"
        remedy = f"Write {large}, or {unmistakable}."
        raise invalid_value(f"{quote_value(value)} could mean {large} or {small}.", remedy)


def read_whole(value: object, low: int, high: int) -> int:
    _refuse_thousands(value, high)
    found = None if "/" in str(value) else read_number(value)  # `20/20` means 20 of 20, and never 1.
    if found is None or found.denominator != 1 or not low <= found <= high:
        raise invalid_value(
            f"{quote_value(value)} won't do here.", f"Give a whole number from {low} to {high}, in plain digits."
        )
    return int(found)


def read_choice(value: object, options: Iterable[str], aliases: Mapping[str, str], remedy: str = "") -> str:
    names = {option: option for option in options}
    word = fold(unicodedata.normalize("NFKC", value).strip(_CURLY)) if isinstance(value, str) else ""
    if found := names.get(word) or aliases.get(word):
        return found
    guess = nearest(word, names)
    hint = f"Did you mean {guess}? " if guess else ""
    raise invalid_value(
        f"{quote_value(value)} is not a choice here.", f"{hint}Use {listing(names, 'or')}. {remedy}".strip()
    )


def read_flag(value: object) -> bool:
    aliases = dict.fromkeys(["yes", "y", "on", "1"], "true") | dict.fromkeys(["no", "n", "off", "0"], "false")
    return read_choice(str(value), ("true", "false"), aliases) == "true"


def read_with(read: Any, schema: dict[str, Any]) -> PlainValidator:
    """Read a value with one of our functions, and describe it to editors with a JSON Schema."""
    return PlainValidator(read, json_schema_input_type=Annotated[Any, WithJsonSchema(schema)])


def suggesting(options: Iterable[object], *also: str) -> dict[str, Any]:
    """A schema that offers the usual spellings, and lets the others by."""
    return {"anyOf": [{"enum": list(options)}, {"type": ["string", *also]}]}


def whole(low: int, high: int) -> PlainValidator:
    return read_with(lambda value: read_whole(value, low, high), {"type": "integer", "minimum": low, "maximum": high})


def amount(low: int, high: int) -> PlainValidator:
    def read(value: object) -> Fraction:
        _refuse_thousands(value, high)
        found = read_number(value)
        if found is None or not low <= found <= high:
            raise invalid_value(
                f"{quote_value(value)} won't do here.", f"Give a number from {low} to {high}, such as 2 or 1.5."
            )
        return found

    return read_with(read, {"type": ["number", "string"], "minimum": low, "maximum": high})


def choice(*options: str, **aliases: str) -> PlainValidator:
    return read_with(lambda value: read_choice(value, options, aliases), suggesting(options))


def one_or_many(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


LIST = BeforeValidator(one_or_many)
"""Lets one item stand without its dash."""


class Group(NamedTuple):
    """Some people or beasts, given as a number or by name."""

    size: int = 0
    names: tuple[str, ...] = ()

    @property
    def is_named(self) -> bool:
        return len(self.names) == self.size > 0


def group(least: int) -> PlainValidator:
    schema = {"type": ["integer", "array", "string"], "minimum": least, "items": {"type": "string"}}
    return read_with(lambda value: read_group(value, least), schema)


def read_group(value: object, least: int) -> Group:
    if not isinstance(value, list):
        if read_number(value) is not None:
            return Group(read_whole(value, least, LARGEST_PARTY))
        if isinstance(value, str) and (size := number_in_words(value)):
            return Group(size)
    items = party_items(value)
    if len(items) == 1 and re.fullmatch(r"0|[1-9]\d*", items[0]):
        raise invalid_value(
            f"this is a list of one name, {quote_value(items[0])}.", "Write a number with no brackets or dash."
        )
    reading = read_party(items)
    if any(without_hidden(f"{name}\n\n…") == without_hidden(name) for name in reading.names[:-1]):
        raise invalid_value(
            "a comment runs on from one name into the next.", 'Quote the whole name: ["Bo %%old, sly%%", Ana].'
        )
    is_a_column = isinstance(value, Folded) and "," not in value
    if not isinstance(value, list) and (is_a_column or re.match(r"[-–—•*]\s*\w", items[0])):
        raise invalid_value(
            f"{quote_value(value)} is not quite a list.", "Begin each name's line with a plain dash and a space."
        )
    if not isinstance(value, list) and not _is_plainly_a_party(items[0], reading):
        remedy = "Write a number, or names as [Ana, Bo]."
        raise invalid_value(f"{quote_value(value)} doesn't say plainly how many there are.", remedy)
    if not least <= len(reading.names) <= LARGEST_PARTY:
        raise invalid_value(f"this list has {len(reading.names)} names.", f"Give from {least} to {LARGEST_PARTY}.")
    return Group(len(reading.names), reading.names)


def party_items(value: object) -> list[str]:
    """The text of each item of a party's list. Text with no brackets is one item, which its quotes don't hold whole."""
    if not isinstance(value, list):
        if isinstance(value, dict):
            raise invalid_value(
                "a set of keys is neither a number nor a list.", "Write a number, or names as [Ana, Bo]."
            )
        return [read_text(value, LONGEST_PARTY)]
    if len(value) > LARGEST_PARTY:
        raise invalid_value(f"this list has {len(value)} names.", f"The limit is {LARGEST_PARTY}.")
    return [Quoted(read_name(item)) if isinstance(item, Quoted) else read_name(item) for item in value]


def _is_plainly_a_party(text: str, reading: Reading) -> bool:
    """Of text with no brackets. Names with commas between always pass, and any doubt about them is a notice."""
    if re.fullmatch(r"[^\d,]+(, [^\d,]+)+", text):
        return True
    is_no_name = re.fullmatch(r"(?i)yes|true|false|tbd|todo|unknown|[\W\d_]{2,}|[^\w–—-]?|\d\S*", text)
    is_run_together = len(reading.names) == 1 and re.fullmatch(r"([A-Z]\w* ){2,}[A-Z]\w*", text)
    has_a_stray_number = any(re.search(r"\d", re.sub(r"\(\d+ of \d+\)$", "", name)) for name in reading.names)
    return not (reading.doubtful or is_no_name or is_run_together or has_a_stray_number)


def read_entry(value: object) -> int | str:
    """A field of the Arrival State: a number, text, or a list, which is kept an item to a line."""
    if isinstance(value, Commented) and value.isdigit():
        value = str(value)
    text = "\n".join(read_text(item) for item in value if item) if isinstance(value, list) else read_text(value)
    return int(text) if re.fullmatch(r"\d{1,9}", text) else text


Text = Annotated[str, read_with(read_text, {"type": ["string", "number"]})]
Name = Annotated[str, read_with(read_name, {"type": ["string", "number"]})]
Flag = Annotated[bool, read_with(read_flag, suggesting([True, False]))]
Stock = Annotated[int | None, whole(0, LARGEST_STOCK)]
Entry = Annotated[int | str | None, read_with(read_entry, {"type": ["string", "integer", "array"]})]
