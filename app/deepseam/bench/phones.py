"""Timing the table while a phone plays every seat, over loopback."""

from __future__ import annotations

import multiprocessing
import time
from multiprocessing.connection import Connection
from statistics import median
from typing import Any

import pygame

from deepseam.bench.frames import p99, scratch_home
from deepseam.bench.positions import whole_game
from deepseam.rules.core import DeepseamError
from deepseam.scenes.app import FRAME
from deepseam.scenes.home import HomeApp
from deepseam.session import Session
from deepseam.storage.settings import Settings

TAPS = 25
SHARE = 0.6
"""How far into the game the phones join."""
PATIENCE = 90.0


class _TimedApp(HomeApp):
    session: Session | None = None

    def time_taps(self, session: Session, tapped: Any) -> None:
        self.session, self._tapped = session, tapped
        self._unshown: list[float] = []
        self.frames: list[float] = []
        self.taps: list[float] = []

    def step(self, seconds: float = FRAME, *, draw: bool = True) -> None:
        """A tap counts until the end of the frame that takes it, or of the next if painting has been put off."""
        if self.session is None:
            super().step(seconds, draw=draw)
            return
        before, start = self.session.step, time.perf_counter()
        super().step(seconds, draw=draw)
        end = time.perf_counter()
        shown, self._unshown = self._unshown, []
        if self.session.step != before:
            (self._unshown if self.scene.table.painter.unsharp else shown).append(self._tapped.value)
        if shown or self.scene.busy:
            self.frames.append((end - start) * 1000)
        self.taps += [(end - tap) * 1000 for tap in shown]


def _call(urls: list[str], tapped: Any, pipe: Connection) -> None:
    from deepseam.bench.callers import call  # The table's process never has aiohttp.

    call(urls, tapped, pipe)


def measure(window: pygame.Window, game_id: str) -> dict[str, float]:
    whole = whole_game(game_id, "normal")
    with scratch_home():
        app = _TimedApp(Settings(volume=0), window)
        try:
            party = app.routes.phone_desk("127.0.0.1", 0).party
            app.routes.play(whole.branch(round(SHARE * len(whole.steps))))
            app.step()
            assert party.session is not None
            return _time_phones(app, party.session, [party.url(seat) for seat in party.places])
        finally:
            app.close()


def _time_phones(app: _TimedApp, session: Session, urls: list[str]) -> dict[str, float]:
    context = multiprocessing.get_context("spawn")
    tapped, (ours, theirs) = context.RawValue("d", 0), context.Pipe()
    phones = context.Process(target=_call, args=(urls, tapped, theirs), name="deepseam-bench", daemon=True)
    phones.start()
    deadline = time.monotonic() + PATIENCE

    def going() -> bool:
        if not phones.is_alive() or time.monotonic() > deadline:
            raise DeepseamError("The benchmark's phones have stopped playing.")
        return not session.match.over

    try:
        app.run_while(lambda: going() and not ours.poll())
        load_bytes, load_seconds = ours.recv()
        app.time_taps(session, tapped)
        app.run_while(lambda: going() and len(app.taps) < TAPS)
    finally:
        phones.kill()
        phones.join()
    return {
        "phones": len(urls),
        "tap_ms": round(median(app.taps), 1),
        "worst_tap_ms": round(max(app.taps), 1),
        "frame_p99_ms": p99(app.frames),
        "worst_frame_ms": round(max(app.frames), 1),
        "first_load_bytes": load_bytes,
        "first_load_seconds": round(load_seconds, 2),
    }
