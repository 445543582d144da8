"""Opponents for The Mines. They plan a turn at a time, and reckon everything in cards."""

from deepseam.bots.the_mines.brain import MinesBrain

BRAIN = MinesBrain
