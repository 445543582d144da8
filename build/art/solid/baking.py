"""Writing a sculpt's pictures to sprites/FOLDER/models/, where deepseam.table.art.models reads them."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import distance_transform_edt

from art.solid import studio
from art.solid.meshing import meshed
from art.solid.paints import DYE, linear
from art.solid.rays import Target
from art.solid.sculpt import Sculpt
from art.solid.shapes import Array, Shape, rotation
from art.solid.studio import View

EDITION = 1
"""Raise it when a change to the meshing or the studio is to rebake every sculpt."""
SHADOW_SIDE = 56
"""Pixels across a piece in its shadow's picture."""
PREVIEW_DYE = "#d8402f"


def fingerprint(sculpt: Sculpt) -> str:
    """Changes with the sculpt's settings, shapes and paints, which are probed at fixed points."""
    probes = np.random.default_rng(0).random((2000, 3), np.float32)

    def probed(shape: Shape) -> Array:
        return np.asarray(shape.low + probes * (shape.high - shape.low), np.float32)

    settings = sculpt.pixels, sculpt.tilt, sculpt.period, sculpt.shadow, sculpt.fineness, *sculpt.headings
    measures = [EDITION, *settings]
    for part in sculpt.parts:
        points = probed(part.shape)
        measures += [part.blend, part.coat, *points[0], part.shape.distance(points).sum(dtype=float) / 10]
        measures += part.paint.at(points).mean(0, dtype=float).tolist()
    if sculpt.front:
        measures += [*sculpt.front.low, *sculpt.front.high, sculpt.front.distance(probed(sculpt.front)).mean()]
    return hashlib.sha256(np.round(np.array(measures, float) * 1000).astype("<i8").tobytes()).hexdigest()[:16]


def _framing(sculpt: Sculpt, vertices: Array) -> View:
    """One frame that holds the sculpt at every heading."""
    seen = np.vstack([vertices @ rotation(x=sculpt.tilt, z=heading)[:2].T for heading in sculpt.headings])
    left, bottom = np.floor(seen.min(0) * sculpt.pixels).astype(int) - 1
    right, top = np.ceil(seen.max(0) * sculpt.pixels).astype(int) + 1
    width, height = int(right - left), int(top - bottom)
    return View(sculpt.tilt, 0, float(left / sculpt.pixels), float(top / sculpt.pixels), width, height, sculpt.pixels)


def _image(colour: Array, alpha: Array | None = None) -> Image.Image:
    channels = colour if alpha is None else np.dstack([colour, alpha])
    return Image.fromarray(np.round(np.clip(channels, 0, 1) * 255).astype(np.uint8))


def _shadows(target: Target, sculpt: Sculpt, view: View) -> tuple[Image.Image, list[float]]:
    """One above the other, a shadow for each side of the table; and the box of each, in the picture's pixels."""
    vertices = target.mesh.vertices
    reach = float(np.hypot(vertices[:, 0], vertices[:, 1]).max() * 1.1 + vertices[:, 2].max() * 0.65)
    pixels = SHADOW_SIDE * sculpt.pixels / max(view.width, view.height)
    width, height = round(2 * reach * pixels), round(2 * reach * pixels * np.cos(np.radians(view.tilt))) + 2
    wide = view._replace(left=-width / pixels / 2, top=height / pixels / 2, width=width, height=height, pixels=pixels)
    fading = np.outer(*(np.clip(np.hanning(side) * 12, 0, 1) for side in (height, width)))
    turns = (0,) if sculpt.period else (0, 90, 180, 270)
    darkness = np.vstack([studio.shadow(target, wide, turn) * fading for turn in turns])
    darkness = np.round(darkness * 85) / 85  # Fewer shades make a much smaller file.
    box = wide.left - view.left, view.top - wide.top, width / pixels, height / pixels
    return _image(np.zeros((*darkness.shape, 3)), darkness), [round(side * sculpt.pixels, 1) for side in box]


def is_baked(sculpt: Sculpt, home: Path) -> bool:
    record = home / f"{sculpt.name}.json"
    return record.is_file() and json.loads(record.read_bytes())["fingerprint"] == fingerprint(sculpt)


def bake(sculpt: Sculpt, home: Path) -> list[Image.Image]:
    """Write NAME.json and, for each heading, NAME.INDEX.webp with its other layers. Return a preview of each."""
    target = Target(meshed(sculpt.parts, sculpt.fineness / sculpt.pixels))
    frame = _framing(sculpt, target.mesh.vertices)
    dyed = bool(target.mesh.paints[:, DYE].any())
    layers, previews, shadow_box = {}, [], None
    for index, heading in enumerate(sculpt.headings):
        view = frame._replace(heading=heading)
        taken = studio.photograph(target, view, sculpt.front)
        # Clear pixels take the nearest colour, or scaling would give the piece a dark fringe.
        nearest = tuple(distance_transform_edt(taken.alpha == 0, return_distances=False, return_indices=True))
        colour, dye = taken.colour[nearest], taken.dye[nearest]
        layers[f"{index}"] = _image(colour, taken.alpha)
        previews.append(_image(colour + dye * linear(PREVIEW_DYE) ** (1 / 2.2), taken.alpha))
        if dyed:
            layers[f"{index}.dye"] = _image(dye)
        if sculpt.front:
            layers[f"{index}.front"] = _image(colour, taken.front)
        if sculpt.shadow:
            layers[f"{index}.shadow"], shadow_box = _shadows(target, sculpt, view)
    home.mkdir(parents=True, exist_ok=True)
    for old in home.glob(f"{sculpt.name}.*"):
        old.unlink()
    for layer, image in layers.items():
        image.save(home / f"{sculpt.name}.{layer}.webp", quality=84, exact=True, method=3)
    record = {
        "size": [frame.width, frame.height],
        "ground": [round(-frame.left * sculpt.pixels), round(frame.top * sculpt.pixels)],
        "pixels": sculpt.pixels,
        "tilt": sculpt.tilt,
        "headings": list(sculpt.headings),
        "period": sculpt.period,
        "shadow": shadow_box,
        "fingerprint": fingerprint(sculpt),
    }
    (home / f"{sculpt.name}.json").write_text(json.dumps(record) + "\n", encoding="utf-8")
    return previews
