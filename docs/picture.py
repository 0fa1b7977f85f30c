"""Redraw `docs/pages.png`, the picture in the README: `python docs/picture.py`."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

ROOT = Path(__file__).parent.parent
PAGES = (("1-the-bell-players", 0), ("1-the-bell-gm", 0), ("1-the-bell-gm", 1), ("three-roads-gm", 1))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        routes = [ROOT / "examples" / f"{name}.yaml" for name in ("campaign/1-the-bell", "three-roads")]
        subprocess.run([sys.executable, "-m", "prep", "packet", *routes, "-o", folder], check=True)
        files = {name: pypdfium2.PdfDocument(Path(folder, f"{name}.pdf").read_bytes()) for name, _ in PAGES}
    pages = [ImageOps.expand(files[name][at].render(scale=1).to_pil(), 6, "#d8d3ca") for name, at in PAGES]
    picture = Image.new("RGB", (sum(page.width for page in pages), pages[0].height))
    for nth, page in enumerate(pages):
        picture.paste(page, (nth * page.width, 0))
    picture.save(ROOT / "docs" / "pages.png", optimize=True)


if __name__ == "__main__":
    main()
