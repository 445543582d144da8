"""A screen. Menus and games alike are pieces on a table, so all share its pointers, keys and drawing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import Surface

from deepseam.scenes.app import App
from deepseam.table.input.pointers import Input, Key
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece
from deepseam.table.render.backdrop import backdrop
from deepseam.table.table import Table


class Scene(ABC):
    def __init__(self, app: App) -> None:
        self.app = app
        self.table = Table(self, app.sounds, app.surfaces)

    @abstractmethod
    def lay_out(self) -> Arrangement:
        """All that is on the screen now."""

    def refresh(self, cues: Sequence[Cue] = (), *, at_once: bool = False) -> None:
        """Call after anything that `lay_out` depends on has changed."""
        self.table.show(self.lay_out(), cues, at_once=at_once)

    def enter(self) -> None:
        """The scene has come to the top, or the window has changed."""
        self.refresh(at_once=True)
        self.table.painter.invalidate()

    def close(self) -> None:  # noqa: B027
        """The scene is gone for good."""

    def backdrop(self) -> Surface:
        return backdrop(self.app.size)

    def handle(self, given: Input) -> None:
        if not self.table.handle(given) and isinstance(given, Key):
            self.key(given)

    def key(self, key: Key) -> None:
        """A key that the table had no use for."""
        if key.name == "escape":
            self.app.pop()

    def update(self, seconds: float) -> None:
        self.table.update(seconds)

    @property
    def busy(self) -> bool:
        """Whether it needs frames even if nobody does anything."""
        return self.table.busy

    def draw(self, screen: Surface) -> bool:
        """Bring the screen up to date, and say whether it changed. Drawing changes nothing else."""
        return self.table.draw(screen, self.backdrop())

    def made(self, move: Move) -> None:  # noqa: B027
        """One of the moves that `lay_out` declared has been made."""

    def missed(self, piece: Piece, drop: Drop | None) -> bool:
        return False

    def hurried(self) -> None:  # noqa: B027
        """The player has pressed something."""
