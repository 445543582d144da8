"""Contracts, locomotives and the other cards that are chosen between."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from deepseam.boards.daffodil_line import labels
from deepseam.boards.daffodil_line.looks import (
    GREEN,
    SMALL,
    Gains,
    art,
    art_or,
    good_art,
    paint_letter,
    paint_number,
    paint_points,
)
from deepseam.language import _
from deepseam.rules.daffodil_line import AREAS, Progress
from deepseam.rules.daffodil_line.layout import Contract, Locomotive
from deepseam.table.art.canvas import Box, Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import BRASS, CREAM, FADED_INK, INK

_NEED_ART = {"track": "icon-track", "buildings": "icon-building", "rubble": "rubble-3", "surveyor": "icon-surveyor"}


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


def _paint_needs(canvas: Canvas, terms: Terms, box: Box, size: float) -> None:
    """Each need as a bar that fills."""
    left, top, width, height = box
    cells = [(art(_NEED_ART[kind]), have, need) for kind, have, need in terms.progress.needs]
    if terms.per_coal:
        canvas.sprite(good_art("coal"), left + height / 2, top + height / 2, height - 2, height - 2)
        rest = left + height + 2, top, width - height - 2, height
        canvas.text(f"\u00d7 {terms.per_coal}", rest, size, INK, "bold", "left", minor=True)
        return
    pitch = min(width / max(1, len(cells)), height * 3.6)
    for index, (picture, have, need) in enumerate(cells):
        x, side = left + index * pitch, min(height - 2, pitch * 0.4)
        canvas.rect((x, top, pitch - 3, height), "#00000016", 6)
        if have:
            colour = "#8fd07a" if have >= need and not terms.outbid else "#f0cf6a"
            canvas.rect((x, top, (pitch - 3) * min(1, have / need), height), colour, 6)
        canvas.sprite(picture, x + side / 2 + 1, top + height / 2, side, side)
        count = f"{min(have, need)}/{need}"
        canvas.text(count, (x + side, top, pitch - side - 3, height), size, INK, "bold", minor=True)


def _paint_when(canvas: Canvas, terms: Terms, x: float, y: float, size: float) -> None:
    if terms.letter:
        paint_letter(canvas, x, y, terms.letter, size)
    else:
        canvas.sprite(art("event-upkeep"), x, y, size + 2)


class OfferedContract(Boxed, frozen=True):
    """A slip of paper: title and needs, the effect below them, and the points at the end."""

    terms: Terms

    def paint(self, canvas: Canvas) -> None:
        terms, width = self.terms, self.width - 44
        paint_plate(canvas, "card", 8)
        canvas.rect((0, 0, self.width, 28), "#cfe3ae", 8)
        needs = min(width * 0.62, 68 * max(1, len(terms.progress.needs)))
        canvas.text(terms.title, (7, 1, width - needs - 9, 27), 19, INK, "title", "left", minor=True)
        _paint_needs(canvas, terms, (width - needs, 2, needs, 24), SMALL)
        _paint_when(canvas, terms, 15, 12.5 + self.height / 2, 21)
        canvas.text(terms.effect, (30, 28, width - 28, self.height - 31), SMALL, INK, align="left", minor=True)
        paint_points(canvas, width + 21, self.height / 2 - 1, terms.progress.points, 40)


class HeldContract(Boxed, frozen=True):
    """What tells it from others is at its top. A narrow one leaves its title and effect to a long press."""

    terms: Terms
    corner: float = 0
    """The room kept at the right for its moon."""
    asked: bool = False

    def paint(self, canvas: Canvas) -> None:
        terms, width = self.terms, self.width
        paint_plate(canvas, "card", 9)
        canvas.rect((0, 0, width, 30), GREEN if terms.progress.counted else "#cfe3ae", 9)
        if self.asked:
            canvas.rect(canvas.whole, "#f0a400", 9, 3)
        canvas.sprite(art("icon-points"), width - 22, 20, 40)
        canvas.text(str(terms.progress.points), (width - 43, 3, 42, 34), 24, INK, "bold")
        if width - self.corner < 108:
            self._paint_narrow(canvas)
        else:
            self._paint_wide(canvas)

    def _paint_narrow(self, canvas: Canvas) -> None:
        terms, room = self.terms, self.width - self.corner - 4
        if self.width >= 68:
            _paint_when(canvas, terms, 15, 15, 22)
        if room < 44:
            return
        for index, need in enumerate(terms.progress.needs[:3]):
            alone = replace(terms, progress=replace(terms.progress, needs=(need,)))
            _paint_needs(canvas, alone, (4, 40 + 22 * index, room, 21), SMALL)

    def _paint_wide(self, canvas: Canvas) -> None:
        terms, width, counted = self.terms, self.width, self.terms.progress.counted
        ticked = counted and width > 180
        if ticked:
            canvas.sprite("table/icon-check", 16, 15, 22, tint=CREAM)
        left, ink = 30 if ticked else 7, CREAM if counted else INK
        canvas.text(terms.title, (left, 1, width - left - 44, 30), 22, ink, "title", "left", minor=True)
        right, top = width - max(4, self.corner), 31 if width > 240 else 37
        _paint_needs(canvas, terms, (6, top, right - 6, 22), 19)
        _paint_when(canvas, terms, 16, top + 34, 21)
        box, ink = (30, top + 22, right - 30, self.height - top - 25), FADED_INK if terms.state else INK
        canvas.text(terms.state or terms.effect, box, SMALL, ink, align="left", top=True, minor=True)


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
            canvas.sprite(good_art(good), 330, y, 44, 44)
            canvas.text(count, (236, y - 20, 64, 40), 28, INK, "bold", "right")
        canvas.text(self.ability, (8, 154, 364, 60), 24, INK, "bold")
        canvas.text(self.hire, (8, 212, 364, 32), 24, INK)


def engine_card(locomotive: Locomotive, coal: int | None = None) -> EngineCard:
    coal = locomotive.coal if coal is None else coal
    ability, hire = labels.ability(locomotive), labels.hire(locomotive)
    return EngineCard(_(locomotive.name), engine_art(locomotive), locomotive.steel, coal, ability, hire)


class NamedEngine(Boxed, frozen=True):
    """A locomotive over its nameplate, if there is room for one. In the shed it has a price in steel."""

    name: str
    picture: str
    steel: int | None = None

    def paint(self, canvas: Canvas) -> None:
        if self.width < 80:
            canvas.sprite(self.picture, self.width / 2, self.height / 2, self.width, self.height)
            return
        plate = min(21, self.height * 0.38)
        foot, beside = self.height - plate, 0 if self.steel is None else 26
        canvas.sprite(self.picture, (self.width - beside) / 2, foot / 2, self.width - beside, foot)
        canvas.rect((0, foot, self.width, plate), BRASS, 6)
        canvas.rect((1.5, foot + 1.5, self.width - 3, plate - 3), "#7a1f16", 5)
        canvas.text(self.name, (3, foot, self.width - 6, plate), 17, CREAM, "title", minor=True)
        if self.steel is not None:
            canvas.sprite(good_art("steel"), self.width - 14, foot - 11, 24)
            paint_number(canvas, (self.width - 28, 0, 28, 24), self.steel, 20)


class EngineSlip(Boxed, frozen=True):
    """A locomotive's name and ability."""

    card: EngineCard

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 10)
        canvas.look(NamedEngine(104, self.height - 7, self.card.name, self.card.picture), 56, self.height / 2 - 1)
        box = 112, 1, self.width - 116, self.height - 5
        canvas.text(self.card.ability.replace("\n", "; "), box, 20, INK, minor=True)


class _Amount(Look, frozen=True):
    picture: str
    count: int | None

    size = 54, 48

    def paint(self, canvas: Canvas) -> None:
        if self.count is None:
            canvas.sprite(self.picture, 27, 24, 54, 46)
        else:
            canvas.sprite(self.picture, 37, 24, 33, 40)
            canvas.text(str(self.count), (0, 8, 23, 32), 26, INK, "bold")


class Bargain(Look, frozen=True):
    """A token: things given, and something got for them. Each picture is turned to face the seat that chooses."""

    given: Gains
    got: tuple[str, int | None]
    facing: int = 0

    @property
    def size(self) -> tuple[float, float]:
        return 72 + 56 * len(self.given) + (24 if self.given else 0), 54

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        for index, amount in enumerate(self.given):
            canvas.look(_Amount(*amount), 36 + 56 * index, 26, angle=self.facing)
        if self.given:
            left = canvas.width - 85
            canvas.polygon([(left, 16), (left + 17, 26), (left, 36)], GREEN)
        canvas.look(_Amount(*self.got), canvas.width - 36, 26, angle=self.facing)
