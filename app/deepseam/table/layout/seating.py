"""Where the felt, the mats, the hands and the controls go, on an upright screen or on one lying flat."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect, Rect

from deepseam.table.layout.frames import Frame, rotated
from deepseam.table.model.pieces import NOTICE, OVERLAY, PANEL, SCREEN, TRAY, hand, mat

PROMPT, CHOICES, TITLE, SUMMARY = "prompt", "choices", "title", "summary"
CONTROLS = ("controls:near", "controls:far")
BOTTOM, LEFT, TOP, RIGHT = 0, 90, 180, 270
"""A side of the table, as the angle that turns a frame to face it."""
_SIDES = {
    1: (BOTTOM,),
    2: (BOTTOM, TOP),
    3: (BOTTOM, LEFT, TOP),
    4: (BOTTOM, LEFT, TOP, RIGHT),
    5: (BOTTOM, BOTTOM, LEFT, TOP, RIGHT),
    6: (BOTTOM, BOTTOM, LEFT, TOP, TOP, RIGHT),
    7: (BOTTOM, BOTTOM, BOTTOM, LEFT, TOP, TOP, RIGHT),
}
GAP, RAIL, PROMPT_HEIGHT, CONTROL_ROW = 12, 204, 68, 330


class Needs(Struct, frozen=True):
    """The room that a game asks for, in units."""

    mat: tuple[float, float] = (420, 124)
    """A mat's greatest width, and its height. With seven seats it is 259 wide."""
    hand: float = 0
    """The height of a spread hand; 0 if the game has none."""
    tray: tuple[float, float] = (0, 0)
    """The tray is scaled down if the felt is lower than this."""
    cloth: str = "table/felt"


def unit_of(size: tuple[int, int]) -> float:
    """Pixels a unit: the window is at least 1920 by 1080 units."""
    return min(size[0] / 1920, size[1] / 1080)


def screen_frames(size: tuple[int, int]) -> dict[str, Frame]:
    unit = unit_of(size)
    width, height = size[0] / unit, size[1] / unit
    return {
        SCREEN: Frame(0, 0, unit, 0, width, height),
        NOTICE: Frame(size[0] / 2, size[1] / 2, unit, depth=60),
        OVERLAY: Frame(0, 0, unit, 0, width, height, 70),
    }


def _slice(area: FRect, side: int, depth: float) -> FRect:
    """Cut a strip off one side of an area."""
    strip = area.copy()
    if side in (BOTTOM, TOP):
        strip.height, area.height = depth, area.height - depth
        strip.top, area.top = (area.bottom, area.top) if side == BOTTOM else (area.top, strip.bottom)
    else:
        strip.width, area.width = depth, area.width - depth
        strip.left, area.left = (area.right, area.left) if side == RIGHT else (area.left, strip.right)
    return strip


class Seating:
    """The frames for one window, with the desk (prompt, choices and spread hand) before the `focus` seat."""

    def __init__(self, size: tuple[int, int], needs: Needs, players: int, focus: int, *, flat: bool) -> None:
        self.unit = unit_of(size)
        self.needs, self.focus, self.flat = needs, focus, flat
        self.frames = screen_frames(size)
        self.sides: Sequence[int] = _SIDES[players] if flat else (BOTTOM,) * players
        self._free = FRect(0, 0, size[0] / self.unit, size[1] / self.unit)
        self._mats: dict[int, FRect] = {}
        if flat:
            self._seat_all_round()
        else:
            self._seat_along_the_bottom()
        self.felt = self._pixels(self._free)
        self._free.inflate_ip(-GAP * 1.5, -GAP * 1.5)
        self._lay_the_felt()
        self.window = self._pixels(self._free.inflate(-GAP, -4))
        """The part of the felt that is left for the board."""
        self.frames[NOTICE] = Frame(*self.window.center, self.unit, self.sides[focus], depth=60)
        for seat in range(players):
            if seat != focus and needs.hand:
                self._place_glance(seat)

    @property
    def window_units(self) -> tuple[float, float]:
        """The width and height of the board's window, as the focus seat sees it."""
        width, height = self.window.width / self.unit, self.window.height / self.unit
        return (width, height) if self.sides[self.focus] in (BOTTOM, TOP) else (height, width)

    def window_within(self, far: float, near: float) -> Rect:
        """The board's window, less some units at the edges far from and near to the focus seat."""
        window, side = FRect(self.window), self.sides[self.focus]
        _slice(window, (side + 180) % 360, far * self.unit)
        _slice(window, side, near * self.unit)
        return Rect(window)

    def with_panel(self, size: tuple[float, float], window: Rect) -> dict[str, Frame]:
        """The frames, and one for a panel of this size over the board."""
        side = self.sides[self.focus]
        across, along = window.size if side in (BOTTOM, TOP) else window.size[::-1]
        scale = min(self.unit, across / size[0], along / size[1])
        return self.frames | {PANEL: Frame.around(window.center, size, scale, side, 6)}

    def _pixels(self, area: FRect) -> Rect:
        return Rect(*(round(number * self.unit) for number in area))

    def _place(self, name: str, area: FRect, side: int, depth: int, zoom: float = 1) -> None:
        width, height = area.size if side in (BOTTOM, TOP) else area.size[::-1]
        centre = area.centerx * self.unit, area.centery * self.unit
        size = round(width / zoom), round(height / zoom)
        self.frames[name] = Frame.around(centre, size, self.unit * zoom, side, depth)

    def _place_mats(self, seats: Sequence[int], strip: FRect, side: int) -> None:
        """In a row, from left to right as those on that side see it."""
        length = strip.width if side in (BOTTOM, TOP) else strip.height
        pitch = min(self.needs.mat[0] + 2 * GAP, (length + GAP) / max(1, len(seats)))
        size = min(self.needs.mat[0], pitch - GAP), self.needs.mat[1]
        for index, seat in enumerate(seats):
            dx, dy = rotated((index - (len(seats) - 1) / 2) * pitch, 0, side)
            self._mats[seat] = area = FRect((0, 0), size if side in (BOTTOM, TOP) else size[::-1])
            area.center = strip.centerx + dx, strip.centery + dy
            self._place(mat(seat), area, side, 3)

    def _seat_along_the_bottom(self) -> None:
        free = self._free
        free.inflate_ip(-32, 0)
        self._place_mats(range(len(self.sides)), _slice(free, BOTTOM, self.needs.mat[1] + 28), BOTTOM)
        band = _slice(free, TOP, PROMPT_HEIGHT + 16).inflate(0, -16)
        self._place(TITLE, _slice(band, LEFT, 400).inflate(-20, 0), BOTTOM, 5)
        _slice(band, RIGHT, RAIL)
        self._place(PROMPT, band, BOTTOM, 5)
        rail = _slice(free, RIGHT, RAIL)
        _slice(rail, LEFT, GAP + 2)
        self._place(CONTROLS[0], _slice(rail, BOTTOM, 168), BOTTOM, 5)
        _slice(rail, BOTTOM, GAP * 1.5)
        self._place(CHOICES, _slice(rail, BOTTOM, 288), BOTTOM, 5)
        self._place(SUMMARY, _slice(rail, TOP, min(rail.height - GAP, 480)), BOTTOM, 5)

    def _seat_all_round(self) -> None:
        for side in (BOTTOM, TOP, LEFT, RIGHT):
            seats = [seat for seat, sits in enumerate(self.sides) if sits == side]
            strip = _slice(self._free, side, self.needs.mat[1] + 24 if seats else 20)
            if seats and side in (BOTTOM, TOP):
                corner = _slice(strip, RIGHT if side == BOTTOM else LEFT, CONTROL_ROW)
                _slice(strip, LEFT if side == BOTTOM else RIGHT, CONTROL_ROW)
                self._place(CONTROLS[side == TOP], corner.inflate(-2 * GAP, 60 - corner.height), side, 5)
            self._place_mats(seats[::-1], strip, side)

    def _lay_the_felt(self) -> None:
        side = self.sides[self.focus]
        if side == LEFT:
            self._lay_the_desk(side)
        width, height = self.needs.tray
        if width:
            zoom = min(1, self._free.height / height)
            column = _slice(self._free, LEFT, width * zoom + GAP / 2)
            self._place(
                TRAY, FRect(column.left, column.centery - height * zoom / 2, width * zoom, height * zoom), 0, 2, zoom
            )
        if side != LEFT:
            self._lay_the_desk(side)

    def _lay_the_desk(self, side: int) -> None:
        if self.needs.hand:
            self._place(hand(self.focus), _slice(self._free, side, self.needs.hand), side, 4)
            _slice(self._free, side, GAP / 2)
        if not self.flat:
            return
        strip = _slice(self._free, side, PROMPT_HEIGHT)
        if side in (BOTTOM, TOP):
            choices = _slice(strip, RIGHT if side == BOTTOM else LEFT, 680).inflate(-GAP, 0)
        else:
            _slice(self._free, side, GAP / 2)
            choices, strip = strip, _slice(self._free, side, PROMPT_HEIGHT + 28)
        self._place(PROMPT, strip, side, 5)
        self._place(CHOICES, choices, side, 5)
        _slice(self._free, side, GAP / 2)

    def _place_glance(self, seat: int) -> None:
        """Where another seat's hand opens for a look: over the board, as near its mat as may be."""
        side, size = self.sides[seat], (min(680, self._free.height * 1.3), self.needs.hand)
        area = FRect((0, 0), size if side in (BOTTOM, TOP) else (size[1], min(size[0], self._free.height)))
        area.center = self._mats[seat].center
        self._place(hand(seat), area.clamp(self._free), side, 7)
