"""What lies beside a game as people come and go. None of it covers the board or stops the play."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deepseam.boards import Spread
from deepseam.kiosk.seating.place_looks import Chair, FreePlace
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.page import Call
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.prompts import Note
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Button
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM
from deepseam.table.layout.seating import Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece

NOTE_HEIGHT, WIDEST_NOTE, WIDEST_ANSWER = 92, 1100, 280
SLIP = 440, 48
BENCH, BENCH_HEIGHT, BENCH_BUTTON, BENCH_WORDS = "bench", 132, 150, 300


class Answer(NamedTuple):
    name: str
    look: Callable[[float, float], Look]
    tap: Call


def question(name: str, side: int, words: str, icon: str, answers: Sequence[Answer], target: float) -> Aside:
    """A note along one side, which faces it."""

    def lay(spread: Spread, frame: Frame) -> None:
        pitch = min(WIDEST_ANSWER, frame.width * 0.3)
        note = Note(min(WIDEST_NOTE, frame.width), NOTE_HEIGHT, words, icon, len(answers) * pitch + 4)
        at = middle(name, frame)
        spread.add(Piece(name, note, at, layer=2, height=8, solid=True))
        for count, answer in enumerate(reversed(answers)):
            spot = at.moved(note.width / 2 - 6 - (count + 0.5) * pitch, 0)
            spread.add(Piece(answer.name, answer.look(pitch - 8, max(76, target)), spot, layer=3))
            spread.controls.append(Control(piece=answer.name, tap=answer.tap))

    return Aside(name, side, NOTE_HEIGHT, side, lay)


def slip(name: str, side: int, words: str) -> Aside:
    """A few words along one side, which face it."""

    def lay(spread: Spread, frame: Frame) -> None:
        note = Note(min(SLIP[0], frame.width), SLIP[1], words, "chair")
        spread.add(Piece(name, note, middle(name, frame), height=6, glow=""))

    return Aside(name, side, SLIP[1], side, lay)


def bench(bots: Mapping[int, Seat], join: Callable[[int], object], menu: Call, seating: Seating) -> Aside:
    """On an upright screen: the bots' chairs, and the way to the menu."""

    def lay(spread: Spread, frame: Frame) -> None:
        pitch = min(BENCH_HEIGHT * 0.87, (frame.width - BENCH_BUTTON - 80) / max(1, len(bots)))
        taken = len(bots) * pitch + BENCH_BUTTON + 16
        words = _("Tap a bot to take its place.") if frame.width - taken >= BENCH_WORDS else ""
        note = Note(min(frame.width, taken + (460 if words else 70)), BENCH_HEIGHT, words, "chair", taken)
        at = middle(BENCH, frame)
        spread.add(Piece(BENCH, note, at, layer=2, height=8, solid=True))
        right = note.width / 2 - 12
        button = Button(BENCH_BUTTON - 8, max(72, seating.target), _("Menu"))
        spread.add(Piece("menu", button, at.moved(right - button.width / 2, 0), layer=3, glow=""))
        spread.controls.append(Control(piece="menu", tap=menu))
        for count, (index, seat) in enumerate(reversed(list(bots.items()))):
            spot = at.moved(right - BENCH_BUTTON - (count + 0.5) * pitch, 0)
            spread.add(Piece(f"join:{index}", Chair(pitch, pitch / 0.87 - 8, seat), spot, layer=3))
            spread.controls.append(Control(piece=f"join:{index}", tap=partial(join, index)))

    return Aside(BENCH, BOTTOM, BENCH_HEIGHT, BOTTOM, lay)


def lay_free_place(spread: Spread, seating: Seating, name: str, frame: str, join: Call | None) -> None:
    """At the edge of a flat screen. With no `join` it has just been taken."""
    room = seating.frames[frame]
    look = FreePlace(room.width - 4, room.height - 2, _("Join") if join else _("One moment"))
    spread.add(Piece(name, look, middle(frame, room), solid=True, glow=""))
    if join:
        spread.controls.append(Control(piece=name, tap=join))
