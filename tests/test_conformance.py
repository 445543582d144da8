"""Every registered game, at every player count and option."""

import pytest

from deepseam.rules.registry import GAMES
from tests.support.conformance import conform, quick_matrix


@pytest.mark.parametrize("game_id", GAMES)
def test_seeded_games_end_with_every_piece_accounted_for(game_id, tmp_path):
    for seed, (players, options) in enumerate(quick_matrix(game_id)):
        assert conform(game_id, players, options, seed, tmp_path).over
