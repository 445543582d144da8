"""What a scene hands to the table: pieces, where they lie, and what can be done with them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from msgspec import Struct

from deepseam.table.art.canvas import Canvas

BOARD = "board"
"""The frame that pans and zooms. Its units and origin are the board's own."""
TRAY = "tray"
"""A column beside the board for stacks, bags and dice."""
PANEL = "panel"
"""A sheet laid over the board for a while, such as a duel or a shop. It faces the seat that decides."""
NOTICE = "notice"
"""Above all else, with its origin in the middle of the board. It faces the seat that decides."""
SCREEN = "screen"
"""The whole window."""
OVERLAY = "overlay"
"""The whole window, above the board and the mats."""


def mat(seat: int) -> str:
    """The frame of a seat's mat."""
    return f"mat:{seat}"


def hand(seat: int) -> str:
    """The frame where a seat's cards are spread."""
    return f"hand:{seat}"


class Spot(Struct, frozen=True, gc=False):
    """A point in a frame, in units from its top left, and a clockwise angle in degrees."""

    frame: str
    x: float
    y: float
    angle: float = 0

    def moved(self, dx: float, dy: float) -> Spot:
        return Spot(self.frame, self.x + dx, self.y + dy, self.angle)


class Look(Struct, frozen=True, cache_hash=True):
    """How a piece looks. Equal looks are painted once, so `paint` may depend only on the (hashable) fields."""

    is_round: ClassVar[bool] = False
    """Pressed within the ellipse in its box, not the whole box."""

    @property
    def size(self) -> tuple[float, float]:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def painted(self, scale: float) -> Canvas:
        canvas = Canvas(*self.size, scale)
        self.paint(canvas)
        return canvas


class Piece(Struct, frozen=True):
    id: str
    """Stable from view to view: the table moves a piece whose id stays. A face-down piece's id tells nothing."""
    look: Look
    at: Spot
    """Its centre."""
    layer: float = 0
    """Within a frame, higher layers lie on top; in one layer, later pieces do."""
    about: str = ""
    """What a long press says it is."""
    closeup: Look | None = None
    """What a long press enlarges, if not `look`. A piece that has one is enlarged on hover too."""
    height: float = 3
    """How far it stands off the table, which sets its shadow; 0 for print."""
    sound: str = ""
    """What it sounds like when it lands."""
    source: str | Spot | None = None
    """The piece or spot that it comes from when it appears."""
    sink: str | Spot | None = None
    """Where it goes when it leaves."""
    face_up: bool = True
    """When this changes, the piece is seen to turn over."""
    slot: bool = False
    """Only a target: it is drawn while something can go there."""
    solid: bool = False
    """Presses do not reach what lies under it."""
    glow: str | None = None
    """A colour to glow in always; an empty string stops the glow that usable pieces get."""
    heap: str = ""
    """Pieces of one heap knock against each other when one lands among them."""
    handle: str = ""
    """The piece whose tap turns this one. The wheel and R do the same, and turn it by quarters while held."""
    mouth: tuple[float, float] = (0, 0)
    """How far from its centre other pieces come out of it and go into it."""
    rides: str = ""
    """The piece that it stands on, and is carried along with."""


class Move(Struct, frozen=True):
    """One gesture: what is picked up, where it goes, and what that does."""

    pick: str
    to: str | None = None
    """The piece that it is dropped on; None for a tap."""
    play: tuple[Any, ...] = ()
    """The actions that it commits."""
    draft: Any = None
    """If it plays nothing, the board's new draft."""
    toward: tuple[Any, ...] = ()
    """The actions that a drafting move leads to, for hints."""
    direct: bool = False
    """The target is lit, and a tap on it is enough, before anything is picked up."""
    angle: float | None = None
    """The piece is pulled in at the target's size and this angle. Of several, the nearest to how it is held wins."""
    throw: bool = False
    """A flick does it too, and sets the dice off."""
    pull: float | None = None
    """Dragging this many units does it too, and the piece that comes out of `pick` (its source) is then held."""
    silent: bool = False
    """Picking the piece up and drafting with it make no sound, so that a listener cannot count a secret choice."""
    twins: tuple[tuple[str, str], ...] = ()
    """Pairs of like pieces that exchange ids first, so that the one touched is the one that the cues move."""
    call: Callable[[], object] | None = None
    """For the app's own controls: called in place of telling the scene."""
    peek: Callable[[bool], object] | None = None
    """Called with True while the piece is held or lifted, and with False when it is let go."""
    slide: Callable[[float], object] | None = None
    """Called with how far along the piece, from 0 to 1, the pointer is while it is down."""


class Drop(Struct, frozen=True):
    """Where a piece was let go that nothing took."""

    at: Spot
    """In the board's frame, at the angle that it was held."""
    on: tuple[str, ...]
    """The pieces there, from the top down."""
