"""Arguments and options that several commands share."""

from pathlib import Path

import click

from prep import games


class _Systems(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        """A game may be typed as its book has it, as in AX&X."""
        return "".join(filter(str.isalnum, str(choice))).casefold()


def _or_the_newest(ctx: click.Context, param: click.Parameter, given: Path | tuple[Path, ...] | None) -> object:
    """Beside a region, no route means the newest journey."""
    if given or ctx.resilient_parsing:
        return given
    from prep.region.folder import REGION_FILE, newest_journey

    if not REGION_FILE.exists():
        raise click.MissingParameter(ctx=ctx, param=param)
    return newest_journey(REGION_FILE) if param.nargs == 1 else (newest_journey(REGION_FILE),)


SYSTEMS = _Systems(games.NAMES, case_sensitive=False)
FILE = click.Path(path_type=Path, readable=False)

route = click.argument("route", type=FILE)
newest_route = click.argument("route", type=FILE, required=False, callback=_or_the_newest)
newest_routes = click.argument("routes", metavar="[ROUTE]...", type=FILE, nargs=-1, callback=_or_the_newest)
region = click.option(
    "--region", metavar="FILE", type=FILE, default="region.yaml", show_default=True, help="The region file."
)
via = click.option("--via", metavar="PLACE", multiple=True, help="A place or a road to go by.")
brief = click.option("--brief", is_flag=True, help="Give each card only its planned row and that row's neighbors.")
routes = click.argument("routes", metavar="ROUTE...", type=FILE, nargs=-1, required=True)
as_json = click.option("--json", "as_json", is_flag=True, help="Give the result as JSON.")
system = click.option("--system", type=SYSTEMS, help="The rule system.")
folder = click.option(
    "-o",
    "--output",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False),
    default="output",
    show_default=True,
    help="The folder to write to.",
)
paper = click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="The paper size.")
file_format = click.option(
    "--format",
    "file_format",
    type=click.Choice(["pdf", "md"], case_sensitive=False),
    default="pdf",
    show_default=True,
    help="Write PDFs, or Markdown for a notes app.",
)
templates = click.option(
    "--templates",
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False, exists=True),
    help="A folder of your own templates and styles.",
)
open_result = click.option("--open", "open_result", is_flag=True, help="Open the result in your viewer.")
plan = click.option("--plan", is_flag=True, help="Leave out what was logged as played.")
