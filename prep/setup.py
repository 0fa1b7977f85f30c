"""Set a clone up from nothing but Python, then print the example or run the tests.

    python3 -m prep.setup example
    python3 -m prep.setup test

It uses the standard library alone, because it runs before anything is installed.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

# By package manager: what installs Pango and harfbuzz-subset.
_PANGO = {
    "apt-get": ["apt-get update", "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"],
    "dnf": ["dnf install -y pango harfbuzz"],
    "pacman": ["pacman -S --needed --noconfirm pango harfbuzz"],
    "brew": ["brew install pango"],
    "winget": [
        "winget install --exact --id MSYS2.MSYS2",
        r"C:\msys64\usr\bin\pacman.exe -S --needed --noconfirm mingw-w64-ucrt-x86_64-pango",
    ],
}
_HAS_PANGO = "import sys, weasyprint.text.ffi as f; sys.exit(f.harfbuzz_subset is None)"
_TASKS = {
    "example": ["-m", "prep", "packet", "examples/salt-road.yaml"],
    "test": ["-m", "pytest", "--numprocesses=auto", "--dist=worksteal"],
    "install": [],
}


def _as_administrator(commands: list[str]) -> list[str]:
    needs_sudo = sys.platform == "linux" and os.geteuid() != 0
    return [f"sudo {command}" if needs_sudo else command for command in commands]


def _pango_commands() -> list[str]:
    usual = {"darwin": "brew", "win32": "winget"}.get(sys.platform)
    return _as_administrator(_PANGO[usual or next(filter(shutil.which, _PANGO), "apt-get")])


def pango_line() -> str:
    """What to type to install Pango on this machine. No sign joins two commands in both of Windows' shells."""
    return ("\n  " if sys.platform == "win32" else " && ").join(_pango_commands())


def library_variable() -> str:
    """The one that WeasyPrint's "Troubleshooting" gives for a Pango that is installed but not found."""
    by_platform = {"darwin": "DYLD_FALLBACK_LIBRARY_PATH", "win32": "WEASYPRINT_DLL_DIRECTORIES"}
    return by_platform.get(sys.platform, "LD_LIBRARY_PATH")


def _run(*command: object, quiet: bool = False) -> bool:
    words = [str(word) for word in command]
    if not quiet:
        print("+", *words, file=sys.stderr, flush=True)
    try:
        return subprocess.run(words, cwd=ROOT, capture_output=quiet, check=False).returncode == 0
    except OSError:
        return False


def _make_environment() -> None:
    make = (sys.executable, "-m", "venv", ENVIRONMENT)
    if _run(SCRIPTS / "python", "-m", "pip", "--version", quiet=True) or _run(*make):
        return
    # Debian and Ubuntu ship Python without its venv module.
    for command in _as_administrator(["apt-get update", "apt-get install -y python3-venv"]):
        _run(*command.split())
    if not _run(*make):
        sys.exit(f"Could not make a virtual environment in {ENVIRONMENT}.")


def install() -> None:
    _make_environment()
    stamp = ENVIRONMENT / "installed-from.txt"
    wanted = "".join((ROOT / name).read_text(encoding="utf-8") for name in ("pyproject.toml", "requirements.lock"))
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        if not _run(SCRIPTS / "python", "-m", "pip", "install", "--quiet", "-r", "requirements.lock", "-e", "."):
            sys.exit("Could not install the Python packages. Check the connection, and run this again.")
        _run(SCRIPTS / "python", "-m", "compileall", "-q", "prep", quiet=True)
        stamp.write_text(wanted, encoding="utf-8")
    if not _run(SCRIPTS / "python", "-c", _HAS_PANGO, quiet=True):
        installed = [_run(*command.split()) for command in _pango_commands()]
        if not _run(SCRIPTS / "python", "-c", _HAS_PANGO, quiet=True):
            sys.exit(_why_no_pango(is_installed=installed[-1]))


def _why_no_pango(is_installed: bool) -> str:
    if not is_installed:
        return f"Could not install Pango and harfbuzz-subset. Try this by hand:\n  {pango_line()}"
    remedy = f"Set {library_variable()} to the folder that holds its libraries, and run this again."
    example = f'\n  export {library_variable()}="$(brew --prefix)/lib"' if sys.platform == "darwin" else ""
    return f"Pango is installed, but this Python can't find it. {remedy}{example}"


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("prep needs Python 3.11 or later.")
    if not arguments or arguments[0] not in _TASKS or not (ROOT / "requirements.lock").exists():
        sys.exit(f"In a clone of travel-prep, run: python3 -m prep.setup {' | '.join(_TASKS)}")
    install()
    task = _TASKS[arguments[0]]
    return 0 if not task or _run(SCRIPTS / "python", *task, *arguments[1:]) else 1


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to carry on.")
    except OSError as error:
        sys.exit(f"Could not set up: {error}")
