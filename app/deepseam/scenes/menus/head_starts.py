"""Giving a seat a head start: first who, then how much."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from deepseam.boards.board import name_of
from deepseam.boards.setup_words import HeadStartWords
from deepseam.language import N_, _
from deepseam.rules.core.presets import HEAD_START_SIZES, head_start_key
from deepseam.scenes.menus.faces import face_of
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.setup_draft import SetupDraft
from deepseam.scenes.menus.setup_looks import HeadStartTray, Heap
from deepseam.scenes.page import Page

_SIZES = (N_("A little help."), N_("A good lead."), N_("A long lead, for the youngest at the table."))


class HeadStarts:
    def __init__(self, menu: Menu, draft: SetupDraft, words: HeadStartWords) -> None:
        self.menu, self.draft, self.words = menu, draft, words

    def lay(self, page: Page, box: FRect) -> None:
        amounts = zip(self.draft.seats, self.draft.game().head_starts, strict=True)
        given = tuple((seat.colour, amount) for seat, amount in amounts if amount)
        look = HeadStartTray(*box.size, _("Head start"), self.words.picture, given)
        page.put("head-start", look, box.center, self._ask_who, height=1, about=_(self.words.about))

    def _ask_who(self) -> None:
        choices = []
        for index, amount in enumerate(self.draft.game().head_starts):
            seat = self.draft.seats[index]
            about = self.words.amount(amount) if amount else _("No head start")
            choices.append(Choice(index, name_of(seat), about, face_of(seat), name=True))
        app = self.menu.app
        app.push(Picker(app, _("Who gets a head start?"), choices, None, self._ask_size, about=_(self.words.about)))

    def _ask_size(self, seat: int) -> None:
        """A size that gives no more than the one before it is not offered."""
        game, app = self.draft.game(), self.menu.app
        choices, sizes = [Choice(0, _("No head start"), _("The same start as everyone else."))], {0: 0}
        for size, about in zip(HEAD_START_SIZES, _SIZES, strict=True):
            amount = game.head_start_of(size)
            if amount not in sizes:
                sizes[amount] = size
                choices.append(Choice(size, self.words.amount(amount), _(about), Heap(self.words.picture, size)))
        current, give = sizes[game.head_starts[seat]], partial(self._give, seat)
        app.push(Picker(app, _("How much of a head start?"), choices, current, give, about=_(self.words.about)))

    def _give(self, seat: int, size: int) -> None:
        self.draft.choose(head_start_key(seat), size)
        self.menu.refresh()
