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


def bake(folder: str, drawings: Iterable[tuple[str, str]], only: str = "*") -> list[Path]:
    """Write each (name, svg) to sprites/FOLDER/svg/, and its picture to sprites/FOLDER/."""
    home = SPRITES / folder
    (home / "svg").mkdir(parents=True, exist_ok=True)
    written = []
    for name, svg in drawings:
        if not fnmatch(name, only):
            continue
        (home / "svg" / f"{name}.svg").write_text(svg + "\n", encoding="utf-8")
        image = render(svg)
        png, jpeg = home / f"{name}.png", home / f"{name}.jpg"
        if image.width * image.height > JPEG_FROM and image.getchannel("A").getextrema() == (255, 255):
            image.convert("RGB").save(jpeg, quality=88, subsampling=0)
            png.unlink(missing_ok=True)
            written.append(jpeg)
        else:
            image.save(png, optimize=True)
            jpeg.unlink(missing_ok=True)
            written.append(png)
    return written


def contact_sheet(pictures: list[Path], out: Path, cell: int = 300, columns: int = 6) -> None:
    """Lay pictures side by side on green, to judge them together."""
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGBA", (cell * columns, cell * rows), "#1f4a3c")
    for index, path in enumerate(pictures):
        image = Image.open(path).convert("RGBA")
        image.thumbnail((cell - 12, cell - 12))
        sheet.alpha_composite(image, (index % columns * cell + 6, index // columns * cell + 6))
    sheet.save(out)
