"""The cards that few journeys reach. They are printed last, so that a GM can leave them unprinted."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from prep.layout.parts import Block, Card, Heading, Line, Page, Section

ENOUGH = 0.9
"""The share of journeys that need no spare day."""
_SPARE = "spare-days"


def cards_in_front(needs: Sequence[Mapping[int, float]], at_least: Sequence[int]) -> list[int]:
    """How many of each part's cards to print before the spare days, so that they are `ENOUGH`.

    `needs` has, for each part, the chance that it takes each number of cards. Each card is added where it helps most.
    """

    def covered(part: int, cards: int) -> float:
        return sum(chance for needed, chance in needs[part].items() if needed <= cards)

    def gain(part: int) -> float:
        now = covered(part, counts[part])
        further = (
            (covered(part, n) / max(now, 1e-9) - 1) / (n - counts[part]) for n in needs[part] if n > counts[part]
        )
        return max(further, default=0)

    counts, parts = list(at_least), range(len(needs))
    while prod(covered(part, counts[part]) for part in parts) < ENOUGH and gain(best := max(parts, key=gain)) > 0:
        counts[best] += 1
    return counts


def spare_days(blocks: Sequence[Block]) -> list[Block]:
    """One part's spare cards, to go after its others. The browser shows them there."""
    return [Section("Spare days", "only if it runs long", blocks, _SPARE)] if blocks else []


def with_spare_days_last(pages: Sequence[Page]) -> list[Page]:
    """Move each part's `spare_days` to the end, under its own heading, and leave a line that says so."""
    kept: list[Page] = []
    spare: list[Block] = []
    style = ""
    for page in pages:
        blocks: list[Block] = []
        heading = Heading("", "", "")
        for block in page.blocks:
            heading = block if isinstance(block, Heading) else heading
            if isinstance(block, Section) and block.style == _SPARE:
                spare += [_over_spare_days(heading), *block.blocks]
                blocks = _ending_with(blocks, _pointer(block))
                style = page.style
            else:
                blocks.append(block)
        kept.append(page._replace(blocks=blocks))
    return [*kept, Page("cards", spare, style=f"{style} {_SPARE}".strip())] if spare else kept


def are_spare_days(page: Page) -> bool:
    return _SPARE in page.style.split()


def what_to_print(pages: int | None = None) -> str:
    """For the top of the run sheet. `pages` are those before the spare days, if they have been counted."""
    which = f"Pages 1 to {pages}" if pages else "The pages before the spare days"
    return f"{which} are enough for nine journeys in ten.{' The rest are spare days.' if pages else ''}"


def _over_spare_days(heading: Heading) -> Heading:
    return heading._replace(
        kicker=f"Spare days · {heading.kicker}",
        bookmark=f"Spare days: {heading.bookmark}",
        lede=(),
        running=f"Spare days · {heading.running}",
    )


def _cards(blocks: Sequence[Block]) -> Iterator[Card]:
    for block in blocks:
        yield from _cards(block.blocks) if isinstance(block, Section) else [block] if isinstance(block, Card) else []


def _pointer(section: Section) -> list[Block]:
    names = [block.kicker.partition(" · ")[0] for block in _cards(section.blocks)]
    return [
        Line("Not there yet?", [f"Go on with {name} in the spare days, at the back."], "onward") for name in names[:1]
    ]


def _ending_with(blocks: list[Block], lines: list[Block]) -> list[Block]:
    """Lines that came after a repeated foot could not take a card with them, and might have a page to themselves."""
    match blocks:
        case [*before, Section(style="headed", blocks=[*cards, foot]) as headed]:
            return [*before, headed._replace(blocks=[*cards, *lines, foot])]
    return [*blocks, *lines]
