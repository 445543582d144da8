"""Gold Mine's events."""

from __future__ import annotations

from typing import ClassVar

from deepseam.rules.core import Event, SeatEvent
from deepseam.rules.gold_mine.mine import Place
from deepseam.rules.gold_mine.state import Cause, ChallengeKind


class Buried(SeatEvent, frozen=True, tag="buried"):
    """A drawn tile fits nowhere, and goes under the stack."""

    tile: int


class Drew(SeatEvent, frozen=True, tag="drew"):
    tile: int


class TileLaid(SeatEvent, frozen=True, tag="laid"):
    tile: int
    x: int
    y: int
    rotation: int
    nugget: int | None
    auto: bool
    """Laid by the app, as part of the rest of the opening."""


class Restarted(Event, frozen=True, tag="restarted"):
    """The opening starts again."""


class Opened(Event, frozen=True, tag="opened"):
    """The opening is over, and the miners stand on the entrance."""


class Dealt(SeatEvent, frozen=True, tag="dealt"):
    count: int
    tiles: tuple[int, ...] | None

    private_fields: ClassVar = ("tiles",)


class Swapped(SeatEvent, frozen=True, tag="swapped"):
    tile: int | None

    private_fields: ClassVar = ("tile",)


class TurnBegan(SeatEvent, frozen=True, tag="turn"):
    pass


class Rolled(SeatEvent, frozen=True, tag="rolled"):
    dice: tuple[int, ...]
    purpose: Cause
    steps: int
    found: bool
    """Whether a secret passage was found. There are then no steps."""


class Walked(SeatEvent, frozen=True, tag="walked"):
    miner: int
    path: tuple[Place, ...]
    """Both ends included."""
    cause: Cause
    mud: bool
    """Whether the miner stopped in it."""


class Stayed(SeatEvent, frozen=True, tag="stayed"):
    miner: int
    cause: Cause


class Emerged(SeatEvent, frozen=True, tag="emerged"):
    origin: Place
    place: Place


class Took(SeatEvent, frozen=True, tag="took"):
    nugget: int
    place: Place
    holding: int


class Gave(SeatEvent, frozen=True, tag="gave"):
    to: int
    nuggets: tuple[int, ...]
    count: int


class Challenged(SeatEvent, frozen=True, tag="challenged"):
    challenge: ChallengeKind
    rival: int
    tokens: int
    """Those left of that kind."""


class DuelRolled(SeatEvent, frozen=True, tag="duel-rolled"):
    dice: tuple[int, int]
    """The challenger's, then the defender's."""
    rival: int
    pair: int
    """Counted from 1."""
    winner: int
    """Of this pair."""


class DuelWon(SeatEvent, frozen=True, tag="duel-won"):
    challenge: ChallengeKind
    loser: int
    score: tuple[int, int]
    """The winner's pairs, then the loser's."""


class NuggetPlaced(SeatEvent, frozen=True, tag="placed"):
    nugget: int
    loser: int
    place: Place
    holding: int
    """The loser's."""


class TurnEnded(SeatEvent, frozen=True, tag="ended"):
    auto: bool
    """Nothing was left to do."""


class Won(SeatEvent, frozen=True, tag="won"):
    winners: tuple[int, ...]
    quota: int
    ending: str
