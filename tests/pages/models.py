"""Walking page models, which is far quicker than printing them."""

from prep.pages.gm import gm_booklet
from prep.pages.parts import Card, Input, Line, Run
from tests.support import trip_of


def parts(model, kind):
    if isinstance(model, kind):
        yield model
    elif isinstance(model, list | tuple):
        for item in model:
            yield from parts(item, kind)


def words(content):
    texts = (run.text if isinstance(run, Run) else run for run in content if not isinstance(run, Input))
    return " ".join("".join(texts).split())


def planned(line):
    return [words([run]) for run in line.content if isinstance(run, Run) and run.style == "bold"]


def gm_of(route):
    return gm_booklet(trip_of(route), "letter")


def cards_of(route):
    return list(parts(gm_of(route), Card))


def lines_of(card):
    return {line.label: line for line in parts(card.body, Line)}
