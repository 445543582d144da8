"""A fight on the felt: the two miners on their chamber's floor, and each one's cards on their own side."""

from __future__ import annotations

from pygame import FRect

from deepseam.boards import Sight, Spread
from deepseam.boards.figures import standing_at
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import packet
from deepseam.boards.the_mines.draft import Draft
from deepseam.boards.the_mines.geometry import HEX_HEIGHT, HEX_WIDTH
from deepseam.boards.the_mines.looks import CRYSTAL, Arena, CardPlace, Tag, card_back, floor_of
from deepseam.boards.the_mines.miners import caver
from deepseam.boards.the_mines.tie import lay_tie
from deepseam.boards.the_mines.tray_plan import TAG_SIZE, Place, card_places, middle, split, stage, tag_and_cards
from deepseam.language import _
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.art.looks import Slot
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import Piece, Spot

FIGHT_LIGHT = "#ff8a5c"
WIDEST_CARD = 140
SIDE_DEPTH = 290
"""Room in a column for a total and two rows of cards."""


def side_of(view: View, seat: int | None) -> int:
    """0 for the attacker, and 1 for the defender."""
    return 0 if seat == view.turn.seat else 1


def _areas(sight: Sight[View]) -> tuple[FRect, tuple[FRect, FRect]]:
    """The floor's, and each side's: below the floor in a column, and left and right of it in a row."""
    area = stage(sight)
    if area.width > area.height:
        left, rest = split(area, 0.31, across=True)
        floor, right = split(rest, 0.38 / 0.69, across=True)
        return floor, (left, right)
    height = min(area.height * 0.48, area.width * 1.2, max(area.height / 3, area.height - SIDE_DEPTH))
    floor, rest = split(area, height / area.height, across=False)
    return floor, split(rest, 0.5, across=True)


def floor_place(sight: Sight[View]) -> Place:
    floor = _areas(sight)[0]
    return middle(floor), int(min(floor.width - 8, (floor.height - 12) * HEX_WIDTH / HEX_HEIGHT))


def fight_places(sight: Sight[View], side: int, count: int) -> list[Place]:
    return card_places(tag_and_cards(_areas(sight)[1][side], side)[1], count, WIDEST_CARD)


def sealed_piece(sight: Sight[View], side: int, seat: int) -> Piece:
    """One card back, however many cards lie under it."""
    about = _("Sealed: any number of cards, or none. They turn over on the count of three.")
    ((at, width),) = fight_places(sight, side, 1)
    return Piece(f"sealed:{side}", card_back(width), at, layer=4, about=about, sound="card", source=packet(seat))


def total_piece(sight: Sight[View], side: int, total: int | None, *, wins: bool = False) -> Piece:
    """`total` is None while it is a secret."""
    tag = Tag(*TAG_SIZE, "?" if total is None else str(total), "the_mines/icon-action", filled=wins)
    at = tag_and_cards(_areas(sight)[1][side], side)[0]
    name = f"unknown:{side}" if total is None else f"total:{side}"
    return Piece(name, tag, at, layer=4, about=_("The higher total wins. Every card chosen is spent."))


def fighter_piece(sight: Sight[View], side: int, seat: int, *, beaten: bool = False) -> Piece:
    floor, width = floor_place(sight)
    look = caver(sight, seat, width * 0.46, lying=beaten)
    at = standing_at(floor.moved(width * (0.22 if side else -0.22), width * 0.1), look)
    return Piece(f"fighter:{side}", look, at, layer=2, about=sight.names[seat], height=5)


def _first_card(sight: Sight[View], side: int, about: str) -> Piece:
    ((at, width),) = fight_places(sight, side, 1)
    return Piece(f"room:{side}", CardPlace(width, width * CARD_SHAPE), at, layer=1, about=about, height=0)


def lay_fight(spread: Spread, game: TheMines, sight: Sight[View], fighters: tuple[int, int]) -> None:
    view, (floor, width) = sight.view, floor_place(sight)
    title = _("A fight for the Crystal") if view.carrier in fighters else _("A fight")
    look = Arena(floor_of(view, view.places[fighters[0]]), FIGHT_LIGHT, width)
    spread.add(Piece("arena", look, floor, about=title, glow=FIGHT_LIGHT))
    lay_tie(spread, game, sight, floor, FIGHT_LIGHT)
    for side, seat in enumerate(fighters):
        _lay_side(spread, game, sight, side, seat)
    if view.carrier in fighters:
        gem, at = Model(CRYSTAL, width * 0.28), floor.moved(0, width * 0.33)
        spread.add(Piece("stakes", gem, at, layer=3, about=_("The winner has the Crystal.")))


def _lay_side(spread: Spread, game: TheMines, sight: Sight[View], side: int, seat: int) -> None:
    area = tag_and_cards(_areas(sight)[1][side], side)[1]
    about = _("The action cards that {name} fights with go here.").format(name=sight.names[seat])
    choosing = seat == sight.mover and seat in sight.hands
    cards = sight.view.picks + (sight.draft or Draft()).cards if choosing else ()
    spread.add(
        fighter_piece(sight, side, seat),
        Piece(f"ring:{side}", Slot(*area.size, 14), middle(area), about=about, height=0, slot=True),
        total_piece(sight, side, game.total(cards) if choosing else None),
    )
    if side == 0 and seat != sight.mover:
        spread.add(sealed_piece(sight, side, seat))
    elif not cards:
        spread.add(_first_card(sight, side, about))


def verdict_spot(sight: Sight[View]) -> Spot:
    """Above the fighters' heads, as far as the felt goes."""
    floor, width = floor_place(sight)
    return floor.moved(0, -min(width * 0.47, floor.y - 36))
