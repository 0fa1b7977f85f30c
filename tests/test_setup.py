"""What the set-up says on other systems. No command is run."""

import sys

import pytest

from prep import setup


def test_windows_gets_a_command_to_a_line(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    first, second = setup.pango_line().splitlines()
    assert (first.split()[0], "pacman" in second, ";" in first + second) == ("winget", True, False)


@pytest.mark.parametrize(("brew_works", "told"), [(True, "can't find it. Set DYLD_"), (False, "Could not install")])
def test_a_pango_that_is_not_found_is_told_from_one_that_is_not_installed(monkeypatch, tmp_path, brew_works, told):
    def run(*command, quiet=False):
        return brew_works if command[0] == "brew" else "-c" not in command

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(setup, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(setup, "_run", run)
    with pytest.raises(SystemExit, match=told):
        setup.install()
