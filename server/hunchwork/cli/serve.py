"""`hunchwork serve`."""

from pathlib import Path

import click

from hunchwork.cli.common import open_document


@click.command()
@click.argument("file", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The port to listen on. By default 8642, or the next free one.",
)
@click.option("--host", default="127.0.0.1", help="The address to listen on. By default loopback.")
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="HUNCHWORK_DATA",
    help="The folder that keeps your documents. By default your user data folder.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(
    file: str | None, port: int | None, host: str, data: Path | None, no_browser: bool
) -> None:
    """Start the editor.

    FILE, a document, a network file or example:NAME, is imported and opened.
    """
    from platformdirs import user_data_path

    from hunchwork.web.server import LocalServer

    document = open_document(file, as_saved=True) if file else None
    data = data or user_data_path("hunchwork", appauthor=False)
    server = LocalServer(data, host, port)
    path = f"/d/{server.shelf.add(document)}" if document else "/"
    click.echo(server.address(path))
    click.echo(f"Hunchwork is running. Documents are kept in {data}. Ctrl+C stops it.")
    if not no_browser:
        server.open_browser(path)
    server.run()
