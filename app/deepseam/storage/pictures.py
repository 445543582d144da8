"""The host's pictures, which are measured before anything decodes them."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from deepseam.files.reading import FileError
from deepseam.files.writing import cause_of
from deepseam.folders import home
from deepseam.language import _

MOST_MEGABYTES, MOST_MEGAPIXELS, LONGEST_SIDE = 10, 16, 8000
ENDINGS = ".png", ".jpg", ".jpeg"
_PNG = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
_JPEG = b"\xff\xd8"
_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_EXIF_MARKER, _SCAN_MARKER, _ORIENTATION_TAG = 0xE1, 0xDA, 0x112
_TURNS = {3: 180, 6: 90, 8: 270}


class PictureFile(NamedTuple):
    content: bytes
    size: tuple[int, int]
    turn: int = 0
    """The degrees clockwise that put it upright, if a camera was held on its side."""


def picture_path(name: str) -> Path:
    """The file of that name in the user's folder, or FileError."""
    try:
        path = (home() / name).resolve()
        inside, found = path.is_relative_to(home().resolve()), path.is_file()
    except (OSError, ValueError, RuntimeError):
        inside, found = True, False
    if not inside:
        raise FileError(_("{file} is outside your folder. Copy it there.").format(file=name))
    if not found:
        raise FileError(_("There is no file {file} in your folder.").format(file=name))
    return path


def read_picture(name: str) -> PictureFile:
    """A PNG or JPEG within the limits, or FileError with its name and the cause."""
    most = MOST_MEGABYTES * 10**6
    try:
        with picture_path(name).open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise FileError(_("{file} cannot be read: {cause}").format(file=name, cause=cause_of(error))) from error
    if len(content) > most:
        raise FileError(_("{file} is larger than {most} MB. Save it smaller.").format(file=name, most=MOST_MEGABYTES))
    if not content.startswith((_PNG[:8], _JPEG)):
        raise FileError(_("{file} is not a PNG or JPEG picture.").format(file=name))
    try:
        picture = _jpeg(content) if content.startswith(_JPEG) else _png(content)
    except (struct.error, ValueError):
        raise damaged(name) from None
    width, height = picture.size
    if width * height > MOST_MEGAPIXELS * 10**6 or max(width, height) > LONGEST_SIDE:
        words = _("{file} has {width} × {height} pixels. The most is {most} million, and {side} a side.")
        raise FileError(words.format(file=name, width=width, height=height, most=MOST_MEGAPIXELS, side=LONGEST_SIDE))
    return picture


def damaged(name: str) -> FileError:
    return FileError(_("{file} is damaged. Save it again as a PNG or JPEG.").format(file=name))


def _png(content: bytes) -> PictureFile:
    if not content.startswith(_PNG):
        raise ValueError("no header")
    return PictureFile(content, struct.unpack_from(">II", content, len(_PNG)))


def _jpeg(content: bytes) -> PictureFile:
    turn = 0
    for marker, body in _segments(content):
        if marker == _EXIF_MARKER and body.startswith(b"Exif\0\0"):
            turn = _turn_in(body[6:])
        elif marker in _FRAME_MARKERS:
            height, width = struct.unpack_from(">HH", body, 1)
            return PictureFile(content, (width, height), turn)
    raise ValueError("no frame")


def _segments(content: bytes) -> Iterator[tuple[int, bytes]]:
    at = len(_JPEG)
    while True:
        lead, marker, length = struct.unpack_from(">BBH", content, at)
        if lead != 0xFF or marker == _SCAN_MARKER or marker < 0xC0 or 0xD0 <= marker <= 0xD9:
            return
        if marker == 0xFF:
            at += 1
            continue
        yield marker, content[at + 4 : at + 2 + length]
        at += 2 + length


def _turn_in(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, start)
        entries = (struct.unpack_from(f"{order}H6xH", exif, start + 2 + 12 * index) for index in range(count))
        return next((_TURNS.get(value, 0) for tag, value in entries if tag == _ORIENTATION_TAG), 0)
    except struct.error:
        return 0
