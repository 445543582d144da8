"""A question that answers itself, unless anyone touches the screen."""

from __future__ import annotations

from math import ceil

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import Dial
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.scenes.menus.menu import Call, Page
from deepseam.table.art.looks import Button
from deepseam.table.input.pointers import Input, Key, Touch
from deepseam.table.theme import GOLD


class Countdown(Screen):
    over_game = True

    def __init__(self, app: KioskApp, question: str, advice: str, seconds: int, then: Call) -> None:
        super().__init__(app)
        self.question, self.advice, self.seconds, self.then = question, advice, seconds, then
        self.left = float(seconds)

    def fill(self, page: Page) -> None:
        page.sheet("sheet", (400, 150, 1120, 780), dark=True)
        page.words("question", self.question, (440, 176, 1040, 120), 68, GOLD, "title")
        page.put("dial", Dial(310, 310, ceil(self.left), self.seconds), 960, 470, height=6)
        page.words("advice", self.advice, (440, 646, 1040, 100), 34)
        page.put("stay", Button(560, 104, _("Keep playing"), "play", points=40), 960, 826, self.app.pop)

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
