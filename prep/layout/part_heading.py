"""The heading over the cards of one leg or stage."""

from collections.abc import Sequence

from prep.core.english import listing, run_on, with_full_stop
from prep.layout.in_campaign import last_time_here, people_here
from prep.layout.packet import AnyPacket
from prep.layout.parts import Block, Heading, Line, Para, bold
from prep.route.model import Route


def part_heading(
    whole: AnyPacket, route: Route, part: int, facts: Sequence[str], lede: Sequence[Para], running: str, tally: str = ""
) -> list[Block]:
    """`facts` follow its number, over its name. `running` and `tally` are for the top of each of its pages."""
    heading = Heading(
        kicker=" · ".join(filter(None, [_whereabouts(route, part), *facts])),
        title=route.parts[part].name or (route.title if route.in_file.parts_in_file == 1 else route.part_name(part)),
        bookmark=route.part_title(part),
        lede=lede,
        running=f"{route.part_noun.title()} {route.part_number(part)} · {running}",
        tally=tally,
    )
    return [heading, *_signpost(whole, route, part), *known_here(route, part)]


def known_here(route: Route, part: int) -> list[Block]:
    return [*last_time_here(route, part), *people_here(route, part), *_clues_found_here(route, part)]


def _clues_found_here(route: Route, part: int) -> list[Block]:
    """On earlier journeys over the same ground."""
    place = route.part_as_a_place(part).casefold()
    blocks: list[Block] = []
    for past in route.memory if place else ():
        for clue in (clue for clue in past.clues if clue.place.casefold() == place):
            found = f"Day {clue.day} of “{past.journey}”: {clue.clue}"
            lines = filter(None, (found, clue.points and f"It pointed to: {clue.points}", clue.left))
            blocks.append(Line("Found here", [run_on(*map(with_full_stop, lines))], "own"))
    return blocks


def _whereabouts(route: Route, part: int) -> str:
    """Its number, and its way. The map names only one end for a fork's ways, so each way's own is said here."""
    identity = route.identity(part)
    number = f"{route.part_noun.title()} {identity.site}"
    if identity.way_name:
        end = route.parts[part].to
        return f"{number} · only by {identity.way_name}{f', to {end}' if end else ''}"
    number += f" of {route.item_count}"
    return f"{number} · the ways meet again" if part and route.identity(part - 1).way_name else number


def _signpost(whole: AnyPacket, route: Route, part: int) -> list[Block]:
    """For a way's first part, while the party has still to choose."""
    site = route.identity(part).site
    fork = next((each.fork for each in whole.forks if each.fork.position == site.position), None)
    if fork is None or site.way is None or site.step:
        return []
    others = [f"{way.name} ({fork.way_number(nth)})" for nth, way in enumerate(fork.ways) if nth != site.way]
    words = f", and not {listing(others, 'or')}."
    if site.position + 1 < route.item_count:
        words += f" At its end, go on with {route.part_noun} {site.position + 2}."
    return [Line("The fork", ["Play this if they take ", bold(fork.ways[site.way].name), words], "own")]
