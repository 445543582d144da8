"""What a scene hands to the table: pieces, and where they lie."""

from __future__ import annotations

from msgspec import Struct

from deepseam.table.art.canvas import Box, Look

BOARD = "board"
"""The frame that pans and zooms. Its units and origin are the board's own."""
TRAY = "tray"
"""A strip of felt beside the board for stacks, bags and dice: a column or a row. It faces the seat that decides."""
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


class Container(Struct, frozen=True, kw_only=True):
    """The floor of a cart, a bowl or a yard, on which loose pieces lie. It is measured in its piece's units."""

    width: float
    height: float
    middle: tuple[float, float] = (0, 0)
    """From the centre of its piece."""
    is_round: bool = False
    dip: float = 0
    """How strongly pieces slide to the middle: 0 on a flat floor, and 1 in a deep bowl."""


class _Placed(Struct, frozen=True):
    id: str
    """Stable from view to view: the table moves a piece whose id stays. A face-down piece's id tells nothing."""
    look: Look
    at: Spot
    """Its centre."""


class Piece(_Placed, frozen=True, kw_only=True):
    thing: object = None
    """What it stands for in its game, so that nobody reads that back from the id."""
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
    """The piece in whose `container` it lies loose. It is dropped in near `at`, and stays where it comes to rest."""
    girth: float = 0.92
    """The share of its width that other loose pieces run into."""
    spins: bool = False
    """Loose, it may lie at any angle. Otherwise it only rocks, since the light is painted on it."""
    container: Container | None = None
    interlocks: bool = False
    """A tile: it is pulled into its slot on the board, and knocks the tiles round it."""
    stands: bool = False
    """Dice bounce off it."""
    handle: str = ""
    """The piece whose tap turns this one. The wheel and R do the same, and turn it by quarters while held."""
    mouth: tuple[float, float] = (0, 0)
    """How far from its centre other pieces come out of it and go into it."""
    rides: str = ""
    """The piece that it stands on, and is carried along with."""


def board_box(piece: Piece) -> Box:
    """The box that a piece takes in its own frame."""
    width, height = piece.look.size
    if round(piece.at.angle / 90) % 2:
        width, height = height, width
    return piece.at.x - width / 2, piece.at.y - height / 2, width, height
