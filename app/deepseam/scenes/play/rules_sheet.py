"""A game's rules, to read beside the board: a list of the chapters, and then each of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from deepseam.boards.manual import Manual
from deepseam.language import _
from deepseam.scenes.play.reader import Entry, Leaf, Reader, Room


class RulesSheet(Reader):
    def __init__(
        self, manual: Manual, rule: str, facing: int, changed: Callable[[], object], close: Callable[[], object]
    ) -> None:
        """It opens at `rule`, marked."""
        super().__init__(facing, changed, close)
        self._manual = manual
        self.rule = rule
        self._opened = False
        self._starts: list[int] = []

    def _go_to(self, chapter: int) -> None:
        self.at = self._starts[chapter]
        self._changed()

    def _leaves(self, room: Room) -> list[Leaf]:
        manual = self._manual
        contents = [
            Entry(_(chapter.title), chapter.picture, tap=partial(self._go_to, number))
            for number, chapter in enumerate(manual.chapters)
        ]
        leaves = [Leaf(_("Rules"), entries) for entries in room.leaves(contents)]
        self._starts = []
        for chapter in manual.chapters:
            self._starts.append(len(leaves))
            passages = (Entry(manual.worded(each), marked=self.rule in each.rules.split()) for each in chapter.passages)
            leaves += [Leaf(_(chapter.title), entries) for entries in room.leaves(passages)]
        return leaves

    def leaf(self, room: Room) -> tuple[Leaf, bool, bool]:
        leaves = self._leaves(room)
        if not self._opened:
            self._opened = True
            self.at = next((at for at, leaf in enumerate(leaves) if any(each.marked for each in leaf.entries)), 0)
        self.at = min(self.at, len(leaves) - 1)
        return leaves[self.at], self.at > 0, self.at + 1 < len(leaves)
