"""What changes in play, and what the players see of it: everything but the order of the deck and of the bag."""

from __future__ import annotations

from msgspec import Struct, field

from deepseam.rules.core import Decision, Rng

GOODS = ("iron", "stone", "coal", "rubble", "steel", "daffodil")
IRON, STONE, COAL, RUBBLE, STEEL, DAFFODIL = range(6)
CUBES = ("iron", "stone", "coal", "event")
"""The bag holds all four; the yard the first three."""
EVENT_CUBE = 3
NOBODY, CLOSED = -1, -2
"""In place of a seat: an empty space or free spot, and a spot that an event finished."""


class Task(Decision, frozen=True):
    """A decision that is pending, or a step of the round that is still to come.

    Saves and views give every task all of these fields.
    """

    seat: int = NOBODY
    left: int = 0
    """How many more cubes, conversions or cards the seat may take, make or lay."""
    coal: int = 0
    """How many of those cubes may be coal."""
    card: int = 0
    """The contract that gave this task, if one did."""
    space: int = -1
    """The action space that is being resolved, if one is."""


class Hiring(Task, frozen=True, tag="hire"):
    """Whether the Utility Loco's owner hires, before anybody places."""


class Placing(Task, frozen=True, tag="place"):
    """Where a labourer goes. The seat may first hire, or put contracts to sleep."""


class Copying(Task, frozen=True, tag="copy"):
    """Whose ability the Utility Loco borrows."""


class UsingContracts(Task, frozen=True, tag="contract"):
    """Which contracts to play before the area that is next."""


class Taking(Task, frozen=True, tag="yard"):
    """Which cube to take from the yard."""


class Finishing(Task, frozen=True, tag="finish"):
    """Whether to finish the front, by contract 3."""


class Converting(Task, frozen=True, tag="works"):
    """What to make at the Works, or by a contract."""


class Laying(Task, frozen=True, tag="track"):
    """Whether to lay the next route card."""


class Building(Task, frozen=True, tag="build"):
    """Which site to build, or which locomotive to buy."""


class Signing(Task, frozen=True, tag="office"):
    """Which contract to take."""


class Surveying(Task, frozen=True, tag="surveyor"):
    """Whether to walk on. It is asked only where that could lose something."""


class Forecasting(Task, frozen=True, tag="weather"):
    """The next round's weather, by contract 4."""


class Keeping(Task, frozen=True, tag="keep"):
    """Whether to keep contract 5, or one of those drawn."""


class Moving(Task, frozen=True, tag="move"):
    """Which labourer moves, and where to, by contract 28."""


class Drawing(Task, frozen=True, tag="draw"):
    """The start marker's holder ends the round."""


class PayingUpkeep(Task, frozen=True, tag="upkeep"):
    """How to pay for a locomotive, or whether to return it."""


class BeginRound(Task, frozen=True, tag="begin-round"):
    """A step: the labourers come home."""


class NextArea(Task, frozen=True, tag="next-area"):
    """A step: on to the next area, or to the end of the round."""


class CallLabourers(Task, frozen=True, tag="call-labourers"):
    """A step: the area's labourers line up, once its contracts have been played."""


class ResolveSpace(Task, frozen=True, tag="space"):
    """A step: one labourer works."""


class GiveExtraAction(Task, frozen=True, tag="extra"):
    """A step: a played contract gives its extra action."""


class GiveLocomotiveBuild(Task, frozen=True, tag="locomotive-build"):
    """A step: a locomotive may give an extra Build."""


class ResolveEvent(Task, frozen=True, tag="event"):
    """A step: one event cube lands."""


class DemandUpkeep(Task, frozen=True, tag="upkeep-due"):
    """A step: a locomotive's upkeep falls due."""


Pending = (
    Hiring
    | Placing
    | Copying
    | UsingContracts
    | Taking
    | Finishing
    | Converting
    | Laying
    | Building
    | Signing
    | Surveying
    | Forecasting
    | Keeping
    | Moving
    | Drawing
    | PayingUpkeep
    | BeginRound
    | NextArea
    | CallLabourers
    | ResolveSpace
    | GiveExtraAction
    | GiveLocomotiveBuild
    | ResolveEvent
    | DemandUpkeep
)


class Player(Struct):
    goods: list[int]
    posts: list[int]
    """The space of each labourer placed this round; the pub labourer is placed last."""
    contracts: list[int]
    unused: list[int]
    played: list[int]
    """This round."""
    asleep: list[int]
    surveyor: int = 0
    locomotive: int = 0
    copied: int = 0
    hired: bool = False


class PlayerView(Struct, frozen=True):
    goods: tuple[int, ...]
    """By GOODS."""
    posts: tuple[int, ...]
    """The space of each labourer placed this round; the pub labourer is placed last."""
    contracts: tuple[int, ...]
    """Their numbers, in the order taken."""
    unused: tuple[int, ...]
    """Those whose effect can still be played."""
    played: tuple[int, ...]
    """Those played this round."""
    asleep: tuple[int, ...]
    surveyor: int
    """An index into the railway's stations."""
    locomotive: int
    """Its number, or 0."""
    copied: int
    """The locomotive whose ability is borrowed this round, or 0."""
    hired: bool


class State(Struct):
    """See View for what the fields mean."""

    players: list[Player]
    costs: tuple[int, ...]
    points: tuple[int, ...]
    work: list[int]
    owners: list[int]
    spaces: list[int]
    queue: list[int]
    yard: list[int]
    bag: list[int]
    offer: list[int]
    discards: list[int]
    drawn: list[int]
    shed: dict[int, int]
    event_cubes: list[int]
    pending: list[Pending] = field(name="stack")
    weather: tuple[str, str, str]
    round: int
    last_round: int
    area: int
    first: int
    start_marker: int
    marker_fixed: bool
    banned: bool
    shed_open: bool
    excavation_step: int
    track_step: int
    next_event: int
    deck: list[int]
    deck_rng: Rng
    bag_rng: Rng

    @property
    def turns(self) -> int:
        """Every seat has one turn in a round."""
        rounds_finished = self.round - 1 if self.pending else self.round
        return rounds_finished * len(self.players)


class View(Struct, frozen=True):
    players: tuple[PlayerView, ...]
    costs: tuple[int, ...]
    """For each of the railway's spots, its rubble or its price."""
    points: tuple[int, ...]
    work: tuple[int, ...]
    """For each spot, the rubble still on a track card or dig site, or still missing from a canal."""
    owners: tuple[int, ...]
    """For each spot, a seat, NOBODY or CLOSED. A route card that is not NOBODY's is laid."""
    spaces: tuple[int, ...]
    """The seat on each space of A to F, or NOBODY."""
    queue: tuple[int, ...]
    """The seats on G, in the order that they came."""
    yard: tuple[int, ...]
    bag: tuple[int, ...]
    """By CUBES."""
    offer: tuple[int, ...]
    """The face-up contracts from left to right; 0 is an empty slot."""
    discards: tuple[int, ...]
    drawn: tuple[int, ...]
    """Contracts drawn for a `keep` decision."""
    shed: tuple[tuple[int, int], ...]
    """Each locomotive's number, and the coal on it."""
    event_cubes: tuple[int, ...]
    """The event spaces that hold a cube, from 0."""
    stack: tuple[Pending, ...]
    """All the tasks waiting, `decision` last."""
    weather: tuple[str, str, str]
    """This round's ("none" in round 1) and the next two."""
    round: int
    last_round: int
    """0 until it is known."""
    area: int
    """The area being resolved, or PLACING or REFILLING."""
    first: int
    """This round's start player."""
    start_marker: int
    marker_fixed: bool
    banned: bool
    shed_open: bool
    excavation_step: int
    track_step: int
    next_event: int
    in_deck: tuple[int, ...]
    """The deck's contracts in number order."""
    top_back: str | None
    seat: int | None
    to_move: int | None

    @property
    def decision(self) -> Pending | None:
        """The decision that `to_move` faces."""
        return self.stack[-1] if self.stack else None

    @property
    def pending(self) -> Pending | None:
        """Another name for `decision`."""
        return self.decision


def rebuilt(s: State | View, deck: list[int], deck_rng: Rng, bag_rng: Rng) -> State:
    """A new state with the public facts of a state or a view, and these secrets."""
    pending = s.pending if isinstance(s, State) else s.stack
    players = [
        Player(
            [*p.goods], [*p.posts], [*p.contracts], [*p.unused], [*p.played], [*p.asleep],
            p.surveyor, p.locomotive, p.copied, p.hired,
        )
        for p in s.players
    ]  # fmt: skip
    return State(
        players, s.costs, s.points, [*s.work], [*s.owners], [*s.spaces], [*s.queue], [*s.yard], [*s.bag], [*s.offer],
        [*s.discards], [*s.drawn], dict(s.shed), [*s.event_cubes], [*pending], s.weather, s.round, s.last_round,
        s.area, s.first, s.start_marker, s.marker_fixed, s.banned, s.shed_open, s.excavation_step, s.track_step,
        s.next_event, deck, deck_rng, bag_rng,
    )  # fmt: skip


def public_state(view: View) -> State:
    """A state for working out public facts. Its deck is in number order, so nothing should be drawn from it."""
    return rebuilt(view, [*view.in_deck], Rng(0), Rng(0))
