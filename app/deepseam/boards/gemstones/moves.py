"""What is picked up for each action of the day, and what a wrong tap or drop meant."""

from __future__ import annotations

from itertools import product

from deepseam.boards import Sight, Spread
from deepseam.boards.gemstones.components import gem_ids, numbered
from deepseam.boards.gemstones.evening import CHEST
from deepseam.boards.places import ids_under
from deepseam.language import _
from deepseam.rules.core import Action, Refusal, act
from deepseam.rules.gemstones import OBSIDIAN, Gemstones, Pending, View
from deepseam.rules.gemstones.layout import AIMED
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import mat

PULL = 70
"""How far a hand goes before the gem clears the bag."""


def allow(spread: Spread, game: Gemstones, sight: Sight[View], asked: Pending) -> None:
    view, seat = sight.view, asked.seat
    cart = f"cart:{seat}"
    for action in sight.actions:
        play, args = (action,), action.args
        match action.verb:
            case "mine":
                spread.allow(Move("bag", play=play, pull=PULL))
            case "leave":
                spread.allow(Move(f"dwarf:{seat}", f"exit:{len(view.exits)}", play=play, direct=True))
                spread.offer("leave", _("Leave the mine"), action, role="end")
            case "spend":
                spread.allow(Move(f"experience:{seat}", cart, play=play), Move(f"experience:{seat}", "bag", play=play))
                spread.offer("spend", _("Spend the token"), action, role="other")
            case "decline":
                spread.offer(
                    "decline", _("No reaction") if asked.kind == "react" else _("Keep the token"), action, role="cancel"
                )
            case "done":
                spread.offer(
                    "done", _("No swap") if asked.kind == "strike" else _("Take no more"), action, role="cancel"
                )
            case "take" if asked.kind != "steal":
                gems = _gems(view, asked.source, args[0])
                for gem in gems:
                    twins = _as_newest(gem, gems)
                    spread.allow(Move(gem, cart, play=play, twins=twins), Move(gem, play=play, twins=twins))
            case "swap":
                own, theirs = _gems(view, seat, args[0]), _gems(view, asked.other, args[1])
                for a, b in product(own, theirs):
                    twins = _as_newest(a, own) + _as_newest(b, theirs)
                    spread.allow(Move(a, b, play=play, twins=twins), Move(b, a, play=play, twins=twins))
            case "play" | "react":
                cards = [name for name in numbered(f"card:{seat}", view.hand) if name.split(":")[2] == args[0]]
                targets = _targets(game, view, asked, action)
                for card, target in product(cards[::-1], targets):
                    twins = _as_newest(card, cards[::-1])
                    if target.startswith("gem:"):
                        twins += _as_newest(target, targets)
                    spread.allow(Move(card, target, play=play, twins=twins))


def _as_newest(touched: str, alike: list[str]) -> tuple[tuple[str, str], ...]:
    """Of several like pieces the cues move the newest, which is listed first; the one touched takes its part."""
    return () if touched == alike[0] else ((touched, alike[0]),)


def _gems(view: View, place: int | None, kind: str) -> list[str]:
    """The pieces of one kind in a cart or the dish, the newest first."""
    gems = view.tray if place is None else view.dwarfs[place].cart
    return [name for name, gem in zip(gem_ids(place, gems), gems, strict=True) if gem == kind][::-1]


def _targets(game: Gemstones, view: View, asked: Pending, action: Action) -> list[str]:
    """Where a card is dropped to play it so."""
    effect, aim = game.cards[action.args[0]].effect, action.args[1:]
    if effect == "protect":
        return _gems(view, asked.seat, aim[0])
    if aim:
        return [f"cart:{aim[0]}", mat(aim[0])]
    if effect == "spill":
        return [f"cart:{seat}" for seat, dwarf in enumerate(view.dwarfs) if dwarf.in_mine and seat != asked.seat]
    if effect in ("cancel", "catch"):
        return [f"cart:{asked.other}", f"cart:{asked.seat}"]
    return ["bag", f"cart:{asked.seat}"]


def attempt(
    game: Gemstones, sight: Sight[View], asked: Pending, piece: str, drop: Drop | None
) -> Action | Refusal | None:
    view, (kind, *rest) = sight.view, piece.split(":")
    under = [name.split(":") for name in ids_under(drop, "")] if drop else []
    if kind == "card" and int(rest[0]) == asked.seat:
        meant = _card_attempt(game, view, asked, rest[1], under, dropped=drop is not None)
        return Refusal("GS-13", "lit-place") if meant in sight.actions else meant
    if kind == "gem":
        return _gem_attempt(game, asked, rest[0], rest[1], under, dropped=drop is not None)
    if kind == "exit" or (kind == "dwarf" and any(name[0] == "exit" for name in under)):
        return Refusal("GS-6", "next-exit") if asked.kind == "turn" else act("leave")
    if kind in ("experience", "hollow") and int(rest[0]) == asked.seat:
        return act("spend")
    if kind == "chest" and not view.evening:
        return Refusal("GS-10", "not-evening")
    if kind == "deck":
        return Refusal("GS-4", "no-drawing")
    return act("mine") if kind == "bag" else None


def _card_attempt(
    game: Gemstones, view: View, asked: Pending, card: str, under: list[list[str]], *, dropped: bool
) -> Action | None:
    if any(name[0] == "hand" for name in under):
        return None
    verb, effect = "react" if asked.kind == "react" else "play", game.cards[card].effect
    owners = [name[1] for name in under if name[0] in ("cart", "mat", "dwarf", "tag")]
    if effect == "protect":
        gems = [name[2] for name in under if name[:2] == ["gem", str(asked.seat)]]
        return act(verb, card, *gems[:1])
    if effect in (*AIMED, "pass"):
        rivals = [seat for seat, dwarf in enumerate(view.dwarfs) if dwarf.in_mine and seat != asked.seat]
        return act(verb, card, *(map(int, owners[:1]) if dropped else rivals[:1]))
    return act(verb, card)


def _gem_attempt(
    game: Gemstones, asked: Pending, place: str, gem: str, under: list[list[str]], *, dropped: bool
) -> Action | Refusal | None:
    if asked.kind == "chest":
        if dropped and [CHEST] not in under:
            return None
        return act("keep", gem) if gem == OBSIDIAN else Refusal("GS-10", "chest-full", {"size": game.layout.chest})
    if asked.kind in ("turn", "react", "rescue"):
        return Refusal("GS-5", "needs-card")
    if gem == OBSIDIAN or any(name[0] == "gem" and name[2] == OBSIDIAN for name in under):
        return Refusal("GS-13", "obsidian-not-allowed")
    if asked.kind in ("strike", "swap") and any(
        name[0] == "gem" and name[1] != place and name[2] == gem for name in under
    ):
        return Refusal("GS-13", "same-kind")
    return Refusal("GS-13", "decide-first", {"decision": asked.kind})
