"""Between a move and its showing: a secret hand goes down, and everyone is called back to watch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from deepseam.boards import Spread
from deepseam.boards.board import Choice, Halfway
from deepseam.language import _
from deepseam.session import Update
from deepseam.table.layout.seating import Seating
from deepseam.table.model.moves import Control

GLIMPSE, LINGERING = 0.3, 2.0
"""Seconds for which a hand that has drawn stays up after its decision: before a tap may end that, and in all."""
BEAT = 1.1
"""Seconds in which people turn round."""


class Interlude:
    """While it lasts, the table stays as the onlookers last saw it."""

    def __init__(
        self, update: Update, state: Any, awaited: Sequence[int], *, calls: bool, halfway: Halfway | None = None
    ) -> None:
        """`state` is that before the update. If it `calls`, people have been looking away."""
        self.update = update
        self.state = state
        self.awaited = list(awaited)
        """The seats that have yet to say that they are ready."""
        self._everyone = tuple(awaited)
        self.calls = calls
        self.halfway = halfway
        self._left = BEAT if calls and not awaited else 0.0

    @property
    def waits_for_people(self) -> bool:
        return bool(self.awaited or self.halfway)

    def hurry(self) -> None:
        self._left = 0

    def wait(self, seconds: float) -> bool:
        """Let time pass, and say whether the move may now be shown."""
        self._left -= seconds
        return self._left <= 0 and not self.waits_for_people

    def dress(self, spread: Spread, seating: Seating, names: Sequence[str], changed: Callable[[], object]) -> None:
        if self.halfway:
            return
        if not self.awaited:
            spread.narrate(_("Everyone, look back at the table!"), everyone=True)
            return
        spread.narrate(_("Everyone, look back! It begins when you are ready."), everyone=True)
        roles = seating.needs.roles
        for seat, role in zip(self._everyone, (roles[0], roles[-1]), strict=False):
            if seat in self.awaited:
                words = _("{name} is ready").format(name=names[seat])
                spread.choices[f"ready:{seat}"] = Choice(words, role, seat)
                spread.controls.append(Control(piece=f"ready:{seat}", tap=partial(self._ready, seat, changed)))

    def _ready(self, seat: int, changed: Callable[[], object]) -> None:
        self.awaited = [other for other in self.awaited if other != seat]
        changed()
