"""What the menus share: a page that faces whoever opened it, and a message over it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from pygame import Surface

from deepseam.language import _
from deepseam.scenes.app import App
from deepseam.scenes.page import Call, Page, Way
from deepseam.scenes.play.prompts import Note
from deepseam.scenes.scene import Scene
from deepseam.table.art import text
from deepseam.table.input.pointers import Input, Key
from deepseam.table.input.scrolling import Wheel
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM, is_phone
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import NOTICE, Piece, Spot
from deepseam.table.render.backdrop import backdrop, dimmed

T = TypeVar("T")
LEAFING_KEYS = {"page up": "previous", "page down": "next"}


def following(choices: Sequence[T], current: T) -> T:
    """The next choice, going round."""
    return choices[(choices.index(current) + 1) % len(choices)] if current in choices else choices[0]


class Menu(Scene):
    over_game = False
    """Whether it lies over a blurred picture of the scene below, rather than on the bare table."""
    foot_room = 120
    """The height at the bottom that a message leaves clear."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._behind = dimmed(app.screen) if self.over_game else None
        self.message, self._icon = "", "close"
        self.side = app.facing
        """The side that it faces if the screen lies flat."""
        self.leaf = 0
        self._felt: tuple[int, ...] | None = None

    @property
    def flat(self) -> bool:
        return self.app.settings.table_mode and not is_phone(self.app.size)

    def enter(self) -> None:
        self.app.facing = self.side
        super().enter()

    @abstractmethod
    def fill(self, page: Page) -> None: ...

    def lay_out(self) -> Arrangement:
        page = Page(self.app.size, self.side if self.flat else BOTTOM, flat=self.flat)
        page.leaf, page.turn_to = self.leaf, self.turn_to
        room = page.body.copy()
        self.fill(page)
        self._spread_felt(page)
        if self.message:
            width = min(1300, room.width)
            height = min(
                room.height - self.foot_room, max(page.target, text.height_of(self.message, width - 84, 26) + 40)
            )
            at = Spot(NOTICE, 0, room.bottom - self.foot_room - height / 2 - page.whole.centery)
            page.pieces.append(Piece("message", Note(width, height, self.message, self._icon), at, height=10, glow=""))
            page.controls.append(Control(piece="message", tap=lambda: self.tell("")))
        return page.arrangement()

    def _spread_felt(self, page: Page) -> None:
        felt = None
        if page.felt:
            corner = page.frame.to_pixels(*page.felt.topleft)
            felt = tuple(Frame(*corner, page.frame.scale, page.side, *page.felt.size).rect)
        if felt != self._felt:
            self._felt = felt
            self.table.painter.invalidate()

    def handle(self, given: Input) -> None:
        super().handle(given)
        if isinstance(given, Wheel) and given.notches:
            self._turn_leaf("previous" if given.notches > 0 else "next")

    def key(self, key: Key) -> None:
        if key.name in LEAFING_KEYS:
            self._turn_leaf(LEAFING_KEYS[key.name])
        else:
            super().key(key)

    def _turn_leaf(self, arrow: str) -> None:
        if (control := self.table.hits.controls.get(arrow)) and control.tap:
            control.tap()

    def turn_to(self, leaf: int) -> None:
        self.leaf = leaf
        self.app.sounds.play("flip", 0.5)
        self.refresh()

    def tell(self, message: str, icon: str = "close") -> None:
        """Show a message until it is tapped."""
        self.message, self._icon = message, icon
        self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.messages and not self.message:
            self.tell(self.app.messages.pop(0))

    def backdrop(self) -> Surface:
        if self._behind and self._behind.size != self.app.size:
            self._behind = None
        return self._behind or backdrop(self.app.size, self._felt)


class Question(Menu):
    """Asks before something that cannot be taken back."""

    over_game = True

    def __init__(self, app: App, question: str, answer: str, then: Call) -> None:
        super().__init__(app)
        self.question, self.answer, self.then = question, answer, then

    def fill(self, page: Page) -> None:
        page.dialog(1000, 440 if page.narrow else 360)
        page.foot(Way("no", _("Cancel"), "", self.app.pop), Way("yes", self.answer, "", self._agree))
        page.title("question", self.question, page.body, 40)

    def _agree(self) -> None:
        self.app.pop()
        self.then()
