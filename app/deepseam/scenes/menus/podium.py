"""The players' figures at the end of a game, the winners with the trophy, and a card with each one's award."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from deepseam.boards.ending import Ending
from deepseam.scenes.page import Page
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Sprite, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import GAP, Cell, centred
from deepseam.table.layout.screen import BOTTOM, cut
from deepseam.table.theme import FADED_INK, INK, SEAT_COLOURS, TEXT

NARROWEST_CARD, WIDEST_CARD, CARD_HEIGHT = 224, 380, 290
STRIP = Cell(least=(430, 168), most=(640, 190), gap=12)
"""For cards that lie in rows under the figures."""
WINNERS_SHARE = 1.7
"""How much larger a winner's figure is than another's."""


class Placing(NamedTuple):
    seat: int
    name: str
    colour: str
    bot: bool
    won: bool
    standing: str
    title: str
    picture: str
    deed: str


def placings(ending: Ending[Any, Any]) -> list[Placing]:
    """The winners first, then the others from the best down."""
    winners, standings = ending.result.winners, ending.game.standings(ending.match.state)
    found = [
        Placing(
            seat=index,
            name=ending.names[index],
            colour=seat.colour,
            bot=seat.bot is not None,
            won=index in winners,
            standing=ending.standing(index),
            title=award.title,
            picture=award.picture,
            deed=award.deed,
        )
        for index, (seat, award) in enumerate(zip(ending.match.seats, ending.awards(), strict=True))
    ]
    return sorted(found, key=lambda placing: (not placing.won, -standings[placing.seat]))


class AwardCard(Boxed, frozen=True):
    placing: Placing

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        canvas.rect((0, 0, self.width, 12), SEAT_COLOURS[self.placing.colour], 6)
        if self.placing.won:
            canvas.rect(canvas.whole, "#f7c63c", 14, 4)
        if self.height > STRIP.most[1]:
            self._paint_upright(canvas)
        else:
            self._paint_strip(canvas)

    def _paint_upright(self, canvas: Canvas) -> None:
        placing, inner = self.placing, self.width - 24
        width = min(inner, text.width_of(placing.name, 32, "title") + 54 + 34 * placing.bot)
        self._paint_name(canvas, FRect((self.width - width) / 2, 18, width, 44))
        canvas.text(placing.standing, (12, 60, inner, 36), 26, FADED_INK)
        canvas.rect((16, 100, self.width - 32, 1.5), "#b8904a")
        canvas.sprite(placing.picture, 40, 140, 54, 56)
        canvas.text(placing.title, (72, 104, self.width - 80, 72), 27, INK, "bold", "left")
        canvas.text(placing.deed, (12, 178, inner, self.height - 188), TEXT + 1, top=True)

    def _paint_strip(self, canvas: Canvas) -> None:
        placing = self.placing
        standing = text.width_of(placing.standing, TEXT) + 12
        self._paint_name(canvas, FRect(12, 16, self.width - standing - 32, 42))
        canvas.text(placing.standing, (self.width - standing - 14, 16, standing, 42), TEXT, FADED_INK, align="right")
        canvas.sprite(placing.picture, 46, (self.height + 54) / 2, 64, 72)
        canvas.text(placing.title, (88, 58, self.width - 98, 36), 27, INK, "bold", "left")
        canvas.text(placing.deed, (88, 94, self.width - 98, self.height - 102), TEXT, align="left", top=True)

    def _paint_name(self, canvas: Canvas, box: FRect) -> None:
        canvas.sprite(f"table/badge-{self.placing.colour}", box.left + 19, box.centery, 38)
        left = box.left + 44
        if self.placing.bot:
            canvas.sprite("table/icon-bot", left + 14, box.centery, 28, 28, tint=FADED_INK)
            left += 34
        canvas.text(
            self.placing.name, (left, box.top, box.right - left, box.height), 32, INK, "title", "left", name=True
        )


class Lamplight(Boxed, frozen=True):
    """A warm pool on the cloth."""

    def paint(self, canvas: Canvas) -> None:
        glow = Canvas(64, 64, 1)
        for radius in range(31, 4, -1):
            glow.circle(32, 32, radius, "#ffd98a06")
        canvas.paste(pygame.transform.smoothscale(glow.surface, canvas.surface.size), self.width / 2, self.height / 2)


def _abreast(ranked: Sequence[Placing]) -> list[Placing]:
    """As on a podium: the best in the middle, and the others to either side."""
    return [*reversed(ranked[1::2]), *ranked[::2]]


def lay_podium(page: Page, ending: Ending[Any, Any], ranked: Sequence[Placing]) -> None:
    body, count = page.body, len(ranked)
    if not page.portrait and body.width >= count * (NARROWEST_CARD + GAP) - GAP:
        line = _abreast(ranked)
        widths = [min(WIDEST_CARD, (body.width + GAP) / count - GAP)] * count
        area = centred(body, body.width, 820)
        cards = flow.row(cut(area, BOTTOM, CARD_HEIGHT), widths)
        _lay_figures(page, ending, line, flow.row(area, widths))
        laid = list(zip(line, cards, strict=True))
    else:
        across = max(1, int((body.width + STRIP.gap) / (STRIP.least[0] + STRIP.gap)))
        needed = -(-count // across) * (STRIP.least[1] + STRIP.gap) + GAP
        stage = page.take(max(200, min(520, body.height - needed)), gap=8)
        widths = [230 * (WINNERS_SHARE if placing.won else 1) for placing in _abreast(ranked)]
        _lay_figures(page, ending, _abreast(ranked), flow.row(stage, widths, 0))
        laid = page.grid(page.body, ranked, STRIP)
    for placing, box in laid:
        page.put(f"award:{placing.seat}", AwardCard(*box.size, placing), box.center, height=6)


def _figure(ending: Ending[Any, Any], seat: int, height: float) -> Look:
    return Sprite(f"table/badge-{ending.match.seats[seat].colour}", height * 0.6)


def _lay_figures(page: Page, ending: Ending[Any, Any], line: Sequence[Placing], boxes: Sequence[FRect]) -> None:
    """Each stands at the foot of its box."""
    won = [box for placing, box in zip(line, boxes, strict=True) if placing.won]
    tallest = min(boxes[0].height, 1.5 * max(box.width for box in boxes))
    if won:
        light = won[0].unionall(won).inflate(tallest, 0).clip(page.whole)
        page.put("light", Lamplight(*light.size), light.center, height=0)
    for placing, box in sorted(zip(line, boxes, strict=True), key=lambda each: each[0].won):
        look = _figure(ending, placing.seat, tallest if placing.won else min(tallest / WINNERS_SHARE, box.width * 1.5))
        at = box.centerx, box.bottom - look.size[1] / 2
        page.put(f"figure:{placing.seat}", look, at, height=10, about=placing.name)
    if won:
        cup, box = Sprite("table/trophy", tallest * 0.36), won[(len(won) - 1) // 2]
        at = min(box.centerx + tallest * 0.34, page.body.right - cup.width / 2), box.bottom - cup.size[1] / 2
        page.put("trophy", cup, at, height=8)
