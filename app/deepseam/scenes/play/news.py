"""The last few events, in a few words on the table, and the recap of what was done to the one who decides."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from deepseam.boards import Spread
from deepseam.boards.reports import Report
from deepseam.match import Seat
from deepseam.table.art import inline
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout.seating import Seating
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import CREAM, INK, LEAST_TEXT, comfort

MOST, SECONDS = 4, 9.0
"""How many slips lie at once, and how long each does."""
POINTS, BADGE, GAP = 21, 28, 4
NARROWEST = 170


class Slip(Boxed, frozen=True):
    """A badge and a few words. One that is `personal` is on card, and stands out."""

    colour: str
    setting: inline.Setting
    personal: bool

    def paint(self, canvas: Canvas) -> None:
        if self.personal:
            paint_plate(canvas, "card", 15)
        else:
            canvas.rect(canvas.whole, "#140e09d0", 15)
        left = _indent(self.colour, self.setting.size)
        if self.colour:
            canvas.sprite(f"table/badge-{self.colour}", left / 2, self.height / 2, left - 10)
        inline.paint_line(
            canvas, self.setting, (left, 0, self.width - left, self.height), INK if self.personal else CREAM
        )


def _indent(colour: str, size: float) -> float:
    return max(BADGE, size * 1.2) + 8 if colour else 12


def slip(report: Report, seats: Sequence[Seat], reader: int | None, widest: float, size: float) -> Slip:
    colour = "" if report.seat is None else seats[report.seat].colour
    margins = _indent(colour, size) + 6
    setting = inline.set_line(report.news_for(reader), widest - margins, size)
    return Slip(min(widest, setting.width + margins + 4), setting.height + 5, colour, setting, reader in report.to)


def arranged(slips: Sequence[Slip], room: FRect) -> list[tuple[float, float]] | None:
    """The centre of each, in rows from the top left; None if they do not all fit."""
    centres = []
    x, y, row = room.left, room.top, 0.0
    for each in slips:
        if row and x + each.width > room.right:
            x, y, row = room.left, y + row + GAP, 0
        if y + each.height > room.bottom:
            return None
        centres.append((x + each.width / 2, y + each.height / 2))
        x, row = x + each.width + GAP, max(row, each.height)
    return centres


class Recap(NamedTuple):
    seat: int
    reports: list[Report]


class News:
    def __init__(self) -> None:
        self._fresh: list[tuple[Report, float]] = []
        """Each with the time at which it goes."""
        self._clock = 0.0

    def add(self, reports: Sequence[Report]) -> None:
        self._fresh += [(report, self._clock + SECONDS) for report in reports if report.news]
        del self._fresh[:-MOST]

    def clear(self) -> None:
        self._fresh.clear()

    def age(self, seconds: float) -> bool:
        """Let time pass, and say whether a slip has gone."""
        self._clock += seconds
        before, self._fresh = self._fresh, [each for each in self._fresh if each[1] > self._clock]
        return len(before) != len(self._fresh)

    def lay(self, spread: Spread, seating: Seating, seats: Sequence[Seat], recap: Recap | None) -> None:
        """In each frame for news that a person reads. "You" is whoever has the frame to themselves, or is to decide."""
        size = max(POINTS * comfort.text_size, LEAST_TEXT / seating.unit + 0.1)
        for seat, frame in seating.news.items():
            readers = [
                other
                for other, who in enumerate(seats)
                if who.bot is None and seating.sides[other] == seating.sides[seat]
            ]
            room = _free_part(spread, seating, frame)
            if room.width < NARROWEST or not (readers or seat == seating.focus):
                continue
            own = recap if recap and recap.seat in readers else None
            reader = own.seat if own else readers[0] if len(readers) == 1 else None
            fresh = [report for report, _until in self._fresh]
            earlier = [report for report in own.reports if report not in fresh] if own else []
            slips = [slip(report, seats, reader, room.width, size) for report in (*earlier, *fresh)]
            _lay_slips(spread, frame, room, _chosen(slips, room))


def _chosen(slips: Sequence[Slip], room: FRect) -> list[Slip]:
    """As many as fit: the personal ones before the others, and of each the latest."""
    kept: list[int] = []
    for index in sorted(range(len(slips)), key=lambda index: (slips[index].personal, index), reverse=True):
        more = sorted([*kept, index])
        if arranged([slips[each] for each in more], room) is not None:
            kept = more
    return [slips[index] for index in kept]


def _lay_slips(spread: Spread, frame: str, room: FRect, slips: Sequence[Slip]) -> None:
    alike: Counter[str] = Counter()
    for look, centre in zip(slips, arranged(slips, room) or (), strict=True):
        words = "".join(run.words + run.sprite for row in look.setting.rows for run in row)
        name, at = f"news:{frame}:{look.colour}:{words}", Spot(frame, *centre)
        alike[name] += 1
        spread.add(Piece(f"{name}:{alike[name]}", look, at, height=2, sink=at))


def _free_part(spread: Spread, seating: Seating, name: str) -> FRect:
    """The widest stretch of a frame that no button lies in."""
    frame = seating.frames[name]
    buttons = [(piece.at.x, piece.look.size[0] / 2 + GAP) for piece in spread.pieces if piece.at.frame == name]
    starts = [0.0, *sorted(x + reach for x, reach in buttons)]
    ends = [*sorted(x - reach for x, reach in buttons), frame.width]
    left, right = max(zip(starts, ends, strict=True), key=lambda gap: gap[1] - gap[0])
    return FRect(left, 0, right - left, frame.height)
