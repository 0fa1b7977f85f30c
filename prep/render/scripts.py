"""What WeasyPrint needs to be told about text in other scripts."""

import re
import unicodedata
from collections.abc import Set
from xml.etree.ElementTree import Element

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_TEXT_TAGS = {"p", "h1", "h2", "h3", "h4", "td", "th", "li", "span"}
_INLINE_TAGS = {"span", "small", "a", "b", "i", "em", "strong", "br", "input", "textarea"}
_LONG_WORD = re.compile(r"[^ \n\u0e00-\u0eff\u3000-\u9fff]{200,}")
"""Thai, Lao, Chinese and Japanese have no spaces, and Pango knows where they break."""
_BREAK_EVERY = 10
_ZERO_WIDTH_SPACE = "\u200b"


def set_directions(root: Element) -> None:
    """Mark each block that begins in Hebrew or Arabic, or is mostly in it. WeasyPrint has no `dir="auto"`."""
    if not _RIGHT_TO_LEFT.search("".join(root.itertext())):
        return
    for element in root.iter():
        if element.tag in _TEXT_TAGS and all(child.tag in _INLINE_TAGS for child in element):
            letters = "".join(filter(str.isalpha, "".join(element.itertext())))
            if _RIGHT_TO_LEFT.match(letters) or 2 * len(_RIGHT_TO_LEFT.findall(letters)) > len(letters):
                element.attrib.setdefault("dir", "rtl")


def code_of(character: str) -> str:
    return f"U+{ord(character):04X}"


def with_codes(html: str, missing: Set[str]) -> str:
    """An empty box tells the reader nothing, and is not allowed in a PDF/A."""
    return html.translate({ord(character): f"[{code_of(character)}]" for character in missing}) if missing else html


def keep_case(root: Element, missing: Set[str]) -> None:
    """Leave text as it was typed where no font has its capitals, as is usual with Georgian."""
    if not missing:
        return
    for element in root.iter():
        own_text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if not missing.isdisjoint(own_text.upper()):
            element.set("style", f"{element.get('style', '')}; text-transform: none")


def missing_warning(character: str) -> str:
    name, code = unicodedata.name(character, "the character"), code_of(character)
    remedy = "Install a font that has it, such as Noto, and print again."
    return f"No font here has {name} ({code}), so it prints as [{code}]. {remedy}"


def with_breaks(text: str) -> str:
    """Give a word longer than any line places to break. To find them itself takes WeasyPrint quadratic time."""

    def broken(word: re.Match[str]) -> str:
        characters = list(word[0])
        for at in range(_BREAK_EVERY, len(characters), _BREAK_EVERY):
            characters[at] = _ZERO_WIDTH_SPACE + characters[at]
        return "".join(characters)

    return _LONG_WORD.sub(broken, text)
