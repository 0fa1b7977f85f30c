"""What passes between the process that builds pages and the one that sets them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Job(NamedTuple):
    """One PDF to set. It holds all that the page may load, apart from our fonts."""

    pieces: Sequence[str]
    """HTML documents, to be set one after another. Only a very long booklet has more than one."""
    css: str
    resources: Mapping[str, bytes]
    is_form: bool = False
    attachments: Mapping[str, bytes] = {}
    """With any, the PDF is a PDF/A-3."""
    templates: str = ""
    """The folder of the GM's own templates, if any was used."""

    @property
    def html(self) -> str:
        return "".join(self.pieces)


class Pdf(NamedTuple):
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]
