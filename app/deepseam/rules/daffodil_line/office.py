"""The contract deck and the Site Office."""

from __future__ import annotations

from deepseam.rules.daffodil_line.actions import Keep, Sign
from deepseam.rules.daffodil_line.events import Discarded, Kept, OfferRefilled, Reshuffled, Signed
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import Keeping, Player, Signing


def _reshuffle(play: Play) -> None:
    """DL-22: an empty deck is remade from the discards at once."""
    state = play.state
    if not state.deck and state.discards:
        state.deck, state.discards = state.deck_rng.shuffled(state.discards), []
        play.tell(Reshuffled(cards=len(state.deck), barrier=True))


def draw_contracts(play: Play, count: int) -> list[int]:
    drawn: list[int] = []
    while play.state.deck and len(drawn) < count:
        drawn.append(play.state.deck.pop())
        _reshuffle(play)
    return drawn


def discard(play: Play, seat: int | None, cards: list[int]) -> None:
    play.state.discards += cards
    play.tell(Discarded(seat=seat, contracts=cards))
    _reshuffle(play)


def refill_offer(play: Play) -> None:
    """DL-22: the leftmost slot is discarded, the rest slide left, and new cards fill the row."""
    state = play.state
    if state.offer[0]:
        discard(play, None, state.offer[:1])
    kept, slots = [card for card in state.offer[1:] if card], len(state.offer)
    drawn = draw_contracts(play, slots - len(kept))
    state.offer = kept + drawn + [0] * (slots - len(kept) - len(drawn))
    play.tell(OfferRefilled(offer=state.offer.copy(), drawn=drawn, barrier=True))


def forecast(game: Setup, deck: list[int]) -> str:
    """DL-22, DL-23: the top card's back, or sun if there is no card."""
    return game.contracts[deck[-1]].back if deck else "sun"


def gain(player: Player, card: int) -> None:
    player.contracts.append(card)
    player.unused.append(card)


def lose(player: Player, card: int) -> None:
    for cards in (player.contracts, player.unused, player.asleep):
        if card in cards:
            cards.remove(card)


def sign(play: Play, decision: Signing, action: Sign) -> None:
    """DL-20: the slot stays empty until the round ends."""
    slot = play.state.offer.index(action.contract)
    play.decided()
    play.state.offer[slot] = 0
    gain(play.state.players[decision.seat], action.contract)
    play.tell(Signed(seat=decision.seat, contract=action.contract, slot=slot))


def keep(play: Play, decision: Keeping, action: Keep) -> None:
    """Contract 5: one of the drawn cards replaces it, or none does."""
    state, kept = play.state, action.contract
    others = [card for card in (decision.card, *state.drawn) if card != kept]
    play.decided()
    if kept != decision.card:
        lose(state.players[decision.seat], decision.card)
        gain(state.players[decision.seat], kept)
    state.drawn = []
    play.tell(Kept(seat=decision.seat, contract=kept))
    discard(play, decision.seat, others)
