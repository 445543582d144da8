"""Decisions that wait on a stack, and the context in which an action is carried out."""

from __future__ import annotations

from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from deepseam.rules.core.events import Event


class Decision(Struct, frozen=True, gc=False, tag_field="kind"):
    """Something that is still to be decided. Each game's decisions are subclasses, whose tag is the `kind`."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Stacked(Protocol):
    pending: list[Any]
    """The last is decided first, and none is left once the game is over."""

    @property
    def turns(self) -> int:
        """How many have been finished."""


G = TypeVar("G")
S = TypeVar("S", bound=Stacked)


class BasePlay(Generic[G, S]):
    """One action being carried out: the game, the state that it changes, and the events so far.

    Each game's `Play` adds what several of its rules do, such as drawing a card.
    """

    __slots__ = ("events", "game", "state")

    def __init__(self, game: G, state: S) -> None:
        self.game = game
        self.state = state
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def ask(self, *decisions: Decision) -> None:
        """Put decisions on the stack. The last is decided first."""
        self.state.pending += decisions

    def decided(self) -> None:
        """Take the decision that has been answered off the stack."""
        self.state.pending.pop()
