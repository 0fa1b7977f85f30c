"""What is allowed but may be a slip gets a notice, and the notice's remedy ends it."""

import re

import pytest

from tests.support import prep, rolled

ROUTE = "party: {travelers: 2}\nlegs:\n  - {distance: long, terrain: trail, threat: standard, flavor: {type: marsh}}\n"


@pytest.fixture
def notices(tmp_path):
    def notices(text):
        (tmp_path / "route.yaml").write_text(text, encoding="utf-8")
        result = prep("check", tmp_path / "route.yaml")
        assert result.exit_code == 0, result.stderr
        return re.findall(r"route\.yaml:(\d+): notice: (.*)", result.stderr)

    return notices


def dice(seed):
    return [day["natural"] for day in rolled(f"seed: {seed}\n{ROUTE}")["days"]]


@pytest.mark.parametrize("seed", ["4417.0", "4417.00", "4,417", "4.417", "+4417", "04417", "4_417", "4 417"])
def test_a_seed_that_looks_like_another_keeps_its_dice_and_offers_both(notices, seed):
    [(line, text)] = notices(f"seed: {seed}\n{ROUTE}")
    plain, quoted = re.search(r'Write (\d+) for those, or (".*") in quotes', text).groups()
    assert (line, plain) == ("1", "4417")
    assert dice(seed) == dice(quoted) != dice(plain)
    assert notices(f"seed: {plain}\n{ROUTE}") == notices(f"seed: {quoted}\n{ROUTE}") == []


def test_a_leg_s_own_seed_gets_the_same_notice(notices):
    assert [line for line, _ in notices(ROUTE.replace("distance", "seed: 7.0, distance"))] == ["3"]


@pytest.mark.parametrize("seed", ["0", "1.5", "otter", "2027-01-02"])
def test_another_seed_gets_none(notices, seed):
    assert notices(f"seed: {seed}\n{ROUTE}") == []


@pytest.mark.parametrize("key", ["notes", "description", "title"])
@pytest.mark.parametrize("gap", [" ", "   ", "\n  "])
def test_text_that_starts_with_a_tag_is_not_dropped_in_silence(notices, key, gap):
    [(line, text)] = notices(f"{key}:{gap}#secret the ferryman lies\n{ROUTE}")
    assert (line, "#secret the ferryman lies" in text) == ("1", True)
    assert notices(f"{key}:{gap}'#secret the ferryman lies'\n{ROUTE}") == []
    assert notices(f"{key}:{gap}# secret the ferryman lies\n{ROUTE}") == []


def test_a_comment_under_an_empty_key_is_only_a_comment(notices):
    assert notices(f"notes:\n#The party\n{ROUTE}") == []


@pytest.mark.parametrize(
    ("terrain", "is_noticed"),
    [
        ("marshes", True),
        ("Marshland", True),
        ("mrash", True),
        ("marsh", False),
        ("[marsh, marshes]", False),
        ("desert", False),
    ],
)
def test_a_terrain_that_nearly_matches_a_leg(notices, tmp_path, terrain, is_noticed):
    (tmp_path / "mine.yaml").write_text(f"scenes:\n  weather:\n    - {{text: Fog., terrain: {terrain}}}\n")
    found = [(line, text.endswith("Did you mean marsh?")) for line, text in notices(f"framings: mine.yaml\n{ROUTE}")]
    assert found == ([("1", True)] if is_noticed else [])
