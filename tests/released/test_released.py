"""Routes and archives saved with a release open whole in every later one, and a seed keeps its rolls.

Each folder is one format version. What is expected is read from the archive's own attachment, without prep.
"""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

from prep.play.corrections import apply_edits_to_log
from prep.play.opening import journey_of, open_with_companions
from prep.region.campaign import Campaign
from prep.region.going import Order, prepare_to_go
from prep.region.region_file import open_region
from tests.paper import lacking
from tests.support import prep

ROUTES = sorted(Path(__file__).parent.glob("*/*.yaml"))
since_format_3 = pytest.mark.parametrize(
    "route", [path for path in ROUTES if int(path.parent.name) >= 3], ids=lambda path: f"{path.parent.name}/{path.stem}"
)
COURSE = ("day", "natural", "result", "event", "progress", "remaining", "rations")


@pytest.fixture(params=ROUTES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def route(request):
    return request.param


@pytest.fixture
def archive(route):
    return route.with_name(f"{route.stem}-archive.pdf")


@pytest.fixture
def record(archive):
    return json.loads(PdfReader(archive).attachments["journey.json"][0])


def days(*arguments):
    result = prep("roll", "--json", *arguments)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["days"]


def course(entries):
    return [[day[key] for key in COURSE] for day in entries]


def test_a_released_route_still_gives_its_journey_and_its_plan(route, record):
    assert course(days(route)) == course(record["journey"]["days"])
    assert course(days(route, "--plan")) == course(record["plan"]["days"])


def test_a_released_archive_still_gives_its_words(archive, record):
    framings = [record["script"][day["scene"]] for day in record["journey"]["days"]]
    recorded = [" ".join(filter(None, map(framing.get, ("opening", "body", "sign")))) for framing in framings]
    assert [day["framing"] for day in days(archive)] == recorded


@pytest.mark.usefixtures("no_scenery", "no_spare_days")
def test_a_released_archive_still_prints_and_starts_the_next_journey(route, archive, record, tmp_path):
    for command in (["packet", archive], ["archive", archive]):
        assert prep(*command, "-o", tmp_path).exit_code == 0
    assert prep("book", archive, "-o", tmp_path / "book.pdf").exit_code == 0
    first = record["script"][record["journey"]["days"][0]["scene"]]["opening"]
    for name in (f"{route.stem}-gm.pdf", f"{route.stem}-archive.pdf", "book.pdf"):
        assert not lacking(tmp_path / name, first)
    assert prep("new", tmp_path / "next.yaml", "--from", archive).exit_code == 0
    assert f"rations: {record['journey']['arrival']['rations']}\n" in (tmp_path / "next.yaml").read_text("utf-8")


@since_format_3
def test_a_released_log_is_not_taken_for_an_edited_one(route):
    """It would be worked out again, and then a mended ruling could stop every command."""
    source = open_with_companions(route)
    journey = journey_of(source)
    assert apply_edits_to_log(journey.road, source.log, journey.dice_lacking) == (source.log, [])


@since_format_3
def test_a_released_log_keeps_its_party_and_what_was_told(route, archive, record, tmp_path):
    told = [" ".join(filter(None, map(first.get, ("opening", "body")))) for first, *_ in record["told"]]
    assert [day["told"] for day in days(route)] == [day["told"] for day in days(archive)] == told

    party = record["turns"][-1]["after"]["party"]
    assert prep("new", tmp_path / "next.yaml", "--from", archive).exit_code == 0
    following = yaml.safe_load((tmp_path / "next.yaml").read_text("utf-8"))
    assert following["party"]["travelers"] == party["travelers"]["names"]
    assert (following["party"]["wounds"], following["supplies"]["purse"]) == (party["wounds"], Fraction(party["purse"]))


@pytest.mark.parametrize(
    "folder", sorted(Path(__file__).parent.glob("*/*/region.yaml")), ids=lambda path: path.parent.name
)
def test_a_released_campaign_still_stands_where_it_did_and_goes_on(folder, tmp_path):
    """Each has an arrival, a turning aside, and a newest journey whose first day is logged."""
    region = Path(shutil.copytree(folder.parent, tmp_path / "copy")) / "region.yaml"
    newest = yaml.safe_load(max(region.parent.glob("0*.yaml")).read_text(encoding="utf-8"))
    written, logged = json.loads(newest["region"]), [json.loads(line) for line in newest["log"].splitlines()[1:]]
    tomorrow = written["first_day"] + logged[-1]["after"]["day"]
    campaign = Campaign(open_region(region))
    assert [campaign.journey(number).status for number in (1, 2, 3)] == ["arrived", "turned_aside", "under_way"]
    assert campaign.standing.day == tomorrow
    going = prepare_to_go(campaign, Order(campaign.region.start, unfinished="turn_aside"))
    assert going.route.route.supplies.rations == logged[-1]["after"]["party"]["stocks"]["rations"]
    assert len(going.route.route.region.past) > len(written["past"]) > 0
