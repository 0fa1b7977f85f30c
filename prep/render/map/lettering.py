"""The map's type: how wide a text is, and how it breaks into lines."""

import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from PIL import ImageFont

from prep.render.map.pens import INK, RED

LEADING = 1.16
SHORTEST_CUT = 16
"""The fewest letters that still say what a name was."""
OVERHANG = 28
_EM = 1000
_END_OF_OUR_ALPHABETS = "\u0530"
"""Our fonts have Latin, Greek and Cyrillic. Any other letter is set in a font that we can't measure."""


class Face(NamedTuple):
    file: str
    family: str
    weight: int = 400
    slant: str = "normal"


SERIF = Face("SourceSerif4-Semibold.ttf", "PrepSerif,PrepSans,serif", 600)
ITALIC = Face("SourceSerif4-It.ttf", "PrepSerif,PrepSans,serif", slant="italic")
SANS = Face("SourceSans3-Bold.ttf", "PrepSans,sans-serif", 700)


class Text(NamedTuple):
    """One line of type."""

    words: str
    face: Face
    size: float
    color: str = INK

    @property
    def width(self) -> float:
        return self.size * sum(_advance(self.face, letter) for letter in self.words)

    @property
    def height(self) -> float:
        return self.size * LEADING

    def wrapped(self, width: float, most_lines: int) -> list["Text"]:
        """In lines of about the same length. What doesn't fit is cut short with an ellipsis.

        It takes more than `most_lines` if so few would leave only a stub, and a little more than `width` to keep a
        word whole.
        """
        widths = (self._replace(words=word).width + 0.01 for word in self.words.split())
        width = max([width, *(each for each in widths if each <= min(width + OVERHANG, 1.6 * width))])
        lines = self._broken(width)
        while most_lines < len(lines) and sum(len(line.words) for line in lines[:most_lines]) < SHORTEST_CUT:
            most_lines += 1
        if len(lines) > most_lines:
            last = lines[most_lines - 1]
            return [*lines[: most_lines - 1], last._replace(words=last.words.rstrip(" ,;:·") + "…")]
        if len(lines) > 1:
            longest_word = max(self._replace(words=word).width for word in self.words.split())
            for share in (0.6, 0.7, 0.8, 0.9):
                if width * share >= min(longest_word, width) and len(even := self._broken(width * share)) == len(lines):
                    return even
        return lines

    def _broken(self, width: float) -> list["Text"]:
        lines, rest = [], self.words
        while rest:
            end, used = 0, 0.0
            while end < len(rest) and (used := used + self.size * _advance(self.face, rest[end])) <= width:
                end += 1
            if end < len(rest) and " " in rest[: end + 1]:
                end = rest.rindex(" ", 0, end + 1)
            end = max(end, 1)
            lines.append(self._replace(words=rest[:end].removesuffix(" ·")))
            rest = rest[end:].lstrip().removeprefix("· ")
        return lines


def caption(words: str) -> Text:
    return Text(words.upper(), SANS, 7, RED)


@cache
def _font(face: Face) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("prep.fonts") / face.file), _EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _advance(face: Face, letter: str) -> float:
    category = unicodedata.category(letter)
    if category in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if category == "So" else 1
    if letter >= _END_OF_OUR_ALPHABETS and not category.startswith("P"):
        return 0.85
    return _font(face).getlength(letter) / _EM
