"""Where the board, the mats, the hands and the buttons go. `upright.py` and `flat.py` fill this in."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect, Rect

from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM, TOP, cut, opposite, resized, screen_frames, seen_from, target_of
from deepseam.table.model.pieces import NOTICE, TRAY, hand

PROMPT, CHOICES, NEWS = "prompt", "choices", "news"
GAP = 8
MAT_HEIGHT = 108
NARROWEST_MAT = 259
RESTING_HAND = 88
"""How much of a hand shows above the mats until it is reached for."""
TRAY_DEPTH, HAND_DEPTH, MAT_DEPTH, BUTTON_DEPTH, RAISED_HAND_DEPTH = 2, 3, 4, 5, 7
"""The order in which frames are drawn."""


class Needs(Struct, frozen=True, kw_only=True):
    """The room that a game asks for, in units."""

    mat: tuple[float, float] = (NARROWEST_MAT, 420)
    """A mat's least width, below which the mats take another row if there is room for one, and its greatest."""
    hand: float = 0
    """The height of a spread hand; 0 if the game has none."""
    hand_beside: bool = False
    """On an upright, wide screen the hand lies in rows beside the board, which leaves a tall board the full height."""
    tray: float = 0
    """The depth of the strip of felt beside the board for stacks, bags and dice."""
    deep_tray: float = 0
    """How deep the tray may grow with the felt that the board leaves free."""
    proportions: tuple[float, float] = (1, 1)
    """The board's width and height, in any unit. A deep tray takes no room that a board of this shape can use."""
    fills: bool = False
    """The board arranges itself to fill the shape that it is told, so that shape stays while a hand is empty."""
    roles: tuple[str, ...] = ("cancel", "other", "confirm", "end")
    """The roles of its buttons, at least two, in the order of their places. Fewer leave more room for the prompt."""
    cloth: str = "table/felt"


class Place(Struct, frozen=True):
    """Where a seat is, as a board sees it."""

    side: int
    """The angle that turns a piece to face it."""
    x: float
    y: float
    """The point on the edge of the board's shape that lies before its mat, from the shape's top left."""
    hand_at: float = 0.5
    """How far along its hand's frame its cards gather."""


class Shape(Struct, frozen=True, kw_only=True):
    """The room that a board has, in units. An extent of this size is shown unscaled."""

    width: float
    height: float
    flat: bool
    facing: int
    """The angle that turns a piece to face the seat that has the prompt."""
    target: float
    """The least size of anything pressed: more than usual on a phone."""
    places: tuple[Place, ...]
    spread_hands: tuple[int, ...]
    """The seats whose hands lie spread, face down or up, even when nobody looks at them."""

    def zoom_for(self, width: float, height: float) -> float:
        """About how much an extent of this size is enlarged when the whole of it is in view."""
        return min(self.width / width, self.height / height) * 0.97


class ToolTray(Struct, frozen=True):
    """A frame that holds some of the round buttons."""

    frame: str
    start: int
    stop: int
    columns: int
    seat: int | None = None
    """Whose they are, where each seat has its own."""
    captions: bool = False


class Seating:
    """The frames for one window, with the prompt and the buttons before the `focus` seat."""

    flat = False

    def __init__(self, size: tuple[int, int], unit: float, needs: Needs, sides: Sequence[int], focus: int) -> None:
        self.unit = unit
        self.target = target_of(size)
        self.needs = needs
        self.sides = sides
        self.focus = focus
        self.frames = screen_frames(size, unit)
        self.raised: dict[str, Frame] = {}
        """The frames of hands as they lie when reached for."""
        self._opened: dict[str, Frame] = {}
        """Wider frames, in which those who wait can read the whole of a hand that rests in a narrow one."""
        self.tools: list[ToolTray] = []
        self.choice_columns = len(needs.roles)
        self.prompts: dict[int, str] = {}
        """The frames in which the other sides of a flat screen are told whose turn it is, by a seat there."""
        self.news = {focus: CHOICES}
        """Where each side reads the news, by a seat there. Among the choices it takes what room they leave."""
        self.prompt_in_reach = True
        self._out_of_reach = FRect()
        """The top of a totem, for what is only read."""
        self._shows_above = False
        self.prompt_side = self.sides[focus]
        """The edge of the board's window that the prompt lies along."""
        self.rails: list[Rect] = []
        """Where the wood of the table shows."""
        self.whole = FRect(0, 0, size[0] / unit, size[1] / unit)
        self._free = self.whole.copy()
        self._mats: dict[int, FRect] = {}
        self._hands_at: dict[int, float] = {}
        self._spread_hands = [focus] if needs.hand else []

    def _finish(self, window: FRect, area: FRect, steady: FRect) -> None:
        self.window = self.pixels(window)
        """The rectangle that is clear of mats, resting hands, prompts and buttons."""
        self._area = area
        self.area = self.pixels(area)
        """The part of it that the camera fills: within reach, and without the tray."""
        self.frames[NOTICE] = Frame(*self.area.center, self.unit, self.sides[self.focus], depth=60)
        self.shape = Shape(
            width=int(steady.width) - 1,
            height=int(steady.height) - 1,
            flat=self.flat,
            facing=self.sides[self.focus],
            target=self.target,
            places=tuple(self._place_of(seat, steady) for seat in range(len(self.sides))),
            spread_hands=tuple(self._spread_hands),
        )

    def _place_of(self, seat: int, area: FRect) -> Place:
        side = self.sides[seat]
        edge = cut(area.copy(), side, 0.01)
        x = min(edge.right, max(edge.left, self._mats[seat].centerx))
        y = min(edge.bottom, max(edge.top, self._mats[seat].centery))
        return Place(side, round(x - area.left), round(y - area.top), self._hands_at.get(seat, 0.5))

    def size_from(self, side: int) -> tuple[float, float]:
        """The width and depth in units of the camera's area, as seen from a side."""
        return seen_from(side, self._area)

    @property
    def seen(self) -> Rect:
        """Where the board shows: the camera's area, and on a totem the part of the window above it."""
        area = self.area.inflate(GAP * self.unit, GAP * self.unit)
        return area.union(Rect(area.left, self.window.top, area.width, 1)) if self._shows_above else area

    def raise_mat(self, seat: int) -> None:
        """This seat is to decide, and its mat stands out from the row if there is one."""

    def lift(self, seats: Sequence[int]) -> None:
        """These seats are looking at their hands, which stay raised meanwhile."""
        places = list(self.shape.places)
        for seat in seats:
            name = hand(seat)
            if name in self.raised:
                self.frames[name] = self.raised.pop(name)
            if name in self._opened:  # The cards reach over the mat only as far as they must.
                self.frames[name], places[seat] = self._opened[name], replace(places[seat], hand_at=0)
        self.shape = replace(self.shape, places=tuple(places))

    def set_aside(self, name: str, edge: int, depth: float, facing: int) -> None:
        """Give a strip along one edge of the camera's area to a frame, so that what lies there covers no board."""
        self._frame(name, cut(self._area, edge, depth + GAP).inflate(-GAP, -GAP), facing, BUTTON_DEPTH)
        self.area = self.pixels(self._area)
        self._shows_above &= edge != TOP
        self.frames[NOTICE] = replace(self.frames[NOTICE], x=self.area.centerx, y=self.area.centery)

    def fits_out_of_reach(self, depth: float) -> bool:
        """Whether something so deep has room under the prompt, at the top of a totem."""
        return self.frames[PROMPT].height + depth + 2 * GAP <= self._out_of_reach.height

    def set_out_of_reach(self, name: str, depth: float) -> None:
        room = self._out_of_reach.copy()
        self.news = {self.focus: CHOICES}
        self._frame(name, cut(room, BOTTOM, depth + GAP).inflate(-GAP, -GAP))
        prompt = FRect(0, 0, self.frames[PROMPT].width, self.frames[PROMPT].height)
        self._frame(PROMPT, prompt.move_to(center=room.center))
        self._shows_above = False

    def pixels(self, area: FRect) -> Rect:
        left, top = round(area.left * self.unit), round(area.top * self.unit)
        return Rect(left, top, round(area.right * self.unit) - left, round(area.bottom * self.unit) - top)

    def _make_frame(self, area: FRect, side: int, depth: int, zoom: float = 1) -> Frame:
        width, height = seen_from(side, area)
        centre = area.centerx * self.unit, area.centery * self.unit
        size = max(1, round(width / zoom)), max(1, round(height / zoom))
        return Frame.around(centre, size, self.unit * zoom, side, depth)

    def _frame(self, name: str, area: FRect, side: int = BOTTOM, depth: int = BUTTON_DEPTH, zoom: float = 1) -> None:
        self.frames[name] = self._make_frame(area, side, depth, zoom)

    def _lay_hand(self, seat: int, showing: FRect, *, tucked: bool) -> None:
        """The top of the hand shows in a strip. The rest is off the screen, or else `tucked` under the wood."""
        side, name = self.sides[seat], hand(seat)
        height = max(self.needs.hand, seen_from(side, showing)[1])
        resting = self._make_frame(resized(showing, opposite(side), depth=height), side, HAND_DEPTH)
        seen = resized(showing, side, width=seen_from(side, showing)[0] + 80, depth=height + 200)
        self.frames[name] = replace(resting, clip=tuple(self.pixels(seen))) if tucked else resting
        raised = resized(showing, side, depth=height)
        self.raised[name] = self._make_frame(raised, side, RAISED_HAND_DEPTH)
        along = self.raised[name].to_units(*self.pixels(self._mats[seat]).center)[0] / resting.width
        self._hands_at[seat] = round(min(1, max(0, along)), 3)

    def _tray_depth(self, area: FRect, side: int, strips: int = 1) -> float:
        breadth, length = seen_from(side, area)
        across, along = seen_from(side, FRect((0, 0), self.needs.proportions))
        spare = (length - breadth * along / across - 3 * GAP) // strips - GAP
        return max(self.needs.tray, min(self.needs.deep_tray, spare))

    def _lay_news(self, area: FRect) -> None:
        self._frame(NEWS, area)
        self.news = {self.focus: NEWS}

    def _lay_tray(self, strip: FRect, side: int) -> None:
        self._frame(TRAY, strip, side, TRAY_DEPTH)
