"""The remedy that an error offers works when it is followed."""

import random
import re
import shlex
from pathlib import Path

import pytest

from prep.core.errors import BadInputError
from prep.core.fields import HOW_TO_QUOTE
from tests.support import prep, source_of

PARTY = "party: {travelers: 4}\n"
LEGS = "legs: [{distance: short, terrain: trail, threat: standard}]\n"


def remedies(text):
    try:
        source_of(text)
    except BadInputError as error:
        return " ".join(problem.remedy for problem in error.problems)
    return ""


def quoted(text):
    """As `HOW_TO_QUOTE` says."""
    return "'" + text.replace("'", "''") + "'"


@pytest.mark.parametrize(
    "prose",
    [
        '"Halt!" says the guard.',
        '"Halt!" says the guard: "it\'s shut."',
        "'Tis a long way",
        "'Ware the ford' is carved there",
        "Chapter 2: The Way",
        "“Part 2: Away”",
        'He said: "no"',
        r"Note: see maps\new.png",
        'Room #9 is "haunted"',
        "#1 on the list",
        "*Bold* words",
        "&Sons Ltd",
        "!Danger",
        "[Draft]",
        "[Draft] The road",
        "{name} waits here",
        "@dawn they leave",
        "`code` word",
        "% of the loot",
        "- a dash first",
        "> They said so",
        "| the wall",
        "? unknown",
        "They need:",
    ],
)
def test_prose_that_yaml_refuses_is_told_a_way_of_quoting_that_works(prose):
    assert HOW_TO_QUOTE in remedies(f"description: {prose}\n{PARTY}{LEGS}")
    assert source_of(f"description: {quoted(prose)}\n{PARTY}{LEGS}").route.description == prose


WORDS = [*"\"'#:-*&!?[]{}>|%@`\\,“”", ": ", " #", " ", " ", "Halt", "it's", "the guard", "3"]


def test_any_refused_prose_is_told_that_way(seeds=range(300)):
    for rng in map(random.Random, seeds):
        prose = "".join(rng.choices(WORDS, k=rng.randint(1, 6))).strip()
        if remedy := remedies(f"{PARTY}{LEGS}description: {prose}\n"):
            assert HOW_TO_QUOTE in remedy, prose
            assert source_of(f"{PARTY}{LEGS}description: {quoted(prose)}\n").route.description == prose


@pytest.mark.parametrize(
    ("route", "slip", "offer"),
    [
        (f"{PARTY}{LEGS}supplies: {{ratons: 3}}", "ratons", r"Did you mean (\w+)\?"),
        (PARTY + LEGS.replace("trail", "trial"), "trial", r"Did you mean (\w+)\?"),
        (f"{PARTY}{LEGS}paper: foolscap", "foolscap", r"Use (\w+) or"),
        (f"{PARTY}{LEGS}system: carvan", "carvan", r"Did you mean (\w+)\?"),
        (f"{PARTY}{LEGS}language: English", "English", r"such as (\w+),"),
        (f"{PARTY}{LEGS}supplies: {{rations: 1.200}}", "1.200", r"Write (\d+),"),
        (f"{PARTY}{LEGS}supplies: {{rations: lots}}", "lots", r"from \d+ to (\d+)"),
        (f"{PARTY}{LEGS}supplies: {{rentals: {{name: Cart, per_day: 1.125}}}}", "1.125", r"or ([\d.]+)\."),
        (f"{LEGS}party:\n  travelers: 4 or 5", "4 or 5", r"names as (\[.*\])"),
        (f"# here\n{PARTY}stages: [{{terrain: hills, miles: 9}}]", "# here", "Add `(.*)`"),
    ],
)
def test_a_value_that_is_offered_is_taken(route, slip, offer):
    assert remedies(route.replace(slip, re.search(offer, remedies(route))[1])) == ""


@pytest.mark.parametrize(
    ("slip", "words", "mended"),
    [
        ("title:Road", "Write key: value", "title: Road"),
        ("title Road", "Write key: value", "title: Road"),
        ("title:\xa0Road", "Delete it and type that", "title: Road"),
        ('title: "Road', "Add the closing quote", 'title: "Road"'),
        (r'title: "maps\old"', "Take those quotes off", r"title: 'maps\old'"),
        ("supplies:\n\trations: 3", "Use spaces", "supplies:\n  rations: 3"),
        ("supplies:\n   rations: 3\n  alcohol: 1", "Line it up", "supplies:\n   rations: 3\n   alcohol: 1"),
        ("supplies: {rations: 1,000}", "without commas", "supplies: {rations: 1000}"),
        ("supplies: {rations: 3", "Close them", "supplies: {rations: 3}"),
        ("supplies: 3", "Write {key: value", "supplies: {rations: 3}"),
        ("seed: 1\nseed: 2", "Keep one", "seed: 2"),
        ("seed: 1\n---", "Remove the ---", "seed: 1"),
        ('seed: ""', "remove the key", ""),
        ("// The road", "Start a comment with #", "# The road"),
        ("```yaml", "Remove the ```", ""),
    ],
)
def test_an_edit_that_is_described_mends_the_slip(slip, words, mended):
    assert words in remedies(f"{slip}\n{PARTY}{LEGS}")
    assert remedies(f"{mended}\n{PARTY}{LEGS}") == ""


@pytest.mark.parametrize("name", ["trip.yaml", "my trip.yaml", "Odo's $5 trip.yaml"])
def test_a_command_that_is_offered_runs_as_it_is_shown(tmp_path, monkeypatch, name):
    def follow(result, pattern):
        return prep(*shlex.split(re.search(pattern, result.stderr)[1])).exit_code

    monkeypatch.chdir(tmp_path)
    Path(name).write_text(f"seed: 1\n{PARTY}{LEGS}")
    assert follow(prep("roll", name, "--seed", "red otter"), r"with: prep (.*)") == 0
    assert "seed: red otter" in Path(name).read_text()
    assert follow(prep("simulate", name, "--want", "days>=1"), r"with: prep (.*)") == 0
    assert follow(prep("book", name), r"Run `prep (.*)`") == 0


@pytest.mark.parametrize("want", ["day", "crisi", "hostile"])
def test_a_want_that_is_offered_is_taken(tmp_path, want):
    (route := tmp_path / "trip.yaml").write_text(PARTY + LEGS)
    offer = re.search(r"Did you mean '?(.*?)'?\?", prep("simulate", route, "--want", want).stderr)[1]
    assert prep("simulate", route, "--want", offer, "--trips", 5).exit_code == 0
