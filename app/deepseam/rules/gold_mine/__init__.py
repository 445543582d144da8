"""Gold Mine: grow a maze of tiles, gather nuggets and race back to the entrance.

A *cell* is (x, y), with the entrance at (0, 0) and y growing southwards. A *place* is (x, y, tunnel index). A tile is
known by its number, 0 being the entrance; a nugget by the number of the chamber tile that it came with.
"""

from deepseam.rules.gold_mine.game import GoldMine
from deepseam.rules.gold_mine.layout import GoldMineLayout
from deepseam.rules.gold_mine.mine import ENTRANCE, Laid, Mine, Place
from deepseam.rules.gold_mine.state import Duel, Nugget, State, View
from deepseam.rules.gold_mine.tiles import Tile

GAME = GoldMine

__all__ = [
    "ENTRANCE",
    "GAME",
    "Duel",
    "GoldMine",
    "GoldMineLayout",
    "Laid",
    "Mine",
    "Nugget",
    "Place",
    "State",
    "Tile",
    "View",
]
