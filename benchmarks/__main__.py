"""`python -m benchmarks [GROUP]... [SEED]` prints the tables of docs/speed.md. It needs Linux or macOS."""

import compileall
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import yaml

from benchmarks import regions, routes
from benchmarks.browser import EDITS, clicked, confirmed, edited, played, region_edited
from benchmarks.timing import Timing, map_drawn, timed, watched
from prep.files.edit import dump
from prep.region.campaign import Campaign
from prep.region.closing import arrived_as_planned
from prep.region.folder import newest_journey
from prep.region.network import Network
from prep.region.region_file import open_region
from prep.region.search import nearest

ROOT = Path(__file__).parent.parent
SALT, THREE = ROOT / "examples" / "salt-road.yaml", ROOT / "examples" / "three-roads.yaml"
FIVE_FORKS = ROOT / "benchmarks" / "five-forks.yaml"
REGIONS = (("salt-country", "Vessen", "Harrow Ford"), ("eel-marches", "Mast Island", "Kettleford"))
WATCHED_EDITS = {
    "the secret": "The jars hold no ",
    "the title": "title: ",
    "a Special's words": "Three deserters ",
    "the seed": "seed: ",
}

Rows = Iterator[tuple[str, ...]]


def _row(work: str, timing: Timing, target: str = "") -> tuple[str, ...]:
    pages = sum(timing.pages)
    printed = ""
    if pages:
        by_the_word = f"{1000 * timing.floors / timing.words:.2f} a thousand words"
        printed = f"{' + '.join(map(str, timing.pages))} pages, {by_the_word}"
    memory = f"{timing.megabytes:.0f} MB" if timing.megabytes else ""
    return work, f"{timing.floors:.2f}", f"{timing.seconds:.2f} s", memory, printed, target


def answers(work: Path, rng: Random) -> Rows:
    yield "Work", "Floors", "Time", "Memory", "Pages", "Target"
    yield _row("`--help`", timed("--help"), "0.3")
    yield _row("`new`", timed("new", work / "new.yaml", remove=work / "new.yaml"), "0.7")
    drawn = routes.save(routes.caravan(rng, 3), work / "drawn.yaml")
    for command, route in product(("check", "roll", "roll --json", "odds"), (SALT, drawn, THREE)):
        target = "2" if (command, route) == ("odds", THREE) else "0.7"
        yield _row(f"`{command}` {route.stem}", timed(*command.split(), route), target)
    for route in (SALT, THREE):
        yield _row(f"`odds --compare` {route.stem}", timed("odds", "--compare", route), "2")
    for mounted in (False, True):
        route = routes.save(routes.hex_path(rng, 60, mounted), work / "hexes.yaml")
        yield _row(f"`odds` 60 hexes, {'mounted' if mounted else 'on foot'}", timed("odds", route), "2")
    yield _row("`odds` five-forks, 32 ways", timed("odds", FIVE_FORKS), "4")


def printing(work: Path, rng: Random) -> Rows:
    yield "Work", "Floors", "Time", "Memory", "Pages", "Target"
    yield _row("`packet` salt-road", timed("packet", SALT, "-o", work, runs=9), "3.7")
    yield _row("`packet --brief` salt-road", timed("packet", SALT, "--brief", "-o", work, runs=9), "2.7")
    for example in (SALT, THREE):
        yield _row(f"The map of {example.stem}", map_drawn(example), "0.25")
    for edit, before_it in WATCHED_EDITS.items():
        yield _row(f"`--watch` salt-road: {edit}", watched(Path(shutil.copy(SALT, work)), work, before_it))
    yield _row("`archive` salt-road", timed("archive", SALT, "-o", work, remove=work / "salt-road-archive.pdf"))
    yield _row("`packet` three-roads", timed("packet", THREE, "-o", work))
    yield _row(
        "`packet` 3 drawn legs", timed("packet", routes.save(routes.caravan(rng, 3), work / "c.yaml"), "-o", work)
    )
    for mounted in (False, True):
        route = routes.save(routes.crossing(rng, 30, mounted), work / "crossing.yaml")
        name = f"`packet` 30-leg crossing, {'mounted' if mounted else 'on foot'}"
        yield _row(name, timed("packet", route, "-o", work))
    route = routes.save(routes.hex_path(rng, 60, mounted=True), work / "hexes.yaml")
    yield _row("`packet` 60 hexes, mounted", timed("packet", route, "-o", work, runs=3))
    route = routes.save(routes.caravan(rng, 200), work / "longest.yaml")
    yield _row("`packet` 200 legs", timed("packet", route, "-o", work, runs=1), "1 GB")
    yield _row("`sheets`", timed("sheets", "-o", work))


def scaling(work: Path, rng: Random) -> Rows:
    yield "Ten times the", "Small", "Large", "Ratio", "Target"
    seed = rng.random()

    def ratio(name: str, arguments: Callable[[int], list[object]]) -> tuple[str, ...]:
        small, large = (timed(*arguments(times), runs=runs).seconds for times, runs in ((1, 3), (10, 1)))
        return name, f"{small:.2f} s", f"{large:.2f} s", f"{large / small:.1f}", "11"

    def caravan(legs: int, travelers: int = 4, name: str = "c") -> Path:
        return routes.save(routes.caravan(Random(seed), legs, travelers), work / f"{name}.yaml")

    def crossing(legs: int) -> Path:
        return routes.save(routes.crossing(Random(seed), legs, mounted=True), work / "x.yaml")

    def with_kits(legs: int, times: int) -> list[object]:
        """Kits that carry over multiply the states, and an unprepared party's delays widen every distribution."""
        checklist = {"watch": "c", "outfitting": "b", "knowledge": "c", "transport": "c"}
        route = routes.caravan(Random(seed), legs * times) | {"checklist": checklist}
        route["supplies"] = route.get("supplies", {}) | {"road_kits": legs * times}
        return ["odds", routes.save(route, work / "k.yaml")]

    def of_legs(command: str, *more: object) -> Rows:
        yield ratio(f"legs: `{command}`, 3 to 30", lambda n: [command, caravan(3 * n), *more])
        yield ratio(f"AX&X legs: `{command}`, 10 to 100", lambda n: [command, crossing(10 * n), *more])

    yield from (*of_legs("packet", "-o", work), *of_legs("roll"), *of_legs("odds"))
    for legs in (4, 7, 20):  # Such routes turn to sampling from about 45 legs, and 200 is the most allowed.
        yield ratio(f"legs with kits: `odds`, {legs} to {10 * legs}", partial(with_kits, legs))
    yield ratio("travelers: `packet`, 10 to 100", lambda n: ["packet", caravan(3, 10 * n), "-o", work])
    yield ratio(
        "routes: `packet`, 2 to 20", lambda n: ["packet", *(caravan(3, name=f"r{i}") for i in range(2 * n)), "-o", work]
    )
    timed("archive", SALT, "-o", work, runs=1)
    copies = [shutil.copy(work / "salt-road-archive.pdf", work / f"{number}.pdf") for number in range(50)]
    yield ratio("journeys: `book`, 5 to 50", lambda n: ["book", *copies[: 5 * n], "-o", work / "book.pdf"])


def forecasting(work: Path, rng: Random) -> Rows:
    yield "Work", "Result", "Target"
    week = routes.save(routes.crossing(rng, 5, mounted=True), work / "week.yaml")
    for name, route, trips, target in (
        ("salt-road", SALT, 200_000, "50,000"),
        ("a drawn AX&X week", week, 100_000, "15,000"),
        ("three-roads", THREE, 100_000, ""),
    ):
        few, many = (timed("simulate", route, "--trips", n, runs=1) for n in (trips, 5 * trips))
        memory = f"{few.megabytes:.0f} MB, and {many.megabytes:.0f} MB for five times as many"
        yield f"`simulate` {name}, {trips:,} trips", f"{trips / few.seconds:,.0f} a second; {memory}", target
    ours, peer = timed("odds", "--compare", SALT).seconds, _icepool_seconds()
    yield (
        "The 243 checklists of salt-road",
        f"{ours:.2f} s; icepool {peer:.1f} s: {peer / ours:.0f} times as fast",
        "20 times",
    )


def browser(work: Path, rng: Random) -> Rows:
    yield "Work", "Floors", "Time", "Target"
    for example, key, field, values in (
        (SALT, "legs", "distance", ["long", "short"]),
        (THREE, "stages", "miles", ["96", "48"]),
    ):
        for times, target in ((1, "0.25"), (10, "1")):
            route = yaml.safe_load(example.read_text(encoding="utf-8"))
            text = yaml.safe_dump(json.loads(json.dumps(route | {key: route[key] * times})), sort_keys=False)
            copies = [work / f"{name}.yaml" for name in ("map", "cards", "play")]
            for copy in copies:
                copy.write_text(text, encoding="utf-8")
            timings = {
                "An edit, beside the map": edited(copies[0], f"{key}.0.{field}", values),
                "An edit, beside the cards": edited(copies[1], f"{key}.0.{field}", values, "?cards=1"),
            }
            timings["A real die"], timings["The next day"] = played(copies[2])
            name = example.stem if times == 1 else f"ten times {example.stem}"
            for what, timing in timings.items():
                yield f"{what}: {name}", f"{timing.floors:.2f}", f"{timing.seconds:.2f} s", target
    yield from _region_in_the_browser(work, rng)


def _region_in_the_browser(work: Path, rng: Random) -> Rows:
    texts = {name: (ROOT / "examples" / name / "region.yaml").read_text(encoding="utf-8") for name, *_ in REGIONS}
    large = {f"500 places, {system}": dump(regions.of_roads(rng, system, 500)) for system in ("caravan", "axx")}
    for name, text in (texts | large).items():
        (work / name).mkdir()
        (path := work / name / "region.yaml").write_text(text, encoding="utf-8")
        standing = Campaign(open_region(path)).standing
        near = [place for place, _ in nearest(Network(standing.region, standing.party, standing.spot), 2 * EDITS)]
        timings = {"A click on a place": clicked(path, near[-EDITS:])}
        regions.travel(path, near[-1:])
        timings["A day in a region"] = played(newest_journey(path))[1]
        entry = min(list(standing.region.places).index(near[0]), len(standing.region.keys.places) - 1)
        timings |= zip(("A place's notes", "A place's name", "A new road"), region_edited(path, entry), strict=True)
        for what, timing in timings.items():
            target = "1" if name in large else "0.5" if "click" in what else "0.25"
            yield f"{what}: {name}", f"{timing.floors:.2f}", f"{timing.seconds:.2f} s", target


def logging(work: Path, rng: Random) -> Rows:
    yield "Work", "Floors", "Time", "Target"
    caravan = routes.caravan(rng, 3)
    caravan["legs"] = [leg | {"distance": "long"} for leg in caravan["legs"]] * 9
    for game, route in (("caravan", caravan), ("AX&X", routes.crossing(rng, 100, mounted=False))):
        path = work / "long.yaml"
        path.write_text(yaml.safe_dump(json.loads(json.dumps(route)), sort_keys=False), encoding="utf-8")
        for day, timing in zip((2, 90), confirmed(path, [2, 90]), strict=True):
            yield f"Confirming day {day}: {game}", f"{timing.floors:.2f}", f"{timing.seconds:.2f} s", "0.25"
        timing = timed("roll", path)
        yield f"`roll` after that: {game}", f"{timing.floors:.2f}", f"{timing.seconds:.2f} s", ""


def campaign(work: Path, rng: Random) -> Rows:
    yield "Work", "Floors", "Time", "Memory", "Pages", "Target"

    def folder_with(name: str, region: Path | dict[str, Any]) -> Path:
        (work / name).mkdir()
        text = region.read_text(encoding="utf-8") if isinstance(region, Path) else dump(region)
        (path := work / name / "region.yaml").write_text(text, encoding="utf-8")
        return path

    def go(region: Path, place: str) -> Timing:
        """After a journey that is logged to its end."""
        newest = Campaign(open_region(region)).newest
        assert newest
        newest.source.path.write_bytes(arrived_as_planned(newest).source.content)
        before = set(region.parent.iterdir())

        def reset() -> None:
            shutil.rmtree(work / "out", ignore_errors=True)
            for path in set(region.parent.iterdir()) - before:
                path.unlink()

        timing = timed("go", place, "--region", region, "-o", work / "out", runs=7, reset=reset)
        reset()
        return timing

    for example, there, back in REGIONS:
        region = folder_with(example, ROOT / "examples" / example / "region.yaml")
        yield _row(f"`ways` {example}", timed("ways", there, "--region", region), "1")
        regions.travel(region, [there])
        yield _row(f"The second `go`: {example}", go(region, back), "4.5, 250 MB")
        regions.travel(region, [back, there] * 24)
        yield _row(f"The fiftieth `go`: {example}", go(region, back), "1.3 times the second")
    for system in ("caravan", "axx"):
        drawn = {"500 places": regions.of_roads(rng, system, 500), "10,000 hexes": regions.of_hexes(rng, system, 100)}
        for name, keys in drawn.items():
            region = folder_with(f"{system} {name}", keys)
            far = _two_weeks_away(region)
            yield _row(f"`ways` two weeks among {name}: {system}", timed("ways", far, "--region", region), "2.5")
        region = folder_with(f"{system} atlas", regions.of_roads(rng, system, 60))
        yield _row(f"`atlas` 60 places: {system}", timed("atlas", "--region", region, "-o", work), "5")


def _two_weeks_away(region: Path) -> str:
    standing = Campaign(open_region(region)).standing
    network = Network(standing.region, standing.party, standing.spot)
    return min(nearest(network, 40), key=lambda each: abs(each[1] - 14))[0]


def _icepool_seconds() -> float:
    """The tests' independent model, on the same question. Its start-up is left out, and ours is not."""
    outlook = import_module("tests.models.caravan").outlook
    route = yaml.safe_load(SALT.read_text(encoding="utf-8"))
    route["legs"] = [{key: value for key, value in leg.items() if key != "checklist"} for leg in route["legs"]]
    options = {
        "pace": ("fast", "medium", "slow"),
        "watch": ("active", "casual", "none"),
        "outfitting": ("comprehensive", "basic", "none"),
        "knowledge": ("guide", "map", "none"),
        "transport": ("mounted", "cargo_paca", "on_foot"),
    }
    start = time.perf_counter()
    for picked in product(*options.values()):
        outlook(route | {"checklist": dict(zip(options, picked, strict=True))})
    return time.perf_counter() - start


GROUPS = {group.__name__: group for group in (answers, printing, scaling, forecasting, browser, logging, campaign)}


def main(names: list[str]) -> None:
    compileall.compile_dir(ROOT / "prep", quiet=1)  # As an install would.
    seed = int(names.pop()) if names and names[-1].isdecimal() else Random().randrange(10**6)
    print(f"Routes drawn with seed {seed}.")
    for name in names or GROUPS:
        print(f"\n## {name.title()}\n")
        with tempfile.TemporaryDirectory() as work:
            for number, row in enumerate(GROUPS[name](Path(work), Random(seed))):
                print(f"| {' | '.join(row)} |" + f"\n|{'---|' * len(row)}" * (number == 0), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
