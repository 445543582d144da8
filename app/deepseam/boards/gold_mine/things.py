"""What Gold Mine's pieces stand for."""

from __future__ import annotations

from deepseam.boards.things import Thing
from deepseam.rules.gold_mine.state import ChallengeKind


class MineTile(Thing, frozen=True, tag="tile"):
    number: int


class TileStack(Thing, frozen=True, tag="stack"):
    pass


class GoldNugget(Thing, frozen=True, tag="nugget"):
    number: int


class MinerOf(Thing, frozen=True, tag="miner"):
    seat: int


class TokensOf(Thing, frozen=True, tag="tokens"):
    kind: ChallengeKind
    seat: int


class WalkingDie(Thing, frozen=True, tag="die"):
    index: int
