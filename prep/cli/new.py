"""`prep new`."""

from pathlib import Path

import click

from prep import games
from prep.cli import options
from prep.cli.terminal import say
from prep.core.english import argument
from prep.core.errors import BadInputError, MachineError, refusal


@click.command("new")
@click.argument("file", type=options.FILE)
@options.system
@click.option("--from", "archive", metavar="ARCHIVE", type=options.FILE, help="Go on from an archive's Arrival State.")
@click.option("--back", is_flag=True, help="With --from: the way home, over the legs that were traveled.")
@click.option("--region", is_flag=True, help="Write a starter region, for a campaign.")
@click.option(
    "--map",
    "map_file",
    metavar="MAP",
    type=options.FILE,
    help="With --region: a Text Mapper, Perilous Shores or Azgaar map.",
)
@click.option("--ask", is_flag=True, help="Build the route from questions.")
def command(
    file: Path, system: str | None, archive: Path | None, back: bool, region: bool, map_file: Path | None, ask: bool
) -> None:
    """Write a starter route that prints as it is. It never overwrites.

    \b
    Example:
      prep new trip.yaml --system axx
      prep new region.yaml --region --map world.map
    """
    from prep.campaign import next_route
    from prep.files import disk, saving
    from prep.play.opening import open_route

    if ask and archive:
        raise click.UsageError("--ask starts from nothing, and --from from an archive. Give one.")
    if region and (ask or archive):
        raise click.UsageError("--region writes a region, and --ask and --from write a route. Give one.")
    if map_file and not region:
        raise click.UsageError("--map reads a map into a region. Add --region.")
    if back and not archive:
        raise click.UsageError("--back reverses an archived journey. Add --from ARCHIVE.")
    saving.check_free(file)
    if file.suffix.lower() in (".pdf", ".json"):
        raise refusal(file, "a starter is YAML with comments.", f"Name it {file.with_suffix('.yaml').name}.")
    is_finished = True
    if archive:
        last = open_route(archive)
        if not last.archive:
            raise refusal(
                archive,
                "this is a route, and --from reads an archive.",
                "Run `prep archive` on it, and give the -archive.pdf that it writes.",
            )
        if system not in (None, last.game.name):
            raise refusal(archive, f"this is a {last.game.title} journey.", "Leave out --system.")
        say("\n".join(next_route.write_next_route(last, file, back)))
    elif map_file:
        from prep.region.maps.formats import LARGEST_MAP
        from prep.region.maps.importing import region_from_map

        game = games.load(system or games.NAMES[0])
        text, remarks = region_from_map(game, str(map_file), disk.read(map_file, LARGEST_MAP))
        saving.create(file, text.encode())
        say("\n".join(remarks))
    elif ask:
        from prep.cli.interview import interview

        text, is_finished = interview(file, system)
        try:
            saving.create(file, text.encode())
        except (BadInputError, MachineError):
            say(f"Your answers can't be saved, so here they are to copy into a file:\n\n{text}")
            raise
    else:
        saving.create(file, next_route.starter(system or games.NAMES[0], "region" if region else "starter").encode())
    if not is_finished:
        say(f"\nStopped. Your answers are kept in {file}, with defaults for the rest.")
    click.echo(file)
    if region:
        other = "" if file == Path("region.yaml") else f" --region {argument(file)}"
        say(f"Edit it, then see where they can go with: prep ways{other}")
    else:
        say(f"Edit it, then print it with: prep packet {argument(file)}")
    if not is_finished:
        raise click.exceptions.Exit(1)
