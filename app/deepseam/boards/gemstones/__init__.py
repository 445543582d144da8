"""Snow White's Gemstones on the table."""

from deepseam.boards.gemstones.board import GemstonesBoard

BOARD = GemstonesBoard
