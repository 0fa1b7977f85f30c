"""Cuts a GM's file into pieces that can be set side by side, each on a core of its own."""

from collections.abc import Iterator, Sequence

from prep.layout.heights import PAGE_HEIGHTS, height
from prep.layout.parts import Block, Booklet, Card, Heading, Page, Section
from prep.layout.spare_days import are_spare_days

CARDS_IN_A_PIECE = 120
"""Which is at most 50 pages or so. WeasyPrint holds about 3 MB for each page that it is laying out."""
_LEAST_OF_CARDS = 25
"""Millimeters, on their last sheet."""
_LEAST_OF_AN_ESTIMATE = 0.65
"""Of the height that `height` gives, which errs on the tall side."""


def pieces(booklet: Booklet, has_our_styles: bool) -> list[Booklet]:
    """Cut before and after the cards, if our styles begin a sheet there, and among the cards if there are very many.

    A form stays whole, and so does a booklet whose pages point to each other.
    """
    if booklet.mark or any(page.anchor for page in booklet.pages):
        return [booklet]
    groups: list[list[Page]] = [[]]
    for page in booklet.pages:
        first, *others = _runs(page.blocks)
        if groups[-1] and (others or (has_our_styles and _can_part(groups[-1][-1], page, booklet.paper))):
            groups.append([])
        groups[-1].append(page._replace(blocks=first))
        groups += [[page._replace(blocks=run)] for run in others]
    # Only the first piece's title is kept. Without it, the others stay the same when it changes.
    later = booklet._replace(title="", footer="") if has_our_styles else booklet
    first_piece = booklet._replace(pages=groups[0], advice="" if has_our_styles and groups[1:] else booklet.advice)
    return [first_piece, *(later._replace(pages=pages, advice="") for pages in groups[1:])]


def _can_part(before: Page, after: Page, paper: str) -> bool:
    """The reference follows on from the cards if it fits under the last of them."""
    if are_spare_days(after):
        return True
    if before.name == "cards":
        return _LEAST_OF_CARDS + height(after.blocks) * _LEAST_OF_AN_ESTIMATE > PAGE_HEIGHTS[paper]
    return after.name == "cards" and "runs-on" not in before.style.split()


def _flattened(blocks: Sequence[Block]) -> Iterator[Block]:
    """A section's heading is a block of its own."""
    for block in blocks:
        yield from [block._replace(blocks=[]), *_flattened(block.blocks)] if isinstance(block, Section) else [block]


def _runs(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """Each run begins at a heading, so that the tops of its pages name the right leg."""
    run: list[Block] = []
    cards = 0
    for block in blocks:
        if isinstance(block, Heading) and cards >= CARDS_IN_A_PIECE:
            yield run
            run, cards = [], 0
        run.append(block)
        cards += sum(isinstance(inner, Card) for inner in _flattened([block]))
    yield run
