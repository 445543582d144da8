"""Why an action that is not legal is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from deepseam.rules.core import Action, Refusal
from deepseam.rules.gemstones.cards import rivals, source_of
from deepseam.rules.gemstones.gems import any_valuable, pile
from deepseam.rules.gemstones.layout import AIMED, GEMS, OBSIDIAN, Card, Gem
from deepseam.rules.gemstones.state import Pending, State

if TYPE_CHECKING:
    from deepseam.rules.gemstones.game import Gemstones

_ARGUMENTS = {"play": (1, 2), "react": (1, 2), "take": (1,), "keep": (1,), "swap": (2,)} | dict.fromkeys(
    ("mine", "leave", "spend", "decline", "done", "trade"), (0,)
)
_RULES = {"turn": "GS-5", "react": "GS-14", "rescue": "GS-9", "chest": "GS-10"}


def why_not(game: Gemstones, state: State, action: Action) -> Refusal:
    asked, args = state.pending[-1], action.args
    dwarf, rule = state.dwarfs[asked.seat], _RULES.get(asked.kind, "GS-13")
    if len(args) not in _ARGUMENTS.get(action.verb, ()):
        return Refusal(rule, "unknown-action")
    match action.verb, asked.kind:
        case "mine", "turn":
            return Refusal("GS-5", "bag-empty")
        case "spend", "turn":
            return Refusal("GS-9", "no-obsidian" if dwarf.experience else "no-experience")
        case ("play", "turn") | ("react", "react"):
            return _about_card(game, state, asked, args)
        case "react" | "decline", "turn":
            return Refusal("GS-14", "nothing-to-react-to")
        case "keep" | "trade", "turn":
            return Refusal("GS-10", "not-evening")
        case "keep", "chest":
            return _about_gem(rule, args[0], dwarf.cart) or Refusal(rule, "chest-full", {"size": game.layout.chest})
        case "take", "dig" | "help" | "steal" | "catch":
            return _about_gem(rule, args[0], pile(state, source_of(asked))) or Refusal(rule, "unknown-action")
        case "swap", "strike" | "swap":
            theirs = pile(state, asked.other)
            fault = _about_gem(rule, args[0], dwarf.cart) or _about_gem(rule, args[1], theirs)
            return fault or Refusal(rule, "same-kind")
        case "done", "catch" | "swap":
            return Refusal(rule, "must-choose")
    return Refusal(rule, "decide-first", {"decision": asked.kind})


def _about_gem(rule: str, gem: Any, among: list[Gem]) -> Refusal | None:
    if gem not in GEMS:
        return Refusal(rule, "needs-gem")
    if gem == OBSIDIAN:
        return Refusal(rule, "obsidian-not-allowed")
    return None if gem in among else Refusal(rule, "gem-not-there", {"gem": gem})


def _about_card(game: Gemstones, state: State, asked: Pending, args: tuple[Any, ...]) -> Refusal:
    card = game.cards.get(args[0]) if isinstance(args[0], str) else None
    if card is None:
        return Refusal("GS-13", "unknown-card")
    named, aim = {"card": card.id}, args[1] if len(args) > 1 else None
    if card.id not in state.dwarfs[asked.seat].hand:
        return Refusal("GS-13", "card-not-held", named)
    if asked.kind == "turn":
        return (
            Refusal("GS-14", "reaction-only", named) if card.is_reaction else _about_play(game, state, asked, card, aim)
        )
    if not card.is_reaction:
        return Refusal("GS-14", "not-a-reaction", named)
    if asked.card not in card.answers:
        return Refusal("GS-13", "wrong-reaction", named | {"answers": asked.card})
    if card.effect != "pass":
        return Refusal("GS-13", "needs-no-target", named)
    return _about_rival(state, asked.seat, card, aim) or Refusal("GS-13", "not-back-to-sender")


def _about_play(game: Gemstones, state: State, asked: Pending, card: Card, aim: Any) -> Refusal:
    cart, effect = state.dwarfs[asked.seat].cart, card.effect
    if effect in ("throw", "tidy") and OBSIDIAN not in cart:
        return Refusal("GS-13", "no-obsidian")
    if effect == "protect":
        return _about_protecting(game, cart, aim)
    if effect in ("strike", "swap") and not any_valuable(cart):
        return Refusal("GS-13", "cart-empty")
    if effect in (*AIMED, "spill") and not rivals(state, asked.seat):
        return Refusal("GS-13", "no-rivals")
    fault = None
    if effect in AIMED:
        fault = _about_rival(state, asked.seat, card, aim) or _about_target(state, card, aim)
    elif aim is not None:
        fault = Refusal("GS-13", "needs-no-target", {"card": card.id})
    return fault or Refusal("GS-13", "no-effect", {"card": card.id})


def _about_protecting(game: Gemstones, cart: list[Gem], aim: Any) -> Refusal:
    if not any(gem in game.protectable for gem in cart):
        return Refusal("GS-13", "cart-empty")
    if aim in game.protectable:
        return Refusal("GS-13", "gem-not-there", {"gem": aim})
    return Refusal("GS-13", "obsidian-not-allowed" if aim == OBSIDIAN else "needs-gem")


def _about_rival(state: State, seat: int, card: Card, aim: Any) -> Refusal | None:
    if type(aim) is not int or aim == seat or aim not in range(len(state.dwarfs)):
        return Refusal("GS-13", "needs-rival", {"card": card.id})
    return None if state.dwarfs[aim].in_mine else Refusal("GS-6", "rival-left", {"seat": aim})


def _about_target(state: State, card: Card, target: int) -> Refusal:
    if card.effect == "help":
        return Refusal("GS-13", "bag-empty")
    if not any_valuable(state.dwarfs[target].cart):
        return Refusal("GS-13", "rival-cart-empty", {"seat": target})
    return Refusal("GS-13", "nothing-to-swap")
