"""Timing frames of the play scene, driven by posted events."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, cos, sin
from statistics import median

import pygame
from msgspec.structs import replace
from pygame import Vector2

from deepseam.bench.positions import most_players, whole_game
from deepseam.match import Match, new_match
from deepseam.match.seats import parse_seats
from deepseam.scenes.app import FRAME, App
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.autosave import Autosaver

FRAMES = 200
STRETCHES, STRETCH_FRAMES = (0.1, 0.35, 0.6, 0.85), 300
"""How far into a game each stretch of timed play begins, and how many frames it has."""


def p99(times: list[float]) -> float:
    return round(sorted(times)[ceil(len(times) * 0.99) - 1], 2)


def _frame(app: App, *events: pygame.Event, seconds: float = FRAME) -> float:
    """Milliseconds for one whole frame: input, update, drawing and the flip."""
    for event in events:
        pygame.event.post(event)
    start = time.perf_counter()
    app.step(seconds)
    return (time.perf_counter() - start) * 1000


def _finger(app: App, kind: int, at: Vector2, finger: int = 1) -> pygame.Event:
    return pygame.Event(kind, touch_id=1, finger_id=finger, x=at.x / app.size[0], y=at.y / app.size[1])


def blit_ms(app: App) -> float:
    """One opaque blit of the whole screen."""
    source, times = pygame.Surface(app.size, 0, app.screen), []
    source.fill("grey")
    for _ in range(30):
        start = time.perf_counter()
        app.screen.blit(source)
        times.append((time.perf_counter() - start) * 1000)
    return round(median(times), 2)


def _sit_down(app: App, match: Match) -> PlayScene:
    app.clear_table()
    scene = PlayScene(app, Session(match.branch(len(match.steps)), app.thinker))
    app.go(scene)
    _frame(app)
    return scene


def gesture_frames(app: App, dragging: Match, throwing: Match | None) -> dict[str, list[float]]:
    """The frames between the press and the release of a drag, a pan and a pinch, and those of rolling dice."""
    table = _sit_down(app, dragging).table
    middle, reach = Vector2(table.camera.window.center), Vector2(table.camera.window.size) / 2
    loop = [Vector2(sin(step / 16) * reach.x, sin(step / 11) * reach.y) for step in range(FRAMES)]
    move = max((move for move in table.hits.moves if move.to), key=lambda move: move.angle is not None)
    _frame(app, _finger(app, pygame.FINGERDOWN, Vector2(table.animator.actors[move.pick].home.point)))
    _frame(app, _finger(app, pygame.FINGERMOTION, middle))
    if not table.gestures.carried:
        raise RuntimeError(f"the benchmark could not pick up {move.pick}")
    times = {"drag": [_frame(app, _finger(app, pygame.FINGERMOTION, middle + out * 0.8)) for out in loop]}
    _frame(app, pygame.Event(pygame.WINDOWFOCUSLOST))
    table.come_to_rest()
    corner = Vector2(table.camera.window.topright) + Vector2(-8, 8)
    _frame(app, _finger(app, pygame.FINGERDOWN, corner))
    times["pan"] = [_frame(app, _finger(app, pygame.FINGERMOTION, corner + out * 0.25)) for out in loop]
    _frame(app, pygame.Event(pygame.WINDOWFOCUSLOST))
    table.camera.fit()
    table.come_to_rest()
    _frame(app, pygame.Event(pygame.MOUSEMOTION, pos=tuple(middle)))
    notches = (pygame.Event(pygame.MOUSEWHEEL, x=0, y=0.12 * cos(step / 30)) for step in range(FRAMES))
    pygame.key.set_mods(pygame.KMOD_CTRL)  # Without it, fractions of a notch pan on a Mac.
    times["zoom"] = [_frame(app, notch) for notch in notches]
    pygame.key.set_mods(pygame.KMOD_NONE)
    if throwing:
        times["throw"] = [frame for _ in range(3) for frame in _throw(app, throwing)]
    return times


def _throw(app: App, match: Match) -> Iterator[float]:
    table = _sit_down(app, match).table
    at = Vector2(table.animator.actors[next(move.pick for move in table.hits.moves if move.throw)].home.point)
    _frame(app, _finger(app, pygame.FINGERDOWN, at), _finger(app, pygame.FINGERUP, at))
    for _ in range(60):
        yield _frame(app)


def play_frames(app: App, game_id: str) -> list[float]:
    """The frames in which the scene is busy while the most bots play, at the usual speed and with every effect.

    Each frame is a sixtieth of a second of play. Those in which nothing moves also take that long, so that a bot
    that is thinking adds no more of them than it would in a window.
    """
    whole, times = whole_game(game_id, "normal"), []
    for share in STRETCHES:
        match = whole.branch(round(share * len(whole.steps)))
        match.seats[:] = [replace(seat, bot="normal") for seat in match.seats]
        scene = _sit_down(app, match)
        for _ in range(STRETCH_FRAMES):
            if app.scene is not scene or not scene.busy:
                break
            times.append(_frame(app))
            if not scene.table.busy:
                time.sleep(max(0.0, FRAME - times[-1] / 1000))
    return times


def still_core_percent(app: App, seconds: float = 2) -> float:
    app.scene.table.come_to_rest()
    _frame(app)
    start, used = time.perf_counter(), time.process_time()
    app.run_while(lambda: time.perf_counter() - start < seconds)
    return round(100 * (time.process_time() - used) / (time.perf_counter() - start), 2)


@contextmanager
def scratch_home() -> Iterator[None]:
    """Keep the benchmark's saves out of the player's folder."""
    before = os.environ.get("DEEPSEAM_HOME", "")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DEEPSEAM_HOME"] = folder
        try:
            yield
        finally:
            os.environ["DEEPSEAM_HOME"] = before


def worst_frame_ms(app: App, game_id: str) -> float:
    """The longest frame of a whole short game among the most bots, saved after each action, at a high speed."""
    seats = parse_seats(["bot:normal"] * most_players(game_id))
    match, settings, worst = new_match(game_id, seed=1, options={"short": True}, seats=seats), app.settings, 0.0
    with scratch_home():
        app.apply(replace(settings, speed=3))
        app.clear_table()
        app.go(PlayScene(app, Session(match, app.thinker, Autosaver())))
        _frame(app)
        while not match.over:
            worst = max(worst, _frame(app, seconds=0.1))
            time.sleep(0.001)
        app.close_scenes()
        app.apply(settings)
    return round(worst, 1)
