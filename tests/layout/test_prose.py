import json
import re
import subprocess
import sys
from random import Random

import pytest
from pypdf import PdfReader

from prep.layout.prose import LINE_BREAK, Bullets, Item, Stressed, name_in_prose, read_paragraphs, without_markup
from tests.layout.models import gm_of, parts
from tests.paper import lacking, printed

PASTED = (
    "A *bell* rings for **Mother Ash** on [[Fen Ferry|his boat]]. This line\nwas wrapped.\n\nPrice:\n- a coin\n- a key"
)
SPECIAL = {"title": "The *ferry*", "text": PASTED, "notes": PASTED}
TOLD = {"description": PASTED, "notes": PASTED}
CARAVAN = {
    "seed": 1,
    "party": {"travelers": 2},
    **TOLD,
    "legs": [
        {
            "distance": "standard",
            "terrain": "trail",
            "threat": "standard",
            **TOLD,
            "specials": [SPECIAL],
        }
    ],
}
AXX = {
    "system": "axx",
    "seed": 1,
    "party": {"travelers": 2},
    **TOLD,
    "count": {"name": "Hounds", "marks": 3, "description": PASTED, "text": PASTED, "signs": [PASTED] * 3},
    "stages": [{"terrain": "hills", "miles": 30, **TOLD, "specials": [SPECIAL | {"mile": 5}]}],
}


def test_pasted_prose_keeps_its_form():
    bell, ash = Stressed("bell", True, False), Stressed("Mother Ash", False, True)
    assert read_paragraphs(PASTED) == [
        ["A ", bell, " rings for ", ash, " on his boat. This line was wrapped."],
        ["Price:"],
        [Bullets([Item("–", ["a coin"]), Item("–", ["a key"])])],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4 and (a+b)*2*(c) and 2**3**4",
        "a lone * and a 5* inn",
        "snake_case_name and ____",
        "1066. A *bad year",
        "- Who goes *there?",
        "#3 on the *list",
        "`a *b* [[c|d]]`",
        "<b>x_</b> &amp; <!-- y --> [a](b) ![c](d) ![[map.png]] <http://e>",
        r"C:\maps\.old \\server\my_share",
        "[a_]: http://b",
        "> 5 *rations",
        "***",
        "#",
        "- " * 30 + "deep",
    ],
)
def test_what_is_not_plainly_markup_is_as_typed(text):
    (paragraph,) = read_paragraphs(text)
    assert "".join(paragraph) == text


@pytest.mark.parametrize("name", ["The *ferry*", "_Odo_ the **Bold**", "old_tom"])
def test_a_name_among_prose_is_as_typed(name):
    assert without_markup(f"They meet {name_in_prose(name)}, *at last*.") == f"They meet {name}, at last."


def test_a_list_keeps_a_dies_numbers():
    assert without_markup("1. wolves\n4. bears\n4. owls") == "1. wolves 4. bears 4. owls"


@pytest.mark.parametrize("line", ["— A friend.", "3-4 bears", "2. bears", "Wants: news", "| a | b |"])
def test_a_line_that_no_editor_wrapped_stays_on_its_own(line):
    assert read_paragraphs(f"Before\n{line}") == [["Before", LINE_BREAK, line]]


def test_a_heading_is_bold_and_code_keeps_its_lines():
    assert read_paragraphs("## Inn\n```\n*a*\nb\n```") == [[Stressed("Inn", False, True)], ["*a*", LINE_BREAK, "b"]]


def test_no_word_is_lost():
    random = Random(1)
    marks = [*"*_`#>|\\<[]-+ \t\n", "**", "\n\n", "\n- ", "\n  - ", "\n7. ", "\n```", "\n# ", "\n    ", "]: "]
    for _ in range(1500):
        text = "".join(random.choice([*marks, *[f"w{nth}w"] * 8]) for nth in range(14))
        if "[[" not in text:
            assert re.findall(r"w\d+w", without_markup(text)) == re.findall(r"w\d+w", text), text


def test_plain_text_needs_no_parser():
    code = "import sys, prep.layout.parts as p; p.prose('A\\nb.\\n\\nC.'); exit('markdown_it' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("route", [CARAVAN, AXX], ids=["caravan", "axx"])
def test_every_kind_of_prose_is_read(route):
    booklet = gm_of(route)
    assert not [text for text in parts(booklet, str) if "**" in text or "[[" in text]


def test_it_prints_with_real_lists_and_names_as_typed(tmp_path):
    scenes = {"scenes": {"uneventful": [{"text": PASTED, "advice": PASTED}]}}
    (tmp_path / "own.yaml").write_text(json.dumps(scenes))
    gm, players = printed(CARAVAN | {"framings": "own.yaml"}, tmp_path)
    assert not lacking(gm, "The *ferry*", "A bell rings for Mother Ash on his boat.", "a key")
    assert lacking(gm, "**") and lacking(players, "**")

    def tags(element):
        element = element.get_object()
        if isinstance(element, list):
            return {tag for child in element for tag in tags(child)}
        return (
            {element.get("/S"), *(tags(element["/K"]) if "/K" in element else ())}
            if isinstance(element, dict)
            else set()
        )

    assert {"/L", "/LI", "/LBody"} <= tags(PdfReader(players).trailer["/Root"]["/StructTreeRoot"])
