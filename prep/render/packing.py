"""Turns the bulk of one of WeasyPrint's PDFs into bytes, so that it is small and can pass between processes."""

import pickle
import zlib
from io import BytesIO
from typing import Any

import pydyf

from prep.render.pdf_objects import is_tag

_COMPRESSION = 4
"""pydyf always uses 9, which takes four times as long for a file that is a twentieth smaller."""


class Packed(pydyf.Object):  # type: ignore[misc]
    """An object in which only the references may still change."""

    # A long booklet has a great many of these, so what they all share is not kept in each.
    offset, generation, free = 0, 0, "n"

    def __init__(self, number: int, dictionary: bytes, stream: bytes | None = None) -> None:
        self.number, self.dictionary, self.stream = number, dictionary, stream

    @property
    def compressible(self) -> bool:
        return self.stream is None

    @property
    def data(self) -> bytes:
        return self.dictionary if self.stream is None else b"%b\nstream\n%b\nendstream" % (self.dictionary, self.stream)


def packed(pdf: Any) -> bytes:
    """`pdf` is used up."""
    _pack_streams(pdf)
    for item in pdf.objects:
        if is_tag(item) and item["S"] != "/Document":
            pdf.objects[item.number] = Packed(item.number, item.data)
    return pickle.dumps(pdf)


def unpacked(content: bytes) -> Any:
    """Only for what `packed` gave."""
    return pickle.loads(content)


def written(pdf: Any, has_identifier: bool = False) -> bytes:
    """`pdf` is used up."""
    _pack_streams(pdf)
    output = BytesIO()
    pdf.write(output, "1.7", identifier=has_identifier, compress=True)
    return output.getvalue()


def _pack_streams(pdf: Any) -> None:
    for item in pdf.objects:
        if isinstance(item, pydyf.Stream):
            content = pydyf.Stream(item.stream).data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            dictionary = pydyf.Dictionary(item.extra)
            if item.compress:
                content, dictionary["Filter"] = zlib.compress(content, _COMPRESSION), "/FlateDecode"
            dictionary["Length"] = len(content)
            pdf.objects[item.number] = Packed(item.number, dictionary.data, content)
