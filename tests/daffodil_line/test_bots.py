"""The opponents and their hints."""

import deepseam
from deepseam.boards.daffodil_line import words
from deepseam.bots import Bot, Reason
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Rng
from deepseam.rules.daffodil_line import score_sheet
from tests.daffodil_line.support import Table


def advice(table):
    game, state = table.game, table.state
    return Bot(game).advise(game.view(state, game.to_move(state)), game.legal_actions(state), Rng(0))


def played(levels, seed, **options):
    return autoplay(deepseam.new_match("daffodil-line", len(levels), seed, options), levels)


def test_normal_lays_track_for_its_contract_and_says_so():
    def table(contracts):
        staged = Table().give(contracts=contracts, steel=1)
        staged.clear_to(staged.spot("Skew Bridge", "stone"))
        staged.state.players[0].unused.clear()
        staged.state.owners[staged.game.route[0]] = 0
        staged.state.last_round = 1
        return staged

    assert str(advice(table([])).plan[0]) == "place build 1"
    hint = advice(table([26]))
    assert (str(hint.plan[0]), hint.reason) == ("place track 1", Reason("for-contract", {"contract": 26}))


def test_normal_takes_the_iron_that_its_labourer_at_the_works_needs():
    table = Table().resolve("0 yard 1", "0 works 1", "0 build 1")
    table.state.last_round, table.state.yard = 1, [7, 1, 1]
    assert [str(action) for action in advice(table).plan] == [*["take iron"] * 3, "convert steel", "build 3"]


def test_every_reason_has_words():
    match, said = deepseam.new_match("daffodil-line", 4, 2), {}
    bot = Bot(match.game)
    while not match.over:
        ratings = bot.brain.rate(match.view(match.to_move), match.legal_actions())
        said |= {rating.reason.code: words.reason(match.game, rating.reason) for rating in ratings}
        match.play(max(ratings, key=lambda rating: rating.score).action)
    assert len(said) > 10 and all(line.endswith(".") for line in said.values())


def test_each_level_outscores_the_one_below():
    for better, worse, games in (("easy", "random", 2), ("normal", "easy", 6), ("hard", "normal", 4)):
        scores = [played([better, worse], seed, short=better == "hard").result.scores for seed in range(games)]
        assert sum(first - second for first, second in scores) > 0, better


def test_players_fill_most_canals_and_daffodils_give_a_fair_share():
    matches = [played(["normal"] * 3, seed) for seed in range(6)]
    fills = [e for m in matches for step in m.steps for e in step.events if e.kind == "filled" and not e["left"]]
    sheets = [score_sheet(match.game, match.state, seat) for match in matches for seat in range(3)]
    assert sum(event.seat is not None for event in fills) >= len(fills) / 2
    assert 0.10 <= sum(sheet.subtotal("daffodils") for sheet in sheets) / sum(sheet.total for sheet in sheets) <= 0.35
