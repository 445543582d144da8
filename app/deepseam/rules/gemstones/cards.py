"""The interpreter of card effects (GS-13) and reactions (GS-14)."""

from __future__ import annotations

from deepseam.rules.gemstones.accidents import check_cart
from deepseam.rules.gemstones.actions import PlayCard, PlayOnRival, Protect, React
from deepseam.rules.gemstones.events import GemProtected, Played, Reacted, Spilled, Threw
from deepseam.rules.gemstones.gems import remove_newest
from deepseam.rules.gemstones.layout import OBSIDIAN, Card
from deepseam.rules.gemstones.play import Play
from deepseam.rules.gemstones.state import (
    Catching,
    Digging,
    Helping,
    Mining,
    Protected,
    Reacting,
    Stealing,
    Striking,
    Swapping,
)
from deepseam.rules.gemstones.taking import offer


def play_card(play: Play, decision: Mining, action: PlayCard) -> None:
    seat, card = decision.seat, play.game.cards[action.card]
    play.decided()
    play.discard(seat, card.id)
    play.tell(Played(seat=seat, card=card.id, target=None, barrier=True))
    match card.effect:
        case "dig":
            play.draw_to_tray(seat, card.draw)
            offer(play, Digging(seat, card.id, left=card.take))
        case "strike":
            play.draw_to_tray(seat, card.draw)
            offer(play, Striking(seat, card.id, left=1))
        case "spill":
            for rival in play.state.rivals(seat):
                _spill(play, rival, card.take)
        case "tidy":
            play.put_back(seat, seat, (OBSIDIAN,))


def _spill(play: Play, seat: int, count: int) -> None:
    valuables = [gem for gem in play.state.dwarfs[seat].cart if gem != OBSIDIAN]
    for _ in range(min(count, len(valuables))):
        gem = play.state.spill_rng.take(valuables)
        play.to_bag(seat, (gem,))
        play.tell(Spilled(seat=seat, gem=gem, barrier=True))


def protect(play: Play, decision: Mining, action: Protect) -> None:
    """The card stays on the table, under its gem."""
    seat = decision.seat
    dwarf = play.state.dwarfs[seat]
    play.decided()
    dwarf.hand.remove(action.card)
    remove_newest(dwarf.cart, action.gem)
    dwarf.protected += (Protected(action.card, action.gem),)
    play.tell(Played(seat=seat, card=action.card, target=None, barrier=True))
    play.tell(GemProtected(seat=seat, gem=action.gem, card=action.card))


def play_on_rival(play: Play, decision: Mining, action: PlayOnRival) -> None:
    seat, card = decision.seat, play.game.cards[action.card]
    play.decided()
    play.discard(seat, card.id)
    play.tell(Played(seat=seat, card=card.id, target=action.rival, barrier=True))
    if card.effect == "throw":
        play.state.dwarfs[seat].cart.remove(OBSIDIAN)
        play.state.tray.append(OBSIDIAN)
        play.tell(Threw(seat=seat, target=action.rival))
    _aim(play, seat, card, action.rival)


def _aim(play: Play, seat: int, card: Card, target: int) -> None:
    """GS-14: if the deck has an answer to the card, a target who holds any card at all is asked."""
    if card.id in play.game.answerable and play.state.dwarfs[target].hand:
        play.ask(Reacting(target, card.id, other=seat))
    else:
        land(play, seat, card, target)


def land(play: Play, seat: int, card: Card, target: int) -> None:
    """A card takes effect on its target, who has not reacted."""
    match card.effect:
        case "throw" | "pass":
            play.to_cart(target, None, (OBSIDIAN,))
            check_cart(play, target)
        case "help":
            play.draw_to_tray(target, card.draw)
            offer(play, Helping(seat, card.id, other=target, left=card.take))
        case "steal":
            offer(play, Stealing(seat, card.id, other=target, left=card.take))
        case "swap":
            offer(play, Swapping(seat, card.id, other=target, left=1))


def react(play: Play, decision: Reacting, action: React) -> None:
    """The answered card never lands. A catch strikes back, and a pass sends the obsidian on."""
    seat, card = decision.seat, play.game.cards[action.card]
    play.decided()
    play.discard(seat, card.id)
    play.tell(
        Reacted(
            seat=seat, card=card.id, against=decision.other, answers=decision.card, target=action.rival, barrier=True
        )
    )
    if card.effect == "catch":
        offer(play, Catching(seat, card.id, other=decision.other, left=card.take))
    elif action.rival is not None:
        _aim(play, seat, card, action.rival)
    else:
        play.clear_tray(seat)
