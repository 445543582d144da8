"""Gem Rush on the table."""

from deepseam.boards.gem_rush.board import GemRushBoard

BOARD = GemRushBoard
