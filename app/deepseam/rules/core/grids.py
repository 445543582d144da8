"""Square and hex grids, and distances over any graph."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Cell = tuple[int, int]
Node = TypeVar("Node", bound=Hashable)

SQUARE_STEPS: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Sides 0-3: north, east, south, west. y grows southwards."""
HEX_STEPS: tuple[Cell, ...] = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
"""Sides 0-5 of a pointy-top hex in axial coordinates, clockwise from north-east."""


def beside(cell: Cell, side: int, steps: tuple[Cell, ...] = SQUARE_STEPS) -> Cell:
    dx, dy = steps[side]
    return cell[0] + dx, cell[1] + dy


def opposite(side: int, steps: tuple[Cell, ...] = SQUARE_STEPS) -> int:
    return (side + len(steps) // 2) % len(steps)


def distances(
    starts: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]], limit: int | None = None
) -> dict[Node, int]:
    """Steps from the nearest start to each node within `limit`, nearest first."""
    found = dict.fromkeys(starts, 0)
    edge, steps = list(found), 0
    while edge and steps != limit:
        steps += 1
        reached = []
        for node in edge:
            for other in neighbours(node):
                if other not in found:
                    found[other] = steps
                    reached.append(other)
        edge = reached
    return found


def shortest_path(start: Node, goal: Node, neighbours: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The nodes from start to goal, both included; empty if there is no way."""
    paths = {start: [start]}
    queue = [start]
    for node in queue:
        if node == goal:
            return paths[node]
        for other in neighbours(node):
            if other not in paths:
                paths[other] = [*paths[node], other]
                queue.append(other)
    return []
