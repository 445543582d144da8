"""A piece as it is being shown."""

from __future__ import annotations

from deepseam.table.layout.frames import Frame, Pose
from deepseam.table.model.pieces import Piece
from deepseam.table.motion.motions import Motion


class Actor:
    __slots__ = ("declared", "frame", "held", "leaving", "motion", "piece", "rank")

    def __init__(self, piece: Piece, frame: Frame, rank: int) -> None:
        self.piece, self.frame, self.rank = piece, frame, rank
        self.declared = piece
        """As the scene gave it. A loose `piece` differs from this in where it lies."""
        self.motion: Motion | None = None
        self.held: Pose | None = None
        self.leaving = False

    @property
    def home(self) -> Pose:
        return self.frame.pose(self.piece.at, self.piece.look.size[0])

    @property
    def pose(self) -> Pose:
        return self.held or (self.motion.pose(self.home) if self.motion else self.home)

    @property
    def order(self) -> tuple[int, float, int]:
        return self.frame.depth, self.piece.layer, self.rank

    @property
    def is_still(self) -> bool:
        return not (self.motion or self.held or self.leaving)
