"""A QR code, printed on a white card."""

from __future__ import annotations

import pygame
import segno

from deepseam.table.art.canvas import Canvas, Look

QUIET = 4
"""The clear modules that a scanner needs round the code."""


class QrCode(Look, frozen=True):
    text: str
    side: float

    @property
    def size(self) -> tuple[float, float]:
        return self.side, self.side

    def paint(self, canvas: Canvas) -> None:
        """Every module is the same whole number of pixels, so that its edges stay sharp."""
        canvas.rect(canvas.whole, "#ffffff", self.side / 40)
        rows = segno.make_qr(self.text, error="l").matrix
        pixels = canvas.surface.width
        module = max(1, pixels // (len(rows) + 2 * QUIET))
        start = (pixels - module * len(rows)) // 2
        for y, row in enumerate(rows):
            for x, is_dark in enumerate(row):
                if is_dark:
                    canvas.surface.fill("#000000", pygame.Rect(start + x * module, start + y * module, module, module))
