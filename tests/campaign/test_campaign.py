"""Journeys in a chain: what the memory keeps, who comes back, and the way home."""

from fractions import Fraction

import pytest
import yaml

from prep.campaign.archiving import attachments
from prep.campaign.next_route import next_journey, way_home
from prep.campaign.pages.book import Chapter, book_booklet
from prep.campaign.pages.players_book import Recap, players_book
from prep.campaign.public_record import public_record
from prep.core.run import Framing
from prep.games.axx import library as axx_library
from prep.layout.parts import Section
from prep.reading.archive import Archive
from tests.filling import archive_of, text_of
from tests.layout.models import gm_of
from tests.support import journey_of, players_file, prep, source_of

PARTY = {"party": {"travelers": 2}}
LEG = {"distance": "long", "terrain": "trail", "threat": "standard", "flavor": "forest"}
SIX_DAYS = {
    "caravan": {"legs": [LEG | {"travel_days": 6}]},
    "axx": {"system": "axx", "stages": [{"terrain": "forest", "miles": 48}]},
}


def logged(route):
    """The route with every day played as planned."""
    key = "legs" if "legs" in route else "stages"
    parts = [part | {"played": dict(part.get("played", {}))} for part in route[key]]
    for turn in journey_of(route).turns:
        parts[turn.place.part]["played"].setdefault(turn.place.name, {})
    return route | {key: parts}


def archived(route):
    journey = journey_of(route)
    return journey.source._replace(archive=Archive(*attachments(journey)))


def memory_after(route):
    return yaml.safe_load(next_journey(archived(route)).text)["memory"]


def chain(game, first_seed):
    """Each of ten journeys' route, and the words of each of its turns."""
    memory = []
    for nth in range(10):
        route = logged(
            {"title": f"Trip {nth + 1}", "seed": first_seed + nth, **PARTY, **SIX_DAYS[game], "memory": memory}
        )
        journey = journey_of(route)
        yield journey, [journey.script[day.scene] for day in journey.run.days if day.number]
        memory = memory_after(route)


@pytest.mark.parametrize("game", SIX_DAYS)
@pytest.mark.parametrize("first_seed", [100, 200])
def test_ten_journeys_repeat_no_name_and_at_most_one_situation(game, first_seed):
    journeys = list(chain(game, first_seed))
    heard = [framing for _, framings in journeys for framing in framings]
    assert sum(len(journey.run.days) for journey, _ in journeys) >= 55
    assert len(heard) - len({framing.situation for framing in heard}) <= 1
    strangers = [framing.name.split()[0] for framing in heard if framing.name and not framing.role]
    assert len(strangers) == len(set(strangers)) > 0


def test_a_situation_comes_again_only_when_its_mishap_has_no_other():
    memory, titles = [], []
    fitting = len(axx_library.situations_in("forest", "lost")) + len(axx_library.situations_in("land", "lost"))
    stage = {"terrain": "forest", "miles": 6, "overrides": {"1": {"mishap": "lost"}}}
    for seed in range(fitting + 2):
        route = logged({"system": "axx", "seed": seed, **PARTY, "stages": [stage], "memory": memory})
        memory = memory_after(route)
        titles += memory[-1]["situations"]
    assert len(set(titles)) == fitting
    assert titles[fitting:] == titles[:2]


def meeting(**keys):
    return {"title": "First", "seed": 1, **PARTY, "legs": [LEG | {"overrides": {"1": {"roll": 4}}} | keys]}


def test_the_memory_has_only_what_was_heard():
    route = meeting(played={"1": {"note": "they cheated her"}, "2": {"roll": 10}})
    journey = journey_of(route)
    first, second = (journey.script[day.scene] for day in journey.run.days[:2])
    (past,) = memory_after(route)
    assert second.situation
    assert (past["situations"], journey.told[1]) == ([first.situation], [Framing()])
    assert [(person["name"], person["day"], person["left"]) for person in past["people"]] == [
        (first.name, 1, "They cheated her.")
    ]
    (planned,) = memory_after(meeting())
    assert not {"situations", "people", "clues"} & planned.keys()


@pytest.mark.parametrize(
    "route",
    [
        {"legs": [LEG | {"overrides": {"1": {"roll": 4}, "2": {"roll": 3}}}]},
        {
            "system": "axx",
            "stages": [
                {"terrain": "forest", "miles": 48, "overrides": {n: {"check": 1, "mishap": "a find"} for n in "1234"}}
            ],
        },
    ],
)
def test_now_and_then_a_person_comes_back_as_a_note_and_never_a_clue(route):
    people = [
        {"name": "Benna", "day": 3, "seen": "A drover", "left": "They owe her a mule"},
        {"name": "Gorrel", "day": 4, "returns": False},
    ]
    clues = [{"clue": "A brass key", "day": 5, "points": "The abbey", "left": "Cora has it"}]
    came_back = 0
    for seed in range(16):
        trip = route | PARTY | {"seed": seed, "memory": [{"journey": "Salt", "people": people, "clues": clues}]}
        for framing in journey_of(trip).script.values():
            assert "Cora has it" not in str(framing)
            if note := framing.cast:
                assert (note.name, "Benna" in framing.aloud) == ("Benna", False)
                assert all(fact in note.before for fact in ("day 3 of “Salt”", "A drover", "owe her a mule"))
                assert note.before in str(gm_of(trip))
                came_back += 1
    assert 0 < came_back < 16


def test_a_clue_comes_back_only_where_it_was_found():
    leg = LEG | {"to": "Ford", "overrides": {"1": {"roll": 3}}, "played": {"1": {}}}
    route = {"title": "Out", "from": "Mill", "seed": 1, **PARTY, "legs": [leg]}
    memory = memory_after(route)
    clue = journey_of(route).script["1/1"].clue

    def is_recalled(start, **keys):
        later = {"from": start, "seed": 2, **PARTY, "legs": [LEG | keys], "memory": memory}
        return f"Day 1 of “Out”: {clue}" in str(gm_of(later))

    assert is_recalled("Ford", to="Mill")
    assert not is_recalled("Ford", to="Abbey")
    assert not is_recalled("Ford", to="Mill", flavor="desert")


@pytest.mark.parametrize("start", [next_journey, way_home])
def test_a_foe_who_was_met_and_the_tone_go_on_to_the_next_route(start):
    route = meeting(played={"1": {"met": "Crowl; Orm"}}) | {"cast": [CROWL, "Orm"], "tone": "serious"}
    after = source_of(start(archived(route)).text).route
    assert ([member.name for member in after.cast], after.tone) == (["Crowl"], "serious")


def test_the_next_route_prints_with_the_archive_gone_and_keeps_the_unmet_cast(tmp_path):
    route = meeting(played={"1": {"met": "Vey", "note": 'a: "b" #c {d}'}}) | {
        "cast": ["Vey", {"name": "Orm", "wants": "Salt"}]
    }
    archive = archive_of(route, tmp_path / "first.pdf")
    assert prep("new", tmp_path / "next.yaml", "--from", archive).exit_code == 0
    archive.unlink()
    after = source_of((tmp_path / "next.yaml").read_text(encoding="utf-8")).route
    assert [(member.name, member.wants) for member in after.cast] == [("Orm", "Salt")]
    assert [(person.name, person.left, person.returns) for person in after.memory[0].people] == [
        ("Vey", 'A: "b" #c {d}.', False)
    ]
    assert prep("roll", tmp_path / "next.yaml").exit_code == 0


CROWL = {"name": "Crowl", "foe": True, "wants": "The girl alive", "offers": "A pardon", "notes": "Her father"}


def meeting_crowl():
    """The card's note is on Orm, so Crowl is not in it."""
    return meeting(played={"1": {"met": "Crowl", "recap": "He took Bess"}}) | {"cast": ["Orm", CROWL]}


def test_someone_met_in_a_strangers_place_has_the_recap_and_his_own_notes():
    stranger, crowl = memory_after(meeting_crowl())[0]["people"]
    assert (stranger["returns"], "left" in stranger) == (False, False)
    assert crowl == CROWL | {"day": 1, "left": "He took Bess.", "returns": False}
    source = archived(meeting_crowl())
    chapter = Chapter(source.game, source.graph, source.archive.record, None)
    (page,) = (page for page in book_booklet("Year", [chapter, chapter], "a4").pages if page.anchor == "people")
    told = {section.title: str(section) for section in page.blocks[1:]}
    for text in ("The girl alive", "A pardon", "Her father", "He took Bess"):
        assert (text in told["Crowl"], text in told[stranger["name"]]) == (True, False)
    assert stranger["wants"] not in told["Crowl"]


@pytest.mark.parametrize(("cast", "is_quoted"), [(["Crowl"], True), (["Orm", "Crowl"], False), ([], False)])
def test_familiar_faces_quotes_a_card_only_for_someone_who_was_in_it(cast, is_quoted):
    route = meeting_crowl() | {"cast": cast}
    source, card = archived(route), journey_of(route).script["1/1"]
    chapter, blanks = Chapter(source.game, source.graph, source.archive.record, None), source.game.rules.arrival
    recap = Recap(public_record(chapter.graph, chapter.record, blanks), blanks, None)
    for book in (book_booklet("Year", [chapter] * 2, "a4"), players_book("Year", [recap] * 2, "a4")):
        (page,) = (page for page in book.pages if page.anchor == "people")
        (his,) = (str(section) for section in page.blocks[1:] if section.title == "Crowl")
        assert (card.opening in his, "He took Bess" in his) == (is_quoted, True)


def test_a_name_in_the_cast_brings_back_what_was_written():
    leg = LEG | {"overrides": {"1": {"roll": 4}}, "played": {"1": {}}}
    cast = [{"name": "Crowl", "wants": "Revenge"}]
    journey = journey_of(
        {"seed": 1, **PARTY, "legs": [leg], "threats": ["Rats"], "cast": cast, "memory": memory_after(meeting_crowl())}
    )
    note = journey.script["1/1"].cast
    assert (note.role, note.wants, note.offers, note.notes) == ("foe", "Revenge", "A pardon", "Her father")
    assert "Crowl" not in journey.run.arrival["npcs"]


@pytest.mark.parametrize("start", [next_journey, way_home])
def test_the_next_route_has_the_unplayed_scenes_and_stores_none_of_the_remarks(start):
    scenes = {"road_encounter": ["A tinker waves.", {"text": "A monk: lost.", "needs": "group", "wants": "Bread"}]}
    route = meeting(played={"1": {}}) | {"scenes": scenes, "supplies": {"rations": 40}}
    text, remarks = start(archived(route))
    after = source_of(text).route
    assert after.scenes == {"road_encounter": source_of(route).route.scenes["road_encounter"][1:]}
    assert "Rations: 40 → 38" in remarks
    assert not after.notes
    assert not [remark for remark in remarks if remark in text]


def test_the_next_axx_route_has_no_example_count_or_threats():
    after = source_of(next_journey(archived({"seed": 1, **PARTY, **SIX_DAYS["axx"]})).text).route
    assert (after.count, after.threats) == (None, None)


def home(route):
    return source_of(way_home(archived(route)).text).route


def there(**second_leg):
    quiet = {"overrides": {str(roll): {"roll": 2} for roll in range(1, 7)}, "notes": "Secret", "seed": 4}
    legs = [
        LEG | quiet | {"to": "Ford", "distance": "short", "specials": [{"title": "Ferry"}]},
        LEG | quiet | {"to": "Abbey", "flavor": "desert", "threats": {"1-3": "Rats", "4-6": "Bats"}} | second_leg,
    ]
    return {"from": "Mill", "seed": 1, **PARTY, "supplies": {"rations": 40}, "legs": legs}


def test_the_way_home_is_the_legs_reversed_as_a_prior_trip():
    out = source_of(there()).route
    back = home(there(played={"5": {"note": "x"}}))
    assert (back.origin, [leg.to for leg in back.legs]) == ("Abbey", ["Ford", "Mill"])
    assert [(leg.days, leg.flavor) for leg in back.legs] == [(leg.days, leg.flavor) for leg in reversed(out.legs)]
    assert back.threat_table(back.legs[0], "desert") == out.threat_table(out.legs[1], "desert")
    assert (back.checklist.knowledge, back.threats, back.seed != out.seed) == ("prior_trip", None, True)
    assert not any(leg.specials or leg.overrides or leg.played or leg.notes or leg.seed for leg in back.legs)


@pytest.mark.parametrize("days", [1, 2, 3, 4])
@pytest.mark.parametrize("entry", [{"end": True}, {"note": "The log stops here"}])
def test_a_part_traveled_leg_is_as_long_as_what_was_covered(days, entry):
    back = home(there(played={str(days): entry}))
    assert (back.origin, [leg.days for leg in back.legs]) == ("", [days, 2])
    assert back.supplies.rations == 40 - 2 * (2 + days)


def test_the_way_home_follows_the_way_taken():
    fork = {"either": [LEG | {"name": "High"}, LEG | {"name": "Low", "to": "Abbey"}], "taken": "Low"}
    back = home({"seed": 1, **PARTY, "legs": [LEG | {"name": "Woods"}, fork]})
    assert (back.origin, [leg.name for leg in back.legs]) == ("Abbey", ["Low", "Woods"])


def test_an_axx_party_turns_back_from_the_middle_of_a_hex():
    passes = {str(leg): {"check": 20} for leg in (1, 2)}
    stages = [
        {"to": "Quay", "terrain": "forest", "miles": 12, "halt": True, "overrides": passes},
        {"hexes": ["forest", "hills", "swamp"], "hex_miles": 10, "played": {"1": {"check": 20, "end": True}}},
    ]
    route = {"system": "axx", "seed": 1, "from": "Mill", **PARTY, "count": {"marks": 4}, "stages": stages}
    back = home(route)
    assert [(stage.stretches, stage.to, stage.halt) for stage in back.stages] == [
        ([("hills", Fraction(2))], "", False),
        ([("forest", Fraction(10))], "Quay", True),
        ([("forest", Fraction(12))], "Mill", False),
    ]
    # The night at Quay was sheltered, and the one in the hills was not.
    assert (back.count.marks, back.count.filled, back.threats) == (4, 1, None)


def test_there_is_no_way_home_without_an_archive_or_any_progress(tmp_path):
    stuck = archive_of(meeting(played={"1": {"progress": 0, "end": True}}), tmp_path / "stuck.pdf")
    for arguments, message in (((), "Add --from"), (("--from", stuck), "no way home")):
        result = prep("new", tmp_path / "home.yaml", "--back", *arguments)
        assert (result.exit_code, message in result.stderr) == (2, True)
    assert not (tmp_path / "home.yaml").exists()


def with_vey(title, secret):
    cast = [{"name": "Vey", "wants": secret, "notes": secret}, {"name": f"Unmet {secret}"}]
    played = {"1": {"met": "Vey", "note": secret, "recap": f"Cora waved in {title}"}}
    return meeting(played=played) | {"title": title, "cast": cast, "notes": secret}


def test_both_books_follow_a_recurring_person_and_the_players_has_no_secret():
    def books(secret):
        sources = [archived(with_vey(title, secret)) for title in ("Salt", "Snow")]
        chapters = [Chapter(each.game, each.graph, each.archive.record, None) for each in sources]
        recaps = [
            Recap(public_record(c.graph, c.record, c.game.rules.arrival), c.game.rules.arrival, None) for c in chapters
        ]
        return book_booklet("Year", chapters, "a4"), players_book("Year", recaps, "a4")

    gm, players = books("hidden")
    for book in (gm, players):
        (page,) = (str(page) for page in book.pages if page.anchor == "people")
        assert all(text in page for text in ("Vey", "Salt, day 1", "Snow, day 1", "Cora waved in Snow"))
        assert ("hidden" in page) == (book is gm)
    assert players == books("concealed")[1]


@pytest.mark.usefixtures("no_scenery")
def test_neither_edition_of_the_book_overwrites_the_other(tmp_path):
    archive, path = archive_of(with_vey("Salt", "hidden"), tmp_path / "salt.pdf"), tmp_path / "book.pdf"
    assert prep("book", archive, "--players", "-o", path).exit_code == 0
    assert prep("book", archive, "-o", path).exit_code == 2
    assert ("Cora waved" in text_of(path), "hidden" in text_of(path)) == (True, False)
    planned = prep("book", archive_of(meeting(), tmp_path / "plan.pdf"), "--players", "-o", path)
    assert (planned.exit_code, "prep log" in planned.stderr) == (2, True)


@pytest.mark.parametrize("game", SIX_DAYS)
def test_the_players_page_is_reprinted_on_the_second_way_of_a_fork(game):
    key = "legs" if game == "caravan" else "stages"
    (part,) = SIX_DAYS[game][key]
    fork = {"either": [part | {"name": "High"}, part | {"name": "Low", "played": {"1": {}}}], "taken": "Low"}
    journey = journey_of({"seed": 1, **PARTY, **SIX_DAYS[game], key: [part | {"to": "Ford"}, fork]})
    page = str([block for block in players_file(journey).pages[0].blocks if isinstance(block, Section)])
    assert ("Low" in page, "High" in page) == (True, False)
