"""How a phone's screen is shared out between the board, the tray, the mats, the hand and the rail."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM, LEAST_UNIT, LEFT, RIGHT, TOP, cut, seen_from
from deepseam.table.layout.seating import GAP, MAT_HEIGHT, Needs, Place, Shape
from deepseam.table.model.pieces import BOARD, NOTICE, TRAY, hand, mat
from deepseam.table.theme import TARGET

HAND, MATS, OWN_MAT = "hand", "mats", "own-mat"
"""The panes, with `BOARD` and `TRAY`."""
RAIL, MENU = 108, 50
"""Pixels: the rail's height, and the width that the mats leave to the menu's button."""
TRAY_LENGTH = 660
GLIMPSE = 70
"""The pixels of the board that a deep tray leaves."""
LEAST_BOARD = 660, 640
"""A board is given at least so many units, and is shown smaller if the phone has too few pixels."""
LONG_HAND = 2400
"""The units of a hand's frame in which no card need give way."""


class Strip(NamedTuple):
    box: FRect
    scale: float


class Room:
    """`frames` and `shape` are what a board is told. `homes` gives each frame's pane, and how far along it lies."""

    def __init__(
        self,
        size: tuple[int, int],
        needs: Needs,
        players: int,
        seat: int,
        *,
        holds: bool,
        secret: bool,
        deep: bool = False,
    ) -> None:
        """A `deep` tray takes most of the board's room."""
        self._deep = deep
        self.strips: dict[str, Strip] = {}
        self.homes = {BOARD: (BOARD, 0.0)}
        self.frames = {hand(each): Frame(0, 0, 1, 0, LONG_HAND, needs.hand) for each in range(players)}
        self._needs, self._seat = needs, seat
        self._rivals = [(seat + step) % players for step in range(1, players)]
        self._holds = holds and needs.hand > 0
        self.board = FRect((0, 0), size)
        if size[0] > 1.2 * size[1]:
            self._lay_wide()
        else:
            self._lay_tall(secret=secret)
        unit = min(LEAST_UNIT, self.board.width / LEAST_BOARD[0], self.board.height / LEAST_BOARD[1])
        self.frames[NOTICE] = Frame(*self.board.center, unit)
        width, height = int(self.board.width / unit), int(self.board.height / unit)
        self.shape = Shape(
            width=width,
            height=height,
            flat=False,
            facing=BOTTOM,
            target=TARGET / LEAST_UNIT + 0.5,
            places=(Place(BOTTOM, width / 2, height),) * players,
            spread_hands=(seat,) if needs.hand else (),
        )

    def _lay_tall(self, *, secret: bool) -> None:
        free = self.board
        width, height = free.size
        self.rail = cut(free, BOTTOM, RAIL)
        apart = bool(self._rivals) and height >= (800 if self._holds and secret else 720 if self._holds else 540)
        self._lay_top(free, 0.5 if apart or height < 600 else 0.58, own=not apart)
        if apart:
            self._lay_own_mat(free, 0.7 if self._holds else 0.82)
        if self._holds:
            share = 0.23 if self._needs.tray else 0.26
            self._lay_hand(free, min(height * share, self._needs.hand * (1.25 if secret else 0.72) + 12))
        if self._needs.tray:
            self._lay_tray(free, BOTTOM, min(width / TRAY_LENGTH, height * 0.17 / self._needs.tray))

    def _lay_wide(self) -> None:
        """The board has the left, and all that is one's own lies under the right thumb."""
        free, depth = self.board, self._needs.tray
        column = cut(free, RIGHT, max(290, min(520, free.width * (0.47 if self._holds else 0.42))))
        self.rail = cut(column, BOTTOM, RAIL)
        apart = bool(self._rivals) and not self._holds and column.height >= (224 if depth else 0)
        self._lay_top(column, 0.5 if column.height < 260 or apart else 0.6, own=not apart)
        if apart:
            self._lay_own_mat(column, 0.62 if depth else 0.82)
        if self._holds:
            self._lay_hand(column, min(column.height, self._needs.hand * 1.25 + 12))
        if depth and not self._holds:
            self._lay_tray(column, BOTTOM, min(column.width / TRAY_LENGTH, column.height / depth))
        elif depth and free.width > 1.15 * free.height:
            self._lay_tray(free, LEFT, min(0.7, free.height / TRAY_LENGTH))
        elif depth:
            self._lay_tray(free, BOTTOM, min(0.6, free.width / TRAY_LENGTH))

    def _lay_top(self, free: FRect, scale: float, *, own: bool) -> None:
        box = cut(free, TOP, (MAT_HEIGHT + 2 * GAP) * scale)
        cut(box, RIGHT, MENU)
        self._lay_mats(MATS, Strip(box, scale), [self._seat] * own + self._rivals)

    def _lay_own_mat(self, free: FRect, scale: float) -> None:
        box = cut(free, BOTTOM, (MAT_HEIGHT + 2 * GAP) * scale)
        self._lay_mats(OWN_MAT, Strip(box, scale), [self._seat])

    def _lay_mats(self, pane: str, strip: Strip, seats: list[int]) -> None:
        """If they do not all fit, the row scrolls."""
        least, most = self._needs.mat
        width = int(max(least, min(most, (strip.box.width / strip.scale - GAP) / len(seats) - GAP)))
        self.strips[pane] = strip
        for index, seat in enumerate(seats):
            self.frames[mat(seat)] = Frame(*strip.box.topleft, strip.scale, 0, width, MAT_HEIGHT)
            self.homes[mat(seat)] = pane, index * (width + GAP)

    def _lay_hand(self, free: FRect, height: float) -> None:
        self.strips[HAND] = Strip(cut(free, BOTTOM, height), (height - 12) / self._needs.hand)
        self.homes[hand(self._seat)] = HAND, 0

    def _lay_tray(self, free: FRect, side: int, scale: float) -> None:
        depth = self._needs.tray
        if self._deep:
            length, room = seen_from(side, free)
            scale = max(scale, min(length / TRAY_LENGTH, (room - GLIMPSE) / depth))
            depth = max(depth, min(self._needs.deep_tray, (room - GLIMPSE) / scale))
        box = cut(free, side, depth * scale)
        self.strips[TRAY] = Strip(box, scale)
        self.homes[TRAY] = TRAY, 0
        self.frames[TRAY] = Frame(*box.topleft, scale, 0, round(box.width / scale) - GAP, round(box.height / scale))

    def narrow_hand(self, width: float) -> None:
        self.frames = self.frames | {hand(self._seat): Frame(0, 0, 1, 0, round(width), self._needs.hand)}

    def put_hand_away(self) -> None:
        """A board that an empty hand lies next to has its room. Its shape stays, so its pieces keep their places."""
        box = self.strips[HAND].box
        if abs(box.top - self.board.bottom) < 1:
            self.board = self.board.union(box)
            del self.strips[HAND], self.homes[hand(self._seat)]
