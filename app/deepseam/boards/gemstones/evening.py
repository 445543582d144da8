"""The evening: the chest and the bill lie beside the cart. Gems put in the chest are a draft until the sale."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.draft import drafted, without
from deepseam.boards.gemstones.looks import pie_for
from deepseam.boards.gemstones.things import (
    CartOf,
    ChestOf,
    gem_ids,
    loose_gems,
)
from deepseam.boards.parts import row
from deepseam.language import _
from deepseam.rules.core import Action, having
from deepseam.rules.gemstones import OBSIDIAN, VALUABLES, Gem, Gemstones, View
from deepseam.rules.gemstones.actions import Keep, Sell
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import FADED_INK, INK

BILL, BONUSES = "evening-bill", "evening-bonuses"
_BONUS_INK, _BONUS_PAPER = "#8a1c14", "#f8d070"


class Bill(Boxed, frozen=True):
    """A slip of paper with what each kind fetches and what the bonus adds. A tall one spells out the rest."""

    kinds: tuple[tuple[str, int, bool], ...]
    """A kind, what its gems sell for, and whether that counts double."""
    bonus: str
    extra: int
    total: str
    pie: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 6)
        width, height = self.size
        cells = len(self.kinds) + bool(self.extra)
        columns = int((width - 12) // 46)
        places = [
            (x, 68 * line)
            for line in range(-(-cells // columns))
            for x in row(min(columns, cells - line * columns), 8, width - 8, 46, 12)
        ]
        for (x, y), (gem, points, doubled) in zip(places, self.kinds, strict=False):
            if doubled:
                canvas.rect((x - 22, y + 3, 44, 64), _BONUS_PAPER, 8)
            canvas.sprite(f"gemstones/gem-{gem}", x, y + 22, 36)
            canvas.text(str(points), (x - 22, y + 38, 44, 30), 24, INK, "bold")
        if self.extra:
            x, y = places[-1]
            canvas.rect((x - 24, y + 16, 50, 38), _BONUS_PAPER, 8)
            canvas.text(f"+{self.extra}", (x - 25, y + 16, 52, 38), 24, _BONUS_INK, "bold")
        top = 68 * -(-(len(VALUABLES) + 1) // columns)
        if height - top > 120:
            ink = _BONUS_INK if self.extra else FADED_INK
            canvas.text(self.bonus, (8, top, width - 16, height - top - 48), 24, ink, "bold")
            canvas.rect((16, height - 48, width - 32, 2), INK)
            canvas.sprite(self.pie, 42, height - 25, 38)
            canvas.text(self.total, (70, height - 46, width - 88, 42), 30, INK, "bold", "right")


class Bonuses(Boxed, frozen=True):
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 6)
        canvas.text(self.words, (16, 4, self.width - 24, self.height - 10), 24, INK, "text", "left")


def bill(game: Gemstones, gems: Sequence[Gem], size: tuple[float, float]) -> Bill:
    sale, values = game.market.trade(gems), game.market.values
    kinds = tuple((gem, gems.count(gem) * values[gem], gem in sale.doubled) for gem in VALUABLES if gem in gems)
    total = _("Total: {points}").format(points=sale.points)
    return Bill(*size, kinds, words.bonus_line(game, sale), sale.extra, total, pie_for(sale.points))


def lay_out(spread: Spread, parts: Components, seat: int) -> None:
    """Call it once the cart's gems are laid. The list of bonuses is left out where it has no room."""
    game, beside, dwarf = parts.game, parts.beside, parts.sight.view.dwarfs[seat]
    slip, cart = bill(game, sold(parts.sight, seat), beside.bill.size), CartOf(seat).id
    about = f"{slip.bonus}\n{words.about_prices(game)}"
    spread.add(Piece(BILL, slip, beside.bill.at, layer=8, about=about, sound="card", source=cart))
    if beside.bonuses and game.layout.bonuses:
        bonuses = Bonuses(*beside.bonuses.size, words.bonus_list(game, 4))
        spread.add(Piece(BONUSES, bonuses, beside.bonuses.at, layer=8, about=words.about_prices(game), source="prices"))
    names = gem_ids(seat, dwarf.cart)
    kept = {
        names[place]: parts.kept(seat, len(dwarf.chest) + index, dwarf.cart[place])
        for index, place in enumerate(drafted(parts.sight))
    }
    spread.pieces = [
        replace(piece, at=kept[piece.id].at, look=kept[piece.id].look, heap="") if piece.id in kept else piece
        for piece in spread.pieces
    ]


def allow(spread: Spread, game: Gemstones, sight: Sight[View], seat: int) -> None:
    dwarf, kept = sight.view.dwarfs[seat], drafted(sight)
    has_room = len(dwarf.chest) + len(kept) < game.layout.chest
    for index, each in enumerate(loose_gems(seat, dwarf.cart)):
        if index in kept:
            rest = without(kept, index)
            spread.allow(Move(each.id, CartOf(seat).id, draft=rest), Move(each.id, draft=rest))
        elif has_room and each.gem != OBSIDIAN:
            more, toward = (*kept, index), (Keep(each.gem),)
            spread.allow(
                Move(each.id, ChestOf(seat).id, draft=more, toward=toward), Move(each.id, draft=more, toward=toward)
            )
    label = _("Sell for {points}").format(points=game.market.trade(sold(sight, seat)).points)
    spread.offer("trade", label, *(Keep(dwarf.cart[index]) for index in kept), Sell(), role="confirm")


def sold(sight: Sight[View], seat: int) -> list[Gem]:
    return [gem for index, gem in enumerate(sight.view.dwarfs[seat].cart) if index not in drafted(sight)]


def next_move(sight: Sight[View], spread: Spread, seat: int, plan: Sequence[Action]) -> Move | None:
    """Take out of the chest what the plan does not keep, put in what it does, then sell."""
    cart, kept = sight.view.dwarfs[seat].cart, drafted(sight)
    wanted = [keep.gem for keep in having(takewhile(lambda action: isinstance(action, Keep), plan), Keep)]
    for index in kept:
        if cart[index] not in wanted:
            return next((move for move in spread.moves if move.pick == gem_ids(seat, cart)[index]), None)
        wanted.remove(cart[index])
    if wanted:
        return next((move for move in spread.moves[::-1] if move.to and Keep(wanted[0]) in move.toward), None)
    return next((move for move in spread.moves if Sell() in move.play), None)
