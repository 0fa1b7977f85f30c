"""Has a job's pieces set, wherever that is done, and makes one PDF of them."""

from collections.abc import Callable

from prep.render import joining
from prep.render.job import Job, Pdf, Start
from prep.render.packing import unpacked, written


class Binding:
    def __init__(self, job: Job, start: Start) -> None:
        self.job, self._start = job, start
        longest_first = sorted(enumerate(job.pieces), key=lambda numbered: -len(numbered[1].html))
        self._waits = {number: start(piece) for number, piece in longest_first}

    def finish(self, on_piece: Callable[[], object] = lambda: None) -> Pdf:
        parts: dict[int, Pdf] = {}
        for number, wait in self._waits.items():
            parts[number] = wait()
            on_piece()
        first, *others = (parts[number] for number in sorted(parts))
        if not self.job.footers:
            return first
        pages = sum(part.pages for part in parts.values())
        wait_for_footers = self._start(self.job.footers(pages))
        whole = unpacked(first.pdf)
        for number, part in enumerate(others, start=1):
            joining.append(whole, unpacked(part.pdf), number)
        footers = wait_for_footers()
        joining.add_footers(whole, unpacked(footers.pdf), len(parts))
        warnings = (warning for part in (first, *others, footers) for warning in part.warnings)
        return Pdf(written(whole), pages, tuple(dict.fromkeys(warnings)))
