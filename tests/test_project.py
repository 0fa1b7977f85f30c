"""The project's own shape: its layers, its packaging and its schema."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from prep import games
from prep.cli.app import cli
from tests.support import EXAMPLES, ROOT, prep

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
SCHEMA = json.loads((ROOT / "docs" / "route.schema.json").read_text(encoding="utf-8"))


def test_imports_point_down_the_layers():
    run = subprocess.run([Path(sys.executable).with_name("lint-imports"), "--no-cache"], cwd=ROOT, capture_output=True)
    assert run.returncode == 0, run.stdout


def test_only_a_systems_own_modules_name_it():
    modules = (ROOT / "prep").rglob("*.py")
    shared = [path for path in modules if set(games.NAMES).isdisjoint(path.relative_to(ROOT).parts)]
    naming = [path for path in shared if re.search(r"""["'.](caravan|axx)\b["'. ]""", path.read_text(encoding="utf-8"))]
    assert naming == [ROOT / "prep" / "games" / "__init__.py"]


def strings_in(path):
    """All but the docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [value for value in constants if isinstance(value, str)]


def test_only_the_command_line_names_its_flags_and_commands():
    """The browser may name `prep serve`, which starts it."""
    commands = "|".join(name for name in cli.commands if name != "serve")
    named = re.compile(rf"(?<![\w(-])--[a-z]|(?:^|\s)-[a-z]\b(?!-)|(?<!travel-)(?<!not a )prep (?:{commands})\b")
    package = ROOT / "prep"
    modules = (path for path in package.rglob("*.py") if path.parent != package / "cli")
    naming = {path for path in modules if any(map(named.search, strings_in(path)))}
    assert naming == {package / "setup.py", package / "core" / "command_line.py"}


def modules_saying(pattern, folders):
    modules = (path for folder in folders for path in (ROOT / "prep" / folder).rglob("*.py"))
    return sorted(
        {(path.name, found[0]) for path in modules for found in re.finditer(pattern, path.read_text("utf-8"))}
    )


def test_shared_code_knows_no_games_own_terms():
    terms = r"(?i)(?<![a-z])(kits?|checklists?|knowledge|outfitting|low.touch|prior.trip|mishaps?|weakened)(?![a-z])"
    in_the_games = modules_saying(terms, [f"games/{name}" for name in games.NAMES])
    assert in_the_games
    shared = (path for path in (ROOT / "prep").rglob("*.py") if set(games.NAMES).isdisjoint(path.parts))
    assert [(path.name, found[0]) for path in shared if (found := re.search(terms, path.read_text("utf-8")))] == []


def test_no_game_knows_of_forks():
    terms = r"(?i)\bforks?\b|RouteGraph|AnyGraph|other_ways|site\.way\b"
    assert modules_saying(terms, ["route"])
    assert modules_saying(terms, [f"games/{name}" for name in games.NAMES]) == []


def test_the_lock_file_pins_every_dependency():
    wanted = PROJECT["project"]["dependencies"] + PROJECT["project"]["optional-dependencies"]["dev"]
    locked = re.findall(r"^([\w-]+)==", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    assert {re.match(r"[\w-]+", requirement)[0] for requirement in wanted} <= set(locked)


def test_the_schema_is_fresh():
    unsealed = {"$comment": None}
    fresh = json.loads(prep("schema").stdout)
    assert fresh | unsealed == SCHEMA | unsealed, "Run: prep schema > docs/route.schema.json"


def as_an_editor_reads(path):
    return json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))


@pytest.mark.parametrize(
    "path",
    [
        *(p for p in EXAMPLES.glob("*.yaml") if p.stem != "framings"),
        *EXAMPLES.glob("*/region.yaml"),
        *ROOT.glob("prep/games/*/*.yaml"),
    ],
)
def test_the_examples_and_starters_fit_the_schema_and_a_typo_does_not(path):
    route, validator = as_an_editor_reads(path), Draft202012Validator(SCHEMA)
    assert [error.message for error in validator.iter_errors(route)] == []
    assert not validator.is_valid(route | {"supplies": {"ratons": 3}})
