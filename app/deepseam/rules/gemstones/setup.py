"""What follows from the layout, the players and the options. The rules see the game as this."""

from __future__ import annotations

from collections.abc import Mapping

from deepseam.rules.core import EDITION, Option, SetupError, clockwise
from deepseam.rules.core.options import COMMON_OPTIONS
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN, VALUABLES, Card, Gem, GemstonesLayout
from deepseam.rules.gemstones.state import State, View
from deepseam.rules.gemstones.trade import Market


class Setup(StackedGame[GemstonesLayout, State, View]):
    id = "gemstones"
    player_counts = range(2, 8)
    layout_type = GemstonesLayout
    state_type = State

    def __init__(
        self, layout: GemstonesLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        if len(layout.exits) < players:
            raise SetupError(f"{players} players need {players} exit spaces, and the layout has {len(layout.exits)}.")
        self.last_day = layout.short_days if self.options["short"] else layout.days
        self.market = Market({gem: entry.value for gem, entry in layout.gems.items()}, layout.bonuses)
        self.full_bag: dict[Gem, int] = {gem: layout.gems[gem].count for gem in VALUABLES}
        self.full_bag[OBSIDIAN] = layout.obsidian
        self.cards = {card.id: card for card in layout.cards}
        in_play = self._cards_in_play()
        self.full_deck = [card.id for card in in_play for _ in range(card.count)]
        self.answerable = {answered for card in in_play for answered in card.answers}
        """The cards that some reaction in the deck answers."""
        self.protectable = GEMS if edition > 1 else VALUABLES
        """GS-13: the gems that Gem, What Gem? takes."""
        self.after = [clockwise(seat + 1, players) for seat in range(players)]
        """For each seat, all seats in turn order from the next."""

    def _cards_in_play(self) -> list[Card]:
        """GS-14: only the advanced game has reactions."""
        return [card for card in self.layout.cards if card.count and (self.options["advanced"] or not card.is_reaction)]

    @classmethod
    def options_for(cls, players: int) -> tuple[Option, ...]:
        first = Option("first", "random", ("random", *range(1, players + 1)))
        return (Option("advanced", False), first, *COMMON_OPTIONS)

    def card_points(self, card: str) -> int:
        """GS-12: what a card still in hand is worth at the end."""
        return self.layout.leftovers.reaction if self.cards[card].is_reaction else self.layout.leftovers.action
