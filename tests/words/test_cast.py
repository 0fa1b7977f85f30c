"""A route's own scenes and cast, and the names that are kept from strangers."""

import pytest
import yaml

from prep.campaign.archiving import attachments
from prep.campaign.public_record import public_days
from prep.play import opening
from prep.play.opening import open_route
from prep.words.library import names
from tests.filling import pack
from tests.layout.models import gm_of
from tests.support import journey_of, prep

CAST = [
    {"name": "Mother Ash", "wants": "The {red} bell", "offers": "A bed", "notes": "She lies"},
    {"name": "Captain Vey", "foe": True, "wants": "Revenge"},
]
LEG = {"distance": "long", "terrain": "trail", "threat": "standard"}
STAGE = {"terrain": "forest", "miles": 36}


def rolling(*naturals, **keys):
    return LEG | {"overrides": {str(nth): {"roll": roll} for nth, roll in enumerate(naturals, 1)}} | keys


def caravan(*legs, **keys):
    return {"seed": 1, "party": {"travelers": 2}, "legs": list(legs)} | keys


def axx(*overrides, **keys):
    stage = STAGE | {"overrides": {str(nth): {"encounter": 6} | each for nth, each in enumerate(overrides, 1)}}
    return {"system": "axx", "seed": 1, "party": {"travelers": 2}, "stages": [stage]} | keys


def told(route):
    journey = journey_of(route)
    return [journey.script[day.scene] for day in journey.run.days]


def noted(route):
    return [framing for framing in told(route) if framing.cast]


@pytest.mark.parametrize("pace", ["fast", "medium", "slow"])
def test_whatever_is_ticked_each_of_the_cast_is_noted_once_and_no_word_changes(pace):
    route = caravan(rolling(5, 4, 3, 4, 4), rolling(9, 8, 9, 9, 9), checklist={"pace": pace})
    route["legs"][1]["modifier"] = 1 if pace == "fast" else 0
    route["legs"].append(rolling(3, 4, 5))  # The foe needs a row with people, and those of leg 2 may be beasts.
    notes = {(framing.cast.name, framing.cast.wants) for framing in noted(route | {"cast": CAST})}
    assert notes == {(each["name"], each["wants"]) for each in CAST}
    assert len(noted(route | {"cast": CAST})) == len(CAST)
    assert [framing.aloud for framing in told(route | {"cast": CAST})] == [framing.aloud for framing in told(route)]


def test_a_row_that_is_sure_to_be_reached_comes_before_a_spare_one():
    route = caravan(rolling(2, 2, 2, 2, 2, 4), rolling(4), cast=CAST)
    assert told(route)[5].cast.name == "Mother Ash"


def test_a_foe_is_never_beside_a_beast():
    days = [each for seed in range(8) for each in told(caravan(rolling(9, 9, 9, 9, 9), cast=CAST[1:], seed=seed))]
    assert any(not framing.name for framing in days), "A beast has no name."
    assert {bool(framing.name) for framing in days if framing.cast} == {True}


# On our list for a forest, 1 is a boar and 2 is three poachers. At sea, 1 is pirates and 7 a customs cutter.
@pytest.mark.parametrize(
    "poachers", [{"check": 1, "mishap": "not alone", "not_alone": 2}, {"mishap": "lost", "encounter": 1, "threat": 2}]
)
def test_in_axx_a_foe_passes_a_beast_over_for_people(poachers):
    route = axx({"mishap": "lost", "encounter": 1, "threat": 1}, poachers, {"mishap": "lost"}, cast=CAST[1:])
    (framing,) = noted(route)
    assert (framing.cast.name, framing.seen, "Vey" in framing.aloud) == ("Captain Vey", "Three poachers", False)


def test_in_axx_a_friend_is_beside_a_find_where_someone_is():
    finds = [{"check": 1, "mishap": "a find"}] * 3
    found = [framing for seed in range(4) for framing in noted(axx(*finds, cast=CAST[:1], seed=seed))]
    assert {(framing.cast.name, bool(framing.name)) for framing in found} == {("Mother Ash", True)}


@pytest.mark.parametrize("face", range(1, 9))
def test_no_foe_comes_up_out_of_the_sea(face):
    overrides = {"1": {"check": 1, "mishap": "not alone", "not_alone": face}, "2": {"check": 1, "mishap": "a find"}}
    stage = {"road": "sea", "miles": 144, "wind": "fair", "overrides": overrides}
    party = {"travelers": 2, "carriers": [{"kind": "ship"}]}
    assert len(noted(axx(cast=CAST[1:], stages=[stage], party=party))) == (face in (1, 7))


def test_a_foe_is_not_beside_the_gms_table_but_may_have_sent_a_stranger():
    attack, stranger, *_ = told(caravan(rolling(9, 4, 2, 2, 2), cast=CAST[1:], threats=["Wolves"]))
    assert (attack.cast, attack.encounters[0].what, stranger.cast.name) == (None, "Wolves", "Captain Vey")


@pytest.mark.parametrize(("answers", "is_known"), [("", False), ("met Mother Ash\n", True)])
def test_the_players_get_the_name_only_if_the_gm_says_that_they_met(tmp_path, answers, is_known):
    path = tmp_path / "r.yaml"
    path.write_text(yaml.safe_dump(caravan(rolling(4), cast=CAST[:1])))
    shown = " ".join(prep("log", path, input=f"\n{answers}\nq\n").output.split())
    assert "This is Mother Ash, or someone that they sent" in shown
    journey = opening.journey_of(open_route(path), "1")
    assert ("Mother Ash" in str(public_days(journey.run.days, journey.told))) == is_known
    assert journey.run.arrival["npcs"] == ("Mother Ash" if is_known else journey.script["1/1"].seen)


def test_a_framings_file_with_a_guest_line_still_opens(tmp_path):
    (tmp_path / "mine.yaml").write_text("scenes: {road_encounter: [{text: A monk waves., guest: '{guest} waves.'}]}")
    (tmp_path / "r.yaml").write_text(yaml.safe_dump(caravan(rolling(4), cast=CAST, framings="mine.yaml")))
    assert opening.journey_of(open_route(tmp_path / "r.yaml"), "1").script["1/1"].body == "A monk waves."


@pytest.mark.parametrize("route", [caravan(LEG), axx()])
@pytest.mark.parametrize("selection", [{}, {"brief": True}])
def test_the_cast_and_the_scenes_are_always_printed(route, selection):
    cast = [{"name": f"Guest {nth}.", "notes": f"Note {nth}.", "foe": nth % 2} for nth in range(12)]
    scenes = [{"text": f"Scene {nth}.", "terrain": "moon" if nth % 2 else []} for nth in range(12)]
    paper = str(gm_of(route | {"cast": cast, "scenes": {"crisis" if "legs" in route else "lost": scenes}}, **selection))
    assert [
        text for nth in range(12) for word in ("Guest", "Note", "Scene") if (text := f"{word} {nth}.") not in paper
    ] == []


def test_a_legs_scene_stays_on_that_leg():
    scenes = {"road encounter": "A monk waves."}
    route = caravan(rolling(4, 2, 2, 2, 2), rolling(4, 4, scenes=scenes), rolling(4, scenes=scenes))
    journey = journey_of(route)
    assert [day.slot for day in journey.run.days if "monk waves" in journey.script[day.scene].body] == ["2/1", "3/1"]


def test_a_scene_of_the_framings_file_that_was_heard_makes_way_for_the_next(tmp_path):
    (tmp_path / "mine.yaml").write_text("scenes: {road_encounter: [A monk waves., A nun waves.]}")
    legs = "legs: [{distance: short, terrain: trail, threat: standard, overrides: {1: {roll: 4}}, played: {1: {}}}]\n"
    (tmp_path / "one.yaml").write_text(f"seed: 1\nframings: mine.yaml\nparty: {{travelers: 2}}\n{legs}")
    archive = pack(tmp_path / "one.pdf", attachments(opening.journey_of(open_route(tmp_path / "one.yaml"), "1"))[1])
    prep("new", tmp_path / "two.yaml", "--from", archive)
    two = open_route(tmp_path / "two.yaml").with_keys_set({("legs", 0, "overrides"): {"1": {"roll": 4}}})
    assert opening.journey_of(two, "1").script["1/1"].body == "A nun waves."


def test_a_mistake_in_a_routes_scenes_or_cast_is_reported_with_its_line(tmp_path):
    path = tmp_path / "r.yaml"
    legs = "party: {travelers: 2}\nlegs:\n  - distance: long\n    terrain: road\n    threat: friendly\n"
    for keys, message in (
        ("    scenes: {wether: Rain.}", "Did you mean weather?"),
        ("scenes: {crisis: '{womn} falls.'}", "Did you mean woman?"),
        ("cast: [Vey, vey]", "in the cast twice"),
    ):
        path.write_text(legs + keys)
        result = prep("check", path)
        assert (result.exit_code, "r.yaml:6" in result.stderr, message in result.stderr) == (2, True, True)


@pytest.mark.parametrize(
    "use",
    [
        lambda name: {"notes": f"Ask {name}'s mother."},
        lambda name: {"party": {"travelers": [name.lower(), "Bo"]}},
        lambda name: {"cast": [{"name": f"{name} the Red", "foe": True}]},
        lambda name: {"memory": [{"journey": "Salt", "names": [name]}]},
    ],
)
def test_no_stranger_shares_a_first_name_with_one_that_the_gm_uses(use):
    route = caravan(rolling(4))
    first_name = told(route)[0].name.split()[0]
    assert told(route | use(first_name))[0].name.split()[0] != first_name


def test_to_log_a_strangers_name_leaves_it_on_the_card():
    name = told(caravan(rolling(4)))[0].name
    assert told(caravan(rolling(4, played={"1": {"note": f"{name} was paid"}})))[0].name == name


def test_no_two_of_our_names_begin_alike():
    first_words = [name.text.split()[0] for table in names().values() for name in table]
    assert len(first_words) == len(set(first_words))
