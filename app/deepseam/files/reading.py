"""The one reader of files: from bytes, as any editor saves them, to plain tables and lists."""

from __future__ import annotations

import codecs
import json
import re
import stat
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from deepseam.files.shaping import fold, shape, shown
from deepseam.language import _
from deepseam.rules.core import DeepseamError

LARGEST_JSON = 16_000_000
LARGEST_TOML = 1_000_000
DEEPEST = 32
MOST_VALUES = 500_000

Document = dict[str, Any]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LONG_DOTTED_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST}}}""")
_IMPOSSIBLE_NAME = 123
"""The error of Windows for a name that holds a sign such as ? or a newline."""
_TOO_DEEP = f"it is nested more than {DEEPEST} deep, far beyond any real file."


class FileError(DeepseamError):
    """A file that cannot be used. The message names the file, the entry and the fix."""


class NewerFile(FileError):
    """A file that only a later version of Deepseam can read."""


@contextmanager
def naming(path: Path, error_type: type[DeepseamError] = FileError) -> Iterator[None]:
    """Put the file's name before any complaint raised inside."""
    try:
        yield
    except DeepseamError as error:
        raise (NewerFile if isinstance(error, NewerFile) else error_type)(f"{path}: {error}") from error


class Kind:
    """One kind of file: its name, the newest format number, and how each older format becomes the next."""

    def __init__(
        self, name: str, newest: int = 1, migrations: Mapping[int, Callable[[Document], Document]] | None = None
    ) -> None:
        self.name = name
        self.newest = newest
        self.migrations = migrations or {}

    def current(self, document: Document) -> Document:
        """The document in the newest format, unless it is of another kind or from a later version."""
        found = kind_of(document)
        if found not in (self.name, ""):
            raise FileError(f"this file is of the kind {found!r}, where the kind {self.name!r} is needed.")
        number = shape(entry(document, "format", 1), int, "format")
        if number > self.newest:
            words = _(
                "it was made by a newer Deepseam (format {number}; this one reads up to {newest}). "
                "Update Deepseam to open it."
            )
            raise NewerFile(words.format(number=number, newest=self.newest))
        for older in range(number, self.newest):
            if older not in self.migrations:
                raise FileError(f"format: there is no format {number}. Write {self.newest}.")
            document = with_entry(self.migrations[older](document), "format", older + 1)
        return document


def entry(document: Document, key: str, default: Any = None) -> Any:
    """A top-level entry, in whatever letter case its key was typed."""
    return next((value for typed, value in document.items() if fold(typed) == fold(key)), default)


def with_entry(document: Document, key: str, value: Any) -> Document:
    return {typed: old for typed, old in document.items() if fold(typed) != fold(key)} | {key: value}


def kind_of(document: Document) -> str:
    """What the file says it is in its `deepseam` entry, or a deal or a layout by its keys; empty if unknown."""
    if isinstance(label := entry(document, "deepseam"), str):
        return fold(label)[:40]
    if entry(document, "game") is None:
        return ""
    if entry(document, "state") is not None:
        return "save"
    return "deal" if any(entry(document, key) is not None for key in ("kind", "seed")) else "layout"


def read_document(path: Path) -> Document:
    """A JSON or TOML file, told apart by its content. Call it inside `naming`."""
    data = read_bytes(path)
    text = _decode(data)
    if not text.strip():
        raise FileError(_("the file is empty."))
    if text.lstrip().startswith("```"):
        raise FileError("it was pasted with the ``` lines round it. Remove the first line and the last.")
    if text.lstrip().startswith(("//", "/*")):
        raise FileError("it starts with a // or /* comment, which neither JSON nor TOML allows. Remove that comment.")
    is_json = text.lstrip().startswith("{") or path.suffix.lower() == ".json"
    if not is_json and len(data) > LARGEST_TOML:
        raise FileError(f"it is larger than {LARGEST_TOML // 10**6} MB, far beyond any real TOML file.")
    try:
        document = _parse_json(text) if is_json else _parse_toml(text)
    except RecursionError:
        raise FileError(_TOO_DEEP) from None
    if not isinstance(document, dict):
        raise FileError(_("this is not a Deepseam file: it holds no named entries."))
    _check_limits(document)
    return document


def read_text(path: Path) -> str:
    """A file's text, in whatever encoding it was saved."""
    return _decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    if "\0" in str(path):
        raise FileError(_("there is no such file."))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileError("this is a folder, not a file." if path.is_dir() else "this is not an ordinary file.")
        if status.st_size > LARGEST_JSON:
            raise FileError(f"it is larger than {LARGEST_JSON // 10**6} MB, far beyond any real Deepseam file.")
        return path.read_bytes()
    except OSError as error:
        if isinstance(error, FileNotFoundError) or getattr(error, "winerror", 0) == _IMPOSSIBLE_NAME:
            raise FileError(_("there is no such file.")) from None
        raise FileError(f"it cannot be read: {error.strerror or error}.") from error


def _decode(data: bytes) -> str:
    if data and not data.strip(b"\0"):
        raise FileError(_("the file is damaged: it holds only zeros, as after a power cut."))
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
        except UnicodeError:
            continue
        if not _CONTROL.search(text):
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise FileError(_("it is not text, so it is damaged or is not a Deepseam file."))


def _parse_json(text: str) -> Any:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
        msgspec.json.encode(document)  # Refuses half a surrogate pair, which could never be saved again.
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise FileError("this is not a Deepseam file: JSON starts with {, and this does not.") from None
        raise FileError(
            _("the file is damaged: {error}").format(error=f"{_json_fault(text.rstrip(), error)}.")
        ) from None
    except FileError:
        raise
    except ValueError:
        raise FileError("the file is damaged: it holds a number or a character that cannot exist.") from None
    return document


def _json_fault(text: str, error: json.JSONDecodeError) -> str:
    place = f"line {error.lineno}, column {error.colno}"
    if error.pos >= len(text) or (not text.endswith("}") and error.msg != "Extra data"):
        return _("it ends too soon")
    if "trailing comma" in error.msg or (text[error.pos] in "}]" and text[: error.pos].rstrip().endswith(",")):
        return f"a comma has nothing after it ({place}). Remove that comma"
    return f"{error.msg.lower()} ({place})"


def _without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    table: Document = {}
    for key, value in pairs:
        if key in table and table[key] != value:
            raise FileError(f"{shown(key)} is given twice. Remove one.")
        table[key] = value
    return table


def _parse_toml(text: str) -> Document:
    if _LONG_DOTTED_KEY.search(text):
        raise FileError(_TOO_DEEP)
    try:
        return tomllib.loads(text.replace("\xa0", " "))
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1].strip() if number else ""
        place = f" in {shown(line, 80)}" if line else ""
        raise FileError(f"this is not valid TOML: {str(error)[:200]}{place}. {_toml_fix(line, str(error))}") from None
    except ValueError:
        raise FileError("it holds a number with thousands of digits.") from None


def _toml_fix(line: str, complaint: str) -> str:
    if re.search("[“”„‘’]", line):
        return 'Replace the curly quotes with straight ones (").'
    if "\\" in line and ("Unescaped" in complaint or "hex" in complaint):
        return "Write / for each \\ in a path."
    if re.search(r"=\s*#[0-9a-fA-F]{3}", line):
        return 'Put a colour in "quotes".'
    if "overwrite" in complaint or "twice" in complaint or "Duplicate" in complaint:
        return "Give each key once."
    if re.search(r"=\s*(True|TRUE|False|FALSE)\b", line):
        return "Write true and false in lower case."
    if re.search(r"=\s*\d+,\d", line):
        return "Write a number with a point and no comma, as in 0.5."
    if re.search(r"=\s*0\d", line):
        return 'Put a number that begins with 0 in "quotes".'
    if re.search(r",\s*[,}]", line) or ("Expected newline" in complaint and re.search(r",\s*(#.*)?$", line)):
        return "A comma has nothing after it. Remove that comma."
    if "Unclosed array" in complaint:
        return "Add the comma or the ] that is missing just before this place."
    return 'Write key = value, with words in "quotes", commas between entries and every bracket closed.'


def _check_limits(document: Document) -> None:
    level: list[Any] = [document]
    count = 0
    for _level in range(DEEPEST):
        level = [
            value
            for holder in level
            if isinstance(holder, (dict, list))
            for value in (holder.values() if isinstance(holder, dict) else holder)
        ]
        count += len(level)
        if count > MOST_VALUES:
            raise FileError(f"it holds more than {MOST_VALUES:,} values, far beyond any real file.")
        if any(type(value) is int and value.bit_length() > 64 for value in level):
            raise FileError("it holds a number of 20 digits or more. Use a smaller one.")
        if not level:
            return
    raise FileError(_TOO_DEEP)
