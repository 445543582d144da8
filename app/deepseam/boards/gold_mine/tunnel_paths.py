"""Where the tunnels of a tile run, for drawing them and for walking along them.

A tile spans -0.5 to 0.5 with y down. Mouths are counted clockwise, so N1 is left of N2 and S1 is right of S2.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

Point = tuple[float, float]
Tunnels = tuple[tuple[str, ...], ...]

OPEN_KINDS = ("entrance", "cavern")
HALF_WIDTH = 0.118
"""From a tunnel's middle line to its wall."""
CLEARANCE = 0.3
"""Middle lines that come closer than this leave no rock between two tunnels."""
CHAMBER = 0.25
"""The radius of a gold chamber."""

_OUTWARD = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_ALONG = {"": 0.0, "1": -0.23, "2": 0.23}
_STEPS = 12


@dataclass(frozen=True)
class Route:
    """One tunnel: its hub, the radius of the floor there, and a line from the hub to each mouth."""

    hub: Point
    room: float
    spokes: dict[str, tuple[Point, ...]]

    @property
    def points(self) -> list[Point]:
        return [self.hub, *(point for line in self.spokes.values() for point in line[1:])]


def mouth_point(mouth: str, inset: float = 0) -> Point:
    """Where a mouth lies on the edge, or this far in from it."""
    (x, y), along = _OUTWARD[mouth[0]], _ALONG[mouth[1:]]
    return x * (0.5 - inset) - y * along, y * (0.5 - inset) + x * along


def hub(kind: str, tunnels: Tunnels, index: int) -> Point:
    """Where a miner stands in this tunnel."""
    return (0.0, 0.0) if kind in OPEN_KINDS else routes(kind, tunnels)[index].hub


def spoke(kind: str, tunnels: Tunnels, index: int, mouth: str) -> list[Point]:
    """The line from the tunnel's hub to one of its mouths."""
    if kind in OPEN_KINDS:
        return list(_branch((0.0, 0.0), mouth))
    return list(routes(kind, tunnels)[index].spokes[mouth])


@lru_cache(maxsize=512)
def routes(kind: str, tunnels: Tunnels) -> tuple[Route, ...]:
    """Every tunnel of a tile, bent apart where they would touch. A gold tile's chamber is in its first tunnel."""
    if kind in OPEN_KINDS:
        return ()
    alone = len(tunnels) == 1
    laid = [_route(mouths, kind == "gold" and index == 0, alone) for index, mouths in enumerate(tunnels)]
    for _, index in product(range(3), range(len(laid))):
        route = laid[index]
        can_slide = len(route.spokes) == 2 and route.room == HALF_WIDTH
        others = [other for other in laid if other is not route and not (can_slide and must_cross(route, other))]
        if others and min(gap(route, other) for other in others) < CLEARANCE:
            laid[index] = _bent_away(route, others)
    return tuple(_off_the_bridge(route, laid) for route in laid)


def gap(one: Route, other: Route) -> float:
    """The least distance between two tunnels' middle lines, less what their rooms take up."""
    ours, theirs = one.points, other.points
    return min(
        min(math.dist(a, b) for a in ours for b in theirs),
        min(math.dist(one.hub, b) for b in theirs) - one.room + HALF_WIDTH,
        min(math.dist(other.hub, a) for a in ours) - other.room + HALF_WIDTH,
        math.dist(one.hub, other.hub) - one.room - other.room + 2 * HALF_WIDTH,
    )


def must_cross(one: Route, other: Route) -> bool:
    """Whether the two tunnels' mouths alternate round the edge, so that one has to pass over the other."""
    ring = sorted([*one.spokes, *other.spokes], key=lambda mouth: math.atan2(*mouth_point(mouth)))
    return sum((mouth in one.spokes) != (ring[index - 1] in one.spokes) for index, mouth in enumerate(ring)) > 2


def _off_the_bridge(route: Route, laid: list[Route]) -> Route:
    """Slide the hub of a plain tunnel along it, until a miner there is clear of any that cross it."""
    crossing = [point for other in laid if other is not route and must_cross(route, other) for point in other.points]
    if not crossing or len(route.spokes) != 2 or route.room != HALF_WIDTH:
        return route
    (start, back), (end, on) = route.spokes.items()
    line = back[::-1] + on[1:]
    stop = max(range(4, len(line) - 4), key=lambda step: min(math.dist(line[step], point) for point in crossing))
    return Route(line[stop], route.room, {start: line[stop::-1], end: line[stop:]})


def _bent_away(route: Route, others: list[Route]) -> Route:
    """The smallest bend that clears the other tunnels, or at least leaves a hub clear of a bridge."""

    def merit(bent: Route) -> float:
        room = (
            min(math.dist(bent.hub, point) for point in other.points) if must_cross(bent, other) else gap(bent, other)
            for other in others
        )
        return min(CLEARANCE, *room) - 0.02 * math.dist(bent.hub, route.hub)

    shifts = product((0, -0.08, 0.08, -0.18, 0.18, -0.29, 0.29), repeat=2)
    bends = (_shifted(route, dx, dy) for dx, dy in shifts)
    return max((route, *(bent for bent in bends if max(map(abs, bent.hub)) + bent.room < 0.47)), key=merit)


def _shifted(route: Route, dx: float, dy: float) -> Route:
    pulls = [math.cos(math.pi / 2 * step / _STEPS) ** 2 for step in range(_STEPS)] + [0]
    spokes = {
        mouth: tuple((x + dx * pull, y + dy * pull) for (x, y), pull in zip(line, pulls, strict=True))
        for mouth, line in route.spokes.items()
    }
    return Route((route.hub[0] + dx, route.hub[1] + dy), route.room, spokes)


def _route(mouths: tuple[str, ...], chamber: bool, alone: bool) -> Route:
    if len(mouths) == 2 and not chamber:
        line = _through(*mouths)
        return Route(line[_STEPS], HALF_WIDTH, {mouths[0]: line[_STEPS::-1], mouths[1]: line[_STEPS:]})
    if alone:
        doubles = [_OUTWARD[mouth[0]] for mouth in mouths if mouth[1:]]
        centre = (-0.035 * sum(x for x, _ in doubles), -0.035 * sum(y for _, y in doubles))
        room = CHAMBER if chamber else 0.17 if len(mouths) == 1 else 0.15
    else:
        centre = _middle([mouth_point(mouth, 0.24) for mouth in mouths] or [(0.0, 0.0)])
        room = 0.17 if chamber else HALF_WIDTH
    return Route(centre, room, {mouth: _branch(centre, mouth) for mouth in mouths})


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _through(start: str, end: str) -> tuple[Point, ...]:
    """One sweep between two mouths, square to the edge at both."""
    a, b = mouth_point(start), mouth_point(end)

    def handle(mouth: str) -> Point:
        if start[0] == end[0]:
            return mouth_point(mouth, 0.31)
        x, y = _OUTWARD[mouth[0]]
        return mouth_point(mouth, min(0.45, 0.56 * abs((b[0] - a[0]) * x + (b[1] - a[1]) * y)))

    return _curve(a, handle(start), handle(end), b, 2 * _STEPS)


def _branch(centre: Point, mouth: str) -> tuple[Point, ...]:
    end = mouth_point(mouth)
    bend = mouth_point(mouth, 0.45 * math.dist(centre, end))
    lead = ((centre[0] + bend[0]) / 2, (centre[1] + bend[1]) / 2)
    return _curve(centre, lead, bend, end, _STEPS)


def _curve(a: Point, b: Point, c: Point, d: Point, steps: int) -> tuple[Point, ...]:
    def at(t: float, axis: int) -> float:
        return (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * ((1 - t) * b[axis] + t * c[axis]) + t**3 * d[axis]

    return tuple((at(step / steps, 0), at(step / steps, 1)) for step in range(steps + 1))
