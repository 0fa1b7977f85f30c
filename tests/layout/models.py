"""Walking page models, which is far quicker than printing them."""

from prep.layout.packet import Selection
from prep.layout.parts import Below, Card, Input, Line, Prose, Span
from prep.layout.prose import plain
from prep.play.notices import notices
from prep.printing.gm_file import for_the_gm, gm_booklet
from tests.support import journey_of


def parts(model, kind):
    waiting = [model]
    while waiting:
        if isinstance(item := waiting.pop(), kind):
            yield item
        elif isinstance(item, (list, tuple)):
            waiting += item[::-1]


def words(content):
    def text(span):
        if isinstance(span, Below):
            return f" {words(span.content)}"
        if isinstance(span, Prose):
            return plain(span.passage)
        return span.text if isinstance(span, Span) else span

    texts = (text(span) for span in content if not isinstance(span, Input))
    return " ".join("".join(texts).split())


def planned(line):
    return [words([run]) for run in line.content if isinstance(run, Span) and run.style == "bold"]


def gm_of(route, **selection):
    return booklet_of(journey_of(route), **selection)


def booklet_of(journey, **selection):
    packet = for_the_gm(journey, notices(journey), Selection(**selection))
    return gm_booklet(journey.game, packet, journey.seed, "letter")


def cards_of(route, **selection):
    return list(parts(gm_of(route, **selection), Card))


def lines_of(card):
    return {line.label: line for line in parts(card.body, Line)}


def text_of(model):
    """Every word on some part of a page."""
    texts = [part.text if isinstance(part, Span) else part for part in parts(model, (Span, str))]
    return texts[0] if isinstance(model, Span | str) else " ".join(" ".join(texts).split())
