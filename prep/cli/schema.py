"""`prep schema`."""

import json
from pathlib import Path

import click


@click.command("schema")
@click.option(
    "-o", "--output", "path", metavar="FILE", type=click.Path(path_type=Path, dir_okay=False), help="Write it here."
)
def command(path: Path | None) -> None:
    """Give the JSON Schema of route files, for completion in an editor.

    \b
    Example:
      prep schema -o route.schema.json
    """
    from prep.files import disk
    from prep.journey.schema import route_schema

    text = json.dumps(route_schema(), indent=1)
    if path:
        disk.write({path: f"{text}\n".encode()})
    click.echo(path or text)
