"""The ways to play a game: three presets, and folded under them every option and the components."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from pygame import FRect

from deepseam.boards import board_type
from deepseam.boards.board import name_of
from deepseam.boards.manual import Manual
from deepseam.boards.setup_words import FORGIVING_UNDO, OptionWords, PresetWords, ValueWords, setup_words
from deepseam.files.layouts import user_layouts
from deepseam.language import N_, _
from deepseam.rules.core import Option, OptionValue
from deepseam.rules.core.presets import PRESETS
from deepseam.rules.registry import folder_of
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.setting_rows import Setting, lay_settings
from deepseam.scenes.menus.settings import hands_setting
from deepseam.scenes.menus.setup_draft import SetupDraft
from deepseam.scenes.menus.setup_looks import PresetCard
from deepseam.scenes.page import Page
from deepseam.table.art import text
from deepseam.table.art.looks import Sprite
from deepseam.table.layout import flow
from deepseam.table.layout.screen import BOTTOM, TOP, cut
from deepseam.table.theme import TEXT

TITLES = {"printed": N_("As printed"), "standard": N_("Standard"), "gentle": N_("Gentle")}
MOST_NAMED = 2
"""Of the changed details, how many a preset's card has room to name."""


class Ways:
    def __init__(self, menu: Menu, draft: SetupDraft) -> None:
        self.menu, self.draft = menu, draft
        self.words = setup_words(draft.rules.id)
        self.unfolded = False

    def lay(self, page: Page, area: FRect) -> None:
        if self.unfolded:
            self._lay_details(page, area)
        else:
            self._lay_presets(page, area)

    def _lay_presets(self, page: Page, area: FRect) -> None:
        note = _(self.words.components)
        if self.draft.layout:
            note = _("You are playing with your own copy of the components.")
        note_height = text.height_of(note, area.width - 20, TEXT) + 12
        area = flow.centred(area, area.width, 3 * 220 + note_height + page.button_height + 60)
        page.words("components", note, cut(area, BOTTOM, note_height).inflate(-12, 0), TEXT)
        cut(area, BOTTOM, 6)
        fold = flow.centred(cut(area, BOTTOM, page.button_height), 420, page.button_height)
        cut(area, BOTTOM, 16)
        side_by_side = page.portrait and area.width > 900 and area.height < 680
        boxes = (
            flow.row(flow.centred(area, area.width, 440), [area.width / 3] * 3)
            if side_by_side
            else flow.column(area, [220] * 3, 14)
        )
        for preset, box in zip(PRESETS, boxes, strict=True):
            look, choose = self.card(preset, box), partial(self._choose_preset, preset)
            page.put(f"preset:{preset}", look, box.center, choose, height=10 if look.chosen else 3)
        page.button("details", _("Details"), fold, self._fold, "settings")

    def card(self, preset: str, box: FRect) -> PresetCard:
        chosen, words = preset == self.draft.preset, self._preset_words(preset)
        changes = self._changes() if chosen else ""
        return PresetCard(*box.size, _(TITLES[preset]), changes or _(words.about), words.picture, chosen, bool(changes))

    def _preset_words(self, preset: str) -> PresetWords:
        words, box = self.words, f"{folder_of(self.draft.rules.id)}/box"
        if preset == "printed":
            return PresetWords(words.printed or N_("The same as Standard: no optional house rule is on."), box)
        if preset == "gentle":
            return words.gentle or PresetWords(N_("The same as Standard: this game has no attacks."), box)
        return words.standard

    def _changes(self) -> str:
        keys = self.draft.customised
        if len(keys) > MOST_NAMED:
            return _("Customised in {count} details.").format(count=len(keys))
        titles = ", ".join(_(self._words_for(key).title) for key in keys)
        return _("Customised: {details}.").format(details=titles) if keys else ""

    def _lay_details(self, page: Page, area: FRect) -> None:
        area, title = area.copy(), _(TITLES[self.draft.preset])
        if self.draft.customised:
            title = _("{preset}, customised").format(preset=title)
        fold, heading = flow.row(cut(area, TOP, page.button_height), (240, area.width - 256))
        cut(area, TOP, 12)
        page.button("details", _("Done"), fold, self._fold, "check")
        page.title("preset", title, heading, 38)
        lay_settings(page, area, self.settings(), (area.width, 122))

    def _words_for(self, key: str) -> OptionWords:
        return self.words.options.get(key, FORGIVING_UNDO)

    def settings(self) -> list[Setting]:
        game = self.draft.game()
        manual = board_type(game.id)(game).manual
        short_first = sorted(self.draft.offered, key=lambda option: option.key != "short")
        settings = [self._setting(manual, option, game.options[option.key]) for option in short_first]
        name = Path(self.draft.layout).stem if self.draft.layout else _("Standard")
        about = _("The standard set, or a copy that you have edited.")
        settings.append(Setting("layout", _("Components"), about, name, self._ask_layout))
        if game.hides_hands:
            settings.append(hands_setting(self.menu))
        return settings

    def _setting(self, manual: Manual, option: Option, value: OptionValue) -> Setting:
        words, name = self._words_for(option.key), f"option:{option.key}"
        title, about = manual.say(words.title), manual.say(words.about)
        choose = partial(self._choose, option.key)
        if isinstance(value, bool):
            return Setting(name, title, about, value, partial(choose, not value))

        def ask() -> None:
            choices = [self._choice(option, each) for each in option.choices]
            self.menu.app.push(Picker(self.menu.app, title, choices, value, choose, about=about))

        choice = self._choice(option, value)
        return Setting(
            name, title, about, _("Seat {number}").format(number=value) if choice.name else choice.title, ask
        )

    def _choice(self, option: Option, value: OptionValue) -> Choice:
        if option.names_seat and isinstance(value, int):
            seat = self.draft.seats[value - 1]
            about = _("Seat {number}").format(number=value)
            return Choice(value, name_of(seat), about, Sprite(f"table/badge-{seat.colour}", 64), name=True)
        words = self._words_for(option.key).values.get(str(value), ValueWords(""))
        return Choice(
            value,
            title=_(words.title) if words.title else str(value),
            about=_(words.about) if words.about else "",
            picture=Sprite(words.picture, 96) if words.picture else None,
            enabled=self.draft.can_choose(option.key, value),
        )

    def _ask_layout(self) -> None:
        copies, app = user_layouts(self.draft.rules.id), self.menu.app
        if not copies and not self.draft.layout:
            self.menu.tell(
                _("There is only the standard set so far. Copy components makes one for you to edit."), "pencil"
            )
            return
        choices = [Choice("", _("Standard"), _(self.words.components))]
        choices += [Choice(str(copy), copy.stem, _("A copy of your own."), name=True) for copy in copies]
        app.push(Picker(app, _("Components"), choices, self.draft.layout, self._choose_layout))

    def _choose_layout(self, layout: str) -> None:
        self.draft.layout = layout
        self.menu.refresh()

    def _choose(self, key: str, value: OptionValue) -> None:
        self.draft.choose(key, value)
        self.menu.refresh()

    def _choose_preset(self, preset: str) -> None:
        self.draft.choose_preset(preset)
        self.menu.refresh()

    def _fold(self) -> None:
        self.unfolded = not self.unfolded
        self.menu.turn_to(0)
