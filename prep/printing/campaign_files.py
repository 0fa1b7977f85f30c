"""What is printed of a campaign in a region: the step to the next journey, the atlas, and the book."""

from collections.abc import Iterator
from pathlib import Path

from prep.campaign.archiving import attachments
from prep.campaign.pages.book import Chapter
from prep.core.errors import BadInputError, refusal
from prep.core.remedies import Advice
from prep.files import disk
from prep.files.saving import LARGEST_KEPT, Edits
from prep.files.seal import untouched_kind
from prep.layout.packet import Selection
from prep.play.journey import Journey
from prep.play.opening import journey_of, open_route
from prep.printing.printer import Draft, Printed, Printer
from prep.reading.map_picture import read_map
from prep.region.atlas import atlas_booklet
from prep.region.campaign import Campaign, Standing, standing_after
from prep.region.going import Going
from prep.region.positions import settled, settled_in_words


def print_the_step(printer: Printer, going: Going, folder: Path, brief: bool = False) -> list[Printed]:
    """The new packet, and then the last journey's archive and recap. They are saved with the routes, or nothing is."""
    last, paths = going.last, printer.paths(folder, going.route.stem, "gm", "players")
    paths |= printer.paths(folder, last.source.stem, "archive", "recap") if last else {}

    def drafts() -> Iterator[Draft]:
        yield from printer.packet_drafts(journey_of(going.route), Selection(brief))
        if last:
            yield from printer.archive_drafts(last, *attachments(last))

    pdfs = list(printer.render(drafts()))
    to_keep = ["archive"] if last and _holds_another_journey(paths["archive"], last) else []
    stale = dict(_untouched_prints(printer, folder, going.replaced)) if going.replaced != going.route.stem else {}
    printed = printer.save(paths, pdfs, edits={**going.files, **stale}, kinds_to_keep=to_keep)
    for remark in going.remarks:
        printer.tell(remark)
    return printed


def _untouched_prints(printer: Printer, folder: Path, stem: str) -> Iterator[tuple[Path, tuple[bytes, None]]]:
    """The packet of a replaced journey goes, so that it isn't taken to the table. One that was filled in stays."""
    for kind, path in printer.paths(folder, stem, "gm", "players").items() if stem else ():
        if (
            disk.is_file(path)
            and not path.is_symlink()
            and untouched_kind(old := disk.read(path, LARGEST_KEPT)) == kind
        ):
            yield path, (old, None)


def _holds_another_journey(path: Path, journey: Journey) -> bool:
    """An earlier print of the same journey may go, since its route is the truth."""
    try:
        old = open_route(path).archive if disk.is_file(path) else None
    except BadInputError:
        return False
    return bool(old and old.record.seed != journey.seed)


def print_the_atlas(printer: Printer, campaign: Campaign, folder: Path) -> list[Printed]:
    standing, edits = _with_every_place_placed(campaign)
    paper, stem = printer.paper or campaign.region.keys.paper, campaign.region.path.stem
    drafts = (Draft(atlas_booklet(standing, paper, for_players), printer.templates) for for_players in (False, True))
    printed = printer.save(
        printer.paths(folder, stem, "atlas", "atlas-players"), list(printer.render(drafts)), edits=edits
    )
    if edits:
        printer.tell(settled_in_words(campaign.region.path))
    return printed


def _with_every_place_placed(campaign: Campaign) -> tuple[Standing, Edits]:
    region = settled(campaign.region)
    edits = (
        {} if region is campaign.region else {region.path: (campaign.region.document.content, region.document.content)}
    )
    return standing_after(region, campaign.newest, campaign.last_number), edits


def print_the_book(printer: Printer, campaign: Campaign, path: Path, title: str, for_players: bool) -> list[Printed]:
    """From the route files, which are the truth."""
    region = campaign.region
    if not campaign.journeys:
        raise refusal(region.path, "this campaign has no journey yet.", Advice.GO_SOMEWHERE)
    journeys = map(campaign.journey, campaign.journeys)
    chapters = [Chapter(each.game, each.graph, attachments(each)[0], read_map(each.source)) for each in journeys]
    standing, _ = _with_every_place_placed(campaign)
    atlas = atlas_booklet(standing, printer.paper or region.keys.paper, for_players).pages
    first = next(iter(campaign.journeys.values()))
    return printer.bind(chapters, first, path, title or region.keys.title, for_players, atlas)
