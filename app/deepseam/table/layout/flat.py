"""Seating for a screen that lies flat: each seat has one fixed place at an edge, and the board's window never moves.

A side has two rows. The outer holds each seat's mat and round buttons. The inner is the lane in which the seat that
decides finds its prompt and its choices. A seat that has a side to itself keeps its hand in the outer row; on a
crowded side the hand is spread in the lane.
"""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect

from deepseam.table.layout.screen import (
    BOTTOM,
    LEAST_UNIT,
    LEFT,
    RIGHT,
    TOP,
    cut,
    is_portrait,
    left_of,
    opposite,
    resized,
    right_of,
    seen_from,
    unit_of,
)
from deepseam.table.layout.seating import (
    CHOICES,
    GAP,
    MAT_DEPTH,
    MAT_HEIGHT,
    NEWS,
    PROMPT,
    RAISED_HAND_DEPTH,
    Needs,
    Seating,
    ToolTray,
)
from deepseam.table.model.pieces import hand, mat

_SIDES = {
    1: (BOTTOM,),
    2: (BOTTOM, TOP),
    3: (BOTTOM, LEFT, TOP),
    4: (BOTTOM, LEFT, TOP, RIGHT),
    5: (BOTTOM, BOTTOM, LEFT, TOP, RIGHT),
    6: (BOTTOM, BOTTOM, LEFT, TOP, TOP, RIGHT),
    7: (BOTTOM, BOTTOM, BOTTOM, LEFT, TOP, TOP, RIGHT),
}
LONG_SIDE = 1920
"""The units that the longer side must have for five or more to sit round it."""
OUTER_ROW = MAT_HEIGHT + GAP
SHALLOW_LANE, DEEP_LANE = 68, 100
LONGEST_LANE = 1480
TOOLS_WIDTH = 162
VACANT_PLACE = 250, 60
"""At a side where nobody sits."""
CHOICE_WIDTH = 144, 164
"""In a deep lane, where words can take three lines, and in a shallow one."""


Places = Sequence[tuple[int, int]]
"""For each seat its side, and the number of its place, clockwise round the table."""


def places_round(size: tuple[int, int], count: int) -> Places:
    """So many places, of which only the long sides have several."""
    turned = count > 4 and is_portrait(size)
    return [(left_of(side) if turned else side, number) for number, side in enumerate(_SIDES[count])]


def vacancy(side: int) -> str:
    """The frame of a side's vacant place."""
    return f"vacant:{side}"


class Flat(Seating):
    flat = True

    def __init__(self, size: tuple[int, int], needs: Needs, places: Places, focus: int, vacant: Places = ()) -> None:
        """A `vacant` place gets a frame: one to a side, where no more than one seat is."""
        unit, sides = unit_of(size), tuple(side for side, _number in places)
        if len(set(sides)) < len(sides):
            unit = min(unit, max(LEAST_UNIT, max(size) / LONG_SIDE))
        super().__init__(size, unit, needs, sides, focus)
        self._clockwise = sorted(range(len(places)), key=lambda seat: places[seat][1])
        self._spread_hands = []
        self._numbers, self._vacant = [number for _side, number in places], dict(vacant)
        ends = (BOTTOM, TOP) if is_portrait(size) else (LEFT, RIGHT)
        for side in (*ends, left_of(ends[0]), right_of(ends[0])):
            self._lay_side(side, [seat for seat in reversed(self._clockwise) if sides[seat] == side])
        window, area = self._free, self._free.copy()
        if needs.tray:
            beyond_reach = max(0, (seen_from(ends[0], window)[1] - LONGEST_LANE) / 2 - GAP)
            for end in ends:
                cut(area, end, 0 if end in sides else beyond_reach)
            depth = self._tray_depth(area, ends[0], strips=2)
            strips = {end: cut(area, end, depth + GAP).inflate(-GAP, -GAP) for end in ends}
            self._lay_tray(strips[self._nearest_end(ends)], sides[focus])
        self._finish(window, area, area)

    def lift(self, seats: Sequence[int]) -> None:
        """A prompt that its own seat's hand would cover moves in, to lie along the top of the cards."""
        super().lift(seats)
        if self.focus not in seats or hand(self.focus) not in self.frames:
            return
        cards, prompt = self.frames[hand(self.focus)], self.frames[PROMPT]
        if cards.rect.inflate(-GAP, -GAP).colliderect(prompt.rect):
            covered = prompt.height - prompt.to_units(*cards.to_pixels(0, 0))[1]
            x, y = prompt.to_pixels(0, -covered)
            self.frames[PROMPT] = replace(prompt, x=x, y=y)

    def _nearest_end(self, ends: tuple[int, int]) -> int:
        """The end of the table that the focus seat reaches best: its own, or else that at its right hand."""
        side = self.sides[self.focus]
        if side in ends:
            return side
        beside = [seat for seat in self._clockwise if self.sides[seat] == side]
        return left_of(side) if len(beside) > 1 and self.focus == beside[-1] else right_of(side)

    def _lay_side(self, side: int, seats: Sequence[int]) -> None:
        """`seats` are from left to right, as those on that side see it."""
        if not seats:
            cut(self._free, side, GAP)
            if side in self._vacant:
                strip = cut(self._free, side, max(VACANT_PLACE[1], self.target + 2))
                self._frame(vacancy(side), resized(strip, side, width=VACANT_PLACE[0]), side)
            return
        crowded = len(seats) > 1
        length = seen_from(side, self._free)[0] - 2 * GAP
        deep = length < 1300 or (crowded and self.needs.hand > 0)
        outer = resized(cut(self._free, side, OUTER_ROW), side, width=length)
        lane = resized(cut(self._free, side, DEEP_LANE if deep else SHALLOW_LANE), side, width=length)
        if crowded and self.needs.hand:
            self.rails.append(self.pixels(resized(outer, side, width=length + 2 * GAP)))
        if crowded:
            self._lay_crowded(side, seats, outer, lane)
        else:
            if side in self._vacant:
                self._lay_vacancy_beside(seats[0], outer)
            self._lay_alone(seats[0], outer, lane)

    def _lay_vacancy_beside(self, seat: int, outer: FRect) -> None:
        side = self.sides[seat]
        end = left_of(side) if self._vacant[side] > self._numbers[seat] else right_of(side)
        place = cut(outer, end, TOOLS_WIDTH)
        cut(outer, end, GAP)
        self._frame(vacancy(side), resized(place, opposite(side), depth=MAT_HEIGHT), side)

    def _lay_alone(self, seat: int, outer: FRect, lane: FRect) -> None:
        side = self.sides[seat]
        length = min(LONGEST_LANE, seen_from(side, lane)[0])
        prompt = self._lay_lane(seat, resized(lane, side, width=length))
        if not self.needs.hand:
            self._lay_place(seat, resized(outer, side, width=min(length, self.needs.mat[1] + TOOLS_WIDTH + GAP)))
            self._lay_prompt(seat, prompt)
            return
        length = min(length, seen_from(side, outer)[0])
        outer = resized(outer, side, width=length)
        own = min(self.needs.mat[1] + TOOLS_WIDTH + GAP, length * 0.56)
        showing = cut(outer, left_of(side), min(length - own - GAP, seen_from(side, prompt)[0]))
        cut(outer, left_of(side), GAP)
        self._lay_place(seat, cut(outer, left_of(side), own))
        self._lay_hand(seat, showing, tucked=False)
        if seat != self.focus:
            opened = resized(showing.union(self._mats[seat]), side, depth=self.frames[hand(seat)].height)
            self._opened[hand(seat)] = self._make_frame(opened, side, RAISED_HAND_DEPTH)
        self._spread_hands.append(seat)
        self._lay_prompt(seat, prompt)

    def _lay_crowded(self, side: int, seats: Sequence[int], outer: FRect, lane: FRect) -> None:
        length = seen_from(side, outer)[0]
        for seat in seats:
            place = cut(outer, left_of(side), length / len(seats) - 0.5)
            width = min(length / len(seats) - GAP, self.needs.mat[1] + TOOLS_WIDTH + GAP)
            self._lay_place(seat, resized(place, side, width=width))
        for seat in seats:
            wanted = LONGEST_LANE if self.needs.hand else 1260
            own = resized(lane, side, width=min(length, wanted))
            own.center = self._mats[seat].center
            prompt = self._lay_lane(seat, own.clamp(lane))
            if self.needs.hand:
                showing = cut(prompt, right_of(side), seen_from(side, prompt)[0] - 430)
                self._lay_hand(seat, showing if seat == self.focus else self._glance(seat, lane), tucked=True)
                self._spread_hands += [seat] if seat == self.focus else []
            if seat == self.focus or (seat == seats[0] and self.focus not in seats):
                self._lay_prompt(seat, prompt)

    def _glance(self, seat: int, lane: FRect) -> FRect:
        """Where a waiting player's hand opens: before their own mat."""
        area = resized(lane, self.sides[seat], width=560)
        area.center = self._mats[seat].center
        return area.clamp(lane)

    def _lay_place(self, seat: int, place: FRect) -> None:
        side = self.sides[seat]
        place = resized(place, opposite(side), depth=MAT_HEIGHT)
        name = f"tools:{seat}"
        self._frame(name, cut(place, right_of(side), TOOLS_WIDTH), side)
        self.tools.append(ToolTray(name, 0, 6, 3, seat))
        cut(place, right_of(side), GAP / 2)
        self._mats[seat] = place
        self._frame(mat(seat), place, side, MAT_DEPTH)

    def _lay_lane(self, seat: int, lane: FRect) -> FRect:
        """Put the choices at its right end, and return what is left."""
        side = self.sides[seat]
        deep = seen_from(side, lane)[1] > SHALLOW_LANE + 1
        choices = cut(lane, right_of(side), len(self.needs.roles) * CHOICE_WIDTH[0 if deep else 1])
        if seat == self.focus:
            self._frame(CHOICES, choices, side)
        elif side != self.sides[self.focus] and side not in (self.sides[other] for other in self.news):
            self.news[seat] = f"{NEWS}:{side}"
            self._frame(self.news[seat], choices, side)
        return lane

    def _lay_prompt(self, seat: int, area: FRect) -> None:
        side = self.sides[seat]
        name = PROMPT if seat == self.focus else f"prompt:{side}"
        self._frame(name, area.inflate(-4, -4), side)
        if seat != self.focus:
            self.prompts[seat] = name
