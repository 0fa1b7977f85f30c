"""Threat tables in the shapes that GMs keep them in."""

import json
import random

import pytest
from pydantic_core import PydanticCustomError

from prep.engine.keyed import KeyedDice
from prep.reading.tables.choosing import Contents
from prep.reading.tables.finding import find_tables
from prep.reading.tables.linking import linked_table
from tests.support import ROOT
from tests.test_docs import blocks

SAMPLES = ROOT / "tests" / "tables"
CUTTERS, BOAT, KING = "Reed cutters", "A toll boat", "The heron king"


def tables_in(text, suffix):
    contents = Contents(find_tables(text, suffix), "")
    return {choice.name: linked_table(contents, choice, None).table for choice in contents.roots}


def read(text, suffix=".txt"):
    """Each table's heading, die and rows."""
    return {name: (table.die.name, [row[:4] for row in table.rows]) for name, table in tables_in(text, suffix).items()}


def only(text, suffix=".txt"):
    (table,) = read(text, suffix).values()
    return table


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8"), (SAMPLES / name).suffix


def test_a_column_for_each_terrain():
    wardens, stump = "Two wardens, one drunk", "A walking stump"
    forest = [(1, 7, "A tinker with a bear", ""), (8, 8, "Wild pigs", ""), (9, 94, wardens, ""), (95, 100, stump, "")]
    swamp = [(1, 40, "Wild pigs", ""), (41, 99, wardens, ""), (100, 100, stump, "")]
    assert read(*sample("by-terrain.csv")) == {"Forest": ("d100", forest), "Swamp": ("d100", swamp)}


@pytest.mark.parametrize(
    ("name", "die", "rows"),
    [
        ("semicolons.csv", "d6", [(1, 3, "Drovers"), (4, 5, "A press gang"), (6, 6, "The Pale Coach")]),
        (
            "foundry.json",
            "d6",
            [(1, 3, "Glass crabs"), (4, 5, "Brine thieves & their dog"), (6, 6, "A mirage that follows")],
        ),
        (
            "pasted.txt",
            "d4",
            [
                (1, 1, "A boy selling one boot."),
                (2, 2, "Nine geese, and a man who says that he is the tenth."),
                (3, 4, "Bailiffs."),
            ],
        ),
        ("block-id.md", "d6", [(1, 3, CUTTERS), (4, 5, BOAT), (6, 6, KING)]),
        ("block-id-list.md", "d3", [(1, 1, CUTTERS), (2, 2, BOAT), (3, 3, KING)]),
        ("one-column.md", "d3", [(1, 1, CUTTERS), (2, 2, BOAT), (3, 3, KING)]),
        ("open-ended.md", "2d6", [(2, 4, CUTTERS), (5, 9, BOAT), (10, 12, KING)]),
        ("roll20.txt", "d10", [(1, 6, CUTTERS), (7, 9, BOAT), (10, 10, KING)]),
        ("tags.md", "d6", [(1, 3, "2d4 reed cutters"), (4, 6, BOAT)]),
        ("list-and-chores.md", "d3", [(1, 1, "Wolves"), (2, 2, "Boar"), (3, 3, "Bears")]),
        ("with-numbers.csv", "d20", [(1, 5, "1W4 Köhler"), (6, 12, "2W6 Wölfe"), (13, 20, "1W6 Grabräuber")]),
        ("foundry-weights.json", "d6", [(1, 5, CUTTERS), (6, 6, KING)]),
        ("foundry-overlap.json", "d6", [(1, 3, f"Thick fog and {CUTTERS}"), (4, 6, f"Thick fog and {BOAT}")]),
        (
            "obsidian-marks.md",
            "d6",
            [
                (1, 1, "Three wolves on the ridge"),
                (2, 2, "Boar in the bracken"),
                (3, 3, "Reed cutters going home"),
                (4, 4, KING),
                (5, 5, BOAT),
                (6, 6, "1d4 Bandit, 1 Bandit Captain"),
            ],
        ),
    ],
)
@pytest.mark.parametrize("is_pasted", [False, True])
def test_the_samples(name, die, rows, is_pasted):
    text, suffix = sample(name)
    assert only(text, ".txt" if is_pasted else suffix) == (die, [(*row, "") for row in rows])


def test_a_note_gives_its_table_without_the_prose_or_the_markup():
    die, rows = only(*sample("notes.md"))
    assert (die, len(rows)) == ("2d6", 5)
    assert rows[:2] == [
        (2, 3, "A troll under a peat stack", "Asleep one time in two"),
        (4, 5, "1d6 outlaws", "They know Mother Ash"),
    ]


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("1,Wolves\n2,Bears", ".csv"),
        ("Exported,2024\nBy,Ana\n\nRoll,Encounter\n1,Wolves\n\n2,Bears\n,\n", ".csv"),
        ("sep=;\rResult;1d2\rWolves;1.0\rBears;2.0", ".csv"),
        ("Wurf;Begegnung\n1;Wolves\n2;Bears", ".csv"),
        ("d2,Encounter,d2,Encounter\n1,Wolves,2,Bears", ".csv"),
        ("Encounter\nWolves\nBears", ".csv"),
        ("d2\tWho\n1\tWolves\n2\tBears", ".tsv"),
        ("```\nd2,Who\n1,Wolves\n2,Bears\n```", ".txt"),
        ("d2 Encounter\n1 Wolves\n2 Bears", ".txt"),
        ("1) Wolves\n\n2 - Bears\n\nRoll again at night.", ".txt"),
        ("On the moor:\nWolves\nBears", ".txt"),
        ("• Wolves\n• Bears", ".txt"),
        ("---\ntags:\n- a\n- b\n---\n# Moor\n\n- Wolves\n- [[Beasts|Bears]]", ".md"),
        ("# Moor\n1. Wolves\n1. *Bears*\n\n# To do\n- Map\n- Snacks", ".md"),
        ("| Name | HP |\n|-|-|\n\n> | `dice: 1d2` | Result |\n> |-|-|\n> | 1 | Wolves |\n> | 2 | [Bears](b) |", ".md"),
        (
            "| d2 | Who |\n|-|-|\n| 1 | Wolves |\n| 2 | Bears |\n\n| Name | HP |\n|-|-|\n| Wolf | 7 |\n| Bear | 19 |",
            ".md",
        ),
        ("| d2 | Who |\n|-|-|\n| 1 | Wolves |\n%% an\naside %%\n| 2 | Bears |\n\n^moor", ".md"),
        ("d2\n<2 Wolves\n2+ Bears", ".txt"),
        ("**1.** Wolves\n**2.** Bears", ".txt"),
    ],
)
def test_one_table_in_many_shapes(text, suffix):
    assert only(text, suffix) == ("d2", [(1, 1, "Wolves", ""), (2, 2, "Bears", "")])


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("1. A carter and\n12 oxen\n2. Bears", ["A carter and 12 oxen", "Bears"]),
        ("1\tA carter and\nhis ox\n2\tBears", ["A carter and his ox", "Bears"]),
        ("1. 2 wolves\n2. 1d4 bears", ["2 wolves", "1d4 bears"]),
        ("- 2 wolves\n- 3 bears\n- An ogre", ["2 wolves", "3 bears", "An ogre"]),
        ("1d6 wolves\n2d4 bears\n3 ogres", ["1d6 wolves", "2d4 bears", "3 ogres"]),
        ("**1.** 50%% wolves\n2. Bears", ["50%% wolves", "Bears"]),
        ("1. Wolves, 3\n2. Bears, 2", ["Wolves, 3", "Bears, 2"]),
        ("1. [[Wolves]] at <the ford>\n2. Bears", ["Wolves at <the ford>", "Bears"]),
    ],
)
def test_a_number_in_an_entry_is_no_roll(text, entries):
    assert [row[2] for row in only(text)[1]] == entries


def test_other_columns_are_the_note():
    _, rows = only("d2,Monster,Number,Notes\n1,Wolves,1-4,Thin\n2,Bears,—,", ".csv")
    assert rows == [(1, 1, "Wolves", "Number: 1-4; Thin"), (2, 2, "Bears", "")]


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("d2,Day,Night\n1,Deer,Owls\n2,Hares,Bats", ".csv"),
        ("## Day\n1. Deer\n2. Hares\n\n## Night\n| d2 | Who |\n|-|-|\n| 1 | Owls |\n| 2 | Bats |", ".md"),
    ],
)
def test_a_table_for_the_day_and_one_for_the_night_are_one(text, suffix):
    (table,) = tables_in(text, suffix).values()
    assert [[row.text for row in each.rows] for each in (table, table.night)] == [["Deer", "Hares"], ["Owls", "Bats"]]


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("{@b {@creature wolf|MM}} at {@dc 12}, {@filter beasts|bestiary|type=beast}", "wolf at DC 12, beasts"),
        ("[[Beasts/Boar#^stats]] and `dice: 1d4|nodice` [[a|young]]", "Boar and 1d4 young"),
        ("`encounter: 2: [[Beasts/Boar]]`", "2 Boar"),
        ("[[1d6]] @Actor[Wolf] in a @Template[type:cone|distance:15]", "1d6 Wolf in a 15-foot cone"),
        ("[[/check skill=stealth dc=9]] or [[/r 2d6[fire] # burns]]", "DC 9 Stealth check or 2d6"),
        ("Roll on the @UUID[RollTable.x]{Ghosts} table", "Roll on Ghosts"),
        ("A cart with {@table Goods|XYZ}", "A cart with (roll on Goods)"),
        ("{@hit 5}, {@damage 2d6} and 7 ({@damage 2d6}) piercing damage", "+5, 2d6 damage and 7 (2d6) piercing damage"),
        ("[[/r 1d4+1]]{1d4+1 harpies} circle", "1d4+1 harpies circle"),
        ("a == b [sic] {x} me@home, R&D[2]", "a == b [sic] {x} me@home, R&D[2]"),
    ],
)
@pytest.mark.parametrize("form", ["|d2|Who|\n|-|-|\n|1|{}|\n|2|B|", "1. {}\n2. B"])
def test_markup_becomes_plain_words(marked, plain, form):
    assert only(form.format(marked))[1][0][2] == plain


def test_an_entry_that_is_a_dash_is_rolled_again():
    (table,) = tables_in("|d4|Day|Night|\n|-|-|-|\n|1|Deer|Owls|\n|2-3|Hares|—|\n|4|Boar|Bats|", ".md").values()
    assert (list(table.die.totals), list(table.night.die.totals)) == ([1, 2, 3, 4], [1, 4])
    assert [row.text for row in table.night.rows] == ["Owls", "Bats"]


def test_two_columns_of_ends_are_one_of_ranges():
    rows = [(1, 3, "Orcs", ""), (4, 5, "An ogre", ""), (6, 6, "A drake", "")]
    assert only("Min,Max,Encounter\n1,3,Orcs\n4,5,An ogre\n6,,A drake", ".csv") == ("d6", rows)


def test_a_heading_names_the_list_under_it_and_not_the_weather_beside_that():
    contents = Contents(
        find_tables("# The road\n- Pedlars\n- Wolves\n\n|d2|Weather|\n|-|-|\n|1|Sun|\n|2|Rain|", ".md"), ""
    )
    firsts = {name: contents.named(name)[0].table.rows[0].text.strip() for name in ("The road", "Weather")}
    assert firsts == {"The road": "Pedlars", "Weather": "Sun"}


def test_the_bullets_under_an_entry_stay_apart_in_its_note():
    assert (
        only("1. Pedlars\n   - want an escort\n   - pay well\n2. Wolves", ".md")[1][0][3] == "want an escort; pay well"
    )


def test_foundrys_links_and_rolls_become_words():
    assert [row[2:] for row in only(*sample("foundry-13.json"))[1]] == [
        ("Grey wolf", "1d4 (A few) of them, thin."),
        ("2d4 reed cutters", ""),
        ("Two (unnamed creature) block the way.", ""),
        ("Soft ground: DC 12 Dex save or fall prone and take 1d6 cold damage.", ""),
        ("Roll on Fen ghosts", ""),
        ("A bog: DC 15 Reflex save or take 2d6 cold damage.", ""),
    ]


@pytest.mark.parametrize(
    ("formula", "ranges", "name", "faces"),
    [("1d101", [[1, 60], [61, 100]], "d100", range(1, 101)), ("2d2", [[3, 3], [4, 4]], "2d2", [3, 3, 4])],
)
def test_foundry_rolls_again_on_a_gap(formula, ranges, name, faces):
    results = [{"text": str(ends), "range": ends} for ends in ranges]
    (table,) = tables_in(json.dumps({"formula": formula, "results": results}), ".json").values()
    assert (table.die.name, table.die.faces) == (name, tuple(faces))


def test_foundry_13_has_a_name_and_a_description():
    results = [
        {
            "name": "Wolves",
            "description": "<p>[[/r 1d6]] of them</p><p>led by @UUID[Actor.x]{Ash}</p>",
            "range": [2, 3],
        },
        {"name": "Bears", "description": "", "range": [4, 4]},
        {"name": "Bees", "description": "", "range": [4, 4]},
    ]
    rows = [(2, 3, "Wolves", "1d6 of them led by Ash"), (4, 4, "Bears and Bees", "")]
    assert only(json.dumps({"formula": "2d2", "results": results}), ".json") == ("2d2", rows)


@pytest.mark.parametrize(
    ("text", "suffix", "line", "words"),
    [
        ("d6,Who\n1-3,A\n5-6,B", ".csv", 3, "no 4"),
        ('d6,Who\n1-3,"A\nand more"\n3-6,B', ".csv", 4, "3 twice"),
        ("d6,Who\n03-Jan,A\n4-6,B", ".csv", 2, "date"),
        ("d2,Who\n1,A\n2,Two wardens, one drunk", ".csv", 3, "quotes"),
        ('Roll,Who\n1-3,"A\n4-6,B', ".csv", 2, "never closed"),
        ("Forest\tSwamp\nA\tB\nC\tD", ".txt", 1, "no table"),
        ("d2,Who\n1,A\n2,", ".csv", 3, "empty"),
        ("Who,Weight\nA,2\nB,1", ".csv", 1, "no table"),
        ("Who,Number\nA,2\nB,1", ".csv", 1, "no table"),
        ("# Moor\n\nJust prose.", ".md", 1, "no table"),
        ("# Moor\n\n| Roll | Who |\n|-|-|\n| 2-7 | A |\n| 8-12 | B |", ".md", 5, "`die: 2d6`"),
        ("Wolves and bears\n", ".txt", 1, "only one entry"),
        ("1. Wolves 2. Bears\n", ".txt", 1, "only one entry"),
        ("1. Wolves\nBears\nBandits", ".txt", 1, "only one entry"),
        ("Wolves,3\nBandits,2\nBear,1", ".csv", 1, "rolls or weights"),
        ("1 Wolves   3 Elk\n2 Bandits   4 Bat", ".txt", 1, "side by side"),
        ("1 Wolves\n2 Bandits, who demand\n5 gold each\n3 Bear\n4 Ogre", ".txt", 3, "a roll or an amount"),
        ("1 ogre\n2 wolves\nA bear", ".txt", 1, "a roll or an amount"),
        ('{"formula": "1d12",\n"results": [{"text": "A", "range": [1, 20]}]}', ".json", 2, "`die: d20`"),
        ("Roll,Who\n4 or less,A\n5+,B", ".csv", 2, "depends on the die"),
        ("d2,Who\n1-2,A\n3+,B", ".csv", 3, "d2 can't roll"),
        ("!import-table-item --T --A --1 --\n!import-table-item --T --B --few --", ".txt", 2, "not a weight"),
        ("!import-table-item --T --A --1000 --\n!import-table-item --T --B --1 --", ".txt", 2, "add up to 1,001"),
        ("1. Wolves\n2. `dice: [[#^a]]`\n^a", ".md", 2, 'loop: "a" → "a"'),
        ("# A\n1. x\n2. `dice: [[#B]]`\n# B\n1. `dice: [[#A]]`\n2. y", ".md", 5, 'loop: "A" → "B" → "A"'),
        ("# A\n1. x\n2. `dice: 5[[#B]]`\n# B\n1. `dice: 4[[#C]]`\n2. y\n# C\n- x\n- y", ".md", 3, "20 rolls"),
        pytest.param("|d6|Who|\n|-|-|\n" + "|1|A|\n" * 150_000, ".md", 1, "150,002 lines", id="many lines"),
        pytest.param("\n|d6|Who|\n|-|-|\n" + "|1|A|\n" * 1001, ".md", 2, "1,001 entries", id="many rows"),
        pytest.param("|a" * 101 + "|\n" + "|-" * 101 + "|", ".md", 1, "101 columns", id="many columns"),
        ('{"results": [{"text": "A", "range": [1, 2]}],\n"formula": "1d2+@level"}', ".json", 2, "not a die"),
        ('{"name": "An actor"}', ".json", 1, "Export Data"),
        ("\n", ".csv", 1, "empty"),
    ],
)
def test_what_is_unclear_is_refused_at_its_line(text, suffix, line, words):
    with pytest.raises(PydanticCustomError) as error:
        read(text, suffix)
    context = error.value.context
    assert words in f"{context['cause']} {context['remedy']}"
    assert context["at"] == (line,)


DAMAGE = [
    *("", *'\n,;|"-0 9#[]{}`^@+<>~*\\', "\n\n- ", "\n# Night\n", "\n^a\n", "%%", "[[", "]]",),
    *("{@", " --", "\x00", "<![", "٣", "²"),
    *("`dice: [[#^a]]`", "[[#|]]", "@Check[]", "[[/save]]", "[[0t[]]]", "null", "[]", "1e999", " or less", "\\ud800"),
]  # fmt: skip


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_a_damaged_file_is_refused_or_covers_its_die(name):
    whole, suffix = sample(name)
    rng = random.Random(name)
    for _ in range(120):
        text = whole
        for _ in range(rng.choice([1, 1, 2, 5])):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(DAMAGE) + text[at + rng.choice([0, 1, 5, 60]) :]
        try:
            tables = tables_in(text, rng.choice([suffix, suffix, ".txt"])).values()
        except PydanticCustomError as error:
            assert error.context["remedy"]
            continue
        for table in tables:
            assert table.draw(KeyedDice(text, {}, ()), "threat", at_any_hour=True).text
            for each in table.with_its_others():
                assert all(sum(row.low <= total <= row.high for row in each.rows) == 1 for total in each.die.totals)


def test_the_manuals_examples_are_tables():
    examples = blocks("your-own.md", "csv")
    assert examples
    for example in examples:
        assert all(len(rows) > 1 for _, rows in read(example, ".csv").values())
