"""Cardboard has an edge, and wrapped or passing looks are drawn as they should be."""

import pytest

from deepseam.boards.bowls import BOWL, bowl_floor
from deepseam.boards.looks import Padded
from deepseam.table.art.cardboard import Cardboard
from deepseam.table.art.cloth import Cloth
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Boxed, Faint, Zoomed
from deepseam.table.art.models import Model
from deepseam.table.layout.frames import Pose
from deepseam.table.render.flying import FlyingPictures
from deepseam.table.render.surface_cache import SurfaceCache


class Blue(Boxed, frozen=True):
    def paint(self, canvas):
        canvas.rect(canvas.whole, "#0000ff")


TILE = Cardboard(Blue(100, 100), 10)


@pytest.fixture
def surfaces():
    cache = SurfaceCache()
    cache.begin(1, hurried=False, in_full=True)
    return cache


def is_edge(image, dx, dy):
    colour = image.get_at((image.width // 2 + dx, image.height // 2 + dy))
    return colour.a == 255 and colour.r > colour.b


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_the_edge_is_below_and_to_the_right_at_any_angle(surfaces, angle):
    image, _factor = surfaces.still(TILE, 100, angle, 0, "")
    assert is_edge(image, 0, 55) and is_edge(image, 52, 0)
    assert not is_edge(image, 0, -55) and not is_edge(image, -52, 0)


def test_a_tile_that_turns_over_darkens_and_shows_its_edge(surfaces):
    image, _shadow, _fall = FlyingPictures(surfaces).of(TILE, Pose(0, 0, 0, 100, squash=0.2), 100, 0)
    assert is_edge(image, 20, 0)
    assert 100 < image.get_at(image.get_rect().center).b < 200


def test_a_passing_look_is_never_kept(surfaces):
    for look, kept in ((Cloth(Blue(50, 50)), True), (Zoomed(Cloth(Blue(50, 50), belly=(0.1, 0)), 2), False)):
        first, second = (surfaces.still(look, 58, 0, 3, "#ffffff")[0] for _ in range(2))
        assert (first is second) == kept


@pytest.mark.parametrize("wrap", [Cloth, Faint, lambda look: Padded(look, 200), lambda look: Zoomed(look, 1)])
def test_a_wrapper_keeps_the_heading_and_shadow_of_its_look(wrap):
    posed, turn = wrap(Die(3)).posed(40)
    assert (posed.look.heading, turn) == (40, 0)
    assert posed.shadow(1, 0)[1] == posed.look.shadow(1, 0)[1]


def test_a_bowls_floor_lies_within_it():
    floor, (width, height) = bowl_floor(200), Model(BOWL, 200).size
    assert width / 2 < floor.width < width and height / 2 < floor.height + 2 * abs(floor.middle[1]) < height
