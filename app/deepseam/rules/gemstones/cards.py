"""The interpreter of card effects (GS-13) and reactions (GS-14)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from deepseam.rules.core import Event
from deepseam.rules.core.events import loose
from deepseam.rules.gemstones import gems
from deepseam.rules.gemstones.day import check_cart
from deepseam.rules.gemstones.gems import any_valuable, in_bag, swaps
from deepseam.rules.gemstones.layout import OBSIDIAN, Card, Gem
from deepseam.rules.gemstones.state import Pending, Protected, State

if TYPE_CHECKING:
    from deepseam.rules.gemstones.game import Gemstones

_UNAIMED = (None,)


def rivals(state: State, seat: int) -> list[int]:
    """The other dwarfs still in the mine."""
    return [other for other, dwarf in enumerate(state.dwarfs) if dwarf.in_mine and other != seat]


def aims(game: Gemstones, state: State, seat: int, card: Card) -> Sequence[int | Gem | None]:
    """The rivals or gems that a card can be played on, or None alone; empty if the card could do nothing."""
    dwarfs = state.dwarfs
    cart = dwarfs[seat].cart
    match card.effect:
        case "dig":
            return _UNAIMED if sum(state.bag.values()) > state.bag[OBSIDIAN] else ()
        case "help":
            return rivals(state, seat) if any(state.bag.values()) else ()
        case "protect":
            return [gem for gem in game.protectable if gem in cart]
        case "steal":
            return [rival for rival in rivals(state, seat) if any_valuable(dwarfs[rival].cart)]
        case "throw":
            return rivals(state, seat) if OBSIDIAN in cart else ()
        case "strike":
            return _UNAIMED if swaps(cart, in_bag(state)) else ()
        case "swap":
            return [rival for rival in rivals(state, seat) if swaps(cart, dwarfs[rival].cart)]
        case "spill":
            return _UNAIMED if any(any_valuable(dwarfs[rival].cart) for rival in rivals(state, seat)) else ()
        case "tidy":
            return _UNAIMED if OBSIDIAN in cart else ()
    return ()


def reaction_aims(state: State, asked: Pending, card: Card) -> Sequence[int | None]:
    """As `aims`, for a reaction. An obsidian is passed to a rival other than its sender, or else to the bag."""
    if asked.card not in card.answers:
        return ()
    if card.effect == "pass":
        return [rival for rival in rivals(state, asked.seat) if rival != asked.other] or _UNAIMED
    return _UNAIMED


def source_of(choice: Pending) -> int | None:
    """Whose cart a choice takes its gems from; None for the tray."""
    return None if choice.kind == "help" else choice.other


def play(game: Gemstones, state: State, seat: int, card: Card, aim: Any, events: list[Event]) -> None:
    dwarf = state.dwarfs[seat]
    dwarf.hand.remove(card.id)
    if card.effect == "protect":
        gems.remove_newest(dwarf.cart, aim)
        dwarf.protected += (Protected(card.id, aim),)
        events.append(loose("played", seat, {"card": card.id, "target": None}, barrier=True))
        events.append(loose("protected", seat, {"gem": aim, "card": card.id}))
        return
    state.discards.append(card.id)
    events.append(loose("played", seat, {"card": card.id, "target": aim}, barrier=True))
    match card.effect:
        case "dig" | "strike" as effect:
            gems.draw_to_tray(state, seat, card.draw, events)
            _offer(state, Pending(effect, seat, card.id, None, card.take or 1), events)
        case "spill":
            for rival in rivals(state, seat):
                _spill(state, rival, card.take, events)
        case "tidy":
            events.append(loose("returned", seat, {"gems": gems.to_bag(state, seat, (OBSIDIAN,)), "source": seat}))
        case "throw":
            dwarf.cart.remove(OBSIDIAN)
            state.tray.append(OBSIDIAN)
            events.append(loose("threw", seat, {"target": aim}))
            _ask(game, state, seat, card, aim, events)
        case _:
            _ask(game, state, seat, card, aim, events)


def _spill(state: State, seat: int, count: int, events: list[Event]) -> None:
    valuables = [gem for gem in state.dwarfs[seat].cart if gem != OBSIDIAN]
    for _ in range(min(count, len(valuables))):
        (gem,) = gems.to_bag(state, seat, (state.spill_rng.take(valuables),))
        events.append(loose("spilled", seat, {"gem": gem}, barrier=True))


def _ask(game: Gemstones, state: State, seat: int, card: Card, target: int, events: list[Event]) -> None:
    """GS-14: if the deck has an answer to the card, a target who holds any card at all is asked."""
    if card.id in game.answerable and state.dwarfs[target].hand:
        state.pending.append(Pending("react", target, card.id, seat))
    else:
        land(state, seat, card, target, events)


def land(state: State, seat: int, card: Card, target: int, events: list[Event]) -> None:
    """A card takes effect on its target, who has not reacted."""
    match card.effect:
        case "throw" | "pass":
            gems.take(state, target, None, (OBSIDIAN,), events)
            check_cart(state, target, events)
        case "help":
            gems.draw_to_tray(state, target, card.draw, events)
            _offer(state, Pending("help", seat, card.id, target, card.take), events)
        case "steal" | "swap" as effect:
            _offer(state, Pending(effect, seat, card.id, target, card.take or 1), events)


def react(game: Gemstones, state: State, asked: Pending, card: Card, target: int | None, events: list[Event]) -> None:
    """The answered card never lands. A catch strikes back, and a pass sends the obsidian on."""
    seat = asked.seat
    state.dwarfs[seat].hand.remove(card.id)
    state.discards.append(card.id)
    data = {"card": card.id, "against": asked.other, "answers": asked.card, "target": target}
    events.append(loose("reacted", seat, data, barrier=True))
    if card.effect == "catch":
        _offer(state, Pending("catch", seat, card.id, asked.other, card.take), events)
    elif target is not None:
        _ask(game, state, seat, card, target, events)
    else:
        gems.clear_tray(state, seat, events)


def can_choose(state: State, choice: Pending) -> bool:
    """Whether a card still has a gem to take or swap."""
    source = gems.pile(state, source_of(choice))
    if choice.kind in ("strike", "swap"):
        return bool(swaps(state.dwarfs[choice.seat].cart, source))
    return choice.left > 0 and any_valuable(source)


def _offer(state: State, choice: Pending, events: list[Event]) -> None:
    if can_choose(state, choice):
        state.pending.append(choice)
    else:
        finish(state, choice, events)


def take(state: State, choice: Pending, gem: Gem, events: list[Event]) -> None:
    gems.take(state, choice.seat, source_of(choice), (gem,), events)
    _offer(state, replace(choice, left=choice.left - 1), events)


def swap(state: State, choice: Pending, give: Gem, get: Gem, events: list[Event]) -> None:
    mine, theirs = state.dwarfs[choice.seat].cart, gems.pile(state, choice.other)
    gems.remove_newest(mine, give)
    gems.remove_newest(theirs, get)
    mine.append(get)
    theirs.append(give)
    events.append(loose("swapped", choice.seat, {"gave": give, "got": get, "other": choice.other}))
    finish(state, choice, events)


def finish(state: State, choice: Pending, events: list[Event]) -> None:
    """What is left on the tray goes back to the bag, but a rival who lent a hand keeps it, with one obsidian."""
    if choice.kind != "help" or choice.other is None:
        gems.clear_tray(state, choice.seat, events)
        return
    share: list[Gem] = [gem for gem in state.tray if gem != OBSIDIAN]
    if OBSIDIAN in state.tray:
        share.append(OBSIDIAN)
    if share:
        gems.take(state, choice.other, None, tuple(share), events)
    gems.clear_tray(state, choice.other, events)
    check_cart(state, choice.other, events)
