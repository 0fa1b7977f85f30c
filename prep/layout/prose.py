"""The form of a GM's prose: its paragraphs, emphasis and lists. This is the only place that reads its markup.

It is CommonMark without HTML, links or images. Whatever is not plainly markup is left as it was typed.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token


class Stressed(NamedTuple):
    text: str
    is_emphasized: bool
    is_strong: bool


class Break(NamedTuple):
    """The end of a line or of a paragraph."""

    ends_paragraph: bool


class Item(NamedTuple):
    marker: str
    """A bullet, a dash, or the number that was typed, which may be a die's and so is never counted afresh."""
    content: "Passage"


class Bullets(NamedTuple):
    items: Sequence[Item]

    @property
    def is_numbered(self) -> bool:
        return self.items[0].marker[0].isdigit()


Passage = Sequence[str | Stressed | Break | Bullets]

LINE_BREAK, PARAGRAPH_BREAK = Break(ends_paragraph=False), Break(ends_paragraph=True)

_DEEPEST = 20
"""The parser drops whatever is nested deeper."""
_MARKERS = {"-": "–", "*": "•"}
_MAY_BE_MARKUP = re.compile(r"[*_]|\[\[|[ \\]\n|^[ \t]*([-+#]|\d+[.)]|```|~~~)", re.MULTILINE)
_BEFORE_A_LINE_OF_ITS_OWN = re.compile(
    r"(?<=[^\n\\])\n(?=[ \t]*(?:[—–―•>|]|---|===|\d+(?:[.):]|[-–]\d+:?)\s|[A-Z]\w*:\s|\*\*[^*\n]+(?::\*\*|\*\*:)))"
)
"""Dialogue, a quotation, a table's row, a rule, a die's result or a label. No editor wrapped the line before it."""
_WIKI_LINK = re.compile(r"(?<!!)\[\[(?:[^\[\]|\n]+\|)?([^\[\]|]+)\]\]")
_TIMES_SIGN = re.compile(r"(?<=[0-9A-Za-z)])\*(?=[0-9A-Za-z(])|(?<=\d)\*\*(?=\d)")


def read_paragraphs(text: str) -> list[Passage]:
    """A list counts as one paragraph."""
    text = _BEFORE_A_LINE_OF_ITS_OWN.sub("  \n", "\n".join(text.splitlines()))
    if not _MAY_BE_MARKUP.search(text):
        return [[re.sub(r"\n[ \t]*", " ", part.strip())] for part in re.split(r"\n\s*\n", text) if part.strip()]
    tokens = _parser().parse(text)
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        return [_line_by_line(text)]
    return list(_paragraphs(iter(tokens)))


def run_together(paragraphs: Sequence[Passage]) -> Passage:
    """Paragraphs as one passage, for a table's cell or a list's item. A list stands apart without a break."""
    runs: list[str | Stressed | Break | Bullets] = []
    for paragraph in paragraphs:
        if runs and not isinstance(runs[-1], Bullets) and not isinstance(paragraph[0], Bullets):
            runs.append(PARAGRAPH_BREAK)
        runs += paragraph
    return runs


def plain(passage: Passage) -> str:
    """The words alone, on one line."""

    def words(run: str | Stressed | Break | Bullets) -> str:
        if isinstance(run, Bullets):
            return "".join(f" {item.marker} {plain(item.content)} " for item in run.items)
        if isinstance(run, Break):
            return " "
        return run if isinstance(run, str) else run.text

    return " ".join("".join(map(words, passage)).split())


def line_ends(passage: Passage) -> int:
    """How many lines it ends early, by a break or an item."""
    items = [item for run in passage if isinstance(run, Bullets) for item in run.items]
    return sum(isinstance(run, Break) for run in passage) + sum(1 + line_ends(item.content) for item in items)


def without_markup(text: str) -> str:
    return plain(run_together(read_paragraphs(text)))


def name_in_prose(name: str) -> str:
    """A name, to be put among prose, where its asterisks and underscores must not be read as emphasis."""
    return name if without_markup(name) == name else re.sub(r"[*_]", r"\\\g<0>", name)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero", {"maxNesting": _DEEPEST})
    parser.enable(["list", "heading", "fence", "emphasis", "backticks", "escape", "newline"]).disable("text_join")
    parser.inline.ruler.before("emphasis", "plain_words", _plain_words)
    return parser


def _plain_words(state: "StateInline", silent: bool) -> bool:
    """A wiki link is its label, and an asterisk inside a sum is no emphasis."""
    link = _WIKI_LINK.match(state.src, state.pos)
    found = link or _TIMES_SIGN.match(state.src, state.pos)
    if not found:
        return False
    if not silent:
        state.pending += " ".join(link[1].split()) if link else found[0]
    state.pos = found.end()
    return True


def _paragraphs(tokens: Iterator["Token"]) -> Iterator[Passage]:
    """Up to the end of the text, or of the list's item that they are in."""
    for token in tokens:
        match token.type:
            case "list_item_close":
                return
            case "bullet_list_open" | "ordered_list_open":
                yield from _list(tokens, is_nested=token.level > 0)
            case "heading_open":
                yield _inline(next(tokens), is_heading=True) or [token.markup]
            case "fence":
                yield _line_by_line(f"{token.info}\n{token.content}") or [token.markup]
            case "inline" if passage := _inline(token):
                yield passage


def _list(tokens: Iterator["Token"], is_nested: bool) -> list[Passage]:
    """One item alone is a sentence that begins with a number or a dash."""
    items = []
    while (token := next(tokens)).type == "list_item_open":
        items.append((token.info + token.markup, list(_paragraphs(tokens))))
    if len(items) == 1 and not is_nested:
        marker, paragraphs = items[0]
        if not paragraphs or isinstance(paragraphs[0][0], Bullets):
            return [[marker], *paragraphs]
        return [[f"{marker} ", *paragraphs[0]], *paragraphs[1:]]
    return [[Bullets([Item(_MARKERS.get(marker, marker), run_together(content)) for marker, content in items])]]


def _inline(inline: "Token", is_heading: bool = False) -> Passage:
    emphasis, strength = 0, int(is_heading)
    pieces: list[Stressed | Break] = []
    for token in inline.children or ():
        if token.tag == "em":
            emphasis += token.nesting
        elif token.tag == "strong":
            strength += token.nesting
        elif token.type == "hardbreak":
            pieces.append(LINE_BREAK)
        elif text := _text(token):
            pieces.append(Stressed(text, emphasis > 0, strength > 0))
    runs: list[str | Stressed | Break] = []
    for stress, alike in groupby(pieces, lambda piece: piece[1:] if isinstance(piece, Stressed) else None):
        text = "".join(piece.text for piece in alike if isinstance(piece, Stressed))
        if stress is None:
            runs.append(LINE_BREAK)
        else:
            runs.append(Stressed(text, *stress) if any(stress) else text)
    return runs


def _text(token: "Token") -> str:
    match token.type:
        case "softbreak":
            return " "
        case "code_inline":
            return f"{token.markup}{token.content}{token.markup}"
        case "text_special" if token.content not in ("*", "_"):  # Any other backslash may be a path's.
            return token.markup
    return token.content


def _line_by_line(text: str) -> Passage:
    return [run for line in text.splitlines() if line.strip() for run in (LINE_BREAK, line)][1:]
