"""Whole games by finger: the scenarios and player counts that the shared test leaves out, and the whole of Snowdon."""

import pytest

from tests.daffodil_line.on_table import GAMES
from tests.support.player import play_whole


@pytest.mark.parametrize(("players", "options", "seed"), [*GAMES[2:], (2, {"scenario": "snowdon"}, 3)])
def test_both_scenarios_by_finger(players, options, seed):
    assert play_whole("daffodil-line", players, options, seed, "finger").over
