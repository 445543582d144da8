"""`hard` wins small samples of the measured matches. Each game's own tests hold `normal` to the lower levels."""

import pytest

import deepseam
from deepseam.bots.tournament import Tournament, report

MEASURED_SEEDS = 100_000


@pytest.mark.parametrize(
    ("game", "rival", "games", "share", "options"),
    [
        ("gemstones", "normal", 24, 0.6, {}),
        ("the-mines", "normal", 24, 0.55, {}),
        ("gem-rush", "normal", 8, 0.6, {}),
        ("daffodil-line", "normal", 4, 0.75, {"short": True}),
        ("gold-mine", "easy", 10, 0.7, {"short": True}),
    ],
)
def test_hard_wins_most_games(game, rival, games, share, options):
    match = deepseam.new_match(game, 2, 0, options, seats=f"bot:hard,bot:{rival}")
    tournament = Tournament(
        layout=match.game.layout, entries=match.seats, options=match.game.options, seed=MEASURED_SEEDS
    )
    summary = report(tournament, tournament.outcomes(games), seconds=0)
    assert summary.finished == games and summary.wins[0] >= share * games
