"""A served folder, and a GM at a real Chromium."""

import shutil
import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from prep.web.server import Server

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFF_THE_NETWORK = [
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFF_THE_NETWORK)


@contextmanager
def serving(folder, port=0):
    server = Server(folder, port)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


class Gm:
    """Each method returns when the page has had its answer."""

    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.wait_for_selector("html:not([aria-busy])")

    def press(self, name, within=None):
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        scope.get_by_role("button", name=name, exact=True).first.click()
        self.settle()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()
        self.page.wait_for_load_state()
        self.settle()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).first.click()

    def field(self, name):
        return self.page.locator(f'[name="{name}"]')

    def type(self, name, text):
        self.field(name).fill(text)
        self.field(name).blur()
        self.settle()

    def choose(self, name, value):
        self.field(name).select_option(value)
        self.settle()

    def tick(self, name, value):
        self.page.locator(f'[name="{name}"][value="{value}"]').check()
        self.settle()
