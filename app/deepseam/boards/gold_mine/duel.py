"""A challenge: the two players' dice on the felt, and under each the throws that it has won."""

from __future__ import annotations

from typing import NamedTuple

from deepseam.boards import Sight, Spread
from deepseam.boards.gold_mine.dice import resting_die
from deepseam.boards.looks import badge
from deepseam.language import _
from deepseam.rules.gold_mine import Duel, View
from deepseam.rules.gold_mine.challenges import PAIRS_TO_WIN
from deepseam.rules.gold_mine.state import Duelling
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Ring, Sprite
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import SEAT_COLOURS

SIZE = 180, 176
CHALLENGER, DEFENDER = 0, 1
"""The sides of a duel."""


class FirstDie(NamedTuple):
    """The challenger's half of a throw, which lies on the table until the defender throws."""

    face: int


def duel_of(view: View) -> Duel | None:
    return view.duel if isinstance(view.decision, Duelling) else None


def die_id(side: int) -> str:
    return f"duel-die:{side}"


def lay_duel(spread: Spread, sight: Sight[View], duel: Duel, at: Spot) -> None:
    about = _("Best of three throws. A tie goes to the challenger.")
    token = Sprite(f"gold_mine/token-{duel.challenge}", 40)
    spread.add(Piece("spent-token", token, at.moved(0, -66), about=about, sound="coin"))
    for side, seat in enumerate((duel.challenger, duel.defender)):
        who = badge(sight.seats[seat].colour, 42)
        spread.add(Piece(f"duellist:{side}", who, at.moved(_across(side) * 1.25, -66), about=sight.names[seat]))
        for win in range(PAIRS_TO_WIN):
            spread.add(Piece(f"duel-hollow:{side}:{win}", Ring(30, "#b8904a"), _win_spot(at, side, win), height=0))
    attack, defence = duel.pairs[-1] if duel.pairs else (1, 1)
    spread.add(*duel_die(sight, duel, at, CHALLENGER, sight.halfway.face if sight.halfway else attack))
    spread.add(*duel_die(sight, duel, at, DEFENDER, defence), *wins(sight, duel, at))


def _across(side: int) -> float:
    return 46 if side else -46


def _win_spot(at: Spot, side: int, win: int) -> Spot:
    return at.moved(_across(side) + 36 * win - 18, 68)


def duel_die(sight: Sight[View], duel: Duel, at: Spot, side: int, face: int) -> list[Piece]:
    """One side's die, in its colour, with its place."""
    colour = sight.seats[duel.defender if side else duel.challenger].colour
    spot = Spot(at.frame, at.x + _across(side), at.y + 2, 9 if side else -12)
    return resting_die(die_id(side), Die(face, 64, SEAT_COLOURS[colour]), spot)


def wins(sight: Sight[View], duel: Duel, at: Spot) -> list[Piece]:
    """A badge for each throw, under the die that won it."""
    pieces, won = [], [0, 0]
    for pair, (attack, defence) in enumerate(duel.pairs):
        side = 0 if attack >= defence else 1
        seat = duel.defender if side else duel.challenger
        about = _("{name} won this throw.").format(name=sight.names[seat])
        look, spot = badge(sight.seats[seat].colour, 34), _win_spot(at, side, won[side])
        pieces.append(Piece(f"duel-win:{pair}", look, spot, layer=2, about=about, source=die_id(side), sound="coin"))
        won[side] += 1
    return pieces
