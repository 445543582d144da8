"""Whose hand is on show at a shared screen."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.match import Seat


class Privacy:
    """In mode `open` a person's hand is there for all; in `tap` a tap shows it; in `cover` the screen is passed."""

    def __init__(self) -> None:
        self.mode = "open"
        self.focus = 0
        """The seat that the prompt, the buttons and the strip for a hand belong to."""
        self._humans: list[int] = []
        self._by_rule = False
        self._opened: set[int] = set()
        self._peeking: set[int] = set()

    def follow(self, seats: Sequence[Seat], mover: int | None, mode: str, *, secret: bool) -> None:
        """Keep up with the game. When another person is to decide, every hand is put away."""
        self._humans = [seat for seat, who in enumerate(seats) if who.bot is None]
        self._by_rule = not secret
        mode = mode if secret and len(self._humans) > 1 else "open"
        focus = self.focus
        if mover is not None and (mover in self._humans or not self._humans):
            focus = mover
        elif self._humans and focus not in self._humans:
            focus = self._humans[0]
        if (focus, mode) != (self.focus, self.mode):
            self._opened.clear()
        self.focus, self.mode = focus, mode

    @property
    def witness(self) -> int | None:
        """Whose eyes the log and the animations have: a lone person's, or else the onlookers'."""
        return self._humans[0] if len(self._humans) == 1 else None

    def may_show(self, seat: int) -> bool:
        return self._by_rule or seat in self._humans

    @property
    def shown(self) -> list[int]:
        seats = self._opened | self._peeking | ({self.focus} if self.mode == "open" else set())
        return sorted(filter(self.may_show, seats))

    def toggle(self, seat: int) -> None:
        self._opened = self._opened - {seat} if seat in self._opened else self._opened & {self.focus} | {seat}

    def peek(self, seat: int, looking: bool) -> None:
        self._peeking = self._peeking | {seat} if looking else self._peeking - {seat}

    def close_glances(self) -> None:
        """Put away the hands that were tapped open over the board."""
        self._opened &= {self.focus}

    def put_away(self) -> None:
        self._opened.clear()
        self._peeking.clear()
