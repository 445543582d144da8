"""The table that a scene lays its pieces on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Surface, Vector2

from deepseam.table.art.canvas import Box
from deepseam.table.art.looks import Outline
from deepseam.table.input.gestures import Gestures
from deepseam.table.input.hit_test import HitTest, box_of
from deepseam.table.input.interaction import Interaction, Listener
from deepseam.table.input.keyboard import Keyboard
from deepseam.table.input.pointers import Glide, Hover, Input, Key, LetGo, Touch, Wheel
from deepseam.table.input.reaching import Reaching
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.camera import NOTCH_ZOOM
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import BOARD, NOTICE, SCREEN, Piece, board_box
from deepseam.table.motion import overlays
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.effects.atmosphere import Atmosphere
from deepseam.table.render.painter import Painter
from deepseam.table.render.specks import strokes_of
from deepseam.table.render.surface_cache import SurfaceCache
from deepseam.table.sound import Sounds
from deepseam.table.theme import USABLE

CHOSEN, CHANGED = "#ffffff", "#8fd3ff90"
HOVER, HOVER_FOR_WORDS = 0.6, 1.2
"""Seconds for which the mouse rests on a piece before it is enlarged, or before one without a close-up is named."""


def _lit(arrangement: Arrangement) -> list[Box]:
    """The boxes of all on the board that can be picked up, tapped or dropped on."""
    used = {name for move in arrangement.moves for name in (move.pick, move.to)}
    return [board_box(piece) for piece in arrangement.pieces if piece.id in used and piece.at.frame == BOARD]


class Table(Interaction):
    def __init__(self, listener: Listener, sounds: Sounds, surfaces: SurfaceCache) -> None:
        super().__init__(listener, sounds)
        self.painter = Painter(surfaces)
        self.atmosphere = Atmosphere(sounds)
        self.gestures = Gestures(self)
        self.keyboard = Keyboard(self, self.gestures)
        self.reaching = Reaching(self, self.gestures)
        self._hover: tuple[Vector2, float] | None = None
        self._hovered = False
        self._changed: Sequence[str] = ()
        self._in_full = True
        self._swipe_turns = False

    @property
    def busy(self) -> bool:
        """Whether the next frame may differ from this one even if nobody does anything."""
        watching = self.has_board and (self.camera.gliding or self.camera.zooming)
        settling = any(each.heap.awake for each in self.animator.heaps.contents.values())
        touched = bool(self.gestures.contacts or self._hover)
        return self.cue_player.busy or watching or settling or self.painter.unsharp or touched

    def show(self, arrangement: Arrangement, cues: Sequence[Cue] = (), *, at_once: bool = False) -> None:
        """Move everything to where the arrangement has it."""
        screen, board = arrangement.frames[SCREEN], arrangement.board
        self.unit = screen.scale
        self.target = arrangement.target * self.unit
        self.sides = arrangement.sides
        self.cue_player.announce_in = arrangement.announce_in
        self.has_board = board is not None
        self.felt = board.seen if board else screen.rect
        self._changed = arrangement.changed
        self.cue_player.rim = board.area if board else self.felt
        self.atmosphere.ambience = arrangement.ambience
        if cues or at_once:
            self.atmosphere.wake()
        if at_once:
            self.gestures.let_go()
            self.cue_player.clear()
            self.reaching.lower()
            self._in_full = True
        self.hits = HitTest(self.animator, arrangement.moves, arrangement.controls, self.felt, self.target)
        if board:
            self.camera.watch(board, self.unit, _lit(arrangement), self.target)
            if at_once:
                self.camera.arrive()
        self._aim()
        if not self.hits.targets(self.selected):
            self.selected = None
        frames = self.reaching.frames(arrangement.frames, arrangement.raised)
        self.cue_player.show(arrangement.pieces, frames, cues, arrangement.ambience.sky)
        if self.explained and self.animator.goal.get(self.explained.id) != self.explained:
            self.explain(None)
        if cues and self._hovered and self.explained and not self.explained.closeup:
            self.explain(None)
        if at_once:
            self.cue_player.finish()

    def handle(self, given: Input) -> bool:
        """Act on one input, and say whether it meant anything to the table."""
        self.atmosphere.wake()
        if not isinstance(given, Key) and self._hovered:
            self.explain(None)
            self._hovered = False
        free = self.has_board and not self.gestures.carried
        self._hover = None
        match given:
            case Touch():
                if given.phase == "down":
                    self.keyboard.focus = None
                    self.reaching.pressed(given.at, finger=given.finger)
                self.gestures.touch(given)
            case Hover():
                self._hover = given.at, 0
                self.reaching.hover(given.at)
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
        self._aim()
        return True

    def _scroll(self, wheel: Wheel) -> None:
        """A swipe that begins on a piece with a handle turns it; any other moves the view, whatever passes under it."""
        if wheel.begins:
            self._swipe_turns = wheel.turns and self.handle_at(wheel.at) is not None
        if self._swipe_turns or self.gestures.carried:
            if wheel.notches and wheel.turns:
                self.gestures.turn(-1 if wheel.notches > 0 else 1, wheel.at)
        elif self.has_board and wheel.pan:
            self.camera.pan(wheel.pan)
        elif self.has_board and wheel.zoom:
            self.camera.zoom(wheel.at, NOTCH_ZOOM ** max(-4, min(4, wheel.zoom)))

    def update(self, seconds: float) -> None:
        self.camera.update(seconds, held=bool(self.gestures.carried))
        self._aim()
        self.cue_player.update(seconds)
        self._aim()
        self.gestures.update(seconds)
        self.reaching.update(self.keyboard.focus)
        self.atmosphere.advance(seconds)
        self._dwell(seconds)
        self._ring_the_focus()

    def _aim(self) -> None:
        frame, shaken = self.camera.frame, self.cue_player.stage.tremor.offset * self.unit
        self.animator.aim(replace(frame, x=frame.x + shaken.x, y=frame.y + shaken.y) if shaken else frame)

    def _dwell(self, seconds: float) -> None:
        """A resting mouse is told what a long press would be, unless a move is being made."""
        if self._hover is None:
            return
        at, waited = self._hover
        self._hover = at, waited + seconds
        if waited < HOVER:
            return
        under = [actor for actor in self.hits.lying_at(at) if actor.piece.id in self.animator.goal]
        told = next((actor for actor in under if actor.piece.about or actor.piece.closeup), None)
        aiming = told is not None and under[0].piece.id in self.hits.direct and not under[0].piece.closeup
        if told is None or aiming or self.selected or self.gestures.contacts:
            self._hover = None
        elif told.piece.closeup and (told is under[0] or waited >= HOVER_FOR_WORDS):
            self._hover = None
            self._hovered = self.explain(at)
        elif waited >= HOVER_FOR_WORDS:
            self._hover = None
            self._caption(told, at)

    def _caption(self, actor: Actor, at: Vector2) -> None:
        actors, screen = self.animator.actors, self.animator.frames[SCREEN].rect
        lit = [box_of(actors[name]) for name in self.hits.usable(None) if name in actors]
        shown = overlays.caption(actor.piece.about, at, self._reader(actor, at, None), screen, self.unit, lit)
        self.animator.set_extra("~closeup", shown)
        self.explained, self._hovered = actor.declared, True

    def draw(self, screen: Surface, backdrop: Surface) -> bool:
        in_full, self._in_full = self._in_full, False
        self.painter.overview = not self.has_board or self.camera.shows_all(self.felt.inflate(4, 4))
        return self.painter.draw(
            screen,
            backdrop,
            self.animator,
            self.glows(),
            self.felt,
            self.unit,
            animating=self.cue_player.playing,
            zooming=self.camera.zooming and not in_full,
            in_full=in_full,
            effects=partial(strokes_of, self.cue_player.stage, self.atmosphere, self.painter.surfaces, self.felt),
        )

    def glows(self) -> dict[str, str]:
        """What is lit: where the piece in hand can go, or else all that can be used."""
        if carried := self.gestures.carried:
            return {target: USABLE for carry in carried for target in self.hits.targets(carry.actor.piece.id)}
        if self.selected:
            return dict.fromkeys(self.hits.targets(self.selected), USABLE) | {self.selected: CHOSEN}
        if self.cue_player.playing:
            return {}
        return dict.fromkeys(self._changed, CHANGED) | dict.fromkeys(self.hits.usable(None), USABLE)

    def come_to_rest(self) -> None:
        """Bring the pieces and the camera to rest, and have the next frame sharp."""
        self.reaching.update(self.keyboard.focus)
        self.cue_player.finish()
        self.atmosphere.rest()
        self.camera.arrive()
        self._aim()
        self._in_full = True

    def point_out(self, move: Move, times: int = 3, seconds: float = 1.5) -> None:
        """Have a ghost hand make a move."""
        start, end = self.animator.actors.get(move.pick), self.animator.actors.get(move.to or move.pick)
        if start and end:
            for actor in (start, end):
                if actor.piece.at.frame == BOARD and not self.camera.window.collidepoint(actor.home.point):
                    self.camera.go_to(board_box(actor.piece))
            ghost = overlays.ghost_hand(self.animator.frames[NOTICE])
            self.animator.set_extra("~hand", ghost, overlays.Pointing(start, end, times, seconds))

    def _ring_the_focus(self) -> None:
        actor, ring = self.animator.actors.get(self.keyboard.focus or ""), self.animator.extras.get("~focus")
        if actor is None:
            self.animator.set_extra("~focus", None)
            return
        width, height = actor.piece.look.size
        line = 4 * self.unit / actor.frame.scale
        piece = Piece(
            "~focus", Outline(width + 4 * line, height + 4 * line, CHOSEN, 14, line), actor.piece.at, layer=999
        )
        if ring is None or (ring.piece, ring.frame) != (piece, actor.frame):
            self.animator.set_extra("~focus", Actor(piece, actor.frame, 0))
