"""The things that only the kiosk has."""

from __future__ import annotations

from math import cos, sin, tau

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.rules.registry import game_type
from deepseam.scenes.menus.boxes import DIFFICULTIES, GameBox
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Faint, Sprite, paint_plate
from deepseam.table.theme import BRASS, CREAM, FADED_INK, GOLD, INK, NIGHT, SEAT_COLOURS, TEXT, WARNING

_MEDALS = ("#f2c14e", "#cfd3d8", "#d99a62")


class Invitation(Boxed, frozen=True):
    """A brass-edged sign: some boxes, the event's title, and a hand about to touch."""

    title: str
    games: tuple[str, ...]
    promise: str

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        zoom = height / 244
        canvas.picture("table/brass", canvas.whole, 44 * zoom, stretch=True)
        canvas.rect(canvas.inset(7 * zoom), NIGHT, 38 * zoom)
        canvas.rect(canvas.inset(15 * zoom), "#b8904a90", 30 * zoom, 1.5)
        left = 36 * zoom
        if width > 4.5 * height:
            left = 430 * zoom
            for index, game in reversed(list(enumerate(self.games))):
                side = (0, -1, 1)[index]
                box = GameBox(game, 400).painted(canvas.scale * zoom * (0.4 if side else 0.5)).surface
                canvas.paste(box, (225 + side * 108) * zoom, height / 2 + 6 * abs(side), side * 11)
        room, top, title = width - left - 210 * zoom, 18 * zoom, max(32, 44 * zoom)
        promise = text.height_of(self.promise, room, TEXT + 1) if self.promise else 0
        canvas.text(self.title, (left, top, room, title), max(TEXT, 38 * zoom), CREAM, "title", name=True)
        canvas.text(
            _("Touch to play"), (left, top + title, room, height - 2 * top - title - promise), 96 * zoom, GOLD, "title"
        )
        canvas.text(self.promise, (left, height - top - promise - 2, room, promise), TEXT + 1, CREAM)
        for radius, colour in ((50, "#f7d27c40"), (35, "#f7d27c90"), (20, GOLD)):
            canvas.circle(width - 142 * zoom, 84 * zoom, radius * zoom, colour, 4 * zoom)
        canvas.sprite("table/hand", width - 112 * zoom, 142 * zoom, 108 * zoom, angle=-14)


class Tag(Boxed, frozen=True):
    """A card under a box: its players, the minutes of its short form, and its difficulty."""

    game: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        manual, counts = board_type(self.game).manual, game_type(self.game).player_counts
        facts = (
            ("person", _("{least}–{most} players").format(least=counts[0], most=counts[-1])),
            ("clock", _("{minutes} min").format(minutes=manual.minutes[0])),
            ("hint", _(DIFFICULTIES[manual.difficulty - 1])),
        )
        pitch = (self.height - 14) / len(facts)
        for index, (icon, words) in enumerate(facts):
            top = 6 + index * pitch
            canvas.sprite(f"table/icon-{icon}", 32, top + pitch / 2, 28, tint=FADED_INK)
            canvas.text(words, (58, top, self.width - (140 if icon == "hint" else 66), pitch), 26, INK, align="left")
        for step in range(3):
            x, y = self.width - 70 + step * 24, 6 + 2.5 * pitch
            canvas.circle(x, y, 10, FADED_INK, 0 if step < manual.difficulty else 2)


class Chair(Boxed, frozen=True):
    """With a person's badge on it, or a bot, or free."""

    colour: str
    sitter: str

    def paint(self, canvas: Canvas) -> None:
        x, chair = self.width / 2, Sprite("table/chair", self.height * 0.84)
        canvas.look(chair if self.sitter else Faint(chair, 0.62), x, self.height / 2)
        y, size = self.height * 0.42, self.height * 0.48
        if self.sitter == "person":
            canvas.circle(x + 3, y + 6, size / 2, "#00000060")
            canvas.sprite(f"table/badge-{self.colour}", x, y, size)
        elif self.sitter == "bot":
            canvas.circle(x + 3, y + 6, size * 0.45, "#00000060")
            canvas.circle(x, y, size * 0.45, SEAT_COLOURS[self.colour])
            canvas.circle(x, y, size * 0.37, NIGHT)
            canvas.sprite("table/icon-bot", x, y, size * 0.52, tint=CREAM)
        else:
            canvas.circle(x, y, size * 0.32, "#1d150fd0")
            canvas.circle(x, y, size * 0.32, GOLD, 3)
            canvas.sprite("table/icon-plus", x, y, size * 0.36, tint=GOLD)


class Dial(Boxed, frozen=True):
    """A brass clock, with a stud lit for each second that is left."""

    left: int
    whole: int

    def paint(self, canvas: Canvas) -> None:
        middle = self.width / 2
        canvas.picture("table/brass", canvas.whole, middle, stretch=True)
        canvas.circle(middle, middle, middle - 10, NIGHT)
        for second in range(self.whole):
            angle, reach = tau * second / self.whole, middle - 34
            colour = GOLD if second < self.left else "#4a3a26"
            canvas.circle(middle + reach * sin(angle), middle - reach * cos(angle), 10, colour)
        canvas.text(str(self.left), canvas.inset(56), 120, CREAM, "bold")


class Reminder(Boxed, frozen=True):
    """A countdown for one side of a flat screen."""

    question: str
    advice: str
    dial: Dial

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 20)
        canvas.text(self.question, (20, 12, self.width - 40, 100), 44, GOLD, "title")
        canvas.look(self.dial, self.width / 2, self.height / 2 + 8, zoom=(self.height - 216) / self.dial.height)
        canvas.text(self.advice, (20, self.height - 94, self.width - 40, 80), 28, CREAM)


class HoldButton(Boxed, frozen=True):
    """It fills from the left for as long as it is held."""

    words: str
    share: float

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, NIGHT, 30)
        if self.share:
            canvas.rect((0, 0, 60 + (self.width - 60) * self.share, self.height), "#8f2214", 30)
        canvas.rect(canvas.whole, WARNING, 30, 3)
        canvas.text(self.words, (14, 2, self.width - 28, self.height - 6), 28, CREAM, "bold")


class Ranking(Boxed, frozen=True):
    """A sheet of places, initials and scores, with room for `places` of them."""

    title: str
    rows: tuple[tuple[int, str, int], ...]
    places: int
    marked: int = 0

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 16)
        width, pitch = self.width, (self.height - 84) / self.places
        canvas.text(self.title, (16, 8, width - 32, 54), 36, INK, "title")
        canvas.rect((22, 64, width - 44, 2.5), BRASS)
        for index in range(self.places):
            top = 70 + index * pitch
            place, initials, score = self.rows[index] if index < len(self.rows) else (index + 1, "", 0)
            if place == self.marked:
                canvas.rect((14, top + 1, width - 28, pitch - 2), "#ffd24a90", 10)
                canvas.rect((14, top + 1, width - 28, pitch - 2), INK, 10, 2)
            if place <= len(_MEDALS):
                canvas.circle(62, top + pitch / 2 + 2, 25, "#00000050")
                canvas.circle(62, top + pitch / 2, 25, _MEDALS[place - 1])
            canvas.text(str(place), (24, top, 76, pitch), 28, INK, "bold")
            if index < len(self.rows):
                canvas.text(initials, (118, top, width - 280, pitch), 38, INK, "bold", "left", name=True)
                canvas.text(str(score), (width - 156, top, 120, pitch), 38, INK, "bold", "right")
            elif index == 0:
                canvas.text(_("Be the first!"), (118, top, width - 150, pitch), TEXT + 6, FADED_INK, align="left")
            else:
                canvas.rect((118, top + pitch * 0.68, width - 154, 1.5), "#00000038")
