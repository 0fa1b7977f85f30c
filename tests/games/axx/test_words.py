"""Which words a leg gets, and how the GM's own take their place."""

import json
import random

import pytest

from prep.games.axx import library, tables
from prep.play import opening
from prep.play.opening import open_route
from prep.words.library import read_file
from tests.games.axx.pinned import GOES_WELL, HORSE, air, fails, land, play, route, sea
from tests.generate import axx as generate
from tests.layout.models import booklet_of, text_of
from tests.support import journey_of


def entry(day, *files):
    """The library's situation of a day."""
    found = (
        each
        for name in files
        for group in read_file("prep.games.axx", f"text/{name}.yaml")["situations"].values()
        for each in group
    )
    return next(each for each in found if each["title"] == day["situation"])


def filled(*lines):
    return " ".join(lines).replace("{way}", "way").replace("{guide}", "Maren")


def test_one_subject_runs_through_the_failure_and_every_lost_day():
    run = play(land(12, legs=[fails("lost", second=1)]))
    ours = entry(run.first, "hills", "land")
    expected = [filled(ours["opening"], ours["fail"]), filled(ours["lost_day"]), *[filled(ours["more_days"])] * 2]
    assert run.each("framing") == expected


@pytest.mark.parametrize(("travelers", "branch"), [(["Maren", "Pike"], "pass"), (["Maren"], "alone")])
def test_a_lone_traveler_is_not_told_of_the_guide(travelers, branch):
    day = play(land(12), party={"travelers": travelers, "guide": "Maren"}).first
    ours = entry(day, "hills", "land")
    assert day["framing"] == filled(ours["opening"], ours[branch])


@pytest.mark.parametrize(("carriers", "needs"), [([], None), (["cart"], ["cart"]), (["cart", "mount"], ["mount"])])
def test_a_breakdown_is_about_what_it_falls_on(carriers, needs):
    day = play(land(12, carriers=carriers, legs=[fails("breakdown")])).first
    assert entry(day, "hills", "land").get("needs") == needs


def test_once_the_only_mount_is_gone_a_breakdown_is_not_about_it():
    run = play(land(48, carriers=[HORSE], legs=[fails("breakdown", beast="foundered"), fails("breakdown")]))
    assert "needs" not in entry(run.days[2], "land")


def test_a_leg_that_may_begin_on_several_terrains_has_words_for_any_land():
    run = play({"hexes": ["plain", "swamp", "desert", "hills", "jungle"]})
    assert entry(run.days[1], "land")


@pytest.mark.parametrize("seed", range(12))
def test_a_legs_words_do_not_depend_on_the_plans_pace_aid_or_dice(seed):
    plan = generate.route(random.Random(seed))
    failing = {leg: {"check": 1, "save": 1} for leg in range(1, 9)}
    stages = [stage | {"pace": "forced_march", "overrides": failing} for stage in plan["stages"]]
    other = plan | {"party": plan["party"] | {"aid": not plan["party"]["aid"]}, "stages": stages}
    journey, changed = journey_of(plan), journey_of(other)
    for stage in journey.narration.cards.stages:
        for card in (*stage.likely, *stage.reserve):
            assert changed.narration.words.legs[card.place] == journey.narration.words.legs[card.place]
    assert "{" not in text_of(booklet_of(journey))


def test_retelling_a_leg_changes_its_words_alone():
    before, after = (play(land(legs=[{}, keys])).each("framing") for keys in ({}, {"retell": 1}))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]


def signs_heard(*stages, **count):
    legs = dict.fromkeys(range(1, 9), GOES_WELL)
    journey = journey_of(route(*(stage | {"overrides": legs} for stage in stages), count=count))
    return [journey.script[day.scene] for day in journey.run.days]


@pytest.mark.parametrize(("marks", "lines"), [(6, [0, 1, 2, 3, 4]), (4, [0, 2, 4]), (2, [4])])
def test_signs_come_in_order_and_the_last_is_on_the_last_mark_but_one(marks, lines):
    heard = [framing.sign for framing in signs_heard(land(96), marks=marks, kind="pursuit") if framing.sign]
    assert heard in [[filled(run["overland"][nth]) for nth in lines] for run in library.runs_of_signs("pursuit")]


def test_signs_belong_to_the_road():
    _, at_sea, *_ = signs_heard(land(12), sea(nights="open"), marks=6, kind="season")
    assert at_sea.sign in [run["sea"][1] for run in library.runs_of_signs("season")]


def test_only_a_secret_counts_signs_are_kept_apart():
    secret, public = (signs_heard(land(), marks=4, signs=["Smoke.", "Dogs."], public=flag)[1] for flag in (False, True))
    assert (secret.sign, public.sign, secret.aloud) == ("Dogs.", "", public.aloud)
    assert "Dogs." not in secret.body


def with_framings(tmp_path, framings, *stages, **top):
    (tmp_path / "own.yaml").write_text(json.dumps(framings), encoding="utf-8")
    (tmp_path / "trip.yaml").write_text(json.dumps(route(*stages, framings="own.yaml", **top)), encoding="utf-8")
    return opening.journey_of(open_route(tmp_path / "trip.yaml"), "1")


def first_leg(stage, **dice):
    return stage | {"overrides": dict.fromkeys(range(2, 9), GOES_WELL) | {1: GOES_WELL | dice}}


RIDING = land(carriers=[HORSE])
HEARD_ON = {
    **{mishap: first_leg(land(), **fails(mishap)) for mishap in tables.MISHAPS},
    **{result: first_leg(RIDING, **fails("breakdown", beast=result)) for result in tables.FALTERS},
    "clean": first_leg(land()),
    "calm": first_leg(sea(), wind="none"),
    "safe": land(safe=True),
    "encounter": first_leg(land(), encounter=1),
    **{name: first_leg(sea(storms=[1])) for name in ("storm", "storm_weathered")},
    **{name: first_leg(sea(storms=[1]), **fails()) for name in ("storm_failed", "blown_off")},
    **{name: first_leg(land(), **fails()) for name in ("delay", "lost_day")},
    **{name: first_leg(land(72)) for name in ("count_early", "count_late", "count_full")},
    "gave_up": first_leg(RIDING, **fails(give_up=True)),
    "finding_the_way": first_leg(land(), **fails("lost")),
    "going_round": first_leg(land(), **fails("the ground turns", go_round=True)),
    "sheltering": first_leg(land(), **fails("weather turns", shelter=True)),
    "nursing": first_leg(RIDING, **fails("breakdown", beast="colic or fever", cure=1)),
    "balking": first_leg(sea(storms=[1]), second=1),
    "repairs": first_leg(air(), **fails("breakdown", second=1)),
}


@pytest.mark.parametrize("name", library.VOCABULARY.lists["scenes"])
def test_every_list_of_scenes_is_heard_and_printed(name, tmp_path):
    journey = with_framings(tmp_path, {"scenes": {name: ["Ours alone."]}}, HEARD_ON[name], count={"marks": 4})
    assert any("Ours alone." in framing.aloud for framing in journey.script.values())
    assert "Ours alone." in text_of(booklet_of(journey))


def test_an_opening_goes_first_and_a_scene_with_no_card_is_printed_all_the_same(tmp_path):
    own = {"openings": {"leg": ["{guide} counts heads."]}, "scenes": {"foundered": ["Down it goes."]}}
    journey = with_framings(tmp_path, own, land())
    assert journey.script["1/1/day 1"].opening.startswith("Your guide counts heads.")
    assert "Down it goes." in text_of(booklet_of(journey))


def test_a_whole_situation_of_the_gms(tmp_path):
    results = {"pass": "It lifts.", "fail": "It stays.", "lost_day": "You wait.", "more_days": "You wait on."}
    own = {"situations": {"lost": [{"title": "Fog", "opening": "Fog rises.", "results": results}]}}
    journey = with_framings(tmp_path, own, first_leg(land(12), **fails("lost")))
    assert [each.aloud for each in journey.script.values()] == ["Fog rises. It stays.", "You wait.", "You wait on."]
