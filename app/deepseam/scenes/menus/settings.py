"""The settings screen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from deepseam.language import N_, _
from deepseam.scenes.menus.menu import Menu, Page, following
from deepseam.table.art.canvas import Box

LANGUAGES = {"en": "English", "de": "Deutsch"}
_HANDS = {"cover": N_("Pass the screen"), "tap": N_("Tap to show"), "open": N_("Open")}


def lay_choice(
    page: Page, scene: Menu, field: str, title: str, about: str, box: Box, choices: Mapping[Any, str] | None = None
) -> None:
    """A row for one field of the settings: a switch, or with `choices` a button that steps through them."""
    value = getattr(scene.app.settings, field)

    def change() -> None:
        scene.app.change(**{field: following(list(choices), value) if choices else not value})
        scene.enter()

    page.setting(field, title, about, choices.get(value, str(value)) if choices else value, box, change)


def lay_hands_setting(page: Page, scene: Menu, box: Box) -> None:
    choices = {mode: _(words) for mode, words in _HANDS.items()}
    lay_choice(
        page, scene, "hands", _("Hidden hands"), _("How cards stay secret when people share the screen."), box, choices
    )


def percentages(*shares: float) -> dict[float, str]:
    return {share: f"{share:.0%}" for share in shares}


class SettingsScene(Menu):
    def fill(self, page: Page) -> None:
        page.heading(_("Settings"))
        boxes = ((90 + index // 4 * 890, 190 + index % 4 * 186, 850, 160) for index in range(8))
        rows: list[tuple[str, str, str, Mapping[Any, str] | None]] = [
            ("language", _("Language"), _("The German translation is model-made."), LANGUAGES),
            ("text_size", _("Text size"), _("Words grow wherever there is room."), percentages(1.0, 1.15, 1.3)),
            ("volume", _("Volume"), _("Nothing is told by sound alone."), percentages(0, 0.2, 0.4, 0.6, 0.8, 1)),
            ("fullscreen", _("Full screen"), _("F11 does the same."), None),
            ("speed", _("Animation speed"), _("How fast pieces and bots move."), percentages(0.5, 1, 1.5, 2, 3)),
            ("reduced_motion", _("Reduced motion"), _("Pieces and the view change without travelling."), None),
            ("table_mode", _("Table mode"), _("For a screen lying flat: players sit on all four sides."), None),
        ]
        for field, title, about, choices in rows:
            lay_choice(page, self, field, title, about, next(boxes), choices)
        lay_hands_setting(page, self, next(boxes))
        page.foot(("back", _("Back"), "back", self.app.pop))
