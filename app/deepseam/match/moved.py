"""The modules that the first release had in this package can still be imported from it."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "deepseam.match.autosave": "deepseam.storage.autosave",
    "deepseam.match.deals": "deepseam.storage.deals",
    "deepseam.match.files": "deepseam.files.writing",
    "deepseam.match.kiosk_settings": "deepseam.storage.kiosk_settings",
    "deepseam.match.layouts": "deepseam.files.layouts",
    "deepseam.match.leaderboard": "deepseam.storage.leaderboard",
    "deepseam.match.reading": "deepseam.files.reading",
    "deepseam.match.settings": "deepseam.storage.settings",
    "deepseam.match.shaping": "deepseam.files.shaping",
    "deepseam.match.shelf": "deepseam.storage.shelf",
}


class MovedModules(MetaPathFinder, Loader):
    """Answers an import of an old name with the module itself, so that both names share one set of classes."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MOVED[module.__name__])
