"""The Python API gives what the commands give, and leaves its host alone."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import prep
from tests.filling import text_of
from tests.support import EXAMPLES, ROOT, ROUTES
from tests.support import prep as command

SMALLEST = (ROUTES / "smallest.yaml").read_text()
LEG = "  - {{name: {0}, distance: short, terrain: trail, threat: standard, overrides: {{1: {{text: Cairn{0}}}}}}}\n"
THREE_LEGS = "seed: 1\nparty: {travelers: 2}\nlegs:\n" + "".join(map(LEG.format, "ABC"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("trip.yaml").write_text(THREE_LEGS)


def assert_has_its_keys(found, data):
    if isinstance(data, dict):
        for key, value in data.items():
            assert_has_its_keys(found[int(key)] if key.isdecimal() else getattr(found, key), value)
    elif isinstance(data, list):
        for item, value in zip(found, data, strict=True):
            assert_has_its_keys(item, value)
    else:
        assert found == data


@pytest.mark.parametrize("example", ["salt-road", "three-roads"])
@pytest.mark.parametrize("name", ["roll", "odds"])
def test_the_attributes_are_the_keys_of_the_json(example, name):
    path = EXAMPLES / f"{example}.yaml"
    result, data = getattr(prep.load(path), name)(), json.loads(command(name, path, "--json").stdout)
    assert_has_its_keys(result, data)
    assert result.as_json() == data
    assert pickle.loads(pickle.dumps(result)) == result
    assert not hasattr(result, "no_such_key")


def test_a_day_names_its_situation_and_its_people():
    Path("mine.yaml").write_text(
        "replace: all\nsituations:\n  4:\n    - title: The toll\n      opening: A rope bars the way.\n"
        "      results: {4: {text: A woman waves., name: Orsa, seen: a woman, clue: a rope}}\n"
    )
    route = THREE_LEGS.replace("text: CairnA", "roll: 4")
    Path("trip.yaml").write_text(f"framings: mine.yaml\n{route}")
    day = prep.load("trip.yaml").roll().days[0]
    assert (day.situation, day.people, day.scene) == ("The toll", ["Orsa"], {"name": "Orsa"})


def test_bad_input_is_raised_with_its_line():
    Path("trip.yaml").write_text(f"paper: a5\n{SMALLEST}")
    with pytest.raises(prep.BadInputError) as caught:
        prep.load("trip.yaml")
    assert [(problem.file, problem.line) for problem in caught.value.problems] == [("trip.yaml", 1)]


def test_a_seed_is_saved_only_when_it_is_needed_or_kept():
    Path("trip.yaml").write_text(seedless := SMALLEST.replace("seed: 1\n", ""))
    told = []
    journey = prep.load("trip.yaml", tell=told.append)
    journey.odds()
    assert (journey.roll(seed=7).seed, Path("trip.yaml").read_text(), told) == (7, seedless, [])
    seed = journey.roll().seed
    assert journey.roll().seed == prep.load("trip.yaml").roll().seed == seed
    assert told == [f"trip.yaml had no seed, so it now has seed: {seed}"]
    journey.roll("otter", keep=True)
    assert prep.load("trip.yaml").roll().seed == "otter"


@pytest.mark.usefixtures("own_typesetters")
def test_it_prints_what_the_commands_print(capsys):
    journey = prep.load("trip.yaml")
    paths = [*journey.packet("api"), *journey.archive(Path("api"))]
    assert capsys.readouterr().out == ""
    assert paths == [Path(f"api/trip-{kind}.pdf") for kind in ("gm", "players", "archive", "recap")]
    for name in ("packet", "archive"):
        command(name, "trip.yaml")
    assert [text_of(path) for path in paths] == [text_of(Path("output", path.name)) for path in paths]
    assert prep.load(paths[2]).roll() == journey.roll()


@pytest.mark.usefixtures("no_scenery")
def test_legs_and_brief_shorten_only_the_gm_s_file():
    journey = prep.load("trip.yaml")
    whole_gm, whole_players = map(text_of, journey.packet())
    for legs, names in ((2, "B"), ("2-3", "BC"), ([1, 3], "AC")):
        gm, players = map(text_of, journey.packet(legs=legs))
        assert (set(re.findall(r"Cairn(\w)", gm)), players) == (set(names), whole_players)
    assert command("packet", "trip.yaml", "--brief", "--legs", "1,2-3").exit_code == 0
    gm, players = (text_of(f"output/trip-{reader}.pdf") for reader in ("gm", "players"))
    assert (len(gm) < len(whole_gm), players) == (True, whole_players)
    assert gm == text_of(journey.packet(brief=True)[0])


@pytest.mark.parametrize(
    ("legs", "words"),
    [("4", "no leg 4.*from 1 to 3"), ("0", "no leg 0"), ("2-9", "no leg 9"), ("two", "2-3"), ("", "2-3")],
)
def test_a_leg_that_is_not_there_is_refused_before_anything_is_written(legs, words):
    Path("trip.yaml").write_text(seedless := THREE_LEGS.replace("seed: 1\n", ""))
    with pytest.raises(prep.BadInputError, match=words):
        prep.load("trip.yaml").packet(legs=legs)
    assert command("packet", "trip.yaml", "--legs", legs).exit_code == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"trip.yaml": seedless}


HOST = """
import gc, multiprocessing, os, signal, sys, tempfile
import prep
assert not {"pydantic", "yaml", "click", "weasyprint"} & set(sys.modules)

def state():
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    return gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(), tempfile.gettempdir(), handlers, os.getcwd()

started = []
sys.addaudithook(lambda event, _: started.append(event) if event == "os.fork" else None)
before = state()
journey = prep.load("trip.yaml")
journey.roll(), journey.odds(), journey.packet(), journey.archive()
assert (state(), started, multiprocessing.active_children()) == (before, [], [])
"""


def test_it_leaves_its_host_alone(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    subprocess.run([sys.executable, "-c", HOST], env=os.environ | {"TMPDIR": str(scratch)}, check=True)
    assert list(scratch.iterdir()) == []


def test_the_examples_in_the_manual_run():
    shutil.copy(EXAMPLES / "salt-road.yaml", "trip.yaml")
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)), {})
    assert Path("output/trip-recap.pdf").exists()
