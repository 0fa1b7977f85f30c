"""The GM's Threat table in a Hostile Encounter."""

import pytest

from tests.paper import lacking, pages_of, printed
from tests.support import rolled

BELL = {"die": "2d6", "rows": {"2-6": "Lowmen", "7": "Sevens", "8-12": "Highmen"}}


def route(threats, seed=1, **leg):
    leg = {"distance": "long", "terrain": "wilderness", "threat": "standard", "flavor": "forest", **leg}
    return {"seed": seed, "party": {"travelers": 2}, "threats": threats, "legs": [leg]}


def test_only_a_hostile_encounter_has_a_threat():
    days = rolled(route(BELL, overrides={1: {"roll": 9, "threat": 7}, 2: {"roll": 4}}))["days"]
    assert [day["threat"] for day in days[:2]] == ["Sevens", None]


def test_a_legs_table_stands_in_for_the_routes():
    own = route(BELL, overrides={1: {"roll": 9}})
    own["legs"][0]["threats"] = ["Wolves"]
    assert rolled(own)["days"][0]["threat"] == "Wolves"


@pytest.mark.parametrize("seed", range(8))
def test_a_table_changes_only_who_is_met(seed):
    overrides = {2: {"roll": 9}}
    before, after = (rolled(route(threats, seed, overrides=overrides))["days"] for threats in (None, BELL))
    for old, new in zip(before, after, strict=True):
        if old["event"] == "hostile_encounter":
            assert {key for key in old if old[key] != new[key]} <= {
                "threat",
                "outcome",
                "framing",
                "scene",
                "people",
                "encounters",
            }
            assert new["threat"] in BELL["rows"].values()
            assert not new["scene"], "our own foe is gone from the row"
        else:
            assert new == old


@pytest.mark.usefixtures("no_scenery")
def test_the_gm_has_the_threat_in_a_row_that_is_not_planned_and_the_players_never(tmp_path):
    long = [f"Beast {number}." for number in range(1, 51)]
    plan = route(long, low_touch=True, overrides={1: {"roll": 6, "threat": 33}})
    plan["legs"] += route(None, distance="short")["legs"]  # A journey that is all Low-Touch has no reference page.
    plan["legs"][1]["threats"] = ["Wolves", "Bears"]
    gm, players = printed(plan, tmp_path)
    assert "".join(pages_of(gm)).count("beast33.") == 2  # On the card, and on the reference page.
    assert lacking(gm, "Beast 34.") == ["Beast 34."]
    assert lacking(players, "Beast") == ["Beast"]
