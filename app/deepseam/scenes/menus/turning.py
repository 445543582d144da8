"""Buttons at the edges of a flat screen, which turn a menu to face whoever stands there."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from deepseam.language import _
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.page import Page
from deepseam.table.art.looks import Button

TURN_BUTTON = 280, 56


def lay_turning(menu: Menu, page: Page, sides: Iterable[int]) -> None:
    for side in sorted(set(sides) - {page.side}):
        at, angle = page.edge(side, TURN_BUTTON)
        look = Button(*TURN_BUTTON, _("Turn to me"), "eye")
        page.put(f"face:{side}", look, at, partial(face, menu, side), angle=angle)


def face(menu: Menu, side: int) -> None:
    menu.side = side
    menu.app.sounds.play("flip", 0.5)
    menu.enter()
