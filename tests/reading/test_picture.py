"""A map prints as it looks, and as nothing more."""

import json
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageDraw, ImageStat

from prep.core.errors import BadInputError
from prep.play.opening import open_route
from prep.reading.map_picture import read_map

ROUTE = {
    "seed": 1,
    "party": {"travelers": 4},
    "legs": [{"distance": "short", "terrain": "trail", "threat": "standard"}],
}
WHITE, RED = (255, 255, 255), (255, 0, 0)


def jpeg_of(path):
    (route := path.with_name("route.yaml")).write_text(json.dumps(ROUTE | {"map": path.name}))
    return read_map(open_route(route))


def printed(picture, path, **options):
    picture.save(path, **options)
    return Image.open(BytesIO(jpeg_of(path)))


def svg_jpeg(folder, body, size='viewBox="0 0 200 100"', prolog=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    (folder / "map.svg").write_text(f"{prolog}<svg {names} {size}>{body}</svg>", encoding="utf-8")
    return jpeg_of(folder / "map.svg")


def printed_svg(*arguments):
    return Image.open(BytesIO(svg_jpeg(*arguments)))


def mean(picture):
    return pytest.approx(tuple(ImageStat.Stat(picture).mean), abs=3)


def test_sixteen_bit_grey_keeps_its_shade(tmp_path):
    quarter = Image.new("I;16", (40, 30), 65536 // 4)
    assert mean(printed(quarter, tmp_path / "map.png")) == (64, 64, 64)
    assert mean(printed(quarter, tmp_path / "map.png", transparency=65536 // 4)) == WHITE


@pytest.mark.parametrize("mode", ["1", "P", "L"])
def test_every_line_of_a_fine_grid_is_kept(mode, tmp_path):
    grid = Image.new("L", (4000, 60), "white")
    for x in range(20, 4000, 41):
        ImageDraw.Draw(grid).line((x, 0, x, 60), fill="black")
    small = printed(grid.convert(mode), tmp_path / "map.png").convert("L")
    assert all(small.getpixel((x // 2, 15)) < 200 for x in range(20, 4000, 41))


@pytest.mark.parametrize(("mode", "name"), [("RGBA", "map.png"), ("LA", "map.png"), ("RGBA", "map.webp")])
def test_what_is_clear_prints_white(mode, name, tmp_path):
    assert mean(printed(Image.new(mode, (40, 30)), tmp_path / name)) == WHITE


def test_a_photograph_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    upright = printed(Image.new("CMYK", (40, 30), (0, 255, 255, 0)), tmp_path / "map.jpg", exif=exif)
    assert (upright.size, dict(upright.getexif())) == ((30, 40), {})
    assert mean(upright) == RED


def test_a_huge_jpeg_is_scaled_down(tmp_path):
    small = printed(Image.new("L", (18_000, 8_700), 100), tmp_path / "map.jpg")
    assert small.size == (2000, 967)
    assert mean(small) == (100, 100, 100)


@pytest.mark.parametrize("height", [8_800, 12_000])
def test_past_the_limit_of_pixels_it_is_refused_as_too_large(height, tmp_path):
    Image.new("1", (20_000, height)).save(tmp_path / "map.png")
    with pytest.raises(BadInputError, match="too large: the limit is 175 million pixels"):
        jpeg_of(tmp_path / "map.png")


@pytest.mark.parametrize(
    "size", ['viewBox="0 0 200 100"', 'width="20cm" height="10cm" viewBox="0 0 200 100"', 'width="200" height="100"']
)
def test_an_svg_prints_in_its_own_shape(size, tmp_path):
    body = '<defs><rect id="west" width="100" height="100" fill="red"/></defs><use xlink:href="#west"/>'
    picture = printed_svg(tmp_path, body, size)
    assert picture.size == (2000, 1000)
    assert mean(picture.crop((0, 0, 990, 1000))) == RED
    assert mean(picture.crop((1010, 0, 2000, 1000))) == WHITE


@pytest.mark.parametrize("font", ["", 'font-family="No Such Font"', 'font-family="sans-serif"'])
def test_an_svgs_labels_print_whatever_their_font(font, tmp_path):
    picture = printed_svg(tmp_path, f'<text y="60" font-size="40" {font}>Vessen</text>')
    assert picture.convert("L").getextrema()[0] < 30


def test_an_svgs_hidden_layers_comments_and_metadata_leave_no_trace(tmp_path):
    shown = '<circle r="40" fill="red"/>'
    hidden = (
        "<!-- the lair --><title>Lair</title><metadata>lair</metadata><style>.gm { display: none }</style>"
        '<g style="display:none"><text y="50">Lair</text></g><rect class="gm" width="90" height="90"/>'
        '<rect visibility="hidden" width="90" height="90"/><text x="900" y="50">Lair</text>'
    )
    assert svg_jpeg(tmp_path, shown + hidden) == svg_jpeg(tmp_path, shown)


def test_an_svg_shows_the_pictures_inside_it_and_loads_no_other(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("other.png", "#other.png"):
        Image.new("RGB", (2, 1), "red").save(tmp_path / name)

    def image(target, attribute="href"):
        return f'<image {attribute}="{target}" width="200" height="100"/>'

    def filtered(target):
        return f'<filter id="f"><feImage href="{target}"/></filter><rect width="200" height="100" filter="url(#f)"/>'

    other = tmp_path / "other.png"
    inner = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">{image(other)}</svg>'
    assert mean(printed_svg(tmp_path, image(f"data:image/png;base64,{b64encode(other.read_bytes()).decode()}"))) == RED
    for body in (
        image(other),
        image("other.png", "xlink:href"),
        image("#other.png"),
        filtered(other),
        filtered("#other.png"),
    ):
        with pytest.raises(BadInputError, match="Embed the picture"):
            printed_svg(tmp_path, body)
    nested = image(f"data:image/svg+xml;base64,{b64encode(inner.encode()).decode()}")
    assert mean(printed_svg(tmp_path, nested)) == WHITE


def test_an_svg_with_two_themes_prints_the_light_one(tmp_path):
    body = '<rect width="200" height="100" style="fill: light-dark(rgb(255, 0, 0), var(--dark, #000))"/>'
    assert mean(printed_svg(tmp_path, body)) == RED


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<html/>",
        "<svg",
        '<?xml version="1.0" encoding="runes"?><svg/>',
        '<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>',
        '<!DOCTYPE svg [<!ENTITY notes SYSTEM "route.yaml">]><svg><text>&notes;</text></svg>',
        f"<svg>{'<g>' * 2000}{'</g>' * 2000}</svg>",
    ],
    ids=range(7),
)
def test_a_broken_svg_is_an_error(text, tmp_path):
    (tmp_path / "map.svg").write_text(text)
    with pytest.raises(BadInputError, match="not a picture"):
        jpeg_of(tmp_path / "map.svg")
