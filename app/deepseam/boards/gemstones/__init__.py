"""Snow White's Gemstones on the table."""

from deepseam.boards.gemstones.board import GemstonesBoard
from deepseam.boards.gemstones.ending import GameEnding

BOARD = GemstonesBoard
ENDING = GameEnding
