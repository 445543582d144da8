"""What the kiosk's own screens share."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import Surface

from deepseam.kiosk.app import KioskApp
from deepseam.scenes.menus.menu import Menu, Page
from deepseam.table.art.canvas import Box
from deepseam.table.layout.screen import scale_to_fit
from deepseam.table.render.backdrop import backdrop


def light_last(page: Page) -> None:
    """Have the last thing put on a page glow while it can be used, to lead the eye there."""
    page.pieces[-1] = replace(page.pieces[-1], glow=None)


class Screen(Menu):
    app: KioskApp
    felt: Box | None = None
    """Where on the page the table has cloth."""

    def backdrop(self) -> Surface:
        if self.felt is None:
            return super().backdrop()
        (width, height), unit, (left, top, across, down) = (
            self.app.size,
            scale_to_fit(self.app.size, (1920, 1080)),
            self.felt,
        )
        area = width / 2 + (left - 960) * unit, height / 2 + (top - 540) * unit, across * unit, down * unit
        return backdrop(self.app.size, tuple(map(round, area)))
