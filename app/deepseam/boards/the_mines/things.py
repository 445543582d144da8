"""What the pieces of The Mines stand for."""

from __future__ import annotations

from deepseam.boards.things import Thing


class ChamberAt(Thing, frozen=True, tag="chamber"):
    place: int


class LitWallTo(Thing, frozen=True, tag="wall"):
    """The light on a place that the miner can break through to."""

    place: int


class WallSum(Thing, frozen=True, tag="sum"):
    """The tag that sets a dig's cards against the wall to a place."""

    place: int


class MinerOf(Thing, frozen=True, tag="miner"):
    seat: int


class HandCard(Thing, frozen=True, tag="card"):
    seat: int
    card: str
    copy: int
    """Which of several alike."""


class Ware(Thing, frozen=True, tag="ware"):
    """One of the shop's cards, by its place on the shelf."""

    index: int


class Deck(Thing, frozen=True, tag="deck"):
    pass
