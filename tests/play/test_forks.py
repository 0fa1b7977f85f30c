"""A route that forks: its odds, its two files, its log and its archive."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

import prep as api
from prep.core.errors import BadInputError
from prep.recording.logbook import Logbook
from prep.recording.stops import FINISHED, WhichWay
from tests.filling import fill, text_of
from tests.generate import forks
from tests.support import journey_of, players_file, prep, source_of

ROUTES = {
    "caravan": """\
title: Salt
seed: 7
party: {travelers: [Ana, Bo]}
supplies: {rations: 30}
checklist: {outfitting: comprehensive}
legs:
  - {name: Vale, distance: short, terrain: trail, threat: standard}
  - either:
      - {name: High Pass, distance: short, terrain: road, threat: hostile, notes: An ambush}
      - name: River Road
        legs:
          - {name: Reeds, distance: long, terrain: trail, threat: friendly, threats: [Eels]}
          - {name: Towpath, distance: short, terrain: road, threat: friendly}
    take: High Pass
  - {name: Flats, distance: short, terrain: trail, threat: standard}
""",
    "axx": """\
title: Coast
system: axx
seed: 7
party: {travelers: [Ana, Bo]}
supplies: {rations: 30}
stages:
  - {name: Vale, terrain: plain, miles: 30}
  - either:
      - {name: High Pass, terrain: mountains, miles: 20, notes: An ambush}
      - name: River Road
        stages:
          - {name: Reeds, terrain: forest, miles: 20, threats: [Eels]}
          - {name: Towpath, road: sea, miles: 60}
    take: High Pass
  - {name: Flats, terrain: hills, miles: 20}
""",
}
both_games = pytest.mark.parametrize("system", ROUTES)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(route, name="trip.yaml"):
    Path(name).write_text(route if isinstance(route, str) else json.dumps(route), encoding="utf-8")
    return name


def markdown(*arguments, file):
    result = prep(*arguments, "--format", "md")
    assert result.exit_code == 0, result.stderr
    return Path(f"output/trip-{file}.md").read_text(encoding="utf-8")


@cache
def at_the_fork(system):
    book = Logbook(journey_of(ROUTES[system]))
    while not isinstance(book.stop, WhichWay):
        book = book.accept()
    return book


@cache
def by_the_river(system):
    book = at_the_fork(system)
    return book.take_way(book.stop, 1).accept()


def figures(odds):
    """Flat, as `approx` needs them, and without the far tail of the days, which is cut at no fixed place."""
    likely = {days: chance for days, chance in odds["travel_days"].items() if chance > 1e-10}
    flat = {}
    for key, value in (odds | {"travel_days": likely, "assumptions": "\n".join(odds["assumptions"])}).items():
        flat |= {(key, inner): each for inner, each in value.items()} if isinstance(value, dict) else {key: value}
    return flat


@both_games
@pytest.mark.parametrize("seed", range(3))
def test_each_way_has_the_odds_of_the_same_road_without_a_fork(system, seed):
    route = forks.route(random.Random(seed), system)
    odds = api.load(saved(route)).odds().as_json()
    plain = {name: api.load(saved(road)).odds().as_json() for name, road in forks.plain_roads(route).items()}
    ways = odds.pop("ways")
    assert [way.pop("name") for way in ways] == list(plain)
    assert list(map(figures, ways)) == [pytest.approx(figures(each), abs=1e-9) for each in plain.values()]
    planned = " + ".join(item["take"] for item in route[forks.GAMES[system][1]] if "take" in item)
    assert odds == ways[list(plain).index(planned)]


@both_games
def test_the_terminal_compares_the_ways(system):
    shown = prep("odds", saved(ROUTES[system])).stdout.partition("The ways compared")[2]
    assert "High Pass (the plan)" in shown
    assert "River Road" in shown


@both_games
@pytest.mark.parametrize("seed", range(6))
def test_neither_the_players_pages_nor_any_card_s_words_depend_on_take(system, seed):
    route = forks.route(random.Random(seed), system)
    events = ("weather", "discovery", "road_encounter") if system == "caravan" else ("lost", "hard_going", "a_find")
    route |= {"scenes": {event: [f"My {event} {nth}." for nth in "12"] for event in events}, "cast": [{"name": "Vex"}]}
    journeys = [journey_of(plan) for plan in forks.by_each_plan(route)]
    first, *others = (players_file(each) for each in journeys)
    assert all(other == first for other in others)
    told = {}
    for journey in journeys:
        for place, words in (
            journey.narration.words.situations if system == "caravan" else journey.narration.words.legs
        ).items():
            assert told.setdefault((journey.route.sites[place.part], place.name), words) == words


@both_games
@pytest.mark.usefixtures("no_gm_pages")
def test_the_players_file_is_the_same_byte_for_byte_and_its_box_is_read(system, typesetter):
    files = []
    for route in (ROUTES[system].replace("take: High Pass", "take: River Road"), ROUTES[system]):
        typesetter.forget_whole_files()
        assert prep("packet", saved(route)).exit_code == 0
        files.append(Path("output/trip-players.pdf").read_bytes())
    assert files[0] == files[1]
    text = text_of("output/trip-players.pdf")
    assert all(name in text for name in ("High Pass", "River Road", "Reeds", "Towpath"))
    assert "ambush" not in text
    assert "Eels" not in text
    sheet = fill("output/trip-players.pdf", "filled.pdf", {"tick-way2-2b": True})
    assert prep("log", "trip.yaml", "--sheet", sheet, "--yes").exit_code == 0
    journey = journey_of(Path("trip.yaml").read_text())
    assert (journey.route.way_name, journey.plan.route.way_name) == ("River Road", "High Pass")


@both_games
@pytest.mark.usefixtures("no_scenery")
def test_the_gm_gets_every_way_once_until_the_fork_is_behind(system):
    def headings(text):
        titles = [line[2:] for line in text.splitlines() if line.startswith("# ")]
        return titles[1 : titles.index("Reference")]

    text = markdown("packet", saved(ROUTES[system]), file="gm")
    assert headings(text) == ["Vale", "High Pass", "Reeds", "Towpath", "Flats"]
    assert "only by River Road" in text
    assert "## The ways" in text
    assert "Eels" in text
    assert headings(markdown("packet", "trip.yaml", "--legs", "2", file="gm")) == ["High Pass", "Reeds", "Towpath"]
    assert prep("packet", "trip.yaml", "--legs", "4").exit_code == 2
    saved(at_the_fork(system).journey.source.document.text)
    assert headings(markdown("packet", "trip.yaml", file="gm")) == ["High Pass", "Reeds", "Towpath", "Flats"]
    saved(by_the_river(system).journey.source.document.text)
    assert headings(markdown("packet", "trip.yaml", file="gm")) == ["Reeds", "Towpath", "Flats"]


@both_games
@pytest.mark.usefixtures("no_scenery")
def test_the_log_takes_another_way_with_the_words_that_were_printed(system):
    printed = markdown("packet", saved(ROUTES[system]), file="gm")
    before = at_the_fork(system).journey
    book = by_the_river(system)
    while book.stop != FINISHED:
        book = book.accept()
    journey = book.journey
    assert (journey.status, journey.route.way_name, journey.plan.route.way_name) == (
        "arrived",
        "River Road",
        "High Pass",
    )
    stocks = [[each.running_stocks(day) for day in each.run.days[: before.days_logged]] for each in (before, journey)]
    assert stocks[0] == stocks[1]
    for day, (told,) in zip(journey.run.days, journey.told, strict=True):
        assert told.aloud == journey.script[day.scene].aloud != ""
        assert told.opening in printed

    text = journey.source.document.text
    assert journey_of(text.replace("take: High Pass", "take: River Road")).run == journey.run
    with pytest.raises(BadInputError, match="taken went from River Road to High Pass"):
        _ = journey_of(text.replace("    taken: River Road", "    taken: High Pass")).run

    corrected = book.go_to(WhichWay(1)).take_way(WhichWay(1), 0).accept()
    assert corrected.journey.days_logged == before.days_logged
    assert corrected.journey.route.parts[corrected.stop.part].name == "High Pass"


@both_games
@pytest.mark.usefixtures("no_scenery")
def test_the_prompt_asks_which_way_and_the_archive_shows_it(system):
    stops = at_the_fork(system).stops.index(WhichWay(1))
    result = prep("log", saved(ROUTES[system]), input="\n" * stops + "sideways\nriver\n" + "\n" * 60)
    assert 'Type "High Pass" or "River Road"' in result.stderr
    assert prep("archive", "trip.yaml").exit_code == 0
    assert "River Road: Towpath" in text_of("output/trip-recap.pdf")
    again = api.load("output/trip-archive.pdf")
    assert again.roll() == api.load("trip.yaml").roll()
    assert prep("book", "output/trip-archive.pdf").exit_code == 0
    assert prep("new", "next.yaml", "--from", "output/trip-archive.pdf").exit_code == 0


@both_games
def test_a_recap_from_before_the_fork_does_not_give_the_plan_away(system):
    text = at_the_fork(system).journey.source.document.text
    replanned = text.replace("take: High Pass", "take: River Road", 1)
    assert len({markdown("archive", saved(each), "--replace", file="recap") for each in (text, replanned)}) == 1
    book = Logbook(journey_of(replanned)).accept().accept()
    assert book.journey.route.way_name == "River Road"
    assert book.journey.run.days[: book.journey.days_logged][-1].part == 1


def test_a_notice_on_another_way_points_to_its_line():
    route = ROUTES["caravan"].replace("threats: [Eels]", "overrides: {40: {roll: 2}}")
    assert source_of(route).route.way_name == "High Pass"
    assert "trip.yaml:12: notice: Leg 2b.1, roll 40" in prep("check", saved(route)).output


@both_games
@pytest.mark.parametrize("has_set_off", [False, True])
@pytest.mark.usefixtures("no_scenery")
def test_the_players_are_asked_which_way_only_until_they_have_chosen(system, has_set_off):
    def players_page(book):
        text = markdown("packet", saved(book.journey.source.document.text), file="players")
        # The map has every way, and the seal is in hexadecimal.
        return "\n".join(line for line in text.splitlines() if not line.startswith(("![", "<!--")))

    page = players_page(at_the_fork(system))
    assert all(text in page for text in ("Which way", "High Pass", "2a"))
    page = players_page(by_the_river(system).accept() if has_set_off else by_the_river(system))
    assert not [text for text in ("Which way", "The road forks", "High Pass", "2a") if text in page]
    assert all(text in page for text in ("River Road: Reeds", "River Road: Towpath", "2b.2", "Flats"))
