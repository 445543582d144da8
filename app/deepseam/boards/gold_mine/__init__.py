"""Gold Mine on the table."""

from deepseam.boards.gold_mine.board import GoldMineBoard
from deepseam.boards.gold_mine.ending import GameEnding

BOARD = GoldMineBoard
ENDING = GameEnding
