"""A path as a strip that is drawn to time, for the GM and for the players."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, floor

from prep.core.english import count, listing, number, spoken
from prep.games.axx.paths import Path
from prep.games.axx.standing import Standing
from prep.layout.parts import Block, Para, Picture, Ruler, RulerMark, RulerRun, Section, bold
from prep.route.model import Site

FEWEST_IN_A_ROW = 16
TICKS_IN_A_ROW = (34, 48, 64, 96, 128)
"""At the first of these, a lone hex of road just has room for its name."""
ROWS_IN_A_PICTURE = 4
MOST_HEXES_NUMBERED = 24
HERE = "You are here"


def ticks(amount: Fraction) -> str:
    """Exactly, so that a sum of them is still right."""
    if amount == round(amount, 2):
        return number(amount)
    whole, part = divmod(amount, 1)
    return f"{whole}\xa0{part}" if whole else str(part)


def pictures(
    run: Sequence[Path],
    marks: Sequence[RulerMark] = (),
    stretch: tuple[int, int] | None = None,
    most_rows: int = ROWS_IN_A_PICTURE,
) -> list[Picture]:
    """Of stages that follow on from each other. A long strip is cut up, so that a page can end within it."""
    runs = [each for path in run for each in _runs(path)]
    first, last = stretch or (floor(run[0].first_tick), ceil(run[-1].last_tick))
    has_names = any(path.crossing.stage.hexes for path in run)  # Hexes need room for them, and so take more rows.
    in_a_row = _ticks_in_a_row(last - first, most_rows if has_names else min(most_rows, 2))
    found = []
    for begins in range(first, last, in_a_row * ROWS_IN_A_PICTURE):
        ends = min(begins + in_a_row * ROWS_IN_A_PICTURE, last)
        shown = tuple(each for each in runs if each.ends > begins and each.begins < ends)
        marked = tuple(mark for mark in marks if begins <= mark.at < ends or mark.at == ends == last)
        told = (f"{each.label} to tick {number(each.ends)}" for each in shown)
        found.append(
            Picture(Ruler(begins, ends, in_a_row, shown, marked), f"The way: {', '.join(told)}.", "ruler"),
        )
    return found


def with_fewer_numbers(picture: Picture) -> Picture:
    """For a strip that is on every page: of many hexes, only every fifth is numbered."""
    ruler = picture.drawing
    if not isinstance(ruler, Ruler) or sum(len(run.cells) for run in ruler.runs) <= MOST_HEXES_NUMBERED:
        return picture
    runs = tuple(
        run._replace(cells=tuple("" if cell.isdigit() and int(cell) % 5 else cell for cell in run.cells))
        for run in ruler.runs
    )
    return picture._replace(drawing=ruler._replace(runs=runs))


def _ticks_in_a_row(length: int, most_rows: int) -> int:
    """The rows are of even length."""
    most = next((each for each in TICKS_IN_A_ROW if length <= each * most_rows), TICKS_IN_A_ROW[-1])
    rows = ceil(length / most)
    return max(length if rows == 1 else 2 * ceil(length / rows / 2), FEWEST_IN_A_ROW)


def _runs(path: Path) -> Iterator[RulerRun]:
    stage, hexes_passed, tick = path.crossing.stage, 0, path.first_tick
    for ground, begins, ends in path.crossing.stretches:
        miles, length = ground.miles(begins - ends), ground.ticks(begins - ends)
        cells: tuple[str, ...] = (count(miles, "mile"),)
        if stage.hexes:
            cells = tuple(str(hexes_passed + nth + 1) for nth in range(int(miles / stage.hex_miles)))
            hexes_passed += len(cells)
        yield RulerRun(spoken(ground.name), float(tick), float(tick + length), cells)
        tick += length


def party_mark(path: Path, standing: Standing) -> list[RulerMark]:
    """None for a stage that they have yet to begin."""
    is_under_way = standing.left < standing.crossing.length
    return [RulerMark(HERE, float(tick_now(path, standing)))] if is_under_way else []


def tick_now(path: Path, standing: Standing) -> Fraction:
    """The two may be reckoned in different parts of a mile."""
    return path.tick_at(Fraction(standing.left * path.crossing.scale, standing.crossing.scale))


def ending(path: Path, paths: Mapping[Site, Path]) -> str:
    """What becomes of a leg that goes past the stage's end (ruling 2)."""
    last = path.last_tick
    if not path.runs_on_into:
        return f"The stage ends at tick {ticks(last)}, and they stop there."
    onward = f"stage {listing(path.runs_on_into, 'or')}"
    words = f"The stage ends at tick {ticks(last)}, and a leg runs on into {onward}"
    if paths[path.runs_on_into[0]].first_tick != last:
        beyond = floor(last) + 1
        words += f", which counts afresh: tick {beyond} here is its tick {ticks(beyond - last)}"
    return f"{words}. By any other way they stop at its end." if path.may_halt else f"{words}."


def for_the_players(paths: Mapping[Site, Path], ahead: Mapping[Site, Standing]) -> list[Block]:
    """Stages that follow on from each other share a strip."""
    runs: list[list[Path]] = []
    for site, path in paths.items():
        if site not in ahead:
            continue
        if runs and runs[-1][-1].runs_on_into == (site,) and path.first_tick and not runs[-1][-1].may_halt:
            runs[-1].append(path)
        else:
            runs.append([path])
    blocks: list[Block] = []
    for run in runs:
        *earlier, last = run
        here = [mark for path in run for mark in party_mark(path, ahead[path.crossing.site])]
        ends = "".join(f"Stage {path.crossing.site} ends at tick {ticks(path.last_tick)}. " for path in earlier)
        name = f"Stages {run[0].crossing.site} to {last.crossing.site}" if earlier else f"Stage {last.crossing.site}"
        caption = ending(last, paths).replace("The stage", f"Stage {last.crossing.site}" if earlier else "It")
        blocks += [Para([bold(f"{name}. "), ends, caption], "fine over-ruler"), *pictures(run, here)]
    hint = "slow ground is drawn longer; after each leg, move a pencil on by its ticks"
    return [Section("The way, drawn to time", hint, blocks)] if blocks else []
