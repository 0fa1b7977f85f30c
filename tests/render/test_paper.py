"""What comes out of the printer."""

import json
import re
from random import Random

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.generate import axx, caravan
from tests.paper import flaws, lacking, pages_of, printed
from tests.support import EXAMPLES, ROUTES, prep

LEG = {"distance": "standard", "terrain": "trail", "threat": "standard"}
SMALL = {"seed": 1, "party": {"travelers": 4}, "legs": [LEG]}


@pytest.fixture(scope="module")
def salt_road(tmp_path_factory):
    return printed(EXAMPLES / "salt-road.yaml", tmp_path_factory.mktemp("salt"))


def test_the_gm_has_every_part_and_every_framing(salt_road):
    days = json.loads(prep("roll", "--json", EXAMPLES / "salt-road.yaml").stdout)["days"]
    parts = [
        "The planned run",
        "Spare days",
        "Rulings used",
        "The jars hold no salt",
        "50% of journeys",  # A Crisis, with the one kit of ruling 8. The icepool model gives 0.503.
        "seed 4417",
    ]
    assert not lacking(salt_road[0], *parts, *(line for day in days for line in day["framing"].split(". ")))


@pytest.mark.parametrize(("options", "most"), [((), 8), (("--brief",), 5)])
def test_the_run_sheet_names_the_few_pages_before_the_spare_days(options, most, salt_road, tmp_path):
    pages = pages_of(printed(EXAMPLES / "salt-road.yaml", tmp_path, *options)[0] if options else salt_road[0])
    in_front = next(number for number, page in enumerate(pages) if "sparedays·leg" in page)
    assert in_front <= most
    assert f"pages1to{in_front}areenoughforninejourneysinten" in pages[0]
    assert "rulingsused" in pages[in_front - 1]


def test_the_players_have_seven_supply_lines_a_slip_each_and_eleven_arrival_fields(salt_road):
    supplies = "Rations|Alcohol|Crystal Shards|Road Kits|Ammunition and Magcells|Cargo used and left|Rent a day"
    arrival = (
        "Travel Days taken|Rations remaining|Alcohol remaining|Shards spent or lost|Magcells spent|Wounds taken|"
        "Gear broken|Road Kits spent|Pacas injured or lost|NPCs gained, angered, helped or abandoned|"
        "Clues or warnings discovered"
    )
    assert not lacking(salt_road[1], *f"{supplies}|{arrival}|Ilsa|Brannoch|Teo|Wren|Road ledger".split("|"))


def test_both_files_have_a_title_bookmarks_a_language_tags_and_only_our_fonts(salt_road):
    for reader in map(PdfReader, salt_road):
        assert reader.metadata.title.startswith("The Salt Road to Vessen")
        assert reader.outline
        assert reader.root_object["/Lang"] == "en"
        assert reader.root_object["/StructTreeRoot"]
        fonts = [font.get_object()["/BaseFont"] for font in reader.pages[0]["/Resources"]["/Font"].values()]
        assert fonts
        assert all("+Prep" in name for name in fonts)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.usefixtures("no_scenery")
def test_long_text_is_all_there_and_none_is_clipped(paper, size, tmp_path):
    gm, players = printed(ROUTES / "tricky" / "long-text.yaml", tmp_path, "--paper", paper)
    assert not lacking(gm, "THE END")
    assert not lacking(players, "Llanfairpwllgwyngyll" * 4, "Porter 24")
    assert flaws(gm) == flaws(players) == []
    assert tuple(round(float(side)) for side in PdfReader(gm).pages[0].mediabox[2:]) == size


def test_a_users_text_stays_text(tmp_path):
    gm, players = printed(ROUTES / "tricky" / "markup.yaml", tmp_path)
    title = 'Smith & Sons <b>100%</b> "{{ 7*7 }}" \\n'
    assert not lacking(gm, title, "a < b > c", '<img src="map.png"> costs $5 or 50% {% off %}')
    assert not lacking(players, title, "O'Brien", "Zoë", "Ярослава", "Ἑλένη", "Nguyễn")
    assert PdfReader(players).metadata.title == title


@pytest.mark.parametrize("generator", [caravan, axx])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.usefixtures("no_scenery")
def test_any_generated_route_prints_clean(generator, seed, tmp_path):
    gm, players = printed(generator.route(Random(seed)), tmp_path, "--paper", ("a4", "letter")[seed % 2])
    assert flaws(gm) == flaws(players) == []


def test_a_three_day_trip_of_crises_is_at_most_eight_pages(tmp_path):
    crises = SMALL | {"legs": [LEG | {"overrides": {number: {"roll": 10} for number in (1, 2, 3)}}]}
    assert sum(len(pages_of(path)) for path in printed(crises, tmp_path)) <= 8


def assert_cards_can_be_read(gm):
    """At most 750 words a page, with the words to read aloud at 10 points and nothing under 8."""
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(gm)]
    of_cards = [page for page in pages if "RATIONS _" in page.get_text_range()]
    assert of_cards
    for page in of_cards:
        text = page.get_text_range()
        assert sum(any(map(str.isalnum, word)) for word in text.split()) <= 750
        assert all(words in text for words in ("Cautious", "OTHER LOST DAY"))  # Its head and its foot.
        head, folio = re.search("(Ticks|Miles) a leg", text).start(), text.index("For the GM only")
        assert (
            min(type_size(page, word.start()) for word in re.compile("[A-Za-z]+").finditer(text, head, folio)) >= 7.95
        )
        assert type_size(page, text.index("Another day goes by")) >= 9.95
        assert all(type_size(page, row.end()) >= 9.95 for row in re.finditer(r"\nFail: lost day\s+", text))


def type_size(page, letter):
    """In points."""
    matrix = pypdfium2.raw.FS_MATRIX()
    pypdfium2.raw.FPDFText_GetMatrix(page, letter, matrix)
    return pypdfium2.raw.FPDFText_GetFontSize(page, letter) * abs(matrix.a)


def test_a_long_crossing_has_pages_that_can_be_read(tmp_path):
    stages = [
        {"terrain": "forest", "miles": 72},
        {"terrain": "mountains", "miles": 48},
        {"road": "air", "miles": 720},
    ]
    gm, _ = printed({"system": "axx", "seed": 1, "party": {"travelers": 4}, "stages": stages}, tmp_path)
    assert "".join(pages_of(gm)).count("fail:lostday") >= 6 + 6 + 6
    assert_cards_can_be_read(gm)


def test_hexes_on_horseback_have_pages_that_can_be_read_and_a_strip_on_each(tmp_path):
    hexes = ["road", "plain", "forest", "swamp", "hills", "mountains", "jungle", "desert", "forest", "plain"] * 3
    party = {"travelers": 4, "carriers": ["mount"]}
    gm, _ = printed({"system": "axx", "seed": 1, "party": party, "stages": [{"hexes": hexes}]}, tmp_path, "--brief")
    assert_cards_can_be_read(gm)
    assert all("mount#4" in page and re.search(r"forest\d*swamp", page) for page in pages_of(gm) if "rations_" in page)


@pytest.mark.usefixtures("own_typesetters")
def test_a_character_that_no_font_has_is_named_and_never_a_box(tmp_path):
    (tmp_path / "r.yaml").write_text(json.dumps(SMALL | {"title": "Odd \U0010fffd"}, ensure_ascii=False), "utf-8")
    result = prep("packet", tmp_path / "r.yaml", "-o", tmp_path)
    assert "U+10FFFD" in result.stderr
    assert not lacking(tmp_path / "r-gm.pdf", "Odd [U+10FFFD]")


def test_the_map_goes_on_the_route_card_without_its_metadata(tmp_path):
    exif = Image.Exif()
    exif[0x010E] = "SECRET lair"
    Image.new("RGB", (300, 200), "tan").save(tmp_path / "map.jpg", exif=exif)
    _, players = printed(SMALL | {"map": "map.jpg"}, tmp_path)
    (picture,) = PdfReader(players).pages[0].images
    assert picture.image.size == (300, 200)
    assert b"SECRET" not in players.read_bytes() + picture.data


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../outside.png", "outside the route's folder"),
        ("link.png", "outside the route's folder"),
        ("absent.png", "there is no file"),
        ("r.yaml", "not a picture"),
    ],
)
def test_a_map_is_read_only_from_the_routes_folder(name, cause, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    (folder := tmp_path / "route").mkdir()
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    (folder / "r.yaml").write_text(json.dumps(SMALL | {"map": name}))
    result = prep("packet", folder / "r.yaml", "-o", tmp_path / "out")
    assert (result.exit_code, cause in result.stderr, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize("system", ["caravan", "axx"])
@pytest.mark.usefixtures("own_typesetters")
def test_blank_sheets_come_with_the_reference(system, tmp_path):
    assert prep("sheets", "--system", system, "-o", tmp_path).exit_code == 0
    sheets = tmp_path / f"{system}-sheets.pdf"
    assert not lacking(sheets, "Supply Declaration", "Arrival State", "Traveler 6", "Rulings used")
    assert flaws(sheets) == []
