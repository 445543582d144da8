"""The gems in the bag, the tray and the carts, and what can be done with them."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN, VALUABLES, Gem
from deepseam.rules.gemstones.state import Exchanging, State, Taking


def kinds(gems: Sequence[Gem]) -> list[Gem]:
    """The valuable kinds among these gems."""
    return [gem for gem in VALUABLES if gem in gems]


def any_valuable(gems: Sequence[Gem]) -> bool:
    return len(gems) > gems.count(OBSIDIAN)


def swaps(mine: Sequence[Gem], theirs: Sequence[Gem]) -> list[tuple[Gem, Gem]]:
    """Every exchange of valuable gems that would change something."""
    offered = kinds(theirs)
    return [(give, get) for give in kinds(mine) for get in offered if give != get]


def in_bag(state: State) -> list[Gem]:
    """The kinds that the bag still holds."""
    return [gem for gem in GEMS if state.bag[gem]]


def pile(state: State, source: int | None) -> list[Gem]:
    """A seat's cart, or with None the tray."""
    return state.tray if source is None else state.dwarfs[source].cart


def remove_newest(gems: list[Gem], gem: Gem) -> None:
    del gems[-1 - gems[::-1].index(gem)]


def can_choose(state: State, choice: Taking | Exchanging) -> bool:
    """Whether a card still has a gem to take or swap."""
    source = pile(state, choice.source)
    if isinstance(choice, Exchanging):
        return bool(swaps(state.dwarfs[choice.seat].cart, source))
    return choice.left > 0 and any_valuable(source)
