"""Photographing a mesh: an orthographic camera, one warm lamp at the upper left, and a dim room.

Each sample casts one ray at the lamp and one at the room, and shares the answers with its neighbours. That gives soft
shadows without noise, in a fraction of a path tracer's time.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter, uniform_filter

from art.solid.paints import COLOUR, DYE, GLASS, GLOW, METAL, ROUGHNESS, SHEEN
from art.solid.rays import Hits, Target, unit
from art.solid.shapes import Array, Shape, rotation, vector

SAMPLES = 2
"""Along each side of a pixel."""
LAMP, LAMP_LIGHT, LAMP_SIZE = unit(vector((-0.56, 0.42, 0.72))), vector((1.0, 0.92, 0.8)), 0.26
RIM, RIM_LIGHT = unit(vector((0.8, 0.55, -0.1))), vector((0.2, 0.25, 0.34))
"""Directions as the camera sees them: to the right, up, and towards it."""
ROOM_LIGHT = vector((0.37, 0.37, 0.41))
SHADOW_LAMP = vector((-0.4, 0.33, 1))
"""On the table the lamp counts as standing further back, so that shadows fall to the lower right as print's do."""
CLEARANCE = 0.006
TILE = 5


class View(NamedTuple):
    """The camera's place, and what it frames: `left` and `top` are in units from the sculpt's origin."""

    tilt: float
    heading: float
    left: float
    top: float
    width: int
    height: int
    pixels: float

    @property
    def axes(self) -> Array:
        """The directions in the sculpt that are right, up and towards the camera."""
        return rotation(x=self.tilt, z=self.heading)

    def places(self, samples: int) -> Array:
        """The middle of each sample, row by row, on the plane through the origin that faces the camera."""
        down, across = (np.indices((self.height * samples, self.width * samples), np.float32) + 0.5) / samples
        flat = np.stack([self.left + across / self.pixels, self.top - down / self.pixels], -1)
        return np.asarray(flat.reshape(-1, 2) @ self.axes[:2], np.float32)


class Photograph(NamedTuple):
    """Values from 0 to 1, as a screen shows them."""

    colour: Array
    """With all dyed paint black."""
    dye: Array
    """What white dye adds."""
    alpha: Array
    front: Array


def _sphere(count: int) -> Array:
    """Directions spread evenly all round."""
    index = np.arange(count)
    z, angle = 1 - (2 * index + 1) / count, index * np.pi * (3 - np.sqrt(5))
    return np.stack([np.sqrt(1 - z * z) * np.cos(angle), np.sqrt(1 - z * z) * np.sin(angle), z], -1).astype("f4")


def _room(directions: Array, axes: Array, roughness: Array) -> Array:
    """What a mirror shows: a dark table, a bright ceiling and the lamps, the more blurred the rougher it is."""
    blur = (0.03 + roughness**2)[:, None]
    above = np.clip(0.5 + (directions[:, 2:] + 0.1) / (4 * blur), 0, 1)
    seen = vector((0.2, 0.18, 0.15)) + above * vector((0.42, 0.41, 0.41))
    for lamp, light in ((LAMP, LAMP_LIGHT), (RIM, RIM_LIGHT * 2)):
        away = 1 - directions @ (lamp @ axes)
        seen = seen + light * 0.5 * np.exp(-away[:, None] / blur) / (blur + 0.12)
    return np.asarray(seen)


def _mirrored(directions: Array, normals: Array) -> Array:
    return np.asarray(directions - 2 * np.einsum("ij,ij->i", directions, normals)[:, None] * normals)


def _through_glass(target: Target, hits: Hits, axes: Array) -> Array:
    """The light that comes out of clear paint, after two reflections inside it."""
    clear = hits.paints[:, GLASS] > 0
    points, ways = hits.points[clear], unit(-axes[2] - 0.7 * hits.normals[clear])
    light = np.zeros_like(points)
    for share in (0.6, 0.5):
        inner = target.hit(points + ways * CLEARANCE, ways)
        points[inner.struck], ways[inner.struck] = inner.points, _mirrored(ways[inner.struck], inner.normals)
        light += share * _room(ways, axes, np.full(len(ways), 0.3))
    whole = np.zeros_like(hits.points)
    whole[clear] = light
    return whole


def _openness(target: Target, hits: Hits, view: View) -> tuple[Array, Array]:
    """How much of the lamp, and of the room, each point sees."""
    struck = hits.struck.reshape(view.height * SAMPLES, -1)
    rows, columns = np.nonzero(struck)
    scatter = _sphere(TILE**2)[(rows % TILE * TILE + columns % TILE) * 7 % TILE**2]
    starts = hits.points + hits.normals * CLEARANCE
    to_room = unit(hits.normals + 0.98 * scatter)
    lamp = ~target.blocked(starts, unit(LAMP @ view.axes + LAMP_SIZE * scatter))
    room = ~target.blocked(starts, to_room) * np.clip(0.8 + 0.9 * to_room[:, 2], 0.3, 1)

    def shared(values: Array) -> Array:
        image = np.zeros(struck.shape, np.float32)
        image[struck] = values
        return np.asarray(uniform_filter(uniform_filter(image, TILE), 3)[struck, None])

    weight = shared(np.ones(len(starts), np.float32))
    return shared(lamp) / weight, shared(room) / weight


def _shaded(target: Target, hits: Hits, view: View) -> tuple[Array, Array]:
    """The light from each point, with dyed paint black and with it white."""
    axes, normals, paints = view.axes, hits.normals, hits.paints
    lamp, room = _openness(target, hits, view)
    colour, roughness, metal = paints[:, COLOUR], paints[:, [ROUGHNESS]], paints[:, [METAL]]
    edge = 1 - np.clip(normals @ axes[2], 0, 1)[:, None]
    facing = np.clip(normals @ (LAMP @ axes), 0, 1)[:, None] * lamp
    rim = np.clip(normals @ (RIM @ axes), 0, 1)[:, None] * room
    bounced = (1 - room) * (0.05 + 0.2 * colour)
    matt = LAMP_LIGHT * facing * 0.86 + ROOM_LIGHT * room + RIM_LIGHT * rim + bounced
    mirror = _room(_mirrored(np.broadcast_to(-axes[2], normals.shape), normals), axes, roughness[:, 0])
    mirror = mirror * (0.15 + 0.55 * room + 0.3 * lamp)
    body = matt * (1 - metal) + (0.85 * mirror + 0.3 * matt) * metal + paints[:, [GLOW]]
    if paints[:, GLASS].any():
        body += (_through_glass(target, hits, axes) + paints[:, [GLOW]] - body) * paints[:, [GLASS]]
    body += paints[:, [SHEEN]] * edge**2 * matt * 2.2
    spread = 0.012 + roughness**4 * 1.2
    off_centre = 1 - (normals @ (unit(LAMP + vector((0, 0, 1))) @ axes))[:, None]
    highlight = LAMP_LIGHT * lamp * np.exp(-2.5 * off_centre / spread) * 0.011 / spread
    gloss = (highlight + mirror * (0.02 + 0.3 * edge**4) * (1 - roughness)) * (1 - metal * 0.6)
    dye = paints[:, [DYE]]
    # Dye is added to what the screen shows, where a faint gloss would count for too much and bleach it.
    dark_gloss = gloss * (1 - np.minimum(1, 3 * dye) * np.exp(-5 * gloss) * 0.85)
    return colour * body + dark_gloss, (colour + dye) * body + gloss


def _displayed(light: Array) -> Array:
    """Highlights roll off rather than clip."""
    light = np.maximum(light, 0)
    return np.asarray(np.where(light < 0.7, light, 0.7 + 0.3 * np.tanh((light - 0.7) / 0.3)) ** (1 / 2.2))


def photograph(target: Target, view: View, front: Shape | None) -> Photograph:
    towards = view.axes[2]
    hits = target.hit(view.places(SAMPLES) + 20 * towards, -towards)
    dark, pale = map(_displayed, _shaded(target, hits, view))
    in_front = front.distance(hits.points) < 0 if front else np.zeros(len(dark))
    samples = np.zeros((len(hits.struck), 8), np.float32)
    samples[hits.struck] = np.column_stack([dark, pale - dark, np.ones(len(dark)), in_front])
    image = samples.reshape(view.height, SAMPLES, view.width, SAMPLES, 8).mean((1, 3))
    colours = image[..., :6] / np.maximum(image[..., 6:7], 1e-6)
    return Photograph(colours[..., :3], colours[..., 3:], image[..., 6], image[..., 7])


def shadow(target: Target, view: View, turn: float) -> Array:
    """How much the table is darkened, for a picture that is to be shown turned clockwise by `turn`."""
    towards, places = view.axes[2], view.places(1)
    ground = (places - towards * (places[:, 2:] + 0.002) / towards[2])[:, None]
    scatter = _sphere(16)
    to_lamp = unit(unit(SHADOW_LAMP) @ rotation(z=view.heading + turn) + 0.2 * scatter)
    to_room = unit(vector((0, 0, 1.05)) + scatter * vector((1, 1, 0.5)))
    starts, ways = np.broadcast_arrays(ground, np.vstack([to_lamp, to_room]))
    hidden = target.blocked(starts.reshape(-1, 3), ways.reshape(-1, 3)).reshape(view.height, view.width, 2, -1).mean(-1)
    darkness = 0.44 * hidden[..., 0] + 0.3 * np.maximum(0, hidden[..., 1] - 0.2)
    return np.asarray(gaussian_filter(darkness, 1.1))
