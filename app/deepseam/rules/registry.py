"""The games that exist. A new game is one more line here."""

from __future__ import annotations

import importlib
from types import ModuleType
from typing import Any

from deepseam.rules.core import Game, SetupError

GAMES = (
    "gold-mine",
    "gemstones",
    "the-mines",
    "gem-rush",
    "daffodil-line",
)


def folder_of(game_id: str) -> str:
    """The name of the game's folder in rules, bots, boards, layouts and sprites."""
    if game_id not in GAMES:
        raise SetupError(f"There is no game called {game_id!r}. The games are: {', '.join(GAMES)}.")
    return game_id.replace("-", "_")


def module_of(layer: str, game_id: str) -> ModuleType:
    """The game's package in `rules`, `bots` or `boards`, imported when first needed."""
    return importlib.import_module(f"deepseam.{layer}.{folder_of(game_id)}")


def game_type(game_id: str) -> type[Game[Any, Any, Any]]:
    found: type[Game[Any, Any, Any]] = module_of("rules", game_id).GAME
    return found
