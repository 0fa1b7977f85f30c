"""What is typed or ticked must show, whichever program filled it in and whichever draws it."""

import shutil
from functools import cache

import pytest
from PIL import ImageChops
from pypdf import PdfReader, PdfWriter

from tests.filling import SCALE, fill, in_pdfium, in_poppler, type_into, widgets
from tests.paper import printed
from tests.support import EXAMPLES

VIEWERS = [
    in_pdfium,
    pytest.param(in_poppler, marks=pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")),
]
# The last is a Latin name of about the same width, which a name with dropped letters would fall short of.
NAMES = {
    "slip-1-rations": "Ярослава",
    "slip-2-rations": "Οδυσσέας",
    "slip-3-rations": "ễịặễịặễịặ",
    "slip-4-rations": "Rpocnaba",
}
VALUES = {**NAMES, "declared-rations": "55", "arrival-rations": "12", "arrival-npcs": "Ярослава\nNguyễn Thị Đặng"}
TICKS = {"salt-road": ("tick-pace-a", "tick-pace-b"), "three-roads": ("arrival-safe-no", "arrival-safe-yes")}


@pytest.fixture(scope="module", params=TICKS)
def blank(request, tmp_path_factory):
    return printed(EXAMPLES / f"{request.param}.yaml", tmp_path_factory.mktemp("forms"))[1]


@pytest.fixture(scope="module", params=[fill, type_into])
def filled(request, blank):
    return request.param(blank, blank.with_name(f"{request.param.__name__}.pdf"), {**VALUES, ticks(blank)[0]: True})


def ticks(blank):
    return TICKS[blank.stem.removesuffix("-players")]


@cache
def drawn(viewer, path, page):
    return viewer(path, page)


places = cache(widgets)


def ink(viewer, blank, filled, name):
    """The width and height, in points, of what has appeared in a field."""
    page, (left, bottom, right, top) = places(blank)[name]
    new = ImageChops.difference(drawn(viewer, blank, page), drawn(viewer, filled, page))
    box = new.crop((left * SCALE, new.height - top * SCALE, right * SCALE, new.height - bottom * SCALE))
    x0, y0, x1, y1 = box.point(lambda shade: 255 * (shade > 100)).getbbox() or (0, 0, 0, 0)
    return (x1 - x0) / SCALE, (y1 - y0) / SCALE


@pytest.mark.parametrize("viewer", VIEWERS)
def test_numbers_and_ticks_show(viewer, blank, filled):
    ticked, unticked = ticks(blank)
    for name in ("declared-rations", "arrival-rations", ticked):
        assert min(ink(viewer, blank, filled, name)) >= 4, name
    for name in ("arrival-travel_days", unticked):
        assert ink(viewer, blank, filled, name) == (0, 0), name


@pytest.mark.parametrize("viewer", VIEWERS)
def test_cyrillic_greek_and_vietnamese_names_show(viewer, blank, filled):
    sizes = [ink(viewer, blank, filled, name) for name in NAMES]
    assert [width for width, _ in sizes] == pytest.approx([sizes[-1][0]] * 4, rel=0.15)
    assert len(set(sizes)) == 4
    width, height = ink(viewer, blank, filled, "arrival-npcs")
    assert 2.8 < width / height < 4  # Two lines, the longer with all its letters, at whatever size fits.
    assert height > 16


def test_what_was_typed_reads_back(blank, filled):
    fields = PdfReader(filled).get_fields()
    assert {name: fields[name]["/V"].replace("\r", "") for name in VALUES} == VALUES
    assert [fields[name]["/V"] for name in ticks(blank)] == ["/on", "/Off"]


@pytest.mark.parametrize("viewer", VIEWERS)
def test_empty_fields_add_nothing_to_the_printed_page(viewer, blank, tmp_path):
    writer = PdfWriter(clone_from=blank)
    writer.remove_annotations(None)
    writer.write(tmp_path / "bare.pdf")
    for page in range(len(writer.pages)):
        new = ImageChops.difference(drawn(viewer, blank, page), viewer(tmp_path / "bare.pdf", page))
        assert new.getextrema()[1] < 16


def test_every_field_has_its_own_name_and_a_label(blank):
    fields = [field.get_object() for field in PdfReader(blank).root_object["/AcroForm"]["/Fields"]]
    assert len({field["/T"] for field in fields}) == len(fields)
    assert all(field["/TU"] != field["/T"] for field in fields)


@pytest.mark.parametrize("viewer", VIEWERS)
def test_a_long_entry_in_the_ledger_shrinks_to_fit(viewer, blank, tmp_path):
    """If it were cut off instead, its last word would make no difference."""
    entry = "We went round the marsh by the old causeway, lost the mule in the fog, and paid the ferryman twice"
    one, other = (type_into(blank, tmp_path / f"{end}.pdf", {"ledger-1-5": f"{entry} {end}"}) for end in ("un", "nu"))
    assert ink(viewer, one, other, "ledger-1-5")[0] > 0
    assert ink(viewer, blank, one, "ledger-1-5")[1] < 9
