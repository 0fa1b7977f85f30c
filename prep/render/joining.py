"""Adds the pages of one of WeasyPrint's PDFs to another: after its pages, with their tags and bookmarks, or over them.

No PDF library that we could use joins tag trees. The structures are those of ISO 32000-1: the page tree (7.7.3), the
outline (12.3.3), the structure tree with its parent tree (14.7.2, 14.7.4.4), and artifacts (14.8.2.2).
"""

from collections.abc import Callable
from string import ascii_uppercase
from typing import Any

import pydyf

from prep.render.pdf_objects import follow


def append(whole: Any, piece: Any, piece_number: int) -> None:
    whole_tags, whole_parents = _tag_trees(whole)
    piece_tags, piece_parents = _tag_trees(piece)
    first_key = len(whole_parents["Nums"]) // 2

    # What hung from one of the piece's roots will hang from the same root of the whole.
    roots = {piece.pages.reference: whole.pages.reference, piece_tags.reference: whole_tags.reference}
    roots[piece_parents.reference] = whole_parents.reference
    if "Outlines" in piece.catalog:
        if "Outlines" not in whole.catalog:
            whole.add_object(outline := pydyf.Dictionary({"Count": 0}))
            whole.catalog["Outlines"] = outline.reference
        roots[piece.catalog["Outlines"]] = whole.catalog["Outlines"]
    translate = _copy_objects(piece, whole, roots, first_key, piece_number)

    for reference in piece.page_references:
        whole.pages["Kids"].extend([follow(whole, translate(reference)).number, 0, "R"])
    whole.pages["Count"] += piece.pages["Count"]
    whole_tags["K"].extend(translate(piece_tags["K"]))
    for key, parents in zip(piece_parents["Nums"][::2], piece_parents["Nums"][1::2], strict=True):
        whole_parents["Nums"].extend([first_key + key, translate(parents)])
    if "Outlines" in piece.catalog:
        _append_bookmarks(whole, translate(follow(piece, piece.catalog["Outlines"])))


def add_footers(whole: Any, footers: Any, piece_number: int) -> None:
    """Draw each page of `footers`, which has no tags, over the same page of `whole`."""
    left_out = (footers.pages.reference, footers.catalog.reference, *footers.page_references)
    translate = _copy_objects(footers, whole, dict.fromkeys(left_out, whole.pages.reference), 0, piece_number)
    whole.add_object(save_state := pydyf.Stream([b"q"]))
    for number, (page, footer) in enumerate(zip(_pages(whole), translate(_pages(footers)), strict=True)):
        form = follow(whole, footer["Contents"])
        form.extra.update(Type="/XObject", Subtype="/Form", BBox=footer["MediaBox"], Resources=footer["Resources"])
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


def _copy_objects(
    piece: Any, whole: Any, replaced: dict[bytes, bytes], first_key: int, piece_number: int
) -> Callable[[Any], Any]:
    """Copy all the objects of `piece` into `whole`, but for those that `replaced` has another reference for.

    The result is the function that turns any value of the piece into one that means the same in the whole.
    """
    copied = [item for item in piece.objects[1:] if item.reference not in replaced]
    numbered = enumerate(copied, start=len(whole.objects))
    references = replaced | {item.reference: b"%d 0 R" % number for number, item in numbered}

    def translate(value: Any) -> Any:
        if isinstance(value, bytes):  # A user's words may look like a reference, but they are in a `pydyf.String`.
            return references.get(value, value)
        if isinstance(value, dict):
            return pydyf.Dictionary({key: translate_entry(key, item) for key, item in value.items()})
        if isinstance(value, list):
            return pydyf.Array(map(translate, value))
        if isinstance(value, pydyf.Stream):
            return pydyf.Stream(value.stream, translate(value.extra), value.compress)
        return value

    def translate_entry(key: str, value: Any) -> Any:
        match key:
            case "StructParent" | "StructParents":
                return first_key + value
            case "BaseFont" | "FontName" if isinstance(value, bytes):
                return _subset_name(value, piece_number)
            case "ID":  # No two heading cells in a file may have the same name.
                return pydyf.String(f"{piece_number}-{value.string}")
            case "Headers":
                return pydyf.Array(translate_entry("ID", name) for name in value)
        return translate(value)

    for item in copied:
        whole.add_object(translate(item))
    return translate


def _subset_name(name: bytes, piece_number: int) -> bytes:
    """Each piece has its own subset of a font, and each subset must begin with its own six letters (9.6.4)."""
    letters = ascii_uppercase[piece_number // 26 % 26] + ascii_uppercase[piece_number % 26]
    return b"/" + letters.encode() + name[3:]


def _append_bookmarks(whole: Any, added: Any) -> None:
    outline = follow(whole, whole.catalog["Outlines"])
    if "Last" in outline:
        follow(whole, outline["Last"])["Next"] = added["First"]
        follow(whole, added["First"])["Prev"] = outline["Last"]
    else:
        outline["First"] = added["First"]
    outline["Last"] = added["Last"]
    outline["Count"] += added["Count"]
