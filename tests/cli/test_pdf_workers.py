"""What `--watch` sets again."""

from prep.cli.pdf_workers import Remembering
from prep.render.job import Job, Pdf


def test_only_a_job_that_changed_is_set_again():
    was_set = []

    def typeset(jobs):
        for job in jobs:
            was_set.append(job.html)
            yield Pdf(job.html.encode(), 1, ())

    def printed(*pages, picture=b"first"):
        jobs = [Job([page], "", {"map.jpg": picture} if page == "players" else {}) for page in pages]
        return [pdf.pdf.decode() for pdf in remembering.typeset(jobs)]

    remembering = Remembering(typeset)
    assert printed("gm", "players") == ["gm", "players"]
    assert printed("gm, edited", "players") == ["gm, edited", "players"]
    assert printed("gm, edited", "players", picture=b"second") == ["gm, edited", "players"]
    assert was_set == ["gm", "players", "gm, edited", "players"]
