"""Routes that are refused, each with its line and its cause."""

import pytest

from prep.core.errors import BadInputError
from tests.games.axx.pinned import GALLEY, MOUNT, air, land, route, sea
from tests.support import prep, source_of


def pinned(**keys):
    return route(land(overrides={1: keys}))


REFUSED = {
    "unknown terrain": (route(land(terrain="lava")), ["lava", "swamp"]),
    "misspelt terrain": (route(land(terrain="forrest")), ["forrest", "forest"]),
    "no terrain": (route({"miles": 12}), ["needs a terrain"]),
    "no miles": (route({"terrain": "hills"}), ["miles"]),
    "no stages": (route(), ["stages"]),
    "unknown road": (route({"road": "rail", "miles": 12}), ["rail", "overland"]),
    "unknown pace": (route(land(), pace="gallop"), ["gallop", "cautious"]),
    "unknown key": (route(land(mile=3)), ["mile"]),
    "unknown count rule": (route(land(), house_rules={"count": "twice"}), ["twice", "stacked"]),
    "unknown weather rule": (route(land(), house_rules={"weather": "pray"}), ["pray", "shelter"]),
    "unknown carrier": (route(land(carriers=[{"kind": "sled"}])), ["sled", "cart"]),
    "galley overland": (route(land(carriers=[GALLEY])), ["galley can't travel overland"]),
    "party's galley overland": (route(land(), party={"carriers": [GALLEY]}), ["galley can't travel overland"]),
    "ship aloft": (route(air(carriers=["ship"])), ["ship can't travel by air"]),
    "airship at sea": (route(sea(carriers=["airship"])), ["airship can't travel by sea"]),
    "storm overland": (route(land(storms=[1])), ["storms", "overland"]),
    "storm on leg 0": (route(sea(storms=[0])), ["0"]),
    "table with a gap": (route(land(), threats={"1-2": "Wolves", "5-6": "Bears"}), ["no 3 or 4"]),
    "table with no 1": (route(land(), threats={"2-6": "Wolves"}), ["no 1"]),
    "table with an overlap": (route(land(), threats={"1-3": "Wolves", "3-6": "Bears"}), ["3 twice"]),
    "table with both": (route(land(), threats={"1-2": "Wolves", "2": "Bears", "4": "Rats"}), ["no 3", "2 twice"]),
    "falling range": (route(land(), threats={"3-1": "Wolves"}), ["3-1"]),
    "table past d1000": (route(land(), threats={"1-1001": "Wolves"}), ["1000"]),
    "empty threat": (route(land(), threats={"1": ""}), ["empty"]),
    "colon in a threat": (route(land(), threats=[{"Wolves": "thin"}]), ["colon"]),
    "ship with no wind": (route(sea(wind="none")), ["never end"]),
    "ship against the wind": (route(sea(wind="against the wind", carriers=["ship"])), ["never end"]),
    "factor of 0": (route(land(carriers=[MOUNT | {"factor": 0}])), ["never end"]),
    "0 miles": (route(land(0)), ["0 miles"]),
    "negative miles": (route(land(-5)), ["5"]),
    "too many miles": (route(air(20_001)), ["20"]),
    "too many legs": (route(land(401 * 12)), ["401", "400"]),
    "too many legs in all": (route(land(201 * 12), land(201 * 12)), ["402", "400"]),
    "too many stages": (route(*[land(1)] * 201), ["200"]),
    "no travelers": (route(land(), party={"travelers": 0}), ["0"]),
    "huge bonus": (route(land(), party={"guide": {"str": 21}}), ["21"]),
    "count of 0": (route(land(), count={"marks": 0}), ["0"]),
    "count with no marks": (route(land(), count={"name": "Snow"}), ["marks"]),
    "negative feed": (route(land(), supplies={"feed": -1}), ["1"]),
    "d20 of 21": (pinned(check=21), ["21", "20"]),
    "d8 of 9": (pinned(mishap=9), ["9", "8"]),
    "d6 of 7": (pinned(beast=7), ["7", "6"]),
    "d3 of 4": (pinned(lame=4), ["4", "3"]),
    "d4 of 5": (pinned(gear=5), ["5", "4"]),
    "unknown mishap": (pinned(mishap="ambush"), ["ambush"]),
    "a caravan key": (pinned(kit=False), ["kit"]),
    "a special": (route(land(overrides={"special 1": {}})), ["no turn of its own"]),
    "hexes and miles": (route(land(hexes=["hills"])), ["in place of terrain and miles"]),
    "hexes at sea": (route({"road": "sea", "hexes": ["hills"]}), ["overland"]),
    "an unknown hex": (route({"hexes": ["hills", "forrest"]}), ["forrest", "forest"]),
    "a Special past the end": (route(land(specials=[{"title": "Well", "mile": 37}])), ["only 36 miles"]),
    "a Special at a hex of none": (route(land(specials=[{"title": "Well", "hex": 1}])), ["no hexes"]),
    "a Special past the last hex": (route({"hexes": ["hills"], "specials": [{"title": "Well", "hex": 2}]}), ["hex 1"]),
    "more signs than marks": (route(land(), count={"marks": 1, "signs": ["Smoke", "Dogs"]}), ["2 signs for 1"]),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refused_with_one_problem(name):
    bad, words = REFUSED[name]
    with pytest.raises(BadInputError) as refusal:
        source_of(bad)
    (problem,) = refusal.value.problems
    assert [word for word in words if word not in f"{problem.cause} {problem.remedy}"] == []
    assert problem.remedy


@pytest.mark.parametrize(
    "stage",
    [land(400 * 12), air(20_000), sea(wind="none", carriers=[GALLEY]), sea(250 * 72, wind="fair")],
    ids=["400 legs", "20,000 miles", "a galley with no wind", "250 legs with a fair wind"],
)
def test_accepted_within_the_limits(stage):
    assert source_of(route(stage)).route.stages[0].miles == stage["miles"]


@pytest.mark.parametrize("command", ["check", "roll", "odds", "simulate"])
def test_a_command_gives_the_line_and_exits_2(command, tmp_path):
    path = tmp_path / "trip.yaml"
    path.write_text("system: axx\nparty: {travelers: 2}\nstages:\n  - miles: 12\n    terrain: lava\n")
    result = prep(command, path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "trip.yaml:5: error:" in result.stderr


def test_a_very_fast_mount_does_not_get_a_vast_journey_past_the_limit():
    stage = {"terrain": "swamp", "miles": 12_000, "carriers": [{"kind": "mount", "factor": 20}]}
    with pytest.raises(BadInputError, match="the limit is 400"):
        source_of({"system": "axx", "party": {"travelers": 2}, "stages": [stage]})
