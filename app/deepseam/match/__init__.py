"""A game in progress: its log, undo, saves and layouts."""

from deepseam.match.match import Match, Step, load, new_match
from deepseam.match.seats import Seat

__all__ = ["Match", "Seat", "Step", "load", "new_match"]
