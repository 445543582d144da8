"""Saving after every action, off the frame loop."""

from __future__ import annotations

import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock

from deepseam.files.writing import cause_of, sweep_drafts, write_atomically
from deepseam.language import _
from deepseam.match.match import Match, load
from deepseam.match.saves import Save, encode
from deepseam.rules.core import DeepseamError
from deepseam.storage.shelf import claim, fresh_path, on_shelf, picture_of, previous_of


class Autosaver:
    """Keeps one game in the saves folder.

    A game goes on in the file it was opened from only if that is on the shelf, sound with all its history, and not
    being played elsewhere. Otherwise, and for a new game, `path` is a fresh file.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = fresh_path()
        self._lock: BaseFileLock | None = None
        self._good: bytes | None = None
        """What the file holds now, which becomes the previous save at the next write."""
        self._rescued: Path | None = None
        self._guard = threading.Lock()
        self._save: Save | None = None
        self._picture: bytes | None = None
        self._trouble = ""
        self._cause = ""
        """Why the last write failed; empty if it did not."""
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._latest: Future[None] | None = None
        self._closed = False
        if path is not None and on_shelf(Path(path)):
            with suppress(OSError):
                self._adopt(Path(path))

    def _adopt(self, path: Path) -> None:
        lock = claim(path)
        if lock is None:
            return
        try:
            if path.exists():
                if load(path).history_lost:
                    lock.release()
                    return
                self._good = path.read_bytes()
        except DeepseamError:
            self._rescued = previous_of(path)
            lock.release()
        else:
            self.path, self._lock = path, lock
            sweep_drafts(path)

    def save(self, match: Match) -> None:
        """Returns at once. Of several saves that wait, only the latest is written."""
        record = match.to_save()
        with self._guard:
            self._save = record
        self._wake()

    def save_picture(self, png: bytes) -> None:
        with self._guard:
            self._picture = png
        self._wake()

    def trouble(self) -> str:
        """Why saving has begun to fail, told once; otherwise empty."""
        with self._guard:
            message, self._trouble = self._trouble, ""
        return message

    @property
    def busy(self) -> bool:
        """Whether something is still to be written."""
        return self._latest is not None and not self._latest.done()

    def flush(self, seconds: float | None = None) -> None:
        """Wait until all is written, or has failed to be, or so many seconds have passed."""
        if self._latest is not None:
            with suppress(TimeoutError):
                self._latest.result(seconds)

    def why_unsaved(self) -> str:
        """Try once more if the last write failed, and say why that failed too; empty if all is written."""
        self._wake()
        self.flush()
        return self._cause

    def close(self) -> None:
        """Finish writing, with one more try if the last failed, and let go of the file."""
        self._wake()
        self._closed = True
        self._writer.shutdown()
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def _wake(self) -> None:
        if not self._closed:
            self._latest = self._writer.submit(self._write_waiting)

    def _write_waiting(self) -> None:
        with self._guard:
            save, picture = self._save, self._picture
            self._save = self._picture = None
        if save is not None:
            try:
                self._write(encode(save))
                self._cause = ""
            except OSError as error:
                self._failed(save, cause_of(error))
        if picture is not None:
            with suppress(OSError):  # The shelf does without a picture.
                write_atomically(picture_of(self.path), picture)

    def _write(self, data: bytes) -> None:
        if data == self._good:
            return
        if self._lock is None:
            with suppress(OSError):  # A fresh file is safe enough on a drive that has no locks.
                self._lock = claim(self.path)
        write_atomically(self.path, data)
        older, self._good = self._good, data
        if older is not None:
            write_atomically(previous_of(self.path), older)
        elif self._rescued is not None:
            with suppress(OSError):  # The last good copy follows the game, so the shelf offers that game once.
                os.replace(self._rescued, previous_of(self.path))

    def _failed(self, save: Save, cause: str) -> None:
        with self._guard:
            self._save = self._save or save
            if not self._cause:
                words = _("The game cannot be saved in {folder}: {cause}. You can play on.")
                self._trouble = words.format(folder=self.path.parent, cause=cause)
        self._cause = cause
