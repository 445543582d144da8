"""A second obsidian, and the experience token that it earns (GS-8, GS-9)."""

from __future__ import annotations

from deepseam.rules.gemstones.actions import Spend
from deepseam.rules.gemstones.events import Accident, Spent
from deepseam.rules.gemstones.layout import OBSIDIAN
from deepseam.rules.gemstones.play import Play
from deepseam.rules.gemstones.state import Exit, Mining, Rescuing


def check_cart(play: Play, seat: int) -> None:
    """GS-8, GS-9: a second obsidian is an accident, unless the dwarf has a token and chooses to spend it."""
    dwarf = play.state.dwarfs[seat]
    if dwarf.cart.count(OBSIDIAN) > 1:
        if dwarf.experience:
            play.ask(Rescuing(seat))
        else:
            accident(play, seat)


def accident(play: Play, seat: int) -> None:
    state = play.state
    dwarf = state.dwarfs[seat]
    lost = play.to_bag(seat, dwarf.cart)
    play.tell(Accident(seat=seat, gems=lost, space=len(state.exits), experience=not dwarf.experience))
    dwarf.in_mine = False
    dwarf.experience = True
    state.exits += (Exit(seat, accident=True),)
    play.record(seat, accident=True)


def spend(play: Play, decision: Mining | Rescuing, action: Spend) -> None:
    """GS-9: the token returns one obsidian to the bag. That takes no turn."""
    if isinstance(decision, Rescuing):
        play.decided()
    dwarf = play.state.dwarfs[decision.seat]
    dwarf.experience = False
    play.to_bag(decision.seat, (OBSIDIAN,))
    play.tell(Spent(seat=decision.seat, averted=OBSIDIAN in dwarf.cart))
