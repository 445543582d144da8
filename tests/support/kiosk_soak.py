"""A day at the kiosk, in simulated time: python -m tests.support.kiosk_soak --hours 8

Demos, groups, challengers, pranksters, random fingers and staff take turns at the real screens, through posted events.
Frames are a second long, animations are cut short, few frames are drawn, and the phones have no server. It fails on an
exception, on a stuck screen, if the day's report differs from its own count, or if resident memory grows by a tenth
after the first hour. The hours are compared at one screen, the boxes, because their mean and peak, which are printed
too, depend on which games happened to be played.
"""

import argparse
import os
import random
import secrets
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime, timedelta
from statistics import mean

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import psutil
import pygame
import pytest
from msgspec.structs import replace

from deepseam.folders import home
from deepseam.kiosk.app import settings_of
from deepseam.kiosk.kiosk import LONGEST_WATCHING
from deepseam.kiosk.routes import ASKING
from deepseam.kiosk.saves import visitors_saves
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.scene import PlayScene
from tests.kiosk.support import open_kiosk, showing, touch
from tests.support.pretend_phones import pretend_phones
from tests.support.soak_crowd import BAD_PICTURE, MISSING_PICTURE, Crowd, awaits_a_person
from tests.support.soak_ledger import COUNTED, Ledger

HOUR, DRAW_EVERY, MOST_GROWTH, SAVES_KEPT = 3600, 75, 0.10, 10
STUCK = 30
"""Seconds in which a bot must move."""
DOORS_OPEN = datetime(2030, 5, 17, 22, 30)
"""Late, so that even a short run passes midnight."""
SHAPES = {"upright": ((1280, 720), False), "flat": ((1280, 720), True), "portrait": ((720, 1280), False)}
STAND = {
    "saves_kept": SAVES_KEPT,
    "time_limit_minutes": 8,
    "phones": True,
    "logo": "logo.png",
    "accent": "#1f6fb2",
    "slides": ["slide.jpg", BAD_PICTURE, MISSING_PICTURE],
    "closing_message": "Thank you for playing!",
    "closing_link": "https://example.org/game-nights",
}


def resident():
    return psutil.Process().memory_info().rss / 1e6


def make_pictures():
    home().mkdir(parents=True, exist_ok=True)
    for name, size in ("logo.png", (600, 240)), ("slide.jpg", (1920, 1080)):
        pygame.image.save(pygame.Surface(size), home() / name)
    (home() / BAD_PICTURE).write_bytes((home() / "logo.png").read_bytes()[:60])


class Soak:
    def __init__(self, monkeypatch, seed=0, games=GAMES, shape="upright"):
        make_pictures()
        size, flat = SHAPES[shape]
        self.rng, self.links = random.Random(seed), pretend_phones(monkeypatch)
        self.player = open_kiosk(size, games=list(games), table_mode=flat, beat=lambda save: 0, **STAND)
        self.app = app = self.player.app
        app.now = lambda: DOORS_OPEN + timedelta(seconds=app.clock)
        app.today = lambda: app.now().date()
        self.did, self.ledger = Counter(), Ledger(app)
        self.crowd = Crowd(self)
        self.resident = []
        """Megabytes, after each drawn frame."""
        self._drawn, self._position, self._since = 0.0, None, 0.0

    def wait(self, seconds):
        app = self.app
        for _ in range(seconds):
            app.scene.table.come_to_rest()
            if app.visit and app.visit.session.autosaver:  # A lesson has none.
                app.visit.session.autosaver.flush()
            app.step(1.0, draw=False)
            if app.clock - self._drawn >= DRAW_EVERY:
                self._drawn = app.clock
                app.draw()
                self.resident.append(resident())
            self.check()

    def check(self):
        app, scene = self.app, self.app.scene
        assert app.running and len(app.scenes) < 8, f"lost among {app.scenes}"
        bots_turn = isinstance(scene, PlayScene) and scene.session.bot_to_move and not awaits_a_person(scene)
        bots_turn = bots_turn and not getattr(scene, "finished", False)  # A finished lesson waits too.
        usable = scene.table.hits.usable(None)
        assert bots_turn or showing(self.player) == "Demo" or usable, f"nothing to tap in {scene}"
        position = (id(scene), len(scene.match.steps)) if bots_turn and not scene.table.gestures.contacts else None
        if position is None or position != self._position:
            self._position, self._since = position, app.clock
        assert app.clock - self._since < STUCK, f"a bot is stuck in {scene.match.game.id}"

    def walk_away(self):
        """Whatever was left on the screen, the demo must come back, as new."""
        app, self.player.scene = self.app, None
        deadline = app.clock + LONGEST_WATCHING + app.host.idle_seconds + ASKING + 10
        while showing(self.player) != "Demo":
            assert app.clock < deadline, f"stuck in {app.scenes}"
            self.wait(1)
        assert (app.names, app.settings) == ({}, settings_of(app.host))
        assert len(visitors_saves()) <= SAVES_KEPT
        self.ledger.check()
        for link in self.links:
            link.sent.clear()

    def demo(self):
        shown = None
        for _ in range(self.rng.randint(20, 120)):
            self.wait(1)
            if (feature := self.app.scene.feature) is not shown:
                shown = feature
                self.did[f"demos of a {type(feature).__name__.lower().replace('surface', 'slide')}"] += 1

    def at_the_boxes(self):
        """Resident memory as a new visitor arrives, always after the same game's demo."""
        app, games = self.app, self.app.host.games
        app.host = replace(app.host, games=games[:1])
        app.routes.demo()
        app.host = replace(app.host, games=games)
        touch(self.player)
        app.draw()
        used = resident()
        self.walk_away()
        return used

    def run(self, until):
        crowd = self.crowd
        weights = {self.demo: 4, crowd.group: 10, crowd.challenger: 1, crowd.pranksters: 1, crowd.fingers: 3}
        weights[crowd.staff] = 2
        while self.app.clock < until:
            (turn,) = self.rng.choices(list(weights), list(weights.values()))
            self.did[f"turns of {turn.__name__}"] += 1
            turn()
            self.walk_away()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--shape", choices=SHAPES, default="upright")
    parser.add_argument("--table-mode", dest="shape", action="store_const", const="flat", help="as --shape flat")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        os.environ["DEEPSEAM_HOME"] = folder
        secrets.randbelow = random.Random(args.seed).randrange  # The deals too, so that a failure can be repeated.
        soak, memory = Soak(monkeypatch, args.seed, args.games, args.shape), []
        try:
            for hour in range(1, args.hours + 1):
                soak.run(hour * HOUR)
                memory.append(soak.at_the_boxes())
                used = (
                    f"{memory[-1]:.0f} MB at the boxes, {mean(soak.resident):.0f} mean, {max(soak.resident):.0f} peak"
                )
                print(f"hour {hour}: {used}; {time.process_time():.0f} s of CPU so far", flush=True)
                soak.resident.clear()
        except Exception:
            print(f"After {soak.app.clock:.0f} s, among {soak.app.scenes}")
            if match := next((scene.match for scene in soak.app.scenes if hasattr(scene, "match")), None):
                match.save(path := os.path.join(tempfile.gettempdir(), "deepseam-soak-failure.json"))
                print(f"The game is saved as {path}")
            raise
        finally:
            soak.app.close()
    growth = max(memory) / memory[0] - 1
    print(", ".join(f"{name}: {count}" for name, count in sorted(soak.did.items())))
    figures = ", ".join(f"{name}: {soak.ledger.total(name)}" for name in ("visits", "players", *COUNTED))
    print(f"The report agrees. {figures}, minutes: {sum(soak.ledger.seconds.values()) / 60:.0f}")
    print(f"No crash and no stuck screen. Memory at the boxes grew by {growth:.1%} at most after the first hour.")
    return int(growth >= MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
