"""An entry of a table, ready to run: its dice, its prompts, and who gets to see them."""

from hashlib import blake2b

import pytest
import yaml

from prep.campaign.archiving import attachments
from prep.campaign.pages.archive import archive_page
from prep.campaign.public_record import public_days
from prep.engine.keyed import KeyedDice
from prep.words.entry_dice import roll_entry
from tests.support import journey_of, players_file, prep, rolled
from tests.web.client import Screen

COMMON = {"seed": 1, "party": {"travelers": 2}, "threats": ["2d4 bog men"]}
LEG = {"distance": "short", "terrain": "trail", "threat": "standard", "overrides": {"1": {"roll": 9}}}
CARAVAN = COMMON | {"legs": [LEG]}
PROMPTS = ("when", "where", "doing", "mood")


def axx(first_leg, **stage):
    stage = stage or {"terrain": "forest", "miles": 24}
    return COMMON | {"system": "axx", "stages": [stage | {"overrides": {"1": first_leg}}]}


BY_CHANCE = axx({"check": 20, "encounter": 1})


@pytest.mark.parametrize(
    ("entry", "faces", "text", "number"),
    [
        ("2d4 bog men", [1, 4], "5 bog men", 5),
        ("A pack of d6+2 wolves", [3], "A pack of 5 wolves", 5),
        ("Wolves (2W6)", [6, 6], "Wolves (12)", 12),
        ("Wolves x1d6", [4], "Wolves x4", 4),
        ("1d4x10 pilgrims and 1d6 + 1d4 mules", [2, 6, 1], "20 pilgrims and 7 mules", 20),
        ("1d4-3 ogres", [1], "One of the ogres", 1),
        ("d% rats", [100], "100 rats", 100),
        ("A peddler with 2d6 gp", [2, 2], "A peddler with 4 gp", None),
        ("3 ogres and 1d6 goblins", [5], "3 ogres and 5 goblins", 3),
        ("1d6 spikes deal 7 (2d6) piercing damage", [2], "2 spikes deal 7 (2d6) piercing damage", 2),
        ("1d6 wolves (HD 2, bite 1d6, 1d8 fire damage)", [2], "2 wolves (HD 2, bite 1d6, 1d8 fire damage)", 2),
        ("1d6 orcs - 2 are hurt", [4], "4 orcs - 2 are hurt", 4),
    ],
)
def test_the_dice_in_an_entry_are_rolled(entry, faces, text, number):
    assert roll_entry(entry, KeyedDice("", {"number": faces}, ())) == (text, number)


@pytest.mark.parametrize(
    "entry", ["Wolves", "101d6 ants", "1d1001 ants", "d0 ants", "0d6 ants", f"{'9' * 5000}d6", "R2D2", "See room D4"]
)
def test_what_is_no_roll_or_an_absurd_one_stays_as_typed(entry):
    assert roll_entry(entry, KeyedDice("", {}, ())) == (entry, None)


def test_only_twelve_rolls_are_made_in_an_entry():
    assert roll_entry("2d1 " * 14, KeyedDice("", {}, ())).text == "2 " * 12 + "2d1 " * 2


@pytest.mark.parametrize(
    ("route", "occasion"),
    [
        (CARAVAN, "threat"),
        (BY_CHANCE, "day 1"),
        (axx({"check": 1, "mishap": "not alone", "encounter": 6}), "not_alone"),
    ],
)
def test_the_number_is_keyed_as_the_manual_says(route, occasion):
    def d4(nth):
        key = "\x1f".join(["1", "1", "1", occasion, "number", str(nth), "0"])
        return int.from_bytes(blake2b(key.encode(), digest_size=8).digest()) % 4 + 1

    day = rolled(route)["days"][0]
    (met,) = day["encounters"]
    assert (met["what"], met["number"], day["threat"]) == (f"{d4(0) + d4(1)} bog men", d4(0) + d4(1), "2d4 bog men")
    assert all(met[prompt] for prompt in PROMPTS)


@pytest.mark.parametrize("table", [{}, {"threats": None}])
def test_every_day_with_an_encounter_has_its_own_be_it_lost_or_at_rest(table):
    route = axx({"check": 1, "mishap": "not alone", "encounter": [1, 1, 1, 6, 1], "rest": 3}) | table
    days = rolled(route)["days"][:5]
    assert [len(day["encounters"]) for day in days] == [2, 1, 1, 0, 1]
    assert all(met["number"] and met[prompt] for day in days for met in day["encounters"] for prompt in PROMPTS)
    assert days[2]["encounters"] != days[4]["encounters"]


def test_a_day_in_the_gms_own_words_keeps_its_encounter():
    route = axx({"check": 20, "encounter": 1, "text": "Rain."})
    assert rolled(route)["days"][0]["encounters"] == rolled(BY_CHANCE)["days"][0]["encounters"]


def test_a_caravan_foe_of_ours_has_the_rows_own_where():
    journey = journey_of(CARAVAN | {"threats": None})
    row = next(iter(journey.narration.words.situations.values())).scenes["9"]
    assert [(met.what, met.where) for met in journey.script["1/1"].encounters] == [(row.seen, row.where)]


@pytest.mark.parametrize("route", [CARAVAN, BY_CHANCE])
def test_the_gm_sees_it_in_the_log_in_play_and_in_the_archive_and_the_players_never(tmp_path, route):
    (met,) = rolled(route)["days"][0]["encounters"]
    notes = [met["what"], "2d4 bog men", *(met[prompt] for prompt in PROMPTS)]
    path, text = tmp_path / "r.yaml", yaml.safe_dump(route)
    play = Screen(tmp_path / "play.yaml", "play", text).send("next").words
    path.write_text(text)
    log = " ".join(prep("log", path, input="\n\nq\n").stdout.split())
    journey = journey_of(path.read_text(encoding="utf-8"))
    archive = str(archive_page(journey.game, journey.graph, attachments(journey)[0], None))
    assert [note for note in notes for view in (log, play, archive) if note not in view] == []
    public = str([public_days(journey.run.days, journey.told), players_file(journey)])
    assert journey.days_logged == 1
    assert [note for note in notes if note in public] == []
