"""On the felt beside the field: the deck, the discards, the cards of this turn and the Crystal."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import Sight, Spread
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import Stack
from deepseam.boards.the_mines import words
from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.draft import Draft
from deepseam.boards.the_mines.looks import (
    CRYSTAL,
    CRYSTAL_LIGHT,
    RUBBLE,
    CardPlace,
    DiscardPile,
    Tag,
    card_back,
    card_face,
)
from deepseam.boards.the_mines.miners import caver
from deepseam.boards.the_mines.things import Deck
from deepseam.boards.the_mines.tray_plan import TAG_SIZE, Place, card_places, middle, split, stage, stock_places
from deepseam.language import _
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.state import Acting
from deepseam.table.art.looks import Slot, Sprite
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import TRAY, Container, Piece, Spot

PLAYED = 136
"""The greatest width of a card that has been played."""
_STONES = (-0.36, 0.32, 0.2), (-0.16, 0.4, 0.15), (0.17, 0.39, 0.17), (0.37, 0.31, 0.15)
"""Across and down from the Crystal, and how wide, as shares of its place."""


def lay_stock(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view, full = sight.view, len(game.deck)
    pile = list(view.discards)
    for card in reversed(() if view.fighters or view.offer else view.turn.played):
        if pile[-1:] == [card]:
            pile.pop()  # It is shown in play until the turn ends.
    (deck_at, width), (discards_at, _width) = stock_places(sight)
    top = card_face(game, pile[-1], width) if pile else card_back(width)
    deck, discards = Stack(card_back(width), view.deck_size, full), DiscardPile(top, len(pile), full)
    spread.add(
        Piece(
            Deck().id, deck, deck_at, thing=Deck(), about=_("The deck. When it runs out, the discards are shuffled.")
        ),
        Piece("discards", discards, discards_at, about=_("The discards: cards that have been played, paid or left.")),
    )


def _turn_and_crystal(sight: Sight[View]) -> tuple[FRect, FRect]:
    area = stage(sight)
    return split(area, 0.58, across=area.width > area.height)


def turn_places(sight: Sight[View], count: int) -> list[Place]:
    return card_places(_turn_and_crystal(sight)[0].inflate(-16, -16), count, PLAYED, least=56)


def turn_length(game: TheMines, sight: Sight[View]) -> int:
    """How many cards this turn has and may still have, with the combo of a proposed dig."""
    turn, combo = sight.view.turn, (sight.draft or Draft()).combo
    if combo:
        return 1 + game.strength[combo]
    return len(turn.played) + (turn.plays if isinstance(sight.view.decision, Acting) else 0)


def lay_turn(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    """The cards played this turn, an empty place for each that may follow, and the steps left over."""
    view, turn, area = sight.view, sight.view.turn, _turn_and_crystal(sight)[0]
    about = words.turn_so_far(view, drafting=bool(sight.draft))
    spread.add(Piece("in-play", Slot(*area.size, 14), middle(area), layer=-2, about=about, height=0, slot=True))
    places = turn_places(sight, turn_length(game, sight))
    for index, (at, width) in enumerate(places):
        if index < len(turn.played):
            card = card_piece(game, f"played:{view.turns}:{index}", turn.played[index], at, width)
            spread.add(replace(card, sink="shrine-card" if turn.played[index] == view.crystal else "discards"))
        else:
            kinds = ("action", "movement") if index else ("action", "movement", "combo")
            room = CardPlace(width, width * CARD_SHAPE, kinds)
            spread.add(Piece(f"play:{index}", room, at, layer=-1, about=about, height=0))
    if turn.steps and places and view.decision:
        at, width = places[len(turn.played) - 1]
        tag = Tag(84, 44, str(turn.steps), "the_mines/icon-movement")
        spread.add(Piece("spare-steps", tag, at, layer=4, about=about))


def lay_crystal(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    """In how many chambers the Crystal may be; later its card, who has it and how far they must go."""
    view, area = sight.view, _turn_and_crystal(sight)[1]
    size = min(230, area.width - 8, area.height - TAG_SIZE[1] - 8)
    at = middle(area).moved(0, -TAG_SIZE[1] / 2)
    below = at.moved(0, (size + TAG_SIZE[1]) / 2)
    if view.carrier is None or view.crystal is None:
        hiding = sum(view.chambers[place] is None for place in game.field.far_half)
        about, odds = words.about_hiding(hiding), Tag(148, TAG_SIZE[1], f"1/{hiding}", CRYSTAL, CRYSTAL_LIGHT)
        spread.add(*_crystal_in_rubble(at, size, about), Piece("shrine-note", odds, below, layer=2, about=about))
        return
    steps = view.exit_distances()[view.places[view.carrier]]
    about, width = words.about_crystal(sight.names[view.carrier], steps), size * 0.56
    card = card_piece(game, "shrine-card", view.crystal, Spot(TRAY, at.x - size * 0.21, at.y, -4), width)
    miner = caver(sight, view.carrier, width)
    distance = Tag(*TAG_SIZE, str(steps), "the_mines/entrance", CRYSTAL_LIGHT)
    spread.add(
        replace(card, glow=CRYSTAL_LIGHT),
        Piece("shrine-miner", miner, at.moved(size * 0.24, size * 0.1), layer=2, about=about, height=5),
        Piece("shrine-note", distance, below, layer=2, about=about),
    )


def _crystal_in_rubble(at: Spot, size: float, about: str) -> list[Piece]:
    """The stones at its foot lie loose, for whoever waits to play with."""
    floor = Container(width=size, height=size * 0.28, middle=(0, size * 0.36))
    pieces = [
        Piece("shrine-rays", Sprite("the_mines/rays", size, 0.6), at, layer=-1, height=0, container=floor),
        Piece("shrine-crystal", Model(CRYSTAL, size * 0.8), at.moved(0, -size * 0.08), about=about),
    ]
    for index, (across, down, width) in enumerate(_STONES):
        look, spot = Model(RUBBLE[index % len(RUBBLE)], size * width), at.moved(size * across, size * down)
        pieces.append(Piece(f"stone:{index}", look, spot, layer=1, heap="shrine-rays", spins=True, sound="stone"))
    return pieces
