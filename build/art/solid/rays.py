"""Casting many rays at a mesh at once. Mitsuba does it, and needs the system's LLVM library."""

from __future__ import annotations

from typing import Any, NamedTuple

import drjit
import mitsuba
import numpy as np

from art.solid.meshing import Mesh
from art.solid.shapes import Array, length

mitsuba.set_variant("llvm_ad_rgb")


class Hits(NamedTuple):
    struck: Array
    """For each ray, whether it met the mesh. The other fields have a row for each that did."""
    points: Array
    normals: Array
    paints: Array


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (length(vectors)[..., None] + 1e-12), np.float32)


class Target:
    def __init__(self, mesh: Mesh) -> None:
        self.mesh = mesh
        self._surface = np.hstack([mesh.normals, mesh.paints]).astype(np.float32)
        shape = mitsuba.Mesh("sculpt", len(mesh.vertices), len(mesh.faces))
        buffers = mitsuba.traverse(shape)
        buffers["vertex_positions"] = mesh.vertices.ravel()
        buffers["faces"] = mesh.faces.astype(np.uint32).ravel()
        buffers.update()
        self._scene = mitsuba.load_dict({"type": "scene", "sculpt": shape})

    def _rays(self, origins: Array, directions: Array) -> Any:
        starts, ways = (np.ascontiguousarray(each.T, np.float32) for each in np.broadcast_arrays(origins, directions))
        return mitsuba.Ray3f(mitsuba.Point3f(starts), mitsuba.Vector3f(ways))

    def blocked(self, origins: Array, directions: Array) -> Array:
        return np.array(self._scene.ray_test(self._rays(origins, directions)))

    def hit(self, origins: Array, directions: Array) -> Hits:
        found = self._scene.ray_intersect_preliminary(self._rays(origins, directions))
        drjit.eval(found.t, found.prim_uv, found.prim_index)
        distance = np.array(found.t)
        struck = np.isfinite(distance)
        u, v = np.array(found.prim_uv)[:, struck, None]
        a, b, c = self._surface[self.mesh.faces[np.array(found.prim_index)[struck]].T]
        surface = a + (b - a) * u + (c - a) * v
        points = origins[struck] + np.broadcast_to(directions, origins.shape)[struck] * distance[struck, None]
        return Hits(struck, points, unit(surface[:, :3]), surface[:, 3:])
