"""Listen on this machine alone."""

import logging
import socket
from pathlib import Path
from urllib.parse import quote

from werkzeug.serving import make_server

from prep.web.app import create_app
from prep.web.folder import Folder

HOST = "127.0.0.1"


class Server:
    def __init__(self, path: Path, port: int) -> None:
        """If the port is taken, the system chooses another."""
        try:
            listener = socket.create_server((HOST, port))
        except OSError:
            listener = socket.create_server((HOST, 0))
        self.folder, self.port = Folder(path), listener.getsockname()[1]
        logging.getLogger("werkzeug").setLevel(logging.ERROR)  # It would print every request, with its token.
        with listener:
            app = create_app(self.folder, self.port)
            self._server = make_server(HOST, self.port, app, threaded=True, fd=listener.fileno())

    def address(self, route: str | None = None) -> str:
        return f"http://{HOST}:{self.port}/{self.folder.token}/" + (f"open/{quote(route)}" if route else "")

    def run(self) -> None:
        """Until Ctrl-C, or `stop`."""
        self._server.serve_forever()

    def stop(self) -> None:
        self._server.shutdown()
