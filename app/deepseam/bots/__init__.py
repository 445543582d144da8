"""Opponents and hints. They are given one seat's view, never the state."""

from deepseam.bots.bot import Advice, Bot, bot_rng
from deepseam.bots.brain import Brain, Rating, Reason

__all__ = ["Advice", "Bot", "Brain", "Rating", "Reason", "bot_rng"]
