"""Placing labourers, and areas A to G."""

from deepseam.rules.daffodil_line import NOBODY
from tests.daffodil_line.support import Table


def test_dl_8_dl_9_placing_goes_round_then_spaces_resolve_in_order():
    table = Table().play("place surveyor", "place yard 2")
    assert table.refusal("place yard 2") == "space-taken" and table.refusal("pass") == "must-choose"
    table.play("place yard 1", "place surveyor", "pass", "pass")
    assert [(event.seat, event["area"]) for event in table.events("resolving")] == [(0, 0), (1, 0), (0, 6), (1, 6)]
    table.log.clear()
    kinds = [event.kind for event in table.play("draw").log]
    assert kinds[:4] == ["discarded", "offer", "weather", "refilled"] and kinds[-1] == "round"


def test_dl_10_hiring_comes_before_the_first_placement():
    table = Table().give(0, locomotive=5, coal=2).give(1, locomotive=4, coal=1)
    coal = table.state.bag[2]
    table.play("hire")
    assert table.refusal("hire") == "already-hired" and table.state.bag[2] == coal + 1
    table.play(*["place surveyor"] * 3)
    assert table.refusal("hire") == "too-late-to-hire"
    table.play(*["place surveyor"] * 2)
    assert [event.seat for event in table.events("placed")] == [0, 1, 0, 1, 0]
    assert Table().give(coal=1).refusal("hire") == "no-locomotive"
    assert Table().give(locomotive=6, coal=1).refusal("hire") == "cannot-pay"


def test_dl_11_dl_12_the_start_marker_counts_from_the_next_round():
    table = Table().resolve("1 yard 2").play("take iron", "pass")
    assert table.has(1) == {"iron": 1} and (table.state.start_marker, table.state.first) == (1, 0)
    assert table.play("draw").asks == ("place", 1)
    assert Table().resolve("1 yard 1").play("pass").state.start_marker == 0


def test_dl_12_three_cubes_and_one_coal():
    table = Table()
    table.state.yard = [7, 0, 3]
    table.resolve("0 yard 1").play("take coal")
    assert (table.refusal("take coal"), table.refusal("take stone")) == ("coal-limit", "yard-empty")
    table.play("take iron", "take iron")
    assert table.has() == {"iron": 2, "coal": 1} and table.state.yard == [5, 0, 2] and table.asks == ("draw", 0)


def test_dl_13_dl_14_the_last_cube_claims_a_dig_site_but_not_a_track_card():
    table = Table()
    card = table.spot("Skew Bridge", "track")
    table.deal(card, 1)
    table.resolve("0 excavate 1", "1 excavate 2")
    assert table.has(0) == table.has(1) == {"rubble": 2}
    assert (table.state.owners[0], table.state.owners[card], table.outlook.front) == (1, NOBODY, card + 1)


def test_dl_13_units_are_lost_with_no_front():
    table = Table()
    table.clear_to(len(table.game.spots)).resolve("0 excavate 1")
    assert table.has() == {} and table.events("units-lost")[0]["units"] == 2


def test_dl_15_dl_39_a_canal_stops_a_digger_with_no_rubble():
    table = Table()
    canal = table.spot("Four Oaks", "canal")
    table.clear_to(canal).resolve("0 excavate 1")
    assert table.outlook.front == canal and table.state.work[canal] == table.state.costs[canal]


def test_dl_e2_dl_16_rubble_just_dug_goes_into_the_canal():
    table = Table()
    site, canal = table.spot("Dymock", "dig", 1), table.spot("Four Oaks", "canal")
    table.clear_to(site).deal(canal, 2)
    table.state.work[site], table.state.excavation_step = 1, 3
    table.resolve("0 excavate 1")
    assert table.has() == {"daffodil": 1} and table.state.owners[site] == 0 and table.state.work[canal] == 1
    assert table.events("units-lost")[0]["units"] == 1


def test_dl_e3_ladas_and_contract_26():
    table = Table().give(contracts=[26], locomotive=1, rubble=6)
    canal, site = table.spot("Four Oaks", "canal"), table.spot("Four Oaks", "dig")
    table.clear_to(canal).deal(canal, 3, left=2)
    table.deal(canal + 1, 3)
    table.resolve("0 excavate 1").play("play 26")
    assert table.has() == {"rubble": 4, "daffodil": 2}
    assert (table.state.work[site], table.state.owners[site]) == (1, NOBODY)


def test_dl_e4_dl_1_works_and_stone_breaking():
    table = Table().give(iron=3, stone=2)
    cubes = sum(table.state.bag)
    table.resolve("0 works 1").play("convert steel", "convert rubble", "convert rubble")
    assert table.has() == {"steel": 1, "rubble": 4} and sum(table.state.bag) == cubes + 5 and table.asks[0] == "draw"


def test_dl_17_stone_comes_from_the_bag_and_conversions_feed_each_other():
    table = Table().give(stone=1, rubble=2)
    table.state.bag[1] = 0
    assert table.resolve("0 works 1").refusal("convert stone") == "no-stone-in-bag"
    assert table.play("convert rubble", "convert stone").has() == {"stone": 1, "rubble": 2}
    snowdon = Table(scenario="snowdon").give(iron=3, stone=1).resolve("0 works 1")
    assert snowdon.refusal("convert rubble") == "cannot-make"


def test_dl_18_track_is_laid_in_order_up_to_the_rate():
    table = Table().give(steel=4)
    route = table.game.route
    for spot in route[:4]:
        table.state.work[spot] = 0
    table.state.track_step = 2
    table.resolve("0 track 1").play("lay", "lay")
    assert [table.state.owners[spot] for spot in route[:3]] == [0, 0, NOBODY]
    assert table.has() == {"steel": 2} and table.asks[0] == "draw"


def test_dl_18_dl_39_nobody_is_asked_when_no_card_is_ready():
    table = Table().give(steel=1)
    table.state.work[table.game.route[1]] = 0
    assert table.resolve("0 track 1", "1 works 1", "1 build 1").asks[0] == "draw"


def test_dl_19_dl_16_building_at_open_stations():
    table = Table().give(stone=7)
    flowery, far = table.spot("Ledbury", "stone", 1), table.spot("Skew Bridge", "stone")
    assert table.resolve("0 build 1", "0 build 2").refusal(f"build {far}") == "station-not-reached"
    assert table.refusal(f"build {table.spot('Ledbury', 'steel')}") == "cannot-pay"
    assert table.refusal("build 0") == "not-a-building-site"
    for spot in table.game.route[:2]:
        table.state.work[spot] = 0
    assert table.play(f"build {flowery}").refusal(f"build {flowery}") == "site-taken"
    assert table.play(f"build {far}").has() == {"daffodil": 1} and table.outlook.sheets[0].subtotal("site") == 12


def test_dl_19_dl_36_daffodils_paid_at_gloucester_are_gone():
    table = Table().give(daffodil=4)
    site = table.spot("Gloucester", "daffodil", 2)
    table.clear_to(site).resolve("0 build 1").play(f"build {site}")
    assert table.outlook.sheets[0].total == 24 + 3


def test_dl_20_the_office_is_not_refilled_during_the_round():
    table = Table(3)
    left, middle, right = table.state.offer
    table.resolve("0 office 1", "1 office 2").play(f"sign {middle}")
    assert table.legal == [f"sign {left}", f"sign {right}", "pass"] and table.state.players[0].contracts == [middle]
    assert table.refusal(f"sign {middle}") == "not-on-offer"


def test_dl_21_the_surveyor_is_asked_only_where_it_could_lose_a_daffodil():
    table = Table()
    table.state.players[1].surveyor = 7
    table.resolve("1 surveyor", *["0 surveyor"] * 4)
    assert table.state.players[0].surveyor == 2 and table.legal == ["survey", "pass"]
    table.play("pass", "survey")
    assert [player.surveyor for player in table.state.players] == [3, 7]


def test_the_outlook_says_what_each_space_would_do():
    table = Table().give(iron=7, stone=2, steel=1)
    table.state.excavation_step = 3
    previews = [table.outlook.space(0, area[-1]) for area in table.game.spaces_in]
    assert [(preview.code, preview.values) for preview in previews] == [
        ("take", {"cubes": 3, "coal": 1, "start_marker": True}),
        ("excavate", {"units": 3, "claims": [0], "dug": 3, "filled": 0, "points": 2, "daffodils": 0}),
        ("convert", {"times": 3, "makes": {"steel": 2, "rubble": 4}}),
        ("no-card-ready", {}),
        ("build", {"sites": [1, 3], "locomotives": []}),
        ("sign", {"contracts": table.state.offer}),
        ("survey", {"station": 1, "points": 1}),
    ]
    table.clear_to(table.spot("Four Oaks", "canal"))
    codes = [table.outlook.space(1, area[0]).code for area in table.game.spaces_in[1:5]]
    assert codes == ["no-rubble-for-canal", "nothing-to-convert", "no-steel", "nothing-affordable"]
    assert table.outlook.space(0, table.game.spaces_in[3][0]).values["spots"] == table.game.route[:1]
