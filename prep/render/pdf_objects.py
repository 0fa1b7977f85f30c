"""Helpers for a `pydyf.PDF`, which is what WeasyPrint builds before it writes a file."""

import pickle
import zlib
from io import BytesIO
from typing import Any

import pydyf


def follow(pdf: Any, reference: bytes) -> Any:
    """The object that a reference points to."""
    return pdf.objects[int(reference.split()[0])]


def written(pdf: Any, has_identifier: bool = False) -> bytes:
    """`pdf` is used up."""
    output = BytesIO()
    pdf.write(output, "1.7", identifier=has_identifier, compress=True)
    return output.getvalue()


def pickled(pdf: Any) -> bytes:
    """`pdf` is used up. WeasyPrint's streams hold its fonts and boxes, which can't be pickled, so they are replaced."""
    for item in pdf.objects:
        if isinstance(item, pydyf.Stream):
            pdf.objects[item.number] = _plain_stream(item)
    return pickle.dumps(pdf)


def unpickled(content: bytes) -> Any:
    """Only for what `pickled` gave."""
    return pickle.loads(content)


def _plain_stream(stream: Any) -> Any:
    content = pydyf.Stream(stream.stream).data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
    if stream.compress:
        plain = pydyf.Stream([zlib.compress(content)], {**stream.extra, "Filter": "/FlateDecode"})
    else:
        plain = pydyf.Stream([content], stream.extra)
    plain.number = stream.number
    return plain
