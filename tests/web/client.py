"""A served folder without a browser: each request is one that the page's script would send."""

import html
import re

from jinja2 import BytecodeCache

from prep.files.document import Document
from prep.web.app import create_app
from prep.web.folder import Folder

PORT = 8417
HOST = {"Host": f"127.0.0.1:{PORT}"}


class _CompiledTemplates(BytecodeCache):
    """Each screen has an application of its own, which would compile the same templates again."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _CompiledTemplates()


class Screen:
    """One screen of a route, open in a tab."""

    def __init__(self, path, screen, text=None):
        if text is not None:
            path.write_bytes(text.encode())
        self.path, self.folder = path, Folder(path.parent)
        app = create_app(self.folder, PORT)
        app.testing = True  # A traceback fails the test.
        app.jinja_env.bytecode_cache = _COMPILED
        self.client = app.test_client()
        self.go(screen)

    def get(self, address, **headers):
        return self.client.get(address, headers=HOST | headers)

    def go(self, screen, query=""):
        self.address = f"/{self.folder.token}/{screen}/{self.path.name}{query}"
        self.response = self.get(self.address)
        return self

    def send(self, do="", fields=(), address=None):
        data = {"do": do, "revision": self.attribute("data-revision"), **dict(fields)}
        self.response = self.client.post(address or self.address, data=data, headers=HOST)
        return self

    def press(self, label):
        """A button, by its words."""
        return self.send(self.attribute("value", f"<button(?=[^>]*>{re.escape(label)}</button>)"))

    def attribute(self, name, tag=""):
        return html.unescape(re.search(rf'{tag}[^<>]*\b{name}="([^"]*)"', self.response.text)[1])

    def saved(self, field):
        return self.attribute("data-saved", f'name="{field}"')

    def error(self, field):
        return html.unescape(re.search(rf'id="error-{field}"[^>]*>([^<]*)', self.response.text)[1])

    @property
    def stop(self):
        return self.attribute("data-stop")

    @property
    def words(self):
        return words_of(self.response)

    @property
    def players_address(self):
        return re.search(r'href="(/[\w-]+/players)"', self.response.text)[1]

    @property
    def text(self):
        return self.path.read_bytes().decode()

    @property
    def data(self):
        return Document.read("route", self.path.read_bytes()).root.data()


def words_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
