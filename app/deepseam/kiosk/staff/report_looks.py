"""The day's report on the table: brass-edged counters, a ledger, and the hours as stacks of coins on a shelf."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from deepseam.language import _
from deepseam.rules.registry import folder_of
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout import flow
from deepseam.table.theme import CREAM, FADED_INK, GOLD, INK, TEXT, WARNING

COIN_MINUTES, HIGHEST_STACK = 5, 12
NARROWEST_STACK, FEWEST_STACKS = 44, 8
RULE = "#00000030"
LEAN = 0, 1.6, -1.2, 0.8, -1.8, 1.2, -0.4
"""No stack of coins is quite straight."""


class Counter(Boxed, frozen=True):
    count: int
    words: str
    alarming: bool = False

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 14)
        lower = 38 if text.width_of(self.words, TEXT) <= self.width - 12 else 60
        colour, upper = WARNING if self.alarming else GOLD, self.height - lower - 6
        canvas.text(str(self.count), (8, 4, self.width - 16, upper), min(60, upper * 0.8), colour, "title")
        canvas.text(self.words, (6, upper, self.width - 12, lower), TEXT, CREAM)


class Stack(NamedTuple):
    hour: int
    minutes: int
    """Of play, in each hour that it stands for."""
    players: int


def stacks_of(hours: list[dict[str, int]], width: float) -> tuple[Stack, ...]:
    """From the first hour of play to the last. Where they are too many for the shelf, some share a stack."""
    busy = [each["hour"] for each in hours if each["visits"] or each["minutes"]] or [10]
    first = min(busy[0], len(hours) - FEWEST_STACKS)
    shown = hours[first : max(busy[-1] + 1, first + FEWEST_STACKS)]
    shared = ceil(len(shown) / max(1, (width - 100) // NARROWEST_STACK))
    return tuple(
        Stack(
            hour=run[0]["hour"],
            minutes=ceil(sum(each["minutes"] for each in run) / len(run)),
            players=sum(each["players"] for each in run),
        )
        for run in flow.in_rows(shown, shared)
    )


class BusyHours(Boxed, frozen=True):
    stacks: tuple[Stack, ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "well", 16)
        width, shelf = self.width, self.height - 96
        canvas.text(_("Busy hours"), (20, 8, width - 40, 44), 34, GOLD, "title", "left")
        legend = _("Minutes of play in each hour; a coin is five.")
        canvas.text(legend, (20, 50, width - 40, 34), TEXT, CREAM, align="left")
        canvas.picture("table/shelf", (8, shelf - 6, width - 16, 56), 6)
        canvas.sprite("table/icon-clock", 40, shelf + 26, 28, tint=CREAM)
        canvas.sprite("table/icon-person", 40, shelf + 72, 28, tint=GOLD)
        boxes = flow.row(FRect(70, 124, width - 90, shelf - 124), [130] * len(self.stacks), 0)
        for stack, box in zip(self.stacks, boxes, strict=True):
            top = _paint_coins(canvas, box, min(HIGHEST_STACK, ceil(stack.minutes / COIN_MINUTES)), stack.hour)
            if stack.minutes:
                canvas.text(str(stack.minutes), (box.left, top - 34, box.width, 32), 26, CREAM, "bold")
            canvas.text(str(stack.hour), (box.left, shelf + 9, box.width, 34), 26, CREAM, "bold")
            canvas.text(str(stack.players or ""), (box.left, shelf + 55, box.width, 34), 26, GOLD, "bold")


def _paint_coins(canvas: Canvas, box: FRect, coins: int, hour: int) -> float:
    """Returns how high they reach."""
    radius = min(38, box.width * 0.42)
    depth = radius * 0.3
    thick = min(radius * 0.62, (box.height - depth) / HIGHEST_STACK)
    for coin in range(coins):
        x, y = box.centerx + LEAN[(hour + coin) % len(LEAN)] * radius / 24, box.bottom - coin * thick
        _paint_disc(canvas, (x, y), (radius, depth), thick, "#5c3f16")
        _paint_disc(canvas, (x, y - 2), (radius - 1, depth), thick - 2, "#c4933a")
        for across in range(-4, 5):
            along = across / 5
            foot = y - 2 + depth * (1 - along**2) ** 0.5
            shade = "#ffe9a890" if across < 0 else "#5c3f1660"
            canvas.rect((x + along * radius - 1, foot - thick + 2, 2, thick - 2), shade)
        _paint_disc(canvas, (x, y - thick), (radius - 1, depth), 0, GOLD)
        if coin == coins - 1:
            _paint_disc(canvas, (x, y - thick), (radius * 0.7, depth * 0.66), 0, "#e0b355")
    return box.bottom - coins * thick - depth


def _paint_disc(canvas: Canvas, at: tuple[float, float], radii: tuple[float, float], rise: float, colour: str) -> None:
    """A cylinder seen from a little above, standing on a point."""
    rim = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 181, 15)]
    lower = [(at[0] + each.x * radii[0], at[1] + each.y * radii[1]) for each in rim]
    upper = [(at[0] - each.x * radii[0], at[1] - rise - each.y * radii[1]) for each in rim]
    canvas.polygon(lower + upper, colour)


class LedgerLine(NamedTuple):
    game: str
    title: str
    figures: tuple[int, ...]


def column_width(heading: str) -> float:
    return text.width_of(heading, TEXT, "bold") + 24


class Ledger(Boxed, frozen=True):
    headings: tuple[str, ...]
    lines: tuple[LedgerLine, ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        inside = FRect(14, 8, self.width - 28, self.height - 20)
        head, *rows = flow.column(inside, [52, *[110] * len(self.lines)], 0)
        widths = list(map(column_width, self.headings))
        shares = [inside.width - sum(widths), *widths]
        for heading, box in zip(self.headings, flow.row(head, shares, 4)[1:], strict=True):
            canvas.text(heading, (*box.topleft, *box.size), TEXT, FADED_INK, "bold")
        for line, row in zip(self.lines, rows, strict=True):
            canvas.rect((row.left, row.top, row.width, 1.5), RULE)
            name, *boxes = flow.row(row, shares, 4)
            lid = min(row.height - 14, 64)
            canvas.picture(f"{folder_of(line.game)}/box", (name.left, name.centery - lid / 2, lid, lid), 6)
            words = name.left + lid + 10, name.top + 2, name.width - lid - 10, name.height - 2
            canvas.text(line.title, words, 26, INK, "title", "left")
            for figure, box in zip(line.figures, boxes, strict=True):
                canvas.text(str(figure or "–"), (*box.topleft, *box.size), 32, INK if figure else FADED_INK, "bold")
