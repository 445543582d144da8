"""A game of Gold Mine in progress, and what one seat sees of it."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from deepseam.rules.core import Decision, Result, Rng
from deepseam.rules.gold_mine.mine import Laid, Place

Cause = Literal["", "tile", "move", "passage", "escape", "bats"]
"""What allows a walk: a laid tile, the move's die, a failed passage, a won gold challenge or bats."""
ChallengeKind = Literal["gold", "bat"]


class MinerDecision(Decision, frozen=True):
    """Saves and views give every decision all of these fields."""

    seat: int
    """Who decides."""
    miner: int
    """Whose miner or nugget it is about: the loser's after a challenge, otherwise the decider's own."""
    steps: int = 0
    """For a walk: how far at most."""
    cause: Cause = ""
    """For a walk."""


class Opening(MinerDecision, frozen=True, tag="opening"):
    """Draw the next tile of the opening, or have the rest laid."""


class Laying(MinerDecision, frozen=True, tag="lay"):
    """Where the drawn tile goes."""


class Moving(MinerDecision, frozen=True, tag="move"):
    """Which way to move: by a tile, the die or a passage."""


class Walking(MinerDecision, frozen=True, tag="walk"):
    """Where the miner walks to."""


class Emerging(MinerDecision, frozen=True, tag="emerge"):
    """Which passage to come out of."""


class Acting(MinerDecision, frozen=True, tag="act"):
    """Take, challenge, give or end the turn."""


class Duelling(MinerDecision, frozen=True, tag="duel"):
    """The challenger throws the next pair."""


class Placing(MinerDecision, frozen=True, tag="place"):
    """The chamber for the loser's nugget."""


class Escaping(MinerDecision, frozen=True, tag="escape"):
    """Whether to roll for a walk, having won a gold challenge as the challenger."""


class Chasing(MinerDecision, frozen=True, tag="bats"):
    """Whether to roll for the bats to chase the loser."""


Pending = Opening | Laying | Moving | Walking | Emerging | Acting | Duelling | Placing | Escaping | Chasing


class Nugget(Struct, frozen=True, gc=False):
    """A nugget that lies in a chamber."""

    number: int
    place: Place


class Duel(Struct, frozen=True):
    challenge: ChallengeKind
    challenger: int
    defender: int
    pairs: tuple[tuple[int, int], ...] = ()
    """The rolls so far: the challenger's die, then the defender's."""
    winner: int | None = None


class State(Struct):
    laid: tuple[Laid, ...]
    stack: list[int]
    """The top is the end."""
    hands: list[tuple[int, ...]]
    drawn: int | None
    nuggets: tuple[Nugget, ...]
    miners: list[Place]
    held: list[tuple[int, ...]]
    gold_tokens: list[int]
    bat_tokens: list[int]
    first: int
    active: int
    opening: bool
    restarts: int
    turns: int
    took: bool
    challenged: bool
    pending: list[Pending]
    dice: tuple[int, ...]
    duel: Duel | None
    result: Result | None
    dice_rng: Rng
    tile_rng: Rng


class View(Struct, frozen=True):
    seat: int | None
    to_move: int | None
    decision: Pending | None
    """What `to_move` must decide; None once the game is over."""
    pending: tuple[Pending, ...]
    """All the decisions waiting, `decision` last."""
    first: int
    active: int
    """Whose turn it is. After a challenge the defender may be the one to decide."""
    turns: int
    opening: bool
    """The opening is still being laid, and the miners are not yet on the table."""
    opening_left: int
    restarts: int
    laid: tuple[Laid, ...]
    """In the order laid, the entrance first."""
    stack: int
    """How many tiles are in it."""
    drawn: int | None
    """The tile that lies face up, waiting to be laid."""
    hand: tuple[int, ...]
    """The viewer's own tiles, lowest number first."""
    hand_sizes: tuple[int, ...]
    nuggets: tuple[Nugget, ...]
    miners: tuple[Place, ...]
    held: tuple[tuple[int, ...], ...]
    """The numbers of each seat's nuggets."""
    holdings: tuple[int, ...]
    gold_tokens: tuple[int, ...]
    bat_tokens: tuple[int, ...]
    quota: int
    """What a miner, or in Alliances a team, needs now."""
    worked_out: bool
    """GM-19 has lowered the quota."""
    took: bool
    challenged: bool
    """Whether this turn's nugget and challenge are used."""
    dice: tuple[int, ...]
    """The faces of the last roll: none, one or two."""
    duel: Duel | None
    """The duel being fought, or the one just decided, until the next turn's move is chosen."""
    result: Result | None
