"""Moving, challenging and winning, with the optional rules."""

import itertools
from collections import Counter

import pytest

import deepseam
from deepseam.rules.core import Rng, SetupError
from deepseam.rules.gold_mine import ENTRANCE
from deepseam.rules.gold_mine.state import Moving
from tests.gold_mine.support import Table

CORRIDOR = (("N S", 0, 1), ("N S", 0, 2), ("gold N S", 0, 3), ("gold N S", 0, 4))
PASSAGES = (("passage N S", 0, 1), ("N S", 0, 2), ("N S", 0, 3), ("passage N", 0, 4), ("passage N", 1, 0, 3))
SEALED = (("gold N", 0, 1), ("gold N", 0, -1, 2), ("gold N", 1, 0, 3), ("passage N", -1, 0, 1))
CAVERNS = (("cavern", 1, 1), ("cavern", 2, 1), ("cavern", 3, 1), ("cavern", 4, 1))


def kinds(events):
    return [event.kind for event in events]


def at_chamber(held=(1, 2), **options):
    """Seats 0 and 1 share a chamber. Its nugget is gone, the next chamber's is not, and seat 0 has moved."""
    table = Table(*CORRIDOR, **options)
    table.state.nuggets = table.state.nuggets[1:]
    for seat, count in enumerate(held):
        table.state.miners[seat] = (0, 3, 0)
        table.hold(seat, count)
    table.stand()
    return table


def test_gm11_laying_a_tile_anywhere_gives_one_step_or_none():
    table = Table(*CORRIDOR)
    assert table.legal() == ["roll", "draw"]
    tile = table.draw("N S")
    assert table.why("roll") == "GM-11 not-now"
    table.play(f"lay {tile} 0 5 0")
    assert table.legal() == ["stay", "walk 0 1 0"]


def test_gm11_gm12_a_roll_walks_up_to_that_far_past_and_onto_other_miners():
    table = Table(*CORRIDOR, players=3)
    table.state.miners[1:] = [(0, 1, 0), (0, 3, 0)]
    table.roll(3)
    assert table.view.dice == (3,)
    assert table.legal() == ["stay", "walk 0 1 0", "walk 0 2 0", "walk 0 3 0"]
    assert table.refusal("walk 0 4 0").values == {"distance": 4, "steps": 3}
    assert table.play("walk 0 3 0")[0]["path"] == (ENTRANCE, (0, 1, 0), (0, 2, 0), (0, 3, 0))


def test_gm12_nobody_jumps_between_the_tunnels_of_a_tile():
    table = Table(("N E | S W", 0, 1))
    table.roll(6)
    assert table.legal("walk") == ["walk 0 1 0"]
    assert table.why("walk 0 1 1") == "GM-12 no-way"
    assert table.why("walk 9 9 0") == "GM-12 no-such-place"


def test_gm11_a_passage_needs_one_underfoot_and_another_laid():
    table = Table(*PASSAGES[:2])
    assert table.why("passage") == "GM-11 no-passage-here"
    table.state.miners[0] = (0, 1, 0)
    assert table.why("passage") == "GM-11 no-other-passage"


def test_gm13_doubles_or_seven_find_any_other_passage_and_the_rest_walk_the_lower_die():
    for dice in itertools.product(range(1, 7), repeat=2):
        table = Table(*PASSAGES)
        table.state.miners[0] = (0, 1, 0)
        table.roll(*dice, verb="passage")
        if dice[0] == dice[1] or sum(dice) == 7:
            assert table.legal() == ["emerge 0 4 0", "emerge 1 0 0"]
            table.play("emerge 0 4 0")
            assert table.view.miners[0] == (0, 4, 0)
        else:
            assert (table.view.decision.kind, table.view.decision.steps) == ("walk", min(dice))


@pytest.mark.parametrize("take_first", [True, False])
def test_gm14_one_nugget_and_one_challenge_in_either_order(take_first):
    table = Table(*CORRIDOR)
    table.state.miners[0] = (0, 3, 0)
    assert table.why("take") == "GM-11 not-now"
    table.stand()
    if take_first:
        table.play("take")
        assert table.why("take") == "GM-14 one-nugget-a-turn"
    table.duel("bat 1", won=True)
    events = table.play("stay")
    if not take_first:
        assert table.why("challenge bat 1") == "GM-14 one-challenge-a-turn"
        events = table.play("take")
    assert kinds(events)[-2:] == ["ended", "turn"]
    assert table.view.holdings == (1, 0) and table.view.to_move == 1


def test_gm14_a_turn_ends_by_itself_only_when_nothing_else_is_possible():
    table = Table(*CORRIDOR)
    table.stand()
    assert table.legal() == ["end", "challenge bat 1"]
    table.play("end")
    table.state.bat_tokens[1] = 0
    assert kinds(table.stand()) == ["stayed", "ended", "turn"]


def test_gm15_a_token_is_spent_ties_go_to_the_challenger_and_two_pairs_win():
    table = at_chamber()
    table.play("challenge gold 1")
    assert table.view.gold_tokens == (2, 3) and table.view.bat_tokens == (3, 3)
    assert [table.roll(*pair)[0]["winner"] for pair in ((4, 4), (2, 3))] == [0, 1]
    assert table.view.duel.pairs == ((4, 4), (2, 3)) and table.view.duel.winner is None
    assert table.roll(1, 1)[-1]["score"] == (2, 1)
    assert table.view.duel.winner == 0


def test_gm15_the_challenger_wins_539_in_864():
    table = at_chamber()
    table.play("challenge bat 1")
    wins = 0
    for seed in range(4000):
        state = table.game.clone(table.state)
        state.dice_rng = Rng.of(seed)
        while state.duel.winner is None:
            table.game.apply(state, table.game.legal_actions(state)[0])
        wins += state.duel.winner == 0
    assert wins / 4000 == pytest.approx(539 / 864, abs=0.02)


def test_gm15_gm16_who_cannot_be_challenged():
    table = at_chamber(held=(1, 0), players=3)
    table.hold(2, 1)
    assert table.why("challenge gold 1") == "GM-16 rival-has-no-nugget"
    assert table.why("challenge gold 2") == "GM-16 not-same-place"
    assert table.why("challenge bat 0") == "GM-15 no-such-rival"
    table.state.bat_tokens[0] = 0
    assert table.why("challenge bat 2") == "GM-15 no-token"


def test_gm16_a_winning_challenger_places_the_nugget_rolls_and_takes():
    table = at_chamber()
    table.duel("gold 1", won=True)
    assert table.legal() == ["place 0 3"]
    assert table.why("place 0 4") == "GM-16 not-an-empty-chamber"
    table.play("place 0 3")
    assert table.view.holdings == (1, 1) and table.legal() == ["roll", "stay"]
    table.roll(1)
    table.play("walk 0 4 0")
    table.play("take")
    assert table.view.holdings == (2, 1) and table.view.to_move == 1


def test_gm16_no_second_nugget_after_the_escape():
    table = at_chamber()
    table.state.took = True
    table.duel("gold 1", won=True)
    table.play("place 0 3")
    assert "ended" in kinds(table.play("stay"))


def test_gm16_a_winning_defender_places_the_challengers_nugget_and_does_not_move():
    table = at_chamber()
    table.duel("gold 1", won=False)
    assert (table.view.to_move, table.view.active) == (1, 0)
    table.play("place 0 3")
    assert table.view.holdings == (0, 2) and table.legal() == ["end", "take"]


def test_gm16_a_loser_with_no_nugget_loses_nothing():
    table = at_chamber(held=(0, 2))
    assert kinds(table.duel("gold 1", won=False)) == ["duel-rolled", "duel-won", "ended", "turn"]
    assert table.view.holdings == (0, 2)


@pytest.mark.parametrize("winner", [0, 1])
def test_gm17_the_winner_walks_the_loser(winner):
    table = Table(*CORRIDOR)
    table.state.miners = [(0, 1, 0), (0, 3, 0)]
    table.stand()
    table.duel("bat 1", won=winner == 0)
    assert table.view.to_move == winner and table.legal() == ["roll", "stay"]
    table.roll(1)
    assert len(table.legal("walk")) == 2
    table.play("walk 0 2 0")
    assert table.view.miners[1 - winner] == (0, 2, 0) != table.view.miners[winner]


@pytest.mark.parametrize(("players", "quota"), [(2, 10), (3, 7), (4, 7), (5, 5), (6, 5)])
def test_gm18_the_quota_on_the_entrance_wins(players, quota):
    for holding in (quota - 1, quota):
        table = Table(*CORRIDOR, players=players)
        table.state.miners[0] = (0, 1, 0)
        table.hold(0, holding)
        table.roll(1)
        table.play("walk 0 0 0")
        assert (table.view.result is not None) == (holding == quota)
    assert (table.view.result.winners, table.view.result.ending) == ((0,), "GM-18")


def test_gm18_walking_through_the_entrance_does_not_win_but_being_chased_onto_it_does():
    table = Table(*CORRIDOR, ("N S", 0, -1))
    table.state.miners[0] = (0, 1, 0)
    table.hold(0, 10)
    table.roll(2)
    table.play("walk 0 -1 0")
    assert table.view.result is None
    table.duel("bat 1", won=False)
    table.roll(1)
    table.play("walk 0 0 0")
    assert table.view.result.winners == (0,)


def test_gm18_gm19_the_last_nugget_lowers_the_quota_and_a_tie_goes_clockwise():
    table = Table(*SEALED, *CAVERNS, players=4)
    table.state.nuggets = table.state.nuggets[:1]
    table.state.miners[2] = (0, 1, 0)
    table.hold(1, 3)
    table.hold(3, 3)
    for _ in range(2):
        table.stand()
        table.play("end")
    table.stand()
    assert (table.view.quota, table.view.worked_out) == (7, False)
    table.play("take")
    assert (table.view.quota, table.view.worked_out) == (3, True)
    assert (table.view.result.winners, table.view.result.ending) == ((3,), "GM-19")


@pytest.mark.parametrize(("island", "quota"), [("gold N", 2), ("gold passage N", 10)])
def test_gm19_a_nugget_counts_only_if_it_can_be_reached_on_foot_or_by_passage(island, quota):
    table = Table(*SEALED, *CAVERNS, (island, 1, 2))
    table.state.nuggets = table.state.nuggets[-1:]
    table.hold(1, 2)
    assert table.view.quota == quota


def test_gm19_the_quota_stands_while_a_tile_can_be_laid():
    assert Table(("N S", 0, 1)).view.quota == 10


def test_gm20_mud_stops_a_miner_who_enters_but_not_one_who_leaves():
    tiles = (("mud N S", 0, 1), ("N S", 0, 2), ("N S", 0, 3))
    dry, table = Table(*tiles), Table(*tiles, mud_puddles=True)
    dry.roll(3)
    assert len(dry.legal("walk")) == 3
    table.roll(3)
    assert table.why("walk 0 2 0") == "GM-20 mud-stops"
    assert table.play("walk 0 1 0")[0]["mud"]
    table.duel("bat 1", won=True)
    table.roll(6)
    assert table.legal("walk") == ["walk 0 1 0"]
    table.play("stay")
    table.stand()
    table.play("end")
    table.roll(2)
    assert "walk 0 3 0" in table.legal()


def test_gm21_hands_of_five_are_hidden_and_drawn_back():
    match = deepseam.new_match("gold-mine", 3, 2, {"five_tiles": True})
    dealt = [event for event in match.play("lay-rest") if event.kind == "dealt"]
    seat = match.to_move
    hand = match.view(seat).hand
    assert match.view(None).hand == () and match.view(None).hand_sizes == (5, 5, 5)
    assert dealt[0].seen_by(seat)["tiles"] == hand and dealt[0].seen_by(None).data == {"count": 5}
    lays = [action for action in match.legal_actions() if action.verb == "lay"]
    assert len({action.args[0] for action in lays}) > 1
    with pytest.raises(deepseam.IllegalAction, match="GM-21"):
        match.play("draw")
    with pytest.raises(deepseam.IllegalAction, match="a tile fits"):
        match.play(f"swap {hand[0]}")
    match.play(lays[-1])
    after = match.view(seat).hand
    assert len(after) == 5 and set(hand) - set(after) == {lays[-1].args[0]} and not match.can_undo


def test_gm21_undo_stops_at_a_tile_shown_from_a_hand_though_the_stack_is_empty():
    table = Table(five_tiles=True)
    table.state.hands[0], table.state.stack = (table.pick("N E S W"),), []
    assert [(event.kind, event.barrier) for event in table.play(table.legal("lay")[0])] == [("laid", True)]


def test_gm21_with_no_tile_that_fits_one_goes_under_the_stack():
    table = Table(five_tiles=True)
    hand = table.state.hands[0] = tuple(table.pick("gold N") for _ in range(5))
    top = table.state.stack[-1]
    assert table.legal() == ["roll", *(f"swap {tile}" for tile in hand)]
    assert table.play(f"swap {hand[0]}")[0].seen_by(1).data == {}
    assert table.state.stack[0] == hand[0] and table.view.hand == (*hand[1:], top)
    assert table.view.decision.steps == 1


def test_gm22_alliances_are_for_four_or_six():
    with pytest.raises(SetupError, match="4 or 6"):
        deepseam.new_match("gold-mine", 5, 0, {"alliances": True})
    assert deepseam.new_match("gold-mine", 6, 0, {"alliances": True}).game.teams[4] == (4, 1)


def test_gm22_partners_give_nuggets_and_cannot_challenge_each_other():
    table = at_chamber(held=(3, 1, 1), players=4, alliances=True)
    assert table.why("challenge gold 2") == table.why("challenge bat 2") == "GM-22 partner"
    assert table.why("give 4") == "GM-22 too-few-nuggets"
    table.play("give 2")
    assert table.view.holdings == (1, 1, 3, 0)
    table.state.miners[2] = ENTRANCE
    assert table.why("give 1") == "GM-22 partner-elsewhere"


def test_gm22_a_team_wins_with_both_on_the_entrance_and_twice_the_quota():
    table = Table(*CORRIDOR, players=4, alliances=True)
    table.state.miners[0] = (0, 1, 0)
    table.hold(2, 13)
    table.hold(0, 1)
    table.roll(1)
    assert table.view.quota == 14 and table.view.result is None
    table.play("walk 0 0 0")
    assert (table.view.result.winners, table.view.result.ending) == ((0, 2), "GM-22")


def test_gm22_a_worked_out_mine_asks_for_the_largest_team_holding():
    table = Table(*SEALED, *CAVERNS, players=4, alliances=True)
    table.state.nuggets = ()
    for seat, count in enumerate((4, 3, 0, 2)):
        table.hold(seat, count)
    assert table.view.quota == 5


def test_the_dice_pass_a_chi_square_test():
    table, faces = Table(), Counter()
    roll = table.game.legal_actions(table.state)[0]
    for _ in range(6000):
        table.state.pending = [Moving(0, 0)]
        faces.update(table.game.apply(table.state, roll)[0]["dice"])
    assert sum((faces[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 15.09
