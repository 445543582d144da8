"""The Mines on the table."""

from deepseam.boards.the_mines.board import MinesBoard
from deepseam.boards.the_mines.ending import GameEnding

BOARD = MinesBoard
ENDING = GameEnding
