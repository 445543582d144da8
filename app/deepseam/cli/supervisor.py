"""Keeping the kiosk up. It runs in a process of its own, which is started again if it fails, dies or falls silent."""

from __future__ import annotations

import faulthandler
import logging
import multiprocessing
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deepseam.files.writing import write_atomically
from deepseam.rules.core import DeepseamError
from deepseam.storage.day_report import count_fault
from deepseam.storage.kiosk_settings import KioskSettings, kiosk_folder, load_kiosk_settings

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Beat = Callable[[bytes | None], None]
"""Says that the kiosk is alive, with the save of the game on the table if that has changed; empty for no game."""
Kiosk = Callable[[KioskSettings, Beat, bool], bool]
"""Runs the kiosk, told whether this is its first start. Returns whether it is to be started again."""

SILENCE, SLOWEST_START = 5.0, 30.0
"""Seconds without a heartbeat that count as a hang: once running, and before the first frame."""
LOG_BYTES, FAILURES_KEPT = 500_000, 20
_GLANCE = 0.25


def logs_folder() -> Path:
    return kiosk_folder() / "logs"


def _stacks_path() -> Path:
    return logs_folder() / "stacks.part"


def supervise(kiosk: Kiosk, silence: float = SILENCE) -> None:
    """Returns when staff leave the kiosk. Raises DeepseamError if it cannot start at all."""
    settings, first = load_kiosk_settings(), True
    while True:
        run = _Run()
        run.follow(kiosk, settings, first, silence)
        if run.ending == "left":
            return
        if run.ending != "again":
            _record(run)
            count_fault(run.ending)
            if first and not run.alive:
                raise DeepseamError(f"The kiosk cannot start: {run.detail.strip().splitlines()[-1]}")
            time.sleep(0 if run.alive else 1)
        first = False
        with suppress(DeepseamError):  # A slip in the file must not close a kiosk that nobody is watching.
            settings = load_kiosk_settings()


class _Run:
    """One life of the kiosk's process, as seen from outside."""

    def __init__(self) -> None:
        self.alive = False
        """Whether it got as far as a first frame."""
        self.ending = self.detail = ""
        self.save = b""

    def follow(self, kiosk: Kiosk, settings: KioskSettings, first: bool, silence: float) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_live, args=(kiosk, settings, first, silence, theirs), name="deepseam-kiosk")
        with theirs:
            process.start()
        try:
            self._listen(ours, silence)
            process.join(0 if self.ending == "hang" else 1)
            if self.ending == "crash":
                self.detail = f"The process ended with code {process.exitcode}."
        finally:
            process.kill()
            process.join()
            ours.close()

    def _listen(self, pipe: Connection, silence: float) -> None:
        quiet = 0.0  # Counted in glances rather than by the clock, so that a computer's sleep is no hang.
        while not self.ending:
            content: Any
            try:
                kind, content = pipe.recv() if pipe.poll(_GLANCE) else ("", "")
            except (EOFError, OSError):
                kind, content = "crash", ""
            quiet = 0 if kind else quiet + _GLANCE
            if kind == "beat":
                self.alive, self.save = True, self.save if content is None else content
            elif kind:
                self.ending, self.detail = kind, content
            elif quiet >= (silence if self.alive else SLOWEST_START):
                self.ending, self.detail = "hang", f"No frame for {quiet:g} seconds."


def _live(kiosk: Kiosk, settings: KioskSettings, first: bool, silence: float, pipe: Connection) -> None:
    """The kiosk's process. It ends with the supervisor, whose end breaks the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    stacks = None
    with suppress(OSError):
        logs_folder().mkdir(parents=True, exist_ok=True)
        stacks = _stacks_path().open("w")
        faulthandler.enable(stacks)

    def beat(save: bytes | None) -> None:
        if stacks:
            faulthandler.dump_traceback_later(silence * 0.8, file=stacks)
        pipe.send(("beat", save))

    try:
        ending = "again" if kiosk(settings, beat, first) else "left", ""
    except DeepseamError as error:
        ending = "error", f"{traceback.format_exc()}{error}"
    except Exception:
        ending = "error", traceback.format_exc()
    with suppress(OSError):
        pipe.send(ending)


def _record(run: _Run) -> None:
    """Log a failure, with the game that was on the table. A full disk loses the record but not the kiosk."""
    lines = [f"{time.strftime('%Y-%m-%d %H:%M:%S')} {run.ending}", run.detail.strip()]
    with suppress(OSError):
        lines.append(_stacks_path().read_text(errors="replace")[-20_000:].strip())
    with suppress(OSError):
        if run.save:
            path = logs_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{run.ending}.json"
            write_atomically(path, run.save)
            lines.append(f"The game: {path}")
            for old in sorted(logs_folder().glob("*.json"))[:-FAILURES_KEPT]:
                old.unlink()
    with suppress(OSError):
        log = RotatingFileHandler(logs_folder() / "kiosk.log", "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace")
        log.emit(logging.makeLogRecord({"msg": "\n".join(filter(None, lines)) + "\n"}))
        log.close()
