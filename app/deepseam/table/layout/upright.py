"""Seating for a screen that stands upright: everyone sits along its foot."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect

from deepseam.table.layout.screen import BOTTOM, LEFT, REACH, RIGHT, TOP, cut, resized, unit_of
from deepseam.table.layout.seating import (
    CHOICES,
    GAP,
    HAND_DEPTH,
    MAT_DEPTH,
    MAT_HEIGHT,
    NARROWEST_MAT,
    PROMPT,
    RESTING_HAND,
    Needs,
    Seating,
    ToolTray,
)
from deepseam.table.model.pieces import hand, mat
from deepseam.table.theme import TARGET

PROMPT_HEIGHT, TALL_PROMPT = 64, 92
NEWS_HEIGHT = 72
"""Beside the prompt: enough for two rows of slips."""
BUTTON_COLUMN, HAND_COLUMN = 212, 392
LOW_CHOICE, CHOICE_HEIGHT, TALL_CHOICE = 72, 76, 104
ROOMY_COLUMN = 740
THIN_RAIL = 64
RISE = 6
MAT_ROW = MAT_HEIGHT + GAP


class Upright(Seating):
    def __init__(self, size: tuple[int, int], needs: Needs, players: int, focus: int) -> None:
        super().__init__(size, unit_of(size), needs, (BOTTOM,) * players, focus)

    def _rows_for(self, count: int, width: float, most: int) -> int:
        """As few rows of mats as keep them as wide as the game wants, and never narrower than any can be."""
        for rows in range(1, count):
            each = (width + GAP) / -(-count // rows) - GAP
            if each >= (self.needs.mat[0] if rows < most else NARROWEST_MAT):
                return rows
        return max(1, count)

    def _lay_mats(self, seats: Sequence[int], strip: FRect, rows: int, zoom: float = 1) -> None:
        columns = max(1, -(-len(seats) // rows))
        pitch = min(self.needs.mat[1] * zoom + 2 * GAP, (strip.width + GAP) / columns)
        for index, seat in enumerate(seats):
            row, column = divmod(index, columns)
            in_row = min(columns, len(seats) - row * columns)
            area = FRect(0, 0, min(self.needs.mat[1] * zoom, pitch - GAP), MAT_HEIGHT * zoom)
            area.midtop = strip.centerx + (column - (in_row - 1) / 2) * pitch, strip.top + row * MAT_ROW + RISE
            self._mats[seat] = area
            self._frame(mat(seat), area, depth=MAT_DEPTH, zoom=zoom)

    def raise_mat(self, seat: int) -> None:
        frame = self.frames[mat(seat)]
        self.frames[mat(seat)] = replace(frame, y=frame.y - RISE * self.unit)

    def _lay_hands(self, window: FRect, *, holds: bool) -> FRect:
        """Hands rest along the foot of the window. Returns the window as it is with one there."""
        steady = window.copy()
        if self.needs.hand:
            showing = cut(steady, BOTTOM, RESTING_HAND).inflate(-2 * GAP, 0)
            for seat in range(len(self.sides)):
                self._lay_hand(seat, showing, tucked=True)
            if holds:
                cut(window, BOTTOM, RESTING_HAND)
        return steady

    def _finish_with_tray(self, window: FRect, steady: FRect, side: int, top: float = 0) -> None:
        """The tray never moves. The board keeps below `top`."""
        area = (steady if self.needs.fills or side == BOTTOM else window).copy()
        steady = steady.copy()
        for each in (area, steady):
            cut(each, TOP, max(0, top - each.top))
        if self.needs.tray:
            depth = self._tray_depth(steady, side)
            cut(area, side, depth + GAP)
            self._lay_tray(cut(steady, side, depth + GAP).inflate(-GAP, -GAP), BOTTOM)
        self._finish(window, area, steady)


class Wide(Upright):
    """The prompt along the top, the mats along the foot, and the buttons at the right."""

    def __init__(self, size: tuple[int, int], needs: Needs, players: int, focus: int, *, holds: bool) -> None:
        super().__init__(size, needs, players, focus)
        window = self._free
        beside = needs.hand_beside and needs.hand > 0
        rows = self._rows_for(players, window.width - 2 * GAP, most=1 if players <= 4 else 2)
        tools_on_rail = rows == self._rows_for(
            players, window.width - BUTTON_COLUMN - 2 * GAP, most=1 if players <= 4 else 2
        )
        foot = cut(window, BOTTOM, rows * MAT_ROW)
        rail = foot if needs.hand and not beside else resized(foot, BOTTOM, depth=foot.height - MAT_ROW + THIN_RAIL)
        self.rails.append(self.pixels(rail))
        tools = cut(foot, RIGHT, BUTTON_COLUMN) if tools_on_rail else None
        self._lay_mats(range(players), foot.inflate(-2 * GAP, 0), rows)
        head = cut(window, TOP, PROMPT_HEIGHT + GAP)
        cut(head, TOP, GAP - 2)
        self._lay_tools("more-tools", cut(head, RIGHT, BUTTON_COLUMN), 3)
        corner = cut(head, LEFT, GAP if head.width < 1500 else HAND_COLUMN if beside else BUTTON_COLUMN)
        self._frame(PROMPT, resized(head, TOP, depth=PROMPT_HEIGHT))
        self.prompt_side = TOP
        column = cut(window, RIGHT, HAND_COLUMN if beside else BUTTON_COLUMN).inflate(-2 * GAP, -2 * GAP)
        tools = tools or cut(column, BOTTOM, MAT_HEIGHT).inflate(2 * GAP, 0)
        self._lay_tools("tools", resized(tools, BOTTOM, width=BUTTON_COLUMN, depth=MAT_HEIGHT), 0, captions=True)
        self._lay_choices(column, under_hand=beside)
        if not beside:
            self._lay_news(column.inflate(GAP, 0))
        else:
            news = corner.inflate(-2 * GAP, 0) if corner.width > GAP else cut(column, TOP, NEWS_HEIGHT)
            self._lay_news(resized(news, TOP, depth=NEWS_HEIGHT))
        steady = self._lay_hands_beside(window, column) if beside else self._lay_hands(window, holds=holds)
        self._finish_with_tray(window, steady, LEFT)

    def _lay_choices(self, column: FRect, *, under_hand: bool) -> None:
        """One above another, unless the hand over them needs the height."""
        roles = len(self.needs.roles)
        self.choice_columns = 1
        if not under_hand:
            area = cut(column, BOTTOM, TALL_CHOICE * roles)
        elif column.height < ROOMY_COLUMN:
            self.choice_columns = 2
            area = cut(column, BOTTOM, CHOICE_HEIGHT * -(-roles // 2))
        else:
            area = cut(column, BOTTOM, LOW_CHOICE * roles).inflate(-6 * GAP, 0)
            column.top -= GAP
            column.height += GAP / 2
        self._frame(CHOICES, area)

    def _lay_tools(self, name: str, area: FRect, first: int, *, captions: bool = False) -> None:
        self._frame(name, area.inflate(-GAP, 0))
        self.tools.append(ToolTray(name, first, first + 3, 3, captions=captions))

    def _lay_hands_beside(self, window: FRect, column: FRect) -> FRect:
        """Another seat's hand opens for a look above its mat."""
        steady = window.copy()
        self._lay_hands(window, holds=False)
        del self.raised[hand(self.focus)]
        self._hands_at[self.focus] = 0.5
        self._frame(hand(self.focus), column.inflate(0, -GAP), depth=HAND_DEPTH)
        return steady


class Tall(Upright):
    """A totem. What is only read may lie at eye height; all that is pressed lies within reach."""

    def __init__(self, size: tuple[int, int], needs: Needs, players: int, focus: int, *, holds: bool) -> None:
        super().__init__(size, needs, players, focus)
        window = self._free
        cut(window, BOTTOM, window.height * (1 - REACH[1]) + 1)
        buttons = cut(window, BOTTOM, CHOICE_HEIGHT).inflate(-2 * GAP, 0)
        self._frame("tools", cut(buttons, RIGHT, 7 * 56))
        self.tools.append(ToolTray("tools", 0, 7, 7))
        self._frame(CHOICES, buttons)
        rows = self._rows_for(players, window.width - 2 * GAP, most=2 if players <= 4 else 3)
        foot = cut(window, BOTTOM, rows * MAT_ROW)
        self._lay_mats(range(players), foot.inflate(-2 * GAP, 0), rows)
        self.rails.append(self.pixels(FRect(0, foot.top, foot.width, self.whole.height - foot.top)))
        head = cut(window, TOP, self.whole.height * REACH[0] / 2 + TALL_PROMPT / 2)
        self._frame(PROMPT, resized(head, BOTTOM, width=head.width - 4 * GAP, depth=TALL_PROMPT))
        self._lay_news(cut(head, TOP, head.height - TALL_PROMPT).inflate(-4 * GAP, -2 * GAP))
        self.prompt_side = TOP
        self.prompt_in_reach = False
        self._out_of_reach = FRect(0, 0, self.whole.width, self.whole.height * REACH[0])
        self._shows_above = True
        steady = self._lay_hands(window, holds=holds)
        self._finish_with_tray(window, steady, BOTTOM, top=self.whole.height * REACH[0] + 1)


class Phone(Upright):
    """The others' mats at the top, and one's own, enlarged for a finger, with the buttons at the foot."""

    def __init__(self, size: tuple[int, int], needs: Needs, players: int, focus: int, *, holds: bool) -> None:
        super().__init__(size, needs, players, focus)
        window, zoom = self._free, self.target / TARGET
        self._frame("tools", cut(window, BOTTOM, self.target + GAP).inflate(-2 * GAP, 0))
        self.tools.append(ToolTray("tools", 0, 6, 6))
        self._frame(CHOICES, cut(window, BOTTOM, self.target + 2 * GAP).inflate(-GAP, 0))
        foot = cut(window, BOTTOM, MAT_HEIGHT * zoom + GAP / 2)
        self._lay_mats([focus], foot.inflate(-GAP, 0), 1, zoom)
        self.rails.append(self.pixels(FRect(0, foot.top, foot.width, self.whole.height - foot.top)))
        others = [seat for seat in range(players) if seat != focus]
        if others:
            rows = self._rows_for(len(others), window.width - GAP, most=1)
            cut(window, TOP, GAP / 2)
            self._lay_mats(others, cut(window, TOP, rows * MAT_ROW).inflate(-GAP, 0), rows)
        self._frame(PROMPT, cut(window, TOP, TALL_PROMPT).inflate(-GAP, 0))
        self.prompt_side = TOP
        self._finish_with_tray(window, self._lay_hands(window, holds=holds), BOTTOM)
