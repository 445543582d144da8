"""The bots' turns, at a pace that can be followed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deepseam.bots import bot_rng
from deepseam.rules.core import Action
from deepseam.table.theme import comfort

if TYPE_CHECKING:
    from deepseam.scenes.play.scene import PlayScene

BEFORE_A_MOVE, REACHING = 0.3, 0.5
"""Seconds for which a bot lets the table lie still, and for which its hand is then seen to reach."""


class Opponents:
    def __init__(self, scene: PlayScene) -> None:
        self.scene = scene
        self._asked = self._reaching = self._hurried = self._secret = False
        self._action: Action | None = None
        self._wait, self._turn = 0.0, -1

    @property
    def level(self) -> str | None:
        """The level of the bot that decides now, if one does."""
        match = self.scene.match
        return None if match.to_move is None else match.seats[match.to_move].bot

    @property
    def _game_turn(self) -> int:
        return self.scene.match.game.turn(self.scene.match.state)

    def reset(self, *, unseen: bool = False) -> None:
        """The position or the seats have changed. An `unseen` step leaves the clock alone, so as not to betray it."""
        if self._asked and self._action is None:
            self.scene.app.thinker.cancel()
        self._asked, self._reaching, self._action = False, False, None
        self._wait = self._wait if unseen else BEFORE_A_MOVE
        self._hurried = self._hurried and self.level is not None and self._game_turn == self._turn

    def hurry(self) -> None:
        """Play the rest of this bot's turn without pauses."""
        self._hurried, self._turn = self.level is not None, self._game_turn

    def update(self, seconds: float) -> None:
        scene = self.scene
        if (level := self.level) is None:
            return
        if self._action is None:
            self._action = scene.scripted() or self.decide(level)
            self._secret = self._action is not None and self._is_secret(self._action)
        if scene.reading:
            return
        watching = scene.table.cue_player.playing or scene.table.gestures.carried
        if not watching:
            self._wait -= seconds * comfort.speed
        if (watching or self._wait > 0) and not (self._hurried or self._secret):
            return
        if self._action is None or (scene.autosaver and scene.autosaver.busy):
            return
        if not (self._reaching or self._hurried) and scene.reach_for(self._action):
            self._reaching, self._wait = True, REACHING
        else:
            scene.play([self._action])

    def _is_secret(self, action: Action) -> bool:
        """Steps that nobody else sees are taken during the pause before the next that they do."""
        match = self.scene.match
        events = match.game.apply(match.game.clone(match.state), action) if self.scene.board.hides_hands else []
        return bool(events) and all(event.secret for event in events)

    def decide(self, level: str) -> Action | None:
        """The bot's action, once it has one."""
        match, thinker = self.scene.match, self.scene.app.thinker
        if not self._asked:
            self._asked = True
            rng = bot_rng(match.seed, len(match.steps))
            thinker.ask(match.game, level, match.view(match.to_move), match.legal_actions(), rng)
        return thinker.answer()
