"""A GM at the table, in the current folder."""

import json
from pathlib import Path

import yaml

from prep.campaign.archiving import attachments
from prep.campaign.pages.recap import recap_booklet
from prep.campaign.public_record import public_record
from prep.play.opening import journey_of, open_with_companions
from prep.render.markdown import render_markdown
from tests.filling import pack
from tests.support import prep

TRIP = Path("trip.yaml")


def start(route, path=TRIP):
    path.write_text(route if isinstance(route, str) else yaml.safe_dump(route, sort_keys=False), encoding="utf-8")


def edit(old, new):
    text = TRIP.read_text("utf-8")
    assert old in text
    TRIP.write_text(text.replace(old, new, 1), encoding="utf-8")


def log(*lines):
    """It gives all that was shown."""
    result = prep("log", TRIP, input="".join(f"{line}\n" for line in (*lines, "quit")))
    assert result.exit_code == 0, result.output
    return result.output


def roll(path=TRIP):
    result = prep("roll", "--json", path)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def logged(key=None):
    return [day[key] if key else day for day in roll()["days"] if day["logged"]]


def journey(path=TRIP):
    return journey_of(open_with_companions(path))


def recap():
    played = journey()
    public = public_record(played.graph, attachments(played)[0], played.game.rules.arrival)
    return render_markdown(recap_booklet(public, played.game.rules.arrival, None, "a4"), str).text


def archive(path=TRIP):
    """With all that an archive carries, and none of its pages, which are slow to print."""
    return pack(path.with_suffix(".pdf"), attachments(journey(path))[1])


def go_on(*options, after=TRIP, name="next.yaml"):
    """The next route as plain data, and what the GM was told."""
    result = prep("new", name, "--from", archive(after), *options)
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(Path(name).read_text("utf-8")), result.stderr
