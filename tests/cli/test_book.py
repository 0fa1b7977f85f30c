"""`prep book`."""

import re

import pytest
from pypdf import PdfReader

from tests.filling import archive_of, pages_of
from tests.support import journey_of, prep, rolled

pytestmark = pytest.mark.usefixtures("no_scenery")

LEG = {"distance": "long", "terrain": "wilderness", "threat": "hostile"}
ROUTES = [
    {
        "title": "Salt",
        "seed": 1,
        "party": {"travelers": 2},
        "supplies": {"rations": 4},
        "legs": [LEG, LEG | {"played": {"1": {"roll": 4}}}],
        "arrival": {"npcs": ["Zora, a cook", "Ádám"], "clues": ""},
    },
    {
        "title": "Snow",
        "system": "axx",
        "seed": 2,
        "party": {"travelers": 3},
        "stages": [{"terrain": "road", "miles": 24, "played": {"1": {"check": 20}}}],
        "arrival": {"travel_days": 40, "npcs": ["Ярослава", "Mo"], "finds": "A key; it is brass"},
    },
    {"title": "Sand", "seed": 3, "party": {"travelers": 1}, "legs": [LEG | {"overrides": {"1": {"roll": 4}}}]},
]
TITLES = [route["title"] for route in ROUTES]


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    return [archive_of(route, folder / f"{route['title']}.pdf") for route in ROUTES]


@pytest.fixture(scope="module")
def book(archives):
    path = archives[0].with_name("book.pdf")
    assert prep("book", *archives, archives[0], "-o", path, "--title", "The Year").exit_code == 0
    return path


@pytest.fixture(scope="module")
def starts(book):
    """The page, from 1, that each journey begins on."""
    pages = pages_of(book)
    return {
        t: next(n for n, page in enumerate(pages, 1) if re.match(rf"THE ARCHIVE .*? DAYS? {t}", page)) for t in TITLES
    }


def test_the_contents_and_bookmarks_lead_to_each_journey(book, starts):
    pages, pdf = pages_of(book), PdfReader(book)
    assert starts["Snow"] > starts["Salt"] + 1
    marks = {mark.title: pdf.get_destination_page_number(mark) + 1 for mark in pdf.outline if isinstance(mark, dict)}
    assert marks == {"Cover": 1, "Contents": 2, **starts, "Index": len(pages)}
    lines = [" ".join(line.split()) for line in pdf.pages[1].extract_text(extraction_mode="layout").splitlines()]
    for title, page in (starts | {"Index": len(pages)}).items():
        assert any(title in line and line.endswith(f" {page}") for line in lines), title
    assert "1 day, as played" in pages[1]
    assert "days, so far" in pages[1]
    assert "as planned" in pages[1]


def test_the_cover_has_the_title_and_a_map(book):
    cover = pages_of(book)[0]
    assert "The Year 3 journeys and" in cover
    assert "Each stone shows" in cover


def test_the_totals_are_of_the_days_that_the_book_tells(book):
    runs = [rolled(route) for route in ROUTES]
    days = [day for run in runs for day in run["days"] if day["logged"] or run["status"] == "planned"]
    totals = {
        "JOURNEYS": 3,
        "DAYS ON THE WAY": len(days),
        "HUNGRY DAYS": sum(bool(day["hungry"]) for day in days),
        "Road Encounter": sum(day["event"] == "road_encounter" for day in days),
    }
    for label, total in totals.items():
        assert f"{label} {total} " in pages_of(book)[1]


def test_the_index_is_in_order_and_gives_pages(book, starts):
    text = PdfReader(book).pages[-1].extract_text(extraction_mode="layout")
    lines = [" ".join(line.split()) for line in text.splitlines()]
    written = [
        ("Ádám", "Salt"),
        ("Mo", "Snow"),
        ("Zora, a cook", "Salt"),
        ("Ярослава", "Snow"),
        ("A key; it is brass", "Snow"),
    ]
    places = [lines.index(f"{item} {title} {starts[title]}") for item, title in written]
    assert places == sorted(places)
    # Where the GM wrote nothing the framings speak, but not where the GM wrote something or cleared the field.
    assert f"{journey_of(ROUTES[2]).script['1/1'].seen} Sand {starts['Sand']}" in lines
    assert sum(" Salt " in line for line in lines) == 2


def test_every_bad_input_is_named_and_nothing_is_written(archives, tmp_path):
    prep("new", tmp_path / "route.yaml")
    (tmp_path / "cut.pdf").write_bytes(archives[0].read_bytes()[:-100])
    result = prep("book", archives[0], tmp_path / "route.yaml", tmp_path / "cut.pdf", "-o", tmp_path / "book.pdf")
    assert result.exit_code == 2
    assert "route.yaml: error: this is a route" in result.stderr
    assert "cut.pdf: error: this PDF is cut short" in result.stderr
    assert not (tmp_path / "book.pdf").exists()


def test_a_book_is_never_written_over_an_archive(archives):
    before = archives[1].read_bytes()
    assert prep("book", archives[0], "-o", archives[1]).exit_code == 2
    assert archives[1].read_bytes() == before


@pytest.mark.parametrize("edition", [(), ("--players",)])
def test_the_cover_names_a_forks_end_that_only_the_other_way_gives(edition, tmp_path):
    day = LEG | {"travel_days": 1, "overrides": {"1": {"roll": 2}}}
    low = {"name": "Low", "legs": [day | {"to": "Weir"}, day]}
    high = {"name": "High", "legs": [day | {"to": "Crag"}, day | {"to": "Abbey"}]}
    legs = [{"either": [high, low], "taken": "Low"}, day | {"to": "Sea", "played": {"1": {}}}]
    archive = archive_of({"from": "Mill", "seed": 1, "party": {"travelers": 2}, "legs": legs}, tmp_path / "trip.pdf")
    assert prep("book", archive, *edition, "-o", tmp_path / "book.pdf").exit_code == 0
    assert "Mill · Weir · Abbey · Sea" in pages_of(tmp_path / "book.pdf")[0]
