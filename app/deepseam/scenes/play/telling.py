"""A match that is shown as it is played: the news, and calling everyone back before an outcome."""

from __future__ import annotations

from dataclasses import replace

from msgspec import structs

from deepseam.boards import Spread
from deepseam.boards.board import Halfway
from deepseam.language import _
from deepseam.scenes.app import App
from deepseam.scenes.play import hands
from deepseam.scenes.play.buttons import offer_control
from deepseam.scenes.play.game_log import Row, rows_of
from deepseam.scenes.play.interlude import GLIMPSE, LINGERING, Interlude
from deepseam.scenes.play.news import News, Recap
from deepseam.scenes.play.viewing import MatchScene
from deepseam.session import Session, Update
from deepseam.table.model.moves import Control


class TellingScene(MatchScene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.news = News()
        self.interlude: Interlude | None = None
        self._lingered = 0.0
        self._haste = 1.0
        """How many times faster than usual the cues of the last move run."""

    @property
    def holding(self) -> bool:
        """Whether play waits for a hand to go down, or for people to look back."""
        return self.interlude is not None or self.privacy.lingering is not None

    @property
    def halfway(self) -> Halfway | None:
        """The point at which the last move's showing waits for a gesture."""
        return self.interlude.halfway if self.interlude else None

    @property
    def skipping(self) -> bool:
        """Whether moves are made without being shown."""
        return False

    def receive(self, update: Update) -> None:
        self._lingered = 0
        if update.cause == "undone":
            self.news.clear()
        elif self.interlude and update.cause == "played":
            held = self.interlude.update
            update = structs.replace(update, events=held.events + update.events, played=held.played + update.played)
        elif self.interlude:
            self._show(self.interlude.update)
        self.interlude = self._interlude_before(update) if update.cause == "played" else None
        if self.interlude is None:
            self._show(update)
            return
        self.draft = None
        if self.halfway:
            self.privacy.put_away()
            self.table.show(self.lay_out(), self.board.cues_to_halfway(self.sight))
        elif self.privacy.lingering is None:
            self.put_hands_away()
        else:
            self.refresh()

    def _interlude_before(self, update: Update) -> Interlude | None:
        """Nobody is called back only to be sent away again at once, with nothing to see."""
        session, game, mover = self.session, self.match.game, self.match.to_move
        reports = self.chronicle.of_events(update.events)
        private = self.privacy.mode != "open" or game.kept_from(self.sight.view)
        goes_down = mover != update.by or any(report.moment for report in reports)
        calls = bool(private and goes_down and update.by in self.sight.hands and not self.privacy.alone)
        if calls and not any(report.news for report in reports) and session.at_screen(mover):
            calls = not game.needs_hand(self.match.view(None))
        awaited = [] if self.privacy.alone else list(filter(session.at_screen, self.board.awaited(update.events)))
        halfway = self.board.halfway(update.events)
        halfway = halfway if halfway and session.at_screen(halfway.seat) else None
        if not (calls or awaited or halfway):
            return None
        before = self.match.state_after(len(self.match.steps) - update.played)
        return Interlude(update, before, awaited, calls=calls, halfway=halfway)

    def _show(self, update: Update) -> None:
        self.interlude = None
        self.news.add(self.chronicle.of_events(update.events))
        self._haste = 1 if self.session.at_screen(update.by) else self.board.haste(self.sight)
        if self.skipping:
            self.refresh()
        else:
            super().receive(update)

    def put_hands_away(self) -> None:
        self.privacy.put_away()
        self.draft = self.notice = None
        called = self.interlude.calls if self.interlude else self.privacy.mode == "cover"
        self.app.sounds.play("card", 0.6)
        self.app.sounds.play("look-back" if called else "")
        if self.table.cue_player.playing:
            self.table.cue_player.finish()
        self.refresh()

    def _lay_board(self) -> None:
        """In an interlude it is the board before the move, with the new hand of a seat that lingers over it."""
        if self.interlude is None:
            super()._lay_board()
            return
        seen, seat = self.session.public_view(self.interlude.state), self.interlude.update.by or 0
        if halfway := self.halfway:
            self.sight = replace(self._sight_of(seen, halfway.seat, halfway.seat), actions=(), halfway=halfway.shown)
            self.spread = self.board.lay_out(self.sight)
            return
        if self.privacy.lingering is None:
            self.sight = self._sight_of(seen, seat, self.seating.focus)
            self.spread = self.board.lay_out(self.sight)
            return
        now = self.look()
        self.spread = self.board.lay_out(replace(now, view=seen.view, mover=seat, actions=seen.actions, hands={}))
        hands.with_hand_of(self.spread, self.board.lay_out(now), seat)
        self.sight = replace(now, view=seen.view, mover=seat, actions=seen.actions)

    def _log(self) -> list[Row]:
        """It does not give away an outcome that waits to be shown."""
        if self.interlude is None:
            return super()._log()
        self.chronicle.match = self.match.branch(len(self.match.steps) - self.interlude.update.played)
        rows = rows_of(self.chronicle, self.privacy.witness)
        self.chronicle.match = self.match
        return rows

    def _looks_at_hands(self) -> list[Control]:
        return [] if self.interlude else super()._looks_at_hands()

    def dress(self, spread: Spread) -> None:
        if self.privacy.lingering is not None:
            spread.prompt = _("This is your hand now. Tap to put it away.")
        elif self.interlude:
            self.interlude.dress(spread, self.seating, self.sight.names, self.refresh)
        if self.privacy.mode != "open" and self.seating.focus in self.sight.hands:
            offer_control(spread, self.seating, "put-away", _("Put hand away"), self.put_hands_away)

    def _lay_news(self, spread: Spread) -> None:
        mover = self.match.to_move
        deciding = mover is not None and self.session.at_screen(mover) and not self.holding
        recap = Recap(mover, self.chronicle.recap(mover)) if mover is not None and deciding else None
        self.news.lay(spread, self.seating, self.match.seats, recap)

    def hurried(self) -> None:
        if self.privacy.lingering is not None:
            self._lingered = LINGERING if self._lingered >= GLIMPSE else self._lingered
        elif self.interlude:
            self.interlude.hurry()

    @property
    def busy(self) -> bool:
        waiting_for_people = self.interlude is not None and self.interlude.waits_for_people
        return super().busy or self.privacy.lingering is not None or (self.holding and not waiting_for_people)

    def update(self, seconds: float) -> None:
        """Nothing changes under a finger, which would find other pieces there when it lifts."""
        playing = self.table.cue_player.playing
        super().update(seconds * self._haste if playing else seconds)
        untouched = not self.table.gestures.contacts
        if self.privacy.lingering is not None:
            self._lingered += 0 if self.table.cue_player.busy else seconds
            if self._lingered >= LINGERING and untouched:
                self.put_hands_away()
        elif self.interlude:
            if self.interlude.wait(seconds) and untouched:
                self._show(self.interlude.update)
        elif not playing and untouched and self.news.age(seconds):
            self._refresh_buttons()
