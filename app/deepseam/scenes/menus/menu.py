"""What the menus share: a page of 1920 by 1080 units in the middle of the window, and things to put on it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import Surface

from deepseam.language import _
from deepseam.scenes.app import App
from deepseam.scenes.play.prompts import Note
from deepseam.scenes.scene import Scene
from deepseam.table.art import text
from deepseam.table.art.canvas import Align, Box, Canvas, Look
from deepseam.table.art.looks import Boxed, Button, Label, Plate, paint_plate
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import scale_to_fit, screen_frames
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import NOTICE, Piece, Spot
from deepseam.table.render.backdrop import backdrop, dimmed
from deepseam.table.theme import BRASS, CREAM, FADED_INK, GOLD, INK, TEXT, comfort

PAGE = "page"
FOOT = 1012
"""The middle of the row of buttons at the foot of a page."""
Call = Callable[[], object]
T = TypeVar("T")


def following(choices: Sequence[T], current: T) -> T:
    """The next choice, going round."""
    return choices[(choices.index(current) + 1) % len(choices)] if current in choices else choices[0]


class Row(Boxed, frozen=True):
    """A slip of card that names a setting and says what it does."""

    title: str
    about: str
    clear: float

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        width, roomy = self.width - 30 - self.clear, self.height > 140
        title, size = (48, 28) if roomy else (38, TEXT)
        about = (
            min(self.height - title - 6, text.height_of(self.about, width, size * comfort.text_size))
            if self.about
            else 0
        )
        top = (self.height - 3 - title - about) / 2
        canvas.text(self.title, (18, top, width, title), title * 0.75, INK, "title", "left")
        canvas.text(self.about, (18, top + title - 2, width, about + 2), size, FADED_INK, align="left")


class Switch(Boxed, frozen=True):
    """A brass knob in a slot, which shows green when it is pushed over."""

    on: bool
    words: str

    def paint(self, canvas: Canvas) -> None:
        radius = self.height / 2
        knob = self.height - 12
        canvas.rect(canvas.whole, BRASS, radius)
        canvas.rect(canvas.inset(2.5), "#1c6637" if self.on else "#3d2f21", radius - 2.5)
        canvas.picture("table/brass", (self.width - knob - 6 if self.on else 6, 6, knob, knob), knob / 2)
        box = 10 if self.on else knob + 8, 2, self.width - knob - 18, self.height - 6
        canvas.text(self.words, box, TEXT, CREAM, "bold")


class Page:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.controls: list[Control] = []

    def put(
        self,
        name: str,
        look: Look,
        x: float,
        y: float,
        call: Call | None = None,
        *,
        height: float = 3,
        about: str = "",
        repeats: bool = False,
    ) -> None:
        """Centred on a point, and on top of what is there. If it `repeats`, quick taps each count."""
        self.pieces.append(Piece(name, look, Spot(PAGE, x, y), about=about, height=height, glow=""))
        if call:
            self.controls.append(Control(piece=name, tap=call, repeats=repeats))

    def words(
        self,
        name: str,
        words: str,
        box: Box,
        size: float = 28,
        colour: str = CREAM,
        face: text.Face = "text",
        align: Align = "centre",
    ) -> None:
        left, top, width, height = box
        self.put(
            name, Label(width, height, words, size, colour, face, align), left + width / 2, top + height / 2, height=0
        )

    def heading(self, words: str) -> None:
        self.put("heading", Label(1700, 90, words, 62, GOLD, "title"), 960, 62, height=3)

    def sheet(self, name: str, box: Box, *, dark: bool = False) -> None:
        left, top, width, height = box
        self.put(
            name, Plate(width, height, "plaque" if dark else "card", 20), left + width / 2, top + height / 2, height=8
        )

    def button(
        self,
        name: str,
        words: str,
        x: float,
        y: float,
        call: Call | None,
        width: float = 300,
        icon: str = "",
        *,
        chosen: bool = False,
        about: str = "",
        repeats: bool = False,
    ) -> None:
        """With no `call` it is shown as out of use."""
        self.put(
            name, Button(width, 72, words, icon, call is not None, chosen, 28), x, y, call, about=about, repeats=repeats
        )

    def foot(self, *buttons: tuple[str, str, str, Call | None], repeating: Sequence[str] = ()) -> None:
        """A row of buttons, each a name, words, an icon and a call."""
        pitch = min(380, 1860 / len(buttons))
        for index, (name, words, icon, call) in enumerate(buttons):
            x = 960 + (index - (len(buttons) - 1) / 2) * pitch
            self.button(name, words, x, FOOT, call, pitch - 24, icon, repeats=name in repeating)

    def setting(self, name: str, title: str, about: str, value: str | bool, box: Box, call: Call) -> None:
        """A row with a button that shows the value and changes it."""
        left, top, width, height = box
        wide, y = 130 if isinstance(value, bool) else 240, top + height / 2
        self.put(f"{name}:row", Row(width, height, title, about, wide + 6), left + width / 2, y)
        look: Look
        if isinstance(value, bool):
            look = Switch(wide, 60, value, _("On") if value else _("Off"))
        else:
            look = Button(wide, 60, value, points=24)
        self.put(name, look, left + width - wide / 2 - 12, y, call, height=2, repeats=not isinstance(value, bool))

    def pager(self, at: int, pages: int, turn_to: Callable[[int], object], x: float = 960, y: float = FOOT) -> None:
        if pages > 1:
            self.button(
                "previous", "", x - 130, y, (lambda: turn_to(at - 1)) if at else None, 100, "back", repeats=True
            )
            self.words("page-number", f"{at + 1} / {pages}", (x - 75, y - 30, 150, 60))
            self.button(
                "next", "", x + 130, y, (lambda: turn_to(at + 1)) if at + 1 < pages else None, 100, "next", repeats=True
            )


class Menu(Scene):
    over_game = False
    """Whether it lies over a blurred picture of the scene below, rather than on the bare table."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._behind = dimmed(app.screen) if self.over_game else None
        self.message, self._icon = "", "close"

    @abstractmethod
    def fill(self, page: Page) -> None: ...

    def lay_out(self) -> Arrangement:
        page, (width, height) = Page(), self.app.size
        self.fill(page)
        if self.message:
            note = Note(1300, min(400, text.height_of(self.message, 1216, 26) + 40), self.message, self._icon)
            page.pieces.append(Piece("message", note, Spot(NOTICE, 0, 400 - note.height / 2), height=10, glow=""))
            page.controls.append(Control(piece="message", tap=lambda: self.tell("")))
        frame = Frame.around((width / 2, height / 2), (1920, 1080), scale_to_fit(self.app.size, (1920, 1080)))
        return Arrangement(
            pieces=page.pieces, controls=page.controls, frames=screen_frames(self.app.size) | {PAGE: frame}
        )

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
        return self._behind or backdrop(self.app.size)


class Question(Menu):
    """Asks before something that cannot be taken back."""

    over_game = True

    def __init__(self, app: App, question: str, answer: str, then: Call) -> None:
        super().__init__(app)
        self.question, self.answer, self.then = question, answer, then

    def fill(self, page: Page) -> None:
        page.sheet("sheet", (460, 400, 1000, 360), dark=True)
        page.words("question", self.question, (500, 420, 920, 200), 40, GOLD, "title")
        page.button("no", _("Cancel"), 750, 680, self.app.pop, 360)
        page.button("yes", self.answer, 1170, 680, self._agree, 360)

    def _agree(self) -> None:
        self.app.pop()
        self.then()
