"""The Mines: dig for the Crystal, then fight to carry it out.

A *place* is a number: the entrances come first (seat N starts on place N), then the chambers row by row, and
`game.field.cells[place]` is its axial cell. A *card* is a card's id in the layout, which `game.cards[id]` describes.
*Picks* are cards set aside for a dig, a fight or a payment. They stay in the hand, known only to their owner, until
they are committed.
"""

from deepseam.rules.core import Decision
from deepseam.rules.the_mines.field import Chamber
from deepseam.rules.the_mines.game import TheMines
from deepseam.rules.the_mines.layout import Card, MinesLayout
from deepseam.rules.the_mines.state import State, Turn, View

GAME = TheMines

__all__ = ["GAME", "Card", "Chamber", "Decision", "MinesLayout", "State", "TheMines", "Turn", "View"]
