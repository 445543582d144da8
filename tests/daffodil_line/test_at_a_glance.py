"""What the areas, the sites, the next event and the held contracts say, and that there is room to read it."""

import pytest

from deepseam.boards.daffodil_line.looks import SMALL
from deepseam.boards.daffodil_line.notes import WARNING
from deepseam.rules.daffodil_line.state import Drawing
from tests.daffodil_line.support import Table
from tests.daffodil_line.test_board import seated
from tests.support.boards import pieces, played
from tests.support.screens import faults, lettering, small_targets


def test_an_area_shows_in_pictures_what_it_would_give_or_what_is_lacking():
    shown = pieces(seated(Table().give(iron=6)))
    assert shown["area:0"].look.gains == (("", 3),)
    assert shown["area:2"].look.gains == (("daffodil_line/steel", 2),)
    assert shown["area:3"].look.gains == (("daffodil_line/icon-track", None),)
    assert all(shown[f"note:{area}"].look.words in shown[f"area:{area}"].about for area in range(7))


def test_a_walk_tells_the_stations_points_from_its_daffodil():
    table = Table().give(daffodil=2)
    table.state.players[0].surveyor = 1
    assert pieces(seated(table))["note:6"].look.words == "Walk to Dymock\n+1 point; a daffodil if you end there"
    table.state.players[0].surveyor = 2
    shown = pieces(seated(table))
    assert (shown["note:6"].look.words, shown["note:6"].look.ink) == (
        "Walk to Four Oaks\n+2 points; gives up the daffodil",
        WARNING,
    )
    assert "changes your score by -8" in shown["area:6"].about


def test_an_area_allows_for_goods_that_are_on_their_way():
    assert pieces(seated(Table()))["note:4"].look.ink == WARNING
    shown = pieces(seated(Table().play("place yard 1", "place office 1")))
    assert shown["note:4"].look.words == "Build, if you get the goods first"
    assert shown["note:3"].look.ink == shown["note:5"].look.ink == WARNING


def test_while_areas_resolve_only_those_still_to_work_for_you_make_promises():
    shown = pieces(seated(Table().resolve("0 yard 1", "0 office 1", "1 surveyor")))
    says = [shown[f"note:{area}"].look.words for area in (0, 2, 5, 6)]
    assert says == ["", "", "Take a contract", ""]
    assert all(shown[f"note:{area}"].look.ink != WARNING for area in range(7))


@pytest.mark.parametrize("weather", ["sun", "rain", "fog"])
@pytest.mark.parametrize("space", [0, 2])
def test_the_next_event_takes_just_what_was_marked(space, weather):
    table = Table()
    state = table.state
    state.next_event, state.weather, state.bag[:] = space, ("sun", weather, "sun"), [0, 0, 0, 1]
    state.excavation_step, state.track_step = 2, 1
    marked = {name for name in pieces(seated(table)) if name.startswith("warning:")}
    (event,) = table.run(Drawing(0)).play("draw").events("event")
    assert marked and marked == {f"warning:{spot}" for spot in event["spots"]}


def test_no_event_is_promised_in_the_last_round():
    table = Table()
    table.state.last_round = table.state.round
    assert pieces(seated(table))["events"].look.words == "The game will end before it comes"


@pytest.mark.parametrize(("count", "spent"), [(5, 0), (6, 0), (7, 3)])
@pytest.mark.parametrize("first", range(1, 31, 5))
def test_a_row_of_contracts_keeps_its_effects_at_full_size(first, count, spent):
    table = Table(3).give(contracts=[(first + index - 1) % 30 + 1 for index in range(count)])
    del table.state.players[0].unused[:spent]
    player = seated(table)
    held = [(actor, text) for actor, text in lettering(player.scene) if actor.piece.id.startswith("contract:")]
    sizes = [text.size for actor, text in held if text.words == actor.piece.look.terms.effect]
    assert len(sizes) == 3 + count - spent - table.state.offer.count(0) and min(sizes) >= SMALL
    assert faults(player.scene) == []


@pytest.mark.parametrize("seat", [0, 1])
def test_eight_contracts_and_their_moons_can_be_pressed_at_any_side_of_a_flat_table(seat):
    table = Table(4).give(seat, contracts=[1, 2, 3, 7, 9, 10, 11, 26])
    player = seated(table.play(*["place surveyor"] * seat), table_mode=True)
    assert sum(name.startswith("sleep:") for name in pieces(player)) == 8
    assert faults(player.scene) + small_targets(player.scene) == []


def test_round_a_flat_table_everybodys_contracts_lie_face_up():
    table = Table(4)
    for seat in range(4):
        table.give(seat, contracts=[20 + seat])
    shown = pieces(seated(table, table_mode=True))
    assert [shown[f"contract:{20 + seat}"].at.frame for seat in range(4)] == [f"hand:{seat}" for seat in range(4)]


def test_the_prompt_names_the_one_contract_that_can_be_used():
    player = seated(Table().give(contracts=[26, 10]).resolve("0 excavate 1"))
    assert player.scene.spread.prompt.startswith("Tap Sharp Picks")


@pytest.mark.parametrize("style", ["finger", "mouse"])
@pytest.mark.parametrize("players", [2, 5])
def test_a_labourer_goes_to_the_space_under_the_pointer(players, style):
    for space, action in enumerate(Table(players).game.placings):
        player = seated(Table(players), style)
        player.lift("labourer:0:0")
        for phase in ("move", "up"):
            player.post(phase, player.where(f"space:{space}"))
        assert played(player) == [str(action)]


def test_a_labourer_dropped_on_an_areas_picture_takes_the_space_below():
    player = seated(Table())
    player.drag("labourer:0:0", "above:2")
    assert played(player) == ["place excavate 1"]


def test_a_met_contract_that_does_not_score_says_so():
    table = Table().give(contracts=[11, 7], rubble=8)
    table.state.players[0].unused.clear()
    shown = pieces(seated(table))
    loser, winner = (shown[f"contract:{card}"].look.terms for card in (11, 7))
    assert (loser.outbid, loser.state) == (True, "Other contracts use these")
    assert (winner.outbid, winner.state) == (False, "Effect used")
