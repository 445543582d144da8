"""Playing at the shared screen: gestures are submitted to the session, and its updates become cues."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from deepseam.boards import Spread
from deepseam.boards.board import Choice
from deepseam.boards.notices import Notice, hint_notice
from deepseam.boards.parts import Packet, packet
from deepseam.boards.wording import is_playing
from deepseam.bots import Advice
from deepseam.language import _
from deepseam.rules.core import Action, IllegalAction
from deepseam.scenes.app import App
from deepseam.scenes.play.buttons import Tool, offer_control
from deepseam.scenes.play.changes import LastSeen
from deepseam.scenes.play.finale import finale
from deepseam.scenes.play.pacing import SECOND_THOUGHTS, BotPacing
from deepseam.scenes.play.refusals import why_not
from deepseam.scenes.play.snapshot import snapshot
from deepseam.scenes.play.telling import TellingScene
from deepseam.session import Session, Update
from deepseam.table.input.pointers import Key
from deepseam.table.model.cues import Cue, Play
from deepseam.table.model.moves import Control, Drop, Move
from deepseam.table.model.pieces import Piece, hand

TAPPING = 0.6
"""The cover and the results wait this many seconds after an idle tap, or the next of a run would press a button."""
FIRST_ROUNDS = 2
"""For so many turns each, the turn summary lies open for people who are new to a game."""
_SHORTCUTS = {"menu": ["escape"], "chair": ["escape"], "undo": ["u", "z"], "hint": ["h"], "log": ["l"], "rules": ["f1"]}


class PlayScene(TellingScene):
    def __init__(self, app: App, session: Session) -> None:
        self.session = session
        if app.phones and self.takes_phones:
            app.phones.sit_down(session)
        super().__init__(app, session)
        self.pacing = BotPacing(session, self._reach_for)
        self._last_seen = LastSeen()
        self._covered_at = -1
        self._tapping_until = 0.0
        self._grace = 0.0
        self._ended = False
        self._first_turn = self.match.game.turn(self.match.state)
        newcomer = self.match.game.id not in app.settings.known_games and session.people > 0
        self.sheets.summary_open = self.sheets.summary_unasked = newcomer and not self.match.over

    @property
    def aids(self) -> bool:
        """Whether Undo and Hint are offered."""
        return True

    @property
    def takes_phones(self) -> bool:
        return any(seat.owner.bot is None for seat in self.match.seats)

    def scripted(self) -> Action | None:
        """The move that a bot is to make in place of its own."""
        return None

    @property
    def reading(self) -> bool:
        """Whether the bots are to wait while the player reads."""
        return False

    @property
    def persons_turn(self) -> bool:
        """Whether a person at this screen can decide now."""
        return self.session.at_screen(self.match.to_move) and not self.holding

    @property
    def skipping(self) -> bool:
        return self.pacing.skipping

    @property
    def wants_hand(self) -> bool:
        """Whether the person to decide cannot go on until their hand is shown."""
        game = self.match.game
        hidden = game.hides_hands and self.sight.mover not in self.sight.hands
        return self.persons_turn and hidden and game.needs_hand(self.sight.view)

    def offered(self) -> list[Move]:
        return self.spread.moves if self.persons_turn or self.halfway else []

    def dress(self, spread: Spread) -> None:
        super().dress(spread)
        mover = self.match.to_move
        if self.holding:
            return
        if self.wants_hand:
            spread.prompt = _("Tap your hand to see it.")
        elif mover is not None and self.session.bot_to_move:
            spread.narrate(_("{name} is playing. Tap to hurry.").format(name=self.sight.names[mover]))
            if self.pacing.may_skip(self.board):
                offer_control(spread, self.seating, "skip", _("Skip to my turn"), self._skip)
        elif mover is not None and not self.persons_turn:
            self._dress_for_phone(spread, mover)
        elif self._ended and self.match.over:
            spread.choices["results"] = Choice(_("Results"), self.board.needs.roles[-1])
            spread.controls.append(Control(piece="results", tap=partial(self._show_results, self.seating.focus)))

    def _dress_for_phone(self, spread: Spread, mover: int) -> None:
        name, phones = self.sight.names[mover], self.app.phones
        if mover not in self.session.cut_off or phones is None:
            spread.narrate(is_playing(name))
            return
        spread.narrate(_("{name}'s phone is cut off. Wake it, or play here.").format(name=name), everyone=True)
        offer_control(spread, self.seating, "play-here", _("Play here"), partial(phones.take_back, mover))
        offer_control(spread, self.seating, "phones", _("Phones"), self.app.routes.phones)

    def put_hands_away(self) -> None:
        if not self.holding:
            self._covered_at = self.session.step  # Or the cover would come straight back.
        super().put_hands_away()

    def _skip(self) -> None:
        self.pacing.skipping = True
        self.refresh()

    def tools(self) -> list[Tool]:
        routes, mover = self.app.routes, self.match.to_move
        undoing = mover if self.draft is not None else self.session.seat_to_undo(self)
        return [
            Tool("undo", _("Undo"), self.undo if self.aids and undoing is not None else None, only_for=undoing),
            Tool("hint", _("Hint"), self.hint if self.aids and self.persons_turn else None, only_for=mover),
            Tool("menu", _("Menu"), partial(routes.pause, self.session)),
            self.fit_tool,
            Tool("log", _("Game log"), self.sheets.toggle_log),
            Tool("rules", _("Rules"), self.open_rules, lit=bool(self.notice and self.notice.rule)),
        ]

    def key(self, key: Key) -> None:
        for tool in self.tools():
            if tool.call and key.name in _SHORTCUTS.get(tool.key, ()):
                self._asked_by(self.seating.focus)
                self.table.work(Control(piece=tool.key, tap=tool.call))

    @property
    def _first_turns(self) -> bool:
        return self.match.game.turn(self.match.state) - self._first_turn < FIRST_ROUNDS * self.match.players

    def _retire_summary(self, *, own: bool) -> None:
        """It goes once the first turns are over, or if it was asked for, with the next move."""
        if self.sheets.summary_unasked and self._first_turns and not self.match.over:
            return
        if own or self.sheets.summary_unasked:
            self.sheets.summary_open = self.sheets.summary_unasked = False
        known = self.app.settings.known_games
        if own and not self._first_turns and self.match.game.id not in known:
            self.app.change(known_games=[*known, self.match.game.id])

    def made(self, move: Move) -> None:
        if self.interlude and self.halfway:
            self._show(self.interlude.update)
            return
        if move.play:
            mover, by_button = self.match.to_move, move.pick in self.spread.choices
            self.submit(move.play)
            unasked = not by_button and self.match.to_move not in (mover, None)
            self._grace = SECOND_THOUGHTS if unasked and not self.holding and self.session.can_undo(self) else 0
            return
        self.draft = move.draft
        self.notice = None
        if not move.silent:
            self.app.sounds.play("tick", 0.4)
        self.refresh()

    def submit(self, actions: Sequence[Action]) -> None:
        try:
            self.session.submit(self, actions, self.step_shown, self._forced)
        except IllegalAction as error:
            self.app.messages.append(self.board.explain_refusal(error.refusal) if error.refusal else str(error))
            self.draft = None
            self.refresh()

    def _forced(self, view: Any, actions: Sequence[Action]) -> Action | None:
        action = self.board.forced(view, actions)
        return action if self.scripted() in (None, action) else None

    def receive(self, update: Update) -> None:
        own = self.session.at_screen(update.by)
        self.pacing.reset(unseen=update.cause == "played" and not update.events)
        from_phone = update.by in self.session.elsewhere and self.match.to_move != update.by
        self._grace = SECOND_THOUGHTS if from_phone and self.match.can_undo else 0
        if update.cause != "played":
            self.table.stop_pointing()
        if update.cause == "undone":
            self._last_seen = LastSeen()
            self._ended = False
        if own:
            self.notice = None
            self.table.reaching.lower()
            self._tapping_until = 0
            self._last_seen.forget(self._onlooker(update.by))
        self._retire_summary(own=own)
        super().receive(update)

    def _show(self, update: Update) -> None:
        super()._show(update)
        if self.session.at_screen(update.by):
            self._last_seen.note(self._onlooker(update.by), self.spread.pieces)

    def closing_cues(self, update: Update) -> list[Cue]:
        if update.cause != "played":
            return []
        if self.match.over:
            return finale(self.match, self.board)
        return [Play("turn", 0.5)] if self.persons_turn and not self.session.at_screen(update.by) else []

    def _onlooker(self, seat: int | None) -> int | None:
        """Behind a cover each person has their own last sight of the table; otherwise all share one."""
        return seat if self.privacy.mode == "cover" else None

    def changed(self) -> list[str]:
        if self.draft is not None or not self.persons_turn:
            return []
        return self._last_seen.changed(self._onlooker(self.sight.mover), self.spread.pieces)

    def undo(self) -> None:
        """Put down a draft, or else take back the last gesture."""
        self.notice = self.table.selected = None
        if self.draft is None and self.session.can_undo(self):
            self.session.undo(self)
        else:
            self.draft = None
            self.refresh()

    def hint(self) -> None:
        """Ask for the move that `normal` would make. A ghost hand shows it once it is known."""
        mover = self.match.to_move
        if mover is None:
            return
        self.table.selected = None
        self.privacy.close_glances()
        if self._keeps_secrets(mover):
            self.tell(Notice(_("A hint may speak of your hand. Tap your hand to show it first.")))
            self.table.point_out(Move(packet(mover)))
            return
        self.session.bots.ask_advice()
        if advice := self.session.bots.advice():
            self._advise(advice)
        elif self.session.bots.advising:
            self.tell(Notice(_("Thinking…")))

    def _advise(self, advice: Advice) -> None:
        if self.match.to_move is None or self._keeps_secrets(self.match.to_move):
            return  # The hand was put away while the hint was being worked out.
        if self.board.move_for(self.sight, self.spread, advice.plan) is None:
            self.draft = None
        self.tell(hint_notice(self.board, self.sight, self.spread, advice))
        if move := self.board.move_for(self.sight, self.spread, advice.plan):
            self.table.point_out(move)

    def _keeps_secrets(self, mover: int) -> bool:
        """Whether the deciding seat has a card or a move that is not on show."""
        if not self.match.game.hides_hands or mover in self.sight.hands:
            return False
        held = self.table.animator.goal[packet(mover)].look
        return not isinstance(held, Packet) or held.count > 0 or self.sight.actions != self.match.legal_actions()

    def _reach_for(self, action: Action) -> bool:
        """Show a bot's hand reaching for its move, if all may see that."""
        move = self.board.move_for(self.sight, self.spread, [action]) if action in self.sight.actions else None
        if move is None or move.pick not in self.table.animator.actors:
            return False
        self.table.point_out(move, 1, 0.75)
        return True

    def missed(self, piece: Piece, drop: Drop | None) -> bool:
        waiting = [hand(seat) for seat in range(self.match.players) if seat != self.sight.mover]
        if self.seating.flat and piece.at.frame in waiting:
            return False  # Those who wait may finger their own cards.
        meant = self.board.attempt(self.sight, piece, drop) if self.persons_turn and not self.wants_hand else None
        if notice := why_not(self.match, self.board, self.sight, meant):
            self.app.sounds.play("refuse", 0.6)
            self.tell(notice)
        return notice is not None

    def hurried(self) -> None:
        self._tapping_until = self.app.clock + TAPPING
        self._grace = 0
        if not self.holding:
            self.pacing.hurry()
        super().hurried()

    @property
    def busy(self) -> bool:
        bots_at_work = self.session.bots.advising or (self.session.bot_to_move is not None and not self.holding)
        return super().busy or bots_at_work or self._grace > 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.at_screen(self.match.to_move) and (advice := self.session.bots.advice()):
            self._advise(advice)
        if self.sight.phones != self.session.elsewhere and not self.table.cue_player.playing:
            self.refresh()
        self.pacing.think(self.scripted())
        self.app.messages += self.session.take_messages()
        cues = self.table.cue_player
        self._grace -= 0 if cues.playing else seconds
        if self.holding or self._grace > 0 or self._pressing_undo:
            return
        if self.session.bot_to_move and not self.reading:
            watching = cues.playing or bool(self.table.gestures.carried)
            self.pacing.update(seconds, watching=watching, brisk=self.board.haste(self.sight) > 1)
        if not cues.busy and not self.holding and self.app.clock >= self._tapping_until:
            self._move_on()

    @property
    def _pressing_undo(self) -> bool:
        """That press hurries the bots like any other, and one of them would roll before it is let go."""
        return any(
            (contact.name or "").partition(":")[0] == "undo" for contact in self.table.gestures.contacts.values()
        )

    def _move_on(self) -> None:
        """With the table at rest: to the results, or to the cover of the next person."""
        mover = self.match.to_move
        if mover is None:
            if not self._ended:
                self._ended = True
                winners = self.match.result.winners if self.match.result else ()
                self._show_results(next(filter(self.session.at_screen, winners), self._attended[0]))
        elif self.privacy.mode == "cover" and self.wants_hand and self._covered_at != self.session.step:
            self._covered_at = self.session.step
            self.toggle_hand(mover)

    def _show_results(self, seat: int) -> None:
        self._asked_by(seat)
        self.app.routes.results(self.session)

    def close(self) -> None:
        if self.session.autosaver:
            self.session.autosaver.save_picture(self._picture())
        self.session.close()

    def _picture(self) -> bytes:
        """The table for the shelf of saved games, with every hand put away."""
        self.privacy.put_away()
        self.notice = self.draft = self.interlude = None
        self.news.clear()
        return snapshot(self)
