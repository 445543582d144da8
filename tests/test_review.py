"""The chances of winning, and the review that tells luck from choice."""

import json
from functools import cache
from statistics import fmean

import pytest

import deepseam
from deepseam.boards.move_words import move_words_of, next_best
from deepseam.bots import Advice, Bot
from deepseam.bots.autoplay import autoplay
from deepseam.bots.bot import RunnerUp
from deepseam.bots.chances import WEIGHTS, Chances
from deepseam.bots.review import Findings, Reviewer, review
from deepseam.bots.review.choice import Judgement
from deepseam.bots.review.luck import luck_of
from deepseam.bots.review.runner_up import runner_up
from deepseam.bots.search import standard_error
from deepseam.cli import main
from deepseam.match import Match
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES, game_type

QUICK = 300


@cache
def finished(game, seed=1, levels=("normal", "easy"), **options):
    return autoplay(deepseam.new_match(game, len(levels), seed, {"short": True, **options}), levels, budget=20)


@pytest.mark.parametrize("game", GAMES)
def test_rivals_share_one_whole_chance_and_every_feature_has_a_weight(game):
    match = finished(game)
    chances, weights = Chances(match.game), json.loads((WEIGHTS / f"{game}.json").read_text())
    for state in match.history():
        now = chances.of(state)
        assert sum(now) == pytest.approx(1) and min(now) >= 0
        if match.game.to_move(state) is not None:
            reading = chances.features.read(state)
            assert {name for side in reading.sides for name in side} <= weights[reading.phase].keys()
    assert [seat for seat in range(2) if now[seat]] == list(match.result.winners)


@pytest.mark.parametrize("game", GAMES)
def test_a_head_start_helps_at_every_table_and_what_chance_has_yet_to_give_is_not_read(game):
    for players in (2, game_type(game).player_counts[-1]):
        plain, helped = (deepseam.new_match(game, players, 1, {"head_start_1": size}) for size in (0, 3))
        assert Chances(helped.game).of(helped.state)[0] > Chances(plain.game).of(plain.state)[0]
    match = finished(game)
    chances, state = Chances(match.game), match.state_after(len(match.steps) // 2)
    other = chances.features.reshuffled(state, Rng(1))
    assert other != state and not match.game.audit(other) and chances.of(other) == chances.of(state)


def test_partners_share_a_chance_and_a_team_has_that_of_its_target():
    allies = deepseam.new_match("gold-mine", 4, 1, {"alliances": True, "head_start_1": 2})
    first, second, third, fourth = Chances(allies.game).of(allies.state)
    assert first == third > second == fourth and first + second == pytest.approx(1)
    easy, hard = (deepseam.new_match("gem-rush", 2, 1, {"mode": "crisis", "target": target}) for target in (15, 150))
    assert min(Chances(easy.game).of(easy.state)) > 0.9 and max(Chances(hard.game).of(hard.state)) < 0.1


def test_random_loses_clearly_more_by_choice_than_hard():
    reviews = [
        review(finished(game, seed, ("random", "hard")), 1500) for game in ("gemstones", "gem-rush") for seed in (1, 2)
    ]
    random, hard = (sum(each.loss[seat] for each in reviews) for seat in range(2))
    assert random > 0.5 and random > 3 * hard >= 0


def test_luck_averages_zero():
    """It is summed over the roller's own gains, where a bias would not cancel between the seats."""
    gains = []
    for seed in range(12):
        match = finished("gemstones", seed)
        bot, chances = Bot(match.game), Chances(match.game)
        for count, (step, state) in enumerate(zip(match.steps, match.history(), strict=False)):
            if step.barrier:
                gains.append(luck_of(bot, chances, state, step.action, 8, Rng(count))[step.seat])
    assert fmean(map(abs, gains)) > 0.01 and abs(fmean(gains)) < 2.5 * standard_error(gains) < 0.02


def empty_cart():
    """Seat 0 is to play first in Gemstones, and nobody holds a card."""
    match = deepseam.new_match("gemstones", 2, 1, {"short": True, "first": 1})
    state = match.state
    for dwarf in state.dwarfs:
        state.discards += dwarf.hand
        dwarf.hand = []
    return match


def judged(match, action, state=None):
    move = (match.game.typed(deepseam.Action.parse(action)),)
    return Judgement(Bot(match.game), Chances(match.game), state or match.state, 0, move, Rng(1)).mistake(400)


def test_a_choice_is_judged_on_the_odds_and_not_on_what_came_or_was_hidden():
    match = empty_cart()
    blunder = judged(match, "leave")
    assert [str(action) for action in blunder.better.plan] == ["mine"] and blunder.gains[0] < -0.05
    for seed in range(3):
        other = match.game.sample(match.view(0), Rng(seed))
        assert judged(match, "leave", other) == blunder and judged(match, "mine", other) is None


@pytest.mark.parametrize("game", GAMES)
def test_a_review_is_the_same_in_slices_and_calls_no_move_both_an_error_and_the_best(game):
    match = finished(game)
    reviewer, findings = Reviewer(match, QUICK), Findings()
    while findings.steps < len(match.steps):
        findings = reviewer.go_on(findings, lambda: True)
    assert findings == Reviewer(match, QUICK).go_on(Findings())
    for mistake in findings.mistakes:
        then = match.branch(mistake.step)
        assert then.to_move == mistake.seat and mistake.gains[mistake.seat] < 0
        assert mistake.better.plan[0] != match.steps[mistake.step].action
        for action in mistake.better.plan:
            then.play(action)


def test_one_chance_missed_twice_in_a_round_is_charged_once(monkeypatch):
    def noting(judgement, allowance):
        found.append(mistake(judgement, allowance))
        return found[-1]

    def rounds(mistakes):
        return [(each.seat, match.state_after(each.step).round) for each in mistakes if each]

    match, found, mistake = finished("daffodil-line", 1, ("normal", "normal")), [], Judgement.mistake
    monkeypatch.setattr(Judgement, "mistake", noting)
    charged = Reviewer(match).go_on(Findings()).mistakes
    assert set(rounds(found)) == set(rounds(charged)) and len(charged) < len(rounds(found))
    assert min(filter(None, found), key=lambda each: each.gains[each.seat]) in charged


def test_the_command_adds_up_and_says_the_same_twice(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("deepseam.bots.gemstones.features.GemstonesFeatures.review_work", 1500)
    finished("gemstones", 1, ("random", "normal")).save(path := tmp_path / "game.json")
    said = []
    for arguments in (["--json"], ["--json"], []):
        assert main(["review", str(path), *arguments]) == 0
        said.append(capsys.readouterr().out)
    found = json.loads(said[0])
    assert said[0] == said[1] and "lost by choice" in said[2] and "better was" in said[2]
    assert sum(found["luck"]) == pytest.approx(0, abs=0.001) and found["loss"][0] > found["loss"][1] >= 0
    assert [len(points) for points in found["turning_points"]] == [3, 3]
    change = sum(swing[part][0] for swing in found["swings"] for part in ("luck", "choice", "rest"))
    assert found["start"][0] + change == pytest.approx(found["swings"][-1]["chances"][0], abs=0.01)


def test_the_command_says_why_a_save_cannot_be_reviewed(tmp_path, capsys):
    match = finished("gemstones")
    match.branch(5).save(tmp_path / "unfinished.json")
    Match(match.game, match.seed, match.seats, match.state).save(tmp_path / "lost.json")
    (tmp_path / "bad.json").write_text("{")
    for name, words in (("unfinished", "not finished"), ("lost", "are lost"), ("bad", "damaged"), ("none", "")):
        assert main(["review", str(tmp_path / f"{name}.json")]) == 2
        out, error = capsys.readouterr()
        assert not out and words in error and f"{name}.json" in error and error.count("\n") == 1


def test_a_hints_next_best_is_another_move_and_a_blunder_is_called_much_weaker():
    match = empty_cart()
    bot, view, actions = Bot(match.game), match.view(0), match.legal_actions()
    advice = bot.advise(view, actions, Rng(1))
    second = runner_up(bot, view, actions, advice, Rng(1))
    words = next_best("gemstones", Advice(advice.plan, advice.reason, second))
    assert words == "Next best, but much weaker: Leave the mine now."
    assert runner_up(bot, view, advice.plan, advice, Rng(1)) is None


@pytest.mark.parametrize("game", GAMES)
def test_every_move_can_be_named_and_no_words_give_a_card_away(game):
    unnamed = {kind.__name__ for kind in game_type(game).rules} - {kind.__name__ for kind in move_words_of(game)}
    assert unnamed == {"the-mines": {"Pick"}, "daffodil-line": {"Draw"}}.get(game, set())
    assert not any("{" in "".join(words) for words in move_words_of(game).values())
    action = finished(game).steps[0].action
    assert next_best(game, Advice((action,), None, RunnerUp((action,), "close"))).startswith("About as good: ")
