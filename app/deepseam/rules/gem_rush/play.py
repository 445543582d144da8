"""One action being carried out, and the handling of cards that every rule shares."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from deepseam.rules.core import Event
from deepseam.rules.core.events import loose
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush.state import State

if TYPE_CHECKING:
    from deepseam.rules.gem_rush.game import GemRush


class Play:
    """The game, the state being changed, and the events so far."""

    __slots__ = ("events", "game", "state")

    def __init__(self, game: GemRush, state: State) -> None:
        self.game = game
        self.state = state
        self.events: list[Event] = []

    def tell(self, kind: str, barrier: bool = False, **data: Any) -> None:
        self.events.append(loose(kind, self.state.mover, data, None, barrier))

    def use_skill(self, skill: str) -> None:
        self.state.used += (skill,)
        self.tell("skill-used", skill=skill)

    def spend_step(self) -> None:
        self.state.steps -= 1
        self.state.held = ()

    def move(self, how: str, path: tuple[Cell, ...], seat: int | None = None) -> None:
        """Put a dwarf, the mover's unless another is given, at the end of a path."""
        state = self.state
        seat = state.mover if seat is None else seat
        data = {"how": how, "start": state.dwarves[seat], "end": path[-1], "path": path, "steps": state.steps}
        state.dwarves[seat] = path[-1]
        self.events.append(loose("moved", seat, data))

    def top_card(self) -> int | None:
        """GR-12: the top of the deck, after reshuffling the discards if it has run out."""
        state = self.state
        if not state.deck:
            if not state.discards:
                return None
            state.deck, state.discards = state.card_rng.shuffled(state.discards), []
            self.tell("reshuffled", True, count=len(state.deck))
        return state.deck.pop()

    def top_cards(self, count: int) -> tuple[int, ...]:
        cards: list[int] = []
        while len(cards) < count and (card := self.top_card()) is not None:
            cards.append(card)
        return tuple(cards)

    def take(self, cards: Sequence[int]) -> None:
        state = self.state
        state.hands[state.mover] = tuple(sorted((*state.hands[state.mover], *cards)))

    def give_up(self, card: int, seat: int) -> None:
        hand = self.state.hands[seat]
        place = hand.index(card)
        self.state.hands[seat] = hand[:place] + hand[place + 1 :]

    def draw(self, count: int, why: str) -> None:
        cards, seat = self.top_cards(count), self.state.mover
        self.take(cards)
        if self.game.crisis:
            self.tell("drew", bool(cards), count=len(cards), why=why, cards=cards)
        else:
            data = {"count": len(cards), "why": why}
            self.events.append(loose("drew", seat, data, {seat: {"cards": cards}}, bool(cards)))

    def discard(self, card: int, why: str) -> None:
        state = self.state
        self.give_up(card, state.mover)
        state.discards.append(card)
        state.held = ()
        self.tell("discarded", not self.game.crisis, card=card, why=why)

    def end_game(self, rule: str) -> None:
        self.state.pending.clear()
        self.state.ending = rule
        self.events.append(loose("game-over", None, {"ending": rule}))
