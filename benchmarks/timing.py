"""How a command is timed: as a whole process, beside the floor."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

PREP = [sys.executable, "-m", "prep"]
FLOOR = [sys.executable, "-c", "import weasyprint"]


class Timing(NamedTuple):
    seconds: float
    floors: float
    megabytes: float
    """The peak memory of the largest process."""
    pages: tuple[int, ...]


def _once(command: list[str]) -> tuple[float, float, str]:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1024), output


def floor_seconds() -> float:
    return _once(FLOOR)[0]


def timed(*arguments: object, runs: int = 5, remove: Path | None = None) -> Timing:
    """The median of several runs, each next to a run of the floor, so that a busy machine slows both."""
    seconds, floors, memory, output = [], [], 0.0, ""
    for _ in range(runs):
        if remove:
            remove.unlink(missing_ok=True)
        floors.append(floor_seconds())
        taken, memory, output = _once([*PREP, *map(str, arguments)])
        seconds.append(taken)
    pages = tuple(map(int, re.findall(r"\((\d+) pages?\)", output)))
    return Timing(median(seconds), median(seconds) / median(floors), memory, pages)


def watched(route: Path, folder: Path, runs: int = 7) -> Timing:
    """From saving a changed title, which is on every page of both files, to both being written."""
    text, seconds, floors = route.read_text(encoding="utf-8"), [], []
    command = [*PREP, "packet", str(route), "-o", str(folder), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        printed = (line for line in process.stderr if line.startswith("Watching"))
        next(printed)
        for run in range(runs):
            time.sleep(0.3)
            floors.append(floor_seconds())
            start = time.perf_counter()
            route.write_text(text.replace("title: ", f"title: {run} ", 1), encoding="utf-8")
            next(printed)
            seconds.append(time.perf_counter() - start)
        process.send_signal(2)
    return Timing(median(seconds), median(seconds) / median(floors), 0, ())
