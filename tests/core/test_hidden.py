"""What a notes app hides reaches nothing that the players get."""

import json
import re
import time
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from prep import BadInputError
from prep.core.hidden import without_hidden
from prep.core.rules import TurnPlace
from prep.layout.parts import paragraphs
from prep.recording.logbook import Logbook
from prep.recording.stops import FINISHED
from tests.filling import text_of
from tests.support import journey_of, prep, source_of
from tests.web.client import Screen


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Go %%SECRET%% on.", "Go on."),
        ("Go on <!-- SECRET -->.", "Go on."),
        ("Go.\n\n%%SECRET\n\nSECRET%%\n\nOn.", "Go.\n\n\nOn."),
        ("Go\n<!--\nSECRET\n-->\non.", "Go\non."),
        ("Go. %%SECRET\n\nSECRET", "Go."),
        ("Go. <!-- SECRET\n\nSECRET", "Go."),
        ("Go <!-- %% --> on %% <!-- %% now.", "Go on now."),
        ("Type `%%` here. %%SECRET%%", "Type `%%` here."),
        ("```\n%%\n```\nGo. %%SECRET%%", "```\n%%\n```\nGo."),
        ("```\nGo. %%SECRET%%", "```\nGo."),
        ("Go.\n> [!secret]- SECRET\n> SECRET\n>\n> SECRET\nSECRET\n\nOn.", "Go.\n\nOn."),
        ("> [!note]- SECRET\n%%SECRET%%\n> SECRET\n\nOn.", "On."),
        (">[!GM]+\n> SECRET", ""),
        ("> [!gm-only|wide] SECRET", ""),
        ("> Go.\n> > [!spoiler]\n> > SECRET\n>\n> On.", "> Go.\n>\n> On."),
        ("- Go.\n- > [!tip]-\n  > SECRET", "- Go."),
        ("Go. > [!secret]- SECRET > SECRET", "Go."),
    ],
)
def test_what_is_hidden(text, shown):
    assert without_hidden(text) == shown


@pytest.mark.parametrize("text", [" 5% of 9% --> ", "> [!note] Seen\n> too", "> [!tip]+ Open", "> [!enigma]", "[!gm]"])
def test_what_is_not(text):
    assert without_hidden(text) is text


@pytest.mark.parametrize(
    "piece", ["%", "%% ", "<!--", "<!-- --> ", "`", "` ``", "```a\n", ">", "> ", ">[!", ">[!a]", "\n"]
)
def test_hostile_text_takes_no_longer_than_its_length(piece):
    began = time.process_time()
    without_hidden("[!" + piece * 100_000)
    assert time.process_time() - began < 2


def test_the_gm_sees_it_but_not_as_words_to_read_aloud():
    aloud, aside = paragraphs("Go on. %%He lies.%%", "aloud")
    assert (aloud, aside.style, aside.content[-1]) == ((["Go on."], "aloud"), "fine", "%%He lies.%%")


def test_a_comment_cannot_be_cut_in_two_by_a_list():
    with pytest.raises(BadInputError, match="Quote the whole name"):
        source_of("party: {travelers: [Bo %%a spy, truly%%, Ana]}\nstages: [{terrain: plain, miles: 9}]\nsystem: axx")


def named(name):
    return f"{name} %%SECRET%%"


WORDS = "Go on. <!-- SECRET\n\nSECRET -->\n\n> [!secret]-\n> SECRET\n\nAnd on. %%SECRET"
PLACES = {"name": named("Out"), "to": named("Ferry"), "description": WORDS}
COMMON = {"title": named("Road"), "from": named("Home"), "description": WORDS, "seed": 1}
TRAVELERS = [named("Ana"), named("Bo")]


def with_a_fork(key, part):
    return [part, {"either": [part | {"name": "%%SECRET%%"}, {"name": named("Low"), key: [part, part]}]}]


CARAVAN = COMMON | {
    "party": {"travelers": TRAVELERS, "hirelings": [named("Odo")], "pacas": [named("Bess")]},
    "supplies": {"rations": 90, "rentals": [{"name": named("Cart"), "per_day": 1}]},
    "legs": with_a_fork("legs", PLACES | {"distance": "short", "terrain": "trail", "threat": "standard"}),
    "arrival": {"npcs": [named("Tam")]},
}
AXX = COMMON | {
    "system": "axx",
    "party": {
        "travelers": TRAVELERS,
        "guide": {"name": named("Pike")},
        "carriers": [{"kind": "mount", "name": named("Bess")}, {"kind": "mount", "name": named("Dob")}],
    },
    "count": {"name": named("Snow"), "marks": 30, "description": WORDS, "public": True},
    "stages": with_a_fork("stages", PLACES | {"terrain": "plain", "miles": 60}),
    "arrival": {"npcs": [named("Tam")]},
}


def all_in(path):
    return all_in_pdf(path.read_bytes()) if path.suffix == ".pdf" else path.read_text(encoding="utf-8")


@cache
def all_in_pdf(content):
    pdf = PdfReader(BytesIO(content))
    return str([[page.extract_text() for page in pdf.pages], pdf.metadata, pdf.get_fields(), pdf.outline])


def answers_to_the_end(path):
    """Each day is confirmed as it stands, and prep rolls any player's die that is asked for."""
    book = Logbook(journey_of(path.read_text(encoding="utf-8")))
    while (stop := book.stop) != FINISHED:
        is_asked = isinstance(stop, TurnPlace) and book.die_wanted(stop)
        book = book.answer(stop, "roll") if is_asked else book.accept()
        yield "roll\n" if is_asked else "\n"


@pytest.mark.parametrize(("route", "beasts"), [(CARAVAN, "pacas"), (AXX, "mounts")], ids=["caravan", "axx"])
@pytest.mark.usefixtures("no_scenery", "no_odds")
def test_nothing_hidden_reaches_the_players(route, beasts, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "trip.yaml").write_text(json.dumps(route))

    def printed(*command):
        result = prep(*command)
        assert result.exit_code == 0, result.stderr
        for file in Path("output").iterdir():
            if re.search("-(players|recap)", file.name):
                assert "SECRET" not in all_in(file).upper(), file

    printed("packet", path, "--legs", "1", "--brief")
    assert "SECRET" in text_of("output/trip-gm.pdf")
    assert prep("log", path, "--sheet", "output/trip-players.pdf", "--yes").exit_code == 0
    for answers in ("quit\n", f"\n{beasts} -{named('Bess')}\n\nquit\n", None):
        assert prep("log", path, input=answers or "".join(answers_to_the_end(path))).exit_code == 0
        printed("packet", path, "--format", "md")
        printed("archive", path, "--format", "md", "--replace")
        tab = Screen(path, "play")
        assert "SECRET" not in tab.get(tab.players_address).text
    printed("archive", path)
    printed("book", "output/trip-archive.pdf", "--players", "--title", named("Year"))


@pytest.mark.usefixtures("no_scenery", "no_odds")
def test_a_beast_that_was_lost_is_gone_from_the_players_page_whatever_its_name_hides(tmp_path):
    def players_page(route, name):
        (path := tmp_path / "trip.yaml").write_text(route)
        prep("log", path, input=f"\nmounts -{name}\n\nquit\n")
        prep("packet", path, "--format", "md", "-o", tmp_path)
        return (tmp_path / "trip-players.md").read_text(encoding="utf-8")

    route = json.dumps(AXX)
    assert players_page(route, named("Bess")) == players_page(route.replace(named("Bess"), "Bess"), "Bess")
