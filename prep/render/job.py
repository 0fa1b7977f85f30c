"""What passes between the process that builds pages and those that set them."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from prep.layout.parts import Chart, Die, Map, RouteStrip, Ruler
    from prep.render.map.sheet import Sheet


class Style(NamedTuple):
    sheets: tuple[str, ...]
    """CSS, of which the later wins."""
    files: tuple[tuple[str, bytes], ...] = ()
    """The GM's own pictures and fonts, by name."""
    templates: str = ""
    """The folder of the GM's own templates, if any was used."""


class Piece(NamedTuple):
    """One HTML document to set. It holds all that its pages may load, apart from our fonts."""

    html: str
    style: Style
    drawings: Mapping[str, "Die | Chart | RouteStrip | Ruler | Map | Sheet"] = {}
    """By the name of the file that each is to be."""
    role: Literal["whole", "part", "footers"] = "whole"
    first_page: int | None = None
    """A part that isn't told this has no footers. They are set afterwards, on their own."""
    mark: str = ""
    """The name of the hidden field that a form has."""
    attachments: Mapping[str, bytes] = {}
    """With any, the PDF is a PDF/A-3."""


class Job(NamedTuple):
    """One PDF to make."""

    pieces: Sequence[Piece]
    footers: Callable[[Sequence[int]], Piece] | None = None
    """For each piece's count of pages. Without it, the pieces are set in turn, so that each knows its first page."""

    @property
    def html(self) -> str:
        return "".join(piece.html for piece in self.pieces)


class Pdf(NamedTuple):
    pdf: bytes
    """The file. For a piece that is not a whole, it is what `pdf_objects.pickled` gives."""
    pages: int
    warnings: tuple[str, ...]


StartPiece = Callable[[Piece], Callable[[], Pdf]]
"""Starts to set a piece, and gives the function that waits for it."""
