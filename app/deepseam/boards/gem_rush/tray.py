"""What lies on the felt beside the mine: the deck and discards, the rooms, the steps, the race and the furnace."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from pygame import FRect

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.cards import card_piece
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.looks import Furnace, RaceBoard, Steps, art, card_back
from deepseam.boards.gem_rush.things import Deck, DiscardPile, RoomStack, TheFurnace
from deepseam.boards.looks import CARD_SHAPE, Recess, badge
from deepseam.boards.parts import Stack, along_tray
from deepseam.language import _, ngettext
from deepseam.rules.gem_rush import Burn, Effect, GemRush, Lay, View
from deepseam.table.art.cardboard import Cardboard
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.model.pieces import TRAY, Piece, Spot
from deepseam.table.theme import SEAT_COLOURS

DEPTH, DEEPEST = 204, 270
CARD = 86
_CARDS, _FURNACE = (188, 146), (160, 198)


class TraySpots(NamedTuple):
    deck: Spot
    discards: Spot
    rooms: Spot
    race: Spot
    furnace: Spot
    race_size: tuple[float, float]
    rooms_width: float
    beside_deck: FRect
    """All the tray but the deck and the discards: what is turned up or offered lies here."""
    beside_rooms: Spot
    """The middle of what is left beyond the rooms too."""


def tray_spots(sight: Sight[View]) -> TraySpots:
    width, height = sight.size(TRAY)
    crisis, in_row = sight.view.mode == "crisis", width > height
    lanes = RaceBoard.height_for(1 if crisis else len(sight.seats))
    if not in_row:
        rooms_width, race_width = 186, 184
    else:
        rooms_width, race_width = (140, 140) if crisis else (160, 220)
    sizes = [_CARDS, (rooms_width, 186), (race_width, lanes), *([_FURNACE] if crisis else [])]
    cards, rooms, *rest = along_tray(sight, *sizes)
    if in_row:
        free = FRect(cards.x + _CARDS[0] / 2 + 4, 0, width, height)
    elif rooms.y > cards.y:
        free = FRect(0, cards.y + _CARDS[1] / 2 + 12, width, height)
    else:
        free = FRect(0, 0, width, cards.y - _CARDS[1] / 2 - 12)
    beyond = Spot(TRAY, (rest[0].x + rest[-1].x) / 2, (rest[0].y + rest[-1].y) / 2)
    return TraySpots(
        deck=cards.moved(-48, 0),
        discards=cards.moved(48, 10),
        rooms=rooms,
        race=rest[0],
        furnace=rest[-1].moved(0, -19),
        race_size=(race_width, lanes),
        rooms_width=rooms_width,
        beside_deck=free.clip((0, 0, width, height)).inflate(0 if in_row else -16, 0),
        beside_rooms=beyond
        if crisis or in_row
        else beyond.moved(0, (DEPTH - lanes) / (2 if rooms.y > cards.y else -2)),
    )


def beside_deck(sight: Sight[View], count: int, most: float, shape: float = 1) -> tuple[list[Spot], float]:
    """Places in rows for things `shape` times as high as wide, from the deck onwards, and how wide they can be."""
    spots = tray_spots(sight)
    room = spots.beside_deck

    def pitch_in(columns: int) -> float:
        return min(most, room.width / columns, room.height / ceil(count / columns) / shape)

    columns = max(range(count, 0, -1), key=pitch_in)
    pitch, rows = pitch_in(columns), ceil(count / columns)
    taken = FRect(0, 0, columns * pitch, rows * pitch * shape).move_to(center=(spots.deck.x + 48, spots.deck.y))
    taken.clamp_ip(room)
    places = []
    for index in range(count):
        line, column = divmod(index, columns)
        across = column - (min(columns, count - line * columns) - 1) / 2
        places.append(Spot(TRAY, taken.centerx + across * pitch, taken.top + (line + 0.5) * pitch * shape))
    return places, max(pitch - 10, min(pitch, sight.shape.target))


def making_way(players: int) -> list[str]:
    """The pieces that are put aside while cards lie turned up."""
    return [RoomStack().id, "steps", "race", TheFurnace().id, "turns", *(f"marker:{lane}" for lane in range(players))]


def lay_tray(spread: Spread, game: GemRush, sight: Sight[View], *, rooms_offered: bool) -> None:
    view, spots = sight.view, tray_spots(sight)
    _lay_cards(spread, game, view, spots)
    if _lays_out_a_choice(view) or draft_of(sight).browsing is not None:
        return
    _lay_rooms_and_steps(spread, game, view, spots)
    if rooms_offered:
        return
    if game.crisis:
        _lay_team_score(spread, view, spots)
        _lay_furnace(spread, game, view, spots)
    else:
        _lay_race(spread, sight, spots)


def _lays_out_a_choice(view: View) -> bool:
    return view.asks in ("name", "choose") or (isinstance(view.decision, Effect) and bool(view.decision.turned))


def is_clear(view: View) -> bool:
    """Whether nothing lies beside the deck to be chosen."""
    return not _lays_out_a_choice(view) and not offers_rooms(view) and view.asks != "pay"


def offers_rooms(view: View) -> bool:
    return isinstance(view.decision, Lay) and len(view.decision.tiles) > 1


def _lay_cards(spread: Spread, game: GemRush, view: View, spots: TraySpots) -> None:
    hollow = Recess(CARD, CARD * CARD_SHAPE, "#00000040")
    deck = Stack(card_back(CARD), view.deck_size, len(game.cards)) if view.deck_size else hollow
    at = spots.deck if view.deck_size else Spot(TRAY, spots.deck.x, spots.discards.y)
    pile = _("The discards: {count}. Tap to look through them. They are reshuffled when the deck runs out.").format(
        count=len(view.discards)
    )
    about = _("The deck of gem cards.")
    spread.add(
        Piece(Deck().id, deck, at, about=about, thing=Deck(), height=4 if view.deck_size else 0),
        Piece(DiscardPile().id, hollow, spots.discards, thing=DiscardPile(), about=pile, height=0),
    )
    spread.add(*(discarded(game, card, spots) for card in view.discards[-2:]))


def discarded(game: GemRush, card: int, spots: TraySpots, layer: float = 1) -> Piece:
    """A card on the discards, a little askew."""
    return card_piece(game, card, Spot(TRAY, spots.discards.x, spots.discards.y, card % 3 * 2 - 2), CARD, layer)


def _lay_rooms_and_steps(spread: Spread, game: GemRush, view: View, spots: TraySpots) -> None:
    rooms = Stack(Cardboard(Sprite(art("room-back"), 112), 6), view.rooms_left, len(game.tiles))
    at, about = Spot(TRAY, spots.rooms.x, spots.rooms.y - 27, -2), _("The rooms still to be built.")
    most = max(view.steps, game.amount(view, "sprint", game.layout.turn.steps))
    left = ngettext("{count} step left", "{count} steps left", view.steps).format(count=view.steps)
    spread.add(
        Piece(RoomStack().id, rooms, at, thing=RoomStack(), about=about, height=4 if view.rooms_left else 0),
        Piece("steps", Steps(spots.rooms_width, 48, view.steps, most), spots.rooms.moved(0, 69), about=left, height=0),
    )


def _peg_spot(board: RaceBoard, lane: int, spots: TraySpots) -> Spot:
    x, y = board.peg(lane)
    return spots.race.moved(x - board.width / 2, y - board.height / 2)


def _lay_race(spread: Spread, sight: Sight[View], spots: TraySpots) -> None:
    view, target = sight.view, sight.view.target or 1
    about = _("Last round!") if max(view.points) >= target else _("Race to {target}").format(target=target)
    lanes = tuple((points, SEAT_COLOURS[who.colour]) for points, who in zip(view.points, sight.seats, strict=True))
    board = RaceBoard(*spots.race_size, lanes, target, f"{max(view.points)} / {target}")
    spread.add(Piece("race", board, spots.race, about=about))
    for seat, who in enumerate(sight.seats):
        peg, about = (
            badge(who.colour, min(34, board.pitch + 6)),
            words.about_score(sight.names[seat], view.points[seat]),
        )
        spread.add(Piece(f"marker:{seat}", peg, _peg_spot(board, seat, spots), layer=1, about=about, sound="glass"))


def _lay_team_score(spread: Spread, view: View, spots: TraySpots) -> None:
    points = sum(view.points)
    about = _("Team: {points}") if view.target is None else _("Team: {points} of {target}")
    about = about.format(points=points, target=view.target)
    tally = str(points) if view.target is None else f"{points} / {view.target}"
    board = RaceBoard(*spots.race_size, ((points, "#e0a030"),), view.target or 50 * (1 + points // 50), tally)
    peg = Sprite(art("point-gem"), 34)
    spread.add(
        Piece("race", board, spots.race, about=about),
        Piece("marker:0", peg, _peg_spot(board, 0, spots), layer=1, about=about, sound="glass"),
    )


def _lay_furnace(spread: Spread, game: GemRush, view: View, spots: TraySpots) -> None:
    turns = -(-(len(game.cards) - len(view.burnt)) // game.burn)
    about = _("The furnace burns {count} cards after each turn. The game ends with the last card.")
    look = Furnace(view.decision.left if isinstance(view.decision, Burn) else 0)
    left = ngettext("{count} turn left", "{count} turns left", turns).format(count=turns)
    spread.add(
        Piece(TheFurnace().id, look, spots.furnace, thing=TheFurnace(), about=about.format(count=game.burn), height=4),
        Piece("turns", Label(168, 34, left), spots.furnace.moved(0, 101), height=0),
    )
