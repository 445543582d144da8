"""The Daffodil Line's opponents. They reckon everything in final points, and plan one round at a time."""

from deepseam.bots.daffodil_line.brain import DaffodilBrain

BRAIN = DaffodilBrain
