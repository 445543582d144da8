"""Turn SVG drawings into the sprites that the app loads."""

from __future__ import annotations

import io
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

import resvg_py
from PIL import Image

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
JPEG_FROM = 300 * 300
"""An opaque picture of more pixels than this is stored as JPEG, to keep the download small."""


def render(svg: str) -> Image.Image:
    """Render one drawing at the size that it states, with the shipped fonts only."""
    png = resvg_py.svg_to_bytes(svg_string=svg, font_dirs=[str(SPRITES / "fonts")], skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def bake(folder: str, drawings: Iterable[tuple[str, str]], only: str = "*", *, force: bool = False) -> list[Path]:
    """Write each (name, svg) to sprites/FOLDER/svg/, and its picture to sprites/FOLDER/, unless they are there."""
    home = SPRITES / folder
    written = []
    for name, svg in drawings:
        if not fnmatch(name, only):
            continue
        source, png, jpeg = home / "svg" / f"{name}.svg", home / f"{name}.png", home / f"{name}.jpg"
        unchanged = source.is_file() and source.read_text(encoding="utf-8") == svg + "\n"
        if unchanged and not force and (png.is_file() or jpeg.is_file()):
            continue
        image = render(svg)
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(svg + "\n", encoding="utf-8")
        if image.width * image.height > JPEG_FROM and image.getchannel("A").getextrema() == (255, 255):
            image.convert("RGB").save(jpeg, quality=88, subsampling=0)
            png.unlink(missing_ok=True)
            written.append(jpeg)
        else:
            image.save(png, optimize=True)
            jpeg.unlink(missing_ok=True)
            written.append(png)
    return written


def contact_sheet(pictures: list[Image.Image], out: Path, cell: int = 300, columns: int = 6) -> None:
    """Lay pictures side by side on green, to judge them together."""
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGBA", (cell * columns, cell * rows), "#1f4a3c")
    for index, picture in enumerate(pictures):
        image = picture.convert("RGBA")
        image.thumbnail((cell - 12, cell - 12))
        sheet.alpha_composite(image, (index % columns * cell + 6, index // columns * cell + 6))
    sheet.save(out)
