"""Every board, at the most players, through a whole game: nothing is cut off, overlaps or is too small."""

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.language import STRETCHED, set_language
from deepseam.rules.registry import GAMES
from tests.scenes.test_whole_games import on_table
from tests.support.player import sit_down
from tests.support.screens import faults


def positions(game_id):
    """The start, the end, and the last time that each kind of action is played."""
    players, options, seed = on_table(game_id).GAMES[1]
    match = autoplay(deepseam.new_match(game_id, players, seed, options), ["normal"] * players)
    verbs = [step.action.verb for step in match.steps]
    last = {verb: index for index, verb in enumerate(verbs)}
    return [match.branch(count) for count in sorted({0, len(verbs), *last.values()})]


@pytest.mark.parametrize("game_id", GAMES)
def test_all_fits_a_small_laptop(game_id):
    for match in positions(game_id):
        assert faults(sit_down(match, size=(1280, 640)).scene) == [], len(match.steps)


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("table_mode", [False, True])
def test_longer_text_fits_upright_and_round_four_sides(game_id, table_mode):
    for match in positions(game_id):
        scene = sit_down(match, size=(1280, 720), table_mode=table_mode).scene
        set_language(STRETCHED)
        scene.enter()
        assert faults(scene, least_text=0) == [], len(match.steps)
