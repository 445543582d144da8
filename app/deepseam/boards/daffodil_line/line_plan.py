"""The course of the line across a map of any size, and where the stations, sites and route cards lie along it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from math import cos, dist, pi, sin

from pygame import FRect

from deepseam.boards.daffodil_line.looks import SMALL
from deepseam.rules.daffodil_line import DaffodilLine
from deepseam.table.art import text
from deepseam.table.art.canvas import Box, Point

SITE, CARD, SIGN_HEIGHT = (54, 80), (62, 62), 28
HALF_WIDTH = 18
"""How far the widest part of the line, a canal's bank, lies from its middle."""
_SIGN_BELOW = 24
"""From the line to a station's sign, with room for the surveyors' feet."""
_ROW = 156
"""The least height of a run of the line, with the sites above it and the names below."""
_ABOVE, _BELOW = 104, 56
_CARD_LENGTH, _OVERHANG = 72, 24
"""A station's sites reach this far past each end of its own stretch."""
_EDGE, _BEND, _BEND_ROOM = 16, 40, 96
"""From the edge of the map: to the sites, to the line in a bend, and to the sites inside one."""
_STEP = 6
_ZOOMS = [step / 50 for step in range(75, 4, -1)]

Path = tuple[Point, ...]


def _sign_width(name: str) -> float:
    return min(220, 60 + text.width_of(name, SMALL, "title"))


def evenly(points: Sequence[Point], steps: int) -> list[Point]:
    """The same course, in steps of one length."""
    reached = [0, *accumulate(dist(*pair) for pair in pairwise(points))]
    even, leg = [], 0
    for step in range(steps + 1):
        along = reached[-1] * step / steps
        while leg < len(points) - 2 and reached[leg + 1] < along:
            leg += 1
        share = (along - reached[leg]) / max(1e-9, reached[leg + 1] - reached[leg])
        (x0, y0), (x1, y1) = points[leg : leg + 2]
        even.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
    return even


def length(points: Sequence[Point]) -> float:
    return sum(dist(*pair) for pair in pairwise(points))


def _overlap(one: FRect, other: FRect) -> float:
    """Beyond their margins, which are bare."""
    shared = one.inflate(-6, -6).clip(other.inflate(-6, -6))
    return shared.width * shared.height


class LinePlan:
    """The line runs to and fro, as large as the map has room for. Its units are the board's, divided by `zoom`."""

    def __init__(self, game: DaffodilLine, width: float, height: float) -> None:
        stations = range(len(game.stations))
        self.sites = [[spot for spot in game.sites if game.spots[spot].station == each] for each in stations]
        self.cards = [[spot for spot in game.route if game.spots[spot].station == each] for each in stations]
        self._signs = [_sign_width(station.name) for station in game.stations]
        self._uphill = game.options["scenario"] == "snowdon"
        """It starts at the foot of the map."""
        for zoom in _ZOOMS:
            self.zoom, self.width, self.height = zoom, width / zoom, height / zoom
            rows = self._rows(self.width)
            if len(rows) * _ROW + 8 <= self.height and all(self._spare(row, self.width) >= 0 for row in rows):
                break
        self.stations: dict[int, Point] = {}
        """The point of the line in the middle of each."""
        self.spots: dict[int, Point] = {}
        self.platforms: dict[int, Path] = {}
        """Each station's own stretch of the line."""
        self.stretches: dict[int, Path] = {}
        """Each route card's."""
        self.line: list[Point] = []
        self._lay(self._balanced(rows))
        self._mark_cards()

    def _span(self, station: int) -> float:
        return max(len(self.sites[station]) * SITE[0], self._signs[station] + 2 * _OVERHANG - 16)

    def _gap(self, station: int) -> float:
        """Between its sites and those of the station before."""
        return max(1, len(self.cards[station])) * _CARD_LENGTH - 2 * _OVERHANG

    def _margins(self, row: Sequence[int]) -> tuple[float, float]:
        """Before its first site and after its last. A bend passes the sites of the lower of its two rows."""
        entering, leaving = (_BEND + 10, _BEND_ROOM) if self._uphill else (_BEND_ROOM, _BEND + 10)
        before = entering if row[0] else 2 * _EDGE + len(self.cards[0]) * _CARD_LENGTH
        return before, _EDGE if row[-1] == len(self.sites) - 1 else leaving

    def _spare(self, row: Sequence[int], width: float) -> float:
        return width - sum(self._margins(row)) - sum(map(self._span, row)) - sum(map(self._gap, row[1:]))

    def _rows(self, width: float) -> list[list[int]]:
        rows = [[0]]
        for station in range(1, len(self.sites)):
            if self._spare([*rows[-1], station], width) >= 0:
                rows[-1].append(station)
            else:
                rows.append([station])
        return rows

    def _balanced(self, rows: list[list[int]]) -> list[list[int]]:
        """As many rows, of about one length."""
        width = self.width
        while width > 0 and len(narrower := self._rows(width - 20)) == len(rows):
            rows, width = narrower, width - 20
        return rows

    def _lay(self, rows: list[list[int]]) -> None:
        slack = max(0, self.height - 8 - len(rows) * _ROW) / len(rows)
        sway = min(30, 3 + slack / 3)
        for index, row in enumerate(rows):
            level = _ABOVE + slack / 2 + (len(rows) - 1 - index if self._uphill else index) * (_ROW + slack)
            self._lay_row(row, level, sway, heading=-1 if index % 2 else 1)

    def _lay_row(self, row: list[int], level: float, sway: float, heading: int) -> None:
        spare = max(0, self._spare(row, self.width))
        sites = sum(len(self.sites[station]) for station in row)
        wider = min(10, spare * 0.4 / max(1, sites))
        share = (spare - wider * sites) / len(row)
        along = self._margins(row)[0] + share * (0.5 if row[0] else 0.2)
        for station in row:
            along += self._gap(station) + share if station != row[0] else 0
            span = self._span(station) + wider * len(self.sites[station])
            x = along + span / 2 if heading > 0 else self.width - along - span / 2
            y = level + sway * cos(x / 130)
            half = heading * (span / 2 - _OVERHANG)
            if not self.line:
                self.line.append((4, y))
            if station and station == row[0]:
                self._reach(station, self._bend((x - half, y), heading), (x + half, y))
            else:
                self._reach(station, self._dip((x - half, y), sway), (x + half, y))
            self.stations[station] = x, y
            for place, spot in enumerate(self.sites[station]):
                offset = (place - (len(self.sites[station]) - 1) / 2) * (SITE[0] + wider)
                self.spots[spot] = x + heading * offset, y - 16 - SITE[1] / 2
            along += span

    def _dip(self, end: Point, sway: float) -> list[Point]:
        """Between two stations of a row the line swings away from their sites."""
        (x0, y0), (x1, y1) = self.line[-1], end
        depth = min(18 + sway / 2, (abs(x1 - x0) / 34) ** 2) if self.stations else 0
        shares = [step / 40 for step in range(41)]
        return [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * (1 - cos(pi * t)) / 2 + depth * sin(pi * t) ** 2) for t in shares]

    def _bend(self, end: Point, heading: int) -> list[Point]:
        """Round the edge of the map into the next row."""
        (x0, y0), (x1, y1) = self.line[-1], end
        outmost = max(_BEND, min(x0, x1) - 110) if heading > 0 else min(self.width - _BEND, max(x0, x1) + 110)
        angles = [pi * step / 60 for step in range(61)]
        points = []
        for angle in angles:
            x = x0 if angle < pi / 2 else x1
            points.append((x + (outmost - x) * abs(sin(angle)) ** 0.8, y0 + (y1 - y0) * (1 - cos(angle)) / 2))
        return points

    def _reach(self, station: int, approach: list[Point], end: Point) -> None:
        """Share the way to a station between its route cards, and run on through it."""
        cards = self.cards[station]
        each = 2 * max(1, round(length(approach) / max(1, len(cards)) / _STEP / 2))
        points = evenly(approach, each * max(1, len(cards)))
        for place, card in enumerate(cards):
            self.stretches[card] = tuple(points[place * each : (place + 1) * each + 1])
        through = evenly([points[-1], end], max(1, round(dist(points[-1], end) / _STEP)))
        self.platforms[station] = tuple(through if cards else points[:-1] + through)
        self.line += points[1:] + through[1:]

    def _mark_cards(self) -> None:
        """Each card's heap and numbers go as near to the middle of its stretch as is clear of all else."""
        taken = [FRect((0, 0), SITE).move_to(center=at) for at in self.spots.values()]
        taken += map(self.sign, self.stations)
        for card, path in self.stretches.items():
            from_middle = sorted(path, key=partial(dist, path[len(path) // 2]))
            places = [FRect((0, 0), CARD).move_to(center=(x, y + drop)) for x, y in from_middle for drop in (0, 6)]
            best = min(places, key=lambda place: sum(_overlap(place, other) for other in taken))
            self.spots[card] = best.center
            taken.append(best)

    def between(self, start: Point, end: Point) -> list[Point]:
        """The part of the line from beside one point to beside a later one."""
        first, last = (self.line.index(min(self.line, key=partial(dist, point))) for point in (start, end))
        return self.line[first : last + 1]

    def sign(self, station: int) -> FRect:
        """Where its name lies, below the line."""
        x, y = self.stations[station]
        return FRect(x - self._signs[station] / 2, y + _SIGN_BELOW, self._signs[station], SIGN_HEIGHT)

    def village(self, station: int) -> Box:
        """The ground of a station: its sites, its platform and its name."""
        x, y = self.stations[station]
        reach = [abs(self.spots[spot][0] - x) + SITE[0] / 2 for spot in self.sites[station]]
        half = max([self._signs[station] / 2, *reach]) + 4
        return x - half, y - _ABOVE + 8, 2 * half, _ABOVE + _BELOW - 12
