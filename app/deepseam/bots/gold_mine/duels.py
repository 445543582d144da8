"""Whether a gold challenge is worth its token."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.gold_mine.value import PACE, Judge, Position

CHALLENGER = 539 / 864
"""How often the challenger wins a duel."""
TOKEN = 0.9
"""What a token is worth, in nuggets, with the whole game to find its moment. It is worth nothing at the end."""
PUT_NEARBY = 0.4
"""The share of a nugget that the winner gains if it cannot be taken at once."""
ANSWERED = 0.7
"""How likely a rival with a token is to use it, having reached the winner."""


def gold_gain(judge: Judge, position: Position, seat: int, rival: int, *, may_take: bool) -> float:
    """In turns: the nugget that may be won and kept, less the one that may be lost, less the token."""
    need, theirs = judge.need(position, seat), judge.need(position, rival)
    if theirs <= 0:
        return PACE
    if need <= 0:
        return -PACE
    rivals, here = judge.game.rivals[seat], position.miners[seat]
    nearest = min(judge.need(position, other) for other in rivals)
    spite = (1.0 if theirs == nearest else 0.3) / min(len(rivals), theirs)
    underfoot = may_take and position.is_empty_chamber(here)
    won = spite + (_kept(position, seat, rivals) if underfoot else PUT_NEARBY)
    lost = 1 + PUT_NEARBY * spite if position.holdings[seat] else 0.0
    to_come = max(0, min(need, nearest) - 1) / max(1, position.quota - 1)
    return PACE * (CHALLENGER * won - (1 - CHALLENGER) * lost - TOKEN * to_come**2)


def _kept(position: Position, seat: int, rivals: Sequence[int]) -> float:
    """The chance that a nugget taken on the spot is not won back by the next miners."""
    kept = 1.0
    for rival in rivals:
        if position.gold_tokens[rival]:
            turns = position.survey.turns(position.miners[rival], position.miners[seat])
            kept *= 1 - ANSWERED * CHALLENGER * max(0.0, min(1.0, 2 - turns))
    return kept
