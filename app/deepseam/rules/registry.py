"""The games that exist. A new game is one more line here."""

from __future__ import annotations

import importlib
from types import ModuleType
from typing import Any

from deepseam.rules.core import Game, Layout, Options, SetupError

GAMES = (
    "gold-mine",
    "gemstones",
    "the-mines",
    "gem-rush",
    "daffodil-line",
)
Rules = tuple[str, Layout, int, Options, int]
"""All that another process needs to make the same game: its id, layout, players, options and edition."""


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


def rules_of(game: Game[Any, Any, Any]) -> Rules:
    return game.id, game.layout, game.players, game.options, game.edition


def game_of(rules: Rules) -> Game[Any, Any, Any]:
    game_id, layout, players, options, edition = rules
    return game_type(game_id)(layout, players, options, edition)
