"""The prompt, and the notices that take its place for a while. Neither lies over the board."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from deepseam.boards import Spread
from deepseam.boards.board import names_of
from deepseam.boards.notices import Notice
from deepseam.boards.wording import is_playing
from deepseam.language import _
from deepseam.match import Seat
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, paint_plate
from deepseam.table.layout.screen import TOP
from deepseam.table.layout.seating import PROMPT, Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import CREAM, GOLD, INK, TEXT, WARNING, comfort

ROOM_FOR_A_NAME = 700
"""A narrower prompt shows only the badge of the seat that it speaks to."""
RULE_BUTTON = 170


class Prompt(Boxed, frozen=True):
    colour: str
    name: str
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", min(32, self.height / 2))
        left = 24.0
        if self.colour:
            canvas.sprite(f"table/badge-{self.colour}", 31, self.height / 2, 42)
            left = 58
        if self.name:
            named = min(text.width_of(self.name, 33, "title") + 6, self.width * 0.3)
            canvas.text(self.name, (left + 4, self.height / 2 - 22, named, 44), 32, GOLD, "title", "left", name=True)
            left += named + 16
        canvas.text(self.words, (left, 2, self.width - left - 14, self.height - 4), 28, CREAM, align="left")


class Note(Boxed, frozen=True):
    words: str
    icon: str
    clear: float = 0

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 16)
        warning = self.icon == "close"
        canvas.rect(canvas.whole, WARNING if warning else "#b8904a", 16, 3)
        canvas.sprite(f"table/icon-{self.icon}", 32, self.height / 2, 36, tint="#a52a18" if warning else INK)
        canvas.text(self.words, (58, 3, self.width - 70 - self.clear, self.height - 8), 26, align="left")

    @staticmethod
    def height_for(words: str, width: float, clear: float = 0) -> float:
        return text.height_of(words, width - 70 - clear, TEXT) + 8


def _prompt(seating: Seating, frame: str, colour: str, name: str, words: str) -> Piece:
    """As wide as its words. If they need more lines than the frame has, it grows towards the board."""
    room = seating.frames[frame]
    named = text.width_of(name, 33, "title") + 22 if name else 0
    width = min(room.width, max(300, named + text.width_of(words, 29 * comfort.text_size) * 1.04 + 84))
    needed = text.height_of(words, (width - min(named, width * 0.3 + 16) - 72) / 0.96, TEXT)
    height = max(min(room.height, max(64, seating.target)), needed)
    return Piece(
        frame, Prompt(width, height, colour, name, words), _at_edge(seating, frame, height), solid=True, glow=""
    )


def _at_edge(seating: Seating, frame: str, height: float) -> Spot:
    room = seating.frames[frame]
    if height <= room.height:
        return Spot(frame, room.width / 2, room.height / 2)
    return Spot(
        frame,
        room.width / 2,
        height / 2 if seating.prompt_side == TOP and not seating.flat else room.height - height / 2,
    )


def lay_prompt(spread: Spread, seating: Seating, seats: Sequence[Seat], speaking_to: int | None) -> None:
    """The name is left out at a seat's own place, and where there is no room for it and the badge must do."""
    nobody = speaking_to is None or spread.voice == "everyone"
    colour, name = (
        ("", "") if speaking_to is None or nobody else (seats[speaking_to].colour, names_of(seats)[speaking_to])
    )
    own = speaking_to == seating.focus and (seating.flat or seating.frames[PROMPT].width < ROOM_FOR_A_NAME)
    spread.add(_prompt(seating, PROMPT, colour, name if spread.voice == "to" and not own else "", spread.prompt))


def other_prompts(seating: Seating, seats: Sequence[Seat]) -> list[str]:
    """The frames for a prompt at each other side of a flat screen that a person sits at."""
    attended = {side for who, side in zip(seats, seating.sides, strict=True) if who.bot is None}
    return [frame for seat, frame in seating.prompts.items() if seating.sides[seat] in attended]


def lay_other_prompts(spread: Spread, seating: Seating, seats: Sequence[Seat], mover: int | None) -> None:
    """They tell whose turn it is, or how the game ended."""
    for frame in other_prompts(seating, seats):
        if mover is None or spread.voice == "everyone":
            spread.add(_prompt(seating, frame, "", "", spread.prompt))
        else:
            spread.add(_prompt(seating, frame, seats[mover].colour, "", is_playing(names_of(seats)[mover])))


def lay_notice(spread: Spread, seating: Seating, notice: Notice, open_rule: Callable[[], object]) -> None:
    """A slip of card in the prompt's place. A rule has a button where there is room, and else the slip is one."""
    room = seating.frames[PROMPT]
    pressable = bool(notice.rule) and seating.prompt_in_reach
    button = RULE_BUTTON if pressable and room.width >= 800 else 0
    width = min(room.width, max(420, text.width_of(notice.words, 27 * comfort.text_size) * 1.04 + 90 + button))
    height = max(room.height, Note.height_for(notice.words, width, button))
    at = _at_edge(seating, PROMPT, height)
    spread.add(
        Piece("notice", Note(width, height, notice.words, notice.icon, button), at, height=8, solid=True, glow="")
    )
    spread.add(*notice.marks)
    if button:
        look = Button(button - 14, 52, _("See rule"), points=TEXT)
        spread.add(Piece("notice-rule", look, at.moved(width / 2 - button / 2 - 2, 0), layer=1, glow=""))
    if pressable:
        spread.controls.append(Control(piece="notice-rule" if button else "notice", tap=open_rule))
