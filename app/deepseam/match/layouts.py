"""Loading a game's components."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from deepseam.folders import shipped
from deepseam.rules.core import Layout, LayoutError
from deepseam.rules.registry import folder_of, game_type


def standard_path(game_id: str) -> Path:
    return shipped("layouts") / folder_of(game_id) / "standard.toml"


@cache
def standard_layout(game_id: str) -> Layout:
    return load_layout(standard_path(game_id), game_id)


def load_layout(path: Path, game_id: str) -> Layout:
    try:
        layout = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), game_type(game_id).layout_type)
        layout.check()
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise LayoutError(f"{path}: {error}") from error
    return layout
