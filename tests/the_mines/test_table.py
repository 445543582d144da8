"""Where things lie in The Mines: a large field that keeps still, with the fight and the shop on the felt beside it."""

import pytest
from pygame import Vector2

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.table.input.hit_test import box_of, extent_of
from deepseam.table.model.cues import Put
from deepseam.table.model.pieces import TRAY
from tests.support.boards import pieces
from tests.support.player import sit_down
from tests.support.screens import SHAPES, faults, small_targets
from tests.the_mines.support import Stage, play
from tests.the_mines.test_board import TOGETHER, TOOLS, at_a_wall, played

EVERY_KIND = "trowel shovel pickaxe dynamite flashlight boots mine-cart coffee adrenaline"


def four_at(place, *hands):
    """Seats 0 and 1 share a chamber. Round a flat screen seat 1 sits at the side."""
    return Stage(*hands, players=4, at=(place, place, 2, 3), ways=((0, 4, 12, place),))


def staged(texts):
    match = four_at(20, f"dynamite {TOOLS} boots coffee", TOOLS).lay(21, "shop").start()
    if texts:
        play(match, texts)
    return match


def seated(match, shape):
    player = sit_down(match, **SHAPES[shape])
    player.wait(0.1)
    if player.app.scene is not player.scene:
        player.tap("show")
    player.table.come_to_rest()
    return player


def actor(player, name):
    return player.table.animator.actors[name]


@pytest.mark.parametrize(("shape", "width"), [("upright", 105), ("flat", 80)])
def test_four_players_see_the_whole_field_large_and_it_never_moves(shape, width):
    game = autoplay(deepseam.new_match("the-mines", 4, 1), ["normal"] * 4)
    matches = [game.branch(count) for count in range(0, len(game.steps), 9)]
    matches += map(staged, ("", "mine", "attack 1", "attack 1, seal", "pick dynamite, dig 21"))
    assert {match.to_move for match in matches} == {0, 1, 2, 3}
    views = set()
    for match in matches:
        player = seated(match, shape)
        assert extent_of(actor(player, "chamber:4"))[0] >= width
        assert player.table.camera.shows_all(player.scene.seating.seen)
        views.add(player.table.camera.frame)
    assert len(views) == 1


@pytest.mark.parametrize("players", [2, 3, 5, 6])
@pytest.mark.parametrize("shape", ["upright", "flat", "portrait"])
def test_any_number_of_players_see_the_whole_field(players, shape):
    match = autoplay(deepseam.new_match("the-mines", players, 1), ["normal"] * players, players)
    assert seated(match, shape).table.camera.fits


def test_upright_the_hand_lies_beside_the_field_in_large_cards():
    player = seated(staged(""), "upright")
    cards = [box_of(actor(player, name)) for name in pieces(player) if name.startswith("card:0:")]
    assert len(cards) == 7 and all(card.width >= 150 and card.left >= player.scene.seating.area.right for card in cards)


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait"])
def test_every_kind_of_card_can_be_pressed_in_one_hand(shape):
    match = four_at(20, "dynamite", f"{EVERY_KIND} shovel shovel boots action-crystal").start()
    play(match, "end, end")
    player = seated(match, shape)
    assert len({move.pick for move in player.scene.spread.moves if move.pick.startswith("card:1:")}) == 9
    assert faults(player.scene) + small_targets(player.scene) == []
    assert pieces(player)["card:1:shovel:2"].look.copies == 3


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait", "phone"])
@pytest.mark.parametrize(
    ("texts", "taps", "head", "place"),
    [
        ("attack 1, seal", ("card:1:shovel:1", "card:1:shovel:0", "card:1:pickaxe:0"), "arena", 20),
        ("pick dynamite, dig 21", ("ware:0", "choice:count-out"), "awning", 21),
    ],
    ids=["fight", "shop"],
)
def test_a_fight_or_a_shop_lies_on_the_felt_facing_its_player_and_tied_to_its_chamber(shape, texts, taps, head, place):
    player = seated(staged(texts), shape)
    for name in taps:
        player.tap(name)
        player.watch()
    scene = player.scene
    assert scene.draft.cards and faults(scene) == []
    assert actor(player, head).home.angle == scene.seating.sides[scene.match.to_move]
    assert not box_of(actor(player, head)).colliderect(scene.seating.area)
    assert pieces(player)["tie"].at == pieces(player)[f"chamber:{place}"].at
    lights = [Vector2(actor(player, name).home.point) for name in pieces(player) if name.startswith("tie:")]
    away = [light.distance_to(scene.seating.frames[TRAY].rect.center) for light in lights]
    assert box_of(actor(player, "tie")).inflate(30, 30).collidepoint(lights[0])
    assert min(away) < away[0] / 2 and not scene.seating.area.collidepoint(lights[-1])


@pytest.mark.parametrize("shape", SHAPES)
def test_a_second_tap_where_attack_was_does_not_seal(shape):
    match = Stage(TOOLS, "dynamite", **TOGETHER).start()
    match.seats[1] = Seat(colour="blue", bot="normal")
    player = seated(match, shape)
    attack = box_of(actor(player, "choice:attack"))
    player.tap("choice:attack")
    player.watch()
    player.wait(2)
    assert not box_of(actor(player, "choice:seal")).colliderect(attack)
    player.tap_at(Vector2(attack.center))
    assert played(player) == "attack 1"


def test_the_sums_on_lit_walls_face_the_seat_that_decides():
    match = four_at(20, "", "dynamite").start()
    play(match, "end")
    sums = [piece for name, piece in pieces(seated(match, "flat")).items() if name.startswith("sum:")]
    assert sums and {piece.at.angle for piece in sums} == {90}


def test_only_walls_that_can_be_dug_show_their_strength():
    player = at_a_wall("", 3)
    sides, walls = player.scene.match.game.field.sides[3], pieces(player)["chamber:3"].look.walls
    assert walls[sides[8]] == 3 and walls[sides[2]] == 0
    assert {side for side, strength in enumerate(walls) if strength} == set(sides.values()) - {sides[2]}


@pytest.mark.parametrize(
    ("texts", "taps"),
    [
        ("attack 1, seal", ["choice:seal", "ready:0", "ready:1"]),
        ("pick dynamite, dig 21", ["ware:0", "choice:count-out", "choice:pay"]),
    ],
    ids=["fight", "shop"],
)
def test_a_fight_or_a_shop_is_cleared_away_whole_before_play_goes_on(texts, taps):
    player = seated(staged(texts), "flat")
    for name in taps:
        player.tap(name)
    while player.scene.holding:
        player.scene.update(0.7)
    left = set()
    while player.table.cue_player.playing:
        left = {name for name, each in player.table.animator.actors.items() if not each.leaving}
        player.app.step(1 / 20, draw=False)
    assert {name for name in left if name.startswith(("tie", "total", "unknown", "ware", "arena", "basket"))} == set()
    assert "deck" in left


def test_a_fight_follows_the_tray_round_a_flat_screen_and_tells_nothing_on_the_way():
    def cues_of_sealing(picks):
        match = staged(f"attack 1{picks}")
        scene = seated(match, "flat").scene
        before, events = scene.sight, [event.seen_by(None) for event in match.play("seal")]
        scene.refresh()
        return scene.board.cues(events, before, scene.sight), {piece.id: piece for piece in scene.spread.pieces}

    cues, after = cues_of_sealing("")
    assert Put(after["arena"]) in cues and Put(after["fighter:0"]) in cues
    assert cues_of_sealing(", pick shovel, pick pickaxe")[0] == cues


@pytest.mark.parametrize("shape", ["upright", "flat"])
@pytest.mark.parametrize("place", [0, 4])
def test_each_of_four_miners_in_one_place_can_be_pressed(shape, place):
    stage = Stage("boots", players=4, at=(place,) * 4, ways=((0, 4),))
    stage.state.mining[2] = True
    scene = seated(stage.start(), shape).scene
    assert {f"miner:{seat}" for seat in range(4)} <= {move.pick for move in scene.spread.moves}
    assert faults(scene) + small_targets(scene) == []
