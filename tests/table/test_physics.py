"""Loose pieces lie where they come to rest, and tiles are pulled into their slots."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace
from pygame import Rect, Vector2

from deepseam.scenes.scene import Scene
from deepseam.table.art.cloth import Cloth, Peeping
from deepseam.table.art.looks import Plate, Ring, Slot
from deepseam.table.layout.arrangement import Arrangement, BoardView
from deepseam.table.layout.screen import screen_frames
from deepseam.table.model.cues import Put, Shake, Take
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import BOARD, SCREEN, Container, Piece, Spot
from deepseam.table.motion import throwing
from deepseam.table.motion.motions import Knocked, Seated, SlideOff
from tests.support.player import Player, open_app

FLOORS = {
    "cart": Container(width=360, height=160),
    "bowl": Container(width=300, height=220, is_round=True, dip=0.6),
}
MIDDLE, STONE = Vector2(900, 500), 60


class Bench(Scene):
    """A table with whatever a test puts on it."""

    def __init__(self, app, pieces, moves=(), board=None):
        super().__init__(app)
        self.pieces, self.moves, self.board = list(pieces), list(moves), board
        self.told = []

    def lay_out(self):
        frames = screen_frames(self.app.size)
        return Arrangement(pieces=self.pieces, frames=frames, moves=self.moves, board=self.board)

    def made(self, move):
        self.told.append(move)
        if move.draft:
            self.pieces = [move.draft if piece.id == move.pick else piece for piece in self.pieces]
            self.refresh()

    def hurried(self):
        self.told.append("hurried")


def bench(pieces, moves=(), board=None, **settings):
    app = open_app(**settings)
    app.push(Bench(app, pieces, moves, board))
    return Player(app, "finger")


def stone(number):
    at = Spot(SCREEN, *MIDDLE)
    return Piece(f"stone:{number}", Ring(STONE), at, heap="holder", sound="glass", source=Spot(SCREEN, 100, 100))


def holding(count, floor="cart", moves=(), **settings):
    holder = Piece("holder", Plate(400, 240), Spot(SCREEN, *MIDDLE), layer=-1, container=FLOORS[floor])
    return bench([holder, *map(stone, range(count))], moves, **settings)


def places(player):
    return {name: player.where(name) for name, actor in player.table.animator.actors.items() if actor.piece.heap}


def drop_in(player, number):
    player.scene.pieces.append(stone(number))
    player.scene.refresh([Put(stone(number).id, wait=0.4)])


def inside(point, floor):
    x, y = (point - MIDDLE).elementwise() / (FLOORS[floor].width / 2, FLOORS[floor].height / 2)
    return x * x + y * y < 1 if FLOORS[floor].is_round else max(abs(x), abs(y)) < 1


def least_gap(player):
    return min(a.distance_to(b) for a, b in combinations(places(player).values(), 2))


@pytest.mark.parametrize("floor", FLOORS)
def test_a_newcomer_knocks_the_others_and_all_stay_where_they_come_to_rest(floor):
    player = holding(5, floor)
    before = places(player)
    drop_in(player, 5)
    player.wait(2.5)
    after = places(player)
    assert not player.scene.busy and "glass" in player.app.sounds.recent
    assert max(before[name].distance_to(after[name]) for name in before) > 4
    player.scene.refresh()
    player.scene.enter()
    assert places(player) == after


@pytest.mark.parametrize("floor", FLOORS)
@pytest.mark.parametrize("hurried", [False, True])
def test_a_crowd_stays_inside_and_each_piece_can_be_counted_and_pressed(floor, hurried):
    player = holding(1, floor)
    for number in range(1, 24):
        drop_in(player, number)
        if not hurried:
            player.wait(0.5)
    player.scene.moves = [Move(name) for name in places(player)]
    player.scene.refresh()
    player.table.come_to_rest()
    assert len(places(player)) == 24 and least_gap(player) > STONE * 0.45
    for name, at in places(player).items():
        assert inside(at, floor) and player.table.hits.pressed(at, None).piece.id == name


@pytest.mark.parametrize("floor", FLOORS)
def test_wild_fingers_and_stalls_push_nothing_out_and_tell_the_game_nothing(floor):
    player, chance = holding(8, floor), random.Random(4)
    before = places(player)
    for finger, at in enumerate(list(before.values())[:4]):
        player.post("down", at, finger)
    for _ in range(120):
        at = chance.uniform(0, 1920), chance.uniform(0, 1080)
        player.post("move", at, chance.randrange(4), seconds=chance.choice((1 / 60, 1 / 60, 1.0)))
        assert all(inside(each, floor) for each in places(player).values())
    assert [contact.doing for contact in player.table.gestures.contacts.values()] == ["nudging"] * 4
    for finger in range(4):
        player.post("up", (0, 0), finger)
    player.wait(2.5)
    assert not player.scene.busy and not player.scene.told
    assert places(player) != before and least_gap(player) > STONE * 0.7


def test_a_heap_holds_still_while_one_of_it_is_being_chosen():
    player = holding(6, moves=[Move("stone:0")])
    before = places(player)
    for kind, at in (("down", before["stone:3"]), ("move", before["stone:0"]), ("up", before["stone:0"])):
        player.post(kind, at)
        player.wait(0.2)
    assert places(player) == before
    for pieces in (player.scene.pieces[:3] + player.scene.pieces[4:], player.scene.pieces):
        player.scene.pieces = pieces
        player.scene.refresh()
        player.wait(1)
        assert all(at == before[name] for name, at in places(player).items())
    assert places(player) == before


def test_taking_a_move_back_undoes_its_knocks():
    player = holding(5)
    before = places(player)
    drop_in(player, 5)
    player.watch()
    player.scene.pieces.pop()
    player.scene.refresh()
    player.watch()
    assert places(player) == before


def test_a_container_carries_its_pieces_and_a_shake_jolts_them():
    player = holding(4)
    before, holder = places(player), player.scene.pieces[0]
    player.scene.pieces[0] = replace(holder, at=holder.at.moved(200, 0))
    player.scene.refresh()
    player.watch()
    moved = places(player)
    assert moved == {name: at + Vector2(200, 0) for name, at in before.items()}
    player.scene.refresh([Shake("holder")])
    player.watch()
    assert places(player) != moved


def test_under_reduced_motion_a_piece_is_simply_put_in_a_clear_place():
    player = holding(5, reduced_motion=True)
    before = places(player)
    drop_in(player, 5)
    assert not player.table.animator.moving and least_gap(player) > STONE * 0.75
    assert all(places(player)[name] == at for name, at in before.items())


def test_spilt_pieces_scatter_round_a_point_outside():
    player, onto = holding(9), Spot(SCREEN, 1300, 600)
    animator = player.table.animator
    seconds = throwing.spill(animator, "holder", onto, Rect(0, 0, 1920, 1080), random.Random(1))
    player.watch()
    lying = [player.where(f"stone:{number}") for number in range(9)]
    assert 0.3 < seconds < 1.2 and not places(player)
    assert all(not inside(at, "cart") and at.distance_to((onto.x, onto.y)) < 4 * STONE for at in lying)


def tile(name, x, y, frame=BOARD):
    return Piece(name, Plate(99, 99), Spot(frame, x, y), interlocks=True, sound="stone")


def beside_a_gap():
    area = Rect(400, 100, 1200, 900)
    pieces = [
        *(tile(f"tile:{x},{y}", x, y) for x, y in ((100, 0), (0, 100), (0, -100), (200, 0))),
        Piece("gap", Slot(98, 98), Spot(BOARD, 0, 0), slot=True, height=0),
        tile("new", 150, 550, SCREEN),
    ]
    moves = [Move("new", "gap", draft=tile("new", 0, 0), angle=0)]
    return bench(pieces, moves, BoardView(extent=(-250, -250, 600, 500), area=area, seen=area))


def motions_until_rest(player):
    seen = {}
    for _ in range(90):
        seen |= {actor.piece.id: type(actor.motion) for actor in player.table.animator.moving}
        player.app.step(draw=False)
    assert not player.table.animator.moving
    return seen


@pytest.mark.parametrize("dragged", [True, False])
def test_a_tile_is_pulled_into_its_slot_knocks_a_neighbour_and_clicks(dragged):
    player = beside_a_gap()
    if dragged:
        at = player.where("gap") - player.lift("new") - Vector2(40, 0)
        player.post("move", at)
        player.wait(0.4)
        player.post("up", at)
    else:
        player.tap("new")
        player.tap("gap")
    seen = motions_until_rest(player)
    assert seen["new"] is Seated and seen["tile:100,0"] is Knocked and "tile:200,0" not in seen
    assert "seat" in player.app.sounds.recent
    assert player.table.animator.actors["new"].pose.point == tuple(player.where("gap"))


def test_a_refused_tile_slides_off_and_goes_home():
    player = beside_a_gap()
    home, at = player.where("new"), player.where("tile:200,0") - player.lift("new")
    player.post("move", at)
    player.wait(0.4)
    player.post("up", at)
    assert motions_until_rest(player) == {"new": SlideOff}
    assert player.where("new") == home and "slide" in player.app.sounds.recent


def with_a_bag(moves=()):
    return bench([Piece("bag", Cloth(Ring(240)), Spot(SCREEN, *MIDDLE), mouth=(0, -80))], moves)


def test_a_bag_sags_as_it_empties():
    full, empty = (Cloth(Ring(240), sag).painted(1).surface.get_bounding_rect() for sag in (0, 1))
    assert empty.top > full.top + 30 and empty.width > full.width and abs(empty.bottom - full.bottom) < 6


def test_a_bag_gives_under_the_hand_rattles_when_stirred_and_springs_back():
    player = with_a_bag()
    bag = player.table.animator.actors["bag"]
    player.post("down", MIDDLE)
    player.wait(0.3)
    assert bag.motion.look(bag.piece.look).belly[1] > 0.01 and "rattle" not in player.app.sounds.recent
    player.post("move", MIDDLE + Vector2(70, 0))
    player.wait(0.3)
    assert bag.motion.look(bag.piece.look).neck[0] > 0.02 and "rattle" in player.app.sounds.recent
    player.post("up", MIDDLE + Vector2(70, 0))
    player.wait(1)
    assert not player.scene.busy and not player.scene.told


def test_a_piece_comes_out_of_the_mouth_of_a_bag_and_goes_back_into_it():
    player = with_a_bag()
    player.scene.pieces.append(Piece("gem", Ring(STONE), Spot(SCREEN, 1400, 800), source="bag"))
    player.scene.refresh()
    gem, mouth = player.table.animator.actors["gem"], MIDDLE - Vector2(0, 80)
    player.wait(0.1)
    assert isinstance(gem.motion.look(gem.piece.look), Peeping) and mouth.distance_to(gem.pose.point) < STONE
    player.watch()
    player.scene.pieces.pop()
    player.scene.refresh([Take("gem", "bag")])
    player.wait(0.45)
    assert isinstance(gem.motion.look(gem.piece.look), Peeping) and mouth.distance_to(gem.pose.point) < STONE
    player.watch()
    assert "gem" not in player.table.animator.actors
