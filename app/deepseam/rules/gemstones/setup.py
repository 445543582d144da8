"""What follows from the layout, the players and the options. The rules see the game as this."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from deepseam.rules.core import EDITION, Option, Options, SetupError, clockwise
from deepseam.rules.core.options import COMMON_OPTIONS
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.gemstones.layout import ATTACKS, GEMS, OBSIDIAN, VALUABLES, Card, Gem, GemstonesLayout
from deepseam.rules.gemstones.state import State, View
from deepseam.rules.gemstones.trade import Market

HEAD_START_A_DAY = (5, 10, 18)


class Setup(StackedGame[GemstonesLayout, State, View]):
    id = "gemstones"
    player_counts = range(2, 8)
    presets = MappingProxyType({"gentle": {"attacks": False}})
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
        if not self.options["attacks"]:
            self.full_deck = self._without_attacks(self.full_deck)
        self.answerable = {answered for card in in_play for answered in card.answers}
        """The cards that some reaction in the deck answers."""
        self.protectable = GEMS if edition > 1 else VALUABLES
        """GS-13: the gems that Gem, What Gem? takes."""
        self.after = [clockwise(seat + 1, players) for seat in range(players)]
        """For each seat, all seats in turn order from the next."""

    def _cards_in_play(self) -> list[Card]:
        """GS-14: only the advanced game has reactions."""
        return [card for card in self.layout.cards if card.count and (self.options["advanced"] or not card.is_reaction)]

    def _without_attacks(self, deck: list[str]) -> list[str]:
        """GS-17: a deck of the same size, made of the other cards in their own proportions."""
        kept = [card for card in deck if self.cards[card].effect not in ATTACKS]
        return [kept[index * len(kept) // len(deck)] for index in range(len(deck))] if kept else []

    @classmethod
    def options_for(cls, players: int) -> tuple[Option, ...]:
        first = Option("first", "random", ("random", *range(1, players + 1)), names_seat=True)
        return (Option("attacks", True), Option("advanced", False), first, *COMMON_OPTIONS)

    @classmethod
    def resolve_options(cls, players: int, options: Mapping[str, object]) -> Options:
        values = super().resolve_options(players, options)
        if values["advanced"] and not values["attacks"]:
            raise SetupError("The advanced game's reactions answer attack cards. Turn attacks on, or advanced off.")
        return values

    def head_start_of(self, size: int) -> int:
        """GS-18: pie points."""
        return HEAD_START_A_DAY[size - 1] * self.last_day

    def points(self, state: State, seat: int) -> int:
        """GS-12, GS-18: what a dwarf has earned, and the head start."""
        return state.dwarfs[seat].points + self.head_starts[seat]

    def card_points(self, card: str) -> int:
        """GS-12: what a card still in hand is worth at the end."""
        return self.layout.leftovers.reaction if self.cards[card].is_reaction else self.layout.leftovers.action
