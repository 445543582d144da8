"""A game's rules, to read beside the board: a list of the chapters, and then each of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from deepseam.boards.manual import Manual
from deepseam.language import _, language
from deepseam.scenes.play.reader import Entry, Leaf, Reader, Room
from deepseam.scenes.typesetting import Block, Heading, Measure, paginate, typeset
from deepseam.table.theme import TEXT, comfort


class RulesSheet(Reader):
    def __init__(
        self, manual: Manual, rule: str, facing: int, changed: Callable[[], object], close: Callable[[], object]
    ) -> None:
        """It opens at `rule`, marked."""
        super().__init__(facing, changed, close)
        self._manual = manual
        self.rule = rule
        self._starts: list[int] = []
        self._leaves: list[Leaf] = []
        self._bound_for: object = None

    def _go_to(self, chapter: int) -> None:
        self.at = self._starts[chapter]
        self._changed()

    def _bind(self, room: Room) -> list[Leaf]:
        sections = typeset(self._manual, Measure(room.width, room.height - 12, TEXT + 1), self.rule)
        row = max(48, room.target + 1)
        contents = [
            Block((number, 0), Heading(room.width, row, title, emblem, 28))
            for number, (title, emblem, _blocks) in enumerate(sections)
        ]
        leaves = [
            Leaf(_("Rules"), [Entry(line.look, partial(self._go_to, line.key[0])) for line in page])
            for page in paginate(contents, room.height)
        ]
        self._starts = []
        for title, _emblem, blocks in sections:
            self._starts.append(len(leaves))
            for page in paginate(blocks, room.height):
                if self._bound_for is None and not self.at and any(block.marked for block in page):
                    self.at = len(leaves)
                leaves.append(Leaf(title, [Entry(block.look, closeup=block.closeup) for block in page]))
        return leaves

    def leaf(self, room: Room) -> tuple[Leaf, bool, bool]:
        if self._bound_for != (style := (room, language(), comfort.text_size)):
            self._leaves = self._bind(room)
            self._bound_for = style
        self.at = min(self.at, len(self._leaves) - 1)
        return self._leaves[self.at], self.at > 0, self.at + 1 < len(self._leaves)
