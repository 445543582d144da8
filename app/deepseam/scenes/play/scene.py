"""Playing a match: gestures become actions, and events become cues."""

from __future__ import annotations

import io
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from deepseam.boards import Spread
from deepseam.boards.parts import Packet, packet
from deepseam.bots import Bot, bot_rng
from deepseam.language import _
from deepseam.match import Match, Seat
from deepseam.rules.core import Action, IllegalAction, Refusal
from deepseam.scenes.play.chrome import Control, Notice
from deepseam.scenes.play.opponents import Opponents
from deepseam.scenes.play.viewing import MatchScene, outcome
from deepseam.storage.autosave import Autosaver
from deepseam.table.input.pointers import Key
from deepseam.table.model.cues import Announce, Burst, Cue, Play
from deepseam.table.model.pieces import BOARD, NOTICE, Drop, Move, Piece, Spot

if TYPE_CHECKING:
    from deepseam.scenes.app import App

MOST_MARKED = 10
"""More changes than this are a new table, and marking them all would tell nothing."""
PICTURE_WIDTH = 480
SAVE_PATIENCE = 2.0
"""An action waits this many seconds at most for the last one's save, so that a crash never loses two."""
TAPPING = 0.6
"""The cover and the results wait this many seconds after an idle tap, or the next of a run would press a button."""


class PlayScene(MatchScene):
    def __init__(self, app: App, match: Match, autosaver: Autosaver | None = None) -> None:
        super().__init__(app, match)
        self.autosaver = autosaver
        self.opponents = Opponents(self)
        self._runs: dict[int, int] = {}
        """For each action of a run that one gesture committed, where in the history that run began."""
        self._last_seen: dict[int | None, dict[str, Piece]] = {}
        self._covered_at = -1
        self._tapping_until = 0.0
        self._ended = False
        self._save()

    @property
    def aids(self) -> bool:
        """Whether Undo and Hint are offered."""
        return True

    @property
    def hand_mode(self) -> str:
        """A choice that another person must not watch is made behind the cover, whatever the setting."""
        seats, mover = self.match.seats, self.match.to_move
        rivals = self.board.kept_from(self.match.view(None)) if self.board.hides_hands else ()
        if mover is not None and seats[mover].bot is None and any(seats[rival].bot is None for rival in rivals):
            return "cover"
        return super().hand_mode

    def scripted(self) -> Action | None:
        """The move that a bot is to make in place of its own."""
        return None

    @property
    def reading(self) -> bool:
        """Whether the bots are to wait while the player reads."""
        return False

    @property
    def persons_turn(self) -> bool:
        return not self.match.over and self.opponents.level is None

    @property
    def wants_hand(self) -> bool:
        """Whether the person to decide cannot go on until their hand is shown."""
        hidden = self.board.hides_hands and self.sight.mover not in self.sight.hands
        return self.persons_turn and hidden and self.board.needs_hand(self.sight.view)

    def offered(self) -> list[Move]:
        return self.spread.moves if self.persons_turn else []

    def dress(self, spread: Spread) -> None:
        if self.wants_hand:
            spread.prompt = _("Tap your hand to see it.")
        elif self.opponents.level:
            spread.prompt = _("is playing. Tap to hurry.")
        elif self._ended and self.match.over:
            spread.choices["results"] = _("Results")
            spread.allow(Move("results", call=partial(self.app.routes.results, self)))

    def controls(self) -> list[Control]:
        routes = self.app.routes
        can_undo = self.aids and (self.draft is not None or self._undo_point() is not None)
        return [
            Control("undo", _("Undo"), self.undo if can_undo else None),
            Control("hint", _("Hint"), self.hint if self.aids and self.persons_turn else None),
            *super().controls(),
            Control("log", _("Game log"), partial(routes.log, self)),
            Control("rules", _("Rules"), partial(routes.rules, self.match.game)),
            Control("menu", _("Menu"), partial(routes.pause, self)),
        ]

    def key(self, key: Key) -> None:
        name = {"escape": "menu", "u": "undo", "z": "undo", "h": "hint", "l": "log", "f1": "rules"}.get(key.name)
        if move := self.table.hits.tap(name or ""):
            self.table.make(move)

    def made(self, move: Move) -> None:
        if move.play:
            self.play(move.play)
        else:
            self.draft, self.notice = move.draft, None
            if not move.silent:
                self.app.sounds.play("tick", 0.4)
            self.refresh()

    def play(self, actions: Sequence[Action]) -> None:
        """Commit a run of actions, save, and show what happened."""
        match, before, start, by_person = self.match, self.sight, len(self.match.steps), self.persons_turn
        if self.autosaver:
            self.autosaver.flush(SAVE_PATIENCE)
        try:
            for action in actions:
                match.play(action)
                self._runs[len(match.steps) - 1] = start
        except IllegalAction as error:
            self.app.messages.append(self.board.explain_refusal(error.refusal) if error.refusal else str(error))
        self._save()
        self.draft = None
        self.notice = None if by_person else self.notice
        events = [event for step in match.steps[start:] for event in step.seen_by(self.privacy.witness)]
        self.opponents.reset(unseen=not events)
        if by_person:
            self._tapping_until = 0
            self._last_seen.pop(self._looker(before.mover), None)
        arrangement = self.lay_out()
        cues = self.board.cues(events, before, self.sight)
        self.table.show(arrangement, [*cues, *self._closing_cues(by_person)])
        if by_person:
            self._last_seen[self._looker(before.mover)] = self._board_pieces()

    def _closing_cues(self, by_person: bool) -> list[Cue]:
        if result := self.match.result:
            cheer = [Play("win"), Burst(Spot(NOTICE, 0, 0), count=26, reach=420, size=56)] if result.winners else []
            return [Play(wait=0.5), *cheer, Announce(outcome(self.match), "table/trophy" if cheer else "", wait=2)]
        return [Play("turn", 0.5)] if self.persons_turn and not by_person else []

    def _looker(self, seat: int | None) -> int | None:
        """Behind a cover each person has their own last sight of the table; otherwise all share one."""
        return seat if self.privacy.mode == "cover" else None

    def _board_pieces(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.spread.pieces if piece.at.frame == BOARD and piece.height}

    def changed(self) -> list[str]:
        seen = self._last_seen.get(self._looker(self.sight.mover))
        if seen is None or self.draft is not None or not self.persons_turn:
            return []
        names = [
            name
            for name, piece in self._board_pieces().items()
            if not piece.slot and (name not in seen or (seen[name].at, seen[name].look) != (piece.at, piece.look))
        ]
        return names if len(names) <= MOST_MARKED else []

    def _undo_point(self) -> int | None:
        """Where the history stood before a person's last gesture, if undo can get there."""
        match, floor = self.match, self.match.undo_floor
        for index in range(len(match.steps) - 1, floor - 1, -1):
            if match.seats[match.steps[index].seat].bot is None:
                start = self._runs.get(index, index)
                return None if start < floor and self.board.hides_hands else max(floor, start)
        return None

    def undo(self) -> None:
        if self.draft is None and (point := self._undo_point()) is not None:
            while len(self.match.steps) > point:
                self.match.undo()
            self._save()
            self._last_seen.clear()
            self._ended, self._covered_at = False, -1
            self.opponents.reset()
        self.draft = self.notice = self.table.selected = None
        self.refresh()

    def hint(self) -> None:
        """A ghost hand makes the move that `normal` would, with its reason."""
        match, mover = self.match, self.match.to_move
        if mover is None:
            return
        self.table.selected = None
        self.privacy.close_glances()
        if self._keeps_secrets(mover):
            self.tell(Notice(_("A hint may speak of your hand. Tap your hand to show it first.")))
            self.table.point_out(Move(packet(mover)))
            return
        advice = Bot(match.game).advise(match.view(mover), self.sight.actions, bot_rng(match.seed, len(match.steps)))
        if self.board.move_for(self.sight, self.spread, advice.plan) is None:
            self.draft = None
        self.tell(Notice(self.board.explain_reason(advice.reason, self.sight.names)))
        if move := self.board.move_for(self.sight, self.spread, advice.plan):
            self.table.point_out(move)

    def _keeps_secrets(self, mover: int) -> bool:
        """Whether the deciding seat has a card or a move that is not on show."""
        if not self.board.hides_hands or mover in self.sight.hands:
            return False
        held = self.table.animator.goal[packet(mover)].look
        return not isinstance(held, Packet) or held.count > 0 or self.sight.actions != self.match.legal_actions()

    def reach_for(self, action: Action) -> bool:
        """Show a bot's hand reaching for its move, if all may see that."""
        move = self.board.move_for(self.sight, self.spread, [action]) if action in self.sight.actions else None
        if move is None or move.pick not in self.table.animator.actors:
            return False
        self.table.point_out(move, 1, 0.75)
        return True

    def missed(self, piece: str, drop: Drop | None) -> bool:
        meant = self.board.attempt(self.sight, piece, drop) if self.persons_turn and not self.wants_hand else None
        if isinstance(meant, Action) and self.board.is_secret(meant, self.match.view(None)):
            meant = meant if self.sight.mover in self.sight.hands or not self.board.hides_hands else None
        refusal = self.match.why_not(meant) if isinstance(meant, Action) else meant
        if not isinstance(refusal, Refusal):
            return False
        marks = self.board.marks(self.sight, meant, refusal) if isinstance(meant, Action) else []
        self.app.sounds.play("refuse", 0.6)
        self.tell(Notice(self.board.explain_refusal(refusal), "close", refusal.rule, marks))
        return True

    def hurried(self) -> None:
        self._tapping_until = self.app.clock + TAPPING
        self.opponents.hurry()

    def change_seat(self, seat: int, who: Seat) -> None:
        """Pass a seat to another person or a bot, in mid-game."""
        self.match.seats[seat] = who
        self.draft = None
        self.table.stop_pointing()
        self.privacy.put_away()
        self.opponents.reset()
        self._save()
        self.refresh()

    @property
    def busy(self) -> bool:
        return super().busy or self.opponents.level is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.autosaver and (trouble := self.autosaver.trouble()):
            self.app.messages.append(trouble)
        self.opponents.update(seconds)
        if self.table.cue_player.busy or self.app.clock < self._tapping_until:
            return
        mover = self.match.to_move
        if mover is None and not self._ended:
            self._ended = True
            self.app.routes.results(self)
        elif (
            mover is not None
            and self.privacy.mode == "cover"
            and self.wants_hand
            and self._covered_at != len(self.match.steps)
        ):
            self._covered_at = len(self.match.steps)
            self.toggle_hand(mover)

    def _save(self) -> None:
        if self.autosaver:
            self.autosaver.save(self.match)

    def close(self) -> None:
        self.opponents.reset()
        if self.autosaver:
            self.autosaver.save_picture(self._picture())
            self.autosaver.close()

    def _picture(self) -> bytes:
        """The table for the shelf of saved games, with every hand put away."""
        self.privacy.put_away()
        self.notice = self.draft = None
        self.enter()
        whole = pygame.Surface(self.app.size)
        self.draw(whole)
        png = io.BytesIO()
        size = PICTURE_WIDTH, max(1, PICTURE_WIDTH * whole.height // whole.width)
        pygame.image.save(pygame.transform.smoothscale(whole, size), png, "picture.png")
        return png.getvalue()
