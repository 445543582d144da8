"""How a payment is shown: a thread from each gem to what it pays, and a word under those that pay nothing."""

from __future__ import annotations

from msgspec import Struct

from deepseam.boards import Spread
from deepseam.boards.gem_rush.looks import GEM_OFFSET, art, gem_art, skill_art
from deepseam.boards.parts import row
from deepseam.language import _
from deepseam.rules.gem_rush import Door, GemRush, Payment, Source
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed
from deepseam.table.model.pieces import PANEL, Piece, Spot
from deepseam.table.theme import BRASS, CREAM, GOLD, INK, WARNING

CARD, COST_Y, CARDS_Y, HEIGHT = 120, 116, 286, 456


class Thread(Struct, frozen=True):
    start: float
    end: float
    skill: str


class Reckoning(Boxed, frozen=True):
    """The cost, the threads up to it from the cards, and a word under each gem that pays nothing itself."""

    cost: tuple[tuple[float, str, bool], ...]
    threads: tuple[Thread, ...]
    notes: tuple[tuple[float, str, str], ...]
    points: int

    def paint(self, canvas: Canvas) -> None:
        top, bottom = COST_Y + 34, CARDS_Y - CARD / 2 + 4
        for thread in self.threads:
            eased = [(n / 12, (n / 12) ** 2 * (3 - n / 6)) for n in range(13)]
            points = [(thread.start + (thread.end - thread.start) * e, bottom + (top - bottom) * t) for t, e in eased]
            canvas.line(points, "#1d150f", 9)
            canvas.line(points, GOLD, 4.5)
        for thread in self.threads:
            if thread.skill:
                canvas.sprite(skill_art(thread.skill), (thread.start + thread.end) / 2, (top + bottom) / 2, 42)
        for x, gem, paid in self.cost:
            canvas.circle(x, COST_Y, 40, GOLD if paid else BRASS)
            canvas.circle(x, COST_Y, 36, "#fbf4e0" if paid else "#9c8f78")
            canvas.sprite(gem_art(gem), x, COST_Y, 56)
        x = self.width - 66
        canvas.sprite(art("medallion"), x, COST_Y, 92)
        canvas.text(str(self.points), (x - 32, COST_Y - 32, 64, 64), 44, INK, "bold")
        for x, note, colour in self.notes:
            canvas.text(note, (x - 34, CARDS_Y + CARD / 2 + 3, 68, 26), 18, colour, "bold", minor=True)


class Strike(Boxed, frozen=True):
    """Crosses out a wasted gem."""

    def paint(self, canvas: Canvas) -> None:
        middle, near, far = self.width / 2, self.width * 0.18, self.width * 0.82
        canvas.circle(middle, middle, middle, "#8f1d1024")
        canvas.circle(middle, middle, middle, "#8f1d10", 5)
        canvas.line(((near, far), (far, near)), "#8f1d10", 5)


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


def lay_reckoning(
    spread: Spread, game: GemRush, door: Door, payment: Payment | None, centres: dict[int, float], width: float
) -> None:
    xs = row(len(door.cost), 110, width - 110, 80, 22)
    threads: list[Thread] = []
    notes: list[tuple[float, str, str]] = []
    cost: list[tuple[float, str, bool]] = [(x, gem, False) for x, gem in zip(xs, door.cost, strict=True)]
    if payment:
        places, count = _places(game, payment, centres), len(payment.paid)
        paying = sorted(zip(places, payment.paid, strict=False), key=lambda each: each[0][1])
        cost = [(x, paid.gem, True) for x, (_place, paid) in zip(xs, paying, strict=True)]
        for end, ((source, starts), _paid) in zip(xs, paying, strict=True):
            threads += [Thread(start, end, source.skill if start == starts[0] else "") for start in starts]
        for index, (source, starts) in enumerate(places[count:]):
            if source.skill:
                continue
            if index < len(payment.wasted):
                notes.append((starts[0], _("wasted"), WARNING))
                spread.add(Piece(f"wasted:{index}", Strike(68, 68), Spot(PANEL, starts[0], CARDS_Y), layer=4, height=0))
            elif source.gem == "orichalcum" and source.cards[0] in payment.orichalcum:
                notes.append((starts[0], "+1", GOLD))
            elif source == payment.warpstone:
                notes.append((starts[0], _("warps"), CREAM))
    look = Reckoning(width, HEIGHT, tuple(cost), tuple(threads), tuple(notes), (payment or door).points)
    spread.add(Piece("reckoning", look, Spot(PANEL, width / 2, HEIGHT / 2), height=0))
