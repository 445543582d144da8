"""One of a game's best moments, played from a deal's script with the camera close on it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from math import floor, log, prod, sqrt
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from deepseam.boards import Sight, board_type
from deepseam.boards.figures import CHARACTER_NAMES
from deepseam.kiosk.demo.showcase import Showcase
from deepseam.scenes.play.finale import finale
from deepseam.storage.deals import Deal
from deepseam.table.art.canvas import Box
from deepseam.table.layout.arrangement import BoardView
from deepseam.table.model.cues import Blast, Burst, Cheer, Cue, Emit, Fly, Grind, Light, Put, Run, Spill, Take, Weather
from deepseam.table.model.pieces import BOARD, Piece, Spot, board_box
from deepseam.table.motion.effects.effect import Effect
from deepseam.table.motion.effects.train import Train
from deepseam.table.motion.motions import ease

CLOSEST, CLOSER = 2.6, 4.4
"""The camera comes no nearer than this many units for each of the board's, nor than so many times the whole view."""
TALLEST_FIGURE = 0.4
"""As a share of the window, so that a miner beside the action keeps their head."""
ZOOM_STEP = 1.2
"""Every change of scale paints the board anew, so there are few of them."""
MOST_PIXELS = 3_500_000
"""For one piece, such as a map, at 1920x1080. Painting more would hold up a frame for too long."""
MARGIN = 90
TRAIN_RIDE, AFTERMATH = 7.5, 1.0
"""Seconds for which the camera travels with a train, and stays on a blast."""
MIDDLE = 0.55
"""The share of the window that is kept round the action, even at the edge of a board that has cloth round it."""


class Highlight:
    def __init__(self, deal: Deal, size: tuple[int, int], *, flat: bool) -> None:
        self.match = match = deal.start()
        match.seats[:] = [replace(seat, name=CHARACTER_NAMES[seat.figure], bot="normal") for seat in match.seats]
        self.board = board_type(deal.game)(match.game)
        self.script, self._tray = deque(deal.script), deal.tray
        self.shot: FRect | None = None
        """The part of the board in which the last move was seen."""
        self._riding = False
        self.fit(size, flat=flat)

    def fit(self, size: tuple[int, int], *, flat: bool) -> None:
        self.showcase = Showcase(size, self.board.needs, self.match.players, flat=flat, tray=self._tray)
        self._lay_out()

    def _lay_out(self) -> None:
        match, game, mover = self.match, self.match.game, self.match.to_move
        view = match.view(None if game.hides_hands else mover)
        self.sight: Sight[Any] = Sight(
            view=view,
            mover=mover,
            actions=[action for action in match.legal_actions() if not game.is_secret(action, view)],
            draft=None,
            hands={},
            focus=0,
            seats=match.seats,
            frames=self.showcase.frames,
            shape=self.showcase.shape,
            switches=dict.fromkeys(self.board.manual.switches, True),
        )
        self.spread = self.board.lay_out(self.sight)
        shown = set(filter(self.showcase.shows, (BOARD, *self.showcase.frames)))
        self.pieces = [piece for piece in self.spread.pieces if piece.at.frame in shown]
        self._beyond = {piece.id: piece.at for piece in self.spread.pieces if piece.at.frame not in shown}

    def play(self) -> list[Cue]:
        """Make the next move, and return how it is shown."""
        before, lying = self.sight, self.spread.pieces
        self.match.play(self.script.popleft())
        self._lay_out()
        cues = self.board.cues(self.match.steps[-1].seen_by(None), before, self.sight)
        cues += finale(self.match, self.board) if self.match.over else []
        self.shot = self._shot_of(cues, lying) or self.shot
        return [_dwelt_on(self._over_the_edge(cue)) for cue in cues]

    def _over_the_edge(self, cue: Cue) -> Cue:
        """Mats and hands are not shown, but what goes to or from them still travels."""
        match cue:
            case Put(piece=str(name)) if name in self._beyond:
                return Take(name, self._beyond[name], cue.seconds, wait=cue.wait)
            case Put(source=str(name)) if name in self._beyond:
                return replace(cue, source=self._beyond[name])
            case Take(to=str(name)) if name in self._beyond:
                return replace(cue, to=self._beyond[name])
        return cue

    def follow(self, effects: Sequence[Effect]) -> bool:
        """Keep a train in the shot while it runs, and say whether the shot has changed."""
        train = next((effect for effect in effects if isinstance(effect, Train)), None)
        was_riding, self._riding = self._riding, train is not None
        if train:
            share = min(1, train.age / train.cue.seconds)
            engine = train.route.at(train.route.length * (share + ease(share)) / 2)
            self.shot = FRect(engine, (0, 0)).inflate(2 * MARGIN, 2 * MARGIN)
        elif was_riding:
            self.shot = FRect(self.spread.extent)
        return self._riding or was_riding

    def _shot_of(self, cues: Sequence[Cue], lying: Sequence[Piece]) -> FRect | None:
        """Round the cues that are a spectacle, or failing those, round all that moves on the board."""
        if any(isinstance(cue, Light) and cue.sky and cue.sky.lamps for cue in cues):
            return FRect(self.spread.extent)
        pieces = [piece for piece in (*lying, *self.spread.pieces) if piece.at.frame == BOARD]
        for kinds in (Run, Blast | Fly | Grind | Spill | Cheer | Weather, Put | Take | Burst | Emit):
            places = [place for cue in cues if isinstance(cue, kinds) for place in _places_of(cue)]
            boxes = [FRect(board_box(piece)) for piece in pieces if piece.id in places]
            boxes += [FRect(spot.x, spot.y, 1, 1) for spot in places if isinstance(spot, Spot) and spot.frame == BOARD]
            if boxes:
                return boxes[0].unionall(boxes).inflate(2 * MARGIN, 2 * MARGIN).clip(self.spread.extent)
        return None

    def _scale_for(self, close: float, whole: float) -> float:
        """From those that would just hold the shot and the board. A map is slow to paint, so it has fewer steps."""
        unit, figure = self.showcase.unit, self.board.figure_of(self.sight.view, 0)
        tall = max((piece.look.size[1] for piece in self.pieces if piece.id == figure), default=1)
        largest = max(prod(piece.look.size) for piece in self.pieces)
        affordable = sqrt(MOST_PIXELS * max(1, unit) / largest)
        nearest = min(CLOSEST * unit, CLOSER * whole, TALLEST_FIGURE * min(self.showcase.area.size) / tall, affordable)
        step = ZOOM_STEP**2 if nearest > affordable / 2 else ZOOM_STEP
        return float(step ** floor(log(min(close, nearest) / unit, step)) * unit)

    def view(self) -> BoardView:
        showcase, extent = self.showcase, self.spread.extent
        shot = self.shot or FRect(self.spread.scene or extent)
        whole, close = (min(showcase.area.w / box[2], showcase.area.h / box[3]) for box in (extent, shot))
        scale = self._scale_for(close, whole)
        kept = Vector2(showcase.area.size) * (0.99 if self._riding else MIDDLE) / scale
        middle = FRect((0, 0), kept).move_to(center=shot.center).union(shot)
        if scale > whole and not self.board.needs.fills:
            extent = _box(middle.union(extent))
        return BoardView(extent=extent, area=showcase.area, seen=showcase.seen, scene=_box(middle), least_scale=scale)


def _dwelt_on(cue: Cue) -> Cue:
    """What a player would not want to wait for, a passer-by is given time to see."""
    match cue:
        case Run():
            return replace(cue, seconds=TRAIN_RIDE, wait=TRAIN_RIDE)
        case Weather():
            return replace(cue, wait=cue.seconds)
        case Blast():
            return replace(cue, wait=AFTERMATH)
    return cue


def _box(rect: FRect) -> Box:
    return rect.x, rect.y, rect.width, rect.height


def _places_of(cue: Cue) -> Iterator[str | Spot | None]:
    match cue:
        case Put() | Grind() | Cheer():
            yield cue.piece.at if isinstance(cue.piece, Piece) else cue.piece
        case Take():
            yield cue.piece
        case Fly():
            yield from cue.path
        case Run():
            yield cue.path[0]
        case Blast() | Burst() | Emit():
            yield cue.at
        case Spill():
            yield from (cue.container, cue.onto)
        case Weather():
            left, top, width, height = cue.box
            yield from (Spot(cue.frame, left, top), Spot(cue.frame, left + width, top + height))
