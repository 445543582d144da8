"""Contracts on offer, weather, the bag, events and the end of the game."""

import pytest

import deepseam
from deepseam.rules.daffodil_line import CLOSED, NOBODY
from tests.daffodil_line.support import Table


def quiet_refill(table):
    table.state.bag = [0, 0, 0, 0]
    return table.resolve().play("draw") if table.state.area < 7 else table.play("draw")


def test_dl_22_the_leftmost_card_goes_and_the_rest_slide():
    table = Table()
    left, _, right = table.state.offer
    table.state.offer[1], top = 0, table.state.deck[-2:]
    quiet_refill(table)
    assert table.state.offer == [right, top[1], top[0]] and table.state.discards == [left]
    table.state.offer[0] = 0
    assert quiet_refill(table).state.offer[:2] == [top[1], top[0]] and table.state.discards == [left]


def test_dl_22_an_empty_deck_is_remade_at_once_or_forecasts_sun():
    table = Table()
    table.state.offer, table.state.deck, table.state.discards = [1, 2, 3], [7], [8]
    quiet_refill(table)
    assert table.state.offer == [2, 3, 7] and sorted(table.state.deck) == [1, 8] and table.state.discards == []
    table.state.offer, table.state.deck = [0, 2, 0], []
    assert quiet_refill(table).state.offer == [2, 0, 0] and table.state.weather[2] == "sun"


def test_dl_23_the_forecast_moves_up_and_fog_shuts_b_and_d():
    table = Table()
    table.state.weather = ("none", "fog", "rain")
    quiet_refill(table)
    assert table.state.weather == ("fog", "rain", table.game.contracts[table.state.deck[-1]].back)
    assert table.refusal("place excavate 1") == table.refusal("place track 1") == "fog"
    assert table.outlook.space(0, table.game.spaces_in[1][0]).code == "fog"


@pytest.mark.parametrize(
    ("weathers", "rates"),
    [
        (["sun", "rain", "fog", "sun", "sun"], [(3, 1), (2, 1), (2, 1), (4, 1), (4, 2)]),
        (["rain", "rain", "sun"], [(1, 1), (1, 1), (2, 1)]),
    ],
)
def test_dl_e5_dl_24_rates(weathers, rates):
    table = Table()
    for weather in weathers:
        table.state.weather = ("none", weather, "sun")
        quiet_refill(table)
    assert [(event["excavation"], event["track"]) for event in table.events("weather")] == rates


def test_dl_25_a_short_bag_is_emptied_and_returned_cubes_stay_in_it():
    table = Table()
    table.state.bag, table.state.next_event, table.state.event_cubes = [1, 1, 0, 2], 3, [0, 1, 2]
    table.resolve().play("draw")
    assert table.state.yard == [8, 5, 1] and table.state.bag == [0, 0, 0, 3] and table.state.event_cubes == [3, 4]
    assert table.events("refilled")[0].barrier


def test_dl_26_the_event_track_loops_to_4():
    table = Table()
    for _ in range(11):
        table.event(table.state.next_event + 1)
    events = table.events("event")
    assert (
        " ".join(event["event"] for event in events)
        == "dig shed track station track upkeep dig station track station track"
    )
    assert [event["returned"] for event in events if event["returned"]] == [[0, 1, 2], [3, 4, 5], [6, 7, 8]]


def test_dl_e6_dig_event_even_in_fog():
    table = Table()
    canal, site = table.spot("Four Oaks", "canal", 1), table.spot("Four Oaks", "dig")
    table.clear_to(canal).deal(canal, 4, left=3)
    table.state.weather = ("fog", "sun", "sun")
    assert table.outlook.next_event.spots == (canal, site)
    table.event(1)
    assert table.state.work[canal] == table.state.work[site] == 0 and table.has() == {}
    assert (table.state.owners[canal], table.state.owners[site]) == (NOBODY, CLOSED)


def test_dl_27_shed_event():
    table = Table().give(stone=2, steel=2).resolve("0 build 1")
    assert table.refusal("buy 12") == "shed-shut"
    assert "buy 12" in table.event(2).resolve("0 build 1").legal


def test_dl_27_track_event_clears_and_lays_for_nobody():
    table = Table().give(locomotive=7)
    table.state.track_step = 2
    table.event(3)
    laid = [(table.state.owners[spot], table.state.work[spot] > 0) for spot in table.game.route[:3]]
    assert laid == [(CLOSED, False), (CLOSED, False), (NOBODY, True)] and table.outlook.front == 0


def test_dl_27_station_event_closes_free_sites_reached_or_not():
    table = Table()
    table.state.owners[1] = 1
    assert table.event(4).state.owners[:4] == [CLOSED, 1, CLOSED, CLOSED] and table.state.work[0] == 0
    assert table.event(8).state.owners[4:12] == [NOBODY] * 2 + [CLOSED] * 5 + [NOBODY]


def test_dl_27_upkeep_in_turn_order():
    table = Table(3).give(0, locomotive=1, steel=1).give(1, locomotive=2).give(2, locomotive=3, steel=1)
    assert table.event(6).legal == ["pay", "return"]
    assert table.play("pay").asks == ("upkeep", 2)
    table.play("return")
    assert [player.locomotive for player in table.state.players] == [1, 0, 0]
    assert (table.has(0), table.has(2)) == ({}, {"steel": 1})


@pytest.mark.parametrize("space", [1, 4, 6])
def test_dl_28_an_event_with_nothing_to_act_on(space):
    table = Table()
    table.clear_to(len(table.game.spots))
    for spot in table.game.sites:
        table.state.owners[spot] = 0
    assert [event.kind for event in table.event(space).log] == ["event", "round"]


def one_card_left(players=2):
    table = Table(players)
    table.clear_to(len(table.game.spots))
    for spot in table.game.route[:-1]:
        table.state.owners[spot] = CLOSED
    return table


def test_dl_33_a_player_lays_the_last_card_and_the_round_is_played_out():
    table = one_card_left().give(steel=1).resolve("0 track 1", "1 surveyor").play("lay")
    assert table.asks is None and table.state.players[1].surveyor == 1
    assert table.game.result(table.state).winners == (0,)


def test_dl_33_dl_37_an_event_lays_it_so_one_more_round_and_a_shared_win():
    table = one_card_left().event(3)
    assert table.game.result(table.state) is None
    assert table.play(*["place surveyor"] * 4).game.result(table.state).winners == (0, 1)


@pytest.mark.parametrize(("players", "ends"), [(1, True), (2, True), (3, False)])
def test_dl_33_the_sixteenth_marker(players, ends):
    table = Table(players).give(stone=2)
    for spot in table.game.building_sites[1:16]:
        table.state.owners[spot] = 0
    assert (table.resolve("0 build 1").play("build 1").asks is None) == ends


@pytest.mark.parametrize("players", [1, 2, 5])
def test_dl_39_the_game_ends_though_nobody_works(players):
    match = deepseam.new_match("daffodil-line", players, 3)
    while not match.over and match.state.round < 40:
        match.play("place surveyor" if match.state.pending[-1].kind == "place" else match.legal_actions()[0])
    assert match.over and match.result.scores == (21,) * players


def test_dl33_a_last_round_with_no_cause_is_damage():
    match = deepseam.new_match("daffodil-line", 3, 1)
    match.state.last_round = match.state.round
    assert match.game.audit(match.state) == ["last round: the count is wrong"]
