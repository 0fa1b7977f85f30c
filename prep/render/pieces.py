"""Cuts a very long booklet into pieces, since WeasyPrint holds about 3 MB for each page that it is laying out."""

from collections.abc import Iterator, Sequence

from prep.layout.parts import Block, Booklet, Card, Heading, Page, Section

CARDS_IN_A_PIECE = 120
"""Which is at most 50 pages or so."""


def pieces(booklet: Booklet) -> list[Booklet]:
    """Only pages of cards are cut. A form stays whole, and so does a booklet whose pages point to each other."""
    if booklet.mark or any(page.anchor for page in booklet.pages):
        return [booklet]
    groups: list[list[Page]] = [[]]
    for page in booklet.pages:
        first, *others = _runs(page.blocks)
        groups[-1].append(page._replace(blocks=first))
        groups += [[page._replace(blocks=run)] for run in others]
    return [booklet._replace(pages=pages) for pages in groups]


def _runs(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """Each run begins at a heading, so that the tops of its pages name the right leg."""
    run: list[Block] = []
    cards = 0
    for block in blocks:
        if isinstance(block, Heading) and cards >= CARDS_IN_A_PIECE:
            yield run
            run, cards = [], 0
        run.append(block)
        cards += _cards_in(block)
    yield run


def _cards_in(block: Block) -> int:
    if isinstance(block, Section):
        return sum(map(_cards_in, block.blocks))
    return 1 if isinstance(block, Card) else 0
