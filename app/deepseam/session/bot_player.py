"""The controller of the bots' seats, and the giver of hints. Both think off the frame loop."""

from __future__ import annotations

import logging

from deepseam.bots import Advice, bot_rng
from deepseam.bots.worker import BotFailure, Thinker
from deepseam.language import _
from deepseam.match import Match
from deepseam.rules.core import Action
from deepseam.session.controllers import Update

_log = logging.getLogger(__name__)


class BotPlayer:
    def __init__(self, match: Match, thinker: Thinker, messages: list[str]) -> None:
        self._match = match
        self._thinker = thinker
        self._messages = messages
        self._thinking = False
        self._action: Action | None = None
        self._has_failed = False
        self.advising = False
        """Whether a hint has been asked for and not yet given."""

    def receive(self, update: Update) -> None:
        self.stop()

    def stop(self) -> None:
        """Drop whatever was being thought about."""
        if self._thinking or self.advising:
            self._thinker.cancel()
        self._thinking = self.advising = False
        self._action = None

    def action(self, level: str) -> Action | None:
        """What a bot of this level plays now; None while it is thinking. Ask again until there is an answer."""
        if self._action is not None:
            return self._action
        match = self._match
        legal, rng = match.legal_actions(), bot_rng(match.seed, len(match.steps))
        if not self._thinking:
            self._thinking = True
            self._thinker.ask(match.game, level, match.view(match.to_move), legal, rng)
        try:
            answer = self._thinker.answer()
            if answer is not None and answer not in legal:
                raise BotFailure(f"'{answer}' is not legal")
        except BotFailure as failure:
            self._report(failure)
            answer = rng.choice(legal)
        if isinstance(answer, Action):
            self._thinking = False
            self._action = answer
        return self._action

    def _report(self, failure: BotFailure) -> None:
        match = self._match
        _log.error(
            "A bot failed in %s, seed %s, after %s actions: %s", match.game.id, match.seed, len(match.steps), failure
        )
        if not self._has_failed:
            self._has_failed = True
            self._messages.append(_("A bot could not decide, so it moved at random. The cause is in deepseam.log."))

    def ask_advice(self) -> None:
        """Start on a hint for the seat that decides."""
        match = self._match
        rng = bot_rng(match.seed, len(match.steps))
        self.advising = True
        self._thinker.ask(match.game, None, match.view(match.to_move), match.legal_actions(), rng)

    def advice(self) -> Advice | None:
        """The hint, given once; None while it is being worked out, or if none was asked for."""
        if not self.advising:
            return None
        try:
            answer = self._thinker.answer()
        except BotFailure as failure:
            _log.error("A hint failed: %s", failure)
            self._messages.append(_("No hint could be worked out. The cause is in deepseam.log."))
            self.advising = False
            return None
        self.advising = answer is None
        return answer if isinstance(answer, Advice) else None
