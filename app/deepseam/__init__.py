"""Deepseam: five mining board games. Importing this package needs no window and loads no pygame."""

from deepseam.match import Match, load, new_match
from deepseam.rules.core import Action, DeepseamError, IllegalAction, Result

__version__ = "0.2.0"
__all__ = ["Action", "DeepseamError", "IllegalAction", "Match", "Result", "load", "new_match"]
