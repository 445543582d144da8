"""One game's history: play, undo, branch, and its save."""

import sys

from deepseam.match.match import Match, Step, load, new_match
from deepseam.match.moved import MovedModules
from deepseam.match.seats import Seat

sys.meta_path.append(MovedModules())

__all__ = ["Match", "Seat", "Step", "load", "new_match"]
