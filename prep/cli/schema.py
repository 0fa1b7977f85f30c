"""`prep schema`."""

from pathlib import Path

import click


@click.command("schema")
@click.option(
    "-o", "--output", "path", metavar="FILE", type=click.Path(path_type=Path, dir_okay=False), help="Write it here."
)
def command(path: Path | None) -> None:
    """Give the JSON Schema of route and region files, for completion in an editor.

    \b
    Example:
      prep schema -o route.schema.json
    """
    from prep.files import saving
    from prep.reading.schema import schema_file

    if path:
        saving.save_as(saving.Output(path, "schema", schema_file()))
        click.echo(path)
    else:
        click.echo(schema_file().decode(), nl=False)
