"""Contracts, locomotives and the other cards that are chosen between."""

from __future__ import annotations

from msgspec import Struct

from deepseam.boards.daffodil_line import labels
from deepseam.boards.daffodil_line.looks import GREEN, SMALL, Amounts, art, art_or, good_art, paint_letter, paint_points
from deepseam.language import _
from deepseam.rules.daffodil_line import AREAS, Progress
from deepseam.rules.daffodil_line.layout import Contract, Locomotive
from deepseam.table.art.canvas import Box, Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import CREAM, FADED_INK, INK

_NEED_ART = {"track": "icon-track", "buildings": "icon-building", "rubble": "icon-rubble", "surveyor": "icon-surveyor"}


class Terms(Struct, frozen=True, cache_hash=True):
    """What a contract says, and how near one seat is to it."""

    title: str
    letter: str
    effect: str
    progress: Progress
    state: str = ""
    """In place of the effect: that it is used or asleep."""
    per_coal: int = 0
    outbid: bool = False
    """It is held and met, but the seat's other contracts make better use of what it needs."""


def terms_of(contract: Contract, progress: Progress, state: str = "", *, outbid: bool = False) -> Terms:
    letter = "ABCDEFG"[AREAS.index(contract.when)] if contract.when in AREAS else ""
    return Terms(_(contract.title), letter, labels.effect(contract), progress, state, contract.per_coal, outbid)


def _paint_needs(canvas: Canvas, terms: Terms, box: Box, size: float, *, held: bool = True) -> None:
    """Each need as a bar that fills. An offered card has room only for the numbers asked."""
    left, top, width, height = box
    cells = [(art(_NEED_ART[kind]), have, need) for kind, have, need in terms.progress.needs]
    if terms.per_coal:
        canvas.sprite(good_art("coal"), left + height / 2, top + height / 2, height - 2)
        rest = left + height + 2, top, width - height - 2, height
        canvas.text(f"\u00d7 {terms.per_coal}", rest, size, INK, "bold", "left", minor=True)
        return
    pitch = min(width / max(1, len(cells)), height * 4.4)
    for index, (picture, have, need) in enumerate(cells):
        x, side = left + index * pitch, min(height - 2, pitch * 0.45)
        canvas.rect((x, top, pitch - 3, height), "#00000016", 6)
        if have:
            colour = "#8fd07a" if have >= need and not terms.outbid else "#f0cf6a"
            canvas.rect((x, top, (pitch - 3) * min(1, have / need), height), colour, 6)
        canvas.sprite(picture, x + side / 2 + 1, top + height / 2, side, side)
        count = f"{min(have, need)}/{need}" if held else str(need)
        canvas.text(count, (x + side, top, pitch - side - 3, height), size, INK, "bold", minor=True)


def _paint_when(canvas: Canvas, terms: Terms, x: float, y: float, size: float) -> None:
    if terms.letter:
        paint_letter(canvas, x, y, terms.letter, size)
    else:
        canvas.sprite(art("event-upkeep"), x, y, size + 2)


class OfferedContract(Boxed, frozen=True):
    terms: Terms

    def paint(self, canvas: Canvas) -> None:
        terms, width = self.terms, self.width
        paint_plate(canvas, "card", 8)
        canvas.rect((0, 0, width, 60), "#cfe3ae", 8)
        canvas.text(terms.title, (2, 1, width - 4, 26), 19, INK, "title", minor=True)
        several = len(terms.progress.needs) > 2
        _paint_needs(canvas, terms, (4, 29, width - (6 if several else 40), 27), SMALL, held=False)
        paint_points(canvas, width - 20, 131 if several else 42, terms.progress.points, 34)
        _paint_when(canvas, terms, 15, 132, 25)
        canvas.text(terms.effect, (4, 61, width - 8, 62), SMALL, INK, top=True, minor=True)


class HeldContract(Boxed, frozen=True):
    """Two lines are kept for its effect. On a narrow card the letter moves up a row, to leave them their width."""

    terms: Terms

    def paint(self, canvas: Canvas) -> None:
        terms, width = self.terms, self.width
        paint_plate(canvas, "card", 9)
        counted, narrow = terms.progress.counted, width < 250 and not terms.state
        canvas.rect((0, 0, width, 28), GREEN if counted else "#cfe3ae", 9)
        if counted:
            canvas.sprite("table/icon-check", 15, 14, 22, tint=CREAM)
        left, ink = 28 if counted else 7, CREAM if counted else INK
        canvas.text(terms.title, (left, 1, width - left - 46, 27), 22, ink, "title", "left", minor=True)
        paint_points(canvas, width - 24, 24, terms.progress.points, 46)
        left = 30 if narrow else 6
        _paint_needs(canvas, terms, (left, 30, width - left - 46, 25), 20)
        _paint_when(canvas, terms, 16, 42 if narrow else 77, 24)
        left, ink = 6 if narrow else 33, FADED_INK if terms.state else INK
        box = left, 55, width - left - (4 if terms.state else 44), 44
        canvas.text(terms.state or terms.effect, box, SMALL, ink, align="left", minor=True)


class ContractCard(Look, frozen=True):
    """The card at its full size."""

    terms: Terms

    size = 260, 360

    def paint(self, canvas: Canvas) -> None:
        terms = self.terms
        canvas.picture(art("contract"), canvas.whole)
        canvas.text(terms.title, (16, 16, 228, 44), 28, INK, "title")
        _paint_needs(canvas, terms, (18, 68, 226, 38), 24)
        paint_points(canvas, 130, 178, terms.progress.points, 76)
        canvas.text(terms.effect, (58, 220, 184, 120), 24, INK, align="left")
        _paint_when(canvas, terms, 36, 280, 34)


def engine_art(locomotive: Locomotive) -> str:
    return art_or("loco-utility" if locomotive.ability == "copy" else f"loco-{locomotive.number}", "loco-5")


class EngineCard(Look, frozen=True):
    name: str
    picture: str
    steel: int
    coal: int
    ability: str
    hire: str

    size = 380, 250

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        canvas.rect((0, 0, 380, 40), GREEN, 12)
        canvas.text(self.name, (8, 1, 364, 39), 28, CREAM, "title")
        canvas.sprite(self.picture, 110, 96, 196)
        canvas.rect((10, 149, 204, 3), FADED_INK)
        for y, good, count in ((72, "steel", f"-{self.steel}"), (122, "coal", f"+{self.coal}")):
            canvas.sprite(good_art(good), 330, y, 44)
            canvas.text(count, (236, y - 20, 64, 40), 28, INK, "bold", "right")
        canvas.text(self.ability, (8, 154, 364, 60), 24, INK, "bold")
        canvas.text(self.hire, (8, 212, 364, 32), 24, INK)


def engine_card(locomotive: Locomotive, coal: int | None = None) -> EngineCard:
    coal = locomotive.coal if coal is None else coal
    ability, hire = labels.ability(locomotive), labels.hire(locomotive)
    return EngineCard(_(locomotive.name), engine_art(locomotive), locomotive.steel, coal, ability, hire)


class ShedEngine(Boxed, frozen=True):
    """A locomotive in the shed, with its price."""

    picture: str
    steel: int
    for_sale: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.picture, self.width / 2, 18, self.width - 8, 37, alpha=1 if self.for_sale else 0.55)
        canvas.sprite(good_art("steel"), self.width / 2 + 10, self.height - 10, 22)
        canvas.text(str(self.steel), (self.width / 2 - 24, self.height - 20, 22, 20), SMALL, INK, "bold")


class ChoiceCard(Look, frozen=True):
    """Something given, and something got for it."""

    given: Amounts
    picture: str
    words: str

    size = 270, 200

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        goods = [good for good, count in self.given for _index in range(min(count, 6))][:9]
        for index, good in enumerate(goods):
            level, column = divmod(index, 3)
            beside, levels = min(3, len(goods) - 3 * level), -(-len(goods) // 3)
            x, y = 66 + (column - (beside - 1) / 2) * 36, 58 + (level - (levels - 1) / 2) * 30
            canvas.sprite(good_art(good), x, y, 46)
        if goods:
            canvas.polygon([(136, 44), (160, 58), (136, 72)], GREEN)
        canvas.sprite(self.picture, 212 if goods else 135, 58, 88 if goods else 170, 92)
        canvas.text(self.words, (8, 106, 254, 88), 24, INK)
