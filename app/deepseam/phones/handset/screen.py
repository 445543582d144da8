"""What the page is sent. `page/screen.js` has the same types. Pixels are the page's own, which are 44 to a finger."""

from __future__ import annotations

from msgspec import Struct

from deepseam.table.art.canvas import Box


class _Sent(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Pane(_Sent, frozen=True, kw_only=True):
    """A window on some pieces: the board, the tray, the hand or a row of mats."""

    name: str
    box: Box
    """In pixels."""
    extent: Box
    """What there is to see, in units."""
    scale: float = 0
    """Pixels a unit. The board has none, since its camera decides."""
    scene: Box | None = None
    least: float = 0
    """The scale below which the board is too small to play on."""


class Shown(_Sent, frozen=True, kw_only=True):
    """A piece. Later ones lie on top."""

    id: str
    pane: str
    at: tuple[float, float, float]
    """Its centre and its angle."""
    size: tuple[float, float]
    picture: str
    painted: float = 0
    """The part of its angle that is already in the picture."""
    density: float
    """The picture's pixels to a unit. The piece is in its middle, with its edge and its shadow round it."""
    halo: str = ""
    """The picture of its glow, at half the density."""
    glows: bool = False
    """It does so always, and not only while it can be used."""
    quiet: bool = False
    """It glows only when it is chosen, or is a target."""
    source: str = ""
    sink: str = ""
    slot: bool = False
    solid: bool = False
    round: bool = False
    loose: bool = False
    face_down: bool = False
    tumbles: bool = False
    tells: bool = False
    """A long press has something to show."""


class Gesture(_Sent, frozen=True, kw_only=True):
    """A tap on `pick`, or `pick` put on `to`."""

    pick: str
    to: str = ""
    direct: bool = False
    flicks: bool = False
    """A throw or a pull does it too."""
    repeats: bool = False
    twins: tuple[tuple[str, str], ...] = ()


class Button(_Sent, frozen=True, kw_only=True):
    id: str
    words: str
    place: int


class Stretch(_Sent, frozen=True, kw_only=True):
    """Some words, and the picture that stands for them if one does."""

    words: str
    picture: str = ""


class Line(_Sent, frozen=True, kw_only=True):
    picture: str = ""
    """A badge or an icon to stand before it."""
    stretches: list[Stretch]
    personal: bool = False


class Slip(_Sent, frozen=True, kw_only=True):
    """A hint or a refusal."""

    number: int
    words: str
    icon: str
    marks: list[Shown] = []


class Closeup(_Sent, frozen=True, kw_only=True):
    piece: str
    picture: str
    words: str


class Score(_Sent, frozen=True, kw_only=True):
    badge: str
    name: str
    points: int
    won: bool


class Outcome(_Sent, frozen=True, kw_only=True):
    measure: str
    scores: list[Score]


class Table(_Sent, frozen=True, kw_only=True):
    title: str
    cloth: str
    panes: list[Pane]
    rail: Box
    """The wood that holds the prompt and the buttons."""
    pieces: list[Shown]
    gestures: list[Gesture]
    buttons: list[Button]
    places: int
    """How many places there are for buttons."""
    prompt: Line
    deciding: bool
    aids: bool
    can_undo: bool
    news: list[Line]
    recap: list[Line]
    """What others have done to this seat since it last acted."""
    since: list[Line]
    """All that has happened since then."""
    summary: list[Line]
    slip: Slip | None = None
    pointed: Gesture | None = None
    """The next gesture of a hint."""
    outcome: Outcome | None = None


class Screen(_Sent, frozen=True, kw_only=True):
    serial: int
    """It rises when this phone's table changes, and comes back with every gesture."""
    name: str
    badge: str
    table: Table | None = None
    """None until a game begins."""
    closeup: Closeup | None = None
