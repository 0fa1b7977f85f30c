"""A slip in a route file is read as it was meant, or gets an error with its line, cause and remedy."""

import random
import re
from fractions import Fraction

import pytest

from prep.core.errors import BadInputError
from tests.support import EXAMPLES, ROUTES, prep, source_of

TRICKY = ROUTES / "tricky"
WHOLE = ("low-touch", "salt-road", "three-roads", "worked")
PARTY = "party: {travelers: 4}\n"
LEG = "{distance: short, terrain: trail, threat: standard}"
LEGS = f"legs: [{LEG}]\n"
STAGE = f"system: axx\n{PARTY}stages:\n  - terrain: hills\n    "

REFUSED = {
    "biome-as-terrain": [(6, "road, trail or wilderness.*under flavor")],
    "colon-in-text": [(2, "Quote text with a colon")],
    "gap-in-table": [(5, "no 4, and 6 twice")],
    "hash-in-text": [(2, "Quote the whole text")],
    "negative": [(3, "travelers"), (4, "rations"), (9, "roll")],
    "tabs": [(5, "tab")],
    "too-many-specials": [(5, "1 Travel Day and has 2 Specials")],
    "twice": [(8, "line 6 and on line 8")],
    "typos": [(4, "mean rations"), (7, "mean wilderness"), (9, "mean specials")],
}
ACCEPTED = ["aliases", "long-text", "markup", "none-and-no"]


def tricky(name):
    return source_of((TRICKY / f"{name}.yaml").read_text(encoding="utf-8")).route


def problems(text):
    with pytest.raises(BadInputError) as caught:
        source_of(text)
    return caught.value.problems


def test_every_tricky_file_is_tested():
    assert {path.stem for path in TRICKY.glob("*.yaml")} == {*REFUSED, *ACCEPTED}


@pytest.mark.parametrize("name", REFUSED)
def test_a_tricky_file_gets_all_of_its_errors(name):
    path = TRICKY / f"{name}.yaml"
    result = prep("check", path)
    assert (result.exit_code, result.stdout) == (2, "")
    for message, (line, words) in zip(result.stderr.splitlines(), REFUSED[name], strict=True):
        assert re.match(f"{re.escape(str(path))}:{line}: error: .*{words}", message)


def test_aliases_are_spelled_out():
    assert [(leg.days, leg.low_touch) for leg in tricky("aliases").legs] == [(2, False), (2, False), (2, True)]


def test_long_text_is_whole():
    text = tricky("long-text").legs[0].specials[0].text
    assert text.endswith("THE END")
    assert text.count("The mayor") == (TRICKY / "long-text.yaml").read_text(encoding="utf-8").count("The mayor")


def test_markup_is_text():
    route = tricky("markup")
    assert route.title == r'Smith & Sons <b>100%</b> "{{ 7*7 }}" \n'
    assert route.party.travelers.names == ("O'Brien", "Zoë", "Ярослава", "Ἑλένη", "Nguyễn")
    assert route.legs[0].specials[0].text == '<img src="map.png"> costs $5 or 50% {% off %}'


def test_words_that_yaml_would_convert_stay_as_typed():
    route = tricky("none-and-no")
    assert (route.title, route.seed, route.party.travelers.names) == ("No", "2027-01-02", ("On", "007", "Null"))
    assert (route.checklist.watch, route.checklist.knowledge) == ("none", "none")


@pytest.mark.parametrize("title", ["12:30", "1e3", "0x1F", "1.50", "off", ".inf", "C# Minor", "Smith & Sons", "“Hi”"])
@pytest.mark.parametrize("comment", ["", " # a note", "  #note"])
def test_a_title_stays_as_typed(title, comment):
    assert source_of(f"title: {title}{comment}\n{PARTY}{LEGS}").route.title == title


@pytest.mark.parametrize(("typed", "miles"), [("010", 10), ("1.5", 1.5), ("0.125", 0.125), ("3/2", 1.5), ("9 #2", 9)])
def test_a_number_is_read_in_decimal(typed, miles):
    assert source_of(f"{STAGE}miles: {typed}\n").route.stages[0].miles == Fraction(miles)


@pytest.mark.parametrize(
    ("start", "line", "words"),
    [
        ("title: #1 Road", 1, "starts a comment"),
        ("title: Room # 3", 1, "starts a comment"),
        ("title: &Sons Ltd", 1, "anchor"),
        ("title: *Bold", 1, "alias"),
        ("title: !Danger", 1, "start with a !"),
        ("title: [Draft]", 1, "should be text"),
        ("title: []", 1, "should be text"),
        ('title: "A" road', 1, "quotes"),
        ("title: 'Tis far", 1, "never closes"),
        ("title: “Part 2: Away”", 1, "curly quotes"),
        (r'map: "maps\old.png"', 1, "backslash"),
        ("title: a\x0cb", 1, "control character"),
        ("title: a\u2028b", 1, "U\\+2028"),
        ("title:Road", 1, "space after"),
        ("title Road\n\n# Who", 1, "no colon"),
        ("title:\xa0Road", 1, "NO-BREAK SPACE"),
        ("title\uff1aRoad", 1, "FULLWIDTH COLON"),
        ("arrival:\n\xa0\xa0notes: Late", 2, "NO-BREAK SPACE"),
        ("paper: a4\u200b", 1, "a4<U\\+200B>"),
        ("```yaml", 1, "Markdown"),
        (r"{\rtf1\ansi", 1, "rich text"),
        ("seed: 1\n---", 3, "second document"),
        ("Seed: 1\nseed: 2", 2, "twice"),
        ("supplies: {rations:12}", 1, "space after"),
        ("supplies: {rations}", 1, "no colon"),
        ("supplies: {rations: 1,000}", 1, "without commas"),
        ("supplies: {rations: 1.000}", 1, "could mean 1000 or 1\\."),
        ("supplies: {rations: 2.5}", 1, "whole number"),
        ("supplies: {cargo: {used: 20/20}}", 1, "whole number"),
        ("supplies: {rentals: {per_day: 1.250}}", 1, "could mean 1250 or 1.25\\."),
        ("supplies:\n  rentals:\n    -name: Cart\n     per_day: 2", 3, "dash needs a space"),
        ("supplies:\n  rentals:\n    – name: Cart\n      per_day: 2", 3, "EN DASH"),
    ],
)
def test_a_slip_gets_one_error_that_names_it(start, line, words):
    [problem] = problems(f"{start}\n{PARTY}{LEGS}")
    assert problem.line == line
    assert re.search(words, str(problem))


@pytest.mark.parametrize(
    ("travelers", "words"),
    [
        ("[4]", "no brackets"),
        ("Ana or Bo", r"\[Ana, Bo\]"),
        ("[Ana, null, Bo]", "should be text"),
        ("[Ana\n    Bo]", "comma between"),
        ("[“Ana, the Bold”]", "curly quotes"),
        ("\n    - Ana\n      - Bo", "Line up the dashes"),
    ],
)
def test_a_party_is_never_miscounted(travelers, words):
    [problem] = problems(f"party:\n  travelers: {travelers}\n{LEGS}")
    assert re.search(words, str(problem))


def test_slips_in_the_yaml_and_in_the_values_come_together():
    found = problems(f"title: a\ntitle: b\npaper: a5\nparty: {{travelers: 4, pacas}}\nlegs: [{LEG}, {{}}]\n")
    assert [problem.line for problem in found] == [2, 3, 4, 5, 5, 5]


def test_a_flood_of_errors_is_cut_short_and_says_so():
    found = problems("a: 1\n" * 500)
    assert (len(found), found[-1].cause) == (101, "there are more errors.")


def chain(link, length):
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} {link.replace('*', f'*a{n}')}\n" for n in range(length))


BEYOND = {
    "2 MB": "#" * 2_000_001,
    "more than 20 deep": "a: " + "[" * 30 + "]" * 30,
    "nested more than 20": chain("[[[[[*]]]]]", 300),
    "200,000 values": chain("[*, *, *, *, *, *, *, *, *]", 12),
    "4,000,000 characters": f"a: &a {'x' * 50_000}\nb: [{'*a, ' * 100}]",
    "no finished &a": "a: &a [*a]",
    "limit is 200": f"{PARTY}legs: [&a {LEG}{', *a' * 200}]",
    "0 to 20000": f"{STAGE}miles: 20001",
    "limit is 400": f"{STAGE}miles: 20000",
    "Give a number": f"{STAGE}miles: {'9' * 5000}",
    "1 to 500": f"party: {{travelers: 501}}\n{LEGS}",
    "501 names": f"party: {{travelers: [{'Bo, ' * 501}]}}\n{LEGS}",
    "Shorten it to 50,000": f"notes: {'x' * 50_001}\n{PARTY}{LEGS}",
}


@pytest.mark.parametrize("words", BEYOND)
def test_input_past_a_limit_is_told_the_limit(tmp_path, words):
    (tmp_path / "route.yaml").write_text(BEYOND[words])
    result = prep("check", tmp_path / "route.yaml")
    assert result.exit_code == 2
    assert words in result.stderr


def test_input_at_the_limits_is_read():
    route = source_of(f"party: {{travelers: 500}}\nlegs: [&a {LEG}{', *a' * 199}]").route
    assert (route.party.travelers.size, len(route.legs)) == (500, 200)


SIGNS = [*":-#{}[],'\"&*!|>?%@`\\\t\n\r \0\xa0\u2028\ufeff²🎲", ": ", "- ", "\n  ", "---\n", "<<: ", " #1"]
VALUES = ["", "~", "0", "-1", "1.5", "99", "1/0", "no", "[]", "{}", "[[a]]", "[~]", "{a: b}", "[{1: }]", "{1: 2}", '""']
KEYS = re.findall(
    r"\w+",
    "system seed map framings arrival overrides played specials flavor checklist resupply house_rules threats count"
    " guide carriers storms safe wind pace nights roll cost check mishap day legs stages 1",
)


def mutated(text, rng):
    lines = text.splitlines(keepends=True)
    row, at = rng.randrange(len(lines)), rng.randrange(len(text))
    match rng.randrange(7):
        case 0:
            return text[:at] + rng.choice(SIGNS) + text[at:]
        case 1:
            return text[:at] + text[at + rng.choice([1, 3, 20]) :]
        case 2:
            lines.insert(rng.randrange(len(lines)), lines.pop(row) if rng.random() < 0.5 else lines[row])
        case 3:
            lines[row] = rng.choice(["  " + lines[row], lines[row][2:], ""])
        case 4:
            indent = re.match(r"[ -]*", lines[row])[0].replace("-", " ")
            value = rng.choice(["{}", "{{1: {{KEY: {}}}}}"]).format(rng.choice(VALUES)).replace("KEY", rng.choice(KEYS))
            lines.insert(row + 1, f"{indent}{rng.choice(KEYS)}: {value}\n")
        case _:
            lines[row] = re.sub(r": (?:[^,{}\n]+|\{.*\})", f": {rng.choice(VALUES)}", lines[row], count=1)
    return "".join(lines)


@pytest.mark.parametrize(
    "sample", [*(EXAMPLES / f"{name}.yaml" for name in WHOLE), TRICKY / "aliases.yaml"], ids=lambda p: p.stem
)
def test_any_mutated_route_passes_or_gets_errors_with_lines(tmp_path, sample, seeds=range(100)):
    route, statuses = tmp_path / "route.yaml", set()
    for seed in seeds:
        rng, text = random.Random(seed), sample.read_text(encoding="utf-8")
        for _ in range(rng.choice([1, 1, 2, 3])):
            text = mutated(text, rng)
        route.write_bytes(text.encode())
        result = prep("check", route)
        statuses.add(result.exit_code)
        if result.exit_code:
            assert re.fullmatch(rf"({re.escape(str(route))}:\d+: error: .+[.?]\n)+", result.stderr), text
        assert route.read_bytes() == text.encode()
    assert statuses == {0, 2}


def test_names_with_commas_and_no_brackets_are_a_list():
    assert source_of(f"party:\n  travelers: Ann, Bo, Cy\n{LEGS}").route.party.travelers == (3, ("Ann", "Bo", "Cy"))
