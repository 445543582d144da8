"""`hard` wins small samples of the measured matches. Each game's own tests hold `normal` to the lower levels."""

import pytest

import deepseam
from deepseam.bots.tournament import Tournament, report

SEEDS = 100_000


def wins(game, players, games, budget=None, **options):
    seats = ",".join(["bot:hard", *["bot:normal"] * (players - 1)])
    match = deepseam.new_match(game, players, 0, options, seats=seats)
    tournament = Tournament(
        layout=match.game.layout, entries=match.seats, options=match.game.options, seed=SEEDS, budget=budget
    )
    summary = report(tournament, tournament.outcomes(games), seconds=0)
    assert summary.finished == games
    return summary.wins[0]


@pytest.mark.parametrize(
    ("game", "games", "share", "budget"),
    [
        ("gemstones", 100, 0.66, 0),
        ("the-mines", 120, 0.6, 0),
        ("gem-rush", 40, 0.65, 0),
        ("gold-mine", 20, 0.7, None),
    ],
)
def test_hard_beats_normal(game, games, share, budget):
    """A bot no better than `normal` would pass each about one time in twenty or fewer."""
    assert wins(game, 2, games, budget) >= share * games


@pytest.mark.parametrize(("players", "games", "least"), [(2, 8, 6), (4, 8, 5)])
def test_the_search_alone_makes_hard_beat_normal_on_the_daffodil_line(players, games, least):
    assert wins("daffodil-line", players, games, short=True) >= least
