"""Threat tables in the shapes that GMs keep them in."""

import json
import random

import pytest
from pydantic_core import PydanticCustomError

from prep.reading.tables.finding import checked_table, find_tables
from tests.support import ROOT
from tests.test_docs import blocks

SAMPLES = ROOT / "tests" / "tables"


def read(text, suffix=".txt"):
    """Each table's heading, die and rows."""
    tables = {table.heading: checked_table(table, None) for table in find_tables(text, suffix)}
    return {heading: (table.die.name, [tuple(row) for row in table.rows]) for heading, table in tables.items()}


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
def test_several_tables_go_by_their_headings(text, suffix):
    entries = {heading: [row[2] for row in rows] for heading, (_, rows) in read(text, suffix).items()}
    assert entries == {"Day": ["Deer", "Hares"], "Night": ["Owls", "Bats"]}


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
        ('{"formula": "1d21",\n"results": [{"text": "A", "range": [1, 20]}]}', ".json", 2, "`die: d20`"),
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


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_a_damaged_file_is_refused_or_covers_its_die(name):
    whole, suffix = sample(name)
    rng = random.Random(name)
    for _ in range(300):
        at = rng.randrange(len(whole))
        text = whole[:at] + rng.choice(["", *'\n,;|"-0 9#[{', "\n\n- "]) + whole[at + rng.choice([0, 1, 5, 60]) :]
        try:
            tables = [checked_table(table, None) for table in find_tables(text, rng.choice([suffix, ".txt"]))]
        except PydanticCustomError as error:
            assert error.context["remedy"]
            continue
        for table in tables:
            assert all(sum(row.low <= total <= row.high for row in table.rows) == 1 for total in table.die.totals)


def test_the_manuals_examples_are_tables():
    examples = blocks("your-own.md", "csv")
    assert examples
    for example in examples:
        assert all(len(rows) > 1 for _, rows in read(example, ".csv").values())
