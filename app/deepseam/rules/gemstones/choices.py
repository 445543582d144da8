"""The legal actions for each type of decision."""

from __future__ import annotations

from deepseam.rules.core import Action
from deepseam.rules.core.stacked import Choices
from deepseam.rules.gemstones.actions import (
    Decline,
    Done,
    Keep,
    Leave,
    Mine,
    PlayCard,
    PlayOnRival,
    Protect,
    React,
    Sell,
    Spend,
    Swap,
    Take,
)
from deepseam.rules.gemstones.gems import any_valuable, in_bag, kinds, pile, swaps
from deepseam.rules.gemstones.layout import AIMED, OBSIDIAN, Card
from deepseam.rules.gemstones.setup import Setup
from deepseam.rules.gemstones.state import (
    Catching,
    Digging,
    Exchanging,
    Helping,
    Keeping,
    Mining,
    Reacting,
    Rescuing,
    State,
    Stealing,
    Striking,
    Swapping,
    Taking,
)


def mining(game: Setup, state: State, decision: Mining) -> list[Action]:
    """GS-5: mine, leave or play a card; GS-9: or first spend the token."""
    dwarf = state.dwarfs[decision.seat]
    actions: list[Action] = [Mine(), Leave()] if any(state.bag.values()) else [Leave()]
    if dwarf.experience and OBSIDIAN in dwarf.cart:
        actions.append(Spend())
    for card in dict.fromkeys(dwarf.hand):
        actions += _plays(game, state, decision.seat, game.cards[card])
    return actions


def _plays(game: Setup, state: State, seat: int, card: Card) -> list[Action]:
    """GS-13: the ways to play a card; none if it could do nothing."""
    if card.effect in AIMED:
        return [PlayOnRival(card.id, rival) for rival in state.rivals(seat) if _works_on(state, seat, card, rival)]
    if card.effect == "protect":
        cart = state.dwarfs[seat].cart
        return [Protect(card.id, gem) for gem in game.protectable if gem in cart]
    return [PlayCard(card.id)] if _works(state, seat, card) else []


def _works_on(state: State, seat: int, card: Card, rival: int) -> bool:
    match card.effect:
        case "help":
            return any(state.bag.values())
        case "steal":
            return any_valuable(state.dwarfs[rival].cart)
        case "throw":
            return OBSIDIAN in state.dwarfs[seat].cart
        case "swap":
            return bool(swaps(state.dwarfs[seat].cart, state.dwarfs[rival].cart))
    return False


def _works(state: State, seat: int, card: Card) -> bool:
    match card.effect:
        case "dig":
            return sum(state.bag.values()) > state.bag[OBSIDIAN]
        case "strike":
            return bool(swaps(state.dwarfs[seat].cart, in_bag(state)))
        case "spill":
            return any(any_valuable(state.dwarfs[rival].cart) for rival in state.rivals(seat))
        case "tidy":
            return OBSIDIAN in state.dwarfs[seat].cart
    return False


def reacting(game: Setup, state: State, decision: Reacting) -> list[Action]:
    actions: list[Action] = [Decline()]
    for card in dict.fromkeys(state.dwarfs[decision.seat].hand):
        actions += _reactions(state, decision, game.cards[card])
    return actions


def _reactions(state: State, decision: Reacting, card: Card) -> list[React]:
    """GS-14: an obsidian is passed to a rival other than its sender, or else to the bag."""
    if decision.card not in card.answers:
        return []
    if card.effect != "pass":
        return [React(card.id)]
    onward = [React(card.id, rival) for rival in state.rivals(decision.seat) if rival != decision.other]
    return onward or [React(card.id)]


def taking(game: Setup, state: State, decision: Taking) -> list[Action]:
    actions: list[Action] = [Take(gem) for gem in kinds(pile(state, decision.source))]
    return actions if isinstance(decision, Catching) else [*actions, Done()]


def exchanging(game: Setup, state: State, decision: Exchanging) -> list[Action]:
    pairs = swaps(pile(state, decision.seat), pile(state, decision.source))
    actions: list[Action] = [Swap(give, get) for give, get in pairs]
    return actions if isinstance(decision, Swapping) else [*actions, Done()]


def keeping(game: Setup, state: State, decision: Keeping) -> list[Action]:
    dwarf = state.dwarfs[decision.seat]
    if len(dwarf.chest) >= game.layout.chest:
        return [Sell()]
    return [Sell(), *[Keep(gem) for gem in kinds(dwarf.cart)]]


BY_DECISION: Choices = {
    Mining: mining,
    Reacting: reacting,
    Digging: taking,
    Helping: taking,
    Stealing: taking,
    Catching: taking,
    Striking: exchanging,
    Swapping: exchanging,
    Rescuing: lambda *_: [Spend(), Decline()],
    Keeping: keeping,
}
