"""Any look, partly burnt away from its foot."""

from __future__ import annotations

from math import sin

import pygame

from deepseam.table.art.canvas import Canvas, Look, blank

_BANDS = (0.26, "#d8b88c"), (0.2, "#a07444"), (0.14, "#5a3820"), (0.09, "#1c120c")
"""How far each scorch runs ahead of the fire, as a share of the height, and its colour."""
_EMBERS = (0.04, "#b02a00"), (0.022, "#ff8a14"), (0.009, "#ffe9a0")


def fire_line(burnt: float, across: float) -> float:
    """How far down the look the fire has eaten to, at a share of its width."""
    ragged = 0.06 * sin(across * 5 + burnt * 4) + 0.025 * sin(across * 17 - burnt * 9) + 0.012 * sin(across * 43)
    return 1.12 - 1.22 * burnt + ragged


class Charred(Look, frozen=True):
    whole: Look
    burnt: float

    @property
    def size(self) -> tuple[float, float]:
        return self.whole.size

    def paint(self, canvas: Canvas) -> None:
        self.whole.paint(canvas)
        surface = canvas.surface
        width, height = surface.size

        def below(ahead: float) -> list[tuple[float, float]]:
            edge = [(width * step / 40, height * (fire_line(self.burnt, step / 40) - ahead)) for step in range(41)]
            return [*edge, (width, 2 * height), (0, 2 * height)]

        scorch, glow = blank(width, height), blank(width, height)
        scorch.fill("white")
        for ahead, colour in _BANDS:
            pygame.draw.polygon(scorch, colour, below(ahead))
        scorch = pygame.transform.smoothscale(
            pygame.transform.smoothscale(scorch, (width // 10 + 1, height // 10 + 1)), surface.size
        )
        pygame.draw.polygon(scorch, (0, 0, 0, 0), below(0))
        for ahead, colour in _EMBERS:
            pygame.draw.polygon(glow, colour, below(ahead))
        surface.blit(scorch, special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(glow, special_flags=pygame.BLEND_RGB_ADD)
