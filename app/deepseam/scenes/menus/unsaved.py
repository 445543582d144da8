"""Asked before leaving a game that is not on the disk."""

from __future__ import annotations

import os
import textwrap
from functools import partial
from pathlib import Path

from deepseam.files.writing import cause_of
from deepseam.language import N_, _
from deepseam.rules.core import DeepseamError
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Call, Menu, Page
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.session import Session
from deepseam.storage.elsewhere import other_folders, save_in
from deepseam.table.art.looks import Button
from deepseam.table.theme import GOLD

MOST_FOLDERS = 3
LONGEST_PATH = 400


class Unsaved(Menu):
    over_game = True

    def __init__(self, app: App, session: Session, cause: str, leave: Call) -> None:
        super().__init__(app)
        self.session = session
        self.leave = leave
        self.cause = cause
        self.trouble = ""
        """Why the last folder that was tried would not do."""
        self.saved_as: Path | None = None
        self._folders = other_folders()[:MOST_FOLDERS]

    def fill(self, page: Page) -> None:
        page.sheet("sheet", (310, 110, 1300, 860), dark=True)
        page.button("stay", _("Stay in the game"), 640, 900, self.app.pop, 560, "play")
        if self.saved_as:
            path = _in_lines(self.saved_as)
            words = _("It is in {path}. To go on with it, drop that file on this window.").format(path=path)
            page.words("title", _("The game is saved"), (350, 130, 1220, 90), 54, GOLD, "title")
            page.words("saved", words, (370, 240, 1180, 420), 32)
            page.button("leave", _("Leave"), 1280, 900, self.leave, 560, "back")
            return
        page.words("title", _("This game is not saved"), (350, 130, 1220, 90), 54, GOLD, "title")
        trouble = self.trouble or _("It cannot be saved in the usual folder: {cause}.").format(cause=self.cause)
        page.words("trouble", trouble, (370, 224, 1180, 130), 30)
        for index, folder in enumerate(self._folders):
            look = Button(1100, 76, _("Save in {folder}").format(folder=_short(folder)), "log", points=28)
            page.put(f"folder:{index}", look, 960, 410 + 92 * index, partial(self._save_in, folder))
        y = 410 + 92 * len(self._folders)
        page.button("other", _("Save in another folder"), 960, y, self._ask_for_folder, 1100, "pencil")
        page.button("leave", _("Leave and lose it"), 1280, 900, self.leave, 560, "trash")

    def _ask_for_folder(self) -> None:
        self.app.push(TextEntry(self.app, N_("Which folder?"), "", self._save_in_typed, LONGEST_PATH))

    def _save_in_typed(self, typed: str) -> None:
        folder = Path(os.path.expanduser(typed))
        if typed and os.path.isdir(folder):
            self._save_in(folder.absolute())
        else:
            self.trouble = _("There is no folder called {folder}.").format(folder=_short(folder))
            self.refresh()

    def _save_in(self, folder: Path) -> None:
        try:
            self.saved_as = save_in(folder, self.session.match)
        except OSError as error:
            self.trouble = _("{path} cannot be written: {cause}.").format(path=_short(folder), cause=cause_of(error))
        except DeepseamError as error:
            self.trouble = str(error)
        self.refresh()


def _in_lines(file: Path) -> str:
    """A path is one long word, which would otherwise be shrunk to fit a line."""
    return "\n".join([*textwrap.wrap(os.path.join(file.parent, ""), 56), file.name])


def _short(folder: Path) -> str:
    text = str(folder)
    return text if len(text) <= 48 else "…" + text[-47:]
