"""What comes and goes beside the carts: the bag, the dish, the cards in play, and the evening's chest and bill."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import dist

from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.geometry import Room, Size, offset
from deepseam.boards.gemstones.looks import CARD_SIZE
from deepseam.boards.gemstones.plan import BAG_SIZES, Plan
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View
from deepseam.rules.gemstones.state import Catching, Digging, Helping, Keeping, Mining, Reacting
from deepseam.table.art import text
from deepseam.table.model.pieces import Spot
from deepseam.table.theme import TEXT

CHEST_SHAPE = 416 / 392
FULL_BILLS = (420, 196), (336, 216)
"""With the bonus and the total in words."""
BONUS_WIDTHS = 620, 360
_DISH_RIM = 8
_SMALLEST_GEM = 48
"""Where nothing larger has room. The camera then closes in, if a finger needs more."""
_ANSWERED = 84
"""How much of a card shows above the reaction that lies on it."""
_READ_FROM = 640
"""How far from a cart its owner can read small print."""


class BesideCarts:
    """Each thing takes the nearest free felt, and keeps it for as long as it lies there."""

    def __init__(self, game: Gemstones, plan: Plan, view: View) -> None:
        self.game, self.plan, self.view = game, plan, view
        decision = view.decision
        self.selling = decision.seat if isinstance(decision, Keeping) else None
        self.holder = decision.seat if isinstance(decision, Mining | Keeping) else view.active
        """Whose turn it is."""
        self.decider = decision.seat if decision else view.active

    @cached_property
    def bag(self) -> Room:
        """Round a flat screen it is passed to the dwarf's end of the cart, away from the buttons."""
        evening = [] if self.selling is None else [self.chest, self.bill]
        return self.plan.bag or self.plan.beside(
            self.holder, BAG_SIZES[1:], evening, evening=bool(evening), by_dwarf=True
        )

    @cached_property
    def chest(self) -> Room:
        """Where the dwarf stood behind the cart, it takes that place, and leaves the rest to the bill."""
        least = min(150, self.plan.target / 0.38)
        best = self.plan.berths[self.holder].width * 0.5
        widths = sorted({max(least, best * share) for share in (1, 0.8, 0.6)}, reverse=True)
        sizes = [(width, width * CHEST_SHAPE) for width in widths]
        return self.plan.beside(self.holder, sizes, evening=True, by_dwarf=bool(self.plan.berths[self.holder].behind))

    @cached_property
    def bill(self) -> Room:
        dwarf = self.view.dwarfs[self.holder]
        figures = len({*dwarf.cart, *dwarf.chest} - {OBSIDIAN}) + 1
        slips = [(46 * -(-figures // rows) + 16, 68 * rows + 4) for rows in (1, 2)]
        return self.plan.beside(self.holder, [*FULL_BILLS, *slips], [self.chest], evening=True)

    @cached_property
    def bonuses(self) -> Room | None:
        """None if the list has no room where the seller can read it."""
        listed = words.bonus_list(self.game, 4)
        sizes = [(width, text.height_of(listed, width - 24, TEXT) + 16) for width in BONUS_WIDTHS]
        room = self.plan.beside(self.holder, sizes, [self.chest, self.bill, self.bag], evening=True)
        cart = self.plan.berths[self.holder].cart
        near = not self.plan.glade.flat or dist((cart.x, cart.y), (room.at.x, room.at.y)) < _READ_FROM
        return room if room.clear and near else None

    @cached_property
    def drawn(self) -> list[Gem]:
        """The gems that have a place in the dish. Those already taken keep theirs, so that none moves."""
        decision, tray = self.view.decision, list(self.view.tray)
        if not isinstance(decision, Digging | Helping):
            return tray
        cart, taken = self.view.dwarfs[decision.seat].cart, self.game.cards[decision.card].take - decision.left
        return sorted((*tray, *cart[len(cart) - taken :]))

    def dish(self, count: int) -> tuple[Room, list[Spot], float]:
        """The dish for so many gems, their spots in it, and a gem's width."""
        widths = sorted({max(self.plan.target, width) for width in (88, 72, 58, 0)}, reverse=True)
        for gems in (widths, [_SMALLEST_GEM]):
            ways = [(width, rows) for width in gems for rows in ((2, 1, 3) if count > 3 else (1,))]
            ways += [(width, 2) for width in gems if count <= 3]
            sizes = [_dish_size(width, -(-count // rows), min(count, rows)) for width, rows in ways]
            room = self.plan.beside(self.decider, sizes, [self.bag])
            if room.clear:
                break
        width, rows = ways[room.choice]
        columns, spots = -(-count // rows), []
        rows = -(-count // columns)
        for index in range(count):
            line, column = divmod(index, columns)
            across = column - (min(columns, count - line * columns) - 1) / 2
            spots.append(offset(room.at, across * width * 1.02, (line - (rows - 1) / 2) * width * 1.02))
        return room, spots, width

    @cached_property
    def in_play(self) -> Sequence[str]:
        """The card that is being carried out, and the reactions to it. They are the last of the discards."""
        decision, discards = self.view.decision, self.view.discards
        if decision is None or decision.card is None:
            return ()
        played = [index for index, card in enumerate(discards) if not self.game.cards[card].is_reaction]
        return discards[played[-1] :] if played else ()

    @property
    def concerned(self) -> int:
        """The seat at whose cart the cards in play are aimed."""
        decision = self.view.decision
        if decision is None or decision.other is None or isinstance(decision, Reacting | Catching):
            return self.decider
        return decision.other

    def cards(self, count: int, seat: int) -> tuple[list[Spot], float]:
        """The spots of a card and its reactions by a seat's cart, facing whoever decides, and how enlarged they are."""
        zooms, shift = (1.2, 1, 0.85, 0.7, 0.55), _ANSWERED if count > 1 else 0
        sizes = [(CARD_SIZE[0] * zoom * 1.06, (CARD_SIZE[1] + shift + 8) * zoom) for zoom in zooms]
        others = [self.bag, self.dish(len(self.drawn))[0]] if self.drawn else [self.bag]
        room = self.plan.beside(seat, sizes, others, facing=self.decider)
        zoom = zooms[room.choice]
        under = [offset(room.at, 0, -shift * zoom / 2, 2 if index % 2 else -2) for index in range(count - 1)]
        return [*under, offset(room.at, 0, shift * zoom / 2, 2 if under else -2)], zoom


def _dish_size(gem: float, columns: int, rows: int) -> Size:
    return columns * gem * 1.02 + 4 * _DISH_RIM, rows * gem * 1.02 + 2 * _DISH_RIM
