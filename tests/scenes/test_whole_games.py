"""Every game, played from start to finish through real pointer and key events.

A game's tests/GAME/on_table.py gives `GAMES`, a list of (players, options, seed) whose first two have the fewest
and the most players; `QUICK`, one short game; and `VERBS`, every kind of action. `staged()`, if given, makes
positions with the kinds that whole games seldom offer.
"""

import importlib

import pytest

from deepseam.rules.registry import GAMES, folder_of
from tests.support.player import play_whole, sit_down
from tests.support.screens import SHAPES


def on_table(game_id):
    return importlib.import_module(f"tests.{folder_of(game_id)}.on_table")


@pytest.mark.parametrize("game_id", GAMES)
def test_every_kind_of_action_by_mouse(game_id):
    verbs = set()
    for players, options, seed in on_table(game_id).GAMES:
        assert play_whole(game_id, players, options, seed, "mouse", verbs).over
    for match in getattr(on_table(game_id), "staged", list)():
        sit_down(match).play_out(verbs, limit=1)
    assert verbs == on_table(game_id).VERBS


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("case", "hands"), [(0, "cover"), (1, "tap")])
def test_by_finger(game_id, case, hands):
    assert play_whole(game_id, *on_table(game_id).GAMES[case], "finger", hands=hands).over


@pytest.mark.parametrize("game_id", GAMES)
def test_by_taps_on_a_flat_screen_each_of_them_doubled(game_id):
    assert play_whole(game_id, *on_table(game_id).QUICK, "taps", doubling=True, table_mode=True, hands="tap").over


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("shape", ["upright", "portrait", "phone"])
def test_by_single_taps(game_id, shape):
    assert play_whole(game_id, *on_table(game_id).QUICK, "taps", **SHAPES[shape]).over


@pytest.mark.parametrize("game_id", GAMES)
def test_by_keyboard_alone(game_id):
    assert play_whole(game_id, *on_table(game_id).QUICK, "keys").over
