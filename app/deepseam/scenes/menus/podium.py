"""The players' figures at the end of a game, the winners with the trophy, and a card with each one's award."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from deepseam.boards.ending import Ending
from deepseam.boards.figures import Figure, figure_look
from deepseam.scenes.page import Page
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Lamplight, Sprite, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import GAP, Cell, centred
from deepseam.table.layout.screen import BOTTOM, cut
from deepseam.table.model.cues import Cheer
from deepseam.table.theme import CREAM, FADED_INK, INK, SEAT_COLOURS, TEXT

NARROWEST_CARD, WIDEST_CARD, CARD_HEIGHT, NARROW_CARD_HEIGHT = 234, 380, 256, 304
"""For cards that each lie under their figure."""
NARROWEST_STRIP, STRIP_HEIGHT = 450, 168
"""For cards that lie in rows."""
RIBBON, TALL_RIBBON = 38, 1.7
LEAST_STAGE, MOST_STAGE = 190, 680
WINNERS_SHARE = 1.7
"""How much larger a winner's figure is than another's."""
HOP = 0.16
"""How high a winner jumps, in widths of the figure."""
MOST_ENLARGED = 1.3
"""Beyond this many times the size of its picture, a figure looks soft."""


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
    honour: str
    """A new best or a trophy."""


Room = tuple[list[FRect], list[tuple[Placing, FRect]]]
"""Where the figures stand, from left to right, and where the cards lie."""


def placings(ending: Ending[Any, Any], honours: Mapping[int, Sequence[str]]) -> list[Placing]:
    """The winners first, then the others from the best down."""
    winners, total = ending.result.winners, ending.total()
    standings = total.figures if total else ending.game.standings(ending.match.state)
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
            honour=next(iter(honours.get(index, ())), ""),
        )
        for index, (seat, award) in enumerate(zip(ending.match.seats, ending.awards(), strict=True))
    ]
    return sorted(found, key=lambda placing: (not placing.won, -standings[placing.seat]))


def _longest_word(title: str) -> float:
    return max(text.width_of(word, 26, "bold") for word in title.split())


class AwardCard(Boxed, frozen=True):
    placing: Placing
    upright: bool

    @property
    def _foot(self) -> float:
        """Where the ribbon of an honour begins."""
        return self.height - (RIBBON * (TALL_RIBBON if self.upright else 1) if self.placing.honour else 0) - 6

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        canvas.rect((0, 0, self.width, 12), SEAT_COLOURS[self.placing.colour], 6)
        if self.upright:
            self._paint_upright(canvas)
        else:
            self._paint_strip(canvas)
        if self.placing.honour:
            ribbon = FRect(0, self._foot, self.width, self.height - self._foot - 10)
            canvas.rect((*ribbon.topleft, *ribbon.size), "#7a1f1a")
            canvas.text(
                self.placing.honour, (8, ribbon.top, self.width - 16, ribbon.height), TEXT, CREAM, "bold", name=True
            )

    def _paint_upright(self, canvas: Canvas) -> None:
        placing, inner = self.placing, self.width - 24
        width = min(inner, text.width_of(placing.name, 32, "title") + 54 + 34 * placing.bot)
        self._paint_name(canvas, FRect((self.width - width) / 2, 18, width, 44))
        canvas.text(placing.standing, (4, 60, self.width - 8, 36), 26, FADED_INK)
        canvas.rect((16, 100, self.width - 32, 1.5), "#b8904a")
        width = min(self.width - 80, text.width_of(placing.title, 28, "bold") + 12)
        if text.height_of(placing.title, width, 26, "bold") <= 72 and _longest_word(placing.title) <= width:
            left = (self.width - width - 64) / 2
            canvas.sprite(placing.picture, left + 28, 140, 56, 60)
            canvas.text(placing.title, (left + 64, 104, width, 72), 28, INK, "bold", "left")
        else:
            canvas.text(placing.title, (6, 104, self.width - 12, 72), 26, INK, "bold")
        canvas.text(placing.deed, (8, 178, self.width - 16, self._foot - 178), TEXT + 1, top=True)

    def _paint_strip(self, canvas: Canvas) -> None:
        placing = self.placing
        standing = text.width_of(placing.standing, TEXT) + 12
        self._paint_name(canvas, FRect(12, 16, self.width - standing - 32, 42))
        canvas.text(placing.standing, (self.width - standing - 14, 16, standing, 42), TEXT, FADED_INK, align="right")
        canvas.sprite(placing.picture, 46, 108, 64, 76)
        canvas.text(placing.title, (88, 58, self.width - 98, 36), 27, INK, "bold", "left")
        canvas.text(placing.deed, (88, 94, self.width - 98, self._foot - 96), TEXT, align="left", top=True)

    def _paint_name(self, canvas: Canvas, box: FRect) -> None:
        canvas.sprite(f"table/badge-{self.placing.colour}", box.left + 19, box.centery, 38)
        left = box.left + 44
        if self.placing.bot:
            canvas.sprite("table/icon-bot", left + 14, box.centery, 28, 28, tint=FADED_INK)
            left += 34
        canvas.text(
            self.placing.name, (left, box.top, box.right - left, box.height), 32, INK, "title", "left", name=True
        )


def _abreast(ranked: Sequence[Placing]) -> list[Placing]:
    """As on a podium: the best in the middle, and the others to either side."""
    return [*reversed(ranked[1::2]), *ranked[::2]]


def lay_podium(page: Page, ending: Ending[Any, Any], ranked: Sequence[Placing]) -> None:
    page.lay_felt()
    ribbon = RIBBON if any(placing.honour for placing in ranked) else 0
    abreast = not page.portrait and page.body.width >= len(ranked) * (NARROWEST_CARD + GAP) - GAP
    stands, cards = (_in_columns if abreast else _in_rows)(page, ranked, ribbon)
    _lay_figures(page, ending, _abreast(ranked), stands)
    for placing, box in cards:
        page.put(f"award:{placing.seat}", AwardCard(*box.size, placing, abreast), box.center, height=6)


def cheers(ending: Ending[Any, Any]) -> list[Cheer]:
    return [Cheer(f"figure:{seat}", jumps=3, height=HOP) for seat in ending.result.winners]


def _in_columns(page: Page, ranked: Sequence[Placing], ribbon: float) -> Room:
    """Each card under its figure."""
    area, count = centred(page.body, page.body.width, 860), len(ranked)
    widths = [min(WIDEST_CARD, (area.width + GAP) / count - GAP)] * count
    cards = cut(area, BOTTOM, (NARROW_CARD_HEIGHT if widths[0] < 340 else CARD_HEIGHT) + TALL_RIBBON * ribbon)
    return flow.row(area, widths), list(zip(_abreast(ranked), flow.row(cards, widths), strict=True))


def _in_rows(page: Page, ranked: Sequence[Placing], ribbon: float) -> Room:
    """The figures in a huddle, and the cards in rows under it, on several leaves if they must be."""
    body, count, height = page.body, len(ranked), STRIP_HEIGHT + ribbon
    rows = -(-count // max(1, int((body.width + GAP) / (NARROWEST_STRIP + GAP))))
    spare = body.height - rows * (height + GAP)
    if spare < LEAST_STAGE:
        spare = LEAST_STAGE + (body.height - page.button_height - GAP - LEAST_STAGE) % (height + GAP)
    body.inflate_ip(0, -max(0, spare - MOST_STAGE))
    stage = page.take(min(MOST_STAGE, spare), gap=8)
    winners = sum(placing.won for placing in ranked)
    wide = min(0.8 * stage.height, (0.42 if count > 2 else 0.56) * stage.width)
    narrow = min(wide / WINNERS_SHARE, max(60, (stage.width - wide * winners) / max(1, count - winners)))
    stands = flow.row(stage, [wide if placing.won else narrow for placing in _abreast(ranked)], 0)
    return stands, page.grid(body, ranked, Cell(least=(NARROWEST_STRIP, height), most=(680, height)))


def _figure(ending: Ending[Any, Any], placing: Placing, width: float) -> Figure:
    return figure_look(ending.cast, ending.match.seats[placing.seat], width, cheering=placing.won)


def _lay_figures(page: Page, ending: Ending[Any, Any], line: Sequence[Placing], boxes: Sequence[FRect]) -> None:
    """Each stands at the foot of its box. A figure's width is mostly air, so it may be wider than the box."""
    won = [box for placing, box in zip(line, boxes, strict=True) if placing.won]
    tallest = max(_figure(ending, placing, 1).size[1] for placing in line)
    sharp = MOST_ENLARGED * _figure(ending, line[0], 1).baked_width
    large = min(boxes[0].height / (tallest + HOP), 1.2 * max(box.width for box in boxes), sharp)
    if won:
        light = won[0].unionall(won).inflate(large, 0).clip(page.felt or page.whole)
        page.put("light", Lamplight(*light.size), light.center, height=0)
    for placing, box in sorted(zip(line, boxes, strict=True), key=lambda each: each[0].won):
        look = _figure(ending, placing, large if placing.won else min(large / WINNERS_SHARE, box.width * 1.4))
        at = box.centerx, box.bottom - look.size[1] / 2 - 6
        page.put(f"figure:{placing.seat}", look, at, height=6, about=placing.name)
    if won:
        cup, box = Sprite("table/trophy", large * 0.42), won[(len(won) - 1) // 2]
        at = box.centerx + min(large * 0.46, box.width * 0.38), box.bottom - cup.size[1] / 2 - 6
        page.put("trophy", cup, at, height=8)
