"""Whole runs in one gesture, the marks on doors, browsing, and what is told and staged."""

import pytest

from deepseam.boards.gem_rush.geometry import TILE
from deepseam.boards.places import cell_under
from deepseam.rules.gem_rush import Burn
from deepseam.table.art.inline import plain
from deepseam.table.model.cues import Burn as Burning
from deepseam.table.model.cues import Grind, Put
from deepseam.table.model.pieces import TRAY
from tests.gem_rush.staging import Table, at_door, door
from tests.gem_rush.test_board import NORTH_DOOR, card, drafted, sit
from tests.support.boards import pieces, played
from tests.support.screens import SHAPES, faults, small_targets

FAR_DOOR = "door:2,0,0"


def corridor(hand="OE TF", **options):
    """Rooms in a row to the east. The second and the third have a door to the north that costs Obsidian."""
    table = Table(hand, **options)
    table.set_doors(0, [None, door(), None, None])
    for x in range(1, 5):
        table.lay("vein", (x, 0), doors=[door("O", 1) if x in (2, 3) else None, door("MM"), None, door()])
    table.next_rooms(table.tile("quarry", doors=[door()] * 4))
    return table


def marked(player):
    return {name.removeprefix("mark:") for name in pieces(player) if name.startswith("mark:door")}


def test_gr9_a_dwarf_is_dragged_to_any_room_in_range():
    player = sit(corridor())
    assert {name for name in pieces(player) if name.startswith("place:")} == {"place:1,0", "place:2,0", "place:3,0"}
    player.drag("dwarf:0", "place:3,0")
    assert played(player) == ["step east"] * 3


def test_gr20_a_walk_takes_a_cart_where_that_saves_steps():
    table = corridor()
    table.set_doors(0, [door(), door(), None, None])
    table.lay("mine-cart", (0, -1), doors=[None, None, door(), None])
    table.lay("mine-cart", (4, 1), doors=[door(), None, None, None])
    player = sit(table, "taps")
    player.tap("place:4,0")
    assert played(player) == ["step north", "cart 4 1", "step north"]


@pytest.mark.parametrize("style", ["mouse", "finger"])
def test_gr13_a_card_dropped_on_a_far_door_walks_there_and_pays(style):
    table = corridor()
    player, paying = sit(table, style), table.card("OE")
    assert marked(player) == {FAR_DOOR}
    player.drag(f"card:{paying}", FAR_DOOR)
    assert played(player) == ["step east", "step east", "build north", f"spend {paying}", "pay"]


def test_a_card_that_could_be_paid_with_either_of_two_others_spends_neither_unasked():
    table = at_door("OE", 2, "OP ES ET")
    player = sit(table)
    player.drag(card(table, "OP"), NORTH_DOOR)
    assert not played(player) and drafted(player, table) in ("ES OP", "ET OP")


def test_a_far_door_that_the_hand_cannot_pay_for_says_what_it_costs():
    player = sit(corridor("TF"))
    player.table.come_to_rest()
    player.tap_at(player.where(FAR_DOOR))
    assert player.scene.notice.words.startswith("That door costs Obsidian.")


def test_doors_are_marked_only_while_the_hand_is_on_show():
    player, poor = sit(corridor(), hands="tap"), sit(corridor("PS TF"), hands="tap")
    assert player.scene.spread == poor.scene.spread and not marked(poor)
    player = sit(corridor(), hands="tap")
    player.show_hand()
    player.table.come_to_rest()
    assert marked(player) == {FAR_DOOR}
    player.scene.put_hands_away()
    player.table.come_to_rest()
    assert not marked(player)


@pytest.mark.parametrize(("hand", "ends"), [("", True), ("TF", False)])
def test_gr10_the_draw_follows_by_itself_only_for_an_empty_hand(hand, ends):
    table = Table(hand)
    table.set_doors(0, [door(), None, None, None])
    table.lay("mine-cart", (0, -1))
    table.state.steps = 1
    player = sit(table)
    player.drag("dwarf:0", "place:0,-1")
    assert played(player) == ["step north", *["draw"] * ends]


def test_the_handle_is_dragged_to_a_corner_to_turn_the_room_that_far():
    table = corridor()
    player = sit(table)
    player.drag(card(table, "OE"), FAR_DOOR)
    room = f"room:{table.state.pending[-1].tiles[0]}"
    was = pieces(player)[room].at.angle
    player.drag("turn", "corner:3")
    assert pieces(player)[room].at.angle == (was + 270) % 360


def test_gr19_the_one_card_too_many_is_dropped_on_the_discards_to_keep_the_rest():
    table = Table().enter("twin-seam", "star-tear")
    table.stack("TF OT OF")
    player = sit(table.play("use"))
    player.drag(card(table, "OT"), "discards")
    assert table.hand == "OF TF"


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait", "phone"])
def test_every_discard_and_burnt_card_is_browsed_beside_the_board(shape):
    table = Table("OP", mode="crisis")
    state = table.state
    state.discards, state.burnt, state.deck = state.deck[:45], tuple(state.deck[45:51]), state.deck[51:]
    player, seen = sit(table, "taps", **SHAPES[shape]), []
    before = pieces(player)
    player.tap("discards")
    assert pieces(player)["browsed"].at.frame == TRAY and faults(player.scene) + small_targets(player.scene) == []
    while len(seen) < 51:
        seen += pieces(player)["browsed"].look.cards
        player.tap("browsed")
    assert seen == [table.game.cards[each] for each in (*state.discards[::-1], *state.burnt[::-1])]
    player.tap("discards")
    assert pieces(player) == before and not played(player)
    player.tap("furnace")
    assert pieces(player)["browsed"].look.title == "Burnt: 6"


def staged(player, gesture):
    """The cues of a gesture, and the seconds until they and their effects are over."""
    scene, before = player.scene, player.scene.sight
    gesture()
    events, seconds = [event for step in scene.match.steps for event in step.seen_by(None)], 0
    while player.table.cue_player.busy:
        player.table.update(0.05)
        seconds += 0.05
    return scene.board.cues(events, before, scene.sight), seconds


def test_a_door_grinds_open_within_three_seconds_and_its_points_lie_loose_on_the_mat():
    table = at_door("O", 2, "OE")
    player = sit(table)
    cues, seconds = staged(player, lambda: player.drag(card(table, "OE"), NORTH_DOOR))
    assert [cue.piece.id for cue in cues if isinstance(cue, Grind)] == ["gate:0,0:0"] and seconds < 3
    assert "gate:0,0:0" not in pieces(player)
    assert [piece.heap for piece in pieces(player).values() if piece.heap] == ["hoard:0"] * 2


def test_the_dwarf_hops_through_each_room_and_waits_for_the_door():
    table = corridor()
    player = sit(table)
    cues, _seconds = staged(player, lambda: player.drag(card(table, "OE"), FAR_DOOR))
    shut = cues[: [type(cue) for cue in cues].index(Grind)]
    put = [cue.piece for cue in shut if isinstance(cue, Put)]
    hops = [piece.at for piece in put if getattr(piece, "id", piece) == "dwarf:0"]
    assert [cell_under(at, TILE) for at in hops] == [(1, 0), (2, 0)]


def test_gr11_the_furnace_burns_five_cards_within_three_seconds():
    table = Table("OP", mode="crisis", short=True)
    table.state.pending[:] = [Burn(5)]
    player = sit(table)
    cues, seconds = staged(player, lambda: player.tap("furnace"))
    assert [cue.piece for cue in cues if isinstance(cue, Burning)] == [f"card:{each}" for each in table.state.burnt]
    assert len(table.state.burnt) == 5 and seconds < 3


def test_gr11_a_card_burnt_from_another_hand_is_recapped_to_its_holder():
    table = Table("OP", mode="crisis")
    table.give("TF", 1)
    table.state.pending[:] = [Burn(3)]
    board = sit(table).scene.board
    report = board.report(table.play("burn [TF]").last("burnt"), ["Ann", "Bo"])
    assert plain(report.news_for(1)) == "burnt your Star Tear+Fire Ruby" != report.news_for(1)
    assert plain(report.line) == "Ann burnt Star Tear+Fire Ruby from the hand of Bo."


def test_gr5_a_seat_sits_out_once_it_has_played_in_the_last_round():
    table = Table("OP", players=3)
    board, table.state.mover = sit(table).scene.board, 1
    assert not board.sits_out(table.view, 0)
    table.state.points[0] = 20
    assert [board.sits_out(table.view, seat) for seat in range(3)] == [True, False, False]


def test_gr23_a_swap_is_told_as_the_deed_of_whoever_used_the_mirror():
    table = Table().enter("warped-mirror").play("work")
    player = sit(table)
    player.tap("dwarf:1")
    reports = [player.scene.board.report(event, ["Ann", "Bo"]) for event in player.scene.match.steps[-1].events]
    (told,) = [report for report in reports if report and report.news]
    assert (told.seat, told.to) == (0, (1,))
    assert (told.news_for(0), told.news_for(1)) == ("swapped places with Bo", "swapped places with you")


@pytest.mark.parametrize(("shape", "players"), [("upright", 4), ("upright", 7), ("flat", 3), ("flat", 7)])
def test_a_crowded_rooms_symbols_stand_before_its_dwarves(shape, players):
    shown = pieces(sit(Table(players=players), **SHAPES[shape]))
    sign = shown["sign:0"]
    assert sign.look.row == shown["room:0"].look.room.tile.effect
    assert all(shown[f"dwarf:{seat}"].layer < sign.layer for seat in range(players))
