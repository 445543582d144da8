"""A day at the kiosk, in simulated time: python -m tests.support.kiosk_soak --hours 8

Demos, visitors, staff and random fingers take turns at the real screens, through posted events. Frames are a second
long, animations are cut short and few frames are drawn. It fails on an exception, on a stuck screen, or if resident
memory grows by a tenth after the first hour. The hours are compared at one screen, the boxes, because their mean and
peak, which are printed too, depend on which games happened to be played.
"""

import argparse
import os
import random
import secrets
import sys
import tempfile
import time
from collections import Counter
from statistics import mean

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import psutil
import pygame
from msgspec.structs import replace

from deepseam.bots import Bot
from deepseam.kiosk.kiosk import LONGEST_WATCHING
from deepseam.kiosk.routes import ASKING
from deepseam.kiosk.saves import visitors_saves
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.scene import PlayScene
from tests.kiosk.support import as_staff, open_kiosk, showing, taps, touch, type_in

HOUR, DRAW_EVERY, MOST_GROWTH, SAVES_KEPT = 3600, 10, 0.10, 10
STUCK = 30
"""Seconds in which a bot must move."""
KEYS = ("escape", "tab", "return", "space", "f11", "f2", "r", "u", "h", "l", "left", "down")


def resident():
    return psutil.Process().memory_info().rss / 1e6


def awaits_a_person(scene):
    """A second die or a fighter is waited for, though the rules have already passed the turn."""
    return scene.interlude is not None and scene.interlude.waits_for_people


class Soak:
    def __init__(self, seed=0, games=GAMES, table_mode=False):
        self.rng = random.Random(seed)
        self.player = open_kiosk(games=list(games), saves_kept=SAVES_KEPT, table_mode=table_mode, beat=lambda save: 0)
        self.app, self.counts = self.player.app, Counter()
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
        bots_turn = bots_turn and "play-on" not in scene.table.hits.controls  # A finished lesson waits too.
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
        assert (app.names, app.settings.language, app.settings.text_size) == ({}, app.host.language, 1)
        assert len(visitors_saves()) <= SAVES_KEPT

    def demo(self):
        self.wait(self.rng.randint(30, 200))

    def visitor(self, most_actions=250):
        player, rng, app = self.player, self.rng, self.app
        touch(player)
        taps(player, *(name for name in ("language", "text_size") if rng.random() < 0.2))
        kind = rng.choice(("game", "game", "lesson", "challenge"))
        if kind == "challenge" and app.scene.challenge:
            taps(player, "challenge", "play")
        else:
            player.tap(f"box:{rng.choice(app.host.games)}")
            taps(player, *(f"chair:{index}" for index in range(1, len(app.scene.chairs)) if rng.random() < 0.2))
            player.tap("learn" if kind == "lesson" and app.scene.has_lesson else "play")
        self.play(rng.choice((most_actions // 20, most_actions // 5, most_actions)))

    def play(self, actions):
        player, app = self.player, self.app
        player.scene = visit = app.visit
        match, bot = visit.match, Bot(visit.match.game)
        while actions and not match.over:
            if app.scene is visit and "play-on" in player.table.hits.controls:
                return
            if app.scene is visit and awaits_a_person(visit):
                player.look_back()
            if visit.persons_turn:
                rest = getattr(visit, "rest", ())
                player.follow(rest or bot.advise(match.view(match.to_move), match.legal_actions(), player.rng).plan)
                self.counts["actions by visitors"] += 1
                actions -= 1
                self.wait(self.rng.randint(1, 5))
                if visit.seats_open and app.scene is visit and self.rng.random() < 0.02:
                    taps(player, "chair", f"chair:{self.rng.randrange(match.players)}", "resume")
                    self.counts["chairs tapped in mid-game"] += 1
            self.wait(1)
            if showing(player) == "Countdown":
                touch(player)
        self.wait(2)
        self.counts["games finished"] += match.over
        if "enter" in player.table.hits.controls:
            player.tap("enter")
            type_in(player, "ABC")
            self.counts["scores entered"] += 1

    def fingers(self, events=300):
        """Up to ten fingers anywhere, taps on anything that can be used, and what a keyboard or the system sends."""
        player, rng, down = self.player, self.rng, set()
        width, height = self.app.size
        for _ in range(events):
            finger, at, luck = rng.randint(1, 10), (rng.uniform(0, width), rng.uniform(0, height)), rng.random()
            usable = [name for name in player.table.keyboard.stops() if name in player.table.animator.actors]
            if luck < 0.25 and usable:
                player.tap_at(player.where(rng.choice(usable)))
            elif luck < 0.28:
                player.key(rng.choice(KEYS))
            elif luck < 0.29:
                pygame.event.post(pygame.Event(rng.choice((pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST))))
            elif luck < 0.45:
                self.wait(1)
            elif finger not in down:
                down.add(finger)
                player.post("down", player.where(rng.choice(usable)) if usable and luck > 0.9 else at, finger)
            elif luck < 0.65:
                player.post("move", at, finger)
            else:
                down.remove(finger)
                player.post("up", at, finger)
            assert showing(player) != "Staff" and self.app.running
        for finger in down:
            player.post("up", (0, 0), finger)
        assert not player.table.gestures.carried

    def staff(self):
        self.wait(max(0, round(self.app.locked_until - self.app.clock) + 1))
        as_staff(self.player)
        taps(self.player, "volume", "scores", "export", "back", "touch", "back", "back")

    def at_the_boxes(self):
        """Resident memory as a new visitor arrives, always after the same game's demo."""
        app, games = self.app, self.app.host.games
        app.host = replace(app.host, games=games[:1])
        app.routes.demo()
        app.host = replace(app.host, games=games)
        app.draw()
        touch(self.player)
        app.draw()
        used = resident()
        self.walk_away()
        return used

    def run(self, until):
        while self.app.clock < until:
            (turn,) = self.rng.choices((self.demo, self.visitor, self.fingers, self.staff), (5, 6, 5, 1))
            self.counts[turn.__name__] += 1
            turn()
            self.walk_away()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--table-mode", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DEEPSEAM_HOME"] = folder
        secrets.randbelow = random.Random(args.seed).randrange  # The deals too, so that a failure can be repeated.
        soak, memory = Soak(args.seed, args.games, args.table_mode), []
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
            if match := next((scene.match for scene in soak.app.scenes if hasattr(scene, "match")), None):
                match.save(path := os.path.join(tempfile.gettempdir(), "deepseam-soak-failure.json"))
                print(f"The game is saved as {path}")
            raise
        finally:
            soak.app.close()
    growth = max(memory) / memory[0] - 1
    print(", ".join(f"{name}: {count}" for name, count in sorted(soak.counts.items())))
    print(f"No crash and no stuck screen. Memory at the boxes grew by {growth:.1%} at most after the first hour.")
    return int(growth >= MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
