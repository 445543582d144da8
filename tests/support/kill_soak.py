"""Kill a process while it saves, over and over, and check what is left each time.

Run with: python -m tests.support.kill_soak [KILLS]
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter

import deepseam
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from deepseam.storage.autosave import Autosaver
from deepseam.storage.shelf import latest_unfinished, open_save, shelved
from tests.match.support import environment, play_on


def keep_playing(game):
    """Continue the unfinished game, or start one. Each action is announced, then saved, with no pause between."""
    while True:
        last = latest_unfinished()
        match = open_save(last.path)[0] if last else deepseam.new_match(game, seed=len(shelved()))
        saver = Autosaver(last.path if last else None)
        saver.save(match)
        while not match.over:
            saver.flush()
            play_on(match, 1, len(match.steps))
            os.write(1, f"{saver.path.name} {len(match.steps)}\n".encode())
            saver.save(match)
        saver.close()


def kill_once(game, delay):
    """How many actions the save is behind the last one played. The saves go to DEEPSEAM_HOME."""
    command = [sys.executable, "-m", "tests.support.kill_soak", "--play", game]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as child:
        first = child.stdout.readline()
        time.sleep(delay)
        child.kill()
        name, count = (first + child.stdout.read()).splitlines()[-1].split()
    games = shelved()
    assert not any(each.damage for each in games)
    assert sum(not each.finished for each in games) <= 1, "a dead process's lock made the game continue in a copy"
    match, message = open_save(next(each.path for each in games if each.path.name == name))
    assert not message and match.origin is None
    behind = int(count) - len(match.steps)
    assert behind in (0, 1), f"the save is {behind} actions behind"
    return behind


def main(kills):
    rng, tally = Rng.of(0, "kills"), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for number in range(kills):
            game = GAMES[number % len(GAMES)]
            os.environ["DEEPSEAM_HOME"] = os.path.join(folder, game)
            tally[kill_once(game, rng.fraction() * 0.03)] += 1
    print(f"{kills} kills: {tally[0]} resumed at the last action, {tally[1]} at the one before")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        keep_playing(sys.argv[2])
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
