"""Has a job's pieces set, wherever that is done, and makes one PDF of them."""

from collections.abc import Callable

from prep.render import joining
from prep.render.job import Job, Pdf, Start
from prep.render.packing import unpacked, written


class Binding:
    def __init__(self, job: Job, start: Start) -> None:
        self.job, self._start = job, start
        ready = enumerate(job.pieces) if job.footers or len(job.pieces) == 1 else ()
        longest_first = sorted(ready, key=lambda numbered: -len(numbered[1].html))
        self._waits = {number: start(piece) for number, piece in longest_first}

    def finish(self, on_piece: Callable[[], object] = lambda: None) -> Pdf:
        parts: list[Pdf] = []
        pages = 0
        for number, piece in enumerate(self.job.pieces):
            wait = self._waits.get(number) or self._start(piece._replace(first_page=pages + 1))
            parts.append(wait())
            pages += parts[-1].pages
            on_piece()
        first, *others = parts
        if not others:
            return first
        wait_for_footers = self._start(self.job.footers(pages)) if self.job.footers else None
        whole = unpacked(first.pdf)
        for number, part in enumerate(others, start=1):
            joining.append(whole, unpacked(part.pdf), number)
        if wait_for_footers:
            parts.append(wait_for_footers())
            joining.add_footers(whole, unpacked(parts[-1].pdf), len(parts))
        warnings = (warning for part in parts for warning in part.warnings)
        return Pdf(written(whole), pages, tuple(dict.fromkeys(warnings)))
