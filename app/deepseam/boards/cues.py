"""How a board turns the events of an action into cues."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from deepseam.boards.board import G, Sight, V
from deepseam.rules.core import Event
from deepseam.table.model.cues import Cue


@dataclass
class Change(Generic[G, V]):
    """The table before and after some events. A game whose cues must keep count on the way adds fields to this."""

    game: G
    before: Sight[V]
    after: Sight[V]


Cues = Mapping[type[Event], Callable[[Any, Any], list[Cue]]]
"""For each type of event that is seen or heard, `(change, event)` to its cues."""


def cues_of(by_event: Cues, change: Change[Any, Any], events: Sequence[Event]) -> list[Cue]:
    return [cue for event in events if type(event) in by_event for cue in by_event[type(event)](change, event)]
