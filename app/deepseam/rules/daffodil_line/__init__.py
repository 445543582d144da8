"""The Daffodil Line and Mount Snowdon: place labourers to build a railway.

A *spot* is a route card or a station's site, numbered in route order; the *front* is the first with work left on it.
A *space* is where a labourer stands, in one of seven *areas*. A *task* is a pending decision, or a step of the round
still to come. Contracts and locomotives are known by their numbers, 0 being none. Only the order of the deck and of the
bag is hidden. `Outlook(game, view)` works out the front, the next event, what a space would do and the scores.
"""

from deepseam.rules.daffodil_line.game import DaffodilLine
from deepseam.rules.daffodil_line.outlook import NextEvent, Outlook, Preview, Progress
from deepseam.rules.daffodil_line.scoring import Line, ScoreSheet, daffodil_points, score_sheet
from deepseam.rules.daffodil_line.setup import AREAS, PLACING, REFILLING, Setup, Space, Spot
from deepseam.rules.daffodil_line.state import CLOSED, CUBES, GOODS, NOBODY, PlayerView, State, Task, View

GAME = DaffodilLine
Railway = Setup
"""The type of `game.railway`."""

__all__ = [
    "AREAS",
    "CLOSED",
    "CUBES",
    "GAME",
    "GOODS",
    "NOBODY",
    "PLACING",
    "REFILLING",
    "DaffodilLine",
    "Line",
    "NextEvent",
    "Outlook",
    "PlayerView",
    "Preview",
    "Progress",
    "Railway",
    "ScoreSheet",
    "Space",
    "Spot",
    "State",
    "Task",
    "View",
    "daffodil_points",
    "score_sheet",
]
