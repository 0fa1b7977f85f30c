"""Adds the pages of one of WeasyPrint's PDFs to another: after its pages, with their tags and bookmarks, or over them.

No PDF library that we could use joins tag trees. The structures are those of ISO 32000-1: the page tree (7.7.3), the
outline (12.3.3), the structure tree with its parent tree (14.7.2, 14.7.4.4), and artifacts (14.8.2.2).
"""

import re
from string import ascii_uppercase
from typing import Any

import pydyf

from prep.render.packing import Packed
from prep.render.pdf_objects import follow

_STRING_OR_REFERENCE = re.compile(rb"\((?:[^\\()]|\\.)*\)|(?<![\d.])(\d+) 0 R", re.DOTALL)
"""A user's words may look like a reference. pydyf escapes every bracket in a string."""
_CELLS = (b"<</Type /StructElem/S /TH/", b"<</Type /StructElem/S /TD/")
"""Their only strings are the names of heading cells, of which no two in a file may be alike."""


def append(whole: Any, piece: Any, piece_number: int) -> None:
    """`piece` is used up."""
    whole_tags, whole_parents = _tag_trees(whole)
    piece_tags, piece_parents = _tag_trees(piece)
    pages = _pages(piece)
    first_key = len(whole_parents["Nums"]) // 2

    # What hung from one of the piece's roots will hang from the same root of the whole.
    numbers = {piece.pages.number: whole.pages.number, piece_tags.number: whole_tags.number}
    bookmarks = follow(piece, piece.catalog["Outlines"]) if "Outlines" in piece.catalog else None
    if bookmarks and "Outlines" in whole.catalog:
        numbers[bookmarks.number] = follow(whole, whole.catalog["Outlines"]).number
    _move(piece, whole, numbers, first_key, piece_number)

    for page in pages:
        whole.pages["Kids"].extend([page.number, 0, "R"])
    whole.pages["Count"] += len(pages)
    whole_tags["K"].extend(piece_tags["K"])
    for key, parents in zip(piece_parents["Nums"][::2], piece_parents["Nums"][1::2], strict=True):
        whole_parents["Nums"].extend([first_key + key, parents])
    piece_parents["Nums"].clear()
    if bookmarks:
        _append_bookmarks(whole, bookmarks)


def add_footers(whole: Any, footers: Any, piece_number: int) -> None:
    """Draw each page of `footers`, which has no tags and is used up, over the same page of `whole`."""
    footer_pages = _pages(footers)
    numbers = {item.number: whole.pages.number for item in (footers.pages, footers.catalog, *footer_pages)}
    _move(footers, whole, numbers, 0, piece_number)
    whole.add_object(save_state := pydyf.Stream([b"q"]))
    for number, (page, footer) in enumerate(zip(_pages(whole), footer_pages, strict=True)):
        form = follow(whole, footer["Contents"])
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": footer["MediaBox"], "Resources": footer["Resources"]}
        form.dictionary = pydyf.Dictionary(entries).data.removesuffix(b">>") + form.dictionary.removeprefix(b"<<")
        follow(whole, page["Resources"])["XObject"][f"footer{number}"] = form.reference
        drawing = pydyf.Stream([b"Q /Artifact <</Type /Pagination /Subtype /Footer>> BDC /footer%d Do EMC" % number])
        whole.add_object(drawing)
        page["Contents"] = pydyf.Array([save_state.reference, page["Contents"], drawing.reference])


def _pages(pdf: Any) -> list[Any]:
    return [pdf.objects[number] for number in pdf.pages["Kids"][::3]]


def _tag_trees(pdf: Any) -> tuple[Any, Any]:
    """The tag of the whole document, and the tree that leads from each page back to its tags."""
    root = follow(pdf, pdf.catalog["StructTreeRoot"])
    return follow(pdf, root["K"][0]), follow(pdf, root["ParentTree"])


def _move(piece: Any, whole: Any, replaced: dict[int, int], first_key: int, piece_number: int) -> None:
    """Give `whole` all the objects of `piece` but those that `replaced` has another number for."""
    moved = [item for item in piece.objects[1:] if item.number not in replaced]
    numbers = replaced | {item.number: number for number, item in enumerate(moved, start=len(whole.objects))}
    references = {b"%d" % old: b"%d 0 R" % new for old, new in numbers.items()}

    def renumbered(value: Any) -> Any:
        """Changes, in place if it can, all that would mean something else in the whole."""
        if isinstance(value, bytes):
            return _STRING_OR_REFERENCE.sub(lambda found: references[found[1]] if found[1] else found[0], value)
        if isinstance(value, Packed):
            value.dictionary = renumbered(value.dictionary)
            if value.dictionary.startswith(_CELLS):
                value.dictionary = value.dictionary.replace(b"(", b"(%d-" % piece_number)
        elif isinstance(value, list):
            value[:] = map(renumbered, value)
        elif isinstance(value, dict):
            for key, item in value.items():
                if key in ("StructParent", "StructParents"):
                    value[key] = first_key + item
                elif key in ("BaseFont", "FontName") and isinstance(item, bytes):
                    value[key] = _subset_name(item, piece_number)
                else:
                    value[key] = renumbered(item)
        return value

    for item in piece.objects[1:]:
        renumbered(item)
    for item in moved:
        whole.add_object(item)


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
