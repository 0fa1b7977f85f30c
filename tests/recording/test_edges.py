"""What the players' recap says that the party did."""

import pytest

from tests.recording.table import recap, start


@pytest.mark.parametrize(
    ("pace", "said"), [("steady", []), ("cautious", ["went cautiously"]), ("forced_march", ["forced the march"])]
)
def test_the_recap_names_the_pace_only_if_it_was_not_steady(pace, said):
    played = {1: {"check": 20, "save": 20, "pace": pace, "heard": "no"}}
    stage = {"terrain": "road", "miles": 96, "played": played}
    start({"system": "axx", "version": 3, "seed": 1, "party": {"travelers": 2}, "stages": [stage]})
    text = recap()
    assert [deed for deed in ("went cautiously", "forced the march") if deed in text] == said
