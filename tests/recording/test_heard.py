"""The players' book has only words that were read out, whatever is logged and then corrected."""

import json
from pathlib import Path

import pytest

from prep.campaign.archiving import attachments
from prep.campaign.pages.players_book import Recap, players_book
from prep.campaign.public_record import public_record
from tests.games.axx.pinned import GOES_WELL, MOUNT, fails, land, route, sea
from tests.layout.models import text_of
from tests.support import journey_of, prep

FOE = {"name": "Crowl", "foe": True, "wants": "SECRET", "notes": "SECRET"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def crossing(*legs, stage=None, **keys):
    overrides = {number: GOES_WELL | {"mishap": "hard going"} | leg for number, leg in enumerate([*legs, {}, {}], 1)}
    return route((stage or land(96, "forest", carriers=[MOUNT])) | {"overrides": overrides}, **keys)


def logged(plan, *lines):
    """The lines begin on the first day."""
    Path("trip.yaml").write_text(json.dumps(plan), encoding="utf-8")
    result = prep("log", "trip.yaml", input="\n".join(["", *lines, "quit", ""]))
    assert result.exit_code == 0, result.stderr
    return journey_of(Path("trip.yaml").read_text(encoding="utf-8"))


def book_of(journey):
    record = public_record(journey.graph, attachments(journey)[0], journey.game.rules.arrival)
    return text_of(players_book("Year", [Recap(record, journey.game.rules.arrival, None)], "a4").pages)


def unheard(journey):
    """The days of which nothing was told. Any other has its card's words."""
    assert journey.played
    days = [(day, told.aloud) for day, (told,) in zip(journey.run.days, journey.told, strict=False)]
    assert all(told in ("", journey.script[day.scene].aloud) for day, told in days)
    return [day.day for day, told in days if not told]


def test_someone_met_is_listed_with_no_notes_no_special_and_no_words_from_off_the_card():
    special = {"title": "SECRET", "text": "SECRET", "day": 3}
    leg = {"distance": "long", "terrain": "trail", "threat": "standard", "specials": [special]}
    plan = {"seed": 1, "party": {"travelers": 2}, "cast": [FOE, {"name": "Vey", "wants": "SECRET"}]}
    plan["legs"] = [leg | {"overrides": {1: {"roll": 4}, 2: {"roll": 2}}}]
    book = book_of(logged(plan, "met Old Tam, note: SECRET", "", "9, met Old Tam", "", "met Old Tam", ""))
    assert ("3 meetings" in book, "SECRET" in book, "Crowl" in book) == (True, False, False)


@pytest.mark.parametrize(
    ("plan", "answer", "days"),
    [
        (crossing({}), "encounter 1", [1]),
        (crossing({"encounter": 1, "threat": 1}), "threat 2", [1]),
        (crossing(fails()), "encounter 6 1", [1, 2]),
        (crossing(fails()), "encounter 6 1, text: A bridge is out.", [1, 2]),
        (crossing(fails()), "text: A bridge is out.", []),
        (crossing(fails("breakdown", beast="winded")), "beast foundered", [1, 2]),
        (crossing(fails("not alone", not_alone=1)), "not alone 2", [1, 2]),
        (crossing(fails("spoiled stores"), stage=sea(storms=[1])), "mishap hard going", [1, 2]),
        (crossing({"encounter": 1}), "encounter 6", []),
        (crossing({}), "encounter 1, heard", []),
        (crossing({}, threats=["Wolves"]), "encounter 1", []),
        (crossing({}), "check 2", []),
    ],
)
def test_an_axx_die_that_the_card_had_not_brings_words_that_nobody_heard(plan, answer, days):
    assert unheard(logged(plan, answer, "")) == days


@pytest.mark.parametrize("seed", range(4))
def test_a_card_is_still_heard_under_another_guide(seed):
    assert unheard(logged(crossing({}, {}, seed=seed), "guide Al", "", "")) == []


def test_a_foe_who_moves_to_a_card_that_was_printed_without_him_is_not_named():
    plan = crossing({"encounter": 1}, {"encounter": 1}, cast=[FOE])
    assert "Crowl" not in book_of(logged(plan, "encounter 6, met Tam", "", "met Tam", ""))


@pytest.mark.parametrize(
    ("plan", "answers", "correction", "words"),
    [
        (crossing({"encounter": 1, "threat": 2}), ["met Tam"], "encounter 6", "a dead deer"),
        (
            crossing({"save": 1, "beast": "winded"}, pace="forced_march", scenes={"winded": ["She wheezes."]}),
            [],
            "save 20",
            "She wheezes.",
        ),
    ],
    ids=["encounter", "save"],
)
def test_a_result_that_is_corrected_takes_its_words_along_only_on_the_gms_word(plan, answers, correction, words):
    confirmed, corrected = logged(plan, *answers, ""), logged(plan, *answers, "", "back", correction, "")
    assert corrected.told == confirmed.told
    assert words in book_of(confirmed)
    assert words in book_of(corrected)
    assert words not in corrected.script[corrected.run.days[0].scene].aloud
    assert words not in book_of(logged(plan, *answers, "", "back", correction, "heard", ""))
    assert words not in book_of(logged(plan, *answers, "", "forget", correction, ""))
