"""The contract deck and the Site Office."""

from __future__ import annotations

from deepseam.rules.core import Action, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line.railway import Railway
from deepseam.rules.daffodil_line.state import Log, Player, State, Task


def _reshuffle(state: State, log: Log) -> None:
    """DL-22: an empty deck is remade from the discards at once."""
    if not state.deck and state.discards:
        state.deck, state.discards = state.deck_rng.shuffled(state.discards), []
        log.append(loose("reshuffled", None, {"cards": len(state.deck)}, barrier=True))


def draw_contracts(state: State, count: int, log: Log) -> list[int]:
    drawn: list[int] = []
    while state.deck and len(drawn) < count:
        drawn.append(state.deck.pop())
        _reshuffle(state, log)
    return drawn


def discard(state: State, seat: int | None, cards: list[int], log: Log) -> None:
    state.discards += cards
    log.append(loose("discarded", seat, {"contracts": cards}))
    _reshuffle(state, log)


def refill_offer(state: State, log: Log) -> None:
    """DL-22: the leftmost slot is discarded, the rest slide left, and new cards fill the row."""
    if state.offer[0]:
        discard(state, None, state.offer[:1], log)
    kept, slots = [card for card in state.offer[1:] if card], len(state.offer)
    drawn = draw_contracts(state, slots - len(kept), log)
    state.offer = kept + drawn + [0] * (slots - len(kept) - len(drawn))
    log.append(loose("offer", None, {"offer": state.offer.copy(), "drawn": drawn}, barrier=True))


def forecast(railway: Railway, deck: list[int]) -> str:
    """DL-22, DL-23: the top card's back, or sun if there is no card."""
    return railway.contracts[deck[-1]].back if deck else "sun"


def gain(player: Player, card: int) -> None:
    player.contracts.append(card)
    player.unused.append(card)


def lose(player: Player, card: int) -> None:
    for cards in (player.contracts, player.unused, player.asleep):
        if card in cards:
            cards.remove(card)


def office_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [act("sign", card) for card in state.offer if card]


def sign(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-20: the slot stays empty until the round ends."""
    card = action.args[0]
    slot = state.offer.index(card)
    state.offer[slot] = 0
    gain(state.players[task.seat], card)
    log.append(loose("signed", task.seat, {"contract": card, "slot": slot}))


def keep_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [act("keep", card) for card in (task.card, *state.drawn)]


def keep(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """Contract 5: one of the drawn cards replaces it, or none does."""
    player, kept = state.players[task.seat], action.args[0]
    others = [card for card in (task.card, *state.drawn) if card != kept]
    if kept != task.card:
        lose(player, task.card)
        gain(player, kept)
    state.drawn = []
    log.append(loose("kept", task.seat, {"contract": kept}))
    discard(state, task.seat, others, log)
