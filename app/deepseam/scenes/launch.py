"""Starting the app for each command that draws."""

from __future__ import annotations

from pathlib import Path

import pygame
from msgspec.structs import replace

from deepseam.match import Match
from deepseam.match.settings import Settings
from deepseam.scenes.app import App
from deepseam.scenes.play.scene import PlayScene
from deepseam.table.language import set_language


def snapshot(
    match: Match,
    size: tuple[int, int],
    out: Path,
    *,
    table_mode: bool = False,
    language: str = "en",
    hands: str = "open",
) -> None:
    """Draw the play scene to a file, with no window."""
    app = App(Settings(table_mode=table_mode), size=size)
    app.apply(replace(app.settings, hands=hands))
    set_language(language)
    app.push(PlayScene(app, match))
    app.draw()
    pygame.image.save(app.screen, out)
