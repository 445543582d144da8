"""Gold Mine on the table."""

from deepseam.boards.gold_mine.board import GoldMineBoard

BOARD = GoldMineBoard
