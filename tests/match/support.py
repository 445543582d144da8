"""Matches and files for the tests of saving, reading and the commands."""

import json
import os
import subprocess
import sys
from pathlib import Path

import deepseam
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES

ROOT = Path(__file__).resolve().parents[2]
GAME = GAMES[0]
"""For the tests that any game would do for."""


def play_on(match, count, seed=0):
    """Play up to `count` random actions."""
    rng = Rng.of(seed, "test")
    for _ in range(count):
        if match.over:
            break
        match.play(rng.choice(match.legal_actions()))
    return match


def played(count, game=GAME, seed=1, **setup):
    return play_on(deepseam.new_match(game, seed=seed, **setup), count, seed)


def rewrite(path, **entries):
    """Change top-level entries of a JSON file."""
    path.write_text(json.dumps(json.loads(path.read_bytes()) | entries))


def environment(**extra):
    return os.environ | {"PYTHONPATH": os.pathsep.join((str(ROOT / "app"), str(ROOT)))} | extra


def python(*arguments, **extra):
    """What a fresh interpreter prints."""
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], env=environment(**extra), capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
