"""A line in each file that prep makes, which tells its kind and shows whether anybody has changed it since."""

import re
from hashlib import sha256

_NO_DIGEST = "0" * 32
_SEAL = re.compile(rb"travel-prep:([a-z-]+):([0-9a-f]{32})")


def blank_seal(kind: str) -> str:
    """To put in a comment, where `sealed` will find it and fill it in."""
    return f"travel-prep:{kind}:{_NO_DIGEST}"


def sealed(content: bytes) -> bytes:
    """The content, with its digest written into its last seal."""
    *_, seal = _SEAL.finditer(content)
    before, after = content[: seal.start(2)], content[seal.end(2) :]
    return before + _digest(before + _NO_DIGEST.encode() + after).encode() + after


def sealed_pdf(pdf: bytes, kind: str) -> bytes:
    """The seal is a comment after the last object, where it moves nothing that the PDF refers to by position."""
    objects, keyword, end = pdf.rpartition(b"startxref")
    return sealed(objects + f"%{blank_seal(kind)}\n".encode() + keyword + end)


def untouched_kind(content: bytes) -> str | None:
    """The kind of file that this is, if prep made it and nothing has saved it since."""
    seals = _SEAL.findall(content)
    return seals[-1][0].decode() if seals and sealed(content) == content else None


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[: len(_NO_DIGEST)]
