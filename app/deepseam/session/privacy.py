"""Whose hand is on show at a shared screen."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.storage.settings import Hands


class Privacy:
    """In mode `open` a person's hand is there for all; in `tap` a tap shows it; in `cover` the screen is passed."""

    def __init__(self, *, secret: bool) -> None:
        self.secret = secret
        """Whether the rules keep hands secret."""
        self.mode: Hands = "open"
        self.focus = 0
        """The seat that the prompt, the buttons and the strip for a hand belong to."""
        self.lingering: int | None = None
        """The seat whose decision is over, and who is still looking at what they drew."""
        self._at_screen: Sequence[int] = ()
        self._people = 0
        self._mover: int | None = None
        self._watched = False
        """Whether someone who has left their seat may still be looking."""
        self._opened: set[int] = set()
        self._peeking: set[int] = set()

    def follow(self, at_screen: Sequence[int], people: int, mover: int | None, mode: Hands) -> None:
        """Keep up with the game. A hand goes down when its owner's decision ends."""
        self._at_screen, self._people = at_screen, people
        if self.lingering is not None:
            return
        mode = mode if self.secret and not self.alone else "open"
        focus = self.focus
        if mover is not None and (mover in at_screen or not at_screen):
            focus = mover
        elif at_screen and focus not in at_screen:
            focus = at_screen[0]
        if (focus, mode) != (self.focus, self.mode):
            self._opened.clear()
        if self.secret and mover != self._mover and self._mover is not None:
            self._opened.discard(self._mover)
        self.focus, self.mode, self._mover = focus, mode, mover

    @property
    def alone(self) -> bool:
        """Whether nobody is there to keep a hand from."""
        return self._people <= 1 and not self._watched

    @property
    def witness(self) -> int | None:
        """Whose eyes the log and the animations have: a lone person's, or else the onlookers'."""
        alone = self._people == 1 and self.mode == "open"
        return self._at_screen[0] if alone and self._at_screen else None

    def may_show(self, seat: int) -> bool:
        return not self.secret or seat in self._at_screen

    @property
    def shown(self) -> list[int]:
        seats = self._opened | self._peeking
        if self.mode == "open":
            seats.add(self.focus)
        return sorted(filter(self.may_show, seats))

    def toggle(self, seat: int) -> None:
        if seat in self._opened:
            self._opened.remove(seat)
            self.lingering = None
            return
        self._opened = self._opened & {self.focus} | {seat}
        self._watched = self._watched and self._people > 1

    def peek(self, seat: int, looking: bool) -> None:
        self._peeking = self._peeking | {seat} if looking else self._peeking - {seat}

    def linger(self, seat: int) -> None:
        """Keep a hand on show, if it is, though its owner's decision is over: until `put_away`."""
        if seat in self._opened and self.mode != "open":
            self.lingering = seat

    def someone_left(self) -> None:
        """A person who is now the only one sees their hand unasked only once they have shown it themselves."""
        self._watched = True

    def close_glances(self) -> None:
        """Put away the hands that were tapped open over the board."""
        self._opened &= {self.focus}

    def put_away(self) -> None:
        self.lingering = None
        self._opened.clear()
        self._peeking.clear()
