"""Booklets set in this process."""

import gc
import logging
import multiprocessing
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from prep.core.errors import BadInputError
from prep.layout.parts import Booklet, Card, Column, Die, Heading, Input, Map, Page, Para, Picture, Section, grid
from prep.render import pieces
from prep.render.pdf import render_pdf
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("own_typesetters")


def booklet(*blocks, mark=""):
    return Booklet("Trial", "Foot", "a4", "en", [Page("cards", blocks)], mark)


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf.pdf)]


def reader(pdf):
    return PdfReader(BytesIO(pdf.pdf), strict=True)


def tags(tag):
    yield tag
    for child in tag["/K"]:
        if not isinstance(child, int) and "/S" in child.get_object():
            yield from tags(child.get_object())


def leg(number):
    cards = [Card("Roll", f"Card {number}-{nth}", "", [Para([f"Words {number}-{nth}."])]) for nth in (1, 2)]
    return [Heading("Cards", f"Leg {number}", f"Leg {number}"), *cards]


def test_the_host_is_left_as_it_was(tmp_path, monkeypatch):
    def state():
        loggers = [logging.getLogger(), logging.getLogger("weasyprint")]
        return tempfile.gettempdir(), gc.isenabled(), gc.get_threshold(), [(it.level, [*it.handlers]) for it in loggers]

    first = render_pdf(booklet(*leg(1)))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    before = state()
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(render_pdf, [booklet(*leg(1))] * 2)) == [first, first]
    assert (state(), list(tmp_path.iterdir()), multiprocessing.active_children()) == (before, [], [])


def test_a_booklet_set_in_pieces_keeps_its_page_numbers_bookmarks_and_tags(monkeypatch):
    monkeypatch.setattr(pieces, "CARDS_IN_A_PIECE", 2)
    pdf = render_pdf(booklet(*leg(1), *leg(2), *leg(3)))
    assert (pdf.pages, pdf.warnings) == (3, ())
    for number, text in enumerate(texts(pdf), start=1):
        assert f"Words {number}-2." in text
        assert text.split()[-4:] == ["Foot", str(number), "of", "3"]
    joined = reader(pdf)
    bookmarks = [(mark.title, joined.get_destination_page_number(mark)) for mark in joined.outline]
    assert bookmarks == [("Leg 1", 0), ("Leg 2", 1), ("Leg 3", 2)]
    root = joined.root_object["/StructTreeRoot"]
    headings = [tag for tag in tags(root["/K"][0].get_object()) if tag["/S"] == "/H1"]
    assert [tag.raw_get("/Pg") for tag in headings] == [page.indirect_reference for page in joined.pages]
    numbers = root["/ParentTree"]["/Nums"]
    parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
    for page in joined.pages:
        assert {tag.get_object().raw_get("/Pg") for tag in parents[page["/StructParents"]]} == {page.indirect_reference}


def gm_file(title="Trial", run_sheet_style="", rules=70):
    pages = [
        Page("run_sheet", [Heading("Run", title, "Run sheet"), Picture(Die(10, 3), title)], style=run_sheet_style),
        Page("cards", [*leg(1), Picture(Die(10, 4), title)]),
        Page("reference", [Heading("Rules", "Reference", "Reference"), *[Para(["A rule."])] * rules]),
    ]
    return Booklet(title, f"Foot of {title}", "a4", "en", pages)


@pytest.mark.parametrize(("style", "cut"), [("", [1, 1, 1]), ("runs-on", [2, 1])])
def test_the_gms_file_is_cut_only_where_a_sheet_begins_anyway(style, cut, tmp_path):
    whole = gm_file(run_sheet_style=style)
    assert [len(piece.pages) for piece in pieces.pieces(whole, has_our_styles=True)] == cut
    assert pieces.pieces(whole, has_our_styles=False) == [whole]
    in_pieces, in_one = render_pdf(whole), render_pdf(whole, tmp_path)
    assert [sorted(text.split()) for text in texts(in_pieces)] == [sorted(text.split()) for text in texts(in_one)]
    for ours, theirs in zip(*(pypdfium2.PdfDocument(pdf.pdf) for pdf in (in_pieces, in_one)), strict=True):
        assert ImageChops.difference(ours.render().to_pil(), theirs.render().to_pil()).getbbox() is None


def test_words_that_look_like_pdf_syntax_are_joined_as_they_are():
    words = r"5 0 R) 7 0 R \\( 99999 0 R"
    joined = reader(render_pdf(gm_file(words)))
    figures = [tag for tag in tags(joined.root_object["/StructTreeRoot"]["/K"][0].get_object()) if "/Alt" in tag]
    assert [figure["/Alt"] for figure in figures] == [words, words]
    assert joined.metadata.title == words
    assert all(f"Foot of {words}" in page.extract_text() for page in joined.pages)


def test_a_long_booklet_in_the_gms_own_styles_keeps_its_page_numbers_and_its_odd_and_even_pages(monkeypatch, tmp_path):
    monkeypatch.setattr(pieces, "CARDS_IN_A_PIECE", 2)
    (tmp_path / "custom.css").write_text(
        "body { columns: 2 } @page :left { @top-center { content: 'Even ' counter(page) } }"
        "@page :right { @top-center { content: 'Odd ' counter(page) } }"
    )
    pages = texts(render_pdf(booklet(*leg(1), *leg(2), *leg(3)), tmp_path))
    assert [re.findall(r"(?:Odd|Even) \d", page) for page in pages] == [["Odd 1"], ["Even 2"], ["Odd 3"]]
    assert [page.split()[-2:] for page in pages] == [["Foot", "1"], ["Foot", "2"], ["Foot", "3"]]


def test_a_short_reference_shares_the_last_sheet_of_cards():
    assert render_pdf(gm_file(rules=5)).pages == 2


def test_each_cell_of_a_joined_table_names_its_own_heading(monkeypatch):
    monkeypatch.setattr(pieces, "CARDS_IN_A_PIECE", 2)
    table = grid([Column("Day")], [[1]])
    root = reader(render_pdf(booklet(*leg(1), table, *leg(2), table, *leg(3), table))).root_object["/StructTreeRoot"]
    found = list(tags(root["/K"][0].get_object()))
    names = [tag["/ID"] for tag in found if "/ID" in tag]
    assert len(set(names)) == 3
    assert [tag["/A"]["/Headers"] for tag in found if tag["/S"] == "/TD"] == [[name] for name in names]


def test_the_top_of_a_page_names_the_leg_of_the_card_under_it():
    def long_leg(number, cards):
        card = Card("Roll", f"Card of leg {number}", "", [Para(["Words. " * 250])])
        return [Heading("Cards", f"Leg {number}", "", running=f"Top of {number}"), *[card] * cards]

    pages = texts(render_pdf(booklet(*long_leg(1, 4), *long_leg(2, 5))))
    assert any("Card of leg 1" in page and "Card of leg 2" in page for page in pages[1:])
    assert [re.findall(r"Top of (\d)", page) for page in pages] == [
        re.findall(r"of leg (\d)", page)[:1] for page in pages
    ]


def test_no_level_of_heading_is_skipped():
    heading, first, second = leg(1)
    root = reader(render_pdf(booklet(heading, first, Section("Reserve", "", [second])))).root_object["/StructTreeRoot"]
    found = [tag["/S"] for tag in tags(root["/K"][0].get_object())]
    assert [name for name in found if name.startswith("/H")] == ["/H1", "/H2", "/H2", "/H3"]


def test_an_archive_declares_both_standards_and_asks_for_no_smoothing():
    Image.new("RGB", (30, 20), "tan").save(jpeg := BytesIO(), "JPEG")
    archive = reader(render_pdf(booklet(Picture(Map(jpeg.getvalue()), "A map.")), attachments={"route.yaml": b"a: 1"}))
    metadata = archive.root_object["/Metadata"].get_data()
    assert b'pdfaid:part="3"' in metadata
    assert b'pdfuaid:part="1"' in metadata
    assert [image.indirect_reference.get_object()["/Interpolate"].value for image in archive.pages[0].images] == [False]


def test_a_ligature_in_a_form_can_be_searched_for():
    (text,) = texts(render_pdf(booklet(Para(["Rations left after the raft", Input("left", "Left")]), mark="prep-1")))
    assert "Rations left after the raft" in text


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        ("<p>Nothing to fill in.</p>", set()),
        ('<input type="radio" name="pace" value="a"><input type="radio" name="pace" value="b">', {"pace"}),
        ('<select name="pace"><option>Fast</option></select>', {"pace"}),
    ],
)
def test_a_template_may_have_any_fields_or_none(body, fields, tmp_path):
    (tmp_path / "booklet.html").write_text(f'<html lang="en"><title>Mine</title>{body}')
    pdf = render_pdf(booklet(mark="prep-1"), tmp_path)
    assert pdf.pages == 1
    assert fields <= set(reader(pdf).get_fields() or ())


def test_a_template_that_weasyprint_fails_on_is_an_error(tmp_path):
    (tmp_path / "cards.html").write_text("<button>Go</button>")
    with pytest.raises(BadInputError, match="these templates can't be laid out"):
        render_pdf(booklet(mark="prep-1"), tmp_path)


def test_a_templates_files_load_whatever_their_names(tmp_path):
    names = ["écu.png", "my seal.webp", "100%.gif"]
    for size, name in enumerate(names, start=5):
        Image.new("RGB", (size, size), "red").save(tmp_path / name)
    (tmp_path / "My Font.ttf").write_bytes((ROOT / "fonts" / "SourceSerif4-It.ttf").read_bytes())
    (tmp_path / "custom.css").write_text(
        '@font-face { font-family: Mine; src: url("My Font.ttf") } p { font: 9pt Mine }'
    )
    (tmp_path / "cards.html").write_text("<p>Seals</p>" + "".join(f'<img alt="Seal" src="{name}">' for name in names))
    pdf = render_pdf(booklet(), tmp_path)
    (page,) = reader(pdf).pages
    assert (pdf.warnings, sorted(image.image.width for image in page.images)) == ((), [5, 6, 7])
    assert any("+Mine" in font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values())


def test_a_gms_styles_can_change_the_paper_and_a_new_template_is_used_at_once(tmp_path):
    (tmp_path / "custom.css").write_text("@page { size: A5 }")
    (page,) = reader(render_pdf(booklet(*leg(1)), tmp_path)).pages
    assert [round(float(side) / 72 * 25.4) for side in page.mediabox[2:]] == [148, 210]
    (tmp_path / "page.html").write_text("<p>All my own</p>")
    assert "All my own" in texts(render_pdf(booklet(*leg(1)), tmp_path))[0]


def test_a_heading_whose_capitals_no_font_has_is_never_boxes():
    pdf = render_pdf(booklet(Section("გზა", "", [])))
    shown = texts(pdf)[0].split()[0]
    if pdf.warnings:  # This computer has no Georgian at all.
        assert shown == "[U+10D2][U+10D6][U+10D0]"
    else:
        with pdfplumber.open(BytesIO(pdf.pdf)) as opened:
            assert shown.lower() == "გზა"
            assert len({round(character["width"], 2) for character in opened.chars[:3]}) > 1  # Boxes are all alike.


def test_hebrew_with_a_latin_word_in_it_runs_from_right_to_left():
    pdf = render_pdf(booklet(Para(["\u05d0\u05d0 Vessen \u05d1\u05d1"])))
    if pdf.warnings:
        pytest.skip("no font here has Hebrew")
    with pdfplumber.open(BytesIO(pdf.pdf)) as opened:
        left = {character["text"]: character["x0"] for character in opened.chars}
    assert left["\u05d1"] < left["V"] < left["\u05d0"]


def test_a_word_longer_than_a_page_is_all_there():
    pdf = render_pdf(booklet(Para(["w" * 6000])))
    assert ("".join(texts(pdf)).count("w"), pdf.warnings) == (6000, ())
