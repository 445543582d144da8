"""The table that a scene lays its pieces on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct
from pygame import Rect, Surface, Vector2

from deepseam.table.art.canvas import Box
from deepseam.table.art.looks import Outline
from deepseam.table.input.gestures import Gestures
from deepseam.table.input.hit_test import HitTest, covers, extent_of
from deepseam.table.input.keyboard import Keyboard
from deepseam.table.input.pointers import Glide, Hover, Input, Key, LetGo, Touch, Wheel
from deepseam.table.layout.camera import LARGEST_ZOOM, NOTCH_ZOOM, Camera
from deepseam.table.layout.frames import Frame
from deepseam.table.model.cues import Cue
from deepseam.table.model.pieces import BOARD, NOTICE, SCREEN, Drop, Move, Piece
from deepseam.table.motion import overlays
from deepseam.table.motion.animator import Actor, Animator
from deepseam.table.motion.cue_player import CuePlayer
from deepseam.table.render.painter import Painter
from deepseam.table.render.surface_cache import SurfaceCache
from deepseam.table.sound import Sounds
from deepseam.table.theme import TARGET

USABLE, CHOSEN, CHANGED = "#ffd76a", "#ffffff", "#8fd3ff90"
HOVER = 0.6


class Listener(Protocol):
    def made(self, move: Move) -> None:
        """A declared move has been made."""

    def missed(self, piece: str, drop: Drop | None) -> bool:
        """A piece was tapped, or dropped, to no effect. Say whether the player has been told why."""

    def hurried(self) -> None:
        """The player has pressed something, and so is not to be kept waiting."""


class Arrangement(Struct, frozen=True):
    """All that is on the table at one moment."""

    pieces: Sequence[Piece]
    moves: Sequence[Move]
    frames: dict[str, Frame]
    extent: Box | None = None
    """The part of the board to keep in view; None if there is no board."""
    window: Rect | None = None
    """Where on the screen to keep it."""
    felt: Rect | None = None
    """The board is seen, and dice roll, within this."""
    changed: Sequence[str] = ()
    """Pieces to mark as having changed while the player waited."""
    scene: Box | None = None
    """The part of a large board to stay close to."""


class Table:
    def __init__(self, listener: Listener, sounds: Sounds, surfaces: SurfaceCache) -> None:
        self.listener, self.sounds = listener, sounds
        self.animator = Animator(sounds)
        self.cue_player = CuePlayer(self.animator)
        self.camera = Camera()
        self.painter = Painter(surfaces)
        self.gestures, self.keyboard = Gestures(self), Keyboard(self)
        self.felt, self.unit, self.has_board = Rect(0, 0, 1, 1), 1.0, False
        self.hits = HitTest(self.animator, (), self.felt, 1)
        self.selected: str | None = None
        """The piece that has been tapped and waits for a tap on its target."""
        self._hover: tuple[Vector2, float] | None = None
        self._hovered = self._magnified = False
        self._explained: Piece | None = None
        self._changed: Sequence[str] = ()
        self._in_full = True
        self._swipe_turns = False

    @property
    def busy(self) -> bool:
        """Whether the next frame may differ from this one even if nobody does anything."""
        watching = self.has_board and (self.camera.gliding or self.camera.zooming)
        return self.cue_player.busy or watching or self.painter.unsharp or bool(self.gestures.contacts or self._hover)

    @property
    def explaining(self) -> bool:
        return "~closeup" in self.animator.extras

    def show(self, arrangement: Arrangement, cues: Sequence[Cue] = (), *, at_once: bool = False) -> None:
        """Move everything to where the arrangement has it."""
        screen = arrangement.frames[SCREEN]
        self.unit, self.has_board = screen.scale, arrangement.extent is not None
        self.felt = (arrangement.felt or screen.rect).inflate(-8 * self.unit, -8 * self.unit)
        self._changed = arrangement.changed
        self.cue_player.rim = arrangement.window or self.felt
        if at_once:
            self.gestures.let_go()
            self.cue_player.clear()
            self._in_full = True
        if arrangement.extent:
            self.camera.watch(arrangement.extent, self.cue_player.rim, self.unit, arrangement.scene)
            if at_once:
                self.camera.arrive()
        self.animator.aim(self.camera.frame)
        self.hits = HitTest(self.animator, arrangement.moves, self.felt, self.unit)
        if not self.hits.targets(self.selected):
            self.selected = None
        self.cue_player.show(arrangement.pieces, arrangement.frames, cues)
        if self._explained and self.animator.goal.get(self._explained.id) != self._explained:
            self.explain(None)
        if at_once:
            self.cue_player.finish()

    def handle(self, given: Input) -> bool:
        """Act on one input, and say whether it meant anything to the table."""
        if not isinstance(given, Key) and self._hovered:
            self.explain(None)
        free = self.has_board and not self.gestures.carried
        self._hover = None
        match given:
            case Touch():
                if given.phase == "down":
                    self.keyboard.focus = None
                self.gestures.touch(given)
            case Hover():
                self._hover = given.at, 0
            case Wheel():
                self._scroll(given)
                return self.has_board
            case Glide() if free:
                self.camera.pan(given.by)
                self.camera.zoom(given.at, given.zoom, at_once=True)
            case Key():
                return self.keyboard.press(given)
            case LetGo():
                self.gestures.let_go()
            case _:
                return False
        self.animator.aim(self.camera.frame)
        return True

    def _scroll(self, wheel: Wheel) -> None:
        """A swipe that begins on a piece with a handle turns it; any other moves the view, whatever passes under it."""
        if wheel.begins:
            self._swipe_turns = wheel.turns and self._handle_at(wheel.at) is not None
        if self._swipe_turns or self.gestures.carried:
            if wheel.notches and wheel.turns:
                self.turn(-1 if wheel.notches > 0 else 1, wheel.at)
        elif self.has_board and wheel.pan:
            self.camera.pan(wheel.pan)
        elif self.has_board and wheel.zoom:
            self.camera.zoom(wheel.at, NOTCH_ZOOM ** max(-4, min(4, wheel.zoom)))

    def update(self, seconds: float) -> None:
        self.camera.update(seconds, held=bool(self.gestures.carried))
        self.animator.aim(self.camera.frame)
        self.cue_player.update(seconds)
        self.gestures.update(seconds)
        if self._hover:
            at, waited = self._hover
            self._hover = (at, waited + seconds) if waited < HOVER else None
            if not self._hover and any(actor.piece.closeup for actor in self.hits.lying_at(at)[:1]):
                self._hovered = self.explain(at)
        self._ring_the_focus()

    def draw(self, screen: Surface, backdrop: Surface) -> bool:
        in_full, self._in_full = self._in_full, False
        drawn = self.painter.draw(
            screen,
            backdrop,
            self.animator,
            self.glows(),
            self.felt,
            self.unit,
            animating=self.cue_player.busy,
            zooming=self.camera.zooming and not in_full,
            in_full=in_full,
        )
        self.painter.overview = self.camera.shows_all(self.felt)
        return drawn

    def glows(self) -> dict[str, str]:
        """What is lit: where the piece in hand can go, or else all that can be used."""
        if carried := self.gestures.carried:
            return {target: USABLE for carry in carried for target in self.hits.targets(carry.actor.piece.id)}
        if self.selected:
            return dict.fromkeys(self.hits.targets(self.selected), USABLE) | {self.selected: CHOSEN}
        if self.cue_player.playing:
            return {}
        return dict.fromkeys(self._changed, CHANGED) | dict.fromkeys(self.hits.usable(None), USABLE)

    def hurry(self) -> None:
        self.explain(None)
        self.cue_player.finish()
        self.listener.hurried()

    def come_to_rest(self) -> None:
        """Bring the pieces and the camera to rest, and have the next frame sharp."""
        self.cue_player.finish()
        self.camera.arrive()
        self.animator.aim(self.camera.frame)
        self._in_full = True

    def tap(self, name: str) -> None:
        """Put the selected piece there, or use the piece, or select it."""
        selected, self.selected = self.selected, None
        if selected and name in self.hits.targets(selected):
            self.make(self.hits.drop(selected, name, self.animator.goal[selected].at.angle))
        elif move := self.hits.tap(name):
            self.selected = selected if move.call else None
            self.make(move)
        elif (move := self.hits.direct.get(name)) and not selected:
            self.make(self.hits.drop(move.pick, name, self.animator.goal[move.pick].at.angle))
        elif name != selected and self.hits.targets(name):
            self.selected = name
            self.sounds.play("lift", 0.6)

    def make(self, move: Move) -> None:
        """Cues that are still running end first: a key, or a press begun before them, has not hurried them."""
        if self.cue_player.playing:
            self.cue_player.finish()
        self.stop_pointing()
        if move.call:
            self.sounds.play("click", 0.7)
            move.call()
        elif not move.slide:
            if move.play and self._magnified:
                self._magnified = False
                self.camera.follow()
            for pair in move.twins:
                self.animator.exchange(*pair)
            self.listener.made(move)

    def turn(self, direction: int, under: Vector2 | None = None) -> bool:
        """Turn the held piece, or else one that has a handle (and lies under a point, if one is given)."""
        if self.gestures.carried:
            return self.gestures.turn(direction)
        if move := self._handle_at(under):
            self.make(move)
        return move is not None

    def _handle_at(self, under: Vector2 | None) -> Move | None:
        for actor in self.animator.actors.values():
            move = self.hits.tap(actor.piece.handle) if actor.piece.handle else None
            if move and (under is None or covers(actor, under)):
                return move
        return None

    def magnify(self, actor: Actor) -> bool:
        """Zoom in on a target too small for a finger, if the camera can, until the next action."""
        if self.gestures.carried or self.camera.scale >= LARGEST_ZOOM * self.unit:
            return False
        self._magnified |= not self.camera.taken_over
        self.camera.zoom(Vector2(actor.home.point), 1.3 * TARGET * self.unit / min(extent_of(actor)))
        return True

    def explain(self, point: Vector2 | None) -> bool:
        """Enlarge what lies at a point and say what it is; with None, put the close-up away."""
        under = [] if point is None else self.hits.lying_at(point)
        staying = (each for each in under if each.piece.id in self.animator.goal)
        actor = next((each for each in staying if each.piece.about or each.piece.closeup), None)
        frames = self.animator.frames
        shown = overlays.closeup(actor, frames[NOTICE].angle, frames[SCREEN].rect, self.unit) if actor else None
        self.animator.set_extra("~closeup", shown)
        self._hovered, self._explained = False, actor.piece if actor else None
        return actor is not None

    def point_out(self, move: Move, times: int = 3, seconds: float = 1.5) -> None:
        """Have a ghost hand make a move."""
        start, end = self.animator.actors.get(move.pick), self.animator.actors.get(move.to or move.pick)
        if start and end:
            on_board = (each.home.point for each in (start, end) if each.piece.at.frame == BOARD)
            if not all(map(self.camera.window.collidepoint, on_board)):
                self.camera.fit()
            ghost = overlays.ghost_hand(self.animator.frames[NOTICE])
            self.animator.set_extra("~hand", ghost, overlays.Pointing(start, end, times, seconds))

    def stop_pointing(self) -> None:
        self.animator.set_extra("~hand", None)

    def _ring_the_focus(self) -> None:
        actor, ring = self.animator.actors.get(self.keyboard.focus or ""), self.animator.extras.get("~focus")
        if actor is None:
            self.animator.set_extra("~focus", None)
            return
        width, height = actor.piece.look.size
        line = 4 * self.unit / actor.frame.scale
        piece = Piece("~focus", Outline(width + 4 * line, height + 4 * line, CHOSEN, 14, line), actor.piece.at, 999)
        if ring is None or (ring.piece, ring.frame) != (piece, actor.frame):
            self.animator.set_extra("~focus", Actor(piece, actor.frame, 0))
