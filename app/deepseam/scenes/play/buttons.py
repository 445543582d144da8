"""The buttons round a game: the board's choices, the round tools, and arrows to what is lit beyond the window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from deepseam.boards import Spread
from deepseam.boards.board import Choice
from deepseam.language import N_, _
from deepseam.table.art import text
from deepseam.table.art.looks import Button, Label
from deepseam.table.layout.camera import Camera
from deepseam.table.layout.frames import rotated
from deepseam.table.layout.seating import CHOICES, Seating, ToolTray
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import NOTICE, Piece, Spot
from deepseam.table.theme import TEXT

GROWTH = 0.4
"""How far a button with long words may reach into an empty place beside its own: never to the middle."""
_CAPTIONS = {
    "undo": N_("Undo"),
    "hint": N_("Hint"),
    "menu": N_("Menu"),
    "chair": N_("Seats"),
    "back": N_("Back"),
    "play": N_("Run"),
    "pause": N_("Pause"),
    "next": N_("Next"),
}


class Tool(NamedTuple):
    key: str
    """Also the name of its icon."""
    words: str
    call: Callable[[], object] | None
    """None while it cannot be used."""
    repeats: bool = False
    only_for: int | None = None
    """Where each seat has its own tools, the one seat that may use this."""
    lit: bool = False


def lay_choices(spread: Spread, seating: Seating) -> None:
    """The board's buttons, each in the place of its role."""
    by_frame: dict[str, dict[str, Choice]] = {}
    for name, choice in spread.choices.items():
        side = seating.sides[seating.focus if choice.seat is None else choice.seat]
        own = (frame for seat, frame in seating.news.items() if seating.flat and seating.sides[seat] == side)
        by_frame.setdefault(next(own, CHOICES), {})[name] = choice
    for where, choices in by_frame.items():
        _lay_row(spread, seating, where, choices)


def offer_control(spread: Spread, seating: Seating, name: str, words: str, tap: Callable[[], object]) -> None:
    """A button of the app's own, in the first place that the board leaves free."""
    taken = {choice.role for choice in spread.choices.values()}
    if role := next((role for role in seating.needs.roles if role not in taken), None):
        spread.choices[name] = Choice(words, role)
        spread.controls.append(Control(piece=name, tap=tap))


def _lay_row(spread: Spread, seating: Seating, where: str, choices: dict[str, Choice]) -> None:
    frame, roles, columns = seating.frames[where], seating.needs.roles, seating.choice_columns
    across, down = frame.width / columns, frame.height / -(-len(roles) // columns)
    taken = {roles.index(choice.role) for choice in choices.values()}
    usual = min(66, down - 12) if columns == 1 else 66
    for name, choice in choices.items():
        place = roles.index(choice.role)
        row, column = divmod(place, columns)
        left = GROWTH * across if column > 0 and place - 1 not in taken else 0
        right = GROWTH * across if column + 1 < columns and place + 1 not in taken else 0
        lacking = text.width_of(choice.words, TEXT + 1, "bold") + 36 - across
        share = min(1.0, max(0.0, lacking) / (left + right)) if left + right else 0
        width = across - 6 + (left + right) * share
        lines = text.height_of(choice.words, width - 20, TEXT, "bold") + 4
        look = Button(width, min(down - 2, max(usual, seating.target, lines)), choice.words, points=TEXT + 1)
        at = Spot(where, (column + 0.5) * across + (right - left) * share / 2, (row + 0.5) * down)
        spread.add(Piece(name, look, at, solid=True))


def lay_tools(
    spread: Spread, seating: Seating, tray: ToolTray, tools: Sequence[Tool], asked: Callable[[int], None]
) -> None:
    """`asked` is told which seat's tool is used, before it is."""
    frame = seating.frames[tray.frame]
    across, down = frame.width / tray.columns, frame.height / -(-(tray.stop - tray.start) // tray.columns)
    side = max(seating.target, min(60, across - 4, down - 4))
    seat = seating.focus if tray.seat is None else tray.seat
    for index, tool in enumerate(tools[tray.start : tray.stop]):
        call = tool.call if tray.seat is None or tool.only_for in (None, seat) else None
        if call is None and tool.key == "fit":
            continue
        name = tool.key if tray.seat is None else f"{tool.key}:{seat}"
        at = Spot(tray.frame, (index % tray.columns + 0.5) * across, (index // tray.columns + 0.5) * down)
        if tray.captions and tool.key in _CAPTIONS:
            caption = Label(across + 2, 26, _(_CAPTIONS[tool.key]), 19, minor=True)
            spread.add(Piece(f"{name}:caption", caption, at.moved(0, 38), height=0))
            at = at.moved(0, -8)
        look = Button(side, side, icon=tool.key, enabled=call is not None)
        glow = None if tool.lit and call else ""
        spread.add(Piece(name, look, at, about=tool.words, closeup=Label(240, 8, ""), glow=glow, solid=True))
        if call:
            spread.controls.append(Control(piece=name, tap=partial(_use, asked, seat, call), repeats=tool.repeats))


def _use(asked: Callable[[int], None], seat: int, call: Callable[[], object]) -> None:
    asked(seat)
    call()


def lay_arrows(spread: Spread, seating: Seating, camera: Camera) -> None:
    """At each edge of the board's window beyond which something is lit. A tap goes there."""
    frame, size = seating.frames[NOTICE], seating.target + 10
    for side in camera.out_of_view():
        x, y = rotated(0, seating.size_from(side)[1] / 2 - size / 2 - 2, side - frame.angle)
        at = Spot(NOTICE, x, y, side + 90 - frame.angle)
        about = _("More can be done over there.")
        spread.add(Piece(f"beyond:{side}", Button(size, size, icon="next"), at, about=about, solid=True))
        spread.controls.append(Control(piece=f"beyond:{side}", tap=partial(_go_beyond, camera, side)))


def _go_beyond(camera: Camera, side: int) -> None:
    if box := camera.out_of_view().get(side):
        camera.go_to(box)
