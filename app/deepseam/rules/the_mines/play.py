"""One action being carried out, and what several rules of The Mines do."""

from __future__ import annotations

from collections.abc import Iterable

from deepseam.rules.core import BasePlay, decks
from deepseam.rules.the_mines.events import DrawCause, Drew, Shuffled
from deepseam.rules.the_mines.setup import Setup
from deepseam.rules.the_mines.state import Discarding, State


class Play(BasePlay[Setup, State]):
    __slots__ = ()

    def turn_up(self, count: int) -> list[str]:
        """TM-3: cards off the deck. An empty deck is the discards reshuffled."""
        state = self.state
        if count > len(state.deck) and state.discards:
            self.tell(Shuffled(count=len(state.discards)))
        return decks.draw(state.deck, state.discards, count, state.shuffler)

    def give(self, seat: int, cards: Iterable[str]) -> None:
        hand = self.state.hands[seat]
        hand += cards
        hand.sort()

    def draw(self, seat: int, count: int, cause: DrawCause) -> None:
        if cards := tuple(self.turn_up(count)):
            self.give(seat, cards)
            place = self.state.places[seat]
            self.tell(
                Drew(
                    seat=seat, count=len(cards), cause=cause, place=place, cards=cards, witnesses=(seat,), barrier=True
                )
            )

    def spend(self, seat: int, cards: Iterable[str]) -> None:
        """TM-4: used cards are discarded, but the Crystal returns to the hand."""
        state = self.state
        for card in cards:
            if card != state.crystal:
                state.hands[seat].remove(card)
                state.discards.append(card)

    def spend_picks(self, seat: int) -> tuple[str, ...]:
        cards = self.state.picks[seat]
        self.state.picks[seat] = ()
        self.spend(seat, cards)
        return cards

    def finish_turn(self) -> None:
        """Nothing is left of the turn but the hand limit."""
        turn = self.state.turn
        turn.plays = turn.steps = 0
        self.state.pending[0] = Discarding(turn.seat)
