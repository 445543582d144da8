"""Paint any tile from baked materials and its layout: floor, track, then the rock that is left standing."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product

import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale

from deepseam.boards.gold_mine.tunnel_paths import (
    CLEARANCE,
    HALF_WIDTH,
    OPEN_KINDS,
    Point,
    Route,
    Tunnels,
    gap,
    routes,
)
from deepseam.table.art.sprites import picture

Disc = tuple[Point, float]
"""A round patch of floor: its centre and radius."""

_CLEAR = (0, 0, 0, 0)
_GAUGE = 0.043
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def paint_tile(kind: str, tunnels: Tunnels, passage: bool, mud: bool, variant: int, pixels: int) -> Surface:
    """The face of a tile whose tunnels are already turned, `pixels` square."""
    rng = random.Random(f"{kind} {tunnels} {variant}")
    laid = routes(kind, tunnels)
    centre = laid[0].hub if laid else (0.0, 0.0)
    floor = [disc for route in laid for disc in _dug(route, rng)]
    tile = _floor(kind, laid, pixels)
    if kind == "cavern":
        tile.blit(_material("flowstone", pixels))
    if mud:
        _stamp(tile, "mud", centre, 0.7 if len(laid) < 2 else 0.4)
        floor += [(centre, 0.2)] if len(laid) == 1 else []
    if kind == "gold":
        _stamp(tile, "hollow", centre, 0.54)
    pool = _pool_place(kind, tunnels) if passage else None
    if pool and len(laid) == 1:
        water = Vector2(pool[0], pool[1] + 0.08)
        shore = water.lerp(min(laid[0].points, key=water.distance_to), 0.5)
        floor += [((shore.x, shore.y), 0.11)]
    _raise_rock(tile, kind, floor, variant)
    if kind in OPEN_KINDS:
        _furnish(tile, kind, variant)
    else:
        _scatter_boulders(tile, laid, floor, rng)
    for lower, route in sorted(combinations(range(len(laid)), 2), key=lambda pair: pair[1]):
        _bridge(tile, laid[route], laid[lower])
    if pool:
        _stamp(tile, "passage", pool, 0.44)
    tile.blit(_die_cut(pixels, variant % 4), special_flags=pygame.BLEND_RGBA_MULT)
    return tile


@lru_cache(maxsize=160)
def _material(name: str, pixels: int) -> Surface:
    source = picture(f"gold_mine/{name}")
    material = Surface(source.get_size(), pygame.SRCALPHA)
    material.blit(source)
    return smoothscale(material, (pixels, pixels))


def _stamp(tile: Surface, name: str, at: Point, size: float) -> None:
    pixels = tile.width
    sprite = _material(name, max(2, round(size * pixels)))
    tile.blit(sprite, sprite.get_rect(center=(round((at[0] + 0.5) * pixels), round((at[1] + 0.5) * pixels))))


def _fine(pixels: int) -> int:
    """The size at which hard edges are drawn, to be smooth once scaled down."""
    return pixels * (4 if pixels < 72 else 3 if pixels < 110 else 2)


def _walk(line: Sequence[Point], spacing: float) -> Iterator[tuple[Vector2, Vector2]]:
    """Evenly spaced points from the mouth to the hub, each with the unit vector across the tunnel."""
    length = sum(math.dist(a, b) for a, b in pairwise(line))
    spacing = length / max(1, round(length / spacing))
    ahead = spacing / 2
    for a, b in pairwise(reversed(line)):
        step = math.dist(a, b)
        while ahead < step:
            yield Vector2(a).lerp(b, ahead / step), Vector2(a[1] - b[1], b[0] - a[0]) / step
            ahead += spacing
        ahead -= step


def _dug(route: Route, rng: random.Random) -> Iterator[Disc]:
    """The floor of a tunnel: rough inside the tile, and of the standard width at each mouth."""
    yield route.hub, route.room
    for line in route.spokes.values():
        yield line[-1], HALF_WIDTH
        for at, across in _walk(line, 0.045):
            rough = min(1, 8 * (0.5 - max(abs(at.x), abs(at.y))))
            x, y = at + across * rng.uniform(-0.014, 0.014) * rough
            yield (x, y), HALF_WIDTH + rng.uniform(-0.006, 0.01) * rough


def _floor(kind: str, laid: Sequence[Route], pixels: int) -> Surface:
    if kind in OPEN_KINDS:
        return _material("cavern-floor" if kind == "cavern" else "sand", pixels).copy()
    canvas = _material("sand", _fine(pixels)).copy()
    for index, route in enumerate(laid):
        bare = route.room * 0.9 if kind == "gold" and index == 0 else 0
        for line in route.spokes.values():
            track = [point for point in line if math.dist(point, route.hub) >= bare]
            if len(track) > 1:
                _sleepers(canvas, track)
                _rails(canvas, track)
    tile = smoothscale(canvas, (pixels, pixels))
    for index, route in enumerate(laid):
        if len(route.spokes) != 2 and not (kind == "gold" and index == 0):
            _stamp(tile, "turntable", route.hub, 0.235)
    return tile


def _bar(canvas: Surface, colour: str, start: Vector2, end: Vector2, width: float, drop: float = 0) -> None:
    """A straight piece with square ends; `drop` moves it away from the light."""
    size, shift = canvas.width, Vector2(0.5 + drop, 0.5 + drop)
    side = (end - start).normalize().rotate(90) * max(0, width - 1 / size) / 2
    corners = (start + side, end + side, end - side, start - side)
    pygame.draw.polygon(canvas, colour, [(corner + shift) * size for corner in corners])


def _sleepers(canvas: Surface, line: Sequence[Point]) -> None:
    for index, (at, across) in enumerate(_walk(line, 0.082)):
        start, end = at - across * 0.076, at + across * 0.076
        _bar(canvas, "#5e3d1e", start, end, 0.032, 0.005)
        _bar(canvas, ("#9a6636", "#8b5a2e", "#a5713e")[index % 3], start, end, 0.029)


def _beside(line: Sequence[Point], offset: float) -> list[Vector2]:
    """The line that runs parallel at this distance."""
    points = [Vector2(point) for point in line]
    ends = zip([points[0], *points[:-1]], points, [*points[1:], points[-1]], strict=True)
    return [at + (after - before).normalize().rotate(90) * offset for before, at, after in ends]


def _ribbon(canvas: Surface, colour: str, line: Sequence[Point], offset: float, width: float, drop: float = 0) -> None:
    size, shift = canvas.width, Vector2(0.5 + drop, 0.5 + drop)
    half = max(0, width - 1 / size) / 2
    outline = _beside(line, offset - half) + _beside(line, offset + half)[::-1]
    pygame.draw.polygon(canvas, colour, [(point + shift) * size for point in outline])


def _rails(canvas: Surface, line: Sequence[Point]) -> None:
    for offset in (-_GAUGE, _GAUGE):
        _ribbon(canvas, "#3a3136", line, offset, 0.02, 0.002)
        _ribbon(canvas, "#dcdde2", line, offset, 0.008, -0.002)


def _moved(surface: Surface, share: float) -> Surface:
    """A copy moved away from the light by this share of a tile."""
    moved, step = surface.copy(), round(share * surface.width)
    moved.scroll(step, step)
    return moved


def _raise_rock(tile: Surface, kind: str, floor: Iterable[Disc], variant: int) -> None:
    """Cover all but the floor with rock, which is lit on one side and casts its shadow on the other."""
    pixels, fine = tile.width, _fine(tile.width)
    plan = Surface((fine, fine), pygame.SRCALPHA)
    if kind in OPEN_KINDS:
        for x, y in product((0, fine), repeat=2):
            pygame.draw.circle(plan, "white", (x, y), 0.155 * fine)
    else:
        plan.fill("white")
        for (across, down), radius in floor:
            pygame.draw.circle(plan, _CLEAR, ((across + 0.5) * fine, (down + 0.5) * fine), radius * fine)
    mask = smoothscale(plan, tile.size)
    height = smoothscale(pygame.transform.box_blur(smoothscale(mask, (48, 48)), 1), tile.size)
    shadow = _moved(height, 0.026)
    shadow.fill((30, 14, 8, 225), special_flags=pygame.BLEND_RGBA_MULT)
    tile.blit(shadow)
    rock = _material(f"rock-{variant % 4}", pixels).copy()
    if kind == "gold":
        rock.blit(pygame.transform.rotate(_material("ore", pixels), 90 * variant))
    for share, tint, blend in ((0.03, "#9a8e78", pygame.BLEND_RGB_ADD), (-0.035, "#606058", pygame.BLEND_RGB_SUB)):
        slope = height.copy()
        slope.blit(_moved(height, share), special_flags=pygame.BLEND_RGB_SUB)
        slope.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        rock.blit(slope, special_flags=blend)
    mask.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    rock.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    tile.blit(rock)


def _scatter_boulders(tile: Surface, laid: Sequence[Route], floor: Sequence[Disc], rng: random.Random) -> None:
    """Line the walls with loose stones, none of them in the way."""
    spots = []
    for route in laid:
        spots += [Vector2(route.room + 0.026, 0).rotate(turn) + route.hub for turn in range(0, 360, 20)]
        for line, side in product(route.spokes.values(), (-1, 1)):
            spots += [at + across * side * (HALF_WIDTH + 0.026) for at, across in _walk(line, 0.07)]
    placed: list[Point] = []
    for x, y in spots:
        if max(abs(x), abs(y)) > 0.475 or rng.random() < 0.3 or any(math.dist((x, y), at) < 0.055 for at in placed):
            continue
        if all(math.dist((x, y), at) > radius + 0.008 for at, radius in floor):
            placed.append((x, y))
    for spot in sorted(placed, key=sum):
        _stamp(tile, f"boulder-{rng.randrange(6)}", spot, rng.choice((0.06, 0.09, 0.125)))


def _furnish(tile: Surface, kind: str, variant: int) -> None:
    """Fill a tile that is open on all sides."""
    for index, (x, y) in enumerate(_CORNERS):
        for turn, (across, down) in enumerate(((0.37, 0.46), (0.46, 0.37), (0.41, 0.41))):
            _stamp(tile, f"boulder-{(index + turn + variant) % 6}", (x * across, y * down), 0.105)
    if kind == "entrance":
        _stamp(tile, "shaft-head", (0, 0), 1)
        return
    for index, (x, y) in enumerate(_CORNERS):
        size = (0.38, 0.29, 0.35, 0.31)[(index + variant) % 4]
        _stamp(tile, f"stalagmites-{(index + variant) % 2}", (x * 0.31, y * 0.31 - 0.02), size)


@lru_cache(maxsize=256)
def _pool_place(kind: str, tunnels: Tunnels) -> Point:
    """Where a secret passage lies: beside the first tunnel, off the others, and not behind a standing miner."""
    laid = routes(kind, tunnels)
    if not laid:
        return 0.0, 0.27
    first, others = laid[0].points[::2], [point for route in laid[1:] for point in route.points[::2]]

    def merit(spot: Point) -> float:
        beside = min(min(math.dist(spot, at) for at in first), math.dist(spot, laid[0].hub) - laid[0].room + HALF_WIDTH)
        apart = min((math.dist(spot, at) for at in others), default=1)
        return -abs(beside - 0.29) + min(apart, 0.35) + 0.08 * abs(spot[0] - laid[0].hub[0]) + 0.01 * spot[1]

    return max(((x * 0.135, y * 0.135) for x, y in product(range(-2, 3), repeat=2)), key=merit)


def _bridge(tile: Surface, upper: Route, lower: Route) -> None:
    """Carry a tunnel on a railed plank deck wherever it runs over another."""
    if gap(upper, lower) > CLEARANCE - 0.04:
        return
    canvas, below = Surface((_fine(tile.width),) * 2, pygame.SRCALPHA), lower.points
    spans = []
    for line in upper.spokes.values():
        over = [index for index, at in enumerate(line) if min(math.dist(at, point) for point in below) < 0.23]
        if len(over) > 1:
            spans.append(line[over[0] : over[-1] + 1])
    for span in spans:
        _ribbon(canvas, "#140a0690", span, 0, 0.28, 0.025)
    for span in spans:
        _ribbon(canvas, "#4a2c14", span, 0, 0.24)
        for index, (at, across) in enumerate(_walk(span, 0.05)):
            _bar(canvas, ("#c99555", "#b78243")[index % 2], at - across * 0.115, at + across * 0.115, 0.041)
        _rails(canvas, span)
        for side in (-0.115, 0.115):
            _ribbon(canvas, "#2e1a0c", span, side, 0.036)
            _ribbon(canvas, "#a96c36", span, side, 0.02, -0.003)
    tile.blit(smoothscale(canvas, tile.size))


@lru_cache(maxsize=16)
def _die_cut(pixels: int, variant: int) -> Surface:
    """A tile's rounded outline, a hair out of true. Turning the print as well would blur it."""
    fine, askew = _fine(pixels), (0.7, -0.35, 0.25, -0.7)[variant]
    radius = fine * 0.045
    reach = fine / 2 * (1 - math.radians(abs(askew)) / 2) - radius
    corners = [Vector2(reach, reach).rotate(90 * quarter) for quarter in range(4)]
    points = [
        (corner + Vector2(radius, 0).rotate(90 * quarter + turn)).rotate(askew) + Vector2(fine / 2 - 0.5)
        for (quarter, corner), turn in product(enumerate(corners), range(0, 91, 15))
    ]
    outline = Surface((fine, fine), pygame.SRCALPHA)
    outline.fill((255, 255, 255, 0))
    pygame.draw.polygon(outline, "white", points)
    return smoothscale(outline, (pixels, pixels))
