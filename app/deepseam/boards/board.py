"""What every board answers, what it is shown, and what it lays out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from deepseam.boards.characters import bot_name
from deepseam.boards.manual import Manual
from deepseam.boards.reports import Report, Reporters
from deepseam.bots import Reason
from deepseam.language import N_, _, language
from deepseam.match import Seat
from deepseam.rules.core import Action, Event, Game, Refusal, Rng, having
from deepseam.table.art.canvas import Box
from deepseam.table.art.inline import inert, plain
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.seating import Needs, Shape
from deepseam.table.model.ambience import Ambience
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Control, Drop, Move
from deepseam.table.model.pieces import Piece

G = TypeVar("G", bound=Game[Any, Any, Any])
V = TypeVar("V")
A = TypeVar("A", bound=Action)

COLOUR_NAMES = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "yellow": N_("Yellow"),
    "black": N_("Black"),
    "white": N_("White"),
    "purple": N_("Purple"),
}


def name_of(seat: Seat) -> str:
    """A seat's own name, for the card on which it is typed. Any line about a game takes `names_of`."""
    return " ".join(seat.name.split()) or (bot_name(seat) if seat.owner.bot else _(COLOUR_NAMES[seat.colour]))


def names_of(seats: Sequence[Seat]) -> list[str]:
    """What each seat is called. A name that could mean another seat is followed by its own seat's colour."""
    return list(_names_in(language(), tuple(seats)))


@lru_cache(maxsize=16)
def _names_in(_language: str, seats: tuple[Seat, ...]) -> list[str]:
    names = [name_of(seat) for seat in seats]
    colours = [_(COLOUR_NAMES[seat.colour]) for seat in seats]
    plain = [index for index, seat in enumerate(seats) if seat.name or seat.owner.bot]
    while unclear := [index for index in plain if _could_mean_another(index, names, colours)]:
        for index in unclear:
            names[index] = f"{names[index]} ({colours[index]})"
            plain.remove(index)
    return names


def _could_mean_another(index: int, names: list[str], colours: list[str]) -> bool:
    others = names[:index] + names[index + 1 :] + colours[:index] + colours[index + 1 :]
    return names[index].casefold() in map(str.casefold, others)


@dataclass(frozen=True)
class Sight(Generic[V]):
    """All that a board may know when it lays out the table."""

    view: V
    """The deciding seat's view if its hand is on show, and otherwise the onlookers'."""
    mover: int | None
    actions: Sequence[Action]
    """The legal actions, less the secret ones while the deciding seat's hand is hidden."""
    draft: Any
    """What the last drafting move set; None at each new decision."""
    hands: Mapping[int, V]
    """The view of each seat whose hand is spread face up now."""
    focus: int
    """The seat that has the prompt and the buttons."""
    seats: Sequence[Seat]
    frames: Mapping[str, Frame]
    shape: Shape
    switches: Mapping[str, bool]
    halfway: Any = None
    """What is `shown` of a move that has stopped `Halfway`. The view is that before it, and `mover` is to go on."""
    phones: Mapping[int, bool] = field(default_factory=dict)
    """The seats that are played from phones, and whether each phone is there."""

    @property
    def names(self) -> list[str]:
        return names_of(self.seats)

    def size(self, frame: str) -> tuple[float, float]:
        """The width and height of a mat's, a hand's or the tray's frame."""
        return self.frames[frame].width, self.frames[frame].height

    def having(self, kind: type[A]) -> list[A]:
        return having(self.actions, kind)


Role = Literal["cancel", "other", "confirm", "end"]
"""What a button does: back out or decline, offer another way, commit a choice, or end the turn or a part of it.

Each role keeps a place of its own, so that no button takes the place of one that means something else.
"""


class Halfway(NamedTuple):
    """Where the showing of a move stops, until another seat makes a gesture. The rules have played all of it."""

    seat: int
    shown: Any
    """All that the table may tell of the move until then."""


class Choice(NamedTuple):
    words: str
    role: str
    seat: int | None = None
    """Round a flat screen it lies before this seat, if not before the one that has the prompt."""


@dataclass
class Spread:
    """What a board lays out."""

    extent: Box
    """The part of the board that the camera keeps in view. It should hold every space that a drawn piece can take."""
    prompt: str = ""
    """What the deciding seat can do, as a whole sentence. The table labels it with the seat's badge and name."""
    voice: Literal["to", "about", "everyone"] = "to"
    """Whether the prompt speaks to the deciding seat, about it, or to everyone."""
    pieces: list[Piece] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    """The app's own buttons. A board adds none."""
    choices: dict[str, Choice] = field(default_factory=dict)
    """The buttons, by piece id."""
    scene: Box | None = None
    """The part where play is. The camera follows it, and what is lit, if the whole board would be too small."""
    smallest_text: float = 0
    """The size in the board's units of the smallest text on it that matters. The camera keeps that legible."""
    least_zoom: float = 0
    """How much the board must be enlarged for what else matters on it, such as icons, to be read."""
    ambience: Ambience = field(default_factory=Ambience)
    """The place's quiet sound, small sights and light."""
    keeps_scene: bool = False
    """The camera never gives up part of the scene to show more of what is lit."""

    def add(self, *pieces: Piece) -> None:
        self.pieces += pieces

    def narrate(self, words: str, *, everyone: bool = False) -> None:
        """A prompt that gets no name before it: it names the deciding seat itself, or is for everyone."""
        self.prompt, self.voice = words, "everyone" if everyone else "about"

    def allow(self, *moves: Move) -> None:
        self.moves += moves

    def offer(
        self, key: str, words: str, *play: Action, role: Role, draft: Any = None, toward: Sequence[Action] = ()
    ) -> None:
        """A button such as Done or Pass, for what has no piece to pick up. One of each role fits."""
        self.choices[f"choice:{key}"] = Choice(words, role)
        self.allow(Move(f"choice:{key}", play=play, draft=draft, toward=tuple(toward)))


class Board(ABC, Generic[G, V]):
    manual: Manual
    """Set on the class. A board may narrow its own to the options in play, as by leaving out a row of the summary."""
    reporters: ClassVar[Reporters] = {}
    """What is told of each type of event."""

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    @abstractmethod
    def needs(self) -> Needs: ...

    @abstractmethod
    def lay_out(self, sight: Sight[V]) -> Spread:
        """The whole table for a sight, and a move for each of its actions. A pure function."""

    @abstractmethod
    def cues(self, events: Sequence[Event], before: Sight[V], after: Sight[V]) -> list[Cue]:
        """The order, path and sound of what changed between two sights."""

    def report(self, event: Event, names: Sequence[str]) -> Report | None:
        """What the news, the recaps and the log tell of an event."""
        reporter = self.reporters.get(type(event))
        return reporter(self.game, event, names) if reporter else None

    def reports(self, events: Sequence[Event], seats: Sequence[Seat]) -> list[Report]:
        names = [inert(name) for name in names_of(seats)]
        return [report for event in events if (report := self.report(event, names))]

    def describe(self, event: Event, names: Sequence[str]) -> str:
        """An event's line in the log, in plain words; empty if it needs none."""
        report = self.report(event, names)
        return plain(report.line) if report else ""

    def round_name(self, turns: int) -> str:
        """The log's mark for the round that is on after so many turns; empty if reports mark the rounds."""
        return _("Round {number}").format(number=turns // self.game.players + 1)

    def figure_of(self, view: V, seat: int) -> str:
        """The id of the piece that celebrates when a seat wins; empty if there is none."""
        return ""

    def forced(self, view: V, actions: Sequence[Action]) -> Action | None:
        """The action that follows a person's move by itself, because nothing is left to choose.

        It is given the onlookers' view, and the legal actions less the secret ones. So it must answer None
        wherever some hand, whatever the real one holds, would give a choice.
        """
        return None

    def awaited(self, events: Sequence[Event]) -> Sequence[int]:
        """The seats, two at most, whose people must say that they are ready before these events are shown."""
        return ()

    def halfway(self, events: Sequence[Event]) -> Halfway | None:
        """Where these events wait for a gesture, if a person at the screen has that seat.

        The board is then laid out with `Sight.halfway`, and any move that it declares goes on to `cues`.
        """
        return None

    def cues_to_halfway(self, sight: Sight[V]) -> list[Cue]:
        return []

    def sits_out(self, view: V, seat: int) -> bool:
        """Whether a seat has no decision left in this day or round, judged from the onlookers' view."""
        return False

    def haste(self, sight: Sight[V]) -> float:
        """How many times faster than usual a bot's move from here is shown. Above 1, it makes no pause either."""
        return 1

    @abstractmethod
    def explain_refusal(self, refusal: Refusal) -> str: ...

    @abstractmethod
    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        """A hint's one sentence of why."""

    @abstractmethod
    def attempt(self, sight: Sight[V], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        """What a player meant by tapping a piece, or dropping it, to no effect: the rules then say why not."""

    def marks(self, sight: Sight[V], action: Action, refusal: Refusal) -> list[Piece]:
        """Pieces that point at the cause while a refusal is shown."""
        return []

    def holds_cards(self, view: V, seat: int) -> bool:
        """Whether a seat has a hand to show. An empty one leaves its room to the board."""
        return True

    def move_for(self, sight: Sight[V], spread: Spread, plan: Sequence[Action]) -> Move | None:
        """The next gesture towards playing a run of actions: what a hint shows, and a lesson asks for."""
        playing = [move for move in spread.moves if move.play[:1] == tuple(plan[:1])]
        exact = [move for move in playing if move.play == tuple(plan[: len(move.play)])]
        if exact:
            return max(exact, key=lambda move: len(move.play))
        longer = [move for move in playing if move.play[: len(plan)] == tuple(plan)]
        return next(iter([*longer, *playing, *(move for move in spread.moves if plan[0] in move.toward)]), None)


def imagine(game: Game[Any, Any, V], view: V, actions: Sequence[Action]) -> tuple[V, list[Action]]:
    """The deciding seat's view after a drafted run of actions, and its own legal actions then.

    Whatever those actions would reveal is made up, so take from it only what they decide.
    """
    state = game.sample(view, Rng(0))
    seat = game.to_move(state)
    for action in actions:
        game.apply(state, action)
    legal = game.legal_actions(state) if game.to_move(state) == seat else []
    return game.view(state, seat), legal
