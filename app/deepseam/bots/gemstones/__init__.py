"""The opponents of Snow White's Gemstones. They reckon everything in pie points."""

from deepseam.bots.gemstones.brain import GemstonesBrain

BRAIN = GemstonesBrain
