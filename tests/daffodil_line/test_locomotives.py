"""DL-29 and DL-30: all ten locomotives."""

import pytest

from deepseam.rules.daffodil_line.state import BeginRound
from tests.daffodil_line.support import Table


def with_shed(*numbers, players=2):
    table = Table(players)
    table.state.shed = {number: table.game.locomotives[number].coal for number in numbers}
    table.state.shed_open = True
    return table


@pytest.mark.parametrize(
    ("number", "steel", "coal", "hire", "points"),
    [
        *[(number, 2, 1, 1, 0) for number in (1, 3, 7, 12)],
        (2, 2, 0, 1, 0),
        (4, 1, 1, 1, 9),
        (5, 1, 2, 1, 0),
        (6, 2, 1, 2, 0),
        (8, 1, 1, 1, 0),
        (11, 0, 1, 1, 3),
    ],
)
def test_dl_30_price_coal_hire_and_points(number, steel, coal, hire, points):
    table = with_shed(number).give(steel=steel).resolve("0 build 1").play(f"buy {number}")
    assert table.has() == ({"coal": coal} if coal else {}) and table.outlook.sheets[0].total == points
    assert table.give(coal=3).run(BeginRound()).play("hire").has() == {"coal": 3 - hire}


@pytest.mark.parametrize(("in_bag", "restocked"), [(5, 2), (1, 1)])
def test_dl_29_the_old_one_goes_back_with_coal_from_the_bag(in_bag, restocked):
    table = with_shed(4).give(locomotive=5, steel=1)
    table.state.bag[2] = in_bag
    assert table.resolve("0 build 1").refusal("buy 5") == "not-in-shed"
    table.play("buy 4")
    assert table.state.shed == {5: restocked} and table.state.bag[2] == in_bag - restocked


@pytest.mark.parametrize(("number", "units"), [(1, 4), (8, 3), (5, 2)])
def test_dl_30_ladas_and_the_snowplow_dig_more(number, units):
    assert Table().give(locomotive=number).resolve("0 excavate 1").has() == {"rubble": units}


def test_dl_30_enid():
    assert Table().give(locomotive=2, iron=2).resolve("0 works 1").play("convert steel").has() == {"steel": 1}


def test_dl_30_wyddfa():
    table = Table().give(locomotive=3)
    table.state.yard[2] = 2
    table.resolve("0 yard 1").play("take coal", "take iron", "take iron")
    assert table.legal == ["take iron", "take stone", "pass"] and table.play("take iron").asks[0] == "draw"


def test_dl_30_padarn_needs_somebody_on_e_and_works_at_once():
    assert with_shed().give(locomotive=6, stone=2).resolve().asks[0] == "draw"
    assert with_shed().give(locomotive=6, stone=2).resolve("1 build 1").asks == ("build", 0)
    assert with_shed(6).give(steel=2, stone=2).resolve("0 build 1").play("buy 6", "build 1").state.owners[1] == 0


def test_dl_30_ralph():
    table = Table().give(locomotive=7, steel=3).clear_to(20).resolve("0 track 1").play("lay", "lay")
    assert table.asks[0] == "draw"


def test_dl_30_the_prototype_does_not_hire_in_rain():
    table = Table().give(locomotive=11, coal=1)
    table.state.weather = ("rain", "sun", "sun")
    assert table.refusal("hire") == "no-hiring-in-rain"


def test_dl_10_the_utility_loco_hires_before_anybody_places():
    table = Table().give(1, locomotive=12, coal=1).run(BeginRound())
    assert table.asks == ("hire", 1)
    assert table.play("pass", "place surveyor").refusal("hire") == "too-late-to-hire"


def test_dl_30_the_utility_loco_copies_an_ability_for_one_round_and_no_points():
    table = Table(3).give(0, locomotive=12).give(1, locomotive=1).give(2, locomotive=4)
    table.play("place excavate 1", *["place surveyor"] * 5)
    assert table.legal == ["copy 1", "pass"] and table.refusal("copy 4") == "nothing-to-copy"
    assert table.play("copy 1").has() == {"rubble": 4} and table.outlook.sheets[0].subtotal("locomotive") == 0
    assert table.run(BeginRound()).state.players[0].copied == 0


@pytest.mark.parametrize(("buyer", "extra_builds"), [(1, [0]), (0, [1])])
def test_dl_30_a_copy_outlasts_the_original_but_not_the_utility_loco(buyer, extra_builds):
    table = with_shed(11).give(0, locomotive=12).give(1, locomotive=6)
    table.state.players[0].copied = 6
    table.resolve(f"{buyer} build 1").play("buy 11")
    assert [event.seat for event in table.events("extra-action")] == extra_builds
