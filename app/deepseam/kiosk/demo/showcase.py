"""The table as passers-by see it: the board fills the screen, and the players sit just beyond its edges."""

from __future__ import annotations

from pygame import Vector2

from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, cut, is_portrait, resized, seen_from, unit_of
from deepseam.table.layout.seating import GAP, MAT_DEPTH, MAT_HEIGHT, TRAY_DEPTH, Needs, Seating
from deepseam.table.model.pieces import BOARD, NOTICE, TRAY, hand, mat
from deepseam.table.render.painter import RAISED

RAIL, FLAT_RAIL, TALL_RAIL = 168, 112, 236
TRAY_ZOOM = 1.25
SIGN_DEPTH = RAISED + 2
"""What flies off the table passes under the signs."""
BEYOND = 260
"""How far past the edge of the screen the mats and hands lie."""


class Showcase(Seating):
    def __init__(self, size: tuple[int, int], needs: Needs, players: int, *, flat: bool, tray: bool = False) -> None:
        sides = (BOTTOM, TOP) if players == 2 else (BOTTOM, LEFT, TOP, RIGHT)[:players]
        super().__init__(size, unit_of(size), needs, sides if flat else (BOTTOM,) * players, 0)
        self.flat, self._spread_hands = flat, []
        self.signs: list[str] = []
        """The frames on the rails, each facing its reader. On a totem the upper comes first."""
        if flat:
            for side in (LEFT, RIGHT, BOTTOM, TOP) if is_portrait(size) else (BOTTOM, TOP, LEFT, RIGHT):
                self._lay_rail(side, FLAT_RAIL, side)
        elif is_portrait(size):
            self._lay_rail(TOP, TALL_RAIL, BOTTOM)
            self._lay_rail(BOTTOM, TALL_RAIL, BOTTOM)
        else:
            self._lay_rail(BOTTOM, RAIL, BOTTOM)
        for seat in range(players):
            self._seat_beyond(seat)
        area, end = self._free.copy(), BOTTOM if is_portrait(size) else LEFT
        if needs.tray:
            strip = cut(area if tray else area.copy(), end, needs.tray * TRAY_ZOOM + GAP).inflate(-GAP, -GAP)
            away = Vector2(0, 0 if tray else needs.tray * TRAY_ZOOM + BEYOND + TALL_RAIL).rotate(end)
            self._frame(TRAY, strip.move(away), BOTTOM, TRAY_DEPTH, TRAY_ZOOM)
        self._finish(self._free, area, area)

    def shows(self, frame: str) -> bool:
        return frame in (BOARD, NOTICE) or self.frames[frame].rect.colliderect(self.pixels(self.whole))

    def _lay_rail(self, edge: int, depth: float, facing: int) -> None:
        strip = cut(self._free, edge, depth)
        self.rails.append(self.pixels(strip))
        self.signs.append(f"sign:{edge}")
        self._frame(self.signs[-1], strip.inflate(-2 * GAP, -2 * GAP), facing, SIGN_DEPTH)

    def _seat_beyond(self, seat: int) -> None:
        side = self.sides[seat]
        beside = [other for other, sits in enumerate(self.sides) if sits == side]
        along = seen_from(side, self.whole)[0] * ((beside.index(seat) + 0.5) / len(beside) - 0.5)
        edge = resized(self.whole, side, width=self.needs.mat[1], depth=MAT_HEIGHT)
        place = edge.move(Vector2(along, MAT_HEIGHT + BEYOND).rotate(side))
        self._mats[seat] = place
        self._frame(mat(seat), place, side, MAT_DEPTH)
        self._frame(hand(seat), resized(place, side, width=600, depth=max(1, self.needs.hand)), side)
