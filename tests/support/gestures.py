"""How many gestures a turn takes. `python -m tests.support.gestures [GAME...]` prints the medians for the manual.

A drag is one gesture and so is a tap. Showing a hand and moving the view are not counted.
"""

import importlib
import os
import sys
import tempfile
from itertools import pairwise
from statistics import median

import deepseam
from deepseam.boards import board_type
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES, folder_of
from deepseam.scenes.play.chronicle import Chronicle
from tests.support.player import sit_down


def kinds_of_turn(game_id):
    return getattr(importlib.import_module(f"tests.{folder_of(game_id)}.on_table"), "GESTURES", {})


def _verbs(steps):
    return {step.action.verb for step in steps}


def _play_turn(match, style):
    """Play one turn as hinted, and return its verbs and how many gestures it took."""
    player, bot, rng = sit_down(match, style, (1280, 720)), Bot(match.game), Rng(1)
    player.pulling = style != "taps"
    start, turn = len(match.steps), (match.to_move, match.game.turn(match.state))
    while (match.to_move, match.game.turn(match.state)) == turn:
        player.follow(bot.advise(match.view(match.to_move), match.legal_actions(), rng).plan)
    return _verbs(match.steps[start:]), player.gestures.total()


def gestures_by_kind(game_id, style="mouse", seed=1, most=9):
    """The gestures of at most so many turns of each kind, spread over a game of three."""
    whole = autoplay(deepseam.new_match(game_id, 3, seed), ["normal"] * 3)
    turns = Chronicle(whole, board_type(game_id)(whole.game)).turns()
    counts = {}
    for kind, (_limit, is_one) in kinds_of_turn(game_id).items():
        starts = [one.start for one, after in pairwise(turns) if is_one(_verbs(whole.steps[one.start : after.start]))]
        played = [_play_turn(whole.branch(start), style) for start in starts[:: 1 + len(starts) // (most + 1)]]
        counts[kind] = [gestures for verbs, gestures in played if is_one(verbs)]
    return counts


def main(games):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", DEEPSEAM_HOME=home)
        for game_id in filter(kinds_of_turn, games):
            for style in ("mouse", "taps"):
                played = [gestures_by_kind(game_id, style, seed, 20) for seed in (1, 2, 3)]
                for kind in kinds_of_turn(game_id):
                    counts = [count for game in played for count in game[kind]]
                    print(f"{game_id}, {kind}, {style}: median {median(counts):g} of {len(counts)} turns")


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
