"""Every command in the docs is run, and every example and link is checked."""

import os
import re
import shlex
import subprocess
import sys

import click
import pytest

from benchmarks.__main__ import GROUPS
from prep import games
from prep.cli import rerun_on_change
from prep.cli.app import cli
from prep.files.document import Document
from prep.reading.schema import route_schema
from prep.region.region_file import read_region
from prep.words.framings_file import read_own_words
from tests.support import ROOT, prep, source_of

PAGES = {page.name: page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
# Each of these goes on with the files that the one before it left.
GUIDE = ("print.md", "play.md", "go-on.md")


def text_of(name):
    return PAGES[name].read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(name), re.MULTILINE | re.DOTALL)


def commands(name):
    return [shlex.split(line, comments=True) for block in blocks(name, "sh") for line in block.splitlines()]


def first_route(name):
    routes = [example for example in blocks(name, "yaml") if "party:" in example]
    return routes[0] if routes else (ROOT / "examples" / "salt-road.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "names", [GUIDE, *((name,) for name in PAGES if commands(name) and name not in GUIDE)], ids="+".join
)
@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_the_commands_work_in_order(names, tmp_path, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click, "launch", lambda path: 0)
    monkeypatch.setattr(rerun_on_change, "sleep", interrupt)
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    monkeypatch.setattr("prep.web.server.Server.run", lambda server: None)
    shown = [command for name in names for command in commands(name)]
    if ["prep", "new", "trip.yaml"] not in shown:
        (tmp_path / "trip.yaml").write_text(first_route(names[0]), encoding="utf-8")
    for css in blocks(names[0], "css"):
        (tmp_path / "mine").mkdir()
        (tmp_path / "mine" / "custom.css").write_text(css)
    for program, *arguments in shown:
        if program == "prep":
            result = prep(*arguments, input="\n" * 100)
            assert result.exit_code == 0, (arguments, result.stderr)
        elif arguments[:2] == ["-m", "prep.setup"]:  # .ci/run runs these, and one of them is running this test.
            assert " ".join([program, *arguments]) in (ROOT / ".ci" / "run").read_text()
        else:
            assert arguments[:2] == ["-m", "benchmarks"]
            assert {word for word in arguments[2:] if not word.isdecimal()} <= GROUPS.keys()


@pytest.mark.parametrize("name", PAGES)
def test_no_command_stands_outside_the_blocks_that_are_run(name):
    lines = re.findall(r"^ *(prep \w.*)", text_of(name), re.MULTILINE)
    assert [line for line in lines if shlex.split(line, comments=True) not in commands(name)] == []


def test_the_readme_lists_every_page():
    assert [name for name in PAGES if f"(docs/{name})" not in text_of("README.md")] == ["README.md"]


@pytest.mark.parametrize("shell", re.findall(r"_PREP_COMPLETE=(\w+)_source", text_of("commands.md")))
def test_the_completion_lines_give_a_script(shell):
    asking = os.environ | {"_PREP_COMPLETE": f"{shell}_source"}
    assert f"_PREP_COMPLETE={shell}_complete" in subprocess.check_output(
        [sys.executable, "-m", "prep"], env=asking, text=True
    )


@pytest.mark.parametrize("example", [block for name in PAGES for block in blocks(name, "yaml")])
def test_the_examples_are_valid(example):
    if re.search(r"(?m)^start:", example):
        assert read_region(ROOT / "region.yaml", Document.read("example", example.encode())).places
    elif "party:" in example:
        assert source_of(example).route.parts
    else:
        vocabulary = games.load("axx" if "lost_day:" in example else "caravan").story.vocabulary
        assert any(read_own_words(Document.read("example", example.encode()), vocabulary))


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(name)):
        target = PAGES[name].parent / path if path else PAGES[name]
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_reference_names_every_key_and_option():
    def keys(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
            for value in schema.values():
                yield from keys(value)

    reference = "".join(map(text_of, ("route-file.md", "region-file.md", "caravan.md", "axx.md")))
    assert [key for key in keys(route_schema()) if not re.search(rf"\b{key}\b", reference)] == []
    options = {
        option.opts[-1] for command in cli.commands.values() for option in command.params if option.opts[0][0] == "-"
    }
    assert {option for option in options if option not in text_of("commands.md")} == {"--output"}
