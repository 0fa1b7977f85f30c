"""How a command is timed: as a whole process, beside the floor."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

PREP = [sys.executable, "-m", "prep"]
FLOOR = [sys.executable, "-c", "import weasyprint"]
# A child's peak memory is at least its parent's, so this process opens no PDF itself.
_COUNT_WORDS = """
import sys, pypdfium2
pages = (page for path in sys.argv[1:] for page in pypdfium2.PdfDocument(path))
print(sum(len(page.get_textpage().get_text_range().split()) for page in pages))
"""
_DRAW_A_MAP = """
import gc, pathlib, sys, time
gc.set_threshold(200_000, 10, 10)  # As the command does.
from prep.play.opening import open_route
source = open_route(pathlib.Path(sys.argv[1]))
start = time.perf_counter()
from prep.play.journey_map import route_map
from prep.render.map.overlay import overlaid
from prep.render.map.svg import svg
[svg(sheet.picture) for sheet in overlaid(route_map(source.game, source.graph))]
print(time.perf_counter() - start)
"""


class Timing(NamedTuple):
    seconds: float
    floors: float
    megabytes: float
    """The peak memory of the largest process."""
    pages: tuple[int, ...]
    words: int = 0
    """In all the PDFs that were printed."""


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


def timed(*arguments: object, runs: int = 5, remove: Path | None = None, reset: Callable[[], object] = list) -> Timing:
    """The median of several runs, each next to a run of the floor, so that a busy machine slows both."""
    seconds, floors, memory, output = [], [], 0.0, ""
    for _ in range(runs):
        if remove:
            remove.unlink(missing_ok=True)
        reset()
        floors.append(floor_seconds())
        taken, memory, output = _once([*PREP, *map(str, arguments)])
        seconds.append(taken)
    pages = tuple(map(int, re.findall(r"\((\d+) pages?\)", output)))
    printed = re.findall(r"(\S+\.pdf) \(\d+ pages?\)", output)
    words = int(_once([sys.executable, "-c", _COUNT_WORDS, *printed])[2]) if printed else 0
    return Timing(median(seconds), median(seconds) / median(floors), memory, pages, words)


def map_drawn(route: Path, runs: int = 5) -> Timing:
    """A route's map, from importing what draws it to its SVG, in a process that has drawn none."""
    floors = [floor_seconds() for _ in range(runs)]
    seconds = [float(_once([sys.executable, "-c", _DRAW_A_MAP, str(route)])[2]) for _ in range(runs)]
    return Timing(median(seconds), median(seconds) / median(floors), 0, ())


def watched(route: Path, folder: Path, before_the_edit: str, runs: int = 7) -> Timing:
    """From saving the route, with a new number typed after these words, to both files being written."""
    text, seconds, floors = route.read_text(encoding="utf-8"), [], []
    assert before_the_edit in text
    command = [*PREP, "packet", str(route), "-o", str(folder), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        printed = (line for line in process.stderr if line.startswith("Watching"))
        next(printed)
        for run in range(runs):
            time.sleep(0.3)
            floors.append(floor_seconds())
            start = time.perf_counter()
            route.write_text(text.replace(before_the_edit, f"{before_the_edit}{run + 1}", 1), encoding="utf-8")
            next(printed)
            seconds.append(time.perf_counter() - start)
        process.send_signal(2)
    return Timing(median(seconds), median(seconds) / median(floors), 0, ())
