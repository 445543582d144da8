"""Gem Rush's opponents. They reckon everything in points."""

from deepseam.bots.gem_rush.brain import GemRushBrain

BRAIN = GemRushBrain
