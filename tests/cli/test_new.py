"""`prep new`."""

from pathlib import Path

import pytest
import yaml

from tests.filling import archive_of
from tests.support import prep, source_of

LEG = {"distance": "short", "terrain": "trail", "threat": "standard", "played": {"1": {"roll": 2}, "2": {"roll": 2}}}
CARAVAN = {
    "title": "Salt: #1",
    "seed": 5,
    "party": {"travelers": ["Ярослава", "Đặng"], "hirelings": 1, "pacas": ["Bess", "Old Bess", "Tom"]},
    "legs": [LEG],
}
CARRIERS = [
    {"name": "Ponies", "kind": "mount", "number": 4},
    {"name": "The Tern", "kind": "ship"},
    {"kind": "cart", "factor": 0.75},
]
AXX = {
    "system": "axx",
    "seed": 5,
    "party": {"travelers": 2, "guide": {"name": "Maren", "wis": -1}, "carriers": CARRIERS},
    "stages": [{"terrain": "road", "miles": 24, "safe": True}, {"road": "sea", "miles": 24, "safe": True}],
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*args, answers=()):
    result = prep("new", "next.yaml", *args, input="".join(f"{answer}\n" for answer in answers))
    assert (result.exit_code, result.stdout.split()[-1]) == (0, "next.yaml")
    assert prep("roll", "next.yaml").exit_code == 0
    return yaml.safe_load(Path("next.yaml").read_text(encoding="utf-8"))


def remarks_after(route):
    return prep("new", "other.yaml", "--from", archive_of(route, "other.pdf")).stderr


def after(route, **arrival):
    return new("--from", archive_of(route | {"arrival": arrival}, "last.pdf"))


@pytest.mark.parametrize("system", ["caravan", "axx"])
def test_a_starter_is_sound_and_has_a_fresh_seed(system):
    assert new("--system", system)["seed"] >= 1000
    assert f"OK ({system}" in prep("check", "next.yaml").stdout


@pytest.mark.parametrize("args", [(), ("--ask",), ("--from", "last.pdf")])
def test_it_never_overwrites(args):
    archive_of(CARAVAN, "last.pdf")
    Path("next.yaml").write_text("mine")
    result = prep("new", "next.yaml", *args)
    assert (result.exit_code, Path("next.yaml").read_text()) == (2, "mine")
    assert "never overwrites" in result.stderr


def test_ask_builds_a_caravan_route_and_asks_again_after_a_slip():
    party = ["Ana, Ярослава", "", "2", "many", "30", "fast", "", "", "map", ""]
    legs = ["Out", "far", "long", "", "", "forest", "", "", "y", *[""] * 7, "n"]
    route = new("--ask", answers=["", "Salt: #1", "a4", *party, *legs])
    assert (route["title"], route["paper"]) == ("Salt: #1", "a4")
    assert route["party"] == {"travelers": ["Ana", "Ярослава"], "pacas": 2}
    assert (route["supplies"], route["checklist"]) == ({"rations": 30}, {"pace": "fast", "knowledge": "map"})
    assert [leg["distance"] for leg in route["legs"]] == ["long", "standard"]


def test_ask_builds_an_axx_route():
    party = ["3", "Maren", "2", "", "", "", "", "no", "", "cautious", "Snow", ""]
    stages = ["Hills", "", "hills", "", "ship", "mount", "y", "", "Sea", "144", "galley", "y", "", "air", "", "n"]
    route = new("--ask", "--system", "axx", answers=["", "", *party, *stages])
    assert route["count"] == {"name": "Snow", "marks": 5}
    assert [stage.get("carriers") for stage in route["stages"]] == ["mount", "galley", None]


@pytest.mark.parametrize("typed", ["AX&X", "ax&x", "AXX"])
def test_the_game_may_be_typed_as_its_book_has_it(typed):
    assert new("--ask", answers=[typed, *[""] * 40])["system"] == "axx"
    assert prep("new", "other.yaml", "--system", typed).exit_code == 0


@pytest.mark.parametrize("system", ["caravan", "axx"])
@pytest.mark.parametrize("more", range(12))
def test_an_interrupted_interview_keeps_its_answers_in_a_route_that_works(system, more):
    answers = [system, "Salt", "a4", "Ana, Bo and Cy", *[""] * more]
    result = prep("new", "next.yaml", "--ask", input="\n".join(answers) + "\n")
    route = yaml.safe_load(Path("next.yaml").read_text())
    assert (result.exit_code, "kept in next.yaml" in result.stderr) == (1, True)
    assert (route["title"], route["paper"], route["party"]["travelers"]) == ("Salt", "a4", ["Ana", "Bo", "Cy"])
    assert prep("check", "next.yaml").exit_code == 0


def test_an_interview_that_is_stopped_at_once_writes_nothing():
    assert prep("new", "next.yaml", "--ask", input="\n").exit_code == 1
    assert not Path("next.yaml").exists()


def test_from_keeps_a_quoted_name_whole():
    party = {"travelers": ["Salt and Pepper", "Odo, the guide"], "hirelings": ["2 guards"]}
    after(CARAVAN | {"party": party})
    party = source_of(Path("next.yaml").read_text()).route.party
    assert (party.travelers.names, party.hirelings.size) == (("Salt and Pepper", "Odo, the guide"), 2)


def test_from_carries_the_party_and_what_it_has_left():
    supplies = {"rations": 40, "alcohol": 9, "shards": 20, "road_kits": 3, "magcells": 6}
    last = CARAVAN | {"supplies": supplies, "paper": "a4", "language": "de", "house_rules": {"flee": "first chance"}}
    route = after(last, alcohol=1, shards=5, road_kits_spent=1, wounds="Ярослава: ankle")
    assert route["party"] == CARAVAN["party"] | {"wounds": {"Ярослава": "ankle"}}
    assert route["supplies"] == {"rations": 28, "alcohol": 1, "shards": 15, "road_kits": 2, "magcells": 6}
    assert (route["paper"], route["language"], route["house_rules"]) == ("a4", "de", {"flee": "first chance"})
    assert "Salt: #1 now counts as a Prior Trip" in remarks_after(last)
    assert route["notes"] is None
    assert "arrival" not in route
    assert "played" not in route["legs"][0]


@pytest.mark.parametrize(
    ("entry", "left"),
    [
        ("1", 2),
        ("3", None),
        ("Old Bess drowned on day 2", ["Bess", "Old Bess", "Tom"]),
    ],
)
def test_from_takes_off_a_bare_number_of_pacas_and_reads_no_words(entry, left):
    assert after(CARAVAN, pacas=entry)["party"].get("pacas") == left


def test_from_keeps_the_carriers_whatever_the_words_say():
    route = after(AXX, carriers="The Tern sank, and 1 of the ponies died", rations=7)
    carriers = [
        carrier | {"factor": 0.75} if "factor" in carrier else carrier for carrier in route["party"]["carriers"]
    ]
    assert (carriers, route["supplies"]) == (CARRIERS, {"rations": 7})
    assert route["party"]["guide"] == AXX["party"]["guide"]


def test_from_says_when_the_arrival_was_only_planned():
    assert "as planned" in remarks_after(AXX)
    assert "as planned" not in remarks_after(CARAVAN)


def test_from_needs_an_archive_of_that_system():
    prep("new", "last.yaml")
    assert "this is a route" in prep("new", "next.yaml", "--from", "last.yaml").stderr
    assert "AX&X journey" in prep("new", "next.yaml", "--system", "caravan", "--from", archive_of(AXX, "a.pdf")).stderr
    assert not Path("next.yaml").exists()
