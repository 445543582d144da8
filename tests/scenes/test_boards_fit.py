"""Every board through a whole game, on every shape of screen: all is legible, pressable, and clear of the board."""

from functools import cache

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.language import set_language
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.measure import measures
from tests.scenes.test_whole_games import on_table
from tests.support.player import sit_down
from tests.support.screens import SHAPES, faults, small_targets

FEWEST, MOST = 0, 1


@cache
def moments(game_id, players, options, seed):
    """A whole game, and in it the start, the end, and the last time that each kind of action is played."""
    match = autoplay(deepseam.new_match(game_id, players, seed, dict(options)), ["normal"] * players)
    last = {step.action.verb: index for index, step in enumerate(match.steps)}
    return match, sorted({0, len(match.steps), *last.values()})


def positions(game_id, players, options, seed):
    match, counts = moments(game_id, players, tuple(options.items()), seed)
    return [match.branch(count) for count in counts]


def check(match, shape, languages):
    scene = sit_down(match, **SHAPES[shape]).scene
    for language in languages:
        set_language(language)
        scene.enter()
        assert faults(scene) + small_targets(scene) == [], f"{language}, after {len(match.steps)} actions"


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("case", [FEWEST, MOST], ids=["fewest", "most"])
@pytest.mark.parametrize("shape", ["upright", "flat", "portrait"])
def test_all_fits_in_both_languages(game_id, case, shape):
    for match in positions(game_id, *on_table(game_id).GAMES[case]):
        check(match, shape, ("en", "de"))


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("shape", ["laptop", "phone", "4:3", "21:9", "flat-portrait"])
def test_all_fits_other_shapes(game_id, shape):
    deal = on_table(game_id).GAMES[MOST] if shape == "laptop" else (4, {"short": True}, 1)
    for index, match in enumerate(positions(game_id, *deal)):
        check(match, shape, ["de" if index % 2 else "en"])


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("shape", "share"), [("upright", 0.65), ("flat", 0.5)])
def test_the_board_has_most_of_the_screen_and_round_a_flat_one_its_window_never_moves(game_id, shape, share):
    tables = [sit_down(match, **SHAPES[shape]).scene for match in positions(game_id, 4, {"short": True}, 1)]
    windows = {tuple(measures(scene)["board_window"]) for scene in tables}
    assert min(width * height for _x, _y, width, height in windows) >= share * 1920 * 1080
    assert shape != "flat" or len(windows) == len({tuple(scene.seating.area) for scene in tables}) == 1
