"""How `prep serve` is timed: from a request being sent to the whole of its page being read."""

import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from benchmarks.timing import PREP, Timing, floor_seconds

EDITS = 7
TURNS_CONFIRMED = 5
DAYS_BETWEEN_FLOORS = 5

Send = Callable[[dict[str, str]], tuple[float, str]]


@contextmanager
def _screen(route: Path, screen: str, query: str = "") -> Iterator[Send]:
    """A server with one screen open. Each call sends that screen's form, and gives the seconds and the new page."""
    command = [*PREP, "serve", str(route), "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            address = process.stdout.readline().strip().replace("/open/", f"/{screen}/") + query
            opener = build_opener(ProxyHandler({}))
            page = opener.open(address).read().decode()

            def send(fields: dict[str, str]) -> tuple[float, str]:
                nonlocal page
                body = urlencode(fields | {"revision": re.findall(r'data-revision="(\w+)"', page)[0]})
                start = time.perf_counter()
                page = opener.open(address, body.encode()).read().decode()
                return time.perf_counter() - start, page

            yield send
        finally:
            process.terminate()


def edited(route: Path, field: str, values: list[str], query: str = "") -> Timing:
    """The median of changes to a part's length. Each has a new title too, so that no drawing of the map is reused."""
    seconds, floors = [], []
    with _screen(route, "prepare", query) as send:
        for run, value in zip(range(EDITS), cycle(values)):
            floors.append(floor_seconds())
            seconds.append(send({field: value, "title": f"Title {run}"})[0])
    return Timing(median(seconds), median(seconds) / median(floors), 0, ())


def played(route: Path) -> tuple[Timing, Timing]:
    """The median for a real die and for going on to the next day, over a whole journey."""
    dice: list[float] = []
    onward: list[float] = []
    floors: list[float] = []
    with _screen(route, "play") as send:
        _, page = send({"do": "next"})
        while 'data-stop="arrival"' not in page:
            if len(onward) % DAYS_BETWEEN_FLOORS == 0:
                floors.append(floor_seconds())
            if faces := re.findall(r'value="(say \w+ \d+)" aria-pressed="false"', page):
                taken, page = send({"do": faces[-2]})
                dice.append(taken)
            while 'id="roll-for-them"' in page:
                _, page = send({"do": "say roll"})
            taken, page = send({"do": "next"})
            onward.append(taken)
    die, next_day = (Timing(median(each), median(each) / median(floors), 0, ()) for each in (dice, onward))
    return die, next_day


def confirmed(route: Path, days: list[int]) -> list[Timing]:
    """For each of these days, the median of confirming it and the four turns after it, as they were planned."""
    timings = []
    with _screen(route, "play") as send:
        _, page = send({"do": "next"})
        for day in days:
            while int(re.findall(r'class="kicker">Day (\d+)', page)[0]) < day:
                _, page = send({"do": "next"})
            floors = median(floor_seconds() for _ in range(3))
            seconds = median(send({"do": "next"})[0] for _ in range(TURNS_CONFIRMED))
            timings.append(Timing(seconds, seconds / floors, 0, ()))
    return timings


def clicked(region: Path, places: list[str]) -> Timing:
    """The median of clicks on these places, each of which shows the ways there with their odds."""
    return _median_of(region, "travel", "", [{"do": f"to {place}"} for place in places], 'id="go"')


def region_edited(region: Path, entry: int) -> list[Timing]:
    """The medians for a place's notes, for its name, and for a road to a new place. The last two draw the map again."""
    return [
        _median_of(
            region,
            "edit",
            f"?open=places.{entry}",
            [{field: f"{field} {run}"} for run in range(EDITS)],
            'id="saved">Saved',
        )
        for field in (f"places.{entry}.notes", f"places.{entry}.name", "join")
    ]


def _median_of(file: Path, screen: str, query: str, forms: list[dict[str, str]], expected: str) -> Timing:
    seconds, floors = [], []
    with _screen(file, screen, query) as send:
        for fields in forms:
            floors.append(floor_seconds())
            taken, page = send(fields)
            assert expected in page
            seconds.append(taken)
    return Timing(median(seconds), median(seconds) / median(floors), 0, ())
