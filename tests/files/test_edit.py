"""Setting values in a route file changes those values, and leaves the rest as it was typed."""

import json
import random
import re

import pytest
import yaml

from prep.core.errors import BadInputError
from prep.files.document import Document
from prep.files.edit import dump, with_values_set
from tests.support import EXAMPLES, ROUTES, source_of

PLAYED = ("legs", 0, "played")
CARD = "distance: long, terrain: trail, threat: standard"


def edited(text, *changes):
    document = Document.read("route.yaml", text.encode())
    for path, value in changes:
        document = with_values_set(document, {path: value})
    return document.text


def test_a_logged_journey_looks_typed():
    before = """\
title: Errand  # working title

# Who goes
party: {travelers: 3}
legs:
  - distance: long
    flavor:
      type: forest
      # magik: low

  # The way back
  - {distance: short}
"""
    assert (
        edited(
            before,
            (("seed",), 12),
            (("supplies",), {"rations": 20, "shards": None, "rentals": [{"name": "Cart", "per_day": 2}]}),
            ((*PLAYED, "1"), {"roll": 7, "note": "Ilsa's axe, lost"}),
            ((*PLAYED, 2, "flee"), True),
            ((*PLAYED, "special 1"), {"note": "paid 🎲"}),
            (("legs", 1, "played", "1"), {"roll": 2}),
            (("arrival", "wounds"), "Teo, badly"),
        )
        == """\
title: Errand  # working title
seed: 12

# Who goes
party: {travelers: 3}
legs:
  - distance: long
    flavor:
      type: forest
      # magik: low
    played:
      1: {roll: 7, note: "Ilsa's axe, lost"}
      2: {flee: true}
      special 1: {note: paid 🎲}

  # The way back
  - {distance: short, played: {1: {roll: 2}}}
supplies:
  rations: 20
  rentals: [{name: Cart, per_day: 2}]
arrival:
  wounds: Teo, badly
"""
    )


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("seed:\na: 1", ("seed",), 5, "seed: 5\na: 1"),
        ("Seed: 1 #lucky\n", ("seed",), 5, "Seed: 5 #lucky\n"),
        ("a: #todo\n", ("a",), "Ford", 'a: "Ford" #todo\n'),
        ("a: 1", ("b",), 2, "a: 1\nb: 2"),
        ("a: 1\r\n", ("b", "c"), 2, "a: 1\r\nb:\r\n  c: 2\r\n"),
        ("a: 1\r", ("b",), 2, "a: 1\rb: 2\r"),
        ("---\na: 1\n...\n", ("b",), 2, "---\na: 1\nb: 2\n...\n"),
        ("a: |\n  x\n  # y\n\n", ("b",), 2, "a: |\n  x\n  # y\nb: 2\n\n"),
        ("a: | # c\n  x # y\n\nb: 1\n", ("a",), "z", "a: z # c\n\nb: 1\n"),
        ("a:  # c\nb: 1\n", ("a", "x"), 1, "a:  # c\n  x: 1\nb: 1\n"),
        ("a: {}  # c\n", ("a", "x"), 1, "a:  # c\n  x: 1\n"),
        ("a: 1  # c\n", ("a",), None, "a:  # c\n"),
        ("a:  # c\n  x: 1  # d\n  y: 2\nb: 1\n", ("a",), None, "a:  # c\n  # d\nb: 1\n"),
        ("a: 1\n", ("b", "c"), None, "a: 1\n"),
        ("a: {x: 1, y: 2}", ("a", "x"), None, "a: {y: 2}"),
        ("a: {x: 1, y: 2}", ("a", "y"), None, "a: {x: 1}"),
        ("a:\n  1: {x: 1}\n  2: {x: 2}\n", ("a", "1"), None, "a:\n  2: {x: 2}\n"),
        ("a:\n  1: {x: 1}\n", ("a",), {"2": {"x": 2}}, "a:\n  2: {x: 2}\n"),
        ("a:\n  Roll 1: {x: 1}\n", ("a", "1", "y"), 2, "a:\n  Roll 1: {x: 1, y: 2}\n"),
        ("a:\n  Special 1: {x: 1}\n", ("a",), {"special 1": {"x": 2}}, "a:\n  Special 1: {x: 2}\n"),
        ("a: {\n  x: 1  # c\n}\n", ("a", "y"), 2, "a: {\n  x: 1,  # c\n  y: 2\n}\n"),
        ("a: &n 1\nb: *n\n", ("a",), 2, "a: 2\nb: 1\n"),
        ("a: &n {x: 1}\nb: {<<: *n}\n", ("a",), None, "a:\nb: {<<: {x: 1}}\n"),
        ("a: &n {x: 1, y: 2}\nb: *n\n", ("b", "x"), None, "a: &n {x: 1, y: 2}\nb: {<<: *n, x: null}\n"),
        ("a: &n {Roll 1: x}\nb: *n\n", ("b", "1"), "y", "a: &n {Roll 1: x}\nb: {<<: *n, 1: y}\n"),
        ("a: &n\n  1: x\nb: {<<: *n}\n", ("a", "1"), None, "a:\nb: {<<: {1: x}}\n"),
        ("legs:\n  a: 1\n", (*PLAYED, "1"), {"roll": 7}, "legs:\n  a: 1\n  played:\n    1: {roll: 7}\n"),
        ('{\n\t"a": 1\n}', ("b",), {"1": [-2, "007", True]}, '{\n\t"a": 1,\n\t"b": {"1": [-2, "007", true]}\n}'),
    ],
)
def test_one_change(before, path, value, after):
    assert edited(before, (path, value)) == after


@pytest.mark.parametrize("leg", range(3))
def test_play_on_an_aliased_leg_stays_on_it(leg):
    source = source_of((ROUTES / "tricky" / "aliases.yaml").read_text(encoding="utf-8"))
    for turn in ("1", "2"):
        source = source.with_keys_set({("legs", leg, "played", turn): {"roll": 7}})
    assert [list(part.played) for part in source.route.legs] == [["1", "2"] if n == leg else [] for n in range(3)]
    assert [part.low_touch for part in source.route.legs] == [False, False, True]


def test_a_turn_added_to_an_anchor_stays_off_its_alias():
    legs = f"legs: [{{{CARD}, played: &p {{1: {{roll: 2}}}}}}, {{{CARD}, played: *p}}]"
    source = source_of(f"party: {{travelers: 2}}\n{legs}").with_keys_set({(*PLAYED, "2"): {"roll": 7}})
    assert [list(part.played) for part in source.route.legs] == [["1", "2"], ["1"]]


def test_a_change_that_cannot_be_made_is_refused():
    with pytest.raises(BadInputError, match="by hand"):
        edited("a: 1\n", (("a",), "half a character: \udc80"))


TEXTS = [
    *("plain words", 'she said "no"', "it's", "a: b", "ends:", "Cell #9", "# all", "two\nlines", "a\r\nb", "null", "~"),
    *(
        "No",
        "007",
        "7",
        "true",
        "🎲",
        "👩‍👩‍👧: ok",
        "Zoë",
        "a, b",
        "[x]",
        "{y}",
        "- z",
        "*a",
        "&a",
        "!a",
        "|",
        "? q",
        "why?",
    ),
    *("C:\\new", "back\\", "tab\there", "a\u2028b", "---", "<<", "“half", "%", "@", "''", "long " * 60 + "end"),
]
SALT_ROAD = (EXAMPLES / "salt-road.yaml").read_text(encoding="utf-8")
BLOCK = "distance: long\n    terrain: trail\n    threat: standard\n"
LAYOUTS = {
    "block": SALT_ROAD,
    "dumped": yaml.safe_dump(yaml.safe_load(SALT_ROAD), width=9999),
    "flow": yaml.safe_dump(yaml.safe_load(SALT_ROAD), default_flow_style=True, width=9999),
    "json": json.dumps(yaml.safe_load(SALT_ROAD) | {"title": "🎲"}),
    "indented json": json.dumps(yaml.safe_load(SALT_ROAD), indent=2),
    "aliased": (ROUTES / "tricky" / "aliases.yaml").read_text(encoding="utf-8"),
    "merged": f"party: {{travelers: 2}}\nlegs:\n  - &a\n    {BLOCK}    played: &p\n      1: &t {{roll: 3}}\n"
    f"      Roll 2: *t\n  - &b\n    <<: *a\n    name: B\n  - *b\n  - {{{CARD}, played: *p}}\n",
    "no dash": f"party:\n    travelers: 2\nlegs:\n    {BLOCK}",
    "block scalars": f"notes: >+\n  a\n\nparty: {{travelers: 2}}\narrival:\n  wounds: |\n    a\n    b\n"
    f"legs:\n  - {BLOCK}    played:\n      1:\n        note: |-\n          x\n\n  - {BLOCK}    notes: |\n      end\n",
    "empty keys": f"seed:\nsupplies: {{}}\narrival: ~\nparty: {{travelers: 2}}\nlegs:\n  - {BLOCK}    played:\n  -\n",
    "open braces": f"party: {{travelers: 2}}\nsupplies: {{\n  rations: 3,\n  shards: ,\n}}\nlegs: [\n  {{\n"
    f"    {CARD},\n"
    "    played: {\n      1: {roll: 1},\n      2: {\n        roll: 2\n      }\n    }\n  }\n]\n",
}


def with_comments(text, rng):
    """A numbered comment beside or above most lines."""
    lines = []
    for n, line in enumerate(text.splitlines()):
        lines += [f"{' ' * rng.randrange(8)}# c{n}a"] * (rng.random() < 0.3)
        lines.append(line + rng.choice(["", f"  # c{n}b", f"  #c{n}b: {{x}}, 'y"]))
    return "\n".join(lines) + "\n"


def any_change(rng, legs):
    played, turn = ("legs", rng.randrange(legs), "played"), rng.choice(["1", "2", "3", "special 1"])
    entry = {"roll": rng.randint(1, 10), "note": rng.choice(TEXTS)}
    path, value = rng.choice(
        [
            (("seed",), rng.choice(TEXTS)),
            (("supplies",), {"rations": rng.randrange(99), "rentals": [{"per_day": 2}] * rng.randrange(3)}),
            (("supplies", "shards"), rng.randrange(99)),
            (("arrival",), {"travel_days": 8, "clues": rng.sample(TEXTS, rng.randrange(3))}),
            (("arrival", "wounds"), rng.choice(TEXTS)),
            (played, {turn: entry}),
            ((*played, turn), entry),
            ((*played, turn), entry),
            ((*played, turn, "note"), rng.choice(TEXTS)),
        ]
    )
    return path, None if rng.random() < 0.25 else value


def meaning(data):
    """The data without empty keys, with each key in one spelling and each scalar as text."""
    if isinstance(data, dict):
        found = {str(key).replace("_", " ").removeprefix("roll "): meaning(item) for key, item in data.items()}
        return {key: item for key, item in found.items() if item is not None} or None
    return [meaning(item) for item in data] if isinstance(data, list) else None if data is None else str(data).strip()


def expected(data, path, value):
    if not path:
        return value
    if isinstance(data, list):
        return [expected(item, path[1:], value) if n == path[0] else item for n, item in enumerate(data)]
    if path[0] == 0:
        return expected(data, path[1:], value)
    key, data = str(path[0]).replace("_", " "), data or {}
    return data | {key: expected(data.get(key), path[1:], value)}


def is_within(parts, whole):
    rest = iter(whole)
    return all(part in rest for part in parts)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_changes_set_those_values_and_keep_the_rest(layout, seeds=range(10)):
    for seed in seeds:
        rng, text = random.Random(f"{layout} {seed}"), LAYOUTS[layout]
        if seed % 2 and "json" not in layout and layout != "block scalars":
            text = with_comments(text, rng)
        newline = rng.choice(["\n", "\r\n"]) if "\n" in text.rstrip() else "\n"
        source = source_of(rng.choice([text, text.rstrip()]).replace("\n", newline))
        comments = re.findall(r"# ?c\d+[ab][^\r\n]*", text)
        for _ in range(8):
            path, value = any_change(rng, len(source.route.legs))
            old, source = source.document, source.with_keys_set({path: value})
            text = source.document.text
            found = source_of(text).document.root.data()
            assert meaning(found) == meaning(expected(meaning(old.root.data()), path, value)), (seed, path, text)
            assert re.findall(r"# ?c\d+[ab][^\r\n]*", text) == comments, (seed, path, old.text, text)
            assert set(re.findall(r"\r?\n", text)) <= {newline}
            assert is_within([key for key in old.root.keys if key in found], found)
            if "json" in layout:
                assert meaning(json.loads(text)).keys() == meaning(found).keys()


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name not in ("merged", "empty keys")])
def test_new_values_only_add_text(layout):
    changes = [((*PLAYED, "3"), {"roll": 7}), ((*PLAYED, "4"), {"note": "a: b"}), (("arrival", "clues"), "A map")]
    assert is_within(LAYOUTS[layout], edited(LAYOUTS[layout], *changes))


def test_dumped_text_reads_back_the_same():
    data = {"texts": TEXTS, "keys": {f"k{n}": text for n, text in enumerate(TEXTS)}}
    document = Document.read("route.yaml", dump(data).encode())
    assert (document.root.data(), document.problems) == (data, [])
