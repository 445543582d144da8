"""What the cues of The Mines know of the table, and how they bring cards out of a hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from deepseam.boards import Spread
from deepseam.boards.cues import Change
from deepseam.boards.parts import packet
from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.hands import top_ids
from deepseam.boards.the_mines.things import Deck, HandCard
from deepseam.boards.the_mines.tie import is_tie
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.model.cues import Cue, Put, Take
from deepseam.table.model.pieces import TRAY, Piece, Spot

AT_ONCE = 0.01
"""The seconds of a cue that should not be seen."""


@dataclass
class MinesChange(Change[TheMines, View]):
    was: Spread
    """The table as it was, laid out in the frames that it has now."""

    def pieces_in_hand(self, seat: int, cards: Sequence[str]) -> list[str]:
        """The pieces of a hand on show that these cards are; none if it is hidden."""
        return top_ids(seat, self.before.hands[seat].hand, cards) if seat in self.before.hands else []

    def bring_out(self, seat: int, cards: Sequence[str], spots: Sequence[Spot], width: float) -> dict[str, Cue]:
        """Cards leave a hand, seen or hidden, for these spots: a cue for each, by the id of its piece."""
        on_show = self.pieces_in_hand(seat, cards)
        names = on_show or [f"shown:{index}" for index in range(len(cards))]
        source = None if on_show else packet(seat)
        return {
            name: Put(card_piece(self.game, name, card, at, width, layer=9), source, seconds=0.25)
            for name, card, at in zip(names, cards, spots, strict=True)
        }

    def spent_to(self, seat: int, card: str) -> str:
        """The piece that a used card goes to: the discards, or for the Crystal its owner's packet."""
        return packet(seat) if card in self.game.crystals else "discards"

    def clear_stage(self) -> list[Cue]:
        """A fight or a shop leaves the felt, and its lights go out."""
        stock = Deck().id, "discards"
        return [Take(piece.id) for piece in self.was.pieces if goes_with_tray(piece) and piece.id not in stock]


def goes_with_tray(piece: Piece) -> bool:
    """All in the tray and the lights that lead there, but for cards of a hand, which have cues of their own."""
    return is_tie(piece) or (piece.at.frame == TRAY and not isinstance(piece.thing, HandCard))
