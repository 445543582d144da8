"""Where things lie on the board: the map with its winding line, the seven areas, and the depot below them."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate, pairwise
from math import cos, pi, sin

from deepseam.rules.daffodil_line import AREAS, DaffodilLine
from deepseam.rules.daffodil_line.setup import SURVEYOR
from deepseam.table.art.canvas import Box, Point
from deepseam.table.model.pieces import BOARD, Spot

WIDTH = 1650
"""With the height that the shipped lines need, it fills the felt at one pixel a unit."""
SITE, CARD = (80, 46), (84, 62)
PICTURE = 70
"""The height of a station's picture, above its sites."""
MAP_HEIGHT, _MARGIN, _ROW_GAP = 382, 16, 24
_SMALLEST, _LARGEST = 0.965, 1.4
"""How far the line is scaled to fit its rows. At the smallest, a site is still large enough for a finger."""

AREA, PUB = (214, 158), (0, 0, 110, 158)
SPACE, _LEAST_PICTURE = 49, 62
_DEPOT_TOP, _DEPOT_HEIGHT = 164, 148
BAG, YARD, WEATHER, EVENTS, SHED, OFFER = (
    (left, _DEPOT_TOP, width, _DEPOT_HEIGHT)
    for left, width in ((0, 92), (96, 222), (324, 226), (556, 300), (862, 246), (1114, 536))
)


def on(box: Box, x: float, y: float) -> Spot:
    """A point of the board, from the top left of a box."""
    return Spot(BOARD, box[0] + x, box[1] + y)


def middle(box: Box) -> Spot:
    return on(box, box[2] / 2, box[3] / 2)


@lru_cache(maxsize=16)
def _area_widths(counts: tuple[int, ...]) -> list[float]:
    """Equal, except that an area with many spaces takes what it needs from the others, to keep its picture."""
    room, needs = AREA[0] * len(counts), [count * SPACE + _LEAST_PICTURE for count in counts]
    if sum(needs) >= room:
        return [need * room / sum(needs) for need in needs]
    even = next(width for width in range(AREA[0], -1, -1) if sum(max(width, need) for need in needs) <= room)
    spare = (room - sum(max(even, need) for need in needs)) / len(needs)
    return [max(even, need) + spare for need in needs]


def _places(game: DaffodilLine, area: int) -> int:
    """The surveyors' queue takes the room of three spaces."""
    return 3 if area == SURVEYOR else len(game.spaces_in[area])


def area_box(game: DaffodilLine, area: int) -> Box:
    widths = _area_widths(tuple(_places(game, each) for each in range(len(AREAS))))
    return PUB[2] + 6 + sum(widths[:area]) + 6 * area, 0, widths[area], AREA[1]


def picture_width(game: DaffodilLine, area: int) -> float:
    """What an area's spaces leave for its picture."""
    return max(0, min(87, area_box(game, area)[2] - _places(game, area) * SPACE - 8))


def space_spot(game: DaffodilLine, space: int) -> Spot:
    area, number = game.spaces[space].area, game.spaces[space].number
    box, count = area_box(game, area), len(game.spaces_in[area])
    pitch = min(SPACE, (box[2] - 58) / max(1, count - 1))
    return on(box, box[2] - 29 - (count - (number or count)) * pitch, 62)


def queue_spot(game: DaffodilLine, place: int, among: int) -> Spot:
    """In the queue before the surveyors' space. It closes up as it grows."""
    box = area_box(game, SURVEYOR)
    return on(box, box[2] - 76 - (among - 1 - place) * min(34, max(56, min(110, 13 * among)) / max(1, among - 1)), 60)


def site_width(gives_more: bool) -> float:
    """A site that gives a daffodil, or counts as track, has room to show it beside its points."""
    return SITE[0] + 24 if gives_more else SITE[0]


class Map:
    """The line in rows that run to and fro, above y = 0. A short line has one row, drawn larger."""

    def __init__(self, game: DaffodilLine) -> None:
        self.sites = [
            [spot for spot in game.sites if game.spots[spot].station == station]
            for station in range(len(game.stations))
        ]
        self.widths = {spot: site_width(game.spots[spot].daffodil or game.spots[spot].as_track) for spot in game.sites}
        self.sizes = [self._station_size(sites) for sites in self.sites]
        self.stations: dict[int, Spot] = {}
        self.spots: dict[int, Spot] = {}
        self.line: list[Point] = []
        stops: list[tuple[bool, int]] = []
        for station in range(len(game.stations)):
            stops += [(False, card) for card in game.route if game.spots[card].station == station]
            stops.append((True, station))
        rows = self._rows(stops)
        self.zoom = min(_LARGEST, *((WIDTH - 2 * _MARGIN) / sum(map(self._width, row)) for row in rows))
        self.zoom = self.zoom if len(rows) == 1 else min(1, self.zoom)
        tallest = max(height for _width, height in self.sizes) * self.zoom
        self.height = max(MAP_HEIGHT, len(rows) * (tallest + _ROW_GAP) + 6)
        for index, row in enumerate(rows):
            top = -self.height + 3 + index * (tallest + _ROW_GAP)
            if len(rows) == 1:
                self._wind(row, -self.height / 2 - 12, (self.height - tallest) / 2 - 28, backwards=False)
            else:
                self._wind(row, top + tallest / 2, 0, backwards=bool(index % 2))

    @property
    def box(self) -> Box:
        return 0, -self.height - 6, WIDTH, self.height

    @property
    def extent(self) -> Box:
        return 0, -self.height - 6, WIDTH, self.height + 6 + _DEPOT_TOP + _DEPOT_HEIGHT

    def on_station(self, station: int, x: float, y: float) -> Spot:
        """A point of a station's card, from its top left."""
        width, height = self.sizes[station]
        return self.stations[station].moved((x - width / 2) * self.zoom, (y - height / 2) * self.zoom)

    def picture_height(self, station: int) -> float:
        """All of a station's card that its sites leave."""
        return self.sizes[station][1] - 3 - SITE[1] * len(_levels(self.sites[station]))

    def size_of(self, spot: int) -> tuple[float, float]:
        """Of a site or a route card, as it is drawn."""
        width, height = (self.widths[spot], SITE[1]) if spot in self.widths else CARD
        return width * self.zoom, height * self.zoom

    def _station_size(self, sites: list[int]) -> tuple[float, float]:
        levels = [sum(self.widths[spot] for spot in level) + 6 for level in _levels(sites)]
        return max(166, *levels) if sites else 140, PICTURE + 3 + SITE[1] * max(2, len(levels))

    def _width(self, stop: tuple[bool, int]) -> float:
        return (self.sizes[stop[1]][0] if stop[0] else CARD[0]) + 3

    def _rows(self, stops: list[tuple[bool, int]]) -> list[list[tuple[bool, int]]]:
        """As few rows as will do, of about one length."""
        ends = list(accumulate(map(self._width, stops)))
        for count in range(1, len(stops)):
            rows: list[list[tuple[bool, int]]] = [[] for _ in range(count)]
            for stop, end in zip(stops, ends, strict=True):
                rows[int((end - self._width(stop) / 2) * count / ends[-1])].append(stop)
            if all(sum(map(self._width, row)) * _SMALLEST <= WIDTH - 2 * _MARGIN for row in rows):
                return [row for row in rows if row]
        return [[stop] for stop in stops]

    def _wind(self, row: list[tuple[bool, int]], level: float, swing: float, *, backwards: bool) -> None:
        widths = [self._width(stop) * self.zoom for stop in row]
        gap = min(60, (WIDTH - 2 * _MARGIN - sum(widths)) / max(1, len(row) - 1))
        left = (WIDTH - sum(widths) - gap * (len(row) - 1)) / 2
        points = []
        for (is_station, index), width in zip(row, widths, strict=True):
            x, left = left + width / 2, left + width + gap
            x = WIDTH - x if backwards else x
            y = level + swing * cos(x / WIDTH * 3 * pi)
            if is_station:
                self.stations[index] = Spot(BOARD, x, y)
                self._place_sites(index)
            else:
                y += 0 if swing else 30 * sin(x / 150 + backwards * 2) - 4
                self.spots[index] = Spot(BOARD, x, y)
            points.append((x, y))
        if self.line:
            (x0, y0), (x1, y1) = self.line[-1], points[0]
            bulge = (WIDTH - 30 if backwards else 30) - (x0 + x1) / 2
            turns = (step / 16 for step in range(1, 16))
            self.line += [
                (x0 + (x1 - x0) * t + bulge * sin(pi * t), y0 + (y1 - y0) * (1 - cos(pi * t)) / 2) for t in turns
            ]
        for (x0, y0), (x1, y1) in pairwise(points):
            self.line += [(x0 + (x1 - x0) * t / 6, y0 + (y1 - y0) * (1 - cos(pi * t / 6)) / 2) for t in range(6)]
        self.line.append(points[-1])

    def _place_sites(self, station: int) -> None:
        width, height = self.sizes[station]
        for up, level in enumerate(_levels(self.sites[station])):
            left = (width - sum(self.widths[spot] for spot in level)) / 2
            for spot in level:
                x, left = left + self.widths[spot] / 2, left + self.widths[spot]
                self.spots[spot] = self.on_station(station, x, height - 3 - (up + 0.5) * SITE[1])


def _levels(sites: list[int]) -> list[list[int]]:
    """A station's sites from the ground up, so that the dig sites are in the lowest row."""
    columns = 2 if len(sites) <= 4 else 3
    return [sites[start : start + columns] for start in range(0, len(sites), columns)]


@lru_cache(maxsize=4)
def map_of(game: DaffodilLine) -> Map:
    return Map(game)
