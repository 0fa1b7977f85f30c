"""Nothing secret reaches the players' file, which is the same whatever the secrets are."""

from copy import deepcopy
from random import Random

import pytest
import yaml

from prep.play import opening
from prep.render.html import job
from tests.generate import axx, caravan
from tests.paper import lacking, printed
from tests.support import EXAMPLES, journey_of, players_file, source_of


def with_other_secrets(route, rng):
    route = deepcopy(route) | {"seed": f"SECRET{rng.random()}", "notes": "SECRET", "arrival": {"wounds": "SECRET"}}
    scenes = {"discovery" if "legs" in route else "a_find": ["SECRET"] * rng.randint(1, 3)}
    route |= {"scenes": scenes, "cast": [{"name": "SECRET", "wants": "SECRET", "foe": rng.random() < 0.5}]}
    route["memory"] = [{"journey": "SECRET", "situations": ["SECRET"], "people": [{"name": "SECRET 2", "day": 1}]}]
    for part in route.get("legs") or route["stages"]:
        part["scenes"] = scenes
    words = {"text": "SECRET", "note": "SECRET"}
    for leg in route.get("legs", ()):
        leg |= {"notes": "SECRET", "seed": "SECRET", "modifier": rng.randint(-5, 5)}
        leg["specials"] = [{"title": "SECRET", "text": "SECRET", "progress": 0}] * rng.randint(0, 1)
        leg["overrides"] = leg["played"] = {1: {"roll": rng.randint(1, 10), "checklist": {"pace": "slow"}, **words}}
    for stage in route.get("stages", ()):
        stage |= {"notes": "SECRET", "seed": "SECRET", "threats": ["SECRET"], "safe": rng.choice([True, [2]])}
        stage |= {"storms": [1, 3], "wind": rng.choice(["fair", "cross"])} if stage.get("road") == "sea" else {}
        stage["overrides"] = stage["played"] = {1: {"check": 1, "pace": "cautious", **words}}
        route["threats"] = ["SECRET"] * rng.randint(1, 8)
    if "stages" in route and not route.get("count", {}).get("public"):
        route["count"] = {"name": "SECRET", "marks": rng.randint(1, 9), "text": "SECRET"}
    return route


def players_job(route):
    source = source_of(route)
    return job(players_file(opening.plan_of(source, "1")))


@pytest.mark.parametrize("generator", [caravan, axx])
@pytest.mark.parametrize("seed", range(20))
def test_what_goes_to_be_typeset_is_the_same_whatever_the_secrets(generator, seed):
    rng = Random(seed)
    route = generator.route(rng)
    other = players_job(with_other_secrets(route, rng))
    assert other == players_job(route)
    assert "SECRET" not in other.html


@pytest.mark.parametrize("name", ["salt-road", "three-roads"])
def test_the_file_is_the_same_byte_for_byte(name, tmp_path, typesetter):
    route = yaml.safe_load((EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8"))
    with typesetter.leaving_gm_pages_blank():
        _, players = printed(route, tmp_path / "one")
    secret = with_other_secrets(route, Random(1))
    for part in secret.get("legs") or secret["stages"]:  # What they have lived is no secret.
        del part["played"]
    typesetter.forget_whole_files()
    gm, other = printed(secret, tmp_path / "two", "--legs", "1", "--brief")
    assert players.read_bytes() == other.read_bytes()
    assert not lacking(gm, "SECRET")


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("gives_up", [True, False])
def test_an_axx_journey_that_is_over_shows_no_secret(seed, gives_up):
    rng = Random(seed)
    route = with_other_secrets(axx.route(rng), rng) | {"version": 3}
    for stage in route["stages"]:
        stage["played"] = {1: {"end": True}} if gives_up else {leg: {} for leg in range(1, 200)}
    journey = journey_of(route)
    assert journey.is_over
    booklet = players_file(journey)
    assert "SECRET" not in job(booklet).html


@pytest.mark.parametrize("seed", range(20))
def test_an_axx_journey_under_way_shows_no_secret(seed):
    rng = Random(seed)
    route = with_other_secrets(axx.route(rng), rng) | {"version": 3}
    for stage in route["stages"][1:]:
        del stage["played"]
    journey = journey_of(route)
    assert journey.played
    booklet = players_file(journey)
    assert "SECRET" not in job(booklet).html


def test_a_caravan_journey_under_way_is_the_same_whatever_the_secrets():
    def page(secret, modifier):
        leg = {"distance": "long", "terrain": "trail", "threat": "standard", "notes": secret, "modifier": modifier}
        leg["specials"] = [{"title": secret, "day": 1}]
        legs = [leg | {"played": {"special 1": {"note": secret}}}, leg]
        journey = journey_of({"seed": secret, "party": {"travelers": 2}, "cast": [secret], "legs": legs})
        assert journey.status == "under_way"
        return job(players_file(journey))

    assert page("SECRET", 2) == page("HIDDEN", -1)


def test_a_public_count_is_shown():
    route = axx.route(Random(1)) | {"count": {"name": "The tide turns", "marks": 4, "public": True}}
    assert "☐ ☐ ☐ ☐ " in players_job(route).html
    assert "The tide turns" in players_job(route).html
