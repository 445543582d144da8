"""The doors that can be reached and paid for: their marks, and the dwarf or the card that is brought to them."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import offers, reach
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.offers import Offer
from deepseam.boards.gem_rush.reach import Approach
from deepseam.boards.gem_rush.room_art import Halo, OpenDoor
from deepseam.boards.gem_rush.things import DoorOf, DwarfOf, GemCard
from deepseam.rules.gem_rush import GemRush, View
from deepseam.rules.gem_rush.actions import Build, WarpBuild
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece

LONGEST_HAND = 8
"""A longer hand's payments are worked out only once a door is chosen."""


def allow_building(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    tags = {piece.thing: piece for piece in spread.pieces if isinstance(piece.thing, DoorOf)}
    for door, approaches in reach.doors(game, sight).items():
        spread.allow(_with_the_dwarf(game, sight, approaches), *_with_a_card(game, sight, approaches))
        if not sight.seats[sight.view.mover].bot:
            spread.add(_mark(tags[door]))


def mark_of(tag: str) -> str:
    return f"mark:{tag}"


def _mark(tag: Piece) -> Piece:
    assert isinstance(tag.look, OpenDoor)
    (dx, dy), look = tag.look.towards_room, Halo(*tag.look.tag.size)
    return Piece(mark_of(tag.id), look, tag.at.moved(-dx, -dy), layer=-1, height=0, glow="#ffc84a", rides=tag.rides)


def _with_the_dwarf(game: GemRush, sight: Sight[View], approaches: Sequence[Approach]) -> Move:
    """It lays out the best payment. A free door asks nothing more."""
    door, view = approaches[0].door, sight.view
    dwarf = DwarfOf(view.mover).id
    if isinstance(approaches[0].opening, Build) and not game.chart(view.mine).way(door.cell, door.side).door.cost:
        first, *others = offers.by_way_of(game, approaches)
        if not others:
            return Move(dwarf, door.id, play=first.run(game), direct=True)
    return Move(dwarf, door.id, draft=offers.opened(draft_of(sight), door), direct=True)


def _with_a_card(game: GemRush, sight: Sight[View], approaches: Sequence[Approach]) -> list[Move]:
    """It pays at once if it leaves no doubt which cards are meant, and otherwise lays out its best payment."""
    door, held, draft = approaches[0].door, sight.view.hand, draft_of(sight)
    if not offers.may_pay(sight):
        return []
    if len(held) > LONGEST_HAND:
        return [Move(GemCard(card).id, door.id, draft=offers.opened(draft, door, card)) for card in held]
    every, moves = offers.by_way_of(game, approaches), []
    for card in held:
        fitting = [offer for offer in every if card in offer.payment.cards]
        if fitting and _is_plain(fitting):
            moves.append(Move(GemCard(card).id, door.id, play=_cheapest(fitting).run(game)))
        elif fitting:
            moves.append(Move(GemCard(card).id, door.id, draft=offers.drafted(draft, fitting[0])))
    return moves


def _is_plain(fitting: Sequence[Offer]) -> bool:
    """Whether every other payment holds all the cards of the best, so that none is spent that could be spared."""
    return all({*fitting[0].payment.cards} <= {*offer.payment.cards} for offer in fitting)


def _cheapest(fitting: Sequence[Offer]) -> Offer:
    """A Warpstone that the best payment spends anyway saves the steps."""
    best = fitting[0].payment
    alike = [each for each in fitting if each.payment.cards == best.cards and each.payment.points >= best.points]
    return next((each for each in alike if isinstance(each.approach.opening, WarpBuild)), fitting[0])
