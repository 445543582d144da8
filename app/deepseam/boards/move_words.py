"""Naming a hint's next best move. The words name no card or tile, since others may read them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from deepseam.bots.bot import Advice
from deepseam.language import N_, _
from deepseam.rules.core import Action
from deepseam.rules.registry import folder_of


class MoveWords(NamedTuple):
    alone: str
    beside_its_like: str = ""
    """For when the best move is of the same kind."""


MovesWords = Mapping[type, MoveWords]
"""For each type of action."""
_OTHERWISE = N_("Make another move.")
_CLOSENESS = {
    "close": N_("About as good: {move}"),
    "behind": N_("Next best, a little weaker: {move}"),
    "far": N_("Next best, but much weaker: {move}"),
}


def move_words_of(game_id: str) -> MovesWords:
    name = f"deepseam.boards.{folder_of(game_id)}.move_words"
    found: MovesWords = import_module(name).BY_ACTION if find_spec(name) else {}
    return found


def _telling(plan: Sequence[Action], known: MovesWords) -> Action:
    """The first action that has words. One that only prepares another, such as picking a card, has none."""
    return next((action for action in plan if type(action) in known), plan[0])


def next_best(game_id: str, advice: Advice) -> str:
    """Empty if there is no other move."""
    if advice.runner_up is None:
        return ""
    known = move_words_of(game_id)
    best, second = type(_telling(advice.plan, known)), type(_telling(advice.runner_up.plan, known))
    words = known.get(second, MoveWords(_OTHERWISE))
    alike = known.get(best) == words and words.beside_its_like
    return _(_CLOSENESS[advice.runner_up.closeness]).format(move=_(alike or words.alone))
