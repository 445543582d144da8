"""Keeping the profiles file: safe from a power cut, a second running copy, damage and a full disk."""

from __future__ import annotations

import errno
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from msgspec.structs import replace

from deepseam.files.reading import NewerFile
from deepseam.files.writing import cause_of, sweep_drafts, write_atomically
from deepseam.folders import home
from deepseam.language import _
from deepseam.match.seats import Seat
from deepseam.rules.core import DeepseamError
from deepseam.storage.profiles import Book, Played, Profile, encode, read_book
from deepseam.storage.shelf import previous_of

PATIENCE = 2.0
"""Seconds to wait for another copy to finish writing."""
Change = Callable[[Book], Book]


def profiles_path() -> Path:
    return home() / "profiles.json"


class Family:
    """Each change is made to what the file holds at that moment. One that cannot be written waits for the next try."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self.path = profiles_path()
        self._tell = tell
        self._told: set[str] = set()
        self._book: Book | None = None
        self._waiting: list[Change] = []
        self._damaged: list[Path] = []

    @property
    def book(self) -> Book:
        return self._book or self.refresh()

    def refresh(self) -> Book:
        """Take in what another copy has written, and try again to write what waits."""
        if self._waiting:
            self._write()
        self._book = self._changed(self._read() or Book(profiles=()))
        return self._book

    def keep(self, seat: Seat) -> Profile:
        """Store a seat's name, character and colour: in its profile, or else in a new one."""
        profile = Profile(seat.profile or secrets.token_hex(6), seat.name, seat.figure, seat.colour)
        self._change(lambda book: book.with_profile(profile))
        return profile

    def delete(self, profile: str) -> None:
        self._change(lambda book: book.without_profile(profile))

    def count(self, played: Played) -> None:
        self._change(lambda book: book.with_game(played))

    def wipe_tally(self) -> None:
        now = int(time.time())
        self._change(lambda book: replace(book, evening_from=now))

    def _change(self, change: Change) -> None:
        self._waiting.append(change)
        self.refresh()

    def _changed(self, book: Book) -> Book:
        for change in self._waiting:
            book = change(book)
        return book

    def _say(self, trouble: str) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._tell(trouble)

    def _read(self) -> Book | None:
        """The file, or else its last good copy. None if it is a later Deepseam's, and so must not be touched."""
        self._damaged, fault = [], ""
        for path in filter(os.path.lexists, (self.path, previous_of(self.path))):
            try:
                book = read_book(path)
            except NewerFile as error:
                self._say(
                    _("{error} The file is left as it is, and no profile or result is saved.").format(error=error)
                )
                return None
            except DeepseamError as error:
                self._damaged.append(path)
                fault = fault or str(error)
            else:
                if fault:
                    self._say(_("{error} The last good copy is used; the bad file is kept.").format(error=fault))
                return book
        if fault:
            self._say(_("{error} The profiles start afresh; the bad file is kept.").format(error=fault))
        return Book(profiles=())

    def _write(self) -> None:
        try:
            with self._alone():
                if (stored := self._read()) is None:
                    return
                data = encode(self._changed(stored))
                for path in self._damaged:
                    self._set_aside(path)
                sweep_drafts(self.path)
                write_atomically(self.path, data)
                self._waiting.clear()
                self._told.clear()
                with suppress(OSError):  # The file itself is written, and the copy before this one stays.
                    write_atomically(previous_of(self.path), data)
        except OSError as error:
            words = _("Profiles and results cannot be saved in {folder}: {cause}. They last until you quit.")
            self._say(words.format(folder=self.path.parent, cause=cause_of(error)))

    def _set_aside(self, path: Path) -> None:
        kept = path.with_name(f"profiles-damaged-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}.json")
        path.rename(kept)
        self._say(_("The damaged profiles file is kept as {path}.").format(path=kept))

    @contextmanager
    def _alone(self) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path.with_name(".profiles.lock"), timeout=PATIENCE)
        try:
            with suppress(NotImplementedError):  # A drive that has no locks.
                lock.acquire()
        except Timeout:
            raise OSError(errno.EBUSY, _("another program is writing there")) from None
        try:
            yield
        finally:
            lock.release()
