"""The interpreter of rooms' effects (GR-19)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from deepseam.rules.core import Action, act
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.state import Effect, State, View, ready
from deepseam.rules.gem_rush.symbols import Symbol

if TYPE_CHECKING:
    from deepseam.rules.gem_rush.game import GemRush

DONE = act("done")
Row = tuple[Symbol, ...]


def showing(game: GemRush, cards: Sequence[int], gems: tuple[str, ...]) -> Sequence[int]:
    """The cards that show one of the gems; all, if none is asked for. GR-14: Diamond Dust is only itself here."""
    if not gems:
        return cards
    wanted = set(gems)
    return [card for card in cards if not wanted.isdisjoint(game.cards[card])]


def others_elsewhere(table: State | View) -> list[int]:
    here = table.dwarves[table.mover]
    return [seat for seat, cell in enumerate(table.dwarves) if cell != here]


def hindrance(game: GemRush, table: State | View, row: Row) -> Symbol | None:
    """The symbol for want of whose cards, or of another dwarf, the mover cannot use an effect."""
    hand, gained = table.hands[table.mover] or (), False
    for symbol in row:
        if symbol.count == "x" and not hand:
            return symbol
        if symbol.verb == "discard":
            if not gained and len(_discardable(game, hand, symbol)) < (_number(symbol) or 1):
                return symbol
        elif symbol.verb == "swap":
            if not others_elsewhere(table):
                return symbol
        elif symbol.verb in ("draw", "keep"):
            gained = True
    return None


def _discardable(game: GemRush, hand: Sequence[int], symbol: Symbol) -> Sequence[int]:
    return hand if symbol.gems == ("named",) else showing(game, hand, symbol.gems)


def _number(symbol: Symbol) -> int:
    return symbol.count if isinstance(symbol.count, int) else 0


def begin(play: Play, row: Row) -> None:
    if any(symbol.count == "x" for symbol in row):
        row = (Symbol("choose"), *row)
    play.state.pending.append(Effect(row))


def choices(game: GemRush, state: State, effect: Effect) -> list[Action]:
    """What the first symbol leaves to the mover; nothing if it needs no decision."""
    symbol, hand = effect.row[0], state.hands[state.mover]
    if symbol.verb == "discard":
        return [game.discard_actions[card] for card in showing(game, hand, symbol.gems)]
    if symbol.verb == "keep" and symbol.count != "all":
        keeps = [act("keep", card) for card in showing(game, effect.turned, symbol.gems)]
        return [*keeps, DONE] if keeps else []
    if symbol.verb == "name":
        owed = next((each for each in effect.row if each.verb == "discard" and each.gems == ("named",)), None)
        held = [gem for gem in symbol.gems if owed and len(showing(game, hand, (gem,))) >= _number(owed)]
        return [act("name", gem) for gem in held or symbol.gems]
    if symbol.verb == "choose":
        owed = next((each for each in effect.row if each.verb == "discard" and each.count == "x"), None)
        most = len(_discardable(game, hand, owed) if owed else hand)
        return [act("choose", number) for number in range(1, max(most, 1) + 1)]
    if symbol.verb == "swap":
        return [act("swap", seat) for seat in others_elsewhere(state)]
    return []


def run(play: Play, effect: Effect) -> None:
    """Do the symbols up to the next decision, or to the end."""
    state = play.state
    while effect.row:
        if choices(play.game, state, effect):
            state.pending[-1] = effect
            return
        effect = _do(play, effect)
    state.pending.pop()
    if left := effect.aside + effect.turned:
        state.discards += left
        play.tell("cleared", cards=left)


def _do(play: Play, effect: Effect) -> Effect:
    game, symbol, turned, aside = play.game, effect.row[0], effect.turned, effect.aside
    count = _number(symbol)
    if symbol.verb in ("reveal", "dig") and ready(play.state, "prospecting"):
        count += game.skills["prospecting"].amount
    if symbol.verb == "draw":
        play.draw(count, "effect")
    elif symbol.verb == "reveal":
        cards = play.top_cards(count)
        turned += cards
        play.tell("revealed", bool(cards), cards=cards)
    elif symbol.verb == "dig":
        cards, found = _dig(play, count, symbol.gems)
        turned += found
        aside += tuple(card for card in cards if card not in found)
        play.tell("dug", bool(cards), cards=cards, found=found, gems=symbol.gems)
    elif symbol.verb == "keep":
        kept = tuple(showing(game, turned, symbol.gems))
        aside += tuple(card for card in turned if card not in kept)
        turned = ()
        if kept:
            play.take(kept)
            play.tell("kept", cards=kept)
    return Effect(effect.row[1:], turned, aside)


def _dig(play: Play, count: int, gems: tuple[str, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The cards turned up until so many show one of the gems, and those that do."""
    cards: list[int] = []
    found: list[int] = []
    wanted = set(gems)
    while len(found) < count and (card := play.top_card()) is not None:
        cards.append(card)
        if not wanted.isdisjoint(play.game.cards[card]):
            found.append(card)
    return tuple(cards), tuple(found)


def decide(play: Play, effect: Effect, action: Action) -> None:
    state, (symbol, *rest), turned, aside = play.state, effect.row, effect.turned, effect.aside
    choice = action.args[0] if action.args else None
    if action.verb == "choose":
        rest = [replace(each, count=choice) if each.count == "x" else each for each in rest]
        play.tell("chose", number=choice)
    elif action.verb == "name":
        rest = [replace(each, gems=(choice,)) if each.gems == ("named",) else each for each in rest]
        play.tell("named", gem=choice)
    elif action.verb == "swap":
        here, there = state.dwarves[state.mover], state.dwarves[action.args[0]]
        play.move("swap", (here, there))
        play.move("swap", (there, here), choice)
    elif action.verb == "discard":
        play.discard(action.args[0], "effect")
    elif action.verb == "keep":
        turned = tuple(card for card in turned if card != choice)
        play.take(action.args)
        play.tell("kept", cards=action.args)
    if action.verb in ("discard", "keep") and _number(symbol) > 1:
        rest.insert(0, replace(symbol, count=_number(symbol) - 1))
    elif symbol.verb == "keep":
        turned, aside = (), aside + turned
    state.pending[-1] = Effect(tuple(rest), turned, aside)
