"""What surrounds every game: the title, the prompt, the buttons, the turn summary and notices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from deepseam.boards import Spread
from deepseam.boards.board import Role, names_of
from deepseam.boards.manual import Manual
from deepseam.language import N_, _
from deepseam.match import Seat
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, Label, Plate, paint_plate
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.seating import CHOICES, CONTROLS, PROMPT, SUMMARY, TITLE, Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import BOARD, NOTICE, TRAY, Piece, Spot
from deepseam.table.theme import CREAM, GOLD, INK, WARNING, comfort

ROLES: tuple[Role, ...] = get_args(Role)
_CAPTIONS = {
    "undo": N_("Undo"),
    "hint": N_("Hint"),
    "fit": N_("Fit"),
    "log": N_("Log"),
    "rules": N_("Rules"),
    "menu": N_("Menu"),
    "chair": N_("Seats"),
    "back": N_("Back"),
    "play": N_("Run"),
    "pause": N_("Pause"),
    "next": N_("Next"),
    "first": N_("First"),
    "last": N_("Last"),
}
"""The word under each tool's icon."""


class Tool(NamedTuple):
    key: str
    """Also the name of its icon."""
    words: str
    call: Callable[[], object] | None
    """None while it cannot be used."""
    repeats: bool = False


class Notice(NamedTuple):
    words: str
    icon: str = "hint"
    rule: str = ""
    """The rule that its button opens."""
    marks: Sequence[Piece] = ()


class Prompt(Boxed, frozen=True):
    colour: str
    name: str
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 34)
        left = 28.0
        if self.name:
            named = min(text.width_of(self.name, 33, "title") + 6, self.width * 0.22)
            canvas.sprite(f"table/badge-{self.colour}", 38, self.height / 2, 46)
            canvas.text(self.name, (70, self.height / 2 - 22, named, 44), 32, GOLD, "title", "left", name=True)
            left = 70 + named + 14
        canvas.text(self.words, (left, 4, self.width - left - 22, self.height - 8), 28, CREAM, align="left")


class Summary(Boxed, frozen=True):
    title: str
    steps: tuple[tuple[str, str], ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        wide = self.width > 300
        canvas.text(self.title, (8, 6, self.width - 16, 40), 28, INK, "title", minor=True)
        canvas.rect((14, 48, self.width - 28, 2), "#b8904a")
        pitch, icon = (self.height - 62) / len(self.steps), 70 if wide else 40
        for index, (sprite, words) in enumerate(self.steps):
            top = 54 + index * pitch
            canvas.sprite(sprite, 8 + icon / 2, top + pitch / 2, icon, icon * 1.2)
            canvas.rect((14, top, self.width - 28, 1), "#b8904a70" if index else "#00000000")
            box = icon + 13, top + 6, self.width - icon - 17, pitch - 12
            canvas.text(words, box, 28 if wide else 19, align="left", minor=True)


class Note(Boxed, frozen=True):
    words: str
    icon: str
    clear: float = 0

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 16)
        warning = self.icon == "close"
        canvas.rect(canvas.whole, WARNING if warning else "#b8904a", 16, 3)
        canvas.sprite(f"table/icon-{self.icon}", 38, self.height / 2, 38, tint="#a52a18" if warning else INK)
        canvas.text(self.words, (70, 6, self.width - 84 - self.clear, self.height - 14), 26, align="left")


def _middle(seating: Seating, frame: str) -> Spot:
    return Spot(frame, seating.frames[frame].width / 2, seating.frames[frame].height / 2)


def lay_surroundings(spread: Spread, seating: Seating, manual: Manual, open_rules: Callable[[], object] | None) -> None:
    frames = seating.frames
    if TRAY in frames:
        well = Plate(frames[TRAY].width, frames[TRAY].height, "well")
        spread.add(Piece(TRAY, well, _middle(seating, TRAY), layer=-10, height=0, solid=True, glow=""))
    if TITLE in frames:
        title = Label(frames[TITLE].width, 56, _(manual.title), 46, GOLD, "title", "left")
        spread.add(Piece(TITLE, title, _middle(seating, TITLE), height=2))
    if TITLE in frames and open_rules:
        steps = tuple((sprite, manual.say(words)) for sprite, words in manual.summary)
        card = Summary(frames[SUMMARY].width, frames[SUMMARY].height, _("Your turn"), steps)
        large = Summary(460, 460, _("Your turn"), steps)
        spread.add(Piece(SUMMARY, card, _middle(seating, SUMMARY), closeup=large, glow=""))
        spread.controls.append(Control(piece=SUMMARY, tap=open_rules))


def lay_prompt(spread: Spread, seating: Seating, seats: Sequence[Seat], mover: int | None) -> None:
    frame = seating.frames[PROMPT]
    colour, name = ("", "") if mover is None else (seats[mover].colour, names_of(seats)[mover])
    needed = text.width_of(name, 33, "title") + text.width_of(spread.prompt, 29 * comfort.text_size) * 1.04 + 120
    look = Prompt(min(frame.width, max(needed, 500)), frame.height, colour, name, spread.prompt)
    spread.add(Piece(PROMPT, look, _middle(seating, PROMPT), solid=True))


def lay_choices(spread: Spread, seating: Seating) -> None:
    """The board's buttons, each in the place of its role: in a column in the rail, or in a row beside the prompt."""
    frame = seating.frames[CHOICES]
    for name, choice in spread.choices.items():
        place = ROLES.index(choice.role) + 0.5
        if seating.flat:
            pitch = frame.width / len(ROLES)
            look = Button(pitch - 6, frame.height, choice.words, points=24)
            at = Spot(CHOICES, place * pitch, frame.height / 2)
        else:
            pitch = frame.height / len(ROLES)
            look = Button(frame.width, pitch - 4, choice.words, points=24)
            at = Spot(CHOICES, frame.width / 2, place * pitch)
        spread.add(Piece(name, look, at, solid=True))


def lay_tools(spread: Spread, seating: Seating, tools: Sequence[Tool]) -> None:
    """Within reach: at the foot of the rail, or in a row at two corners of a flat screen."""
    for side, name in enumerate(CONTROLS):
        if (frame := seating.frames.get(name)) is None:
            continue
        columns = len(tools) if seating.flat else 3
        pitch, rows = frame.width / columns, -(-len(tools) // columns)
        for index, tool in enumerate(tools):
            at = Spot(name, (index % columns + 0.5) * pitch, (index // columns + 0.5) * frame.height / rows)
            look = Button(min(58, pitch - 3), min(58, pitch + 2), icon=tool.key, enabled=tool.call is not None)
            piece = f"{tool.key}:far" if side else tool.key
            if not seating.flat and tool.key in _CAPTIONS:
                caption = Label(pitch + 2, 24, _(_CAPTIONS[tool.key]), 18, minor=True)
                spread.add(Piece(f"{piece}:caption", caption, at.moved(0, 30), height=0))
                at = at.moved(0, -11)
            spread.add(Piece(piece, look, at, about=tool.words, closeup=Label(240, 8, ""), glow="", solid=True))
            if tool.call:
                spread.controls.append(Control(piece=piece, tap=tool.call, repeats=tool.repeats))


def lay_notice(
    spread: Spread,
    seating: Seating,
    margins: tuple[float, float],
    camera: Frame,
    notice: Notice,
    open_rule: Callable[[], object],
) -> None:
    """A slip of card, with a button to its rule, at whichever edge of the board it hides less that matters."""
    across, along = seating.window_units
    button = 170 if notice.rule else 0
    width = min(across, 1000, text.width_of(notice.words, 27 * comfort.text_size) * 1.04 + 100 + button)
    width = max(width, 420)
    height = max(72, text.height_of(notice.words, width - 84 - button, 26 * comfort.text_size) + 18)
    used = {name for move in spread.moves for name in (move.pick, move.to)}
    wanted = [piece.at for piece in (*notice.marks, *(each for each in spread.pieces if each.id in used))]
    points = [seating.frames[NOTICE].to_units(*camera.to_pixels(at.x, at.y)) for at in wanted if at.frame == BOARD]
    edges = (height - along) / 2 + margins[0] + 4, (along - height) / 2 - margins[1] - 4
    at = Spot(
        NOTICE,
        0,
        min(edges, key=lambda edge: sum(abs(x) < width / 2 and abs(y - edge) < height / 2 + 30 for x, y in points)),
    )
    spread.add(Piece("notice", Note(width, height, notice.words, notice.icon, button), at, height=8), *notice.marks)
    if notice.rule:
        look = Button(button - 14, 54, _("See rule"), points=24)
        spread.add(Piece("notice-rule", look, at.moved(width / 2 - button / 2 - 4, 0), layer=1, glow=""))
        spread.controls.append(Control(piece="notice-rule", tap=open_rule))
