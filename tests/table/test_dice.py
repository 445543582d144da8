"""Dice are thrown by physics and land as the rules say."""

import random
from itertools import combinations

import pytest
from pygame import Rect, Vector2

import deepseam
from deepseam.table.art import dice
from deepseam.table.layout.frames import Pose
from deepseam.table.motion.motions import Roll
from deepseam.table.motion.physics import bodies
from deepseam.table.theme import SEAT_COLOURS
from tests.support.player import sit_down

RIM, SIDE = Rect(200, 100, 1400, 800), 64


def throws(count, fastest):
    chance = random.Random(14)
    for _ in range(count):
        start = Vector2(chance.uniform(0, 1900), chance.uniform(0, 1000))
        flick = Vector2(chance.uniform(0, fastest), 0).rotate(chance.uniform(0, 360))
        yield bodies.throw([start, start + Vector2(chance.choice((0, 70)), 0)], flick, SIDE, RIM, chance)


def test_dice_rest_flat_and_apart_within_two_seconds():
    for track in throws(150, 3000):
        assert track.seconds < bodies.LONGEST_THROW < 2
        for a, b in combinations(track.steps[-1], 2):
            assert Vector2(a[:2]).distance_to(b[:2]) >= SIDE * 1.41
        attitudes = dice.tumble([step[0] for step in track.steps], SIDE)
        assert attitudes[-1][2] == pytest.approx((0, 0, 1)) and attitudes[0][2] != attitudes[-1][2]


def test_the_hardest_flick_leaves_the_dice_on_the_table():
    tracks = list(throws(80, 10**7))
    assert all(RIM.collidepoint(x, y) for track in tracks for step in track.steps for x, y, _ in step)
    assert {knock.rim for track in tracks for knock in track.knocks} == {True, False}


def test_a_stall_throws_no_held_piece_off():
    tether = bodies.Tether(Vector2(0, 0), 1)
    for _ in range(5):
        assert -1 <= tether.follow(Vector2(1800, 0), 1.0).x <= 1801
    assert tether.follow(Vector2(1800, 0), 1.0).x == pytest.approx(1800, abs=1)


def test_a_flicked_die_goes_that_way_shows_the_roll_and_holds_its_face():
    player = sit_down(deepseam.new_match("gold-mine", 2, 5, {"short": True}))
    player.lift("die:0")
    for x in (300, 400, 500):
        player.post("move", (x, 500))
        player.wait(0.05)
    player.post("up", (600, 500))
    die, (face,) = player.table.animator.actors["die:0"], player.scene.match.view(None).dice
    assert isinstance(die.motion, Roll) and die.motion.path[20][0] > die.motion.path[0][0] + 100
    player.app.step(1.0)
    assert player.table.cue_player.rim.collidepoint(die.pose.point)
    player.watch()
    at = player.where("die:0")
    for kind, spot in (("down", at), ("move", at + Vector2(300, 0)), ("up", at + Vector2(300, 0))):
        player.post(kind, spot)
    player.watch()
    assert die.piece.look.face == face and player.scene.match.view(None).dice == (face,)


def test_dice_bounce_off_what_stands_in_their_way():
    chance, figure = random.Random(2), bodies.Obstacle(Vector2(700, 500), 40)
    tracks = [bodies.throw([Vector2(400, 500)], Vector2(1500, 0), SIDE, RIM, chance, [figure]) for _ in range(20)]
    assert sum(any(knock.obstacle == 0 for knock in track.knocks) for track in tracks) > 15
    for track in tracks:
        assert all(figure.at.distance_to(step[0][:2]) > figure.radius + SIDE / 4 for step in track.steps)


@pytest.mark.parametrize("face", range(1, 7))
def test_the_roll_faces_the_ceiling_at_every_heading(face):
    for angle in range(0, 360, 17):
        die, turn = dice.Die(face).posed(angle)
        *sides, (top, up) = sorted(die.faces(), key=lambda each: each[1].z)
        assert top == face and turn == 0
        assert all(up.z > 2.5 * normal.z and pips not in (face, 7 - face) for pips, normal in sides)


def test_a_throw_ends_on_the_picture_of_the_die_at_rest():
    roll, die = Roll(next(throws(1, 3000)), 0, SIDE), dice.Die(4)
    roll.age = roll.seconds
    home = Pose(300, 300, 25, SIDE * dice.MARGIN)
    last, resting = roll.look(die).posed(roll.pose(home).angle)[0], die.posed(home.angle)[0]
    assert last.is_passing and not resting.is_passing
    for (pips, normal), (pips_at_rest, normal_at_rest) in zip(last.faces(), resting.faces(), strict=True):
        assert pips == pips_at_rest and normal.distance_to(normal_at_rest) < 0.02


@pytest.mark.parametrize("colour", SEAT_COLOURS.values())
def test_pips_stand_out_from_every_colour(colour):
    one, four = (dice.Die(face, colour=colour).painted(2).surface for face in (1, 4))
    spot = Vector2(one.size) / 2 + dice.Die(1).faces()[2][1].xy * 59
    assert abs(one.get_at(spot).grayscale().r - four.get_at(spot).grayscale().r) > 80
