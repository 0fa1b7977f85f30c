"""A write that fails leaves the old files whole, and nothing else behind."""

import errno
import os
from pathlib import Path

import pytest

from prep.core.errors import MachineError
from prep.files import disk
from tests.support import prep

DENIED = PermissionError(errno.EACCES, "Permission denied")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def fail(monkeypatch, owner, name, error, when):
    """Make a function raise on the calls that `when` picks, by their number from 1 and their arguments."""
    real, calls = getattr(owner, name), []

    def failing(*args, **options):
        calls.append(args)
        if when(len(calls), *args):
            raise error
        return real(*args, **options)

    monkeypatch.setattr(owner, name, failing)


@pytest.fixture(autouse=True)
def _one_try(monkeypatch):
    monkeypatch.setattr(disk, "_PAUSES", ())


@pytest.fixture
def files(tmp_path):
    for name in ("gm.pdf", "players.pdf"):
        (tmp_path / name).write_bytes(b"old " + name.encode())
    return {tmp_path / name: b"new" for name in ("gm.pdf", "new/folder/recap.pdf", "players.pdf")}


def test_every_file_is_written(tmp_path, files):
    disk.write(files)
    assert {path: content for path, content in contents(tmp_path).items() if content is not False} == files


def test_a_file_that_another_program_has_open_for_a_moment_is_written(monkeypatch, files):
    monkeypatch.undo()
    fail(monkeypatch, Path, "replace", DENIED, lambda n, *_: n < 3)
    disk.write(files)
    assert {path: path.read_bytes() for path in files} == files


@pytest.mark.parametrize("error", [DENIED, OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()], ids=repr)
@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
@pytest.mark.parametrize("call", [1, 2, 3])
def test_a_failure_at_any_step_changes_nothing(tmp_path, monkeypatch, files, error, owner, name, call):
    before = contents(tmp_path)
    fail(monkeypatch, owner, name, error, lambda n, *_: n == call)
    with pytest.raises(MachineError if isinstance(error, OSError) else KeyboardInterrupt) as caught:
        disk.write(files)
    assert contents(tmp_path) == before
    if isinstance(error, OSError):
        assert str(caught.value).startswith(f"{list(files)[call - 1]} can't be written ({error.strerror}).")


def test_a_disk_that_stays_full_changes_nothing(tmp_path, monkeypatch, files):
    before = contents(tmp_path)
    fail(monkeypatch, os, "fsync", OSError(errno.ENOSPC, "No space left"), lambda n, *_: n > 1)
    with pytest.raises(MachineError, match="Nothing was changed"):
        disk.write(files)
    assert contents(tmp_path) == before


def test_a_file_that_cannot_be_put_back_is_named(monkeypatch, files):
    fail(monkeypatch, Path, "replace", DENIED, lambda n, *_: n > 1)
    with pytest.raises(MachineError, match=r"Only .*gm\.pdf changed"):
        disk.write(files)


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch, files):
    before = contents(tmp_path)
    fail(monkeypatch, Path, "open", DENIED, lambda _, path, *mode: path.name == "players.pdf" and mode == ("r+b",))
    with pytest.raises(MachineError, match=r"players\.pdf can't be written"):
        disk.write(files)
    assert contents(tmp_path) == before


def test_a_route_in_a_read_only_folder_is_told_the_line_to_add(tmp_path, monkeypatch):
    route = tmp_path / "route.yaml"
    route.write_text("party: {travelers: 4}\nlegs: [{distance: a, terrain: a, threat: a}]\n")
    before = contents(tmp_path)
    fail(monkeypatch, Path, "open", DENIED, lambda _, path, *mode: mode == ("wb",))
    result = prep("roll", route)
    assert (result.exit_code, contents(tmp_path)) == (1, before)
    assert "in place of any that it has: seed: " in result.stderr


def test_a_folder_in_the_way_changes_nothing(tmp_path, files):
    (tmp_path / "taken").mkdir()
    before = contents(tmp_path)
    with pytest.raises(MachineError, match="taken"):
        disk.write(files | {tmp_path / "taken": b"new"})
    assert contents(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_and_a_mode_are_kept(tmp_path, files):
    real, link = tmp_path / "gm.pdf", tmp_path / "link.pdf"
    real.chmod(0o600)
    link.symlink_to(real)
    disk.write({link: b"new"})
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)
