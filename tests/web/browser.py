"""A served folder, and a GM at a real browser. `Gm` is what a test can do in any of them."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from abc import ABC, abstractmethod
from contextlib import contextmanager
from pathlib import Path

from prep.web.server import Server

PATIENCE = 30
"""Seconds."""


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


def until(is_so):
    """Wait for something to be true, and give it."""
    deadline = time.monotonic() + PATIENCE
    while not (found := is_so()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.02)
    return found


_BY_ITS_WORDS = """(words) => {
  const said = (each) => each.getAttribute("aria-label") ?? each.innerText.trim().split("\\n")[0];
  const found = [...document.querySelectorAll("button, a")].find((each) => said(each) === words);
  if (!found) throw new Error(`There is no ${words}.`);
  const steps = [];
  for (let at = found; at.parentElement; at = at.parentElement)
    steps.unshift(`:nth-child(${[...at.parentElement.children].indexOf(at) + 1})`);
  return found.id ? `[id="${found.id}"]` : `html > ${steps.join(" > ")}`;
}"""
_MARK_IF_LEAVING = """(at) => {
  window.isLeft = document.querySelector(at).matches("a:not([target], [data-in-place], [href^='#'])");
}"""
_IS_SETTLED = """() =>
  document.readyState === "complete" && !window.isLeft && !document.documentElement.hasAttribute("data-busy")"""


class Gm(ABC):
    """The methods that are written here return when the page has had its answer. A `selector` is CSS."""

    @abstractmethod
    def run(self, function, argument=None):
        """What a JavaScript function gives. It is None while one page is giving way to another."""

    @abstractmethod
    def click(self, selector, times=1):
        """With the mouse."""

    @abstractmethod
    def keys(self, text):
        """On the keyboard. A line break is Enter."""

    @abstractmethod
    def navigate(self, where):
        """To an address, or `back`, `forward` or `reload`."""

    def settle(self):
        until(lambda: self.run(_IS_SETTLED))

    def go(self, where):
        self.navigate(where)
        self.settle()

    def press(self, words, times=1):
        """A button or a link, by its words or by a selector that starts with #. Twice is a double-click."""
        selector = words if words.startswith("#") else self.run(_BY_ITS_WORDS, words)
        self.run(_MARK_IF_LEAVING, selector)
        self.click(selector, times)
        self.settle()

    def begin_typing(self, name, text):
        """Over what a field has. The field is not left."""
        selector = f'[name="{name}"]'
        unfold = "(at) => { for (at = document.querySelector(at); (at = at.parentElement); ) at.open = true }"
        self.run(unfold, selector)
        self.click(selector)
        self.run("(at) => document.querySelector(at).select()", selector)
        self.keys(text)

    def type(self, name, text):
        self.begin_typing(name, text)
        self.keys("\t")
        self.settle()

    def tick(self, name, value):
        selector = f'[name="{name}"][value="{value}"]'
        if not self.run("(at) => document.querySelector(at).checked", selector):
            self.click(selector)
        self.settle()

    def value(self, name):
        return self.run("(name) => document.getElementsByName(name)[0]?.value", name)

    def words(self, selector="body"):
        return self.run("(at) => document.querySelector(at)?.innerText", selector) or ""

    def count(self, selector):
        return self.run("(at) => document.querySelectorAll(at).length", selector)

    @property
    def stop(self):
        return self.run("() => document.getElementById('page')?.dataset.stop")

    @property
    def says_saved(self):
        return "Saved in" in self.words(".bar")


class ChromiumGm(Gm):
    """`page` is Playwright's, for what is tested in Chromium alone."""

    def __init__(self, page):
        self.page = page

    def run(self, function, argument=None):
        from playwright.sync_api import Error

        try:
            return self.page.evaluate(function, argument)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return None

    def click(self, selector, times=1):
        self.page.click(selector)
        for nth in range(2, times + 1):
            self.settle()  # The worst case: the second click lands on the new page.
            self.page.mouse.down(click_count=nth)
            self.page.mouse.up(click_count=nth)

    def keys(self, text):
        for nth, part in enumerate(text.split("\t")):
            if nth:
                self.page.keyboard.press("Tab")
            self.page.keyboard.type(part)

    def navigate(self, where):
        moves = {"back": self.page.go_back, "forward": self.page.go_forward, "reload": self.page.reload}
        moves.get(where, lambda: self.page.goto(where))()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "There is no Chromium on the PATH."
    off_the_network = [
        *("--disable-gpu", "--disable-quic", "--no-first-run"),
        *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=off_the_network)


class FirefoxGm(Gm):
    def __init__(self, marionette):
        self.marionette = marionette

    def run(self, function, argument=None):
        from marionette_driver.errors import JavascriptException

        try:
            return self.marionette.execute_script(f"return ({function})(arguments[0])", [argument], sandbox=None)
        except JavascriptException as error:
            if "unloaded" not in str(error):
                raise
            return None

    def click(self, selector, times=1):
        self.run("(at) => document.querySelector(at).scrollIntoView({block: 'center'})", selector)
        mouse = self.marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=self.marionette.find_element("css selector", selector))
        for _ in range(times):
            mouse.pointer_down().pointer_up()
        mouse.perform()
        self.marionette.actions.release()

    def keys(self, text):
        from marionette_driver.keys import Keys

        typed = text.replace("\t", Keys.TAB).replace("\n", Keys.RETURN)
        self.marionette.actions.sequence("key", "keyboard").send_keys(typed).perform()

    def navigate(self, where):
        driver = self.marionette
        moves = {"back": driver.go_back, "forward": driver.go_forward, "reload": driver.refresh}
        moves.get(where, lambda: driver.navigate(where))()


_FIREFOX_SETTINGS = """\
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("focusmanager.testmode", true);
"""


@contextmanager
def firefox():
    from marionette_driver.marionette import Marionette

    program = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
    assert program, "There is no Firefox on the PATH."
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(_FIREFOX_SETTINGS)
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": os.environ | {"HOME": profile}}
        with subprocess.Popen(command, **quiet) as process:
            try:
                port = Path(profile, "MarionetteActivePort")
                marionette = Marionette("127.0.0.1", int(until(lambda: port.exists() and port.read_text())))
                marionette.start_session()
                marionette.set_window_rect(width=1280, height=900)
                yield marionette
                marionette.delete_session()
            finally:
                process.terminate()
