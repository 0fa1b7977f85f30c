"""Adds the pages of one of WeasyPrint's PDFs to the end of another, with their tags and bookmarks.

No PDF library that we could use joins tag trees. The structures are those of ISO 32000-1: the page tree (7.7.3), the
outline (12.3.3) and the structure tree with its parent tree (14.7.2, 14.7.4.4).
"""

import re
from string import ascii_uppercase
from typing import Any

import pydyf

from prep.render.pdf_objects import follow, is_tag

_REFERENCE = re.compile(rb"(\d+) 0 R")


class _Written(pydyf.Object):  # type: ignore[misc]
    """An object that will not change again, kept as its bytes in far less memory."""

    data = b""
    compressible = True

    def __init__(self, source: Any) -> None:
        super().__init__()
        self.number, self.data, self.compressible = source.number, source.data, source.compressible


def append(whole: Any, piece: Any, piece_number: int) -> None:
    """`piece` is used up."""
    whole_tags, whole_parents = _tag_trees(whole)
    piece_tags, piece_parents = _tag_trees(piece)
    pages = [piece.objects[number] for number in piece.pages["Kids"][::3]]
    first_key = len(whole_parents["Nums"]) // 2

    # What hung from one of the piece's roots will hang from the same root of the whole.
    numbers = {piece.pages.number: whole.pages.number, piece_tags.number: whole_tags.number}
    bookmarks = follow(piece, piece.catalog["Outlines"]) if "Outlines" in piece.catalog else None
    if bookmarks and "Outlines" in whole.catalog:
        numbers[bookmarks.number] = follow(whole, whole.catalog["Outlines"]).number
    moved = [item for item in piece.objects[1:] if item.number not in numbers]
    numbers |= {item.number: number for number, item in enumerate(moved, start=len(whole.objects))}
    for item in piece.objects[1:]:
        _renumber(item, numbers, first_key, piece_number)
    for item in moved:
        whole.add_object(item)

    for page in pages:
        whole.pages["Kids"].extend([page.number, 0, "R"])
    whole.pages["Count"] += len(pages)
    whole_tags["K"].extend(piece_tags["K"])
    for key, parents in zip(piece_parents["Nums"][::2], piece_parents["Nums"][1::2], strict=True):
        whole_parents["Nums"].extend([first_key + key, parents])
    piece_parents["Nums"].clear()
    if bookmarks:
        _append_bookmarks(whole, bookmarks)
    for item in moved:
        if is_tag(item) or isinstance(item, pydyf.Stream):
            whole.objects[item.number] = _Written(item)


def _tag_trees(pdf: Any) -> tuple[Any, Any]:
    """The tag of the whole document, and the tree that leads from each page back to its tags."""
    root = follow(pdf, pdf.catalog["StructTreeRoot"])
    return follow(pdf, root["K"][0]), follow(pdf, root["ParentTree"])


def _renumber(value: Any, numbers: dict[int, int], first_key: int, piece_number: int) -> Any:
    """Change, in place, all that would mean something else in the whole."""
    if isinstance(value, bytes) and (reference := _REFERENCE.fullmatch(value)):
        return b"%d 0 R" % numbers[int(reference[1])]
    if isinstance(value, pydyf.Stream):
        _renumber(value.extra, numbers, first_key, piece_number)
    elif isinstance(value, list):
        value[:] = [_renumber(item, numbers, first_key, piece_number) for item in value]
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in ("StructParent", "StructParents"):
                value[key] = first_key + item
            elif key in ("BaseFont", "FontName") and isinstance(item, bytes):
                value[key] = _subset_name(item, piece_number)
            else:
                value[key] = _renumber(item, numbers, first_key, piece_number)
    return value


def _subset_name(name: bytes, piece_number: int) -> bytes:
    """Each piece has its own subset of a font, and each subset must begin with its own six letters (9.6.4)."""
    letters = ascii_uppercase[piece_number // 26 % 26] + ascii_uppercase[piece_number % 26]
    return b"/" + letters.encode() + name[3:]


def _append_bookmarks(whole: Any, added: Any) -> None:
    if "Outlines" not in whole.catalog:
        whole.catalog["Outlines"] = added.reference
        return
    bookmarks = follow(whole, whole.catalog["Outlines"])
    follow(whole, bookmarks["Last"])["Next"] = added["First"]
    follow(whole, added["First"])["Prev"] = bookmarks["Last"]
    bookmarks["Last"] = added["Last"]
    bookmarks["Count"] += added["Count"]
