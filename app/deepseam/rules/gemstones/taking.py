"""Choosing the gems that a card lets a dwarf take or swap (GS-13)."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.rules.gemstones.accidents import check_cart
from deepseam.rules.gemstones.actions import Done, Swap, Take
from deepseam.rules.gemstones.events import Swapped
from deepseam.rules.gemstones.gems import can_choose, pile, remove_newest
from deepseam.rules.gemstones.layout import OBSIDIAN, Gem
from deepseam.rules.gemstones.play import Play
from deepseam.rules.gemstones.state import Exchanging, Helping, Taking


def offer(play: Play, choice: Taking | Exchanging) -> None:
    """Ask, unless there is nothing to choose."""
    if can_choose(play.state, choice):
        play.ask(choice)
    else:
        _finish(play, choice)


def take(play: Play, decision: Taking, action: Take) -> None:
    play.decided()
    play.to_cart(decision.seat, decision.source, (action.gem,))
    offer(play, replace(decision, left=decision.left - 1))


def swap(play: Play, decision: Exchanging, action: Swap) -> None:
    ours, theirs = pile(play.state, decision.seat), pile(play.state, decision.source)
    play.decided()
    remove_newest(ours, action.give)
    remove_newest(theirs, action.get)
    ours.append(action.get)
    theirs.append(action.give)
    play.tell(Swapped(seat=decision.seat, gave=action.give, got=action.get, other=decision.other))
    _finish(play, decision)


def done(play: Play, decision: Taking | Exchanging, action: Done) -> None:
    play.decided()
    _finish(play, decision)


def _finish(play: Play, choice: Taking | Exchanging) -> None:
    """What is left on the tray goes back to the bag, but a rival who lent a hand keeps it, with one obsidian."""
    if not isinstance(choice, Helping):
        play.clear_tray(choice.seat)
        return
    share: list[Gem] = [gem for gem in play.state.tray if gem != OBSIDIAN]
    if OBSIDIAN in play.state.tray:
        share.append(OBSIDIAN)
    if share:
        play.to_cart(choice.other, None, tuple(share))
    play.clear_tray(choice.other)
    check_cart(play, choice.other)
