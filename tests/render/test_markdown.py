import re
from html import unescape
from random import Random
from typing import get_args

import pytest
from markdown_it import MarkdownIt

from prep.layout import parts as page
from prep.layout.prose import without_markup
from prep.render.markdown import render_markdown
from tests.layout.models import gm_of, parts
from tests.layout.test_prose import AXX, CARAVAN, PASTED

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
SIGNS = [
    *'\\`*_[]<>#|$~^{}@%=:&!-+.()"é😀 \t\xa0\u2003a1',
    *("**", "__", "%%", "==", "---", "```", "~~~", "1. ", "- ", "> ", "# ", "    ", "&amp;", "&#42;", "<!--", "<b>"),
    *("[a](b)", "![[a]]", "[[a]]", "[a]: b", "[^1]", "#tag", "$x$", "http://a.b", "www.a.b", "[!note]", "[ ] ", "a::b"),
]
OBSIDIANS = re.compile(r"\[\[|%%|==|\$|#\w|::|://|www\.|\^|@")


def note(*blocks):
    return render_markdown(page.Booklet("T", "", "a4", "en", [page.Page("p", blocks)]), "x{}".format).text


def seen(markdown):
    html = PARSER.render(markdown).replace("<!---->", "")
    tags = set(re.findall(r"<([^\s/>]+)", html)) - {"hr", "br"}
    return "".join(unescape(re.sub(r"<[^>]*>", "", html)).split()), tags


def hostile(random, more=()):
    return "".join(random.choices([*SIGNS, *more], k=random.randint(1, 5)))


def test_users_text_stays_text():
    random = Random(1)
    for _ in range(500):
        a, b, c, d = (hostile(random, ["\n", "\n\n"]) for _ in range(4))
        content = [a, page.bold(b), page.Span(c, "opening"), d]
        table = page.grid([page.Column("X" + a), page.Column("Y")], [[content, "z"]])
        for block, text, tags in [
            (page.Para(content), a + b + c + d, {"p"}),
            (page.Para([a, b], "aloud"), a + b, {"p", "blockquote"}),
            (page.Section(a + "x" + b, "", []), a + "x" + b, {"h2"}),
            (table, "X" + a + "Y" + a + b + c + d + "z", {"table", "thead", "tbody", "tr", "th", "td"}),
        ]:
            markdown = note(page.Para(["x"]), block)
            words, found = seen(markdown)
            assert words == "x" + "".join(text.split()), markdown
            assert found <= tags | {"p", "em", "strong"}, markdown
            assert not OBSIDIANS.search(re.sub(r"\\.", " ", markdown)), markdown


def test_prose_says_the_same_as_on_paper():
    random = Random(2)
    for _ in range(500):
        text = "x " + "".join(hostile(random, ["\n", "\n\n", "\n- ", "\n  - ", "*a*", "**b**"] * 3) for _ in range(3))
        words, tags = seen(note(*(para._replace(style="aloud") for para in page.paragraphs(text, ""))))
        markers = r"[–•\d.)]"
        assert re.sub(markers, "", words) == re.sub(markers, "", "".join(without_markup(text).split())), text
        assert tags <= {"blockquote", "p", "em", "strong", "ul", "ol", "li"}, text


def test_words_to_read_aloud_are_one_quote_with_their_form():
    assert note(*page.paragraphs(PASTED, "aloud")).startswith(
        "> A *bell* rings for **Mother Ash** on his boat. This line was wrapped.\n>\n"
        "> Price:\n>\n> - a coin\n> - a key\n"
    )


def test_a_dies_numbers_are_not_counted_afresh():
    assert seen(note(*page.paragraphs("1. wolves\n4. bears", "")))[0] == "1.wolves4.bears"


def test_what_paper_shades_as_the_plan_is_marked():
    rows = [[page.Cell(["Fast"], "plan")], page.Row([page.Cell(["Pass"])], "planned"), ["Fail"]]
    assert "| ▸ Fast |\n| ▸ Pass |\n| Fail |" in note(page.grid([page.Column("")], rows))


def test_every_page_part_has_a_markdown_form():
    word = ["word"]
    samples = [
        page.grid([page.Column("")], [word]),
        page.Para(word),
        page.Line("", word),
        page.Tiles([page.Tile("word", "1")]),
        page.Picture(page.Die(10, 1), "word"),
        page.Card("", "word", "", []),
        page.Section("word", "", []),
        page.Pair([], [page.Para(word)]),
        page.Entry(word, ""),
        page.Heading("", "word", ""),
    ]
    assert set(map(type, samples)) == set(get_args(page.Block))
    assert all("word" in note(sample) for sample in samples)
    with pytest.raises(AssertionError):
        note(object())


@pytest.mark.parametrize("route", [CARAVAN, AXX], ids=["caravan", "axx"])
def test_no_words_of_the_pages_are_left_out(route):
    booklet = gm_of(route)
    words, _ = seen(render_markdown(booklet, "x{}".format).text)
    texts = [span.text for span in parts(booklet, page.Span)]
    texts += [run for p in parts(booklet, page.Para | page.Line) for run in p.content if isinstance(run, str)]
    texts += [card.title for card in parts(booklet, page.Card)]
    assert len(texts) > 50
    assert not [text for text in texts if "".join(text.split()) not in words]


def test_boxes_stand_apart():
    ticks = [run for letter in "AB" for run in (page.Input(letter, letter, "tick"), letter)]
    assert note(page.Para(ticks)).startswith("☐ A ☐ B\n")


def test_an_email_address_is_parted_so_that_it_becomes_no_link():
    assert note(page.Para(["Write to odo@salt.example"])).startswith("Write to odo<!---->\\@salt.example\n")
