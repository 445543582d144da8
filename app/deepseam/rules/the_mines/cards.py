"""Cards going into and out of hands."""

from __future__ import annotations

from collections.abc import Iterable

from deepseam.rules.core import Event, clockwise, decks
from deepseam.rules.core.events import loose
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.state import State


def without(cards: Iterable[str], gone: Iterable[str]) -> list[str]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left


def turn_up(state: State, count: int, events: list[Event]) -> list[str]:
    """TM-3: cards off the deck. An empty deck is the discards reshuffled."""
    if count > len(state.deck) and state.discards:
        events.append(loose("shuffled", None, {"count": len(state.discards)}))
    return decks.draw(state.deck, state.discards, count, state.shuffler)


def give(state: State, seat: int, cards: Iterable[str]) -> None:
    state.hands[seat] += cards
    state.hands[seat].sort()


def draw(state: State, seat: int, count: int, cause: str, events: list[Event]) -> None:
    if cards := turn_up(state, count, events):
        give(state, seat, cards)
        data = {"count": len(cards), "cause": cause, "place": state.places[seat]}
        events.append(loose("drew", seat, data, {seat: {"cards": tuple(cards)}}, barrier=True))


def spend(state: State, seat: int, cards: Iterable[str]) -> None:
    """TM-4: used cards are discarded, but the Crystal returns to the hand."""
    for card in cards:
        if card != state.crystal:
            state.hands[seat].remove(card)
            state.discards.append(card)


def shows(state: State, cards: Iterable[str | None]) -> bool:
    """TM-3, TM-4: whether playing these shows the rivals a hidden card. All know the Crystal."""
    return any(card not in (None, state.crystal) for card in cards)


def pick(kit: Kit, state: State, seat: int, events: list[Event], card: str) -> None:
    """Set a card aside, unseen, for a dig, a fight or a payment."""
    state.picks[seat] = tuple(sorted((*state.picks[seat], card)))
    events.append(loose("picked", seat, {"card": card}, secret=True))


def spend_picks(state: State, seat: int) -> tuple[str, ...]:
    cards, state.picks[seat] = state.picks[seat], ()
    spend(state, seat, cards)
    return cards


def discard(kit: Kit, state: State, seat: int, events: list[Event], card: str) -> None:
    spend(state, seat, (card,))
    events.append(loose("discarded", seat, {"card": card}, barrier=True))


def gain_crystal(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    """TM-15: the Crystal is found or changes hands, and everyone without it draws."""
    rival = state.carrier
    if rival is None or state.crystal is None:
        state.crystal, state.finder = state.luck.choice(kit.crystals), seat
    else:
        state.hands[rival].remove(state.crystal)
    give(state, seat, (state.crystal,))
    state.carrier = seat
    if kit.immunity:
        state.recovery[seat] = 0
    data = {"card": state.crystal, "place": state.places[seat], "rival": rival}
    events.append(loose("crystal", seat, data, barrier=rival is None))
    if not escapes(kit, state, seat, events):
        for other in clockwise(seat, kit.players)[1:]:
            draw(state, other, kit.layout.crystal_draw, "crystal", events)


def escapes(kit: Kit, state: State, seat: int, events: list[Event]) -> bool:
    """TM-16: a miner on an exit with the Crystal wins at once."""
    if seat != state.carrier or state.places[seat] not in kit.field.entrances:
        return False
    state.winner = seat
    state.turns += 1
    state.pending.clear()
    events.append(loose("won", seat, {"place": state.places[seat]}))
    return True
