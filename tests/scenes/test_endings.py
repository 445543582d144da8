"""Why a game was won, what its scores are made of, and who earned which award."""

from functools import cache

import pytest

import deepseam
from deepseam.boards import ending_of
from deepseam.boards.awards import Feat, hand_out
from deepseam.bots.autoplay import autoplay
from deepseam.match import Match
from deepseam.rules.core import Result
from deepseam.table.art.sprites import picture
from tests.scenes.recounts import RECOUNTS, moments

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus"]
CASES = {
    "gold": ("gold-mine", 6, {"mud_puddles": True}),
    "gold duo": ("gold-mine", 2, {"head_start_2": 1}),
    "alliances": ("gold-mine", 4, {"alliances": True}),
    "gemstones": ("gemstones", 7, {"head_start_3": 2}),
    "mines": ("the-mines", 6, {"head_start_1": 1}),
    "rush": ("gem-rush", 7, {"head_start_2": 1}),
    "crisis": ("gem-rush", 3, {"mode": "crisis", "target": 5, "skills": "normal"}),
    "lost solo": ("gem-rush", 1, {"target": 999}),
    "high score": ("gem-rush", 1, {"target": "none"}),
    "railway": ("daffodil-line", 5, {"head_start_1": 1}),
}


@cache
def finished(case, seed=1):
    game, players, options = CASES[case]
    match = deepseam.new_match(game, seed=seed, options={"short": True, **options}, seats=NAMES[:players])
    return autoplay(match, ["easy"] * players)


def forgotten(match):
    """As it opens from a save whose history is lost."""
    return Match(match.game, match.seed, match.seats, match.state)


def sums(lines, players):
    return tuple(sum(line.figures[seat] for line in lines) for seat in range(players))


@pytest.mark.parametrize("case", CASES)
def test_the_feats_agree_with_a_count_from_actions_and_states(case):
    match = finished(case)
    ending, game = ending_of(match), moments(match)
    feats = {feat.title: tuple(feat.figures) for feat in (*ending.feats(), *ending.lasting_feats())}
    recounts = RECOUNTS[match.game.id]
    counted = {title: tuple(count(game, seat) for seat in ending.seats) for title, count in recounts.items()}
    assert {title: feats[title] for title in counted} == counted


@pytest.mark.parametrize("case", CASES)
def test_each_player_gets_a_different_award_and_a_title_only_for_the_highest_figure(case):
    ending = ending_of(finished(case))
    awards = ending.awards()
    assert len({award.feat.title for award in awards}) == len(ending.seats)
    for seat, award in enumerate(awards):
        figures = list(award.feat.figures)
        own = figures.pop(seat)
        assert own == 1 or f" {own} " in award.deed
        if award.title == award.feat.title:
            assert own > max(figures)
        elif award.feat.title in award.title:
            assert "shared" in award.title and own == max(figures)
    assert all(picture(feat.picture) for feat in (*ending.feats(), *ending.lasting_feats()))


def test_titles_go_round_as_far_as_the_truth_allows():
    def titles(**figures):
        return [award.title for award in hand_out([Feat(name, "", row, str) for name, row in figures.items()], 3)]

    assert titles(A=(9, 9, 0), B=(1, 0, 0), C=(5, 0, 1)) == ["B", "A (shared)", "Worth a mention"]
    assert titles(A=(2, 2, 2), B=(0, 0, 0)).count("Good company") == 2
    assert "A" not in "".join(titles(A=(2, 2, 2)))


@pytest.mark.parametrize("case", CASES)
def test_parts_add_up_to_their_line_and_lines_to_the_score(case):
    match = finished(case)
    ending = ending_of(match)
    lines = [*ending.score_lines(), *ending.other_lines()]
    assert any(line.parts for line in lines)
    assert all(sums(line.parts, match.players) == line.figures for line in lines if line.parts)
    if total := ending.total():
        assert sums(ending.score_lines(), match.players) == total.figures
        assert match.result.scores == ((sum(total.figures),) * match.players if ending.together else total.figures)
    starts = [each.figures for line in lines for each in (line, *line.parts) if "Head start" in each.words]
    assert starts == [match.game.head_starts] * any(match.game.head_starts)


@pytest.mark.parametrize("case", CASES)
def test_a_game_whose_history_is_lost_claims_only_what_lies_on_the_table(case):
    whole, lost = ending_of(finished(case)), ending_of(forgotten(finished(case)))
    lasting = {feat.title: tuple(feat.figures) for feat in whole.lasting_feats()}
    assert all(lasting[award.feat.title] == tuple(award.feat.figures) for award in lost.awards() if award.feat)
    assert lost.score_lines() in ([], whole.score_lines()) and lost.total() == whole.total()
    assert lost.why()


def why(case, change):
    """Of the same game, with something about its end changed."""
    match = forgotten(finished(case))
    change(match.state)
    return ending_of(match).why()


def setting(**fields):
    def change(state):
        for name, value in fields.items():
            setattr(state, name, value)

    return change


@pytest.mark.parametrize(
    ("case", "result", "words"),
    [
        ("gold duo", Result((1,), (2, 9), "GM-18"), "Bo was first back at the entrance with enough gold: 9 nuggets."),
        ("gold duo", Result((1,), (2, 9), "GM-18"), "The next best haul was 2 nuggets."),
        ("gold duo", Result((1,), (10, 9), "GM-18"), "Others had enough too"),
        ("gold duo", Result((0,), (1, 0), "GM-19"), "The mine was worked out"),
        ("alliances", Result((0, 2), (5, 1, 4, 2), "GM-22"), "Ann and Cy met at the entrance with 9 nuggets"),
        ("alliances", Result((0, 2), (5, 1, 4, 2), "GM-22"), "The next best haul was 3 nuggets."),
    ],
)
def test_gm18_gm19_gm22_each_end_of_gold_mine_is_explained(case, result, words):
    assert words in why(case, setting(result=result))


@pytest.mark.parametrize(
    ("case", "fields", "words"),
    [
        ("rush", {"points": [3, 12, 9, 0, 0, 0, 0]}, "Bo finished on 12 points, 3 ahead of Cy."),
        ("rush", {"points": [9, 12, 9, 0, 0, 0, 0]}, "3 ahead of the next best."),
        ("rush", {"points": [12, 12, 9, 0, 0, 0, 0]}, "level on 12 points, and a tie is shared."),
        ("rush", {"ending": "GR-5"}, "was reached, and the round played out."),
        ("rush", {"ending": "GR-7", "turns": 14}, "No more rooms could be built."),
        ("rush", {"ending": "GR-7", "turns": 7000}, "The last round ended before anybody reached the target."),
        ("crisis", {"points": [4, 3, 2], "ending": "GR-6", "burnt": ()}, "cards saved from the furnace."),
        ("crisis", {"points": [4, 3, 2]}, "The mine earned 9 points, and the target was"),
        ("crisis", {"points": [0, 0, 0], "ending": "GR-7"}, "No more rooms could be built. The mine earned 0 points"),
        ("lost solo", {}, "The furnace burnt the last card."),
        ("lost solo", {}, "short of the target"),
        ("high score", {}, "a mark to beat next time."),
    ],
)
def test_gr5_gr6_gr7_each_end_of_gem_rush_is_explained(case, fields, words):
    assert words in why(case, setting(**fields))


def test_tm16_the_crystals_story_is_told():
    assert why("mines", setting(winner=0, finder=0)) == "Ann found the Crystal and carried it out of the mine."
    assert why("mines", setting(winner=0, finder=1)) == "Bo found the Crystal, but Ann carried it out of the mine."
    match = finished("mines")
    carriers = [m.before.carrier for m in moments(match) if m.before.carrier not in (None, m.after.carrier)]
    assert carriers, "choose a seed at which the Crystal is taken"
    assert f"{NAMES[match.state.winner]} took the Crystal from {NAMES[carriers[-1]]}" in ending_of(match).why()


@pytest.mark.parametrize("case", ["gemstones", "railway"])
def test_gs12_dl37_a_win_on_points_names_the_margin_and_where_it_was_gained(case):
    ending = ending_of(finished(case))
    (second, rival), (best, winner) = sorted((score, seat) for seat, score in enumerate(ending.result.scores))[-2:]
    assert f"{best - second} ahead of {NAMES[rival]}" in ending.why()
    gains = {line.words: line.figures[winner] - line.figures[rival] for line in ending.score_lines()}
    assert f"“{max(gains, key=gains.get)}” made the most difference," in ending.why()
