"""The miniatures: all are baked, seats can be told apart, and they move as figures do."""

from itertools import combinations, product

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from deepseam.boards.figures import CASTS, CHARACTER_NAMES, Face, figure_look, standing_at
from deepseam.match.seats import CHARACTERS, COLOURS, Seat
from deepseam.table.art import models
from deepseam.table.art.models import Model, baked
from deepseam.table.art.sprites import has_picture, model_file, picture
from deepseam.table.layout.frames import Pose, rotated
from deepseam.table.model.pieces import BOARD, Spot
from deepseam.table.motion.walking import Hop, Topple, Walk, figure_motion
from deepseam.table.render.flying import FlyingPictures
from deepseam.table.render.surface_cache import SurfaceCache
from deepseam.table.theme import SEAT_COLOURS

SIDES = (0, 90, 180, 270)
MINER = figure_look("miner", Seat(), 80)


def pixels(look):
    return pygame.image.tobytes(look.painted(1).surface, "RGBA")


def frames(motion, home, look, count=40):
    for frame in range(count + 1):
        motion.age = motion.seconds * frame / count
        yield motion.pose(home), motion.look(look)


def at(x, y, angle=0, lift=0):
    return lambda: Pose(x, y, angle, 80, lift)


@pytest.mark.parametrize("cast", CASTS)
def test_a_cast_has_every_character_at_every_heading(cast):
    stances = [{"heading": heading} for heading in SIDES] + [{"cheering": True}] + [{"lying": True}] * (cast == "caver")
    looks = [figure_look(cast, Seat(character=who), 60, **stance) for who, stance in product(CHARACTERS, stances)]
    assert len({pixels(look) for look in looks}) == len(looks)
    for look in looks:
        assert look.shadow(1, 0)[0].get_bounding_rect().width > 30
        assert look.is_lying or look.size[0] == pytest.approx(60)


def test_only_a_cast_that_was_modelled_lying_lies_down():
    with pytest.raises(ValueError, match="No miner has been modelled lying down"):
        figure_look("miner", Seat(), 60, lying=True)


def test_every_character_has_a_name_and_a_round_portrait():
    assert tuple(CHARACTER_NAMES) == CHARACTERS
    assert len({pixels(Face(who, "red", 64)) for who in CHARACTERS}) == len(CHARACTERS)
    portrait = Face("ida", "red", 64).painted(1).surface
    assert portrait.get_at((2, 2)).a == 0 and portrait.get_at((32, 32)).a > 250


def test_the_seats_colour_dyes_the_clothes_and_not_the_face():
    shown = {colour: Model("figures/miner-ida", 200, SEAT_COLOURS[colour]) for colour in COLOURS}

    def seen(model, *point):
        return model.painted(1).surface.get_at(Vector2(model.size) / 2 + model.offset(*point))

    for colour, model in shown.items():
        rim = Vector2(0, -0.5).rotate(-40)
        found = pygame.Vector3(seen(model, *rim, 0.11)[:3])
        assert min(COLOURS, key=lambda each: found.distance_to(pygame.Color(SEAT_COLOURS[each])[:3])) == colour
    noses = [seen(model, 0, -0.33, 1.53) for model in shown.values()]
    assert max(abs(a - b) for nose in noses for a, b in zip(nose, noses[0], strict=True)) < 10


def test_a_small_figures_mark_tells_the_seat_without_colour():
    def mark(colour):
        image = figure_look("miner", Seat(colour=colour, character="ida"), 55).painted(1).surface
        grey = pygame.transform.grayscale(image.subsurface(20, image.height - 20, 15, 15))
        values = [grey.get_at(place).r for place in product(range(15), repeat=2)]
        return [value > (min(values) + max(values)) / 2 for value in values]

    for one, other in combinations(map(mark, COLOURS), 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) >= 15


@pytest.mark.parametrize("side", SIDES)
def test_a_figure_stands_on_its_spot_for_any_side_and_its_shadow_falls_to_the_lower_right(side):
    spot = standing_at(Spot(BOARD, 300, 200), MINER, side)
    foot = Vector2(rotated(0, MINER.foot, spot.angle))
    assert spot.angle == side and foot + Vector2(spot.x, spot.y) == Vector2(300, 200)
    shadow, offset = MINER.shadow(1, side)
    middle = Vector2(pygame.mask.from_surface(shadow, 25).centroid()) - Vector2(shadow.size) / 2 + offset
    assert middle.x > foot.x + 1 and middle.y > foot.y + 1


def test_a_lifted_models_shadow_falls_away():
    resting, lifted = (FlyingPictures(SurfaceCache()).of(MINER, Pose(0, 0, 0, 80, lift), 80, 3)[2] for lift in (0, 1))
    assert lifted[0] > resting[0] + 5 and lifted[1] > resting[1] + 5


def test_a_loose_model_shows_its_nearest_heading_and_a_standing_one_is_turned(monkeypatch):
    model = Model("figures/miner-ida", 80)
    assert model.posed(170) == (model, 170)
    loose = replace(baked(model.name), period=360)
    monkeypatch.setattr(models, "baked", lambda name: loose)
    assert [(look.heading, angle) for look, angle in map(model.posed, (170, 350, -70))] == [(180, 0), (0, 0), (295, 0)]


def test_a_model_serves_as_an_icon():
    assert has_picture("figures/miner-pip") and not has_picture("figures/miner-nobody")
    assert picture("figures/miner-pip").width > 150


def test_all_the_figures_take_under_five_megabytes():
    assert sum(path.stat().st_size for path in model_file("figures/any", "json").parent.iterdir()) < 5_000_000


@pytest.mark.parametrize("side", SIDES)
def test_a_walker_faces_its_way_as_its_own_player_sees_it(side):
    corners = [rotated(*corner, side) for corner in ((0, 0), (99, 0), (99, -99), (0, -99), (0, -20))]
    walk = Walk([at(*corner, side) for corner in corners[:-1]], 1, "")
    shown = list(frames(walk, at(*corners[-1], side)(), MINER))
    assert [shown[frame][1].heading for frame in (5, 15, 25, 35)] == [270, 180, 90, 0]
    assert shown[-1] == (at(*corners[-1], side)(), MINER)


def test_a_walker_lands_on_each_place_with_a_tap():
    walk = Walk([at(0, 0), at(100, 0)], 1, "wood")
    poses = [pose for pose, _look in frames(walk, at(300, 0)(), MINER)]
    assert (poses[20].x, poses[20].hop) == (100, 0) and poses[10].hop > 15 and poses[30].hop > 15
    assert {pose.y for pose in poses} == {0}, "the shadow stays on the ground"
    assert [when for when, _sound, _strength in walk.beats] == [0.5] and walk.sound == "wood"


def test_a_plain_move_is_one_hop_unless_the_figure_was_in_the_hand():
    home = at(200, 0)()
    thrown, set_down = (figure_motion(MINER, MINER, at(0, 0, lift=lift), home, 0.3, "") for lift in (0, 1))
    assert isinstance(thrown, Hop) and max(pose.hop for pose, _look in frames(thrown, home, MINER)) > 20
    assert {(pose.hop, look) for pose, look in frames(set_down, home, MINER)} == {(0, MINER)}
    assert figure_motion(MINER, MINER, at(195, 0), home, 0.3, "") is None


@pytest.mark.parametrize("falls", [True, False])
def test_a_figure_topples_and_gets_up_without_changing_size(falls):
    was, now = (figure_look("caver", Seat(), 80, lying=lying) for lying in (not falls, falls))
    home = Pose(0, 0, 0, now.size[0])
    motion = figure_motion(was, now, lambda: Pose(0, 0, 0, was.size[0]), home, 0.3, "")
    shown = list(frames(motion, home, now))
    assert isinstance(motion, Topple) and (shown[0][1], shown[-1][1]) == (was, now)
    assert max(pose.angle for pose, _look in shown) > 45 and shown[-1][0].angle == pytest.approx(0, abs=1e-6)
    assert all(pose.width == pytest.approx(look.size[0]) for pose, look in shown)
