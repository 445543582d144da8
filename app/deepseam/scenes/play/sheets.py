"""Which of the turn summary, the log and the rules lies open beside the board."""

from __future__ import annotations

from collections.abc import Callable

from deepseam.boards.manual import Manual
from deepseam.scenes.app import App
from deepseam.scenes.play.asides import Aside, summary
from deepseam.scenes.play.game_log import GameLog, Row
from deepseam.scenes.play.reader import READER, Reader
from deepseam.scenes.play.rules_sheet import RulesSheet
from deepseam.table.input.pointers import Input, Key, Touch, Wheel
from deepseam.table.layout.seating import Seating


class Sheets:
    def __init__(self, app: App, manual: Manual, log: Callable[[], list[Row]], changed: Callable[[], object]) -> None:
        self._log = log
        self._app = app
        self._manual = manual
        self._changed = changed
        self.reader: Reader | GameLog | None = None
        self.summary_open = False
        self.summary_unasked = False
        """Whether the summary has opened by itself, for a newcomer."""

    def asides(self, seating: Seating) -> list[Aside]:
        if self.reader:
            return [self.reader.aside(seating)]
        if self.summary_open:
            return [summary(self._manual, seating, self.toggle_summary, standing=self.summary_unasked)]
        return []

    def toggle_summary(self) -> None:
        self.summary_open = not self.summary_open or self.reader is not None
        self.summary_unasked = False
        self._show(None)

    def toggle_rules(self, rule: str = "") -> None:
        """They open at `rule`, if one is given."""
        facing = self._app.facing
        again = isinstance(self.reader, RulesSheet) and self.reader.facing == facing and not rule
        self._show(None if again else RulesSheet(self._manual, rule, facing, self._changed, self._close))

    def toggle_log(self) -> None:
        facing = self._app.facing
        again = isinstance(self.reader, GameLog) and self.reader.facing == facing
        self._show(None if again else GameLog(self._log, facing, self._changed, self._close))

    def _close(self) -> None:
        self._show(None)

    def _show(self, reader: Reader | GameLog | None) -> None:
        self.reader = reader
        self._app.sounds.play("flip", 0.5)
        self._changed()

    def handle(self, given: Input, seating: Seating) -> bool:
        """The wheel over the sheet moves it on, as does a drag on the log, and Escape puts it away. Says if any did."""
        if self.reader is None:
            return False
        if isinstance(given, Touch) and isinstance(self.reader, GameLog):
            return self.reader.drag(given, seating.frames[READER])
        if isinstance(given, Wheel) and seating.frames[READER].rect.collidepoint(given.at):
            if given.notches:
                self.reader.turn(-1 if given.notches > 0 else 1)
            return True
        if isinstance(given, Key) and given.name == "escape":
            self._close()
            return True
        return False
