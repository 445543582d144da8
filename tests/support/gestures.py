"""How many gestures a turn takes. `python -m tests.support.gestures [GAME...]` prints the medians for the manual.

A drag is one gesture and so is a tap. Showing a hand and moving the view are not counted.
"""

import importlib
import os
import sys
import tempfile
from collections import defaultdict
from itertools import pairwise
from statistics import median

import deepseam
from deepseam.bots import Bot
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES, folder_of
from tests.support.player import sit_down


def kinds_of_turn(game_id):
    return getattr(importlib.import_module(f"tests.{folder_of(game_id)}.on_table"), "GESTURES", {})


def gestures_by_kind(game_id, style="mouse", seed=1, actions=120):
    """The gestures of each whole turn among the first actions of a game that three people play as hinted."""
    match = deepseam.new_match(game_id, 3, seed)
    player, bot, rng = sit_down(match, style), Bot(match.game), Rng(seed)
    player.pulling = style != "taps"
    while not match.over and len(match.steps) < actions:
        player.follow(bot.advise(match.view(match.to_move), match.legal_actions(), rng).plan)
    counts = defaultdict(list)
    for start, end in pairwise(turn.start for turn in player.scene.chronicle.turns()):
        verbs = {step.action.verb for step in match.steps[start:end]}
        for kind, (_limit, is_one) in kinds_of_turn(game_id).items():
            if is_one(verbs):
                counts[kind].append(sum(player.gestures[step] for step in range(start, end)))
    return counts


def main(games):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", DEEPSEAM_HOME=home)
        for game_id in filter(kinds_of_turn, games):
            for style in ("mouse", "taps"):
                played = [gestures_by_kind(game_id, style, seed, 200) for seed in (1, 2, 3)]
                for kind in kinds_of_turn(game_id):
                    counts = [count for game in played for count in game[kind]]
                    print(f"{game_id}, {kind}, {style}: median {median(counts):g} of {len(counts)} turns")


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
