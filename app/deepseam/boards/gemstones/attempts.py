"""What a player meant by a tap or a drop that did nothing, so that the rules can say why not."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight
from deepseam.boards.gemstones.things import (
    Bag,
    CartOf,
    ChestOf,
    Deck,
    DwarfOf,
    ExitStone,
    ExperienceOf,
    HandCard,
    HollowOf,
    LooseGem,
    TagOf,
)
from deepseam.boards.places import under
from deepseam.boards.things import HandOf, MatOf
from deepseam.rules.core import Action, Refusal
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, Pending, View
from deepseam.rules.gemstones.actions import Keep, Leave, Mine, PlayCard, PlayOnRival, Protect, React, Spend
from deepseam.rules.gemstones.layout import AIMED
from deepseam.rules.gemstones.state import Exchanging, Keeping, Mining, Reacting, Rescuing
from deepseam.table.model.moves import Drop


def tapped(game: Gemstones, sight: Sight[View], thing: object) -> Action | Refusal | None:
    view, decision = sight.view, sight.view.decision
    if decision is None:
        return None
    match thing:
        case HandCard() if thing.seat == decision.seat:
            return _unless_legal(sight, _card_put(game, decision, thing.card, view.rivals(decision.seat), []))
        case LooseGem():
            return _gem_moved(game, decision, thing, [])
        case ExitStone():
            return _leaving(decision)
        case ExperienceOf() | HollowOf() if thing.seat == decision.seat:
            return Spend()
        case ChestOf() if not view.evening:
            return Refusal("GS-10", "not-evening")
        case Deck():
            return Refusal("GS-4", "no-drawing")
        case Bag():
            return Mine()
    return None


def dropped(game: Gemstones, sight: Sight[View], thing: object, drop: Drop) -> Action | Refusal | None:
    decision = sight.view.decision
    if decision is None:
        return None
    match thing:
        case HandCard() if thing.seat == decision.seat:
            return _card_dropped(game, sight, decision, thing.card, drop)
        case LooseGem() if isinstance(decision, Keeping) and not under(drop, ChestOf):
            return None
        case LooseGem():
            return _gem_moved(game, decision, thing, under(drop, LooseGem))
        case DwarfOf() if under(drop, ExitStone):
            return _leaving(decision)
    return tapped(game, sight, thing)


def _leaving(decision: Pending) -> Action | Refusal:
    return Refusal("GS-6", "next-exit") if isinstance(decision, Mining) else Leave()


def _card_dropped(
    game: Gemstones, sight: Sight[View], decision: Pending, card: str, drop: Drop
) -> Action | Refusal | None:
    if under(drop, HandOf):
        return None
    seats = [piece.thing.seat for piece in drop.on if isinstance(piece.thing, CartOf | MatOf | DwarfOf | TagOf)]
    gems = [each.gem for each in under(drop, LooseGem) if each.place == decision.seat]
    return _unless_legal(sight, _card_put(game, decision, card, seats, gems))


def _card_put(game: Gemstones, decision: Pending, card: str, seats: Sequence[int], gems: Sequence[Gem]) -> Action:
    """The card is aimed at the first of these seats or gems, if it is a card that takes one."""
    effect = game.cards[card].effect
    rival = seats[0] if seats and effect in (*AIMED, "pass") else None
    if isinstance(decision, Reacting):
        return React(card, rival)
    if effect == "protect" and gems:
        return Protect(card, gems[0])
    return PlayCard(card) if rival is None else PlayOnRival(card, rival)


def _unless_legal(sight: Sight[View], meant: Action) -> Action | Refusal:
    """A card that can be played so was only put in the wrong place."""
    return Refusal("GS-13", "lit-place") if meant in sight.actions else meant


def _gem_moved(game: Gemstones, decision: Pending, moved: LooseGem, onto: Sequence[LooseGem]) -> Action | Refusal:
    if isinstance(decision, Keeping):
        return Keep(OBSIDIAN) if moved.gem == OBSIDIAN else Refusal("GS-10", "chest-full", {"size": game.layout.chest})
    if isinstance(decision, Mining | Reacting | Rescuing):
        return Refusal("GS-5", "needs-card")
    if any(each.gem == OBSIDIAN for each in (moved, *onto)):
        return Refusal("GS-13", "obsidian-not-allowed")
    if isinstance(decision, Exchanging) and any(each.place != moved.place and each.gem == moved.gem for each in onto):
        return Refusal("GS-13", "same-kind")
    return Refusal("GS-13", "decide-first", {"decision": decision.kind})
