"""On the day that it fills, the Count is the event."""

import pytest
import yaml

from tests.support import journey_of, prep, rolled
from tests.web.client import Screen

COUNT = {"name": "The provost", "marks": 4, "filled": 3, "text": "Riders ring the camp."}
TITLE = "The Count fills: The provost"


def route(first_leg, **count):
    stage = {"terrain": "forest", "miles": 36, "overrides": {"1": {"encounter": [6] * 5} | first_leg}}
    return {"system": "axx", "seed": 1, "party": {"travelers": 2}, "count": COUNT | count, "stages": [stage]}


@pytest.mark.parametrize("count_check", [1, 20])
@pytest.mark.parametrize("check", [{"check": 20}, {"check": 2, "mishap": "lost", "second": 1}])
def test_the_day_has_its_title_and_its_text_and_is_not_just_another(check, count_check):
    keys = route(check | {"count_check": count_check}) | {"scenes": {"lost": "The path is gone."}}
    journey = journey_of(keys)
    (day,) = (day for day in journey.run.days if day.facts["count_fills"])
    words = journey.script[day.scene]
    assert (day.title, words.prepared, "Another day goes by" in words.aloud) == (TITLE, COUNT["text"], False)
    assert "provost" not in words.aloud


def test_a_full_count_gives_no_warning_of_itself():
    keys = route({"check": 2, "mishap": "spoiled stores"}, filled=2, signs=["One.", "Two.", "Nearly."])
    (day,) = (day for day in rolled(keys)["days"] if day["count_fills"])
    assert "Nearly." not in day["framing"]


def test_the_log_and_play_show_it_before_its_check_is_rolled_and_after(tmp_path):
    text = yaml.safe_dump(route({"mishap": "spoiled stores"}))
    tab = Screen(tmp_path / "play.yaml", "play", text).send("next").send("say check 1")
    assert "Check: a player rolls" in tab.words
    for screen in (tab.words, tab.send("say count_check 1").words):
        assert (TITLE in screen, screen.count(COUNT["text"])) == (True, 1)
    (tmp_path / "r.yaml").write_text(text)
    log = prep("log", tmp_path / "r.yaml", input="\n1\n1\n\nq\n").stdout
    _, before, after = log.split("Now: Day 1")
    assert all(TITLE in shown and COUNT["text"] in shown for shown in (before, after))


def test_the_count_fills_before_the_day_that_its_check_loses():
    days = rolled(route({"check": 2, "mishap": "spoiled stores", "count_check": 1}))["days"][:3]
    assert [(day["count_fills"], day["marks"]) for day in days] == [(False, 3), (True, 4), (False, 4)]
    assert days[2]["framing"] == "You lose a day in getting under way again."
