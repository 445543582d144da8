"""The Daffodil Line and Mount Snowdon on the table."""

from deepseam.boards.daffodil_line.board import DaffodilBoard
from deepseam.boards.daffodil_line.ending import GameEnding

BOARD = DaffodilBoard
ENDING = GameEnding
