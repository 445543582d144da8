"""Set-up, turns and endings, in Rush and in Crisis."""

from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Rng, SetupError
from deepseam.rules.gem_rush import REGULAR, Burn, Effect, Laid, Lay, Pay, Trim
from deepseam.rules.gem_rush.mine import Mine
from tests.gem_rush.staging import Table, at_door

PLAYTHROUGH = Path(__file__).with_name("playthrough.txt")


def new(players=2, seed=0, **options):
    return deepseam.new_match("gem-rush", players, seed, options)


def test_gr4_hands_of_four_are_hidden_in_rush_and_open_in_crisis():
    rush, crisis = new(7).view(1), new(3, mode="crisis").view(None)
    assert [hand is not None for hand in rush.hands] == [seat == 1 for seat in range(7)]
    assert set(rush.hand_sizes) == set(map(len, crisis.hands)) == {4}
    assert set(rush.dwarves) == {(0, 0)} and sorted(rush.colours) == sorted(REGULAR)
    assert {new(3, seed).to_move for seed in range(12)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("players", "options", "target"),
    [
        (4, {}, 20),
        (5, {}, 15),
        (2, {"target": "27"}, 27),
        (5, {"short": True}, 10),
        (1, {}, 35),
        (3, {"mode": "crisis", "skills": "normal"}, 40),
        (3, {"mode": "crisis", "skills": "magic-circle"}, 45),
        (3, {"mode": "crisis", "target": 55, "short": True}, 33),
        (3, {"mode": "crisis", "target": "none"}, None),
    ],
)
def test_gr5_gr6_gr24_gr27_targets(players, options, target):
    assert new(players, **options).view(None).target == target


def test_gr5_a_rush_needs_rivals_and_a_target():
    with pytest.raises(SetupError, match="race for 2 to 7"):
        new(1, mode="rush")
    with pytest.raises(SetupError, match="needs a target"):
        new(2, target="none")


def test_gr5_the_round_is_played_out_and_a_tie_is_shared():
    table = at_door("O", 1, "OP", players=3)
    table.state.points = [19, 20, 3]
    table.build("build north").play("draw", "draw")
    assert table.game.result(table.state) is None
    result = table.play("draw").game.result(table.state)
    assert (result.winners, result.scores, result.ending) == ((0, 1), (20, 20, 3), "GR-5")


def test_gr7_a_race_that_nobody_finishes_ends():
    table = Table()
    table.state.turns = 2 * table.game.layout.rush.most_rounds - 2
    assert table.play("draw", "draw").state.ending == "GR-7"


@pytest.mark.parametrize(("options", "turns"), [({}, 25), ({"short": True}, 15)])
def test_gr6_gr27_a_crisis_ends_with_the_last_card_burnt(options, turns):
    match = new(3, mode="crisis", **options)
    while not match.over:
        match.play(match.legal_actions()[0])
    assert (match.state.turns, len(match.state.burnt)) == (turns, 75)
    assert (match.result.winners, match.result.ending) == ((), "GR-6")


def test_gr6_a_team_at_its_target_has_won_and_may_stop_or_play_on():
    table = at_door("O", 1, "OP", mode="crisis")
    table.state.points = [14, 20]
    assert table.refusal("stop") == ("GR-6", "target-not-reached")
    assert "draw" in table.build("build north").legal()
    result = table.play("stop").game.result(table.state)
    assert (result.winners, result.scores) == ((0, 1), (35, 35))


def test_gr27_a_short_rush_plays_the_skills_that_were_chosen():
    assert [len(skills) for skills in new(short=True, skills="normal").view(None).skills] == [1, 1]
    assert new(short=True).view(None).skills == ((), ())


def test_gr8_a_turn_begins_by_discarding_down_to_four():
    table = Table("OP OE OS OT").play("use", "draw")
    assert table.refusal("draw") == ("GR-8", "discard-first")
    assert table.play("discard [OP]").view.asks == "trim"
    assert table.play("discard [OE]").view.asks == "move"


def test_gr10_gr11_three_cards_burn_after_the_action_from_the_deck_or_any_hand():
    table = Table(mode="crisis")
    table.give("TF", seat=1)
    table.stack("OP d SM")
    assert table.play("draw").refusal("build north") == ("GR-10", "action-taken")
    assert table.play("burn [TF]").refusal("burn-deck 3") == ("GR-11", "too-many-to-burn")
    table.play("burn-deck 2")
    assert (table.faces(table.state.burnt), table.state.mover) == ("SM TF d", 1)
    assert len(Table(mode="crisis").play("draw", "burn-deck 3").state.burnt) == 3


def test_gr11_gr12_a_burn_reshuffles_and_with_nothing_left_takes_from_hands():
    table = Table("OP TF", mode="crisis")
    state = table.state
    state.burnt, state.discards, state.deck, state.pending = tuple(state.deck[1:]), state.deck[:1], [], [Burn(3)]
    assert table.play("burn-deck 1").legal() == [f"burn {card}" for card in state.hands[0]]
    assert table.play("burn [OP]", "burn [TF]").state.ending == "GR-6"


@pytest.mark.parametrize("mode", ["rush", "crisis"])
def test_gr13_gr16_scores_recounted_from_the_doors_and_cards(mode):
    for seed in range(5):
        match, points = autoplay(new(3, seed, mode=mode), ["normal"] * 3), Counter()
        for step, state in zip(match.steps, match.history(), strict=False):
            if step.action.verb == "pay":
                pay = state.pending[-1]
                laid = next(laid for laid in state.mine.laid if laid.cell == pay.cell)
                points[step.seat] += match.game.tiles[laid.tile].doors[(pay.side - laid.turn) % 4].points
                points[step.seat] += sum("orichalcum" in match.game.cards[card] for card in pay.spent)
        assert list(match.result.scores) == [points.total() if mode == "crisis" else points[seat] for seat in range(3)]


def test_a_state_sampled_in_the_middle_of_anothers_payment_can_be_played_on():
    table = at_door("OPESM", 5, "OP ES d").play("build north")
    state = table.game.sample(table.game.view(table.state, 1), Rng(2))
    (only,) = table.game.legal_actions(state)
    table.game.apply(state, only)
    assert str(only) == "give-up" and table.game.audit(state) == [] and table.game.view(state, 1).asks == "move"


@pytest.mark.parametrize(
    "damage",
    [
        {"mover": 9},
        {"points": [0]},
        {"deck": [999]},
        {"rooms": []},
        {"dwarves": [(0, 0), (7, 7)]},
        {"mine": Mine((Laid(0, (0, 0), 8),))},
        {"skills": [("juggling",), ()]},
        {"pending": []},
        {"pending": [Trim(4)]},
        {"pending": [Burn(3)]},
        {"pending": [Effect(())]},
        {"pending": [Table().state.pending[0], Pay((3, 3), 9, False)]},
        {"pending": [Table().state.pending[0], Lay((), 0, (), False)]},
    ],
)
def test_the_audit_finds_a_damaged_state(damage):
    match = new()
    assert match.game.audit(replace(match.state, **damage))


def playthrough():
    """Random actions, a build whenever one is offered, and every event in turn."""
    for options in (
        {"skills": "magic-circle", "target": 6},
        {"mode": "crisis", "skills": "chaos-magic", "short": True},
    ):
        match, rng = new(3, 11, **options), Rng(11)
        while not match.over:
            legal = match.legal_actions()
            seat, action = match.to_move, rng.choice([each for each in legal if "build" in each.verb] or legal)
            kinds = " ".join(event.kind for event in match.play(action))
            yield f"{seat}: {action} (of {len(legal)}) -> {kinds}".strip()
        yield str(match.result)


def test_the_stored_playthrough_is_played_line_by_line():
    assert list(playthrough()) == PLAYTHROUGH.read_text("utf-8").splitlines()
