"""Gem Rush on the table."""

from deepseam.boards.gem_rush.board import GemRushBoard
from deepseam.boards.gem_rush.ending import GameEnding

BOARD = GemRushBoard
ENDING = GameEnding
