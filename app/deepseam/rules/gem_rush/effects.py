"""The interpreter of rooms' effects (GR-19)."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.rules.gem_rush import choices
from deepseam.rules.gem_rush.actions import (
    Choose,
    Discard,
    Done,
    Keep,
    Name,
    Swap,
)
from deepseam.rules.gem_rush.conditions import showing
from deepseam.rules.gem_rush.events import (
    Chose,
    Cleared,
    Dug,
    Kept,
    Named,
    Revealed,
)
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.state import (
    Effect,
    ready,
)
from deepseam.rules.gem_rush.symbols import Symbol


def begin(play: Play, row: tuple[Symbol, ...]) -> None:
    if any(symbol.count == "x" for symbol in row):
        row = (Symbol("choose"), *row)
    play.ask(Effect(row))


def run(play: Play, effect: Effect) -> None:
    """Do the symbols up to the next decision, or to the end."""
    state = play.state
    while effect.row:
        if choices.for_symbol(play.game, state, effect):
            state.pending[-1] = effect
            return
        effect = _do_symbol(play, effect)
    play.decided()
    if left := effect.aside + effect.turned:
        state.discards += left
        play.tell(Cleared(seat=state.mover, cards=left))


def _do_symbol(play: Play, effect: Effect) -> Effect:
    game, symbol, turned, aside = play.game, effect.row[0], effect.turned, effect.aside
    count = symbol.number
    if symbol.verb in ("reveal", "dig") and ready(play.state, "prospecting"):
        count += game.skills["prospecting"].amount
    if symbol.verb == "draw":
        play.draw(count, "effect")
    elif symbol.verb == "reveal":
        cards = play.top_cards(count)
        turned += cards
        play.tell(Revealed(seat=play.state.mover, cards=cards, barrier=bool(cards)))
    elif symbol.verb == "dig":
        cards, found = _dig(play, count, symbol.gems)
        turned += found
        aside += tuple(card for card in cards if card not in found)
        play.tell(Dug(seat=play.state.mover, cards=cards, found=found, gems=symbol.gems, barrier=bool(cards)))
    elif symbol.verb == "keep":
        kept = tuple(showing(game, turned, symbol.gems))
        aside += tuple(card for card in turned if card not in kept)
        turned = ()
        if kept:
            play.take(kept)
            play.tell(Kept(seat=play.state.mover, cards=kept))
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


def choose(play: Play, decision: Effect, action: Choose) -> None:
    rest = [replace(each, count=action.number) if each.count == "x" else each for each in decision.row[1:]]
    play.state.pending[-1] = replace(decision, row=tuple(rest))
    play.tell(Chose(seat=play.state.mover, number=action.number))


def name(play: Play, decision: Effect, action: Name) -> None:
    rest = [replace(each, gems=(action.gem,)) if each.gems == ("named",) else each for each in decision.row[1:]]
    play.state.pending[-1] = replace(decision, row=tuple(rest))
    play.tell(Named(seat=play.state.mover, gem=action.gem))


def swap(play: Play, decision: Effect, action: Swap) -> None:
    here, there = play.here, play.state.dwarves[action.seat]
    play.move("swap", (here, there))
    play.move("swap", (there, here), action.seat)
    play.state.pending[-1] = _past_symbol(decision)


def discard(play: Play, decision: Effect, action: Discard) -> None:
    play.discard(action.card, "effect")
    play.state.pending[-1] = _past_card(decision)


def keep(play: Play, decision: Effect, action: Keep) -> None:
    turned = tuple(card for card in decision.turned if card != action.card)
    play.take((action.card,))
    play.state.pending[-1] = _past_card(replace(decision, turned=turned))
    play.tell(Kept(seat=play.state.mover, cards=(action.card,)))


def keep_no_more(play: Play, decision: Effect, action: Done) -> None:
    play.state.pending[-1] = _past_symbol(decision)


def _past_card(effect: Effect) -> Effect:
    """What is left once one card has been kept or discarded."""
    symbol, *rest = effect.row
    if symbol.number > 1:
        return replace(effect, row=(replace(symbol, count=symbol.number - 1), *rest))
    return _past_symbol(effect)


def _past_symbol(effect: Effect) -> Effect:
    """What is left once the first symbol is done. Cards that could have been kept are set aside."""
    if effect.row[0].verb == "keep":
        return Effect(effect.row[1:], aside=effect.aside + effect.turned)
    return replace(effect, row=effect.row[1:])
