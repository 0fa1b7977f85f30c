"""Print packets, archives, books and blank sheets, and save them."""

import json
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from prep.campaign.archiving import attachments, notices_of_unlogged_days
from prep.campaign.pages.archive import archive_booklet
from prep.campaign.pages.book import Chapter, book_booklet
from prep.campaign.pages.players_book import Recap, players_book
from prep.campaign.pages.recap import recap_booklet
from prep.campaign.pages.record_parts import STATUSES
from prep.campaign.public_record import public_record
from prep.core import command_line
from prep.core.errors import BadInputError, Notice, Tell, refusal
from prep.core.hidden import without_hidden
from prep.core.remedies import Advice, LogTheSheet
from prep.files import disk, saving
from prep.files.seal import sealed_pdf, untouched_kind
from prep.games.game import AnyGame
from prep.layout.packet import Selection
from prep.layout.parts import Booklet, Page
from prep.play.journey import Journey
from prep.play.notices import notices
from prep.play.opening import open_route, read_each_file, seeded_journey, tell_notices
from prep.printing.gm_file import for_the_gm, gm_booklet
from prep.printing.players_file import blank_booklet, players_booklet, players_view
from prep.printing.sharing import check_named_for_gm
from prep.reading.map_picture import read_map
from prep.reading.record import Record
from prep.reading.route_file import RouteFile
from prep.render.job import Pdf


class Draft(NamedTuple):
    """What one PDF is made from: the arguments of `render_pdf`."""

    booklet: Booklet
    templates: Path | None
    attachments: Mapping[str, bytes] = {}


Render = Callable[[Iterable[Draft]], Iterator[Pdf]]
"""Gives a PDF for each draft, in order. The command line does that on several cores, and the API on its own."""


def render_here(drafts: Iterable[Draft]) -> Iterator[Pdf]:
    from prep.render.pdf import render_pdf

    return (render_pdf(*draft) for draft in drafts)


class Printed(NamedTuple):
    path: Path
    pages: int | None
    """Markdown has none."""


class Printer(NamedTuple):
    """How to print, whatever is printed."""

    render: Render
    tell: Tell
    paper: str | None = None
    """In place of the route's own."""
    templates: Path | None = None
    format: str = "pdf"
    """Or `md`, for packets and archives. Markdown makes no use of `render`, `paper` or `templates`."""
    word_notice: Callable[[Notice], str] = str
    """The browser words them in its own way."""

    def packets(
        self, sources: Sequence[RouteFile], selections: Sequence[Selection], folder: Path
    ) -> Iterator[list[Printed]]:
        """The GM's file and the players' file of each route, as each pair is saved."""
        stems = _distinct_stems(sources)

        def drafts() -> Iterator[Draft]:
            for source, selection in zip(sources, selections, strict=True):
                yield from self.packet_drafts(seeded_journey(source, self.tell), selection)

        waiting = drafts()
        pdfs = self.render(waiting) if self.format == "pdf" else None
        for stem in stems:
            paths = self.paths(folder, stem, "gm", "players")
            _check_not_among(sources, paths.values())
            if pdfs:
                yield self.save(paths, [next(pdfs), next(pdfs)])
            else:
                yield self._save_markdown(paths, [next(waiting), next(waiting)])

    def packet_drafts(self, journey: Journey, selection: Selection) -> Iterator[Draft]:
        found = notices(journey)
        tell_notices(journey.source, found, self.tell, self.word_notice)
        game, paper = journey.game, self.paper or journey.route.paper
        packet = for_the_gm(journey, found, selection._replace(has_pages=self.format == "pdf"))
        yield Draft(gm_booklet(game, packet, journey.seed, paper), self.templates)
        yield Draft(players_booklet(game, players_view(journey), read_map(journey.source), paper), self.templates)

    def archive_drafts(self, journey: Journey, record: Record, attached: Mapping[str, bytes]) -> Iterator[Draft]:
        game, graph, picture = journey.game, journey.graph, read_map(journey.source)
        paper, public = self.paper or graph.route.paper, public_record(graph, record, game.rules.arrival)
        yield Draft(archive_booklet(game, graph, record, picture, paper), self.templates, attached)
        yield Draft(recap_booklet(public, game.rules.arrival, picture, paper), self.templates)

    def archive(self, source: RouteFile, folder: Path, replace: bool = False) -> list[Printed]:
        """The archive and the recap."""
        journey = seeded_journey(source, self.tell)
        record, attached = attachments(journey)
        tell_notices(
            journey.source, [*notices(journey), *notices_of_unlogged_days(journey)], self.tell, self.word_notice
        )
        paths = self.paths(folder, journey.source.stem, "archive", "recap")
        drafts = self.archive_drafts(journey, record, attached)

        def check_old_archive() -> None:
            path = paths["archive"]
            if disk.is_file(path) and (other := _other_contents(path, journey, record, attached)):
                if not replace:
                    raise refusal(path, f"this file is already there, and holds {other}.", Advice.REPLACE_THE_ARCHIVE)
                self.tell(f"Replacing {path}, which held {other}.")

        if self.format == "pdf":
            return self.save(paths, list(self.render(drafts)), check_old_archive)
        files = self._save_markdown(paths, list(drafts), replace)
        self.tell(command_line.MARKDOWN_HAS_NO_RECORD)
        return files

    def blank_sheets(self, game: AnyGame, folder: Path) -> list[Printed]:
        pdfs = self.render([Draft(blank_booklet(game, self.paper or "letter"), self.templates)])
        return self.save(self.paths(folder, game.name, "sheets"), list(pdfs))

    def book(self, archives: Sequence[Path], path: Path, title: str, for_players: bool = False) -> list[Printed]:
        return self.bind(read_each_file(archives, _chapter), archives[0], path, title, for_players)

    def bind(
        self,
        chapters: Sequence[Chapter],
        first: Path,
        path: Path,
        title: str,
        for_players: bool,
        atlas: Sequence[Page] = (),
    ) -> list[Printed]:
        """`first` is the file that the first chapter is from. Any pages of an `atlas` follow the cover."""
        if path.suffix.lower() != ".pdf":
            raise refusal(path, "the book can't be written to a file that is no PDF.", command_line.NAME_IT_AS_A_PDF)
        paper = self.paper or chapters[0].route.paper
        if for_players:
            kind, booklet = "storybook", players_book(without_hidden(title), _recaps(chapters, first), paper, atlas)
        else:
            check_named_for_gm(path, command_line.NAME_IT_FOR_THE_GM)
            kind, booklet = "book", book_booklet(title, chapters, paper, atlas)
        (pdf,) = self.render([Draft(booklet, self.templates)])
        saving.save_as(saving.Output(path, kind, sealed_pdf(pdf.pdf, kind)))
        self._warn([pdf])
        return [Printed(path, pdf.pages)]

    def save(
        self,
        paths: Mapping[str, Path],
        pdfs: Sequence[Pdf],
        check: Callable[[], None] = lambda: None,
        edits: saving.Edits = saving.NO_EDITS,
        kinds_to_keep: Container[str] = (),
    ) -> list[Printed]:
        """Save files that belong together, all or none. `paths` are by kind, in the order of `pdfs`."""
        pairs = list(zip(paths.items(), pdfs, strict=True))
        outputs = [
            saving.Output(path, kind, sealed_pdf(pdf.pdf, kind), keeps_the_old=kind in kinds_to_keep)
            for (kind, path), pdf in pairs
        ]
        kept = saving.save_keeping(outputs, check, edits)
        for kind, path in paths.items():
            if path in kept:
                why = (
                    "held another journey"
                    if kind in kinds_to_keep
                    else "was filled in or changed since prep printed it"
                )
                self.tell(f"{path} {why}, so it is kept as {kept[path]}")
                if kind in ("players", "sheets"):
                    self.tell(self.word_notice(Notice("", advice=LogTheSheet(kept[path]))))
        self._warn(pdfs)
        return [Printed(path, pdf.pages) for (_, path), pdf in pairs]

    def _save_markdown(
        self, paths: Mapping[str, Path], drafts: Sequence[Draft], replace: bool = False
    ) -> list[Printed]:
        """As `save`, with each note's pictures. `replace` allows an archive to take the place of another."""
        from prep.printing.markdown_files import markdown_files

        outputs = [
            output
            for (kind, path), draft in zip(paths.items(), drafts, strict=True)
            for output in markdown_files(draft.booklet, path, kind)
        ]

        def check_old_archive() -> None:
            path, kind, content = outputs[0][:3]
            if kind == "archive" and not replace and disk.is_file(path):
                old = disk.read(path, saving.LARGEST_KEPT)
                if old != content and untouched_kind(old) == kind:
                    cause = "this file is already there, and holds another journey or another state of this one."
                    raise refusal(path, cause, Advice.REPLACE_THE_ARCHIVE)

        for path, place in saving.save_keeping(outputs, check_old_archive).items():
            self.tell(f"{path} was changed since prep wrote it, so it is kept as {place}")
        return [Printed(path, None) for path in paths.values()]

    def paths(self, folder: Path, stem: str, *kinds: str) -> dict[str, Path]:
        return {kind: folder / saving.file_name(stem, f"-{kind}.{self.format}") for kind in kinds}

    def _warn(self, pdfs: Sequence[Pdf]) -> None:
        for warning in dict.fromkeys(warning for pdf in pdfs for warning in pdf.warnings):
            self.tell(f"warning: {warning}")


def _distinct_stems(sources: Sequence[RouteFile]) -> list[str]:
    """What each route's files are named after. Routes with one stem are told apart by their folders or endings."""
    names = [source.stem for source in sources]
    folders = [disk.real_path(source.disk_path).parent.name for source in sources]
    endings = [source.path.suffix.lstrip(".") for source in sources]
    for marks in (folders, endings):
        marks_by_name: dict[str, set[str]] = defaultdict(set)
        for name, mark in zip(names, marks, strict=True):
            marks_by_name[name.casefold()].add(mark)
        names = [
            f"{name}-{mark}" if len(marks_by_name[name.casefold()]) > 1 else name
            for name, mark in zip(names, marks, strict=True)
        ]
    seen: dict[str, Path] = {}
    for source, name in zip(sources, names, strict=True):
        if (other := seen.setdefault(name.casefold(), source.path)) != source.path:
            raise refusal(source.path, f"its files would overwrite those of {other}.", "Rename one of the two.")
    return names


def _check_not_among(sources: Sequence[RouteFile], targets: Iterable[Path]) -> None:
    for target in filter(disk.is_file, targets):
        for source in sources:
            if disk.is_file(source.disk_path) and target.samefile(source.disk_path):
                cause = "this file would be overwritten by what is printed from it."
                raise refusal(source.path, cause, Advice.PRINT_ELSEWHERE)


def _other_contents(path: Path, journey: Journey, record: Record, attached: Mapping[str, bytes]) -> str | None:
    """What a file holds, unless it is this same journey. The route's comments and layout don't count."""
    try:
        old = open_route(path)
    except BadInputError:
        old = None
    if not (old and old.archive):
        return "no archive that this prep can read"
    was = old.archive.record
    companions = (name for role, name in record.files.items() if role != "route")
    is_same = json.loads(was.to_json()) == json.loads(record.to_json()) and old.graph == journey.source.graph
    if is_same and all(old.archive.attachments[name] == attached[name] for name in companions):
        return None
    which = "another state of this journey" if was.seed == record.seed else "another journey"
    return f'{which} ("{old.route.title}", {STATUSES[was.status]})'


def _chapter(path: Path) -> Chapter:
    source = open_route(path)
    if not source.archive:
        raise refusal(path, "this is a route, and a book binds archives.", command_line.archive_it_first(path))
    return Chapter(source.game, source.graph.along_taken_ways(), source.archive.record, read_map(source))


def _recaps(chapters: Sequence[Chapter], first: Path) -> list[Recap]:
    if not any(chapter.record.days_logged for chapter in chapters):
        cause = "the players' edition tells only logged days, and none is logged in what you gave."
        raise refusal(first, cause, Advice.LOG_A_DAY_FIRST)
    return [
        Recap(public_record(graph, record, game.rules.arrival), game.rules.arrival, jpeg)
        for game, graph, record, jpeg in chapters
    ]
