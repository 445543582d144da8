"""The Mines on the table."""

from deepseam.boards.the_mines.board import MinesBoard

BOARD = MinesBoard
