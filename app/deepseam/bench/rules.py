"""Timing the rules and the saves, through the public interface."""

from __future__ import annotations

import importlib
import itertools
import random
import tempfile
import time
import tracemalloc
from pathlib import Path

from deepseam.match import Match, load, new_match
from deepseam.rules.registry import GAMES

SECONDS, ROUNDS = 0.4, 5


def rates() -> tuple[dict[str, int], int | None]:
    """Each game's actions a second, and python-chess's moves: the best of some rounds in which they take turns.

    On a shared machine one long run of each would compare a quiet second with a busy one.
    """
    games = dict.fromkeys(GAMES, 0)
    chess = 0
    for _round in range(ROUNDS):
        chess = max(chess, chess_moves_per_second() or 0)
        for game_id, best in games.items():
            games[game_id] = max(best, actions_per_second(game_id))
    return games, chess or None


def actions_per_second(game_id: str) -> int:
    """Random play by four, set-up included."""
    chance, played, start = random.Random(1), 0, time.perf_counter()
    for seed in itertools.count():
        match = new_match(game_id, 4, seed)
        while not match.over and len(match.steps) < 2000:
            match.play(chance.choice(match.legal_actions()))
        played += len(match.steps)
        if time.perf_counter() - start > SECONDS:
            break
    return round(played / (time.perf_counter() - start))


def chess_moves_per_second() -> int | None:
    """The yardstick, if python-chess is installed: random legal moves, listed and pushed."""
    try:
        chess = importlib.import_module("chess")
    except ImportError:
        return None
    chance, played, start = random.Random(1), 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        board = chess.Board()
        while (moves := list(board.legal_moves)) and board.ply() < 300:
            board.push(chance.choice(moves))
        played += board.ply()
    return round(played / (time.perf_counter() - start))


def tenfold_save(game_id: str) -> dict[str, float]:
    """How many times the time and the memory it takes to save and open a game with ten times the actions."""
    chance, match = random.Random(1), new_match(game_id, 4, 1)
    while not match.over and len(match.steps) < 3000:
        match.play(chance.choice(match.legal_actions()))
    short, long = _save_cost(match.branch(len(match.steps) // 10)), _save_cost(match)
    return {"time": round(long[0] / short[0], 1), "memory": round(long[1] / short[1], 1)}


def _save_cost(match: Match) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        path, times = Path(folder) / "game.json", []
        for _ in range(3):
            start = time.perf_counter()
            match.save(path)
            load(path)
            times.append(time.perf_counter() - start)
        tracemalloc.start()
        match.save(path)
        load(path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return min(times), peak
