"""Picking one of a game's lessons."""

from __future__ import annotations

from functools import partial

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.scenes.app import App
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.table.art.looks import Sprite


def offer_lessons(app: App, game_id: str) -> None:
    """A game's only lesson starts at once."""
    lessons = board_type(game_id).manual.lessons
    if len(lessons) < 2:
        app.routes.lesson(game_id)
        return
    choices = [Choice(each.deal, _(each.title), _(each.about), Sprite(each.picture, 100)) for each in lessons]
    app.push(Picker(app, _("Learn to play"), choices, None, partial(app.routes.lesson, game_id)))
