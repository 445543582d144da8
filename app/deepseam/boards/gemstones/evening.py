"""The evening at the cottage table. The gems put in the chest are a draft until the rest are sold."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.draft import drafted, without
from deepseam.boards.gemstones.geometry import Berth
from deepseam.boards.gemstones.looks import Cart, pie_for
from deepseam.boards.gemstones.things import (
    EveningChest,
    EveningGem,
    gem_ids,
    loose_gems,
)
from deepseam.boards.parts import open_panel, row
from deepseam.language import _
from deepseam.rules.core import Action, having
from deepseam.rules.gemstones import OBSIDIAN, VALUABLES, Gem, Gemstones, View
from deepseam.rules.gemstones.actions import Keep, Sell
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Label, Sprite, paint_plate
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import PANEL, Piece, Spot
from deepseam.table.theme import CREAM, FADED_INK, GOLD, INK, NIGHT

TITLE, CART, CHEST, BILL = "evening-title", "evening-cart", EveningChest().id, "evening-bill"
FURNITURE = ("panel", TITLE, CART, CHEST, BILL, "evening-sell", "evening-keep", "evening-bonuses")
BACKDROP = "gemstones/evening"
_BERTH = Berth(Spot(PANEL, 270, 262), 440)
_CHEST = Spot(PANEL, 660, 262)
_BONUS_INK = "#8a1c14"


class Bill(Boxed, frozen=True):
    """A trade spelt out: each kind, the bonus, and the total."""

    lines: tuple[tuple[str, int, int, str], ...]
    """A kind, how many, its value, and a word if it counts double."""
    bonus: str
    extra: int
    total: str
    pie: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        width, height = self.size
        for index, (gem, count, value, doubled) in enumerate(self.lines):
            y = 14 + index * 46
            canvas.sprite(f"gemstones/gem-{gem}", 42, y + 22, 44)
            canvas.text(f"{count} \u00d7 {value}", (78, y, 130, 44), 28, INK, "text", "left")
            canvas.text(doubled, (210, y, 150, 44), 26, _BONUS_INK, "bold", "left")
            canvas.text(str(count * value), (width - 110, y, 88, 44), 28, INK, "bold", "right")
        rule = height - 194
        canvas.rect((18, rule, width - 36, 1.5), FADED_INK)
        canvas.text(
            self.bonus, (22, rule + 4, width - 130, 112), 26, _BONUS_INK if self.extra else FADED_INK, "bold", "left"
        )
        if self.extra:
            canvas.text(f"+{self.extra}", (width - 106, rule + 4, 84, 112), 30, _BONUS_INK, "bold", "right")
        canvas.rect((18, height - 76, width - 36, 3), INK)
        canvas.sprite(self.pie, 48, height - 37, 64)
        canvas.text(self.total, (86, height - 68, width - 108, 58), 36, INK, "bold", "right")


class Bonuses(Boxed, frozen=True):
    heading: str
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 12)
        canvas.text(self.heading, (14, 8, 190, self.height - 16), 28, GOLD, "title")
        canvas.text(self.words, (220, 6, self.width - 230, self.height - 12), 24, CREAM, "text", "left")


def bill(game: Gemstones, gems: Sequence[Gem]) -> Bill:
    sale, values = game.market.trade(gems), game.market.values
    doubled = dict.fromkeys(sale.doubled, _("double"))
    lines = tuple((gem, gems.count(gem), values[gem], doubled.get(gem, "")) for gem in VALUABLES if gem in gems)
    total = _("Total: {points}").format(points=sale.points)
    return Bill(470, 490, lines, words.bonus_line(game, sale), sale.extra, total, pie_for(sale.points))


def lay_out(spread: Spread, parts: Components, seat: int) -> None:
    game, sight = parts.game, parts.sight
    dwarf, kept = sight.view.dwarfs[seat], drafted(sight)
    title = _("Evening: {name} sells the haul").format(name=parts.names[seat])
    open_panel(spread, 1340, 590, "", BACKDROP)  # Untitled, the large sheet is painted once for every seat and day.
    cart = Cart(_BERTH.width, _BERTH.height, sight.seats[seat].colour)
    keep = _("Keep up to {count}").format(count=game.layout.chest)
    bonuses = Bonuses(760, 156, _("Your best bonus counts"), words.bonus_list(game, 4))
    spread.add(
        Piece(TITLE, Label(1300, 54, title, 34, GOLD, "title"), Spot(PANEL, 670, 33), height=0),
        Piece("evening-sell", _heading(440, _("Sell")), Spot(PANEL, 270, 104), height=0),
        Piece("evening-keep", _heading(300, keep), Spot(PANEL, _CHEST.x, 104), height=0),
        Piece("evening-bonuses", bonuses, Spot(PANEL, 430, 491), layer=1, about=words.about_prices(game)),
        Piece(CART, cart, _BERTH.cart, layer=1, about=_("The gems in the cart are sold."), height=5),
        Piece(
            CHEST,
            Sprite("gemstones/chest", 260),
            _CHEST,
            thing=EveningChest(),
            layer=1,
            about=_("The gems in the chest are kept."),
            height=5,
        ),
        Piece(BILL, bill(game, _sold(sight, seat)), Spot(PANEL, 1080, 324), layer=1, about=words.about_prices(game)),
    )
    hollows = [_CHEST.moved(x, 17) for x in row(max(2, game.layout.chest), -96, 96, 88, 16)]
    for index, gem in enumerate(dwarf.chest):
        spread.add(parts.gem(EveningGem(index), gem, hollows[index], _BERTH.gem_width))
    for index, piece in enumerate(parts.gems(seat, dwarf.cart, _BERTH)):
        if index in kept:
            spread.add(replace(piece, at=hollows[len(dwarf.chest) + kept.index(index)], heap=""))
        else:
            spread.add(piece)


def allow(spread: Spread, game: Gemstones, sight: Sight[View], seat: int) -> None:
    dwarf, kept = sight.view.dwarfs[seat], drafted(sight)
    has_room = len(dwarf.chest) + len(kept) < game.layout.chest
    for index, each in enumerate(loose_gems(seat, dwarf.cart)):
        if index in kept:
            rest = without(kept, index)
            spread.allow(Move(each.id, CART, draft=rest), Move(each.id, draft=rest))
        elif has_room and each.gem != OBSIDIAN:
            more, toward = (*kept, index), (Keep(each.gem),)
            spread.allow(Move(each.id, CHEST, draft=more, toward=toward), Move(each.id, draft=more, toward=toward))
    label = _("Sell for {points}").format(points=game.market.trade(_sold(sight, seat)).points)
    spread.offer("trade", label, *(Keep(dwarf.cart[index]) for index in kept), Sell(), role="confirm")


def _sold(sight: Sight[View], seat: int) -> list[Gem]:
    return [gem for index, gem in enumerate(sight.view.dwarfs[seat].cart) if index not in drafted(sight)]


def _heading(width: float, line: str) -> Label:
    return Label(width, 52, line, 32, CREAM, "title", outline=NIGHT)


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
