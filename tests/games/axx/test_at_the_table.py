"""What players really do on an AX&X journey, and what the packet, the archive and the next route make of it."""

from pathlib import Path

import pytest
import yaml

from prep.campaign.archiving import attachments
from prep.campaign.pages.archive import archive_booklet
from prep.campaign.public_record import public_record
from prep.layout.parts import Card, Heading
from prep.play.notices import notices
from tests.filling import archive_of
from tests.layout.models import booklet_of, parts
from tests.support import journey_of, prep, rolled

CLEAN = {"check": 20, "encounter": [6, 6, 6]}
HORSES = [{"name": "Horses", "kind": "mount"}]


def route(played, miles=48, carriers=(), terrain="hills", **keys):
    stage = {"terrain": terrain, "miles": miles, "overrides": dict.fromkeys(range(1, 9), CLEAN), "played": played}
    party = {"travelers": ["Ana", "Bo"], "carriers": list(carriers)}
    supplies = {"rations": 30, "feed": 20}
    return {"version": 3, "system": "axx", "seed": 1, "party": party, "supplies": supplies, "stages": [stage]} | keys


def column(plan, key):
    return [day[key] for day in rolled(plan)["days"]]


def test_gains_and_losses_come_at_the_legs_end():
    plan = route({1: {"change": {"rations": 5, "travelers": "+Cy"}}, 3: {"change": {"rations": -4, "feed": -1}}})
    assert column(plan, "rations") == [33, 30, 23, 20]
    assert column(plan, "feed") == [20, 20, 19, 19]


def test_a_party_that_buys_mounts_rides_and_one_that_loses_one_walks():
    assert column(route({1: {"change": {"mounts": 2}}}, miles=60), "progress") == [12, 24, 24]
    assert column(route({1: {"change": {"mounts": "-Bo"}}}, carriers=HORSES), "progress") == [24, 12, 12]
    replaced = {1: {"change": {"mounts": -1}}, 2: {"change": {"mounts": 1}}}
    assert column(route(replaced, miles=60, carriers=HORSES), "progress") == [24, 12, 24]


def test_a_rest_eats_feed_and_gives_a_winded_mount_its_wind_back():
    winded = {"pace": "forced_march", "save": 1, "beast": "winded"}
    forced = {2: {"pace": "forced_march", "save": 20}}
    assert column(route({1: winded} | forced, carriers=HORSES, terrain="desert"), "progress")[:2] == [24, 16]
    rested = route({1: winded | {"rest": 1}} | forced, carriers=HORSES, terrain="desert")
    assert column(rested, "progress") == [24, 0, 24]
    assert column(rested, "feed") == [18, 16, 14]


def test_marks_can_be_won_back_and_can_fill_the_count():
    count = {"count": {"marks": 4}}
    # Each night in the open fills one, but for the last.
    assert column(route({2: {"change": {"marks": -1}}}, **count), "marks") == [1, 1, 2, 2]
    filled = route({1: {"change": {"marks": 3}, "count_check": 20}}, **count)
    assert (column(filled, "marks")[0], column(filled, "count_fills")[0]) == (4, True)


def test_the_pace_that_they_set_out_at_lies_over_the_plans():
    plan = route({}, miles=12) | {"played": {"checklist": {"pace": "cautious"}}}
    assert column(plan, "progress") == [6, 6]
    assert [day.progress for day in journey_of(plan).plan.run.days] == [12]


def test_a_packet_for_a_journey_under_way_has_the_marks_filled_in():
    booklet = booklet_of(journey_of(route({1: {}, 2: {}}, count={"marks": 4})))
    assert next(parts(booklet, Card)).kicker.startswith("Leg 3")
    assert {heading.tally for heading in parts(booklet, Heading) if heading.tally} == {"Count ☑☑☐☐"}


def test_the_archive_has_the_marks_each_pace_and_what_was_given_up():
    given_up = {"check": 2, "mishap": "lost", "give_up": True}
    played = {1: {"pace": "cautious"}, 2: given_up, 3: {"end": True}}
    journey = journey_of(route(played, carriers=[{"name": "The wagon", "kind": "cart"}], count={"marks": 6}))
    printed = str(archive_booklet(journey.game, journey.graph, attachments(journey)[0], None, "a4"))
    for text in ("given up · 4 days", "Cautious and Steady", "The wagon lost on day 2", "4 of 6 marks"):
        assert text in printed


def test_the_archive_has_a_beast_that_joined_on_the_road():
    journey = journey_of(route({1: {"change": {"packs": "+Dobbin"}}, 2: {"end": True}}))
    assert "On foot; Dobbin joined on day 1" in str(attachments(journey)[0])


def test_a_secret_count_reaches_the_players_neither_as_signs_nor_as_a_hot_arrival():
    count = {"name": "SECRET", "marks": 2, "signs": ["SECRET smoke", "SECRET horns"], "text": "SECRET"}
    journey = journey_of(route({1: {"change": {"marks": 1}, "count_check": 20}, 4: {}}, count=count))
    public = public_record(journey.graph, attachments(journey)[0], journey.game.rules.arrival)
    assert (journey.run.arrival["safe"], "safe" in public.arrival) == (False, False)
    assert "SECRET" in str(journey.script)
    assert "SECRET" not in str(public)
    assert "mark" not in str(public.days)


@pytest.mark.parametrize(
    ("played", "left"),
    [
        ({"check": 2, "mishap": "breakdown", "beast": "foundered", "mount": "St. Elmo"}, ["Bess"]),
        ({"change": {"mounts": "-Bess", "packs": "+Dobbin"}}, ["St. Elmo", "Dobbin"]),
        ({"note": "Bess nearly died"}, ["St. Elmo", "Bess"]),
    ],
)
def test_the_next_journey_has_the_beasts_that_are_left(played, left, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mounts = [{"name": name, "kind": "mount"} for name in ("St. Elmo", "Bess")]
    result = prep("new", "next.yaml", "--from", archive_of(route({1: played}, carriers=mounts), Path("a.pdf")))
    assert result.exit_code == 0, result.stderr
    assert [each["name"] for each in yaml.safe_load(Path("next.yaml").read_text("utf-8"))["party"]["carriers"]] == left


def with_guide(plan):
    return plan | {"party": plan["party"] | {"guide": {"name": "Ana", "str": 3}}}


def next_party(plan):
    result = prep("new", "next.yaml", "--from", archive_of(plan, Path("a.pdf")))
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(Path("next.yaml").read_text("utf-8"))["party"]


def test_a_lost_guide_guides_no_more_until_another_is_named():
    lost = {1: {"change": {"travelers": "-ana"}}}
    plan = with_guide(route(lost | {3: {"guide": {"name": "Bo", "str": 1}}}))
    assert column(plan, "guide") == ["Ana", None, "Bo", "Bo"]
    assert column(plan, "result") == [23, 20, 21, 21]

    def is_told(plan):
        return any("Ana is lost" in notice.text for notice in notices(journey_of(plan)))

    assert (is_told(with_guide(route(lost))), is_told(plan)) == (True, False)


def test_a_lost_guide_does_not_return_with_a_later_stage():
    plan = with_guide(route({1: {"change": {"travelers": "-Ana"}}}, miles=12))
    stage = {"terrain": "hills", "miles": 12, "overrides": {1: CLEAN}}
    plan["stages"] += [stage | {"guide": "Bo"}, stage]
    assert column(plan, "guide") == ["Ana", "Bo", None]


def test_hard_going_passes_over_a_lost_traveler():
    hard = {"check": 1, "mishap": "hard going"}
    plan = route({1: {"change": {"travelers": "-Ana"}}} | dict.fromkeys(range(2, 9), hard), miles=96)
    assert column(plan, "weakened")[-1] == ["Bo Weakened by hard going, until a safe rest"]


def test_a_guide_lost_on_the_last_leg_is_not_in_the_next_journey(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "guide" not in next_party(with_guide(route({1: {"change": {"travelers": "-Ana"}}}, miles=12)))


def test_a_mount_can_set_out_lame_or_unshod():
    assert column(route({}, miles=72, carriers=[HORSES[0] | {"lame": 2}]), "progress") == [12, 12, 24, 24]
    unshod = [HORSES[0] | {"shod": False}]
    assert column(route({2: {"shod": True}}, miles=60, carriers=unshod), "progress") == [12, 24, 24]


def test_the_next_journey_starts_with_what_ails_each_mount_now(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bess, tom, elmo = ({"name": name, "kind": "mount"} for name in ("Bess", "Tom", "Elmo"))
    shoe = {"shod": False, "check": 2, "mishap": "breakdown", "beast": "thrown shoe", "mount": "Tom"}
    plan = route({1: {"shod": True}, 2: shoe}, miles=24, carriers=[bess | {"lame": 3}, tom, elmo | {"shod": False}])
    assert next_party(plan)["carriers"] == [bess | {"lame": 1}, tom | {"shod": False}, elmo]
