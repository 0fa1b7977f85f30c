import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from prep import __version__
from prep.cli.app import cli
from tests.support import EXAMPLES, prep


@pytest.mark.parametrize("name", cli.commands)
def test_every_command_has_an_example_in_its_help(name):
    assert f"Example: prep {name}" in " ".join(prep(name, "--help").stdout.split())


def test_version():
    assert __version__ in prep("--version").stdout


def test_no_color(monkeypatch):
    def is_styled():
        return "\x1b[" in CliRunner().invoke(cli, ["roll", str(EXAMPLES / "worked.yaml")], color=True).stdout

    monkeypatch.delenv("NO_COLOR", raising=False)
    assert is_styled()
    monkeypatch.setenv("NO_COLOR", "1")
    assert not is_styled()


def test_the_shell_completes_commands_and_choices():
    def completions(words):
        asking = {"_PREP_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        return subprocess.check_output([sys.executable, "-m", "prep"], env=os.environ | asking, text=True).split()

    assert completions("prep pa") == ["plain,packet"]
    assert completions("prep packet --paper a") == ["plain,a4"]


@pytest.mark.parametrize(
    ("arguments", "heavy"),
    [
        (["--help"], {"pydantic", "yaml", "weasyprint"}),
        *(
            ([command, EXAMPLES / "salt-road.yaml"], {"weasyprint", "reportlab", "jinja2", "pypdf"})
            for command in ("roll", "check", "odds")
        ),
    ],
)
def test_commands_that_print_nothing_load_nothing_heavy(arguments, heavy):
    run = subprocess.run([sys.executable, "-X", "importtime", "-m", "prep", *arguments], capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & heavy
