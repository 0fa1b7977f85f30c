"""The record is true to the table: seeded properties of the log, the recap and the book, on both games."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml

import prep as api
from prep.campaign.archiving import attachments
from prep.campaign.pages.book import Chapter, book_booklet
from prep.campaign.pages.recap import recap_booklet
from prep.campaign.public_record import public_record
from prep.layout.parts import Heading, Para, Tile
from prep.play import opening
from prep.play.opening import open_route
from prep.render.html import job
from tests.generate import axx, caravan
from tests.layout.models import parts, words
from tests.support import prep

GENERATORS = {"caravan": caravan.route, "axx": axx.route}
ANSWERS = {
    "caravan": ["7", "9, flee", "cost delay", "pace slow", "kit no", "hirelings +1", "pacas -1", "shards -2", "reroll"],
    "axx": ["3", "19", "2, mishap lost", "1, mishap breakdown", "pace cautious", "aid no", "marks +1", "feed -2"],
}
SHARED_ANSWERS = ["rations +4", "rations -3", "rest 1", "recap: We sang.", "note: Psst.", "met Old Tam", "heard"]
PLAYERS_DICE = {"caravan": [], "axx": ["roll"] * 3}
"""A day can't be confirmed while one is wanted. Where none is, the word is refused and does nothing."""
CASES = [(game, seed) for game in GENERATORS for seed in range(5)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def short_route(game, rng):
    while True:
        route = GENERATORS[game](rng)
        save(route)
        if 3 <= len(api.load("trip.yaml").roll().days) <= 9:
            return route


def save(route, name="trip.yaml"):
    Path(name).write_text(yaml.safe_dump(route, sort_keys=False), encoding="utf-8")


def typing(game, rng, stops):
    lines = []
    for _ in range(stops):
        lines += [*rng.sample(ANSWERS[game] + SHARED_ANSWERS, rng.choice([0, 1, 1, 2])), *PLAYERS_DICE[game], ""]
    return lines


def log(lines, name="trip.yaml"):
    result = prep("log", name, input="".join(f"{line}\n" for line in (*lines, "quit")))
    assert result.exit_code == 0, result.stderr


def journey(name="trip.yaml"):
    source = open_route(Path(name))
    return opening.journey_of(source, source.route.seed)


def logged_days():
    return [day for day in api.load("trip.yaml").roll().as_json()["days"] if day["logged"]]


def edits(route):
    key = "legs" if "legs" in route else "stages"
    first, rest = route[key][0], route[key][1:]
    yield {"seed": 987654}
    yield {"party": route["party"] | {"travelers": 9}}
    yield {"supplies": {"rations": 500}}
    yield {key: [{k: v for k, v in first.items() if k != "played"} | {"name": "A new start"}, *route[key]]}
    yield {key: [first | {"overrides": {1: {"reroll": 1, "text": "New words."}}}, *rest]}
    yield {key: [first | {"seed": "own"}, *rest]}
    if key == "legs":
        yield {"checklist": {"pace": "fast", "watch": "none", "transport": "on_foot"}}
        yield {"house_rules": {"unprepared": "never_delay", "flee": "first_chance"}}
        yield {key: [first | {"flavor": "desert", "modifier": 3}, *rest]}
        yield {key: [first | {"flavor": "mountain"}, *rest]}
    else:
        yield {"party": route["party"] | {"guide": {"str": 9, "wis": 9, "dex": 9}}}
        yield {"pace": "cautious"}
        yield {"threats": ["Geese", "Bailiffs"]}
        yield {key: [first | {"miles": 1000}, *rest]}


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_no_edit_changes_a_logged_day_in_silence(game, seed):
    rng = random.Random(seed)
    short_route(game, rng)
    log(typing(game, rng, 4))
    before, route = logged_days(), yaml.load(Path("trip.yaml").read_text("utf-8"), yaml.BaseLoader)
    assert before
    for edit in edits(route):
        save(route | edit)
        result = prep("roll", "--json", "trip.yaml")
        if result.exit_code == 0:
            assert json.loads(result.stdout)["days"][: len(before)] == before, edit
        else:
            assert result.exit_code == 2
            (key,) = edit
            named = {"legs": r"\bleg\b", "stages": r"\bstage\b"}.get(key, key)
            assert re.search(rf"since it was logged, .*{named}.*Undo the edit.*--amend", result.stderr), edit
            amended = prep("log", "trip.yaml", "--amend", "--yes")
            assert amended.exit_code == 0, (edit, amended.stderr)
            assert prep("check", "trip.yaml").exit_code == 0


def test_a_leg_put_before_its_logged_twin_is_not_taken_for_it():
    leg = {"distance": "short", "terrain": "trail", "threat": "standard"}
    save({"seed": 5, "party": {"travelers": 2}, "legs": [leg]})
    log(["", "2", ""])
    route = yaml.load(Path("trip.yaml").read_text("utf-8"), yaml.BaseLoader)
    save(route | {"legs": [leg, *route["legs"]]})
    result = prep("roll", "trip.yaml")
    assert (result.exit_code, "another was put before it" in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_stopping_and_resuming_anywhere_gives_the_same_record(game, seed):
    rng = random.Random(100 + seed)
    route = short_route(game, rng)
    lines = typing(game, rng, 6)
    log(lines)
    whole = attachments(journey())[0]
    save(route)
    cuts = sorted(rng.sample(range(len(lines) + 1), 4))
    for start, end in zip([0, *cuts], [*cuts, len(lines)], strict=True):
        log(lines[start:end])
    assert attachments(journey())[0] == whole


def recap_of(name="trip.yaml"):
    played = journey(name)
    public = public_record(played.graph, attachments(played)[0], played.game.rules.arrival)
    return job(recap_booklet(public, played.game.rules.arrival, None, "a4"))


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_the_recap_is_the_same_whatever_the_secrets_and_the_unplayed_days(game, seed):
    rng = random.Random(200 + seed)
    short_route(game, rng)
    log(typing(game, rng, 2))
    before, route = recap_of(), yaml.load(Path("trip.yaml").read_text("utf-8"), yaml.BaseLoader)
    assert "Day 1" in before.html
    key = "legs" if game == "caravan" else "stages"
    later = {number: {"reroll": 2, "note": "SECRET", "text": "SECRET"} for number in range(2, 9)}
    route |= {
        "seed": "another",
        "notes": "SECRET",
        key: [part | {"notes": "SECRET", "overrides": later} for part in route[key]],
    }
    if "count" in route:
        route["count"] |= {"text": "SECRET"}
    save(route)
    assert recap_of() == before


@pytest.mark.parametrize("seed", range(3))
def test_every_total_in_the_book_is_the_sum_of_its_days(seed):
    rng, chapters, days = random.Random(300 + seed), [], []
    for game in GENERATORS:
        for lines in (typing(game, rng, 3), [*typing(game, rng, 2), "end", ""], [""] * 12):
            short_route(game, rng)
            log(lines)
            if "travel_days" not in Path("trip.yaml").read_text("utf-8"):
                Path("trip.yaml").write_text(
                    Path("trip.yaml").read_text("utf-8") + "arrival: {travel_days: 99}\n", "utf-8"
                )
            chapters.append(Chapter(journey().game, journey().graph, attachments(journey())[0], None))
            days.append(logged_days())
    book = book_booklet("The year", chapters, "a4")
    totals = {tile.label: int(tile.figure) for tile in parts(book.pages[1], Tile)}
    assert totals == {
        "Journeys": len(days),
        "Days on the way": sum(map(len, days)),
        "Rations used": sum(each[-1]["rations_used"] for each in days),
        "Hungry days": sum(bool(day["hungry"]) for each in days for day in each),
    }
    for page, each in zip([page for page in book.pages if page.name == "chronicle"], days, strict=True):
        assert re.search(rf"· {len(each)} days?$", next(parts(page, Heading)).kicker)
        assert sum(para.style == "day" and words(para.content).startswith("Day") for para in parts(page, Para)) == len(
            each
        )
