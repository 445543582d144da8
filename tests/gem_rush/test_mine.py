"""Moving, building, tunnels and the rooms that move dwarves."""

from deepseam.rules.gem_rush import Laid
from tests.gem_rush.staging import Table, at_door, door

CROSSING, BENDS = (2, 3, 0, 1), (1, 0, 3, 2)
FREE = [door()] * 4


def test_gr9_a_step_needs_a_door_only_in_the_room_it_leaves():
    table = at_door("O", 1, "")
    table.lay("quarry", (0, -1), doors=[door(), None, None, None])
    table.lay("quarry", (1, 0), doors=FREE)
    assert table.refusal("step east") == ("GR-9", "wall")
    assert table.play("step north").here == (0, -1)
    assert table.refusal("step south") == ("GR-9", "wall")
    assert table.refusal("step north") == ("GR-13", "must-build")


def test_gr8_a_turn_has_three_steps():
    table = Table()
    table.lay("quarry", (0, -1), doors=FREE)
    table.play("step north", "step south", "step north")
    assert table.refusal("step south") == table.refusal("build north") == ("GR-8", "no-steps-left")


def test_gr13_a_new_room_is_turned_so_that_a_door_faces_back():
    table = at_door("", 0, "")
    tile = table.tile("quarry", doors=[door(), door("O"), None, None])
    table.next_rooms(tile)
    assert table.play("build north", "pay").legal() == [f"lay {tile} 1", f"lay {tile} 2"]
    assert table.last("rooms-drawn").barrier
    assert table.refusal(f"lay {tile} 0") == ("GR-13", "door-must-face-back")
    assert table.play(f"lay {tile} 1").state.mine.laid[-1] == Laid(tile, (0, -1), 1)
    assert table.legal("step") == ["step south"] and table.legal("build") == ["build east"]


def test_gr13_the_dwarf_may_go_on_and_build_again():
    table = at_door("O", 1, "OP").build("build north").build("build east")
    assert (table.here, table.state.steps, table.state.builds) == ((1, -1), 1, 2)
    assert table.refusal("build west") == ("GR-13", "already-built")


def test_gr17_a_warpstone_builds_at_any_door_for_no_step_and_its_other_gem_pays():
    table = Table("Ow PE")
    table.lay("quarry", (5, 5), doors=[door("OP", 2), None, None, None])
    table.state.steps = 0
    table.build("warp-build 5 5 north")
    assert (table.here, table.state.steps, table.state.points[0], table.hand) == ((5, 4), 0, 2, "")


def test_gr17_a_warp_build_needs_the_warpstone_in_the_payment():
    assert at_door("O", 1, "OP").refusal("warp-build 0 0 north") == ("GR-17", "needs-warpstone")
    table = at_door("O", 1, "OP Tw").play("warp-build 0 0 north", "spend [OP]")
    assert table.refusal("pay") == ("GR-13", "does-not-pay")
    assert table.play("spend [Tw]").legal() == ["pay"]


def test_gr17_a_discarded_warpstone_goes_to_any_room_but_no_tunnel():
    table = Table("Ow")
    table.lay("quarry", (5, 5))
    table.lay("tunnel", (1, 0))
    assert table.refusal("warp [Ow] 1 0") == table.refusal("warp-build 1 0 east") == ("GR-17", "not-a-room")
    table.play("warp [Ow] 5 5")
    assert (table.here, table.state.steps, table.hand) == ((5, 5), 3, "")


def test_gr18_gr20_carts_are_free_but_never_go_back_until_something_is_spent():
    table = Table().enter("mine-cart")
    table.lay("mine-cart", (4, 4), doors=FREE)
    table.lay("mine-cart", (4, 5), doors=FREE)
    assert table.refusal("cart 0 0") == ("GR-20", "not-a-cart")
    assert table.refusal("use") == ("GR-18", "wrong-room")
    assert table.play("cart 4 4", "cart 4 5").state.steps == 3
    assert table.refusal("cart 0 -1") == ("GR-18", "been-there")
    assert table.play("step north", "cart 0 -1").here == (0, -1)


def test_gr21_a_step_follows_every_tunnel_in_a_row():
    table = at_door("O", 1, "")
    table.lay("tunnel", (0, -1), joins=CROSSING)
    table.lay("tunnel", (0, -2), 1, joins=BENDS)
    table.lay("quarry", (1, -2))
    table.play("step north")
    assert table.last("moved")["path"] == ((0, 0), (0, -1), (0, -2), (1, -2)) and table.state.steps == 2


def test_gr21_building_beyond_a_tunnel_is_at_the_cost_of_the_door_first_left():
    table = at_door("OP", 2, "OP")
    table.lay("tunnel", (0, -1), joins=BENDS)
    table.build("build north")
    assert (table.here, table.state.points[0], table.state.steps) == ((-1, -1), 2, 2)


def test_gr22_a_tunnel_drawn_is_passed_through_and_another_room_drawn_for_nothing():
    table = at_door("OP", 2, "OP TF")
    tunnel, room = table.tile("tunnel", joins=BENDS), table.tile("quarry", doors=FREE)
    table.next_rooms(tunnel, room)
    table.play("build north", "spend [OP]", "pay", f"lay {tunnel} 1", f"lay {room} 0")
    assert (table.here, table.state.points[0], table.state.steps, table.hand) == ((1, -1), 2, 2, "TF")


def test_gr22_a_tunnel_drawn_that_meets_a_room_ends_there():
    table = at_door("OP", 2, "OP")
    table.lay("quarry", (0, -2), doors=[door(), None, None, None])
    table.next_rooms(table.tile("tunnel", joins=CROSSING))
    table.play("build north", "spend [OP]", "pay").lay_any()
    assert (table.here, table.state.points[0], table.view.asks) == ((0, -2), 2, "move")


def last_room(table, tile):
    """Lay every other room far away."""
    state = table.state
    far = [Laid(other, (50 + 2 * other, 50), 0) for other in state.rooms]
    state.mine, state.rooms = type(state.mine)((*state.mine.laid, *far)), [tile]


def test_gr22_gr7_with_no_room_beyond_the_tunnel_the_dwarf_stays_and_the_round_is_the_last():
    table = at_door("OP", 2, "OP")
    last_room(table, table.tile("tunnel"))
    table.play("build north", "spend [OP]", "pay").lay_any()
    assert (table.here, table.state.points[0]) == ((0, 0), 2)
    assert table.refusal("build south") == ("GR-7", "no-rooms-left")
    assert table.play("draw").game.result(table.state) is None
    assert table.play("draw").game.result(table.state).ending == "GR-7"


def test_gr7_a_crisis_ends_at_once_when_the_mine_is_closed_unless_the_elevator_is_laid():
    for picture, ending in (("great-hall", "GR-7"), ("mystic-elevator", "")):
        table = Table(mode="crisis")
        table.set_doors(0, [door(), None, None, None])
        table.next_rooms(table.tile(picture, doors=[door(), None, None, None]))
        assert table.play("build north", "pay").lay_any().state.ending == ending


def test_gr23_the_elevator_carries_all_in_it_unturned_to_a_space_beside_a_tile():
    table = Table(players=3)
    tile = table.lay("mystic-elevator", (0, -1), 1)
    table.state.dwarves[:2] = [(0, -1)] * 2
    assert table.legal("lift") == ["lift 1 0", "lift 0 1", "lift -1 0"]
    assert table.refusal("lift 0 -2") == ("GR-23", "not-beside-a-tile")
    table.play("lift 1 0")
    assert table.state.dwarves == [(1, 0), (1, 0), (0, 0)] and table.state.steps == 3
    assert table.state.mine.laid[-1] == Laid(tile, (1, 0), 1)
    assert table.refusal("lift 0 -1") == ("GR-18", "been-there")


def test_gr18_gr23_the_mirror_swaps_dwarves_for_a_step_or_as_the_action():
    table = Table().enter("warped-mirror").play("work", "swap 1")
    assert (table.state.dwarves, table.state.steps, table.state.mover) == ([(0, 0), (0, -1)], 2, 0)
    assert Table().enter("warped-mirror").play("use", "swap 1").state.mover == 1
    assert Table(players=1).enter("warped-mirror").refusal("use") == ("GR-23", "no-dwarf-elsewhere")
    assert Table().refusal("work") == ("GR-18", "wrong-room")
