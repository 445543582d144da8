"""The one master of a match in play. It takes a controller's actions, and tells each controller what it may know."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deepseam.bots.worker import Thinker
from deepseam.match import Match, Seat, Step
from deepseam.rules.core import Action, Event
from deepseam.session.bot_player import BotPlayer
from deepseam.session.controllers import Cause, Controller, Unwatched, Update
from deepseam.session.privacy import Privacy
from deepseam.storage.autosave import Autosaver
from deepseam.storage.settings import Hands

SAVE_PATIENCE = 2.0
"""An action waits this many seconds at most for the last one's save, so that a crash never loses two."""

Forced = Callable[[Any, Sequence[Action]], Action | None]
"""From the onlookers' view and the actions that are no secret, the action that follows by itself, if one does."""


class ScreenView(Struct, frozen=True, kw_only=True):
    """All that the shared screen may show now."""

    view: Any
    """The deciding seat's view if its hand is on show, and otherwise the onlookers'."""
    actions: list[Action]
    """The legal actions, less the secret ones while the deciding seat's hand is hidden."""
    hands: dict[int, Any]
    """The view of each seat whose hand is face up."""


class Session:
    def __init__(
        self, match: Match, thinker: Thinker | None = None, autosaver: Autosaver | None = None, *, replay: bool = False
    ) -> None:
        """In a `replay` no choice is kept from anyone."""
        self.match = match
        self._replay = replay
        self.autosaver = autosaver
        self.step = 0
        """Rises with every change. A submission names the step that it saw, and is dropped if that has passed."""
        self.screen: Controller = Unwatched()
        """It controls each person's seat that has not been handed elsewhere."""
        self._messages: list[str] = []
        self.bots = BotPlayer(match, thinker or Thinker(inline=True), self._messages)
        self.privacy = Privacy(secret=match.game.hides_hands)
        self._hand_mode: Hands = "cover"
        self._elsewhere: dict[int, Controller] = {}
        self.cut_off: set[int] = set()
        """The seats that were handed elsewhere, and cannot be reached there now."""
        self._owned = {index for index, seat in enumerate(match.seats) if seat.owner.bot is None}
        """The seats that people began in, or have played."""
        self._runs: dict[int, int] = {}
        """For each action of a run that was submitted at once, where in the history that run began."""
        if len(self._owned) > 1 and any(seat.stand_in for seat in match.seats):
            self.privacy.someone_left()
        self._follow()
        self.save()

    def controller_of(self, seat: int) -> Controller:
        if self.match.seats[seat].bot is not None:
            return self.bots
        return self._elsewhere.get(seat, self.screen)

    def at_screen(self, seat: int | None) -> bool:
        """Whether a person at the shared screen plays this seat."""
        return seat is not None and self.controller_of(seat) is self.screen

    @property
    def elsewhere(self) -> dict[int, bool]:
        """The seats that people play away from the screen, and whether each can be reached."""
        return {seat: seat not in self.cut_off for seat in self._elsewhere if self.match.seats[seat].bot is None}

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot that decides now, if one does."""
        mover = self.match.to_move
        return None if mover is None else self.match.seats[mover].bot

    @property
    def people(self) -> int:
        return sum(seat.bot is None for seat in self.match.seats)

    def hand_over(self, seat: int, controller: Controller | None) -> None:
        """Have a person's seat controlled from elsewhere, or with None from the screen again."""
        if controller is None:
            self._elsewhere.pop(seat, None)
            self.cut_off.discard(seat)
        else:
            self._elsewhere[seat] = controller
        self.privacy.put_away()
        self._changed("seats")

    def change_seat(self, seat: int, who: Seat, *, for_good: bool = False) -> None:
        """Pass a seat to another person or a bot. A bot only stands in for a person, unless they go `for_good`."""
        if self._owned - {seat} and (who.bot is None or seat in self._owned):
            self.privacy.someone_left()
        if for_good:
            self._owned.discard(seat)
        self.match.seats[seat] = replace(who, stand_in=who.bot is not None and seat in self._owned)
        self.privacy.put_away()
        self._changed("seats")

    def submit(
        self, controller: Controller, actions: Sequence[Action], step: int, forced: Forced | None = None
    ) -> bool:
        """Play a run of actions for the seat that decides, and say whether it was taken.

        A stale or repeated submission, or another controller's, changes nothing. The run stops where another
        controller is to decide, and at an illegal action it raises IllegalAction. What is then `forced` on the same
        seat joins the run, so that one undo takes back both.
        """
        match, mover, start = self.match, self.match.to_move, len(self.match.steps)
        if step != self.step or mover is None or self.controller_of(mover) is not controller:
            return False
        if self.autosaver:
            self.autosaver.flush(SAVE_PATIENCE)
        try:
            for action in actions:
                if match.to_move is None or self.controller_of(match.to_move) is not controller:
                    break
                match.play(action)
                self._runs[len(match.steps) - 1] = start
            while forced and match.to_move == mover and (following := self._following(forced)):
                match.play(following)
                self._runs[len(match.steps) - 1] = start
        finally:
            if played := match.steps[start:]:
                self._played(mover, played)
        return True

    def _following(self, forced: Forced) -> Action | None:
        seen = self.public_view(self.match.state)
        return forced(seen.view, seen.actions)

    def public_view(self, state: Any) -> ScreenView:
        """A state as it is shown with every hand put away."""
        game = self.match.game
        view = game.view(state, None)
        actions = [action for action in game.legal_actions(state) if not game.is_secret(action, view)]
        return ScreenView(view=view, actions=actions, hands={})

    def _played(self, mover: int, steps: Sequence[Step]) -> None:
        if self.match.seats[mover].bot is None:
            self._owned.add(mover)
        drew = any(mover in (event.private or ()) for step in steps for event in step.events)
        if drew and self.match.to_move not in (mover, None):
            self.privacy.linger(mover)
        self._changed("played", steps)

    def is_unseen(self, action: Action) -> bool:
        """Whether nobody but its seat would know that a legal action has been played."""
        game = self.match.game
        events = game.apply(game.clone(self.match.state), action) if game.hides_hands else []
        return bool(events) and all(event.secret for event in events)

    def can_undo(self, controller: Controller) -> bool:
        return self._undo_point(controller) is not None

    def seat_to_undo(self, controller: Controller) -> int | None:
        """The seat whose submission undo would take back."""
        point = self._undo_point(controller)
        return None if point is None else self.match.steps[point].seat

    def undo(self, controller: Controller) -> None:
        """Take back the controller's last submission, with whatever bots have played since."""
        if (point := self._undo_point(controller)) is None:
            return
        while len(self.match.steps) > point:
            self.match.undo()
        self.privacy.lingering = None
        self._changed("undone")

    def _undo_point(self, controller: Controller) -> int | None:
        """A bot that is in the middle of its turn may have shown a card, so where hands are secret that stops undo."""
        match, floor = self.match, self.match.undo_floor
        secret = match.game.hides_hands
        past_bots = not (secret and self.bot_to_move) or match.game.options["forgiving_undo"]
        for index in range(len(match.steps) - 1, floor - 1, -1):
            player = self.controller_of(match.steps[index].seat)
            if player is controller:
                start = self._runs.get(index, index)
                return None if start < floor and secret else max(floor, start)
            if player is not self.bots or not past_bots:
                return None
        return None

    def update_for(self, seat: int | None, cause: Cause = "seats", steps: Sequence[Step] = ()) -> Update:
        """What a seat may know now, with what it saw of these steps."""
        match = self.match
        return Update(
            step=self.step,
            cause=cause,
            seat=seat,
            view=match.view(seat),
            events=[event for step in steps for event in step.seen_by(seat)],
            actions=match.legal_actions() if seat is not None and seat == match.to_move else [],
            by=steps[0].seat if steps else None,
        )

    def _changed(self, cause: Cause, steps: Sequence[Step] = ()) -> None:
        self.step += 1
        self.save()
        self._follow()
        self.bots.receive(self.update_for(None, cause, steps))
        self.screen.receive(replace(self.update_for(self.privacy.witness, cause, steps), played=len(steps)))
        for seat, controller in list(self._elsewhere.items()):
            controller.receive(self.update_for(seat, cause, steps))

    def screen_view(self, hand_mode: Hands) -> ScreenView:
        match, game, mover = self.match, self.match.game, self.match.to_move
        self._hand_mode = hand_mode
        self._follow()
        hands = {seat: match.view(seat) for seat in self.privacy.shown}
        if mover is not None and mover in hands:
            return ScreenView(view=hands[mover], actions=match.legal_actions(), hands=hands)
        if not game.hides_hands:
            return ScreenView(view=match.view(mover), actions=match.legal_actions(), hands=hands)
        view = match.view(None)
        actions = [action for action in match.legal_actions() if not game.is_secret(action, view)]
        return ScreenView(view=view, actions=actions, hands=hands)

    def _follow(self) -> None:
        """A choice that another person must not watch is made behind the cover, whatever the mode."""
        match, mover, mode = self.match, self.match.to_move, self._hand_mode
        at_screen = list(filter(self.at_screen, range(match.players)))
        if match.game.hides_hands and mover in at_screen and not self._replay:
            rivals = match.game.kept_from(match.view(None))
            mode = "cover" if any(match.seats[rival].bot is None for rival in rivals) else mode
        self.privacy.follow(at_screen, self.people, mover, mode)

    def screen_events(self) -> list[Event]:
        """The game so far, as the shared screen may tell it."""
        return [event for step in self.match.steps for event in step.seen_by(self.privacy.witness)]

    @property
    def saving(self) -> bool:
        return self.autosaver is not None and self.autosaver.busy

    def save(self) -> None:
        if self.autosaver:
            self.autosaver.save(self.match)

    def why_unsaved(self) -> str:
        """Why the game as it stands is not on the disk, after one more try; empty if it is."""
        return self.autosaver.why_unsaved() if self.autosaver else ""

    def take_messages(self) -> list[str]:
        """Trouble to tell the players of, each given once."""
        if self.autosaver and (trouble := self.autosaver.trouble()):
            self._messages.append(trouble)
        messages = self._messages.copy()
        self._messages.clear()
        return messages

    def close(self) -> None:
        self.bots.stop()
        if self.autosaver:
            self.autosaver.close()
