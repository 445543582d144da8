"""The end of a game, on the table."""

from __future__ import annotations

from typing import Any

from deepseam.boards import Board
from deepseam.match import Match
from deepseam.scenes.play.viewing import outcome
from deepseam.table.layout.seating import PROMPT
from deepseam.table.model.cues import Announce, Burst, Cheer, Cue, Play, Put
from deepseam.table.model.pieces import NOTICE, Spot


def finale(match: Match, board: Board[Any, Any]) -> list[Cue]:
    """The winners' figures celebrate, before the banner can hide them."""
    if match.result is None or not match.result.winners:
        return [Play(wait=0.5), Announce(outcome(match), wait=2)]
    view = match.view(None)
    figures = [board.figure_of(view, seat) for seat in match.result.winners]
    return [
        Play(wait=0.5),
        Play("win"),
        Put(PROMPT),
        *(Cheer(figure, wait=0) for figure in figures if figure),
        Play(wait=1.4),
        Burst(Spot(NOTICE, 0, 0), count=26, reach=420, size=56),
        Announce(outcome(match), "table/trophy", wait=1.5),
    ]
