"""A game's box, and what is printed on it."""

from __future__ import annotations

from collections.abc import Iterable

from deepseam.boards import board_type
from deepseam.language import N_, _
from deepseam.rules.registry import folder_of, game_type
from deepseam.scenes.page import Page
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Picture, paint_plate
from deepseam.table.theme import CREAM, GOLD, TEXT

LEVEL_NAMES = {
    None: N_("Person"),
    "random": N_("Random bot"),
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "hard": N_("Hard bot"),
}
DIFFICULTIES = (N_("Easy"), N_("Medium"), N_("Deep"))
ICON = 28
SHELF = 70


def lay_shelves(page: Page, tops: Iterable[float]) -> None:
    """One across the page at each height that something stands at."""
    for index, top in enumerate(sorted(set(tops))):
        page.put(
            f"shelf:{index}",
            Picture(page.body.width, SHELF, "table/shelf", 6),
            (page.body.centerx, top + 22),
            height=12,
        )


class GameBox(Look, frozen=True):
    """Standing up, with its top and its side in view."""

    game: str
    width: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * 0.76

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        depth, lid = width * 0.04, f"{folder_of(self.game)}/box"
        front = 0, depth, width - depth, height - depth
        canvas.polygon([(0, depth), (depth, 0), (width, 0), (width - depth, depth + 1)], "#c9a869")
        canvas.polygon(
            [(width - depth - 1, depth), (width, 0), (width, height - depth), (width - depth - 1, height)], "#4d3418"
        )
        canvas.picture(lid, front, 2)
        canvas.rect(front, "#00000060", 2, 1.5)
        canvas.rect((7, depth + 7, width - depth - 14, height - depth - 14), "#f7d27c90", 3, 1.5)
        title = _(board_type(self.game).manual.title)
        room, size = width - depth - min(32, width * 0.08), max(TEXT, width * 0.115)
        lines = 1 if text.width_of(title, TEXT + 3, "title") < room else 2
        box = (width - depth - room) / 2, depth + 10, room, max(height * 0.23, 30 * lines)
        canvas.text(title, box, size, "#ffe6a0", "title", outline="#24140a")


class Facts(Boxed, frozen=True):
    """A plaque with a game's players, minutes and difficulty."""

    game: str
    short_only: bool = False

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 10)
        manual, counts = board_type(self.game).manual, game_type(self.game).player_counts
        minutes = str(manual.minutes[0]) if self.short_only else "{}–{}".format(*manual.minutes)
        facts = {
            "person": f"{counts[0]}–{counts[-1]}",
            "clock": _("{minutes} min").format(minutes=minutes),
            "hint": _(DIFFICULTIES[manual.difficulty - 1]),
        }
        widths = [text.width_of(words, TEXT) * 1.04 + ICON for words in facts.values()]
        left, spare = 6.0, (self.width - 12 - sum(widths)) / len(widths)
        for (icon, words), width in zip(facts.items(), widths, strict=True):
            indent = max(0, spare / 2)
            canvas.sprite(f"table/icon-{icon}", left + indent + 14, self.height / 2, 24, tint=GOLD)
            box = left + indent + ICON, 4, width + spare - indent - ICON, self.height - 8
            canvas.text(words, box, TEXT, CREAM, align="left")
            left += width + spare
