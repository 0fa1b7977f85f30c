"""However a route was typed or saved, it gives the same journey, and takes a seed with no other change."""

import json
import re

import pytest
import yaml

from tests.support import EXAMPLES, ROUTES, prep, rolled

KEY = r"(?m)(^[ -]*|[{,] )([a-z_]+):"


def as_json(text, **options):
    return json.dumps(yaml.safe_load(text), **options)


FORMS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "two BOMs": lambda text: f"\ufeff{text}".encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: f"\ufeff{text}".replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-le"),
    "no final newline": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
    "indented": lambda text: re.sub(r"(?m)^", "  ", text).encode(),
    "capitals": lambda text: re.sub(KEY, lambda key: key[0].upper().replace("_", " "), text).encode(),
    "capital choices": lambda text: re.sub(r"(terrain|road|system): \w+", lambda m: m[0].title(), text).encode(),
    "quoted numbers": lambda text: re.sub(r": (-?\d+)\b", r': "\1"', text).encode(),
    "curly quotes": lambda text: re.sub(r"(rations|miles|terrain): (\w+)", r"\1: “\2”", text).encode(),
    "empty keys": lambda text: f"paper:\nhouse_rules: ~\n{text}arrival:\n".encode(),
    "markers": lambda text: f"%YAML 1.1\n---\n{text}...\n".encode(),
    "marker at the end": lambda text: f"---\n{text}---\n".encode(),
    "JSON": lambda text: as_json(text).encode(),
    "JSON with tabs": lambda text: as_json(text, indent="\t", ensure_ascii=False).encode(),
    "tight JSON": lambda text: as_json(text, separators=(",", ":")).encode(),
}


@pytest.mark.parametrize("example", ["salt-road", "three-roads"])
@pytest.mark.parametrize("form", FORMS)
def test_a_saved_form_gives_the_same_journey_and_takes_a_seed(tmp_path, example, form):
    clean = (EXAMPLES / f"{example}.yaml").read_text(encoding="utf-8").replace("title: ", "title: Zoë 🎲 ", 1)
    clean = re.sub(r"seed: .*\n", "", clean)
    route, before = tmp_path / "route.yaml", FORMS[form](clean)
    route.write_bytes(before)

    journey = json.loads(prep("roll", route, "--seed", 31, "--keep", "--json").stdout)
    assert journey == json.loads(json.dumps(rolled(f"seed: 31\n{clean}")))
    assert json.loads(prep("roll", route, "--json").stdout) == journey

    after = route.read_bytes()
    start = next((n for n, (old, new) in enumerate(zip(before, after, strict=False)) if old != new), len(before))
    end = start + len(after) - len(before)
    assert after[:start] + after[end:] == before
    assert sorted(re.sub(rb'[\s\0,"]', b"", after[start:end])) == sorted(b"seed:31")
    if "JSON" in form:
        assert json.loads(after)["seed"] == 31


@pytest.mark.parametrize("line", ["", "seed:\n", "Seed:  # to come\n", "seed: null\n"])
def test_a_fresh_seed_is_set_once(tmp_path, line):
    route = tmp_path / "route.yaml"
    route.write_text((ROUTES / "smallest.yaml").read_text().replace("seed: 1\n", line))
    first, saved = prep("roll", route, "--json"), route.read_text()
    assert f"now has seed: {json.loads(first.stdout)['seed']}" in first.stderr
    assert (prep("roll", route, "--json").stdout, route.read_text()) == (first.stdout, saved)


def test_the_rulebook_s_own_headings_give_the_same_days():
    typed, clean = (
        path.read_text(encoding="utf-8") for path in (ROUTES / "as-typed.yaml", EXAMPLES / "low-touch.yaml")
    )
    typed, clean = ([day | {"framing": ""} for day in rolled(text)["days"]] for text in (typed, clean))
    assert typed == clean


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp437", "shift-jis"])
def test_another_encoding_is_told_to_save_as_utf8(tmp_path, encoding):
    route, content = tmp_path / "route.yaml", "party: {travelers: 4}\ntitle: 20° north\n".encode(encoding)
    route.write_bytes(content)
    result = prep("roll", route)
    assert (result.exit_code, route.read_bytes()) == (2, content)
    assert re.search(r"route\.yaml:2: .*Save it as UTF-8", result.stderr)
