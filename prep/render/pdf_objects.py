"""Finding one's way in a `pydyf.PDF`, which is what WeasyPrint builds before it writes a file."""

from typing import Any


def follow(pdf: Any, reference: bytes) -> Any:
    """The object that a reference points to."""
    return pdf.objects[int(reference.split()[0])]


def is_tag(item: Any) -> bool:
    return isinstance(item, dict) and item.get("Type") == "/StructElem"
