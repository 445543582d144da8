"""DL-31 and DL-32: all thirty contracts, and when a player is asked about them."""

import pytest

from deepseam.rules.daffodil_line.state import BeginRound
from tests.daffodil_line.support import Table


def holding(*cards, players=3, **goods):
    return Table(players).give(contracts=cards, **goods)


@pytest.mark.parametrize(("cards", "laid"), [([1], 2), ([2], 2), ([1, 2], 3)])
def test_dl_32_contracts_1_and_2_raise_the_track_rate(cards, laid):
    table = holding(*cards, steel=4).clear_to(20).resolve("0 track 1")
    table.play(*[f"play {card}" for card in cards], *["lay"] * laid)
    assert table.asks[0] == "draw"


def test_dl_32_contract_3_digs_a_whole_item_after_b_with_no_labourer():
    table = holding(3)
    table.state.work[0] = 7
    table.resolve("1 excavate 1").play("play 3", "dig")
    assert table.has() == {"rubble": 5} and table.state.owners[0] == 0


@pytest.mark.parametrize(("rubble", "after", "left"), [(5, {"rubble": 1, "daffodil": 1}, 0), (3, {}, 1)])
def test_dl_32_contract_3_fills_a_canal(rubble, after, left):
    table = holding(3, rubble=rubble)
    canal = table.spot("Four Oaks", "canal")
    table.clear_to(canal).deal(canal, 4)
    assert table.resolve().play("play 3", "dig").has() == after and table.state.work[canal] == left


def test_dl_32_contract_4_sets_the_weather():
    assert holding(4).resolve().play("play 4", "weather fog", "draw").state.weather[0] == "fog"


@pytest.mark.parametrize("keeps_it", [True, False])
def test_dl_32_contract_5_draws_two_and_keeps_one(keeps_it):
    table = holding(5)
    table.state.deck = [1, 7, 8]
    kept = 5 if keeps_it else 7
    table.resolve().play("play 5", f"keep {kept}")
    player = table.state.players[0]
    assert (player.contracts, player.unused) == ([kept], [] if keeps_it else [7])
    assert set(table.state.discards) == {5, 7, 8} - {kept} and table.events("drew-contracts")[0].barrier


@pytest.mark.parametrize("card", [6, 25])
def test_dl_32_contracts_6_and_25_pay_in_iron_for_sites_and_locomotives(card):
    table = holding(card, iron=6, steel=1)
    table.state.shed_open = True
    table.resolve("0 build 1", "0 build 2").play(f"play {card}", "build 3 1")
    assert table.refusal("buy 12 2") == "cannot-swap"
    assert table.play("buy 12 1").has() == {"coal": 1}


def test_dl_32_contract_7_takes_two_more_cubes():
    table = holding(7).resolve("0 yard 1").play("play 7", *["take iron"] * 5)
    assert table.asks[0] == "draw"


def test_dl_32_contract_8_lays_after_d_with_no_labourer():
    table = holding(8, steel=1).give(1, steel=1).clear_to(20).resolve("1 track 1").play("play 8", "lay", "lay")
    assert [event.seat for event in table.events("laid")] == [1, 0]


@pytest.mark.parametrize(("cards", "stone"), [([9], 1), ([14], 1), ([15], 1), ([9, 14, 15], 0)])
def test_dl_32_contracts_9_14_and_15_add_up(cards, stone):
    table = holding(*cards, stone=stone).resolve("0 build 1").play(*[f"play {card}" for card in cards], "build 1")
    assert table.has() == {} and table.state.owners[1] == 0


def test_dl_31_contract_10_extra_builds_go_in_turn_order_contract_before_padarn():
    table = holding(stone=2, locomotive=6).give(0, contracts=[10])
    table.state.shed_open = True
    table.resolve("2 build 1")
    while table.asks[0] != "draw":
        table.play("play 10" if "play 10" in table.legal else "pass")
    assert [(event["contract"], event["locomotive"]) for event in table.events("extra-action")] == [(10, 0), (0, 6)]
    assert holding(10, stone=2).resolve().play("play 10", "build 1").state.owners[1] == 0


def test_dl_32_contract_11_makes_stone_three_times():
    table = holding(11, rubble=8).resolve().play("play 11", *["convert stone"] * 3)
    assert table.has() == {"stone": 3, "rubble": 2} and table.asks[0] == "draw"


@pytest.mark.parametrize("card", [12, 24])
def test_dl_32_contracts_12_and_24_make_steel_twice(card):
    table = holding(card, iron=6).resolve().play(f"play {card}", *["convert steel"] * 2)
    assert table.has() == {"iron": 2, "steel": 2} and table.asks[0] == "draw"


def test_dl_32_contract_13_stops_later_cards_but_not_earlier_ones_or_upkeep():
    table = holding(7).give(1, contracts=[13]).give(2, contracts=[27, 16], locomotive=1)
    table.resolve("0 yard 1").play("play 7", "play 13", *["take iron"] * 5)
    assert table.asks[0] == "draw" and "discard 16" in table.event(6).legal


@pytest.mark.parametrize("card", [16, 21])
def test_dl_32_contracts_16_and_21_pay_upkeep(card):
    table = holding(card, locomotive=1).event(6).play(f"discard {card}")
    assert (table.state.players[0].locomotive, table.state.players[0].contracts) == (1, [])
    assert table.state.discards == [card]


def test_dl_32_contract_17_pays_in_rubble_up_to_twice():
    table = holding(17, stone=1, rubble=6).resolve("0 build 1").play("play 17")
    assert table.legal == ["build 1 1", "build 1 2", "build 2 2", "pass"]
    assert table.play("build 2 2").has() == {"rubble": 2, "daffodil": 1}


@pytest.mark.parametrize("card", [18, 19])
def test_dl_32_contracts_18_and_19_draw_from_the_bag(card):
    table = holding(card)
    table.state.bag = [1, 0, 1, 1]
    table.resolve().play(f"play {card}")
    assert table.has() == {"iron": 1, "coal": 1} and table.state.bag == [0, 0, 0, 1] and table.state.next_event == 0


@pytest.mark.parametrize("card", [20, 23])
def test_dl_32_contracts_20_and_23_take_two_cubes(card):
    table = holding(card)
    table.state.yard[2] = 2
    assert table.resolve().play(f"play {card}", "take coal").refusal("take coal") == "coal-limit"
    assert table.play("take stone").asks[0] == "draw"


def test_dl_32_contract_22_fixes_the_start_marker():
    table = Table(3).give(1, contracts=[22]).resolve("2 yard 3").play("play 22", "pass")
    assert table.state.start_marker == 1


@pytest.mark.parametrize("card", [26, 30])
def test_dl_31_contracts_26_and_30_double_but_not_together(card):
    table = holding(26, 30).resolve("0 excavate 1").play(f"play {card}")
    assert table.has() == {"rubble": 4} and table.state.players[0].unused == [56 - card]


def test_dl_31_contract_27_taken_at_f_can_be_played_at_g():
    table = Table()
    table.state.offer = [27, 0, 0]
    assert table.resolve("0 office 1").play("sign 27", "play 27").state.players[0].surveyor == 1


def test_dl_32_contract_28_moves_a_labourer_but_not_into_fog():
    table = holding(28)
    table.state.weather = ("fog", "sun", "sun")
    table.resolve("0 surveyor", "1 yard 1").play("play 28")
    assert (table.refusal("move 0 excavate 1"), table.refusal("move 0 yard 1")) == ("fog", "space-taken")
    assert table.play("move 0 yard 2", "pass").asks == ("yard", 0) and table.state.queue == []


def test_dl_32_contract_29_lifts_the_coal_limit():
    table = holding(29)
    table.state.yard[2] = 4
    assert table.resolve("0 yard 1").play("play 29", *["take coal"] * 3).has() == {"coal": 3}


def test_dl_31_a_card_is_played_once_lasts_a_round_and_still_scores():
    table = holding(7, rubble=8).resolve("0 yard 1").play("play 7", "pass").run(BeginRound())
    assert table.resolve("0 yard 1").refusal("play 7") == "contract-used"
    assert table.state.pending[-1].left == 3 and table.outlook.sheets[0].total == 11


def test_dl_31_no_b_or_d_cards_in_fog():
    table = holding(3, 8, steel=1).clear_to(10)
    table.state.weather = ("fog", "sun", "sun")
    assert table.resolve().asks[0] == "draw"


def test_dl_31_players_are_asked_in_turn_order():
    table = holding(20).give(2, contracts=[23])
    table.state.first = 1
    assert table.resolve().asks == ("contract", 2) and table.play("pass").asks == ("contract", 0)


@pytest.mark.parametrize("card", [1, 2, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 21, 22, 24, 25, 26, 29, 30])
def test_dl_31_nobody_is_asked_about_a_card_that_could_change_nothing(card):
    assert holding(card).resolve("0 works 1", "0 track 1", "0 build 1").asks[0] == "draw"


def test_dl_31_cards_that_only_work_together_are_offered():
    table = holding(9, 10, 14).resolve()
    assert table.refusal("play 9") == "no-effect"
    assert table.play("play 10", "play 9", "play 14", "build 1").state.owners[1] == 0


def test_a_sleeping_card_is_not_offered_until_the_next_round():
    table = holding(4, 27).play("sleep 27")
    assert table.asks == ("place", 0) and table.refusal("play 4") == "wrong-time"
    assert table.resolve().play("sleep 4").asks[0] == "draw"
    assert table.run(BeginRound()).resolve().legal == ["play 4", "sleep 4", "pass"]


def test_dl_32_contract_22_can_guard_a_held_marker_against_contract_28():
    table = holding(22).give(1, contracts=[28]).resolve("1 surveyor")
    assert table.play("play 22", "play 28", "move 0 yard 3").state.start_marker == 0


@pytest.mark.parametrize(
    ("card", "goods", "posts", "purchase"),
    [(10, {}, [], "buy 11"), (25, {"iron": 3}, ["0 build 2"], "buy 4 1")],
)
def test_dl_31_a_build_card_is_offered_for_a_locomotive_that_a_rival_may_trade_in(card, goods, posts, purchase):
    wanted = int(purchase.split()[1])
    table = holding(card, **goods).give(1, locomotive=wanted, steel=2)
    table.state.shed, table.state.shed_open = {1: 1}, True
    table.state.owners[table.spot("Ledbury", "steel")] = 2
    table.resolve("1 build 1", *posts).play(f"play {card}", "buy 1", purchase)
    assert table.state.players[0].locomotive == wanted
