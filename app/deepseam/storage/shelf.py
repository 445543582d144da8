"""The saves folder: each game's file, its last good copy, its picture and its lock."""

from __future__ import annotations

import errno
import hashlib
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

import msgspec
from filelock import BaseFileLock, FileLock, Timeout
from msgspec import Struct

from deepseam.files.reading import FileError, NewerFile, read_bytes
from deepseam.files.shaping import plain
from deepseam.files.writing import cause_of, sweep_drafts, write_atomically
from deepseam.folders import home
from deepseam.language import _
from deepseam.match.match import Match, load, resume
from deepseam.match.saves import SAVE, GivenOptions, Save, encode, read_save
from deepseam.match.seats import Seat, Seats, in_own_colours
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import GAMES

LONGEST_TITLE = 80
LESSON = "lesson"
"""The note of a game that began as a lesson."""
CHALLENGE = "challenge"
"""The note that holds the day of a challenge played at home."""
ATTEMPT = "attempt"
"""The note that tells one attempt at a challenge from another."""
BRANCHED = "branched"
"""The note of a game that was played on from a replay."""
CHANGED_HANDS = "changed-hands"
"""The note that lists the seats, from 0, which passed between people and bots."""
CONTINUES = "continues"
"""The note in which a game keeps the fingerprint of the file whose history it could not follow."""


class Shelved(Struct, frozen=True, kw_only=True):
    """One saved game. If it is damaged, the rest describes its last good copy."""

    path: Path
    game: str = ""
    """Empty if nothing of it can be opened."""
    title: str = ""
    seats: list[Seat] = []
    options: dict[str, bool | int | str] = {}
    challenge: bool = False
    actions: int = 0
    finished: bool = False
    modified: float = 0.0
    """In seconds since 1970."""
    picture: Path | None = None
    damage: str = ""
    newer: bool = False
    """Whether all that is wrong with it is that a later Deepseam made it."""
    lesson: bool = False
    continues: str = ""
    continued: bool = False
    """Whether it is only kept for its history, while its game goes on in another file."""


class _Spine(Struct):
    """As much of a save as the shelf shows. The decoder skips the rest."""

    deepseam: Literal["save"]
    format: int
    game: str
    seats: Seats
    options: GivenOptions
    notes: dict[str, str]
    finished: bool
    actions: list[str]


def saves_folder() -> Path:
    return home() / "saves"


def fresh_path() -> Path:
    return saves_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}.json"


def previous_of(path: Path) -> Path:
    return path.parent / f"{path.stem}.previous"


def picture_of(path: Path) -> Path:
    return path.parent / f"{path.stem}.png"


def passes_of(path: Path) -> Path:
    return path.parent / f"{path.stem}.phones"


def on_shelf(path: Path) -> bool:
    return path.suffix == ".json" and os.path.realpath(path.parent) == os.path.realpath(saves_folder())


def claim(path: Path) -> BaseFileLock | None:
    """The lock on a save, held until it is released or the process ends; None if someone else holds it."""
    lock = FileLock(_lock_path(path), timeout=0, thread_local=False)
    _lock_path(path).parent.mkdir(parents=True, exist_ok=True)
    try:
        lock.acquire()
    except Timeout:
        return None
    except NotImplementedError as error:
        raise OSError(errno.ENOLCK, "This drive cannot lock files") from error
    return lock


def _lock_path(path: Path) -> Path:
    return path.parent / ".locks" / f"{path.stem}.lock"


def shelved() -> list[Shelved]:
    """Every saved game, newest first."""
    found = []
    with suppress(OSError):
        for path in saves_folder().glob("*.json"):
            with suppress(OSError):
                found.append(_describe(path))
    if originals := {each.continues for each in found if each.continues}:
        found = [_as_continued(each) if _fingerprint(each.path) in originals else each for each in found]
    return sorted(found, key=lambda each: (each.modified, each.path), reverse=True)


def _as_continued(original: Shelved) -> Shelved:
    words = _("The moves in this file do not lead to its position. The game goes on in another save.")
    return msgspec.structs.replace(original, continued=True, damage=words)


def _fingerprint(path: Path) -> str:
    """Changes when the file does, so one that is mended by hand is an ordinary save again."""
    try:
        return hashlib.blake2b(read_bytes(path), digest_size=12).hexdigest()
    except FileError:
        return ""


def _describe(path: Path) -> Shelved:
    picture = picture_of(path)
    blank = Shelved(path=path, modified=path.stat().st_mtime, picture=picture if picture.is_file() else None)
    try:
        spine = _spine(path)
    except DeepseamError as error:
        blank = msgspec.structs.replace(blank, damage=str(error))
        if isinstance(error, NewerFile):
            return msgspec.structs.replace(blank, newer=True)
        try:
            spine = _spine(previous_of(path))
        except DeepseamError:
            return blank
    return msgspec.structs.replace(
        blank,
        game=spine.game,
        title=plain(spine.notes.get("title", "")),
        seats=in_own_colours(spine.seats),
        options=spine.options,
        challenge=CHALLENGE in spine.notes,
        lesson=LESSON in spine.notes,
        continues=spine.notes.get(CONTINUES, ""),
        actions=len(spine.actions),
        finished=spine.finished,
    )


def _spine(path: Path) -> _Spine | Save:
    with suppress(ValueError, msgspec.DecodeError, RecursionError):
        spine = msgspec.json.decode(read_bytes(path), type=_Spine)
        if 1 <= spine.format <= SAVE.newest and spine.game in GAMES:
            return spine
    return read_save(path)


def winners_of(saved: Shelved) -> tuple[int, ...] | None:
    """None unless it is a finished game that can be opened."""
    return _winners(saved.path, saved.modified) if saved.finished and not saved.damage else None


@lru_cache(maxsize=512)
def _winners(path: Path, _modified: float) -> tuple[int, ...] | None:
    try:
        result = resume(msgspec.structs.replace(read_save(path), actions=[])).result
    except DeepseamError:
        return None
    return result.winners if result else None


def latest_unfinished() -> Shelved | None:
    """The game that Continue resumes. One that began as a lesson never comes before a real one."""
    unfinished = [each for each in shelved() if each.game and not (each.finished or each.continued)]
    return min(unfinished, key=lambda each: each.lesson, default=None)


def open_save(path: Path) -> tuple[Match, str]:
    """The game, or else its last good copy, and what was wrong if anything was. No file is changed."""
    path = Path(path)
    try:
        return _opened(path)
    except NewerFile:
        raise
    except DeepseamError as error:
        with suppress(DeepseamError):
            words = _("{error} The last good save is opened instead; the bad file is kept.")
            match, warning = _opened(previous_of(path))
            return match, f"{words.format(error=error)} {warning}".rstrip()
        raise


def _opened(path: Path) -> tuple[Match, str]:
    match = load(path)
    if not match.history_lost:
        return match, ""
    match.notes[CONTINUES] = _fingerprint(path)
    words = _(
        "This save's moves do not lead to its position, so undo and replay start here. The file is kept as it is."
    )
    return match, words


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    if not on_shelf(path):
        raise FileError(f"{path} is not one of the games in {saves_folder()}.")
    try:
        lock = claim(path)
        if lock is None:
            raise FileError(_("{path} is being played. Leave that game first.").format(path=path))
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise FileError(_("{path} cannot be changed: {cause}.").format(path=path, cause=cause_of(error))) from error


def rename(path: Path, title: str) -> None:
    """Give a game a title, leaving its place on the shelf. Raises FileError if that cannot be done."""
    title = plain(title)
    if len(title) > LONGEST_TITLE:
        raise FileError(f"A title has at most {LONGEST_TITLE} characters; this one has {len(title)}.")
    with _changing(path):
        save, before = read_save(path), path.stat()
        write_atomically(path, encode(msgspec.structs.replace(save, notes=save.notes | {"title": title})))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def delete(path: Path) -> None:
    """Remove a game with all that is kept beside it. Raises FileError if that cannot be done."""
    with _changing(path):
        for each in (previous_of(path), picture_of(path), passes_of(path), path):
            each.unlink(missing_ok=True)
        sweep_drafts(path)
    with suppress(OSError):
        _lock_path(path).unlink()
