"""One seat's table, as its game's board lays it out in a phone's room."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from deepseam.boards import Board, Sight
from deepseam.boards.notices import Notice, refusal_notice
from deepseam.phones.handset.room import HAND, Room
from deepseam.phones.handset.touches import Miss
from deepseam.phones.messages import Told
from deepseam.rules.core import Action, Game, Rng
from deepseam.table.input.hit_test import least_turning
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import BOARD, TRAY, Piece, Spot, board_box, hand
from deepseam.table.theme import TARGET

SHRINKING, OVERLAPPING = 0.8, 0.72
"""A long hand is shown this much smaller, and then closes up to this share of its length, before it scrolls."""


def box_round(pieces: Iterable[Piece]) -> FRect | None:
    boxes = [FRect(board_box(piece)) for piece in pieces if not piece.slot]
    return boxes[0].unionall(boxes[1:]) if boxes else None


def _watched(game: Game[Any, Any, Any], view: Any, mover: int | None) -> tuple[Any, list[Action]]:
    """Another seat's decision as a board expects it: the onlookers' view, and the actions that are no secret."""
    if mover is None:
        return view, []
    state = game.sample(view, Rng(0))
    public = game.view(state, None)
    return public, [action for action in game.legal_actions(state) if not game.is_secret(action, public)]


class Layout:
    def __init__(self, board: Board[Any, Any], told: Told, seat: int, size: tuple[int, int], draft: Any) -> None:
        self.board, self.seat = board, seat
        view, needs = told.update.view, board.needs
        holds = board.holds_cards(view, seat)
        room = partial(Room, size, needs, len(told.seats), seat, holds=holds, secret=board.game.hides_hands)
        self.room = room()
        self.deciding = bool(told.update.actions)
        seen, actions = (view, told.update.actions) if self.deciding else _watched(board.game, view, told.mover)
        self.sight: Sight[Any] = Sight(
            view=seen,
            mover=told.mover,
            actions=actions,
            draft=draft,
            hands={seat: view},
            focus=seat,
            seats=told.seats,
            frames=self.room.frames,
            shape=self.room.shape,
            switches={key: told.switches.get(key, True) for key in board.manual.switches},
        )
        self.spread = board.lay_out(self.sight)
        if self.deciding and self._decides_in_tray():
            self.room = room(deep=True)
            self._lay_out_again()
        if HAND in self.room.strips:
            self._fit_hand()
        self.pieces = {piece.id: piece for piece in self.spread.pieces if piece.at.frame in self.room.homes}
        self.moves = self._moves() if self.deciding else {}
        """By what is picked up and where it goes, which for a tap is nowhere."""

    @property
    def cards(self) -> FRect | None:
        """The box round the hand."""
        return box_round(piece for piece in self.spread.pieces if piece.at.frame == hand(self.seat))

    def _fit_hand(self) -> None:
        strip, cards = self.room.strips[HAND], self.cards
        if cards is None and not any(move.to == hand(self.seat) for move in self.spread.moves):
            self.room.put_hand_away()
        elif cards and cards.width > (room := strip.box.width / strip.scale / SHRINKING):
            self._close_up_hand(max(room, cards.width * OVERLAPPING), cards.height)

    def _close_up_hand(self, width: float, height: float) -> None:
        """Unless the board would make the cards smaller for it."""
        spread_out = self.room.frames, self.sight, self.spread
        self.room.narrow_hand(width)
        self._lay_out_again()
        if (self.cards or FRect()).height < height * 0.9:
            self.room.frames, self.sight, self.spread = spread_out

    def _lay_out_again(self) -> None:
        self.sight = replace(self.sight, frames=self.room.frames, shape=self.room.shape)
        self.spread = self.board.lay_out(self.sight)

    def _decides_in_tray(self) -> bool:
        """Whether something in the tray is too small for a finger, while nothing on the board is wanted."""
        used = {name for move in self.spread.moves for name in (move.pick, move.to)}
        lit = [piece for piece in self.spread.pieces if piece.id in used]
        sides = [min(piece.look.size) * self.room.strips[TRAY].scale for piece in lit if piece.at.frame == TRAY]
        return min(sides, default=TARGET) < TARGET and not any(piece.at.frame == BOARD for piece in lit)

    def _moves(self) -> dict[tuple[str, str], Move]:
        ways: dict[tuple[str, str], list[Move]] = {}
        for move in self.spread.moves:
            ways.setdefault((move.pick, move.to or ""), []).append(move)
        angles = {piece.id: piece.at.angle for piece in self.spread.pieces}
        return {key: least_turning(moves, angles.get(key[0], 0)) for key, moves in ways.items()}

    def why_not(self, miss: Miss) -> Notice | None:
        """The rules' words on a gesture that did nothing. They see only what this seat sees."""
        under = tuple(self.pieces[name] for name in miss.under if name in self.pieces)
        tries: list[tuple[Piece, Drop | None]] = [(piece, None) for piece in under]
        if held := self.pieces.get(miss.held):
            tries = [(held, Drop(Spot(BOARD, *miss.at, held.at.angle % 360), under))]
        game = self.board.game
        for piece, drop in tries if self.deciding else ():
            meant = self.board.attempt(self.sight, piece, drop)
            if meant is None or meant in self.sight.actions:
                continue
            refusal = game.why_not(game.sample(self.sight.view, Rng(0)), meant) if isinstance(meant, Action) else meant
            return refusal_notice(self.board, self.sight, meant, refusal)
        return None
