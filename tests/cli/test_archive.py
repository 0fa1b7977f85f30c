"""`prep archive`, and reading what it writes."""

import html
import json
import re
import shutil
from pathlib import Path

import pytest
from markupsafe import escape
from PIL import Image
from pypdf import PdfReader

from prep.campaign.archiving import attachments, notices_of_unlogged_days
from prep.campaign.pages.recap import recap_booklet
from prep.campaign.public_record import public_record
from prep.core.rules import TurnPlace
from prep.games.axx import rules as axx_step
from prep.games.caravan import results, tables
from prep.games.caravan import rules as caravan_step
from prep.play import opening
from prep.play.opening import open_route
from prep.render.html import job
from prep.words.narrator import Narrator
from tests.filling import archive_of, attached_to, pack, text_of
from tests.layout.models import booklet_of
from tests.paper import lacking
from tests.support import journey_of, prep

ROUTES = {
    "caravan": """\
seed: SECRETseed
notes: SECRET route note
map: art/map.png
framings: own.yaml
party: {travelers: [Ярослава, Đặng]}
supplies: {rations: 30}
legs:
  - distance: long
    terrain: trail
    threat: standard
    notes: SECRET leg note
    specials: [{title: The toll, day: 2, text: SECRET special text, notes: SECRET special note}]
    overrides: {1: {roll: 2}, 2: {roll: 4}, 3: {roll: 2}, 4: {roll: 2, text: UNUSED words}}
    played: {1: {roll: 1, heard: yes, note: SECRET day note}, 2: {roll: 4}, 3: {roll: 7, heard: yes}}
arrival: {npcs: Οδυσσέας}
""",
    "axx": """\
system: axx
seed: SECRETseed
notes: SECRET route note
map: art/map.png
framings: own.yaml
party: {travelers: [Ярослава, Đặng]}
supplies: {rations: 30}
count: {name: SECRET count, marks: 4, text: SECRET count text}
threats: [SECRET wolves, SECRET bears]
stages:
  - terrain: plain
    miles: 72
    notes: SECRET leg note
    overrides: {1: {check: 20}, 2: {check: 20}, 3: {check: 20}, 4: {check: 20}}
    played: {1: {check: 20, note: SECRET day note}, 2: {check: 2, mishap: not alone, heard: yes}, 3: {check: 20}, 4: {}}
arrival: {npcs: Οδυσσέας}
""",
}
OWN = {
    "caravan": "scenes: {tailwind: [Our own words.]}\nreplace: all",
    "axx": """\
scenes: {clean: [Our own words.], count_early: [SECRET time.], count_late: [SECRET haste.], count_full: [SECRET end.]}
replace: all""",
}
READINGS = [("roll", "--json"), ("roll", "--json", "--plan"), ("roll",), ("odds", "--json")]
SMALL = {
    "seed": 5,
    "party": {"travelers": 2},
    "legs": [{"distance": "short", "terrain": "trail", "threat": "standard"}],
}


class Printed:
    """A journey that was archived, and what its files gave before they were deleted."""

    def __init__(self, system, folder):
        self.game, self.archive, self.recap = system, folder / "путь-archive.pdf", folder / "путь-recap.pdf"
        route = self.write(folder / "gone")
        assert prep("archive", route, "-o", folder).exit_code == 0
        self.readings = read(route)
        self.cards = cards(route)
        shutil.rmtree(route.parent)

    def write(self, folder):
        (folder / "art").mkdir(parents=True)
        Image.new("RGB", (60, 10), "tan").save(folder / "art" / "map.png")
        (folder / "own.yaml").write_text(OWN[self.game])
        (folder / "путь.yaml").write_text(ROUTES[self.game], encoding="utf-8")
        return folder / "путь.yaml"


def read(path, readings=READINGS):
    return [prep(command, path, *options).stdout for command, *options in readings]


def cards(path):
    source = open_route(path)
    return job(booklet_of(opening.journey_of(source, source.route.seed))).html


@pytest.fixture(scope="module", params=ROUTES)
def printed(request, tmp_path_factory):
    return Printed(request.param, tmp_path_factory.mktemp("archive"))


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_archive_is_a_pdf_a_3_with_its_files_attached(printed):
    files, pdf = attached_to(printed.archive), PdfReader(printed.archive)
    assert files.keys() == {"journey.json", "route.yaml", "map-map.png", "framings-own.yaml"}
    assert files["route.yaml"].decode().replace("\r", "") == ROUTES[printed.game]
    assert json.loads(files["journey.json"])["version"] == 3
    assert re.search(rb'pdfaid:part(="|>)3', pdf.root_object["/Metadata"].get_data())


def test_the_archive_tells_the_gm_everything(printed):
    text, run = text_of(printed.archive), json.loads(printed.readings[0])
    for words in ("as played", "PLANNED AGAINST REAL", "Ярослава, Đặng", "Οδυσσέας", "Our own words."):
        assert words in text
    for secret in re.findall(r"SECRET ?(?:seed|\w+ note|\w+ text)", ROUTES[printed.game]):
        assert secret in text
    assert all(f"Day {day['day']} {day['title']}" in text and day["framing"] in text for day in run["days"])


def test_the_recap_holds_only_what_was_lived(printed):
    pdf, text = PdfReader(printed.recap), text_of(printed.recap)
    assert not attached_to(printed.recap)
    assert not re.search("secret|unused", f"{text} {pdf.metadata} {pdf.outline}", re.IGNORECASE)
    days = json.loads(printed.readings[0])["days"]
    assert any("SECRET" in day["framing"] for day in days)
    assert re.findall(r"Day (\d+)", text) == [str(day["day"]) for day in days]
    assert all(day["framing"].partition("SECRET")[0].strip() in text for day in days)
    assert not any(note in text for day in days for key, note in day["scene"].items() if key in ("advice", "wants"))
    assert "Οδυσσέας" in text


def test_the_recap_tells_a_public_count_and_a_special_that_the_gm_wrote_up():
    def recap(route):
        journey = journey_of(re.sub("map: .*\nframings: .*\n", "", route))
        public = public_record(journey.graph, attachments(journey)[0], journey.game.rules.arrival)
        return journey, html.unescape(job(recap_booklet(public, journey.game.rules.arrival, None, "a4")).html)

    journey, page = recap(ROUTES["axx"].replace("marks: 4", "marks: 4, public: true"))
    assert ("SECRET count" in page, "SECRET count text" in page) == (True, False)
    assert all(journey.script[day.scene].body in page for day in journey.run.days)
    assert "We paid." in recap(ROUTES["caravan"].replace("played: {", "played: {special 1: {text: We paid.}, "))[1]
    assert "The toll" not in recap(ROUTES["caravan"])[1]
    read_out = recap(ROUTES["caravan"].replace("played: {", "played: {special 1: {heard: yes}, "))[1]
    assert ("SECRET special text" in read_out, "SECRET special note" in read_out) == (True, False)


@pytest.mark.usefixtures("no_spare_days")
def test_every_command_reads_the_archive_alone(printed):
    assert read(printed.archive) == printed.readings
    assert cards(printed.archive) == printed.cards
    for command, *options in (["check"], ["simulate", "--trips", "50"], ["packet"]):
        assert prep(command, printed.archive, *options).exit_code == 0
    assert "Our own words." in text_of("output/путь-gm.pdf")
    assert len(PdfReader("output/путь-players.pdf").pages[0].images) == 1


def test_log_sets_the_route_down_and_leaves_the_archive_alone(printed):
    before = printed.archive.read_bytes()
    assert prep("log", printed.archive, input="quit\n").exit_code == 0
    assert read("путь.yaml") == printed.readings
    prep("log", printed.archive, input="day 1\nnote: later\nquit\n")
    result = prep("log", printed.archive, input="quit\n")
    assert (result.exit_code, "this file differs" in result.stderr) == (2, True)
    assert "later" in Path("путь.yaml").read_text(encoding="utf-8")
    assert printed.archive.read_bytes() == before


def test_the_words_outlast_the_text_library(printed, monkeypatch):
    monkeypatch.setattr(Narrator, "fill_text", lambda *args: "New words.")
    monkeypatch.setattr(Narrator, "fill", lambda self, key, scene, conditions: scene._replace(text="New words."))
    assert read(printed.archive) == printed.readings
    reprinted = " ".join(cards(printed.archive).split())
    for day in json.loads(printed.readings[0])["days"]:
        if day["roll"] and "stage" not in day:
            assert str(escape(day["framing"])) in reprinted


@pytest.fixture
def bigger_meals(printed, monkeypatch):
    """A rule that changed after the archive was printed."""
    turn = caravan_step.Totals
    for module in (caravan_step, axx_step):
        monkeypatch.setattr(module, "Totals", lambda days, meal, *rest, **more: turn(days, meal + 1, *rest, **more))


@pytest.mark.usefixtures("no_gm_pages")
def test_the_journey_outlasts_a_change_of_rule(printed, bigger_meals, typesetter):
    assert read(printed.archive, READINGS[:3]) == printed.readings[:3]
    assert prep("check", printed.archive).exit_code == 0
    typesetter.forget_whole_files()
    assert prep("archive", printed.archive).exit_code == 0
    assert Path("output/путь-archive.pdf").read_bytes() == printed.archive.read_bytes()
    prep("new", "next.yaml", "--from", printed.archive)
    assert f"rations: {json.loads(printed.readings[0])['arrival']['rations']}\n" in Path("next.yaml").read_text("utf-8")
    assert prep("packet", printed.archive).exit_code == 0
    odds = r'<p class="fine">\d+ rations cover.*?</p>|<p class="figure">[^<]*%</p>'  # These are today's.
    assert re.sub(odds, "", cards(printed.archive)) == re.sub(odds, "", printed.cards)


def test_the_route_that_log_sets_down_keeps_the_archived_days_after_a_change_of_rule(printed, bigger_meals):
    assert prep("log", printed.archive, input="quit\n").exit_code == 0
    then, now = (json.loads(text)["days"] for text in (printed.readings[0], read("путь.yaml")[0]))
    assert [day for day in now if day["logged"]] == [day for day in then if day["logged"]]


def test_recorded_choices_outlast_a_change_of_ruling(monkeypatch):
    route = SMALL | {"legs": [SMALL["legs"][0] | {"overrides": {"1": {"roll": 5}}}]}
    before = [turn.totals for turn in journey_of(route).turns]
    path = archive_of(route, Path("a.pdf"))
    monkeypatch.setattr(results, "DELAYS", (*tables.DELAYS, tables.NO_COST))
    assert journey_of(route).dice.play_turn(journey_of(route).dice.rules.start, TurnPlace(0, "1")).totals != before[0]
    assert [turn.totals for turn in opening.journey_of(open_route(path), "5").turns] == before


def test_only_the_same_journey_is_replaced_without_asking():
    route, archive = Path("trip.yaml"), Path("output/trip-archive.pdf")
    route.write_text(json.dumps(SMALL))
    assert "No day is logged" in prep("archive", route).stderr
    assert ("as planned" in text_of(archive), "as played" in text_of(archive)) == (True, False)
    assert "Day 1" not in text_of("output/trip-recap.pdf")
    route.write_text(f"# A comment changes nothing.\n{json.dumps(SMALL)}")
    assert prep("archive", route).exit_code == 0

    before = archive.read_bytes()
    for change, said in ({"seed": 6}, "another journey"), ({"notes": "New."}, "another state of this journey"):
        route.write_text(json.dumps(SMALL | change))
        result = prep("archive", route)
        assert (result.exit_code, said in result.stderr, archive.read_bytes()) == (2, True, before)
    archive.write_text("Somebody's thesis")
    assert prep("archive", route).exit_code == 2
    assert "Replacing" in prep("archive", route, "--replace").stderr
    assert open_route(archive).route.notes == "New."


@pytest.mark.parametrize(
    ("leg", "is_short"),
    [
        ({"played": {"1": {"roll": 2}}}, True),
        ({"played": {"1": {"roll": 2}, "2": {"roll": 2}}}, False),
        ({"played": {"1": {"roll": 2}}, "low_touch": True}, False),
    ],
)
def test_a_log_that_stops_short_is_noticed(leg, is_short):
    journey = journey_of(SMALL | {"legs": [SMALL["legs"][0] | leg]})
    assert bool(list(notices_of_unlogged_days(journey))) == is_short


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("system", "played", "unheard"),
    [
        ("caravan", {"1": {"roll": 2, "note": "As planned."}}, []),
        ("caravan", {"2": {"roll": 10}}, ["1/2"]),
        ("axx", {"1": {"check": 20}}, []),
        ("axx", {"1": {"check": 2}}, []),
        ("axx", {"1": {"check": 2, "mishap": "a find"}}, ["1/1/day 1", "1/1/day 2"]),
    ],
)
def test_only_words_that_were_not_in_the_packet_are_unheard(system, played, unheard, seed):
    part = SMALL["legs"][0] | {"overrides": {"1": {"roll": 2}, "2": {"roll": 2}}}
    if system == "axx":
        part = {"terrain": "road", "miles": 24, "overrides": {"1": {"check": 20, "mishap": "spoiled stores"}}}
    route = {"system": system, "seed": seed, "party": {"travelers": 2}}
    journey = journey_of(route | {"stages" if system == "axx" else "legs": [part | {"played": played}]})
    logged = zip(journey.run.days, journey.told, strict=False)
    told = {day.scene: words.aloud for day, (words,) in logged}
    assert [scene for scene in told if not told[scene]] == unheard
    assert all(told[scene] == journey.script[scene].aloud for scene in told.keys() - unheard)
    packet = html.unescape(job(booklet_of(journey.plan)).html)
    for day in journey.run.days:
        framing = journey.script[day.scene]
        assert (framing.opening in packet and framing.body in packet) == (day.scene not in unheard)


def altered(change):
    files = attachments(journey_of(SMALL))[1]
    record = json.loads(files["journey.json"])
    change(record)
    return pack(
        Path("bad.pdf"), files | {"journey.json": json.dumps(record).encode(), "../x.yaml": files["route.yaml"]}
    )


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda record: record.update(version=4, journey="new shape"), "from a newer version"),
        (lambda record: record.update(format="theirs"), "not a prep archive"),
        (lambda record: record.pop("version"), "version is missing"),
        (lambda record: record["journey"].update(days=[]), "its turns are not those of its days"),
        (lambda record: record["plan"].update(days=[]), "its days are missing"),
        (lambda record: record["plan"]["days"][0].update(part=7), "not those of the route"),
        (lambda record: record["journey"]["days"][0].update(rations="many"), "journey.days.0.rations"),
        (lambda record: record["journey"]["days"][0].update(facts={}), "lost one of its counts"),
        (lambda record: record["journey"].update(arrival={}), "Arrival State"),
        (lambda record: record.update(script={}), "no framing"),
        (lambda record: record.update(turns=[]), "its turns"),
        (lambda record: record["turns"][0]["choices"].update(checklist={"pace": "warp"}), "a choice"),
        (lambda record: record.update(seed="6"), "not of the route that is attached"),
        (lambda record: record.update(stem="../x"), "stem is missing or wrong"),
        (lambda record: record["files"].update(route="../x.yaml"), "files.route is missing or wrong"),
        (lambda record: record["files"].update(route="other.yaml"), "has been removed"),
        (lambda record: record["files"].update(paper="route.yaml"), "its files"),
    ],
)
def test_an_altered_record_is_a_clear_error(change, said):
    path = altered(change)
    for args in (["roll"], ["log"], ["new", "next.yaml", "--from"]):
        result = prep(*args, path)
        assert (result.exit_code, result.stderr[:15]) == (2, "bad.pdf: error:")
        assert said in result.stderr
    assert list(Path().iterdir()) == [path]


def test_other_pdfs_are_a_clear_error(printed):
    Path("cut.pdf").write_bytes(printed.archive.read_bytes()[:-2000])
    for path, said in {
        "cut.pdf": "cut short",
        printed.recap: "not a prep archive",
        pack("theirs.pdf", {"invoice.xml": b"<a/>"}): "not a prep archive",
        pack("broken.pdf", {"journey.json": b"{"}): "not JSON",
    }.items():
        result = prep("roll", path)
        assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize(("arrival", "days_told"), [("", 2), ("arrival: {wounds: none}\n", 2)])
def test_the_recap_of_a_journey_under_way_stops_where_the_log_does(arrival, days_told, tmp_path):
    days = "{1: {roll: 2, text: FIRST}, 2: {roll: 2, text: SECOND}, 3: {roll: 2, text: THIRD}}"
    leg = f"{{distance: standard, terrain: trail, threat: standard, overrides: {days}, played: {{1: {{}}, 2: {{}}}}}}"
    (tmp_path / "r.yaml").write_text(f"seed: 1\nparty: {{travelers: 2}}\nlegs: [{leg}]\n{arrival}")
    assert prep("archive", tmp_path / "r.yaml", "-o", tmp_path).exit_code == 0
    told = ["FIRST", "SECOND", "THIRD"]
    assert lacking(tmp_path / "r-recap.pdf", *told) == told[days_told:]
