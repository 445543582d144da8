"""A game with no undo and no hint."""

from __future__ import annotations

from deepseam.language import _
from deepseam.scenes.play.buttons import Tool
from deepseam.scenes.play.scene import PlayScene


class UnaidedScene(PlayScene):
    @property
    def aids(self) -> bool:
        return False

    def tools(self) -> list[Tool]:
        """Undo only puts down a move that is not yet made."""
        undo = Tool("undo", _("Undo"), self.undo if self.draft is not None else None)
        return [undo if tool.key == "undo" else tool for tool in super().tools()]
