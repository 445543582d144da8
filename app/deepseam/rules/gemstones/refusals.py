"""Why an action that is not legal is refused."""

from __future__ import annotations

from deepseam.rules.core import Refusal, TypedAction
from deepseam.rules.core.stacked import Refusals
from deepseam.rules.gemstones.actions import (
    CardAction,
    Decline,
    Done,
    Keep,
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
from deepseam.rules.gemstones.gems import any_valuable, pile
from deepseam.rules.gemstones.layout import AIMED, OBSIDIAN, Card, Gem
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

_DECISIONS: dict[type, tuple[str, tuple[type, ...]]] = {
    Mining: ("GS-5", (Mine, Spend, PlayCard, PlayOnRival, Protect, React, Decline, Keep, Sell)),
    Reacting: ("GS-14", (React,)),
    Digging: ("GS-13", (Take,)),
    Helping: ("GS-13", (Take,)),
    Stealing: ("GS-13", (Take,)),
    Catching: ("GS-13", (Take, Done)),
    Striking: ("GS-13", (Swap,)),
    Swapping: ("GS-13", (Swap, Done)),
    Rescuing: ("GS-9", ()),
    Keeping: ("GS-10", (Keep,)),
}
"""Each decision's rule, and the actions that it refuses with a reason of their own."""


def rule_now(state: State) -> str:
    return _DECISIONS[type(state.pending[-1])][0]


def why_not(game: Setup, state: State, action: TypedAction) -> Refusal | None:
    decision = state.pending[-1]
    rule, explained = _DECISIONS[type(decision)]
    if type(action) not in explained:
        return Refusal(rule, "decide-first", {"decision": decision.kind})
    return BY_ACTION[type(action)](game, state, decision, action)


def _spend(game: Setup, state: State, decision: Mining, action: Spend) -> Refusal:
    return Refusal("GS-9", "no-obsidian" if state.dwarfs[decision.seat].experience else "no-experience")


def _keep(game: Setup, state: State, decision: Mining | Keeping, action: Keep) -> Refusal:
    if isinstance(decision, Mining):
        return Refusal("GS-10", "not-evening")
    fault = _about_gem("GS-10", action.gem, pile(state, decision.seat))
    return fault or Refusal("GS-10", "chest-full", {"size": game.layout.chest})


def _take(game: Setup, state: State, decision: Taking, action: Take) -> Refusal | None:
    return _about_gem("GS-13", action.gem, pile(state, decision.source))


def _swap(game: Setup, state: State, decision: Exchanging, action: Swap) -> Refusal:
    return (
        _about_gem("GS-13", action.give, pile(state, decision.seat))
        or _about_gem("GS-13", action.get, pile(state, decision.source))
        or Refusal("GS-13", "same-kind")
    )


def _about_gem(rule: str, gem: Gem, among: list[Gem]) -> Refusal | None:
    if gem == OBSIDIAN:
        return Refusal(rule, "obsidian-not-allowed")
    return None if gem in among else Refusal(rule, "gem-not-there", {"gem": gem})


def _play(game: Setup, state: State, decision: Mining, action: CardAction) -> Refusal:
    if fault := _about_holding(game, state, decision.seat, action.card):
        return fault
    card = game.cards[action.card]
    if card.is_reaction:
        return Refusal("GS-14", "reaction-only", {"card": card.id})
    return _about_effect(game, state, decision.seat, card, action.aim)


def _react(game: Setup, state: State, decision: Mining | Reacting, action: React) -> Refusal:
    if isinstance(decision, Mining):
        return Refusal("GS-14", "nothing-to-react-to")
    if fault := _about_holding(game, state, decision.seat, action.card):
        return fault
    card = game.cards[action.card]
    if not card.is_reaction:
        return Refusal("GS-14", "not-a-reaction", {"card": card.id})
    if decision.card not in card.answers:
        return Refusal("GS-13", "wrong-reaction", {"card": card.id, "answers": decision.card})
    if card.effect != "pass":
        return Refusal("GS-13", "needs-no-target", {"card": card.id})
    return _about_rival(state, decision.seat, card, action.rival) or Refusal("GS-13", "not-back-to-sender")


def _about_holding(game: Setup, state: State, seat: int, card: str) -> Refusal | None:
    if card not in game.cards:
        return Refusal("GS-13", "unknown-card")
    return None if card in state.dwarfs[seat].hand else Refusal("GS-13", "card-not-held", {"card": card})


def _about_effect(game: Setup, state: State, seat: int, card: Card, aim: int | Gem | None) -> Refusal:
    cart, effect = state.dwarfs[seat].cart, card.effect
    if effect in ("throw", "tidy") and OBSIDIAN not in cart:
        return Refusal("GS-13", "no-obsidian")
    if effect == "protect":
        return _about_protecting(game, cart, aim)
    if effect in ("strike", "swap") and not any_valuable(cart):
        return Refusal("GS-13", "cart-empty")
    if effect in (*AIMED, "spill") and not state.rivals(seat):
        return Refusal("GS-13", "no-rivals")
    if effect in AIMED:
        rival = aim if isinstance(aim, int) else None
        return _about_target(state, seat, card, rival)
    return Refusal("GS-13", "no-effect" if aim is None else "needs-no-target", {"card": card.id})


def _about_protecting(game: Setup, cart: list[Gem], aim: int | Gem | None) -> Refusal:
    if not any(gem in game.protectable for gem in cart):
        return Refusal("GS-13", "cart-empty")
    if aim in game.protectable:
        return Refusal("GS-13", "gem-not-there", {"gem": aim})
    return Refusal("GS-13", "obsidian-not-allowed" if aim == OBSIDIAN else "needs-gem")


def _about_rival(state: State, seat: int, card: Card, rival: int | None) -> Refusal | None:
    if rival is None or rival == seat or rival not in range(len(state.dwarfs)):
        return Refusal("GS-13", "needs-rival", {"card": card.id})
    return None if state.dwarfs[rival].in_mine else Refusal("GS-6", "rival-left", {"seat": rival})


def _about_target(state: State, seat: int, card: Card, rival: int | None) -> Refusal:
    if fault := _about_rival(state, seat, card, rival):
        return fault
    if card.effect == "help":
        return Refusal("GS-13", "bag-empty")
    if not any_valuable(pile(state, rival)):
        return Refusal("GS-13", "rival-cart-empty", {"seat": rival})
    return Refusal("GS-13", "nothing-to-swap")


BY_ACTION: Refusals = {
    Mine: lambda *_: Refusal("GS-5", "bag-empty"),
    Spend: _spend,
    PlayCard: _play,
    PlayOnRival: _play,
    Protect: _play,
    React: _react,
    Decline: lambda *_: Refusal("GS-14", "nothing-to-react-to"),
    Take: _take,
    Swap: _swap,
    Done: lambda *_: Refusal("GS-13", "must-choose"),
    Keep: _keep,
    Sell: lambda *_: Refusal("GS-10", "not-evening"),
}
