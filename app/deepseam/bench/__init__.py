"""`deepseam bench`: how fast the real play scene, the phones and the rules are on this machine."""

from __future__ import annotations

import json
import os
import sys
from typing import Any

import pygame

from deepseam.bench import frames, phones, rules
from deepseam.bench.positions import late_positions
from deepseam.bots.worker import Thinker
from deepseam.rules.registry import GAMES
from deepseam.scenes.home import HomeApp
from deepseam.storage.settings import Settings

SIZES = ((1920, 1080), (3840, 2160))


def run(as_json: bool) -> None:
    figures = measure()
    print(json.dumps(figures, indent=2) if as_json else report(figures))


def measure() -> dict[str, Any]:
    try:
        pygame.display.init()
    except pygame.error:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    figures: dict[str, Any] = {
        "video_driver": pygame.display.get_driver(),
        "blit_ms": {},
        "frame_p99_ms": {},
        "gesture_p99_ms": {},
        "zoom_p99_ms": {},
        "play_p99_ms": {},
    }
    positions = {game: late_positions(game) for game in GAMES}
    for size in SIZES:
        name = "{}x{}".format(*size)
        window = pygame.Window("Deepseam bench", size)
        app = HomeApp(Settings(hands="open", volume=0), window, thinker=Thinker())
        figures["blit_ms"][name] = frames.blit_ms(app)
        timed = {game: frames.gesture_frames(app, *positions[game]) for game in GAMES}
        figures["zoom_p99_ms"][name] = {game: frames.p99(timed[game].pop("zoom")) for game in GAMES}
        figures["gesture_p99_ms"][name] = {
            game: {kind: frames.p99(each) for kind, each in timed[game].items()} for game in GAMES
        }
        figures["frame_p99_ms"][name] = {game: max(figures["gesture_p99_ms"][name][game].values()) for game in GAMES}
        if size == SIZES[0]:
            figures["still_core_percent"] = frames.still_core_percent(app)
            figures["worst_frame_ms"] = {game: frames.worst_frame_ms(app, game) for game in GAMES}
            figures["peak_memory_mb"] = _peak_memory_mb()
        figures["play_p99_ms"][name] = {game: frames.p99(frames.play_frames(app, game)) for game in GAMES}
        app.close()
        window.destroy()
    window = pygame.Window("Deepseam bench", SIZES[0])
    figures["phones"] = {game: phones.measure(window, game) for game in GAMES}
    window.destroy()
    figures["actions_per_second"], figures["chess_moves_per_second"] = rules.rates()
    figures["tenfold_save"] = rules.tenfold_save(GAMES[0])
    return figures


def _peak_memory_mb() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def report(figures: dict[str, Any]) -> str:
    lines = [f"Video driver: {figures['video_driver']}. Frames include the flip; all are 99th percentiles, in ms."]
    for size, blit in figures["blit_ms"].items():
        lines += ["", f"{size:<16}{'blit':>8}{'drag':>8}{'throw':>8}{'pan':>8}{'zoom':>8}{'play':>8}"]
        for game, timed in figures["gesture_p99_ms"][size].items():
            zoom, play = figures["zoom_p99_ms"][size][game], figures["play_p99_ms"][size][game]
            cells = (blit, timed.get("drag"), timed.get("throw"), timed["pan"], zoom, play)
            lines.append(f"{game:<16}" + "".join(f"{'-':>8}" if cell is None else f"{cell:8.1f}" for cell in cells))
    lines += ["", f"{'':<16}{'worst frame, ms':>18}{'random actions/s':>18}"]
    for game, worst in figures["worst_frame_ms"].items():
        lines.append(f"{game:<16}{worst:18.1f}{figures['actions_per_second'][game]:18,}")
    chess, save = figures["chess_moves_per_second"], figures["tenfold_save"]
    lines += [
        f"{'python-chess':<34}{f'{chess:,}' if chess else 'not installed':>18}",
        "",
        f"A still table takes {figures['still_core_percent']}% of a core.",
        f"Peak memory at 1920x1080, over all the games: {figures['peak_memory_mb'] or 'unknown'} MB.",
        f"A save with ten times the actions takes {save['time']} times the time and {save['memory']} times the memory.",
    ]
    return "\n".join([*lines, "", *_phones_report(figures["phones"])])


def _phones_report(by_game: dict[str, dict[str, float]]) -> list[str]:
    heads = "phones", "tap, ms", "worst tap", "frame", "worst frame", "first load, B", "first load, s"
    lines = [f"{'With phones':<16}" + "".join(f"{head:>{len(head) + 2}}" for head in heads)]
    for game, figures in by_game.items():
        cells = zip(heads, figures.values(), strict=True)
        lines.append(f"{game:<16}" + "".join(f"{figure:>{len(head) + 2},}" for head, figure in cells))
    return lines
