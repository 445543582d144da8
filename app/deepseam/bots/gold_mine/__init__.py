"""Gold Mine's opponents. They reckon everything in turns still needed to win."""

from deepseam.bots.gold_mine.brain import GoldMineBrain

BRAIN = GoldMineBrain
