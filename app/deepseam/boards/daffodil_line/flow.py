"""When a seat has nothing left to decide in a round, and which of a bot's moves are shown quickly."""

from __future__ import annotations

from deepseam.rules.daffodil_line import PLACING, DaffodilLine, View
from deepseam.rules.daffodil_line.powers import crew_size
from deepseam.rules.daffodil_line.setup import EXCAVATE, SURVEYOR
from deepseam.rules.daffodil_line.state import Converting, Laying, Taking

BRISK = 1.4


def sits_out(game: DaffodilLine, view: View, seat: int) -> bool:
    """All its labourers are placed, and each has worked or works unasked. A skip still stops at any question."""
    player = view.players[seat]
    if view.area == PLACING and len(player.posts) < crew_size(game, player):
        return False
    waiting = [task for task in view.stack if task.seat == seat and task.space >= 0]
    ahead = [space for space in player.posts if game.spaces[space].area > view.area]
    spaces = [*(task.space for task in waiting), *ahead]
    return all(game.spaces[space].area in (EXCAVATE, SURVEYOR) for space in spaces)


def haste(view: View) -> float:
    """Cube after cube and bar after bar need no pause for thought."""
    return BRISK if isinstance(view.decision, Taking | Converting | Laying) else 1
