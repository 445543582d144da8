"""Gold Mine on the table."""

import pytest
from msgspec.structs import replace
from pygame import Vector2
from pygame.image import tobytes

import deepseam
from deepseam.boards.gold_mine import tunnel_paths
from deepseam.boards.gold_mine.looks import TILE
from deepseam.folders import shipped
from deepseam.rules.gold_mine import Laid
from deepseam.storage.deals import shipped_lesson
from deepseam.table.layout.frames import turn_between
from deepseam.table.motion.walking import Walk
from tests.gold_mine.on_table import as_match
from tests.gold_mine.support import Table
from tests.support.player import sit_down
from tests.support.screens import faults


def drawn(words, *tiles):
    """A player who has drawn such a tile, and its piece's id."""
    table = Table(*tiles, open_mine=False)
    tile = table.draw(words)
    return sit_down(as_match(table)), f"tile:{tile}"


def cell(player, x, y):
    return Vector2(player.table.camera.frame.to_pixels(x * TILE, y * TILE))


def test_one_drag_draws_a_tile_and_lays_it():
    player = sit_down(deepseam.new_match("gold-mine", 2, 1))
    player.lift("stack")
    assert [str(step.action) for step in player.scene.match.steps] == ["draw"]
    player.post("move", cell(player, 1, 0))
    player.post("up", cell(player, 1, 0))
    assert player.scene.draft.cell == (1, 0) and player.scene.notice is None


def test_a_space_pulls_the_tile_in_at_a_legal_rotation():
    player, tile = drawn("N S")
    player.lift(tile)
    assert {"space:1,0", "space:0,1"} <= set(player.table.glows())
    player.post("move", cell(player, 1.3, 0.2))
    player.wait(0.5)
    pose = player.table.animator.actors[tile].pose
    assert cell(player, 1, 0).distance_to(pose.point) < 0.06 * TILE * player.table.camera.scale
    assert abs(turn_between(pose.angle, 90)) < 2


@pytest.mark.parametrize("how", ["handle", "wheel", "key"])
def test_a_laid_tile_can_be_turned_until_the_next_move(how):
    player, tile = drawn("N E W")
    player.drag(tile, "space:1,0")
    first = player.scene.draft.rotation
    player.table.come_to_rest()
    if how == "handle":
        player.tap(tile.replace("tile", "turn"))
    elif how == "wheel":
        player.wheel(cell(player, 0.9, 0.3), -1)
    else:
        player.key("r")
    turned = player.scene.draft.rotation
    assert turned != first and not player.scene.match.steps
    player.tap("choice:stay")
    assert player.scene.match.view(None).laid[-1].rotation == turned


def test_an_illegal_drop_springs_back_marks_the_edge_and_says_why():
    player, tile = drawn("N E S W", ("N S", 0, -1))
    home = player.where(tile)
    player.lift(tile)
    player.post("move", cell(player, 1, -1))
    player.post("up", cell(player, 1, -1))
    player.watch()
    notice = player.scene.notice
    assert notice.rule == "GM-4" and "one tunnel" in notice.words and "a wall" in notice.words
    assert player.where("refused-edge").distance_to(cell(player, 0.5, -1)) < 1
    assert player.table.animator.actors[tile].pose.point == tuple(home) and player.scene.draft is None
    player.tap("notice-rule")
    marked = [piece.look for piece in player.table.animator.goal.values() if getattr(piece.look, "marked", False)]
    assert "the edges must match" in marked[0].words


def test_gm10_one_tap_lays_the_rest_of_the_opening():
    player = sit_down(deepseam.new_match("gold-mine", 3, 1))
    player.tap("choice:lay-rest")
    player.watch()
    assert sum(name.startswith("tile:") for name in player.table.animator.actors) == 21


def test_a_miner_walks_along_the_tunnel_and_the_nugget_travels_to_the_mat():
    table = Table(("N E", 1, 0, 2), ("gold N", 1, 1))
    table.roll(2)
    player = sit_down(as_match(table))
    nugget = f"nugget:{table.state.nuggets[0].number}"
    player.tap("place:1,1,0")
    miner, trail = player.table.animator.actors["miner:0"], []
    while isinstance(miner.motion, Walk):
        trail.append(Vector2(miner.pose.point))
        player.app.step(draw=False)
    bend = tunnel_paths.hub("tunnel", (("S", "W"),), 0)
    assert min(at.distance_to(cell(player, 1 + bend[0], bend[1] - 0.2)) for at in trail) < 14
    player.wait(0.1)
    assert player.table.animator.actors[nugget].motion and player.table.animator.goal[nugget].at.frame == "mat:0"
    player.watch()
    assert {"step", "wood", "nugget"} <= set(player.app.sounds.recent)


def test_miners_that_share_a_place_fan_out():
    player = sit_down(deepseam.new_match("gold-mine", 6, 1, {"short": True}))
    spots = [player.where(f"miner:{seat}") for seat in range(6)]
    width = player.table.animator.actors["miner:0"].home.width
    assert min(a.distance_to(b) for index, a in enumerate(spots) for b in spots[:index]) > 0.7 * width


def test_gm2_a_tunnel_as_drawn_ends_on_its_mouths():
    for tile in Table().game.tiles:
        for rotation in range(4):
            tunnels = tile.tunnels(rotation)
            for index, mouths in enumerate(tunnels):
                for mouth in mouths:
                    line = tunnel_paths.spoke(tile.kind, tunnels, index, mouth)
                    assert line[0] == pytest.approx(tunnel_paths.hub(tile.kind, tunnels, index))
                    assert line[-1] == pytest.approx(tunnel_paths.mouth_point(mouth))


def test_the_lesson_plays_a_passage_and_both_challenges():
    deal = shipped_lesson("gold-mine")
    match = deal.start()
    for move in deal.script:
        match.play(move)
    mine = [event for step in match.steps for event in step.events if event.seat == 0]
    assert {event["challenge"] for event in mine if event.kind == "duel-won"} == {"gold", "bat"}
    assert {"laid", "took", "emerged", "placed"} <= {event.kind for event in mine}


def test_the_second_die_is_out_only_for_a_passage():
    def dice(table):
        pieces = sit_down(as_match(table)).scene.spread.pieces
        return [piece.look.face for piece in pieces if piece.id.startswith("die:")]

    walking = Table(("N S", 0, -1))
    walking.roll(4)
    assert dice(walking) == [4]
    trying = Table(("passage N", 0, 1), ("passage N", 0, -1, 2))
    trying.state.miners[0] = (0, 1, 0)
    assert "passage" in sit_down(as_match(trying)).scene.spread.prompt
    trying.roll(3, 5, verb="passage")
    assert dice(trying) == [3, 5]


def test_the_winner_of_a_duel_is_named_clear_of_the_dice():
    table = Table(("N S", 0, -1))
    table.stand()
    table.play("challenge bat 1")
    table.roll(1, 6)
    table.load_dice(2, 5)
    player = sit_down(as_match(table))
    player.tap("duel-die:0")
    player.tap("duel-die:1")
    actors = player.table.animator.actors
    for _ in range(200):
        if "~banner:notice" not in actors:
            player.app.step(0.05, draw=False)
    assert actors["~banner:notice"].piece.look.words == "Blue wins the duel!"
    assert [actors[f"duel-die:{side}"].piece.look.face for side in (0, 1)] == [2, 5]
    assert player.where("duel-win:1").x > player.where("duel-die:0").x + 40
    assert player.where("~banner:notice").x > player.where("duel-die:1").x + 400


def test_miners_and_nuggets_grow_as_the_camera_draws_back():
    def widths(length):
        table = Table(("gold N", 0, 1), *(("N E W", 0, -y, 1) for y in range(1, length + 1)))
        table.state.miners[0] = (0, -1, 0)
        player = sit_down(as_match(table))
        assert player.table.camera.fits
        pieces = player.scene.spread.pieces
        return [piece.look.width for piece in pieces if piece.id.startswith(("miner:", "nugget:")) and not piece.heap]

    assert all(large > 1.2 * small for small, large in zip(widths(1), widths(7), strict=True))


@pytest.mark.parametrize(("holding", "lit"), [(9, False), (10, True)])
def test_enough_gold_lights_the_way_out(holding, lit):
    table = Table(("N S", 0, -1))
    table.state.miners[0] = (0, -1, 0)
    table.hold(0, holding)
    goal = sit_down(as_match(table)).table.animator.goal
    assert ("way-out" in goal) == ("Enough gold" in goal["quota"].look.words) == lit


def test_a_tile_that_fits_only_one_way_is_not_said_to_turn():
    player, tile = drawn("N S1 S2", ("N S", 1, 0, 1))
    player.drag(tile, "space:2,0")
    assert player.scene.spread.prompt == "Move one step, or stay."


def test_tapping_your_miner_before_moving_says_what_comes_first():
    player = sit_down(as_match(Table(("N S", 0, -1))))
    player.tap_at(player.where("miner:0"))
    assert player.scene.notice.words.startswith("First move")


def test_a_tile_that_no_box_holds_is_drawn_from_its_data(tmp_path):
    layout = tmp_path / "own.toml"
    novel = '{ kind = "tunnel", tunnels = "N W2 | E1 E2 | S W1", count = 1 },'
    text = (shipped("layouts") / "gold_mine" / "standard.toml").read_text()
    layout.write_text(text.replace("tiles = [", "tiles = [" + novel).replace("bat_tokens = 3", "bat_tokens = 7"))
    table = Table(layout=layout)
    table.state.stack.remove(1)
    table.state.laid += (Laid(1, 0, 1, 0),)
    player = sit_down(as_match(table))
    face = player.table.animator.goal["tile:1"].look
    assert sorted(map(len, face.tunnels)) == [2, 2, 2] and faults(player.scene) == []
    pictures = {tobytes(look.painted(1).surface, "RGB") for look in (face, replace(face, tunnels=face.tunnels[:2]))}
    assert len(pictures) == 2


def test_a_face_down_hand_is_said_to_need_a_tap():
    player = sit_down(deepseam.new_match("gold-mine", 2, 1, {"short": True, "five_tiles": True}), hands="tap")
    assert player.scene.spread.prompt.startswith("Tap your hand")
    player.show_hand()
    assert player.scene.spread.prompt.startswith("Lay a tile")


def test_an_alliance_is_told_who_its_partner_is():
    goal = sit_down(as_match(Table(players=4, alliances=True))).table.animator.goal
    assert goal["quota"].look.words == "With Green, bring 14 to the entrance"


def test_a_lifted_tile_takes_its_handle_along():
    player, tile = drawn("N E")
    player.lift(tile)
    player.post("move", cell(player, -3, 2))
    player.wait(0.5)
    actors = player.table.animator.actors
    assert Vector2(actors[tile.replace("tile", "turn")].pose.point).distance_to(actors[tile].pose.point) < 160


def test_a_hint_for_a_tile_goes_on_to_the_nugget_one_step_away():
    player, tile = drawn("N S", ("gold N", 0, 1))
    player.drag(tile, "space:1,0")
    scene = player.scene
    assert scene.board.move_for(scene.sight, scene.spread, [scene.draft.lay]).to == "place:0,1,0"
