"""The settings screen."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from deepseam.language import N_, _
from deepseam.scenes.menus.menu import Menu, following
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.setting_rows import Setting, Steps, lay_settings
from deepseam.scenes.page import Page, Way

LANGUAGES = {"en": "English", "de": "Deutsch"}
HAND_MODES = {
    "cover": (N_("Pass the screen"), N_("A cover hides the table until the right player has it.")),
    "tap": (N_("Tap to show"), N_("Cards lie face down until their owner taps them.")),
    "open": (N_("Open"), N_("Nothing is hidden: good for learning together.")),
}


def choice(scene: Menu, field: str, title: str, about: str, choices: Mapping[Any, str] | None = None) -> Setting:
    """One field of the settings: a switch, or with `choices` a scale of numbers or a button that goes round."""
    value = getattr(scene.app.settings, field)

    def set_to(new: object) -> None:
        scene.app.change(**{field: new})
        scene.enter()

    if not choices:
        return Setting(field, title, about, value, partial(set_to, not value))
    if isinstance(value, str):
        return Setting(field, title, about, choices[value], partial(set_to, following(list(choices), value)))
    lower, higher = [each for each in choices if each < value], [each for each in choices if each > value]
    less = partial(set_to, max(lower)) if lower else None
    more = partial(set_to, min(higher)) if higher else None
    return Setting(field, title, about, f"{value:.0%}", Steps(less, more))


def hands_setting(scene: Menu) -> Setting:
    app, title = scene.app, _("Hidden hands")
    about = _("How cards stay secret when people share the screen.")
    choices = [Choice(mode, _(name), _(line)) for mode, (name, line) in HAND_MODES.items()]

    def pick(mode: object) -> None:
        app.change(hands=mode)
        scene.enter()

    def ask() -> None:
        app.push(Picker(app, title, choices, app.settings.hands, pick, about=about))

    return Setting("hands", title, about, _(HAND_MODES[app.settings.hands][0]), ask)


def percentages(*shares: float) -> dict[float, str]:
    return {share: f"{share:.0%}" for share in shares}


_LOUDNESS = percentages(0, 0.2, 0.4, 0.6, 0.8, 1)


class SettingsScene(Menu):
    def fill(self, page: Page) -> None:
        page.heading(_("Settings"))
        page.foot(Way("back", _("Back"), "back", self.app.pop))
        if not page.narrow:
            page.lay_felt()
        rows: list[tuple[str, str, str, Mapping[Any, str] | None]] = [
            ("language", _("Language"), _("The German translation is model-made."), LANGUAGES),
            ("text_size", _("Text size"), _("Words grow wherever there is room."), percentages(1.0, 1.15, 1.3)),
            ("volume", _("Volume"), _("Nothing is told by sound alone."), _LOUDNESS),
            ("ambience", _("Ambience"), _("How loud the drips, birds and wind are."), _LOUDNESS),
            ("fullscreen", _("Full screen"), _("F11 does the same."), None),
            ("speed", _("Animation speed"), _("How fast pieces and bots move."), percentages(0.5, 1, 1.5, 2, 3)),
            ("reduced_motion", _("Reduced motion"), _("Pieces and the view change without travelling."), None),
            ("table_mode", _("Table mode"), _("For a screen lying flat: players sit on all four sides."), None),
        ]
        lay_settings(page, page.body, [*(choice(self, *row) for row in rows), hands_setting(self)], (900, 166))
