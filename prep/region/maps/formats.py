"""Tell which tool made a file, by what is in it."""

import zlib

from prep.core.errors import BadInputError, refusal
from prep.files.document import LARGEST_FILE, decode
from prep.files.tree import BOM
from prep.region.maps.azgaar import HOW_TO_SAVE, is_azgaar, read_azgaar
from prep.region.maps.hex_text import is_text_mapper, read_text_mapper
from prep.region.maps.perilous_shores import read_perilous_shores
from prep.region.maps.shape import ReadMap, too_large

LARGEST_MAP = 60_000_000
"""Of an Azgaar map, unpacked. The others may be as large as a region file."""

_WHAT_WE_READ = (
    "Give Text Mapper's text, the JSON that Perilous Shores exports, or the .map that Azgaar's generator saves."
)


def read_map(file_name: str, content: bytes) -> ReadMap:
    unknown = refusal(file_name, "this is not a map that prep reads.", _WHAT_WE_READ)
    content = _unpacked(file_name, content) if content.startswith(b"\x1f\x8b") else content
    if len(content) > LARGEST_MAP:
        raise too_large(file_name, f"{LARGEST_MAP // 1_000_000} MB")
    if content.startswith((b"\x89PNG", b"\xff\xd8", b"%PDF", b"PK\x03\x04")):
        raise unknown
    text = _text(file_name, content, unknown)
    if is_azgaar(text):
        return read_azgaar(file_name, text)
    is_json = text.lstrip().startswith("{")
    if is_json and "Azgaar" in text[:1000]:
        raise refusal(file_name, "this is an export from Azgaar's generator, and not its saved map.", HOW_TO_SAVE)
    if text.lstrip().startswith(("<?xml", "<svg", "<!")):
        raise unknown
    if len(content) > LARGEST_FILE:
        raise refusal(file_name, f"this is over {LARGEST_FILE // 1_000_000} MB, and no Azgaar map.", _WHAT_WE_READ)
    if is_json and '"hexes"' in text and '"layout"' in text:
        return read_perilous_shores(file_name, text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if is_json or not is_text_mapper(text):
        raise unknown
    return read_text_mapper(file_name, text)


def _unpacked(file_name: str, content: bytes) -> bytes:
    """No more of it than shows that it is too large."""
    unpacker = zlib.decompressobj(wbits=31)
    damaged = refusal(file_name, "this gzipped file is cut short or damaged.", "Save or copy the map again.")
    try:
        unpacked = unpacker.decompress(content, LARGEST_MAP + 1)
    except zlib.error:
        raise damaged from None
    if not unpacker.eof and len(unpacked) <= LARGEST_MAP:
        raise damaged
    return unpacked


def _text(file_name: str, content: bytes, unknown: BadInputError) -> str:
    try:
        return decode(file_name, content)[0].lstrip(BOM)
    except BadInputError as error:
        raise (unknown if b"\0" in content else error) from None
