"""What `--watch` sets again."""

import shutil

import pytest

from prep.cli.pdf_workers import PdfWorkers, PieceCache
from prep.layout.packet import Selection
from prep.layout.parts import Booklet, Page
from prep.printing.printer import Printer
from prep.render.html import job
from prep.render.job import Pdf, Piece, Style
from tests.support import ROOT, source_of

LEG = {"distance": "standard", "terrain": "trail", "threat": "standard"}
ROUTE = {"title": "The Road", "seed": 1, "party": {"travelers": 4}, "legs": [LEG]}


def test_only_a_piece_that_changed_is_set_again():
    was_set = []

    def start(piece):
        was_set.append(piece.html)
        return lambda: Pdf(piece.html.encode(), 1, ())

    def printed(*pages, picture=b"first"):
        cache.next_round()
        pieces = [Piece(page, Style(()), {"map.jpg": picture} if page == "players" else {}) for page in pages]
        return [cache.start(piece)().pdf.decode() for piece in pieces]

    cache = PieceCache(start)
    assert printed("gm", "players") == ["gm", "players"]
    assert printed("gm, edited", "players") == ["gm, edited", "players"]
    assert printed() == []
    assert printed("gm, edited", "players", picture=b"second") == ["gm, edited", "players"]
    assert was_set == ["gm", "players", "gm, edited", "players"]


def pieces_of(route, folder):
    """The run sheet, the cards, the reference and the players' file."""
    pieces = []

    def render(drafts):
        pieces.extend(piece for draft in drafts for piece in job(*draft).pieces)
        raise InterruptedError

    with pytest.raises(InterruptedError):
        next(Printer(render, print).packets([source_of(route)], [Selection()], folder))
    return pieces


@pytest.mark.parametrize(
    ("edit", "changed"),
    [
        ({"title": "Another Road"}, [True, False, False, True]),
        ({"legs": [LEG | {"name": "Out", "notes": "A secret."}, LEG]}, [False, True, False, False]),
    ],
)
def test_an_edit_changes_only_the_pieces_that_show_it(edit, changed, tmp_path):
    route = ROUTE | {"legs": [LEG | {"name": "Out"}, LEG]}
    before, after = pieces_of(route, tmp_path), pieces_of(route | edit, tmp_path)
    assert [old != new for old, new in zip(before, after, strict=True)] == changed


def test_a_font_that_a_template_names_is_not_kept_for_the_next_printing(tmp_path):
    for name, font in (("a", "SourceSerif4-It"), ("b", "SourceSans3-Bold")):
        shutil.copy(ROOT / "fonts" / f"{font}.ttf", tmp_path / f"{name}.ttf")

    def printed_in(name):
        face = f"<style>@font-face {{ font-family: Mine; src: url({name}.ttf) }}</style>"
        (tmp_path / "page.html").write_text(f'{face}<p style="font-family: Mine">Words</p>')
        (pdf,) = workers.typeset([job(Booklet("Trial", "Foot", "a4", "en", [Page("cards", [])]), tmp_path)])
        return pdf.pdf

    with PdfWorkers() as workers:
        first, other, *again = map(printed_in, "abaaa")
    assert other != first
    assert again == [first] * 3
