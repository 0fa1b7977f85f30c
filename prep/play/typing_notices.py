"""Notices for what is typed in a way that is allowed, and that may not mean what the GM thinks."""

import re
from collections.abc import Iterator

from prep.core.english import fold, listing, spoken
from prep.core.errors import KeyPath, Notice
from prep.core.fields import QUOTE_IT, nearest, party_items, quote_value
from prep.core.group_text import Quoted, read_party
from prep.files.document import Document, named_groups
from prep.files.tree import BOM, Node
from prep.play.journey import Journey

_TAG_BESIDE = re.compile(r"[ \t]+(#[^\s#][^\r\n]*)")
_TAG_BELOW = re.compile(r"[ \t]*\r?\n( +)(#\w[^\r\n:]*)(?:[\r\n]|$)")


def typing_notices(journey: Journey) -> Iterator[Notice]:
    """An archive can't be mended, so it gets none."""
    if not journey.source.archive:
        yield from _seeds(journey)
        yield from _parties(journey)
        yield from _comments_in_place_of_text(journey.source.document)
        yield from _terrains_nearly_met(journey)


def _seeds(journey: Journey) -> Iterator[Notice]:
    route, data = journey.route, journey.source.document.root
    seeds: dict[KeyPath, str | None] = {("seed",): journey.seed}
    seeds |= {(*site.path(route.parts_key), "seed"): part.seed for site, part in journey.graph.parts.items()}
    quoted = {node.value for key, node, _ in _entries(data) if key == "seed" and isinstance(node.value, Quoted)}
    for path, seed in seeds.items():
        if seed and seed not in quoted and (plain := _plain_number(seed)) not in (None, seed):
            text = f"The seed {seed} is taken as it is typed, so it gives other dice than {plain}."
            yield Notice(f'{text} Write {plain} for those, or "{seed}" in quotes to keep these.', path)


def _plain_number(seed: str) -> str | None:
    """`4417` for `4417.0`, `4,417`, `+4417` and `04417`, as spreadsheets and habit write it."""
    found = re.fullmatch(r"\+?(\d{1,3}(?:[,._' ]\d{3})+|\d+)(?:[.,]0*)?", seed)
    return str(int(re.sub(r"\D", "", found[1]))) if found else None


def _parties(journey: Journey) -> Iterator[Notice]:
    for path, group, typed in named_groups(journey.route, journey.source.document):
        if doubtful := read_party(party_items(typed)).doubtful:
            quoted = listing(map(quote_value, doubtful))
            text = f"{quoted} could be read another way: prep counts {group.size} in {path[-1]}."
            remedy = 'If that is wrong, give a number, or list them as ["Odo, the guide", Bo, 3 guards].'
            yield Notice(f"{text} {remedy}", path)


def _comments_in_place_of_text(document: Document) -> Iterator[Notice]:
    """`notes: #secret the ferryman lies` leaves the notes empty."""
    text = document.text.lstrip(BOM)
    for key, node, path in _entries(document.root):
        if node.value is not None or node.end > node.start:
            continue
        comment = None
        if beside := _TAG_BESIDE.match(text, node.end):
            comment = beside[1]
        elif below := _TAG_BELOW.match(text, node.end):
            line = re.split(r"[\r\n]", text[max(node.end - 200, 0) : node.end])[-1]
            comment = below[2] if len(below[1]) > len(line) - len(line.lstrip(" -")) else None
        if comment:
            cause = f"A # starts a comment, so {quote_value(comment)} is not read, and {key} is empty."
            yield Notice(f"{cause} {QUOTE_IT} If it is a comment, put a space after the #.", path)


def _entries(node: Node, path: KeyPath = ()) -> Iterator[tuple[str, Node, KeyPath]]:
    """Every key that is typed in a file, with its value and its path."""
    if node.is_alias:
        return
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            if key in node.keys:
                yield key, child, (*path, key)
                yield from _entries(child, (*path, key))
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            yield from _entries(child, (*path, index))


def _terrains_nearly_met(journey: Journey) -> Iterator[Notice]:
    """A framings file may serve many routes, so a terrain that is plainly another one is not worth a word."""
    if not journey.route.framings:
        return
    own = journey.own_words
    parts = journey.graph.parts.values()
    crossed = sorted({fold(terrain) for part in parts for terrain in part.threat_terrains if terrain})
    asked = [scene.needs.terrains for scenes in own.scenes.values() for scene in scenes]
    asked += [situation.needs.terrains for situations in own.situations.values() for situation in situations]
    unmet = (terrain for terrains in asked if not set(terrains) & set(crossed) for terrain in terrains)
    for terrain in dict.fromkeys(unmet):
        with_a_word_in_common = (other for other in crossed if _is_part(terrain, other) or _is_part(other, terrain))
        if meant := nearest(terrain, crossed) or next(with_a_word_in_common, None):
            text = f'What {journey.route.framings} has for the terrain "{spoken(terrain)}" is never used on this route.'
            yield Notice(f"{text} Did you mean {spoken(meant)}?", ("framings",))


def _is_part(short: str, long: str) -> bool:
    """`ruin` is part of `forgotten_ruins`, and `marsh` of `marshland`."""
    return len(short) > 3 and short in long
