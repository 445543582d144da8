"""Gem Rush: spend gem cards to build rooms, and use rooms to get gem cards.

A *card* is an index into `game.cards` (its gems) and a *tile* one into `game.tiles`. A *cell* is (x, y), with the
entrance at (0, 0) and y growing southwards. A *side* is north, east, south or west in an action, and 0 to 3 elsewhere.
`game.chart(view.mine)` says where each door leads. `game.payments`, `game.appraise` and `game.payment_run` draft
a payment from a view, and turn it into actions.
"""

from deepseam.rules.gem_rush.game import GemRush
from deepseam.rules.gem_rush.layout import Door, GemRushLayout
from deepseam.rules.gem_rush.mine import SIDES, Chart, Laid, Tile, Way
from deepseam.rules.gem_rush.payment import Paid, Payment
from deepseam.rules.gem_rush.purse import Source
from deepseam.rules.gem_rush.state import Burn, Effect, Lay, Move, Pay, PickSkill, SecondWind, State, Trim, View
from deepseam.rules.gem_rush.symbols import GEMS, REGULAR, Symbol

GAME = GemRush

__all__ = [
    "GAME", "GEMS", "REGULAR", "SIDES", "Burn", "Chart", "Door", "Effect", "GemRush", "GemRushLayout", "Laid", "Lay",
    "Move", "Paid", "Pay", "Payment", "PickSkill", "SecondWind", "Source", "State", "Symbol", "Tile", "Trim", "View",
    "Way",
]  # fmt: skip
