"""One action being carried out, and what several of the rules do."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from deepseam.rules.core import BasePlay
from deepseam.rules.core.decks import draw
from deepseam.rules.gemstones.events import Dealt, Drew, Returned, Took
from deepseam.rules.gemstones.gems import pile, remove_newest
from deepseam.rules.gemstones.layout import GEMS, Gem
from deepseam.rules.gemstones.setup import Setup
from deepseam.rules.gemstones.state import State


class Play(BasePlay[Setup, State]):
    __slots__ = ()

    def deal(self, seat: int, count: int) -> None:
        """GS-13: an empty deck is the discards reshuffled, and with none the draw is lost."""
        state = self.state
        reshuffled = count > len(state.deck) and bool(state.discards)
        if cards := tuple(draw(state.deck, state.discards, count, state.deck_rng)):
            state.dwarfs[seat].hand.extend(cards)
            self.tell(
                Dealt(seat=seat, count=len(cards), reshuffled=reshuffled, cards=cards, witnesses=(seat,), barrier=True)
            )

    def discard(self, seat: int, card: str) -> None:
        self.state.dwarfs[seat].hand.remove(card)
        self.state.discards.append(card)

    def draw_gem(self) -> Gem:
        """A random gem out of the bag, which must not be empty."""
        bag = self.state.bag
        place = self.state.bag_rng.below(sum(bag.values()))
        for gem in GEMS:
            place -= bag[gem]
            if place < 0:
                break
        bag[gem] -= 1
        return gem

    def draw_to_tray(self, seat: int, count: int) -> None:
        state = self.state
        state.tray = [self.draw_gem() for _ in range(min(count, sum(state.bag.values())))]
        self.tell(Drew(seat=seat, gems=tuple(state.tray), barrier=True))

    def to_cart(self, seat: int, source: int | None, gems: tuple[Gem, ...]) -> None:
        """Move gems into a seat's cart, from another cart or the tray."""
        for gem in gems:
            remove_newest(pile(self.state, source), gem)
        self.state.dwarfs[seat].cart.extend(gems)
        self.tell(Took(seat=seat, gems=gems, source=source))

    def to_bag(self, source: int | None, gems: Iterable[Gem]) -> tuple[Gem, ...]:
        """Move gems from a cart or the tray to the bag, and give them back for the event that says why."""
        moved, held = tuple(gems), pile(self.state, source)
        for gem in moved:
            remove_newest(held, gem)
            self.state.bag[gem] += 1
        return moved

    def put_back(self, seat: int, source: int | None, gems: Iterable[Gem]) -> None:
        """As `to_bag`, where no event of its own says why."""
        self.tell(Returned(seat=seat, gems=self.to_bag(source, gems), source=source))

    def clear_tray(self, seat: int) -> None:
        if self.state.tray:
            self.put_back(seat, None, self.state.tray)

    def record(self, seat: int, **parts: int) -> None:
        """Enter part of today's score."""
        dwarf = self.state.dwarfs[seat]
        dwarf.days = (*dwarf.days[:-1], replace(dwarf.days[-1], **parts))
