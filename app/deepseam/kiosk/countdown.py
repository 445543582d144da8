"""A question that answers itself, unless anyone touches the screen."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import Dial, Reminder
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.scenes.page import Call, Page, Way
from deepseam.table.input.pointers import Input, Key, Touch
from deepseam.table.layout import flow

CARD = 540, 400


class Countdown(Screen):
    over_game = True

    def __init__(
        self, app: KioskApp, question: str, advice: str, seconds: int, then: Call, sides: Sequence[int]
    ) -> None:
        """On a flat screen it faces each of `sides`."""
        super().__init__(app)
        self.side, self.sides = sides[0], sides
        self.question, self.advice, self.seconds, self.then = question, advice, seconds, then
        self.left = float(seconds)

    def fill(self, page: Page) -> None:
        if self.flat and len(self.sides) > 1:
            look = Reminder(*CARD, self.question, self.advice, Dial(310, 310, ceil(self.left), self.seconds))
            for side in self.sides:
                at, angle = page.edge(side, CARD)
                page.put("stay" if side == self.side else f"stay:{side}", look, at, self.app.pop, height=8, angle=angle)
            return
        page.dialog(1120, 780)
        page.foot(Way("stay", _("Keep playing"), "play", self.app.pop, large=True))
        question, dial, advice = flow.column(page.body, (140, 330, 110))
        page.title("question", self.question, question, 68)
        page.put("dial", Dial(310, 310, ceil(self.left), self.seconds), dial.center, height=6)
        page.words("advice", self.advice, advice, 34)

    def handle(self, given: Input) -> None:
        if isinstance(given, Key) or (isinstance(given, Touch) and given.phase == "down"):
            self.app.pop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        shown, self.left = ceil(self.left), self.left - seconds
        if self.left <= 0:
            self.then()
        elif ceil(self.left) != shown:
            self.app.sounds.play("tick", 0.4)
            self.refresh()
