"""How a payment is shown: a thread from each gem to what it pays, and a mark on those that pay nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deepseam.boards.gem_rush.cards import card_piece
from deepseam.boards.gem_rush.doorstep import Doorstep
from deepseam.boards.gem_rush.looks import GEM_DOWN, GEM_OFFSET, Card, Scaled, art, gem_art, skill_art
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import row
from deepseam.rules.gem_rush import Door, GemRush, Payment, Source
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import BRASS, GOLD, INK

CARD, COST_GEM, SETTING = 112, 46, 60
COST_Y, CARDS_TOP = 36, 96
HEIGHT = CARDS_TOP + CARD * CARD_SHAPE + 26
"""With the medallion, which lies on the cards' feet."""
Fate = Literal["pays", "wasted", "scores", "warps"]


class Thread(Struct, frozen=True):
    start: float
    end: float
    skill: str


class Reckoning(Boxed, frozen=True):
    """The cost, and the threads up to it from the cards."""

    cost: tuple[tuple[float, str, bool], ...]
    threads: tuple[Thread, ...]
    turn: float

    def paint(self, canvas: Canvas) -> None:
        top, bottom = COST_Y + SETTING / 2 - 4, CARDS_TOP + 4
        for thread in self.threads:
            eased = [(n / 12, (n / 12) ** 2 * (3 - n / 6)) for n in range(13)]
            points = [(thread.start + (thread.end - thread.start) * e, bottom + (top - bottom) * t) for t, e in eased]
            canvas.line(points, "#1d150f", 9)
            canvas.line(points, GOLD, 5)
        for x, gem, paid in self.cost:
            canvas.circle(x, COST_Y, SETTING / 2, GOLD if paid else BRASS)
            canvas.circle(x, COST_Y, SETTING / 2 - 3, "#fbf4e0" if paid else "#b5a88e")
            canvas.sprite(gem_art(gem), x, COST_Y, COST_GEM, angle=self.turn)
        for thread in self.threads:
            if thread.skill:
                x, y = (thread.start + thread.end) / 2, (top + bottom) / 2 - 2
                canvas.sprite(skill_art(thread.skill), x, y, 36, angle=self.turn)


class Points(Look, frozen=True):
    """What the payment scores, on a medallion."""

    count: int

    size = 76, 76
    points = 48

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(art("medallion"), 38, 38, 76)
        canvas.text(str(self.count), (2, 0, 72, 74), self.points + 1, INK, "bold")


class Mark(Look, frozen=True):
    """On a gem of a spent card: a gold ring if it serves, and a red stroke if it is wasted."""

    fate: Fate

    size = 52, 52

    def paint(self, canvas: Canvas) -> None:
        if self.fate == "wasted":
            canvas.circle(26, 26, 25, "#fbf4e070")
            canvas.circle(26, 26, 25, "#a52a18", 4)
            canvas.line(((10, 42), (42, 10)), "#a52a18", 5)
            return
        canvas.circle(26, 26, 26, "#6b4c1e", 4.5)
        canvas.circle(26, 26, 25, GOLD, 2.5)


class Bonus(Look, frozen=True):
    """Under a gem that pays nothing but adds a point, or warps."""

    fate: Fate

    size = 44, 44

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(art("medallion" if self.fate == "scores" else "type-movement"), 22, 22, 44)
        if self.fate == "scores":
            canvas.text("+1", canvas.whole, 24, INK, "bold", minor=True)


def size_for(door: Door, count: int) -> tuple[float, float]:
    """With so many cards laid."""
    return max(180, count * (CARD + 4), len(door.cost) * (SETTING + 2)), HEIGHT


def _centres(spent: Sequence[int], width: float) -> dict[int, float]:
    return dict(zip(spent, row(len(spent), 0, width, CARD, 4), strict=True))


def cards(game: GemRush, spent: Sequence[int], step: Doorstep, facing: int) -> list[Piece]:
    width, turn = CARD * step.scale, (facing - step.angle) % 360
    return [
        replace(
            card_piece(game, card, step.spot(x, CARDS_TOP + CARD * CARD_SHAPE / 2), width, 8),
            look=Card(game.cards[card], width, turn),
        )
        for card, x in _centres(spent, step.size[0]).items()
    ]


def _printed_gems(face: tuple[str, ...], centre: float) -> list[tuple[str, float]]:
    return [(gem, centre + (2 * index + 1 - len(face)) * CARD * GEM_OFFSET) for index, gem in enumerate(face)]


def _places(game: GemRush, payment: Payment, centres: dict[int, float]) -> list[tuple[Source, list[float]]]:
    """For each gem that pays, then each that is wasted, where it is printed; the card's middle if a skill adds it."""
    free = {card: _printed_gems(game.cards[card], x) for card, x in centres.items()}
    places = []
    for source in (*(each.source for each in payment.paid), *payment.wasted):
        printed, xs = source.printed or ("" if source.skill else source.gem), []
        twice = source.skill == "transmutation" and len(source.cards) == 1
        for card in source.cards * 2 if twice else source.cards:
            found = next((each for each in free[card] if each[0] == printed), None)
            if found:
                free[card].remove(found)
            xs.append(found[1] if found else centres[card])
        places.append((source, xs))
    return places + [(Source(gem, (card,)), [x]) for card, left in free.items() for gem, x in left]


def _fates(game: GemRush, payment: Payment, centres: dict[int, float]) -> dict[float, Fate]:
    """What becomes of each printed gem, by where it is. One that a skill uses up has no mark."""
    printed = {x for card, centre in centres.items() for _gem, x in _printed_gems(game.cards[card], centre)}
    fates: dict[float, Fate] = {}
    for index, (source, xs) in enumerate(_places(game, payment, centres)):
        if index < len(payment.paid):
            fates |= {x: "pays" for x in xs if x in printed}
        elif source.skill:
            continue
        elif index < len(payment.paid) + len(payment.wasted):
            fates[xs[0]] = "wasted"
        elif source.gem == "orichalcum" and source.cards[0] in payment.orichalcum:
            fates[xs[0]] = "scores"
        elif source == payment.warpstone:
            fates[xs[0]] = "warps"
    return fates


def _threaded(
    game: GemRush, payment: Payment, centres: dict[int, float], xs: list[float], bare: Reckoning
) -> Reckoning:
    """The cost is put in the order of the gems that pay it, so that no threads cross."""
    paying = sorted(zip(_places(game, payment, centres), payment.paid, strict=False), key=lambda each: each[0][1])
    threads = [
        Thread(start, end, source.skill if start == starts[0] else "")
        for end, ((source, starts), _paid) in zip(xs, paying, strict=True)
        for start in starts
    ]
    cost = [(x, paid.gem, True) for x, (_place, paid) in zip(xs, paying, strict=True)]
    return replace(bare, cost=tuple(cost), threads=tuple(threads))


def pieces(
    game: GemRush, door: Door, spent: Sequence[int], payment: Payment | None, step: Doorstep, *, facing: int, about: str
) -> list[Piece]:
    """All of a payment but its cards. `payment` is None while they do not pay."""
    width = step.size[0]
    centres, xs = _centres(spent, width), row(len(door.cost), 0, width, SETTING, 2)
    cost = tuple((x, gem, False) for x, gem in zip(xs, door.cost, strict=True))
    look = Reckoning(width, CARDS_TOP + 8, cost, (), (facing - step.angle) % 360)
    if payment:
        look = _threaded(game, payment, centres, xs, look)

    def piece(name: str, look: Look, x: float, y: float, angle: float | None = None, layer: float = 9) -> Piece:
        return Piece(name, Scaled(look, step.scale), step.spot(x, y, angle), layer=layer, about=about, height=0)

    found = [
        piece("reckoning", look, width / 2, look.height / 2, layer=7),
        piece("points", Points((payment or door).points), width / 2, HEIGHT - Points.size[1] / 2, facing),
    ]
    y = CARDS_TOP + CARD * GEM_DOWN
    for index, (x, fate) in enumerate(sorted(_fates(game, payment, centres).items()) if payment else ()):
        found.append(piece(f"mark:{index}", Mark(fate), x, y, facing))
        if fate in ("scores", "warps"):
            found.append(piece(f"bonus:{index}", Bonus(fate), x, y + 44, facing))
    return found


def piece_ids(count: int) -> list[str]:
    """All that `pieces` may lay with so many cards."""
    return ["reckoning", "points", *(f"{kind}:{index}" for index in range(2 * count) for kind in ("mark", "bonus"))]
