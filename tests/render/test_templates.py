import pytest

from tests.paper import lacking, printed
from tests.support import ROUTES, prep

ROUTE = ROUTES / "smallest.yaml"


@pytest.mark.usefixtures("own_typesetters")
def test_a_gm_can_restyle_every_page_or_replace_one(tmp_path):
    (tmp_path / "custom.css").write_text('.kicker::after { content: " of the Guild" }')
    (tmp_path / "reference.html").write_text("<p>See the book.</p>")
    gm, players = printed(ROUTE, tmp_path, "--templates", tmp_path)
    assert lacking(gm, "run sheet of the Guild", "See the book.", "Rulings used") == ["Rulings used"]
    assert not lacking(players, "of the Guild")


def test_a_broken_template_is_an_error_with_its_line(tmp_path):
    for text in ("<p>\n{% if %}", "<p>\n{{ page.nothing }}"):
        (tmp_path / "page.html").write_text(text)
        result = prep("packet", ROUTE, "-o", tmp_path / "out", "--templates", tmp_path)
        assert (result.exit_code, "page.html:2: error" in result.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


def test_a_page_loads_nothing_from_outside_its_folder(tmp_path):
    (tmp_path / "private.css").write_text('body::before { content: "PRIVATE" }')
    (own := tmp_path / "own").mkdir()
    (own / "custom.css").write_text("")
    (own / "reference.html").write_text(f'<link rel="stylesheet" href="{(tmp_path / "private.css").as_uri()}"><p>x</p>')
    result = prep("packet", ROUTE, "-o", tmp_path, "--templates", own)
    assert "only files in the templates folder" in result.stderr
    assert lacking(tmp_path / "smallest-gm.pdf", "PRIVATE")
