"""Redraw `docs/browser.png`, from the root of a clone: `python -m docs.browser_picture`. It needs Chromium."""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.web.browser import ChromiumGm, chromium, serving

ROOT = Path(__file__).parent.parent


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server, chromium() as browser:
        shutil.copy(ROOT / "examples" / "salt-road.yaml", folder)
        gm = ChromiumGm(browser.new_page(viewport={"width": 1280, "height": 830}))
        gm.page.goto(server.address("salt-road.yaml"))
        gm.press("Play")
        for _ in range(5):
            gm.page.click("#next")
            gm.settle()
        gm.page.mouse.move(0, 0)
        picture = Image.open(BytesIO(gm.page.screenshot()))
    picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(ROOT / "docs" / "browser.png", optimize=True)


if __name__ == "__main__":
    main()
