"""What a GM reads off the head of a page of cards."""

from prep.layout.parts import Card, Grid, Section
from tests.layout.models import gm_of, parts, words


def headed(model):
    """Each run of cards that has a head of its own."""
    for section in parts(model, Section):
        yield from [section] if section.style == "headed" else headed(section.blocks)


def head_over(pages, part, leg):
    return next(each for each in headed(pages) if any(c.place == (part, str(leg)) for c in parts(each.blocks, Card)))


def tables_in(section):
    """The distances and the d20's numbers, each by its row and then its column."""
    return [
        {
            words(row.cells[0].content): {
                column.label: words(cell.content) for column, cell in zip(table.columns[1:], row.cells[1:], strict=True)
            }
            for row in table.rows
        }
        for table in parts(section.blocks[0], Grid)
    ]


def distances(plan):
    """Over the first card, at each pace from the fastest."""
    return {way: list(row.values()) for way, row in tables_in(next(headed(gm_of(plan))))[0].items()}


def needs(plan):
    return tables_in(next(headed(gm_of(plan))))[1]
