"""A small picture of a scene, for the shelf of saved games."""

from __future__ import annotations

import io

import pygame

from deepseam.scenes.scene import Scene

WIDTH = 480


def snapshot(scene: Scene) -> bytes:
    """The scene at rest, as a PNG."""
    scene.enter()
    scene.table.come_to_rest()
    whole = pygame.Surface(scene.app.size)
    scene.draw(whole)
    png = io.BytesIO()
    size = WIDTH, max(1, WIDTH * whole.height // whole.width)
    pygame.image.save(pygame.transform.smoothscale(whole, size), png, "picture.png")
    return png.getvalue()
