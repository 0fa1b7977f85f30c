"""A game with no food and nothing to settle works in every command, with no word of the other games."""

import json
import re
from pathlib import Path

import pytest
import yaml

from prep import games
from tests.recording.table import TRIP, go_on, log, logged, recap, start
from tests.support import prep
from tests.web.client import Screen

OF_OTHER_GAMES = re.compile(r"(?i)\b(rations?|food|hungry|kits?|checklist|pacas?|mishaps?)\b")
FORK = {"either": [{"name": "High", "days": 1}, {"name": "Low", "days": 2}]}
ROUTE = {"system": "drift", "seed": 1, "party": {"travelers": ["Ana", "Bo"]}, "legs": [{"to": "Well", "days": 3}, FORK]}


@pytest.fixture(autouse=True)
def drift(monkeypatch, tmp_path):
    monkeypatch.setattr(games, "NAMES", (*games.NAMES, "drift"))
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).parent / "third")])
    monkeypatch.chdir(tmp_path)
    start(ROUTE)


def test_its_odds_are_exact():
    """A leg of one day ends on five faces of the six."""
    start(ROUTE | {"legs": [{"days": 1}]})
    odds = json.loads(prep("odds", "--json", TRIP).stdout)
    assert (odds["mean_travel_days"], odds["events"]["wolf"]) == pytest.approx((6 / 5, 1 / 5))


def test_it_prints_logs_archives_and_goes_on():
    shown = prep("odds", TRIP).output + prep("roll", TRIP).output
    assert prep("packet", TRIP, "--format", "md", "-o", "out").exit_code == 0
    shown += log("", "1", "", "6, rest 1", "", "2", "", "Low", "6", "")
    assert logged("event") == ["lost", "swift", "rest", "wolf", "swift"]
    assert "A wolf steps onto the path." in recap()
    assert prep("archive", TRIP, "--format", "md", "-o", "out").exit_code == 0
    home, _ = go_on("--back")
    assert (home["party"], [leg["days"] for leg in home["legs"]]) == (ROUTE["party"], [2, 3])
    onward, _ = go_on(name="onward.yaml")
    assert onward["seed"] != yaml.safe_load((Path(__file__).parent / "third/drift/starter.yaml").read_text())["seed"]
    pages = [note.read_text("utf-8") for note in Path("out").glob("*.md")]
    assert (len(pages), OF_OTHER_GAMES.findall(" ".join([shown, *pages]))) == (4, [])


def test_scenes_and_comparisons_that_it_has_no_use_for_are_refused():
    assert "no choices to compare" in prep("odds", "--compare", TRIP).stderr
    start(ROUTE | {"scenes": {"wolf": "A gray one."}})
    assert prep("check", TRIP).exit_code == 2


def test_it_is_played_in_the_browser():
    screen = Screen(TRIP.resolve(), "prepare")
    words = [screen.words, screen.go("play").send("next").words, screen.send("next", {"roll": "2"}).words]
    assert (logged("event"), OF_OTHER_GAMES.findall(" ".join(words))) == (["wolf"], [])
