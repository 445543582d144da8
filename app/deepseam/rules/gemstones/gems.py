"""Moving gems between the bag, the tray and the carts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from deepseam.rules.core import Event
from deepseam.rules.core.events import loose
from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN, VALUABLES, Gem
from deepseam.rules.gemstones.state import State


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


def draw_gem(state: State) -> Gem:
    """A random gem out of the bag, which must not be empty."""
    bag = state.bag
    place = state.bag_rng.below(sum(bag.values()))
    for gem in GEMS:
        place -= bag[gem]
        if place < 0:
            break
    bag[gem] -= 1
    return gem


def draw_to_tray(state: State, seat: int, count: int, events: list[Event]) -> None:
    state.tray = [draw_gem(state) for _ in range(min(count, sum(state.bag.values())))]
    events.append(loose("drew", seat, {"gems": tuple(state.tray)}, barrier=True))


def to_bag(state: State, source: int | None, gems: Iterable[Gem]) -> tuple[Gem, ...]:
    """Move gems from a cart or the tray to the bag, and give them back as a tuple for the event."""
    moved, held = tuple(gems), pile(state, source)
    for gem in moved:
        remove_newest(held, gem)
        state.bag[gem] += 1
    return moved


def take(state: State, seat: int, source: int | None, gems: tuple[Gem, ...], events: list[Event]) -> None:
    """Move gems into a seat's cart, from another cart or the tray."""
    for gem in gems:
        remove_newest(pile(state, source), gem)
    state.dwarfs[seat].cart.extend(gems)
    events.append(loose("took", seat, {"gems": gems, "source": source}))


def clear_tray(state: State, seat: int, events: list[Event]) -> None:
    if state.tray:
        events.append(loose("returned", seat, {"gems": to_bag(state, None, state.tray), "source": None}))
