"""Every rule, on staged positions. The picture of the places is in Stage."""

from collections import Counter
from itertools import permutations

import pytest

import deepseam
from deepseam.files.layouts import standard_layout
from deepseam.rules.core import IllegalAction
from tests.the_mines.support import Stage, play

LAYOUT = standard_layout("the-mines")
LONG_WAY = ((0, 2, 7, 12, 13), (1, 5, 6))


def refusal(match, text):
    with pytest.raises(IllegalAction) as caught:
        match.play(text)
    return f"{caught.value.refusal.rule} {caught.value.refusal.code}"


def texts(match):
    return [str(action) for action in match.legal_actions()]


def kinds(events):
    return [event.kind for event in events]


def duel(mine, theirs):
    return Stage(mine, theirs, at=(12, 12), ways=LONG_WAY).start()


def test_tm1_tm2_the_chambers():
    tiles = LAYOUT.chambers
    assert Counter(tile.kind for tile in tiles) == {"crystal": 1, "shop": 6, "plain": 83}
    assert Counter(tile.yields for tile in tiles) == {1: 35, 2: 40, 3: 15}
    assert Counter(wall for tile in tiles for wall in tile.walls) == {1: 189, 2: 189, 3: 108, 4: 54}
    assert all(sorted(tile.walls)[1] <= 2 for tile in tiles)
    assert all(tile.yields == 1 for tile in tiles if tile.kind != "plain")
    by_hardness = [tile.yields for tile in sorted(tiles, key=lambda tile: (sum(tile.walls), tile.yields))]
    assert by_hardness == sorted(by_hardness)


def test_tm3_the_deck():
    assert {card.id: (card.kind, card.strength, card.count) for card in LAYOUT.cards} == {
        "trowel": ("action", 1, 16),
        "shovel": ("action", 2, 22),
        "pickaxe": ("action", 3, 14),
        "dynamite": ("action", 4, 6),
        "flashlight": ("movement", 1, 10),
        "boots": ("movement", 2, 14),
        "mine-cart": ("movement", 3, 8),
        "coffee": ("combo", 2, 12),
        "adrenaline": ("combo", 3, 6),
    }


def test_tm3_an_empty_deck_is_the_discards_reshuffled():
    stage = Stage("dynamite", "").lay(7, "plain", 2)
    stage.state.deck, stage.state.discards = [], stage.state.deck
    match = stage.start()
    assert "shuffled" in kinds(play(match, "pick dynamite, dig 7"))
    assert (len(match.state.deck), match.state.discards, len(match.state.hands[0])) == (106, [], 2)


def test_tm3_tm4_a_turn_ends_with_ten_cards_and_the_crystal_is_kept():
    match = Stage("trowel " * 11 + "combo-crystal", "").start()
    match.play("end")
    assert texts(match) == ["discard trowel"] and refusal(match, "discard combo-crystal") == "TM-4 crystal-kept"
    play(match, "discard trowel, discard trowel")
    assert match.to_move == 1 and match.view(1).hand_sizes == (10, 0)


def test_tm4_the_crystal_comes_back_and_is_played_once_a_turn():
    match = Stage("coffee movement-crystal boots", "", at=(13, 6), ways=LONG_WAY).start()
    play(match, "combo coffee, move movement-crystal 12")
    assert refusal(match, "move movement-crystal 7") == "TM-4 crystal-used"
    play(match, "end, end, move movement-crystal 0")
    assert match.result.winners == (0,)


def test_tm4_an_action_crystal_fights_and_digs_in_one_turn():
    match = Stage("action-crystal", "", at=(12, 12), ways=LONG_WAY).wall(12, 17, 3).lay(17, "plain").start()
    play(match, "attack 1, pick action-crystal, seal, seal, pick action-crystal, dig 17")
    assert "action-crystal" in match.state.hands[0] and match.state.discards == []


@pytest.mark.parametrize(
    ("short", "each", "rows"), [(False, 15, (5, 7, 8, 9, 10)), (True, 8, (4, 5, 6, 7, 8))], ids=["tm5", "tm17"]
)
def test_tm5_tm17_the_field(short, each, rows):
    for players, row in enumerate(rows, 2):
        game = deepseam.new_match("the-mines", players, 0, {"short": short}).game
        field, count = game.field, players * each
        lengths = Counter(line for _, line in field.cells)
        assert lengths.pop(-1) == players and sum(lengths.values()) == count == len(set(field.cells)) - players
        assert set(list(lengths.values())[:-1]) == {row}
        last = [q + r / 2 for q, r in field.cells if r == max(lengths)]
        assert abs(sum(last) / len(last) - (row - 0.5) / 2) <= 0.75
        assert all(len(field.sides[entrance]) == 2 for entrance in field.entrances)
        for seed in range(10):
            state = game.start(seed)
            laid = [LAYOUT.chambers[tile].kind for tile, _ in state.tiles[players:]]
            assert laid.count("shop") == players and laid.count("crystal") == 1 and laid.index("crystal") >= count // 2
            assert len({turned for _, turned in state.tiles}) > 2
            assert set(game.view(state, 0).chambers[players:]) == {None}


def test_tm6_the_first_move_is_free_and_the_whole_turn():
    match = deepseam.new_match("the-mines", 2, 1)
    seat = match.to_move
    assert match.state.hands == [[], []] and match.state.places == [0, 1] and refusal(match, "mine") == "TM-6 not-now"
    action = match.legal_actions()[0]
    match.play(action)
    view = match.view(seat)
    assert view.paths[seat] == action.args and len(view.hand) == view.chambers[action.args[0]].yields
    assert view.decision.kind == "enter" and view.to_move != seat


def test_tm6_a_face_down_chamber_comes_first():
    match = deepseam.new_match("the-mines", 2, 1)
    lit, dark = (action.args[0] for action in match.legal_actions())
    match.state.face_up[lit] = True
    match = type(match)(match.game, 1, match.seats, match.state)
    assert texts(match) == [f"enter {dark}"] and refusal(match, f"enter {lit}") == "TM-6 face-down-first"


def test_tm7_one_card_a_turn_or_a_pass():
    match = Stage("dynamite trowel boots", "").start()
    match.play("pick dynamite")
    assert refusal(match, "pick trowel") == "TM-7 no-plays-left" and refusal(match, "move boots 0") == "TM-8 dig-begun"
    match.undo()
    assert kinds(match.play("end")) == ["passed", "turn"]


@pytest.mark.parametrize("order", sorted(set(permutations(("trowel", "trowel", "shovel")))))
def test_tm7_a_combo_adds_action_cards_up_in_any_order(order):
    match = Stage("adrenaline coffee trowel trowel trowel shovel", "").wall(2, 7, 4).start()
    match.play("combo adrenaline")
    assert refusal(match, "combo coffee") == "TM-7 second-combo" and refusal(match, "mine") == "TM-10 card-played"
    for card in order:
        assert "dig 7" not in texts(match)
        match.play(f"pick {card}")
    assert refusal(match, "pick trowel") == "TM-7 no-plays-left"
    assert match.play("dig 7")[0]["cards"] == ("shovel", "trowel", "trowel")


def test_tm8_a_dig_beats_a_wall_of_ones_own_chamber():
    match = Stage("trowel shovel pickaxe", "").wall(2, 7, 3).wall(7, 2, 4).start()
    assert refusal(match, "pick trowel") == "TM-8 too-weak"
    match.play("pick shovel")
    assert [refusal(match, f"dig {to}") for to in (7, 0, 13)] == ["TM-8 too-weak", "TM-8 has-path", "TM-8 not-adjacent"]
    match.undo()
    assert kinds(play(match, "pick pickaxe, dig 7")) == ["picked", "dug", "discovered", "drew", "turn"]
    view = match.view(0)
    assert view.places[0] == 7 and view.paths[7] == (2,) and len(view.hand) == 2 + view.chambers[7].yields
    assert view.exit_distances()[7] == 2 and view.way_out(7) == [7, 2, 0] and not match.can_undo


def test_tm8_digging_to_a_lit_chamber_yields_nothing_and_starts_no_fight():
    match = Stage("coffee dynamite boots", "", at=(2, 3), ways=((0, 2), (0, 3))).start()
    assert kinds(play(match, "combo coffee, pick dynamite, dig 3")) == ["combo", "picked", "dug", "turn"]


def test_tm8_tm10_an_entrance_takes_strength_1_and_yields_1():
    match = Stage("trowel", "", at=(0, 1)).start()
    assert match.game.walls(match.view(0)) == {3: 1}
    play(match, "mine, end")
    assert len(match.state.hands[0]) == 2


def test_tm9_moves_follow_anyones_paths():
    match = Stage("boots", "", at=(13, 6), ways=((1, 6), (1, 5, 9, 8, 13))).start()
    assert texts(match) == ["move boots 8", "move boots 9", "mine", "end"]
    assert refusal(match, "move boots 5") == "TM-9 too-far" and refusal(match, "move boots 12") == "TM-9 no-path"
    assert match.play("move boots 9")[0]["path"] == (13, 8, 9) and match.to_move == 1


def test_tm9_a_combo_goes_on_after_a_move():
    match = Stage("coffee boots dynamite", "", ways=LONG_WAY).lay(17, "plain").start()
    play(match, "combo coffee, move boots 12, pick dynamite, dig 17")
    assert match.state.places[0] == 17 and match.to_move == 1


def test_tm10_passive_mining_pays_at_the_next_turn():
    match = Stage("", "").lay(2, "plain", 3).start()
    match.play("mine")
    assert match.view(1).mining == (True, False) and match.state.hands[0] == []
    assert kinds(match.play("end")) == ["passed", "turn", "stood", "drew"]
    assert len(match.state.hands[0]) == 3 and "mine" in texts(match)


def test_tm11_a_miner_may_pass_through_or_attack_and_walk_on():
    match = Stage("mine-cart shovel", "", at=(2, 7), ways=LONG_WAY).start()
    assert "move mine-cart 13" in texts(match) and refusal(match, "attack 1") == "TM-11 not-together"
    play(match, "move mine-cart 7, attack 1, pick shovel, seal, seal")
    assert refusal(match, "attack 1") == "TM-11 one-attack"
    match.play("walk 13")
    assert match.state.places[0] == 13


def test_tm11_an_attack_at_the_start_comes_before_the_card():
    match = duel("coffee boots", "")
    match.play("combo coffee")
    assert refusal(match, "attack 1") == "TM-11 move-first"


def test_tm11_a_tie_only_spends_the_cards():
    match = duel("trowel shovel boots", "pickaxe")
    play(match, "attack 1, pick trowel, pick shovel, seal, pick pickaxe, seal")
    assert match.state.hands == [["boots"], []] and match.state.recovery == [0, 0] and "move boots 2" in texts(match)


def test_tm11_nothing_shows_a_pick_or_its_size_before_the_reveal():
    seen = []
    for picks in ("", "pick trowel,", "pick trowel, pick shovel,"):
        match = duel("trowel shovel", "boots")
        play(match, f"attack 1, {picks} seal")
        assert match.to_move == 1 and texts(match) == ["seal"] and not match.can_undo
        seen.append([(match.view(s), [e for step in match.steps for e in step.seen_by(s)]) for s in (1, None)])
    assert seen[0] == seen[1] == seen[2]


def test_tm12_the_loser_gives_a_card_misses_a_turn_and_is_safe_for_a_while():
    match = duel("shovel", "boots")
    play(match, "attack 1, pick shovel, seal, seal")
    assert match.state.hands == [["boots"], []] and match.view(0).knocked_out(1)
    assert "card" not in next(e for e in match.steps[-1].seen_by(None) if e.kind == "stole").data
    assert "missed" in kinds(match.play("end")) and refusal(match, "attack 1") == "TM-12 rival-safe"
    play(match, "end, mine")
    assert refusal(match, "rob 1") == "TM-12 rival-safe"
    play(match, "end, end")
    assert "attack 1" in texts(match)


def test_tm12_a_beaten_attackers_turn_ends():
    match = duel("", "trowel")
    assert "stole" not in kinds(play(match, "attack 1, seal, pick trowel, seal"))
    assert match.to_move == 1 and match.view(1).knocked_out(0)


def test_tm12_tm15_the_crystal_changes_hands_and_ends_safety():
    stage = Stage("shovel", "combo-crystal boots", "", at=(3, 3, 2), ways=((0, 3),), players=3)
    stage.state.recovery[0] = 1
    match = stage.start()
    play(match, "attack 1, pick shovel, seal, seal")
    view = match.view(0)
    assert view.hand == ("combo-crystal",) and view.carrier == 0 and view.hand_sizes == (1, 3, 2) and not view.safe(0)


def test_tm13_a_miner_lying_down_is_robbed_and_loses_the_yield():
    match = duel("boots", "")
    match.play("mine")
    assert refusal(match, "attack 0") == "TM-13 rival-lying"
    play(match, "rob 0, end, end")
    assert match.to_move == 0 and match.state.hands == [[], ["boots"]]


def shop():
    stage = Stage("dynamite flashlight pickaxe", "").lay(7, "shop")
    match = stage.top("flashlight shovel trowel dynamite boots boots").start()
    assert kinds(play(match, "pick dynamite, dig 7"))[-2:] == ["drew", "shop-opened"]
    return match


@pytest.mark.parametrize("order", sorted(set(permutations(("buy shovel", "pick flashlight", "pick flashlight")))))
def test_tm14_two_flashlights_buy_a_shovel_in_any_order(order):
    match = shop()
    play(match, ",".join((*order, "pay")))
    assert match.state.hands[0] == ["pickaxe", "shovel"] and len(match.state.discards) == 7 and match.to_move == 1


def test_tm14_one_payment_with_no_change_and_mining_reopens_the_shop():
    match = shop()
    play(match, "buy trowel, buy boots, pick flashlight")
    assert refusal(match, "pay") == "TM-14 underpaid" and refusal(match, "buy dynamite") == "TM-14 cannot-afford"
    play(match, "pick pickaxe, pay")
    assert match.state.hands[0] == ["boots", "flashlight", "trowel"]
    assert "shop-opened" not in kinds(play(match, "end, mine")) and "shop-opened" in kinds(match.play("end"))
    match.play("leave")
    assert match.to_move == 0 and "mine" in texts(match)


def test_tm4_the_crystal_is_never_spent_in_a_shop():
    match = Stage("action-crystal dynamite", "").lay(2, "shop").start()
    play(match, "mine, end")
    assert refusal(match, "pick action-crystal") == "TM-4 crystal-kept"


def test_tm4_tm15_the_finder_draws_one_of_three_crystals_and_the_others_two_cards():
    found = set()
    for luck in range(12):
        stage = Stage("dynamite", "", at=(12, 6), ways=LONG_WAY).lay(17, "crystal")
        stage.state.luck.state = luck
        match = stage.start()
        play(match, "pick dynamite, dig 17")
        assert match.view(None).carrier == 0 and match.view(None).hand_sizes == (2, 2)
        found.add(match.view(None).crystal)
    assert found == {"action-crystal", "movement-crystal", "combo-crystal"}


@pytest.mark.parametrize("way", ["move boots 1", "move boots 6", "pick dynamite, dig 1"])
def test_tm16_any_exit_wins_at_once_whoever_stands_there(way):
    ways = ((0, 3, 4, 5), (1, 6)) if "dig" in way else ((1, 5), (1, 6))
    match = Stage("combo-crystal boots dynamite", "dynamite", at=(5, 1), ways=ways).start()
    play(match, way)
    assert match.result.winners == (0,) and match.result.scores == (1, 0) and match.state.places[0] == 1


def test_tm16_winning_the_crystal_on_an_exit_wins():
    match = Stage("trowel", "combo-crystal", at=(1, 1)).start()
    play(match, "attack 1, pick trowel, seal, seal")
    assert match.result.winners == (0,)


@pytest.mark.parametrize(
    ("hand", "actions", "hidden"),
    [
        ("boots", "move boots 1", True),
        ("coffee", "combo coffee", True),
        ("dynamite", "pick dynamite, dig 11", True),
        ("trowel " * 11, "end, discard trowel", True),
        ("movement-crystal", "move movement-crystal 5", False),
        ("combo-crystal", "combo combo-crystal", False),
    ],
)
def test_tm3_undo_stops_at_the_end_of_a_turn_that_showed_a_hidden_card(hand, actions, hidden):
    match = Stage("", hand, ways=((0, 2), (1, 5, 6), (5, 11))).start()
    play(match, f"end, {actions}")
    assert match.undo_floor == (len(match.steps) if hidden else 0)


def test_tm14_undo_stops_at_a_payment_but_not_at_the_basket():
    match = Stage("dynamite", "").lay(2, "shop").top("trowel boots").start()
    play(match, "mine, end, buy boots, pick dynamite")
    assert match.can_undo
    match.play("pay")
    assert not match.can_undo
