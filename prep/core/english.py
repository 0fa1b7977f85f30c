"""Small turns of English and of numbers, shared by the terminal and the paper."""

import re
import shlex
from base64 import b32encode
from collections.abc import Iterable
from fractions import Fraction
from hashlib import blake2b


def fold(text: str) -> str:
    """The one spelling of a key or choice: `Very-Low` and `very low` are both `very_low`."""
    return re.sub(r"[\s_/\-\u2010-\u2015]+", "_", text.strip().casefold())


def spoken(name: str) -> str:
    """A folded name as it is printed: `very_low` is `very low`."""
    return name.replace("_", " ")


def sentence(text: str) -> str:
    """The text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    """A modifier, with a true minus sign."""
    return f"{number:+}".replace("-", "−") if number else "0"


def number(value: float | Fraction) -> str:
    """A quantity with no more decimals than it needs, and at most two."""
    return f"{float(value):.2f}".rstrip("0").rstrip(".").replace("-", "−")


def distance(value: float | Fraction) -> str:
    """What is left to go, in at most four figures below 10,000, so that a map's stone and a table can agree."""
    return number(round(float(value), 2 if value < 1 else 1 if value < 100 else 0))


def json_number(value: Fraction) -> int | float:
    """An exact quantity as JSON holds it."""
    return int(value) if value.denominator == 1 else float(value)


def count(amount: float | Fraction, noun: str) -> str:
    """`1 day`, `2 days`."""
    return f"{number(amount)} {plural(noun, amount)}"


def plural(noun: str, amount: float | Fraction) -> str:
    return noun if amount == 1 else f"{noun}s"


def listing(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def percent(chance: float) -> str:
    """A chance that is never rounded to the impossible or the certain."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def argument(value: object) -> str:
    """A file name or a seed as it must be typed in a command. Double quotes work in every shell."""
    text = str(value)
    if re.fullmatch(r"[\w./\\:~+-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`!]', text) else f'"{text}"'


def printable(text: str) -> str:
    """A file name or an argument with `_` for each control character, and for each byte that is not text."""
    return re.sub(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]", "_", text)


def run_on(*texts: str) -> str:
    """Texts that are read one after another. Beside one of several lines, which may be a list, a paragraph begins."""
    return ("\n\n" if any("\n" in text for text in texts) else " ").join(filter(None, texts))


def with_full_stop(text: str) -> str:
    """The text with a full stop, unless it has an ending already."""
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def fingerprint(text: str) -> str:
    """Seven letters and digits that stand for a text."""
    return b32encode(blake2b(text.encode(errors="replace"), digest_size=5).digest())[:7].decode().lower()
