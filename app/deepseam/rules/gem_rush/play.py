"""One action being carried out, and what several of Gem Rush's rules do."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.rules.core import (
    BasePlay,
)
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush.events import (
    DiscardCause,
    Discarded,
    DrawCause,
    Drew,
    GameOver,
    Moved,
    Reshuffled,
    SkillUsed,
    Travel,
)
from deepseam.rules.gem_rush.mine import Chart
from deepseam.rules.gem_rush.setup import Setup
from deepseam.rules.gem_rush.state import (
    State,
)


class Play(BasePlay[Setup, State]):
    __slots__ = ()

    @property
    def chart(self) -> Chart:
        return self.game.chart(self.state.mine)

    @property
    def here(self) -> Cell:
        """Where the mover's dwarf stands."""
        return self.state.dwarves[self.state.mover]

    def use_skill(self, skill: str) -> None:
        self.state.used += (skill,)
        self.tell(SkillUsed(seat=self.state.mover, skill=skill))

    def spend_step(self) -> None:
        self.state.steps -= 1
        self.state.held = ()

    def move(self, how: Travel, path: tuple[Cell, ...], seat: int | None = None) -> None:
        """Put a dwarf, the mover's unless another is given, at the end of a path."""
        state = self.state
        seat, by = (state.mover, None) if seat is None else (seat, state.mover)
        start = state.dwarves[seat]
        self.tell(Moved(seat=seat, how=how, start=start, end=path[-1], path=path, steps=state.steps, by=by))
        state.dwarves[seat] = path[-1]

    def top_card(self) -> int | None:
        """GR-12: the top of the deck, after reshuffling the discards if it has run out."""
        state = self.state
        if not state.deck:
            if not state.discards:
                return None
            state.deck, state.discards = state.card_rng.shuffled(state.discards), []
            self.tell(Reshuffled(seat=state.mover, count=len(state.deck), barrier=True))
        return state.deck.pop()

    def top_cards(self, count: int) -> tuple[int, ...]:
        cards: list[int] = []
        while len(cards) < count and (card := self.top_card()) is not None:
            cards.append(card)
        return tuple(cards)

    def take(self, cards: Sequence[int]) -> None:
        state = self.state
        state.hands[state.mover] = tuple(sorted((*state.hands[state.mover], *cards)))

    def remove_from_hand(self, card: int, seat: int) -> None:
        hand = self.state.hands[seat]
        place = hand.index(card)
        self.state.hands[seat] = hand[:place] + hand[place + 1 :]

    def draw(self, count: int, why: DrawCause) -> None:
        cards, seat = self.top_cards(count), self.state.mover
        self.take(cards)
        witnesses = () if self.game.crisis else (seat,)
        self.tell(Drew(seat=seat, count=len(cards), why=why, cards=cards, witnesses=witnesses, barrier=bool(cards)))

    def discard(self, card: int, why: DiscardCause) -> None:
        state = self.state
        self.remove_from_hand(card, state.mover)
        state.discards.append(card)
        state.held = ()
        self.tell(Discarded(seat=state.mover, card=card, why=why, barrier=not self.game.crisis))

    def end_game(self, rule: str) -> None:
        self.state.pending.clear()
        self.state.ending = rule
        self.tell(GameOver(ending=rule))
